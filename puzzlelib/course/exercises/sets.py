"""What one file of a lesson defines, as a notebook sees it: `ex` for a sheet, `do` for a lesson."""

import functools
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from ...model import PuzzleError, Text, language
from ..lessons import cells_of, definitions, lesson_file, material
from .exercise import Exercise
from .feedback import Feedback, Status
from .listing import Listing
from .progress import Progress


class ExerciseSet:
    """Each exercise is an attribute, and so is anything else that the file defines."""

    def __init__(self, name: str, file: Path) -> None:
        self._source = file.read_text("utf-8")
        self._progress: Progress | None = None
        self._module = ModuleType(f"puzzlelib.lessons.{name}")
        sys.modules.setdefault(self._module.__name__, self._module)  # A dataclass looks for it.
        code = definitions(self._source)
        exec(compile(code, str(file), "exec"), vars(self._module))
        self.listing = Listing(code)
        self.exercises = {k: v for k, v in vars(self._module).items() if isinstance(v, Exercise)}
        self.listing.known.update(self.exercises)
        for key, exercise in self.exercises.items():
            exercise.name, exercise.listing, exercise.place = key, self.listing, name
            exercise.checked = self._checked

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)

    def __dir__(self) -> list[str]:
        return [*self.exercises, "progress", "results"]

    def results(self) -> dict[str, Status | None]:
        """The outcome of each exercise's latest check, or None if it was never checked."""
        return {name: exercise.status for name, exercise in self.exercises.items()}

    def progress(self) -> Feedback:
        """Which exercises are done. In a notebook, the list follows each later check."""
        named = _headings(self._source, language()) or {name: name for name in self.exercises}
        self._progress = Progress(named, self.results())
        return self._progress

    def _checked(self) -> None:
        if self._progress is not None:
            self._progress.update(self.results())


def set_names() -> list[str]:
    """The names of the sheets' sets, such as "lesson03"."""
    folders = (f for f in (material() / "lessons").iterdir() if (f / "exercises.py").is_file())
    return sorted(f"lesson{folder.name[:2]}" for folder in folders)


def sheet_file(name: str) -> Path:
    if not (file := lesson_file(name.removeprefix("lesson"), "exercises.py")):
        raise PuzzleError(Text('There is no set of exercises called "{name}".', name=name))
    return file


@functools.cache
def load(name: str) -> ExerciseSet:
    """The set with this name."""
    return ExerciseSet(name, sheet_file(name))


def titles(name: str) -> dict[str, str]:
    """The heading of each exercise of a set, such as "1. Seven in ten", in the sheet's order."""
    return _headings(sheet_file(name).read_text("utf-8"), language())


@functools.cache
def _headings(source: str, language: str) -> dict[str, str]:
    found, heading = {}, ""
    for cell in cells_of(source):
        if "[markdown]" in cell.marks:
            heading = [heading, *re.findall(r"^## (\d.*?) ★", cell.prose(language), re.M)][-1]
        elif "exercise" in cell.marks:
            found[cell.marks["exercise"]] = heading
    return found
