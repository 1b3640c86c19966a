"""Links of puzz.link and pzv.jp: HOST/p?NAME/COLUMNS/ROWS/BODY. Nothing is ever fetched."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from ..model import Cell, PuzzleError, Text
from .checks import cannot_hold, maker, supported
from .text_lines import brief, in_rows, size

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
WALLS = {  # in an Akari, a wall and up to two white cells after it, or a run of white cells
    ".": "#",
    **{DIGITS[n]: str(n % 5) + "." * (n // 5) for n in range(15)},
    **{DIGITS[n]: "." * (n - 15) for n in range(16, 36)},
}
NUMBERS = {".": ["?"], **{DIGITS[n]: [str(n)] if n < 16 else ["."] * (n - 15) for n in range(36)}}
NUMBER = re.compile(r"-[\da-f]{2}|[+=@%][\da-f]{3}|\*[\da-f]{4}|\$[\da-f]{5}|.", re.ASCII)
LONGEST = 300_000  # characters in the link of the largest puzzle, and to spare


def read(link: str) -> Any:
    """The puzzle, if the body holds all of its cells and nothing more, as pzprjs writes it."""
    query = link[:LONGEST].lower().replace("#", "?").split("?")["?" in link[:LONGEST]]
    query = query if "/" in query else unquote(query)
    query = next((part for part in query.split("&") if "/" in part), query)
    name, *parts = query.split("/", 3)
    if name.startswith("pzprv3"):
        raise PuzzleError(Text("Saved pzprv3 files are not supported. Export the puzzle's URL."))
    kind = supported(name.removesuffix("_edit").removesuffix("_play"))
    if kind not in NAMES:
        raise PuzzleError(Text('Links to puzzles of kind "{kind}" are not supported.', kind=kind))
    if parts and parts[0] and not parts[0].isdigit():
        raise PuzzleError(Text('The variant flag "{flag}" is not supported.', flag=brief(parts[0])))
    if len(parts) < 2:
        raise PuzzleError(Text("This link stops before the size of the grid."))
    height, width = size(parts[1], parts[0])
    body = parts[2].rstrip("/") if parts[2:] else ""
    if kind == "nonogram":
        return _read_nonogram(body, height, width)
    cells, rest = _read_cells(body, height * width, kind)
    if len(cells) < height * width:
        raise _cut_short(len(cells), height * width)
    return maker(kind)(in_rows(cells, width), **_read_borders(rest, height, width))


def _cut_short(found: int, count: int) -> PuzzleError:
    cause = Text(
        "This link stops after {found} of its {n} cells. Check that it was copied whole.",
        found=found,
        n=count,
    )
    return PuzzleError(cause)


def _damaged(text: str) -> PuzzleError:
    return PuzzleError(Text('This link is damaged at "{text}".', text=brief(text[:10])))


def _too_long(text: str) -> PuzzleError:
    cause = Text('This link goes on past the end of its grid, at "{text}".', text=brief(text[:10]))
    return PuzzleError(cause)


def _read_cells(body: str, count: int, kind: str) -> tuple[list[str], str]:
    """At most `count` cells, and the rest of the body, which only a Fillomino may have."""
    cells: list[str] = []
    known: Mapping[str, Sequence[str]] = WALLS if kind == "akari" else NUMBERS
    end = 0
    for token in body if kind == "akari" else NUMBER.findall(body):
        if len(cells) >= count:
            break
        if token in known:
            cells += known[token]
        elif len(token) > 1 and (token[0] != "%" or count > 8192):  # or it was encoded again
            cells.append(str(int(token[1:], 16) + LONG_NUMBERS[token[0]][1]))
        elif token in LONG_NUMBERS and len(body) - end <= LONG_NUMBERS[token][0]:
            raise _cut_short(len(cells), count)
        else:
            raise _damaged(body[end:])
        end += len(token)
    if len(cells) > count and body[end - 1] > "f":  # Only a last wall brings cells in excess.
        raise _too_long(body[end - 1 :])
    if body[end:] and kind != "fillomino":
        raise _too_long(body[end:])
    return cells[:count], body[end:]


def _borders(height: int, width: int) -> list[tuple[Cell, Cell] | None]:
    """Every border in the order of its bit, with None for the padding after each half."""
    across = [((r, c), (r, c + 1)) for r in range(height) for c in range(width - 1)]
    down = [((r, c), (r + 1, c)) for r in range(height - 1) for c in range(width)]
    padding = ([None] * (-len(half) % BORDERS_PER_DIGIT) for half in (across, down))
    return [*across, *next(padding), *down, *next(padding)]


def _read_borders(text: str, height: int, width: int) -> dict[str, Any]:
    """The field of a Fillomino that what follows its cells gives, if anything does."""
    if not text:
        return {}
    borders = _borders(height, width)
    if text.strip(DIGITS[:32]):
        raise _damaged(text.lstrip(DIGITS[:32]))
    if surplus := text[len(borders) // BORDERS_PER_DIGIT :]:
        raise _too_long(surplus)
    if len(text) * BORDERS_PER_DIGIT < len(borders):
        raise PuzzleError(
            Text("This link stops among its borders. Check that it was copied whole.")
        )
    bits = "".join(f"{DIGITS.index(digit):05b}" for digit in text)
    return {"borders": {border for border, bit in zip(borders, bits) if border and bit == "1"}}


def _slots(length: int) -> int:
    """The most blocks that a line can hold."""
    return (length + 1) // 2


def _read_nonogram(body: str, height: int, width: int) -> Any:
    """Columns, then rows. Each has a fixed number of slots, the one nearest the grid first.

    Some writers leave the last empty slots out. The totals then prove that no clue is lost.
    """
    above = width * _slots(height)
    count = above + height * _slots(width)
    written, _ = _read_cells(body, count, "nonogram")
    cells = written + ["."] * (count - len(written))
    if "?" in cells:
        raise PuzzleError(Text("Nonogram clues of unknown length (?) are not supported."))
    columns, rows = (
        tuple(tuple(int(n) for n in reversed(line) if n not in ".0") for line in lines)
        for lines in (in_rows(cells[:above], _slots(height)), in_rows(cells[above:], _slots(width)))
    )
    if len(written) < count and not 0 < sum(map(sum, rows)) == sum(map(sum, columns)):
        raise _cut_short(len(written), count)
    return maker("nonogram")(rows, columns)


def write(puzzle: Any) -> str:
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
