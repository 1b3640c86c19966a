# %% [markdown] id="cc1dcc"
"""
# Exercises 07. Fillomino: regions that count themselves

These go with [lesson 07](../../notebooks/en/07-fillomino-regions.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 belong to the **30-minute core**. Only 6 to 9 need Python.
||
# Exercices 07. Fillomino : des régions qui se comptent

Ils accompagnent la [leçon 07](../../notebooks/fr/07-fillomino-regions.ipynb). <screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 font partie de **l'essentiel en
30 minutes**. Seuls les exercices 6 à 9 demandent du Python.
"""

# %% id="f80056"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson07 as ex
from puzzlelib.course.figures.fillomino import board

# %% hidden
from collections.abc import Iterable, Iterator
from random import Random

from puzzlelib.api import check, solutions
from puzzlelib.course.exercises import Canvas, example, function, given, grid, question
from puzzlelib.course.figures.fillomino import board, gallery, numbers, shown
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.fillomino import Fillomino

Grid = dict[Cell, int]


@given
def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


@given
def region(grid: Grid, start: Cell) -> list[Cell]:
    found = [start]
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


def solved_grids(rng: Random) -> Iterator[Grid]:
    every = [numbers(solution) for solution in solutions(board(". . . / . . ."))]
    yield from [numbers("1"), numbers("2 2"), numbers("1 2 2 1"), *every]
    yield numbers("3 3 1 2 / 3 1 3 2 / 1 3 3 1")


# %% [markdown] id="72b923"
"""
## 1. Corridors ★

Single exits are all you need here. Solve the grid<screen>: there is nothing to type afterwards.</screen><paper>.</paper>
||
## 1. Les couloirs ★

Les sorties uniques suffisent ici. Résolvez la grille<screen> : il n'y a rien à taper ensuite.</screen><paper>.</paper>
"""

# %% id="82d2b1"
pz.play(ex.corridors.puzzle, name="07-corridors")

# %% exercise="corridors"
corridors = grid(
    "fillomino\n. . . . 2\n8 1 4 . 3\n. 8 8 . 6\n. . 8 . .\n1 8 6 . 6",
    hints=[
        Text(
            "The 2 in the corner has only one possible partner. "
            "|| Le 2 du coin ne peut s'étendre que sur une case."
        ),
        Text(
            "Each time you write a number, look at the regions beside it: one has lost an "
            "exit. "
            "|| Chaque fois que vous écrivez un nombre, regardez les régions voisines : l'une "
            "d'elles a perdu une sortie."
        ),
    ],
    wrong=["4 4 4 2 2\n8 1 4 3 3\n8 8 8 6 6\n8 8 8 6 6\n1 8 6 6 6"],
)

# %% [markdown] id="370180"
"""
## 2. Three marked cells ★

Which number goes in the marked cell of A, of B and of C? One technique or two will do for each.
||
## 2. Trois cases marquées ★

Quel nombre faut-il écrire dans la case marquée de A, de B et de C ? Une ou deux techniques suffisent à chaque fois.
"""

# %% id="9866fe"
grids = {
    "A": "3 3 . 3 / . 2 2 . / . . . . / 1 . . 1",
    "B": "2 2 . 1 / . . 3 . / . . 3 .",
    "C": "2 2 . . / . . 1 4 / . 2 2 .",
}
pz.side_by_side(*[pz.picture(board(grids[k]), highlight=[(0, 2)], caption=k) for k in grids])

# %% exercise="marked"
marked = question(
    [1, 3, 4],
    labels="ABC",
    hints=[
        Text(
            "In A and B the cell is surrounded. Can it be a 1? Which neighbours can it join? "
            "|| En A et en B, la case est encerclée. Peut-elle être un 1 ? Quelles voisines "
            "peut-elle rejoindre ?"
        ),
        Text("In C, count the room of the 4. || En C, comptez la place du 4."),
    ],
    wrong=[
        (
            [3, 3, 4],
            Text(
                "In A, a 3 would join the two groups of 3s. Count the cells. "
                "|| En A, un 3 réunirait les deux groupes de 3. Comptez les cases."
            ),
        ),
        (
            [1, 1, 4],
            Text("In B, the marked cell touches a 1. || En B, la case marquée touche un 1."),
        ),
        (
            [2, 3, 4],
            Text(
                "In A, the marked cell touches a finished 2. "
                "|| En A, la case marquée touche un 2 terminé."
            ),
        ),
        (
            [1, 3, 3],
            Text(
                "A and B are right. In C, can the 4 do without the marked cell? "
                "|| A et B sont justes. En C, le 4 peut-il se passer de la case marquée ?"
            ),
        ),
    ],
    why=Text(
        "In A the merge would be too large, which leaves a 1. In B the cell cannot be a 1, and "
        "only the 3s can take it. In C the 4 has exactly enough room. "
        "|| En A, la fusion serait trop grande, il ne reste donc que le 1. En B, la case ne peut pas "
        "être un 1, et seuls les 3 peuvent la prendre. En C, le 4 a juste la place."
    ),
    starter="[..., ..., ...]",
)

