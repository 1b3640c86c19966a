"""What both drills share: a series of positions, one answer to each, and a score."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, Self

from ...display.widgets.controller import Controller
from ...display.widgets.game_controller import followed
from ...display.widgets.remark_view import told
from ...display.widgets.view import Button, Gauge, View
from ...engine import steps
from ...game import Remark
from ...game.named_games import Slot
from ...model import Position, Step, Technique, Text, kind_of
from ...support.seeds import seeded
from .bank import bank, decode

SAVED = "puzzlelib drill 1: {} behind, {} right of {}"


class Drill(Controller):
    """`score` counts the positions answered rightly at the first try, out of `answered`."""

    position: Position[Any]
    technique: Technique

    def __init__(self, kind: str, techniques: Sequence[Technique], seed: int | str | None) -> None:
        self.kind, self.techniques = kind, techniques
        self.score = self.answered = 0
        self._rng = seeded(seed)
        self._waiting: list[tuple[Technique, str]] = []
        self._served = 0
        self._slot: Slot | None = None
        self._serve()
        if Slot.notebook and seed is not None:
            names = " ".join(technique.name for technique in techniques)
            self._resume(Slot("drill", f"{kind}\n{names}\n{seed!r}"))

    def _resume(self, slot: Slot) -> None:
        """A notebook keeps the score and how many positions are behind; the seed, the rest."""
        self._slot = slot
        if saved := re.fullmatch(SAVED.replace("{}", r"(\d{1,4})"), slot.read() or ""):
            behind, self.score, self.answered = map(int, saved.groups())
            for _ in range(behind):
                self._serve()

    def _keep(self) -> None:
        behind = self._served - (self._remark is None)
        if self._slot:
            self._slot.write(SAVED.format(behind, self.score, self.answered))

    def next(self) -> Self:
        """Go on to another position. None comes back before all have been seen."""
        self._serve()
        self._keep()
        return self.refresh()

    def show(self) -> Self:
        """Give up on this position, and see the answer."""
        if not self._finished:
            self._answer(False, self._explained(Text("The answer"), self._step, "hint"), True)
        return self.refresh()

    def _serve(self) -> None:
        self._waiting = self._waiting or self._shuffled()
        self.technique, line = self._waiting.pop()
        self.position, self._served = decode(line), self._served + 1
        self._remark: Remark | None = None
        self._finished, self._link = False, 0
        vars(self).pop("_step", None)

    def _shuffled(self) -> list[tuple[Technique, str]]:
        """Every position, the next one last. Techniques take turns; plain positions come early."""
        piles = []
        for technique in self.techniques:
            lines = bank(self.kind)[technique.name]
            half = len(lines) // 2  # after a plain start, the two halves of the bank mingle
            turns = [*range(half), *range(3, 3 + len(lines) - half)]
            jumbled = sorted((n + self._rng.uniform(0, 3), line) for n, line in zip(turns, lines))
            piles.append([(technique, line) for _, line in jumbled])
        rounds = (self._rng.sample(each, len(each)) for each in zip_longest(*piles))
        return [item for each in rounds for item in each if item][::-1]

    @cached_property
    def _step(self) -> Step:
        """One answer to the position on show."""
        return next(steps(self.technique, self.position))

    def _answer(self, right: bool, remark: Remark, finished: bool) -> None:
        if self._remark is None:
            self.answered, self.score = self.answered + 1, self.score + right
        self._remark, self._finished, self._link = remark, finished, 0
        self._keep()

    def _explained(self, heading: Text, step: Step, tone: str, *first: Text) -> Remark:
        return Remark(heading, [*first, str(step)], tone, step=step, position=self.position)

    def on_button(self, name: str) -> None:
        {"next": self.next, "show": self.show}[name]()

    def on_slide(self, value: int) -> None:
        self._link = value

    def _view(self, question: Remark) -> View:
        remark, slider = followed(self._remark or question, self._link)
        return replace(
            told(remark, self.position),
            title=kind_of(self.kind).title,
            badge=Text("Drill"),
            slider=slider,
            gauges=[Gauge(Text("Right first time"), self.score, self.answered)],
            buttons=[
                Button("next", Text("Next position"), primary=self._finished, key="n"),
                Button("show", Text("Show the answer"), not self._finished, key="h"),
            ],
        )
