"""Stored puzzles: a ladder of each kind, and the puzzle of the day.

`python -m authoring.ladders` makes the files. In a ladder's, a rung is a line with its name, its
level, its technique and any title, and then its grid. In daily/, a line is the rows of a grid.
"""

from __future__ import annotations

import datetime
import functools
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from ...formats import parse
from ...model import PuzzleError, Text, kind_of
from ...support.calls import typechecked


@dataclass(frozen=True)
class Rung:
    """A puzzle of a ladder, with what can be said of it before it is solved."""

    kind: str
    name: str  # permanent: pupils' records hold it
    level: int
    technique: str  # of those that it needs, the last to come in on the ladder
    new: bool  # no earlier rung needs that technique
    title: Text | None  # what a nonogram's picture shows: keep it until the puzzle is solved
    grid: str

    @functools.cached_property
    def puzzle(self) -> Any:
        return parse(f"{self.kind}\n{self.grid}")


@typechecked
def collection(kind: str) -> list[Any]:
    """The course's ladder of puzzles of this kind, easiest first. Ideas come in one at a time."""
    return [rung.puzzle for rung in rungs(kind)]


def rungs(kind: str) -> list[Rung]:
    """The rungs of `collection(kind)`, in the same order."""
    kind = kind_of(kind).name
    found: list[Rung] = []
    for block in filter(None, _stored(kind).strip().split("\n\n")):
        heading, grid = block.split("\n", 1)
        name, level, technique, *words = heading.split()
        new = all(rung.technique != technique for rung in found)
        title = Text(" ".join(words)) if words else None
        found.append(Rung(kind, name, int(level), technique, new, title, grid))
    return found


def daily(kind: str, date: datetime.date) -> Any:
    """The puzzle of a day. A year's worth are stored, and each year they are turned a new way."""
    kind = kind_of(kind).name
    grids = _stored(kind, "daily").splitlines()
    year, day = divmod(date.toordinal(), len(grids))
    return parse("\n".join([kind, *images(grids[day].split())[year % 8]]))


def images(rows: Sequence[str]) -> list[list[str]]:
    """A grid under the eight symmetries of a square."""
    found = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        found += [rows, rows[::-1]]
    return found


def _stored(kind: str, *folder: str) -> str:
    source = files(__package__).joinpath(*folder, f"{kind}.txt")
    if not source.is_file():
        raise PuzzleError(
            Text("The course stores no puzzles of {kind}: make some with pz.generate.", kind=kind)
        )
    return source.read_text("utf-8")
