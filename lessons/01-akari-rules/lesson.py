# %% [markdown] id="7b46ba"
"""
# 01. Akari: three rules

*Akari* is Japanese for "light". In this lesson you will learn to tell whether an answer is right and
exactly why, make your first sure moves, and see that a right answer may not be the only one. If you
know a little Python, you will also write the referee yourself. All you need is
[lesson 00](00-deduce-or-guess.ipynb).

**30-minute core:** sections 1 to 4, then exercises 1 and 2. There is no code to write or to read.

Light up this room. <screen>Place a bulb on a cell, and watch what it does. Choose **No bulb** to note
where there is none. Can you work out the rules from the way the grid reacts?</screen><paper>Draw bulbs, and cross out the cells that have none. A bulb shines along its row and its column as far as a wall, and never on another bulb. A number counts the bulbs beside its wall.</paper>
||
# 01. Akari : trois règles

*Akari* veut dire « lumière » en japonais. Dans cette leçon, vous apprendrez à dire si une réponse est
juste, et pourquoi. Vous jouerez vos premiers coups sûrs, et vous verrez qu'une grille peut avoir plusieurs solutions. Si
vous connaissez un peu Python, vous écrirez aussi l'arbitre. Il suffit d'avoir suivi la
[leçon 00](00-deduce-or-guess.ipynb).

**L'essentiel en 30 minutes :** les sections 1 à 4, puis les exercices 1 et 2. Il n'y a pas de
code à écrire ni à lire.

Éclairez cette pièce. <screen>Posez une ampoule sur une case, et observez. L'outil **Pas d'ampoule** sert à
barrer une case. Saurez-vous retrouver les règles d'après les réactions de la grille ?</screen><paper>Dessinez des ampoules, et barrez les cases qui n'en ont pas. Une ampoule éclaire sa ligne et sa colonne jusqu'au premier mur, et jamais une autre ampoule. Un nombre compte les ampoules qui touchent son mur par un côté.</paper>
"""

# %% id="9d38b4"
import puzzlelib as pz
from puzzlelib.course.activities import act01 as do
from puzzlelib.course.figures.akari import board

room = pz.parse("""akari
.....
.2.1.
.....
.1.0.
.....
""")
pz.play(room, name="01-room")

# %% hidden
from collections.abc import Iterator
from random import Random

from puzzlelib.api import check, solutions
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.akari import board, judged, next_step
from puzzlelib.display.picture import picture, side_by_side
from puzzlelib.model import Cell, Text
from puzzlelib.shapes import Drawing

# %% [markdown] id="8b700f"
"""
## 1. One rule at a time

Black cells are **walls**. A bulb goes on a white cell. It lights that cell, and shines along its row and
its column as far as a wall or the edge.

1. **No clash.** No bulb shines on another.
2. **Numbers.** A number is exactly how many bulbs touch its wall by a side.
3. **No dark cell.** Every white cell is lit.

A friend hands you this answer. It looks bright enough, but "looks right" is not a proof.
Let us check it, one rule at a time.
||
## 1. Une règle à la fois

Les cases noires sont des **murs**. Une ampoule se pose sur une case blanche. Elle éclaire cette case,
puis sa ligne et sa colonne, jusqu'à un mur ou jusqu'au bord.

1. **Pas de conflit.** Aucune ampoule n'en éclaire une autre.
2. **Les nombres.** Le nombre inscrit sur un mur indique combien d'ampoules, exactement, touchent ce mur par un côté.
3. **Pas de case sombre.** Toutes les cases blanches sont éclairées.

Une amie vous tend cette réponse. Tout semble éclairé, mais une impression n'est pas une preuve.
Vérifions-la, règle par règle.
"""

# %% id="574fd3"
answer = board("....* .2*1. .*... .1.0. *....")
answer

