"""Which exercises a paper answers, and how they are judged."""

import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from importlib.util import find_spec, module_from_spec
from typing import Any

import puzzlelib

from ...course.exercises import Exercise, ExerciseSet, load, set_names
from ...course.exercises.lessons import SETS
from ...course.exercises.progress import titles
from ...model import PuzzleError, Text, language
from .attempts import Attempt
from .judging import judged
from .marks import Mark, Question, Row
from .papers import Paper
from .stand_ins import Listener, stand_in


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
            named = [name for name in set_names() if asked and asked <= _headings(name).keys()]
            named = named if len(named) == 1 else []
        if not named and (lesson := re.match(r"# (\d\d)\. ", paper.heading)):
            raise PuzzleError(Text("This is lesson {n}, and not its exercises.", n=lesson[1]))
        if not named:
            raise PuzzleError(Text("This notebook imports no set of exercises."))
        asked |= set(re.findall(r"^(\w+) *=", code, re.M) + re.findall(r"^def (\w+)", code, re.M))
        answered = [name for name in named if asked & _headings(name).keys()]
        return [
            Question(lesson, name, int(title.partition(".")[0]), title)
            for lesson in answered or named[:1]
            for name, title in _headings(lesson).items()
        ]

    def finish(self, rows: list[Row]) -> list[Row]:
        """The last word on the whole table."""
        return rows

    def notices(self) -> list[Text]:
        """What the teacher should know of the whole marking."""
        return []

    # In the paper's process.

    def exercises(self, paper: Paper, questions: Sequence[Question]) -> dict[Question, Exercise]:
        """Exercises that the notebook has no name for. This is called before it runs."""
        sets = {lesson: _own_copy(lesson) for lesson in {q.lesson for q in questions}}
        return {q: sets[q.lesson].exercises[q.name] for q in questions}

    def equip(self, paper: Paper, space: dict[str, Any], listener: Listener) -> None:
        """Make ready what the notebook's cells will find."""
        lessons = list(dict.fromkeys(question.lesson for question in self.questions(paper)))
        for lesson in lessons:
            stand_in(lesson, listener)
        space.update(pz=puzzlelib, ex=load(lessons[0]))

    def judge(self, exercise: Exercise, attempts: Sequence[Attempt], games: Sequence[str]) -> Mark:
        """The mark, from what the cells answered, likeliest first, and from the saved games."""
        return judged(exercise, attempts, games)


def _headings(lesson: str) -> Mapping[str, str]:
    return titles().get(lesson, {}).get(language(), {})


def _own_copy(lesson: str) -> ExerciseSet:
    spec = find_spec(f"{SETS}.{lesson}")
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return ExerciseSet(module, (files(SETS) / f"{lesson}.py").read_text("utf-8"))
