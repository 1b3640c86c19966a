# %% [markdown] id="1f496d"
"""
# Exercises 03. Extreme placements

These go with [lesson 03](../../notebooks/en/03-nonogram-extreme-placements.ipynb).
<screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 go with the 30-minute core; 6 to 9 need
Python.

In Python, a line is a text with one symbol for each cell: `#` filled, `.` empty, `?` open. For example:
`"?##?."`.
||
# Exercices 03. Les positions extrêmes

Ils accompagnent la [leçon 03](../../notebooks/fr/03-nonogram-extreme-placements.ipynb).
<screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 vont avec l'essentiel
en 30 minutes ; les exercices 6 à 9 demandent du Python.

En Python, une rangée est une chaîne, à raison d'un symbole par case : `#` noire, `.` vide, `?` inconnue. Par
exemple : `"?##?."`.
"""

# %% id="940124"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson03 as ex
from puzzlelib.course.figures.nonogram import show_line

# %% hidden
from collections.abc import Iterator
from math import comb
from random import Random
from typing import Any

from puzzlelib.course.exercises import Canvas, Exercise, example, function, grid, question
from puzzlelib.course.exercises.reading import symbols
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, count, drawn, extremes, forced, placements
from puzzlelib.shapes import Drawing

LINE_SOLVER = [count, extremes, forced, placements]


def as_line(answer: Any) -> str:
    """A line in `#`, `.` and `?`. Where `x` is the cross and no `?` is used, a dot is open."""
    line = symbols(answer).replace("_", "?").replace("1", "#").replace("0", "x")
    if "x" in line and "?" not in line:
        line = line.replace(".", "?")
    return line.replace("x", ".")


def line_to_finish(clue: list[int], known: str, **options: Any) -> Exercise:
    """An exercise whose answer is a line with all that is forced in it."""
    truth = forced(clue, known) or known
    named: dict[str, Text] = dict(wrong for wrong in options["wrong"] if isinstance(wrong, tuple))

    def judge(answer: Any) -> bool | Text:
        line = as_line(answer)
        if len(line) != len(known) or set(line) - set("#.?"):
            return Text(
                "Write {n} symbols between quotes, each `#`, `.` or `?`. "
                "|| Écrivez {n} symboles entre guillemets, parmi `#`, `.` et `?`.",
                n=len(known),
            )
        if line == truth or line in named:
            return line == truth or named[line]
        for i, (theirs, true) in enumerate(zip(line, truth), 1):
            if theirs not in ("?", true):
                return Text(
                    "What you marked in cell {i} does not follow from the clue. "
                    "|| Ce que vous avez marqué en case {i} ne découle pas de l'indice.",
                    i=i,
                )
        if any(theirs == "?" != given for theirs, given in zip(line, known)):
            return Text(
                "Copy the cells that were already known, too. "
                "|| Recopiez aussi les cases déjà connues."
            )
        return Text(
            "All that you marked is right, but something is still missing. "
            "|| Tout ce que vous avez marqué est juste, mais il manque encore quelque chose."
        )

    def show(answer: str) -> Drawing:
        return show_line(clue, known, as_line(answer)[: len(known)])

    form = Canvas("line", known, "#.", clue=clue)
    return example(truth, judge, show=show, starter='"..."', form=form, **options)


def _blank_lines(rng: Random) -> Iterator[tuple[list[int], int]]:
    yield [1, 1], 5
    for _ in range(80):
        clue = [rng.randint(1, 5) for _ in range(rng.randint(1, 3))]
        yield clue, sum(clue) + len(clue) + rng.randint(0, 3)


# %% [markdown] id="e5fae6"
"""
## 1. Seven in ten ★

A blank line of ten cells has the clue `7`. Mark everything that is forced, and leave the other cells blank.
||
## 1. Sept sur dix ★

Une rangée vierge de dix cases a pour indice `7`. Marquez tout ce qui est forcé, et laissez les autres cases en blanc.
"""

