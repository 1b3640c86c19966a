# %% [markdown] id="1894ea"
"""
# Exercises 14 · Experiments

These go with [lesson 14](../../notebooks/en/14-experiments.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 go with the 30-minute core.
||
# Exercices 14 · Expériences

Ils accompagnent la [leçon 14](../../notebooks/fr/14-experiments.ipynb). <screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 vont avec l'essentiel en 30 minutes.
"""

# %% id="b51734"
import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.course.exercises import lesson14 as ex

# %% hidden
from collections.abc import Iterator
from itertools import combinations
from math import comb, sqrt
from random import Random
from typing import Any

from puzzlelib import experiments as xp
from puzzlelib.course.exercises import example, function, given, program, question
from puzzlelib.model import Text

# %% [markdown] id="400484"
"""
## 1. The price of precision ★

With 100 trials, you know a share to within 10 points either way. About how many trials does it take to
know it to within 2 points?
||
## 1. Le prix de la précision ★

Avec 100 essais, vous connaissez une proportion à 10 points près. Combien d'essais faut-il, environ, pour la
connaître à 2 points près ?
"""

# %% exercise="more_trials"
more_trials = question(
    2500,
    hints=[
        Text(
            "The width shrinks like one over the square root of the number of trials. "
            "|| La largeur décroît comme l'inverse de la racine carrée du nombre d'essais."
        )
    ],
    wrong=[
        (
            500,
            Text(
                "Five times the trials divides the width by √5 only. "
                "|| Cinq fois plus d'essais ne divisent la largeur que par √5."
            ),
        )
    ],
    why=Text(
        "To divide the width by 5, multiply the trials by 25. "
        "|| Pour diviser la largeur par 5, il faut 25 fois plus d'essais."
    ),
    tolerance=105,  # The standard error at p = 1/2 gives about 2400, which is as good.
)

# %% [markdown] id="d22195"
"""
## 2. Never? ★

You deal 50 dense boards, and not one is fair. What is the largest share of fair boards that is
still plausible, by the lesson's 95% interval? Answer in percent, to the nearest whole number. You
may call the library.
||
## 2. Jamais ? ★

Vous tirez 50 grilles très minées, et aucune n'est équitable. Quelle est la plus grande proportion
de grilles équitables qui reste plausible, d'après l'intervalle à 95 % de la leçon ? Répondez en
pourcentage, arrondi à l'entier. Vous pouvez appeler la bibliothèque.
"""


# %% exercise="never_seen"
def _is_upper_end(percent: Any) -> bool | Text:
    high = xp.proportion(0, 50).high
    if not isinstance(percent, int | float):
        return Text(
            "Give a number alone, such as 12 for 12%. "
            "|| Donnez seulement un nombre, par exemple 12 pour 12 %."
        )
    if abs(percent - high) < 0.005:
        return Text(
            "That is the right share. Now write it in percent. "
            "|| C'est la bonne proportion. Écrivez-la en pourcentage."
        )
    return abs(percent - round(100 * high)) <= 0.5


never_seen = example(
    7,
    _is_upper_end,
    hints=[
        Text(
            "Ask `xp.proportion` about 0 successes, and read its `high`. "
            "|| Appelez `xp.proportion` pour 0 succès, et lisez son `high`."
        )
    ],
    wrong=[
        0.07,
        (
            0,
            Text(
                "Not seeing something in 50 trials does not make it impossible. "
                "|| Ce qu'on n'a pas vu en 50 essais n'est pas impossible pour autant."
            ),
        ),
        (
            2,
            Text(
                "A share of 2% would often give no success in 50 trials. So would a larger one. "
                "|| Une proportion de 2 % donnerait souvent 0 succès en 50 essais. Une proportion "
                "plus forte aussi."
            ),
        ),
    ],
    why=Text(
        "One board in fourteen could still be fair. Write “0 out of 50”, and not “never”. "
        "|| Une grille sur quatorze pourrait encore être équitable. Écrivez « 0 sur 50 », et "
        "non « jamais »."
    ),
)

