"""Exercises of lesson 12: constraints, search, a technique and a puzzle of one's own."""

from collections.abc import Iterator
from itertools import chain, combinations, pairwise, product
from math import prod
from random import Random
from string import ascii_lowercase
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import Feedback, example, function, given, program, question
from puzzlelib.display.notebook import drawing_of
from puzzlelib.engine import Audit, violations
from puzzlelib.model import Cell, Text
from puzzlelib.model.kind import trying

Domains = dict[Any, set[int]]
Sums = list[tuple[Any, int]]

after_revise = question(
    {2, 3},
    hints=[
        Text("List the pairs (a, b) that add up to 6."),
        Text("For each value of a, look for a partner in the domain of b."),
    ],
    wrong=[
        ({1, 2, 3}, Text("With a = 1, b would have to be 5, which is not in its domain.")),
        ({3, 4}, Text("That is what is left for b. The question is about a.")),
    ],
    why=Text("Only (2, 4) and (3, 3) add up to 6."),
    starter="{...}",
)

ring_nodes = question(
    3,
    hints=[
        Text("At the root, can one constraint alone remove a value?"),
        Text("Set a to 0, and follow the three constraints. Then do the same with 1."),
    ],
    wrong=[
        (1, Text("Each constraint alone can be met with either value, so the root has to fork.")),
        (2, Text("Count the root too.")),
        (7, Text("Propagation runs at every node. Once a is chosen, is any choice left?")),
        15,
    ],
    why=Text("The root forks on a. In each branch, propagation goes round the ring and fails."),
)


def some_domains(rng: Random) -> Iterator[tuple[Domains]]:
    for _ in range(80):
        names = rng.sample("abcde", rng.randint(1, 5))
        yield ({name: set(rng.sample(range(1, 6), rng.randint(1, 4))) for name in names},)


@function(
    some_domains,
    hints=[
        Text("First list the variables that have more than one value left."),
        Text("`min` takes `key=` and `default=`, and keeps the first of equal items."),
    ],
    wrong=[
        (
            lambda domains: min(domains, key=lambda name: len(domains[name])),
            Text("A variable with one value left is decided: there is nothing to branch on."),
        ),
        (
            lambda domains: next((name for name in domains if len(domains[name]) > 1), None),
            Text("That is the first undecided variable. Look for the smallest domain."),
        ),
    ],
    why=Text("Few values make few branches, and bring a dead end to light sooner."),
)
def choose(domains: Domains) -> Any:
    """The variable to branch on, or None. || La variable sur laquelle brancher, ou None."""
    undecided = [name for name in domains if len(domains[name]) > 1]
    return min(undecided, key=lambda name: len(domains[name]), default=None)


@given
def revise(scope: Any, total: int, domains: Domains) -> Domains:
    """What one sum leaves of its domains. || Ce qu'une somme laisse de ses domaines."""
    kept = [values for values in product(*(domains[v] for v in scope)) if sum(values) == total]
    return {v: {values[i] for values in kept} for i, v in enumerate(scope)}


def some_sums(rng: Random) -> Iterator[tuple[Sums, Domains]]:
    """Sums that a hidden assignment satisfies."""
    for _ in range(150):
        names = "abcde"[: rng.randint(2, 5)]
        hidden = {name: rng.randint(0, 1) for name in names}
        sizes = [rng.randint(1, min(3, len(names))) for _ in range(rng.randint(1, 4))]
        scopes = ["".join(sorted(rng.sample(names, size))) for size in sizes]
        yield [(s, sum(hidden[name] for name in s)) for s in scopes], {n: {0, 1} for n in names}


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
        Text("How many times does the `while` loop go round? Print something to see."),
        Text("After `before = domains`, how many dictionaries are there?"),
    ],
    wrong=[(hasty, Text("This stops after one round, although a second would find more."))],
    why=Text("`before = domains` gave one dictionary two names, so the test was always true."),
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
        Text("Call `settle` first. An empty domain means 0 solutions; nothing undecided means 1."),
        Text("Otherwise add up, over the values of one variable, the counts with that value."),
    ],
    wrong=[(unpruned, Text("Values that survive propagation cannot always be combined."))],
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


