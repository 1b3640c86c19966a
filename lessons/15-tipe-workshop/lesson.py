# %% [markdown] id="96e720"
"""
# 15. The TIPE workshop

A TIPE is the personal research project of French preparatory classes, but any small investigation
goes the same way. We will carry one from a curiosity to a talk, and be wrong on the way. You will
leave with a plan for your own, and a way to test a solver written in C or OCaml. It builds on
[lesson 14](14-experiments.ipynb).

**The 30-minute core** is sections 1 to 4, with the two writing tasks marked ✎.

Solve this grid, and notice how much of the work you do twice.
||
# 15. L'atelier TIPE

Un TIPE, comme toute petite enquête scientifique, part d'une curiosité et aboutit à un exposé. Nous
allons mener une telle enquête de bout en bout, et nous tromper en chemin. Vous repartirez avec un
plan pour la vôtre, et de quoi tester un solveur écrit en C ou en OCaml. Il faut avoir suivi la
[leçon 14](14-experiments.ipynb).

**L'essentiel en 30 minutes** : les sections 1 à 4, avec les deux travaux écrits marqués ✎.

Résolvez cette grille en repérant les raisonnements que vous faites deux fois.
"""

# %% id="fd5f98"
import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.course.activities import act15 as do
from puzzlelib.puzzles.nonogram import Nonogram

beetle = [".#...#.", "..###..", "#.###.#", "#######", "..###..", "#######", "#.###.#"]
pz.play(Nonogram.from_picture(beetle), name="15-beetle")

# %% hidden
from puzzlelib.course.activities import proof
from puzzlelib.model import Text

# %% [markdown] id="dfc045"
"""
## 1. From a curiosity to a question

Beetles, hearts, faces: the pictures we like to draw are often symmetric. *Does symmetry make better
nonograms?* That is a curiosity, and no experiment can answer it. Three decisions turn it into a question.

| decide | our choice |
|---|---|
| what is measured | whether the clues have exactly one solution |
| on which objects | square pictures, each cell black with probability ½ |
| what varies | the size, and the kind of symmetry |

**Is a random symmetric picture more often uniquely solvable than an ordinary one?**

To make a picture symmetric, give each cell a twin, and let the pair share one toss of the coin.
Always look at your instances before you measure them.
||
## 1. De la curiosité à la question

Scarabées, cœurs, visages : les images qu'on aime dessiner sont souvent symétriques. *La symétrie
fait-elle de meilleurs logimages ?* Aucune expérience ne peut répondre à cela. Trois décisions transforment cette
curiosité en question précise.

| à décider | notre choix |
|---|---|
| ce qu'on mesure | l'unicité de la solution |
| sur quels objets | des images carrées, chaque case étant noire avec probabilité ½ |
| ce qui varie | la taille, et le type de symétrie |

**Une image symétrique aléatoire est-elle plus souvent à solution unique qu'une image ordinaire ?**

Pour rendre une image symétrique, donnons une jumelle à chaque case, et tirons une seule fois à pile
ou face pour les deux. Regardez toujours vos instances avant de les mesurer.
"""

# %% shown id="dd769c"
from itertools import product
from random import Random

NONE, MIRROR, DIAGONAL = "none || aucune", "mirror || miroir", "diagonal || diagonale"


def draw(size, symmetry, seed):
    rng = Random(seed)
    toss = {cell: ".#"[rng.random() < 0.5] for cell in product(range(size), repeat=2)}

    def colour(r, c):
        twin = {NONE: (r, c), MIRROR: (r, size - 1 - c), DIAGONAL: (c, r)}[symmetry]
        return toss[min((r, c), twin)]

    return ["".join(colour(r, c) for c in range(size)) for r in range(size)]


def show(picture, **options):
    return pz.picture(pz.position(Nonogram.from_picture(picture), "\n".join(picture)), **options)


pz.side_by_side(*(show(draw(6, s, seed=3), caption=s) for s in (NONE, MIRROR, DIAGONAL)))

