"""A kind of puzzle is a list of parts. The engine knows puzzles only through them."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

from ..support.cells import Cell
from ..support.checks import check_parts, check_rule, check_technique
from ..support.text import PuzzleError, Text
from .grid import UNFIT, GridPuzzle
from .look import Look, Shading
from .pictures import argument_and_picture
from .position import Position
from .puzzle import Puzzle
from .reasons import TITLES
from .steps import Places, Rule, Technique

State = TypeVar("State")
F = TypeVar("F", Rule, Technique)
Guess = tuple[Cell, int, bool]  # this cell holds this value (True), or does not (False)


def rule(name: str, over: Places | None = None, cost: int = 5) -> Callable[[Any], Rule]:
    """Make a rule from a function that yields each `Violation` it sees."""
    check_rule(name)
    return lambda function: Rule(name, function, over, cost)


def technique(
    name: str,
    level: int = 1,
    title: Text | str = "",
    *,
    kind: str | None = None,
    over: Places | None = None,
    cost: int = 10,
) -> Callable[[Any], Technique]:
    """Make a technique from a function that yields each `Step` it sees.

    The function's docstring says why the technique is true; learners are shown it.
    It may end with a picture: see `pictures.py`.
    """
    check_technique(name, level)

    def decorate(function: Any) -> Technique:
        why = Text(argument_and_picture(function.__doc__)[0])
        return _for_kind(Technique(name, function, over, cost, level, title or name, why), kind)

    return decorate


def _for_kind(technique: Technique, kind: str | None) -> Technique:
    return replace(technique, kind=kind, reader=partial(_read_picture, kind)) if kind else technique


def _read_picture(kind: str, heading: list[str], lines: list[str]) -> Any:
    return getattr(kind_of(kind).puzzle, "read_picture")(heading, lines)  # noqa: B009


class Solver(Generic[State]):
    """The quick, silent side of a puzzle: it searches, and explains nothing.

    A state stands for a set of solutions, in whatever form is fastest. Methods call `spend`.
    """

    def __init__(self, puzzle: Any) -> None:
        self.puzzle = puzzle

    def load(self, position: Position[Any]) -> State | None:
        """The state for the solutions that extend a position; None if plainly there are none."""
        raise NotImplementedError

    def solution(self, state: State) -> Position[Any] | None:
        """The solution, if this state has been narrowed down to one; else None."""
        raise NotImplementedError

    def split(self, state: State) -> Iterable[State]:
        """Narrower states that share out this one's solutions, each solution going to one."""
        raise NotImplementedError

    def suspects(self, position: Position[Any]) -> Iterable[Sequence[Guess]]:
        """Guesses for "suppose" to try, in batches, those likely to fail soonest first."""
        pairs = ((cell, v) for cell in position.open_cells() for v in self.puzzle.values)
        yield [(cell, value, True) for cell, value in pairs if position.allows(cell, value)]


@dataclass(frozen=True, eq=False)
class Kind:
    """The parts of a puzzle. Only the first two are needed; the engine can stand in for the rest.

    `generator(height, width, level, rng, **options)` yields a bounded number of candidates, and
    the engine keeps the first that is exactly of that level. `sample(rng)` gives a small puzzle
    that has a solution, often several, on which to audit techniques.
    """

    puzzle: type[Puzzle]
    rules: Sequence[Rule]
    techniques: Sequence[Technique] = ()
    solver: type[Solver[Any]] | None = None
    generator: Callable[..., Iterable[Puzzle]] | None = None
    sample: Callable[[Random], Puzzle] | None = None
    look: Look = field(default_factory=Look)
    title: Text | str = ""
    how_to_play: Text | str = ""

    def __post_init__(self) -> None:
        if not (isinstance(self.puzzle, type) and isinstance(getattr(self.puzzle, "kind", 0), str)):
            cause = Text('A kind starts with the class of its puzzles, which sets kind = "name".')
            raise PuzzleError(cause)
        look = self.look() if isinstance(self.look, type) else self.look
        if type(look) is Look and self.puzzle.values == (0, 1) and _marks_its_clues(self.puzzle):
            look = Shading()
        object.__setattr__(self, "look", look)
        object.__setattr__(self, "rules", _listed(self.rules, Rule, rule))
        ordered = sorted(_listed(self.techniques, Technique, technique), key=lambda t: t.level)
        titled = (replace(t, title=TITLES.get(t, t.title)) for t in ordered)
        object.__setattr__(self, "techniques", tuple(_for_kind(t, self.name) for t in titled))
        object.__setattr__(self, "title", self.title or self.name.capitalize())

    @property
    def name(self) -> str:
        return self.puzzle.kind


