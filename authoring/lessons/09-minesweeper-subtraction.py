# %% [markdown] en
"""
# 09. Minesweeper: subtracting numbers

Many people think Minesweeper is a game of luck. By the end of this lesson you will read a number
as an equation, subtract one from another, and prove the famous 1-2-1 pattern that good players
know by heart. Then you will write a program that does the same.

You only need the idea of a *forced* move, from [lesson 00](00-deduce-or-guess.ipynb). No Python is
needed before section 6.

**30-minute core:** sections 1 to 4, then exercises 1 and 2. Two or three positions of each drill
are enough.

## 1. Ten mines

Ten mines are hidden below. Click anywhere: the first click is always safe. **A number counts the
mines in the eight cells around it**, diagonals included. Open every cell that is not a mine, and
you win. Plant a **Flag** where you have found a mine.

This game makes you a promise: *you will never have to guess*. When you see nothing, press **Hint**.
Play for five minutes; you can come back and finish later.
"""

# %% [markdown] fr
"""
# 09. Démineur : soustraire les nombres

Le démineur passe pour un jeu de hasard. À la fin de cette leçon, vous saurez lire un nombre comme
une équation, en soustraire un d'un autre, et démontrer le fameux motif 1-2-1 que les bons joueurs
connaissent par cœur. Puis vous écrirez un programme qui en fait autant.

Il suffit de savoir ce qu'est un coup *forcé* ([leçon 00](00-deduce-or-guess.ipynb)). Pas besoin de
Python avant la partie 6.

**L'essentiel en 30 minutes :** parties 1 à 4, puis exercices 1 et 2. Deux ou trois positions par
entraînement suffisent.

## 1. Dix mines

Dix mines sont cachées ci-dessous. Cliquez où vous voulez : le premier clic est toujours sans
danger. **Un nombre compte les mines des huit cases qui l'entourent**, diagonales comprises. Ouvrez
toutes les cases sans mine, et vous avez gagné. Plantez un **Drapeau** sur chaque mine repérée.

Ce jeu vous fait une promesse : *vous n'aurez jamais à deviner*. Si vous ne voyez rien, demandez un
**Coup de pouce**. Jouez cinq minutes ; vous pourrez revenir finir la partie.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.figures.minesweeper import show_layouts, show_numbers

pz.minesweeper(9, 9, 10, name="09-first")

# %% [markdown] en
"""
## 2. One number at a time

To study the reasoning, we stop the clock. On a **still board** nothing opens and nothing explodes.
The numbers shown are all you get. Careful, the tools change: here the first, **Mine**, plants a flag, and
**Safe** ticks a cell.

Before you click, predict: which number gives away its mines at once? And once those are flagged,
which number has nothing left to find?
"""

# %% [markdown] fr
"""
## 2. Un nombre à la fois

Pour étudier le raisonnement, arrêtons le temps. Sur une **grille figée**, rien ne s'ouvre et rien
n'explose : vous n'aurez pas d'autres nombres que ceux affichés. Attention, les outils changent :
ici, le premier, **Mine**, pose un drapeau, et **Case sûre** coche une case.

Avant de cliquer, faites un pronostic : quel nombre livre ses mines tout de suite ? Et une fois ces
drapeaux posés, quel nombre n'a plus rien à trouver ?
"""

# %%
warm_up = pz.parse("""
minesweeper
3.2.
...1
.2..
""")
pz.play(warm_up, name="09-warm-up")

# %% [markdown] en
"""
The 3 in the corner has only three neighbours, so **all its neighbours are mines**. The 2 at r1c3
(row 1, column 3) then touches two flags: **all its mines are found**, and its other neighbours are
safe. In the pictures, the number that speaks is ringed, and the conclusion is framed in orange.
"""

# %% [markdown] fr
"""
Le 3 du coin n'a que trois voisines : **toutes ses voisines sont des mines**. Le 2 en l1c3 (ligne 1,
colonne 3) touche alors deux drapeaux : **toutes ses mines sont trouvées**, et ses autres voisines
sont sûres. Sur les figures, le nombre qui parle est entouré, et la conclusion encadrée en orange.
"""

# %%
first = pz.hint(warm_up)
flagged = pz.position(warm_up, first.placed)
second = pz.hint(warm_up, flagged)
pz.side_by_side(
    pz.picture(warm_up, first, caption=first.technique.title),
    pz.picture(flagged, second, caption=second.technique.title),
)

# %% [markdown] en
"""
These are the two **local rules**, and each feeds the other. One warning: they are only as good
as your flags. A flag planted on a hunch proves nothing, which is why the live game's hints ignore
your flags and start again from the numbers.

