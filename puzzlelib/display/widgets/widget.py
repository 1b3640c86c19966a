"""The one widget. It sends a `View` to the browser, and brings back what the player does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from ...model import Text, language
from ...shapes import PALETTE, Drawing
from ..svg import theme_css, to_svg
from .view import Button, Gesture, View, Words, failed

DARK = ':is([data-jp-theme-light="false"], .vscode-dark, html[theme="dark"]) .pz'


def _source(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _style() -> str:
    """The style sheet, with the palette as variables for each theme."""
    light, dark = ("".join(f"--{r}:{pair[i]};" for r, pair in PALETTE.items()) for i in (0, 1))
    themes = [f".pz {{{light}}}", f"{DARK} {{{dark} color-scheme: dark}}", theme_css(DARK)]
    return "\n".join([*themes, _source("grid.css"), _source("form.css")])


class GridWidget(anywidget.AnyWidget):  # type: ignore[misc]
    _esm = "".join(_source(f"{name}.js") for name in ("link", "board", "form", "screen", "grid"))
    _css = _style()
    identity = traitlets.Unicode().tag(sync=True)  # the model's id, for `reconnect` in grid.js
    state = traitlets.Dict().tag(sync=True)
    cells: Any = traitlets.List().tag(sync=True)
    _heard = ""  # the ticket of the last event

    def __init__(
        self,
        view: View,
        handle: Callable[[dict[str, Any]], View],
        said: Callable[[View], list[Words]],
    ) -> None:
        identity = uuid4().hex
        super().__init__(
            model_id=identity, identity=identity, state=as_json(view, 0), cells=_cells(view)
        )
        self.shown, self._handle, self._said = view, handle, said
        self.on_msg(self._answer)

    def _answer(self, _widget: object, event: dict[str, Any], _buffers: object) -> None:
        before, self._heard = self.shown, str(event.pop("ticket", ""))
        try:
            self.show(self._handle(event))
        except Exception as error:  # a view that cannot be drawn; the notebook would say nothing
            self.show(failed(before, error))

    def show(self, view: View) -> None:
        """`turn` changes even if nothing else does, so the browser knows that it was heard."""
        caption = "\n".join(filter(None, map(str, self._said(view))))
        still = {"text": str(view.board.text), "caption": caption}  # for stored.js
        self.state = as_json(view, self.state["turn"] + 1) | {"still": still, "heard": self._heard}
        self.cells = _cells(view)
        self.shown = view


def _cells(view: View) -> list[list[str]]:
    return [[str(words) for words in row] for row in view.cells]


def as_json(view: View, turn: int) -> dict[str, Any]:
    """A view as `screen.js` reads it: drawings as SVG, sentences in the current language."""
    board, slider = view.board, view.slider
    plain = ("title", "badge", "right_tool", "drag", "heading", "tone", "text", "copy", "notice")
    return {
        **{name: str(getattr(view, name)) for name in plain},
        **{name: getattr(view, name) for name in ("code", "variables", "soon")},
        "file": list(map(str, view.file)),
        "turn": turn,
        "heard": "",
        "language": language(),
        "board": to_svg(board),
        "box": [board.width, board.height, *board.origin, board.scale],
        "size": [len(view.cells), len(view.cells[0]) if view.cells else 0],
        "numbers": view.numbers,
        "won": view.won,
        "tools": [
            {**tool._asdict(), "label": str(tool.label), "icon": _svg(tool.icon)}
            for tool in view.tools
        ],
        "buttons": _buttons(view.buttons),
        "choices": _buttons(view.choices),
        "options": _buttons(view.options),
        "fields": [
            {**field._asdict(), "label": str(field.label), "note": str(field.note)}
            for field in view.fields
        ],
        "prompt": [str(words) for words in view.prompt if str(words)],
        "gauges": [{**gauge._asdict(), "label": str(gauge.label)} for gauge in view.gauges],
        "slider": slider and {**slider._asdict(), "label": str(slider.label)},
        "message": [str(words) for words in view.message if str(words)],
        "legend": list(map(str, view.legend)),
        "question": view.question,
        "aside": _svg(view.aside),
        "help": [str(words) for words in view.help if str(words)],
        "touch": {s: s.touch for s in [*view.message, *view.help] if isinstance(s, Gesture)},
        "words": _words(),
    }


def _svg(drawing: Drawing | None) -> str:
    return to_svg(drawing) if drawing else ""


def _buttons(buttons: Sequence[Button]) -> list[dict[str, Any]]:
    return [{**button._asdict(), "label": str(button.label)} for button in buttons]


def _words() -> dict[str, str]:
    """What the browser says by itself. It fills in the place of the cursor."""
    words = {
        "place": Text("Row {row}, column {column}:"),
        "grid": Text("Grid. The arrow keys move from cell to cell."),
        "tools": Text("Tool"),
        "swipe": Text("Drag to mark"),
        "pad": Text("Number pad"),
        "more": Text("Add a digit"),
        "erase": Text("Erase"),
        "previous": Text("Previous"),
        "next": Text("Next"),
        "help": Text("How to play"),
        "waiting": Text("Waiting for Python…"),
        "rerun": Text("If the kernel has restarted, run this grid's cell again."),
    }
    return {name: str(text) for name, text in words.items()}
