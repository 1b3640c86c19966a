"""How a board, an argument and the odds are drawn."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from typing import NamedTuple

from ...model import Cell, Look, Plural, Step, Text
from ...shapes import (
    Circle,
    Drawing,
    Label,
    Polyline,
    Rect,
    Shape,
    grid_lines,
    moved,
    outline,
    square,
    written,
    zoomed,
)
from .puzzle import MINE, Minesweeper
from .vocabulary import Equation, MinesweeperPosition, Sum
from .wording import letters, mines

INKS = ("dim", "blue", "green", "red", "purple", "orange", "teal", "ink", "ink")  # for 0 to 8
STYLES = (("blue", False), ("purple", True), ("teal", True))  # of a set: colour, and dashed or not
SMALL = 0.6  # the side of a cell in the pictures under the board
LETTERED = ("chained-subtraction", "double-overlap", "mine-counter")  # their letters show the sets


def covered(cell: Cell) -> list[Shape]:
    """A tile that has not been opened."""
    r, c = cell
    return [Rect(c + 0.05, r + 0.05, 0.9, 0.9, "shade", "grid", 0.04, radius=0.12)]


def flag(cell: Cell) -> list[Shape]:
    r, c = cell
    pennant = [(c + 0.4, r + 0.2), (c + 0.78, r + 0.38), (c + 0.4, r + 0.56)]
    return [
        Polyline(pennant, "red", 0.04, fill="red"),
        Polyline([(c + 0.38, r + 0.2), (c + 0.38, r + 0.78)], "ink", 0.06),
        Polyline([(c + 0.26, r + 0.79), (c + 0.58, r + 0.79)], "ink", 0.07),
    ]


def tick(cell: Cell) -> list[Shape]:
    """A covered cell that is known to be safe."""
    r, c = cell
    return [
        Polyline([(c + 0.3, r + 0.52), (c + 0.45, r + 0.68), (c + 0.72, r + 0.34)], "green", 0.09)
    ]


def proved(cell: Cell, value: int) -> list[Shape]:
    """What an argument finds in a live game. It sits in a corner, clear of the player's flag."""
    x, y = cell[1] + 0.72, cell[0] + 0.72
    ring = Circle(x, y, 0.24, "paper", "purple", 0.06, dashed=True)
    if value == MINE:
        return [ring, Circle(x, y, 0.12, "purple")]
    return [
        ring,
        Polyline([(x - 0.11, y), (x - 0.03, y + 0.09), (x + 0.12, y - 0.1)], "purple", 0.06),
    ]


def mine(cell: Cell, exploded: bool = False) -> list[Shape]:
    """A mine shown at the end of a game. The one that went off sits on a starburst."""
    x, y = cell[1] + 0.5, cell[0] + 0.5
    spikes = ((0.31, 0), (0.22, 0.22), (0, 0.31), (-0.22, 0.22))
    shapes: list[Shape] = []
    if exploded:
        arm = [(0.47, 0), (0.3, 0.13), (0.43, 0.43), (0.13, 0.3)]
        half = arm + [(-dy, dx) for dx, dy in arm]
        star = [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in half]
        shapes += [square(cell, "red"), Polyline(star, None, fill="light")]
    shapes += [Polyline([(x - dx, y - dy), (x + dx, y + dy)], "ink", 0.06) for dx, dy in spikes]
    return [*shapes, Circle(x, y, 0.21, "ink"), Circle(x - 0.07, y - 0.07, 0.05, "paper")]


def heat(odds: Mapping[Cell, Fraction], fractions: bool = False) -> Iterator[Shape]:
    """The chance of a mine, written in each cell: redder is riskier."""
    for (r, c), chance in odds.items():
        colour, depth = ("red", 0.05 + 0.5 * float(chance)) if chance else ("green", 0.25)
        yield Rect(c + 0.05, r + 0.05, 0.9, 0.9, "paper", radius=0.12)
        yield Rect(c + 0.05, r + 0.05, 0.9, 0.9, colour, radius=0.12, opacity=depth)
        if fractions and 1 < chance.denominator < 10_000:
            yield Label(c + 0.5, r + 0.3, str(chance.numerator), 0.3)
            yield Polyline([(c + 0.25, r + 0.5), (c + 0.75, r + 0.5)], "ink", 0.025)
            yield Label(c + 0.5, r + 0.71, str(chance.denominator), 0.3)
        else:
            text = _percentage(chance)
            yield Label(c + 0.5, r + 0.5, text, min(0.33, 1.1 / len(text)), bold=chance in (0, 1))


