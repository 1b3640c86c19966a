# %% [markdown] id="cb243e"
"""
# 06. Energetic reasoning

The argument that fills the middle of a nonogram block also plans factories and timetables. In this
lesson you will prove that a plan is impossible without trying every arrangement, and write the
program that finds such proofs. It builds on [extreme placements](03-nonogram-extreme-placements.ipynb).

**The 30-minute core** is sections 1 and 2, with exercises 1 and 2. It needs no coding; sections 4
and 5 use Python functions and loops.

Warm up for two minutes. In row 2, which cells can you fill from its clue alone?
||
# 06. Le raisonnement énergétique

L'argument qui permet de noircir le milieu d'un bloc de logimage sert aussi à organiser une usine ou
un emploi du temps. Vous allez prouver qu'un planning est impossible sans essayer toutes les
combinaisons, puis écrire le programme qui trouve de telles preuves. Cette leçon s'appuie sur les
[positions extrêmes](03-nonogram-extreme-placements.ipynb).

**L'essentiel en 30 minutes** : les sections 1 et 2, puis les exercices 1 et 2, sans programmer. Les
sections 4 et 5 utilisent les fonctions et les boucles de Python.

Commencez par deux minutes d'échauffement. Dans la ligne 2, quelles cases pouvez-vous noircir en ne
regardant que son indice ?
"""

# %% id="bd72a4"
import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course.activities import act06 as do
from puzzlelib.course.labs.energy import squeeze
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.scheduling import Task

oven = Nonogram.from_picture("..##..\n.####.\n######\n.#..#.\n.####.")
pz.play(oven, name="06-oven")

# %% hidden
from collections.abc import Iterator
from random import Random

from puzzlelib import scheduling as sc
from puzzlelib.course.activities import number
from puzzlelib.course.exercises import function
from puzzlelib.model import Text
from puzzlelib.scheduling import Task
from puzzlelib.scheduling.energy import spare_energy

# %% [markdown] id="93ce9d"
"""
## 1. A block is a task

A block of 4 in six cells covers cells 3 and 4, wherever it goes. Now read the six cells as the
hours from 12:00 to 18:00, and the block as a loaf that needs 4 hours in the oven.

A **task** has a **length**, and a **window** in which it must run without a break. We write the
window [12, 18): it opens at 12, the task's **release**, and closes at 18, its **deadline**.

The bread goes in at 14:00 at the latest, and comes out at 16:00 at the earliest. In between, it is
surely in the oven: that is its **compulsory part**, the overlap of its extreme placements.
||
## 1. Un bloc est une tâche

Dans une ligne de six cases, un bloc de 4 couvre les cases 3 et 4, où qu'on le place. Imaginez
maintenant que ces six cases sont les heures de 12 h à 18 h, et que le bloc est un pain qui doit
passer 4 heures au four.

Une **tâche** a une **durée** (`length`) et une **fenêtre**, dans laquelle elle s'exécute sans
interruption. On note cette fenêtre [12, 18[ : elle s'ouvre à 12 h, la **date de disponibilité**
(`release`), et se ferme à 18 h, l'**échéance** (`deadline`).

On enfourne le pain à 14 h au plus tard, et on le sort à 16 h au plus tôt. Entre les deux, il est
forcément au four : c'est sa **partie obligatoire**, là où ses positions extrêmes se recouvrent.
"""

# %% id="d276d3"
sc.gantt([Task("bread || pain", release=12, deadline=18, length=4)])

# %% predict="closing"
closing = number(
    Text(
        "The bread still takes 4 hours, from 12:00 at the earliest, but its deadline is put "
        "back. From which deadline on is there no hour when you are sure to find it in the "
        "oven? Use the 24-hour clock. "
        "|| Le pain cuit toujours 4 heures, à partir de 12 h au plus tôt, mais on repousse son "
        "échéance. À partir de quelle échéance n'y a-t-il plus aucune heure où vous êtes sûr "
        "de le trouver au four ?"
    ),
    lambda: next(d for d in range(18, 25) if not Task("A", 12, d, 4).compulsory_part),
    Text(
        "It can then bake from 12 to 16, or from 16 to 20: the two extremes no longer overlap. "
        "A compulsory part vanishes once the window is twice as long as the task. "
        "|| Il peut alors cuire de 12 h à 16 h, ou de 16 h à 20 h : les deux positions "
        "extrêmes ne se recouvrent plus. La partie obligatoire disparaît dès que la fenêtre "
        "est deux fois plus longue que la tâche."
    ),
    reveal=lambda: sc.gantt([Task(str(Text("bread || pain")), 12, 20, 4)]),
)

