# %% [markdown] id="035e16"
"""
# Project 5 · When does energetic reasoning pay?

A solver alternates deduction and choice. A stronger rule saves choices, but is paid for at every
node, whether it finds anything or not. Energetic reasoning is known as a rule that is strong, and
often too costly.

**The open question:** on which problems, and where in the search tree, does it save more than it
costs? Could a solver tell in advance?

This starter builds on lessons [06](../06-energetic-reasoning.ipynb), [12](../12-one-solver.ipynb) and
[14](../14-experiments.ipynb). [The workshop](../15-tipe-workshop.ipynb) shows how to lead a project.

## Instances

Random tasks share a resource of capacity 3. The **load** is their total energy divided by the energy
of the whole horizon, give or take rounding. Here is a tight one: can you schedule it?
||
# Projet 5 · Quand le raisonnement énergétique est-il rentable ?

Un solveur alterne déductions et choix. Une règle plus forte économise des choix, mais se paie à
chaque nœud, qu'elle trouve quelque chose ou non. Le raisonnement énergétique a la réputation d'être
puissant, et souvent trop cher.

**La question ouverte :** sur quels problèmes, et à quel endroit de l'arbre de recherche, rapporte-t-il
plus qu'il ne coûte ? Un solveur pourrait-il le savoir d'avance ?

Ce sujet s'appuie sur les leçons [06](../06-energetic-reasoning.ipynb), [12](../12-one-solver.ipynb) et
[14](../14-experiments.ipynb). [L'atelier](../15-tipe-workshop.ipynb) montre comment mener un projet.

## Les instances

Des tâches aléatoires se partagent une ressource de capacité 3. La **charge** est leur énergie totale
divisée par celle de l'horizon entier, à l'arrondi près. Voici une instance très chargée : saurez-vous l'ordonnancer ?
"""

# %% id="1398e2"
from random import Random

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib import scheduling as sc
from puzzlelib.model import Budget

CAPACITY = 3


def instance(n, load, seed):
    rng = Random(seed)
    shapes = [(rng.randint(1, 4), rng.randint(1, 2)) for _ in range(n)]
    end = max(4, round(sum(length * demand for length, demand in shapes) / (CAPACITY * load)))
    tasks = []
    for i, (length, demand) in enumerate(shapes, 1):
        start = rng.randint(0, end - length)
        release = max(0, start - rng.randint(0, end))
        deadline = min(end, start + length + rng.randint(0, end))
        tasks.append(sc.Task(f"T{i}", release, deadline, length, demand))
    return tasks


sc.arrange(instance(6, 0.9, seed=4), CAPACITY)

# %% [markdown] id="d91442"
"""
## A baseline

At each node, deduce all you can. Then take the undecided task with the fewest starts: either it
starts as early as it can, or it does not. The only difference between our two solvers is `energy`.

We count nodes, and **work**: the units that the library charges to a `Budget` as its loops turn.
Unlike seconds, they are the same on every machine.
||
## Un point de départ

À chaque nœud, on déduit tout ce qu'on peut. Puis on prend la tâche non fixée qui a le moins de dates
de début possibles : soit elle commence au plus tôt, soit non. Nos deux solveurs ne diffèrent que par `energy`.

Nous comptons les nœuds, et le **travail** : les unités que la bibliothèque impute à un `Budget` au
fil de ses boucles. À la différence des secondes, elles sont les mêmes sur toutes les machines.
"""


# %% id="26d989"
def branches(tasks):
    task = min((t for t in tasks if len(t.starts) > 1), key=lambda t: (len(t.starts), t.release))
    later, now = task.within(task.release + 1, task.deadline), task.at(task.release)
    return [[choice if t == task else t for t in tasks] for choice in (later, now)]


def search(tasks, energy):
    """Is there a schedule? With the nodes and work spent. || Y a-t-il un ordonnancement ? Avec les nœuds et le travail dépensés."""
    stack, nodes, found = [tasks], 0, False
    with Budget(5_000_000) as work:
        while stack and not found:
            nodes += 1
            result = sc.propagate(stack.pop(), CAPACITY, energy=energy)
            found = result.status == "solved"
            if result.status == "stuck":
                stack += branches(result.tasks)
    return found, nodes, work.spent


