"""The trials of an experiment, and what can be said from them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..model import Plural, PuzzleError, Text
from ..support.spreadsheet import as_csv
from .intervals import Estimate, mean, proportion
from .journal import unusable
from .trials import Trial

MOST_ROWS = 40  # of the table that a notebook shows


@dataclass(frozen=True, repr=False)
class Results:
    """Every trial, failed ones included, in the order of the grid and then of the seeds."""

    trials: tuple[Trial, ...]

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

    def where(self, **parameters: Any) -> Results:
        """The trials that were run with these parameters."""
        trials = tuple(t for t in self if parameters.items() <= t.parameters.items())
        if not trials:
            raise PuzzleError(Text("No trial was run with {what}.", what=repr(parameters)))
        return Results(trials)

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
        if len(self.failures) == len(self):
            raise PuzzleError(Text("Every trial failed. {error}", error=self.trials[0].error))
        measures = self.measures
        return _check_name(measures[0] if name is None and len(measures) == 1 else name, measures)

    def values(self, measure: str | None = None) -> list[Any]:
        """One measure, from each trial that has it. None stands for "does not apply"."""
        name = self.measure(measure)
        return [trial.values[name] for trial in self if trial.values.get(name) is not None]

    def estimate(self, measure: str | None = None, confidence: float = 0.95) -> Estimate:
        """The share of True, or else the mean, at one point of the grid: choose it with `where`.

        Points are not pooled, because trials that share a seed are not independent.
        """
        self.check_fixed(but=())
        values = self.values(measure)
        if values and all(isinstance(value, bool) for value in values):
            return proportion(sum(values), len(values), confidence)
        return mean(values, confidence)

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

    def plot(self, x: str, y: str | None = None, by: str | None = None, **options: Any) -> Any:
        """Measure `y` against parameter `x` with error bars, a curve for each value of `by`.

        The options are `ax`, `label` (of the curve), `legend` (what to call `by`), `confidence`,
        and whatever `Axes.set` takes: `title`, `xlabel`, `yscale`... It returns the axes.
        """
        from .figures import plot

        return plot(self, x, y, by, **options)

    def to_csv(
        self, path: str | os.PathLike[str], separator: str = ",", *, overwrite: bool = False
    ) -> None:
        """One row for each trial. With `separator=";"`, numbers take a decimal comma."""
        measures = self.measures
        rows = [
            [*t.parameters.values(), t.seed, *map(t.values.get, measures), t.error] for t in self
        ]
        if separator not in (",", ";"):
            raise PuzzleError(Text('The separator is "," or ";".'))
        content = as_csv([[*self.parameters, "seed", *measures, "error"], *rows], separator)
        file = Path(path)
        try:
            # The first release wrote an empty cell with no quotes.
            old = file.read_bytes() if file.exists() and not overwrite else content
            if old.replace(b'"', b"") != content.replace(b'"', b""):
                cause = Text(
                    "{path} already holds something else. Choose another name, or pass "
                    "overwrite=True.",
                    path=file,
                )
                raise PuzzleError(cause)
            file.write_bytes(content)
        except OSError as error:
            raise unusable(file, error) from None

    def __repr__(self) -> str:
        measures, groups = self.measures, list(self.groups(*self.parameters).items())
        failed = [str(Text("failed"))] if self.failures else []
        rows = [[*self.parameters, str(Text("trials")), *failed, *measures]]
        for point, group in groups[:MOST_ROWS]:
            counts = [len(group), len(group.failures)] if failed else [len(group)]
            rows.append([*map(str, [*point, *counts]), *map(group._summary, measures)])
        widths = [max(map(len, column)) for column in zip(*rows)]
        lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
        return "\n".join(lines + ["…"] * (len(groups) > MOST_ROWS) + self._first_failure())

    def _summary(self, measure: str) -> str:
        try:
            estimate = self.estimate(measure)
        except PuzzleError:  # text, or no value at this point
            return "\N{EM DASH}"
        return repr(estimate) + (f" (n={estimate.n})" if estimate.n < len(self) else "")

    def _first_failure(self) -> list[str]:
        if not (failures := self.failures):
            return []
        first = failures[0]
        call = ", ".join(f"{k}={v!r}" for k, v in {**first.parameters, "seed": first.seed}.items())
        sentence = Plural(
            "{n} trial failed, and is not in these estimates. With {call}: {error}",
            "{n} trials failed, and are not in these estimates. The first, with {call}: {error}",
            len(failures),
            call=call,
            error=first.error,
        )
        return [str(sentence)]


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
