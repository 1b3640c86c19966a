"""`puzzlelib grade`. The old marks stay until the new ones are all there."""

import re
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryFile

from ...model import Plural, PuzzleError, Text
from ...support.files import write_together
from .all_papers import mark_all
from .corrections import Corrections
from .heap import Heap
from .marks import Row
from .report import SIGNATURE, report
from .table import table


def grade(arguments: Namespace, heap: Heap) -> int:
    source, key = heap.source, heap.key()
    output: Path = arguments.output
    for test in heap.tests:
        print(Text('To mark the test {name}, add: --key "{file}"', name=test.stem, file=test))
    only = _exercises(arguments.only)
    page = _check_output(output, arguments.force)
    ours = {output.resolve(), page.resolve()}
    files = [file for file in heap.files() if source.joinpath(*file.parts).resolve() not in ours]
    corrections = Corrections(source)
    rows = mark_all(source, arguments.timeout, key, only, files, _tell, arguments.unprotected)
    rows = corrections.applied(rows, [pupil.name for pupil in heap.listed], whole=bool(only))
    write_together(
        {output: table(rows, key.is_test), page: report(rows, key.is_test, bool(heap.listed))}
    )
    if unmarked := [row for row in rows if not row.results and not row.quiet]:
        print(Plural("{n} entry has no mark.", "{n} entries have no mark.", len(unmarked)))
        for row in unmarked:
            _print(f"  {Text('{title}: {value}', title=row.file or row.pupil, value=row.problem)}")
    if earlier := sum(row.superseded for row in rows):
        print(
            Plural(
                "{n} file is a copy or an earlier version: see the remarks.",
                "{n} files are copies or earlier versions: see the remarks.",
                earlier,
            )
        )
    for notice in key.notices():
        print(notice)
    if left := sum(bool(row.left) and not row.superseded for row in rows):
        print(
            Plural(
                "{n} paper has exercises to mark by hand: see the remarks.",
                "{n} papers have exercises to mark by hand: see the remarks.",
                left,
            )
        )
    print(Text("The marks are in {file}, and the report in {page}.", file=output, page=page))
    return 0


def _tell(done: int, total: int, row: Row) -> None:
    said = Text("{title}: {value}", title=row.file, value=row.written_score)
    _print(f"[{done}/{total}] {said} {' '.join(row.remarks)}")


def _print(line: str) -> None:
    """A name holds no order for the terminal."""
    print(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line).rstrip(), flush=True)


def _exercises(text: str | None) -> list[str]:
    """From "1,3-5,reach": each number or name."""
    if text is None:
        return []
    words = []
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s*-\s*", "-", text)):
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word)
        numbers = range(int(span[1]), int(span[2] or span[1]) + 1) if span else ()
        words += list(map(str, numbers)) or [word]
    if not words:
        raise PuzzleError(Text("After --only, give the exercises, as in 1,2 or 1-4."))
    return words


def _check_output(output: Path, force: bool) -> Path:
    """Fail now if the marks could not be written, and say where the report goes."""
    if output.is_dir() or output.suffix.lower() in (".html", ".ipynb", ".zip"):
        raise PuzzleError(Text("--output is a CSV file to write, and not {file}.", file=output))
    page = output.with_suffix(".html")
    is_ours = page.is_file() and SIGNATURE.encode() in page.read_bytes()
    for path in (output, page):
        if path.exists():
            if not (force or (path == page and is_ours)):
                raise PuzzleError(
                    Text("{file} exists. Give another --output, or add --force.", file=path)
                )
            path.open("ab").close()  # A spreadsheet may have it locked.
    try:
        TemporaryFile(dir=output.parent).close()
    except OSError:
        raise PuzzleError(
            Text("No file can be written in {folder}.", folder=output.parent)
        ) from None
    return page
