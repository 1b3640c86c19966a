# %% [markdown] id="0234e4"
"""
# Exercises 13 · SAT and hardness

They go with [the lesson](../../notebooks/en/13-sat-and-hardness.ipynb). Exercises 1 and 2 belong to the
30-minute core. None needs an installed solver: <screen>the cell below gives you</screen><paper>the code below gives you</paper> `exactly` and a compact `dpll`.
||
# Exercices 13 · SAT et complexité

Ils accompagnent [la leçon](../../notebooks/fr/13-sat-and-hardness.ipynb). Les exercices 1 et 2 font
partie de l'essentiel. Aucun ne demande d'installer un solveur : <screen>la cellule ci-dessous</screen><paper>le code ci-dessous</paper> fournit `exactly`
et un `dpll` compact.
"""

# %% id="5ad1c1"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson13 as ex

# %% hidden
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import (
    Canvas,
    Cells,
    Choice,
    example,
    function,
    given,
    grid,
    question,
)
from puzzlelib.model import Cell, Text

Clauses = list[list[int]]


@given
def exactly(k: int, variables: Sequence[int]) -> list[list[int]]:
    at_most = [[-v for v in group] for group in combinations(variables, k + 1)]
    at_least = [list(group) for group in combinations(variables, max(len(variables) - k + 1, 0))]
    return at_most + at_least


@given
def dpll(clauses: Clauses) -> list[int] | None:
    """A model, or None if there is none. || Un modèle, ou None s'il n'y en a pas."""
    if not clauses:
        return []
    for choice in min(clauses, key=len)[:1]:  # none in an empty clause || aucun si elle est vide
        for literal in (choice, -choice):
            model = dpll([[x for x in c if x != -literal] for c in clauses if literal not in c])
            if model is not None:
                return [literal] + model
    return None


def some_formula(rng: Random, n: int) -> Clauses:
    groups = (
        rng.sample(range(1, n + 1), rng.randint(1, min(n, 3))) for _ in range(rng.randint(1, n + 1))
    )
    return [[rng.choice((v, -v)) for v in group] for group in groups]


def _unfit(clauses: Any, variables: Sequence[int]) -> Text | None:
    """Why this is not a formula on these variables, if it is not."""
    if not isinstance(clauses, list | tuple) or not all(
        isinstance(c, list | tuple | set) and all(isinstance(x, int) for x in c) for c in clauses
    ):
        return Text(
            "A formula is a list of clauses, and a clause is a list of whole numbers. "
            "|| Une formule est une liste de clauses, et une clause est une liste d'entiers."
        )
    if strangers := {abs(x) for clause in clauses for x in clause} - set(variables):
        return Text(
            "These variables have no place here: {variables}. "
            "|| Ces variables n'ont pas leur place ici : {variables}.",
            variables=strangers,
        )
    return None


def _subsets(items: Sequence[Any], most: int) -> Iterator[set[Any]]:
    return (set(group) for k in range(most + 1) for group in combinations(items, k))


# %% given id="916092"

# %% [markdown] id="a4c929"
"""
## 1. One model ★ (core)

This formula has exactly one model: `[[1, 2], [-1, 3], [-2, 3], [-2, -3]]`. Find it by hand, and give
its true variables.
||
## 1. Un seul modèle ★ (essentiel)

Cette formule a exactement un modèle : `[[1, 2], [-1, 3], [-2, 3], [-2, -3]]`. Trouvez-le à la main, et
donnez ses variables vraies.
"""

# %% exercise="true_variables"
true_variables = question(
    {1, 3},
    form=Choice([1, 2, 3], several=True),
    hints=[
        Text(
            "The last two clauses both speak of variable 2. What if it were true? "
            "|| Les deux dernières clauses parlent de la variable 2. Et si elle était vraie ?"
        ),
        Text(
            "Variable 2 is false. Cross it out of the first clause, and propagate. "
            "|| La variable 2 est fausse. Rayez-la de la première clause, puis propagez."
        ),
    ],
    wrong=[
        (
            {2, 3},
            Text(
                "The last clause says that 2 and 3 are not both true. "
                "|| La dernière clause dit que 2 et 3 ne sont pas toutes deux vraies."
            ),
        ),
        (
            {1, -2, 3},
            Text(
                "That is the model. Now keep only the variables that are true. "
                "|| C'est bien le modèle. Ne gardez que les variables vraies."
            ),
        ),
        (
            {1},
            Text(
                "The second clause says that if 1 is true, then so is 3. "
                "|| La deuxième clause dit que si 1 est vraie, 3 l'est aussi."
            ),
        ),
    ],
    why=Text(
        "With 2 true, 3 would be both true and false. So 2 is false, which forces 1, then 3. "
        "|| Si 2 était vraie, 3 serait à la fois vraie et fausse. Donc 2 est fausse, ce qui "
        "force 1, puis 3."
    ),
    starter="{...}",
)