# %% [markdown] id="1f88fb"
"""
## 2. When no moment is certain

Three dishes must go through an oven that takes one at a time. They need 9 hours in all, the kitchen
is open for 10, and none has a compulsory part. Yet the cook says that it cannot be done. Prove it!

<screen>First, drag the dishes to keep</screen><paper>First, redraw the dishes so as to keep</paper> as much cooking as you can **out of the yellow interval**. Let them
overlap for now: if the hours do not fit even so, no real schedule can do better. Then move the interval's two ends, and try again.
||
## 2. Quand aucun instant n'est sûr

Trois plats doivent passer dans un four qui n'en reçoit qu'un à la fois. Il faut 9 heures de cuisson
en tout, la cuisine est ouverte 10 heures, et aucun plat n'a de partie obligatoire. Pourtant, le chef
affirme que c'est impossible. À vous de le prouver !

<screen>Faites d'abord glisser les plats</screen><paper>Redessinez d'abord les plats</paper> pour **faire sortir de l'intervalle jaune** le plus d'heures de cuisson possible.
Laissez-les se chevaucher pour l'instant : si, même ainsi, les heures de cuisson ne tiennent pas,
aucun vrai planning ne fera mieux. Déplacez ensuite les deux bornes de
l'intervalle, et recommencez.
"""

# %% lab id="cb4d42"
lunch = [
    Task("ham || jambon", 10, 20, 5),
    Task("tart || tarte", 12, 18, 2),
    Task("gratin", 12, 18, 2),
]
squeeze(lunch, capacity=1, interval=(13, 17))

# %% [markdown] id="3c8a4b"
"""
From 12 to 18, at least 3 + 2 + 2 hours of cooking must fit into 6: impossible. The same argument
works for any oven.

A larger oven has several shelves: that is its **capacity**. A dish takes some of them: its
**demand**. A **schedule** gives every task a start, so that the demands never add up to more than
the capacity. Work is measured as **energy**, a demand multiplied by a time: two shelves for 3 hours
make 6.

1. Choose an interval [a, b). It offers capacity × (b − a).
2. Push each task fully left, then fully right, and keep the smaller time inside. Times the demand,
   that is its **least energy** there. No place in between does better: as a task slides across, its
   time inside rises, levels off, then falls.
3. If the least energies add up to more than is offered, the interval is **overloaded**, and there
   is no schedule.

This is **energetic reasoning**.
||
De 12 h à 18 h, il faudrait loger au moins 3 + 2 + 2 heures de cuisson en 6 heures : c'est impossible.
Le même argument vaut pour n'importe quel four.

Un four plus grand a plusieurs étages : leur nombre est sa **capacité**. Chaque plat en occupe un
certain nombre : c'est sa **demande**. Un planning, ou **ordonnancement**, fixe le début de chaque
tâche de sorte que la somme des demandes ne dépasse jamais la capacité. Le travail se mesure en
**énergie**, le produit d'une demande par une durée : occuper deux étages pendant 3 heures représente une énergie de 6.

1. Choisissez un intervalle [a, b[. L'énergie offerte y vaut capacité × (b − a).
2. Calez chaque tâche à gauche, puis à droite, et retenez le plus petit des deux temps passés dans
   l'intervalle. Multiplié par la demande, il donne son **énergie minimale**. Aucune position
   intermédiaire ne fait mieux : quand la tâche glisse, ce temps augmente, se stabilise, puis diminue.
3. Si la somme des énergies minimales dépasse l'énergie offerte, l'intervalle est en **surcharge** :
   il n'existe aucun ordonnancement.

C'est le **raisonnement énergétique**.
"""

# %% predict="least"
SLIDER = Task("A", 0, 8, 4, demand=2)

least = number(
    Text(
        "A task of length 4 and demand 2 has the window [0, 8). What is its least energy in "
        "[2, 7)? "
        "|| Une tâche de durée 4 et de demande 2 a pour fenêtre [0, 8[. Quelle est son énergie "
        "minimale dans [2, 7[ ?"
    ),
    lambda: SLIDER.energy_in(2, 7),
    Text(
        "Pushed left, it spends 2 hours in the interval; pushed right, 3. Keep the smaller, "
        "and multiply by the demand: 2 × 2 = 4. "
        "|| Calée à gauche, elle passe 2 heures dans l'intervalle ; calée à droite, 3. On "
        "garde le plus petit des deux temps et on le multiplie par la demande : 2 × 2 = 4."
    ),
    shown=lambda: sc.gantt([SLIDER], 2, (2, 7), energy=False),
    reveal=lambda: sc.gantt([SLIDER], 2, (2, 7)),
)

