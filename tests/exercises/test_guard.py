"""A check stops what swells, as it stops what loops."""

import subprocess
from pathlib import Path

import pytest

from puzzlelib.classroom.runtime import fetch_pyodide
from puzzlelib.cli import main
from puzzlelib.course.exercises import guard
from tests.exercises import runaways


@pytest.mark.parametrize("body", runaways.RUNAWAYS)
def test_a_runaway_is_stopped(body):
    assert runaways.is_stopped(body)


def test_a_loop_that_drops_generators_is_stopped_wherever_its_budget_ends():
    def spin():
        for _ in range(5000):
            all(n for n in (0, 1))
        return "not stopped"

    assert [guard.run(spin, (), budget).value for budget in range(50, 70)] == [None] * 20


def test_honest_code_notices_nothing():
    assert runaways.checked(runaways.HONEST)


def test_in_pyodide(node, tmp_path):
    archive = tmp_path / "puzzlelib.zip"
    assert main(["archive", str(archive)]) == 0
    fetch_pyodide(tmp_path)
    runner = Path(__file__).parent.parent / "classroom" / "pyodide.mjs"
    command = [node, runner, tmp_path, archive, runaways.__file__]
    done = subprocess.run(command, capture_output=True, text=True, timeout=400)
    assert done.stdout == "all stopped\n", done.stderr[-3000:]
