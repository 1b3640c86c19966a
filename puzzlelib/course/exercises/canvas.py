"""The form on which a line or a grid is drawn. Its answer is the text of that grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...display.picture import board
from ...display.widgets.view import ERASE, Button, Tool, View, Words, described
from ...model import Cell, Text
from ...puzzles.minesweeper.look import covered, mine, tick
from ...shapes import Drawing, Label, Rect, Shape, cross, moved, square, written
from ..figures import akari
from ..figures.lines import line_board
from .forms import Form

GAP = "-"  # Not a cell: a row of these parts two grids.
NAMES: dict[str, dict[str, Words]] = {  # The first symbol of a kind is that of a blank cell.
    "akari": {".": "", "*": Text("Bulb"), "#": Text("Wall")},
    "fillomino": {".": ""},
    "line": {"?": "", "#": Text("Fill"), ".": Text("Cross out")},
    "minesweeper": {".": "", "*": Text("Mine"), "x": Text("Safe")},
    "picture": {".": "", "#": Text("Fill")},
}


@dataclass(frozen=True)
class Canvas(Form):
    """`start` has its rows apart by spaces, and only its blank cells take the `symbols`.

    The pupil may change its size, up to `largest` (rows, columns). A line may show its `clue`.
    """

    kind: str
    start: str
    symbols: str
    largest: tuple[int, int] | None = None
    clue: Sequence[int] = ()

    @property
    def _blank(self) -> str:
        return next(iter(NAMES[self.kind]))

    def blank(self) -> list[str]:
        return self.start.split()

    def edited(self, entry: list[str], event: tuple[Any, ...]) -> list[str]:
        if event[0] == "press" and (size := self._sizes(entry).get(event[1])):
            return [row.ljust(size[1], self._blank)[: size[1]] for row in [*entry, ""][: size[0]]]
        if event[0] != "stroke":
            return entry
        rows, (r, c) = list(map(list, entry)), event[1][0]
        symbol = self._blank if event[2] in (ERASE, entry[r][c]) else event[2]
        for r, c in event[1]:
            if self.largest or self.blank()[r][c] == self._blank:
                rows[r][c] = symbol
        return list(map("".join, rows))

    def _sizes(self, entry: list[str]) -> dict[str, tuple[int, int]]:
        """The size that each button would give, if it is allowed."""
        h, w, (rows, columns) = len(entry), len(entry[0]), self.largest or (0, 0)
        sizes = {"less": (h - 1, w), "more": (h + 1, w), "left": (h, w - 1), "right": (h, w + 1)}
        return {name: s for name, s in sizes.items() if 0 < s[0] <= rows and 0 < s[1] <= columns}

    def _free_rows(self, entry: list[str]) -> list[int]:
        return [r for r in range(len(entry)) if self.largest or self._blank in self.blank()[r]]

    def value(self, entry: list[str]) -> Any:
        """A row that is wholly given is no part of it."""
        space = " " * (self.kind == "fillomino")
        rows = (space.join(entry[r]) for r in self._free_rows(entry))
        return ... if entry == self.blank() else "\n".join(rows)

    def entry(self, value: Any) -> list[str]:
        rows = (value if isinstance(value, str) else "\n".join(value)).replace(" ", "").split()
        drawn = dict(zip(self._free_rows(self.blank()), rows))
        return rows if self.largest else [drawn.get(r, row) for r, row in enumerate(self.blank())]

    def shown(self, entry: list[str], view: View) -> View:
        names = NAMES[self.kind]
        tools = [Tool(s, names.get(s, s), key=s * s.isdigit()) for s in self.symbols]
        labels = {"left": Text("− column"), "right": Text("+ column")}
        if self.largest and self.largest[0] > 1:
            labels = {"less": Text("− row"), "more": Text("+ row")} | labels
        sizes = [
            Button(name, label, name in self._sizes(entry), repeats=True)
            for name, label in labels.items()
            if self.largest
        ]
        view = replace(view, tools=[*tools, Tool(ERASE, Text("Erase"))], options=sizes)
        if self.kind == "akari":
            position = akari.board(" ".join(entry))
            return replace(view, board=board(position), cells=described(position))
        words = [[names.get(symbol, symbol) or Text("blank") for symbol in row] for row in entry]
        drawn = line_board(self.clue, entry[0]) if self.clue else self._drawing(entry)
        return replace(view, board=drawn, cells=words)

    def _drawing(self, entry: list[str]) -> Drawing:
        width = len(entry[0])
        shapes: list[Shape] = [Label(c + 0.5, -0.25, str(c + 1), 0.3, "dim") for c in range(width)]
        for r, row in enumerate(entry):
            shapes += [shape for c, s in enumerate(row) for shape in self._cell((r, c), s)]
        origin, text = (0.1, 0.55), "\n".join(entry)
        return Drawing(width + 0.2, len(entry) + 0.7, moved(shapes, *origin), text, 36, origin)

    def _cell(self, cell: Cell, symbol: str) -> Iterator[Shape]:
        if symbol != GAP:
            yield Rect(cell[1], cell[0], stroke="grid")
        if self.kind == "minesweeper" and symbol in ".*x":
            yield from covered(cell)
            yield from {"*": mine(cell), "x": tick(cell)}.get(symbol, ())
        elif symbol == "#":
            yield square(cell, "ink", inset=0.06)
        elif (self.kind, symbol) == ("line", "."):
            yield from cross(cell)
        elif symbol.isdigit():
            yield written(cell, symbol, bold=True)
