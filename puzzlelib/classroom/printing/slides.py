"""A lesson's core, and where its slides start. The build stores both as `slideshow` metadata."""

from __future__ import annotations

import math
import re
from base64 import b64decode
from collections.abc import Iterator, Sequence
from io import BytesIO

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from PIL import Image

from ...model import PuzzleError, Text

CORE = re.compile(r"(?:30-minute core|essentiel en 30 minutes)\W[^.]*?sections\s1\s\w+\s(\d+)")
ENDS = r"\*(?:The core ends here|L'essentiel s'arrête ici)"
LETTERS = 95  # to a line
LINES = 19  # to a slide
PIXELS = 33  # to a line


def core_end(cells: Sequence[NotebookNode]) -> tuple[int, int] | None:
    """The cell in which the core ends, and the place in it. The lesson names it at its top."""
    prose = [(i, cell.source) for i, cell in enumerate(cells) if cell.cell_type == "markdown"]
    if named := next(filter(None, (CORE.search(text) for _, text in prose)), None):
        end = re.compile(rf"^(?:{ENDS}|## {int(named[1]) + 1}\. )", re.MULTILINE)
        for index, text in prose:
            if found := end.search(text):
                return index, found.start()
    return None


def only_core(cells: list[NotebookNode]) -> list[NotebookNode]:
    if not (end := core_end(cells)):
        raise PuzzleError(Text("--core goes with a lesson: this notebook names no core."))
    index, place = end
    return [*cells[:index], new_markdown_cell(cells[index].source[:place])]


def slide_types(cells: Sequence[NotebookNode]) -> Iterator[str | None]:
    """Prose starts a slide, and keeps the next picture if both fit. Prose that leads to no
    picture comes as a fragment under the one above it, if there is room. Nothing follows a
    question on its slide. What follows the core is skipped.

    A cell that stays on the slide has no type: tools disagree on how to spell that.
    """
    index, place = core_end(cells) or (len(cells), 0)
    room, pictured = 0.0, False  # on the slide so far
    for cell, after in zip(cells[: index + bool(place)], [*cells[1:], new_markdown_cell()]):
        height, tags = _height(cell), cell.metadata.get("tags", [])
        if not height or "without-extension" in tags:
            yield "skip"
            continue
        if cell.cell_type == "code":
            stays = height <= room and not pictured
            yield None if stays else "slide"
        else:
            stays = height <= room and pictured and not (_drawn(after) or cell.source[0] == "#")
            yield "fragment" if stays else "slide"
        pictured = _drawn(cell) or (pictured and stays)
        room = (room if stays else LINES) - height
        if cell.get("outputs") and not pictured:
            room = 0
    yield from ["skip"] * len(cells[index + bool(place) :])


def _drawn(cell: NotebookNode) -> bool:
    """Is it a picture for the prose around it? A question has words of its own."""
    asks = {"predict", "proof"}.intersection(cell.metadata.get("tags", []))
    return not asks and any("image/png" in out.get("data", {}) for out in cell.get("outputs", []))


def prose_height(text: str) -> float:
    """An estimate, in lines."""
    text = re.sub(r"\]\([^)]*\)", "", text)
    blocks = re.split(r"\n\n+|\n(?=[-|]|\d+\. )", text.strip())
    return sum(math.ceil(len(block) / LETTERS) + 0.5 + block.startswith("#") for block in blocks)


def _height(cell: NotebookNode) -> float:
    if cell.cell_type != "code":
        return prose_height(cell.source)
    height = 0.0 if "folded" in cell.metadata.get("tags", []) else 0.8 * cell.source.count("\n") + 1
    for output in cell.outputs:
        data = output.get("data", {})
        if "image/png" in data:
            height += _picture_height(output) / PIXELS + 1
        elif "text/html" in data:  # A prediction needs room for its answer.
            height += LINES
        else:
            height += 0.8 * (output.get("text") or data.get("text/plain", "")).count("\n") + 1
    return height


def _picture_height(output: NotebookNode) -> float:
    width, height = Image.open(BytesIO(b64decode(output.data["image/png"]))).size
    return float(height * output.metadata.get("image/png", {}).get("width", width) / width)
