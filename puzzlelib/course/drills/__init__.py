"""Drills: one technique at a time, on positions where nothing easier applies."""

from __future__ import annotations

from inspect import getsource
from typing import Any, NamedTuple

from ...api import as_technique, toolbox
from ...display.picture import captioned, picture, side_by_side
from ...engine import steps
from ...model import PuzzleError, Technique, Text, kind_of
from ...shapes import Drawing
from ...support.calls import typechecked
from ...support.markup import tag
from .bank import bank
from .moves import MoveDrill
from .naming import NamingDrill
from .series import Drill

__all__ = ["drill", "example", "source"]


@typechecked
def drill(kind: str, technique: Any = None, seed: int | str | None = 0) -> Drill:
    """Positions in which a technique is the easiest that applies: find a move that it justifies.

    With several techniques, or None for them all, the drill is mixed and asks which one applies.
    The result has `score` and `answered`. With `seed=None`, the order is new each time.
    """
    chosen = [_drilled(kind, t) for t in toolbox(kind, technique)]
    chosen = list(dict.fromkeys(chosen))
    if not chosen:
        raise PuzzleError(Text("Name at least one technique to drill."))
    return (MoveDrill if len(chosen) == 1 else NamingDrill)(kind_of(kind).name, chosen, seed)


@typechecked
def example(kind: str, technique: Any) -> Drawing:
    """A technique at work on a small grid: before, after, and in words."""
    found = _drilled(kind, as_technique(kind, technique))
    position = found.example
    assert position is not None
    step = next(steps(found, position))
    before = picture(position, step, caption=Text("Before"))
    after = picture(position.after(step), highlight=step.cells, caption=Text("After"))
    return captioned(side_by_side(before, after), step.words)


@typechecked
def source(kind: str, technique: Any) -> Folded:
    """The code of a technique, folded away."""
    function = as_technique(kind, technique).find
    return Folded(Text("Its code"), getsource(getattr(function, "func", function)))


class Folded(NamedTuple):
    summary: Text
    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_html_(self) -> str:
        code = tag("pre", self.code, style="overflow-x:auto;white-space:pre")
        return tag("details", tag("summary", self.summary), code)


def _drilled(kind: str, technique: Technique) -> Technique:
    if technique.name not in bank(kind_of(kind).name):
        cause = Text(
            'There is no drill for "{name}": only the techniques of the four puzzles have one.',
            name=technique.name,
        )
        raise PuzzleError(cause)
    return as_technique(kind, technique.name)
