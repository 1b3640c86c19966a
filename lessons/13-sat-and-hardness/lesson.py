# %% [markdown] id="f8690a"
"""
# 13. SAT and hardness

Can a program that has never heard of bulbs solve an Akari? You will translate the rules into logic,
write such a program, and prove a solution unique. Then you will go the other way and build logic
out of bulbs, which is why nobody expects a shortcut for every grid. This builds on
[Akari](02-akari-techniques.ipynb) and on [propagation and backtracking](12-one-solver.ipynb);
section 7 also uses [Minesweeper](10-minesweeper-enumeration.ipynb).

**The 30-minute core** is sections 1 to 3, with exercises 1 and 2.

Play first. Notice how each of your moves starts from "one of these" or "not both".
||
# 13. SAT et complexité

Un programme qui n'a jamais entendu parler d'ampoules peut-il résoudre un Akari ? Vous allez
traduire les règles en logique, écrire un tel programme et prouver qu'une solution est unique. Puis
vous ferez le chemin inverse, en fabriquant de la logique avec des ampoules : voilà pourquoi
personne n'espère de raccourci valable pour toutes les grilles. Il faut connaître
l'[Akari](02-akari-techniques.ipynb), [la propagation et le retour sur trace](12-one-solver.ipynb)
et, pour la section 7, le [démineur](10-minesweeper-enumeration.ipynb).

**L'essentiel en 30 minutes** : les sections 1 à 3, avec les exercices 1 et 2.

Jouez d'abord. Remarquez que vous vous dites sans cesse « c'est l'une de ces cases » ou « pas les
deux à la fois ».
"""

# %% id="e084cc"
from itertools import combinations

import puzzlelib as pz
from puzzlelib.course.activities import act13 as do

grid = pz.parse("""akari
.1..#
.....
0###0
.....
#..1.
""")
pz.play(grid, name="13-grid")

# %% hidden
from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.model import Text

# %% [markdown] id="7b7d58"
"""
## 1. Rules become clauses

Give each white cell a **variable**, known by its number (x7 in the picture). The **literal** `7`
says "there is a bulb in cell 7", and `-7` says "there is none". A **clause** is a list of literals
of which *at least one* is true. A **formula** is a list of clauses that must *all* hold, and a
choice of values that satisfies it is a **model**. The problem **SAT** asks whether a model exists.
||
## 1. Des règles aux clauses

Associons à chaque case blanche une **variable**, désignée par son numéro (x7 sur la figure). Le
**littéral** `7` dit « il y a une ampoule dans la case 7 », et `-7` dit « il n'y en a pas ». Une
**clause** est une liste de littéraux dont *au moins un* est vrai. Une **formule** est une liste de
clauses à satisfaire *toutes* ; un choix de valeurs qui y parvient est un **modèle**. Le problème **SAT**
consiste à décider s'il en existe un.
"""


# %% shown id="502ee8"
def variable(puzzle, cell):
    return cell[0] * puzzle.width + cell[1] + 1


numbers = {cell: f"x{variable(grid, cell)}" for cell in grid.white}
pz.picture(grid, labels=numbers)

# %% predict="lit"
lit = cells(
    Text(
        "One clause says that r1c3 (x3) is lit. Choose the cells whose variables it contains. "
        "|| Une clause dit que l1c3 (x3) est éclairée. Choisissez les cases dont elle contient "
        "les variables."
    ),
    lambda: pz.parse("akari\n.1..#\n.....\n0###0\n.....\n#..1."),
    "r1c3 r1c4 r2c3",
    Text(
        "The clause is [3, 4, 8]: a bulb in the cell itself, or in one of the two cells that "
        "it sees. "
        "|| C'est la clause [3, 4, 8] : il faut une ampoule dans la case elle-même, ou dans "
        "l'une des deux cases qu'elle voit."
    ),
)