# %% [markdown] id="55bfc6"
"""
## 3. A strip ★★

How many valid ways are there to fill an empty grid of one row and five columns? `1 4 4 4 4` and `4 4 4 4 1` count as two.
||
## 3. Une bande ★★

De combien de façons valides peut-on remplir une grille vide d'une ligne et de cinq colonnes ? `1 4 4 4 4` et `4 4 4 4 1`
comptent pour deux.
"""

# %% exercise="strip"
strip = question(
    lambda: len(list(solutions(board(". . . . .")))),
    hints=[
        Text(
            "Write 5 as a sum, in which order matters and no two neighbouring terms are equal. "
            "|| Écrivez 5 comme une somme où l'ordre compte et où deux termes voisins ne sont "
            "jamais égaux."
        ),
        Text(
            "Count the ways with one region, then with two, then with three. "
            "|| Comptez les découpages en une région, puis en deux, puis en trois."
        ),
    ],
    wrong=[
        (
            16,
            Text(
                "Two regions of the same size cannot touch. "
                "|| Deux régions de même taille ne peuvent pas se toucher."
            ),
        ),
        (
            5,
            Text(
                "There are more. Did you try three regions? "
                "|| Il y en a davantage. Avez-vous essayé avec trois régions ?"
            ),
        ),
        6,
    ],
    why=Text(
        "They are 5, 1 + 4, 4 + 1, 2 + 3, 3 + 2, 1 + 3 + 1 and 2 + 1 + 2. "
        "|| Ce sont 5, 1 + 4, 4 + 1, 2 + 3, 3 + 2, 1 + 3 + 1 et 2 + 1 + 2."
    ),
)

# %% [markdown] id="aa71a2"
"""
## 4. The vineyard ★★

This one needs some counting ahead.
||
## 4. Le vignoble ★★

Cette fois, il faut compter avant d'écrire.
"""

# %% id="84e84b"
pz.play(ex.vineyard.puzzle, name="07-vineyard")

# %% exercise="vineyard"
vineyard = grid(
    "fillomino\n3 . 3 8 8 1\n. . 8 . . .\n. . 8 1 . 1\n. 7 . 6 . .\n4 2 2 . . .\n. . . 3 3 3",
    hints=[
        Text(
            "The 3 at r1c3 has a single exit. Then count the room of the 7. "
            "|| Le 3 en l1c3 n'a qu'une sortie. Comptez ensuite la place du 7."
        ),
        Text(
            "A cell squeezed between two 1s cannot be a 1. "
            "|| Une case coincée entre deux 1 ne peut pas être un 1."
        ),
    ],
    wrong=["3 3 3 8 8 1\n7 7 8 8 8 1\n7 7 8 1 8 1\n7 7 7 6 6 6\n4 2 2 6 6 6\n4 4 4 3 3 3"],
)

# %% [markdown] id="a058e4"
"""
## 5. Twins ★★

A friend claims that a 3×3 grid is too small for two regions of 3, "since they would have to touch". Prove your friend wrong
with a valid, completely filled grid.
||
## 5. Les jumelles ★★

Un ami prétend qu'une grille 3×3 est trop petite pour deux régions de 3, « puisqu'elles se toucheraient forcément ».
Détrompez-le en donnant une grille valide, entièrement remplie.
"""


# %% exercise="twins"
def has_twins(text: str) -> bool | Text:
    filled = Fillomino.read(text)
    if (filled.height, filled.width) != (3, 3):
        return Text("Keep three rows of three numbers. || Gardez trois lignes de trois nombres.")
    if broken := check(filled, None):
        return Text("Not yet. {verdict} || Pas encore. {verdict}", verdict=broken[0].text)
    return list(filled.givens().values()).count(3) == 6 or Text(
        "This grid is valid, but it does not have two regions of 3. "
        "|| Cette grille est valide, mais elle n'a pas deux régions de 3."
    )


twins = example(
    "\n3 3 3\n2 2 1\n3 3 3\n",
    has_twins,
    form=Canvas("fillomino", "... ... ...", "123456789"),
    hints=[
        Text(
            "The three other cells must keep the two regions apart. "
            "|| Les trois autres cases doivent séparer les deux régions."
        )
    ],
    wrong=["3 3 3\n3 3 3\n2 2 1", "3 3 3\n6 6 6\n6 6 6", "3 3 1\n3 1 3\n1 3 ."],
    why=Text(
        "A diagonal of 1s works, as does a middle row: corners do not count as touching. "
        "|| Une diagonale de 1 convient, tout comme une ligne au milieu : des cases qui se "
        "rencontrent par un coin ne se touchent pas."
    ),
    show=Fillomino.read,
    starter='"""\n. . .\n. . .\n. . .\n"""',
)

