"""Questions about all the layouts that fit a visible board. None of them sees the secret.

Each raises `BudgetSpent` rather than give an answer that it has not proved.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ... import api
from ...model import DEFAULT_BUDGET, Budget, Cell, PuzzleError, Text, cell_name
from ...support.calls import typechecked
from ...support.checks import check_values
from ...support.showing import as_file, as_svg
from ._fast.layouts import Layouts
from .puzzle import Minesweeper
from .solver import State, start
from .vocabulary import MinesweeperPosition


class Odds(dict[Cell, Fraction]):
    """The chance of a mine in each open cell. In a notebook it shows as a heat map.

    `layouts` is the number of layouts that fit: a chance is a share of them.
    """

    def __init__(
        self, position: MinesweeperPosition, chances: Mapping[Cell, Fraction], layouts: int
    ) -> None:
        super().__init__(sorted(chances.items()))
        self.position, self.layouts = position, layouts

    def __repr__(self) -> str:
        return ", ".join(f"{cell_name(cell)} {chance}" for cell, chance in self.items())

    _repr_svg_ = as_svg
    save = as_file


@typechecked
def forced(
    puzzle: Minesweeper, position: Any = None, *, budget: float = DEFAULT_BUDGET
) -> dict[Cell, int]:
    """Every open cell that has the same value in all the layouts that fit, with that value."""
    marked = api.position(puzzle, position)
    with Budget(budget):
        state, sweep = _swept(marked)
        return dict(sorted({**_settled(marked, state), **sweep.forced()}.items()))


@typechecked
def odds(puzzle: Minesweeper, position: Any = None, *, budget: float = DEFAULT_BUDGET) -> Odds:
    """The exact chance of a mine in each open cell, all the layouts that fit being as likely."""
    marked = api.position(puzzle, position)
    if puzzle.mines is None:
        raise PuzzleError(Text('Odds need the total number of mines: add a line like "mines 10".'))
    with Budget(budget):
        state, sweep = _swept(marked)
        certain = {cell: Fraction(value) for cell, value in _settled(marked, state).items()}
        chances, layouts = sweep.odds()
        return Odds(marked, certain | chances, layouts)


@typechecked
def layout_with(
    puzzle: Minesweeper,
    cell: Cell,
    value: int,
    position: Any = None,
    *,
    budget: float = DEFAULT_BUDGET,
) -> MinesweeperPosition | None:
    """A layout that fits the board and has this value (1 for a mine) in this cell, or None."""
    marked = api.position(puzzle, position)
    check_values(marked, [(cell, value)])
    if not marked.allows(cell, value):
        return None
    return next(api.solutions(puzzle, marked.place({cell: value}), budget=budget), None)


def _swept(marked: MinesweeperPosition) -> tuple[State, Layouts]:
    if (state := start(marked)) and (sweep := state.sweep()).possible:
        return state, sweep
    raise PuzzleError(Text("No layout of mines fits this board."))


def _settled(marked: MinesweeperPosition, state: State) -> dict[Cell, int]:
    mines, unknown = set(state.mines), state.unknown()
    return {cell: int(cell in mines) for cell in marked.open_cells() if cell not in unknown}
