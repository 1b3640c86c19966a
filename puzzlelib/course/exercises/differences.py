"""Say which part of a wrong answer is off, without giving the right one."""

from collections.abc import Set
from typing import Any

from ...model import Plural, Text
from .reading import is_letters, reading_of
from .values import SEQUENCES, Equal, brief, same, wrong_sort


def difference(actual: Any, expected: Any, any_order: bool, equal: Equal) -> Text | None:
    """How an answer differs from the right one, if that can be said."""
    if is_letters(expected):
        if not is_letters(actual):
            return Text('Give only letters from the statement, between quotes, as in `"A"`.')
        return _of_sets(sorted(actual), sorted(expected), equal)
    if advice := wrong_sort(actual, expected):
        return advice
    if isinstance(expected, Set) or (any_order and isinstance(expected, SEQUENCES)):
        return _of_sets(sorted(actual, key=brief), list(expected), equal)
    if isinstance(expected, SEQUENCES):
        return _of_lists(actual, expected, equal)
    if isinstance(actual, int | float) and reading_of(expected) == "number":
        if isinstance(expected, float) and 0 < expected < 1 and not 0 <= actual <= 1:
            return Text("Give a number between 0 and 1.")
        if actual < expected:
            return Text("The answer is more than {n}.", n=_short(actual))
        return Text("The answer is less than {n}.", n=_short(actual))
    return None


def _short(number: Any) -> str:
    return f"`{number:.4g}`" if isinstance(number, float) else f"`{brief(number)}`"


def _of_sets(actual: list[Any], expected: list[Any], equal: Equal) -> Text:
    for item in actual:
        if not any(same(item, other, equal=equal) for other in expected):
            shown = item if is_letters(item) else brief(item)
            return Text("Look again at `{item}`: it is not part of the answer.", item=shown)
    return Text("You have chosen nothing wrong, but something is missing.")


def _of_lists(actual: Any, expected: Any, equal: Equal) -> Text:
    if len(actual) != len(expected):
        return Text(
            "The number of values should be {n}, and not {yours}.",
            n=len(expected),
            yours=len(actual),
        )
    off = [
        str(i)
        for i, pair in enumerate(zip(actual, expected), 1)
        if not same(pair[0], pair[1], equal=equal)
    ]
    return Plural(
        "Counting from the left, look again at value number {places}.",
        "Counting from the left, look again at values number {places}.",
        len(off),
        places=", ".join(off),
    )
