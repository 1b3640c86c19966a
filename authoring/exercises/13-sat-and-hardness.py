# %% [markdown] en
"""
# Exercises 13 · SAT and hardness

They go with [the lesson](../../notebooks/en/13-sat-and-hardness.ipynb). Exercises 1 and 2 belong to the
30-minute core. None needs an installed solver: the cell below gives you `exactly` and a compact `dpll`.
"""

# %% [markdown] fr
"""
# Exercices 13 · SAT et complexité

Ils accompagnent [la leçon](../../notebooks/fr/13-sat-and-hardness.ipynb). Les exercices 1 et 2 font
partie de l'essentiel. Aucun ne demande de solveur installé : la cellule ci-dessous fournit `exactly`
et un `dpll` compact.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson13 as ex

# %% given

# %% [markdown] en
"""
## 1. One model ★ (core)

This formula has exactly one model: `[[1, 2], [-1, 3], [-2, 3], [-2, -3]]`. Find it by hand, and give
the set of its true variables, like `{1, 2}`.
"""

# %% [markdown] fr
"""
## 1. Un seul modèle ★ (essentiel)

Cette formule a exactement un modèle : `[[1, 2], [-1, 3], [-2, 3], [-2, -3]]`. Trouvez-le à la main, et
donnez l'ensemble de ses variables vraies, sous la forme `{1, 2}`.
"""

# %% exercise="true_variables"

# %% [markdown] en
"""
## 2. The price of a 2 ★ (core)

Without running it: how many clauses does `exactly` write for this 2 and its four neighbours?
"""

# %% [markdown] fr
"""
## 2. Le prix d'un 2 ★ (essentiel)

Sans l'exécuter : combien de clauses `exactly` écrit-elle pour ce 2 et ses quatre voisines ?
"""

# %%
pz.picture(pz.parse("akari\n...\n.2.\n..."), highlight=[(0, 1), (1, 0), (1, 2), (2, 1)])

# %% exercise="clause_count"

# %% [markdown] en
"""
## 3. A gate in reverse ★

Here is the lesson's gate, with a 1 set against its output. Solve it.
Which inputs did the grid make you find?
"""

# %% [markdown] fr
"""
## 3. Une porte à rebours ★

Voici la porte de la leçon, avec un 1 collé à sa sortie. Résolvez-la.
Quelles entrées la grille vous a-t-elle fait trouver ?
"""

# %%
pz.play(ex.backwards.puzzle, name="13-backwards")

# %% exercise="backwards"

# %% [markdown] en
"""
## 4. Check a certificate ★

Finding a model may be hard; checking one is not. Write `satisfies(clauses, true)`, where `true` is the
set of the true variables and all the others are false. `satisfies([[1, -2], [2, 3]], {3})` is `True`.
"""

# %% [markdown] fr
"""
## 4. Vérifier un certificat ★

Trouver un modèle peut être difficile ; le vérifier ne l'est pas. Écrivez
`satisfies(clauses, true)`, où `true` est l'ensemble des variables vraies, les autres étant fausses.
`satisfies([[1, -2], [2, 3]], {3})` vaut `True`.
"""

# %% exercise="satisfies"

# %% [markdown] en
"""
## 5. Blocked too soon ★★

This function counts the solutions of every Akari rightly, yet it misses models of other formulas. Find
the bug and mend it.
"""

# %% [markdown] fr
"""
## 5. Un blocage trop large ★★

Cette fonction compte bien les solutions de tout Akari, et pourtant elle manque des modèles d'autres
formules. Trouvez l'erreur et corrigez-la.
"""

# %% exercise="count_models"

# %% [markdown] en
"""
## 6. Encode Minesweeper ★★

Write `mine_clauses(board)`, a formula whose models are the layouts that fit the numbers. The
covered cell `(r, c)` is variable `r * board.width + c + 1`; use no other variable. `board.numbers`
maps each opened cell to its number, and `board.around(cell)` lists its neighbours, opened or not.
There is no mine counter.
"""

# %% [markdown] fr
"""
## 6. Coder le démineur ★★

