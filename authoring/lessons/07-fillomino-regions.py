# %% [markdown] en
"""
# 07. Fillomino: regions that count themselves

In Akari and nonograms a cell had two choices. Here it may hold *any* number. You will learn the rule, six
techniques that solve most easy grids and, if you know some Python, the **flood fill**: the algorithm behind
the paint bucket of every drawing program. All you need is [lesson 00](00-deduce-or-guess.ipynb).

**30-minute core:** sections 1 to 3, then exercises 1 and 2. It has no code to read.

Each number says **how many cells its region has**. Fill the grid: click a cell and type, or **drag** from a
number to spread it. The borders draw themselves, and a finished region takes on a colour. Start with the 2 at
the top.
"""

# %% [markdown] fr
"""
# 07. Fillomino : des régions qui se comptent

Dans l'Akari et les logimages, une case n'avait que deux choix. Ici, elle peut porter *n'importe quel* nombre.
Vous allez apprendre la règle, six techniques qui résolvent la plupart des grilles faciles et, si vous faites un
peu de Python, le **remplissage par diffusion** : l'algorithme du pot de peinture des logiciels de dessin. Il
suffit d'avoir suivi la [leçon 00](00-deduce-or-guess.ipynb).

**L'essentiel en 30 minutes :** les sections 1 à 3, puis les exercices 1 et 2. Aucun code à lire.

Chaque nombre dit **combien de cases compte sa région**. Remplissez la grille : cliquez sur une case et tapez,
ou **faites glisser** un nombre pour l'étendre. Les frontières se tracent seules, et une région terminée se
colore. Commencez par le 2 du haut.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.figures.fillomino import (
    argument,
    board,
    gallery,
    judged,
    numbers,
    pencilled,
    shown,
)

meadow = board(". 2 3 4 . / . 6 . . . / . 1 5 1 . / . . . . 5 / 6 . 2 5 1")
pz.play(meadow, name="07-meadow")

# %% [markdown] en
"""
## 1. One rule, three surprises

Fillomino comes from the Japanese publisher Nikoli. It is also called Allied Occupation, and appears at the
World Puzzle Championship. Its rule fits in a sentence:

> Equal numbers that touch by a side form a **region**, and every region has as many cells as its number says.

Black numbers are the **clues**; the others were pencilled in by a player. **Predict:** which of these four answers are
valid?
"""

# %% [markdown] fr
"""
## 1. Une règle, trois surprises

Le Fillomino vient de l'éditeur japonais Nikoli. On l'appelle aussi Allied Occupation, et il figure au
championnat du monde de jeux de logique. Sa règle tient en une phrase :

> Les nombres égaux qui se touchent par un côté forment une **région**, et chaque région a autant de cases que
> l'indique son nombre.

Les nombres noirs sont les **indices** ; les autres ont été crayonnés par un joueur. **Prévoyez :** lesquelles de
ces quatre réponses sont valides ?
"""

# %%
answers = {
    "A": (board("2 . 1 / . 2 ."), "2 2 1 / 1 2 2"),
    "B": (board("4 . 2 / . 4 ."), "4 4 2 / 4 4 2"),
    "C": (board("1 . . / . . 1"), "1 4 4 / 4 4 1"),
    "D": (board("1 . . / . 1 ."), "1 3 3 / 2 1 3"),
}
pz.side_by_side(*[pencilled(*case, name) for name, case in answers.items()])

# %% [markdown] en
"""
Decide before you scroll down. Here is the referee's verdict.
"""

# %% [markdown] fr
"""
Décidez avant de faire défiler la page. Voici le verdict de l'arbitre.
"""

# %%
pz.side_by_side(*[judged(*case, name) for name, case in answers.items()], columns=2)

# %% [markdown] en
"""
- **A. Two regions of the same size never touch.** The player meant two dominoes. But they share a side, so
  they are one region of four cells, marked 2. Touching by a corner is allowed: see the 1s in D.
- **B. A region may hold several clues.** Do not count on one region for each.
- **C. A region may hold no clue at all**, and be larger than every clue in sight.

D holds no surprise: its 2 is simply a cell short.

## 2. Walls and exits