# %% [markdown] id="732955"
"""
## 2. A baseline

Call a picture *unique* when its clues have one solution. "Half of the symmetric pictures are
unique" would mean nothing alone. First measure the plain case, the **baseline**. It also tests our
tools: for 4×4 pictures, lesson 14 counted 52,362 unique ones out of 65,536, and the interval should
contain that share. One in twenty does not, by chance alone: after a miss, try more seeds, and suspect the
code if it misses again.
||
## 2. Un témoin

Pour abréger, disons qu'une image est *unique* quand ses indices n'ont qu'une solution. « La moitié
des images symétriques sont uniques » ne dirait rien en soi. Mesurons d'abord le cas ordinaire, qui
sert de **témoin**. Il permet aussi de tester nos outils : en 4×4, la leçon 14 a compté 52 362 images uniques
sur 65 536, et notre intervalle devrait contenir cette proportion. Un intervalle sur vingt la rate par pur hasard : dans ce cas,
prenez davantage de graines, et soupçonnez le code s'il la rate encore.
"""


# %% shown waits id="36de4e"
def unique(size, symmetry, seed):
    status = pz.solve(Nonogram.from_picture(draw(size, symmetry, seed))).status
    # A spent budget is not a "no". || Un budget épuisé n'est pas un « non ».
    assert status != "unknown"
    return status == "unique"


SEEDS = 300  # 3000 takes about a minute in all || 3000 demande environ une minute en tout
SIZES = [4, 6, 8]
baseline = xp.run(unique, {"size": SIZES, "symmetry": [NONE]}, SEEDS)
print(
    "Exact value inside: || Valeur exacte dans l'intervalle :",
    52_362 / 65_536 in baseline.where(size=4).estimate(),
)
baseline

# %% [markdown] id="73974a"
"""
## 3. Predict, then measure

Write the prediction down first, with its reason. Afterwards, any result will seem obvious.

> **Prediction.** A symmetric picture has about half as many free cells, and just as many clues. With
> fewer unknowns for the same information, it will be unique more often, *whichever the symmetry*.

Do you agree? <screen>Decide before you run the cell.</screen><paper>Decide before you read on.</paper> We will call the prediction refuted if either
symmetry falls clearly below the baseline.
||
## 3. Conjecturer, puis mesurer

Écrivez d'abord votre conjecture, en la justifiant. Après coup, tout résultat paraît évident.

> **Conjecture.** Une image symétrique a environ deux fois moins de cases libres, et autant d'indices.
> Avec moins d'inconnues pour la même information, elle sera plus souvent unique, *quelle que soit la symétrie*.

Êtes-vous d'accord ? <screen>Décidez avant d'exécuter la cellule.</screen><paper>Décidez avant de lire la suite.</paper> La conjecture sera réfutée si une symétrie fait
nettement moins bien que le témoin.
"""

# %% shown waits id="d4a309"
results = xp.run(unique, {"size": SIZES, "symmetry": [MIRROR, DIAGONAL]}, SEEDS)
results

# %% shown waits id="2a9d17"
ax = xp.slide(
    title="A mirror helps, a diagonal hurts || Le miroir aide, la diagonale nuit",
    xlabel="side of the picture (cells) || côté de l'image (cases)",
    ylabel="share with one solution || part à solution unique",
    xticks=SIZES,
    ylim=(0, 1.03),
)
baseline.plot("size", ax=ax, label="no symmetry || sans symétrie")
for symmetry in (MIRROR, DIAGONAL):
    results.where(symmetry=symmetry).plot("size", ax=ax, label=symmetry)
# ax.save("symmetry.pdf")
ax.show()

# %% [markdown] id="e7a50e"
"""
The prediction is **refuted**. Had we tried only the mirror, we would have believed it, along with
its reason. This figure is ready for a slide: its title states the finding, its axes have names, and its
small print says what the bars are.

Where is the flaw? Perhaps the solver has as many unknowns as before, since it is never told that the
picture is symmetric. Test an excuse like any other idea. At 4×4 we can try every picture, and tell the
solver, by counting only the rivals that have the same symmetry.
||
La conjecture est **réfutée**. Avec le seul miroir, nous l'aurions acceptée, justification comprise.
Cette figure est prête à projeter : son titre énonce le résultat, ses axes sont nommés, et une note explique
les barres.

Où est la faille ? Le solveur ignore que l'image est symétrique : peut-être a-t-il donc autant d'inconnues
qu'avant ? Cette explication se teste, comme toute autre. En 4×4, on peut essayer toutes les images, et prévenir
le solveur, en ne comptant que les rivales qui ont la même symétrie.
"""

# %% shown waits id="84db02"
from collections import Counter

