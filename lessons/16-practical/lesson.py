# %% [markdown] id="67f1e8"
"""
# 16. Practical: your own nonogram solver

In two hours you will write a program that checks a nonogram, then one that solves it, and leave with it as a
file of your own. You need only `for`, `while`, `if`, lists, lists of lists and `assert`. No other lesson is needed.

| part | you write | minutes |
|---|---|---|
| 1 | a checker: `blocks`, its tests, `column`, `is_solution` | 50 |
| 2 | a line solver: `fillings`, `in_common`, `solve_line` | 45 |
| 3 | the whole grid: `solve` | 25 |

The numbers beside a row or above a column are its **clue**: the lengths of its **blocks** of filled cells, in order. Two
blocks never touch. Play for three minutes, and notice that you always look at one row or column, one **line**, at a time.
||
# 16. TP : votre solveur de logimages

En deux heures, vous écrirez un programme qui vérifie un logimage, puis un autre qui le résout, et vous repartirez
avec votre propre fichier. Il suffit de connaître `for`, `while`, `if`, les listes, les listes de listes et `assert`. Aucune autre leçon n'est nécessaire.

| partie | vous écrivez | minutes |
|---|---|---|
| 1 | un vérificateur : `blocks`, ses tests, `column`, `is_solution` | 50 |
| 2 | un solveur de rangée : `fillings`, `in_common`, `solve_line` | 45 |
| 3 | la grille entière : `solve` | 25 |

Les nombres placés devant une ligne ou au-dessus d'une colonne forment son **indice** : ce sont, dans l'ordre, les longueurs de ses
**blocs** de cases noires. Deux blocs ne se touchent jamais. Jouez trois minutes : vous verrez que vous examinez toujours une seule ligne ou
colonne, une seule **rangée**, à la fois.
"""

# %% id="cc8b11"
import puzzlelib as pz
from puzzlelib.course.activities import act16 as do
from puzzlelib.course.figures.nonogram import show_line
from puzzlelib.puzzles.nonogram import Nonogram, gallery

pz.play(gallery("heart"), name="16-first")

# %% hidden
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from traceback import extract_tb

import puzzlelib as pz
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function, program
from puzzlelib.course.figures.nonogram import show_line, show_placements
from puzzlelib.course.exercises.values import brief
from puzzlelib.display.picture import captioned, picture
from puzzlelib.model import Text, joined
from puzzlelib.puzzles.nonogram import Nonogram, clue_of
from puzzlelib.shapes import Drawing

Line = list[str]
Grid = list[Line]
Clues = list[list[int]]


def _lines(symbols: str, longest: int) -> list[Line]:
    return [list(line) for n in range(1, longest + 1) for line in product(symbols, repeat=n)]


def _pictures(rng: Random, most: int = 4) -> Iterator[Grid]:
    for _ in range(40):
        height, width = rng.randint(1, most), rng.randint(2, most)
        yield [rng.choices("##.", k=width) for _ in range(height)]


def _clues(grid: Grid) -> tuple[Clues, Clues]:
    return [list(clue_of(row)) for row in grid], [list(clue_of(line)) for line in zip(*grid)]


def _with_clues(grid: Grid, rows: Clues, columns: Clues) -> Drawing:
    return picture(pz.position(Nonogram(rows, columns), ["".join(row) for row in grid]))  # type: ignore[arg-type]


# %% [markdown] id="8f7565"
"""
## 1. A checker

A line is a list: `"#"` is a filled cell, and `"."` an empty one. A grid is the list of its rows, so `grid[r][c]` is the cell
in row `r` and column `c`, **counting from 0**.
||
## 1. Un vérificateur

Une rangée est une liste : `"#"` représente une case noire, et `"."` une case vide. Une grille est la liste de ses lignes : `grid[r][c]` est
donc la case de la ligne `r` et de la colonne `c`, **en comptant à partir de 0**.
"""

# %% shown id="73ea84"
heart = [
    [".", "#", ".", "#", "."],
    ["#", "#", "#", "#", "#"],
    ["#", "#", "#", "#", "#"],
    [".", "#", "#", "#", "."],
    [".", ".", "#", ".", "."],
]
assert heart[0][1] == "#"
assert len(heart) == 5

