"""Whose paper is it? The notebook says so, or else its file's name, or else its folder's."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from .files import MOODLE

TAG = "pupil"  # Of the cell in which a pupil types their name. bar.js reads it too.
LABELS = {"en": "Your name: ", "fr": "Votre nom\N{NO-BREAK SPACE}: "}
LABEL = re.compile(r"\s*(your name|name|votre nom|nom)\s*(:|$)", re.IGNORECASE)
SUFFIXES = re.compile(r"(\.(ipynb|json|txt|zip|kept)|\s*\(\d+\))+$", re.IGNORECASE)
COURSE_FILE = re.compile(r"(?<![^\W_])(0\d|1[0-5])-({})(?![^\W_])", re.IGNORECASE)
# Words that name a piece of work, and so nobody.
WORK = re.compile(
    r"(?<![^\W_])(my[- _]course|(exerci[cs]es?|exos?|lessons?|le[cç]ons?|notebooks?|solutions?"
    r"|(home)?work|travail|devoirs?|rendus?|answers?|r[ée]ponses?|submissions?|untitled"
    r"|sans[ _]titre|cop(y|ie)|finale?|version|v(?=\d)|draft|brouillon|corrig[ée]|test|contr[oô]le"
    r"|tp|td|dm|akari|nonograms?|logimages?|fillomino|minesweeper|d[ée]mineur|archive"
    r"|downloads|t[ée]l[ée]chargements)([ _-]?\d{1,2})?)(?![^\W_])",
    re.IGNORECASE,
)
CLASS = re.compile(
    r"(?i:(class|classe|group|groupe|year|grade|seconde|premi[eè]re|terminale)(?![a-z]).*"
    r"|\d{1,2}[ _-]?(e|[eè]me|nde?|[eè]?re|th)?[ _-]?([a-z]|nsi)\d?)|(MP2I|MPSI|MPI|PCSI|NSI).{0,3}"
)
Chain = tuple[str, ...]  # The names along a path, less those that name nobody.


def name_cell(language: str, name: str = "") -> dict[str, Any]:
    """The place for the pupil's name. It is a raw cell: click and type, and nothing runs."""
    return {"cell_type": "raw", "metadata": {"tags": [TAG]}, "source": LABELS[language] + name}


def typed_name(source: str) -> str:
    """The name in that cell, whether or not its label was kept."""
    label = LABEL.match(source)
    name = " ".join(source[label.end() if label else 0 :].split()).strip("\"' _…")
    return name[:80] if re.search(r"[^\W_]", name) else ""


def chain(place: Sequence[str], course_files: Sequence[str]) -> Chain:
    """What may be a pupil or a class in a path. Moodle knows which: the rest is then dropped."""
    ours = re.compile(COURSE_FILE.pattern.format("|".join(course_files) or "$^"), re.IGNORECASE)
    names: list[str] = []
    for part in place:
        if found := MOODLE.fullmatch(part):
            return (*names, found["pupil"])
        name = WORK.sub("", ours.sub("", SUFFIXES.sub("", part)))
        name = re.sub(r"\(\d*\)", "", name).strip(" _-.")
        if not re.fullmatch(r"en|fr|[\W_]*\d{0,2}[\W_]*", name) and name not in names[-1:]:
            names.append(name)
    return tuple(names)


def pupil_in(own: Chain, peers: Sequence[Chain], everyone: Sequence[Chain]) -> int:
    """Which link of a chain is the pupil: the first that is not a class.

    A folder is a class if papers on the same exercises, its `peers`, go by several names in it.
    """
    for i, name in enumerate(own[:-1]):
        inside = {plain(c[i + 1]) for c in peers if c[: i + 1] == own[: i + 1] and c[i + 1 :]}
        others = {other for other in inside if not other & plain(name)}
        wraps_all = len(own) > i + 2 and all(c[: i + 1] == own[: i + 1] for c in everyone)
        if not (len(others) > 1 or wraps_all or CLASS.fullmatch(name)):
            return i
    return len(own) - 1


def plain(name: str) -> frozenset[str]:
    """The words of a name, in any order, with no accents and no capitals."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return frozenset(re.findall(r"[^\W_]+", bare))
