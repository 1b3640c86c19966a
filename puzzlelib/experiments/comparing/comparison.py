"""The runs of a comparison, as a table and as a figure.

A run that is not solved counts as endless. Leaving it out would flatter the solver that fails.
"""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from ...model import PuzzleError, Text, language
from ...support.calls import typechecked
from ..intervals import Estimate, median
from ..journal import COMPARISON, Journal
from ..results import Results
from ..tables import Exportable, aligned, tabular, written
from .cactus import cactus, medians
from .records import COLUMNS, STATUSES, faults_in, programs, tabulated, values_of

SLOWEST_START = 0.1  # seconds: a program's start is no longer than this, or than its fastest run


class Median(Estimate):
    """Times span many powers of ten, so each number keeps three digits of its own."""

    def __repr__(self) -> str:
        value, low, high = (
            _rounded(x) if x < inf else x for x in (self.value, self.low, self.high)
        )
        return f"{written(value)} {_interval(low, high)}" + " ?" * bool(self.doubt)

    def written(self) -> str:
        return repr(self)


@typechecked
@dataclass(frozen=True, repr=False)
class Comparison(Exportable):
    """`results` has a trial for each run: its `seed` is the number of the instance, from 0."""

    results: Results
    limit: float
    programs: tuple[str, ...] = ()  # the solvers that are commands

    @classmethod
    def from_journal(cls, path: str | os.PathLike[str]) -> Comparison:
        """The runs in a journal of `compare`, as they were recorded. Nothing is run."""
        journal = Journal(path)
        if journal.notes.get("__name__") != COMPARISON or not journal.trials:
            raise PuzzleError(Text("There is no comparison in {path}.", path=path))
        results = tabulated(Results(tuple(journal.trials.values())))
        return cls(results, float(journal.notes["limit="]), programs(journal.notes))

    def where(self, **parameters: Any) -> Comparison:
        """The runs of one `family`, or of one `solver`."""
        return replace(self, results=self.results.where(**parameters))

    def values(self, solver: Any, measure: str = "seconds") -> list[float]:
        """A value for each instance, in order: `inf` if it was not solved."""
        return values_of(self.results, solver, measure)

    def median(self, solver: Any, measure: str = "seconds") -> Estimate:
        """With its 95% interval. It is `inf` unless more than half the instances were solved."""
        return Median(**vars(median(self.values(solver, measure))))

    def plot(self, measure: str = "seconds", ax: Any = None, **labels: Any) -> Any:
        """A cactus plot. `labels` go to `Axes.set`. It returns the axes, which have `.save`."""
        return cactus(self.results, self.limit, measure, ax, labels)

    def plot_medians(self, measure: str = "seconds", ax: Any = None, **labels: Any) -> Any:
        """Each solver's median in each family. One that is endless is marked on the upper edge."""
        return medians(self.results, self.limit, measure, ax, labels)

    def to_latex(self) -> str:
        """The table for a slide, with the limit under it. It needs the package booktabs."""
        return tabular(self._cells(), str(self._limit_note()))

    def __repr__(self) -> str:
        lines = aligned(self._cells())
        return "\n".join([*lines, str(self._limit_note()), *self._starts(), *self._first_faults()])

    def _cells(self) -> list[list[str]]:
        return [[str(written(cell)) for cell in row] for row in self._table()]

    def _limit_note(self) -> Text:
        return Text(
            "Limit: {limit} s. In a median, a run that is not solved counts as the longest.",
            limit=written(float(self.limit)),
        )

    def _starts(self) -> list[str]:
        """A note for each program that has a median within a few times the cost of starting."""
        notes = []
        for (solver,), runs in self.results.groups("solver").items():
            start = min(*runs.values("seconds"), SLOWEST_START)
            parts = runs.groups(*runs.parameters).values()
            least = min(median(part.values("seconds")).value for part in parts)
            if solver in self.programs and least < 5 * start:
                note = Text(
                    "{solver}: times include the start of a program, which may be most of a median "
                    "of {x} s. Take harder instances.",
                    solver=solver,
                    x=written(_rounded(least)),
                )
                notes.append(str(note))
        return notes

    def _counts(self) -> list[str]:
        return [name for name in self.results.measures if name not in COLUMNS]

    def _rows(self, summary: bool) -> list[list[Any]]:
        if summary:
            return self._table()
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
            row += self._times(part.values(point[-1]), tally)
            rows.append(row + ["\N{EM DASH}" if x == inf else _rounded(x) for x in medians])
        return rows

    def _times(self, seconds: list[float], tally: Counter[str]) -> list[Any]:
        """The median and its interval. Of what lies past the limit, we know only a lower bound."""
        estimate, bound = median(seconds), median([min(x, self.limit) for x in seconds])
        # A fault says nothing of time: "> limit" must rest on timeouts alone.
        faults = faults_in(tally) if 2 * tally["timeout"] <= len(seconds) else {}
        if faults and estimate.value == inf:
            return [f"\N{EM DASH} ({', '.join(faults)})", "\N{EM DASH}"]
        if faults and estimate.high == inf:
            return [_rounded(estimate.value), "\N{EM DASH}"]
        middle, low, high = (
            _rounded(x) if x < inf else f"> {written(_rounded(least))}"
            for x, least in [
                (estimate.value, bound.value),
                (estimate.low, self.limit),
                (estimate.high, self.limit),
            ]
        )
        if estimate.doubt or estimate.low == inf:
            return [middle, "\N{EM DASH}" if estimate.doubt else low]
        return [middle, _interval(low, high)]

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


def _interval(low: Any, high: Any) -> str:
    return f"[{written(low)}{' ;' if language() == 'fr' else ','} {written(high)}]"


def _rounded(x: float) -> float:
    """A timing is not good to more than three digits."""
    return round(x) if x >= 1000 else float(f"{x:.3g}")