# %% [markdown] id="9a64c6"
"""
**Rule 1: take each bulb.** Follow its light in the four directions: you must meet no other bulb. Here,
no two bulbs even share a row or a column.
||
**Règle 1 : prenez chaque ampoule.** Suivez sa lumière dans les quatre directions : vous ne devez
rencontrer aucune autre ampoule. Ici, elles sont même toutes sur des lignes et des colonnes différentes.
"""

# %% id="07573a"
bulbs = answer.cells_with(1)
pz.side_by_side(*[pz.picture(answer, highlight=room.sight(bulb)) for bulb in bulbs], columns=2)

# %% [markdown] id="77b2c6"
"""
**Rule 2: take each number.** Count the bulbs among its **neighbours**, the cells that share a side with
it. One bulb may serve two numbers: the one at r2c3 (row 2, column 3) counts for the 2 and for a 1. A
number that has its bulbs fades and gets a tick.
||
**Règle 2 : prenez chaque nombre.** Comptez les ampoules parmi ses **voisines**, les cases qui le
touchent par un côté. Une même ampoule peut compter pour deux nombres : celle de l2c3 (ligne 2, colonne 3) compte
pour le 2 et pour un 1. Dès qu'un nombre a toutes ses ampoules, il pâlit et une coche apparaît.
"""

# %% id="7c5838"
pz.side_by_side(*[pz.picture(answer, highlight=cells) for cells in room.around.values()], columns=2)

# %% [markdown] id="af3bb3"
"""
**Rule 3: take each white cell.** Some bulb must light it. Below, each cell shows how many do. Being lit
twice is allowed: beams may cross, so long as none ends up on a bulb.
||
**Règle 3 : prenez chaque case blanche.** Une ampoule au moins doit l'éclairer. Ci-dessous, chaque case
indique combien d'ampoules l'éclairent. Une case peut être éclairée deux fois : les rayons peuvent se croiser, pourvu
qu'aucun ne tombe sur une ampoule.
"""

# %% id="b36c60"
beams = {cell: len(set(bulbs) & set(room.sight(cell))) for cell in room.white if cell not in bulbs}
pz.picture(
    answer,
    labels=beams,
    caption=f"{len(room.white)} white cells, all lit || {len(room.white)} cases blanches, toutes éclairées",
)

# %% [markdown] id="982703"
"""
All three rules hold: the answer is **valid**. Notice that we needed no answer sheet.

## 2. Five classic misreadings

Now you are the referee, and the light is off: each dot is a bulb. Check each rule by itself.
||
Les trois règles sont respectées : la réponse est **valide**. Remarquez que nous n'avons pas eu besoin de corrigé.

## 2. Cinq idées fausses

À vous d'arbitrer, lumière éteinte : chaque point est une ampoule. Vérifiez les règles une à une.
"""

# %% predict="valid"
ANSWERS = {
    "A": board("*.* .#. .*."),
    "B": board("*.. .## .##"),
    "C": board("*..1 .##. ...*"),
    "D": board("*.. .0. ..*"),
    "E": board(".*. *#* .*."),
}


def unlit(name: str) -> Drawing:
    answer = ANSWERS[name]
    return picture(answer.puzzle, labels=dict.fromkeys(answer.cells_with(1), "●"), caption=name)


