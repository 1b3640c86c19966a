# %% [markdown] en
"""
# 03. Nonograms: extreme placements

You do not need to know where a block is to know some of its cells. By the end of this lesson you
will find those cells at a glance, and uncover a whole picture without a guess. Then you will write
a program that does it too.

You need only the idea of a *forced* cell, from [lesson 00](00-deduce-or-guess.ipynb). There is no
Python to read before section 6.

**30-minute core:** sections 1 to 3, then exercises 1 and 2.

## 1. Something is hidden here

In a nonogram (also called Picross, logimage or Edel), each row and each column is a **line**. Its
**clue** lists its **blocks** of filled cells, in order. Two blocks never touch.

You can **Fill** a cell, or **Cross out** one. Do use the crosses: knowing that a cell is empty is
worth as much as knowing that it is filled.
"""

# %% [markdown] fr
"""
# 03. Logimages : les positions extrêmes

Pas besoin de savoir où est un bloc pour connaître certaines de ses cases. À la fin de cette leçon,
vous les repérerez d'un coup d'œil, et vous dévoilerez tout un dessin sans deviner. Puis vous écrirez
un programme qui en fait autant.

Il suffit de savoir ce qu'est une case *forcée* ([leçon 00](00-deduce-or-guess.ipynb)). Vous ne rencontrerez
pas de Python avant la section 6.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

## 1. Un objet se cache ici

Dans un logimage (on dit aussi Picross, nonogramme ou Edel), lignes et colonnes suivent la même règle :
appelons-les des **rangées**. L'**indice** d'une rangée énumère, dans l'ordre, ses **blocs** de cases
noires. Deux blocs ne se touchent jamais.

Vous pouvez **Noircir** une case, ou la **Barrer**. Servez-vous des croix : il est aussi utile de savoir qu'une case
est vide que de la savoir noire.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.activities import act03 as do
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_step
from puzzlelib.course.labs.blocks import slide_blocks
from puzzlelib.puzzles.nonogram import gallery

pz.play(gallery("fish"), name="03-first")

# %% [markdown] en
"""
You have probably used some techniques without naming them. Here are the three simplest: **exact fit**,
**finished line** and **anchored at an edge**. Each picture shows one line before and after, and orange
frames what is new.
"""

# %% [markdown] fr
"""
Vous avez sans doute employé des techniques sans les nommer. Voici les trois plus simples : **juste la
place**, **rangée terminée** et **ancré au bord**. Chaque figure montre une même rangée avant et après ;
les nouvelles cases sont encadrées en orange.
"""

# %%
pz.side_by_side(
    show_step([3, 3, 2], "??????????"),
    show_step([2, 1], "??##???#??"),
    show_step([4, 1], "#?????????"),
    columns=1,
)

# %% [markdown] en
"""
Can you tell them apart? A **drill** shows one position after another. In this one, name the technique that
settles the marked cells. Three or four positions are enough.
"""

# %% [markdown] fr
"""
Savez-vous les distinguer ? Un **entraînement** enchaîne de petites situations. Dans celui-ci, nommez la
technique qui détermine les cases marquées. Trois ou quatre essais suffisent.
"""

# %%
pz.drill("nonogram", ["exact-fit", "finished-line", "anchored-block"])

# %% [markdown] en
"""
## 2. Room to slide

A **placement** is one way to lay a clue's blocks in a line. In ten cells, `10` has a single placement.
So has `3 3 2`: eight filled cells and two gaps use up the line.
"""

# %% [markdown] fr
"""
## 2. Quand les blocs ont du jeu

