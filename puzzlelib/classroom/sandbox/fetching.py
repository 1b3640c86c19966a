"""What the sandbox is made of. It is fetched once, into the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ...model import PuzzleError, Text
from ..archive import library_files, write_archive

PYODIDE = "314.0.8"  # The one that JupyterLite's kernel is made for.
CORE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
LOCK = "pyodide-lock.json"
FOR_PYODIDE = ["--only-binary=:all:", "--python-version=3.14"]
FOR_PYODIDE += ["--platform=pyemscripten_2026_0_wasm32"]
PACKAGES = {
    "IPython": "ipython==9.12.0",
    "numpy": "numpy>=2.4,<3",
    "pysat": "python-sat>=1.8.dev13",
}
LEFT_OUT = {
    *("pexpect", "ptyprocess", "prompt-toolkit", "wcwidth"),  # for terminals
    *("jedi", "parso"),  # 5 MB, to complete names in code that has not been run
    *("widgetsnbextension", "jupyterlab-widgets"),  # The site has its own front end.
}
RUN = ["run", "--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock"]
# Room for deep recursion; time spent only on optimising what runs for long; and no `eval`.
V8 = (
    "--v8-flags=--stack-size=3600,--wasm-stack-switching-stack-size=8000,"
    "--wasm-tiering-budget=2000000000,--disallow-code-generation-from-strings"
)
SERVE = [*RUN, "--allow-read=.", V8, "run.mjs"]
PREPARATION = """
import sys
sys.path += ["/puzzlelib.zip", "/IPython.zip"]
import puzzlelib.classroom.marking.paper_process
from puzzlelib.classroom.sandbox.serving import prepare
prepare()
"""
KEPT = 24 * 3600  # Seconds for which a folder of another version of the library may be in use.


def call(command: Sequence[str | Path], folder: Path, **settings: str) -> None:
    """Run a tool quietly. If it fails, say what it said last."""
    done = subprocess.run(
        command, cwd=folder, env=os.environ | settings, input=b"", capture_output=True
    )
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()[-1500:]
        name = " ".join(Path(word).name for word in command[:3])
        raise PuzzleError(Text("{command} failed: {error}", command=name, error=said))


def deno_path() -> str:
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        cause = Text("Deno is missing: pip install deno. It has no build for Windows on ARM.")
        raise PuzzleError(cause) from None


def deno(arguments: Sequence[str | Path], folder: Path) -> None:
    """Run Deno for ourselves. It leaves nothing behind, but in this folder."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as own:
        quiet = dict.fromkeys(["NO_COLOR", "DENO_NO_UPDATE_CHECK", "DENO_NO_PACKAGE_JSON"], "1")
        call([deno_path(), *arguments], folder, DENO_DIR=own, **quiet)


def npm_package(name: str, version: str) -> Path:
    """Its files. Deno follows the user's own settings for npm's registry."""

    def fetch(folder: Path) -> None:
        deno(["cache", "--no-config", "--node-modules-dir=auto", f"npm:{name}@{version}"], folder)
        shutil.copytree(folder / "node_modules" / name, folder / "package")
        shutil.rmtree(folder / "node_modules", ignore_errors=True)

    return _cached(f"npm-{name}-{version}", fetch) / "package"


@cache
def sandbox() -> Path:
    """The folder from which it runs. If there can be none, a `PuzzleError` says why."""
    digest = hashlib.sha256()
    for name, path in library_files().items():
        digest.update(name.encode() + path.read_bytes())
    try:
        folder = of_this_version("sandbox", digest.hexdigest(), _build)
        deno(SERVE, folder)  # With no call to answer, it starts and ends.
    except (PuzzleError, OSError) as error:
        cause = Text(
            "The sandbox for pupils' code cannot be set up, so nothing was run. Its first use "
            "needs the network. --unprotected runs that code with your own rights.\n{why}",
            why=error,
        )
        raise PuzzleError(cause) from None
    return folder


def _build(folder: Path) -> None:
    print(Text("Setting up the sandbox for pupils' code. This is done once."), file=sys.stderr)
    for name in [*CORE, LOCK]:
        shutil.copy(npm_package("pyodide", PYODIDE) / name, folder)
    for name in PACKAGES:
        shutil.copy(package_zip(name), folder)
    write_archive(folder / "puzzlelib.zip")
    shutil.copy(Path(__file__).with_name("run.mjs"), folder)
    deno([*RUN, "--allow-read=.", "--allow-write=.", V8, "run.mjs", PREPARATION], folder)


def package_zip(name: str) -> Path:
    """One of `PACKAGES`, with what it needs."""

    def fetch(folder: Path) -> None:
        with TemporaryDirectory() as target:
            install([PACKAGES[name]], Path(target))
            shutil.make_archive(str(folder / name), "zip", target)

    return _cached(f"{canonical(name)}-for-{PYODIDE}", fetch) / f"{name}.zip"


def install(wanted: Sequence[str], target: Path, own: Iterable[Path] = ()) -> set[str]:
    """Unpack Pyodide's wheels of these packages, of those they need, and our `own`. Name them."""
    with TemporaryDirectory() as scratch:
        call([sys.executable, "-m", "pip", "download", *FOR_PYODIDE, *wanted], Path(scratch))
        wheels = {canonical(w.name.split("-")[0]): w for w in [*Path(scratch).iterdir(), *own]}
        for name in wheels.keys() - LEFT_OUT:
            shutil.unpack_archive(wheels[name], target, "zip")
    # `import IPython` asks for its terminal's shell, which would bring all of prompt_toolkit.
    for embed in target.glob("IPython/terminal/embed.py"):
        embed.write_text("embed = None\n")
    for unused in [
        *target.glob("*.data"),
        *target.glob("anywidget/*extension"),
        *target.rglob("tests"),
    ]:
        shutil.rmtree(unused, ignore_errors=True)
    return wheels.keys() - LEFT_OUT


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def of_this_version(name: str, digest: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, which replaces those of other versions of the library."""
    os.utime(folder := _cached(f"{name}-{digest[:16]}", fill))
    for old in folder.parent.glob(f"{name}-*"):
        with suppress(OSError):
            if old.stat().st_mtime < time.time() - KEPT:
                shutil.rmtree(old)
    return folder


def _cached(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache. It is there whole or not at all, whoever else is filling it."""
    folder = user_cache_path("puzzlelib", appauthor=False, ensure_exists=True) / name
    if not folder.is_dir():
        with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
            (new := Path(scratch, name)).mkdir()
            fill(new)
            try:
                new.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder
