"""What the controllers of all games share: the hint button, stepping through a proof, saving."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from os import PathLike
from typing import Any, Generic, Self, TypeVar

from ...game import BaseGame, Remark
from ...game.named_games import NamedGames
from ...model import Position, Puzzle, Text
from ...support.calls import typechecked
from .named_controller import NamedController
from .view import Button, Slider, View, Words

G = TypeVar("G", bound=BaseGame)


@typechecked
class GameController(NamedController, Generic[G]):
    """A game on show. Its methods return it, so that a cell that calls one shows the board."""

    def __init__(self, game: G, named: NamedGames[G] | None = None) -> None:
        self.game, self._named = game, named
        self._asking = ""  # the button that waits for a yes
        self._link: tuple[Remark | None, int] = (None, 0)  # how far into which remark's chain

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @property
    def position(self) -> Position[Any]:
        """The grid as the player has marked it."""
        return self.game.position

    @property
    def solved(self) -> bool:
        return self.game.solved

    @property
    def lost(self) -> bool:
        return self.game.lost

    def save(self, path: str | PathLike[str] | None = None) -> Any:
        """The whole game as text, for `pz.resume`. With a name such as "x.pdf", its picture."""
        return self._text() if path is None else super().save(path)

    def _text(self) -> str:
        raise NotImplementedError

    def hint(self) -> Self:
        """One more stage of the hint. After the last, it is applied."""
        self.game.hint()
        return self.refresh()

    def summary(self) -> Remark:
        """The techniques used in proof mode, the hints taken, and what to drill next."""
        return Remark(Text("Summary"), self.game.summary())

    def restart(self) -> Self:
        self.game.restart()
        return self.refresh()

    def refresh(self) -> Self:
        if not self._handling:
            self._keep()
        return super().refresh()

    def _dispatch(self, event: dict[str, Any]) -> None:
        asked, self._asking, name = self._asking, "", event.get("name", "")
        if name in self._final():
            self._asking = name
        elif name == "yes" and asked:
            self.on_button(asked)
        elif name not in ("yes", "no"):
            super()._dispatch(event)
        self._keep()

    def _final(self) -> Collection[str]:
        """The buttons that would now throw a game away, with no undo."""
        return ()

    def _asked(self, view: View) -> View:
        if not self._asking:
            return view
        choices = [
            Button("no", Text("Keep playing"), primary=True),
            Button("yes", Text("Give it up")),
        ]
        heading, warning = Text("Give up this game?"), Text("Its moves cannot be brought back.")
        return replace(view, heading=heading, message=[warning], tone="warn", choices=choices)

    def _switch(self, named: NamedGames[G]) -> None:
        self.game = named.switch(self.game)

    def _keep(self) -> None:
        if self._named:
            self._named.slot.write(self.save())

    def on_slide(self, value: int) -> None:
        self._link = (self.game.remark, value)

    def _followed(self, remark: Remark) -> tuple[Remark, Slider | None]:
        return followed(remark, self._link[1] if self._link[0] is remark else 0)

    def _hint_button(self) -> Button:
        remark = self.game.remark
        label = remark.more if remark and remark.more else Text("Hint")
        return Button("hint", label, self.game.can_hint, primary=True, key="h")

    def _badge(self) -> Words:
        badges = {
            "proof": Text("Proof mode"),
            "strict": Text("Strict proof mode"),
            "challenge": Text("Challenge"),
        }
        return badges.get(self.game.mode, "")

    def _proof_help(self) -> Words:
        sentence = Text(
            "Proof mode: a move is played only if a rule proves it from what is already on the "
            "grid. A guess is refused, even a lucky one."
        )
        return sentence if self.game.proving else ""

    def _ending(self, remark: Remark) -> Remark:
        summary = self.game.summary() if self.game.proving else []
        return replace(remark, sentences=[*remark.sentences, *summary])

    def said(self, view: View) -> list[Words]:
        """A welcome, which has no heading, is only for those who can click."""
        return super().said(view) if view.heading else [view.notice]


def followed(remark: Remark, at: int) -> tuple[Remark, Slider | None]:
    """A remark whose step has a chain gets a slider; past 0, a link of it is shown instead."""
    links = remark.links
    if not links:
        return remark, None
    at = max(0, min(at, len(links)))
    label = Text("Proof: {i} of {n}", i=at, n=len(links)) if at else Text("Follow the proof")
    return [remark, *links][at], Slider(label, at, len(links))
