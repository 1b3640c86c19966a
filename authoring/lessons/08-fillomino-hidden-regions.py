# %% [markdown] en
"""
# 08. Fillomino: hidden regions

The six techniques of [lesson 07](07-fillomino-regions.ipynb) look at the cells next door. Now you will look
further: find the passage that a region must use, measure how far it can go, and prove that a region exists where
no clue announces it. Then you will program these ideas, and play two variants.

**30-minute core:** sections 1 to 3, then exercises 1 and 2. Only sections 4 and 5 use Python.

This grid has exactly one solution, and no clue above 4. Go as far as you can. What is left over in the middle?
"""

# %% [markdown] fr
"""
# 08. Fillomino : les régions cachées

Les six techniques de la [leçon 07](07-fillomino-regions.ipynb) regardent les cases d'à côté. Vous allez voir plus
loin : trouver le passage qu'une région doit emprunter, mesurer jusqu'où elle peut aller, et prouver qu'une région
existe là où aucun indice ne l'annonce. Puis vous programmerez ces idées, et jouerez à deux variantes.

**L'essentiel en 30 minutes :** les sections 1 à 3, puis les exercices 1 et 2. Seules les sections 4 et 5 utilisent Python.

Cette grille a exactement une solution, et aucun indice ne dépasse 4. Allez aussi loin que possible. Que reste-t-il
au milieu ?
"""

# %%
import puzzlelib as pz
from puzzlelib.course.figures.fillomino import argument, board, gallery, numbers, shown

lake = board("4 . . . . / . 1 . 3 1 / . . . . . / 2 4 4 4 4")
pz.play(lake, name="08-lake")

# %% [markdown] en
"""
Leave those cells open for now: section 3 comes back to them.

## 1. Bottlenecks

This 5 has two exits and more room than it needs, so lesson 07 has nothing to say. Yet two open cells are certain
to be 5s. **Predict** which. It helps to try to draw the region while *avoiding* a cell.
"""

# %% [markdown] fr
"""
Laissez ces cases libres pour l'instant : la section 3 y reviendra.

## 1. Les passages obligés

Ce 5 a deux sorties et plus de place qu'il ne lui en faut : la leçon 07 n'a rien à en dire. Pourtant, deux cases
libres sont à coup sûr des 5. **Prévoyez** lesquelles. Essayez de dessiner la région en *évitant* une case.
"""

# %%
cave = board(". 5 1 . . / . . . . . / 2 2 3 . .")
cave

# %% [markdown] en
"""
Put a finger on r2c3. The 5 is now shut in a chamber of four cells, which is one too few. So it must go under your
finger. Such a cell is a **bottleneck**. The same test works on r2c2, which leaves only three.
"""

# %% [markdown] fr
"""
Posez le doigt sur l2c3. Le 5 est maintenant enfermé dans une salle de quatre cases : il en manque une. Il doit donc
passer sous votre doigt. Une telle case est un **passage obligé**. Le même test réussit en l2c2, qui ne lui en laisse
que trois.
"""

# %%
pz.side_by_side(*[argument(cave, "bottleneck", cell) for cell in [(1, 2), (1, 1)]], columns=1)

# %%
pz.drill("fillomino", "bottleneck")

# %% [markdown] en
"""
When an equal number waits just behind the bottleneck, you learn something more: two clues share a region. This
**forced join** is worth looking for first, as it often all but finishes the region.
"""

# %% [markdown] fr
"""
Quand un nombre égal attend juste derrière le passage, on apprend davantage : deux indices partagent une région.
Cherchez d'abord cette **jonction forcée**, car elle termine souvent la région, ou presque.
"""

# %%
argument(board(". 5 . 5 . / 2 2 1 . . / 3 3 3 . ."), "forced-join")

# %% [markdown] en
"""
## 2. Reach

A connected group of open cells (those with no number yet) is a **pocket**. The grid below has two. **Predict:** can the marked cell be a 6?
"""

# %% [markdown] fr
"""
## 2. La portée

Un groupe de cases libres d'un seul tenant est une **poche**. La grille ci-dessous en a deux. **Prévoyez :** la case
marquée peut-elle être un 6 ?
"""

# %%
bay = board("6 6 . . . / 6 6 2 2 . / . . 1 3 .")
pz.picture(bay, highlight=[(0, 4)])

# %% [markdown] en
"""
There are two ways to be a 6, and both must be ruled out.

1. **Join the 6s that we see.** They lack two cells, so they reach two steps at most. Our cell is three steps away.
2. **Belong to a new region of 6**, with no number written in it yet. It would have to fit inside the pocket, which
   has only five cells.

Beginners forget the second way. "No 6 can get here" is only half a proof!
"""