# %% exercise="seven"
seven = line_to_finish(
    [7],
    "??????????",
    hints=[
        Text(
            "Draw the block pushed to the left, and under it the block pushed to the right. "
            "|| Dessinez le bloc poussé à gauche, et, en dessous, le bloc poussé à droite."
        ),
        Text(
            "The slack is 10 − 7 = 3. The block keeps 7 − 3 cells. "
            "|| La marge vaut 10 − 7 = 3. Le bloc a donc 7 − 3 cases certaines."
        ),
    ],
    wrong=[
        (
            "...####...",
            Text(
                "The ends are not known to be empty: the block may still cover them. "
                "|| Rien ne dit que les extrémités sont vides : le bloc peut encore les couvrir."
            ),
        ),
        (
            "??######??",
            Text(
                "That would be a block of 8. This one can slide by three cells. "
                "|| Ce serait vrai d'un bloc de 8. Celui-ci peut glisser de trois cases."
            ),
        ),
        "???####??",
        "???###????",
        "#??####???",
    ],
    why=Text(
        "The block covers cells 1 to 7 on the left and 4 to 10 on the right. "
        "|| Le bloc couvre les cases 1 à 7 à gauche, et 4 à 10 à droite."
    ),
)

# %% [markdown] id="5de998"
"""
## 2. In the woods ★

Solve the grid. <screen>It counts as soon as the picture is complete: there is nothing to type.</screen>
||
## 2. Dans les bois ★

Résolvez la grille. <screen>Dès que le dessin est complet, l'exercice est réussi : il n'y a rien à taper.</screen>
"""

# %% id="b8502f"
pz.play(ex.picture.puzzle, name="03-picture")

# %% exercise="picture"
MUSHROOM = ".####..\n######.\n######.\n..##...\n..##...\n.######"

picture = grid(
    Nonogram.from_picture(MUSHROOM),
    hints=[
        Text(
            "Two columns have no slack at all. Cross out the rest of any finished row. "
            "|| Deux colonnes n'ont aucune marge. Barrez le reste de chaque ligne terminée."
        ),
        Text(
            "Each row with the clue 6 has a slack of 1, so it keeps five cells. "
            "|| Chaque ligne d'indice 6 a une marge de 1 : elle a donc cinq cases certaines."
        ),
    ],
    wrong=[MUSHROOM.replace(".####..", "..####.")],
)

# %% [markdown] id="9e6478"
"""
## 3. Count the placements ★

How many placements has the clue `3 2` on a blank line of eight cells?
||
## 3. Comptez les placements ★

Combien l'indice `3 2` a-t-il de placements sur une rangée vierge de huit cases ?
"""

# %% exercise="how_many"
how_many = question(
    6,
    hints=[
        Text(
            "Put the 3 at the far left, and slide the 2. Then move the 3 by one cell. "
            "|| Mettez le 3 tout à gauche, et faites glisser le 2. Puis décalez le 3 d'une "
            "case."
        ),
        Text(
            "With the 3 at the far left, the 2 has three places. "
            "|| Quand le 3 est tout à gauche, le 2 a trois positions."
        ),
    ],
    wrong=[
        (
            3,
            Text(
                "The blocks do not have to slide together: the gap between them can grow. "
                "|| Les blocs ne glissent pas forcément ensemble : leur séparation peut s'élargir."
            ),
        ),
        (10, Text("Two blocks may not touch. || Deux blocs ne doivent pas se toucher.")),
    ],
    why=Text(
        "The 2 has three places, then two, then one, as the 3 moves to the right. "
        "|| Le 2 a trois positions, puis deux, puis une, à mesure que le 3 avance vers la "
        "droite."
    ),
)

# %% [markdown] id="33e9ce"
"""
## 4. Two pins ★★

Two cells of this line are known. Mark everything that follows: filled cells and
crosses.
||
## 4. Deux points d'ancrage ★★

Deux cases de cette rangée sont connues. Marquez tout ce qui en découle : cases noires et
croix.
"""

