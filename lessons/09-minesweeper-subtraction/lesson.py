# %% [markdown] id="031670"
"""
# 09. Minesweeper: subtracting numbers

Many people think Minesweeper is a game of luck. By the end of this lesson you will read a number
as an equation, subtract one from another, and prove the famous 1-2-1 pattern that good players
know by heart. Then you will write a program that does the same.

You only need the idea of a *forced* move, from [lesson 00](00-deduce-or-guess.ipynb). No Python is
needed before section 7.

**30-minute core:** sections 1 to 3, then exercises 1 and 2.

<screen>## 1. Ten mines</screen><paper>## 1. A minefield</paper>

<screen>Ten mines are hidden below. Click anywhere: the first click is always safe.</screen><paper>Mines are hidden under some of the grey cells.</paper> **A number counts the
mines in the eight cells around it**, diagonals included. <screen>Open every cell that is not a mine, and
you win. Plant a **Flag** where you have found a mine.</screen><paper>Mark each mine that you find, and tick each safe cell.</paper>

This game makes you a promise: *you will never have to guess*. <screen>When you see nothing, press **Hint**.
Play for three minutes;</screen><paper>Try for three minutes;</paper> you can come back and finish later.
||
# 09. Démineur : soustraire les nombres

Le démineur passe pour un jeu de hasard. À la fin de cette leçon, vous saurez lire un nombre comme
une équation, soustraire deux nombres l'un de l'autre, et justifier le fameux motif 1-2-1 que les bons joueurs
connaissent par cœur. Puis vous écrirez un programme qui en fait autant.

Il suffit de savoir ce qu'est un coup *forcé* ([leçon 00](00-deduce-or-guess.ipynb)). Python ne sert
qu'à partir de la section 7.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

<screen>## 1. Dix mines</screen><paper>## 1. Un champ de mines</paper>

<screen>Dix mines sont cachées ci-dessous. Cliquez où vous voulez : le premier clic est toujours sans
danger.</screen><paper>Des mines sont cachées sous certaines cases grises.</paper> **Un nombre compte les mines des huit cases qui l'entourent**, diagonales comprises. <screen>Ouvrez
toutes les cases sans mine, et vous avez gagné. Plantez un **Drapeau** sur chaque mine repérée.</screen><paper>Marquez chaque mine repérée, et cochez chaque case sûre.</paper>

Ce jeu vous fait une promesse : *vous n'aurez jamais à deviner*. <screen>Si vous ne voyez rien, demandez un
**Coup de pouce**. Jouez trois minutes</screen><paper>Cherchez trois minutes</paper> ; vous pourrez revenir finir la partie.
"""

# %% id="28a2e3"
import puzzlelib as pz
from puzzlelib.course.activities import act09 as do
from puzzlelib.course.figures.minesweeper import show_layouts, show_numbers
from puzzlelib.course.labs.subtraction import subtract

pz.minesweeper(9, 9, 10, name="09-first")

# %% hidden
from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, proof
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_numbers
from puzzlelib.model import Cell, Position, Text
from puzzlelib.puzzles.minesweeper import forced
from puzzlelib.shapes import Drawing


def board(rows: str, marks: str | None = None) -> Position[Any]:
    return pz.position(pz.parse(rows, "minesweeper"), marks)


def surely(position: Position[Any], value: int) -> list[Cell]:
    return [cell for cell, v in forced(position.puzzle, position).items() if v == value]


def argument(position: Position[Any]) -> Drawing:
    return pz.picture(position, pz.hint(position.puzzle, position), caption="")


CHAIN, DOUBLE, TWICE = "....\n1.21", ".......\n.1.3.1.", "..1.\n...1\n..1."

# %% [markdown] id="6f17c6"
"""
## 2. One number at a time

To study the reasoning, we stop the clock. On this board nothing opens and nothing explodes.
The numbers shown are all you get. <screen>Mark each cell as **Safe**, or as a **Mine** (with a mouse, a right click).</screen>

Find a number that gives away its mines at once, and go on from there.
||
## 2. Un nombre à la fois

Pour étudier le raisonnement, arrêtons le temps. Sur cette grille figée, rien ne s'ouvre et rien
n'explose : vous n'aurez pas d'autres nombres que ceux affichés. <screen>Marquez chaque case : **Case sûre**
ou **Mine** (à la souris, d'un clic droit).</screen>

Cherchez un nombre qui permet de placer ses mines tout de suite, puis continuez à partir de là.
"""

