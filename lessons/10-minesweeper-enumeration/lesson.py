# %% [markdown] id="178f06"
"""
# 10. Minesweeper: everything that can be known

"I see nothing" and "there is nothing to see" are very different claims. Today you will learn to
prove the second. You will write a solver that misses no deduction, use the mine counter, and work
out the exact chance of a mine when nothing is certain.

This builds on the equations of [lesson 09](09-minesweeper-subtraction.ipynb). You need Python's sets
and dictionaries; section 6 uses binomial coefficients.

**30-minute core:** sections 1 to 3, then exercises 1 and 2. Sections 2 and 3 have Python to read;
the lines to write in section 2 are optional.

## 1. When the patterns run out

No rule from the last lesson applies to this board. <screen>Choose **Mine**, and plant some flags:</screen><paper>Pencil in some mines:</paper> how many different
ways can you find to satisfy all four numbers? <screen>The grid accepts each of them: press **Restart** to look for
the next.</screen>
||
# 10. Démineur : tout ce qu'on peut savoir

« Je ne vois rien » et « il n'y a rien à voir » sont deux affirmations bien différentes. Vous allez
apprendre à démontrer la seconde. Vous écrirez un solveur auquel aucune déduction n'échappe, vous
utiliserez le compteur de mines, et vous calculerez le risque exact quand rien n'est certain.

Cette leçon prolonge les équations de la [leçon 09](09-minesweeper-subtraction.ipynb). Il faut
connaître les ensembles et les dictionnaires de Python ; la section 6 utilise les coefficients binomiaux.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2. Les sections 2 et 3 demandent de
lire du Python ; les lignes à écrire à la section 2 sont facultatives.

## 1. Quand les motifs ne suffisent plus

Aucune règle de la leçon précédente ne s'applique à cette grille. <screen>Choisissez **Mine**, et posez des drapeaux</screen><paper>Placez des mines au crayon</paper> : de
combien de façons pouvez-vous satisfaire les quatre nombres ? <screen>La grille les accepte toutes ; cliquez sur
**Recommencer** pour chercher la suivante.</screen>
"""

# %% id="084af5"
from collections import Counter
from fractions import Fraction
from math import comb

import puzzlelib as pz
from puzzlelib.course.activities import act10 as do
from puzzlelib.course.figures.minesweeper import show_layouts, show_odds
from puzzlelib.puzzles.minesweeper import forced, odds

diamond = pz.parse("""
minesweeper
.2..
2..1
.2..
""")
pz.play(diamond, name="10-triangle")

# %% hidden
from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.model import Text
from puzzlelib.puzzles.minesweeper import forced, odds
from puzzlelib.shapes import Drawing


def board(rows: str) -> Any:
    return pz.parse(rows, "minesweeper")


# %% predict="never_mines"
DIAMOND = ".2..\n2..1\n.2.."


def all_three() -> Drawing:
    puzzle = board(DIAMOND)
    layouts = [solution.cells_with(1) for solution in pz.solutions(puzzle)]
    return show_layouts(puzzle, layouts, list(forced(puzzle)), columns=2)


never_mines = cells(
    Text(
        "Two cells are never mines, however you satisfy the four numbers. Choose them. "
        "|| Deux cases ne sont jamais minées, quelle que soit la façon de satisfaire les quatre "
        "nombres. Choisissez-les."
    ),
    lambda: board(DIAMOND),
    lambda: list(forced(board(DIAMOND))),
    Text(
        "The 2 on the left leaves one of its three cells safe, and each choice settles the whole "
        "board. We do not know which of the three is the real one, but the 1 always finds its "
        "mine in column 3. "
        "|| Parmi les trois voisines du 2 de gauche, une seule est sûre, et ce choix décide de "
        "toute la grille. Nous ignorons lequel des trois est le bon, mais le 1 trouve toujours "
        "sa mine dans la colonne 3."
    ),
    reveal=all_three,
)

