# %% [markdown] id="ae37e8"
"""
# Project 3 · The fewest clues

A setter starts from a solution, writes every clue, then rubs out as many as possible. For Sudoku, it
took an exhaustive search by computer to prove that 16 clues are never enough. Akari and Fillomino
ask the same question, on grids of any size.

**The open question:** how few clues can pin down one solution, and how can you *prove* that no fewer will do?

This starter builds on lessons [01](../01-akari-rules.ipynb), [07](../07-fillomino-regions.ipynb) and
[14](../14-experiments.ipynb), and later on [13](../13-sat-and-hardness.ipynb).
[The workshop](../15-tipe-workshop.ipynb) shows how to lead a project.

## Too many clues

In Akari we keep the walls, and count only the numbers written on them. Every wall of this grid has
one. With the **Wall** tool, click a number to leave a blank wall. How many numbers can you do without, and keep one solution?
||
# Projet 3 · Le moins d'indices possible

Un auteur de grilles part d'une solution, écrit tous les indices, puis en efface autant qu'il peut. Au
sudoku, il a fallu une recherche exhaustive par ordinateur pour prouver que 16 indices ne suffisent
jamais. Akari et Fillomino posent la même question, sur des grilles de toute taille.

**La question ouverte :** combien d'indices faut-il, au minimum, pour imposer une solution, et comment
*prouver* qu'on ne peut pas faire mieux ?

Ce sujet s'appuie sur les leçons [01](../01-akari-rules.ipynb), [07](../07-fillomino-regions.ipynb) et
[14](../14-experiments.ipynb), puis sur la leçon [13](../13-sat-and-hardness.ipynb).
[L'atelier](../15-tipe-workshop.ipynb) montre comment mener un projet.

## Trop d'indices

À l'Akari, nous gardons les murs et ne comptons que les nombres qu'ils portent. Ici, chaque mur a le
sien. Avec l'outil **Mur**, cliquez sur un nombre pour laisser un mur nu. De combien de nombres pouvez-vous vous passer, en gardant
une seule solution ?
"""

# %% id="6b52f4"
from itertools import combinations
from random import Random

import puzzlelib as pz
from puzzlelib import experiments as xp


def full_akari(side, seed):
    p = pz.generate("akari", side, side, seed=seed, walls=0.3)
    bulbs = pz.solve(p).solutions[0]
    return p.with_clues({w: str(sum(bulbs[cell] for cell in p.neighbours(w))) for w in p.clues})


def full_fillomino(side, seed):
    p = pz.generate("fillomino", side, side, seed=seed)
    sizes = pz.solve(p).solutions[0]
    return p.with_clues({cell: str(sizes[cell]) for cell in p.cells})


full = full_akari(5, seed=0)
pz.editor(full, name="fewest-clues")

# %% [markdown] id="e37584"
"""
## A baseline

`thin` visits the clues in a random order, and rubs out each one that it can. What is left is
**minimal**: no clue can go. `fewest` tries every set of clues, the smallest first. What it finds is a
**minimum**: no smaller set works. The two are not the same.
||
## Un point de départ

`thin` parcourt les indices dans un ordre aléatoire, et efface tous ceux qu'elle peut. Ce qui reste est
**minimal** : on ne peut plus effacer aucun indice. `fewest` essaie tous les ensembles d'indices, en commençant par
les plus petits. Ce qu'elle trouve est un **minimum** : aucun ensemble plus petit ne convient. Ce n'est pas
la même chose.
"""


# %% id="945f3c"
def keep(full, kept):
    blank = "#" if full.kind == "akari" else "."
    return full.with_clues({cell: blank for cell in full.clues if cell not in kept})


def enough(full, kept):
    status = pz.solve(keep(full, kept)).status
    if status == "unknown":  # a spent budget is not a "no" || un budget épuisé n'est pas un « non »
        raise pz.BudgetSpent
    return status == "unique"


def thin(full, rng):
    kept = set(full.clues)
    for cell in rng.sample(list(full.clues), len(kept)):
        if enough(full, kept - {cell}):
            kept.remove(cell)
    return kept


def fewest(full):
    # A clue that all the others cannot replace is in every answer. || Un indice que tous les autres ne remplacent pas figure dans toute réponse.
    needed = {cell for cell in full.clues if not enough(full, set(full.clues) - {cell})}
    others = [cell for cell in full.clues if cell not in needed]
    for n in range(len(others) + 1):
        for extra in combinations(others, n):
            if enough(full, needed.union(extra)):
                return needed.union(extra)


def show(full, kept, name):
    return pz.picture(keep(full, kept), caption=f"{name}: {len(kept)} || {name} : {len(kept)}")


pz.side_by_side(show(full, thin(full, Random(0)), "minimal"), show(full, fewest(full), "minimum"))