# %% [markdown] id="d1f856"
"""
Every white cell gets such a clause. As for two cells that see each other, "not both" means "at least one
is empty": `[-1, -6]`. Two rules are done.

Numbers need a trick, since clauses cannot count. The 1 at the top has three neighbours. To have *at
most one* bulb, any two of them must include an empty cell. To have *at least one*, the three together
must include a bulb. For exactly k among n, every group of k + 1 includes an empty cell, and every
group of n − k + 1 includes a bulb, because only n − k cells are empty. `combinations` lists those groups.
||
Chaque case blanche a ainsi sa clause. Pour deux cases qui se voient, « pas les deux » signifie « au moins
une est vide » : `[-1, -6]`. Voilà deux règles traduites.

Les nombres demandent une astuce, car une clause ne sait pas compter. Le 1 du haut a trois voisines.
Pour qu'elles portent *au plus une* ampoule, chaque paire doit contenir une case vide. Pour qu'elles en
portent *au moins une*, une seule clause suffit. Pour avoir exactement k ampoules parmi n cases, on écrit que
 tout groupe de k + 1 cases contient une
case vide, et que tout groupe de n − k + 1 contient une ampoule, puisque seules n − k cases sont vides.
`combinations` énumère ces groupes.
"""


# %% shown id="01def5"
def exactly(k, variables):
    at_most = [[-v for v in group] for group in combinations(variables, k + 1)]
    at_least = [list(group) for group in combinations(variables, max(len(variables) - k + 1, 0))]
    return at_most + at_least


print(exactly(1, [1, 3, 7]))
pz.picture(grid, labels=numbers, highlight=grid.around[0, 1])

# %% [markdown] id="d6d475"
"""
Here is the whole translation, or **encoding**. `puzzle.sight(cell)` lists the cells that a bulb there
would light, and `puzzle.around[wall]` the white neighbours of a number.
||
Voici toute la traduction, appelée **codage**. `puzzle.sight(cell)` donne les cases qu'éclairerait une
ampoule, et `puzzle.around[wall]` les voisines blanches d'un nombre.
"""


# %% shown id="f4cd82"
def encode(puzzle):
    clauses = []
    for cell in puzzle.white:
        here = variable(puzzle, cell)
        seen = [variable(puzzle, other) for other in puzzle.sight(cell)]
        clauses.append([here] + seen)  # the cell is lit || la case est éclairée
        clauses += [[-here, -v] for v in seen if here < v]  # not both || pas les deux
    for wall, k in puzzle.numbers.items():
        clauses += exactly(k, [variable(puzzle, cell) for cell in puzzle.around[wall]])
    return clauses


print(f"{len(grid.white)} variables, {len(encode(grid))} clauses")

# %% [markdown] id="8d5b3d"
"""
## 2. A solver that knows no rules

The 0 on the left gives the clause `[-6]`. A clause with a single literal, a **unit clause**, leaves
no choice. Once `-6` is true, `[-1, -6]` is satisfied and vanishes, while `[1, 6]` loses the
literal that can no longer help it.

**Your turn.** `simplify` returns the clauses that are left, in order, once `literal` is true.
`simplify([[1, 6], [-1, -6]], -6)` is `[[1]]`.
||
## 2. Un solveur qui ne connaît pas les règles

Le 0 de gauche donne la clause `[-6]`. Une clause à un seul littéral, dite **unitaire**, ne laisse
aucun choix. Dès que `-6` est vrai, `[-1, -6]` est satisfaite et disparaît, tandis que `[1, 6]` perd
un littéral devenu faux.

**À vous.** `simplify` renvoie, dans l'ordre, les clauses qui restent quand `literal` est vrai.
`simplify([[1, 6], [-1, -6]], -6)` vaut `[[1]]`.
"""

# %% turn="simplify"
Clauses = list[list[int]]


def _formulas(rng: Random) -> Iterator[tuple[Clauses, int]]:
    def literals(count: int) -> list[int]:
        return [rng.choice((v, -v)) for v in sorted(rng.sample(range(1, 5), count))]

    for _ in range(80):
        yield [literals(rng.randint(1, 3)) for _ in range(rng.randint(1, 4))], literals(1)[0]


