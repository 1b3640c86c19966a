"""What a pupil was given, where no key holds it: 0.2.0 kept only seeds.

A copy holds its grids and its numbers as text, its other puzzles as pictures, and one digest of
them all. The copies that the teacher still has are believed. A hand-in may have been edited, so
its grids are believed only if the digest bears them out.
"""

import ast
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from ...course.exercises.versions import Record
from ...course.updating import NOT_A_NOTEBOOK
from ...formats import parse
from ...model import Puzzle
from ...support.text import speaking
from .kept_keys import stem
from .pupil_copy import Json, attachment, statement_cell
from .teachers_notebook import Prose, PupilsTest, TeachersNotebook

PLAY = re.compile(r'(?s)pz\.parse\((""".*?""")\), name="(\w+)"(?:, mode=.\w+., level=(\d))?')


def original_copies(key: Path, seeds: Collection[str], handed_in: Path) -> dict[str, Json]:
    """The unopened copies beside the key, by seed: in NAME-copies, or in a folder with them all."""
    usual = key.with_name(f"{stem(key)}-copies")
    for folder in [usual, *sorted(filter(Path.is_dir, key.parent.iterdir()))]:
        if not folder.resolve().is_relative_to(handed_in.resolve()):
            found = {seed: copy for seed, copy in _unopened(folder) if seed in seeds}
            if found and (folder == usual or len(found) == len(seeds) > 1):
                return found
    return {}


def _unopened(folder: Path) -> Iterator[tuple[str, Json]]:
    for path in folder.glob("*.ipynb"):
        with suppress(OSError, *NOT_A_NOTEBOOK):
            copy = json.loads(path.read_bytes())
            ours = copy["metadata"]["puzzlelib"]
            if "games" not in ours and not any(cell.get("outputs") for cell in copy["cells"]):
                yield ours["test"]["seed"], copy


def recovered(teachers: TeachersNotebook, copy: Json, believed: bool) -> tuple[Record, bool]:
    """The record of this copy, and whether its seed alone still gives all of it."""
    test = copy["metadata"]["puzzlelib"]["test"]
    today = teachers.draw(Record(test["seed"]), test["language"])
    if today.statement == test["statement"]:
        return Record(test["seed"], shown=dict(today.version.shown)), True
    held = _with_grids(today, copy, believed)
    drawn = teachers.draw(held, test["language"])
    doubted: list[str] = []
    if drawn.statement != test["statement"]:
        doubted += _not_in(copy, drawn)
        for key in today.version.grids():
            is_read = held.shown.get(key)
            if not (is_read and (believed or is_read == today.version.shown[key])):
                doubted.append(key)
    shown = {**drawn.version.shown, **held.shown, **dict.fromkeys(doubted)}
    return Record(held.seed, held.draws, shown), False


def unknown(teachers: TeachersNotebook, seed: str, language: str) -> Record:
    """The record of a copy that is nowhere to be seen: only what was not drawn is known."""
    version = teachers.draw(Record(seed), language).version
    return Record(
        seed, {}, {k: None if version.is_drawn(k) else v for k, v in version.shown.items()}
    )


def _with_grids(today: PupilsTest, copy: Json, believed: bool) -> Record:
    """Each grid of the copy takes the place of the one that is generated for it today."""
    code = "\n".join("".join(cell["source"]) for cell in copy["cells"])
    played = {name: (text, level) for text, name, level in PLAY.findall(code)}
    version = today.version
    held, made = Record(version.held.seed), version.draws.made
    for key, exercise in version.grids().items():
        if not (believed or version.is_drawn(key)):
            held.shown[key] = version.shown[key]
            continue
        with suppress(LookupError, SyntaxError, ValueError):
            quoted, level = played[exercise.name]
            held.shown[key] = text = str(parse(ast.literal_eval(quoted)))
            if believed or text != version.shown[key]:
                held.shown[f"{key} terms"] = f"{exercise.mode} {level or exercise.level}"
            [call] = [call for call in made if version.shown[key] in made[call]]
            turn = made[call].index(version.shown[key])
            held.draws.setdefault(call, [None] * len(made[call]))[turn] = text
    return held


def _not_in(copy: Json, drawn: PupilsTest) -> Iterator[str]:
    """The {{names}} whose value the copy does not show. A fixed puzzle may be drawn differently."""
    texts = ["".join(cell["source"]) for cell in copy["cells"]]
    pictures = [p for cell in copy["cells"] for p in cell.get("attachments", {}).values()]
    for prose in (part for part in drawn.parts if isinstance(part, Prose)):
        with speaking(drawn.language):
            is_written = statement_cell(prose)["source"] in texts
        for name, value in prose.values.items():
            key = f"{prose.part} {name}"
            is_fixed = isinstance(value, Puzzle) and not drawn.version.is_drawn(key)
            if not (
                is_written if isinstance(value, str) else is_fixed or attachment(value) in pictures
            ):
                yield key
