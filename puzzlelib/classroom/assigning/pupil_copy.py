"""The notebook that one pupil gets."""

import base64
import io
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...course.exercises import Exercise
from ...course.exercises.answers import OnForm
from ...course.exercises.forms import Form
from ...course.exercises.grids import Grid
from ...course.exercises.listing import in_language
from ...course.exercises.proofs import Proof
from ...course.exercises.versions import packed
from ...course.update_notes import digest
from ...display.marked_moves import stakes
from ...display.picture import picture
from ...model import Position, Puzzle, Text, joined, language
from ...shapes import Drawing
from ...support.text import speaking
from ..marking.marks import rounded
from ..marking.names import name_cell
from .cells import Cell
from .teachers_notebook import SLOT, Prose, PupilsTest, TeachersNotebook

Json = dict[str, Any]
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
FIXED = {"editable": False, "deletable": False}
HIDDEN = {**FIXED, "jupyter": {"source_hidden": True}}


def copy_for(
    name: str, teachers: TeachersNotebook, drawn: PupilsTest, checks: bool, printed: bool = False
) -> Json:
    """It is written in the test's language. `checks` adds the teacher's hints and answers.

    A copy that is only to be `printed` also holds the teacher's "Answer:" lines, for the key.
    """
    seed = drawn.version.held.seed
    with speaking(drawn.language):
        cells = [name_cell(language(), name), *_opening(drawn, checks)]
        cells += [cell for part in drawn.parts for cell in _cells(part, seed[:8], checks, printed)]
    for number, cell in enumerate(cells, 1):
        cell["id"] = f"{seed[:8]}-{number}"
    test = {
        "for": name,
        "seed": seed,
        "language": drawn.speaking,
        "checks": checks,
        "exercises": list(drawn.exercises),
        "edition": teachers.edition,
        "statement": drawn.statement,
        "given": [digest(cell["source"]) for cell in cells],  # See course/merging.py.
    }
    metadata = {
        "kernelspec": KERNEL,
        "language_info": {"name": "python"},
        "puzzlelib": {"pupil": name, "test": test},
    }
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def as_read(copy: Json) -> str:
    """What a pupil reads in a copy, after its instructions, less the code that is folded away."""
    shown = (
        cell["source"].partition("\n")[0] if "jupyter" in cell["metadata"] else cell["source"]
        for cell in copy["cells"][3:]
    )
    return textwrap.indent("\n\n".join(shown), "  | ", lambda line: True)


def _opening(drawn: PupilsTest, checks: bool) -> list[Json]:
    start = _imports()
    if checks:
        start += "\nfrom puzzlelib.course.exercises.versions import self_checks\n\n"
        start += f'ex = self_checks("{packed(drawn.code, drawn.version.record)}")'
    how = _prose(f"*{_instructions(drawn)}*") | {"metadata": {**FIXED, "tags": ["on-screen"]}}
    return [how, _code(f"# {Text('Set-up')}\n{start}", HIDDEN)]


def _instructions(drawn: PupilsTest) -> Text:
    how = Text(
        "To start, press **Run the cells**. Answer under each question: your answers are kept as "
        "you go. When you have finished, press **Hand in**."
    )
    points = " + ".join(str(rounded(each.points)) for each in drawn.exercises.values())
    how = joined(how, Text("Points for each exercise, in order: {points}.", points=points))
    if not any(isinstance(part, Grid) and part.mode == "strict" for part in drawn.parts):
        return how
    reasons = Text("On a grid that asks for reasons, **give the clues and the rule of each move**.")
    return joined(how, reasons, stakes())


def _imports() -> str:
    return "import puzzlelib as pz" + '\npz.set_language("fr")' * (language() == "fr")


