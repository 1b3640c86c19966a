"""The rule of order: a task that follows another pushes it, and is pushed by it."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import spend
from .findings import Overload, Tightening
from .tasks import Task, horizon, ordered_pairs

RULE = "order"


def order_finding(tasks: Sequence[Task], capacity: int) -> Overload | Tightening | None:
    """The first window that the order of two tasks narrows, or leaves too short."""
    spend(len(tasks))
    for first, then in ordered_pairs(tasks):
        earliest = first.release + first.length + then.gap
        latest = then.deadline - then.length - then.gap
        facts = RULE, (first, then), capacity, horizon([first, then])
        if earliest + then.length > then.deadline:
            return Overload(*facts)
        if earliest > then.release:
            return Tightening(*facts, then, then.within(earliest, then.deadline))
        if latest < first.deadline:
            return Tightening(*facts, first, first.within(first.release, latest))
    return None
