# %% [markdown] id="224dba"
"""
# 07. Fillomino: regions that count themselves

In Akari and nonograms a cell had two choices. Here it may hold *any* number. You will learn the rule, six
techniques that solve most easy grids and, if you know some Python, the **flood fill**: the algorithm behind
the paint bucket of every drawing program. All you need is [lesson 00](00-deduce-or-guess.ipynb).

**30-minute core:** sections 1 to 3, then exercises 1 and 2. It has no code to read.

Each number says **how many cells its region has**. <screen>Fill the grid: click a cell and type, or **drag** from a
number to spread it. The borders draw themselves, and a finished region takes on a colour.</screen><paper>Write a number in every cell, and draw the borders between the regions.</paper> Start with the 2 at
the top.
||
# 07. Fillomino : des régions qui se comptent

Dans l'Akari et les logimages, une case n'avait que deux états possibles. Ici, elle peut porter *n'importe quel*
nombre. Vous allez apprendre la règle, six techniques qui résolvent la plupart des grilles faciles et, si vous
faites un peu de Python, le **remplissage par diffusion** : l'algorithme du pot de peinture des logiciels de dessin.
Il suffit d'avoir suivi la [leçon 00](00-deduce-or-guess.ipynb).

**L'essentiel en 30 minutes :** les sections 1 à 3, puis les exercices 1 et 2. Il n'y a pas de code à lire.

Chaque nombre indique **combien de cases compte sa région**. <screen>Remplissez la grille : cliquez sur une case et tapez un
nombre, ou **faites glisser** un nombre pour étendre sa région. Les frontières se tracent toutes seules, et une
région terminée se colore.</screen><paper>Écrivez un nombre dans chaque case, et tracez les frontières entre les régions.</paper> Commencez par le 2 du haut.
"""

# %% id="6fdbe0"
import puzzlelib as pz
from puzzlelib.course.activities import act07 as do
from puzzlelib.course.figures.fillomino import argument, board, numbers, shown

meadow = board(". 2 3 4 . / . 6 . . . / . 1 5 1 . / . . . . 5 / 6 . 2 5 1")
pz.play(meadow, name="07-meadow")

# %% hidden
from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from puzzlelib.api import solutions
from puzzlelib.course.activities import cells, choice, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.fillomino import (
    argument,
    board,
    gallery,
    judged,
    numbers,
    pencilled,
    shown,
)
from puzzlelib.display.picture import picture, side_by_side
from puzzlelib.model import Cell, Text
from puzzlelib.shapes import Drawing

# %% [markdown] id="5ca832"
"""
## 1. One rule, three surprises

Fillomino comes from the Japanese publisher Nikoli. It is also called Allied Occupation, and appears at the
World Puzzle Championship. Its rule fits in a sentence:

> Equal numbers that touch by a side form a **region**, and every region has as many cells as its number says.

Black numbers are the **clues**; the others were pencilled in by a player.
||
## 1. Une règle, trois surprises

Le Fillomino vient de l'éditeur japonais Nikoli. On l'appelle aussi Allied Occupation, et il figure au
championnat du monde de jeux de logique. Sa règle tient en une phrase :

> Les nombres égaux qui se touchent par un côté forment une **région**, et chaque région a autant de cases que
> l'indique son nombre.

Les nombres noirs sont les **indices** ; les autres ont été écrits par un joueur.
"""

# %% predict="valid"
ANSWERS = {
    "A": (board("2 . 1 / . 2 ."), "2 2 1 / 1 2 2"),
    "B": (board("4 . 2 / . 4 ."), "4 4 2 / 4 4 2"),
    "C": (board("1 . . / . . 1"), "1 4 4 / 4 4 1"),
    "D": (board("1 . . / . 1 ."), "1 3 3 / 2 1 3"),
}

