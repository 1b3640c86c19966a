"""A solver in another language reads a puzzle on its standard input, and prints solutions."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from dataclasses import fields
from typing import Any

from ...model import GridPuzzle, PuzzleError, Text
from ...puzzles.nonogram import Nonogram
from ..processes import ending, run
from .judging import Outcome, failed

COUNT = re.compile(r"^(\w+) *[:=] *([0-9]{1,18})\s*$", re.MULTILINE)


def command_of(given: Any) -> tuple[str, ...]:
    """The words of a command: from a path, a line as in a terminal, or a list."""
    if isinstance(given, str) and not os.path.exists(given):
        try:
            is_posix = os.name == "posix"  # On Windows a backslash is part of a path.
            given = shlex.split(given if is_posix else given.replace("\\", "\\\\"))
        except ValueError:  # an open quotation mark
            given = [given]
    words = given if isinstance(given, list | tuple) else [given]
    if not words or not all(isinstance(word, str | os.PathLike | int) for word in words):
        raise PuzzleError(
            Text("A solver is a function or a command, not {what}.", what=repr(given)[:40])
        )
    program, *arguments = map(str, words)
    here = program if os.path.dirname(program) else os.path.join(os.curdir, program)
    # On Windows before 3.12, `which` takes any file that is given with its folder, and no other.
    needs_suffix = os.name == "nt" and not program.lower().endswith((".exe", ".bat", ".cmd"))
    on_path = not os.path.dirname(program) and shutil.which(program)
    if not (found := shutil.which(here + ".exe" * needs_suffix) or on_path):
        raise PuzzleError(
            Text("{name} is not a program that can be run. Has it been compiled?", name=program)
        )
    return found, *arguments


def as_input(puzzle: Any) -> str:
    """The height and the width, the clues, then a line for anything else, such as `mines 10`."""
    lines: list[tuple[Any, ...]]
    if isinstance(puzzle, Nonogram):
        lines = [(len(clue), *clue) for clue in (*puzzle.rows, *puzzle.columns)]
    elif isinstance(puzzle, GridPuzzle):
        lines = list(puzzle.grid)
    else:
        return f"{puzzle}\n"
    for field in fields(puzzle):
        value = getattr(puzzle, field.name)
        if not field.compare or field.name in ("grid", "rows", "columns") or value == field.default:
            continue
        if not isinstance(value, int):
            raise PuzzleError(
                Text(
                    "A program would not be told this puzzle's {field}. Give write=str, or a "
                    "function of yours that turns a puzzle into text.",
                    field=field.name,
                )
            )
        lines.append((field.name, int(value)))
    lines.insert(0, (puzzle.height, puzzle.width))
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def run_program(command: tuple[str, ...], text: str, limit: float) -> tuple[Outcome, str]:
    """How it went, and what was printed. A line such as `nodes: 12` on stderr is a count."""
    code, seconds, output, errors = run(command, text, limit)
    if code and seconds < limit:
        return failed("crashed", " ".join([ending(code), *errors.strip().splitlines()[-1:]])), ""
    counts = {name: int(number) for name, number in COUNT.findall(errors)}
    return {"seconds": seconds, "counts": counts}, output
