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

Il suffit de savoir ce qu'est une case *forcée* ([leçon 00](00-deduce-or-guess.ipynb)). Pas de Python
à lire avant la section 6.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

## 1. Un objet se cache ici

Dans un logimage (on dit aussi Picross, nonogramme ou Edel), lignes et colonnes suivent la même règle :
appelons-les des **rangées**. L'**indice** d'une rangée énumère, dans l'ordre, ses **blocs** de cases
noires. Deux blocs ne se touchent jamais.

Vous pouvez **Noircir** une case, ou la **Barrer**. Servez-vous des croix : savoir qu'une case est vide vaut autant
que la savoir noire.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements, show_step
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
l'orange encadre ce qui est nouveau.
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
Savez-vous les distinguer ? Un **entraînement** propose une position après l'autre. Dans celui-ci, nommez la
technique qui détermine les cases marquées. Trois ou quatre positions suffisent.
"""

# %%
pz.drill("nonogram", ["exact-fit", "finished-line", "anchored-block"])

# %% [markdown] en
"""
## 2. Room to slide

A **placement** is one way to lay a clue's blocks in a line. In ten cells, `10` has a single placement.
So has `3 3 2`: eight filled cells and two gaps use up the line.

**Predict:** how many placements has the clue `8`? Is any cell filled in all of them?
"""

# %% [markdown] fr
"""
## 2. De la marge pour glisser

Un **placement** est une façon de poser les blocs d'un indice dans une rangée. Sur dix cases, `10` n'a
qu'un placement. `3 3 2` aussi : huit cases noires et deux séparations occupent tout.

**Prévoyez :** combien l'indice `8` a-t-il de placements ? Certaines cases sont-elles noires dans tous ?
"""

# %%
show_placements([8], "??????????")

# %% [markdown] en
"""
Three placements, and cells 3 to 8 are filled in each. We still do not know where the block is, yet
six of its cells are certain.

The cells that a clue does not need are its **slack**: here 10 − 8 = 2. The clue `2 1 3` needs
2 + 1 + 3 cells and two gaps, so its slack is 2 as well.

**Predict:** will `2 1 3` also force six cells?
"""

# %% [markdown] fr
"""
Trois placements, et les cases 3 à 8 sont noires dans chacun. Nous ignorons toujours où est le bloc, et
pourtant six de ses cases sont certaines.

Les cases dont un indice n'a pas besoin forment sa **marge** : ici 10 − 8 = 2. L'indice `2 1 3` demande
2 + 1 + 3 cases et deux séparations : sa marge vaut 2, elle aussi.

**Prévoyez :** `2 1 3` forcera-t-il également six cases ?
"""

# %%
show_placements([2, 1, 3], "??????????")

# %% [markdown] en
"""
Ten placements, and only cell 8 is forced. That was a lot of drawing for one cell. Fortunately, two of
the ten would have been enough.

## 3. Push left, push right

Keep only the first placement and the last: every block as far left as it can go, then every block as
far right. These are the **extreme placements**.
"""

# %% [markdown] fr
"""
Dix placements, et seule la case 8 est forcée. Voilà beaucoup de dessins pour une case ! Heureusement,
deux sur les dix auraient suffi.

## 3. Tout à gauche, tout à droite

Ne gardons que le premier placement et le dernier : tous les blocs poussés à fond vers la gauche, puis
tous vers la droite. Ce sont les **positions extrêmes**.
"""

# %%
show_extremes([2, 1, 3], "??????????")

# %% [markdown] en
"""
Follow block C. It cannot start before cell 6, nor after cell 8. Wherever it lies between those two
places, it has already begun at cell 8, and has not yet ended.

> **Extreme placements.** A cell that *the same block* covers in both extremes is filled.

The words in italics matter. Cell 4 is covered in both extremes too, but by B on the left and by A on
the right. Look back at the ten placements: some leave it empty. This is the classic mistake, and the
reason why our blocks wear letters.

On a blank line there is a shortcut. Each block slides by exactly the slack, so **a block longer than
the slack keeps the difference**. With a slack of 2, the 8 keeps six cells, the 3 keeps one, and the
others keep none. When you open a new grid, look first for long blocks with little slack.

On a line that is already begun, push the blocks only as far as its crosses and filled cells allow.

Your turn. Fill a cell that this technique proves.
"""

# %% [markdown] fr
"""
Suivez le bloc C. Il ne peut commencer ni avant la case 6, ni après la case 8. Où qu'il soit entre ces
deux positions, à la case 8 il a déjà commencé et n'est pas encore fini.

> **Positions extrêmes.** Une case que *le même bloc* couvre dans les deux positions extrêmes est noire.

Les mots en italique comptent. La case 4 est couverte les deux fois, elle aussi, mais par B à gauche et
par A à droite. Revoyez les dix placements : certains la laissent vide. C'est l'erreur classique, et
c'est pourquoi nos blocs portent des lettres.

