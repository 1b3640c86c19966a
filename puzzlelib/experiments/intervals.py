"""Confidence intervals. All assume that the trials are independent and alike."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from numbers import Real
from statistics import NormalDist, fmean, stdev
from typing import Any

from ..model import PuzzleError, Text, language
from ..support.calls import typechecked

Bounds = tuple[float, float]
FEWEST = 20  # values, below which a sample says too little of its own shape
LOPSIDED = 0.35  # the skewness of a mean, above which its interval misses too often
TOO_FEW = Text("there are too few trials")


@dataclass(frozen=True, repr=False)
class Estimate:
    """A `value` measured on `n` trials, and an interval from `low` to `high` for the true one.

    If the sample cannot support that interval, `doubt` says why, and it is shown with a "?".
    """

    value: float
    low: float
    high: float
    n: int
    doubt: Text | None = field(default=None, compare=False)

    def __contains__(self, number: float) -> bool:
        return self.low <= number <= self.high

    def __mul__(self, factor: float) -> Estimate:
        """The same estimate on another scale: a share multiplied by a total is a count."""
        low, high = sorted((self.low * factor, self.high * factor))
        return replace(self, value=self.value * factor, low=low, high=high)

    __rmul__ = __mul__

    def trials_for(self, margin: float) -> int:
        """About how many trials give plus or minus `margin`: four times as many halve the width."""
        if not (isinstance(margin, Real) and margin > 0):
            raise PuzzleError(Text("A margin is a positive number, not {x}.", x=repr(margin)))
        if not 0 < self.high - self.low < math.inf:
            raise PuzzleError(Text("This sample shows no spread to go by. Run more trials first."))
        return math.ceil(self.n * ((self.high - self.low) / 2 / margin) ** 2)

    def written(self) -> str:
        """As on a slide: in French, with decimal commas."""
        return local(repr(self).replace(",", " ;")) if language() == "fr" else repr(self)

    def __repr__(self) -> str:
        """Rounded to the second digit of the interval's width: further digits would be noise."""
        width, numbers = self.high - self.low, (self.value, self.low, self.high)
        if 0 < width < math.inf:
            digits = 1 - math.floor(math.log10(width))
            texts = [f"{round(x, digits) + 0.0:_.{max(digits, 0)}f}" for x in numbers]
        else:
            texts = [f"{x:g}" for x in numbers]
        return "{} [{}, {}]".format(*texts).replace("_", " ") + " ?" * bool(self.doubt)


class Sample(list[Any]):
    """The values of the trials that finished. If others did not, `refusal` says so."""

    refusal: Text | None = None


def in_decimals(x: float) -> str:
    """A number with no exponent and no trailing zero."""
    return local(f"{x:.12f}".rstrip("0").rstrip("."))


def local(number: Any) -> str:
    """A number with the decimal mark of the language."""
    return str(number).replace(".", "," if language() == "fr" else ".")


@typechecked
def proportion(successes: int, trials: int, confidence: float = 0.95) -> Estimate:
    """A share, with Wilson's interval, which keeps some width after 0 successes or 0 failures."""
    if not (trials >= 1 and 0 <= successes <= trials):
        raise PuzzleError(
            Text(
                "{k} successes in {n} trials make no proportion.", k=repr(successes), n=repr(trials)
            )
        )
    z, p = _normal_quantile(confidence), successes / trials
    pull = z * z / trials  # towards one half
    centre = (p + pull / 2) / (1 + pull)
    radius = z * math.sqrt((p * (1 - p) + pull / 4) / trials) / (1 + pull)
    low, high = centre - radius if p > 0 else 0.0, centre + radius if p < 1 else 1.0
    return Estimate(p, low, high, trials)


@typechecked
def student(values: Iterable[float], confidence: float = 0.95) -> Estimate:
    """A mean, with Student's interval. It is too narrow when rare huge values carry the mean."""
    values = whole(values)
    if any(isinstance(x, float) and x == math.inf for x in values):
        raise PuzzleError(
            Text(
                "A mean needs only finite numbers, and a run that is not solved counts as inf. "
                'Take the median: in a plot, statistic="median".'
            )
        )
    if not values or not all(_is_number(x) and abs(x) < math.inf for x in values):
        raise PuzzleError(Text("A mean needs at least one value, and only finite numbers."))
    numbers, n = [float(x) for x in values], len(values)
    t = student_quantile(confidence, max(n - 1, 1))
    radius = t * stdev(numbers) / math.sqrt(n) if n > 1 else math.inf
    centre = fmean(numbers)
    return Estimate(centre, centre - radius, centre + radius, n)


@typechecked
def mean(
    values: Iterable[float], confidence: float = 0.95, bounds: Bounds | None = None
) -> Estimate:
    """A mean, with Student's interval widened for the extreme values that a sample tends to miss.

    `bounds` are the least and greatest values possible. Without them, values from 0 to 1 that
    reach 1 are taken for shares; for others, the sample's own extremes stand in. For True and
    False, it is `proportion`.
    """
    values = whole(values)
    if values and all(isinstance(x, bool) for x in values):
        return proportion(sum(values), len(values), confidence)
    usual = student(values, confidence)
    least, most = float(min(values)), float(max(values))
    centre = min(max(usual.value, least), most)  # rounding must not take it outside
    share = least >= 0 and most in (0, 1)
    if bounds is not None:
        floor, ceiling = _checked(bounds, least, most)
    else:
        floor, ceiling = (0.0 if least >= 0 else -math.inf), (1.0 if share else math.inf)
    bounded = math.isfinite(ceiling - floor)
    doubt = None if bounded and (bounds or least < most) else _doubt(values)
    if least == most and not bounded:
        return Estimate(centre, floor, ceiling, usual.n, doubt)
    if bounds is None and least >= 0 and most <= 1:
        ceiling = 1.0  # They may be shares, though none reached 1.
    lean = (most - centre) - (centre - least)  # A long tail goes on further than was seen.
    beyond = max(least + min(lean, 0), floor), min(most + max(lean, 0), ceiling)
    ends = (floor, ceiling) if bounded else beyond
    low, high = (_pulled(values, end, confidence) for end in ends)
    low, high = min(low, usual.low, centre), max(high, usual.high, centre)
    return Estimate(centre, max(low, floor), min(high, ceiling), usual.n, doubt)


