"""A digest of a function and of all that it can reach, which is the same in every session.

It follows the student's own functions, classes and modules, and takes other objects apart as
`pickle` does. An installed package counts by its version. What cannot be read never matches.
"""

from __future__ import annotations

import copyreg
import dis
import io
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import PurePath
from threading import Lock, RLock
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any
from uuid import uuid4

from .reads import state

CONSTANTS = (bool, float, complex, bytes, type(None), type(...))
LOCKS = (type(Lock()), type(RLock()))
# Python reports no event for these: the first may reach anything, the others look for a file.
UNTRACEABLE = {"globals", "eval", "exec", "__import__", "import_module", "getsize", "st_size"}
PROBES = {"exists", "is_file", "isfile", "is_dir", "isdir"}


class Fingerprint:
    """`digests` has one for each value given, and for each global variable that they use."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.digests: dict[str, str] = {}
        self.caches: list[Any] = []  # the functions under @cache that were met
        self._seen: dict[int, tuple[str, Any]] = {}  # Holding an object keeps its id unique.
        self._words: set[str] = set()
        self.digests |= {name: self._digest(value, 0) for name, value in values.items()}
        if self._words & PROBES:
            found = filter(os.path.exists, self._words - {os.curdir})
            self.digests |= {repr(p): state(p) if os.path.isdir(p) else "a file" for p in found}

    def _digest(self, value: Any, depth: int) -> str:
        if type(value) is str:  # It may name a variable of the environment.
            self._words.add(value)
            return ascii((value, os.getenv(value)) if value.isidentifier() else value)
        if type(value) is int or type(value) in CONSTANTS:
            return hex(value) if type(value) is int else repr(value)
        if id(value) not in self._seen:
            self._seen[id(value)] = f"back to {depth}", value
            try:
                texts = [self._digest(part, depth + 1) for part in self._parts(value, depth)]
            except Exception:  # A connection, for instance: in doubt, it has changed.
                texts = [uuid4().hex]
            texts = sorted(texts) if type(value) in (set, frozenset) else texts
            text = f"{type(value).__name__}({','.join(texts)})"
            self._seen[id(value)] = sha256(text.encode()).hexdigest()[:16], value
        return self._seen[id(value)][0]

    def _parts(self, value: Any, depth: int) -> Any:
        if type(value) in (tuple, list, set, frozenset):
            return value
        if type(value) in (dict, MappingProxyType):
            return [part for pair in value.items() for part in pair]
        if isinstance(value, PurePath):
            return [str(value)]
        if isinstance(value, CodeType):  # Comments and line numbers are left out.
            steps = value.co_code, value.co_exceptiontable, value.co_consts
            return *steps, value.co_names, value.co_varnames
        if isinstance(value, FunctionType) and is_own(value.__globals__.get("__name__")):
            used = dict(_variables(value.__code__, value.__globals__))
            self.digests |= {name: self._digest(each, depth + 1) for name, each in used.items()}
            defaults = value.__defaults__, value.__kwdefaults__
            return value.__code__, used, defaults, _enclosed(value), vars(value)
        if isinstance(value, ModuleType):
            return _members(value) if is_own(value.__name__) else _installed(value.__name__)
        if isinstance(value, type):
            if is_own(value.__module__):
                return value.__name__, value.__bases__, _members(value)
            return value.__qualname__, _installed(value.__module__)
        if isinstance(value, property | cached_property):
            return [getattr(value, name, None) for name in ("fget", "fset", "func")]
        if hasattr(value, "__wrapped__") and not is_own(type(value).__module__):
            self.caches += [value] if hasattr(value, "cache_clear") else []
            return [value.__wrapped__]
        if isinstance(value, FunctionType):
            return value.__qualname__, _installed(value.__module__), _enclosed(value)
        if isinstance(value, LOCKS) or (isinstance(value, io.IOBase) and not value.readable()):
            return []  # Nothing is learnt from a lock or a log.
        return _pickled(value)


def is_own(module: str | None) -> bool:
    """Is this the notebook, or a file of the student's, rather than something installed?"""
    if module is None or module == "__main__":
        return True
    if module.partition(".")[0] in (*sys.stdlib_module_names, "puzzlelib"):
        return False
    return "-packages" not in (getattr(sys.modules.get(module), "__file__", None) or "")


def _installed(module: str) -> tuple[str, str]:
    package = sys.modules.get(module.partition(".")[0])
    return module, str(getattr(package, "__dict__", {}).get("__version__"))


def _members(owner: Any) -> list[tuple[str, Any]]:
    """What a class or a module defines, without Python's notes on it."""
    members = vars(owner).items()
    return [(k, v) for k, v in members if callable(v) or not (k.endswith("__") or k == "_abc_impl")]


def _enclosed(function: FunctionType) -> list[Any]:
    return [cell.cell_contents for cell in function.__closure__ or ()]


def _variables(code: CodeType, scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """The global variables that some code reads, and the modules that it imports."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for i, step in enumerate(steps):
        name = step.argval
        if isinstance(name, CodeType):
            yield from _variables(name, scope)
        elif step.opcode in dis.hasname and name in UNTRACEABLE:
            yield name, uuid4().hex
        elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and name in scope:
            yield name, scope[name]
        elif step.opname == "IMPORT_NAME":
            level, names = steps[i - 2].argval, steps[i - 1].argval
            with suppress(Exception):  # The trial will report it.
                yield f"import {name}", __import__(name, scope, None, names, level)


def _pickled(value: Any) -> list[Any]:
    """What `pickle` would keep of an object, less what the library has worked out about it."""
    home, name = type(getattr(value, "__self__", None)).__module__, getattr(value, "__name__", "")
    if not is_own(home) and getattr(sys.modules.get(home), str(name), None) is value:
        return [home, name]  # such as random.choice, whose state the trial sets
    reducer = copyreg.dispatch_table.get(type(value))
    parts = reducer(value) if reducer else value.__reduce_ex__(4)
    if isinstance(parts, str):  # a name, perhaps in a module that the student has compiled
        module = sys.modules.get(home := getattr(value, "__module__", ""))
        return [home, parts, is_own(home) and state(getattr(module, "__file__", ""))]
    maker, arguments, held, items, pairs = (*parts, None, None, None)[:5]
    if type(held) is dict:
        held = {k: v for k, v in held.items() if not _derived(getattr(type(value), str(k), None))}
    return [maker, arguments, held, list(items or ()), list(pairs or ())]


def _derived(member: Any) -> bool:
    return isinstance(member, cached_property) and not is_own(member.func.__module__)
