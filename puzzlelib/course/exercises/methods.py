"""Was a result found in the way that the statement asks?"""

import inspect
from collections.abc import Collection, Iterable
from types import CodeType
from typing import Any

from ...model import Text


def objection(
    called: Collection[CodeType], using: Iterable[str], without: Iterable[Any]
) -> Text | None:
    """What is wrong with the functions that a student's code has called, if anything."""
    banned = [inspect.unwrap(getattr(tool, "fget", tool)).__code__ for tool in without]
    if code := next((code for code in called if code in banned), None):
        return Text(
            "Here `{name}` does the work for you. The exercise is to do without it.",
            name=code.co_name,
        )
    names = {code.co_name for code in called}
    if unused := next((name for name in using if name not in names), None):
        return Text(
            "The statement asks you to use `{name}`, which your function never calls.", name=unused
        )
    return None
