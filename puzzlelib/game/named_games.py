"""Where saves are kept: in the notebook if the course's extension is there, else in files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from ..model import PuzzleError, Text
from ..support.files import write_whole
from .save_format import with_state

G = TypeVar("G")
FOLDER = "saved-games"
CHOICE = "puzzlelib choice 1: "  # then the key of the game that was opened last
_unwritten: dict[Path, str] = {}  # where the folder is read-only, games last as long as the kernel


def cell_prefix(cell: str) -> str:
    """How the name of each thing that a cell shows begins, by the id of that cell."""
    return f"cell_{_digest(cell)}_"


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:10]


@dataclass
class Notebook:
    """The games that the open notebook holds, and the way to send it another."""

    games: dict[str, str]
    send: Callable[[str, str], None]
    running: Callable[[], tuple[str, str]] = lambda: ("", "")  # the ids of a cell, and of this run
    _last: tuple[str, int] = ("", 0)  # a run, and how many things it had shown before the last

    def next_name(self) -> str | None:
        """A name for what the running cell shows now: the same at each run of that cell."""
        cell, run = self.running()
        self._last = run, self._last[1] + 1 if run == self._last[0] else 0
        return f"{cell_prefix(cell)}{self._last[1]}" if cell else None


class Slot:
    """The place of one named game. Its key also tells `which` game it is.

    So a name that is used again for another puzzle gets another place, and both are kept.
    The environment variable PUZZLELIB_SAVES names another folder, or is "off".
    """

    notebook: ClassVar[Notebook | None] = None  # set by `course.live`

    def __init__(self, name: str, which: str) -> None:
        if not isinstance(name, str) or not name.strip():
            raise PuzzleError(Text("The name of a grid is some text, not {name}.", name=repr(name)))
        folder = os.environ.get("PUZZLELIB_SAVES") or FOLDER
        readable = re.sub(r"[^A-Za-z0-9_]+", "-", name)[:40].strip("-") or "game"
        self.key = readable + "-" + _digest(f"{name}\n{which}")
        self.path = Path(folder, f"{self.key}.txt").absolute()
        self.enabled = folder != "off"
        self.known: str | None = None  # the text that may be replaced: this game read or wrote it
        self.unreadable = False
        self.played: Callable[[], None] = lambda: None  # told of each move
        self.trouble: Text | str = ""

    def beside(self, key: str) -> Slot:
        """The place with this key, in the same notebook or folder."""
        other = copy(self)
        other.key, other.path = key, self.path.with_name(f"{key}.txt")
        return other

    def namesakes(self) -> list[Slot]:
        """The other places that bear this name, the latest first."""
        name = self.key.rpartition("-")[0]
        keys = list(self.notebook.games if self.notebook else ())
        with suppress(OSError):
            files = sorted(self.path.parent.glob(f"{name}-*.txt"), key=os.path.getmtime)
            keys[:0] = [file.stem for file in files]
        keys = [key for key in reversed(keys) if re.fullmatch(f"{name}-[0-9a-f]{{10}}", key)]
        return [self.beside(key) for key in dict.fromkeys(keys) if self.enabled and key != self.key]

    def read(self) -> str | None:
        if not self.enabled:
            return None
        self.known = self.stored()
        if self.notebook and self.known is not None and self.key not in self.notebook.games:
            self._store(self.known)  # From now on it travels with the notebook.
        return _unwritten.get(self.path, self.known)

    def disown(self) -> None:
        """What was read could not be used. It will be set aside, never written over."""
        self.known, self.unreadable = None, True
        self.trouble = Text(
            "The save {file} could not be read, so this starts afresh. That save is kept.",
            file=self.key if self.notebook else self.path.name,
        )

    def write(self, text: str) -> None:
        self.played()
        if not self.enabled or (text == self.known and self.path not in _unwritten):
            return
        try:
            other = self.stored()
            self.trouble = "" if other in (None, self.known, text) else self._set_aside(str(other))
            self._store(text)
        except OSError:
            _unwritten[self.path] = text
            self.trouble = Text(
                "Your moves cannot be written to this folder: they will be lost when the kernel "
                "stops. To keep them, copy the text that the grid's save() method gives."
            )
        else:
            _unwritten.pop(self.path, None)
            self.known, self.unreadable = text, False

    def stored(self) -> str | None:
        """The text that is there now."""
        if self.notebook and self.key in self.notebook.games:
            return self.notebook.games[self.key]
        try:
            return self.path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError:
            return None

    def _store(self, text: str) -> None:
        if self.notebook:
            self.notebook.games[self.key] = text
            self.notebook.send(self.key, text)
        else:
            write_whole(self.path, text.encode(), parents=True)

    def _set_aside(self, other: str) -> Text | str:
        """Keep what this game did not write. Copies of a grid share one spare between them."""
        if self.unreadable and self.notebook:
            self.beside(f"{self.key}.kept-{_digest(other)}")._store(other)
            return ""
        if self.unreadable:
            names = (self.path.with_suffix(f".kept-{n}.txt") for n in count(1))
            write_whole(next(n for n in names if not n.exists()), other.encode(), parents=True)
            return ""
        spare = self.path.with_suffix(".kept.txt")
        write_whole(spare, other.encode(), parents=True)
        return Text(
            "This grid was also played elsewhere. This copy is now the current one; the other is "
            "kept as a spare, in {file}.",
            file=f"{spare.parent.name}/{spare.name}",
        )


class NamedGames(Generic[G]):
    """The games under one name: first that of the cell's own puzzle, then those on other puzzles.

    A seed may give another puzzle in another release, and the saves are then still at hand. Each
    stays in its own place. `read` makes a game of a save, or raises `PuzzleError`; `read_other`
    also refuses one that is not played on the cell's terms. Without it, none is offered.
    """

    def __init__(
        self, own: Slot, fresh: G, read: Callable[[str], G], read_other: Callable[[str], G] | None
    ) -> None:
        self._choice, namesakes = own.beside(f"{own.key}.choice"), own.namesakes()
        try:
            self.games = [(own, fresh if (text := own.read()) is None else read(text))]
        except PuzzleError:
            own.disown()
            self.games = [(own, fresh)]
            with suppress(PuzzleError):  # A game's moves do not depend on its `state` line.
                self.games = [(own, read(with_state(text or "")))]
                own.trouble = Text("Your moves are here, but no hint or pencil mark could be read.")
        for slot in namesakes:
            with suppress(PuzzleError):
                slot.known = slot.stored() or ""
                self.games += [(slot, read_other(slot.known))] if read_other else []
        choices = [CHOICE + slot.key for slot, _ in self.games]
        self.at = choices.index(chosen) if (chosen := self._choice.read()) in choices else 0

    @property
    def others(self) -> int:
        return len(self.games) - 1

    @property
    def slot(self) -> Slot:
        return self.games[self.at][0]

    @property
    def game(self) -> G:
        return self.games[self.at][1]

    def switch(self, left: G) -> G:
        """Leave a game as it now is for the next one, and remember this choice."""
        self.games[self.at] = self.slot, left
        self.at = (self.at + 1) % len(self.games)
        self._choice.read()
        self._choice.write(CHOICE + self.slot.key)
        return self.game
