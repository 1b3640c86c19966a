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
from .fingerprint import Fingerprint
from .trials import Trial, key, named

FORMAT, FIRST_FORMAT = "puzzlelib experiment 2", "puzzlelib experiment 1"
COMPARISON = "xp.compare"  # in place of the name of a function


class Journal:
    """The finished `trials` of one experiment. With no `path`, they last as long as the kernel."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = None if path is None else Path(path)
        self.identity = Fingerprint()
        self.trials: dict[str, Trial] = {}
        try:
            content = self.path.read_bytes() if self.path and self.path.exists() else b""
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
        elif fields["format"] == FORMAT:
            self._learn(Fingerprint(dict(fields["code"]), dict(fields["data"])))
        elif fields["format"] == FIRST_FORMAT:  # Its digests cannot be compared with ours.
            code = fields["code"]
            version = "" if "puzzlelib" in code else code["version"]
            self._learn(Fingerprint({"version=": version, "parameters": code["parameters"]}))
        else:
            raise ValueError

    def _learn(self, found: Fingerprint) -> bool:
        """Take in the names that are new. Were there any?"""
        known = self.identity
        if found.code.keys() <= known.code.keys() and found.data.keys() <= known.data.keys():
            return False
        self.identity = Fingerprint(found.code | known.code, found.data | known.data)
        return True

    def add(self, trial: Trial, now: Fingerprint) -> None:
        heading = [{"format": FORMAT, **vars(now)}] if self._learn(now) else []
        self.append(*heading, vars(trial))
        self.trials[key(trial.parameters, trial.seed)] = trial

    def append(self, *records: dict[str, Any]) -> None:
        """Add a line to the file for each record. With none, it only tries the file."""
        if self.path is None:
            return
        text = "".join(json.dumps(record, default=_to_json) + "\n" for record in records)
        try:
            with self.path.open("ab") as file:
                file.write(b"\n" * self._torn + text.encode())
        except OSError as error:
            raise unusable(self.path, error) from None
        self._torn = False


def _to_json(value: Fraction) -> dict[str, list[int]]:
    return {"/": [value.numerator, value.denominator]}


def _from_json(fields: dict[str, Any]) -> Any:
    return Fraction(*fields["/"]) if isinstance(fields.get("/"), list) else fields


def unusable(path: Path | None, error: OSError) -> PuzzleError:
    return PuzzleError(Text("Cannot use the file {path}: {why}.", path=path, why=error.strerror))