# %% [markdown] id="fa96fc"
"""
## 3. Too easy to be true ★

With this generator, every random nonogram turns out to be trivial. Each cell should be black with
probability `density`, independently of the others, and a seed should always give the same row. Mend it.
||
## 3. Trop facile pour être vrai ★

Avec ce générateur, tous les logimages aléatoires se révèlent triviaux. Chaque case devrait être noire
avec la probabilité `density`, indépendamment des autres, et une même graine devrait toujours donner la même ligne.
Corrigez-le.
"""


# %% exercise="random_row"
def _restarting(cells: int, density: float, seed: int) -> list[bool]:
    return [Random(seed).random() < density for _ in range(cells)]


def _ignoring_seed(cells: int, density: float, seed: int) -> list[bool]:
    rng = Random(0)
    return [rng.random() < density for _ in range(cells)]


def _sliding(cells: int, density: float, seed: int) -> list[bool]:
    return [Random(seed + i).random() < density for i in range(cells)]


def _is_well_seeded(draw: Any) -> bool | Text:
    rows = [list(draw(40, 0.25, seed)) for seed in range(30)]
    if any(len(row) != 40 for row in rows):
        return Text(
            "The row must have as many cells as were asked for. "
            "|| La ligne doit avoir le nombre de cases demandé."
        )
    if rows != [list(draw(40, 0.25, seed)) for seed in range(30)]:
        return Text(
            "The same seed must give the same row. || La même graine doit donner la même ligne."
        )
    if any(len(set(row)) == 1 for row in rows[:5]):
        return Text(
            "All the cells of a row are alike. || Toutes les cases d'une ligne sont identiques."
        )
    if len(set(map(tuple, rows))) < 30:
        return Text(
            "Different seeds must give different rows. "
            "|| Des graines différentes doivent donner des lignes différentes."
        )
    if rows[0][1:] == rows[1][:-1]:
        return Text(
            "Seeds 0 and 1 give the same row, shifted by one cell: they are not independent. "
            "|| Les graines 0 et 1 donnent la même ligne, décalée d'une case : ces tirages ne "
            "sont pas indépendants."
        )
    shares = sum(map(sum, rows)) / 1200, sum(draw(1000, 0.8, 0)) / 1000
    close = abs(shares[0] - 0.25) < 0.07 and abs(shares[1] - 0.8) < 0.07
    if not close:
        return Text(
            "The share of black cells is far from the density asked for. "
            "|| La part de cases noires est loin de la densité demandée."
        )
    return _dependence([list(draw(40, 0.25, seed)) for seed in range(400)]) or True


def _unlikely(successes: int, trials: int, p: float) -> bool:
    """Six standard deviations: independent cells all but never stray so far."""
    return abs(successes - trials * p) > 6 * sqrt(trials * p * (1 - p))


def _dependence(rows: list[list[bool]]) -> Text | None:
    """What shows that the 40 cells of these rows are not each black one time in four, freely."""
    black = [{seed for seed, row in enumerate(rows) if row[i]} for i in range(40)]
    for i, seeds in enumerate(black, 1):
        if _unlikely(len(seeds), len(rows), 0.25):
            return Text(
                "With a density of 0.25, cell {i} is black for {n} seeds out of {total}. Every "
                "cell must have the same chance. "
                "|| Avec une densité de 0,25, la case {i} est noire pour {n} graines sur "
                "{total}. Chaque case doit avoir la même probabilité de l'être.",
                i=i,
                n=len(seeds),
                total=len(rows),
            )
    if sum((sum(row) - 10) ** 2 for row in rows) / len(rows) < 4.5:  # The variance should be 7.5.
        return Text(
            "Your rows all have the same number of black cells, or nearly. With independent "
            "cells, that number varies more from one seed to another. "
            "|| Vos rangées ont toutes le même nombre de cases noires, ou presque. Avec des "
            "cases indépendantes, ce nombre varie davantage d'une graine à l'autre."
        )
    pairs = [[pair] for pair in combinations(range(40), 2)]
    pairs += [[(i, i + gap) for i in range(40 - gap)] for gap in range(1, 6)]
    for group in pairs:
        trials = sum(len(black[i]) for i, _ in group)
        if _unlikely(sum(len(black[i] & black[j]) for i, j in group), trials, 0.25):
            return Text(
                "Knowing that cell {i} is black changes the chance that cell {j} is: the cells "
                "are not independent. "
                "|| Savoir que la case {i} est noire change la probabilité que la case {j} le "
                "soit : les cases ne sont pas indépendantes.",
                i=group[0][0] + 1,
                j=group[0][1] + 1,
            )
    return None


