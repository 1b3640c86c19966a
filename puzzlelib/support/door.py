"""`@door` answers a wrong call with what was expected, which it reads in the annotations.

Behind it, a function gets its arguments as annotated, and checks only their values. Nothing is
read before the first call.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from .expectations import MISFIT, Expected, described, expected_by, fitted, kind_or
from .text import Plural, PuzzleError, Text, joined

F = TypeVar("F", bound=Callable[..., Any])
Call = tuple[list[Any], dict[str, Any]]

MARKS = ("position", "marks", "answer")  # the parameters that a game or a position can fill
SYNONYMS = {  # a keyword that people write, and the parameters that it may mean
    "cells": ["where"],
    "cell": ["where"],
    "puzzle": ["what", "board"],
    "position": ["what", "board", "marks", "answer"],
    "technique": ["techniques"],
    "techniques": ["technique"],
}


class WrongArgument(PuzzleError, TypeError):
    """A call that does not fit its function. Python would have raised a `TypeError`."""


class NoSuchCell(PuzzleError, IndexError, KeyError):
    """A cell that is off the grid. Python would have raised one of the last two."""


def door(function: F) -> F:
    """Check each call of a function; or of a class, and of the public methods that it defines."""
    if isinstance(function, type):
        return cast("F", _on_methods(function, door))
    entrance = Entrance(function)

    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True  # from IPython's tracebacks
        given, named = entrance.admit(args, kwargs)
        return function(*given, **named)

    vars(checked)["entrance"] = entrance
    return cast("F", checked)


def quick_door(function: F) -> F:
    """For a function that runs in inner loops and changes nothing: look only if a call fails."""
    if isinstance(function, type):
        return cast("F", _on_methods(function, quick_door))
    entrance = Entrance(function)

    @wraps(function)
    def tried(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            if isinstance(error, PuzzleError):
                raise
            failure = error
        __tracebackhide__ = True
        given, named = entrance.admit(args, kwargs)
        values = [*args[1:], *kwargs.values()]
        try:
            if not any(isinstance(value, Iterator) for value in (*args, *values)):  # not used up
                return function(*given, **named)
            raise failure
        except LookupError as error:
            if "Cell" not in str([p.annotation for p in entrance.parameters.values()]):
                raise
            cause = Text(
                "There is no answer for {place}. Is it on the grid? Pairs count from 0.",
                place=[described(value) for value in values],
            )
            raise NoSuchCell(cause) from error

    vars(tried)["entrance"] = entrance
    return cast("F", tried)


def _on_methods(cls: type, wrap: Callable[[Any], Any]) -> type:
    """Methods that have a door already keep it, and `on_` methods are the browser's."""
    for name, member in list(vars(cls).items()):
        function = getattr(member, "__func__", member)  # under classmethod or staticmethod
        public = name == "__init__" or not name.startswith(("_", "on_"))
        if public and inspect.isfunction(function) and not hasattr(function, "entrance"):
            checked = wrap(function)
            setattr(cls, name, checked if function is member else type(member)(checked))
    return cls