every = product(["".join(row) for row in product(".#", repeat=4)], repeat=4)
diagonal = [p for p in every if all(p[r][c] == p[c][r] for r in range(4) for c in range(r))]
puzzles = Counter(map(Nonogram.from_picture, diagonal))
print("Diagonal pictures: || Images à symétrie diagonale :", len(diagonal))
print("Unique: || Uniques :", sum(pz.solve(p).status == "unique" for p in puzzles))
print("Unique, once told: || Uniques, solveur prévenu :", list(puzzles.values()).count(1))
print("Columns = rows: || Colonnes = lignes :", all(p.columns == p.rows for p in puzzles))

# %% [markdown] id="411297"
"""
Telling it gains 6 pictures out of 1,024, and leaves us far below the baseline's 80%. The real flaw was
"just as many clues": **the column clues repeat the row clues**, as the last line shows. That leaves 4 clues for 10
free cells, where an ordinary picture has 8 for 16. A mirror keeps 6 for 8.

## 4. Explain the surprise

A surprise is where a project begins. How do the repeated clues let a rival in? Look at an example: a diagonal picture, and another with the
same clues.
||
Le prévenir fait gagner 6 images sur 1 024, ce qui nous laisse loin des 80 % du témoin. La vraie faille était
« autant d'indices » : **les indices des colonnes répètent ceux des lignes**, comme le montre le dernier résultat. Il reste
4 indices pour 10 cases libres, quand une image ordinaire en a 8 pour 16. Un miroir en garde 6 pour 8.

## 4. Expliquer la surprise

Un projet commence vraiment à la première surprise. Comment ces indices répétés laissent-ils passer une rivale ?
Regardons un exemple : une image à symétrie
diagonale, et une autre qui a les mêmes indices.
"""

# %% shown id="437304"
pz.solve(Nonogram.from_picture(draw(6, DIAGONAL, seed=15)))

# %% [markdown] id="ba2e4b"
r"""
A little 2×2 chessboard can be flipped without changing a clue, provided that the cells touching its
sides are white. It is the **switch** of lesson 05, in its smallest form.

In the top left corner, a switch fixes 8 cells (its own 4, and 4 white neighbours), in one of two
ways: its probability is $2/2^8 = 1/128$. With diagonal symmetry, those cells are decided by only 5
tosses, for 2 cells on the diagonal and 3 pairs of twins: $2/2^5 = 1/16$. Symmetry makes
coincidences cheap!

An explanation must predict something new. This one gives two exact numbers. And if switches are the
*whole* story, the gap should close among pictures that have none. We test both on fresh seeds,
since the old ones suggested the idea. Each key that the trial returns becomes a column, and `None`
leaves the trial out of that column.
||
Un petit damier 2×2 peut être inversé sans changer aucun indice, pourvu que les cases qui touchent
ses côtés soient blanches. C'est la **bascule** de la leçon 05, sous sa forme la plus petite.

Dans le coin supérieur gauche, une bascule fixe 8 cases (les 4 siennes, et 4 voisines blanches), de
deux façons : sa probabilité est $2/2^8 = 1/128$. Avec la symétrie diagonale, ces cases ne dépendent
que de 5 tirages, pour 2 cases de la diagonale et 3 paires de jumelles : $2/2^5 = 1/16$. La symétrie
multiplie les coïncidences !

Une bonne explication permet de nouvelles prévisions. Celle-ci donne deux nombres exacts. Et si les
bascules expliquent *tout*, l'écart doit disparaître parmi les images qui n'en ont pas. Testons ces
deux points sur de nouvelles graines, puisque les anciennes ont suggéré l'idée. Chaque clé renvoyée
par l'essai devient une colonne, et `None` l'exclut de cette colonne.
"""

# %% proof="why_switch"
why_switch = proof(
    [
        Text(
            "Each row or column through the switch has one black cell in it, and none "
            "just beside it. "
            "|| Chaque ligne ou colonne qui traverse la bascule y a une case noire, et "
            "aucune juste à côté."
        ),
        Text(
            "That cell is thus a block of 1, before the flip and after it. "
            "|| Cette case forme donc un bloc de 1, avant l'échange comme après."
        ),
        Text(
            "As no other block moves, no clue changes. "
            "|| Comme aucun autre bloc ne bouge, aucun indice ne change."
        ),
        Text(
            "So the flipped picture is a second solution. "
            "|| L'image obtenue est donc une seconde solution."
        ),
    ],
    wrong=[
        (
            Text(
                "Lines with equally many black cells have the same clue. "
                "|| Deux rangées qui ont autant de cases noires ont le même indice."
            ),
            Text(
                "The clues 2 and 1 1 both have two black cells. "
                "|| Les indices 2 et 1 1 comptent chacun deux cases noires."
            ),
        )
    ],
    question=Text(
        "Why is a picture with a switch never unique? "
        "|| Pourquoi une image qui contient une bascule n'est-elle jamais unique ?"
    ),
    then=Text(
        "Why must the cells beside the switch be white? "
        "|| Pourquoi les cases qui bordent la bascule doivent-elles être blanches ?"
    ),
    in_words=Text(
        "A black one would join the switch's cell in one picture and not in the "
        "other, so that line's clue could change. "
        "|| Une case noire se collerait à celle de la bascule dans une image et pas "
        "dans l'autre : l'indice de cette rangée pourrait changer."
    ),
)


