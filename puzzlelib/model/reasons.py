"""Techniques and rules give reasons, which are plain data. A puzzle's `wording` says them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import singledispatch

from ..support.text import Text
from .puzzle import Cell

Placed = Mapping[Cell, int]


@singledispatch
def sentence(reason: object, placed: Placed) -> Text:
    """A step's reason in words. Add one with `@sentence.register`."""
    return Text("The reason {name} has no sentence in wording.py.", name=type(reason).__name__)


@singledispatch
def complaint(reason: object) -> Text:
    """A broken rule's reason in words. Add one with `@complaint.register`."""
    return sentence(reason, {})
