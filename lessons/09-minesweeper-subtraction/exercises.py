# %% [markdown] id="4971aa"
"""
# Exercises 09. Subtracting numbers

These go with [lesson 09](../../notebooks/en/09-minesweeper-subtraction.ipynb). Exercises 1 and 2 belong to the
30-minute core, and 1 to 6 need no Python. <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen>
||
# Exercices 09. Soustraire les nombres

Ils accompagnent la [leçon 09](../../notebooks/fr/09-minesweeper-subtraction.ipynb). Les exercices 1 et 2 font partie
de l'essentiel en 30 minutes, et les six premiers se font sans Python.
<screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen>
"""

# %% id="7ef852"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson09 as ex

# %% hidden
from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from string import ascii_letters
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import Canvas, example, function, given, grid, question
from puzzlelib.course.exercises.reading import symbols
from puzzlelib.model import Cell, Text

Equation = tuple[set[str], int]


def as_row(answer: Any) -> str:
    """A row in `*`, `x` and `.`, which is also what `?` stands for on a line."""
    return symbols(answer).replace("?", ".").replace("_", ".")


@given
def settle(cells: set[str], mines: int) -> dict[str, int]:
    """The two local rules. || Les deux règles locales."""
    if mines == 0:
        return dict.fromkeys(cells, 0)
    if mines == len(cells):
        return dict.fromkeys(cells, 1)
    return {}


def two_equations(rng: Random) -> Iterator[tuple[Equation, Equation]]:
    for _ in range(200):
        letters = "abcdefg"[: rng.randint(2, 7)]
        mines = {letter for letter in letters if rng.random() < 0.5}
        one, other = (set(rng.sample(letters, rng.randint(1, len(letters)))) for _ in range(2))
        yield (one, len(one & mines)), (other, len(other & mines))


# %% [markdown] id="90207b"
"""
## 1. One number at a time ★

The two local rules are enough here. Mark every mine<screen>: there is nothing to type afterwards.</screen><paper>.</paper>
||
## 1. Un nombre à la fois ★

Les deux règles locales suffisent. Marquez toutes les mines<screen> : il n'y a rien à taper ensuite.</screen><paper>.</paper>
"""

# %% id="a99c8d"
pz.play(ex.first_board.puzzle, name="09-first")

# %% exercise="first_board"
first_board = grid(
    "minesweeper\n.0...\n1.11.\n2.332\n.....\n1..32",
    hints=[
        Text(
            "Tick every neighbour of the 0. Which number then has a single cell left? "
            "|| Cochez toutes les voisines du 0. À quel nombre ne reste-t-il alors qu'une "
            "case ?"
        ),
        Text(
            "The 2 in the bottom right corner has only two covered neighbours. "
            "|| Le 2 du coin en bas à droite n'a que deux voisines couvertes."
        ),
    ],
    wrong=[".0...\n1*11.\n2.332\n...**\n1..32"],
)

# %% [markdown] id="aa72a7"
"""
## 2. Numbers in disguise ★

A 5 touches two proved mines and the undecided cells a, b, c, d and e. A 2 touches one proved mine
and the undecided cells a and b. How many mines do c, d and e hold between them?
||
## 2. Des nombres déguisés ★

Un 5 touche deux mines prouvées et les cases inconnues a, b, c, d et e. Un 2 touche une mine prouvée
et les cases inconnues a et b. Combien de mines c, d et e contiennent-elles à elles trois ?
"""