# %% [markdown] fr
"""
Il y a deux façons d'être un 6, et il faut réfuter les deux.

1. **Rejoindre les 6 que l'on voit.** Il leur manque deux cases : ils vont donc à deux pas au plus. Notre case est à
   trois pas.
2. **Appartenir à une nouvelle région de 6**, où rien n'est encore écrit. Elle devrait tenir dans la poche, qui n'a
   que cinq cases.

On oublie volontiers la seconde. « Aucun 6 ne peut venir ici » n'est qu'une moitié de preuve !
"""

# %%
argument(bay, "out-of-reach")

# %%
pz.drill("fillomino", "out-of-reach")

# %% [markdown] en
"""
So a cell in a **small pocket** has a short list of numbers: those that stand around the pocket, and those small
enough to fit inside. Strike off those that are impossible: if only one is left, write it.

The commonest case is a pocket of two cells that nobody can enter. Could it hold two 1s? No: they would touch. That
argument is the **dead end**, and it leaves a domino.
"""

# %% [markdown] fr
"""
Une case d'une **petite poche** n'a donc qu'une courte liste de nombres : ceux qui bordent la poche, et ceux qui sont
assez petits pour y tenir. Rayez ceux qui sont impossibles : s'il n'en reste qu'un, écrivez-le.

Le cas le plus courant est une poche de deux cases où personne ne peut entrer. Peut-elle contenir deux 1 ? Non : ils
se toucheraient. Cet argument est celui du **cul-de-sac**, et il ne laisse qu'un domino.
"""

# %%
slot = board("3 3 . . / 3 4 4 4 / 1 4 2 2")
pz.side_by_side(argument(slot, "dead-end"), argument(slot, "small-pocket"), columns=1)

# %%
pz.drill("fillomino", "small-pocket")

# %% [markdown] en
"""
## 3. Hidden regions

That domino had no clue: it was a **hidden region**. Here is a larger one. Every region that you can see is finished,
so nobody will come for the three open cells. They could be cut into a 1 and a 2, into three 1s, or not at all. **Predict**
which, by looking at the neighbours of r2c2.
"""

# %% [markdown] fr
"""
## 3. Les régions cachées

Ce domino n'avait pas d'indice : c'était une **région cachée**. En voici une plus grande. Toutes les régions visibles
sont terminées, et personne ne viendra chercher les trois cases libres. On pourrait les découper en un 1 et un 2,
en trois 1, ou pas du tout. **Prévoyez** le bon découpage, en regardant les voisines de l2c2.
"""

# %%
pond = board("1 . . 4 / 2 . 4 4 / 2 1 4 1")
pond

# %% [markdown] en
"""
The cell r2c2 touches a 1 and a 2, so its new region has neither size. Nothing above 3 fits. The method is always the
same: find a cell that **no region can reach**, then try each size up to that of the pocket.
"""

# %% [markdown] fr
"""
La case l2c2 touche un 1 et un 2 : sa nouvelle région n'a donc aucune de ces tailles. Au-delà de 3, rien ne tient. La
méthode est toujours la même : trouvez une case qu'**aucune région ne peut atteindre**, puis essayez chaque taille,
jusqu'à celle de la poche.
"""

# %%
argument(pond, "hidden-region")

# %%
pz.drill("fillomino", "hidden-region")

# %% [markdown] en
"""
Go back to the grid at the top, and finish it. How large is its hidden region?

*The core ends here: go on to exercises 1 and 2. If Python is not for you, carry on with section 6.*

That region is larger than every clue. This matters to programmers. It is tempting to let each cell range from 1 to the largest clue. A solver written that
way finds no solution to our first grid. Worse, it calls the next puzzle unique, because it cannot see one of its two
solutions. **A region has no largest size**, except that of the grid.
"""

# %% [markdown] fr
"""
Retournez à la grille du début, et terminez-la. Quelle est la taille de sa région cachée ?

*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Sans Python, poursuivez à la section 6.*

Cette région dépasse tous les indices, et c'est un piège pour qui programme. Il est tentant de faire varier chaque case de 1 au plus grand indice. Un solveur
ainsi écrit ne trouve aucune solution à notre première grille. Pire, il déclare unique la grille suivante, faute de voir
l'une de ses deux solutions. **Une région n'a pas de taille maximale**, sinon celle de la grille.
"""

# %%
pz.solve(board("3 2 . / . 3 . / . . ."))

# %% [markdown] en
"""
## 4. Python: a flood fill with a finger on the grid

As in lesson 07, a grid is a dictionary, with 0 for an open cell. One change turns the flood fill of a region into
that of its **room**: the paint also flows through open cells. A second lets us block a cell.
"""

