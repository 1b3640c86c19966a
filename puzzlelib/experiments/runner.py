"""Running a function for every combination of parameters and every seed."""

from __future__ import annotations

import inspect
import math
import os
import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from functools import cache
from itertools import count, islice, product
from math import inf
from typing import Any

from .. import __version__
from ..model import Plural, PuzzleError, Text
from ..model.kind import BUILT_IN, kind_names, kind_of
from ..support.calls import typechecked
from ..support.progress import Progress
from ..support.text import joined
from .fingerprint import Fingerprint
from .journal import EVERY, Journal, Uses
from .reads import recorder, state, watching
from .results import Results
from .trials import RESERVED, Function, Job, Trial, attempt, is_code, key, named, plain, shown
from .workers import WorkerLost, run_on_workers

MOST_TRIALS = 1_000_000
_unfinished: dict[str, Journal] = {}  # interrupted runs that have no file, by their function
# Trials may fill a dict or count their calls, which makes no new experiment. For each fingerprint
# that a run has left behind: the one that it began with, and the files that it read on the way.
_origins: dict[str, tuple[dict[str, str], dict[str, str]]] = {}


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
    too, and more seeds or values may be added. Trials are run again, and the old ones kept in
    another file, if any code, variable or file that they use may have changed. A `version` stands
    for all of those. `retry` reruns failures.
    """
    jobs = jobs_of(function, {} if grid is None else grid, seeds)
    name = getattr(function, "__name__", type(function).__name__)
    used = {name: function}
    return complete(function, jobs, used, executor, journal, progress, version=version, retry=retry)


def complete(
    function: Function,
    jobs: list[Job],
    used: dict[str, Any],
    executor: Executor | None,
    journal: str | os.PathLike[str] | None,
    progress: bool,
    *,
    version: object = None,
    retry: bool = False,
    notes: dict[str, str] | None = None,
    remark: Text | None = None,
) -> Results:
    """Run the jobs that have no current trial. `used` is what they all depend on, by name.

    A comparison gives `notes` for its journal. Its trials share no memory.
    """
    name = repr([list(used), sorted(jobs[0][0]), version])
    log = _unfinished.pop(name, Journal()) if journal is None else Journal(journal)
    found, caches = _uses(used, jobs, version)
    origins = {label: _origins.get(repr(each), (each, {})) for label, each in found.items()}
    uses = {label: each for label, (each, _) in origins.items()}
    read = {path: was for _, files in origins.values() for path, was in files.items()}
    _drop_outdated(log, uses, apart=notes is not None)
    kept = {k for k, trial in log.trials.items() if not (retry and trial.error)}
    if to_do := [job for job in jobs if key(*job) not in kept]:
        log.declare(uses, notes or {})
        if journal:
            for each in caches:
                each.cache_clear()  # It may hold what a file said before we were watching.
    done, earlier = count(len(jobs) - len(to_do)), dict(read)
    label = Plural("An experiment of {n} trial.", "An experiment of {n} trials.", len(jobs))
    bar = Progress(joined(label, remark) if remark else label, len(jobs), 0 if progress else inf)
    bar.reach(next(done))

    def record(trial: Trial) -> None:
        trial.read.update(earlier)
        if version is not None:
            trial.read.clear()
        log.add(trial)
        bar.reach(next(done))

    try:
        with watching(recorder(read)):
            if executor is None:
                for job in to_do:
                    record(attempt(function, *job))
            else:
                run_on_workers(function, to_do, executor, record)
    except (KeyboardInterrupt, WorkerLost) as stop:
        if journal is None:
            _unfinished[name] = log
        advice = _what_is_kept(next(done) - 1, len(jobs), journal)
        if isinstance(stop, WorkerLost):
            raise PuzzleError(joined(stop.cause, advice)) from None
        raise KeyboardInterrupt(str(advice)) from None
    finally:
        bar.close()
        if journal or name in _unfinished:
            for part, left in _uses(used, jobs, version)[0].items():
                if left != found[part]:
                    _origins[repr(left)] = uses[part], read | earlier
    return Results(tuple(replace(log.trials[key(*job)], parameters=named(job[0])) for job in jobs))


def _uses(used: dict[str, Any], jobs: list[Job], version: object) -> tuple[Uses, list[Any]]:
    """Digests of what all trials use, and of each value in the grid. Then the caches among them."""
    terms = {"parameters": ", ".join(sorted(jobs[0][0]))}
    if version is not None:
        return {EVERY: terms | {"version=": str(version)}}, []
    kinds = {f"Kind({kind})": kind_of(kind) for kind in kind_names() if kind not in BUILT_IN}
    common = terms | {"Python": sys.version_info[:2], "puzzlelib": __version__} | kinds | used
    points = {id(point): point for point, _ in jobs}.values()
    values = {_label(k, v): v for point in points for k, v in point.items()}
    prints = {label: Fingerprint({label: value}) for label, value in values.items()}
    prints[EVERY] = Fingerprint(common)
    caches = [function for each in prints.values() for function in each.caches]
    return {label: each.digests for label, each in prints.items()}, caches


def _label(name: str, value: Any) -> str:
    return f"{name}={shown(value)!r}"


def _drop_outdated(log: Journal, uses: Uses, apart: bool) -> None:
    """Unless trials run `apart`, a file that one has read may have served all, through a cache."""
    labels = {label for label, each in uses.items() if log.uses.get(label, each) != each}
    now = cache(state)
    files = {k: [p for p, was in t.read.items() if was != now(p)] for k, t in log.trials.items()}
    names = {path for paths in files.values() for path in paths}
    if not (labels or names):
        return
    everything, total = EVERY in labels or bool(names and not apart), len(log.trials)
    current = {
        k: trial
        for k, trial in log.trials.items()
        if not (everything or files[k] or labels & {_label(*p) for p in trial.parameters.items()})
    }
    for label in labels:
        names |= {name for name, _ in log.uses[label].items() ^ uses[label].items()}
    kept = {} if everything else {k: each for k, each in log.uses.items() if k not in labels}
    if len(current) < total:
        notice = Text(
            "Trials that may be out of date, and are run again: {n} of {total}. What differs: "
            "{names}.",
            n=total - len(current),
            total=total,
            names=sorted(names & {"puzzlelib", "version="} or names)[:8],
        )
        print(notice, file=sys.stderr)
    log.keep_only(current, kept)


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
