"""The fingerprint at the head of a journal written by 0.1.0. Its digests must never change."""

from __future__ import annotations

import functools
from hashlib import sha256
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from ..model import Puzzle, Technique, Text
from ..model.steps import Finder
from .fingerprint import Fingerprint
from .reading import compiled, is_own, variables

CONSTANT = (bool, int, float, complex, str, bytes, range, type(None), type(...), Puzzle)


def first_changes(old: Fingerprint, function: Any) -> tuple[list[str], list[str]]:
    """The names whose code has changed since then, and those whose data has."""
    reader = _Reader()
    reader.note(getattr(function, "__name__", type(function).__name__), function)
    was, now = old.code | old.data, reader.found.code | reader.found.data
    names = (was.keys() | now.keys()) - {"puzzlelib", "Python", "parameters"}
    changed = {name for name in names if was.get(name) != now.get(name)}
    # A digest that took in an object of the library may differ because the library does.
    code = changed & {*old.code, *reader.found.code, *reader.with_code} - reader.with_library
    return sorted(code), sorted(changed - code)


def _was_plain(value: Any) -> bool:
    """The library's functions were not yet wrapped in a check of their arguments."""
    return isinstance(value, FunctionType) and hasattr(value, "entrance")


class _Reader:
    def __init__(self) -> None:
        self.found = Fingerprint()
        self.with_code: set[str] = set()
        self.with_library: set[str] = set()
        self._name = ""
        self._seen: dict[int, Any] = {}

    def note(self, name: str, value: Any) -> None:
        outer, self._name = self._name, name
        text = self.describe(value)
        self._name = outer
        changeable = not (callable(value) or isinstance(value, (*CONSTANT, tuple, frozenset)))
        digests = self.found.data if changeable else self.found.code
        both = digests.get(name, "") + text
        digests[name] = sha256(both.encode(errors="replace")).hexdigest()[:16]
        items = value.values() if isinstance(value, dict) else value
        if isinstance(value, list | dict) and any(isinstance(x, FunctionType) for x in items):
            self.with_code.add(name)

    def describe(self, value: Any) -> str:
        if isinstance(value, CONSTANT):
            return repr(value)
        if isinstance(value, tuple):
            return f"({','.join(map(self.describe, value))})"
        if isinstance(value, set | frozenset):
            return f"{{{','.join(sorted(map(self.describe, value)))}}}"
        if isinstance(value, CodeType):
            return self.describe(compiled(value))
        if isinstance(value, Technique) and is_own(value.find.__module__):
            self.with_code.add(self._name)
        elif type(value).__module__.startswith("puzzlelib.") and not isinstance(value, Text):
            self.with_library.add(self._name)
        name = "Search" if value is Finder else getattr(value, "__name__", type(value).__name__)
        if id(value) in self._seen:
            return str(name)
        self._seen[id(value)] = value
        return f"{name}{self.describe(self._parts(value))}"

    def _parts(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value, list | dict):
            return tuple(value.items() if isinstance(value, dict) else value)
        if isinstance(value, Technique):  # as it was then
            found = value.name, value.find, value.over, value.cost, value.level, value.title
            return Technique, *found, Text(" ".join((value.find.__doc__ or "").split())), value.kind
        if isinstance(value, functools.partial):
            return value.func, value.args, value.keywords
        if isinstance(value, MethodType):
            return value.__func__, value.__self__
        if isinstance(value, property):
            return (value.fget,)
        if isinstance(value, ModuleType) or _was_plain(value):
            return ()
        if isinstance(value, FunctionType) and is_own(value.__globals__.get("__name__")):
            for name, used in variables(value):
                self.note(name, used)
            return value.__code__, value.__defaults__, value.__kwdefaults__
        if hasattr(value, "__wrapped__"):
            return (value.__wrapped__,)
        if isinstance(value, type):
            members = vars(value).items() if is_own(value.__module__) else ()
            mine = [(k, v) for k, v in members if k[:2] != "__" or isinstance(v, FunctionType)]
            return (*value.__bases__, *mine)
        if hasattr(value, "tolist"):
            return (value.tolist(),)
        if is_own(type(value).__module__) or hasattr(value, "__dataclass_fields__"):
            names = getattr(value, "__dataclass_fields__", getattr(value, "__dict__", ()))
            return type(value), *(getattr(value, name, None) for name in names)
        text = repr(value)
        return () if " at 0x" in text else (text,)
