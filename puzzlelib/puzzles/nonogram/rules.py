"""The one rule of nonograms: each line shows the blocks of its clue, in order."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...model import Cell, Violation, rule, spend
from .placements import fits
from .puzzle import span
from .vocabulary import NonogramPosition, lines_through, read


@rule("clue", over=lines_through, cost=8)
def clue_is_met(position: NonogramPosition, number: int) -> Iterator[Violation]:
    line = read(position, number)
    spend(len(line.known) // 5 + len(line.clue))
    if not fits(line.clue, line.known):
        longest = max(line.runs(), key=len, default=range(0))
        too_long = (
            line.clue and span(line.clue) <= len(line.known) and len(longest) > max(line.clue)
        )
        yield Violation(line.at(longest) if too_long else line.cells, reason=[line])


def _if_totals_differ(position: NonogramPosition, changed: Collection[Cell]) -> list[None]:
    by_rows, by_columns = position.puzzle.totals
    return [None] if by_rows != by_columns else []


@rule("totals", over=_if_totals_differ)
def totals_agree(position: NonogramPosition, _: None) -> Iterator[Violation]:
    """This follows from the rule above, but it points at once to a clue that was mistyped."""
    yield Violation((), reason=position.puzzle.totals)


RULES = (clue_is_met, totals_agree)
