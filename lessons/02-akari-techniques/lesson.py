# %% [markdown] id="c95682"
"""
# 02. Akari: when you are stuck

Sooner or later the three techniques of [lesson 01](01-akari-rules.ipynb) run dry. This lesson gives you
what to try next. Then you will turn techniques into a solver.

**30-minute core:** sections 1 and 2, then exercises 1 and 2, with no code. Only section 6 uses Python.

Go as far as you can on this grid without guessing. When you are stuck, leave it
as it is: you will finish it after section 2.
||
# 02. Akari : quand on est bloqué

Tôt ou tard, les trois techniques de la [leçon 01](01-akari-rules.ipynb) ne suffisent plus. En voici d'autres, que
vous réunirez ensuite dans un programme : un solveur.

**L'essentiel en 30 minutes :** les sections 1 et 2, puis les exercices 1 et 2, sans code. Seule la section 6 utilise Python.

Avancez dans cette grille sans deviner. Une fois bloqué, laissez-la :
vous la finirez après la section 2.
"""

# %% id="e63800"
import puzzlelib as pz
from puzzlelib.course.activities import act02 as do
from puzzlelib.course.figures.akari import board, next_step
from puzzlelib.course.labs.what_if import what_if

attic = board("1...2.. ....1#. ....... 1.....# ....... .1#.... ..#...2").puzzle
pz.play(attic, name="02-attic")

# %% hidden
from collections.abc import Callable, Iterator
from random import Random

from puzzlelib.api import explain, hint, position
from puzzlelib.course.activities import Shown, cells, number, proof
from puzzlelib.course.exercises import function, given, lesson02
from puzzlelib.course.figures.akari import board
from puzzlelib.display.picture import picture
from puzzlelib.engine import steps, techniques, violations
from puzzlelib.model import Cell, Position, Text
from puzzlelib.puzzles.akari import Akari
from puzzlelib.shapes import Drawing


def argued(start: Position[Akari]) -> Shown:
    """The picture of the next step, whose words are the prediction's."""
    return lambda: picture(start, hint(start.puzzle, start), caption="")


def concluded(start: Position[Akari], name: str, value: int) -> Callable[[], list[Cell]]:
    """The cells to which a technique gives this value."""

    def answer() -> list[Cell]:
        [technique] = [t for t in techniques(start.puzzle) if t.name == name]
        found = steps(technique, start)
        return sorted({cell for step in found for cell, v in step.placed.items() if v == value})

    return answer


# %% [markdown] id="68e2aa"
"""
## 1. Ask the dark cells

So far we have only listened to numbers. But a dark cell wants something too: light. In this grid, the 0
has crossed out its neighbours, and no number forces a bulb.
||
## 1. Examiner les cases sombres

Jusqu'ici, nous n'avons raisonné que sur les nombres. Or une case sombre impose aussi sa contrainte : il
faut l'éclairer. Dans cette grille, les voisines du 0 sont barrées, et aucun nombre n'impose d'ampoule.
"""

# %% predict="corner_light"
CORNER = board("x0x. .x.. 1..# ..#.")


corner_light = cells(
    Text(
        "The top left corner must be lit. Choose the cell of the bulb that will light it. "
        "|| Il faut éclairer le coin en haut à gauche. Choisissez la case de l'ampoule qui "
        "s'en chargera."
    ),
    lambda: CORNER,
    [(1, 0)],
    Text(
        "The corner is crossed out, and walls stop its view: it sees only the cell below. Its "
        "light can come from nowhere else. "
        "|| Le coin est barré, et les murs lui bouchent la vue : il ne voit que la case du "
        "dessous. Sa lumière ne peut venir que de là."
    ),
    reveal=argued(CORNER),
)

# %% [markdown] id="936099"
"""
The free cells from which a dark cell could be lit, itself included, are its **sources**. When just one is
left, the bulb goes there: it is the **only source of light**. Look for it around crosses, and in cells that
walls have shut in. Now finish that grid.
||
On appelle **sources** d'une case sombre les cases libres d'où l'on pourrait l'éclairer, elle-même comprise.
S'il n'en reste qu'une, il faut y poser une ampoule : c'est la **seule source de lumière**. Pensez-y près des
croix, et dans les cases cernées de murs. À vous de finir cette grille.
"""

# %% id="815c02"
corner = board("x0x. .x.. 1..# ..#.")
pz.play(corner.puzzle, position=corner, name="02-corner")

# %% id="de1fad"
pz.drill("akari", "only-source", seed=1)

