"""Game IDs of Simon Tatham's Light Up, Pattern, Filling and Mines: PARAMETERS:DESCRIPTION."""

from __future__ import annotations

import re
from itertools import count, groupby
from string import ascii_lowercase as LETTERS
from typing import Any
from urllib.parse import unquote

from ..model import MAX_SIDE, Cell, PuzzleError, Text
from . import non
from .checks import NoKindError, agreed, cannot_hold, maker, readings, supported
from .heading import Heading
from .text_lines import TextLine, brief, in_rows, size, too_large, whole_number

GAMES = {  # what may follow the size, and what the game writes after the colon
    "akari": (r"(b\d+)?(s\d)?(d\d|r)?", "[0-4a-zB]*"),
    "minesweeper": (r"(n\d+)?a?(x\d+)?(y\d+)?", r"(\d+,\d+|r\d+),.*"),
    "fillomino": ("", "[1-9a-z]*|[0-9]*"),  # Old IDs have a 0 for each empty cell.
    "nonogram": ("", ".*/.*"),
}
LONGEST = 5 * MAX_SIDE * MAX_SIDE  # characters in the ID of the largest puzzle, and to spare


def read(text: str, kind: str | None) -> Any:
    """An ID, alone, after its game's name, or in the address of the game's web page."""
    if len(text) > LONGEST:
        raise too_large()
    if text.lower().startswith("sgtpuzzles:"):  # the Android app's address
        text = unquote(text.partition(":")[2]).lstrip("/")
        if text.count(":") < 2 and "#" not in text:
            supported(text.partition(":")[0])
            raise PuzzleError(Text("This address names a game, but no puzzle. Share the game ID."))
    if named := re.search(r"/(\w+)\.html#(.*)", text, re.I) or re.match(r"([a-zA-Z]+):(.*)", text):
        kind, text = agreed(supported(named[1]), kind), unquote(named[2])
    parameters, colon, description = text.partition(":")
    if "#" in parameters:
        raise PuzzleError(
            Text(
                'A Tatham "#seed" ID is not supported: only that program can rebuild the puzzle. '
                "Copy the game ID, which has a colon (Game, then Specific)."
            )
        )
    match = re.fullmatch(r"(\d+)(?:x(\d+))?(\w*)", parameters.lower())
    if not match or not colon:
        raise _damaged(text)
    height, width = size(match[2] or match[1], match[1])
    games = [g for g in GAMES if kind in (None, g) and re.fullmatch(GAMES[g][0], match[3])]
    if not games:
        cause = Text(
            '"{id}" belongs to another game: it is not supported, or not the kind asked for.',
            id=brief(parameters),
        )
        raise PuzzleError(cause)
    # An ID does not name its game, but most descriptions could come from only one.
    games = [game for game in games if re.fullmatch(GAMES[game][1], description)] or games[:1]
    found = readings(lambda game: _read_game(game, description, height, width), games)
    if len(found) > 1:
        cause = Text(
            "This game ID can be read in two ways: as {one}, or as {other}. Name the kind on a "
            "line above it, or give kind= (--kind on the command line).",
            one=found[0][0],
            other=found[1][0],
        )
        raise NoKindError(cause)
    return found[0][1]


def _read_game(kind: str, description: str, height: int, width: int) -> Any:
    if kind == "nonogram":
        return _read_pattern(description, height, width)
    if kind == "minesweeper":
        return _read_mines(description, height, width)
    return maker(kind)(in_rows(_read_cells(description, height * width, kind), width))


def read_save(lines: list[TextLine], heading: Heading) -> Any:
    """A saved game. Its lines are KEY:length:value, and its moves are left aside."""
    fields = {line: line.text.strip().split(":", 2) for line in lines}
    heading.take_all([line for line, parts in fields.items() if len(parts) < 3])
    values = {parts[0].strip().upper(): parts[2] for parts in fields.values() if len(parts) == 3}
    if not {"GAME", "PARAMS", "DESC"} <= values.keys():
        raise PuzzleError(Text("This saved game lacks its GAME, PARAMS or DESC line."))
    return read(
        f"{values.get('CPARAMS', values['PARAMS'])}:{values['DESC']}", supported(values["GAME"])
    )


def _damaged(text: str) -> PuzzleError:
    return PuzzleError(Text('This game ID is damaged at "{text}".', text=brief(text[:10])))


def _check_length(found: int, expected: int) -> None:
    if found != expected:
        cause = Text(
            "This game ID does not match its size: {found} instead of {n}.", found=found, n=expected
        )
        raise PuzzleError(cause)


