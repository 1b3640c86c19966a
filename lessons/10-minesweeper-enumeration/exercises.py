# %% [markdown] id="ea5dae"
"""
# Exercises 10. Everything that can be known

These go with [lesson 10](../../notebooks/en/10-minesweeper-enumeration.ipynb). Exercises 1 and 2 belong to the
30-minute core. The first six are for pencil and paper: try them before you ask the computer.
||
# Exercices 10. Tout ce qu'on peut savoir

Ils accompagnent la [leçon 10](../../notebooks/fr/10-minesweeper-enumeration.ipynb). Les exercices 1 et 2 font partie
de l'essentiel en 30 minutes. Les six premiers se font au crayon : essayez avant d'interroger la machine.
"""

# %% id="6e425a"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson10 as ex

# %% hidden
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import Canvas, example, function, grid, lesson09, question
from puzzlelib.model import Text

Equation = tuple[set[str], int]

ONE_AND_TWO = "minesweeper\n1.2.\n...."
APART = "minesweeper\n1..1..1\n......."
GAMBLE = "minesweeper\nmines 2\n1.1.\n....\n...."


def a_system(rng: Random) -> tuple[set[str], list[Equation]]:
    letters = "abcdefghi"[: rng.randint(2, 9)]
    mines = {letter for letter in letters if rng.random() < 0.4}
    sets = [set(rng.sample(letters, rng.randint(1, 2))) for _ in range(rng.randint(1, 5))]
    return mines, [(cells, len(cells & mines)) for cells in sets]


# %% [markdown] id="682003"
"""
## 1. Count the layouts ★

How many layouts fit these two numbers?
||
## 1. Comptez les dispositions ★

Combien de dispositions respectent ces deux nombres ?
"""

# %% id="029161"
pz.parse(ex.ONE_AND_TWO)

# %% exercise="how_many"
how_many = question(
    9,
    hints=[
        Text(
            "Make two cases: the mine of the 1 is in column 2, or it is at r2c1. "
            "|| Distinguez deux cas : la mine du 1 est dans la colonne 2, ou bien en l2c1."
        ),
        Text(
            "In each case, how many mines does the 2 still need among its three own cells? "
            "|| Dans chaque cas, combien de mines faut-il encore au 2 parmi ses trois cases "
            "propres ?"
        ),
    ],
    wrong=[
        (
            6,
            Text(
                "Those are the layouts with a mine in column 2. There are others. "
                "|| Ce sont les dispositions qui ont une mine dans la colonne 2. Il y en a "
                "d'autres."
            ),
        ),
        (
            30,
            Text(
                "The two numbers share cells, so their choices are not independent. "
                "|| Les deux nombres ont des cases en commun : leurs choix ne sont pas "
                "indépendants."
            ),
        ),
    ],
    why=Text(
        "With a mine in column 2 there are 2 × 3 layouts; without, there are 3. "
        "|| Avec une mine dans la colonne 2, il y a 2 × 3 dispositions ; sans, il y en a 3."
    ),
)

# %% [markdown] id="468818"
"""
## 2. Two witnesses ★

Prove that r1c1 cannot be deduced. Lay the mines of the top row in two ways that both fit, and
disagree on that cell.
||
## 2. Deux témoins ★

Prouvez qu'on ne peut pas déduire l1c1. Posez les mines de la ligne du haut de deux façons qui
conviennent, et qui diffèrent sur cette case.
"""

# %% id="097ceb"
pz.picture(pz.parse(ex.THREE_ONES), highlight=[(0, 0)])

# %% exercise="witnesses"
as_row = lesson09.as_row
THREE_ONES = "minesweeper\n.....\n?111?"


def disagree(answer: Any) -> bool | Text:
    rows = [*map(as_row, answer)] if isinstance(answer, list | set) else []
    if len(rows) != 2 or any(len(row) != 5 or row.strip("*.x") for row in rows):
        return Text(
            'Give two rows of five characters: "*" for a mine, "." for a safe cell. '
            "|| Donnez deux lignes de cinq caractères : « * » pour une mine, « . » pour une "
            "case sûre."
        )
    for row in rows:
        if broken := pz.check(pz.parse(THREE_ONES), row + "\n?111?"):
            return Text(
                '"{row}" does not fit. {broken} || « {row} » ne convient pas. {broken}',
                row=row,
                broken=broken[0].text,
            )
    differ = (rows[0][0] == "*") != (rows[1][0] == "*")
    return differ or Text(
        "Both layouts fit, but they agree on r1c1. "
        "|| Les deux dispositions conviennent, mais elles s'accordent sur l1c1."
    )


