# %% [markdown] id="b18a05"
"""
# Exercises 06 · Energetic reasoning

These go with [lesson 06](../../notebooks/en/06-energetic-reasoning.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 go with the 30-minute core; 5, 6 and 9 need Python.
||
# Exercices 06 · Le raisonnement énergétique

Ils accompagnent la [leçon 06](../../notebooks/fr/06-energetic-reasoning.ipynb). <screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2 vont avec l'essentiel en
30 minutes ; les exercices 5, 6 et 9 demandent du Python.
"""

# %% id="d96210"
import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course.exercises import lesson06 as ex
from puzzlelib.scheduling import Task

# %% hidden
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from puzzlelib import scheduling as sc
from puzzlelib.course.exercises import Cells, example, function, given, question
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.scheduling import Task

LAUNDRY = [Task("A", 0, 7, 4, demand=2), Task("B", 3, 7, 2), Task("C", 4, 10, 3)]
PRESS = [Task("A", 0, 6, 3, 2), Task("B", 0, 6, 2, 2), Task("C", 0, 12, 4)]


@given
def spare(tasks: list[Task], capacity: int, a: int, b: int) -> int:
    """The energy left in [a, b). || L'énergie qui reste dans [a, b[."""
    return capacity * (b - a) - sum(task.energy_in(a, b) for task in tasks)


def _task(name: str, rng: Random) -> Task:
    release, length = rng.randint(0, 3), rng.randint(1, 4)
    return Task(name, release, release + length + rng.randint(0, 4), length, rng.randint(1, 2))


# %% [markdown] id="d1ac32"
"""
## 1. The painter ★

A painter will work for 5 hours without a break, some time between 8:00 and 15:00. When are you sure
to find them at work?
||
## 1. Le peintre ★

Un peintre doit travailler 5 heures d'affilée, entre 8 h et 15 h. Quand êtes-vous sûr de le trouver
au travail ?
"""

# %% exercise="sure_hours"
sure_hours = question(
    (10, 13),
    labels=[Text("From (hour) || De (heure)"), Text("To (hour) || À (heure)")],
    hints=[
        Text(
            "When does the painter start at the latest, and finish at the earliest? "
            "|| Quand le peintre commence-t-il au plus tard, et finit-il au plus tôt ?"
        )
    ],
    wrong=[
        (
            (8, 15),
            Text(
                "That is the whole window. The painter is away for 2 hours of it. "
                "|| C'est la fenêtre entière. Le peintre en est absent pendant 2 heures."
            ),
        ),
        (
            (8, 13),
            Text(
                "That is the leftmost placement. Keep what it shares with the rightmost. "
                "|| C'est la position la plus à gauche. Gardez ce qu'elle a en commun avec la plus "
                "à droite."
            ),
        ),
        (
            (10, 12),
            Text(
                "An interval is written with the time at which it stops: 8 + 5. "
                "|| La borne de droite est l'heure à laquelle le travail s'arrête : 8 + 5."
            ),
        ),
    ],
    why=Text(
        "The latest start is 15 − 5 = 10, and the earliest end is 8 + 5 = 13. "
        "|| Le début au plus tard est 15 − 5 = 10, et la fin au plus tôt 8 + 5 = 13."
    ),
    starter="(..., ...)",
)

# %% [markdown] id="full-band"
"""
## 2. A full band ★

No single line of this grid gives a cell. Count rows 5 and 6: which of their cells does that prove empty?
||
## 2. Une bande pleine ★

Aucune rangée de cette grille ne détermine de case à elle seule. Faites le compte des lignes 5 et 6 : dans ces deux lignes, quelles cases
faut-il barrer ?
"""

# %% exercise="no_room"
PAIRS = Nonogram.from_picture("#..##.\n#..##.\n.##..#\n###...\n#.....\n..###.\n..###.")

