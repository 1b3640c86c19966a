"""A class's folder: its register, each pupil's work and the tests, and what is to be marked."""

import re
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ...model import PuzzleError, Text
from ...support.files import write_whole
from ..assigning.cells import read_cells
from ..assigning.class_list import Listed, safe_name
from ..assigning.kept_keys import stem
from ..marking.files import TEACHER, File, files_in
from ..marking.heap import Heap
from ..marking.papers import own_exercises
from .register import Entry, Pupil, Register, Test, hidden, new_code
from .sittings import Sitting, seed_of
from .work import LARGEST, MB, RESERVED, Work, notebook_in

OTHERS = "others"  # The projects, the atlas and the practice pages, which close together.
IN_COURSE = re.compile(r"(notebooks|exercises)/(en|fr)/(?P<number>\d\d)?.*\.ipynb")


@dataclass
class Presence:
    """What a pupil's page last said. It is not stored."""

    at: float = 0
    notebook: str = ""

    @property
    def is_here(self) -> bool:
        return time.time() < self.at + 6


class Classroom:
    def __init__(self, folder: Path) -> None:
        self.folder, self.register = folder, Register.read(folder)
        self.presence = defaultdict[str, Presence](Presence)
        self._work: dict[str, Work] = {}

    def work(self, pupil: Pupil) -> Work:
        if pupil.id not in self._work:
            history = self.folder / TEACHER / "earlier" / pupil.id
            self._work.setdefault(pupil.id, Work(self.folder / pupil.folder, history))
        return self._work[pupil.id]

    def pupil(self, id: str) -> Pupil:
        if not (found := next((p for p in self.register.pupils if p.id == id), None)):
            raise PuzzleError(Text("This name is not on the class list."))
        return found

    @property
    def sittings(self) -> list[Sitting]:
        return [Sitting(test, self.folder) for test in self.register.tests]

    def sitting(self, name: str) -> Sitting | None:
        return next((each for each in self.sittings if each.test.name == name), None)

    # Coming in.

    def let_in(self, pupil: Pupil, how: str, address: str, own: bool) -> tuple[str, str]:
        """Return the browser's cookie and its key."""
        cookie, key = secrets.token_urlsafe(), secrets.token_urlsafe()
        before = self.work(pupil).keep("entry")
        pupil.entries.append(
            Entry(time.time(), how, address, hidden(cookie), hidden(key), own, before)
        )
        self.register.save()
        return cookie, key

    def undo(self, pupil: Pupil, index: int, author: Pupil | None = None) -> None:
        """That browser was not this pupil's. What was done since goes to its author, if known."""
        entry, work = pupil.entries[index], self.work(pupil)
        if entry.undone:
            return
        with work.lock:
            for later in pupil.entries[index:]:
                later.cookie, later.undone = "", True
            pupil.code = new_code(len(pupil.code))  # They were shown it.
            self.register.save()
            theirs = work.restore(entry.before, "undoing")
            for sitting in self.sittings:
                sitting.take_back(pupil, work, entry.at)
        for name, given in self.register.handouts.items():
            if pupil.id in given and name not in work.files():
                given.remove(pupil.id)
        self.register.save()
        for path, data in theirs.items():
            if author and not seed_of(data):
                self.work(author).save(path, data)

    # What pupils get.

    def is_closed(self, pupil: Pupil, path: str) -> bool:
        if not (found := IN_COURSE.fullmatch(path)):
            return False
        in_test = any(each.shuts_lessons(pupil) for each in self.sittings)
        return in_test or (found["number"] or OTHERS) in self.register.closed

    def deliver(self, pupil: Pupil) -> None:
        """A pupil gets a notebook when their page asks: one who is absent gets no test."""
        tests = [s for s in self.sittings if s.is_open_for(pupil) and pupil.id not in s.test.given]
        handouts = [name for name, given in self.register.handouts.items() if pupil.id not in given]
        for sitting in tests:
            sitting.test.given[pupil.id] = sitting.give(pupil, self.work(pupil))
        for name in handouts:
            self.work(pupil).add(name, (self.folder / TEACHER / "handouts" / name).read_bytes())
            self.register.handouts[name].append(pupil.id)
        if tests or handouts:
            self.register.save()

    def hand_out(self, file_name: str, data: bytes) -> None:
        """Every pupil gets this notebook as it is, so it may hold nothing that `assign` hides."""
        if not (notebook := notebook_in(data)):
            raise PuzzleError(Text("{file} cannot be read as a notebook.", file=file_name))
        if len(data) > LARGEST:
            raise PuzzleError(Text("{file} is over {n} MB.", file=file_name, n=LARGEST // MB))
        cells, ours = list(read_cells(notebook, by_020=False)), notebook["metadata"]["puzzlelib"]
        code = "\n".join(cell.source for cell in cells if cell.kind != "prose")
        tags = {
            tag for cell in notebook["cells"] for tag in cell.get("metadata", {}).get("tags", [])
        }
        is_solved = str(ours.get("course", {}).get("notebook")).startswith("solutions/")
        is_private = any(cell.kept_back for cell in cells) or tags & {"teacher", "solution"}
        if own_exercises(code) or is_private or is_solved or ours.keys() & {"class", "test"}:
            cause = Text(
                "{file} holds answers, or notes for the teacher, so nobody got it. Add it under "
                "Tests, which leaves those out.",
                file=file_name,
            )
            raise PuzzleError(cause)
        name = f"{_free(file_name, [Path(name).stem for name in self.register.handouts])}.ipynb"
        write_whole(self.folder / TEACHER / "handouts" / name, data, parents=True, durable=True)
        self.register.handouts[name] = []
        self.register.save()

    def new_test(self, files: dict[str, bytes], checks: bool) -> Sitting:
        """From the teacher's notebook, and the modules or data that it needs."""
        notebooks = [name for name in files if name.lower().endswith(".ipynb")]
        if len(notebooks) != 1:
            raise PuzzleError(Text("Choose one notebook, with any files that it needs."))
        taken = [path.name for path in (self.folder / TEACHER / "tests").glob("*")]
        sitting = Sitting(Test(_free(notebooks[0], taken), checks), self.folder)
        for name, data in files.items():
            beside = sitting.folder / re.sub(r"^\.|[^\w. -]", "_", name)
            write_whole(sitting.notebook if name in notebooks else beside, data, parents=True)
        return sitting

    # What is to be marked.

    def heap(self, sitting: Sitting | None = None, lesson: str | None = None) -> Heap:
        """A test as it was collected. Or else one lesson's work, or that outside the course (""),
        or all of it."""
        listed = self.register.listed
        if sitting:
            files = partial(self._files, sitting.collected)
            return Heap(self.folder, files, sitting.notebook, listed)

        def is_wanted(file: File) -> bool:
            found = IN_COURSE.fullmatch("/".join(file.parts[1:]))
            if not file.parts[-1].endswith(".ipynb") or lesson is None:
                return not seed_of(file.data)
            return found["number"] == lesson if found else not (lesson or seed_of(file.data))

        return Heap(
            self.folder, lambda: [*filter(is_wanted, self._files(self.folder))], None, listed
        )

    def _files(self, root: Path) -> list[File]:
        return [
            replace(file, parts=(pupil.folder, *file.parts), owner=pupil.name)
            for pupil in self.register.pupils
            if (root / pupil.folder).is_dir()
            for file in files_in(root / pupil.folder)
            if not (file.litter or file.parts[-1].startswith("."))
        ]


def heap_in(source: Path, key: Path | None, listed: list[Listed]) -> Heap:
    """What `grade` is to mark: in a class's folder, or in any other."""
    if not Register.file_in(source).is_file():
        return Heap(source, partial(files_in, source), key, listed)
    room = Classroom(source)
    if not key:
        return replace(room.heap(), tests=[it.notebook for it in room.sittings if it.test.started])
    sitting = room.sitting(safe_name(stem(key), 30))
    if not sitting:  # Its copies went round in another way.
        return replace(room.heap(), notebook=key, files=partial(room._files, source))
    if key.resolve().parent == sitting.folder.resolve():
        return replace(room.heap(sitting), notebook=key)
    if key.read_bytes() != sitting.notebook.read_bytes():
        cause = Text(
            "{file} is not the notebook that the class had. Mend that one, and give it: {other}",
            file=key,
            other=sitting.notebook,
        )
        raise PuzzleError(cause)
    return room.heap(sitting)


def _free(file_name: str, taken: list[str]) -> str:
    """A name for a notebook, with no suffix."""
    first = safe_name(re.sub(r"(?i)\.ipynb$", "", file_name), 30)
    first += "_" * bool(re.fullmatch(RESERVED, first))
    forms = (f"{first[:26]}-{n}" if n > 1 else first for n in range(1, len(taken) + 2))
    return next(form for form in forms if form.casefold() not in map(str.casefold, taken))
