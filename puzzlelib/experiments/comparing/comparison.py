"""The runs of a comparison, as a table and as a figure.

A run that is not solved counts as endless. Leaving it out would flatter the solver that fails.
"""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import Any

from ...model import PuzzleError, Text, language
from ...support.door import door
from ..intervals import Estimate, local, median
from ..results import Results
from ..tables import data_frame, write_csv

COLUMNS = ("family", "solver", "instance", "seed", "error", "status", "seconds", "solutions", "why")
STATUSES = {
    "solved": Text("solved"),
    "timeout": Text("timeouts"),
    "gave up": Text("gave up"),
    "wrong": Text("wrong"),
    "crashed": Text("crashes"),
    "unchecked": Text("unchecked"),
}


@door
@dataclass(frozen=True, repr=False)
class Comparison:
    """`results` has a trial for each run: its `seed` is the number of the instance, from 0."""

    results: Results
    limit: float

    def where(self, **parameters: Any) -> Comparison:
        """The runs of one `family`, or of one `solver`."""
        return Comparison(self.results.where(**parameters), self.limit)

    def values(self, solver: Any, measure: str = "seconds") -> list[float]:
        """A value for each instance, in order: `inf` if it was not solved."""
        name = self.results.measure(measure)
        runs = self.results.where(solver=solver)
        values = [t.values.get(name) if t.values["status"] == "solved" else inf for t in runs]
        if not all(isinstance(value, int | float) for value in values):
            raise PuzzleError(Text("{solver} does not count {name}.", solver=solver, name=name))
        return values  # type: ignore[return-value]

    def median(self, solver: Any, measure: str = "seconds") -> Estimate:
        """With its 95% interval. It is `inf` unless more than half the instances were solved."""
        return median(self.values(solver, measure))

    def plot(self, measure: str = "seconds", ax: Any = None, **labels: Any) -> Any:
        """A cactus plot. `labels` go to `Axes.set`. It returns the axes, which have `.save`."""
        from .cactus import cactus

        return cactus(self, measure, ax, labels)

    def to_pandas(self, summary: bool = False) -> Any:
        """A pandas table with a row for each run; with `summary`, the table for a slide."""
        heading, *rows = self._table() if summary else self._runs()
        return data_frame([list(map(_written, row)) for row in rows] if summary else rows, heading)

    def to_csv(
        self,
        path: str | os.PathLike[str],
        separator: str = ",",
        *,
        summary: bool = False,
        overwrite: bool = False,
    ) -> None:
        """The same tables, in a file. With `separator=";"`, numbers take a decimal comma."""
        write_csv(self._table() if summary else self._runs(), path, separator, overwrite)

    def __repr__(self) -> str:
        rows = [[str(_written(cell)) for cell in row] for row in self._table()]
        widths = [max(map(len, column)) for column in zip(*rows)]
        lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
        note = Text(
            "Limit: {limit} s. In a median, a run that is not solved counts as the longest.",
            limit=_written(float(self.limit)),
        )
        return "\n".join([*lines, str(note), *self._first_faults()])

    def _counts(self) -> list[str]:
        return [name for name in self.results.measures if name not in COLUMNS]

    def _runs(self) -> list[list[Any]]:
        measures = ["status", "seconds", *self._counts(), "why"]
        rows = [
            [*t.parameters.values(), t.seed, *map(t.values.get, measures)] for t in self.results
        ]
        return [[*self.results.parameters, "instance", *measures], *rows]

    def _table(self) -> list[list[Any]]:
        """It shows the faults that occur, and the counts that every solver gives."""
        seen = {"solved", "timeout", *self.results.values("status")}
        statuses = [status for status in STATUSES if status in seen]
        solved = [t.values for t in self.results if t.values["status"] == "solved"]
        counts = [name for name in self._counts() if all(name in each for each in solved)]
        counts = [name for name in counts if name != "work"]  # It misses a student's own code.
        titles = {"family": Text("family"), "solver": Text("solver")}
        heading = [*map(titles.get, self.results.parameters), Text("instances")]
        heading += [*map(STATUSES.get, statuses), Text("median (s)"), Text("95% interval")]
        heading += [Text("{name} (median)", name=name) for name in counts]
        rows: list[list[Any]] = [list(map(str, heading))]
        for point, runs in self.results.groups(*self.results.parameters).items():
            part, tally = Comparison(runs, self.limit), Counter(runs.values("status"))
            medians = [part.median(point[-1], n).value if runs.has(n) else inf for n in counts]
            row = [*point, len(runs), *(tally[status] for status in statuses)]
            row += self._times(part.values(point[-1]))
            rows.append(row + ["\N{EM DASH}" if x == inf else _rounded(x) for x in medians])
        return rows

    def _times(self, seconds: list[float]) -> list[Any]:
        """The median and its interval. Of what lies past the limit, we know only a lower bound."""
        estimate, bound = median(seconds), median([min(x, self.limit) for x in seconds])
        middle, low, high = (
            _rounded(x) if x < inf else f"> {_written(_rounded(least))}"
            for x, least in [
                (estimate.value, bound.value),
                (estimate.low, self.limit),
                (estimate.high, self.limit),
            ]
        )
        if estimate.doubt or estimate.low == inf:
            return [middle, "\N{EM DASH}" if estimate.doubt else low]
        return [middle, f"[{_written(low)}{' ;' if language() == 'fr' else ','} {_written(high)}]"]

    def _first_faults(self) -> list[str]:
        lines: dict[tuple[Any, Any], str] = {}
        for run in self.results:
            solver, status = run.parameters["solver"], run.values["status"]
            if why := run.values.get("why"):
                family = run.parameters.get("family")
                line = Text(
                    "{solver}, instance {n}: {why}",
                    solver=solver,
                    n=run.seed if family is None else f"{run.seed} ({family})",
                    why=why,
                )
                lines.setdefault((solver, status), str(line))
        return list(lines.values())


def _rounded(x: float) -> float:
    """A timing is not good to more than three digits."""
    return round(x) if x >= 1000 else float(f"{x:.3g}")


def _written(cell: Any) -> Any:
    return local(f"{cell:.12f}".rstrip("0").rstrip(".")) if isinstance(cell, float) else cell
