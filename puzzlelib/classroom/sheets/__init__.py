"""The `puzzlelib sheets` command: a puzzle on paper for each pupil, and the answer key."""

from __future__ import annotations

import re
import secrets
from argparse import Namespace

from ...api import as_technique
from ...model import PuzzleError, Text, check_size, kind_of
from ...support.files import write_together

PAPERS = {"a4": (8.27, 11.69), "letter": (8.5, 11.0)}  # in inches
MOST_PUPILS = 500


def sheets(arguments: Namespace) -> int:
    from tqdm import tqdm

    from .batch import Batch, different_puzzles
    from .key import key_pages
    from .pages import as_pdf, sheet_pages
    from .paper import output_files

    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    kind = kind_of(arguments.kind)
    usual = 2 if arguments.using is None else as_technique(kind.name, arguments.using).level
    level = usual if arguments.level is None else arguments.level
    batch = Batch(kind.name, *_size(arguments.size), level, seed, arguments.using)
    if not 1 <= arguments.pupils <= MOST_PUPILS:
        raise PuzzleError(Text("The number of pupils goes from 1 to {most}.", most=MOST_PUPILS))
    output, key = output_files(arguments.output, ".pdf", arguments.force)
    drawn = different_puzzles(batch, arguments.pupils)
    puzzles = [next(drawn)]  # An impossible request fails here, before the bar is drawn.
    puzzles += tqdm(drawn, initial=1, total=arguments.pupils, bar_format="|{bar:30}| {n}/{total}")
    printed = batch, puzzles, PAPERS[arguments.paper]
    write_together({output: as_pdf(sheet_pages(*printed)), key: as_pdf(key_pages(*printed))})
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