def _percentage(chance: Fraction) -> str:
    """Rounded, but never to a certainty."""
    percent = round(100 * chance)
    if percent in (0, 100) and chance not in (0, 1):
        return str(Text("{percent}%", percent=">99" if percent else "<1"))
    return str(Text("{percent}%", percent=percent))


def sets(numbers: Sequence[Equation]) -> Iterator[Shape]:
    """Each number in a ring, and its cells inside an outline of the same style."""
    for rank, ((cells, _, clue), (colour, dashed)) in enumerate(zip(numbers, cycle(STYLES))):
        yield from (square(cell, colour, 0.13) for cell in sorted(cells))
        yield from outline(cells, colour, 0.07, dashed, inset=(-0.02, 0.15, 0.24)[rank % 3])
        if clue:
            yield _ring(clue, colour, dashed)


def _ring(clue: Cell, colour: str, dashed: bool) -> Shape:
    return Circle(clue[1] + 0.5, clue[0] + 0.5, 0.4, None, colour, 0.07, dashed)


def column_sum(found: Sum, names: Mapping[Cell, object], total: object = None) -> Drawing:
    """Equations one under the other, each letter in its own column.

    With a `total`, the line of their sum is under them, and the letters that cancel are struck out.
    """
    used = {cell for _, number in found.terms for cell in number.cells}
    columns = list(dict.fromkeys(str(name) for cell, name in names.items() if cell in used))
    left, end = found.weights(), 1.2 + len(columns)
    shapes: list[Shape] = []

    def row(y: float, weights: Mapping[Cell, int], mines: object, colour: str) -> None:
        cells = {columns.index(str(names[cell])): cell for cell in weights}
        for column, cell in sorted(cells.items()):
            x, weight, gone = 1.4 + column, weights[cell], total is not None and cell not in left
            if column > min(cells) or weight < 0:
                shapes.append(Label(x - 0.5, y, "+−"[weight < 0], 0.4, colour))
            name = f"{abs(weight) if abs(weight) > 1 else ''}{names[cell]}"
            shapes.append(Label(x, y, name, 0.5, colour, bold=not gone))
            if gone:
                shapes.append(Polyline([(x - 0.24, y + 0.26), (x + 0.24, y - 0.22)], "dim", 0.04))
        shapes.append(Label(end - 0.2, y, f"= {mines}", 0.5, colour, "start", bold=True))

    for y, (sign, number) in enumerate(found.terms):
        colour, dashed = STYLES[sign < 0]
        shapes.append(Rect(0.65, y + 0.1, end + 0.5, 0.8, None, colour, 0.05, 0.15, dashed))
        row(y + 0.5, dict.fromkeys(number.cells, 1), number.mines, colour)
        source = Text("{cell}", cell=number.clue) if number.clue else Text("counter")
        shapes.append(Label(end + 1.3, y + 0.5, source, 0.36, "dim", "start"))
        shapes += [Label(0.3, y + 0.5, "+−"[sign < 0], 0.6)] * (y > 0 and total is not None)
    height = len(found.terms)
    if total is not None:
        shapes.append(Polyline([(0.1, height + 0.1), (end + 1.15, height + 0.1)]))
        row(height + 0.6, left, total, "orange")
    return Drawing(end + 3.1, height + 1.1 * (total is not None), shapes, scale=34)


class Sketch(NamedTuple):
    """What a picture of a step shows: the numbers used, a subtraction, or a few layouts.

    In a `subtraction`, the first equation less the next ones equals the last.
    """

    numbers: Sequence[Equation]
    subtraction: Sequence[Equation] = ()
    layouts: Sequence[frozenset[Cell]] = ()
    counter: bool = False


