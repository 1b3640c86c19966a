# %% [markdown] id="3d3ada"
"""
# 08. Fillomino: hidden regions

In [lesson 07](07-fillomino-regions.ipynb) you looked at the cells next door. Now you will look further: find the
passage that a region must use, measure how far it can go, and prove that a region exists where no clue announces it.

**30-minute core:** sections 1 to 3, then exercises 1 and 2. Only section 8 uses Python.

This grid has exactly one solution, and no clue above 4. Go as far as you can. What is left over in the middle?
||
# 08. Fillomino : les régions cachées

À la [leçon 07](07-fillomino-regions.ipynb), vous regardiez les cases proches. Voyons plus loin : par où une région
doit-elle passer ? Jusqu'où peut-elle aller ? Et comment prouver qu'il en existe une là où aucun indice ne l'annonce ?

**L'essentiel en 30 minutes :** les sections 1 à 3, puis les exercices 1 et 2. Seule la section 8 utilise Python.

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
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.fillomino import argument, board, gallery, numbers
from puzzlelib.display.picture import picture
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
        "|| Choisissez toutes les cases libres qui portent à coup sûr un 5."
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
    reveal=lambda: argument(CAVE, "bottleneck"),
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
When an equal number waits just behind the bottleneck, two clues share a region: a **forced join**.
||
Quand le même nombre se trouve juste derrière le passage, les deux indices sont dans la même région : c'est une
**jonction forcée**.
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
enough to fit inside. If all but one are impossible, write it. The commonest case is the **domino**.
||
Dans une **petite poche**, peu de nombres sont donc possibles : ceux qui la bordent, et ceux qui sont assez petits
pour y tenir. S'il n'en reste qu'un, écrivez-le. Le cas le plus courant est celui du **domino**.
"""

# %% id="5f6e77"
argument(board("3 3 . . / 3 4 4 4 / 1 4 2 2"), "domino")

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

# %% proof="why_not_four"
why_not_four = proof(
    [
        Text(
            "A 4 in the marked cell would join the 4s that we see, or lie in a new region of 4. "
            "|| Un 4 dans la case marquée rejoindrait les 4 déjà écrits, ou appartiendrait à une "
            "nouvelle région de 4."
        ),
        (
            Text(
                "It cannot join them: they lack one cell, and it is two steps away. "
                "|| Il ne peut pas les rejoindre : il leur manque une case, et la case marquée est à deux pas."
            ),
            Text(
                "No new region of 4 fits in a pocket of three cells. "
                "|| Une nouvelle région de 4 ne tient pas dans une poche de trois cases."
            ),
        ),
        Text(
            "Both ways fail, so the cell is not a 4. "
            "|| Les deux cas sont impossibles : la case ne porte donc pas de 4."
        ),
    ],
    wrong=[
        (
            Text(
                "A cell can only hold a number that comes to it from a clue. "
                "|| Une case ne peut porter qu'un nombre venu d'un indice."
            ),
            Text("A hidden region has no clue. || Une région cachée n'a pas d'indice."),
        )
    ],
    question=Text(
        "Why is the marked cell not a 4? || Pourquoi la case marquée ne porte-t-elle pas de 4 ?"
    ),
    shown=lambda: picture(board("4 4 4 . . / 1 2 2 3 ."), highlight=[(0, 4)]),
    then=Text("Why is it not a 5 either? || Pourquoi ne porte-t-elle pas non plus de 5 ?"),
    in_words=Text(
        "There is no 5 for it to join, and a new region of 5 does not fit in a pocket of "
        "three cells. "
        "|| Il n'y a aucun 5 à rejoindre, et une nouvelle région de 5 ne tient pas dans une "
        "poche de trois cases."
    ),
)

# %% [markdown] id="63783c"
"""
*The core ends here: go on to exercises 1 and 2.*

**A region has no largest size.** A solver that stops at the largest clue would call the next grid unique.
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

**Une région n'a pas de taille maximale.** Un solveur qui s'arrêterait au plus grand indice ne verrait ici qu'une
solution.
"""

# %% id="4f8408"
pz.solve(board("3 2 . / . 3 . / . . ."))

# %% [markdown] id="78d144"
"""
## 4. Links, walls and areas

Good players know where a region goes long before they know its number.
||
## 4. Liens, murs et aires

Les bons joueurs savent où passe une région bien avant de connaître son nombre.
"""

