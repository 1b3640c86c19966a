"""A table, whose first row is its heading: as text, as LaTeX, as CSV, and for pandas."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ..model import PuzzleError, Text
from ..support.spreadsheet import as_csv
from .journal import held_in, replace_file

ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {sign: f"${sign}$" for sign in "<>|"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"\N{EM DASH}": "---", "\N{NO-BREAK SPACE}": "~", "\N{NARROW NO-BREAK SPACE}": r"\,"}
)


def aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]


def tabular(rows: list[list[str]], note: str) -> str:
    """It needs the package booktabs."""
    heading, *body = (" & ".join(cell.translate(ESCAPES) for cell in row) + r" \\" for row in rows)
    body = ["{}" * line.startswith(("[", "*")) + line for line in body]  # not an option of \\
    n = len(rows[0])
    lines = [rf"\begin{{tabular}}{{{'r' * n}}}", r"\toprule", heading, r"\midrule", *body]
    lines += [r"\bottomrule", rf"\multicolumn{{{n}}}{{l}}{{\scriptsize {note.translate(ESCAPES)}}}"]
    return "\n".join([*lines, r"\end{tabular}", ""])


def write_csv(
    rows: list[list[Any]], path: str | os.PathLike[str], separator: str, overwrite: bool
) -> None:
    if separator not in (",", ";"):
        raise PuzzleError(Text('The separator is "," or ";".'))
    content, old = as_csv(rows, separator), b"" if overwrite else held_in(Path(path))
    # The same columns are those of an earlier run, whose file is kept aside.
    if old and len({text.splitlines()[0].replace(b"'", b"") for text in (old, content)}) > 1:
        cause = Text(
            "{path} already holds something else. Choose another name, or pass overwrite=True.",
            path=path,
        )
        raise PuzzleError(cause)
    replace_file(Path(path), content, keep=old not in (b"", content))


def data_frame(rows: list[list[Any]]) -> Any:
    try:
        import pandas
    except ImportError:
        advice = Text(
            "This needs pandas, which is optional. Run this in a cell: %pip install pandas"
        )
        raise ModuleNotFoundError(str(advice), name="pandas") from None
    return pandas.DataFrame(rows[1:], columns=rows[0])
