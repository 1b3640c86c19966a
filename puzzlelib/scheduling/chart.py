"""The Gantt chart: a row for each task, the resource profile, and the energy of an interval."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..display.picture import captioned
from ..model import PuzzleError, Text
from ..shapes import Drawing, Label, Polyline, Rect, Shape, moved
from ..support.calls import typechecked
from ..support.showing import as_file, as_svg
from .tasks import Interval, Task, bounded, checked, horizon, profile

LEFT, WIDTH, RIGHT = 2.5, 7.5, 2.2  # the names, the time axis, the energies
TOP, ROW, SMALL = 1.0, 1.2, 0.38


class Charted:
    """It shows in a notebook as its `drawing`, which `save` writes to a file."""

    def drawing(self) -> Drawing:
        raise NotImplementedError

    _repr_svg_ = as_svg
    save = as_file


@dataclass(frozen=True)
class Axis:
    """Where each time from `first` to `last` is drawn."""

    first: int
    last: int

    def x(self, t: float) -> float:
        return LEFT + WIDTH * (t - self.first) / (self.last - self.first)

    def bar(self, a: int, b: int, y: float, height: float) -> Rect:
        return Rect(self.x(a), y, self.x(b) - self.x(a), height)


@typechecked
def gantt(
    tasks: Iterable[Task],
    capacity: int = 1,
    interval: Interval | None = None,
    *,
    starts: Mapping[str, int] | None = None,
    span: Interval | None = None,
    energy: bool = True,
    caption: Text | str = "",
) -> Drawing:
    """Each task's window, extreme placements and compulsory part, above the resource profile.

    With an `interval`, it adds up the energy needed there, unless `energy` is False. With
    `starts`, it shows the tasks named there at those places. `span` widens the time axis.
    """
    tasks = checked(tasks, capacity)
    interval = interval if interval is None else checked_interval(interval)
    placed = _placed(tasks, starts or {})
    ends = [*horizon(tasks), *(interval or ()), *(checked_interval(span) if span else ())]
    axis = Axis(min(ends), max(ends))
    weighed = interval if energy else None
    top = TOP + ROW * len(tasks) + 0.4
    bars, height = _profile(placed, capacity, axis)
    bottom = top + height
    shapes = [*_time_axis(axis, bottom), *moved(bars, 0, top)]
    for i, (task, shown) in enumerate(zip(tasks, placed)):
        shapes += moved(_row(task, shown, axis, weighed), 0, TOP + ROW * i)
    if interval:
        shapes += _band(interval, axis, bottom)
    if weighed:
        heading = Text("least energy")
        shapes.append(Label(LEFT + WIDTH + RIGHT, TOP - 0.78, heading, 0.33, "orange", "end"))
        shapes += moved(_balance(placed, capacity, weighed), 0, bottom + 0.45)
        bottom += 1.8
    shapes += moved(_legend(bool(starts)), 0, bottom + 0.6)
    said = [
        Text("{task}, starting at {start}", task=task, start=shown.release)
        if task != shown
        else task
        for task, shown in zip(tasks, placed)
    ]
    text = "\n".join(map(str, [*said, *_totals(placed, capacity, weighed)]))
    width = LEFT + WIDTH + (RIGHT if weighed else 0.6)
    return captioned(Drawing(width, bottom + 1.1, shapes, text, scale=42), caption)


def crossed_out(tasks: Sequence[Task], task: Task, lost: Interval) -> tuple[Shape, ...]:
    """A cross over a part of one task's window, for the chart of these tasks."""
    left, right = map(Axis(*horizon(tasks)).x, lost)
    y = TOP + ROW * tasks.index(task)
    return tuple(Polyline([(left, y + a), (right, y + 1 - a)], "red", 0.07) for a in (0.05, 0.95))


def checked_interval(interval: Interval) -> Interval:
    a, b = bounded(interval[0], "a", 0), bounded(interval[1], "b", 0)
    if a < b:
        return a, b
    raise PuzzleError(
        Text("An interval is a pair (a, b) with a < b, not {value}.", value=repr(interval)[:40])
    )


def _placed(tasks: Sequence[Task], starts: Mapping[str, int]) -> list[Task]:
    allowed = {task.name: task.starts for task in tasks}
    for name, start in starts.items():
        if start not in allowed.get(name, ()):
            raise PuzzleError(
                Text('No task called "{name}" can start at {start}.', name=name, start=start)
            )
    return [task.at(starts[task.name]) if task.name in starts else task for task in tasks]


def _time_axis(axis: Axis, bottom: float) -> Iterator[Shape]:
    step = next(n for n in (1, 2, 5, 10, 20, 50, 100) if (axis.last - axis.first) / n <= 14)
    for t in range(axis.first, axis.last + 1):
        if t % step == 0:
            yield Polyline([(axis.x(t), TOP - 0.15), (axis.x(t), bottom)], "grid", 0.02)
            yield Label(axis.x(t), TOP - 0.45, str(t), SMALL, "dim")


