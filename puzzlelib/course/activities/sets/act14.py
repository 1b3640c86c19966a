"""Activities of lesson 14: a sample's spread, its interval, skew, a cache and failed trials."""

from collections.abc import Iterator
from random import Random

from puzzlelib.course.activities import number
from puzzlelib.course.exercises import function
from puzzlelib.model import Text

luckiest = number(
    Text("A hundred people now try 20 boards each. How many fair boards does the luckiest find?"),
    13,
    Text(
        "The unluckiest finds only 2. One would announce 65% and the other 10%, for the "
        "same experiment, and neither has made a mistake."
    ),
    tolerance=1,
)


def _measurements(rng: Random) -> Iterator[tuple[int, int, list[float]]]:
    for _ in range(60):
        n = rng.choice([10, 20, 50, 100])
        yield rng.randint(0, n), n, [i / 10 for i in range(1, 10)]


@function(
    _measurements,
    hints=[
        Text("The standard error is `(p * (1 - p) / n) ** 0.5`, with the supposed `p`."),
        Text("Keep `p` if `abs(k / n - p) <= 1.96 * error`."),
    ],
    wrong=[
        (
            lambda k, n, ps: [p for p in ps if k / n - p <= 1.96 * (p * (1 - p) / n) ** 0.5],
            Text("A measurement can be too low as well as too high: use `abs`."),
        ),
        (
            lambda k, n, ps: [
                p for p in ps if abs(k / n - p) <= 1.96 * (k * (n - k) / n**3) ** 0.5
            ],
            Text("Work out the standard error from the supposed `p`, not from `k / n`."),
        ),
    ],
    starter="""
    def not_ruled_out(k, n, candidates):
        kept = []
        for p in candidates:
            error = ...  # the standard error, if the truth is p || l'erreur type, si p est juste
            ...  # keep p if k / n is near enough || garder p si k / n en est assez proche
        return kept
    """,
)
def not_ruled_out(k: int, n: int, candidates: list[float]) -> list[float]:
    kept = []
    for p in candidates:
        error = (p * (1 - p) / n) ** 0.5
        if abs(k / n - p) <= 1.96 * error:
            kept.append(p)
    return kept


price = number(
    Text(
        "With 20 trials, the interval is about 0.4 wide. How many trials would bring it "
        "down to about 0.1?"
    ),
    320,
    Text(
        "The error shrinks as the square root of the number of trials: four times the "
        "trials, half the width. Halving it twice takes 16 times as many. Our first 320 "
        "boards give 0.29 to 0.39."
    ),
    tolerance=60,
)

skewed = number(
    Text(
        "A hundred people each draw 25 pictures like these, and give Student's 95% interval. "
        "How many miss the true mean?"
    ),
    38,
    Text("Not 5! Most of those who miss drew only 1s: they saw no spread, and announced [1, 1]."),
    tolerance=12,
)

second_run = number(
    Text(
        "We run the very same trial again, at once. How many lines does the solver "
        "compute this time?"
    ),
    0,
    Text(
        "The cache remembers every answer. Timing the second run would measure the cache, "
        "not the solver."
    ),
)

hidden = number(
    Text(
        "With no limit, 36% of these 200 boards are fair. How many fair ones are among "
        "the 136 failures?"
    ),
    12,
    Text(
        "There are 72 in all, and 60 of them are among the 64 trials that finished. The "
        "failures are nearly all unfair boards, so leaving them out turns 36% into 94%. "
        "The interval gives no warning of that."
    ),
    tolerance=3,
)
