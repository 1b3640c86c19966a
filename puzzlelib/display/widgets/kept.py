"""How every controller comes back as it was left. Its state is its attributes, as plain data.

It is kept under its name if it has one, and else under the cell that first shows it. What that
place holds from another puzzle is offered. See docs/playing.md.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from functools import partial
from inspect import getmembers
from typing import Any, Self

from ...game.named_games import NamedGames, Slot
from ...game.plain import Plain
from ...game.save_format import END
from ...model import PuzzleError, Technique, Text, joined
from .view import Button, View, Words

HEADER = "puzzlelib state 1"
State = dict[str, Any]


def widgets_available() -> bool:
    """Can a live grid be shown here?"""
    try:
        import anywidget  # noqa: F401
    except ImportError:
        return False
    return True


def state_in(text: str) -> tuple[str, str]:
    """The name of the class that a save is of, and its attributes as JSON."""
    if not (whole := re.fullmatch(rf"{HEADER}\nof (.+)\nstate (.+)\n{END}\s*", text)):
        raise PuzzleError(Text("This save is cut short, or damaged."))
    return whole[1], whole[2]


class Kept:
    """Each class may list in `_unkept` the attributes that its cell gives, or that it works out."""

    _unkept: tuple[str, ...] = ("_named", "_name", "_left_out", "_offers")
    _offers = True  # False where the state means nothing on another puzzle
    _named: NamedGames[State] | None = None
    _name: str | None = None
    _left_out: Sequence[str] = ()

    def view(self) -> View:
        raise NotImplementedError

    def refresh(self) -> Self:
        raise NotImplementedError

    def switch_game(self) -> Self:
        """Open what is saved here on another puzzle; after the last, the cell's own puzzle."""
        if not (self._named and self._named.others):
            raise PuzzleError(Text("No game on another puzzle is saved under this name."))
        self._become(self._named.switch(self._state()))
        return self.refresh()

    def _identity(self) -> str:
        """What tells it from whatever else its cell might show. A student's may draw on globals."""
        ours = type(self).__module__.startswith("puzzlelib.")
        return self._saved() + ("" if ours else str(self.view().board.text))

    def _techniques(self) -> Sequence[Technique]:
        """Those that its state may name, apart from a puzzle's own."""
        return ()

    def _keep_in_cell(self) -> None:
        if not self._named and Slot.notebook and (name := Slot.notebook.next_name()):
            for key, value in getmembers(type(self), lambda v: type(v) in (list, set, dict)):
                if not key.startswith("__"):  # It would change in place, in the class.
                    vars(self).setdefault(key, copy(value))
            self._keep_as(name, self._identity())

    def _keep_as(self, name: str | None, identity: str) -> Self:
        if name is not None:
            slot, self._name = Slot(name, identity), name
            others = partial(self._tried, own=False) if self._offers else None
            self._named = NamedGames(slot, self._state(), partial(self._tried, own=True), others)
            self._become(self._named.game)
        return self

    def _keep(self) -> None:
        if self._named:
            self._named.slot.write(self._saved())

    def _keeps(self, name: str) -> bool:
        unkept = (vars(cls).get("_unkept", ()) for cls in type(self).__mro__)
        method = callable(getattr(type(self), name, None))
        return not (method or name == "_unkept" or any(name in names for names in unkept))

    def _state(self) -> State:
        return {name: value for name, value in vars(self).items() if self._keeps(name)}

    def _become(self, state: State) -> None:
        for name in self._state():
            del vars(self)[name]
        vars(self).update({name: value for name, value in state.items() if self._keeps(name)})

    def _tried(self, text: str, own: bool) -> State:
        """The state that a save holds, if it can be shown here."""
        before = self._state()
        try:
            self._become(state := before | self._opened(text, own))
            if "\nstate " in text:  # All else was checked as it was read.
                self.view()
        except Exception as error:  # A file may hold anything, and a student's view raise anything.
            raise PuzzleError(str(error)) from None
        finally:
            self._become(before)
        return state

    def _saved(self) -> str:
        return f"{HEADER}\nof {type(self).__name__}\nstate {self._json(self._state())}\n{END}\n"

    def _opened(self, text: str, own: bool) -> State:
        """`own` tells whether the save is of the cell's own puzzle."""
        name, line = state_in(text)
        if name != type(self).__name__:
            raise TypeError(name)
        return self._from_json(line, own)

    def _json(self, state: State) -> str:
        plain = Plain(self._techniques(), type(self).__module__)
        line = plain.write({k: v._saved() if isinstance(v, Kept) else v for k, v in state.items()})
        self._left_out = plain.left_out
        return line

    def _from_json(self, line: str, own: bool) -> State:
        state = Plain(self._techniques(), type(self).__module__).read(line)
        for name, inner in self._state().items():
            if isinstance(inner, Kept) and name in state:
                text, state[name] = state[name], copy(inner)
                state[name]._become(inner._tried(text, own))
        return state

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
        if self._left_out and not self._named.slot.trouble:
            names = list(self._left_out)
            return Text("Only plain data is saved, so a reload will lose: {names}.", names=names)
        if self._named.slot.trouble or not self._named.others:
            return self._named.slot.trouble
        if self._named.at:
            said = Text("This is your saved game. Its cell now gives another puzzle.")
        else:
            said = Text("You have a saved game here, on another puzzle.")
        return said if widgets_available() else joined(said, Text("To change, call switch_game()."))
