"""A function to write or to mend, tried on many inputs against the model solution."""

import functools
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import CodeType
from typing import Any

from ...display.picture import captioned, picture, side_by_side
from ...model import Plural, Position, Puzzle, PuzzleError, Text
from ...shapes import Drawing
from ...support.calls import typechecked_on_error
from . import guard
from .coding import CodeExercise
from .exercise import Hints, Words
from .feedback import Code, Feedback, Part
from .methods import objection
from .sketch import sketch
from .values import brief, copied, same, size, wrong_sort

Case = tuple[Any, ...]  # The arguments of one call.
UNKNOWN = (None, "?")  # How a line or a grid says that it knows nothing of a cell.
ALL_CASES = 20  # All the cases together may take this many times the budget of one.


@dataclass
class Failure:
    case: Case
    expected: Any
    outcome: guard.Outcome
    reason: Words | None
    harmless: bool = False  # A deduction that is true, but is not the one asked for.


class Function(CodeExercise):
    inputs: Callable[[random.Random], Iterable[Any]] | Iterable[Any]
    ruling: Callable[..., bool | Words] | None
    deduction: bool | Callable[..., Any]
    show: Callable[..., Any]
    any_order: bool
    budget: int
    using: Sequence[str]
    without: Sequence[Any]

    @functools.cached_property
    def cases(self) -> list[Case]:
        """The same inputs at every check, smallest first."""
        inputs = self.inputs(random.Random(0)) if callable(self.inputs) else self.inputs
        cases = [case if type(case) is tuple else (case,) for case in inputs]
        if not cases:
            raise _no_cases()
        return sorted(cases, key=size)

    def judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback(
                "wrong", Text("Give `check` the function itself, with no brackets after its name.")
            )
        called: dict[int, CodeType] = {}
        failure = self._first_failure(answer, called)
        stopped = failure and failure.outcome.work > self.budget
        if (stopped or not failure) and (
            method := objection(answer, called.values(), self.using, self.without)
        ):
            return Feedback(
                "wrong",
                failure.reason
                if failure
                else Text("Your results are right, but the method matters here."),
                method,
            )
        if not failure:
            passed = Plural(
                "Your function passed {n} test.",
                "Your function passed all {n} tests.",
                len(self.cases),
            )
            return Feedback("right", passed)
        return Feedback(
            "wrong", failure.reason, self._diagnosis(answer, failure), *self._evidence(failure)
        )

    def _first_failure(self, answer: Any, called: dict[int, CodeType]) -> Failure | None:
        """The smallest case that fails. A false deduction comes before any that is missed."""
        first, work = None, 0
        for case in self.cases:
            arguments = copied(case)
            left = ALL_CASES * self.budget - work
            outcome = guard.run(answer, arguments, min(self.budget, left))
            work += outcome.work
            called.update(outcome.called)
            failure = self._failure(case, arguments, outcome)
            if failure and not failure.harmless:
                return failure
            first = first or failure
        return first

    def _failure(self, case: Case, arguments: Case, outcome: guard.Outcome) -> Failure | None:
        expected, actual = _result(self.reference, case), outcome.value
        failure = functools.partial(Failure, case, expected, outcome)
        if outcome.trouble:
            return failure(outcome.trouble)
        for before, after in zip(case, arguments):
            if isinstance(before, list | tuple | set | dict) and not same(after, before):
                return failure(
                    Text(
                        "Your function changed what it was given, from `{before}` to `{after}`. "
                        "Work on a copy.",
                        before=brief(before),
                        after=brief(after),
                    )
                )
        if self.ruling:
            ruling = guard.run(self.ruling, (actual, *copied(case)), 10 * guard.BUDGET)
            said = ruling.value if isinstance(ruling.value, Text | str) else ruling.trouble
            if ruling.value and not said:
                return None
        elif same(actual, expected, self.any_order):
            return None
        else:
            said = None
        if actual is None and expected is not None and not self._returns_none():
            return failure(
                Text(
                    "Your function returned `None`. Is a `return` missing? Printing is not "
                    "returning."
                )
            )
        if self.deduction and not said and _comparable(actual, expected):
            return failure(*self._soundness(case, actual, expected))
        return failure(said or (None if actual is None else wrong_sort(actual, expected)))

    def _returns_none(self) -> bool:
        return any(_result(self.reference, case) is None for case in self.cases)

    def _soundness(self, case: Case, actual: Any, expected: Any) -> tuple[Text | None, bool]:
        claimed, wanted = _facts(actual), _facts(expected)
        true = _facts(_result(self.deduction, case)) if callable(self.deduction) else wanted
        if false := claimed - true - wanted:
            return Text(
                "Your deduction is unsound: what it claims at `{where}` does not follow. A solver"
                " that trusted it could lose a solution.",
                where=_where(false),
            ), False
        if missed := wanted - claimed:
            return Text(
                "Your deduction is sound on every test, but incomplete: it misses what follows at"
                " `{where}`.",
                where=_where(missed),
            ), True
        if extra := claimed - wanted:
            return Text(
                "What you claim at `{where}` is true, but it takes more than the rule that is "
                "asked for here.",
                where=_where(extra),
            ), True
        return None, False

    def _diagnosis(self, answer: Any, failure: Failure) -> Words | None:
        """The name of a common mistake, if the student's function behaves just like it."""

        def alike(wrong: Any, case: Case) -> bool:
            theirs, known = (guard.run(f, copied(case), self.budget) for f in (answer, wrong))
            if theirs.trouble or known.trouble:
                return theirs.error is known.error
            return same(theirs.value, known.value, self.any_order)

        if failure.outcome.work > self.budget:
            return None
        sample = [failure.case, *self.cases[:: max(1, len(self.cases) // 30)]]
        named = [(wrong, text) for wrong, text in self.mistakes if text]
        return next((text for wrong, text in named if all(alike(wrong, c) for c in sample)), None)

    def _evidence(self, failure: Failure) -> list[Part | None]:
        outcome = failure.outcome
        results = [
            (Text("One right result") if self.ruling else Text("Expected"), failure.expected)
        ]
        results += [] if outcome.trouble else [(Text("Your result"), outcome.value)]
        lines = [f"{self.name}({', '.join(map(brief, failure.case))})"]
        lines += [str(Text("{title}: {value}", title=t, value=brief(v))) for t, v in results]
        return [
            Text("Here is the smallest test that fails:"),
            Code("\n".join(lines)),
            self._drawing(failure.case, results),
            Text("Your code printed:") if outcome.printed else None,
            Code(outcome.printed) if outcome.printed else None,
        ]

    def _drawing(self, case: Case, results: list[tuple[Text, Any]]) -> Drawing | None:
        """Both results side by side. What the student returned may be impossible to draw."""
        drawn = []
        for title, result in results:
            shown = guard.run(self.show, (result, *copied(case))).value
            if shown is not None:
                drawn.append(
                    (title, picture(shown) if isinstance(shown, Puzzle | Position) else shown)
                )
        if len(drawn) == 2 and drawn[0][1].shapes != drawn[1][1].shapes:
            return side_by_side(*(captioned(drawing, title) for title, drawing in drawn))
        return drawn[0][1] if drawn else None


def _result(function: Callable[..., Any], case: Case) -> Any:
    result = function(*copied(case))
    return list(result) if hasattr(result, "__next__") else result


def _comparable(actual: Any, expected: Any) -> bool:
    """Is the student's result of the right shape to be read as claims?"""
    if isinstance(expected, Position):
        return isinstance(actual, Position)
    if expected is None or actual is None or wrong_sort(actual, expected):
        return False
    return not _is_line(expected) or len(actual) == len(expected)


def _is_line(result: Any) -> bool:
    return isinstance(result, Sequence)


def _facts(result: Any) -> set[tuple[Any, str]]:
    """What a deduction claims, as pairs of a place and a value."""
    if isinstance(result, Position):
        result = result.rows
    if isinstance(result, Mapping):
        return {(place, brief(value)) for place, value in result.items()}
    if not _is_line(result):
        return {(brief(item), "") for item in result or ()}
    facts: set[tuple[Any, str]] = set()
    for i, item in enumerate(result):
        if isinstance(item, set | frozenset | dict):
            facts |= {(place, f"{i} {value}") for place, value in _facts(item)}
        elif isinstance(item, list | tuple) or (isinstance(item, str) and len(item) > 1):
            facts |= {((i, j), value) for j, value in _facts(item)}
        elif item not in UNKNOWN:
            facts.add((i, brief(item + 0 if isinstance(item, bool) else item)))
    return facts


def _where(facts: set[tuple[Any, str]]) -> str:
    places = sorted({str(place) for place, _ in facts})
    return ", ".join(places[:4]) + (", …" if len(places) > 4 else "")


def _no_cases() -> PuzzleError:
    return PuzzleError(
        Text(
            "`@function` needs the inputs to try, as in `@function([1, 2, 3])`, or "
            "`@function([(1, 2), (3, 4)])` for two arguments."
        )
    )


class Declaration:
    """What `function(...)` gives: it waits for the model. A bare `@function` stops here."""

    def __init__(self, declare: Callable[[Callable[..., Any]], Function]) -> None:
        self._declare = declare

    def __call__(self, model: Callable[..., Any]) -> Function:
        if not callable(model):
            raise _no_cases()
        return self._declare(model)

    def check(self, *answer: Any) -> Feedback:
        raise _no_cases()

    hint = solution = check


@typechecked_on_error
def function(
    cases: Callable[[random.Random], Iterable[Any]] | Iterable[Any] | None = None,
    *,
    hints: Hints = (),
    wrong: Iterable[Any] = (),
    why: Words | None = None,
    points: float = 1,
    judge: Callable[..., bool | Words] | None = None,
    deduction: bool | Callable[..., Any] = False,
    any_order: bool = False,
    show: Callable[..., Any] = sketch,
    starter: Any = None,
    budget: int = guard.BUDGET,
    using: Sequence[str] = (),
    without: Sequence[Any] = (),
) -> Declaration:
    """Decorate a model solution, to make it the exercise of writing that function.

    It must call the functions that `using` names, and none of those in `without`.
    """
    if isinstance(cases, str) or not (callable(cases) or isinstance(cases, Iterable)):
        raise _no_cases()
    inputs = cases if callable(cases) else list(cases)

    def declare(model: Callable[..., Any]) -> Function:
        exercise = Function(hints, wrong, why, starter, points)
        exercise.reference, exercise.inputs, exercise.ruling = model, inputs, judge
        exercise.deduction, exercise.any_order = deduction, any_order
        exercise.show, exercise.budget = show, budget
        exercise.using = [using] if isinstance(using, str) else using
        exercise.without = [without] if isinstance(without, str) or callable(without) else without
        return exercise

    return Declaration(declare)
