# %% [markdown] en
"""
# 06. Energetic reasoning

The argument that fills the middle of a nonogram block also plans factories and timetables. In this
lesson you will prove that a plan is impossible without trying a single arrangement, and write the
program that finds such proofs. It builds on [extreme placements](03-nonogram-extreme-placements.ipynb).

**The 30-minute core** is sections 1 to 3, with exercises 1 and 2. It needs no coding; sections 4
and 5 use Python functions and loops.

Warm up on this grid. As you play, look at row 2: which of its cells can you fill from its clue alone?
"""

# %% [markdown] fr
"""
# 06. Le raisonnement énergétique

L'argument qui noircit le milieu d'un bloc de logimage sert aussi à planifier des usines et des
emplois du temps. Vous allez prouver qu'un planning est impossible sans essayer une seule combinaison,
puis écrire le programme qui trouve ces preuves. Il faut connaître les
[positions extrêmes](03-nonogram-extreme-placements.ipynb).

**L'essentiel en 30 minutes** : les sections 1 à 3, avec les exercices 1 et 2, sans programmer. Les
sections 4 et 5 demandent les fonctions et les boucles de Python.

Échauffez-vous sur cette grille. Regardez la ligne 2 : quelles cases son indice suffit-il à noircir ?
"""

# %%
import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.scheduling import Task

oven = Nonogram.from_picture("..##..\n.####.\n######\n.#..#.\n.####.")
pz.play(oven, name="06-oven")

# %% [markdown] en
"""
## 1. A block is a task

A block of 4 in six cells covers cells 3 and 4, wherever it goes. Now read the six cells as the
hours from 12:00 to 18:00, and the block as a loaf that needs 4 hours in the oven.

A **task** has a **length**, and a **window** in which it must run without a break. We write the
window [12, 18): it opens at 12, the task's **release**, and closes at 18, its **deadline**.

**Predict:** at what times are you sure to find the bread in the oven? And how much later must the
window close before you are sure of nothing? Check with the sliders.
"""

# %% [markdown] fr
"""
## 1. Un bloc est une tâche

Un bloc de 4 dans six cases couvre les cases 3 et 4, où qu'on le place. Voyez maintenant ces six
cases comme les heures de 12 h à 18 h, et le bloc comme un pain qui doit passer 4 heures au four.

Une **tâche** a une **durée** (`length`), et une **fenêtre** dans laquelle elle s'exécute d'un seul
tenant. On note cette fenêtre [12, 18[ : elle s'ouvre à 12, la **date de disponibilité**
(`release`), et se ferme à 18, l'**échéance** (`deadline`).

**Prévoyez :** à quelles heures êtes-vous sûr de trouver le pain au four ? De combien faut-il
prolonger la fenêtre pour n'être plus sûr de rien ? Vérifiez avec les curseurs.
"""

# %%
sc.explore([Task("bread || pain", release=12, deadline=18, length=4)])

# %% [markdown] en
"""
At the latest, the bread goes in at 14:00. At the earliest, it comes out at 16:00. So from 14:00 to
16:00 it has always gone in and has never come out. This stretch is the task's **compulsory part**.
It vanishes once the window is twice as long as the task.

It is extreme placements, word for word. Here is the clue `2 1 3` in ten cells, one task for each
block. Time starts at 0, so the first cell is [0, 1). Only C has a compulsory part: [7, 8), the eighth cell.
"""

# %% [markdown] fr
"""
Au plus tard, on enfourne le pain à 14 h. Au plus tôt, on le sort à 16 h. Entre 14 h et 16 h, il est
donc toujours déjà entré et jamais encore sorti. Cette plage est la **partie obligatoire** de la
tâche. Elle disparaît dès que la fenêtre est deux fois plus longue que la tâche.

C'est exactement la technique des positions extrêmes. Voici l'indice `2 1 3` dans dix cases, avec
une tâche par bloc. Le temps part de 0 : la première case est [0, 1[. Seule C a une partie
obligatoire : [7, 8[, la huitième case.
"""

# %%
sc.gantt(sc.from_clue([2, 1, 3], 10))

# %% [markdown] en
"""
A few positions to get the eye back in:
"""

# %% [markdown] fr
"""
Quelques positions pour retrouver le coup d'œil :
"""

# %%
pz.drill("nonogram", "extreme-placements", seed=6)