Try a few positions of each, until your eye goes straight to the right number. A 0 has found all its
mines from the start.
"""

# %% [markdown] fr
"""
Ce sont les deux **règles locales**, et chacune nourrit l'autre. Attention : elles ne valent que
ce que valent vos drapeaux. Un drapeau planté à l'intuition ne prouve rien ; c'est pourquoi, dans
une vraie partie, les coups de pouce ignorent vos drapeaux et repartent des nombres.

Entraînez-vous sur quelques positions, jusqu'à ce que votre œil aille droit au bon nombre. Un 0 a
trouvé toutes ses mines dès le départ.
"""

# %%
pz.drill("minesweeper", "all-neighbours-mines")

# %%
pz.drill("minesweeper", "all-mines-found", seed=1)

# %% [markdown] en
"""
## 3. Subtraction

On this board, no number can decide anything alone. Check it! Yet every cell is forced. Look at the
two 1s on the left: could r1c3 be a mine?
"""

# %% [markdown] fr
"""
## 3. La soustraction

Sur cette grille, aucun nombre ne décide de rien à lui seul. Vérifiez-le ! Pourtant, toutes les
cases sont forcées. Regardez les deux 1 de gauche : l1c3 peut-elle être une mine ?
"""

# %%
wall = pz.parse("""
minesweeper
....
1121
""")
pz.play(wall, name="09-wall")

# %% [markdown] en
r"""
Call the four covered cells $a$, $b$, $c$ and $d$, each worth 1 if it is a mine and 0 if not.
**A number is an equation** on a set of cells. The two 1s on the left say:

$$a + b = 1 \qquad\text{and}\qquad a + b + c = 1$$

Subtract the first from the second: $c = 0$. We have no idea whether the mine is $a$ or $b$, and we
do not need to know. Wherever it is, it serves both numbers.
"""

# %% [markdown] fr
r"""
Appelons $a$, $b$, $c$ et $d$ les quatre cases couvertes ; chacune vaut 1 si c'est une mine, et 0
sinon. **Un nombre est une équation** portant sur un ensemble de cases. Les deux 1 de gauche disent :

$$a + b = 1 \qquad\text{et}\qquad a + b + c = 1$$

Retranchons la première de la seconde : $c = 0$. Nous ignorons si la mine est en $a$ ou en $b$, et
peu importe : où qu'elle soit, elle sert aux deux nombres.
"""

# %%
letters = {(0, 0): "a", (0, 1): "b", (0, 2): "c", (0, 3): "d"}
pz.side_by_side(pz.picture(wall, labels=letters), pz.picture(wall, pz.hint(wall)))

# %% [markdown] en
"""
This is **subtraction**. It needs one set of cells to lie *wholly inside* the other. The extra cells
then hold exactly the difference of the two numbers:

| the difference is… | the extra cells are… |
|---|---|
| 0 | all safe |
| as large as the number of extra cells | all mines |
| in between | undecided, but keep the fact: see section 5 |

Try it from the right-hand side: $c + d = 1$ and $b + c + d = 2$. Which line of the table is that?
Once you know $b$ and $c$, the local rules finish the board.

In a real game, first take off the mines that you have proved. A 3 that already touches two flags
behaves exactly like a 1. Watch for these disguises as the drill goes on.
"""

# %% [markdown] fr
"""
C'est la **soustraction**. Elle exige qu'un ensemble de cases soit *entièrement inclus* dans
l'autre. Les cases en plus contiennent alors exactement la différence des deux nombres :