for seed in range(30):
    tasks = instance(5, 0.9, seed)
    exists = next(sc.schedules(tasks, CAPACITY), None) is not None
    assert search(tasks, energy=False)[0] == search(tasks, energy=True)[0] == exists
print("Both solvers agree with brute force. || Les deux solveurs concordent avec la force brute.")

# %% [markdown] id="3ebb25"
"""
## A first figure

Both solvers get the same instances. For each, we take the logarithm of the ratio of their costs, so
that "twice as costly" (+1) and "half as costly" (−1) weigh the same. **Predict** where the curve of work
goes below zero.
||
## Une première figure

Les deux solveurs reçoivent les mêmes instances. Pour chacune, on prend le logarithme du rapport des
coûts, afin que « deux fois plus cher » (+1) et « deux fois moins cher » (−1) pèsent autant.
**Votre pronostic :** où la courbe du travail passe-t-elle sous zéro ?
"""

# %% waits id="b2cd60"
from math import log2

# 400 seeds take about half a minute || 400 graines demandent environ une demi-minute
TASKS, SEEDS = 6, 40


def duel(n, load, seed):
    tasks = instance(n, load, seed)
    found, nodes, work = search(tasks, energy=False)
    _, fewer_nodes, other_work = search(tasks, energy=True)
    return {"feasible": found, "nodes": log2(fewer_nodes / nodes), "work": log2(other_work / work)}


results = xp.run(duel, {"n": [TASKS], "load": [0.6, 0.7, 0.8, 0.9, 1.0, 1.1]}, SEEDS)
results

# %% waits id="d33b89"
ax = xp.slide(
    title="Energy catches up only near full load || L'énergie ne paie qu'à pleine charge",
    xlabel="load || charge",
    ylabel="log₂ (with energy / without) || log₂ (avec énergie / sans)",
)
results.plot("load", "work", ax=ax, label="work || travail")
results.plot("load", "nodes", ax=ax, label="nodes || nœuds")
ax.axhline(0, color="black", linestyle="--")
ax.show()

