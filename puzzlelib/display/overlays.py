"""What is drawn over a board: an argument, its lettered groups, its conclusion, a broken rule."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from ..model import Cell, Frame, Placed, Position, Step, kind_of
from ..shapes import Circle, Label, Shape, between, outline, square
from ..support.sides import SIDE_NOTES, sides_in

Imagined = Callable[[Cell, int], Iterable[Shape]]
COLOURS = ("blue", "purple", "teal", "green", "ink")
CORNERS = ((0.19, 0.19), (0.81, 0.19), (0.19, 0.81), (0.81, 0.81))


def argument(position: Position[Any], step: Step) -> Iterable[Shape]:
    """What a step rests on: the puzzle's own picture of it, or else a dashed outline."""
    overlay = kind_of(position.puzzle).look.overlay(position, step)
    if overlay is not None:
        return overlay
    tint = [square(cell, "blue", 0.14) for cell in sorted(step.because)]
    return [*tint, *outline(step.because, "blue", 0.07, dashed=True, inset=0.03)]


def conclusion(
    position: Position[Any], step: Step, imagined: Imagined | None = None
) -> Iterator[Shape]:
    """What a step concludes: faint marks inside a solid outline, or walls and links."""
    yield from _unwritten(position, step.placed, imagined)
    noted = {cell: left for cell, v in step.ruled_out.items() if (left := set(v) - SIDE_NOTES)}
    for (r, c), values in noted.items():
        text = "\N{NOT EQUAL TO}" + ",".join(map(str, sorted(values)))
        yield Label(c + 0.5, r + 0.5, text, min(0.42, 1.2 / len(text)), "orange", bold=True)
    yield from outline(sorted({*step.placed, *noted}), "orange", 0.09, inset=0.07)
    yield from (between(*side, "orange", 0.12) for side in sides_in(step.ruled_out))


def moment(position: Position[Any], frame: Frame, imagined: Imagined | None) -> Iterator[Shape]:
    """One frame of a longer argument."""
    tried = {
        cell: value for cell, value in frame.trial.items() if position[cell] != value or imagined
    }
    yield from (square(cell, "orange", 0.15) for cell in sorted(tried))
    obvious = kind_of(position.puzzle).look.obvious
    lit = obvious(position.place(tried)).keys() - obvious(position).keys()
    yield from (square(cell, "gold", 0.2) for cell in sorted(lit))
    yield from _unwritten(position, tried, imagined)
    yield from outline(frame.focus, "blue", 0.09, dashed=True, inset=0.04)
    yield from alarm(frame.fault)


def _unwritten(
    position: Position[Any], values: Placed, imagined: Imagined | None
) -> Iterator[Shape]:
    mark = kind_of(position.puzzle).look.mark
    for cell, value in values.items():
        faint = (shape._replace(opacity=shape.opacity * 0.6) for shape in mark(cell, value))
        yield from imagined(cell, value) if imagined else faint


def lettered(groups: Mapping[str, list[Cell]]) -> Iterator[Shape]:
    """Each cell bears the letters of its groups, so that colour is never needed."""
    taken: Counter[Cell] = Counter()
    for letter, cells in groups.items():
        colour = COLOURS[(ord(letter) - ord("A")) % len(COLOURS)]
        for r, c in cells:
            x, y = CORNERS[taken[r, c] % len(CORNERS)]
            taken[r, c] += 1
            yield Circle(c + x, r + y, 0.19, colour, "paper", 0.02)
            yield Label(c + x, r + y, letter, 0.28, "paper", bold=True)


def alarm(cells: Collection[Cell]) -> Iterator[Shape]:
    """Cells that break a rule. The "!" says so to those who do not see the red."""
    yield from (square(cell, "red", 0.16) for cell in sorted(cells))
    yield from outline(cells, "red", 0.09, inset=0.04)
    for r, c in sorted(cells)[:1]:
        yield Circle(c + 0.06, r + 0.94, 0.22, "red", "paper")
        yield Label(c + 0.06, r + 0.94, "!", 0.36, "paper", bold=True)
