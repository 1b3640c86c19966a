import subprocess
from pathlib import Path

from puzzlelib.classroom.runtime import fetch_pyodide
from puzzlelib.cli import main

HERE = Path(__file__).parent


def test_the_archive_works_with_no_packages(node, tmp_path):
    archive = tmp_path / "puzzlelib.zip"
    assert main(["archive", str(archive)]) == 0
    assert main(["archive", str(archive)]) == 2
    fetch_pyodide(tmp_path)
    command = [node, HERE / "pyodide.mjs", tmp_path, archive, HERE / "without_widgets.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stderr[-3000:]
    assert done.stdout.endswith("minesweeper plays\nchecks work\nloops are stopped\n")