# %% [markdown] id="faf238"
"""
Each way that you found is a **layout**: a set of mines that fits all the numbers. To list every layout
and keep what they agree on is **enumeration**, as for a nonogram line in
[lesson 04](04-nonogram-line-solver.ipynb). It is slow work by hand, so it comes last. But it is
more than one more trick: *having the same value in every layout* is exactly what "forced" means.
No other rule can ever find more. Try it on one position: that is enough for today.
||
Chacune de vos solutions est une **disposition** : un ensemble de mines qui respecte tous les nombres.
Dresser la liste des dispositions et garder ce qu'elles ont en commun, c'est raisonner par
**énumération**, comme pour une rangée de logimage à la [leçon 04](04-nonogram-line-solver.ipynb). À la
main, c'est long : on ne le fait qu'en dernier recours. Mais ce n'est pas une simple astuce de plus :
*avoir la même valeur dans toutes les dispositions*, c'est la définition même d'une case forcée. Aucune
règle ne trouvera jamais davantage. Essayez sur une position : cela suffira pour aujourd'hui.
"""

# %% id="6165af"
pz.drill("minesweeper", "enumeration")

# %% [markdown] id="287d63"
"""
## 2. Listing the layouts

The undecided cells that touch a number form the **frontier**. The numbers say nothing of the other
cells, the **interior**, so we enumerate the frontier only. As last time, an equation is a set of
cells with the mines they hold: `do.recall` fetches the function of lesson 09 that lists them.
||
## 2. Énumérer les dispositions

Les cases inconnues qui touchent un nombre forment la **frontière**. Les nombres ne disent rien des autres
cases, qui forment l'**intérieur** : on n'énumère donc que la frontière. Une équation est toujours
un ensemble de cases, avec le nombre de mines qu'elles contiennent ; `do.recall` va chercher dans la leçon 09 la
fonction qui en dresse la liste.
"""

# %% shown id="afecc4"
equations = do.recall("09", "equations")


def frontier(system):
    return {cell for cells, _ in system for cell in cells}


four = equations(diamond.grid, {})
pz.picture(diamond, highlight=frontier(four), caption="The frontier || La frontière")

# %% [markdown] id="21f26c"
"""
Trying all $2^n$ ways to fill $n$ cells would be wasteful. Instead we decide the cells one by one,
and drop a partial layout as soon as some number has too many mines, or too few cells left to reach
its count. (`mines | {cell}` is the set `mines` with one more cell.)
||
Essayer les $2^n$ façons de remplir $n$ cases serait du gaspillage. Fixons plutôt les cases une à
une, en abandonnant une disposition partielle dès qu'un nombre a trop de mines, ou trop peu de cases
pour atteindre son compte. (`mines | {cell}` est l'ensemble `mines` avec une case de plus.)
"""


# %% shown id="d1eea8"
def layouts(system):
    """Every set of mines that fits. || Tous les ensembles de mines qui conviennent."""
    partial, to_come = [set()], frontier(system)
    for cell in sorted(to_come):
        to_come.remove(cell)
        # Each one splits in two: safe, or a mine. || Chacune se dédouble : case sûre, ou mine.
        partial += [mines | {cell} for mines in partial]
        for cells, need in system:
            room = len(cells & to_come)
            # What this number lacks must fit in its room. || Ce qui manque doit pouvoir tenir.
            partial = [mines for mines in partial if 0 <= need - len(mines & cells) <= room]
    return partial


show_layouts(diamond, layouts(four))

# %% [markdown] id="71490c"
"""
Did you find them all by hand? It remains to see what they agree on.

**Your turn** (optional). `candidates` is a list of layouts, each a set of mines. Return 1 if they prove
that `cell` is a mine, 0 if they prove it safe, and `None` otherwise.
||
Les aviez-vous toutes trouvées à la main ? Il reste à voir ce qu'elles ont en commun.

**À vous** (facultatif). `candidates` est une liste de dispositions, dont chacune est un ensemble de
mines. Renvoyez 1 si elles prouvent que la case `cell` est minée, 0 si elles prouvent qu'elle est sûre,
et `None` sinon.
"""


