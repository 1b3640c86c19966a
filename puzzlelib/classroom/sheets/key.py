"""The answer key: each solution, and what a teacher needs to help a pupil who is stuck."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from ... import __version__
from ...api import explain
from ...engine import Explanation
from ...model import Puzzle, Text, kind_of
from .batch import Batch
from .pages import MARGIN, Page, Paper

FIRST_STEPS = 3
TOP, GAP = MARGIN + 0.3, 0.2
FONT, SPACING, LETTERS_TO_AN_INCH = 8, 1.35, 16.5
LINE = 0.155  # the height of a line of that font
SMALLEST_CELL = 0.15


def advice(explanation: Explanation, using: str | None = None) -> Iterator[Text | str]:
    """The techniques that a grid needs, its first steps, and where it first gets hard."""
    look = kind_of(explanation.start.puzzle).look
    steps = [  # Nobody needs telling that a lit cell is lit.
        step
        for step, before in zip(explanation.steps, explanation.positions())
        if not set(step.cells) <= set(look.obvious(before))
    ]
    used = Counter(sorted((step.technique for step in explanation.steps), key=lambda t: t.level))
    needed = [
        Text("{title} (level {level}, ×{n})", title=t.title, level=t.level, n=n)
        for t, n in used.items()
    ]
    yield Text("Techniques needed: {techniques}.", techniques=", ".join(map(str, needed)))
    for number, step in enumerate(steps[:FIRST_STEPS], 1):
        yield from f"{number}. {step!r}".splitlines()
    for number, step in [(n, s) for n, s in enumerate(steps, 1) if s.technique.name == using][:1]:
        words = {"title": step.technique.title, "n": number, "cells": step.cells}
        yield Text("“{title}” is first used at step {n}, for {cells}.", **words)
    for number, step in enumerate(steps, 1):
        if step.technique.level == explanation.level:
            if number > FIRST_STEPS:
                yield Text(
                    "Level {level} is first needed at step {n} of {total}: {title}, for {cells}.",
                    level=explanation.level,
                    n=number,
                    total=len(steps),
                    title=step.technique.title,
                    cells=step.cells,
                )
            return


def key_pages(batch: Batch, puzzles: Sequence[Puzzle], paper: Paper) -> Iterator[Page]:
    """Each solution has its advice beside it, or under it if the grid is large."""
    across, bottom = paper[0] - 2 * MARGIN, paper[1] - MARGIN - GAP
    side = max(2.15, SMALLEST_CELL * (max(batch.height, batch.width) + 6))
    beside = side < across / 2
    side = min(side, across - 1)
    left, down = (side + GAP, 0.0) if beside else (0.0, side + GAP)
    columns = int((across - left) * LETTERS_TO_AN_INCH)
    page, y = _blank(batch, paper), TOP
    for number, puzzle in enumerate(puzzles, 1):
        explanation = explain(puzzle)
        lines = [
            line
            for paragraph in advice(explanation, batch.using)
            for line in textwrap.wrap(str(paragraph), columns, subsequent_indent="    ")
        ]
        height = max(side, down + 0.25 + LINE * len(lines))
        if y > TOP and y + height > bottom:
            yield page
            page, y = _blank(batch, paper), TOP
        page.draw(explanation.position, MARGIN, y, side if beside else across, side)
        page.write(MARGIN + left, y + down, Text("Sheet {n}", n=number), 11, weight="bold")
        page.write(MARGIN + left, y + down + 0.25, "\n".join(lines), FONT, linespacing=SPACING)
        y += height + GAP
    yield page


def _blank(batch: Batch, paper: Paper) -> Page:
    page = Page(batch, paper)
    page.write(MARGIN, MARGIN - 0.2, Text("Answer key"), 16, weight="bold")
    seed = Text("Seed {seed}, puzzlelib {version}", seed=batch.seed, version=__version__)
    page.write(page.width - MARGIN, page.height - MARGIN, seed, 8, ha="right")
    return page
