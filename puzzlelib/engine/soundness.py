"""Is a technique sound? Try it on many small grids, against exhaustive search."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from ..model import (
    DEFAULT_BUDGET,
    Budget,
    BudgetSpent,
    GridPuzzle,
    Guess,
    Position,
    Puzzle,
    Step,
    Technique,
    Text,
    kind_of,
)
from ..model.grid import UNFIT
from ..support.showing import as_file, as_svg
from .deduction import Deduction, steps, techniques, violations
from .generation import grid_maker, random_full_grid
from .search import completions
from .setting import first_draft, gives_values, reclued
from .supposition import fact
from .wording import audited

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
        return [claim[0] for claim in _claims(self.step) if _denies(claim, self.solution)]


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
        denied = self.counter_example.cells if self.counter_example else ()
        return str(audited(self.technique.name, self.positions, self.fired, denied))

    _repr_svg_ = as_svg
    save = as_file


def tried_out(technique: Technique, kind: str, puzzles: int, rng: Random, budget: float) -> Audit:
    """Try a technique on several positions of each of some small puzzles."""
    tried = fired = 0
    found: list[CounterExample] = []
    try:
        with Budget(budget):
            samples = filter(None, islice(_samples(kind, rng), puzzles))
            for position in (p for puzzle in samples for p in _positions(puzzle, rng)):
                taken = _steps(technique, position)
                if wrong := _refuted(position, taken):
                    found.append(_shrunk(technique, wrong))
                tried, fired = tried + 1, fired + bool(taken)
                if len(found) == 5:
                    break
    except BudgetSpent:
        pass  # the report counts only the positions that were finished
    return Audit(technique, tried, fired, min(found, key=_size, default=None))


def _positions(puzzle: Puzzle, rng: Random) -> Iterator[Position[Any]]:
    """Positions of one small puzzle: its start, some with random true marks, some deduced."""
    known = _some(Position.start(puzzle), 8)
    if not known:
        return
    start, solution = Position.start(puzzle), rng.choice(known)
    for share in (0, 0.15, 0.4):
        position = start.place({c: solution[c] for c in start.open_cells() if rng.random() < share})
        deduction = Deduction(position, techniques(puzzle, rng.randint(1, 3)))
        later = [deduction.position for _ in deduction]
        chosen = [position, *rng.sample(later, min(1, len(later))), *later[-1:]]
        yield from (p for p in dict.fromkeys(chosen) if not p.complete)


def _samples(kind: str, rng: Random) -> Iterator[Puzzle | None]:
    sample = kind_of(kind).sample
    while True:
        yield from [sample(rng)] if sample else _own_samples(kind, rng)


def _own_samples(kind: str, rng: Random) -> Iterator[Puzzle | None]:
    """For a kind that brings none: a solved grid with most of its values rubbed out.

    Where clues are not values, it is a solved grid on which some clues were changed at random.
    """
    maker = grid_maker(kind)
    size = _only_size(maker) or (rng.choice((2, 3, 4, 4, 4)), rng.choice((4, 4, 6)))
    if gives_values(maker, *size):
        full, area = random_full_grid(kind, *size, rng), size[0] * size[1]
        for _ in range(10 if area > MOST_OPEN else 1):  # A large grid is slow to fill.
            share = rng.uniform(0.5, 0.9) * min(1, MOST_OPEN / area)
            yield full and full.with_clues({c: "." for c in full.cells if rng.random() < share})
    elif solution := first_draft(maker, *size, rng):
        cells = solution.puzzle.cells
        yield reclued(solution, rng.sample(cells, rng.randint(len(cells) // 4, len(cells))), rng)
    else:
        yield None


def _only_size(maker: type[GridPuzzle]) -> tuple[int, int] | None:
    """The size of a kind that says it has one, or whose rules fail on small oblong grids."""
    if maker.fixed_size or (_fits(maker, 2, 4) and _fits(maker, 3, 6)):
        return maker.fixed_size
    many = len(maker.values or ())
    sides = [side for side in (many, *range(4, 26)) if side > 2]
    return next(((side, side) for side in sides if _fits(maker, side, side)), None)


def _fits(maker: type[GridPuzzle], height: int, width: int) -> bool:
    """Do the rules run on a grid of this size, with no clue or else with one in every cell?"""
    for symbol in (".", *maker.clue_symbols(1)[-1:]):
        with suppress(*UNFIT):
            position = Position.start(maker(((symbol,) * width,) * height))
            list(violations(position))
            marks = dict.fromkeys(position.open_cells(), (maker.values or (1,))[0])
            list(violations(position.place(marks)))
            return True
    return False


def _steps(technique: Technique, position: Position[Any]) -> list[Step]:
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


def _denies(claim: Guess, solution: Position[Any]) -> bool:
    cell, value, holds = claim
    return (solution[cell] == value) != holds


def _refuted(position: Position[Any], taken: list[Step]) -> CounterExample | None:
    """A step that some solution contradicts, with that solution."""
    known = _some(position, FEW + 1) if taken else []
    claims = {claim: step for step in taken[::-1] for claim in _claims(step)}
    for claim, step in claims.items():
        denied = next((solution for solution in known if _denies(claim, solution)), None)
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
        while True:
            tries = (_wrong_in(technique, position) for position in _simpler(example.position))
            if (smaller := next(filter(None, tries), None)) is None:
                break
            example = smaller
    return example


def _wrong_in(technique: Technique, position: Position[Any]) -> CounterExample | None:
    with suppress(*UNFIT):  # It may have shrunk into a grid that the rules were not written for.
        return _refuted(position, _steps(technique, position))
    return None


def _simpler(position: Position[Any]) -> Iterator[Position[Any]]:
    puzzle = position.puzzle
    givens = puzzle.givens()
    marks = {c: position[c] for c in puzzle.cells if position[c] is not None and c not in givens}
    if isinstance(puzzle, GridPuzzle):
        for grid, (dr, dc) in _simpler_grids(puzzle):
            try:
                smaller = replace(puzzle, grid=grid)
            except UNFIT:
                continue
            shifted = {(r - dr, c - dc): value for (r, c), value in marks.items()}
            yield Position.start(smaller).place({c: v for c, v in shifted.items() if c in smaller})
    if position.notes():
        yield Position(puzzle, position.rows)
    yield from (position.place({cell: None}) for cell in marks)


def _simpler_grids(puzzle: GridPuzzle) -> Iterator[tuple[Any, tuple[int, int]]]:
    """Grids with one side or one clue less, each with the cell that became its corner."""
    grid = puzzle.grid
    yield from ((grid[1:], (1, 0)), (grid[:-1], (0, 0)))
    yield tuple(row[1:] for row in grid), (0, 1)
    yield tuple(row[:-1] for row in grid), (0, 0)
    for cell in puzzle.clues:
        rows = [list(row) for row in grid]
        rows[cell[0]][cell[1]] = "."
        yield rows, (0, 0)