# %% [markdown] id="69d13d"
"""
## 2. The corners of a number

Each 2 below has three free neighbours, and needs two. It has **one to spare**, so nothing seems forced.
**Try it:** put a bulb at r1c2, diagonal to the first 2. Can that 2 still be satisfied? <screen>Undo, and look</screen><paper>Rub it out, and look</paper> for
other such cells.
||
## 2. Les coins d'un nombre

Chaque 2 ci-dessous a trois voisines libres, et il lui en faut deux. Il en a donc **une de rechange**, et rien ne
semble forcé. **Essayez :** posez une ampoule en l1c2, en diagonale du premier 2. Peut-on encore le
satisfaire ? <screen>Annulez, et cherchez</screen><paper>Gommez-la, et cherchez</paper> d'autres cases de ce genre.
"""

# %% id="5d4170"
edges = board(".... 2... .... .2..")
pz.play(edges.puzzle, name="02-edges")

# %% [markdown] id="7c4718"
"""
A bulb on the diagonal lights *two* neighbours at once, and the number could spare only one. So that cell
gets a cross: **diagonal exclusion**. We still do not know where the bulbs of the 2 are, yet we have learnt
something. It works for a 3 in the open, a 2 on an edge, a 1 in a corner, and any number that walls or crosses have
left with just one neighbour to spare.
||
Une ampoule en diagonale éclaire *deux* voisines d'un coup, alors que le nombre ne pouvait en perdre
qu'une. On barre donc cette case : c'est la **diagonale interdite**. Nous avons avancé, sans savoir où
sont les ampoules du 2. Cela vaut pour un 3 au milieu, un 2 sur un bord,
un 1 dans un coin, et tout nombre auquel murs et croix ne laissent qu'une voisine de rechange.
"""

# %% id="0054f4"
next_step(edges)

# %% predict="crossed_diagonals"
CROSSED = board(".x. .2. ...")

crossed_diagonals = cells(
    Text(
        "This 2 has lost a neighbour. Choose every cell that diagonal exclusion crosses out. "
        "|| Ce 2 a perdu une voisine. Choisissez toutes les cases que la diagonale interdite "
        "permet de barrer."
    ),
    lambda: CROSSED,
    concluded(CROSSED, "diagonal-exclusion", 0),
    Text(
        "A bulb in a bottom corner would light two of the three free neighbours. In a top "
        "corner it would light only one, which the 2 can spare. "
        "|| Dans un coin du bas, une ampoule éclairerait deux des trois voisines libres. Dans "
        "un coin du haut, elle n'en éclairerait qu'une, dont le 2 peut se passer."
    ),
)

# %% id="6e2031"
pz.drill("akari", "diagonal-exclusion", seed=2)

# %% proof="why_there"
why_there = proof(
    [
        Text(
            "A bulb at r2c2 would light both free neighbours of the 1. "
            "|| Une ampoule en l2c2 éclairerait les deux voisines libres du 1."
        ),
        Text(
            "The 1 needs one of them, so r2c2 takes no bulb. "
            "|| Or le 1 a besoin de l'une d'elles : l2c2 ne porte donc pas d'ampoule."
        ),
        Text(
            "That leaves r1c2 as the only source of the dark cell r3c2. "
            "|| Il ne reste alors à la case sombre l3c2 qu'une seule source, l1c2."
        ),
        Text(
            "Since that cell must be lit, r1c2 holds a bulb. "
            "|| Comme il faut éclairer cette case, l1c2 porte une ampoule."
        ),
    ],
    wrong=[
        (
            Text(
                "A cell on the diagonal of a number never takes a bulb. "
                "|| Une case en diagonale d'un nombre ne porte jamais d'ampoule."
            ),
            Text(
                "Only if it would light more neighbours than the number can spare. "
                "|| Ce n'est vrai que si cette ampoule prive le nombre de voisines dont il a besoin."
            ),
        )
    ],
    question=Text("Why is there a bulb at r1c2? || Pourquoi y a-t-il une ampoule en l1c2 ?"),
    shown=lambda: board("1.#. ..x. #x0x"),
    then=Text(
        "Go on from there: why is there a bulb at r2c4? "
        "|| Poursuivez : pourquoi y a-t-il une ampoule en l2c4 ?"
    ),
    in_words=Text(
        "The bulb at r1c2 satisfies the 1, so r2c1 takes none. But r2c1 is dark, and r2c2 and "
        "r2c3 are crossed out: its only source is r2c4. "
        "|| L'ampoule de l1c2 satisfait le 1, donc l2c1 n'en porte pas. Or l2c1 est sombre, et "
        "l2c2 et l2c3 sont barrées : sa seule source est l2c4."
    ),
)

