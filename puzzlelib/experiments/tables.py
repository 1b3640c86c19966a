"""A table, whose first row is its heading: as text, as LaTeX, as CSV, and for pandas."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ..model import PuzzleError, Text
from ..support.calls import typechecked
from ..support.spreadsheet import as_csv
from .intervals import in_decimals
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


def written(cell: Any) -> Any:
    return in_decimals(cell) if isinstance(cell, float) else cell


@typechecked
class Exportable:
    """What has a table with a row for each trial, and a summary for a slide."""

    def _rows(self, summary: bool) -> list[list[Any]]:
        raise NotImplementedError

    def to_pandas(self, summary: bool = False) -> Any:
        """A pandas table with a row for each trial; with `summary`, the table for a slide."""
        try:
            import pandas
        except ImportError:
            advice = Text(
                "This needs pandas, which is optional. Run this in a cell: %pip install pandas"
            )
            raise ModuleNotFoundError(str(advice), name="pandas") from None
        heading, *rows = self._rows(summary)
        rows = [list(map(written, row)) for row in rows] if summary else rows
        return pandas.DataFrame(rows, columns=heading)

    def to_csv(
        self,
        path: str | os.PathLike[str],
        separator: str = ",",
        *,
        summary: bool = False,
        overwrite: bool = False,
    ) -> None:
        """The same tables, in a file. With `separator=";"`, numbers take a decimal comma.

        A file with the same columns is taken for an earlier run's, and is kept aside.
        """
        if separator not in (",", ";"):
            raise PuzzleError(Text('The separator is "," or ";".'))
        content = as_csv(self._rows(summary), separator)
        old = b"" if overwrite else held_in(Path(path))
        if old and len({text.splitlines()[0].replace(b"'", b"") for text in (old, content)}) > 1:
            cause = Text(
                "{path} already holds something else. Choose another name, or pass overwrite=True.",
                path=path,
            )
            raise PuzzleError(cause)
        replace_file(Path(path), content, keep=old not in (b"", content))
