"""`@typechecked` answers a wrong public call with what was expected.

It looks the words of each annotation up in `WORDS`. A parameter that is not there takes anything.
"""

import inspect
import re
import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, wraps
from itertools import chain, islice
from numbers import Integral, Number, Real
from operator import is_
from typing import Any, TypeVar, cast

from .cells import as_cell, as_cells
from .text import Later, PuzzleError, Text, either, joined

F = TypeVar("F", bound=Callable[..., Any])
MISFIT: Any = object()
MOST_ITEMS = 100_000  # are looked at, since an iterable may have no end
MARKS = ("position", "marks", "answer")  # the parameters that a game or a position can fill
WORDS = {  # "[int]" stands for any iterable of int, and "{Cell}" for a mapping from cells
    "bool": Text("True or False"),
    "int": Text("a whole number"),
    "float": Text("a number"),
    "str": Text("a text in quotes"),
    "bytes": Text("bytes"),
    "PathLike": Text("the path of a file"),
    "Callable": Text("a function"),
    "Interval": Text("a pair of whole numbers"),
    "Bounds": Text("a pair of numbers"),
    "Cell": Text('a cell, such as (0, 1) or "r1c2"'),
    "[Cell]": Text('cells, such as [(0, 1), (0, 2)] or "r1c2 r1c3"'),
    "{Cell}": Text("a dict in which each key is a cell"),
    "{str}": Text("a dict"),
    "[Any]": Text("a list"),
    "kind": Text('a kind of puzzle, such as "akari"'),
    "Kind": Text("a kind: pz.Kind(the class, its rules)"),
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
ITEMS = {f"[{item}]": item for item in ("int", "float", "Task", "Violation")}
WORDS |= {w: Text("a list in which each item is {item}", item=WORDS[i]) for w, i in ITEMS.items()}
ITEMS |= (PAIRS := {"Interval": "int", "Bounds": "float"})
ALIASES = {"Function": "Callable", "Colours": "{str}", "[object]": "[Any]"}
METHODS = {"PathLike": "__fspath__", "Callable": "__call__", "[Any]": "__iter__"}


class WrongArgument(PuzzleError, TypeError):
    """A call that does not fit its function. Python would have raised a `TypeError`."""


def typechecked(function: F) -> F:
    """Check each call of a function; or of a class, and of the public methods that it defines."""
    if isinstance(function, type):
        for name, member in list(vars(function).items()):
            method = getattr(member, "__func__", member)  # under classmethod or staticmethod
            public = name == "__init__" or not name.startswith(("_", "on_"))
            if public and inspect.isfunction(method) and not hasattr(method, "typechecked"):
                checked = typechecked(method)
                setattr(function, name, checked if method is member else type(member)(checked))
        return function

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True  # from IPython's tracebacks
        given, named = _admitted(function, args, kwargs)
        return function(*given, **named)

    vars(call)["typechecked"] = True
    return cast("F", call)


def typechecked_on_error(function: F) -> F:
    """For a function that runs in inner loops and changes nothing: look only if a call fails."""

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            if isinstance(error, PuzzleError):
                raise
            given, named = _admitted(function, args, kwargs)
            if any(isinstance(value, Iterator) for value in (*args, *kwargs.values())):
                raise  # It is used up, so the call cannot be made again.
        return function(*given, **named)

    vars(call)["typechecked"] = True
    return cast("F", call)


@cache
def _parameters(function: Any) -> tuple[Any, dict[str, list[str]], dict[str, Any]]:
    """Its parameters, the words of those that are checked, and their defaults."""
    spec, expected = inspect.getfullargspec(inspect.unwrap(function)), {}
    for name, hint in spec.annotations.items():
        text = re.sub(r"\w+\.", "", hint if type(hint) is str else inspect.formatannotation(hint))
        text = re.sub(r"(?:Iterable|Collection|Sequence|frozenset)(\[\w+\])", r"\1", text)
        text = re.sub(r"Mapping\[(\w+), \w+\]", r"{\1}", text)
        words = [ALIASES.get(w, w) for w in re.sub(r"(?<=\w)\[[^|]*\]", "", text).split(" | ")]
        if name == "kind" and words[0] == "str":
            words = [*words[1:], "kind"]
        if all(word in WORDS or word == "None" for word in words):
            expected[name] = words
    defaults = dict(zip(spec.args[::-1], (spec.defaults or ())[::-1]))
    return spec, expected, defaults | (spec.kwonlydefaults or {})


def _admitted(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    __tracebackhide__ = True
    try:
        return _arguments(function, args, kwargs)
    except WrongArgument as error:
        raise WrongArgument(joined(error.cause, _usage(function))) from None


def _arguments(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The arguments as the function wants them: a list, and a dict of those given by name."""
    spec, expected, defaults = _parameters(function)
    names = spec.args + spec.kwonlyargs
    given, more = dict(zip(spec.args, args)), args[len(spec.args) :]
    if more and not spec.varargs:
        raise WrongArgument(Text("There are too many arguments without a name."))
    for name, value in kwargs.items():
        name = "where" if name in ("cell", "cells") and "where" in names else name
        if name in given:
            raise WrongArgument(Text('The argument "{name}" is given twice.', name=name))
        if name not in names and not spec.varkw:
            raise WrongArgument(_unknown(name, names))
        given[name] = value
    holder: Any = given.get("puzzle", given.get("board"))
    if hasattr(holder, "puzzle") and expected.keys() & {"puzzle", "board"}:  # It brings its marks.
        marks = holder if hasattr(holder, "open_cells") else getattr(holder, "position", None)
        unmarked = [name for name in MARKS if name in names and given.get(name) is None]
        given |= dict.fromkeys(unmarked, getattr(holder, "premises", marks))
    for name in names:
        if name not in given and name not in defaults:
            raise WrongArgument(_missing(name, expected.get(name)))
        if name in given and name in expected:
            given[name] = _fitted(name, expected[name], given[name], defaults.get(name, MISFIT))
    if len(more) == 1 and isinstance(more[0], list | tuple):  # One list stands for several.
        more = tuple(more[0])
    if words := expected.get(spec.varargs):
        more = tuple(_fitted(spec.varargs, words, value) for value in more)
    return [*map(given.pop, spec.args[: len(args)]), *more], given


def _fitted(name: str, words: list[str], value: Any, default: Any = MISFIT) -> Any:
    """The value as it is wanted; failing that, the position or the puzzle that it holds."""
    if value is default or not set(words).isdisjoint(_classes(value)):
        return value
    for each in chain([value], (getattr(value, part, MISFIT) for part in ("position", "puzzle"))):
        for word in words:
            if each is not MISFIT and (fit := _converted(word, each)) is not MISFIT:
                return fit
    if default is None and isinstance(value, int | str | tuple | list) and not value:
        return None  # as in `step=wanted and step`
    cause = Text(
        'The argument "{name}" does not fit. Expected {expected}, not {given}.',
        name=name,
        expected=_either(words),
        given=described(value),
    )
    if name == "puzzle" and isinstance(value, str):
        cause = joined(cause, Text("pz.generate makes a puzzle, and pz.parse reads one."))
    raise WrongArgument(cause)


def _converted(word: str, value: Any) -> Any:
    """The value as one word wants it, or `MISFIT`. 3.0 and numpy's 3 are whole numbers."""
    if word in ITEMS and isinstance(value, Iterable) and getattr(value, "ndim", 1) != 0:
        rest = iter(value)
        items = [_converted(ITEMS[word], item) for item in islice(rest, MOST_ITEMS)]
        if any(item is MISFIT for item in items) or (word in PAIRS and len(items) != 2):
            return MISFIT
        if len(items) == MOST_ITEMS:
            return chain(items, rest)
        unchanged = isinstance(value, Sequence) and all(map(is_, items, value))
        return tuple(items) if word in PAIRS else value if unchanged else items
    with suppress(TypeError, ValueError, OverflowError):
        match word:
            case "bool":
                return bool(value)
            case "float" if isinstance(value, Real) and not isinstance(value, Integral):
                return value
            case "int" | "float" if int(value) == value:
                return value if isinstance(value, int) else int(value)
            case "Cell":
                return as_cell(value) or MISFIT
            case "[Cell]":
                return as_cells(value or () if isinstance(value, str) else value)
            case "{Cell}":  # A label may also stand between cells.
                found = {as_cell(k) or _converted("Bounds", k): v for k, v in dict(value).items()}
                return MISFIT if MISFIT in found else found
            case "{str}":
                return dict(value)
            case "kind" if isinstance(value, str) or hasattr(value, "givens"):
                return getattr(value, "kind", value)
    fits = word in _classes(value) or (word in METHODS and hasattr(value, METHODS[word]))
    return value if fits else MISFIT


def described(value: Any) -> Text | str:
    """A value in a few words, on one line."""
    names = _classes(value)
    if isinstance(value, type) or "function" in names or "method" in names:
        return Text("{name} itself (are brackets missing?)", name=value.__name__)
    if isinstance(value, str):
        return Text("the text {text}", text=reprlib.repr(value))
    if isinstance(value, Number | tuple | list | set | dict | range | bytes | None):
        return " ".join(reprlib.repr(value).split())[:80]
    unknown = Text("an object of the class {name}", name=names[0])
    return next((WORDS[name] for name in names if name in WORDS), unknown)


def _classes(value: Any) -> list[str]:
    return ["None"] if value is None else [cls.__name__ for cls in type(value).__mro__]


def _either(words: list[str]) -> Text:
    return Later(either, [WORDS[word] for word in words if word != "None"])


def _missing(name: str, words: list[str] | None) -> Text:
    if words:
        return Text('The argument "{name}" is missing: {what}.', name=name, what=_either(words))
    return Text('The argument "{name}" is missing.', name=name)


def _unknown(name: str, names: list[str]) -> Text:
    from difflib import get_close_matches

    meant = [Text('Did you mean "{name}"?', name=n) for n in get_close_matches(name, names, 1)]
    return joined(Text('There is no argument "{name}".', name=name), *meant)


def _usage(function: Any) -> Text:
    words = [
        str(p.replace(annotation=p.empty)) if p.default is p.empty else f"{name}=…"
        for name, p in inspect.signature(function).parameters.items()
        if name not in ("self", "cls")
    ]
    name = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]
    return Text("The call is {call}.", call=f"{name}({', '.join(words)})")