# %% predict="same_region"
NOOK = board(". . . / 1 . .")

same_region = cells(
    Text(
        "The top left cell has no number yet. Choose another cell that is surely in its region. "
        "|| La case en haut à gauche n'a pas encore de nombre. Choisissez une autre case qui "
        "est à coup sûr dans sa région."
    ),
    lambda: NOOK,
    "r1c2",
    Text(
        "It touches a 1, so it is not a 1. Whatever its size, its region needs a second cell, "
        "and it has a single exit. "
        "|| Touchant un 1, elle ne porte pas de 1. Quelle que soit sa taille, sa région "
        "a besoin d'une seconde case, et elle n'a qu'une sortie."
    ),
    reveal=lambda: argument(NOOK, "unknown-size"),
)

# %% [markdown] id="a93b2b"
"""
Note it with a **link**<screen> (the **Link** tool)</screen>: two cells, one region of **unknown size**. Neither is a 1, which is the
**dead end**. A number runs along links, and never crosses a wall (**wall or link**). A region takes linked cells
**all or none**: a 2 beside our pair could not come in. Solve this grid by linking first.
||
Notez-le par un **lien**<screen> (outil **Lien**)</screen> : deux cases, une même région, de **taille inconnue**. Aucune ne vaut 1 :
c'est le **cul-de-sac**. Un nombre suit les liens et ne franchit pas les murs (**mur ou lien**). Des cases liées se
prennent en bloc, **tout ou rien** : un 2 voisin de notre paire n'y entrerait pas. Résolvez cette grille en commençant
par des liens.
"""

# %% id="f5244c"
pz.play(board(". . . / 1 . 1 / 3 3 3"), name="08-links")

# %% id="ff7d6e"
pz.drill("fillomino", "all-or-none")

# %% predict="left_over"
COVE = board("4 . . / . . 1")

left_over = number(
    Text(
        "How many open cells will the 4 leave over? Deduce the number of the marked cell. "
        "|| Combien de cases libres le 4 laissera-t-il ? Déduisez-en le nombre de la case "
        "marquée."
    ),
    4,
    Text(
        "The 4 takes three of the four open cells. The one left over is a hidden 1, which "
        "cannot touch the other 1. "
        "|| Le 4 prend trois des quatre cases libres. Celle qui reste est un 1 caché, qui ne "
        "peut pas toucher l'autre 1."
    ),
    shown=lambda: picture(COVE, highlight=[(0, 2)]),
    reveal=lambda: argument(COVE, "pocket-area"),
)

# %% [markdown] id="908b3d"
"""
You have counted the **area of a pocket**. Counting also shares out **two doors** between two regions: one each, with a
wall between.
||
Vous venez de compter l'**aire d'une poche**. De même, deux régions qui n'ont que **deux portes** en prennent une
chacune, et un mur les sépare.
"""

# %% id="3c7e40"
argument(board("3 3 / . . / 4 4 / 1 4"), "two-doors")

# %% [markdown] id="e66949"
"""
## 5. Trying shapes

Room is a generous estimate: it forgets the merges that would be too large.
||
## 5. Essayer des formes

En comptant la place, on la surestime : on néglige les fusions trop grandes.
"""

# %% predict="in_every_shape"
SHORE = board(". 6 6 . / . . . . / 5 . 5 5")

