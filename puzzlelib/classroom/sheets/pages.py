"""The pages, in black and white. Lengths are in inches, from the top left corner."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from ...api import position as position_of
from ...display.plot import plot
from ...model import Position, Puzzle, Text, kind_of
from ...shapes import PALETTE
from .batch import Batch
from .paper import clean_board

Paper = tuple[float, float]
MARGIN = 0.75
LARGEST_CELL = 0.62
PALE = {"paper": "white", "chalk": "white", "light": "white", "gold": "white", "shade": "0.93"}
GREYS = dict.fromkeys(PALETTE, "black") | PALE | {"grid": "0.55", "dim": "0.3"}


class Page:
    def __init__(self, batch: Batch, paper: Paper) -> None:
        self.figure = Figure(figsize=paper)
        self.width, self.height = paper
        footer = Text(
            "{title}, {height}×{width}, level {level}",
            title=kind_of(batch.kind).title,
            **batch._asdict(),
        )
        self.write(MARGIN, self.height - MARGIN, footer, 8)

    def write(self, x: float, y: float, text: object, size: float, **style: Any) -> None:
        place = (x / self.width, 1 - y / self.height)
        self.figure.text(*place, str(text), size=size, va="top", parse_math=False, **style)

    def draw(
        self, position: Position[Any], x: float, y: float, width: float, height: float
    ) -> None:
        """A board, as large as fits in this box, and centred across it."""
        drawing = clean_board(position)
        drawing.shapes = tuple(s for s in drawing.shapes if s.opacity == 1)  # tints only waste ink
        cell = min(LARGEST_CELL, width / drawing.width, height / drawing.height)
        w, h = cell * drawing.width, cell * drawing.height
        left, bottom = (x + (width - w) / 2) / self.width, 1 - (y + h) / self.height
        ax = self.figure.add_axes((left, bottom, w / self.width, h / self.height))
        plot(drawing, ax=ax, colours=GREYS)


def sheet_pages(batch: Batch, puzzles: Sequence[Puzzle], paper: Paper) -> Iterator[Page]:
    kind = kind_of(batch.kind)
    promise = Text("There is exactly one solution, and you never need to guess.")
    for number, puzzle in enumerate(puzzles, 1):
        page = Page(batch, paper)
        right = page.width - MARGIN
        page.write(MARGIN, MARGIN, kind.title, 24, weight="bold")
        page.write(right, MARGIN, Text("Sheet {n}", n=number), 12, ha="right")
        page.write(right, MARGIN + 0.5, f"{Text('Name:')} {'_' * 34}", 11, ha="right")
        rules = textwrap.wrap(f"{kind.how_to_play} {promise}", 82)
        page.write(MARGIN, 1.8, "\n".join(rules), 11, linespacing=1.45)
        top, bottom = 2 + 0.24 * len(rules), page.height - 2.2
        page.draw(position_of(puzzle), MARGIN, top, right - MARGIN, bottom - top)
        page.write(
            MARGIN,
            bottom + 0.15,
            Text("Which cell did you settle first, and why is it certain?"),
            11,
        )
        for line in (0.5, 0.85):
            page.write(MARGIN, bottom + line, "_" * 88, 11, color="0.4")
        yield page


def as_pdf(pages: Iterable[Page]) -> bytes:
    buffer = BytesIO()
    searchable = rc_context({"pdf.fonttype": 42})  # TrueType, whose text can be found and copied
    with searchable, PdfPages(buffer, metadata={"CreationDate": None}) as pdf:
        for page in pages:
            pdf.savefig(page.figure)
    return buffer.getvalue()
