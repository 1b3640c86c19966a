# %% [markdown] id="5e89b2"
"""
# Exercises 04. The line solver

These go with [lesson 04](../../notebooks/en/04-nonogram-line-solver.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 go with the 30-minute core; 7 to 9 need Python.

In Python, a line is a text with one symbol for each cell: `#` filled, `.` empty, `?` open. For example:
`"?##?."`.
||
# Exercices 04. Le solveur de rangée

Ils accompagnent la [leçon 04](../../notebooks/fr/04-nonogram-line-solver.ipynb). <screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 vont avec l'essentiel en 30
minutes ; les exercices 7 à 9 demandent du Python.

En Python, une rangée est une chaîne, à raison d'un symbole par case : `#` noire, `.` vide, `?` inconnue. Par
exemple : `"?##?."`.
"""

# %% id="276207"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson04 as ex
from puzzlelib.course.figures.nonogram import show_line, show_table

# %% hidden
from collections.abc import Iterator
from random import Random

from puzzlelib.course.exercises import (
    Pair,
    Canvas,
    Boxes,
    example,
    function,
    given,
    grid,
    lesson03,
    question,
)
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import (
    PICTURES,
    clue_of,
    count,
    drawn,
    extremes,
    forced,
    gallery,
    placements,
)

LINE_SOLVER = lesson03.LINE_SOLVER
line_to_finish = lesson03.line_to_finish


def _lines(rng: Random) -> Iterator[tuple[list[int], str]]:
    for _ in range(70):
        line = rng.choices("#.", k=rng.randint(1, 9))
        yield list(clue_of(line)), "".join(x if rng.random() < 0.25 else "?" for x in line)


def _with_a_long_one(rng: Random) -> list[tuple[list[int], str]]:
    return [*_lines(rng), ([1, 2, 1, 1, 2, 1, 1, 1], "?" * 20 + "#" + "?" * 17)]


@given
def can_start(block: int, cells: str, i: int) -> bool:
    return i + block < len(cells) and "." not in cells[i : i + block] and cells[i + block] != "#"


@given
def table(clue: list[int], known: str) -> list[list[int]]:
    """The table of the lesson. || Le tableau de la leçon."""
    cells = known + "."
    ways = [[0] * (len(cells) + 1) for _ in range(len(clue) + 1)]
    ways[len(clue)][len(cells)] = 1
    for i in reversed(range(len(cells))):
        for j in range(len(clue) + 1):
            if cells[i] != "#":
                ways[j][i] += ways[j][i + 1]
            if j < len(clue) and can_start(clue[j], cells, i):
                ways[j][i] += ways[j + 1][i + clue[j] + 1]
    return ways


# %% [markdown] id="19ba03"
"""
## 1. Either way ★

Which blocks could own this run? Mark the two crosses that follow.
||
## 1. Dans les deux cas ★

À quels blocs cette suite peut-elle appartenir ? Marquez les deux croix qui en
découlent.
"""

# %% exercise="either_way"
either_way = line_to_finish(
    [2, 2, 3],
    "???##???????",
    hints=[
        Text(
            "Could the run be part of the 3? See how much room the first two blocks need. "
            "|| La suite peut-elle faire partie du 3 ? Voyez la place qu'il faut aux deux "
            "premiers blocs."
        ),
        Text(
            "The run is the first 2 or the second. What is true in both cases? "
            "|| La suite est le premier 2 ou le second. Qu'est-ce qui est vrai dans les deux "
            "cas ?"
        ),
    ],
    wrong=[
        (
            "???##???????",
            Text(
                "You need not know which block it is: compare their lengths. "
                "|| Inutile de savoir de quel bloc il s'agit : comparez leurs longueurs."
            ),
        ),
        (
            "...##.??????",
            Text(
                "The run may be the second 2, with the first in cells 1 and 2. "
                "|| La suite peut être le second 2, le premier occupant les cases 1 et 2."
            ),
        ),
    ],
    why=Text(
        "The 3 cannot start before cell 7. Either 2 may own the run, and both are whole. "
        "|| Le 3 ne peut pas commencer avant la case 7. La suite est l'un des deux 2 : elle "
        "est complète."
    ),
)

