"""The last resort, which misses nothing: look at every layout, then cite only what is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from ....model import (
    Budget,
    BudgetSpent,
    Cell,
    Rule,
    Step,
    Violation,
    per_position,
    spend,
    technique,
)
from .._fast.layouts import Layouts
from ..vocabulary import (
    Equation,
    MinesweeperPosition,
    by_cell,
    components,
    equations,
    mines_left,
    outwards,
    premises,
)

SHOWN = 6  # layouts are drawn when there are at most this many
TRIED = 160  # about how many numbers are read, at each size, in search of a short proof
LONGEST_TRIMMED = 250  # trimming is quadratic: a proof with more numbers is cited as found
NO_LAYOUT = Rule("no-layout", lambda position: ())  # only the enumeration can see it broken


@technique("enumeration", level=4)
def enumeration(position: MinesweeperPosition) -> Iterator[Step]:
    """List every layout of mines that fits the numbers. The real one is among them, so a cell on
    which they all agree is certain. If they agree on no cell, nothing can be deduced at all.

        . . .        . x .
        1 . 1   ->   1 . 1
        . 1 .        . 1 .
    """
    for part, found in surveys(position):
        yield from _from_part(position, part, found)
    for component in _components(position):
        if not quick_survey(position, component):
            yield from _from_part(position, component, _survey(Layouts(component)))
    if (left := mines_left(position)) is not None:
        yield from _from_counter(position, equations(position), left)


class Survey(NamedTuple):
    """What the layouts of some numbers agree on; if on anything, `mines` is one of them."""

    possible: bool
    forced: dict[Cell, int]
    mines: frozenset[Cell]


def _survey(sweep: Layouts) -> Survey:
    forced = sweep.forced() if sweep.possible else {}
    return Survey(sweep.possible, forced, sweep.layouts(1)[0] if forced else frozenset())


def quick_survey(
    position: MinesweeperPosition, numbers: list[Equation], left: int | None = None
) -> Survey | None:
    """None if it would take long. `left` is the counter, if it is used."""
    known: dict[object, Survey | None] = position.memo["surveys"]
    if (key := (*numbers, left)) not in known:
        found, cells = None, () if left is None else position.open_cells()
        with suppress(BudgetSpent), Budget(20_000 + 250 * len(numbers)):
            found = _survey(Layouts(numbers, left, cells))
        spend(1)  # if it is the caller's budget that ran out, stop before anything is noted
        known[key] = found
    return known[key]


@per_position
def _components(position: MinesweeperPosition) -> list[list[Equation]]:
    return sorted(components(equations(position)), key=len)


def surveys(position: MinesweeperPosition) -> Iterator[tuple[list[Equation], Survey]]:
    """Each component; then parts of the wide ones, which may be enough and are far cheaper."""
    wide = []
    for component in _components(position):
        if found := quick_survey(position, component):
            yield component, found
        else:
            wide.append((component, by_cell(component)))
    for (component, ranks), size in product(wide, (8, 24)):
        for centre in component[:: size // 8]:
            part = list(islice(outwards(component, ranks, centre.cells), size))
            if found := quick_survey(position, part):
                yield part, found


def _from_part(
    position: MinesweeperPosition, part: list[Equation], found: Survey
) -> Iterator[Step]:
    if not found.possible:
        yield _dead_end(position, _trimmed(part, lambda fewer: not Layouts(fewer).possible))
    elif found.forced:
        cell, numbers = _short_proof(part, sorted(found.forced))
        yield _conclusion(
            position, _trimmed(numbers, lambda fewer: cell in Layouts(fewer).forced())
        )


def _from_counter(
    position: MinesweeperPosition, system: list[Equation], left: int
) -> Iterator[Step]:
    cells = position.open_cells()
    known = position.memo["surveys"].get((*system, left))
    found = known or _survey(Layouts(system, left, cells))
    if not found.possible:
        yield _dead_end(position, system, counter=True)
    elif news := found.forced and found.forced.keys() - Layouts(system).forced().keys():
        cell = min(news)
        numbers = _trimmed(system, lambda fewer: cell in Layouts(fewer, left, cells).forced())
        yield _conclusion(position, numbers, left)


def _short_proof(component: list[Equation], forced: list[Cell]) -> tuple[Cell, list[Equation]]:
    """A forced cell and numbers that force it, looked for in ever wider circles."""
    ranks, size = by_cell(component), 5
    while size < len(component):
        for centre in forced[:: 1 + len(forced) * size // TRIED]:
            spend(4 * size)
            circle = list(islice(outwards(component, ranks, [centre]), size))
            if found := Layouts(circle).forced():
                return min(found), circle
        size = size * 8 // 5
    return forced[0], list(outwards(component, ranks, forced[:1]))


def _trimmed(numbers: list[Equation], enough: Callable[[list[Equation]], bool]) -> list[Equation]:
    """Do without each number in turn, the last first, until every one left is needed."""
    if len(numbers) > LONGEST_TRIMMED:
        return numbers
    for number in reversed(numbers):
        fewer = [other for other in numbers if other is not number]
        numbers = fewer if enough(fewer) else numbers
    return numbers


def _conclusion(
    position: MinesweeperPosition, numbers: list[Equation], left: int | None = None
) -> Step:
    """`left` is the counter, if it is used. The reason has the layouts only if they are few."""
    sweep = Layouts(numbers, left, () if left is None else position.open_cells())
    placed, layouts = dict(sorted(sweep.forced().items())), sweep.layouts(SHOWN + 1)
    reason = [position.bare(), numbers, left, layouts if len(layouts) <= SHOWN else []]
    return Step(placed, premises(position, numbers, left is not None), reason=reason)


def _dead_end(
    position: MinesweeperPosition, numbers: list[Equation], counter: bool = False
) -> Step:
    """Not a deduction: the report that no layout fits, though no single number is broken yet."""
    clues, because = sorted(n.clue for n in numbers if n.clue), premises(position, numbers, counter)
    broken = NO_LAYOUT.signed(Violation(clues, because=because, reason=[clues, counter]))
    return Step(text=broken.text, contradiction=broken)
