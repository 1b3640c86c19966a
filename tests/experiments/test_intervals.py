import warnings
from math import comb, inf
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.course.activities import act14
from puzzlelib.experiments.intervals import student_quantile
from tests.benchmarks.intervals import LAWS, coverage, lesson_law


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (200, 1.972), (500, 1.965)]
)
def test_student_quantiles_are_those_of_the_tables(freedom, t):
    assert student_quantile(0.95, freedom) == pytest.approx(t, abs=6e-4)


def test_wilson_ends_are_z_standard_errors_from_the_measured_share():
    for k, n in [(1, 10), (37, 50), (400, 1000)]:
        e = xp.proportion(k, n)
        for p in (e.low, e.high):
            assert abs(k / n - p) == pytest.approx(1.959964 * (p * (1 - p) / n) ** 0.5)
    assert xp.proportion(0, 20).low == 0 and 0.16 < xp.proportion(0, 20).high < 0.17
    assert xp.proportion(20, 20).high == 1


@pytest.mark.parametrize("p", [0.03, 0.2, 0.5])
def test_exact_coverage_of_a_proportion(p):
    caught = [k for k in range(101) if p in xp.proportion(k, 100)]
    assert 0.92 < sum(comb(100, k) * p**k * (1 - p) ** (100 - k) for k in caught) < 0.98


def test_coverage_of_a_mean_on_few_values():
    rng = Random(1)
    caught = sum(7 in xp.student([rng.gauss(7, 2) for _ in range(4)]) for _ in range(1000))
    assert 930 < caught < 970
    assert xp.student([3]).high == inf


def results(values):
    return xp.run(lambda seed: values[seed], seeds=len(values))


@pytest.mark.parametrize("law", ["normal", "exponential", "log-normal 1", "beta(5, 0.3)"])
def test_coverage_of_an_estimate(law):
    held, _ = coverage(*LAWS[law], 25, 300)
    assert 0.93 < held < 1


@pytest.mark.parametrize(("law", "n"), [("log-normal 2", 25), ("log-normal 1", 3)])
def test_a_sample_that_cannot_support_an_interval_says_so(law, n):
    assert coverage(*LAWS[law], n, 1000)[1] < 0.07


@pytest.mark.parametrize("point", [(6, 0.7), (12, 0.3)])
def test_coverage_on_the_values_of_lesson_14(point):
    law = lesson_law(*point, 300)
    assert coverage(*law, 25, 300, xp.student)[0] < 0.93 < coverage(*law, 25, 300)[0]
    assert coverage(*law, 25, 300, lambda values: xp.mean(values, 0.95, (0, 1)))[0] > 0.95


def test_the_misses_that_lesson_14_asks_to_predict():
    class InOrder:
        def choice(self, values):
            return values

    draw, truth = lesson_law(6, 0.7, 2500)
    values = draw(InOrder())
    batches = [xp.student(values[i : i + 25]) for i in range(0, 2500, 25)]
    missed = [e for e in batches if truth not in e]
    assert len(missed) == act14.skewed.truth < 2 * sum(e.low == e.high == 1 for e in missed)


def test_estimates_keep_to_the_range_of_the_values():
    with pytest.warns(UserWarning, match="extreme values"):
        times = results([0.001] * 24 + [5.0]).estimate()
    assert xp.student([0.001] * 24 + [5.0]).low < 0 <= times.low and repr(times).endswith("?")
    shares = results([1.0] * 24 + [0.5]).estimate()
    assert shares.low < 0.9 and shares.high == 1 and not shares.doubt
    for k in (1, 12, 24):
        ours, wilson = xp.mean([1] * k + [0] * (25 - k)), xp.proportion(k, 25)
        assert 0 <= ours.low <= wilson.low + 1e-12 and wilson.high - 1e-12 <= ours.high <= 1


def test_short_times_are_not_taken_for_shares():
    rng = Random(0)
    values = [rng.gauss(0.002, 0.0001) for _ in range(40)]
    ours, student = results(values).estimate(), xp.student(values)
    assert ours.high - ours.low < 1.6 * (student.high - student.low)


