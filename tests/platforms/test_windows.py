"""Windows' own Python runs these tests under Wine. docs/deploying.md says what that shows."""

import os
import shutil
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest
from platformdirs import user_cache_path

from authoring.sources import ROOT

TESTS = ["platforms/in_wine.py", "cli", "formats", "engine", "experiments"]
TESTS += [f"classroom/test_{name}.py" for name in ("room", "class_list", "copies", "serving")]
# Later versions of the first two need a system library that Wine 8 lacks, as Deno does.
PACKAGES = ["rpds-py==0.18.0", "numpy==1.26.4", "pytest", "nbval", "pandas", "pypdf"]


def windows_python():
    folder = user_cache_path("puzzlelib-tools") / "windows"
    if not (folder / "python.exe").exists():
        create = ["micromamba", "create", "-qy", "-p", folder, "--platform=win-64"]
        subprocess.run([*create, "-c", "conda-forge", "python=3.11"], check=True)
    packages = folder / "Lib/site-packages"
    install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--system-certs"]
    install += ["--python-platform=windows", "--python-version=3.11", "--only-binary=:all:"]
    subprocess.run(
        [*install, "--target", packages, "-r", ROOT / "pyproject.toml", *PACKAGES], check=True
    )
    (packages / "course.pth").write_text(str(PureWindowsPath("Z:", ROOT)))
    return folder / "python.exe"


@pytest.mark.full
def test_under_wine(tmp_path):
    if not all(map(shutil.which, ["wine", "micromamba"])):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install Wine and micromamba.")
    ours = ("PYTEST", "PUZZLELIB", "CI")
    settings = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    settings |= {"WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all", "MPLBACKEND": "Agg"}
    command = ["wine", windows_python(), "-m", "pytest", "-q", "-m", "not full", "--tb=short"]
    command += ["-p", "no:cacheprovider", "-p", "tests.platforms.in_wine"]
    command += [f"tests/{name}" for name in TESTS]
    try:  # Its streams must be pipes.
        done = subprocess.run(
            command, cwd=ROOT, env=settings, input=b"", capture_output=True, timeout=2400
        )
    finally:
        subprocess.run(["wineserver", "-k"], env=settings)
    said = done.stdout.decode(errors="replace")
    print(said[-300:])
    assert done.returncode == 0, said[-8000:]