class Entrance:
    """The parameters of one function, and what each expects."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return dict(inspect.signature(self.function).parameters)

    @cached_property
    def expected(self) -> dict[str, Expected | None]:
        names = inspect.unwrap(self.function).__globals__
        found = {
            name: None if p.annotation is p.empty else expected_by(p.annotation, names)
            for name, p in self.parameters.items()
        }
        if (kind := found.get("kind")) and kind.fit("a name") is not MISFIT:
            found["kind"] = kind_or(kind)
        return found

    @cached_property
    def names(self) -> tuple[list[str], list[str], list[str], list[str], list[str]]:
        """The parameters of each sort: positional, *rest, by keyword, **others, and required."""
        every, sort = self.parameters.values(), inspect.Parameter
        named = [p for p in every if p.kind not in (sort.VAR_POSITIONAL, sort.VAR_KEYWORD)]
        return (
            [p.name for p in named if p.kind != sort.KEYWORD_ONLY],
            [p.name for p in every if p.kind == sort.VAR_POSITIONAL],
            [p.name for p in named],
            [p.name for p in every if p.kind == sort.VAR_KEYWORD],
            [p.name for p in named if p.default is p.empty],
        )

    def admit(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Call:
        """The arguments as the function wants them."""
        __tracebackhide__ = True
        positional, rest, keywords, others, required = self.names
        given, more = dict(zip(positional, args)), args[len(positional) :]
        if more and not rest:
            n = len([name for name in positional if name not in ("self", "cls")])
            if not n:
                raise self._wrong(Text("{function}() takes no argument.", function=self.name))
            raise self._wrong(
                Plural(
                    "{function}() takes at most {n} argument without a name.",
                    "{function}() takes at most {n} arguments without a name.",
                    n,
                    function=self.name,
                )
            )
        options = {}
        for name, value in kwargs.items():
            name = next((n for n in (name, *SYNONYMS.get(name, ())) if n in keywords), name)
            if name in given:
                raise self._wrong(Text('The argument "{name}" is given twice.', name=name))
            if name in keywords:
                given[name] = value
            elif others:
                options[name] = value
            else:
                raise self._wrong(self._unknown(name))
        self._bring_marks(given)
        fits = {name: self._fit(name, value) for name, value in given.items()}
        if missing := [name for name in required if name not in fits]:
            raise self._wrong(self._missing(missing[0]))
        if len(more) == 1 and isinstance(more[0], list | tuple):
            each = self.expected[rest[0]]  # One list may stand for several arguments.
            more = more if each and fitted(each, more[0]) is not MISFIT else (*more[0],)
        first = [fits.pop(name) for name in positional[: len(args)]]
        return [*first, *[self._fit(rest[0], value) for value in more]], fits | options

    def _bring_marks(self, given: dict[str, Any]) -> None:
        """A position or a game that is given as the puzzle brings its marks with it."""
        holder = next((given.get(n) for n in ("puzzle", "board") if self.expected.get(n)), None)
        if hasattr(holder, "puzzle"):
            marks = holder if hasattr(holder, "open_cells") else getattr(holder, "position", None)
            for name in MARKS:
                if name in self.parameters and given.get(name) is None:
                    given[name] = getattr(holder, "premises", marks)

    def _fit(self, name: str, value: Any) -> Any:
        __tracebackhide__ = True
        expected = self.expected[name]
        if expected is None or value is self.parameters[name].default:
            return value
        if (fit := fitted(expected, value)) is not MISFIT:
            return fit
        optional = self.parameters[name].default is None
        if optional and isinstance(value, int | str | tuple | list) and not value:
            return None  # as in `step=wanted and step`
        cause = Text(
            'The argument "{name}" does not fit. Expected {expected}, not {given}.',
            expected=expected.words,
            name=name,
            given=described(value),
        )
        if name == "puzzle" and isinstance(value, str):
            cause = joined(cause, Text("pz.generate makes a puzzle, and pz.parse reads one."))
        raise self._wrong(cause)

    def _missing(self, name: str) -> Text:
        if expected := self.expected[name]:
            return Text('The argument "{name}" is missing: {what}.', name=name, what=expected.words)
        return Text('The argument "{name}" is missing.', name=name)

    def _unknown(self, name: str) -> Text:
        from difflib import get_close_matches

        cause = Text('There is no argument "{name}".', name=name)
        for close in get_close_matches(name, self.parameters, 1):
            return joined(cause, Text('Did you mean "{name}"?', name=close))
        return cause

    @property
    def name(self) -> str:
        return self.function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    def _wrong(self, cause: Text) -> WrongArgument:
        _, rest, _, others, required = self.names
        words = [
            f"*{name}"
            if name in rest
            else f"**{name}"
            if name in others
            else name
            if name in required
            else f"{name}=…"
            for name in self.parameters
            if name not in ("self", "cls")
        ]
        if self.name.startswith("_"):  # not what the user wrote
            return WrongArgument(cause)
        usage = Text("The call is {call}.", call=f"{self.name}({', '.join(words)})")
        return WrongArgument(joined(cause, usage))