valid = number(
    Text(
        "How many of these five answers are valid? For each of the others, find the rule that "
        "breaks. "
        "|| Combien de ces cinq réponses sont valides ? Pour chacune des autres, trouvez la "
        "règle enfreinte."
    ),
    lambda: sum(not check(answer.puzzle, answer) for answer in ANSWERS.values()),
    Text(
        "A is wrong: lighting everything is not enough. The top bulbs see each other. "
        "|| A est fausse : il ne suffit pas de tout éclairer. Les deux ampoules du haut se "
        "voient."
    ),
    Text(
        "B is valid: a lit cell need not hold a bulb. One bulb lights this whole room. "
        "|| B est valide : une case peut être éclairée sans porter d'ampoule. Ici, une seule "
        "ampoule éclaire toute la pièce."
    ),
    Text(
        "C is wrong: a number counts neighbours, not beams. Two beams reach the 1, but no bulb "
        "touches it. "
        "|| C est fausse : un nombre compte les ampoules voisines, et non les rayons. Deux "
        "rayons atteignent le 1, mais aucune ampoule ne le touche."
    ),
    Text(
        "D is valid: the neighbours of a 0 may be lit, and indeed must be. The 0 only forbids "
        "a bulb on them. "
        "|| D est valide : les voisines d'un 0 peuvent, et même doivent, être éclairées. Le 0 "
        "interdit seulement d'y poser une ampoule."
    ),
    Text(
        "E is valid: a blank wall is not a 0. It stops the light, and says nothing else. "
        "|| E est valide : un mur sans nombre n'est pas un 0. Il arrête la lumière, rien de "
        "plus."
    ),
    shown=lambda: side_by_side(*map(unlit, ANSWERS), columns=3),
    reveal=lambda: side_by_side(*(judged(a, name) for name, a in ANSWERS.items()), columns=2),
)

# %% [markdown] id="7b9d4e"
"""
## 3. Your first sure moves

The rules judge a finished answer. Turned round, they also tell you what to play. Look for a way into this
grid, without guessing.
||
## 3. Vos premiers coups sûrs

Les règles servent à juger une réponse terminée, mais elles permettent aussi de trouver les coups à jouer. Cherchez
par où commencer cette grille, sans rien deviner.
"""

# %% id="e3d97e"
hall = board("...... 0..2.. .....2 2..... ..2..# ......").puzzle
pz.play(hall, name="01-hall")

# %% predict="first_wall"
HALL = board("...... 0..2.. .....2 2..... ..2..# ......")

first_wall = cells(
    Text(
        "One wall, all by itself, settles some cells. Choose those cells. "
        "|| Un des murs permet à lui seul de conclure pour plusieurs cases. Choisissez ces cases."
    ),
    lambda: HALL,
    lambda: HALL.puzzle.around[1, 0],
    Text(
        "It is the 0: none of its neighbours takes a bulb. Knowing where a bulb cannot go is "
        "progress too, so note it with a cross. "
        "|| C'est le 0 : aucune de ses voisines ne porte d'ampoule. Savoir où une ampoule ne "
        "peut pas aller, c'est déjà avancer : marquez-le d'une croix."
    ),
    Text(
        "The same holds for any number that already has all its bulbs: one more would break "
        "rule 2. "
        "|| Il en va de même de tout nombre qui a déjà ses ampoules : une de plus enfreindrait "
        "la règle 2."
    ),
    reveal=lambda: next_step(HALL),
)

# %% [markdown] id="f8de26"
"""
An argument that you can use again and again is a **technique**, and this one is called **satisfied number**.
In our pictures, blue shows what an argument looks at, and orange frames what it concludes.

A **drill** <screen>shows one position after another</screen><paper>is a series of small positions</paper>: make a move that the technique justifies<screen>, with the right tool,
**Bulb** or **No bulb**. Three positions of each drill are enough.</screen><paper>: draw a bulb, or cross a cell out.</paper>
||
Un raisonnement qui revient souvent est une **technique** ; celle que nous venons d'employer s'appelle **nombre
satisfait**. Sur nos figures, les cases qui servent au raisonnement sont en bleu, et sa conclusion est encadrée en
orange.

Un **entraînement** propose une série de positions : jouez chaque fois un coup que la technique justifie<screen>, avec
le bon outil, **Ampoule** ou **Pas d'ampoule**. Trois positions par entraînement suffisent.</screen><paper>, en dessinant une ampoule ou en barrant une case.</paper>
"""

# %% id="f8e5b7"
pz.drill("akari", "satisfied-number", seed=1)

# %% [markdown] id="5227ce"
"""
Back to our grid. Call a cell **free** if it may still take a bulb.
||
Revenons à notre grille. Nous dirons qu'une case est **libre** si elle peut encore recevoir une ampoule.
"""

# %% predict="first_bulbs"
CROSSED = board("x..... 0x.2.. x....2 2..... ..2..# ......")