# %% turn="agreed"
def lists_of_layouts(rng: Random) -> Iterator[tuple[str, list[set[str]]]]:
    for _ in range(100):
        letters = "abcd"[: rng.randint(2, 4)]
        drawn = {
            "".join(c for c in letters if rng.random() < 0.5) for _ in range(rng.randint(1, 4))
        }
        yield rng.choice(letters), [set(mines) for mines in sorted(drawn)]


@function(
    lists_of_layouts,
    hints=[
        Text(
            "Count the layouts for which `cell in mines` is true. "
            "|| Comptez les dispositions pour lesquelles `cell in mines` est vrai."
        ),
        Text(
            "Only two counts prove anything: 0, and `len(candidates)`. "
            "|| Seuls deux résultats prouvent quelque chose : 0 et `len(candidates)`."
        ),
    ],
    wrong=[
        (
            lambda cell, candidates: int(any(cell in mines for mines in candidates)),
            Text(
                "A mine in one layout proves nothing. If the layouts disagree, return `None`. "
                "|| Une mine dans une seule disposition ne prouve rien. Si les dispositions diffèrent "
                "sur cette case, renvoyez `None`."
            ),
        ),
        (
            lambda cell, candidates: 1 if all(cell in mines for mines in candidates) else None,
            Text(
                "A cell that is a mine in no layout is forced too: it is safe. "
                "|| Une case qui n'est minée dans aucune disposition est forcée, elle aussi : "
                "elle est sûre."
            ),
        ),
    ],
    why=Text(
        "This is the very definition of a forced cell. "
        "|| C'est la définition même d'une case forcée."
    ),
    starter="""def agreed(cell, candidates):
    if ...:
        return 1
    if ...:
        return 0
    return None""",
)
def agreed(cell: str, candidates: list[set[str]]) -> int | None:
    if all(cell in mines for mines in candidates):
        return 1
    if all(cell not in mines for mines in candidates):
        return 0
    return None


# %% [markdown] id="f25384"
"""
Our solver asks that question of every cell of the frontier. `do.agreed` is **your** function once it passes its
check, and the course's until then.
||
Notre solveur pose cette question pour chaque case de la frontière. `do.agreed` est **votre** fonction dès qu'elle
passe la vérification ; d'ici là, celle du cours la remplace.
"""


# %% shown id="c4777f"
def certain(cells, candidates):
    """What all the layouts agree on. || Ce que toutes les dispositions ont en commun."""
    proved = {}
    for cell in sorted(cells):
        value = do.agreed(cell, candidates)
        if value is not None:
            proved[cell] = value
    return proved


pz.position(diamond, certain(frontier(four), layouts(four)))

# %% [markdown] id="8f1d26"
"""
## 3. Proving that nothing follows

Here is an ordinary game, with no promise attached, after every possible deduction. A friend swears
that r1c3 can be worked out, if you think hard enough. How could you convince them that it cannot?
||
## 3. Prouver que rien n'est forcé

Voici une partie ordinaire, sans aucune garantie, où toutes les déductions ont été faites. Un ami jure
qu'en cherchant bien, on peut savoir si l1c3 est minée. Comment le convaincre du contraire ?
"""

# %% id="a074df"
game = pz.parse("""
minesweeper
.........
..2112...
..31012..
...1001..
..31123..
..101....
""")
stuck = pz.explain(game).position
settled = {cell: stuck[cell] for cell in game.cells if stuck[cell] is not None}
pz.picture(stuck, highlight=[(0, 2)])


# %% proof="why_not_forced"
def two_layouts() -> Drawing:
    return show_layouts(board("....\n?12?"), [{(0, 1), (0, 3)}, {(0, 2), (0, 3)}], [(0, 1)])


