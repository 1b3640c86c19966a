"""Randomness comes from a seed, so that it can be repeated."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from .text import PuzzleError, Text

# While a pupil's version of a test is drawn, whatever has no seed takes one from here.
sources: list[Callable[[], int]] = []


def seeded(seed: Any) -> Random:
    """A generator of random numbers. numpy's integers will do; None differs each time."""
    if not (seed is None or isinstance(seed, str) or hasattr(seed, "__index__")):
        raise PuzzleError(Text("A seed is a whole number or a text, not {x}.", x=repr(seed)[:40]))
    if seed is None and sources:
        seed = sources[-1]()
    return Random(seed if seed is None or isinstance(seed, str) else int(seed))
