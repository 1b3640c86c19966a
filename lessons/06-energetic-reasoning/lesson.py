# %% [markdown] id="cb243e"
"""
# 06. Energetic reasoning

In this nonogram, no row and no column gives a single cell. Try for two minutes! You will solve it with no
supposition, by counting as a cook does. You need only [extreme placements](03-nonogram-extreme-placements.ipynb).

**The 30-minute core** is sections 1 and 2, with exercises 1 and 2. It needs no coding.
||
# 06. Le raisonnement énergétique

Dans ce logimage, aucune ligne, aucune colonne ne permet de déterminer la moindre case. Essayez deux minutes ! Vous allez le résoudre sans
faire d'hypothèse, en comptant comme un cuisinier. Les [positions extrêmes](03-nonogram-extreme-placements.ipynb) suffiront.

**L'essentiel en 30 minutes** : les sections 1 et 2, puis les exercices 1 et 2, sans programmer.
"""

# %% id="bd72a4"
import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course.activities import act06 as do
from puzzlelib.course.labs.band import oven
from puzzlelib.course.labs.energy import squeeze
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.scheduling import Task

stalled = Nonogram.from_picture(".###..\n.###..\n.....#\n...###\n##..#.\n#.#..#")
pz.play(stalled, name="06-oven")

# %% hidden
from collections.abc import Iterator
from random import Random

import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course.activities import number, proof
from puzzlelib.course.exercises import function
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.puzzles.nonogram.strips import Strip, draw_strips
from puzzlelib.scheduling import Task
from puzzlelib.scheduling.energy import spare_energy

# %% [markdown] id="the-oven"
"""
## 1. An oven in the grid

Take a few adjacent rows: a **band**. It is an oven, and its rows' clues say how many cells it holds. The
columns' blocks are the dishes.

<screen>Slide the blocks</screen><paper>Redraw the blocks so as</paper> to keep them out of the oven. Then try other bands, until what cannot
leave fills the oven. Which cell can you cross out?
||
## 1. Un four dans la grille

Prenez quelques lignes voisines : une **bande**. C'est un four, et les indices de ses lignes disent combien de cases noires il contient. Les
blocs des colonnes sont les plats.

<screen>Faites glisser</screen><paper>Redessinez</paper> les blocs pour les sortir du four. Essayez ensuite d'autres bandes, jusqu'à ce que le four
reste plein malgré vos efforts. Quelle case pouvez-vous barrer ?
"""

# %% lab id="band-lab"
oven(stalled)

# %% [markdown] spoils id="band-found"
"""
Rows 2 and 3 hold 3 + 1 = 4 filled cells. In each column `2 1`, the block of 2 covers row 2 or row 3: we
do not know which, and need not. Four such columns fill the oven, so columns 1 and 5 stay out.
||
Les lignes 2 et 3 contiennent 3 + 1 = 4 cases noires. Dans chaque colonne `2 1`, le bloc de 2 couvre la ligne 2 ou la ligne 3 :
peu importe laquelle. Ces quatre colonnes remplissent le four, et les colonnes 1 et 5 restent donc dehors.
"""

# %% spoils id="band-picture"
shares = {(1, c): "≥1" for c in (1, 2, 3, 5)}
counted = pz.position(stalled, {(r, c): 0 for r in (1, 2) for c in (0, 4)})
pz.picture(counted, highlight=[(r, c) for r in (1, 2) for c in range(6)], labels=shares)

# %% [markdown] id="the-count"
"""
## 2. Count twice

1. Add up the clues of a band's rows: that is its **capacity**.
2. In each column, push the blocks out of the band. What stays is the column's **least share**.
3. Take all the least shares from the capacity: that leaves the **spare**. No column can exceed its least share by more than that.

This is **energetic reasoning**. With nothing to spare, every column is held to its least share.
||
## 2. Compter deux fois

1. Additionnez les indices des lignes d'une bande : c'est sa **capacité**.
2. Dans chaque colonne, repoussez les blocs hors de la bande. Ce qui reste dedans est sa **part minimale**.
3. Retirez ces parts de la capacité : il reste la **réserve**. Une colonne peut dépasser sa part minimale, mais au plus de cette réserve.

C'est le **raisonnement énergétique**. Quand la réserve est nulle, chaque colonne s'en tient à sa part minimale.
"""

