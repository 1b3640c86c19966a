"""A pupil, and the extension's part: it holds the notebook's saves, the record and the clock."""

import json
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from puzzlelib.course import live, record
from puzzlelib.course.practice import practice
from puzzlelib.engine import steps
from puzzlelib.game.moves import move_of
from puzzlelib.support.sides import sides_in


class Device:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.games, self.lines = monkeypatch, {}, []
        self.now, self.offset = datetime(2027, 1, 3, 18, tzinfo=UTC), 60
        self.home, self.request = "https://example.org/course/", {}

    def hear(self, message):
        if "entry" in message:
            self.now += timedelta(seconds=1)
            self.lines.append(json.dumps({"at": self.now.isoformat(), **message["entry"]}))
        elif "request" in message:
            self.request = message["request"]
        elif message["text"]:
            self.games[message["key"]] = message["text"]
        else:
            del self.games[message["key"]]

    def start(self):
        """A new kernel."""
        self.monkeypatch.setattr("comm.create_comm", lambda **_: SimpleNamespace(send=self.hear))
        record._on_the_way.clear()
        live.attach(json.dumps({"games": self.games, "results": {}, "code": {}}))
        page = {"now": self.now.isoformat(), "offset": self.offset}
        page |= {"home": self.home, "request": self.request}
        live.carry(json.dumps(["\n".join(self.lines), [], page]))

    def open(self, **request):
        self.request = request or self.request
        self.start()
        return practice()

    def sleep(self, days=1):
        self.now += timedelta(days=days)

    def entries(self, sort="review"):
        return list(record.entries("\n".join(self.lines), sort))

    def latest(self):
        """What the home page reads."""
        return {entry["technique"]: entry for entry in self.entries()}


def press(widget, name):
    return widget.handle({"type": "button", "name": name})


def said(view):
    return " ".join(map(str, [*view.prompt, view.heading, *view.message, view.notice]))


def mark(widget, puzzle, cell, value, holds=True):
    if puzzle.values is None:
        tool = "number" if holds else "note"
        return widget.handle({"type": "number", "cell": cell, "number": value, "tool": tool})
    return widget.handle({"type": "stroke", "cells": [cell], "tool": str(value)})


def find(widget, drill):
    """Answer a drill rightly, as the page would."""
    position = drill.position
    step = next(steps(drill.technique, position))
    if not step.placed and (sides := sides_in(step.ruled_out)):
        tool = "link" if sides[0].linked else "wall"
        return widget.handle({"type": "sides", "pairs": [sides[0][:2]], "tool": tool})
    claims = move_of(position, step).claims(position)
    claim = next(c for c in claims if c[0] in step.cells and c[2] == bool(step.placed))
    return mark(widget, position.puzzle, *claim)


def review(device, misses=lambda key, asked: False):
    """Follow Today to its end. Give the techniques served, and the last view."""
    widget, asked = device.open(do="review"), []
    while widget.view().cells:
        key = widget.shown.key
        press(widget, "show") if misses(key, asked) else find(widget, widget.shown.drill)
        asked.append(key)
        press(widget, "next")
        assert len(asked) <= 16
    return asked, widget.view()