Un **placement** est une façon de poser les blocs d'un indice dans une rangée. Sur dix cases, `10` n'a
qu'un placement. `3 3 2` aussi : huit cases noires et deux séparations occupent toute la rangée.
"""

# %% predict="eight"

# %% [markdown] en
"""
The cells that a clue does not need are its **slack**: here 10 − 8 = 2. The clue `2 1 3` needs
2 + 1 + 3 cells and two gaps, so its slack is 2 as well.
"""

# %% [markdown] fr
"""
Le nombre de cases dont un indice n'a pas besoin s'appelle sa **marge** : ici, 10 − 8 = 2. L'indice `2 1 3`
demande 2 + 1 + 3 cases et deux séparations : sa marge vaut donc 2, elle aussi.
"""

# %% predict="crowd"

# %% [markdown] en
"""
## 3. Slide the blocks

Nobody wants to draw every placement of every line. Move the blocks by hand instead, and look for a quicker
way to tell which cells are certain.
"""

# %% [markdown] fr
"""
## 3. Faire glisser les blocs

Personne n'a envie de dessiner tous les placements de chaque rangée. Déplacez plutôt les blocs à la main, et
cherchez un moyen plus rapide de repérer les cases certaines.
"""

# %% lab
slide_blocks([2, 1, 3], "??????????")

# %% [markdown] en
"""
Two placements were enough: every block as far left as it can go, then every block as far right. These are
the **extreme placements**. To see why they suffice, take another clue, `4 2`.
"""

# %% [markdown] fr
"""
Deux placements ont suffi : celui où tous les blocs sont poussés à fond vers la gauche, et celui où ils le sont
vers la droite. Ce sont les **positions extrêmes**. Pour comprendre pourquoi elles suffisent, prenons un autre
indice, `4 2`.
"""

# %%
show_extremes([4, 2], "??????????")

# %% [markdown] en
"""
Follow block A. It cannot start before cell 1, nor after cell 4. Wherever it lies between those two
places, it has already begun at cell 4, and has not yet ended.

> **Extreme placements.** A cell that *the same block* covers in both extremes is filled.

The words in italics matter. Cells 6 and 7 are covered in both extremes too, but by B on the left and by A on
the right. Leave A on the left and push B to the right: both are empty. This is the classic mistake, and the
reason why our blocks wear letters.

On a blank line there is a shortcut. Each block slides by exactly the slack, so **a block's length, less
the slack, is its number of certain cells**, if that is positive. Here the slack is 3: the 4 keeps one cell, and the 2 none. When you open a
new grid, look first for long blocks with little slack.
"""

# %% [markdown] fr
"""
Suivez le bloc A. Il commence au plus tôt à la case 1, et au plus tard à la case 4. Où qu'il se trouve entre ces
deux positions, il couvre la case 4 : il ne peut ni commencer après elle, ni finir avant.

> **Positions extrêmes.** Une case que *le même bloc* couvre dans les deux positions extrêmes est noire.

Les mots en italique sont essentiels. Les cases 6 et 7 sont, elles aussi, couvertes les deux fois, mais d'abord par B,
puis par A. Laissez A à gauche et poussez B à droite : les voilà vides. C'est l'erreur classique, et
c'est pour l'éviter que nos blocs portent des lettres.

Sur une rangée vierge, on peut aller plus vite. Chaque bloc peut glisser d'un nombre de cases égal à la marge : **si
un bloc est plus long que la marge, la différence donne son nombre de cases certaines**. Ici, la marge vaut 3 : le
bloc de 4 a une case certaine, celui de 2 n'en a aucune. Devant une nouvelle grille, cherchez d'abord les longs
blocs qui ont peu de marge.
"""

# %% predict="shortcut"

# %% [markdown] en
"""
Now on real grids: fill a cell that this technique proves. On a line that is already begun, push the blocks
only as far as its crosses and filled cells allow.
"""

# %% [markdown] fr
"""
Passons à de vraies grilles : noircissez une case grâce à cette technique. Sur une rangée déjà entamée, ne
poussez les blocs qu'aussi loin que ses croix et ses cases noires le permettent.
"""

# %%
pz.drill("nonogram", "extreme-placements")

# %% [markdown] en
"""
*The core ends here: go on to exercises 1 and 2.*