# %% [markdown] en
"""
## 2. Sharing the oven

The oven has three shelves: that is its **capacity**. Each dish has a **demand**, the shelves that it
takes. A **schedule** gives every task a start, so that the demands never add up to more than the
capacity. Unlike blocks, tasks may come in any order and need no gap.

Slide the dishes until everything fits. The **profile**, underneath, counts the shelves in use.
"""

# %% [markdown] fr
"""
## 2. Partager le four

Le four a trois étages : c'est sa **capacité**. Chaque plat a une **demande**, le nombre d'étages
qu'il occupe. Un **ordonnancement** fixe le début de chaque tâche sans que la somme des demandes
dépasse jamais la capacité. À la différence des blocs, les tâches passent dans n'importe quel ordre
et peuvent se toucher.

Déplacez les plats jusqu'à ce que tout tienne. En dessous, le **profil** compte les étages occupés.
"""

# %%
dinner = [
    Task("bread || pain", 12, 18, length=4, demand=2),
    Task("roast || rôti", 13, 20, length=3, demand=2),
    Task("tart || tarte", 15, 17, length=1, demand=2),
    Task("gratin", 14, 18, length=4, demand=1),
]
sc.arrange(dinner, capacity=3)

# %% [markdown] en
"""
You may have got there by trial and error, but there was no need. Pile up only the compulsory parts:
those shelves are taken in every schedule. The oven is then full from 14:00 to 16:00. The roast
cannot be finished by 14:00, so it must wait. The picture outlines the last of those two full hours,
and crosses out the placement that is lost.
"""

# %% [markdown] fr
"""
Vous y êtes peut-être arrivé en tâtonnant, mais ce n'était pas nécessaire. Empilez seulement les
parties obligatoires : ces étages sont pris dans tout ordonnancement. Le four est alors plein de 14
h à 16 h. Le rôti ne peut pas être prêt pour 14 h : il doit donc attendre. La figure encadre la
seconde de ces deux heures, et barre la position devenue impossible.
"""

# %%
deduced = sc.propagate(dinner, capacity=3, energy=False)
deduced.steps[0]

# %% [markdown] en
"""
This rule is called **time-tabling**. A narrower window has a longer compulsory part, which raises
the profile, which narrows another window. It is the same snowball as rows and columns in a nonogram.

**Predict:** the roast now has a compulsory part. Which dish does it push, and which way?
"""

# %% [markdown] fr
"""
Cette règle s'appelle le **time-tabling**, ou règle du profil. Une fenêtre plus étroite allonge la
partie obligatoire, qui élève le profil, qui resserre une autre fenêtre. C'est le même effet boule de
neige qu'entre les lignes et les colonnes d'un logimage.

**Prévoyez :** le rôti a maintenant une partie obligatoire. Quel plat repousse-t-il, et dans quel sens ?
"""

# %%
deduced.steps[1]

# %% [markdown] en
"""
The bread, to the left. A few more pushes, and each dish has a single place: no guess was needed.
`print(deduced)` lists every step.
"""

# %% [markdown] fr
"""
Le pain, vers la gauche. Encore quelques déductions, et chaque plat n'a plus qu'une place : rien n'a
été deviné. `print(deduced)` donne toutes les étapes.
"""

# %%
sc.gantt(deduced.tasks, capacity=3)

# %% [markdown] en
"""
## 3. When no moment is certain

One machine that does one thing at a time (capacity 1), three tasks of length 2, and all must run in
[0, 5). Have a go.
"""

# %% [markdown] fr
"""
## 3. Quand aucun instant n'est sûr

Une machine qui ne fait qu'une chose à la fois (capacité 1), trois tâches de durée 2, toutes à
exécuter dans [0, 5[. Essayez.
"""

# %%
three = [Task("A", 0, 5, 2), Task("B", 0, 5, 2), Task("C", 0, 5, 2)]
sc.arrange(three, capacity=1)

# %% [markdown] en
"""
You probably gave up quickly, and with a good reason: 6 hours of work do not fit in 5. Yet no task
has a compulsory part, so the profile is empty and time-tabling sees nothing. Your argument looked
at a whole interval, where time-tabling looks at one moment.

Call **energy** a demand multiplied by a time: an area on the chart. An interval [a, b) offers
capacity × (b − a). If the tasks need more than that, wherever they are put, the interval is
**overloaded** and there is no schedule. This is **energetic reasoning**.
"""

