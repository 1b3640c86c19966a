# %% [markdown] id="f21a71"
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

<screen>You can **Fill** a cell, or **Cross out** one.</screen><paper>You can fill a cell, or cross it out.</paper> Do use the crosses: knowing that a cell is empty is
worth as much as knowing that it is filled.
||
# 03. Logimages : les positions extrêmes

Pas besoin de savoir où est un bloc pour connaître certaines de ses cases. À la fin de cette leçon,
vous les repérerez d'un coup d'œil, et vous dévoilerez tout un dessin sans deviner. Puis vous écrirez
un programme qui en fait autant.

Il suffit de savoir ce qu'est une case *forcée* ([leçon 00](00-deduce-or-guess.ipynb)). Vous ne rencontrerez
pas de Python avant la section 6.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

## 1. Un objet se cache dans la grille

Dans un logimage (on dit aussi Picross, nonogramme ou Edel), lignes et colonnes suivent la même règle :
appelons-les des **rangées**. L'**indice** d'une rangée énumère, dans l'ordre, ses **blocs** de cases
noires. Deux blocs ne se touchent jamais.

<screen>Vous pouvez **Noircir** une case, ou la **Barrer**.</screen><paper>Vous pouvez noircir une case, ou la barrer.</paper> Servez-vous des croix : savoir qu'une case
est vide est aussi utile que de savoir qu'elle est noire.
"""

# %% id="fc3a3f"
import puzzlelib as pz
from puzzlelib.course.activities import act03 as do
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_step
from puzzlelib.course.labs.blocks import slide_blocks
from puzzlelib.puzzles.nonogram import gallery

pz.play(gallery("fish"), name="03-first")

# %% hidden
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import count, forced

BLANK, PINNED = "??????????", "????#?????"


def _sure(clue: list[int], known: str, symbol: str) -> list[int]:
    return [n for n, found in enumerate(forced(clue, known) or "", 1) if found == symbol]


# %% [markdown] id="d61e3d"
"""
You have probably used some techniques without naming them. Here are the three simplest: **exact fit**,
**finished line** and **anchored at an edge**. Each picture shows one line before and after, and orange
frames what is new.
||
Vous avez sans doute employé des techniques sans les nommer. Voici les trois plus simples : **juste la
place**, **rangée terminée** et **ancré au bord**. Chaque figure montre une même rangée avant et après ;
les nouvelles cases sont encadrées en orange.
"""

# %% id="d254d2"
pz.side_by_side(
    show_step([3, 3, 2], "??????????"),
    show_step([2, 1], "??##???#??"),
    show_step([4, 1], "#?????????"),
    columns=1,
)

# %% [markdown] id="d66ed8"
"""
Can you tell them apart? A **drill** <screen>shows one position after another</screen><paper>is a series of small positions</paper>. In this one, name the technique that
settles the marked cells. <screen>Three or four positions are enough.</screen>
||
Savez-vous les distinguer ? Un **entraînement** enchaîne de petites situations. Dans celui-ci, nommez la
technique qui détermine les cases marquées. <screen>Trois ou quatre essais suffisent.</screen>
"""

# %% id="b6a419"
pz.drill("nonogram", ["exact-fit", "finished-line", "anchored-block"])

# %% [markdown] id="74d5aa"
"""
## 2. Room to slide

A **placement** is one way to lay a clue's blocks in a line. In ten cells, `10` has a single placement.
So has `3 3 2`: eight filled cells and two gaps use up the line.
||
## 2. Quand les blocs ont du jeu

