"""Pictures of one line: strips of cells, one under the other, each with a heading.

A block is a bar that bears its letter, so that it can be followed from strip to strip.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...model import Plural, Text
from ...shapes import Drawing, Label, Rect, Shape, cross, moved, outline, square
from .placements import Placement, count, drawn, extremes, placements
from .puzzle import EMPTY, FILLED
from .vocabulary import letter

COLOURS = ("blue", "green", "purple", "teal")


class Strip(NamedTuple):
    """`bars` holds (rank, cells) for each block to draw; `new` are the cells to outline."""

    heading: Text | str
    known: str
    bars: Sequence[tuple[int, range]] = ()
    new: Collection[int] = ()
    hollow: bool = False


def mark(cell: tuple[int, int], value: int) -> list[Shape]:
    return (
        [Rect(cell[1] + 0.04, cell[0] + 0.04, 0.92, 0.92, "ink", radius=0.07)]
        if value
        else cross(cell)
    )


def placed(heading: Text | str, clue: Sequence[int], known: str, placement: Placement) -> Strip:
    """A placement, drawn over the known cells."""
    bars = [(rank, range(s, s + block)) for rank, (block, s) in enumerate(zip(clue, placement))]
    return Strip(heading, known, bars)


def concluded(heading: Text | str, known: str, better: str) -> Strip:
    """A line in which what has just been learnt is outlined."""
    return Strip(heading, better, new=[i for i, (a, b) in enumerate(zip(known, better)) if a != b])


def extreme_strips(clue: Sequence[int], known: str, upright: bool = False) -> list[Strip]:
    """The two extreme placements. A column is drawn lying down, but keeps its own words."""
    headings = (Text("leftmost"), Text("rightmost"))
    if upright:
        headings = (Text("topmost"), Text("bottommost"))
    both = extremes(clue, known) or ()
    return [placed(heading, clue, known, one) for heading, one in zip(headings, both)]


def placement_strips(clue: Sequence[int], known: str, most: int) -> list[Strip]:
    """The first placements, numbered, and how many more there are."""
    first = enumerate(islice(placements(clue, known), most), 1)
    strips = [placed(Text("no. {n}", n=n), clue, known, placement) for n, placement in first]
    if more := count(clue, known) - len(strips):
        strips.append(Strip(Plural("and {n} more", "and {n} more", more), ""))
    return strips


def draw_strips(strips: Sequence[Strip]) -> Drawing:
    """Strips under a ruler. The first one gives the length of the line."""
    length = len(strips[0].known)
    left = 0.7 + 0.26 * max(len(str(strip.heading)) for strip in strips)
    shapes: list[Shape] = [Label(i + 0.5, -0.3, str(i + 1), 0.34, "dim") for i in range(length)]
    for y, strip in enumerate(strips):
        shapes += moved(_strip_shapes(strip), 0, 1.2 * y)
    width, height = left + length + 0.25, 0.75 + 1.2 * len(strips)
    text = "\n".join(f"{_in_words(strip)}  {strip.heading}".strip() for strip in strips)
    return Drawing(width, height, moved(shapes, left, 0.7), text, max(12, min(30, 820 / width)))


def _in_words(strip: Strip) -> str:
    if not strip.bars:
        return strip.known
    sizes, starts = zip(*((len(cells), cells.start) for _, cells in strip.bars))
    return drawn(sizes, starts, len(strip.known)).replace(FILLED, "-" if strip.hollow else FILLED)


def _strip_shapes(strip: Strip) -> Iterator[Shape]:
    yield Label(-0.25, 0.5, strip.heading, 0.44, anchor="end")
    for i, symbol in enumerate(strip.known):
        yield Rect(i, 0, 1, 1, stroke="grid")
        if symbol == EMPTY or (symbol == FILLED and not strip.hollow):
            yield from mark((0, i), symbol == FILLED)
        elif symbol == FILLED:
            yield square((0, i), "ink", 0.3)
    for rank, cells in strip.bars:
        yield from _bar(rank, cells, strip.hollow)
    yield from outline([(0, i) for i in strip.new], "orange", 0.11, inset=-0.02)


def _bar(rank: int, cells: range, hollow: bool) -> Iterable[Shape]:
    colour = COLOURS[rank % len(COLOURS)]
    bar = Rect(cells.start + 0.1, 0.17, len(cells) - 0.2, 0.66, colour, "paper", radius=0.2)
    if hollow:
        return [bar._replace(fill=None, stroke=colour, thickness=0.08, dashed=True)]
    return [bar, *(Label(i + 0.5, 0.5, letter(rank), 0.42, "paper", bold=True) for i in cells)]