# %% [markdown] id="bd1af5"
"""
## 2. The survivors ★

List on paper the placements that agree with this line. How many are there?
||
## 2. Les survivants ★

Dessinez au brouillon les placements compatibles avec cette rangée. Combien y en a-t-il ?
"""

# %% id="936edc"
show_line([1, 2], "???#???")

# %% exercise="survivors"
survivors = question(
    4,
    hints=[
        Text(
            "Count apart the placements in which the 1 owns the filled cell, and the others. "
            "|| Comptez à part les placements où la case noire appartient au 1, et les autres."
        ),
        Text(
            "If the 2 owns it, the 2 starts in cell 3 or 4. Where can the 1 be each time? "
            "|| Si elle appartient au 2, il commence en case 3 ou 4. Où peut être le 1, chaque "
            "fois ?"
        ),
    ],
    wrong=[
        (
            10,
            Text(
                "That is the count for a blank line. Keep those that fill cell 4. "
                "|| C'est le compte pour une rangée vierge. Ne gardez que ceux qui noircissent la "
                "case 4."
            ),
        ),
        (
            3,
            Text(
                "There is one more. Did you try both blocks as the owner of cell 4? "
                "|| Il y en a un de plus. Avez-vous essayé chacun des deux blocs sur la case 4 ?"
            ),
        ),
    ],
    why=Text(
        "One with the 1 on cell 4, one with the 2 on cells 3 and 4, two with it on 4 and 5. "
        "|| Un avec le 1 en case 4, un avec le 2 en cases 3 et 4, deux avec le 2 en cases 4 et "
        "5."
    ),
)

# %% [markdown] id="9d378b"
"""
## 3. No pattern fits ★★

Only enumeration gets anything out of this line. Mark all that is forced.
||
## 3. Aucun motif ne s'applique ★★

Seule l'énumération tire quelque chose de cette rangée. Marquez tout ce qui est forcé.
"""

# %% exercise="no_pattern"
no_pattern = line_to_finish(
    [1, 1, 2],
    "????#???",
    hints=[
        Text(
            "Cell 5 may be the second 1, or a cell of the 2. List the placements of each sort. "
            "|| La case 5 est le second 1, ou une case du 2. Énumérez les placements dans chaque "
            "cas."
        ),
        Text(
            "Could the 2 lie on cells 4 and 5? Count the room that `1 1` needs before it. "
            "|| Le 2 peut-il occuper les cases 4 et 5 ? Comptez la place qu'il faut à `1 1` "
            "avant lui."
        ),
    ],
    wrong=[
        (
            "???.#.??",
            Text("The 2 may lie on cells 5 and 6. || Le 2 peut occuper les cases 5 et 6."),
        ),
        "????#???",
    ],
    why=Text(
        "Only the 2 could fill cells 4 and 5 together, and it cannot start before cell 5. "
        "|| Seul le 2 pourrait couvrir à la fois les cases 4 et 5, et il ne peut pas commencer "
        "avant la case 5."
    ),
)

# %% [markdown] id="ce554c"
"""
## 4. In a hurry ★★

At some point you will have to ask which block owns a cell. Solve the grid.
||
## 4. Un personnage pressé ★★

Tôt ou tard, il faudra vous demander à quel bloc appartient une case. Résolvez la grille.
"""

# %% id="de05ad"
pz.play(ex.picture.puzzle, name="04-picture")

