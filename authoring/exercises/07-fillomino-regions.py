# %% [markdown] en
"""
# Exercises 07. Fillomino: regions that count themselves

These go with [lesson 07](../../notebooks/en/07-fillomino-regions.ipynb). Type each answer
in its cell, and press **Check** or Shift+Enter. Exercises 1 and 2 belong to the **30-minute core**. Only 6 to 9 need Python.
"""

# %% [markdown] fr
"""
# Exercices 07. Fillomino : des régions qui se comptent

Ils accompagnent la [leçon 07](../../notebooks/fr/07-fillomino-regions.ipynb). Tapez
chaque réponse dans sa cellule, puis appuyez sur **Vérifier** ou sur Maj+Entrée. Les exercices 1 et 2 font partie de **l'essentiel en
30 minutes**. Seuls les exercices 6 à 9 demandent du Python.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson07 as ex
from puzzlelib.course.figures.fillomino import board

# %% [markdown] en
"""
## 1. Corridors ★

Single exits are all you need here. Solve the grid: there is nothing to type afterwards.
"""

# %% [markdown] fr
"""
## 1. Les couloirs ★

Les sorties uniques suffisent ici. Résolvez la grille : il n'y a rien à taper ensuite.
"""

# %%
pz.play(ex.corridors.puzzle, name="07-corridors")

# %% exercise="corridors"

# %% [markdown] en
"""
## 2. Three marked cells ★

Which number goes in the marked cell of A, of B and of C? One technique or two will do for each. Replace the three
`...` by your numbers, in that order.
"""

# %% [markdown] fr
"""
## 2. Trois cases marquées ★

Quel nombre va dans la case marquée de A, de B et de C ? Une ou deux techniques suffisent à chaque fois.
Remplacez les trois `...` par vos nombres, dans cet ordre.
"""

# %%
grids = {
    "A": "3 3 . 3 / . 2 2 . / . . . . / 1 . . 1",
    "B": "2 2 . 1 / . . 3 . / . . 3 .",
    "C": "2 2 . . / . . 1 4 / . 2 2 .",
}
pz.side_by_side(*[pz.picture(board(grids[k]), highlight=[(0, 2)], caption=k) for k in grids])

# %% exercise="marked"

# %% [markdown] en
"""
## 3. A strip ★★

How many valid ways are there to fill an empty grid of one row and five columns? `1 4 4 4 4` and `4 4 4 4 1` count as two.
"""

# %% [markdown] fr
"""
## 3. Une bande ★★

De combien de façons valides peut-on remplir une grille vide d'une ligne et de cinq colonnes ? `1 4 4 4 4` et `4 4 4 4 1`
comptent pour deux.
"""

# %% exercise="strip"

# %% [markdown] en
"""
## 4. The vineyard ★★

This one needs some counting ahead.
"""

# %% [markdown] fr
"""
## 4. Le vignoble ★★

Cette fois, il faut compter avant d'écrire.
"""

# %%
pz.play(ex.vineyard.puzzle, name="07-vineyard")

# %% exercise="vineyard"

# %% [markdown] en
"""
## 5. Twins ★★

A friend claims that a 3×3 grid is too small for two regions of 3, "since they would have to touch". Prove your friend wrong
with a valid, completely filled grid.
"""

# %% [markdown] fr
"""
## 5. Les jumelles ★★

Un ami prétend qu'une grille 3×3 est trop petite pour deux régions de 3, « puisqu'elles se toucheraient forcément ».
Détrompez-le par une grille valide, entièrement remplie.
"""

# %% exercise="twins"

# %% [markdown] en
"""
## 6. Python: count the regions ★

As in the lesson, a grid is a dictionary from cells to numbers, with 0 for an open cell. The next cell gives you the lesson's
functions. Write `count_regions(grid)` for a solved grid.
"""

# %% [markdown] fr
"""
## 6. Python : compter les régions ★

Comme dans la leçon, une grille est un dictionnaire qui associe à chaque case son nombre, ou 0 si elle est libre. La cellule
suivante vous redonne les fonctions de la leçon. Écrivez `count_regions(grid)` pour une grille résolue.
"""

# %% given

# %% exercise="count_regions"

# %% [markdown] en
"""
## 7. Python: find the bug ★★

`merged_size(grid, cell, number)` should give the size of the region that you would get by writing `number` in the open
`cell`. It is right most of the time. Sketch a grid on which it counts too many cells, then mend it.
"""

# %% [markdown] fr
"""
## 7. Python : trouvez l'erreur ★★

`merged_size(grid, cell, number)` devrait donner la taille de la région obtenue en écrivant `number` dans la case libre
`cell`. Son résultat est souvent juste. Dessinez une grille où elle compte trop de cases, puis corrigez-la.
"""

# %% exercise="merged_size"

# %% [markdown] en
"""
## 8. Python: the lone cell ★★

All the neighbours of the open `cell` hold numbers. Write `lone_options(grid, cell)`: the set of the numbers that it can take,
alone or by joining a neighbour, without making a region too large. Use `merged_size`.
"""

# %% [markdown] fr
"""
## 8. Python : la case isolée ★★

Toutes les voisines de la case libre `cell` portent un nombre. Écrivez `lone_options(grid, cell)` : l'ensemble des nombres
qu'elle peut prendre, seule ou en rejoignant une voisine, sans rendre une région trop grande. Servez-vous de `merged_size`.
"""

# %% exercise="lone_options"

# %% [markdown] en
"""
## 9. Python: turn it, flip it ★★★

Cut a polyomino out of cardboard. Write `orientations(shape)`: in how many different ways can it lie on the grid, if you may
turn it and flip it over? The shape is a list of cells. A 2×2 square gives 1, and a domino 2.
"""

# %% [markdown] fr
"""
## 9. Python : tourner, retourner ★★★

Découpez un polyomino dans du carton. Écrivez `orientations(shape)` : de combien de façons différentes peut-on le poser sur la
grille, si l'on a le droit de le tourner et de le retourner ? La forme est une liste de cases. Un carré 2×2 donne 1, un domino 2.
"""

# %% exercise="orientations"

# %%
ex.progress()
