"""Telling one experiment from another, so that a journal never serves old results to new code.

The fingerprint follows the names that the trial uses, through the student's own functions,
classes, containers, techniques and kinds, to the programs and files that they name. The library
and other packages count by name only. What it cannot see is left to `replay.py`.
"""

from __future__ import annotations

import functools
import os
import shutil
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, is_dataclass
from fractions import Fraction
from hashlib import file_digest, sha256
from pathlib import Path, PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from .. import __version__
from ..model import Kind, Puzzle, Step, Text
from ..model.kind import BUILT_IN, kind_names, kind_of
from ..model.steps import Finder
from .inspecting import compiled, is_own, names_in, own_imports, variables

CONSTANT = (int, float, complex, Fraction, str, bytes, PurePath, range, type(None), type(...))
CONTAINERS = (tuple, frozenset, list, deque, set)
# How a program starts on Linux, on Windows, on macOS, and as a script; and how a source is named.
BINARIES = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"#!")
SOURCES = (".py", ".c", ".h", ".cpp", ".ml", ".rs", ".js", ".sh", ".jar")
INSTALLED = (Path("/bin"), Path("/usr/bin"), Path(sys.executable).parent)
DEEPEST = 60  # objects within objects
LONGEST = 100  # items in a container whose strings may name files


@dataclass
class Fingerprint:
    """A digest for each name. `code` has functions and constants; `data` has lists and the like.

    Data is apart because a cache or a counter changes without changing the experiment.
    """

    code: dict[str, str] = field(default_factory=dict)
    data: dict[str, str] = field(default_factory=dict)


def fingerprint(function: Any, arguments: Mapping[str, Any] | None = None) -> Fingerprint:
    """That of a trial, and of the values of its parameters, each under a name."""
    reader = _Reader()
    name = getattr(function, "__name__", type(function).__name__)
    reader.read({name: function, **(arguments or {})})
    unread = [kind for kind in kind_names() if kind not in BUILT_IN]
    while used := [k for k in unread if any(k.lower() in s.lower() for s in reader.strings)]:
        reader.read({f"Kind({kind})": kind_of(kind) for kind in used})
        unread = [kind for kind in unread if kind not in used]
    found = reader.found
    for counter in reader.assigned & found.code.keys():
        found.data[counter] = found.code.pop(counter) + found.data.get(counter, "")
    for word, path in _files(reader.strings):
        with suppress(OSError), path.open("rb") as file:
            is_program = file.read(4).startswith(BINARIES) or path.suffix in SOURCES
            file.seek(0)
            digest = file_digest(file, "sha256").hexdigest()[:16]
            (found.code if is_program else found.data)[f"'{word}'"] = digest
    found.code |= {"__name__": name, "Python": "{}.{}".format(*sys.version_info)}
    found.data["puzzlelib.__version__"] = __version__
    return found


def changes(old: dict[str, str], new: dict[str, str]) -> list[str]:
    """A name on one side only is no change: if some code has come to use it, that code differs."""
    return sorted(name for name in old.keys() & new.keys() if old[name] != new[name])