# %% [markdown] fr
"""
Vous avez sans doute vite renoncé, et pour une bonne raison : 6 heures de travail ne tiennent pas en
5 heures. Pourtant aucune tâche n'a de partie obligatoire : le profil est vide, et le time-tabling
ne voit rien. Votre argument porte sur tout un intervalle, alors que cette règle ne regarde qu'un
instant à la fois.

Appelons **énergie** le produit d'une demande par une durée : une aire sur le diagramme. Un
intervalle [a, b[ offre capacité × (b − a). S'il en faut davantage aux tâches, où qu'on les place,
l'intervalle est en **surcharge** et aucun ordonnancement n'existe. C'est le **raisonnement énergétique**.
"""

# %%
sc.energy_overload(three, capacity=1)

# %% [markdown] en
"""
What about a task that can escape from the interval, at least in part? We may count only the time
that it *cannot avoid* spending there.

**Predict:** a task of length 4 has the window [0, 8). What is the least time that it spends in
[2, 7)? Push it as far left as it goes, then as far right.
"""

# %% [markdown] fr
"""
Et si une tâche peut s'échapper de l'intervalle, au moins en partie ? On n'a le droit de compter que
le temps qu'elle *ne peut pas éviter* d'y passer.

**Prévoyez :** une tâche de durée 4 a pour fenêtre [0, 8[. Combien de temps passe-t-elle au minimum
dans [2, 7[ ? Poussez-la tout à gauche, puis tout à droite.
"""

# %%
task = Task("A", 0, 8, 4)
for start in task.starts:
    inside = task.time_in(2, 7, start)
    print(f"start {start}: {inside} inside || début {start} : {inside} dedans", "■" * inside)
sc.gantt([task], interval=(2, 7))

# %% [markdown] en
r"""
As the task slides right, its time inside rises, levels off, then falls. So the least is always at
one of the two extreme placements: here it is 2, on the left. For a window $[r, d)$ and a length $p$:

$$\text{least time in } [a, b) = \max\bigl(0,\ \min(p,\ b - a,\ r + p - a,\ b - d + p)\bigr).$$

The four terms are the whole task, the whole interval, what sticks out after $a$ when the task is
pushed left, and what sticks out before $b$ when it is pushed right. Here they are 4, 5, 2 and 3. By
hand, just push both ways and keep the smaller time. Times its demand, that is the task's **least
energy**.

Your turn. These tasks have no schedule, although the interval shown has energy to spare. Move the
**interval** slider until you hold the proof. Then widen one window until the overload goes away.
"""

# %% [markdown] fr
r"""
Quand la tâche glisse vers la droite, le temps passé dans l'intervalle croît, reste constant, puis
décroît. Le minimum est donc toujours atteint à l'une des deux positions extrêmes : ici 2, à gauche.
Pour une fenêtre $[r, d[$ et une durée $p$ :

$$\text{temps minimal dans } [a, b[ \;= \max\bigl(0,\ \min(p,\ b - a,\ r + p - a,\ b - d + p)\bigr).$$

Les quatre termes sont la tâche entière, l'intervalle entier, ce qui dépasse après $a$ quand elle
est calée à gauche, et ce qui dépasse avant $b$ quand elle est calée à droite. Ici, ils valent 4, 5,
2 et 3. À la main, il suffit de pousser des deux côtés et de garder le plus petit temps. Multiplié
par la demande, il donne l'**énergie minimale** de la tâche.

À vous. Ces tâches n'ont pas d'ordonnancement, bien que l'intervalle affiché ait de l'énergie en
réserve. Déplacez le curseur **intervalle** jusqu'à tenir la preuve. Élargissez ensuite une fenêtre
pour faire disparaître la surcharge.
"""

# %%
workshop = [Task("A", 0, 10, 5), Task("B", 0, 10, 5, demand=2), Task("C", 2, 6, 2, demand=2)]
sc.explore(workshop, capacity=2, interval=(0, 10))

# %% [markdown] en
"""
*The core ends here: do exercises 1 and 2.*

## 4. Let the computer hunt (coding)

The formula takes one line. We never trust a formula that we have not tested, so we compare it with
the definition: try every start, and keep the least. `combinations(range(12), 2)` lists the pairs a < b.
"""

# %% [markdown] fr
"""
*Fin de l'essentiel : faites les exercices 1 et 2.*

## 4. Faire chercher l'ordinateur (programmation)

La formule tient en une ligne. On ne se fie pas à une formule sans l'avoir testée : comparons-la à
la définition, qui essaie tous les débuts et garde le minimum. `combinations(range(12), 2)` énumère
les couples a < b.
"""

# %% shown
from itertools import combinations


def least_time(task, a, b):
    r, d, p = task.release, task.deadline, task.length
    return max(0, min(p, b - a, r + p - a, b - d + p))