# %% [markdown] id="4d1ea6"
"""
An `assert` does nothing when its condition is true, and stops the program when it is false. We use it for examples.

### Step 1: read the blocks

**Your turn.** `blocks(line)` returns the clue of a line: `blocks(["#", "#", ".", "#"])` is `[2, 1]`. A line with no block has the clue `[]`,
not `[0]`, though pictures show a 0. Walk along the line, and keep in `length` the length of the block that you are in.

Names that start with `do.` come with this notebook: `do.blocks.check(blocks)` tests your function.
<screen>Leave that line as it is. Replace each `...`, then press **Check**. It offers hints.</screen>
||
Un `assert` ne fait rien si sa condition est vraie, et arrête le programme si elle est fausse. Il nous servira à écrire des exemples.

### Étape 1 : lire les blocs

**À vous.** `blocks(line)` renvoie l'indice d'une rangée : `blocks(["#", "#", ".", "#"])` vaut `[2, 1]`. Une rangée sans bloc a pour indice `[]`,
et non `[0]`, même si les dessins affichent un 0. Parcourez la rangée en gardant dans `length` la longueur du bloc en cours.

Les noms qui commencent par `do.` sont fournis avec ce notebook : `do.blocks.check(blocks)` teste votre fonction.
<screen>Ne touchez pas à cette ligne. Remplacez chaque `...`, puis cliquez sur **Vérifier** : des coups de pouce vous seront proposés.</screen>
"""


# %% turn="blocks"
def _no_last(line: Line) -> list[int]:
    return list(clue_of("".join(line).rstrip("#") + "."))


def _zeros(line: Line) -> list[int]:
    return [len(run) for run in "".join(line).split(".")]


@function(
    _lines("#.", 6),
    starter="""def blocks(line):
    clue = []
    length = 0
    for i in range(len(line)):
        if line[i] == "#":
            ...  # the block grows || le bloc s'allonge
        else:
            ...  # has a block just ended? || un bloc vient-il de finir ?
    ...  # the line may end in a block || la rangée peut finir par un bloc
    return clue""",
    hints=[
        Text(
            "On an empty cell, a block has just ended if `length > 0`. "
            "|| Sur une case vide, un bloc vient de finir si `length > 0`."
        ),
        Text(
            "Then `clue.append(length)`, and put `length` back to 0. Make the same test "
            "after the loop. "
            "|| Faites alors `clue.append(length)`, et remettez `length` à 0. Refaites le"
            " même test après la boucle."
        ),
    ],
    wrong=[
        (
            _no_last,
            Text(
                "A block that touches the end of the line is lost: add it after the loop. "
                "|| Un bloc qui touche le bout de la rangée est oublié : ajoutez-le après la "
                "boucle."
            ),
        ),
        (
            _zeros,
            Text("A length of 0 is not a block. || Une longueur de 0 n'est pas un bloc."),
        ),
    ],
)
def blocks(line: Line) -> list[int]:
    clue = []
    length = 0
    for i in range(len(line)):
        if line[i] == "#":
            length = length + 1
        else:
            if length > 0:
                clue.append(length)
            length = 0
    if length > 0:
        clue.append(length)
    return clue


# %% [markdown] id="57d469"
"""
From here on, `do.blocks` is **your** function, in the last version that passed. Until one does, the course's stands in, so you can always go on
to the next step. <screen>Press **›** to run one line at a time, and watch `length`.</screen>
||
Désormais, `do.blocks` désigne **votre** fonction, dans sa dernière version validée. Tant qu'il n'y en a pas, celle du cours la remplace : vous pouvez donc toujours
passer à l'étape suivante. <screen>Cliquez sur **›** pour exécuter une ligne à la fois, et surveillez `length`.</screen>
"""


# %% id="af9761"
def read_so_far(i=-1):
    return show_line([2, 1], ".##.#"[: i + 1].ljust(5, "?"))


do.trace(do.blocks, [".", "#", "#", ".", "#"], draw=read_so_far)