first_bulbs = cells(
    Text(
        "Thanks to these crosses, one number now forces its bulbs. Choose where they go. "
        "|| Grâce à ces croix, un des nombres impose maintenant ses ampoules. Choisissez les "
        "cases où elles vont."
    ),
    lambda: CROSSED,
    "r4c2 r5c1",
    Text(
        "The 2 at r4c1 has just two free neighbours left. Leave out either, and it could never "
        "reach 2. "
        "|| Le 2 de l4c1 n'a plus que deux voisines libres. Si l'une restait vide, il n'aurait "
        "jamais ses deux ampoules."
    ),
    reveal=lambda: next_step(CROSSED),
)

# %% [markdown] id="2b1ff2"
"""
These are **forced neighbours**. Look for them wherever a number is cramped, such as a 2 in a corner or a 3 on
an edge.
||
C'est la technique des **voisines forcées**. Pensez-y partout où un nombre est à l'étroit, comme un 2 dans un coin ou
un 3 sur un bord.
"""

# %% id="f7fe92"
pz.drill("akari", "forced-neighbours", seed=2)

# %% predict="far_bulbs"
LIGHTED = board("x..... 0x.2.. x....2 2*.... *.2..# ......")

far_bulbs = cells(
    Text(
        "Follow the light. On the far side of the grid, another number has no choice left. "
        "Choose where its bulbs go. "
        "|| Suivez la lumière. À l'autre bout de la grille, un autre nombre n'a plus le choix. "
        "Choisissez les cases où vont ses ampoules."
    ),
    lambda: LIGHTED,
    "r2c6 r3c5",
    Text(
        "A bulb at r4c6 would see the one at r4c2. So the 2 at r3c6 loses a neighbour, and "
        "needs both of the others. "
        "|| Une ampoule en l4c6 verrait celle de l4c2. Le 2 de l3c6 perd donc une voisine, et "
        "il lui faut les deux autres."
    ),
    reveal=lambda: next_step(LIGHTED),
)

# %% [markdown] id="addb90"
"""
The third technique is rule 1 turned round: a **lit cell** takes no bulb. That is how one deduction leads to
another, far away. When you play, the light says so for you, and you need not cross these cells (except in the
drill below).
||
La troisième technique découle de la règle 1 : on ne pose pas d'ampoule sur une **case éclairée**. C'est ainsi
qu'une déduction en entraîne une autre, parfois très loin. En jouant, inutile de barrer ces cases, puisque la
lumière les signale ; faites-le seulement dans l'entraînement ci-dessous.
"""

# %% id="c8781d"
pz.drill("akari", "lit-cell", seed=3)

# %% [markdown] id="91b642"
"""
Crosses force bulbs, and bulbs make new crosses. These three techniques are **level 1**, and they finish
this grid. Go back up and complete it, then compare with the replay.
||
Les croix imposent des ampoules, qui amènent de nouvelles croix. Ces trois techniques forment le
**niveau 1**, et elles viennent à bout de cette grille. Revenez-y pour la terminer, puis comparez votre démarche à
la résolution pas à pas.
"""

# %% id="2bddf1"
pz.explain(hall)

# %% [markdown] id="66424e"
"""
## 4. Valid is not unique

Back to the first room. We proved that your friend's answer is valid. Was it the same as yours?

This grid has **two other solutions. Find them both.** For one, keep your friend's bulbs at r2c3 and r3c2. For
the other, <screen>press **Restart** and begin</screen><paper>start again</paper> with a bulb in the very centre.
||
## 4. Valide ne veut pas dire unique

Revenons à la première pièce. Nous avons prouvé que la réponse de votre amie est valide. Était-ce la même
que la vôtre ?

Cette grille a **deux autres solutions : trouvez-les.** Pour l'une, gardez les ampoules de votre amie en
l2c3 et l3c2. Pour l'autre, <screen>appuyez sur **Recommencer** et posez</screen><paper>recommencez et posez</paper> d'abord une ampoule en plein centre.
"""