@function(
    _formulas,
    hints=[
        Text(
            "A clause that contains `literal` is satisfied: leave it out. "
            "|| Une clause qui contient `literal` est satisfaite : ne la gardez pas."
        ),
        Text(
            "Each other clause becomes `[x for x in clause if x != -literal]`. "
            "|| Chacune des autres devient `[x for x in clause if x != -literal]`."
        ),
    ],
    wrong=[
        (
            lambda clauses, x: [c for c in clauses if x not in c],
            Text(
                "The opposite literal is false: remove it from the clauses that are left. "
                "|| Le littéral opposé est faux : retirez-le des clauses qui restent."
            ),
        ),
        (
            lambda clauses, x: [
                [y for y in c if y != -x] for c in clauses if x not in c and c != [-x]
            ],
            Text(
                "Keep a clause that has become empty: it shows the contradiction. "
                "|| Gardez une clause devenue vide : c'est elle qui révèle la contradiction."
            ),
        ),
    ],
    starter="""
    def simplify(clauses, literal):
        left = []
        for clause in clauses:
            ...  # is it satisfied? what is left of it? || est-elle satisfaite ? qu'en reste-t-il ?
        return left
    """,
)
def simplify(clauses: list[list[int]], literal: int) -> list[list[int]]:
    left = []
    for clause in clauses:
        if literal not in clause:
            left.append([x for x in clause if x != -literal])
    return left


# %% [markdown] id="50449a"
"""
`do.simplify` is **your** function once it passes its check. In the example, it leaves a new unit clause: there is a bulb in cell 1. Repeating this is **unit propagation**. It
stops when no unit clause is left, or at an empty clause, which nothing can satisfy. Compare it with
four techniques that you know: Lit cell, Satisfied number, Forced neighbours and Only source of
light. (In the code, `:=` names a value while testing it.)
||
`do.simplify` désigne **votre** fonction dès qu'elle passe la vérification. Dans l'exemple, elle laisse une nouvelle clause unitaire : il y a une ampoule dans la case 1. En répétant cette simplification, on obtient
la **propagation unitaire**. Elle s'arrête faute de clause unitaire, ou sur une clause vide, que
rien ne peut satisfaire. Comparons-la à quatre techniques connues : Case éclairée, Nombre satisfait,
Voisines forcées et Seule source de lumière. (Dans le code, `:=` nomme une valeur tout en la
testant.)
"""


# %% shown id="3f98af"
def propagate(clauses):
    """The literals that are forced, and the clauses left. || Les littéraux forcés, et les clauses restantes."""
    known = []
    while [] not in clauses and (units := [c[0] for c in clauses if len(c) == 1]):
        known.append(units[0])
        clauses = do.simplify(clauses, units[0])
    return known, clauses


def drawn(puzzle, literals):
    """From literals back to cells. || Des littéraux aux cases."""
    return pz.position(puzzle, {divmod(abs(x) - 1, puzzle.width): int(x > 0) for x in literals})


by_clauses = drawn(grid, propagate(encode(grid))[0])
by_hand = pz.explain(grid, ["lit-cell", "satisfied-number", "forced-neighbours", "only-source"])
assert by_clauses == by_hand.position
pz.side_by_side(
    pz.picture(by_clauses, caption="Unit propagation || Propagation unitaire"),
    pz.picture(by_hand.position, caption="Four techniques || Quatre techniques"),
)

# %% [markdown] id="1be937"
"""
The same cells! Those four techniques are one idea, applied to four sorts of clause: in order, "not
both", "at most", "at least" and "this cell is lit". Each acts when its clause is down to one
literal. Spot the last sort, once or twice:
||
On obtient les mêmes cases ! Ces quatre techniques reposent sur une seule idée, appliquée à quatre sortes de clauses :
dans l'ordre, « pas les deux », « au plus », « au moins » et « cette case est éclairée ». Chacune
agit quand sa clause n'a plus qu'un littéral. Entraînez-vous une ou deux fois à repérer la dernière :
"""

# %% id="3b0455"
pz.drill("akari", "only-source", seed=13)

