"""What an annotation asks of an argument, as a test and in words. `door.py` uses it.

It is as lenient as the meaning allows: any iterable is a list, 3.0 and numpy's 3 are whole
numbers, a cell may be named, and a game stands for its position or its puzzle.
"""

from __future__ import annotations

import reprlib
from collections import abc
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from numbers import Integral, Number
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

from .cells import as_cell, as_cells
from .text import Later, PuzzleError, Text, either

MOST_ITEMS = 100_000  # are looked at, since an iterable may have no end
MISFIT: Any = object()


class Expected(NamedTuple):
    """`fit(value)` gives the value as the function wants it, or else `MISFIT`."""

    words: Text | str
    fit: abc.Callable[[Any], Any]


class Cell:
    """Takes the place of `Cell` in an annotation, which is otherwise any pair of numbers."""


WORDS: dict[str, Text | str] = {  # by the name of the class, since most are in later layers
    "NoneType": "None",
    "bool": Text("True or False"),
    "int": Text("a whole number"),
    "float": Text("a number"),
    "str": Text("a text in quotes"),
    "bytes": Text("bytes"),
    "PathLike": Text("the path of a file"),
    "Callable": Text("a function"),
    "Cell": Text('a cell, such as (0, 1) or "r1c2"'),
    "Puzzle": Text("a puzzle"),
    "Minesweeper": Text("a Minesweeper board"),
    "Minefield": Text("a minefield"),
    "Position": Text("a position"),
    "Step": Text("a step"),
    "Technique": Text("a technique"),
    "Violation": Text("a broken rule"),
    "Drawing": Text("a picture"),
    "Task": Text("a task"),
    "Axes": Text("the axes of a matplotlib figure"),
    "Executor": Text("an executor, from `with all_cores() as ...` or `client.get_executor()`"),
}


def expected_by(annotation: Any, names: dict[str, Any]) -> Expected | None:
    """What an annotation expects, or None if anything will do. `names` are those of its module."""
    try:
        hint = eval(annotation, names, {"Cell": Cell}) if type(annotation) is str else annotation
    except NameError:  # imported for the type checker alone, so known only by its name
        if (name := annotation.removesuffix(" | None")) not in WORDS:
            return None
        return Expected(WORDS[name], lambda value: value if name in _classes(value) else MISFIT)
    return _expected(hint)


def fitted(expected: Expected | None, value: Any) -> Any:
    """The value as it is wanted; failing that, the position or the puzzle that it holds."""
    if expected is None:
        return value
    fit = expected.fit(value)
    for part in ("position", "puzzle"):
        if fit is MISFIT and hasattr(value, part) and getattr(value, part) is not None:
            fit = expected.fit(getattr(value, part))
    return fit


def kind_or(annotated: Expected) -> Expected:
    """For a parameter called `kind`: a puzzle, its class or its `Kind` stands for the name."""

    def name(value: Any) -> Any:
        return getattr(value, "kind", MISFIT) if hasattr(value, "givens") else MISFIT

    either_one = _any_of([annotated, Expected("", name)])
    return Expected(Text('a kind of puzzle, such as "akari"'), either_one.fit)


def described(value: Any) -> Text | str:
    """A value in a few words, on one line."""
    names = _classes(value)
    if isinstance(value, type) or "function" in names or "method" in names:
        return Text("{name} itself (are brackets missing?)", name=value.__name__)
    if isinstance(value, str):
        return Text("the text {text}", text=reprlib.repr(value))
    if isinstance(value, Number | NoneType | tuple | list | set | dict | range | bytes):
        return " ".join(reprlib.repr(value).split())[:80]
    return next((WORDS[name] for name in names if name in WORDS), _instance_of(type(value)))


def _classes(value: Any) -> list[str]:
    return [cls.__name__ for cls in type(value).__mro__]


def _instance_of(cls: type) -> Text:
    return Text("an object of the class {name}", name=cls.__name__)


