"""Running a function for every combination of parameters and every seed."""

from __future__ import annotations

import inspect
import math
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from functools import reduce
from itertools import count, islice, product
from math import inf
from typing import Any

from ..model import Plural, PuzzleError, Text
from ..support.calls import typechecked
from ..support.progress import Progress
from ..support.text import joined
from .fingerprint import Fingerprint, changes, fingerprint
from .journal import COMPARISON, Journal
from .replay import stale
from .results import Results
from .trials import RESERVED, Function, Job, Trial, attempt, is_code, key, named, plain, shown
from .workers import WorkerLost, run_on_workers

MOST_TRIALS = 1_000_000
_unfinished: dict[str, Journal] = {}  # interrupted runs that have no file, by their function


@typechecked
def run(
    function: Function,
    grid: Any = None,
    seeds: int | Iterable[int] = 100,
    *,
    executor: Executor | None = None,
    journal: str | os.PathLike[str] | None = None,
    version: object = None,
    retry: bool = False,
    progress: bool = True,
) -> Results:
    """Call `function(**parameters, seed=seed)` for each point of the grid and each seed.

    `grid` lists the values of each parameter, which may be functions; `seeds=n` means 0 to n - 1.
    The function draws all its randomness from the seed, and returns a number, True or False, or a
    dict of them. The results are the same with any `executor`, and a trial that raises is
    recorded as failed.

    After an interruption, the same call resumes. With a `journal` file it does so after a restart
    too, and more seeds or values may be added. A journal is refused if the code has changed, or if
    one of a few trials that are run again gives another value. A `version` stands for the code,
    and turns both checks off. `retry` reruns failures.
    """
    jobs = jobs_of(function, {} if grid is None else grid, seeds)
    now = fingerprint(function, _arguments(jobs)) if version is None else Fingerprint()
    label = Plural("An experiment of {n} trial.", "An experiment of {n} trials.", len(jobs))
    return complete(function, jobs, now, label, executor, journal, progress, version, retry)


def complete(
    function: Function,
    jobs: list[Job],
    now: Fingerprint,
    label: Text,
    executor: Executor | None,
    journal: str | os.PathLike[str] | None,
    progress: bool,
    version: object = None,
    retry: bool = False,
) -> Results:
    """Run the jobs that are not yet recorded for the experiment that `now` identifies."""
    now.code["version="] = "" if version is None else str(version)
    now.code["parameters"] = ", ".join(sorted(jobs[0][0]))
    name = repr([now.code.get(part) for part in ("__name__", "version=", "parameters")])
    log = _unfinished.get(name, Journal()) if journal is None else Journal(journal)
    if objection := _objection(log, now, function, jobs if version is None else [], executor):
        if journal is not None:
            compared = log.identity.code.get("__name__") == COMPARISON
            raise PuzzleError(
                Text(
                    "{path} is the journal of another experiment ({why}). It was left alone: "
                    "choose another name. {reader} still reads its trials.",
                    path=journal,
                    why=objection,
                    reader=f"{'Comparison' if compared else 'Results'}.from_journal",
                )
            )
        log = Journal()
    if journal is None:
        _unfinished[name] = log
    kept = {k for k, trial in log.trials.items() if not (retry and trial.error)}
    to_do = [job for job in jobs if key(*job) not in kept]
    if to_do:
        log.append()  # A file that cannot be written must not cost a long trial.
    done = count(len(jobs) - len(to_do))
    bar = Progress(label, len(jobs), 0 if progress else inf)
    bar.reach(next(done))

    def record(trial: Trial) -> None:
        log.add(trial, now)
        bar.reach(next(done))

    try:
        _perform(function, to_do, executor, record)
    except KeyboardInterrupt:
        raise KeyboardInterrupt(str(_what_is_kept(next(done) - 1, len(jobs), journal))) from None
    except WorkerLost as lost:
        advice = _what_is_kept(next(done) - 1, len(jobs), journal)
        raise PuzzleError(joined(lost.cause, advice)) from None
    finally:
        bar.close()
    if journal is None:
        _unfinished.pop(name, None)
    return Results(tuple(replace(log.trials[key(*job)], parameters=named(job[0])) for job in jobs))


def _perform(
    function: Function, jobs: list[Job], executor: Executor | None, record: Callable[[Trial], None]
) -> None:
    if executor is None:
        for job in jobs:
            record(attempt(function, *job))
    else:
        run_on_workers(function, jobs, executor, record)