# %% predict="share"
share = number(
    Text(
        "This column, drawn lying down, has the clue 3 2. What is its least share in rows 3 to 6? "
        "|| Cette colonne, dessinée couchée, a pour indice 3 2. Quelle est sa part minimale dans "
        "les lignes 3 à 6 ?"
    ),
    lambda: sum(block.least_time_in(2, 6) for block in sc.from_clue([3, 2], 8)),
    Text(
        "Each block leaves by its own side. The 2 gets out, and the 3 keeps one cell inside. "
        "|| Chaque bloc sort de son côté. Le 2 s'échappe, et le 3 garde une case dans la bande."
    ),
    shown=lambda: draw_strips([Strip("3 2", "????????", new=range(2, 6))]),
    reveal=lambda: draw_strips([Strip("3 2", "###...##", new=range(2, 6))]),
)

# %% proof="why_empty"
THREES = Nonogram(((1, 1), (1,), (1,), (1, 1), (1, 1), (1, 1)), ((3,), (1,), (3,), (3,)))

why_empty = proof(
    [
        (
            Text(
                "Rows 3 and 4 hold exactly three filled cells. "
                "|| Les lignes 3 et 4 contiennent exactement trois cases noires."
            ),
            Text(
                "Wherever it lies, a block of 3 covers row 3 or row 4. "
                "|| Où qu'il soit, un bloc de 3 couvre la ligne 3 ou la ligne 4."
            ),
        ),
        Text(
            "So columns 1, 3 and 4 supply all three of these cells. "
            "|| Les colonnes 1, 3 et 4 fournissent donc ces trois cases."
        ),
        Text(
            "None is left for column 2: r3c2 and r4c2 are empty. "
            "|| Il n'en reste aucune pour la colonne 2 : l3c2 et l4c2 sont vides."
        ),
    ],
    wrong=[
        (
            Text(
                "A block of 3 always puts two cells in rows 3 and 4. "
                "|| Un bloc de 3 met toujours deux cases dans les lignes 3 et 4."
            ),
            Text(
                "Pushed to the top, it puts only one. Count only what cannot leave. "
                "|| Calé en haut, il n'en met qu'une. Ne comptez que ce qui ne peut pas sortir."
            ),
        )
    ],
    question=Text("Why are r3c2 and r4c2 empty? || Pourquoi l3c2 et l4c2 sont-elles vides ?"),
    shown=lambda: pz.picture(THREES),
    then=Text(
        "Why can column 1 not fill both r3c1 and r4c1? "
        "|| Pourquoi l3c1 et l4c1 ne peuvent-elles pas être noires toutes les deux ?"
    ),
    in_words=Text(
        "Columns 3 and 4 each put at least one cell in rows 3 and 4. With two from column 1, "
        "that would make four, where the clues allow three. "
        "|| Les colonnes 3 et 4 mettent chacune au moins une case dans les lignes 3 et 4. Avec "
        "les deux de la colonne 1, cela en ferait quatre, alors que les indices en imposent trois."
    ),
)

# %% [markdown] id="finish-it"
"""
Back to our grid, with its four crosses. One line at a time is now enough: finish it!
||
Revoici notre grille, avec ses quatre croix. Il suffit désormais de raisonner rangée par rangée : terminez-la !
"""

# %% id="finish-grid"
pz.play(stalled, position=counted, name="06-counted")

# %% [markdown] id="b73c1e"
"""
*The core ends here: do exercises 1 and 2.*

## 3. Other bands

Columns can form a band too. And you can pull blocks *in*: a column must supply what the others
cannot, even at their most. On a grid in progress, count only the cells still to fill. Try it, on harder grids.
||
*L'essentiel s'arrête ici : faites les exercices 1 et 2.*

## 3. D'autres bandes

Des colonnes forment aussi une bande. Et l'on peut faire *entrer* les blocs : une colonne doit fournir ce que les autres
ne peuvent pas apporter. En cours de partie, ne comptez que les cases restant à noircir. À vous, sur des grilles plus difficiles.
"""

