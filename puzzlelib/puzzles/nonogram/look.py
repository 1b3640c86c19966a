"""How a nonogram looks: clues in the margins, and under the board the line that a step reads."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from ...model import Cell, Look, Step, Text
from ...shapes import Drawing, Label, Rect, Shape, grid_lines, square, written
from .placements import fits
from .puzzle import FILLED, OPEN, SYMBOLS, Clue, Nonogram, clue_of
from .strips import Strip, concluded, draw_strips, extreme_strips, mark, placement_strips
from .techniques.bands import Limit
from .techniques.edges import Case
from .vocabulary import Line, NonogramPosition, clue_text, letter, read

PADDING = 0.2  # between the clues and the grid
LINE_HEIGHT = 0.68  # of a number above a column
ON_REACHES = ("out-of-reach", "join-or-split", "common-length", "shortest-owner", "which-block")


class NonogramLook(Look):
    def tools(self, puzzle: Nonogram) -> dict[int, Text | str]:
        return {1: Text("Fill"), 0: Text("Cross out")}

    def margins(self, puzzle: Nonogram) -> tuple[float, float]:
        left = max(sum(map(_width, clue or (0,))) for clue in puzzle.rows)
        top = LINE_HEIGHT * max(len(clue) or 1 for clue in puzzle.columns)
        return left + PADDING, top + PADDING

    def mark(self, cell: Cell, value: int) -> Iterable[Shape]:
        return mark(cell, value)

    def draw(self, position: NonogramPosition) -> Iterator[Shape]:
        puzzle, (left, top) = position.puzzle, self.margins(position.puzzle)
        for r in range(0, puzzle.height, 2):
            yield Rect(-left, r, left, 1, "shade", opacity=0.55)
        for c in range(0, puzzle.width, 2):
            yield Rect(c, -top, 1, top, "shade", opacity=0.55)
        lines = [read(position, number) for number in range(len(puzzle.line_clues))]
        for number, line in enumerate(lines):
            yield from _clue_labels(line, number < puzzle.height)
        yield from (square(cell, "shade") for cell, _ in puzzle.given)
        # Once every clue is met, the crosses go, so that the picture stands out.
        solved = position.complete and all(clue_of(line.known) == line.clue for line in lines)
        for value in (1,) if solved else (1, 0):
            for cell in position.cells_with(value):
                yield from mark(cell, value)
        yield from grid_lines(puzzle.height, puzzle.width, every=5)

    def area(self, position: NonogramPosition, step: Step) -> Collection[Cell]:
        if limits := _limits(step):
            return [cell for each in limits for cell in each.line.at(each.band.lines)]
        numbers = _lines_read(step)
        return position.puzzle.line_cells[numbers[0]] if numbers else super().area(position, step)

    def overlay(self, position: NonogramPosition, step: Step) -> Iterable[Shape] | None:
        """A frame around each line that the argument reads, with its clue; and around a band."""
        puzzle, limits = position.puzzle, _limits(step)
        shapes = [shape for n in _lines_read(step) for shape in self._frame(puzzle, n, 1, "blue")]
        if limits:
            of_rows, lines, *_ = limits[0].band
            first = lines.start + (0 if of_rows else puzzle.height)
            shapes += self._frame(puzzle, first, len(lines), "gold")
        for band, _, line, capped, cells in limits[1:]:
            share = written(line.open_among(band.lines)[0], f"{'≥' if capped else '≤'}{cells}")
            shapes.append(share._replace(size=0.42, fill="purple", bold=True))
        return shapes or None

    def _frame(self, puzzle: Nonogram, first: int, lines: int, colour: str) -> list[Shape]:
        left, top = self.margins(puzzle)
        box = Rect(-left, first, left + puzzle.width, lines, radius=0.12)
        if first >= puzzle.height:
            box = Rect(first - puzzle.height, -top, lines, top + puzzle.height, radius=0.12)
        tint = box._replace(fill=colour, opacity=0.12)
        return [tint, box._replace(stroke=colour, thickness=0.07, dashed=True)]

    def aside(self, position: NonogramPosition, step: Step) -> Drawing | None:
        if not (numbers := _lines_read(step)):
            return None
        line = read(position, numbers[0])
        match step.technique.name, step.reason:
            case "edge-logic", [edge, inner, cases, *_]:
                return draw_strips(_edge_strips(edge, inner, cases))
            case "energetic-reasoning", [limit, _]:
                middle, heading = _limit_strips(limit), Text("in common")
            case "enumeration", _:
                middle, heading = placement_strips(line.clue, line.known, 8), Text("in common")
            case "extreme-placements", _:
                middle = extreme_strips(line.clue, line.known, numbers[0] >= position.puzzle.height)
                heading = Text("same block")
            case name, [_, ranks, *_] if name in (*ON_REACHES, "cannot-grow") and ranks:
                middle, heading = _reach_strips(line, ranks), Text("therefore")
            case _:
                return None
        better = "".join(SYMBOLS[step.placed.get(cell, position[cell])] for cell in line.cells)
        return draw_strips([_heading(line), *middle, concluded(heading, line.known, better)])

    def describe(self, position: NonogramPosition, cell: Cell) -> Text:
        states = {1: Text("filled"), 0: Text("crossed out"), None: Text("open")}
        return Text(
            "{state}; row clue {row}; column clue {column}",
            state=states[position[cell]],
            row=clue_text(position.puzzle.rows[cell[0]]),
            column=clue_text(position.puzzle.columns[cell[1]]),
        )

    def state(self, cell: Cell, value: int) -> Text:
        return Text("{cell} is filled", cell=cell) if value else Text("{cell} is empty", cell=cell)


def finished_blocks(line: Line) -> Iterable[int]:
    """The ranks of the numbers that a player would strike out. It gives no deduction away."""
    ranks = range(len(line.clue) or 1)
    if clue_of(line.known) == line.clue:
        return ranks
    if FILLED not in line.known or OPEN not in line.known or not fits(line.clue, line.known):
        return ()
    from_start = len(line.clue) - len(line.without_start().clue)
    return [*ranks[:from_start], *ranks[len(line.mirrored().without_start().clue) :]]


def _width(number: int) -> float:
    return 0.38 + 0.32 * len(str(number))


def _clue_labels(line: Line, is_row: bool) -> Iterator[Shape]:
    numbers: Clue = line.clue or (0,)
    finished, (r, c), offset = set(finished_blocks(line)), line.cells[0], PADDING / 2
    for rank in reversed(range(len(numbers))):
        size = _width(numbers[rank]) if is_row else LINE_HEIGHT
        x, y = (-offset - size / 2, r + 0.5) if is_row else (c + 0.5, -offset - size / 2)
        offset += size
        label = Label(x, y, str(numbers[rank]), 0.52 if numbers[rank] < 100 else 0.44, bold=True)
        done = label._replace(fill="dim", bold=False, struck=bool(line.clue), opacity=0.8)
        yield done if rank in finished else label


def _lines_read(step: Step) -> list[int]:
    """The lines that a step reads. A student's technique has places that we cannot draw."""
    if step.reason and step.technique.name == "edge-logic":
        return list(step.reason[-1])
    if limits := _limits(step):
        return [limits[0].number]
    return [step.place] if step.reason and isinstance(step.place, int) else []