# %% [markdown] id="dc6f7c"
"""
## 2. The price of a 2 ★ (core)

Without running it: how many clauses does `exactly` write for this 2 and its four neighbours?
||
## 2. Le prix d'un 2 ★ (essentiel)

Sans l'exécuter : combien de clauses `exactly` écrit-elle pour ce 2 et ses quatre voisines ?
"""

# %% id="2db2f0"
pz.picture(pz.parse("akari\n...\n.2.\n..."), highlight=[(0, 1), (1, 0), (1, 2), (2, 1)])

# %% exercise="clause_count"
clause_count = question(
    lambda: len(exactly(2, [1, 2, 3, 4])),
    hints=[
        Text(
            "How many cells must a group have, to be sure that it includes an empty one? "
            "|| Combien de cases faut-il dans un groupe pour être sûr qu'il en contienne une "
            "vide ?"
        ),
        Text(
            "Count the groups of three among four cells. Each serves twice. "
            "|| Comptez les groupes de trois cases parmi quatre. Chacun sert deux fois."
        ),
    ],
    wrong=[
        (
            4,
            Text(
                "That is one half: the number also needs its bulbs to be there. "
                "|| C'est la moitié : il faut aussi exiger que les ampoules soient là."
            ),
        ),
        (
            6,
            Text(
                "There are six ways to place the bulbs, but a clause forbids; it does not list. "
                "|| Il y a six façons de placer les ampoules, mais une clause interdit : elle "
                "n'énumère pas."
            ),
        ),
    ],
    why=Text(
        "Each of the four groups of three includes an empty cell, and includes a bulb. "
        "|| Chacun des quatre groupes de trois contient une case vide, et contient une ampoule."
    ),
)

# %% [markdown] id="ffd313"
"""
## 3. A gate in reverse ★

Here is the lesson's gate, with a 1 set against its output. Solve it.
Which inputs did the grid make you find?
||
## 3. Une porte à rebours ★

Voici la porte de la leçon, avec un 1 collé à sa sortie. Résolvez-la.
Quelles entrées la grille vous a-t-elle fait trouver ?
"""

# %% id="fafc6f"
pz.play(ex.backwards.puzzle, name="13-backwards")

# %% exercise="backwards"
backwards = grid(
    "akari\n###.#..1..1\n..1..1#####\n####...####\n##..10#####",
    hints=[
        Text(
            "Start with the 1 in the top right corner, and follow the wire to the left. "
            "|| Partez du 1 en haut à droite, et remontez le fil vers la gauche."
        ),
        Text(
            "There is a bulb at r2c5, so the cells that it lights are empty. "
            "|| Il y a une ampoule en l2c5 : les cases qu'elle éclaire sont donc vides."
        ),
    ],
    wrong=["###*#*.1*.1\n.*1..1#####\n####*..####\n##*.10#####"],
    why=Text(
        "The only inputs that make a NOR gate true are two zeros. You have solved a formula. "
        "|| Une porte NON-OU ne vaut 1 que si ses deux entrées valent 0. Vous venez de résoudre "
        "une formule."
    ),
)

# %% [markdown] id="0dce80"
"""
## 4. Check a certificate ★

Finding a model may be hard; checking one is not. Write `satisfies(clauses, true)`, where `true` is the
set of the true variables and all the others are false. `satisfies([[1, -2], [2, 3]], {3})` is `True`.
||
## 4. Vérifier un certificat ★

Trouver un modèle peut être difficile ; le vérifier ne l'est pas. Écrivez
`satisfies(clauses, true)`, où `true` est l'ensemble des variables vraies, les autres étant fausses.
`satisfies([[1, -2], [2, 3]], {3})` vaut `True`.
"""