# %% [markdown] id="b73c1e"
"""
*The core ends here: do exercises 1 and 2.*

## 3. Sharing the oven

When there is a schedule, deduction helps to find it. This oven has three shelves. Slide the dishes
until everything fits. The **profile**, underneath, counts the shelves in use.
||
*L'essentiel s'arrête ici : faites les exercices 1 et 2.*

## 3. Partager le four

Quand un ordonnancement existe, la déduction aide à le trouver. Ce four-ci a trois étages. <screen>Déplacez
les plats avec les curseurs jusqu'à ce que tout tienne.</screen><paper>Placez les plats de sorte que tout tienne.</paper> Sous les tâches, le **profil** compte les
étages occupés.
"""

# %% id="efa9c0"
dinner = [
    Task("bread || pain", 12, 18, length=4, demand=2),
    Task("roast || rôti", 13, 20, length=3, demand=2),
    Task("tart || tarte", 15, 17, length=1, demand=2),
    Task("gratin", 14, 18, length=4, demand=1),
]
sc.arrange(dinner, capacity=3)

# %% [markdown] id="a0da79"
"""
You may have got there by trial and error, but there was no need. Pile up only the compulsory parts:
those shelves are taken in every schedule. The oven is then full from 14:00 to 16:00. The roast
cannot be finished by 14:00, so it must wait. The picture outlines the last of those two full hours,
and crosses out the part of the window that is lost.
||
Vous y êtes peut-être arrivé en tâtonnant, mais le raisonnement suffit. Empilez seulement les parties
obligatoires : ces étages-là sont pris quel que soit l'ordonnancement. Le four est alors plein de
14 h à 16 h. Comme le rôti ne peut pas être prêt à 14 h, il doit attendre. La figure encadre la
seconde de ces deux heures, et barre la portion de fenêtre ainsi perdue.
"""

# %% id="fa6235"
deduced = sc.propagate(dinner, capacity=3, energy=False)
deduced.steps[0]

# %% predict="knock_on"
PUSHED = [Task("A", 12, 18, 4, demand=2), Task("B", 16, 20, 3, demand=2)]

knock_on = number(
    Text(
        "The roast takes 3 hours, and now has the window [16, 20). Look only at the roast and "
        "the bread, which take two shelves each. By what time must the bread be out? "
        "|| Le rôti, qui cuit 3 heures, a maintenant pour fenêtre [16, 20[. Ne considérez que "
        "le rôti et le pain, qui occupent deux étages chacun. À quelle heure au plus tard le "
        "pain doit-il sortir du four ?"
    ),
    lambda: sc.propagate(PUSHED, 3, energy=False).steps[0].after.deadline,
    Text(
        "The roast has gained a compulsory part, [17, 19), which leaves no room for the bread. "
        "The bread cannot come after it, so it must end by 17. "
        "|| Le rôti a désormais une partie obligatoire, [17, 19[, qui ne laisse pas de place "
        "au pain. Celui-ci ne peut pas passer après : il doit donc être cuit à 17 h."
    ),
)

# %% [markdown] id="b3841a"
"""
This rule is called **time-tabling**. A narrower window has a longer compulsory part, which raises
the profile, which narrows another window. Here it leaves each dish a single place, with no guess:
`print(deduced)` lists every step.

It is the same snowball as rows and columns in a nonogram. Here is the clue `2 1 3` in ten cells, one
task for each block. Time starts at 0, so C's compulsory part, [7, 8), is cell 8.
||
C'est la **règle du profil** (*time-tabling* en anglais). Quand une fenêtre se resserre, la partie
obligatoire s'allonge, le profil monte, et une autre fenêtre se resserre à son tour. Ici, chaque plat
finit par n'avoir qu'une place, sans qu'on ait rien deviné : `print(deduced)` affiche toutes les étapes.

On retrouve l'effet boule de neige des lignes et des colonnes d'un logimage. Voici d'ailleurs l'indice
`2 1 3` dans dix cases, avec une tâche par bloc. Le temps part de 0 : la partie obligatoire de C,
[7, 8[, est donc la case 8.
"""

# %% id="9458ac"
sc.gantt(sc.from_clue([2, 1, 3], 10))

