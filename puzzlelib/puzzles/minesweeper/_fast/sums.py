"""Which numbers to add and take away, without trying every choice.

Take any layout that fits. A sum falls short of its most by the weight of the cells that go
against their sign in that layout: the safe ones added, and the mines taken away. To settle a
cell, a sum must therefore count it for more than those. If it does not yet, the next term has
to count that cell once more, or to cancel one of those: few terms do.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from ....model import Cell, Placed, spend
from ..vocabulary import Equation, Sum, by_cell


def sums_for(
    system: Sequence[Equation], mines: frozenset[Cell], forced: Placed, most: int
) -> Iterator[Sum]:
    """For each forced cell, a shortest sum of at most `most` terms that settles it, if any does.

    `mines` is a layout that fits `system`. Shorter sums come first. If the last equation is the
    counter, every sum uses it.
    """
    if not forced:
        return
    ranks, last = by_cell(system), len(system) - 1
    starts: list[dict[int, int]] = [{}] if system[last].clue else [{last: 1}, {last: -1}]
    gain = max((max(n.mines, len(n.cells) - n.mines) for n in system if n.clue), default=0)

    def completed(cell: Cell, signs: dict[int, int], more: int) -> Sum | None:
        """A sum that settles the cell, with at most `more` terms after those of `signs`."""
        found = Sum(tuple((sign, system[rank]) for rank, sign in signs.items()))
        weights = found.weights()
        spend(3 + len(weights) // 2)
        against = [c for c, weight in weights.items() if (weight > 0) != (c in mines)]
        weight = weights.get(cell, 0) * (1 if cell in mines else -1)
        lacking = 1 + sum(abs(weights[c]) for c in against) - weight
        if lacking <= 0:
            return found
        if lacking > more * gain:  # the most that one number can make up for
            return None
        against.sort(key=lambda c: len(ranks[c]))
        for wanted in [*against[: max(weight, 0)], cell]:
            for rank in (rank for rank in ranks[wanted] if rank not in signs):
                longer = signs | {rank: 1 if wanted in mines else -1}
                if done := completed(cell, longer, more - 1):
                    return done
        return None

    left = set(forced)
    for size in range(1, most + 1):
        for cell, start in product(sorted(left), starts):
            if cell in left and (found := completed(cell, start, size - len(start))):
                left -= found.settles().keys()
                yield found
