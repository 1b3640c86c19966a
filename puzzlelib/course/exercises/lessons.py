"""The exercises of one lesson, as a notebook sees them."""

import functools
from importlib import import_module
from importlib.resources import files
from types import ModuleType
from typing import Any

from ...model import PuzzleError, Text
from .exercise import Exercise
from .feedback import Feedback, Status
from .listing import Listing
from .progress import Progress

SETS = f"{__package__}.sets"


class ExerciseSet:
    """Each exercise is an attribute, and so is anything else that the set's module defines."""

    def __init__(self, module: ModuleType, source: str) -> None:
        self._module = module
        self._progress: Progress | None = None
        self.listing = Listing(source)
        self.exercises = {k: v for k, v in vars(module).items() if isinstance(v, Exercise)}
        self.listing.known.update(self.exercises)
        for name, exercise in self.exercises.items():
            exercise.name, exercise.listing = name, self.listing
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
        self._progress = Progress(self._module.__name__.rpartition(".")[2], self.results())
        return self._progress

    def _checked(self) -> None:
        if self._progress is not None:
            self._progress.update(self.results())


def set_names() -> list[str]:
    """The names of the sets, such as "lesson03"."""
    names = (entry.name for entry in files(SETS).iterdir())
    return sorted(name[:-3] for name in names if name.startswith("lesson") and name.endswith(".py"))


@functools.cache
def load(name: str) -> ExerciseSet:
    """The set with this name."""
    if name not in set_names():
        raise PuzzleError(Text('There is no set of exercises called "{name}".', name=name))
    source = (files(SETS) / f"{name}.py").read_text("utf-8")
    return ExerciseSet(import_module(f"{SETS}.{name}"), source)
