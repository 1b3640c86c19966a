"""Run a notebook for its pictures and its answers.

As when a notebook opens, only the course's own cells run by themselves. The others keep the results
that were saved, so that printing a pupil's file runs none of the pupil's code.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4.rwbase import rejoin_lines

from ...course import EXTENSION
from ...course.exercises.answering import ASKS, answers_in, readable
from ...course.updating import NOT_A_NOTEBOOK, cell_by_cell
from ...model import PuzzleError, Text, language
from ...support.markup import tag
from ...support.text import LANGUAGES
from ..marking.names import TAG, typed_name
from ..marking.papers import own_exercises
from ..sandbox.child import Stopped
from .arranging import html_cell
from .running import SECONDS, SEED, Runner, copy_of_test, in_kernel, in_sandbox
from .tasks import MIME, room

CHECK = re.compile(
    r"\s*^(?!do\.\w+\.ask)(\w+\.\w+)\.(?:check\(\w+\)|ask\((.*)\))\s*\Z", re.MULTILINE
)
TASKS = f"__import__('{__package__}.tasks', fromlist=['*'])"


@dataclass
class SkippedCells:
    """The cells that gave no picture, by their numbers."""

    not_run: list[int] = field(default_factory=list)
    failed: dict[int, str] = field(default_factory=dict)


def read(path: Path, content: str = "") -> NotebookNode:
    """A notebook, with the course's cells as they are today, in their wording for paper."""
    try:
        notebook: NotebookNode = nbformat.reads(content or path.read_text("utf-8-sig"), 4)
        kept = (each.cell for each in cell_by_cell(notebook) if each.edited or not each.outdated)
        notebook.cells = nbformat.from_dict(list(kept))
        notebook = rejoin_lines(notebook)
        for cell in notebook.cells:
            cell.source = str(cell.metadata.get("paper", cell.source))
            if cell.cell_type == "code":
                cell.outputs = list(cell.get("outputs", []))
        games = notebook.metadata.get("puzzlelib", {}).get("games", {})
        notebook.metadata.puzzlelib = {"games": {key: str(text) for key, text in games.items()}}
    except (*NOT_A_NOTEBOOK, nbformat.ValidationError):
        raise PuzzleError(Text("{file} cannot be read as a notebook.", file=path)) from None
    return notebook


def as_set(notebook: NotebookNode, path: Path, runs: bool, unprotected: bool) -> NotebookNode:
    """A teacher's notebook holds its answers, so we print the copy that a pupil would get."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    borrows = "course.exercises" in code and re.search(r"(?m)^(\w+) = \w+\.\1$", code)
    signed = any(typed_name(c.source) for c in notebook.cells if TAG in c.metadata.get("tags", []))
    if signed or not (borrows or own_exercises(code)):
        return notebook
    if not runs:
        cause = Text(
            "{file} defines exercises, and must be run to set their answers apart. Add --run.",
            file=path,
        )
        raise PuzzleError(cause)
    notebook = read(path, copy_of_test(path, unprotected))
    notebook.metadata.puzzlelib["test"] = {"seed": SEED}
    return notebook


def language_of(notebook: NotebookNode, path: Path) -> str:
    """The one that it sets, or else that of its folder, or else the command's."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    said = [*re.findall(r"set_language\(.(\w+)", code), path.absolute().parent.name]
    return next((each for each in said if each in LANGUAGES), language())


def run(notebook: NotebookNode, path: Path, runs: bool, unprotected: bool) -> SkippedCells:
    """Replace the outputs, in memory. An exercise's cell also gets the task that it sets."""
    known, skipped = json.loads((EXTENSION / "cells.json").read_bytes()), SkippedCells()
    games = notebook.metadata.puzzlelib["games"]
    code = [(n, c) for n, c in enumerate(notebook.cells, 1) if c.cell_type == "code" and c.source]
    folder = path.absolute().parent if runs else None
    with in_sandbox(path) if runs and not unprotected else in_kernel(folder) as run_cell:
        start = f"{TASKS}.start({language()!r}, {json.dumps(games)!r})"
        if error := _error(run_cell(start)):
            raise PuzzleError(Text("Python could not start: {error}", error=error))
        for number, cell in code:
            tags, check = known.get(cell.source), CHECK.search(cell.source)
            if tags is None and not runs:
                if played := _played(run_cell, cell, games):
                    cell.outputs = played
                else:
                    skipped.not_run.append(number)
            elif not (tags and "waits" in tags and cell.outputs):  # Those are long, and stored.
                try:
                    outputs = run_cell(cell.source)
                except (CellTimeoutError, DeadKernelError, Stopped):
                    cause = Text(
                        "Cell {n} of {file} ran for over {seconds} seconds, or stopped Python.",
                        n=number,
                        file=path,
                        seconds=SECONDS,
                    )
                    raise PuzzleError(cause) from None
                if not (error := _error(outputs)):
                    cell.outputs = list(outputs)
                elif not cell.outputs:
                    skipped.failed[number] = error
            if check and (runs or check[1].startswith(("ex.", "do."))):
                _set_task(run_cell, cell, check, ours=tags is not None)
    return skipped


def _played(run_cell: Runner, cell: NotebookNode, games: dict[str, str]) -> list[NotebookNode]:
    """A saved picture is of the start. The moves are kept apart, and need no code of the cell."""
    if (asks := ASKS.search(cell.source)) and (name := asks[1] or asks[2]):
        answer = readable(answers_in(games).get(name, ""))
        return list(html_cell(tag("pre", answer) if answer else room(2)).outputs)
    named = re.search(r'play\(.*name="([\w-]+)"', cell.source, re.DOTALL)
    own = named and rf"{named[1]}-[0-9a-f]+"
    saves = [text for key, text in games.items() if own and re.fullmatch(own, key)]
    outputs = run_cell(f"__import__('puzzlelib').resume({saves[-1]!r})") if saves else []
    return [] if _error(outputs) else outputs


def _error(outputs: list[NotebookNode]) -> str:
    return next((f"{out.ename}: {out.evalue}" for out in outputs if "ename" in out), "")


def _set_task(run_cell: Runner, cell: NotebookNode, check: re.Match[str], ours: bool) -> None:
    """A blank gives way to its task. An answer stays, with what its check said."""
    cell.source = cell.source[: check.start()]
    typed = None if ours or check[2] is not None else cell.source
    place = re.sub(r"\W", "", check[2] or "")
    for output in run_cell(f"{TASKS}.exercise({check[1]}, {typed!r}, {place!r})"):
        if task := output.get("data", {}).get(MIME):
            if task["blank"]:
                cell.source, cell.outputs = "", []
            cell.outputs.append(output)
