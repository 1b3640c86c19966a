"""Measuring without a clock, and starting afresh."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from math import inf

from ...model import Budget
from ...model.budget import tallies
from ...support.calls import typechecked


class Work:
    """What the library did. A given call gives the same counts on every machine."""

    def __init__(self) -> None:
        self._budget, self.counts = Budget(inf), Counter[str]()

    @property
    def units(self) -> int:
        """All its work, as a `budget` counts it: a unit is roughly a microsecond."""
        return self._budget.spent

    @property
    def nodes(self) -> int:
        """The states that its search has visited."""
        return self.counts["nodes"]

    @property
    def conflicts(self) -> int:
        """The dead ends that CaDiCaL has met. They may change with the build of python-sat."""
        return self.counts["conflicts"]

    def __repr__(self) -> str:
        return f"Work(units={self.units}, nodes={self.nodes}, conflicts={self.conflicts})"


@typechecked
@contextmanager
def work() -> Iterator[Work]:
    """`with work() as done:` counts what the library does in the block, but not your own code."""
    done = Work()
    token = tallies.set((*tallies.get(), done.counts))
    try:
        with done._budget:
            yield done
    finally:
        tallies.reset(token)


@typechecked
def clear_caches(*yours: object) -> None:
    """Empty the caches of the library's solvers and techniques, before you time something.

    A puzzle remembers things too, and so does a function under `@cache`: give those as arguments.
    """
    modules = [m for name, m in list(sys.modules.items()) if name.startswith("puzzlelib.puzzles.")]
    for thing in [*yours, *(value for module in modules for value in vars(module).values())]:
        if hasattr(thing, "cache_clear"):
            thing.cache_clear()
    for thing in yours:
        for name in list(getattr(thing, "__dict__", ())):
            if isinstance(getattr(type(thing), name, None), cached_property):
                del vars(thing)[name]
