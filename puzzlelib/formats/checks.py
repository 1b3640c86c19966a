"""What readers and writers must agree on, one kind and one reading, and their shared errors."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ..model import PuzzleError, Text, kind_names, kind_of
from ..model.kind import kind_called
from .text_lines import brief

Way = TypeVar("Way")


def supported(name: str, line: int | None = None) -> str:
    """Our name for the kind that a text states. Other kinds are refused."""
    if kind := kind_called(name):
        return kind
    cause = Text(
        'Puzzles of type "{name}" are not supported. The kinds are {kinds}.',
        name=brief(name),
        kinds=kind_names(),
    )
    raise PuzzleError(cause, line)


class NoKindError(PuzzleError):
    """The text could be read if its kind were given."""


def agreed(found: str | None, asked: str | None) -> str:
    """The kind to read, given what the text says and what the caller says."""
    if found and asked and found != asked:
        raise PuzzleError(
            Text('This puzzle is of kind "{found}", not "{asked}".', found=found, asked=asked)
        )
    if kind := found or asked:
        return kind
    raise NoKindError(
        Text(
            "This text does not say which kind of puzzle it is. Name the kind on a line above "
            "it, or give kind= (--kind on the command line). The kinds are {kinds}.",
            kinds=kind_names(),
        )
    )


def maker(kind: str) -> Any:
    """The class of a kind's puzzles. Its package is imported only now."""
    return kind_of(kind).puzzle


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


def wrong_kind(format: str, puzzle: Any) -> PuzzleError:
    return cannot_hold(format, Text('a puzzle of kind "{kind}"', kind=puzzle.kind))