# %% [markdown] id="3bb03e"
"""
On loose problems energy prunes almost nothing, and multiplies the work. It catches up only as
schedules become rare. But this is six tasks, one generator and the plainest implementation of the
rule. Each of the three could reverse the verdict.

## Milestones

1. ★ Separate the instances that have a schedule from those that have none. Where is the gain?
2. ★ Add a third solver, which compares total energy with the horizon once, at the root. How much of
   the gain does that one line take?
3. ★★ Raise the number of tasks. Does the curve of work cross zero earlier? Then multiply every time
   by 10, which leaves the answer unchanged. What happens to the cost?
4. ★★ Write the rule yourself, perhaps in OCaml or C, on fewer intervals: those from a release to a
   deadline, say. Exercise 7 of lesson 06 shows that this misses overloads. How often?
5. ★★★ Prove that intervals whose number depends on the tasks alone, not on the horizon, are enough to
   find every overload. Test your set against `sc.energy_overload`.
6. **Open.** Find a cheap signal (depth, spare energy, recent successes) that says when to call the
   rule. Tune it on some seeds, and beat *both* solvers on others.

## Pitfalls

- **Nodes flatter the stronger rule**, and work units are only a model of time. Confirm with a stopwatch.
- **Rare instances carry the total.** The mean of the logarithms describes a typical instance; the
  ratio of the total costs may say the opposite. Report both.
- **A spent budget is a failed trial**, and it strikes the hardest instances. Read `results.failures`.
- **Deduction changes the branching**, which looks at the windows. A stronger rule can visit *more* nodes.
- **Above a load of 1**, a single sum usually settles the matter. A victory there says little.
- **An unsound rule looks wonderfully fast.** Keep the comparison with brute force.

## Sources

Their abstracts were consulted for this page. Read the papers before you cite them.

- Y. Ouellet and C.-G. Quimper, [*A O(n log² n) Checker and O(n² log n) Filtering Algorithm for the
  Energetic Reasoning*](https://link.springer.com/chapter/10.1007/978-3-319-93031-2_34). Starts from the
  cost of examining O(n²) intervals, and gets by with O(n log n). Its references lead to the book by
  Baptiste, Le Pape and Nuijten, *Constraint-Based Scheduling* (2001).
- A. Tesch, *A Nearly Exact Propagation Algorithm for Energetic Reasoning in O(n² log n)*, CP 2016.
  Evaluates the relevant intervals with a sweep line.
- A. Derrien and T. Petit,
  *A New Characterization of Relevant Intervals for Energetic Reasoning*. Seven times fewer intervals,
  with no deduction lost.
||
Sur les problèmes peu chargés, l'énergie n'élague presque rien et multiplie le travail. Elle ne
rattrape son retard que lorsque les ordonnancements se font rares. Mais il s'agit de six tâches, d'un
seul générateur et de la version la plus naïve de la règle. Chacun de ces choix peut renverser le verdict.

## Jalons

1. ★ Séparez les instances qui ont un ordonnancement de celles qui n'en ont pas. Où est le gain ?
2. ★ Ajoutez un troisième solveur, qui compare une seule fois, à la racine, l'énergie totale à celle de
   l'horizon. Quelle part du gain cette seule ligne apporte-t-elle ?
3. ★★ Augmentez le nombre de tâches. La courbe du travail passe-t-elle plus tôt sous zéro ? Multipliez
   ensuite tous les temps par 10, ce qui ne change pas la réponse. Que devient le coût ?
4. ★★ Programmez la règle vous-même, en OCaml ou en C si vous voulez, sur moins d'intervalles : ceux qui
   vont d'un début de fenêtre à une échéance, par exemple. L'exercice 7 de la leçon 06 montre qu'on
   manque alors des surcharges. À quelle fréquence ?
5. ★★★ Prouvez qu'il suffit, pour trouver toute surcharge, d'intervalles dont le nombre ne dépend que des
   tâches, et non de l'horizon. Testez votre famille contre `sc.energy_overload`.
6. **Ouvert.** Trouvez un signal peu coûteux (profondeur, réserve d'énergie, succès récents) qui dise
   quand appeler la règle. Réglez-le sur certaines graines, et battez *les deux* solveurs sur d'autres.

## Pièges

- **Compter les nœuds avantage la règle la plus forte**, et les unités de travail ne sont qu'un modèle du temps.
  Confirmez au chronomètre.
- **Quelques instances font presque tout le coût.** La moyenne des logarithmes décrit une instance typique ; le
  rapport des coûts totaux peut dire le contraire. Donnez les deux.
- **Un budget épuisé est un essai en erreur**, et il frappe les instances les plus dures. Lisez `results.failures`.
- **La déduction modifie le branchement**, qui dépend des fenêtres. Une règle plus forte peut visiter
  *plus* de nœuds.
- **Au-delà d'une charge de 1**, une seule somme suffit en général. Un gain dans ce cas ne prouve pas grand-chose.
- **Une règle incorrecte paraît merveilleusement rapide.** Gardez la comparaison avec la force brute.

## Sources

Leurs résumés ont été consultés pour cette page. Lisez les articles avant de les citer.

- Y. Ouellet et C.-G. Quimper, [*A O(n log² n) Checker and O(n² log n) Filtering Algorithm for the
  Energetic Reasoning*](https://link.springer.com/chapter/10.1007/978-3-319-93031-2_34). Cet article part du coût de
  l'examen de O(n²) intervalles, et se contente de O(n log n). Sa bibliographie mène au livre de
  Baptiste, Le Pape et Nuijten, *Constraint-Based Scheduling* (2001).
- A. Tesch, *A Nearly Exact Propagation Algorithm for Energetic Reasoning in O(n² log n)*, CP 2016.
  Cet article évalue les intervalles utiles par une droite de balayage.
- A. Derrien et T. Petit,
  *A New Characterization of Relevant Intervals for Energetic Reasoning*. Sept fois moins d'intervalles,
  sans perdre aucune déduction.
"""
