"""Write what the library knows of the notebooks: `python -m authoring.shipped [--release]`.

cells.json lists every cell that may start by itself. A release's part of it is never rewritten,
so that a notebook laid out by that release still starts. titles.json names the exercises.
"""

import argparse
import json
import re
from pathlib import Path

from authoring.sources import LANGUAGES, ROOT, SourceError, sources
from puzzlelib import __version__
from puzzlelib.course import EXTENSION

CELLS = EXTENSION / "cells.json"
TITLES = ROOT / "puzzlelib/course/exercises/sets/titles.json"
Cells = dict[str, list[str]]  # the tags of each source


def current_cells() -> Cells:
    """The solutions are left out: they would give the answers away."""
    cells: Cells = {}
    for source in sources():
        for language in LANGUAGES:
            for cell in source.notebook(source.folders[-1], language).cells:
                if cell.cell_type == "code":
                    tags = [t for t in cell.metadata.get("tags", []) if t in ("folded", "waits")]
                    if cells.setdefault(cell.source, tags) != tags:
                        raise SourceError(f"this cell is marked otherwise elsewhere: {cell.source}")
    return cells


def releases(newest: str = "unreleased") -> dict[str, Cells]:
    """Each part holds only what is new in it."""
    parts: dict[str, Cells] = json.loads(CELLS.read_bytes())
    parts.pop("unreleased", None)
    if newest in parts:
        raise SourceError(f"{newest} is released already")
    known = {source: tags for part in parts.values() for source, tags in part.items()}
    return parts | {newest: {s: t for s, t in current_cells().items() if known.get(s) != t}}


def titles() -> dict[str, dict[str, dict[str, str]]]:
    found: dict[str, dict[str, dict[str, str]]] = {}
    for source in (s for s in sources() if "exercises" in s.folders):
        for language in LANGUAGES:
            named = found.setdefault(f"lesson{source.path.stem[:2]}", {}).setdefault(language, {})
            heading = ""
            for cell in source.notebook("exercises", language).cells:
                if cell.cell_type == "markdown":
                    heading = [heading, *re.findall(r"^## (\d.*?) ★", cell.source, re.M)][-1]
                elif "exercise" in cell.metadata:
                    named[cell.metadata.exercise] = heading
    return found


def _write(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=0, ensure_ascii=False) + "\n", "utf-8", newline="\n")


def write(release: bool = False) -> None:
    _write(CELLS, releases(__version__) if release else releases())
    _write(TITLES, titles())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m authoring.shipped", description=__doc__)
    parser.add_argument("--release", action="store_true", help="file them under this version")
    write(parser.parse_args().release)
