"""A prediction: the pupil commits to a choice, a number or some cells, and only then is told."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from typing import Any, Self

from ...display.picture import board, picture
from ...display.widgets.controller import Controller
from ...display.widgets.kept import State
from ...display.widgets.view import ERASE, Button, Tool, View, Words, described
from ...game.named_games import Slot
from ...model import Cell, Plural, Position, Puzzle, PuzzleError, Text
from ...shapes import Circle, Drawing, Label, Rect, Shape, outline, written
from ...support.cells import as_cells
from ...support.text import listing
from ..figures.lines import line_board, line_cells

Shown = Callable[[], Drawing | Position[Any] | Puzzle]  # made only when it is needed
RELEASED = "puzzlelib answer 1: "  # how 0.2.0 saved an answer


@dataclass
class Prediction:
    question: Text
    answer: Any  # or a function that works it out
    why: Sequence[Text]
    shown: Shown | None = None
    reveal: Shown | None = None
    options: Sequence[Text | str] = ()
    tolerance: float = 0
    line: tuple[Sequence[int], str] | None = None
    sort: str = "choice"
    name: str = ""

    def ask(self) -> Asking:
        return Asking(self)

    @cached_property
    def truth(self) -> Any:
        found = self.answer() if callable(self.answer) else self.answer
        if self.sort != "cells":
            return found
        return sorted((0, n - 1) for n in found) if self.line else sorted(as_cells(found))

    def worded(self, value: Any) -> Text | str:
        if self.sort != "cells":
            return self.options[value] if self.options else str(value)
        if not value:
            return Text("no cell")
        if self.line:
            return Plural(
                "cell {cells}", "cells {cells}", len(value), cells=[c + 1 for _, c in value]
            )
        return listing(value)


def choice(
    question: Text,
    options: Sequence[Text | str],
    answer: int | Callable[[], int],
    *why: Text,
    shown: Shown | None = None,
    reveal: Shown | None = None,
) -> Prediction:
    """`answer` counts the options from 0. `reveal` is a picture that comes with the reason."""
    return Prediction(question, answer, why, shown, reveal, options)


def number(
    question: Text,
    answer: int | Callable[[], int],
    *why: Text,
    tolerance: float = 0,
    shown: Shown | None = None,
    reveal: Shown | None = None,
) -> Prediction:
    """A whole number, from 0 up. An estimate is right within `tolerance`."""
    return Prediction(question, answer, why, shown, reveal, tolerance=tolerance, sort="number")


def cells(
    question: Text,
    on: Shown | tuple[Sequence[int], str],
    answer: Any,
    *why: Text,
    reveal: Shown | None = None,
) -> Prediction:
    """Cells of a position, such as "r1c2 r1c3"; or of a line `(clue, known)`, counted from 1."""
    shown, line = (on, None) if callable(on) else (None, on)
    return Prediction(question, answer, why, shown, reveal, line=line, sort="cells")


class Asking(Controller):
    """Answer with the mouse, a finger or the keyboard; or with `answer`. It cannot be changed."""

    _unkept = ("prediction",)
    _offers = False

    def __init__(self, prediction: Prediction) -> None:
        self.prediction, self.committed = prediction, False
        self.given: Any = [] if prediction.sort == "cells" else None
        if Slot.notebook and prediction.name:  # Two cells that ask it share one answer.
            self._keep_as(prediction.name, "prediction")

    def _identity(self) -> str:
        return repr(self)

    def _opened(self, text: str, own: bool) -> State:
        if not text.startswith(RELEASED):
            return super()._opened(text, own)
        self._commit(json.loads(text.removeprefix(RELEASED)))
        return self._state()

    def answer(self, value: Any) -> Self:
        """A number; the number of a choice, from 1; or cells, which in a line are numbers."""
        if self.prediction.line and isinstance(value, list | tuple | set):
            value = [(0, n - 1) for n in value]
        elif self.prediction.options and isinstance(value, int):
            value -= 1
        self._commit(value)
        return self.refresh()

    @property
    def right(self) -> bool:
        truth, tolerance = self.prediction.truth, self.prediction.tolerance
        return self.committed and (
            abs(self.given - truth) <= tolerance if tolerance else self.given == truth
        )

    def _commit(self, value: Any) -> None:
        options = self.prediction.options
        if self.prediction.sort == "cells":
            value = sorted(set(as_cells(value)))
        elif not isinstance(value, int) or (options and value not in range(len(options))):
            raise PuzzleError(Text("Answer with a whole number; for a choice, its rank from 1."))
        if not self.committed:
            self.given, self.committed = value, True

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        if self.committed:
            return
        if self.prediction.sort == "cells":
            dropping = tool == ERASE or cells[0] in self.given
            self.given = sorted({*self.given} - {*cells} if dropping else {*self.given, *cells})
        elif tool == ERASE:
            self.given = None

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """Digits add up however slowly they come."""
        if not self.committed:
            self.given = (10 * (self.given or 0) + number % 10) % 10**9

    def on_button(self, name: str) -> None:
        if name != "commit":
            self._commit([] if name == "none" else int(name))
        elif self.given not in (None, []):
            self._commit(self.given)

    def _board(self) -> tuple[Drawing, Sequence[Sequence[Words]]]:
        """What can be clicked, and what a screen reader says of it."""
        asked = self.prediction
        if asked.sort == "choice":
            return _drawing(asked.shown) or Drawing(
                1, 1, [written((0, 0), "?", "purple", True)]
            ), ()
        if asked.sort == "number":
            text = "?" if self.given is None else str(self.given)
            box: list[Shape] = [
                Rect(0.1, 0.1, 2.8, 1, None, "purple", 0.06, 0.15),
                Label(1.5, 0.6, text, min(0.6, 4 / len(text)), bold=True),
            ]
            return Drawing(3, 1.2, box, text, 40, (1, 0.1)), [[text]]
        shapes: list[Shape] = [
            Circle(c + 0.5, r + 0.5, 0.3, None, "purple", 0.1) for r, c in self.given
        ]
        shapes += outline(asked.truth, "green", 0.1, inset=0.05) if self.committed else ()
        if asked.line:
            drawing, words = line_board(*asked.line, shapes), [line_cells(asked.line[1])]
        else:
            shown: Any = asked.shown and asked.shown()
            position = shown if isinstance(shown, Position) else Position.start(shown)
            drawing, words = (
                board(position, extra=shapes),
                [list(row) for row in described(position)],
            )
        if not self.committed:
            for r, c in self.given:
                words[r][c] = Text("chosen, {content}", content=words[r][c])
        return drawing, words

    def view(self) -> View:
        asked, (drawing, words) = self.prediction, self._board()
        view = View(drawing, words, Text("Predict"), message=[asked.question])
        if asked.sort == "number":
            view = replace(view, aside=_drawing(asked.shown), drag="none")
        if self.committed:
            yours = Text(
                "You said: {given}. The answer: {truth}.",
                given=asked.worded(self.given),
                truth=asked.worded(asked.truth),
            )
            heading, tone = (Text("Well seen!"), "good") if self.right else (Text("Not so"), "warn")
            aside = _drawing(asked.reveal) or view.aside
            return replace(
                view,
                cells=(),
                heading=heading,
                tone=tone,
                aside=aside,
                message=[asked.question, yours, *asked.why],
            )
        if asked.options:
            return replace(
                view, choices=[Button(str(i), text) for i, text in enumerate(asked.options)]
            )
        chosen = self.given not in (None, [])
        commit = Button("commit", Text("That is my answer"), chosen, True, "a")
        if asked.sort == "number":
            return replace(view, numbers=True, choices=[commit])
        none = Button("none", Text("My answer: no cell"), not chosen)
        return replace(view, tools=[Tool("choose", Text("Choose cells"))], choices=[commit, none])

    def said(self, view: View) -> list[Words]:
        return [*super().said(view), *self._options()]

    def _options(self) -> list[str]:
        return [f"{n}. {text}" for n, text in enumerate(self.prediction.options, 1)]

    def _repr_html_(self) -> str | None:
        """With no kernel or no widgets: the question, and the answer under a fold."""
        if self.committed:
            return None
        asked = self.prediction
        shown = self._board()[0] if asked.sort == "cells" else _drawing(asked.shown)
        told = [Text("The answer: {truth}.", truth=asked.worded(asked.truth)), *asked.why]
        return (
            f'<div class="pz-predict"><p><strong>{Text("Predict")}</strong></p>'
            f"{_html([asked.question, *self._options()], shown)}<details>"
            f'<summary style="cursor:pointer;display:list-item">{_FOLD}</summary>'
            f"{_html(told, _drawing(asked.reveal))}</details></div>"
        )

    def _repr_svg_(self) -> Any:
        return super()._repr_svg_() if self.committed else None

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        if not self.committed:
            data.pop("image/svg+xml")
        return bundle


_FOLD = Text("Decide first, then open the answer")


def _drawing(shown: Shown | None) -> Drawing | None:
    made = shown and shown()
    return picture(made) if isinstance(made, Position | Puzzle) else made


def _html(paragraphs: Sequence[Words], drawing: Drawing | None) -> str:
    html = "".join(f"<p>{escape(str(words))}</p>" for words in paragraphs)
    if drawing:  # An <img> shows even in a notebook that is not trusted.
        svg = b64encode(drawing._repr_svg_().encode()).decode()
        html += f'<img alt="{escape(repr(drawing))}" src="data:image/svg+xml;base64,{svg}">'
    return html