# %% id="ec134e"
pz.play(room, name="01-other-rooms")

# %% predict="common_bulbs"
ROOM = board("..... .2.1. ..... .1.0. .....").puzzle

common_bulbs = number(
    Text(
        "Compare the three solutions. How many cells hold a bulb in all three? "
        "|| Comparez les trois solutions. Combien de cases portent une ampoule dans les trois "
        "à la fois ?"
    ),
    lambda: len(set.intersection(*(set(found.cells_with(1)) for found in solutions(ROOM)))),
    Text(
        "In this room, no bulb is forced. The solutions do not even have the same number of "
        "bulbs. "
        "|| Dans cette pièce, aucune ampoule n'est forcée. Les solutions n'ont même pas toutes "
        "le même nombre d'ampoules."
    ),
    reveal=lambda: side_by_side(*solutions(ROOM)),
)

# %% [markdown] id="5fc8ca"
"""
Checking an answer, however carefully, says nothing about the answers that you did not check. To show that
a solution is not unique, one other solution is enough. To show that it is, you must rule out *all* the
others, as our chain of forced moves did in section 3.
||
Vérifier une réponse, même avec soin, ne nous apprend rien sur les autres. Pour montrer qu'une solution n'est pas
unique, il suffit d'en donner une deuxième. Pour montrer qu'elle l'est, il faut écarter *toutes* les autres,
comme l'a fait notre chaîne de coups forcés à la section 3.
"""

# %% proof="just_one"
just_one = proof(
    [
        Text(
            "In any solution, the 2 needs both its neighbours: r1c2 and r2c1 hold bulbs. "
            "|| Dans toute solution, le 2 a besoin de ses deux voisines : il y a des ampoules "
            "en l1c2 et l2c1."
        ),
        Text(
            "These bulbs light r2c2, which therefore holds none. "
            "|| Ces ampoules éclairent l2c2, qui n'en porte donc pas."
        ),
        Text(
            "Every cell is now settled, so only one answer can be valid. "
            "|| Le sort de chaque case est alors fixé : une seule réponse peut être valide."
        ),
        Text(
            "That answer does obey the three rules, so there is exactly one solution. "
            "|| Cette réponse respecte bien les trois règles : il y a donc exactement une solution."
        ),
    ],
    wrong=[
        (
            Text(
                "Once one valid answer is found, there can be no other. "
                "|| Dès qu'on a trouvé une réponse valide, il ne peut pas y en avoir d'autre."
            ),
            Text("Our first room has three. || Notre première pièce en a trois."),
        )
    ],
    question=Text(
        "Why has this grid exactly one solution? "
        "|| Pourquoi cette grille a-t-elle exactement une solution ?"
    ),
    shown=lambda: board("2. .."),
    then=Text(
        "Rub out the 2, and keep its wall. Prove that the solution is no longer unique. "
        "|| Effacez le 2 en gardant son mur. Prouvez que la solution n'est plus unique."
    ),
    in_words=Text(
        "Bulbs at r1c2 and r2c1 still obey the rules. So does a single bulb at r2c2, which "
        "lights both other cells. Two valid answers are enough. "
        "|| Les ampoules en l1c2 et l2c1 respectent toujours les règles. Une ampoule seule en "
        "l2c2 aussi, car elle éclaire les deux autres cases. Deux réponses valides suffisent."
    ),
)

# %% [markdown] id="4fc9ef"
"""
*The core ends here: go on to exercises 1 and 2. The next two sections use Python.*

## 5. Python: write the referee

A grid is a list of strings, one for each row: `.` is a white cell, `*` a bulb, and anything else a wall.
A cell is a pair `(row, col)`. **Python counts from 0**, so the cell that we call r2c3 is `(1, 2)`.

One small function spares us all worry about the edges: outside the grid, everything is wall. The other
is a loop written on one line: `[x for x in things if test]` lists the things that pass the test.
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Les deux sections suivantes utilisent Python.*

## 5. Python : écrire l'arbitre

Une grille est une liste de chaînes, une par ligne : `.` est une case blanche, `*` une ampoule, et tout le
reste un mur. Une case est un couple `(ligne, colonne)`. **Python compte à partir de 0** : la case que
nous appelons l2c3 est donc `(1, 2)`.

Une première fonction règle la question des bords : toute case hors de la grille compte comme un mur. La seconde
tient en une ligne, grâce à une liste en compréhension : `[x for x in objets if test]` est la liste des objets qui
passent le test.
"""

