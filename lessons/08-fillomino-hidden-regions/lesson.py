# %% [markdown] id="3d3ada"
"""
# 08. Fillomino: hidden regions

The six techniques of [lesson 07](07-fillomino-regions.ipynb) look at the cells next door. Now you will look
further: find the passage that a region must use, measure how far it can go, and prove that a region exists where
no clue announces it. Then you will program these ideas, play two variants, and test a supposition in pencil.

**30-minute core:** sections 1 to 3, then exercises 1 and 2. Only sections 4 and 5 use Python.

This grid has exactly one solution, and no clue above 4. Go as far as you can. What is left over in the middle?
||
# 08. Fillomino : les régions cachées

Les six techniques de la [leçon 07](07-fillomino-regions.ipynb) ne regardent que les cases proches. Vous allez
apprendre à regarder plus loin : trouver le passage qu'une région doit emprunter, mesurer jusqu'où elle peut
aller, et prouver qu'une région
existe là où aucun indice ne l'annonce. Vous pourrez ensuite programmer ces idées, jouer à deux variantes et
tester une supposition au crayon.

**L'essentiel en 30 minutes :** les sections 1 à 3, puis les exercices 1 et 2. Seules les sections 4 et 5 utilisent Python.

Cette grille a exactement une solution, et aucun indice ne dépasse 4. Allez aussi loin que possible. Que reste-t-il
au milieu ?
"""

# %% id="de664d"
import puzzlelib as pz
from puzzlelib.course.activities import act08 as do
from puzzlelib.course.figures.fillomino import argument, board, gallery, numbers, shown
from puzzlelib.course.labs.what_if import what_if

lake = board("4 . . . . / . 1 . 3 1 / . . . . . / 2 4 4 4 4")
pz.play(lake, name="08-lake")

# %% hidden
from collections.abc import Iterator
from itertools import product
from random import Random

from puzzlelib.api import solutions
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.fillomino import argument, board, gallery, numbers
from puzzlelib.display.picture import picture, side_by_side
from puzzlelib.model import Cell, Text

Grid = dict[Cell, int]


@given
def room(grid: Grid, clue: Cell, blocked: Cell | None = None) -> list[Cell]:
    found = [clue]
    for r, c in found:
        for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]:
            if grid.get(other) in (0, grid[clue]) and other != blocked and other not in found:
                found.append(other)
    return found


def leaving(grid: Grid, clue: Cell, most: int) -> set[Cell]:
    return {c for c in room(grid, clue) if not grid[c] and len(room(grid, clue, c)) <= most}


# %% [markdown] id="e7347f"
"""
Leave those cells open for now: section 3 comes back to them.

## 1. Bottlenecks

This 5 has two exits and more room than it needs, so lesson 07 has nothing to say. Yet it cannot go just anywhere.
It helps to try to draw the region while *avoiding* a cell.
||
Laissez ces cases libres pour l'instant : nous y reviendrons à la section 3.

## 1. Les passages obligés

Ce 5 a deux sorties et plus de place qu'il ne lui en faut : les techniques de la leçon 07 ne s'appliquent pas.
Pourtant, il ne peut pas aller n'importe où. Essayez de dessiner sa région en *évitant* une case.
"""

# %% predict="sure_fives"
CAVE = board(". 5 1 . . / . . . . . / 2 2 3 . .")

sure_fives = cells(
    Text(
        "Choose every open cell that is surely a 5. "
        "|| Choisissez toutes les cases libres qui sont à coup sûr des 5."
    ),
    lambda: CAVE,
    lambda: leaving(numbers(CAVE), (0, 1), most=4),
    Text(
        "Put a finger on r2c3. The 5 is shut in a chamber of four cells, one too few, so it "
        "must go under your finger. The same test works on r2c2, which leaves only three. "
        "|| Posez le doigt sur l2c3. Le 5 se retrouve enfermé dans quatre cases : il lui en "
        "manque une, et il doit donc passer sous votre doigt. Il en va de même de l2c2, qui ne "
        "lui laisse que trois cases."
    ),
    reveal=lambda: side_by_side(
        *(argument(CAVE, "bottleneck", c) for c in [(1, 2), (1, 1)]), columns=1
    ),
)

