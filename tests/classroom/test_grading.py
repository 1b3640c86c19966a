import csv

import nbformat
import pytest

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.classroom import grading
from puzzlelib.cli import main
from puzzlelib.course.exercises import load
from puzzlelib.game.named_games import Notebook, Slot
from puzzlelib.support.spreadsheet import as_csv

LESSON = "lesson03"


def paper(folder, path, changes=(), language="en"):
    """Hand in a notebook of the course, with some answers replaced, counted from 0."""
    notebook = nbformat.read(next(ROOT.glob(f"{folder}/{language}/03-*.ipynb")), 4)
    answers = [cell for cell in notebook.cells if "exercise" in cell.metadata]
    for index, change in dict(changes).items():
        answers[index].source = change(answers[index].source)
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)
    return [cell.metadata.exercise for cell in answers]


def test_a_class(tmp_path, capsys):
    pile, output = tmp_path / "pile", tmp_path / "marks.csv"
    paper("exercises", pile / "=1+1.ipynb", language="fr")
    (pile / "broken.ipynb").write_text("{")
    changes = {
        0: lambda code: "def (",
        1: lambda code: "import os; os._exit(1)",
        2: lambda code: code.rpartition("\n")[0],  # The answer, without its check.
    }
    names = paper("solutions", pile / "élève 3" / "work.ipynb", changes)
    assert main(["grade", str(pile), "--output", str(output)]) == 0

    with output.open(encoding="utf-8-sig", newline="") as file:
        blank, broken, mixed = csv.DictReader(file)
    assert blank["pupil"] == "'=1+1"
    assert {blank[name] for name in names} == {"not attempted"}
    assert (broken["score"], broken["remark"]) == ("0", "This file cannot be read as a notebook.")
    assert [mixed[name] for name in names] == ["did not run"] * 2 + ["passed"] * (len(names) - 2)
    assert (mixed["score"], mixed["out of"]) == (str(len(names) - 2), str(len(names)))

    assert main(["grade", str(pile), "--output", str(output)]) == 2
    assert "--force" in capsys.readouterr().err


def test_a_loop_costs_only_its_own_exercise(tmp_path, monkeypatch):
    monkeypatch.setattr(grading, "CELL_SHARE", 3 / 300)
    name, exercise = next((n, e) for n, e in load(LESSON).exercises.items() if not callable(e))
    cells = [
        f"from puzzlelib.course.exercises import {LESSON} as ex",
        "while True: print('again')",
        "input()",
        "exit()",
        exercise.solution_source(),
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    nbformat.write(notebook, tmp_path / "loop.ipynb")
    row = grading.mark(tmp_path / "loop.ipynb", tmp_path, 300)
    assert (row.marks[name], row.right) == ("right", 1)


def test_a_notebook_has_a_time_limit(tmp_path):
    paper("solutions", tmp_path / "slow.ipynb")
    assert "out of time" in str(grading.mark(tmp_path / "slow.ipynb", tmp_path, 0.001).problem)


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", "007", "1-2", "\t=A1", "mars 2", "TRUE"])
def test_a_name_stays_text(name):
    assert as_csv([[name]], ",").decode("utf-8-sig") == f'"\'{name}"\r\n'


def test_an_ordinary_name_is_left_alone():
    assert b"'" not in as_csv([["Élève 3", "Marie-Ève"]], ",")


def test_a_grid_that_was_solved_by_clicking_is_its_own_answer(tmp_path, monkeypatch):
    exercise, games = load(LESSON).picture, {}
    monkeypatch.setattr(Slot, "notebook", Notebook(games, lambda key, text: None))
    grid = pz.play(exercise.puzzle, name="03-picture")
    shown = exercise.check(None)
    filled = pz.solve(exercise.puzzle).solutions[0].cells_with(1)
    for name, cells, status in [("a", filled[1:], "not attempted"), ("b", filled[:1], "right")]:
        grid.mark(cells)
        assert exercise.status == shown.status == status
        paper("exercises", path := tmp_path / f"{name}.ipynb")
        notebook = nbformat.read(path, 4)
        notebook.metadata["puzzlelib"] = {"games": dict(games)}
        nbformat.write(notebook, path)
        assert grading.mark(path, tmp_path, 120).marks["picture"] == status
    grid.undo()
    assert exercise.status == "not attempted"
