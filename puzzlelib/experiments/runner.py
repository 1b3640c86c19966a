"""Running a function for every combination of parameters and every seed."""

from __future__ import annotations

import inspect
import math
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from itertools import count, islice, product
from math import inf
from typing import Any

from ..model import Plural, PuzzleError, Text
from ..support.progress import Progress
from .fingerprint import Fingerprint, fingerprint
from .journal import FileJournal, Journal
from .results import Results
from .trials import RESERVED, Function, Job, Trial, attempt, key, plain
from .workers import farm_out

MOST_TRIALS = 1_000_000
_unfinished: dict[str, Journal] = {}  # interrupted runs that have no file, by their code


def run(
    function: Function,
    grid: Mapping[str, Iterable[Any]] | None = None,
    seeds: int | Iterable[int] = 100,
    *,
    executor: Executor | None = None,
    journal: str | os.PathLike[str] | None = None,
    version: str | None = None,
    retry: bool = False,
    progress: bool = True,
) -> Results:
    """Call `function(**parameters, seed=seed)` for each point of the grid and each seed.

    `grid` lists the values of each parameter; `seeds=n` means 0 to n - 1. The function draws all
    its randomness from the seed, and returns a number, True or False, or a dict of them. The
    results are then the same with any `executor`, and a trial that raises is recorded as failed.

    After an interruption, the same call resumes. With a `journal` file it does so after a restart
    too, and more seeds or values may be added. A journal is refused if the code has changed, unless
    you give the experiment a `version`, which then stands for its code. `retry` reruns failures.
    """
    jobs = _jobs(function, {} if grid is None else grid, seeds)
    if executor is not None and not isinstance(executor, Executor):
        raise PuzzleError(
            Text("Expected an executor, from `with all_cores() as ...` or `client.get_executor()`.")
        )
    identity = fingerprint(function) if version is None else Fingerprint({"version": str(version)})
    identity.code["parameters"] = ", ".join(sorted(jobs[0][0]))
    name = repr(sorted(identity.code.items()))
    book = _in_memory(name, identity) if journal is None else FileJournal(journal, identity)
    kept = {k for k, trial in book.trials.items() if not (retry and trial.error)}
    to_do = [job for job in jobs if key(*job) not in kept]
    done = count(len(jobs) - len(to_do))
    label = Plural("An experiment of {n} trial.", "An experiment of {n} trials.", len(jobs))
    bar = Progress(label, len(jobs), 0 if progress else inf)
    bar.reach(next(done))

    def record(trial: Trial) -> None:
        book.add(trial)
        bar.reach(next(done))

    try:
        if executor is None:
            for job in to_do:
                record(attempt(function, *job))
        else:
            farm_out(function, to_do, executor, record)
    finally:
        bar.close()
    if journal is None:
        _unfinished.pop(name, None)
    # The parameters are taken from the jobs, because JSON gives a tuple back as a list.
    return Results(tuple(replace(book.trials[key(*job)], parameters=job[0]) for job in jobs))


def _in_memory(name: str, identity: Fingerprint) -> Journal:
    book = _unfinished.setdefault(name, Journal(identity))
    if book.trials:
        book.warn_of_changes(identity)
    else:
        book.identity = identity
    return book


def _jobs(function: Function, grid: Mapping[str, Iterable[Any]], seeds: Any) -> list[Job]:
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
    if not values or len(set(values)) < len(values):
        raise PuzzleError(Text("{name} needs a list of values, all different.", name=name))
    return values


def _parameter(value: Any) -> Any:
    return tuple(map(_parameter, value)) if isinstance(value, tuple | list) else plain(value)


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