# %% [markdown] id="aa1623"
"""
### Step 2: test it

**Your turn.** We have three faulty versions of `blocks`. Add `assert` lines to `test_blocks`, so that a right version
gets through and each faulty one is stopped. Which lines would trip up a careless programmer?
||
### Étape 2 : tester

**À vous.** Nous avons trois versions fautives de `blocks`. Ajoutez des `assert` à `test_blocks` : une version juste doit
tous les passer, et chaque version fautive doit échouer sur au moins l'un d'eux. Sur quelles rangées un programmeur étourdi se tromperait-il ?
"""


# %% turn="test_blocks"
def _catches(test: Callable[..., None]) -> bool | Text:
    def passes(version: Callable[[Line], list[int]]) -> bool:
        try:
            test(version)
        except AssertionError:
            return False
        return True

    calls: list[Text] = []

    def right(line: Line) -> list[int]:
        calls.append(
            Text(
                "`blocks({line})` is `{clue}`. || `blocks({line})` vaut `{clue}`.",
                line=brief(line),
                clue=brief(list(clue_of(line))),
            )
        )
        return list(clue_of(line))

    try:
        test(right)
    except AssertionError as error:
        false = Text(
            "The example at line {n} is false: it stops a right version. "
            "|| L'exemple de la ligne {n} est faux : il rejette une version juste.",
            n=extract_tb(error.__traceback__)[-1].lineno,
        )
        return joined(false, *calls[-1:])
    if passes(_no_last):
        return Text(
            "A version that loses a block at the very end gets through. "
            "|| Une version qui oublie un bloc situé tout au bout passe vos tests."
        )
    if passes(lambda line: list(clue_of(line)) or [0]):
        return Text(
            "A version that is wrong when there is no block gets through. "
            "|| Une version qui se trompe quand il n'y a aucun bloc passe vos tests."
        )
    if passes(lambda line: sorted(clue_of(line))):
        return Text(
            "A version that sorts the blocks by length gets through. "
            "|| Une version qui trie les blocs par longueur passe vos tests."
        )
    return True


@program(
    _catches,
    starter="""def test_blocks(blocks):
    assert blocks(["#", "#", "."]) == [2]
    ...""",
    hints=[
        Text(
            "Try a line that ends in a block, one with no block, and one with two. "
            "|| Essayez une rangée qui finit par un bloc, une sans aucun bloc, et une qui"
            " en a deux."
        ),
        Text(
            "Make the two blocks unequal, with the longer one first. "
            "|| Prenez deux blocs de longueurs différentes, le plus long en premier."
        ),
    ],
    wrong=[
        (
            lambda blocks: None,
            Text("Write at least one `assert`. || Écrivez au moins un `assert`."),
        ),
    ],
)
def test_blocks(blocks: Callable[[Line], list[int]]) -> None:
    assert blocks(["#", "#", "."]) == [2]
    assert blocks([".", "."]) == []
    assert blocks(["#", "#", ".", "#"]) == [2, 1]


# %% shown id="246440"
do.test_blocks(do.blocks)
print("No assert has failed. || Aucun assert n'a échoué.")

# %% [markdown] id="bad6ed"
"""
### Step 3: read a column

A row is ready-made: `grid[r]`. A column has one cell in each row, and must be gathered.

**Your turn.** `column(grid, c)` returns the cells of column `c`, from top to bottom.
||
### Étape 3 : lire une colonne

Une ligne est toute prête : c'est `grid[r]`. Une colonne a une case dans chaque ligne, et il faut les rassembler.

**À vous.** `column(grid, c)` renvoie les cases de la colonne `c`, de haut en bas.
"""

# %% turn="column"


@function(
    lambda rng: [(grid, rng.randrange(len(grid[0]))) for grid in _pictures(rng)],
    starter="""def column(grid, c):
    line = []
    ...  # one cell from each row || une case de chaque ligne
    return line""",
    hints=[
        Text(
            "Let `r` go through `range(len(grid))`. || Faites varier `r` dans `range(len(grid))`."
        ),
        Text("The cell to append is `grid[r][c]`. || La case à ajouter est `grid[r][c]`."),
    ],
    wrong=[
        (
            lambda grid, c: grid[c],
            Text(
                "That is a row. In `grid[r][c]`, the row comes first. "
                "|| Vous renvoyez une ligne. Dans `grid[r][c]`, la ligne vient en premier."
            ),
        ),
    ],
)
def column(grid: Grid, c: int) -> Line:
    line = []
    for r in range(len(grid)):
        line.append(grid[r][c])
    return line


