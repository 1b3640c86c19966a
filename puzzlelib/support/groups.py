"""Sentences that point at the picture: "the cells marked A", where a list would be too long."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from string import ascii_uppercase

from .cells import Cell
from .text import Later, Plural, Text


class Group(Text):
    """Cells that bear a letter in the picture. `bare`, it reads as the letter alone."""

    __slots__ = ("bare", "cells", "letter")

    def __init__(self, letter: str, cells: Collection[Cell], bare: bool = False) -> None:
        super().__init__("")
        self.letter, self.cells, self.bare = letter, cells, bare

    def __str__(self) -> str:
        n, letter = len(self.cells), self.letter
        return (
            letter
            if self.bare
            else str(
                Plural("the cell marked {letter}", "the cells marked {letter}", n, letter=letter)
            )
        )


class Letters:
    """Gives each set of cells in an argument its letter, and the same one each time."""

    def __init__(self, alphabet: str = ascii_uppercase, after: Text | str = "") -> None:
        """The letters of the sentence `after` keep their cells."""
        self.alphabet = alphabet
        self.given = {frozenset(cells): letter for letter, cells in groups_in(after).items()}

    def __call__(self, cells: Iterable[Cell], bare: bool = False) -> Group:
        key = frozenset(cells)
        free = (letter for letter in self.alphabet if letter not in self.given.values())
        letter = self.given.setdefault(key, next(free, self.alphabet[-1]))
        return Group(letter, key, bare)

    def few(self, cells: Collection[Cell], most: int = 2) -> list[Cell] | Group:
        """The cells by name, if they are few and have no letter yet."""
        return (
            list(cells)
            if len(cells) <= most and frozenset(cells) not in self.given
            else self(cells)
        )


def groups_in(*words: object) -> dict[str, list[Cell]]:
    """The cells of each letter that some sentences speak of."""
    found: dict[str, list[Cell]] = {}
    for each in words:
        if isinstance(each, Group):
            found[each.letter] = sorted(each.cells)
        elif isinstance(each, Later):
            composed = each.compose(*each.parts)
            found |= groups_in(composed) if isinstance(composed, Text) else groups_in(*each.parts)
        elif isinstance(each, Text | list):
            found |= groups_in(*(each.arguments.values() if isinstance(each, Text) else each))
    return dict(sorted(found.items()))


def legend(groups: Mapping[str, list[Cell]]) -> list[Text]:
    """What the letters stand for, where there is no picture."""
    return [Text("{letter}: {cells}", letter=k, cells=cells) for k, cells in groups.items()]
