"""Where each pupil is. It repeats what their own checks reported, and runs nothing.

Whatever it reads, a pupil's browser wrote: a record or a notebook may hold anything.
"""

import json
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from ...course import activities
from ...course.activities.prediction import Asking, Prediction
from ...course.exercises import set_names
from ...course.exercises.sets import titles
from ...course.lessons import material
from ...course.record import RECORD
from ...course.update_notes import text_of
from ...model import Text
from .classroom import IN_COURSE, Classroom
from .glances import ANYTHING, as_shown, asks, begun_in, heading, sections_of, titles_in
from .register import Pupil
from .sittings import Sitting
from .work import Json, notebook_in

TRIES, STILL = 3, 5  # A pupil is stuck after so many wrong answers, or minutes with no change.


@dataclass
class Square:
    """One pupil on one exercise."""

    status: str = ""  # "begun", "wrong" or "right"
    wrong: dict[str, str] = field(default_factory=dict)  # What the check said of each answer.

    @property
    def is_stuck(self) -> bool:
        return self.status == "wrong" and len(self.wrong) >= TRIES


@dataclass
class Line:
    pupil: Pupil
    is_here: bool
    where: Text | str
    still: int  # minutes
    squares: dict[str, Square]
    handed_in: bool = False


@dataclass
class Reported:
    """What a record holds for the board."""

    squares: dict[tuple[str, str], Square] = field(default_factory=lambda: defaultdict(Square))
    votes: dict[str, Any] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    text: bytes = b""

    def take(self, entry: Json) -> None:
        if entry["is"] == "check" and entry["status"] in ("right", "wrong"):
            square = self.squares[str(entry["set"]), str(entry["name"])]
            square.status = entry["status"]
            if square.status == "wrong":
                square.wrong[str(entry["answer"])] = str(entry["mistake"])[:300]
        elif entry["is"] == "vote":
            self.votes.setdefault(str(entry["name"]), entry["given"])
        elif entry["is"] == "place":
            self.places[str(entry["notebook"])] = str(entry["cell"])


