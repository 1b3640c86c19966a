"""The editor of puzzles whose clues are written in their cells."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from ...formats import parse
from ...model import Cell, Position, Text
from ...shapes import Polyline, square, written
from ...support.calls import typechecked
from ...support.cells import as_cells
from ...support.checks import check_values
from ..widgets.puzzle_controller import near_the_clues
from ..widgets.remark_view import icon
from ..widgets.view import ERASE, Button, Gesture, Tool, View
from .base import Editor

NUMBER, BORDER = "number", "border"


@typechecked
class ClueEditor(Editor):
    """It offers whichever of walls, "?" and numbers the puzzle's `symbols` allow."""

    @property
    def puzzle(self) -> Any:
        return self._draft

    def _written(self, draft: Any) -> str:
        return str(draft)

    def _read(self, text: str) -> Any:
        return parse(text, self.puzzle.kind)

    def set(self, where: Any, symbol: str | int) -> Self:
        """Write a clue in one cell or several: set("r1c2", 3). "." rubs it out."""
        cells = as_cells(where)
        check_values(Position.start(self.puzzle), ((cell, 1) for cell in cells))
        self._write(cells, str(symbol))
        return self.refresh()

    def _write(self, cells: list[Cell], symbol: str) -> None:
        self._change(self.puzzle.with_clues(dict.fromkeys(cells, symbol)))

    def _allows(self, symbol: str) -> bool:
        return bool(re.fullmatch(self.puzzle.symbols, symbol))

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        if tool != NUMBER:
            rubs_out = tool in (ERASE, self.puzzle.clues.get(cells[0]))
            self._write(cells, "." if rubs_out else tool)

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """Where 12 is no clue, typing 1 and then 2 means 2. Where 0 is none, it rubs out."""
        symbol = str(number if self._allows(str(number)) else number % 10)
        self._write([cell], "." if symbol == "0" and not self._allows(symbol) else symbol)

    def _likely(self, number: int) -> bool:
        return near_the_clues(Position.start(self.puzzle), number)

    def _editing(self) -> View:
        remark = self._remark()
        if self.verdict.status == "unique":
            remark = replace(remark, examples=self.verdict.solutions)
        how = Gesture(
            Text("Click a cell, then type its number or use the pad. A right click rubs out."),
            Text("Choose a tool, then tap a cell. Numbers are on the pad."),
        )
        longer = Text("For 12, type 1, + and 2.") if self._allows("12") else ""
        view = self._view(remark, Position.start(self.puzzle), *self._settings())
        return replace(
            view, tools=self._tools(), right_tool=ERASE, numbers=True, help=[how, longer]
        )

    def _tools(self) -> list[Tool]:
        wall = Tool("#", Text("Wall"), icon([square((0, 0), "wall", inset=0.1)]), "#")
        secret = Tool("?", Text("Hidden number"), icon([written((0, 0), "?", bold=True)]), "?")
        number = Tool(NUMBER, Text("Number"), icon([written((0, 0), 1, bold=True)]))
        tools = [wall, number, secret, Tool(ERASE, Text("Rub out"))]
        return [tool for tool in tools if len(tool.name) > 1 or self._allows(tool.name)]

    def _settings(self) -> list[Button]:
        return []


class FillominoEditor(ClueEditor):
    """It also sets the two variants. A drag from a cell to its neighbour gives their border."""

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        if tool != BORDER:
            return super().on_stroke(cells, tool)
        crossed = {
            (min(a, b), max(a, b)) for a, b in pairwise(cells) if a in self.puzzle.neighbours(b)
        }
        self._change(replace(self.puzzle, borders=self.puzzle.borders ^ crossed))

    def on_button(self, name: str) -> None:
        if name != "rectangles":
            return super().on_button(name)
        self._change(replace(self.puzzle, no_rectangles=not self.puzzle.no_rectangles))

    def _tools(self) -> list[Tool]:
        line = icon([Polyline([(0.5, 0.1), (0.5, 0.9)], "ink", 0.16)])
        return [*super()._tools(), Tool(BORDER, Text("Border (drag across it)"), line)]

    def _settings(self) -> list[Button]:
        forbidden = self.puzzle.no_rectangles
        return [
            Button(
                "rectangles", Text("Allow rectangles") if forbidden else Text("Forbid rectangles")
            )
        ]


class MinesweeperEditor(ClueEditor):
    """It also sets the total of mines. One less than 0 is no total."""

    def on_button(self, name: str) -> None:
        if name not in ("-1", "+1"):
            return super().on_button(name)
        total = (-1 if self.puzzle.mines is None else self.puzzle.mines) + int(name)
        self._change(replace(self.puzzle, mines=None if total < 0 else total))

    def _settings(self) -> list[Button]:
        return [
            Button("-1", Text("Total of mines −1"), self.puzzle.mines is not None, repeats=True),
            Button(
                "+1",
                Text("Total of mines +1"),
                self.puzzle.mines != len(self.puzzle.cells),
                repeats=True,
            ),
        ]
