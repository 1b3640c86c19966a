"""Which kind of puzzle a text is read as."""

from __future__ import annotations

from typing import Any

from ..model import PuzzleError, Text, kind_names, kind_of
from ..model.kind import kind_called
from .text_lines import brief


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


def agreed(found: str | None, asked: str | None) -> str:
    """The kind to read, given what the text says and what the caller says."""
    if found and asked and found != asked:
        raise PuzzleError(
            Text('This puzzle is of kind "{found}", not "{asked}".', found=found, asked=asked)
        )
    if kind := found or asked:
        return kind
    raise PuzzleError(
        Text(
            "This text does not say which kind of puzzle it is. Name the kind on a line above "
            "it, or give kind= (--kind on the command line). The kinds are {kinds}.",
            kinds=kind_names(),
        )
    )


def maker(kind: str) -> Any:
    """The class of a kind's puzzles. Its package is imported only now."""
    return kind_of(kind).puzzle