# %% exercise="disguise"
disguise = question(
    2,
    hints=[
        Text(
            "First take the proved mines off each number. Then subtract. "
            "|| Retirez d'abord de chaque nombre les mines prouvées. Soustrayez ensuite."
        )
    ],
    wrong=[
        (
            3,
            Text(
                "The proved mines count towards the numbers: take them off both first. "
                "|| Les mines prouvées comptent dans les nombres : commencez par les retirer des "
                "deux."
            ),
        ),
        (
            1,
            Text(
                "The 2 also touches a proved mine, so a and b hold only one. "
                "|| Le 2 touche lui aussi une mine prouvée : a et b n'en contiennent donc qu'une."
            ),
        ),
    ],
    why=Text(
        "The 5 behaves like a 3 and the 2 like a 1, which leaves 3 − 1 = 2 mines. "
        "|| Le 5 se comporte comme un 3 et le 2 comme un 1 : il reste 3 − 1 = 2 mines."
    ),
)

# %% [markdown] id="3d5934"
"""
## 3. One set inside another ★★

The local rules will not finish this board. Each time they stall, look for a subtraction.
||
## 3. Un ensemble dans un autre ★★

Les règles locales ne viennent pas à bout de cette grille. À chaque blocage, cherchez une soustraction.
"""

# %% id="692a46"
pz.play(ex.subtraction_board.puzzle, name="09-subtraction")

# %% exercise="subtraction_board"
subtraction_board = grid(
    "minesweeper\n.21..1\n......\n1.3..1\n...2..\n23.22.\n.21..1",
    hints=[
        Text(
            "Start with the 2 at r6c2, then see what the 2 at r5c1 still needs. "
            "|| Commencez par le 2 en l6c2, puis voyez ce qui manque encore au 2 en l5c1."
        ),
        Text(
            "The undecided cells of the 2 at r5c1 all touch the 1 at r3c1. "
            "|| Les cases inconnues du 2 en l5c1 touchent toutes le 1 en l3c1."
        ),
    ],
    wrong=[".21..1\n**...*\n1.3..1\n...2..\n23.22.\n.21..1"],
)

# %% [markdown] id="643897"
"""
## 4. The 1-1-2 ★★

What do these three numbers force, and what do they leave undecided? In the top row, mark each certain
mine and each certainly safe cell. Leave alone a cell that could be either.
||
## 4. Le 1-1-2 ★★

Que forcent ces trois nombres, et que laissent-ils en suspens ? Dans la ligne du haut, marquez les mines
certaines et les cases forcément sûres. Ne touchez pas à celles qui peuvent être l'un ou l'autre.
"""


# %% exercise="one_one_two"
def marks_what_is_forced(row: Any) -> bool | Text:
    marks = as_row(row)
    if len(marks) != 5 or marks.strip("*.x"):
        return Text(
            'Write five characters, each of them "*", "x" or ".". '
            "|| Écrivez cinq caractères, choisis parmi « * », « x » et « . »."
        )
    wall = pz.parse("minesweeper\n.....\n?112?")
    for layout in pz.solutions(wall):
        top = "".join("x*"[layout[0, column] == 1] for column in range(5))
        for column, mark in enumerate(marks):
            if mark not in (".", top[column]):
                return Text(
                    'The row "{row}" fits the numbers, and disagrees with your mark at {cell}. '
                    "Mark only what is forced. "
                    "|| La ligne « {row} » respecte les nombres, et contredit votre marque en "
                    "{cell}. Ne marquez que ce qui est forcé.",
                    row=top,
                    cell=(0, column),
                )
    return marks == ".x..*" or Text(
        "You have marked nothing wrong, but more is forced. "
        "|| Vous n'avez rien marqué de faux, mais il reste des cases forcées à marquer."
    )


one_one_two = example(
    ".x..*",
    marks_what_is_forced,
    form=Canvas("minesweeper", "..... ?112?", "*x"),
    hints=[
        Text(
            "Start with the 1 and the 2 that stand side by side. "
            "|| Commencez par le 1 et le 2 qui sont côte à côte."
        ),
        Text(
            "Then try a mine in the middle cell, and try without. Do both fit? "
            "|| Essayez ensuite la case du milieu avec une mine, puis sans. Les deux "
            "conviennent-elles ?"
        ),
    ],
    wrong=["xx*x*", "*xx**", "....*", ".x.*"],
    why=Text(
        "The 1-2 settles two cells. The other three can still be filled in two ways. "
        "|| Le 1-2 détermine deux cases. Il reste deux façons de remplir les trois autres."
    ),
    starter='"....."',
)

