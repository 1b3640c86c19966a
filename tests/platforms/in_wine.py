"""Runs on Windows' Python, under Wine. It is also a plugin, for the other tests that run there."""

import shutil
import sys
import warnings
from concurrent.futures import process

from loky import process_executor

from puzzlelib.classroom.kernel import kernel, run_cell
from puzzlelib.cli import main
from puzzlelib.experiments.comparing.programs import command_of
from tests.classroom.hand_ins import lay, marks_in, sheet
from tests.classroom.test_desk import QUIZ, answered

# Wine 8 never ends the reading of an empty message, with which a pool wakes its own thread.
for module in (process, process_executor):
    module._ThreadWakeup.wakeup = lambda self: self._closed or self._writer.send_bytes(b"!")


def test_this_is_windows():
    assert sys.platform == "win32"


def test_a_sheet_and_a_test_are_marked(tmp_path):
    files = {"in/Élodie Ōta.ipynb": sheet(answers={"empty_room": "empty_room = 6"})}
    lay(tmp_path, files | {"quiz.ipynb": QUIZ, "class.csv": "Élodie Ōta".encode()})
    marks = ["--unprotected", "--force", "--output", str(tmp_path / "marks.csv")]
    assert main(["grade", str(tmp_path / "in"), *marks]) == 0
    assert [(r["pupil"], r["score"]) for r in marks_in(tmp_path / "marks.csv")] == [
        ("Élodie Ōta", "1")
    ]
    assert (
        main(["assign", str(tmp_path / "quiz.ipynb"), "--pupils", str(tmp_path / "class.csv")]) == 0
    )
    [copy] = (tmp_path / "quiz-copies").iterdir()
    copy.write_bytes(answered(copy.read_bytes()))
    assert main(["grade", str(copy.parent), "--key", str(tmp_path / "quiz.ipynb"), *marks]) == 0
    assert [(r["pupil"], r["score"]) for r in marks_in(tmp_path / "marks.csv")] == [
        ("Élodie Ōta", "3")
    ]


def test_a_solver_is_found_without_its_suffix_and_between_quotes(tmp_path, monkeypatch):
    (folder := tmp_path / "my solvers").mkdir()
    shutil.copy(sys.executable, folder / "solver.exe")
    monkeypatch.chdir(folder)
    for command in ["./solver", "solver", r".\solver", folder / "solver", f'"{folder}\\solver" -x']:
        assert (folder / "solver.exe").samefile(command_of(command)[0])


def test_a_kernel_starts_with_no_warning(tmp_path):
    with warnings.catch_warnings(record=True) as said, kernel(tmp_path, 100) as client:
        warnings.simplefilter("always", RuntimeWarning)
        assert run_cell(client, "6 * 7")[0].data["text/plain"] == "42"
    assert [str(each.message) for each in said if each.category is RuntimeWarning] == []
