# %% [markdown] id="d582db"
"""
# Exercises 05. Beyond lines

These go with [lesson 05](../../notebooks/en/05-nonogram-beyond-lines.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 go with the 30-minute core; 7 to 9 need Python.
||
# Exercices 05. Au-delà des rangées

Ils accompagnent la [leçon 05](../../notebooks/fr/05-nonogram-beyond-lines.ipynb). <screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 vont avec l'essentiel en 30
minutes ; les exercices 7 à 9 demandent du Python.
"""

# %% id="365b14"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson05 as ex
from puzzlelib.puzzles.nonogram import Nonogram

# %% hidden
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import Cells, Canvas, example, function, given, grid, question
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, forced
from puzzlelib.puzzles.nonogram.puzzle import Clue, read_picture
from puzzlelib.puzzles.nonogram.retouching import flipped
from puzzlelib.puzzles.nonogram.solver import left_open
from puzzlelib.shapes import Drawing

EDGE = Nonogram.from_picture([".###..", ".#.#..", "#..###", "#...##"])


def shown(picture: Any) -> Drawing:
    """A picture with its clues."""
    return pz.picture(pz.position(Nonogram.from_picture(picture), read_picture(picture)))


@given
def sweep(rows: tuple[Clue, ...], columns: tuple[Clue, ...], grid: list[str]) -> list[str] | None:
    """Line logic, or None if a line breaks. || La logique des rangées, ou None en cas d'échec."""
    before = None
    while grid != before:
        before = grid
        for clues in (rows, columns):
            lines = [forced(clue, line) or "" for clue, line in zip(clues, grid)]
            if "" in lines:
                return None
            grid = ["".join(crossing) for crossing in zip(*lines)]
    return grid


@given
def put(grid: list[str], r: int, c: int, symbol: str) -> list[str]:
    return grid[:r] + [grid[r][:c] + symbol + grid[r][c + 1 :]] + grid[r + 1 :]


def _small_puzzles(rng: Random) -> Iterator[Nonogram]:
    yield Nonogram.from_picture("#.\n.#")
    yield Nonogram.from_picture("#..\n.#.\n..#")
    yield Nonogram.from_picture("##..\n##..\n..##\n...#")
    for _ in range(28):
        height, width = rng.randint(2, 4), rng.randint(2, 4)
        yield Nonogram.from_picture([rng.choices("#..", k=width) for _ in range(height)])


# %% [markdown] id="78c863"
"""
## 1. Nothing but ones ★

How many solutions has this puzzle?
||
## 1. Rien que des 1 ★

Combien cette grille a-t-elle de solutions ?
"""

# %% id="ce2f68"
Nonogram(rows=[[1], [1], [1]], columns=[[1], [1], [1]])

# %% exercise="all_ones"
all_ones = question(
    6,
    hints=[
        Text(
            "Choose the filled cell of row 1. How many columns are left for row 2? "
            "|| Choisissez la case noire de la ligne 1. Combien de colonnes reste-t-il pour la "
            "ligne 2 ?"
        )
    ],
    wrong=[
        (
            2,
            Text(
                "The two diagonals work, but they are not the only solutions. "
                "|| Les deux diagonales conviennent, mais ce ne sont pas les seules solutions."
            ),
        ),
        (
            27,
            Text(
                "Two rows may not use the same column. "
                "|| Deux lignes ne peuvent pas utiliser la même colonne."
            ),
        ),
    ],
    why=Text(
        "Three choices, then two, then one. On an n×n grid there would be n! solutions. "
        "|| Trois choix, puis deux, puis un. Sur une grille n×n, le nombre de solutions serait "
        "factorielle n."
    ),
)

# %% [markdown] id="e15ba7"
"""
## 2. The twin ★

Prove that this puzzle is ambiguous: draw a different picture with the very same clues.
||
## 2. Le jumeau ★

Prouvez que cette grille est ambiguë : trouvez un autre dessin qui a exactement les mêmes indices.
"""

# %% id="c4dccc"
ex.shown(ex.BOW)

