"""Writing a puzzle in the format asked for, if that format can hold it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from ..model import Puzzle, PuzzleError, Text
from ..support.calls import typechecked
from . import dimacs, own_text, puzzlink, tatham, webpbn
from .checks import cannot_hold, wrong_kind
from .text_lines import brief

EXTRAS = {  # the fields that a puzzle may have beside its clues
    "given": Text("given cells"),
    "borders": Text("given borders"),
    "no_rectangles": Text('the "no rectangles" rule'),
    "mines": Text("the total number of mines"),
}
# format: its writer, the kinds that it holds (None for any), and which extras
WRITERS: dict[str, tuple[Callable[[Any], str], Collection[str] | None, Collection[str]]] = {
    "text": (own_text.write, None, EXTRAS),
    "puzz.link": (puzzlink.write, puzzlink.NAMES, ["borders"]),
    "tatham": (tatham.write, ["akari", "fillomino", "nonogram"], ["given"]),
    "non": (own_text.write, ["nonogram"], ["given"]),
    "xml": (webpbn.write, ["nonogram"], []),
    "dimacs": (dimacs.write, None, EXTRAS),
}
FORMATS = tuple(WRITERS)


@typechecked
def export(puzzle: Puzzle, format: str = "text") -> str:
    """The puzzle as "text", "puzz.link", "tatham", "non", "xml" or "dimacs".

    A format that cannot hold all of the puzzle is refused. Links and IDs have no room for a title.
    """
    name = str(format).lower().lstrip(".")
    if name not in WRITERS:
        cause = Text(
            'There is no format called "{name}". The formats are {formats}.',
            name=brief(name),
            formats=list(FORMATS),
        )
        raise PuzzleError(cause)
    write, kinds, extras = WRITERS[name]
    if kinds and puzzle.kind not in kinds:
        raise wrong_kind(name, puzzle)
    for field, what in EXTRAS.items():
        value = getattr(puzzle, field, None)
        if field not in extras and (value or type(value) is int):  # A total may be 0.
            raise cannot_hold(name, what)
    return write(puzzle)