# %% shown id="807217"
assert do.column(heart, 0) == [".", "#", "#", ".", "."]
for c in range(5):
    print("column || colonne", c, do.blocks(do.column(heart, c)))

# %% [markdown] id="05a14f"
"""
### Step 4: the checker

A puzzle is two lists of clues: `rows[r]` for row `r`, and `columns[c]` for column `c`.

**Your turn.** `is_solution(rows, columns, grid)` returns `True` if every line of the grid has its clue, and `False` if not.
Call `blocks` and `column`.
||
### Étape 4 : le vérificateur

Un énoncé se compose de deux listes d'indices : `rows[r]` pour la ligne `r`, et `columns[c]` pour la colonne `c`.

**À vous.** `is_solution(rows, columns, grid)` renvoie `True` si chaque rangée de la grille respecte son indice, et `False` sinon.
Appelez `blocks` et `column`.
"""


# %% turn="is_solution"
def _answers(rng: Random) -> Iterator[tuple[Clues, Clues, Grid]]:
    """Right ones, then each with one wrong clue. The smallest have no empty line, to read well."""
    for drawn in ("## #.", "#.# ##.", "#. ## .#", "##.# .... #.## #..#", "#.# #.. ..# #.# ..."):
        grid = [list(row) for row in drawn.split()]
        yield *_clues(grid), grid
        for side, lines in enumerate(_clues(grid)):
            room = len(grid if side else grid[0])
            others = sorted({clue_of(line) for line in _lines("#.", room) if "#" in line})
            for i, other in product(range(len(lines)), others):
                if list(other) != lines[i]:
                    clues = _clues(grid)
                    clues[side][i] = list(other)
                    yield *clues, grid
    for grid in _pictures(rng):
        if len(grid) > 2:
            yield *_clues(grid), grid


@function(
    _answers,
    show=lambda _, rows, columns, grid: captioned(
        _with_clues(grid, rows, columns), f"rows = {rows}\ncolumns = {columns}"
    ),
    starter="""def is_solution(rows, columns, grid):
    for r in range(len(rows)):
        ...  # is this row wrong? || cette ligne est-elle fausse ?
    ...  # then the columns || puis les colonnes""",
    hints=[
        Text(
            "One wrong line is enough to return `False`. Return `True` only after both "
            "loops. "
            "|| Une seule rangée fausse suffit pour renvoyer `False`. Ne renvoyez `True` "
            "qu'après les deux boucles."
        ),
        Text(
            "Compare `blocks(grid[r])` with `rows[r]`, and `blocks(column(grid, c))` with"
            " `columns[c]`. "
            "|| Comparez `blocks(grid[r])` à `rows[r]`, et `blocks(column(grid, c))` à "
            "`columns[c]`."
        ),
    ],
    wrong=[
        (
            lambda rows, columns, grid: _clues(grid)[0] == rows,
            Text("The columns must be checked too. || Il faut aussi vérifier les colonnes."),
        ),
        (
            lambda rows, columns, grid: _clues(grid)[0][0] == rows[0],
            Text(
                "You return at the first row, before you have seen the others. "
                "|| Vous concluez dès la première ligne, sans avoir vu les autres."
            ),
        ),
    ],
)
def is_solution(rows: Clues, columns: Clues, grid: Grid) -> bool:
    for r in range(len(rows)):
        if blocks(grid[r]) != rows[r]:
            return False
    for c in range(len(columns)):
        if blocks(column(grid, c)) != columns[c]:
            return False
    return True


# %% shown id="ec0a1c"
across = [[1, 1], [5], [5], [3], [1]]
down = [[2], [4], [4], [4], [2]]
upside_down = [heart[4], heart[3], heart[2], heart[1], heart[0]]
print("The heart: || Le cœur :", do.is_solution(across, down, heart))
print("Upside down: || À l'envers :", do.is_solution(across, down, upside_down))

# %% [markdown] id="c0704f"
"""
## 2. A line solver

You have a checker: this is a good time for a break. To solve, we need a third symbol, `"?"`, for a cell that is still open.
||
## 2. Un solveur de rangée

Votre vérificateur est prêt : c'est le moment de faire une pause. Pour résoudre, il nous faut un troisième symbole, `"?"`, qui désigne une case encore inconnue.
"""