# %% [markdown] id="4be7ce"
"""
These two techniques make **level 2**. You can now finish the grid at the top.

*The core ends here: go on to exercises 1 and 2. In the grids that follow, the crosses that easier techniques
give are already written in.*

## 3. Bulbs that get in the way

Here begins **level 3**. A dark cell can have one source to spare, just as a number can.
||
Ces deux techniques forment le **niveau 2**. Vous pouvez maintenant finir la grille du début.

*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Dans les grilles qui suivent, les croix que donnent
les techniques plus faciles sont déjà placées.*

## 3. Les ampoules qui gênent

Voici le **niveau 3**. Comme un nombre, une case sombre peut avoir une source de rechange.
"""

# %% predict="either_way"
EITHER = board("...# 1... .1.x ..#0")

either_way = cells(
    Text(
        "The dark cell {cell} has two sources. Choose the one other free cell that will be "
        "lit, whichever gets the bulb. "
        "|| La case sombre {cell} a deux sources. Quelle autre case libre sera éclairée, que "
        "l'ampoule aille sur l'une ou sur l'autre ? Choisissez-la.",
        cell=(2, 3),
    ),
    lambda: EITHER,
    [(1, 2)],
    Text(
        "The dark cell and its two sources are three corners of a rectangle. If no wall is in "
        "the way, both sources see the fourth corner, so it takes no bulb. "
        "|| La case sombre et ses deux sources sont trois sommets d'un rectangle. Si aucun mur "
        "ne s'interpose, les deux sources voient le quatrième sommet : il ne porte donc pas "
        "d'ampoule."
    ),
    reveal=argued(EITHER),
)

# %% [markdown] id="ed822f"
"""
Such a cell is **lit either way**. Find some more.
||
On dit qu'une telle case est **éclairée dans les deux cas**. Trouvez-en d'autres.
"""

# %% id="97e373"
pz.drill("akari", "lit-either-way", seed=3)

# %% [markdown] id="505846"
"""
Light is not the only way for a bulb to **close** cells. If it satisfies a number, it also closes that
number's other neighbours.
||
Une ampoule **condamne** les cases qu'elle éclaire : on ne peut plus y en poser d'autre. Et si elle satisfait
un nombre, elle condamne aussi les autres voisines de ce nombre.
"""

# %% predict="neighbours_left"
STARVED = board("1... .x.. 2.1. .x..")

neighbours_left = number(
    Text(
        "Imagine a bulb on the question mark. How many free neighbours would the 2 have left? "
        "|| Imaginez une ampoule sur le point d'interrogation. Combien de voisines libres "
        "resterait-il au 2 ?"
    ),
    1,
    Text(
        "The 2 loses one neighbour to the light, and another to the satisfied 1 (the purple "
        "cross). The bulb would starve a number, so its cell gets a cross. "
        "|| Le 2 perd une voisine à cause de la lumière, et une autre à cause du 1 satisfait "
        "(la croix violette). Cette ampoule affamerait un nombre : on barre donc sa case."
    ),
    shown=lambda: picture(STARVED, labels={(0, 1): "?"}),
    reveal=argued(STARVED),
)

# %% predict="left_dark"
DARKENED = board("#.1.. ....1 ...1. ..1..")

left_dark = cells(
    Text(
        "Now imagine a bulb at {cell}. Choose the cell that nothing could light any more. "
        "|| Imaginez maintenant une ampoule en {cell}. Choisissez la case que plus rien ne "
        "pourrait éclairer.",
        cell=(1, 3),
    ),
    lambda: DARKENED,
    [(0, 4)],
    Text(
        "The top right corner has two sources, marked A. The bulb lights one, and the "
        "satisfied 1 closes the other. It would leave a cell dark, so {cell} gets a cross. "
        "|| Le coin en haut à droite a deux sources, marquées A. L'ampoule éclaire l'une, et "
        "le 1 satisfait condamne l'autre. Elle laisserait une case sombre : on barre donc "
        "{cell}.",
        cell=(1, 3),
    ),
    reveal=argued(DARKENED),
)

# %% [markdown] id="155aa9"
"""
A bulb that closes too much **starves a number**, or **leaves a cell dark**. Practise spotting both.
||
Une ampoule qui condamne trop de cases **affame un nombre**, ou **laisse une case sombre**. Repérez les deux.
"""

# %% id="82489f"
pz.drill("akari", "starves-number", seed=4)

# %% id="6d1e0d"
pz.drill("akari", "leaves-dark", seed=5)

