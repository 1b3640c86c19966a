"""Figures that can be read from the back of a room, and in black and white."""

from __future__ import annotations

import io
import math
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from ..display.saving import save_picture
from ..model import Plural, Text, language
from ..shapes import PALETTE
from ..support.calls import typechecked
from .chart import ROLES, Chart, Point
from .intervals import Estimate, local

COLOURS = [PALETTE[role][0] for role in ROLES]
MARKERS = "os^Dvp"
DASHES = ["-", "--", "-.", ":", "-", "--"]
POINTS = 18  # the size of text on a figure 8 inches wide


@dataclass
class _Drawn:
    estimates: list[Estimate] = field(default_factory=list)
    failed: dict[int, Any] = field(default_factory=dict)  # what each failed trial counts as
    levels: dict[str, None] = field(default_factory=dict)
    statistics: set[str] = field(default_factory=set)


@typechecked
def slide(**labels: Any) -> Any:
    """Empty matplotlib axes on a 4:3 figure, with large text. `labels` go to `Axes.set`.

    `.save("name.pdf")` writes the figure to a file, and `.show()` shows it. In French, numbers have
    a decimal comma. Where there is no matplotlib, as on the site, this is a `Chart`.
    """
    try:
        from matplotlib import pyplot
    except ImportError:
        (chart := Chart()).set(**labels)
        return chart
    _, ax = pyplot.subplots(figsize=(8, 6), dpi=72, layout="constrained")
    ax.set_prop_cycle(color=COLOURS, marker=list(MARKERS), linestyle=DASHES, linewidth=[2.5] * 6)
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(color=PALETTE["shade"][0])
    ax.set_axisbelow(True)
    ax.tick_params(which="both", labelsize=POINTS - 2)
    for axis in (ax.xaxis, ax.yaxis):
        axis.label.set_fontsize(POINTS)
        axis.get_offset_text().set_fontsize(POINTS - 2)
    label_axes(ax, labels)
    return ax


def error_bars(
    ax: Any,
    curves: list[tuple[str, dict[Any, Estimate]]],
    failures: dict[int, Any],
    confidence: float,
    statistic: str,
    labels: dict[str, Any],
) -> Any:
    """Draw curves, each a name and an estimate at each place. Then the legend and the notes."""
    for name, curve in curves:
        _draw(ax, curve, name or None)
    label_axes(ax, labels)
    # The footnote speaks for every curve on the figure, not only for the last.
    drawn = vars(ax.figure).setdefault("_drawn", _Drawn())
    drawn.estimates += [e for _, curve in curves for e in curve.values()]
    drawn.failed |= failures
    drawn.levels[local(f"{100 * confidence:g}")] = None
    drawn.statistics.add(statistic)
    write_under(ax, _footnote(drawn))
    return ax


def write_under(ax: Any, note: object) -> None:
    if isinstance(ax, Chart):
        ax.note = str(note)
    else:
        ax.figure.supxlabel(str(note), size=POINTS - 5, color=PALETTE["dim"][0])


def _draw(ax: Any, curve: dict[Any, Estimate], label: str | None) -> None:
    numeric = all(type(at) in (int, float, Fraction) for at in curve)
    order = sorted(curve) if numeric else list(curve)
    places, points = (
        [float(at) if numeric else value_name(at) for at in order],
        [curve[at] for at in order],
    )
    arms = list(map(_arms, points))
    if isinstance(ax, Chart):
        ends = [
            (e.value - b, e.value + a if e.doubt else e.high) for e, (b, a) in zip(points, arms)
        ]
        marks = [
            Point(x, e.value, *end, "?" * _doubtful(e)) for x, e, end in zip(places, points, ends)
        ]
        return ax.add(marks, label)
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


def value_name(value: Any) -> str:
    return local(value) if isinstance(value, float) else str(value)


def label_axes(ax: Any, labels: dict[str, Any]) -> None:
    if isinstance(ax, Chart):
        return ax.set(**labels)
    from matplotlib import pyplot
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
    if ax.get_legend_handles_labels()[0]:
        ax.legend(fontsize=POINTS - 2)
    ax.save = partial(save_picture, partial(_printed, ax.figure))
    ax.show = pyplot.show


def _printed(figure: Any, form: str) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format=form, dpi=200)
    return content.getvalue()


def _footnote(drawn: _Drawn) -> str:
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
    lines += [counted_as(value, n) for value, n in Counter(drawn.failed.values()).items()]
    return "\n".join(map(str, lines))


def counted_as(value: Any, n: int) -> Text:
    if value is None:
        return Plural("{n} failed trial is left out.", "{n} failed trials are left out.", n)
    return Text("Failed trials, counted as {value}: {n}.", value=value_name(value), n=n)
