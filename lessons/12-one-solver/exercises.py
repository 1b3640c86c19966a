# %% [markdown] id="37f8af"
"""
# Exercises 12. One solver for every puzzle

These go with [lesson 12](../../notebooks/en/12-one-solver.ipynb). Exercises 1 and 4 belong to its
30-minute core; the last is a small project. <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen>
||
# Exercices 12. Un seul solveur pour tous les jeux

Ils accompagnent la [leçon 12](../../notebooks/fr/12-one-solver.ipynb). Les exercices 1 et 4 font partie
de l'essentiel en 30 minutes ; le dernier est un petit projet.
<screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen>
"""

# %% id="deb3bb"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson12 as ex

# %% hidden
from collections.abc import Iterator
from itertools import chain, combinations, pairwise, product
from math import prod
from random import Random
from string import ascii_lowercase
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import (
    Canvas,
    Choice,
    Feedback,
    example,
    function,
    given,
    program,
    question,
)
from puzzlelib.display.notebook import drawing_of
from puzzlelib.engine import Audit, violations
from puzzlelib.model import Cell, Text
from puzzlelib.model.kind import trying

Domains = dict[Any, set[int]]
Sums = list[tuple[Any, int]]


def some_sums(rng: Random) -> Iterator[tuple[Sums, Domains]]:
    """Sums that a hidden assignment satisfies."""
    for _ in range(150):
        names = "abcde"[: rng.randint(2, 5)]
        hidden = {name: rng.randint(0, 1) for name in names}
        sizes = [rng.randint(1, min(3, len(names))) for _ in range(rng.randint(1, 4))]
        scopes = ["".join(sorted(rng.sample(names, size))) for size in sizes]
        yield [(s, sum(hidden[name] for name in s)) for s in scopes], {n: {0, 1} for n in names}


def _ruling(report: Audit) -> Feedback:
    if report.counter_example:
        return Feedback("wrong", drawing_of(report))
    return Feedback("right" if report.passed else "wrong", repr(report))


# %% [markdown] id="8c402d"
"""
## 1. One revision by hand ★

The domain of *a* is {1, 2, 3} and that of *b* is {3, 4}. A constraint says that *a* + *b* = 6. What does
`revise` leave of the domain of *a*?
||
## 1. Une révision à la main ★

Le domaine de *a* est {1, 2, 3}, celui de *b* est {3, 4}, et une contrainte impose *a* + *b* = 6. Que
laisse `revise` du domaine de *a* ?
"""

# %% exercise="after_revise"
after_revise = question(
    {2, 3},
    form=Choice([1, 2, 3], several=True),
    hints=[
        Text(
            "List the pairs (a, b) that add up to 6. "
            "|| Dressez la liste des couples (a, b) de somme 6."
        ),
        Text(
            "For each value of a, look for a partner in the domain of b. "
            "|| Pour chaque valeur de a, cherchez une valeur compatible dans le domaine de b."
        ),
    ],
    wrong=[
        (
            {1, 2, 3},
            Text(
                "With a = 1, b would have to be 5, which is not in its domain. "
                "|| Avec a = 1, il faudrait b = 5, qui n’est pas dans son domaine."
            ),
        ),
        (
            {3, 4},
            Text(
                "That is what is left for b. The question is about a. "
                "|| C’est ce qui reste pour b. La question porte sur a."
            ),
        ),
    ],
    why=Text("Only (2, 4) and (3, 3) add up to 6. || Seuls (2, 4) et (3, 3) ont pour somme 6."),
    starter="{...}",
)

# %% [markdown] id="3e84a3"
"""
## 2. Predict the tree ★★

Three variables take 0 or 1, under three constraints: *a* + *b* = 1, *b* + *c* = 1 and *c* + *a* = 1. There is
no solution. How many nodes does the lesson's `search` visit, with propagation, to find that out? Count
forks and dead ends.
||
## 2. La taille de l'arbre ★★

Trois variables valent 0 ou 1, sous trois contraintes : *a* + *b* = 1, *b* + *c* = 1 et *c* + *a* = 1. Il n'y a
pas de solution. Combien de nœuds la fonction `search` de la leçon visite-t-elle, avec propagation, pour
s'en apercevoir ? Comptez les embranchements et les impasses.
"""