in_every_shape = cells(
    Text(
        "The 5 in the bottom left corner has no bottleneck. Even so, one open cell is surely a "
        "5. Choose it. "
        "|| Le 5 du coin inférieur gauche n'a aucun passage obligé. Pourtant, une case libre "
        "porte à coup sûr un 5. Choisissez-la."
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

# %% [markdown] id="1b6f4a"
"""
When a region has few shapes, draw them all. A cell **common to every shape** is certain.
||
Quand une région a peu de formes possibles, dessinez-les toutes. Une case **commune à toutes les formes** est certaine.
"""

# %% id="9160f1"
pz.drill("fillomino", "every-shape")

# %% predict="good_neighbour"
RIVALS = board(". . . . / . 2 5 .")

good_neighbour = cells(
    Text(
        "The 2 has two exits, but think of the 5. Choose the cell that the 2 takes. "
        "|| Le 2 a deux sorties, mais pensez au 5. Choisissez la case que prend le 2."
    ),
    lambda: RIVALS,
    "r2c1",
    Text(
        "Going up, the 2 would cut the grid in two, and leave the 5 only four cells. "
        "|| En montant, le 2 couperait la grille en deux, et ne laisserait que quatre cases "
        "au 5."
    ),
    reveal=lambda: argument(RIVALS, "competing-regions"),
)

# %% predict="left_behind"
CORNER = board("2 . . / . . 1")

left_behind = cells(
    Text(
        "This time, think of the top right corner. Choose the cell that the 2 takes. "
        "|| Cette fois, pensez au coin en haut à droite. Choisissez la case que prend le 2."
    ),
    lambda: CORNER,
    "r2c1",
    Text(
        "Going right, the 2 would shut that corner in. It could join no finished region, and "
        "it cannot be a 1 beside a 1. "
        "|| En allant à droite, le 2 enfermerait ce coin, qui ne pourrait ni rejoindre une "
        "région terminée, ni être un 1 à côté d'un 1."
    ),
    reveal=lambda: argument(CORNER, "stranded-cell"),
)

# %% [markdown] id="7b17e0"
"""
So cross out a shape that starves a neighbour (**competing regions**), or shuts in a cell that no number fits
(**stranded cell**).
||
Écartez donc une forme qui étouffe une voisine (**régions rivales**), ou qui enferme une case à laquelle aucun nombre
ne convient (**case abandonnée**).
"""

# %% id="962397"
pz.drill("fillomino", "competing-regions")

# %% id="523ffb"
pz.drill("fillomino", "stranded-cell")

# %% predict="no_two"
CLEARING = board(". . . . / . 2 . .")

no_two = cells(
    Text(
        "Four cells are too far from the 2. Choose the one where no hidden domino fits either. "
        "|| Quatre cases sont trop loin du 2. Choisissez celle où un domino caché ne tient pas "
        "non plus."
    ),
    lambda: CLEARING,
    "r1c1",
    Text(
        "A domino in that corner needs a second cell, and both candidates touch the 2. "
        "|| Dans ce coin, un domino aurait besoin d'une seconde case ; or les deux candidates "
        "touchent le 2."
    ),
    reveal=lambda: argument(CLEARING, "no-room", (0, 0)),
)

# %% [markdown] id="81350a"
"""
A hidden region must keep clear of its own number, which may leave **no room for a new region**. The smallest have so
few shapes that you can try each: if all do harm, there is **no place for a 1 or a 2**.
||
Une région cachée ne peut toucher une autre région de même taille : il n'y a parfois **pas de place pour une nouvelle
région**. Quant aux plus petites, essayez chacune de leurs formes : si toutes gênent, il n'y a **pas de place pour un 1
ou un 2**.
"""

# %% id="26ef3b"
argument(board(". . / . 2 / . ."), "one-or-two")

# %% id="5d09cd"
pz.drill("fillomino", "no-room")

# %% id="4e7949"
pz.drill("fillomino", "one-or-two")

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
So no tiny region can plug a gap: a neighbour has to fill it.
||
Aucune région minuscule ne peut donc boucher un trou : une voisine doit le remplir.
"""

# %% id="dae6b8"
crooked = board("no rectangles / . . . . . / . . . . . / . 8 5 . . / 5 . 4 . . / . 4 3 . 5")
pz.play(crooked, name="08-crooked")

# %% [markdown] id="1074c5"
"""
**Given borders.** A heavy line with a dot at each end is a wall drawn for you. **The numbers on its two sides
differ**, even if one could walk round it.
||
**Frontières imposées.** Un trait épais, entre deux points, est un mur tracé d'avance. **Les nombres diffèrent de
part et d'autre**, même si l'on peut le contourner.
"""

# %% id="813447"
fenced = board(
    "borders r1c1|r2c1 r1c4|r2c4 r2c2|r2c3 r2c3|r3c3 r3c1|r3c2 r5c1|r5c2"
    "/ 2 . 3 4 . / . . . . . / 6 . 5 . . / . . 5 . . / . . 2 5 1"
)
pz.play(fenced, name="08-fenced")

# %% [markdown] id="5ba1cc"
"""
Every technique still holds, because a variant only *removes* solutions. <screen>For a fresh grid, change the seed, the level (1 to 4) or the options below.</screen><paper>Here is a fresh grid.</paper>
Treat the `?` clue of some published grids as an open cell.
||
Toutes nos techniques restent valables, car une variante ne fait que *retirer* des solutions. <screen>Pour une nouvelle grille,
changez la graine (`seed`), le niveau (de 1 à 4) ou les options.</screen><paper>Voici une nouvelle grille.</paper> Le `?` de certaines grilles publiées est une case libre.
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

# %% [markdown] spoils id="9f02ab"
"""
If every other move was forced, the supposition is to blame: this is the **proof by contradiction** of
[lesson 02](02-akari-techniques.ipynb). Here you only learn that the cell is *not* that number, but that closes an
exit. A supposition that breaks nothing proves nothing.
||
Si tous les autres coups étaient forcés, l'hypothèse est fausse : c'est le **raisonnement par l'absurde** de la
[leçon 02](02-akari-techniques.ipynb). Ici, vous apprenez seulement que la case ne porte *pas* ce nombre, mais cela
ferme une sortie. Une hypothèse qui n'enfreint aucune règle ne prouve rien.
"""

# %% [markdown] id="0a3b07"
"""
## 8. Python: a flood fill with a finger on the grid

Let the paint of lesson 07 also flow through open cells, which hold 0, and it finds the **room** of a region. We can
also block a cell.
||
## 8. Python : la diffusion, un doigt sur la grille

Si la peinture de la leçon 07 coule aussi dans les cases libres, notées 0, elle trouve la **place** d'une région. On
peut en outre bloquer une case.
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
`do.must_cross` is **your** function once it passes its check. Does it find the same cells as the library?
||
`do.must_cross` désigne **votre** fonction dès qu'elle passe la vérification. Trouve-t-elle les mêmes cases que la
bibliothèque ?
"""

# %% shown id="864a64"
from puzzlelib.api import as_technique
from puzzlelib.engine import steps

pictures = []
for puzzle in (cave, do.BAY, lake):
    ours = {cell for clue in puzzle.clues for cell in do.must_cross(numbers(puzzle), clue)}
    found = steps(as_technique("fillomino", "bottleneck"), pz.position(puzzle))
    assert ours == {cell for step in found for cell in step.placed}
    pictures.append(pz.picture(puzzle, highlight=ours))
pz.side_by_side(*pictures)

# %% [markdown] id="9d291f"
"""
To list the shapes of section 5, grow the region by one exit at a time. Swallow the equal numbers that it touches, and
give up if that makes too many. The function calls itself for each exit: it is recursive.
||
Pour énumérer les formes de la section 5, faites grandir la région d'une sortie à la fois. Absorbez les nombres égaux
qu'elle touche, et renoncez si elle devient trop grande. La fonction s'appelle elle-même : elle est récursive.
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
assert not do.must_cross(grid, (2, 0))
possible = shapes(grid, [(2, 0)], 5)
common = {cell for cell in frozenset.intersection(*possible) if grid[cell] == 0}
found = steps(as_technique("fillomino", "every-shape"), pz.position(shore))
assert common == {cell for step in found for cell in step.placed}
gallery(possible)

# %% [markdown] id="6a0092"
"""
## To remember

- From a region's side: block a cell and count the room (**bottleneck**), or compare **every shape**.
- From a cell's side: either a region **reaches** it, or it lies in a **hidden region** that fits its pocket. To rule a
  number out, refute both.
- Draw **links** and **walls** before you know the numbers, and count the area of a pocket.
- When you are stuck, ask **what if?** A supposition that breaks a rule is ruled out.

Now try the [exercises](../../exercises/en/08-fillomino-hidden-regions.ipynb). In
[lesson 09](09-minesweeper-subtraction.ipynb), the clues themselves are hidden: welcome to Minesweeper.
||
## À retenir

- Du point de vue d'une région : bloquez une case et comptez la place (**passage obligé**), ou comparez **toutes les formes**.
- Du point de vue d'une case : ou bien une région l'**atteint**, ou bien elle est dans une **région cachée** qui tient dans sa
  poche. Pour exclure un nombre, écartez les deux cas.
- Tracez **liens** et **murs** avant de connaître les nombres, et comptez l'aire des poches.
- En cas de blocage, demandez-vous « **et si ?** » Une hypothèse qui mène à une contradiction est fausse.

Passez aux [exercices](../../exercises/fr/08-fillomino-hidden-regions.ipynb). Dans la
[leçon 09](09-minesweeper-subtraction.ipynb), ce sont les indices eux-mêmes qui se cachent : place au démineur.
"""
