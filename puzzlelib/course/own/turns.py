"""A "your turn", as later cells call it: the pupil's function if it has passed, else the course's.

do.overlap.check(overlap)   # keeps its source in the record, if it passes
do.overlap(8, 0, 2)         # runs it; a note under the cell says whose code ran
"""

import functools
import inspect
import re
import sys
from collections.abc import Callable
from typing import Any

from ...model import Plural, Text, joined, language
from .. import record
from ..exercises import Feedback, guard
from ..exercises.coding import CodeExercise
from ..exercises.feedback import Code, Part
from ..exercises.listing import in_language
from .statements import defined, loaded, needed, written

ONE_CELL = 30 * guard.BUDGET  # Lines, for all the calls that one cell makes to a function.
ONE_CALL = 200  # What it costs to start counting, in lines.
_used: dict["Turn", int] = {}  # In the cell that runs, with the lines that each has spent.


class Turn:
    """`known` gives its lesson's statements. It may call the `earlier` turns by their names."""

    def __init__(
        self,
        lesson: str,
        exercise: CodeExercise,
        known: Callable[[], dict[str, str]],
        earlier: dict[str, "Turn"],
    ) -> None:
        self.lesson, self.exercise, self.known, self.earlier = lesson, exercise, known, earlier
        self.__name__, self.key = exercise.name, f"{lesson}/{exercise.name}"
        self.trouble: Text | str = ""  # What stopped the pupil's function in this cell.
        self._function = functools.cache(self._load)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.exercise, name)

    @property
    def own(self) -> str | None:
        """The pupil's source, if that is what runs."""
        return None if self.trouble else record.passed.get(self.key)

    @functools.cached_property
    def course(self) -> str:
        return in_language(self.exercise.solution_source(), language())

    def statements(self, source: str) -> dict[str, str]:
        """Those of a source, and those of the lesson that it uses."""
        return needed(self.known() | defined(source), self.__name__, self.earlier)

    def _load(self, source: str) -> Any:
        return loaded(written(self.statements(source).values()), self.earlier)[self.__name__]

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        self.use()
        if source := self.own:
            if guard.is_running():
                return self._function(source)(*arguments, **options)
            left = min(3 * guard.BUDGET, ONE_CELL - _used[self])
            outcome = guard.run(lambda: self._function(source)(*arguments, **options), (), left)
            _used[self] += outcome.work + ONE_CALL
            if not outcome.trouble:
                return outcome.value
            self.trouble = outcome.trouble
        return self._function(self.course)(*arguments, **options)

    def use(self) -> None:
        """The cell that runs will say whose code this was."""
        if self not in _used:
            _used[self] = 0
            if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
                shell.events.register("pre_run_cell", forget)
                shell.events.register("post_run_cell", _tell)

    def check(self, answer: Any) -> Feedback:
        """Check an answer, and keep its source if it is right."""
        space = getattr(inspect.unwrap(answer), "__globals__", {})
        before = {name: space[name] for name in self.earlier if name in space}
        space.update(self.earlier)  # An earlier cell that is still blank holds nobody up.
        try:
            feedback = self.exercise.check(answer)
        finally:
            space.update(before)
        if feedback and self.offer(self._cut_from(space.get("_ih", []))):
            feedback.parts.append(Text("From now on, the cells that follow run your function."))
        elif feedback:
            feedback.parts.append(
                Text(
                    "It cannot be kept, as it does not work away from this notebook. Let it rest "
                    "only on `def`, `import` and `name = value` lines."
                )
            )
        elif self.key in record.passed:
            feedback.parts.append(Text("The cells that follow keep your last version that passed."))
        forget()
        return feedback

    def _cut_from(self, cells: list[str]) -> str:
        """Of the cells that were run, the function and the helpers that the pupil wrote for it."""
        typed = {self.__name__: ""} | defined(*cells)
        found = needed(typed, self.__name__, self.earlier)
        return written(text for name, text in found.items() if text != self.known().get(name))

    def offer(self, source: str) -> bool:
        """Keep a source, if it passes with nothing else of the notebook."""
        source = plain(source, [self.__name__, *self.earlier])
        function = guard.run(self._load, (source,)).value
        if right := bool(function and self.exercise.judge(function)):
            record.keep(self.key, source)
        return right


def plain(code: str, names: list[str]) -> str:
    """Code that calls these functions with no `do.` before them."""
    return re.sub(rf"\bdo\.(?=({'|'.join(names)})\b)", "", code) if names else code


def whose() -> Feedback:
    """Whose code the cell has run."""
    yours = [f"`{turn.__name__}`" for turn in _used if turn.own]
    ours = {f"`{t.__name__}`": t.lesson for t in _used if not (t.own or t.trouble)}
    lessons = sorted(set(ours.values()))
    own = Plural(
        "Your own {names} runs here, in the last version that passed.",
        "Your own {names} run here, each in the last version that passed.",
        len(yours),
        names=yours,
    )
    lent = Plural(
        "The course's {names} runs here, until yours passes in {lessons}.",
        "The course's {names} run here, until yours pass in {lessons}.",
        len(ours),
        names=list(ours),
        lessons=Plural("lesson {numbers}", "lessons {numbers}", len(lessons), numbers=lessons),
    )
    note = Feedback(
        None, joined(own if yours else "", lent if ours else "") if yours or ours else None
    )
    for turn in _used:
        if turn.trouble:
            taken = Text("The course's `{name}` took over from yours.", name=turn.__name__)
            note.parts += [taken, turn.trouble]
    waiting: list[Part] = [Code(record.brought[t.key]) for t in _used if t.key in record.brought]
    if waiting:
        title = Text(
            "Your record holds code from another browser. It runs once it is checked here."
        )
        note.folded = [(title, waiting)]
    return note


def forget(_cell: object = None) -> None:
    for turn in _used:
        turn.trouble = ""
    _used.clear()


def _tell(_result: object) -> None:
    """The extension knows a cell by this note, and runs it again when a function passes."""
    from IPython.display import display

    if _used:
        display(whose(), metadata={"puzzlelib": "whose"})
    forget()
