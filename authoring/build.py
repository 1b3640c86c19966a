"""Make the notebooks from their sources: `python -m authoring.build [NAME...]`."""

import argparse
import copy
import os
import re
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from authoring import atlas, outputs, shipped
from authoring.execute import execute
from authoring.rules import SourceError
from authoring.sources import LANGUAGES, Source, sources
from puzzlelib.classroom.printing.slides import core_end, slide_types


def build(source: Source, languages: tuple[str, ...] = LANGUAGES) -> list[str]:
    """Write the notebooks of one source, and report on each."""
    report: list[str] = []
    needs: dict[int, str] | None = None
    stored, *unrun = source.folders
    source.give_ids()
    if (data := source.path.with_name("data")).is_dir():
        shutil.copytree(data, source.root / "notebooks/data", dirs_exist_ok=True)
    for language in languages:
        notebook, target = source.notebook(stored, language), source.target(stored, language)
        fresh = copy.deepcopy(notebook)
        run = execute(notebook, target)
        if needs is None:
            needs = browser_failures(fresh, target) if run.packages else {}
        known = outputs.pictures(nbformat.read(target, 4)) if target.exists() else {}
        for output in outputs.rich_outputs(notebook):
            outputs.store(output, known)
        if source.number and not source.is_sheet:
            mark_slides(notebook)
        state = write(notebook, target, needs)
        report.append(f"{stored}/{language}/{target.stem}: {state}, {run}, {words(notebook)} words")
        for folder in unrun:
            blank = source.notebook(folder, language)
            extra = len(blank.cells) - len(notebook.cells)  # The place for the pupil's name.
            moved = {index + extra: package for index, package in needs.items()}
            state = write(blank, source.target(folder, language), moved)
            report.append(f"{folder}/{language}/{target.stem}: {state}")
    for index, package in (needs or {}).items():
        first_line = notebook.cells[index].source.partition("\n")[0]
        report.append(f"  not live in the browser (needs {package}): {first_line[:60]}")
    return report


def mark_slides(notebook: NotebookNode) -> None:
    """Give a lesson the standard metadata with which any tool for slides projects its core."""
    if not core_end(notebook.cells):
        return
    for cell, slide_type in zip(notebook.cells, slide_types(notebook.cells), strict=True):
        if slide_type:
            cell.metadata.slideshow = {"slide_type": slide_type}
        if "folded" in cell.metadata.get("tags", []):  # nbconvert then shows its result alone.
            cell.metadata.transient = {"remove_source": True}


def browser_failures(notebook: NotebookNode, target: Path) -> dict[int, str]:
    """Run without the packages that a browser lacks: which cells fail, and for want of what?"""
    for cell in notebook.cells:
        if "needs" in cell.metadata:  # Marked by hand.
            cell.source = ""
    execute(notebook, target, bare=True)
    needs, package = {}, "numpy"
    for index, cell in enumerate(notebook.cells):
        errors = [out for out in cell.get("outputs", []) if out.output_type == "error"]
        said = "".join(
            str(out.get("data", {}).get("text/plain")) for out in cell.get("outputs", [])
        )
        failed = errors and "raises-exception" not in cell.metadata.get("tags", [])
        if failed or ("exercise" in cell.metadata and "✔" not in said):
            named = re.search(
                "matplotlib|numpy|pysat|dask|PIL|loky|multiprocessing", str(errors) + said
            )
            needs[index] = package = (
                named[0] if named else package
            )  # Else, it needs an earlier cell.
    return needs


def words(notebook: NotebookNode) -> int:
    """The length of the prose and the predictions, without addresses, code or lone signs."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    asked = (cell for cell in notebook.cells if "predict" in cell.metadata.get("tags", []))
    prose += "".join(out.data["text/html"] for cell in asked for out in cell.outputs)
    prose = re.sub(r"```.*?```|\]\([^)]*\)|<[a-z/][^>]*>", " ", prose, flags=re.DOTALL)
    return sum(any(map(str.isalnum, word)) for word in prose.split())


def write(notebook: NotebookNode, target: Path, needs: dict[int, str]) -> str:
    """Store a notebook, unless it is there already."""
    for index, package in needs.items():
        notebook.cells[index].metadata.setdefault("needs", package)
    content = (nbformat.writes(nbformat.from_dict(notebook)) + "\n").encode()
    if target.exists() and target.read_bytes() == content:
        return "unchanged"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)
    return f"written ({len(content) // 1024} kB)"


def attempt(source: Source, languages: tuple[str, ...]) -> bool:
    """Build one source and print its report. Say whether all went well."""
    try:
        print(*build(source, languages), sep="\n", flush=True)
    except (SourceError, SyntaxError) as error:
        print(f"FAILED lessons/{source}.py, {error}", flush=True)
        return False
    return True


def main() -> int:
    """Build the sources named on the command line."""
    parser = argparse.ArgumentParser(prog="python -m authoring.build", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="the start of a folder in lessons/, such as 03 or projects (default: all)",
    )
    parser.add_argument("--lang", choices=LANGUAGES, help="build one language only")
    parser.add_argument("-j", "--parallel", action="store_true", help="use every core")
    args = parser.parse_args()
    names = [name.removeprefix("lessons/").removesuffix(".py") for name in args.names] or [""]
    if unknown := [n for n in names if not any(str(s).startswith(n) for s in sources())]:
        parser.error(f"nothing in lessons/ starts with {unknown[0]!r}")
    chosen = [source for source in sources() if str(source).startswith(tuple(names))]
    atlas.write()
    job = partial(attempt, languages=(args.lang,) if args.lang else LANGUAGES)
    with ProcessPoolExecutor(os.cpu_count() if args.parallel else 1) as pool:
        failures = list(pool.map(job, chosen)).count(False)
    if not failures:
        shipped.write()
    return failures


if __name__ == "__main__":
    sys.exit(main())
