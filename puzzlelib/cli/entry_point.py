"""Run one command. Whatever goes wrong becomes one line on standard error, and an exit code."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

from ..model import BudgetSpent, PuzzleError, Text, language, set_language
from .arguments import language_in, parse_arguments
from .commands import Exit


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    _write_any_character()
    before = language()
    try:
        set_language(language_in(words) or before)
        arguments = parse_arguments(words)
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _say(message)
            code = int(arguments.run(arguments))
        sys.stdout.flush()
        return code
    except SystemExit as stop:  # argparse has shown the help or the version
        return int(stop.code or 0)
    except PuzzleError as error:
        return _fail(error, Exit.BAD_INPUT)
    except BudgetSpent as error:
        return _fail(error, Exit.BUDGET_SPENT)
    except BrokenPipeError:
        _discard_output()
        return _fail(Text("The program reading the output has stopped."), Exit.BROKEN_PIPE)
    except OSError as error:
        _discard_output()
        place = f"{error.filename}: " if error.filename else ""
        return _fail(f"{place}{error.strerror or error}", Exit.BAD_INPUT)
    except KeyboardInterrupt:
        return _fail(Text("Interrupted."), Exit.INTERRUPTED)
    finally:
        set_language(before)


def _say(message: object) -> None:
    with suppress(OSError):
        print(
            "puzzlelib:",
            "\n- ".join(" ".join(item.splitlines()) for item in str(message).split("\n- ")),
            file=sys.stderr,
        )


def _fail(message: object, code: Exit) -> int:
    _say(message)
    return int(code)


def _write_any_character() -> None:
    """A file or a pipe gets UTF-8 on every system; a terminal gets what it can show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def _discard_output() -> None:
    """Python flushes standard output once more as it exits, which would fail again, loudly."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
