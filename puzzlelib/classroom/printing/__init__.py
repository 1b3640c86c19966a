"""The `puzzlelib print` command: a notebook as a page to print or to project, and its answers.

outputs     runs the notebook, in a kernel where `tasks` turns each live thing into a still one
running     that kernel; with --run, the sandbox, where `session` stands for it
arranging   takes the set-up code out, and the answers apart
slides      finds a lesson's core, and where each slide starts
pages       has nbconvert write the HTML, which needs no other file and no network
"""

from __future__ import annotations

import re
from argparse import Namespace
from pathlib import Path
from typing import Any

from ... import __version__
from ...model import Plural, PuzzleError, Text, language
from ...support.files import write_together
from ...support.text import speaking


def print_notebook(arguments: Namespace) -> int:
    from ..sheets.paper import output_files
    from .arranging import arranged
    from .outputs import as_set, language_of, read, run
    from .pages import key_page, sheet_page, slides_page
    from .slides import only_core

    path, name = _chosen(arguments.notebook, arguments.exercises)
    notebook = as_set(read(path), path, arguments.runs, arguments.unprotected)
    if arguments.core:
        notebook.cells = only_core(notebook.cells)
    name += "-slides" * arguments.slides
    output, *key = output_files(
        arguments.output or f"{name}.html", ".html", arguments.force, key=not arguments.slides
    )
    with speaking(language_of(notebook, path)):
        skipped = run(notebook, path, arguments.runs, arguments.unprotected)
        parts = arranged(notebook)
        page = (slides_page if arguments.slides else sheet_page)(parts, path)
        answered = key and any(part.answer for part in parts)
        answers = key_page(parts, path, _origin(notebook)).encode() if answered else None
    write_together({output: page.encode(), **dict.fromkeys(key, answers)})  # No old key stays.
    if arguments.slides:
        print(Text("The slides are in {file}. Open it in a browser.", file=output))
    elif not answers:
        print(Text("The page is in {file}. Open it in a browser, and print.", file=output))
    else:
        done = Text(
            "The page is in {file} and the answers in {key}. Open them in a browser, and print.",
            file=output,
            key=key[0],
        )
        print(done)
    if skipped.not_run:
        print(
            Plural(
                "{n} cell is not the course's, and shows only its saved result. --run runs it.",
                "{n} cells are not the course's, and show only their saved results. "
                "--run runs them.",
                len(skipped.not_run),
            )
        )
    for number, error in skipped.failed.items():
        print(Text("Cell {n} failed, and has no picture: {error}", n=number, error=error))
    return 0


def _origin(notebook: Any) -> Text | str:
    """A seed gives the same test only within a version."""
    if not (test := notebook.metadata.puzzlelib.get("test")):
        return f"puzzlelib {__version__}"
    return Text("Seed {seed}, puzzlelib {version}", seed=test["seed"], version=__version__)


def _chosen(name: str, exercises: bool) -> tuple[Path, str]:
    """The notebook, and a name for its page."""
    from ...course.lessons import material
    from ..published import as_built, built_files

    if not re.fullmatch("[0-9]{1,6}", name):
        path = Path(name)
        if exercises:
            raise PuzzleError(Text("--exercises goes with the number of a lesson, not a file."))
        if not path.is_file():
            cause = Text('"{name}" is neither the number of a lesson nor a file.', name=name)
            raise PuzzleError(cause)
        exercises = path.absolute().parent.parent.name == "exercises"
    else:
        start = rf"{'exercises' if exercises else 'notebooks'}/{language()}/(\d\d)-.*"
        found = (re.fullmatch(start, each) for each in built_files(material()))
        known = {int(each[1]): each[0] for each in found if each}
        if int(name) not in known:
            ends = {"first": min(known), "last": max(known)}
            raise PuzzleError(
                Text("Lessons {first} to {last} have exercises, not {n}.", n=name, **ends)
                if exercises
                else Text("The lessons go from {first} to {last}: there is no {n}.", n=name, **ends)
            )
        as_built(material(), known[int(name)])
        path = material() / known[int(name)]
    return path, path.stem + "-exercises" * exercises