# %% shown id="43c23b"
rows = [
    "....*",
    ".2*1.",
    ".*...",
    ".1.0.",
    "*....",
]


def at(rows, r, c):
    inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
    return rows[r][c] if inside else "#"


def cells(rows, symbols):
    """The cells that show one of these symbols. || Les cases qui portent l'un de ces symboles."""
    return [(r, c) for r in range(len(rows)) for c in range(len(rows[0])) if rows[r][c] in symbols]


cells(rows, "*")

# %% [markdown] id="139656"
"""
Rules 1 and 3 ask the same question: what can be seen from here? A direction `(dr, dc)` is what one step adds
to the row and to the column: `(0, 1)` goes right.

**Your turn.** Replace the `...` so that `ray` lists the white cells, with or without a bulb, that `(r, c)`
sees in one direction, up to the first wall. <screen>Then run the cell.</screen>
||
Les règles 1 et 3 posent la même question : que voit-on d'ici ? Une direction `(dr, dc)` indique ce qu'un pas
ajoute à la ligne et à la colonne : `(0, 1)` va vers la droite.

**À vous.** Remplacez les `...` pour que `ray` renvoie la liste des cases blanches, avec ou sans ampoule, que
`(r, c)` voit dans une direction, jusqu'au premier mur. <screen>Exécutez ensuite la cellule.</screen>
"""


# %% turn="ray"
@given
def at(rows: list[str], r: int, c: int) -> str:
    inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
    return rows[r][c] if inside else "#"


def walks(rng: Random) -> Iterator[tuple[list[str], int, int, int, int]]:
    for _ in range(150):
        height, width = rng.randint(1, 4), rng.randint(2, 5)
        rows = ["".join(rng.choices(".....*#1", k=width)) for _ in range(height)]
        r, c = rng.randrange(height), rng.randrange(width)
        if rows[r][c] in ".*":
            yield rows, r, c, *rng.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])


def walk(rows: list[str], r: int, c: int, dr: int, dc: int, *, through: str) -> list[Cell]:
    ahead = r + dr, c + dc
    if at(rows, *ahead) not in through:
        return []
    return [ahead, *walk(rows, *ahead, dr, dc, through=through)]


@function(
    walks,
    hints=[
        Text(
            'The cell (i, j) is white if `at(rows, i, j) in ".*"`. Use a `while` loop. '
            '|| La case (i, j) est blanche si `at(rows, i, j) in ".*"`. Utilisez une boucle '
            "`while`."
        ),
        Text(
            "In the loop, add `(i, j)` to `seen`, then take a step: `i, j = i + dr, j + dc`. "
            "|| Dans la boucle, ajoutez `(i, j)` à `seen`, puis faites un pas : `i, j = i + "
            "dr, j + dc`."
        ),
    ],
    wrong=[
        (
            lambda *case: walk(*case, through="."),
            Text(
                "A bulb does not stop the light: its cell is white too. "
                "|| Une ampoule n'arrête pas la lumière : sa case est blanche, elle aussi."
            ),
        ),
        (
            lambda *case: walk(*case, through=".*1"),
            Text(
                "A numbered wall stops the light too. "
                "|| Un mur qui porte un nombre arrête aussi la lumière."
            ),
        ),
        (
            lambda *case: walk(*case, through=".*")[:1],
            Text(
                "Light goes further than one cell: keep walking. "
                "|| La lumière va plus loin qu'une case : continuez d'avancer."
            ),
        ),
    ],
    any_order=True,
    starter="""def ray(rows, r, c, dr, dc):
    seen = []
    i, j = r + dr, c + dc
    # While (i, j) is white, note it and go on || Tant que (i, j) est blanche, la noter et avancer
    ...
    return seen""",
)
def ray(rows: list[str], r: int, c: int, dr: int, dc: int) -> list[Cell]:
    seen = []
    i, j = r + dr, c + dc
    while at(rows, i, j) in ".*":
        seen.append((i, j))
        i, j = i + dr, j + dc
    return seen