no_room = question(
    {(4, 1), (5, 1), (4, 5), (5, 5)},
    form=Cells(PAIRS),
    hints=[
        Text(
            "How many filled cells do rows 5 and 6 hold together? "
            "|| Combien de cases noires les lignes 5 et 6 contiennent-elles en tout ?"
        ),
        Text(
            "In a column 2 2, can the lower block avoid both rows? "
            "|| Dans une colonne 2 2, le bloc du bas peut-il éviter ces deux lignes ?"
        ),
    ],
    wrong=[
        (
            {(4, 1), (5, 1)},
            Text(
                "Those two are empty. Is there room for the 1 of column 6? "
                "|| Ces deux cases sont bien vides. Reste-t-il de la place pour le 1 de la colonne 6 ?"
            ),
        )
    ],
    why=Text(
        "The band holds 1 + 3 = 4 cells, and each of the four columns 2 2 puts at least one there. "
        "Nothing is left for columns 2 and 6. "
        "|| La bande contient 1 + 3 = 4 cases noires, et chacune des quatre colonnes 2 2 en met au "
        "moins une. Il ne reste rien pour les colonnes 2 et 6."
    ),
)

# %% [markdown] id="56f388"
"""
## 3. Unavoidable work ★

How much energy do these three tasks need in the interval [2, 6), at the very least? Mind the demands.
||
## 3. Le travail inévitable ★

Quelle énergie faut-il au minimum à ces trois tâches dans l'intervalle [2, 6[ ? Attention aux demandes.
"""

# %% id="31d7c6"
sc.gantt(ex.LAUNDRY, capacity=3)

# %% exercise="needed"
needed = question(
    5,
    hints=[
        Text(
            "Push each task to the left, then to the right, and keep the smaller time inside. "
            "|| Calez chaque tâche à gauche, puis à droite, et gardez le plus petit des temps "
            "passés dans l'intervalle."
        ),
        Text(
            "A spends at least 2 in the interval, B at least 1, and C can escape altogether. "
            "|| A passe au moins 2 heures dans l'intervalle, B au moins 1, et C peut en sortir "
            "entièrement."
        ),
    ],
    wrong=[
        (
            3,
            Text(
                "You added up times. Multiply each one by its task's demand. "
                "|| Vous avez additionné des durées. Multipliez chacune par la demande de sa tâche."
            ),
        ),
        (
            13,
            Text(
                "That is all the work there is. Count only what cannot leave the interval. "
                "|| C'est la totalité du travail. Ne comptez que ce qui ne peut pas sortir de "
                "l'intervalle."
            ),
        ),
    ],
    why=Text(
        "A needs 2 × 2, B needs 1 × 1, and C needs nothing. "
        "|| Il faut 2 × 2 pour A, 1 × 1 pour B, et rien pour C."
    ),
)

# %% [markdown] id="a645c5"
"""
## 4. Booking the studio ★

A recording studio has two rooms, and four bands to fit in. There is exactly one schedule. <screen>Reason it
out, with the sliders if you like, and give</screen><paper>Reason it out, and give</paper> the start of each band.
||
## 4. Le planning du studio ★

Un studio d'enregistrement a deux salles, et quatre groupes à recevoir. Un seul ordonnancement
convient. Trouvez-le en raisonnant<screen>, avec les curseurs si vous voulez, et donnez</screen><paper>, et donnez</paper> l'heure de début de chaque groupe.
"""

# %% id="064bf7"
sc.arrange(ex.STUDIO, capacity=2)

# %% exercise="timetable"
STUDIO = [Task("A", 1, 5, 2, 2), Task("B", 0, 8, 3), Task("C", 1, 9, 3), Task("D", 1, 10, 4, 2)]


