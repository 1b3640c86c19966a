"""What all editors share: a draft, the way back to the earlier ones, and a verdict."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Self

from ...api import explain, solve
from ...engine import Verdict, violations
from ...game import Game, Remark
from ...model import Position, Puzzle, Text, kind_of
from ...support.calls import typechecked
from ..widgets import page
from ..widgets.controller import Controller
from ..widgets.kept import HEADER, State
from ..widgets.puzzle_controller import Play
from ..widgets.remark_view import told
from ..widgets.view import Button, View, Words

LIVE_BUDGET = 1_500_000  # a verdict follows every click, so it must come soon


@typechecked
class Editor(Controller):
    """A puzzle being set. A draft is whatever the subclass edits: a picture, or the puzzle."""

    _unkept = ("_blank", "_game", "_judged")
    _sharing = False

    def __init__(self, draft: Any, name: str | None = None) -> None:
        self._blank = self._draft = draft
        self._edits: list[tuple[int, int, str]] = []  # to undo one, write the text over that slice
        self._playing = False  # between Play and Edit
        self._game: Play | None = None
        self._judged: tuple[Any, Verdict, int | None] | None = None
        self._keep_as(name, self._identity())

    def _identity(self) -> str:
        return f"editor\n{self._written(self._draft)}"

    def _opened(self, text: str, own: bool) -> State:
        """The first two releases saved the draft alone. An editor never changes its size."""
        if HEADER.startswith(text[: len(HEADER)]):
            return super()._opened(text, own)
        size = self.puzzle.height, self.puzzle.width
        self._draft = self._read(text)
        if own and (self.puzzle.height, self.puzzle.width) != size:
            raise ValueError(size)
        return {"_draft": self._draft}

    def _written(self, draft: Any) -> str:
        raise NotImplementedError

    def _read(self, text: str) -> Any:
        raise NotImplementedError

    @property
    def puzzle(self) -> Puzzle:
        raise NotImplementedError

    @property
    def text(self) -> str:
        """The puzzle as text, for `pz.parse`."""
        return str(self.puzzle)

    @property
    def verdict(self) -> Verdict:
        return self._judgement()[0]

    @property
    def level(self) -> int | None:
        """The level, if there is one solution and the techniques reach it."""
        return self._judgement()[1]

    def undo(self) -> Self:
        if self._edits:
            (start, end, old), text = self._edits.pop(), self._written(self._draft)
            self._draft, self._playing = self._read(text[:start] + old + text[end:]), False
        return self.refresh()

    def restart(self) -> Self:
        """Go back to the start. It is a change like any other, so it can be undone."""
        self._change(self._blank)
        return self.refresh()

    def _final(self) -> Collection[str]:
        return ("restart",)

    def _trial(self) -> Play:
        """The game on the present draft. It has a save of its own, and offers no earlier one."""
        if self._game is None or self._game.puzzle != self.puzzle:
            self._game = Play(game := Game(self.puzzle))
            self._game._offers = False
            self._game._keep_as(self._name and f"{self._name}-played", game.identity)
        return self._game

    def view(self) -> View:
        if not self._playing:
            return page.shareable(self._editing(), self.puzzle, self._sharing)
        played = self._trial()._told()
        return replace(
            played, buttons=[*played.buttons, Button("edit", Text("Back to the editor"))]
        )

    def _editing(self) -> View:
        raise NotImplementedError

    def _dispatch(self, event: dict[str, Any]) -> None:
        self._sharing = event.get("name") == page.SHARE and not self._sharing
        if (button := event.get("name")) in ("play", "edit"):
            self._playing, self._typed, self._asking = button == "play", None, ""
        elif self._playing and button != "switch":
            self._trial()._dispatch(event)
            self._trial()._keep()
        else:
            super()._dispatch(event)

    def _change(self, draft: Any) -> None:
        old, new = self._written(self._draft), self._written(draft)
        if old != new:
            start = _in_common(old, new)
            tail = _in_common(old[start:][::-1], new[start:][::-1])
            self._edits.append((start, len(new) - tail, old[start : len(old) - tail]))
        self._draft, self._playing = draft, False

    def _solve(self) -> Verdict:
        return solve(self.puzzle, budget=LIVE_BUDGET)

    def _judgement(self) -> tuple[Verdict, int | None]:
        if self._judged is None or self._judged[0] != self._draft:
            verdict, level = self._solve(), None
            if verdict.status == "unique":
                explanation = explain(self.puzzle, budget=LIVE_BUDGET)
                level = explanation.level if explanation.solved else None
            self._judged = (self._draft, verdict, level)
        return self._judged[1:]

    def _remark(self) -> Remark:
        verdict, level = self._judgement()
        if verdict.status == "several":
            said = Text("Here are two of them. They differ in the outlined cells.")
            return Remark(
                Text("Several solutions"),
                [said],
                "warn",
                highlight=verdict.differences,
                examples=verdict.solutions,
            )
        if verdict.status == "none":
            broken = list(violations(Position.start(self.puzzle)))
            reasons = [v.text for v in broken[:3]] or [Text("These clues contradict one another.")]
            return Remark(Text("No solution"), reasons, "bad", violations=broken)
        if verdict.status == "unknown":
            said = Text("The quick search gave up. pz.solve(editor.puzzle) searches for longer.")
            return Remark(Text("Not known yet"), [said], "plain")
        said = Text("Its level is {level}.", level=level)
        unreached = Text("A quick try with the techniques did not reach it, so it has no level.")
        return Remark(Text("One solution"), [unreached if level is None else said], "good")

    def _view(self, remark: Remark, position: Position[Any], *buttons: Button) -> View:
        undo = Button("undo", Text("Undo"), bool(self._edits), key="u", repeats=True)
        restart = Button("restart", Text("Restart"), self._draft != self._blank)
        can_play = self.verdict.status != "none"
        return replace(
            told(remark, position),
            title=kind_of(self.puzzle).title,
            badge=Text("Editor"),
            buttons=[
                Button("play", Text("Play"), can_play, primary=True),
                undo,
                restart,
                *buttons,
            ],
            text=self.text,
        )

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. Write e = pz.editor(...), then edit with "
            'e.set("r1c2", "#") and e.set("r1c2", ".").'
        )


def _in_common(a: str, b: str) -> int:
    """How many first characters two texts share."""
    return next((i for i, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))