# %% [markdown] id="fcdf45"
"""
Look for the compulsory parts in these grids:
||
Cherchez les parties obligatoires dans ces quelques grilles :
"""

# %% id="347ab8"
pz.drill("nonogram", "extreme-placements", seed=6)

# %% [markdown] id="5051cf"
"""
## 4. Let the computer hunt (coding)

These tasks have no schedule either, but the proof is better hidden. Hunt for it for a minute. <screen>To
change the windows themselves, `sc.explore(workshop, 2, (0, 10))` gives sliders.</screen>
||
## 4. Faire chercher l'ordinateur (programmation)

Les tâches suivantes n'ont pas d'ordonnancement non plus, mais la preuve est mieux cachée. Cherchez-la
une minute. <screen>Pour modifier les fenêtres elles-mêmes, `sc.explore(workshop, 2, (0, 10))` affiche des curseurs.</screen>
"""

# %% lab id="976af0"
workshop = [Task("A", 0, 10, 5), Task("B", 0, 10, 5, demand=2), Task("C", 2, 6, 2, demand=2)]
squeeze(workshop, capacity=2, interval=(0, 10))

# %% [markdown] id="00e324"
"""
**Your turn.** Teach the computer to push. Finish `must_stay`, the energy that the tasks cannot keep
out of [a, b). `task.time_in(a, b, start)` is the time that a task spends there if it begins at
`start`. A task has a `release`, a `deadline`, a `length` and a `demand`.
||
**À vous.** Apprenez à l'ordinateur à faire glisser les tâches. Complétez `must_stay`, qui renvoie l'énergie qu'on
ne peut pas faire sortir de [a, b[. `task.time_in(a, b, start)` donne le temps qu'une tâche y passe si elle commence
à l'instant `start`. Une tâche a pour attributs `release`, `deadline`, `length` et `demand`.
"""


# %% turn="must_stay"
def _glances(rng: Random) -> Iterator[tuple[list[Task], int, int]]:
    for _ in range(100):
        tasks = []
        for name in "ABC"[: rng.randint(1, 3)]:
            release, length = rng.randint(0, 3), rng.randint(1, 4)
            deadline = release + length + rng.randint(0, 3)
            tasks.append(Task(name, release, deadline, length, rng.randint(1, 2)))
        a = rng.randint(0, 4)
        yield tasks, a, a + rng.randint(1, 5)


@function(
    _glances,
    hints=[
        Text(
            "Pushed right, a task starts at `task.deadline - task.length`. "
            "|| Calée à droite, une tâche commence à `task.deadline - task.length`."
        ),
        Text(
            "Add the smaller of `left` and `right`, multiplied by `task.demand`. "
            "|| Ajoutez le plus petit de `left` et `right`, multiplié par `task.demand`."
        ),
    ],
    wrong=[
        (
            lambda tasks, a, b: sum(t.least_time_in(a, b) for t in tasks),
            Text(
                "These are hours. An hour on two shelves counts twice. "
                "|| Vous comptez des heures. Or une heure sur deux étages compte double."
            ),
        ),
        (
            lambda tasks, a, b: sum(t.demand * t.time_in(a, b, t.release) for t in tasks),
            Text(
                "Some tasks escape better on the right: try both sides. "
                "|| Certaines tâches s'échappent mieux par la droite : essayez les deux côtés."
            ),
        ),
    ],
    starter="""def must_stay(tasks, a, b):
    total = 0
    for task in tasks:
        left = task.time_in(a, b, task.release)
        right = ...
        total += ...
    return total""",
)
def must_stay(tasks: list[Task], a: int, b: int) -> int:
    total = 0
    for task in tasks:
        left = task.time_in(a, b, task.release)
        right = task.time_in(a, b, task.deadline - task.length)
        total += task.demand * min(left, right)
    return total


# %% [markdown] id="12d8e3"
r"""
For a window $[r, d)$ and a length $p$, the pushing comes down to a formula:

$$\text{least time in } [a, b) = \max\bigl(0,\ \min(p,\ b - a,\ r + p - a,\ b - d + p)\bigr).$$

The four terms are the whole task, the whole interval, what sticks out after $a$ when the task is
pushed left, and what sticks out before $b$ when it is pushed right. We test it against the
definition: try every start, and keep the least. `combinations(range(12), 2)` lists the pairs a < b.
||
Pour une fenêtre $[r, d[$ et une durée $p$, tout cela se résume en une formule :

$$\text{temps minimal dans } [a, b[ \;= \max\bigl(0,\ \min(p,\ b - a,\ r + p - a,\ b - d + p)\bigr).$$

Les quatre termes représentent la durée de la tâche, la longueur de l'intervalle, ce qui dépasse après $a$ quand la
tâche est calée à gauche, et ce qui dépasse avant $b$ quand elle est calée à droite. Vérifions la formule en
revenant à la définition : on essaie tous les débuts et on garde le minimum. `combinations(range(12), 2)` énumère
les couples a < b.
"""

