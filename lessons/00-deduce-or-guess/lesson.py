# %% [markdown] id="0ffd21"
"""
# 00. Deduce, or guess?

This **nonogram** hides a picture. The numbers of a row or a column, its **clue**, give the lengths of its
blocks of filled cells, in order: `1 1` is one filled cell, a gap of any size, then another.
Is there a row that you can fill without thinking twice?
||
# 00. Déduire ou deviner ?

Ce **logimage** cache un dessin. Les nombres d'une ligne ou d'une colonne, son **indice**, donnent dans l'ordre
les longueurs de ses blocs de cases noires : `1 1`, c'est une case noire, du vide, puis une autre case noire.
Voyez-vous une ligne à remplir sans hésiter ?
"""

# %% id="2c756b"
import puzzlelib as pz
from puzzlelib.course.activities import act00 as do
from puzzlelib.puzzles.nonogram import Nonogram, gallery

first = gallery("heart")
pz.play(first, name="first")

# %% hidden
import puzzlelib as pz
from puzzlelib.course.activities import cells, proof
from puzzlelib.course.figures.nonogram import show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram, gallery

# %% [markdown] id="d0a7f8"
"""
## 1. Gambles and certainties

Some moves in a puzzle are gambles. Others are certain, and you can say why. This course is about the
second sort: how to find them, how to prove them, and how to teach a computer to do both. In this first
lesson you will solve a grid without one guess, meet the four puzzles, and choose your path. You need no Python.
Here to program? Go to the [practical: your own nonogram solver](16-practical.ipynb).

**30-minute core:** sections 1 to 3, then one grid of section 4.

<screen>Stuck on the grid? Press **Hint**. It gives away as little as it can, and each press tells a little more:

1. where to look;
2. the name of the **technique**, the piece of reasoning to use;
3. why it works here, with a picture;
4. the move itself.

Now try this: press **Restart**, fill a cell that you know to be wrong, and ask for a hint. You will be
shown your first wrong move, even if you have played others since. Nothing here can be broken, and
**Undo** is free.

Choose **Cross out** to mark the cells that must stay empty. Under each grid, **How to play** gives the
rules and the shortcuts.</screen><paper>Cross out the cells that must stay empty.</paper>

<screen>Hints name cells by</screen><paper>We name cells by</paper> the small grey numbers: **r2c3** is row 2, column 3.
||
## 1. Coup de chance ou coup sûr

Dans un jeu de logique, certains coups se jouent au hasard. D'autres sont sûrs, et l'on sait dire pourquoi.
Ce cours porte sur ceux-là : comment les trouver, comment les démontrer, et comment apprendre à un
ordinateur à en faire autant. Dans cette première leçon, vous allez résoudre une grille sans jamais deviner,
découvrir les quatre jeux et choisir votre parcours. Aucune connaissance de Python n'est nécessaire.
Vous venez programmer ? Ouvrez le [TP : votre solveur de logimages](16-practical.ipynb).

**L'essentiel en 30 minutes :** sections 1 à 3, puis une grille de la section 4.

<screen>Vous séchez sur la grille ? Demandez un **coup de pouce**. Il en dit d'abord le moins possible, puis un peu plus à
chaque clic :

1. où regarder ;
2. le nom de la **technique**, c'est-à-dire du raisonnement à tenir ;
3. pourquoi elle s'applique ici, dessin à l'appui ;
4. le coup lui-même.

Faites maintenant l'expérience suivante : cliquez sur **Recommencer**, noircissez exprès une mauvaise case, et
demandez un coup de pouce. Il vous montrera votre première erreur, même si vous avez joué d'autres coups depuis.
Vous ne pouvez rien casser, et vous pouvez **Annuler** autant que vous voulez.

Choisissez **Barrer** pour marquer les cases qui doivent rester vides. Sous chaque grille, **Comment jouer**
rappelle les règles et les raccourcis.</screen><paper>Barrez les cases qui doivent rester vides.</paper>

On repère les cases par les petits numéros gris : **l2c3** est en ligne 2, colonne 3.
"""