def _sketch(step: Step) -> Sketch | None:
    """A technique that is not listed here gets an outline around the cells that it rests on."""
    match step.technique.name, step.reason:
        case ("all-mines-found", [number, _]) | ("all-neighbours-mines", [_, number]):
            return Sketch([number])
        case "subtraction", [_, big, small]:
            return Sketch([big, small], [big, small, big.minus(small)])
        case "overlap", [_, high, low]:
            return Sketch([high, low])
        case "chained-subtraction", [_, big, small, third, *_]:
            return Sketch([big, small, third], [big, small, big.minus(small)])
        case "double-overlap", [_, middle, a, b, _]:
            return Sketch([middle, a, b])
        case "mine-counter", [_, everything, apart, rest]:
            return Sketch(apart, [everything, *apart, rest] if apart else [], counter=True)
        case "sum-of-numbers", [_, Sum(terms)]:
            return Sketch([number for _, number in terms])
        case "enumeration", [_, numbers, left, layouts]:
            return Sketch(numbers, (), layouts, left is not None)
    return None


class MinesweeperLook(Look):
    def tools(self, puzzle: Minesweeper) -> dict[int, Text | str]:
        return {0: Text("Safe"), 1: Text("Mine")}  # as in a live game, a right click flags

    def margins(self, puzzle: Minesweeper) -> tuple[float, float]:
        return 0, 0 if puzzle.mines is None else 0.7

    def mark(self, cell: Cell, value: int) -> Iterable[Shape]:
        return flag(cell) if value == MINE else tick(cell)

    def draw(self, position: MinesweeperPosition) -> Iterator[Shape]:
        puzzle = position.puzzle
        yield from grid_lines(puzzle.height, puzzle.width)
        if puzzle.mines is not None:
            total = Plural("{n} mine in all", "{n} mines in all", puzzle.mines)
            size = min(0.44, (puzzle.width + 0.6) / 9)
            yield Label(puzzle.width, -0.42, total, size, anchor="end", bold=True)
        for cell in puzzle.cells:
            if cell in puzzle.clues:
                number = puzzle.numbers.get(cell, 0)
                yield written(cell, puzzle.clues[cell], INKS[number], bold=number > 0)
            else:
                yield from covered(cell)
                if (value := position[cell]) is not None:
                    yield from self.mark(cell, value)

    def area(self, position: MinesweeperPosition, step: Step) -> Collection[Cell]:
        if not (sketch := _sketch(step)):
            return super().area(position, step)
        if sketch.counter:
            return position.open_cells()
        return {cell for n in sketch.numbers for cell in (*n.cells, n.clue) if cell}

    def overlay(self, position: MinesweeperPosition, step: Step) -> Iterable[Shape] | None:
        if not (sketch := _sketch(step)):
            return None
        numbers = sketch.numbers
        if isinstance(found := step.reason[-1], Sum):
            return [_ring(n.clue, *STYLES[sign < 0]) for sign, n in found.terms if n.clue]
        if step.technique.name in LETTERED:
            return sets([number._replace(cells=frozenset()) for number in numbers])
        if len(numbers) <= len(STYLES) or sketch.subtraction:
            return sets(numbers)
        frontier = Equation(frozenset(cell for number in numbers for cell in number.cells), 0)
        return [*sets([frontier]), *(_ring(n.clue, *STYLES[0]) for n in numbers if n.clue)]

    def aside(self, position: MinesweeperPosition, step: Step) -> Drawing | None:
        if not (sketch := _sketch(step)):
            return None
        if isinstance(found := step.reason[-1], Sum):
            return column_sum(found, letters(found), found.total)
        cells = {cell for number in (*sketch.numbers, *sketch.subtraction) for cell in number[0]}
        cells |= set(position.open_cells() if sketch.counter else ())
        window = _Window(position, cells, sketch.numbers)
        if not (sketch.layouts or sketch.subtraction) or max(window.size) > 8:
            return None
        if sketch.layouts:
            return window.row([window.layout(layout, step.placed) for layout in sketch.layouts])
        if len(sketch.subtraction) > 3 and max(window.size) > 3:
            return None  # too much to take in: the sets are on the board
        styles = [*[("dim", False)] * sketch.counter, *STYLES, *STYLES]
        styles[len(sketch.subtraction) - 1] = ("orange", False)
        panels = [window.set(part, *style) for part, style in zip(sketch.subtraction, styles)]
        return window.row(panels, ["", *"−" * (len(panels) - 2), "="], captioned=True)

    def describe(self, position: MinesweeperPosition, cell: Cell) -> Text | str:
        if (number := position.puzzle.numbers.get(cell)) is not None:
            return Plural("touches {n} mine", "touches {n} mines", number)
        if cell in position.puzzle.clues:
            return Text("safe, with no number")
        words = {None: Text("covered"), 0: Text("marked safe"), 1: Text("flagged")}
        return words[position[cell]]

    def state(self, cell: Cell, value: int) -> Text:
        if value == MINE:
            return Text("{cell} is a mine", cell=cell)
        return Text("{cell} is safe", cell=cell)


