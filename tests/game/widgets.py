"""Finds the live widgets of a notebook, plays on each, and rebuilds it from what was saved.

    python -m tests.game.widgets NOTEBOOK...

It runs cells as the extension does, in a shell of its own, and prints one line of JSON a widget.
"""

import json
import os
import random
import sys
from itertools import count, pairwise
from pathlib import Path
from types import SimpleNamespace

import comm
import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
from ipywidgets.widgets.widget import _instances

from puzzlelib.course import live
from puzzlelib.display.widgets.view import failed
from puzzlelib.display.widgets.widget import GridWidget

FULL = bool(os.environ.get("PUZZLELIB_FULL"))
VIEW = "application/vnd.jupyter.widget-view+json"
ROUNDS, EVENTS = (6, 8) if FULL else (2, 6)


def random_event(state, rng):
    """Something that the page could send, from what it shows."""
    (height, width), slider = state["size"], state["slider"]
    tool = rng.choice([tool["name"] for tool in state["tools"]] or [""])
    buttons = [b["name"] for b in state["buttons"] + 3 * state["choices"] if b["enabled"]]
    buttons += [option["name"] for option in state["options"]]
    events = [{"type": "button", "name": rng.choice(buttons)}] * 2 if buttons else []
    if state["fields"]:
        field, text = rng.randrange(len(state["fields"])), rng.choice(["3", "12", "2+4", "a\n<b>"])
        events.append({"type": "write", "field": field, "text": text})
    if slider:
        events.append({"type": "slide", "value": rng.randint(0, slider["most"])})
    if height:
        r, c = rng.randrange(height), rng.randrange(width)
        reach = 1 if state["drag"] == "none" else rng.choice([1, 1, 2, 3])
        cells = [[r, j] for j in range(c, min(width, c + reach))]
        events += [{"type": "stroke", "cells": cells[:: rng.choice([1, -1])], "tool": tool}] * 2
        if any(each["sides"] for each in state["tools"] if each["name"] == tool) and reach > 1:
            pairs = list(pairwise(cells))
            events += [{"type": "sides", "pairs": pairs, "tool": tool}] * 4 * bool(pairs)
        if state["numbers"]:
            number = {"type": "number", "cell": [r, c], "number": rng.randint(1, 5), "tool": tool}
            events += [number] * 2
    return rng.choice(events) if events else None


def parts(widget):
    return [widget, *(part for child in getattr(widget, "children", ()) for part in parts(child))]


def act(widget, rng):
    """One event on any widget. One that this cannot handle does not change, and so is reported."""
    for part in parts(widget):
        if isinstance(part, GridWidget) and (event := random_event(part.state, rng)):
            part._handle_custom_msg(event, [])
            if part.state["heading"] == str(failed(part.shown, Exception()).heading):
                part._handle_custom_msg({"type": "none"}, [])  # A refused event leaves no state.
        elif isinstance(part, ipywidgets.IntSlider) and rng.random() < 0.3:
            part.set_state({"value": rng.randint(part.min, part.max)})
        elif isinstance(part, ipywidgets.IntRangeSlider) and rng.random() < 0.3:
            part.set_state({"value": sorted(rng.choices(range(part.min, part.max + 1), k=2))})


def comparable(state):
    """Shapes that are drawn from a set come in any order."""
    shapes = {name: sorted(state[name].split("<")) for name in ("board", "aside")}
    return state | shapes | {"turn": 0, "still": None}


def seen(widget):
    """All that the page is given, less the count of its updates."""
    return [
        comparable(part.state) | {"cells": part.cells}
        if isinstance(part, GridWidget)
        else {"value": getattr(part, "value", None)}
        for part in parts(widget)
    ]


class Page:
    """The extension's part: it holds `games` as JSON, and tells which cell it runs."""

    def __init__(self):
        self.shell, self.runs, self.games = InteractiveShell.instance(), count(), {}
        self.shell.reset()
        self.shell.display_trap.hook = display
        self.shell.display_formatter.active_types = ["text/plain", VIEW]
        self.shell.kernel = SimpleNamespace(get_parent=lambda: self.request)
        self.reload()

    def reload(self):
        def send(message):
            if "key" in message:
                self.games[message["key"]] = message["text"]

        plain, comm.create_comm = comm.create_comm, lambda **_: SimpleNamespace(send=send)
        live.attach(json.dumps({"games": self.games, "results": {}, "code": {}}))
        comm.create_comm = plain

    def run(self, cell):
        """The live widgets among a cell's outputs."""
        self.request = {"metadata": {"cellId": cell["id"]}, "header": {"msg_id": next(self.runs)}}
        with capture_output() as captured:
            self.shell.run_cell("".join(cell["source"])).raise_error()
        views = [output.data[VIEW] for output in captured.outputs if VIEW in output.data]
        return [_instances[view["model_id"]] for view in views]


def tried(path):
    page = Page()
    for cell in json.loads(path.read_bytes())["cells"]:
        tags = cell["metadata"].get("tags", [])
        if (
            cell["cell_type"] != "code"
            or "raises-exception" in tags
            or ("waits" in tags and not FULL)
        ):
            continue
        widgets, rng = page.run(cell), random.Random(f"{path.name} {cell['id']}")
        opening, faults = list(map(seen, widgets)), [[] for _ in widgets]
        changed = [False] * len(widgets)
        for round in range(20 if widgets else 0):
            if round >= ROUNDS and all(changed):
                break
            for widget in widgets * EVENTS:
                act(widget, rng)
            left = list(map(seen, widgets))
            page.reload()
            widgets = page.run(cell)
            for i, (before, widget) in enumerate(zip(left, widgets, strict=True)):
                changed[i] |= before != opening[i]
                pairs = zip(before, seen(widget), strict=True)
                faults[i] += [
                    f"{key}: {a[key]!s:.99} became {b[key]!s:.99}"
                    for a, b in pairs
                    for key in a
                    if a[key] != b[key]
                ]
                faults[i] += [a["notice"] for a in before if "will lose" in a.get("notice", "")]
        for widget, fault, moved in zip(widgets, faults, changed):
            sort = type(widget._handle.__self__ if isinstance(widget, GridWidget) else widget)
            fault += ["nothing changes it"] * (not moved)
            yield {"cell": f"{path} {cell['id']}", "sort": sort.__name__, "faults": fault}


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for found in tried(Path(name)):
            print(json.dumps(found), flush=True)
