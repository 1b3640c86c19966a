"""Techniques and rules give reasons, which are plain data. A puzzle's `wording` says them."""

from collections.abc import Collection, Iterator, Mapping
from functools import singledispatch
from types import MappingProxyType
from typing import NamedTuple

from ..support.cells import Cell
from ..support.groups import groups_in, legend
from ..support.text import Text

Placed = Mapping[Cell, int]


@singledispatch
def sentence(reason: object, placed: Placed) -> Text:
    """A step's reason in words. Add one with `@sentence.register`."""
    return Text("The reason {name} has no sentence in wording.py.", name=type(reason).__name__)


@singledispatch
def complaint(reason: object) -> Text:
    """A broken rule's reason in words. Add one with `@complaint.register`."""
    return sentence(reason, {})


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


@singledispatch
def frames(reason: object, placed: Placed) -> Iterator[Frame]:
    """A reason that takes more than a sentence or two, a moment at a time."""
    return iter(())
