"""The commands and their options, with help and errors in the user's language."""

from __future__ import annotations

import argparse
import gettext
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, NoReturn

from .. import __version__
from ..api.solving import ENGINES
from ..classroom.commands import add_commands
from ..formats import FORMATS
from ..model import DEFAULT_BUDGET, PuzzleError, Text, kind_names, language
from ..support.text import LANGUAGES
from . import commands

ARGPARSE_SENTENCES = (  # for the catalogue: Python ships no translation of its own
    Text("usage: "),
    Text("options"),
    Text("positional arguments"),
    Text("show this help message and exit"),
    Text("argument %(argument_name)s: %(message)s"),
    Text("expected one argument"),
    Text("ignored explicit argument %r"),
    Text("invalid %(type)s value: %(value)r"),
    Text("invalid choice: %(value)r (choose from %(choices)s)"),
    Text("the following arguments are required: %s"),
    Text("unrecognized arguments: %s"),
    Text("ambiguous option: %(option)s could match %(matches)s"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PuzzleError(Text("{error} (see {command} --help)", error=message, command=self.prog))


def language_in(words: list[str]) -> str | None:
    """The language must be known before any help or error is written."""
    chosen = [word.removeprefix("--lang=") for word in words if word.startswith("--lang=")]
    chosen += [value for option, value in zip(words, words[1:]) if option == "--lang"]
    return chosen[-1] if chosen else None


def parse_arguments(words: list[str]) -> argparse.Namespace:
    with _argparse_translated():
        parser = _parser()
        if not words:
            parser.print_help()
            parser.exit(commands.Exit.BAD_INPUT)
        return parser.parse_args(words)


@contextmanager
def _argparse_translated() -> Iterator[None]:
    """argparse asks gettext for its sentences, which takes the language from the environment."""
    domain, spoken = gettext.textdomain(None), os.environ.get("LANGUAGE", "")
    gettext.bindtextdomain("cli", str(files("puzzlelib") / "locale"))
    gettext.textdomain("cli")
    os.environ["LANGUAGE"] = language()
    try:
        yield
    finally:
        gettext.textdomain(domain)
        os.environ["LANGUAGE"] = spoken


def _parser() -> Parser:
    parser = Parser(
        prog="puzzlelib",
        description=str(Text("Solve, explain, check, generate and convert logic puzzles.")),
        epilog=str(
            Text(
                "Exit codes: 0 success; 1 no solution, or a wrong answer; 2 bad input; "
                "3 several solutions, or stuck; 4 the budget ran out."
            )
        ),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=__version__,
        help=str(Text("show the version and exit")),
    )
    subparsers = parser.add_subparsers(
        title=str(Text("commands")), metavar="COMMAND", required=True
    )
    for add in (_solve, _explain, _check, _generate, _convert):
        add(subparsers)
    add_commands(subparsers)
    for command in dict.fromkeys([parser, *subparsers.choices.values()]):
        _option(
            command,
            "--lang",
            Text("the language of sentences and errors"),
            choices=LANGUAGES,
            default=argparse.SUPPRESS,
        )
    return parser


def _option(parser: argparse.ArgumentParser, name: str, help: Text, **options: Any) -> None:
    parser.add_argument(name, help=str(help), **options)


def _command(subparsers: Any, run: Callable[[argparse.Namespace], int], help: Text) -> Parser:
    parser: Parser = subparsers.add_parser(run.__name__, help=str(help), description=str(help))
    parser.set_defaults(run=run)
    _option(parser, "--kind", Text("the kind of puzzle: {kinds}", kinds=", ".join(kind_names())))
    _option(parser, "--json", Text("write JSON, for a script"), action="store_true")
    return parser


def _puzzle(parser: Parser) -> None:
    help = Text("a file, a link or a game ID; - or nothing for standard input")
    _option(parser, "puzzle", help, nargs="?", default="-", metavar="PUZZLE")


def _budget(parser: Parser, default: int = DEFAULT_BUDGET) -> None:
    help = Text("the work allowed, at about a million units a second (default {n})", n=default)
    _option(parser, "--budget", help, type=float, default=default, metavar="N")


def _format(parser: Parser) -> None:
    help = Text("the format to write (default: text)")
    _option(parser, "--to", help, choices=FORMATS, type=str.lower, default="text")


def _solve(subparsers: Any) -> None:
    help = Text("say whether there is exactly one solution, and show it")
    parser = _command(subparsers, commands.solve, help)
    _puzzle(parser)
    help = Text("sat hands a hard puzzle to a SAT solver, with no limit unless --budget is given")
    _option(parser, "--engine", help, choices=ENGINES, type=str.lower, default="search")
    _budget(parser)
    parser.set_defaults(budget=None)


def _explain(subparsers: Any) -> None:
    parser = _command(subparsers, commands.explain, Text("solve step by step, naming each rule"))
    _puzzle(parser)
    _option(
        parser,
        "--level",
        Text("use no technique above this level"),
        type=int,
        choices=range(1, 6),
        default=5,
    )
    _budget(parser)


def _check(subparsers: Any) -> None:
    parser = _command(subparsers, commands.check, Text("list the rules that an answer breaks"))
    _option(
        parser,
        "puzzle",
        Text("a file, a link or a game ID; - for standard input"),
        metavar="PUZZLE",
    )
    help = Text("a file with the answer; - or nothing for standard input")
    _option(parser, "answer", help, nargs="?", default="-", metavar="ANSWER")
    _option(
        parser, "--model", Text("the answer is the output of a SAT solver"), action="store_true"
    )


def _generate(subparsers: Any) -> None:
    parser = _command(subparsers, commands.generate, Text("make a puzzle that has one solution"))
    help = Text("the kind, then the height and the width, as in: akari 7 10")
    _option(parser, "what", help, nargs="*", metavar="KIND HEIGHT WIDTH")
    _option(parser, "--level", Text("the level of the hardest step, from 1 to 5"), type=int)
    _option(parser, "--seed", Text("the same seed always gives the same puzzle"), type=int)
    _format(parser)
    _budget(parser, 6 * DEFAULT_BUDGET)


def _convert(subparsers: Any) -> None:
    parser = _command(subparsers, commands.convert, Text("write a puzzle in another format"))
    _puzzle(parser)
    _format(parser)