# %% [markdown] id="a7a49b"
"""
A cell that a region cannot do without is a **bottleneck**. To find one, block a cell and count the room that is left.
||
Une case dont une région ne peut pas se passer est un **passage obligé**. Pour en trouver un, bloquez une case et
comptez la place qui reste.
"""

# %% id="00685b"
pz.drill("fillomino", "bottleneck")

# %% [markdown] id="5a3695"
"""
When an equal number waits just behind the bottleneck, you learn something more: two clues share a region. This
**forced join** is worth looking for first, as it often all but finishes the region.
||
Quand le même nombre se trouve juste derrière le passage, on en apprend davantage : les deux indices
appartiennent à la même région.
Cherchez d'abord cette **jonction forcée**, car elle termine souvent la région, ou presque.
"""

# %% id="58cf52"
argument(board(". 5 . 5 . / 2 2 1 . . / 3 3 3 . ."), "forced-join")

# %% [markdown] id="73674b"
"""
## 2. Reach

A connected group of open cells (those with no number yet) is a **pocket**. The grid below has two.
||
## 2. La portée

On appelle **poche** un groupe de cases libres (encore sans nombre) d'un seul tenant. La grille ci-dessous en a deux.
"""

# %% predict="too_far"
BAY = board("6 6 . . . / 6 6 2 2 . / . . 1 3 .")

too_far = cells(
    Text(
        "Choose every open cell that is too far away to join the region of 6. "
        "|| Choisissez toutes les cases libres qui sont trop loin pour rejoindre la région de "
        "6."
    ),
    lambda: BAY,
    "r1c5 r2c5 r3c5",
    Text(
        "The 6s lack two cells, so they reach two steps at most. The last column is at least "
        "three steps away. "
        "|| Il manque deux cases à la région de 6 : elle peut donc avancer de deux pas au "
        "plus. Or il en faut au moins trois pour atteindre la dernière colonne."
    ),
    reveal=lambda: argument(BAY, "out-of-reach"),
)

# %% [markdown] id="ba91d8"
"""
"No 6 can get here" is only half a proof! There are two ways for a cell to be a 6, and both must be ruled out.

1. **Join the 6s that we see.** That is what you have just tested.
2. **Belong to a new region of 6**, with no number written in it yet. It would have to fit inside the pocket, and
   neither of ours has six cells.

Beginners forget the second way. When both fail, the cell is **out of reach**.
||
« Aucun 6 ne peut venir ici » n'est qu'une moitié de preuve ! Une case peut porter un 6 de deux façons, et il
faut les écarter toutes les deux.

1. **Rejoindre les 6 déjà écrits.** C'est ce que vous venez d'examiner.
2. **Appartenir à une nouvelle région de 6**, où rien n'est encore écrit. Cette région devrait tenir dans la poche ;
   or aucune de nos deux poches n'a six cases.

On oublie souvent la seconde. Quand les deux sont impossibles, la case est **hors de portée**.
"""

# %% id="4a9000"
pz.drill("fillomino", "out-of-reach")

# %% [markdown] id="94c2ec"
"""
So a cell in a **small pocket** has a short list of numbers: those that stand around the pocket, and those small
enough to fit inside. Strike off those that are impossible: if only one is left, write it.

The commonest case is a pocket of two cells that nobody can enter. Could it hold two 1s? No: they would touch. That
argument is the **dead end**, and it leaves a domino.
||
Dans une **petite poche**, peu de nombres sont donc possibles : ceux qui bordent la poche, et ceux qui sont
assez petits pour y tenir. Rayez ceux qui sont impossibles : s'il n'en reste qu'un, écrivez-le.

Le cas le plus courant est une poche de deux cases où aucune région ne peut entrer. Peut-elle contenir deux 1 ? Non : ils
se toucheraient. C'est l'argument du **cul-de-sac** : il ne reste que le domino.
"""