def _read_cells(description: str, total: int, kind: str) -> list[str]:
    """A digit is a clue, and a to z are 1 to 26 empty cells."""
    if odd := re.search("[^0-4a-zB]" if kind == "akari" else "[^0-9a-z]", description):
        raise _damaged(description[odd.start() :])
    _check_length(sum(LETTERS.find(c) + 1 or 1 for c in description), total)
    signs = {"B": "#"} if kind == "akari" else {"0": "."}
    return list("".join("." * (LETTERS.find(c) + 1) or signs.get(c, c) for c in description))


def _read_pattern(description: str, height: int, width: int) -> Any:
    clues, _, letters = description.partition(",")
    fields = clues.split("/")
    _check_length(len(fields), height + width)
    if odd := re.search("[^0-9./]", clues):
        raise _damaged(clues[odd.start() :])
    lines = [TextLine(1, field.replace(".", ",")) for field in fields]
    given = _read_givens(letters, height, width) if letters else ()
    return maker("nonogram")(non.clues(lines[width:]), non.clues(lines[:width]), given)


def _read_givens(letters: str, height: int, width: int) -> tuple[tuple[Cell, int], ...]:
    """A letter skips cells, then gives one: filled if it is a capital. z only skips."""
    given, index = [], 0
    for letter in letters:
        skip = LETTERS.find(letter.lower())
        if skip < 0:
            raise _damaged(letter)
        index += skip
        if skip < 25 and index < height * width:
            given.append((divmod(index, width), int(letter.isupper())))
            index += 1
    _check_length(index, height * width)
    return tuple(given)


def _read_mines(description: str, height: int, width: int) -> Any:
    from ..puzzles.minesweeper import Minefield

    if description.lower().startswith("r"):
        raise PuzzleError(Text("This Mines ID holds no mines yet. Copy it after the first click."))
    match = re.fullmatch(r"(?:(\d+),(\d+),)?([mu]?)([0-9a-f]+)", description.lower())
    if not match:
        raise _damaged(description)
    total, digits = height * width, match[4]
    _check_length(len(digits), (total + 3) // 4)
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    data = _unmask(data, total) if match[3] == "m" else data
    flags = "".join(f"{byte:08b}" for byte in data)
    mines = frozenset(divmod(i, width) for i in range(total) if flags[i] == "1")
    click = (whole_number(match[2]), whole_number(match[1])) if match[1] else None
    return Minefield(height, width, mines, first_click=click)


def _unmask(data: bytes, bits: int) -> bytes:
    """The mask only prevents spoilers: each half is mixed with a hash of the other."""
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _mixed(second, first)
    second = second[:-1] + bytes([second[-1] - second[-1] % 2 ** (-bits % 8)])  # clears the padding
    return _mixed(first, second) + second


def _mixed(data: bytes, seed: bytes) -> bytes:
    from hashlib import sha1

    stream = (byte for n in count() for byte in sha1(seed + b"%d" % n).digest())
    return bytes(a ^ b for a, b in zip(data, stream))


def write(puzzle: Any) -> str:
    if puzzle.kind == "akari" and min(puzzle.height, puzzle.width) < 2:  # Light Up refuses it
        raise cannot_hold("tatham", Text("an Akari of a single row or column"))
    description = _write_pattern(puzzle) if puzzle.kind == "nonogram" else _write_cells(puzzle)
    return f"{puzzle.width}x{puzzle.height}:{description}"


def _write_cells(puzzle: Any) -> str:
    if puzzle.kind == "fillomino":
        largest = min(9, max(puzzle.height, puzzle.width, 3))  # Filling refuses larger clues
        for clue in puzzle.clues.values():
            if clue == "?" or int(clue) > largest:
                raise cannot_hold("tatham", Text("the clue {clue}", clue=clue))
    parts = []
    for symbol, run in groupby(symbol for row in puzzle.grid for symbol in row):
        n = len(list(run))
        empty = "z" * (n // 26) + (LETTERS[n % 26 - 1] if n % 26 else "")
        parts.append(empty if symbol == "." else symbol.replace("#", "B") * n)
    return "".join(parts)


def _write_pattern(puzzle: Any) -> str:
    for clues, length in ((puzzle.rows, puzzle.width), (puzzle.columns, puzzle.height)):
        if any(sum(clue) + len(clue) - 1 > length for clue in clues):
            raise cannot_hold("tatham", Text("a clue that does not fit in its line"))
    text = "/".join(".".join(map(str, clue)) for clue in (*puzzle.columns, *puzzle.rows))
    if not puzzle.given:
        return text
    letters, index = "", 0
    for (r, c), value in puzzle.given:
        runs, skip = divmod(r * puzzle.width + c - index, 25)
        letters += "z" * runs + (LETTERS[skip].upper() if value else LETTERS[skip])
        index = r * puzzle.width + c + 1
    runs, skip = divmod(puzzle.height * puzzle.width - index, 25)
    return f"{text},{letters}{'z' * runs}{LETTERS[skip] if skip else ''}"
