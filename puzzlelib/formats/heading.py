"""Telling the rows of a grid from what stands above them: a title, a kind, sizes, extra rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..model import MAX_SIDE, PuzzleError, Text
from . import decoration, rule_lines
from .cells import EMPTY
from .decoration import bare, is_date, is_stroke
from .kinds import kind_called, supported
from .refusals import several_puzzles
from .text_lines import MAX_ROW, TextLine, side, too_large
from .titles import as_title, is_prose, is_quoted_credit, unquoted

MOST_LINES = 50  # in a heading
RULE = re.compile(r"mines[\s:=,;]*-?\d+$|no[ _-]rectangles?$|borders\s+r\d[^,;]*$", re.I)
SIZE = re.compile(r"(\w+)[\s:=,;]+(\d+)$")
HEIGHTS = ("size", "taille", "rows", "lignes", "height", "hauteur")
WIDTHS = ("size", "taille", "cols", "columns", "colonnes", "width", "largeur")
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
    notes: list[TextLine] = field(default_factory=list)  # free words, which may state a rule
    above: TextLine | None = None  # the last line, if an underline could follow it

    def take(self, line: TextLine) -> bool:
        """Note what this line says, if it is a line with a fixed meaning."""
        text = bare(line)
        if not re.search(r"[^\W\d]{2}", text[:MAX_ROW]):
            return False
        if kind := _kind_on(line):
            self.kind = kind
        elif RULE.match(text):
            rule = re.sub(r"^mines[\s:=,;]*", "mines ", text.lower())
            self.rules.append(TextLine(line.number, "no rectangles" if rule[0] == "n" else rule))
        elif (stated := SIZE.match(text)) and (key := stated[1].lower()) in HEIGHTS + WIDTHS:
            n = side(line.number, stated[2])
            self.height = n if key in HEIGHTS else self.height
            self.width = n if key in WIDTHS else self.width
        elif credit := CREDIT.match(text):
            setattr(self, "title" if credit[1] else "author", unquoted(credit[2]))
            if credit[1] and not is_quoted_credit(text):
                self.notes.append(TextLine(line.number, credit[2]))
        elif rule_lines.stated(text):
            self.notes.append(line)
            if _kinds_in(text):  # "Minesweeper, 10 mines" is a title too
                self.title = self.title or as_title(text)
        else:
            return False
        return True

    def take_words(self, line: TextLine) -> None:
        """The first free line is the title. A later one may name the author."""
        text = bare(line)
        self.notes.append(line)
        if self.title and re.match("(by|par) ", text, re.I):
            self.author = self.author or text.partition(" ")[2]
        elif text.lower() != "sep=":  # Excel's hint about the delimiter
            self.title = self.title or as_title(text)

    def implied_kind(self) -> str | None:
        """The kind, where a rule or the title leaves no doubt about it."""
        stated = (rule_lines.stated(note.text) for note in self.notes)
        if rule := next(filter(None, [*(rule.text for rule in self.rules), *stated]), None):
            return rule_lines.kind_with(rule)
        named = _kinds_in(self.title)
        return named.pop() if len(named) == 1 else None


def _kinds_in(text: str) -> set[str]:
    words = set(re.findall(r"\w+", text[:MAX_ROW].lower())) - {"mines", "pattern", "filling"}
    return set(filter(None, map(kind_called, words)))


def split(lines: list[TextLine]) -> tuple[Heading, list[TextLine]]:
    """The heading, and the rows. A row with a slip in it must not pass for a title."""
    lines = [line for line in lines if not line.text.strip().startswith("```")]
    heading, start = Heading(), 0
    for index, line in enumerate(lines[:MOST_LINES]):
        if not bare(line) or is_stroke(line.text) or is_date(line.text):
            continue  # a spacer, a decoration or a row: what follows will tell
        if index == len(lines) - 1 and any(map(bare, lines[start:index])):
            break  # they were rows, and this line is under the grid
        if heading.take(line):
            heading.above = None
        elif _is_title(line, lines[index + 1 : index + 2]):
            heading.take_words(line)
            heading.above = line
        else:
            break
        start = index + 1
    if not heading.kind and OTHER_PUZZLES.fullmatch(heading.title):
        supported(heading.title)
    return heading, _rows(lines[start:], heading)


def undecorated(rows: list[TextLine], heading: Heading) -> list[TextLine]:
    """The rows without an underline or a date, which becomes the title if there is none."""
    kept = decoration.without(rows, heading.above, heading.height)
    dropped = rows[: rows.index(kept[0])]
    heading.title = heading.title or next((bare(n) for n in dropped if is_date(n.text)), "")
    if not heading.height and (title := dropped[-1] if dropped else heading.above):
        _refuse_spacer(title, kept)
    return kept


def _kind_on(line: TextLine) -> str | None:
    return kind_called(bare(line).strip('":'))


def _rows(lines: list[TextLine], heading: Heading) -> list[TextLine]:
    """A line such as "mines 8" may also come under the grid."""
    rows: list[TextLine] = []
    for line in lines:
        if _kind_on(line):
            raise several_puzzles(line.number)
        if len(rows) > 2 * MAX_SIDE + MOST_LINES or len(heading.notes) > MOST_LINES:
            raise too_large(line.number)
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