# %% exercise="picture"
picture = grid(
    gallery("runner"),
    hints=[
        Text(
            "Start with row 4. When the extremes stall, ask which block owns each filled cell. "
            "|| Commencez par la ligne 4. Quand les positions extrêmes ne donnent plus rien, demandez-vous à quel bloc "
            "appartient chaque case noire."
        ),
        Text(
            "The Hint button of the grid above works from your own position. "
            "|| Le bouton Coup de pouce de la grille ci-dessus tient compte des coups que vous avez joués."
        ),
    ],
    wrong=[PICTURES["runner"].replace("..###....#", "..###...#.")],
)

# %% [markdown] id="aee701"
"""
## 5. Be the computer ★★

This one needs section 5. Here is the table for the clue `1 2` on six blank cells, with its top row rubbed out. Give the seven
numbers of that row.
||
## 5. À la place de l'ordinateur ★★

Cet exercice s'appuie sur la section 5. Voici le tableau de l'indice `1 2` sur six cases vierges, dont la première ligne est effacée. Donnez
les sept nombres de cette ligne.
"""

# %% id="e5e118"
show_table([1, 2], "??????", [["?"] * 7, [5, 4, 3, 2, 1, 0, 0], [1] * 7])

# %% exercise="top_row"
top_row = question(
    [6, 3, 1, 0, 0, 0, 0],
    starter="[..., ..., ..., ..., ..., ..., ...]",
    labels=[f"i = {i}" for i in range(7)],
    hints=[
        Text(
            "Go from right to left. With two blocks to place and no room, there is no way. "
            "|| Allez de droite à gauche. Avec deux blocs à placer et pas de place, il y a "
            "zéro façon."
        ),
        Text(
            "Each entry is its right neighbour, plus the entry one row down and two cells "
            "along. "
            "|| Chaque valeur est la somme de sa voisine de droite et de celle située une ligne plus bas "
            "et deux colonnes plus loin."
        ),
    ],
    wrong=[
        (
            [10, 6, 3, 1, 0, 0, 0],
            Text(
                "A block of 1 uses two cells, with its gap. "
                "|| Un bloc de 1 occupe deux cases, avec sa séparation."
            ),
        )
    ],
    why=Text(
        "The corner says that `1 2` has six placements in six cells. "
        "|| On lit dans le coin que `1 2` a six placements sur six cases."
    ),
)

# %% [markdown] id="87aff6"
"""
## 6. A blind spot ★★

Build a line in which some open cell must be *filled*, although no block covers it in both extremes.
The lesson did it with `2 2`: use another clue. Give the clue, and draw the line with its known cells.
||
## 6. Un angle mort ★★

Construisez une rangée où une case inconnue est forcément *noire*, bien qu'aucun bloc ne la couvre
dans les deux positions extrêmes. La leçon l'a fait avec `2 2` : prenez un autre indice. Donnez
l'indice, et dessinez la rangée avec ses cases connues.
"""

# %% exercise="blind_spot"
as_line = lesson03.as_line


def _fills_more(answer: tuple[list[int], str]) -> bool | Text:
    clue, known = answer[0], as_line(answer[1])
    both, truth = extremes(clue, known), forced(clue, known)
    if both is None or truth is None:
        return Text(
            "No placement agrees with these cells. || Aucun placement n'est compatible avec ces cases."
        )
    if list(clue) == [2, 2]:
        return Text(
            "The lesson used `2 2`. Find another clue. "
            "|| La leçon utilisait `2 2`. Trouvez un autre indice."
        )
    shared = {i for block, left, right in zip(clue, *both) for i in range(right, left + block)}
    missed = [i for i, symbol in enumerate(truth) if symbol == "#" != known[i] and i not in shared]
    return bool(missed) or Text(
        "The extremes find every cell that must be filled in this line. "
        "|| Dans cette rangée, les positions extrêmes donnent toutes les cases forcément noires."
    )


