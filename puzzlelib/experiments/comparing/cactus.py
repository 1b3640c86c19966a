"""The figures of a comparison: its medians by family, and the cactus plot.

A cactus plot has a solver's times, sorted. Lower is faster, and further right is more solved.
"""

from __future__ import annotations

from collections import Counter
from math import inf
from typing import Any

from ...model import PuzzleError, Text
from ...shapes import PALETTE
from ..figures import POINTS, slide
from ..intervals import in_decimals, local
from ..results import Results
from .records import STATUSES, faults_in, values_of


def cactus(results: Results, limit: float, measure: str, ax: Any, labels: dict[str, Any]) -> Any:
    from matplotlib.ticker import MaxNLocator

    curves = {name: values_of(results, name, measure) for (name,) in results.groups("solver")}
    total, dim = max(map(len, curves.values())), PALETTE["dim"][0]
    timed = measure == "seconds"
    labels = {
        "xlabel": str(Text("instances solved, out of {n}", n=total)),
        "ylabel": str(Text("time for one instance (s)")) if timed else measure,
        "xlim": (0, total * 1.03),
        "yscale": "log" if all(min(values) > 0 for values in curves.values()) else "symlog",
    } | labels
    ax = slide(**labels) if ax is None else ax
    ax.set(
        **{name: value for name, value in labels.items() if name != "title" or not ax.get_title()}
    )
    lines, names = [], []
    for name, values in curves.items():
        solved = sorted(value for value in values if value < inf)
        lines += ax.plot(range(1, len(solved) + 1), solved, markersize=8 if total <= 50 else 3)
        names.append(_legend(results, name, len(solved)))
    if timed:
        lines.append(_limit_line(ax, limit))
        names.append(lines[-1].get_label())
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    _number_the_axis(ax, timed, labels)
    ax.legend(lines, names, fontsize=POINTS - 2)
    note = Text("Each solver's runs are sorted. Timeouts and faults have no point.")
    ax.figure.supxlabel(str(note), size=POINTS - 5, color=dim)
    return ax


def medians(results: Results, limit: float, measure: str, ax: Any, labels: dict[str, Any]) -> Any:
    timed = measure == "seconds"
    if "family" not in results.parameters:
        raise PuzzleError(Text("There are no families. Give compare a dict of lists of instances."))
    solvers = results.groups("solver")
    least = min(min(values_of(results, name, measure)) for (name,) in solvers)
    labels = {
        "xlabel": str(Text("family")),
        "ylabel": str(Text("median (s)") if timed else Text("{name} (median)", name=measure)),
        "yscale": "log" if least > 0 else "symlog",
    } | labels
    ax = slide() if ax is None else ax
    if timed:
        _limit_line(ax, limit)
    for (name,), runs in solvers.items():
        runs.plot("family", measure, ax=ax, statistic="median", label=_legend(results, name))
    ax.set(**labels)
    families = [family for (family,) in results.groups("family")]
    if "xticks" not in labels and len(families) <= 12 and all(type(x) is int for x in families):
        ax.set_xticks(families)
    _number_the_axis(ax, timed, labels)
    return ax


def _legend(results: Results, solver: str, solved: int | None = None) -> str:
    """A solver that is wrong must not pass for one that is slow."""
    tally = Counter(results.where(solver=solver).values("status"))
    counts = faults_in(tally)
    if solved is not None and tally["timeout"]:
        counts = {str(STATUSES["timeout"]): tally["timeout"]} | counts
    name = solver if solved is None else f"{solver} ({solved})"
    told = [str(Text("{status}: {n}", status=status, n=n)) for status, n in counts.items()]
    return ", ".join([name, *told]).replace("$", r"\$")


def _limit_line(ax: Any, limit: float) -> Any:
    label = str(Text("limit: {limit} s", limit=local(f"{limit:g}")))
    return ax.axhline(limit, color=PALETTE["dim"][0], linestyle=":", label=label)


def _number_the_axis(ax: Any, timed: bool, labels: dict[str, Any]) -> None:
    from matplotlib.ticker import NullFormatter

    if ax.get_yscale() == "log":
        low, high = ax.get_ylim()
        if "ylim" not in labels and high < 20 * low:  # or there may be no number on the axis
            ax.set_ylim(high / 20, high)
        if timed:
            ax.yaxis.set_major_formatter(lambda x, _: in_decimals(x))
        ax.yaxis.set_minor_formatter(NullFormatter())
