"""Was a result found in the way that the statement asks?"""

import builtins
import dis
import inspect
from collections.abc import Collection, Iterable, Iterator
from types import CodeType
from typing import Any

from ...model import Text
from .guard import Elsewhere


def objection(
    answer: Any, called: Collection[CodeType], using: Iterable[str], without: Iterable[Any]
) -> Text | None:
    """What is wrong with the functions that a student's code has called, if anything.

    A call to a built-in function cannot be seen, so we look for its name, as for a plain string.
    """
    written = answer.names if isinstance(answer, Elsewhere) else names_used(answer)
    places = {(code.co_name, code.co_firstlineno) for code in called}
    for tool in (inspect.unwrap(getattr(tool, "fget", tool)) for tool in without):
        name, code = getattr(tool, "__name__", tool), getattr(tool, "__code__", None)
        if ((code.co_name, code.co_firstlineno) in places) if code else (name in written):
            return Text(
                "Here `{name}` does the work for you. The exercise is to do without it.", name=name
            )
    names = {code.co_name for code in called} | (written & set(vars(builtins)))
    if unused := next((name for name in using if name not in names), None):
        return Text(
            "The statement asks you to use `{name}`, which your function never calls.", name=unused
        )
    return None


def names_used(function: Any, attributes: bool = True) -> set[str]:
    """The global names in a function, and in the functions of its notebook that it names."""
    function = inspect.unwrap(function)
    space = getattr(function, "__globals__", {})
    codes = [function.__code__] if inspect.isfunction(function) else []
    names: set[str] = set()
    for code in codes:  # The list grows as we go.
        steps = [step for step in instructions(code) if step.opcode in dis.hasname]
        new = {step.argval for step in steps if attributes or step.opname == "LOAD_GLOBAL"} - names
        helpers = [space.get(name) for name in new]
        names |= new
        codes += [f.__code__ for f in helpers if inspect.isfunction(f) and f.__globals__ is space]
    return names


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of some code, and of the functions and classes within it."""
    for step in dis.get_instructions(code):
        yield from instructions(step.argval) if isinstance(step.argval, CodeType) else [step]
