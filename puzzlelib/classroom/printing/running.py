"""Where a notebook's code runs. Nothing in a file proves who wrote it, so all files fare alike."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbformat import NotebookNode, from_dict

from ...course.lessons import bring_data
from ...model import PuzzleError, Text, joined, language
from ..assigning.teachers_notebook import TeachersNotebook
from ..kernel import kernel, run_cell
from ..sandbox.child import LONGEST_REPLY, Child
from ..sandbox.fetching import sandbox
from ..sandbox.plain import text
from ..sandbox.serving import Files
from .pages import SHOWN
from .session import Session
from .tasks import MIME

SECONDS = 120  # for one cell
SEED = "paper"  # of a teacher's own grids and numbers
LONGEST = 2_000_000  # characters of one output
Runner = Callable[[str], list[NotebookNode]]  # from some code to its outputs


@contextmanager
def in_kernel(folder: Path | None) -> Iterator[Runner]:
    """With our rights. With no folder, it starts in one where no pupil's module can be found."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        inner = Path(scratch, "notebook")
        inner.mkdir()
        bring_data(inner)
        saves = str(Path(scratch, "saves"))
        with kernel(folder or inner, SECONDS, PUZZLELIB_SAVES=saves, PYTHONHASHSEED="0") as client:
            yield partial(run_cell, client)


@contextmanager
def in_sandbox(path: Path) -> Iterator[Runner]:
    """Its outputs are trusted no more than those that a file holds: `pages` makes both safe."""

    def run(source: str) -> list[NotebookNode]:
        child.allow(SECONDS)
        bundles, error = child.ask(Session.run, source)
        outputs: list[dict[str, Any]] = [
            {"output_type": "display_data", "data": _shown(dict(each)), "metadata": {}}
            for each in bundles
        ]
        if error:
            outputs = [{"output_type": "error", "ename": text(error[0]), "evalue": text(error[1])}]
        return list(from_dict(outputs))

    with _session(path, sandbox()) as child:
        yield run


def _shown(bundle: dict[str, Any]) -> dict[str, Any]:
    if task := bundle.get(MIME):
        return {MIME: {key: text(task[key] or "", LONGEST) for key in ("asked", "answer", "blank")}}
    return {sort: text(bundle[sort], LONGEST) for sort in SHOWN if sort in bundle}


def copy_of_test(path: Path, unprotected: bool) -> str:
    """What a pupil would get of a notebook that defines exercises, as JSON."""
    teachers = TeachersNotebook(path)
    if not unprotected:  # Our paths mean nothing there.
        vars(teachers).update(path=path.name, folder=None)
    with _session(path, None if unprotected else sandbox()) as child:
        try:
            child.allow(10 * SECONDS)
            copy = child.ask(Session.copy_of, teachers, SEED)
        except PuzzleError as error:
            if unprotected or not re.search("ModuleNotFoundError|FileNotFoundError", str(error)):
                raise
            why = Text("It ran in a sandbox. If this notebook is your own, add --unprotected.")
            raise PuzzleError(joined(str(error), why)) from None
    return text(json.dumps(copy, ensure_ascii=False), LONGEST_REPLY)


@contextmanager
def _session(path: Path, place: Path | None) -> Iterator[Child]:
    with closing(Child(place)) as child:
        child.allow(SECONDS)
        child.ask(Session, _modules(path), language())
        yield child


def _modules(path: Path) -> Files:
    """Those that a notebook imports from its folder. No other file of that folder goes in."""
    cells = json.loads(path.read_bytes())["cells"]
    sources, found = ["".join(cell["source"]) for cell in cells], Files()
    for source in sources:  # The list grows as we go.
        for names in re.findall(r"(?m)^\s*(?:from (\w+)|import ([\w, ]+))", source):
            for file in (path.with_name(f"{n}.py") for n in re.findall(r"\w+", " ".join(names))):
                if (file.name,) not in found and file.is_file():
                    found[file.name,] = file.read_bytes()
                    sources.append(found[file.name,].decode(errors="replace"))
    return found
