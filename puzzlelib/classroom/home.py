"""The home page, for the site and for the launcher. Its script adds how far the pupil is."""

import json
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ..api import position
from ..course import EXTENSION
from ..course.ladders import rungs
from ..course.lessons import CARD, lesson_file, material
from ..course.mastery import MASTERED
from ..course.practice.games import SIZES, levels
from ..display.svg import theme_css, to_svg
from ..formats import parse
from ..model import Text, kind_of, language
from ..model.kind import BUILT_IN
from ..shapes import Drawing, moved
from ..support.text import LANGUAGES, speaking
from .published import built_files
from .runtime import LARGE
from .templating import render

EDGE = 0.2  # cells around a lesson's picture


@dataclass
class Card:
    """A lesson on the map, as the file in its folder gives it. See docs/authoring.md."""

    name: str
    part: str = "Other lessons || Autres leçons"
    after: tuple[str, ...] = ()
    python: str = ""
    watch: str = ""  # the usual mistakes, for the teacher's board
    puzzle: str = ""
    marks: str | None = None

    @property
    def picture(self) -> Markup:
        """The board, with none of the numbers that name its rows and columns."""
        puzzle = parse(self.puzzle)
        look = kind_of(puzzle).look
        left, top = (margin + EDGE for margin in look.margins(puzzle))
        shapes = moved(look.draw(position(puzzle, self.marks)), left, top)
        drawing = Drawing(left + puzzle.width + EDGE, top + puzzle.height + EDGE, shapes)
        return Markup(re.sub(r'width="\d+" height="\d+" role="img" ', "", to_svg(drawing), count=1))


def said(text: Text | str, code: str) -> str:
    """A sentence in a given language, whichever is in use."""
    with speaking(code):
        return str(text)


def home_page(course: Path, solutions: bool, folder: Path | None = None) -> str:
    """The site's page, or that of a pupil's `folder`. Every link is relative."""
    listed = [name for name in built_files(course, solutions, teachers=False) if ".ipynb" in name]
    names = [re.fullmatch(r"notebooks/en/(\d[^/]*)\.ipynb", name) for name in listed]
    return render(
        "home.html.j2",
        folder=str(folder or ""),
        languages=LANGUAGES,
        said=said,
        Text=Text,
        notebooks={name: _about(course / name) for name in listed},
        cards=[_card(course / "lessons" / name[1]) for name in names if name],
        kinds=[kind_of(name) for name in BUILT_IN],
        rungs=rungs,
        sizes=SIZES,
        levels=levels,
        mastered=MASTERED,
        dark_pictures=Markup(theme_css("")),
        large_files=LARGE,
        extension=EXTENSION.name,
    )


@cache
def _titles(code: str) -> dict[str, str]:
    names = (name for name in built_files(material()) if re.match(rf"notebooks/{code}/\d\d", name))
    return {Path(name).name[:2]: _about(material() / name)["title"] for name in sorted(names)}


def lesson_titles() -> dict[str, str]:
    """By the lesson's number."""
    return _titles(language())


def usual_mistakes(number: str) -> Text | None:
    file = lesson_file(number, CARD)
    return Text(watch) if file and (watch := _card(file.parent).watch) else None


def _card(lesson: Path) -> Card:
    file = lesson / CARD
    return Card(lesson.name, **tomllib.loads(file.read_text("utf-8") if file.is_file() else ""))


def _about(notebook: Path) -> dict[str, Any]:
    cells = json.loads(notebook.read_bytes())["cells"]
    prose = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    heading = re.search(r"^# (.+)", prose, re.MULTILINE)
    return {
        "title": re.sub("[`*]", "", heading[1]) if heading else notebook.stem,
        "exercises": sum("exercise" in cell.get("metadata", {}) for cell in cells),
    }
