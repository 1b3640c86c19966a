"""`generate`: its arguments, its progress, and why it may fail."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from ..engine import techniques
from ..engine.generation import certified, thinned_grids
from ..model import (
    DEFAULT_BUDGET,
    Budget,
    BudgetSpent,
    Puzzle,
    PuzzleError,
    Text,
    check_size,
    joined,
    kind_of,
    spend,
)
from ..support.calls import typechecked
from ..support.checks import check_fixed_size
from ..support.progress import Progress
from ..support.seeds import held, seeded
from .ordering import Order
from .tools import as_technique

SLOW = 3_000_000  # the work after which progress is shown


@held
@typechecked
def generate(
    kind: str,
    height: int,
    width: int,
    level: int | None = None,
    seed: int | str | None = None,
    *,
    using: Any = None,
    budget: float = 6 * DEFAULT_BUDGET,
    progress: bool = True,
    **options: Any,
) -> Any:
    """A puzzle with one solution, whose hardest step is exactly of this level.

    With no level, it is any puzzle that needs no "suppose", unless its kind has no technique of its
    own. Within one version, a seed gives the same puzzle. `options` go to the kind's generator.

    `using` is a technique, or its name: at some step, it is the easiest that applies. The level is
    then that technique's, unless a higher one is given.
    """
    check_size(height, width)
    own = kind_of(kind)
    check_fixed_size(own.puzzle, height, width)
    wanted = [] if using is None else [as_technique(kind, using)]
    levels = sorted({t.level for t in [*techniques(kind), *wanted]})
    easy = [n for n in (2, 1, 3, 4) if any(t.level == n for t in own.techniques)]
    if level is not None and level not in levels:
        raise PuzzleError(
            Text(
                "There is no level {level} here: the levels are {levels}.",
                level=repr(level),
                levels=levels,
            )
        )
    rng, meter = seeded(seed), Progress(Text("Generating… Budget used:"), budget, after=SLOW)
    size = {"height": height, "width": width}
    work = Budget(budget, meter.reach if progress else None)
    try:
        if wanted:
            return _to_order(Order(kind, wanted[0], level, rng), height, width, work, options)
        with work:
            for aim in [level] if level else easy or levels[:1]:
                candidates = _candidates(kind, int(height), int(width), aim, rng, options)
                if puzzle := certified(candidates, level, 4 if easy else 5):
                    return puzzle
            spend(0)  # a generator that was cut short has not shown that the size is too small
    except BudgetSpent:
        cause = Text(
            "The budget ran out before a {height}×{width} puzzle of this level was found. "
            "Try another size, level or seed, or a larger budget.",
            **size,
        )
        raise PuzzleError(cause) from None
    finally:
        meter.close()
    if own.generator is None and level != 5:
        cause = Text(
            "No {height}×{width} puzzle was found that has one solution and that the techniques "
            "finish at this level. The grid may be too small, or they may be too weak: add one, "
            "or ask for level=5 with pz.suppose among them.",
            **size,
        )
        raise PuzzleError(cause)
    raise PuzzleError(
        Text(
            "No {height}×{width} puzzle of this level was found. "
            "The grid may be too small for it: try another size or level.",
            **size,
        )
    )


def _to_order(order: Order, height: int, width: int, work: Budget, options: dict[str, Any]) -> Any:
    asked = order.kind, int(height), int(width), order.level, order.rng, options
    with suppress(BudgetSpent), work:
        if puzzle := order.filled(partial(_candidates, *asked, order.technique.example)):
            return puzzle
    words = {"height": height, "width": width, "level": order.level, "name": order.technique.name}
    cause = Text(
        'No {height}×{width} puzzle of level {level} was found that uses "{name}".', **words
    )
    raise PuzzleError(joined(cause, order.advice()))


def _candidates(
    kind: str,
    height: int,
    width: int,
    level: int,
    rng: Random,
    options: dict[str, Any],
    like: Any = None,
) -> Iterable[Puzzle]:
    from inspect import signature

    generator = kind_of(kind).generator or partial(thinned_grids, kind)
    known = list(signature(generator).parameters)[4:]
    if unknown := sorted(set(options) - set(known)):
        cause = Text("{kind} has no option {names}.", kind=kind, names=unknown)
        others = ["level", "seed", "budget", "progress", *known]
        raise PuzzleError(joined(cause, Text("Choose among {names}.", names=others)))
    # A technique's picture shows the variant that it is for: given borders, say.
    variant = {name: True for name in known if like and getattr(like.puzzle, name, None)}
    return generator(height, width, level, rng, **variant | options)
