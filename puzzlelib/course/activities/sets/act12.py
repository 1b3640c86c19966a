"""Activities of lesson 12: one revision, where propagation stops, and one branch of a search."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function
from puzzlelib.model import Text

left = number(
    Text(
        "The variables a, b and c each have the domain 1, 2, 3: nine values in all. A "
        "constraint says that a + b + c = 8. How many of the nine can still be used?"
    ),
    6,
    Text(
        "Only 2 + 3 + 3, 3 + 2 + 3 and 3 + 3 + 2 make 8. None uses a 1, so each domain "
        "keeps 2 and 3. No variable is decided, yet we have learnt something."
    ),
)


def _sums(rng: Random) -> Iterator[tuple[list[set[int]], int]]:
    for _ in range(60):
        domains = [set(rng.sample(range(5), rng.randint(1, 3))) for _ in range(rng.randint(2, 3))]
        yield domains, sum(rng.choice(sorted(domain)) for domain in domains)


@function(
    _sums,
    hints=[
        Text("Keep the tuples of `product(*domains)` for which `sum(values) == total`."),
        Text("Variable number `i` keeps `set(values[i] for values in kept)`."),
    ],
    wrong=[
        (
            lambda domains, total: domains,
            Text("Nothing was removed. A value stays only if an accepted combination uses it."),
        ),
        (
            lambda domains, total: [v for v in product(*domains) if sum(v) == total],
            Text(
                "These are the accepted combinations. Now gather, for each variable, the values "
                "that it takes in them."
            ),
        ),
    ],
    starter="""
    def surviving(domains, total):
        kept = ...  # the combinations that add up to total || les combinaisons de somme total
        return ...  # one set of values for each variable || un ensemble de valeurs par variable
    """,
)
def surviving(domains: list[set[int]], total: int) -> list[set[int]]:
    kept = [values for values in product(*domains) if sum(values) == total]
    return [{values[i] for values in kept} for i in range(len(domains))]


def _three() -> Any:
    return pz.parse("akari\n.....\n.2.1.\n.....\n.1.0.\n.....")


stall = cells(
    Text(
        "Here is the grid of lesson 01. Click every cell that propagation decides, bulb "
        "or not. It reads one constraint at a time."
    ),
    _three,
    "r3c4 r4c3 r4c5 r5c4",
    Text(
        "The 0 empties its four neighbours, and that is all. Each other number still has "
        "a choice, and each cell can still be lit in several ways."
    ),
)

branch = cells(
    Text(
        "Follow one branch by hand: we try a bulb in the corner. Click the other bulbs "
        "that propagation then places."
    ),
    lambda: pz.position(_three(), {(0, 0): 1}),
    "r2c3 r3c2 r5c5",
    Text(
        "The corner lights two sides of the 2, which must use the other two. Both 1s are "
        "then satisfied, and only r5c5 can still light r4c5. One choice was enough to "
        "reach a solution."
    ),
    reveal=lambda: next(s for s in pz.solutions(_three()) if s[0, 0]),
)
