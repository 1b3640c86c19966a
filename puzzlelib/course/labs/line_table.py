"""The line table: count placements entry by entry, and see where each number comes from."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Self

from ...display.widgets.controller import Controller
from ...display.widgets.view import ERASE, Button, Gauge, View, Words
from ...model import Cell, PuzzleError, Text
from ...puzzles.nonogram import count, placements
from ...puzzles.nonogram.puzzle import EMPTY, FILLED, OPEN, span
from ...puzzles.nonogram.strips import mark
from ...puzzles.nonogram.vocabulary import clue_text
from ...shapes import (
    Drawing,
    Label,
    Polyline,
    Rect,
    Shape,
    grid_lines,
    moved,
    square,
    written,
)
from ...support.calls import typechecked
from ..figures.lines import line_cells

__all__ = ["LineTable", "fill_table"]

CORNER = (0, 0)
LONGEST = 25
SKIP, START = "blue", "orange"  # the two cases, by their colours


@typechecked
def fill_table(clue: Sequence[int], known: str) -> LineTable:
    """The table of a clue to fill in, on a line such as "??#??.?"."""
    if not clue:
        raise PuzzleError(Text("Give the clue as a list of at least one block, such as [2, 1]."))
    if not 1 <= len(known) <= LONGEST:
        raise PuzzleError(
            Text('Give the line as a text of 1 to {most} cells, such as "??#??".', most=LONGEST)
        )
    count(clue, known)  # refuses other symbols, and blocks of no cell
    if span(tuple(clue)) > len(known):
        raise PuzzleError(
            Text("This clue needs {n} cells: give a longer line.", n=span(tuple(clue)))
        )
    return LineTable(tuple(clue), known)


@typechecked
class LineTable(Controller):
    """Entry (j, i) counts the ways to put the blocks from j on in the cells from i on.

    The bottom row, and the entries whose blocks have no room, are given. Once the table is full,
    the pupil points at the entries that make its corner, and the idea gets its name.
    """

    def __init__(self, clue: tuple[int, ...], known: str) -> None:
        self.clue, self.known = clue, known
        self.height, self.width = len(clue) + 1, len(known) + 1
        self.ways = {
            (j, i): count(clue[j:], known[i:])
            for j in range(self.height)
            for i in range(self.width)
        }
        self.asked = [(j, i) for j, i in self.ways if 0 < span(clue[j:]) <= len(known) - i]
        self.restart()

    def restart(self) -> Self:
        self.typed: dict[Cell, int] = {}
        self.chosen: Cell | None = None
        self.pointed: set[Cell] = set()
        self.helped = self.missed = False
        return self.refresh()

    def write(self, row: int, column: int, number: int) -> Self:
        """Write an entry. Rows and columns count from 1."""
        entry = self._entry(row, column)
        if number < 0:
            raise PuzzleError(Text("An entry is a whole number, from 0 up."))
        self._write(entry, number)
        return self.refresh()

    def choose(self, row: int, column: int) -> Self:
        """The same as a click on an entry."""
        self.on_stroke([self._entry(row, column)], "")
        return self.refresh()

    def hint(self) -> Self:
        """Show the two cases of the chosen entry, or else of the easiest one left."""
        if not self.full and (self.chosen is None or self._settled(self.chosen)):
            self.chosen = max(entry for entry in self.asked if not self._settled(entry))
        self.helped = True
        return self.refresh()

    @property
    def full(self) -> bool:
        return all(map(self._settled, self.asked))

    @property
    def done(self) -> bool:
        return self.full and self.pointed >= set(self.sources(CORNER).values())

    def sources(self, entry: Cell) -> dict[str, Cell]:
        """The entries that add up to this one, for each case that the known cells allow."""
        (j, i), known, found = entry, self.known, {}
        if i < len(known) and known[i] != FILLED:
            found[SKIP] = (j, i + 1)
        if j < len(self.clue):
            end = i + self.clue[j]
            if end <= len(known) and EMPTY not in known[i:end] and known[end : end + 1] != FILLED:
                found[START] = (j + 1, min(end + 1, len(known)))
        return found

    def _final(self) -> Collection[str]:
        return ("restart",)

    def _entry(self, row: int, column: int) -> Cell:
        if row not in range(1, self.height + 1) or column not in range(1, self.width + 1):
            raise PuzzleError(
                Text(
                    "The table has rows 1 to {rows} and columns 1 to {columns}.",
                    rows=self.height,
                    columns=self.width,
                )
            )
        return row - 1, column - 1

    def _settled(self, entry: Cell) -> bool:
        return entry not in self.asked or self.typed.get(entry) == self.ways[entry]

    def _write(self, entry: Cell, number: int) -> None:
        self.helped, self.chosen = self.helped and entry == self.chosen, entry
        if entry in self.asked:
            self.typed[entry] = number
        if self.full:
            self.chosen, self.helped = CORNER, False

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        entry = cells[-1]
        if self.full and not self.done:
            self.missed = entry not in self.sources(CORNER).values()
            self.pointed = set() if self.missed else self.pointed | {entry}
            return
        self.chosen, self.helped = entry, False
        if tool == ERASE and not self.full:
            self.typed.pop(entry, None)

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """The digits of the right number add up however slowly they come."""
        if self.full and not amends:
            return
        joined = f"{self.typed.get(cell, '')}{number % 10}"
        self._write(cell, int(joined) if str(self.ways[cell]).startswith(joined) else number)

    def without_widgets(self) -> Words:
        return Text(
            "Call .write(row, column, number), .choose(row, column) or .hint(), counting from 1."
        )

    def _arrows(self) -> dict[str, Cell]:
        """The sources that are in view: those that were earned, or asked for."""
        if self.chosen is None:
            return {}
        sources = self.sources(self.chosen)
        if self.full and not self.done:
            return {case: at for case, at in sources.items() if self.helped or at in self.pointed}
        earned = self.chosen in self.asked and self._settled(self.chosen)
        return sources if earned or self.helped else {}

    def view(self) -> View:
        words = [[self._described((j, i)) for i in range(self.width)] for j in range(self.height)]
        view = View(
            self._board(),
            words,
            Text("The line table"),
            drag="none",
            won=self.done,
            numbers=not self.full,
            buttons=[
                Button("hint", Text("Hint"), not self.done, key="h"),
                Button("restart", Text("Empty the table"), bool(self.typed)),
            ],
            gauges=[
                Gauge(Text("Entries found"), sum(map(self._settled, self.asked)), len(self.asked))
            ],
            help=[
                Text(
                    "Choose an entry with a click, a tap, or the arrows and Space. Then type its "
                    "number, or use the pad. H gives a hint."
                )
            ],
        )
        if self.chosen is None:
            goal = Text(
                "In how many ways does {clue} fit in this line? The answer goes in the top left "
                "corner.",
                clue=clue_text(self.clue),
            )
            start = Text(
                "Each entry asks a smaller question: fewer blocks, fewer cells. Click a blank "
                "one, starting from the bottom right, and type its number."
            )
            return replace(view, message=[goal, start])
        if self.full and not self.done:
            ask = Text(
                "The corner holds {n}. Which other entries give that number, with nothing to "
                "count? Click them.",
                n=self.ways[CORNER],
            )
            miss = Text(
                "Not that one. Either cell 1 is empty, or the first block starts there: which "
                "blocks and cells are left each time?"
            )
            message = [ask, *self._cases(CORNER), *[miss] * self.missed]
            return replace(
                view,
                heading=Text("The table is full"),
                message=message,
                tone="warn" if self.missed else "hint",
            )
        return self._about(self.chosen, view)

    def _about(self, entry: Cell, view: View) -> View:
        message: list[Words] = [self._question(entry), *self._cases(entry)]
        if entry not in self.asked:
            bare = Text(
                "With no block left, every cell stays empty: one way, or none if a cell is filled."
            )
            tight = Text("There is not enough room: no way at all.")
            return replace(view, message=[*message, tight if self.clue[entry[0] :] else bare])
        if not self._settled(entry):
            if entry not in self.typed:
                return replace(view, message=message, tone="hint" if self.helped else "plain")
            few = Text("There are more than {n}.", n=self.typed[entry])
            many = Text(
                "There are fewer than {n}. Keep a gap between blocks, and respect the known cells.",
                n=self.typed[entry],
            )
            return replace(
                view,
                message=[*message, few if self.typed[entry] < self.ways[entry] else many],
                tone="warn",
            )
        terms = [str(self._shown(at)) for at in self.sources(entry).values()]
        heading = str(self.ways[entry]) + (" = " + " + ".join(terms)) * (len(terms) > 1)
        if self.done:
            message.append(
                Text(
                    "Every entry is a sum of at most two others, so nothing is ever listed. "
                    "Answering each small question once, in a table, is called dynamic "
                    "programming."
                )
            )
        return replace(
            view, heading=heading, message=message, tone="good", aside=self._listed(entry)
        )

    def _question(self, entry: Cell) -> Text:
        j, i = entry
        blocks = clue_text(self.clue[j:]) if self.clue[j:] else Text("no block")
        if i == len(self.known):
            return Text("To place: {blocks}, with no cell left. How many ways?", blocks=blocks)
        return Text(
            "To place: {blocks}, from cell {first} on. How many ways?", blocks=blocks, first=i + 1
        )

    def _cases(self, entry: Cell) -> Iterator[Text]:
        j, i = entry
        for case, (row, column) in self._arrows().items():
            n, where = (
                self._shown((row, column)),
                Text("row {row}, column {column} of the table", row=row + 1, column=column + 1),
            )
            if case == SKIP:
                yield Text(
                    "In blue, cell {cell} stays empty: {n} ({where}).", cell=i + 1, n=n, where=where
                )
            else:
                yield Text(
                    "In orange, the {block} starts in cell {cell}: {n} ({where}).",
                    block=self.clue[j],
                    cell=i + 1,
                    n=n,
                    where=where,
                )
        if entry in self.asked and (self.helped or self._settled(entry)):
            if SKIP not in self.sources(entry):
                yield Text("Cell {cell} is filled, so it cannot be skipped.", cell=i + 1)
            if START not in self.sources(entry):
                yield Text(
                    "The known cells keep the {block} from starting in cell {cell}.",
                    block=self.clue[j],
                    cell=i + 1,
                )

    def _shown(self, entry: Cell) -> int | str:
        return self.ways[entry] if self._settled(entry) else "?"

    def _described(self, entry: Cell) -> Words:
        value: Words = str(self._shown(entry))
        if entry in self.typed and not self._settled(entry):
            value = Text("{n} is wrong", n=self.typed[entry])
        if self.known[entry[1] :].startswith((FILLED, EMPTY)):
            return Text(
                "{question} {value} (first cell: {state})",
                question=self._question(entry),
                value=value,
                state=line_cells(self.known)[entry[1]],
            )
        return f"{self._question(entry)} {value}"

    def _board(self) -> Drawing:
        """The line, with the chosen entry's cells lit, above the table."""
        first = len(self.known) if self.chosen is None else self.chosen[1]
        line: list[Shape] = [square((0, i), "light") for i in range(first, len(self.known))]
        line += [*grid_lines(1, len(self.known)), *self._marks(0)]
        line += [Label(i + 0.5, -0.3, str(i + 1), 0.34, "dim") for i in range(len(self.known))]
        line.append(Label(len(self.known) + 0.5, 0.5, Text("end"), 0.34, "dim"))
        shapes = list(moved(line, 0, -1.35))
        shapes += [square(entry, "shade") for entry in self.ways if entry not in self.asked]
        shapes += [square(self.chosen, "light")] if self.chosen else []
        shapes += grid_lines(self.height, self.width)
        headings = [clue_text(self.clue[j:]) for j in range(len(self.clue))] + [
            str(Text("no block"))
        ]
        for j, heading in enumerate(headings):
            lit = self.chosen is not None and self.chosen[0] == j
            shapes.append(Label(-0.2, j + 0.5, heading, 0.4, anchor="end", bold=lit))
        for case, (j, i) in self._arrows().items():
            shapes.append(Rect(i + 0.07, j + 0.07, 0.86, 0.86, None, case, 0.09, 0.15))
            if self.chosen and case == START:
                x = self.chosen[1] + 0.5
                shapes.append(Polyline([(x, j - 0.2), (x, j), (i + 0.2, j)], case, 0.09))
        for entry, n in self.ways.items():
            if entry not in self.asked:
                shapes.append(written(entry, n, "dim"))
            elif self._settled(entry):
                shapes.append(written(entry, n, bold=True))
            elif entry in self.typed:
                shapes.append(written(entry, self.typed[entry], "red")._replace(struck=True))
        origin = (0.5 + 0.24 * max(map(len, headings)), 2)
        rows = (
            " ".join(str(self._shown((j, i))) for i in range(self.width)) + f"  {heading}"
            for j, heading in enumerate(headings)
        )
        size = origin[0] + self.width + 0.2, self.height + 2.2
        return Drawing(*size, moved(shapes, *origin), "\n".join([self.known, *rows]), 38, origin)

    def _marks(self, first: int) -> Iterator[Shape]:
        for i, symbol in enumerate(self.known[first:], first):
            if symbol != OPEN:
                yield from mark((0, i), symbol == FILLED)

    def _listed(self, entry: Cell, most: int = 10) -> Drawing | None:
        """An entry's placements, each in the colour of its case, when they are few."""
        if not 0 < self.ways[entry] <= most:
            return None
        (j, i), shapes = entry, list[Shape]()
        length = len(self.known) - i
        for y, starts in enumerate(placements(self.clue[j:], self.known[i:])):
            strip: list[Shape] = [Rect(x, 0, stroke="grid") for x in range(length)]
            strip += moved(self._marks(i), -i, 0)
            strip += [
                Rect(x + 0.1, 0.2, block - 0.2, 0.6, SKIP if starts[0] else START, radius=0.2)
                for block, x in zip(self.clue[j:], starts)
            ]
            shapes += moved(strip, 0.1, 0.9 + 1.15 * y)
        shapes += [Label(x + 0.6, 0.45, str(i + x + 1), 0.55, "dim") for x in range(length)]
        return Drawing(length + 0.2, 1 + 1.15 * self.ways[entry], shapes, scale=20)
