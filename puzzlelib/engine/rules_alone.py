"""The solver and the techniques of a kind that brings none. They know nothing but its rules."""

from collections.abc import Collection, Iterator
from contextvars import Context
from typing import Any, NamedTuple

from ..model import Cell, Position, Step, Technique, Text, Violation, joined, spend
from ..model.kind import Solver, kind_of, technique
from ..support.checks import values_of
from ..support.groups import Letters
from .deduction import Deduction, broken_by
from .houses import Candidates, Houses, fitting

MOST_CELLS = 400  # among which houses are looked for, since every pair is tried


class State(NamedTuple):
    position: Position[Any]
    left: Candidates


class RuleSolver(Solver[State]):
    """It trusts no technique. It branches on the cell with the fewest values left."""

    def load(self, position: Position[Any]) -> State | None:
        values = values_of(self.puzzle)
        left = {c: [v for v in values if position.allows(c, v)] for c in position.open_cells()}
        self.root, self.houses = State(position, left), Houses(position, {})
        # Houses take about this many tries to find: a short search is better off without.
        self.patience = len(left) ** 2 // 2 if len(values) > 2 else float("inf")
        return None if Deduction(position, ()).broken() else self.root

    def solution(self, state: State) -> Position[Any] | None:
        return None if state.left else state.position

    def split(self, state: State) -> Iterator[State]:
        if self.patience < 0:
            self.houses, self.patience = Houses(*self.root), float("inf")
        position, left = state.position, dict(state.left)
        spend(10 + len(left) // 8)
        cell, values = self.houses.forced(left) or self.fewest(position, left)
        for value in values:
            after = position.place({cell: value})
            if not broken_by(after, cell):
                yield State(after, self.houses.narrowed(left, cell, value))

    def fewest(self, position: Position[Any], left: Candidates) -> tuple[Cell, list[int]]:
        """Strike out of `left` what breaks a rule. A value that does so now always will."""
        for cell, values in left.items():
            self.patience -= len(values)
            left[cell] = fitting(position, cell, values)
            if len(left[cell]) < 2:
                return cell, left[cell]
        return min(left.items(), key=lambda pair: len(pair[1]))


def open_cells(position: Position[Any], changed: Collection[Cell]) -> list[Cell]:
    """Any change may matter to any cell."""
    return position.open_cells()


@technique("only-value", level=1, title=Text("Only one value"), over=open_cells)
def only_value(position: Position[Any], cell: Cell) -> Iterator[Step]:
    """A cell holds some value. If all but one break a rule at once, it holds that one."""
    if position[cell] is not None:
        return
    values = [value for value in values_of(position.puzzle) if position.allows(cell, value)]
    fits: list[int] = []
    broken: dict[int, Violation] = {}
    for value in values:
        if violation := broken_by(position.place({cell: value}), cell):
            broken[value] = violation
        elif fits:
            return
        else:
            fits.append(value)
    for value in fits or values[-1:]:  # If none fits, writing the last one shows it.
        others = {other: violation for other, violation in broken.items() if other != value}
        because = {c for v in others.values() for c in (*v.cells, *v.because) if c != cell}
        yield Step({cell: value}, because, _sentence(position, cell, value, others))


def _sentence(
    position: Position[Any], cell: Cell, value: int, others: dict[int, Violation]
) -> Text:
    state = kind_of(position.puzzle).look.state
    so = Text("So {proved}.", proved=state(cell, value))
    if len(others) != 1:
        return joined(Text("Any other value in {cell} breaks a rule.", cell=cell), so)
    [(other, violation)] = others.items()
    tried = Text("If {assumed}, a rule breaks.", assumed=state(cell, other))
    return joined(tried, violation.text, so)


def houses(position: Position[Any], changed: Collection[Cell]) -> list[tuple[Cell, ...]]:
    """They are found once for a puzzle, so outside the budget, which no cache may affect."""
    puzzle = position.puzzle
    if "_houses" not in vars(puzzle):
        start = Position.start(puzzle)
        left = {cell: list(values_of(puzzle)) for cell in start.open_cells()[:MOST_CELLS]}
        vars(puzzle)["_houses"] = Context().run(Houses, start, left).houses
    return [tuple(house) for house in vars(puzzle)["_houses"]]


@technique("only-place", level=2, title=Text("Only one place"), over=houses)
def only_place(position: Position[Any], house: tuple[Cell, ...]) -> Iterator[Step]:
    """Cells that must all differ, and have only as many values left as they are, use each value
    once. A value that fits only one of them goes there.
    """
    left = {
        cell: fitting(position, cell, values_of(position.puzzle))
        for cell in house
        if position[cell] is None
    }
    values = sorted({value for some in left.values() for value in some})
    if len(values) != len(left):
        return
    for value in values:
        if len(places := [cell for cell in left if value in left[cell]]) == 1:
            others = (cell for cell in left if cell not in places and position.allows(cell, value))
            broken = [broken_by(position.place({cell: value}), cell) for cell in others]
            because = {*house, *(c for v in broken if v for c in (*v.cells, *v.because))}
            text = Text(
                "One of {cells} must hold {value}, and only {cell} can.",
                cells=Letters().few(list(left), 3),
                value=value,
                cell=places[0],
            )
            yield Step({places[0]: value}, because - {*places}, text)


def stand_ins(values: Collection[int] | None) -> list[Technique]:
    return [only_value, only_place] if len(values or ()) > 2 else [only_value]
