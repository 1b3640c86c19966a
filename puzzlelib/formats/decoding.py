"""From a file to tidy text."""

from __future__ import annotations

import os
from typing import IO

from ..model import PuzzleError, Text
from .text_lines import MAX_BYTES, brief

NOT_TEXT = ("PK\x03\x04", "%PDF", "{\\rtf")
NARROW = ["utf_8", "cp1252", "latin_1"]
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # These alone put zero bytes in a text.
INVISIBLE = {
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\x1a", ""),
}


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
    start = text[:5]
    if isinstance(text, bytes):
        from charset_normalizer import from_bytes

        encodings = WIDE if 0 in text else NARROW
        text = str(from_bytes(text, threshold=1, cp_isolation=encodings).best() or "")
    if "\0" in text or (start if isinstance(start, str) else start.decode("latin-1")).startswith(
        NOT_TEXT
    ):
        raise PuzzleError(
            Text("This is not plain text. From a spreadsheet, copy the cells or save them as CSV.")
        )
    text = text.replace("\r\n", "\n")
    for odd, plain in INVISIBLE.items():
        text = text.replace(odd, plain)
    return text
