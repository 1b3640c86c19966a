"""Small pictures to uncover, drawn for this course. Each has one solution. Easiest first."""

from __future__ import annotations

import re
from pkgutil import get_data

from ...model import PuzzleError, Text
from ...support.calls import typechecked
from .puzzle import Nonogram

_TEXT = (get_data(__name__, "gallery.txt") or b"").decode()  # each name, then its rows
PICTURES = {name: "\n".join(rows.split()) for name, rows in re.findall(r"(\w+)([\s.#]+)", _TEXT)}


@typechecked
def gallery(name: str) -> Nonogram:
    """The puzzle of one of our pictures. It has no title, which would spoil the surprise."""
    if name not in PICTURES:
        cause = Text(
            'There is no picture called "{name}". The pictures are {names}.',
            name=str(name)[:40],
            names=list(PICTURES),
        )
        raise PuzzleError(cause)
    return Nonogram.from_picture(PICTURES[name])
