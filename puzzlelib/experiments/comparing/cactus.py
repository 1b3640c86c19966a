"""The cactus plot: a solver's times, sorted. Lower is faster, and further right is more solved."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Any

from ...model import Text
from ...support.shapes import PALETTE
from ..figures import POINTS, slide
from ..intervals import local

if TYPE_CHECKING:
    from .comparison import Comparison


def cactus(comparison: Comparison, measure: str, ax: Any, labels: dict[str, Any]) -> Any:
    from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

    curves = {
        name: comparison.values(name, measure) for (name,) in comparison.results.groups("solver")
    }
    total, dim = max(map(len, curves.values())), PALETTE["dim"][0]
    timed, limit = measure == "seconds", local(f"{comparison.limit:g}")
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
        names.append(f"{name} ({len(solved)})".replace("$", r"\$"))
    if timed:
        lines.append(ax.axhline(comparison.limit, color=dim, linestyle=":"))
        names.append(str(Text("limit: {limit} s", limit=limit)))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    if ax.get_yscale() == "log":
        low, high = ax.get_ylim()
        if "ylim" not in labels and high < 20 * low:  # or there may be no number on the axis
            ax.set_ylim(high / 20, high)
        if timed:
            ax.yaxis.set_major_formatter(FuncFormatter(_in_decimals))
        ax.yaxis.set_minor_formatter(NullFormatter())
    ax.legend(lines, names, fontsize=POINTS - 2)
    note = Text("Each solver's runs are sorted. Timeouts and faults have no point.")
    ax.figure.supxlabel(str(note), size=POINTS - 5, color=dim)
    return ax


def _in_decimals(x: float, _: object) -> str:
    return local(f"{x:.12f}".rstrip("0").rstrip("."))