# %% [markdown] id="a5e4e0"
"""
## 5. Overlaps ★★

This one needs everything up to the overlap rule.
||
## 5. Chevauchements ★★

Cette grille demande toutes les règles, jusqu'au chevauchement.
"""

# %% id="f14a36"
pz.play(ex.overlap_board.puzzle, name="09-overlap")

# %% exercise="overlap_board"
overlap_board = grid(
    "minesweeper\n.11...\n2..332\n.3....\n.2..32\n1..2..\n..1.1.",
    hints=[
        Text(
            "Look for two numbers that share cells and differ by 1. Count their own cells. "
            "|| Cherchez deux nombres qui ont des cases en commun et diffèrent de 1. Comptez "
            "leurs cases propres."
        ),
        Text(
            "Compare the 2 at r2c1 with the 1 at r1c2, then the 3 at r3c2 with the 2 under it. "
            "|| Comparez le 2 en l2c1 au 1 en l1c2, puis le 3 en l3c2 au 2 situé en dessous."
        ),
    ],
    wrong=["*11...\n2..332\n.3....\n.2..32\n1..2..\n..1.1."],
)

# %% [markdown] id="abf314"
"""
## 6. A recipe too far ★★

A friend has learnt that "after 1-1, the next cell is always safe", and wants to open r1c4. Prove
them wrong: lay mines in the top row that fit both numbers, one of them at r1c4.
||
## 6. Une recette de trop ★★

Un ami a retenu qu'« après 1-1, la case suivante est toujours sûre », et veut ouvrir l1c4.
Détrompez-le : posez dans la ligne du haut des mines qui respectent les deux nombres, dont une en l1c4.
"""


# %% exercise="bad_recipe"
def refutes_the_recipe(answer: Any) -> bool | Text:
    row = as_row(answer)
    if len(row) != 4 or row.strip("*.x"):
        return Text(
            'Write four characters: "*" for a mine, "." for a safe cell. '
            "|| Écrivez quatre caractères : « * » pour une mine, « . » pour une case sûre."
        )
    if broken := pz.check(pz.parse("minesweeper\n....\n?11?"), row + "\n?11?"):
        return Text(
            "This layout does not fit. {broken} || Cette disposition ne convient pas. {broken}",
            broken=broken[0].text,
        )
    return row[3] == "*" or Text(
        "This layout fits, but r1c4 is safe in it, as your friend says. "
        "|| Cette disposition convient, mais l1c4 y est sûre, comme le dit votre ami."
    )


bad_recipe = example(
    "*..*",
    refutes_the_recipe,
    form=Canvas("minesweeper", ".... ?11?", "*"),
    hints=[
        Text(
            "Put a mine at r1c4. Where can the left-hand 1 still find its own? "
            "|| Posez une mine en l1c4. Où le 1 de gauche peut-il encore trouver la sienne ?"
        )
    ],
    wrong=[".*..", "...*"],
    why=Text(
        "The recipe needs one set inside the other, as at the edge of the board. "
        "|| La recette exige qu'un ensemble soit inclus dans l'autre, comme au bord de la "
        "grille."
    ),
    starter='"...."',
)

# %% [markdown] id="3ce753"
"""
## 7. Python: the numbers ★

Write `number(mines, cell)`, the number shown by a safe cell. `mines` is a set of `(row, column)`
pairs: `number({(0, 0), (2, 1), (3, 3)}, (1, 1))` is 2.
||
## 7. Python : les nombres ★

Écrivez `number(mines, cell)`, le nombre qu'affiche une case sûre. `mines` est un ensemble de couples
`(ligne, colonne)` : `number({(0, 0), (2, 1), (3, 3)}, (1, 1))` vaut 2.
"""


