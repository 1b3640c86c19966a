"""The widgets on which a form is filled in, and the answers that they leave in a notebook."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...display.picture import captioned
from ...display.widgets.controller import Controller
from ...display.widgets.kept import state_in
from ...display.widgets.view import NO_BOARD, Button, View, Words
from ...game.named_games import FOLDER, Slot
from ...model import Cell, PuzzleError, Text
from ...shapes import Drawing
from .exercise import Exercise
from .feedback import TITLES, Code, Feedback, Part
from .forms import Form
from .values import has_gap

ANSWER = "answer"  # What tells an answer's save from a grid's of the same name.
# The line that asks for an exercise: in a sheet, or in a copy of a test that holds no check.
ASKS = re.compile(r'(?m)^(?:ex\.(\w+)\.ask\(|Answering\("\w+", "(\w+)", ).*')


class Filling(Controller):
    """A form, with what the pupil has put on it."""

    _unkept: tuple[str, ...] = ("form",)
    _offers = False

    def __init__(self, form: Form) -> None:
        self.form, self.entry = form, form.blank()

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        self._edit("stroke", cells, tool)

    def on_write(self, field: int, text: str) -> None:
        self._edit("write", field, text)

    def on_button(self, name: str) -> None:
        self._edit("press", name)

    def _edit(self, *event: Any) -> None:
        self.entry = self.form.edited(self.entry, event)

    def said(self, view: View) -> list[Words]:
        options = [f"{'☑' if each.pressed else '☐'} {each.label}" for each in view.options]
        fields = [f"{field.label} → {field.text or '…'}" for field in view.fields]
        return [*view.prompt, *options, *fields, *super().said(view)]

    def _is_complete(self) -> bool:
        return self.form.is_readable(self.entry) and not has_gap(self.form.value(self.entry))


class Answering(Filling):
    """What stands on the form is the answer, as in a test: there is nothing to press.

    `place` is the sheet or the copy. The save holds the answer as Python, in `written`.
    """

    _unkept: tuple[str, ...] = ("exercise",)

    def __init__(self, place: str, name: str, form: Form, exercise: Any = None) -> None:
        super().__init__(form)
        self.name, self.exercise, self.written = name, exercise, ""
        self._keep_as(f"{place}-{name}", ANSWER)

    def _edit(self, *event: Any) -> None:
        super()._edit(*event)
        self.written = _python(self.form.value(self.entry)) * (self.entry != self.form.blank())

    def view(self) -> View:
        kept = Text("Your answer is kept. You can change it until you hand in.")
        return self._shown(View(NO_BOARD, message=[kept] * self._is_complete()))

    def _shown(self, view: View) -> View:
        apart = Text("This answer is kept in the folder {folder}: hand it in too.", folder=FOLDER)
        view = replace(view, notice=apart if self.written and not Slot.notebook else "")
        return self.form.shown(self.entry, view)

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. In place of this cell's code, write `{name} = ` and your "
            "answer. To check it, add `ex.{name}.check({name})`.",
            name=self.name,
        )


class Checking(Answering):
    """With the exercise at hand: its check, then its hints one at a time, then its solution."""

    _unkept = ("feedback",)
    checked, hints = False, 0
    feedback = Feedback(None)

    def __init__(self, place: str, name: str, form: Form, exercise: Exercise) -> None:
        super().__init__(place, name, form, exercise)
        if self.checked:
            self.on_button("check")

    def _edit(self, *event: Any) -> None:
        before = self.entry
        super()._edit(*event)
        if self.checked and self.entry != before:
            self.checked, self.feedback = False, Feedback(None)
            self.exercise.check(None)

    def on_button(self, name: str) -> None:
        if name == "hint":
            self.hints += 1
        elif name != "check":
            super().on_button(name)
        elif self._is_complete():
            self.checked, self.feedback = True, self.exercise.check(self.form.value(self.entry))

    def view(self) -> View:
        exercise, feedback = self.exercise, self.feedback
        parts: list[Part] = list(feedback.parts)
        if not feedback:
            shown = enumerate(exercise.hints[: self.hints], 1)
            parts += [Text("Hint {n}: {hint}", n=n, hint=hint) for n, hint in shown]
        left = len(exercise.hints) - self.hints
        if left < 0 and not feedback:
            parts += [Text("A model solution:"), exercise.why or "", self._model()]
        help = Button("hint", Text("Hint") if left > 0 else Text("Show the model solution"))
        check = Button("check", Text("Check"), self._is_complete(), primary=True)
        view = View(NO_BOARD, buttons=[check, help._replace(enabled=left >= 0 and not feedback)])
        return self._shown(with_feedback(view, feedback, parts))

    def _model(self) -> Part:
        view = self.form.shown(self.form.entry(self.exercise.model()), View(NO_BOARD))
        typed = [f"{field.label} = {field.text}" for field in view.fields]
        chosen = [str(option.label) for option in view.options if option.pressed]
        return captioned(view.board, "\n".join(typed + chosen))


def with_feedback(view: View, feedback: Feedback, parts: Sequence[Part]) -> View:
    said = [str(part).replace("`", "") for part in parts if isinstance(part, Text | str)]
    return replace(
        view,
        heading=TITLES.get(feedback.status or "", ""),
        tone={"right": "good", "wrong": "warn"}.get(feedback.status or "", "hint"),
        message=said,
        aside=next((part for part in parts[::-1] if isinstance(part, Drawing)), None),
        text="\n".join(part.text for part in parts if isinstance(part, Code)),
    )


def _python(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_python, value))}]"
    return "..." if value is ... else repr(value)


def readable(written: str) -> str:
    """An answer for a reader: each text as it was typed, on lines of its own."""

    def lines(value: Any) -> list[str]:
        wordy = isinstance(value, list) and any(isinstance(item, str | list) for item in value)
        return (
            [line for item in value for line in lines(item)]
            if wordy
            else [str(value)] * (value is not ...)
        )

    with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return "\n".join(lines(ast.literal_eval(written)))
    return written


def answers_in(games: Mapping[str, str], places: Sequence[str] = ()) -> dict[str, str]:
    """What these saves answer to each exercise, as Python. By default, from whatever place."""
    found: dict[str, str] = {}
    for key, save in games.items():
        with suppress(PuzzleError, ValueError, LookupError, TypeError, RecursionError):
            if "." not in key and (not places or key.partition("-")[0] in places):
                state = json.loads(state_in(save)[1])
                found |= {str(state["name"]): str(state["written"])} if state["written"] else {}
    return found
