"""What a function uses: the variables that its code names, and whether they are the student's."""

from __future__ import annotations

import dis
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from types import CodeType, FunctionType, ModuleType
from typing import Any


def variables(function: FunctionType) -> Iterator[tuple[str, Any]]:
    """The variables from outside that a function reads, with their values."""
    uses = list(names_in(function.__code__))
    names = sorted({name for name, _ in uses})
    outside = function.__globals__
    scope = {
        n: outside[n] for n, how in uses if how in ("LOAD_GLOBAL", "LOAD_NAME") and n in outside
    }
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        with suppress(ValueError):  # not given a value yet
            scope[name] = cell.cell_contents
    for name, value in scope.items():
        if not isinstance(value, ModuleType):
            yield name, value
        elif is_own(value.__name__):
            yield from ((f"{name}.{n}", vars(value)[n]) for n in names if n in vars(value))


def names_in(code: CodeType) -> Iterator[tuple[str, str]]:
    """Each name in some code, and the instruction that uses it."""
    for instruction in dis.get_instructions(code):
        if instruction.opcode in dis.hasname:
            yield instruction.argval, instruction.opname
        elif isinstance(instruction.argval, CodeType):
            yield from names_in(instruction.argval)


def own_imports(code: CodeType) -> Iterator[str]:
    """The student's files that some code imports as it runs."""
    for name in (name for name, how in names_in(code) if how == "IMPORT_NAME" and is_own(name)):
        with suppress(ImportError, ValueError):
            origin = getattr(find_spec(name), "origin", None)
            if origin and "-packages" not in origin:
                yield origin


def compiled(code: CodeType) -> tuple[Any, ...]:
    """What some code does. Comments and line numbers are not in it."""
    arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return code.co_code, code.co_consts, code.co_names, arguments


def is_own(module: str | None) -> bool:
    """Is this the notebook, or a file of the student's, rather than something installed?"""
    if module is None or module == "__main__":
        return True
    if module.partition(".")[0] in (*sys.stdlib_module_names, "puzzlelib"):
        return False
    spec = getattr(sys.modules.get(module), "__spec__", None)
    return "-packages" not in (getattr(spec, "origin", None) or "")