Un **placement** est une façon de poser les blocs d'un indice dans une rangée. Sur dix cases, `10` n'a
qu'un placement. `3 3 2` aussi : huit cases noires et deux séparations occupent toute la rangée.
"""

# %% predict="eight"
eight = cells(
    Text(
        "The clue 8 leaves some room. Choose the cells that are filled wherever the block "
        "lies. "
        "|| L'indice 8 laisse un peu de jeu. Choisissez les cases qui sont noires quelle que soit "
        "la position du bloc."
    ),
    ([8], BLANK),
    lambda: _sure([8], BLANK, "#"),
    Text(
        "There are three placements, and cells 3 to 8 are filled in each. We still do not know "
        "where the block is, yet six of its cells are certain. "
        "|| Il y a trois placements, et les cases 3 à 8 sont noires dans chacun. Nous ne "
        "savons toujours pas où est le bloc, et pourtant six de ses cases sont certaines."
    ),
    reveal=lambda: show_placements([8], BLANK),
)

# %% [markdown] id="5e78d4"
"""
The cells that a clue does not need are its **slack**: here 10 − 8 = 2. The clue `2 1 3` needs
2 + 1 + 3 cells and two gaps, so its slack is 2 as well.
||
Le nombre de cases dont un indice n'a pas besoin s'appelle sa **marge** : ici, 10 − 8 = 2. L'indice `2 1 3`
demande 2 + 1 + 3 cases et deux séparations : sa marge vaut donc 2, elle aussi.
"""

# %% predict="crowd"
crowd = number(
    Text(
        "With that same slack, how many placements has 2 1 3 in ten cells? "
        "|| Avec cette même marge, combien l'indice 2 1 3 a-t-il de placements sur dix cases ?"
    ),
    lambda: count([2, 1, 3], BLANK),
    Text(
        "The blocks need not slide together. If the first starts in cell 1, the other two can "
        "lie in 6 ways; in cell 2, in 3 ways; in cell 3, in only 1. "
        "|| Rien n'oblige les blocs à glisser ensemble. Si le premier commence à la case 1, il "
        "reste 6 façons de poser les deux autres ; à la case 2, il en reste 3 ; à la case 3, "
        "une seule."
    ),
    shown=lambda: show_line([2, 1, 3], BLANK),
)

# %% [markdown] id="b383fd"
"""
## 3. Slide the blocks

Nobody wants to draw every placement of every line. <screen>Move the blocks by hand instead, and look</screen><paper>Draw the blocks pushed to the left, then to the right, and look</paper> for a quicker
way to tell which cells are certain.
||
## 3. Faire glisser les blocs

Personne n'a envie de dessiner tous les placements de chaque rangée. <screen>Déplacez plutôt les blocs à la main, et</screen><paper>Dessinez plutôt les blocs poussés à gauche, puis à droite, et</paper>
cherchez un moyen plus rapide de repérer les cases certaines.
"""

# %% lab id="b842e3"
slide_blocks([2, 1, 3], "??????????")

# %% [markdown] spoils id="0da783"
"""
Two placements were enough: every block as far left as it can go, then every block as far right. These are
the **extreme placements**. Here they are for another clue, `4 2`.
||
Deux placements ont suffi : celui où tous les blocs sont poussés à fond vers la gauche, et celui où ils sont
poussés vers la droite. Ce sont les **positions extrêmes**. Les voici pour un autre
indice, `4 2`.
"""

# %% spoils id="e169ae"
show_extremes([4, 2], "??????????")

# %% [markdown] spoils id="41f7a2"
"""
> **Extreme placements.** A cell that *the same block* covers in both extremes is filled.

That gives cell 4, under A both times. Cells 6 and 7 are covered in both extremes too, but by B on the left and by A on
the right. Leave A on the left and push B to the right: both are empty. This is the classic mistake, and the
reason why our blocks wear letters.
||
> **Positions extrêmes.** Une case que *le même bloc* couvre dans les deux positions extrêmes est noire.