@pytest.mark.parametrize("values", [[1.0] * 24 + [0.5], [True] * 9 + [False], list(range(30))])
def test_a_mean_of_plain_numbers_is_that_of_an_experiment(values):
    assert xp.mean(values) == results(values).estimate() != xp.student(values)


def test_equal_values_prove_little():
    with pytest.warns(UserWarning, match="equal"):
        assert repr(results([1.0] * 25).estimate()) == "1.00 [0.87, 1.00] ?"
    with pytest.warns(UserWarning, match="equal"):
        assert repr(results([7] * 25).estimate()) == "7 [0, inf] ?"
    assert results([1.0] * 25).estimate(bounds=(0, 1)).low == pytest.approx(
        xp.proportion(25, 25).low
    )
    assert "? Do not trust this interval: all the values" in repr(results([0.1] * 25))


def test_a_median_has_the_ranks_that_a_coin_gives():
    for n in range(6, 120):
        e = xp.median(range(n))
        k = int(e.low)
        tails = [2 * sum(comb(n, i) for i in range(j + 1)) / 2**n for j in (k, k + 1)]
        assert tails[0] <= 0.05 < tails[1] and (e.value, e.high) == ((n - 1) / 2, n - 1 - k)
    assert repr(xp.median([1, 2, 3, 4, 5])) == "3 [0, inf] ?"
    assert results([1, 2, 3, 4, inf, inf, inf]).median() == xp.Estimate(4, 1, inf, 7)


def test_a_paired_difference_sees_what_two_intervals_hide():
    def cost(method, seed):
        return Random(seed).randint(10, 1000) + method(seed % 3, 1)

    found = xp.run(cost, {"method": [min, max]}, 30)
    assert found.where(method=min).estimate().value in found.where(method=max).estimate()
    gap = found.difference(method=(max, min))
    assert 0 < gap.low < gap.value == pytest.approx(2 / 3)
    assert found.difference("value", method=("min", "max")) == gap * -1


def test_a_few_wins_and_no_loss_are_no_proof():
    for kind in (bool, int):
        found = results([{"a": kind(i < 3), "b": kind(0)} for i in range(40)])
        with warnings.catch_warnings(action="ignore"):
            assert found.difference("a", "b").low < 0
    with pytest.warns(UserWarning, match="left out.*1 of 21"):
        results([{"a": i or None, "b": 1} for i in range(21)]).difference("a", "b")


def test_the_trials_that_a_precision_needs():
    n = xp.proportion(100, 200).trials_for(0.01)
    e = xp.proportion(n // 2, n)
    assert (e.high - e.low) / 2 == pytest.approx(0.01, rel=0.02)


def test_an_estimate_shows_only_its_meaningful_digits():
    assert repr(xp.proportion(37, 50)) == "0.74 [0.60, 0.84]"
    assert repr(xp.proportion(37, 50) * 10**6) == "740 000 [600 000, 840 000]"
    assert repr(xp.student([2, 2])) == "2 [2, 2]"


@pytest.mark.parametrize(
    "call",
    [
        lambda: xp.proportion(3, 2),
        lambda: xp.proportion(0, 0),
        lambda: xp.proportion(0.5, 10),
        lambda: xp.proportion(1, 2, 95),
        lambda: xp.mean([]),
        lambda: xp.mean([1, float("nan")]),
        lambda: xp.mean(["a"]),
        lambda: xp.mean([10**400]),
        lambda: xp.median([float("nan")]),
        lambda: xp.mean([2, 2]).trials_for(0.1),
        lambda: xp.mean([1, 2]).trials_for(0),
        lambda: results([1, 2]).estimate(bounds=(0, 1)),
        lambda: results([1, 2]).estimate(bounds=(3, 0)),
        lambda: results([1, 2]).difference("value"),
        lambda: results(["a", "b"]).difference("value", "value"),
    ],
)
def test_bad_input(call):
    with pytest.raises(pz.PuzzleError):
        call()