# %% exercise="ring_nodes"
ring_nodes = question(
    3,
    hints=[
        Text(
            "At the root, can one constraint alone remove a value? "
            "|| À la racine, une contrainte peut-elle à elle seule retirer une valeur ?"
        ),
        Text(
            "Set a to 0, and follow the three constraints. Then do the same with 1. "
            "|| Fixez a à 0 et suivez les trois contraintes. Recommencez avec 1."
        ),
    ],
    wrong=[
        (
            1,
            Text(
                "Each constraint alone can be met with either value, so the root has to fork. "
                "|| Prise seule, chaque contrainte admet les deux valeurs : la racine est donc "
                "un embranchement."
            ),
        ),
        (2, Text("Count the root too. || Comptez aussi la racine.")),
        (
            7,
            Text(
                "Propagation runs at every node. Once a is chosen, is any choice left? "
                "|| On propage à chaque nœud. Une fois a fixé, reste-t-il un choix ?"
            ),
        ),
        15,
    ],
    why=Text(
        "The root forks on a. In each branch, propagation goes round the ring and fails. "
        "|| À la racine, on essaie les deux valeurs de a. Dans chaque branche, la propagation fait le tour du "
        "cycle et échoue."
    ),
)

# %% [markdown] id="883850"
"""
## 3. Where to fork ★

The lesson forked on the first undecided variable. It is usually better to take the one with the fewest
values left. Write `choose(domains)`: among the variables with at least two values, it returns the one
with the fewest (the first, in a tie), or `None` if there is none.

For `{"a": {1}, "b": {1, 2, 3}, "c": {2, 4}}` it returns `"c"`.
||
## 3. Choisir la variable ★

À chaque embranchement, la leçon prenait la première variable non fixée. Mieux vaut en général prendre celle à qui il reste
le moins de valeurs. Écrivez `choose(domains)` : parmi les variables qui ont au moins deux valeurs, elle
renvoie celle qui en a le moins (la première en cas d'égalité), ou `None` s'il n'y en a aucune.

Pour `{"a": {1}, "b": {1, 2, 3}, "c": {2, 4}}`, elle renvoie `"c"`.
"""


# %% exercise="choose"
def some_domains(rng: Random) -> Iterator[tuple[Domains]]:
    for _ in range(80):
        names = rng.sample("abcde", rng.randint(1, 5))
        yield ({name: set(rng.sample(range(1, 6), rng.randint(1, 4))) for name in names},)


@function(
    some_domains,
    hints=[
        Text(
            "First list the variables that have more than one value left. "
            "|| Commencez par la liste des variables auxquelles il reste plusieurs valeurs."
        ),
        Text(
            "`min` takes `key=` and `default=`, and keeps the first of equal items. "
            "|| `min` accepte `key=` et `default=`, et garde le premier des ex æquo."
        ),
    ],
    wrong=[
        (
            lambda domains: min(domains, key=lambda name: len(domains[name])),
            Text(
                "A variable with one value left is decided: there is nothing to branch on. "
                "|| Une variable qui n’a plus qu’une valeur est fixée : il n’y a plus de "
                "choix à faire."
            ),
        ),
        (
            lambda domains: next((name for name in domains if len(domains[name]) > 1), None),
            Text(
                "That is the first undecided variable. Look for the smallest domain. "
                "|| C’est la première variable non fixée. Cherchez le plus petit domaine."
            ),
        ),
    ],
    why=Text(
        "Few values make few branches, and bring a dead end to light sooner. "
        "|| Peu de valeurs, c’est peu de branches, et des impasses découvertes plus tôt."
    ),
)
def choose(domains: Domains) -> Any:
    """The variable to branch on, or None. || La prochaine variable à fixer, ou None."""
    undecided = [name for name in domains if len(domains[name]) > 1]
    return min(undecided, key=lambda name: len(domains[name]), default=None)


