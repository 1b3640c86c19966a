"""The journal: headings that say what the trials use, and one line of JSON for each trial.

Lines are added as trials end. One cut short by a crash is passed over, and its trial is run again.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import Any

from ..model import PuzzleError, Text
from ..support.files import write_whole
from .trials import Trial, key, named

FORMATS = [f"puzzlelib experiment {n}" for n in (1, 2, 3)]
COMPARISON = "xp.compare"  # the "__name__" in the notes of a comparison
EVERY = ""  # in `uses`, what every trial uses; other keys are such as "method='f'"
Uses = dict[str, dict[str, str]]


class Journal:
    """The finished `trials` of one experiment. With no `path`, they last as long as the kernel."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = None if path is None else Path(path)
        self.notes: dict[str, str] = {}
        self.uses: Uses = {}
        self.trials: dict[str, Trial] = {}
        content = held_in(self.path) if self.path else b""
        self._torn = content[-1:] not in (b"", b"\n")
        for number, line in enumerate(content.splitlines()):
            try:
                self._read(json.loads(line, object_hook=_from_json), heading=number == 0)
            except (ValueError, TypeError, KeyError):
                if number == 0:
                    cause = Text(
                        "{path} is not a journal. It was left alone: choose another name.",
                        path=self.path,
                    )
                    raise PuzzleError(cause) from None

    def _read(self, fields: Any, heading: bool) -> None:
        if not (heading or "format" in fields):
            # JSON gives a tuple back as a list.
            trial = Trial(**{**fields, "parameters": named(dict(fields["parameters"]))})
            self.trials[key(trial.parameters, trial.seed)] = trial
        elif fields["format"] in FORMATS:
            notes = dict(fields["code"])
            self.notes |= notes
            if "uses" in fields:
                self.uses |= fields["uses"]
            else:  # Earlier formats do not say what was read: only a version vouches for them.
                version = notes.get(
                    "version=", "" if "puzzlelib" in notes else notes.get("version")
                )
                self.uses[EVERY] = {"version=": str(version), "parameters": notes["parameters"]}
        else:
            raise ValueError

    def declare(self, uses: Uses, notes: dict[str, str]) -> None:
        """Say what the next trials use. A file that cannot be written fails here, before them."""
        new = {label: each for label, each in uses.items() if label not in self.uses}
        self._append([_heading(new, notes)] if new else [])
        self.uses, self.notes = self.uses | new, self.notes | notes

    def add(self, trial: Trial) -> None:
        self._append([vars(trial)])
        self.trials[key(trial.parameters, trial.seed)] = trial

    def keep_only(self, trials: dict[str, Trial], uses: Uses) -> None:
        """Drop the rest, once the whole file has been copied aside."""
        self.notes = self.notes if uses else {}
        if self.path:
            records = [_heading(uses, self.notes), *map(vars, trials.values())]
            replace_file(self.path, _lines(records), keep=bool(self.trials))
        self.trials, self.uses, self._torn = trials, uses, False

    def _append(self, records: list[dict[str, Any]]) -> None:
        if self.path:
            with using(self.path), self.path.open("ab") as file:
                file.write(b"\n" * self._torn + _lines(records))
        self._torn = False


def _heading(uses: Uses, notes: dict[str, str]) -> dict[str, Any]:
    return {"format": FORMATS[-1], "code": notes, "uses": uses}


def _lines(records: list[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(record, default=_to_json) + "\n" for record in records).encode()


def _to_json(value: Fraction) -> dict[str, list[int]]:
    return {"/": [value.numerator, value.denominator]}


def _from_json(fields: dict[str, Any]) -> Any:
    return Fraction(*fields["/"]) if isinstance(fields.get("/"), list) else fields


def held_in(path: Path) -> bytes:
    with using(path):
        return path.read_bytes() if path.exists() else b""


def replace_file(path: Path, content: bytes, keep: bool) -> None:
    """With `keep`, what "a.csv" held goes to "a.old1.csv", or to the next free number."""
    with using(path):
        if keep:
            names = (path.with_stem(f"{path.stem}.old{n}") for n in count(1))
            aside = next(name for name in names if not os.path.lexists(name))
            write_whole(aside, path.read_bytes())
            print(Text("The old {path} is now {aside}.", path=path, aside=aside), file=sys.stderr)
        write_whole(path.resolve(), content)


@contextmanager
def using(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = Text("Cannot use the file {path}: {why}.", path=path, why=error.strerror)
        raise PuzzleError(cause) from None
