"""The pupils' names, from a class list as a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections import Counter
from pathlib import Path

from ...formats.decoding import read_file
from ...model import PuzzleError, Text

MOST_PUPILS = 500
WHO = r"(pupil|student|eleve|etudiant|participant|candidat|apprenant)e?s?"
OF = rf"( (de l|des|du|of the|of) {WHO})?"
FIRST = re.compile(rf"({WHO} )?(prenoms?( usuel| 1)?|(first|given|fore) ?names?|first){OF}")
LAST = re.compile(rf"({WHO} )?(noms?( de famille| d usage)?|(last|family|sur) ?names?|last){OF}")
BOTH = r"(full )?names?|nom complet|noms? (et )?prenoms?|prenoms? (et )?noms?"
WHOLE = re.compile(rf"({WHO} (s )?)?({BOTH}){OF}|{WHO}")
Row = tuple[int, list[str]]  # with the number of its line


def read_class(path: Path) -> list[str]:
    """The names, in the order of the list. A second "Alex Martin" is "Alex Martin (2)"."""
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise PuzzleError(
            Text("Save {file} as CSV from your spreadsheet, and give that.", file=path)
        )
    try:
        rows, columns = _table(read_file(path))
    except (PuzzleError, csv.Error) as error:
        raise PuzzleError(Text("{file}: {error}", file=path, error=error)) from None
    names: dict[str, str] = {}
    for line, row in rows:
        name = " ".join(row[column] for column in columns if column < len(row) and row[column])
        if not name:
            raise PuzzleError(Text("{file} has no name on line {line}.", file=path, line=line))
        name = _free(name, set(names))
        names[name.casefold()] = name
    if not 1 <= len(names) <= MOST_PUPILS:
        cause = Text(
            "{file} should list 1 to {most} pupils, one a line.", file=path, most=MOST_PUPILS
        )
        raise PuzzleError(cause)
    return list(names.values())


def _table(text: str) -> tuple[list[Row], list[int]]:
    """The rows of the pupils, and the columns of their names."""
    text = unicodedata.normalize("NFC", re.sub(r"\Asep=.\n", "\n", text))
    separator = max(";\t,", key=lambda mark: sum(mark in line for line in text.split("\n")))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = [(reader.line_num, [_tidy(cell) for cell in row]) for row in reader]
    rows = [(line, row) for line, row in rows if any(map(str.isalnum, "".join(row)))]
    headers = [(at, named) for at, (_, row) in enumerate(rows[:10]) if (named := _named(row))]
    if not headers:
        return rows, _likely([row for _, row in rows])
    at, columns = max(headers, key=lambda header: len(header[1]))
    head, rows = rows[at][1], rows[at + 1 :]
    if len(head) == 1:  # One column: its commas are part of the names.
        rows = [(line, [" ".join(filter(None, row))]) for line, row in rows]
    return [(line, row) for line, row in rows if row != head], columns


def _tidy(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", cell).split())


def _named(row: list[str]) -> list[int]:
    """The columns of the name, if this row is a header."""
    titles = [" ".join(_words(cell)) for cell in row]
    first, last, whole = (
        [at for at, title in enumerate(titles) if pattern.fullmatch(title)][:1]
        for pattern in (FIRST, LAST, WHOLE)
    )
    return first + last if first and last else first + whole or whole or last


def _likely(rows: list[list[str]]) -> list[int]:
    """With no header: the first two columns that hold words, and not one class for everybody."""
    found = []
    for column in range(max(map(len, rows), default=0)):
        cells = [row[column] for row in rows if column < len(row) and row[column]]
        wordy = sum(bool(re.match(r"[^\W\d]\D[^@]*$", cell)) for cell in cells)
        shared = len(cells) > 3 and Counter(cells).most_common(1)[0][1] == len(cells)
        if 2 * wordy > len(rows) and not shared:
            found.append(column)
    return found[:2] or [0]


def _words(name: str) -> list[str]:
    """The words of a title, with no accents and no capitals."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def file_names(names: list[str], test: str) -> list[str]:
    """A name for each pupil's file, which any system accepts and tells from the others."""
    stems: dict[str, str] = {}
    for name in names:
        safe = " ".join(re.sub(r"[^\w()'-]", " ", name).split()).lstrip("- ")
        safe = safe.encode()[:120].decode(errors="ignore").strip() or "_"
        stem = _free(safe, set(stems))
        stems[stem.casefold()] = stem
    return [f"{stem} - {test[:30]}.ipynb" for stem in stems.values()]


def _free(name: str, taken: set[str]) -> str:
    numbered = (f"{name} ({n})" for n in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)