# %% [markdown] id="ad9ae5"
"""
## 6. Python: count the regions ★

As in the lesson, a grid is a dictionary from cells to numbers, with 0 for an open cell. <screen>The next cell gives</screen><paper>The code below gives</paper> you the lesson's
functions. Write `count_regions(grid)` for a solved grid.
||
## 6. Python : compter les régions ★

Comme dans la leçon, une grille est un dictionnaire qui associe à chaque case son nombre, ou 0 si elle est libre. <screen>La cellule
suivante</screen><paper>Le code qui suit</paper> vous redonne les fonctions de la leçon. Écrivez `count_regions(grid)` pour une grille résolue.
"""

# %% given id="bc2230"


# %% exercise="count_regions"
@function(
    solved_grids,
    hints=[
        Text(
            "Keep a set of the cells already seen, and flood from each cell that is not. "
            "|| Tenez à jour l'ensemble des cases déjà vues, et lancez une diffusion depuis chaque case qui n'y est "
            "pas."
        )
    ],
    wrong=[
        (
            lambda grid: len(set(grid.values())),
            Text(
                "Two regions may have the same size. || Deux régions peuvent avoir la même taille."
            ),
        ),
        lambda grid: len(grid),
    ],
    why=Text(
        "It can even be done without a flood fill: add up 1/n over all the cells. Why? "
        "|| On peut même se passer de diffusion : additionnez 1/n sur toutes les cases. "
        "Pourquoi ?"
    ),
    show=lambda result, grid: shown(grid, caption=str(result)),
)
def count_regions(grid: Grid) -> int:
    """The number of regions in a solved grid. || Le nombre de régions d'une grille résolue."""
    seen: set[Cell] = set()
    count = 0
    for cell in grid:
        if cell not in seen:
            seen.update(region(grid, cell))
            count += 1
    return count


# %% [markdown] id="11c31a"
"""
## 7. Python: find the bug ★★

`merged_size(grid, cell, number)` should give the size of the region that you would get by writing `number` in the open
`cell`. It is right most of the time. Sketch a grid on which it counts too many cells, then mend it.
||
## 7. Python : trouvez l'erreur ★★

`merged_size(grid, cell, number)` devrait donner la taille de la région obtenue en écrivant `number` dans la case libre
`cell`. Son résultat est souvent juste. Dessinez une grille où elle compte trop de cases, puis corrigez-la.
"""


# %% exercise="merged_size"
def random_grid(rng: Random, values: list[int]) -> Grid:
    height, width = rng.randint(1, 4), rng.randint(2, 4)
    return {(r, c): rng.choice(values) for r in range(height) for c in range(width)}


def open_cells(rng: Random) -> Iterator[tuple[Grid, Cell, int]]:
    for _ in range(150):
        grid = random_grid(rng, [0, 2, 6, 6, 6])
        cell = rng.choice(list(grid))
        yield {**grid, cell: 0}, cell, 6


def adds_up(grid: Grid, cell: Cell, number: int) -> int:
    size = 1
    for other in neighbours(grid, cell):
        if grid[other] == number:
            size += len(region(grid, other))
    return size


@function(
    open_cells,
    hints=[
        Text(
            "Could two neighbours of the cell belong to the same region? "
            "|| Deux voisines de la case pourraient-elles appartenir à la même région ?"
        ),
        Text(
            "Collect the cells in a set, so that none is counted twice. "
            "|| Rassemblez les cases dans un ensemble, pour n'en compter aucune deux fois."
        ),
    ],
    wrong=[adds_up, lambda grid, cell, number: 1],
    why=Text(
        "A region that bends round the cell touches it twice, and was counted twice. "
        "|| Une région qui contourne la case la touche deux fois, et elle était comptée deux "
        "fois."
    ),
    starter=adds_up,
    show=lambda result, grid, cell, number: shown(grid, [cell], caption=str(result)),
)
def merged_size(grid: Grid, cell: Cell, number: int) -> int:
    cells = {cell}
    for other in neighbours(grid, cell):
        if grid[other] == number:
            cells.update(region(grid, other))
    return len(cells)


# %% [markdown] id="cb9a15"
"""
## 8. Python: the lone cell ★★

All the neighbours of the open `cell` hold numbers. Write `lone_options(grid, cell)`: the set of the numbers that it can take,
alone or by joining a neighbour, without making a region too large. Use `merged_size`.
||
## 8. Python : la case isolée ★★

Toutes les voisines de la case libre `cell` portent un nombre. Écrivez `lone_options(grid, cell)` : l'ensemble des nombres
qu'elle peut prendre, seule ou en rejoignant une voisine, sans rendre une région trop grande. Servez-vous de `merged_size`.
"""


