"""What the lengths of the blocks tell about one line."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....model import Step, technique
from ..placements import extremes
from ..puzzle import EMPTY, FILLED, OPEN, span
from ..vocabulary import Line, cross, fill, lines_through, news, on_a_line

_GAP = re.compile(r"(?<![#?])\?+(?![#?])")  # open cells with an empty cell or an edge on each side


@technique("finished-line", level=1, over=lines_through, cost=3)
@on_a_line
def finished_line(line: Line) -> Iterator[Step]:
    """A clue adds up to the number of filled cells in its line. Once that many are filled, all
    the others are empty.

        1 2 | ? # ? # # ?   ->   1 2 | . # . # # .
    """
    if line.known.count(FILLED) == sum(line.clue):
        placed = cross(line.open_among(range(len(line.known))))
        filled = [cell for run in line.runs() for cell in line.at(run)]
        yield Step(placed, filled or line.cells, reason=[line])


@technique("exact-fit", level=1, over=lines_through, cost=6)
@on_a_line
def exact_fit(line: Line) -> Iterator[Step]:
    """Blocks need their own cells, and one empty cell between each two of them. When that is all
    the room there is, nothing can slide, so there is only one placement.

        3 1 | ? ? ? ? ?   ->   3 1 | # # # . #
    """
    rest = line.unfinished()
    if span(rest.clue) == len(rest.known):
        placed = news(rest, EMPTY.join(FILLED * block for block in rest.clue))
        yield Step(placed, line.cells, reason=[rest])


@technique("anchored-block", level=1, over=lines_through, cost=6)
@on_a_line
def anchored_block(line: Line) -> Iterator[Step]:
    """Read a line from one end, past its crosses and finished blocks. If the next cell is filled,
    the next block of the clue starts right there: draw it whole, and close it with a cross.

        3 1 | # ? ? ? ? ? ?   ->   3 1 | # # # . ? ? ?
    """
    for side in (line, line.mirrored()):
        rest = side.without_start()
        if rest.known.startswith(FILLED):
            block = rest.clue[0]
            placed = fill(rest.open_among(range(block))) | cross(rest.open_among([block]))
            reason = [line, side.cells[0], block, rest.cells[0]]
            read_past = len(side.cells) - len(rest.cells)
            yield Step(placed, side.cells[: read_past + 1], reason=reason)


@technique("extreme-placements", level=1, over=lines_through, cost=8)
@on_a_line
def extreme_placements(line: Line) -> Iterator[Step]:
    """Push all the blocks as far as they can go towards one end, then towards the other. Each
    block really lies somewhere between its two extreme places. So a cell that the same block
    covers both times is covered wherever that block lies.

        4 1 | ? ? ? ? ? ? ?   ->   4 1 | ? # # # ? ? ?
    """
    rest = line.unfinished()
    leftmost, rightmost = extremes(rest.clue, rest.known) or ((), ())
    shared = [
        (block, rest.open_among(range(right, left + block)))
        for block, left, right in zip(rest.clue, leftmost, rightmost)
        if OPEN in rest.known[right : left + block]
    ]
    if shared:
        placed = fill([cell for _, cells in shared for cell in cells])
        yield Step(placed, line.cells, reason=[line, [block for block, _ in shared]])


@technique("finished-block", level=2, over=lines_through)
@on_a_line
def finished_block(line: Line) -> Iterator[Step]:
    """A run of filled cells that is as long as the longest block left to place cannot grow. It is
    a whole block, with an empty cell on each side.

        2 1 | ? ? # # ? ? ?   ->   2 1 | ? . # # . ? ?
    """
    rest = line.unfinished()
    longest = max(rest.clue, default=0)
    for run in rest.runs():
        if len(run) == longest and (placed := cross(rest.open_among([run.start - 1, run.stop]))):
            because = rest.at(run) if longest == max(line.clue) else line.cells
            yield Step(placed, because, reason=[line, rest.at(run)])


@technique("gap-too-small", level=2, over=lines_through)
@on_a_line
def gap_too_small(line: Line) -> Iterator[Step]:
    """A block cannot jump over an empty cell. A gap that is shorter than every block left to
    place can hold none of them, so it is empty.

        3 | ? ? . ? ? ? ?   ->   3 | . . . ? ? ? ?
    """
    rest = line.unfinished()
    shortest = min(rest.clue, default=0)
    for gap in _GAP.finditer(rest.known):
        if len(gap[0]) < shortest:
            placed = cross(rest.at(range(*gap.span())))
            yield Step(placed, line.cells, reason=[line, shortest])
