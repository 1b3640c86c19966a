"""Which format is this text in, and which of its lines hold the puzzle?"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..model import PuzzleError, Text
from . import clue_lists, links, rule_lines
from .decoration import is_date, is_stroke
from .kinds import agreed, kind_called
from .refusals import several_puzzles
from .text_lines import TextLine, numbered
from .titles import as_title, is_prose, is_quoted_credit

MARKUP = re.compile(r"<(\?xml|!doctype|html|puzzleset|puzzle|script)\b", re.I)
NON = re.compile(r'(rows|columns|lignes|colonnes)[\s:,;]*$|goal[\s:]*("|[01]+\s*$|$)', re.I)
JANKO = re.compile(r"(\[\w+\]|begin|problem)\s*$", re.I)
MINE = re.compile(r"\d+x\d+x\d+\s*$", re.I)


class Found(NamedTuple):
    """An XML document is one line. `notes` are the words around the puzzle, rules included."""

    format: str
    lines: list[TextLine]
    kind: str | None
    title: str = ""
    notes: Sequence[TextLine] = ()
    suffix: str = ""
    link: links.Link = links.Link([], [])


def recognise(text: str, kind: str | None, suffix: str = "") -> Found:
    if "<" in text and (tag := MARKUP.search(text)):
        before, markup = text[: tag.start()], text[tag.start() :]
        if not before.rpartition("\n")[2].strip():  # or else a title happens to hold a tag
            return _markup(before, markup, kind)
    if not (lines := numbered(text)):
        raise PuzzleError(Text("There is no puzzle in this text: it is empty."))
    if found := _clue_lists(lines, kind, suffix):
        return found
    for index in range(min(len(lines), 52)):  # The first line that only one format has decides.
        if found := _starting_at(lines, index, kind):
            return found
    if place := links.in_prose(lines):
        return _link(lines, *place, kind)
    return Found("grid", lines, kind)


def _clue_lists(lines: list[TextLine], kind: str | None, suffix: str) -> Found | None:
    if clue_lists.holds_lists(lines):
        return Found("lists", lines, agreed("nonogram", kind))
    if sum(line.text.lstrip().startswith(":") for line in lines) > 1 and kind in (None, "nonogram"):
        if suffix == ".g" or any(line.text.strip()[:1].isdigit() for line in lines[-2:]):
            return Found("g", lines, "nonogram")
    start = next((i for i, line in enumerate(lines[:50]) if not is_prose(line.text)), 0)
    above, rest = lines[:start], lines[start:]
    named = {kind, *(kind_called(line.text) for line in above)} - {None, "nonogram"}
    mk = len(rest) > 3 and len(rest[0].text.split()) == 2 and "#" in (t.strip() for _, t in rest)
    if (
        named
        or not (mk or suffix in clue_lists.SUFFIXES)
        or any(NON.match(t.strip()) for _, t in above)
    ):
        return None
    if not clue_lists.is_bare(rest, suffix):
        return None
    return Found("bare clues", rest, "nonogram", _title(above), suffix=suffix)


def _markup(before: str, markup: str, kind: str | None) -> Found:
    opening = re.search(r"<script[^<>]{0,200}application/x-janko[^<>]{0,200}>", markup, re.I)
    if opening and (script := markup[opening.end() :].partition("</script")[0].strip()):
        return Found("janko", numbered(script), kind)
    if re.match(r"<(!doctype\s+html|html|script)", markup, re.I):
        raise PuzzleError(Text("This is a web page, not a puzzle file. Save the puzzle itself."))
    lines = [TextLine(before.count("\n") + 1, markup)]
    return Found(
        "xml", lines, agreed("nonogram", kind), as_title(before.strip().partition("\n")[0])
    )


def _starting_at(lines: list[TextLine], index: int, kind: str | None) -> Found | None:
    text = lines[index].text.strip()[:300]
    if not text[:1].isalnum() and text[:1] not in "[<":
        return None
    above, rest = lines[:index], lines[index:]
    if text.lower() == "minefield" and _is_minefield(rest, kind):
        return Found("minefield", rest, kind)
    if NON.match(text):
        return Found("non", lines, agreed("nonogram", kind))
    if JANKO.match(text) and any(map(_opens_janko, rest[:50])):
        return Found("janko", lines, kind)
    if MINE.match(text) and _is_mine_file(above, rest[1:], kind):
        return Found("mine", rest, kind, _title(above), _notes(above))
    if re.fullmatch(r"pzprv3[.\d]*", text, re.I):
        return _link(rest[:1], 0, 0, kind)
    if text.upper().startswith("SAVEFILE:"):
        return Found("tatham save", rest, _named(above, kind), _title(above), _notes(above))
    if not links.starts_with_one(text, alone=len(rest) == 1) or _is_source_note(rest):
        return None
    return _link(lines, index, 0, kind)


def _link(lines: list[TextLine], index: int, start: int, kind: str | None) -> Found:
    above, link = lines[:index], links.cut_out(lines[index:], start)
    tatham = links.is_tatham("".join(piece.text for piece in link.pieces))
    return Found(
        "tatham" if tatham else "puzz.link",
        link.pieces,
        _named(above, kind),
        "" if start else _title(above),
        _notes([*above, *link.words]),
        link=link,
    )


def _named(above: list[TextLine], kind: str | None) -> str | None:
    """The kind, which a line above may name."""
    named = next(filter(None, (kind_called(line.text) for line in above)), None)
    return agreed(named, kind) if named else kind


def _notes(lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if line.text.strip() and not is_quoted_credit(line.text)]


def _title(above: list[TextLine]) -> str:
    titles = [
        TextLine(number, text)
        for number, text in above
        if text.strip(" \t`")
        and not (kind_called(text) or is_stroke(text) or rule_lines.stated(text))
    ]
    if rows := [line for line in titles if not (is_prose(line.text) or is_date(line.text))]:
        raise several_puzzles(rows[0].number)
    return as_title(re.sub('^title (?=")', "", titles[0].text)) if titles else ""


def _opens_janko(line: TextLine) -> bool:
    return line.text.strip(" \t[]").lower() in ("problem", "solution", "rlabels", "clabels")


def _is_minefield(lines: list[TextLine], kind: str | None) -> bool:
    """The word could also be the title of a board that shows numbers."""
    numbers = any(re.fullmatch(r"[.?\s]*\d[.?\d\s]*", line.text[:300]) for line in lines)
    return kind in (None, "minesweeper") and not numbers


def _is_mine_file(above: list[TextLine], below: list[TextLine], kind: str | None) -> bool:
    """In an Akari whose walls are written x, "3x2x1" is only a row."""
    named = any(kind_called(line.text) not in (None, "minesweeper") for line in above)
    return kind in (None, "minesweeper") and not named and bool(below)


def _is_source_note(lines: list[TextLine]) -> bool:
    """Is this a web address above a puzzle, saying where it comes from?"""
    holds_puzzle = re.search(r"[?#]|\d/\d+/|:\d", lines[0].text[:300])
    return len(lines) > 1 and not holds_puzzle and "://" in lines[0].text
