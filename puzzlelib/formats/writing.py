"""Writing a puzzle in the format asked for."""

from __future__ import annotations

from importlib import import_module

from ..model import Puzzle, PuzzleError, Text
from ..support.calls import typechecked
from .text_lines import brief

WRITERS = {  # format: the module whose `write` function writes it
    "text": "own_text",
    "puzz.link": "puzzlink",
    "tatham": "tatham",
    "non": "non",
    "xml": "webpbn",
    "dimacs": "dimacs",
}
FORMATS = tuple(WRITERS)


@typechecked
def export(puzzle: Puzzle, format: str = "text") -> str:
    """The puzzle as "text", "puzz.link", "tatham", "non", "xml" or "dimacs".

    A format that cannot hold all of the puzzle is refused. Links and IDs have no room for a title.
    """
    name = str(format).lower().lstrip(".")
    if name not in WRITERS:
        raise PuzzleError(
            Text(
                'There is no format called "{name}". The formats are {formats}.',
                name=brief(name),
                formats=list(FORMATS),
            )
        )
    name = "non" if (name, puzzle.kind) == ("text", "nonogram") else name
    text: str = import_module(f"{__package__}.{WRITERS[name]}").write(puzzle)
    return text
