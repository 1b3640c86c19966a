"""How Fillomino looks. A wall appears by itself beside a number that cannot cross it."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...model import Cell, Look, Plural, Step, Text
from ...shapes import (
    Circle,
    Drawing,
    Label,
    Polyline,
    Rect,
    Shape,
    between,
    cross,
    grid_lines,
    moved,
    outline,
    square,
    written,
    zoomed,
)
from ...support.sides import SIDE_NOTES
from .puzzle import Fillomino
from .vocabulary import FillominoPosition, Piece, equal_beside, marks_around, piece_at, pieces_in

TINTS = ("gold", "teal", "green", "orange", "dim")  # the other colours are kept for arguments


class FillominoLook(Look):
    def margins(self, puzzle: Fillomino) -> tuple[float, float]:
        return 0, 0.6 if puzzle.no_rectangles else 0

    def draw(self, position: FillominoPosition) -> Iterator[Shape]:
        puzzle = position.puzzle
        pieces = pieces_in(position, puzzle.cells)
        for piece in pieces:
            if piece.missing == 0:
                tint = TINTS[(piece.size - 1) % len(TINTS)]
                yield from (square(cell, tint, 0.2) for cell in sorted(piece.cells))
        yield from grid_lines(puzzle.height, puzzle.width)
        yield from _borders(position)
        for cell in puzzle.cells:
            yield from self._content(position, cell)
        for piece in pieces:
            if piece.missing < 0:
                yield from _oversized(piece)
        if puzzle.no_rectangles:
            yield Label(0, -0.35, Text("No rectangles"), 0.36, anchor="start", bold=True)

    def _content(self, position: FillominoPosition, cell: Cell) -> Iterator[Shape]:
        clue, size = position.puzzle.clues.get(cell), position[cell]
        if clue == "?" and size:
            yield Label(cell[1] + 0.17, cell[0] + 0.22, "?", 0.28, bold=True)
        elif clue:
            yield written(cell, clue, bold=True)
        if size and clue in (None, "?"):
            yield from self.mark(cell, size)

    def on_top(self, position: FillominoPosition) -> Iterator[Shape]:
        """A note that a wall already shows is not written as well."""
        for cell, notes in position.notes().items():
            walled = {position[other] for other in position.puzzle.neighbours(cell)}
            yield from _notes(cell, sorted(notes - SIDE_NOTES - walled))

    def overlay(self, position: FillominoPosition, step: Step) -> Iterator[Shape] | None:
        sketch = _sketch(step)
        return sketch and _sketched(
            sketch, set() if sketch.named else _deciders(position, step, sketch)
        )

    def aside(self, position: FillominoPosition, step: Step) -> Drawing | None:
        sketch = _sketch(step)
        if not sketch or (len(sketch.shapes) < 2 and not sketch.rejected):
            return None
        return _gallery(position, [*sketch.rejected, *((shape, ()) for shape in sketch.shapes)])

    def describe(self, position: FillominoPosition, cell: Cell) -> Text:
        text = _described(position, cell)
        if cell in position.puzzle.clues:
            text = Text("clue, {content}", content=text)
        if beyond := position.puzzle.across.get(cell):
            text = Text("{content}, border with {cells}", content=text, cells=beyond)
        for side in marks_around(position, cell):
            text = Text("{content}, {side}", content=text, side=side.clause)
        return text


class Sketch(NamedTuple):
    """What is drawn of an argument."""

    piece: Collection[Cell] = ()
    room: Collection[Cell] = ()
    others: Collection[Cell] = ()
    shapes: Sequence[Collection[Cell]] = ()
    rejected: Sequence[tuple[Collection[Cell], Collection[Cell]]] = ()  # a shape, and its victim
    barred: int = 0  # the numbers up to this one are barred by the neighbours that hold them
    owed: Sequence[Piece] = ()
    rival: Collection[Cell] = ()  # the room of a second piece
    named: bool = False  # its sentence accounts for every ring, so it gets none but `others`


def _sketch(step: Step) -> Sketch | None:
    """A technique that is not listed here gets an outline around the cells that it rests on."""
    match step.technique.name, step.reason:
        case "walled-off" | "equal-neighbours" | "given-border", [_, *_]:
            return Sketch(step.because)
        case "merge-too-large" | "no-rectangle" | "wall-or-link", [_, *_]:
            return Sketch(step.because)
        case "single-exit", [piece, path]:
            return Sketch(piece.cells, {*piece.cells, *path[:-1]})
        case "exact-room" | "bottleneck", [piece, space, *_]:
            return Sketch(piece.cells, space)
        case "forced-join", [piece, space, _, kin]:
            return Sketch(piece.cells, space, [kin])
        case "lone-cell", [_, _]:
            return Sketch(barred=1)
        case "small-pocket" | "hidden-region", [_, _, pocket, _]:
            return Sketch(room=pocket, barred=len(pocket))
        case "domino", [pocket]:
            return Sketch(room=pocket, named=True)
        case "unknown-size", [position, start, patch, sizes, ways]:
            rings = [cell for n in sizes for cell in equal_beside(position, patch, n, True)]
            return Sketch(start, patch, rings + ways[:1], named=True)
        case "all-or-none", [position, patch, sizes, beside]:
            large = [n for n in sizes if n >= len(patch) and not beside]
            rings = [cell for n in large for cell in equal_beside(position, patch, n, True)]
            return Sketch(beside, patch, rings, named=True)
        case "two-doors", [[piece, _], doors, [space, rival]]:
            return Sketch(piece.cells, space, doors, rival=rival, named=True)
        case "pocket-area", [position, pocket, owed, least, _]:
            sizes = range(len(step.placed), least)
            rings = [cell for n in sizes for cell in equal_beside(position, step.placed, n, False)]
            cells = [cell for piece in owed for cell in piece.cells]
            return Sketch(cells, pocket, rings, owed=owed, named=True)
        case "dead-end", [cell, way]:
            return Sketch(room=[cell, way])
        case "out-of-reach", [_, pocket, reached, pieces]:
            return Sketch(pieces if reached else (), pocket)
        case "no-room", [_, _, left, pieces]:
            return Sketch(pieces, left)
        case "every-shape" | "competing-regions" | "stranded-cell", [piece, kept, flaws, _]:
            rejected = [(shape, flaw.victim) for shape, flaw in flaws.items()]
            return Sketch(piece.cells, frozenset().union(*kept), (), kept, rejected)
        case "one-or-two", [_, _, flaws]:
            return Sketch(rejected=[(shape, flaw.victim) for shape, flaw in flaws.items()])
    return None


def _deciders(position: FillominoPosition, step: Step, sketch: Sketch) -> set[Cell]:
    """The numbers, outside the piece, that keep their like from a cell of the argument."""
    near, cells = position.puzzle.neighbours, {*step.cells, *sketch.piece}
    found = {o for c, notes in (step.notes or {}).items() for o in near(c) if position[o] in notes}
    beside = (other for cell in cells if not position[cell] for other in near(cell))
    small = [other for other in beside if 0 < (position[other] or 0) <= sketch.barred]
    finished = [other for other in sorted(small) if piece_at(position, other).missing == 0]
    found.update({position[other]: other for other in finished}.values())  # one for each number
    return found.difference(sketch.piece)


def _described(position: FillominoPosition, cell: Cell) -> Text:
    if not position[cell]:
        notes = position.ruled_out(cell) - SIDE_NOTES
        return Text("open, ruled out: {numbers}", numbers=notes) if notes else Text("open")
    piece = piece_at(position, cell)
    if piece.missing == 0:
        return Text("{size}, finished region", size=piece.size)
    if piece.missing < 0:
        return Text("{size}, region too large", size=piece.size)
    return Plural(
        "{size}, {n} cell missing", "{size}, {n} cells missing", piece.missing, size=piece.size
    )


def _borders(position: FillominoPosition) -> Iterator[Shape]:
    """A wall wherever two cells are known to lie in different regions. Given ones are heavier."""
    puzzle, sides = position.puzzle, position.sides
    for pair in ((a, b) for a in puzzle.cells for b in puzzle.neighbours(a) if a < b):
        if pair in puzzle.borders:
            yield (line := between(*pair, False, "ink", 0.16))
            yield from (Circle(x, y, 0.12, "ink") for x, y in line.points)
        elif _parted(position, *pair) or _parted(position, *pair[::-1]):
            yield between(*pair, False, "ink")
    for side in sides:
        if not (position[side.one] and position[side.other] and side.true_in(position)):
            yield between(*side, "blue" if side.linked else "ink")


def _parted(position: FillominoPosition, cell: Cell, other: Cell) -> bool:
    """Is the number in one cell kept out of its neighbour?"""
    if not (size := position[cell]) or position[other] == size:
        return False
    return not position.allows(other, size) or piece_at(position, cell).missing == 0


def _oversized(piece: Piece) -> Iterator[Shape]:
    """Hatched, with the number of cells too many."""
    for r, c in sorted(piece.cells):
        yield square((r, c), "red", 0.12)
        for a, b in ((0.35, 0), (1, 0.65)):
            yield Polyline([(c + a, r + b), (c + b, r + a)], "red", 0.04)
    r, c = piece.first
    yield Label(c + 0.92, r + 0.22, f"+{-piece.missing}", 0.26, "red", "end", bold=True)


def _notes(cell: Cell, numbers: list[int]) -> Iterator[Shape]:
    """Along the bottom of a cell, then the top: the middle stays free for a number."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda x: x[1] - x[0])]
    words = [f"{run[0]}\N{EN DASH}{run[-1]}" if run[2:] else str(run)[1:-1] for run in runs]
    lines = textwrap.wrap(", ".join(words), 8, max_lines=2, placeholder="…")
    for line, y in zip(lines, (0.15, 0.85)[-len(lines) :]):
        text = "\N{NOT EQUAL TO}" + line.replace(" ", "").rstrip(",")
        size = min(0.26, 1.5 / len(text))
        x, y, width = cell[1] + 0.5, cell[0] + y, 0.6 * size * len(text)
        yield Rect(x - width / 2, y - size / 2, width, size, "paper", radius=0.06)
        yield Label(x, y, text, size, "dim")


