# %% [markdown] en
"""
# Exercises 05. Beyond lines

These go with [lesson 05](../../notebooks/en/05-nonogram-beyond-lines.ipynb). Replace each `...` by
your answer and run the cell. Exercises 1 and 2 go with the 30-minute core; 7 to 9 need Python.

Type a picture one row to a line, with `#` for a filled cell and `.` for an empty one.
"""

# %% [markdown] fr
"""
# Exercices 05. Au-delà des rangées

Ils accompagnent la [leçon 05](../../notebooks/fr/05-nonogram-beyond-lines.ipynb). Remplacez chaque
`...` par votre réponse, puis exécutez la cellule. Les exercices 1 et 2 vont avec l'essentiel en 30
minutes ; les exercices 7 à 9 demandent du Python.

Un dessin se tape ligne par ligne, avec `#` pour une case noire et `.` pour une case vide.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson05 as ex
from puzzlelib.puzzles.nonogram import Nonogram

# %% [markdown] en
"""
## 1. Nothing but ones ★

How many solutions has this puzzle?
"""

# %% [markdown] fr
"""
## 1. Rien que des 1 ★

Combien cette grille a-t-elle de solutions ?
"""

# %%
Nonogram(rows=[[1], [1], [1]], columns=[[1], [1], [1]])

# %% exercise="all_ones"

# %% [markdown] en
"""
## 2. The twin ★

Prove that this puzzle is ambiguous: type a different picture with the very same clues.
"""

# %% [markdown] fr
"""
## 2. Le jumeau ★

Prouvez que cette grille est ambiguë : tapez un autre dessin qui a exactement les mêmes indices.
"""

# %%
ex.shown(ex.BOW)

# %% exercise="twin"

# %% [markdown] en
"""
## 3. Along the edge ★★

Look only at rows 1 and 2 and at the column clues. In which column, counting from 1, does the block
of row 1 start?
"""

# %% [markdown] fr
"""
## 3. Le long du bord ★★

Ne regardez que les lignes 1 et 2 et les indices des colonnes. Dans quelle colonne, en comptant à
partir de 1, commence le bloc de la ligne 1 ?
"""

# %%
ex.EDGE

# %% exercise="edge_start"

# %% [markdown] en
"""
## 4. Small but tough ★★

This grid is fair, but you will have to suppose something. Solve it.
"""

# %% [markdown] fr
"""
## 4. Petite mais coriace ★★

Cette grille est bien posée, mais il vous faudra faire une hypothèse. Résolvez-la.
"""

# %%
pz.play(ex.hard_grid.puzzle, name="05-hard")

# %% exercise="hard_grid"

# %% [markdown] en
"""
## 5. One touch of the brush ★★

This diamond is ambiguous, and exactly one flip of a cell makes it fair. Give that cell as Python
does, `(row, column)` counted from 0.
"""

# %% [markdown] fr
"""
## 5. Un seul coup de pinceau ★★

Ce losange est ambigu. Il suffit d'inverser une case pour qu'il soit bien posé, et une seule convient.
Donnez-la à la manière
de Python : `(ligne, colonne)`, en comptant à partir de 0.
"""

# %%
ex.shown(ex.DIAMOND)

# %% exercise="retouch"

# %% [markdown] en
"""
## 6. The silent puzzle ★★★

Draw a fair puzzle, at most 6×6, in which line logic cannot mark a single cell, not even a cross.
"""

# %% [markdown] fr
"""
## 6. La grille muette ★★★

Dessinez une grille bien posée, d'au plus 6×6, où la logique des rangées ne peut marquer aucune
case, pas même d'une croix.
"""

# %% exercise="silent"

# %% [markdown] en
"""
## 7. The gambler ★★

`verdict(puzzle, r, c)` should probe one cell of the blank grid, and return `"#"` or `"."` if that
proves its value, and `"?"` if not. This version gambles. Mend it. The next cell defines `sweep` and
`put`, which work as in the lesson.
"""

# %% [markdown] fr
"""
## 7. Le parieur ★★

`verdict(puzzle, r, c)` doit sonder une case de la grille vierge, et renvoyer `"#"` ou `"."` si cela
prouve sa valeur, et `"?"` sinon. Cette version parie. Réparez-la. La cellule suivante définit
`sweep` et `put`, qui fonctionnent comme dans la leçon.
"""

# %% given

# %% exercise="verdict"

# %% [markdown] en
"""
## 8. Rectangles ★★

The lesson counted square pictures. Write `count_fair(height, width)` for any small size.
`clue_of(line)` gives the clue of a finished line, as a tuple.
"""

# %% [markdown] fr
"""
## 8. Des rectangles ★★

La leçon a compté des dessins carrés. Écrivez `count_fair(height, width)` pour n'importe quelle
petite taille. `clue_of(line)` donne l'indice d'une rangée terminée, sous forme de tuple.
"""

# %% shown
from puzzlelib.puzzles.nonogram import clue_of

clue_of("##..#")

# %% exercise="count_fair"

# %% [markdown] en
"""
## 9. Count them all ★★★

Write `count_solutions(puzzle)` with `sweep`, `put` and recursion, without `pz.solve` or
`pz.solutions`. A puzzle may have no solution.
"""

# %% [markdown] fr
"""
## 9. Comptez-les toutes ★★★

Écrivez `count_solutions(puzzle)` avec `sweep`, `put` et de la récursivité, sans `pz.solve` ni
`pz.solutions`. Une grille peut n'avoir aucune solution.
"""

# %% exercise="count_solutions"

# %%
ex.progress()