# %% id="band-drill"
pz.drill("nonogram", "energetic-reasoning")

# %% [markdown] id="93ce9d"
"""
## 4. A real kitchen

The same argument plans factories and timetables. Read six cells as the hours from 12:00 to 18:00, and a
block of 4 as a loaf. It is a **task**: it runs without a break in its **window** [12, 18), from its
`release` to its `deadline`.

The bread goes in at 14:00 at the latest, and comes out at 16:00 at the earliest. In between, it is
surely in the oven: that is its **compulsory part**, the overlap of its extreme placements.
||
## 4. Une vraie cuisine

Le même argument sert à organiser une usine ou un emploi du temps. Imaginez que six cases représentent les heures de 12 h
à 18 h, et qu'un bloc de 4 est un pain. C'est une **tâche** : elle s'exécute d'un seul tenant dans sa **fenêtre** [12, 18[,
entre sa date de disponibilité (`release`) et son échéance (`deadline`).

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
This oven takes one dish at a time. Three dishes need 9 hours out of 10, and none has a compulsory part. Yet
the cook says that it cannot be done. Find an interval that proves it. Let the dishes overlap as you push them
out: if they do not fit even so, no real schedule can do better.
||
Ce four ne reçoit qu'un plat à la fois. Trois plats demandent 9 heures sur 10, et aucun n'a de partie obligatoire.
Pourtant, le chef affirme que c'est impossible. Trouvez un intervalle qui lui donne raison. Laissez les plats se chevaucher :
si, même ainsi, ils ne tiennent pas, aucun vrai planning ne fera mieux.
"""

# %% lab id="cb4d42"
lunch = [
    Task("ham || jambon", 10, 20, 5),
    Task("tart || tarte", 12, 18, 2),
    Task("gratin", 12, 18, 2),
]
squeeze(lunch, capacity=1, interval=(13, 17))

# %% [markdown] spoils id="lunch-found"
"""
From 12 to 18, at least 3 + 2 + 2 hours must fit into 6. The interval is **overloaded**: there is no schedule.
||
De 12 h à 18 h, il faudrait loger 3 + 2 + 2 heures en 6. L'intervalle est en **surcharge** : aucun planning, ou ordonnancement, ne convient.
"""

# %% [markdown] id="3c8a4b"
"""
A larger oven's capacity is its number of shelves, and a dish takes some of them: its **demand**.
Shares are then measured in **energy**, demand × time. The interval [a, b) offers capacity × (b − a).
||
Un four plus grand a pour capacité son nombre d'étages, et chaque plat en occupe quelques-uns : c'est sa **demande**.
Les parts se mesurent alors en **énergie**, demande × durée. L'intervalle [a, b[ offre une énergie égale à capacité × (b − a).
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

# %% [markdown] id="sharing"
"""
This oven has three shelves. Make everything fit. The **profile**, underneath, counts the shelves in use.
||
Ce four-ci a trois étages. Faites-y tout tenir. Sous les tâches, le **profil** compte les étages occupés.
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
No trial was needed. Pile up the compulsory parts: the oven is full from 14:00 to 16:00. The roast
cannot be finished before, so it must wait. This rule is called **time-tabling**: it is
energetic reasoning on intervals of one hour.
||
Inutile de tâtonner. Empilez les parties obligatoires : le four est plein de 14 h à 16 h. Le rôti,
qui ne peut pas finir avant, doit attendre. C'est la **règle du profil** : le raisonnement énergétique,
réduit aux intervalles d'une heure.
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
A narrower window has a longer compulsory part, which narrows another window.
It is the snowball of a nonogram, and the likeness is exact. In the clue `2 1 3`, each task follows the one
before, with a gap of 1. Their schedules are the line's placements, and C's compulsory part is cell 8.
||
Quand une fenêtre se resserre, sa partie obligatoire s'allonge, et une autre fenêtre se resserre à son tour.
C'est l'effet boule de neige du logimage, et l'analogie est exacte. Dans l'indice `2 1 3`, chaque tâche suit la
précédente après une pause de 1. Leurs ordonnancements sont les placements de la ligne ; la partie obligatoire de C est la case 8.
"""

# %% id="9458ac"
blocks = sc.from_clue([2, 1, 3], 10)
n = len(list(sc.schedules(blocks)))
sc.gantt(blocks, caption=f"{n} schedules || {n} ordonnancements")

# %% [markdown] id="fcdf45"
"""
Look for compulsory parts here:
||
Cherchez ici des parties obligatoires :
"""

# %% id="347ab8"
pz.drill("nonogram", "extreme-placements", seed=6)

# %% [markdown] id="5051cf"
"""
## 5. Let the computer hunt (coding)