## 4. One cell changes everything

Back to `2 1 3`. Suppose that a column has just told us that cell 5 is filled: some block has to cover it.
How far can the blocks slide now? Afterwards, impose cells of your own, and find the new shadows.
"""

# %% [markdown] fr
"""
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

## 4. Une case change tout

Revenons à `2 1 3`. Supposons qu'une colonne vienne de nous apprendre que la case 5 est noire : il faut qu'un bloc
la couvre. Jusqu'où les blocs peuvent-ils encore glisser ? Ensuite, imposez d'autres cases à votre idée, et
cherchez les nouvelles ombres.
"""

# %% lab
slide_blocks([2, 1, 3], "????#?????")

# %% predict="crosses"

# %% [markdown] en
"""
From its leftmost place to its rightmost, a block sweeps a stretch that we call its **reach**.

Here are three quick ways to earn crosses: **out of reach**, **finished block** and **gap too small**.
A *run* is a group of filled cells side by side.
"""

# %% [markdown] fr
"""
En glissant d'une position extrême à l'autre, un bloc balaie une zone que nous appelons sa **portée**.

Voici trois techniques rapides pour barrer des cases : **hors de portée**, **bloc terminé** et **trou trop petit**.
On appelle *suite* un groupe de cases noires côte à côte.
"""

# %%
pz.side_by_side(
    show_step([3], "????#?????"),
    show_step([2, 2], "???##?????"),
    show_step([3], "??.???????"),
    columns=1,
)

# %%
pz.drill("nonogram", ["out-of-reach", "finished-block", "gap-too-small"])

# %% [markdown] en
"""
## 5. Rows talk to columns

A line soon has nothing more to say. But every cell that you mark in a row also belongs to a column,
whose extremes then move closer together. That column marks cells in other rows, and so on. Hence the
one habit of good players: **after marking a cell, look at the line that crosses it.**

Try it on a larger picture. Start by finding the lines with the least slack.
"""

# %% [markdown] fr
"""
## 5. Les lignes parlent aux colonnes

On a vite tiré d'une rangée tout ce qu'elle peut donner. Mais chaque case marquée dans une ligne appartient aussi à une
colonne, dont les positions extrêmes se rapprochent. Cette colonne permet à son tour de marquer des cases dans
d'autres lignes, et ainsi de suite. D'où le réflexe des bons joueurs : **après avoir marqué une case, regardez la
rangée qui la croise.**

Essayez sur un dessin plus grand. Commencez par les rangées qui ont le moins de marge.
"""

# %%
puzzle = gallery("duck")
pz.play(puzzle, name="03-second")

# %% [markdown] en
"""
Want more? Replace `"duck"` by `"boat"`, `"umbrella"`, `"key"`, `"note"`, `"cat"`, `"snail"` or, a
little harder, `"bicycle"`.

## 6. Python: the extremes

In code a line is a string: `#` is filled, `.` is empty, and `?` is still open.
We write a placement as the list of the cells where its blocks start. Python counts from 0, so the
leftmost placement of `2 1 3` on a blank line is `[0, 3, 5]`.

**Your turn** (optional). A block of length `block` starts at `left` in one extreme, and at `right` in the other.
Return the list of the cells that it covers both times: `both_times(8, 0, 2)` is `[2, 3, 4, 5, 6, 7]`.
"""

# %% [markdown] fr
"""
Vous en voulez d'autres ? Remplacez `"duck"` par `"boat"`, `"umbrella"`, `"key"`, `"note"`, `"cat"`,
`"snail"` ou, un peu plus dur, `"bicycle"`.

## 6. Python : les positions extrêmes

Dans le code, une rangée est une chaîne : `#` pour une case noire, `.` pour une case vide, `?` pour une
case inconnue. Nous notons un placement par la liste des cases où commencent ses blocs. Python compte à partir de 0 : sur
une rangée vierge, le placement de `2 1 3` tout à gauche est `[0, 3, 5]`.

