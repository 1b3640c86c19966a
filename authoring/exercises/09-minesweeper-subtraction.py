# %% [markdown] en
"""
# Exercises 09. Subtracting numbers

These go with [lesson 09](../../notebooks/en/09-minesweeper-subtraction.ipynb). Exercises 1 and 2 belong to the
30-minute core, and 1 to 6 need no Python. Type each answer in its cell,
and press **Check** or Shift+Enter.
"""

# %% [markdown] fr
"""
# Exercices 09. Soustraire les nombres

Ils accompagnent la [leçon 09](../../notebooks/fr/09-minesweeper-subtraction.ipynb). Les exercices 1 et 2 font partie
de l'essentiel en 30 minutes, et les six premiers se font sans Python.
Tapez chaque réponse dans sa cellule, puis appuyez sur **Vérifier** ou sur Maj+Entrée.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson09 as ex

# %% [markdown] en
"""
## 1. One number at a time ★

The two local rules are enough here. Mark every mine: there is nothing to type afterwards.
"""

# %% [markdown] fr
"""
## 1. Un nombre à la fois ★

Les deux règles locales suffisent. Marquez toutes les mines : il n'y a rien à taper ensuite.
"""

# %%
pz.play(ex.first_board.puzzle, name="09-first")

# %% exercise="first_board"

# %% [markdown] en
"""
## 2. Numbers in disguise ★

A 5 touches two proved mines and the undecided cells a, b, c, d and e. A 2 touches one proved mine
and the undecided cells a and b. How many mines do c, d and e hold between them?
"""

# %% [markdown] fr
"""
## 2. Des nombres déguisés ★

Un 5 touche deux mines prouvées et les cases indécises a, b, c, d et e. Un 2 touche une mine prouvée
et les cases indécises a et b. Combien de mines c, d et e contiennent-elles à elles trois ?
"""

# %% exercise="disguise"

# %% [markdown] en
"""
## 3. One set inside another ★★

The local rules will not finish this board. Each time they stall, look for a subtraction.
"""

# %% [markdown] fr
"""
## 3. Un ensemble dans un autre ★★

Les règles locales ne viennent pas à bout de cette grille. À chaque blocage, cherchez une soustraction.
"""

# %%
pz.play(ex.subtraction_board.puzzle, name="09-subtraction")

# %% exercise="subtraction_board"

# %% [markdown] en
"""
## 4. The 1-1-2 ★★

What do these three numbers force, and what do they leave undecided? Write the top row with `*` for a certain
mine, `x` for a certainly safe cell, and `.` for a cell that could be either.
"""

# %% [markdown] fr
"""
## 4. Le 1-1-2 ★★

Que forcent ces trois nombres, et que laissent-ils indécis ? Écrivez la ligne du haut avec `*` pour une mine
certaine, `x` pour une case certainement sûre, et `.` pour une case qui peut être l'un ou l'autre.
"""

# %%
pz.parse("minesweeper\n.....\n?112?")

# %% exercise="one_one_two"

# %% [markdown] en
"""
## 5. Overlaps ★★

This one needs everything up to the overlap rule.
"""

# %% [markdown] fr
"""
## 5. Chevauchements ★★

Celle-ci demande toutes les règles, jusqu'au chevauchement.
"""

# %%
pz.play(ex.overlap_board.puzzle, name="09-overlap")

# %% exercise="overlap_board"

# %% [markdown] en
"""
## 6. A recipe too far ★★

A friend has learnt that "after 1-1, the next cell is always safe", and wants to open r1c4. Prove
them wrong: write a top row that fits both numbers, with a mine at r1c4.
"""

# %% [markdown] fr
"""
## 6. Une recette de trop ★★

Un ami a retenu qu'« après 1-1, la case suivante est toujours sûre », et veut ouvrir l1c4.
Détrompez-le : écrivez une ligne du haut qui respecte les deux nombres, avec une mine en l1c4.
"""

# %%
pz.picture(pz.parse("minesweeper\n....\n?11?"), highlight=[(0, 3)])

# %% exercise="bad_recipe"

# %% [markdown] en
"""
## 7. Python: the numbers ★

Write `number(mines, cell)`, the number shown by a safe cell. `mines` is a set of `(row, column)`
pairs: `number({(0, 0), (2, 1), (3, 3)}, (1, 1))` is 2.
"""

# %% [markdown] fr
"""
## 7. Python : les nombres ★

Écrivez `number(mines, cell)`, le nombre qu'affiche une case sûre. `mines` est un ensemble de couples
`(ligne, colonne)` : `number({(0, 0), (2, 1), (3, 3)}, (1, 1))` vaut 2.
"""

# %% exercise="number"

# %% [markdown] en
"""
## 8. Python: a dangerous bug ★★

From here on cells are letters, and `({"a", "b"}, 1)` means a + b = 1. The next cell holds the
lesson's `settle`. The `subtraction` under it sometimes sends the player onto a mine. Mend it.
"""

# %% [markdown] fr
"""
## 8. Python : un bogue dangereux ★★

Désormais les cases sont des lettres, et `({"a", "b"}, 1)` signifie a + b = 1. La cellule
suivante fournit `settle`. La fonction `subtraction` qui la suit envoie parfois le joueur
sur une mine. Corrigez-la.
"""

# %% given

# %% exercise="subtraction"

# %% [markdown] en
"""
## 9. Python: at least, at most ★★

Write `shared_bounds(first, second)`: the least and the most mines that the cells shared by two
equations can hold. For a + b + c = 2 and b + c + d = 2 it returns `(1, 2)`. The equations never
contradict each other.
"""

# %% [markdown] fr
"""
## 9. Python : au moins, au plus ★★

Écrivez `shared_bounds(first, second)` : le minimum et le maximum de mines que peuvent contenir les
cases communes à deux équations. Pour a + b + c = 2 et b + c + d = 2, elle renvoie `(1, 2)`. Les
équations ne se contredisent jamais.
"""

# %% exercise="shared_bounds"

# %% [markdown] en
"""
## 10. Python: one rule for them all ★★★

Write `from_two(first, second)`, which returns *everything* that two equations force, as a dictionary
such as `{"a": 0, "d": 1}`. Use `shared_bounds`, and do not list layouts.
"""

# %% [markdown] fr
"""
## 10. Python : une règle pour toutes ★★★

Écrivez `from_two(first, second)`, qui renvoie *tout* ce que forcent deux équations, sous la forme d'un
dictionnaire comme `{"a": 0, "d": 1}`. Servez-vous de `shared_bounds`, sans énumérer de dispositions.
"""

# %% exercise="from_two"

# %%
ex.progress()