why_not_forced = proof(
    [
        (
            Text(
                "The first layout fits both numbers, and has a mine at r1c2. "
                "|| La première disposition respecte les deux nombres, et l1c2 y est minée."
            ),
            Text(
                "The second layout fits both numbers, and r1c2 is safe in it. "
                "|| La seconde disposition respecte les deux nombres, et l1c2 y est sûre."
            ),
        ),
        Text(
            "So the player sees the same thing whether r1c2 is a mine or not. "
            "|| Le joueur voit donc la même chose, que l1c2 soit minée ou non."
        ),
        Text(
            "Hence no reasoning on what the player sees can decide r1c2. "
            "|| Par conséquent, aucun raisonnement sur ce qu'il voit ne permet de trancher."
        ),
    ],
    wrong=[
        (
            Text(
                "A cell that none of our patterns decides is never forced. "
                "|| Une case qui échappe à tous nos motifs n'est jamais forcée."
            ),
            Text(
                "On the board of section 1, no pattern applied, and two cells were forced. "
                "|| Sur la grille de la section 1, aucun motif ne s'appliquait, et deux cases "
                "étaient pourtant forcées."
            ),
        )
    ],
    question=Text(
        "Try a smaller board first. Why can r1c2 not be deduced? "
        "|| Commencez par une grille plus petite. Pourquoi ne peut-on pas déduire l1c2 ?"
    ),
    shown=two_layouts,
    then=Text(
        "Both layouts have a mine at r1c4. Is that enough to prove that it is a mine? Explain. "
        "|| Dans les deux dispositions, l1c4 est minée. Cela suffit-il à prouver qu'elle l'est "
        "vraiment ? Expliquez."
    ),
    in_words=Text(
        "Not yet: a third layout might leave it safe. We must also show that there is no other. "
        "The 2 needs two of its three cells, and the 1 forbids r1c2 and r1c3 together, which "
        "leaves just these two layouts. So r1c4 is a mine. "
        "|| Pas encore : elle pourrait être sûre dans une troisième disposition. Il faut aussi "
        "montrer qu'il n'y en a pas d'autre. Le 2 a deux mines parmi trois cases, et le 1 interdit "
        "de miner à la fois l1c2 et l1c3 : il ne reste que ces deux dispositions. Donc l1c4 est minée."
    ),
)

# %% [markdown] id="be865f"
"""
So show your friend **two layouts that fit and disagree** on r1c3. Anyone can check each one by counting,
without trusting you or your program.
||
Montrez donc à votre ami **deux dispositions qui conviennent et qui diffèrent** en l1c3. Chacun peut les
vérifier en comptant, sans avoir à se fier ni à vous ni à votre programme.
"""

# %% shown id="ff4af7"
system = equations(game.grid, settled)
every = layouts(system)
# r1c3: try another cell of the frontier || l1c3 : essayez une autre case de la frontière
doubt = (0, 2)
with_mine = next(mines for mines in every if doubt in mines)
without = next(mines for mines in every if doubt not in mines)
print("Forced cells: || Cases forcées :", len(certain(frontier(system), every)))
show_layouts(stuck, [with_mine, without], highlight=[doubt])

# %% [markdown] id="095fe4"
"""
Such a pair of **witnesses** exists for every cell of this frontier: there really is nothing to see.

*The core ends here.*

## 4. One piece at a time

That frontier falls into pieces. Link two equations when they share a cell: the groups
you get are the **components**. What happens in one has no effect on another.
Find the components on the picture above before
you look at the next one. Careful: two cells that touch are linked only through the numbers that see them.
||
Chaque case de cette frontière a ainsi ses deux **témoins** : il n'y a vraiment rien à voir.

*L'essentiel s'arrête ici.*

## 4. Morceau par morceau

Cette frontière se découpe en plusieurs morceaux. Relions deux équations quand elles ont une
case en commun : les groupes obtenus sont les **composantes**. Ce qui se passe dans l'une est sans
effet sur les autres.
Repérez les composantes sur la figure avant de regarder la suivante. Attention : deux cases
qui se touchent ne sont liées que par l'intermédiaire des nombres qui les voient.
"""


# %% shown id="888ca8"
def components(system):
    groups = []
    for cells, need in system:
        linked = [group for group in groups if cells & frontier(group)]
        merged = [equation for group in linked for equation in group] + [(cells, need)]
        groups = [group for group in groups if group not in linked] + [merged]
    return groups


