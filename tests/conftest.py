import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.display.games import WATCHED
from puzzlelib.model.kind import _kinds

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(autouse=True)
def _english():
    """No test leaves its language to the next one."""
    yield
    pz.set_language("en")


@pytest.fixture(autouse=True)
def _kinds_as_they_were():
    """Nor a kind that replaces one which another test's file has registered."""
    before = dict(_kinds)
    yield
    _kinds.update(before)


@pytest.fixture(autouse=True)
def _unsolved():
    """Nor a solved grid, which would answer its exercise."""
    yield
    for played in WATCHED.values():
        del played.__self__._on_grid  # It raises if the attribute was renamed.
        played.__self__._on_grid = None


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """The wheel, as pip would build it."""
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def node():
    """The path of Node.js."""
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install Node.js.")
    return shutil.which("node")
