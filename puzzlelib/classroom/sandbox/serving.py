"""In a child process: answer the calls of `Child`. They come pickled, and go back as JSON."""

import json
import os
import pickle
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from inspect import isawaitable
from pathlib import Path
from pkgutil import walk_packages
from shutil import unpack_archive
from tempfile import mkdtemp
from typing import Any

from ...course.lessons import bring_data, material
from ...model import PuzzleError, set_language

Files = dict[tuple[str, ...], bytes]  # By the parts of their paths.


async def serve() -> None:
    """The first call makes an object, and the others are to its methods."""
    calls, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    held = None
    while calls.peek():
        method, arguments = pickle.load(calls)
        try:
            if held is None:
                held, value = method(*arguments), None
            else:
                value = method(held, *arguments)
            reply = json.dumps([await value if isawaitable(value) else value, ""])
        except Exception as error:
            reply = json.dumps([None, said(error)])
        replies.write(reply.encode() + b"\n")
        replies.flush()


def said(error: BaseException) -> str:
    if isinstance(error, PuzzleError):
        return str(error)[:5000]
    text = error.msg if isinstance(error, SyntaxError) else error
    return f"`{type(error).__name__}: {text}`"[:300]


def move_in(files: Files, language: str) -> Any:
    """Go to a folder like the one that a notebook came from, with its files. Return an IPython."""
    set_language(language)
    home = Path(mkdtemp())
    (home / "notebooks" / language).mkdir(parents=True)
    bring_data(home / "notebooks" / language)
    (folder := home / "exercises" / language).mkdir(parents=True)
    for parts, data in files.items():
        if (path := folder.joinpath(*parts)).is_relative_to(folder):
            with suppress(OSError, ValueError):
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)
    os.chdir(folder)
    os.environ["PUZZLELIB_SAVES"] = str(folder / "saved-games")
    shell = _shell()
    sys.path.append(str(folder))  # Last, so that a pupil's file stands in for no package.
    return shell


def _shell() -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    return InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))


def prepare() -> None:
    """In Pyodide, before its memory is kept: all that need not be done again for each paper."""
    for package in map(import_module, ["puzzlelib.puzzles", "puzzlelib.course.figures"]):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    material()
    _shell()
    sys.meta_path.append(_OnFirstUse)
    # As deep as on a pupil's own computer. The clock here is the wall's, so the parent keeps time.
    vars(import_module("puzzlelib.course.exercises.guard")).update(
        DEPTH=600, SECONDS=1e9, LONGEST_LINE=1e9
    )


class _OnFirstUse:
    """Compiled code cannot be imported from a zip, and numpy takes long to unpack."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in ("numpy", "pysat"):
            return None
        unpack_archive(f"/{name}.zip", f"/{name}")
        sys.path.append(f"/{name}")
        return PathFinder.find_spec(name)
