"""A `reason` lists the things that an argument speaks of. A puzzle's `wording` says it."""

from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from ..support.cells import Cell
from ..support.groups import groups_in, legend
from ..support.text import Text

Placed = Mapping[Cell, int]
F = TypeVar("F", bound=Callable[..., Any])


class Frame(NamedTuple):
    """One moment of a longer argument: a short text, and what the board shows meanwhile."""

    text: Text
    trial: Placed = MappingProxyType({})  # values that are only imagined, or not written yet
    fault: Collection[Cell] = ()  # what kills this case
    focus: Collection[Cell] = ()  # what else is spoken of
    case: int = 0  # its number, in an argument by cases

    @property
    def legend(self) -> list[Text]:
        """What its picture shows, where there is none."""
        lines = legend(groups_in(self.text))
        if cells := [cell for cell, value in self.trial.items() if value]:
            lines.append(Text("tried: {cells}", cells=cells))
        return lines


class Wordings(dict[object, Callable[..., Any]]):
    """For the `find` of a rule or a technique, the function that says its reasons."""

    def __call__(self, *finders: Any, title: Text | None = None) -> Callable[[F], F]:
        """The decorator that enters a function for these rules or techniques."""

        def register(function: F) -> F:
            self.update({finder.find: function for finder in finders})
            TITLES.update({finder: title for finder in finders if title})
            return function

        return register


TITLES: dict[object, Text] = {}
sentence = Wordings()  # function(step, *reason) gives a step in words
frames = Wordings()  # function(step, *reason) yields a longer argument, a moment at a time
complaint = Wordings()  # function(*reason) gives a broken rule in words
