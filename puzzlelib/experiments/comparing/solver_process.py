"""Inside the process that runs solvers: load one, time it, and judge its answer."""

from __future__ import annotations

import gc
import os
import pickle
import random
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from numbers import Integral, Real
from time import perf_counter
from typing import Any, NamedTuple

from ... import api, formats
from ...engine import Verdict
from ...model import BudgetSpent, Kind, Puzzle, PuzzleError, Text, kind_of, register, set_language
from ..fingerprint import is_own
from ..reads import watching
from .judging import Outcome, Reference, failed, judged, judged_by
from .measuring import clear_caches, work
from .programs import run_program

Tell = Callable[[Any], None]


@dataclass(frozen=True)
class Entrant:
    """A solver: a function, or else a command."""

    name: str
    function: Any = None
    command: tuple[str, ...] = ()


@dataclass(frozen=True)
class Instance:
    name: str  # such as "12/0": its family, then its number
    number: int
    problem: Any


class Terms(NamedTuple):
    limit: float
    wanted: int  # solutions
    check: Callable[[Any, Any], bool] | None
    write: Callable[[Any], str]
    kinds: tuple[Kind, ...]  # the student's own, which a new process does not know


def serve(jobs: Iterator[Any], tell: Tell) -> None:
    """For each job, say "started", "stopped", then the outcome, which may come early.

    Any other message is the path of a file that was read.
    """
    _warm_up()
    for setting, reference, packed in jobs:
        try:
            _match_the_caller(**setting)
            with watching(tell):  # at once, since we may be killed
                terms, solver, instance = pickle.loads(packed)
                outcome = _attempt(terms, solver, instance, reference, tell)
        except BaseException as error:
            outcome = failed("crashed", _described(error))
        tell(outcome | {"reference": reference})


def _warm_up() -> None:
    """The library loads on first use, and the first solver should not pay for that."""
    puzzle: Any = formats.parse("akari\n.")
    api.check(puzzle, api.solve(puzzle).solutions[0])
    with suppress(PuzzleError):  # python-sat may be missing
        api.solve(puzzle, engine="sat")


def _match_the_caller(folder: str, path: list[str], depth: int, code: str) -> None:
    """As in the caller's Python. The student's modules are read anew, so they remember nothing."""
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).endswith(".py") and is_own(name):
            del sys.modules[name]
    os.chdir(folder)
    sys.path[:] = path
    sys.setrecursionlimit(depth)
    set_language(code)


def _attempt(
    terms: Terms, solver: Entrant, instance: Instance, reference: Reference, tell: Tell
) -> Outcome:
    for kind in terms.kinds:
        register(kind)
    original = instance.problem
    if isinstance(original, Puzzle):
        kind_of(original)  # loads it
    if solver.command:
        text = str(terms.write(original))
        tell("started")
        outcome, answer = run_program(solver.command, text, terms.limit)
    else:
        outcome, answer = _call(solver, instance, terms, tell)
    tell("stopped")
    if "status" in outcome:
        return outcome
    if outcome["seconds"] >= terms.limit:
        return {"status": "timeout"}
    try:
        if terms.check:
            return outcome | judged_by(terms.check, original, answer)
        return outcome | judged(original, answer, terms.wanted, terms.limit, reference)
    except Exception as error:
        return failed("unchecked", _described(error))


def _call(solver: Entrant, instance: Instance, terms: Terms, tell: Tell) -> tuple[Outcome, Any]:
    problem = deepcopy(instance.problem)  # The solver may spoil it.
    clear_caches(solver.function, problem)
    random.seed(instance.number)
    gc.collect()
    _die_in(int(terms.limit) + 10)
    tell("started")
    try:
        with work() as done:
            began = perf_counter()
            answer = solver.function(problem)
            if isinstance(answer, Iterator):  # It has done nothing yet.
                answer = list(answer if terms.check else islice(answer, terms.wanted))
            seconds = perf_counter() - began
    except BudgetSpent as error:
        return failed("gave up", error), None
    finally:
        _die_in(0)
    counts = {"work": done.units} if done.units else {}
    counts |= done.counts or ({"nodes": 0} if isinstance(answer, Verdict) else {})
    if isinstance(answer, Mapping) and "answer" in answer:
        own = {str(name): x for name, x in answer.items() if name != "answer"}
        counts |= {name: _number(x) for name, x in own.items() if isinstance(x, Real) and x == x}
        answer = answer["answer"]
        if answer is None and not terms.check:
            answer = []  # "No solution" was meant: no return is missing.
    return {"seconds": seconds, "counts": counts}, answer


def _number(x: Any) -> Any:
    return int(x) if isinstance(x, Integral) else float(x)


def _die_in(seconds: int) -> None:
    """In case the kernel, which should stop us, is itself killed."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _described(error: BaseException) -> str:
    last = traceback.extract_tb(error.__traceback__)[-1]
    place = Text("in {function}, line {line}", function=last.name, line=last.lineno)
    return f"{type(error).__name__}: {str(error)[:200]} ({place})"