class Board:
    def __init__(self, room: Classroom) -> None:
        self.room = room
        self._reported: dict[str, Reported] = {}

    def reported(self, pupil: Pupil) -> Reported:
        """A record mostly grows at its end, and only that is read."""
        work = self.room.work(pupil)
        with work.lock:
            text, known = work.read(RECORD) or b"", self._reported.get(pupil.id, Reported())
            known = known if text.startswith(known.text) else Reported()
            for line in text[len(known.text) :].splitlines():
                with suppress(*ANYTHING):
                    known.take(json.loads(line))
            known.text, self._reported[pupil.id] = text, known
            return known

    def busiest(self) -> str:
        """A test that is being sat; else the lesson that most have open, or changed last."""
        pupils = self.room.register.pupils
        for sitting in self.room.sittings[::-1]:
            if any(map(sitting.is_open_for, pupils)):
                return f"test {sitting.test.name}"
        here = [it.notebook for it in list(self.room.presence.values()) if it.is_here]
        files = [it for pupil in pupils for it in self.room.work(pupil).files().items()]
        latest = [path for path, _ in sorted(files, key=lambda it: -it[1].changed)]
        numbers = Counter(filter(None, map(_number, here))).most_common(1)
        return numbers[0][0] if numbers else next(filter(None, map(_number, latest)), "01")

    def lesson(self, number: str) -> tuple[dict[str, str], list[Line]]:
        """The title of each exercise, and each pupil's line. The lesson's own turns come last."""
        sheet, turns = f"lesson{number}", f"act{number}"
        columns, lines = dict(titles(sheet)) if sheet in set_names() else {}, []
        own = getattr(getattr(activities, turns, None), "exercises", {})
        for pupil in self.room.register.pupils:
            squares = self.reported(pupil).squares
            files = [p for p in self.room.work(pupil).files() if p.startswith("exercises/")]
            sheets = [self.room.work(pupil).folder / p for p in files if _number(p) == number]
            begun = {name for sheet_file in sheets for name in begun_in(sheet_file)}
            shown = {
                name: squares.get((sheet, name)) or Square("begun" * (name in begun))
                for name in columns
            }
            shown |= {name: squares[turns, name] for name in own if (turns, name) in squares}
            lines.append(self._line(pupil, shown))
        tried = (name for name in own if any(name in line.squares for line in lines))
        return columns | {name: name for name in tried if name not in columns}, lines

    def test(self, sitting: Sitting) -> tuple[dict[str, str], list[Line]]:
        """Which exercises were answered, and nothing of how."""
        names, lines = titles_in(sitting), []
        for pupil in self.room.register.pupils:
            begun = begun_in(copy) if (copy := sitting.copy_of(pupil)) else {}
            lines.append(self._line(pupil, {n: Square("begun" * (n in begun)) for n in names}))
            lines[-1].handed_in = pupil.id in sitting.test.handed
        return names, lines

    def _line(self, pupil: Pupil, squares: dict[str, Square]) -> Line:
        presence = self.room.presence[pupil.id]
        path = presence.notebook
        times = [it.changed for it in self.room.work(pupil).files().values()]
        since = max([*times, *(entry.at for entry in pupil.entries[-1:])], default=time.time())
        where: Text | str = path.removesuffix(".ipynb") or Text("Home")
        if path.endswith("/practice.ipynb"):
            where = Text("Practice")
        elif number := _number(path):
            section = _sections(path).get(self.reported(pupil).places.get(path, ""), "")
            part = Text("Exercises") if path.startswith("exercises/") else Text("Lesson")
            where = f"{part} {number}" + f" · {section}" * bool(section)
        still = int(time.time() - since) // 60
        return Line(pupil, presence.is_here, where, still * (still >= STILL), squares)

    def look(self, pupil: Pupil, subject: str, exercise: str) -> list[tuple[str, str]]:
        """What the pupil's screen last showed: of an exercise, or else of where they are."""
        work, path = self.room.work(pupil), self.room.presence[pupil.id].notebook
        paths, cell = [path], self.reported(pupil).places.get(path, "")
        if exercise and (sitting := self.room.sitting(subject.partition("test ")[2])):
            paths = [sitting.test.given.get(pupil.id, "")]
        elif exercise:
            files = sorted(work.files().items(), key=lambda it: (it[0][0], -it[1].changed))
            paths = [path for path, _ in files if _number(path) == subject]

        def is_it(each: Json) -> bool:
            return asks(each, exercise) if exercise else each.get("id") == cell or not cell

        for notebook in filter(None, (notebook_in(work.read(path) or b"") for path in paths)):
            with suppress(*ANYTHING):
                for section in sections_of(notebook["cells"]):
                    if any(map(is_it, section)):
                        return [part for each in section for part in as_shown(each)]
        return []

    def votes(self, number: str) -> list[dict[str, Any]]:
        """For each prediction of a lesson, how many gave each answer."""
        lesson = getattr(activities, f"act{number}", None)
        defined = vars(lesson._module).values() if lesson else ()
        given = [self.reported(pupil).votes for pupil in self.room.register.pupils]
        found = []
        for asked in (each for each in defined if isinstance(each, Prediction)):
            counts = Counter({str(option): 0 for option in asked.options})
            for votes in given:
                with suppress(*ANYTHING):
                    counts[str(asked.worded(asked.read(votes[asked.name])))] += 1
            shown = list(counts.items()) if asked.options else counts.most_common(8)
            found.append({"asked": asked, "counts": shown, "total": counts.total()})
        return found


def mistakes(columns: dict[str, str], lines: list[Line]) -> list[tuple[int, str, str]]:
    """The commonest: how many pupils made each, in which exercise, and what it is."""
    made = Counter(
        (columns[name], mistake)
        for line in lines
        for name, square in line.squares.items()
        for mistake in set(square.wrong.values())
    )
    return [(pupils, *which) for which, pupils in made.most_common(5)]


@cache
def picture_of(name: str) -> str:
    """That of a prediction, such as "act03-eight"."""
    lesson, _, key = name.partition("-")
    board = Asking(getattr(getattr(activities, lesson), key)).view().board
    return board._repr_svg_() if board.width else ""


def _number(path: str) -> str:
    found = IN_COURSE.fullmatch(path)
    return (found["number"] or "") if found else ""


@lru_cache(200)
def _sections(path: str) -> dict[str, str]:
    """The heading that each cell of a notebook of the course has, if any."""
    if ".." in path or not (material() / path).is_file():
        return {}
    cells = json.loads((material() / path).read_bytes())["cells"]
    return {cell["id"]: heading(cell) for cell in cells if not text_of(cell).startswith("# ")}
