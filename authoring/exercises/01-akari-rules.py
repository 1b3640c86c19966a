# %% [markdown] en
"""
# Exercises 01. Akari: three rules

These go with [lesson 01](../../notebooks/en/01-akari-rules.ipynb). Type each
answer in its grey box, in place of `...`, and press **Check** or Shift+Enter. A check also
offers hints. Exercises 1 and 2 belong to the **30-minute core**.
Only 8, 9 and 10 need Python.
"""

# %% [markdown] fr
"""
# Exercices 01. Akari : trois règles

Ils accompagnent la [leçon 01](../../notebooks/fr/01-akari-rules.ipynb). Tapez chaque réponse dans sa cellule grise, à la place de `...`,
puis appuyez sur **Vérifier** ou sur Maj+Entrée. La vérification propose aussi des coups de pouce. Les exercices 1 et 2
font partie de **l'essentiel en 30 minutes**. Seuls les 8, 9 et 10 demandent du Python.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson01 as ex
from puzzlelib.course.figures.akari import board

# %% [markdown] en
"""
## 1. The garden ★

Solve this grid with sure moves only. It counts as soon as it is solved: there is nothing to type.
"""

# %% [markdown] fr
"""
## 1. Le jardin ★

Résolvez cette grille en ne jouant que des coups sûrs. Dès qu'elle est résolue, l'exercice est réussi : il n'y a
rien à taper.
"""

# %%
pz.play(ex.garden.puzzle, name="01-garden")

# %% exercise="garden"

# %% [markdown] en
"""
## 2. Be the referee ★

Each of these answers breaks exactly one rule: **1** (no clash), **2** (numbers) or **3** (no dark cell).
The light is off, and each dot is a bulb. Give the three rule numbers, for A, B and C in that order, as in
`[1, 1, 2]`.
"""

# %% [markdown] fr
"""
## 2. À vous d'arbitrer ★

Chacune de ces réponses enfreint une seule règle : **1** (pas de conflit), **2** (les nombres) ou **3** (pas
de case sombre). La lumière est éteinte, et chaque point est une ampoule. Donnez les trois numéros, pour A, B
et C dans cet ordre, comme dans `[1, 1, 2]`.
"""


# %%
def unlit(answer, name):
    dots = {bulb: "●" for bulb in answer.cells_with(1)}
    return pz.picture(answer.puzzle, labels=dots, caption=name)


answers = {"A": "*#*. ...1 .*.. #.#*", "B": "*..# .#.. ..#* 1*..", "C": "*1.. ..*. .#.* *.0."}
pz.side_by_side(*[unlit(board(rows), name) for name, rows in answers.items()])

# %% exercise="faults"

# %% [markdown] en
"""
## 3. How far does it shine? ★

How many white cells would be lit by a single bulb on the question mark?
"""

# %% [markdown] fr
"""
## 3. Jusqu'où porte la lumière ? ★

Combien de cases blanches seraient éclairées par une seule ampoule, posée sur le point d'interrogation ?
"""

# %%
pz.picture(board("..#... ...... ....#. ...... ..1..."), labels={(2, 2): "?"})

# %% exercise="reach"

# %% [markdown] en
"""
## 4. A chain in your head ★★

Without touching the grid, find which of the lettered cells must hold a bulb. Give their letters between the quotes, as in `"AF"`.
"""

# %% [markdown] fr
"""
## 4. De tête ★★

Sans toucher à la grille, trouvez les cases marquées d'une lettre qui portent forcément une ampoule. Donnez
leurs lettres entre les guillemets, comme dans `"AF"`.
"""

# %%
letters = {(1, 0): "A", (2, 1): "B", (3, 0): "C", (2, 4): "D", (3, 3): "E", (1, 2): "F"}
pz.picture(board("0.... ..... 2.... ..#.2 ....."), labels=letters)

# %% exercise="chain"

# %% [markdown] en
"""
## 5. An empty room ★★

How many solutions has a 3×3 grid with no wall at all?
"""

# %% [markdown] fr
"""
## 5. Une pièce vide ★★

Combien de solutions a une grille 3×3 sans aucun mur ?
"""

# %%
pz.play(board("... ... ...").puzzle, name="01-blank")

# %% exercise="empty_room"

# %% [markdown] en
"""
## 6. Too bright ★★

A classmate says: "If every number is met and every cell is lit, the answer is valid." Prove them wrong.
Put stars in the lesson's grid so that rules 2 and 3 hold, but rule 1 breaks.
"""

# %% [markdown] fr
"""
## 6. Trop de lumière ★★

Un camarade affirme : « Si tous les nombres sont respectés et toutes les cases éclairées, la réponse est
valide. » Prouvez qu'il a tort. Placez des étoiles dans la grille de la leçon de façon à respecter les règles
2 et 3, mais pas la règle 1.
"""

# %% exercise="too_bright"

# %% [markdown] en
"""
## 7. Make it fair ★★★

The same grid has three solutions. Turn **one** white cell into a wall, blank (`#`) or numbered, so that it
has exactly one. Write no bulbs.
"""

# %% [markdown] fr
"""
## 7. Une seule solution ★★★

Cette même grille a trois solutions. Changez **une** case blanche en mur, sans nombre (`#`) ou avec, pour
qu'elle n'en ait plus qu'une. N'écrivez pas d'ampoules.
"""

# %% exercise="fair_room"

# %% [markdown] en
"""
## 8. Python: a referee who sees things ★

As in the lesson, a grid is a list of strings. You may use these two helpers from here on.

`bulbs_beside(rows, r, c)` should count the bulbs that touch the wall at `(r, c)`. It never crashes, yet it
sometimes counts a bulb that is not there. Find the bug, and mend it.
"""

# %% [markdown] fr
"""
## 8. Python : un arbitre qui a des visions ★

Comme dans la leçon, une grille est une liste de chaînes. Ces deux fonctions sont désormais à votre disposition.

`bulbs_beside(rows, r, c)` devrait compter les ampoules qui touchent le mur `(r, c)`. Elle ne plante jamais,
mais compte parfois une ampoule qui n'y est pas. Trouvez l'erreur et corrigez-la.
"""

# %% given

# %% exercise="bulbs_beside"

# %% [markdown] en
"""
## 9. Python: rule 1 in one pass ★★

Write `row_clash(row)`, which tells whether two bulbs of a single row see each other. It is `True` for
`"*..*"` and `False` for `"*.1*"`. Try to read the row only once.
"""

# %% [markdown] fr
"""
## 9. Python : la règle 1 en un seul passage ★★

Écrivez `row_clash(row)`, qui dit si deux ampoules d'une même ligne se voient : `True` pour `"*..*"`, `False`
pour `"*.1*"`. Essayez de ne parcourir la ligne qu'une fois.
"""

# %% exercise="row_clash"

# %% [markdown] en
"""
## 10. Python: your first technique ★★★

In a grid in progress, `x` is a cross and `.` a free cell (take no account of the light). Write
`forced_bulbs(rows)`: the set of the free cells where **forced neighbours** puts a bulb, looking at each number
once. For `["*2.", ".x."]` it is `{(0, 2)}`.
"""

# %% [markdown] fr
"""
## 10. Python : votre première technique ★★★

Dans une grille en cours, `x` est une croix et `.` une case libre (ne tenez pas compte de la lumière). Écrivez
`forced_bulbs(rows)` : l'ensemble des cases libres où les **voisines forcées** posent une ampoule, en regardant
chaque nombre une fois. Pour `["*2.", ".x."]`, c'est `{(0, 2)}`.
"""

# %% exercise="forced_bulbs"

# %%
ex.progress()