# %% id="5f6e77"
slot = board("3 3 . . / 3 4 4 4 / 1 4 2 2")
pz.side_by_side(argument(slot, "dead-end"), argument(slot, "small-pocket"), columns=1)

# %% id="e901ad"
pz.drill("fillomino", "small-pocket")

# %% [markdown] id="7c0bb1"
"""
## 3. Hidden regions

That domino had no clue: it was a **hidden region**. In the next grid too, every region that you can see is finished,
so nobody will come for the open cells. How should they be cut up?
||
## 3. Les régions cachées

Ce domino ne contenait pas d'indice : c'était une **région cachée**. Dans la grille suivante aussi, toutes les régions
visibles sont terminées, et aucune ne viendra prendre les cases libres. Comment faut-il les découper ?
"""

# %% predict="pond_cell"
POND = board("1 . . 4 / 2 . 4 4 / 2 1 4 1")

pond_cell = number(
    Text(
        "Which number goes in the marked cell? || Quel nombre faut-il écrire dans la case marquée ?"
    ),
    lambda: numbers(next(iter(solutions(POND))))[1, 1],
    Text(
        "The cell touches a finished 1 and a finished 2, so its new region has neither size. "
        "Nothing above 3 fits in the pocket. "
        "|| La case touche un 1 et un 2 terminés : sa nouvelle région n'a donc aucune de ces "
        "deux tailles. Et une région de plus de 3 cases ne tiendrait pas dans la poche."
    ),
    shown=lambda: picture(POND, highlight=[(1, 1)]),
    reveal=lambda: argument(POND, "hidden-region"),
)

# %% [markdown] id="ad39ab"
"""
The method is always the same: find a cell that **no region can reach**, then try each size up to that of the pocket.
||
La méthode est toujours la même : trouvez une case qu'**aucune région ne peut atteindre**, puis essayez chaque taille,
jusqu'à celle de la poche.
"""

# %% id="da8a68"
pz.drill("fillomino", "hidden-region")

# %% predict="lake_region"
LAKE = board("4 . . . . / . 1 . 3 1 / . . . . . / 2 4 4 4 4")

lake_region = number(
    Text(
        "Go back to the grid at the top, and finish it. How many cells has its hidden region? "
        "|| Retournez à la grille du début, et terminez-la. Combien de cases compte sa région "
        "cachée ?"
    ),
    lambda: numbers(next(iter(solutions(LAKE))))[2, 2],
    Text(
        "It takes the whole pocket, and is larger than every clue. Any way to cut it up makes "
        "two regions of the same size touch. "
        "|| Elle occupe toute la poche, et elle est plus grande que tous les indices. Tout "
        "autre découpage ferait se toucher deux régions de même taille."
    ),
    reveal=lambda: next(iter(solutions(LAKE))),
)

# %% [markdown] id="63783c"
"""
*The core ends here: go on to exercises 1 and 2. If Python is not for you, carry on with section 6.*

Hidden regions are a trap for programmers. It is tempting to let each cell range from 1 to the largest clue. A solver
written that way calls the next puzzle unique, because it cannot see one of its two solutions. **A region has no
largest size**, except that of the grid.
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Si vous ne faites pas de Python, reprenez à la section 6.*

Les régions cachées sont un piège pour qui programme. Il est tentant de n'essayer, dans chaque case, que les nombres
de 1 au plus grand indice. Un tel solveur ne trouve qu'une des deux solutions de la grille suivante, et la croit
unique. **Une région n'a pas de taille maximale**, sinon celle de la grille.
"""

# %% id="4f8408"
pz.solve(board("3 2 . / . 3 . / . . ."))

