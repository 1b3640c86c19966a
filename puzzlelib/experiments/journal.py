"""The journal: a heading that identifies the experiment, then one line of JSON for each trial.

Lines are only ever added. One cut short by a crash is passed over, and its trial is run again.
A further heading comes before trials that use more code, such as a function added to the grid.
"""

from __future__ import annotations

import json
import os
from fractions import Fraction
from pathlib import Path
from typing import Any

from ..model import PuzzleError, Text
from .fingerprint import Fingerprint, changes
from .first_format import first_changes
from .trials import Function, Trial, key, named

FORMAT, FIRST_FORMAT = "puzzlelib experiment 2", "puzzlelib experiment 1"
COMPARISON = "xp.compare"  # in place of the name of a function


class Journal:
    """The finished `trials` of one experiment. This one lives in memory."""

    def __init__(self) -> None:
        self.identity = Fingerprint()
        self.trials: dict[str, Trial] = {}

    def changes(self, now: Fingerprint, function: Function) -> tuple[list[str], list[str]]:
        """The names whose code has changed since the trials were run, and those whose data has."""
        return changes(self.identity.code, now.code), changes(self.identity.data, now.data)

    def add(self, trial: Trial, now: Fingerprint) -> None:
        self._learn(now)
        self.trials[key(trial.parameters, trial.seed)] = trial

    def _learn(self, now: Fingerprint) -> None:
        if not self._knows(now):
            known = self.identity
            self.identity = Fingerprint(now.code | known.code, now.data | known.data)

    def _knows(self, now: Fingerprint) -> bool:
        known = self.identity
        return now.code.keys() <= known.code.keys() and now.data.keys() <= known.data.keys()


class FileJournal(Journal):
    """A journal on disk, which outlives the kernel."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__()
        self.path = Path(path)
        self.first: Fingerprint | None = None  # the heading, if 0.1.0 wrote it
        try:
            content = self.path.read_bytes() if self.path.exists() else b""
        except OSError as error:
            raise unusable(self.path, error) from None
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
            return
        found = Fingerprint(dict(fields["code"]), dict(fields["data"]))
        if fields["format"] == FIRST_FORMAT:
            self.first = found
            kept = found.code.keys() & {"Python", "parameters"}
            version = "puzzlelib" not in found.code
            found = Fingerprint(
                {name: found.code[name] for name in kept},
                {} if version else {"puzzlelib.__version__": found.code["puzzlelib"]},
            )
            found.code["version="] = self.first.code["version"] if version else ""
        elif fields["format"] != FORMAT:
            raise ValueError
        self._learn(found)

    def changes(self, now: Fingerprint, function: Function) -> tuple[list[str], list[str]]:
        code, data = super().changes(now, function)
        if self.first and not (code or now.code["version="]):
            code, more = first_changes(self.first, function)
            data = sorted({*data, *more})
        return code, data

    def add(self, trial: Trial, now: Fingerprint) -> None:
        lines = [] if self._knows(now) else [{"format": FORMAT, **vars(now)}]
        text = "".join(json.dumps(x, default=_to_json) + "\n" for x in [*lines, vars(trial)])
        self.append("\n" * self._torn + text)
        self._torn = False
        super().add(trial, now)

    def append(self, text: str) -> None:
        try:
            with self.path.open("ab") as file:
                file.write(text.encode())
        except OSError as error:
            raise unusable(self.path, error) from None


def _to_json(value: Fraction) -> dict[str, list[int]]:
    return {"/": [value.numerator, value.denominator]}


def _from_json(fields: dict[str, Any]) -> Any:
    return Fraction(*fields["/"]) if isinstance(fields.get("/"), list) else fields


def unusable(path: Path, error: OSError) -> PuzzleError:
    return PuzzleError(Text("Cannot use the file {path}: {why}.", path=path, why=error.strerror))