def fools_propagation(text: str) -> bool | Text:
    board = pz.parse(text, kind="minesweeper")
    if board.mines is not None:
        return Text("Leave out the total of mines.")
    if pz.solve(board).status != "none":
        return Text("Some layout of mines fits this board.")
    if pz.explain(board, pz.techniques("minesweeper", 1)).status == "impossible":
        return Text("There is no solution, but the two local rules are enough to notice.")
    return True


blind_spot = example(
    ".1.\n.2.",
    fools_propagation,
    show=lambda text: pz.parse(text, kind="minesweeper"),
    hints=[
        Text("Each number must keep a choice: neither satisfied, nor short of cells."),
        Text("Find two numbers that have exactly the same covered neighbours."),
    ],
    wrong=["12\n..", ".1.\n.1."],
    why=Text("Each number alone is content. Only by comparing two does the clash appear."),
    starter='"""\n...\n...\n"""',
)


def _ruling(report: Audit) -> Feedback:
    if report.counter_example:
        return Feedback("wrong", drawing_of(report))
    return Feedback("right" if report.passed else "wrong", repr(report))


def finds_lonely_cells(technique: Any) -> Feedback:
    report, alone = pz.audit(technique, "akari"), pz.parse("..", kind="akari")
    position = pz.position(alone, "x.")
    if report.passed and not pz.hint(alone, position, technique):
        said = Text("This is sound, but too timid: it should find the bulb here.")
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
        Text("Look at the cells that the outlined one can see. What do they hold?"),
        Text("A cell that is not open may be empty, but it may also hold a bulb."),
    ],
    wrong=[lonely, lambda position: None],
    why=Text("The first version was right only if lit cells had already been crossed out."),
)
def own_light(position: Any) -> Iterator[pz.Step]:
    """A cell that nothing else can light holds a bulb. || Aucune autre source : une ampoule."""
    p = position.puzzle
    for cell in position.open_cells():
        if all(position[other] == 0 for other in p.sight(cell)):
            yield pz.Step({cell: 1}, because=p.sight(cell))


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
    "1011 0101 0010 1100": Text("a line has more of one digit than of the other"),
    "000111 101010 011100 110001": Text("three equal digits follow one another"),
    "101100 010011 011010 101010 100101 010101": Text("three equal digits follow one another"),
    "1010 1100 0101 1010 0101 0011": Text("two rows, or two columns, are equal"),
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
        return Feedback("wrong", Text("The function should return a `pz.Kind`."))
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
                said = Text("Your rules accept this grid, although {fault}.", fault=fault)
                yield Feedback("wrong", said, pz.picture(position))
    for solution in (position for grid in SOLUTIONS for position in _turned(puzzle, grid)):
        for share in (0, 0.2, 0.6, 1):
            part = solution.place({c: None for c in solution.puzzle.cells if rng.random() < share})
            if broken := list(violations(part)):
                said = Text("Your rules refuse this grid, which is a solution or can become one.")
                yield Feedback("wrong", said, pz.picture(part, violations=broken[:1]))


def _faults_in_techniques(kind: pz.Kind, puzzle: Any) -> Iterator[Feedback]:
    own = [technique for technique in kind.techniques if technique.level < 5]
    for report in (pz.audit(technique, puzzles=4) for technique in own):
        if report.counter_example:
            yield _ruling(report)
    said = Text("The rules are right, but your techniques stop here. Which one is missing?")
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
            "them first."
        ),
        Text("Three open cells are not three equal digits: `None == None` is true."),
        Text("A line is unbalanced as soon as one digit fills more than half of it."),
        Text("Compare two lines only when they are full."),
    ],
    wrong=[
        lambda: pz.Kind(Takuzu, [no_three, balance], [pair, half]),
        lambda: pz.Kind(Takuzu, [no_three, balance, all_different], [pair]),
        lambda: pz.Kind(Takuzu, [no_three, balance, all_different], [alternate, pair, half]),
    ],
    why=Text("Run the next cell: your puzzle has a generator, a solver, hints and a grid."),
)
def takuzu() -> pz.Kind:
    """The parts of the puzzle. || Les pièces du jeu."""
    return pz.Kind(Takuzu, [no_three, balance, all_different], [pair, half, pz.suppose])
