# %% [markdown] id="b68801"
"""
# Exercises 08. Fillomino: hidden regions

These go with [lesson 08](../../notebooks/en/08-fillomino-hidden-regions.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 belong to the **30-minute core**. Only 7 to 9 need Python.
||
# Exercices 08. Fillomino : les régions cachées

Ils accompagnent la [leçon 08](../../notebooks/fr/08-fillomino-hidden-regions.ipynb).
<screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 font partie de **l'essentiel
en 30 minutes**. Seuls les exercices 7 à 9 demandent du Python.
"""

# %% id="891e79"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson08 as ex
from puzzlelib.course.figures.fillomino import board

# %% hidden
from collections.abc import Iterable, Iterator
from random import Random

from puzzlelib.api import solve
from puzzlelib.course.exercises import Canvas, Choice, example, function, given, grid, question
from puzzlelib.course.figures.fillomino import gallery, shown
from puzzlelib.model import Cell, Position, Text
from puzzlelib.puzzles.fillomino import Fillomino

Grid = dict[Cell, int]


@given
def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


@given
def flood(grid: Grid, start: Iterable[Cell], through: tuple[int, ...]) -> list[Cell]:
    found = list(start)
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] in through and other not in found:
                found.append(other)
    return found


@given
def shapes(grid: Grid, cells: Iterable[Cell], size: int) -> set[frozenset[Cell]]:
    grown = frozenset(flood(grid, cells, through=(size,)))
    if len(grown) >= size:
        return {grown} if len(grown) == size else set()
    exits = {other for cell in grown for other in neighbours(grid, cell) if grid[other] == 0}
    return {shape for way in exits - grown for shape in shapes(grid, grown | {way}, size)}