# %% [markdown] id="975446"
"""
## 2. Valid, forced, unique

Three words will follow us through the course. Take a single row of five cells, with the clue `3`.
A way to fill it that obeys the rule is called **valid**, and there are several.
||
## 2. Valide, forcé, unique

Trois mots vont nous suivre tout au long du cours. Considérons une seule ligne de cinq cases, d'indice `3`. Une
façon de la remplir est dite **valide** si elle respecte la règle. Ici, plusieurs le sont.
"""

# %% predict="three"
three = cells(
    Text(
        "You do not know where this block of 3 lies. Choose every cell that you can fill "
        "anyway, with no risk. "
        "|| Vous ne savez pas où se trouve ce bloc de 3. Choisissez toutes les cases que vous "
        "pouvez noircir malgré tout, sans aucun risque."
    ),
    ([3], "?????"),
    [3],
    Text(
        "There are three valid ways to fill the row, and cell 3 is filled in all of them. "
        "Filling cell 2 would be right two times out of three: that is still a guess. "
        "|| Il y a trois façons valides de remplir la ligne, et la case 3 est noire dans les "
        "trois. En noircissant la case 2, vous auriez raison deux fois sur trois : ce serait "
        "encore deviner."
    ),
    reveal=lambda: show_placements([3], "?????"),
)

# %% [markdown] id="e0946c"
"""
A move on which all the valid answers agree is **forced**. Playing it is a **deduction**, and it cannot go wrong.

A hint is always a forced move, with its reason. Here is one on a new grid. Blue shows what the argument
looks at, and orange frames what it concludes.
||
Quand toutes les réponses valides s'accordent sur un coup, on dit qu'il est **forcé**. Le jouer, c'est faire une
**déduction** : vous ne pouvez pas vous tromper.

Un coup de pouce indique toujours un coup forcé, et en donne la raison. En voici un, sur une autre grille.
Les cases sur lesquelles s'appuie le raisonnement sont en bleu, et sa conclusion est encadrée en orange.
"""

# %% id="694548"
second = gallery("mug")
begun = pz.position(second).after(pz.hint(second))
pz.picture(begun, pz.hint(second, begun))

# %% proof="corner"
corner = proof(
    [
        Text(
            "In rows 2 to 5, the blocks and their gaps take up the whole row. "
            "|| Dans les lignes 2 à 5, les blocs et leurs séparations prennent toute la place."
        ),
        Text(
            "So these four rows all end with a filled cell, in column 7. "
            "|| Ces quatre lignes finissent donc toutes par une case noire, dans la colonne 7."
        ),
        Text(
            "That is already the whole block that this column's clue asks for. "
            "|| Cela fait déjà tout le bloc que demande l'indice de cette colonne."
        ),
        Text(
            "So r1c7 is empty in every valid answer. "
            "|| La case l1c7 est donc vide dans toutes les réponses valides."
        ),
    ],
    wrong=[
        (
            Text(
                "The first block of a row always starts at its left edge. "
                "|| Le premier bloc d'une ligne commence toujours contre le bord gauche."
            ),
            Text(
                "A clue does not say where a block starts: the 3 above had three places. "
                "|| Un indice ne dit pas où commence un bloc : plus haut, le 3 avait trois places."
            ),
        )
    ],
    question=Text(
        "Why is crossing out r1c7 a forced move? || Pourquoi barrer l1c7 est-il un coup forcé ?"
    ),
    shown=lambda: pz.picture(gallery("mug"), highlight=[(0, 6)]),
    then=Text("And why must r1c6 be empty? || Et pourquoi l1c6 est-elle forcément vide ?"),
    in_words=Text(
        "Rows 2 and 5 are full, so r2c6 and r5c6 are filled. The clue 1 1 of column 6 asks for "
        "only two filled cells, so all its others are empty. "
        "|| Les lignes 2 et 5 sont pleines : l2c6 et l5c6 sont donc noires. Or l'indice 1 1 de la "
        "colonne 6 ne demande que deux cases noires : toutes les autres sont vides."
    ),
)

# %% predict="square"
TINY = Nonogram(rows=((1,), (1,)), columns=((1,), (1,)))

