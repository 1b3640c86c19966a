"""Randomness comes from a seed, so that it can be repeated."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

# While a pupil's version of a test is drawn, whatever has no seed takes one from here.
sources: list[Callable[[], int]] = []


def seeded(seed: int | str | None) -> Random:
    """A generator of random numbers. None differs each time."""
    if seed is None and sources:
        seed = sources[-1]()
    return Random(seed)
