"""Push work out of an interval, and find an interval where what cannot leave does not fit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Self

from ...display.widgets.controller import Controller
from ...display.widgets.view import ERASE, Button, Gesture, View, Words
from ...model import Cell, PuzzleError, Text
from ...scheduling import Task, energy_overload
from ...scheduling.chart import checked_interval
from ...scheduling.tasks import Interval, checked, horizon
from ...shapes import Drawing, Label, Polyline, Rect, Shape, moved
from ...support.calls import typechecked

__all__ = ["squeeze"]

MOST_TASKS, LONGEST = 12, 30
LEFT, TOP, RIGHT, BAR = 1.7, 0.7, 1.1, 6.0  # the margins of the chart, and its longest bar


@typechecked
class Squeeze(Controller):
    """Row 0 holds the two ends of the interval, and each other row a task. A column is an hour."""

    def __init__(self, tasks: Iterable[Task], capacity: int, interval: Interval | None) -> None:
        self.tasks, self.capacity = checked(tasks, capacity), capacity
        first, last = horizon(self.tasks)
        quarter = (last - first) // 4
        self.opening = checked_interval(
            (first + quarter, last - quarter) if interval is None else interval
        )
        self.times = range(min(first, self.opening[0]), max(last, self.opening[1]))
        if not 1 <= len(self.tasks) <= MOST_TASKS or len(self.times) > LONGEST:
            raise PuzzleError(
                Text(
                    "This lab takes 1 to {n} tasks, within {span} units of time.",
                    n=MOST_TASKS,
                    span=LONGEST,
                )
            )
        self.provable = energy_overload(self.tasks, capacity) is not None
        self.restart()

    def restart(self) -> Self:
        """Go back to the first interval, with as much work in it as possible."""
        self.interval = a, b = self.opening
        self.starts = {
            task: max(
                task.starts, key=lambda s: (task.time_in(a, b, s), min(s - a, b - s - task.length))
            )
            for task in self.tasks
        }
        self.held: tuple[int, int] | None = None  # the row and the time of a first tap
        self.practised = False  # once the pupil has pushed everything out by hand, a button does it
        return self._changed()

    def move(self, name: str, start: int) -> Self:
        """Make a task start at this time."""
        task = next((t for t in self.tasks if t.name == name and start in t.starts), None)
        if task is None:
            raise PuzzleError(
                Text('No task called "{name}" can start at {start}.', name=name, start=start)
            )
        had_room = not self.squeezed
        self._slide(task, start)
        self.practised |= had_room and self.squeezed
        return self._changed()

    def _slide(self, task: Task, start: int) -> None:
        self.starts[task] = start

    def between(self, a: int, b: int) -> Self:
        """Look at the interval [a, b)."""
        a, b = checked_interval((a, b))
        if a not in self.times or b - 1 not in self.times:
            raise PuzzleError(
                Text("The chart runs from {a} to {b}.", a=self.times.start, b=self.times.stop)
            )
        self.interval = a, b
        return self._changed()

    def push(self) -> Self:
        """Put every task where it leaves the least work in the interval."""
        for task in filter(self._can_leave, self.tasks):
            extremes = task.starts[0], task.starts[-1]
            self._slide(task, min(extremes, key=lambda s: task.time_in(*self.interval, s)))
        return self._changed()

    @property
    def inside(self) -> int:
        """The work that is in the interval now."""
        return sum(map(self._work, self.tasks))

    @property
    def room(self) -> int:
        return self.capacity * (self.interval[1] - self.interval[0])

    @property
    def squeezed(self) -> bool:
        return not any(map(self._can_leave, self.tasks))

    @property
    def proved(self) -> bool:
        """Does the chart, as it stands, show that there is no schedule?"""
        return self.squeezed and self.inside > self.room

    def _work(self, task: Task) -> int:
        return task.demand * task.time_in(*self.interval, self.starts[task])

    def _can_leave(self, task: Task) -> bool:
        return self._work(task) > task.energy_in(*self.interval)

    def _changed(self) -> Self:
        self.held = None
        return self.refresh()

    # What the pupil does

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        row, source, target = cells[0][0], self.times[cells[0][1]], self.times[cells[-1][1]]
        held, self.held = self.held, None
        if tool == ERASE or cells[-1][0] != row:
            return
        if len(cells) == 1 and held and held[0] == row:
            source = held[1]
        elif source not in self._grips(row):
            return
        elif len(cells) == 1:
            self.held = row, source
            return
        if row == 0:
            anchor = max(self._grips(0), key=lambda t: abs(t - source))  # the end that stays
            self.between(min(anchor, target), max(anchor, target) + 1)
        else:
            task = next(task for task in self._lane(row) if source in self._hours(task))
            start = self.starts[task] + target - source
            self.move(task.name, min(max(start, task.release), task.starts[-1]))

    def _grips(self, row: int) -> list[int]:
        """The times at which something in this row can be taken hold of."""
        if row == 0:
            return [self.interval[0], self.interval[1] - 1]
        return [t for task in self._lane(row) for t in self._hours(task)]

    def _lane(self, row: int) -> list[Task]:
        return [self.tasks[row - 1]]

    def _hours(self, task: Task) -> range:
        return range(self.starts[task], self.starts[task] + task.length)

    # What the pupil reads

    def view(self) -> View:
        heading, message, tone = self._verdict()
        if self.held:
            message = [Text("Now choose where it goes, in the same row."), message[0]]
        return View(
            self._chart(),
            [[self._describe(row, t) for t in self.times] for row in range(len(self.tasks) + 1)],
            Text("Make room"),
            drag="line",
            buttons=self._buttons(),
            heading=heading,
            message=message,
            tone=tone,
            won=self.proved,
            help=[
                Gesture(
                    Text(
                        "Drag a task along its grey window, or an end of the interval along the "
                        "top row. You can also click it, then click where it goes."
                    ),
                    Text("Drag a task, or an end of the interval in the top row."),
                ),
                Text(
                    "A tick marks a task that can do no better. Tasks may run at the same "
                    "time: only the total counts here."
                ),
                Text(
                    "Keyboard: the arrows move, and Space picks up and puts down. N starts "
                    "again. P pushes every task out, once you have done so by hand."
                ),
            ],
        )

    def _buttons(self) -> list[Button]:
        allowed = self.practised and not self.squeezed
        push = Button("push", Text("Push them all out"), allowed, key="p")
        return [push, Button("restart", Text("Back to the start"), key="n")]

    def _verdict(self) -> tuple[Words, list[Words], str]:
        a, b = self.interval
        if not self.squeezed:
            return (
                Text("Keep as much work as you can out of [{a}, {b})", a=a, b=b),
                [
                    Text(
                        "Work inside: {inside}, with room for {room}. Some of it can still leave: "
                        "slide the tasks.",
                        inside=self.inside,
                        room=self.room,
                    )
                ],
                "plain",
            )
        stays = Text(
            "Work that cannot leave: {inside}, with room for {room}.",
            inside=self.inside,
            room=self.room,
        )
        if self.proved:
            named = Text(
                "So no schedule exists, and you did not have to try them all. This "
                "argument is called energetic reasoning."
            )
            return Text("It can never fit: you have a proof!"), [stays, named], "good"
        if self.provable:
            then = Text(
                "Now move the ends of the interval, in the top row. Find one where the "
                "work that cannot leave does not fit."
            )
        else:
            then = Text(
                "With these tasks, it fits in every interval. That does not prove that a "
                "schedule exists."
            )
        return Text("Nothing more can leave, and the rest fits"), [stays, then], "hint"

    def _describe(self, row: int, t: int) -> Words:
        a, b = self.interval
        what: Words
        if row == 0:
            what = Text("an end of the interval") if t in self._grips(0) else Text("time axis")
        elif t in self._grips(row):
            what = Text("task {name}", name=self.tasks[row - 1].name)
        elif (task := self.tasks[row - 1]).release <= t < task.deadline:
            what = Text("window of {name}", name=task.name)
        else:
            what = Text("out of reach of {name}", name=task.name)
        if a <= t < b:
            return Text("from {t} to {end}, in the interval: {what}", t=t, end=t + 1, what=what)
        return Text("from {t} to {end}: {what}", t=t, end=t + 1, what=what)

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. Give this lab a name, then call `.move(name, "
            "start)`, `.between(a, b)` or `.push()` on it."
        )

    # What the pupil sees

    def _chart(self) -> Drawing:
        (a, b), first, rows = self.interval, self.times.start, len(self.tasks) + 1
        band = Rect(a, 0, b - a, rows)
        timed: list[Shape] = []  # x is the time itself
        for row, task in enumerate(self.tasks, 1):
            timed.append(
                Rect(
                    task.release,
                    row + 0.06,
                    task.deadline - task.release,
                    0.88,
                    "shade",
                    "dim",
                    0.03,
                )
            )
        timed.append(band._replace(fill="gold", opacity=0.2))
        for t in range(first, self.times.stop + 1):
            end = t in self.interval
            timed.append(Polyline([(t, 0), (t, rows)], "grid", 0.02))
            timed.append(Label(t, -0.32, str(t), 0.4, "orange" if end else "dim", bold=end))
        timed += [band._replace(stroke="orange", thickness=0.06), *self._handles()]
        for row, task in enumerate(self.tasks, 1):
            timed += moved(self._task(task), 0, row)
        if self.held:
            row, t = self.held
            grips = self._grips(row) if row else [t]
            timed.append(Rect(grips[0], row, len(grips), 1, None, "purple", 0.12, 0.1))
        shapes = [*moved(timed, -first, 0), *moved(self._bars(), 0, rows + 0.45)]
        width = LEFT + max(len(self.times), BAR) + RIGHT
        said = [
            Text("{task}, starting at {start}", task=t, start=s) for t, s in self.starts.items()
        ]
        text = "\n".join(map(str, said))
        return Drawing(width, TOP + rows + 2.4, moved(shapes, LEFT, TOP), text, 38, (LEFT, TOP))

    def _handles(self) -> Iterator[Shape]:
        yield Label(self.times.start - 0.25, 0.5, Text("interval"), 0.3, "orange", "end")
        for t in self._grips(0):
            yield Rect(t + 0.08, 0.14, 0.84, 0.72, "orange", radius=0.15)
            for side in (-1, 1):
                x = t + 0.5 + 0.08 * side
                yield Polyline([(x, 0.33), (x + 0.24 * side, 0.5), (x, 0.67)], None, fill="paper")

    def _task(self, task: Task) -> Iterator[Shape]:
        """A brick for each unit of work, with the name on the left and the count on the right."""
        (a, b), layer = self.interval, 0.68 / max(t.demand for t in self.tasks)
        layers = task.demand if layer > 0.1 else 1  # thinner bricks would not be seen
        height = max(0.1, layer * task.demand)
        for t in self._hours(task):
            for i in range(layers):
                y = 0.5 - height / 2 + i * height / layers
                yield Rect(
                    t, y, 1, height / layers, "orange" if a <= t < b else "blue", "paper", 0.03
                )
        name = task.name if len(task.name) <= 6 else task.name[:5] + "…"
        yield Label(self.times.start - 0.25, 0.5, name, 0.36, anchor="end", bold=True)
        count, done = str(self._work(task)), not self._can_leave(task)
        yield Label(self.times.stop + 0.12, 0.5, count + " ✓" * done, 0.36, "orange", "start", done)

    def _bars(self) -> Iterator[Shape]:
        """The work inside against the room. The share of the ticked tasks is solid."""
        stuck = sum(self._work(task) for task in self.tasks if not self._can_leave(task))
        most = sum(task.demand * task.length for task in self.tasks)
        unit = BAR / max(most, self.room)  # It stays the same while tasks move.
        colour = "red" if self.proved else "orange"
        name = Text("cannot leave") if self.squeezed else Text("work inside")
        yield Label(0, 0.1, Text("{what}: {n}", what=name, n=self.inside), 0.4, colour, "start")
        yield Rect(0, 0.4, self.inside * unit, 0.4, colour, opacity=0.35)
        yield Rect(0, 0.4, stuck * unit, 0.4, colour)
        yield Rect(0, 0.9, self.room * unit, 0.4, "green")
        yield Label(0, 1.62, Text("room for {n}", n=self.room), 0.4, "green", "start")


@typechecked
def squeeze(tasks: Iterable[Task], capacity: int = 1, interval: Interval | None = None) -> Squeeze:
    """Drag the tasks out of an interval, and its ends, until what stays inside does not fit."""
    return Squeeze(tasks, capacity, interval)