# %% [markdown] id="4fa2b3"
"""
## 4. A fixed point that is not one ★★

In this exercise and the next, a constraint is just a sum: `("abc", 1)` means *a* + *b* + *c* = 1. Here is
`revise` for sums. The function under it should apply every sum until nothing changes, but it gives up
early. One line is at fault: mend it.
||
## 4. Un point fixe qui n'en est pas un ★★

Dans cet exercice et le suivant, une contrainte est une simple somme : `("abc", 1)` signifie
*a* + *b* + *c* = 1. Voici `revise` pour les sommes. La fonction qui la suit devrait appliquer toutes les
sommes jusqu'à ce que plus rien ne change, mais elle s'arrête trop tôt. Une seule ligne est en cause :
corrigez-la.
"""

# %% given="revise" id="0d60b1"


# %% exercise="settle"
@given
def revise(scope: Any, total: int, domains: Domains) -> Domains:
    """What one sum leaves of its domains. || Ce qu'une somme laisse de ses domaines."""
    kept = [values for values in product(*(domains[v] for v in scope)) if sum(values) == total]
    return {v: {values[i] for values in kept} for i, v in enumerate(scope)}


def hasty(sums: Sums, domains: Domains) -> Domains:
    """The fixed point of `revise`. || Le point fixe de `revise`."""
    domains = dict(domains)
    while True:
        before = domains
        for scope, total in sums:
            domains.update(revise(scope, total, domains))
        if domains == before:
            return domains


@function(
    some_sums,
    starter=hasty,
    hints=[
        Text(
            "How many times does the `while` loop go round? Print something to see. "
            "|| Combien de tours fait la boucle `while` ? Affichez quelque chose pour le "
            "savoir."
        ),
        Text(
            "After `before = domains`, how many dictionaries are there? "
            "|| Après `before = domains`, combien y a-t-il de dictionnaires ?"
        ),
    ],
    wrong=[
        (
            hasty,
            Text(
                "This stops after one round, although a second would find more. "
                "|| Ce code s’arrête après un tour, alors qu’un second en trouverait davantage."
            ),
        )
    ],
    why=Text(
        "`before = domains` gave one dictionary two names, so the test was always true. "
        "|| `before = domains` donnait deux noms au même dictionnaire : le test était donc "
        "toujours vrai."
    ),
)
def settle(sums: Sums, domains: Domains) -> Domains:
    """The fixed point of `revise`. || Le point fixe de `revise`."""
    domains = dict(domains)
    while True:
        before = dict(domains)
        for scope, total in sums:
            domains.update(revise(scope, total, domains))
        if domains == before:
            return domains


# %% [markdown] id="86436a"
"""
## 5. Count by backtracking ★★

Write `count_solutions(sums, domains)`, the number of ways to give each variable a value of its domain so
that every sum is met. Use your `settle` and your `choose`. When there is no solution, `settle` may return
empty domains.

For `[("abc", 1)]`, with the three domains equal to `{0, 1}`, the answer is 3.
||
## 5. Compter par retour sur trace ★★

Écrivez `count_solutions(sums, domains)`, le nombre de façons de donner à chaque variable une valeur de
son domaine en respectant toutes les sommes. Servez-vous de vos fonctions `settle` et `choose`. Quand il
n'y a pas de solution, `settle` peut renvoyer des domaines vides.

Pour `[("abc", 1)]` et trois domaines égaux à `{0, 1}`, la réponse est 3.
"""


# %% exercise="count_solutions"
def any_sums(rng: Random) -> Iterator[tuple[Sums, Domains]]:
    for sums, domains in some_sums(rng):
        yield [(scope, total + (rng.random() < 0.1)) for scope, total in sums], domains
    names = ascii_lowercase  # Too many assignments to list.
    yield [(a + b, 1) for a, b in pairwise(names)], {name: {0, 1} for name in names}


def unpruned(sums: Sums, domains: Domains) -> int:
    """The product of the domains' sizes after propagation, which is only an upper bound."""
    return prod(map(len, settle(sums, domains).values()))


