"""Reading the command line, with help and errors in the user's language."""

from __future__ import annotations

import argparse
import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import NoReturn

from .. import __version__
from ..model import PuzzleError, Text, language
from .commands import Exit
from .options import add_commands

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
            parser.exit(Exit.BAD_INPUT)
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
    add_commands(parser)
    return parser
