# %% [markdown] id="224dba"
"""
# 07. Fillomino: regions that count themselves

In Akari and nonograms a cell had two choices. Here it may hold *any* number. You will learn the rule, what
to do each time that a grid has you stuck and, if you know some Python, the **flood fill**: the algorithm behind
the paint bucket of every drawing program. All you need is [lesson 00](00-deduce-or-guess.ipynb).

**30-minute core:** sections 1 to 3, then exercises 1 and 2. It has no code to read.

Each number says **how many cells its region has**. <screen>Fill the grid: click a cell and type, or **drag** from a
number to spread it. The borders draw themselves, and a finished region takes on a colour.</screen><paper>Write a number in every cell, and draw the borders between the regions.</paper> Start with the 2 at
the top.
||
# 07. Fillomino : des régions qui se comptent

À l'Akari et dans les logimages, une case n'avait que deux états possibles. Ici, elle peut porter *n'importe quel*
nombre. Vous allez apprendre la règle, ce qu'il faut faire quand vous êtes bloqué et, si vous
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
from puzzlelib.course.figures.fillomino import board, numbers, shown

meadow = board(". 2 3 4 . / . 6 . . . / . 1 5 1 . / . . . . 5 / 6 . 2 5 1")
pz.play(meadow, name="07-meadow")

# %% hidden
from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from puzzlelib.api import solutions
from puzzlelib.course.activities import cells, choice, number, proof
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
    reveal=lambda: side_by_side(*(judged(*a, name) for name, a in ANSWERS.items()), columns=2),
)

# %% [markdown] id="a6df51"
"""
## 2. Exits and walls

An unfinished region has to grow into a cell beside it. Call these cells its **exits**. When just one is left, take
it: that **single exit** is how you solved the first grid.

The next grid will keep us busy to the end of section 3. Take its single exits, and stop as soon as you are stuck.
We name a cell by its row and its column: r2c3 is in row 2, column 3.
||
## 2. Des sorties et des murs

Une région inachevée doit s'étendre sur une case voisine. Appelons ces cases ses **sorties**. S'il n'en reste qu'une,
prenez-la : c'est ainsi, de **sortie unique** en sortie unique, que vous avez résolu la première grille.

La suivante nous occupera jusqu'à la fin de la section 3. Prenez ses sorties uniques, et arrêtez-vous dès que vous
êtes bloqué. On désigne une case par sa ligne et sa colonne : l2c3 est à la ligne 2, colonne 3.
"""

# %% id="996142"
field = board(". . . . 5 / 2 3 5 . . / 3 . 2 6 6 / 3 3 . . . / . . 2 6 1")
pz.play(field, name="07-field")

# %% predict="first_stop"
FIRST = board("2 . . . 5 / 2 3 5 . . / 3 . 2 6 6 / 3 3 . 6 . / . . 2 6 1")

first_stop = cells(
    Text(
        "Two numbers later, you are stuck. Yet one exit of the 3 at r2c2 is a false one. "
        "Choose it. "
        "|| Deux nombres plus tard, vous voilà bloqué. Pourtant, le 3 de l2c2 a une fausse "
        "sortie. Choisissez-la."
    ),
    lambda: FIRST,
    "r3c2",
    Text(
        "That cell touches three 3s, which already make a whole region. Another 3 would be "
        "one too many. So our 3 goes up, and then it has to turn right. "
        "|| Cette case touche trois 3, qui forment déjà une région entière : un 3 de plus "
        "serait de trop. Notre 3 part donc vers le haut, puis il doit tourner à droite."
    ),
    reveal=lambda: argument(FIRST, "single-exit", (0, 1)),
)

# %% [markdown] id="eb5639"
"""
A **finished region** keeps its number out of every cell beside it. That writes nothing, but it closes exits.
<screen>Note a closed exit with the **Wall** tool: choose the side between r2c2 and r3c2.</screen><paper>Note a closed exit with a **wall**: a heavy line between r2c2 and r3c2.</paper> In our pictures, blue shows what an argument looks at,
and orange its conclusion; ≠3 means "not a 3".

Practise on a **drill**<screen> (two positions are enough)</screen>. Then go back to the grid, until it stops you again.
||
Aucune voisine d'une **région terminée** ne peut porter son nombre. Cela ne remplit aucune case, mais ferme des sorties.
<screen>Notez une sortie fermée avec l'outil **Mur** : choisissez le côté qui sépare l2c2 de l3c2.</screen><paper>Notez une sortie fermée par un **mur** : un trait épais entre l2c2 et l3c2.</paper> Sur nos figures, ce qui sert au
raisonnement est en bleu, et sa conclusion en orange ; ≠3 signifie « pas un 3 ».