# %% proof="why_no_model"
why_no_model = proof(
    [
        Text("Suppose that there is a model. || Supposons qu'il existe un modèle."),
        Text(
            "In it, the unit clause makes x2 false. "
            "|| La clause unitaire y impose que x2 soit fausse."
        ),
        (
            Text(
                "So [1, 2] needs x1 to be true. "
                "|| Pour satisfaire [1, 2], il faut donc que x1 soit vraie."
            ),
            Text(
                "So [−1, 2] needs x1 to be false. "
                "|| Pour satisfaire [−1, 2], il faut donc que x1 soit fausse."
            ),
        ),
        Text(
            "It cannot be both: there is no model. "
            "|| Elle ne peut pas être les deux : il n'y a pas de modèle."
        ),
    ],
    wrong=[
        (
            Text(
                "The clause [1, 2] needs both x1 and x2 to be true. "
                "|| La clause [1, 2] exige que x1 et x2 soient vraies toutes les deux."
            ),
            Text(
                "One true literal is enough for a clause. "
                "|| Un seul littéral vrai suffit à une clause."
            ),
        )
    ],
    question=Text(
        "Why have the clauses [1, 2], [−1, 2] and [−2] no model? "
        "|| Pourquoi les clauses [1, 2], [−1, 2] et [−2] n'ont-elles aucun modèle ?"
    ),
    then=Text(
        "Why is x3 true in every model of [1], [−1, 2] and [−2, 3]? "
        "|| Pourquoi x3 est-elle vraie dans tout modèle de [1], [−1, 2] et [−2, 3] ?"
    ),
    in_words=Text(
        "The unit clause makes x1 true. Then only x2 can satisfy [−1, 2], and then "
        "only x3 can satisfy [−2, 3]. "
        "|| La clause unitaire rend x1 vraie. Seule x2 peut alors satisfaire [−1, 2],"
        " puis seule x3 peut satisfaire [−2, 3]."
    ),
)

# %% [markdown] id="ef4914"
"""
When propagation stalls, pick a literal and try it, then its opposite. Every model lies on one side
or the other, so if both fail there is none. This is lesson 12's propagation and backtracking, on
clauses. It is called **DPLL**, after its authors' initials. It returns a list of true literals;
variables that it leaves out may take either value.
||
Quand la propagation cale, on choisit un littéral et on l'essaie, puis on essaie son opposé. Tout modèle rend
vrai l'un des deux : si les deux essais échouent, il n'y a aucun modèle. On retrouve, sur des
clauses, la propagation et le retour sur trace de la leçon 12. Cet algorithme porte les initiales de
ses auteurs : **DPLL**. Il renvoie une liste de littéraux vrais ; les variables absentes peuvent
prendre n'importe quelle valeur.
"""


# %% shown id="74f271"
def dpll(clauses):
    """A model, or None if there is none. || Un modèle, ou None s'il n'y en a pas."""
    known, clauses = propagate(clauses)
    if [] in clauses:
        return None
    if not clauses:
        return known
    literal = min(clauses, key=len)[0]
    for choice in (literal, -literal):
        model = dpll(do.simplify(clauses, choice))
        if model is not None:
            return known + [choice] + model
    return None


answer = drawn(grid, dpll(encode(grid)))
print("Broken rules: || Règles enfreintes :", pz.check(grid, answer))
answer

# %% [markdown] id="f519e4"
"""
## 3. Is it the only one?

A solver gives one model and says nothing of the others. So forbid that one and ask again. Write
down the literal of every cell, empty or not. The **blocking clause** negates each of them: "at
least one cell is different". It rules out this solution and no other. If the formula now has no
model, the solution was unique.
||
## 3. Est-ce la seule ?

Un solveur donne un modèle et ne dit rien des autres. Interdisons donc celui-là, et reposons la
question. Écrivons le littéral de chaque case, vide ou non. La **clause de blocage** réunit leurs
opposés : « au moins une case diffère ». Elle écarte cette solution, et elle seule. Si la formule
n'a plus de modèle, la solution était unique.
"""

# %% predict="calls"
calls = number(
    Text(
        "A grid from lesson 01 has three solutions, but we do not know that yet. How many "
        "calls to the solver does it take to be sure that we have them all? "
        "|| Une grille de la leçon 01 a trois solutions, mais nous ne le savons pas encore. "
        "Combien d'appels au solveur faut-il pour être sûr de les avoir toutes ?"
    ),
    4,
    Text(
        "One for each solution, and a last one to hear that there is no other. That last call "
        "is the proof. "
        "|| Un par solution, et un dernier pour apprendre qu'il n'y en a plus. C'est ce "
        "dernier appel qui fait la preuve."
    ),
)