def _listed(given: Any, sort: type[F], make: Callable[[str], Callable[[Any], F]]) -> tuple[F, ...]:
    """Rules or techniques, from one or several. A plain function is named after itself."""
    items = list(given) if isinstance(given, Iterable) else [given] * (given is not None)
    check_parts(items, sort)
    for index, item in enumerate(items):
        if callable(item):
            items[index] = make(getattr(item, "__name__", "?").replace("_", "-"))(item)
    return tuple(items)


def _marks_its_clues(maker: type[Puzzle]) -> bool:
    """May a cell have a clue, and still be the player's to mark?"""
    if issubclass(maker, GridPuzzle):
        height, width = maker.fixed_size or (4, 4)
        for symbol in maker.clue_symbols(9):
            with suppress(*UNFIT):
                if not maker(((symbol,) * width,) * height).givens():
                    return True
    return False


BUILT_IN: dict[str, Callable[[], Kind]] = {}  # how to load each of the library's own kinds
ALIASES: dict[str, tuple[str, ...]] = {}  # the other names that those go by
_kinds: dict[str, Kind] = {}


def register(kind: Kind) -> None:
    """Add a kind of puzzle. Registering its name again replaces it, so a cell can be rerun."""
    if kind.name.lower() in BUILT_IN:
        raise PuzzleError(Text('The name "{name}" is taken: choose another.', name=kind.name))
    _kinds[kind.name.lower()] = kind


@contextmanager
def trying(kind: Kind) -> Iterator[None]:
    """Register a kind for the length of a `with` block, then put back what was there."""
    before = _kinds.get(kind.name.lower())
    register(kind)
    try:
        yield
    finally:
        del _kinds[kind.name.lower()]
        if before:
            register(before)


def kind_names() -> list[str]:
    return sorted({*BUILT_IN, *_kinds})


def kind_called(name: str) -> str | None:
    """Our name for a kind of puzzle, given any of the names it goes by."""
    name = name.strip().lower()
    if name in BUILT_IN or name in _kinds:
        return name
    return next((kind for kind, names in ALIASES.items() if name in names), None)


def kind_of(what: Puzzle | str) -> Kind:
    """The kind that goes by this name, or the kind of this puzzle."""
    name = (kind_called(what) or what if isinstance(what, str) else what.kind).lower()
    if name in BUILT_IN and name not in _kinds:
        _kinds[name] = BUILT_IN[name]()
    if name in _kinds:
        return _kinds[name]
    words = {"name": name[:40], "kinds": kind_names()}
    cause = Text('There is no kind of puzzle called "{name}". The kinds are {kinds}.', **words)
    if isinstance(what, Puzzle):
        cause = Text('The kind "{name}" is not registered: run pz.register(pz.Kind(...)).', **words)
    raise PuzzleError(cause)


def _pickled(technique: Technique) -> Any:
    """A kind's own technique is pickled by name, so that steps can cross processes."""
    if (kind := _kinds.get(str(technique.kind).lower())) and technique in kind.techniques:
        return _own_technique, (kind.name, technique.name)
    return Technique, tuple(vars(technique).values())


def _own_technique(kind: str, name: str) -> Technique:
    return next(known for known in kind_of(kind).techniques if known.name == name)


copyreg.pickle(Technique, _pickled)