square = cells(
    Text(
        "Is there always a forced move? Choose the cells of this tiny grid that are surely "
        "filled, if there are any. "
        "|| Existe-t-il toujours un coup forcé ? Dans cette toute petite grille, choisissez "
        "les cases qui sont noires à coup sûr, s'il y en a."
    ),
    lambda: TINY,
    [],
    Text(
        "The grid has two solutions, which disagree on every cell. Nothing is forced, and no "
        "cleverness would help. "
        "|| Cette grille a deux solutions, qui diffèrent sur chaque case. Rien n'est forcé, et "
        "aucune astuce n'y changerait rien."
    ),
    reveal=lambda: pz.side_by_side(pz.position(TINY, "#.\n.#"), pz.position(TINY, ".#\n#.")),
)

# %% [markdown] id="85aeb6"
"""
<screen>Now play that grid. What does **Hint** say about it?</screen><paper>Now try that grid. Is any move forced?</paper>
||
<screen>Jouez maintenant cette grille. Qu'en dit le **coup de pouce** ?</screen><paper>Essayez maintenant cette grille. Y a-t-il un coup forcé ?</paper>
"""

# %% id="bef89e"
tiny = Nonogram(rows=[[1], [1]], columns=[[1], [1]])
pz.play(tiny, name="first-tiny")

# %% [markdown] id="6870f0"
"""
A **fair** puzzle has a **unique** solution: exactly one. Finding a valid answer does not show that it is the only
one. But if every move that you made was forced, you had no choice at any point, so there can be no other.
**A chain of deductions solves the puzzle and proves it fair, at one stroke.**

Here is such a chain. <screen>Move the slider to go through it, and try to foresee each step.</screen><paper>Read its first steps, and try to find the next.</paper> Techniques have a
**level**, from 1 (the easiest) to 5, and this grid needs only level 1.
||
Une grille **bien posée** a une solution **unique** : une, et une seule. Trouver une réponse valide ne prouve pas qu'il
n'y en a pas d'autre. En revanche, si chacun de vos coups était forcé, vous n'avez jamais eu le choix : il ne peut
donc pas exister d'autre solution. **Une suite de déductions résout la grille et prouve du même coup que sa solution est unique.**

Voici une telle suite. <screen>Parcourez-la avec le curseur, en essayant d'anticiper chaque étape.</screen><paper>Lisez ses premières étapes, et essayez de trouver la suivante.</paper> Les techniques ont un
**niveau**, de 1 (les plus faciles) à 5 ; ici, le niveau 1 suffit.
"""

# %% id="56c7a6"
pz.explain(second)

# %% [markdown] id="088ef9"
"""
## 3. No luck allowed

<screen>In **proof mode**, being right is not enough. A move is played only if a technique proves it from what is already on
the grid, and you are told which one you have just used, perhaps without knowing its name. Start with a lucky
guess: r1c3 is indeed filled, but click it and see what happens. Then finish the grid.</screen><paper>Being right is not enough. Make a move only if you can prove it from what is already on the grid. Here r1c3 is indeed filled, but to start there would be a lucky guess. Finish the grid without one.</paper>
||
## 3. Sans compter sur la chance

<screen>En **mode preuve**, avoir raison ne suffit pas. Un coup n'est accepté que si une technique le démontre à partir de ce qui
figure déjà sur la grille. Le jeu vous indique alors la technique que vous venez d'employer, peut-être sans le savoir.
Tentez d'abord votre chance : cliquez sur la case l1c3, qui est bien noire dans la solution, et observez ce qui se
passe. Puis terminez la grille.</screen><paper>Avoir raison ne suffit pas. Ne jouez un coup que si vous savez le démontrer à partir de ce qui figure déjà sur la grille. Ici, l1c3 est bien noire, mais commencer par elle serait un coup de chance. Terminez la grille sans deviner.</paper>
"""

# %% id="1eeb6e"
pz.play(gallery("house"), mode="proof", name="first-proof")

