"""The teacher's notebook, and what it gives for one pupil.

A copy is written afresh, from the cells that are for pupils and the blank exercises, so that
nothing else can be left in it by mistake.
"""

import hashlib
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from ...course.exercises import Exercise
from ...course.exercises.answers import OnForm
from ...course.exercises.grids import Grid
from ...course.exercises.versions import Record, Version, as_text, variables_of
from ...model import PuzzleError, Text, language
from ...scheduling.chart import Charted
from ...shapes import Drawing
from ...support.text import speaking
from .cells import Cell, read_cells

SLOT = re.compile(r"\{\{\s*([^\W\d]\w*)\s*\}\}")


class Prose(NamedTuple):
    cell: Cell
    part: int  # of the test, from 0: it ends with the next cell that defines an exercise
    values: dict[str, Any]  # for each {{name}}: its text, or something to draw
    answered: dict[str, str]  # the same for its "Answer:" lines

    def filled(self, drawn: Callable[[Any], str]) -> str:
        """Its text, with this pupil's values. `drawn` gives what stands for a picture."""
        said = {
            k: value if isinstance(value, str) else drawn(value) for k, value in self.values.items()
        }
        return SLOT.sub(lambda slot: said[slot[1]], self.cell.source)


@dataclass
class PupilsTest:
    """One pupil's version: its prose, given code and exercises, in order."""

    version: Version
    speaking: str  # the language at the first cell,
    language: str = "en"  # and at the last
    parts: list[Prose | Cell | Exercise] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # the numbers and grid of each exercise
    code: list[str] = field(default_factory=list)  # all that the exercises need
    homes: dict[str, tuple[int, Cell]] = field(default_factory=dict)  # each one's part and cell

    @property
    def exercises(self) -> dict[str, Exercise]:
        return self.version.exercises

    @property
    def statements(self) -> dict[str, str]:
        """The words above each exercise, from its heading on, with no pictures."""
        found, above = {}, ""
        for part in self.parts:
            if isinstance(part, Prose):
                above += f"\n{part.filled(lambda picture: '')}"
            elif isinstance(part, Exercise):
                words = re.sub(r"!\[.*?\]\(.*?\)|\*\*", "", re.split(r"(?m)^#+ .*", above)[-1])
                found[part.name], above = " ".join(words.split()), ""
        return found

    @property
    def statement(self) -> str:
        """It changes with whatever the pupil is given to work on, and tells nothing of answers."""
        return _digest(list(self.facts.items()))


class TeachersNotebook:
    def __init__(self, path: Path, by_020: bool = False) -> None:
        self.path, self.folder, self._by_020 = path, path.resolve().parent, by_020
        try:
            self.notebook = json.loads(path.read_bytes())
            self.cells = list(read_cells(self.notebook, by_020))
            is_copy = "test" in self.notebook.get("metadata", {}).get("puzzlelib", {})
        except (ValueError, LookupError, TypeError, AttributeError):
            raise PuzzleError(Text("{file} cannot be read as a notebook.", file=path)) from None
        if is_copy:
            raise PuzzleError(Text("{file} is a pupil's copy. Give your own notebook.", file=path))
        self.edition = _digest([cell.source for cell in self.cells if cell.source])

    def draw(self, held: Record, at_first: str) -> PupilsTest:
        """Run the notebook for one pupil. It starts in one language, and may choose another."""
        version = Version(held, self._by_020)
        drawn, waiting = PupilsTest(version, at_first), list[Prose]()
        read: list[tuple[str, str, Any]] = []  # an exercise, a variable of its model, its value
        code = []
        with self._at_home(at_first):
            for cell in self.cells:
                if cell.kind == "prose":
                    prose = Prose(cell, version.part, {}, {})
                    if not (cell.source or waiting):  # It answers the exercise above it.
                        _fill_answer(prose, version)
                    waiting.append(prose)
                    drawn.parts.append(prose)
                    continue
                with self._blaming(cell):
                    code.append(_python(cell.source))
                    found = _run(version, cell, code[-1])
                    for each in (each for each in found if not each.listing):
                        used = sorted(variables_of(each) & version.space.keys())
                        read += [(each.name, name, version.space[name]) for name in used]
                    _check_unchanged(read, version.space)
                drawn.parts += [cell] if cell.kind == "given" else found
                drawn.parts += _figure(cell, version) if cell.kind == "figure" else []
                if found:
                    drawn.homes |= {each.name: (version.part, cell) for each in found}
                    shown = self._fill(waiting, version)
                    drawn.facts |= {each.name: _digest([shown, _grid(each)]) for each in found}
                    drawn.code, waiting = list(code), []
            self._fill(waiting, version)
            drawn.language = language()
        if not drawn.exercises:
            cause = Text(
                "{file} defines no exercise. Write one in a cell, such as `total = question(3)`.",
                file=self.path,
            )
            raise PuzzleError(cause)
        return drawn

    def try_out(self, drawn: PupilsTest) -> None:
        """Find now what would go wrong in class, or when marking."""
        pupil = Version(Record(""))
        pupil.run("import puzzlelib as pz")
        for cell in (cell for cell in self.cells if cell.kind == "given"):
            with (
                self._at_home(language()),
                self._blaming(cell, Text("Pupils get it without your other cells.")),
                suppress(NameError) if cell.of_course else nullcontext(),  # It may use an answer.
            ):
                pupil.run(_python(cell.source))
        for exercise in drawn.exercises.values():
            if not exercise.listing and (
                cause := _fault(exercise)
            ):  # The course has tried its own.
                raise PuzzleError(cause)

    def _fill(self, waiting: list[Prose], version: Version) -> list[str]:
        """End a part: give each {{name}} its present value. The result is those, as text."""
        for prose in waiting:
            with self._blaming(prose.cell):
                prose.values.update(
                    {n: _value(n, version) for n in SLOT.findall(prose.cell.source)}
                )
            _fill_answer(prose, version)
        version.show(name for prose in waiting for name in prose.values)
        return sorted({as_text(value) for prose in waiting for value in prose.values.values()})

    @contextmanager
    def _at_home(self, code: str) -> Iterator[None]:
        sys.path.append(str(self.folder))
        try:
            with chdir(self.folder), speaking(code):
                yield
        finally:
            sys.path.remove(str(self.folder))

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


