"""A figure where there is no matplotlib, as on the site. It has a few of the methods of `Axes`."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Any, NamedTuple

from ..model import PuzzleError, Text
from ..shapes import PALETTE, Circle, Drawing, Label, Polyline, Shape
from .intervals import local

ROLES = ("blue", "orange", "green", "purple", "red", "teal")
LEFT, RIGHT, TOP, BOTTOM = 2.2, 17.3, 2.0, 11.0  # of the plot, in a drawing 18 wide
SETTINGS = ("title", "xlabel", "ylabel", "xlim", "ylim", "xscale", "yscale", "xticks", "yticks")


class Point(NamedTuple):
    x: Any  # a number, or a name
    y: float
    low: float
    high: float
    sign: str = ""  # written beside it


class Curve(NamedTuple):
    points: list[Point]
    label: str | None
    colour: str
    dashed: bool = False
    dots: bool = True


class Chart:
    """A notebook shows it at the end of its cell, as it does a figure of matplotlib."""

    def __init__(self) -> None:
        self.figure, self.note = self, ""
        self.curves: list[Curve] = []
        self.levels: list[tuple[float, str]] = []
        self.settings: dict[str, Any] = {}
        self._shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
        if self._shell:
            self._shell.events.register("post_run_cell", self.show)

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            if name not in SETTINGS or (name.endswith("scale") and value not in ("linear", "log")):
                raise PuzzleError(_needs_matplotlib(f"{name}={value!r}"))
        self.settings |= settings

    def get_xlabel(self) -> str:
        return str(self.settings.get("xlabel", ""))

    def get_ylabel(self) -> str:
        return str(self.settings.get("ylabel", ""))

    def add(self, points: list[Point], label: str | None, colour: str = "", **how: bool) -> None:
        colour = {"black": "ink"}.get(colour, colour) or ROLES[len(self.curves) % len(ROLES)]
        PALETTE[colour]  # An unknown colour is told now.
        self.curves.append(Curve(points, label, colour, **how))

    def plot(
        self,
        xs: Iterable[Any],
        ys: Iterable[float],
        *,
        label: str | None = None,
        color: str = "",
        linestyle: str = "-",
        marker: str = "o",
    ) -> None:
        points = [Point(x, *[float(y)] * 3) for x, y in zip(xs, ys, strict=True)]  # type: ignore[arg-type]
        self.add(points, label, color, dashed=linestyle != "-", dots=bool(marker))

    def axhline(self, y: float, *, color: str = "black", linestyle: str = "--") -> None:
        self.levels.append((y, color if color in PALETTE else "ink"))

    def legend(self) -> None:
        """Each curve that has a label is in it already."""

    def show(self, _cell: object = None) -> None:
        if shell := self._shell:
            self._shell = None
            shell.events.unregister("post_run_cell", self.show)
            sys.modules["IPython"].display.display(self.drawing())

    def save(self, path: str | PathLike[str]) -> None:
        self.drawing().save(path)

    def __repr__(self) -> str:
        return f"<{self.get_ylabel()} / {self.get_xlabel()}>"

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(str(_needs_matplotlib(name)))

    def drawing(self) -> Drawing:
        points = [point for curve in self.curves for point in curve.points]
        heights = [y for p in points for y in (p.y, p.low, p.high)] + [y for y, _ in self.levels]
        x = _Axis([point.x for point in points], "x", self.settings, LEFT, RIGHT)
        y = _Axis(heights, "y", self.settings, BOTTOM, TOP)
        shapes: list[Shape] = [
            Label(9, 0.5, self.settings.get("title", ""), 0.6, bold=True),
            Label(0.2, TOP - 0.6, self.get_ylabel(), 0.5, anchor="start"),
            Label((LEFT + RIGHT) / 2, BOTTOM + 1.3, self.get_xlabel(), 0.5),
        ]
        for at, name in x.ticks():
            shapes += [
                Polyline([(at, TOP), (at, BOTTOM)], "shade"),
                Label(at, BOTTOM + 0.5, name, 0.45),
            ]
        for at, name in y.ticks():
            shapes += [Polyline([(LEFT, at), (RIGHT, at)], "shade")]
            shapes += [Label(LEFT - 0.2, at, name, 0.45, anchor="end")]
        shapes.append(Polyline([(LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)]))
        for level, colour in self.levels:
            shapes.append(Polyline([(LEFT, y(level)), (RIGHT, y(level))], colour, dashed=True))
        down = BOTTOM + 1.6
        for curve in self.curves:
            shapes += _drawn(curve, x, y)
            if curve.label:
                down += 0.6
                key = Polyline(
                    [(LEFT, down), (LEFT + 1, down)], curve.colour, 0.1, None, curve.dashed
                )
                shapes += [key, Label(LEFT + 1.3, down, curve.label, 0.45, anchor="start")]
        for line in self.note.splitlines():
            shapes.append(Label(9, (down := down + 0.6), line, 0.4, "dim"))
        return Drawing(18, down + 0.5, shapes, repr(self))


class _Axis:
    """From a value to its place in the drawing, which may be beyond the axis."""

    def __init__(
        self, values: list[Any], which: str, settings: dict[str, Any], start: float, end: float
    ) -> None:
        self.start, self.end, self.chosen = start, end, settings.get(f"{which}ticks")
        self.is_log = settings.get(f"{which}scale") == "log"
        self.names = list(dict.fromkeys(values)) if any(isinstance(v, str) for v in values) else []
        finite = [at for at in map(self._scaled, values) if math.isfinite(at)] or [0]
        margin = (max(finite) - min(finite)) * (0.25 if self.names else 0.04) or 0.5
        own = min(finite) - margin, max(finite) + margin
        given = settings.get(f"{which}lim", (None, None))
        self.low, self.high = (o if g is None else self._scaled(g) for o, g in zip(own, given))

    def _scaled(self, value: Any) -> float:
        if self.names:
            return self.names.index(value)
        return (math.log10(value) if value > 0 else -math.inf) if self.is_log else float(value)

    def __call__(self, value: Any) -> float:
        share = (self._scaled(value) - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)

    def holds(self, at: float) -> bool:
        return min(self.start, self.end) - 1e-6 <= at <= max(self.start, self.end) + 1e-6

    def within(self, at: float) -> float:
        return sorted([self.start, at, self.end])[1]

    def ticks(self) -> list[tuple[float, str]]:
        values, (low, high) = self.names or self.chosen, sorted([self.low, self.high])
        if values is None and self.is_log and high - low > 2:
            powers = range(math.ceil(low), math.floor(high) + 1, int(high - low) // 7 + 1)
            values = [10.0**power for power in powers]
        elif values is None:
            low, high = (10**low, 10**high) if self.is_log else (low, high)
            unit = 10 ** math.floor(math.log10((high - low) / 7))
            step = next(unit * k for k in (1, 2, 5, 10) if (high - low) / (unit * k) <= 7)
            values = [k * step for k in range(math.floor(low / step), math.ceil(high / step) + 1)]
        named = ((self(v), str(v) if self.names else local(f"{v:g}")) for v in values)
        return [(at, name) for at, name in named if self.holds(at)]


def _drawn(curve: Curve, x: _Axis, y: _Axis) -> Iterator[Shape]:
    """A point beyond the axes is left out with its segments, but ∞ is a hollow mark at the top."""
    places = [
        (x(p.x), y(p.y)) if x.holds(x(p.x)) and y.holds(y(p.y)) else None for p in curve.points
    ]
    for one, other in zip(places, places[1:]):
        if one and other and not x.names:
            yield Polyline([one, other], curve.colour, 0.07, dashed=curve.dashed)
    for point, place in zip(curve.points, places):
        if x.holds(at := x(point.x)) and point.y == math.inf:
            yield Circle(at, TOP, 0.16, stroke=curve.colour, thickness=0.06)
            yield Label(at + 0.5, TOP, "\N{INFINITY}", 0.5, curve.colour)
        if not place:
            continue
        if point.low < point.high:
            ends = [y(point.low), y(point.high)]
            yield Polyline([(at, y.within(end)) for end in ends], curve.colour)
            yield from (
                Polyline([(at - 0.13, e), (at + 0.13, e)], curve.colour) for e in ends if y.holds(e)
            )
        if point.high == math.inf:
            yield Polyline(
                [(at - 0.15, TOP + 0.3), (at, TOP), (at + 0.15, TOP + 0.3)], curve.colour
            )
        if curve.dots:
            yield Circle(*place, 0.13, curve.colour)
        if point.sign:
            yield Label(at + 0.35, place[1] - 0.3, point.sign, 0.5, curve.colour, bold=True)


def _needs_matplotlib(what: str) -> Text:
    return Text("{what} needs matplotlib, which is not here.", what=what)
