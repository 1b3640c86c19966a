"""Whose paper is it? The notebook says so, or else its file's name, or else its folder's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from itertools import takewhile
from typing import Any

from .files import MOODLE

TAG = "pupil"  # Of the cell in which a pupil types their name. bar.js reads it too.
LABELS = {"en": "Your name: ", "fr": "Votre nom\N{NO-BREAK SPACE}: "}
LABEL = re.compile(r"\s*(your name|name|votre nom|nom)\s*(:|$)", re.IGNORECASE)
SUFFIXES = re.compile(r"(\.(ipynb|json|txt|zip|rar|7z|kept)|\s*\(\d+\))+$", re.IGNORECASE)
COURSE_FILE = re.compile(r"(?<![^\W_])(\d\d)-({})(?![^\W_])", re.IGNORECASE)
# Words that name a piece of work, and so nobody.
WORK = re.compile(
    r"(?<![^\W_])(my[- _]course|(exerci[cs]es?|exos?|lessons?|le[cç]ons?|notebooks?|solutions?"
    r"|(home)?work|travail|devoirs?|rendus?|answers?|r[ée]ponses?|submissions?|untitled"
    r"|sans[ _]titre|cop(y|ie)|finale?|version|v(?=\d)|draft|brouillon|corrig[ée]|test|contr[oô]le"
    r"|tp|td|dm|archive|downloads|t[ée]l[ée]chargements)([ _-]?\d{1,2})?)(?![^\W_])",
    re.IGNORECASE,
)
NOBODY = re.compile(
    r"en|fr|(akari|nonograms?|logimages?|fillomino|minesweeper|d[ée]mineur)?[\W_]*\d{0,2}[\W_]*",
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
    for depth, part in enumerate(place, 1):
        if found := MOODLE.fullmatch(part):
            return (*names, found["pupil"])
        name = WORK.sub("", ours.sub("", SUFFIXES.sub("", part)))
        name = re.sub(r"\(\d*\)", "", name).strip(" _-.")
        numbered = part.isdigit() and depth < len(place)  # Pupils may go by their numbers.
        if (numbered or not NOBODY.fullmatch(name)) and name not in names[-1:]:
            names.append(name)
    return tuple(names)


def classes(papers: Sequence[tuple[Chain, Hashable]]) -> set[Chain]:
    """The folders that hold a class, given each paper's chain and its exercises.

    Papers on the same exercises go by several names in such a folder. Or it is named like a class,
    or it holds everything, in further folders.
    """
    inside: dict[tuple[Chain, Hashable], set[frozenset[str]]] = defaultdict(set)
    for own, exercises in papers:
        for i in range(1, len(own)):
            repeats = plain(own[i]) & plain(own[i - 1])  # As in A/A.ipynb.
            inside[own[:i], exercises].add(frozenset() if repeats else plain(own[i]))
    found = {folder for (folder, _), names in inside.items() if len(names - {frozenset()}) > 1}
    found |= {folder for folder, _ in inside if CLASS.fullmatch(folder[-1])}
    levels = zip(*(own[:-2] for own, _ in papers if own))
    found.add(tuple(level[0] for level in takewhile(lambda names: len(set(names)) == 1, levels)))
    return {folder[:i] for folder in found for i in range(len(folder) + 1)}


def split(own: Chain, known: Collection[Chain]) -> tuple[Chain, str]:
    """The classes in a chain, and the pupil: the first name that is no class."""
    at = next((i for i in range(len(own)) if own[: i + 1] not in known), len(own))
    return own[:at], "".join(own[at : at + 1])


def akin(one: str, other: str) -> bool:
    """Could these name one pupil, as "Ann Example", "Example A." and "aexample" could?"""
    own, theirs = plain(one) - plain(other), plain(other) - plain(one)
    pairs = [sorted([a, b], key=len) for a in own for b in theirs]
    return not pairs or any(b.startswith(a) or (len(a) > 2 and a in b) for a, b in pairs)


def named_in(text: str, pupils: Collection[str]) -> str:
    """The one pupil whose whole name is in this text, if any. Nothing tells namesakes apart."""
    words = {name: plain(re.sub(r" \(\d+\)$", "", name)) for name in pupils}
    fits = [name for name in words if words[name] and words[name] <= plain(text)]
    fits = [name for name in fits if not any(words[name] < words[other] for other in fits)]
    return fits[0] if len(fits) == 1 else ""


def plain(name: str) -> frozenset[str]:
    """The words of a name, in any order."""
    return frozenset(words_of(name))


def words_of(text: str) -> list[str]:
    """With no accents and no capitals."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", bare)
