"""The mixed drill: some cells can be settled. By which technique?"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

from ...display.widgets.view import Button, View, Words
from ...engine import steps, suppose
from ...game import Remark
from ...model import Position, PuzzleError, Step, Technique, Text
from ...support.calls import typechecked
from .series import Drill

CHOICES = 4


@typechecked
class NamingDrill(Drill):
    """`choices` holds the techniques on offer. Any that settles the outlined cells is right."""

    def _ask(self, technique: Technique, position: Position[Any]) -> None:
        super()._ask(technique, position)
        others = [t for t in self.techniques if t is not self.technique]
        others = self._rng.sample(others, len(others))
        others.sort(key=lambda t: self._reason(t) is not None)  # real decoys first
        offered = [self.technique, *others[: CHOICES - 1]]
        self.choices = [t for t in self.techniques if t in offered]

    def _reason(self, technique: Technique) -> Step | None:
        """A step of this technique about the outlined cells. "Suppose" counts only if needed."""
        if technique is self.technique:
            return self._step
        if technique.name == suppose.name:
            return None
        found = steps(technique, self.position)
        return next((step for step in found if set(step.cells) >= set(self._step.cells)), None)

    def choose(self, name: str | Technique) -> Self:
        """Answer with the name of a technique."""
        chosen = next((t for t in self.choices if name in (t, t.name, str(t.title))), None)
        if chosen is None:
            raise PuzzleError(Text("Choose among {names}.", names=[t.name for t in self.choices]))
        if not self._finished:
            step = self._reason(chosen)
            heading = Text("Right!") if step else Text("Not so")
            self._answer(
                bool(step),
                self._explained(heading, step or self._step, "good" if step else "bad"),
                True,
            )
        return self.refresh()

    def _explained(self, heading: Text, step: Step, tone: str, *first: Text) -> Remark:
        easiest = Text("The easiest technique here is “{rule}”.", rule=self.technique.title)
        return super()._explained(heading, step, tone, easiest)

    def on_button(self, name: str) -> None:
        if name in ("next", "show"):
            super().on_button(name)
        else:
            self.choose(name)

    def view(self) -> View:
        ask = Text(
            "Something can be proved about {cells}. By which technique?", cells=self._step.cells
        )
        view = self._view(
            Remark(Text("Which rule applies?"), [ask], "plain", highlight=self._step.cells)
        )
        choices = [Button(t.name, t.title) for t in self.choices]
        return replace(view, choices=[] if self._finished else choices, drag="none")

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. Write d = pz.drill(...), then answer with "
            'd.choose("name"), among {names}, and go on with d.next().',
            names=[t.name for t in self.choices],
        )
