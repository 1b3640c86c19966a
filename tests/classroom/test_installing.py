"""The ways to install the course: start.py, environment.yml and the wheel."""

import json
import os
import re
import subprocess
import sys
import time
import tomllib
import urllib.error
import urllib.request
import zipfile

import pytest
import yaml
from packaging.requirements import Requirement

import start
from authoring.sources import ROOT
from puzzlelib.course import EXTENSION

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
CONDA_NAMES = {"matplotlib-base": "matplotlib"}
COMMAND = "import sys; from puzzlelib.cli import main; sys.exit(main())"


def test_the_conda_environment_is_in_step():
    environment = yaml.safe_load((ROOT / "environment.yml").read_text("utf-8"))
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    *packages, with_pip = environment["dependencies"]
    *from_pypi, course = with_pip["pip"]
    assert course == "--editable ."
    packages += from_pypi
    renamed = {re.sub(r"^[\w-]+", lambda m: CONDA_NAMES.get(m[0], m[0]), p) for p in packages}
    nbval = [line for line in PROJECT["optional-dependencies"]["dev"] if line.startswith("nbval")]
    python = next(p for p in packages if re.fullmatch(r"python=3\.\d+", p))  # as Binder reads it
    assert tuple(map(int, python.removeprefix("python=").split("."))) >= start.OLDEST
    assert renamed == {*PROJECT["dependencies"], *nbval, "pip", python}
    assert PROJECT["requires-python"] == ">={}.{}".format(*start.OLDEST)


def test_installing_leaves_colab_its_kernel_and_needs_no_compiler_on_windows_arm():
    wanted = {r.name: r for r in map(Requirement, PROJECT["dependencies"])}
    colab = {"ipykernel": "6.17.1", "ipywidgets": "7.7.1", "anywidget": "0.9.21", "psutil": "5.9.5"}
    assert all(version in wanted[name].specifier for name, version in colab.items())
    systems = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64"), ("linux", "aarch64")]
    sat = wanted["python-sat"].marker
    installed = [sat.evaluate({"sys_platform": s, "platform_machine": m}) for s, m in systems]
    assert installed == [False, True, True, True]


def test_start_opens_a_copy_that_git_ignores():
    assert start.command_line(["--lang", "fr"]) == ["lab", str(ROOT / "my-course"), "--lang", "fr"]
    assert start.command_line(["--lang", "fr", "site"]) == ["site", "--lang", "fr"]
    assert "/my-course/" in (ROOT / ".gitignore").read_text().splitlines()


def test_start_installs_only_when_it_must(tmp_path, monkeypatch):
    calls = []
    (tmp_path / "pip").touch()
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "PYTHON", tmp_path / "pip")
    monkeypatch.setattr(start, "run", lambda *command, **_: calls.append(command[-1]) or 0)
    for extra in (None, None, "dev", "dev", None):
        start.install(extra)
    assert calls == [".", ".[dev]"]


def test_one_failed_check_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(start, "run", lambda *command, **_: int("mypy" in command))
    assert start.test([]) == 1
    assert capsys.readouterr().out.endswith("FAILED: mypy\n")


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The environment of a process that finds the library in the unpacked wheel."""
    folder = tmp_path_factory.mktemp("site-packages")
    zipfile.ZipFile(wheel).extractall(folder)
    return {**os.environ, "PYTHONPATH": str(folder)}


def names(folder, *parts):
    paths = [path for part in parts for path in (folder / part).rglob("*.ipynb")]
    return {path.relative_to(folder) for path in paths if ".ipynb_checkpoints" not in path.parts}


def test_the_wheel_carries_the_course(installed, tmp_path):
    def python(*words):
        command = [sys.executable, "-c", *words]
        return subprocess.check_output(command, cwd=tmp_path, env=installed, text=True)

    where = python("from puzzlelib.course.lessons import material; print(material())")
    assert where.startswith(installed["PYTHONPATH"])
    sheet = (
        "from puzzlelib.course.exercises import lesson03 as ex; print(bool(ex.how_many.check(6)))"
    )
    assert python(sheet).strip() == "True"
    python(COMMAND, "init", "copy")
    assert names(tmp_path / "copy", ".") == names(ROOT, "notebooks", "exercises")
    python(COMMAND, "init", "copy", "--solutions")
    assert names(tmp_path / "copy", ".") == names(ROOT, "notebooks", "exercises", "solutions")


def test_the_wheel_installs_the_extension_as_it_is_written(wheel):
    shared = [name for name in zipfile.ZipFile(wheel).namelist() if "/data/share/" in name]
    assert {name.partition("/share/jupyter/labextensions/")[2] for name in shared} == {
        path.relative_to(EXTENSION.parent).as_posix() for path in EXTENSION.rglob("*.*")
    }


def test_lab_opens_the_home_page_on_loopback_with_a_token(installed, tmp_path):
    home = dict.fromkeys(["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"], str(tmp_path))
    command = [sys.executable, "-c", COMMAND, "lab", "--lang", "fr", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, env={**installed, **home}) as lab:
        try:
            deadline = time.monotonic() + 180
            while not (page := next(tmp_path.glob("jpserver-*.html"), None)):
                assert lab.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            server = json.loads(next(tmp_path.glob("jpserver-*.json")).read_text())
            assert server["hostname"] == "127.0.0.1"
            get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            lesson = "notebooks/fr/00-deduce-or-guess.ipynb"
            with pytest.raises(urllib.error.HTTPError, match="403"):
                get(f"{server['url']}api/contents/{lesson}")
            assert (
                get(f"{server['url']}api/contents/{lesson}?token={server['token']}").status == 200
            )
            assert "/home?token=" in page.read_text()
            assert "/login" in get(f"{server['url']}home").url
            home = get(f"{server['url']}home?token={server['token']}").read().decode()
            assert '<html lang="fr"' in home and f'href="lab/tree/{lesson}?reset"' in home
            assert 'id="cover-00-deduce-or-guess"' in home  # The wheel has the lessons' cards.
        finally:
            lab.terminate()
