"""The words around a puzzle, in every format: a title, an author, a kind, sizes, extra rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from ..model import PuzzleError, Text
from ..model.kind import kind_called
from . import rule_lines
from .checks import agreed
from .text_lines import MAX_ROW, TextLine, bare, brief, is_date, is_prose, is_stroke, side

MOST_LINES = 50  # of words, around one puzzle
MAX_TITLE = 200
WORD = re.compile(r"[^\W\d]{2}")
SIZE = re.compile(
    r"(?:(size|taille)|(rows|lignes|height|hauteur)|cols|columns|colonnes|width|largeur)"
    r"[\s:=,;]+(\d+)$",
    re.I,
)
CREDIT = re.compile(r'(?:(title|titre)|author|auteur|by)(?:\s*[:=;\t]|,(?! )|\s+(?="))(.*)', re.I)
QUOTED_CREDIT = re.compile(r'\s*(title|titre|by|author|auteur)\s+"', re.I)  # never more than that


@dataclass
class Heading:
    """What the caller and the text say about a puzzle. A reader fills it in as it goes."""

    kind: str | None = None
    layout: str = ""  # of bare clues
    ends_blank: bool = False  # does the text end with a blank line?
    title: str = ""
    author: str = ""
    height: int | None = None
    width: int | None = None
    notes: list[TextLine] = field(default_factory=list)  # words that may state a rule

    def take(self, line: TextLine) -> bool:
        """Note what this line says, if it is a line with a fixed meaning."""
        text = bare(line)
        if not WORD.search(text, 0, MAX_ROW):
            return False
        if kind := kind_on(line):
            self.kind = agreed(kind, self.kind)
        elif size := SIZE.match(text):
            n = side(line.number, size[3])
            self.height = n if size[1] or size[2] else self.height
            self.width = self.width if size[2] else n
        elif credit := CREDIT.match(text):
            setattr(self, "title" if credit[1] else "author", unquoted(credit[2]))
            if credit[1] and not QUOTED_CREDIT.match(text):
                self.note(TextLine(line.number, credit[2]))
        elif rule_lines.stated(text):
            self.note(line)
            if kinds_in(text) or len(re.findall(r"\d+", text)) == 2:  # "Level 3: 10 mines"
                self.title = self.title or text
        else:
            return False
        return True

    def take_words(self, line: TextLine) -> None:
        """The first free line is the title. A later one may name the author."""
        text = bare(line)
        self.note(line)
        if self.title and re.match("(by|par) ", text, re.I):
            self.author = self.author or text.partition(" ")[2]
        elif text.lower() != "sep=":  # Excel's hint about the delimiter
            self.title = self.title or unquoted(text.lstrip("#"))

    def take_all(self, lines: list[TextLine]) -> None:
        """These lines stand outside the puzzle, so none may look like a part of one."""
        for line in lines:
            if is_stroke(line.text) or not line.text.strip(" \t,;`") or self.take(line):
                continue
            if not (is_prose(line.text) or is_date(line.text)):
                raise stray(line)
            self.take_words(line)

    def note(self, line: TextLine) -> None:
        if len(self.notes) > MOST_LINES:
            cause = Text("There are too many lines of words around this puzzle.")
            raise PuzzleError(cause, line.number)
        self.notes.append(line)

    def applied(self, puzzle: Any) -> Any:
        """The puzzle under these rules and this title, if it has the stated kind and size."""
        agreed(getattr(puzzle, "kind", "minesweeper"), self.kind)
        if self.height not in (None, puzzle.height) or self.width not in (None, puzzle.width):
            cause = Text(
                "The stated size is {stated} (rows first), but the grid is {found}.",
                stated=f"{self.height or '?'}×{self.width or '?'}",
                found=f"{puzzle.height}×{puzzle.width}",
            )
            raise PuzzleError(cause)
        return credited(rule_lines.applied(puzzle, self.notes), self.title, self.author)


def stray(line: TextLine) -> PuzzleError:
    cause = Text(
        '"{text}" is neither a title nor a part of this puzzle. Remove it.', text=brief(line.text)
    )
    return PuzzleError(cause, line.number)


def kind_on(line: TextLine) -> str | None:
    return kind_called(bare(line).strip('":'))


def kinds_in(text: str) -> set[str]:
    """The kinds that a title names."""
    words = set(re.findall(r"\w+", text[:MAX_ROW].lower())) - {"mines", "pattern", "filling"}
    return set(filter(None, map(kind_called, words)))


def unquoted(text: str) -> str:
    """A property's value, without its quotes and with its HTML entities resolved."""
    text = text[: 10 * MAX_TITLE].strip(" \t,;")
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1]
    if "&" in text:
        from html import unescape

        text = re.sub(r"&#?\w{1,30};", lambda entity: unescape(entity[0]), text)
    return text


def credits(puzzle: Any) -> list[str]:
    """The lines that name a puzzle and its author, in our text and in `.non`."""
    from html import escape

    values = (("title", puzzle.title), ("by", puzzle.author))
    return [f'{key} "{escape(brief(v, MAX_TITLE), quote=False)}"' for key, v in values if v]


def credited(puzzle: Any, title: str, author: str) -> Any:
    """A puzzle that was just built, with this title and author unless it has its own."""
    for name, value in (("title", title), ("author", author)):
        if value and getattr(puzzle, name, None) == "":
            object.__setattr__(puzzle, name, brief(value, MAX_TITLE))
    return puzzle