# %% id="00cfc0"
warm_up = pz.parse("""
minesweeper
3.2.
...1
.2..
""")
pz.play(warm_up, name="09-warm-up")

# %% [markdown] id="e58a14"
"""
The 3 in the corner has only three neighbours, so **all its neighbours are mines**. The 2 at r1c3
(row 1, column 3) then touches two flags: **all its mines are found**, and its other neighbours are
safe. In the pictures, the number that speaks is ringed, and the conclusion is framed in orange.
||
Le 3 du coin n'a que trois voisines : **toutes ses voisines sont des mines**. Le 2 en l1c3 (ligne 1,
colonne 3) touche alors deux drapeaux : **toutes ses mines sont trouvées**, et ses autres voisines
sont sûres. Sur les figures, le nombre utilisé est entouré, et la conclusion est encadrée en orange.
"""

# %% id="0670e7"
first = pz.hint(warm_up)
flagged = pz.position(warm_up, first.placed)
second = pz.hint(warm_up, flagged)
pz.side_by_side(
    pz.picture(warm_up, first, caption=first.technique.title),
    pz.picture(flagged, second, caption=second.technique.title),
)

# %% [markdown] id="1e8c88"
"""
These are the two **local rules**, and each feeds the other. One warning: they are only as good
as your flags. A flag planted on a hunch proves nothing, which is why the live game's hints ignore
your flags and start again from the numbers.
||
Ce sont les deux **règles locales**, et les conclusions de l'une servent à l'autre. Attention : elles supposent que
vos drapeaux sont justes. Un drapeau planté au jugé ne prouve rien ; c'est pourquoi, dans
une vraie partie, les coups de pouce ignorent vos drapeaux et repartent des nombres.
"""

# %% [markdown] id="ebfe8d"
"""
## 3. Two numbers at a time

On this board, no number can decide anything alone. Yet every cell is forced. Try it for a minute.
||
## 3. Deux nombres à la fois

Sur cette grille, aucun nombre ne permet de conclure à lui seul. Pourtant, toutes les cases sont
forcées. Cherchez pendant une minute.
"""

# %% id="0d1379"
wall = pz.parse("""
minesweeper
....
1121
""")
pz.play(wall, name="09-wall")

# %% [markdown] id="8a0991"
"""
Here is the same board, with a letter in each covered cell. A letter is worth 1 if its cell is a mine,
and 0 if not. <screen>Click a number to see what it says, then click a second one.</screen><paper>Write what one number says of these letters, then a second one.</paper> **Your goal: prove all four
cells**, starting from one end of the row. <screen>One wrong conclusion, and you start again.</screen>
||
Voici la même grille, avec une lettre dans chaque case couverte. Cette lettre vaut 1 si la case est
minée, et 0 sinon. <screen>Cliquez sur un nombre pour voir ce qu'il affirme, puis sur un second.</screen><paper>Écrivez ce qu'un nombre affirme de ces lettres, puis faites de même avec un second.</paper> **Votre
objectif : déterminer les quatre cases**, en partant d'un bout de la ligne. <screen>À la première conclusion fausse, tout est à refaire.</screen>
"""

# %% lab id="e020c3"
subtract(wall)

