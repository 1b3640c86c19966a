"""Pictures of a single nonogram line, for lessons 03 to 05."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Any

from ...api import position
from ...display.picture import captioned
from ...engine.deduction import steps_at
from ...model import Cell, Placed, Plural, PuzzleError, Text, joined, sentence
from ...puzzles.nonogram import KIND, Nonogram, extremes, forced
from ...puzzles.nonogram.strips import (
    Strip,
    concluded,
    draw_strips,
    extreme_strips,
    mark,
    placement_strips,
)
from ...puzzles.nonogram.vocabulary import clue_text, lines_through
from ...shapes import Drawing, Label, Rect, Shape, moved
from ...support.groups import groups_in

__all__ = ["show_extremes", "show_line", "show_placements", "show_step", "show_table"]


def show_line(clue: Sequence[int], known: str, *later: str) -> Drawing:
    """A line, and under it any later states, with what is new in each outlined."""
    changes = [concluded("", before, after) for before, after in zip((known, *later), later)]
    return draw_strips([_top(clue, known), *changes])


def show_placements(clue: Sequence[int], known: str, most: int = 12) -> Drawing:
    """The placements that agree with the known cells, and what they have in common."""
    common = forced(clue, known)
    if common is None:
        return _impossible(clue, known)
    last = concluded(Text("in common"), known, common)
    return draw_strips([_top(clue, known), *placement_strips(clue, known, most), last])


def show_extremes(clue: Sequence[int], known: str) -> Drawing:
    """The leftmost and rightmost placements, and the cells that one block covers in both."""
    both = extremes(clue, known)
    if both is None:
        return _impossible(clue, known)
    shared = {i for block, left, right in zip(clue, *both) for i in range(right, left + block)}
    better = "".join("#" if i in shared else symbol for i, symbol in enumerate(known))
    last = concluded(Text("same block"), known, better)
    return draw_strips([_top(clue, known), *extreme_strips(clue, known), last])


def show_step(clue: Sequence[int], known: str) -> Drawing:
    """The easiest step on a line, with its argument. Its cells are named by their numbers."""
    if forced(clue, known) is None:
        return _impossible(clue, known)
    before = position(Nonogram((tuple(clue),), ((1,),) * len(known)), known)
    on_one_line = [t for t in KIND.techniques if t.over is lines_through]
    for step in (step for technique in on_one_line for step in steps_at(technique, before, 0)):
        drawing = KIND.look.aside(before, step) or show_line(clue, known, repr(before.after(step)))
        argument = _alone(sentence[step.technique.find](step, *step.reason).parts[0])
        drawing = _relabelled(drawing, _top(clue, known), groups_in(argument))
        said = joined(argument, *_conclusions(step.placed))
        return captioned(
            drawing, Text("{title}: {sentence}", title=step.technique.title, sentence=said)
        )
    return captioned(show_line(clue, known), Text("Nothing more follows from this line."))


def show_table(clue: Sequence[int], known: str, table: Sequence[Sequence[int]]) -> Drawing:
    """A table with a row for each tail of the clue, and a column for each cell and for the end."""
    if len(table) != len(clue) + 1 or any(len(row) <= len(known) for row in table):
        raise PuzzleError(
            Text("The table needs one more row than blocks, and one more column than cells.")
        )
    headings = [f"j = {j}: [{', '.join(map(str, clue[j:]))}]" for j in range(len(table))]
    shapes: list[Shape] = []
    for i, symbol in enumerate(known):
        shapes += [Rect(i, 0, stroke="grid"), *(mark((0, i), symbol == "#") * (symbol != "?"))]
    shapes += [Label(i + 0.5, -0.3, f"i = {i}", 0.3, "dim") for i in range(len(known) + 1)]
    for j, row in enumerate(table):
        shapes.append(Label(-0.25, j + 1.8, headings[j], 0.42, anchor="end"))
        for i, n in enumerate(row[: len(known) + 1]):
            shapes.append(Rect(i, j + 1.3, fill="light" if n else None, stroke="grid"))
            size = min(0.5, 1.3 / len(str(n)))
            shapes.append(Label(i + 0.5, j + 1.8, str(n), size, "ink" if n else "dim"))
    left = 0.6 + 0.22 * len(headings[0])
    text = "\n".join(" ".join(map(str, row[: len(known) + 1])) for row in table)
    return Drawing(left + len(known) + 1.3, len(table) + 2.3, moved(shapes, left, 0.7), text, 36)


def _relabelled(strips: Drawing, top: Strip, groups: Mapping[str, list[Cell]]) -> Drawing:
    """Strips whose first one is headed by its clue alone, and bears the letters of the groups."""
    left = strips.width - 0.25 - len(top.known)
    shapes = list(strips.shapes)
    heading = next(s for s in shapes if isinstance(s, Label) and s.anchor == "end")
    shapes[shapes.index(heading)] = heading._replace(text=top.heading)
    for name, cells in groups.items():
        shapes += [
            Label(left + c + 0.5, heading.y, name, 0.42, "paper", bold=True) for _, c in cells
        ]
    text = repr(strips).replace(str(heading.text), str(top.heading), 1)
    return Drawing(strips.width, strips.height, shapes, text, strips.scale)


def _alone(words: Any) -> Any:
    """Words about a row of a grid, said of a line that stands alone."""
    if isinstance(words, tuple):
        return Text("cell {number}", number=words[1] + 1)
    if isinstance(words, list):
        return [_alone(item) for item in words]
    if type(words) not in (Text, Plural):
        return words
    alone = copy(words)
    alone.arguments = {
        name: Text("the line") if name == "line" else _alone(value)
        for name, value in words.arguments.items()
    }
    return alone


def _conclusions(placed: Placed) -> Iterator[Text]:
    filled, empty = (sorted(c + 1 for r, c in placed if placed[r, c] == v) for v in (1, 0))
    if filled:
        yield Plural("Fill cell {numbers}.", "Fill cells {numbers}.", len(filled), numbers=filled)
    if empty:
        yield Plural(
            "Cross out cell {numbers}.", "Cross out cells {numbers}.", len(empty), numbers=empty
        )


def _top(clue: Sequence[int], known: str) -> Strip:
    return Strip(Text("clue {clue}", clue=clue_text(clue)), known)


def _impossible(clue: Sequence[int], known: str) -> Drawing:
    return captioned(show_line(clue, known), Text("No placement agrees with these cells."))
