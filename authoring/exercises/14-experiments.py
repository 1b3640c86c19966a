# %% [markdown] en
"""
# Exercises 14 · Experiments

These go with [lesson 14](../../notebooks/en/14-experiments.ipynb). Replace each `...` by your answer
and run the cell. Exercises 1 and 2 go with the 30-minute core.
"""

# %% [markdown] fr
"""
# Exercices 14 · Expériences

Ils accompagnent la [leçon 14](../../notebooks/fr/14-experiments.ipynb). Remplacez chaque `...` par
votre réponse, puis exécutez la cellule. Les exercices 1 et 2 vont avec l'essentiel en 30 minutes.
"""

# %%
import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.course.exercises import lesson14 as ex

# %% [markdown] en
"""
## 1. The price of precision ★

With 100 trials, you know a share to within 10 points either way. About how many trials does it take to
know it to within 2 points?
"""

# %% [markdown] fr
"""
## 1. Le prix de la précision ★

Avec 100 essais, vous connaissez une proportion à 10 points près. Combien d'essais faut-il, environ, pour la
connaître à 2 points près ?
"""

# %% exercise="more_trials"

# %% [markdown] en
"""
## 2. Never? ★

You deal 50 dense boards, and not one is fair. What is the largest share of fair boards that is
still plausible, by the lesson's 95% interval? Answer in percent, to the nearest whole number. You
may call the library.
"""

# %% [markdown] fr
"""
## 2. Jamais ? ★

Vous tirez 50 grilles très minées, et aucune n'est équitable. Quelle est la plus grande proportion
de grilles équitables qui reste plausible, d'après l'intervalle à 95 % de la leçon ? Répondez en
pourcentage, arrondi à l'entier. Vous pouvez appeler la bibliothèque.
"""

# %% exercise="never_seen"

# %% [markdown] en
"""
## 3. Too easy to be true ★

With this generator, every random nonogram turns out to be trivial. Each cell should be black with
probability `density`, independently of the others, and a seed should always give the same row. Mend it.
"""

# %% [markdown] fr
"""
## 3. Trop facile pour être vrai ★

Avec ce générateur, tous les logimages aléatoires se révèlent triviaux. Chaque case devrait être noire
avec la probabilité `density`, indépendamment des autres, et une graine toujours donner la même ligne.
Corrigez-le.
"""

# %% exercise="random_row"

# %% [markdown] en
"""
## 4. Where is the transition? ★★

The shares `ys`, measured at the increasing values `xs`, fall from above one half to below it. Join
the points by straight lines, and return the x at which the curve crosses one half.
For instance, `threshold([10, 20], [0.6, 0.2])` is 12.5.
"""

# %% [markdown] fr
"""
## 4. Où est la transition ? ★★

Les fréquences `ys`, mesurées aux abscisses croissantes `xs`, décroissent et passent sous un demi.
Reliez les points par des segments, et renvoyez l'abscisse où la courbe vaut un demi.
Par exemple, `threshold([10, 20], [0.6, 0.2])` vaut 12,5.
"""

# %% exercise="threshold"

# %% [markdown] en
"""
## 5. The missing trials ★★

Of 100 boards, 45 are fair, 15 are unfair, and on 40 the solver ran out of budget. A report says
"75% are fair". How many of the 100 may really be fair? Give `(least, most)`.
"""

# %% [markdown] fr
"""
## 5. Les essais manquants ★★

Sur 100 grilles, 45 sont équitables, 15 ne le sont pas, et sur 40 le solveur a épuisé son budget. Un
rapport annonce « 75 % de grilles équitables ». Combien des 100 peuvent l'être en réalité ?
Donnez `(minimum, maximum)`.
"""

# %% exercise="survivors"

# %% [markdown] en
"""
## 6. A fair contest ★★

`old[i]` and `new[i]` are the nodes that two solvers visit on the same instance `i`. Return `True`
if the 95% interval for the mean saving lies wholly above zero. Use Student's, which `xp.mean(numbers)` gives.
"""

# %% [markdown] fr
"""
## 6. Un duel à armes égales ★★

`old[i]` et `new[i]` sont les nombres de nœuds que deux solveurs visitent sur la même instance `i`.
Renvoyez `True` si l'intervalle à 95 % du gain moyen est tout entier au-dessus de zéro.
Prenez celui de Student, que fournit `xp.mean(nombres)`.
"""

# %% exercise="surely_cheaper"

# %% [markdown] en
"""
## 7. A census by sampling ★★

You drew square pictures of a given `side`, all equally likely, and solved their clues. `verdicts` lists
the results: `"unique"`, `"several"`, or `"unknown"` when the budget ran out. Write
`count_unique(side, verdicts)`: an interval `(low, high)` for the *number* of pictures of that size that
have one solution. Use `xp.proportion`, allow for whatever the unknown ones may be, and do not round.
"""

# %% [markdown] fr
"""
## 7. Un recensement par sondage ★★

Vous avez tiré des images carrées de côté `side`, toutes équiprobables, puis résolu leurs grilles. La liste
`verdicts` donne les résultats : `"unique"`, `"several"` (plusieurs solutions) ou `"unknown"` (budget
épuisé). Écrivez `count_unique(side, verdicts)` : un intervalle `(low, high)` pour le *nombre* d'images de
cette taille à solution unique. Utilisez `xp.proportion`, envisagez les deux extrêmes pour les cas
inconnus, et n'arrondissez pas.
"""

# %% exercise="count_unique"

# %% [markdown] en
"""
## 8. Testing the interval itself ★★★

Many textbooks give the simpler interval below. Does it keep its promise of 95%? Write
`coverage(n, p)`: the *exact* probability that it contains `p`, after `n` trials that each succeed
with probability `p`.
"""

# %% [markdown] fr
"""
## 8. Mettre l'intervalle à l'épreuve ★★★

Beaucoup de manuels donnent l'intervalle plus simple que voici. Tient-il sa promesse de 95 % ? Écrivez
`coverage(n, p)` : la probabilité *exacte* qu'il contienne `p`, après `n` essais qui réussissent
chacun avec la probabilité `p`.
"""

# %% given="textbook"

# %% exercise="coverage"

# %% [markdown] en
"""
## 9. A broken promise ★★★

"With a hundred trials or more, the textbook interval is fine." Refute this: give `(n, p)`, with `n`
from 100 to 1000, for which it contains `p` less than half of the time.
"""

# %% [markdown] fr
"""
## 9. Une promesse non tenue ★★★

« À partir de cent essais, l'intervalle des manuels convient. » Réfutez cette affirmation : donnez
`(n, p)`, avec `n` de 100 à 1000, pour lequel il contient `p` moins d'une fois sur deux.
"""

# %% exercise="broken_promise"

# %%
ex.progress()
