"""What both drills share: a series of positions, one answer to each, and a score."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any, Self
from zlib import crc32

from ...display.widgets import page
from ...display.widgets.controller import Controller
from ...display.widgets.game_controller import followed
from ...display.widgets.remark_view import told
from ...display.widgets.view import Button, Gauge, Slider, View, Words
from ...engine import steps
from ...game import Remark
from ...game.named_games import Slot
from ...game.remarks import in_words
from ...model import Plural, Position, PuzzleError, Step, Technique, Text, joined, kind_of
from ...support.calls import typechecked
from ...support.seeds import seeded
from .bank import bank, decode
from .varying import varied

RELEASED = r"puzzlelib drill 1: (\d{1,4}) behind, (\d+) right of (\d+), missed((?: \d\d?)*)"
ROUND = 10


@typechecked
class Drill(Controller):
    """`score` counts the positions answered rightly at the first try, out of `answered`.

    They come in rounds of ten. `missed` holds the numbers of those that this round has lost.
    """

    position: Position[Any]
    technique: Technique
    _unkept: tuple[str, ...] = ("kind", "techniques", "_seed", "_rng", "_order")
    _offers = False

    def __init__(self, kind: str, techniques: Sequence[Technique], seed: int | str | None) -> None:
        self.kind, self.techniques = kind, techniques
        self.score = self.answered = 0
        self._seed, self._rng = seed, seeded(seed)
        self._order = self._shuffled()
        self._seen: set[int] = set()  # the stored positions that were used, by their checksums
        self._served = 0
        self._round: list[tuple[Technique, Position[Any]]] = []
        self.missed: list[int] = []
        self._review: int | None = None  # at the end of a round: which missed position is on show
        self._serve(as_stored=seed == 0)  # A lesson's drill opens on a plain position, at once.
        if Slot.notebook and seed is not None:
            self._migrate(Slot("drill", self._identity()).read() or "")

    def _identity(self) -> str:
        names = " ".join(technique.name for technique in self.techniques)
        return f"{self.kind}\n{names}\n{self._seed!r}"

    def _techniques(self) -> Sequence[Technique]:
        return self.techniques

    def _migrate(self, text: str) -> None:
        """Start where 0.2.0 left this drill. What its cell has saved since then takes over."""
        first, *lines = text.split("\n")
        if saved := re.fullmatch(RELEASED, first):
            behind, self.score, self.answered = map(int, saved.groups()[:3])
            for _ in range(behind):
                self._serve(as_stored=True)
            if len(lines) <= len(self._round):  # Otherwise a new round has begun.
                named = {technique.name: technique for technique in self.techniques}
                with suppress(ValueError, LookupError, TypeError, PuzzleError):
                    self._round[: len(lines)] = [
                        (named[json.loads(x)[0]], decode(x)) for x in lines
                    ]
                self._ask(*self._round[-1])
            self.missed = [n for n in map(int, saved[4].split()) if 0 < n < len(self._round)]

    def next(self) -> Self:
        """Go on to a new position."""
        self._leave()
        self._serve()
        return self.refresh()

    def show(self) -> Self:
        """Give up on this position, and see the answer."""
        if not self._finished:
            self._answer(False, self._explained(Text("The answer"), self._step, "hint"), True)
        return self.refresh()

    def start_anywhere(self) -> None:
        """For a pupil who has met the technique, and with it the plain positions."""
        self._rng.shuffle(self._order)
        self._round = []
        self._serve()

    def _serve(self, as_stored: bool = False) -> None:
        """The stored positions take turns, and each is varied anew every time."""
        waiting = [item for item in self._order if crc32(item[1].encode()) not in self._seen]
        if not waiting:
            self._seen, self._order = set(), (waiting := self._shuffled())
        technique, line = waiting[-1]
        self._seen.add(crc32(line.encode()))
        self._served += 1
        if len(self._round) == ROUND:
            self._round, self.missed = [], []
        position = decode(line)
        if not as_stored:
            rng = self._rng if self._seed is None else seeded(f"{self._seed} {self._served}")
            position = varied(position, technique, rng)
        self._round.append((technique, position))
        self._ask(*self._round[-1])

    def _ask(self, technique: Technique, position: Position[Any]) -> None:
        self.technique, self.position, self._review = technique, position, None
        self._step = next(steps(technique, position))  # one answer
        self._remark: Remark | None = None
        self._finished, self._link = False, 0

    def _leave(self) -> None:
        """A position that is skipped counts as missed in its round."""
        if self._remark is None and len(self._round) not in self.missed:
            self.missed.append(len(self._round))

    def _shuffled(self) -> list[tuple[Technique, str]]:
        """Every position, the next one last. Techniques take turns; plain positions come early."""
        queues = []
        for technique in self.techniques:
            lines = bank(self.kind)[technique.name]
            half = len(lines) // 2  # after a plain start, the two halves of the bank mingle
            turns = [*range(half), *range(3, 3 + len(lines) - half)]
            # A hard position is slow to vary, so any of them may come first, but in a lesson.
            spread = 3 if self._seed == 0 else 8 * technique.level**2
            jumbled = sorted((n + self._rng.uniform(0, spread), x) for n, x in zip(turns, lines))
            queues.append([(technique, line) for _, line in jumbled])
        rounds = (self._rng.sample(each, len(each)) for each in zip_longest(*queues))
        return [item for each in rounds for item in each if item][::-1]

    def _answer(self, right: bool, remark: Remark, finished: bool) -> None:
        if self._remark is None:
            self.answered, self.score = self.answered + 1, self.score + right
            self.missed += [] if right else [len(self._round)]
        self._remark, self._finished, self._link = remark, finished, 0

    def _explained(self, heading: Text, step: Step, tone: str, *first: Text) -> Remark:
        return Remark(heading, [*first, in_words(step)], tone, step=step, position=self.position)

    def _dispatch(self, event: dict[str, Any]) -> None:
        """The first answer to a position goes in the pupil's record, unless Python gave it."""
        answered, score = self.answered, self.score
        super()._dispatch(event)
        if self.answered > answered and self._remark:
            used = self._remark.step if self.score > score else None
            technique = used.technique if used else self.technique
            page.answered(f"{self.kind}/{technique.name}", self.score > score, True)

    def on_button(self, name: str) -> None:
        if name == "next" and len(self._round) == ROUND and self._review is None:
            self._leave()
            self._review, self._finished = 0, True
        else:
            super().on_button(name)

    def on_slide(self, value: int) -> None:
        if self._review is None:
            self._link = value
        else:
            self._review = max(0, min(value, len(self.missed)))

    def _result(self) -> Text:
        right = Text("Right first time: {n} of {total}.", n=ROUND - len(self.missed), total=ROUND)
        missed = Plural(
            "You missed position {numbers}.",
            "You missed positions {numbers}.",
            len(self.missed),
            numbers=self.missed,
        )
        return joined(right, missed if self.missed else "")

    def _reviewed(self, at: int) -> tuple[Remark, Slider | None]:
        """The result of a round; along the slider, each missed position with an answer."""
        label = Text("See what you missed")
        remark = Remark(
            Text("End of the round"), [self._result()], "plain" if self.missed else "good"
        )
        if at:
            technique, position = self._round[self.missed[at - 1] - 1]
            label, step = (
                Text("Position {n}", n=self.missed[at - 1]),
                next(steps(technique, position)),
            )
            remark = Remark(technique.title, [in_words(step)], "hint", position, step)
        return remark, Slider(label, at, len(self.missed)) if self.missed else None

    def said(self, view: View) -> list[Words]:
        over = len(self._round) == ROUND and self._finished and self._review is None
        return [*super().said(view), self._result() if over else ""]

    def _view(self, question: Remark) -> View:
        n, onwards = len(self._round), Text("Next position")
        if self._review is None:
            remark, slider = followed(self._remark or question, self._link)
            onwards = Text("See the result") if n == ROUND else onwards
        else:
            (remark, slider), onwards = self._reviewed(self._review), Text("New round")
        tried = n - (self._remark is None and self._review is None)
        return replace(
            told(remark, self.position),
            title=kind_of(self.kind).title,
            badge=Text("Drill: {n} of {total}", n=n, total=ROUND),
            question=str(self._served),
            slider=slider,
            gauges=[Gauge(Text("Right first time"), tried - len(self.missed), ROUND)],
            buttons=[
                Button("next", onwards, primary=self._finished, key="n"),
                Button("show", Text("Show the answer"), not self._finished, key="h"),
            ],
        )
