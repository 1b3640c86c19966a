"""The pupils' names, from a class list as a spreadsheet or a school's software saves it.

Where the columns of the names, or the first or last line, could be read in two ways, it is refused.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Collection
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...formats.decoding import read_file
from ...model import PuzzleError, Text, joined
from ..marking.names import words_of

MOST_PUPILS = 500
WHO = r"(pupil|student|eleve|etudiant|participant|candidat|apprenant)e?"
OF = rf"( (de l |des |du |d |of the |of )?{WHO}s?)?"
FIRST = r"(premier |1er )?prenoms?( s| usuel| 1)?|(first|given|fore) ?names?|first"
LAST = r"noms?( de famille| d usage| de naissance)?|(last|family|sur) ?names?|last"
WHOLE = rf"(full )?names?|nom complet|noms? (et )?prenoms?|prenoms? (et )?noms?|{WHO}s?"
TITLES = [re.compile(rf"({WHO}s? (s )?|legal )?({each}){OF}") for each in (FIRST, LAST, WHOLE)]
FIGURE = rf"total|points|average|moyenne|effectif|date|{WHO}s"
BESIDE = r"\d+|possibles?|overall|classe?|groupe?|generale|nombre|number|of|de|la|du|des|d"
NO_PUPIL = re.compile(rf"(({BESIDE}) )*({FIGURE})( ({FIGURE}|{BESIDE}))*|{WHO} test")
IDENTIFIERS = {  # By which Moodle knows a pupil, each under the title that it gives it.
    "Email address": r"(adresse (de )?)?(e ?mail|mail|mel|courriel)( address)?",
    "ID number": r"id ?number|numero d identification",
    "Username": r"user ?name|nom d utilisateur|login",
}


class Listed(NamedTuple):
    name: str
    identifiers: dict[str, str]


class Line(NamedTuple):
    number: int
    cells: list[str]  # as many as on the longest line


def read_class(path: Path, columns: str = "") -> list[str]:
    return [pupil.name for pupil in read_list(path, columns)]


def read_list(path: Path, columns: str = "") -> list[Listed]:
    """The pupils, in the order of the list. A second "Pupil A" is "Pupil A (2)".

    `columns` says which hold the names, by their titles or their numbers: "Prénom,Nom" or "3,2".
    """
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise PuzzleError(
            Text("Save {file} as CSV from your spreadsheet, and give that.", file=path)
        )
    try:
        lines = _lines(read_file(path))
        listed = _pupils(*_table(lines, columns))
    except (PuzzleError, csv.Error) as error:
        raise PuzzleError(Text("{file}: {error}", file=path, error=error)) from None
    if not 1 <= len(listed) <= MOST_PUPILS:
        cause = Text(
            "{file} should list 1 to {most} pupils, one a line.", file=path, most=MOST_PUPILS
        )
        raise PuzzleError(cause)
    found = _identifiers([line for line in lines if line.number < min(listed)], lines, listed)
    return list(map(Listed, _numbered(list(listed.values())), found))


def _identifiers(
    above: list[Line], lines: list[Line], listed: Collection[int]
) -> list[dict[str, str]]:
    """Those of each pupil, by the header. With none, a column of addresses speaks for itself."""
    rows = [line.cells for line in lines if line.number in listed]
    columns = {
        title: at
        for title, forms in IDENTIFIERS.items()
        for line in above
        for at, cell in enumerate(line.cells)
        if re.fullmatch(rf"({WHO} )?({forms}){OF}", _plain(cell))
    }
    mails = [at for at, column in enumerate(zip(*rows)) if all("@" in cell for cell in column)]
    if not above and len(mails) == 1:
        columns["Email address"] = mails[0]
    return [{title: row[at] for title, at in columns.items() if row[at]} for row in rows]


def _lines(text: str) -> list[Line]:
    text = unicodedata.normalize("NFC", re.sub(r"\Asep=.\n", "\n", text))
    separator = max(";\t,", key=lambda mark: sum(mark in line for line in text.split("\n")))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = [(reader.line_num, [_tidy(cell) for cell in row]) for row in reader]
    rows = [(number, row) for number, row in rows if any(map(str.isalnum, "".join(row)))]
    width = max((len(row) for _, row in rows), default=0)
    return [Line(number, row + [""] * (width - len(row))) for number, row in rows]


def _table(lines: list[Line], asked: str) -> tuple[list[Line], list[int]]:
    """The lines below the header, and the columns of the names."""
    wanted = [_plain(word) for word in re.split("[,;]", asked)] if asked else []
    headers = [
        (at, found)
        for at, line in enumerate(lines[:10])
        if (found := _titled(line, wanted) or _named(line, lines[at + 1 :]))
    ]
    at, columns = max(headers, key=lambda header: len(header[1]), default=(-1, []))
    head, rows = lines[at].cells if headers else [], lines[at + 1 :]
    if wanted and all(word.isdigit() and 0 < int(word) <= len(lines[0].cells) for word in wanted):
        return rows, [int(word) - 1 for word in wanted]
    if wanted and not (head and _titled(lines[at], wanted)):
        raise _which_columns(Text('No columns are called "{names}".', names=asked), lines)
    if len(head) > 1 and not any(head[1:]):  # One column: its commas are part of the names.
        rows = [Line(n, [" ".join(filter(None, row))]) for n, row in rows]
    wordy = _wordy(rows)
    if not headers:
        if len(wordy) > 2 or (len(wordy) == 2 and min(wordy.values()) <= len(rows) // 2):
            raise _which_columns(Text("No header says which columns hold the names."), lines)
        return rows, list(wordy) or [0]
    if len(columns) == 1 and not wanted and wordy.keys() - set(columns):
        if 2 * sum(" " in row[columns[0]] for _, row in rows) <= len(rows):
            half = Text(
                'The column "{title}" seems to hold half of each name.', title=head[columns[0]]
            )
            raise _which_columns(half, lines[at:])
    return [line for line in rows if line.cells != head], columns


def _titled(line: Line, wanted: list[str]) -> list[int]:
    titles = list(map(_plain, line.cells))
    return list(map(titles.index, wanted)) if set(wanted) <= set(titles) else []


def _named(line: Line, below: list[Line]) -> list[int]:
    """The columns of the name, if this line is a header. Of two that fit, the fuller counts."""
    filled = sorted(range(len(line.cells)), key=lambda at: sum(not row[at] for _, row in below))
    first, last, whole = (
        [at for at in filled if title.fullmatch(_plain(line.cells[at]))][:1] for title in TITLES
    )
    return first + last if first and last else first + whole or whole or last or first


def _wordy(rows: list[Line]) -> dict[int, int]:
    """The columns of words, with how many different ones. One class for everybody is no name."""
    found = {}
    for at, column in enumerate(zip(*(row.cells for row in rows))):
        words = [cell for cell in column if re.fullmatch(r"[^\W\d][^\d@]+( ?\(?\d+\)?)?", cell)]
        if 2 * len(words) > len(rows) and (len(set(words)) > 1 or len(words) <= 3):
            found[at] = len(set(words))
    return found


def _which_columns(cause: Text, lines: list[Line]) -> PuzzleError:
    columns = [f"{n} ({cell})" for n, cell in enumerate(lines[0].cells, 1) if cell] if lines else []
    how = Text(
        "Give the columns of the first name and the surname, as in --columns 2,1. They are "
        "{columns}.",
        columns=columns,
    )
    return PuzzleError(joined(cause, how))


def _pupils(rows: list[Line], columns: list[int]) -> dict[int, str]:
    """The name on each line, less further headers and the figures above and below the pupils."""
    names = {n: " ".join(filter(None, (row[at] for at in columns))) for n, row in rows}
    rows = [
        Line(n, row)
        for n, row in rows
        if not NO_PUPIL.fullmatch(_plain(names[n]))
        and not (names[n] and all(_is_title(row[at]) for at in columns))
    ]
    named = [at for at, row in enumerate(rows) if any(map(str.isalnum, names[row.number]))]
    rows = rows[named[0] : named[-1] + 1] if named else []
    for line in rows:
        if not names[line.number]:
            raise PuzzleError(Text("Line {line} has no name.", line=line.number))
    for line in [*rows[:1], *rows[-1:]]:
        if _is_odd(line, [row for row in rows if row != line], columns):
            cause = Text(
                'Line {line}, "{name}", is unlike the others. Delete it if it is no pupil; '
                "otherwise fill it in like them, or move it among them.",
                line=line.number,
                name=names[line.number],
            )
            raise PuzzleError(cause)
    return {line.number: names[line.number] for line in rows}


def _is_title(cell: str) -> bool:
    return any(title.fullmatch(_plain(cell)) for title in TITLES)


def _is_odd(line: Line, others: list[Line], columns: list[int]) -> bool:
    """Does it differ from all the others in a column of the name, or in each of the other ones?"""

    def form(cell: str) -> str:
        """Empty, letters alone, or with figures or signs."""
        return cell and ("signs" if re.search(r"[\d@:=#]", cell.partition(" (")[0]) else "letters")

    usual = [set(map(form, column)) for column in zip(*(row.cells for row in others))]
    differs = {at: form(line.cells[at]) not in forms for at, forms in enumerate(usual)}
    filled = [at for at, forms in enumerate(usual) if at not in columns and "" not in forms]
    telling = [at for at in filled if usual[at] == {"signs"}] or filled  # numbers, dates, addresses
    in_rest = bool(telling) and all(differs[at] for at in telling)
    return len(others) > 1 and (in_rest or any(differs[at] for at in columns))


def _tidy(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", cell).split())


def _plain(title: str) -> str:
    """Its words, with no accents and no capitals."""
    return " ".join(words_of(title))


def file_names(names: list[str], test: str) -> list[str]:
    """A name for each pupil's file, which any system accepts and tells from the others."""
    return [f"{stem} - {test[:30]}.ipynb" for stem in _numbered(list(map(safe_name, names)))]


def safe_name(name: str, longest: int = 120) -> str:
    safe = " ".join(re.sub(r"[^\w()'-]", " ", name).split()).lstrip("- ")
    return safe.encode()[:longest].decode(errors="ignore").strip() or "_"


def _numbered(names: list[str]) -> list[str]:
    """Each is told from those before it, whatever its capitals."""
    found: dict[str, str] = {}
    for name in names:
        forms = (f"{name} ({n})" if n > 1 else name for n in count(1))
        free = next(form for form in forms if form.casefold() not in found)
        found[free.casefold()] = free
    return list(found.values())
