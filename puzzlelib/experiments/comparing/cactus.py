"""The figures of a comparison: its medians by family, and the cactus plot.

A cactus plot has a solver's times, sorted. Lower is faster, and further right is more solved.
"""

from __future__ import annotations

from collections import Counter
from math import inf
from typing import Any

from ...model import PuzzleError, Text
from ...shapes import PALETTE
from ..figures import label_axes, slide, write_under
from ..intervals import in_decimals, local
from ..results import Results
from .records import STATUSES, faults_in, values_of


def cactus(results: Results, limit: float, measure: str, ax: Any, labels: dict[str, Any]) -> Any:
    from matplotlib.ticker import MaxNLocator

    ax = slide() if ax is None else ax
    curves = {name: values_of(results, name, measure) for (name,) in results.groups("solver")}
    total = max(map(len, curves.values()))
    for name, values in curves.items():
        solved = sorted(value for value in values if value < inf)
        label = _legend(results, name, len(solved))
        ax.plot(range(1, len(solved) + 1), solved, markersize=8 if total <= 50 else 3, label=label)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    write_under(ax, Text("Each solver's runs are sorted. Timeouts and faults have no point."))
    usual = {
        "xlabel": str(Text("instances solved, out of {n}", n=total)),
        "ylabel": str(Text("time for one instance (s)")) if measure == "seconds" else measure,
        "xlim": (0, total * 1.03),
    }
    return _finished(ax, results, limit, measure, usual | labels)


def medians(results: Results, limit: float, measure: str, ax: Any, labels: dict[str, Any]) -> Any:
    if "family" not in results.parameters:
        raise PuzzleError(Text("There are no families. Give compare a dict of lists of instances."))
    for (name,), runs in results.groups("solver").items():
        ax = runs.plot("family", measure, ax=ax, statistic="median", label=_legend(results, name))
    families = [family for (family,) in results.groups("family")]
    if len(families) <= 12 and all(type(x) is int for x in families):
        ax.set_xticks(families)
    title = Text("median (s)") if measure == "seconds" else Text("{name} (median)", name=measure)
    usual = {"xlabel": str(Text("family")), "ylabel": str(title)}
    return _finished(ax, results, limit, measure, usual | labels)


def _finished(ax: Any, results: Results, limit: float, measure: str, labels: dict[str, Any]) -> Any:
    """Add the limit, the labels and the legend, on a logarithmic scale."""
    from matplotlib.ticker import NullFormatter

    if timed := measure == "seconds":
        label = str(Text("limit: {limit} s", limit=local(f"{limit:g}")))
        ax.axhline(limit, color=PALETTE["dim"][0], linestyle=":", label=label)
    least = min(min(values_of(results, name, measure)) for (name,) in results.groups("solver"))
    label_axes(ax, {"yscale": "log" if least > 0 else "symlog"} | labels)
    if ax.get_yscale() == "log":
        low, high = ax.get_ylim()
        if "ylim" not in labels and high < 20 * low:  # or there may be no number on the axis
            ax.set_ylim(high / 20, high)
        if timed:
            ax.yaxis.set_major_formatter(lambda x, _: in_decimals(x))
        ax.yaxis.set_minor_formatter(NullFormatter())
    return ax


def _legend(results: Results, solver: str, solved: int | None = None) -> str:
    """A solver that is wrong must not pass for one that is slow."""
    tally = Counter(results.where(solver=solver).values("status"))
    counts = faults_in(tally)
    if solved is not None and tally["timeout"]:
        counts = {str(STATUSES["timeout"]): tally["timeout"]} | counts
    name = solver if solved is None else f"{solver} ({solved})"
    told = [str(Text("{status}: {n}", status=status, n=n)) for status, n in counts.items()]
    return ", ".join([name, *told]).replace("$", r"\$").lstrip("_")  # which would hide it