| la différence est… | les cases en plus sont… |
|---|---|
| nulle | toutes sûres |
| égale au nombre de cases en plus | toutes des mines |
| entre les deux | indécises, mais gardez le renseignement : voir la partie 5 |

Essayez par la droite : $c + d = 1$ et $b + c + d = 2$. De quelle ligne du tableau s'agit-il ?
Une fois $b$ et $c$ connues, les règles locales terminent la grille.

En cours de partie, commencez par retirer les mines déjà prouvées. Un 3 qui touche deux drapeaux se
comporte exactement comme un 1. Guettez ces déguisements au fil de l'entraînement.
"""

# %%
pz.drill("minesweeper", "subtraction", seed=1)

# %% [markdown] en
"""
## 4. Overlap, and the 1-2-1

Our subtraction began at the end of a row. In the middle, two neighbouring numbers each have their
**own** cells, which the other does not see, so neither set contains the other. (A `?` is a safe cell
whose number we are not told.) Two of these four covered cells are forced all the same. Which ones? Decide before you go on.
"""

# %% [markdown] fr
"""
## 4. Le chevauchement et le 1-2-1

Notre soustraction partait du bout d'une ligne. Au milieu, deux nombres voisins ont chacun leurs
**cases propres**, que l'autre ne voit pas : aucun des deux ensembles ne contient l'autre. (Un `?` est
une case sûre dont on ne connaît pas le nombre.) Deux de ces quatre cases couvertes sont pourtant
forcées. Lesquelles ? Décidez avant de continuer.
"""

# %%
one_two = pz.parse("""
minesweeper
....
?12?
""")
show_numbers(one_two, (1, 2), (1, 1))

# %% [markdown] en
"""
The two middle cells are shared. Because of the 1, they hold **at most** one mine. The 2 must find
its other mine elsewhere, and it has only r1c4. It still needs one in the shared cells, which is all
that the 1 can take: r1c1 is safe.

With $a$ to $d$ along the top row again, $(b + c + d) - (a + b + c) = 2 - 1$ gives $d - a = 1$.
Each is 0 or 1, so $d = 1$ and $a = 0$. A set of mines that fits all the numbers is a **layout**. This
board has two, shown on the right, and they agree at both ends.
"""

# %% [markdown] fr
"""
Les deux cases du milieu sont communes. À cause du 1, elles contiennent **au plus** une mine. Le 2
doit trouver son autre mine ailleurs, et il n'a que l1c4. Il lui en faut encore une dans les cases
communes, et c'est tout ce que le 1 peut accepter : l1c1 est sûre.