# %% [markdown] spoils id="81ab78"
"""
**A number is an equation** on a set of cells. When one set lies *wholly inside* another, the mines of
the small set count for both numbers. We have no idea where they are, and we do not need to know: the
extra cells hold exactly the difference. This is **subtraction**.

| the difference is… | the extra cells are… |
|---|---|
| 0 | all safe |
| as large as the number of extra cells | all mines |
| in between | undecided, but keep the fact: see section 6 |

In a real game, some mines are already flagged, and the numbers come in disguise.
||
**Un nombre est une équation** qui porte sur un ensemble de cases. Quand un ensemble est *entièrement
inclus* dans un autre, les mines du petit comptent pour les deux nombres. Nous ignorons où elles sont,
et peu importe : les cases en plus contiennent exactement la différence. C'est la **soustraction**.

| la différence est… | les cases en plus sont… |
|---|---|
| nulle | toutes sûres |
| égale au nombre de cases en plus | toutes minées |
| entre les deux | encore inconnues, mais le renseignement resservira à la section 6 |

En cours de partie, certaines mines portent déjà un drapeau : il faut d'abord les décompter des nombres voisins.
"""


# %% predict="disguise"
def flagged() -> Position[Any]:
    return board("....\n.31.", "*...\n*31.")


disguise = cells(
    Text(
        "The two flags have been proved. Choose every cell that is certainly safe. "
        "|| Les deux drapeaux marquent des mines certaines. Choisissez toutes les cases qui sont sûres."
    ),
    flagged,
    lambda: surely(flagged(), 0),
    Text(
        "Take off its two flags, and the 3 behaves like a 1: one mine in r1c2 or r1c3. The "
        "real 1 sees both these cells, so 1 − 1 = 0 mines are left for its two others. "
        "|| Une fois ses deux drapeaux retranchés, le 3 se comporte comme un 1 : il lui manque "
        "une mine, en l1c2 ou en l1c3. Le vrai 1 touche ces deux cases ; il reste donc 1 − 1 = "
        "0 mine pour ses deux autres voisines."
    ),
    reveal=lambda: argument(flagged()),
)

# %% proof="why_mine"
why_mine = proof(
    [
        (
            Text(
                "The 1 says that r1c1 and r1c2 hold exactly one mine between them. "
                "|| D'après le 1, il y a exactement une mine parmi l1c1 et l1c2."
            ),
            Text(
                "The 2 touches r1c1, r1c2, and only one other covered cell, r1c3. "
                "|| Le 2 touche l1c1, l1c2, et une seule autre case couverte, l1c3."
            ),
        ),
        Text(
            "So the shared cells give the 2 only one of its two mines. "
            "|| Les cases communes ne fournissent donc au 2 qu'une de ses deux mines."
        ),
        Text("The other mine can only be at r1c3. || L'autre mine ne peut être qu'en l1c3."),
    ],
    wrong=[
        (
            Text(
                "The mine of the 1 is at r1c1, just above it. "
                "|| La mine du 1 est en l1c1, juste au-dessus de lui."
            ),
            Text(
                "It could just as well be at r1c2. The proof does not need to know. "
                "|| Elle peut tout aussi bien être en l1c2. La preuve n'a pas besoin de le savoir."
            ),
        )
    ],
    question=Text(
        "Why is r1c3 a mine? (The ? is a safe cell whose number we are not told.) "
        "|| Pourquoi l1c3 est-elle minée ? (Le ? est une case sûre dont on ignore le nombre.)"
    ),
    shown=lambda: show_numbers(board("...\n12?"), (1, 1), (1, 0)),
    then=Text(
        "Now imagine a 1 in place of the 2. What is r1c3, and why? "
        "|| Imaginez maintenant un 1 à la place du 2. Que dire de l1c3, et pourquoi ?"
    ),
    in_words=Text(
        "The first 1 has its mine in r1c1 or r1c2. The second 1 touches both, so that mine is "
        "its mine too. It can have no other: r1c3 is safe. "
        "|| Le premier 1 a sa mine en l1c1 ou en l1c2. Le second touche ces deux cases : cette "
        "mine est donc aussi la sienne. Il ne peut pas en avoir d'autre : l1c3 est sûre."
    ),
)

# %% [markdown] id="bad7ab"
"""
*The core ends here.*

## 4. Train your eye

Try a few positions of each rule, until your eye goes straight to the right numbers. A 0 has found all its
mines from the start.
||
*L'essentiel s'arrête ici.*

## 4. Exercer son œil

Entraînez-vous sur quelques positions de chaque règle, jusqu'à repérer les bons nombres au premier coup d'œil.
Autour d'un 0, tout est sûr.
"""