valid = choice(
    Text(
        "Which of these four answers are valid? || Lesquelles de ces quatre réponses sont valides ?"
    ),
    ["A", "B", "A, B", "A, C", "B, C", "A, B, C", "B, C, D"],
    4,
    Text(
        "A is wrong: two regions of the same size never touch. The two dominoes share a side, "
        "so they are one region of four cells, marked 2. "
        "|| A est fausse : deux régions de même taille ne se touchent jamais. Les deux dominos "
        "ont un côté commun ; ils forment donc une seule région de quatre cases, marquée 2."
    ),
    Text(
        "B is valid: a region may hold several clues. "
        "|| B est valide : une région peut contenir plusieurs indices."
    ),
    Text(
        "C is valid: a region may hold no clue at all, and be larger than every clue. "
        "|| C est valide : une région peut ne contenir aucun indice, et même être plus grande "
        "que tous les indices."
    ),
    Text(
        "D is wrong: its 2 is a cell short. Its 1s touch only by a corner, which is allowed. "
        "|| D est fausse : il manque une case à son 2. Ses 1 ne se touchent que par un coin, "
        "ce qui est permis."
    ),
    shown=lambda: side_by_side(*(pencilled(*a, name) for name, a in ANSWERS.items()), columns=2),
    reveal=lambda: side_by_side(*(judged(*a, name) for name, a in ANSWERS.items()), columns=1),
)

# %% [markdown] id="a6df51"
"""
## 2. Walls and exits

Start this little grid. Look for numbers that you can write for sure, and also for numbers that can *never* go
in some cell. We name a cell by its row and its column: r2c3 is in row 2, column 3.
||
## 2. Des murs et des sorties

Commencez cette petite grille. Cherchez les nombres que vous pouvez écrire à coup sûr, mais aussi ceux qui sont
*impossibles* dans telle ou telle case. On désigne une case par sa ligne et sa colonne : l2c3 est à la ligne 2,
colonne 3.
"""

# %% id="e3243c"
yard = board("3 3 2 . / 3 . . 1 / 2 . 4 .")
pz.play(yard, name="07-yard")

# %% [markdown] id="3ff09f"
"""
**Technique 1: finished region.** A region that has all its cells is walled off: one more equal number beside it
would make it too large. A 1 is finished from the start.

**Technique 2: equal neighbours.** Clues that are equal and touch are one region, so count them together. The
three 3s below do not each need two more cells. They are done.
||
**Technique 1 : région terminée.** Une région qui a toutes ses cases s'entoure d'un mur : écrire le même nombre dans
une case voisine la rendrait trop grande. Un 1 forme à lui seul une région terminée.

**Technique 2 : voisins égaux.** Des indices égaux qui se touchent appartiennent à la même région : comptez-les ensemble.
Les trois 3 ci-dessous ne réclament pas deux cases chacun : à eux trois, ils forment une région terminée.
"""

# %% id="25616a"
pz.side_by_side(argument(yard, "walled-off"), argument(yard, "equal-neighbours"), columns=1)

# %% [markdown] id="eb5639"
"""
In these pictures, blue shows what the argument looks at, and orange frames its conclusion. Neither technique
writes a number! They only **rule one out**, which is just as much a step forward. <screen>On a grid, the
**Not this number** tool keeps such a note for you:</screen><paper>Write such a note in a corner of the cell:</paper> ≠3 means "not a 3".

A **drill** <screen>shows one position after another</screen><paper>is a series of small positions</paper>, to practise a single technique. <screen>Two positions of each
drill are enough for now.</screen>
||
Sur ces figures, les cases qui servent au raisonnement sont en bleu, et sa conclusion est encadrée en orange.
Aucune de ces deux
techniques n'écrit de nombre ! Elles ne font qu'en **exclure** un, mais c'est déjà avancer. <screen>Sur une
grille, l'outil **Pas ce nombre** permet de le noter</screen><paper>Notez-le dans un coin de la case</paper> : ≠3 signifie « pas un 3 ».

Un **entraînement** propose une série de positions, pour travailler une seule technique. <screen>Deux positions
par entraînement suffisent pour l'instant.</screen>
"""

# %% id="f2973a"
pz.drill("fillomino", "walled-off")

# %% id="8f3fa5"
pz.drill("fillomino", "equal-neighbours", seed=1)

# %% predict="way_out"
YARD = board("3 3 2 . / 3 . . 1 / 2 . 4 .")

way_out = cells(
    Text(
        "One region has only one way to grow. Choose the cell that it must take. "
        "|| Une des régions n'a qu'une façon de grandir. Choisissez la case qu'elle doit "
        "prendre."
    ),
    lambda: YARD,
    "r3c2",
    Text(
        "The 2 in the corner needs a partner, and a 3 stands above it. The other 2 and the 4 "
        "still seem to have a choice. "
        "|| Le 2 du coin a besoin d'une seconde case, et celle du dessus porte un 3. L'autre 2 "
        "et le 4 semblent encore avoir le choix."
    ),
    reveal=lambda: argument(YARD, "single-exit"),
)