# %% exercise="pinned"
pinned = line_to_finish(
    [4, 2],
    "?#?????#??",
    hints=[
        Text(
            "Which block owns each of the two filled cells? "
            "|| À quel bloc appartient chacune des deux cases noires ?"
        ),
        Text(
            "The 4 starts in cell 1 or 2, and the 2 in cell 7 or 8. What does neither reach? "
            "|| Le 4 commence en case 1 ou 2, le 2 en case 7 ou 8. Quelles cases échappent aux "
            "deux ?"
        ),
    ],
    wrong=[
        (
            "?###???#??",
            Text(
                "The filled cells are right. Now cross out what no block reaches. "
                "|| Les cases noires sont justes. Barrez maintenant celles qu'aucun bloc n'atteint."
            ),
        ),
        (
            "####..?#?.",
            Text(
                "The filled cell is not on the edge: the 4 may start in cell 2. "
                "|| La case noire n'est pas au bord : le 4 peut commencer en case 2."
            ),
        ),
    ],
    why=Text(
        "The 4 reaches cells 1 to 5 and the 2 cells 7 to 9, so cells 6 and 10 are empty. "
        "|| Le 4 atteint les cases 1 à 5 et le 2 les cases 7 à 9 : les cases 6 et 10 sont "
        "vides."
    ),
)

# %% [markdown] id="16dc08"
"""
## 5. Set a trap ★★

A friend fills every cell that is covered in both extremes, without checking that it is by the same
block. Find a blank line of at most nine cells on which they fill a cell that is not forced. Give
the clue and the length.
||
## 5. Tendez un piège ★★

Un camarade noircit toute case couverte dans les deux positions extrêmes, sans vérifier que c'est
par le même bloc. Trouvez une rangée vierge d'au plus neuf cases où il noircit une case qui n'est
pas forcée. Donnez l'indice et la longueur.
"""


# %% exercise="trap"
def _fools_the_careless(answer: tuple[list[int], int]) -> bool | Text:
    if len(answer) != 2 or not isinstance(answer[0], list):
        return Text(
            "Give the clue and then the length, as in `([3, 1], 6)`. "
            "|| Donnez l'indice puis la longueur, comme dans `([3, 1], 6)`."
        )
    clue, length = answer
    if not 1 <= length <= 9:
        return Text("Use a line of 1 to 9 cells. || Prenez une rangée de 1 à 9 cases.")
    both, truth = extremes(clue, "?" * length), forced(clue, "?" * length)
    if both is None or truth is None:
        return Text(
            "This clue does not fit in this line. || Cet indice ne tient pas dans cette rangée."
        )
    left, right = (drawn(clue, placement, length) for placement in both)
    fooled = any(a == b == "#" != sure for a, b, sure in zip(left, right, truth))
    return fooled or Text(
        "Here, every cell that is covered in both extremes really is forced. "
        "|| Ici, toute case couverte dans les deux positions extrêmes est bel et bien forcée."
    )


trap = example(
    ([1, 1], 5),
    _fools_the_careless,
    starter="([..., ...], ...)",
    show=lambda answer: show_extremes(answer[0], "?" * min(answer[1], 30)),
    labels=[Text("Clue || Indice"), Text("Length || Longueur")],
    hints=[
        Text(
            "You need two blocks, so that one can take the place of the other. "
            "|| Il faut deux blocs, pour que l'un puisse prendre la place de l'autre."
        ),
        Text(
            "Try `1 1`. How long must the line be for A, pushed right, to land where B was? "
            "|| Essayez `1 1`. Pour quelle longueur A, poussé à droite, arrive-t-il là où "
            "était B ?"
        ),
    ],
    wrong=[[1, 1], ([3, 1], 6), ([3], 5), ([1, 1], 4), ([2, 1, 3], 10)],
    why=Text(
        "Two different blocks cover that cell, and in between there is a gap. "
        "|| Ce sont deux blocs différents qui couvrent cette case, et l'espace qui les sépare "
        "peut tomber sur elle."
    ),
)

# %% [markdown] id="d6a114"
"""
## 6. Find the bug ★

`read_clue("##.#.")` rightly returns `[2, 1]`, but the function is wrong on other lines. Predict
which, then mend it.
||
## 6. Trouvez l'erreur ★

`read_clue("##.#.")` renvoie bien `[2, 1]`, mais la fonction se trompe sur d'autres rangées.
Trouvez lesquelles, puis corrigez-la.
"""


