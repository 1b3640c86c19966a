"""A notebook is the course's cells plus the pupil's work. An update replaces the first alone.

A notebook lists what the course gave it: each cell's permanent id, a digest of its text, and one
of its question. Whatever differs from that list is the pupil's. This serves a folder, the site,
and whatever reads a notebook that was handed in.
"""

import functools
import json
from collections.abc import Mapping
from copy import deepcopy
from difflib import SequenceMatcher
from typing import NamedTuple

from ..support.text import speaking
from .exercises.answering import ASKS
from .lessons import course_files, material
from .moved_names import BRING_DATA, with_current_imports
from .update_notes import Json, digest, kept_aside, offer, saved_work, text_of

PREFIX = "pz-"  # of the id of each of the course's cells
COURSE_MARKS = {  # what the build puts in a cell's metadata, and among its tags
    *("exercise", "needs", "paper", "slideshow", "tags", "transient"),
    *("folded", "lab", "nbval-ignore-output", "predict", "raises-exception", "waits", "your-turn"),
    *("proof", "spoils"),
}
NOT_A_NOTEBOOK = (ValueError, LookupError, TypeError, AttributeError)


class Given(NamedTuple):
    """A cell as the course gave it. In a notebook this is one line of words."""

    id: str
    texts: str  # a digest; for a release, also those of its other forms, such as the site's
    question: str = ""

    def has(self, cell: Json) -> bool:
        """Lines that a site of ours added are no work of the pupil's."""
        forms = text_of(cell), BRING_DATA.sub("", text_of(cell))
        return any(digest(text) in self.texts.split(",") for text in forms)


def stamp(notebook: Json, name: str, questions: Mapping[str, str]) -> None:
    """Record in a notebook of the course which one it is, and what it gives."""
    given = ((c["id"], digest(text_of(c)), questions.get(c["id"], "")) for c in notebook["cells"])
    lines = [" ".join(words).strip() for words in given]
    course = {"notebook": name, "cells": lines, "edition": digest(" ".join(lines))}
    notebook["metadata"]["puzzlelib"] = {"course": course}


def given_to(notebook: Json, name: str = "") -> tuple[str, dict[str, Given]]:
    """The course's name for a notebook, and what it was given, by the ids that its cells bear."""
    if course := notebook.get("metadata", {}).get("puzzlelib", {}).get("course"):
        given = (Given(*line.split()) for line in course["cells"])
        return course["notebook"], {each.id: each for each in given}
    if not name and "test" in notebook.get("metadata", {}).get("puzzlelib", {}):
        return "", {}  # A copy of a test may borrow a whole sheet.
    ids = {cell.get("id") for cell in notebook["cells"]}
    ids |= {f"{digest(text_of(cell))}-1" for cell in notebook["cells"]}
    likely = [item for item in _released() if name in ("", item[0])] or [(name, {})]
    found, table = max(likely, key=lambda item: (len(ids & item[1].keys()), -len(item[1])))
    return (found, table) if name or 2 * len(ids & table.keys()) > len(table) else ("", {})


@functools.cache
def _released() -> list[tuple[str, dict[str, Given]]]:
    """The notebooks of 0.1.0 and 0.2.0 hold no list, and their ids were digests of their texts."""
    releases = json.loads((material() / "lessons/released.json").read_bytes())
    return [
        (name, {old: Given(*line.split()) for old, line in cells.items()})
        for notebooks in releases.values()
        for name, cells in notebooks.items()
    ]


def _origins(
    cells: list[Json], given: Mapping[str, Given], now: Mapping[str, Given]
) -> list[Given | None]:
    """What each cell was made from. Some editors drop ids: its text or its exercise then tells."""
    left = dict(given)
    found = [left.pop(str(cell.get("id")), None) for cell in cells]
    for index, cell in enumerate(cells):
        ids = cell.get("id"), f"{PREFIX}{cell.get('metadata', {}).get('exercise')}"
        alike = (
            key
            for key, each in left.items()
            if each.id in ids or each.has(cell) or now.get(each.id, each).has(cell)
        )
        if not found[index] and (key := next(alike, None)):
            found[index] = left.pop(key)
    return found