class _Window:
    """Small copies of the part of a board that an argument is about."""

    def __init__(
        self, position: MinesweeperPosition, cells: set[Cell], numbers: Sequence[Equation]
    ) -> None:
        self.cells = sorted(cells)
        self.numbers = {clue: position.puzzle.numbers[clue] for _, _, clue in numbers if clue}
        rows, columns = zip(*cells, *self.numbers) if cells else ((0,), (0,))
        self.top, self.left = min(rows), min(columns)
        self.size = SMALL * (max(columns) - self.left + 1), SMALL * (max(rows) - self.top + 1)
        self.room = max(position.puzzle.width + 1, 13)

    def small(self, shapes: Iterable[Shape]) -> Iterator[Shape]:
        """A copy, with these shapes of the board over it. Their lines are thinned too."""
        board: list[Shape] = [Rect(c, r, 1, 1, "shade", "grid", 0.05) for r, c in self.cells]
        for (r, c), number in self.numbers.items():
            board.append(Label(c + 0.5, r + 0.5, str(number), 0.4 / SMALL, INKS[number], bold=True))
        yield Rect(0, 0, *self.size, None, "grid", 0.03)
        yield from zoomed(moved([*board, *shapes], -self.left, -self.top), SMALL)

    def set(self, part: Equation, colour: str, dashed: bool) -> Iterator[Shape]:
        tint = (square(cell, colour, 0.3) for cell in sorted(part.cells))
        yield from self.small([*tint, *outline(part.cells, colour, 0.1, dashed)])
        width, height = self.size
        yield Label(width / 2, height + 0.35, mines(part.mines), 0.36, colour, bold=True)

    def layout(self, layout: frozenset[Cell], agreed: Collection[Cell]) -> Iterator[Shape]:
        dots = (Circle(c + 0.5, r + 0.5, 0.16 / SMALL, "ink") for r, c in sorted(layout))
        return self.small([*dots, *outline(agreed, "orange", 0.1)])

    def row(
        self, panels: Sequence[Iterable[Shape]], signs: Sequence[str] = (), captioned: bool = False
    ) -> Drawing:
        """Panels side by side, each after its sign, on as many rows as it takes."""
        across, down = max(self.size[0], 1.4) + 0.8, self.size[1] + (0.9 if captioned else 0.4)
        per_row = min(len(panels), max(1, int(self.room // across)))
        shapes: list[Shape] = []
        for index, panel in enumerate(panels):
            x, y = 0.85 + index % per_row * across, 0.15 + index // per_row * down
            shapes += moved(panel, x, y)
            shapes += [Label(x - 0.4, y + self.size[1] / 2, signs[index], 0.5)] if signs else []
        return Drawing(0.4 + per_row * across, -(-len(panels) // per_row) * down, shapes)
