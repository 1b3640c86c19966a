"""`where` on outcomes, several measures in a figure, and figures with no matplotlib."""

import math
import sys
from itertools import product

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.experiments import chart
from puzzlelib.shapes import Circle, Label


def trial(n, seed):
    return {"even": seed % 2 == 0, "cost": n * (seed + 1), "odd_cost": seed if seed % 2 else None}


def fragile(seed):
    return {"won": 1 / seed > 0.3}


RESULTS = xp.run(trial, {"n": [1, 10, 100]}, 30, progress=False)


@pytest.fixture
def no_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)


def test_where_takes_outcomes_seeds_and_tests():
    assert RESULTS.where(even=True, n=10).values("cost") == list(range(10, 300, 20))
    assert [t.seed for t in RESULTS.where(cost=lambda cost: cost > 2800)] == [28, 29]
    assert len(RESULTS.where(odd_cost=lambda cost: cost < 4, n=lambda n: n > 1)) == 4
    assert len(RESULTS.where(odd_cost=None, seed=2)) == 3
    with pytest.raises(pz.PuzzleError, match="even, cost"):
        RESULTS.where(evn=True)


def test_a_failed_trial_has_no_outcome_until_it_is_given_one():
    results = xp.run(fragile, seeds=6, progress=False)
    with pytest.raises(pz.PuzzleError, match="failures_as"):
        results.where(won=False)
    assert [t.seed for t in results.failures_as(False).where(won=False)] == [0, 4, 5]


def test_several_measures_have_a_curve_each():
    ax = RESULTS.plot("n", ["cost", "odd_cost"])
    assert ax.get_legend_handles_labels()[1] == ["cost", "odd_cost"]
    heights = [list(bars.lines[0].get_ydata()) for bars in ax.containers]
    assert heights == [[15.5, 155, 1550], [15, 15, 15]]


@pytest.mark.parametrize("scales", [*product(["linear", "log"], repeat=2)])
def test_with_no_matplotlib_each_point_stands_at_its_ticks(no_matplotlib, scales, tmp_path):
    ticks = {"xticks": [1, 10, 100], "yticks": [15.5, 155, 1550]}
    ax = RESULTS.plot("n", "cost", xscale=scales[0], yscale=scales[1], title="<b>", **ticks)
    shapes = ax.drawing().shapes
    at = {str(shape.text): shape for shape in shapes if isinstance(shape, Label)}
    dots = [(shape.x, shape.y) for shape in shapes if isinstance(shape, Circle)]
    assert dots == [(at[f"{x}"].x, at[f"{y}"].y) for x, y in zip(*ticks.values())]
    assert dots[0][0] < dots[2][0] and dots[0][1] > dots[2][1]
    ax.save(tmp_path / "a.svg")
    assert "&lt;b&gt;" in (svg := (tmp_path / "a.svg").read_text("utf-8")) and "Bars: 95%" in svg


@pytest.mark.parametrize("values", [[0, 0], [5], [1e-9, 3e-9], [-2, 1e12], [1, math.inf], []])
@pytest.mark.parametrize("scale", ["linear", "log"])
def test_with_no_matplotlib_any_values_stay_in_the_frame(no_matplotlib, values, scale):
    (ax := xp.slide(yscale=scale)).plot(["a", "b"][: len(values)], values)
    dots = [shape for shape in ax.drawing().shapes if isinstance(shape, Circle)]
    assert len(dots) == sum(value > 0 or scale == "linear" for value in values)
    assert all(chart.TOP <= dot.y <= chart.BOTTOM for dot in dots)


def test_with_no_matplotlib_the_rest_is_refused_by_name(no_matplotlib):
    with pytest.raises(AttributeError, match="hist needs matplotlib"):
        xp.slide().hist([1])
    with pytest.raises(pz.PuzzleError, match="symlog"):
        xp.slide(yscale="symlog")
