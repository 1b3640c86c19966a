import csv
import functools
import sys
from fractions import Fraction
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp


def coin(bias, seed):
    if seed == 3:
        raise ValueError("=1+1")
    x = Random(seed).random()
    return {"heads": x < bias, "x": x}


def notebook(source, **names):
    """The function `trial`, defined as a notebook would: with no file behind it."""
    scope = {"__name__": "__main__", **names}
    exec(source, scope)
    return scope["trial"]


class Spy:
    """Counts calls and interrupts once."""

    __slots__ = ("calls", "stop")

    def __init__(self, stop=None):
        self.calls, self.stop = [], stop

    def see(self, seed):
        if seed == self.stop:
            self.stop = None
            raise KeyboardInterrupt
        self.calls.append(seed)


def test_grid_order_estimates_and_recorded_failures():
    results = xp.run(coin, {"bias": [0, 1]}, seeds=5)
    assert [(t.parameters["bias"], t.seed) for t in results][3:6] == [(0, 3), (0, 4), (1, 0)]
    assert [t.error for t in results.failures] == ["ValueError: =1+1"] * 2
    results = results.failures_as(None)
    assert results.where(bias=1).estimate("heads") == xp.proportion(4, 4)
    with pytest.warns(UserWarning, match="too few"):
        measured = results.where(bias=1).estimate("x")
    assert measured.value == xp.mean(Random(s).random() for s in (0, 1, 2, 4)).value
    assert "2 trials failed" in repr(results) and "bias=0, seed=3" in repr(results)
    with pytest.raises(pz.PuzzleError, match="bias takes several values"):
        results.estimate("heads")


