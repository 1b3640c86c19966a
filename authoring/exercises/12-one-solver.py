# %% [markdown] en
"""
# Exercises 12. One solver for every puzzle

These go with [lesson 12](../../notebooks/en/12-one-solver.ipynb). Exercises 1 and 4 belong to its
30-minute core; the last is a small project. Answer in the cell under each
question and run it.
"""

# %% [markdown] fr
"""
# Exercices 12. Un seul solveur pour tous les jeux

Ils accompagnent la [leçon 12](../../notebooks/fr/12-one-solver.ipynb). Les exercices 1 et 4 font partie
de l'essentiel en 30 minutes ; le dernier est un petit projet.
Répondez dans la cellule qui suit chaque énoncé et exécutez-la.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson12 as ex

# %% [markdown] en
"""
## 1. One revision by hand ★

The domain of *a* is {1, 2, 3} and that of *b* is {3, 4}. A constraint says that *a* + *b* = 6. What does
`revise` leave of the domain of *a*? Give a set, such as `{1, 2}`.
"""

# %% [markdown] fr
"""
## 1. Une révision à la main ★

Le domaine de *a* est {1, 2, 3}, celui de *b* est {3, 4}, et une contrainte impose *a* + *b* = 6. Que
laisse `revise` du domaine de *a* ? Donnez un ensemble, comme `{1, 2}`.
"""

# %% exercise="after_revise"

# %% [markdown] en
"""
## 2. Predict the tree ★★

Three variables take 0 or 1, under three constraints: *a* + *b* = 1, *b* + *c* = 1 and *c* + *a* = 1. There is
no solution. How many nodes does the lesson's `search` visit, with propagation, to find that out? Count
forks and dead ends.
"""

# %% [markdown] fr
"""
## 2. Prédire l'arbre ★★

Trois variables valent 0 ou 1, sous trois contraintes : *a* + *b* = 1, *b* + *c* = 1 et *c* + *a* = 1. Il n'y a
pas de solution. Combien de nœuds la fonction `search` de la leçon visite-t-elle, avec propagation, pour
s'en apercevoir ? Comptez les embranchements et les impasses.
"""

# %% exercise="ring_nodes"

# %% [markdown] en
"""
## 3. Where to fork ★

The lesson forked on the first undecided variable. It is usually better to take the one with the fewest
values left. Write `choose(domains)`: among the variables with at least two values, it returns the one
with the fewest (the first, in a tie), or `None` if there is none.

For `{"a": {1}, "b": {1, 2, 3}, "c": {2, 4}}` it returns `"c"`.
"""

# %% [markdown] fr
"""
## 3. Choisir la variable ★