En notant encore $a$ à $d$ les cases du haut, $(b + c + d) - (a + b + c) = 2 - 1$ donne $d - a = 1$.
Chacune vaut 0 ou 1, donc $d = 1$ et $a = 0$. Un ensemble de mines qui respecte tous les nombres est
une **disposition**. Cette grille en a deux, dessinées à droite, qui coïncident aux deux bouts.
"""

# %%
layouts = [solution.cells_with(1) for solution in pz.solutions(one_two)]
pz.side_by_side(pz.picture(one_two, pz.hint(one_two)), show_layouts(one_two, layouts, columns=1))

# %% [markdown] en
"""
This is the **overlap** rule. Take two numbers that share cells. *If the larger exceeds the smaller by
exactly as many as it has own cells, those are all mines, and the smaller one's own cells are safe.*
Here the gap is 2 − 1 = 1, and the 2 has one cell of its own.
"""

# %% [markdown] fr
"""
C'est la règle du **chevauchement**. Prenez deux nombres qui ont des cases communes. *Si leur écart est
égal au nombre de cases propres du plus grand, ces cases sont des mines, et les cases propres du plus
petit sont sûres.* Ici, l'écart vaut 2 − 1 = 1, et le 2 a une seule case propre.
"""

# %%
pz.drill("minesweeper", "overlap")

# %% [markdown] en
"""
Players learn the rows of numbers "1-2-1" and "1-2-2-1" as recipes. In one of them the mines face the
1s; in the other they face the 2s. You need no recipe: look for a 1 beside a 2. Predict which is which,
then play.
"""

# %% [markdown] fr
"""
Les joueurs apprennent les suites « 1-2-1 » et « 1-2-2-1 » comme des recettes. Dans l'une, les mines
font face aux 1 ; dans l'autre, aux 2. Vous pouvez vous passer de recette : cherchez un 1 à côté d'un
2. Faites votre pronostic, puis jouez.
"""

# %%
patterns = pz.parse("""
minesweeper
.....?......
?121???1221?
""")
pz.play(patterns, name="09-patterns")

# %% [markdown] en
"""
Each pattern is a 1-2 read from the left, and another read from the right. Each 1-2 puts a mine just
beyond its 2, and a safe cell just beyond its 1. Here is the whole proof of the 1-2-1: its mines face
the 1s. The 2 is then satisfied, so the middle cell is safe.
"""

# %% [markdown] fr
"""
Chaque motif est un 1-2 lu de gauche à droite, et un autre lu de droite à gauche. Chaque 1-2 place une
mine juste après son 2, et une case sûre juste avant son 1. Voici toute la démonstration du 1-2-1 : ses
mines font face aux 1. Le 2 a alors son compte, et la case du milieu est sûre.
"""

# %%
one_two_one = pz.parse("minesweeper\n.....\n?121?")
from_left = pz.position(one_two_one, "x..*.\n?121?")
from_right = pz.position(one_two_one, ".*..x\n?121?")
pz.side_by_side(
    show_numbers(from_left, (1, 2), (1, 1), caption="From the left || Par la gauche"),
    show_numbers(from_right, (1, 2), (1, 3), caption="From the right || Par la droite"),
    pz.picture(pz.explain(one_two_one).position, caption="Together || Au total"),
)

# %% [markdown] en
"""
*The core ends here.*

## 5. Three numbers at once

On the next board no pair of numbers settles anything. But the 2, less the 1 on its right, leaves
exactly one mine for the two cells of column 2. That is a new equation, as trustworthy as any number
on the board. What does it tell you about the 1 on the left?
"""

# %% [markdown] fr
"""
*L'essentiel s'arrête ici.*

## 5. Trois nombres à la fois

Sur la grille suivante, aucune paire de nombres ne décide de rien. Mais le 2, moins le 1 situé à sa
droite, laisse exactement une mine pour les deux cases de la colonne 2. C'est une nouvelle équation,
aussi fiable que n'importe quel nombre de la grille. Que vous apprend-elle sur le 1 de gauche ?
"""

# %%
chain = pz.parse("minesweeper\n....\n1.21")
show_numbers(chain, (1, 2), (1, 3))

# %% [markdown] en
"""
That 1 gets its mine from column 2, so r1c1 is safe: a **chained subtraction**, on the left below.

On the right, the 3 overlaps two numbers at once. Each 1 lets it have one mine at most, so the third
must be in the only cell that neither of them sees. Both 1s then have their mines beside the 3, and
their other cells are safe. This is a **double overlap**.
"""

# %% [markdown] fr
"""
Ce 1 trouve sa mine dans la colonne 2, donc l1c1 est sûre : c'est une **soustraction en chaîne**, à
gauche ci-dessous.

À droite, le 3 chevauche deux nombres à la fois. Chaque 1 lui accorde au plus une mine : la troisième
est donc dans la seule case qu'aucun des deux ne voit. Les deux 1 ont alors leur mine à côté du 3,
et leurs autres cases sont sûres. C'est un **double chevauchement**.
"""

# %%
double = pz.parse("minesweeper\n.......\n.1.3.1.")
pz.side_by_side(
    pz.picture(chain, pz.hint(chain), caption="Chained subtraction || Soustraction en chaîne"),
    pz.picture(double, pz.hint(double), caption="Double overlap || Double chevauchement"),
)

# %%
pz.drill("minesweeper", "chained-subtraction")

# %%
pz.drill("minesweeper", "double-overlap")

# %% [markdown] en
"""
## 6. Code it (Python)

