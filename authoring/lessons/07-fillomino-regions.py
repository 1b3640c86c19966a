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

Dans l'Akari et les logimages, une case n'avait que deux états possibles. Ici, elle peut porter *n'importe quel*
nombre. Vous allez apprendre la règle, six techniques qui résolvent la plupart des grilles faciles et, si vous
faites un peu de Python, le **remplissage par diffusion** : l'algorithme du pot de peinture des logiciels de dessin.
Il suffit d'avoir suivi la [leçon 00](00-deduce-or-guess.ipynb).

**L'essentiel en 30 minutes :** les sections 1 à 3, puis les exercices 1 et 2. Il n'y a pas de code à lire.

Chaque nombre indique **combien de cases compte sa région**. Remplissez la grille : cliquez sur une case et tapez un
nombre, ou **faites glisser** un nombre pour étendre sa région. Les frontières se tracent toutes seules, et une
région terminée se colore. Commencez par le 2 du haut.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.activities import act07 as do
from puzzlelib.course.figures.fillomino import argument, board, numbers, shown

meadow = board(". 2 3 4 . / . 6 . . . / . 1 5 1 . / . . . . 5 / 6 . 2 5 1")
pz.play(meadow, name="07-meadow")

# %% [markdown] en
"""
## 1. One rule, three surprises

Fillomino comes from the Japanese publisher Nikoli. It is also called Allied Occupation, and appears at the
World Puzzle Championship. Its rule fits in a sentence:

> Equal numbers that touch by a side form a **region**, and every region has as many cells as its number says.

Black numbers are the **clues**; the others were pencilled in by a player.
"""

# %% [markdown] fr
"""
## 1. Une règle, trois surprises

Le Fillomino vient de l'éditeur japonais Nikoli. On l'appelle aussi Allied Occupation, et il figure au
championnat du monde de jeux de logique. Sa règle tient en une phrase :

> Les nombres égaux qui se touchent par un côté forment une **région**, et chaque région a autant de cases que
> l'indique son nombre.

Les nombres noirs sont les **indices** ; les autres ont été écrits par un joueur.
"""

# %% predict="valid"

# %% [markdown] en
"""
## 2. Walls and exits

Start this little grid. Look for numbers that you can write for sure, and also for numbers that can *never* go
in some cell. We name a cell by its row and its column: r2c3 is in row 2, column 3.
"""

# %% [markdown] fr
"""
## 2. Des murs et des sorties

Commencez cette petite grille. Cherchez les nombres que vous pouvez écrire à coup sûr, mais aussi ceux qui sont
*impossibles* dans telle ou telle case. On désigne une case par sa ligne et sa colonne : l2c3 est à la ligne 2,
colonne 3.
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
**Technique 1 : région terminée.** Une région qui a toutes ses cases s'entoure d'un mur : écrire le même nombre dans
une case voisine la rendrait trop grande. Un 1 forme à lui seul une région terminée.

**Technique 2 : voisins égaux.** Des indices égaux qui se touchent appartiennent à la même région : comptez-les ensemble.
Les trois 3 ci-dessous ne réclament pas deux cases chacun : à eux trois, ils forment une région terminée.
"""

# %%
pz.side_by_side(argument(yard, "walled-off"), argument(yard, "equal-neighbours"), columns=1)

# %% [markdown] en
"""
In these pictures, blue shows what the argument looks at, and orange frames its conclusion. Neither technique
writes a number! They only **rule one out**, which is just as much a step forward. On a grid, the
**Not this number** tool keeps such a note for you: ≠3 means "not a 3".

A **drill** shows one position after another, to practise a single technique. Two positions of each
drill are enough for now.
"""

# %% [markdown] fr
"""
Sur ces figures, les cases qui servent au raisonnement sont en bleu, et sa conclusion est encadrée en orange.
Aucune de ces deux
techniques n'écrit de nombre ! Elles ne font qu'en **exclure** un, mais c'est déjà avancer. Sur une
grille, l'outil **Pas ce nombre** permet de le noter : ≠3 signifie « pas un 3 ».

Un **entraînement** propose une série de positions, pour travailler une seule technique. Deux positions
par entraînement suffisent pour l'instant.
"""

