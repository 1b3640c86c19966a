"""Small Akari positions typed as text, and the pictures that lessons 01 and 02 make of them."""

from __future__ import annotations

from typing import Any

from ...api import check, hint, position
from ...display.picture import picture
from ...model import Position, Text
from ...puzzles.akari import Akari
from ...shapes import Drawing

__all__ = ["board", "judged", "next_step"]


def board(text: str) -> Position[Akari]:
    """A position from its rows, separated by spaces: "*" is a bulb and "x" is "no bulb"."""
    rows = "\n".join(text.split())
    return position(Akari.read(rows.replace("*", ".").replace("x", ".")), rows)


def judged(answer: Position[Any], name: str = "") -> Drawing:
    """An answer with the rules that it breaks, or the word that it breaks none."""
    broken = check(answer.puzzle, answer)
    said = "\n".join(map(str, broken)) or str(Text("Valid: no rule is broken."))
    return picture(answer, violations=broken, caption=f"{name}. {said}" if name else said)


def next_step(start: Position[Any]) -> Drawing:
    """The easiest step from a position, with its argument."""
    return picture(start, hint(start.puzzle, start))
