"""Is a technique sound? Try it on many small grids, against exhaustive search."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from ..model import GridPuzzle, Guess, Position, Puzzle, Step, Technique, Text, kind_of
from ..model.budget import DEFAULT_BUDGET, Budget, BudgetSpent
from ..model.grid import UNFIT
from ..support.showing import as_file, as_svg
from ..support.sides import true_in
from .deduction import Deduction, steps
from .search import completions
from .setting import first_draft, gives_values, grid_maker, reclued, written_out
from .supposition import fact, techniques

FEW = 30  # with more solutions than this, each conclusion gets a search of its own
MOST_OPEN = 50  # cells of a sample, or the searches would be long
SHRINKING = DEFAULT_BUDGET // 5  # the work that may go into making one counter-example smaller


class CounterExample(NamedTuple):
    """From `position`, the technique takes `step`, yet `solution` does otherwise."""

    position: Position[Any]
    step: Step
    solution: Position[Any]

    @property
    def cells(self) -> list[tuple[int, int]]:
        """The cells on which the step is wrong."""
        return [claim[0] for claim in _claims(self.step) if not true_in(self.solution, claim)]


@dataclass(frozen=True, repr=False)
class Audit:
    """How many positions were tried, in how many the technique fired, and what went wrong."""

    technique: Technique
    positions: int
    fired: int
    counter_example: CounterExample | None

    @property
    def passed(self) -> bool:
        """It fired and was never wrong. That is evidence, not a proof."""
        return self.fired > 0 and self.counter_example is None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        words = {**vars(self), "name": self.technique.name}
        text = Text(
            '"{name}" passed {positions} positions, and fired in {fired} of them. '
            "That is evidence, not a proof.",
            **words,
        )
        if self.counter_example:
            words["cells"] = self.counter_example.cells
            text = Text('"{name}" is unsound: it denies a solution at {cells}.', **words)
        elif not self.fired:
            text = Text(
                '"{name}" never fired in {positions} positions, so nothing was tested. '
                "That is not a pass.",
                **words,
            )
        return str(text)

    _repr_svg_ = as_svg
    save = as_file


def tried_out(technique: Technique, positions: Iterator[Position[Any]], budget: float) -> Audit:
    tried, fired, found = 0, 0, list[CounterExample]()
    with suppress(BudgetSpent), Budget(budget):  # Only the positions that are finished count.
        for position in positions:
            taken = steps_in(technique, position)
            if wrong := _refuted(position, taken):
                found.append(_shrunk(technique, wrong))
            tried, fired = tried + 1, fired + bool(taken)
            if len(found) == 5:
                break
    return Audit(technique, tried, fired, min(found, key=_size, default=None))


def sampled(kind: str, puzzles: int, rng: Random) -> Iterator[Position[Any]]:
    samples = filter(None, islice(_samples(kind, rng), puzzles))
    return (p for puzzle in samples for p in positions_of(Position.start(puzzle), rng))


def positions_of(start: Position[Any], rng: Random) -> Iterator[Position[Any]]:
    """Positions of one puzzle: its start, some with random true marks, some deduced."""
    solution = rng.choice(known) if (known := _some(start, 8)) else start
    for share in (0, 0.15, 0.4) if known else ():
        position = start.place({c: solution[c] for c in start.open_cells() if rng.random() < share})
        deduction = Deduction(position, techniques(start.puzzle, rng.randint(1, 3)))
        later = [deduction.position for _ in deduction]
        chosen = [position, *rng.sample(later, min(1, len(later))), *later[-1:]]
        chosen += [p.place({s.one: solution[s.one]}) for p in later[-1:] for s in p.sides[:1]]
        yield from (p for p in dict.fromkeys(chosen) if not p.complete)


def _samples(kind: str, rng: Random) -> Iterator[Puzzle | None]:
    """The kind's own; or else solved grids, with values rubbed out or clues changed at random."""
    while sample := kind_of(kind).sample:
        yield sample(rng)
    while True:
        if not (solution := _small_solution(maker := grid_maker(kind), rng)):
            yield None
            continue
        area = len(cells := solution.puzzle.cells)
        if not gives_values(maker, solution.puzzle.height, solution.puzzle.width):
            yield reclued(solution, rng.sample(cells, rng.randint(area // 4, area)), rng)
            continue
        for _ in range(10 if area > MOST_OPEN else 1):  # A large grid is slow to fill.
            share = rng.uniform(0.5, 0.9) * min(1, MOST_OPEN / area)
            yield written_out(solution).with_clues({c: "." for c in cells if rng.random() < share})


def _small_solution(maker: type[GridPuzzle], rng: Random) -> Position[Any] | None:
    """Of a random size; or, if the rules fail on that, of the first square that they run on."""
    size = maker.fixed_size or (rng.choice((2, 3, 4, 4, 4)), rng.choice((4, 4, 6)))
    squares = [(n, n) for n in (len(maker.values or ()), *range(4, 26)) if n > 2]
    for height, width in [size, *squares]:
        with suppress(*UNFIT):
            return first_draft(maker, height, width, rng)
    return first_draft(maker, *size, rng)  # The error is not one of size: let it be seen.


def steps_in(technique: Technique, position: Position[Any]) -> list[Step]:
    try:
        return list(islice(steps(technique, position), 3 if technique.level == 5 else 200))
    except Exception as error:
        where = Text("The audit was trying this position:")
        error.add_note(f"{where}\n{position}")
        raise


def _some(position: Position[Any], most: int) -> list[Position[Any]]:
    return list(islice(completions(position, Budget(10 * DEFAULT_BUDGET)), most))


def _claims(step: Step) -> list[Guess]:
    placed = [(cell, value, True) for cell, value in step.placed.items()]
    return placed + [(c, v, False) for c, values in step.ruled_out.items() for v in sorted(values)]


def _refuted(position: Position[Any], taken: list[Step]) -> CounterExample | None:
    """A step that some solution contradicts, with that solution."""
    known = _some(position, FEW + 1) if taken else []
    claims = {claim: step for step in taken[::-1] for claim in _claims(step)}
    for claim, step in claims.items():
        denied = next((solution for solution in known if not true_in(solution, claim)), None)
        if denied is None and len(known) > FEW:
            opposite = position.after(fact(position, (claim[0], claim[1], not claim[2])))
            denied = next(iter(_some(opposite, 1)), None)
        if denied is not None:
            return CounterExample(position, step, denied)
    return None


def _size(example: CounterExample) -> tuple[int, int]:
    cells = len(example.position.puzzle.cells)
    return cells, cells - len(example.position.open_cells())


def _shrunk(technique: Technique, example: CounterExample) -> CounterExample:
    """Take away a row, a column, a clue or a mark, for as long as the technique stays wrong."""
    with suppress(BudgetSpent), Budget(SHRINKING):
        while smaller := _wrong_in_one(technique, _simpler(example.position)):
            example = smaller
    return example


def _wrong_in_one(technique: Technique, tries: Iterator[Position[Any]]) -> CounterExample | None:
    for position in tries:
        with suppress(*UNFIT):  # It may be a grid that the rules were not written for.
            if wrong := _refuted(position, steps_in(technique, position)):
                return wrong
    return None


def _simpler(position: Position[Any]) -> Iterator[Position[Any]]:
    puzzle = position.puzzle
    givens = puzzle.givens()
    marks = {c: position[c] for c in puzzle.cells if position[c] is not None and c not in givens}
    if isinstance(puzzle, GridPuzzle):
        for grid, (dr, dc) in _simpler_grids(puzzle):
            with suppress(*UNFIT):
                start = Position.start(replace(puzzle, grid=grid))
                shifted = {(r - dr, c - dc): value for (r, c), value in marks.items()}
                yield start.place({c: v for c, v in shifted.items() if c in start.puzzle})
    if position.notes():
        yield Position(puzzle, position.rows)
    yield from (position.place({cell: None}) for cell in marks)


def _simpler_grids(puzzle: GridPuzzle) -> Iterator[tuple[Any, tuple[int, int]]]:
    """Grids with one side or one clue less, each with the cell that became its corner."""
    grid = puzzle.grid
    yield from ((grid[1:], (1, 0)), (grid[:-1], (0, 0)))
    yield tuple(row[1:] for row in grid), (0, 1)
    yield tuple(row[:-1] for row in grid), (0, 0)
    for r, c in puzzle.clues:
        yield (*grid[:r], (*grid[r][:c], ".", *grid[r][c + 1 :]), *grid[r + 1 :]), (0, 0)