# %% exercise="twin"
BOW = ["##...", "##...", "..#..", "...##", "...##"]


def _is_a_twin(picture: str) -> bool | Text:
    if read_picture(picture) == read_picture(BOW):
        return Text(
            "This is the picture that you were given. Find another one. "
            "|| C'est le dessin de l'énoncé. Trouvez-en un autre."
        )
    same_clues = Nonogram.from_picture(picture) == Nonogram.from_picture(BOW)
    return same_clues or Text(
        "This picture has other clues: compare them with those above. "
        "|| Ce dessin a d'autres indices : comparez-les à ceux de l'énoncé."
    )


twin = example(
    "...##\n...##\n..#..\n##...\n##...",
    _is_a_twin,
    starter='"""\n...\n"""',
    show=shown,
    form=Canvas("picture", "..... " * 5, "#"),
    hints=[
        Text(
            "The clues read the same from right to left. Does the picture? "
            "|| Les indices se lisent de la même façon de droite à gauche. Et le dessin ?"
        )
    ],
    wrong=["\n".join(BOW), "##...\n##...\n...#.\n...##\n...##"],
    why=Text(
        "When the clues are symmetric and the picture is not, its mirror image fits too. "
        "|| Quand les indices sont symétriques et que le dessin ne l'est pas, son reflet "
        "convient aussi."
    ),
)

# %% [markdown] id="87ead0"
"""
## 3. Along the edge ★★

Look only at rows 1 and 2 and at the column clues. In which column, counting from 1, does the block
of row 1 start?
||
## 3. Le long du bord ★★

Ne regardez que les lignes 1 et 2 et les indices des colonnes. Dans quelle colonne, en comptant à
partir de 1, commence le bloc de la ligne 1 ?
"""

# %% id="ade99d"
ex.EDGE

# %% exercise="edge_start"
edge_start = question(
    2,
    hints=[
        Text(
            "Under a filled cell of row 1, a column that starts with 1 has an empty cell. "
            "|| Sous une case noire de la ligne 1, une colonne dont l'indice commence par 1 a "
            "une case vide."
        ),
        Text(
            "For each of the four starts, write the three cells printed on row 2. "
            "|| Pour chacune des quatre positions du bloc, écrivez les trois cases imprimées sur la ligne "
            "2."
        ),
    ],
    wrong=[
        (
            1,
            Text(
                "Columns 1 and 2 would print two filled cells side by side on row 2. "
                "|| Les colonnes 1 et 2 imprimeraient deux cases noires côte à côte sur la ligne 2."
            ),
        ),
        (
            3,
            Text(
                "Columns 4 and 5 would print two filled cells side by side on row 2. "
                "|| Les colonnes 4 et 5 imprimeraient deux cases noires côte à côte sur la ligne 2."
            ),
        ),
    ],
    why=Text(
        "Only columns 2 to 4 print `#.#`. Every other start prints a run that is too long. "
        "|| Seules les colonnes 2 à 4 impriment `#.#`. Toute autre position imprime une suite "
        "trop longue."
    ),
)

# %% [markdown] id="5a0abc"
"""
## 4. Small but tough ★★

This grid is fair, but you will have to suppose something. Solve it.
||
## 4. Petite mais coriace ★★

Cette grille est bien posée, mais il vous faudra faire une hypothèse. Résolvez-la.
"""

# %% id="d0b556"
pz.play(ex.hard_grid.puzzle, name="05-hard")

# %% exercise="hard_grid"
hard_grid = grid(
    Nonogram.from_picture([".#...#", "..###.", ".....#", "#.##..", "####.."]),
    hints=[
        Text(
            "Do all that line logic allows. Then suppose a cell, and follow it for three "
            "steps. "
            "|| Faites tout ce que permet la logique des rangées. Puis faites une hypothèse, "
            "et suivez-la sur trois étapes."
        ),
        Text(
            "The Hint button of the grid above works from your own position. "
            "|| Le bouton Coup de pouce de la grille ci-dessus tient compte des coups que vous avez joués."
        ),
    ],
    wrong=["#....#\n..###.\n.....#\n#.##..\n####.."],
)

