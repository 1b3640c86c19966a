"""Put back the functions that a notebook replaced, in this library or in Python's own."""

import sys
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

MISSING = object()
OURS = "puzzlelib"


class Originals:
    """Each module as it was when it was imported, with the classes and functions of ours."""

    def __init__(self) -> None:
        self.modules: set[str] = set()
        self.owners: list[tuple[Any, dict[str, Any], bool]] = []
        self.codes: list[tuple[FunctionType, Any]] = []

    def note(self) -> None:
        """Remember the modules that were imported since last time."""
        for name in sys.modules.keys() - self.modules:
            self.modules.add(name)
            package, module = name.partition(".")[0], sys.modules[name]
            if module and (package == OURS or package in sys.stdlib_module_names):
                self._remember(module, name, package == OURS)

    def _remember(self, owner: Any, home: str, ours: bool) -> None:
        held = dict(vars(owner))
        self.owners.append((owner, held, ours))
        if not ours:
            return
        for value in held.values():
            if type(value) is FunctionType:
                self.codes.append((value, value.__code__))
            elif isinstance(value, type) and isinstance(owner, ModuleType):
                if value.__module__ == home:
                    self._remember(value, home, ours)

    def restore(self) -> bool:
        """Say whether anything of ours had been replaced."""
        touched = False
        for function, code in self.codes:
            if function.__code__ is not code:
                function.__code__, touched = code, True
        for owner, held, ours in self.owners:
            if ours:
                for name in vars(owner).keys() - held.keys():
                    if _hides_another(owner, name, vars(owner)[name]):
                        delattr(owner, name)
                        touched = True
            for name, before in held.items():
                now = vars(owner).get(name, MISSING)
                if now is before or _is_submodule(now, owner, name):
                    continue
                if _is_code(before) or (ours and name.isupper()):
                    with suppress(AttributeError, TypeError):
                        setattr(owner, name, before)
                    touched |= ours
        return touched


def _is_code(value: Any) -> bool:
    return callable(value) or isinstance(value, ModuleType | property | classmethod)


def _is_submodule(value: Any, owner: Any, name: str) -> bool:
    """Importing a module gives its name to it, even if its package had a function by that name."""
    return isinstance(value, ModuleType) and value.__name__ == f"{owner.__name__}.{name}"


def _hides_another(owner: Any, name: str, value: Any) -> bool:
    """A new method may hide an inherited one, and a module's new function a built-in one."""
    return _is_code(value) and (isinstance(owner, type) or name in vars(sys.modules["builtins"]))