# %% exercise="satisfies"
def choices(rng: Random) -> Iterator[tuple[Clauses, set[int]]]:
    yield [], set()
    yield [[]], {1}
    for _ in range(100):
        n = rng.randint(1, 4)
        yield some_formula(rng, n), set(rng.sample(range(1, n + 1), rng.randint(0, n)))


@function(
    choices,
    hints=[
        Text(
            "A literal `x` holds if `x > 0` and `x` is true, or if `x < 0` and `-x` is not. "
            "|| Un littéral `x` est vrai si `x > 0` et que la variable `x` est vraie, ou si `x "
            "< 0` et que la variable `-x` est fausse."
        ),
        Text(
            "Put an `any` over the literals inside an `all` over the clauses. "
            "|| Placez un `any` sur les littéraux dans un `all` sur les clauses."
        ),
    ],
    wrong=[
        (
            lambda clauses, true: all(any(x in true for x in clause) for clause in clauses),
            Text(
                "A negative literal holds when its variable is not in the set. "
                "|| Un littéral négatif est vrai quand sa variable n'est pas dans l'ensemble."
            ),
        )
    ],
)
def satisfies(clauses: Clauses, true: set[int]) -> bool:
    """Is this choice a model? || Ce choix est-il un modèle ?"""
    return all(any((abs(x) in true) == (x > 0) for x in clause) for clause in clauses)


# %% [markdown] id="f385b5"
"""
## 5. Blocked too soon ★★

This function counts the solutions of every Akari rightly, yet it misses models of other formulas. Find
the bug and mend it.
||
## 5. Un blocage trop large ★★

Cette fonction compte bien les solutions de tout Akari, et pourtant, sur d'autres formules, elle oublie des
modèles. Trouvez l'erreur et corrigez-la.
"""


# %% exercise="count_models"
def formulas(rng: Random) -> Iterator[tuple[Clauses, int]]:
    for _ in range(60):
        n = rng.randint(1, 4)
        yield some_formula(rng, n), n


def hasty_count(clauses: Clauses, n: int) -> int:
    """The number of models on variables 1 to n. || Le nombre de modèles sur les variables 1 à n."""
    count = 0
    while (model := dpll(clauses)) is not None:
        count += 1
        clauses = clauses + [[-v for v in range(1, n + 1) if v in model]]
    return count


def partial_count(clauses: Clauses, n: int) -> int:
    count = 0
    while (model := dpll(clauses)) is not None:
        count += 1
        clauses = clauses + [[-x for x in model]]
    return count


@function(
    formulas,
    hints=[
        Text(
            "Try `count_models([[1]], 2)`. Which clause is added, and which models does it "
            "forbid? "
            "|| Essayez `count_models([[1]], 2)`. Quelle clause est ajoutée, et quels modèles "
            "interdit-elle ?"
        ),
        Text(
            "Another model may differ by making a false variable true. "
            "|| Un autre modèle peut différer en rendant vraie une variable fausse."
        ),
    ],
    wrong=[
        (
            partial_count,
            Text(
                "`dpll` leaves some variables out. The clause must name all n. "
                "|| `dpll` omet certaines variables. La clause doit les citer toutes, de 1 à n."
            ),
        )
    ],
    why=Text(
        "A blocking clause names every variable. In Akari the bug would go unseen, because "
        "adding a bulb to a solution never gives another one. "
        "|| Une clause de blocage cite toutes les variables. Dans un Akari, l'erreur passerait "
        "inaperçue, car ajouter une ampoule à une solution n'en donne jamais une autre."
    ),
    starter=hasty_count,
)
def count_models(clauses: Clauses, n: int) -> int:
    """The number of models on variables 1 to n. || Le nombre de modèles sur les variables 1 à n."""
    count = 0
    while (model := dpll(clauses)) is not None:
        count += 1
        clauses = clauses + [[-v if v in model else v for v in range(1, n + 1)]]
    return count


# %% [markdown] id="f80c48"
"""
## 6. Encode Minesweeper ★★

Write `mine_clauses(board)`, a formula whose models are the layouts that fit the numbers. The
covered cell `(r, c)` is variable `r * board.width + c + 1`; use no other variable. `board.numbers`
maps each opened cell to its number, and `board.around(cell)` lists its neighbours, opened or not.
There is no mine counter.
||
## 6. Coder le démineur ★★

Écrivez `mine_clauses(board)`, une formule dont les modèles sont les dispositions conformes aux
nombres. La case couverte `(r, c)` est la variable `r * board.width + c + 1` ; n'en utilisez pas
d'autre. `board.numbers` associe son nombre à chaque case ouverte, et `board.around(cell)` donne ses
voisines, ouvertes ou non. Il n'y a pas de compteur de mines.
"""