# %% [markdown] id="23e487"
"""
## 4. Three more puzzles

The other puzzles look different, but the question is the same: *what is forced, and why?* Pick one and try it.
<screen>If you are lost, ask for a hint.</screen>

**Akari.** <screen>Click to place bulbs</screen><paper>Draw bulbs</paper> until every white cell is lit. A bulb shines along its row and its column, as far
as a wall, and must not shine on another bulb. A number tells how many bulbs touch that wall by a side.
||
## 4. Trois autres jeux

Les autres jeux ont une tout autre allure, mais la question reste la même : *qu'est-ce qui est forcé, et pourquoi ?*
Choisissez-en un et essayez. <screen>Si vous êtes perdu, demandez un coup de pouce.</screen>

**Akari.** <screen>Cliquez pour poser des ampoules</screen><paper>Dessinez des ampoules</paper> jusqu'à éclairer toutes les cases blanches. Une ampoule éclaire sa ligne
et sa colonne jusqu'au premier mur, et ne doit pas éclairer une autre ampoule. Un nombre indique combien d'ampoules
touchent ce mur par un côté.
"""

# %% id="d5fef4"
pz.play(pz.parse("akari\n.3..#\n.....\n..#..\n.....\n#..3."), name="first-akari")

# %% [markdown] id="9558ec"
"""
**Fillomino.** <screen>Click a cell and type a number, until the grid is full.</screen><paper>Write a number in every cell.</paper> Equal numbers that touch by a side form a
region, and each region must have as many cells as its number says: a 3 lives in a region of three 3s.
||
**Fillomino.** <screen>Cliquez sur une case et tapez un nombre, jusqu'à remplir la grille.</screen><paper>Écrivez un nombre dans chaque case.</paper> Des nombres égaux qui se touchent
par un côté forment une région, qui doit compter autant de cases que son nombre l'indique : un 3 appartient à une région
de trois cases.
"""

# %% id="525437"
pz.play(pz.parse("fillomino\n. . 3 2\n. 1 4 .\n2 . . 3\n1 . . ."), name="first-fillomino")

# %% [markdown] id="4f1dfd"
"""
**Minesweeper.** <screen>Open every cell that hides no mine. A number counts the mines in the eight cells around it, and
**Flag** marks a mine. The usual game sometimes ends on a coin toss. This one is dealt so that a certain move
always exists. Your first click is safe.</screen><paper>Mark every grey cell that hides a mine. A number counts the mines in the eight cells around it. A certain move always exists.</paper>
||
**Démineur.** <screen>Ouvrez toutes les cases qui ne cachent pas de mine. Chaque nombre indique combien de mines se cachent
dans les huit cases qui l'entourent ; l'outil **Drapeau** sert à les marquer. Le jeu habituel se termine parfois à
pile ou face ; ici, les mines sont placées de sorte qu'il existe toujours un coup certain. Votre premier clic est
sans danger.</screen><paper>Marquez toutes les cases grises qui cachent une mine. Chaque nombre compte les mines des huit cases qui l'entourent. Il existe toujours un coup certain.</paper>
"""

# %% id="d35ddf"
pz.minesweeper(9, 9, 10, name="first-minesweeper")

