"""The course installs with no compiler. uv resolves for another system, which pip cannot."""

import subprocess
import sys
from itertools import product
from pathlib import Path, PureWindowsPath

import pytest

import start
from authoring.sources import ROOT

SYSTEMS = ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
SYSTEMS += ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28"]
# For Python 3.11 on Windows for ARM, some of Jupyter's own wheels do not exist.
PLATFORMS = [*product(SYSTEMS, ["3.11", "3.14"]), ("aarch64-pc-windows-msvc", "3.13")]


@pytest.mark.parametrize(
    ("system", "python"),
    [PLATFORMS[0], *(pytest.param(*each, marks=pytest.mark.full) for each in PLATFORMS[1:])],
)
def test_every_package_has_a_wheel(system, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=site"]
    command += [f"--python-platform={system}", f"--python-version={python}", "--system-certs"]
    done = subprocess.run(
        [*command, "--only-binary=:all:"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "\njupyterlab==4." in done.stdout


def test_no_installed_path_is_too_long_for_windows(monkeypatch):
    files = (str(path.relative_to(sys.prefix)) for path in Path(sys.prefix).rglob("*"))
    deepest = max(map(len, files))
    assert deepest < start.DEEPEST
    monkeypatch.setattr(Path, "home", lambda: PureWindowsPath("C:/Users", "a" * 40))
    for length in range(1, 200):
        assert (
            len(str(start.environment(PureWindowsPath("C:/", "x" * length), "nt"))) + deepest < 260
        )
    assert start.environment(Path("x" * 200), "posix") == Path("x" * 200, ".venv")
