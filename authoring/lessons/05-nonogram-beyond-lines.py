# %% [markdown] en
"""
# 05. Nonograms: beyond lines

Every row and every column has said all it knows, and the grid is not finished. Must you guess? In this
lesson you will learn to tell an unfair puzzle from a hard one, crack the hard ones, count the fair ones,
and publish a puzzle of your own.

This builds on the complete line solver of [lesson 04](04-nonogram-line-solver.ipynb). Sections 4 to 6 are in
Python.

**30-minute core:** sections 1 to 3, then exercises 1 and 2.

## 1. Stuck, or unfair?

Here is where **line logic**, which reads one line at a time, left us. See for yourself that no single line
helps. Then try reading two together: what would happen if the top left cell were filled?
"""

# %% [markdown] fr
"""
# 05. Logimages : au-delà des rangées

Vous avez tiré tout ce que vous pouviez de chaque ligne et de chaque colonne, et la grille n'est pas finie. Faut-il
deviner ? Dans cette leçon, vous apprendrez à distinguer une grille mal posée d'une grille difficile, à venir à bout
de la seconde, à compter les grilles bien posées, et à publier la vôtre.

Cette leçon s'appuie sur le solveur complet de la [leçon 04](04-nonogram-line-solver.ipynb). Les sections 4
à 6 sont en Python.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

## 1. Bloquée, ou mal posée ?

Voici où s'arrête la **logique des rangées**, qui les examine une par une. Vérifiez qu'aucune rangée, prise
isolément, ne permet d'avancer. Puis essayez d'en lire deux ensemble : que se passerait-il si la case en haut à
gauche était noire ?
"""

# %%
import puzzlelib as pz
from puzzlelib.course.activities import act05 as do
from puzzlelib.course.labs.what_if import what_if
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, forced, gallery

night = """
    #......
    ......#
    ...#...
    ..###..
    .#####.
    #######
"""
dog = gallery("dog")
stuck = pz.explain(dog, ["enumeration"]).position
pz.play(dog, position=stuck, name="05-stuck")

# %% [markdown] en
"""
Before we work harder, a doubt: perhaps there is nothing to find. Remember the 2×2 grid of lesson 00, in
which every clue is `1`.
"""

# %% [markdown] fr
"""
Avant de redoubler d'efforts, assurons-nous qu'il y a bien quelque chose à trouver. Souvenez-vous de la grille 2×2
de la leçon 00, dont tous les indices valent `1`.
"""

# %%
pz.solve(Nonogram(rows=[[1], [1]], columns=[[1], [1]]))

# %% [markdown] en
"""
Both diagonals obey the clues, and no technique, however clever, can choose between them. The puzzle
is **ambiguous**, whereas a *fair* puzzle has exactly one solution.

This little **switch** is a common way for a drawing to go wrong. It can hide in a larger picture.
"""

# %% [markdown] fr
"""
Les deux diagonales respectent les indices, et nulle technique, si fine soit-elle, ne peut choisir
entre elles. La grille est **ambiguë**, alors qu'une grille *bien posée* a exactement une
solution.

Cette petite **bascule** gâche bien des dessins. Elle peut se cacher dans une image plus grande.
"""

# %% predict="night_sky"

# %% [markdown] en
"""
So "I am stuck" can mean three things: the puzzle has several solutions, it has none (a mistyped clue, or your
own slip), or it has one and your techniques are too weak. Our first grid is of the third sort, as we shall
now prove by solving it.

## 2. Edge logic

A filled cell in the middle of the grid says little about its neighbours. A filled cell on an *edge* says a
lot: it starts the first block of the line that crosses it, and we know how long that block is.
"""

# %% [markdown] fr
"""
« Je suis bloqué » peut donc vouloir dire trois choses : la grille a plusieurs solutions ; elle n'en a aucune
(un indice mal recopié, ou une erreur de votre part) ; ou elle en a une, et vos techniques sont trop faibles.
Notre première grille est dans le troisième cas : prouvons-le en la résolvant.

## 2. Le raisonnement au bord

Une case noire au milieu de la grille renseigne peu sur ses voisines. Une case noire *au bord* en dit
long : elle marque le début du premier bloc de la rangée perpendiculaire, dont on connaît la longueur.
"""

# %% predict="corner"

# %% [markdown] en
"""
A block along an edge *prints* a pattern on the next line. This is
**edge logic**: try a block along an edge, and see whether the next line accepts its print. It pays best
where a long block lies beside a line of short ones, or the other way round.

That one deduction is all the puzzle needed. Go back up and finish it, then practise.
"""

# %% [markdown] fr
"""
Un bloc posé le long d'un bord *imprime* un motif sur la rangée voisine.
C'est le **raisonnement au bord** : essayez un bloc le long d'un bord, et regardez si son empreinte est compatible
avec la rangée voisine. Il est surtout utile quand un long bloc côtoie une rangée de blocs courts, ou l'inverse.

Il ne manquait que cette déduction. Revenez terminer la première grille, puis entraînez-vous.
"""