def clues(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    """Small grids, each with a clue whose region can be finished."""
    for _ in range(150):
        height, width, size = rng.randint(1, 3), rng.randint(2, 4), rng.randint(2, 4)
        cells = [(r, c) for r in range(height) for c in range(width)]
        grid = {cell: rng.choice([0, 0, 0, 0, 7]) for cell in cells}
        clue = rng.choice(cells)
        grid[clue] = grid[rng.choice(neighbours(grid, clue))] = size
        if rng.random() < 0.6:
            grid = {cell: 0 if n == size and cell != clue else n for cell, n in grid.items()}
        if shapes(grid, [clue], size):
            yield grid, clue


# %% [markdown] id="1fa9a2"
"""
## 1. Under your finger ★

Which of the lettered cells are bottlenecks for the 6?
||
## 1. Sous le doigt ★

Parmi les cases marquées d'une lettre, lesquelles sont des passages obligés pour le 6 ?
"""

# %% id="f2aebe"
letters = {(0, 1): "A", (1, 1): "B", (1, 2): "C", (1, 4): "D"}
pz.picture(board("6 . 1 2 2 / . . . . . / 2 2 1 . ."), labels=letters)

# %% exercise="necks"
necks = question(
    "BC",
    form=Choice("ABCD", several=True),
    hints=[
        Text(
            "Block one letter at a time, and count the cells that the 6 can still get to. "
            "|| Bloquez une lettre à la fois, et comptez les cases auxquelles le 6 accède "
            "encore."
        ),
        Text("Six cells are enough, the clue included. || Six cases suffisent, indice compris."),
    ],
    wrong=[
        (
            "B",
            Text(
                "B is one, but not the only one. || B est bien un passage obligé, mais ce n'est pas le seul."
            ),
        ),
        (
            "C",
            Text(
                "C is one, but not the only one. || C est bien un passage obligé, mais ce n'est pas le seul."
            ),
        ),
        ("ABC", Text("The 6 can go round A. || Le 6 peut contourner A.")),
        (
            "BCD",
            Text(
                "Without D, the 6 still finds enough cells. "
                "|| Sans D, le 6 trouve encore assez de cases."
            ),
        ),
    ],
    why=Text(
        "Without B the 6 finds three cells, and without C four. It can avoid A, or D. "
        "|| Sans B, le 6 trouve trois cases, et sans C, quatre. Il peut éviter A, ou bien D."
    ),
    starter='"..."',
)

# %% [markdown] id="ea1814"
"""
## 2. The island ★★

Solve this grid. Not every region has a clue.
||
## 2. L'île ★★

Résolvez cette grille. Une région peut
n'avoir aucun indice.
"""

# %% id="c95d8d"
pz.play(ex.island.puzzle, name="08-island")

# %% exercise="island"
island = grid(
    "fillomino\n3 . . 2 .\n2 1 . 4 4\n. . . . .\n1 . 2 2 4",
    hints=[
        Text(
            "Start with the single exits, at the top left and at the bottom right. "
            "|| Commencez par les sorties uniques, en haut à gauche et en bas à droite."
        ),
        Text(
            "Five cells are left that nobody reaches. Which size can r4c2 belong to? "
            "|| Il reste cinq cases qu'aucune région n'atteint. Quelle taille peut avoir la région "
            "de l4c2 ?"
        ),
    ],
    wrong=["3 3 3 2 2\n2 1 1 4 4\n2 4 4 4 4\n1 4 2 2 4"],
    why=Text(
        "The hidden region has five cells, more than any clue. "
        "|| La région cachée a cinq cases : elle dépasse tous les indices."
    ),
)

# %% [markdown] id="1243a1"
"""
## 3. The straits ★★

Look out for bottlenecks and forced joins.
||
## 3. Les détroits ★★

Guettez les passages obligés et les jonctions forcées.
"""

# %% id="030ad1"
pz.play(ex.straits.puzzle, name="08-straits")

# %% exercise="straits"
straits = grid(
    "fillomino\n. 2 . . . .\n6 5 3 3 . 4\n. . . 9 . 9\n. 6 . . . 9\n. 3 . . . 2\n. 1 . 1 . .",
    hints=[
        Text(
            "The 6 at r2c1 and the 5 at r2c2 are soon down to a single exit each. "
            "|| Le 6 en l2c1 et le 5 en l2c2 n'ont bientôt plus qu'une sortie chacun."
        ),
        Text(
            "When you are stuck, block a cell beside the 9s or the 4, and count their room. "
            "|| Si vous n'avancez plus, bloquez une case près des 9 ou du 4, et comptez leur place."
        ),
    ],
    wrong=["2 2 3 4 4 4\n6 5 3 3 4 4\n6 5 5 9 9 9\n6 6 5 5 9 9\n6 3 3 9 9 2\n6 1 3 1 9 2"],
)

# %% [markdown] id="22692b"
"""
## 4. Elbows ★★

No region is a rectangle.
||
## 4. Les coudes ★★

Aucune région n'est un rectangle.
"""

# %% id="baeebc"
pz.play(ex.elbows.puzzle, name="08-elbows")

# %% exercise="elbows"
elbows = grid(
    "fillomino\nno rectangles\n. 9 . . 5\n3 . . . 5\n. . . . .\n. 9 . 5 .\n. 5 9 3 .",
    hints=[
        Text(
            "Start from the bottom row, where the regions have a single exit. "
            "|| Partez de la ligne du bas, où les régions n'ont qu'une sortie."
        ),
        Text(
            "No cell can be a 1 or a 2, so a corner must be taken by a neighbour. "
            "|| Aucune case ne peut être un 1 ni un 2 : un coin doit donc être pris par une "
            "voisine."
        ),
    ],
    wrong=["1 9 9 9 5\n3 3 9 9 5\n3 5 9 5 5\n5 9 9 5 3\n5 5 9 3 3"],
)

# %% [markdown] id="66bc31"
"""
## 5. Fences ★★

Six borders are given.
||
## 5. Les clôtures ★★

Six frontières sont imposées.
"""

# %% id="62d505"
pz.play(ex.fences.puzzle, name="08-fences")

# %% exercise="fences"
fences = grid(
    "fillomino\nborders r1c3|r2c3 r2c1|r3c1 r3c2|r3c3 r3c3|r4c3 r4c4|r4c5 r4c4|r5c4\n"
    ". . 3 . 8\n. 7 . . .\n7 . . . .\n. . . 1 4\n1 . . . .",
    hints=[
        Text(
            "Count the room of the 8, then look for single exits: a given border closes an "
            "exit. "
            "|| Comptez la place du 8, puis cherchez les sorties uniques : une frontière "
            "imposée ferme une sortie."
        )
    ],
    wrong=["3 3 3 8 8\n7 7 8 8 8\n7 7 8 8 8\n7 7 1 1 4\n1 7 4 4 4"],
)

# %% [markdown] id="32095f"
"""
## 6. A giant among dwarfs ★★★

Build a puzzle of at most 16 cells whose clues are all 1s and 2s, which has exactly one solution, and in which a region has four
cells or more.
||
## 6. Un géant chez les nains ★★★

Construisez une grille d'au plus 16 cases dont tous les indices sont des 1 ou des 2, qui a exactement une solution, et où une
région compte au moins quatre cases.
"""


# %% exercise="giant"
def fools_a_cap(text: str) -> bool | Text:
    puzzle = Fillomino.read(text)
    if len(puzzle.cells) > 16 or not 0 < puzzle.largest_clue <= 2:
        return Text(
            "Use at most 16 cells, and only 1s and 2s as clues. "
            "|| Utilisez au plus 16 cases, et seulement des 1 et des 2 comme indices."
        )
    verdict = solve(puzzle, budget=100_000)
    if verdict.status != "unique":
        return Text("Not yet. {verdict} || Pas encore. {verdict}", verdict=verdict)
    largest = max(verdict.solutions[0][cell] or 0 for cell in puzzle.cells)
    return largest >= 4 or Text(
        "The solution is unique, but it has no region of 4 or more. "
        "|| La solution est unique, mais elle n'a pas de région de 4 ou plus."
    )


giant = example(
    "\n1 . 1\n. . .\n2 2 1\n",
    fools_a_cap,
    form=Canvas("fillomino", "... ... ...", "12", largest=(8, 8)),
    hints=[
        Text(
            "Draw the large region first, then surround it with finished 1s and 2s. "
            "|| Dessinez d'abord la grande région, puis entourez-la de 1 et de 2 terminés."
        ),
        Text(
            "An open cell that touches both a 1 and a finished 2 is neither. Try a T of four. "
            "|| Une case libre qui touche un 1 et un 2 terminé n'est ni l'un ni l'autre. "
            "Essayez un T de quatre cases."
        ),
    ],
    wrong=["1 .\n. .", "1 . .\n. . .", "4 .\n. ."],
    why=Text(
        "A solver that stops at the largest clue would call this puzzle impossible. "
        "|| Un solveur qui s'arrête au plus grand indice déclarerait cette grille impossible."
    ),
    show=lambda text: solved_or_not(Fillomino.read(text)),
    starter='"""\n. . .\n. . .\n. . .\n"""',
    budget=5_000_000,
)


def solved_or_not(puzzle: Fillomino) -> Fillomino | Position[Fillomino]:
    return next(iter(solve(puzzle, budget=100_000).solutions), puzzle)


# %% [markdown] id="e60b9c"
"""
## 7. Python: find the bug ★

For the first variant we need `is_rectangle(cells)`. The author of this one thought: "a rectangle is a shape that has its four
corners". Find a shape that fools it, and mend it.
||
## 7. Python : trouvez l'erreur ★

Pour la première variante, il nous faut `is_rectangle(cells)`. L'auteur de cette version s'est dit : « un rectangle, c'est une forme
qui a ses quatre coins ». Trouvez une forme qui trompe cette fonction, puis corrigez le code.
"""


# %% exercise="is_rectangle"
def polyominoes(rng: Random) -> Iterator[list[Cell]]:
    for _ in range(150):
        cells = {(rng.randint(0, 2), rng.randint(0, 2))}
        for _ in range(rng.randint(0, 12)):
            (r, c), (i, j) = rng.choice(sorted(cells)), rng.choice([(0, 1), (1, 0)])
            cells.add((min(r + i, 3), min(c + j, 3)))
        yield sorted(cells)
    yield [(r, c) for r in range(3) for c in range(3) if (r, c) != (1, 1)]


def four_corners(cells: list[Cell]) -> bool:
    rows = [r for r, c in cells]
    columns = [c for r, c in cells]
    corners = [(r, c) for r in (min(rows), max(rows)) for c in (min(columns), max(columns))]
    return all(corner in cells for corner in corners)


@function(
    polyominoes,
    hints=[
        Text(
            "The shape that fails has all four corners. What does it lack? "
            "|| La forme qui échoue a bien ses quatre coins. Que lui manque-t-il ?"
        ),
        Text(
            "Compare the number of cells with the area of the smallest box around them. "
            "|| Comparez le nombre de cases à l'aire du plus petit rectangle qui les contient."
        ),
    ],
    wrong=[four_corners, lambda cells: len(cells) < 3],
    why=Text(
        "A ring or a U has its four corners. Only a rectangle fills its whole box. "
        "|| Un anneau, comme un U, a ses quatre coins. Mais il ne remplit pas le rectangle qui l'encadre."
    ),
    starter=four_corners,
    show=lambda result, cells: gallery([cells], columns=1),
)
def is_rectangle(cells: list[Cell]) -> bool:
    rows = [r for r, c in cells]
    columns = [c for r, c in cells]
    return (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) == len(cells)


# %% [markdown] id="a0b329"
"""
## 8. Python: reach ★★

A grid is a dictionary from cells to numbers, with 0 for an open cell; <screen>the next cell gives</screen><paper>the code below gives</paper> you the lesson's functions. The region
that holds the cell `clue` lacks *k* cells. Write `reach(grid, clue)`: the set of the open cells that it can get to in at most *k*
steps through open cells.
||
## 8. Python : la portée ★★

Une grille est un dictionnaire qui associe à chaque case son nombre, ou 0 si elle est libre ; <screen>la cellule suivante</screen><paper>le code qui suit</paper> vous redonne les
fonctions de la leçon. Il manque *k* cases à la région qui contient la case `clue`. Écrivez `reach(grid, clue)` : l'ensemble des
cases libres qu'elle atteint en *k* pas au plus, à travers des cases libres.
"""

# %% given id="d6b6b7"


# %% exercise="reach"
def as_the_crow_flies(grid: Grid, clue: Cell) -> set[Cell]:
    piece = flood(grid, [clue], (grid[clue],))
    steps = {(r, c): min(abs(r - i) + abs(c - j) for i, j in piece) for r, c in grid}
    return {cell for cell in grid if not grid[cell] and steps[cell] <= grid[clue] - len(piece)}


@function(
    clues,
    hints=[
        Text(
            "`flood(grid, [clue], (grid[clue],))` gives the cells that the region has already. "
            "|| `flood(grid, [clue], (grid[clue],))` donne les cases que la région possède "
            "déjà."
        ),
        Text(
            "Once for each missing cell, add all the open neighbours of what you have. "
            "|| Autant de fois qu'il manque de cases, ajoutez toutes les voisines libres des cases "
            "déjà atteintes."
        ),
    ],
    wrong=[
        (
            as_the_crow_flies,
            Text(
                "A region cannot jump over other numbers. "
                "|| Une région ne peut pas sauter par-dessus d'autres nombres."
            ),
        ),
        lambda grid, clue: {cell for cell in grid if not grid[cell]},
    ],
    why=Text(
        "This is a breadth-first search: each round adds the cells one step further away. "
        "|| C'est un parcours en largeur : chaque tour ajoute les cases situées un pas plus "
        "loin."
    ),
    show=lambda result, grid, clue: shown(grid, result),
)
def reach(grid: Grid, clue: Cell) -> set[Cell]:
    """The open cells that a region can get to. || Les cases libres à la portée d'une région."""
    cells = set(flood(grid, [clue], through=(grid[clue],)))
    for _ in range(grid[clue] - len(cells)):
        cells |= {other for cell in cells for other in neighbours(grid, cell) if grid[other] == 0}
    return {cell for cell in cells if grid[cell] == 0}


# %% [markdown] id="055290"
"""
## 9. Python: the other half of "every shape" ★★★

The shapes of a region can also rule its number *out*. Write `always_beside(grid, clue)`: the set of the open cells that every
shape in `shapes(grid, [clue], grid[clue])` touches without covering them. Why can none of them hold that number?
||
## 9. Python : l'autre moitié de « toutes les formes » ★★★

Les formes d'une région peuvent aussi *exclure* son nombre. Écrivez `always_beside(grid, clue)` : l'ensemble des cases libres que
chaque forme de `shapes(grid, [clue], grid[clue])` touche sans les recouvrir. Pourquoi aucune ne peut-elle porter ce nombre ?
"""


# %% exercise="always_beside"
def in_no_shape(grid: Grid, clue: Cell) -> set[Cell]:
    return {cell for cell in grid if not grid[cell]}.difference(*shapes(grid, [clue], grid[clue]))


@function(
    clues,
    hints=[
        Text(
            "For each shape, make the set of the open cells that touch it and are not in it. "
            "|| Pour chaque forme, construisez l'ensemble des cases libres qui la touchent "
            "sans en faire partie."
        ),
        Text(
            "Then keep what all these sets have in common. "
            "|| Gardez ensuite ce que tous ces ensembles ont en commun."
        ),
    ],
    wrong=[
        (
            in_no_shape,
            Text(
                "A cell that this region cannot cover may be in another of that size. "
                "|| Une case que cette région ne peut pas couvrir peut appartenir à une autre "
                "région de même taille."
            ),
        ),
        lambda grid, clue: set(),
    ],
    why=Text(
        "Whichever shape is true, it is finished and touches these cells. "
        "|| Quelle que soit la bonne forme, elle est terminée et touche ces cases."
    ),
    show=lambda result, grid, clue: shown(grid, result),
)
def always_beside(grid: Grid, clue: Cell) -> set[Cell]:
    """The open cells that every shape touches. || Les cases libres que toute forme touche."""
    cells = {cell for cell in grid if grid[cell] == 0}
    for shape in shapes(grid, [clue], grid[clue]):
        cells &= {other for cell in shape for other in neighbours(grid, cell)} - shape
    return cells


# %% id="5f0a5f"
ex.progress()
