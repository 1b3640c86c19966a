"""Links of puzz.link and pzv.jp: HOST/p?NAME/COLUMNS/ROWS/BODY. Nothing is ever fetched."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from ..model import Cell, PuzzleError, Text
from .kinds import agreed, maker, supported
from .links import Link
from .refusals import cannot_hold, refuse_variants, warn, wrong_kind
from .text_lines import TextLine, brief, in_rows, size

NAMES = {"akari": "akari", "fillomino": "fillomino", "minesweeper": "mines", "nonogram": "nonogram"}
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"  # g to z stand for 1 to 20 empty cells
LONG_NUMBERS = {  # prefix: (hexadecimal digits, what is added to them)
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
    "%": (3, 8192),
}
BORDERS_PER_DIGIT = 5
PUNCTUATION = "!?:'’*_"  # which may end a sentence, but no link


def read(found: Link, kind: str | None) -> Any:
    link = re.split("[,;]", "".join(piece.text for piece in found.pieces), maxsplit=1)[0]
    name, *parts = _query(link.rstrip(PUNCTUATION if found.in_sentence else "?")).split("/")
    if name == "pzprv3" or name.startswith("pzprv3."):
        raise PuzzleError(Text("Saved pzprv3 files are not supported. Export the puzzle's URL."))
    kind = agreed(supported(re.sub("_(edit|play)$", "", name)), kind)
    if kind not in NAMES:
        raise PuzzleError(Text('Links to puzzles of kind "{kind}" are not supported.', kind=kind))
    if parts and parts[0] and not parts[0].isdigit():
        raise PuzzleError(Text('The variant flag "{flag}" is not supported.', flag=brief(parts[0])))
    if len(parts) < 2:
        raise PuzzleError(Text("This link stops before the size of the grid."))
    height, width = size(parts[1] if parts[2:] else parts[1].rstrip("."), parts[0])
    body = parts[2] if len(parts) > 2 else ""
    if len(parts) == 3 and kind == "nonogram":  # No slash closes the body: see to a full stop.
        body = body.rstrip(".")
    elif len(parts) == 3 and body.endswith(".") and found.pieces[-1].text.endswith("."):
        body = _last_dot(body, height * width, kind, found.in_sentence)
    return _read_body(body, kind, height, width, found)


def _read_body(body: str, kind: str, height: int, width: int, found: Link) -> Any:
    slots = width * _slots(height) + height * _slots(width)
    count = slots if kind == "nonogram" else height * width
    cells, rest = _read_cells(body, count, kind)
    missing = count - len(cells)
    cells += ["."] * missing
    if kind == "nonogram":
        puzzle = _nonogram(cells, height, width)
        cut = missing >= _slots(width) or (missing and len(set(puzzle.totals)) > 1)
    else:
        puzzle, cut = maker(kind)(in_rows(cells, width)), missing >= width
    if cut or (missing and found.may_go_on):
        doubt = Text(
            "This link stops after {found} of its {n} cells, so the rest are left empty. "
            "It may have been cut short: check that it was copied whole.",
            found=count - missing,
            n=count,
        )
        warn(doubt)
    if kind == "fillomino" and (rest := rest.rstrip(f".{PUNCTUATION}")):
        _refuse_word_as_borders(found.pieces, rest, len(_borders(height, width)))
        puzzle = replace(puzzle, borders=_read_borders(rest, height, width))
    return puzzle


def _read_cells(body: str, count: int, kind: str) -> tuple[list[str], str]:
    return (_read_walls(body, count), "") if kind == "akari" else _read_numbers(body, count)


def _last_dot(body: str, count: int, kind: str, in_sentence: bool) -> str:
    """A final dot is a cell, or a full stop. The body, without the dot if it is a full stop."""
    found = len(_read_cells(body[:-1], count, kind)[0])
    if found == count or (found == count - 1 and not in_sentence):
        return body
    is_cell = found == count - 1 or not in_sentence
    doubt = Text(
        "Is the dot at the end of this link a cell, or a full stop? It is read as {what}. "
        'Put a "/" just after the link\'s last character to settle it.',
        what=Text("a cell") if is_cell else Text("a full stop"),
    )
    warn(doubt)
    return body if is_cell else body[:-1]


def _refuse_word_as_borders(pieces: list[TextLine], rest: str, borders: int) -> None:
    """Any word can be read as borders, so they may start a line only if they look the part."""
    for index in range(1, min(len(pieces), 500)):
        text = "".join(piece.text for piece in pieces[index:]).lower().rstrip("/.,;!?")
        if text == rest and (rest.isalpha() or len(rest) * BORDERS_PER_DIGIT != borders):
            cause = Text("Is this line part of the link? Join it to the link, or remove it.")
            raise PuzzleError(cause, pieces[index].number)


def _query(link: str) -> str:
    """What follows the "?", without the options that only choose how the page opens."""
    if "?" not in link and re.match(r"https?:|[^/]*\.", link, re.I):
        raise _unknown_link()
    page, _, query = link.lower().rpartition("?") if link.count("?") < 2 else ("x", "", "")
    if page and not re.search(r"(^|/)p(\.html)?$", page):
        raise _unknown_link()
    query = query.partition("#")[0]
    query = query if "/" in query else unquote(query[:1_000_000])
    return next((part for part in query.split("&", 20) if "/" in part), query)[:1_000_000]


def _unknown_link() -> PuzzleError:
    return PuzzleError(
        Text(
            "This link holds no puzzle that can be read: use puzz.link, pzv.jp or a Tatham game ID."
        )
    )


def _damaged(text: str) -> PuzzleError:
    return PuzzleError(Text('This link is damaged at "{text}".', text=brief(text[:10])))


def _read_walls(body: str, count: int) -> list[str]:
    """One character is a wall and up to two white cells after it, or a run of white cells."""
    cells: list[str] = []
    for index, character in enumerate(body):
        if len(cells) >= count:
            break
        value = DIGITS.find(character)
        if character == ".":
            cells.append("#")
        elif 0 <= value < 15:
            cells += [str(value % 5), *"." * (value // 5)]
        elif value > 15:
            cells += "." * (value - 15)
        else:
            raise _damaged(body[index:])
    return cells[:count]


def _read_numbers(body: str, count: int) -> tuple[list[str], str]:
    """At most `count` cells, and the rest of the body."""
    cells: list[str] = []
    index = 0
    while index < len(body) and len(cells) < count:
        character, value = body[index], DIGITS.find(body[index])
        length, offset = LONG_NUMBERS.get(character, (0, 0))
        digits = body[index + 1 : index + 1 + length]
        escape = character == "%" and count < offset  # not a number: the link was re-encoded
        if length and re.fullmatch(f"[0-9a-f]{{{length}}}", digits) and not escape:
            cells.append(str(int(digits, 16) + offset))
        elif character == ".":
            cells.append("?")
        elif value >= 0:
            cells += [str(value)] if value < 16 else "." * (value - 15)
        elif not re.fullmatch("[0-9a-f]*", digits) or len(digits) >= length:  # or it was cut here
            raise _damaged(body[index:])
        index += 1 + length
    return cells[:count], body[index:]


def _borders(height: int, width: int) -> list[tuple[Cell, Cell] | None]:
    """Every border in the order of its bit, with None for the padding after each half."""
    across = [((r, c), (r, c + 1)) for r in range(height) for c in range(width - 1)]
    down = [((r, c), (r + 1, c)) for r in range(height - 1) for c in range(width)]
    padding = ([None] * (-len(half) % BORDERS_PER_DIGIT) for half in (across, down))
    return [*across, *next(padding), *down, *next(padding)]


def _read_borders(text: str, height: int, width: int) -> frozenset[tuple[Cell, Cell]]:
    """What follows the borders is ignored, as on puzz.link."""
    borders = _borders(height, width)
    text = text[: len(borders) // BORDERS_PER_DIGIT]
    if text.strip(DIGITS[:32]):
        raise _damaged(text)
    if len(text) * BORDERS_PER_DIGIT < len(borders):
        warn(Text("This link stops among its borders. Check that it was copied whole."))
    bits = "".join(f"{DIGITS.index(digit):05b}" for digit in text)
    return frozenset(border for border, bit in zip(borders, bits) if border and bit == "1")


def _slots(length: int) -> int:
    """The most blocks that a line can hold."""
    return (length + 1) // 2


def _nonogram(cells: list[str], height: int, width: int) -> Any:
    """Columns, then rows. Each has a fixed number of slots, the one nearest the grid first."""
    above = width * _slots(height)
    if "?" in cells:
        raise PuzzleError(Text("Nonogram clues of unknown length (?) are not supported."))
    columns, rows = (
        tuple(tuple(int(n) for n in reversed(line) if n not in ".0") for line in lines)
        for lines in (in_rows(cells[:above], _slots(height)), in_rows(cells[above:], _slots(width)))
    )
    return maker("nonogram")(rows, columns)


def write(puzzle: Any) -> str:
    if puzzle.kind not in NAMES:
        raise wrong_kind("puzz.link", puzzle)
    refuse_variants(puzzle, "puzz.link", allowed="borders")
    if getattr(puzzle, "mines", None) is not None:
        raise cannot_hold("puzz.link", Text("the total number of mines"))
    if puzzle.kind == "nonogram":
        body = _write_numbers(
            _slotted(puzzle.columns, puzzle.height) + _slotted(puzzle.rows, puzzle.width)
        )
    else:
        cells = [symbol for row in puzzle.grid for symbol in row]
        body = _write_walls(cells) if puzzle.kind == "akari" else _write_numbers(cells)
    if getattr(puzzle, "borders", None):
        bits = [str(int(b in puzzle.borders)) for b in _borders(puzzle.height, puzzle.width)]
        body += "".join(DIGITS[int("".join(five), 2)] for five in in_rows(bits, BORDERS_PER_DIGIT))
    end = "" if body[-1].isalnum() else "/"  # or a final dot would pass for a full stop
    return f"https://puzz.link/p?{NAMES[puzzle.kind]}/{puzzle.width}/{puzzle.height}/{body}{end}"


def _slotted(clues: Sequence[Sequence[int]], length: int) -> list[str]:
    slots = _slots(length)
    if any(len(clue) > slots or max(clue, default=0) > 255 for clue in clues):
        raise cannot_hold("puzz.link", Text("a clue that does not fit in its line"))
    return [n for clue in clues for n in [*map(str, reversed(clue)), *"." * (slots - len(clue))]]


def _empty_run(length: int) -> str:
    return "z" * (length // 20) + (DIGITS[15 + length % 20] if length % 20 else "")


def _write_walls(cells: list[str]) -> str:
    def wall(match: re.Match[str]) -> str:
        number, white = match[1], len(match[2])
        if number in ("", "#"):
            return number.replace("#", ".") + _empty_run(white)
        return DIGITS[int(number) + 5 * min(white, 2)] + _empty_run(max(white - 2, 0))

    return re.sub(r"([#0-4]?)(\.*)", wall, "".join(cells))


def _write_numbers(cells: list[str]) -> str:
    runs = ((symbol, len(list(run))) for symbol, run in groupby(cells))
    return "".join(_empty_run(n) if symbol == "." else _number(symbol) * n for symbol, n in runs)


def _number(symbol: str) -> str:
    if symbol == "?":
        return "."
    if int(symbol) < 16:
        return DIGITS[int(symbol)]
    for prefix, (length, offset) in LONG_NUMBERS.items():
        if int(symbol) - offset < (4048 if prefix == "@" else 16**length):
            return f"{prefix}{int(symbol) - offset:0{length}x}"
    raise cannot_hold("puzz.link", Text("the clue {clue}", clue=symbol))
