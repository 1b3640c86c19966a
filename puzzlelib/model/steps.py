"""Rules say what is forbidden; techniques say what follows. Both look at a position.

Each is a function of the position. With `over=places`, it is a function of the position and
one place (a line, a clue, a cell), where `places(position, changed)` lists the places that a
change in those cells can affect. The engine then looks again only where something happened.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from ..support.cells import Cell
from ..support.checks import check_violation
from ..support.groups import Letters, groups_in, legend
from ..support.sides import sides_in
from ..support.text import Later, Text
from .budget import spend
from .pictures import argument_and_picture, before_and_after
from .position import Position
from .reasons import Frame, complaint, frames

Places = Callable[[Position[Any], Collection[Cell]], Iterable[Hashable]]
Finding = TypeVar("Finding")


@dataclass(frozen=True, repr=False)
class Violation:
    """A broken rule: the cells where it shows, and a sentence or the `reason` for one.

    `because` lists any other cells whose values it rests on. The engine fills in `rule`.
    """

    cells: Collection[Cell]
    text: Text | str = ""
    because: Collection[Cell] = ()
    rule: str = ""
    reason: Sequence[Any] = field(default=(), compare=False)

    def __repr__(self) -> str:
        return str(self.text)


@dataclass(frozen=True, eq=False)
class Finder(Generic[Finding]):
    """A named function that looks for something. One look costs `cost` units of budget."""

    name: str
    find: Callable[..., Iterable[Finding] | Finding | None]
    over: Places | None = None
    cost: int = 10

    def places(self, position: Position[Any], changed: Collection[Cell]) -> Iterable[Hashable]:
        return self.over(position, changed) if self.over else (None,)

    def at(self, position: Position[Any], place: Hashable) -> Iterable[Finding]:
        """What the function finds at one place. It may yield, or return one thing or None."""
        spend(self.cost if self.over else self.cost + len(position.puzzle.cells))
        found: Any = self.find(position, place) if self.over else self.find(position)
        if found is None:
            return ()
        return cast("Iterable[Finding]", [found] if isinstance(found, _ONE_FINDING) else found)


class Rule(Finder[Violation]):
    """One rule of a puzzle. It reports only what no further move can mend.

    Together, a puzzle's rules find nothing in a complete position only if it is a solution.
    """

    def signed(self, found: Any) -> Violation:
        """What it found, with its name. The rule may be a student's, so it is checked."""
        check_violation(found, self.name)
        text = found.text or Text('The rule "{name}" is broken.', name=self.name)
        if found.reason and (say := complaint.get(self.find)):
            text = Later(say, *found.reason)
        return Violation(found.cells, text, found.because, self.name, found.reason)


@dataclass(frozen=True, eq=False, repr=False)
class Technique(Finder["Step"]):
    """A named way to deduce. What it concludes must hold in every solution."""

    level: int = 1
    title: Text | str = ""
    why: Text | str = ""
    kind: str | None = None
    reader: Callable[[list[str], list[str]], Position[Any]] | None = None  # of that kind's pictures

    @property
    def example(self) -> Position[Any] | None:
        """The position that the picture in its docstring starts from, if there is one."""
        _, picture = argument_and_picture(self.find.__doc__)
        return self.reader(*before_and_after(picture)[:2]) if picture and self.reader else None

    def __repr__(self) -> str:
        return str(Text("{title} ({name}, level {level})", **vars(self)))


@dataclass(frozen=True, repr=False)
class Step:
    """One deduction: the values it places, the cells it rests on, and why.

    `because` holds every cell whose value the argument uses, and the clues it reads. `notes`
    holds the earlier eliminations it uses; left out, all those on its cells are assumed.
    The library's techniques give a `reason`, which their puzzle words and draws. A student's
    gives its `text`.

    A "suppose" has an `assumed` step, `substeps` that follow from it, and a `contradiction`.
    A technique that proves a position impossible yields a step with a `contradiction` alone.
    The engine fills in `technique` and `place`, and drops conclusions that are already known.
    """

    placed: Mapping[Cell, int] = field(default_factory=dict)
    because: Collection[Cell] = ()
    text: Text | str = field(default="", compare=False)
    ruled_out: Mapping[Cell, Collection[int]] = field(default_factory=dict)
    notes: Mapping[Cell, Collection[int]] | None = field(default=None, compare=False)
    substeps: tuple[Step, ...] = ()
    assumed: Step | None = None
    contradiction: Violation | None = field(default=None, compare=False)
    technique: Technique = field(default=Technique("", list), compare=False)
    place: Hashable = field(default=None, compare=False)
    reason: Sequence[Any] = field(default=(), compare=False)

    @property
    def cells(self) -> list[Cell]:
        """The cells that it concludes something about."""
        return sorted({*self.placed, *self.ruled_out, *(s.other for s in sides_in(self.ruled_out))})

    def __hash__(self) -> int:
        return hash(tuple(self.cells))

    @property
    def level(self) -> int:
        """The highest level among the step and its substeps."""
        return max([self.technique.level, *(substep.level for substep in self.substeps)])

    @property
    def words(self) -> Text | str:
        return self.text or Text("This settles {cells}.", cells=Letters().few(self.cells, 6))

    @property
    def groups(self) -> dict[str, list[Cell]]:
        """The cells of each letter in its sentence. `pz.picture` draws them."""
        return groups_in(self.words)

    @property
    def frames(self) -> list[Frame]:
        """Its argument a moment at a time, if it is a long one."""
        tell = frames.get(self.technique.find) if self.reason else None
        return list(tell(self, *self.reason)) if tell else []

    def __str__(self) -> str:
        return str(self.words)

    def __repr__(self) -> str:
        """With its rule, and the legend of its letters."""
        titled = Text("{title}: {sentence}", title=self.technique.title, sentence=self.words)
        lines = [titled if self.technique.name else self, *legend(self.groups)]
        return "\n  ".join(map(str, lines))


_ONE_FINDING = (Step, Violation, dict, str, bool)  # the last two, only to be refused by name