# %% id="7515b3"
pz.drill("minesweeper", "all-neighbours-mines")

# %% id="53ca5b"
pz.drill("minesweeper", "all-mines-found", seed=1)

# %% id="74be0c"
pz.drill("minesweeper", "subtraction", seed=1)

# %% [markdown] id="c60ad0"
"""
## 5. In the middle of a row

So far we began at the end of a row. In the middle, two neighbouring numbers each have their **own**
cells, which the other does not see. Compare two 2s below, then a 1 and its neighbour.
**Your goal: prove three cells.**
||
## 5. Au milieu d'une ligne

Jusqu'ici, nous partions du bout d'une ligne. Au milieu, deux nombres voisins ont chacun leurs **cases
propres**, que l'autre ne touche pas. Comparez deux 2 ci-dessous, puis un 1 et son voisin.
**Votre objectif : déterminer trois cases.**
"""

# %% lab id="b51257"
subtract("""
.......
?12221?
""")

# %% [markdown] spoils id="91d3bc"
"""
Why does a 1 beside a 2 work so well? Because of the 1, the two shared cells hold **at most** one mine.
The 2 must find its other mine elsewhere, and it has only r1c4. It still needs one in the shared cells,
which is all that the 1 can take: r1c1 is safe.

A set of mines that fits all the numbers is a **layout**. The 1-2 has two, shown on the right, and they
agree at both ends.
||
Pourquoi un 1 à côté d'un 2 en dit-il autant ? À cause du 1, les deux cases communes contiennent **au
plus** une mine. Le 2 doit donc trouver son autre mine ailleurs, et il ne lui reste que l1c4. Il lui faut aussi
une mine dans les cases communes ; le 1 a alors son compte : l1c1 est sûre.

On appelle **disposition** un ensemble de mines qui respecte tous les nombres. Le motif 1-2 en admet
deux, dessinées à droite ; elles coïncident aux deux bouts.
"""

# %% spoils id="6b6414"
one_two = pz.parse("minesweeper\n....\n?12?")
layouts = [solution.cells_with(1) for solution in pz.solutions(one_two)]
proved = pz.position(one_two, pz.hint(one_two).placed)
pz.side_by_side(show_numbers(proved, (1, 2), (1, 1)), show_layouts(one_two, layouts))

# %% [markdown] spoils id="5f88e3"
"""
This is the **overlap** rule. Take two numbers that share cells. *If the larger exceeds the smaller by
exactly as many as it has own cells, those are all mines, and the smaller one's own cells are safe.*
Here the gap is 2 − 1 = 1, and the 2 has one cell of its own.
||
C'est la règle du **chevauchement**. Prenez deux nombres qui ont des cases communes. *Si leur écart est
égal au nombre de cases propres du plus grand, ces cases sont des mines, et les cases propres du plus
petit sont sûres.* Ici, l'écart vaut 2 − 1 = 1, et le 2 a une seule case propre.
"""

# %% id="987cd9"
pz.drill("minesweeper", "overlap")

# %% [markdown] id="5569c0"
"""
Players learn some rows of numbers by heart, as recipes. You can now prove them.
||
Les joueurs apprennent par cœur certaines suites de nombres, comme des recettes. Vous avez maintenant
de quoi les démontrer.
"""


# %% predict="one_two_one"
def pattern(top: str = ".....") -> Position[Any]:
    return board(".....\n?121?", top + "\n?121?")


one_two_one = cells(
    Text(
        "Here is the 1-2-1. Choose the cells that are certainly mines. "
        "|| Voici le 1-2-1. Choisissez les cases qui cachent à coup sûr une mine."
    ),
    pattern,
    lambda: surely(pattern(), 1),
    Text(
        "It is a 1-2 read from the left, and another read from the right. Each puts a mine "
        "just beyond the 2, and a safe cell just beyond its 1. So the mines face the 1s. The 2 "
        "is then satisfied, and the middle cell is safe. "
        "|| C'est un 1-2 lu de gauche à droite, et un autre lu de droite à gauche. Chacun "
        "place une mine juste après le 2, et une case sûre juste avant son 1. Les mines font "
        "donc face aux 1. Le 2 a alors son compte, et la case du milieu est sûre."
    ),
    reveal=lambda: pz.side_by_side(
        show_numbers(pattern("x..*."), (1, 2), (1, 1)),
        show_numbers(pattern(".*..x"), (1, 2), (1, 3)),
        columns=1,
    ),
)