@function(
    any_sums,
    using=["settle", "choose"],
    hints=[
        Text(
            "Call `settle` first. An empty domain means 0 solutions; nothing undecided means "
            "1. "
            "|| Appelez d’abord `settle`. Un domaine vide, c’est 0 solution ; plus rien à "
            "décider, c’en est une."
        ),
        Text(
            "Otherwise add up, over the values of one variable, the counts with that value. "
            "|| Sinon, choisissez une variable et additionnez les nombres de solutions obtenus "
            "pour chacune de ses valeurs."
        ),
    ],
    wrong=[
        (
            unpruned,
            Text(
                "Values that survive propagation cannot always be combined. "
                "|| Les valeurs qui survivent à la propagation ne sont pas toujours compatibles entre "
                "elles."
            ),
        )
    ],
)
def count_solutions(sums: Sums, domains: Domains) -> int:
    """How many assignments meet every sum. || Le nombre d'affectations qui vérifient tout."""
    domains = settle(sums, domains)
    if not all(domains.values()):
        return 0
    name = choose(domains)
    if name is None:
        return 1
    return sum(count_solutions(sums, domains | {name: {value}}) for value in domains[name])


# %% [markdown] id="19efd0"
"""
## 6. Propagation's blind spot ★★

Draw a Minesweeper board that has **no** solution, but on which propagation finds nothing wrong. Each cell
is covered, or shows a number. Six cells are enough.
||
## 6. L'angle mort de la propagation ★★

Dessinez une grille de démineur qui n'a **aucune** solution, mais à laquelle la propagation ne trouve rien à
redire. Chaque case est couverte, ou porte un nombre. Six cases suffisent.
"""


# %% exercise="blind_spot"
def fools_propagation(text: str) -> bool | Text:
    board = pz.parse(text, kind="minesweeper")
    if board.mines is not None:
        return Text("Leave out the total of mines. || Ne donnez pas le total de mines.")
    if pz.solve(board).status != "none":
        return Text(
            "Some layout of mines fits this board. "
            "|| Il existe une disposition des mines qui convient à cette grille."
        )
    if pz.explain(board, pz.techniques("minesweeper", 1)).status == "impossible":
        return Text(
            "There is no solution, but the two local rules are enough to notice. "
            "|| Il n’y a pas de solution, mais les deux règles locales suffisent à s’en "
            "apercevoir."
        )
    return True


blind_spot = example(
    ".1.\n.2.",
    fools_propagation,
    show=lambda text: pz.parse(text, kind="minesweeper"),
    form=Canvas("minesweeper", "... ... ...", "012345678", largest=(6, 6)),
    hints=[
        Text(
            "Each number must keep a choice: neither satisfied, nor short of cells. "
            "|| Chaque nombre doit garder le choix : ni satisfait, ni à court de cases."
        ),
        Text(
            "Find two numbers that have exactly the same covered neighbours. "
            "|| Cherchez deux nombres qui ont exactement les mêmes voisines couvertes."
        ),
    ],
    wrong=["12\n..", ".1.\n.1."],
    why=Text(
        "Each number alone is content. Only by comparing two does the clash appear. "
        "|| Pris isolément, chaque nombre peut être satisfait. Le conflit n’apparaît qu’en les comparant."
    ),
    starter='"""\n...\n...\n"""',
)

# %% [markdown] id="776fd9"
"""
## 7. Caught by the audit ★★

This Akari technique means to say: "a cell that no other cell can light must hold a bulb". <screen>Run
`pz.audit(own_light, kind="akari")` in a new cell, study the counter-example,</screen><paper>Find a counter-example,</paper> then mend the function.
`p.sight(cell)` lists the cells that `cell` can see.
||
## 7. L'audit veille ★★

Cette technique d'Akari veut dire : « une case qu'aucune autre ne peut éclairer contient une ampoule ».
<screen>Exécutez `pz.audit(own_light, kind="akari")` dans une nouvelle cellule, étudiez le contre-exemple,</screen><paper>Trouvez un contre-exemple,</paper> puis
corrigez la fonction. `p.sight(cell)` donne la liste des cases que voit `cell`.
"""


# %% exercise="own_light"
def finds_lonely_cells(technique: Any) -> Feedback:
    report, alone = pz.audit(technique, "akari"), pz.parse("..", kind="akari")
    position = pz.position(alone, "x.")
    if report.passed and not pz.hint(alone, position, technique):
        said = Text(
            "This is sound, but too timid: it should find the bulb here. "
            "|| C’est correct, mais trop timide : ici, la technique devrait trouver l’ampoule."
        )
        return Feedback("wrong", said, pz.picture(position))
    return _ruling(report)