blind_spot = example(
    ([3, 3], "???.#??????"),
    _fills_more,
    starter='([..., ...], "...")',
    show=lambda answer: show_extremes(answer[0], as_line(answer[1])),
    form=Pair(
        Boxes([[1]], [Text("Clue || Indice")]), Canvas("line", "?" * 8, "#.", largest=(1, 15))
    ),
    hints=[
        Text(
            "Put a filled cell just after a cross, where either of two blocks could own it. "
            "|| Mettez une case noire juste après une croix, là où elle peut appartenir à deux "
            "blocs."
        ),
        Text(
            "Leave room for the first block before the cross, and for both blocks after it. "
            "|| Laissez la place du premier bloc avant la croix, et celle des deux blocs après."
        ),
    ],
    wrong=[([2, 2], "??.#????"), ([1, 1], "??#??"), ([3], "#")],
    why=Text(
        "The cell is covered by one block on the left, and by another on the right. "
        "|| La case est couverte par un bloc dans une position extrême, et par un autre dans la seconde."
    ),
)

# %% [markdown] id="c79bdd"
"""
## 7. One too many ★★

This version of the table sometimes counts placements that do not exist. Find the missing test.
||
## 7. Un de trop ★★

Cette version du tableau compte parfois des placements qui n'existent pas. Trouvez le test qui
manque.
"""


# %% exercise="count_ways"
@function(
    _lines,
    starter=(' and cells[end] != "#"', ""),
    without=LINE_SOLVER,
    show=lambda n, clue, known: show_placements(clue, known, 6),
    hints=[
        Text(
            "It is right on blank lines. Which known cell does it step over without a look? "
            "|| Elle est juste sur les rangées vierges. Quelle case connue enjambe-t-elle sans "
            "la regarder ?"
        ),
        Text(
            "The cell at `end` serves as the gap after the block. "
            "|| La case `end` sert de séparation après le bloc."
        ),
    ],
    wrong=[
        (
            lambda clue, known: count(clue, known.replace("#", "?")),
            Text(
                "Every filled cell has to be covered by a block. "
                "|| Toute case noire doit être couverte par un bloc."
            ),
        )
    ],
)
def count_ways(clue: list[int], known: str) -> int:
    """The number of placements. || Le nombre de placements."""
    cells = known + "."
    ways = [[0] * (len(cells) + 1) for _ in range(len(clue) + 1)]
    ways[len(clue)][len(cells)] = 1
    for i in reversed(range(len(cells))):
        for j in range(len(clue) + 1):
            if cells[i] != "#":
                ways[j][i] += ways[j][i + 1]
            if j < len(clue):
                end = i + clue[j]
                if end < len(cells) and "." not in cells[i:end] and cells[end] != "#":
                    ways[j][i] += ways[j + 1][end + 1]
    return ways[0][0]


# %% [markdown] id="c4d97e"
"""
## 8. Hold a vote ★★

Write `votes(clue, known)`: for each cell, the number of placements that fill it.
`votes([2], "????")` is `[1, 2, 2, 1]`. One test has too many placements to list, so use the
lesson's `table`, which <screen>the next cell defines</screen><paper>the code below defines</paper>.
||
## 8. Passons au vote ★★

Écrivez `votes(clue, known)` : pour chaque case, le nombre de placements qui la noircissent.
`votes([2], "????")` vaut `[1, 2, 2, 1]`. L'un des tests a trop de placements pour qu'on les énumère :
utilisez la fonction `table` de la leçon, que définit <screen>la cellule suivante</screen><paper>le code qui suit</paper>.
"""

# %% given id="8400d9"


