"""Handing rows over to a spreadsheet or to pandas."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ..model import PuzzleError, Text
from ..support.files import write_whole
from ..support.spreadsheet import as_csv
from .journal import unusable


def write_csv(
    rows: list[list[Any]], path: str | os.PathLike[str], separator: str, overwrite: bool
) -> None:
    if separator not in (",", ";"):
        raise PuzzleError(Text('The separator is "," or ";".'))
    content, file = as_csv(rows, separator), Path(path)
    try:
        # The first release wrote an empty cell with no quotes.
        old = file.read_bytes() if file.exists() and not overwrite else content
    except OSError as error:
        raise unusable(file, error) from None
    if old.replace(b'"', b"") != content.replace(b'"', b""):
        cause = Text(
            "{path} already holds something else. Choose another name, or pass overwrite=True.",
            path=file,
        )
        raise PuzzleError(cause)
    write_file(file, content)


def write_file(file: Path, content: bytes) -> None:
    try:
        write_whole(os.path.realpath(file), content)
    except OSError as error:
        raise unusable(file, error) from None


def data_frame(rows: list[list[Any]], columns: list[str]) -> Any:
    try:
        import pandas
    except ImportError:
        advice = Text(
            "This needs pandas, which is optional. Run this in a cell: %pip install pandas"
        )
        raise ModuleNotFoundError(str(advice), name="pandas") from None
    return pandas.DataFrame(rows, columns=columns)