witnesses = example(
    ["*..*.", "..*.."],
    disagree,
    form=Canvas("minesweeper", "..... ?111? ----- ..... ?111?", "*"),
    hints=[
        Text(
            "Put a mine at r1c1 and follow the numbers. Then try a mine in the middle. "
            "|| Posez une mine en l1c1 et suivez les nombres. Essayez ensuite une mine au milieu."
        )
    ],
    wrong=[["..*..", ".*..*"], ["*....", "..*.."]],
    why=Text(
        "Anyone can check these two by counting: r1c1 cannot be deduced. "
        "|| Chacun peut vérifier ces deux dispositions en comptant : on ne peut pas déduire "
        "l1c1."
    ),
    starter='[".....", "....."]',
)

# %% [markdown] id="989d70"
"""
## 3. Neighbours, but strangers ★

How many layouts does this whole board have? Do not list them.
||
## 3. Voisines, mais étrangères ★

Combien de dispositions cette grille a-t-elle en tout ? Ne les énumérez pas.
"""

# %% id="f2fbe7"
pz.parse(ex.APART)

# %% exercise="apart"
apart = question(
    45,
    hints=[
        Text(
            "Do two of these numbers share a cell? Count the layouts of each component. "
            "|| Deux de ces nombres ont-ils une case en commun ? Comptez les dispositions de "
            "chaque composante."
        )
    ],
    wrong=[
        (
            11,
            Text(
                "That is how many you need to look at. The layouts of the whole multiply. "
                "|| C'est le nombre de dispositions à examiner. Pour la grille entière, "
                "il faut multiplier."
            ),
        ),
        (
            27,
            Text(
                "The middle 1 has more neighbours than those in the corners. "
                "|| Le 1 du milieu a plus de voisines que ceux des coins."
            ),
        ),
    ],
    why=Text(
        "Cells that touch are not linked unless a number sees both: 3 × 5 × 3 = 45. "
        "|| Deux cases qui se touchent ne sont liées que si un nombre les voit toutes deux : 3 "
        "× 5 × 3 = 45."
    ),
)

# %% [markdown] id="27cec0"
"""
## 4. Six mines ★★

The numbers alone do not finish this board, but it has exactly six mines. Find them.
||
## 4. Six mines ★★

Les nombres seuls ne suffisent pas, mais cette grille contient exactement six mines. Trouvez-les.
"""

# %% id="9c7f88"
pz.play(ex.counter_board.puzzle, name="10-counter")

# %% exercise="counter_board"
counter_board = grid(
    "minesweeper\nmines 6\n1....\n..3.1\n02.2.\n.....\n.2.1.",
    hints=[
        Text(
            "Start from the 0, and go as far as the local rules take you. "
            "|| Partez du 0, et allez aussi loin que les règles locales le permettent."
        ),
        Text(
            "Count your flags. How many of the remaining mines do the unfinished numbers take? "
            "|| Comptez vos drapeaux. Parmi les mines restantes, combien en faut-il aux nombres qui "
            "n'ont pas leur compte ?"
        ),
    ],
    wrong=["1*...\n..3.1\n02.2.\n.....\n.2.1."],
)

# %% [markdown] id="fd12fc"
"""
## 5. Weigh the risk ★★

This board has two mines. What is the chance that r2c1 is one of them? Give a quotient, such as `1 / 3`.
||
## 5. Évaluez le risque ★★

Cette grille contient deux mines. Quelle est la probabilité que l2c1 soit minée ? Donnez une fraction,
comme `1 / 3`.
"""

# %% id="80041f"
pz.picture(pz.parse(ex.GAMBLE), highlight=[(1, 0)])

# %% exercise="risk"
risk = question(
    3 / 11,
    tolerance=0.005,
    hints=[
        Text(
            "The frontier has five layouts: two with one mine, and three with two. "
            "|| La frontière a cinq dispositions : deux à une mine, et trois à deux mines."
        ),
        Text(
            "A layout with one mine leaves the other for one of the four interior cells. "
            "|| Une disposition à une mine laisse l'autre pour l'une des quatre cases de "
            "l'intérieur."
        ),
    ],
    wrong=[
        (
            3 / 5,
            Text(
                "The five layouts are not equally likely: weigh them by the interior. "
                "|| Les cinq dispositions ne sont pas équiprobables : pondérez-les d'après l'intérieur."
            ),
        )
    ],
    why=Text(
        "The weights are 4, 4, 1, 1 and 1, and r2c1 is a mine in the last three. "
        "|| Les poids sont 4, 4, 1, 1 et 1, et l2c1 est minée dans les trois dernières dispositions."
    ),
)

# %% [markdown] id="c2e463"
"""
## 6. No pair will do ★★★

No total is given, and at some point no two numbers are enough: enumerate, or find a longer sum.
||
## 6. Deux nombres ne suffisent pas ★★★

Le total n'est pas donné. À un moment, il vous faudra énumérer, ou bien trouver une somme de plusieurs nombres.
"""

