"""Python for the browser: Pyodide, and the packages that it loads from the site itself."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..model import PuzzleError, Text
from .archive import NEEDED, library_files

CORE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
LOCK = "pyodide-lock.json"
SAT = "python-sat.zip"  # See in_browser.py.
LARGE = ["pyodide.asm.wasm", "python_stdlib.zip", "packages.zip.xz"]
BYTECODE = Path(__file__).with_name("bytecode.mjs")
KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
LEFT_OUT = {
    *("pexpect", "ptyprocess", "prompt-toolkit", "wcwidth"),  # for terminals
    *("jedi", "parso"),  # 5 MB, to complete names in code that has not been run
    *("widgetsnbextension", "jupyterlab-widgets"),  # The site has its own front end.
}


def call(command: Sequence[str | Path], folder: Path) -> None:
    """Run a tool quietly. If it fails, say what it said last."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = (done.stdout + done.stderr).strip()[-1500:]
        name = " ".join(Path(word).name for word in command[:3])
        raise PuzzleError(Text("{command} failed: {error}", command=name, error=said))


def fetch_pyodide(folder: Path, archive: Path | None = None) -> None:
    """Unpack Pyodide: npm's, which has no packages, or else a whole distribution."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    with TemporaryDirectory() as scratch:
        whole = archive is not None
        if archive is None:
            archive = npm_pack(f"pyodide@{PYODIDE_VERSION}", Path(scratch))
        folder.mkdir(parents=True, exist_ok=True)
        if archive.is_file() and tarfile.is_tarfile(archive):
            with tarfile.open(archive) as tar:
                for member in tar:
                    name = Path(member.name).name
                    wanted = member.isfile() and (whole or name in [*CORE, LOCK])
                    if wanted and (content := tar.extractfile(member)):
                        (folder / name).write_bytes(content.read())
    if not all((folder / name).exists() for name in [*CORE, LOCK]):
        cause = Text(
            "{file} is not an archive of Pyodide {version}.", file=archive, version=PYODIDE_VERSION
        )
        raise PuzzleError(cause)


def npm_pack(package: str, folder: Path) -> Path:
    """Download a package of npm's into an empty folder."""
    if not (npm := shutil.which("npm")):
        raise PuzzleError(Text("Pyodide is fetched with npm: install Node.js first."))
    call([npm, "pack", package], folder)
    return next(folder.glob("*.tgz"))


def add_packages(folder: Path) -> set[str]:
    """Put the kernel's packages and the library beside Pyodide, and say how large it all is.

    Return the names of the other packages there, which an `import` loads.
    """
    lock = json.loads((folder / LOCK).read_text("utf-8"))
    with TemporaryDirectory() as scratch:
        sources = Path(scratch)
        packed = _unpack_wheels(sources / "packages", lock)
        for name, path in library_files().items():
            _copy(path, sources / "puzzlelib" / name)
        call([shutil.which("node") or "node", BYTECODE, folder.resolve(), sources], sources)
    _pack_sat(folder / SAT, lock["info"])
    listed = lock["packages"].items()
    packages = {
        n: it for n, it in listed if (folder / it["file_name"]).exists() and n not in packed
    }
    for entry in packages.values():
        entry["depends"] = [name for name in entry["depends"] if _canonical(name) in packages]
    (folder / LOCK).write_text(json.dumps({"info": lock["info"], "packages": packages}), "utf-8")
    sizes = {name: (folder / name).stat().st_size for name in LARGE}
    (folder / "sizes.json").write_text(json.dumps(sizes))
    return {*packages, "pysat"}


def _download(wanted: list[str], folder: Path, info: dict[str, Any]) -> list[Path]:
    """The wheels of these packages, and of those that they need, for this Pyodide."""
    pip = [sys.executable, "-m", "pip", "download", "--only-binary=:all:"]
    pip += [f"--python-version={info['python']}"]
    pip += [f"--platform=pyemscripten_{info['abi_version']}_wasm32"]
    call([*pip, *wanted], folder)
    return sorted(folder.glob("*.whl"))


def _pack_sat(target: Path, info: dict[str, Any]) -> None:
    with TemporaryDirectory() as scratch, zipfile.ZipFile(target, "w") as archive:
        for path in _download(["python-sat>=1.8.dev13"], Path(scratch), info):
            with zipfile.ZipFile(path) as wheel:
                for member in wheel.infolist():
                    if ".data/" not in member.filename:  # scripts
                        archive.writestr(member, wheel.read(member))


def _unpack_wheels(target: Path, lock: dict[str, Any]) -> set[str]:
    """Return the names of the packages."""
    info, listed = lock["info"], lock["packages"]
    wanted = ["comm", *(f"{name}=={listed[name]['version']}" for name in ("ipython", "micropip"))]
    wanted += [f"{name}=={version(name)}" for name in ("ipywidgets", "anywidget", *NEEDED)]
    with TemporaryDirectory() as scratch:
        fetched = _download(wanted, Path(scratch), info)
        own = (installed_extension(KERNEL_EXTENSION) / "static/pypi").glob("*.whl")
        wheels = {_canonical(w.name.split("-")[0]): w for w in [*fetched, *own]}
        for name in wheels.keys() - LEFT_OUT:
            with zipfile.ZipFile(wheels[name]) as wheel:
                wheel.extractall(target)
    # `import IPython` asks for its terminal's shell, which would bring all of prompt_toolkit.
    (target / "IPython/terminal/embed.py").write_text("embed = None\n")
    for unused in [
        *target.glob("*.data"),
        *target.glob("anywidget/*extension"),
        *target.rglob("tests"),
    ]:
        shutil.rmtree(unused)
    return wheels.keys() - LEFT_OUT


def installed_extension(name: str) -> Path:
    from jupyter_core.paths import jupyter_path

    return next(p for folder in jupyter_path("labextensions") if (p := Path(folder, name)).is_dir())


def _copy(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, target)


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
