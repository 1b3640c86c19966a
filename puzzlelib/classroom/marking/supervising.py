"""Watch a paper's process. A step that goes too far is stopped, and we start again without it."""

import json
import os
import pickle
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import psutil

from ...course.lessons import bring_data
from ...model import Text
from ..copies import PACKAGE
from .marks import Mark, Row
from .paper_process import Job

CELL_SHARE = 1 / 4  # Of the time allowed, for any one step. One that is stopped costs no other.
LEAST = 2  # Seconds for a mere trial, however many were stopped before it.
LEAST_TO_JUDGE = 30  # Seconds. Neither our checks nor our start are the pupil's doing.
MOST_BYTES = 1_000_000_000  # That one step may gain.
GLANCE = 0.1  # Seconds.
# This very library is imported, wherever it is, and nothing from the pupil's folder.
START = (
    "import sys; sys.path.insert(0, sys.argv[1]); import puzzlelib; del sys.path[0]; "
    f"from {__package__}.paper_process import main; main(*sys.argv[2:])"
)


@dataclass
class Supervisor:
    """One paper. Its time is the processor's, so that a busy computer gives the same marks."""

    job: Job
    row: Row
    seconds: float
    cancelled: Event
    stops: int = 0
    step: dict[str, Any] = field(default_factory=dict)  # The one that is under way.
    used: float = 0  # By that step.

    def run(self) -> None:
        """Fill the row."""
        job, row = self.job, self.row
        row.results = {question: Mark() for question in job.questions}
        while not self.cancelled.is_set() and (trouble := self._run_once()):
            step = self.step["step"]
            if "cell" in self.step and step not in job.left_out:
                job.left_out[step] = str(trouble)
                self._remark(Text("Cell {n}: {trouble}", n=self.step["cell"], trouble=trouble))
            elif step.startswith("question"):
                job.done.add(index := int(step.split()[1]))
                said = str(trouble)
                row.results[job.questions[index]] = Mark("wrong", mistake=said, remarks=[said])
            else:
                self._remark(Text("The notebook could not be marked: {why}", why=trouble))
                row.results = {}
                return

    def _remark(self, remark: Text | str) -> None:
        if str(remark) not in self.row.remarks:
            self.row.remarks.append(str(remark))

    def _limit(self) -> float:
        share = self.seconds * CELL_SHARE
        if "cell" not in self.step:
            return max(share, LEAST_TO_JUDGE)
        if self.step["needed"]:
            return share
        return max(share * CELL_SHARE**self.stops, min(share, LEAST))

    def _run_once(self) -> Text | str:
        """One run of the notebook, and what cut it short."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            job, events = Path(scratch, "job"), Path(scratch, "events")
            job.write_bytes(pickle.dumps(self.job))
            events.touch()
            folder = _lay_out(Path(scratch), self.job)
            settings = {
                "PUZZLELIB_SAVES": str(folder / "saved-games"),
                "IPYTHONDIR": str(Path(scratch, "ipython")),
                "MPLBACKEND": "agg",
                "PYTHONHASHSEED": "0",
                "PYTHONPATH": _import_path(),
            }
            command = [sys.executable, "-P", "-c", START, PACKAGE.parent, job, events]
            with Popen(
                list(map(str, command)),
                cwd=folder,
                env=os.environ | settings,
                stdin=PIPE,
                stdout=DEVNULL,
                stderr=DEVNULL,
            ) as process:
                try:
                    return self._follow(process, events)
                finally:
                    for member in _family(process):
                        with suppress(psutil.Error):
                            member.kill()

    def _follow(self, process: Popen[bytes], events: Path) -> Text | str:
        self.step, self.used = {"step": "setting up"}, 0
        read, worked, held, clock = 0, 0.0, 0, time.monotonic()
        for glance in count():
            if self.cancelled.wait(GLANCE):
                break
            if glance % 20 == 0:  # Listing processes is slow.
                family = _family(process)
            ended = process.poll() is not None
            work, memory = _usage(family)
            now = time.monotonic()
            self.used += work - worked if work > worked else now - clock  # Sleeping counts too.
            worked, clock = work, now
            lines = events.read_bytes().split(b"\n")[:-1]
            for event in map(json.loads, lines[read:]):
                if "failure" in event:
                    return str(event["failure"])
                self._hear(event)
            read, held = len(lines), held if read == len(lines) else memory
            if len(self.job.done) == len(self.job.questions):
                return ""
            if ended:
                return Text("this code brought Python down, and was left out.")
            if memory - held > MOST_BYTES:
                return Text("this code took too much memory, and was stopped.")
            if self.used > self._limit():
                self.stops += 1
                return Text("this code ran out of time, and was stopped.")
        return ""

    def _hear(self, event: dict[str, Any]) -> None:
        if "step" in event:
            self.step, self.used = event, 0
        elif "remark" in event:
            self._remark(event["remark"])
        else:
            self.job.done.add(event["question"])
            self.row.results[self.job.questions[event["question"]]] = Mark(**event["mark"])


def _lay_out(scratch: Path, job: Job) -> Path:
    """A folder like the one that the notebook came from."""
    folder, lessons = scratch / "exercises" / job.language, scratch / "notebooks" / job.language
    for each in (folder, lessons):
        each.mkdir(parents=True)
    bring_data(lessons)
    for parts, data in job.paper.beside.items():
        if (path := folder.joinpath(*parts)).is_relative_to(folder):
            with suppress(OSError, ValueError):
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)
    return folder


def _import_path() -> str:
    """The teacher's PYTHONPATH, in which "." must not come to mean the pupil's folder."""
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return os.pathsep.join(os.path.abspath(folder) for folder in folders if folder)


def _family(process: Popen[bytes]) -> list[psutil.Process]:
    """On Windows, Python itself may be a child of what we started."""
    with suppress(psutil.Error):
        if process.poll() is None:
            parent = psutil.Process(process.pid)
            return [parent, *parent.children(recursive=True)]
    return []


def _usage(family: list[psutil.Process]) -> tuple[float, int]:
    """Seconds of processor time, and bytes."""
    seconds, memory = 0.0, 0
    for member in family:
        with suppress(psutil.Error):
            seconds += sum(member.cpu_times()[:2])
            memory += member.memory_info().rss
    return seconds, memory
