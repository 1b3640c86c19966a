"""Where named games are kept: in the notebook if the course's extension is there, else in files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import ClassVar

from ..model import PuzzleError, Text
from ..support.files import write_whole

FOLDER = "saved-games"
_unwritten: dict[Path, str] = {}  # where the folder is read-only, games last as long as the kernel


@dataclass
class Notebook:
    """The games that the open notebook holds, and the way to send it another."""

    games: dict[str, str]
    send: Callable[[str, str], None]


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
        digest = sha256(f"{name}\n{which}".encode(errors="replace")).hexdigest()[:10]
        self.key = f"{readable}-{digest}"
        self.path = Path(folder, f"{self.key}.txt").absolute()
        self.enabled = folder != "off"
        self.known: str | None = None  # the text that may be replaced: this game read or wrote it
        self.unreadable = False
        self.played: Callable[[], None] = lambda: None  # told of each move
        self.trouble: Text | str = ""

    def read(self) -> str | None:
        if not self.enabled:
            return None
        self.known = self._stored()
        if self.notebook and self.known is not None and self.key not in self.notebook.games:
            self._store(self.known)  # From now on it travels with the notebook.
        return _unwritten.get(self.path, self.known)

    def disown(self) -> None:
        """What was read could not be used. It will be set aside, never written over."""
        self.known, self.unreadable = None, True
        self.trouble = Text(
            "The saved game {file} could not be read, so this grid starts afresh. "
            "The file is kept.",
            file=self.path.name,
        )

    def write(self, text: str) -> None:
        self.played()
        if not self.enabled or (text == self.known and self.path not in _unwritten):
            return
        try:
            other = self._stored()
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

    def _stored(self) -> str | None:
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