def hard(size, seed):
    return {"won": size // (seed % 3 > 0) > 0, "cost": seed}


@pytest.mark.parametrize(
    "number",
    [
        lambda r: r.where(size=1).estimate("won"),
        lambda r: r.where(size=1).median("cost"),
        lambda r: r.where(size=1).difference("cost", "won"),
        lambda r: r.difference("won", size=(1, 2)),
        lambda r: r.plot("size", "won"),
        lambda r: r.plot("size", "cost", statistic="median"),
        lambda r: xp.mean(r.values("won")),
        lambda r: xp.student(r.values("cost")),
        lambda r: xp.median(r.values("cost")),
    ],
)
def test_failures_leave_no_number_until_the_caller_counts_them(number):
    import matplotlib.pyplot

    results = xp.run(hard, {"size": [1, 2]}, 60)
    with pytest.raises(pz.PuzzleError, match=r"seed=0: ZeroDivisionError.*failures_as"):
        number(results)
    assert number(results.failures_as({"won": False, "cost": 60})) is not None
    matplotlib.pyplot.close("all")


def test_tables_and_figures_say_what_became_of_failures(tmp_path):
    import matplotlib.pyplot

    results = xp.run(hard, {"size": [1]}, 60)
    lost = results.failures_as({"won": False})
    share = xp.proportion(40, 60)
    assert lost.estimate("won") == share and "[" not in repr(results)
    for table, cells in [(results, '"—","—"'), (lost, f'"{share}","—"')]:
        assert "failures_as" in repr(table)
        table.to_csv(tmp_path / "t.csv", summary=True, overwrite=True)
        assert (tmp_path / "t.csv").read_text("utf-8").splitlines()[1] == f"1,60,20,{cells}"
    assert "counted as False: 20" in lost.plot("size", "won").figure.get_supxlabel()
    matplotlib.pyplot.close("all")
    with pytest.raises(pz.PuzzleError, match="Choose a name"):
        results.failures_as({"wno": False})


@pytest.mark.parametrize("returned", [None, [1], {"seed": 1}])
def test_what_cannot_be_recorded_is_a_failure(returned):
    results = xp.run(lambda seed: returned, seeds=2)
    assert len(results.failures) == 2
    with pytest.raises(pz.PuzzleError, match="Every trial failed"):
        results.estimate()


@pytest.mark.parametrize("on_disk", [False, True])
def test_an_interrupted_run_resumes(tmp_path, on_disk):
    spy = Spy(stop=21)
    trial = notebook("def trial(size, seed): spy.see(seed); return seed / 3", spy=spy)
    call = functools.partial(xp.run, trial, {"size": [(2, 3)]}, 23)
    journal = tmp_path / "j.jsonl" if on_disk else None
    with pytest.raises(KeyboardInterrupt):
        call(journal=journal)
    resumed = call(journal=journal)
    assert spy.calls == [*range(23)]
    assert resumed == call() and len(spy.calls) == 2 * 23


def test_a_torn_line_costs_one_trial_and_seeds_can_be_added(tmp_path):
    spy, path = Spy(), tmp_path / "j.jsonl"
    trial = notebook("def trial(seed): spy.see(seed); return 1 / seed", spy=spy)
    xp.run(trial, seeds=3, journal=path)
    path.write_bytes(path.read_bytes()[:-9])
    more = xp.run(trial, seeds=4, journal=path)
    assert spy.calls == [0, 1, 2, 2, 3]
    assert more == xp.run(trial, seeds=4, journal=path) and 0 not in spy.calls[1:]
    xp.run(trial, seeds=4, journal=path, retry=True)
    assert spy.calls[-1] == 0


def test_other_files_are_never_overwritten(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my work")
    with pytest.raises(pz.PuzzleError, match="not a journal"):
        xp.run(coin, {"bias": [1]}, 2, journal=path)
    with pytest.raises(pz.PuzzleError, match="already holds"):
        xp.run(coin, {"bias": [1]}, 2).to_csv(path)
    assert path.read_text() == "my work"


def test_an_earlier_export_of_the_same_experiment_is_kept_aside(tmp_path):
    first_release = '"seed","value","error"\r\n0,0.25,\r\n'.encode("utf-8-sig")
    (path := tmp_path / "r.csv").write_bytes(first_release)
    for _ in range(2):
        xp.run(lambda seed: 0.5, seeds=1).to_csv(path)
    assert b"0,0.5," in path.read_bytes() and len(list(tmp_path.iterdir())) == 2
    assert (tmp_path / "r.old1.csv").read_bytes() == first_release


def test_csv_keeps_text_as_text_and_numbers_as_numbers(tmp_path):
    texts = ["=A1", " @x", "-a", "1-2", "007", 'é;"\n=1', "10x10"]
    results = xp.run(lambda text, seed: {"x": -0.5, "ok": True}, {"text": texts}, 1)
    for separator, half in ((",", "-0.5"), (";", "-0,5")):
        results.to_csv(tmp_path / "r.csv", separator, overwrite=True)
        with open(tmp_path / "r.csv", encoding="utf-8-sig", newline="") as file:
            heading, *rows = csv.reader(file, delimiter=separator)
        assert heading == ["text", "seed", "x", "ok", "error"]
        assert [row[0] for row in rows] == ["'" + text for text in texts[:5]] + texts[5:]
        assert rows[0][1:] == ["0", half, "1", ""]


def test_a_failed_export_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    path = tmp_path / "r.csv"
    path.write_text("my work")
    monkeypatch.setattr("pathlib.Path.write_bytes", disk_full)
    with pytest.raises(pz.PuzzleError, match="No space"):
        xp.run(coin, {"bias": [1]}, 2).to_csv(path, overwrite=True)
    assert path.read_text() == "my work" and list(tmp_path.iterdir()) == [path]


def test_fractions_stay_exact_and_functions_are_shown_by_name(tmp_path):
    def trial(method, share, seed):
        return method(share * seed)

    grid = {"method": [abs, functools.partial(max, 1)], "share": [Fraction(1, 3)]}
    xp.run(trial, grid, 12, journal=tmp_path / "j")
    results = xp.run(trial, grid, 12, journal=tmp_path / "j")
    assert results == xp.Results.from_journal(tmp_path / "j")
    assert list(results.groups("method")) == [("abs",), ("max(1)",)]
    assert results.where(method=abs).values()[:2] == [0, Fraction(1, 3)]
    assert results.where(method="abs").estimate().value == pytest.approx(11 / 6)
    results.to_csv(tmp_path / "r.csv")
    assert '"abs",0.3333333333333333,3,1.0' in (tmp_path / "r.csv").read_text("utf-8")
    with pytest.raises(pz.PuzzleError, match="different names"):
        xp.run(trial, {"method": [lambda x: 1, lambda x: 2], "share": [1]})


@pytest.fixture
def french():
    pz.set_language("fr")
    yield
    pz.set_language("en")


def test_pandas_gets_the_trials_or_the_estimates(french, monkeypatch):
    pytest.importorskip("pandas")
    results = xp.run(coin, {"bias": [0.5]}, range(4, 54))
    frame = results.to_pandas()
    assert list(frame) == ["bias", "seed", "heads", "x", "error"]
    assert frame["x"].tolist() == results.values("x")
    share = repr(results.estimate("heads")).replace(",", " ;").replace(".", ",")
    assert f"0,5 & 50 & {share} &" in results.to_pandas(summary=True).to_latex(index=False)
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        results.to_pandas()


def test_a_french_figure_has_commas_owns_up_for_every_curve_and_is_saved(french, tmp_path):
    import matplotlib

    matplotlib.use("agg")
    grid = {"bias": [0.25, 0.5], "n": [1.5]}
    results = xp.run(lambda bias, n, seed: coin(bias, seed), grid, 5)
    ax = results.failures_as(None).plot("bias", "x", by="n")
    xp.run(coin, {"bias": [0.3]}, range(4, 34)).plot("bias", "x", ax=ax, statistic="median")
    for suffix, start in [("pdf", b"%PDF"), ("svg", b"<?xml"), ("png", b"\x89PNG")]:
        ax.save(tmp_path / f"f.{suffix}")
        assert (tmp_path / f"f.{suffix}").read_bytes().startswith(start)
    texts = [*ax.get_xticklabels(), *ax.get_yticklabels(), *ax.get_legend().get_texts()]
    assert all("," in text.get_text() and "." not in text.get_text() for text in texts)
    note = ax.figure.get_supxlabel()
    assert all(part in note for part in ("4–30", "2 essais en erreur", "médianes", "?"))
    assert [text.get_text() for text in ax.texts] == ["?", "?"]
    with pytest.raises(pz.PuzzleError, match="pdf"):
        ax.save(tmp_path / "notes.txt")
    matplotlib.pyplot.close(ax.figure)


def test_a_figure_is_four_by_three_and_owns_up_to_failures():
    import matplotlib

    matplotlib.use("agg")
    results = xp.run(lambda bias, n, seed: coin(bias, seed), {"bias": [1, 0], "n": [1, 2]}, 5)
    ax = results.failures_as(None).plot("bias", "heads", by="n", legend="N", title="Coins")
    assert list(ax.figure.get_size_inches()) == [8, 6] and ax.xaxis.label.get_size() >= 16
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["N = 1", "N = 2"]
    line, _, (bars,) = ax.containers[0]
    assert line.get_xydata().tolist() == [[0, 0], [1, 1]]
    assert bars.get_segments()[0][1][1] == pytest.approx(xp.proportion(0, 4).high)
    assert "4 failed trials" in ax.figure.get_supxlabel()
    matplotlib.pyplot.close(ax.figure)
    with pytest.raises(pz.PuzzleError, match="n takes several values"):
        results.plot("bias", "heads")


def test_a_run_shows_a_bar_in_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    xp.run(lambda seed: 1, seeds=4, progress=False)
    assert capsys.readouterr().err == ""
    xp.run(lambda seed: 1, seeds=4)
    assert "An experiment of 4 trials. 100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"grid": {"bais": [1]}}, r"function of \(bais, seed\)"),
        ({"grid": {"bias": 1}}, "bias needs a list"),
        ({"grid": {"bias": [{}]}}, "records numbers"),
        ({"grid": [1]}, "dict of lists"),
        ({"seeds": [1, 1]}, "all different"),
        ({"seeds": 0}, "seeds needs"),
        ({"executor": xp.all_cores}, "Expected an executor"),
        ({"journal": "no/such/folder/j"}, "Cannot use the file"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(pz.PuzzleError, match=cause):
        xp.run(coin, **{"grid": {"bias": [1]}, **arguments})
