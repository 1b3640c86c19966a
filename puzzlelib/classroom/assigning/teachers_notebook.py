"""The teacher's notebook, and what it gives for one pupil's seed.

No code of it reaches a pupil, unless a cell starts with `# pupil`. A copy is written afresh, from
the prose and the blank exercises, so that nothing else can be left in it by mistake.
"""

import hashlib
import json
import re
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from ...course.exercises import Exercise
from ...course.exercises.grids import Grid
from ...course.exercises.methods import names_used
from ...course.exercises.values import written
from ...course.exercises.versions import Version
from ...formats import parse
from ...model import Position, Puzzle, PuzzleError, Text, language, set_language
from ...shapes import Drawing

FOR_PUPILS = re.compile(r"\s*# *(pupils?|[ée]l[èe]ves?) *:? *(\n|$)", re.IGNORECASE)
NOTE = r"^[ \t>#*_]*(?:teacher|prof|professeure?|enseignante?)s?[*_\s]*:"
ANSWER = r"^[ \t>#*_]*(?:answer|solution|r[ée]ponse|corrig[ée])s?[*_\s]*:"
PRIVATE = re.compile(rf"(?ims)(?:{NOTE}|{ANSWER}).*")  # From such a line to the end of its cell.
ANSWERS = re.compile(rf"(?ims){ANSWER}.*?(?={NOTE}|\Z)")
PRIVATE_TAGS = {"teacher", "solution", "remove-cell", "without-extension"}
SLOT = re.compile(r"\{\{\s*([^\W\d]\w*)\s*\}\}")


class Cell(NamedTuple):
    number: int  # from 1, as the teacher would count
    kind: str  # "prose", "code", or "given" for code that the pupils get
    source: str
    attachments: dict[str, Any]
    answer: str = ""  # its "Answer:" lines, which only a printed key shows


class Prose(NamedTuple):
    cell: Cell
    values: dict[str, Any]  # for each {{name}}: its text, or something to draw
    answered: dict[str, str]  # the same for its "Answer:" lines


@dataclass
class PupilsTest:
    """One pupil's version: its prose, given code and exercises, in order."""

    parts: list[Prose | Cell | Exercise] = field(default_factory=list)
    exercises: dict[str, Exercise] = field(default_factory=dict)
    facts: dict[str, str] = field(default_factory=dict)  # the numbers and grid of each exercise
    code: list[str] = field(default_factory=list)  # all that the exercises need
    speaking: str = "en"  # the language at the first cell,
    language: str = "en"  # and at the last

    @property
    def statement(self) -> str:
        """It changes with whatever the pupil is given to work on, and tells nothing of answers."""
        return _digest(list(self.facts.items()))


class TeachersNotebook:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, path.resolve().parent
        try:
            self.notebook = json.loads(path.read_bytes())
            self.cells = [
                c for n, raw in enumerate(self.notebook["cells"], 1) if (c := _cell(n, raw))
            ]
            is_copy = "test" in self.notebook.get("metadata", {}).get("puzzlelib", {})
        except (ValueError, LookupError, TypeError, AttributeError):
            raise PuzzleError(Text("{file} cannot be read as a notebook.", file=path)) from None
        if is_copy:
            raise PuzzleError(Text("{file} is a pupil's copy. Give your own notebook.", file=path))
        self.edition = _digest([cell.source for cell in self.cells if cell.source])

    def draw(self, seed: str, speaking: str) -> PupilsTest:
        """Run the notebook with this seed. It starts in one language, and may choose another."""
        drawn, version, waiting = PupilsTest(speaking=speaking), Version(seed), list[Prose]()
        read: list[tuple[str, str, Any]] = []  # an exercise, a variable of its model, its value
        code = []
        with self._at_home(speaking):
            for cell in self.cells:
                if cell.kind == "prose":
                    prose = Prose(cell, {}, {})
                    if not (cell.source or waiting):  # It answers the exercise above it.
                        _fill_answer(prose, version.space)
                    waiting.append(prose)
                    drawn.parts.append(prose)
                    continue
                with self._blaming(cell):
                    code.append(_python(cell.source))
                    found = _run(version, cell, code[-1])
                    read += _variables(found, version.space)
                    _check_unchanged(read, version.space)
                drawn.parts += [cell] if cell.kind == "given" else found
                if found:
                    shown = self._fill(waiting, version.space)
                    drawn.facts |= {each.name: _digest([shown, _grid(each)]) for each in found}
                    drawn.code, waiting = list(code), []
            self._fill(waiting, version.space)
            drawn.exercises, drawn.language = version.exercises, language()
        if not drawn.exercises:
            cause = Text(
                "{file} defines no exercise. Write one in a cell, such as `total = question(3)`.",
                file=self.path,
            )
            raise PuzzleError(cause)
        return drawn

    def try_out(self, drawn: PupilsTest) -> None:
        """Find now what would go wrong in class, or when marking."""
        pupil = Version("")
        pupil.run("import puzzlelib as pz")
        for cell in (cell for cell in self.cells if cell.kind == "given"):
            with (
                self._at_home(language()),
                self._blaming(cell, Text("Pupils get it without your other cells.")),
            ):
                pupil.run(_python(cell.source))
        for name, exercise in drawn.exercises.items():
            try:
                if isinstance(exercise, Grid) or (said := exercise.judge(exercise.model())):
                    continue
                trouble = " ".join(
                    str(part) for part in said.parts if not isinstance(part, Drawing)
                )
            except Exception as error:
                trouble = _said(error)
            cause = Text(
                "The model answer of `{name}` fails its own check: {error}",
                name=name,
                error=trouble,
            )
            raise PuzzleError(cause)

    def _fill(self, waiting: list[Prose], space: dict[str, Any]) -> list[str]:
        """Give each {{name}} its present value. The result is those values, as text."""
        for prose in waiting:
            with self._blaming(prose.cell):
                prose.values.update({n: _value(n, space) for n in SLOT.findall(prose.cell.source)})
            _fill_answer(prose, space)
        values = (value for prose in waiting for value in prose.values.values())
        return sorted({f"{getattr(value, 'puzzle', '')}{value}" for value in values})

    @contextmanager
    def _at_home(self, speaking: str) -> Iterator[None]:
        before = language()
        set_language(speaking)
        sys.path.append(str(self.folder))
        try:
            with chdir(self.folder):
                yield
        finally:
            sys.path.remove(str(self.folder))
            set_language(before)

    @contextmanager
    def _blaming(self, cell: Cell, advice: Text | str = "") -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            cause = Text(
                '{file}, cell {n}, which starts "{start}": {error} {advice}',
                file=self.path,
                n=cell.number,
                start=cell.source.partition("\n")[0][:40],
                error=_said(error),
                advice=advice,
            )
            raise PuzzleError(cause) from None


