"""The marks desk: each answer beside the expected one, the corrections, and the exports."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from threading import Event
from typing import Any

from ...model import PuzzleError, Text
from ..assigning.class_list import safe_name
from ..home import lesson_titles
from ..marking import exports
from ..marking.all_papers import mark_all
from ..marking.corrections import Corrections, number, seen
from ..marking.heap import Heap
from ..marking.marks import Mark, Row
from ..marking.report import ShownAnswer
from ..marking.table import columns
from .classroom import IN_COURSE, Classroom
from .pages import Page
from .register import Pupil
from .sittings import Sitting, seed_of

LONGEST = 5000  # characters of a comment


@dataclass
class Marker:
    """Keeps the marks of a heap up to date. Only a paper that has changed is run again."""

    heap: Heap
    seconds: float = 120
    unprotected: bool = False
    rows: list[Row] = field(default_factory=list)
    notices: list[Text] = field(default_factory=list)
    error: str = ""
    progress: tuple[int, int] = (0, 0)
    task: asyncio.Task[None] | None = None
    cancelled: Event = field(default_factory=Event)
    _known: dict[str, Any] = field(default_factory=dict)
    _marked: object = None  # the files
    _key: object = None

    def refresh(self, afresh: bool = False) -> asyncio.Task[None]:
        if not self.task or self.task.done():
            self.task = asyncio.create_task(asyncio.to_thread(self._mark, afresh))
        return self.task

    def _mark(self, afresh: bool) -> None:
        try:
            files, notebook = self.heap.files(), self.heap.notebook
            state = [(file.parts, sha256(file.data).digest()) for file in files]
            if (key := notebook and notebook.read_bytes()) != self._key or afresh:
                self._known, self._marked, self._key = {}, None, key
            if state != self._marked or self.error:
                self.progress, self.cancelled, judge = (0, 0), Event(), self.heap.key()
                self.rows = mark_all(
                    self.heap.source,
                    self.seconds,
                    judge,
                    files=files,
                    told=lambda done, total, _: setattr(self, "progress", (done, total)),
                    unprotected=self.unprotected,
                    known=self._known,
                    cancelled=self.cancelled,
                )
                self.notices, self._marked, self.error = judge.notices(), state, ""
        except (PuzzleError, OSError) as error:
            self.rows, self.error = [], str(error)


def heaps_of(room: Classroom) -> dict[str, tuple[Text | str, Heap]]:
    """The tests that were started, the lessons that were worked on, and any other notebooks."""
    found: dict[str, tuple[Text | str, Heap]] = {
        f"test {each.test.name}": (each.test.name, room.heap(each))
        for each in room.sittings[::-1]
        if each.test.started
    }
    works = map(room.work, room.register.pupils)
    files = [(work, path) for work in works for path in work.files() if path.endswith(".ipynb")]
    begun = {it["number"] for _, path in files if (it := IN_COURSE.fullmatch(path))}
    found |= {n: (title, room.heap(None, n)) for n, title in lesson_titles().items() if n in begun}
    own = (work.read(path) or b"" for work, path in files if not IN_COURSE.fullmatch(path))
    if not all(map(seed_of, own)):
        found["other"] = Text("Other notebooks"), room.heap(None, "")
    return found


class DeskPage(Page):
    """`of` names a heap, and `lesson` one sheet in it. Then come a `question`, or a `paper`."""

    def prepare(self) -> None:
        super().prepare()
        self.markers: dict[str, Marker] = self.settings["markers"]
        self.heaps: Callable[[], dict[str, tuple[Text | str, Heap]]] = self.settings["heaps"]

    @property
    def marker(self) -> Marker:
        if (of := self.given("of")) not in self.markers:
            if of not in (heaps := self.heaps()):
                raise PuzzleError(Text("There is nothing to mark here yet."))
            self.markers[of] = Marker(heaps[of][1], *self.settings["marking"])
        return self.markers[of]

    def read(self) -> None:
        """The rows of one sheet: `named` as they were marked, and `rows` as they are corrected."""
        marker = self.marker
        self.corrections, self.listed = Corrections(marker.heap.source), marker.heap.listed
        names = [pupil.name for pupil in self.listed]
        asked = sorted(columns(marker.rows), key=lambda question: not question.points)
        self.lessons = list(dict.fromkeys(question.lesson for question in asked))
        self.lesson = self.given("lesson") or next(iter(self.lessons), "")
        self.questions = [question for question in asked if question.lesson == self.lesson]
        self.questions.sort(key=lambda question: question.number)
        self.named = exports.of_lesson(self.corrections.named(marker.rows, names), self.lesson)
        self.rows = exports.of_lesson(self.corrections.applied(marker.rows, names), self.lesson)
        self.chosen = self.corrections.of(self.lesson)
        at_work = self._in_test(Sitting.is_open_for)
        self.finals = exports.finals(self.rows, self.listed, self.chosen["scale"], at_work)
        self.heading = lesson_titles().get(self.lesson.partition("lesson")[2], self.lesson)

    async def get(self) -> None:
        if not self.given("of"):
            if len(heaps := self.heaps()) == 1 and "gate" not in self.settings:
                return self.redirect(f"marks?of={next(iter(heaps))}")
            return self.show("heaps", heaps={of: title for of, (title, _) in heaps.items()})
        marker, is_answers = self.marker, self.given("question") or self.given("paper")
        if self.given("export"):  # Never from marks that the work has outrun.
            await asyncio.wait([marker.task or marker.refresh()])
            await marker.refresh()
        elif not (marker.rows and is_answers):
            task = marker.task if self.given("waiting") and marker.task else marker.refresh()
            if (await asyncio.wait([task], timeout=1))[1]:
                return self.show(
                    "marking", marker=marker, **{n: self.given(n) for n in ("of", "lesson")}
                )
        if marker.error:
            raise PuzzleError(marker.error)
        self.read()
        if self.given("export"):
            return self._export(self.given("export"))
        common = {
            name: getattr(self, name) for name in ("lesson", "lessons", "questions", "chosen")
        }
        common |= {
            "of": self.given("of"),
            "papers": self._papers(),
            "late": self._in_test(Sitting.late_at),
        }
        if is_answers:
            wanted = {name: self.given(name) for name in ("question", "paper")}
            return self.show("answers", **wanted, **common)
        identifier = exports.identifier(self.listed)
        self.show(
            "desk",
            heading=self.heading,
            finals=self.finals,
            listed=self.listed,
            owners=self.corrections.owners,
            notices=marker.notices,
            identifier=identifier,
            no_identifier=exports.no_identifier(),
            in_class="room" in self.settings,
            **common,
        )

    def _papers(self) -> list[dict[str, Any]]:
        papers = []
        for row, named in zip(self.rows, self.named):
            given = self.corrections.of_pupil(self.lesson, named, self.named)["answers"]
            answers = {
                q.name: {
                    "shown": ShownAnswer("", q, row.results.get(q, Mark("not attempted"))),
                    "before": ShownAnswer("", q, named.results.get(q, Mark("not attempted"))),
                    "seen": seen(named.results.get(q, Mark("not attempted"))),
                    "points": given.get(q.name, {}).get("points"),
                }
                for q in self.questions
                if q.name not in self.chosen["left_out"] and (q in row.results or not row.results)
            }
            final = next((each for each in self.finals if each.row is row), None)
            about = {"id": _id(named), "file": named.file * bool(named.results), "final": final}
            papers.append(about | {"row": row, "answers": answers})
        return papers

    def _in_test(self, applies: Callable[[Sitting, Pupil], object]) -> list[str]:
        """The pupils to whom it applies, if this is a test of the class."""
        room: Classroom | None = self.settings.get("room")
        if not (room and (sitting := room.sitting(self.given("of").partition("test ")[2]))):
            return []
        return [pupil.name for pupil in room.register.pupils if applies(sitting, pupil)]

    def _export(self, which: str) -> None:
        name, finals, title = safe_name(self.lesson), self.finals, self.heading
        if which == "moodle":
            self.download(f"{name}-moodle.csv", exports.moodle(finals, self.lesson))
        elif which == "pronote":
            self.download(f"{name}-pronote.txt", exports.pronote(finals).encode())
        elif which == "files":
            self.download(f"{name}-feedback.zip", exports.feedback_files(finals, title))
        elif which == "feedback":
            self.finish(exports.feedback(finals, title))
        else:
            self.download(f"{name}.csv", exports.whole_table(finals, columns(self.rows)))

    def _entry(self) -> dict[str, Any]:
        self.read()
        if not (row := next((it for it in self.named if _id(it) == self.given("whose")), None)):
            raise PuzzleError(Text("The papers have changed. Reload this page."))
        return self.corrections.change(self.lesson, row, self.named)

    def _comment(self) -> str:
        if len(comment := self.get_argument("comment", "").replace("\r", "")) > LONGEST:
            raise PuzzleError(Text("A comment may have {n} characters.", n=LONGEST))
        return comment

    def do_mark(self) -> None:
        answers = self._entry()["answers"]
        if not (
            question := next((q for q in self.questions if q.name == self.given("name")), None)
        ):
            raise PuzzleError(Text("The papers have changed. Reload this page."))
        points = number(self.given("points"), question.points)
        answers[question.name] = {
            "points": points,
            "comment": self._comment(),
            "seen": self.given("seen"),
        }
        self.corrections.save()

    def do_comment(self) -> None:
        self._entry()["comment"] = self._comment()
        self.corrections.save()

    def do_choose(self) -> None:
        self.read()
        counted = self.get_arguments("counts")
        self.chosen["scale"] = number(self.given("scale"), 1000) or None
        self.chosen["left_out"] = [q.name for q in self.questions if q.name not in counted]
        self.corrections.save()

    def do_owner(self) -> None:
        """A paper goes to a pupil, or to nobody ("-"); with "" its own name decides again."""
        self.read()
        file, owner = self.get_argument("file", strip=False), self.given("owner")
        self.corrections.owners[file] = re.sub("^-$", "", owner)
        if not owner:
            del self.corrections.owners[file]
        self.corrections.save()

    def do_again(self) -> None:
        self.marker.refresh(afresh=True)


def _id(row: Row) -> str:
    return sha256(ascii((row.pupil, row.file)).encode()).hexdigest()[:12]
