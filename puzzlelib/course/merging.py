"""Two versions of a pupil's notebook become one, with the work of both.

The site's home page has no Python. So a version that is brought back waits inside the notebook,
in `metadata.puzzlelib.brought`, and whatever next opens or marks that notebook merges it.
"""

import functools
import json
import re
from copy import deepcopy

from ..game.named_games import cell_prefix
from ..game.save_format import END, HEADER, with_state
from ..model import Text
from ..support.text import speaking
from .exercises.answering import answers_in, readable
from .lessons import course_files, material
from .update_notes import Json, digest, fenced, note, text_of
from .updating import given_to, updated

NO_MOVE = (HEADER, "count ", "undone ", "state ", END)  # lines of a saved game
AROUND_A_BLANK = re.compile(r'(?s:""".*?""")|#.*|^(def|class|ex\.\w+\.check)\b.*', re.MULTILINE)


def merged(notebook: Json, course: Json | None = None) -> Json:
    """A notebook with the versions that wait in it, each brought up to date with `course`."""
    notebook = deepcopy(notebook)
    versions = [notebook, *_ours(notebook).pop("brought", [])]
    versions.sort(key=lambda version: _ours(version).get("saved", ""), reverse=True)
    for cell in (cell for version in versions for cell in version["cells"]):
        cell.get("metadata", {}).pop("trusted", None)  # No file vouches for its own outputs.
    versions = [updated(version, course) if course else version for version in versions]
    french = any('set_language("fr")' in text for text in _texts(course or versions[0]))
    with speaking("fr" if french else "en"):
        return functools.reduce(_merge, versions)


def with_all_its_work(notebook: Json) -> Json:
    """A notebook from anywhere. It changes only if a version waits in it."""
    if not _ours(notebook).get("brought"):
        return notebook
    name = given_to(notebook)[0]
    known = name in course_files(material(), solutions=True)
    return merged(notebook, json.loads((material() / name).read_bytes()) if known else None)


def _ours(notebook: Json) -> Json:
    ours: Json = notebook.setdefault("metadata", {}).setdefault("puzzlelib", {})
    return ours


def _texts(notebook: Json) -> list[str]:
    return [text_of(cell) for cell in notebook["cells"]]


def _merge(newer: Json, older: Json) -> Json:
    """Add to the newer version what only the older has. A cell follows the one that it did."""
    cells, at = newer["cells"], 0
    for old in older["cells"]:
        ids = [cell.get("id") for cell in cells]
        if old.get("id") and old["id"] in ids:
            at = ids.index(old["id"]) + 1
            cells[at - 1], set_aside = _in_view(cells[at - 1], old, newer)
            if set_aside:
                said = Text("**In another copy of your work, the cell above was:**")
                shown = text_of(old) if old["cell_type"] == "markdown" else fenced(text_of(old))
                at = _insert(newer, at, note(str(said), shown), old["id"])
        elif text_of(old).strip() and text_of(old) not in _texts(newer):
            cells.insert(at, old)
            at += 1
    for key, text in _ours(older).get("games", {}).items():
        _merge_game(newer, key, text)
    return newer


def _in_view(new: Json, old: Json, notebook: Json) -> tuple[Json, bool]:
    """Which of two versions of a cell stays, and whether the older needs a note."""
    if digest(text_of(new)) == digest(text_of(old)):
        return old if old.get("outputs") and not new.get("outputs") else new, False
    if _is_as_given(old, notebook):
        return new, False
    answered = new.get("metadata", {}).get("exercise") in answers_in(
        _ours(notebook).get("games", {})
    )
    return (old, False) if _is_as_given(new, notebook) and not answered else (new, True)


def _is_as_given(cell: Json, notebook: Json) -> bool:
    """A test of 0.2.0 lists nothing: there, an answer is as given while it is three dots."""
    if test := _ours(notebook).get("test"):
        dots = re.fullmatch(r"\s*(\w+ = )?\.\.\.\s*", AROUND_A_BLANK.sub("", text_of(cell)))
        return bool(dots) or digest(text_of(cell)) in test.get("given", ())
    given = given_to(notebook)[1].get(cell["id"])
    return bool(given and given.has(cell))


def _merge_game(notebook: Json, key: str, old: str) -> None:
    """A game that goes on from the other replaces it. Otherwise the older is set aside."""
    games = _ours(notebook).setdefault("games", {})
    new = games.setdefault(key, old)
    if _goes_on(new, old):
        return
    name, older, newer = key.rpartition("-")[0], answers_in({key: old}), answers_in({key: new})
    if _goes_on(old, new):
        games[key] = old
    elif old.startswith(HEADER):
        said = Text("**In another copy of your work, this grid was played otherwise:**")
        _note_under(notebook, name, key, said, f'pz.resume("""\n{with_state(old).strip()}\n""")')
    elif older or newer:
        games[key] = new if newer else old
        for name, answer in older.items():
            if newer not in ({}, older):
                said = Text("**In another copy of your work, this answer was:**")
                _note_under(notebook, name, key, said, readable(answer))
    else:  # Under another key of the same name, a drawing or a lab offers it with a button.
        games[f"{name}-00{digest(old)}"] = old


def _note_under(notebook: Json, name: str, key: str, said: Text, code: str) -> None:
    cells = notebook["cells"]
    places = (i for i, cell in enumerate(cells, 1) if _shows(cell, name))
    _insert(notebook, next(places, len(cells)), note(str(said), fenced(code)), key)


def _shows(cell: Json, name: str) -> bool:
    named = any(
        mark in text_of(cell) for mark in (f'name="{name}"', f".{name}.ask(", f', "{name}", ')
    )
    return named or name.startswith(cell_prefix(cell.get("id", "")))


def _goes_on(later: str, earlier: str) -> bool:
    """Does one save hold every move of another, in the same order?"""
    if not all(text.startswith(HEADER) for text in (later, earlier)):
        return later == earlier
    lines = iter(later.splitlines())
    return all(line in lines for line in earlier.splitlines() if not line.startswith(NO_MOVE))


def _insert(notebook: Json, at: int, said: Json, about: str) -> int:
    """Add a note once, however often a version is brought. Return the place after it."""
    id = f"older-{digest(about + text_of(said))}"
    if all(cell.get("id") != id for cell in notebook["cells"]):
        notebook["cells"].insert(at, said | {"id": id})
        return at + 1
    return at