# %% [markdown] id="29ceba"
"""
The same code thins a Fillomino, where a clue is any written cell. Here is one solution, after two
different orders. Do not call `fewest` on it lightly: 16 cells have 65,536 subsets.
||
Le même code allège un Fillomino, où toute case écrite est un indice. Voici une solution, et ce qu'en
laissent deux ordres différents. N'y lancez pas `fewest` à la légère : 16 cases ont 65 536 sous-ensembles.
"""

# %% id="6db5e0"
regions = full_fillomino(4, seed=3)
pz.side_by_side(
    show(regions, regions.clues, "full || complet"),
    *(show(regions, thin(regions, Random(seed)), "minimal") for seed in (1, 2)),
)

# %% [markdown] id="a94153"
"""
## A first figure

On small Akari grids we know the truth, so we can grade the quick method. Run `thin` several times and
keep its best result. **Predict** how often a single order reaches the minimum.
||
## Une première figure

Sur de petits Akari, nous connaissons le minimum exact : nous pouvons donc évaluer la méthode rapide. Lançons `thin`
plusieurs fois, et gardons son meilleur résultat. **Votre pronostic :** à quelle fréquence un seul ordre atteint-il
le minimum ?
"""

# %% waits id="d4f5e1"
from functools import cache

SIDE = 5  # 6 takes about half a minute || 6 demande environ une demi-minute
SEEDS, ORDERS = 40, [1, 2, 3, 5]


@cache
def study(side, seed):
    full, rng = full_akari(side, seed), Random(f"order {seed}")
    return len(fewest(full)), [len(thin(full, rng)) for _ in range(max(ORDERS))]


def trial(side, orders, seed):
    least, found = study(side, seed)
    best = min(found[:orders])
    assert best >= least
    return {"clues": best, "excess": best - least, "optimal": best == least}


results = xp.run(trial, {"side": [SIDE], "orders": ORDERS}, SEEDS)
results

# %% waits id="b3c49a"
results.plot(
    "orders",
    "optimal",
    title="One order can miss the minimum || Un seul ordre peut manquer le minimum",
    xlabel="random orders tried || ordres aléatoires essayés",
    ylabel="share of grids at the minimum || part des grilles au minimum",
    xticks=ORDERS,
    ylim=(0, 1.03),
).show()

# %% [markdown] id="57eeb3"
"""
At this size, one order misses the minimum about one time in four, and five orders seldom do.
But we know it only because `fewest` told us,
and each new wall doubles the number of subsets. On a large grid, `thin` gives an upper bound and
nothing else. A lower bound needs another idea.

Here is one. Rub out a clue too many, and a **rival** solution appears. Only the outlined walls see
a different number of bulbs, so *every* set of clues that works contains one of them.
||
À cette taille, un seul ordre manque le minimum environ une fois sur quatre, et cinq ordres rarement.
Mais nous ne le savons que grâce à
`fewest`, et chaque mur de plus double le nombre de sous-ensembles. Sur une grande grille, `thin` donne un
majorant, et rien d'autre. Pour minorer, il faut une autre idée.

En voici une. Effacez un indice de trop, et une solution **rivale** apparaît. Seuls les murs encadrés y
voient un nombre d'ampoules différent : *tout* ensemble d'indices qui convient contient donc l'un d'eux.
"""

# %% waits id="d30e66"
one, other = pz.solve(keep(full, sorted(fewest(full))[1:])).solutions
differ = [w for w in full.clues if sum(one[cell] - other[cell] for cell in full.neighbours(w))]
assert pz.solve(full).solutions[0].rows in (one.rows, other.rows)
pz.side_by_side(*(pz.picture(solution, highlight=differ) for solution in (one, other)))

