# %% [markdown] en
"""
# 02. Akari: when you are stuck

Sooner or later the three techniques of [lesson 01](01-akari-rules.ipynb) run dry. This lesson gives you
what to try next, up to proof by contradiction. Then you will turn techniques into a solver.

**30-minute core:** sections 1 and 2, then exercises 1 and 2, with no code. Sections 3 to 5 are harder
reasoning, and section 6 uses Python.

Go as far as you can on this grid without guessing. When you are stuck, leave it
as it is: you will finish it after section 2.
"""

# %% [markdown] fr
"""
# 02. Akari : quand on est bloqué

Tôt ou tard, les trois techniques de la [leçon 01](01-akari-rules.ipynb) s'épuisent. Voici quoi essayer
ensuite, jusqu'au raisonnement par l'absurde. Pour finir, vous en tirerez un solveur.

**L'essentiel en 30 minutes :** les sections 1 et 2, puis les exercices 1 et 2, sans code. Les sections 3
à 5 demandent des raisonnements plus fins, et la section 6 utilise Python.

Avancez dans cette grille sans deviner. Une fois bloqué, laissez-la en
l'état : vous la finirez après la section 2.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.figures.akari import board, next_step

attic = board("1...2.. ....1#. ....... 1.....# ....... .1#.... ..#...2").puzzle
pz.play(attic, name="02-attic")

# %% [markdown] en
"""
## 1. Ask the dark cells

So far we have only listened to numbers. But a dark cell wants something too: light. In this grid, the 0
has crossed out its neighbours, and no number forces a bulb. **Predict:** where will the light
of the top left corner come from? Place that bulb.
"""

# %% [markdown] fr
"""
## 1. Interroger les cases sombres

Jusqu'ici, nous n'avons écouté que les nombres. Or une case sombre réclame aussi quelque chose : de la
lumière. Dans cette grille, le 0 a barré ses voisines, et aucun nombre n'impose d'ampoule. **Prévoyez :**
d'où viendra la lumière du coin en haut à gauche ? Posez cette ampoule.
"""

# %%
corner = board("x0x. .x.. 1..# ..#.")
pz.play(corner.puzzle, position=corner, name="02-corner")

# %% [markdown] en
"""
Seeing goes both ways: the cells that could light a cell are those that it sees, and the cell itself. The
free ones are its **sources**. This corner has a single source left, so the bulb goes there. That is the
**only source of light**. Look for it around crosses, and in cells that walls have shut in.
"""

# %% [markdown] fr
"""
Une case ne peut être éclairée que depuis l'une des cases qu'elle voit, ou par sa propre ampoule.
Parmi ces emplacements, ceux qui sont libres sont ses **sources**. Ce coin n'en a plus qu'une : l'ampoule y va. C'est la **seule
source de lumière**. Cherchez-la autour des croix, et dans les cases cernées de murs.
"""

# %%
next_step(corner)

# %%
pz.drill("akari", "only-source", seed=1)

# %% [markdown] en
"""
## 2. The corners of a number

Each 2 below has three free neighbours, and needs two. It has **one to spare**, so nothing seems forced.
**Try it:** put a bulb at r1c2, diagonal to the first 2. Can that 2 still be satisfied? Undo, and look for
other such cells.
"""

# %% [markdown] fr
"""
## 2. Les coins d'un nombre

Chaque 2 ci-dessous a trois voisines libres, et il lui en faut deux. Il en a **une de rechange** : rien ne
semble forcé. **Essayez :** posez une ampoule en l1c2, en diagonale du premier 2. Peut-on encore le
satisfaire ? Annulez, et cherchez d'autres cases de ce genre.
"""

# %%
edges = board(".... 2... .... .2..")
pz.play(edges.puzzle, name="02-edges")

# %% [markdown] en
"""
A bulb on the diagonal lights *two* neighbours at once, and the number could spare only one. So that cell
gets a cross: **diagonal exclusion**. We still do not know where the bulbs of the 2 are, yet we have learnt
something. It works for a 3 in the open, a 2 on an edge, a 1 in a corner, and any number that walls or crosses have
left with just one neighbour to spare.
"""

# %% [markdown] fr
"""
Une ampoule en diagonale éclaire *deux* voisines d'un coup, alors que le nombre ne pouvait en perdre
qu'une. Cette case reçoit donc une croix : c'est la **diagonale interdite**. Nous ignorons toujours où
sont les ampoules du 2, et pourtant nous avons avancé. Cela vaut pour un 3 au milieu, un 2 sur un bord,
un 1 dans un coin, et tout nombre auquel murs et croix ne laissent qu'une voisine de rechange.
"""

# %%
next_step(edges)

# %%
pz.drill("akari", "diagonal-exclusion", seed=2)

# %% [markdown] en
"""
These two techniques make **level 2**. You can now finish the grid at the top.