# %% [markdown] id="bc8318"
"""
## 5. One touch of the brush ★★

This diamond is ambiguous, and exactly one flip of a cell makes it fair. Which cell?
||
## 5. Un seul coup de pinceau ★★

Ce losange est ambigu. Il suffit d'inverser une case pour qu'il soit bien posé, et une seule case convient.
Laquelle ?
"""

# %% id="9b10ee"
ex.shown(ex.DIAMOND)

# %% exercise="retouch"
DIAMOND = ["..#..", ".#.#.", "#...#", ".#.#.", "..#.."]


def _retouched(cell: tuple[int, int]) -> Nonogram:
    return Nonogram.from_picture(flipped(read_picture(DIAMOND), [cell]))


def _makes_it_fair(cell: tuple[int, int]) -> bool | Text:
    if len(cell) != 2:
        return Text(
            "Give one cell, as `(row, column)`. "
            "|| Donnez une seule case, sous la forme `(ligne, colonne)`."
        )
    if not all(0 <= i < len(DIAMOND) for i in cell):
        return Text(
            "Rows and columns are numbered from 0 to 4 here. "
            "|| Ici, les lignes et les colonnes sont numérotées de 0 à 4."
        )
    fair = pz.solve(_retouched(cell)).status == "unique"
    return fair or Text(
        "With this cell flipped, there are still several solutions. Here are two. "
        "|| Avec cette case inversée, il reste plusieurs solutions. En voici deux."
    )


retouch = example(
    (2, 2),
    _makes_it_fair,
    starter="(..., ...)",
    show=lambda cell: pz.side_by_side(*pz.solve(_retouched(cell)).solutions),
    form=Cells(
        lambda: pz.position(Nonogram.from_picture(DIAMOND), "\n".join(DIAMOND)), several=False
    ),
    hints=[
        Text(
            "Lines with no slack are your friends. Which flip makes two of them at once? "
            "|| Les rangées sans marge sont vos alliées. Quelle case en crée deux d'un coup ?"
        )
    ],
    wrong=[(0, 0), (3, 3), (5, 5)],
    why=Text(
        "The middle row and the middle column become `1 1 1`, an exact fit. "
        "|| La ligne et la colonne du milieu deviennent `1 1 1` : elles ont juste la place."
    ),
)

# %% [markdown] id="a65359"
"""
## 6. The silent puzzle ★★★

Draw a fair puzzle, at most 6×6, in which line logic cannot mark a single cell, not even a cross.
||
## 6. La grille muette ★★★

Dessinez une grille bien posée, d'au plus 6×6, où la logique des rangées ne peut marquer aucune
case, pas même d'une croix.
"""


# %% exercise="silent"
def _fair_and_silent(picture: str) -> bool | Text:
    puzzle = Nonogram.from_picture(picture)
    if max(puzzle.height, puzzle.width) > 6:
        return Text(
            "Use at most six rows and six columns. || Prenez au plus six lignes et six colonnes."
        )
    if pz.solve(puzzle).status != "unique":
        return Text("These clues have several solutions. || Ces indices ont plusieurs solutions.")
    silent = len(left_open(puzzle)) == len(puzzle.cells)
    return silent or Text(
        "This puzzle is fair, but line logic finds at least one of its cells. "
        "|| Cette grille est bien posée, mais la logique des rangées trouve au moins une de "
        "ses cases."
    )


silent = example(
    "##..\n##..\n..##\n...#",
    _fair_and_silent,
    starter='"""\n...\n"""',
    show=shown,
    form=Canvas("picture", "... ... ...", "#", largest=(6, 6)),
    hints=[
        Text(
            "In every line, the slack must be at least as large as the longest block. "
            "|| Dans chaque rangée, la marge doit valoir au moins la longueur du plus long "
            "bloc."
        ),
        Text(
            "On a 4×4 grid, that leaves the clues `1`, `2` and `1 1`. Try a square in a "
            "corner. "
            "|| Sur une grille 4×4, il ne reste que les indices `1`, `2` et `1 1`. Essayez un "
            "carré dans un coin."
        ),
    ],
    wrong=["#.\n.#", "##\n#."],
    why=Text(
        "No line has anything to say, and yet together they allow a single picture. "
        "|| Aucune rangée n'a rien à dire, et pourtant, ensemble, elles ne permettent qu'un "
        "dessin."
    ),
)