def _fits(starts: Any) -> bool | Text:
    if not isinstance(starts, dict) or set(starts) != set("ABCD"):
        return Text(
            "Give a start for each of A, B, C and D. "
            "|| Donnez un début pour chacune des tâches A, B, C et D."
        )
    for task in STUDIO:
        if starts[task.name] not in task.starts:
            return Text(
                "{name} does not stay inside its window. || {name} sort de sa fenêtre.",
                name=task.name,
            )
    clash = sc.profile_overload([task.at(starts[task.name]) for task in STUDIO], 2)
    if clash:
        return Text(
            "At time {t}, the demands add up to more than 2. "
            "|| À l'instant {t}, la somme des demandes dépasse 2.",
            t=clash.interval[0],
        )
    return True


timetable = example(
    {"A": 1, "B": 3, "C": 3, "D": 6},
    _fits,
    hints=[
        Text(
            "A and D each need the whole studio. Can D come before A? "
            "|| A et D occupent chacun tout le studio. D peut-il passer avant A ?"
        ),
        Text(
            "There are 9 hours from 1 to 10, and A and D take 6. Where can B and C go? "
            "|| Il y a 9 heures de 1 à 10, et A et D en prennent 6. Où placer B et C ?"
        ),
    ],
    wrong=[{"A": 1, "B": 3, "C": 6, "D": 6}, {"A": 0, "B": 3, "C": 3, "D": 6}],
    why=Text(
        "B and C must share the 3 hours that A and D leave, and B must end by 8. "
        "|| B et C doivent se partager les 3 heures que laissent A et D, et B doit finir à 8 "
        "au plus tard."
    ),
    show=lambda starts: sc.gantt(STUDIO, 2, starts=starts),
    starter='{"A": ..., "B": ..., "C": ..., "D": ...}',
)

# %% [markdown] id="95c79e"
"""
## 5. The profile ★★ (coding)

Write `heights(tasks, end)`: the list of the profile's heights at the times 0 to `end - 1`. Use only
each task's `release`, `deadline`, `length` and `demand`.
For `[Task("A", 0, 4, 3, demand=2)]` and `end = 4`, it is `[0, 2, 2, 0]`.
||
## 5. Le profil ★★ (programmation)

Écrivez `heights(tasks, end)` : la liste des hauteurs du profil aux instants 0 à `end - 1`. N'utilisez
que les attributs `release`, `deadline`, `length` et `demand` des tâches.
Pour `[Task("A", 0, 4, 3, demand=2)]` et `end = 4`, on obtient `[0, 2, 2, 0]`.
"""


# %% exercise="heights"
def _days(rng: Random) -> Iterator[tuple[list[Task], int]]:
    for _ in range(60):
        tasks = [_task(name, rng) for name in "ABC"[: rng.randint(1, 3)]]
        yield tasks, max(task.deadline for task in tasks)


def _counting_tasks(tasks: list[Task], end: int) -> list[int]:
    return [sum(t in task.compulsory_part for task in tasks) for t in range(end)]


@function(
    _days,
    without=[sc.profile, vars(Task)["compulsory_part"]],
    hints=[
        Text(
            "Start from `[0] * end`, and add the tasks one by one. "
            "|| Partez de `[0] * end`, et ajoutez les tâches une à une."
        ),
        Text(
            "A compulsory part is `range(deadline - length, release + length)`. "
            "|| Une partie obligatoire s'écrit `range(deadline - length, release + length)`."
        ),
    ],
    wrong=[
        (
            _counting_tasks,
            Text(
                "A task raises the profile by its demand, not by 1. "
                "|| Une tâche ajoute sa demande au profil, et non 1."
            ),
        )
    ],
    show=lambda result, tasks, end: sc.gantt(tasks, 2, caption=str(result)),
)
def heights(tasks: list[Task], end: int) -> list[int]:
    """The profile at the times 0 to end - 1. || Le profil aux instants 0 à end - 1."""
    load = [0] * end
    for task in tasks:
        for t in range(task.deadline - task.length, task.release + task.length):
            load[t] += task.demand
    return load


