# %% [markdown] id="5c8925"
"""
# Teacher: your own exercises, and a test

This notebook is a small test, with its answers. Save it under another name (**File › Save Notebook
As**), change it, and run each cell with **Shift+Enter**. Double-click a text to edit it.

| you write | pupils get |
|---|---|
| the text above an exercise | that text, with `{{length}}` replaced by their own value of `length` |
| a line of text that starts with `Teacher:` | nothing from there to the end of the cell |
| a code cell that defines an exercise | a box, options, a grid to play or a function to write |
| a text or a code cell whose first line is `# pupil` | the rest of that cell |
| any other code, and any output | nothing |

`assign` stops at any other text, and at a cell that shows an expected answer. If that answer belongs
to the statement, add the line `# shows: sure` to the cell, with the name of the exercise.
||
# Prof : vos propres exercices, et un devoir

Ce notebook est un petit devoir, avec ses réponses. Enregistrez-le sous un autre nom (menu
**Fichier**), modifiez-le, puis exécutez chaque cellule avec **Maj+Entrée**. Double-cliquez sur
un texte pour le modifier.

| vous écrivez | les élèves reçoivent |
|---|---|
| le texte au-dessus d'un exercice | ce texte, où `{{length}}` est remplacé par leur propre valeur de `length` |
| une ligne de texte qui commence par `Prof :` | rien, de là jusqu'à la fin de la cellule |
| une cellule de code qui définit un exercice | un champ, des choix, une grille à jouer ou une fonction à écrire |
| un texte ou du code dont la première ligne est `# élève` | le reste de cette cellule |
| tout autre code, et tous les résultats affichés | rien |

`assign` s'arrête sur tout autre texte, et sur une cellule qui montre une réponse attendue. Si elle
fait partie de l'énoncé, ajoutez à la cellule la ligne `# montre : sure`, avec le nom de l'exercice.
"""

# %% shown id="90426c"
import random

import puzzlelib as pz
from puzzlelib.course.exercises import function, grid, proof, question

# %% [markdown] id="4a6699"
"""
# Test: blocks and bulbs

## 1. A block that slides

In how many ways can a block of 8 cells be placed in a line of 10?

**Teacher:** `placements = question(3)` is enough. The answer may be a number, a text, letters such
as `"AC"`, or a list. Pupils answer it with no code. The rest is optional, and pupils see it only if you ask for self-checks.
||
# Devoir : blocs et ampoules

## 1. Un bloc qui glisse

De combien de façons peut-on placer un bloc de 8 cases dans une ligne de 10 ?

**Prof :** `placements = question(3)` suffit. La réponse peut être un nombre, un texte, des lettres
comme `"AC"`, ou une liste. Les élèves y répondent sans écrire de code. Le reste est facultatif, et les élèves ne le voient que si vous
demandez l'autocorrection.
"""

# %% shown id="700594"
placements = question(
    3,
    hints=[
        "Push the block to the left, then slide it. || Poussez le bloc à gauche, puis faites-le glisser."
    ],
    wrong=[(2, "You forgot the first placement. || Vous avez oublié le premier placement.")],
)

# %% shown id="617053"
placements.ask()  # Try it as a pupil would. || Essayez, comme le ferait un élève.

# %% [markdown] id="b690b8"
"""
## 2. Cells that are sure

A line of {{length}} cells holds one block of {{block}}. How many cells are filled wherever the
block lies?

**Teacher:** whatever you draw at random differs from pupil to pupil. Here the names stay between
their braces; in a copy, they are replaced. A puzzle between braces is drawn.
||
## 2. Des cases sûres

Une ligne de {{length}} cases contient un seul bloc de {{block}}. Combien de cases sont noires, où
que soit le bloc ?

**Prof :** tout ce que vous tirez au hasard change d'un élève à l'autre. Ici, les noms restent entre
leurs accolades ; dans une copie, ils sont remplacés. Une grille entre accolades est dessinée.
"""