# %% shown waits id="ffbcfc"
def is_switch(black, r, c):
    square = [(r + i, c + j) in black for i in (0, 1) for j in (0, 1)]
    sides = {cell for i in (0, 1) for j in (-1, 2) for cell in [(r + i, c + j), (r + j, c + i)]}
    return square in ([1, 0, 0, 1], [0, 1, 1, 0]) and not sides & black


def closer_look(symmetry, seed):
    picture = draw(6, symmetry, seed)
    black = {(r, c) for r, c in product(range(6), repeat=2) if picture[r][c] == "#"}
    switches = [cell for cell in product(range(5), repeat=2) if is_switch(black, *cell)]
    alone = unique(6, symmetry, seed)
    return {
        "corner_switch": (0, 0) in switches,
        "unique": alone,
        "unique_if_no_switch": None if switches else alone,
    }


print(f"1/128 = {1 / 128:.4f}, 1/16 = {1 / 16:.4f}")
xp.run(closer_look, {"symmetry": [NONE, DIAGONAL]}, seeds=range(SEEDS, 5 * SEEDS))

# %% [markdown] id="711e5e"
"""
Both probabilities fall inside their intervals, in the column `corner_switch`. But compare the two
rows under `unique`, then under `unique_if_no_switch`. The gap only narrows: we have explained a
part of it, and must say so. Here are the **limits** of our result.

- It covers one density, sides up to 8, and random noise, which looks nothing like a beetle.
- Unique does not mean pleasant, nor solvable by line logic.
- Counting clues gives the direction of both effects, not their size. Switches explain only a part of one.

Each limit is someone's next question. Which mirror pictures stay ambiguous? What does a half-turn do?

Now yours. Take one of those questions, or something that puzzled you as you played. Is a corner the
best first click? Do more walls make an Akari easier? <screen>Double-click this cell to write in it.</screen>

✎ **Write** your curiosity, and make the three decisions of section 1.

> I wonder whether … I will measure … on … while varying …

✎ **Write** your prediction, its reason, and the result that would refute it.

> Compared with … I expect … because … I will be wrong if …

*The core ends here.*

## 5. Writing it up

A TIPE comes with two short documents. The **MCOT** (*mise en cohérence des objectifs*) states what
you set out to do, and the **DOT** (*déroulé opérationnel*) what really happened. These lengths are
taken from students' copies: **check this year's official rules**, and the year's theme, to which
you must tie your subject.

| part | length | in our investigation |
|---|---|---|
| title | one line | symmetry and uniqueness in nonograms |
| motivation | 50 words | why an author of puzzles cares about uniqueness |
| link to the theme (*ancrage*) | 50 words | what ties the subject to this year's theme |
| fields (*positionnement thématique*) | from the official list, the main one first | practical computing; theoretical computing |
| keywords | 5 French, 5 English | nonogram, symmetry, uniqueness, sampling, backtracking |
| commented bibliography | 650 words, 2 to 10 references | what is known, and the gap; only sources you have read |
| problem statement | 50 words | the question of section 1 |
| objectives | 100 words | generate, measure against a baseline, explain |
| DOT | 4 to 8 milestones of 50 words | baseline checked; prediction refuted; switches counted; gap partly explained |

The refuted prediction belongs in the DOT: it shows a decision of yours, and the jury marks your own
contribution. So say plainly what came from this library and what you wrote. <screen>Draft here; the cell
counts your words.</screen>
||
Les deux probabilités tombent dans leur intervalle, colonne `corner_switch`. Mais comparez les deux
lignes sous `unique`, puis sous `unique_if_no_switch` (images sans bascule). L'écart se réduit sans
disparaître : nous en avons expliqué une partie, et il faut le dire. Voici les **limites** du
résultat.

- Il porte sur une seule densité, des côtés d'au plus 8, et des images aléatoires, bien différentes d'un scarabée.
- Unique ne veut dire ni agréable, ni résoluble par la logique des rangées.
- Compter les indices donne le sens des deux effets, pas leur ampleur. Les bascules n'expliquent qu'une partie de l'un.

Chaque limite ouvre une nouvelle question. Quelles images en miroir restent ambiguës ? Qu'en est-il du demi-tour ?

À votre tour. Partez de l'une de ces questions, ou de ce qui vous a intrigué en jouant. Vaut-il mieux
commencer un démineur dans un coin ? Un Akari est-il plus facile avec plus de murs ? <screen>Double-cliquez sur
cette cellule pour y écrire.</screen>

✎ **Écrivez** ce qui vous intrigue, et prenez les trois décisions de la section 1.

> Je me demande si … Je mesurerai … sur … en faisant varier …

✎ **Écrivez** votre conjecture, sa justification, et le résultat qui la réfuterait.

> Par rapport à … je m'attends à … parce que … J'aurai tort si …

*Fin de l'essentiel.*

## 5. Rédiger

Deux courts documents accompagnent un TIPE. La **MCOT** (mise en cohérence des objectifs) annonce ce
que vous voulez faire ; le **DOT** (déroulé opérationnel) raconte ce qui s'est passé. Les longueurs
ci-dessous sont relevées dans des dossiers d'étudiants : **vérifiez le règlement officiel de
l'année**, ainsi que son thème, auquel votre sujet devra se rattacher.

| partie | longueur | dans notre enquête |
|---|---|---|
| titre | une ligne | symétrie et unicité dans les logimages |
| motivation | 50 mots | pourquoi l'unicité importe à un auteur de grilles |
| ancrage | 50 mots | ce qui rattache le sujet au thème de l'année |
| positionnement thématique | dans la liste officielle, le principal d'abord | informatique pratique ; informatique théorique |
| mots-clés | 5 français, 5 anglais | logimage, symétrie, unicité, échantillonnage, retour sur trace |
| bibliographie commentée | 650 mots, 2 à 10 références | ce qu'on sait, ce qui manque ; seulement des sources lues |
| problématique | 50 mots | la question de la section 1 |
| objectifs | 100 mots | générer, comparer à un témoin, expliquer |
| DOT | 4 à 8 jalons de 50 mots | témoin vérifié ; conjecture réfutée ; bascules comptées ; écart en partie expliqué |

La conjecture réfutée a sa place dans le DOT : elle montre une décision, et le jury note votre apport
personnel. Dites donc clairement ce qui vient de cette bibliothèque et ce que vous avez écrit.
<screen>Rédigez ici ; la cellule compte vos mots.</screen>
"""