def _said(error: BaseException) -> str:
    return str(error) if isinstance(error, PuzzleError) else f"{type(error).__name__}: {error}."


def _cell(number: int, raw: Any) -> Cell | None:
    kind, source = raw["cell_type"], "".join(raw["source"])
    private = PRIVATE_TAGS & set(raw.get("metadata", {}).get("tags", []))
    answer = ""
    if kind == "markdown" and not private:
        source = re.sub(r"(?s)<!--.*?(-->|\Z)", "", source)
        kind, source, answer = "prose", PRIVATE.sub("", source), "".join(ANSWERS.findall(source))
    elif kind != "code":
        return None
    elif not private and (mark := FOR_PUPILS.match(source)):
        kind, source = "given", source[mark.end() :]
    used = {k: v for k, v in raw.get("attachments", {}).items() if k.split()[0] in source}
    source = source.strip("\n") if source.strip() else ""
    return Cell(number, kind, source, used, answer) if source or answer else None


def _python(source: str) -> str:
    """A cell as plain Python. Magics and shell commands will do nothing."""
    source = re.sub(r"\A%%(time|capture)\b.*", "", source)
    return str(TransformerManager().transform_cell(source))


def _run(version: Version, cell: Cell, code: str) -> list[Exercise]:
    chance = version.chance
    found = version.run(code)
    if cell.kind == "given" and (found or version.chance != chance):
        raise PuzzleError(
            Text(
                "Pupils get this cell as it is, so it cannot define an exercise or draw at random. "
                "Do that in another cell."
            )
        )
    for exercise in found:
        if isinstance(exercise, Grid):  # As the copy will read it; and a title may be a hint.
            exercise.puzzle = parse(str(_untitled(exercise.puzzle)))
    return found


def _untitled(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, title="", author="")


def _variables(found: list[Exercise], space: dict[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """What the code of these exercises will read when it is called, long after this cell."""
    for exercise in found:
        codes = [getattr(exercise, part, None) for part in ("reference", "ruling", "inputs")]
        names = {name for code in codes if callable(code) for name in names_used(code, False)}
        yield from ((exercise.name, name, space[name]) for name in sorted(names & set(space)))


def _check_unchanged(read: list[tuple[str, str, Any]], space: dict[str, Any]) -> None:
    for exercise, name, value in read:
        if space.get(name) is not value:
            cause = Text(
                "It changes `{name}`, which the exercise `{exercise}` still uses. Use a new name.",
                name=name,
                exercise=exercise,
            )
            raise PuzzleError(cause)


def _value(name: str, space: dict[str, Any]) -> Any:
    if name not in space or isinstance(space[name], Exercise) or callable(space[name]):
        cause = Text(
            "{slot} needs a variable that holds a number, a text, a list or a puzzle, by the end "
            "of the next exercise's cell.",
            slot=f"{{{{{name}}}}}",
        )
        raise PuzzleError(cause)
    value = space[name]
    if isinstance(value, Puzzle):
        return _untitled(value)
    if isinstance(value, Position | Drawing | str):
        return value
    return written(value) if isinstance(value, set | frozenset) else str(value)


def _fill_answer(prose: Prose, space: dict[str, Any]) -> None:
    """A {{name}} that gives no text stays as it is written: no pupil reads it."""
    for name in SLOT.findall(prose.cell.answer):
        with suppress(PuzzleError):
            if isinstance(value := _value(name, space), str):
                prose.answered.setdefault(name, value)


def _grid(exercise: Exercise) -> str:
    if not isinstance(exercise, Grid):
        return ""
    return f"{exercise.mode} {exercise.level} {exercise.puzzle}"


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
