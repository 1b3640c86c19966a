"""The quick search. It grows the most constrained piece: is this exit its own, or not?

Branching on the cell with the fewest numbers would not do, since a cell in a large open area
can take any number up to the size of that area.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine import Deduction
from ...model import Guess, Position, Side, Solver, spend
from ...support.sides import SIDE_NOTES, sides_in
from ._fast.geometry import Geometry
from ._fast.questions import Question, questions_for
from ._fast.state import Impossible, State
from ._fast.windows import WINDOW, through_windows
from .puzzle import Fillomino
from .vocabulary import FillominoPosition, exits, pieces_in

BATCH = 3  # guesses that "suppose" follows side by side
LONG_SHOTS = 60  # guesses offered although the kernel sees nothing wrong with them


class Probe(NamedTuple):
    """What came of trying both answers to a question, when neither failed."""

    footprint: int  # it is worth trying again only after a change in these cells
    score: int  # how much both answers settle


class Node(NamedTuple):
    state: State
    probes: dict[Question, Probe]


class FillominoSolver(Solver[Node]):
    puzzle: Fillomino

    def __init__(self, puzzle: Fillomino) -> None:
        super().__init__(puzzle)
        self.geometry = Geometry(puzzle.height, puzzle.width, puzzle.borders, puzzle.no_rectangles)
        self.failures: Counter[Question] = Counter()

    def load(self, position: FillominoPosition) -> Node | None:
        spend(len(self.puzzle.cells))
        numbers = {cell: size for cell in self.puzzle.cells if (size := position[cell])}
        try:
            if len(self.puzzle.cells) > WINDOW**2:
                through_windows(self.puzzle, numbers)
                if any(not position.allows(cell, size) for cell, size in numbers.items()):
                    return None
                position = position.place(numbers)
            if Deduction(position, ()).broken():
                return None
            notes = position.notes()
            state = State.holding(self._with(sides_in(notes)), numbers)
            for cell, sizes in notes.items():
                for size in sizes - SIDE_NOTES:
                    if state.holds.get(size, 0) & self.geometry.bit(cell):  # by way of a link
                        return None
                    state.ban(self.geometry.bit(cell), size)
            state.settle()
        except Impossible:
            return None
        return Node(state, {})

    def _with(self, sides: list[Side]) -> Geometry:
        """To the search, a wall is one more border."""
        if not sides:
            return self.geometry
        puzzle, links = self.puzzle, [side[:2] for side in sides if side.linked]
        walls = [*puzzle.borders, *(side[:2] for side in sides if not side.linked)]
        return Geometry(puzzle.height, puzzle.width, walls, puzzle.no_rectangles, links=links)

    def solution(self, node: Node) -> FillominoPosition | None:
        if node.state.open:
            return None
        spend(len(self.puzzle.cells))
        blank = ((None,) * self.puzzle.width,) * self.puzzle.height
        return Position(self.puzzle, blank).place(node.state.numbers())

    def split(self, node: Node) -> Iterator[Node]:
        """Try both answers to each question. If one fails, the other is the only branch."""
        state, probes = node.state, dict(node.probes)
        questions = sorted(questions_for(state), key=lambda question: -self.failures[question])
        for question in questions:
            if question not in probes:
                yes, no = _answered(state, question, True), _answered(state, question, False)
                if not (yes and no):
                    self.failures[question] += 1
                    yield from self._nodes(yes or no, probes)
                    return
                footprint = yes.footprint(no)
                probes[question] = Probe(footprint, (yes.moves + 1) * (no.moves + 1))
        if questions:
            best = max(questions, key=lambda q: probes[q].score * (1 + self.failures[q]))
            for holds in (True, False):
                yield from self._nodes(_answered(state, best, holds), probes)

    def _nodes(self, state: State | None, probes: dict[Question, Probe]) -> Iterator[Node]:
        if state:
            spend(len(probes) * self.geometry.weight // 64)
            yield Node(state, {q: p for q, p in probes.items() if not state.disturbs(p.footprint)})

    def suspects(self, position: FillominoPosition) -> Iterator[Sequence[Guess]]:
        """Follow every guess for a few moves, then for more: the first to fail come first.

        Last come guesses that the kernel cannot refute, since it knows nothing about shapes.
        """
        node = self.load(position)
        if node is None or node.state.moves:  # the kernel sees further than the techniques in use
            yield from _batches(_plain_guesses(position))
        if node is None:
            return
        state, survivors = node.state, []
        left = [(q, holds) for q in questions_for(state, True) for holds in (False, True)]
        for patience in (2, 5, 12, len(self.puzzle.cells)):
            failing: list[tuple[int, Guess]] = []
            tried, left = left, []
            for question, holds in tried:
                trial = state.copy()
                if not _survives(trial, question, holds, patience):
                    opposite = _answered(state, question, not holds, patience=0)
                    idle = opposite is not None and not opposite.moves
                    failing.append((trial.moves + 3 * idle, (*question, holds)))
                    if sum(length <= patience for length, _ in failing) >= BATCH:
                        yield from _batches([guess for _, guess in sorted(failing)])
                        failing = []
                elif trial.news:
                    left.append((question, holds))
                elif trial.open:  # or else it has led to a solution
                    survivors.append((-trial.moves, (*question, holds)))
            yield from _batches([guess for _, guess in sorted(failing)])
        yield from _batches([guess for _, guess in sorted(survivors)[:LONG_SHOTS]])


def _plain_guesses(position: FillominoPosition) -> list[Guess]:
    """For each exit of each piece, that it holds the number and that it does not."""
    pieces = [piece for piece in pieces_in(position, position.puzzle.cells) if piece.missing > 0]
    ways = sorted((len(e := exits(position, p.cells, p.size)), p.size, e) for p in pieces)
    questions = dict.fromkeys((cell, size) for _, size, cells in ways for cell in cells)
    return [(*question, holds) for question in questions for holds in (False, True)]


def _batches(guesses: list[Guess]) -> Iterator[list[Guess]]:
    return (guesses[i : i + BATCH] for i in range(0, len(guesses), BATCH))


def _survives(state: State, question: Question, holds: bool, patience: float) -> bool:
    cell, size = question
    try:
        (state.write if holds else state.ban)(state.geometry.bit(cell), size)
        state.settle(patience)
    except Impossible:
        return False
    return True


def _answered(
    state: State, question: Question, holds: bool, patience: float = float("inf")
) -> State | None:
    """The state once a question is answered; None if that answer is impossible."""
    state = state.copy()
    return state if _survives(state, question, holds, patience) else None