def _sketched(sketch: Sketch, deciders: set[Cell]) -> Iterator[Shape]:
    """The piece in a solid line, its room in a dashed one, and rings on what else matters."""
    yield from (square(cell, "blue", 0.1) for cell in sorted(sketch.room))
    if set(sketch.room) != set(sketch.piece):
        yield from outline(sketch.room, "blue", 0.06, dashed=True, inset=0.05)
    yield from (square(cell, "blue", 0.14) for cell in sorted(sketch.piece))
    yield from outline(sketch.piece, "blue", 0.07, inset=0.1)
    for piece in sketch.owed:
        r, c = piece.first
        yield Circle(c + 0.9, r + 0.1, 0.22, "blue", "paper", 0.02)
        yield Label(c + 0.9, r + 0.1, f"+{piece.missing}", 0.24, "paper", bold=True)
    yield from (square(cell, "teal", 0.2) for cell in sorted(sketch.rival))
    yield from outline(sketch.rival, "teal", 0.07, inset=0.16)
    victims = (cell for _, victim in sketch.rejected for cell in victim)
    for r, c in sorted({*sketch.others, *victims, *deciders}):
        yield Circle(c + 0.5, r + 0.5, 0.36, stroke="purple", thickness=0.06)


def _gallery(
    position: FillominoPosition, cases: list[tuple[Collection[Cell], Collection[Cell]]]
) -> Drawing:
    """Each shape on a small copy of its surroundings. A shape that has a victim is crossed out."""
    cells = [cell for shape, victim in cases for cell in (*shape, *victim)]
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    height, width = max(r for r, _ in cells) - top + 1, max(c for _, c in cells) - left + 1
    zoom, gap = 0.55, 0.7
    across = max(1, int(max(position.puzzle.width + 1, 10) / zoom / (width + gap)))
    shapes: list[Shape] = []
    for index, (shape, victim) in enumerate(cases):
        small: list[Shape] = [square(cell, "red" if victim else "blue", 0.22) for cell in shape]
        small += moved(grid_lines(height, width), left, top)
        small += outline(shape, "red" if victim else "blue", 0.12, dashed=bool(victim))
        window = [(top + r, left + c) for r in range(height) for c in range(width)]
        small += [written(cell, position[cell]) for cell in window if position[cell]]
        small += [Circle(c + 0.5, r + 0.5, 0.4, None, "purple", 0.08) for r, c in sorted(victim)]
        if victim:
            small += [s for c in sorted(shape) if not position[c] for s in cross(c, "red", 0.22)]
        small.append(Label(left - 0.1, top + 0.3, str(index + 1), 0.55, "ink", "end", bold=True))
        x, y = (index % across) * (width + gap) + gap, (index // across) * (height + gap) + gap / 2
        shapes += moved(small, x - left, y - top)
    columns, rows = min(across, len(cases)), -(-len(cases) // across)
    size = zoom * (columns * (width + gap) + gap), zoom * rows * (height + gap)
    return Drawing(*size, zoomed(shapes, zoom))