def mean_difference(pairs: list[tuple[Any, Any]], confidence: float = 0.95) -> Estimate:
    """The mean of a - b. However the differences seen lean, the next may lean the other way."""
    values = [x for pair in pairs for x in pair]
    student(values)  # refuses text
    most = 1 if all(isinstance(x, bool) for x in values) else math.inf
    return mean([a - b for a, b in pairs], confidence, (-most, most))


@typechecked
def median(values: Iterable[float], confidence: float = 0.95) -> Estimate:
    """A median, between two of the values: this holds whatever their law. A timeout may be `inf`.

    Each value is below the true median as often as a coin shows heads.
    """
    values = whole(values)
    if not values or not all(map(_is_number, values)):
        raise PuzzleError(Text("A median needs at least one value, and only numbers."))
    _normal_quantile(confidence)
    ordered, n = sorted(map(float, values)), len(values)
    middle = (ordered[(n - 1) // 2] + ordered[n // 2]) / 2
    rank, tail = -1, 0.0  # the chance of at most `rank` heads
    while tail <= (1 - confidence) / 2:
        rank += 1
        ways = math.lgamma(n + 1) - math.lgamma(rank + 1) - math.lgamma(n - rank + 1)
        tail += math.exp(ways - n * math.log(2))
    if rank == 0:
        return Estimate(middle, 0.0 if ordered[0] >= 0 else -math.inf, math.inf, n, TOO_FEW)
    return Estimate(middle, ordered[rank - 1], ordered[n - rank], n)


def whole(values: Iterable[Any]) -> list[Any]:
    """The trials that fail are often the hard ones: the others are no fair sample."""
    if isinstance(values, Sample) and values.refusal:
        raise PuzzleError(values.refusal)
    return list(values)


def _pulled(values: list[float], end: float, confidence: float) -> float:
    """Wilson's reasoning. Suppose that a further share w of all trials give `end`.

    That moves the mean by w * gap, and makes the variance (1 - w) * (variance + w * gap**2).
    The largest w that leaves our mean within z standard errors solves a quadratic equation.
    """
    centre, pull = fmean(values), _normal_quantile(confidence) ** 2 / len(values)
    gap = end - centre
    if not gap:
        return centre
    spread = fmean(((x - centre) / gap) ** 2 for x in values)
    a, b, c = 1 + pull, pull * (spread - 1), -pull * spread
    return centre + gap * (math.sqrt(b * b - 4 * a * c) - b) / (2 * a)


def _doubt(values: list[float]) -> Text | None:
    if len(values) < FEWEST:
        return TOO_FEW
    if min(values) == max(values):
        return Text("all the values are equal, and a rare different one may have been missed")
    centre, spread = fmean(values), stdev(map(float, values))
    if abs(fmean(((x - centre) / spread) ** 3 for x in values)) > LOPSIDED * len(values) ** 0.5:
        return Text("a few extreme values carry the mean")
    return None


def _is_number(x: Any) -> bool:
    """One that a float can hold, and not NaN."""
    size: Any = abs(x) if isinstance(x, Real) else math.nan
    return bool(size == math.inf or size <= sys.float_info.max)


def _checked(bounds: Any, least: float, most: float) -> Bounds:
    pair = isinstance(bounds, tuple | list) and len(bounds) == 2
    if not (pair and all(isinstance(x, Real) for x in bounds) and bounds[0] < bounds[1]):
        raise PuzzleError(Text("Bounds are a pair such as (0, 1), not {x}.", x=repr(bounds)))
    if least < bounds[0] or most > bounds[1]:
        raise PuzzleError(
            Text(
                "The values go from {least} to {most}, outside the bounds {bounds}.",
                least=f"{least:g}",
                most=f"{most:g}",
                bounds=repr(bounds),
            )
        )
    return float(bounds[0]), float(bounds[1])


def student_quantile(confidence: float, freedom: int) -> float:
    """The t such that Student's variable lies between -t and t with this probability."""
    z = _normal_quantile(confidence)
    if freedom > 200:  # the normal law with its first correction is then good to three decimals
        return z + (z**3 + z) / (4 * freedom)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _student_mass(angle, freedom) < confidence else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _student_mass(angle: float, freedom: int) -> float:
    """P(|T| < sqrt(freedom) tan(angle)): an integral of a power of the cosine, done by parts."""
    odd = freedom % 2
    term, total = math.cos(angle) ** odd, 0.0
    for k in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (k + 1) / (k + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if odd else math.sin(angle) * total


def _normal_quantile(confidence: float) -> float:
    if not isinstance(confidence, Real) or not 0 < confidence < 1:
        raise PuzzleError(
            Text(
                "A confidence lies between 0 and 1, like 0.95; not {value}.", value=repr(confidence)
            )
        )
    return NormalDist().inv_cdf((1 + confidence) / 2)