# %% [markdown] id="0a3b07"
"""
## 4. Python: a flood fill with a finger on the grid

As in lesson 07, a grid is a dictionary, with 0 for an open cell. One change turns the flood fill of a region into
that of its **room**: the paint also flows through open cells. A second lets us block a cell.
||
## 4. Python : la diffusion, un doigt sur la grille

Comme à la leçon 07, une grille est un dictionnaire, avec 0 pour une case libre. Modifions le remplissage par
diffusion pour qu'il trouve la **place** d'une région : il suffit de laisser la peinture couler aussi dans les cases
libres. Ajoutons la possibilité de bloquer une case.
"""


# %% shown id="352925"
def neighbours(grid, cell):
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


def flood(grid, start, through, blocked=None):
    found = list(start)
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] in through and other != blocked and other not in found:
                found.append(other)
    return found


def room(grid, clue, blocked=None):
    return flood(grid, [clue], through=(0, grid[clue]), blocked=blocked)


cave = board(". 5 1 . . / . . . . . / 2 2 3 . .")
grid = numbers(cave)
pz.side_by_side(shown(grid, room(grid, (0, 1))), shown(grid, room(grid, (0, 1), blocked=(1, 2))))

# %% [markdown] id="683610"
"""
**Your turn.** Put the finger on each open cell in turn. Replace the `...` so that `must_cross` returns the bottlenecks
of the clue in the cell `clue`, whose number is `grid[clue]`. <screen>Then run the cell.</screen>
||
**À vous.** Posez le doigt sur chaque case libre, tour à tour. Remplacez les `...` pour que `must_cross` renvoie les
passages obligés de l'indice situé dans la case `clue`, qui vaut `grid[clue]`. <screen>Exécutez ensuite la cellule.</screen>
"""