def lonely(position: Any) -> Iterator[pz.Step]:
    """A cell that nothing else can light holds a bulb. || Aucune autre source : une ampoule."""
    p = position.puzzle
    for cell in position.open_cells():
        if all(position[other] is not None for other in p.sight(cell)):
            yield pz.Step({cell: 1}, because=p.sight(cell))


@program(
    finds_lonely_cells,
    starter=lonely,
    hints=[
        Text(
            "Look at the cells that the outlined one can see. What do they hold? "
            "|| Regardez les cases que voit la case entourée. Que contiennent-elles ?"
        ),
        Text(
            "A cell that is not open may be empty, but it may also hold a bulb. "
            "|| Une case déjà connue peut être vide, mais elle peut aussi contenir une "
            "ampoule."
        ),
    ],
    wrong=[lonely, lambda position: None],
    why=Text(
        "The first version was right only if lit cells had already been crossed out. "
        "|| La première version n’était juste que si les cases éclairées avaient déjà été "
        "barrées."
    ),
)
def own_light(position: Any) -> Iterator[pz.Step]:
    """A cell that nothing else can light holds a bulb. || Aucune autre source : une ampoule."""
    p = position.puzzle
    for cell in position.open_cells():
        if all(position[other] == 0 for other in p.sight(cell)):
            yield pz.Step({cell: 1}, because=p.sight(cell))


# %% [markdown] id="2a7b6d"
"""
## 8. A fifth puzzle: Takuzu ★★★

In Takuzu, every cell takes 0 or 1, and the sides of the grid are even.

1. No three equal digits follow one another, across or down.
2. Each row and each column has as many 0s as 1s.
3. No two rows are equal, and no two columns.

Follow the Latin square of the lesson. Above the function below, write a class `Takuzu` (its `kind` is
`"takuzu"` and its `symbols` are `"[01]"`), the three rules, and two techniques: one drawn from rule 1,
which must see `0 0 .`, `. 0 0` and `0 . 0`, and one from rule 2. Then make `takuzu()` return the `pz.Kind`.

A rule also meets unfinished grids, where open cells are `None`: it must report only what is already
beyond repair. Rule 3 compares lines with one another, so it is easier without `over=lines`. The grid may be
of any even size: see `position.puzzle.height` and `.width`.

The whole thing takes well under a hundred lines. `lines` is given.
||
## 8. Un cinquième jeu : le Takuzu ★★★

Au Takuzu, chaque case reçoit 0 ou 1, et la grille a un nombre pair de lignes et de colonnes.

1. Trois chiffres égaux ne se suivent jamais, ni en ligne ni en colonne.
2. Chaque ligne et chaque colonne contient autant de 0 que de 1.
3. Deux lignes ne sont jamais identiques, deux colonnes non plus.

Inspirez-vous du carré latin de la leçon. Au-dessus de la fonction ci-dessous, écrivez une classe `Takuzu`
(son `kind` vaut `"takuzu"` et ses `symbols` `"[01]"`), les trois règles, et deux techniques : l'une tirée
de la règle 1, qui doit repérer `0 0 .`, `. 0 0` et `0 . 0`, l'autre de la règle 2. Faites ensuite renvoyer le
`pz.Kind` par `takuzu()`.

Une règle rencontre aussi des grilles inachevées, où les cases inconnues valent `None` : elle ne doit
signaler que l'irréparable. La règle 3 compare des rangées entre elles : elle s'écrit plus facilement sans
`over=lines`. Les dimensions varient : voyez `position.puzzle.height` et `.width`.

Le tout tient largement en cent lignes. `lines` est fournie.
"""

# %% given="lines" id="1b3ff4"


# %% exercise="takuzu"
class Takuzu(pz.GridPuzzle):
    kind = "takuzu"
    symbols = "[01]"


Line = tuple[Cell, ...]


@given
def lines(position: Any, changed: Any) -> Iterator[Line]:
    """The rows and columns through some cells. || Les rangées qui passent par ces cases."""
    for r, c in changed:
        yield tuple((r, j) for j in range(position.puzzle.width))
        yield tuple((i, c) for i in range(position.puzzle.height))