parts = components(system)
for name, part in zip("ABC", parts):
    count = len(layouts(part))
    print(f"{name}: {count} layouts || {name} : {count} dispositions")
names = {cell: name for name, part in zip("ABC", parts) for cell in frontier(part)}
pz.picture(stuck, labels=names)

# %% predict="in_all"
in_all = number(
    Text(
        "The three components have 6, 3 and 2 layouts. How many does the whole frontier have? "
        "|| Les trois composantes ont 6, 3 et 2 dispositions. Combien la frontière entière en "
        "a-t-elle ?"
    ),
    6 * 3 * 2,
    Text(
        "Any layout of one goes with any layout of the others: 6 × 3 × 2 = 36. Yet we need "
        "only look at 6 + 3 + 2 = 11. Solving each component apart turns a product into a sum. "
        "|| Chaque disposition de l'une se combine avec n'importe quelles dispositions des "
        "autres : 6 × 3 × 2 = 36. Il suffit pourtant d'en examiner 6 + 3 + 2 = 11. En traitant "
        "chaque composante à part, on remplace un produit par une somme."
    ),
)

# %% [markdown] id="dfda77"
"""
Our solver takes the components one at a time. It is four lines long, and it is
**complete**: it misses nothing. We compare it with the library's `forced` on a hundred random games,
just after the first click. A `Minefield` holds the hidden mines; `visible` gives what the player sees.
||
Notre solveur traite les composantes une par une. Il tient en
quatre lignes, et il est **complet** : rien ne lui échappe. Comparons-le à la fonction `forced` de la
bibliothèque sur cent parties tirées au hasard, juste après le premier clic. Un `Minefield` contient les
mines cachées ; `visible` donne ce que voit le joueur.
"""


# %% shown id="579691"
def enumeration(system):
    proved = {}
    for part in components(system):
        proved |= certain(frontier(part), layouts(part))
    return proved


fields = [pz.Minefield.ordinary(8, 8, 12, (3, 3), seed) for seed in range(100)]
openings = [field.visible(field.opening((3, 3))) for field in fields]
same = sum(enumeration(equations(board.grid, {})) == forced(board) for board in openings)
print(f"Same answer on {same} boards || Même réponse sur {same} grilles")

# %% [markdown] id="4d0a84"
"""
**Your own solver.** Put this rule after the three of lesson 09, so that it works only when they are stuck. With your
`difference` and your `agreed` inside, the program finishes a full-size puzzle, on which those three alone give up.
<screen>Watch it, then download it: the file needs nothing but Python.</screen>
||
**Votre solveur.** Plaçons cette règle après les trois de la leçon 09 : elle n'interviendra que si elles sont bloquées.
Avec vos fonctions `difference` et `agreed`, le programme vient à bout d'une vraie grille, qui résiste à ces trois
règles seules. <screen>Regardez-le faire, puis téléchargez-le : le fichier n'a besoin que de Python.</screen>
"""

# %% shown id="a7d7ee"
local = do.recall("09", "local")
subtraction = do.recall("09", "subtraction")
overlap = do.recall("09", "overlap")
deduce = do.recall("09", "deduce")


def solve(rows):
    """The rows, with * for a mine and x for a safe cell. || Les lignes de la grille (* : mine, x : case sûre)."""
    known = deduce(rows, [local, subtraction, overlap, enumeration])
    marked = [list(row) for row in rows]
    for (r, c), value in known.items():
        marked[r][c] = "*" if value == 1 else "x"
    return ["".join(row) for row in marked]


# %% id="01cf7b"
ROWS = """
.1...4....
1.2....4.1
2...3..3..
.3.2.2.2.2
13.....1..
.2.33...32
..22.1....
1..2..2..3
...1...34.
1.1...11..
"""
real = pz.parse(ROWS, "minesweeper")
do.solver(
    solve,
    "minesweeper_solver.py",
    draw=lambda known={}: pz.position(real, known),
    into=[deduce],
    rows=ROWS.split(),
)

