"""Finding a link or a game ID in a message: in a sentence, in brackets, or wrapped by e-mail."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..model import PuzzleError, Text
from .decoration import is_date, is_stroke
from .refusals import several_puzzles
from .rule_lines import stated
from .text_lines import TextLine
from .titles import is_prose, is_quoted_credit

LINK = re.compile(
    r"<?(https?://|[\w.-]+\.[a-z]{2,}/|p\?)|[a-z_]+/(\w{0,9}:?\w{0,9}/){0,2}\d+/\d", re.I
)
GAME_ID = re.compile(
    r"sgtpuzzles:|([a-z]+:)?\d+(x\d+\w*[:#]\S|:[\d.]*/)|[a-z]+:\d+:[a-z\d]*[a-z]", re.I
)
SQUARE_ID = re.compile(r"\d+(:\w|#\d*[5-9])")
QUOTED = re.compile(
    r"(?<![\w./~-])(?:(?:https?://)?[\w./~-]{1,200}(?:/p\?|\.html[?#])|sgtpuzzles:"
    r"|(?:[a-z]{1,9}:)?\d{1,3}x\d{1,3}\w{0,20}:(?=[\w/]))",
    re.I,
)
END = re.compile(r"[\s\"<>()\[\]«»“”`…]")
PIECE = re.compile(r"[\w.,/+=@*$%:?&#-]+")
WORD = re.compile(r"(?!Bz)[A-Z][a-z]{2,}\W*|.*[À-ÿ].*")  # no link has such letters


class Link(NamedTuple):
    """`pieces` are the parts of the link, one for each line. `words` are what stands around it."""

    pieces: list[TextLine]
    words: list[TextLine]
    in_sentence: bool = False  # so a last dot may be a full stop
    may_go_on: bool = False  # the next line may start with the end of the link


def starts_with_one(text: str, alone: bool) -> bool:
    return bool(LINK.match(text) or GAME_ID.match(text) or (alone and SQUARE_ID.match(text)))


def is_tatham(link: str) -> bool:
    return bool(
        GAME_ID.match(link) or SQUARE_ID.match(link) or re.search(r"/\w+\.html#", link, re.I)
    )


def in_prose(lines: list[TextLine]) -> tuple[int, int] | None:
    """The line and the place where a message such as "Try this one: https://..." has its link."""
    for index, (_, text) in enumerate(lines[:50]):
        if not is_quoted_credit(text) and (match := QUOTED.search(text[:5000])):
            rest = [line for line in lines[index + 1 : 50] if line.text.strip()]
            wrapped = not _split(text[match.start() :])[1].strip()
            if rest and wrapped and _continues(rest[0].text):
                return (index, match.start()) if not _is_grid(rest) else None
            return (index, match.start()) if all(map(_is_words, rest)) else None
        if not _is_words(lines[index]):
            break
    return None


def cut_out(lines: list[TextLine], start: int) -> Link:
    """The link that starts at this place in the first line."""
    (number, text), *below = lines
    before = text[:start]
    piece, after = _split(text[start:].lstrip(" \t<"))
    pieces = [TextLine(number, piece)]
    for line in below:
        if after.strip() or line.number > pieces[-1].number + 1 or not _continues(line.text):
            break
        piece, after = _split(line.text.lstrip(" \t>"))
        pieces.append(TextLine(line.number, piece))
    link, below = "".join(piece.text for piece in pieces), below[len(pieces) - 1 :]
    rest = [TextLine(pieces[-1].number, after), *below]
    for line in rest:
        others = (_split(line.text[m.start() :])[0] for m in QUOTED.finditer(line.text[:5000]))
        another = re.match(r"\s*(\w+/\d+/\d+/\w)", line.text)
        if another or any(
            not link.rstrip(".,;!?").endswith(other.rstrip(".,;!?")) for other in others
        ):
            raise several_puzzles(line.number)
    broken = after[:1] == " " and _is_body(after.split()[0] if after.strip() else "")
    for line in [*rest[:1] * (broken and not before.strip()), *below]:
        if line is rest[0] or not _is_words(line):
            cause = Text("Paste the link or the game ID with nothing after it.")
            raise PuzzleError(cause, line.number)
    words = [TextLine(number, f"{before} {after}"), *below]
    goes_on = link.endswith(".") and re.match(" [a-zà-ÿ]", after)  # so that is no full stop
    in_sentence = bool(re.search(r"\w", before + after)) and not goes_on
    next_line = below[0].text if below and below[0].number == pieces[-1].number + 1 else ""
    may_go_on = not after.strip() and bool(re.match(r"[\s>]*[a-z\d.+-]", next_line))
    return Link(pieces, words, in_sentence, may_go_on)


def _split(text: str) -> tuple[str, str]:
    """The link at the start of a text, and what follows it."""
    link = END.split(text, maxsplit=1)[0]
    return link, text[len(link) :]


def _continues(text: str) -> bool:
    """Is this line the rest of a link, and not the next line of a message?"""
    first, *others = text.lstrip(" \t>").split(maxsplit=1) or [""]
    piece = _split(first)[0].rstrip("!?")
    if (
        stated(text)
        or not PIECE.fullmatch(piece)
        or WORD.fullmatch(piece[:300])
        or is_stroke(piece)
    ):
        return False
    if re.match(r"https?:|\w+/\d+/\d+/\w|\d+x\d+\w*:|sgtpuzzles:", piece, re.I):
        return False
    return not others or _is_body(piece)


def _is_body(word: str) -> bool:
    """Letters mixed with digits or dots, as no word is."""
    return len(word) > 3 and bool(re.search(r"[a-z]\d|\.[a-z\d/]|\d[a-z]\d", word[:300]))


def _is_words(line: TextLine) -> bool:
    text = line.text[:5000]
    if is_prose(text) or "://" in text or is_date(text) or is_stroke(text):
        return True
    return not re.search(r"[\d.#?]", text) or bool(
        re.search(r"[^\W\d]{3}|\d[a-zA-Z]\b", text) and " " in text.strip()
    )


def _is_grid(lines: list[TextLine]) -> bool:
    return any(re.fullmatch(r"[-\d\s#?,;]*\.[-\d\s.#?,;]*", line.text[:300]) for line in lines)
