"""A program that follows the docs of a release keeps working: see tests/data/released/README.md."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import nbformat
import pytest

from authoring.sources import ROOT

RELEASED = ROOT / "tests/data/released"
NOT_RUN = {
    "python3 start.py": "installs from the network",
    "pip install": "installs from the network",
    "micromamba": "installs from the network",
    "python3 -m http.server": "serves the site, whose build needs the network",
    "python -m authoring": "a maintainer's tool",
    "python -m tests": "a maintainer's tool",
    ".venv/bin/": "a maintainer's benchmarks",
    "pytest": "a maintainer's tests",
}
NO_SOLUTION = 'puzzlelib explain "https://puzz.link/p?akari/4/3/gb.h5i"'  # So it exits with 1.
PROGRAMS = {
    "python": 'exec {python} "$@"',
    "puzzlelib": 'exec {python} -m puzzlelib "$@"',
    "minisat": """exec {python} -c '
import sys, pysat.formula, pysat.solvers
solver = pysat.solvers.Minisat22(bootstrap_with=pysat.formula.CNF(sys.argv[1]))
assert solver.solve()
print("SAT", " ".join(map(str, [*solver.get_model(), 0])), sep="\\n", file=open(sys.argv[2], "w"))
' "$@" """,
    "browser": 'echo "The browser is open." >&2',
}


def commands(block):
    """The lines of a shell block that can run here. A here-document goes with its command."""
    lines = re.sub(r"<<'END'.*?^END$", "", block, flags=re.S | re.M).splitlines()
    return [line for line in lines if not line.startswith(tuple(NOT_RUN))]


def pages():
    """Each page that has something to run, once: its blocks, as (language, text)."""
    seen = []
    for path in sorted(RELEASED.glob("*/examples.md"), reverse=True):
        _, *parts = re.split(r"^## (\S+\.md.*)$", path.read_text("utf-8"), flags=re.M)
        for page, text in zip(parts[::2], parts[1::2]):
            found = re.findall(r"^```(\w+)( [^\n]*)?\n(.*?)^```", text, re.S | re.M)
            blocks = [(kind, code) for kind, note, code in found if not note.startswith(" skip: ")]
            blocks = [(kind, code) for kind, code in blocks if kind != "sh" or commands(code)]
            if blocks and blocks not in seen:
                seen.append(blocks)
                marks = [pytest.mark.full] if page.endswith("(slow)") else []
                yield pytest.param(blocks, id=f"{path.parent.name}-{page}", marks=marks)


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    """An empty folder, and a PATH with the commands that the docs assume."""
    programs, folder = tmp_path / "bin", tmp_path / "folder"
    programs.mkdir()
    folder.mkdir()
    for name, script in PROGRAMS.items():
        (programs / name).write_text(
            f"#!/bin/sh\n{script.format(python=shlex.quote(sys.executable))}\n"
        )
        (programs / name).chmod(0o755)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    monkeypatch.setenv("BROWSER", str(programs / "browser"))
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "jupyter"))
    for name, path in {"PYTHONPATH": ROOT, "COURSE": ROOT, "RELEASED": RELEASED}.items():
        monkeypatch.setenv(name, str(path))


def run(*command, code=0):
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    said = f"{command[-1]}\n{done.stdout}{done.stderr}"
    assert done.returncode == code and "Traceback" not in done.stderr, said


def run_python(cells):
    """As one program. The cells are also left in a notebook, for the commands that take one."""
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbformat.write(notebook, "examples.ipynb")
    Path("examples.py").write_text("\n".join(cells), "utf-8")
    from_archive = "sys.path.insert" in cells[0]  # Then nothing else may be installed.
    run(sys.executable, *(["-I", "-S"] if from_archive else []), "examples.py")


def run_lab(line):
    """Until it opens a browser."""
    words = shlex.split(line.replace("[DIR]", "DIR"), comments=True)
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True, start_new_session=True) as lab:
        try:
            assert any("The browser is open." in said for said in lab.stderr), line
        finally:
            os.killpg(lab.pid, signal.SIGKILL)


@pytest.mark.skipif(os.name == "nt", reason="The examples are for a POSIX shell.")
@pytest.mark.parametrize("blocks", list(pages()))
def test_the_examples_of_a_page_run_in_order(blocks, terminal, request, monkeypatch):
    for kind, code in blocks:
        if kind == "text":
            Path("example.txt").write_text(code, "utf-8")
        if "$WHEEL" in code:
            monkeypatch.setenv("WHEEL", str(request.getfixturevalue("wheel")))
    programs = [block for block in blocks if block[0] != "text"]
    for kind, group in groupby(programs, key=lambda block: block[0]):
        codes = [code for _, code in group]
        if kind == "python":
            run_python(codes)
            continue
        for line in commands("".join(codes)):
            if line.startswith("puzzlelib lab"):
                run_lab(line)
            else:
                run("bash", "-o", "pipefail", "-c", line, code=int(line.startswith(NO_SOLUTION)))


def test_an_updated_clone_does_not_disturb_jupyterlab():
    """Node would read JupyterLab's own scripts, in .venv, as modules, and they would crash."""
    assert "type" not in json.loads((ROOT / "package.json").read_bytes())