# %% shown id="9f4f9f"
def all_solutions(puzzle, solver=dpll):
    clauses, found = encode(puzzle), []
    variables = [variable(puzzle, cell) for cell in puzzle.white]
    while (model := solver(clauses)) is not None:
        literals = [v if v in model else -v for v in variables]
        found.append(drawn(puzzle, literals))
        clauses.append([-x for x in literals])  # the blocking clause || la clause de blocage
    return found


loose = pz.parse("akari\n.....\n.2.1.\n.....\n.1.0.\n.....")
for puzzle in (grid, loose):
    found = all_solutions(puzzle)
    assert set(found) == set(pz.solutions(puzzle))  # as the library || comme la bibliothèque
    print(f"Solutions: {len(found)} || Solutions : {len(found)}")
pz.side_by_side(*found)

# %% [markdown] id="ce05e6"
"""
*The core ends here: do exercises 1 and 2.*

## 4. A real solver

Modern solvers improve on DPLL: at each dead end they *learn* a clause that keeps them from making the
same mistake again. The package `python-sat` offers several, and our encoding fits them unchanged.
||
*L'essentiel s'arrête ici : faites les exercices 1 et 2.*

## 4. Un vrai solveur

Les solveurs modernes perfectionnent DPLL : à chaque impasse, ils *apprennent* une clause qui leur
évite de refaire la même erreur. Le paquet `python-sat` en propose plusieurs, et notre codage leur
convient tel quel.
"""


# %% shown waits id="a29531"
def minisat(clauses):
    with Minisat22(bootstrap_with=clauses) as solver:
        return solver.get_model() if solver.solve() else None


try:
    from pysat.solvers import Minisat22
except ImportError:
    print("python-sat is missing: dpll stands in. || Il manque python-sat : dpll le remplace.")
    minisat = dpll

large = pz.generate("akari", 14, 14, level=4, seed=13)
solutions = all_solutions(large, minisat)
print(f"{len(encode(large))} clauses, {len(solutions)} solution")
solutions[0]

# %% [markdown] id="5eb2ce"
"""
Solvers in any language read the same text format, **DIMACS**: a `p cnf` line with the numbers of
variables and of clauses, then one clause a line, closed by 0. The library writes it for Akari,
nonograms and Minesweeper, and `read_model` brings the answer back. Expect more variables than
cells: **helper variables**, such as "this block is shifted by at least 2", keep the formula short.
||
Les solveurs lisent tous le même format, **DIMACS** : une ligne `p cnf` qui annonce les nombres de
variables et de clauses, puis une clause par ligne, terminée par 0. La bibliothèque l'écrit pour
l'Akari, les logimages et le démineur, et `read_model` relit la réponse. Il y a plus de variables
que de cases : des **variables auxiliaires**, comme « ce bloc est décalé d'au moins 2 »,
raccourcissent la formule.
"""

# %% shown waits id="8004a0"
from puzzlelib.formats import read_model
from puzzlelib.puzzles.nonogram import gallery

duck = gallery("duck")
lines = pz.export(duck, "dimacs").splitlines()
print(*lines[2:8], "...", sep="\n")
read_model(duck, minisat([[int(x) for x in line.split()[:-1]] for line in lines[3:]]))

# %% [markdown] id="2ec021"
"""
`engine="sat"` does all this for you, blocking clause included, with the solver CaDiCaL. Try it when
the library's search gives up, as on this random nonogram.
||
`engine="sat"` fait tout cela, clause de blocage comprise, avec le solveur CaDiCaL. Essayez-le quand
la recherche de la bibliothèque renonce, comme sur ce logimage aléatoire.
"""

# %% shown waits id="f26dc3"
from puzzlelib.experiments import hard_instances

[noise] = hard_instances("nonogram", 27, seeds=[6])
print(pz.solve(noise, budget=1_000_000))
try:
    print(pz.solve(noise, engine="sat"))
except pz.PuzzleError as missing:
    print(missing)

# %% [markdown] id="46c551"
"""
## 5. What clauses say badly

For Fillomino, `export` refuses. You might try clauses such as "every 4 touches another 4". Both
grids below obey them, and both have four 4s. Yet only the first shows a region of four.
||
## 5. Ce que les clauses expriment mal

`export` refuse les grilles de Fillomino. On pourrait tenter des clauses comme « tout 4 touche un autre
4 ». Les deux grilles ci-dessous les respectent, et chacune a quatre 4. Pourtant, seule la première
montre une région de quatre cases.
"""