C'est le cas de la case 4, couverte par A dans les deux positions. Les cases 6 et 7 sont, elles aussi, couvertes les deux fois, mais d'abord par B,
puis par A. Laissez A à gauche et poussez B à droite : les voilà vides. C'est l'erreur classique, et
c'est pour l'éviter que nos blocs portent des lettres.
"""

# %% spoils proof="same_block"
same_block = proof(
    [
        Text(
            "Wherever the blocks lie, C is somewhere between its two extreme places. "
            "|| Quel que soit le placement, C se trouve entre ses deux positions extrêmes."
        ),
        (
            Text(
                "So C starts in cell 8 at the latest. || C commence donc au plus tard à la case 8."
            ),
            Text("So C ends in cell 8 at the earliest. || C finit donc au plus tôt à la case 8."),
        ),
        Text(
            "A block has no hole, so C always covers cell 8. "
            "|| Comme un bloc n'a pas de trou, C couvre toujours la case 8."
        ),
    ],
    wrong=[
        (
            Text(
                "A cell that is filled in both extremes is filled in every placement. "
                "|| Une case noire dans les deux positions extrêmes l'est dans tous les placements."
            ),
            Text(
                "Cell 6 is filled in both, but by C and then by B. With B in cell 4 and C on the "
                "right, it is empty. "
                "|| La case 6 est noire dans les deux, mais couverte une fois par C, l'autre par B. Avec B à la case 4 "
                "et C à droite, elle est vide."
            ),
        )
    ],
    question=Text(
        "Back to 2 1 3. We have looked at two placements out of ten. Why is cell 8 filled in all "
        "ten? "
        "|| Revenons à 2 1 3. Nous n'avons regardé que deux placements sur dix. Pourquoi la case 8 "
        "est-elle noire dans les dix ?"
    ),
    shown=lambda: show_extremes([2, 1, 3], BLANK),
    then=Text(
        "Cell 4 is filled in both extremes. Prove that it is not forced. "
        "|| La case 4 est noire dans les deux positions extrêmes. Démontrez qu'elle n'est pas forcée."
    ),
    in_words=Text(
        "One placement that leaves it empty is enough. Keep A in cells 1 and 2, and push B and C "
        "to the right: the clue is obeyed, and cell 4 is empty. "
        "|| Il suffit d'un placement qui la laisse vide. Gardons A sur les cases 1 et 2, et "
        "poussons B et C à droite : l'indice est respecté, et la case 4 est vide."
    ),
)

# %% [markdown] spoils id="476503"
"""
On a blank line there is a shortcut. Each block slides by exactly the slack, so **a block's length, less
the slack, is its number of certain cells**, if that is positive. `2 1 3` has a slack of 2: the 3 keeps one cell, and the others none. When you open a
new grid, look first for long blocks with little slack.
||
Sur une rangée vierge, on peut aller plus vite. Chaque bloc peut glisser d'un nombre de cases égal à la marge : **si
un bloc est plus long que la marge, la différence donne son nombre de cases certaines**. Pour `2 1 3`, la marge vaut 2 : le
bloc de 3 a une case certaine, les autres n'en ont aucune. Devant une nouvelle grille, cherchez d'abord les longs
blocs qui ont peu de marge.
"""

# %% predict="shortcut"
shortcut = cells(
    Text(
        "Now in your head: which cells does the clue 3 4 force to be filled? "
        "|| De tête, maintenant : quelles cases l'indice 3 4 oblige-t-il à noircir ?"
    ),
    ([3, 4], BLANK),
    lambda: _sure([3, 4], BLANK, "#"),
    Text(
        "The slack is 2, so the 3 keeps one cell and the 4 keeps two. Cell 5 is the trap: two "
        "different blocks cover it. "
        "|| La marge vaut 2 : le bloc de 3 a une case certaine, et le bloc de 4 en a deux. La "
        "case 5 est un piège, car ce sont deux blocs différents qui la couvrent."
    ),
    reveal=lambda: show_extremes([3, 4], BLANK),
)

# %% [markdown] id="dd6e0f"
"""
Now on real grids: fill a cell that this technique proves. On a line that is already begun, push the blocks
only as far as its crosses and filled cells allow.
||
Passons à de vraies grilles : noircissez une case grâce à cette technique. Sur une rangée déjà entamée, ne
poussez les blocs qu'aussi loin que ses croix et ses cases noires le permettent.
"""

# %% id="136d9f"
pz.drill("nonogram", "extreme-placements")

# %% [markdown] id="cc6fc8"
"""
*The core ends here: go on to exercises 1 and 2.*