# %% [markdown] id="d97372"
"""
**Technique 3: single exit.** An unfinished region has to grow into a cell beside it. Call these cells its
**exits**. Other numbers close exits, and so do your notes. When just one is left, take it, and then look again:
a region in a corridor may run a long way.
||
**Technique 3 : sortie unique.** Une région inachevée doit s'étendre sur une case voisine. Appelons ces cases ses
**sorties**. Une sortie peut être fermée par un autre nombre, ou par vos notes. S'il ne reste qu'une sortie,
prenez-la, puis recommencez : dans un couloir, une région peut ainsi s'étendre loin.
"""

# %% id="1c0b92"
pz.drill("fillomino", "single-exit")

# %% [markdown] id="b00634"
"""
## 3. Counting ahead

The next three techniques count cells before anything is written. Try to find each of them yourself.
||
## 3. Compter avant d'écrire

Les trois techniques suivantes consistent à compter des cases avant d'écrire. Essayez de les découvrir par vous-même.
"""

# %% predict="false_exit"
GAP = board("3 3 . 3 / . . . . / . . . .")

false_exit = cells(
    Text(
        "The pair of 3s lacks one cell, and has three exits. Choose the one that it cannot "
        "take. "
        "|| Il manque une case à la paire de 3, qui a trois sorties. Choisissez celle qu'elle "
        "ne peut pas prendre."
    ),
    lambda: GAP,
    "r1c3",
    Text(
        "The gap also touches a third 3, and would bring it along: 2 + 1 + 1 cells, one too "
        "many. "
        "|| Cette case touche aussi un troisième 3, qui rejoindrait la région : 2 + 1 + 1 "
        "cases, soit une de trop."
    ),
    reveal=lambda: argument(GAP, "merge-too-large"),
)

# %% [markdown] id="559e06"
"""
**Technique 4: merge too large.** Before you write a number, look at *all* the neighbours of its cell, and count
the region that it would make.
||
**Technique 4 : fusion trop grande.** Avant d'écrire un nombre, regardez *toutes* les voisines de sa case, et
comptez les cases de la région que vous obtiendriez.
"""

# %% id="d7ffaa"
pz.drill("fillomino", "merge-too-large")

# %% predict="last_cell"
HOLE = board("2 2 . 3 / 1 4 4 3 / 4 4 1 3")

last_cell = number(
    Text(
        "Which number goes in the last open cell? "
        "|| Quel nombre faut-il écrire dans la dernière case libre ?"
    ),
    lambda: numbers(next(iter(solutions(HOLE))))[0, 2],
    Text(
        "The cell is surrounded, so it joins a neighbour or stays alone. The regions around it "
        "are finished: it is a region by itself, with no clue. "
        "|| La case est encerclée : elle rejoint une région voisine, ou bien elle reste seule. "
        "Or ses voisines sont terminées : elle forme donc à elle seule une région, sans indice."
    ),
    Text(
        "It works the other way too. A lone cell beside a 1 cannot be a 1, so some neighbour "
        "must take it. "
        "|| Le raisonnement sert aussi dans l'autre sens : une case isolée qui touche un 1 ne "
        "peut pas être un 1, donc une région voisine doit la prendre."
    ),
    shown=lambda: picture(HOLE, highlight=[(0, 2)]),
    reveal=lambda: argument(HOLE, "lone-cell"),
)

# %% [markdown] id="cae02a"
"""
**Technique 5: lone cell.** When an open cell is surrounded, turn the question round. Do not ask where a region
can go, but who can take this cell.
||
**Technique 5 : case isolée.** Quand une case libre est encerclée, retournez la question : au lieu de chercher où
peut aller une région, cherchez quelle région peut prendre cette case.
"""

# %% id="ab7523"
pz.drill("fillomino", "lone-cell", seed=1)

# %% predict="sure_fours"
NOOK = board(". 4 . 2 / . 1 3 2 / 2 . 3 3")