# %% shown id="7d55a6"
draft = [
    (
        "title || titre",
        None,
        "Symmetry and uniqueness in nonograms || Symétrie et unicité dans les logimages",
    ),
    ("motivation", 50, ""),
    ("link to the theme || ancrage", 50, ""),
    ("fields || positionnement thématique", None, ""),
    ("keywords || mots-clés", None, ""),
    ("bibliography || bibliographie", 650, ""),
    (
        "problem statement || problématique",
        50,
        "Does symmetry make a nonogram more often unique? || La symétrie rend-elle un logimage plus souvent unique ?",
    ),
    ("objectives || objectifs", 100, ""),
    ("DOT 1", 50, ""),
]
for part, limit, text in draft:
    words = sum(any(map(str.isalnum, word)) for word in text.split())
    verdict = "too long || trop long" if limit and words > limit else ""
    print(f"{part:26}{words:4}", f"/ {limit}" if limit else "", verdict)

# %% [markdown] id="0d5063"
"""
The talk follows sections 1 to 4: a grid that the jury can solve by eye, the question, the method and
its check, the figure, the explanation, the limits. One idea to a slide, and a picture rather than code.

`ax.save("name.pdf")` writes a figure to a file. For a LaTeX table, or a scatter plot of every trial, hand the
results to pandas. It is optional: without it, these two cells say how to get it.
||
L'exposé suit les sections 1 à 4 : une grille que le jury résout de tête, la question, la méthode et
sa vérification, la figure, l'explication, les limites. Une idée par diapositive, et une image plutôt
que du code.

`ax.save("nom.pdf")` enregistre une figure. Pour un tableau LaTeX, ou un nuage de points montrant chaque essai,
confiez les résultats à pandas. Il est facultatif : sans lui, ces deux cellules disent comment l'installer.
"""