# %% [markdown] id="f8539b"
"""
The referee takes that walk in all four directions. `do.ray` is **your** function as soon as it passes its check;
until then, the course's stands in. In lesson 02, it becomes part of your solver.
||
L'arbitre fait ce trajet dans les quatre directions. `do.ray` désigne **votre** fonction dès qu'elle passe la
vérification ; d'ici là, celle du cours la remplace. À la leçon 02, elle fera partie de votre solveur.
"""

# %% shown id="87bf70"
# up, down, left, right || haut, bas, gauche, droite
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def sight(rows, r, c):
    """The other white cells that (r, c) sees. || Les autres cases blanches que voit (r, c)."""
    seen = []
    for dr, dc in DIRECTIONS:
        seen += do.ray(rows, r, c, dr, dc)
    return seen


pz.picture(room, highlight=sight(rows, 2, 1), labels={(2, 1): "?"})

# %% [markdown] id="99fb40"
"""
Now one function for each rule. Each returns the cells where its rule breaks, which helps a player far more
than a bare `False`. Two tools keep them short: `any` tells whether one test at least is true, and `sum` counts
the true ones. We try them on the five answers of section 2.
||
Écrivons maintenant une fonction par règle. Chacune renvoie les cases où sa règle est enfreinte, ce qui aide
bien plus un joueur qu'un simple `False`. Deux fonctions de Python permettent d'abréger le code : `any` dit si au
moins un des tests est vrai, et `sum` compte ceux qui le sont. Essayons nos fonctions sur les cinq réponses de la
section 2.
"""


# %% shown id="7e3543"
def sees_bulb(rows, r, c):
    return any(rows[i][j] == "*" for i, j in sight(rows, r, c))


def bulbs_beside(rows, r, c):
    return sum(at(rows, r + dr, c + dc) == "*" for dr, dc in DIRECTIONS)


def clashes(rows):
    return [(r, c) for r, c in cells(rows, "*") if sees_bulb(rows, r, c)]


def wrong_numbers(rows):
    return [(r, c) for r, c in cells(rows, "01234") if bulbs_beside(rows, r, c) != int(rows[r][c])]


def dark_cells(rows):
    return [(r, c) for r, c in cells(rows, ".") if not sees_bulb(rows, r, c)]


for name, case in do.ANSWERS.items():
    lines = str(case).split()
    print(name, clashes(lines), wrong_numbers(lines), dark_cells(lines))

# %% [markdown] id="28abe7"
"""
Five examples are thin evidence, and none of them has a dark cell. So let us scatter bulbs at random, many
times, and compare with the library's `pz.check`. It returns the broken rules, each with its `cells`. An
`assert` stops everything at the first disagreement.
||
Cinq exemples, c'est peu, et aucun n'a de case sombre. Semons donc des ampoules au hasard, de nombreuses
fois, et comparons avec `pz.check`, l'arbitre de la bibliothèque. Il renvoie les règles enfreintes,
chacune avec ses cases (`cells`). Un `assert` arrête tout au premier désaccord.
"""

# %% shown waits id="db0bf6"
import random

rng = random.Random(1)  # the same draws at each run || les mêmes tirages à chaque exécution


def scatter(row):
    return "".join("*" if s == "." and rng.random() < 0.2 else s for s in row)