# %% [markdown] id="613eba"
"""
Now set it beside its cousin, the 1-2-2-1. Does the same recipe hold for both?
||
Comparez maintenant ce motif à son cousin, le 1-2-2-1. La même recette vaut-elle pour les deux ?
"""

# %% id="25f4f6"
patterns = pz.parse("""
minesweeper
.....?......
?121???1221?
""")
pz.play(patterns, name="09-patterns")

# %% [markdown] id="78eca8"
"""
## 6. Three numbers, and more

On the next board no pair of numbers settles anything. But a difference that decides no cell is still an
equation, as trustworthy as any number on the board. Using it again is a **chained subtraction**.
||
## 6. Trois nombres, et davantage

Sur la grille suivante, aucune paire de nombres ne permet de conclure. Mais une différence qui ne détermine
aucune case reste une équation, aussi fiable qu'un nombre de la grille. La réutiliser, c'est faire une
**soustraction en chaîne**.
"""

# %% predict="chain"
chain = cells(
    Text(
        "One cell is certainly safe. Which? Start with the two numbers on the right. "
        "|| Une case est sûre. Laquelle ? Commencez par les deux nombres de droite."
    ),
    lambda: board(CHAIN),
    lambda: surely(board(CHAIN), 0),
    Text(
        "The 2, less the 1 on its right, leaves exactly one mine for column 2. The 1 on the "
        "left sees that whole column, so it has its mine there, and r1c1 is safe. "
        "|| Le 2, moins le 1 situé à sa droite, laisse exactement une mine pour la colonne 2. "
        "Le 1 de gauche touche les deux cases de cette colonne : sa mine s'y trouve, et l1c1 "
        "est sûre."
    ),
    reveal=lambda: argument(board(CHAIN)),
)

# %% id="4a138e"
pz.drill("minesweeper", "chained-subtraction")

# %% [markdown] id="37dc4c"
"""
A number can also overlap two others at once: a **double overlap**.
||
Un nombre peut aussi en chevaucher deux autres à la fois : c'est un **double chevauchement**.
"""

# %% predict="double"
double = cells(
    Text("One cell is certainly a mine. Which? || Une case cache à coup sûr une mine. Laquelle ?"),
    lambda: board(DOUBLE),
    lambda: surely(board(DOUBLE), 1),
    Text(
        "Each 1 lets the 3 have one mine at most, so the third is in the only cell that "
        "neither of them sees. Both 1s then have their mines beside the 3, and their other "
        "cells are safe. "
        "|| Le 3 partage au plus une mine avec chaque 1 : la troisième est donc dans la seule case "
        "qu'aucun des deux ne touche. Les deux 1 ont alors leur mine à côté du 3, et leurs "
        "autres voisines sont sûres."
    ),
    reveal=lambda: argument(board(DOUBLE)),
)

# %% id="95443e"
pz.drill("minesweeper", "double-overlap")

# %% [markdown] id="3f6934"
"""
All these rules are one idea, the **sum of numbers**: add some, take others away, and see what is left once
the shared cells cancel. Below, a capital letter counts the mines in the cells that bear it. If the total is
the most that the last line can make, or the least, all its cells are settled.
||
Toutes ces règles relèvent d'une même idée, la **somme de nombres** : on en ajoute, on en retranche, et les
cases communes s'éliminent. Ci-dessous, chaque majuscule compte les mines des cases qui la portent. Si la dernière
ligne atteint son maximum, ou son minimum, toutes ses cases sont forcées.
"""

# %% id="ae1f2b"
four = pz.parse("minesweeper\n1..1\n.33.\n....\n2.2.\n1...")
pz.picture(four, pz.hint(four))