Start this little grid. **Predict:** where can you write a number for sure? And which number can *never* go
in r2c2 (row 2, column 2)?
"""

# %% [markdown] fr
"""
- **A. Deux régions de même taille ne se touchent jamais.** Le joueur pensait à deux dominos. Mais ils ont un
  côté commun : c'est une seule région de quatre cases, marquée 2. Se toucher par un coin est permis : voyez
  les 1 de D.
- **B. Une région peut contenir plusieurs indices.** Ne comptez pas une région par indice.
- **C. Une région peut ne contenir aucun indice**, et dépasser tous ceux de la grille.

D est sans surprise : il manque simplement une case à son 2.

## 2. Des murs et des sorties

Commencez cette petite grille. **Prévoyez :** où pouvez-vous écrire un nombre à coup sûr ? Et quel nombre ne
peut *pas* aller en l2c2 (ligne 2, colonne 2) ?
"""

# %%
yard = board("3 3 2 . / 3 . . 1 / 2 . 4 .")
pz.play(yard, name="07-yard")

# %% [markdown] en
"""
**Technique 1: finished region.** A region that has all its cells is walled off: one more equal number beside it
would make it too large. A 1 is finished from the start.

**Technique 2: equal neighbours.** Clues that are equal and touch are one region, so count them together. The
three 3s below do not each need two more cells. They are done.
"""

# %% [markdown] fr
"""
**Technique 1 : région terminée.** Une région qui a toutes ses cases s'entoure d'un mur : un nombre égal de plus
à côté d'elle la rendrait trop grande. Un 1 est terminé d'emblée.

**Technique 2 : voisins égaux.** Des indices égaux qui se touchent sont une seule région : comptez-les ensemble.
Les trois 3 ci-dessous ne réclament pas deux cases chacun : à eux trois, ils forment une région terminée.
"""

# %%
pz.side_by_side(argument(yard, "walled-off"), argument(yard, "equal-neighbours"), columns=1)

# %% [markdown] en
"""
In these pictures, blue shows what the argument looks at, and orange frames its conclusion. Neither technique
writes a number! They only **rule one out**, which is just as much a step forward. On a grid, the
**Not this number** tool keeps such a note for you, small and struck through.

Your turn. A **drill** shows one position after another, to practise a single technique. Two positions of each
drill are enough for now.
"""

# %% [markdown] fr
"""
Sur ces figures, le bleu montre ce que l'argument regarde, et l'orange encadre sa conclusion. Aucune de ces deux
techniques n'écrit de nombre ! Elles ne font qu'en **exclure** un, ce qui fait tout autant avancer. Sur une
grille, l'outil **Pas ce nombre** le note pour vous : il l'écrit en petit, barré.

À vous. Un **entraînement** propose une position après l'autre, pour travailler une seule technique. Deux positions
par entraînement suffisent pour l'instant.
"""

# %%
pz.drill("fillomino", "walled-off")

# %%
pz.drill("fillomino", "equal-neighbours", seed=1)

# %% [markdown] en
"""
**Technique 3: single exit.** An unfinished region has to grow into a cell beside it. Call these cells its
**exits**. Other numbers close exits, and so do your notes. When just one is left, take it, and then look again:
a region in a corridor may run a long way. The simplest case is a 2 with only one possible partner.
"""

# %% [markdown] fr
"""
**Technique 3 : sortie unique.** Une région inachevée doit s'étendre sur une case voisine. Appelons ces cases ses
**sorties**. Les autres nombres ferment des sorties, et vos notes aussi. S'il n'en reste qu'une, prenez-la, puis
regardez à nouveau : dans un couloir, une région peut filer loin. Le cas le plus simple est celui d'un 2 qui n'a
qu'un partenaire possible.
"""

# %%
argument(yard, "single-exit")

# %%
pz.drill("fillomino", "single-exit")

# %% [markdown] en
"""
## 3. Counting ahead

The next three techniques count cells before anything is written. **Predict**, for each grid, what can be said
of the marked cell.
"""

# %% [markdown] fr
"""
## 3. Compter avant d'écrire

