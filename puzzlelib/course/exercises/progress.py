"""Where a pupil stands in a set of exercises. Once shown, it follows each check."""

import functools
import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from ...model import Text, language
from .feedback import MARKS, Feedback, Status

# The results that the notebook showed when it was opened. They are for the pupil's eyes only:
# a mark comes from `Exercise.status`, which nothing but a check sets.
remembered: dict[str, Status] = {}


@functools.cache
def titles() -> dict[str, dict[str, dict[str, str]]]:
    """The headings in the notebooks, in their order: by set, then language, then exercise."""
    return dict(json.loads((files(__package__) / "sets/titles.json").read_bytes()))


class Progress(Feedback):
    """Each exercise by its number and title, with the outcome of its latest check."""

    def __init__(self, set_name: str, results: Mapping[str, Status | None]) -> None:
        self._set_name = set_name
        self._displays: list[Any] = []
        super().__init__(None)
        self.update(results)

    def update(self, results: Mapping[str, Status | None]) -> None:
        named = titles().get(self._set_name, {}).get(language()) or {n: n for n in results}
        known = {name: results[name] or remembered.get(name, "not attempted") for name in named}
        done = sum(status == "right" for status in known.values())
        self.parts = [
            Text("Exercises done: {done} of {total}.", done=done, total=len(known)),
            *(f"{MARKS[status]} {named[name]}" for name, status in known.items()),
        ]
        for display in self._displays:
            display.update(Feedback(None, *self.parts))

    def _ipython_display_(self) -> None:
        from IPython.display import display

        self._displays.append(display(Feedback(None, *self.parts), display_id=True))