# %% [markdown] id="1e15b1"
"""
## 4. Two numbers at once

Two numbers that touch at a corner share two neighbours. Ask how many bulbs one of them needs there, at least,
and how many the other allows, at most.
||
## 4. Deux nombres à la fois

Deux nombres qui se touchent par un coin ont deux voisines communes. Combien d'ampoules l'un y exige-t-il au
minimum ? Combien l'autre en autorise-t-il au maximum ?
"""

# %% predict="pair_bulb"
PAIR = board("..#. .1.. ..21 .x..")

pair_bulb = cells(
    Text(
        "Look only at the 2, and at the 1 on its diagonal. Choose the cell where they force a "
        "bulb. "
        "|| Ne regardez que le 2 et le 1 placé sur sa diagonale. Choisissez la case où, à eux "
        "deux, ils imposent une ampoule."
    ),
    lambda: PAIR,
    concluded(PAIR, "diagonal-pair", 1),
    Text(
        "On the shared cells, marked A, the 2 needs at least one bulb and the 1 allows at most "
        "one: exactly one, no matter which. So the 2 finds its second bulb elsewhere, and the "
        "other neighbours of the 1 are empty. "
        "|| Sur les cases communes, marquées A, le 2 exige au moins une ampoule et le 1 en "
        "admet au plus une : il y en a exactement une, peu importe où. La "
        "seconde ampoule du 2 est donc ailleurs, et les autres voisines du 1 sont vides."
    ),
    reveal=argued(PAIR),
)

# %% [markdown] id="408144"
"""
This **diagonal pair** completes level 3.
||
Cette **paire en diagonale** clôt le niveau 3.
"""

# %% id="a344ad"
pz.drill("akari", "diagonal-pair", seed=6)

# %% [markdown] id="d7c2ff"
"""
At **level 4**, numbers compete from afar. A **corridor** is a run of white cells in a row or a column, from wall
to wall, and **it holds one bulb at most**.
||
Au **niveau 4**, les nombres se font concurrence à distance. Un **couloir** est une suite de cases blanches, en
ligne ou en colonne, d'un mur à l'autre : **il contient au plus une ampoule**.
"""

# %% predict="aligned_bulbs"
ALIGNED = board(".2... x.x.. .x.x1 ..2..")

aligned_bulbs = cells(
    Text(
        "The two 2s need four bulbs from six cells, some of which share a corridor. Choose the "
        "cells where this count alone forces a bulb. "
        "|| Les deux 2 exigent quatre ampoules parmi six cases, dont certaines partagent un "
        "couloir. Choisissez les cases où ce seul décompte impose une ampoule."
    ),
    lambda: ALIGNED,
    concluded(ALIGNED, "aligned-numbers", 1),
    Text(
        "One bulb in each dashed corridor, and one on each of the two cells left over: four. "
        "The supply only just meets the demand, so none of it can go to waste. "
        "|| Une ampoule par couloir en pointillés, et une sur chacune des deux cases "
        "restantes : cela fait quatre. L'offre couvre tout juste la demande, donc rien ne doit "
        "se perdre."
    ),
    reveal=argued(ALIGNED),
)

# %% [markdown] id="745ef3"
"""
Numbers that compete for corridors are **aligned numbers**.
||
Des nombres qui se disputent ainsi des couloirs sont des **nombres alignés**.
"""

# %% id="66a426"
pz.drill("akari", "aligned-numbers", seed=7)

# %% [markdown] id="658636"
"""
A dark cell asks for a bulb too. Mix two or three dark cells or numbers that cannot share a bulb, and you are
**counting corridors**. Here, the 1 at r3c4 and the dark cell r3c3 each need a bulb, in row 2 or in row 4. That
uses up both corridors.
||
Une case sombre réclame elle aussi une ampoule. Faire ce bilan pour deux ou trois nombres ou cases sombres, qui ne
peuvent partager aucune ampoule, c'est **compter les couloirs**. Ici, le 1 de l3c4 et la case sombre l3c3 veulent
chacun une ampoule, en ligne 2 ou 4 : les deux couloirs sont pris.
"""

# %% id="3573f4"
next_step(board("x0x. .x.. x0x1 .1.."))

# %% id="7dda66"
pz.drill("akari", "counting-corridors", seed=8)

# %% [markdown] id="257334"
"""
## 5. What if?

Imagine a bulb again, and look one step further: it takes the spare place of a
number or a dark cell. That forces other bulbs, and together they close too much: a **ricochet**.
||
## 5. Et si ?

Imaginons encore une ampoule, et regardons plus loin : elle prive un nombre,
ou une case sombre, de sa place de rechange. Cela impose d'autres ampoules, et ensemble elles condamnent trop de cases :
c'est un **ricochet**.
"""

# %% id="21d17f"
next_step(board("..#. .2.. ..1x ..1."))

