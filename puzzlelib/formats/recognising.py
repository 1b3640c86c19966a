"""Which format is this text in, and which of its lines hold the puzzle?"""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from ..model import PuzzleError, Text
from .kinds import agreed, kind_called
from .refusals import several_puzzles
from .text_lines import TextLine, numbered
from .titles import as_title, is_prose

MARKUP = re.compile(r"<(\?xml|!doctype|html|puzzleset|puzzle|script)\b", re.I)
NON = re.compile(r'(rows|columns|lignes|colonnes)[\s:,;]*$|goal[\s:]*("|[01]+\s*$|$)', re.I)
JANKO = re.compile(r"(\[\w+\]|begin|problem)\s*$", re.I)
LINK = re.compile(
    r"<?(https?://|[\w.-]+\.[a-z]{2,}/|p\?)|[a-z_]+/(\w{0,9}:?\w{0,9}/){0,2}\d+/\d", re.I
)
GAME_ID = re.compile(r"([a-z]+:)?\d+(x\d+\w*[:#]\S|:[\d.]*/)|SAVEFILE:", re.I)
SQUARE_ID = re.compile(r"\d+(:\w|#\d*[5-9])")
QUOTED_LINK = re.compile(r"https?://[\w./~-]{1,200}(/p\?|\.html[?#])[^\s\"<>()\]]+", re.I)
MINE = re.compile(r"\d+x\d+x\d+\s*$", re.I)


class Found(NamedTuple):
    """A link, a game ID or an XML document is one line, however it was wrapped."""

    format: str
    lines: list[TextLine]
    kind: str | None
    title: str = ""


def recognise(text: str, kind: str | None) -> Found:
    if "<" in text and (tag := MARKUP.search(text)):
        before, markup = text[: tag.start()], text[tag.start() :]
        if not before.rpartition("\n")[2].strip():  # or else a title happens to hold a tag
            return _markup(before, markup, kind)
    if not (lines := numbered(text)):
        raise PuzzleError(Text("There is no puzzle in this text: it is empty."))
    for index in range(min(len(lines), 52)):  # The first line that only one format has decides.
        if found := _starting_at(lines, index, kind):
            return found
    link = _link_in_prose(lines)
    return _link([link], kind) if link else Found("grid", lines, kind)


def _markup(before: str, markup: str, kind: str | None) -> Found:
    script = markup.partition("application/x-janko")[2].partition(">")[2]
    if script := script.partition("</script")[0].strip():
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
        return Found("mine", rest, kind, _title(above))
    if re.fullmatch(r"pzprv3[.\d]*", text, re.I):
        return _link(rest[:1], kind)
    linked = LINK.match(text) or GAME_ID.match(text) or (len(rest) == 1 and SQUARE_ID.match(text))
    if not linked or _is_source_note(rest):
        return None
    named = next(filter(None, (kind_called(line.text) for line in above)), None)
    return _link(rest, agreed(named, kind) if named else kind)._replace(title=_title(above))


def _link(lines: list[TextLine], kind: str | None) -> Found:
    """A link or a game ID, which e-mail may have wrapped over several lines."""
    parts = [line.text.strip() for line in lines]
    if parts[0].upper().startswith("SAVEFILE:"):
        return Found("tatham save", lines, kind)
    for line, part in zip(lines, parts):
        if line is not lines[0] and re.match(r"<?https?:|\w+/\d+/\d+/\w|\d+x\d+\w*:", part, re.I):
            raise several_puzzles(line.number)
        if " " in part or (part and line.number - lines[0].number >= len(lines)):
            raise PuzzleError(
                Text("Paste the link or the game ID with nothing after it."), line.number
            )
    link = "".join(parts).strip("<>")
    tatham = GAME_ID.match(link) or SQUARE_ID.match(link) or re.search(r"/\w+\.html#", link, re.I)
    return Found("tatham" if tatham else "puzz.link", [TextLine(lines[0].number, link)], kind)


def _title(above: list[TextLine]) -> str:
    titles = [line for line in above if line.text.strip() and not kind_called(line.text)]
    if rows := [line for line in titles if not is_prose(line.text)]:
        raise several_puzzles(rows[0].number)
    return as_title(titles[0].text) if titles else ""


def _link_in_prose(lines: list[TextLine]) -> TextLine | None:
    """The link in a message such as "Try this one: https://...", if it holds nothing else."""
    if any(not is_prose(line.text) and "://" not in line.text for line in lines[:50]):
        return None
    found = (TextLine(n, link[0]) for n, text in lines[:50] for link in QUOTED_LINK.finditer(text))
    links = list(islice(found, 2))
    if len({link.text for link in links}) > 1:
        raise several_puzzles(links[1].number)
    return links[0] if links else None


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