# %%
pz.drill("nonogram", "edge-logic")

# %% [markdown] en
"""
## 3. Suppose, and see what breaks

No single line of this small grid has anything more to say. Press **What if?** and fill r3c4. Then pencil in what
follows in row 3, column 4 and row 4. What becomes of column 1?
"""

# %% [markdown] fr
"""
## 3. Supposer, jusqu'à la contradiction

Dans cette petite grille, aucune rangée n'a plus rien à dire. Cliquez sur **Et si ?** et noircissez l3c4. Notez ensuite
ce qui en découle sur la ligne 3, la colonne 4 et la ligne 4. Que devient la colonne 1 ?
"""

# %% lab
small = Nonogram([[1, 1], [1], [1], [3]], [[2], [1, 1], [1, 1], [1]])
what_if(small, position=pz.explain(small, ["enumeration"]).position, name="05-what-if")

# %% [markdown] en
"""
That was a proof by contradiction, like edge logic, and nothing confines such proofs to an edge. Take any open cell,
suppose a value, and follow line logic from there. If some line ends up with no placement, the cell has the
other value. Nonogram players call this **probing**. Hints call it *Contradiction*, as they did for Akari in
[lesson 02](02-akari-techniques.ipynb).

In the next puzzle, even edge logic stalls. Press **Go to a hardest step**, then
**Follow the proof**, to watch a supposition fail.
"""

# %% [markdown] fr
"""
Vous venez de raisonner par l'absurde, comme à la section 2, et rien n'oblige à le faire le long d'un
bord. Prenez une case inconnue, supposez-la noire ou vide, et appliquez la logique des rangées. Si une rangée
n'a plus aucun placement, c'est que l'hypothèse était fausse. On dit qu'on a **sondé** la case. Les coups de pouce
parlent de *Raisonnement par l'absurde*, comme pour l'Akari de la [leçon 02](02-akari-techniques.ipynb).

Dans la grille suivante, même le raisonnement au bord ne donne rien. Cliquez sur **Étape la plus difficile**,
puis sur **Suivre la preuve**, pour voir une hypothèse échouer.
"""

# %%
moon = gallery("moon")
stalled = pz.explain(moon, pz.techniques("nonogram", 4)).position
pz.explain(moon, position=stalled)

# %% predict="survivor"

# %%
pz.drill("nonogram", "suppose")

# %% [markdown] en
"""
*The core ends here: go on to exercises 1 and 2. If Python is not for you, jump to section 7 and draw.*

## 4. Python: probing

We need the sweeps of lesson 04, with one addition: when a line has no placement, `forced` returns `None`, and
we pass the bad news on. The same lines keep coming back, so `cache` remembers their answers.
"""

# %% [markdown] fr
"""
*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Si Python ne vous tente pas, sautez à la section 7 et dessinez.*

## 4. Python : sonder

Reprenons les balayages de la leçon 04, avec un ajout : quand une rangée n'a aucun placement, `forced`
renvoie `None`, et le balayage signale cet échec. Comme les mêmes rangées reviennent sans cesse, `cache` mémorise
les résultats.
"""

# %% shown
from functools import cache

solve_line = cache(forced)


def transpose(grid):
    return list(map("".join, zip(*grid)))


def sweep(rows, columns, grid):
    """The grid after line logic, or None if a line breaks. || La grille après la logique des rangées, ou None si l'une échoue."""
    while True:
        across = list(map(solve_line, rows, grid))
        if None in across:
            return None
        down = list(map(solve_line, columns, transpose(across)))
        if None in down:
            return None
        grid = transpose(down)
        if grid == across:
            return grid


def put(grid, r, c, symbol):
    """A copy of the grid, with one cell changed. || Une copie de la grille, où une case a changé."""
    return grid[:r] + [grid[r][:c] + symbol + grid[r][c + 1 :]] + grid[r + 1 :]


# %% [markdown] en
"""
**Your turn:** with `put` and `sweep`, list the open cells `(r, c)` that probing proves *empty*. The clues are
`puzzle.rows` and `puzzle.columns`.
"""

# %% [markdown] fr
"""
**À vous :** à l'aide de `put` et de `sweep`, dressez la liste des cases inconnues `(r, c)` dont un sondage prouve
qu'elles sont *vides*. Les indices sont `puzzle.rows` et `puzzle.columns`.
"""

# %% turn="new_crosses"

# %% [markdown] en
"""
The full solver tries both values. As soon as a probe fails, it writes the opposite and starts again.
"""

# %% [markdown] fr
"""
Le solveur essaie les deux valeurs. Dès qu'une hypothèse échoue, il écrit la valeur contraire et recommence.
"""