**À vous** (facultatif). Un bloc de longueur `block` commence à la case `left` dans une position extrême, et à la
case `right` dans l'autre. Renvoyez la liste des cases qu'il couvre les deux fois : `both_times(8, 0, 2)` vaut
`[2, 3, 4, 5, 6, 7]`.
"""

# %% turn="both_times"

# %% [markdown] en
"""
It remains to find the extremes. First, may a block lie at a given place? It must cover no cross, and the cell
after it must be able to serve as a gap.
"""

# %% [markdown] fr
"""
Reste à trouver les positions extrêmes. D'abord, un bloc peut-il se poser à un endroit donné ? Il ne doit couvrir
aucune croix, et la case qui le suit doit pouvoir servir de séparation.
"""


# %% shown
def can_lie(block, start, known):
    end = start + block
    return end <= len(known) and "." not in known[start:end] and known[end : end + 1] != "#"


[start for start in range(10) if can_lie(2, start, "????#?.???")]

# %% [markdown] en
"""
To push everything left, put the first block at the first place where it can lie, and do the same with
the other blocks. If they fail, move the first block along and try again. There is one limit: it must
never go past a filled cell, which nothing would then cover. To place the other blocks, the function
calls itself on a shorter clue: this is **recursion**.
"""

# %% [markdown] fr
"""
Pour tout pousser à gauche, posons le premier bloc au premier endroit possible, et faisons de même avec
les autres. S'ils ne trouvent pas leur place, décalons le premier bloc et recommençons. Attention : il ne doit
jamais laisser derrière lui une case noire, car plus rien ne la couvrirait. Pour placer les autres blocs, la
fonction s'appelle elle-même sur un indice plus court : c'est la **récursivité**.
"""


# %% shown
def leftmost(clue, known, first=0):
    """The leftmost placement from cell `first` on, or None. || Le placement le plus à gauche à partir de `first`, ou None."""
    if not clue:
        return None if "#" in known[first:] else []
    for start in range(first, len(known)):
        if can_lie(clue[0], start, known):
            others = leftmost(clue[1:], known, start + clue[0] + 1)
            if others is not None:
                return [start] + others
        if known[start] == "#":
            break
    return None


leftmost([2, 1, 3], "??????????"), leftmost([2, 1, 3], "????#?????")

# %% [markdown] en
"""
The rightmost placement needs no new idea: it is the leftmost one, seen in a mirror. With both in hand,
`squeeze` starts from a line of crosses, reopens the reach of each block, and fills what that block covers
both times.
"""

# %% [markdown] fr
"""
Le placement le plus à droite ne demande aucune idée nouvelle : c'est le plus à gauche, vu dans un miroir.
À l'aide de ces deux placements, `squeeze` (« serrer ») part d'une rangée de croix, rouvre la portée de chaque bloc,
puis noircit ce que ce bloc couvre les deux fois.
"""


# %% shown
def rightmost(clue, known):
    mirrored = leftmost(clue[::-1], known[::-1])[::-1]
    return [len(known) - start - block for block, start in zip(clue, mirrored)]


def squeeze(clue, known):
    """All that the extremes say of a line. || Tout ce que les positions extrêmes disent d'une rangée."""
    blocks = list(zip(clue, leftmost(clue, known), rightmost(clue, known)))
    line = ["."] * len(known)
    for block, left, right in blocks:
        line[left : right + block] = known[left : right + block]  # its reach || sa portée
    for block, left, right in blocks:
        for i in range(right, left + block):
            line[i] = "#"
    return "".join(line)


show_line([2, 1, 3], "????#?????", squeeze([2, 1, 3], "????#?????"))