class Update:
    """One notebook of the pupil's, against the course's present version of it."""

    def __init__(self, old: Json, new: Json) -> None:
        self.old, self.new = deepcopy(old), deepcopy(new)
        self.name, self.now = given_to(new)
        self.course = {cell["id"]: cell for cell in self.new["cells"]}
        self.before = given_to(old, self.name)[1]
        known = {each.id for each in self.before.values()}
        unknown = {id: each for id, each in self.now.items() if id not in known}
        self.origins = _origins(self.old["cells"], self.before | unknown, self.now)
        self.ours = self.old.setdefault("metadata", {}).setdefault("puzzlelib", {})

    def is_outdated(self, origin: Given) -> bool:
        """Has the cell gone, or does it now ask something else?"""
        return origin.id not in self.now or self.now[origin.id].question != origin.question

    def is_edited(self, cell: Json, origin: Given) -> bool:
        return not any(each.has(cell) for each in (origin, self.now.get(origin.id, origin)))

    def followed(self, cell: Json, origin: Given | None) -> Json | None:
        """What one cell becomes; None if nothing of it can stay."""
        if (offered := cell.get("metadata", {}).get("offers")) and not self._stands(offered):
            written_in = cell.get("id") != f"offer-{digest(text_of(cell))}"
            return cell | {"metadata": {}} if written_in else None
        if origin and self.is_outdated(origin):
            if origin.question or not self.is_edited(cell, origin):
                return None
            origin = None  # The course has dropped it, and the pupil has made it their own.
        if origin and not self.is_edited(cell, origin):
            return self._renewed(cell, origin)
        return _as_pupils(cell) | ({"id": origin.id} if origin else {})

    def _stands(self, offered: Json) -> bool:
        """Is what an earlier update offered still the course's version?"""
        return offered["id"] in self.now and self.now[offered["id"]].has(offered)

    def _renewed(self, cell: Json, origin: Given) -> Json:
        """The course's cell, with the pupil's own tags, and the results that still hold."""
        fresh: Json = self.course[origin.id]
        if cell["cell_type"] != fresh["cell_type"]:
            return fresh
        theirs = cell.get("metadata", {})
        about = {k: v for k, v in theirs.items() if k not in COURSE_MARKS} | fresh["metadata"]
        if tags := [tag for tag in theirs.get("tags", []) if tag not in COURSE_MARKS]:
            about["tags"] = list(dict.fromkeys(about.get("tags", []) + tags))
        has_results = cell.get("outputs") or fresh.get("outputs") == []
        holds = has_results and (origin.question or self.now[origin.id].has(cell))
        shown = {key: cell[key] for key in ("outputs", "execution_count") if holds and key in cell}
        return fresh | shown | {"metadata": about}

    def notebook(self) -> Json:
        """The course's cells in its order, each followed by what the pupil had put after it."""
        order = [origin.id for origin in self.origins if origin]
        in_place = SequenceMatcher(None, order, [each.id for each in self.before.values()], False)
        unmoved = {id for a, _, n in in_place.get_matching_blocks() for id in order[a : a + n]}
        groups: dict[str, list[Json]] = {"": []} | {id: [c] for id, c in self.course.items()}
        group, statement = groups[""], ""
        for cell, origin in zip(self.old["cells"], self.origins):
            stays = self.followed(cell, origin)
            if origin and origin.id in groups:
                head = groups[origin.id].pop(0)
                group, stays = groups[origin.id] if origin.id in unmoved else group, stays or head
            group += [stays] if stays else []
            if origin:
                with speaking(self.name.split("/")[1]):
                    group += self._notes(cell, origin, statement)
                statement = text_of(cell) if cell["cell_type"] == "markdown" else statement
        metadata = self.new["metadata"] | self.old["metadata"]
        metadata["puzzlelib"] = self.ours | self.new["metadata"]["puzzlelib"]
        cells = _with_own_ids([cell for group in groups.values() for cell in group], self.course)
        return self.new | {"cells": cells, "metadata": metadata}

    def _notes(self, cell: Json, origin: Given, statement: str) -> list[Json]:
        edited = self.is_edited(cell, origin)
        if self.is_outdated(origin):
            code = "\n".join(map(text_of, self.new["cells"]))
            work = saved_work(cell, origin.question, self.ours.get("games", {}), code)
            work += [text_of(cell)] * bool(edited and origin.question)
            return [kept_aside(statement, work)] if work else []
        fresh = self.course[origin.id]
        mine = with_current_imports(text_of(cell))
        differs = edited and not origin.has(fresh) and digest(mine) != digest(text_of(fresh))
        typed = ASKS.search(text_of(fresh)) and not ASKS.search(mine)  # It stands for the widget.
        return [offer(fresh)] if differs and not typed else []


def _as_pupils(cell: Json) -> Json:
    """A cell that the pupil wrote or changed. The course's wording for paper no longer fits it."""
    mine = cell | {"metadata": {k: v for k, v in cell.get("metadata", {}).items() if k != "paper"}}
    code = with_current_imports(text_of(cell))
    return (
        mine | {"source": code} if cell["cell_type"] == "code" and code != text_of(cell) else mine
    )


def _with_own_ids(cells: list[Json], course: Mapping[str, Json]) -> list[Json]:
    """Each cell has an id of its own, and only the course's cells bear the course's."""
    found: dict[str, Json] = {}
    for index, cell in enumerate(cells):
        id = str(cell.get("id") or "")
        if not id or id in found or (id.startswith(PREFIX) and id not in course):
            id = f"own-{digest(f'{index} {text_of(cell)}')}"
        found[id] = cell | {"id": id}
    return list(found.values())


def updated(old: Json, new: Json) -> Json:
    """The course's notebook `new`, with all of the pupil's work in `old`."""
    return Update(old, new).notebook()


class Followed(NamedTuple):
    cell: Json  # as it would be after an update; as it is, if it is outdated
    placed: bool  # by the course
    edited: bool  # or added, by the pupil
    outdated: bool


def cell_by_cell(notebook: Json) -> list[Followed]:
    """The cells of a notebook from anywhere, brought up to date. None is added or moved."""
    name = given_to(notebook)[0]
    if name not in course_files(material(), solutions=True):
        return [Followed(_as_pupils(cell), False, True, False) for cell in notebook["cells"]]
    update = Update(notebook, json.loads((material() / name).read_bytes()))
    found = []
    for cell, origin in zip(update.old["cells"], update.origins):
        now = update.followed(cell, origin)
        edited = not origin or update.is_edited(cell, origin)
        found.append(Followed(now or cell, bool(origin), edited, now is None))
    return found