# %% [markdown] id="16171c"
"""
## 7. The gambler ★★

`verdict(puzzle, r, c)` should probe one cell of the blank grid, and return `"#"` or `"."` if that
proves its value, and `"?"` if not. This version gambles. Mend it. <screen>The next cell defines</screen><paper>The code below defines</paper> `sweep` and
`put`, which work as in the lesson.
||
## 7. Le parieur ★★

`verdict(puzzle, r, c)` doit sonder une case de la grille vierge, et renvoyer `"#"` ou `"."` si cela
prouve sa valeur, et `"?"` sinon. Cette version se permet de deviner : corrigez-la. <screen>La cellule suivante</screen><paper>Le code qui suit</paper> définit
`sweep` et `put`, qui fonctionnent comme dans la leçon.
"""

# %% given id="4e27c7"


# %% exercise="verdict"
def _cells_to_probe(rng: Random) -> Iterator[tuple[Nonogram, int, int]]:
    for puzzle in _small_puzzles(rng):
        yield puzzle, *rng.choice(puzzle.cells)


def _truth(puzzle: Nonogram, r: int, c: int) -> str:
    values = {".#"[solution[r, c] == 1] for solution in pz.solutions(puzzle)}
    return values.pop() if len(values) == 1 else "?"


def _show_probe(symbol: str, puzzle: Nonogram, r: int, c: int) -> Drawing:
    known = {(r, c): {"#": 1, ".": 0, "?": None}[symbol]}
    return pz.picture(pz.position(puzzle, known), highlight=[(r, c)])


def _gambles(puzzle: Nonogram, r: int, c: int) -> str:
    """What probing proves of a cell. || Ce que le sondage prouve d'une case."""
    blank = ["?" * puzzle.width] * puzzle.height
    if sweep(puzzle.rows, puzzle.columns, put(blank, r, c, "#")) is None:
        return "."
    return "#"


@function(
    _cells_to_probe,
    starter=_gambles,
    deduction=_truth,
    show=_show_probe,
    hints=[
        Text(
            "What does a supposition prove when nothing breaks? "
            "|| Que prouve une hypothèse qui ne mène à aucune contradiction ?"
        ),
        Text(
            "To prove that a cell is filled, suppose that it is empty. "
            "|| Pour prouver qu'une case est noire, supposez-la vide."
        ),
    ],
    wrong=[
        (
            lambda puzzle, r, c: _gambles(puzzle, r, c).replace("#", "?"),
            Text(
                "You no longer guess. Now probe the other value too. "
                "|| Vous ne devinez plus. Sondez maintenant l'autre valeur aussi."
            ),
        )
    ],
)
def verdict(puzzle: Nonogram, r: int, c: int) -> str:
    """What probing proves of a cell. || Ce que le sondage prouve d'une case."""
    blank = ["?" * puzzle.width] * puzzle.height
    if sweep(puzzle.rows, puzzle.columns, put(blank, r, c, "#")) is None:
        return "."
    if sweep(puzzle.rows, puzzle.columns, put(blank, r, c, ".")) is None:
        return "#"
    return "?"


# %% [markdown] id="3cd01d"
"""
## 8. Rectangles ★★

The lesson counted square pictures. Write `count_fair(height, width)` for any small size.
`clue_of(line)` gives the clue of a finished line, as a tuple.
||
## 8. Des rectangles ★★

La leçon a compté des dessins carrés. Écrivez `count_fair(height, width)` pour n'importe quelle
petite taille. `clue_of(line)` donne l'indice d'une rangée terminée, sous forme de tuple.
"""