# %% [markdown] en
"""
Now the whole grid. A **sweep** squeezes every row, then every column. We sweep until a sweep changes
nothing: we have then reached a *fixed point*. That has to happen, since each useful sweep settles a cell and no cell is ever reopened.
"""

# %% [markdown] fr
"""
Passons à la grille. Un **balayage** applique `squeeze` à toutes les lignes, puis à toutes les colonnes. Nous balayons
jusqu'à un *point fixe*, où plus rien ne change. Cela finit forcément par arriver : chaque balayage utile règle au moins une
case, et aucune ne redevient inconnue.
"""


# %% shown
def transpose(grid):
    return ["".join(column) for column in zip(*grid)]


def sweeps(puzzle):
    """The grid after each sweep. || La grille après chaque balayage."""
    grids = [["?" * puzzle.width] * puzzle.height]
    while True:
        rows = [squeeze(clue, row) for clue, row in zip(puzzle.rows, grids[-1])]
        columns = [squeeze(clue, column) for clue, column in zip(puzzle.columns, transpose(rows))]
        if transpose(columns) == grids[-1]:
            return grids
        grids.append(transpose(columns))


pz.side_by_side(*[pz.position(puzzle, grid) for grid in sweeps(puzzle)[1:]], columns=2)

# %% [markdown] en
"""
The picture develops like a photograph. Does our short program agree with the library? Let us give the
library only its three techniques that read the extremes (lesson 04 names the third), and compare where the two stop.
"""

# %% [markdown] fr
"""
Le dessin se révèle comme une photographie. Notre petit programme est-il d'accord avec la bibliothèque ?
Ne laissons à celle-ci que ses trois techniques fondées sur les positions extrêmes (la leçon 04 nommera la
troisième), et regardons où chacun s'arrête.
"""

# %% shown
for name in ["key", "duck", "snail", "bicycle", "cherries"]:
    other = gallery(name)
    ours = pz.position(other, sweeps(other)[-1])
    theirs = pz.explain(other, ["extreme-placements", "out-of-reach", "which-block"]).position
    assert ours == theirs
    left = len(ours.open_cells())
    print(
        f"{name:9} same result; open cells: {left} || {name:9} même résultat ; cases inconnues : {left}"
    )

# %% [markdown] en
"""
They agree, even on the cherries, where both give up. Is that puzzle unfair, or do the extremes overlook
something? That is the question of the next lesson.

## To remember

- Slack is the length of the line, less the blocks and their gaps. On a blank line, a block longer than the
  slack keeps the difference.
- Fill a cell when **the same block** covers it in both extremes. Cross it out when no block reaches it.
- Known cells bring the extremes closer, so go back and forth between rows and columns.

Now do the [exercises](../../exercises/en/03-nonogram-extreme-placements.ipynb), then go on to
[lesson 04](04-nonogram-line-solver.ipynb).

*The ten-cell examples come from « Jeu Edel », by Lenté, Kergosien and Billaut (Interstices).*
"""

# %% [markdown] fr
"""
Ils sont d'accord, même sur les cerises (`cherries`), où tous deux abandonnent. Cette grille est-elle mal
posée, ou quelque chose échappe-t-il aux positions extrêmes ? C'est la question de la prochaine leçon.

## À retenir

- La marge est la longueur de la rangée, moins les blocs et leurs séparations. Sur une rangée vierge, si un bloc est
  plus long que la marge, la différence donne son nombre de cases certaines.
- Noircissez une case que **le même bloc** couvre dans les deux positions extrêmes. Barrez celle
  qu'aucun bloc n'atteint.
- Chaque case connue peut rapprocher les positions extrêmes : faites des allers-retours entre lignes et colonnes.

Passez aux [exercices](../../exercises/fr/03-nonogram-extreme-placements.ipynb), puis à la
[leçon 04](04-nonogram-line-solver.ipynb).

*Les exemples à dix cases viennent de « Jeu Edel », de Lenté, Kergosien et Billaut (Interstices).*
"""
