"""The classroom's part of the `puzzlelib` command. Each loads what it needs when it runs."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..model import Plural, PuzzleError, Text
from . import assigning, printing, sheets


def add_commands(subparsers: Any) -> None:
    """Add every command that serves a class."""
    for job in (sheets, printing, assigning):
        job.add_command(subparsers)

    def command(run: Callable[[Namespace], int], help: Text) -> ArgumentParser:
        parser: ArgumentParser = subparsers.add_parser(
            run.__name__, help=str(help), description=str(help)
        )
        parser.set_defaults(run=run)
        return parser

    def option(name: str, help: Text, **options: Any) -> None:
        parser.add_argument(name, help=str(help), **options)

    def folder(help: Text, default: str | None = None) -> None:
        optional = {"nargs": "?", "default": default} if default else {}
        option("folder", help, type=Path, metavar="DIR", **optional)

    def solutions() -> None:
        option("--solutions", Text("add the solutions"), action="store_true")

    parser = command(init, Text("lay out a copy of the course, keeping any file that was changed"))
    folder(Text("where the copy goes"))
    solutions()

    parser = command(lab, Text("lay out a copy of the course, and open it in JupyterLab"))
    folder(Text("where the copy goes (default: my-course)"), "my-course")
    solutions()
    option("--port", Text("the port on which JupyterLab listens"), type=int)
    option("--no-browser", Text("print the address, and open no browser"), action="store_true")

    parser = command(site, Text("build a static site that runs the course in the browser"))
    folder(Text("where the site goes (default: _site)"), "_site")
    solutions()
    help = Text(
        "build on this archive of Pyodide's own distribution, for numpy and matplotlib (untested)"
    )
    option("--pyodide", help, type=Path, metavar="ARCHIVE")
    option("--serve", Text("then serve it to the room's network"), action="store_true")
    option("--port", Text("the port for --serve (default: 8000)"), type=int, default=8000)
    option("--host", Text("the one address on which --serve listens (default: all)"))

    parser = command(archive, Text("zip the library, for a notebook service that has no packages"))
    help = Text("the file to write (default: puzzlelib.zip)")
    option("file", help, type=Path, nargs="?", default="puzzlelib.zip", metavar="FILE")
    option("--force", Text("replace that file if it exists"), action="store_true")

    parser = command(
        grade, Text("run the pupils' notebooks, hence their code, and write marks and a report")
    )
    folder(Text("what was handed in: a folder, a zip or one notebook"))
    help = Text("your notebook, to mark the copies that assign made from it")
    option("--key", help, type=Path, metavar="NOTEBOOK")
    option("--only", Text("the exercises that were set, such as 1,2 or 1-4"), metavar="LIST")
    option(
        "--output",
        Text("the CSV to write; the report goes beside it (default: grades.csv)"),
        type=Path,
        default="grades.csv",
        metavar="FILE",
    )
    option("--force", Text("replace that file if it exists"), action="store_true")
    option(
        "--timeout",
        Text("the time allowed for a notebook (default: 120)"),
        type=float,
        default=120,
        metavar="SECONDS",
    )


def init(arguments: Namespace) -> int:
    from .copies import course_folders, lay_out

    report = lay_out(arguments.folder, course_folders(arguments.solutions))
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
    from .marking.keys import Key

    if not arguments.key:
        return command.grade(arguments, Key())
    from .marking.teachers_key import TeachersKey

    return command.grade(arguments, TeachersKey(arguments.key))
