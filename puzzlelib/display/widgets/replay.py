"""The controller of a replay: a slider over the steps, which can go inside one of them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...engine import Explanation
from ...game import Remark
from ...game.remarks import in_words, rule_name
from ...model import Text, kind_of
from ...shapes import Drawing
from ..picture import credit, picture
from .controller import Controller
from .remark_view import told
from .view import Button, Slider, View


class Replay(Controller):
    """The slider is at 0 for the start, at i for step i, and past the last step for the end."""

    _unkept = ("explanation", "_positions", "_inside")
    _offers = False

    def __init__(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.at = 0
        self.link: int | None = None  # inside a step: which link of its chain
        self._positions: list[Any] = []
        self._inside: tuple[int, list[Remark]] = 0, []

    def _identity(self) -> str:
        start = self.explanation.start
        return f"{start.puzzle}\n{start!r}\n{[step.cells for step in self.explanation.steps]}"

    def on_slide(self, value: int) -> None:
        if self.link is None:
            self.at = max(0, min(value, len(self.explanation.steps) + 1))
        else:
            self.link = max(0, min(value, len(self._chain()) - 1))

    def on_button(self, name: str) -> None:
        if name == "hardest":
            self.at, self.link = self._next_hardest(), None
        else:
            self.link = 0 if name == "inside" and self._chain() else None

    def _next_hardest(self) -> int:
        """The next step of the highest level, going round."""
        steps, level = self.explanation.steps, self.explanation.level
        hardest = [i for i, step in enumerate(steps, 1) if step.technique.level == level]
        return next((i for i in hardest if i > self.at), hardest[0] if hardest else 0)

    def _remark(self) -> Remark:
        explanation = self.explanation
        if self.at == 0:
            how = Text("Move the slider to see each step, with its rule and its reason.")
            return Remark("", [repr(explanation), how], "plain", explanation.start)
        if self.at > len(explanation.steps):
            broken = [explanation.contradiction] if explanation.contradiction else []
            tone = "good" if explanation.solved else "warn"
            return Remark("", [repr(explanation)], tone, explanation.position, violations=broken)
        self._positions = self._positions or list(explanation.positions())
        step = explanation.steps[self.at - 1]
        return Remark(rule_name(step), [in_words(step)], "hint", self._positions[self.at - 1], step)

    def _chain(self) -> list[Remark]:
        if self._inside[0] != self.at:
            self._inside = self.at, self._remark().links
        return self._inside[1]

    def view(self) -> View:
        remark, links, n = self._remark(), self._chain(), len(self.explanation.steps)
        ends = {0: Text("Start"), n + 1: Text("End")}
        where = ends.get(self.at, Text("Step {i} of {n}", i=self.at, n=n))
        slider = Slider(where, self.at, n + 1)
        choices = [Button("inside", Text("Follow the proof"), primary=True)] if links else []
        if self.link is not None:
            remark = links[self.link]
            label = Text("Proof: {i} of {n}", i=self.link + 1, n=len(links))
            slider = Slider(label, self.link, len(links) - 1)
            choices = [Button("outside", Text("Back to the solution"), primary=True)]
        puzzle = self.explanation.start.puzzle
        return replace(
            told(remark, self.explanation.start),
            cells=(),
            title=" · ".join(filter(None, [str(kind_of(puzzle).title), credit(puzzle)])),
            badge=Text("Replay") if self.link is None else Text("Inside step {i}", i=self.at),
            slider=slider,
            buttons=[Button("hardest", Text("Go to a hardest step"), n > 0), *choices],
        )

    def still(self, view: View) -> Drawing:
        """With no kernel, the end says more than the start."""
        drawing = picture(self.explanation.position, caption=repr(self.explanation))
        drawing.text = repr(self.explanation)
        return drawing
