"""Work on a large grid a few rows at a time, where each operation is cheap."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .geometry import Geometry, State, members

BAND = 24  # the rows of a large grid that are worked on together
PATIENCE = 40  # turns on the whole of a large grid, before a long chain is followed by bands
Work = Callable[[Geometry, State], State | None]


def settled_by_bands(geometry: Geometry, start: State, bulbs: int, height: int) -> State | None:
    tops = range(0, height, BAND // 2)
    state = geometry.settle(start, bulbs, most=PATIENCE)
    if geometry.turns == PATIENCE:
        state = _by_bands(geometry, state, [*tops, *reversed(tops)], Geometry.settle)
    return _by_bands(geometry, state, tops, _tried)


def _by_bands(
    geometry: Geometry, state: State | None, tops: Iterable[int], work: Work
) -> State | None:
    for top in tops:
        if state and state.free:
            state = _in_band(geometry, state, top, work)
    return state and geometry.settle(state)


def _tried(geometry: Geometry, start: State) -> State | None:
    """Try each promising cell both ways, until no trial proves anything more."""
    state, before = geometry.settle(start), 0
    while state and state.free != before:
        before = state.free
        for cell in members(geometry.tense(state)):
            if state and cell & state.free and len(ways := geometry.both_ways(state, cell)) < 2:
                state = ways[0] if ways else None
    return state


def _in_band(geometry: Geometry, state: State, top: int, work: Work) -> State | None:
    """Work on the band of rows that starts at `top`, and keep what is proved.

    The band forgets what the rest of the grid could help with: the numbers on its first and last
    rows, and the dark cells that may be lit from outside. So what fails in it does fail.
    """
    shift, whole = top * geometry.stride, (1 << BAND * geometry.stride) - 1
    inner = whole >> geometry.stride & (whole << geometry.stride if top else whole)
    numbers = [walls >> shift & inner for walls in geometry.numbers]
    band = Geometry(geometry.stride, geometry.white >> shift & whole, numbers)
    outside = state.free & ~(whole << shift)
    sets = state.bulbs, state.free, state.dark & ~geometry.down(outside)
    part = work(band, State(*(cells >> shift & whole for cells in sets)))
    if part is None:
        return None
    merged = State(state.bulbs, outside | part.free << shift, state.dark)
    return geometry.settle(merged, part.bulbs << shift & ~state.bulbs, most=1)
