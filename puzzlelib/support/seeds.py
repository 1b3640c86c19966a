"""Randomness comes from a seed, so that it can be repeated."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from random import Random, getrandbits
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
holder: Callable[..., Any] | None = None  # set while a pupil's version of a test is drawn


def held(generator: F) -> F:
    """Let a test keep what this generator gives: a seed repeats it only within a version."""

    @wraps(generator)
    def call(*arguments: Any, **options: Any) -> Any:
        if holder:
            return holder(generator, *arguments, **options)
        return generator(*arguments, **options)

    return cast(F, call)


def seeded(seed: int | str | None) -> Random:
    """A generator of random numbers. None differs each time, unless a test is being drawn."""
    return Random(getrandbits(64) if seed is None and holder else seed)
