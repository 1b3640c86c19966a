"""From a file to tidy text."""

from __future__ import annotations

import os
import re
from typing import IO

from ..model import PuzzleError, Text
from .text_lines import MAX_BYTES, brief

NOT_TEXT = {  # how a file starts, and what it is
    b"PK\x03\x04": "XLSX, ODS, DOCX, ZIP",
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "gzip",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
ENCODINGS = ["utf_8", "cp1252", "latin_1", "utf_16", "utf_32"]  # the last two with their mark
INVISIBLE = {
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\x1a", ""),
}
ANY_INVISIBLE = re.compile(f"[{''.join(INVISIBLE)}]")


def read_file(path: str | os.PathLike[str]) -> str:
    if not isinstance(path, str | os.PathLike):
        raise PuzzleError(Text("Expected a file name, not {what}.", what=type(path).__name__))
    try:
        with open(os.path.expanduser(path), "rb") as stream:
            return read_stream(stream)
    except PuzzleError:
        raise
    except FileNotFoundError:
        cause = Text('There is no file called "{path}".', path=brief(str(path), 200))
    except (OSError, ValueError) as error:
        cause = Text(
            'The file "{path}" cannot be read: {reason}.',
            path=brief(str(path), 200),
            reason=getattr(error, "strerror", error),
        )
    raise PuzzleError(cause)


def read_stream(stream: IO[bytes]) -> str:
    """The text of a stream, which is never read far past the limit."""
    return tidy(stream.read(MAX_BYTES + 1))


def tidy(text: str | bytes) -> str:
    """The text with plain line ends and spaces, and nothing invisible."""
    if not isinstance(text, str | bytes):
        cause = Text(
            "Expected text, not {what}. To read a file, use load.", what=type(text).__name__
        )
        raise PuzzleError(cause)
    if len(text) > MAX_BYTES:
        most = MAX_BYTES // 1_000_000
        raise PuzzleError(Text("This is too large: the limit is {most} MB.", most=most))
    if isinstance(text, bytes):
        from charset_normalizer import from_bytes

        if name := _binary_type(text):
            cause = Text(
                "This is not plain text, but a file of type {name}. Copy the puzzle out of it as "
                "text or, from a spreadsheet, save it as CSV.",
                name=name,
            )
            raise PuzzleError(cause)
        best = from_bytes(text, threshold=1, cp_isolation=ENCODINGS).best()
        text = "\0" if best is None else str(best)
    if "\0" in text:
        raise PuzzleError(Text("This is not plain text. Save it as text or as CSV, in UTF-8."))
    text = text.replace("\r\n", "\n")
    return text.translate(str.maketrans(INVISIBLE)) if ANY_INVISIBLE.search(text) else text


def _binary_type(data: bytes) -> str | None:
    """A .mbf board is a width, a height, a count in two bytes, then the place of each mine."""
    if len(data) == 4 + 2 * int.from_bytes(data[2:4], "big") and data[2] < 9 and data[0] < 254:
        return ".mbf (Minesweeper)"
    return next((name for start, name in NOT_TEXT.items() if data.startswith(start)), None)