*The core ends here: go on to exercises 1 and 2. In the grids that follow, the crosses that easier techniques
give are already written in.*

## 3. Bulbs that get in the way

Here begins **level 3**. A dark cell can have one source to spare, just as a number can. The framed cell has two. **Predict:** which
other cell will be lit, whichever of the two gets the bulb?
"""

# %% [markdown] fr
"""
Ces deux techniques forment le **niveau 2**. Vous pouvez maintenant finir la grille du début.

*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Dans les grilles qui suivent, les croix que donnent
les techniques plus faciles sont déjà placées.*

## 3. Les ampoules qui gênent

Voici le **niveau 3**. Comme un nombre, une case sombre peut avoir une source de rechange. La case encadrée en a deux. **Prévoyez :**
quelle autre case sera éclairée, où que l'on pose l'ampoule ?
"""

# %%
either = board("...# 1... .1.x ..#0")
pz.picture(either, highlight=[(2, 3)])

# %% [markdown] en
"""
The dark cell and its two sources are three corners of a rectangle. If no wall is in the way, the fourth
corner is **lit either way**, so it takes no bulb.
"""

# %% [markdown] fr
"""
La case sombre et ses deux sources sont trois sommets d'un rectangle. Si aucun mur ne s'interpose, le
quatrième est une case **éclairée dans les deux cas** : elle ne porte pas d'ampoule.
"""

# %%
next_step(either)

# %%
pz.drill("akari", "lit-either-way", seed=3)

# %% [markdown] en
"""
Light is not the only way for a bulb to **close** cells. If it satisfies a number, it also closes that
number's other neighbours. **Predict:** in each grid, imagine a bulb on the question mark, and list all that
it closes. Who suffers?
"""

# %% [markdown] fr
"""
Une ampoule **condamne** les cases qu'elle éclaire. Mais si elle satisfait un nombre, elle en condamne
aussi les autres voisines. **Prévoyez :** dans chaque grille, imaginez une ampoule sur le point
d'interrogation, et cherchez tout ce qu'elle condamne. Qui en pâtit ?
"""

# %%
starved = board("1... .x.. 2.1. .x..")
darkened = board("#.1.. ....1 ...1. ..1..")
pz.side_by_side(
    pz.picture(starved, labels={(0, 1): "?"}), pz.picture(darkened, labels={(1, 3): "?"})
)

# %% [markdown] en
"""
On the left, the 2 loses one neighbour to the light and another to the satisfied 1: the bulb **starves a
number**. On the right, the top right corner loses both its sources: the bulb **leaves a cell dark**. Either
way, the question mark becomes a cross. Purple crosses show what the satisfied number would close.
"""

# %% [markdown] fr
"""
À gauche, le 2 perd une voisine à cause de la lumière, et une autre à cause du 1 satisfait : l'ampoule
**affame un nombre**. À droite, le coin supérieur droit perd ses deux sources : l'ampoule **laisse une case
sombre**. Le point d'interrogation devient donc une croix. Les croix violettes montrent ce que le nombre
satisfait condamnerait.
"""

# %%
next_step(starved)

# %%
pz.drill("akari", "starves-number", seed=4)

# %%
next_step(darkened)

# %%
pz.drill("akari", "leaves-dark", seed=5)

# %% [markdown] en
"""
## 4. Two numbers at once

Two numbers that touch at a corner share two neighbours. **Predict:** how many bulbs must the 2 put on the
framed cells, at least? How many does the 1 at r2c2 allow there, at most?
"""

# %% [markdown] fr
"""
## 4. Deux nombres à la fois