# %% [markdown] id="54e578"
"""
## 6. A false alarm ★★ (coding)

With this `least_time`, a planner once found an overload in a problem that had a single task. Find
the bug without looking back at the lesson, and mend it.
||
## 6. Une fausse alerte ★★ (programmation)

Avec ce `least_time`, un logiciel de planning trouve une surcharge dans un problème à une seule
tâche. Repérez l'erreur sans relire la leçon, et corrigez-la.
"""


# %% exercise="least_time"
def _glances(rng: Random) -> Iterator[tuple[Task, int, int]]:
    for _ in range(150):
        a = rng.randint(0, 6)
        yield _task("A", rng), a, a + rng.randint(1, 5)


def _too_generous(task: Task, a: int, b: int) -> int:
    r, d, p = task.release, task.deadline, task.length
    return max(0, min(p, r + p - a, b - d + p))


@function(
    _glances,
    without=[Task.least_time_in],
    hints=[
        Text(
            "Try a long task that cannot move, and a short interval in the middle of it. "
            "|| Essayez une longue tâche qui ne peut pas bouger, et un court intervalle en son "
            "milieu."
        ),
        Text(
            "Nothing can spend longer in an interval than the interval lasts. "
            "|| On ne peut pas passer dans un intervalle plus de temps qu'il ne dure."
        ),
    ],
    wrong=[lambda task, a, b: min(_too_generous(task, a, b), b - a + 1)],
    why=Text(
        "Counting too much is the dangerous error: it would reject a plan that works. "
        "|| Compter trop est l'erreur dangereuse : on rejetterait un planning réalisable."
    ),
    starter=_too_generous,
    show=lambda result, task, a, b: sc.gantt([task], 2, (a, b), caption=str(result)),
)
def least_time(task: Task, a: int, b: int) -> int:
    r, d, p = task.release, task.deadline, task.length
    return max(0, min(p, b - a, r + p - a, b - d + p))


# %% [markdown] id="62fb1e"
"""
## 7. The overbooked garage ★★

The garage has two mechanics. Its whole day, [0, 9), has just enough energy for these four repairs,
and yet they cannot be done. Prove it: give an overloaded interval [a, b).
||
## 7. Le garage débordé ★★

Le garage a deux mécaniciens. Sa journée entière, [0, 9[, offre juste assez d'énergie pour ces quatre
réparations, et pourtant c'est infaisable. Prouvez-le : donnez un intervalle [a, b[ en surcharge.
"""

# %% id="0d9e2c"
sc.explore(ex.GARAGE, capacity=2, interval=(0, 9))

# %% exercise="crowded"
GARAGE = [Task("A", 3, 7, 2, 2), Task("B", 0, 6, 2), Task("C", 0, 9, 4, 2), Task("D", 3, 8, 2, 2)]


def _is_overloaded(interval: Any) -> bool | Text:
    a, b = interval
    sc.gantt(GARAGE, 2, (a, b))  # refuses what is not an interval
    left = spare(GARAGE, 2, a, b)
    return left < 0 or Text(
        "This interval is not overloaded: its spare energy is {n}. "
        "|| Cet intervalle n'est pas en surcharge : sa réserve vaut {n}.",
        n=left,
    )


crowded = example(
    (1, 8),
    _is_overloaded,
    labels="ab",
    hints=[
        Text(
            "Start from the whole horizon, and trim one end at a time. "
            "|| Partez de l'horizon entier, et rognez-le d'un côté, puis de l'autre."
        ),
        Text(
            "Trimming an hour removes 2 from what is available. Does it remove less from the "
            "need? "
            "|| Rogner une heure retire 2 à l'énergie disponible. En retire-t-on moins à "
            "l'énergie nécessaire ?"
        ),
    ],
    wrong=[(0, 9), (3, 8)],
    why=Text(
        "The tasks need 15 there, for 14 available. Yet no window opens at 1. "
        "|| Il faut une énergie de 15, pour 14 disponibles. Pourtant aucune fenêtre ne "
        "s'ouvre à 1."
    ),
    show=lambda interval: sc.gantt(GARAGE, 2, tuple(interval)),
    starter="(..., ...)",
)