# %% exercise="mine_clauses"
def boards(rng: Random) -> Iterator[tuple[pz.Puzzle]]:
    for _ in range(40):
        height, width = rng.choice([(1, 2), (1, 4), (2, 2), (2, 3), (3, 2)])
        cells = [(r, c) for r in range(height) for c in range(width)]
        mines = rng.sample(cells, rng.randint(0, len(cells) // 2))
        safe = [cell for cell in cells if cell not in mines]
        opened = rng.sample(safe, rng.randint(1, min(3, len(safe))))
        yield (pz.Minefield(height, width, frozenset(mines)).visible(opened),)


def says_the_numbers(clauses: Any, board: Any) -> bool | Text:
    covered = {v: cell for v, cell in enumerate(board.cells, 1) if cell not in board.clues}
    if unfit := _unfit(clauses, list(covered)):
        return unfit
    for true in _subsets(list(covered), len(covered)):
        fits = not pz.check(board, {covered[v] for v in true})
        if fits != satisfies(clauses, true):
            mines = str(sorted(true))
            if fits:
                return Text(
                    "Your formula wrongly refuses the layout {mines}. "
                    "|| Votre formule refuse à tort la disposition {mines}.",
                    mines=mines,
                )
            return Text(
                "Your formula wrongly accepts the layout {mines}. "
                "|| Votre formule accepte à tort la disposition {mines}.",
                mines=mines,
            )
    return True


@function(
    boards,
    judge=says_the_numbers,
    hints=[
        Text(
            "Each number gives one call to `exactly`. || Chaque nombre donne un appel à `exactly`."
        ),
        Text(
            "Keep only the neighbours that are not in `board.numbers`: the others hold no "
            "mine. "
            "|| Ne gardez que les voisines absentes de `board.numbers` : les autres ne cachent "
            "pas de mine."
        ),
    ],
    wrong=[lambda board: []],
)
def mine_clauses(board: Any) -> list[list[int]]:
    """The numbers of a board, as clauses. || Les nombres d'une grille, en clauses."""
    clauses = []
    for cell, k in board.numbers.items():
        covered = [other for other in board.around(cell) if other not in board.numbers]
        clauses += exactly(k, [r * board.width + c + 1 for r, c in covered])
    return clauses


# %% [markdown] id="4c9112"
"""
## 7. Certainly a mine ★★

`F` is the formula of a board from a real game, so it has a model. Which result proves that cell 5 holds
a mine?

- **A.** `F + [[5]]` has a model.
- **B.** `F + [[-5]]` has a model.
- **C.** `F + [[5]]` has no model.
- **D.** `F + [[-5]]` has no model.
||
## 7. Une mine, à coup sûr ★★

`F` est la formule d'une grille tirée d'une vraie partie : elle a donc un modèle. Quel résultat prouve que
la case 5 cache une mine ?

- **A.** `F + [[5]]` a un modèle.
- **B.** `F + [[-5]]` a un modèle.
- **C.** `F + [[5]]` n'a aucun modèle.
- **D.** `F + [[-5]]` n'a aucun modèle.
"""

# %% exercise="proof_of_mine"
proof_of_mine = question(
    "D",
    form=Choice("ABCD"),
    hints=[
        Text(
            "One layout shows what is possible, never what is certain. "
            "|| Une disposition montre ce qui est possible, jamais ce qui est certain."
        ),
        Text(
            "To prove something, suppose its opposite. "
            "|| Pour prouver une chose, supposez son contraire."
        ),
    ],
    wrong=[
        (
            "A",
            Text(
                "That shows that a mine is possible there. Another layout may have none. "
                "|| Cela montre qu'une mine y est possible. Une autre disposition pourrait ne pas "
                "en avoir."
            ),
        ),
        (
            "B",
            Text(
                "That shows that the cell may be safe. || Cela montre que la case peut être sûre."
            ),
        ),
        ("C", Text("That proves that the cell is safe. || Cela prouve que la case est sûre.")),
    ],
    why=Text(
        "No layout leaves the cell empty. Inference is always a claim that no model exists. "
        "|| Aucune disposition ne laisse la case vide. Une inférence affirme toujours qu'il "
        "n'existe aucun modèle."
    ),
)

# %% [markdown] id="d592f5"
"""
## 8. A hidden AND ★★

The NOR gate is also an AND gate, if you read it elsewhere. Choose three cells x, y and z, in that order, such that x and
y can take all four pairs of values, and z holds a bulb exactly when both do.
||
## 8. Un ET caché ★★

La porte NON-OU est aussi une porte ET, si on la lit ailleurs. Choisissez, dans l'ordre, trois cases x, y et z telles
que x et y puissent prendre les quatre couples de valeurs, et que z porte une ampoule si et
seulement si toutes deux en portent une.
"""

# %% id="7dc988"
pz.picture(ex.gate, labels={ex.A: "A", ex.B: "B", ex.Z: "Z"})

# %% exercise="and_gate"
GATE = "akari\n###.#..1..\n..1..1####\n####...###\n##..10####"
A, B, Z = (1, 0), (3, 2), (0, 9)
gate = pz.parse(GATE)


def _are_cells(cells: Any, count: int) -> bool:
    listed = isinstance(cells, list | tuple) and len(cells) == count
    return listed and all(cell in gate.white for cell in cells)


def is_and(cells: Any) -> bool | Text:
    if not _are_cells(cells, 3):
        return Text(
            "Give three white cells of the gate, each as (row, column) counted from 0. "
            "|| Donnez trois cases blanches de la porte, chacune sous la forme (ligne, "
            "colonne), en comptant à partir de 0."
        )
    table = sorted(tuple(solution[cell] for cell in cells) for solution in pz.solutions(gate))
    found = Text(
        "In the four solutions, your cells hold {table}. "
        "|| Dans les quatre solutions, vos cases valent {table}.",
        table=str(table),
    )
    return table == [(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1)] or found


def shown_cells(cells: Sequence[Cell]) -> Any:
    return pz.picture(gate, highlight=cells if _are_cells(cells, 3) else ())


and_gate = example(
    [(1, 1), (3, 3), (0, 9)],
    is_and,
    form=Cells(gate, in_order=True),
    hints=[
        Text(
            '"Neither A nor B" is "not A, and not B". || « Ni A ni B », c\'est « non A, et non B ».'
        ),
        Text(
            "In a corridor of two cells, each is the negation of the other. "
            "|| Dans un couloir de deux cases, chacune est la négation de l'autre."
        ),
    ],
    wrong=[[A, B, Z], [A, B, (0, 8)]],
    why=Text(
        "Reading the other cell of a corridor is a NOT gate that costs nothing. "
        "|| Lire l'autre case d'un couloir, c'est une porte NON qui ne coûte rien."
    ),
    show=shown_cells,
    starter="[..., ..., ...]",
)

# %% [markdown] id="693b15"
"""
## 9. Fork a wire ★★★

A reduction must send one bit to two places. Design an Akari of 2 to 10 cells a side with exactly two
solutions. In one, the top left, top right and bottom left corners all hold a bulb; in the other, none
of them does.
||
## 9. Dédoubler un fil ★★★

Une réduction doit pouvoir envoyer un même bit à deux endroits. Inventez un Akari de 2 à 10 cases de
côté qui ait exactement deux solutions. Dans l'une, les coins en haut à gauche, en haut à droite et
en bas à gauche portent tous une ampoule ; dans l'autre, aucun.
"""


# %% exercise="fork"
def is_fork(text: Any) -> bool | Text:
    puzzle = pz.parse(text, "akari")
    if not all(2 <= side <= 10 for side in (puzzle.height, puzzle.width)):
        return Text(
            "Keep the grid between 2 and 10 cells a side. "
            "|| La grille doit avoir entre 2 et 10 cases de côté."
        )
    corners = [(0, 0), (0, puzzle.width - 1), (puzzle.height - 1, 0)]
    solutions = list(islice(pz.solutions(puzzle), 3))
    if len(solutions) != 2:
        return Text(
            "A fork has exactly two solutions, one for each value of its bit. "
            "|| Un embranchement a exactement deux solutions, une pour chaque valeur de son "
            "bit."
        )
    table = sorted(tuple(solution[cell] for cell in corners) for solution in solutions)
    found = Text(
        "In the two solutions, the three corners hold {table}. "
        "|| Dans les deux solutions, les trois coins valent {table}.",
        table=str(table),
    )
    return table == [(0, 0, 0), (1, 1, 1)] or found


fork = example(
    "..1.\n1##.\n.###\n.###",
    is_fork,
    form=Canvas("akari", "... ... ...", "#01234", largest=(10, 10)),
    hints=[
        Text(
            "One cell can touch two walls numbered 1, each starting a wire. "
            "|| Une même case peut toucher deux murs marqués 1, chacun au départ d'un fil."
        ),
        Text(
            "Across a 1 the bit is negated, and again along a corridor of two. A 4×4 grid will "
            "do. "
            "|| Le bit s'inverse en franchissant un 1, et de nouveau le long d'un couloir de "
            "deux cases. Une grille 4×4 suffit."
        ),
    ],
    wrong=["..\n..", "..1..\n#####"],
    why=Text(
        "With forks, one variable can feed as many gates as the formula needs. "
        "|| Grâce aux embranchements, une variable peut alimenter autant de portes que la "
        "formule en demande."
    ),
    show=lambda text: pz.parse(text, "akari"),
)

# %% [markdown] id="f8df8e"
"""
## 10. A shorter corridor ★★★

One clause for each pair of cells is a lot for a long corridor. Write `at_most_one(n)`, a formula of at
most `3 * n` clauses. It may use helper variables from `n + 1` to `2 * n`. A choice for the variables 1
to n must extend to a model exactly when at most one of them is true.
||
## 10. Un couloir à moindres frais ★★★

Une clause par paire de cases, c'est beaucoup pour un long couloir. Écrivez `at_most_one(n)`, une formule
d'au plus `3 * n` clauses, avec des variables auxiliaires de `n + 1` à `2 * n`. Un choix des variables 1
à n doit se prolonger en un modèle si et seulement si au plus une d'entre elles est vraie.
"""


# %% exercise="at_most_one"
def allows_one(clauses: Any, n: int) -> bool | Text:
    if unfit := _unfit(clauses, range(1, 2 * n + 1)):
        return unfit
    if len(clauses) > 3 * n:
        return Text(
            "{count} clauses is more than {most}. || {count} clauses, c'est plus que {most}.",
            count=len(clauses),
            most=3 * n,
        )
    for true in _subsets(range(1, n + 1), 3):
        units = [[v if v in true else -v] for v in range(1, n + 1)]
        if (dpll([*units, *map(list, clauses)]) is not None) != (len(true) < 2):
            return Text(
                "Your formula gives the wrong verdict when the true variables are {true}. "
                "|| Votre formule se trompe quand les variables vraies sont {true}.",
                true=str(sorted(true)),
            )
    return True


@function(
    list(range(1, 10)),
    judge=allows_one,
    hints=[
        Text(
            'Let helper `n + i` mean "one of the variables 1 to i is true". '
            "|| Donnez à la variable auxiliaire `n + i` le sens « l'une des variables 1 à i "
            "est vraie »."
        ),
        Text(
            '"If a then b" is the clause `[-a, b]`. Write three of them for each i. '
            "|| « Si a, alors b » est la clause `[-a, b]`. Écrivez-en trois pour chaque i."
        ),
        Text(
            "A variable sets its helper. A helper sets the next helper, and clears the next "
            "variable. "
            "|| Une variable vraie rend vraie son auxiliaire. Une auxiliaire vraie rend vraie "
            "l'auxiliaire suivante, et fausse la variable suivante."
        ),
    ],
    wrong=[
        (
            lambda n: [[-a, -b] for a, b in combinations(range(1, n + 1), 2)],
            Text(
                "One clause for each pair is right, but too long from 8 variables on. "
                "|| Une clause par paire, c'est juste, mais trop long à partir de 8 variables."
            ),
        )
    ],
    why=Text(
        "For a corridor of 200 cells, that is under 600 clauses instead of 19,900. "
        "|| Pour un couloir de 200 cases, cela fait moins de 600 clauses au lieu de 19 900."
    ),
)
def at_most_one(n: int) -> list[list[int]]:
    """At most one of 1 to n is true. || Au plus une des variables 1 à n est vraie."""
    clauses = []
    for i in range(1, n):
        clauses += [[-i, n + i], [-(n + i), n + i + 1], [-(n + i), -(i + 1)]]
    return clauses


# %% id="880e3d"
ex.progress()