## 4. One cell changes everything

Back to `2 1 3`. Suppose that a column has just told us that cell 5 is filled: some block has to cover it.
How far can the blocks slide now? <screen>Afterwards, impose cells of your own, and find the new shadows.</screen>
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

## 4. Une case change tout

Revenons à `2 1 3`. Supposons qu'une colonne vienne de nous apprendre que la case 5 est noire : il faut qu'un bloc
la couvre. Jusqu'où les blocs peuvent-ils encore glisser ? <screen>Ensuite, imposez d'autres cases à votre idée, et
cherchez les nouvelles ombres.</screen>
"""

# %% lab id="9dd50a"
slide_blocks([2, 1, 3], "????#?????")

# %% predict="crosses"
crosses = cells(
    Text(
        "The same line also gives crosses. Choose the cells that are surely empty. "
        "|| Cette même rangée donne aussi des croix. Choisissez les cases qui sont vides à "
        "coup sûr."
    ),
    ([2, 1, 3], PINNED),
    lambda: _sure([2, 1, 3], PINNED, "."),
    Text(
        "Only B can cover cell 5. Then A stays within cells 1 to 3, and C within cells 7 to "
        "10. No block ever gets to cell 4 or cell 6. "
        "|| Seul B peut couvrir la case 5. Dès lors, A reste entre les cases 1 et 3, et C "
        "entre les cases 7 et 10. Aucun bloc n'atteint jamais la case 4 ni la case 6."
    ),
    reveal=lambda: show_line([2, 1, 3], PINNED, forced([2, 1, 3], PINNED) or PINNED),
)

# %% [markdown] id="b60dd7"
"""
From its leftmost place to its rightmost, a block sweeps a stretch that we call its **reach**.

Here are three quick ways to earn crosses: **out of reach**, **finished block** and **gap too small**.
A *run* is a group of filled cells side by side.
||
En glissant d'une position extrême à l'autre, un bloc balaie une zone que nous appelons sa **portée**.

Voici trois techniques rapides pour barrer des cases : **hors de portée**, **bloc terminé** et **trou trop petit**.
On appelle *suite* un groupe de cases noires côte à côte.
"""

# %% id="61e0e5"
pz.side_by_side(
    show_step([3], "????#?????"),
    show_step([2, 2], "???##?????"),
    show_step([3], "??.???????"),
    columns=1,
)

# %% id="9d1e84"
pz.drill("nonogram", ["out-of-reach", "finished-block", "gap-too-small"])

# %% [markdown] id="2cdb65"
"""
## 5. Rows talk to columns

A line soon has nothing more to say. But every cell that you mark in a row also belongs to a column,
whose extremes then move closer together. That column marks cells in other rows, and so on. Hence the
one habit of good players: **after marking a cell, look at the line that crosses it.**

Try it on a larger picture. Start by finding the lines with the least slack.
||
## 5. Des lignes aux colonnes

On a vite tiré d'une rangée tout ce qu'elle peut donner. Mais chaque case marquée dans une ligne appartient aussi à une
colonne, dont les positions extrêmes se rapprochent. Cette colonne permet à son tour de marquer des cases dans
d'autres lignes, et ainsi de suite. D'où le réflexe des bons joueurs : **après avoir marqué une case, regardez la
rangée qui la croise.**

Essayez sur un dessin plus grand. Commencez par les rangées qui ont le moins de marge.
"""

# %% id="f8ad55"
puzzle = gallery("duck")
pz.play(puzzle, name="03-second")

# %% [markdown] id="2dad9a"
"""
<screen>Want more? Replace `"duck"` by `"boat"`, `"umbrella"`, `"key"`, `"note"`, `"cat"`, `"snail"` or, a
little harder, `"bicycle"`.</screen>

## 6. Python: the extremes