# %% [markdown] id="4cc4de"
"""
## 8. Pushed back ★★

The capacity is 2. Apply the tightening rule of section 6, by hand, to C on the interval [0, 6).
What earliest start does it give?
||
## 8. Une tâche repoussée ★★

La capacité vaut 2. Appliquez à C, à la main, la règle de resserrement de la section 6, sur
l'intervalle [0, 6[. D'après cette règle, quand C commence-t-elle au plus tôt ?
"""

# %% id="cdbb1e"
sc.gantt(ex.PRESS, capacity=2, interval=(0, 6))

# %% exercise="pushed"
pushed = question(
    4,
    hints=[
        Text(
            "How much energy do A and B leave in [0, 6)? "
            "|| Quelle énergie A et B laissent-elles dans [0, 6[ ?"
        ),
        Text(
            "They leave 2. So at most 2 hours of C lie before time 6. "
            "|| Elles laissent 2. Au plus 2 heures de C se trouvent donc avant l'instant 6."
        ),
    ],
    wrong=[
        (
            6,
            Text(
                "A and B do not use up the interval: C may have a little of it. "
                "|| A et B n'épuisent pas l'intervalle : il reste un peu de place pour C."
            ),
        ),
        (
            2,
            Text(
                "That is how long C may run in the interval. When does it start, then? "
                "|| C'est le temps que C peut passer dans l'intervalle. Quand commence-t-elle, "
                "alors ?"
            ),
        ),
        (
            5,
            Text(
                "True of every schedule, well seen! But energy on [0, 6) proves a little less. "
                "|| C'est vrai de tout ordonnancement, bien vu ! Mais l'énergie sur [0, 6[ prouve "
                "un peu moins."
            ),
        ),
    ],
    why=Text(
        "The room is (12 − 10) / 1 = 2, so C starts at 6 − 2 = 4 or later. In fact it cannot "
        "start before 5: a sound rule need not find everything. "
        "|| C dispose de (12 − 10) / 1 = 2 heures, et commence donc à 6 − 2 = 4 au plus tôt. En fait, "
        "elle ne peut pas commencer avant 5 : une règle correcte ne trouve pas forcément tout."
    ),
)

# %% [markdown] id="89657f"
"""
## 9. Through the looking glass ★★★ (coding)

Write `latest_end(task, tasks, capacity)`, the mirror image of the lesson's `earliest_start`: the
deadline that one pass over all the intervals leaves to `task`, which is one of `tasks`. There is no
overload. You have `task.time_in(a, b, start)` and these two functions.
||
## 9. De l'autre côté du miroir ★★★ (programmation)

Écrivez `latest_end(task, tasks, capacity)`, le symétrique de `earliest_start` : l'échéance qu'un
passage sur tous les intervalles laisse à `task`, qui est l'une des `tasks`. Il n'y a pas de
surcharge. Vous disposez de `task.time_in(a, b, start)` et de ces deux fonctions.
"""

# %% given id="68eb58"


# %% exercise="latest_end"
@given
def intervals(tasks: list[Task]) -> list[tuple[int, int]]:
    return list(combinations(range(max(task.deadline for task in tasks) + 1), 2))


def _without_overload(rng: Random) -> Iterator[tuple[Task, list[Task], int]]:
    for _ in range(120):
        tasks = [_task(name, rng) for name in "ABC"[: rng.randint(2, 3)]]
        if not sc.energy_overload(tasks, 2):
            yield tasks[0], tasks, 2