@program(
    _is_well_seeded,
    hints=[
        Text(
            "Print `Random(1).random()` three times. What do you notice? "
            "|| Affichez trois fois `Random(1).random()`. Que remarquez-vous ?"
        ),
        Text(
            "Make one generator, before the loop, and draw from it again and again. "
            "|| Créez un seul générateur, avant la boucle, et servez-vous-en pour tous les "
            "tirages."
        ),
    ],
    wrong=[_ignoring_seed, _sliding],
    why=Text(
        "A seed starts a sequence. Seed once for each trial, and never inside its loops. "
        "|| Une graine amorce une suite. Créez le générateur une fois par essai, jamais dans "
        "ses boucles."
    ),
    starter=_restarting,
)
def random_row(cells: int, density: float, seed: int) -> list[bool]:
    rng = Random(seed)
    return [rng.random() < density for _ in range(cells)]


# %% [markdown] id="b5ede6"
"""
## 4. Where is the transition? ★★

The shares `ys`, measured at the increasing values `xs`, fall from above one half to below it. Join
the points by straight lines, and return the x at which the curve crosses one half.
For instance, `threshold([10, 20], [0.6, 0.2])` is 12.5.
||
## 4. Où est la transition ? ★★

Les fréquences `ys`, mesurées aux abscisses croissantes `xs`, décroissent et passent sous un demi.
Reliez les points par des segments, et renvoyez l'abscisse où la courbe vaut un demi.
Par exemple, `threshold([10, 20], [0.6, 0.2])` vaut 12,5.
"""


# %% exercise="threshold"
def _curves(rng: Random) -> Iterator[tuple[list[int], list[float]]]:
    for _ in range(50):
        above = [rng.randint(11, 20) / 20 for _ in range(rng.randint(1, 3))]
        below = [rng.randint(0, 9) / 20 for _ in range(rng.randint(1, 3))]
        ys = sorted(above + below, reverse=True)
        yield sorted(rng.sample(range(0, 40, 2), len(ys))), ys


def _midway(xs: list[int], ys: list[float]) -> float:
    i = sum(y > 0.5 for y in ys)
    return (xs[i - 1] + xs[i]) / 2


@function(
    _curves,
    hints=[
        Text(
            "Find the two neighbouring points that lie on either side of one half. "
            "|| Cherchez les deux points voisins situés de part et d'autre d'un demi."
        ),
        Text(
            "Between them, go the fraction `(y0 - 0.5) / (y0 - y1)` of the way. "
            "|| Entre les deux, parcourez la fraction `(y0 - 0.5) / (y0 - y1)` du chemin."
        ),
    ],
    wrong=[
        (
            _midway,
            Text(
                "The crossing is nearer to the point that is nearer to one half. "
                "|| Le passage est plus près du point qui est le plus proche d'un demi."
            ),
        )
    ],
)
def threshold(xs: list[int], ys: list[float]) -> float | None:
    """Where a falling curve crosses one half. || L'abscisse où la courbe vaut un demi."""
    for x0, x1, y0, y1 in zip(xs, xs[1:], ys, ys[1:]):
        if y0 > 0.5 >= y1:
            return x0 + (x1 - x0) * (y0 - 0.5) / (y0 - y1)
    return None


