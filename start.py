#!/usr/bin/env python3
"""Install the course in .venv, beside this file, and start it. Needs only Python 3.11 or later.

python3 start.py              open your own copy of the course (my-course/) in JupyterLab
python3 start.py --lang fr    the same, in French / la même chose, en français
python3 start.py test         run the linters, pytest, nbval and the browser tests; --full for all
python3 start.py install      only install, with the tools for tests and authoring
python3 start.py COMMAND ...  run `puzzlelib COMMAND ...`: class, site, sheets, grade and so on

On Windows, write `py start.py`.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent
DEEPEST = 175  # characters that the installed files add to the path of the environment


def environment(root: Path, system: str = os.name) -> Path:
    """.venv; but Windows ends a path at 260 characters, so a deep folder has it in the home one."""
    if system == "nt" and len(str(root / ".venv")) + DEEPEST >= 260:
        name = hashlib.sha256(str(root).encode(errors="replace")).hexdigest()[:8]
        return Path.home() / ".puzzlelib" / name
    return root / ".venv"


VENV = environment(ROOT)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
EXTRAS = {"test": "dev", "install": "dev", "site": "site", "class": "site"}
NOTEBOOKS = ["notebooks", "solutions", "exercises"]
FRENCH = any(word in ("fr", "--lang=fr") for word in sys.argv)


def either(english: str, french: str) -> str:
    """The library, and its catalogues, may not be installed yet."""
    return french if FRENCH else english


def run(*command: str | Path, folder: Path | None = None) -> int:
    """Run a program to its end. Ctrl-C reaches it too, and it decides what that means."""
    with subprocess.Popen(command, cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue


def install(extra: str | None) -> None:
    """Make the environment, unless it already matches pyproject.toml."""
    project = str(ROOT).encode(errors="replace") + (ROOT / "pyproject.toml").read_bytes()
    digest = hashlib.sha256(project).hexdigest()
    stamp = VENV / f"installed-{extra or 'course'}.txt"
    stamps = [stamp] if extra else list(VENV.glob("installed-*.txt"))
    if PYTHON.exists() and any(s.exists() and s.read_text() == digest for s in stamps):
        return
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        print(either("[1/2] Making an environment in", "[1/2] Création de l'environnement"), VENV)
        if run(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(
                either(
                    "Python could not make an environment. On Debian or Ubuntu, install "
                    "python3-venv.",
                    "Python n'a pas pu créer d'environnement. Sous Debian ou Ubuntu, "
                    "installez python3-venv.",
                )
            )
    print(
        either(
            "[2/2] Installing, which takes a few minutes the first time",
            "[2/2] Installation : comptez quelques minutes la première fois",
        )
    )
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    if run(*pip, "--editable", f".[{extra}]" if extra else ".", folder=ROOT):
        sys.exit(
            either(
                "The installation failed: see above. Check the network, then run this again.",
                "L'installation a échoué : voir ci-dessus. Vérifiez le réseau, puis recommencez.",
            )
        )
    stamp.write_text(digest)


def usual_tests() -> list[str]:
    """Everything with --full. Else the main browser journeys, and each notebook in one language."""
    if os.environ.get("PUZZLELIB_FULL"):
        return ["tests", *NOTEBOOKS]
    paths = [path for folder in NOTEBOOKS for path in sorted(ROOT.glob(f"{folder}/en/**/*.ipynb"))]
    names = [path.relative_to(ROOT).as_posix() for path in paths]
    names = [name for name in names if ".ipynb_checkpoints" not in name]
    names = [name.replace("/en/", "/fr/") if i % 2 else name for i, name in enumerate(names)]
    return ["-m", "not full", "tests", *names]


def test(options: list[str]) -> int:
    """Run every check, even after one fails. Any options go to pytest."""
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")  # The tests already keep every core busy.
    if "--full" in options:  # The long sweeps then run whole, not just a part.
        options.remove("--full")
        os.environ["PUZZLELIB_FULL"] = "1"
    pytest = ["pytest", "-q", "--nbval", "--nbval-current-env", "--nbval-cell-timeout=300"]
    pytest += ["-n", "auto", "--maxprocesses=4", "--dist=loadscope", "-rsfE", "--durations=10"]
    longest = 3600 if os.environ.get("PUZZLELIB_FULL") else 600  # A test that hangs ends the run.
    pytest += ["-o", f"faulthandler_timeout={longest}", "-o", "faulthandler_exit_on_timeout=true"]
    pytest += ["--max-worker-restart=0"]
    python, npm = [str(PYTHON), "-m"], shutil.which("npm")
    if not npm:
        sys.exit("The tests need Node.js and npm: they check the JavaScript.")
    stamp = ROOT / "node_modules/.package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        run(npm, "ci", "--no-audit", "--no-fund", folder=ROOT)
    chosen = options or usual_tests()
    checks = {
        "ruff check": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "eslint, tsc and prettier": [npm, "run", "--silent", "check"],
        "pytest, nbval and browser tests": [*python, *pytest, *chosen],
    }
    failed = []
    for number, (name, command) in enumerate(checks.items(), 1):
        print(f"[{number}/{len(checks)}] {name}")
        start = time.monotonic()
        if run(*command, folder=ROOT):
            failed.append(name)
        print(f"      {time.monotonic() - start:.0f} s")
    print(f"FAILED: {'; '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def command_line(words: list[str]) -> list[str]:
    """What to ask of `puzzlelib`. With no command, it is to open the copy in my-course/."""
    if words[:1] == ["--lang"] and len(words) > 2:
        words = words[2:] + words[:2]
    if not words or words[0].startswith("-"):
        return ["lab", str(ROOT / "my-course"), *words]
    return words


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit(
            either(
                "The course needs Python 3.11 or later.",
                "Le cours demande Python 3.11 ou plus récent.",
            )
        )
    if words[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    command, *options = command_line(words)
    install(EXTRAS.get(command))
    os.environ["PATH"] = str(PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
    if command == "install":
        return 0
    if command == "test":
        return test(options)
    launcher = "import sys; from puzzlelib.cli import main; sys.exit(main())"
    return run(PYTHON, "-P", "-c", launcher, command, *options)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True, errors="replace")  # type: ignore[union-attr]
    sys.exit(main(sys.argv[1:]))