Deux nombres qui se touchent par un coin ont deux voisines communes. **Prévoyez :** combien d'ampoules le 2
doit-il poser, au moins, sur les cases encadrées ? Combien le 1 de l2c2 en admet-il, au plus ?
"""

# %%
pair = board("..#. .1.. ..21 .x..")
pz.picture(pair, highlight=[(1, 2), (2, 1)])

# %% [markdown] en
"""
At least one, and at most one: exactly one. We do not know which, and we do not need to. The 1 is served, so
its other neighbours are empty; the 2 must find its second bulb elsewhere. This **diagonal pair** completes
level 3. In the picture, letters tell which cells each number can use.
"""

# %% [markdown] fr
"""
Au moins une, au plus une : exactement une. Peu importe laquelle. Le 1 est servi, donc ses autres voisines
sont vides ; le 2 doit trouver ailleurs sa seconde ampoule. Cette **paire en diagonale** complète le niveau
3. Sur la figure, des lettres indiquent les cases dont dispose chaque nombre.
"""

# %%
next_step(pair)

# %%
pz.drill("akari", "diagonal-pair", seed=6)

# %% [markdown] en
"""
At **level 4**, numbers compete from afar. A **corridor** is a run of white cells in a row or a column, from wall
to wall, and **it holds one bulb at most**. The two 2s below need four bulbs from six cells. **Predict:**
which of those cells share a corridor? How many bulbs can the six really hold?
"""

# %% [markdown] fr
"""
Au **niveau 4**, les nombres rivalisent de loin. Un **couloir** est une suite de cases blanches, en ligne ou en
colonne, d'un mur à l'autre : **il contient au plus une ampoule**. Les deux 2 ci-dessous demandent quatre
ampoules à six cases. **Prévoyez :** lesquelles partagent un couloir ? Combien d'ampoules ces six cases
peuvent-elles vraiment porter ?
"""

# %%
aligned = board(".2... x.x.. .x.x1 ..2..")
pz.picture(aligned, highlight=[(0, 0), (0, 2), (1, 1), (2, 2), (3, 1), (3, 3)])

# %% [markdown] en
"""
One in each shared corridor, and one on each of the two cells left over: four. The supply only just meets the
demand, so none of it can go to waste. These are **aligned numbers**.
"""

# %% [markdown] fr
"""
Une par couloir partagé, et une sur chacune des deux cases restantes : quatre. L'offre couvre tout juste la
demande : rien ne doit se perdre. Ce sont des **nombres alignés**.
"""

# %%
next_step(aligned)

# %%
pz.drill("akari", "aligned-numbers", seed=7)

# %% [markdown] en
"""
A dark cell is a demand too, for one bulb. Mix dark cells and numbers, two or three at a time, and you are
**counting corridors**. Just make sure that no cell could serve two of them, or you would count its bulb
twice. Here, the 1 at r3c4 and the dark cell r3c3 each need a bulb, in row 2 or in row 4. That uses up both
corridors, so no other cell in them takes a bulb.
"""

# %% [markdown] fr
"""
Une case sombre est aussi une demande, d'une ampoule. Mêlez cases sombres et nombres, par deux ou par trois,
et vous voilà à **compter les couloirs**. Veillez seulement à ce qu'aucune case ne puisse en servir deux :
son ampoule compterait double. Ici, le 1 de l3c4 et la case sombre l3c3 réclament chacun une ampoule, en ligne 2
ou en ligne 4. Les deux couloirs sont donc pris : aucune de leurs autres cases ne porte d'ampoule.
"""

# %%
next_step(board("x0x. .x.. x0x1 .1.."))

# %%
pz.drill("akari", "counting-corridors", seed=8)

# %% [markdown] en
"""
## 5. Suppose the opposite

In section 3 we imagined a bulb and looked at what it closed. Go one step further: it takes a number's spare
neighbour, which forces other bulbs, whose light does the harm. This **ricochet** is the last technique of
level 4. Cover the caption, and tell the story from the picture.
"""

# %% [markdown] fr
"""
## 5. Supposer le contraire

