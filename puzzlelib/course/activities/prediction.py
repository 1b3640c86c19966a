"""A prediction: the pupil commits to a choice, a number or some cells, and only then is told."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from typing import Any, Self

from ...display.widgets.kept import State
from ...display.widgets.view import NO_BOARD, Button, View, Words
from ...game.named_games import Slot
from ...model import Plural, PuzzleError, Text
from ...shapes import Drawing, outline
from ...support.cells import as_cells
from ...support.text import listing
from .. import record
from ..exercises.answering import Filling
from ..exercises.forms import Boxes, Cells, Choice, Form
from ..exercises.proofs import Shown, drawing_of

BESIDE = 230  # pixels: a taller picture of the answer takes the place of the question's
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

    @property
    def form(self) -> Form:
        if self.sort == "cells":
            return Cells(self.line or self.shown)
        return Choice(self.options) if self.options else Boxes([1000], digits=True)

    @cached_property
    def truth(self) -> Any:
        found = self.answer() if callable(self.answer) else self.answer
        if self.sort != "cells":
            return found
        return sorted((0, n - 1) for n in found) if self.line else sorted(as_cells(found))

    def read(self, value: Any) -> Any:
        if self.sort == "cells":
            return sorted(set(as_cells(value)))
        if not isinstance(value, int) or (self.options and value not in range(len(self.options))):
            raise PuzzleError(Text("Answer with a whole number; for a choice, its rank from 1."))
        return value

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


class Asking(Filling):
    """Answer with the mouse, a finger or the keyboard; or with `answer`. It cannot be changed."""

    _unkept = ("prediction",)

    def __init__(self, prediction: Prediction) -> None:
        super().__init__(prediction.form)
        self.prediction, self.committed = prediction, False
        self.given: Any = None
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
        value = self.prediction.read(value)
        if not self.committed:
            self.given, self.committed = value, True
            record.report({"is": "vote", "name": self.prediction.name, "given": value})

    def _edit(self, *event: Any) -> None:
        if not self.committed:
            super()._edit(*event)

    def on_button(self, name: str) -> None:
        if name != "commit":
            self._commit([] if name == "none" else int(name))
        elif self._is_complete():
            self._commit(self.form.value(self.entry))

    def asked(self) -> View:
        """The question, with its picture."""
        shown = None if self.prediction.sort == "cells" else drawing_of(self.prediction.shown)
        return View(shown or NO_BOARD, (), Text("Predict"), prompt=[self.prediction.question])

    def marked(self, given: Any) -> View:
        """The same, with the cells that were chosen and the right ones."""
        if not isinstance(self.form, Cells):
            return self.asked()
        truth = list(outline(self.prediction.truth, "green", 0.1, inset=0.05))
        return replace(self.form.shown(given, self.asked(), truth), cells=(), tools=())

    def view(self) -> View:
        asked = self.prediction
        if self.committed:
            yours = Text(
                "You said: {given}. The answer: {truth}.",
                given=asked.worded(self.given),
                truth=asked.worded(asked.truth),
            )
            heading, tone = (Text("Well seen!"), "good") if self.right else (Text("Not so"), "warn")
            view, reveal = self.marked(self.given), drawing_of(asked.reveal)
            if reveal:
                fits = asked.sort != "number" and reveal.height * reveal.scale <= BESIDE
                view = replace(view, aside=reveal) if fits else replace(view, board=reveal)
            return replace(view, heading=heading, tone=tone, message=[yours, *asked.why])
        view = self.form.shown(self.entry, self.asked())
        commit = Button("commit", Text("That is my answer"), self._is_complete(), True, "a")
        none = Button("none", Text("My answer: no cell"), not self.entry)
        choices = {"choice": [], "number": [commit], "cells": [commit, none]}
        return replace(view, choices=choices[asked.sort])

    def said(self, view: View) -> list[Words]:
        return [*view.prompt, view.heading, *view.message, view.notice, *self._options()]

    def _options(self) -> list[str]:
        return [f"{n}. {text}" for n, text in enumerate(self.prediction.options, 1)]

    def _repr_html_(self) -> str | None:
        """With no kernel or no widgets: the question, and the answer under a fold."""
        if self.committed:
            return None
        asked, shown = self.prediction, self.view().board
        told = [Text("The answer: {truth}.", truth=asked.worded(asked.truth)), *asked.why]
        return (
            f'<div class="pz-predict"><p><strong>{Text("Predict")}</strong></p>'
            f"{_html([asked.question, *self._options()], shown if shown.width else None)}<details>"
            f'<summary style="cursor:pointer;display:list-item">{_FOLD}</summary>'
            f"{_html(told, drawing_of(asked.reveal))}</details></div>"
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


def _html(paragraphs: Sequence[Words], drawing: Drawing | None) -> str:
    html = "".join(f"<p>{escape(str(words))}</p>" for words in paragraphs)
    if drawing:  # An <img> shows even in a notebook that is not trusted.
        svg = b64encode(drawing._repr_svg_().encode()).decode()
        html += f'<img alt="{escape(repr(drawing))}" src="data:image/svg+xml;base64,{svg}">'
    return html
