"""How the trials of a comparison become runs, each with a status."""

from __future__ import annotations

from ast import literal_eval
from collections import Counter
from math import inf
from typing import Any

from ...model import PuzzleError, Text
from ..results import Results
from ..trials import Trial
from .judging import MISSED, Outcome, failed

COLUMNS = ("family", "solver", "instance", "seed", "error", "status", "seconds", "solutions", "why")
PROGRAM = " > is a program"  # in a journal's notes, after the name of a solver
STATUSES = {
    "solved": Text("solved"),
    "timeout": Text("timeouts"),
    "gave up": Text("gave up"),
    "wrong": Text("wrong"),
    "crashed": Text("crashes"),
    "unchecked": Text("unchecked"),
}


def programs(notes: dict[str, str]) -> tuple[str, ...]:
    """The solvers that are commands."""
    return tuple(k.removesuffix(PROGRAM) for k in notes if PROGRAM in k and notes[k] == "True")


def tabulated(results: Results) -> Results:
    """A trial for each run, whose seed is the instance's number."""
    trials = []
    for (name,), runs in results.groups("instance").items():
        label, _, number = name.rpartition("/")
        family = {"family": _family(label)} if label else {}
        most = max(int(each.values.get("solutions") or 0) for each in runs)
        for each in runs:
            outcome: Outcome = failed("crashed", each.error) if each.error else dict(each.values)
            if outcome["status"] == "unchecked" and outcome.get("solutions", most) < most:
                outcome = failed("wrong", MISSED)  # Another solver has found it.
            if outcome["status"] != "solved":
                outcome = {"status": outcome["status"], "seconds": inf, "why": outcome.get("why")}
            parameters = family | {"solver": each.parameters["solver"]}
            trials.append(Trial(parameters, int(number), {"status": None} | outcome))
    table = Results(tuple(trials))
    for runs in table.groups("solver").values():
        # A run that is not solved is endless in its counts too, or an estimate would leave it out.
        unsolved = [run for run in runs if run.values["status"] != "solved"]
        names = (runs if len(unsolved) < len(runs) else table).measures
        for run in unsolved:
            run.values.update({name: inf for name in names if name not in COLUMNS})
    return table


def faults_in(tally: Counter[str]) -> dict[str, int]:
    """How many runs ended in each way other than a solution or a timeout."""
    faults = [status for status in STATUSES if status not in ("solved", "timeout")]
    return {str(STATUSES[status]): tally[status] for status in faults if tally[status]}


def values_of(runs: Results, solver: Any, measure: str) -> list[float]:
    """A solver's value for each instance, in order: `inf` if it was not solved."""
    name, own = runs.measure(measure), runs.where(solver=solver)
    values: list[Any] = [t.values.get(name) if t.values["status"] == "solved" else inf for t in own]
    if not all(isinstance(value, int | float) for value in values):
        raise PuzzleError(Text("{solver} does not count {name}.", solver=solver, name=name))
    return values


def _family(label: str) -> Any:
    try:
        return literal_eval(label)
    except ValueError:  # inf
        return float(label)
