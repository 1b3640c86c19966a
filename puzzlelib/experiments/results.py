"""The trials of an experiment, and what can be said from them."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import compress, product
from typing import Any

from ..model import Plural, PuzzleError, Text
from ..support.calls import typechecked
from ..support.text import joined
from .figures import counted_as, error_bars, slide, value_name
from .intervals import Bounds, Estimate, Sample, mean, mean_difference, median, whole
from .journal import COMPARISON, Journal
from .tables import Exportable, aligned
from .trials import Trial, call_of, measured, named

MOST_ROWS = 40  # of the table that a notebook shows
SAY = Text(
    "An estimate without them would be biased. Say what they count as: .failures_as(False), "
    ".failures_as(math.inf), or .failures_as(None) to leave them out."
)


@typechecked
@dataclass(frozen=True, repr=False)
class Results(Exportable):
    """Every trial, failed ones included, in the order of the grid and then of the seeds."""

    trials: tuple[Trial, ...]

    @classmethod
    def from_journal(cls, path: str | os.PathLike[str]) -> Results:
        """The trials in a journal, as they were recorded. Nothing is run, and nothing checked."""
        journal = Journal(path)
        if journal.notes.get("__name__") == COMPARISON:
            raise PuzzleError(
                Text("{path} holds a comparison: xp.Comparison.from_journal reads it.", path=path)
            )
        if not journal.trials:
            raise PuzzleError(Text("There is no trial in {path}.", path=path))
        return cls(tuple(journal.trials.values()))

    def __len__(self) -> int:
        return len(self.trials)

    def __iter__(self) -> Iterator[Trial]:
        return iter(self.trials)

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self if trial.error]

    @property
    def parameters(self) -> list[str]:
        return list(self.trials[0].parameters)

    @property
    def measures(self) -> list[str]:
        return list(dict.fromkeys(name for trial in self for name in trial.values))

    def where(self, **wanted: Any) -> Results:
        """The trials with these parameters, seed or outcomes: `where(size=9, solved=True)`.

        A test may stand for a number or an outcome: `where(nodes=lambda n: n > 100)`. A failed
        trial has no outcome, until `failures_as` gives it one.
        """
        found = self
        for name in sorted(wanted, key=lambda name: name in self.measures):
            _check_name(name, [*self.parameters, "seed", *self.measures])
            if name in self.measures:
                whole(found.values(name))
            held = [({"seed": t.seed} | t.values | t.parameters).get(name) for t in found]
            has_names = name in self.parameters and any(isinstance(it, str) for it in held)
            if callable(wanted[name]) and not has_names:
                fits = [it is not None and wanted[name](it) for it in held]
            else:
                fits = [it == named({name: wanted[name]})[name] for it in held]
            if not any(fits):
                what = f"{name}={getattr(wanted[name], '__name__', wanted[name])!r}"
                raise PuzzleError(Text("No trial was run with {what}.", what=what))
            found = Results(tuple(compress(found.trials, fits)))
        return found

    def failures_as(self, value: Any) -> Results:
        """These results, where each failed trial has this value: False, `math.inf`...

        None leaves them out. A dict gives each measure its own. Without this, failed trials leave
        no estimate, since they are often the hard ones.
        """
        known = self.measures or ["value"]
        values = measured(value if isinstance(value, dict) else dict.fromkeys(known, value), {})
        if self.measures:
            for name in values:
                _check_name(name, known)
        return Results(tuple(replace(t, values=t.values | values) if t.error else t for t in self))

    def groups(self, *names: str) -> dict[tuple[Any, ...], Results]:
        """The trials, split by the values of these parameters."""
        found: dict[tuple[Any, ...], list[Trial]] = {}
        for name in names:
            _check_name(name, self.parameters)
        for trial in self:
            found.setdefault(tuple(trial.parameters[name] for name in names), []).append(trial)
        return {point: Results(tuple(trials)) for point, trials in found.items()}

    def measure(self, name: str | None = None) -> str:
        """The name of a measure. It may be left out when there is only one."""
        measures = self.measures
        if self.failures and not measures:
            raise PuzzleError(Text("Every trial failed. {error}", error=self.trials[0].error))
        return _check_name(measures[0] if name is None and len(measures) == 1 else name, measures)

    def values(self, measure: str | None = None) -> list[Any]:
        """One measure, from each trial that has it. None stands for "does not apply"."""
        name = self.measure(measure)
        found = Sample(t.values[name] for t in self if t.values.get(name) is not None)
        if unknown := [trial for trial in self.failures if name not in trial.values]:
            found.refusal = joined(_failed(unknown), SAY)
        return found

    def estimate(
        self, measure: str | None = None, confidence: float = 0.95, *, bounds: Bounds | None = None
    ) -> Estimate:
        """The share of True, or else the mean, at one point of the grid: choose it with `where`.

        Give `bounds` if you know the least and greatest values possible. Points are not pooled,
        because trials that share a seed are not independent.
        """
        return _warned(self.summary(measure, "mean", confidence, bounds))

    def median(self, measure: str | None = None, confidence: float = 0.95) -> Estimate:
        """The median at one point of the grid. Rare huge values do not disturb it."""
        return _warned(self.summary(measure, "median", confidence))

    def difference(self, *measures: str, confidence: float = 0.95, **pair: Any) -> Estimate:
        """The mean of one thing minus another, seed by seed.

        They are two measures, as in `difference("old", "new")`, or one measure at two values of
        a parameter, as in `difference("nodes", method=(old, new))`.
        """
        values = next(iter(pair.values()), None)
        if len(measures) == 2 and not pair:
            sides = [(self, self.measure(name)) for name in measures]
        elif len(measures) < 2 and len(pair) == 1 and isinstance(values, tuple | list):
            name = self.measure(*measures)
            sides = [(self.where(**dict.fromkeys(pair, value)), name) for value in values]
        else:
            sides = []
        if len(sides) != 2:
            raise PuzzleError(
                Text('Write difference("old", "new"), or difference("nodes", method=(old, new)).')
            )
        self.check_fixed(but=tuple(pair))
        for part, name in sides:
            whole(part.values(name))
        first, second = ({t.seed: t.values.get(name) for t in part} for part, name in sides)
        pairs = [(first.get(seed), second.get(seed)) for seed in first | second]
        complete = [both for both in pairs if None not in both]
        if len(complete) < len(pairs):
            left_out = Text(
                "Seeds left out for want of a value on both sides: {n} of {total}.",
                n=len(pairs) - len(complete),
                total=len(pairs),
            )
            warnings.warn(str(left_out), stacklevel=3)
        return _warned(mean_difference(complete, confidence))

    def summary(
        self,
        measure: str | None,
        statistic: str = "mean",
        confidence: float = 0.95,
        bounds: Bounds | None = None,
    ) -> Estimate:
        """An estimate with no warning, for a table or a figure, which shows its doubt itself."""
        self.check_fixed(but=())
        values = whole(self.values(measure))
        if _check_name(statistic, ["mean", "median"]) == "median":
            return median(values, confidence)
        return mean(values, confidence, bounds)

    def has(self, measure: str) -> bool:
        return any(trial.values.get(measure) is not None for trial in self)

    def check_fixed(self, but: tuple[str | None, ...]) -> None:
        """Refuse results in which any other parameter takes several values."""
        for name in self.parameters:
            if name not in but and len(self.groups(name)) > 1:
                raise PuzzleError(
                    Text(
                        "{name} takes several values. Choose one with .where({name}=...).",
                        name=name,
                    )
                )

    def plot(
        self,
        x: str,
        y: str | list[str] | tuple[str, ...] | None = None,
        by: str | None = None,
        *,
        ax: Any = None,
        label: str | None = None,
        legend: str | None = None,
        confidence: float = 0.95,
        statistic: str = "mean",
        bounds: Bounds | None = None,
        **labels: Any,
    ) -> Any:
        """Measure `y` against parameter `x` with error bars, a curve for each value of `by`.

        A list of measures gives a curve for each.
        `label` names the curve, and `legend` is what to call `by`. `statistic` may be "median".
        `labels` are whatever `Axes.set` takes: `title`, `xlabel`, `yscale`... It returns the
        axes, which have `.save("name.pdf")`.
        """
        names_of_y: Any = y if isinstance(y, list | tuple) else [y]
        ys = [self.measure(name) for name in names_of_y or [None]]
        _check_name(x, self.parameters)
        self.check_fixed(but=(x, by))
        curves, parts = [], self.groups(by) if by else self.groups()
        for y, (value, part) in product(ys, parts.items()):
            whole(self.values(y))
            words = [label, len(ys) > 1 and y, by and f"{legend or by} = {value_name(value[0])}"]
            points = {at: group for (at,), group in part.groups(x).items() if group.has(y)}
            curve = {at: g.summary(y, statistic, confidence, bounds) for at, g in points.items()}
            curves.append((", ".join(word for word in words if word), curve))
        if not hasattr(ax := slide() if ax is None else ax, "get_xlabel"):
            raise PuzzleError(Text("`ax` is what xp.slide() or another plot returns."))
        names = {"xlabel": ax.get_xlabel() or x, "ylabel": ax.get_ylabel() or ", ".join(ys)}
        counted = {id(t): dict.fromkeys(t.values[y] for y in ys) for t in self.failures}
        failures = {hash((trial, value)): value for trial in counted for value in counted[trial]}
        labels = names | labels
        return error_bars(ax, curves, failures, confidence, statistic, labels)

    def _rows(self, summary: bool) -> list[list[Any]]:
        if summary:
            return self._table(Estimate.written)
        measures = self.measures
        rows = [
            [*t.parameters.values(), t.seed, *map(t.values.get, measures), t.error] for t in self
        ]
        rows = [[float(x) if isinstance(x, Fraction) else x for x in row] for row in rows]
        return [[*self.parameters, "seed", *measures, "error"], *rows]

    def __repr__(self) -> str:
        doubts: dict[str, None] = {}

        def written(estimate: Estimate) -> str:
            doubts.update({f"? {_caution(estimate)}": None} if estimate.doubt else {})
            return repr(estimate)

        lines = aligned([list(map(str, row)) for row in self._table(written, MOST_ROWS)])
        lines += ["…"] * (len(self.groups(*self.parameters)) > MOST_ROWS)
        if failures := self.failures:
            counted = failures[0].values
            lines.append(str(_failed(failures)))
            lines += [str(counted_as(x, len(failures))) for x in dict.fromkeys(counted.values())]
            lines += [str(SAY)] * (not counted or len(counted) < len(self.measures))
        return "\n".join([*lines, *doubts])

    def _table(self, written: Callable[[Estimate], str], most: int | None = None) -> list[Any]:
        def cell(group: Results, measure: str) -> str:
            try:
                estimate = group.summary(measure)
            except PuzzleError:  # text, failures, or no value at this point
                return "\N{EM DASH}"
            return written(estimate) + (f" (n={estimate.n})" if estimate.n < len(group) else "")

        measures, failed = self.measures, [str(Text("failed"))] if self.failures else []
        rows: list[Any] = [[*self.parameters, str(Text("trials")), *failed, *measures]]
        for point, group in list(self.groups(*self.parameters).items())[:most]:
            counts = [len(group), len(group.failures)] if failed else [len(group)]
            rows.append([*point, *counts, *(cell(group, m) for m in measures)])
        return rows


def _failed(failures: list[Trial]) -> Text:
    return Plural(
        "{n} trial failed. With {call}: {error}.",
        "{n} trials failed. The first, with {call}: {error}.",
        len(failures),
        call=call_of(failures[0]),
        error=str(failures[0].error).rstrip("."),
    )


def _caution(estimate: Estimate) -> Text:
    return Text("Do not trust this interval: {why}.", why=estimate.doubt)


def _warned(estimate: Estimate) -> Estimate:
    if estimate.doubt:
        warnings.warn(str(_caution(estimate)), stacklevel=4)
    return estimate


def _check_name(name: str | None, names: list[str]) -> str:
    if name is None or name not in names:
        raise PuzzleError(
            Text(
                "Choose a name among ({names}), not {name}.",
                names=", ".join(names),
                name=repr(name),
            )
        )
    return name
