"""The classroom's part of the `puzzlelib` command. Each loads what it needs when it runs."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from ..model import Plural, PuzzleError, Text


def init(arguments: Namespace) -> int:
    from .copies import lay_out

    report = lay_out(arguments.folder, arguments.solutions)
    print(
        Plural(
            "The course is in {folder}: {n} file added or updated.",
            "The course is in {folder}: {n} files added or updated.",
            len(report.written),
            folder=arguments.folder,
        )
    )
    for name in report.held_back:
        print(
            Text(
                "Kept your {file}. To get the course's newer version, rename yours and run "
                "this again.",
                file=name,
            )
        )
    return 0


def lab(arguments: Namespace) -> int:
    from .copies import RECORD

    if arguments.folder == Path("my-course") and Path(RECORD).exists():
        arguments.folder = Path()  # We are in a copy already: do not make another inside it.
    init(arguments)
    from .launcher import launch

    print(
        Text("Starting JupyterLab. Keep this window open, and press Ctrl-C here to stop."),
        flush=True,
    )
    launch(arguments.folder, arguments.port, not arguments.no_browser)
    return 0


def site(arguments: Namespace) -> int:
    from .site import build_site, is_current

    wanted = arguments.folder, arguments.solutions, arguments.pyodide
    if not (arguments.serve and is_current(*wanted)):
        build_site(*wanted)
    if arguments.serve:
        from .serving import serve

        serve(arguments.folder, arguments.port, arguments.host)
        return 0
    print(
        Text(
            "The site is in {folder}. Copy it to any static host, or serve it with: {command}",
            folder=arguments.folder,
            command=f'puzzlelib site "{arguments.folder}" --serve'
            + " --solutions" * arguments.solutions,
        )
    )
    return 0


def archive(arguments: Namespace) -> int:
    from .archive import write_archive

    if arguments.file.exists() and not arguments.force:
        raise PuzzleError(
            Text("{file} exists. Give another name, or add --force.", file=arguments.file)
        )
    write_archive(arguments.file)
    line = f'import sys; sys.path.insert(0, "{arguments.file.name}")'
    print(
        Text(
            "Put {file} beside the notebook, and start that with: {line}",
            file=arguments.file,
            line=line,
        )
    )
    return 0


def grade(arguments: Namespace) -> int:
    from .marking import command
    from .room.classroom import heap_in

    return command.grade(arguments, heap_in(arguments.folder, arguments.key, _listed(arguments)))


def run_class(arguments: Namespace) -> int:
    from .room.running import run_class

    listed = _listed(arguments)
    run_class(arguments.folder, listed, arguments.host, arguments.port, not arguments.no_browser)
    return 0


def desk(arguments: Namespace) -> int:
    from .room.classroom import heap_in
    from .room.running import run_desk

    heap = heap_in(arguments.folder, arguments.key, _listed(arguments))
    run_desk(heap, (arguments.timeout, arguments.unprotected), not arguments.no_browser)
    return 0


def _listed(arguments: Namespace) -> list[Any]:
    from .assigning.class_list import read_list

    return read_list(arguments.pupils, arguments.columns or "") if arguments.pupils else []