À la section 3, nous imaginions une ampoule pour voir ce qu'elle condamnait. Allons un cran plus loin : elle
prend à un nombre sa voisine de rechange, ce qui impose d'autres ampoules, dont la lumière fait les dégâts. Ce
**ricochet** termine le niveau 4. Cachez la légende, et racontez l'histoire d'après la figure.
"""

# %%
next_step(board("..#. .2.. ..1x ..1."))

# %%
pz.drill("akari", "ricochet", seed=9)

# %% [markdown] en
"""
Why stop there? No technique so far applies to the next grid. **Try it:** put a bulb at r4c1, and play only
forced moves until something goes wrong.
"""

# %% [markdown] fr
"""
Pourquoi s'arrêter là ? Aucune des techniques vues ne s'applique à la grille suivante. **Essayez :** posez
une ampoule en l4c1, puis ne jouez que des coups forcés, jusqu'à ce que cela tourne mal.
"""

# %%
stuck = board("..2. .2.x 1... ....")
pz.play(stuck.puzzle, position=stuck, name="02-stuck")

# %% [markdown] en
"""
Every move but the first was forced, so the first is to blame: r4c1 holds no bulb. This is **proof by
contradiction**, level 5. Hints call it **Contradiction**, and its name in code is `suppose`. Here is the proof, step by step.
"""

# %% [markdown] fr
"""
Tous les coups étaient forcés, sauf le premier : c'est donc lui le coupable, et l4c1 ne porte pas d'ampoule.
C'est un **raisonnement par l'absurde** (`suppose` dans le code), le niveau 5. Voici la preuve, pas à pas.
"""

# %%
proof = pz.hint(stuck.puzzle, stuck)
position, frames = stuck, []
for number, step in enumerate([proof.assumed, *proof.substeps], 1):
    print(f"{number}. {step}")
    frames.append(pz.picture(position, step, caption=str(number)))
    position = position.after(step)
pz.side_by_side(*frames, pz.picture(position, violations=[proof.contradiction]), columns=3)

# %% [markdown] en
"""
Is that not guessing? No: you rub out the whole attempt, and keep only the cross. But take care. **If nothing
breaks, you have proved nothing**, and you may not keep the bulb.
"""

# %% [markdown] fr
"""
N'est-ce pas deviner ? Non : on efface tout l'essai, pour ne garder que la croix. Mais attention : **si aucune
contradiction n'apparaît, rien n'est prouvé**, et l'on n'a pas le droit de garder l'ampoule.
"""

# %%
pz.drill("akari", "suppose", seed=10)

# %% [markdown] en
"""
## 6. Python: deduce until nothing changes

We keep what we know in a dictionary `known`, from cells to `1` (bulb) or `0` (no bulb). For a cell
that is not in it yet, `known.get(cell)` gives `None`; `known.update(news)` adds entries.

A technique is a
function that returns what it can add. The puzzle supplies the geometry: `white` lists its white cells,
`sight(cell)` is the function of lesson 01, `numbers[wall]` is a number and `around[wall]` its neighbours.
"""

# %% [markdown] fr
"""
## 6. Python : déduire jusqu'à ce que rien ne change

