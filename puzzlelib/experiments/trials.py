"""One trial: a function called with some parameters and a seed, and what came of it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from pathlib import PurePath
from typing import Any

from ..model import PuzzleError, Text
from .reads import recorder, watching

Value = bool | int | float | Fraction | str | None
Function = Callable[..., Any]
Job = tuple[dict[str, Any], int]  # arguments and a seed
RESERVED = ("seed", "error")  # columns that every table of trials has


@dataclass(frozen=True)
class Trial:
    """`values` holds what was measured, by name. If the function raised, `error` says what."""

    parameters: dict[str, Any]
    seed: int
    values: dict[str, Value]
    error: str | None = None
    read: dict[str, str] = field(default_factory=dict, compare=False, repr=False)  # files' digests


def key(parameters: Mapping[str, Any], seed: int) -> str:
    """What identifies a trial within its experiment."""
    return json.dumps([named(parameters), seed], sort_keys=True, default=repr)


def call_of(trial: Trial) -> str:
    return ", ".join(f"{k}={v!r}" for k, v in {**trial.parameters, "seed": trial.seed}.items())


def named(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Arguments as a trial records them."""
    return {name: shown(value) for name, value in arguments.items()}


def shown(value: Any) -> Any:
    """The value of a parameter. A function, a technique or a solver is shown by its name."""
    if isinstance(value, tuple | list):
        return tuple(map(shown, value))
    if isinstance(value, PurePath):
        return value.as_posix()
    if isinstance(value, partial) and not hasattr(value, "__name__"):
        given = [*map(_brief, value.args), *(f"{k}={_brief(v)}" for k, v in value.keywords.items())]
        return f"{shown(value.func)}({', '.join(given)})"
    if is_code(value):
        return getattr(value, "__name__", None) or getattr(value, "name", type(value).__name__)
    return plain(value)


def is_code(value: Any) -> bool:
    """Is it an argument that a trial gets as it is, though only its name is recorded?"""
    has_name = isinstance(getattr(value, "name", None), str)
    return not isinstance(value, int | str) and (callable(value) or has_name)


def _brief(value: Any) -> str:
    try:
        return str(shown(value))
    except PuzzleError:
        return type(value).__name__


def attempt(function: Function, arguments: dict[str, Any], seed: int) -> Trial:
    """Run one trial. A failure is a result too: dropping it would bias all the others."""
    parameters, read = named(arguments), dict[str, str]()
    try:
        with watching(recorder(read)):
            values = measured(function(**arguments, seed=seed), parameters)
    except (Exception, SystemExit) as error:
        return Trial(parameters, seed, {}, f"{type(error).__name__}: {error}", read)
    return Trial(parameters, seed, values, None, read)


def measured(returned: Any, parameters: Mapping[str, Any]) -> dict[str, Value]:
    if returned is None:
        raise PuzzleError(Text("The trial returned nothing. Is a return missing?"))
    measures = returned if isinstance(returned, Mapping) else {"value": returned}
    for name in measures:
        if not isinstance(name, str) or name in RESERVED or name in parameters:
            raise PuzzleError(Text("A measure cannot be called {name}.", name=repr(name)))
    return {name: plain(value) for name, value in measures.items()}


def plain(value: Any) -> Value:
    """The value as a journal will give it back. A numpy number becomes a Python one."""
    if getattr(value, "shape", None) == ():
        value = value.item()
    if value is None:
        return None
    for kind in (bool, int, float, Fraction, str):
        if isinstance(value, kind):
            return kind(value)
    raise PuzzleError(
        Text(
            "An experiment records numbers, text, True, False and None, not a {what}.",
            what=type(value).__name__,
        )
    )