# %% id="6b05e6"
pz.drill("akari", "ricochet", seed=9)

# %% predict="last_rebound"
CHAIN = board("1..1 .xx. .... .1..")

last_rebound = cells(
    Text(
        "Each 1 at the top has one neighbour to spare. Imagine a bulb at r3c4, and choose the "
        "two bulbs that they must then take. "
        "|| Chaque 1 du haut a une voisine de rechange. Imaginez une ampoule en l3c4, et "
        "choisissez les deux ampoules qu'ils imposent alors."
    ),
    lambda: CHAIN,
    "r1c3 r2c1",
    Text(
        "The first sends its light on to the other 1, which sends its own down the left side. "
        "The three bulbs starve the 1 at the bottom. "
        "|| La première éclaire une voisine de l'autre 1, dont l'ampoule éclaire à son tour le "
        "côté gauche. À elles trois, les ampoules affament le 1 du bas."
    ),
    reveal=argued(CHAIN),
)

# %% [markdown] id="e56a95"
"""
A **chain of ricochets** rebounds two or three times, and completes level 4. To find one, first pick out all
that has exactly one place to spare.
||
Avec deux ou trois rebonds, on parle de **ricochets en chaîne**, qui terminent le niveau 4. Pour en
trouver, repérez d'abord tout ce qui a exactement une place de rechange.
"""

# %% id="2c1756"
pz.drill("akari", "ricochet-chain", seed=9)

# %% [markdown] id="e2bffc"
"""
No technique so far applies to the next grid, so take a pencil. <screen>Press **What if?** and suppose</screen><paper>Suppose</paper> a
bulb somewhere; beside the 1 is a good place to try. Then play only forced moves. If they lead nowhere,
take it all back and try another cell.
||
Aucune technique précédente ne s'applique à la grille suivante : prenez donc un
crayon. <screen>Appuyez sur **Et si ?** et posez</screen><paper>Posez</paper> une ampoule à l'essai, par exemple à côté du 1. Ne jouez
ensuite que des coups forcés. S'ils ne mènent à rien, gommez tout et essayez une autre case.
"""

# %% lab id="2d33b1"
stuck = board(".2.## x.x.x .#.2. x.x.x ##x1.")
what_if(stuck.puzzle, position=stuck, name="02-in-pencil")

# %% [markdown] spoils id="d0073d"
"""
When a rule breaks and every move but the first was forced, the first is to blame: its opposite is true. This
is **proof by contradiction**, level 5. Hints call it **Contradiction**, and its name in code is `suppose`.
Here is one such proof.
||
Si une règle est enfreinte alors que tous les coups étaient forcés, sauf le premier, c'est lui le coupable : son
contraire est donc vrai. C'est un **raisonnement par l'absurde** (`suppose` dans le code), la technique du
niveau 5. En voici un.
"""

# %% spoils id="c6934e"
proof = pz.hint(stuck.puzzle, stuck)
position, frames = stuck, []
for number, step in enumerate([proof.assumed, *proof.substeps], 1):
    print(f"{number}. {step}")
    frames.append(pz.picture(position, step, caption=str(number)))
    position = position.after(step)
pz.side_by_side(*frames, pz.picture(position, violations=[proof.contradiction]), columns=3)

# %% [markdown] spoils id="fa34af"
"""
Is that not guessing? No: you rub out the whole attempt, and keep only the cross. But take care. **If nothing
breaks, you have proved nothing**, and you may not keep the bulb. Nor may you guess a second time: you would not
know which guess to blame.
||
N'est-ce pas deviner ? Non : on efface tout l'essai, pour ne garder que la croix. Mais attention : **si aucune
contradiction n'apparaît, rien n'est prouvé**, et l'on n'a pas le droit de garder l'ampoule. Pas question non plus
d'une seconde hypothèse : on ne saurait pas laquelle est fausse.
"""

# %% id="cc9581"
pz.drill("akari", "suppose", seed=10)

# %% [markdown] id="580db2"
"""
Experts also argue from **uniqueness**: "this move would leave two solutions, and the setter promised one, so it
is wrong." This course never does. Our deductions are what *proves* that a solution is unique, so assuming it would
be circular. And where the promise is false, as in the first room of lesson 01, that argument can throw away
valid answers.
||
Les joueurs chevronnés invoquent aussi l'**unicité** : « ce coup laisserait deux solutions ; or l'auteur n'en promet
qu'une ; il est donc faux. » Ce cours ne le fait jamais. Ce sont nos déductions qui *prouvent* que la solution est
unique : le supposer, ce serait tourner en rond. Et quand la promesse est fausse, comme dans la première pièce de la
leçon 01, cet argument peut écarter des réponses valides.
"""