# %% predict="sure"
sure = cells(
    Text(
        "The clue is 3. Choose the cells that are filled wherever the block lies. "
        "|| L'indice est 3. Choisissez les cases qui sont noires quelle que soit la position du bloc."
    ),
    ([3], "????"),
    [2, 3],
    Text(
        "The block can lie in two ways, and both fill cells 2 and 3. "
        "|| Le bloc peut se placer de deux façons, qui noircissent toutes deux les "
        "cases 2 et 3."
    ),
    reveal=lambda: show_placements([3], "????"),
)

# %% [markdown] id="1fd511"
"""
That is our plan: list every way to finish the line, keep those that have the right clue, and see what they have in common.

### Step 5: every way to finish a line

Build them one cell at a time. Start from one empty beginning, `[]`. A known cell is added to each beginning. An open cell
turns each beginning into two.

| cell read | beginnings |
|---|---|
| `"?"` | `#` and `.` |
| `"#"` | `##` and `.#` |
| `"?"` | `###`, `##.`, `.##` and `.#.` |

**Your turn.** `fillings(known)` returns all these lines, in any order. `start + ["#"]` is a **new** list, one cell longer than `start`.
||
Voilà notre plan : énumérer toutes les façons de compléter la rangée, garder celles qui ont le bon indice, et regarder ce qu'elles ont en commun.

### Étape 5 : toutes les façons de compléter une rangée

Construisons-les case par case, en tenant la liste des débuts de rangée possibles. Au départ, il n'y en a qu'un, vide : `[]`. Une case connue s'ajoute à chaque début ; une case inconnue
le dédouble.

| case lue | débuts |
|---|---|
| `"?"` | `#` et `.` |
| `"#"` | `##` et `.#` |
| `"?"` | `###`, `##.`, `.##` et `.#.` |

**À vous.** `fillings(known)` renvoie toutes ces rangées, dans l'ordre de votre choix. `start + ["#"]` est une **nouvelle** liste, qui a une case de plus que `start`.
"""

# %% turn="fillings"


@function(
    _lines("?#.", 4),
    any_order=True,
    starter="""def fillings(known):
    starts = [[]]
    for cell in known:
        longer = []
        for start in starts:
            ...  # add one line to longer, or two || ajouter à longer une rangée, ou deux
        starts = longer
    return starts""",
    hints=[
        Text(
            'If `cell` is `"?"`, append both `start + ["#"]` and `start + ["."]`. '
            '|| Si `cell` vaut `"?"`, ajoutez à la fois `start + ["#"]` et `start + '
            '["."]`.'
        ),
        Text("Otherwise, append `start + [cell]`. || Sinon, ajoutez `start + [cell]`."),
    ],
    wrong=[
        (
            lambda known: [list(line) for line in product("#.", repeat=len(known))],
            Text("A known cell must stay as it is. || Une case connue doit rester telle quelle."),
        ),
    ],
)
def fillings(known: Line) -> list[Line]:
    starts: list[Line] = [[]]
    for cell in known:
        longer = []
        for start in starts:
            if cell == "?":
                longer.append(start + ["#"])
                longer.append(start + ["."])
            else:
                longer.append(start + [cell])
        starts = longer
    return starts


# %% shown id="255882"
for line in do.fillings(["?", "#", "?"]):
    print(line, do.blocks(line))

# %% predict="how_many"
how_many = number(
    Text(
        "How many fillings has a line of ten open cells? "
        "|| Combien y a-t-il de façons de compléter une rangée de dix cases inconnues"
        " ?"
    ),
    1024,
    Text(
        "Each open cell doubles their number. That is nothing to a computer, but "
        "thirty cells would give a billion. "
        "|| Chaque case inconnue double leur nombre. Ce n'est rien pour un "
        "ordinateur, mais trente cases en donneraient un milliard."
    ),
)