# %% [markdown] fr
"""
## 4. Python : la diffusion, un doigt sur la grille

Comme à la leçon 07, une grille est un dictionnaire, avec 0 pour une case libre. Une retouche suffit pour remplir non
plus une région, mais sa **place** : la peinture coule aussi dans les cases libres. Une seconde permet de bloquer une case.
"""


# %% shown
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


grid = numbers(cave)
pz.side_by_side(shown(grid, room(grid, (0, 1))), shown(grid, room(grid, (0, 1), blocked=(1, 2))))

# %% [markdown] en
"""
Now put the finger on each open cell in turn. The library's technique should find the same cells.
"""

# %% [markdown] fr
"""
Posez maintenant le doigt sur chaque case libre, tour à tour. La technique de la bibliothèque devrait trouver les mêmes
cases.
"""

# %% shown
from puzzlelib.engine import as_technique, steps


def bottlenecks(grid, clue):
    free = [cell for cell in room(grid, clue) if grid[cell] == 0]
    return {cell for cell in free if len(room(grid, clue, blocked=cell)) < grid[clue]}


for puzzle in (cave, bay, lake):
    grid = numbers(puzzle)
    ours = {cell for clue in puzzle.clues for cell in bottlenecks(grid, clue)}
    found = steps(as_technique("fillomino", "bottleneck"), pz.position(puzzle))
    print(sorted(ours), ours == {cell for step in found for cell in step.placed})

# %% [markdown] en
"""
## 5. Python: what every shape agrees on

The flood fill is generous: it flows through equal numbers without asking whether the merge would be too large. That
is safe, since overestimating the room can only make us miss a deduction. But it does miss some. The lone 5 below has
no bottleneck. **Predict:** can it be finished without r3c2?
"""

# %% [markdown] fr
"""
## 5. Python : ce que toutes les formes ont en commun

La diffusion est généreuse : elle traverse les nombres égaux sans se demander si la fusion serait trop grande. C'est sans
danger, car surestimer la place peut seulement faire manquer une déduction. Et il lui en échappe. Le 5 solitaire
ci-dessous n'a aucun passage obligé. **Prévoyez :** peut-on le terminer sans l3c2 ?
"""

# %% shown
shore = board(". 6 6 . / . . . . / 5 . 5 5")
grid = numbers(shore)
assert not bottlenecks(grid, (2, 0))
pz.picture(shore, highlight=[(2, 0)])

# %% [markdown] en
"""
When a region has few ways to finish, we can draw them all. Grow it by one exit at a time, as we grew polyominoes. After
each new cell, swallow the equal numbers that it touches, and give up if that makes too many. The function
calls itself for each exit: it is recursive.
"""

# %% [markdown] fr
"""
Quand il y a peu de façons de terminer une région, on peut toutes les dessiner. Faites-la grandir d'une sortie à la fois, comme
nos polyominos. Après chaque nouvelle case, absorbez les nombres égaux qu'elle touche, et renoncez si cela fait trop. La
fonction s'appelle elle-même pour chaque sortie : elle est récursive.
"""


# %% shown
def shapes(grid, cells, size):
    cells = frozenset(flood(grid, cells, through=(size,)))
    if len(cells) >= size:
        return {cells} if len(cells) == size else set()
    exits = {other for cell in cells for other in neighbours(grid, cell) if grid[other] == 0}
    return {shape for way in exits - cells for shape in shapes(grid, cells | {way}, size)}


possible = shapes(grid, [(2, 0)], 5)
common = {cell for cell in frozenset.intersection(*possible) if grid[cell] == 0}
print(len(possible), common)
gallery(possible)

# %% [markdown] en
"""
One of these shapes is the true one. We do not know which, and need not: a cell **common to every shape** is certain.
And a cell that every shape *touches* without covering it cannot hold the number.
This is the enumeration of [lesson 04](04-nonogram-line-solver.ipynb), in two dimensions. The library agrees, but uses it only where there are at most
eight shapes, as a person would.
"""

# %% [markdown] fr
"""
L'une de ces formes est la bonne. Nous ignorons laquelle, et peu importe : une case **commune à toutes les formes** est
certaine. Et une case que toutes *touchent* sans la recouvrir ne peut pas porter ce nombre.
C'est l'énumération de la [leçon 04](04-nonogram-line-solver.ipynb), en deux dimensions. La bibliothèque est d'accord, mais ne s'en
sert que s'il y a huit formes au plus, comme le ferait une personne.
"""

# %%
argument(shore, "every-shape", (2, 1))

# %%
pz.drill("fillomino", "every-shape")

# %% [markdown] en
"""
Strong players first cross out the shapes that do harm. A shape may leave a neighbour too little room (**competing
regions**, below), or shut in a cell that no number fits (**stranded cell**). Fewer shapes have more in common. The
[atlas](atlas.ipynb) shows these, and two more that a hint may name: **no room for a new region** and
**no place for a 1 or a 2**.
"""

