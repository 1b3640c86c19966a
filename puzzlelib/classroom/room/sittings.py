"""A test in the class: `_teacher/tests/NAME/` has the teacher's notebook, its key and the copies.

A copy enters its pupil's folder only once the test has started. Each save of it is also written to
`collected/` or, once that pupil's time is up, to `late/`. So closing a test has nothing to copy,
and nothing that a pupil does afterwards can change what is marked.
"""

import json
import math
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ...model import PuzzleError, Text
from ...support.files import write_whole
from ..assigning import write_copies
from ..assigning.class_list import file_names
from ..marking.files import TEACHER
from .register import Pupil, Test
from .work import Work, notebook_in

GRACE = 5  # Seconds in which a save that was on its way still counts.


class Sitting:
    def __init__(self, test: Test, class_folder: Path) -> None:
        self.test, self.folder = test, class_folder / TEACHER / "tests" / test.name
        self.notebook = self.folder / f"{test.name}.ipynb"
        self.collected, self.late = self.folder / "collected", self.folder / "late"

    def prepare(self, pupils: list[Pupil]) -> tuple[str, dict[str, str]]:
        """Make these pupils' copies, which takes a while. Return `said` and `copies`."""
        names = [pupil.name for pupil in pupils]
        with TemporaryDirectory(dir=self.folder) as made:
            _, said = write_copies(self.notebook, names, Path(made), self.test.checks)
            seeds = {}
            for pupil, name in zip(pupils, file_names(names, self.test.name)):
                data = Path(made, name).read_bytes()
                write_whole(self._blank(pupil), data, parents=True, durable=True)
                seeds[pupil.id] = json.loads(data)["metadata"]["puzzlelib"]["test"]["seed"]
        return "\n".join(said), seeds

    def _blank(self, pupil: Pupil) -> Path:
        return self.folder / "copies" / f"{pupil.folder}.ipynb"

    def ends_for(self, pupil: Pupil) -> float:
        return min(self._allowed(pupil), self.test.handed.get(pupil.id, math.inf))

    def _allowed(self, pupil: Pupil) -> float:
        if not self.test.ends:
            return math.inf
        more = 60 * self.test.extra.get(pupil.id, 0)
        return max(self.test.ends + more, self.test.until.get(pupil.id, 0))

    def is_open_for(self, pupil: Pupil) -> bool:
        has_copy = bool(self.test.started) and pupil.id in self.test.copies
        return has_copy and time.time() < self.ends_for(pupil)

    def shuts_lessons(self, pupil: Pupil) -> bool:
        """A pupil who has handed in gets no solver while the neighbours are at work."""
        is_on = bool(self.test.started) and not 0 < self.test.ends <= time.time()
        return self.test.alone and (is_on or self.is_open_for(pupil))

    def hand_in(self, pupil: Pupil) -> None:
        if self.is_open_for(pupil):
            self.test.handed[pupil.id] = time.time()

    def give_time(self, pupil: Pupil, minutes: float) -> None:
        """After the class's end or, if that is past, from now. It takes a hand-in back."""
        for each in (self.test.until, self.test.extra, self.test.handed):
            each.pop(pupil.id, None)
        if minutes and 0 < self.test.ends <= time.time():
            self.test.until[pupil.id] = time.time() + 60 * minutes
        elif minutes:
            self.test.extra[pupil.id] = minutes

    def give(self, pupil: Pupil, work: Work) -> str:
        return work.add(self.notebook.name, self._blank(pupil).read_bytes())

    def receive(self, pupil: Pupil, path: str, data: bytes, at: float) -> None:
        """A file that the pupil saved. It is the test by its place, or by what it says it is."""
        seed = self.test.copies.get(pupil.id, "")
        if pupil.id not in self.test.given or not path.endswith(".ipynb"):
            return
        if path == self.test.given[pupil.id]:
            name = self.notebook.name
        elif seed.encode() in data and seed_of(data) == seed:  # Renamed, or a second window's.
            name = f"{self.test.name}{'.kept' * ('.kept.' in path)}.ipynb"
        else:
            return
        file = Path(pupil.folder, name)
        if at <= self.ends_for(pupil) + GRACE:
            write_whole(self.collected / file, data, parents=True, durable=True)
            (self.late / file).unlink(missing_ok=True)  # They were given more time since.
        elif _answers(data) != _answers(self._in_time(pupil, name)):
            write_whole(self.late / file, data, parents=True, durable=True)

    def _in_time(self, pupil: Pupil, name: str) -> bytes:
        file = self.collected / pupil.folder / name
        return (file if file.is_file() else self._blank(pupil)).read_bytes()

    def copy_of(self, pupil: Pupil, late: bool = False) -> Path | None:
        file = (self.late if late else self.collected) / pupil.folder / self.notebook.name
        return file if file.is_file() else None

    def late_at(self, pupil: Pupil) -> float:
        files = (self.late / pupil.folder).glob("*.ipynb")
        return max((file.stat().st_mtime for file in files), default=0)

    def count_late(self, pupil: Pupil, work: Work) -> None:
        """The copy that was collected goes to the pupil's earlier versions."""
        self._set_aside(pupil, work)
        (self.collected / pupil.folder).mkdir(parents=True, exist_ok=True)
        for file in list((self.late / pupil.folder).glob("*.ipynb")):
            file.replace(self.collected / pupil.folder / file.name)

    def take_back(self, pupil: Pupil, work: Work, since: float) -> None:
        """What was sent since then was not this pupil's. Their folder is again as it was."""
        self._set_aside(pupil, work)
        if self.test.handed.get(pupil.id, 0) >= since:
            del self.test.handed[pupil.id]
        earlier = work.read(self.test.given.get(pupil.id, ""))
        for folder in (self.collected, self.late):
            for file in (folder / pupil.folder).glob("*.ipynb"):
                if file.stat().st_mtime >= since:
                    file.unlink()
        if earlier is None:
            self.test.given.pop(pupil.id, None)
        elif not self.copy_of(pupil) and earlier != self._blank(pupil).read_bytes():
            self.receive(pupil, self.test.given[pupil.id], earlier, since)

    def _set_aside(self, pupil: Pupil, work: Work) -> None:
        if files := list((self.collected / pupil.folder).glob("*.ipynb")):
            work.keep("aside", {file.name: file.read_bytes() for file in files})

    def remove(self) -> None:
        if self.test.given:
            raise PuzzleError(Text("Pupils have had this test, so it stays."))
        shutil.rmtree(self.folder, ignore_errors=True)


def seed_of(data: bytes) -> object:
    """That of a copy of a test; None for any other file."""
    test = (notebook := notebook_in(data)) and notebook["metadata"]["puzzlelib"].get("test")
    return test.get("seed") if isinstance(test, dict) else None


def _answers(data: bytes) -> object:
    """Opening a copy changes its outputs, and is no late work."""
    if not (notebook := notebook_in(data)):
        return data
    ours = notebook["metadata"]["puzzlelib"]
    texts = ["".join(map(str, cell["source"] or "")) for cell in notebook["cells"]]
    return texts, ours.get("games") or {}, ours.get("brought")