# %% id="7e6911"
pz.side_by_side(
    pz.parse("fillomino\n. 4 4 . .\n. . 4 4 ."),
    pz.parse("fillomino\n4 4 . . .\n. . . 4 4"),
)

# %% [markdown] id="62dd57"
"""
Being **connected** depends on paths of any length, while a clause looks at a fixed list of cells.
You could list every shape, but a region has no largest size, and the polyominoes of lesson 07
multiply quickly. Count those that pass through one given cell:
||
Qu'une région soit **connexe** dépend de chemins de longueur quelconque, alors qu'une clause porte sur une
liste fixe de
cases. On pourrait énumérer toutes les formes, mais une région n'a pas de taille maximale, et les
polyominos de la leçon 07 se multiplient vite. Comptons ceux qui passent par une case donnée :
"""

# %% shown waits id="847030"
board = pz.parse("fillomino\n" + (". " * 15 + "\n") * 15)
regions = {frozenset([(7, 7)])}
for size in range(2, 9):
    regions = {r | {n} for r in regions for cell in r for n in board.neighbours(cell) if n not in r}
    print(f"{size} cells: {len(regions)} regions || {size} cases : {len(regions)} régions")

# %% [markdown] id="0dcabf"
"""
That is exponential growth. An encoding of **polynomial** size, bounded by a fixed power of the
number of cells, does exist: helpers can describe a tree in each region and count its cells. But it
is far heavier than ours for Akari, and the library does not write it.

## 6. Logic out of bulbs

Now the other direction. Solve this strip with a bulb at the far left. <screen>Then press **Restart**, put it</screen><paper>Then start again, put it</paper> in
the second cell instead, and watch the far right.
||
La croissance est exponentielle. Il existe bien un codage de taille **polynomiale**, c'est-à-dire
majorée par une puissance fixe du nombre de cases : des variables auxiliaires décrivent un arbre
dans chaque région et en comptent les cases. Mais il est bien plus lourd que celui de l'Akari, et la
bibliothèque ne l'écrit pas.

## 6. De la logique avec des ampoules

Passons au chemin inverse. Résolvez cette bande avec une ampoule tout à gauche. Puis recommencez
en la plaçant dans la deuxième case, et observez l'autre extrémité.
"""

# %% id="0e9039"
wire = pz.parse("akari\n..1..1..1..")
pz.play(wire, name="13-wire")

# %% [markdown] id="e48ece"
"""
Each corridor holds exactly one bulb, and each 1 passes the choice along. This is a **wire**: it carries
one bit. Read the left cell of any corridor to get the bit, or the right cell to get its negation.

The next **gadget** computes. Its inputs are the cells A and B, and its output is Z. Choose for each
input a bulb or a cross, then finish the grid: all the rest is forced. Try all four cases, and watch Z.
||
Chaque couloir contient exactement une ampoule, et chaque 1 transmet le choix. C'est un **fil** : il
transporte un bit. Dans tout couloir, la case de gauche donne ce bit, et celle de droite sa négation.

Le **gadget** suivant effectue un calcul. Ses entrées sont les cases A et B, sa sortie est Z. Choisissez pour chaque
entrée une ampoule ou une croix, puis terminez la grille : tout le reste est forcé. Essayez les quatre cas en
observant Z.
"""

# %% id="95b875"
gate = pz.parse("""akari
###.#..1..
..1..1####
####...###
##..10####
""")
A, B, Z = (1, 0), (3, 2), (0, 9)
pz.picture(gate, labels={A: "A", B: "B", Z: "Z"}, highlight=[(1, 4)])

# %% id="69f930"
pz.play(gate, name="13-gate")

# %% [markdown] id="0d851c"
"""
Everything happens in the outlined cell, r2c5. Wires copy A to r2c4 and B to r3c5. If either holds a bulb,
r2c5 is lit and stays empty. If neither does, it must light itself. A third wire takes it to Z; the 0
only keeps r3c6 empty, so that the wires do not interfere. Let our solver check every case.
||
Tout se joue dans la case encadrée, l2c5. Des fils recopient A en l2c4 et B en l3c5. Si l'une des
deux porte une ampoule, l2c5 est éclairée et reste vide. Sinon, elle doit s'éclairer elle-même. Un
troisième fil la relie à Z ; le 0 ne sert qu'à garder l3c6 vide, pour isoler les fils. Vérifions
tous les cas.
"""