# %% exercise="lone_options"
def beside(grid: Grid, cell: Cell) -> set[int]:
    return {1} | {grid[other] for other in neighbours(grid, cell)}


def surrounded(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    """Solved grids with a cell rubbed out, and some others that do not touch it."""
    for solved in list(solved_grids(rng)) * 3:
        cell = rng.choice(list(solved))
        far = [other for other in solved if other not in neighbours(solved, cell)]
        yield {**solved, rng.choice(far): 0, cell: 0}, cell


@function(
    surrounded,
    hints=[
        Text(
            "The candidates are 1 and the numbers of the neighbours. "
            "|| Les candidats sont 1 et les nombres des voisines."
        ),
        Text(
            "Keep `n` if `merged_size(grid, cell, n) <= n`. This test works for 1 as well. "
            "|| Gardez `n` si `merged_size(grid, cell, n) <= n`. Ce test vaut aussi pour 1."
        ),
    ],
    wrong=[
        (
            beside,
            Text(
                "Some of these numbers would make a region too large. "
                "|| Certains de ces nombres rendraient une région trop grande."
            ),
        ),
        lambda grid, cell: {1},
    ],
    why=Text(
        "Finished region and merge too large turn out to be one and the same test. "
        "|| Région terminée et fusion trop grande se révèlent être un seul et même test."
    ),
    show=lambda result, grid, cell: shown(grid, [cell], caption=str(result)),
)
def lone_options(grid: Grid, cell: Cell) -> set[int]:
    """The numbers left for a surrounded cell. || Les nombres possibles dans une case encerclée."""
    candidates = {1} | {grid[other] for other in neighbours(grid, cell)}
    return {n for n in candidates if merged_size(grid, cell, n) <= n}


# %% [markdown] id="4d7fcc"
"""
## 9. Python: turn it, flip it ★★★

Cut a polyomino out of cardboard. Write `orientations(shape)`: in how many different ways can it lie on the grid, if you may
turn it and flip it over? The shape is a list of cells. A 2×2 square gives 1, and a domino 2.
||
## 9. Python : tourner, retourner ★★★

Découpez un polyomino dans du carton. Écrivez `orientations(shape)` : de combien de façons différentes peut-on le poser sur la
grille, si l'on a le droit de le tourner et de le retourner ? La forme est une liste de cases. Un carré 2×2 donne 1, un domino 2.
"""


# %% exercise="orientations"
@given
def in_corner(cells: Iterable[Cell]) -> frozenset[Cell]:
    cells = list(cells)
    top, left = min(r for r, c in cells), min(c for r, c in cells)
    return frozenset((r - top, c - left) for r, c in cells)


def polyominoes(rng: Random) -> Iterator[list[Cell]]:
    for _ in range(80):
        cells = {(0, 0)}
        for _ in range(rng.randint(0, 7)):
            (r, c), (i, j) = rng.choice(sorted(cells)), rng.choice([(0, 1), (1, 0), (0, -1)])
            cells.add((r + i, c + j))
        yield sorted(in_corner(cells))


def turns_only(shape: list[Cell]) -> int:
    turns = [shape]
    for _ in range(3):
        turns.append([(c, -r) for r, c in turns[-1]])
    return len(set(map(in_corner, turns)))


@function(
    polyominoes,
    hints=[
        Text(
            "A quarter turn sends `(r, c)` to `(c, -r)`, and a flip sends it to `(r, -c)`. "
            "|| Un quart de tour envoie `(r, c)` sur `(c, -r)`, et un retournement sur `(r, "
            "-c)`."
        ),
        Text(
            "Put the eight results through `in_corner`, and into a set. "
            "|| Passez les huit résultats à `in_corner`, et mettez-les dans un ensemble."
        ),
    ],
    wrong=[
        (
            turns_only,
            Text("A shape can also be flipped over. || On peut aussi retourner une forme."),
        ),
        lambda shape: 8,
    ],
    why=Text(
        "The five tetrominoes give 1 + 2 + 4 + 4 + 8 = 19 shapes, as in the lesson. "
        "|| Les cinq tétrominos donnent 1 + 2 + 4 + 4 + 8 = 19 formes, comme dans la leçon."
    ),
    show=lambda result, shape: gallery([shape], columns=1),
)
def orientations(shape: list[Cell]) -> int:
    """How many ways it can lie on a grid. || Le nombre de façons de poser la forme."""
    seen = set()
    for _ in range(4):
        shape = [(c, -r) for r, c in shape]
        seen.add(in_corner(shape))
        seen.add(in_corner([(r, -c) for r, c in shape]))
    return len(seen)


# %% id="54a7af"
ex.progress()
