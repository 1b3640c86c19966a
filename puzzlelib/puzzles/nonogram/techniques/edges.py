"""Edge logic: what a block along an edge does to the next line."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ....model import Cell, Step, spend, technique
from ..placements import fits, starts
from ..puzzle import EMPTY, FILLED, OPEN
from ..vocabulary import Line, NonogramPosition, read

MOST_CASES = 4  # with more ways to cover a cell than this, nobody would see it at a glance


class Case(NamedTuple):
    """A block tried on an edge, and the next line as the crossing clues would then make it."""

    block: range
    imprint: str


def sides(position: NonogramPosition, changed: Collection[Cell]) -> tuple[str, ...]:
    return "top", "bottom", "left", "right"


@technique("edge-logic", level=4, over=sides)
def edge_logic(position: NonogramPosition, side: str) -> Iterator[Step]:
    """A cell filled on an edge starts a block in the line that crosses it, which settles the next
    cell inwards. So a block along the edge prints a pattern on the next line. Where that line's
    clue refuses the pattern, the block cannot lie.

        columns 1 1 1,1 2
          1 | ? ? ? ?          1 | ? ? ? ?
          1 | ? ? ? ?   ->     1 | ? ? ? ?
        1 1 | ? ? ? ?        1 1 | ? ? ? ?
          2 | ? ? ? ?          2 | . ? ? ?
    """
    puzzle = position.puzzle
    rows, columns = range(puzzle.height), range(puzzle.height, puzzle.height + puzzle.width)
    parallel, crossing = (rows, columns) if side in ("top", "bottom") else (columns, rows)
    inwards = 1 if side in ("top", "left") else -1
    spend(5 * len(crossing) + len(puzzle.cells) // 10)
    from_side = [read(position, number) for number in crossing]
    from_side = from_side if inwards == 1 else [line.mirrored() for line in from_side]
    # The edge moves in as the grid is solved: each crossing line has its own finished depth.
    # For each depth, along the edge: the next block of each line that crosses it.
    next_blocks: dict[int, dict[int, int]] = {}
    for i, line in enumerate(from_side):
        rest = line.without_start()
        if rest.clue and len(rest.known) > 1:
            next_blocks.setdefault(len(line.known) - len(rest.known), {})[i] = rest.clue[0]
    for depth, blocks in sorted(next_blocks.items()):
        numbers = parallel[::inwards][depth : depth + 2]
        edge, inner = (read(position, number) for number in numbers)
        for i, cases in _cells_refused(edge, inner, blocks):
            used = {j for case in cases for j in case.block if j in blocks}
            behind = [cell for j in used for cell in from_side[j].cells[:depth]]
            yield Step(
                {edge.cells[i]: 0},
                [*edge.cells, *inner.cells, *behind],
                reason=[edge, inner, cases, blocks, numbers],
            )


def _cells_refused(
    edge: Line, inner: Line, next_blocks: dict[int, int]
) -> list[tuple[int, list[Case]]]:
    """The open cells of an edge that can only be covered in ways that the next line refuses."""
    if not fits(inner.clue, inner.known):
        return []
    ways = zip(edge.clue, starts(edge.clue, edge.known))
    blocks = list(dict.fromkeys(range(s, s + block) for block, found in ways for s in found))
    refused = []
    for i in next_blocks:
        spend(2 + len(blocks) // 10)
        covering = [block for block in blocks if i in block]
        if edge.known[i] == OPEN and 0 < len(covering) <= MOST_CASES:
            spend(len(covering) * (8 + 3 * len(inner.clue) + len(inner.known) // 8))
            cases = [Case(block, _imprint(inner, block, next_blocks)) for block in covering]
            if not any(fits(inner.clue, case.imprint) for case in cases):
                refused.append((i, cases))
    return sorted(refused, key=lambda found: len(found[1]))


def _imprint(inner: Line, block: range, next_blocks: dict[int, int]) -> str:
    """A crossing block of 1 stops at once; a longer one goes on into the next line."""
    known = list(inner.known)
    for i in block:
        if i in next_blocks and known[i] == OPEN:
            known[i] = EMPTY if next_blocks[i] == 1 else FILLED
    return "".join(known)
