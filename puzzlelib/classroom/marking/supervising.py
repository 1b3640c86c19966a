"""Mark one paper. A step that goes too far is stopped, and the paper starts again without it.

The key is in one process, and the pupil's code in another: the sandbox, which the first drives.
"""

import re
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from threading import Event
from typing import Any

from ...course.exercises import Exercise, set_names
from ...course.exercises.coding import CodeExercise
from ...course.exercises.feedback import MARKS
from ...course.exercises.proofs import Proof
from ...model import PuzzleError, Text, set_language
from ..sandbox.child import MOST_HELD, Child, Stopped
from ..sandbox.plain import text
from .attempts import MISSING, Attempt
from .judging import LONGEST
from .keys import Key
from .marks import BY_HAND, Mark, Question, Row
from .on_widgets import of_proof
from .outside import PupilsFunction, obstacle, public_set, value_of
from .paper_process import PaperRun, meddling
from .papers import Paper

CELL_SHARE = 1 / 4  # Of the time allowed, for any one step. One that is stopped costs no other.
LEAST = 2  # Seconds for a mere trial, however many were stopped before it.
LEAST_TO_JUDGE = 60  # Seconds. Neither our checks nor our start are the pupil's doing.
MOST_STEPS = 20  # The whole paper may take as long as so many of the longest steps.
MOST_PARTS = 12  # Of the feedback to one answer.


@dataclass
class Job:
    paper: Paper
    key: Key
    questions: list[Question]
    language: str
    seconds: float
    sandbox: Path | None  # With none, the paper runs unprotected.

    @property
    def longest(self) -> float:
        return max(self.seconds * CELL_SHARE, LEAST_TO_JUDGE)


@dataclass
class Supervisor:
    """In the command's process."""

    job: Job
    row: Row
    cancelled: Event
    known: dict[str, Any]  # What was found in each paper, if these were marked before.

    def run(self) -> None:
        """Fill the row."""
        if self.cancelled.is_set():
            return
        paper = self.job.paper
        work = paper.cells, paper.games, paper.beside, paper.texts, paper.test, self.job.questions
        digest = sha256(ascii(work).encode()).hexdigest()
        try:
            if digest not in self.known:
                with closing(Child(None, self.cancelled)) as marker:
                    marker.allow(MOST_STEPS * self.job.longest, 2 * MOST_HELD)
                    marker.ask(Marker, self.job)
                    self.known[digest] = marker.ask(Marker.run)
            marks, remarks = self.known[digest]
        except PuzzleError as error:
            marks, remarks = [], [str(Text("The notebook could not be marked: {why}", why=error))]
        self.row.results = {q: Mark(**mark) for q, mark in zip(self.job.questions, marks)}
        self.row.remarks += dict.fromkeys(remarks)