# %% id="96a720"
pz.play(ex.hard_board.puzzle, name="10-hard")

# %% exercise="hard_board"
hard_board = grid(
    "minesweeper\n2.3..\n....2\n.4..3\n.2...\n.01.1",
    hints=[
        Text(
            "The bottom of the board yields to the local rules and to subtraction. "
            "|| Le bas de la grille cède aux règles locales et à la soustraction."
        ),
        Text(
            "The 2 in the corner has three layouts. Try each against the 3 and the 4 near it. "
            "|| Le 2 du coin a trois dispositions. Confrontez chacune au 3 et au 4 voisins."
        ),
    ],
    wrong=["2*3..\n.*..2\n.4..3\n.2...\n.01.1"],
)

# %% [markdown] id="f6c291"
"""
## 7. Check a witness ★

In the remaining exercises cells are letters, and a system is a list of `(cells, need)` pairs. Write
`fits(mines, system)`: does this set of mines meet every equation?
||
## 7. Vérifier un témoin ★

Dans la suite, les cases sont des lettres, et un système est une liste de couples `(cells, need)`.
Écrivez `fits(mines, system)` : cet ensemble de mines vérifie-t-il toutes les équations ?
"""


# %% exercise="fits"
def attempts(rng: Random) -> Iterator[tuple[set[str], list[Equation]]]:
    for _ in range(100):
        mines, system = a_system(rng)
        yield mines ^ set(rng.sample("abc", rng.randint(0, 1))), system


@function(
    attempts,
    hints=[
        Text(
            "`mines & cells` is the set of the mines that one number sees. "
            "|| `mines & cells` est l'ensemble des mines que voit un nombre."
        )
    ],
    wrong=[
        (
            lambda mines, system: all(len(mines & cells) <= need for cells, need in system),
            Text(
                "Too few mines is as wrong as too many. "
                "|| Une équation est fausse s'il y a trop de mines, mais aussi s'il en manque."
            ),
        )
    ],
    why=Text(
        "Checking a layout is this easy, however hard it was to find. "
        "|| Une disposition peut être difficile à trouver, mais elle est toujours facile à "
        "vérifier."
    ),
)
def fits(mines: set[str], system: list[Equation]) -> bool:
    """Does this layout meet every equation? || Cette disposition vérifie-t-elle tout ?"""
    return all(len(mines & cells) == need for cells, need in system)


# %% [markdown] id="abcec9"
"""
## 8. The missing bridge ★★

This function should count the components of a system. It sometimes finds too many. Mend it.
||
## 8. Le pont oublié ★★

Cette fonction devrait compter les composantes d'un système. Elle en trouve parfois trop. Corrigez-la.
"""


# %% exercise="count_components"
def first_link_only(system: list[Equation]) -> int:
    groups: list[set[str]] = []
    for cells, _ in system:
        for group in groups:
            if group & cells:
                group |= cells
                break
        else:
            groups.append(set(cells))
    return len(groups)


def systems(rng: Random) -> Iterator[tuple[list[Equation]]]:
    yield ([({"a"}, 0), ({"b"}, 1), ({"a", "b"}, 1)],)
    yield from ((a_system(rng)[1],) for _ in range(100))


@function(
    systems,
    hints=[
        Text(
            "What should happen when a new equation touches two groups at once? "
            "|| Que doit-il se passer quand une nouvelle équation touche deux groupes à la "
            "fois ?"
        ),
        Text(
            "Gather all the groups that it touches, and replace them by their union. "
            "|| Rassemblez tous les groupes qu'elle touche, et remplacez-les par leur réunion."
        ),
    ],
    wrong=[first_link_only, len],
    starter=first_link_only,
    why=Text(
        "One equation can bridge several groups. Treating them apart would miss deductions. "
        "|| Une équation peut faire le pont entre plusieurs groupes. Les traiter à part ferait "
        "manquer des déductions."
    ),
)
def count_components(system: list[Equation]) -> int:
    groups: list[set[str]] = []
    for cells, _ in system:
        linked = [group for group in groups if group & cells]
        groups = [group for group in groups if not group & cells] + [cells.union(*linked)]
    return len(groups)


# %% [markdown] id="9cbac2"
"""
## 9. What the counter says of the interior ★★

The layouts of a frontier use a number of mines that is in the list `sizes`. There are `interior`
other cells, and `left` mines to find in all. Write `interior_value(sizes, interior, left)`: 0 if the
interior is certainly safe, 1 if it is all mines, and `None` otherwise. With `[2, 4]`, 5 and 2, it
returns 0. At least one size is always possible.
||
## 9. Ce que le compteur dit de l'intérieur ★★

Les dispositions d'une frontière utilisent un nombre de mines qui figure dans la liste `sizes`. Il y a
`interior` autres cases, et `left` mines à trouver en tout. Écrivez
`interior_value(sizes, interior, left)` : 0 si l'intérieur est sûr, 1 s'il est entièrement miné, et
`None` sinon. Avec `[2, 4]`, 5 et 2, elle renvoie 0. Au moins une taille est toujours possible.
"""


