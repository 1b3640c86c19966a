"""Compare, measure and write the values that go in and out of a student's code."""

import copy
import numbers
import re
import textwrap
import unicodedata
from collections.abc import Callable, Collection, Mapping, MutableMapping, MutableSequence, Set
from decimal import Decimal
from random import Random
from typing import Any

from ...model import Position, Puzzle, Text

SEQUENCES = (list, tuple, range)
ROUNDING = 1e-9  # The share of itself by which a computed number may be off.
LOOK_ALIKES = str.maketrans(
    dict.fromkeys("X\N{MULTIPLICATION SIGN}✕✖✗✘", "x")
    | dict.fromkeys("■█⬛", "#")
    | {"…": "...", "·": ".", "\N{MINUS SIGN}": "-", "\N{RIGHT SINGLE QUOTATION MARK}": "'"}
)
Equal = Callable[[Any, Any], bool]


def plain(value: Any) -> Any:
    """A numpy array or number, or a `Decimal`, as Python's own."""
    if isinstance(value, Decimal):
        return float(value)
    return value.tolist() if hasattr(value, "tolist") else value


def equal(actual: Any, expected: Any, tolerance: float = 0) -> bool:
    """Two single values. Rounding is relative, so that 0 is not 1e-12, and never a whole unit."""
    if type(actual) is type(expected) is int:
        return abs(actual - expected) <= tolerance * (1 + ROUNDING)
    if not all(hasattr(value, "__float__") for value in (actual, expected)):
        return bool(actual == expected) and not bool(actual == object())
    try:
        rounding = ROUNDING * abs(float(expected)) or 1e-12
        rounding = min(rounding, 1e-3) if isinstance(expected, int) else rounding
        return bool(
            actual == expected or abs(actual - expected) - rounding <= tolerance * (1 + ROUNDING)
        )
    except OverflowError:
        return bool(actual == expected)


def folded(text: str) -> str:
    """A text less its case, its accents, its final stop, and any space that parts no two digits."""
    text = unicodedata.normalize("NFD", " ".join(text.translate(LOOK_ALIKES).casefold().split()))
    text = re.sub(r"(?<=[a-z])[\u0300-\u036f]+|(?<!\d) | (?!\d)", "", text)
    return re.sub(r"^([^.#?*]*\w)\.$", r"\1", text)  # In a line of cells, a dot is a cell.


def same(actual: Any, expected: Any, any_order: bool = False, equal: Equal = equal) -> bool:
    """Equality at any depth, which overlooks list against tuple, and the order of a set."""
    actual, expected = plain(actual), plain(expected)
    if isinstance(expected, Mapping):
        if not isinstance(actual, Mapping) or actual.keys() != expected.keys():
            return False
        return all(same(actual[key], expected[key], equal=equal) for key in expected)
    if not (isinstance(expected, (*SEQUENCES, Set)) and isinstance(actual, (*SEQUENCES, Set))):
        return equal(actual, expected)
    if len(actual) != len(expected):
        return False
    if any_order or isinstance(expected, Set):
        return _matched(actual, expected, equal)
    pairs = zip(actual, expected)
    return not isinstance(actual, Set) and all(same(a, e, equal=equal) for a, e in pairs)


def _matched(actual: Collection[Any], expected: Collection[Any], equal: Equal) -> bool:
    """Can the items be paired off? Sorted alike, they nearly always pair at the first try."""

    def rank(item: Any) -> tuple[Any, str]:
        return (item, "") if isinstance(item, numbers.Real) else (0, written(item))

    left = sorted(actual, key=rank)
    for item in sorted(expected, key=rank):
        index = next((i for i, other in enumerate(left) if same(other, item, equal=equal)), None)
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
        (numbers.Number, Text("The answer should be a number: one alone, with no quotes.")),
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
