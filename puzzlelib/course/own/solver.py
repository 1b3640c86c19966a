"""A lesson as its notebook sees it, and the solver that the pupil's functions add up to."""

import builtins
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pprint import pformat
from textwrap import indent
from types import FrameType
from typing import Any

from ...display.widgets.view import Button, View
from ...model import PuzzleError, Text, language
from .. import record
from ..exercises import ExerciseSet
from ..exercises.coding import CodeExercise
from ..exercises.listing import in_language
from ..lessons import DEFINING, cells_of
from .statements import defined, enclosed, loaded, needed, uses_library, written
from .tracer import Tracer
from .turns import Turn, plain

RECALL = re.compile(r'\w+ = do\.recall\("(\d\d)", "(\w+)"\)')


class Lesson:
    """What a lesson defines, as `do`. `lessons` gives another by its name, such as "act03"."""

    def __init__(self, number: str, found: ExerciseSet, lessons: Callable[[str], "Lesson"]) -> None:
        self._found, self._lessons = found, lessons
        self._known = functools.cache(self._read)
        self.turns: dict[str, Turn] = {}
        for name, exercise in found.exercises.items():
            if isinstance(exercise, CodeExercise):
                self.turns[name] = Turn(number, exercise, self._known, dict(self.turns))

    def __getattr__(self, name: str) -> Any:
        return self.turns.get(name) or getattr(self._found, name)

    def _read(self) -> dict[str, str]:
        """The statements of the notebook's cells."""
        cells = cells_of(self._found._source)
        code = (c.text for c in cells if not c.marks.keys() & {"[markdown]", *DEFINING})
        return defined(*(plain(in_language(text, language()), [*self.turns]) for text in code))

    def recall(self, lesson: str, name: str) -> Any:
        """A function that an earlier lesson shows. It still calls the pupil's functions."""
        other = self._lessons(f"act{lesson}")
        statements = needed(other._known(), name, other.turns).values()
        return other.turns.get(name) or loaded(written(statements), other.turns)[name]

    def trace(
        self, function: Any, *arguments: Any, draw: Callable[..., Any], into: Sequence[Any] = ()
    ) -> Tracer:
        """Step through a call, and `into` these other functions."""
        functions = [function, *into]
        secret = [f.__name__ for f in functions if isinstance(f, Turn) and not f.own]
        return Tracer(lambda: function(*arguments), draw, [f.__name__ for f in functions], secret)

    def solver(
        self,
        function: Any,
        file: str,
        *,
        draw: Callable[..., Any],
        into: Sequence[Any] = (),
        **puzzle: Any,
    ) -> "Solver":
        """A function as one plain file, at work on a puzzle. It returns the rows of the grid."""
        names = [f.__name__ for f in [function, *into]]
        return Solver(list(dict.fromkeys(self._parts(names[0]))), file, puzzle, draw, names)

    def _parts(self, name: str) -> Iterator[tuple[str, Turn | None]]:
        """The code that a name needs, in any lesson. A turn comes whole, with its own helpers."""
        if turn := self.turns.get(name):
            source = turn.own or turn.course
            if any(map(uses_library, filter(_is_code, turn.statements(source).values()))):
                turn.trouble = Text("Yours uses the library, and this file must run without it.")
                source = turn.course
            own = defined(source)
            statements = {k: v for k, v in turn.statements(source).items() if k not in own}
        else:
            statements = needed(self._known(), name, self.turns)
        for used, statement in statements.items():
            if recalled := RECALL.fullmatch(statement):
                yield from self._lessons(f"act{recalled[1]}")._parts(recalled[2])
            elif not statement:
                yield from self._parts(used)
            elif _is_code(statement):
                yield statement, None
        if turn:
            turn.use()
            yield source, turn


def _is_code(statement: str) -> bool:
    """Not what only serves to recall."""
    return not (statement.endswith(" as do") or RECALL.fullmatch(statement))


class Solver(Tracer):
    """What is drawn is the very text that is downloaded."""

    _unkept = ("turns", "file", "text")
    every_line = False

    def __init__(
        self,
        parts: list[tuple[str, Turn | None]],
        file: str,
        puzzle: dict[str, Any],
        draw: Callable[..., Any],
        into: list[str],
    ) -> None:
        self.turns, self.file = [turn for _, turn in parts if turn], file
        program = written(_signed(source, turn, parts) for source, turn in parts)
        if uses_library(program):
            raise PuzzleError(Text("A solver's file must run without the library."))
        given = [f"{k}={pformat(v, width=80, compact=True)}," for k, v in puzzle.items()]
        self.text = (
            f'"""{Text("To run it: python {file}", file=file)}"""\n\n{program}\n\n\n'
            f'if __name__ == "__main__":\n    # {Text("Put any other puzzle here.")}\n'
            f"    answer = {into[0]}(\n{indent(chr(10).join(given), ' ' * 8)}\n    )\n"
            f'    if not answer:\n        print("{Text("No solution.")}")\n'
            "    else:\n        for row in answer:\n            for cell in row:\n"
            '                print(cell, end=" ")\n            print()\n'
        )
        secret = [turn.__name__ for turn in self.turns if not turn.own]
        super().__init__(lambda: loaded(program, {})[into[0]](**puzzle), draw, into, secret)

    def _trusted(self, frame: FrameType) -> bool:
        """A file that is all the course's ends by itself, and counting would slow it down."""
        return len(self.secret) == len(self.turns) and not self._stops_in(frame)

    def check_brought(self) -> None:
        for turn in self.turns:
            if turn.key in record.brought and not turn.offer(record.brought[turn.key]):
                del record.brought[turn.key]
                raise PuzzleError(Text("That `{name}` does not pass.", name=turn.__name__))

    def view(self) -> View:
        view = replace(
            super().view(), file=[Text("Download {file}", file=self.file), self.file, self.text]
        )
        if waiting := [record.brought[t.key] for t in self.turns if t.key in record.brought]:
            ask = Button("check_brought", Text("Check the code that I brought, and use it"))
            return replace(view, choices=[ask], text="\n\n\n".join(waiting))
        return view


def _signed(source: str, turn: Turn | None, parts: list[tuple[str, Turn | None]]) -> str:
    """A turn's code says whose it is. No helper of it may take the place of another function."""
    if not turn:
        return source
    others = defined(*(other for other, _ in parts if other != source))
    own = defined(source).items()
    if any(others.get(name, text) != text or hasattr(builtins, name) for name, text in own):
        source = enclosed(source, turn.__name__)
    yours = Text(
        "Written by you in lesson {lesson}: the last version that passed.", lesson=turn.lesson
    )
    ours = Text("From the course: yours to write in lesson {lesson}.", lesson=turn.lesson)
    return f"# {yours if turn.own else ours}\n{source}"
