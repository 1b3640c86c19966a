"""Where a pupil stands in a set of exercises. Once shown, it follows each check."""

from collections.abc import Mapping

from ...model import Text
from .feedback import MARKS, Feedback, Live, Status

# The results that the notebook showed when it was opened. They are for the pupil's eyes only:
# a mark comes from `Exercise.status`, which nothing but a check sets.
remembered: dict[str, Status] = {}


class Progress(Live):
    """Each exercise by its number and title, with the outcome of its latest check."""

    def __init__(self, titles: Mapping[str, str], results: Mapping[str, Status | None]) -> None:
        self._titles = titles
        super().__init__(Feedback(None))
        self.update(results)

    def update(self, results: Mapping[str, Status | None]) -> None:
        known = {n: results[n] or remembered.get(n, "not attempted") for n in self._titles}
        done = sum(status == "right" for status in known.values())
        count = Text("Exercises done: {done} of {total}.", done=done, total=len(known))
        lines = [f"{MARKS[status]} {self._titles[name]}" for name, status in known.items()]
        self.replace(Feedback(None, count, *lines))