# %%
pz.drill("fillomino", "walled-off")

# %%
pz.drill("fillomino", "equal-neighbours", seed=1)

# %% predict="way_out"

# %% [markdown] en
"""
**Technique 3: single exit.** An unfinished region has to grow into a cell beside it. Call these cells its
**exits**. Other numbers close exits, and so do your notes. When just one is left, take it, and then look again:
a region in a corridor may run a long way.
"""

# %% [markdown] fr
"""
**Technique 3 : sortie unique.** Une région inachevée doit s'étendre sur une case voisine. Appelons ces cases ses
**sorties**. Une sortie peut être fermée par un autre nombre, ou par vos notes. S'il ne reste qu'une sortie,
prenez-la, puis recommencez : dans un couloir, une région peut ainsi s'étendre loin.
"""

# %%
pz.drill("fillomino", "single-exit")

# %% [markdown] en
"""
## 3. Counting ahead

The next three techniques count cells before anything is written. Try to find each of them yourself.
"""

# %% [markdown] fr
"""
## 3. Compter avant d'écrire

Les trois techniques suivantes consistent à compter des cases avant d'écrire. Essayez de les découvrir par vous-même.
"""

# %% predict="false_exit"

# %% [markdown] en
"""
**Technique 4: merge too large.** Before you write a number, look at *all* the neighbours of its cell, and count
the region that it would make.
"""

# %% [markdown] fr
"""
**Technique 4 : fusion trop grande.** Avant d'écrire un nombre, regardez *toutes* les voisines de sa case, et
comptez les cases de la région que vous obtiendriez.
"""

# %%
pz.drill("fillomino", "merge-too-large")

# %% predict="last_cell"

# %% [markdown] en
"""
**Technique 5: lone cell.** When an open cell is surrounded, turn the question round. Do not ask where a region
can go, but who can take this cell.
"""

# %% [markdown] fr
"""
**Technique 5 : case isolée.** Quand une case libre est encerclée, retournez la question : au lieu de chercher où
peut aller une région, cherchez quelle région peut prendre cette case.
"""

# %%
pz.drill("fillomino", "lone-cell", seed=1)

# %% predict="sure_fours"

# %% [markdown] en
"""
**Technique 6: exactly enough room.** The **room** of a region is every cell that it could ever get to, its own
included. Count it, and compare it with the number.
"""

# %% [markdown] fr
"""
**Technique 6 : juste la place.** La **place** d'une région est l'ensemble des cases auxquelles elle a accès, les
siennes comprises. Comptez ces cases, et comparez avec la taille de la région.
"""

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
"""

# %% [markdown] fr
"""
Versez maintenant de la peinture sur une case, et laissez-la se répandre. Tenez à jour la liste des cases trouvées.
Visitez-les tour à tour, en ajoutant celles de leurs voisines qui portent le même nombre et n'y figurent pas
encore. Quand toute la liste a été visitée, la région est complète. Les cases les plus proches sont visitées en
premier : c'est un **parcours en largeur**.
"""


# %% predict="found_last"

# %% [markdown] en
"""
**Your turn.** Replace the `...` with the three lines that make the paint spread from `cell`. Then run the cell.
"""

# %% [markdown] fr
"""
**À vous.** Remplacez les `...` par les trois lignes qui répandent la peinture à partir de `cell`, puis exécutez
la cellule.
"""

# %% turn="paint"

# %% [markdown] en
"""
Here is the version that the rest of the lesson uses.
"""

# %% [markdown] fr
"""
Voici la version dont se sert la suite de la leçon.
"""


# %% shown
def region(grid, start):
    found = [start]
    for cell in found:  # the list grows as we go || la liste s'allonge en chemin
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


shown(grid, region(grid, (0, 2)))

# %% [markdown] en
"""
Why does it stop? Each cell enters the list once at most, thanks to `not in found`. Without that test, two
neighbours would add each other for ever. Why does it miss nothing? Any cell of the region is linked to the start
by a path of equal numbers, and each cell of that path brings in the next.
"""

# %% [markdown] fr
"""
Pourquoi ce parcours s'arrête-t-il ? Chaque case entre au plus une fois dans la liste, grâce à `not in found`. Sans ce test,
deux voisines s'ajouteraient l'une l'autre sans fin. Pourquoi n'oublie-t-il rien ? Toute case de la région est
reliée au départ par un chemin de nombres égaux, et chaque case de ce chemin fait entrer la suivante dans la liste.
"""

# %% predict="squares"

# %% [markdown] en
"""
The rule of Fillomino is now one line. Let us try it on every way to write 1 to 4 in that grid, and see whether
the library agrees. Print `valid` to see the answers that it keeps.
"""

# %% [markdown] fr
"""
La règle du Fillomino tient maintenant en une ligne. Essayons-la sur toutes les façons de remplir cette grille avec
les nombres de 1 à 4, et comparons avec la bibliothèque. Affichez `valid` pour voir les réponses retenues.
"""

# %% shown
from itertools import product


def is_solved(grid):
    return all(len(region(grid, cell)) == grid[cell] for cell in grid)


empty = board(". . / . .")
fillings = [dict(zip(empty.cells, four)) for four in product([1, 2, 3, 4], repeat=4)]
valid = [filling for filling in fillings if is_solved(filling)]
assert valid == [filling for filling in fillings if not pz.check(empty, filling)]
print("Answers judged alike: || Verdicts identiques :", len(fillings))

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
Les sorties uniques suffisent à résoudre notre première grille, mais pas l'autre. L'instruction `assert` vérifie que
la bibliothèque, limitée à cette technique, s'arrête au même endroit. Avec les six, elle va jusqu'au bout. Parcourez
sa solution : chaque note dont elle a besoin est une étape à part entière.
"""