À chaque embranchement, la leçon prenait la première variable indécise. Mieux vaut en général prendre celle à qui il reste
le moins de valeurs. Écrivez `choose(domains)` : parmi les variables qui ont au moins deux valeurs, elle
renvoie celle qui en a le moins (la première en cas d'égalité), ou `None` s'il n'y en a aucune.

Pour `{"a": {1}, "b": {1, 2, 3}, "c": {2, 4}}`, elle renvoie `"c"`.
"""

# %% exercise="choose"

# %% [markdown] en
"""
## 4. A fixed point that is not one ★★

In this exercise and the next, a constraint is just a sum: `("abc", 1)` means *a* + *b* + *c* = 1. Here is
`revise` for sums. The function under it should apply every sum until nothing changes, but it gives up
early. One line is at fault: mend it.
"""

# %% [markdown] fr
"""
## 4. Un point fixe qui n'en est pas un ★★

Dans cet exercice et le suivant, une contrainte est une simple somme : `("abc", 1)` signifie
*a* + *b* + *c* = 1. Voici `revise` pour les sommes. La fonction qui la suit devrait appliquer toutes les
sommes jusqu'à ce que plus rien ne change, mais elle s'arrête trop tôt. Une seule ligne est en cause :
corrigez-la.
"""

# %% given="revise"

# %% exercise="settle"

# %% [markdown] en
"""
## 5. Count by backtracking ★★

Write `count_solutions(sums, domains)`, the number of ways to give each variable a value of its domain so
that every sum is met. Use your `settle` and your `choose`. When there is no solution, `settle` may return
empty domains.

For `[("abc", 1)]`, with the three domains equal to `{0, 1}`, the answer is 3.
"""

# %% [markdown] fr
"""
## 5. Compter par retour sur trace ★★

Écrivez `count_solutions(sums, domains)`, le nombre de façons de donner à chaque variable une valeur de
son domaine en respectant toutes les sommes. Servez-vous de vos fonctions `settle` et `choose`. Quand il
n'y a pas de solution, `settle` peut renvoyer des domaines vides.

Pour `[("abc", 1)]` et trois domaines égaux à `{0, 1}`, la réponse est 3.
"""

# %% exercise="count_solutions"

# %% [markdown] en
"""
## 6. Propagation's blind spot ★★

Type a Minesweeper board that has **no** solution, but on which propagation finds nothing wrong. Write `.`
for a covered cell and a digit for a number. Six cells are enough.
"""

# %% [markdown] fr
"""
## 6. L'angle mort de la propagation ★★

Tapez une grille de démineur qui n'a **aucune** solution, mais à laquelle la propagation ne trouve rien à
redire. Écrivez `.` pour une case couverte, et un chiffre pour un nombre. Six cases suffisent.
"""

# %% exercise="blind_spot"

# %% [markdown] en
"""
## 7. Caught by the audit ★★

This Akari technique means to say: "a cell that no other cell can light must hold a bulb". Run
`pz.audit(own_light, kind="akari")` in a new cell, study the counter-example, then mend the function.
`p.sight(cell)` lists the cells that `cell` can see.
"""

# %% [markdown] fr
"""
## 7. L'audit veille ★★

Cette technique d'Akari veut dire : « une case qu'aucune autre ne peut éclairer contient une ampoule ».
Exécutez `pz.audit(own_light, kind="akari")` dans une nouvelle cellule, étudiez le contre-exemple, puis
corrigez la fonction. `p.sight(cell)` donne la liste des cases que voit `cell`.
"""

# %% exercise="own_light"

# %% [markdown] en
"""
## 8. A fifth puzzle: Takuzu ★★★

In Takuzu, every cell takes 0 or 1, and the sides of the grid are even.

1. No three equal digits follow one another, across or down.
2. Each row and each column has as many 0s as 1s.
3. No two rows are equal, and no two columns.

Follow the Latin square of the lesson. Above the function below, write a class `Takuzu` (its `kind` is
`"takuzu"` and its `symbols` are `"[01]"`), the three rules, and two techniques: one drawn from rule 1,
which must see `0 0 .`, `. 0 0` and `0 . 0`, and one from rule 2. Then make `takuzu()` return the `pz.Kind`.

A rule also meets unfinished grids, where open cells are `None`: it must report only what is already
beyond repair. Rule 3 compares lines with one another, so it is easier without `over=lines`. The grid may be
of any even size: see `position.puzzle.height` and `.width`.

The whole thing takes well under a hundred lines. `lines` is given.
"""

# %% [markdown] fr
"""
## 8. Un cinquième jeu : le Takuzu ★★★

Au Takuzu, chaque case reçoit 0 ou 1, et la grille a un nombre pair de lignes et de colonnes.

1. Trois chiffres égaux ne se suivent jamais, ni en ligne ni en colonne.
2. Chaque ligne et chaque colonne contient autant de 0 que de 1.
3. Deux lignes ne sont jamais identiques, deux colonnes non plus.

Inspirez-vous du carré latin de la leçon. Au-dessus de la fonction ci-dessous, écrivez une classe `Takuzu`
(son `kind` vaut `"takuzu"` et ses `symbols` `"[01]"`), les trois règles, et deux techniques : l'une tirée
de la règle 1, qui doit repérer `0 0 .`, `. 0 0` et `0 . 0`, l'autre de la règle 2. Faites ensuite renvoyer le
`pz.Kind` par `takuzu()`.

Une règle rencontre aussi des grilles inachevées, où les cases indécises valent `None` : elle ne doit
signaler que l'irréparable. La règle 3 compare des rangées entre elles : elle s'écrit plus facilement sans
`over=lines`. Les dimensions varient : voyez `position.puzzle.height` et `.width`.

Le tout tient largement en cent lignes. `lines` est fournie.
"""

# %% given="lines"

# %% exercise="takuzu"

# %% shown
from IPython.display import display

kind = takuzu()  # noqa: F821
if kind is not None:
    pz.register(kind)
    puzzle = pz.generate("takuzu", 6, 6, seed=1)
    print(pz.solve(puzzle), pz.explain(puzzle))
    display(pz.play(puzzle, name="12-takuzu"))

# %%
ex.progress()