# %% [markdown] id="9b5354"
"""
## 5. The missing trials ★★

Of 100 boards, 45 are fair, 15 are unfair, and on 40 the solver ran out of budget. A report says
"75% are fair". How many of the 100 may really be fair?
||
## 5. Les essais manquants ★★

Sur 100 grilles, 45 sont équitables, 15 ne le sont pas, et sur 40 le solveur a épuisé son budget. Un
rapport annonce « 75 % de grilles équitables ». Combien des 100 peuvent l'être en réalité ?
"""

# %% exercise="survivors"
survivors = question(
    (45, 85),
    labels=[Text("At least || Au moins"), Text("At most || Au plus")],
    hints=[
        Text(
            "Suppose that all the failed boards were unfair; then that all were fair. "
            "|| Supposez qu'aucune des grilles en échec n'était équitable, puis que toutes "
            "l'étaient."
        )
    ],
    wrong=[
        (
            (75, 75),
            Text(
                "That assumes that the failed boards are just like the others. "
                "|| C'est supposer que les grilles en échec ressemblent aux autres."
            ),
        ),
        (
            (45, 75),
            Text(
                "The 75% is no upper bound: all the failed boards could be fair. "
                "|| Ces 75 % ne sont pas un majorant : toutes les grilles en échec pourraient être "
                "équitables."
            ),
        ),
    ],
    why=Text(
        "Between 45 and 45 + 40. More seeds would not narrow that: only a larger budget will. "
        "|| Entre 45 et 45 + 40. Ajouter des graines n'y changerait rien : il faut un plus "
        "gros budget."
    ),
    starter="(..., ...)",
)

# %% [markdown] id="05f3be"
"""
## 6. A fair contest ★★

`old[i]` and `new[i]` are the nodes that two solvers visit on the same instance `i`. Return `True`
if the 95% interval for the mean saving lies wholly above zero. Use Student's, which `xp.student(numbers)` gives.
||
## 6. Un duel à armes égales ★★

`old[i]` et `new[i]` sont les nombres de nœuds que deux solveurs visitent sur la même instance `i`.
Renvoyez `True` si l'intervalle à 95 % du gain moyen est tout entier au-dessus de zéro.
Prenez celui de Student, que fournit `xp.student(nombres)`.
"""


