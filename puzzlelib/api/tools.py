"""Which techniques to use: a kind's own, a few of them, or a student's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from .. import engine
from ..engine import suppose
from ..model import Puzzle, PuzzleError, Technique, Text, kind_of, technique
from ..support.calls import WrongArgument, described, typechecked_on_error


@typechecked_on_error
def techniques(kind: str | Puzzle, level: int = 5) -> list[Technique]:
    """The techniques of a kind of puzzle, easiest first, up to a level."""
    return engine.techniques(kind, level)


def toolbox(kind: str | Puzzle, wanted: Any = None) -> list[Technique]:
    """The techniques wanted, easiest first: each a `Technique`, a name or a plain function.

    None stands for the kind's own. A "suppose" among them deduces with the others only.
    """
    if wanted is None:
        return techniques(kind)
    several = isinstance(wanted, Iterable) and not isinstance(wanted, str)
    chosen = [as_technique(kind, item) for item in (wanted if several else [wanted])]
    chosen.sort(key=lambda t: t.level)
    bound = partial(suppose.find, within=[t for t in chosen if t.level < 5])
    return [replace(t, find=bound) if t.name == suppose.name else t for t in chosen]


def as_technique(kind: str | Puzzle, item: Any) -> Technique:
    own = kind_of(kind)
    if isinstance(item, Technique):
        if item.kind and kind_of(item.kind).name != own.name:
            raise PuzzleError(
                Text(
                    'The technique "{name}" is for {its_kind}, not for {kind}.',
                    name=item.name,
                    its_kind=item.kind,
                    kind=own.name,
                )
            )
        return item
    if callable(item) and not isinstance(item, type):
        return technique(getattr(item, "__name__", "technique").replace("_", "-"))(item)
    if not isinstance(item, str):
        raise WrongArgument(
            Text("Expected a technique, its name or a function, not {what}.", what=described(item))
        )
    known = {t.name: t for t in techniques(kind)}
    if item not in known:
        words = {"name": item, "kind": own.name, "names": list(known)}
        cause = Text(
            'There is no technique "{name}" for {kind}. Its techniques are {names}.', **words
        )
        raise PuzzleError(cause)
    return known[item]
