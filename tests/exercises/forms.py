"""Gives an answer on a widget as a pupil does: by the events that its page can send."""

from puzzlelib.course.exercises import Boxes, Canvas, Cells, Choice, Pair
from puzzlelib.display.widgets.controller import Controller


def press(widget, name):
    if isinstance(widget, Controller):
        view = widget.view()
        assert name in [b.name for b in (*view.options, *view.buttons, *view.choices) if b.enabled]
    return widget.handle({"type": "button", "name": name})


def tap(widget, cell, tool):
    if isinstance(widget, Controller):
        view = widget.view()
        assert tool in [each.name for each in view.tools] and view.cells[cell[0]][cell[1]]
    widget.handle({"type": "stroke", "cells": [list(cell)], "tool": tool})


def write(widget, field, text):
    return widget.handle({"type": "write", "field": field, "text": text})


def give(widget, value, form=None):
    """On a form that is still blank."""
    form = form or widget.form
    entry = form.entry(value)
    match form:
        case Pair():
            give(widget, value[0], form.first)
            give(widget, value[1], form.second)
        case Boxes():
            for field, text in enumerate(entry):
                write(widget, field, text)
        case Choice():
            for index in entry:
                press(widget, str(index))
        case Cells():
            for cell in entry:
                tap(widget, cell, "choose")
        case Canvas():
            start = form.blank()
            rows, columns = len(entry) - len(start), len(entry[0]) - len(start[0])
            for name in (
                ["more"] * rows + ["less"] * -rows + ["right"] * columns + ["left"] * -columns
            ):
                press(widget, name)
            for r, row in enumerate(entry):
                for c, symbol in enumerate(row):
                    if symbol in form.symbols and symbol != "".join(start[r : r + 1])[c : c + 1]:
                        tap(widget, (r, c), symbol)
    return widget
