# %% [markdown] en
"""
# Exercises 08. Fillomino: hidden regions

These go with [lesson 08](../../notebooks/en/08-fillomino-hidden-regions.ipynb). Type each answer
in its cell, and press **Check** or Shift+Enter. Exercises 1 and 2 belong to the **30-minute core**. Only 7 to 9 need Python.
"""

# %% [markdown] fr
"""
# Exercices 08. Fillomino : les régions cachées

Ils accompagnent la [leçon 08](../../notebooks/fr/08-fillomino-hidden-regions.ipynb).
Tapez chaque réponse dans sa cellule, puis appuyez sur **Vérifier** ou sur Maj+Entrée. Les exercices 1 et 2 font partie de **l'essentiel
en 30 minutes**. Seuls les exercices 7 à 9 demandent du Python.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson08 as ex
from puzzlelib.course.figures.fillomino import board

# %% [markdown] en
"""
## 1. Under your finger ★

Which of the lettered cells are bottlenecks for the 6? Give their letters between the quotes, like `"AD"`.
"""

# %% [markdown] fr
"""
## 1. Sous le doigt ★

Parmi les cases marquées d'une lettre, lesquelles sont des passages obligés pour le 6 ? Donnez leurs lettres entre
les guillemets, comme `"AD"`.
"""

# %%
letters = {(0, 1): "A", (1, 1): "B", (1, 2): "C", (1, 4): "D"}
pz.picture(board("6 . 1 2 2 / . . . . . / 2 2 1 . ."), labels=letters)

# %% exercise="necks"

# %% [markdown] en
"""
## 2. The island ★★

Solve this grid. Not every region has a clue.
"""

# %% [markdown] fr
"""
## 2. L'île ★★

Résolvez cette grille. Une région peut
n'avoir aucun indice.
"""

# %%
pz.play(ex.island.puzzle, name="08-island")

# %% exercise="island"

# %% [markdown] en
"""
## 3. The straits ★★

Look out for bottlenecks and forced joins.
"""

# %% [markdown] fr
"""
## 3. Les détroits ★★

Guettez les passages obligés et les jonctions forcées.
"""

# %%
pz.play(ex.straits.puzzle, name="08-straits")

# %% exercise="straits"

# %% [markdown] en
"""
## 4. Elbows ★★

No region is a rectangle.
"""

# %% [markdown] fr
"""
## 4. Les coudes ★★

Aucune région n'est un rectangle.
"""

# %%
pz.play(ex.elbows.puzzle, name="08-elbows")

# %% exercise="elbows"

# %% [markdown] en
"""
## 5. Fences ★★

Six borders are given.
"""

# %% [markdown] fr
"""
## 5. Les clôtures ★★

Six frontières sont imposées.
"""

# %%
pz.play(ex.fences.puzzle, name="08-fences")

# %% exercise="fences"

# %% [markdown] en
"""
## 6. A giant among dwarfs ★★★

Build a puzzle of at most 16 cells whose clues are all 1s and 2s, which has exactly one solution, and in which a region has four
cells or more.
"""

# %% [markdown] fr
"""
## 6. Un géant chez les nains ★★★

Construisez une grille d'au plus 16 cases dont tous les indices sont des 1 ou des 2, qui a exactement une solution, et où une
région compte au moins quatre cases.
"""

# %% exercise="giant"

# %% [markdown] en
"""
## 7. Python: find the bug ★

For the first variant we need `is_rectangle(cells)`. The author of this one thought: "a rectangle is a shape that has its four
corners". Find a shape that fools it, and mend it.
"""

# %% [markdown] fr
"""
## 7. Python : trouvez l'erreur ★

Pour la première variante, il nous faut `is_rectangle(cells)`. L'auteur de celle-ci s'est dit : « un rectangle, c'est une forme
qui a ses quatre coins ». Trouvez une forme qui trompe cette fonction, puis corrigez le code.
"""

# %% exercise="is_rectangle"

# %% [markdown] en
"""
## 8. Python: reach ★★

A grid is a dictionary from cells to numbers, with 0 for an open cell; the next cell gives you the lesson's functions. The region
that holds the cell `clue` lacks *k* cells. Write `reach(grid, clue)`: the set of the open cells that it can get to in at most *k*
steps through open cells.
"""

# %% [markdown] fr
"""
## 8. Python : la portée ★★

Une grille est un dictionnaire qui associe à chaque case son nombre, ou 0 si elle est libre ; la cellule suivante vous redonne les
fonctions de la leçon. Il manque *k* cases à la région qui contient la case `clue`. Écrivez `reach(grid, clue)` : l'ensemble des
cases libres qu'elle atteint en *k* pas au plus, à travers des cases libres.
"""

# %% given

# %% exercise="reach"

# %% [markdown] en
"""
## 9. Python: the other half of "every shape" ★★★

The shapes of a region can also rule its number *out*. Write `always_beside(grid, clue)`: the set of the open cells that every
shape in `shapes(grid, [clue], grid[clue])` touches without covering them. Why can none of them hold that number?
"""

# %% [markdown] fr
"""
## 9. Python : l'autre moitié de « toutes les formes » ★★★

Les formes d'une région peuvent aussi *exclure* son nombre. Écrivez `always_beside(grid, clue)` : l'ensemble des cases libres que
chaque forme de `shapes(grid, [clue], grid[clue])` touche sans les recouvrir. Pourquoi aucune ne peut-elle porter ce nombre ?
"""

# %% exercise="always_beside"

# %%
ex.progress()