# %% shown waits needs="pandas" varies id="dbbd95"
try:
    table = results.to_pandas(summary=True)
    table.columns = [
        "side || côté",
        "symmetry || symétrie",
        "trials || essais",
        "unique || uniques",
    ]
    print(table.to_latex(index=False, escape=True))  # \usepackage{booktabs}
except ImportError as advice:
    print(advice)


# %% shown waits needs="pandas" varies id="fbf873"
def effort(seed):
    picture = draw(10, DIAGONAL, seed)
    with xp.work() as done:
        pz.solve(Nonogram.from_picture(picture))
    return {"black": "".join(picture).count("#") / 100, "work": done.units}


try:
    trials = xp.run(effort, seeds=100).to_pandas()
    ax = xp.slide(yscale="log")
    trials.plot.scatter("black", "work", ax=ax)
    ax.set(xlabel="share of black cells || part de cases noires", ylabel="work || travail")
    ax.show()
except ImportError as advice:
    print(advice)

# %% [markdown] id="2e76b4"
"""
## 6. Your solver, in C or OCaml

Let Python make the instances, check the answers and draw the figures, while your own program does
the solving. They need only exchange text. We send the height, the width, then each clue preceded by
its number of blocks: `scanf` can read all that.
||
## 6. Votre solveur, en C ou en OCaml

Votre programme résout les grilles ; Python fabrique les instances, vérifie les réponses et trace les figures.
Il leur suffit d'échanger du texte. Envoyons la hauteur, la largeur, puis chaque
indice précédé de son nombre de blocs : `scanf` sait lire tout cela.
"""

# %% shown id="a9a347"
import subprocess


def as_numbers(puzzle):
    lines = [(puzzle.height, puzzle.width)]
    lines += [(len(clue), *clue) for clue in puzzle.rows + puzzle.columns]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def ask(command, puzzle):
    options = {"capture_output": True, "text": True, "timeout": 10, "check": True}
    return subprocess.run(command, input=as_numbers(puzzle), **options).stdout


tiny = Nonogram.from_picture(["#.#", ".##"])
print(as_numbers(tiny))

# %% [markdown] id="83aa7d"
"""
The program prints up to two solutions, in rows of `#` and `.`, each followed by a blank line. Never
take its word. Check each grid against the **rules**, not against the picture you started from,
since there may be several solutions. And a claim that there is *no other* cannot be read off a
grid: compare it with a second solver, and say so when that one gives up.
||
Le programme affiche au plus deux solutions, écrites avec `#` et `.`, chacune suivie d'une ligne
vide. Ne le croyez pas sur parole. Vérifiez chaque grille par les **règles**, et non d'après l'image
de départ, car il peut y avoir plusieurs solutions. Pour vérifier qu'il n'y en a *pas d'autre*, il faut un
second solveur ; s'il abandonne, dites-le.
"""


# %% shown id="9f10c7"
def faults(puzzle, output):
    grids = [text for text in output.split("\n\n") if text.strip()]
    found = [str(violation) for grid in grids for violation in pz.check(puzzle, grid)]
    count = len({pz.position(puzzle, grid) for grid in grids})
    expected = {"none": 0, "unique": 1, "several": 2}.get(pz.solve(puzzle).status)
    if expected is None:  # "unknown"
        if not count == len(grids) == 2:
            found.append(
                "The count could not be checked. || Le nombre de solutions n'a pas pu être vérifié."
            )
    elif not count == len(grids) == expected:
        found.append(
            f"Expected {expected} distinct solution(s). || Il fallait {expected} solution(s) distincte(s)."
        )
    return found


for output in ("#.#\n.##\n\n", "#.#\n##.\n\n", ""):  # right, wrong, silent || juste, fausse, muette
    print(faults(tiny, output)[:1])

