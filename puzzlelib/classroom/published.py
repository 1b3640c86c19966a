"""What may leave a clone, in a site, a folder, a wheel or an archive: the course as it was built.

A teacher works in that clone too. Their own files are on no list, and a notebook of the course that
they have written in is refused.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..course.lessons import CARD, FOLDERS, course_files, notebook_name
from ..course.updating import NOT_A_NOTEBOOK, given_to
from ..model import PuzzleError, Text


def built_files(root: Path, solutions: bool = False, teachers: bool = True) -> list[str]:
    """The course's notebooks and their data. What was never built is no part of it."""
    names = [name for name in course_files(root, solutions) if (root / name).is_file()]
    return [name for name in names if teachers or not name.endswith("/teachers.ipynb")]


def source_files(root: Path, teachers: bool = True) -> list[str]:
    """The files of lessons/ that those were built from, and the table of the releases."""
    lessons, built = root / "lessons", built_files(root, teachers=teachers)
    made = {path: f"notebooks/data/{path.name}" for path in lessons.rglob("data/*")}
    for file, folders in FOLDERS.items():
        for path in lessons.rglob(file):
            made[path] = notebook_name(path.relative_to(lessons), folders[-1], "en")
    for path in lessons.rglob(CARD):
        made[path] = notebook_name(path.relative_to(lessons), "notebooks", "en")
    names = (path.relative_to(root).as_posix() for path in made if made[path] in built)
    return ["lessons/released.json", *sorted(names)]


def as_built(root: Path, name: str) -> bytes:
    """The content of one of these files. A notebook must be as the build left it."""
    content = (root / name).read_bytes()
    with suppress(*NOT_A_NOTEBOOK):
        if not name.endswith(".ipynb") or _is_untouched(json.loads(content), name):
            return content
    cause = Text(
        "{file} was changed or run, and may hold your answers, so pupils do not get it. Keep your "
        "version under another name, and put the course's back: git restore {name}",
        file=root / name,
        name=name,
    )
    raise PuzzleError(cause)


def _is_untouched(notebook: dict[str, Any], name: str) -> bool:
    """A kernel leaves its version in a notebook, and a widget what was done on it."""
    (called, given), cells, about = given_to(notebook), notebook["cells"], notebook["metadata"]
    has_results = name.startswith("exercises/") and any(cell.get("outputs") for cell in cells)
    was_run = has_results or "version" in about.get("language_info", {})
    same = len(cells) == len(given) and all(given[cell["id"]].has(cell) for cell in cells)
    return called == name and same and not was_run and list(about["puzzlelib"]) == ["course"]