# %% [markdown] id="016e13"
"""
## 5. The counter

So far we have not used the total number of mines. Without it, nothing is forced on the next board.
||
## 5. Le compteur

Jusqu'ici, le nombre total de mines ne nous a pas servi. Sans lui, rien n'est forcé sur la grille suivante.
"""

# %% predict="two_mines"
CORNERS = "mines 2\n1..1\n....\n...."

two_mines = cells(
    Text(
        "This board has exactly two mines. Choose every cell that is certainly safe. "
        "|| Cette grille contient exactement deux mines. Choisissez toutes les cases qui sont "
        "sûres."
    ),
    lambda: board(CORNERS),
    lambda: list(forced(board(CORNERS))),
    Text(
        "The two 1s share no cell, so they take two mines between them. That leaves none for "
        "the bottom row. With a total of six it would leave four, and the row would be all "
        "mines. "
        "|| Les deux 1 n'ont aucune case commune : à eux deux, ils prennent deux mines. Il "
        "n'en reste aucune pour la ligne du bas. Avec un total de six, il en resterait quatre, "
        "et cette ligne serait entièrement minée."
    ),
    reveal=lambda: pz.picture(board(CORNERS), pz.hint(board(CORNERS)), caption=""),
)

# %% [markdown] id="ead3d7"
"""
The total is one more equation, which covers *every* cell, so any other can be subtracted from it.
This is the **mine counter** technique.
||
Le total est une équation de plus. Comme elle porte sur *toutes* les cases, on peut en soustraire
n'importe quelle autre : c'est la technique du **compteur de mines**.
"""

# %% id="da328f"
pz.drill("minesweeper", "mine-counter")

# %% [markdown] id="db73b8"
"""
The counter has a price: it ties the components together again, since a mine used here is missing
there. The library uses it only when a puzzle states a total, or a game has `counter=True`.

## 6. Exact odds

When nothing is forced, which cell is the least dangerous? This board has three mines, and its
frontier has five layouts.
||
Le compteur a un prix : il lie de nouveau les composantes, car une mine utilisée ici manque là-bas.
La bibliothèque ne s'en sert que si la grille donne un total, ou dans une partie avec `counter=True`.

## 6. Les probabilités exactes

Quand rien n'est forcé, quelle est la case la moins dangereuse ? Cette grille contient trois mines,
et sa frontière a cinq dispositions.
"""

# %% id="b91523"
gamble = pz.parse("""
minesweeper
mines 3
1.1..
.....
.....
.....
""")
five = layouts(equations(gamble.grid, {}))
show_layouts(gamble, five, highlight=[(1, 0)], columns=3)

# %% predict="risk"
GAMBLE = "mines 3\n1.1..\n.....\n.....\n....."

risk = number(
    Text(
        "Three of these five layouts put a mine at r2c1. Estimate the chance of a mine there, "
        "as a percentage. You are right if you come within 10 points. "
        "|| Trois de ces cinq dispositions mettent une mine en l2c1. Estimez, en pourcentage, "
        "la probabilité que cette case soit minée. Vous avez droit à 10 points d'écart."
    ),
    lambda: round(100 * odds(board(GAMBLE))[1, 0]),
    Text(
        "Far from 60%! Those three layouts leave one mine for the 12 interior cells: 12 boards "
        "each. The other two leave two mines: 66 boards each. So r2c1 is a mine in 36 boards "
        "out of 168, or 3 in 14. "
        "|| On est loin de 60 % ! Ces trois dispositions laissent une mine pour les 12 cases "
        "de l'intérieur, soit 12 grilles chacune. Les deux autres en laissent deux, soit 66 "
        "grilles chacune. La case l2c1 est donc minée dans 36 grilles sur 168, c'est-à-dire 3 "
        "fois sur 14."
    ),
    tolerance=10,
)

