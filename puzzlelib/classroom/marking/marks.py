"""The results of marking: a row for each file, and in it a mark for each question."""

from dataclasses import dataclass, field
from typing import Final, Literal

from ...course.exercises.feedback import Status as Verdict
from ...model import Plural, Text, language

Status = Verdict | Literal["by hand"]
BY_HAND: Final = "by hand"  # Only the teacher can mark it, so it counts neither for nor against.
WORDS: dict[Status | None, Text] = {
    "right": Text("passed"),
    "wrong": Text("not passed"),
    "not attempted": Text("not attempted"),
    None: Text("did not run"),
    BY_HAND: Text("to mark by hand"),
}


@dataclass(frozen=True)
class Question:
    """An exercise, as the marks know it. The answer is the variable or function `name`."""

    lesson: str
    name: str
    number: int = field(default=0, compare=False)
    title: str = field(default="", compare=False)
    points: float = field(default=1, compare=False)


@dataclass
class Mark:
    """Plain data, since it comes from another process. With no status, there was no answer."""

    status: Status | None = None
    credit: float = 0  # The share of the question's points.
    answer: str = ""  # What the pupil wrote.
    feedback: list[tuple[str, str]] = field(default_factory=list)  # "text", "code" or "svg".
    mistake: str = ""  # The same for pupils who went wrong in the same way.
    remarks: list[str] = field(default_factory=list)
    statement: str = ""  # In a test, with this pupil's own numbers.
    expected: list[tuple[str, str]] = field(default_factory=list)  # As `feedback`.
    comment: str = ""  # The teacher's, for the pupil.
    corrected: bool = False  # The teacher gave these points.


@dataclass
class Row:
    """One file. If it has no results, its remarks say why."""

    pupil: str
    file: str
    results: dict[Question, Mark] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    is_paper: bool = True  # It was meant to be marked.
    quiet: bool = False  # Of no interest, so that only the report lists it.
    superseded: bool = False  # The pupil handed in a later version.
    missing: str = ""  # The sheet for which this pupil handed in nothing.
    comment: str = ""  # The teacher's, for the pupil.

    @property
    def lesson(self) -> str:
        return " ".join(dict.fromkeys(question.lesson for question in self.results)) or self.missing

    @property
    def left(self) -> int:
        """The answers whose points only the teacher can give."""
        return sum(mark.status == BY_HAND and q.points > 0 for q, mark in self.results.items())

    @property
    def marks(self) -> dict[str, Status | None]:
        return {question.name: mark.status for question, mark in self.results.items()}

    @property
    def score(self) -> float:
        return rounded(sum(q.points * mark.credit for q, mark in self.results.items()))

    @property
    def out_of(self) -> float:
        return rounded(sum(q.points for q, mark in self.results.items() if mark.status != BY_HAND))

    @property
    def written_score(self) -> str:
        """Where nothing could be marked there is no score, rather than 0 out of 0."""
        score = f"{self.score} / {self.out_of}".replace(".", "," if language() == "fr" else ".")
        return score if self.out_of else str(Text("no score"))

    @property
    def problem(self) -> str:
        """Every remark, on the file and on its answers."""
        of_answers = (
            str(Text("{title}: {value}", title=question.name, value=remark))
            for question, mark in self.results.items()
            for remark in mark.remarks
        )
        return " ".join([*self.remarks, *of_answers])


def left_to_mark(n: int) -> str:
    one = Plural(
        "{n} exercise is left for you to mark, and is not in the score.",
        "{n} exercises are left for you to mark, and are not in the score.",
        n,
    )
    return str(one)


def rounded(points: float) -> float:
    """To two decimals, and with none if it is whole."""
    points = round(points, 2)
    return int(points) if points == int(points) else points