# %% exercise="read_clue"
def _finished_lines(rng: Random) -> Iterator[str]:
    for _ in range(60):
        yield "".join(rng.choices("#.", k=rng.randint(1, 10)))


def _forgets_the_end(line: str) -> list[int]:
    """The clue of a finished line. || L'indice d'une rangée terminée."""
    clue, run = [], 0
    for cell in line:
        if cell == "#":
            run += 1
        elif run > 0:
            clue.append(run)
            run = 0
    return clue


@function(
    _finished_lines,
    starter=_forgets_the_end,
    show=lambda clue, line: show_line(clue, line),
    hints=[
        Text(
            "A block is recorded when an empty cell follows it. Does one always follow? "
            "|| Un bloc est enregistré quand une case vide le suit. Y en a-t-il toujours une ?"
        ),
        Text(
            "Add an empty cell at the end of the line before the loop. "
            "|| Ajoutez une case vide au bout de la rangée avant la boucle."
        ),
    ],
    wrong=[
        (
            lambda line: [*_forgets_the_end(line), len(line) - len(line.rstrip("#"))],
            Text(
                "When the line ends with an empty cell, you add a block of length 0. "
                "|| Quand la rangée finit par une case vide, vous ajoutez un bloc de longueur "
                "0."
            ),
        )
    ],
)
def read_clue(line: str) -> list[int]:
    """The clue of a finished line. || L'indice d'une rangée terminée."""
    clue, run = [], 0
    for cell in line + ".":
        if cell == "#":
            run += 1
        elif run > 0:
            clue.append(run)
            run = 0
    return clue


# %% [markdown] id="b5df35"
"""
## 7. The shortcut ★★

Write `overlap(clue, length)`, which returns a blank line with its forced cells filled, using only
the slack. `overlap([4, 1], 8)` is `"??##????"`. The slack is at least 1 in every test.
||
## 7. Le raccourci ★★

Écrivez `overlap(clue, length)`, qui renvoie une rangée vierge dont les cases forcées sont noircies,
en n'utilisant que la marge. `overlap([4, 1], 8)` vaut `"??##????"`. Dans tous les tests, la marge
vaut au moins 1.
"""


# %% exercise="overlap"
def _any_block(clue: list[int], length: int) -> str:
    left, right = (drawn(clue, one, length) for one in extremes(clue, "?" * length) or ())
    return "".join("#" if a == b == "#" else "?" for a, b in zip(left, right))


@function(
    lambda rng: [*_blank_lines(rng), ([1] * 9 + [20], 54)],  # Too many placements to list.
    deduction=True,
    without=LINE_SOLVER,
    show=lambda line, clue, length: show_line(clue, "?" * length, line),
    hints=[
        Text(
            "Work out the slack first. Then walk along the leftmost placement. "
            "|| Calculez d'abord la marge. Parcourez ensuite le placement le plus à gauche."
        ),
        Text(
            "A block that starts at `start` keeps `range(start + slack, start + block)`. "
            "|| Un bloc qui commence en `start` couvre à coup sûr `range(start + slack, start + block)`, "
            "où `slack` est la marge."
        ),
    ],
    wrong=[
        (
            _any_block,
            Text(
                "It has to be the same block that covers the cell both times. "
                "|| Il faut que ce soit le même bloc qui couvre la case les deux fois."
            ),
        )
    ],
)
def overlap(clue: list[int], length: int) -> str:
    """What is forced on a blank line. || Ce qui est forcé sur une rangée vierge."""
    slack = length - (sum(clue) + len(clue) - 1)
    line, start = ["?"] * length, 0
    for block in clue:
        for i in range(start + slack, start + block):
            line[i] = "#"
        start += block + 1
    return "".join(line)


# %% [markdown] id="d324c1"
"""
## 8. Drop anchor ★★

Write `anchor(clue, known)`. If the first cell that is not a cross is filled, it draws the first
block and closes it with a cross; otherwise it returns the line as it is.
`anchor([3, 1], ".#??????")` is `".###.???"`. The clue is never empty.
||
## 8. Jetez l'ancre ★★

Écrivez `anchor(clue, known)`. Si la première case non barrée est noire, la fonction trace le
premier bloc et le ferme par une croix ; sinon, elle renvoie la rangée telle quelle.
`anchor([3, 1], ".#??????")` vaut `".###.???"`. L'indice n'est jamais vide.
"""


