"""What has a name is saved, and offers what that name holds on another puzzle."""

from __future__ import annotations

from typing import Any, Self

from ...game.named_games import NamedGames
from ...model import PuzzleError, Text, joined
from .controller import Controller, widgets_available
from .view import Button, Words


class NamedController(Controller):
    """Subclasses write `_switch`, and put `_offer` and `_notice` in their view."""

    _named: NamedGames[Any] | None = None

    def switch_game(self) -> Self:
        """Open what this name holds on another puzzle; after the last, the cell's own puzzle."""
        if not (self._named and self._named.others):
            raise PuzzleError(Text("No game on another puzzle is saved under this name."))
        self._switch(self._named)
        return self.refresh()

    def _switch(self, named: NamedGames[Any]) -> None:
        raise NotImplementedError

    def _dispatch(self, event: dict[str, Any]) -> None:
        if event.get("name") == "switch":
            self.switch_game()
        else:
            super()._dispatch(event)

    def _offer(self) -> list[Button]:
        if not (self._named and self._named.others):
            return []
        if self._named.at == self._named.others:
            return [Button("switch", Text("Open the new puzzle"))]
        again = Text("Open another saved game")
        return [Button("switch", again if self._named.at else Text("Open the saved game"))]

    def _notice(self) -> Words:
        if not self._named:
            return ""
        if self._named.slot.trouble or not self._named.others:
            return self._named.slot.trouble
        if self._named.at:
            said = Text("This is your saved game. Its cell now gives another puzzle.")
        else:
            said = Text("You have a saved game under this name, on another puzzle.")
        return said if widgets_available() else joined(said, Text("To change, call switch_game()."))
