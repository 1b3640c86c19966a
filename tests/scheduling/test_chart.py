import sys
from xml.etree import ElementTree

from puzzlelib import scheduling as sc
from puzzlelib.scheduling import Task

THREE = [Task(name, 0, 5, 2) for name in "ABC"]
VIEW = "application/vnd.jupyter.widget-view+json"


def words(thing):
    return " ".join(ElementTree.fromstring(thing._repr_svg_()).itertext())


def test_the_chart_shows_the_energy_balance():
    shown = words(sc.gantt(THREE, 1, (0, 5)))
    assert "6: overload!" in shown and "1 × 5 = 5" in shown
    assert "overload" not in words(sc.gantt(THREE, 2, (0, 5)))


def test_a_load_above_the_capacity_does_not_read_as_a_factorial():
    shown = words(sc.gantt([Task(name, 0, 2, 2, demand=3) for name in "AB"], 3)).split()
    assert "6" in shown and "6!" not in shown


def test_findings_draw_themselves_and_names_stay_text():
    tasks = [Task("<b>&", 0, 4, 2), Task("B", 0, 4, 2), Task("C", 0, 8, 2)]
    end = sc.propagate(tasks)
    assert "<b>&" in words(end) and "4 or later" in words(end.steps[0])
    assert "no schedule" in words(sc.energy_overload(THREE))


def test_sliders_change_the_problem_and_every_view():
    chart = sc.explore(THREE, 1, (0, 5))
    chart.sliders["A.window"].value = (0, 7)
    chart.sliders["B.length"].value = 4
    chart.sliders["C.demand"].value = 2
    chart.sliders["capacity"].value = 3
    chart.sliders["interval"].value = (1, 4)
    assert chart.tasks == (Task("A", 0, 7, 2), Task("B", 0, 5, 4), Task("C", 0, 5, 2, 2))
    bundle = chart._repr_mimebundle_()
    assert "5 needed, 9 available" in bundle["text/plain"]
    assert VIEW in bundle and bundle["image/svg+xml"] in chart.widget.children[-1].value


def test_sliders_cannot_make_a_malformed_problem():
    chart = sc.explore(THREE, 1, (0, 5))
    chart.sliders["A.window"].value = chart.sliders["interval"].value = (7, 7)
    chart.sliders["B.length"].value = 7
    assert chart.tasks[:2] == (Task("A", 6, 7, 1), Task("B", 0, 5, 5))
    assert chart.interval == (6, 7) and chart.sliders["B.length"].value == 5


def test_arranging_by_hand():
    game = sc.arrange(THREE[:2])
    assert not game.solved
    game.sliders["B"].value = 2
    assert game.solved and "Everything fits!" in repr(game)


def test_the_sliders_show_without_the_method_that_ipywidgets_7_lacks(monkeypatch):
    chart = sc.explore(THREE)
    expected = chart.widget._repr_mimebundle_()[VIEW]
    monkeypatch.delattr("ipywidgets.Widget._repr_mimebundle_")
    assert chart._repr_mimebundle_()[VIEW] == expected


def test_without_ipywidgets_the_chart_is_still(monkeypatch):
    monkeypatch.setitem(sys.modules, "ipywidgets", None)
    for chart in (sc.explore(THREE, 1, (0, 5)), sc.arrange(THREE)):
        assert set(chart._repr_mimebundle_()) == {"text/plain", "image/svg+xml"}
        assert "capacity 1" in words(chart)


def test_time_tabling_is_drawn_without_energy():
    (step,) = sc.propagate([Task("A", 0, 2, 2), Task("B", 1, 5, 2)], energy=False).steps
    assert "2 or later" in words(step) and "energy" not in words(step)
