"""One pupil's version of a teacher's notebook: its code is run, with chance drawn from a seed."""

import ast
import base64
import json
import linecache
import random
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from ...model import PuzzleError, Text
from ...support import seeds
from .exercise import Exercise
from .functions import Declaration


class Version:
    """Give it the cells in order. `exercises` holds those that they have defined so far."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.exercises: dict[str, Exercise] = {}
        self.space: dict[str, Any] = {
            "__name__": "__main__",
            "display": _nothing,
            "get_ipython": lambda: _SHELL,
        }
        self.chance, self._cells = self._fresh_chance(), 0

    def run(self, source: str) -> list[Exercise]:
        """Run a cell, unseen. The result is the exercises that it has defined."""
        from IPython.utils.capture import capture_output

        file = f"<cell {zlib.crc32(source.encode())}>"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        found = []
        if "numpy" in source:  # It must be there to be seeded.
            with suppress(ImportError):
                import_module("numpy.random")
        with self._seeded(), capture_output():
            for statement in ast.parse(source, file).body:
                if isinstance(statement, ast.Expr):
                    code = compile(ast.Expression(statement.value), file, "eval")
                else:
                    code = compile(ast.Module([statement], []), file, "exec")
                found += self._new_exercises(eval(code, self.space))
        if found:  # So that mending one question does not change the numbers of the next.
            self.chance, self._cells = self._fresh_chance(), 0
        return found

    def _new_exercises(self, last: object) -> list[Exercise]:
        found = []
        unnamed = f"answer{len(self.exercises) + 1}", last
        for name, value in [*self.space.items(), unnamed]:
            if isinstance(value, Declaration):
                value.check()
            if isinstance(value, Exercise) and value not in self.exercises.values():
                value.name = value.name if value.listing else name
                if self.exercises.setdefault(value.name, value) is not value:
                    cause = Text("Two exercises are called `{name}`: rename one.", name=value.name)
                    raise PuzzleError(cause)
                value.model()  # A lazy answer is worked out before its variables change.
                found.append(value)
        for value in (*self.space.values(), last):
            items: Any = value.values() if type(value) is dict else value
            for item in items if type(value) in (list, tuple, dict) else ():
                if isinstance(item, Exercise) and item not in self.exercises.values():
                    raise PuzzleError(Text("Give each exercise a variable of its own."))
        return found

    def _fresh_chance(self) -> tuple[Any, ...]:
        return random.Random(f"{self.seed} {len(self.exercises)}").getstate()

    @contextmanager
    def _seeded(self) -> Iterator[None]:
        before = random.getstate()
        random.setstate(self.chance)
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed([*self.chance[1], self._cells])
        self._cells += 1
        seeds.sources.append(lambda: random.getrandbits(64))
        try:
            yield
        finally:
            seeds.sources.pop()
            self.chance = random.getstate()
            random.setstate(before)


def _nothing(*arguments: Any, **options: Any) -> None:
    pass


_SHELL = SimpleNamespace(run_line_magic=_nothing, run_cell_magic=_nothing, system=_nothing)


def packed(cells: Sequence[str], seed: str) -> str:
    """Cells and their seed, out of sight. This is no secret: anyone can unpack it."""
    return base64.b64encode(zlib.compress(json.dumps([seed, *cells]).encode())).decode()


def self_checks(pack: str) -> SimpleNamespace:
    """The exercises of a pupil's copy, when the teacher has asked for self-checks."""
    seed, *cells = json.loads(zlib.decompress(base64.b64decode(pack)))
    version = Version(seed)
    for cell in cells:
        version.run(cell)
    return SimpleNamespace(**version.exercises)
