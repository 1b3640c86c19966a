"""CSV in which a spreadsheet finds numbers as numbers, and text as text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

# What a spreadsheet would run as a formula, or turn into a number, a truth value or a date.
MISREAD = re.compile(
    r"\s*[=+\-@].*|[\t\r].*|[\s(.,]*\d[\d\s.,:/%()e+\-]*|true|false|vrai|faux"
    r"|(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[iln]|au?g|ao[uû]|sep|oct|nov|d[eé]c)\w{0,6}[ -]\d+",
    re.DOTALL | re.IGNORECASE,
)


class _WithComma(float):
    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


class Identifier(str):
    """Another program must find it as it is: 00123 gets no apostrophe. A formula does."""


def as_csv(rows: Iterable[Iterable[Any]], separator: str) -> bytes:
    """With ";", decimals have a comma. True is 1, so that it can be averaged."""

    def cell(value: Any) -> Any:
        if isinstance(value, float):
            return _WithComma(value) if separator == ";" else float(value)
        if isinstance(value, int):
            return int(value)
        if isinstance(value, Identifier) and value[:1].isalnum():
            return value
        text = "" if value is None else str(value)
        return "'" * bool(MISREAD.fullmatch(text)) + text

    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(cell, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")  # Excel needs this mark to read accents.