# %% [markdown] id="45a666"
"""
Two naive solvers speak this format: [solver.c](../data/solver.c) and [solver.ml](../data/solver.ml).
They are a baseline for yours to beat. In a terminal, in the `data` folder, build either one:

```sh
cc -O2 solver.c -o solver
ocamlopt solver.ml -o solver
```

Then set `COMMAND = ["../data/solver"]` below. This needs Python on your computer: a browser cannot start
a program.

## 7. Comparing solvers

`xp.compare` does all this for any solvers, programs or Python functions. It gives them the same puzzles,
checks their answers, and stops each at a time limit. Here the library meets a solver that tries every
combination of rows.
||
Deux solveurs naïfs respectent ce format : [solver.c](../data/solver.c) et
[solver.ml](../data/solver.ml). Ils servent de référence : à vous de faire mieux. Dans un terminal,
depuis le dossier `data`, compilez l'un ou l'autre :

```sh
cc -O2 solver.c -o solver
ocamlopt solver.ml -o solver
```

Écrivez ensuite `COMMAND = ["../data/solver"]` ci-dessous. Il faut pour cela un Python installé : un navigateur
ne peut pas lancer de programme.

## 7. Comparer des solveurs

`xp.compare` fait tout cela pour des solveurs quelconques, programmes ou fonctions Python. Il leur donne les
mêmes grilles, vérifie leurs réponses, et les arrête au bout du temps imparti. Ici, la bibliothèque affronte un
solveur qui essaie toutes les combinaisons de lignes.
"""

# %% shown waits needs="processes" varies id="ef55d9"
COMMAND = None


def naive(puzzle):
    lines = ["".join(cells) for cells in product(".#", repeat=puzzle.width)]
    clue = {line: Nonogram.from_picture([line]).rows[0] for line in lines}
    for picture in product(*([x for x in lines if clue[x] == row] for row in puzzle.rows)):
        if Nonogram.from_picture(picture) == puzzle:
            return "\n".join(picture)


solvers = {"library || bibliothèque": pz.solve, "naive || naïf": naive}
if COMMAND:
    solvers["mine || le mien"] = COMMAND
instances = [Nonogram.from_picture(draw(6, NONE, seed)) for seed in range(12)]
contest = xp.compare(solvers, instances, limit=0.5)
contest.plot().show()
contest

# %% [markdown] id="882090"
"""
This **cactus plot** shows how many puzzles each solver finishes within a given time. A timeout counts as
longer than any time, so the median is known only if more than half were solved. Your figures will differ:
name your machine. `contest.plot().save("cactus.pdf")` and `contest.to_pandas(summary=True)` go on the slides.

Starting a process can cost more than solving a small grid, so take harder ones: `xp.hard_instances` draws some.
For the other puzzles, `str(puzzle)` is a heading, such as `akari`, and then the grid: skip the heading when
you read it. `pz.check` works the same way.
||
Ce **diagramme en cactus** montre combien de grilles chaque solveur finit en un temps donné. Un dépassement du temps imparti compte
comme plus long que toute durée : la médiane n'est connue que si plus de la moitié des grilles sont résolues. Vos
mesures seront différentes : précisez votre machine. `contest.plot().save("cactus.pdf")` et
`contest.to_pandas(summary=True)` iront sur vos diapositives.

Lancer un processus peut prendre plus de temps que résoudre une petite grille : prenez-en de plus dures, avec
`xp.hard_instances`. Pour les autres jeux, `str(puzzle)` donne un en-tête, comme `akari`, puis la grille :
sautez l'en-tête à la lecture. `pz.check` s'emploie de même.
"""

# %% [markdown] id="344045"
r"""
## 8. A proof, and a cost

A jury expects theory beside the measurements. This solver lists each line's placements, keeps those that fit
the known cells, and writes what they all share. It sweeps until nothing changes.

**It is sound.** Take any solution. It agrees with the known cells at the start, when there are none. While it does, its
line is among the placements kept, so it has whatever they share. By induction, it agrees with every cell written.

**Its cost.** Each sweep but the last writes a cell: that makes at most $n^2+1$ sweeps of $2n$ lines. A placement is
fixed by where its blocks start, never in two adjacent cells. Such sets number $u_n = u_{n-1} + u_{n-2} \le 1.62^{n+1}$,
according to whether they hold the last cell. So it lists at most $2n(n^2+1)\,1.62^{n+1}$ placements.
||
## 8. Une preuve, et un coût

Le jury attend aussi de la théorie. Ce solveur énumère les placements de chaque rangée, garde ceux qui respectent
les cases connues, et écrit ce qu'ils ont en commun. Il balaie jusqu'à stabilité.

**Il est correct.** Prenons une solution. Au départ, aucune case n'est connue : elle les respecte. Tant qu'elle le fait, sa
rangée figure parmi les placements gardés, et a donc leurs points communs. Par récurrence, elle respecte toute case écrite.

**Son coût.** Chaque balayage, sauf le dernier, écrit une case : il y a au plus $n^2+1$ balayages de $2n$ rangées. Un placement est
fixé par les débuts de ses blocs, jamais voisins. Ces ensembles sont $u_n = u_{n-1} + u_{n-2} \le 1{,}62^{n+1}$,
selon qu'ils contiennent la dernière case. Il énumère donc au plus $2n(n^2+1)\,1{,}62^{n+1}$ placements.
"""

