"""A nonogram as two bare lists of clues: .nin, .mk, .cwd, .g, puzzlekit's and TAAI's forms.

Swapping the two lists gives a puzzle that looks just as sound, so their order is never guessed.
"""

from __future__ import annotations

import re
from itertools import takewhile
from typing import Any

from ..model import MAX_SIDE, PuzzleError, Text
from . import non
from .checks import maker, several_puzzles
from .heading import MOST_LINES, Heading
from .source_code import label_of
from .text_lines import TextLine, bare, first_gap, is_prose, size, too_large

LAYOUTS = {  # name: which of the two sizes counts the first list, and whether that is the rows
    "nin": (1, True),
    "mk": (0, True),
    "cwd": (0, True),
    "puzzlekit": (1, False),
}
LINE = re.compile(r"[\d\s,;]*|\s*(#|\$\d+)\s*")
REMEDY = Text(
    'Write "rows" on a line above the rows\' clues and "columns" above the others, with no '
    "sizes; or name the layout on a first line: nin, mk, cwd or puzzlekit."
)


def is_bare(lines: list[TextLine], kind: str | None, layout: str) -> bool:
    """Are these lines of numbers, and does something say that they are a nonogram's?"""
    words, body = _split(lines)
    if (
        kind not in (None, "nonogram")
        or not body
        or not all(LINE.fullmatch(line.text) for line in body)
    ):
        return False
    said = {layout, kind, *(bare(line).lower() for line in words), *(bare(n)[:1] for n in body)}
    return any(name in said for name in (*LAYOUTS, "#", "$", "nonogram", "logimage", "picross"))


def _split(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    words = list(takewhile(lambda line: is_prose(line.text), lines[:MOST_LINES]))
    return words, [line for line in lines[len(words) :] if bare(line)]


def read(lines: list[TextLine], heading: Heading) -> Any:
    """One clue a line, under the sizes. The layout's name, or a line "#" or "$1", orders them."""
    words, body = _split(lines)
    layout = next((name for n in words if (name := bare(n).lower()) in LAYOUTS), heading.layout)
    heading.take_all([line for line in words if bare(line).lower() not in LAYOUTS])
    if len(body) > 2 * MAX_SIDE + 3:
        raise too_large()
    if starts := [line for line in body[1:] if "$" in line.text]:
        raise several_puzzles(starts[0].number)
    if "$" in body[0].text and len(body) % 2:  # TAAI: a square, columns first
        clues = [non.clues([line])[0] for line in non.without_gaps(body[1:])]
        return _balanced(clues[len(clues) // 2 :], clues[: len(clues) // 2], body[0])
    count = 2 if all(bare(line).isdigit() for line in body[:2]) else 1
    numbers = [word for line in body[:count] for word in re.findall(r"\d+", line.text[:100])]
    listed = [line for line in body[count:] if bare(line) != "#"]
    divider = next((i for i, line in enumerate(body) if bare(line) == "#"), None)
    if len(numbers) == 2 and sum(map(int, numbers)) == len(listed):
        sizes = size(numbers[0], numbers[1], body[0].number)
        if divider is None:
            gap = first_gap(listed)
            return _sized(sizes, listed, layout, gap and sum(line.number < gap for line in listed))
        if divider > count and (layout or divider - count == sizes[0]):
            return _sized(sizes, listed, layout or "mk", divider - count)
    if divider is None or layout:
        raise _no_sizes(body[0])
    return _unsized(body, divider, heading.ends_blank or (not words and body[0].number > 1))


def _sized(sizes: tuple[int, int], lines: list[TextLine], layout: str, divider: int | None) -> Any:
    """The divider, or else the totals, tell where the first list ends."""
    clues = [non.clues([line])[0] for line in lines]
    even = [n for n in sizes if sum(map(sum, clues[:n])) == sum(map(sum, clues[n:]))]
    cuts = [divider] if divider else even or list(sizes)
    which, rows_first = LAYOUTS.get(layout, (sizes[0] not in cuts, True))
    if sizes[which] not in cuts:
        cause = Text(
            "These clues do not divide where their sizes say. Swap the sizes, or replace them by "
            'lines "rows" and "columns" above each list.'
        )
        raise PuzzleError(cause, lines[0].number)
    first, second = clues[: sizes[which]], clues[sizes[which] :]
    if not layout and first != second:
        cause = Text(
            "Which clues are the rows: the first {first}, or the last {second}? {remedy}",
            first=len(first),
            second=len(second),
            remedy=REMEDY,
        )
        raise PuzzleError(cause, lines[0].number)
    return maker("nonogram")(*((first, second) if rows_first else (second, first)))


def _unsized(body: list[TextLine], divider: int, blank_outside: bool) -> Any:
    """The rows, "#", the columns. A blank line between two clues is an empty clue."""
    texts, middle = dict(body), body[divider].number
    numbers = range(body[0].number, middle), range(middle + 1, body[-1].number + 1)
    blank_at_an_end = blank_outside or not {middle - 1, middle + 1} <= texts.keys()
    if blank_at_an_end or ("0" in map(bare, body) and len(body) <= sum(map(len, numbers))):
        cause = Text("Is a blank line here an empty clue? Write 0, and leave no blank line.")
        raise PuzzleError(cause, middle)
    rows, columns = (non.clues([TextLine(n, texts.get(n, "0")) for n in part]) for part in numbers)
    return _balanced(list(rows), list(columns), body[0])


def _balanced(rows: list[tuple[int, ...]], columns: list[tuple[int, ...]], first: TextLine) -> Any:
    """With no sizes, only the totals show that the lists are whole."""
    if sum(map(sum, rows)) != sum(map(sum, columns)):
        raise _no_sizes(first)
    return maker("nonogram")(rows, columns)


def _no_sizes(first: TextLine) -> PuzzleError:
    cause = Text(
        "These clues do not start with two sizes that match their number (an empty clue is "
        "written 0). {remedy}",
        remedy=REMEDY,
    )
    return PuzzleError(cause, first.number)


def read_g(lines: list[TextLine], heading: Heading) -> Any:
    """Each list comes under a line that starts with a colon. What is above them is comment."""
    starts = [i for i, line in enumerate(lines) if line.text.lstrip().startswith(":")]
    blocks = [lines[i + 1 : j] for i, j in zip(starts, [*starts[1:], len(lines)]) if j > i + 1]
    coloured = any(re.match(r"\s*#[dt]\s*$", line.text, re.I) for line in lines)
    plain = all(LINE.fullmatch(line.text) for block in blocks for line in block)
    if coloured or len(blocks) != 2 or not plain:
        raise PuzzleError(
            Text("Only black and white .g files are supported: no colours, and no triddlers.")
        )
    if label_of(lines[starts[0]].text) == "columns":
        blocks.reverse()
    return maker("nonogram")(*(non.clues(non.without_gaps(block)) for block in blocks))
