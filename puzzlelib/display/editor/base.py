"""What all editors share: the drafts so far, and the verdict on the last one."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

from ...api import explain, solve
from ...engine import Verdict, violations
from ...game import Remark
from ...game.named_games import NamedGames, Slot
from ...model import Position, Puzzle, Text, kind_of
from ...support.calls import typechecked
from ..games import play
from ..widgets.named_controller import NamedController
from ..widgets.remark_view import told
from ..widgets.view import Button, View, Words

LIVE_BUDGET = 1_500_000  # a verdict follows every click, so it must come soon


@typechecked
class Editor(NamedController):
    """A puzzle being set. A draft is whatever the subclass edits: a picture, or the puzzle."""

    def __init__(self, draft: Any, name: str | None = None) -> None:
        self._blank, self._name = draft, name
        self._drafts = [draft]
        self._game: Any = None  # the puzzle being tried out, between Play and Edit
        self._judged: tuple[Any, Verdict, int | None] | None = None
        if name is not None:  # Undo must not lead back past the save.
            slot = Slot(name, f"editor\n{self._written(draft)}")
            self._named = NamedGames(slot, [draft], self._reopened, self._reopened)
            self._drafts = self._named.game

    def _reopened(self, text: str) -> list[Any]:
        return [self._read(text)]

    def _switch(self, named: NamedGames[Any]) -> None:
        self._drafts, self._game = named.switch(self._drafts), None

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
        if len(self._drafts) > 1:
            self._drafts.pop()
            self._game = None
            self._keep()
        return self.refresh()

    def view(self) -> View:
        if self._game is None:
            return self._editing()
        played: View = self._game.view()
        return replace(
            played, buttons=[*played.buttons, Button("edit", Text("Back to the editor"))]
        )

    def _editing(self) -> View:
        raise NotImplementedError

    def _dispatch(self, event: dict[str, Any]) -> None:
        button = event.get("name")
        if button == "edit":
            self._game = None
        elif self._game is not None:
            self._game._dispatch(event)
        elif button == "play":
            self._game = play(self.puzzle, self._name and f"{self._name}-played")
            if named := self._game._named:  # The games on earlier drafts are not offered.
                del named.games[1:]
        elif button == "restart":
            self._change(self._blank)
        else:
            super()._dispatch(event)

    def _change(self, draft: Any) -> None:
        self._game = None
        if draft != self._drafts[-1]:
            self._drafts.append(draft)
            self._keep()

    def _keep(self) -> None:
        if self._named:
            self._named.slot.write(self._written(self._drafts[-1]))

    def _solve(self) -> Verdict:
        return solve(self.puzzle, budget=LIVE_BUDGET)

    def _judgement(self) -> tuple[Verdict, int | None]:
        if self._judged is None or self._judged[0] is not self._drafts[-1]:
            verdict, level = self._solve(), None
            if verdict.status == "unique":
                explanation = explain(self.puzzle, budget=LIVE_BUDGET)
                level = explanation.level if explanation.solved else None
            self._judged = (self._drafts[-1], verdict, level)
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
        undo = Button("undo", Text("Undo"), len(self._drafts) > 1, key="u")
        restart = Button("restart", Text("Restart"), self._drafts[-1] != self._blank)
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
                *self._offer(),
            ],
            text=self.text,
            notice=self._notice(),
        )

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. Write e = pz.editor(...), then edit with "
            'e.set("r1c2", "#") and e.set("r1c2", ".").'
        )