# %% shown id="b192f5"
from puzzlelib.puzzles.nonogram import clue_of

clue_of("##..#")


# %% exercise="count_fair"
def _different_clues(height: int, width: int) -> int:
    pictures = product(product("#.", repeat=width), repeat=height)
    return len({(*map(clue_of, rows), *map(clue_of, zip(*rows))) for rows in pictures})


@function(
    [(1, 1), (1, 3), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)],
    hints=[
        Text(
            '`product("#.", repeat=width)` gives every row, and a `product` of rows every '
            "picture. "
            '|| `product("#.", repeat=width)` donne toutes les lignes, et un `product` de '
            "lignes tous les dessins."
        ),
        Text(
            "Count the pictures of each set of clues with a `Counter`. Its keys must be "
            "tuples. "
            "|| Comptez les dessins de chaque jeu d'indices avec un `Counter`. Ses clés "
            "doivent être des tuples."
        ),
    ],
    wrong=[
        (
            _different_clues,
            Text(
                "Clues that two pictures share must not be counted at all. "
                "|| Des indices communs à deux dessins ne doivent pas être comptés du tout."
            ),
        )
    ],
)
def count_fair(height: int, width: int) -> int:
    """The number of fair pictures. || Le nombre de dessins bien posés."""
    pictures = product(product("#.", repeat=width), repeat=height)
    seen = Counter((*map(clue_of, rows), *map(clue_of, zip(*rows))) for rows in pictures)
    return sum(times == 1 for times in seen.values())


# %% [markdown] id="f13a23"
"""
## 9. Count them all ★★★

Write `count_solutions(puzzle)` with `sweep`, `put` and recursion, without `pz.solve` or
`pz.solutions`. A puzzle may have no solution.
||
## 9. Comptez-les toutes ★★★

Écrivez `count_solutions(puzzle)` avec `sweep`, `put` et la récursivité, sans `pz.solve` ni
`pz.solutions`. Une grille peut n'avoir aucune solution.
"""

# %% exercise="count_solutions"
LARGE = ["#######", "#.....#", "#.#...#", "#...#.#", "#.....#", "#######"]  # Too large to list.


@function(
    lambda rng: [
        *_small_puzzles(rng),
        Nonogram(((1,), (), (1,)), ((2,), (), ())),
        Nonogram.from_picture(LARGE),
    ],
    using=["sweep"],
    without=[pz.solve, pz.solutions],
    budget=3_000_000,
    hints=[
        Text(
            "Sweep. A broken grid has no solution, and a full grid has one. "
            "|| Balayez. Une grille contradictoire n'a aucune solution, et une grille pleine en a "
            "une."
        ),
        Text(
            "Otherwise take an open cell, and add up the counts with it filled and with it "
            "empty. "
            "|| Sinon, prenez une case inconnue, et additionnez les nombres de solutions obtenus en la "
            "noircissant et en la barrant."
        ),
    ],
    wrong=[
        (
            lambda puzzle: len(list(islice(pz.solutions(puzzle), 2))),
            Text(
                "Do not stop at two solutions: count them all. "
                "|| Ne vous arrêtez pas à deux solutions : comptez-les toutes."
            ),
        )
    ],
    why=Text(
        "This is backtracking. Unlike probing, it always reaches a verdict, given time. "
        "|| C'est le retour sur trace. Contrairement au sondage, il finit toujours par "
        "trancher, pourvu qu'on lui en laisse le temps."
    ),
)
def count_solutions(puzzle: Nonogram) -> int:
    """The number of solutions. || Le nombre de solutions."""

    def count_from(start: list[str]) -> int:
        grid = sweep(puzzle.rows, puzzle.columns, start)
        if grid is None:
            return 0
        for r, c in puzzle.cells:
            if grid[r][c] == "?":
                return count_from(put(grid, r, c, "#")) + count_from(put(grid, r, c, "."))
        return 1

    return count_from(["?" * puzzle.width] * puzzle.height)


# %% id="295560"
ex.progress()