# %% [markdown] id="1aca9e"
"""
## 6. Python: deduce until nothing changes

A dictionary `known` maps cells to `1` (bulb) or `0` (no bulb). For any other cell, `known.get(cell)` gives `None`.

A technique is a function that returns what it can add. The puzzle supplies the geometry: its `white` cells, the
`sight(cell)` of each, the `numbers[wall]`, and the neighbours `around[wall]`.
||
## 6. Python : déduire jusqu'à ce que rien ne change

Un dictionnaire `known` associe à des cases `1` (ampoule) ou `0` (pas d'ampoule). Pour toute autre case,
`known.get(cell)` donne `None`.

Une technique est une fonction qui renvoie ce qu'elle peut y ajouter. La grille fournit la géométrie : les cases
blanches (`white`), ce qu'elles voient (`sight`), les nombres (`numbers`) et leurs voisines (`around`).
"""


# %% shown id="8282bc"
def free(cells, known):
    return [cell for cell in cells if cell not in known]


def bulbs(cells, known):
    return [cell for cell in cells if known.get(cell) == 1]


def lit_cell(puzzle, known):
    lit = [cell for bulb in bulbs(puzzle.white, known) for cell in puzzle.sight(bulb)]
    return {cell: 0 for cell in free(lit, known)}


lit_cell(attic, {(0, 1): 1})

# %% [markdown] id="1a23c2"
"""
The other techniques compare what is missing with the places left.
||
Les autres techniques comparent ce qui manque aux places qui restent.
"""


# %% shown id="8004d5"
def numbers(puzzle, known):
    news = {}
    for wall, around in puzzle.around.items():
        missing = puzzle.numbers[wall] - len(bulbs(around, known))
        options = free(around, known)
        if missing == 0:
            news.update({cell: 0 for cell in options})
        elif missing == len(options):
            news.update({cell: 1 for cell in options})
    return news


def only_source(puzzle, known):
    news = {}
    for cell in puzzle.white:
        view = [cell, *puzzle.sight(cell)]  # the cell and all it sees || elle, et ce qu'elle voit
        sources = free(view, known)
        if len(sources) == 1 and not bulbs(view, known):
            news[sources[0]] = 1
    return news


numbers(attic, {})

# %% [markdown] id="08ff62"
"""
Each technique feeds the others, so one pass is not enough. Go round again, until a whole round adds nothing.
That state is a **fixed point**. The loop must end: every round but the last settles a cell, and there are
only so many cells.
||
Chaque déduction peut en permettre d'autres : un seul passage ne suffit pas. On recommence donc, jusqu'à ce qu'un tour
entier n'ajoute rien. Cet état est un **point fixe**. La boucle se termine forcément : chaque tour, sauf le dernier,
détermine au moins une case, et les cases sont en nombre fini.
"""

# %% shown id="f70153"
EASY = [lit_cell, numbers, only_source]


def fixed_point(puzzle, known, techniques=EASY):
    known = dict(known)  # work on a copy || on travaille sur une copie
    while True:
        before = len(known)
        for technique in techniques:
            known.update(technique(puzzle, known))
        if len(known) == before:
            return known


pz.position(attic, fixed_point(attic, {}))

# %% [markdown] id="dca3e5"
"""
<screen>Step through it on a small grid, and watch `known` grow. How many rounds does it take?</screen>
||
<screen>Suivez-la pas à pas sur une petite grille, et regardez `known` se remplir. Combien de tours faut-il ?</screen>
"""

# %% id="b8b4e5"
do.trace(fixed_point, corner.puzzle, {}, draw=lambda known={}: pz.position(corner.puzzle, known))

# %% predict="orders"
orders = number(
    Text(
        "Three techniques can be listed in six orders. On a puzzle that has a solution, how "
        "many different fixed points can these orders reach, at most? "
        "|| On peut ranger trois techniques dans six ordres. Sur une grille qui a une "
        "solution, à combien de points fixes différents ces ordres peuvent-ils mener, au plus ?"
    ),
    1,
    Text(
        "Knowing more never spoils one of these deductions, so whatever one order finds, any "
        "other finds in the end. You cannot get stuck by making sure moves in the wrong order. "
        "|| En savoir plus n'empêche aucune de ces déductions : ce qu'un ordre trouve, "
        "tout autre finit par le trouver. On ne se bloque donc pas en jouant des coups sûrs "
        "dans le mauvais ordre."
    ),
)

# %% [markdown] id="4a3496"
"""
Let us compare our solver with the library's on some fresh puzzles.
||
Comparons notre solveur à celui de la bibliothèque, sur de nouvelles grilles.
"""