# %% shown
def probe(puzzle, grid):
    """The grid with one more cell proved, or None. || La grille avec une case prouvée de plus, ou None."""
    open_cells = [(r, c) for r, c in puzzle.cells if grid[r][c] == "?"]
    for r, c in open_cells:
        for supposed, opposite in [("#", "."), (".", "#")]:
            if sweep(puzzle.rows, puzzle.columns, put(grid, r, c, supposed)) is None:
                return put(grid, r, c, opposite)
    return None


def deduce(puzzle):
    better = ["?" * puzzle.width] * puzzle.height
    while better:
        grid = sweep(puzzle.rows, puzzle.columns, better)
        better = probe(puzzle, grid)
    return pz.position(puzzle, grid)


puzzles = [dog, moon, Nonogram.from_picture(night)]
assert all(deduce(puzzle) == pz.explain(puzzle).position for puzzle in puzzles)
pz.side_by_side(*map(deduce, puzzles), columns=2)

# %% [markdown] en
r"""
We agree with the library on all three. In the night sky our program leaves open the cells on which the
solutions differ, as any sound method must. Conversely, when sound deductions fill a whole grid, they have *proved* it fair.

## 5. How many pictures make fair puzzles?

There are $2^{n^2}$ pictures on an $n \times n$ grid. To count the fair ones we need no solver: work out the
clues of every picture, and keep the clues that turn up only once.
"""

# %% [markdown] fr
r"""
Sur ces trois grilles, nous obtenons le même résultat que la bibliothèque. Dans le ciel nocturne, notre programme laisse
inconnues les cases où les solutions diffèrent, comme le doit toute méthode correcte. Inversement, quand des déductions
correctes remplissent toute une grille, elles ont *prouvé* qu'elle est bien posée.

## 5. Combien de dessins sont bien posés ?

Il y a $2^{n^2}$ dessins sur une grille $n \times n$. Pour compter ceux qui sont bien posés, nul besoin de solveur :
calculons les indices de chaque dessin, et gardons les jeux d'indices qui n'apparaissent qu'une fois.
"""

# %% shown waits
from collections import Counter
from itertools import product

print("size  pictures        fair  line logic || taille dessins  bien posés  par rangées")
for n in (2, 3, 4):
    clue = {line: clue_of(line) for line in product("#.", repeat=n)}
    seen = Counter(
        (tuple(map(clue.get, picture)), tuple(map(clue.get, zip(*picture))))
        for picture in product(clue, repeat=n)
    )
    fair = [clues for clues, times in seen.items() if times == 1]
    hard = [clues for clues in fair if "?" in "".join(sweep(*clues, ["?" * n] * n))]
    print(f"{n}×{n}{seen.total():11}{len(fair):12}{len(fair) - len(hard):12}")

# %% [markdown] en
"""
You have just recomputed 14, 384 and 52,362: sequence A242876 of the On-Line Encyclopedia of Integer Sequences,
which continues with 25,309,575 for 5×5. The share that is fair goes down, up, then down again: small cases can
mislead.

The last column tells another story. Up to 3×3, line logic solves every fair puzzle. At 4×4 it no longer does.
Here is one that resists it. Can you find the contradiction?
"""

# %% [markdown] fr
"""
Vous venez de retrouver 14, 384 et 52 362 : la suite A242876 de l'encyclopédie en ligne des suites d'entiers
(OEIS), qui se poursuit par 25 309 575 pour 5×5. La proportion de dessins bien posés baisse, remonte, puis baisse à nouveau : méfiez-vous des petits
cas.

La dernière colonne nous apprend autre chose. Jusqu'à 3×3, la logique des rangées résout toute grille bien posée.
En 4×4, ce n'est plus vrai : voici une grille qui lui résiste. Trouverez-vous la contradiction ?
"""

# %%
pz.play(Nonogram([[4], [], [1, 1], [2]], [[1, 1]] * 4), name="05-resists")

# %% [markdown] en
"""
## 6. Making fair puzzles

The simplest generator draws a random picture, and throws it away unless it is fair. How often does that
succeed?
"""

# %% [markdown] fr
"""
## 6. Fabriquer des grilles bien posées

Le générateur le plus simple tire un dessin au hasard, et le jette s'il est mal posé. Réussit-il souvent ?
"""

# %% predict="shade"

# %% [markdown] en
"""
Measure it: run this cell, then change `share` to 0.2 and to 0.8.
"""

# %% [markdown] fr
"""
Mesurez-le : exécutez cette cellule, puis remplacez `share` par 0.2 et par 0.8.
"""

# %% shown waits
from random import Random


def random_puzzle(size, share, rng):
    return Nonogram.from_picture([[rng.random() < share for _ in range(size)] for _ in range(size)])