# %% exercise="interior_value"
def endings(rng: Random) -> Iterator[tuple[list[int], int, int]]:
    for _ in range(150):
        sizes = sorted(rng.sample(range(1, 7), rng.randint(1, 3)))
        interior = rng.randint(1, 4)
        yield (
            sizes,
            interior,
            rng.choice(sizes) + rng.choice([0, interior, rng.randint(0, interior)]),
        )


@function(
    endings,
    hints=[
        Text(
            "A frontier layout with `size` mines leaves `left - size` for the interior. "
            "|| Une disposition de la frontière à `size` mines en laisse `left - size` pour "
            "l'intérieur."
        ),
        Text(
            "Discard the sizes that leave less than nothing, or more than there is room for. "
            "|| Écartez les tailles qui laissent un nombre négatif de mines, ou plus de mines que de cases."
        ),
    ],
    wrong=[
        (
            lambda sizes, interior, left: {(0,): 0, (interior,): 1}.get(
                tuple(left - size for size in sizes)
            ),
            Text(
                "Some sizes cannot be completed to the total. They must be ignored. "
                "|| Certaines tailles ne permettent pas d'atteindre le total. Il faut les "
                "ignorer."
            ),
        )
    ],
)
def interior_value(sizes: list[int], interior: int, left: int) -> int | None:
    """0 or 1 if it is forced, else None. || 0 ou 1 s'il est forcé, sinon None."""
    rests = {left - size for size in sizes if 0 <= left - size <= interior}
    if rests == {0}:
        return 0
    return 1 if rests == {interior} else None


# %% [markdown] id="4bc3ad"
"""
## 10. The long corridor ★★★

A row of numbers runs between two covered rows, with a `?` at each end, as below for `[2, 3, 2]`. Write
`count_corridor(numbers)`, the number of layouts: `count_corridor([2])` is 15. It must cope with sixty
numbers, so listing is out of the question.
||
## 10. Le long couloir ★★★

Une ligne de nombres court entre deux lignes couvertes, avec un `?` à chaque bout, comme ci-dessous
pour `[2, 3, 2]`. Écrivez `count_corridor(numbers)`, le nombre de dispositions : `count_corridor([2])`
vaut 15. Elle doit venir à bout de soixante nombres : pas question de tout énumérer.
"""

# %% id="060481"
pz.parse("minesweeper\n.....\n?232?\n.....")


# %% exercise="count_corridor"
def corridors(rng: Random) -> Iterator[tuple[list[int]]]:
    yield from (([2],), ([0],), ([6, 0],), ([2, 2],))
    for length in [*range(1, 6)] * 6 + [20, 40, 60]:
        columns = [rng.choice([0, 1, 1, 1, 2]) for _ in range(length + 2)]
        yield ([sum(columns[i : i + 3]) for i in range(length)],)


def columns_only(numbers: list[int]) -> int:
    ways = list(product(range(3), repeat=2))
    for number in numbers:
        ways = [(b, number - a - b) for a, b in ways if 0 <= number - a - b <= 2]
    return len(ways)


@function(
    corridors,
    hints=[
        Text(
            "A column holds 0, 1 or 2 mines, in 1, 2 or 1 ways. "
            "|| Une colonne contient 0, 1 ou 2 mines, ce qui fait respectivement 1, 2 et 1 possibilités."
        ),
        Text(
            "Let the state be the mines in the last two columns. Each number then tells you "
            "how many the next column holds. "
            "|| Prenez pour état les mines des deux dernières colonnes. Chaque nombre dit "
            "alors combien en contient la suivante."
        ),
    ],
    wrong=[
        (
            columns_only,
            Text(
                "A column with one mine can have it at the top or at the bottom. "
                "|| Dans une colonne à une mine, celle-ci peut être en haut ou en bas."
            ),
        )
    ],
    why=Text(
        "Nine states at most, however long the corridor. "
        "|| Neuf états au plus, quelle que soit la longueur du couloir."
    ),
)
def count_corridor(numbers: list[int]) -> int:
    """The layouts along a row of numbers. || Les dispositions le long d'une ligne de nombres."""
    choices = {0: 1, 1: 2, 2: 1}
    ways = Counter({(a, b): choices[a] * choices[b] for a in choices for b in choices})
    for number in numbers:
        before, ways = ways, Counter()
        for (a, b), count in before.items():
            c = number - a - b
            if c in choices:
                ways[b, c] += count * choices[c]
    return ways.total()


# %% id="aada01"
ex.progress()
