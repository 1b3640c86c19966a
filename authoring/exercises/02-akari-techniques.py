# %% [markdown] en
"""
# Exercises 02. Akari: when you are stuck

These go with [lesson 02](../../notebooks/en/02-akari-techniques.ipynb). Exercises 1 and 2 belong to the
**30-minute core**. Only 8, 9 and 10 need Python.
"""

# %% [markdown] fr
"""
# Exercices 02. Akari : quand on est bloqué

Ils accompagnent la [leçon 02](../../notebooks/fr/02-akari-techniques.ipynb). Les exercices 1 et 2 font partie
de **l'essentiel en 30 minutes**. Seuls les 8, 9 et 10 demandent du Python.
"""

# %%
import puzzlelib as pz
from puzzlelib.course.exercises import lesson02 as ex
from puzzlelib.course.figures.akari import board

# %% [markdown] en
"""
## 1. The cellar ★

This grid needs both techniques of level 2. Solve it.
"""

# %% [markdown] fr
"""
## 1. La cave ★

Cette grille demande les deux techniques du niveau 2. Résolvez-la.
"""

# %%
pz.play(ex.cellar.puzzle, name="02-cellar")

# %% exercise="cellar"

# %% [markdown] en
"""
## 2. Which diagonals? ★

Each lettered cell is diagonal to a number. Which of them does **diagonal exclusion** cross out right now? Give
their letters between the quotes, as in `"BC"`.
"""

# %% [markdown] fr
"""
## 2. Quelles diagonales ? ★

Chaque case marquée d'une lettre est en diagonale d'un nombre. Lesquelles la **diagonale interdite** permet-elle
de barrer dès maintenant ? Donnez leurs lettres entre les guillemets, comme dans `"BC"`.
"""

# %%
letters = {(1, 1): "A", (1, 3): "B", (4, 1): "C", (5, 4): "D"}
pz.picture(board("1...... ....... ....2.. ....... ....... 1#..... .....2."), labels=letters)

# %% exercise="diagonals"

# %% [markdown] en
"""
## 3. In the way ★

The framed cell is dark. On which lettered cell would a bulb leave it dark for good?
"""

# %% [markdown] fr
"""
## 3. La gêneuse ★

La case encadrée est sombre. Sur quelle lettre une ampoule la laisserait-elle définitivement dans le noir ?
"""

# %%
letters = {(0, 3): "A", (1, 2): "B", (2, 3): "C", (3, 2): "D"}
pz.picture(board("#xx.# .x... ..... .#... ....."), highlight=[(0, 1)], labels=letters)

# %% exercise="blocker"

# %% [markdown] en
"""
## 4. The tower ★★

Level 3. At some point, you will need two numbers at once.
"""

# %% [markdown] fr
"""
## 4. La tour ★★

Niveau 3. À un moment, il vous faudra deux nombres à la fois.
"""

# %%
pz.play(ex.tower.puzzle, name="02-tower")

# %% exercise="tower"

# %% [markdown] en
"""
## 5. A false technique ★★

"A cell diagonal to a 2 never holds a bulb." Refute this: type a small grid of your own, with a valid answer
in it, where a bulb is diagonal to a 2.
"""

# %% [markdown] fr
"""
## 5. Une fausse technique ★★

« Une case en diagonale d'un 2 ne porte jamais d'ampoule. » Réfutez cette affirmation : tapez une petite grille
de votre invention, avec une réponse valide où une ampoule est en diagonale d'un 2.
"""

# %% exercise="false_rule"

# %% [markdown] en
"""
## 6. Supply and demand ★★

Forget the numbers for a moment. How many bulbs can the eight framed cells hold, at most, if no two may see each
other? Give that number. Then compare it with what the two 3s ask for.
"""

# %% [markdown] fr
"""
## 6. L'offre et la demande ★★

Oubliez un instant les nombres. Combien d'ampoules les huit cases encadrées peuvent-elles porter, au plus, sans
que deux d'entre elles se voient ? Donnez ce nombre, puis comparez-le à ce que réclament les deux 3.
"""

# %%
threes = board("... .3. ... ... .3. ...").puzzle
pz.picture(threes, highlight=[cell for cells in threes.around.values() for cell in cells])

# %% exercise="supply"

# %% [markdown] en
"""
## 7. The vault ★★★

Level 4: few walls, long corridors. Count before you suppose.
"""

# %% [markdown] fr
"""
## 7. La chambre forte ★★★

Niveau 4 : peu de murs, de longs couloirs. Comptez avant de supposer.
"""

# %%
pz.play(ex.vault.puzzle, name="02-vault")

# %% exercise="vault"

# %% [markdown] en
"""
## 8. Python: not quite a fixed point ★★

Here are the lesson's functions again. `settle` should apply `numbers` and `lit_cell` until neither has anything
to add, but it sometimes stops too soon. Mend it.
"""

# %% [markdown] fr
"""
## 8. Python : pas tout à fait un point fixe ★★

Revoici les fonctions de la leçon. `settle` devrait appliquer `numbers` et `lit_cell` jusqu'à ce qu'aucune n'ait
plus rien à ajouter, mais elle s'arrête parfois trop tôt. Corrigez-la.
"""

# %% given

# %% exercise="settle"

# %% [markdown] en
"""
## 9. Python: the diagonals ★★

Write `diagonal(puzzle, known)`. Like `lit_cell`, it returns a dictionary `{cell: 0}`, of the cells not yet in
`known` that **diagonal exclusion** crosses out. Use only the numbers with exactly one neighbour to spare.
"""

# %% [markdown] fr
"""
## 9. Python : les diagonales ★★

Écrivez `diagonal(puzzle, known)`. Comme `lit_cell`, elle renvoie un dictionnaire `{case: 0}` : les cases
absentes de `known` que barre la **diagonale interdite**. N'utilisez que les nombres qui ont exactement une
voisine de rechange.
"""

# %% exercise="diagonal"

# %% [markdown] en
"""
## 10. Python: every blocker ★★★

Write `blockers(puzzle, known)`. It crosses out each free cell that sees **all** the sources of some dark cell,
without being one of them. A cell is free if it is not in `known`, and every dark cell has at least one source.
"""

# %% [markdown] fr
"""
## 10. Python : toutes les gêneuses ★★★

Écrivez `blockers(puzzle, known)`. Elle barre chaque case libre qui voit **toutes** les sources d'une case
sombre, sans être l'une d'elles. Une case est libre si elle n'est pas dans `known`, et toute case sombre a au
moins une source.
"""

# %% exercise="blockers"

# %%
ex.progress()