# %% [markdown] id="05ad57"
r"""
What is equally likely is each way of placing *all three* mines. A frontier layout
with $k$ mines leaves $3 - k$ for the $m$ interior cells, so it stands for $\binom{m}{3-k}$ whole
boards: the ways to choose $3 - k$ cells among $m$, or `comb(m, 3 - k)` in Python. That is its
**weight**. The chance of
a mine in a cell is the weight of the layouts that put one there, divided by the total weight.
||
Ce qui est équiprobable, ce sont les façons de placer *les trois* mines. Une disposition qui place $k$ mines
sur la frontière en laisse $3 - k$ pour les $m$ cases de l'intérieur : elle
représente donc $\binom{m}{3-k}$ grilles complètes, autant que de façons de choisir $3 - k$ cases
parmi $m$ (`comb(m, 3 - k)` en Python). C'est son **poids**.
La probabilité qu'une case soit minée est le poids des dispositions qui y placent une mine, divisé par
le poids total.
"""

# %% shown id="419ea8"
covered = set(gamble.cells) - set(gamble.clues)
m = len(covered - frontier(equations(gamble.grid, {})))
weights = [comb(m, 3 - len(mines)) for mines in five]
print(f"m = {m}, weights {weights} || m = {m}, poids {weights}")

# %% [markdown] id="fe78b7"
"""
Doing this for every cell gives a heat map. Python's `Fraction` keeps it exact, and a
`Counter` is a dictionary of totals, to which `update` adds.
||
En faisant ce calcul pour chaque case, on obtient une carte des risques. Le type `Fraction` évite tout
arrondi ; un `Counter` est un dictionnaire de compteurs, que `update` incrémente.
"""


# %% shown id="47c9bb"
def chances(system, covered, left):
    interior = covered - frontier(system)
    boards, mined = 0, Counter()
    for mines in layouts(system):
        rest = left - len(mines)
        if 0 <= rest <= len(interior):
            weight = comb(len(interior), rest)
            boards += weight
            mined.update({cell: weight for cell in mines})
            # The interior cells share the other mines equally. || L'intérieur se partage les autres mines.
            mined.update({cell: Fraction(weight * rest, len(interior)) for cell in interior})
    return {cell: Fraction(mined[cell], boards) for cell in sorted(covered)}


ours = chances(equations(gamble.grid, {}), covered, 3)
print("Same as the library: || Comme la bibliothèque :", ours == odds(gamble))
print("Sum of all the chances: || Somme des probabilités :", sum(ours.values()))
pz.side_by_side(show_odds(gamble, ours, fractions=True), show_odds(gamble, ours))

# %% [markdown] id="84c1d3"
"""
The safest cells are on the frontier, beside the second 1. The
chances add up to the number of mines, as they must: a handy check on any such program.

## 7. A long frontier

One danger remains. A single component can have a huge number of layouts. Along a row of 2s, a
mine that is alone in its column can move from top to bottom with no effect on any number. Watch the count.
||
Les cases les moins dangereuses sont sur la frontière, près du
second 1. La somme des probabilités est le nombre de mines, comme il se doit : une vérification
commode pour ce genre de programme.

## 7. Une longue frontière

Il reste un danger : une seule composante peut avoir énormément de dispositions. Le long d'une
ligne de 2, une mine seule dans sa colonne peut passer de la case du haut à celle du bas sans changer aucun nombre.
Voyez comme le nombre de dispositions augmente.
"""


# %% shown id="0ab303"
def corridor(width):
    return ["." * width, "?" + "2" * (width - 2) + "?", "." * width]


for width in (3, 6, 9, 12):
    print(width, "columns: || colonnes :", len(layouts(equations(corridor(width), {}))))
nine = pz.parse("\n".join(corridor(9)), "minesweeper")
show_layouts(nine, layouts(equations(nine.grid, {}))[40:42])