# %% exercise="anchor"
def _begun_lines(rng: Random) -> Iterator[tuple[list[int], str]]:
    for _ in range(120):
        line = "." * rng.randint(0, 2) + "#" + "".join(rng.choices("#.", k=rng.randint(0, 7)))
        shown = rng.randint(0, line.index("#") + 1)
        yield list(clue_of(line)), line[:shown].ljust(len(line), "?")


def _no_cross(clue: list[int], known: str) -> str:
    start = len(known) - len(known.lstrip("."))
    if known[start] != "#":
        return known
    return known[:start] + "#" * clue[0] + known[start + clue[0] :]


@function(
    _begun_lines,
    deduction=forced,
    show=lambda line, clue, known: show_line(clue, known, line),
    hints=[
        Text(
            "Find the first cell that is not a cross. If it is open, there is nothing to do. "
            "|| Cherchez la première case non barrée. Si elle est inconnue, il n'y a rien à "
            "faire."
        ),
        Text(
            "The block may end at the edge: then there is no cell left to cross out. "
            "|| Le bloc peut finir au bord : il ne reste alors aucune case à barrer."
        ),
    ],
    wrong=[
        (
            _no_cross,
            Text(
                "The block is drawn, but not closed: cross out the cell after it. "
                "|| Le bloc est tracé, mais pas fermé : barrez la case qui le suit."
            ),
        )
    ],
)
def anchor(clue: list[int], known: str) -> str:
    """The line with its anchored block drawn. || La rangée, une fois le premier bloc tracé."""
    start = len(known) - len(known.lstrip("."))
    if known[start] != "#":
        return known
    line = known[:start] + "#" * clue[0] + "." + known[start + clue[0] + 1 :]
    return line[: len(known)]


# %% [markdown] id="5f83bd"
"""
## 9. A formula ★★★

Write `count_blank(clue, length)`, the number of placements on a blank line in which the clue fits.
Some tests have billions, so listing them will not do.
||
## 9. Une formule ★★★

Écrivez `count_blank(clue, length)`, le nombre de placements sur une rangée vierge où l'indice
tient. Certains tests en ont des milliards : pas question de les énumérer.
"""


# %% exercise="count_blank"
@function(
    lambda rng: [*_blank_lines(rng), ([2, 2], 5), ([1] * 12, 60), ([3, 1, 4, 1, 5, 9, 2, 6], 100)],
    without=LINE_SOLVER,
    show=lambda n, clue, length: show_placements(clue, "?" * length, 6),
    hints=[
        Text(
            "Only two numbers matter: the number of blocks, and the slack. "
            "|| Seuls deux nombres comptent : le nombre de blocs et la marge."
        ),
        Text(
            "Glue each gap to the block before it. A placement is a queue of blocks and spare "
            "cells: in how many orders can they stand? `math.comb` counts choices. "
            "|| Collez chaque séparation au bloc qui la précède. Un placement est une file de "
            "blocs et de cases libres : de combien de façons peut-on les ranger ? `math.comb` "
            "calcule les coefficients binomiaux."
        ),
    ],
    wrong=[
        (
            lambda clue, length: length - sum(clue) - len(clue) + 2,
            Text(
                "That is right for one block. Several blocks can slide apart. "
                "|| C'est juste pour un seul bloc. Plusieurs blocs peuvent s'écarter les uns "
                "des autres."
            ),
        )
    ],
    why=Text(
        "With k blocks and a slack of s, choose which k of the k + s places hold blocks. "
        "|| Avec k blocs et une marge s, on choisit, parmi k + s places, les k qui reviennent "
        "aux blocs."
    ),
)
def count_blank(clue: list[int], length: int) -> int:
    """Placements on a blank line. || Les placements sur une rangée vierge."""
    slack = length - (sum(clue) + len(clue) - 1)
    return comb(len(clue) + slack, len(clue))


# %% id="bc28c7"
ex.progress()
