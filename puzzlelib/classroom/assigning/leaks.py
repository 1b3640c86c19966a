"""What a copy would show that the teacher has not said pupils may see.

An exercise has one statement, above it. Any other text, an aside within it, and a picture need
`# pupil`. Whatever pupils get, it shows an expected answer only if its cell has `# shows: NAME`.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from ...course.exercises.grids import Grid
from ...model import Position, Text
from ...shapes import Drawing
from .answer_forms import is_short, is_shown
from .cells import Cell
from .teachers_notebook import Prose, PupilsTest

HEADING = re.compile(r"(?m)^(?= *#+ |\*\*[^*\n]+\*\*[ :]*$)")
# A line that is set apart from a statement: by a label, as a quotation, or all in italics.
ASIDE = re.compile(
    r"[-*_ ]*[^\W\d][\w'’ ]{1,24}[*_\s]*(:|\s[–—-]\s)[*_\s]*[^*_\s]| *>|([*_])[^*_]+\2\.?$"
)
BLANK = re.compile(r"_{3}|(\\_){3}|\.{3}|…")
UNREADABLE = re.compile(r"(?i)!\[|<(img|svg|details)\b|attachment:")
# What numbers or letters a text: "## Question 3" or "Question 3." at the top, "3." or "B)" before
# an item, and the points.
NUMBERING = re.compile(
    r"(?m)(^#+ |\A\**)([^\W\d]+\s(n° ?)?)?\d+(?=(\s?[.:)*(–—-]+\s*|\s*\n\s*)[^\s.:)*\d]| \()"
    r"|\A#+ \w+\s\d+\Z|^[-* ]*\(?(\d+|[A-Za-z])\**[.)]\** +(?=\S)"
    r"|[(\[]\d+ (points?|pts?|marks?)[)\]]"
)
ELSEWHERE = -1  # As a part: only a long answer is looked for in the marks of a grid.


class Leak(NamedTuple):
    cell: int
    exercise: str  # whose answer it shows, if that is the cause
    by_chance: bool  # It may be, so it counts only if nearly every copy has it.


def leaks_in(drawn: PupilsTest) -> dict[Leak, str]:
    """Each with what to tell the teacher."""
    found = {Leak(cell.number, "", False): str(why) for cell, why in _unmarked(drawn)}
    parts = {name: part for name, (part, _) in drawn.homes.items()}
    for part, cell, text in _texts(drawn):
        for name, exercise in drawn.exercises.items():
            short, own = is_short(exercise), parts[name]
            # Under another exercise's heading, a 3 is that exercise's.
            follows = cell.kind == "given" or (cell.kind == "prose" and not HEADING.match(text))
            near = part in (own, max(parts.values()) + 1) or (part == own + 1 and follows)
            as_set = cell.of_course and (short or (exercise.listing and cell.kind == "prose"))
            if as_set or name in cell.shows or (short and not near):
                continue
            formula = _formula(name, drawn.homes[name][1]) if cell.kind == "prose" else ""
            worked = [line for line in text.split("\n") if formula and formula in _packed(line)]
            if worked or is_shown(exercise, NUMBERING.sub("", text) if short else text):
                lines = worked or [line for line in text.split("\n") if is_shown(exercise, line)]
                why = Text(
                    'Cell {n} shows the answer of `{name}`, in "{words}". If that belongs to the '
                    'statement, add the line "# shows: {name}" to that cell.',
                    n=cell.number,
                    name=name,
                    words=_start(lines[-1] if lines else text),
                )
                found[Leak(cell.number, name, short and not worked)] = str(why)
    return found


def _formula(name: str, cell: Cell) -> str:
    """What works out a question's answer from variables, as in `question(n - 5)`."""
    with suppress(SyntaxError):
        for node in ast.parse(cell.source).body:
            match node:
                case ast.Assign([ast.Name(id=target)], ast.Call(args=[ast.BinOp() as made, *_])):
                    if target == name and any(isinstance(n, ast.Name) for n in ast.walk(made)):
                        return _packed(ast.unparse(made))
    return ""


def _packed(text: str) -> str:
    """With no spaces, and each sign in one form."""
    return re.sub(r"[\s$]", "", re.sub(r"[×·]|\\times|\\cdot", "*", re.sub("[−–]", "-", text)))


def _texts(drawn: PupilsTest) -> Iterator[tuple[int, Cell, str]]:
    """All that a copy says, each piece with its part of the test, and its cell."""
    ends = {cell.number for _, cell in drawn.homes.values()}
    for each in drawn.parts:
        if isinstance(each, Prose):
            yield each.part, each.cell, each.filled(lambda value: "")
            for value in each.values.values():
                if isinstance(value, Position):
                    yield ELSEWHERE, each.cell, str(value)
        elif isinstance(each, Cell):
            yield sum(end < each.number for end in ends), each, each.source
        elif not (isinstance(each, Grid) or each.listing):
            yield *drawn.homes[each.name], each.blank_source()


def _unmarked(drawn: PupilsTest) -> Iterator[tuple[Cell, Text]]:
    """The texts that need `# pupil`, and lack it."""
    texts = [each for each in drawn.parts if isinstance(each, Prose) and each.cell.kind == "prose"]
    last = max(cell.number for _, cell in drawn.homes.values())
    for part, group in groupby(texts, lambda prose: prose.part):
        sections = _sections([prose.cell for prose in group])
        titles = [text for _, text in sections if text.startswith("# ")]
        opening = part == 0 and titles and (len(titles) == 1 or "\n" not in titles[0])
        statements = sections[sections[0][1] == titles[0] :] if opening else sections
        for cell, text in sections:
            alone = (cell, text) not in statements or (len(statements) == 1 and cell.number < last)
            doubtful = _asides(text) if alone else [text]
            if doubtful and not (cell.marked or cell.of_course):
                why = Text(
                    'Cell {n}, "{words}", may be a note or a correction. Start it with "Teacher:" '
                    'if so. Start the cell with the line "# pupil" if it is all for pupils.',
                    n=cell.number,
                    words=_start(doubtful[0]),
                )
                yield cell, why
    for cell, _, values, _ in texts:
        drawings = any(isinstance(value, Drawing) for value in values.values())
        if (drawings or UNREADABLE.search(cell.source)) and not (cell.marked or cell.of_course):
            why = Text(
                "Cell {n} holds a picture or a folded text. If that shows no answer, start the "
                'cell with the line "# pupil".',
                n=cell.number,
            )
            yield cell, why


def _sections(cells: list[Cell]) -> list[tuple[Cell, str]]:
    """A cell or a heading starts a section. A heading alone goes with what is under it."""
    found: list[tuple[Cell, str]] = []
    for cell in cells:
        prose = re.sub(r"(?s)```.*?```", "…", cell.source)
        for text in filter(None, map(str.strip, HEADING.split(prose))):
            above = found[-1][1] if found else ""
            if HEADING.match(above) and "\n" not in above and _level(text) > _level(above):
                found.pop()
                text = text if HEADING.match(text) else f"{above}\n{text}"
            found.append((cell, text))
    return found


def _asides(section: str) -> list[str]:
    """The lines that are set apart, after the first one under its heading. A blank is none."""
    lines = [line for line in section.split("\n") if line.strip()]
    later = lines[2:] if HEADING.match(section) else lines[1:]
    return [line for line in later if ASIDE.match(line) and not BLANK.search(line)]


def _level(text: str) -> int:
    return len(text) - len(text.lstrip("#")) or 8 - bool(HEADING.match(text))


def _start(text: str) -> str:
    return " ".join(text.split())[:60]