Les trois techniques suivantes reposent sur un décompte de cases. **Prévoyez**, pour chaque
grille, ce que l'on peut dire de la case marquée.
"""

# %%
gap = board("3 3 . 3 / . . . . / 1 . . .")
hole = board("2 2 . 3 / 1 4 4 3 / 4 4 1 3")
nook = board(". 4 . 2 / . 1 3 2 / 2 . 3 3")
pz.side_by_side(*[pz.picture(puzzle, highlight=[(0, 2)]) for puzzle in (gap, hole, nook)])

# %% [markdown] en
"""
**Technique 4: merge too large.** On the left, it is tempting to finish the pair of 3s in the gap. But that cell
also touches a third 3, and would bring it along: 2 + 1 + 1 cells. Before you write a number, look at *all* the
neighbours of its cell.
"""

# %% [markdown] fr
"""
**Technique 4 : fusion trop grande.** À gauche, on est tenté de terminer la paire de 3 dans le trou. Mais cette
case touche aussi un troisième 3, qu'elle entraînerait avec elle : 2 + 1 + 1 cases. Avant d'écrire un nombre,
regardez *toutes* les voisines de sa case.
"""

# %%
argument(gap, "merge-too-large")

# %%
pz.drill("fillomino", "merge-too-large")

# %% [markdown] en
"""
**Technique 5: lone cell.** In the middle, turn the question round. Do not ask where a region can go, but who can
take this cell. It is surrounded, so it joins a neighbour or stays alone. The regions around it are finished: it is a
1, a region without a clue. It works the other way too. A lone cell beside a 1 cannot be a 1, so some
neighbour *must* take it.
"""

# %% [markdown] fr
"""
**Technique 5 : case isolée.** Au milieu, retournez la question. Ne demandez pas où peut aller une région, mais
qui peut prendre cette case. Encerclée, elle rejoint une région ou reste seule. Or les régions voisines sont terminées :
c'est un 1, une région sans indice. Cela marche aussi dans l'autre sens. Une case isolée qui touche un
1 ne peut pas être un 1 : une voisine *doit* donc la prendre.
"""

# %%
argument(hole, "lone-cell")

# %%
pz.drill("fillomino", "lone-cell", seed=1)

# %% [markdown] en
"""
**Technique 6: exactly enough room.** On the right, the 4 has two exits, so technique 3 says nothing. Count its
**room** instead: every cell that it could ever get to, its own included. There are four. It needs them all.
"""

# %% [markdown] fr
"""
**Technique 6 : juste la place.** À droite, le 4 a deux sorties, et la technique 3 reste muette. Comptez plutôt
sa **place** : toutes les cases auxquelles il peut accéder, la sienne comprise. Il y en a quatre. Il les lui faut
toutes.
"""

# %%
argument(nook, "exact-room")

# %%
pz.drill("fillomino", "exact-room", seed=7)

# %% [markdown] en
"""
*The core ends here: go on to exercises 1 and 2.*

With more time, try this larger grid: the six techniques are enough. If you get stuck, press **Hint**.
"""

# %% [markdown] fr
"""
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

S'il vous reste du temps, essayez cette grille plus grande : les six techniques suffisent. En cas de blocage,
demandez un **Coup de pouce**.
"""

# %%
orchard = board(". . . 2 . . / . 6 4 1 . 8 / . . . 2 1 . / . . . . . . / . 3 . 3 8 . / 3 4 . 1 . 1")
pz.play(orchard, name="07-orchard")

# %% [markdown] en
"""
## 4. Python: the flood fill

Your eye sees a region at a glance. A program sees one cell at a time. We give it a grid as a dictionary from
cells `(row, column)`, counted from 0, to numbers, with 0 for an **open** cell, one that has no
number yet. So r1c3 is `(0, 2)`, and `cell in grid` tells whether a cell exists.
"""

# %% [markdown] fr
"""
## 4. Python : le remplissage par diffusion

Votre œil voit une région d'un coup. Un programme ne voit qu'une case à la fois. Donnons-lui la grille sous forme
d'un dictionnaire qui associe à chaque case `(ligne, colonne)`, comptée à partir de 0, son nombre, ou 0 si elle
est encore **libre**. Ainsi l1c3 s'écrit `(0, 2)`, et `cell in grid` dit si une case existe.
"""


# %% shown
def neighbours(grid, cell):
    r, c = cell
    sides = [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
    return [other for other in sides if other in grid]


grid = numbers("8 8 8 2 2 / 8 1 8 8 1 / 8 2 2 8 2 / 1 3 3 3 2")
neighbours(grid, (0, 0))

# %% [markdown] en
"""
Now pour paint on one cell and let it spread. Keep a list of the cells found. Visit each in turn, and add those of
its neighbours that hold the same number and are not in the list yet. When the visits catch up with the end of the
list, the region is complete. The nearest cells come first: this is a **breadth-first search**.

