"""Exercises of lesson 14: seeds, intervals and fair comparisons."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, sqrt
from random import Random
from typing import Any

from puzzlelib import experiments as xp
from puzzlelib.course.exercises import example, function, given, program, question
from puzzlelib.model import Text

more_trials = question(
    2500,
    hints=[Text("The width shrinks like one over the square root of the number of trials.")],
    wrong=[(500, Text("Five times the trials divides the width by √5 only."))],
    why=Text("To divide the width by 5, multiply the trials by 25."),
    tolerance=105,  # The standard error at p = 1/2 gives about 2400, which is as good.
)


def _is_upper_end(percent: Any) -> bool | Text:
    high = xp.proportion(0, 50).high
    if not isinstance(percent, int | float):
        return Text("Give a number alone, such as 12 for 12%.")
    if abs(percent - high) < 0.005:
        return Text("That is the right share. Now write it in percent.")
    return abs(percent - round(100 * high)) <= 0.5


never_seen = example(
    7,
    _is_upper_end,
    hints=[Text("Ask `xp.proportion` about 0 successes, and read its `high`.")],
    wrong=[
        0.07,
        (0, Text("Not seeing something in 50 trials does not make it impossible.")),
        (2, Text("A share of 2% would often give no success in 50 trials. So would a larger one.")),
    ],
    why=Text("One board in fourteen could still be fair. Write “0 out of 50”, and not “never”."),
)


def _restarting(cells: int, density: float, seed: int) -> list[bool]:
    return [Random(seed).random() < density for _ in range(cells)]


def _ignoring_seed(cells: int, density: float, seed: int) -> list[bool]:
    rng = Random(0)
    return [rng.random() < density for _ in range(cells)]


def _sliding(cells: int, density: float, seed: int) -> list[bool]:
    return [Random(seed + i).random() < density for i in range(cells)]


def _is_well_seeded(draw: Any) -> bool | Text:
    rows = [list(draw(40, 0.25, seed)) for seed in range(30)]
    if any(len(row) != 40 for row in rows):
        return Text("The row must have as many cells as were asked for.")
    if rows != [list(draw(40, 0.25, seed)) for seed in range(30)]:
        return Text("The same seed must give the same row.")
    if any(len(set(row)) == 1 for row in rows[:5]):
        return Text("All the cells of a row are alike.")
    if len(set(map(tuple, rows))) < 30:
        return Text("Different seeds must give different rows.")
    if rows[0][1:] == rows[1][:-1]:
        return Text(
            "Seeds 0 and 1 give the same row, shifted by one cell: they are not independent."
        )
    shares = sum(map(sum, rows)) / 1200, sum(draw(1000, 0.8, 0)) / 1000
    close = abs(shares[0] - 0.25) < 0.07 and abs(shares[1] - 0.8) < 0.07
    if not close:
        return Text("The share of black cells is far from the density asked for.")
    return _dependence([list(draw(40, 0.25, seed)) for seed in range(400)]) or True


def _unlikely(successes: int, trials: int, p: float) -> bool:
    """Six standard deviations: independent cells all but never stray so far."""
    return abs(successes - trials * p) > 6 * sqrt(trials * p * (1 - p))


def _dependence(rows: list[list[bool]]) -> Text | None:
    """What shows that the 40 cells of these rows are not each black one time in four, freely."""
    black = [{seed for seed, row in enumerate(rows) if row[i]} for i in range(40)]
    for i, seeds in enumerate(black, 1):
        if _unlikely(len(seeds), len(rows), 0.25):
            return Text(
                "With a density of 0.25, cell {i} is black for {n} seeds out of {total}. Every "
                "cell must have the same chance.",
                i=i,
                n=len(seeds),
                total=len(rows),
            )
    if sum((sum(row) - 10) ** 2 for row in rows) / len(rows) < 4.5:  # The variance should be 7.5.
        return Text(
            "Your rows all have the same number of black cells, or nearly. With independent "
            "cells, that number varies more from one seed to another."
        )
    pairs = [[pair] for pair in combinations(range(40), 2)]
    pairs += [[(i, i + gap) for i in range(40 - gap)] for gap in range(1, 6)]
    for group in pairs:
        trials = sum(len(black[i]) for i, _ in group)
        if _unlikely(sum(len(black[i] & black[j]) for i, j in group), trials, 0.25):
            return Text(
                "Knowing that cell {i} is black changes the chance that cell {j} is: the cells "
                "are not independent.",
                i=group[0][0] + 1,
                j=group[0][1] + 1,
            )
    return None


@program(
    _is_well_seeded,
    hints=[
        Text("Print `Random(1).random()` three times. What do you notice?"),
        Text("Make one generator, before the loop, and draw from it again and again."),
    ],
    wrong=[_ignoring_seed, _sliding],
    why=Text("A seed starts a sequence. Seed once for each trial, and never inside its loops."),
    starter=_restarting,
)
def random_row(cells: int, density: float, seed: int) -> list[bool]:
    rng = Random(seed)
    return [rng.random() < density for _ in range(cells)]


def _curves(rng: Random) -> Iterator[tuple[list[int], list[float]]]:
    for _ in range(50):
        above = [rng.randint(11, 20) / 20 for _ in range(rng.randint(1, 3))]
        below = [rng.randint(0, 9) / 20 for _ in range(rng.randint(1, 3))]
        ys = sorted(above + below, reverse=True)
        yield sorted(rng.sample(range(0, 40, 2), len(ys))), ys


def _midway(xs: list[int], ys: list[float]) -> float:
    i = sum(y > 0.5 for y in ys)
    return (xs[i - 1] + xs[i]) / 2


@function(
    _curves,
    hints=[
        Text("Find the two neighbouring points that lie on either side of one half."),
        Text("Between them, go the fraction `(y0 - 0.5) / (y0 - y1)` of the way."),
    ],
    wrong=[(_midway, Text("The crossing is nearer to the point that is nearer to one half."))],
)
def threshold(xs: list[int], ys: list[float]) -> float | None:
    """Where a falling curve crosses one half. || Où une courbe décroissante passe par un demi."""
    for x0, x1, y0, y1 in zip(xs, xs[1:], ys, ys[1:]):
        if y0 > 0.5 >= y1:
            return x0 + (x1 - x0) * (y0 - 0.5) / (y0 - y1)
    return None


survivors = question(
    (45, 85),
    hints=[Text("Suppose that all the failed boards were unfair; then that all were fair.")],
    wrong=[
        ((75, 75), Text("That assumes that the failed boards are just like the others.")),
        ((45, 75), Text("The 75% is no upper bound: all the failed boards could be fair.")),
    ],
    why=Text(
        "Between 45 and 45 + 40. More seeds would not narrow that: only a larger budget will."
    ),
    starter="(..., ...)",
)


def _contests(rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    for _ in range(60):
        old = [rng.randint(10, 90) for _ in range(rng.randint(2, 6))]
        shift = rng.choice([-3, 0, 3, 3])
        yield old, [cost - shift + rng.randint(-2, 2) for cost in old]


@function(
    _contests,
    hints=[
        Text("Make the list of the savings, instance by instance."),
        Text("`xp.mean(savings).low` is the lower end of their interval."),
    ],
    wrong=[
        (
            lambda old, new: xp.mean(new).high < xp.mean(old).low,
            Text(
                "Two separate intervals mostly show how much the instances differ. Subtract first."
            ),
        ),
        (
            lambda old, new: sum(new) < sum(old),
            Text("A smaller mean may be luck: use an interval."),
        ),
    ],
)
def surely_cheaper(old: list[int], new: list[int]) -> bool:
    """Is the saving more than chance? || Le gain dépasse-t-il le hasard ?"""
    return xp.mean([a - b for a, b in zip(old, new)]).low > 0


def _samples(rng: Random) -> Iterator[tuple[int, list[str]]]:
    for _ in range(40):
        verdicts = rng.choices(["unique", "several", "unknown"], [3, 2, 1], k=rng.randint(2, 12))
        yield rng.randint(2, 4), verdicts


def _scaled(pictures: int, verdicts: list[str]) -> tuple[float, float]:
    share = xp.proportion(verdicts.count("unique"), len(verdicts))
    return pictures * share.low, pictures * share.high


@function(
    _samples,
    hints=[
        Text("There are `2 ** (side * side)` pictures. Multiply a share by that number."),
        Text("For `low`, count no unknown picture as unique. For `high`, count them all."),
    ],
    wrong=[
        (
            lambda side, verdicts: _scaled(2 ** (side * side), verdicts),
            Text("An unknown picture may be unique too: that raises the upper end."),
        ),
    ],
    why=Text("Try it on 6×6 pictures: the Encyclopedia gives 49,745,060,669."),
)
def count_unique(side: int, verdicts: list[str]) -> tuple[float, float]:
    """Bounds on the number of such pictures. || Un encadrement du nombre de ces images."""
    pictures, n = 2 ** (side * side), len(verdicts)
    least, most = verdicts.count("unique"), n - verdicts.count("several")
    return pictures * xp.proportion(least, n).low, pictures * xp.proportion(most, n).high


@given
def textbook(k: int, n: int) -> tuple[float, float]:
    """The measured share ± 1.96 standard errors. || La fréquence ± 1,96 erreur type."""
    share = k / n
    radius = 1.96 * (share * (1 - share) / n) ** 0.5
    return share - radius, share + radius


def _settings(rng: Random) -> Iterator[tuple[int, float]]:
    for _ in range(40):
        yield rng.randint(1, 30), rng.randint(1, 96) / 97


def _equally_likely(n: int, p: float) -> float:
    return sum(textbook(k, n)[0] <= p <= textbook(k, n)[1] for k in range(n + 1)) / (n + 1)


@function(
    _settings,
    hints=[
        Text("No randomness is needed: go through every possible number of successes k."),
        Text("The probability of k is `comb(n, k) * p**k * (1 - p) ** (n - k)`."),
    ],
    wrong=[(_equally_likely, Text("The values of k are not equally likely."))],
)
def coverage(n: int, p: float) -> float:
    """The probability that the interval holds p. || La probabilité que l'intervalle contienne p."""
    total = 0.0
    for k in range(n + 1):
        low, high = textbook(k, n)
        if low <= p <= high:
            total += comb(n, k) * p**k * (1 - p) ** (n - k)
    return total


def _breaks_the_promise(setting: Any) -> bool | Text:
    n, p = setting
    if not (isinstance(n, int) and 100 <= n <= 1000 and 0 < p < 1):
        return Text("Take a whole n from 100 to 1000, and p strictly between 0 and 1.")
    share = coverage(n, p)
    return share < 0.5 or Text("Here the interval is right {n} times in 100.", n=round(100 * share))


broken_promise = example(
    (100, 0.005),
    _breaks_the_promise,
    hints=[
        Text("What is the textbook interval after 0 successes?"),
        Text("Choose p so small that 0 successes is the usual outcome."),
    ],
    wrong=[(100, 0.5), (5, 0.01)],
    why=Text("After 0 successes it claims that p is exactly 0. Wilson's interval does not."),
    starter="(..., ...)",
)