# %% predict="twice"
twice = cells(
    Text(
        "Add the top 1 and the bottom 1, and take away the third. Which cell is certainly safe? "
        "|| Ajoutez le 1 du haut et celui du bas, puis retranchez le troisième. Quelle case est "
        "forcément sûre ?"
    ),
    lambda: board(TWICE),
    lambda: surely(board(TWICE), 0),
    Text(
        "The total is 1 + 1 − 1 = 1, and r2c2 is counted twice. A mine there would already make 2. "
        "|| Le total vaut 1 + 1 − 1 = 1, et l2c2 y compte deux fois. Une mine à cet endroit "
        "donnerait déjà 2."
    ),
    reveal=lambda: argument(board(TWICE)),
)

# %% id="298445"
pz.drill("minesweeper", "sum-of-numbers")

# %% [markdown] id="10b147"
"""
## 7. Code it (Python)

Python's sets do this reasoning almost word for word. A board is a list of rows. A cell is a pair `(row, column)`, counted from
0, so r1c3 is `(0, 2)`. An equation is a pair too: a set of undecided cells, and the mines they hold.
The dictionary `known` gives 1 for each proved mine and 0 for each safe cell. A list of equations is a
*system*.
||
## 7. Programmons (Python)

Les ensembles de Python traduisent ce raisonnement presque mot pour mot. Une grille est une liste de lignes. Une case est un couple
`(ligne, colonne)`, compté à partir de 0 : l1c3 s'écrit `(0, 2)`. Une équation est aussi un couple :
un ensemble de cases inconnues, et le nombre de mines qu'elles contiennent. Le dictionnaire `known`
associe 1 à chaque mine prouvée et 0 à chaque case sûre. Une liste d'équations est un *système*.
"""


# %% shown id="4cdd52"
def covered_around(rows, r, c):
    cells = set()
    for i in range(max(r - 1, 0), min(r + 2, len(rows))):
        for j in range(max(c - 1, 0), min(c + 2, len(rows[0]))):
            if rows[i][j] == ".":
                cells.add((i, j))
    return cells


def equations(rows, known):
    """One (cells, mines) for each useful number. || Un couple (cases, mines) par nombre utile."""
    system = []
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if symbol.isdigit():
                covered = covered_around(rows, r, c)
                cells = {cell for cell in covered if cell not in known}
                found = sum(known[cell] for cell in covered - cells)
                if cells:
                    system.append((cells, int(symbol) - found))
    return system


letters = {(0, 0): "a", (0, 1): "b", (0, 2): "c", (0, 3): "d"}
for cells, mines in equations(["....", "1121"], {}):
    print(" + ".join(letters[cell] for cell in sorted(cells)), "=", mines)

# %% [markdown] id="6a6d33"
"""
Here is the Python that we need to work on equations:

| code | meaning |
|---|---|
| `small < big` | the set `small` is strictly inside `big` |
| `big - small` | the cells of `big` that are not in `small` |
| `big & small` | the cells that they share |
| `proved.update(more)` | add the entries of one dictionary to another |
| `permutations(system, 2)` | every pair of equations, in both orders |
||
Voici les outils de Python dont nous aurons besoin pour manipuler ces équations :

| code | sens |
|---|---|
| `small < big` | l'ensemble `small` est strictement inclus dans `big` |
| `big - small` | les cases de `big` qui ne sont pas dans `small` |
| `big & small` | leurs cases communes |
| `proved.update(more)` | ajouter à un dictionnaire le contenu d'un autre |
| `permutations(system, 2)` | tous les couples d'équations, dans les deux ordres |
"""

# %% [markdown] id="a02bbb"
"""
**Your turn.** The set `small` holds `few` mines, and the set `big` holds `many`. If the first equation
can be subtracted from the second, return the new one: its cells, then its mines. If not, return `None`.
||
**À vous.** L'ensemble `small` contient `few` mines, et l'ensemble `big` en contient `many`. Si l'on peut
soustraire la première équation de la seconde, renvoyez l'équation obtenue : ses cases, puis son nombre
de mines. Sinon, renvoyez `None`.
"""