**Predict:** starting from r1c3, which 8 is found last?
"""

# %% [markdown] fr
"""
Versez maintenant de la peinture sur une case, et laissez-la se répandre. Tenez la liste des cases trouvées.
Visitez-les tour à tour, en ajoutant celles de leurs voisines qui portent le même nombre et n'y figurent pas
encore. Quand les visites rattrapent la fin de la liste, la région est complète. Les cases les plus proches
viennent d'abord : c'est un **parcours en largeur**.

**Prévoyez :** en partant de l1c3, quel 8 sera trouvé en dernier ?
"""


# %% shown
def region(grid, start):
    found = [start]
    for cell in found:  # the list grows as we go || la liste s'allonge en chemin
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


found = region(grid, (0, 2))
pz.side_by_side(
    *[shown(grid, found[:n], caption=f"{n} found || {n} sur 8") for n in (1, 3, 5, 7, 8)], columns=3
)

# %% [markdown] en
"""
Why does it stop? Each cell enters the list once at most, thanks to `not in found`. Without that test, two
neighbours would add each other for ever. Why does it miss nothing? Any cell of the region is linked to the start
by a path of equal numbers, and each cell of that path brings in the next.

The rule of Fillomino is now one line. Let us try it on every way to write 1 to 4 in a 2×2 grid, and see whether
the library agrees. **Predict:** how many are valid?
"""

# %% [markdown] fr
"""
Pourquoi s'arrête-t-il ? Chaque case entre au plus une fois dans la liste, grâce à `not in found`. Sans ce test,
deux voisines s'ajouteraient l'une l'autre sans fin. Pourquoi n'oublie-t-il rien ? Toute case de la région est
reliée au départ par un chemin de nombres égaux, et chaque case de ce chemin fait entrer la suivante.

La règle du Fillomino tient maintenant en une ligne. Essayons-la sur toutes les façons d'écrire de 1 à 4 dans une
grille 2×2, et voyons si la bibliothèque est d'accord. **Prévoyez :** combien sont valides ?
"""

# %% shown
from itertools import product


def is_solved(grid):
    return all(len(region(grid, cell)) == grid[cell] for cell in grid)


empty = board(". . / . .")
fillings = [dict(zip(empty.cells, four)) for four in product([1, 2, 3, 4], repeat=4)]
valid = [filling for filling in fillings if is_solved(filling)]
assert valid == [filling for filling in fillings if not pz.check(empty, filling)]
print(f"{len(valid)} valid out of {len(fillings)} || {len(valid)} valides sur {len(fillings)}")
pz.side_by_side(*[shown(filling) for filling in valid])

# %% [markdown] en
"""
The same function makes a solver. Find the exits of each unfinished region, take any that is single, and go round
again until nothing changes: that state is a *fixed point*.
"""

# %% [markdown] fr
"""
La même fonction donne un solveur. Cherchez les sorties de chaque région inachevée, prenez celles qui sont
uniques, et recommencez jusqu'à ce que rien ne change : c'est un *point fixe*.
"""


# %% shown
def exits(grid, cells):
    return {other for cell in cells for other in neighbours(grid, cell) if grid[other] == 0}


def take_single_exits(grid):
    grid, progress = dict(grid), True
    while progress:
        progress = False
        for cell in grid:
            cells = region(grid, cell)
            ways = exits(grid, cells)
            if len(cells) < grid[cell] and len(ways) == 1:
                grid[ways.pop()] = grid[cell]
                progress = True
    return grid


for puzzle in (meadow, orchard):
    assert take_single_exits(numbers(puzzle)) == numbers(pz.explain(puzzle, "single-exit").position)
pz.side_by_side(*[shown(take_single_exits(numbers(puzzle))) for puzzle in (meadow, orchard)])

# %% [markdown] en
"""
Single exits finish our first grid, but stall on the other. The `assert` checks that the library, given that technique
alone, stops at the same place. With all six, it gets to the end. Step through its solution: every note that it needs is
a step of its own.
"""

# %% [markdown] fr
"""
Les sorties uniques terminent notre première grille, mais pas l'autre. L'instruction `assert` vérifie que la bibliothèque,
limitée à cette technique, s'arrête au même endroit. Avec les six, elle va jusqu'au bout. Parcourez sa solution : chaque note dont
elle a besoin est une étape à part entière.
"""

# %%
pz.explain(orchard)

# %% [markdown] en
"""
## 5. Python: how many shapes?