# %% shown id="ca1203"
from itertools import combinations


def least_time(task, a, b):
    r, d, p = task.release, task.deadline, task.length
    return max(0, min(p, b - a, r + p - a, b - d + p))


all(
    least_time(t, a, b) == min(t.time_in(a, b, start) for start in t.starts)
    for t in [Task("A", 2, 9, length) for length in range(1, 8)]
    for a, b in combinations(range(12), 2)
)

# %% [markdown] id="fdbc0a"
"""
An interval's **spare energy** is what it offers, less what the tasks need. To look for an overload,
try every interval.
||
La **réserve** d'un intervalle est l'énergie qu'il offre, moins celle dont les tâches ont besoin. Pour
trouver une surcharge, on essaie tous les intervalles.
"""


# %% shown id="0a837b"
def spare(tasks, capacity, a, b):
    return capacity * (b - a) - sum(t.demand * least_time(t, a, b) for t in tasks)


def intervals(tasks):
    return combinations(range(max(t.deadline for t in tasks) + 1), 2)


def overloads(tasks, capacity):
    return [(a, b) for a, b in intervals(tasks) if spare(tasks, capacity, a, b) < 0]


overloads(workshop, capacity=2)

# %% [markdown] id="bbcee5"
"""
On an interval of length 1, a task's least time is 1 inside its compulsory part and 0 elsewhere. So
energetic reasoning contains time-tabling. The price is in the loop: if the last deadline, the
**horizon**, is $H$, there are $H$ moments, but about $H^2/2$ intervals.

## 5. Tightening a window (coding)

Energy can do more than say no.
||
Sur un intervalle de longueur 1, le temps minimal d'une tâche vaut 1 dans sa partie obligatoire, et 0
ailleurs. La règle du profil est donc un cas particulier du raisonnement énergétique. Mais celui-ci
coûte plus cher : si la dernière échéance, appelée **horizon**, vaut $H$, il n'y a que $H$ instants à
examiner, contre environ $H^2/2$ intervalles.

## 5. Resserrer une fenêtre (programmation)

L'énergie ne sert pas seulement à prouver qu'un planning est impossible.
"""

# %% predict="earliest"
QUEUE = [Task("A", 0, 4, 2), Task("B", 0, 4, 2), Task("C", 0, 8, 2)]

earliest = number(
    Text(
        "A and B, of length 2, share one machine in [0, 4). C, of length 2 too, needs the same "
        "machine in [0, 8). How early can C start? "
        "|| Les tâches A et B, de durée 2, se partagent une machine dans [0, 4[. La tâche C, "
        "de durée 2 elle aussi, a besoin de la même machine dans [0, 8[. Quand peut-elle "
        "commencer au plus tôt ?"
    ),
    lambda: min(schedule["C"] for schedule in sc.schedules(QUEUE)),
    Text(
        "We do not know whether A or B goes first, and it does not matter: together they use "
        "up [0, 4). Time-tabling misses this, since no task has a compulsory part. "
        "|| On ignore si A passe avant B, et peu importe : à elles deux, elles remplissent [0, "
        "4[. La règle du profil ne le voit pas, car aucune tâche n'a de partie obligatoire."
    ),
    shown=lambda: sc.gantt(QUEUE),
    reveal=lambda: sc.gantt(QUEUE, 1, (0, 4)),
)

# %% [markdown] id="289261"
"""
In general, divide what the *other* tasks leave of an interval by our task's demand. That is the
`room`: the longest it may run there. If its leftmost placement takes more, sliding right does not
help until the task comes out at the far end, with only `room` hours still inside. So it starts at
`b - room` or later. We try this on a longer queue.
||
Dans le cas général, prenons l'énergie que les *autres* tâches laissent dans un intervalle, et divisons-la par la
demande de la tâche étudiée. On obtient `room`, le temps maximal qu'elle peut y passer. Si, calée à gauche, elle y
reste plus longtemps, il faut la décaler jusqu'à ce qu'elle ressorte de l'autre côté, en ne laissant que `room`
heures à l'intérieur. Elle commence donc au plus tôt à `b - room`. Essayons avec des tâches plus longues.
"""


