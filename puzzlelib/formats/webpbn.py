"""The XML format of webpbn.com and pbnsolve, for nonograms."""

from __future__ import annotations

import re
from html import escape
from html.entities import html5
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ..model import MAX_SIDE, PuzzleError, Text
from . import non
from .checks import (
    colour_nonogram,
    maker,
    several_puzzles,
    supported,
    unfinished_goal,
)
from .heading import MAX_TITLE, Heading
from .text_lines import brief, too_large, whole_number

MAX_ELEMENTS = 2 * MAX_SIDE * MAX_SIDE  # twice the counts of the busiest puzzle


def read(text: str, lines_above: int, heading: Heading) -> Any:
    root = _tree(text, lines_above)
    puzzles = list(root.iter("puzzle"))
    if not puzzles:
        raise PuzzleError(Text("This XML holds no <puzzle>."))
    if len(puzzles) > 1:
        raise several_puzzles()
    puzzle = puzzles[0]
    if puzzle.get("type", "grid").lower() != "grid":
        supported(f"{puzzle.get('type')} (XML)")
    heading.title = puzzle.findtext("title") or root.findtext("title") or heading.title
    heading.author = puzzle.findtext("author") or root.findtext("author") or heading.author
    return _from_goal(puzzle) if puzzle.find("clues") is None else _from_clues(puzzle)


def _tree(text: str, lines_above: int) -> Element:
    """Expat fetches nothing unless asked to. We also stop it at the first custom entity."""
    if text.count("=") > MAX_ELEMENTS:  # attributes
        raise too_large()
    builder, parser = TreeBuilder(), expat.ParserCreate()
    elements = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        elements += 1
        if elements > MAX_ELEMENTS:
            raise too_large()
        builder.start(tag.lower(), {k.lower(): v for k, v in attributes.items()})

    def refuse_entity(*_: object) -> None:
        cause = Text("Custom XML entities are not supported.")
        raise PuzzleError(cause, lines_above + parser.CurrentLineNumber)

    def html_entity(name: str, _: object) -> None:
        if f"{name};" not in html5:
            refuse_entity()
        builder.data(html5[f"{name};"])

    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: builder.end(tag.lower())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    parser.SkippedEntityHandler = html_entity
    declaration = re.match(r"<\?xml[^>]*>", text, re.I)  # its encoding no longer applies
    body = "\n" * declaration[0].count("\n") + text[declaration.end() :] if declaration else text
    try:
        parser.Parse(body.encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        cause = Text("This XML is damaged ({reason}).", reason=expat.ErrorString(error.code))
        raise PuzzleError(cause, lines_above + error.lineno) from None
    return builder.close()


def _from_clues(puzzle: Element) -> Any:
    default = puzzle.get("defaultcolor", "black")
    if len({count.get("color", default).lower() for count in puzzle.iter("count")}) > 1:
        raise colour_nonogram()
    sides = []
    for name in ("rows", "columns"):
        found = [c for c in puzzle.findall("clues") if c.get("type", "").lower() == name]
        if not found:
            raise PuzzleError(Text('The "{name}" block of clues is missing.', name=name))
        if len(found) > 1:
            raise several_puzzles()
        sides.append(tuple(_clue(line) for line in found[0]))
    return maker("nonogram")(*sides)


def _clue(line: Element) -> tuple[int, ...]:
    stray = "".join(text or "" for text in [line.text, *(count.tail for count in line)])
    if line.tag != "line" or stray.strip() or any(c.tag != "count" or len(c) for c in line):
        raise PuzzleError(Text("In this XML, a clue must be a <line> of <count> elements."))
    lengths = (whole_number((count.text or "").strip()) for count in line)
    return tuple(length for length in lengths if length)


def _from_goal(puzzle: Element) -> Any:
    goals = [s for s in puzzle.findall("solution") if s.get("type", "goal").lower() == "goal"]
    image = (goals[0].findtext("image") or "") if goals else ""
    if image.count("|") > 2 * MAX_SIDE:
        raise too_large()
    symbols = {colour.get("name"): colour.get("char") for colour in puzzle.findall("color")}
    background = symbols.get(puzzle.get("backgroundcolor", "white")) or "."
    rows = image.split("|")[1:-1:2]
    if " " not in symbols.values():  # then spaces only set the cells apart
        if background not in image and len({re.sub(r"\S", "X", row) for row in rows}) > 1:
            raise PuzzleError(
                Text("Spaces cannot stand for cells. Write a dot in each empty cell.")
            )
        rows = ["".join(row.split()) for row in rows]
    rows = [re.sub(r"\[(.)\]", r"\1", row) for row in rows if row]
    if not rows:
        raise PuzzleError(Text("This XML holds neither clues nor a goal."))
    if set("".join(rows)) & (set("?[") - set(symbols.values())):
        raise unfinished_goal()
    return non.from_goal(rows, background)


def write(puzzle: Any) -> str:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<puzzleset>"]
    lines.append('<puzzle type="grid" defaultcolor="black">')
    for tag, value in (("title", puzzle.title), ("author", puzzle.author)):
        lines += [f"<{tag}>{escape(brief(value, MAX_TITLE))}</{tag}>"] if value else []
    lines.append('<color name="white" char=".">fff</color>')
    lines.append('<color name="black" char="X">000</color>')
    for name, clues in (("columns", puzzle.columns), ("rows", puzzle.rows)):
        counts = ("".join(f"<count>{length}</count>" for length in clue) for clue in clues)
        lines += [f'<clues type="{name}">', *(f"<line>{c}</line>" for c in counts), "</clues>"]
    return "\n".join([*lines, "</puzzle>", "</puzzleset>", ""])
