# %% [markdown] en
"""
# Exercises 03. Extreme placements

These go with [lesson 03](../../notebooks/en/03-nonogram-extreme-placements.ipynb).
Replace each `...` by your answer, keeping any quotes, and press **Check** or Shift+Enter. Exercises 1 and 2 go with the 30-minute core; 6 to 9 need
Python.

A line is a text with one symbol for each cell: `#` filled, `.` empty, `?` open. For example:
`"?##?."`.
"""

# %% [markdown] fr
"""
# Exercices 03. Les positions extrêmes

Ils accompagnent la [leçon 03](../../notebooks/fr/03-nonogram-extreme-placements.ipynb).
Remplacez chaque `...` par votre réponse, en gardant les guillemets s'il y en a,
et appuyez sur **Vérifier** ou sur Maj+Entrée. Les exercices 1 et 2 vont avec l'essentiel
en 30 minutes ; les exercices 6 à 9 demandent du Python.

Une rangée est un texte, à raison d'un symbole par case : `#` noire, `.` vide, `?` inconnue. Par
exemple : `"?##?."`.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson03 as ex
from puzzlelib.course.figures.nonogram import show_line

# %% [markdown] en
"""
## 1. Seven in ten ★

A blank line of ten cells has the clue `7`. Write the line with everything that is forced, and `?`
elsewhere.
"""

# %% [markdown] fr
"""
## 1. Sept sur dix ★

Une rangée vierge de dix cases a pour indice `7`. Écrivez-la avec tout ce qui est forcé, et `?`
ailleurs.
"""

# %%
show_line([7], "??????????")

# %% exercise="seven"

# %% [markdown] en
"""
## 2. In the woods ★

Solve the grid. It counts as soon as the picture is complete: there is nothing to type.
"""

# %% [markdown] fr
"""
## 2. Dans les bois ★

Résolvez la grille. Dès que le dessin est complet, l'exercice est réussi : il n'y a rien à taper.
"""

# %%
pz.play(ex.picture.puzzle, name="03-picture")

# %% exercise="picture"

# %% [markdown] en
"""
## 3. Count the placements ★

How many placements has the clue `3 2` on a blank line of eight cells?
"""

# %% [markdown] fr
"""
## 3. Comptez les placements ★

Combien l'indice `3 2` a-t-il de placements sur une rangée vierge de huit cases ?
"""

# %% exercise="how_many"

# %% [markdown] en
"""
## 4. Two pins ★★

Two cells of this line are known. Write the line with everything that follows: filled cells and
crosses.
"""

# %% [markdown] fr
"""
## 4. Deux punaises ★★

Deux cases de cette rangée sont connues. Écrivez-la avec tout ce qui en découle : cases noires et
croix.
"""

# %%
show_line([4, 2], "?#?????#??")

# %% exercise="pinned"

# %% [markdown] en
"""
## 5. Set a trap ★★

A friend fills every cell that is covered in both extremes, without checking that it is by the same
block. Find a blank line of at most nine cells on which they fill a cell that is not forced. Answer
with the clue and the length, as in `([3, 1], 6)`.
"""

# %% [markdown] fr
"""
## 5. Tendez un piège ★★

Un camarade noircit toute case couverte dans les deux positions extrêmes, sans vérifier que c'est
par le même bloc. Trouvez une rangée vierge d'au plus neuf cases où il noircit une case qui n'est
pas forcée. Donnez l'indice et la longueur, comme dans `([3, 1], 6)`.
"""

# %% exercise="trap"

# %% [markdown] en
"""
## 6. Find the bug ★

`read_clue("##.#.")` rightly returns `[2, 1]`, but the function is wrong on other lines. Predict
which, then mend it.
"""

# %% [markdown] fr
"""
## 6. Trouvez l'erreur ★

`read_clue("##.#.")` renvoie bien `[2, 1]`, mais la fonction se trompe sur d'autres rangées.
Prévoyez lesquelles, puis réparez-la.
"""

# %% exercise="read_clue"

# %% [markdown] en
"""
## 7. The shortcut ★★

Write `overlap(clue, length)`, which returns a blank line with its forced cells filled, using only
the slack. `overlap([4, 1], 8)` is `"??##????"`. The slack is at least 1 in every test.
"""

# %% [markdown] fr
"""
## 7. Le raccourci ★★

Écrivez `overlap(clue, length)`, qui renvoie une rangée vierge dont les cases forcées sont noircies,
en n'utilisant que la marge. `overlap([4, 1], 8)` vaut `"??##????"`. Dans tous les tests, la marge
vaut au moins 1.
"""

# %% exercise="overlap"

# %% [markdown] en
"""
## 8. Drop anchor ★★

Write `anchor(clue, known)`. If the first cell that is not a cross is filled, it draws the first
block and closes it with a cross; otherwise it returns the line as it is.
`anchor([3, 1], ".#??????")` is `".###.???"`. The clue is never empty.
"""

# %% [markdown] fr
"""
## 8. Jetez l'ancre ★★

Écrivez `anchor(clue, known)`. Si la première case non barrée est noire, la fonction trace le
premier bloc et le ferme par une croix ; sinon, elle renvoie la rangée telle quelle.
`anchor([3, 1], ".#??????")` vaut `".###.???"`. L'indice n'est jamais vide.
"""

# %% exercise="anchor"

# %% [markdown] en
"""
## 9. A formula ★★★

Write `count_blank(clue, length)`, the number of placements on a blank line in which the clue fits.
Some tests have billions, so listing them will not do.
"""

# %% [markdown] fr
"""
## 9. Une formule ★★★

Écrivez `count_blank(clue, length)`, le nombre de placements sur une rangée vierge où l'indice
tient. Certains tests en ont des milliards : pas question de les lister.
"""

# %% exercise="count_blank"

# %%
ex.progress()