Here the overload is better hidden. Hunt for a minute. <screen>To change the windows themselves,
`sc.explore(workshop, 2, (0, 10))` gives sliders.</screen>
||
## 5. Faire chercher l'ordinateur (programmation)

Ici, la surcharge est mieux cachée. Cherchez-la une minute. <screen>Pour modifier les fenêtres elles-mêmes,
`sc.explore(workshop, 2, (0, 10))` affiche des curseurs.</screen>
"""

# %% lab id="976af0"
workshop = [Task("A", 0, 10, 5), Task("B", 0, 10, 5, demand=2), Task("C", 2, 6, 2, demand=2)]
squeeze(workshop, capacity=2, interval=(0, 10))

# %% [markdown] id="00e324"
"""
**Your turn.** Finish `must_stay`, the energy that the tasks cannot keep out of [a, b).
`task.time_in(a, b, start)` is the time that a task spends there if it begins at `start`. As it slides, that
time rises, levels off, then falls: so try only the two extremes. A task has a `release`, a `deadline`, a
`length` and a `demand`.
||
**À vous.** Complétez `must_stay`, l'énergie qui ne peut pas sortir de [a, b[.
`task.time_in(a, b, start)` donne le temps qu'une tâche y passe en commençant à `start`. Quand elle glisse, ce
temps augmente, se stabilise, puis diminue : les deux positions extrêmes suffisent. Une tâche a pour attributs `release`,
`deadline`, `length` et `demand`.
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


# %% [markdown] id="fdbc0a"
"""
From here on, `do.must_stay` is **your** function once it passes its check; until then, the course's stands in.
An overload is a negative spare. `combinations` lists every interval.
||
Désormais, `do.must_stay` est **votre** fonction dès qu'elle passe la vérification ; d'ici là, celle du cours la remplace.
Une surcharge est une réserve négative. `combinations` énumère les intervalles.
"""

# %% shown id="0a837b"
from itertools import combinations


def spare(tasks, capacity, a, b):
    return capacity * (b - a) - do.must_stay(tasks, a, b)


def intervals(tasks):
    return combinations(range(max(t.deadline for t in tasks) + 1), 2)


def overloads(tasks, capacity):
    return [(a, b) for a, b in intervals(tasks) if spare(tasks, capacity, a, b) < 0]


overloads(workshop, capacity=2)

# %% [markdown] id="12d8e3"
r"""
For a window $[r, d)$ and a length $p$, textbooks give the least time as
$\max(0, \min(p,\ b - a,\ r + p - a,\ b - d + p))$. Does your function agree?
||
Pour une fenêtre $[r, d[$ et une durée $p$, les manuels donnent comme temps minimal
$\max(0, \min(p,\ b - a,\ r + p - a,\ b - d + p))$. Votre fonction donne-t-elle le même résultat ?
"""

# %% shown id="ca1203"
r, d = 2, 9
all(
    do.must_stay([Task("A", r, d, p)], a, b) == max(0, min(p, b - a, r + p - a, b - d + p))
    for p in range(1, 8)
    for a, b in combinations(range(12), 2)
)