# %% shown waits id="101637"
names = ["lit-cell", "satisfied-number", "forced-neighbours", "only-source"]
puzzles = [pz.generate("akari", 7, 7, level, seed) for level in (1, 2, 3, 4) for seed in range(3)]
for puzzle in puzzles:
    assert pz.position(puzzle, fixed_point(puzzle, {})) == pz.explain(puzzle, names).position
print("Puzzles checked: || Grilles vérifiées :", len(puzzles))

# %% [markdown] id="95e80c"
"""
Rather than code each harder technique, we teach it *What if?* First it must notice a broken rule.
||
Plutôt que de programmer chaque technique, apprenons-lui à raisonner par l'absurde. Il doit d'abord reconnaître une
règle enfreinte.
"""


# %% shown id="8e1369"
def broken(puzzle, known):
    """Is a rule broken beyond repair? || Une règle est-elle définitivement enfreinte ?"""
    for wall, around in puzzle.around.items():
        placed = len(bulbs(around, known))
        if not placed <= puzzle.numbers[wall] <= placed + len(free(around, known)):
            return True
    for cell in puzzle.white:
        view = [cell, *puzzle.sight(cell)]
        clash = known.get(cell) == 1 and len(bulbs(view, known)) > 1
        if clash or not (bulbs(view, known) or free(view, known)):
            return True
    return False


# %% [markdown] id="9742b5"
"""
**Your turn.** Do in three lines what you did in pencil. `goes_wrong` returns `True` if a bulb on `cell`, followed
by every forced move, breaks a rule. It must leave `known` as it was.
||
**À vous.** Programmez en trois lignes ce que vous avez fait au crayon. `goes_wrong` renvoie `True` si une ampoule
sur `cell`, suivie de tous les coups forcés, enfreint une règle. Elle ne doit pas modifier `known`.
"""

# %% turn="goes_wrong"
Known = dict[Cell, int]
free = lesson02.free
positions = lesson02.positions


@given
def fixed_point(puzzle: Akari, known: Known) -> Known:
    easy = ["lit-cell", "satisfied-number", "forced-neighbours", "only-source"]
    end = explain(puzzle, easy, position(puzzle, known)).position
    return {cell: value for cell in puzzle.white if (value := end[cell]) is not None}


@given
def broken(puzzle: Akari, known: Known) -> bool:
    return any(violations(position(puzzle, known)))


def suppositions(rng: Random) -> Iterator[tuple[Akari, Known, Cell]]:
    for puzzle, known in positions(rng):
        if open_cells := free(puzzle.white, known):
            yield puzzle, known, rng.choice(open_cells)


def drawn(result: bool, puzzle: Akari, known: Known, cell: Cell) -> Drawing:
    return picture(position(puzzle, known), labels={cell: "?"})


@function(
    suppositions,
    hints=[
        Text(
            "Write in pencil: `attempt = dict(known)` is a copy that you may spoil. "
            "|| Écrivez au crayon : `attempt = dict(known)` est une copie, que vous pouvez "
            "modifier sans risque."
        ),
        Text(
            "Put the bulb in the copy, give it to `fixed_point`, and ask `broken` about the "
            "result. "
            "|| Posez l'ampoule dans la copie, passez celle-ci à `fixed_point`, puis soumettez "
            "le résultat à `broken`."
        ),
    ],
    wrong=[
        (
            lambda puzzle, known, cell: broken(puzzle, known | {cell: 1}),
            Text(
                "A rule may break only later: follow the forced moves first, and use the "
                "dictionary that `fixed_point` returns. "
                "|| La contradiction peut n'apparaître que plus tard : suivez d'abord les "
                "coups forcés, et utilisez le dictionnaire que renvoie `fixed_point`."
            ),
        ),
        (
            lambda puzzle, known, cell: broken(puzzle, fixed_point(puzzle, known)),
            Text(
                "You have supposed nothing: put a bulb on `cell` before deducing. "
                "|| Vous n'avez rien supposé : posez une ampoule sur `cell` avant de déduire."
            ),
        ),
    ],
    why=Text(
        "The copy is your pencil: once the function returns, nothing is left of the attempt. "
        "|| La copie vous sert de crayon : une fois la fonction terminée, il ne reste rien de "
        "l'essai."
    ),
    starter='''def goes_wrong(puzzle, known, cell):
    """Would a bulb here go wrong? || Une ampoule ici est-elle contradictoire ?"""
    ...''',
    show=drawn,
)
def goes_wrong(puzzle: Akari, known: Known, cell: Cell) -> bool:
    attempt = dict(known)
    attempt[cell] = 1
    return broken(puzzle, fixed_point(puzzle, attempt))