Rangeons ce que nous savons dans un dictionnaire `known`, qui associe à des cases `1` (ampoule) ou `0` (pas
d'ampoule). Pour une case qui n'y figure pas encore, `known.get(cell)` donne `None` ; `known.update(news)` y
ajoute des entrées.

Une technique est une fonction qui renvoie ce qu'elle peut y ajouter. La grille (`puzzle`) fournit la
géométrie : `white` liste ses cases blanches, `sight(cell)` est la fonction de la leçon 01, `numbers[wall]`
est un nombre et `around[wall]` ses voisines.
"""


# %% shown
def free(cells, known):
    return [cell for cell in cells if cell not in known]


def bulbs(cells, known):
    return [cell for cell in cells if known.get(cell) == 1]


def lit_cell(puzzle, known):
    lit = [cell for bulb in bulbs(puzzle.white, known) for cell in puzzle.sight(bulb)]
    return {cell: 0 for cell in free(lit, known)}


lit_cell(attic, {(0, 1): 1})

# %% [markdown] en
"""
Satisfied number and forced neighbours both compare what a number lacks with what it has left. The only
source does the same for a dark cell.
"""

# %% [markdown] fr
"""
Les techniques du nombre satisfait et des voisines forcées comparent toutes deux ce qui manque à un nombre et ce qui lui reste. La
seule source en fait autant pour une case sombre.
"""


# %% shown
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

# %% [markdown] en
"""
Each technique feeds the others, so one pass is not enough. Go round again, until a whole round adds nothing.
That state is a **fixed point**. The loop must end: every round but the last settles a cell, and there are
only so many cells.
"""

# %% [markdown] fr
"""
Chaque technique nourrit les autres : un seul passage ne suffit pas. On recommence donc, jusqu'à ce qu'un tour
entier n'ajoute rien. Cet état est un **point fixe**. La boucle termine : chaque tour, sauf le dernier, décide
au moins une case, et les cases sont en nombre fini.
"""

# %% shown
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

# %% [markdown] en
"""
**Predict:** would another order of the techniques stop somewhere else? Let us try every order on some fresh
puzzles, and compare with the library, which takes one step at a time.
"""

# %% [markdown] fr
"""
**Prévoyez :** un autre ordre des techniques s'arrêterait-il ailleurs ? Essayons tous les ordres sur de
nouvelles grilles, et comparons avec la bibliothèque, qui avance étape par étape.
"""

# %% shown waits
from itertools import permutations

names = ["lit-cell", "satisfied-number", "forced-neighbours", "only-source"]
puzzles = [pz.generate("akari", 7, 7, level, seed) for level in (1, 2, 3, 4) for seed in range(3)]
for puzzle in puzzles:
    theirs = pz.explain(puzzle, names).position
    for order in permutations(EASY):
        assert pz.position(puzzle, fixed_point(puzzle, {}, order)) == theirs
print("Same fixed point. Puzzles tried: || Même point fixe. Grilles essayées :", len(puzzles))

# %% [markdown] en
"""
It is no accident. Knowing more never spoils one of these deductions, so whatever one order finds, any other
finds in the end. You cannot get stuck by making sure moves in the wrong order.

Our fixed point lacks the diagonals and all that follows. Rather than code each, we add contradiction: suppose
a bulb, run to the fixed point, and see whether a rule is broken. To `fixed_point`, that is just one more technique.
"""

# %% [markdown] fr
"""
Ce n'est pas un hasard. En savoir plus n'empêche jamais l'une de ces déductions : ce qu'un ordre trouve, tout
autre finit par le trouver. On ne se bloque pas en jouant des coups sûrs dans le mauvais ordre.

Il nous manque les diagonales et la suite. Plutôt que de tout programmer, ajoutons le raisonnement par
l'absurde : supposer une
ampoule, aller au point fixe, et regarder si une règle est enfreinte. Pour `fixed_point`, ce n'est qu'une
technique de plus.
"""


# %% shown waits
def broken(puzzle, known):
    """Is a rule broken beyond repair? || Une règle est-elle enfreinte sans remède ?"""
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


def suppose(puzzle, known):
    for cell in free(puzzle.white, known):
        attempt = dict(known)
        attempt[cell] = 1
        if broken(puzzle, fixed_point(puzzle, attempt)):
            return {cell: 0}
    return {}


for techniques in (EASY, [*EASY, suppose]):
    ends = [pz.position(puzzle, fixed_point(puzzle, {}, techniques)) for puzzle in puzzles]
    solved = [end for end in ends if end.complete and not pz.check(end.puzzle, end)]
    print(
        len(techniques), "techniques solve || techniques résolvent", len(solved), "/", len(puzzles)
    )

# %% [markdown] en
"""
Then why learn the other techniques? Because `suppose` tries cell after cell, which a computer does not mind
and a person does. A named technique is a short proof that you can *see*.

## To remember

When you are stuck, ask in this order:

1. Has a dark cell only one source left?
2. Has a number only one neighbour to spare? Look at its diagonals.
3. Would a bulb here close too much?
4. Do two demands compete for the same cells, or the same corridors?
5. If I suppose a bulb here, does a rule break?

A solver repeats its techniques up to a **fixed point**. Now try the
[exercises](../../exercises/en/02-akari-techniques.ipynb), then meet a new puzzle in
[lesson 03](03-nonogram-extreme-placements.ipynb).
"""

# %% [markdown] fr
"""
Alors pourquoi apprendre les autres techniques ? Parce que `suppose` essaie case après case, ce qui lasse un
humain bien avant un ordinateur. Une technique nommée est une preuve courte, qui se *voit*.

## À retenir

Quand vous êtes bloqué, demandez-vous, dans l'ordre :

1. Une case sombre n'a-t-elle plus qu'une source ?
2. Un nombre n'a-t-il qu'une voisine de rechange ? Regardez ses diagonales.
3. Une ampoule ici condamnerait-elle trop de cases ?
4. Deux demandes se disputent-elles des cases, ou des couloirs ?
5. Si je suppose une ampoule ici, une règle est-elle enfreinte ?

Un solveur répète ses techniques jusqu'à un **point fixe**. Passez aux
[exercices](../../exercises/fr/02-akari-techniques.ipynb), puis découvrez un autre jeu à la
[leçon 03](03-nonogram-extreme-placements.ipynb).
"""
