"""From a puzzle or a position to sets of cells as ints, and back."""

from __future__ import annotations

from collections.abc import Sequence

from ....model import Position, spend
from ..puzzle import BULB, EMPTY, Akari
from ..vocabulary import AkariPosition
from .geometry import Geometry, State

_DIGITS = {
    symbol: str.maketrans("|.#01234", "".join("01"[s == symbol] for s in "|.#01234"))
    for symbol in ".01234"
}


def geometry_of(rows: Sequence[Sequence[str]]) -> Geometry:
    """The rows of a puzzle as sets of cells."""
    text = "|".join(map("".join, rows))[::-1]
    spend(15 + len(text) // 20)
    white, *numbers = (int(text.translate(_DIGITS[symbol]), 2) for symbol in ".01234")
    return Geometry(len(rows[0]) + 1, white, numbers)


def packed(position: AkariPosition, geometry: Geometry) -> State:
    """A position as it stands: its bulbs have not shone yet."""
    spend(position.puzzle.height * position.puzzle.width // 10)
    digit = {None: "?", BULB: "1", EMPTY: "0"}.__getitem__
    text = "0".join(["".join(map(digit, row)) for row in position.rows])[::-1]
    free = int(text.replace("1", "0").replace("?", "1"), 2)
    return State(int(text.replace("?", "0"), 2), free, geometry.white)


def unpacked(puzzle: Akari, state: State) -> AkariPosition:
    stride = puzzle.width + 1
    size = stride * puzzle.height
    spend(10 + size // 8)
    bulbs, free = (f"{cells:0{size}b}"[::-1] for cells in state[:2])
    values: list[int | None] = list(map({"0": EMPTY, "1": BULB}.__getitem__, bulbs))
    if state.free:
        values = [None if bit == "1" else value for value, bit in zip(values, free)]
    rows = tuple(tuple(values[i : i + stride - 1]) for i in range(0, size, stride))
    return Position(puzzle, rows)
