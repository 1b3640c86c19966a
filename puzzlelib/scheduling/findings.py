"""The two things that a rule can find, each with its sentence and its picture."""

from __future__ import annotations

from dataclasses import dataclass

from ..display.picture import captioned
from ..model import Text
from ..shapes import Drawing, Shape
from .chart import Charted, crossed_out, gantt
from .tasks import Interval, Task


@dataclass(frozen=True, repr=False)
class Finding(Charted):
    """An argument about one `interval`, given these `tasks`. `rule` is the rule that made it."""

    rule: str  # "time-tabling", "energy", or "order", whose `tasks` are the two in question
    tasks: tuple[Task, ...]
    capacity: int
    interval: Interval

    def drawing(self) -> Drawing:
        chart = gantt(self.tasks, self.capacity, self.interval, energy=self.rule == "energy")
        chart.shapes += self._marks()
        return captioned(chart, repr(self))

    def _marks(self) -> tuple[Shape, ...]:
        return ()

    def _facts(self, tasks: list[Task]) -> dict[str, object]:
        """What the sentences say about the share that these tasks take of the interval."""
        a, b = self.interval
        shares = {task.name: task.energy_in(a, b) for task in tasks if task.energy_in(a, b)}
        return {
            "a": a,
            "b": b,
            "shares": ", ".join(f"{name} {energy}" for name, energy in shares.items()) or "0",
            "needed": sum(shares.values()),
            "capacity": self.capacity,
            "span": b - a,
            "available": self.capacity * (b - a),
        }

    def _order(self) -> Text:
        return Text("{name} starts at least {gap} after {follows} ends.", **vars(self.tasks[1]))


@dataclass(frozen=True, repr=False)
class Overload(Finding):
    """A proof that there is no schedule: the interval has less to give than the tasks need."""

    @property
    def needed(self) -> int:
        return sum(task.energy_in(*self.interval) for task in self.tasks)

    @property
    def available(self) -> int:
        return self.capacity * (self.interval[1] - self.interval[0])

    def __repr__(self) -> str:
        if self.rule == "order":
            return f"{self._order()} {Text('Their windows forbid it. There is no schedule.')}"
        facts = self._facts(list(self.tasks))
        if self.rule == "time-tabling":
            sentence = Text(
                "In [{a}, {b}) the compulsory parts take {needed} ({shares}), but the capacity "
                "is {capacity}. There is no schedule.",
                **facts,
            )
        else:
            sentence = Text(
                "In [{a}, {b}) the tasks need an energy of at least {needed} ({shares}), but "
                "there is only {capacity} × {span} = {available}. There is no schedule.",
                **facts,
            )
        return str(sentence)


@dataclass(frozen=True, repr=False)
class Tightening(Finding):
    """A proof that the task `before` can only run in the narrower window of `after`."""

    before: Task
    after: Task

    def __repr__(self) -> str:
        facts = self._facts([task for task in self.tasks if task != self.before])
        facts |= vars(self.after)
        if self.rule == "order":
            effect = Text("So {name} runs within [{release}, {deadline}).", **facts)
            return f"{self._order()} {effect}"
        if self.rule == "time-tabling":
            cause = Text(
                "In [{a}, {b}) the other compulsory parts take {needed} ({shares}) of a capacity "
                "of {capacity}; {name} demands {demand}, so it cannot be running then.",
                **facts,
            )
        else:
            cause = Text(
                "In [{a}, {b}) the other tasks need at least {needed} ({shares}) of an energy of "
                "{available}; {name} demands {demand}, so it can run there for {room} at most.",
                room=self._room(),
                **facts,
            )
        if self._moved_right:
            effect = Text(
                "Its leftmost placement breaks that, so it starts at {release} or later.", **facts
            )
        else:
            effect = Text(
                "Its rightmost placement breaks that, so it ends at {deadline} or earlier.",
                **facts,
            )
        return f"{cause} {effect}"

    @property
    def _moved_right(self) -> bool:
        return self.after.release > self.before.release

    def _room(self) -> int:
        """How long the task may still spend in the interval."""
        a, b = self.interval
        return b - self.after.release if self._moved_right else self.after.deadline - a

    def _marks(self) -> tuple[Shape, ...]:
        """The part of the window that is lost is crossed out."""
        old, new = self.before, self.after
        lost = (old.release, new.release) if self._moved_right else (new.deadline, old.deadline)
        return crossed_out(self.tasks, old, lost)
