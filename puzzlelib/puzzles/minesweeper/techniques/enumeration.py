"""The last resort, which misses nothing: look at every layout, then cite only what is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ....model import Budget, BudgetSpent, Cell, Rule, Step, Violation, spend, technique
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
    system = equations(position)
    wide = []
    for component in sorted(components(system), key=len):
        if sweep := _quick_sweep(component):
            yield from _from_component(position, component, sweep)
        else:
            wide.append(component)
    for component in wide:  # a part of it may be enough, and far cheaper than the whole
        yield from _from_neighbourhoods(position, component)
        yield from _from_component(position, component, Layouts(component))
    if (left := mines_left(position)) is not None:
        yield from _from_counter(position, system, left)


def _quick_sweep(component: Sequence[Equation]) -> Layouts | None:
    try:
        with Budget(15_000 + 200 * len(component)):
            return Layouts(component)
    except BudgetSpent:
        return None


def _from_component(
    position: MinesweeperPosition, component: list[Equation], sweep: Layouts
) -> Iterator[Step]:
    if not sweep.possible:
        yield _dead_end(position, _trimmed(component, lambda fewer: not Layouts(fewer).possible))
    elif forced := sweep.forced():
        cell, numbers = _short_proof(component, sorted(forced))
        yield _conclusion(
            position, _trimmed(numbers, lambda fewer: cell in Layouts(fewer).forced())
        )


def _from_neighbourhoods(
    position: MinesweeperPosition, component: list[Equation]
) -> Iterator[Step]:
    ranks = by_cell(component)
    for size in (8, 24):
        for centre in component[:: size // 8]:
            part = list(islice(outwards(component, ranks, centre.cells), size))
            yield from _from_component(position, part, Layouts(part))


def _from_counter(
    position: MinesweeperPosition, system: list[Equation], left: int
) -> Iterator[Step]:
    cells = position.open_cells()
    sweep = Layouts(system, left, cells)
    if not sweep.possible:
        yield _dead_end(position, system, counter=True)
    elif news := sweep.forced().keys() - Layouts(system).forced().keys():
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