# %% [markdown] id="625c3b"
"""
Ask that question of each free cell, and you have a technique like any other, which `fixed_point` can use.
`do.goes_wrong` is **your** function once it passes its check.
||
En posant cette question pour chaque case libre, on obtient une technique comme les autres, que `fixed_point`
peut utiliser. `do.goes_wrong` désigne **votre** fonction dès qu'elle passe la vérification.
"""


# %% shown id="bfde19"
def suppose(puzzle, known):
    for cell in free(puzzle.white, known):
        if do.goes_wrong(puzzle, known, cell):
            return {cell: 0}
    return {}


pz.position(attic, fixed_point(attic, {}, [*EASY, suppose]))

# %% [markdown] id="f024d2"
"""
One piece is still the library's: the geometry. Take it from lesson 01, with your own `ray`.
||
Une seule pièce vient encore de la bibliothèque : la géométrie. Reprenons celle de la leçon 01, avec votre fonction `ray`.
"""

# %% shown id="44f28c"
from types import SimpleNamespace

cells = do.recall("01", "cells")
sight = do.recall("01", "sight")


def read(rows):
    """The geometry, each part under its name. || La géométrie, chaque partie sous son nom."""
    puzzle = SimpleNamespace(white=cells(rows, "."), numbers={}, around={})
    puzzle.sight = {(r, c): sight(rows, r, c) for r, c in puzzle.white}.get
    for r, c in cells(rows, "01234"):
        puzzle.numbers[r, c] = int(rows[r][c])
        puzzle.around[r, c] = [(i, j) for i, j in puzzle.white if abs(i - r) + abs(j - c) == 1]
    return puzzle


def solve(rows):
    """* for a bulb, ? where it is stuck. || * pour une ampoule, ? là où il reste bloqué."""
    puzzle = read(rows)
    known = fixed_point(puzzle, {})
    while news := suppose(puzzle, known):
        known = fixed_point(puzzle, known | news)
    if broken(puzzle, known):
        return None
    answer = [list(row) for row in rows]
    for r, c in puzzle.white:
        answer[r][c] = {1: "*", 0: ".", None: "?"}[known.get((r, c))]
    return ["".join(row) for row in answer]


# %% [markdown] id="8a0988"
"""
Here is your solver, on a grid of level 4. <screen>Watch it run, then download it: the file needs nothing but Python.</screen>
||
Voici votre solveur, sur une grille de niveau 4. <screen>Regardez-le travailler, puis téléchargez-le : le fichier n'a besoin que
de Python.</screen>
"""

# %% id="df1a6f"
gallery = ["#.2....", "...3.#1", ".......", "1.....1", ".......", "1#.#...", "....#.0"]
do.solver(
    solve,
    "akari_solver.py",
    draw=lambda known={}: pz.position(board(" ".join(gallery)).puzzle, known),
    rows=gallery,
)

# %% [markdown] id="e0c7fc"
"""
Then why learn the other techniques? Because `suppose` tries cell after cell, which a computer does not mind
and a person does. A named technique is a short proof that you can *see*.

## To remember

When you are stuck, ask in this order:

1. Has a dark cell only one source left?
2. Has a number only one neighbour to spare? Look at its diagonals.
3. Would a bulb here close too much, at once or by ricochet?
4. Do two demands compete for the same cells, or the same corridors?
5. If I suppose a bulb here, does a rule break?

A solver repeats its techniques up to a **fixed point**. Now try the
[exercises](../../exercises/en/02-akari-techniques.ipynb), then meet a new puzzle in
[lesson 03](03-nonogram-extreme-placements.ipynb).
||
Alors pourquoi apprendre les autres techniques ? Parce que `suppose` essaie case après case, ce qui lasse un
humain bien avant un ordinateur. Les autres techniques donnent des preuves courtes, qui se *voient*.

## À retenir

Quand vous êtes bloqué, demandez-vous, dans l'ordre :

1. Une case sombre n'a-t-elle plus qu'une source ?
2. Un nombre n'a-t-il qu'une voisine de rechange ? Regardez ses diagonales.
3. Une ampoule ici condamnerait-elle trop de cases, directement ou par ricochet ?
4. Deux demandes se disputent-elles des cases, ou des couloirs ?
5. Si je suppose une ampoule ici, une règle est-elle enfreinte ?

Un solveur répète ses techniques jusqu'à un **point fixe**. Passez aux
[exercices](../../exercises/fr/02-akari-techniques.ipynb), puis découvrez un autre jeu à la
[leçon 03](03-nonogram-extreme-placements.ipynb).
"""
