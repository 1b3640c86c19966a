"""What chance gave one pupil's test. It is written down, since a seed may give another test later.

Python, numpy and our generators may all change. Each draw is therefore kept under its call, and
the same call gets that result again.
"""

import ast
import json
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from inspect import signature
from typing import Any

from ...formats import parse
from ...game.marking import CANDIDATES, fittest
from ...model import PuzzleError
from ...puzzles.minesweeper import Minefield
from ...support import seeds

Results = dict[str, list[str | None]]  # Of each call, in turn. None is one that is not known.
WATCH = "__draws__"  # The name of `Draws.watched`, among a notebook's variables.
MOST = 2000  # Results that are kept of one call. A longer simulation rests on the seed.


class Draws:
    """`made` holds the results so far. They are those of `held`, wherever it has one."""

    def __init__(self, held: Results) -> None:
        self.held, self.made = held, Results()
        self.exercise = 0  # Each has its own draws, so that mending one leaves the others alone.
        self.generated = 0  # Puzzles that were not held.
        self.count = 0
        self.for_reasons = False  # The cell that runs sets a grid whose reasoning is marked.
        self._active = False

    @contextmanager
    def active(self) -> Iterator[None]:
        before, seeds.holder, self._active = seeds.holder, self._puzzle, True
        try:
            yield
        finally:
            seeds.holder, self._active = before, False

    def watched(self, function: Any) -> Any:
        """This function, or its stand-in if it is a method of a source of random numbers."""
        owner = getattr(function, "__self__", None)
        is_numpy = type(owner).__module__.startswith("numpy.random")
        if not (self._active and (is_numpy or isinstance(owner, random.Random))):
            return function
        picks = not is_numpy and function.__name__ in ("choice", "choices", "sample")
        return partial(
            self._items if picks or function.__name__ == "shuffle" else self._numbers, function
        )

    def _numbers(self, draw: Any, /, *arguments: Any, **options: Any) -> Any:
        fresh = draw(*arguments, **options)
        return self._kept(draw, [arguments, options], lambda: fresh, _as_text, _from_text)

    def _items(self, draw: Any, /, *arguments: Any, **options: Any) -> Any:
        """Items may be anything, and may be mended since. So their places are what is kept."""
        if not arguments or "axis" in options:
            return draw(*arguments, **options)
        items, *others = arguments
        if draw.__name__ == "shuffle":
            draw(order := list(range(len(items))), *others, **options)
            order = self._kept(draw, len(items), lambda: order, _as_text, _from_text)
            items[:] = [items[place] for place in order]
            return None
        fresh = draw(range(len(items)), *others, **options)
        call = [len(items), others, options]
        places = self._kept(draw, call, lambda: fresh, _as_text, _from_text)
        return items[places] if isinstance(places, int) else [items[place] for place in places]

    def _puzzle(self, generator: Any, /, *arguments: Any, **options: Any) -> Any:
        call = signature(generator).bind(*arguments, **options)
        if unseeded := call.arguments.get("seed") is None:
            call.arguments["seed"] = random.getrandbits(64)

        def candidates() -> Iterator[Any]:
            failures = 0
            for tried in range(1, CANDIDATES + 1):
                try:
                    yield generator(*call.args, **call.kwargs)
                except PuzzleError:  # A seed may be unlucky. If the first three are, the call is.
                    if (failures := failures + 1) == tried == 3:
                        raise
                call.arguments["seed"] += 1

        def generate() -> Any:
            self.generated += 1
            seeds.holder = None  # One generator may call another.
            try:
                chooses = self.for_reasons and unseeded and read is parse
                return fittest(candidates()) if chooses else generator(*call.args, **call.kwargs)
            finally:
                seeds.holder = self._puzzle

        read = parse if generator.__name__ == "generate" else Minefield.read
        return self._kept(generator, [arguments, options], generate, str, read)

    def _kept(
        self,
        function: Any,
        arguments: object,
        draw: Callable[[], Any],
        write: Callable[[Any], str | None],
        read: Callable[[str], Any],
    ) -> Any:
        given = json.dumps(arguments, skipkeys=True, default=lambda other: "?")
        call = f"{self.exercise} {function.__name__} {given[:200]}"
        made, held = self.made.setdefault(call, []), self.held.get(call, [])
        text = held[len(made)] if len(made) < len(held) else None
        result = draw() if text is None else read(text)
        if len(made) < MOST:
            made.append(text or write(result))
        self.count += 1
        return result


def _as_text(numbers: Any) -> str | None:
    """As text, they stay exact when a browser saves the key."""
    if hasattr(numbers, "dtype"):
        numbers = {"object": numbers.tolist(), "dtype": str(numbers.dtype)}
    with suppress(TypeError):
        if json.loads(text := json.dumps(numbers)) == numbers:
            return text
    return None


def _from_text(text: str) -> Any:
    numbers = json.loads(text)
    return import_module("numpy").array(**numbers)[()] if isinstance(numbers, dict) else numbers


def watch_calls(code: ast.Module) -> ast.Module:
    """Make each call that may be a draw, such as `rng.choice(x)`, go through `Draws.watched`."""
    names = set(dir(random.Random))
    if numpy_random := sys.modules.get("numpy.random"):
        names |= {*dir(numpy_random.RandomState), *dir(numpy_random.Generator)}
    for call in [node for node in ast.walk(code) if isinstance(node, ast.Call)]:
        if getattr(call.func, "attr", getattr(call.func, "id", "")) in names:
            call.func = ast.Call(ast.Name(WATCH, ast.Load()), [call.func], [])
    return ast.fix_missing_locations(code)