# %% shown id="4abd97"
cases = sorted(all_solutions(gate), key=lambda s: (s[A], s[B]))
assert [(s[A], s[B], s[Z]) for s in cases] == [(0, 0, 1), (0, 1, 0), (1, 0, 0), (1, 1, 0)]
drawings = [
    pz.picture(s, highlight=[A, B, Z], caption=f"A = {s[A]}, B = {s[B]} → Z = {s[Z]}")
    for s in cases
]
pz.side_by_side(*drawings[:2])

# %% id="eda67d"
pz.side_by_side(*drawings[2:])

# %% [markdown] id="a9cb76"
"""
Z is "neither A nor B": a **NOR** gate, from which every logic circuit can be built. Feed it A
twice, and you have "not A"; negate its output, and you have "A or B". So draw any formula as a
circuit, and set a 1 against its output to demand a bulb there. The grid has a solution exactly when
the formula has a model. Such a translation, if it takes polynomial time, is a **reduction**. (A
full proof must also fork and cross wires.)

"Has this Akari a solution?" may be hard to answer, but a "yes" is easy to check: just show the bulbs.
They are a **certificate**. A yes-or-no problem is in **NP** if every "yes" has a certificate that can
be checked in polynomial time. It is **NP-complete** if, moreover, every problem in NP reduces to it.

SAT is NP-complete: that is the Cook–Levin theorem, which we take on trust. So, by reduction, is
Akari (McPhail, 2005). So are nonograms (Ueda and Nagao, 1996) and Fillomino (Yato, 2003). A
polynomial algorithm for one would give one for all, and none is known. That is about the worst
grids: those made for people are chosen to yield to deduction.

## 7. "Possible" and "certain" are different questions

Back to Minesweeper.
||
Z vaut « ni A ni B » : c'est une porte **NON-OU**, qui suffit à construire tout circuit logique.
Avec A sur ses deux entrées, elle donne « non A » ; en niant sa sortie, on obtient « A ou B ».
Dessinez donc une formule comme un circuit, et collez un 1 à sa sortie pour y exiger une ampoule. La
grille a une solution si et seulement si la formule a un modèle. Une telle traduction, faite en
temps polynomial, est une **réduction**. (Une preuve complète doit aussi dédoubler et croiser les
fils.)

« Cet Akari a-t-il une solution ? » La question peut être difficile, mais un « oui » se vérifie
facilement : il suffit de montrer les ampoules. Elles forment un **certificat**. Un problème de décision
est dans **NP** si chaque « oui » admet un certificat vérifiable en temps polynomial. Il est
**NP-complet** si, de plus, tout problème de NP s'y réduit.

SAT est NP-complet : c'est le théorème de Cook-Levin, que nous admettons. L'Akari l'est aussi, par
réduction (McPhail, 2005), comme les logimages (Ueda et Nagao, 1996) et le Fillomino (Yato, 2003).
Un algorithme polynomial pour l'un en donnerait un pour tous, et l'on n'en connaît aucun. Cela ne concerne que
les pires grilles : celles des magazines sont choisies pour se résoudre par déduction.

## 7. « Possible » et « certain » : deux questions

Revenons au démineur.
"""


# %% predict="certain"
def _field() -> Any:
    return pz.parse("minesweeper\n11.\n...")


certain = cells(
    Text(
        "Choose the cells that are safe in every layout. "
        "|| Choisissez les cases qui sont sûres dans toutes les dispositions."
    ),
    _field,
    "r1c3 r2c3",
    Text(
        "The left 1 has its mine in r2c1 or r2c2, and either satisfies the other 1. One layout "
        "shows that a mine is possible; to call a cell safe, we needed them all. "
        "|| La mine du 1 de gauche est en l2c1 ou en l2c2, et suffit à l'autre 1. Une seule "
        "disposition montre qu'une mine est possible ; pour déclarer une case sûre, il a fallu "
        "les voir toutes."
    ),
    reveal=lambda: show_layouts(_field(), [s.cells_with(1) for s in pz.solutions(_field())]),
)

