"""Compare, measure and write the values that go in and out of a student's code."""

import copy
import math
import numbers
import textwrap
from collections.abc import Collection, Mapping, MutableMapping, MutableSequence, Set
from random import Random
from typing import Any

from ...model import Position, Puzzle, Text

SEQUENCES = (list, tuple, range)


def plain(value: Any) -> Any:
    """A numpy array or number as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def same(actual: Any, expected: Any, any_order: bool = False) -> bool:
    """Equality that overlooks list against tuple, rounding, and the order of what is a set."""
    actual, expected = plain(actual), plain(expected)
    if isinstance(expected, Mapping):
        if not isinstance(actual, Mapping) or actual.keys() != expected.keys():
            return False
        return all(same(actual[key], expected[key]) for key in expected)
    if isinstance(expected, (*SEQUENCES, Set)) and isinstance(actual, (*SEQUENCES, Set)):
        if len(actual) != len(expected):
            return False
        if any_order or isinstance(expected, Set):
            return _matched(actual, expected)
        return not isinstance(actual, Set) and all(map(same, actual, expected))
    if isinstance(expected, float) or isinstance(actual, float):
        numeric = all(hasattr(value, "__float__") for value in (actual, expected))
        return numeric and math.isclose(actual, expected, rel_tol=1e-9, abs_tol=1e-12)
    return bool(actual == expected) and not _equals_anything(actual)


def _equals_anything(value: Any) -> bool:
    return type(value) not in (int, bool, str) and bool(value == object())


def _matched(actual: Collection[Any], expected: Collection[Any]) -> bool:
    """Can the items be paired off? Sorted alike, they nearly always pair at the first try."""
    left = sorted(actual, key=written)
    for item in sorted(expected, key=written):
        index = next((i for i, other in enumerate(left) if same(other, item)), None)
        if index is None:
            return False
        del left[index]
    return True


def copied(value: Any) -> Any:
    """A copy of the lists, sets and dicts in a value. Puzzles and positions cannot change."""
    if type(value) is dict:
        return {key: copied(item) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(copied, value))
    changeable = isinstance(value, MutableSequence | MutableMapping | set | Random)
    return copy.deepcopy(value) if changeable or hasattr(value, "tolist") else value


def size(value: Any) -> int:
    """How much there is to read in a value. Of the cases that fail, we show the smallest."""
    if isinstance(value, Position):
        return size(value.puzzle)
    if isinstance(value, Puzzle):
        return 10 * value.height * value.width
    if isinstance(value, str):
        return 10 * len(value)
    if isinstance(value, (*SEQUENCES, Set, Mapping)):
        return sum(10 + size(item) for item in value)
    return abs(value) if isinstance(value, int) else 0


def written(value: Any) -> str:
    """A value as one would type it. Sets are sorted, so that it reads the same on every run."""
    if isinstance(value, Puzzle | Position):
        return f"<{type(value).__name__}>"
    if isinstance(value, str) and "\n" in value.strip():
        return '"""\n' + textwrap.dedent(value).strip("\n") + '\n"""'
    if isinstance(value, str) and value.isprintable() and not {'"', "\\"} & set(value):
        return f'"{value}"'
    if isinstance(value, Set):
        items = sorted(map(written, value), key=lambda text: (len(text), text))
        return "{" + ", ".join(items) + "}" if value else "set()"
    if type(value) is dict:
        return "{" + ", ".join(f"{written(k)}: {written(v)}" for k, v in value.items()) + "}"
    if type(value) is list:
        return "[" + ", ".join(map(written, value)) + "]"
    if type(value) is tuple:
        return "(" + ", ".join(map(written, value)) + ("," if len(value) == 1 else "") + ")"
    return "..." if value is ... else getattr(value, "__name__", None) or repr(value)


def brief(value: Any) -> str:
    """The same, cut short if it would fill the screen."""
    try:
        text = written(value[:500] if type(value) in (list, tuple) else value)
    except (RecursionError, ValueError):  # A list that holds itself, or an enormous number.
        return f"<{type(value).__name__}>"
    return text if len(text) <= 500 else text[:500] + " …"


def has_gap(value: Any) -> bool:
    """Is there a `...` left in an answer?"""
    items = value.values() if isinstance(value, Mapping) else value
    nested = isinstance(value, list | tuple | Set | Mapping)
    return value is ... or (nested and any(map(has_gap, items)))


def wrong_sort(actual: Any, expected: Any) -> Text | None:
    """What sort of value is wanted, if the student's is of another sort."""
    pair = type(actual) is tuple and [type(part) for part in actual] == [int, int]
    if pair and isinstance(expected, float):  # To Python, 0,5 is the pair (0, 5).
        return Text("Python writes decimals with a point: `0.5`, not `0,5`.")
    sorts: list[tuple[Any, Text]] = [
        (bool, Text("The answer should be `True` or `False`, without quotes.")),
        (numbers.Number, Text("The answer should be a number, without quotes.")),
        (str, Text("The answer should be a text, between quotes.")),
        (Mapping, Text("The answer should be a dictionary.")),
        (Set, Text("The answer should be a set.")),
        (tuple, Text("The answer should be a tuple, such as `(0, 2)`, without quotes.")),
        (SEQUENCES, Text("The answer should be a list.")),
    ]
    for sort, advice in sorts:
        if isinstance(expected, sort):
            accepted = {Set: (*SEQUENCES, Set), tuple: SEQUENCES}.get(sort, sort)
            return None if isinstance(plain(actual), accepted) else advice
    return None
