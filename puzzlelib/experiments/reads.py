"""The files that a trial reads. Python tells an audit hook of each `open` and each program."""

from __future__ import annotations

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from hashlib import file_digest, sha256
from typing import Any
from uuid import uuid4

FOLDER, UNSEEN = "the working folder", "a download, an input or a forked process"
LIBRARY = os.path.dirname(os.path.dirname(__file__))
NOT_DATA = tuple(top + os.sep for top in ("/proc", "/sys", os.path.dirname(os.__file__), LIBRARY))
OPENINGS = ("open", "sqlite3.connect", "ctypes.dlopen")
LISTINGS = ("os.listdir", "os.scandir")
PROGRAMS = ("subprocess.Popen", "os.system", "os.posix_spawn")
DOUBTS = ("urllib.Request", "http.client.connect", "builtins.input", "os.fork")
EVENTS = frozenset((*OPENINGS, *LISTINGS, *PROGRAMS, *DOUBTS, "tempfile.mkdtemp"))
_watchers: dict[Callable[[str], None], set[str]] = {}  # each with the paths that it may pass over


@contextmanager
def watching(tell: Callable[[str], None]) -> Iterator[None]:
    """Call `tell` once with each path that is read in the block, unless the block wrote it."""
    _install()
    _watchers[tell] = set()
    try:
        yield
    finally:
        del _watchers[tell]


def recorder(read: dict[str, str]) -> Callable[[str], None]:
    """For `watching`: it fills `read` with the state of each path."""
    folder = state(FOLDER)
    return lambda path: read.update({FOLDER: folder, path: state(path)})


def note(path: str, written: bool = False) -> None:
    """Tell those who are watching. What lies in a folder that they made is theirs too."""
    inside = path + os.sep
    for tell, seen in list(_watchers.items()):
        folders = (inside[: cut.end()] for cut in re.finditer(r"[/\\]", inside))
        made = path in seen or not seen.isdisjoint(folders)
        seen.add(path)
        if not (made or written):
            tell(path)


def state(path: str) -> str:
    """A digest of a file, or of the names in a folder."""
    if path in (FOLDER, UNSEEN):
        return os.getcwd() if path == FOLDER else uuid4().hex
    with suppress(OSError):
        if os.path.isdir(path):
            return sha256(ascii(sorted(os.listdir(path))).encode()).hexdigest()[:16]
        if os.path.isfile(path):
            about = os.stat(path)
            # The date of a file is coarse: a recent one may change again under the same date.
            recent = time.time() - max(about.st_mtime, about.st_ctime) < 3 and uuid4()
            return _content(path, about.st_mtime_ns, about.st_ctime_ns, about.st_size, recent)
    return "none"


@lru_cache(maxsize=4096)
def _content(path: str, *stamps: object) -> str:
    with open(path, "rb") as file:
        return file_digest(file, "sha256").hexdigest()[:16]


@cache
def _install() -> None:
    sys.addaudithook(_hook)  # Python has no way to remove it.


def _hook(event: str, arguments: tuple[Any, ...]) -> None:
    if _watchers and event in EVENTS:
        with suppress(TypeError, ValueError, OSError):  # not a path, but an open file's number
            for path, written in _paths(event, arguments, sys._getframe(1).f_code.co_filename):
                installed = "-packages" in path or path == sys.executable
                if not (installed or (path + os.sep).startswith(NOT_DATA)):
                    note(path, written)


def _paths(event: str, arguments: tuple[Any, ...], caller: str) -> Iterator[tuple[str, bool]]:
    """The paths that an event concerns, and whether it makes them."""
    if event in DOUBTS:
        yield UNSEEN, False
    elif event in PROGRAMS:
        command = arguments[0 if event == "os.system" else 1]
        folder = arguments[2] if event == "subprocess.Popen" else None
        for part in map(os.fsdecode, command if isinstance(command, list | tuple) else [command]):
            for word in {part, *re.findall(r"""[^\s"'<>|;&=]+|(?<=["'])[^"']+""", part)}:
                here = os.path.abspath(os.path.join(folder or "", word))
                if found := here if os.path.isfile(here) else shutil.which(word):
                    yield os.path.abspath(found), False
    elif event in LISTINGS:
        if "importlib" not in caller:  # which lists folders in search of modules
            yield os.path.abspath(os.fsdecode(arguments[0] or ".")), False
    elif event == "tempfile.mkdtemp":
        yield os.path.abspath(arguments[0]) + os.sep, True
    else:
        path = os.path.abspath(os.fsdecode(arguments[0]))
        path = re.sub(r"__pycache__.([^.]+)\..*pyc$", r"\1.py", path)  # stands for its source
        flags = arguments[2] if event == "open" else 0
        made = bool(flags & os.O_TRUNC or (flags & os.O_CREAT and not os.path.exists(path)))
        if (made or not flags & os.O_WRONLY) and not os.path.isdir(path):
            yield path, made
