"""Every command: the function that runs it, and its options."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..api.solving import ENGINES
from ..classroom import assigning, printing, sheets
from ..classroom import commands as classroom
from ..formats import FORMATS
from ..model import DEFAULT_BUDGET, Text, kind_names
from ..support.text import LANGUAGES
from . import commands


class Options:
    """Declares commands, one after the other. An option belongs to the last one."""

    def __init__(self, parser: ArgumentParser) -> None:
        title = str(Text("commands"))
        self._commands = parser.add_subparsers(title=title, metavar="COMMAND", required=True)
        self._last = parser
        self._language()

    def command(self, run: Callable[[Namespace], int], help: Text, name: str = "") -> None:
        """It is named after its function, unless it is given a `name`."""
        about = str(help)
        self._last = self._commands.add_parser(name or run.__name__, help=about, description=about)
        self._last.set_defaults(run=run)
        self._language()

    def option(self, name: str, help: Text, **settings: Any) -> None:
        self._last.add_argument(name, help=str(help), **settings)

    def flag(self, name: str, help: Text, **settings: Any) -> None:
        self.option(name, help, action="store_true", **settings)

    def path(self, name: str, help: Text, metavar: str, default: str | None = None) -> None:
        """A file or a folder. With a default, it may be left out."""
        nargs = "?" if default and not name.startswith("-") else None
        self.option(name, help, type=Path, metavar=metavar, default=default, nargs=nargs)

    def _language(self) -> None:
        help = Text("the language of sentences and errors")
        self.option("--lang", help, choices=LANGUAGES, default=SUPPRESS)


def add_commands(parser: ArgumentParser) -> None:
    add = Options(parser)
    _for_puzzles(add)
    _for_paper(add)
    _for_tests(add)
    _for_the_course(add)


def _for_puzzles(add: Options) -> None:
    def command(run: Callable[[Namespace], int], help: Text, puzzle: bool = True) -> None:
        add.command(run, help)
        add.option("--kind", Text("the kind of puzzle: {kinds}", kinds=", ".join(kind_names())))
        add.flag("--json", Text("write JSON, for a script"))
        if puzzle:
            help = Text("a file, a link or a game ID; - or nothing for standard input")
            add.option("puzzle", help, nargs="?", default="-", metavar="PUZZLE")

    def budget(default: int | None) -> None:
        n = default or DEFAULT_BUDGET
        help = Text("the work allowed, at about a million units a second (default {n})", n=n)
        add.option("--budget", help, type=float, default=default, metavar="N")

    def output_format() -> None:
        help = Text("the format to write (default: text)")
        add.option("--to", help, choices=FORMATS, type=str.lower, default="text")

    command(commands.solve, Text("say whether there is exactly one solution, and show it"))
    help = Text("sat hands a hard puzzle to a SAT solver, with no limit unless --budget is given")
    add.option("--engine", help, choices=ENGINES, type=str.lower, default="search")
    budget(None)

    command(commands.explain, Text("solve step by step, naming each rule"))
    help = Text("use no technique above this level")
    add.option("--level", help, type=int, choices=range(1, 6), default=5)
    budget(DEFAULT_BUDGET)

    command(commands.check, Text("list the rules that an answer breaks"), puzzle=False)
    help = Text("a file, a link or a game ID; - for standard input")
    add.option("puzzle", help, metavar="PUZZLE")
    help = Text("a file with the answer; - or nothing for standard input")
    add.option("answer", help, nargs="?", default="-", metavar="ANSWER")
    add.flag("--model", Text("the answer is the output of a SAT solver"))

    command(commands.generate, Text("make a puzzle that has one solution"), puzzle=False)
    help = Text("the kind, then the height and the width, as in: akari 7 10")
    add.option("what", help, nargs="*", metavar="KIND HEIGHT WIDTH")
    add.option("--level", Text("the level of the hardest step, from 1 to 5"), type=int)
    add.option("--using", Text("a technique that the puzzle must call for"), metavar="NAME")
    add.option("--seed", Text("in this version, a seed repeats its puzzle"), type=int)
    output_format()
    budget(6 * DEFAULT_BUDGET)

    command(commands.convert, Text("write a puzzle in another format"))
    output_format()


def _for_paper(add: Options) -> None:
    help = Text("print a different puzzle of one level for each pupil, and an answer key")
    add.command(sheets.sheets, help)
    add.option("kind", Text("akari, nonogram, fillomino or minesweeper"), metavar="KIND")
    add.option("--size", Text("rows x columns (default: 10x10)"), default="10x10")
    help = Text("the level of every puzzle (default: 2, or that of the technique)")
    add.option("--level", help, type=int)
    add.option("--using", Text("a technique that every puzzle must call for"), metavar="NAME")
    add.option("--pupils", Text("the number of sheets (default: 30)"), type=int, default=30)
    add.option("--seed", Text("in this version, a seed repeats its sheets"), type=int)
    help = Text("the size of the paper (default: a4)")
    add.option("--paper", help, choices=sheets.PAPERS, type=str.lower, default="a4")
    help = Text("the file to write; the key goes beside it (default: sheets.pdf)")
    add.option("--output", help, default="sheets.pdf", metavar="FILE")
    add.flag("--force", Text("replace these files if they exist"))

    help = Text("make a lesson or its exercises a page to print, with the answers apart")
    add.command(printing.print_notebook, help, "print")
    add.option("notebook", Text("the number of a lesson, or a notebook's file"), metavar="NOTEBOOK")
    add.flag("--exercises", Text("take the exercises of that lesson"))
    add.flag("--core", Text("stop at the end of the lesson's 30-minute core"))
    add.flag("--slides", Text("make slides to project, where each answer follows its question"))
    help = Text("also run the cells that are not the course's, in a sandbox")
    add.flag("--run", help, dest="runs")
    add.flag("--unprotected", Text("use no sandbox: the code runs with your rights"))
    help = Text("the HTML file to write; the key goes beside it (default: the notebook's name)")
    add.option("--output", help, metavar="FILE")
    add.flag("--force", Text("replace these files if they exist"))


def _for_tests(add: Options) -> None:
    def class_list(required: bool = False) -> None:
        help = Text("the class list, as CSV")
        add.option("--pupils", help, type=Path, required=required, metavar="FILE")
        add.option("--columns", Text("its columns with the names, such as 2,1"), metavar="LIST")

    help = Text("make a test for each pupil from your notebook, without its answers")
    add.command(assigning.assign, help)
    add.path("notebook", Text("your notebook, with its answers"), "NOTEBOOK")
    class_list(required=True)
    add.path("--output", Text("the folder for the copies (default: NOTEBOOK-copies)"), "DIR")
    add.option("--seed", Text("in this version, a seed repeats its copies"), type=int)
    add.flag("--self-checks", Text("let pupils check themselves, with your hints and answers"))

    def marking(run: Callable[[Namespace], int], help: Text) -> None:
        add.command(run, help)
        help = Text("what was handed in: a class's folder or any other, a zip or one notebook")
        add.path("folder", help, "DIR")
        help = Text("your notebook, to mark the copies that assign made from it")
        add.path("--key", help, "NOTEBOOK")
        class_list()
        help = Text("the time allowed for a notebook (default: 120)")
        add.option("--timeout", help, type=float, default=120, metavar="SECONDS")
        add.flag("--unprotected", Text("use no sandbox: the code runs with your rights"))

    help = Text("run the pupils' notebooks in a sandbox, and write marks and a report")
    marking(classroom.grade, help)
    add.option("--only", Text("the exercises that were set, such as 1,2 or 1-4"), metavar="LIST")
    help = Text("the CSV to write; the report goes beside it (default: grades.csv)")
    add.path("--output", help, "FILE", "grades.csv")
    add.flag("--force", Text("replace that file if it exists"))

    marking(classroom.desk, Text("read the answers, correct the marks, and export them"))
    add.flag("--no-browser", Text("print the address, and open no browser"))

    help = Text("serve the course to a class, keep its work, follow it, test it and mark it")
    add.command(classroom.run_class, help, "class")
    add.path("folder", Text("where the class's work and marks are kept"), "DIR")
    class_list()
    help = Text("the pupils' port (default: as last time, or the first free one from 8000)")
    add.option("--port", help, type=int, metavar="N")
    help = Text("the one address on which to listen for pupils (default: all)")
    add.option("--host", help, metavar="ADDRESS")
    add.flag("--no-browser", Text("print the address, and open no browser"))


def _for_the_course(add: Options) -> None:
    help = Text("lay out a copy of the course, keeping any file that was changed")
    add.command(classroom.init, help)
    add.path("folder", Text("where the copy goes"), "DIR")
    add.flag("--solutions", Text("add the solutions"))

    add.command(classroom.lab, Text("lay out a copy of the course, and open it in JupyterLab"))
    add.path("folder", Text("where the copy goes (default: my-course)"), "DIR", "my-course")
    add.flag("--solutions", Text("add the solutions"))
    add.option("--port", Text("the port on which JupyterLab listens"), type=int)
    add.flag("--no-browser", Text("print the address, and open no browser"))

    add.command(classroom.site, Text("build a static site that runs the course in the browser"))
    add.path("folder", Text("where the site goes (default: _site)"), "DIR", "_site")
    add.flag("--solutions", Text("add the solutions"))
    help = Text(
        "build on this archive of Pyodide's own distribution, for numpy and matplotlib (untested)"
    )
    add.path("--pyodide", help, "ARCHIVE")
    add.flag("--serve", Text("then serve it to the room's network"))
    add.option("--port", Text("the port for --serve (default: 8000)"), type=int, default=8000)
    add.option("--host", Text("the one address on which --serve listens (default: all)"))

    help = Text("zip the library, for a notebook service that has no packages")
    add.command(classroom.archive, help)
    add.path("file", Text("the file to write (default: puzzlelib.zip)"), "FILE", "puzzlelib.zip")
    add.flag("--force", Text("replace that file if it exists"))