Faites cet **entraînement**<screen> (deux positions suffisent)</screen>, puis reprenez la grille, jusqu'au prochain blocage.
"""

# %% id="f2973a"
pz.drill("fillomino", "walled-off")

# %% predict="second_stop"
SECOND = board("2 3 3 . 5 / 2 3 5 5 . / 3 . 2 6 6 / 3 3 . 6 . / . . 2 6 1")

second_stop = cells(
    Text(
        "Stuck again, and no finished region helps. Choose the exit that the 2 at r3c3 cannot "
        "take. "
        "|| Nouveau blocage, et les régions terminées ne sont d'aucun secours. Choisissez la sortie "
        "que le 2 de l3c3 ne peut pas prendre."
    ),
    lambda: SECOND,
    "r4c3",
    Text(
        "That cell also touches another 2, and would bring it along: three cells, one too "
        "many. Both 2s lose an exit at once. "
        "|| Cette case touche aussi un autre 2, qui rejoindrait la région : trois cases, soit "
        "une de trop. Les deux 2 perdent une sortie d'un coup."
    ),
    reveal=lambda: argument(SECOND, "merge-too-large", (3, 2)),
)

# %% [markdown] id="559e06"
"""
Before you write a number, look at *all* the neighbours of its cell, and count the region that it would make. A
**merge too large** closes the exit. Draw these two walls on the grid, and finish both 2s.
||
Avant d'écrire un nombre, regardez *toutes* les voisines de sa case, et comptez les cases de la région que vous obtiendriez. Une
**fusion trop grande** ferme la sortie. Tracez ces deux murs sur la grille, et terminez les deux 2.
"""

# %% id="d7ffaa"
pz.drill("fillomino", "merge-too-large")

# %% [markdown] id="b00634"
"""
## 3. When no exit can be closed

The 5s and the 6s still have several exits, and counting closes none of them. We need to ask another question.
||
## 3. Quand on ne peut plus fermer de sortie

Les 5 et les 6 ont encore plusieurs sorties, et rien ne permet d'en fermer une. Il faut changer de question.
"""

# %% predict="third_stop"
THIRD = board("2 3 3 . 5 / 2 3 5 5 . / 3 2 2 6 6 / 3 3 . 6 . / . 2 2 6 1")

third_stop = number(
    Text(
        "Forget the regions, and look at the marked cell. Which number goes there? "
        "|| Oubliez les régions, et regardez la case marquée. Quel nombre faut-il y écrire ?"
    ),
    6,
    Text(
        "The cell is surrounded, so it joins a neighbour or is a region by itself, a 1. But "
        "it touches a 1, which is finished. That leaves the 6s. "
        "|| La case est encerclée : elle rejoint une région voisine, ou bien elle forme à "
        "elle seule une région, un 1. Or elle touche un 1, qui est terminé. Restent les 6."
    ),
    shown=lambda: picture(THIRD, highlight=[(3, 4)]),
    reveal=lambda: argument(THIRD, "lone-cell", (3, 4)),
)

# %% [markdown] id="cae02a"
"""
For a **lone cell**, with numbers all around it, do not ask where a region can go. Ask who can take this cell. The
same question settles the bottom left corner of your grid.
||
Devant une **case isolée**, tout entourée de nombres, ne cherchez pas où peut aller une région : cherchez qui peut
prendre cette case. La même question règle le coin inférieur gauche de votre grille.
"""

# %% id="ab7523"
pz.drill("fillomino", "lone-cell", seed=1)

# %% predict="last_stop"
LAST = board("2 3 3 . 5 / 2 3 5 5 . / 3 2 2 6 6 / 3 3 . 6 6 / 1 2 2 6 1")

last_stop = cells(
    Text(
        "Three cells are left, and each still has a choice. Count, and choose those that "
        "are surely 5s. "
        "|| Il reste trois cases, et chacune semble admettre au moins deux nombres. Comptez, et "
        "choisissez celles qui portent à coup sûr un 5."
    ),
    lambda: LAST,
    "r1c4 r2c5",
    Text(
        "The 5 in the corner can get to just five cells, its own included. It needs them all. "
        "|| Le 5 du coin n'a accès qu'à cinq cases, la sienne comprise. Il les lui faut "
        "toutes."
    ),
    reveal=lambda: argument(LAST, "exact-room"),
)

# %% [markdown] id="f83b14"
"""
The **room** of a region is every cell that it could ever get to, its own included. With **exactly enough room**, it
takes them all. One single exit more, and your grid is solved, with no guess.
||
La **place** d'une région est l'ensemble des cases auxquelles elle a accès, les siennes comprises. Si elle a **juste
la place**, elle les prend toutes. Encore une sortie unique, et votre grille est résolue, sans rien deviner.
"""

# %% id="5b8f32"
pz.drill("fillomino", "exact-room", seed=7)

# %% proof="why_alone"
why_alone = proof(
    [
        Text(
            "The marked cell is surrounded: it joins a neighbour, or is a region by itself. "
            "|| La case marquée est encerclée : elle rejoint une région voisine, ou forme une "
            "région à elle seule."
        ),
        (
            Text(
                "It cannot join the 4s, whose region is finished. "
                "|| Elle ne peut pas rejoindre les 4, dont la région est terminée."
            ),
            Text(
                "It cannot join a 2: it would merge both into three cells. "
                "|| Elle ne peut pas rejoindre un 2 : elle réunirait les deux 2 en une région de trois cases."
            ),
        ),
        Text(
            "So it is a region of one cell, and holds a 1. "
            "|| Elle forme donc une région d'une seule case, et porte un 1."
        ),
    ],
    wrong=[
        (
            Text(
                "Every region holds a clue, so the cell is a 2 or a 4. "
                "|| Toute région contient un indice, donc la case porte un 2 ou un 4."
            ),
            Text("A region may hold no clue at all. || Une région peut ne contenir aucun indice."),
        )
    ],
    question=Text("Why is the marked cell a 1? || Pourquoi la case marquée porte-t-elle un 1 ?"),
    shown=lambda: picture(board("2 . 2 / . 4 . / 4 4 4"), highlight=[(0, 1)]),
    then=Text("Why is r2c1 a 2? || Pourquoi l2c1 porte-t-elle un 2 ?"),
    in_words=Text(
        "The 2 at r1c1 needs a second cell, r1c2 or r2c1. The first is a 1, so r2c1 is its "
        "single exit. "
        "|| Il faut une seconde case au 2 de l1c1 : l1c2 ou l2c1. Or l1c2 porte un 1 : "
        "l2c1 est donc sa seule sortie."
    ),
)

# %% [markdown] id="e6f8d9"
"""
*The core ends here: go on to exercises 1 and 2.*

