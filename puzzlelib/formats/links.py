"""Finding a link or a game ID in a message: in a sentence, in brackets, or wrapped by e-mail.

A link holds exactly its grid, so where it ends is not guessed: each possible end is tried.
"""

from __future__ import annotations

import re
from typing import Any, cast

from ..model import PuzzleError, Text
from . import puzzlink, tatham
from .checks import readings, several_puzzles
from .heading import MOST_LINES, QUOTED_CREDIT, Heading
from .text_lines import TextLine, is_prose

REST = r"""[^\s"'<>()\[\]«»“”’`…;]*+"""
LINK = re.compile(
    rf"""(?<![\w./~-])(?:(?:
        (?:https?://)?(?:[\w./~-]{{1,200}}/)?p(?:\.html)?\?(?=\w|$)
        |^(?:[a-z_]+/(?:\w{{0,9}}:?\w{{0,9}}/){{0,2}}\d+/\d|pzprv3)
    )|(?P<tatham>
        (?:https?://)?[\w./~-]{{1,200}}\.html\#|sgtpuzzles:
        |(?:[a-z]{{1,9}}:)?\d{{1,9}}x\d{{1,9}}\w{{0,20}}[:\#](?=[\w/])
        |^(?:[a-z]+:)?\d+[:\#](?=[\w./,]+$)
    )){REST}""",
    re.I | re.X,
)
WRAPPED = re.compile(r"[\s>]*+(?!(?!Bz)[A-Z][a-z]{2})([\w.,/+=@*$%:?&#-]++)(?![^\W\d])", re.A)
ROW = re.compile(r"(?!\d*$)[-\dx\s.#?,;]*[\d.][-\dx\s.#?,;]*")
PUNCTUATION = ",:!?*_"  # which may end a sentence, but no link


def first_link(lines: list[TextLine]) -> tuple[int, re.Match[str]] | None:
    """Which line has a link, and where. In the words above a grid, it only gives the source."""
    for index, (_, text) in enumerate(lines[:MOST_LINES]):
        if not text.strip(" \t,;.#?-0123456789") or QUOTED_CREDIT.match(text):
            continue
        if match := LINK.search(text.strip()):
            alone = match[0] == text.strip() and ("/" in text or "pzpr" in text)
            rows = [line for line in lines[index + 1 :] if ROW.fullmatch(line.text[:300])]
            return (index, match) if alone or len(rows) < 2 else None
    return None


def read(lines: list[TextLine], heading: Heading) -> Any:
    index, match = cast("tuple[int, re.Match[str]]", first_link(lines))
    before, number = match.string[: match.start()], lines[index].number
    heading.take_all(lines[:index])
    ends = [(match[0], match.string[match.end() :])]  # for each line: its part, and what follows
    for line in lines[index + 1 :]:
        more = WRAPPED.match(line.text)
        if ends[-1][1].strip() or line.number != number + len(ends) or not more:
            break
        part, after = more[1], line.text[more.end() :]
        another = LINK.match(part) and re.search(r"\d[/x]\d", match[0])
        if another or (part.isalpha() and re.match(r" +\w", after)):
            break  # a link, or a sentence
        ends.append((part, after))

    def read_up_to(count: int) -> Any:
        link, after = "".join(part for part, _ in ends[:count]), ends[count - 1][1]
        words = [TextLine(number, f"{before} {after}"), *lines[index + count :]]
        _refuse_more(words, link)
        in_sentence = any(map(str.isalnum, before + after)) and not after[1:2].islower()
        return _without_punctuation(link, in_sentence, bool(match["tatham"]), heading), words

    # The link may be wrapped, and the lines of a message after it may look like more of it.
    found = readings(read_up_to, range(len(ends), max(len(ends) - 4, 0), -1))
    count, (puzzle, words) = found[0]
    if any(other != puzzle for _, (other, _) in found):
        cause = Text("Is this line part of the link? Join it to the link, or remove it.")
        raise PuzzleError(cause, number + count - 1)
    for line in words:
        if line.text.strip() and not QUOTED_CREDIT.match(line.text):
            heading.note(line)
    return puzzle


def _refuse_more(words: list[TextLine], link: str) -> None:
    """Around a link there may be words, and the same link again."""
    for index, (number, text) in enumerate(words):
        if not text.strip():
            continue
        others = (other[0].rstrip(f".{PUNCTUATION}") for other in LINK.finditer(text[:5000]))
        if any(not link.rstrip(f".{PUNCTUATION}").endswith(o) for o in others):
            raise several_puzzles(number)
        no_words = index and not is_prose(text) and re.search(r"[.#?]|\d[a-z]", text)
        if no_words or re.match(r"\s+[\w.]*([a-z]\d|\d[a-z])[\w./]*\s*$", text[:300]):
            raise PuzzleError(Text("Paste the link or the game ID with nothing after it."), number)


def _without_punctuation(link: str, in_sentence: bool, is_id: bool, heading: Heading) -> Any:
    """The puzzle. In a puzz.link link, some of the last dots may be cells."""
    if is_id:
        return tatham.read(link.rstrip(f".{PUNCTUATION}"), heading.kind)
    full_stop = in_sentence and link.endswith(".")
    link = link.partition(",")[0].rstrip(PUNCTUATION)
    stem = link.rstrip(".")
    dots = len(link) - len(stem)
    ways = range(max(dots - 3, 0), dots + 1)
    (kept, puzzle), *_ = readings(lambda n: puzzlink.read(stem + "." * n), ways)
    if full_stop and kept == dots > 0:
        cause = Text(
            "Is the dot at the end of this link a cell, or a full stop after a link that was cut "
            'short? If it is a cell, put a "/" after it.'
        )
        raise PuzzleError(cause)
    return puzzle