def parallels(position: Any, line: Line) -> list[Line]:
    """The other rows, or the other columns. || Les autres lignes, ou les autres colonnes."""
    p = position.puzzle
    if line[0][0] == line[-1][0]:
        others = [tuple((r, c) for _, c in line) for r in range(p.height)]
    else:
        others = [tuple((r, c) for r, _ in line) for c in range(p.width)]
    return [other for other in others if other != line]


@pz.rule("no-three", over=lines)
def no_three(position: Any, line: Line) -> Iterator[pz.Violation]:
    for a, b, c in zip(line, line[1:], line[2:]):
        if position[a] is not None and position[a] == position[b] == position[c]:
            yield pz.Violation(
                [a, b, c], "Three alike in a row. || Trois chiffres égaux se suivent."
            )


@pz.rule("balance", over=lines)
def balance(position: Any, line: Line) -> Iterator[pz.Violation]:
    for digit in (0, 1):
        cells = [cell for cell in line if position[cell] == digit]
        if 2 * len(cells) > len(line):
            yield pz.Violation(cells, f"Too many {digit}s here. || Il y a ici trop de {digit}.")


@pz.rule("all-different", over=lines)
def all_different(position: Any, line: Line) -> Iterator[pz.Violation]:
    digits = [position[cell] for cell in line]
    for other in [] if None in digits else parallels(position, line):
        if digits == [position[cell] for cell in other]:
            yield pz.Violation(line + other, "Two equal lines. || Deux rangées sont identiques.")


@pz.technique("pair", level=1, over=lines)
def pair(position: Any, line: Line) -> Iterator[pz.Step]:
    for triple in zip(line, line[1:], line[2:]):
        for a, b in combinations(triple, 2):
            if position[a] is not None and position[a] == position[b]:
                (third,) = set(triple) - {a, b}
                text = "That would make three alike. || Sinon, trois chiffres égaux se suivraient."
                yield pz.Step({third: 1 - position[a]}, because=[a, b], text=text)


@pz.technique("half", level=2, over=lines)
def half(position: Any, line: Line) -> Iterator[pz.Step]:
    for digit in (0, 1):
        cells = [cell for cell in line if position[cell] == digit]
        if 2 * len(cells) == len(line):
            rest = {cell: 1 - digit for cell in line if cell not in cells}
            text = f"This line has all its {digit}s. || Cette rangée a tous ses {digit}."
            yield pz.Step(rest, because=cells, text=text)


FAULTS = {  # grids that each break one rule, and only in one direction
    "1011 0101 0010 1100": Text(
        "a line has more of one digit than of the other || une rangée n’a pas autant de 0 que de 1"
    ),
    "000111 101010 011100 110001": Text(
        "three equal digits follow one another || trois chiffres égaux se suivent"
    ),
    "101100 010011 011010 101010 100101 010101": Text(
        "three equal digits follow one another || trois chiffres égaux se suivent"
    ),
    "1010 1100 0101 1010 0101 0011": Text(
        "two rows, or two columns, are equal || deux lignes, ou deux colonnes, sont identiques"
    ),
}
SOLUTIONS = [
    "0011 1001 1100 0110",
    "010101 100110 101001 011010",
    "001011 010101 101100 010011 110100 101010",
]
EASY = "11.1..\n..0...\n0.....\n...1..\n01.10.\n1....."
SINGLE_MOVES = [  # one pattern of each technique, on lines of several lengths
    "00...... ........ ........ ........",
    "......00 ........ ........ ........",
    "0.0..... ........ ........ ........",
    "0..0 .... .... ....",
]


def is_takuzu(make: Any) -> Feedback:
    kind = make()
    if not isinstance(kind, pz.Kind):
        return Feedback(
            "wrong",
            Text(
                "The function should return a `pz.Kind`. || La fonction doit renvoyer un `pz.Kind`."
            ),
        )
    with trying(kind):
        faults = chain(_faults_in_rules(kind.puzzle), _faults_in_techniques(kind, kind.puzzle))
        return next(faults, Feedback("right"))


def _turned(puzzle: Any, grid: str) -> Iterator[pz.Position[Any]]:
    """A grid written on an empty puzzle: as it is, transposed, and with its digits swapped."""
    rows = grid.split()
    for each in (rows, list(zip(*rows)), grid.translate(str.maketrans("01", "10")).split()):
        digits = {(r, c): s for r, row in enumerate(each) for c, s in enumerate(row)}
        empty = puzzle([["."] * len(row) for row in each])
        yield pz.position(empty, {cell: int(s) for cell, s in digits.items() if s != "."})


