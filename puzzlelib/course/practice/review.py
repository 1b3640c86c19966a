"""The day's review: a few positions, of the techniques that were missed or are due."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any

from ...display.widgets.controller import Controller
from ...display.widgets.kept import State
from ...display.widgets.view import NO_BOARD, Button, Gauge, View
from ...model import Plural, Text
from .. import record
from ..drills import drill
from ..mastery import DAYS, MASTERED, course_techniques, standings
from .games import DAILY, introduction, onwards

POSITIONS, FEWEST = 8, 4  # before any is served again; and how many techniques at least


def planned() -> list[str]:
    """The missed first, then those nearest to mastery. New ones make up the number."""
    met, known = standings(), course_techniques()
    kinds = {key.partition("/")[0] for key in met}
    due = [key for key, now in met.items() if now.due <= record.today() or not now.last[1]]
    due.sort(key=lambda k: (not met[k].missed, met[k].mastered, -met[k].days, known[k].level))
    new = [key for key in known if key not in met]
    new.sort(key=lambda key: known[key].level + (key.partition("/")[0] not in kinds))
    chosen = list(dict.fromkeys([*due, *new, *sorted(met, key=lambda key: met[key].due)]))
    return (2 * chosen[: max(len(due), FEWEST)])[:POSITIONS]


def _now_mastered(titles: list[Any]) -> Text:
    return Text("Now mastered: {titles}.", titles=titles)


class Review(Controller):
    """`queue` holds a technique for each position, and `results` says which were found."""

    _offers = False

    def __init__(self) -> None:
        self.served = 0
        self.again()

    def _identity(self) -> str:
        return str(record.today())

    def again(self) -> None:
        self.queue, self.results, self.at = planned(), list[bool](), 0
        self.before = {key: now.mastered for key, now in standings().items()}
        self._serve()

    def _serve(self) -> None:
        self.key = self.queue[self.at]
        kind, name = self.key.split("/")
        self.drill = drill(kind, name, f"{record.today()} {self.served}")
        if self.key in [*self.before, *self.queue[: self.at]]:
            self.drill.start_anywhere()
        self.served += 1
        self.ask = self.drill.view().message[0]

    def _from_json(self, line: str, own: bool) -> State:
        self.drill = drill(*json.loads(line)["key"].split("/"))
        return super()._from_json(line, own)

    def _dispatch(self, event: dict[str, Any]) -> None:
        if self.at == len(self.queue):
            if event.get("name") == "again":
                self.again()
        elif event.get("name") != "next":
            self.drill._dispatch(event)
            if self.drill.answered and len(self.results) == self.at:
                self.results.append(bool(self.drill.score))
                last = self.key not in self.queue[self.at + 1 :] and self.queue.count(self.key) < 3
                if last and not self.drill.score and len(self.queue) < 2 * POSITIONS:
                    self.queue.append(self.key)
        elif self.drill.answered:
            self.at += 1
            if self.at < len(self.queue):
                self._serve()
            else:
                record.solved("review", "", str(record.today()), now=True)

    def view(self) -> View:
        if self.at == len(self.queue):
            return self._end()
        view, (kind, name) = self.drill.view(), self.key.split("/")
        met = [*self.before, *self.queue[: self.at]]
        rules, new = introduction(kind, name, not any(key.startswith(kind) for key in met))
        if view.tone == "plain":  # On a phone, the question must come before the grid.
            view = replace(view, heading="", message=[rules, *view.message[1:]])
        title = self.drill.technique.title
        if view.tone == "good" and self.key in self._gained():
            view = replace(view, message=[*view.message, _now_mastered([title])])
        view = replace(view, prompt=[title if self.key in met else new, self.ask])
        label = Text("Next position") if self.at + 1 < len(self.queue) else Text("See the result")
        onward = view.buttons[0]._replace(label=label, enabled=bool(self.drill.answered))
        view = replace(view, badge=Text("Review: {i} of {n}", i=self.at + 1, n=len(self.queue)))
        view = replace(view, buttons=[onward, *view.buttons[1:]], gauges=[])
        return replace(view, question=str(self.served))

    def _gained(self) -> list[str]:
        return [k for k, now in standings().items() if now.mastered and not self.before.get(k)]

    def _end(self) -> View:
        met, today = standings(), record.today()
        titles = {key: course_techniques()[key].title for key in self.queue if key in met}
        gained = [title for key, title in titles.items() if key in self._gained()]
        lost = {key for key, right in zip(self.queue, self.results) if not right}
        missed = [title for key, title in titles.items() if key in lost]
        wait = min(((now.due - today).days for now in met.values()), default=1)
        later = Plural("Come back in {n} day.", "Come back in {n} days.", wait)
        said = [
            Text("Right first time: {n} of {total}.", n=sum(self.results), total=len(self.results)),
            _now_mastered(gained) if gained else "",
            Text("Missed, and served again tomorrow: {titles}.", titles=missed) if missed else "",
            later if wait > 1 else Text("Come back tomorrow."),
        ]
        daily = onwards(DAILY, True, do="daily", kind=self.drill.kind)
        view = View(NO_BOARD, title=Text("Review"), heading=Text("That is all for today"))
        view = replace(
            view, gauges=[Gauge(title, met[k].days, DAYS) for k, title in titles.items()]
        )
        choices = [daily, Button("again", Text("Review some more"))]
        return replace(view, message=said, tone="good", choices=choices, notice=MASTERED)
