"""A nonogram's clues as two named lists in Python, JSON or OCaml. Nothing is run."""

from __future__ import annotations

import re
from typing import Any

from ..model import MAX_SIDE, PuzzleError, Text
from . import non
from .checks import maker, several_puzzles
from .heading import SIZE, Heading
from .text_lines import MAX_ROW, TextLine, at_their_numbers, brief, too_large

LABELS = {
    "rows": re.compile(r"(?<![a-z])(?:rows?|lig(?:nes?)?|lines?|left|gauche|[lr])(?![a-z])"),
    "columns": re.compile(r"(?<![a-z])(?:col(?:umn|onne)?s?|top|haut|c)(?![a-z])"),
    "other": re.compile(r"sol|goal|grid|grille|image|picture|dessin|size|taille|dim|shape"),
}
GAP = r"[\s,;|]*+"  # OCaml writes [|[1; 1]; [4]|]
CLUE = r"""[\[(][\d\s,;|]*+[\])]|"[\d ,]*+"|'[\d ,]*+'|\d++"""
LIST = re.compile(rf"[\[(]{GAP}(?:(?:{CLUE}){GAP})++[\])]")
STRING = r'"(?:[^"\\\n]|\\.)*+"?' + r"|'(?:[^'\\\n]|\\.)*+'?"
TOKEN = re.compile(rf"{STRING}|(?P<list>{LIST.pattern})")
NESTED = re.compile(r"[\[(][\s|]*+(#.{0,200}+\s*+)?[\[(][\s|]*+[\"']?[\d\])]")
CHANGED = re.compile(r"\.(?:reverse|sort|pop|append|insert|extend|remove)\(|[+*]=|\[::-1\]")
LONGEST = 1_000_000  # characters in the lists of the largest puzzle, and to spare


def has_lists(text: str) -> bool:
    if "[" not in text and "(" not in text:
        return False
    return bool(NESTED.search(text[:LONGEST]) or re.search(r"""[=:]\s*+\[\s*+['"]?\d""", text))


def read(lines: list[TextLine], heading: Heading) -> Any:
    """Two lists, each under a name that says which it is. Nothing is run."""
    text = at_their_numbers(lines)
    if len(text) > LONGEST:
        raise too_large()
    text = re.sub(rf"({STRING})|#.*", lambda match: match[1] or "", text)  # comments
    found: dict[str, non.Clues] = {}
    end, number = 0, 1
    for match in (token for token in TOKEN.finditer(text) if token["list"]):
        before, number = text[end : match.start()], number + text.count("\n", end, match.start())
        label, end = label_of(_name(before[-300:])), match.end()
        if label in found:
            raise several_puzzles(number)
        if label != "other":
            if not label or not re.match(r"[ \t]*+([,;})\]\n]|in\b)", text[end : end + 99]):
                raise _unnamed(number)
            found[label] = _clues(match[0], number)
        number += match[0].count("\n")
    if len(found) < 2 or CHANGED.search(re.sub(STRING, "", text)):
        raise _unnamed(None)
    for stated in re.findall(r"""\b(\w+)['"]? *[:=] *([0-9]{1,9})\b""", text):
        if SIZE.match(" ".join(stated)) and stated[0].lower() not in ("size", "taille"):
            heading.take(TextLine(number, " ".join(stated)))
    heading.title, heading.author = _string(text, "title|titre"), _string(text, "author|auteur|by")
    return maker("nonogram")(found["rows"], found["columns"])


def _name(before: str) -> str:
    """The name that a list is given, as a variable or as a key."""
    named = re.search(r"""(\w[\w -]*+)['"]?\s*+(:[\w\[\], .]*+=|[:=]|\n)\s*+\Z""", before)
    return named[1] if named else ""


def label_of(name: str) -> str:
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:100]).lower()
    labels = [label for label, pattern in LABELS.items() if pattern.search(words)]
    return labels[0] if labels and labels[:2] != ["rows", "columns"] else ""


def _clues(written: str, number: int) -> non.Clues:
    """Where all the clues are equally long, zeros at either end only pad them."""
    clues = [re.findall(r"\d+", clue) for clue in re.findall(CLUE, written[1:-1])[: MAX_SIDE + 1]]
    texts = [" ".join(clue) for clue in clues]
    if len(set(map(len, clues))) == 1:
        texts = [re.sub("^(0 )++|( 0){1,200}+$", "", text[:MAX_ROW]) for text in texts]
    return non.clues([TextLine(number, text) for text in texts])


def _string(text: str, keys: str) -> str:
    from json import loads

    match = re.search(rf"""\b(?:{keys})['"]?\s*+[:=]\s*+({STRING})""", text, re.I)
    try:
        return str(loads(match[1])) if match else ""
    except ValueError:  # Python's quotes, or one of its escapes
        return brief(match[1][1:-1], 200) if match else ""


def _unnamed(line: int | None) -> PuzzleError:
    cause = Text(
        "Lists are read as a nonogram's clues. Give just two, written out in full and named, "
        "as in rows = [[1, 1], [3]] and columns = [[2], [1], [2]]."
    )
    return PuzzleError(cause, line)