class Marker:
    """In the process that holds the key. It believes nothing that the paper says of itself."""

    def __init__(self, job: Job) -> None:
        set_language(job.language)
        self.job, self.exercises = job, job.key.exercises(job.paper, job.questions)
        set_language(job.language)
        self.left_out: dict[tuple[int, int], str] = {}  # By cell and statement: how it failed us.
        self.remarks: list[str] = []
        self.stopped = ""  # Why the present question cost the paper its process.

    def run(self) -> tuple[list[dict[str, Any]], list[str]]:
        marks = []
        for index, (question, exercise) in enumerate(self.exercises.items()):
            if self.stopped or not index:
                self._start()
            self.child.allow(self.job.longest)
            mark = self._with_unread(question, exercise, self._mark(question, exercise))
            marks.append(asdict(self.job.key.completed(exercise, mark)))
        self.child.close()
        return marks, self.remarks

    def _start(self) -> None:
        """Run the notebook, as often as it takes to get to its end."""
        job, paper, self.stopped = self.job, self.job.paper, ""
        lessons = [] if job.key.is_test else [question.lesson for question in job.questions]
        lessons += [*paper.sets, *map(public_set, self.exercises.values())]
        lessons = [name for name in dict.fromkeys(lessons) if name in set_names()]
        given = paper.cells, paper.beside, paper.games, job.questions, lessons, job.language
        while True:
            self.child = Child(job.sandbox)
            self.child.allow(job.longest, MOST_HELD)
            self.child.ask(PaperRun, *given)
            with suppress(Stopped):
                early = [
                    i for i, cell in enumerate(paper.cells) if not self._cell(i) and cell.exercise
                ]
                for index in early:  # It needs a cell that is below it.
                    self._cell(index)
                break
        self.child.allow(job.longest)
        meddled, games = self.child.ask(PaperRun.finish)
        self.games = list(dict.fromkeys([*paper.games.values(), *map(str, games)]))
        self.remarks += [str(meddling())] * bool(meddled)

    def _cell(self, index: int) -> bool:
        """Say whether it found every name that it uses. Its own steps are numbered -1."""
        if (index, -1) in self.left_out:
            return True
        step, share = -1, self.job.seconds * CELL_SHARE
        trial = max(share * CELL_SHARE ** len(self.left_out), min(share, LEAST))
        try:
            self.child.allow(self.job.longest)
            for step, needed in enumerate(self.child.ask(PaperRun.begin, index)):
                trouble = self.left_out.get((index, step), "")
                self.child.allow(self.job.longest if trouble else share if needed else trial)
                self.child.ask(PaperRun.run, step, trouble)
            step = -1
            self.child.allow(self.job.longest)
            return bool(self.child.ask(PaperRun.end))
        except (PuzzleError, TypeError) as error:
            self.child.close()
            self.left_out[index, -1 if (index, step) in self.left_out else step] = str(error)
            number = self.job.paper.cells[index].number
            self.remarks.append(str(Text("Cell {n}: {trouble}", n=number, trouble=error)))
            raise Stopped(str(error)) from None

    def _ask(self, method: Callable[..., Any], *arguments: Any) -> Any:
        if not self.stopped:
            try:
                return self.child.ask(method, *arguments)
            except Stopped as error:
                self.stopped = str(error)
        raise Stopped(self.stopped)

    def _with_unread(self, question: Question, exercise: Exercise, mark: Mark) -> Mark:
        """What a pupil wrote never earns 0 unseen, nor, unless it is code, for want of a reader."""
        paper = self.job.paper
        written = [cell.source for cell in paper.cells if cell.exercise == question.name]
        words = paper.texts.get(question.name, "")
        if (mark.status is None and written) or (mark.status == "not attempted" and words):
            mark.answer = "\n\n".join([*written, words]).strip()[:LONGEST]
            mark.remarks.append(str(Text("no answer could be read in what the pupil wrote.")))
            if exercise.widget_form and re.match("`(Syntax|Name)Error|$", mark.mistake):
                mark.status, mark.mistake = BY_HAND, ""
        return mark

    def _mark(self, question: Question, exercise: Exercise) -> Mark:
        if isinstance(exercise, Proof):
            own = (c.source for c in self.job.paper.cells if c.exercise == question.name)
            return of_proof(exercise, "\n".join(own).removeprefix(f"{question.name} = "))
        try:
            package = text(self._ask(PaperRun.needs, question), 50)
            if lesson := public_set(exercise):
                mark = _checked(self._ask(PaperRun.mark, question, lesson))
            elif why := obstacle(exercise):
                own = (c.source for c in self.job.paper.cells if c.exercise == question.name)
                return Mark(BY_HAND, answer=text("\n".join(own)), remarks=[str(why)])
            else:
                mark = self.job.key.judge(exercise, self._attempts(question, exercise), self.games)
        except (PuzzleError, TypeError, ValueError, LookupError) as error:
            return Mark("wrong", mistake=text(error), remarks=[text(error)])
        missed = re.search(r"ModuleNotFoundError: No module named '(\w+)", mark.mistake)
        package = package or (missed[1] if missed else "")
        if package and mark.status != "right" and not mark.credit:
            why = Text("this answer needs `{package}`, which the sandbox lacks.", package=package)
            return Mark(BY_HAND, answer=mark.answer, remarks=[str(why)])
        return mark

    def _attempts(self, question: Question, exercise: Exercise) -> list[Attempt]:
        blank = exercise.blank_source() if isinstance(exercise, CodeExercise) else None
        found = []
        for rank, told in enumerate(self._ask(PaperRun.attempts, question, blank)):
            cell, error, unnamed, is_function, *held = told
            value = value_of(held[0]) if held else MISSING
            if is_function and blank:
                value = PupilsFunction(partial(self._ask, PaperRun.call, question, rank))
            found.append(
                Attempt(self.job.paper.cells[cell], value, text(error), unnamed=bool(unnamed))
            )
        return found


def _checked(told: Any) -> Mark:
    """A mark that was given inside. The report shows a drawing only as an image."""
    status = told["status"] if told["status"] in MARKS else None
    parts = [
        ("svg", text(part, 500_000)) if sort == "svg" else (text(sort, 4), text(part))
        for sort, part in told["feedback"][:MOST_PARTS]
    ]
    remarks = list(map(text, told["remarks"][:MOST_PARTS]))
    return Mark(
        status,
        float(status == "right"),
        text(told["answer"]),
        parts,
        text(told["mistake"]),
        remarks,
    )
