"""`compare`: run every solver on every instance, with the same settings."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from itertools import islice
from math import inf
from time import monotonic
from typing import Any

from ...model import Puzzle, PuzzleError, Text, kind_of, language
from ...model.kind import BUILT_IN
from ...support.calls import typechecked
from ..journal import COMPARISON
from ..processes import Worker, ending
from ..reads import note
from ..runner import MOST_TRIALS, complete, jobs_of
from ..trials import plain
from ..workers import packed
from .comparison import Comparison
from .judging import Outcome, Reference, failed
from .programs import as_input, command_of
from .records import COLUMNS, PROGRAM, programs, tabulated
from .solver_process import Entrant, Instance, Terms, serve

LONGEST = 1_000_000  # seconds
TO_START = 120  # seconds, for a worker to load a solver
INSIDE = "PUZZLELIB_COMPARING"  # set for a worker
_idle: list[Worker] = []


@typechecked
def compare(
    solvers: Mapping[str, Any] | Iterable[Any] | Callable[..., Any],
    instances: Mapping[Any, Iterable[Any]] | Iterable[Any] | Puzzle,
    limit: float = 10,
    *,
    uniqueness: bool = False,
    check: Callable[[Any, Any], bool] | None = None,
    write: Callable[[Any], str] | None = None,
    executor: Executor | None = None,
    journal: str | os.PathLike[str] | None = None,
    progress: bool = True,
) -> Comparison:
    """Run each solver on each puzzle, stop it after `limit` seconds, and check its answer.

    `solvers` gives a name to each function or command. A function takes a puzzle and returns a
    solution, or None if there is none; or `{"answer": solution, "nodes": 12}`, to give counts too.
    A program reads the puzzle, as `write` gives it, and prints a solution. With `uniqueness`, they
    must give two solutions if there are two. `instances` is a list, or a dict of named lists.
    They need not be puzzles, if `check(instance, answer)` says whether an answer is right.
    """
    if sys.platform == "emscripten":
        raise PuzzleError(Text("A browser cannot stop a solver: compare in the installed course."))
    if INSIDE in os.environ:
        raise PuzzleError(Text('In a file, call compare under `if __name__ == "__main__":`.'))
    if not 0 < limit <= LONGEST:
        raise PuzzleError(Text("The limit is a number of seconds, not {x}.", x=repr(limit)[:40]))
    if callable(solvers) or isinstance(instances, Puzzle):
        raise PuzzleError(
            Text("Solvers and instances go in brackets, even alone: compare([solve], [puzzle]).")
        )
    entrants, cases = _entrants(solvers), _instances(instances)
    problems = [case.problem for case in cases]
    if not check and not all(isinstance(problem, Puzzle) for problem in problems):
        raise PuzzleError(Text("Instances are puzzles, unless you give a function as check."))
    kinds = dict.fromkeys(kind_of(p) for p in problems if isinstance(p, Puzzle))
    own = tuple(kind for kind in kinds if kind.name not in BUILT_IN)
    terms = Terms(float(limit), 2 if uniqueness else 1, check, write or as_input, own)
    if any(each.command for each in entrants):
        for problem in problems:
            terms.write(problem)  # Refuse now what would fail later.
    packed((terms, entrants, cases))
    trial = partial(_trial, terms, {})
    jobs = jobs_of(trial, {"instance": cases, "solver": entrants}, seeds=1)
    notes = {"__name__": COMPARISON, "limit=": repr(terms.limit)}
    notes |= {each.name + PROGRAM: str(bool(each.command)) for each in entrants}
    used = {"limit": terms.limit, "uniqueness": uniqueness, "check": check, "write": write}
    slow = Text("Checking uniqueness may add 10 s or more to an instance.")
    remark = slow if uniqueness and not check else None
    try:
        runs = complete(trial, jobs, used, executor, journal, progress, notes=notes, remark=remark)
    finally:
        while _idle:
            _idle.pop().close()
    return Comparison(tabulated(runs), limit, programs(notes))


def _entrants(solvers: Any) -> list[Entrant]:
    if isinstance(solvers, list | tuple):
        named = [(getattr(solver, "__name__", str(solver)), solver) for solver in solvers]
    else:
        named = list(solvers.items()) if isinstance(solvers, Mapping) else []
    if not named or len({str(name) for name, _ in named}) < len(named):
        raise PuzzleError(Text('Give each solver a name: {"mine": solve, "C": "./solver"}.'))
    return [
        Entrant(str(name), how) if callable(how) else Entrant(str(name), command=command_of(how))
        for name, how in named
    ]


def _instances(given: Any) -> list[Instance]:
    cases = []
    families = given if isinstance(given, Mapping) else {None: given}
    for family, members in families.items() or [(None, ())]:
        listed = isinstance(members, Iterable) and not isinstance(members, str | set | frozenset)
        problems = list(islice(members, MOST_TRIALS + 1)) if listed else []
        if not problems or not isinstance(family, str | int | float | None):
            raise PuzzleError(Text("Give a list of instances, or a dict of such lists."))
        family = plain(family)
        prefix = "" if family is None else f"{family!r}/"
        cases += [Instance(f"{prefix}{n}", n, each) for n, each in enumerate(problems)]
    return cases


def _trial(
    terms: Terms, references: dict[str, Reference], instance: Instance, solver: Entrant, seed: int
) -> Outcome:
    """`references` are kept from run to run, so that the library solves an instance only once."""
    setting = {
        "folder": os.getcwd(),
        "path": sys.path,
        "depth": sys.getrecursionlimit(),
        "code": language(),
    }
    reference = references.setdefault(instance.name, {})
    worker, sound = _worker(), False
    try:
        worker.send((setting, reference, packed((terms, solver, instance))))
        # A worker stops a program by itself, but not a function.
        outcome = _follow(worker, terms.limit + (30 if solver.command else 0.05))
        sound = not worker.descendants()
    except TimeoutError:
        outcome = {"status": "timeout"}
    except EOFError:
        outcome = failed("crashed", ending(worker.wait()))
    finally:
        _idle.append(worker) if sound else worker.close()
    reference.update(outcome.pop("reference", {}))
    counts = outcome.pop("counts", {})
    return outcome | {name: count for name, count in counts.items() if name not in COLUMNS}


def _worker() -> Worker:
    with suppress(IndexError):
        return _idle.pop()
    return Worker(serve, {INSIDE: "1", "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"})


def _follow(worker: Worker, patience: float) -> Outcome:
    stage, end = "loading", monotonic() + TO_START
    try:
        while isinstance(message := worker.receive(end - monotonic()), str):
            if message in ("started", "stopped"):
                stage, end = message, monotonic() + patience if message == "started" else inf
            else:
                note(message)
    except TimeoutError:
        if stage == "loading":
            raise PuzzleError(Text("The solver took too long to load.")) from None
        raise
    return dict(message)