# %% [markdown] id="6104e4"
"""
## Milestones

1. ★ Which numbers survive `thin`: the 0s, the 4s, those on the edge? Turn what you see into an order
   that beats a random one, on fresh seeds.
2. ★ Plot the clues left per cell against the side, for both puzzles. Does it settle? Are the grids with
   the fewest clues the hardest for `pz.explain`?
3. ★★ Collect rivals. If *k* of them give disjoint sets of walls, you need at least *k* clues. How far is
   that lower bound from the minimum?
4. ★★ Alternate: find a smallest set that meets all the sets collected (a *hitting set*), then ask the solver for a new
   rival. Prove that this ends on a minimum. What size can you now reach?
5. ★★★ Choose the solution too. How few walls make an *n*×*n* Akari unique with *no* number at all?
   Conjecture from small cases, then prove a bound.
6. **Open.** One clue, *n*², makes a unique *n*×*n* Fillomino, and a dull one. So ask that no region of the
   solution exceed *k* cells. How few clues are enough then? Start with two rows, and *k* = 3.

## Pitfalls

- **Say what you count.** A blank wall is information too. With walls for free, the minimum can be zero.
- **Two minima hide here**: for a given solution, as we measured, and over all the solutions of a size.
- **Our grids come from `pz.generate`**, which picks those that deduction can solve. They are not a
  uniform sample, and the share of walls is a choice of ours.
- **A Fillomino region may hold no clue**, and be larger than every clue. A solver that forgets this
  reports false records.
- **Sparse grids are the slow ones.** "Unknown" is neither "unique" nor "several": read `results.failures`.
- **The points of our curve share their grids and orders.** It could not have gone down.

## Sources

The two abstracts and the summary were consulted for this page. Read the papers before you cite them.

- G. McGuire, B. Tugemann and G. Civario, [*There is no 16-Clue Sudoku*](https://arxiv.org/abs/1201.0749).
  An exhaustive search, cast as a hitting set problem.
- D. Eppstein, [a summary of that proof](https://11011110.github.io/blog/2012/01/04/sudoku-puzzles-with.html),
  2012. Start here: its "unavoidable sets" play the part of our outlined walls.
- E. Demaine, F. Ma, A. Schvartzman, E. Waingarten and S. Aaronson, [*The Fewest Clues
  Problem*](https://erikdemaine.org/papers/FewestClues_FUN2016), FUN 2016. Adding the fewest clues for
  uniqueness is Σ₂ᴾ-complete for Sudoku and Akari, a class thought to lie beyond NP. Check whether their
  clues are the same as ours.
||
## Jalons

1. ★ Quels nombres survivent à `thin` : les 0, les 4, ceux du bord ? Tirez-en un ordre qui batte l'ordre
   aléatoire, sur de nouvelles graines.
2. ★ Tracez le nombre d'indices restants par case en fonction du côté, pour les deux jeux. Se stabilise-t-il ?
   Les grilles les plus dépouillées sont-elles les plus dures pour `pz.explain` ?
3. ★★ Collectionnez les rivales. Si *k* d'entre elles donnent des ensembles de murs disjoints, il faut au
   moins *k* indices. Ce minorant est-il loin du minimum ?
4. ★★ Alternez : cherchez un plus petit ensemble qui rencontre tous les ensembles collectés (un *hitting set*), puis demandez
   au solveur une nouvelle rivale. Prouvez que l'algorithme termine, et donne un minimum. Quelle taille atteignez-vous ?
5. ★★★ Choisissez aussi la solution. Combien de murs faut-il pour rendre un Akari *n*×*n* unique sans
   *aucun* nombre ? Conjecturez sur de petits cas, puis démontrez une borne.
6. **Ouvert.** Un seul indice, *n*², donne un Fillomino *n*×*n* unique, et sans intérêt. Exigez donc qu'aucune
   région de la solution ne dépasse *k* cases. Combien d'indices faut-il alors ? Commencez par deux lignes,
   avec *k* = 3.

## Pièges

- **Dites ce que vous comptez.** Un mur nu est aussi une information. Si les murs sont gratuits, le minimum
  peut être nul.
- **Il y a deux minimums** : pour une solution donnée, comme ici, et sur toutes les solutions d'une taille.
- **Nos grilles viennent de `pz.generate`**, qui retient celles que la déduction résout. L'échantillon n'est
  pas uniforme, et la proportion de murs est notre choix.
- **Une région de Fillomino peut n'avoir aucun indice**, et dépasser tous les indices. Un solveur qui
  l'oublie annonce de faux records.
- **Les grilles dépouillées sont les plus lentes.** « Inconnu » n'est ni « unique » ni « plusieurs » : lisez
  `results.failures`.
- **Les points de notre courbe partagent grilles et ordres.** Elle ne pouvait pas descendre.

## Sources

Les deux résumés et le billet ont été consultés pour cette page. Lisez les articles avant de les citer.

- G. McGuire, B. Tugemann et G. Civario, [*There is no 16-Clue Sudoku*](https://arxiv.org/abs/1201.0749).
  Une recherche exhaustive, ramenée à un problème d'ensemble intersectant (*hitting set*).
- D. Eppstein, [un billet sur cette preuve](https://11011110.github.io/blog/2012/01/04/sudoku-puzzles-with.html),
  2012. Commencez par là : ses « ensembles inévitables » jouent le rôle de nos murs encadrés.
- E. Demaine, F. Ma, A. Schvartzman, E. Waingarten et S. Aaronson, [*The Fewest Clues
  Problem*](https://erikdemaine.org/papers/FewestClues_FUN2016), FUN 2016. Ajouter le moins d'indices possible
  pour obtenir l'unicité est Σ₂ᴾ-complet pour le sudoku et Akari, une classe que l'on croit plus vaste que
  NP. Vérifiez si leurs indices sont les mêmes que les nôtres.
"""