# %% shown id="786776"
length = random.randint(15, 40)
block = random.randint(length // 2 + 1, length - 2)
sure = question(2 * block - length)

# %% [markdown] id="fd6b77"
"""
## 3. The shortest line

Write `shortest(clue)`, the number of cells that a clue needs. For example, `shortest([2, 1])` is 4.

**Teacher:** list the inputs to try, then write your own solution. Pupils get its first line and its
docstring. For two arguments, list pairs: `@function([(1, 2), (3, 4)])`.
||
## 3. La ligne la plus courte

Écrivez `shortest(clue)`, le nombre de cases qu'il faut à un indice. Par exemple, `shortest([2, 1])`
vaut 4.

**Prof :** donnez les entrées à essayer, puis écrivez votre solution. Les élèves en reçoivent la
première ligne et la docstring. Pour deux arguments, donnez des couples :
`@function([(1, 2), (3, 4)])`.
"""


# %% shown id="1e64bf"
@function([[1], [5], [2, 1], [1, 1, 1], [3, 4, 2, 6]], points=2)
def shortest(clue):
    """The cells that a clue needs. || Les cases qu'il faut à un indice."""
    return sum(clue) + len(clue) - 1


# %% shown id="a27634"
def attempt(clue):
    return sum(clue)


shortest.check(attempt)

# %% [markdown] id="a115ff"
"""
## 4. No move without a reason

Light up this Akari. For each move, mark the cell, tap the clues that it rests on, then choose the rule.

**Teacher:** with no `seed=`, each pupil has their own grid. `mode="strict"` marks the reasoning: the
grid gives no verdict, and marking replays the moves. Most points lie on the steps that need `level`,
and a move that is wrong or does not follow costs some. Play, then run `bulbs.check()` to see the
report. A plain `grid(puzzle)` is all or nothing.
||
## 4. Pas de coup sans raison

Éclairez cet Akari. À chaque coup, marquez la case, touchez les indices qui le justifient, puis choisissez la règle.

**Prof :** sans `seed=`, chaque élève a sa propre grille. `mode="strict"` note le raisonnement : la
grille ne donne aucun verdict, et la correction rejoue les coups. L'essentiel des points va aux étapes
qui demandent le niveau `level`, et un coup faux ou mal justifié en coûte. Jouez, puis exécutez
`bulbs.check()` pour voir le rapport. Un simple `grid(puzzle)` se note en tout ou rien.
"""

# %% shown id="6c3513"
bulbs = grid(pz.generate("akari", 6, 6, level=2), mode="strict", level=2, points=4)

# %% shown varies id="aabac1"
bulbs.play()

# %% [markdown] id="0a41a8"
"""
## 5. A proof in words

Prove that a block of 6 in a line of 10 always covers cell 5.

**Teacher:** pupils put your sentences in order and leave out the `wrong` ones, which earns the
points. They then write in their own words, which the report shows you unmarked. For a free text
alone, to mark by hand, write `proof("Your model answer.")`.
||
## 5. Une preuve rédigée

Prouvez que, dans une ligne de 10 cases, un bloc de 6 couvre toujours la case 5.

**Prof :** les élèves remettent vos phrases dans l'ordre en écartant celles de `wrong`, ce qui
rapporte les points. Puis ils rédigent : le rapport vous montre leur texte, sans le noter. Pour un
texte libre seul, à corriger à la main, écrivez `proof("Votre réponse modèle.")`.
"""

# %% shown id="cf21c1"
covered = proof(
    [
        "The block leaves four cells free. || Le bloc laisse quatre cases libres.",
        "So it starts in one of cells 1 to 5. || Il commence donc à l'une des cases 1 à 5.",
        "From there, its six cells include cell 5. || De là, ses six cases comprennent la case 5.",
    ],
    wrong=["A block always lies in the middle. || Un bloc est toujours au milieu."],
)

# %% [markdown] id="f1d55d"
"""
## Teacher: set it, and mark it

With `puzzlelib class`, choose this notebook under **Tests**, on your page: it is then handed out,
collected and marked there.

Otherwise, save your class list from a spreadsheet as `class.csv`, beside this notebook. Open a terminal in
this folder (in JupyterLab, the blue **+**, then **Terminal**). If this notebook is `test.ipynb`:

```sh
puzzlelib assign test.ipynb --pupils class.csv
```

Proofread the copy that it prints, and send each pupil theirs from `test-copies/`.
They open it in JupyterLab, or on the site with **Bring my work back**. Put what **Hand in** gives
in a folder, then:

```sh
puzzlelib grade handed-in --key test.ipynb
```

For practice rather than a test, add `--self-checks` to `assign`: the copies then hold your hints
and answers.

On such a grid, guessing or copying the solution earns little. Nothing stops a pupil who asks the
solver for each step and its rule. This notebook is public, so write your own questions.
||
## Prof : distribuer, puis corriger

Avec `puzzlelib class`, choisissez ce notebook dans **Devoirs**, sur votre page : il y est distribué,
ramassé et corrigé.

Sinon, depuis un tableur, enregistrez la liste de la classe sous le nom `classe.csv`, à côté de ce notebook.
Ouvrez un terminal dans ce dossier (dans JupyterLab, le **+** bleu, puis **Terminal**). Si ce notebook
s'appelle `devoir.ipynb` :

```sh
puzzlelib assign devoir.ipynb --pupils classe.csv --lang fr
```

Relisez la copie qui s'affiche, et envoyez à chaque élève la sienne, prise dans
`devoir-copies/`. Elle s'ouvre dans JupyterLab, ou sur le site avec **Reprendre mon travail**.
Rassemblez dans un dossier les fichiers que donne **Rendre**, puis :

```sh
puzzlelib grade rendus --key devoir.ipynb --lang fr
```

Pour un entraînement, ajoutez `--self-checks` à `assign` : les copies contiennent alors vos coups de
pouce et vos réponses.

Sur une telle grille, deviner ou recopier la solution rapporte peu. Rien n'arrête l'élève qui
demande au solveur chaque étape et sa règle. Ce notebook est public : écrivez donc vos propres
questions.
"""