# %% [markdown] id="c39c85"
"""
## 5. Choose your path

| you want to… | follow |
|---|---|
| play and reason, with no Python | 01, 02, 03, 07, 09, leaving out the Python sections; then the cores of 04, 05, 06 and 08 |
| learn the algorithms | 01 to 12, in order; first the [practical](16-practical.ipynb), if you are new to Python |
| start a research project, such as a French TIPE | 01 to 05 and 09 to 11, then 14 and 15; add 12 and 13 for solvers |

| | lessons |
|---|---|
| Akari | [01 The three rules](01-akari-rules.ipynb) · [02 When you are stuck](02-akari-techniques.ipynb) |
| Nonograms | [03 Extreme placements](03-nonogram-extreme-placements.ipynb) · [04 A line solver](04-nonogram-line-solver.ipynb) · [05 Beyond lines](05-nonogram-beyond-lines.ipynb) · [16 Practical: a first solver](16-practical.ipynb) |
| Scheduling | [06 Energetic reasoning](06-energetic-reasoning.ipynb) |
| Fillomino | [07 Regions](07-fillomino-regions.ipynb) · [08 Hidden regions](08-fillomino-hidden-regions.ipynb) |
| Minesweeper | [09 Subtraction](09-minesweeper-subtraction.ipynb) · [10 Enumeration](10-minesweeper-enumeration.ipynb) · [11 Never guess](11-minesweeper-no-guess.ipynb) |
| All together | [12 One solver](12-one-solver.ipynb) · [13 SAT and hardness](13-sat-and-hardness.ipynb) |
| Research | [14 Experiments](14-experiments.ipynb) · [15 The TIPE workshop](15-tipe-workshop.ipynb), with six project starters |

Lessons 01 to 14 each end with a link to exercises that check your answers. The [atlas](atlas.ipynb) shows every
technique, with a **drill**: a series of small positions on which to practise it.

<screen>**Your work.** Your moves and your answers are saved as you go, in the notebook itself. In a class, your teacher has it too.
On any other web page, it lives only in this browser: **Hand in** downloads a copy.

**Your own puzzles.** Paste a puzz.link address between the quotes of `pz.play(pz.parse("…"))`. Or drag a file
such as `cat.non` into Jupyter's list of files, and run `pz.play(pz.load("cat.non"))`.</screen>

## To remember

- An answer is **valid** if it obeys the rules.
- A move is **forced** if every valid answer agrees with it. Anything else is a guess, even when it is lucky.
- A puzzle is fair if its solution is **unique**. Solving it by forced moves alone proves that.

Next: [lesson 01, the three rules of Akari](01-akari-rules.ipynb).
||
## 5. Choisissez votre parcours

| vous voulez… | leçons à suivre |
|---|---|
| jouer et raisonner, sans Python | 01, 02, 03, 07, 09, sans les sections de Python ; puis l'essentiel de 04, 05, 06 et 08 |
| apprendre les algorithmes | de 01 à 12, dans l'ordre ; d'abord le [TP de programmation](16-practical.ipynb), si vous débutez en Python |
| lancer un projet de recherche (TIPE) | de 01 à 05 et de 09 à 11, puis 14 et 15 ; ajoutez 12 et 13 pour les solveurs |

| | leçons |
|---|---|
| Akari | [01 Les trois règles](01-akari-rules.ipynb) · [02 Quand on est bloqué](02-akari-techniques.ipynb) |
| Logimages | [03 Positions extrêmes](03-nonogram-extreme-placements.ipynb) · [04 Un solveur de rangée](04-nonogram-line-solver.ipynb) · [05 Au-delà des rangées](05-nonogram-beyond-lines.ipynb) · [16 TP : un premier solveur](16-practical.ipynb) |
| Ordonnancement | [06 Raisonnement énergétique](06-energetic-reasoning.ipynb) |
| Fillomino | [07 Régions](07-fillomino-regions.ipynb) · [08 Régions cachées](08-fillomino-hidden-regions.ipynb) |
| Démineur | [09 Soustraction](09-minesweeper-subtraction.ipynb) · [10 Énumération](10-minesweeper-enumeration.ipynb) · [11 Ne jamais deviner](11-minesweeper-no-guess.ipynb) |
| Synthèse | [12 Un seul solveur](12-one-solver.ipynb) · [13 SAT et complexité](13-sat-and-hardness.ipynb) |
| Recherche | [14 Expériences](14-experiments.ipynb) · [15 Atelier TIPE](15-tipe-workshop.ipynb), avec six pistes de projet |

Les leçons 01 à 14 se terminent par un lien vers des exercices qui vérifient vos réponses. L'[atlas](atlas.ipynb)
présente toutes les techniques, chacune avec son **entraînement** : une série de petites situations pour s'exercer.

<screen>**Votre travail.** Vos coups et vos réponses sont enregistrés au fur et à mesure, dans le notebook lui-même. En classe,
votre professeur l'a aussi. Sur toute autre page web, il n'est conservé que dans ce navigateur : cliquez sur
**Rendre** pour en télécharger une copie.

**Vos propres grilles.** Collez une adresse puzz.link entre les guillemets de `pz.play(pz.parse("…"))`. Ou déposez un
fichier comme `chat.non` dans la liste des fichiers de Jupyter, et exécutez `pz.play(pz.load("chat.non"))`.</screen>

## À retenir

- Une réponse est **valide** si elle respecte les règles.
- Un coup est **forcé** s'il figure dans toutes les réponses valides. Tout autre coup est un pari, même
  quand il réussit.
- Une grille est bien posée si sa solution est **unique**. La résoudre par des coups forcés le démontre.

La suite : [leçon 01, les trois règles d'Akari](01-akari-rules.ipynb).
"""