def _row(task: Task, shown: Task, axis: Axis, interval: Interval | None) -> Iterator[Shape]:
    """The window of `task`, with the placements that `shown` still allows."""
    name = task.name if len(task.name) <= 8 else task.name[:7] + "…"
    yield Label(LEFT - 0.3, 0.17, name, 0.42, anchor="end", bold=True)
    notes = [Text("demand {demand}", demand=task.demand), *[task.order] * bool(task.follows)]
    for i, note in enumerate(notes):
        yield Label(LEFT - 0.3, 0.55 + 0.34 * i, note, 0.32, "dim", anchor="end")
    window = axis.bar(task.release, task.deadline, 0.05, 0.9)
    yield window._replace(fill="shade", stroke="dim", thickness=0.03, opacity=0.85)
    for y, start in ((0.15, shown.starts[0]), (0.55, shown.starts[-1])):
        bar = axis.bar(start, start + task.length, y, 0.3)
        yield bar._replace(fill="paper", stroke="blue")
    if part := shown.compulsory_part:
        yield axis.bar(part.start, part.stop, 0.15, 0.7)._replace(fill="blue", stroke="blue")
    if interval:
        time = shown.least_time_in(*interval)
        sum_ = f"{task.demand} × {time} = {task.demand * time}"
        yield Label(LEFT + WIDTH + 0.3, 0.5, sum_, SMALL, "orange", "start", bold=time > 0)


def _profile(tasks: Sequence[Task], capacity: int, axis: Axis) -> tuple[list[Shape], float]:
    """The compulsory parts, added up, under the capacity line, and the height that it takes."""
    load = profile(tasks)
    most = max([capacity + 1, *load.values()])
    height = min(2.4, 0.6 * most)
    unit, roomy = height / most, axis.last - axis.first <= 18
    shapes: list[Shape] = []
    for t, used in sorted(load.items()):
        over = used > capacity
        bar = axis.bar(t, t + 1, height - used * unit, used * unit)
        shapes.append(bar._replace(fill="red" if over else "blue", opacity=0.3))
        if over:
            excess = (used - capacity) * unit
            shapes.append(bar._replace(height=excess, fill="red", stroke="ink", thickness=0.03))
        if roomy:
            shapes.append(Label(axis.x(t + 0.5), height - 0.25, str(used), 0.34, bold=over))
    y = height - capacity * unit
    shapes += [
        Polyline([(LEFT, height), (LEFT + WIDTH, height)], "ink", 0.04),
        Polyline([(LEFT, y), (LEFT + WIDTH, y)], "ink", 0.05, dashed=True),
        Label(LEFT - 0.3, y, Text("capacity {n}", n=capacity), SMALL, anchor="end"),
        Label(LEFT - 0.3, max(height - 0.15, y + 0.45), Text("profile"), SMALL, "blue", "end"),
    ]
    return shapes, height


def _band(interval: Interval, axis: Axis, bottom: float) -> Iterator[Shape]:
    band = axis.bar(*interval, TOP - 0.12, bottom - TOP + 0.12)
    yield band._replace(fill="gold", opacity=0.14)
    yield band._replace(stroke="orange", thickness=0.06)


def _balance(tasks: Sequence[Task], capacity: int, interval: Interval) -> Iterator[Shape]:
    """Two bars to the same scale: the energy needed, and the energy available."""
    a, b = interval
    needed, available = sum(task.energy_in(a, b) for task in tasks), capacity * (b - a)
    unit, over = 0.65 * WIDTH / max(needed, available), needed > available
    said = Text("{n}: overload!", n=needed) if over else str(needed)
    for y, name, amount, text, colour in (
        (0.0, Text("needed"), needed, said, "red" if over else "orange"),
        (0.7, Text("available"), available, f"{capacity} × {b - a} = {available}", "green"),
    ):
        yield Label(LEFT - 0.3, y + 0.25, name, SMALL, anchor="end")
        yield Rect(LEFT, y, amount * unit, 0.5, colour, opacity=0.8)
        yield Label(LEFT + amount * unit + 0.2, y + 0.25, text, 0.42, colour, "start", bold=True)


def _legend(placed: bool) -> Iterator[Shape]:
    entries = [(Text("window"), "shade", "dim"), (Text("task"), "blue", "blue")]
    if not placed:
        entries[1:] = [
            (Text("extreme placements"), "paper", "blue"),
            (Text("compulsory part"), "blue", "blue"),
        ]
    for x, (text, fill, stroke) in zip((0.2, 2.4, 6.9), entries):
        yield Rect(x, -0.15, 0.4, 0.3, fill, stroke)
        yield Label(x + 0.55, 0, text, 0.34, "dim", "start")


def _totals(tasks: Sequence[Task], capacity: int, interval: Interval | None) -> Iterator[Text]:
    """The profile and the energy balance, in words."""
    load, (first, last) = profile(tasks), horizon(tasks)
    heights = " ".join(str(load[t]) for t in range(first, last))
    yield Text("Profile from {t}: {heights} (capacity {n})", t=first, heights=heights, n=capacity)
    if interval:
        a, b = interval
        yield Text(
            "Energy in [{a}, {b}): {needed} needed, {available} available",
            a=a,
            b=b,
            needed=sum(task.energy_in(a, b) for task in tasks),
            available=capacity * (b - a),
        )