# %% shown id="0446d8"
def earliest_start(task, tasks, capacity):
    """For tasks with no overload. || Pour des tâches sans surcharge."""
    others = [t for t in tasks if t != task]
    earliest = task.release
    for a, b in intervals(tasks):
        room = spare(others, capacity, a, b) // task.demand
        if task.time_in(a, b, task.release) > room:
            earliest = max(earliest, b - room)
    return earliest


queue = [Task("A", 0, 7, 3), Task("B", 0, 7, 3), Task("C", 0, 12, 3)]
[earliest_start(task, queue, 1) for task in queue]

# %% [markdown] id="dff321"
"""
Deadlines are tightened by the mirror image, which is exercise 8. `sc.propagate` repeats both until
nothing moves. Let us hold our functions against the library on random problems, and against
`sc.schedules`, which simply tries every arrangement.
||
Les échéances se resserrent de façon symétrique : c'est l'exercice 8. `sc.propagate` applique les deux
règles jusqu'à ce que plus rien ne bouge. Confrontons nos fonctions à la bibliothèque sur des problèmes
aléatoires, ainsi qu'à `sc.schedules`, qui essaie toutes les combinaisons.
"""

# %% shown waits id="fd033a"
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

# %% [markdown] id="1f483b"
"""
## 6. Does energy see everything?

Back to the oven with three shelves. Three dishes each take two shelves for 2 hours, all in [0, 5).
No two fit together, and 6 hours do not fit in 5: there is no schedule.
||
## 6. L'énergie voit-elle tout ?

Revenons au four à trois étages. Trois plats occupent chacun deux étages pendant 2 heures, tous dans
[0, 5[. On ne peut pas en cuire deux à la fois, et 6 heures ne tiennent pas en 5 : il n'existe aucun
ordonnancement.
"""

# %% predict="left_over"
WIDE = [Task(name, 0, 5, 2, demand=2) for name in "ABC"]

left_over = number(
    Text(
        "What the interval [0, 5) offers, less what these three dishes need there: how much is "
        "that? "
        "|| De l'énergie qu'offre l'intervalle [0, 5[, retirez celle qu'il faut à ces trois "
        "plats. Combien reste-t-il ?"
    ),
    lambda: spare_energy(WIDE, 3, 0, 5),
    Text(
        "It offers 3 × 5 = 15, and they need 3 × 4 = 12. No other interval is overloaded "
        "either. Energy treats the dishes as a liquid, to be poured onto the third shelf, "
        "which none of them can use. "
        "|| Il offre 3 × 5 = 15, et il leur faut 3 × 4 = 12. Aucun autre intervalle n'est en "
        "surcharge. Le raisonnement traite les plats comme un liquide, que l'on pourrait "
        "verser sur le troisième étage, alors qu'aucun d'eux ne peut s'en servir."
    ),
    reveal=lambda: sc.gantt(WIDE, 3, (0, 5)),
)

# %% [markdown] id="23d1d9"
"""
Like extreme placements in [lesson 04](04-nonogram-line-solver.ipynb), energetic reasoning is *sound*
(never wrong) but not *complete* (it misses things). When it is stuck, a solver must search.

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
||
Comme les positions extrêmes dans la [leçon 04](04-nonogram-line-solver.ipynb), le raisonnement
énergétique est *correct* (il ne se trompe jamais) mais pas *complet* (des déductions lui échappent).
Quand il ne donne plus rien, il faut faire des essais.

## À retenir

- La partie obligatoire est le recouvrement des deux positions extrêmes d'une tâche.
- La règle du profil empile les parties obligatoires, instant par instant.
- Le raisonnement énergétique additionne le travail inévitable sur un intervalle. Il détecte des
  surcharges et resserre des fenêtres.
- Une surcharge prouve qu'il n'y a pas d'ordonnancement. N'en trouver aucune ne prouve rien.

Passez aux [exercices](../../exercises/fr/06-energetic-reasoning.ipynb), puis au
[Fillomino](07-fillomino-regions.ipynb). La règle la plus puissante vaut-elle le temps de calcul qu'elle demande ?
C'est un [sujet de recherche](projects/5-energetic-search.ipynb).

*Le lien entre logimages et ordonnancement vient de « Jeu Edel », de Lenté, Kergosien et Billaut
(Interstices).*
"""
