"""Mark exercise notebooks by running them. Stored outputs count for nothing.

This runs the pupils' code with the teacher's rights. A fresh kernel in a scratch folder keeps one
notebook's accidents from the others; it is no defence against malice.
"""

import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from ..course.exercises import load, set_names
from ..model import PuzzleError, Text, language
from ..support.spreadsheet import as_csv
from .copies import bring_data, files_under

CELL_SHARE = 1 / 4  # Of the notebook's time, for any one cell.
GRACE = 3  # Seconds for a cell to stop, once interrupted.
WORDS = {
    "right": Text("passed"),
    "wrong": Text("not passed"),
    "not attempted": Text("not attempted"),
    None: Text("did not run"),
}


@dataclass
class Row:
    """One notebook. An exercise's mark is None if its cell gave no answer to check."""

    pupil: str
    file: str
    lesson: str = ""
    marks: dict[str, str | None] = field(default_factory=dict)
    problem: Text | str = ""

    @property
    def right(self) -> int:
        return sum(mark == "right" for mark in self.marks.values())


class KernelLost(Exception):
    """The kernel died, or ignores interruptions."""


def handed_in(folder: Path) -> list[Path]:
    """The notebooks in a folder, at any depth."""
    papers = [path for path in files_under(folder) if path.suffix.lower() == ".ipynb"]
    if not papers:
        raise PuzzleError(Text("There is no notebook in {folder}.", folder=folder))
    return papers


def mark(path: Path, folder: Path, seconds: float) -> Row:
    """Run one notebook. The pupil is whoever handed it in, else its subfolder, else its name."""
    within = path.relative_to(folder)
    row = Row(within.parts[0] if len(within.parts) > 1 else path.stem, within.as_posix())
    try:
        notebook = json.loads(path.read_bytes())
        cells = ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        row.problem = Text("This file cannot be read as a notebook.")
        return row
    with suppress(LookupError, TypeError, AttributeError):
        row.pupil = notebook["metadata"]["puzzlelib"]["pupil"].strip() or row.pupil
    imported = re.findall(r"^from puzzlelib\S* import (\w+)", "\n".join(cells), re.MULTILINE)
    row.lesson = next((name for name in imported if name in set_names()), "")
    if not row.lesson:
        row.problem = Text("This notebook imports no set of exercises.")
        return row
    row.marks = dict.fromkeys(load(row.lesson).exercises)
    try:
        _run(
            row,
            [_moves(notebook), *cells] + [_late_check(row.lesson, name) for name in row.marks],
            seconds,
        )
    except RuntimeError as error:  # The kernel did not start.
        row.problem = str(error)
    return row


def _moves(notebook: Any) -> str:
    """Code that gives the grids the moves that the notebook holds. They are played again."""
    games = {}
    with suppress(LookupError, TypeError, AttributeError):
        games = {key: str(text) for key, text in notebook["metadata"]["puzzlelib"]["games"].items()}
    work = json.dumps({"games": games, "results": {}})
    return f"__import__('puzzlelib.course.live').course.live.attach({work!r})"


def _late_check(lesson: str, name: str) -> str:
    """Code that checks an answer whose own check was deleted, or never reached."""
    exercise = f"{_set(lesson)}.{name}"
    return f"if {exercise}.status is None: {exercise}.check({name})"


def _set(lesson: str) -> str:
    return f"__import__('importlib').import_module('puzzlelib.course.exercises').{lesson}"


def _run(row: Row, cells: list[str], seconds: float) -> None:
    """Run the cells. If one takes the kernel down with it, start again without that one."""
    left, code = seconds, ""
    while left > 0:
        with _kernel() as kernel:
            deadline = time.monotonic() + left
            try:
                for code in cells:
                    if (left := deadline - time.monotonic()) <= 0:
                        break
                    if not kernel.run(code, min(left, seconds * CELL_SHARE)):
                        row.problem = Text("A cell ran for too long, and was stopped.")
                    row.marks.update(kernel.marks(row.lesson, list(row.marks)))
                else:
                    return
            except KernelLost:
                row.problem = Text("A cell brought the kernel down, and was left out.")
                cells = [cell for cell in cells if cell != code]
                left = deadline - time.monotonic()
    row.problem = Text("The notebook ran out of time.")


class _Kernel:
    """Nobody listens to its outputs, so a loop that prints fills no memory here."""

    def __init__(self, manager: Any, client: Any) -> None:
        self.manager, self.client = manager, client

    def run(self, code: str, seconds: float) -> bool:
        """Run a cell, and say whether it ended by itself."""
        self.client.execute(code, allow_stdin=False, stop_on_error=False)
        if self._reply(seconds):
            return True
        self.manager.interrupt_kernel()
        if not self._reply(GRACE):
            raise KernelLost
        return False

    def marks(self, lesson: str, names: list[str]) -> dict[str, str]:
        """The outcomes of the checks so far."""
        asked = {name: f"{_set(lesson)}.{name}.status" for name in names}
        self.client.execute("", silent=True, user_expressions=asked)
        if not (reply := self._reply(30)) or reply.get("status") != "ok":
            raise KernelLost
        answers = reply["user_expressions"].items()
        said = {name: it.get("data", {}).get("text/plain", "").strip("'") for name, it in answers}
        return {name: status for name, status in said.items() if status in WORDS}

    def _reply(self, seconds: float) -> Any:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with suppress(Empty):
                message = self.client.get_shell_msg(timeout=0.2)
                if message["msg_type"] != "execute_reply":
                    continue
                if any(
                    p.get("source") == "ask_exit" for p in message["content"].get("payload", [])
                ):
                    raise KernelLost  # The cell called exit().
                return message["content"]
            if not self.manager.is_alive():
                raise KernelLost
        return None


@contextmanager
def _kernel() -> Iterator[_Kernel]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "exercises", language())
        folder.mkdir(parents=True)
        Path(scratch, "notebooks", language()).mkdir(parents=True)
        bring_data(Path(scratch, "notebooks", language()))
        # With no kernel folders, the kernel is this Python, whatever else is installed.
        manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        manager.start_kernel(
            cwd=str(folder),
            env={**os.environ, "PUZZLELIB_SAVES": str(folder / "saved-games")},
            extra_arguments=["--HistoryManager.enabled=False"],
            stdout=DEVNULL,
            stderr=DEVNULL,
        )
        client = manager.client()
        try:
            client.start_channels()
            client.wait_for_ready(timeout=120)
            client.iopub_channel.stop()
            yield _Kernel(manager, client)
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def write_csv(rows: list[Row], path: Path) -> None:
    """A row for each notebook and a column for each exercise, as a spreadsheet expects them."""
    by_lesson = sorted(rows, key=lambda row: row.lesson)
    columns = list(dict.fromkeys((row.lesson, name) for row in by_lesson for name in row.marks))
    several = len({lesson for lesson, _ in columns}) > 1
    head = [
        Text("pupil"),
        Text("file"),
        Text("lesson"),
        Text("score"),
        Text("out of"),
        Text("remark"),
    ]
    table: list[list[Any]] = [
        [*head, *(f"{lesson}.{n}" if several else n for lesson, n in columns)]
    ]
    for row in rows:
        marks = [WORDS[row.marks[n]] if lesson == row.lesson else "" for lesson, n in columns]
        # The file may be opened with the other separator, which must not start a cell in a name.
        about = [re.sub(r"[\x00-\x1f,;]", " ", name) for name in (row.pupil, row.file)]
        table.append([*about, row.lesson, row.right, len(row.marks), row.problem, *marks])
    path.write_bytes(as_csv(table, ";" if language() == "fr" else ","))