Écrivez `mine_clauses(board)`, une formule dont les modèles sont les dispositions conformes aux
nombres. La case couverte `(r, c)` est la variable `r * board.width + c + 1` ; n'en utilisez pas
d'autre. `board.numbers` associe son nombre à chaque case ouverte, et `board.around(cell)` donne ses
voisines, ouvertes ou non. Il n'y a pas de compteur de mines.
"""

# %% exercise="mine_clauses"

# %% [markdown] en
"""
## 7. Certainly a mine ★★

`F` is the formula of a board from a real game, so it has a model. Which result proves that cell 5 holds
a mine? Answer with a letter in quotes.

- **A.** `F + [[5]]` has a model.
- **B.** `F + [[-5]]` has a model.
- **C.** `F + [[5]]` has no model.
- **D.** `F + [[-5]]` has no model.
"""

# %% [markdown] fr
"""
## 7. Une mine, à coup sûr ★★

`F` est la formule d'un plateau tiré d'une vraie partie : elle a donc un modèle. Quel résultat prouve que
la case 5 cache une mine ? Répondez par une lettre entre guillemets.

- **A.** `F + [[5]]` a un modèle.
- **B.** `F + [[-5]]` a un modèle.
- **C.** `F + [[5]]` n'a aucun modèle.
- **D.** `F + [[-5]]` n'a aucun modèle.
"""

# %% exercise="proof_of_mine"

# %% [markdown] en
"""
## 8. A hidden AND ★★

The NOR gate is also an AND gate, if you read it elsewhere. Give three cells `[x, y, z]` such that x and
y can take all four pairs of values, and z holds a bulb exactly when both do. In code, cells count
from 0: A is `(1, 0)`, B is `(3, 2)` and Z is `(0, 9)`.
"""

# %% [markdown] fr
"""
## 8. Un ET caché ★★

La porte NON-OU est aussi une porte ET, si on la lit ailleurs. Donnez trois cases `[x, y, z]` telles
que x et y puissent prendre les quatre couples de valeurs, et que z porte une ampoule si et
seulement si toutes deux en portent une. Dans le code, on compte à partir de 0 : A est `(1, 0)`, B
est `(3, 2)` et Z est `(0, 9)`.
"""

# %%
pz.picture(ex.gate, labels={ex.A: "A", ex.B: "B", ex.Z: "Z"})

# %% exercise="and_gate"

# %% [markdown] en
"""
## 9. Fork a wire ★★★

A reduction must send one bit to two places. Design an Akari of 2 to 10 cells a side with exactly two
solutions. In one, the top left, top right and bottom left corners all hold a bulb; in the other, none
of them does. Type it as text, with `.`, `#` and digits.
"""

# %% [markdown] fr
"""
## 9. Dédoubler un fil ★★★

Une réduction doit pouvoir envoyer un même bit à deux endroits. Inventez un Akari de 2 à 10 cases de
côté qui ait exactement deux solutions. Dans l'une, les coins en haut à gauche, en haut à droite et
en bas à gauche portent tous une ampoule ; dans l'autre, aucun. Tapez-le en texte, avec `.`, `#` et
des chiffres.
"""

# %% exercise="fork"

# %% [markdown] en
"""
## 10. A shorter corridor ★★★

One clause for each pair of cells is a lot for a long corridor. Write `at_most_one(n)`, a formula of at
most `3 * n` clauses. It may use helper variables from `n + 1` to `2 * n`. A choice for the variables 1
to n must extend to a model exactly when at most one of them is true.
"""

# %% [markdown] fr
"""
## 10. Un couloir à moindres frais ★★★

Une clause par paire de cases, c'est beaucoup pour un long couloir. Écrivez `at_most_one(n)`, une formule
d'au plus `3 * n` clauses, avec des variables auxiliaires de `n + 1` à `2 * n`. Un choix des variables 1
à n doit se prolonger en un modèle si et seulement si au plus une d'entre elles est vraie.
"""

# %% exercise="at_most_one"

# %%
ex.progress()
