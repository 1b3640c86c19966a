"""Is a technique sound? Try it on many small grids, against exhaustive search."""

from __future__ import annotations

from collections.abc import Iterator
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
    PuzzleError,
    Step,
    Technique,
    Text,
    kind_of,
)
from ..support.showing import as_svg
from .deduction import Deduction, steps, techniques
from .generation import random_full_grid
from .search import completions
from .supposition import fact
from .wording import audited

FEW = 30  # with more solutions than this, each conclusion gets a search of its own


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


def tried_out(technique: Technique, kind: str, puzzles: int, rng: Random, budget: float) -> Audit:
    """Try a technique on several positions of each of some small puzzles."""
    tried = fired = 0
    found: list[CounterExample] = []
    try:
        with Budget(budget):
            for position in (p for _ in range(puzzles) for p in _positions(kind, rng)):
                taken = _steps(technique, position)
                if wrong := _refuted(position, taken):
                    found.append(wrong)
                    found[-1] = _shrunk(technique, wrong)  # if the budget lets it finish
                tried, fired = tried + 1, fired + bool(taken)
                if len(found) == 5:
                    break
    except BudgetSpent:
        pass  # the report counts only the positions that were finished
    return Audit(technique, tried, fired, min(found, key=_size, default=None))


def _positions(kind: str, rng: Random) -> Iterator[Position[Any]]:
    """Positions of one small puzzle: its start, some with random true marks, some deduced."""
    sample = kind_of(kind).sample
    puzzle = sample(rng) if sample else _sample(kind, rng)
    known = _some(Position.start(puzzle), 8) if puzzle else []
    if not known:
        return
    start, solution = Position.start(puzzle), rng.choice(known)
    for share in (0, 0.15, 0.4):
        position = start.place({c: solution[c] for c in start.open_cells() if rng.random() < share})
        deduction = Deduction(position, techniques(kind, rng.randint(1, 3)))
        later = [deduction.position for _ in deduction]
        chosen = [position, *rng.sample(later, min(1, len(later))), *later[-1:]]
        yield from (p for p in dict.fromkeys(chosen) if not p.complete)


def _sample(kind: str, rng: Random) -> Puzzle | None:
    """The sample of a kind that brings none: a solved grid with most of its values rubbed out."""
    full = random_full_grid(kind, rng.choice((2, 3, 4, 4, 4)), rng.choice((4, 4, 6)), rng)
    share = rng.uniform(0.5, 0.9)
    return full and full.with_clues({cell: "." for cell in full.cells if rng.random() < share})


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
    while True:
        tries = (_refuted(p, _steps(technique, p)) for p in _simpler(example.position))
        smaller = next(filter(None, tries), None)
        if smaller is None:
            return example
        example = smaller


def _simpler(position: Position[Any]) -> Iterator[Position[Any]]:
    puzzle = position.puzzle
    givens = puzzle.givens()
    marks = {c: position[c] for c in puzzle.cells if position[c] is not None and c not in givens}
    if isinstance(puzzle, GridPuzzle):
        for grid, (dr, dc) in _simpler_grids(puzzle):
            try:
                smaller = replace(puzzle, grid=grid)
            except PuzzleError:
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
    yield from ((puzzle.with_clues({cell: "."}).grid, (0, 0)) for cell in puzzle.clues)