Sur une rangée vierge, il y a un raccourci. Chaque bloc glisse exactement de la marge : **un bloc plus
long que la marge garde la différence**. Avec une marge de 2, le 8 garde six cases, le 3 en garde une,
les autres aucune. Devant une grille neuve, cherchez d'abord les longs blocs à faible marge.

Sur une rangée déjà entamée, ne poussez les blocs qu'aussi loin que ses croix et ses cases noires le permettent.

À vous. Noircissez une case grâce à cette technique.
"""

# %%
pz.drill("nonogram", "extreme-placements")

# %% [markdown] en
"""
*The core ends here: go on to exercises 1 and 2.*

## 4. One cell changes everything

Suppose that a column has just told us that cell 5 of our line is filled. The extremes must now respect
it: some block has to cover that cell.

**Predict:** which block can it be? Try A, then C, and see whether the others still have room.
"""

# %% [markdown] fr
"""
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

## 4. Une case change tout

Supposons qu'une colonne vienne de nous apprendre que la case 5 de notre ligne est noire. Les positions
extrêmes doivent en tenir compte : un bloc doit couvrir cette case.

**Prévoyez :** lequel ? Essayez A, puis C, et voyez s'il reste de la place aux autres.
"""

# %%
show_extremes([2, 1, 3], "????#?????")

# %% [markdown] en
"""
Only B will do. Pinned there, it squeezes its neighbours, and cells 2, 8 and 9 are filled.

The same picture gives crosses. From its leftmost place to its rightmost, a block sweeps a stretch that
we call its **reach**. A reaches cells 1 to 3, B cell 5 alone, and C cells 7 to 10. No block reaches cells
4 and 6, so they are empty.

Here are three quick ways to earn crosses: **out of reach**, **finished block** and **gap too small**.
A *run* is a group of filled cells side by side. Before you read each sentence, try to say why the
outlined cells are empty.
"""

# %% [markdown] fr
"""
Seul B convient. Cloué là, il serre ses voisins, et les cases 2, 8 et 9 sont noires.

Le même dessin donne des croix. De sa position la plus à gauche à la plus à droite, un bloc balaie une
zone que nous appelons sa **portée**. A atteint les cases 1 à 3, B la seule case 5, C les cases 7 à 10.
Aucun bloc n'atteint les cases 4 et 6 : elles sont vides.

Voici trois façons rapides de gagner des croix : **hors de portée**, **bloc terminé** et **trou trop petit**.
Une *suite* est un groupe de cases noires côte à côte. Avant de lire chaque phrase, essayez de dire pourquoi les
cases encadrées sont vides.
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

Une rangée a vite fait de tout dire. Mais chaque case marquée dans une ligne appartient aussi à une
colonne, dont les positions extrêmes se rapprochent. Cette colonne marque des cases dans d'autres lignes,
et ainsi de suite. D'où le réflexe des bons joueurs : **après avoir marqué une case, regardez la rangée
qui la croise.**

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

First, may a block lie at a given place? It must cover no cross, and the cell after it must be able to
serve as a gap.
"""

# %% [markdown] fr
"""
Vous en voulez d'autres ? Remplacez `"duck"` par `"boat"`, `"umbrella"`, `"key"`, `"note"`, `"cat"`,
`"snail"` ou, un peu plus dur, `"bicycle"`.

## 6. Python : les positions extrêmes

Dans le code, une rangée est une chaîne : `#` pour une case noire, `.` pour une case vide, `?` pour une
case inconnue. Nous notons un placement par la liste des cases où commencent ses blocs. Python compte à partir de 0 : sur
une rangée vierge, le placement de `2 1 3` tout à gauche est `[0, 3, 5]`.

D'abord, un bloc peut-il se poser à tel endroit ? Il ne doit couvrir aucune croix, et la case qui le suit
doit pouvoir servir de séparation.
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
les autres. S'ils échouent, décalons le premier bloc et recommençons. Une seule limite : il ne doit jamais
dépasser une case noire, que plus rien ne couvrirait. Pour placer les autres blocs, la fonction
s'appelle elle-même sur un indice plus court : c'est la **récursivité**.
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
Avec les deux, `squeeze` (« serrer ») part d'une rangée de croix, rouvre la portée de chaque bloc, puis
noircit ce que ce bloc couvre les deux fois.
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
Passons à la grille. Un **balayage** serre toutes les lignes, puis toutes les colonnes. Nous balayons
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
troisième), et comparons les
endroits où ils s'arrêtent.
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

- La marge est la longueur de la rangée, moins les blocs et leurs séparations. Sur une rangée vierge, un
  bloc plus long que la marge garde la différence.
- Noircissez une case que **le même bloc** couvre dans les deux positions extrêmes. Barrez celle
  qu'aucun bloc n'atteint.
- Les cases connues rapprochent les extrêmes : allez et venez entre lignes et colonnes.

Passez aux [exercices](../../exercises/fr/03-nonogram-extreme-placements.ipynb), puis à la
[leçon 04](04-nonogram-line-solver.ipynb).

*Les exemples à dix cases viennent de « Jeu Edel », de Lenté, Kergosien et Billaut (Interstices).*
"""
