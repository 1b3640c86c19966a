"""A puzzle to order: the search for one that needs a given technique."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from math import dist, inf
from random import Random
from typing import cast

from ..engine import Deduction, Explanation, steps, techniques
from ..engine.deduction import supporting
from ..engine.explanation import explained
from ..engine.search import completions, verdict_on
from ..engine.setting import gives_values, written_out
from ..model import (
    DEFAULT_BUDGET,
    Budget,
    BudgetSpent,
    Cell,
    GridPuzzle,
    Position,
    Puzzle,
    PuzzleError,
    Technique,
    Text,
    spend,
)
from .tools import toolbox

RESTARTS, CANDIDATES = 100, 20  # of the kind's generator, and from each start
PATCHES, MOVES = (9, 13, 17), 25  # the cells in which clues are moved, and how often
ANOTHER = 15_000  # the work spent on changing the solution there
PATIENCE = 20  # the work spent on moving a candidate's clues, for each unit that it cost


class Order:
    """A puzzle of exactly this level, with a step at which this technique is the easiest."""

    def __init__(self, kind: str, technique: Technique, level: int | None, rng: Random) -> None:
        self.kind, self.technique, self.rng = kind, technique, rng
        self.level = level or technique.level
        if self.level < technique.level:
            cause = Text(
                '"{name}" is of level {own}, so a puzzle of level {level} cannot use it. '
                "Leave the level out, or raise it.",
                name=technique.name,
                own=technique.level,
                level=level,
            )
            raise PuzzleError(cause)
        own = {t.name: t for t in techniques(kind, self.level)}
        first = {} if technique.name in own else {technique.name: technique}
        self.tools = toolbox(kind, (first | own | {technique.name: technique}).values())
        self.tried: deque[Explanation] = deque(maxlen=20)

    def filled(self, candidates: Callable[[], Iterable[Puzzle]]) -> Puzzle | None:
        """The first candidate that will do, as it is or once its clues are moved."""
        for _ in range(RESTARTS):
            for puzzle in self._drafts(islice(candidates(), CANDIDATES)):
                if (told := self._using(puzzle)) and told.level == self.level:
                    return puzzle
            if not self.tried:
                break
        return None

    def _using(self, puzzle: Puzzle) -> Explanation | None:
        """Its explanation, if it has one solution and the technique helps to find it."""
        spend(100)
        start = Position.start(puzzle)
        if self.level == 5 and verdict_on(start, DEFAULT_BUDGET).status != "unique":
            return None  # "suppose" would take long to give up
        self.tried.append(told := explained(start, self.tools, DEFAULT_BUDGET))
        used = told.solved and self.technique.name in told.counts
        return told if used and verdict_on(start, DEFAULT_BUDGET).status == "unique" else None

    def _drafts(self, candidates: Iterator[Puzzle]) -> Iterator[Puzzle]:
        """Each candidate; and where clues are values, others that differ from it in a corner."""
        while True:
            with Budget(inf) as cost:
                puzzle = next(candidates, None)
            if puzzle is None:
                return
            yield puzzle
            size, work = (puzzle.height, puzzle.width), Budget(inf)
            if isinstance(puzzle, GridPuzzle) and gives_values(type(puzzle), *size):
                solved = verdict_on(Position.start(puzzle), DEFAULT_BUDGET).solutions
                while solved and work.spent <= PATIENCE * cost.spent:
                    with work:
                        full = self._reworked(solved[0])
                    if full:
                        yield self._thinned(full, [c for c in full.clues if c not in puzzle.clues])

    def _reworked(self, solution: Position[GridPuzzle]) -> GridPuzzle | None:
        """A solved grid with holes in one corner, that take the technique to fill in.

        So small a puzzle is quick to try. Make a hole, and fill one wherever there is a doubt.
        """
        rng, full = self.rng, written_out(solution)
        corner = rng.choice((0, full.height - 1)), rng.choice((0, full.width - 1))
        patch = sorted(full.cells, key=lambda cell: dist(cell, corner))[: rng.choice(PATCHES)]
        holes = set(rng.sample(patch, len(patch) * 3 // 4))
        with suppress(BudgetSpent):  # Another way to fill the corner, if one comes quickly.
            start = Position.start(full.with_clues(dict.fromkeys(holes, ".")))
            full = written_out(next(completions(start, Budget(ANOTHER), rng)))
        for _ in range(MOVES):
            spend(100 + 3 * len(full.cells))
            start = Position.start(full.with_clues(dict.fromkeys(holes, ".")))
            deduction = Deduction(start, self.tools, sorted(holes))
            used = {step.technique.name for step in supporting(list(deduction), holes, {})}
            if doubtful := deduction.position.open_cells():
                holes.remove(rng.choice(doubtful))
            elif self.technique.name in used and self._using(start.puzzle):
                return cast(GridPuzzle, start.puzzle)
            else:
                holes.add(rng.choice([cell for cell in patch if cell not in holes] or patch))
        return None

    def _thinned(self, puzzle: GridPuzzle, cells: list[Cell]) -> GridPuzzle:
        """Rub out all these clues if the technique is still used; or else try each half."""
        if self._using(fewer := puzzle.with_clues(dict.fromkeys(cells, "."))):
            return fewer
        half = len(cells) // 2
        for some in (cells[:half], cells[half:]) if half else ():
            puzzle = self._thinned(puzzle, some)
        return puzzle

    def advice(self) -> Text:
        """What stood in the way, in the last puzzles tried."""
        ahead: Counter[Technique] = Counter()
        with suppress(BudgetSpent), Budget(DEFAULT_BUDGET // 5):
            for told in self.tried:
                settled = {cell: step.technique for step in told.steps for cell in step.cells}
                for position in told.positions():
                    for step in islice(steps(self.technique, position), 1):
                        ahead.update(settled[cell] for cell in step.cells if cell in settled)
        if not any(told.solved for told in self.tried):
            return Text("None was finished at this level: try another size, or a higher level.")
        for other, _ in ahead.most_common():
            if other.name != self.technique.name:
                return Text(
                    'Where it applied, "{other}" usually came first. Try a larger size, a higher '
                    "level or a larger budget. A technique of your own may need a lower level.",
                    other=other.name,
                )
        return Text(
            "It seldom or never applied. It may need a larger size, or the marks of a higher "
            "level. If it is your own, check that it yields a step."
        )
