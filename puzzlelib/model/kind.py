"""A kind of puzzle is a list of parts. The engine knows puzzles only through them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..support.text import PuzzleError, Text
from .grid import UNFIT, GridPuzzle
from .look import Look, Shading
from .position import Position
from .puzzle import Cell, Puzzle
from .steps import Rule, Technique, rule, technique

if TYPE_CHECKING:
    from random import Random

State = TypeVar("State")
F = TypeVar("F", Rule, Technique)
Guess = tuple[Cell, int, bool]  # this cell holds this value (True), or does not (False)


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
            raise PuzzleError(
                Text('A kind starts with the class of its puzzles, which sets kind = "name".')
            )
        look = self.look() if isinstance(self.look, type) else self.look
        if type(look) is Look and self.puzzle.values == (0, 1) and _marks_its_clues(self.puzzle):
            look = Shading()
        object.__setattr__(self, "look", look)
        object.__setattr__(self, "rules", _listed(self.rules, Rule, rule))
        ordered = sorted(_listed(self.techniques, Technique, technique), key=lambda t: t.level)
        object.__setattr__(self, "techniques", tuple(replace(t, kind=self.name) for t in ordered))
        object.__setattr__(self, "title", self.title or self.name.capitalize())

    @property
    def name(self) -> str:
        return self.puzzle.kind


def _listed(given: Any, sort: type[F], make: Callable[[str], Callable[[Any], F]]) -> tuple[F, ...]:
    """Rules or techniques, from one or several. A plain function is named after itself."""
    items = list(given) if isinstance(given, Iterable) else [given] * (given is not None)
    for index, item in enumerate(items):
        if callable(item):
            items[index] = make(getattr(item, "__name__", "?").replace("_", "-"))(item)
        elif not isinstance(item, sort):
            cause = Text(
                "pz.Kind takes a class, its rules, then its techniques. {what} is out of place.",
                what=repr(getattr(item, "name", item))[:60],
            )
            raise PuzzleError(cause)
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


def titled(techniques: Iterable[Technique], titles: Mapping[str, Text]) -> list[Technique]:
    """Techniques with the titles that a puzzle's wording gives them."""
    return [replace(t, title=titles.get(t.name, t.title)) for t in techniques]


BUILT_IN: dict[str, Callable[[], Kind]] = {}  # how to load each of the library's own kinds
ALIASES: dict[str, tuple[str, ...]] = {}  # the other names that those go by
_kinds: dict[str, Kind] = {}


def register(kind: Kind) -> None:
    """Add a kind of puzzle. Registering its name again replaces it, so a cell can be rerun."""
    if not isinstance(kind, Kind):
        raise PuzzleError(Text("What is registered is a kind: pz.Kind(the class, its rules)."))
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
    if name in kind_names():
        return name
    return next((kind for kind, names in ALIASES.items() if name in names), None)


def kind_of(what: Puzzle | str) -> Kind:
    """The kind that goes by this name, or the kind of this puzzle."""
    if not isinstance(what, Puzzle | str):
        raise PuzzleError(Text("Expected a puzzle, not {what}.", what=type(what).__name__))
    name = ((kind_called(what) or what) if isinstance(what, str) else what.kind).lower()
    if name not in _kinds:
        if name not in BUILT_IN and isinstance(what, Puzzle):
            cause = Text(
                'The kind "{name}" is not registered: run pz.register(pz.Kind(...)).', name=name
            )
            raise PuzzleError(cause)
        if name not in BUILT_IN:
            raise PuzzleError(
                Text(
                    'There is no kind of puzzle called "{name}". The kinds are {kinds}.',
                    name=name[:40],
                    kinds=kind_names(),
                )
            )
        _kinds[name] = BUILT_IN[name]()
    return _kinds[name]


def own_technique(kind: Puzzle | str, name: object, among: Sequence[Technique] = ()) -> Technique:
    """The technique of this name among a kind's own, or those that stand in for them."""
    own = kind_of(kind)
    among = own.techniques or among
    for known in among:
        if known.name == name:
            return known
    raise PuzzleError(
        Text(
            'There is no technique "{name}" for {kind}. Its techniques are {names}.',
            name=str(name),
            kind=own.name,
            names=[known.name for known in among],
        )
    )
