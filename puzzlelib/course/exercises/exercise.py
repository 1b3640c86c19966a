"""What all exercises share: a check, hints one at a time, and a model solution."""

import ast
import functools
import inspect
import sys
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from traceback import walk_stack
from typing import Any, TypeVar
from zlib import crc32

from ...model import PuzzleError, Text, language
from ...support.calls import typechecked_on_error
from .. import record
from .feedback import Code, Feedback, Part, Status
from .listing import Listing, in_language
from .values import brief, has_gap, written

_OURS = (__package__, "puzzlelib.support")  # What lies between an exercise and its author's code.
Words = Text | str
E = TypeVar("E", bound="Exercise")


@dataclass(eq=False, repr=False, kw_only=True)
class Exercise:
    """One question. The student's answer is the variable or function of the same name."""

    hints: Any = ()
    wrong: Iterable[Any] = ()
    why: Words | None = None
    points: float = 1
    starter: Any = None

    def __post_init__(self) -> None:
        if isinstance(self.points, bool) or not (
            isinstance(self.points, int | float) and 0 <= self.points < 1e6
        ):
            raise PuzzleError(Text("`points` is a positive number, not {x}.", x=brief(self.points)))
        self.hints = listed(self.hints)
        self.wrong = listed(self.wrong.items() if isinstance(self.wrong, dict) else self.wrong)
        self.listing: Listing | None = None  # The source of its set. A teacher's own has none.
        self.place = "own"  # The name of that set, under which its widget is saved.
        spaces = (frame.f_globals for frame, _ in walk_stack(sys._getframe()))
        self._home = next(s for s in spaces if s.get("__package__") not in _OURS)
        self.as_released = False  # In a test that 0.2.0 assigned, which keeps its reading.
        self.status: Status | None = None
        self.checked: Callable[[], None] = lambda: None  # The set listens here.
        self._hints_seen, self._name = 0, ""

    @functools.cached_property
    def mistakes(self) -> list[tuple[Any, Words | None]]:
        """Some wrong answers, each with the sentence that names it, if any."""
        return [item if self._is_named(item) else (item, None) for item in self.wrong]

    def _is_named(self, item: Any) -> bool:
        if not (isinstance(item, tuple) and len(item) == 2 and isinstance(item[1], Text | str)):
            return False
        if isinstance(item[1], Text):
            return True
        model = self.model()  # The answer itself may be a pair that ends with a string.
        pair = isinstance(model, tuple | list) and len(model) == 2 and isinstance(model[1], str)
        return not (pair and type(item[0]) is type(model[0]))

    @property
    def name(self) -> str:
        """Its set names it. Otherwise it is called after the variable that holds it."""
        held = (k for k, value in self._home.items() if value is self and not k.startswith("_"))
        return self._name or next(held, None) or self._default_name()

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    @property
    def has_bug(self) -> bool:
        """Does the pupil start from code in which a bug was planted?"""
        return callable(self.starter) or isinstance(self.starter, tuple)

    def _default_name(self) -> str:
        return "answer"

    def check(self, answer: Any) -> Feedback:
        """Say whether an answer is right, wrong or not attempted, and offer help."""
        if self.is_blank(answer):
            feedback = Feedback("not attempted", *self.invitation())
            if self.has_bug:  # Seeing it fail is the way to find it.
                feedback.parts += self.judge(answer).parts
        else:
            feedback = self.judge(answer)
        self.status = feedback.status
        self.checked()
        if feedback.status != "not attempted":
            self._report(answer, feedback)
        if feedback:
            feedback.parts += [self.why] if self.why else []
            feedback.folded = [(Text("Compare with the model solution"), [self._model_code()])]
        else:
            feedback.folded = [(self._hint_title(i), [h]) for i, h in enumerate(self.hints)]
            feedback.folded.append((Text("Show the model solution"), self.solution().parts))
        return feedback

    def _report(self, answer: Any, feedback: Feedback) -> None:
        """For the teacher's board, in a class. A short answer tells more than the check's words."""
        said = next((str(part) for part in feedback.parts if isinstance(part, Text | str)), "")
        given = brief(answer) if isinstance(answer, int | float | str | list | tuple | set) else ""
        is_short = 0 < len(given) < 60 and "\n" not in given
        code = getattr(answer, "__code__", None)
        told = ascii([given, repr(feedback), code and code.co_code])
        record.report(
            {
                "is": "check",
                "set": self.place,
                "name": self.name,
                "status": feedback.status,
                "answer": crc32(told.encode()),  # The same answer, checked again, is no new try.
                "mistake": "" if feedback else f"`{given}` · " * is_short + said,
            }
        )

    def ask(self, place: str = "") -> Any:
        """Where the exercise is answered with no code. `place` keeps a test's answers apart."""
        return self.check(None)

    @property
    def widget_form(self) -> Any:
        """The `Form` on which it is answered, if there is one."""
        return None

    def hint(self) -> Feedback:
        """The hints so far, and one more than last time."""
        self._hints_seen += 1
        parts: list[Part] = [
            Text("{title}: {hint}", title=self._hint_title(i), hint=hint)
            for i, hint in enumerate(self.hints[: self._hints_seen])
        ]
        if self._hints_seen > len(self.hints):
            name = f"ex.{self.name}" if self._name else self.name
            parts.append(
                Text("No hint is left. `{name}.solution()` shows a model solution.", name=name)
            )
        return Feedback(None, *parts)

    def solution(self) -> Feedback:
        """A model solution."""
        return Feedback(None, self._model_code(), self.why)

    def __repr__(self) -> str:
        given = self._name or Text("an answer")
        said = Text(
            "Exercise `{name}`: try `.check({given})`, `.hint()` or `.solution()`.",
            name=self.name,
            given=given,
        )
        return str(said)

    def _nudge(self) -> Text | None:
        """What to look at, when a mistake is none of those that the exercise knows."""
        return Text("Where to look: {hint}", hint=self.hints[0]) if self.hints else None

    def _hint_title(self, index: int) -> Text:
        return Text("Hint {number} of {total}", number=index + 1, total=len(self.hints))

    def _model_code(self) -> Code:
        return Code(in_language(self.solution_source(), language()))

    # What follows differs from one sort of exercise to another.

    def model(self) -> Any:
        """A right answer."""
        raise NotImplementedError

    def judge(self, answer: Any) -> Feedback:
        """Whether an attempt is right, and if not, why."""
        raise NotImplementedError

    def ambiguity(self) -> Text | None:
        """What its author must still say, before answers can be marked."""
        return None

    def is_blank(self, answer: Any) -> bool:
        start = ast.literal_eval(self.blank_source().partition("=")[2].strip())
        if isinstance(answer, str):
            return answer.split() in ([], str(start).split() if isinstance(start, str) else [])
        return answer is None or has_gap(answer) or brief(answer) == brief(start)

    def invitation(self) -> list[Part]:
        return [Text("Replace `...` with your answer, then run this cell again.")]

    def blank_source(self) -> str:
        """The cell that the student starts from."""
        return f"{self.name} = {textwrap.dedent(self.starter or '...').strip()}"

    def solution_source(self) -> str:
        """The same cell, answered."""
        return f"{self.name} = {written(self.model())}"


def listed(option: Any) -> list[Any]:
    """An option that takes several things also takes one."""
    several = isinstance(option, Iterable) and not isinstance(option, Text | str)
    return list(option) if several else [option]


def declaration(sort: type[E], **options: str) -> Callable[..., E]:
    """The function that declares a sort of exercise. Its arguments are the fields of that class.

    `options` gives the fields that an author knows by another name, as in `ruling="judge"`.
    """
    fields = {option: field for field, option in options.items()}

    def declare(*arguments: Any, **named: Any) -> E:
        return sort(*arguments, **{fields.get(name, name): named[name] for name in named})

    taken = inspect.signature(sort).parameters.items()
    parameters = [each.replace(name=options.get(name, name)) for name, each in taken]
    vars(declare)["__signature__"] = inspect.Signature(parameters)
    declare.__name__ = declare.__qualname__ = sort.__name__.lower()
    declare.__doc__ = sort.__doc__
    return typechecked_on_error(declare)
