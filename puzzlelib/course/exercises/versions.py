"""One pupil's version of a teacher's notebook: its code is run, and what it shows is noted.

The same code draws a copy, checks a pupil's answers in a browser, and marks them. Given the record
of an earlier run, it draws the same again, and tells which exercises are not as they then were.
"""

import ast
import base64
import json
import linecache
import random
import re
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from importlib import import_module
from inspect import isfunction
from types import SimpleNamespace
from typing import Any

from ...formats import parse
from ...model import Position, Puzzle, PuzzleError, Text
from ...shapes import Drawing
from .answering import Answering
from .answers import Question
from .dependence import Dependence
from .draws import WATCH, Draws, Results, watch_calls
from .exercise import Exercise
from .feedback import Feedback
from .grids import Grid
from .methods import names_used
from .values import written

_STRICT = re.compile(r"mode\s*=\s*.(strict|test)\b")


@dataclass
class Record:
    """All that makes a version one pupil's, as plain data."""

    seed: str
    draws: Results = field(default_factory=dict)
    # What the pupil saw, by "PART NAME": a {{name}} or a grid. None is what cannot be known.
    shown: dict[str, str | None] = field(default_factory=dict)
    rule: int = 0  # By which answers are read. 0.2.0 recorded none.


class Version:
    """Give it the cells in order, and call `show` after each one that defines an exercise.

    That ends a part of the test. `exercises` holds those that have been defined so far.
    """

    def __init__(self, held: Record, by_020: bool = False) -> None:
        self.held, self.draws, self._by_020 = held, Draws(held.draws), by_020
        self.exercises: dict[str, Exercise] = {}
        self.space: dict[str, Any] = {
            "__name__": "__main__",
            "display": _nothing,
            "get_ipython": lambda: _SHELL,
            WATCH: self.draws.watched,
        }
        self.part = 0
        self.shown: dict[str, str] = {}
        self.sources: dict[str, set[int]] = {}  # The statements behind each thing that is shown.
        self.drawing: set[int] = set()  # The statements that drew at random,
        self.generating: set[int] = set()  # and those of them that rest on today's generators.
        self.given: set[int] = set()  # Those of these that the pupil ran too, with their own.
        self._dependence = Dependence(self.space)
        self._defined: dict[str, tuple[int, set[int]]] = {}  # An exercise's part, and its sources.
        self._start_afresh()

    @property
    def record(self) -> Record:
        return Record(self.held.seed, self.draws.made, dict(self.shown), rule=1)

    def run(self, source: str) -> list[Exercise]:
        """Run a cell, unseen. The result is the exercises that it has defined."""
        from IPython.utils.capture import capture_output

        file = f"<cell {zlib.crc32(source.encode())}>"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        found = []
        self.draws.for_reasons = not self._by_020 and bool(_STRICT.search(source))
        if "numpy" in source:  # It must be there to be seeded.
            with suppress(ImportError):
                import_module("numpy.random")
        with self._seeded(), self.draws.active(), capture_output():
            for statement in watch_calls(ast.parse(source, file)).body:
                if isinstance(statement, ast.Expr):
                    code = compile(ast.Expression(statement.value), file, "eval")
                else:
                    code = compile(ast.Module([statement], []), file, "exec")
                with self._following(statement) as sources:
                    new = self._new_exercises(eval(code, self.space))
                self._defined |= {exercise.name: (self.part, sources) for exercise in new}
                found += new
        if found:  # So that mending one question does not change the numbers of the next.
            self._start_afresh()
        return found

    def show(self, names: Iterable[str] = ()) -> None:
        """End a part. Note its grids and these variables, and those that its pupil was shown."""
        prefix = f"{self.part} "
        seen = [key.removeprefix(prefix) for key in self.held.shown if key.startswith(prefix)]
        for name in filter(self.can_show, [*names, *seen]):
            self._note(name, as_text(self.value(name)), self._dependence.of([name]))
        for key, exercise in self.grids().items():
            if key.startswith(prefix):
                # As the copy will read it; and a title may be a hint.
                name, text = exercise.name, str(parse(str(_untitled(exercise.puzzle))))
                exercise.replace_puzzle(self._note(name, text, self._defined[name][1]))
                terms = self._note(f"{name} terms", f"{exercise.mode} {exercise.level}", set())
                exercise.level = int(terms[-1]) if terms[-1].isdigit() else None
        self.part += 1

    def grids(self) -> dict[str, Grid]:
        """By their keys in `shown`."""
        named = self.exercises.items()
        return {f"{self._defined[n][0]} {n}": each for n, each in named if isinstance(each, Grid)}

    def is_drawn(self, key: str) -> bool:
        """Does this thing that is shown rest on chance?"""
        return bool(self.sources[key] & self.drawing)

    def can_show(self, name: str) -> bool:
        value = self.space.get(name, _nothing)
        return not (isinstance(value, Exercise) or callable(value))

    def value(self, name: str) -> Any:
        """What {{name}} stands for: a text, or something to draw."""
        value = self.space[name]
        if isinstance(value, Puzzle):
            return _untitled(value)
        if isinstance(value, Position | Drawing | str):
            return value
        return written(value) if isinstance(value, set | frozenset) else str(value)

    def differences(self) -> set[str]:
        """What the pupil saw, and is not known to be the same now. A variable may be renamed."""
        now = {(key.split()[0], text) for key, text in self.shown.items()}
        found = set()
        for key, text in self.held.shown.items():
            part = key.split()[0]
            same = self.shown[key] == text if key in self.shown else (part, text) in now
            if int(part) < self.part and not same:
                found.add(key)
        return found

    def doubtful(self) -> set[str]:
        """The exercises that rest on a difference. A grid that is known is right as it stands."""
        found = {name for name in self.exercises if self.behind(name) & self.given}
        for key in self.differences():
            sources = self.sources.get(key, self.drawing)
            for name, (part, _) in self._defined.items():
                causes = sources if key.startswith(f"{part} ") else sources & self.generating
                if self.behind(name) & (causes or sources):
                    found.add(name)
        return found - {e.name for key, e in self.grids().items() if self.held.shown.get(key)}

    def behind(self, name: str) -> set[int]:
        """The statements that an exercise rests on."""
        return self._defined[name][1] | self._dependence.of(variables_of(self.exercises[name]))

    def _note(self, name: str, text: str, sources: set[int]) -> str:
        """The result is what the pupil saw in its place, as far as that is known."""
        key = f"{self.part} {name}"
        self.shown[key], self.sources[key] = text, sources
        return self.held.shown.get(key) or text

    def _new_exercises(self, last: object) -> list[Exercise]:
        found = []
        unnamed = f"answer{len(self.exercises) + 1}", last
        for name, value in [*self.space.items(), unnamed]:
            if isinstance(value, Exercise) and value not in self.exercises.values():
                value.name = value.name if value.listing else name
                if self.exercises.setdefault(value.name, value) is not value:
                    cause = Text("Two exercises are called `{name}`: rename one.", name=value.name)
                    raise PuzzleError(cause)
                value.model()  # A lazy answer is worked out before its variables change.
                value.as_released = not self.held.rule
                if (
                    self.held.rule
                    and isinstance(value, Question)
                    and (ambiguity := value.ambiguity())
                ):
                    raise PuzzleError(ambiguity)
                found.append(value)
        for value in list[Any]([*self.space.values(), last]):
            if type(value) in (list, tuple, dict):
                for item in value.values() if isinstance(value, dict) else value:
                    if isinstance(item, Exercise) and item not in self.exercises.values():
                        raise PuzzleError(Text("Give each exercise a variable of its own."))
        return found

    def _start_afresh(self) -> None:
        self.chance = random.Random(f"{self.held.seed} {len(self.exercises)}").getstate()
        self.draws.exercise, self._cells = len(self.exercises), 0
        self._shifted = False  # Another generator may have left `chance` in another state.

    @contextmanager
    def _following(self, statement: ast.stmt) -> Iterator[set[int]]:
        chance, count, generated = random.getstate(), self.draws.count, self.draws.generated
        with self._dependence.following(statement) as sources:
            yield sources
        if (random.getstate(), self.draws.count) == (chance, count):
            return
        self.drawing.add(number := max(sources))
        self._shifted |= bool(sources & self.generating)
        if self._shifted or self.draws.generated > generated:
            self.generating.add(number)
            self._shifted |= self._may_repeat(statement)

    def _may_repeat(self, statement: ast.stmt) -> bool:
        """Might it generate until a puzzle suits it, in a loop or in a function of its own?"""
        called = (self.space.get(getattr(node, "id", "")) for node in ast.walk(statement))
        own = any(isfunction(each) and each.__globals__ is self.space for each in called)
        return own or not isinstance(statement, ast.Assign | ast.Expr)

    @contextmanager
    def _seeded(self) -> Iterator[None]:
        before = random.getstate()
        random.setstate(self.chance)
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed([*self.chance[1], self._cells])
        self._cells += 1
        try:
            yield
        finally:
            self.chance = random.getstate()
            random.setstate(before)