# %% [markdown] fr
"""
Les bons joueurs barrent d'abord les formes nuisibles. Une forme peut laisser trop peu de place à une voisine (**régions
rivales**, ci-dessous), ou enfermer une case à laquelle aucun nombre ne convient (**case abandonnée**). Moins il reste de
formes, plus elles ont en commun. L'[atlas](atlas.ipynb) montre ces techniques, et deux autres qu'un coup de
pouce peut citer : **pas de place pour une nouvelle région** et **pas de place pour un 1 ou un 2**.
"""

# %%
argument(board(". . 5 . / 4 . 5 5 / . 3 . ."), "competing-regions", (2, 2))

# %% [markdown] en
"""
## 6. Two variants

**No rectangles.** No region may be a rectangle, and bars and squares count. **Predict:** which two numbers disappear from
the game? What is the only shape left for a 3?
"""

# %% [markdown] fr
"""
## 6. Deux variantes

**Sans rectangles.** Aucune région ne peut être un rectangle, barres et carrés compris. **Prévoyez :** quels sont les deux
nombres qui disparaissent du jeu ? Quelle forme reste-t-il à un 3 ?
"""

# %%
crooked = board("no rectangles / . . . . . / . . . . . / . 8 5 . . / 5 . 4 . . / . 4 3 . 5")
pz.play(crooked, name="08-crooked")

# %% [markdown] en
"""
There are no more 1s or 2s, and every 3 is an L. So a small gap can no longer be plugged with a tiny hidden region: some
neighbour has to come and fill it.

**Given borders.** A heavy line with a dot at each end separates two regions. It stops a region from growing, of course.
But it says more: the two regions touch, so **the numbers on its two sides differ**, even if one could walk round it.
"""

# %% [markdown] fr
"""
Il n'y a plus ni 1 ni 2, et tout 3 est un L. On ne peut donc plus boucher un petit trou avec une minuscule région cachée :
une voisine doit venir le remplir.

**Frontières imposées.** Un trait épais, avec un point à chaque bout, sépare deux régions. Il arrête une région qui
grandit, bien sûr. Mais il dit plus : les deux régions se touchent, donc **les nombres diffèrent de part et d'autre**, même
si l'on peut en faire le tour.
"""

# %%
fenced = board(
    "borders r1c1|r2c1 r1c4|r2c4 r2c2|r2c3 r2c3|r3c3 r3c1|r3c2 r5c1|r5c2"
    "/ 2 . 3 4 . / . . . . . / 6 . 5 . . / . . 5 . . / . . 2 5 1"
)
pz.play(fenced, name="08-fenced")

# %% [markdown] en
"""
Every technique of these two lessons still holds, because a variant only *removes* solutions: what was true of them all
stays true of those that are left. For a fresh grid, change the seed, the level (1 to 4) or the options below. Published
grids sometimes have a `?` clue too: treat it as an open cell.
"""

# %% [markdown] fr
"""
Toutes les techniques de ces deux leçons restent valables, car une variante ne fait que *retirer* des solutions : ce qui
était vrai de toutes reste vrai de celles qui restent. Pour une nouvelle grille, changez ci-dessous la graine (`seed`), le
niveau (de 1 à 4) ou les options. Les grilles publiées ont parfois un indice `?` : traitez-le comme une case libre.
"""

# %%
fresh = pz.generate("fillomino", 6, 6, level=3, seed=8, no_rectangles=False, borders=4)
pz.play(fresh, name="08-fresh")

# %% [markdown] en
"""
## To remember

- From a region's side: block a cell and count the room (**bottleneck**), or compare **every shape**.
- From a cell's side: either a region **reaches** it, or it lies in a **hidden region** that fits its pocket. To rule a
  number out, refute both.
- A hidden region may be larger than every clue.

Now try the [exercises](../../exercises/en/08-fillomino-hidden-regions.ipynb). In
[lesson 09](09-minesweeper-subtraction.ipynb), the clues themselves are hidden: welcome to Minesweeper.
"""

# %% [markdown] fr
"""
## À retenir

- Du côté d'une région : bloquez une case et comptez la place (**passage obligé**), ou comparez **toutes les formes**.
- Du côté d'une case : ou bien une région l'**atteint**, ou bien elle est dans une **région cachée** qui tient dans sa
  poche. Pour exclure un nombre, réfutez les deux.
- Une région cachée peut dépasser tous les indices.

Passez aux [exercices](../../exercises/fr/08-fillomino-hidden-regions.ipynb). Dans la
[leçon 09](09-minesweeper-subtraction.ipynb), ce sont les indices eux-mêmes qui se cachent : place au démineur.
"""