Python's sets do this reasoning almost word for word. A cell is a pair `(row, column)`, counted from
0, so r1c3 is `(0, 2)`. An equation is a pair too: a set of undecided cells, and the mines they hold.
The dictionary `known` gives 1 for each proved mine and 0 for each safe cell. A list of equations is a
*system*.
"""

# %% [markdown] fr
"""
## 6. Programmons (Python)

Les ensembles de Python traduisent ce raisonnement presque mot pour mot. Une case est un couple
`(ligne, colonne)`, compté à partir de 0 : l1c3 s'écrit `(0, 2)`. Une équation est aussi un couple :
un ensemble de cases indécises, et le nombre de mines qu'elles contiennent. Le dictionnaire `known`
associe 1 à chaque mine prouvée et 0 à chaque case sûre. Une liste d'équations est un *système*.
"""


# %% shown
def equations(puzzle, known):
    """One (cells, mines) for each useful number. || Un couple (cases, mines) par nombre utile."""
    result = []
    for clue, number in puzzle.numbers.items():
        covered = [cell for cell in puzzle.around(clue) if cell not in puzzle.clues]
        cells = {cell for cell in covered if cell not in known}
        found = sum(known[cell] for cell in covered if cell in known)
        if cells:
            result.append((cells, number - found))
    return result


for cells, mines in equations(wall, {}):
    print(" + ".join(letters[cell] for cell in sorted(cells)), "=", mines)

# %% [markdown] en
"""
Both local rules fit in one function, `settle`. Subtraction builds a new equation and hands it to
`settle`. Each rule returns what it can prove, or an empty dictionary. Here is the Python that we need:

| code | meaning |
|---|---|
| `small < big` | the set `small` is strictly inside `big` |
| `big - small` | the cells of `big` that are not in `small` |
| `big & small` | the cells that they share |
| `proved.update(more)` | add the entries of one dictionary to another |
| `permutations(system, 2)` | every pair of equations, in both orders |
"""

# %% [markdown] fr
"""
Les deux règles locales tiennent en une fonction, `settle`. La soustraction fabrique une nouvelle
équation et la lui confie. Chaque règle renvoie ce qu'elle prouve, ou un dictionnaire vide. Voici le
Python qu'il nous faut :