def as_text(value: object) -> str:
    """A position is known by its puzzle and its marks."""
    return f"{getattr(value, 'puzzle', '')}{value}"


def variables_of(exercise: Exercise) -> set[str]:
    """What its code will read when it is called, long after its cell."""
    codes = [getattr(exercise, part, None) for part in ("reference", "ruling", "inputs")]
    return {name for code in codes if callable(code) for name in names_used(code, False)}


def _untitled(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, title="", author="")


def _nothing(*arguments: Any, **options: Any) -> None:
    pass


_SHELL = SimpleNamespace(run_line_magic=_nothing, run_cell_magic=_nothing, system=_nothing)


class Unchecked:
    """Stands for an exercise that may not be the pupil's. A grid is checked as it is played."""

    def __init__(self, drawn: Exercise | None) -> None:
        self._drawn = drawn

    def check(self, answer: Any = None) -> Feedback:
        if not (isinstance(self._drawn, Grid) and (game := getattr(answer, "game", None))):
            return self.hint()
        if game.puzzle != self._drawn.puzzle:
            self._drawn.replace_puzzle(str(game.puzzle))
        self._drawn.level = game.level
        return self._drawn.check(answer)

    def hint(self) -> Feedback:
        said = Text(
            "This cannot be checked here: your copy was made with another version of the library. "
            "Your answer is kept for your teacher."
        )
        return Feedback(None, said)

    solution = hint

    def ask(self, place: str) -> Answering | Feedback:
        form = self._drawn and self._drawn.widget_form
        return Answering(place, self._drawn.name, form) if self._drawn and form else self.hint()


class SelfChecks(SimpleNamespace):
    def __getattr__(self, name: str) -> Unchecked:
        if name.startswith("_"):
            raise AttributeError(name)
        return Unchecked(None)


def packed(cells: Sequence[str], record: Record) -> str:
    """Cells and their record, out of sight. This is no secret: anyone can unpack it."""
    return base64.b64encode(zlib.compress(json.dumps([asdict(record), *cells]).encode())).decode()


def self_checks(pack: str) -> SelfChecks:
    """The exercises of a pupil's copy, when the teacher has asked for self-checks."""
    held, *cells = json.loads(zlib.decompress(base64.b64decode(pack)))
    only_seed = isinstance(held, str)  # as 0.2.0 packed it
    version = Version(Record(held) if only_seed else Record(**held), only_seed)
    exercises: dict[str, Exercise] = {}
    try:
        for cell in cells:
            if found := version.run(cell):
                version.show()
                exercises |= {exercise.name: exercise for exercise in found}
    except Exception:
        if not (only_seed and version.generating):  # The code may fail on another puzzle.
            raise
    unsure = version.doubtful() | {n for n in exercises if version.behind(n) & version.generating}
    return SelfChecks(**{n: Unchecked(e) if n in unsure else e for n, e in exercises.items()})
