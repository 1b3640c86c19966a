"""Figures that can be read from the back of a room, and in black and white."""

from __future__ import annotations

import io
import math
import os
import textwrap
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from ..model import Plural, PuzzleError, Text, language
from ..shapes import PALETTE
from ..support.door import door
from .intervals import Bounds, Estimate, local
from .results import Results
from .tables import write_file
from .trials import Trial

COLOURS = [PALETTE[role][0] for role in ("blue", "orange", "green", "purple", "red", "teal")]
MARKERS = "os^Dvp"
DASHES = ["-", "--", "-.", ":", "-", "--"]
POINTS = 18  # the size of text on a figure 8 inches wide


@dataclass
class _Drawn:
    estimates: list[Estimate] = field(default_factory=list)
    failed: dict[int, Trial] = field(default_factory=dict)
    levels: dict[str, None] = field(default_factory=dict)
    statistics: set[str] = field(default_factory=set)


@door
def slide(**labels: Any) -> Any:
    """Empty matplotlib axes on a 4:3 figure, with large text. `labels` go to `Axes.set`.

    `.save("name.pdf")` writes the figure to a file. In French, numbers have a decimal comma.
    """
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
    statistic: str = "mean",
    bounds: Bounds | None = None,
    **labels: Any,
) -> Any:
    y = results.measure(y)
    results.groups(x)
    results.check_fixed(but=(x, by))
    curves = {
        name: {
            at: g.summary(y, statistic, confidence, bounds)
            for (at,), g in part.groups(x).items()
            if g.has(y)
        }
        for name, part in (results.groups(by) if by else results.groups()).items()
    }
    if ax is None:
        ax = slide()
    for name, curve in curves.items():
        words = ([label] if label else []) + ([f"{legend or by} = {_name(name[0])}"] if by else [])
        _draw(ax, curve, ", ".join(words) or None)
    _label(ax, {"xlabel": ax.get_xlabel() or x, "ylabel": ax.get_ylabel() or y} | labels)
    if ax.get_legend_handles_labels()[0]:
        ax.legend(fontsize=POINTS - 2)
    # The small print speaks for every curve on the figure, not only for the last.
    drawn = vars(ax.figure).setdefault("_drawn", _Drawn())
    drawn.estimates += [e for curve in curves.values() for e in curve.values()]
    drawn.failed |= {id(trial): trial for trial in results.failures}
    drawn.levels[local(f"{100 * confidence:g}")] = None
    drawn.statistics.add(statistic)
    ax.figure.supxlabel(_small_print(drawn), size=POINTS - 5, color=PALETTE["dim"][0])
    return ax


def _draw(ax: Any, curve: dict[Any, Estimate], label: str | None) -> None:
    numeric = all(type(at) in (int, float, Fraction) for at in curve)
    order = sorted(curve) if numeric else list(curve)
    places, points = (
        [float(at) if numeric else _name(at) for at in order],
        [curve[at] for at in order],
    )
    arms = list(map(_arms, points))
    line, *_ = ax.errorbar(
        places,
        [e.value if e.value < math.inf else math.nan for e in points],
        [[below for below, _ in arms], [above for _, above in arms]],
        label=label,
        markersize=9,
        capsize=5,
        elinewidth=1.5,
        **({} if numeric else {"linestyle": "none"}),  # nothing lies between two names
    )
    colour, top = line.get_color(), ax.get_xaxis_transform()  # in which y = 1 is the upper edge
    style = {"color": colour, "size": POINTS - 2, "weight": "bold", "textcoords": "offset points"}
    for at, e in zip(places, points):
        if e.value == math.inf:
            # With its whole style given, it does not use up the next curve's.
            hollow = {"marker": line.get_marker(), "fillstyle": "none", "ls": "none", "lw": 0}
            ax.plot([at], [1], transform=top, clip_on=False, color=colour, markersize=11, **hollow)
            ax.annotate("\N{INFINITY}", (at, 1), (8, -4), xycoords=top, **style)
        elif _doubtful(e):
            ax.annotate("?", (at, e.value), (7, 5), **style)
        elif e.high == math.inf:
            arrow = {"arrowstyle": "->", "color": colour, "linewidth": 1.5}
            ax.annotate("", (at, 1), (at, e.value), top, "data", arrow)


def _arms(e: Estimate) -> tuple[float, float]:
    """The lengths of an error bar. One that has no upper end is finished by an arrow."""
    if e.high - e.low < math.inf:
        return e.value - e.low, e.high - e.value
    return 0 if e.doubt or e.value == math.inf else e.value - e.low, 0


def _doubtful(e: Estimate) -> bool:
    return e.value < math.inf and bool(e.doubt or e.low == -math.inf)


def _name(value: Any) -> str:
    return local(value) if isinstance(value, float) else str(value)


def _label(ax: Any, labels: dict[str, Any]) -> None:
    from matplotlib.ticker import ScalarFormatter

    class Local(ScalarFormatter):
        def __call__(self, x: float, pos: int | None = None) -> str:
            return local(super().__call__(x, pos))

        def get_offset(self) -> str:
            return local(super().get_offset())

    ax.set(**labels)
    ax.set_title(textwrap.fill(ax.get_title(), 46), size=POINTS + 1)
    for axis in (ax.xaxis, ax.yaxis):
        if language() == "fr" and type(axis.get_major_formatter()) is ScalarFormatter:
            axis.set_major_formatter(Local())
    ax.save = partial(_save, ax.figure)


def _save(figure: Any, path: str | os.PathLike[str]) -> None:
    form, content = Path(path).suffix.lower()[1:], io.BytesIO()
    if form not in ("pdf", "svg", "png"):
        raise PuzzleError(Text("{path} must end in .pdf, .svg or .png.", path=path))
    figure.savefig(content, format=form, dpi=200)
    write_file(Path(path).expanduser(), content.getvalue())


def _small_print(drawn: _Drawn) -> str:
    """What a jury will ask: what the bars are, how many trials, and what was left out."""
    counts = [e.n for e in drawn.estimates] or [0]
    least, most = min(counts), max(counts)
    lines = [
        Text(
            "Bars: {level}% confidence intervals. Trials per point: {n}.",
            level=list(drawn.levels),
            n=least if least == most else f"{least}\N{EN DASH}{most}",
        )
    ]
    if "median" in drawn.statistics:
        mixed = len(drawn.statistics) > 1
        lines.append(Text("Points: means and medians.") if mixed else Text("Points: medians."))
    if any(e.value == math.inf for e in drawn.estimates):
        lines.append(Text("∞: no median, as half the runs or more were not solved."))
    if any(e.value < e.high == math.inf and not _doubtful(e) for e in drawn.estimates):
        lines.append(Text("Arrow: unsolved runs leave the interval with no upper end."))
    if any(map(_doubtful, drawn.estimates)):
        lines.append(Text("? marks a sample too small or too uneven for a sure interval."))
    if failed := len(drawn.failed):
        lines.append(
            Plural("{n} failed trial is left out.", "{n} failed trials are left out.", failed)
        )
    return "\n".join(map(str, lines))
