# %% [markdown] en
"""
# Exercises 04. The line solver

These go with [lesson 04](../../notebooks/en/04-nonogram-line-solver.ipynb). Replace each `...` by
your answer and run the cell. Exercises 1 and 2 go with the 30-minute core; 7 to 9 need Python.

A line is a text with one symbol for each cell: `#` filled, `.` empty, `?` open. For example:
`"?##?."`.
"""

# %% [markdown] fr
"""
# Exercices 04. Le solveur de rangée

Ils accompagnent la [leçon 04](../../notebooks/fr/04-nonogram-line-solver.ipynb). Remplacez chaque
`...` par votre réponse, puis exécutez la cellule. Les exercices 1 et 2 vont avec l'essentiel en 30
minutes ; les exercices 7 à 9 demandent du Python.

Une rangée est un texte, à raison d'un symbole par case : `#` noire, `.` vide, `?` inconnue. Par
exemple : `"?##?."`.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson04 as ex
from puzzlelib.course.figures.nonogram import show_line, show_table

# %% [markdown] en
"""
## 1. Either way ★

Which blocks could own this run? Write the line with the two crosses that follow.
"""

# %% [markdown] fr
"""
## 1. Dans les deux cas ★

À quels blocs cette suite peut-elle appartenir ? Écrivez la rangée avec les deux croix qui en
découlent.
"""

# %%
show_line([2, 2, 3], "???##???????")

# %% exercise="either_way"

# %% [markdown] en
"""
## 2. The survivors ★

List on paper the placements that agree with this line. How many are there?
"""

# %% [markdown] fr
"""
## 2. Les survivants ★

Listez au brouillon les placements qui s'accordent avec cette rangée. Combien y en a-t-il ?
"""

# %%
show_line([1, 2], "???#???")

# %% exercise="survivors"

# %% [markdown] en
"""
## 3. No pattern fits ★★

Only enumeration gets anything out of this line. Write it with all that is forced.
"""

# %% [markdown] fr
"""
## 3. Aucun motif ne s'applique ★★

Seule l'énumération tire quelque chose de cette rangée. Écrivez-la avec tout ce qui est forcé.
"""

# %%
show_line([1, 1, 2], "????#???")

# %% exercise="no_pattern"

# %% [markdown] en
"""
## 4. In a hurry ★★

At some point you will have to ask which block owns a cell. Solve the grid.
"""

# %% [markdown] fr
"""
## 4. Quelqu'un est pressé ★★

Tôt ou tard, il faudra vous demander à quel bloc appartient une case. Résolvez la grille.
"""

# %%
pz.play(ex.picture.puzzle, name="04-picture")

# %% exercise="picture"

# %% [markdown] en
"""
## 5. Be the computer ★★

This one needs section 5. Here is the table for the clue `1 2` on six blank cells, with its top row rubbed out. Give that row
as a list of seven numbers.
"""

# %% [markdown] fr
"""
## 5. À la place de l'ordinateur ★★

Il faut ici la section 5. Voici le tableau de l'indice `1 2` sur six cases vierges, dont la première ligne est effacée. Donnez
cette ligne sous la forme d'une liste de sept nombres.
"""

# %%
show_table([1, 2], "??????", [["?"] * 7, [5, 4, 3, 2, 1, 0, 0], [1] * 7])

# %% exercise="top_row"

# %% [markdown] en
"""
## 6. A blind spot ★★

Build a line in which some open cell must be *filled*, although no block covers it in both extremes.
The lesson did it with `2 2`: use another clue. Answer with the clue and the line, as in
`([1, 3], "??#????")`.
"""

# %% [markdown] fr
"""
## 6. Un angle mort ★★

Construisez une rangée où une case inconnue est forcément *noire*, bien qu'aucun bloc ne la couvre
dans les deux positions extrêmes. La leçon l'a fait avec `2 2` : prenez un autre indice. Donnez
l'indice et la rangée, comme dans `([1, 3], "??#????")`.
"""

# %% exercise="blind_spot"

# %% [markdown] en
"""
## 7. One too many ★★

This version of the table sometimes counts placements that do not exist. Find the missing test.
"""

# %% [markdown] fr
"""
## 7. Un de trop ★★

Cette version du tableau compte parfois des placements qui n'existent pas. Trouvez le test qui
manque.
"""

# %% exercise="count_ways"

# %% [markdown] en
"""
## 8. Hold a vote ★★

Write `votes(clue, known)`: for each cell, the number of placements that fill it.
`votes([2], "????")` is `[1, 2, 2, 1]`. One test has too many placements to list, so use the
lesson's `table`, which the next cell defines.
"""

# %% [markdown] fr
"""
## 8. Passons au vote ★★

Écrivez `votes(clue, known)` : pour chaque case, le nombre de placements qui la noircissent.
`votes([2], "????")` vaut `[1, 2, 2, 1]`. L'un des tests a trop de placements pour les lister :
utilisez la fonction `table` de la leçon, que définit la cellule suivante.
"""

# %% given

# %% exercise="votes"

# %% [markdown] en
"""
## 9. The millionth placement ★★★

Number the placements from 0 in the order of the lesson's pictures: the first block as far left as
possible, then the second, and so on. Write `nth(clue, known, n)`, which returns placement `n` as a
finished line without listing the others. `nth([1, 1], "????", 1)` is `"#..#"`.
"""

# %% [markdown] fr
"""
## 9. Le millionième placement ★★★

Numérotez les placements à partir de 0 dans l'ordre des dessins de la leçon : le premier bloc le
plus à gauche possible, puis le deuxième, etc. Écrivez `nth(clue, known, n)`, qui renvoie le
placement numéro `n` sous forme de rangée terminée, sans lister les autres. `nth([1, 1], "????", 1)`
vaut `"#..#"`.
"""

# %% exercise="nth"

# %%
ex.progress()
