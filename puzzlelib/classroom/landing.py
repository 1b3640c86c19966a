"""The site's first page: the course's contents in the reader's language. See site/landing.js."""

import json
import re
from pathlib import Path

from ..course import EXTENSION
from ..model import Text
from ..support.text import LANGUAGES, speaking
from .published import built_files
from .runtime import LARGE
from .templating import render

WORDS = {
    "motto": Text("Deduce, never guess"),
    "about": Text(
        "A course on logical deduction, through Akari, nonograms, Fillomino and Minesweeper. "
        "It runs in this browser: there is nothing to install, and no account."
    ),
    "resume": Text("Continue:"),
    "start": Text("Start in English"),
    "own": Text("Your tests and your own notebooks"),
    "lessons": Text("Lessons"),
    "projects": Text("Projects"),
    "work": Text("Your work"),
    "saving": Text(
        "Your work is saved as you go, in this browser only, and a dot marks what you have begun. "
        "On a shared computer, download it before you leave."
    ),
}


def said(text: Text, code: str) -> str:
    """A sentence in a given language, whichever is in use."""
    with speaking(code):
        return str(text)


def landing_page(course: Path, solutions: bool) -> str:
    """The page's HTML. Every link is relative, so the site works under any path."""
    sections = [_section(course, code, solutions) for code in LANGUAGES]
    return render("landing.html.j2", sections=sections, large_files=LARGE, extension=EXTENSION.name)


def _section(course: Path, code: str, solutions: bool) -> dict[str, object]:
    beside = [("exercises", Text("exercises"))] + [("solutions", Text("answers"))] * solutions

    def link(path: Path) -> dict[str, str]:
        return {"path": path.relative_to(course).as_posix(), "title": _title(path)}

    def entry(lesson: Path) -> tuple[object, object]:
        others = [(course / folder / code / lesson.name, words) for folder, words in beside]
        return link(lesson), [(link(path), said(w, code)) for path, w in others if path.exists()]

    listed = [course / name for name in built_files(course, teachers=False)]
    lessons = [path for path in listed if path.parent == course / "notebooks" / code]
    projects = [path for path in listed if path.parent == course / "notebooks" / code / "projects"]
    return {
        "code": code,
        "words": {name: said(text, code) for name, text in WORDS.items()},
        "first": link(lessons[0]),
        "lessons": map(entry, lessons),
        "projects": map(entry, projects),
    }


def _title(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    prose = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    heading = re.search(r"^# (.+)", prose, re.MULTILINE)
    return re.sub("[`*]", "", heading[1]) if heading else notebook.stem
