"""Attributes as one line of JSON, and back. Reading imports nothing and calls no constructor.

A number, a string, a truth value and None stand for themselves. Anything else is a list that
starts with its sort: ["set", ["tuple", 0, 1]]. ["same", 3] is the fourth such thing that was ended.
"""

from __future__ import annotations

import json
import sys
from collections import Counter, deque
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from ..engine import suppose
from ..formats import parse
from ..model import Position, Puzzle, Technique, Text, kind_of
from ..support.groups import Group, groups_in
from ..support.text import Later
from .moves import History
from .pencil import Pencil

COLLECTIONS = {sort.__name__: sort for sort in (list, tuple, set, frozenset, deque)}
MAPPINGS = {"dict": dict, "Counter": Counter}
RECORDS = tuple(
    f"puzzlelib.{part}"
    for part in ("model", "engine", "puzzles", "game", "scheduling", "shapes", "support.sides")
)


class Plain:
    """One writing or one reading. It knows these `techniques`, and the classes of this `module`."""

    def __init__(self, techniques: Iterable[Technique] = (), module: str = "") -> None:
        self.techniques = {each.name: each for each in (suppose, *techniques)}
        self.module = "" if module.startswith("puzzlelib.") else module
        self.left_out: list[str] = []
        self._ranks: dict[int, int] = {}
        self._ended: list[Any] = []

    def write(self, attributes: Mapping[str, Any]) -> str:
        """What is not plain data goes to `left_out`, unless it is a function: that is no work."""
        found = {}
        for name, value in attributes.items():
            ranks, ended = dict(self._ranks), list(self._ended)
            try:
                found[name] = self._written(value)
            except (TypeError, LookupError, ValueError, RecursionError):
                self._ranks, self._ended = ranks, ended
                self.left_out += [name] * (not callable(value))
        return json.dumps(found, separators=(",", ":"))

    def read(self, line: str) -> dict[str, Any]:
        return {name: self._read(data) for name, data in json.loads(line).items()}

    def _written(self, value: Any) -> Any:
        if value is None or type(value) in (bool, int, float, str):
            return value
        if id(value) in self._ranks:
            return ["same", self._ranks[id(value)]]
        sort, *parts = self._parts(value)
        data = [sort, *map(self._written, parts)]
        if sort != "tuple" or len(parts) > 2:  # Python shares small tuples, or not, at will.
            self._ranks[id(value)] = len(self._ended)
        self._ended.append(value)
        return data

    def _parts(self, value: Any) -> list[Any]:
        sort = type(value)
        if sort in COLLECTIONS.values():
            in_order = sorted(value, key=repr) if sort in (set, frozenset) else value
            return [sort.__name__, *in_order]
        match value:
            case range():
                return ["range", value.start, value.stop, value.step]
            case Mapping() if not hasattr(value, "default_factory"):
                pairs = (part for pair in value.items() for part in pair)
                return ["Counter" if sort is Counter else "dict", *pairs]
            case Text():
                return ["text", str(value), groups_in(value)]
            case Puzzle():
                return ["puzzle", value.kind, str(value), value.title, value.author]
            case Position():
                return ["position", value.puzzle, value.rows, value.notes()]
            case Technique():
                self._technique(value.name, value.kind)
                return ["technique", value.name, value.kind]
        self._class(sort.__module__, sort.__qualname__)
        if isinstance(value, tuple):
            held = value._asdict()  # type: ignore[attr-defined]
        elif is_dataclass(value):
            given = ((field, vars(value).get(field.name, field.default)) for field in fields(value))
            held = {field.name: part for field, part in given if part is not field.default}
        else:
            held = dict(vars(value))
        return ["record", sort.__module__, sort.__qualname__, held]

    def _read(self, data: Any) -> Any:
        if not isinstance(data, list):
            return data
        if data[0] == "same":
            return self._ended[data[1]]
        self._ended.append(value := self._made(data[0], [self._read(part) for part in data[1:]]))
        return value

    def _made(self, sort: str, parts: list[Any]) -> Any:
        match sort, parts:
            case "range", _:
                return range(*parts)
            case "dict" | "Counter", _:
                return MAPPINGS[sort](dict(zip(parts[::2], parts[1::2])))
            case "text", [words, groups]:
                return Later(lambda *_: words, *(Group(*group) for group in groups.items()))
            case "puzzle", [kind, text, title, author]:
                return replace(parse(text, kind), title=title, author=author)
            case "position", [puzzle, rows, notes]:
                return Position(puzzle, rows).rule_out(notes) if notes else Position(puzzle, rows)
            case "technique", [name, kind]:
                return self._technique(name, kind)
            case "record", [module, name, held]:
                if issubclass(cls := self._class(module, name), tuple):
                    return tuple.__new__(cls, [held[field] for field in cls._fields])
                given = {f.name: f.default for f in fields(cls)} if is_dataclass(cls) else {}
                vars(record := object.__new__(cls)).update(given | held)
                return record
        return COLLECTIONS[sort](parts)

    def _technique(self, name: str, kind: str | None) -> Technique:
        if name in self.techniques:
            return self.techniques[name]
        return {each.name: each for each in kind_of(str(kind)).techniques}[name]

    def _class(self, module: str, name: str) -> Any:
        """Only a class of mere data, which can touch no file; or one of the student's own."""
        cls = vars(sys.modules[module])[name]
        record = is_dataclass(cls) or hasattr(cls, "_fields") or cls in (History, Pencil)
        if cls.__module__ == self.module or (record and cls.__module__.startswith(RECORDS)):
            return cls
        raise TypeError(name)