def _limits(step: Step) -> list[Limit]:
    """In a band: the limit that a step proves, then the shares of the other lines."""
    match step.reason:
        case [Limit() as limit, others]:
            return [limit, *others]
    return []


def _limit_strips(limit: Limit) -> list[Strip]:
    """The first few ways to keep to a limit, with the band outlined."""
    words = Text("at most {n}", n=limit.cells)
    words = words if limit.capped else Text("at least {n}", n=limit.cells)
    strips = [Strip(words, way, new=limit.band.lines) for way in islice(limit.ways(), 5)]
    return strips if len(strips) < 5 else [*strips[:4], Strip("…", "")]


def _heading(line: Line) -> Strip:
    return Strip(Text("{line}: {clue}", line=line.name, clue=clue_text(line.clue)), line.known)


def _reach_strips(line: Line, ranks: Iterable[int]) -> list[Strip]:
    reaches = line.reaches()
    return [
        Strip(
            Text("reach of {letter} ({n})", letter=letter(rank), n=line.clue[rank]),
            line.known,
            [(rank, reaches[rank])],
            hollow=True,
        )
        for rank in ranks
    ]


def _edge_strips(edge: Line, inner: Line, cases: list[Case]) -> list[Strip]:
    strips = []
    for block, imprint in cases:
        tried = edge.known[: block.start] + FILLED * len(block) + edge.known[block.stop :]
        refusal = Text("then {line}: cannot be {clue}", line=inner.name, clue=clue_text(inner.clue))
        strips += [Strip(Text("if {line} is", line=edge.name), tried)]
        strips += [concluded(refusal, inner.known, imprint)]
    return strips
