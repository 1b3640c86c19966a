"""A function to write or to mend, tried on many inputs against the model solution."""

import functools
import io
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import KW_ONLY, dataclass
from types import CodeType
from typing import Any

from ...display.picture import captioned, side_by_side
from ...model import Plural, Position, Text
from ...shapes import Drawing
from . import guard
from .coding import CodeExercise, no_cases
from .exercise import Words, declaration, listed
from .feedback import Code, Feedback, Part
from .methods import objection
from .sketch import drawn, sketch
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


@dataclass(eq=False, repr=False)
class Function(CodeExercise):
    """Decorate a model solution, to make it the exercise of writing that function.

    It must call the functions that `using` names, and none of those in `without`.
    """

    inputs: Callable[[random.Random], Iterable[Any]] | Iterable[Any] | None = None
    _: KW_ONLY
    ruling: Callable[..., bool | Words] | None = None
    deduction: bool | Callable[..., Any] = False
    any_order: bool = False
    show: Callable[..., Any] = sketch
    budget: int = guard.BUDGET
    using: Sequence[str] = ()
    without: Sequence[Any] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.inputs, str) or not (
            callable(self.inputs) or isinstance(self.inputs, Iterable)
        ):
            raise no_cases()
        self.inputs = self.inputs if callable(self.inputs) else list(self.inputs)
        self.using, self.without = listed(self.using), listed(self.without)

    @functools.cached_property
    def cases(self) -> list[Case]:
        """The same inputs at every check, smallest first."""
        inputs = self.inputs(random.Random(0)) if callable(self.inputs) else self.inputs
        if not (cases := [case if type(case) is tuple else (case,) for case in inputs or ()]):
            raise no_cases()
        return sorted(cases, key=size)

    @functools.cached_property
    def prints(self) -> bool:
        """If the model returns nothing on any case, a result is what a call prints."""
        return not self.ruling and all(
            _call(self.reference, case)[0] is None for case in self.cases
        )

    def ambiguity(self) -> Text | None:
        if not self.prints or any(map(self._expected, self.cases)):
            return None
        return Text(
            "The model of `{name}` neither returns nor prints anything. Add a `return`.",
            name=self.name,
        )

    def _expected(self, case: Case) -> Any:
        result, printed = _call(self.reference, case)
        return _lines(printed) if self.prints else result

    def _actual(self, outcome: guard.Outcome) -> Any:
        return _lines(outcome.printed) if self.prints else outcome.value

    def _same(self, actual: Any, expected: Any) -> bool:
        """Among results of ordinary size, one as small as 1e-17 is a zero that was rounded."""
        if isinstance(expected, float) and 0 < abs(expected) < 1e-12:
            results = map(self._expected, self.cases)
            if any(isinstance(result, float) and abs(result) > 1e-6 for result in results):
                return same(actual, 0.0) or same(actual, expected)
        return same(actual, expected, self.any_order)

    def judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback(
                "wrong", Text("Give `check` the function itself, with no brackets after its name.")
            )
        called: dict[int, CodeType] = {}
        failure = self._first_failure(answer, called)
        method = objection(answer, called.values(), self.using, self.without)
        if failure and method and failure.outcome.work > self.budget:
            return Feedback("wrong", failure.reason, method)
        if failure:
            named = self._diagnosis(answer, failure)
            return Feedback("wrong", failure.reason, named, *self._evidence(failure))
        if method:
            return Feedback(
                "wrong", Text("Your results are right, but the method matters here."), method
            )
        passed = Plural(
            "Your function passed {n} test.", "Your function passed all {n} tests.", len(self.cases)
        )
        return Feedback("right", passed)

    def _first_failure(self, answer: Any, called: dict[int, CodeType]) -> Failure | None:
        """The smallest case that fails. A false deduction comes before any that is missed."""
        first, work = None, 0
        for case in self.cases:
            arguments = copied(case)
            left = ALL_CASES * self.budget - work
            outcome = guard.run(answer, arguments, min(self.budget, left))
            work += outcome.work
            called.update(outcome.called)
            failure = self._failure(case, outcome)
            if failure and not failure.harmless:
                return failure
            first = first or failure
        return first

    def _failure(self, case: Case, outcome: guard.Outcome) -> Failure | None:
        expected, actual = self._expected(case), self._actual(outcome)
        failure = functools.partial(Failure, case, expected, outcome)
        if outcome.trouble:
            return failure(outcome.trouble)
        for before, after in zip(case, outcome.arguments):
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
        elif self._same(actual, expected):
            return None
        else:
            said = None
        if (
            actual is None
            and expected is not None
            and all(self._expected(each) is not None for each in self.cases)
        ):
            return failure(
                Text(
                    "Your function returned `None`. Is a `return` missing? Printing is not "
                    "returning."
                )
            )
        if self.prints:
            return failure(Text("Here, the lines that your function prints are compared."))
        if self.deduction and not said and _comparable(actual, expected):
            return failure(*self._soundness(case, actual, expected))
        return failure(said or (None if actual is None else wrong_sort(actual, expected)))

    def _soundness(self, case: Case, actual: Any, expected: Any) -> tuple[Text | None, bool]:
        claimed, wanted = _facts(actual), _facts(expected)
        true = _facts(_call(self.deduction, case)[0]) if callable(self.deduction) else wanted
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
            return same(self._actual(theirs), self._actual(known), self.any_order)

        if failure.outcome.work > self.budget:
            return None
        sample = [failure.case, *self.cases[:: max(1, len(self.cases) // 30)]]
        named = [(wrong, text) for wrong, text in self.mistakes if text]
        return next((text for wrong, text in named if all(alike(wrong, c) for c in sample)), None)

    def _evidence(self, failure: Failure) -> list[Part | None]:
        """The model's result is shown only as one of many. Where a judge decides, or there is but
        one case, it is a construction to find, and would give the answer away.
        """
        outcome, secret = failure.outcome, self.ruling or len(self.cases) == 1
        results = [] if secret else [(Text("Expected"), failure.expected)]
        results += [] if outcome.trouble else [(Text("Your result"), self._actual(outcome))]
        lines = [f"{self.name}({', '.join(map(brief, failure.case))})"]
        lines += [str(Text("{title}: {value}", title=t, value=brief(v))) for t, v in results]
        return [
            Text("Here is the smallest test that fails:"),
            Code("\n".join(lines)),
            self._drawing(failure.case, results),
            Text("Your code printed:") if outcome.printed else None,
            Code(outcome.printed[: guard.MOST_SHOWN]) if outcome.printed else None,
        ]

    def _drawing(self, case: Case, results: list[tuple[Text, Any]]) -> Drawing | None:
        """Both results side by side."""
        tried = [(drawn(self.show, result, *copied(case)), title) for title, result in results]
        shown = [(drawing, title) for drawing, title in tried if drawing is not None]
        if len(shown) == 2 and shown[0][0].shapes != shown[1][0].shapes:
            return side_by_side(*(captioned(drawing, title) for drawing, title in shown))
        return shown[0][0] if shown else None


def _call(function: Callable[..., Any], case: Case) -> tuple[Any, str]:
    """What an author's function returns, and what it prints."""
    with redirect_stdout(io.StringIO()) as printed:
        result = function(*copied(case))
        return list(result) if hasattr(result, "__next__") else result, printed.getvalue()


def _lines(printed: str) -> list[str]:
    return [line.rstrip() for line in printed[: guard.MOST_PRINTED].rstrip().splitlines()]


def _comparable(actual: Any, expected: Any) -> bool:
    """Is the student's result of the right shape to be read as claims?"""
    if isinstance(expected, Position):
        return isinstance(actual, Position)
    if expected is None or actual is None or wrong_sort(actual, expected):
        return False
    return not isinstance(expected, Sequence) or len(actual) == len(expected)


def _facts(result: Any) -> set[tuple[Any, str]]:
    """What a deduction claims, as pairs of a place and a value."""
    if isinstance(result, Position):
        result = result.rows
    if isinstance(result, Mapping):
        return {(place, brief(value)) for place, value in result.items()}
    if not isinstance(result, Sequence):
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


function = declaration(Function, inputs="cases", ruling="judge")