# %% exercise="surely_cheaper"
def _contests(rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    for i in range(200):
        old = [rng.randint(10, 90) for _ in range(rng.randint(2, 6))]
        shift = rng.choice([-3, 0, 3, 3])
        new = [cost - shift + rng.randint(-2, 2) for cost in old]
        if i >= 60:  # a close call: one instance goes the other way
            new = [old[0] + 1, *(cost - rng.randint(1, 9) for cost in old[1:])]
        # Only contests on which the wider interval of xp.mean agrees, so that it is right too.
        savings, losses = [a - b for a, b in zip(old, new)], [b - a for a, b in zip(old, new)]
        lows = xp.student(savings).low, xp.mean(savings).low, -xp.mean(losses).high
        if min(lows) > 0 or max(lows) < 0:
            yield old, new


@function(
    _contests,
    hints=[
        Text(
            "Make the list of the savings, instance by instance. "
            "|| Dressez la liste des gains, instance par instance."
        ),
        Text(
            "`xp.student(savings).low` is the lower end of their interval. "
            "|| `xp.student(gains).low` est la borne inférieure de leur intervalle."
        ),
    ],
    wrong=[
        (
            lambda old, new: xp.student(new).high < xp.student(old).low,
            Text(
                "Two separate intervals mostly show how much the instances differ. Subtract "
                "first. "
                "|| Deux intervalles séparés montrent surtout combien les instances diffèrent. "
                "Soustrayez d'abord."
            ),
        ),
        (
            lambda old, new: sum(new) < sum(old),
            Text(
                "A smaller mean may be luck: use an interval. "
                "|| Une moyenne plus petite peut être un coup de chance : utilisez un "
                "intervalle."
            ),
        ),
    ],
)
def surely_cheaper(old: list[int], new: list[int]) -> bool:
    """Is the saving more than chance? || Le gain est-il significatif ?"""
    return xp.student([a - b for a, b in zip(old, new)]).low > 0


# %% [markdown] id="3faf02"
"""
## 7. A census by sampling ★★

You drew square pictures of a given `side`, all equally likely, and solved their clues. `verdicts` lists
the results: `"unique"`, `"several"`, or `"unknown"` when the budget ran out. Write
`count_unique(side, verdicts)`: an interval `(low, high)` for the *number* of pictures of that size that
have one solution. Use `xp.proportion`, allow for whatever the unknown ones may be, and do not round.
||
## 7. Un recensement par sondage ★★

Vous avez tiré des images carrées de côté `side`, toutes équiprobables, puis résolu leurs grilles. La liste
`verdicts` donne les résultats : `"unique"`, `"several"` (plusieurs solutions) ou `"unknown"` (budget
épuisé). Écrivez `count_unique(side, verdicts)` : un intervalle `(low, high)` pour le *nombre* d'images de
cette taille à solution unique. Utilisez `xp.proportion`, envisagez les deux extrêmes pour les cas
inconnus, et n'arrondissez pas.
"""


# %% exercise="count_unique"
def _samples(rng: Random) -> Iterator[tuple[int, list[str]]]:
    for _ in range(40):
        verdicts = rng.choices(["unique", "several", "unknown"], [3, 2, 1], k=rng.randint(2, 12))
        yield rng.randint(2, 4), verdicts


def _scaled(pictures: int, verdicts: list[str]) -> tuple[float, float]:
    share = xp.proportion(verdicts.count("unique"), len(verdicts))
    return pictures * share.low, pictures * share.high


@function(
    _samples,
    hints=[
        Text(
            "There are `2 ** (side * side)` pictures. Multiply a share by that number. "
            "|| Il y a `2 ** (side * side)` images. Multipliez une proportion par ce nombre."
        ),
        Text(
            "For `low`, count no unknown picture as unique. For `high`, count them all. "
            "|| Pour `low`, ne comptez aucun cas inconnu comme unique. Pour `high`, "
            "comptez-les tous."
        ),
    ],
    wrong=[
        (
            lambda side, verdicts: _scaled(2 ** (side * side), verdicts),
            Text(
                "An unknown picture may be unique too: that raises the upper end. "
                "|| Un cas inconnu peut lui aussi être à solution unique : cela relève la "
                "borne supérieure."
            ),
        ),
    ],
    why=Text(
        "Try it on 6×6 pictures: the Encyclopedia gives 49,745,060,669. "
        "|| Essayez sur des images 6×6 : l'Encyclopédie donne 49 745 060 669."
    ),
)
def count_unique(side: int, verdicts: list[str]) -> tuple[float, float]:
    """Bounds on the number of such pictures. || Un encadrement du nombre de ces images."""
    pictures, n = 2 ** (side * side), len(verdicts)
    least, most = verdicts.count("unique"), n - verdicts.count("several")
    return pictures * xp.proportion(least, n).low, pictures * xp.proportion(most, n).high


# %% [markdown] id="c3659a"
"""
## 8. Testing the interval itself ★★★

Many textbooks give the simpler interval below. Does it keep its promise of 95%? Write
`coverage(n, p)`: the *exact* probability that it contains `p`, after `n` trials that each succeed
with probability `p`.
||
## 8. Mettre l'intervalle à l'épreuve ★★★

Beaucoup de manuels donnent l'intervalle plus simple que voici. Tient-il sa promesse de 95 % ? Écrivez
`coverage(n, p)` : la probabilité *exacte* qu'il contienne `p`, après `n` essais qui réussissent
chacun avec la probabilité `p`.
"""

# %% given="textbook" id="f67f0a"


# %% exercise="coverage"
@given
def textbook(k: int, n: int) -> tuple[float, float]:
    """The measured share ± 1.96 standard errors. || La fréquence ± 1,96 erreur type."""
    share = k / n
    radius = 1.96 * (share * (1 - share) / n) ** 0.5
    return share - radius, share + radius


def _settings(rng: Random) -> Iterator[tuple[int, float]]:
    for _ in range(40):
        yield rng.randint(1, 30), rng.randint(1, 96) / 97


def _equally_likely(n: int, p: float) -> float:
    return sum(textbook(k, n)[0] <= p <= textbook(k, n)[1] for k in range(n + 1)) / (n + 1)


@function(
    _settings,
    hints=[
        Text(
            "No randomness is needed: go through every possible number of successes k. "
            "|| Inutile de tirer au hasard : parcourez tous les nombres de succès k possibles."
        ),
        Text(
            "The probability of k is `comb(n, k) * p**k * (1 - p) ** (n - k)`. "
            "|| La probabilité de k est `comb(n, k) * p**k * (1 - p) ** (n - k)`."
        ),
    ],
    wrong=[
        (
            _equally_likely,
            Text(
                "The values of k are not equally likely. "
                "|| Les valeurs de k ne sont pas équiprobables."
            ),
        )
    ],
)
def coverage(n: int, p: float) -> float:
    """The probability that the interval holds p. || La probabilité que l'intervalle contienne p."""
    total = 0.0
    for k in range(n + 1):
        low, high = textbook(k, n)
        if low <= p <= high:
            total += comb(n, k) * p**k * (1 - p) ** (n - k)
    return total


# %% [markdown] id="86ee3d"
"""
## 9. A broken promise ★★★

"With a hundred trials or more, the textbook interval is fine." Refute this: give `n` and `p`, with `n`
from 100 to 1000, for which it contains `p` less than half of the time.
||
## 9. Une promesse non tenue ★★★

« À partir de cent essais, l'intervalle des manuels convient. » Réfutez cette affirmation : donnez
`n` et `p`, avec `n` de 100 à 1000, pour lesquels il contient `p` moins d'une fois sur deux.
"""


# %% exercise="broken_promise"
def _breaks_the_promise(setting: Any) -> bool | Text:
    n, p = setting
    if not (isinstance(n, int) and 100 <= n <= 1000 and 0 < p < 1):
        return Text(
            "Take a whole n from 100 to 1000, and p strictly between 0 and 1. "
            "|| Prenez un entier n de 100 à 1000, et p strictement entre 0 et 1."
        )
    share = coverage(n, p)
    return share < 0.5 or Text(
        "Here the interval is right {n} times in 100. "
        "|| Ici, l'intervalle contient p {n} fois sur 100.",
        n=round(100 * share),
    )


broken_promise = example(
    (100, 0.005),
    _breaks_the_promise,
    labels="np",
    hints=[
        Text(
            "What is the textbook interval after 0 successes? "
            "|| Que vaut l'intervalle des manuels après 0 succès ?"
        ),
        Text(
            "Choose p so small that 0 successes is the usual outcome. "
            "|| Choisissez p si petit que 0 succès soit le résultat habituel."
        ),
    ],
    wrong=[(100, 0.5), (5, 0.01)],
    why=Text(
        "After 0 successes it claims that p is exactly 0. Wilson's interval does not. "
        "|| Après 0 succès, il affirme que p vaut exactement 0. Celui de Wilson s'en garde "
        "bien."
    ),
    starter="(..., ...)",
)

# %% id="cd00ed"
ex.progress()