# %% exercise="number"
def minefields(rng: Random) -> Iterator[tuple[set[Cell], Cell]]:
    for _ in range(80):
        cells = list(product(range(rng.randint(1, 4)), range(rng.randint(2, 4))))
        cell = cells.pop(rng.randrange(len(cells)))
        yield set(rng.sample(cells, rng.randint(0, len(cells)))), cell


@function(
    minefields,
    hints=[
        Text(
            "A mine touches the cell if its row and its column each differ by at most 1. "
            "|| Une mine touche la case si sa ligne et sa colonne en diffèrent chacune d'au plus 1."
        )
    ],
    wrong=[
        (
            lambda mines, cell: sum(abs(r - cell[0]) + abs(c - cell[1]) == 1 for r, c in mines),
            Text("Diagonal neighbours count too. || Les voisines en diagonale comptent aussi."),
        )
    ],
)
def number(mines: set[Cell], cell: Cell) -> int:
    """The number that a safe cell shows. || Le nombre qu'affiche une case sûre."""
    return sum(abs(r - cell[0]) <= 1 and abs(c - cell[1]) <= 1 for r, c in mines)


# %% [markdown] id="67b232"
"""
## 8. Python: a dangerous bug ★★

From here on cells are letters, and `({"a", "b"}, 1)` means a + b = 1. <screen>The next cell holds</screen><paper>The code below holds</paper> the
lesson's `settle`. The `subtraction` under it sometimes sends the player onto a mine. Mend it.
||
## 8. Python : un bogue dangereux ★★

Désormais les cases sont des lettres, et `({"a", "b"}, 1)` signifie a + b = 1. <screen>La cellule
suivante</screen><paper>Le code qui suit</paper> fournit `settle`. La fonction `subtraction` qui la suit envoie parfois le joueur
sur une mine. Corrigez-la.
"""

# %% given id="8081cb"


# %% exercise="subtraction"
def hasty(system: list[Equation]) -> dict[str, int]:
    proved: dict[str, int] = {}
    for (small, few), (big, many) in permutations(system, 2):
        if small & big and len(small) < len(big):
            proved.update(settle(big - small, many - few))
    return proved


def systems(rng: Random) -> Iterator[tuple[list[Equation]]]:
    """Leaves out the pairs on which the planted bug is right by luck: they would only confuse."""
    for one, other in two_equations(rng):
        claims, truth = hasty([one, other]), from_two(one, other)
        if one[0] < other[0] or other[0] < one[0] or not claims.items() <= truth.items():
            yield ([one, other],)


@function(
    systems,
    hints=[
        Text(
            "Try it by hand on a + b = 1 and b + c + d = 1. Is d really safe? "
            "|| Essayez à la main avec a + b = 1 et b + c + d = 1. La case d est-elle vraiment "
            "sûre ?"
        ),
        Text(
            "Being smaller is not the same as being inside. "
            "|| Un ensemble plus petit qu'un autre n'y est pas forcément inclus."
        ),
    ],
    wrong=[hasty, lambda system: {}],
    starter=hasty,
    why=Text(
        "A mine of the small set that lies outside the big one must not be subtracted. "
        "|| Une mine du petit ensemble située hors du grand ne doit pas être soustraite."
    ),
)
def subtraction(system: list[Equation]) -> dict[str, int]:
    proved: dict[str, int] = {}
    for (small, few), (big, many) in permutations(system, 2):
        if small < big:
            proved.update(settle(big - small, many - few))
    return proved


