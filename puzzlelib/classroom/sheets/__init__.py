"""The `puzzlelib sheets` command: a puzzle on paper for each pupil, and the answer key."""

from __future__ import annotations

import re
import secrets
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from ...model import PuzzleError, Text, check_size, kind_of

PAPERS = {"a4": (8.27, 11.69), "letter": (8.5, 11.0)}  # in inches
MOST_PUPILS = 500


def add_command(subparsers: Any) -> None:
    about = str(Text("print a different puzzle of one level for each pupil, and an answer key"))
    parser = subparsers.add_parser("sheets", help=about, description=about)
    parser.set_defaults(run=sheets)

    def option(name: str, help: Text, **options: Any) -> None:
        parser.add_argument(name, help=str(help), **options)

    option("kind", Text("akari, nonogram, fillomino or minesweeper"), metavar="KIND")
    option("--size", Text("rows x columns (default: 10x10)"), default="10x10")
    option("--level", Text("the level of every puzzle (default: 2)"), type=int, default=2)
    option("--pupils", Text("the number of sheets (default: 30)"), type=int, default=30)
    option("--seed", Text("the same seed always gives the same sheets"), type=int)
    option(
        "--paper",
        Text("the size of the paper (default: a4)"),
        choices=PAPERS,
        type=str.lower,
        default="a4",
    )
    option(
        "--output",
        Text("the file to write; the key goes beside it (default: sheets.pdf)"),
        type=Path,
        default="sheets.pdf",
        metavar="FILE",
    )
    option("--force", Text("replace these files if they exist"), action="store_true")


def sheets(arguments: Namespace) -> int:
    from .batch import Batch, deal
    from .pages import key_pages, sheet_pages, write_pdf

    seed = secrets.randbelow(10_000) if arguments.seed is None else arguments.seed
    batch = Batch(kind_of(arguments.kind).name, *_size(arguments.size), arguments.level, seed)
    if not 1 <= arguments.pupils <= MOST_PUPILS:
        raise PuzzleError(Text("The number of pupils goes from 1 to {most}.", most=MOST_PUPILS))
    output, key = _files(arguments.output, arguments.force)
    puzzles = []
    for puzzle in deal(batch, arguments.pupils):
        puzzles.append(puzzle)
        bar = "#" * (30 * len(puzzles) // arguments.pupils)
        print(
            f"\r[{bar:.<30}] {len(puzzles)}/{arguments.pupils}", end="", file=sys.stderr, flush=True
        )
    print(file=sys.stderr)
    write_pdf(output, sheet_pages(batch, puzzles, PAPERS[arguments.paper]))
    write_pdf(key, key_pages(batch, puzzles, PAPERS[arguments.paper]))
    print(
        Text(
            "The sheets are in {file} and the answers in {key}. The seed is {seed}.",
            file=output,
            key=key,
            seed=seed,
        )
    )
    return 0


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,6})(?:\s*[x×]\s*([0-9]{1,6}))?\s*", text.lower())
    if not match:
        raise PuzzleError(Text('Write a size as 10x10, not "{size}".', size=text))
    height, width = int(match[1]), int(match[2] or match[1])
    check_size(height, width)
    return height, width


def _files(output: Path, force: bool) -> tuple[Path, Path]:
    """The two files to write, checked before the slow work begins."""
    output = output if output.suffix.lower() == ".pdf" else Path(f"{output}.pdf")
    key = output.with_stem(f"{output.stem}-key")
    if not output.parent.is_dir():
        raise PuzzleError(Text("There is no folder {folder} to write in.", folder=output.parent))
    for file in (output, key):
        if file.exists() and not force:
            raise PuzzleError(
                Text("{file} exists. Give another --output, or add --force.", file=file)
            )
    return output, key
