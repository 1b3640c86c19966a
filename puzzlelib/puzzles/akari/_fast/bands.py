"""Work on a large grid a few rows at a time, where each operation is cheap."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .frame import Frame, State, members

BAND = 24  # the rows of a large grid that are worked on together
PATIENCE = 40  # turns on the whole of a large grid, before a long chain is followed by bands
Work = Callable[[Frame, State], State | None]


def settled_by_bands(frame: Frame, start: State, bulbs: int, height: int) -> State | None:
    tops = range(0, height, BAND // 2)
    state = frame.settle(start, bulbs, most=PATIENCE)
    if frame.turns == PATIENCE:
        state = _by_bands(frame, state, [*tops, *reversed(tops)], Frame.settle)
    return _by_bands(frame, state, tops, _tried)


def _by_bands(frame: Frame, state: State | None, tops: Iterable[int], work: Work) -> State | None:
    for top in tops:
        if state and state.free:
            state = _in_band(frame, state, top, work)
    return state and frame.settle(state)


def _tried(frame: Frame, start: State) -> State | None:
    """Try each promising cell both ways, until no trial proves anything more."""
    state, before = frame.settle(start), 0
    while state and state.free != before:
        before = state.free
        for cell in members(frame.tense(state)):
            if state and cell & state.free and len(ways := frame.both_ways(state, cell)) < 2:
                state = ways[0] if ways else None
    return state


def _in_band(frame: Frame, state: State, top: int, work: Work) -> State | None:
    """Work on the band of rows that starts at `top`, and keep what is proved.

    The band forgets what the rest of the grid could help with: the numbers on its first and last
    rows, and the dark cells that may be lit from outside. So what fails in it does fail.
    """
    shift, whole = top * frame.stride, (1 << BAND * frame.stride) - 1
    inner = whole >> frame.stride & (whole << frame.stride if top else whole)
    numbers = [walls >> shift & inner for walls in frame.numbers]
    band = Frame(frame.stride, frame.white >> shift & whole, numbers)
    outside = state.free & ~(whole << shift)
    sets = state.bulbs, state.free, state.dark & ~frame.down(outside)
    part = work(band, State(*(cells >> shift & whole for cells in sets)))
    if part is None:
        return None
    merged = State(state.bulbs, outside | part.free << shift, state.dark)
    return frame.settle(merged, part.bulbs << shift & ~state.bulbs, most=1)
