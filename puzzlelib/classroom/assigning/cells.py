"""Who each cell of a teacher's notebook is for. docs/assessment.md has the same rules."""

import functools
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from ...course.lessons import material
from ...course.update_notes import digest
from ...course.updating import given_to
from ..published import built_files

FOR_PUPILS = re.compile(r"\s*# *(pupils?|[ée]l[èe]ves?)[^\S\n]*:? *(\n|$)", re.IGNORECASE)
SHOWS = re.compile(r"(?im)^ *#[^\S\n]*(?:shows|montre)[^\S\n]*:([\w, \xa0]+)$\n?")
NOTE = r"^[ \t>#*_]*(?:teacher|prof|professeure?|enseignante?)s?[*_\s]*:"
LABEL = r"^[ \t>#*_]*(?:answer|solution|r[ée]ponse|corrig[ée])s?[*_\s]*:"
BLANK = r"[^\n]*?(?<![\w\\])(?:\\?_){3,}(?!\w)|[*\s]*(?:_{4,}|\.{3,}|…)[.…*]* ?[^\W\d]*\.? *$"
ANSWER = rf"{LABEL}(?!{BLANK})"  # "Answer: ____" is a place to write.
ANSWERS = re.compile(rf"(?ims){ANSWER}.*?(?={NOTE}|\Z)")
PRIVATE_TAGS = {"teacher", "solution", "remove-cell", "without-extension"}
# In a sheet of the course: the check under an answer, the first cell, and what else that imports.
CHECK = re.compile(r"(?m)^(\w+)\.(\w+)\.(?:check\(\2\)|ask\(\)) *$")
OPENS_SHEET = re.compile(r"(?m)^from puzzlelib\.course\.exercises import .*\blesson\d\d")
TOOLS = re.compile(r"(?m)^from puzzlelib(?!\.course\.exercises)\S* import [\w, ]+$")


class Cell(NamedTuple):
    number: int  # from 1, as the teacher would count
    kind: str  # "prose", "code", "given" for code that pupils get, "figure" for code that draws
    source: str
    attachments: dict[str, Any]
    answer: str = ""  # its "Answer:" lines, which only a printed key shows
    kept_back: str = ""  # the end of a text, which is the teacher's
    marked: bool = False  # with `# pupil`
    shows: tuple[str, ...] = ()  # the exercises whose answer is declared part of it
    of_course: bool = False  # It is as a sheet has it.
    folded: bool = False


def read_cells(notebook: dict[str, Any], by_020: bool) -> Iterator[Cell]:
    """A test that 0.2.0 assigned keeps that reading: it knew no blanks and no sheets."""
    name, given = given_to(notebook)
    own = given.values() if name.startswith("exercises/") else ()
    sheets = {text for each in own for text in each.texts.split(",")} | _texts_of_sheets()
    for number, raw in enumerate(notebook["cells"], 1):
        source, about = "".join(raw["source"]), raw.get("metadata", {})
        private = PRIVATE_TAGS & set(about.get("tags", []))
        cell = Cell(
            number,
            "code",
            SHOWS.sub("", source),
            raw.get("attachments", {}),
            shows=tuple(re.findall(r"\w+", " ".join(SHOWS.findall(source)))),
            of_course=not (by_020 or private) and digest(SHOWS.sub("", source)) in sheets,
            folded="folded" in about.get("tags", []),
        )
        if not private and (mark := FOR_PUPILS.match(cell.source)):
            cell = cell._replace(source=cell.source[mark.end() :], marked=True)
        found = []
        if raw["cell_type"] == "markdown" and not private:
            text = about.get("paper", source) if cell.of_course else cell.source  # with no "Check"
            found = [_prose(cell, text, LABEL if by_020 else ANSWER)]
        elif raw["cell_type"] == "code":
            found = [cell._replace(kind="given")] if cell.marked else _code(cell, by_020)
        for each in found:
            if each.source.strip() or each.answer:
                yield each._replace(source=each.source.strip("\n") if each.source.strip() else "")


def _prose(cell: Cell, text: str, answer: str) -> Cell:
    text = re.sub(r"(?s)<!--.*?(-->|\Z)", "", text)
    source = re.sub(rf"(?ims)(?:{NOTE}|{answer}).*", "", text)
    return cell._replace(
        kind="prose",
        source=source,
        attachments={
            name: data
            for name, data in cell.attachments.items()
            if f"attachment:{name}" in unquote(source)
        },
        answer="".join(ANSWERS.findall(text)),
        kept_back=text[len(source) :],
    )


def _code(cell: Cell, by_020: bool) -> list[Cell]:
    """A sheet's cell goes to pupils unless it needs `ex`, which holds the hints and the models."""
    if by_020:
        return [cell]
    if CHECK.search(cell.source):
        return [cell._replace(source=CHECK.sub(r"\2 = \1.\2", cell.source))]
    if OPENS_SHEET.search(cell.source):
        tools = "\n".join(TOOLS.findall(cell.source))
        return [cell, cell._replace(kind="given", source=tools, of_course=True, folded=True)]
    if cell.of_course and re.search(r"\bex\.", cell.source):
        return [cell._replace(kind="figure", source=f"_figure = {cell.source}")]
    return [cell._replace(kind="given") if cell.of_course else cell]


@functools.cache
def _texts_of_sheets() -> set[str]:
    """The digests of the cells of every sheet, from which a teacher may have pasted some."""
    names = (name for name in built_files(material()) if name.startswith("exercises/"))
    sheets = (given_to(json.loads((material() / name).read_bytes()))[1] for name in names)
    return {each.texts for given in sheets for each in given.values()}