# %%
pz.explain(orchard)

# %% [markdown] en
"""
## 5. Python: how many shapes?

A shape made of squares joined by their sides is a **polyomino**: a domino has two, and the pieces of Tetris have
four. Why not solve a Fillomino by trying every shape for every clue? Let us count them. A turned or flipped
shape counts as a new one, since it covers other cells.
"""

# %% [markdown] fr
"""
## 5. Python : combien de formes ?

Une forme faite de carrés accolés par leurs côtés est un **polyomino** : un domino en a deux, les pièces de Tetris
en ont quatre. Pourquoi ne pas résoudre un Fillomino en essayant toutes les formes pour chaque indice ?
Comptons-les. Une forme tournée ou retournée compte comme une nouvelle forme, puisqu'elle couvre d'autres cases.
"""

# %% predict="four_squares"

# %% [markdown] en
"""
For larger shapes, let the computer count. Every polyomino is a smaller one plus a square. So add a square to each
shape in every possible way. Push each result into the top left corner, so that a set can recognise the duplicates.
"""

# %% [markdown] fr
"""
Au-delà, laissons compter l'ordinateur. Tout polyomino s'obtient en ajoutant un carré à un polyomino plus petit.
Faisons-le de toutes les façons possibles, puis poussons chaque résultat dans le coin supérieur gauche, afin
d'éliminer les doublons à l'aide d'un ensemble.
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
print({n: len(polyominoes[n]) for n in range(5, 10)})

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
À partir du domino, chaque carré de plus triple au moins le nombre de formes. Une région de 9 peut prendre 9 910 formes, et chacun de
leurs neuf carrés peut tomber sur l'indice. Si nos techniques sont rapides, c'est qu'elles n'en dessinent aucune :
elles comptent.

## À retenir

- Des nombres égaux qui se touchent forment une seule région, de la taille annoncée. Elle peut contenir plusieurs
  indices, ou aucun.
- Trois techniques excluent un nombre : **région terminée**, **voisins égaux**, **fusion trop grande**.
- Trois en écrivent un : **sortie unique**, **case isolée**, **juste la place**.
- Le **remplissage par diffusion** trouve une région en visitant une fois chacune de ses cases.

Passez aux [exercices](../../exercises/fr/07-fillomino-regions.ipynb). Dans la
[leçon 08](08-fillomino-hidden-regions.ipynb), nous traquerons les régions qu'aucun indice n'annonce.
"""