# %% turn="difference"
def pairs(rng: Random) -> Iterator[tuple[set[str], int, set[str], int]]:
    """Two equations that one layout satisfies, on different sets."""
    for _ in range(150):
        letters = "abcdef"[: rng.randint(2, 6)]
        mines = {letter for letter in letters if rng.random() < 0.5}
        small, big = (set(rng.sample(letters, rng.randint(1, len(letters)))) for _ in range(2))
        if small != big:
            yield small, len(small & mines), big, len(big & mines)


@function(
    pairs,
    hints=[
        Text(
            "With a + b = 1 and a + b + c = 1, which cells are left, and with how many mines? "
            "|| Avec a + b = 1 et a + b + c = 1, quelles cases reste-t-il, et avec combien de "
            "mines ?"
        ),
        Text(
            "Test `small < big`. Then take away on both sides: the sets, and the numbers. "
            "|| Testez `small < big`. Retranchez ensuite des deux côtés : les ensembles, et "
            "les nombres."
        ),
    ],
    wrong=[
        (
            lambda small, few, big, many: (big - small, many - few),
            Text(
                "First check that `small` lies inside `big`. If not, return `None`. "
                "|| Vérifiez d'abord que `small` est inclus dans `big`. Sinon, renvoyez `None`."
            ),
        ),
        (
            lambda small, few, big, many: (
                (big - small, many - few) if len(small) < len(big) else None
            ),
            Text(
                "Having fewer cells is not enough: each cell of `small` must be in `big`. "
                "|| Avoir moins de cases ne suffit pas : chaque case de `small` doit être dans "
                "`big`."
            ),
        ),
    ],
    why=Text(
        "The result is an equation like any other. "
        "|| Le résultat est une équation comme les autres."
    ),
    starter="""def difference(small, few, big, many):
    if ...:
        return ..., ...
    return None""",
)
def difference(small: set[str], few: int, big: set[str], many: int) -> tuple[set[str], int] | None:
    if small < big:
        return big - small, many - few
    return None


# %% [markdown] id="82eb14"
"""
Both local rules fit in one function, `settle`. Subtraction hands it the new equation of every pair:
`do.difference` is **your** function once it passes its check, and the course's until then.
Each rule returns what it can prove, or an empty dictionary.
||
Les deux règles locales tiennent en une seule fonction, `settle`. La soustraction l'applique à la différence de
chaque couple d'équations : `do.difference` est **votre** fonction dès qu'elle passe la vérification ; d'ici là, celle du cours
la remplace. Chaque règle renvoie ce qu'elle a prouvé, ou à défaut un dictionnaire vide.
"""

# %% shown id="8e0cc5"
from itertools import permutations


def settle(cells, mines):
    if mines == 0:
        return {cell: 0 for cell in cells}
    if mines == len(cells):
        return {cell: 1 for cell in cells}
    return {}


def local(system):
    proved = {}
    for cells, mines in system:
        proved.update(settle(cells, mines))
    return proved


def subtraction(system):
    proved = {}
    for (small, few), (big, many) in permutations(system, 2):
        if small & big:
            rest = do.difference(small, few, big, many)
            if rest is not None:
                proved.update(settle(rest[0], rest[1]))
    return proved


pz.position(wall, subtraction(equations(wall.grid, {})))

# %% [markdown] id="f0db0d"
"""
On the board of section 3, subtraction finds $c = 0$ and $b = 1$, as we did.
Overlap is the sentence in italics from section 5. Then we try the rules, easiest first, until none adds anything:
a *fixed point*, as in [lesson 02](02-akari-techniques.ipynb). The loop must end, since it starts
again only when one more cell is decided.
||
Sur la grille de la section 3, la soustraction trouve $c = 0$ et $b = 1$, comme
nous. Pour le chevauchement, il suffit de traduire la phrase en italique de la section 5. On essaie ensuite les règles,
en commençant par la plus simple, jusqu'à ce qu'elles n'apportent plus rien : c'est un *point fixe*, comme à la
[leçon 02](02-akari-techniques.ipynb). La boucle se termine, car elle ne repart du début qu'après avoir fixé une case.
"""


