"""What follows from how far each block of a line can slide.

A reason gives the line, then the ranks in its whole clue of the blocks that matter.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....model import Cell, Step, spend, technique
from ..placements import forced
from ..puzzle import FILLED, OPEN
from ..vocabulary import Line, cross, fill, lines_through, news, on_a_line


@technique("out-of-reach", level=2, over=lines_through)
@on_a_line
def out_of_reach(line: Line) -> Iterator[Step]:
    """Each block stays between its two extreme places: that stretch is its reach. A cell that is
    within the reach of no block can never be filled.

        3 | ? ? # ? ? ? ?   ->   3 | ? ? # ? ? . .
    """
    rest = line.unfinished()
    simple = [cells for cells, tied in _unreached(rest) if not tied or len(rest.clue) == 1]
    if placed := cross([cell for cells in simple for cell in cells]):
        yield Step(placed, line.cells, reason=[rest, line.unfinished_ranks()])


@technique("join-or-split", level=3, over=lines_through)
@on_a_line
def join_or_split(line: Line) -> Iterator[Step]:
    """Two runs with one open cell between them are either one block, or two blocks that follow
    each other in the clue. If one of these cases is impossible, the other is true.

        1 1 2 | ? ? # ? # ? ? ?   ->   1 1 2 | ? ? # . # ? ? ?
    """
    reaches, runs = line.reaches(), line.runs()
    for left, right in zip(runs, runs[1:]):
        if line.known[left.stop : right.start] != OPEN:
            continue
        cell, joined = line.cells[left.stop], range(left.start, right.stop)
        before, after = line.owners(left, reaches), line.owners(right, reaches)
        if not line.owners(joined, reaches):
            placed = cross([cell])
        elif not any(j + 1 in after and _can_part(line, j, left, reaches) for j in before):
            placed = fill([cell])
        else:
            continue
        yield Step(placed, line.cells, reason=[line, sorted({*before, *after}), len(joined)])


def _can_part(line: Line, rank: int, run: range, reaches: list[range]) -> bool:
    """Is there room for this block to end with the run, and for the next to start a cell later?"""
    first, last = run.stop - line.clue[rank], run.stop + line.clue[rank + 1]
    space = line.space_around(run)
    return first in space and last in space and first in reaches[rank] and last in reaches[rank + 1]


@technique("common-length", level=3, over=lines_through)
@on_a_line
def common_length(line: Line) -> Iterator[Step]:
    """You may not know which block a run belongs to. But if all the blocks that could own it have
    exactly its length, then it is whole in every case, with an empty cell on each side.

        1 2 | ? # ? ? ? ? ?   ->   1 2 | . # . ? ? ? ?
    """
    reaches = line.reaches()
    for run in line.runs():
        if placed := cross(line.open_among([run.start - 1, run.stop])):
            owners = line.owners(run, reaches)
            if all(line.clue[rank] == len(run) for rank in owners):
                yield Step(placed, line.cells, reason=[line, owners, line.at(run)])


@technique("shortest-owner", level=3, over=lines_through)
@on_a_line
def shortest_owner(line: Line) -> Iterator[Step]:
    """List the blocks that could own a run. Whichever does, it is at least as long as the
    shortest of them. If a cross stops it on one side, it has to grow on the other.

        2 3 | ? ? . # ? ? ? ? ?   ->   2 3 | ? ? . # # ? ? ? ?
    """
    reaches = line.reaches()
    for run in line.runs():
        space = line.space_around(run)
        owners = line.owners(run, reaches) if space != run else []
        shortest = min((line.clue[rank] for rank in owners), default=0)
        sure = range(min(run.start, space.stop - shortest), max(run.stop, space.start + shortest))
        if placed := fill(line.open_among(sure)):
            reason = [line, owners, line.at(run), shortest, line.at(space)]
            yield Step(placed, line.cells, reason=reason)


@technique("which-block", level=3, over=lines_through)
@on_a_line
def which_block(line: Line) -> Iterator[Step]:
    """Blocks come in order, so a filled cell can often belong to only one of them. That block is
    then tied to the cell. What lies too far from it, and out of the others' reach, is empty.

        1 2 | ? ? ? # ? ?   ->   1 2 | ? ? ? # ? .
    """
    rest = line.unfinished()
    for cells, tied in _unreached(rest):
        if tied:
            yield Step(cross(cells), line.cells, reason=[line, line.unfinished_ranks()])


@technique("cannot-grow", level=4, over=lines_through)
@on_a_line
def cannot_grow(line: Line) -> Iterator[Step]:
    """Make a run one cell longer on one side. If each block is then too short for it, or cannot
    reach that far, the run stops there, even though it may still grow on its other side.

        1 2 | ? ? # ? ? ?   ->   1 2 | ? . # ? ? ?
    """
    reaches = line.reaches()
    for run in line.runs():
        for grown in (range(run.start - 1, run.stop), range(run.start, run.stop + 1)):
            if (placed := cross(line.open_among(grown))) and not line.owners(grown, reaches):
                yield Step(placed, line.cells, reason=[line, line.owners(run, reaches), len(grown)])


def _unreached(line: Line) -> Iterator[tuple[list[Cell], bool]]:
    """Each stretch of open cells that no block reaches, and whether a block next to it is tied:
    it covers some filled cell wherever it lies.
    """
    reaches = line.reaches()
    ends = [0] + [reach.stop for reach in reaches]
    starts = [reach.start for reach in reaches] + [len(line.known)]
    for rank, (end, start) in enumerate(zip(ends, starts)):
        if OPEN in line.known[end:start]:
            beside = list(zip(line.clue, reaches))[max(rank - 1, 0) : rank + 1]
            sure = (line.known[reach.stop - block : reach.start + block] for block, reach in beside)
            yield line.open_among(range(end, start)), FILLED in "".join(sure)


@technique("enumeration", level=4, over=lines_through)
@on_a_line
def enumeration(line: Line) -> Iterator[Step]:
    """Consider every placement of the blocks that agrees with the known cells. One of them is the
    true one, so whatever they all agree on is true. Nothing more can be learnt from one line.

        1 2 | ? ? ? . ? ? # . ? ?   ->   1 2 | ? ? ? . . ? # . ? ?
    """
    if placed := news(line, forced(line.clue, line.known) or line.known):
        spend(
            sum((len(reach) - block) ** 2 for block, reach in zip(line.clue, line.reaches())) // 4
        )
        yield Step(placed, line.cells, reason=[line])