| code | sens |
|---|---|
| `small < big` | l'ensemble `small` est strictement inclus dans `big` |
| `big - small` | les cases de `big` qui ne sont pas dans `small` |
| `big & small` | leurs cases communes |
| `proved.update(more)` | ajouter à un dictionnaire le contenu d'un autre |
| `permutations(system, 2)` | tous les couples d'équations, dans les deux ordres |
"""

# %% shown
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
        if small < big:
            proved.update(settle(big - small, many - few))
    return proved


local(equations(wall, {})), subtraction(equations(wall, {}))

# %% [markdown] en
"""
The local rules find nothing on the wall, and subtraction finds $c = 0$ and $b = 1$, as we did.
Overlap is the sentence in italics from section 4. Then we go round the rules until none adds anything:
a *fixed point*, as in [lesson 02](02-akari-techniques.ipynb). The loop must end, since each turn but
the last decides at least one more cell.
"""

# %% [markdown] fr
"""
Les règles locales ne trouvent rien sur ce mur, et la soustraction trouve $c = 0$ et $b = 1$, comme
nous. Le chevauchement, c'est la phrase en italique de la partie 4. On applique ensuite les règles
tour à tour, jusqu'à ce qu'elles n'apportent plus rien : c'est un *point fixe*, comme à la
[leçon 02](02-akari-techniques.ipynb). La boucle se termine, car chaque tour, sauf le dernier, fixe au
moins une case.
"""


# %% shown
def overlap(system):
    proved = {}
    for (low, few), (high, many) in permutations(system, 2):
        if low & high and many - few == len(high - low):
            proved.update({cell: 1 for cell in high - low})
            proved.update({cell: 0 for cell in low - high})
    return proved


def deduce(puzzle, rules):
    known = {}
    while True:
        before = len(known)
        for rule in rules:
            known.update(rule(equations(puzzle, known)))
        if len(known) == before:  # nothing new || rien de nouveau
            return known


pz.position(patterns, deduce(patterns, [local, subtraction, overlap]))

# %% [markdown] en
"""
How far does this go? The library grades its puzzles by the hardest rule they need: level 1 for the
local rules, 2 for subtraction, 3 for overlap, 4 for anything more. We give our program ten puzzles
of each level, count those it finishes, and check that it proves the very same cells as the library
with the same rules.
"""

# %% [markdown] fr
"""
Jusqu'où cela mène-t-il ? La bibliothèque classe ses grilles d'après la règle la plus difficile
qu'elles demandent : niveau 1 pour les règles locales, 2 pour la soustraction, 3 pour le
chevauchement, 4 au-delà. Donnons à notre programme dix grilles de chaque niveau, comptons celles
qu'il termine, et vérifions qu'il prouve les mêmes cases que la bibliothèque avec les mêmes règles.
"""

# %% shown waits
toolboxes = {1: [local], 2: [local, subtraction], 3: [local, subtraction, overlap]}
print("level   local  +subtraction  +overlap || niveau  locales  +soustraction  +chevauchement")
for level in (1, 2, 3, 4):
    puzzles = [pz.generate("minesweeper", 7, 7, level, seed) for seed in range(10)]
    finished = {1: 0, 2: 0, 3: 0}
    for puzzle in puzzles:
        for up_to, rules in toolboxes.items():
            ours = pz.position(puzzle, deduce(puzzle, rules))
            assert ours == pz.explain(puzzle, pz.techniques("minesweeper", up_to)).position
            finished[up_to] += ours.complete
    print(f"{level:3}{finished[1]:9}{finished[2]:12}{finished[3]:13}")

# %% [markdown] en
"""
A perfect staircase, and a last row of zeros. Our program is never wrong, but when it stops we cannot
tell whether the board has nothing more to say, or our rules are too weak to hear it.

## To remember

- A number is an equation: *these cells hold exactly so many mines*. Take off the proved mines first.
- One set inside another: subtract. Two sets that overlap: ask how many mines the shared part can hold.
- A difference is an equation too, and can be used again.

The [atlas](atlas.ipynb) shows each of these techniques on one page.

Now do the [exercises](../../exercises/en/09-minesweeper-subtraction.ipynb). In
[lesson 10](10-minesweeper-enumeration.ipynb) we build a method that misses nothing at all.

*The design of this game comes from the article « Un démineur où deviner n'est jamais nécessaire ».*
"""

# %% [markdown] fr
"""
Un escalier parfait, et une dernière ligne de zéros. Notre programme ne se trompe jamais ; mais quand
il s'arrête, impossible de savoir si la grille n'a plus rien à dire, ou si nos règles sont trop
faibles pour l'entendre.

## À retenir

- Un nombre est une équation : *ces cases contiennent exactement tant de mines*. Retirez d'abord les
  mines prouvées.
- Un ensemble inclus dans un autre : soustrayez. Deux ensembles qui se chevauchent : demandez-vous
  combien de mines la partie commune peut contenir.
- Une différence est encore une équation, qui peut resservir.

L'[atlas](atlas.ipynb) rassemble toutes ces techniques sur une page.

Passez aux [exercices](../../exercises/fr/09-minesweeper-subtraction.ipynb). Dans la
[leçon 10](10-minesweeper-enumeration.ipynb), nous construirons une méthode à laquelle rien n'échappe.

*La conception de ce jeu vient de l'article « Un démineur où deviner n'est jamais nécessaire ».*
"""