all(
    least_time(t, a, b) == min(t.time_in(a, b, start) for start in t.starts)
    for t in [Task("A", 2, 9, length) for length in range(1, 8)]
    for a, b in combinations(range(12), 2)
)

# %% [markdown] en
"""
An interval's **spare energy** is what it offers, less what the tasks need. To look for an overload,
try every interval.
"""

# %% [markdown] fr
"""
La **réserve** d'un intervalle est l'énergie qu'il offre, moins celle qu'il faut aux tâches. Pour
chercher une surcharge, on essaie tous les intervalles.
"""


# %% shown
def spare(tasks, capacity, a, b):
    return capacity * (b - a) - sum(t.demand * least_time(t, a, b) for t in tasks)


def intervals(tasks):
    return combinations(range(max(t.deadline for t in tasks) + 1), 2)


def overloads(tasks, capacity):
    return [(a, b) for a, b in intervals(tasks) if spare(tasks, capacity, a, b) < 0]


overloads(workshop, capacity=2)

# %% [markdown] en
"""
On an interval of length 1, a task's least time is 1 inside its compulsory part and 0 elsewhere. So
energetic reasoning contains time-tabling. The price is in the loop: if the last deadline, the
**horizon**, is $H$, there are $H$ moments, but about $H^2/2$ intervals.

## 5. Tightening a window (coding)

Energy can do more than say no. A and B, of length 2, share one machine in [0, 4). C, of length 2
too, has until 8. **Predict:** how early can C start?
"""

# %% [markdown] fr
"""
Sur un intervalle de longueur 1, le temps minimal d'une tâche vaut 1 dans sa partie obligatoire, et 0
ailleurs. Le raisonnement énergétique contient donc le time-tabling. Le prix se lit dans la boucle :
si la dernière échéance, l'**horizon**, vaut $H$, il y a $H$ instants, mais environ $H^2/2$ intervalles.

## 5. Resserrer une fenêtre (programmation)

L'énergie ne sert pas qu'à dire non. A et B, de durée 2, se partagent une machine dans [0, 4[. C, de
durée 2 aussi, a jusqu'à 8. **Prévoyez :** quand C peut-elle commencer au plus tôt ?
"""

# %%
queue = [Task("A", 0, 4, 2), Task("B", 0, 4, 2), Task("C", 0, 8, 2)]
sc.propagate(queue, capacity=1).steps[0]

# %% [markdown] en
"""
We do not know whether A or B goes first, and it does not matter: together they use up [0, 4).

In general, divide what the *other* tasks leave of an interval by our task's demand. That is the
`room`: the longest it may run there. If its leftmost placement takes more, sliding right does not
help until the task comes out at the far end, with only `room` hours still inside. So it starts at
`b - room` or later.
"""

# %% [markdown] fr
"""
On ignore si A passe avant B, et peu importe : à elles deux, elles épuisent [0, 4[.

En général, divisons ce que les *autres* tâches laissent d'un intervalle par la demande de la nôtre.
On obtient `room`, le temps maximal qu'elle peut y passer. Si sa position la plus à gauche en prend
davantage, la décaler ne sert à rien avant qu'elle ressorte de l'autre côté, en ne laissant que
`room` heures dedans. Elle commence donc à `b - room` au plus tôt.
"""


# %% shown
def earliest_start(task, tasks, capacity):
    """For tasks with no overload. || Pour des tâches sans surcharge."""
    others = [t for t in tasks if t != task]
    earliest = task.release
    for a, b in intervals(tasks):
        room = spare(others, capacity, a, b) // task.demand
        if task.time_in(a, b, task.release) > room:
            earliest = max(earliest, b - room)
    return earliest


[earliest_start(task, queue, 1) for task in queue]

# %% [markdown] en
"""
Deadlines are tightened by the mirror image, which is exercise 8. `sc.propagate` repeats both until
nothing moves. Let us hold our functions against the library on random problems, and against
`sc.schedules`, which simply tries every arrangement.
"""

# %% [markdown] fr
"""
Les échéances se resserrent de façon symétrique : c'est l'exercice 8. `sc.propagate` répète les deux
jusqu'à ce que plus rien ne bouge. Confrontons nos fonctions à la bibliothèque sur des problèmes
aléatoires, ainsi qu'à `sc.schedules`, qui essaie toutes les combinaisons.
"""

# %% shown waits
from random import Random