def _faults_in_rules(puzzle: Any) -> Iterator[Feedback]:
    rng = Random(12)
    for grid, fault in FAULTS.items():
        for position in _turned(puzzle, grid):
            if not pz.check(position.puzzle, position):
                said = Text(
                    "Your rules accept this grid, although {fault}. "
                    "|| Vos règles acceptent cette grille, alors que {fault}.",
                    fault=fault,
                )
                yield Feedback("wrong", said, pz.picture(position))
    for solution in (position for grid in SOLUTIONS for position in _turned(puzzle, grid)):
        for share in (0, 0.2, 0.6, 1):
            part = solution.place({c: None for c in solution.puzzle.cells if rng.random() < share})
            if broken := list(violations(part)):
                said = Text(
                    "Your rules refuse this grid, which is a solution or can become one. "
                    "|| Vos règles refusent cette grille, qui est une solution ou peut le "
                    "devenir."
                )
                yield Feedback("wrong", said, pz.picture(part, violations=broken[:1]))


def _faults_in_techniques(kind: pz.Kind, puzzle: Any) -> Iterator[Feedback]:
    own = [technique for technique in kind.techniques if technique.level < 5]
    for report in (pz.audit(technique, puzzles=4) for technique in own):
        if report.counter_example:
            yield _ruling(report)
    said = Text(
        "The rules are right, but your techniques stop here. Which one is missing? "
        "|| Les règles sont justes, mais vos techniques s’arrêtent ici. Laquelle manque ?"
    )
    for position in (position for grid in SINGLE_MOVES for position in _turned(puzzle, grid)):
        if not pz.hint(position.puzzle, position, own):
            yield Feedback("wrong", said, pz.picture(position))
    explanation = pz.explain(puzzle.read(EASY), own)
    if not explanation.solved:
        yield Feedback("wrong", said, pz.picture(explanation.position))


@pz.technique("alternate", over=lines)
def alternate(position: Any, line: Line) -> Iterator[pz.Step]:
    # Tempting, and wrong.
    for a, b in pairwise(line):
        if position[a] is not None:
            yield pz.Step({b: 1 - position[a]})


@program(
    is_takuzu,
    hints=[
        Text(
            "Copy the Latin square of the lesson, and start with the rules. The check tries "
            "them first. "
            "|| Recopiez le carré latin de la leçon, et commencez par les règles : ce sont "
            "elles qui sont testées en premier."
        ),
        Text(
            "Three open cells are not three equal digits: `None == None` is true. "
            "|| Trois cases inconnues ne sont pas trois chiffres égaux ; or `None == None` est "
            "vrai."
        ),
        Text(
            "A line is unbalanced as soon as one digit fills more than half of it. "
            "|| Une rangée est déséquilibrée dès qu’un chiffre en occupe plus de la moitié."
        ),
        Text(
            "Compare two lines only when they are full. "
            "|| Ne comparez deux rangées que lorsqu’elles sont pleines."
        ),
    ],
    wrong=[
        lambda: pz.Kind(Takuzu, [no_three, balance], [pair, half]),
        lambda: pz.Kind(Takuzu, [no_three, balance, all_different], [pair]),
        lambda: pz.Kind(Takuzu, [no_three, balance, all_different], [alternate, pair, half]),
    ],
    why=Text(
        "Run the next cell: your puzzle has a generator, a solver, hints and a grid. "
        "|| Exécutez la cellule suivante : votre jeu a un générateur, un solveur, des coups de "
        "pouce et une grille."
    ),
)
def takuzu() -> pz.Kind:
    """The parts of the puzzle. || Les éléments du jeu."""
    return pz.Kind(Takuzu, [no_three, balance, all_different], [pair, half, pz.suppose])


# %% shown id="86eb8a"
from IPython.display import display

kind = takuzu()
if kind is not None:
    pz.register(kind)
    puzzle = pz.generate("takuzu", 6, 6, seed=1)
    print(pz.solve(puzzle), pz.explain(puzzle))
    display(pz.play(puzzle, name="12-takuzu"))

# %% id="89319e"
ex.progress()
