"""What a comparison says must not mislead: unsolved runs count, and faults are not slowness."""

from dataclasses import replace
from math import inf, isnan

import pytest
from matplotlib import pyplot

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.experiments.comparing import judging
from puzzlelib.experiments.comparing.records import tabulated
from puzzlelib.experiments.figures import COLOURS
from tests.experiments.test_comparing import AMPLE, UNIQUE, column, notebook


@pytest.fixture(autouse=True)
def _figures():
    yield
    pyplot.close("all")


def recorded(families, solver="mine"):
    """Each run is a time, or the status of one that was not solved."""
    trials = [
        xp.Trial(
            {"instance": f"{family}/{n}", "solver": solver},
            0,
            {"status": x} if isinstance(x, str) else {"status": "solved", "seconds": x, "nodes": n},
        )
        for family, runs in families.items()
        for n, x in enumerate(runs)
    ]
    return xp.Comparison(tabulated(xp.Results(tuple(trials))), 2)


@pytest.mark.parametrize("measure", ["seconds", "nodes"])
def test_every_path_counts_unsolved_runs(measure):
    runs = recorded({6: [0.1] * 5 + ["timeout"] * 2, 12: [1] * 3 + ["timeout"] * 4})
    easy, hard = (runs.where(family=n).median("mine", measure).value for n in (6, 12))
    assert hard == runs.results.where(family=12).median(measure).value == inf
    plain = runs.results.plot("family", measure, by="solver", statistic="median")
    for ax in (plain, runs.plot_medians(measure)):
        first, second = ax.containers[0][0].get_ydata()
        assert first == easy and isnan(second)
        assert [(t.get_text(), t.xy) for t in ax.texts] == [("", (6, 1)), ("∞", (12, 1))]
        note = ax.figure.get_supxlabel()
        assert "∞" in note and "Arrow" in note and "?" not in note
        assert ax.plot([], [])[0].get_color() == COLOURS[1]
    with pytest.raises(pz.PuzzleError, match="Take the median"):
        runs.results.plot("family", measure)


def test_a_fault_is_not_shown_as_slowness():
    runs = recorded({1: ["wrong"] * 6, 2: ["timeout"] * 5 + ["wrong"], 3: [1] * 5 + ["crashed"]})
    assert runs.to_pandas(summary=True)["median (s)"].tolist() == ["— (wrong)", "> 2", "1"]
    assert ">" not in repr(runs.where(family=3))
    legend = runs.plot().get_legend().get_texts()[0].get_text()
    assert legend == "mine (5), timeouts: 5, wrong: 7, crashes: 1"


def test_small_times_keep_their_digits_and_latex_its_limit():
    runs = recorded({1: [0.000417, 0.006, 0.006, 0.006, 0.01, 0.017], 2: ["timeout"] * 6}, "a_b")
    assert r"2 & a\_b & 6 & 0 & 6 & $>$ 2 & $>$ 2 & --- \\" in runs.to_latex()
    assert "Limit: 2 s" in runs.to_latex()
    pz.set_language("fr")
    assert repr(runs.where(family=1).median("a_b")) == "0,006 [0,000417 ; 0,017]"


@pytest.mark.parametrize(
    ("times", "programs", "said"),
    [([1, 2, 3], ["mine"], True), ([1, 20, 30], ["mine"], False), ([1, 2, 3], [], False)],
)
def test_the_start_of_a_program_is_mentioned_when_it_matters(times, programs, said):
    runs = replace(recorded({1: [t / 1000 for t in times]}), programs=tuple(programs))
    assert ("start of a program" in repr(runs)) == said


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ({"solution": "*3*\n.*.", "noeuds": 3}, 'under "answer"'),
        (None, "Is a return missing?"),
        ("", "missed a solution"),
        ("131\n010", '"*" for 1'),
    ],
)
def test_a_slip_in_an_answer_is_named(answer, said):
    assert said in judging.judged(UNIQUE, answer, 1, 1, {})["why"]


SPY = """
def first(puzzle):
    from puzzlelib.experiments.comparing import judging

    def referee(puzzle, limit):
        with open("asked", "a") as file:
            file.write("x")
        return pz.Verdict("unknown", ())

    judging._our_verdict = referee
"""


def test_the_library_solves_an_instance_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = notebook(SPY)["first"]
    runs = xp.compare({"a": first, "b": first}, [UNIQUE, UNIQUE], AMPLE, uniqueness=True)
    assert column(runs, "b") == ["unchecked"] * 2
    assert (tmp_path / "asked").read_text() == "xx"
    assert "Take smaller instances" in repr(runs)