# %% [markdown] id="e723ea"
"""
### Step 6: what they have in common

**Your turn.** `in_common(lines)` is given at least one line. For each place, it keeps the symbol if all the lines agree,
and puts `"?"` if they do not. So `in_common([["#", "#"], ["#", "."]])` is `["#", "?"]`.
||
### Étape 6 : ce qu'elles ont en commun

**À vous.** `in_common(lines)` reçoit au moins une rangée. Pour chaque case, elle garde le symbole s'il est le même dans toutes les rangées,
et met `"?"` sinon. Ainsi, `in_common([["#", "#"], ["#", "."]])` vaut `["#", "?"]`.
"""

# %% turn="in_common"


@function(
    lambda rng: [*_pictures(rng), *_pictures(rng)],
    starter="""def in_common(lines):
    common = []
    for i in range(len(lines[0])):
        symbol = lines[0][i]
        ...  # does any line disagree? || une rangée dit-elle autre chose ?
        common.append(symbol)
    return common""",
    hints=[
        Text(
            "You need a second loop inside the first: `for line in lines`. "
            "|| Il faut une seconde boucle, imbriquée dans la première : `for line in lines`."
        ),
        Text(
            'If `line[i] != symbol`, then `symbol` becomes `"?"`. '
            '|| Si `line[i] != symbol`, alors `symbol` devient `"?"`.'
        ),
    ],
    wrong=[
        (
            lambda lines: [a if a == b else "?" for a, b in zip(lines[0], lines[-1])],
            Text(
                "Only the last line counts in your code. One disagreement is enough, wherever"
                " it is. "
                "|| Dans votre code, seule la dernière rangée compte. Or un désaccord suffit,"
                " où qu'il soit."
            ),
        ),
    ],
)
def in_common(lines: list[Line]) -> Line:
    common = []
    for i in range(len(lines[0])):
        symbol = lines[0][i]
        for line in lines:
            if line[i] != symbol:
                symbol = "?"
        common.append(symbol)
    return common


# %% shown id="fe949f"
assert do.in_common([["#", "#", "#", "."], [".", "#", "#", "#"]]) == ["?", "#", "#", "?"]

# %% [markdown] id="706cb7"
"""
### Step 7: the line solver

**Your turn.** `solve_line(clue, known)` follows our plan, with `fillings`, `blocks` and `in_common`. If no filling has the right
clue, the puzzle is faulty: return `known` as it is.
||
### Étape 7 : le solveur de rangée

**À vous.** `solve_line(clue, known)` suit notre plan, à l'aide de `fillings`, `blocks` et `in_common`. Si aucune rangée complétée n'a le bon
indice, c'est que l'énoncé est faux : renvoyez alors `known` telle quelle.
"""


# %% turn="solve_line"
def _begun(rng: Random) -> Iterator[tuple[list[int], Line]]:
    for line in _lines("#.", 5):
        yield list(clue_of(line)), [rng.choice([cell, "?", "?"]) for cell in line]
    yield [2], ["?", ".", "?"]


@function(
    _begun,
    show=lambda line, clue, known: show_line(clue, "".join(known), "".join(line)),
    starter="""def solve_line(clue, known):
    kept = []
    ...""",
    hints=[
        Text(
            "For each `line` of `fillings(known)`, append it to `kept` if `blocks(line) "
            "== clue`. "
            "|| Pour chaque `line` de `fillings(known)`, ajoutez-la à `kept` si "
            "`blocks(line) == clue`."
        ),
        Text(
            "After the loop, return `known` if `len(kept) == 0`, and `in_common(kept)` "
            "otherwise. "
            "|| Après la boucle, renvoyez `known` si `len(kept) == 0`, et "
            "`in_common(kept)` sinon."
        ),
    ],
    wrong=[
        (
            lambda clue, known: known,
            Text(
                "Nothing is found. Keep only the fillings that have the right clue. "
                "|| Votre fonction ne trouve rien. Ne gardez que les rangées qui ont le bon indice."
            ),
        ),
    ],
    why=Text(
        "It misses nothing: each cell that it leaves open is filled in one possible "
        "line, and empty in another. "
        "|| Rien n'échappe à ce solveur : chaque case qu'il laisse inconnue est noire dans "
        "une rangée possible, et vide dans une autre."
    ),
)
def solve_line(clue: list[int], known: Line) -> Line:
    kept = []
    for line in fillings(known):
        if blocks(line) == clue:
            kept.append(line)
    if len(kept) == 0:
        return known
    return in_common(kept)  # type: ignore[no-any-return]


