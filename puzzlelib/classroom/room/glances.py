"""What can be seen in a pupil's notebook without running it. It may hold anything."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from ...course.exercises.answering import answers_in
from ...course.update_notes import digest, text_of
from ...course.updating import NOT_A_NOTEBOOK, given_to
from ...game.save_format import HEADER
from .register import Pupil
from .sittings import Sitting
from .work import Json

ANYTHING = (*NOT_A_NOTEBOOK, RecursionError)


def heading(cell: Json) -> str:
    found = re.findall(r"^#+ (.+)", text_of(cell), re.M) if cell["cell_type"] == "markdown" else []
    return re.sub(r"[`*★]", "", found[-1]).strip() if found else ""


def sections_of(cells: list[Json]) -> list[list[Json]]:
    sections: list[list[Json]] = [[]]
    for cell in cells:
        sections += [[]] if heading(cell) else []
        sections[-1].append(cell)
    return sections


def as_shown(cell: Json) -> Iterator[tuple[str, str]]:
    about = cell["metadata"]
    if cell["cell_type"] == "markdown":
        yield "text", re.sub(r"(?m)^#+ |\*\*|!\[.*?\]\(.*?\)", "", text_of(cell))[:1000]
    elif "folded" not in about.get("tags", []) and "jupyter" not in about:
        yield "code", text_of(cell)[:5000]
    for output in cell.get("outputs", []):
        data = output.get("data") or {"text/plain": output.get("text") or output.get("evalue", "")}
        plain = "".join(data.get("text/plain", ""))[:2000]
        if picture := "".join(data.get("image/svg+xml", "")):
            yield "svg", picture
            plain = str(output.get("metadata", {}).get("caption", ""))
        if plain:
            yield "code", plain


def late_work(sitting: Sitting, pupil: Pupil) -> tuple[list[str], float]:
    """The exercises that a late save changes, and when the pupil's own clock says it was made."""
    in_time, late = sitting.copy_of(pupil), sitting.copy_of(pupil, late=True)
    before, after = (begun_in(file) if file else {} for file in (in_time, late))
    made = 0.0
    with suppress(*ANYTHING, OSError):
        saved = json.loads(late.read_bytes() if late else b"")["metadata"]["puzzlelib"]["saved"]
        made = min(max(datetime.fromisoformat(saved).timestamp(), 0), time.time())
    return [title for n, title in titles_in(sitting).items() if before.get(n) != after.get(n)], made


def titles_in(sitting: Sitting) -> dict[str, str]:
    """Of a test's exercises: the heading above each, if it has one to itself."""
    blank = json.loads(next((sitting.folder / "copies").glob("*.ipynb")).read_bytes())
    names, found = blank["metadata"]["puzzlelib"]["test"]["exercises"], dict[str, str]()
    for section in sections_of(blank["cells"]):
        inside = [name for name in names if any(asks(cell, name) for cell in section)]
        found |= {name: heading(section[0]) for name in inside if len(inside) == 1}
    return {name: found.get(name) or f"{n}. {name}" for n, name in enumerate(names, 1)}


def asks(cell: Json, exercise: str) -> bool:
    name = re.escape(exercise)
    in_code = re.search(rf"\b(ex|do)\.{name}\.|^{name} = ", text_of(cell), re.M)
    return cell["metadata"].get("exercise") == exercise or bool(in_code)


def begun_in(file: Path) -> dict[str, str]:
    with suppress(FileNotFoundError):
        return _begun_in(file, file.stat().st_mtime_ns)
    return {}


@lru_cache(2000)
def _begun_in(file: Path, _changed: int) -> dict[str, str]:
    """A digest of each answer: on a widget, on a grid, or in code of the pupil's."""
    found = dict[str, str]()
    with suppress(*ANYTHING):
        notebook = json.loads(file.read_bytes())
        ours, given = notebook["metadata"]["puzzlelib"], given_to(notebook)[1]
        games = {key: str(text) for key, text in ours.get("games", {}).items()}
        found |= answers_in(games)
        found |= {
            key.split("-")[-2]: text for key, text in games.items() if text.startswith(HEADER)
        }
        for cell in (cell for cell in notebook["cells"] if "exercise" in cell["metadata"]):
            in_test = digest(text_of(cell)) in ours.get("test", {}).get("given", ())
            if not (in_test or (cell["id"] in given and given[cell["id"]].has(cell))):
                found[str(cell["metadata"]["exercise"])] = text_of(cell)
    return {name: digest(answer) for name, answer in found.items()}
