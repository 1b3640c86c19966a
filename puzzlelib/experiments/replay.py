"""Running a few recorded trials again, to catch a change that the fingerprint cannot see.

A value is stale if two fresh runs agree on another. But a coarse clock can give the same time
twice, so a third run is slowed down wherever it reads a clock: what moves then is a timing.
"""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from ..model import Text
from .trials import Function, Job, Trial, call_of, measured

REPLAYS = 5
PATIENCE = 5.0  # seconds, after which no further trial is replayed
PAUSES = 8  # readings of a clock that are delayed
CLOCKS = ("time", "perf_counter", "process_time", "thread_time", "monotonic", "clock_gettime")
CLOCKS_ELSEWHERE = ("datetime.now", "times", "getrusage")
# A time that another program reports can only be known by its name.
TIMING = re.compile(
    r"time(?!s$)|second|temps|dur[aé]|duree|elapsed|chrono|(^|[_ (])(t|s|ms|us|ns|secs?|cpu)\)?$",
    re.IGNORECASE,
)
READ_A_CLOCK = " clock"  # a measure that no trial has


def stale(
    function: Function,
    recorded: list[tuple[Job, Trial]],
    perform: Callable[[Function, Job], Trial],
    warn: Callable[[Text], None],
) -> Text | None:
    """What shows that the recorded trials are not those of this function, if anything does."""
    recorded = [(job, trial) for job, trial in recorded if not trial.error]
    last, start = len(recorded) - 1, time.monotonic()
    spread = [round(last * i / (REPLAYS - 1)) for i in range(REPLAYS)] if recorded else []
    for job, old in (recorded[i] for i in dict.fromkeys(spread)):
        before = time.monotonic()
        if before - start > PATIENCE:
            break
        new = perform(function, job)
        pause = 0.11 + time.monotonic() - before
        if new.error:  # It may be a time limit, on a busy machine.
            warn(
                Text(
                    "with {call}, the trial now fails ({error})", call=call_of(old), error=new.error
                )
            )
            break
        names = [n for n in {**old.values, **new.values} if not TIMING.search(n)]
        names = [n for n in names if not _same(old, new, n)]
        for check in (function, partial(_slowed, function, pause)):
            if names:
                again = perform(check, job)
                names = [n for n in names if not again.error and _same(new, again, n)]
        if names:
            was, now = old.values.get(names[0]), new.values.get(names[0])
            evidence = Text(
                "with {call}, {name} was {was} and is now {now}",
                call=call_of(old),
                name=names[0],
                was=repr(was),
                now=repr(now),
            )
            if not (again.values[READ_A_CLOCK] and any(_verdict(old, new, n) for n in names)):
                return evidence
            warn(evidence)
            break
    return None


def _same(one: Trial, other: Trial, name: str) -> bool:
    """Another machine may round the last digits otherwise."""
    a, b = one.values.get(name), other.values.get(name)
    if isinstance(a, float) and isinstance(b, float):
        return f"{a}" == f"{b}" or abs(a - b) <= 1e-9 * min(abs(a), abs(b))
    return a == b


def _verdict(old: Trial, new: Trial, name: str) -> bool:
    """Could this be "finished in time", or what takes the place of a result after a timeout?"""
    return any(isinstance(t.values.get(name), bool | str | None) for t in (old, new))


def _slowed(function: Function, pause: float, /, **arguments: Any) -> dict[str, Any]:
    readings = 0

    def watch(frame: Any, event: str, called: Any) -> None:
        nonlocal readings
        name = getattr(called, "__qualname__", "") if event == "c_call" else ""
        if name.removesuffix("_ns") in CLOCKS + CLOCKS_ELSEWHERE:
            readings += 1
            end = time.perf_counter() + pause * (1 < readings <= PAUSES)
            while time.perf_counter() < end:  # Sleeping would not move the processor's clock.
                pass

    profiler = sys.getprofile()
    sys.setprofile(watch)
    try:
        returned = function(**arguments)
    finally:
        sys.setprofile(profiler)
    return {**measured(returned, {}), READ_A_CLOCK: readings > 0}
