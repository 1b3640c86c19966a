"""Python for the browser: Pyodide, and the packages that it loads from the site itself."""

import json
import shutil
import tarfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..model import PuzzleError, Text
from .archive import NEEDED, library_files
from .sandbox.fetching import (
    CORE,
    LOCK,
    PYODIDE,
    RUN,
    canonical,
    deno,
    install,
    npm_package,
    package_zip,
)

ON_FIRST_USE = ("numpy", "pysat")  # See in_browser.py.
LARGE = ["pyodide.asm.wasm", "python_stdlib.zip", "packages.zip.xz"]
BYTECODE = Path(__file__).with_name("bytecode.mjs")
KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"


def fetch_pyodide(folder: Path, archive: Path | None = None) -> None:
    """Unpack Pyodide: npm's, which has no packages, or else a whole distribution."""
    folder.mkdir(parents=True, exist_ok=True)
    if archive is None:
        for name in [*CORE, LOCK]:
            shutil.copyfile(npm_package("pyodide", PYODIDE) / name, folder / name)
    elif archive.is_file() and tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            for member in tar:
                if member.isfile() and (content := tar.extractfile(member)):
                    (folder / Path(member.name).name).write_bytes(content.read())
    if not all((folder / name).exists() for name in [*CORE, LOCK]):
        cause = Text(
            "{file} is not an archive of Pyodide {version}.", file=archive, version=PYODIDE
        )
        raise PuzzleError(cause)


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
        deno([*RUN, "--allow-all", BYTECODE, folder.resolve(), sources], sources)
    for name in ON_FIRST_USE:
        shutil.copy(package_zip(name), folder)
    listed = lock["packages"].items()
    packages = {
        n: it for n, it in listed if (folder / it["file_name"]).exists() and n not in packed
    }
    for entry in packages.values():
        entry["depends"] = [name for name in entry["depends"] if canonical(name) in packages]
    (folder / LOCK).write_text(json.dumps({"info": lock["info"], "packages": packages}), "utf-8")
    sizes = {name: (folder / name).stat().st_size for name in LARGE}
    (folder / "sizes.json").write_text(json.dumps(sizes))
    return {*packages, *ON_FIRST_USE}


def _unpack_wheels(target: Path, lock: dict[str, Any]) -> set[str]:
    """Return the names of the packages."""
    listed = lock["packages"]
    wanted = ["comm", *(f"{name}=={listed[name]['version']}" for name in ("ipython", "micropip"))]
    wanted += [f"{name}=={version(name)}" for name in ("ipywidgets", "anywidget", "fsrs", *NEEDED)]
    own = (installed_extension(KERNEL_EXTENSION) / "static/pypi").glob("*.whl")
    return install(wanted, target, own)


def installed_extension(name: str) -> Path:
    from jupyter_core.paths import jupyter_path

    return next(p for folder in jupyter_path("labextensions") if (p := Path(folder, name)).is_dir())


def _copy(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, target)
