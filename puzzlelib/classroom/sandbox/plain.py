"""Values as JSON. Reading one builds only these types, and runs nothing that it names."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ...course.exercises.values import brief
from ...formats import parse
from ...model import Position, Puzzle

# For each name: the types that go by it, how one becomes a list of values, and how it comes back.
Form = tuple[Any, Callable[[Any], Any], Callable[..., Any]]
FORMS: dict[str, Form] = {
    "list": (list, list, lambda *items: list(items)),
    "tuple": (tuple, list, lambda *items: items),
    "frozenset": (frozenset, list, lambda *items: frozenset(items)),
    "set": (Set, list, lambda *items: set(items)),
    "deque": (deque, list, lambda *items: deque(items)),
    "Counter": (Counter, lambda x: [dict(x)], lambda counts: Counter(dict(counts))),
    "dict": (Mapping, lambda x: x.items(), lambda *pairs: dict(pairs)),
    "range": (range, list, lambda *items: list(items)),
    "int": (int, lambda x: [hex(x)], lambda digits: int(digits, 16)),
    "bytes": (bytes | bytearray, lambda x: [x.hex()], bytes.fromhex),
    "complex": (complex, lambda x: [x.real, x.imag], complex),
    "Fraction": (Fraction, Fraction.as_integer_ratio, lambda top, bottom: Fraction(top, bottom)),
    "Decimal": (Decimal, lambda x: [str(x)], Decimal),
    "...": (type(...), lambda x: [], lambda: ...),
    "Puzzle": (Puzzle, lambda x: [str(x)], lambda text: parse(str(text))),
    "Position": (Position, lambda x: [x.puzzle, x.rows], Position),
}


@dataclass(eq=False)
class Other:
    """A value of any other type. It can be shown, and equals nothing."""

    shown: str

    def __repr__(self) -> str:
        return str(self.shown)


def as_plain(value: Any) -> Any:
    """Arrays become lists, and a subclass becomes its base."""
    if hasattr(type(value), "tolist"):
        value = value.tolist()
    if isinstance(value, str | float | None) or (isinstance(value, int) and abs(value) < 2**64):
        return value
    for name, (sort, parts, _) in FORMS.items():
        if isinstance(value, sort):
            return [name, *map(as_plain, parts(value))]
    return ["other", brief(value)]


def from_plain(data: Any) -> Any:
    """It raises on data that `as_plain` did not write."""
    if isinstance(data, str | float | int | None):
        return data
    name, *parts = data
    return (Other if name == "other" else FORMS[name][2])(*map(from_plain, parts))


def text(value: object, longest: int = 5000) -> str:
    """What a child gave as a text: short, and fit to be written in any file."""
    return str(value)[:longest].encode(errors="replace").decode()