# %% shown id="b0f42d"
def overlap(system):
    proved = {}
    for (low, few), (high, many) in permutations(system, 2):
        if low & high and many - few == len(high - low):
            proved.update({cell: 1 for cell in high - low})
            proved.update({cell: 0 for cell in low - high})
    return proved


def deduce(rows, rules):
    known, rank = {}, 0
    while rank < len(rules):
        proved = rules[rank](equations(rows, known))
        known.update(proved)
        # After a success, back to the easiest rule. || Après un succès, retour à la plus simple.
        rank = 0 if proved else rank + 1
    return known


pz.position(patterns, deduce(patterns.grid, [local, subtraction, overlap]))

# %% [markdown] id="7bd49a"
"""
How far does this go? The library grades its puzzles by the hardest rule they need: level 1 for the
local rules, 2 for subtraction, 3 for overlap, 4 for anything more. We give our program ten puzzles
of each level, count those it finishes, and check that it proves the very same cells as the library
with the same rules.
||
Jusqu'où cela mène-t-il ? La bibliothèque classe ses grilles d'après la règle la plus difficile
qu'elles demandent : niveau 1 pour les règles locales, 2 pour la soustraction, 3 pour le
chevauchement, 4 au-delà. Donnons à notre programme dix grilles de chaque niveau, comptons celles
qu'il termine, et vérifions qu'il détermine les mêmes cases que la bibliothèque avec les mêmes règles.
"""

# %% shown waits id="fb0857"
toolboxes = {1: [local], 2: [local, subtraction], 3: [local, subtraction, overlap]}
print("level   local  +subtraction  +overlap || niveau  locales  +soustraction  +chevauchement")
for level in (1, 2, 3, 4):
    puzzles = [pz.generate("minesweeper", 7, 7, level, seed) for seed in range(10)]
    finished = {1: 0, 2: 0, 3: 0}
    for puzzle in puzzles:
        for up_to, rules in toolboxes.items():
            ours = pz.position(puzzle, deduce(puzzle.grid, rules))
            assert ours == pz.explain(puzzle, pz.techniques("minesweeper", up_to)).position
            finished[up_to] += ours.complete
    print(f"{level:3}{finished[1]:9}{finished[2]:12}{finished[3]:13}")

# %% [markdown] id="eab979"
"""
A perfect staircase, and a last row of zeros. Our program is never wrong, but when it stops we cannot
tell whether the board has nothing more to say, or our rules are too weak to hear it.

## To remember

- A number is an equation: *these cells hold exactly so many mines*. Take off the proved mines first.
- One set inside another: subtract. Two sets that overlap: ask how many mines the shared part can hold.
- A difference is an equation too, and so is any sum of numbers.

The [atlas](atlas.ipynb) shows each of these techniques on one page.

Now do the [exercises](../../exercises/en/09-minesweeper-subtraction.ipynb). In
[lesson 10](10-minesweeper-enumeration.ipynb) your program learns a method that misses nothing at all.

*The design of this game comes from the article « Un démineur où deviner n'est jamais nécessaire ».*
||
Le tableau dessine un escalier parfait, et sa dernière ligne ne contient que des zéros. Notre programme ne se trompe jamais ; mais quand
il s'arrête, impossible de savoir si la grille n'a plus rien à dire, ou si nos règles sont trop
faibles pour l'entendre.

## À retenir

- Un nombre est une équation : *ces cases contiennent exactement tel nombre de mines*. Retirez d'abord les
  mines prouvées.
- Si un ensemble est inclus dans un autre, soustrayez. Si deux ensembles se chevauchent, demandez-vous
  combien de mines la partie commune peut contenir.
- Une différence est encore une équation, comme toute somme de nombres.

L'[atlas](atlas.ipynb) rassemble toutes ces techniques sur une page.

Passez aux [exercices](../../exercises/fr/09-minesweeper-subtraction.ipynb). Dans la
[leçon 10](10-minesweeper-enumeration.ipynb), votre programme apprendra une méthode à laquelle rien n'échappe.

*La conception de ce jeu vient de l'article « Un démineur où deviner n'est jamais nécessaire ».*
"""