# %% [markdown] id="8f4e7f"
"""
Each number gives an `exactly`. To ask about a cell, add a unit clause that puts a mine there: if no model
is left, the cell is safe.
||
Chaque nombre donne un `exactly`. Pour tester une case, on ajoute une clause unitaire qui y
place une mine : s'il ne reste aucun modèle, la case est sûre.
"""

# %% shown id="6eb6b8"
from puzzlelib.puzzles.minesweeper import forced

field = pz.parse("minesweeper\n11.\n...")  # variables 1 2 3 / 4 5 6
covered = {cell: variable(field, cell) for cell in field.cells if cell not in field.clues}
clauses = exactly(1, [4, 5]) + exactly(1, [3, 4, 5, 6])
models = {cell: dpll(clauses + [[v]]) for cell, v in covered.items()}
safe = [cell for cell, model in models.items() if model is None]
print("Same as the library: || Comme la bibliothèque :", forced(field) == dict.fromkeys(safe, 0))

# %% [markdown] id="30fdb9"
"""
"Can these numbers all be right?" is **consistency**. One layout proves a yes, and the problem is
NP-complete (Kaye, 2000).

A player asks something else: "is this cell safe in *every* layout?" That is **inference**. Now one
layout proves a *no*, while a yes claims that a formula has no model, and no short certificate is
known for that in general. Problems whose "no" has a short certificate form the class **co-NP**, and
inference is co-NP-complete (MIT Hardness Group, Hendrickson and Tockman, 2024). Each pattern that
you have learnt is a short proof of such a yes; we cannot expect one on every board.

## To remember

- An encoding turns rules into clauses. Unit propagation and branching then solve any formula.
- Unique means: one model, then none once it is blocked. Certain means: the opposite has no model.
- Reducing Akari *to* SAT gives a solver. Reducing SAT *to* Akari shows that it is hard.

Next: the [exercises](../../exercises/en/13-sat-and-hardness.ipynb), then
[experiments](14-experiments.ipynb), to measure what we cannot prove.

*Sources.* B. McPhail, "Light Up is NP-complete". T. Yato, "Complexity and Completeness of Finding Another
Solution and its Application to Puzzles", which reports Ueda and Nagao's result. MIT Hardness Group et al.,
arXiv:2404.14519, which reports Kaye's.
||
« Ces nombres peuvent-ils être tous justes ? » est le problème de la **cohérence**. Une disposition suffit à
prouver un oui, et ce problème est NP-complet (Kaye, 2000).

Le joueur demande autre chose : « cette case est-elle sûre dans *toutes* les dispositions ? » C'est
l'**inférence**. Cette fois, une disposition prouve un *non* ; répondre oui, c'est affirmer qu'une formule n'a
aucun modèle, ce dont on ne connaît pas de certificat court en général. Les problèmes dont le
« non » admet un certificat court forment la classe **co-NP**, et l'inférence est co-NP-complète (MIT
Hardness Group, Hendrickson et Tockman, 2024). Chaque motif que vous avez appris est une preuve
courte d'un tel oui ; on ne peut pas en espérer une pour chaque grille.

## À retenir

- Un codage traduit les règles en clauses. La propagation unitaire et le retour sur trace résolvent
  alors toute formule.
- Une solution est unique si, une fois qu'on l'a bloquée, il ne reste aucun modèle. Un fait est certain si son
  contraire n'a aucun modèle.
- Réduire l'Akari *à* SAT donne un solveur. Réduire SAT *à* l'Akari prouve qu'il est difficile.

Place aux [exercices](../../exercises/fr/13-sat-and-hardness.ipynb), puis aux
[expériences](14-experiments.ipynb), pour mesurer ce que l'on ne sait pas prouver.

*Sources.* B. McPhail, « Light Up is NP-complete ». T. Yato, « Complexity and Completeness of
Finding Another Solution and its Application to Puzzles », qui rapporte le résultat d'Ueda et Nagao.
MIT Hardness Group et al., arXiv:2404.14519, qui rapporte celui de Kaye.
"""
