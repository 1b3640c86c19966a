"""Sentences that are translated and filled in only when somebody reads them."""

from __future__ import annotations

import functools
import gettext
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from .typography import french_spacing

LANGUAGES = ("en", "fr")
BAR = " || "  # A lesson's sentence brings its own French, after this.
_language = "en"


class Text:
    """An English sentence with `{placeholders}`, and what goes in them.

    A solver makes thousands of sentences that nobody reads, so nothing is formatted before
    `str` is called. A tuple is shown as a cell ("r2c3"), and a list or a set as an enumeration.
    """

    __slots__ = ("arguments", "message")

    def __init__(self, message: str, /, **arguments: Any) -> None:
        self.message = message
        self.arguments = arguments

    def template(self) -> str:
        if BAR in self.message:
            english, french = self.message.split(BAR, 1)
            return french_spacing(french) if _language == "fr" else english
        return _catalogue(_language).gettext(self.message) if self.message else ""

    def __str__(self) -> str:
        if not self.arguments:
            return self.template()
        return self.template().format_map(_Shown(self.arguments))

    def __repr__(self) -> str:
        return repr(str(self))


class Plural(Text):
    """A sentence whose wording depends on a count, which it may show as `{n}`."""

    __slots__ = ("many",)

    def __init__(self, one: str, many: str, n: int, /, **arguments: Any) -> None:
        super().__init__(one, n=n, **arguments)
        self.many = many

    def template(self) -> str:
        return _catalogue(_language).ngettext(self.message, self.many, self.arguments["n"])


class Later(Text):
    """A text that is not even composed until it is read: `compose(*parts)` gives it."""

    __slots__ = ("compose", "parts")

    def __init__(self, compose: Callable[..., Text | str], *parts: Any) -> None:
        self.message, self.arguments, self.compose, self.parts = "", {}, compose, parts

    def __str__(self) -> str:
        return str(self.compose(*self.parts))


def joined(*sentences: Text | str) -> Text:
    """Whole sentences, one after the other."""
    return Later(_spaced, *sentences)


def _spaced(*sentences: Text | str) -> str:
    return " ".join(filter(None, map(str, sentences)))


class PuzzleError(ValueError):
    """Bad input. The message names the cause, and the line where there is one."""

    def __init__(self, cause: Text | str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        if self.line is None:
            return str(self.cause)
        return str(Text("Line {line}: {cause}", line=self.line, cause=self.cause))


def set_language(code: str) -> None:
    """Show every sentence and error in English ("en") or French ("fr") from now on."""
    global _language
    if code not in LANGUAGES:
        raise PuzzleError(Text('Unknown language "{code}": choose "en" or "fr".', code=code))
    _language = code


def language() -> str:
    """The language in use: "en" or "fr"."""
    return _language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for the time of a `with` block."""
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def cell_name(cell: tuple[int, ...]) -> str:
    """A cell as people name it, counting from 1: (1, 2) is "r2c3"."""
    return str(Text("r{row}c{column}", row=cell[0] + 1, column=cell[1] + 1))


def listing(items: Iterable[Any]) -> str:
    """Items as a sentence lists them: "1, 2 and 3". Three cells in a row become a range."""
    items = list(items)
    cells = all(isinstance(item, tuple) for item in items)
    words = _cell_ranges(sorted(items)) if cells else [_show(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return str(Text("{others} and {last}", others=", ".join(words[:-1]), last=words[-1]))


def either(items: Iterable[Any]) -> Text:
    """Items as a choice: "1, 2 or 3"."""
    *others, last = map(_show, items)
    return (
        Text("{one} or {other}", one=", ".join(others), other=last)
        if others
        else Text("{cell}", cell=last)
    )


def _cell_ranges(cells: list[tuple[int, int]]) -> list[str]:
    one_column = len({c for _, c in cells}) == 1

    def start_of_run(pair: tuple[int, tuple[int, int]]) -> tuple[int, int]:
        index, (r, c) = pair
        return (r - index, c) if one_column else (r, c - index)

    words = []
    for _, run in groupby(enumerate(cells), key=start_of_run):
        names = [cell_name(cell) for _, cell in run]
        words += [f"{names[0]}\N{EN DASH}{names[-1]}"] if len(names) > 2 else names
    return words


class _Shown(dict[str, Any]):
    def __getitem__(self, name: str) -> str:
        return _show(super().__getitem__(name))


def _show(value: Any) -> str:
    if isinstance(value, tuple):
        return cell_name(value)
    if isinstance(value, set | frozenset):
        return listing(sorted(value))
    return listing(value) if isinstance(value, list) else str(value)


@functools.cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """All the compiled catalogues of a language, chained. English needs none."""
    catalogue = gettext.NullTranslations()
    if code != "en":
        from importlib.resources import files

        for entry in (files("puzzlelib") / "locale" / code / "LC_MESSAGES").iterdir():
            if entry.name.endswith(".mo"):
                with entry.open("rb") as stream:
                    catalogue.add_fallback(gettext.GNUTranslations(stream))
    return catalogue