# %% [markdown] id="8019af"
"""
Listing is hopeless, but we can count without listing. Walk from left to right. Two partial layouts
that leave every number with the *same needs* have exactly the same futures, so we keep just those
needs, called a **state**, and how many layouts lead to it. This is dynamic programming, as for a nonogram line in
[lesson 04](04-nonogram-line-solver.ipynb). Compare the code with `layouts`: very little changes.
||
Il est impossible de les énumérer toutes, mais on peut quand même les compter. Avançons de gauche à droite. Deux
dispositions partielles qui laissent à chaque nombre *les mêmes besoins* se complètent exactement de la même
façon : gardons seulement ces besoins, qui forment un **état**, et le nombre
de dispositions qui y mènent. C'est de la
programmation dynamique, comme pour une rangée de logimage à la
[leçon 04](04-nonogram-line-solver.ipynb). Comparez avec `layouts` : presque rien ne change.
"""


# %% shown id="facd07"
def count_layouts(system):
    """The count, and the most states held at once. || Le nombre de dispositions, et le maximum d'états."""
    ways, to_come, widest = Counter([tuple(need for _, need in system)]), frontier(system), 1
    # column by column || colonne par colonne
    for cell in sorted(to_come, key=lambda cell: cell[1]):
        to_come.remove(cell)
        rooms = [len(cells & to_come) for cells, _ in system]
        before, ways = ways, Counter()
        for needs, count in before.items():
            for mine in (0, 1):
                after = tuple(n - mine * (cell in cells) for n, (cells, _) in zip(needs, system))
                if all(0 <= n <= room for n, room in zip(after, rooms)):
                    ways[after] += count
        widest = max(widest, len(ways))
    return ways.total(), widest


for width in (9, 12, 30, 90):
    count, widest = count_layouts(equations(corridor(width), {}))
    print(width, "columns: || colonnes :", count, "layouts, || dispositions,", end=" ")
    print(widest, "states || états")

# %% [markdown] id="c8fbfb"
"""
The layouts explode; the states do not grow at all, because only a few numbers are half-finished at
any moment. To test a cell, count again with that cell fixed: zero layouts means that its opposite is
forced. The library follows the same idea.

The trick needs a *thin* frontier, as real games have. With numbers scattered over a large area the
states multiply too, and [lesson 13](13-sat-and-hardness.ipynb) explains why nobody knows a cure.
The library then says that its budget ran out. It never says "nothing is forced" without a proof.

## To remember

- Forced means the same in every layout. Two layouts that disagree prove that a cell is not forced.
- Components are independent, until the counter links them.
- For odds, weigh each frontier layout by the ways to fill the interior.
- Merging partial layouts with the same needs tames a long frontier.

On to the [exercises](../../exercises/en/10-minesweeper-enumeration.ipynb), then to
[lesson 11](11-minesweeper-no-guess.ipynb), where this solver becomes the referee of a fair game.
||
Le nombre de dispositions explose, mais celui des états ne bouge pas : à chaque instant, seuls quelques
nombres sont en cours de traitement. Pour tester une case, on recompte en fixant sa valeur : s'il n'y a aucune disposition, la valeur
contraire est forcée. La bibliothèque procède dans cet esprit.

Cette astuce exige une frontière *mince*, comme dans les vraies parties. Si les nombres sont semés sur
une grande surface, les états se multiplient aussi, et la [leçon 13](13-sat-and-hardness.ipynb)
explique pourquoi on n'y connaît aucun remède. La bibliothèque annonce alors que son budget est épuisé.
Elle ne dit jamais « rien n'est forcé » sans preuve.

## À retenir

- Une case est forcée quand elle a la même valeur dans toutes les dispositions. Deux dispositions qui diffèrent sur
  une case prouvent qu'elle n'est pas forcée.
- Les composantes sont indépendantes, tant que le compteur ne les relie pas.
- Pour les probabilités, pondérez chaque disposition par le nombre de façons de remplir l'intérieur.
- Pour venir à bout d'une longue frontière, regroupez les dispositions partielles qui laissent les
  mêmes besoins.

Place aux [exercices](../../exercises/fr/10-minesweeper-enumeration.ipynb), puis à la
[leçon 11](11-minesweeper-no-guess.ipynb), où ce solveur devient l'arbitre d'un jeu équitable.
"""
