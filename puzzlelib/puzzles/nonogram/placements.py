"""The ways to place a clue's blocks in one line.

What is known of a line is a text: "#" filled, "." empty, "?" open. A placement gives the cell,
from 0, at which each block starts: with the clue (2, 1), the placement (0, 4) is "##..#".
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import index

from ...model import PuzzleError, Text
from ...support.calls import typechecked, typechecked_on_error
from ._fast import line

FILLED, EMPTY, OPEN = "#", ".", "?"
Clue = tuple[int, ...]  # the lengths of a line's blocks, in order; () for an empty line
Placement = tuple[int, ...]


def _bits(clue: Clue, known: str) -> tuple[Clue, int, int, int]:
    if known.strip(FILLED + EMPTY + OPEN):
        raise PuzzleError(Text('A line is written with "#" (filled), "." (empty) and "?" (open).'))
    if clue and min(clue) < 1:
        raise PuzzleError(Text("A block has at least one cell. An empty line has the clue []."))
    return tuple(map(index, clue)), len(known), *line.masks(known)


def _stages(clue: Clue, known: str) -> list[line.Stage] | None:
    return line.place_forwards(*_bits(clue, known)) if sum(clue) <= len(known) else None


@lru_cache(maxsize=4096)
def fits(clue: Clue, known: str) -> bool:
    """Is there a placement that agrees with the known cells?"""
    return _stages(clue, known) is not None


@lru_cache(maxsize=1024)
def _rightmost(clue: Clue, known: str) -> Placement | None:
    stages = _stages(clue, known)
    return None if stages is None else tuple(line.rightmost(stages, len(known)))


@lru_cache(maxsize=4096)
def _solved(clue: Clue, known: str) -> line.Solved | None:
    return line.solve_line(*_bits(clue, known)) if sum(clue) <= len(known) else None


def starts(clue: Sequence[int], known: str) -> list[list[int]]:
    """For each block, the cells at which some placement starts it."""
    solved = _solved(tuple(clue), known)
    return [line.indices(bits) for bits in solved[0]] if solved else [[] for _ in clue]


@typechecked_on_error
def extremes(clue: Sequence[int], known: str) -> tuple[Placement, Placement] | None:
    """The leftmost and the rightmost placements; None if there is no placement."""
    right, mirrored = _rightmost(tuple(clue), known), _rightmost(tuple(clue)[::-1], known[::-1])
    if right is None or mirrored is None:
        return None
    return tuple([len(known) - s - block for block, s in zip(clue, mirrored[::-1])]), right


@typechecked_on_error
def forced(clue: Sequence[int], known: str) -> str | None:
    """The line with every cell on which all placements agree; None if there is no placement."""
    solved = _solved(tuple(clue), known)
    if solved is None:
        return None
    return line.as_text(solved, len(known))


@typechecked
def placements(clue: Sequence[int], known: str) -> Iterator[Placement]:
    """Every placement, from the leftmost to the rightmost. There may be billions."""
    possible = starts(clue, known)
    stack: list[Placement] = [()] if fits(tuple(clue), known) else []
    while stack:
        begun = stack.pop()
        if len(begun) == len(clue):
            yield begun
            continue
        end = begun[-1] + clue[len(begun) - 1] if begun else -1
        following = [s for s in possible[len(begun)] if _can_follow(end, s, known)]
        stack += [(*begun, start) for start in reversed(following)]


@typechecked_on_error
def count(clue: Sequence[int], known: str) -> int:
    """How many placements there are, without listing them."""
    ways = {-1: int(fits(tuple(clue), known))}  # by the end of the last block placed
    for block, possible in zip(clue, starts(clue, known)):
        ways = {
            start + block: sum(n for end, n in ways.items() if _can_follow(end, start, known))
            for start in possible
        }
    return sum(ways.values())


def _can_follow(end: int, start: int, known: str) -> bool:
    """Two blocks need a gap between them, and it must hold no filled cell."""
    return end < start and FILLED not in known[end + 1 : start]


@typechecked_on_error
def drawn(clue: Sequence[int], placement: Sequence[int], length: int) -> str:
    """A placement as a finished line."""
    text = ""
    for block, start in zip(clue, placement):
        text = text.ljust(start, EMPTY) + FILLED * block
    return text.ljust(length, EMPTY)
