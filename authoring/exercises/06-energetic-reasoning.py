# %% [markdown] en
"""
# Exercises 06 · Energetic reasoning

These go with [lesson 06](../../notebooks/en/06-energetic-reasoning.ipynb). Replace each `...` by
your answer and run the cell. Exercises 1 and 2 go with the 30-minute core; 4, 5 and 8 need Python.
"""

# %% [markdown] fr
"""
# Exercices 06 · Le raisonnement énergétique

Ils accompagnent la [leçon 06](../../notebooks/fr/06-energetic-reasoning.ipynb). Remplacez chaque
`...` par votre réponse, puis exécutez la cellule. Les exercices 1 et 2 vont avec l'essentiel en
30 minutes ; les 4, 5 et 8 demandent du Python.
"""

# %%
import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course.exercises import lesson06 as ex
from puzzlelib.scheduling import Task

# %% [markdown] en
"""
## 1. The painter ★

A painter will work for 5 hours without a break, some time between 8:00 and 15:00. When are you sure
to find them at work? Give the interval as a pair of hours, such as `(9, 11)`.
"""

# %% [markdown] fr
"""
## 1. Le peintre ★

Un peintre doit travailler 5 heures d'affilée, entre 8 h et 15 h. Quand êtes-vous sûr de le trouver
au travail ? Donnez l'intervalle par un couple d'heures, comme `(9, 11)`.
"""

# %% exercise="sure_hours"

# %% [markdown] en
"""
## 2. Unavoidable work ★

How much energy do these three tasks need in the interval [2, 6), at the very least? Mind the demands.
"""

# %% [markdown] fr
"""
## 2. Le travail inévitable ★

Quelle énergie faut-il au minimum à ces trois tâches dans l'intervalle [2, 6[ ? Attention aux demandes.
"""

# %%
sc.gantt(ex.LAUNDRY, capacity=3)

# %% exercise="needed"

# %% [markdown] en
"""
## 3. Booking the studio ★

A recording studio has two rooms, and four bands to fit in. There is exactly one schedule. Reason it
out, with the sliders if you like, and type the start of each band.
"""

# %% [markdown] fr
"""
## 3. Le planning du studio ★

Un studio d'enregistrement a deux salles, et quatre groupes à recevoir. Un seul ordonnancement
convient. Trouvez-le en raisonnant, avec les curseurs si vous voulez, et tapez le début de chaque groupe.
"""

# %%
sc.arrange(ex.STUDIO, capacity=2)

# %% exercise="timetable"

# %% [markdown] en
"""
## 4. The profile ★★ (coding)

Write `heights(tasks, end)`: the list of the profile's heights at the times 0 to `end - 1`. Use only
each task's `release`, `deadline`, `length` and `demand`.
For `[Task("A", 0, 4, 3, demand=2)]` and `end = 4`, it is `[0, 2, 2, 0]`.
"""

# %% [markdown] fr
"""
## 4. Le profil ★★ (programmation)

Écrivez `heights(tasks, end)` : la liste des hauteurs du profil aux instants 0 à `end - 1`. N'utilisez
que les attributs `release`, `deadline`, `length` et `demand` des tâches.
Pour `[Task("A", 0, 4, 3, demand=2)]` et `end = 4`, on obtient `[0, 2, 2, 0]`.
"""

# %% exercise="heights"

# %% [markdown] en
"""
## 5. A false alarm ★★ (coding)

With this `least_time`, a planner once found an overload in a problem that had a single task. Find
the bug without looking back at the lesson, and mend it.
"""

# %% [markdown] fr
"""
## 5. Une fausse alerte ★★ (programmation)

Avec ce `least_time`, un logiciel de planning trouve une surcharge dans un problème à une seule
tâche. Repérez l'erreur sans relire la leçon, et corrigez-la.
"""

# %% exercise="least_time"

# %% [markdown] en
"""
## 6. The overbooked garage ★★

The garage has two mechanics. Its whole day, [0, 9), has just enough energy for these four repairs,
and yet they cannot be done. Prove it: give an overloaded interval `(a, b)`.
"""

# %% [markdown] fr
"""
## 6. Le garage débordé ★★

Le garage a deux mécaniciens. Sa journée entière, [0, 9[, offre juste assez d'énergie pour ces quatre
réparations, et pourtant c'est infaisable. Prouvez-le : donnez un intervalle `(a, b)` en surcharge.
"""

# %%
sc.explore(ex.GARAGE, capacity=2, interval=(0, 9))

# %% exercise="crowded"

# %% [markdown] en
"""
## 7. Pushed back ★★

The capacity is 2. Apply the tightening rule of section 5, by hand, to C on the interval [0, 6).
What earliest start does it give?
"""

# %% [markdown] fr
"""
## 7. Une tâche repoussée ★★

La capacité vaut 2. Appliquez à C, à la main, la règle de resserrement de la section 5, sur
l'intervalle [0, 6[. D'après cette règle, quand C commence-t-elle au plus tôt ?
"""

# %%
sc.gantt(ex.PRESS, capacity=2, interval=(0, 6))

# %% exercise="pushed"

# %% [markdown] en
"""
## 8. Through the looking glass ★★★ (coding)

Write `latest_end(task, tasks, capacity)`, the mirror image of the lesson's `earliest_start`: the
deadline that one pass over all the intervals leaves to `task`, which is one of `tasks`. There is no
overload. You have `task.time_in(a, b, start)` and these two functions.
"""

# %% [markdown] fr
"""
## 8. De l'autre côté du miroir ★★★ (programmation)

Écrivez `latest_end(task, tasks, capacity)`, le symétrique de `earliest_start` : l'échéance qu'un
passage sur tous les intervalles laisse à `task`, qui est l'une des `tasks`. Il n'y a pas de
surcharge. Vous disposez de `task.time_in(a, b, start)` et de ces deux fonctions.
"""

# %% given

# %% exercise="latest_end"

# %% [markdown] en
"""
## 9. A blind spot ★★★

The lesson fooled energy with a shelf that nobody could use. Fool it on a *single machine*: capacity
1, and every demand 1. Give up to five tasks `(release, deadline, length)`, with deadlines of 12 at
most, that have no schedule although `sc.propagate` finds no overload.
"""

# %% [markdown] fr
"""
## 9. Un angle mort ★★★

La leçon a trompé l'énergie avec un étage inutilisable. Trompez-la sur *une seule machine* : capacité
1, et toutes les demandes égales à 1. Donnez au plus cinq tâches `(release, deadline, length)`,
d'échéances 12 au plus, qui n'ont aucun ordonnancement bien que `sc.propagate` ne trouve pas de surcharge.
"""

# %% exercise="blind_spot"

# %%
ex.progress()