def _expected(hint: Any) -> Expected | None:
    cls, parts = get_origin(hint) or hint, get_args(hint)
    if cls in (Union, UnionType):
        options = [_expected(part) for part in parts]
        return _any_of([option for option in options if option]) if all(options) else None
    if not isinstance(cls, type) or cls in (Any, object, Text):
        return None
    if cls in (dict, abc.Mapping):
        key, item = map(_expected, parts or (Any, Any))
        if key and parts == (Cell, object):  # A label may stand between cells.
            key = key._replace(fit=_any_of([key, _tuple([_expected(float)] * 2)]).fit)
        return _mapping(key, item)
    if cls is tuple and parts and ... not in parts:
        return _tuple([_expected(part) for part in parts])
    if cls in (tuple, list, set, frozenset, abc.Iterable, abc.Collection, abc.Sequence):
        if parts == (Cell,):
            return Expected(Text('cells, such as [(0, 1), (0, 2)] or "r1c2 r1c3"'), _cells)
        return _several(cls, _expected(parts[0]) if parts else None)
    if cls is type and parts:
        base: Any = get_origin(parts[0]) or parts[0]
        words = Text("a subclass of {name}", name=base.__name__)
        return Expected(words, lambda v: v if base in getattr(v, "__mro__", ()) else MISFIT)
    fit = _FITS.get(cls) or partial(_instance, cls)
    return Expected(WORDS.get(cls.__name__) or _instance_of(cls), fit)


def _instance(cls: type, value: Any) -> Any:
    return value if isinstance(value, cls) else MISFIT


def _whole(value: Any) -> Any:
    if isinstance(value, int):
        return value
    with suppress(TypeError, ValueError, OverflowError):
        if hasattr(value, "__index__") or int(value) == value:
            return int(value)
    return MISFIT


def _number(value: Any) -> Any:
    real = isinstance(value, Number) and not isinstance(value, complex | Integral)
    return value if real else _whole(value)


def _truth(value: Any) -> Any:
    """Whatever `if` can test, which an array of several values is not."""
    with suppress(ValueError):
        return bool(value)
    return MISFIT


def _cell(value: Any) -> Any:
    return as_cell([*islice(value, 3)] if isinstance(value, abc.Iterator) else value) or MISFIT


def _cells(value: Any) -> Any:
    with suppress(PuzzleError):
        return as_cells(value or ()) if isinstance(value, str) else as_cells(value)
    return MISFIT


_FITS: dict[type, abc.Callable[[Any], Any]] = {
    int: _whole,
    float: _number,
    bool: _truth,
    Cell: _cell,
}


def _any_of(options: list[Expected]) -> Expected:
    def fit(value: Any) -> Any:
        for option in options:
            if (found := option.fit(value)) is not MISFIT:
                return found
        return MISFIT

    # None comes first, or `bool | None` would make it False. It goes without saying.
    options.sort(key=lambda option: option.words != "None")
    return Expected(Later(either, [o.words for o in options if o.words != "None"]), fit)


def _several(cls: type, item: Expected | None) -> Expected:
    def fit(value: Any) -> Any:
        if not isinstance(value, abc.Iterable) or getattr(value, "ndim", 1) == 0:
            return MISFIT
        if item is None:
            return value
        rest = iter(value)
        given = list(islice(rest, MOST_ITEMS))
        items = [fitted(item, each) for each in given]
        if any(each is MISFIT for each in items):
            return MISFIT
        as_it_is = rest is not value and isinstance(value, cls)
        if as_it_is and all(new is old for new, old in zip(items, given)):
            return value
        return chain(items, rest) if len(items) == MOST_ITEMS else items

    each = item and Text("a list in which each item is {item}", item=item.words)
    return Expected(each or Text("a list"), fit)


def _tuple(parts: list[Expected | None]) -> Expected:
    def fit(value: Any) -> Any:
        if not isinstance(value, abc.Collection) or len(value) != len(parts):
            return MISFIT
        items = tuple(map(fitted, parts, value))
        return MISFIT if any(each is MISFIT for each in items) else items

    words = [part.words if part else "..." for part in parts]
    return Expected(Later(_bracketed, *words), fit)


def _bracketed(*words: Text | str) -> str:
    return f"({', '.join(map(str, words))})"


def _mapping(key: Expected | None, item: Expected | None) -> Expected:
    def fit(value: Any) -> Any:
        try:
            given = dict(value)
        except (TypeError, ValueError):
            return MISFIT
        found = {fitted(key, k): fitted(item, v) for k, v in given.items()}
        return MISFIT if MISFIT in found or any(v is MISFIT for v in found.values()) else found

    if key is None:
        return Expected(Text("a dict"), fit)
    keys = Text("a dict in which each key is {key}", key=key.words)
    both = item and Text("{keys}, and each value {value}", keys=keys, value=item.words)
    return Expected(both or keys, fit)