def random_task(name, rng):
    release, length = rng.randint(0, 3), rng.randint(1, 3)
    return Task(name, release, release + length + rng.randint(1, 4), length, rng.randint(1, 2))


rng = Random(6)
problems = [[random_task(name, rng) for name in "ABCD"] for _ in range(200)]
overloaded = pushed = 0
for tasks in problems:
    schedules = list(sc.schedules(tasks, 2))
    assert bool(overloads(tasks, 2)) == bool(sc.energy_overload(tasks, 2))
    if overloads(tasks, 2):
        assert not schedules
        overloaded += 1
        continue
    steps = list(sc.energy_tightenings(tasks, 2))
    for task in tasks:
        start = earliest_start(task, tasks, 2)
        assert start == max([task.release] + [s.after.release for s in steps if s.before == task])
        assert all(schedule[task.name] >= start for schedule in schedules)
        pushed += start > task.release
print(
    f"All agree: {overloaded} overloads, {pushed} starts pushed. || Tout concorde : {overloaded} surcharges, {pushed} débuts repoussés."
)

# %% [markdown] en
"""
## 6. What energy misses

Back to the oven with three shelves. Three dishes each take two shelves for 2 hours, all in [0, 5).
**Predict:** is there a schedule? Is there an overload?
"""

# %% [markdown] fr
"""
## 6. Ce qui échappe à l'énergie

Revenons au four à trois étages. Trois plats occupent chacun deux étages pendant 2 heures, tous dans
[0, 5[. **Prévoyez :** y a-t-il un ordonnancement ? Y a-t-il une surcharge ?
"""

# %%
wide = [Task(name, 0, 5, 2, demand=2) for name in "ABC"]
print("Schedules: || Ordonnancements :", len(list(sc.schedules(wide, 3))))
sc.gantt(wide, 3, interval=(0, 5), caption=str(sc.propagate(wide, 3)))

# %% [markdown] en
"""
No two dishes fit together, so this is section 3 again, and trying everything finds no schedule. But
the rules cannot tell, as the caption admits: energy counts 12 needed for 15 available. It treats
the tasks as a liquid, to be poured into the third shelf that none of them can use. Like extreme
placements in [lesson 04](04-nonogram-line-solver.ipynb), the rule is *sound* (never wrong) but not
*complete* (it misses things). When it is stuck, a solver must search.

## To remember

- A compulsory part is the overlap of a task's two extreme placements.
- Time-tabling piles up compulsory parts, one moment at a time.
- Energetic reasoning adds up unavoidable work over an interval. It finds overloads and tightens windows.
- An overload proves that there is no schedule. Finding none proves nothing.

Go on to the [exercises](../../exercises/en/06-energetic-reasoning.ipynb), then to
[Fillomino](07-fillomino-regions.ipynb). Whether the stronger rule is worth its price is a
[research project](projects/5-energetic-search.ipynb).

*The link between nonograms and scheduling comes from « Jeu Edel », by Lenté, Kergosien and Billaut
(Interstices).*
"""

# %% [markdown] fr
"""
Deux plats ne tiennent jamais ensemble : on retrouve la section 3, et même en essayant tout, on ne
trouve aucun ordonnancement. Mais nos règles ne le voient pas, comme l'avoue la légende : il faut
une énergie de 12, pour 15 disponibles. Le raisonnement traite les tâches comme un liquide, qu'on
verserait dans ce troisième étage dont aucune ne peut se servir. Comme les positions extrêmes dans
la [leçon 04](04-nonogram-line-solver.ipynb), la règle est *correcte* (elle ne se trompe jamais)
mais pas *complète* (des déductions lui échappent). Quand elle ne donne plus rien, il faut faire des
essais.

## À retenir

- La partie obligatoire est le recouvrement des deux positions extrêmes d'une tâche.
- Le time-tabling empile les parties obligatoires, instant par instant.
- Le raisonnement énergétique additionne le travail inévitable sur un intervalle. Il détecte des
  surcharges et resserre des fenêtres.
- Une surcharge prouve qu'il n'y a pas d'ordonnancement. N'en trouver aucune ne prouve rien.

Passez aux [exercices](../../exercises/fr/06-energetic-reasoning.ipynb), puis au
[Fillomino](07-fillomino-regions.ipynb). La règle la plus forte vaut-elle son prix ? C'est un
[sujet de recherche](projects/5-energetic-search.ipynb).

*Le lien entre logimages et ordonnancement vient de « Jeu Edel », de Lenté, Kergosien et Billaut
(Interstices).*
"""
