"""The line solver of lesson 04, with a whole row of its table held in one integer.

Bit i of an integer stands for cell i of a line, so one operation works on every cell at once.
The rest of the folder can be read without this file.
"""

from __future__ import annotations

Clue = tuple[int, ...]
Stage = tuple[int, int, int]  # a block, where it can start, and what was reached before it
Solved = tuple[list[int], int, int]


def place_forwards(clue: Clue, length: int, filled: int, empty: int) -> list[Stage] | None:
    """Place the blocks from the left, in every way at once. None if the line cannot be finished.

    Bit i of `reached` says that the blocks so far can account for the first i cells. An extra
    empty cell ends the line, so that every block is followed by a gap.
    """
    fillable, blank = (1 << length) - 1 & ~empty, (2 << length) - 1 & ~filled
    reached, stages = _slide_up(1, blank), []
    for block in clue:
        starts = reached & _room_for(block, fillable) & (blank >> block)
        stages.append((block, starts, reached))
        reached = _slide_up(starts << (block + 1), blank)
    return stages if reached >> (length + 1) else None


def rightmost(stages: list[Stage], length: int) -> list[int]:
    """The rightmost placement: from the last block back, the latest start that leaves a gap."""
    placement = [length + 1]
    for block, starts, _ in reversed(stages):
        placement.append((starts & (1 << placement[-1] - block) - 1).bit_length() - 1)
    return placement[:0:-1]


def solve_line(clue: Clue, length: int, filled: int, empty: int) -> Solved | None:
    """Where each block can start, the cells that can be filled, and those that can be empty.

    Only placements that agree with the known cells count. None means that there is none.
    """
    forwards = place_forwards(clue, length, filled, empty)
    if forwards is None:
        return None
    whole, end = (1 << length) - 1, 2 << length
    blank = end - 1 & ~filled
    reached = _slide_up(forwards[-1][1] << (clue[-1] + 1) if clue else 1, blank)
    # Backwards: keep only the starts from which the remaining blocks can finish the line.
    finishing = _slide_down(end, blank & reached)
    can_fill, can_empty = 0, finishing ^ end
    all_starts = []
    for block, starts, reached in reversed(forwards):
        starts &= finishing >> (block + 1)
        all_starts.append(starts)
        finishing = _slide_down(starts, blank & reached)
        can_fill |= _stretch(starts, block)
        can_empty |= starts << block | finishing >> 1 & blank & reached
    return all_starts[::-1], can_fill, can_empty & whole


def solve_roughly(clue: Clue, length: int, filled: int, empty: int) -> Solved | None:
    """Like `solve_line`, but from the extreme placements alone, as for the easy techniques.

    It fills where a block overlaps itself; with at most one block left to slide, it also
    crosses out what no block reaches.
    """
    solved = solve_line(clue, length, filled, empty)
    if solved is None:
        return None
    whole, reached, covered, sliding = (1 << length) - 1, 0, 0, 0
    for block, starts in zip(clue, solved[0]):
        left, right = starts & -starts, 1 << starts.bit_length() - 1
        reached |= (right << block) - left
        covered |= max((left << block) - right, 0)
        sliding += left != right
    return solved[0], reached if sliding <= 1 else whole, whole & ~covered


def _slide_up(bits: int, track: int) -> int:
    """Where bits can get by moving from i to i + 1 while i is on the track: a carry does it."""
    return ((bits & track) + track) ^ track | bits


def _slide_down(bits: int, track: int) -> int:
    """Where bits can get by moving down onto the track, in strides that double."""
    stride = 1
    while further := bits >> stride & track & ~bits:
        bits |= further
        track &= track >> stride
        stride *= 2
    return bits


def _room_for(block: int, cells: int) -> int:
    """The places i such that cells i to i + block - 1 are all among these."""
    while block > 1:
        half = block // 2
        cells &= cells >> half
        block -= half
    return cells


def _stretch(starts: int, block: int) -> int:
    """The cells covered by a block that starts at any of these places."""
    while block > 1:
        half = block // 2
        starts |= starts << half
        block -= half
    return starts


def indices(bits: int) -> list[int]:
    """The cells whose bit is set, in order."""
    found = []
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return found


_FILLED_BITS, _EMPTY_BITS = str.maketrans("#.?", "100"), str.maketrans("#.?", "010")


def masks(known: str) -> tuple[int, int]:
    """The filled cells and the empty cells of a line such as "#?.?"."""
    backwards = "?" + known[::-1]
    return int(backwards.translate(_FILLED_BITS), 2), int(backwards.translate(_EMPTY_BITS), 2)


def as_text(solved: Solved, length: int) -> str:
    """The cells that can only be filled, and those that can only be empty, in a line's symbols."""
    _, can_fill, can_empty = solved
    return "".join(["?.#?"[2 * (can_fill >> i & 1) + (can_empty >> i & 1)] for i in range(length)])
