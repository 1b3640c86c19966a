"""The `puzzlelib sheets` command: a puzzle on paper for each pupil, and the answer key."""

from __future__ import annotations

import re
import secrets
from argparse import Namespace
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
        default="sheets.pdf",
        metavar="FILE",
    )
    option("--force", Text("replace these files if they exist"), action="store_true")


def sheets(arguments: Namespace) -> int:
    from tqdm import tqdm

    from .batch import Batch, deal
    from .key import key_pages
    from .pages import sheet_pages, write_pdf
    from .paper import output_files

    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    kind = kind_of(arguments.kind)
    batch = Batch(kind.name, *_size(arguments.size), arguments.level, seed)
    if not 1 <= arguments.pupils <= MOST_PUPILS:
        raise PuzzleError(Text("The number of pupils goes from 1 to {most}.", most=MOST_PUPILS))
    output, key = output_files(arguments.output, ".pdf", arguments.force)
    dealt = deal(batch, arguments.pupils)
    puzzles = [next(dealt)]  # An impossible request fails here, before the bar is drawn.
    puzzles += tqdm(dealt, initial=1, total=arguments.pupils, bar_format="|{bar:30}| {n}/{total}")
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
