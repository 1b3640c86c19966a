"""Which exercises a paper answers, and how they are judged."""

import re
from collections.abc import Sequence

from ...api import solve
from ...course.exercises import Exercise, load, set_names
from ...course.exercises.grids import Grid
from ...course.exercises.listing import in_language
from ...course.exercises.proofs import Proof
from ...course.exercises.sets import titles
from ...display.picture import picture
from ...model import PuzzleError, Text, joined, language
from .attempts import Attempt
from .judging import judged
from .marks import Mark, Question, Row
from .papers import Paper


class Key:
    """The course's own sets. Another key overrides what differs, and must be picklable."""

    is_test = False  # A test's marks are in points, and in the order of its class list.

    # In the command's process.

    def questions(self, paper: Paper) -> list[Question]:
        """What a paper is marked on. If it cannot be marked, a `PuzzleError` says why."""
        if paper.test:
            raise PuzzleError(Text("This is a copy of a test: give your notebook with --key."))
        code = "\n".join(cell.source for cell in paper.cells)
        asked = {cell.exercise for cell in paper.cells} - {""}
        asked |= set(re.findall(r"\.(\w+)\.check\(", code))
        named = [name for name in paper.sets if name in set_names()]
        if not named and re.search(r"\bex\.", code):  # The first cell was deleted.
            named = [name for name in set_names() if asked and asked <= titles(name).keys()]
            named = named if len(named) == 1 else []
        if not named and (lesson := re.match(r"# (\d\d)\. ", paper.heading)):
            raise PuzzleError(Text("This is lesson {n}, and not its exercises.", n=lesson[1]))
        if not named:
            raise PuzzleError(Text("This notebook imports no set of exercises."))
        asked |= set(re.findall(r"^(\w+) *=", code, re.M) + re.findall(r"^def (\w+)", code, re.M))
        answered = [name for name in named if asked & titles(name).keys()]
        return [
            Question(lesson, name, int(title.partition(".")[0]), title)
            for lesson in answered or named[:1]
            for name, title in titles(lesson).items()
        ]

    def finish(self, rows: list[Row]) -> list[Row]:
        """The last word on the whole table."""
        return rows

    def notices(self) -> list[Text]:
        """What the teacher should know of the whole marking."""
        return []

    # In the process that judges a paper. None of this enters the sandbox.

    def exercises(self, paper: Paper, questions: Sequence[Question]) -> dict[Question, Exercise]:
        """What the paper's answers are held against."""
        return {q: load(q.lesson).exercises[q.name] for q in questions}

    def judge(self, exercise: Exercise, attempts: Sequence[Attempt], games: Sequence[str]) -> Mark:
        """The mark, from what the cells answered, likeliest first, and from the saved games."""
        return judged(exercise, attempts, games)

    def completed(self, exercise: Exercise, mark: Mark) -> Mark:
        """That mark, or one that was given in the sandbox, as the report shows it."""
        mark.expected = [_expected(exercise)]
        return mark


def _expected(exercise: Exercise) -> tuple[str, str]:
    """The answer to this pupil's own version."""
    if isinstance(exercise, Grid):
        return "svg", picture(solve(exercise.puzzle).solutions[0])._repr_svg_()
    source = in_language(exercise.solution_source(), language())
    if isinstance(exercise, Proof):  # Its model in words may only repeat its sentences.
        source = source.removesuffix(f"\n{joined(*exercise.true)}")
    return "code", source
