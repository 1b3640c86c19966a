"""The errors that several readers and writers share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ..model import PuzzleError, Text

Way = TypeVar("Way")


def readings(read: Callable[[Way], Any], ways: Iterable[Way]) -> list[tuple[Way, Any]]:
    """Each different puzzle that these ways of reading give. With none, the first one's error."""
    found: list[tuple[Way, Any]] = []
    errors = []
    for way in ways:
        try:
            puzzle = read(way)
        except PuzzleError as error:
            errors.append(error)
        else:
            if all(puzzle != other for _, other in found):
                found.append((way, puzzle))
    if not found:
        raise errors[0]
    return found


def several_puzzles(line: int | None = None) -> PuzzleError:
    return PuzzleError(Text("This text holds more than one puzzle. Keep only one."), line)


def colour_nonogram(line: int | None = None) -> PuzzleError:
    return PuzzleError(Text("Colour nonograms are not supported."), line)


def unfinished_goal(line: int | None = None) -> PuzzleError:
    cause = Text("This goal has undecided cells (?), so it gives no clues. Finish it, or add them.")
    return PuzzleError(cause, line)


def cannot_hold(format: str, what: Text) -> PuzzleError:
    return PuzzleError(
        Text(
            'The format "{format}" cannot hold {what}. The format "text" holds every puzzle.',
            format=format,
            what=what,
        )
    )


def refuse_variants(puzzle: Any, format: str, allowed: str = "") -> None:
    """Refuse a puzzle with more than its clues, when a format would lose the rest."""
    extras = {
        "given": Text("given cells"),
        "borders": Text("given borders"),
        "no_rectangles": Text('the "no rectangles" rule'),
    }
    for field, what in extras.items():
        if field != allowed and getattr(puzzle, field, None):
            raise cannot_hold(format, what)


def wrong_kind(format: str, puzzle: Any) -> PuzzleError:
    return cannot_hold(format, Text('a puzzle of kind "{kind}"', kind=puzzle.kind))
