"""What the controllers of all games share: the hint button, stepping through a proof, saving."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import Any, Generic, Self, TypeVar

from ...game import BaseGame, Game, Remark
from ...game.save_format import Save, with_state
from ...model import Position, Puzzle, PuzzleError, Technique, Text
from ...support.calls import typechecked
from . import page
from .controller import Controller
from .kept import State
from .view import Button, Slider, View, Words

G = TypeVar("G", bound=BaseGame)


@typechecked
class GameController(Controller, Generic[G]):
    """A game on show. Its methods return it, so that a cell that calls one shows the board."""

    _unkept: tuple[str, ...] = ("_which", "_given", "_called")
    _called = False  # Has Python played on it?

    def __init__(self, game: G, which: str = "", techniques: Any = None) -> None:
        """`which` tells it from other games, whatever its seed now gives."""
        self.game, self._which, self._given = game, which, techniques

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
        self._called = True
        return super().refresh()

    def _identity(self) -> str:
        """Moves that its cell made before showing it are part of what that cell sets."""
        return self._which + (self._text() if self._called or not self._which else "")

    def _techniques(self) -> Sequence[Technique]:
        return self.game.techniques

    def _saved(self) -> str:
        """The game's own text, which marking reads. One more line holds all the rest."""
        state = {name: value for name, value in self._state().items() if name != "game"}
        state |= {f"game.{k}": v for k in self.game.PASSING if (v := getattr(self.game, k))}
        return with_state(self._text(), self._json(state))

    def _opened(self, text: str, own: bool) -> State:
        game = self._read(save := Save(text), own)
        if (game.mode, game.helps) != (self.game.mode, self.game.helps):
            raise PuzzleError(Text("This game was saved in another mode."))
        state = self._from_json(save.get("state", "{}"), own)
        vars(game).update({k: state.pop(f"game.{k}") for k in game.PASSING if f"game.{k}" in state})
        return state | {"game": game}

    def _read(self, save: Save, own: bool) -> G:
        raise NotImplementedError

    def _warning_words(self) -> tuple[Words, Words, Words, Words]:
        heading, stake = Text("Give up this game?"), Text("Its moves cannot be brought back.")
        return heading, stake, Text("Keep playing"), Text("Give it up")

    def _dispatch(self, event: dict[str, Any]) -> None:
        """A first try in proof mode goes in the pupil's record, unless Python made it."""
        self.game.first_try = None
        super()._dispatch(event)
        tried = self.game.first_try
        if tried and tried.technique and self._given is None and not self._half_typed():
            technique = f"{self.puzzle.kind}/{tried.technique}"
            page.answered(technique, tried.verdict == "justified", False)

    def _half_typed(self) -> bool:
        """Was the last event the 1 of a 12?"""
        known = self.game.finder.known if isinstance(self.game, Game) else None
        if not (self._typed and known):
            return False
        return (known[self._typed[0]] or 0) // 10 == self._typed[2]

    def on_slide(self, value: int) -> None:
        self.game.link = value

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