sure_fours = cells(
    Text(
        "The 4 has two exits, so technique 3 says nothing. Even so, choose every open cell "
        "that is surely a 4. "
        "|| Le 4 a deux sorties : la technique 3 ne s'applique pas. Choisissez pourtant toutes "
        "les cases libres qui sont à coup sûr des 4."
    ),
    lambda: NOOK,
    "r1c1 r1c3 r2c1",
    Text(
        "The 4 can get to just four cells, its own included. It needs them all. "
        "|| Le 4 n'a accès qu'à quatre cases, la sienne comprise. Il les lui faut toutes."
    ),
    reveal=lambda: argument(NOOK, "exact-room"),
)

# %% [markdown] id="f83b14"
"""
**Technique 6: exactly enough room.** The **room** of a region is every cell that it could ever get to, its own
included. Count it, and compare it with the number.
||
**Technique 6 : juste la place.** La **place** d'une région est l'ensemble des cases auxquelles elle a accès, les
siennes comprises. Comptez ces cases, et comparez avec la taille de la région.
"""

# %% id="5b8f32"
pz.drill("fillomino", "exact-room", seed=7)

# %% [markdown] id="e6f8d9"
"""
*The core ends here: go on to exercises 1 and 2.*

With more time, try this larger grid: the six techniques are enough. <screen>If you get stuck, press **Hint**.</screen>
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

S'il vous reste du temps, essayez cette grille plus grande : les six techniques suffisent. <screen>En cas de blocage,
demandez un **Coup de pouce**.</screen>
"""

# %% id="f78697"
orchard = board(". . . 2 . . / . 6 4 1 . 8 / . . . 2 1 . / . . . . . . / . 3 . 3 8 . / 3 4 . 1 . 1")
pz.play(orchard, name="07-orchard")

# %% [markdown] id="40da72"
"""
## 4. Python: the flood fill

Your eye sees a region at a glance. A program sees one cell at a time. We give it a grid as a dictionary from
cells `(row, column)`, counted from 0, to numbers, with 0 for an **open** cell, one that has no
number yet. So r1c3 is `(0, 2)`, and `cell in grid` tells whether a cell exists.
||
## 4. Python : le remplissage par diffusion

Votre œil voit une région d'un coup. Un programme ne voit qu'une case à la fois. Donnons-lui la grille sous forme
d'un dictionnaire qui associe à chaque case `(ligne, colonne)`, comptée à partir de 0, son nombre, ou 0 si elle
est encore **libre**. Ainsi l1c3 s'écrit `(0, 2)`, et `cell in grid` dit si une case existe.
"""


