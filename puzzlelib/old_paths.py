"""Where things were in the first release. Notebooks that students hold still import them there."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

MOVED = {  # old module: (new module, the names that went there)
    "puzzlelib.engine": (
        "puzzlelib.api",
        "as_technique check explain generate hint position solutions solve toolbox",
    ),
    "puzzlelib.course.cli": ("puzzlelib.cli", "main"),  # in an installed `puzzlelib` script
    "puzzlelib.course.classroom": ("puzzlelib.classroom", ""),
    "puzzlelib.course.classroom.copies": ("puzzlelib.classroom.copies", "bring_data"),  # the site
    "puzzlelib.course.classroom.grading": (
        "puzzlelib.classroom.marking",
        "Row handed_in mark write_csv",
    ),
}


def moved_from(old: str) -> Callable[[str], Any]:
    """The `__getattr__` of a module, for the names that have left it."""

    def find(name: str) -> Any:
        new, names = MOVED[old]
        if name not in names.split():
            raise AttributeError(f"module {old!r} has no attribute {name!r}")
        return getattr(import_module(new), name)

    return find


def stand_in(package: str) -> None:
    """Provide the modules that a package no longer has."""
    for old in (name for name in MOVED if name.startswith(f"{package}.")):
        module = sys.modules[old] = ModuleType(old)
        vars(module).update(__getattr__=moved_from(old), __path__=[])
        parent, _, name = old.rpartition(".")
        setattr(sys.modules[parent], name, module)
