"""Figures that can be read from the back of a room, and in black and white."""

from __future__ import annotations

import textwrap
from typing import Any

from ..model import Plural, Text
from ..support.shapes import PALETTE
from .results import Results

COLOURS = [PALETTE[role][0] for role in ("blue", "orange", "green", "purple", "red", "teal")]
MARKERS = "os^Dvp"
DASHES = ["-", "--", "-.", ":", "-", "--"]
POINTS = 18  # the size of text on a figure 8 inches wide


def slide(**labels: Any) -> Any:
    """Empty matplotlib axes on a 4:3 figure, with large text. `labels` go to `Axes.set`."""
    from matplotlib import pyplot

    _, ax = pyplot.subplots(figsize=(8, 6), dpi=72, layout="constrained")
    ax.set_prop_cycle(color=COLOURS, marker=list(MARKERS), linestyle=DASHES, linewidth=[2.5] * 6)
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(color=PALETTE["shade"][0])
    ax.set_axisbelow(True)
    ax.tick_params(which="both", labelsize=POINTS - 2)
    for axis in (ax.xaxis, ax.yaxis):
        axis.label.set_fontsize(POINTS)
        axis.get_offset_text().set_fontsize(POINTS - 2)
    _label(ax, labels)
    return ax


def plot(
    results: Results,
    x: str,
    y: str | None,
    by: str | None,
    *,
    ax: Any = None,
    label: str | None = None,
    legend: str | None = None,
    confidence: float = 0.95,
    **labels: Any,
) -> Any:
    y = results.measure(y)
    results.groups(x)
    results.check_fixed(but=(x, by))
    curves = {
        name: {at: g.estimate(y, confidence) for (at,), g in part.groups(x).items() if g.has(y)}
        for name, part in (results.groups(by) if by else results.groups()).items()
    }
    if ax is None:
        ax = slide()
    for name, curve in curves.items():
        numeric = all(type(at) in (int, float) for at in curve)
        places = sorted(curve) if numeric else list(curve)
        points = [curve[at] for at in places]
        words = ([label] if label else []) + ([f"{legend or by} = {name[0]}"] if by else [])
        ax.errorbar(
            places if numeric else [str(at) for at in places],
            [e.value for e in points],
            [[e.value - e.low for e in points], [e.high - e.value for e in points]],
            label=", ".join(words) or None,
            markersize=9,
            capsize=5,
            elinewidth=1.5,
            **({} if numeric else {"linestyle": "none"}),  # nothing lies between two names
        )
    _label(ax, {"xlabel": ax.get_xlabel() or x, "ylabel": ax.get_ylabel() or y} | labels)
    if ax.get_legend_handles_labels()[0]:
        ax.legend(fontsize=POINTS - 2)
    counts = [e.n for curve in curves.values() for e in curve.values()]
    note = _small_print(counts, confidence, len(results.failures))
    ax.figure.supxlabel(note, size=POINTS - 5, color=PALETTE["dim"][0])
    return ax


def _label(ax: Any, labels: dict[str, Any]) -> None:
    ax.set(**labels)
    ax.set_title(textwrap.fill(ax.get_title(), 46), size=POINTS + 1)


def _small_print(counts: list[int], confidence: float, failed: int) -> str:
    """What a jury will ask: what the bars are, how many trials, and what was left out."""
    least, most = min(counts, default=0), max(counts, default=0)
    note = Text(
        "Bars: {level}% confidence intervals. Trials per point: {n}.",
        level=f"{100 * confidence:g}",
        n=least if least == most else f"{least}\N{EN DASH}{most}",
    )
    left_out = Plural("{n} failed trial is left out.", "{n} failed trials are left out.", failed)
    return f"{note}\n{left_out}" if failed else str(note)