def _fault(exercise: Exercise) -> Text | None:
    """Why an exercise cannot be set as it is."""
    try:
        if ambiguity := exercise.ambiguity():
            return ambiguity
        if isinstance(exercise, OnForm) and exercise.form and not exercise.is_answerable():
            return Text("The answer of `{name}` cannot be given on its form.", name=exercise.name)
        if isinstance(exercise, Grid) or (said := exercise.judge(exercise.model())):
            return None
        trouble = " ".join(str(part) for part in said.parts if not isinstance(part, Drawing))
    except Exception as error:
        trouble = _said(error)
    return Text(
        "The model answer of `{name}` fails its own check: {error}",
        name=exercise.name,
        error=trouble,
    )


def _said(error: BaseException) -> str:
    return str(error) if isinstance(error, PuzzleError) else f"{type(error).__name__}: {error}."


def _python(source: str) -> str:
    """A cell as plain Python. Magics and shell commands will do nothing."""
    source = re.sub(r"\A%%(time|capture)\b.*", "", source)
    return str(TransformerManager().transform_cell(source))


def _run(version: Version, cell: Cell, code: str) -> list[Exercise]:
    chance, generating = version.chance, set(version.generating)
    found = version.run(code)
    if cell.kind != "given":
        return found
    if found or version.chance != chance:
        raise PuzzleError(
            Text(
                "Pupils get this cell as it is, so it cannot define an exercise or draw at random. "
                "Do that in another cell."
            )
        )
    version.given |= version.generating - generating
    return []


def _figure(cell: Cell, version: Version) -> list[Prose]:
    """The picture that a sheet's cell shows. A grid to play comes with its exercise."""
    value = version.value("_figure")
    if isinstance(chart := version.space["_figure"], Charted):
        value = chart.drawing()
    picture = Prose(cell._replace(source="{{figure}}"), version.part, {"figure": value}, {})
    return [] if isinstance(value, str) else [picture]


def _check_unchanged(read: list[tuple[str, str, Any]], space: dict[str, Any]) -> None:
    for exercise, name, value in read:
        if space.get(name) is not value:
            cause = Text(
                "It changes `{name}`, which the exercise `{exercise}` still uses. Use a new name.",
                name=name,
                exercise=exercise,
            )
            raise PuzzleError(cause)


def _value(name: str, version: Version) -> Any:
    if not version.can_show(name):
        cause = Text(
            "{slot} needs a variable that holds a number, a text, a list or a puzzle, by the end "
            "of the next exercise's cell.",
            slot=f"{{{{{name}}}}}",
        )
        raise PuzzleError(cause)
    return version.value(name)


def _fill_answer(prose: Prose, version: Version) -> None:
    """A {{name}} that gives no text stays as it is written: no pupil reads it."""
    for name in filter(version.can_show, SLOT.findall(prose.cell.answer)):
        if isinstance(value := version.value(name), str):
            prose.answered.setdefault(name, value)


def _grid(exercise: Exercise) -> str:
    if not isinstance(exercise, Grid):
        return ""
    return f"{exercise.mode} {exercise.level} {exercise.puzzle}"


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
