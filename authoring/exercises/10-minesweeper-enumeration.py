# %% [markdown] en
"""
# Exercises 10. Everything that can be known

These go with [lesson 10](../../notebooks/en/10-minesweeper-enumeration.ipynb). Exercises 1 and 2 belong to the
30-minute core. The first six are for pencil and paper: try them before you ask the computer.
"""

# %% [markdown] fr
"""
# Exercices 10. Tout ce qu'on peut savoir

Ils accompagnent la [leçon 10](../../notebooks/fr/10-minesweeper-enumeration.ipynb). Les exercices 1 et 2 font partie
de l'essentiel en 30 minutes. Les six premiers se font au crayon : essayez avant d'interroger la machine.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson10 as ex

# %% [markdown] en
"""
## 1. Count the layouts ★

How many layouts fit these two numbers?
"""

# %% [markdown] fr
"""
## 1. Comptez les dispositions ★

Combien de dispositions respectent ces deux nombres ?
"""

# %%
pz.parse(ex.ONE_AND_TWO)

# %% exercise="how_many"

# %% [markdown] en
"""
## 2. Two witnesses ★

Prove that r1c1 cannot be deduced. Give two top rows that both fit, and disagree on that cell.
Write `*` for a mine.
"""

# %% [markdown] fr
"""
## 2. Deux témoins ★

Prouvez qu'on ne peut pas déduire l1c1. Donnez deux lignes du haut qui conviennent, et qui
diffèrent sur cette case. Écrivez `*` pour une mine.
"""

# %%
pz.picture(pz.parse(ex.THREE_ONES), highlight=[(0, 0)])

# %% exercise="witnesses"

# %% [markdown] en
"""
## 3. Neighbours, but strangers ★

How many layouts does this whole board have? Do not list them.
"""

# %% [markdown] fr
"""
## 3. Voisines, mais étrangères ★

Combien de dispositions cette grille a-t-elle en tout ? Ne les listez pas.
"""

# %%
pz.parse(ex.APART)

# %% exercise="apart"

# %% [markdown] en
"""
## 4. Six mines ★★

The numbers alone do not finish this board, but it has exactly six mines. Find them.
"""

# %% [markdown] fr
"""
## 4. Six mines ★★

Les nombres seuls ne suffisent pas, mais cette grille contient exactement six mines. Trouvez-les.
"""

# %%
pz.play(ex.counter_board.puzzle, name="10-counter")

# %% exercise="counter_board"

# %% [markdown] en
"""
## 5. Weigh the risk ★★

This board has two mines. What is the chance that r2c1 is one of them? Give a quotient, such as `1 / 3`.
"""

# %% [markdown] fr
"""
## 5. Pesez le risque ★★

Cette grille contient deux mines. Quelle est la probabilité que l2c1 en soit une ? Donnez un quotient,
comme `1 / 3`.
"""

# %%
pz.picture(pz.parse(ex.GAMBLE), highlight=[(1, 0)])

# %% exercise="risk"

# %% [markdown] en
"""
## 6. No pattern will do ★★★

No total is given, and at some point you will have to enumerate.
"""

# %% [markdown] fr
"""
## 6. Aucun motif ne suffit ★★★

Le total n'est pas donné, et il vous faudra à un moment énumérer.
"""

# %%
pz.play(ex.hard_board.puzzle, name="10-hard")

# %% exercise="hard_board"

# %% [markdown] en
"""
## 7. Check a witness ★

In the remaining exercises cells are letters, and a system is a list of `(cells, need)` pairs. Write
`fits(mines, system)`: does this set of mines meet every equation?
"""

# %% [markdown] fr
"""
## 7. Vérifier un témoin ★

Dans la suite, les cases sont des lettres, et un système est une liste de couples `(cells, need)`.
Écrivez `fits(mines, system)` : cet ensemble de mines vérifie-t-il toutes les équations ?
"""

# %% exercise="fits"

# %% [markdown] en
"""
## 8. The missing bridge ★★

This function should count the components of a system. It sometimes finds too many. Mend it.
"""

# %% [markdown] fr
"""
## 8. Le pont oublié ★★

Cette fonction devrait compter les composantes d'un système. Elle en trouve parfois trop. Corrigez-la.
"""

# %% exercise="count_components"

# %% [markdown] en
"""
## 9. What the counter says of the interior ★★

The layouts of a frontier use a number of mines that is in the list `sizes`. There are `interior`
other cells, and `left` mines to find in all. Write `interior_value(sizes, interior, left)`: 0 if the
interior is certainly safe, 1 if it is all mines, and `None` otherwise. With `[2, 4]`, 5 and 2, it
returns 0. At least one size is always possible.
"""

# %% [markdown] fr
"""
## 9. Ce que le compteur dit de l'intérieur ★★

Les dispositions d'une frontière utilisent un nombre de mines qui figure dans la liste `sizes`. Il y a
`interior` autres cases, et `left` mines à trouver en tout. Écrivez
`interior_value(sizes, interior, left)` : 0 si l'intérieur est sûr, 1 s'il est entièrement miné, et
`None` sinon. Avec `[2, 4]`, 5 et 2, elle renvoie 0. Au moins une taille est toujours possible.
"""

# %% exercise="interior_value"

# %% [markdown] en
"""
## 10. The long corridor ★★★

A row of numbers runs between two covered rows, with a `?` at each end, as below for `[2, 3, 2]`. Write
`count_corridor(numbers)`, the number of layouts: `count_corridor([2])` is 15. It must cope with sixty
numbers, so listing is out of the question.
"""

# %% [markdown] fr
"""
## 10. Le long couloir ★★★

Une ligne de nombres court entre deux lignes couvertes, avec un `?` à chaque bout, comme ci-dessous
pour `[2, 3, 2]`. Écrivez `count_corridor(numbers)`, le nombre de dispositions : `count_corridor([2])`
vaut 15. Elle doit venir à bout de soixante nombres : pas question de tout lister.
"""

# %%
pz.parse("minesweeper\n.....\n?232?\n.....")

# %% exercise="count_corridor"

# %%
ex.progress()
