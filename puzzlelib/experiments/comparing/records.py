"""A comparison's journal: what identifies it, and how its trials become runs.

Each solver has a fingerprint of its own, so one may change, under a new name, beside the others.
"""

from __future__ import annotations

import os
from ast import literal_eval
from collections import Counter
from math import inf
from typing import Any

from ...model import PuzzleError, Text
from ..fingerprint import Fingerprint, changes, fingerprint
from ..journal import COMPARISON, Journal
from ..results import Results
from ..trials import Trial
from .judging import MISSED, Outcome, failed
from .terms import Entrant, Instance, Terms

COLUMNS = ("family", "solver", "instance", "seed", "error", "status", "seconds", "solutions", "why")
WITHIN = " > "  # between a solver's name and that of something that it uses
INSTANCE, PROGRAM = "instance ", "is a program"
STATUSES = {
    "solved": Text("solved"),
    "timeout": Text("timeouts"),
    "gave up": Text("gave up"),
    "wrong": Text("wrong"),
    "crashed": Text("crashes"),
    "unchecked": Text("unchecked"),
}


def identity(terms: Terms, entrants: list[Entrant], cases: list[Instance]) -> Fingerprint:
    common: dict[str, Any] = {"check": terms.check, "write": terms.write}
    common |= {f"Kind({kind.name})": kind for kind in terms.kinds}
    found = fingerprint(None, common | {INSTANCE + case.name: case for case in cases})
    for entrant in entrants:
        own = fingerprint(entrant)
        del own.code["__name__"], own.code["Python"], own.data["puzzlelib.__version__"]
        own.code[PROGRAM] = str(bool(entrant.command))
        for whole, part in [(found.code, own.code), (found.data, own.data)]:
            whole.update({entrant.name + WITHIN + name: text for name, text in part.items()})
    found.code["__name__"] = COMPARISON
    found.code |= {"limit=": repr(terms.limit), "uniqueness=": str(terms.wanted > 1)}
    return found


def programs(found: Fingerprint) -> tuple[str, ...]:
    """The solvers that are commands."""
    parts = [name.rpartition(WITHIN) for name, text in found.code.items() if text == "True"]
    return tuple(solver for solver, _, name in parts if name == PROGRAM)


def check_journal(path: str | os.PathLike[str], now: Fingerprint) -> None:
    """Refuse what a student most often changes, in the words of a comparison."""
    old = Journal(path).identity.code
    names = changes(old, now.code)
    if terms := [name for name in names if name in ("limit=", "uniqueness=")]:
        cause = Text(
            "{path} holds a comparison with {old}, not {new}. Choose another name for the journal. "
            "xp.Comparison.from_journal still reads this one.",
            path=path,
            old=[name + old[name] for name in terms],
            new=[name + now.code[name] for name in terms],
        )
        raise PuzzleError(cause)
    if names and all(WITHIN in name for name in names):
        parts = [name.rpartition(WITHIN) for name in names]
        solver = parts[0][0]
        used = [name for of, _, name in parts if of == solver and name not in ("Entrant", PROGRAM)]
        cause = Text(
            'The solver "{solver}" has changed{what} since its runs in {path}. Give it a new name, '
            'such as "{solver} v2": the runs of the other solvers will be reused.',
            solver=solver,
            what=f" ({', '.join(used)})" if used else "",
            path=path,
        )
        raise PuzzleError(cause)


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