# %% shown id="073d67"
assert do.solve_line([3], ["?", "?", "?", "?"]) == ["?", "#", "#", "?"]
assert do.solve_line([1, 1], ["?", "?", "#", "?", "?"]) == ["?", ".", "#", ".", "?"]

# %% id="dfa122"
from puzzlelib.display.picture import captioned
from puzzlelib.puzzles.nonogram.strips import Strip, concluded, draw_strips

before = "????#?????"
after = "".join(do.solve_line([2, 1, 3], list(before)))
captioned(
    draw_strips([Strip("before || avant", before), concluded("after || après", before, after)]),
    "The clue is 2 1 3. What solve_line finds is outlined. || L'indice est 2 1 3. Ce que trouve solve_line est encadré.",
)

# %% [markdown] id="850556"
"""
## 3. The whole grid

Each cell found in a row helps its column, and the other way round. So solve every row, then every column, and go round again
until a whole round changes nothing. That must happen, since a cell is never reopened.

### Step 8: go round until nothing changes

**Your turn.** The rows are done for you in `solve`: read that part first. Then do the same for the columns.
||
## 3. La grille entière

Chaque case trouvée dans une ligne aide sa colonne, et inversement. Résolvons donc toutes les lignes, puis toutes les colonnes, et recommençons
jusqu'à ce qu'un tour entier ne change plus rien. Cela finit par arriver, car une case ne redevient jamais inconnue.

### Étape 8 : recommencer tant que la grille change

**À vous.** Dans `solve`, les lignes sont déjà traitées : lisez d'abord cette partie. Faites ensuite de même pour les colonnes.
"""


# %% turn="solve"
def _puzzles(rng: Random) -> Iterator[tuple[Clues, Clues]]:
    """Also those where only one column can start, and each of them on its side."""
    slow = [".#.. ##..", "#.. .#. .#. ..#", "#... .##. ..#.", "#.. ##. .#.", "..# .#. .#."]
    for grid in [*_pictures(rng, 5), *([list(row) for row in each.split()] for each in slow)]:
        yield _clues(grid)
    for each in slow:
        yield _clues([list(column) for column in zip(*each.split())])
    yield [[1], [2]], [[2], [1], [], []]


def _stops_early(rows: Clues, columns: Clues) -> Grid:
    grid = [["?"] * len(columns) for _ in rows]
    while True:
        across = [solve_line(clue, row) for clue, row in zip(rows, grid)]
        down = [solve_line(clue, list(line)) for clue, line in zip(columns, zip(*across))]
        changed, grid = across != grid, [list(row) for row in zip(*down)]
        if not changed:
            return grid


@function(
    _puzzles,
    show=_with_clues,
    starter="""def solve(rows, columns):
    grid = []
    for r in range(len(rows)):
        grid.append(["?"] * len(columns))
    changed = True
    while changed:
        changed = False
        for r in range(len(rows)):
            line = solve_line(rows[r], grid[r])
            if line != grid[r]:
                grid[r] = line
                changed = True
        ...  # the columns || les colonnes
    return grid""",
    hints=[
        Text(
            "Column `c` is solved by `solve_line(columns[c], column(grid, c))`. "
            "|| La colonne `c` se résout par `solve_line(columns[c], column(grid, c))`."
        ),
        Text(
            "`column` gives a copy, so write the result back cell by cell: `grid[r][c] = "
            "line[r]`. Set `changed` when a cell differs. "
            "|| `column` renvoie une copie : recopiez donc le résultat case par case, "
            "avec `grid[r][c] = line[r]`. Mettez `changed` à `True` quand une case "
            "diffère."
        ),
    ],
    wrong=[
        (
            lambda rows, columns: [solve_line(clue, ["?"] * len(columns)) for clue in rows],
            Text(
                "What the columns find never gets into the grid. "
                "|| Ce que trouvent les colonnes n'est jamais écrit dans la grille."
            ),
        ),
        (
            _stops_early,
            Text(
                "The loop stops too soon: set `changed` when a column finds a cell, too. "
                "|| La boucle s'arrête trop tôt : mettez aussi `changed` à `True` quand une "
                "colonne trouve une case."
            ),
        ),
    ],
)
def solve(rows: Clues, columns: Clues) -> Grid:
    grid = []
    for r in range(len(rows)):
        grid.append(["?"] * len(columns))
    changed = True
    while changed:
        changed = False
        for r in range(len(rows)):
            line = solve_line(rows[r], grid[r])
            if line != grid[r]:
                grid[r] = line
                changed = True
        for c in range(len(columns)):
            line = solve_line(columns[c], column(grid, c))
            for r in range(len(rows)):
                if line[r] != grid[r][c]:
                    grid[r][c] = line[r]
                    changed = True
    return grid


