"""Telling the rows of a grid from what stands above them: a title, a kind, sizes, extra rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..model import PuzzleError, Text
from .cells import EMPTY
from .kinds import kind_called, supported
from .refusals import several_puzzles
from .text_lines import MAX_ROW, TextLine, side
from .titles import as_title, is_prose, unquoted

MOST_LINES = 50  # in a heading
RULE = re.compile(r"mines[\s:=,;]*[-\d]|no[ _-]rectangles?$|borders\s+r\d", re.I)
SIZE = re.compile(r"(size|rows|height|cols|columns|width)[\s:=,;]+(\d+)$", re.I)
CREDIT = re.compile(r'(?:(title|titre)|author|auteur|by)(?:\s*[:=;\t]|,(?! )|\s+(?="))(.*)', re.I)
CELL = re.compile(r"\d+|[.#?-]|#[\w/]+[!?]?|nan|-?inf|infinity", re.I)  # or a formula gone wrong
OTHER_PUZZLES = re.compile(
    "sudoku|kakuro|slitherlink|nurikabe|hitori|masyu|shikaku|hashi|hashiwokakero|heyawake|"
    r"kenken|futoshiki|yajilin|takuzu|binairo|tapa|triddler|skyscrapers|numberlink|suguru",
    re.I,
)


@dataclass
class Heading:
    """Everything in a text that is not a row of the grid."""

    kind: str | None = None
    title: str = ""
    author: str = ""
    height: int | None = None
    width: int | None = None
    rules: list[TextLine] = field(default_factory=list)  # lines that the puzzle reads itself

    def take(self, line: TextLine) -> bool:
        """Note what this line says, if it is a line with a fixed meaning."""
        text = _bare(line)
        if not text[:1].isalpha() and text[:1] != '"':
            return False
        if kind := _kind_on(line):
            self.kind = kind
        elif RULE.match(text):
            rule = re.sub(r"^mines[\s:=,;]*", "mines ", text.lower())
            self.rules.append(TextLine(line.number, "no rectangles" if rule[0] == "n" else rule))
        elif stated := SIZE.match(text):
            key, n = stated[1].lower(), side(line.number, stated[2])
            self.height = n if key in ("size", "rows", "height") else self.height
            self.width = self.width if key in ("rows", "height") else n
        elif credit := CREDIT.match(text):
            setattr(self, "title" if credit[1] else "author", unquoted(credit[2]))
        else:
            return False
        return True

    def take_words(self, line: TextLine) -> None:
        """The first free line is the title. A later one may name the author."""
        text = _bare(line)
        if self.title and re.match("(by|par) ", text, re.I):
            self.author = self.author or text.partition(" ")[2]
        elif text.lower() != "sep=":  # Excel's hint about the delimiter
            self.title = self.title or as_title(text)

    def implied_kind(self) -> str | None:
        """The kind, where a rule or the title leaves no doubt about it."""
        if self.rules:
            return kind_with(self.rules[0])
        words = set(re.findall(r"\w+", self.title.lower())) - {"mines", "pattern", "filling"}
        named = set(map(kind_called, words)) - {None}
        return named.pop() if len(named) == 1 else None


def kind_with(rule: TextLine) -> str:
    return "minesweeper" if rule.text.startswith("mines") else "fillomino"


def split(lines: list[TextLine]) -> tuple[Heading, list[TextLine]]:
    """The heading, and the rows. A row with a slip in it must not pass for a title."""
    lines = [line for line in lines if not line.text.strip().startswith("```")]
    heading, start, under_title = Heading(), 0, False
    for index, line in enumerate(lines[:MOST_LINES]):
        if not _bare(line):  # a spacer or an empty row: what follows will tell
            continue
        if heading.take(line):
            under_title = False
        elif _is_title(line, lines[index + 1 : index + 2]):
            heading.take_words(line)
            under_title = True
        else:
            break
        start = index + 1
    if not heading.kind and OTHER_PUZZLES.fullmatch(heading.title):
        supported(heading.title)
    rows = _rows(lines[start:], heading)
    if rows and under_title and not heading.height:
        _refuse_spacer(lines[start - 1], rows)
    return heading, rows


def _bare(line: TextLine) -> str:
    """A line without the empty cells that a spreadsheet pads it with."""
    return line.text.strip(" \t,;")


def _kind_on(line: TextLine) -> str | None:
    return kind_called(_bare(line).strip('":'))


def _rows(lines: list[TextLine], heading: Heading) -> list[TextLine]:
    """A line such as "mines 8" may also come under the grid."""
    rows = []
    for line in lines:
        if _kind_on(line):
            raise several_puzzles(line.number)
        if not heading.take(line):
            rows.append(line)
    if len(rows) > 1 and _is_title(rows[-1], rows[-2:-1]):
        raise PuzzleError(
            Text("Remove the words under the grid, or move them above."), rows[-1].number
        )
    return rows


def _is_title(line: TextLine, beside: list[TextLine]) -> bool:
    """Is this line made of words, and unlike the row beside it?"""
    text, other = line.text[:MAX_ROW], beside[0].text[:MAX_ROW] if beside else ""
    if beside and _kind_on(beside[0]):
        return is_prose(text) or "." not in text
    if not is_prose(text):
        return False
    for delimiter in ";,\t":
        if 0 < text.count(delimiter) == other.count(delimiter):
            return not any(CELL.fullmatch(word.strip()) for word in text.split(delimiter))
    words, others = (t.split() if " " in t.strip() else list(t.strip()) for t in (text, other))
    signs = [word for word in words if CELL.fullmatch(word)]
    mostly_cells = 2 * len(signs) > len(words) and len(words[0]) < 4
    return len(words) != len(others) or not mostly_cells


def _refuse_spacer(title: TextLine, rows: list[TextLine]) -> None:
    """In a spreadsheet, an empty row under the title looks just like a row with no clues."""
    padded = title.text.rstrip(" ").endswith(("\t", ",", ";")) and "sep=" not in title.text
    marked = any(sign in line.text for line in rows for sign in EMPTY)
    if padded and not marked and not rows[0].text.strip(' \t,;"'):
        cause = Text(
            "Is this empty row part of the grid? Remove it, or write a dot in each of its cells."
        )
        raise PuzzleError(cause, rows[0].number)
