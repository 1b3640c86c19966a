"""What each command does. It prints text or JSON, and returns an exit code."""

from __future__ import annotations

import json
import os
import random
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from typing import Any

from .. import api, engine, formats
from ..formats.decoding import read_file, read_stream
from ..formats.heading import credits
from ..formats.reading import parse_answer
from ..model import Puzzle, PuzzleError, Step, Text, Violation, kind_of


class Exit(IntEnum):
    SUCCESS = 0
    WRONG = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    BUDGET_SPENT = 4
    INTERRUPTED = 130
    BROKEN_PIPE = 141


EXIT_OF_STATUS = {
    **dict.fromkeys(("unique", "solved"), Exit.SUCCESS),
    **dict.fromkeys(("none", "impossible"), Exit.WRONG),
    **dict.fromkeys(("several", "stuck"), Exit.UNDECIDED),
    "unknown": Exit.BUDGET_SPENT,
}
LINK = re.compile(
    r"://|/p(\.html)?\?|^[a-z_]+/(\w*:?/)?\d+/\d+/|^([a-z]+:)?\d+(x\d+\w*)?[:#]|\n"
    r"|^sgtpuzzles:|\[\s*\[",
    re.I,
)


def solve(arguments: Namespace) -> Exit:
    puzzle = _visible(_read(arguments))
    verdict = api.solve(puzzle, budget=arguments.budget, engine=arguments.engine)
    if verdict.advice:
        verdict = replace(verdict, advice=Text("A SAT solver may decide it: add --engine sat."))
    grids = [repr(solution) for solution in verdict.solutions]
    lines = [*credits(puzzle), repr(verdict), *(["\n\n".join(grids)] if grids else [])]
    if verdict.differences:
        lines.append(str(Text("These two differ at {cells}.", cells=verdict.differences)))
    _report(arguments, puzzle, lines, status=verdict.status, solutions=grids)
    return EXIT_OF_STATUS[verdict.status]


def explain(arguments: Namespace) -> Exit:
    puzzle = _visible(_read(arguments))
    techniques = engine.techniques(puzzle, arguments.level)
    told = api.explain(puzzle, techniques, budget=arguments.budget)
    _report(
        arguments,
        puzzle,
        _told(told),
        status=told.status,
        level=told.level,
        steps=[_step_as_data(step) for step in told.steps] if arguments.json else [],
        contradiction=_violation_as_data(told.contradiction),
        position=repr(told.position),
    )
    return EXIT_OF_STATUS[told.status]


def check(arguments: Namespace) -> Exit:
    if arguments.puzzle == arguments.answer == "-":
        raise PuzzleError(Text("Only one of the puzzle and the answer can be standard input."))
    puzzle = _visible(_read(arguments))
    text = _text(arguments.answer)
    try:
        answer = formats.read_model(puzzle, text) if arguments.model else parse_answer(puzzle, text)
        if answer is None:
            raise PuzzleError(Text('The solver said "unsatisfiable": there is nothing to check.'))
        violations = api.check(puzzle, answer)
    except PuzzleError as error:
        raise PuzzleError(Text("In the answer: {error}", error=error)) from None
    lines = [str(violation.text) for violation in violations] or [str(Text("The answer is right."))]
    data = [_violation_as_data(violation) for violation in violations]
    _report(arguments, puzzle, lines, valid=not violations, violations=data)
    return Exit.WRONG if violations else Exit.SUCCESS


def generate(arguments: Namespace) -> Exit:
    kind, height, width = _kind_and_size(arguments.what, arguments.kind)
    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    options = {
        "using": arguments.using,
        "budget": arguments.budget,
        "progress": sys.stderr.isatty(),
    }
    puzzle = api.generate(kind, height, width, arguments.level, seed, **options)
    text = formats.export(puzzle, arguments.to).rstrip("\n")
    level = arguments.level or (arguments.json and api.explain(puzzle).level)
    _report(arguments, puzzle, [text], level=level, seed=seed, format=arguments.to, puzzle=text)
    return Exit.SUCCESS


def convert(arguments: Namespace) -> Exit:
    puzzle = _read(arguments)
    if isinstance(puzzle, Puzzle) or arguments.to != "text":
        text = formats.export(_visible(puzzle), arguments.to).rstrip("\n")
    else:
        text = str(puzzle)  # a minefield, mines and all
    _report(arguments, _visible(puzzle), [text], format=arguments.to, puzzle=text)
    return Exit.SUCCESS


def _text(source: str) -> str:
    """An argument is standard input, a file, or the very text of a link, an ID or a grid."""
    if source == "-":
        if sys.stdin is None or sys.stdin.isatty():
            print(
                Text("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."),
                file=sys.stderr,
            )
        return read_stream(sys.stdin.buffer) if sys.stdin else ""
    return read_file(source) if _is_file(source) else source


def _is_file(source: str) -> bool:
    return source != "-" and (os.path.exists(source) or not LINK.search(source))


def _read(arguments: Namespace) -> Any:
    if _is_file(arguments.puzzle):  # Its suffix may name the format.
        return formats.load(arguments.puzzle, arguments.kind)
    return formats.parse(_text(arguments.puzzle), arguments.kind)


def _visible(read: Any) -> Puzzle:
    """A minefield counts as the board that its first click shows."""
    if isinstance(read, Puzzle):
        return read
    opened = read.opening(read.first_click) if read.first_click else ()
    board: Puzzle = read.visible(opened, counter=True)
    return board


def _kind_and_size(words: list[str], kind: str | None) -> tuple[str, int, int]:
    if words and words[0][:1].isalpha():
        named, *words = words
        kind = named if kind in (None, named) else None
    sizes = re.fullmatch(r"([0-9]{1,9})(?:[ x×]([0-9]{1,9}))?", " ".join(words) or "10")
    if not kind or not sizes:
        raise PuzzleError(Text("Give one kind and a size, as in: puzzlelib generate akari 7 10"))
    return kind_of(kind).name, int(sizes[1]), int(sizes[2] or sizes[1])


def _report(arguments: Namespace, about: Puzzle, lines: Iterable[str], /, **data: Any) -> None:
    if arguments.json:
        fields = ("kind", "height", "width", "title", "author")
        lines = [json.dumps({field: getattr(about, field) for field in fields} | data)]
    for line in lines:
        print(line)


def _told(explanation: engine.Explanation) -> Iterator[str]:
    yield from credits(explanation.start.puzzle)
    for number, step in enumerate(explanation.steps, 1):
        yield f"{number}. " + "\n   ".join(_in_full(step))
    yield from (repr(explanation), repr(explanation.position))


def _in_full(step: Step) -> Iterator[str]:
    """A step, then its inside, each sentence with the legend of its letters."""
    yield from repr(step).splitlines()
    for substep in step.substeps:
        yield from (f"  {line}" for line in _in_full(substep))
    for frame in step.frames:
        yield f"  - {frame.text}"
        yield from (f"      {line}" for line in frame.legend)


def _step_as_data(step: Step) -> dict[str, Any]:
    return {
        "technique": step.technique.name,
        "level": step.level,
        "text": str(step),
        "groups": step.groups,
        "placed": [[*cell, value] for cell, value in sorted(step.placed.items())],
        "ruled_out": [[*cell, sorted(values)] for cell, values in sorted(step.ruled_out.items())],
        "because": sorted(step.because),
        "substeps": [_step_as_data(substep) for substep in step.substeps],
    }


def _violation_as_data(violation: Violation | None) -> dict[str, Any] | None:
    if violation is None:
        return None
    return {"rule": violation.rule, "cells": sorted(violation.cells), "text": str(violation.text)}