def _objection(
    log: Journal, now: Fingerprint, function: Function, jobs: list[Job], executor: Executor | None
) -> Text | None:
    """Why the journal's trials cannot be reused. What is only doubtful gets a warning."""
    old = log.identity
    if code := changes(old.code, now.code):
        return Text("what differs: {names}", names=code)
    if not log.trials:
        return None
    if "__name__" in now.code and "__name__" not in old.code:
        return Text("version 0.1.0 wrote it, and its code cannot be compared with today's")

    def once(function: Function, job: Job) -> Trial:
        trials: list[Trial] = []
        _perform(function, [job], executor, trials.append)
        return trials[0]

    data = changes(old.data, now.data)
    doubts = [Text("this data has changed: {names}", names=data)] if data else []
    recorded = [(job, trial) for job in jobs if (trial := log.trials.get(key(*job)))]
    if evidence := stale(function, recorded, once, doubts.append):
        return _in_turn([*doubts, evidence])
    if doubts:
        warning = Text(
            "Earlier trials are being reused, but {doubts}. If that affects the results, give "
            "the experiment a new journal.",
            doubts=_in_turn(doubts),
        )
        with warnings.catch_warnings():  # Python would show it only the first time.
            warnings.warn(str(warning), stacklevel=5)
    return None


def _in_turn(clauses: list[Text]) -> Text:
    return reduce(lambda one, other: Text("{one}; {other}", one=one, other=other), clauses)


def _what_is_kept(n: int, total: int, journal: str | os.PathLike[str] | None) -> Text:
    if journal is None:
        return Text(
            "Trials kept: {n} of {total}, until Python restarts. Run the same call again to "
            "resume. With journal=, they would be kept in a file.",
            n=n,
            total=total,
        )
    return Text(
        "Trials kept: {n} of {total}, in {path}. Run the same call again to resume.",
        n=n,
        total=total,
        path=journal,
    )


def _arguments(jobs: list[Job]) -> dict[str, Any]:
    """The values in the grid that may hold code or name a program."""
    points = {id(point): point for point, _ in jobs}.values()
    pairs = (pair for point in points for pair in point.items())
    return {f"{k}={shown(v)!r}": v for k, v in pairs if not isinstance(v, int | float)}


def jobs_of(function: Function, grid: Mapping[str, Iterable[Any]], seeds: Any) -> list[Job]:
    if not isinstance(grid, Mapping):
        raise PuzzleError(Text('A grid is a dict of lists, such as {"size": [5, 10]}.'))
    _check_signature(function, list(grid))
    axes = [_values(name, values) for name, values in grid.items()]
    seeds = _values("seeds", range(seeds) if hasattr(seeds, "__index__") else seeds)
    if not all(isinstance(seed, int) for seed in seeds):
        raise PuzzleError(Text("Seeds are whole numbers."))
    if math.prod(map(len, [*axes, seeds])) > MOST_TRIALS:
        raise PuzzleError(
            Text("That is more than {n} trials. Let each trial do more work.", n=MOST_TRIALS)
        )
    points = [dict(zip(grid, point)) for point in product(*axes)]
    return [(point, seed) for point in points for seed in seeds]


def _values(name: str, given: Any) -> list[Any]:
    """The values of one parameter. A repeat is refused: it would count one trial as two."""
    listed = isinstance(given, Iterable) and not isinstance(given, str | set | frozenset)
    values = [_parameter(value) for value in islice(given, MOST_TRIALS + 1)] if listed else []
    names = list(map(shown, values))
    if len(set(names)) < len(names) and any(map(is_code, values)):
        raise PuzzleError(
            Text("The functions given for {name} need different names: use def.", name=name)
        )
    if not values or len(set(names)) < len(names):
        raise PuzzleError(Text("{name} needs a list of values, all different.", name=name))
    return values


def _parameter(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(map(_parameter, value))
    return value if is_code(value) else plain(value)


def _check_signature(function: Function, names: list[str]) -> None:
    """Refuse at once a call that would fail in every trial."""
    for name in names:
        if name in RESERVED or not isinstance(name, str):
            raise PuzzleError(Text("A parameter cannot be called {name}.", name=repr(name)))
    try:
        inspect.signature(function).bind(**dict.fromkeys(names), seed=0)
    except (TypeError, ValueError) as error:
        raise PuzzleError(
            Text(
                "The trial must be a function of ({names}): {why}.",
                names=", ".join([*names, "seed"]),
                why=error,
            )
        ) from None