class _Reader:
    def __init__(self) -> None:
        self.found = Fingerprint()
        self.strings: set[str] = set()
        self.assigned: set[str] = set()  # global variables that the trial itself changes
        self._waiting: list[tuple[str, Any]] = []
        self._read: set[str] = set()

    def read(self, values: Mapping[str, Any]) -> None:
        self._waiting += values.items()
        while self._waiting:
            name, value = self._waiting.pop()
            if name in self._read:
                continue
            self._read.add(name)
            # Holding the objects keeps their ids from being reused.
            self._seen: dict[int, tuple[str, Any]] = {}
            self._data: list[str] = []
            self.found.code[name] = _digest(self._code(value, fixed=True, depth=0))
            if self._data:
                self.found.data[name] = _digest(",".join(self._data))

    def _code(self, value: Any, fixed: bool, depth: int, words: bool = True) -> str:
        """The code in a value, as text that is the same in every session. The rest is data.

        A constant is code where it is `fixed`: not in a list, a dict, or an object that changes.
        """
        if isinstance(value, str | PurePath) and words:
            self.strings.add(str(value))
        if isinstance(value, CONSTANT) or (isinstance(value, Puzzle) and value.kind in BUILT_IN):
            return self._constant(hex(value) if type(value) is int else repr(value), fixed)
        if isinstance(value, Step | Text | ModuleType) or depth > DEEPEST:
            return ""
        if not isinstance(value, tuple | frozenset | CodeType):
            if id(value) in self._seen:
                return self._seen[id(value)][0]
            self._seen[id(value)] = "", value
        is_code, fixed, parts = self._parts(value, fixed)
        words = words and len(parts) <= LONGEST
        texts = [(k, self._code(part, fixed, depth + 1, words)) for k, part in parts]
        text = ",".join(f"{k}:{text}" for k, text in texts if text)
        text = _digest(f"({text})") if text or is_code or fixed else ""
        self._seen[id(value)] = text, value
        return text

    def _constant(self, text: str, fixed: bool) -> str:
        if fixed:
            return text
        self._data.append(text)
        return ""

    def _parts(self, value: Any, fixed: bool) -> tuple[bool, bool, list[tuple[Any, Any]]]:
        """Whether a value is code, whether its parts are fixed, and those parts by name."""
        if isinstance(value, Mapping):
            self._data.append(str(len(value)))
            pairs = [
                (k if isinstance(k, str) else i, (k, v)) for i, (k, v) in enumerate(value.items())
            ]
            return False, False, pairs
        if isinstance(value, CONTAINERS):
            items = sorted(value, key=_steady) if isinstance(value, set | frozenset) else value
            fixed = fixed and isinstance(value, tuple | frozenset)
            self._data += [] if fixed else [str(len(value))]
            return False, fixed, list(enumerate(items))
        if (code := self._code_parts(value)) is not None:
            return True, True, list(enumerate(code))
        if hasattr(value, "tolist") and hasattr(value, "shape"):  # from numpy
            return False, fixed, [(0, value.tolist())]
        own = is_own(type(value).__module__)
        if not (own or is_dataclass(value)):
            self._data.append(_steady(value))
            return False, False, []
        frozen = getattr(getattr(value, "__dataclass_params__", None), "frozen", False)
        # The library's other classes may gain a field in a release, which is no change of code.
        ours = own or type(value).__module__.startswith(f"{__package__}.")
        steady = fixed and ours and (callable(value) or frozen)
        if own and fixed:
            return True, steady, [("class", type(value)), *_attributes(value)]
        if own:  # Perhaps in a cache, which may grow: its class is read apart.
            self._waiting.append((f"class {type(value).__qualname__}", type(value)))
            self._data.append(type(value).__name__)
        return False, steady, _attributes(value)

    def _code_parts(self, value: Any) -> tuple[Any, ...] | None:
        """What makes up a function, a class, a technique or a kind. None for anything else."""
        if isinstance(value, CodeType):
            return compiled(value)
        if isinstance(value, FunctionType) and is_own(value.__globals__.get("__name__")):
            return self._function(value)
        if isinstance(value, functools.partial):
            return value.func, value.args, *value.keywords.items()
        if isinstance(value, MethodType):
            return value.__func__, value.__self__
        if isinstance(value, property):
            return value.fget, value.fset
        if isinstance(value, functools.cached_property):
            return (value.func,)
        if isinstance(value, Finder):
            if _of_the_library(value.find):
                return (value.name,)
            return value.name, value.find, value.over, value.cost, getattr(value, "level", 0)
        if isinstance(value, Kind):
            if value.name in BUILT_IN:
                return (value.name,)
            solving = tuple(value.rules), tuple(value.techniques), value.solver
            return value.puzzle, *solving, value.generator, value.sample
        if isinstance(value, type) and is_own(value.__module__):
            members = vars(value).items()
            mine = [(k, v) for k, v in members if k[:1] != "_" or k[-1] != "_" or callable(v)]
            return *value.__bases__, *mine
        if hasattr(value, "__wrapped__") and not _of_the_library(value):  # @cache, for instance
            return (value.__wrapped__,)
        if isinstance(value, type) or (callable(value) and not is_dataclass(value)):
            if hasattr(value, "__name__") and not is_own(type(value).__module__):
                return (value.__name__.encode(),)
        return None

    def _function(self, function: FunctionType) -> tuple[Any, ...]:
        """Its global variables are read apart, so that a message can say which one differs."""
        code, module = function.__code__, function.__globals__.get("__name__") or "__main__"
        prefix = "" if module == "__main__" else f"{module}."
        self.assigned |= {prefix + name for name, how in names_in(code) if how == "STORE_GLOBAL"}
        self.strings.update(own_imports(code))
        enclosed = []
        for name, used in variables(function):
            if name.partition(".")[0] in code.co_freevars:
                enclosed.append((name, used))
            else:
                self._waiting.append((prefix + name, used))
        keywords = (function.__kwdefaults__ or {}).items()
        return code, function.__defaults__, *keywords, *enclosed


def _of_the_library(function: Any) -> bool:
    return str(getattr(function, "__module__", "")).startswith("puzzlelib.")


def _attributes(value: Any) -> list[tuple[str, Any]]:
    """An object's fields, without what it has worked out from them."""
    kind = type(value)
    names = vars(kind).get("__dataclass_fields__") or getattr(value, "__dict__", ())
    kept = [n for n in names if not isinstance(getattr(kind, n, None), functools.cached_property)]
    return [(name, getattr(value, name, None)) for name in kept]


def _files(strings: set[str]) -> Iterator[tuple[str, Path]]:
    """The files that these strings name, alone, in a command, or within a folder that they name."""
    short = [text for text in strings if 0 < len(text) < 260 and "\0" not in text]
    words = sorted({word for text in short for word in (text, *text.split())})
    folders = [word for word in words if word.strip("./") and os.path.isdir(word)]
    for word in words:
        for place in (word, *(f"{folder}/{word}" for folder in folders)):
            path = place if os.path.isfile(place) else shutil.which(place)
            if path and Path(path).parent not in INSTALLED:
                yield word, Path(path)
                break


def _steady(value: Any) -> str:
    """A `repr` with no address in it, and no order of a set."""
    if isinstance(value, set | frozenset | tuple):
        texts = list(map(_steady, value))
        return str(texts if isinstance(value, tuple) else sorted(texts))
    text = repr(value)
    return getattr(value, "__name__", type(value).__name__) if " at 0x" in text else text


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
