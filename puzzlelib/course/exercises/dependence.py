"""On which statements of a notebook each of its variables rests."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from inspect import isfunction, ismodule
from typing import Any

from .methods import names_used


class Dependence:
    """Statements go by their numbers. A module or a function rests only on what it reads."""

    def __init__(self, space: dict[str, Any]) -> None:
        self.space, self.count = space, 0
        self._sources: dict[str, set[int]] = {}

    def of(self, names: Iterable[str]) -> set[int]:
        """The statements behind these variables, and behind those that their functions read."""
        return {number for name in self._reached(names) for number in self._sources.get(name, ())}

    @contextmanager
    def following(self, statement: ast.stmt) -> Iterator[set[int]]:
        """Run the next statement within this. It gives those that the statement rests on."""
        self.count += 1
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        stored = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
        if isinstance(statement, ast.AugAssign | ast.If | ast.For | ast.While | ast.Try):
            read |= stored  # They may keep something of their old values.
        sources = self.of(read)
        before, contents = dict(self.space), {n: self._content(n) for n in self._reached(read)}
        yield sources | {self.count}
        changed = {name for name, value in self.space.items() if before.get(name) is not value}
        changed |= {name for name, content in contents.items() if self._content(name) != content}
        for name in (changed | stored) & self.space.keys():
            is_code = ismodule(self.space[name]) or callable(self.space[name])
            self._sources[name] = sources if is_code else sources | {self.count}

    def _reached(self, names: Iterable[str]) -> set[str]:
        reached = set(names)
        functions = filter(isfunction, [self.space.get(name) for name in reached])
        return reached.union(*(names_used(function, False) for function in functions))

    def _content(self, name: str) -> str:
        """It changes when a list, an array or one of the notebook's own objects does."""
        value = self.space.get(name)
        if type(value).__module__ == "__main__":
            return repr(getattr(value, "__dict__", value))
        return repr(value) if isinstance(value, set) or hasattr(value, "__setitem__") else ""