# %% shown id="5cb02c"
def neighbours(grid, cell):
    r, c = cell
    sides = [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
    return [other for other in sides if other in grid]


grid = numbers("8 8 8 2 2 / 8 1 8 8 1 / 8 2 2 8 2 / 1 3 3 3 2")
neighbours(grid, (0, 0))

# %% [markdown] id="23f8be"
"""
Now pour paint on one cell and let it spread. Keep a list of the cells found. Visit each in turn, and add those of
its neighbours that hold the same number and are not in the list yet. When the visits catch up with the end of the
list, the region is complete. The nearest cells come first: this is a **breadth-first search**.
||
Versez maintenant de la peinture sur une case, et laissez-la se répandre. Tenez à jour la liste des cases trouvées.
Visitez-les tour à tour, en ajoutant celles de leurs voisines qui portent le même nombre et n'y figurent pas
encore. Quand toute la liste a été visitée, la région est complète. Les cases les plus proches sont visitées en
premier : c'est un **parcours en largeur**.
"""

# %% predict="found_last"
EIGHTS = board("8 8 8 2 2 / 8 1 8 8 1 / 8 2 2 8 2 / 1 3 3 3 2")


def spreading() -> Drawing:
    grid = numbers(EIGHTS)
    found = paint(grid, (0, 2))
    return side_by_side(
        *(shown(grid, found[:n], caption=f"{n}/8") for n in (3, 5, 7, 8)), columns=2
    )


def last_painted() -> Cell:
    last: Cell = paint(numbers(EIGHTS), (0, 2))[-1]
    return last


found_last = cells(
    Text(
        "The paint is poured on r1c3. Choose the 8 that is found last. "
        "|| On verse la peinture en l1c3. Choisissez le 8 qui sera trouvé en dernier."
    ),
    lambda: EIGHTS,
    last_painted,
    Text(
        "The paint goes down both arms at once, nearest cells first. The left arm is four "
        "steps long, and the right one only three. "
        "|| La peinture avance dans les deux bras à la fois, en commençant par les cases les "
        "plus proches. Il faut quatre pas à gauche, et seulement trois à droite."
    ),
    reveal=spreading,
)

# %% [markdown] id="18d910"
"""
**Your turn.** Replace the `...` with the three lines that make the paint spread from `cell`. <screen>Then run the cell.</screen>
||
**À vous.** Remplacez les `...` par les trois lignes qui répandent la peinture à partir de `cell`<screen>, puis exécutez
la cellule.</screen><paper>.</paper>
"""

# %% turn="paint"
Grid = dict[Cell, int]


@given
def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


def starts(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    for _ in range(100):
        every = list(product(range(rng.randint(1, 3)), range(rng.randint(2, 4))))
        yield {cell: rng.choice([2, 6, 6]) for cell in every}, rng.choice(every)


def equal(grid: Grid, start: Cell) -> list[Cell]:
    return [cell for cell in grid if grid[cell] == grid[start]]


def next_door(grid: Grid, start: Cell) -> list[Cell]:
    return [cell for cell in equal(grid, start) if cell in [start, *neighbours(grid, start)]]


@function(
    starts,
    hints=[
        Text(
            "Loop over `neighbours(grid, cell)`. Which two tests must a neighbour pass? "
            "|| Parcourez `neighbours(grid, cell)`. Quelles sont les deux conditions qu'une "
            "voisine doit remplir ?"
        ),
        Text(
            "Append `other` to `found` if `grid[other] == grid[start]` and `other not in "
            "found`. "
            "|| Ajoutez `other` à `found` si `grid[other] == grid[start]` et `other not in "
            "found`."
        ),
    ],
    wrong=[
        (
            next_door,
            Text(
                "Look at the neighbours of `cell`, and not only at those of `start`. "
                "|| Regardez les voisines de `cell`, et pas seulement celles de `start`."
            ),
        ),
        (
            equal,
            Text(
                "Equal numbers are in one region only if a path joins them. "
                "|| Des nombres égaux ne sont dans la même région que si un chemin les relie."
            ),
        ),
        (
            lambda grid, start: list(grid),
            Text(
                "The paint must stop at a different number. "
                "|| La peinture doit s'arrêter devant un nombre différent."
            ),
        ),
    ],
    any_order=True,
    budget=20_000,
    starter="""def paint(grid, start):
    found = [start]
    for cell in found:  # the list grows as we go || la liste s'allonge en chemin
        ...
    return found""",
)
def paint(grid: Grid, start: Cell) -> list[Cell]:
    found = [start]
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


# %% [markdown] id="acfd00"
"""
Here is the version that the rest of the lesson uses.
||
Voici la version dont se sert la suite de la leçon.
"""


# %% shown id="1aaa63"
def region(grid, start):
    found = [start]
    for cell in found:  # the list grows as we go || la liste s'allonge en chemin
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


shown(grid, region(grid, (0, 2)))

# %% [markdown] id="16bd6c"
"""
Why does it stop? Each cell enters the list once at most, thanks to `not in found`. Without that test, two
neighbours would add each other for ever. Why does it miss nothing? Any cell of the region is linked to the start
by a path of equal numbers, and each cell of that path brings in the next.
||
Pourquoi ce parcours s'arrête-t-il ? Chaque case entre au plus une fois dans la liste, grâce à `not in found`. Sans ce test,
deux voisines s'ajouteraient l'une l'autre sans fin. Pourquoi n'oublie-t-il rien ? Toute case de la région est
reliée au départ par un chemin de nombres égaux, et chaque case de ce chemin fait entrer la suivante dans la liste.
"""

# %% predict="squares"
SQUARE = board(". . / . .")

squares = number(
    Text(
        "In how many ways can an empty 2×2 grid be filled so that the rule holds? "
        "|| De combien de façons peut-on remplir une grille 2×2 vide en respectant la règle ?"
    ),
    lambda: len(list(solutions(SQUARE))),
    Text(
        "One region of 4, or a 3 and a 1 in four ways. Two dominoes would touch, and so would "
        "the two 1s beside a domino. "
        "|| On peut faire une région de 4, ou bien un 3 et un 1, de quatre façons. Deux "
        "dominos se toucheraient, tout comme deux 1 à côté d'un domino."
    ),
    reveal=lambda: side_by_side(*solutions(SQUARE), columns=3),
)

# %% [markdown] id="84cdc4"
"""
The rule of Fillomino is now one line. Let us try it on every way to write 1 to 4 in that grid, and see whether
the library agrees. Print `valid` to see the answers that it keeps.
||
La règle du Fillomino tient maintenant en une ligne. Essayons-la sur toutes les façons de remplir cette grille avec
les nombres de 1 à 4, et comparons avec la bibliothèque. Affichez `valid` pour voir les réponses retenues.
"""

# %% shown id="e9560e"
from itertools import product


def is_solved(grid):
    return all(len(region(grid, cell)) == grid[cell] for cell in grid)


empty = board(". . / . .")
fillings = [dict(zip(empty.cells, four)) for four in product([1, 2, 3, 4], repeat=4)]
valid = [filling for filling in fillings if is_solved(filling)]
assert valid == [filling for filling in fillings if not pz.check(empty, filling)]
print("Answers judged alike: || Verdicts identiques :", len(fillings))

# %% [markdown] id="d8b94f"
"""
The same function makes a solver. Find the exits of each unfinished region, take any that is single, and go round
again until nothing changes: that state is a *fixed point*.
||
La même fonction donne un solveur. Cherchez les sorties de chaque région inachevée, prenez celles qui sont
uniques, et recommencez jusqu'à ce que rien ne change : c'est un *point fixe*.
"""


# %% shown id="966d41"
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

# %% [markdown] id="bf1c37"
"""
Single exits finish our first grid, but stall on the other. The `assert` checks that the library, given that technique
alone, stops at the same place. With all six, it gets to the end. Step through its solution: every note that it needs is
a step of its own.
||
Les sorties uniques suffisent à résoudre notre première grille, mais pas l'autre. L'instruction `assert` vérifie que
la bibliothèque, limitée à cette technique, s'arrête au même endroit. Avec les six, elle va jusqu'au bout. Parcourez
sa solution : chaque note dont elle a besoin est une étape à part entière.
"""

# %% id="90811d"
pz.explain(orchard)

# %% [markdown] id="9d9d5d"
"""
## 5. Python: how many shapes?

A shape made of squares joined by their sides is a **polyomino**: a domino has two, and the pieces of Tetris have
four. Why not solve a Fillomino by trying every shape for every clue? Let us count them. A turned or flipped
shape counts as a new one, since it covers other cells.
||
## 5. Python : combien de formes ?

Une forme faite de carrés accolés par leurs côtés est un **polyomino** : un domino en a deux, les pièces de Tetris
en ont quatre. Pourquoi ne pas résoudre un Fillomino en essayant toutes les formes pour chaque indice ?
Comptons-les. Une forme tournée ou retournée compte comme une nouvelle forme, puisqu'elle couvre d'autres cases.
"""


# %% predict="four_squares"
def tetrominoes() -> list[tuple[Cell, ...]]:
    """The connected sets of four cells that touch the top and the left of a grid."""
    return [
        four
        for four in combinations(product(range(4), range(4)), 4)
        if four[0][0] == min(c for _, c in four) == 0
        and len(paint(dict.fromkeys(four, 4), four[0])) == 4
    ]


four_squares = number(
    Text(
        "There are 2 shapes of two squares, and 6 of three. How many have four? "
        "|| Il existe 2 formes à deux carrés, et 6 à trois carrés. Combien y en a-t-il à "
        "quatre carrés ?"
    ),
    lambda: len(tetrominoes()),
    Text(
        "The square lies in 1 way, the bar in 2, the T in 4, the S in 4 and the L in 8. "
        "|| Le carré se pose d'une seule façon, la barre de 2, le T de 4, le S de 4 et le L de "
        "8."
    ),
    reveal=lambda: gallery(tetrominoes(), columns=5),
)

# %% [markdown] id="2b51e0"
"""
For larger shapes, let the computer count. Every polyomino is a smaller one plus a square. So add a square to each
shape in every possible way. Push each result into the top left corner, so that a set can recognise the duplicates.
||
Au-delà, laissons compter l'ordinateur. Tout polyomino s'obtient en ajoutant un carré à un polyomino plus petit.
Faisons-le de toutes les façons possibles, puis poussons chaque résultat dans le coin supérieur gauche, afin
d'éliminer les doublons à l'aide d'un ensemble.
"""


# %% shown waits id="9742f6"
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

# %% [markdown] id="1a4951"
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
||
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