def _cells(
    part: Prose | Cell | Exercise, place: str, checks: bool, printed: bool
) -> Iterator[Json]:
    if isinstance(part, Prose):
        if printed and part.cell.answer:
            answer = SLOT.sub(lambda slot: part.answered.get(slot[1], slot[0]), part.cell.answer)
            yield statement_cell(part, printed) | {"metadata": {"answer": answer}}
        elif part.cell.source:
            yield statement_cell(part, printed)
    elif isinstance(part, Cell):
        yield _code(part.source, HIDDEN if part.folded else {})
    elif isinstance(part, Grid):
        terms = "".join(f", {key}={value!r}" for key, value in _terms(part, checks).items())
        text = str(part.puzzle).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
        play = f'pz.play(pz.parse("""\n{text}\n"""), name="{part.name}"{terms})'
        source = f"# {Text('Your grid')}\n{_imports()}\n\n{part.name} = {play}\n{part.name}"
        yield _code(source, HIDDEN)
        if checks:
            yield _code(f"ex.{part.name}.check({part.name})", FIXED)
    elif isinstance(part, Proof) or (isinstance(part, OnForm) and part.is_answerable()):
        source = f'ex.{part.name}.ask("{place}")' if checks else _asking(part, place)
        yield _code(
            f"# {Text('Your answer')}\n{source}",
            {**HIDDEN, "exercise": part.name, "editable": True},
        )
    else:
        source = in_language(part.blank_source(), language())
        source += f"\n\nex.{part.name}.check({part.name})" * checks
        yield _code(source, {"exercise": part.name, "deletable": False})


def _asking(exercise: Exercise, place: str) -> str:
    """The code of a widget that holds the exercise's form, and nothing else of it."""
    form = _as_code(exercise.widget_form)
    sorts = ", ".join(
        name for name in ("Boxes", "Canvas", "Cells", "Choice", "Pair") if f"{name}(" in form
    )
    return (
        f"{_imports()}\nfrom puzzlelib.course.exercises import Answering, {sorts}\n\n"
        f'Answering("{place}", "{exercise.name}", {form})'
    )


def _as_code(value: Any) -> str:
    if isinstance(value, Form):
        return f"{type(value).__name__}({', '.join(map(_as_code, vars(value).values()))})"
    if isinstance(value, Position):
        return f"pz.position({_as_code(value.puzzle)}, {str(value)!r})"
    if isinstance(value, Puzzle):
        return f"pz.parse({str(replace(value, title='', author=''))!r}, {value.kind!r})"
    return _as_code(value()) if callable(value) else repr(value)


def _terms(exercise: Grid, checks: bool) -> Json:
    """How a copy plays this grid."""
    if exercise.mode == "strict":
        return {"mode": "test", "level": exercise.level}
    return {"hints": checks}


def statement_cell(prose: Prose, printed: bool = False) -> Json:
    pictures = dict(prose.cell.attachments)

    def attached(value: Any) -> str:
        pictures[file := f"figure-{len(pictures) + 1}.png"] = attachment(value, printed)
        return f"![{Text('A grid')}](attachment:{file})"

    cell = _prose(prose.filled(attached))
    return cell | ({"attachments": pictures} if pictures else {})


def attachment(value: Any, printed: bool = False) -> Json:
    """The picture of a puzzle, a position or a drawing. Only paper can do without a PNG."""
    drawing = value if isinstance(value, Drawing) else picture(value)
    if printed:
        return {"image/svg+xml": base64.b64encode(drawing._repr_svg_().encode()).decode()}
    from matplotlib.figure import Figure

    from ...display.plot import plot

    inches = drawing.scale / 96
    figure = Figure(figsize=(drawing.width * inches, drawing.height * inches), dpi=96)
    plot(drawing, ax=figure.add_axes((0, 0, 1, 1)))
    figure.savefig(stream := io.BytesIO(), format="png")
    return {"image/png": base64.b64encode(stream.getvalue()).decode()}


def _prose(source: str) -> Json:
    return {"cell_type": "markdown", "metadata": dict(FIXED), "source": source}


def _code(source: str, metadata: Json) -> Json:
    empty: Json = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": dict(metadata), "source": source, **empty}