rng, share = Random(5), 0.5
kept = sum(pz.solve(random_puzzle(8, share, rng)).status == "unique" for _ in range(40))
print(f"{kept} fair in 40 || {kept} dessins bien posés sur 40")

# %% [markdown] en
"""
Rather than throw pictures away, `pz.generate`
paints blobs, and fills in a cell wherever deduction stalls, until the puzzle has the level that you ask for.

Our version of the game Edel deals you such a grid. Filling an empty cell raises the error gauge, and you have a single hint.
Since the grid is fair, a perfect game is always possible. For a larger one, try `size=15`.
"""

# %% [markdown] fr
"""
Plutôt que de jeter des dessins, `pz.generate` peint des taches, puis noircit une case là où la déduction cale, jusqu'à
obtenir le niveau demandé.

Notre version du jeu Edel vous propose une telle grille. Noircir une case vide fait monter la jauge d'erreurs, et vous
n'avez qu'un coup de pouce. La grille étant bien posée, un sans-faute est toujours possible. Pour une plus
grande, essayez `size=15`.
"""

# %%
pz.challenge(size=10, seed=5, name="05-challenge")

# %% [markdown] en
"""
## 7. Draw your own

The editor checks your drawing after every stroke. Here is the night sky: make it fair by changing as little as
you can, or press **Suggest a change**. Then press **Play** to try it.
"""

# %% [markdown] fr
"""
## 7. À vos pinceaux

L'éditeur vérifie votre dessin à chaque trait. Voici le ciel nocturne : rendez-le bien posé en y touchant le
moins possible, ou cliquez sur **Suggérer une retouche**. Puis essayez-le avec **Jouer**.
"""

# %%
drawing = pz.editor("nonogram", picture=night, name="05-drawing")
drawing

# %% [markdown] en
"""
Here is a blank page.
"""

# %% [markdown] fr
"""
Voici une page blanche.
"""

# %%
mine = pz.editor("nonogram", 10, 10, name="05-blank")
mine

# %% [markdown] en
"""
Nonograms travel as `.non` files: plain text that holds the clues. Each time that you run this cell, it writes
your drawing to a new one, beside the notebook.
"""

# %% [markdown] fr
"""
Les logimages circulent dans des fichiers `.non` : du simple texte, qui contient les indices. À chaque exécution,
cette cellule écrit votre dessin dans un nouveau fichier, à côté du notebook.
"""

# %% shown waits
from itertools import count
from pathlib import Path

names = (Path(f"drawing-{n}.non") for n in count(1))
file = next(name for name in names if not name.exists())
file.write_text(pz.export(mine.puzzle, "non"), encoding="utf-8")
pz.load(file)

# %% [markdown] en
"""
This grid comes from such a text.
"""

# %% [markdown] fr
"""
Cette grille provient d'un tel texte.
"""

# %% shown
text = pz.export(gallery("lighthouse"), "non")
pz.play(pz.parse(text), name="05-file")

# %% [markdown] en
"""
To play a puzzle from the web, download it as `.non` or XML (the site webpbn.com exports both), drag the file
into Jupyter's list of files, and give its name to `pz.load`. Such puzzles belong to their authors: play
them, but ask before you share them.

## To remember

- Stuck, ambiguous and impossible are three different things.
- A supposition that breaks a rule proves its opposite. One that survives proves nothing.
- A grid finished by deduction alone is fair, but a fair grid may need more than line logic.

Now do the [exercises](../../exercises/en/05-nonogram-beyond-lines.ipynb). In
[lesson 06](06-energetic-reasoning.ipynb), blocks that slide in a line become tasks that slide in a timetable.

*The game comes from « Jeu Edel », by Lenté, Kergosien and Billaut (Interstices).*
"""

# %% [markdown] fr
"""
Pour jouer une grille trouvée sur le web, téléchargez-la en `.non` ou en XML (le site webpbn.com exporte les
deux), glissez le fichier dans la liste des fichiers de Jupyter, et donnez son nom à `pz.load`. Ces grilles appartiennent
à leurs auteurs : jouez-y, mais demandez l'autorisation avant de les diffuser.

## À retenir

- Une grille sur laquelle on bloque n'est pas forcément ambiguë, ni impossible.
- Si une hypothèse conduit à enfreindre une règle, son contraire est vrai. Sinon, on ne peut rien conclure.
- Une grille finie par pure déduction est bien posée, mais une grille bien posée peut demander plus que la
  logique des rangées.

Passez aux [exercices](../../exercises/fr/05-nonogram-beyond-lines.ipynb). À la
[leçon 06](06-energetic-reasoning.ipynb), les blocs qui glissent dans une rangée deviennent des tâches qui
glissent dans un emploi du temps.

*Le jeu vient de « Jeu Edel », de Lenté, Kergosien et Billaut (Interstices).*
"""