# %% [markdown] id="d50610"
"""
Last, the checker has its say on what the solver finds. What do these clues hide? <screen>Press **Watch it run**.</screen>
||
Pour finir, soumettons au vérificateur ce que trouve le solveur. Que cachent ces indices ? <screen>Cliquez sur **Voir tourner**.</screen>
"""


# %% shown id="09badb"
def solve_and_check(rows, columns):
    answer = do.solve(rows, columns)
    if do.is_solution(rows, columns, answer):
        print("Solved, and checked. || Grille résolue, et vérifiée.")
        return answer
    print(
        "Check the clues. An empty line has []. || Vérifiez les indices. Une rangée vide a pour indice []."
    )
    for row in answer:
        for cell in row:
            if cell == "?":
                print(
                    "If they are right, lines alone do not solve it. || S'ils sont justes, raisonner rangée par rangée ne suffit pas."
                )
                return answer
    return answer


# %% id="cb98c7"
visitor = Nonogram.from_picture(
    ["..####..", ".######.", "##.##.##", "########", "..#..#..", ".#.##.#.", "#.#..#.#"]
)
do.solver(
    solve_and_check,
    "my_solver.py",
    draw=lambda grid=(): pz.position(visitor, ["".join(row) for row in grid] or {}),
    into=[do.solve],
    rows=[list(clue) for clue in visitor.rows],
    columns=[list(clue) for clue in visitor.columns],
)

# %% [markdown] id="97c6ec"
"""
## Take it home

<screen>Press **Download**.</screen> The file holds the last version that passed of each of your functions, and needs nothing but Python: run it with `python my_solver.py`, or in your usual
editor. The puzzle is near its end. Put these clues in their place:

```python
rows=[[3], [2, 1], [5], [3, 1], [2, 2], [8], [3, 3], [4, 3], [8], [4]],
columns=[[1], [2, 3], [4, 4], [1, 8], [6, 3], [1, 2], [1, 3], [4], [5], [4]],
```

Then try `rows=[[1], [1]], columns=[[1], [1]]`. Why is your solver right to leave every cell open?

Your program lists every filling, so each extra cell doubles its work. Lessons [03](03-nonogram-extreme-placements.ipynb)
and [04](04-nonogram-line-solver.ipynb) find the same cells without any list, and [lesson 05](05-nonogram-beyond-lines.ipynb) goes on where lines alone stop.
||
## À emporter

<screen>Cliquez sur **Télécharger**.</screen> Le fichier contient la dernière version validée de chacune de vos fonctions, et n'a besoin que de Python : lancez-le avec `python my_solver.py`, ou dans votre éditeur
habituel. L'énoncé se trouve vers la fin. Remplacez-le par celui-ci :

```python
rows=[[3], [2, 1], [5], [3, 1], [2, 2], [8], [3, 3], [4, 3], [8], [4]],
columns=[[1], [2, 3], [4, 4], [1, 8], [6, 3], [1, 2], [1, 3], [4], [5], [4]],
```

Essayez ensuite `rows=[[1], [1]], columns=[[1], [1]]`. Pourquoi votre solveur a-t-il raison de laisser toutes les cases inconnues ?

Votre programme énumère toutes les façons de compléter une rangée : chaque case de plus double donc son travail. Les leçons [03](03-nonogram-extreme-placements.ipynb)
et [04](04-nonogram-line-solver.ipynb) trouvent les mêmes cases sans rien énumérer, et la [leçon 05](05-nonogram-beyond-lines.ipynb) prend le relais là où les rangées ne suffisent plus.
"""
