"""cells.json lists the code of every cell that may start by itself, and says which wait."""

import json

from authoring.sources import LANGUAGES, ROOT
from puzzlelib.course import EXTENSION
from puzzlelib.course.lessons import course_files

CELLS = EXTENSION / "cells.json"


def cells() -> dict[str, list[str]]:
    """The solutions are left out: they would give the answers away."""
    found: dict[str, set[str]] = {}
    for name in course_files(ROOT):
        if name.split("/")[1] in LANGUAGES and (ROOT / name).exists():
            for cell in json.loads((ROOT / name).read_bytes())["cells"]:
                if cell["cell_type"] == "code":
                    tags = {"waits"}.intersection(cell["metadata"].get("tags", []))
                    found.setdefault("".join(cell["source"]), set()).update(tags)
    return {code: sorted(tags) for code, tags in found.items()}


def write() -> None:
    CELLS.write_text(
        json.dumps(cells(), indent=0, ensure_ascii=False) + "\n", "utf-8", newline="\n"
    )
