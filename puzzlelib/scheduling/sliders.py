"""Gantt charts with sliders. Where there is no ipywidgets, they are still pictures."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from typing import Any

from ..display.svg import theme_css
from ..display.widgets.controller import Controller
from ..display.widgets.view import View
from ..model import Text
from ..shapes import Drawing
from ..support.calls import typechecked
from .chart import Charted, checked_interval, gantt
from .order import order_finding
from .tasks import LARGEST, Interval, Task, checked, horizon
from .time_table import profile_overload

STYLE = "<style>" + theme_css('[data-jp-theme-light="false"] .pz-gantt') + "</style>"


class LiveChart(Charted, Controller):
    """A chart that is drawn again whenever one of its `sliders` moves."""

    _unkept = ("sliders", "widget", "_view")
    _offers = False

    def __init__(self, tasks: Iterable[Task], capacity: int) -> None:
        self.tasks, self.capacity = checked(tasks, capacity), capacity
        self.sliders: dict[str, Any] = {}
        self.widget: Any = None
        self._values: dict[str, Any] = {}  # those of the sliders

    def view(self) -> View:
        return View(self.drawing())

    def _controls(self, widgets: Any) -> list[list[Any]]:
        """The sliders, row by row."""
        raise NotImplementedError

    def _read_sliders(self) -> None:
        raise NotImplementedError

    def _build(self) -> None:
        try:
            import ipywidgets as widgets
        except ImportError:
            return
        self._view = widgets.HTML()
        self._view.add_class("pz-gantt")
        wrap = {"flex_flow": "row wrap"}
        rows = [widgets.HBox(row, layout=wrap) for row in self._controls(widgets)]
        self.widget = widgets.VBox([*rows, self._view])
        for slider in self.sliders.values():
            slider.observe(self._refresh, "value")
        self._refresh()

    def _slider(self, kind: Any, key: str, label: Text, value: Any, ends: Interval) -> Any:
        self.sliders[key] = kind(
            value=value,
            min=ends[0],
            max=ends[1],
            description=str(label),
            disabled=ends[0] == ends[1],
            style={"description_width": f"{max(5, 0.6 * len(str(label))):.1f}em"},
            layout={
                "width": f"{(230 if isinstance(value, tuple) else 150) + 8 * len(str(label))}px"
            },
        )
        return self.sliders[key]

    def _refresh(self, _change: object = None) -> None:
        self._read_sliders()
        self._values = {key: slider.value for key, slider in self.sliders.items()}
        drawing = self.refresh().drawing()
        board = drawing._repr_svg_()
        self._view.value = STYLE + board + escape(str(self._notice()))
        self.widget.send({"board": board, "still": {"text": repr(drawing)}})  # for stored.js

    def __repr__(self) -> str:
        return repr(self.drawing())

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self._keep_in_cell()
        self._handling = True  # Nothing is saved while the sliders go back to where they were left.
        for key, value in self._values.items():
            self.sliders[key].value = value
        self._handling = False
        bundle: dict[str, Any] = {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}
        if self.widget:  # by the widgets' protocol, since ipywidgets 7 has no method for it
            view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
            bundle["application/vnd.jupyter.widget-view+json"] = view
        return bundle


class Explorer(LiveChart):
    """Change the problem itself. `tasks`, `capacity` and `interval` follow the sliders."""

    def __init__(self, tasks: Iterable[Task], capacity: int, interval: Interval | None) -> None:
        super().__init__(tasks, capacity)
        self.interval = interval if interval is None else checked_interval(interval)
        ends = [*horizon(self.tasks), *(self.interval or ())]
        self.span = max(0, min(ends) - 2), min(LARGEST, max(ends) + 2)
        self._build()

    def drawing(self) -> Drawing:
        return gantt(self.tasks, self.capacity, self.interval, span=self.span)

    def _controls(self, widgets: Any) -> list[list[Any]]:
        one, two, add = widgets.IntSlider, widgets.IntRangeSlider, self._slider
        most = min(LARGEST, max([self.capacity, *(task.demand for task in self.tasks)]) + 2)
        longest = self.span[1] - self.span[0]
        rows = []
        for task in self.tasks:
            name, window = task.name, (task.release, task.deadline)
            rows.append(
                [
                    add(two, f"{name}.window", Text("{name} window", name=name), window, self.span),
                    add(one, f"{name}.length", Text("length"), task.length, (1, longest)),
                    add(one, f"{name}.demand", Text("demand"), task.demand, (1, most)),
                ]
            )
        last = [add(one, "capacity", Text("capacity"), self.capacity, (1, most))]
        if self.interval:
            last.insert(0, add(two, "interval", Text("interval"), self.interval, self.span))
        return [*rows, last]

    def _read_sliders(self) -> None:
        value = {key: slider.value for key, slider in self.sliders.items()}
        tasks = []
        for name, task in ((task.name, task) for task in self.tasks):
            release, deadline = self._at_least_one_unit(*value[f"{name}.window"])
            length = min(value[f"{name}.length"], deadline - release)
            slid = {"length": length, "demand": value[f"{name}.demand"]}
            tasks.append(replace(task, release=release, deadline=deadline, **slid))
        self.tasks, self.capacity = tuple(tasks), value["capacity"]
        if self.interval:
            self.interval = self._at_least_one_unit(*value["interval"])
        for task in tasks:  # a task never outgrows its window: its slider is pulled back
            self.sliders[f"{task.name}.length"].value = task.length

    def _at_least_one_unit(self, a: int, b: int) -> Interval:
        """The two handles of a slider can meet, but an interval is never empty."""
        a = min(a, self.span[1] - 1)
        return a, max(b, a + 1)


class Arranger(LiveChart):
    """Look for a schedule by hand. `starts` follows the sliders."""

    def __init__(self, tasks: Iterable[Task], capacity: int) -> None:
        super().__init__(tasks, capacity)
        self.starts = {task.name: task.release for task in self.tasks}
        self._build()

    @property
    def solved(self) -> bool:
        return self._clash() is None

    def _clash(self) -> Text | None:
        placed = [task.at(self.starts[task.name]) for task in self.tasks]
        if disorder := order_finding(placed, self.capacity):
            then = disorder.tasks[1]
            return Text("{name} must start {order}.", name=then.name, order=then.order)
        over = profile_overload(placed, self.capacity)
        return Text("The profile is above the capacity.") if over else None

    def drawing(self) -> Drawing:
        caption = self._clash() or Text("Everything fits!")
        return gantt(self.tasks, self.capacity, starts=self.starts, caption=caption)

    def _controls(self, widgets: Any) -> list[list[Any]]:
        row = []
        for task in self.tasks:
            label, ends = Text("{name} starts", name=task.name), (task.release, task.starts[-1])
            row.append(self._slider(widgets.IntSlider, task.name, label, task.release, ends))
        return [row]

    def _read_sliders(self) -> None:
        self.starts = {name: slider.value for name, slider in self.sliders.items()}


@typechecked
def explore(tasks: Iterable[Task], capacity: int = 1, interval: Interval | None = None) -> Explorer:
    """A Gantt chart with sliders for windows, lengths, demands, the capacity and the interval."""
    return Explorer(tasks, capacity, interval)


@typechecked
def arrange(tasks: Iterable[Task], capacity: int = 1) -> Arranger:
    """A Gantt chart with a slider for the start of each task: can you make them fit?"""
    return Arranger(tasks, capacity)