# %% shown waits id="e1915e"
from itertools import combinations


def placements(clue, n):
    for gaps in combinations(range(n - sum(clue) + 1), len(clue)):
        starts = [gap + sum(clue[:i]) for i, gap in enumerate(gaps)]
        black = {start + j for start, length in zip(starts, clue) for j in range(length)}
        yield [i in black for i in range(n)]


def sweep(n, seed):
    puzzle = Nonogram.from_picture(draw(n, NONE, seed))
    rows = [[(r, c) for c in range(n)] for r in range(n)]
    known, before, listed, sweeps = {}, -1, 0, 0
    while len(known) > before:
        before, sweeps = len(known), sweeps + 1
        for cells, clue in zip([*rows, *zip(*rows)], puzzle.rows + puzzle.columns):
            every = list(placements(clue, n))
            kept = [p for p in every if all(known.get(c, x) == x for c, x in zip(cells, p))]
            known |= {c: xs[0] for c, xs in zip(cells, zip(*kept)) if len(set(xs)) == 1}
            listed += len(every)
    return {"listed": listed, "sweeps": sweeps}


sides = [4, 6, 8, 10, 12]
costs = xp.run(sweep, {"n": sides}, seeds=30)
ax = xp.slide(yscale="log", ylabel="placements listed || placements énumérés")
ax.plot(sides, [2 * n * (n * n + 1) * 1.62 ** (n + 1) for n in sides], label="bound || borne")
costs.plot("n", "listed", ax=ax, label="measured || mesure").show()
costs

# %% [markdown] id="cd9a00"
"""
Both curves are nearly straight on this scale: the growth is exponential. The bound is safe but loose: at side 12 it allows
145 sweeps, and we measure about 6.

## Over to you

A question that can be measured, a baseline, a prediction that can fail, a figure, its limits: that
is the whole method. Each of these starters gives you a question, a baseline and a first figure,
then milestones from the simplest to an open problem. Besides lesson 14, it needs the lessons in
brackets.

1. [Rejection or repair?](projects/1-rejection-or-repair.ipynb) The cost and bias of no-guess boards. (11)
2. [The best guess](projects/2-best-guess.ipynb) in ordinary Minesweeper. (10)
3. [The fewest clues](projects/3-fewest-clues.ipynb) for a unique Akari or Fillomino. (01, 07)
4. [Hard nonograms](projects/4-hard-nonograms.ipynb), and how to make them fair. (04, 05)
5. [Energetic reasoning in a search](projects/5-energetic-search.ipynb): when does it pay? (06, 12)
6. [The shortest explanation](projects/6-shortest-explanation.ipynb), and discovering techniques. (02, 10, 12)
||
Les deux courbes sont presque droites à cette échelle : la croissance est exponentielle. La borne est sûre mais large : au côté 12,
elle permet 145 balayages, et l'on en mesure environ 6.

## À vous

Une question précise et mesurable, un témoin, une conjecture réfutable, une figure, ses limites : voilà toute la
méthode. Chacun de ces sujets fournit une question, un témoin et une première figure, puis des
jalons, du plus simple au problème ouvert. Les prérequis, outre la leçon 14, figurent entre parenthèses.

1. [Rejeter ou réparer ?](projects/1-rejection-or-repair.ipynb) Coût et biais des démineurs équitables. (11)
2. [Le meilleur pari](projects/2-best-guess.ipynb) au démineur ordinaire. (10)
3. [Le moins d'indices possible](projects/3-fewest-clues.ipynb) pour un Akari ou un Fillomino à solution unique. (01, 07)
4. [Les logimages difficiles](projects/4-hard-nonograms.ipynb), et comment les retoucher. (04, 05)
5. [Le raisonnement énergétique dans une recherche](projects/5-energetic-search.ipynb) : quand est-il rentable ? (06, 12)
6. [L'explication la plus courte](projects/6-shortest-explanation.ipynb), et la découverte de techniques. (02, 10, 12)
"""