A shape made of squares joined by their sides is a **polyomino**: a domino has two, and the pieces of Tetris have
four. Why not solve a Fillomino by trying every shape for every clue? Let us count them.

Every polyomino is a smaller one plus a square. So add a square to each shape in every possible way. Push each
result into the top left corner, so that a set can recognise the duplicates. A turned or flipped shape counts as a
new one, since it covers other cells. **Predict:** how many shapes have four squares?
"""

# %% [markdown] fr
"""
## 5. Python : combien de formes ?

Une forme faite de carrés accolés par leurs côtés est un **polyomino** : un domino en a deux, les pièces de Tetris
en ont quatre. Pourquoi ne pas résoudre un Fillomino en essayant toutes les formes pour chaque indice ?
Comptons-les.

Tout polyomino est un polyomino plus petit, plus un carré. Ajoutons donc un carré à chaque forme, de toutes les
façons possibles. Poussons chaque résultat dans le coin supérieur gauche, pour qu'un ensemble reconnaisse les
doublons. Une forme tournée ou retournée compte comme nouvelle, puisqu'elle couvre d'autres cases. **Prévoyez :**
combien de formes ont quatre carrés ?
"""


# %% shown waits
def in_corner(cells):
    top, left = min(r for r, c in cells), min(c for r, c in cells)
    return frozenset((r - top, c - left) for r, c in cells)


def one_larger(shapes):
    return {
        in_corner(shape | {new})
        for shape in shapes
        for r, c in shape
        for new in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
        if new not in shape
    }


polyominoes = {1: {frozenset([(0, 0)])}}
for n in range(2, 10):
    polyominoes[n] = one_larger(polyominoes[n - 1])
print({n: len(shapes) for n, shapes in polyominoes.items()})
gallery(polyominoes[4])

# %% [markdown] en
"""
After the domino, each extra square multiplies the count by three or more. A 9 has 9,910 shapes, and any of their nine squares could
lie on the clue. Our techniques are quick because they draw none of them: they only count.

## To remember

- Equal numbers that touch are one region, of the size that they say. It may hold several clues, or none.
- Three techniques rule a number out: **finished region**, **equal neighbours**, **merge too large**.
- Three write one: **single exit**, **lone cell**, **exactly enough room**.
- A **flood fill** finds a region by visiting each of its cells once.

Now try the [exercises](../../exercises/en/07-fillomino-regions.ipynb). In
[lesson 08](08-fillomino-hidden-regions.ipynb), we hunt the regions that no clue announces.
"""

# %% [markdown] fr
"""
À partir du domino, chaque carré de plus triple au moins le nombre de formes. Un 9 a 9 910 formes, et chacun de
leurs neuf carrés peut tomber sur l'indice. Si nos techniques sont rapides, c'est qu'elles n'en dessinent aucune :
elles comptent.

## À retenir

- Des nombres égaux qui se touchent sont une seule région, de la taille annoncée. Elle peut contenir plusieurs
  indices, ou aucun.
- Trois techniques excluent un nombre : **région terminée**, **voisins égaux**, **fusion trop grande**.
- Trois en écrivent un : **sortie unique**, **case isolée**, **juste la place**.
- Le **remplissage par diffusion** trouve une région en visitant une fois chacune de ses cases.

Passez aux [exercices](../../exercises/fr/07-fillomino-regions.ipynb). Dans la
[leçon 08](08-fillomino-hidden-regions.ipynb), nous traquerons les régions qu'aucun indice n'annonce.
"""