tries, valid = 200, 0
for _ in range(tries):
    lines = [scatter(row) for row in room.grid]
    ours = clashes(lines) + wrong_numbers(lines) + dark_cells(lines)
    theirs = [cell for broken in pz.check(room, lines) for cell in broken.cells]
    assert set(ours) == set(theirs)
    if not ours:
        valid += 1

print("Answers judged alike: || Verdicts identiques :", tries)
print("Valid among them: || Réponses valides :", valid)
print("Possible answers: || Réponses possibles :", 2 ** len(room.white))

# %% [markdown] id="c1ceaa"
"""
Each white cell has a bulb or none, so each doubles the number of possible answers. Even this little room
has over two million, and only three are valid. **Checking is easy; finding is not.** That is why we deduce.

## 6. Python: positions, steps and hints

The whole course relies on three words of the library.

- A **puzzle** is the statement: walls and numbers.
- A **position** is what we know so far. `position[r, c]` is `1` for a bulb, `0` for no bulb, and `None`
  while the cell is open.
- A **step** is one deduction. `pz.hint` finds the easiest, and `position.after(step)` is a new position
  with that step played.
||
Chaque case blanche porte une ampoule ou non : chacune double donc le nombre de réponses possibles. Cette
petite pièce en a déjà plus de deux millions, dont trois seulement sont valides. **Vérifier est facile ;
trouver ne l'est pas.** D'où l'intérêt de la déduction.

## 6. Python : positions, étapes et coups de pouce

Trois mots de la bibliothèque serviront dans tout le cours.

- La **grille** (`puzzle`) est l'énoncé : les murs et les nombres.
- Une **position** est ce que l'on sait pour l'instant. `position[r, c]` vaut `1` pour une ampoule, `0`
  pour « pas d'ampoule », et `None` tant qu'on ne sait pas.
- Une **étape** (*step*) est une déduction. `pz.hint` trouve la plus facile, et `position.after(step)` est
  une nouvelle position, où cette étape est jouée.
"""

# %% shown id="96956d"
start = pz.position(hall)
step = pz.hint(hall, start)
print(step.technique.name, step.placed)
print("before: || avant :", start[2, 0], "  after: ||   après :", start.after(step)[2, 0])

# %% [markdown] id="9a3662"
"""
Ask for hints until there are none left, and you have a solver. <screen>Replace `hall` by `room`: where does it
stop, and why is it right to stop?</screen><paper>Given `room` in place of `hall`, where would it stop, and why is it right to stop?</paper>
||
Demandez des coups de pouce jusqu'à ce qu'il n'y en ait plus : vous avez un solveur. <screen>Remplacez `hall` par
`room` : où s'arrête-t-il,</screen><paper>Avec `room` à la place de `hall`, où s'arrêterait-il,</paper> et pourquoi a-t-il raison de s'arrêter ?
"""

# %% shown id="2f0c86"
position = pz.position(hall)
step = pz.hint(position.puzzle, position)
while step is not None:
    position = position.after(step)
    step = pz.hint(position.puzzle, position)
position

# %% [markdown] id="b443c0"
"""
## To remember

- Three rules, checked separately: no clash, every number met, no dark cell.
- Turned round, the first two give three techniques: **satisfied number**, **forced neighbours** and **lit
  cell**. A cross is worth as much as a bulb.
- A valid answer need not be the only one.

We have deduced nothing from rule 3 yet. That is where [lesson 02](02-akari-techniques.ipynb) begins. First,
try the [exercises](../../exercises/en/01-akari-rules.ipynb).
||
## À retenir

- Il y a trois règles, à vérifier séparément : pas de conflit, chaque nombre respecté, pas de case sombre.
- Les deux premières règles donnent trois techniques : **nombre satisfait**, **voisines
  forcées** et **case éclairée**. Une croix vaut autant qu'une ampoule.
- Une réponse valide n'est pas forcément la seule.

Nous n'avons encore rien déduit de la règle 3 : la [leçon 02](02-akari-techniques.ipynb) commence par là.
Auparavant, faites les [exercices](../../exercises/fr/01-akari-rules.ipynb).
"""