# %% [markdown] id="bbcee5"
"""
## 6. Tightening a window (coding)

Energy can do more than say no.
||
## 6. Resserrer une fenêtre (programmation)

L'énergie ne sert pas qu'à dire non.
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
Divide what the *other* tasks leave of an interval by our task's demand. That is the `room`: the longest it
may run there. If its leftmost placement takes more, it must slide until only `room` hours are
still inside, at the far end. So it starts at `b - room` or later.
||
Divisez l'énergie que laissent les *autres* tâches par la demande de la nôtre : c'est `room`, le temps maximal
qu'elle peut passer dans l'intervalle. Si, calée à gauche, elle y reste davantage, elle doit ressortir de l'autre
côté, en n'y laissant que `room` heures. Elle commence donc au plus tôt à `b - room`.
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
`sc.propagate` tightens both ends until nothing moves. Let us hold our functions against the library, and
against `sc.schedules`, which tries every arrangement.
||
`sc.propagate` resserre les fenêtres des deux côtés jusqu'à ce que plus rien ne bouge. Confrontons nos fonctions à la bibliothèque, et
à `sc.schedules`, qui essaie tout.
"""

# %% shown waits id="fd033a"
from random import Random


def random_task(name, rng):
    release, length = rng.randint(0, 3), rng.randint(1, 3)
    return Task(name, release, release + length + rng.randint(1, 4), length, rng.randint(1, 2))


rng = Random(6)
problems = [[random_task(name, rng) for name in "ABCD"] for _ in range(60)]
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
Does energy see everything? On three shelves, three dishes each take two shelves for 2 hours, all in [0, 5).
No two fit together, so there is no schedule.
||
L'énergie voit-elle tout ? Sur trois étages, trois plats occupent chacun deux étages pendant 2 heures, dans [0, 5[.
Deux plats ne tiennent jamais ensemble : aucun ordonnancement n'existe.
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

# %% [markdown] id="back-to-the-grid"
"""
## 7. Back to the grid (coding)

Each column is a list of tasks. Your `must_stay` tries every band of our first nonogram, and
the easiest techniques do the rest.
||
## 7. Retour à la grille (programmation)

Chaque colonne est une liste de tâches. Votre `must_stay` essaie toutes les bandes du premier logimage, et
les techniques les plus simples font le reste.
"""

# %% shown id="solved-by-counting"
columns = [sc.from_clue(clue, stalled.height) for clue in stalled.columns]
crosses = {}
for a, b in combinations(range(stalled.height + 1), 2):
    least = [do.must_stay(tasks, a, b) for tasks in columns]
    if sum(least) == sum(sum(clue) for clue in stalled.rows[a:b]):  # no spare || réserve nulle
        for c in range(stalled.width):
            if least[c] == 0:
                crosses |= {(r, c): 0 for r in range(a, b)}

start = pz.position(stalled, crosses)
pz.side_by_side(start, pz.explain(stalled, pz.techniques("nonogram", 1), start).position)

# %% [markdown] id="23d1d9"
"""
## To remember

- Count a band twice: by its own clues, and by what must cross it.
- In a schedule, the same count finds overloads and tightens windows.
- It is sound, but not complete: finding no overload proves nothing.

Go on to the [exercises](../../exercises/en/06-energetic-reasoning.ipynb), then to
[Fillomino](07-fillomino-regions.ipynb). Whether the rule is worth its price is a
[research project](projects/5-energetic-search.ipynb).

*The link between nonograms and scheduling comes from « Jeu Edel », by Lenté, Kergosien and Billaut
(Interstices).*
||
## À retenir

- Comptez une bande deux fois : par ses indices, et par ce qui doit la traverser.
- Dans un planning, ce compte détecte des surcharges et resserre des fenêtres.
- Il est correct, mais pas complet : l'absence de surcharge ne prouve rien.

Passez aux [exercices](../../exercises/fr/06-energetic-reasoning.ipynb), puis au
[Fillomino](07-fillomino-regions.ipynb). Cette règle vaut-elle le temps de calcul qu'elle coûte ?
C'est un [sujet de recherche](projects/5-energetic-search.ipynb).

*Le lien entre logimages et ordonnancement vient de « Jeu Edel », de Lenté, Kergosien et Billaut
(Interstices).*
"""
