"""What a lesson's file must respect. Each fault is told with its line."""

import ast
import re
from collections.abc import Sequence
from pathlib import Path
from string import Formatter

from puzzlelib.course.activities import Prediction
from puzzlelib.course.exercises import ExerciseSet
from puzzlelib.course.exercises.answers import OnForm
from puzzlelib.course.exercises.coding import CodeExercise
from puzzlelib.course.exercises.proofs import Proof
from puzzlelib.course.lessons import DEFINING, SourceCell
from puzzlelib.support.text import BAR

COMMON = {"[markdown]", "id", "hidden", "shown", "waits", "lab", "varies", "fails", "needs"}
COMMON |= {"spoils"}
ASKING = ("exercise", "predict", "proof", "turn")  # The marks that name what their cell defines.


class SourceError(Exception):
    """A source breaks a rule of the format, or one of its cells fails."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)


def check_folder(file: Path) -> None:
    folder = file.parent
    numbered = folder.parent.name == "lessons" and folder.name[0].isdigit()
    if (numbered or file.stem == "exercises") and not re.fullmatch(r"\d\d-[a-z-]+", folder.name):
        raise SourceError("a lesson's folder has two digits, then small letters and hyphens")
    if numbered and len(alike := sorted(folder.parent.glob(f"{folder.name[:3]}*/lesson.py"))) > 1:
        raise SourceError(f"{' and '.join(p.parent.name for p in alike)} have the same number")


def check_cells(cells: Sequence[SourceCell], ids: Sequence[str], number: str, sheet: bool) -> None:
    allowed = COMMON | ({"exercise", "given"} if sheet else {"predict", "proof", "turn"})
    heading, exercises = "", 0
    for index, cell in enumerate(cells):
        if unknown := cell.marks.keys() - allowed:
            cause = f"`{min(unknown)}` is none of this file's marks: {', '.join(sorted(allowed))}"
            raise SourceError(cause, cell.line)
        if "hidden" not in cell.marks:
            _check_id(ids[index], ids[:index], cell)
        if "[markdown]" in cell.marks:
            _check_prose(cell)
            halves = cell.prose("en") + "\n" + cell.prose("fr")
            heading = " ".join(re.findall(r"^## (\d+)\. .+ ★", halves, re.MULTILINE)) or heading
        elif DEFINING & cell.marks.keys():
            _check_sentences(cell)
        if "exercise" in cell.marks:
            exercises += 1
            if heading != f"{exercises} {exercises}":
                cause = f"this exercise needs a heading `## {exercises}. Title ★` in each language"
                raise SourceError(cause, cell.line)
    _check_imports(cells, number)


def _check_id(id: str, earlier: Sequence[str], cell: SourceCell) -> None:
    if id in [*earlier, "pupil", "run-all"]:
        cause = f'another cell is called "{id}": if this one is a copy, delete its `id="…"`'
        raise SourceError(cause, cell.line)
    if not re.fullmatch(r"[\w-]{1,50}", id, re.ASCII):
        raise SourceError("an id is ASCII letters, digits, _ and -; the build gives one", cell.line)


def _check_prose(cell: SourceCell) -> None:
    shape = re.fullmatch(r'(?s)\s*r?"""(.*\S.*)\n\|\| *\n(.*\S.*)"""\s*', cell.text)
    if not shape or re.search(r"(?m)^\|\| *$", shape[1]):
        cause = 'a text is English, a line that holds only `||`, then French, all between """'
        raise SourceError(cause, cell.line)
    for half in shape.groups():
        if re.search(
            "</?(screen|paper)>", re.sub(r"<(screen|paper)>.*?</\1>", "", half, flags=re.S)
        ):
            raise SourceError("a <screen> or a <paper> is not closed", cell.line)


def _check_sentences(cell: SourceCell) -> None:
    """All that a pupil may be told has two halves, with the same {placeholders}."""
    for call in (node for node in ast.walk(ast.parse(cell.text)) if isinstance(node, ast.Call)):
        if ast.unparse(call.func) == "Text" and isinstance(call.args[0], ast.Constant):
            line, halves = cell.line + call.lineno - 1, str(call.args[0].value).split(BAR)
            if len(halves) != 2:
                raise SourceError(f'write this as Text("English{BAR}français")', line)
            english, french = ({n for _, n, _, _ in Formatter().parse(h) if n} for h in halves)
            if english != french:
                raise SourceError(f"only one half has {{{min(english ^ french)}}}", line)


def _check_imports(cells: Sequence[SourceCell], number: str) -> None:
    marks = {mark for cell in cells for mark in cell.marks}
    wanted = ["import puzzlelib as pz"]
    if marks & {"predict", "proof", "turn"}:
        wanted.append(f"from puzzlelib.course.activities import act{number} as do")
    if "exercise" in marks:
        wanted.append(f"from puzzlelib.course.exercises import lesson{number} as ex")
    code = (cell for cell in cells if not {"[markdown]", "hidden"} & cell.marks.keys())
    first = next(code, SourceCell({}, "", 1))
    for line in wanted:
        if line not in first.text.split("\n") or DEFINING & first.marks.keys():
            raise SourceError(f"the notebook's first code cell must hold `{line}`", first.line)


def check_definitions(cells: Sequence[SourceCell], defined: ExerciseSet) -> None:
    """Each question has its cell, and its hints and reasons are in both languages."""
    unplaced = set(defined.exercises)
    for cell in cells:
        for mark in cell.marks.keys() & ASKING:
            name = cell.marks[mark]
            unplaced.discard(name)
            item = getattr(defined, name, None)
            if mark == "predict" and isinstance(item, Prediction):
                said: list[object] = [item.question, *item.why]
            elif mark == "proof" and isinstance(item, Proof):
                said = [item.question, item.then or None, item.in_words, item.why, *item.sentences]
                said += [why for _, why in item.mistakes]
            elif mark in ("exercise", "turn") and (item := defined.exercises.get(name)):
                said = [*item.hints, item.why, *(sentence for _, sentence in item.mistakes)]
            else:
                sort = {"predict": "a prediction", "proof": "a proof"}.get(mark, "an exercise")
                raise SourceError(f"this cell must define {sort} called `{name}`", cell.line)
            if isinstance(item, OnForm) and not (
                isinstance(item, CodeExercise) or item.is_answerable()
            ):
                raise SourceError(f"give `{name}` a `form` that takes its answer", cell.line)
            if plain := next((words for words in said if isinstance(words, str)), None):
                raise SourceError(f'write "{plain}" as Text("English{BAR}français")', cell.line)
    if unplaced:
        raise SourceError(f"the exercise `{min(unplaced)}` has no `# %%` line that names it")