With more time, try this larger grid, which needs nothing new. <screen>If you get stuck, press **Hint**. It may speak of
**equal neighbours**: clues that touch, and so count together, as our three 3s did.</screen>
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

S'il vous reste du temps, essayez cette grille plus grande, qui ne demande rien de nouveau. <screen>En cas de blocage,
demandez un **Coup de pouce**. Il parlera peut-être de **voisins égaux** : des indices qui se touchent, et se comptent
donc ensemble, comme nos trois 3.</screen>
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

Vous repérez une région d'un coup d'œil. Un programme, lui, ne voit qu'une case à la fois. Donnons-lui la grille sous forme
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
From here on, `do.paint` is **your** function as soon as it passes its check; until then, the course's stands in.
<screen>Step through it, and watch the list grow while the loop runs along it.</screen>
||
Désormais, `do.paint` désigne **votre** fonction dès qu'elle passe la vérification ; d'ici là, celle du cours la
remplace. <screen>Suivez-la pas à pas : la liste s'allonge pendant que la boucle la parcourt.</screen>
"""


# %% id="1c4fb6"
def painted(found=(), result=()):
    cells = result or found
    return shown(grid, cells, caption=f"{len(cells)} / 8")


do.trace(do.paint, grid, (0, 2), draw=painted)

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
    return all(len(do.paint(grid, cell)) == grid[cell] for cell in grid)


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
            cells = do.paint(grid, cell)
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
alone, stops at the same place. With the others, it gets to the end. Step through its solution: every note that it needs is
a step of its own.
||
Les sorties uniques suffisent à résoudre notre première grille, mais pas l'autre. L'instruction `assert` vérifie que
la bibliothèque, limitée à cette technique, s'arrête au même endroit. Avec les autres, elle va jusqu'au bout. Parcourez
sa solution : chaque annotation dont elle a besoin constitue une étape à part entière.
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
- Take each **single exit**. Stuck? Close exits with walls: beside a **finished region**, or a **merge too large**.
- Still stuck? Ask who can take a **lone cell**, and count whether a region has **exactly enough room**.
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
- Prenez chaque **sortie unique**. Bloqué ? Murez les fausses sorties : **région terminée**, **fusion trop grande**.
- Toujours bloqué ? Cherchez qui peut prendre une **case isolée**, et quelle région a **juste la place**.
- Le **remplissage par diffusion** trouve une région en visitant une fois chacune de ses cases.

Passez aux [exercices](../../exercises/fr/07-fillomino-regions.ipynb). Dans la
[leçon 08](08-fillomino-hidden-regions.ipynb), nous traquerons les régions qu'aucun indice n'annonce.
"""