@function(
    _without_overload,
    without=[sc.energy_tightenings, sc.propagate],
    hints=[
        Text(
            "The rightmost placement starts at `task.deadline - task.length`. "
            "|| La position la plus à droite commence à `task.deadline - task.length`."
        ),
        Text(
            "If it spends more than `room` in [a, b), the task ends at `a + room` or earlier. "
            "|| Si elle passe plus de `room` dans [a, b[, la tâche finit à `a + room` au plus "
            "tard."
        ),
    ],
    wrong=[lambda task, tasks, capacity: task.deadline],
    show=lambda result, task, tasks, capacity: sc.gantt(tasks, capacity, caption=str(result)),
)
def latest_end(task: Task, tasks: list[Task], capacity: int) -> int:
    """The deadline that energy leaves this task. || L'échéance que l'énergie lui laisse."""
    others = [t for t in tasks if t != task]
    latest = task.deadline
    for a, b in intervals(tasks):
        room = spare(others, capacity, a, b) // task.demand
        if task.time_in(a, b, task.deadline - task.length) > room:
            latest = min(latest, a + room)
    return latest


# %% [markdown] id="3446aa"
"""
## 10. A blind spot ★★★

The lesson fooled energy with a shelf that nobody could use. Fool it on a *single machine*: capacity
1, and every demand 1. Give up to five tasks `(release, deadline, length)`, with deadlines of 12 at
most, that have no schedule although `sc.propagate` finds no overload.
||
## 10. Un angle mort ★★★

Dans la leçon, un étage inutilisable mettait le raisonnement énergétique en défaut. Faites de même sur *une seule machine* : capacité
1, et toutes les demandes égales à 1. Donnez au plus cinq tâches `(release, deadline, length)`,
d'échéance au plus égale à 12, qui n'ont aucun ordonnancement bien que `sc.propagate` ne trouve pas de surcharge.
"""


# %% exercise="blind_spot"
def _as_tasks(triples: Any) -> list[Task]:
    return [Task(name, r, d, p) for name, (r, d, p) in zip("ABCDE", triples)]


def _escapes_energy(triples: Any) -> bool | Text:
    tasks = _as_tasks(triples)
    if not 1 <= len(triples) <= 5 or max(task.deadline for task in tasks) > 12:
        return Text(
            "Give one to five tasks, with deadlines of 12 at most. "
            "|| Donnez une à cinq tâches, d'échéance au plus égale à 12."
        )
    if overload := sc.propagate(tasks).overload:
        return Text(
            "Energy sees through this one. {proof} || L'énergie ne s'y trompe pas. {proof}",
            proof=overload,
        )
    return not next(sc.schedules(tasks), None) or Text(
        "These tasks do have a schedule. || Ces tâches ont bel et bien un ordonnancement."
    )


blind_spot = example(
    [(0, 7, 2), (0, 7, 2), (0, 7, 2), (3, 4, 1)],
    _escapes_energy,
    labels=[
        Text(
            "Your tasks, as in (0, 4, 2), (1, 6, 3) || Vos tâches, sous la forme (0, 4, 2), (1, 6, 3)"
        )
    ],
    hints=[
        Text(
            "Energy pours tasks like a liquid. Make gaps that solid tasks cannot fill. "
            "|| Le raisonnement énergétique traite les tâches comme un liquide. Créez des trous que des tâches "
            "solides ne peuvent pas remplir."
        ),
        Text(
            "A task that cannot move cuts the day in two. Leave 3 hours on each side of it. "
            "|| Une tâche qui ne peut pas bouger coupe la journée en deux. Laissez 3 heures de "
            "chaque côté."
        ),
    ],
    wrong=[[(0, 5, 2)] * 3, [(0, 6, 2)] * 3],
    why=Text(
        "There is enough time in all, but it comes in pieces of the wrong size. "
        "|| Il y a assez de temps en tout, mais en morceaux de la mauvaise taille."
    ),
    show=lambda triples: sc.gantt(_as_tasks(triples)),
    starter="[(..., ..., ...), ...]",
)

# %% id="7aa17e"
ex.progress()