# %% exercise="votes"
@function(
    _with_a_long_one,
    without=LINE_SOLVER,
    show=lambda votes, clue, known: show_placements(clue, known, 6),
    hints=[
        Text(
            "`table(clue, known)[0][0]` counts placements. Change `known` before you call it. "
            "|| `table(clue, known)[0][0]` compte les placements. Modifiez `known` avant "
            "l'appel."
        ),
        Text(
            "A cell that is known to be empty gets no vote: do not write over its cross. "
            "|| Une case que l'on sait vide n'a aucune voix : n'écrasez pas sa croix."
        ),
    ],
    wrong=[
        (
            lambda clue, known: [
                count(clue, known[:i] + "#" + known[i + 1 :]) for i in range(len(known))
            ],
            Text(
                "A cell that is known to be empty gets no vote: do not write over its cross. "
                "|| Une case que l'on sait vide n'a aucune voix : n'écrasez pas sa croix."
            ),
        )
    ],
    why=Text(
        "A cell is forced when it gets all the votes, or none. A large majority is a guess. "
        "|| Une case est forcée quand elle a toutes les voix, ou aucune. Suivre une large "
        "majorité, c'est deviner."
    ),
)
def votes(clue: list[int], known: str) -> list[int]:
    """How many placements fill each cell. || Pour chaque case, le nombre de placements qui la noircissent."""
    return [
        0 if symbol == "." else table(clue, known[:i] + "#" + known[i + 1 :])[0][0]
        for i, symbol in enumerate(known)
    ]


# %% [markdown] id="7b4370"
"""
## 9. The millionth placement ★★★

Number the placements from 0 in the order of the lesson's pictures: the first block as far left as
possible, then the second, and so on. Write `nth(clue, known, n)`, which returns placement `n` as a
finished line without listing the others. `nth([1, 1], "????", 1)` is `"#..#"`.
||
## 9. Le millionième placement ★★★

Numérotez les placements à partir de 0 dans l'ordre des dessins de la leçon : le premier bloc le
plus à gauche possible, puis le deuxième, etc. Écrivez `nth(clue, known, n)`, qui renvoie le
placement numéro `n` sous forme de rangée terminée, sans énumérer les autres. `nth([1, 1], "????", 1)`
vaut `"#..#"`.
"""


# %% exercise="nth"
def _numbered(rng: Random) -> Iterator[tuple[list[int], str, int]]:
    for clue, known in _with_a_long_one(rng):
        yield clue, known, rng.randrange(count(clue, known))


@function(
    _numbered,
    without=[placements],
    show=lambda line, clue, known, n: show_line(clue, known, line),
    hints=[
        Text(
            "Walk through the table from its top left corner, choosing one case at each cell. "
            "|| Parcourez le tableau depuis son coin en haut à gauche, en choisissant l'un des "
            "deux cas à chaque case."
        ),
        Text(
            "If block `j` can start at `i`, the first `ways[j + 1][i + clue[j] + 1]` "
            "placements do so. Take that branch if `n` is smaller; otherwise subtract, and "
            "leave the cell empty. "
            "|| Si le bloc `j` peut commencer en `i`, c'est le cas des `ways[j + 1][i + "
            "clue[j] + 1]` premiers placements. Prenez cette branche si `n` est plus petit ; "
            "sinon, soustrayez, et laissez la case vide."
        ),
    ],
    wrong=[
        (
            lambda clue, known, n: drawn(clue, (extremes(clue, known) or ((),))[0], len(known)),
            Text(
                "That is always placement 0, the leftmost. "
                "|| C'est toujours le placement 0, le plus à gauche."
            ),
        )
    ],
    why=Text(
        "With a random `n`, you can now draw a placement fairly, without listing any. "
        "|| Avec un `n` au hasard, vous savez maintenant tirer un placement uniformément, sans "
        "les énumérer."
    ),
)
def nth(clue: list[int], known: str, n: int) -> str:
    """Placement number n, from 0. || Le placement numéro n, à partir de 0."""
    cells, ways = known + ".", table(clue, known)
    line, j = "", 0
    while len(line) < len(cells):
        i, here = len(line), 0
        if j < len(clue) and can_start(clue[j], cells, i):
            here = ways[j + 1][i + clue[j] + 1]
        if n < here:
            line, j = line + "#" * clue[j] + ".", j + 1
        else:
            line, n = line + ".", n - here
    return line[:-1]


# %% id="f9a205"
ex.progress()