# %% turn="must_cross"
def clues(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    """Small grids, each with a clue that has enough room."""
    for _ in range(150):
        every = list(product(range(rng.randint(1, 3)), range(rng.randint(2, 4))))
        clue, size = rng.choice(every), rng.randint(3, 5)
        grid = {cell: rng.choice([0, 0, 0, 0, 0, 1, 2, size]) for cell in every} | {clue: size}
        if len(room(grid, clue)) >= size:
            yield grid, clue


@function(
    clues,
    hints=[
        Text(
            "`room(grid, clue, blocked=cell)` lists the cells that are left with a finger on "
            "`cell`. "
            "|| `room(grid, clue, blocked=cell)` donne les cases qui restent quand on pose le "
            "doigt sur `cell`."
        ),
        Text(
            "If there are fewer than `grid[clue]` of them, do `sure.add(cell)`. "
            "|| S'il y en a moins que `grid[clue]`, faites `sure.add(cell)`."
        ),
    ],
    wrong=[
        (
            lambda grid, clue: leaving(grid, clue, grid[clue]),
            Text(
                "If exactly enough cells are left, the region can do without this one. "
                "|| S'il lui reste juste assez de cases, la région peut se passer de celle-ci."
            ),
        ),
        (
            lambda grid, clue: leaving(grid, clue, len(grid)),
            Text(
                "Keep a cell only if blocking it leaves too little room. "
                "|| Ne gardez une case que si, une fois bloquée, elle laisse trop peu de place."
            ),
        ),
    ],
    any_order=True,
    starter="""def must_cross(grid, clue):
    sure = set()
    for cell in room(grid, clue):
        if grid[cell] == 0:
            ...
    return sure""",
)
def must_cross(grid: Grid, clue: Cell) -> set[Cell]:
    sure = set()
    for cell in room(grid, clue):
        if grid[cell] == 0:
            left = room(grid, clue, blocked=cell)
            if len(left) < grid[clue]:
                sure.add(cell)
    return sure


# %% [markdown] id="0bb154"
"""
Here is a shorter way to write it. The library's technique should find the same cells.
||
Voici une version plus courte de cette fonction. La technique de la bibliothèque doit trouver les mêmes cases.
"""

# %% shown id="864a64"
from puzzlelib.api import as_technique
from puzzlelib.engine import steps


def bottlenecks(grid, clue):
    free = [cell for cell in room(grid, clue) if grid[cell] == 0]
    return {cell for cell in free if len(room(grid, clue, blocked=cell)) < grid[clue]}


for puzzle in (cave, do.BAY, lake):
    grid = numbers(puzzle)
    ours = {cell for clue in puzzle.clues for cell in bottlenecks(grid, clue)}
    found = steps(as_technique("fillomino", "bottleneck"), pz.position(puzzle))
    print(sorted(ours), ours == {cell for step in found for cell in step.placed})

# %% [markdown] id="e66949"
"""
## 5. Python: what every shape agrees on

The flood fill is generous: it flows through equal numbers without asking whether the merge would be too large. That
is safe, since overestimating the room can only make us miss a deduction. But it does miss some.
||
## 5. Python : ce que toutes les formes ont en commun

La diffusion est généreuse : elle traverse les nombres égaux sans vérifier si la région obtenue serait trop
grande. C'est sans
danger, car surestimer la place peut seulement faire manquer une déduction. Mais cela arrive bel et bien.
"""

# %% predict="in_every_shape"
SHORE = board(". 6 6 . / . . . . / 5 . 5 5")

in_every_shape = cells(
    Text(
        "The 5 in the bottom left corner has no bottleneck. Even so, one open cell is surely a "
        "5. Choose it. "
        "|| Le 5 du coin inférieur gauche n'a aucun passage obligé. Pourtant, une case libre "
        "est à coup sûr un 5. Choisissez-la."
    ),
    lambda: SHORE,
    "r3c2",
    Text(
        "Without r3c2, the 5 finds only four cells before r2c3. And r2c3 brings along the two "
        "5s below it: at least six cells in all. "
        "|| Sans l3c2, le 5 ne trouve que quatre cases avant l2c3. Or l2c3 le relie aux deux 5 "
        "du bas, ce qui fait au moins six cases."
    ),
    reveal=lambda: argument(SHORE, "every-shape", (2, 1)),
)

# %% [markdown] id="9d291f"
"""
When a region has few ways to finish, we can draw them all. Grow it by one exit at a time, as we grew polyominoes. After
each new cell, swallow the equal numbers that it touches, and give up if that makes too many. The function
calls itself for each exit: it is recursive.
||
Quand il y a peu de façons de terminer une région, on peut toutes les dessiner. Faites-la grandir d'une sortie à la fois, comme
nos polyominos. Après chaque nouvelle case, absorbez les nombres égaux qu'elle touche, et renoncez si la région
devient trop grande. La
fonction s'appelle elle-même pour chaque sortie : elle est récursive.
"""


# %% shown id="0b92ce"
def shapes(grid, cells, size):
    cells = frozenset(flood(grid, cells, through=(size,)))
    if len(cells) >= size:
        return {cells} if len(cells) == size else set()
    exits = {other for cell in cells for other in neighbours(grid, cell) if grid[other] == 0}
    return {shape for way in exits - cells for shape in shapes(grid, cells | {way}, size)}


shore = board(". 6 6 . / . . . . / 5 . 5 5")
grid = numbers(shore)
assert not bottlenecks(grid, (2, 0))
possible = shapes(grid, [(2, 0)], 5)
common = {cell for cell in frozenset.intersection(*possible) if grid[cell] == 0}
found = steps(as_technique("fillomino", "every-shape"), pz.position(shore))
assert common == {cell for step in found for cell in step.placed}
gallery(possible)

# %% [markdown] id="1b6f4a"
"""
One of these shapes is the true one. We do not know which, and need not: a cell **common to every shape** is certain.
And a cell that every shape *touches* without covering it cannot hold the number.
This is the enumeration of [lesson 04](04-nonogram-line-solver.ipynb), in two dimensions. The library agrees, but uses it only where there are at most
eight shapes, as a person would.
||
L'une de ces formes est la bonne. Nous ignorons laquelle, et peu importe : une case **commune à toutes les formes** est
certaine. Et une case que toutes *touchent* sans la recouvrir ne peut pas porter ce nombre.
C'est l'énumération de la [leçon 04](04-nonogram-line-solver.ipynb), en deux dimensions. La bibliothèque trouve
le même résultat, mais n'emploie cette méthode que s'il y a huit formes au plus, comme le ferait une personne.
"""

# %% id="9160f1"
pz.drill("fillomino", "every-shape")

# %% [markdown] id="7b17e0"
"""
Strong players first cross out the shapes that do harm. A shape may leave a neighbour too little room (**competing
regions**, below), or shut in a cell that no number fits (**stranded cell**). Fewer shapes have more in common. The
[atlas](atlas.ipynb) shows these, and two more that a hint may name: **no room for a new region** and
**no place for a 1 or a 2**.
||
Les bons joueurs barrent d'abord les formes qui gênent. Une forme peut laisser trop peu de place à une voisine (**régions
rivales**, ci-dessous), ou enfermer une case à laquelle aucun nombre ne convient (**case abandonnée**). Moins il reste de
formes, plus elles ont de cases en commun. L'[atlas](atlas.ipynb) montre ces techniques, et deux autres qu'un coup de
pouce peut citer : **pas de place pour une nouvelle région** et **pas de place pour un 1 ou un 2**.
"""

# %% id="3324ef"
argument(board(". . 5 . / 4 . 5 5 / . 3 . ."), "competing-regions", (2, 2))

# %% [markdown] id="2f8f6c"
"""
## 6. Two variants

**No rectangles.** No region may be a rectangle, and bars and squares count.
||
## 6. Deux variantes

**Sans rectangles.** Aucune région ne peut être un rectangle, barres et carrés compris.
"""

# %% predict="smallest"
smallest = number(
    Text(
        "With no rectangles, what is the smallest number that a grid can hold? "
        "|| Sans rectangles, quel est le plus petit nombre que l'on puisse trouver dans une "
        "grille ?"
    ),
    3,
    Text(
        "A single cell and a domino are rectangles. So is a bar of three: every 3 is an L. "
        "|| Une case seule et un domino sont des rectangles. Une barre de trois cases aussi : "
        "toute région de 3 a donc la forme d'un L."
    ),
    reveal=lambda: gallery({(0, 0), (0, 1), (1, 0), (1, 1)} - {c} for c in product((0, 1), (0, 1))),
)

# %% [markdown] id="ea1866"
"""
So a small gap can no longer be plugged with a tiny hidden region: some neighbour has to come and fill it.
||
On ne peut donc plus boucher un petit trou avec une minuscule région cachée : une région voisine doit venir le remplir.
"""

# %% id="dae6b8"
crooked = board("no rectangles / . . . . . / . . . . . / . 8 5 . . / 5 . 4 . . / . 4 3 . 5")
pz.play(crooked, name="08-crooked")

# %% [markdown] id="1074c5"
"""
**Given borders.** A heavy line with a dot at each end separates two regions. It stops a region from growing, of course.
But it says more: the two regions touch, so **the numbers on its two sides differ**, even if one could walk round it.
||
**Frontières imposées.** Un trait épais, avec un point à chaque bout, sépare deux régions. Il arrête une région qui
grandit, bien sûr. Mais il nous en apprend davantage : les deux régions se touchent, donc **les nombres
diffèrent de part et d'autre**, même si l'on peut contourner le trait.
"""

# %% id="813447"
fenced = board(
    "borders r1c1|r2c1 r1c4|r2c4 r2c2|r2c3 r2c3|r3c3 r3c1|r3c2 r5c1|r5c2"
    "/ 2 . 3 4 . / . . . . . / 6 . 5 . . / . . 5 . . / . . 2 5 1"
)
pz.play(fenced, name="08-fenced")

# %% [markdown] id="5ba1cc"
"""
Every technique of these two lessons still holds, because a variant only *removes* solutions: what was true of them all
stays true of those that are left. <screen>For a fresh grid, change the seed, the level (1 to 4) or the options below.</screen><paper>Here is a fresh grid.</paper> Published
grids sometimes have a `?` clue too: treat it as an open cell.
||
Toutes les techniques de ces deux leçons restent valables, car une variante ne fait que *retirer* des solutions : ce qui
était vrai de toutes l'est encore de celles qui restent. Pour une nouvelle grille, changez ci-dessous la graine (`seed`), le
niveau (de 1 à 4) ou les options. Les grilles publiées ont parfois un indice `?` : traitez-le comme une case libre.
"""

# %% id="ceb309"
fresh = pz.generate("fillomino", 6, 6, level=3, seed=8, no_rectangles=False, borders=4)
pz.play(fresh, name="08-fresh")

# %% [markdown] id="877e43"
"""
## 7. What if?

No region of this grid has a single exit. The 3 in the top right corner has two: what if it went down? <screen>Press
**What if?** and pencil</screen><paper>Pencil</paper> a 3 in r2c4. Then look for a region that has only one exit left, pencil it in, and go on
until something goes wrong.
||
## 7. Et si ?

Dans cette grille, aucune région n'a de sortie unique. Le 3 du coin supérieur droit a deux sorties : et s'il descendait ?
<screen>Appuyez sur **Et si ?** et écrivez</screen><paper>Écrivez</paper> un 3 au crayon en l2c4. Cherchez ensuite une région qui n'a plus qu'une sortie,
prolongez-la, et continuez jusqu'à rencontrer une contradiction.
"""

# %% lab id="94faa1"
marsh = board("2 2 . 3 / . 1 . . / . 5 . 2 / . . 3 3")
what_if(marsh, name="08-what-if")

# %% [markdown] id="9f02ab"
"""
If every move after the supposition was forced, only the supposition can be to blame. This is the **proof by
contradiction** of [lesson 02](02-akari-techniques.ipynb), with one difference. In Akari, ruling out one choice leaves
the other. Here you only learn that the cell is *not* that number. But that closes an exit: use it to go on with the grid.

A supposition that breaks nothing proves nothing: take it back, and try another.
||
Si tous les coups qui suivent la supposition étaient forcés, elle seule peut être en cause. C'est le **raisonnement par
l'absurde** de la [leçon 02](02-akari-techniques.ipynb), à une différence près. Dans l'Akari, écarter un choix impose
l'autre. Ici, vous apprenez seulement que la case ne porte *pas* ce nombre. Mais cela ferme une sortie : profitez-en
pour continuer la grille.

Une supposition qui n'enfreint aucune règle ne prouve rien : effacez-la, et essayez-en une autre.
"""

# %% [markdown] id="6a0092"
"""
## To remember

- From a region's side: block a cell and count the room (**bottleneck**), or compare **every shape**.
- From a cell's side: either a region **reaches** it, or it lies in a **hidden region** that fits its pocket. To rule a
  number out, refute both.
- A hidden region may be larger than every clue.
- When you are stuck, ask **what if?** A supposition that breaks a rule is ruled out.

Now try the [exercises](../../exercises/en/08-fillomino-hidden-regions.ipynb). In
[lesson 09](09-minesweeper-subtraction.ipynb), the clues themselves are hidden: welcome to Minesweeper.
||
## À retenir

- Du point de vue d'une région : bloquez une case et comptez la place (**passage obligé**), ou comparez **toutes les formes**.
- Du point de vue d'une case : ou bien une région l'**atteint**, ou bien elle est dans une **région cachée** qui tient dans sa
  poche. Pour exclure un nombre, écartez les deux cas.
- Une région cachée peut être plus grande que tous les indices.
- En cas de blocage, demandez-vous « **et si ?** » Une supposition qui mène à une contradiction est fausse.

Passez aux [exercices](../../exercises/fr/08-fillomino-hidden-regions.ipynb). Dans la
[leçon 09](09-minesweeper-subtraction.ipynb), ce sont les indices eux-mêmes qui se cachent : place au démineur.
"""