New to Python? Do the [practical](16-practical.ipynb) first.

In code a line is a string: `#` is filled, `.` is empty, and `?` is still open.
We write a placement as the list of the cells where its blocks start. Python counts from 0, so the
leftmost placement of `2 1 3` on a blank line is `[0, 3, 5]`.

**Your turn** (optional). A block of length `block` starts at `left` in one extreme, and at `right` in the other.
Return the list of the cells that it covers both times: `both_times(8, 0, 2)` is `[2, 3, 4, 5, 6, 7]`.
||
<screen>Vous en voulez d'autres ? Remplacez `"duck"` par `"boat"`, `"umbrella"`, `"key"`, `"note"`, `"cat"`,
`"snail"` ou, un peu plus dur, `"bicycle"`.</screen>

## 6. Python : les positions extrêmes

Si vous débutez en Python, commencez par le [TP](16-practical.ipynb).

Dans le code, une rangée est une chaîne : `#` pour une case noire, `.` pour une case vide, `?` pour une
case inconnue. Nous notons un placement par la liste des cases où commencent ses blocs. Python compte à partir de 0 : sur
une rangée vierge, le placement de `2 1 3` tout à gauche est `[0, 3, 5]`.

**À vous** (facultatif). Un bloc de longueur `block` commence à la case `left` dans une position extrême, et à la
case `right` dans l'autre. Renvoyez la liste des cases qu'il couvre les deux fois : `both_times(8, 0, 2)` vaut
`[2, 3, 4, 5, 6, 7]`.
"""


# %% turn="both_times"
@function(
    [
        (block, left, left + slack)
        for block in range(1, 7)
        for left in range(3)
        for slack in range(5)
    ],
    any_order=True,
    starter='''def both_times(block, left, right):
    """The cells covered from both starts. || Les cases couvertes dans les deux positions."""
    first = ...  # the first of these cells || la première de ces cases
    stop = ...  # the cell just after the last || la case qui suit la dernière
    return ...
''',
    hints=[
        Text(
            "Pushed left, the block covers `range(left, left + block)`. What does it cover "
            "when pushed right? "
            "|| Poussé à gauche, le bloc couvre `range(left, left + block)`. Que couvre-t-il "
            "une fois poussé à droite ?"
        ),
        Text(
            "The shared cells begin where the right copy begins, and end where the left copy "
            "ends. Return `list(range(first, stop))`. "
            "|| Les cases communes commencent là où commence le bloc poussé à droite, et "
            "finissent là où finit le bloc poussé à gauche. Renvoyez `list(range(first, "
            "stop))`."
        ),
    ],
    wrong=[
        (
            lambda block, left, right: list(range(left, right + block)),
            Text(
                "That is all that the block can reach. Keep only what it covers both times. "
                "|| C'est là toute la portée du bloc. Ne gardez que ce qu'il couvre les deux "
                "fois."
            ),
        ),
        (
            lambda block, left, right: list(range(right, left + block + 1)),
            Text(
                "One cell too many: `left + block` is already past the block. "
                "|| Une case de trop : `left + block` est déjà en dehors du bloc."
            ),
        ),
        (
            lambda block, left, right: list(range(right, left + block - 1)),
            Text(
                "One cell is missing: `range` already stops before its second number. "
                "|| Il manque une case : `range` s'arrête déjà avant sa seconde borne."
            ),
        ),
    ],
    why=Text(
        "If the block slides by its own length or more, the range is empty: no test is needed. "
        "|| Si le bloc glisse d'au moins sa longueur, l'intervalle est vide : aucun test n'est "
        "nécessaire."
    ),
)
def both_times(block: int, left: int, right: int) -> list[int]:
    """The cells covered from both starts. || Les cases couvertes dans les deux positions."""
    first = right
    stop = left + block
    return list(range(first, stop))


# %% [markdown] id="36787a"
"""
It remains to find the extremes. First, may a block lie at a given place? It must cover no cross, and the cell
after it must be able to serve as a gap.
||
Reste à trouver les positions extrêmes. D'abord, un bloc peut-il se poser à un endroit donné ? Il ne doit couvrir
aucune croix, et la case qui le suit doit pouvoir servir de séparation.
"""


# %% shown id="2ba2cf"
def can_lie(block, start, known):
    end = start + block
    return end <= len(known) and "." not in known[start:end] and known[end : end + 1] != "#"


[start for start in range(10) if can_lie(2, start, "????#?.???")]

# %% [markdown] id="6dadfb"
"""
To push everything left, put the first block at the first place where it can lie, and do the same with
the other blocks. If they fail, move the first block along and try again. There is one limit: it must
never go past a filled cell, which nothing would then cover. To place the other blocks, the function
calls itself on a shorter clue: this is **recursion**.
||
Pour tout pousser à gauche, posons le premier bloc au premier endroit possible, et faisons de même avec
les autres. S'ils ne trouvent pas leur place, décalons le premier bloc et recommençons. Attention : il ne doit
jamais laisser derrière lui une case noire, car plus rien ne la couvrirait. Pour placer les autres blocs, la
fonction s'appelle elle-même sur un indice plus court : c'est la **récursivité**.
"""


# %% shown id="360e7e"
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

# %% [markdown] id="ae1724"
"""
The rightmost placement needs no new idea: it is the leftmost one, seen in a mirror. With both in hand,
`squeeze` starts from a line of crosses, reopens the reach of each block, and fills what that block covers
both times. `do.both_times` is **your** function as soon as it passes its check; until then, the course's stands in.
||
Le placement le plus à droite ne demande aucune idée nouvelle : c'est le plus à gauche, vu dans un miroir.
À l'aide de ces deux placements, `squeeze` (« serrer ») part d'une rangée de croix, rouvre la portée de chaque bloc,
puis noircit ce que ce bloc couvre les deux fois. `do.both_times` désigne **votre** fonction dès qu'elle passe la
vérification ; d'ici là, celle du cours la remplace.
"""


# %% shown id="944256"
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
        for i in do.both_times(block, left, right):
            line[i] = "#"
    return "".join(line)


show_line([2, 1, 3], "????#?????", squeeze([2, 1, 3], "????#?????"))

# %% [markdown] id="77a2cd"
"""
Now the whole grid. A **sweep** squeezes every row, then every column. We sweep until a sweep changes
nothing: we have then reached a *fixed point*. That has to happen, since each useful sweep settles a cell and no cell is ever reopened.
||
Passons à la grille. Un **balayage** applique `squeeze` à toutes les lignes, puis à toutes les colonnes. Nous balayons
jusqu'à un *point fixe*, où plus rien ne change. Cela finit forcément par arriver : chaque balayage utile détermine au moins une
case, et aucune ne redevient inconnue.
"""


# %% shown id="a199ea"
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

# %% [markdown] id="69da3d"
"""
The picture develops like a photograph. Does our short program agree with the library? Let us give the
library only its three techniques that read the extremes (lesson 04 names the third), and compare where the two stop.
||
Le dessin se révèle comme une photographie. Notre petit programme est-il d'accord avec la bibliothèque ?
Ne laissons à celle-ci que ses trois techniques fondées sur les positions extrêmes (la leçon 04 nommera la
troisième), et regardons où chacun s'arrête.
"""

# %% shown id="d89a18"
for name in ["key", "duck", "snail", "bicycle", "cherries"]:
    other = gallery(name)
    ours = pz.position(other, sweeps(other)[-1])
    theirs = pz.explain(other, ["extreme-placements", "out-of-reach", "which-block"]).position
    assert ours == theirs
    left = len(ours.open_cells())
    print(
        f"{name:9} same result; open cells: {left} || {name:9} même résultat ; cases inconnues : {left}"
    )

# %% [markdown] id="ede8e7"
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
||
Les résultats sont les mêmes, y compris sur les cerises (`cherries`), où les deux programmes restent bloqués. Cette grille est-elle mal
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