# %% [markdown] id="044cca"
"""
## 9. Python: at least, at most ★★

Write `shared_bounds(first, second)`: the least and the most mines that the cells shared by two
equations can hold. For a + b + c = 2 and b + c + d = 2 it returns `(1, 2)`. The equations never
contradict each other.
||
## 9. Python : au moins, au plus ★★

Écrivez `shared_bounds(first, second)` : le minimum et le maximum de mines que peuvent contenir les
cases communes à deux équations. Pour a + b + c = 2 et b + c + d = 2, elle renvoie `(1, 2)`. Les
équations ne se contredisent jamais.
"""


# %% exercise="shared_bounds"
@function(
    two_equations,
    hints=[
        Text(
            "At most: neither number may be exceeded, and the shared cells have only so much "
            "room. "
            "|| Au plus : aucun des deux nombres ne doit être dépassé, et la place est limitée "
            "dans les cases communes."
        ),
        Text(
            "At least: fill a number's own cells with mines. What it still lacks is shared. "
            "|| Au moins : remplissez de mines les cases propres d'un nombre. Celles qui lui "
            "manquent encore sont dans les cases communes."
        ),
    ],
    wrong=[
        (
            lambda a, b: (0, min(a[1], b[1], len(a[0] & b[0]))),
            Text(
                "Your upper bound is right. But a number may be forced to use the shared "
                "cells. "
                "|| Votre maximum est juste. Mais un nombre peut imposer des mines dans les "
                "cases communes."
            ),
        )
    ],
)
def shared_bounds(first: Equation, second: Equation) -> tuple[int, int]:
    """(least, most) mines in the shared cells. || (minimum, maximum) de mines en commun."""
    (a, m), (b, n) = first, second
    return max(0, m - len(a - b), n - len(b - a)), min(m, n, len(a & b))


# %% [markdown] id="5060a0"
"""
## 10. Python: one rule for them all ★★★

Write `from_two(first, second)`, which returns *everything* that two equations force, as a dictionary
such as `{"a": 0, "d": 1}`. Use `shared_bounds`, and do not list layouts.
||
## 10. Python : une règle qui les résume toutes ★★★

Écrivez `from_two(first, second)`, qui renvoie *tout* ce que forcent deux équations, sous la forme d'un
dictionnaire comme `{"a": 0, "d": 1}`. Servez-vous de `shared_bounds`, sans énumérer de dispositions.
"""


# %% exercise="from_two"
def with_long_ones(rng: Random) -> Iterator[tuple[Equation, Equation]]:
    """The last two have too many layouts to list."""
    yield from two_equations(rng)
    first, second = set(ascii_letters[:40]), set(ascii_letters[5:45])
    yield from [((first, 22), (second, 17)), ((first, 20), (second, 20))]


@function(
    with_long_ones,
    deduction=True,
    using=["shared_bounds"],
    hints=[
        Text(
            "There are three zones: the shared cells, and each number's own cells. "
            "|| Il y a trois zones : les cases communes, et les cases propres de chaque nombre."
        ),
        Text(
            "Get the bounds of each zone from `shared_bounds`. A zone is safe if its upper "
            "bound is 0, and all mines if its lower bound is its size. "
            "|| Tirez de `shared_bounds` les bornes de chaque zone. Une zone est sûre si son "
            "maximum est 0, et entièrement minée si son minimum est sa taille."
        ),
    ],
    wrong=[lambda first, second: settle(*first) | settle(*second)],
    why=Text(
        "The local rules, subtraction and overlap are all special cases of this one rule. "
        "|| Les règles locales, la soustraction et le chevauchement sont des cas particuliers "
        "de cette seule règle."
    ),
)
def from_two(first: Equation, second: Equation) -> dict[str, int]:
    """All that two equations force. || Tout ce que forcent deux équations."""
    (a, m), (b, n) = first, second
    least, most = shared_bounds(first, second)
    zones = [(a & b, least, most), (a - b, m - most, m - least), (b - a, n - most, n - least)]
    proved: dict[str, int] = {}
    for cells, low, high in zones:
        if low == high:
            proved.update(settle(cells, low))
    return proved


# %% id="77f34b"
ex.progress()
