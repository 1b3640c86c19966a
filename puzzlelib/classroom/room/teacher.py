"""The teacher's pages for a class that is running."""

import asyncio
import io
import time
from zipfile import ZIP_DEFLATED, ZipFile

from ...course.lessons import material
from ...model import PuzzleError, Text, joined, language
from ..home import lesson_titles, usual_mistakes
from ..marking.corrections import number
from .board import Board, mistakes, picture_of
from .classroom import OTHERS, Classroom
from .door import Gate
from .glances import late_work
from .pages import Page
from .register import Pupil
from .sittings import Sitting

LONGEST = 7 * 24 * 60  # minutes of a test


class ClassPage(Page):
    def prepare(self) -> None:
        super().prepare()
        self.gate: Gate = self.settings["gate"]
        self.room: Classroom = self.gate.room
        self.board: Board = self.settings["board"]

    @property
    def pupil(self) -> Pupil:
        return self.room.pupil(self.given("pupil"))

    def show(self, name: str, /, **values: object) -> None:
        waiting = {key: it for key, it in self.gate.waiting().items() if it.answer is None}
        super().show(name, knocks=waiting, register=self.room.register, now=time.time(), **values)

    def do_answer(self) -> None:
        if knock := self.gate.waiting().get(self.given("ticket")):
            knock.answer = self.given("yes") == "yes"

    def uploads(self) -> dict[str, bytes]:
        files = {file.filename: file.body for file in self.request.files.get("files", [])}
        if not files:
            raise PuzzleError(Text("Choose a notebook first."))
        return files


class BoardPage(ClassPage):
    async def get(self) -> None:
        subject = self.given("of") or await asyncio.to_thread(self.board.busiest)
        if sitting := self.room.sitting(subject.partition("test ")[2]):
            columns, lines = await asyncio.to_thread(self.board.test, sitting)
        else:
            columns, lines = await asyncio.to_thread(self.board.lesson, subject[:2])
        self.show(
            "board",
            subject=subject,
            chosen=self.given("of"),
            lessons=lesson_titles(),
            sitting=sitting,
            watch=usual_mistakes(subject) if subject in lesson_titles() else None,
            columns=columns,
            lines=lines,
            mistakes=mistakes(columns, lines),
        )


class LookPage(ClassPage):
    def get(self) -> None:
        parts = self.board.look(self.pupil, self.given("of"), self.given("exercise"))
        self.show("look", pupil=self.pupil, shown=parts)


class VotesPage(ClassPage):
    """For the projector: it has no name on it, not even of a pupil who knocks."""

    def get(self) -> None:
        votes = self.board.votes(self.given("of")[:2])
        at = int(number(self.given("n"), len(votes)) or 1) - 1
        self.show("votes", votes=votes, at=at, of=self.given("of"), picture_of=picture_of)


class AddressPage(ClassPage):
    def get(self) -> None:
        self.show("address", picture=self.settings["qr"])


class PupilsPage(ClassPage):
    def get(self) -> None:
        self.show("pupils", presence=self.room.presence)

    def do_claims(self) -> None:
        self.room.register.takes_claims = bool(self.given("open"))
        self.room.register.save()


class PupilPage(ClassPage):
    def get(self) -> None:
        pupil, work = self.pupil, self.room.work(self.pupil)
        if not self.given("version"):
            return self.show(
                "pupil", pupil=pupil, moments=[it for it in work.moments() if it.files]
            )
        with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, data in work.as_it_was(self.given("version")).items():
                archive.writestr(path, data)
        self.download(f"{pupil.folder}.zip", content.getvalue())

    def do_undo(self) -> Text:
        index = int(number(self.given("entry"), len(self.pupil.entries) - 1) or 0)
        author = self.room.pupil(self.given("author")) if self.given("author") else None
        self.room.undo(self.pupil, index, author)
        done = Text("That browser is out, the work is as it was, and the code is a new one.")
        return joined(done, Text("{name} has what was done.", name=author.name) if author else "")

    def do_restore(self) -> Text:
        work = self.room.work(self.pupil)
        with work.lock:
            work.restore(self.given("moment"))
            for sitting in (each for each in self.room.sittings if each.is_open_for(self.pupil)):
                path = sitting.test.given.get(self.pupil.id, "")
                if data := work.read(path):
                    sitting.receive(self.pupil, path, data, time.time())
                else:  # The pupil gets a blank copy again.
                    sitting.test.given.pop(self.pupil.id, None)
        self.room.register.save()
        return Text("The work is as it was then. What it replaced is the first version below.")


class LessonsPage(ClassPage):
    def get(self) -> None:
        others = Text("The projects, the atlas and the practice pages")
        self.show("lessons", lessons=lesson_titles() | {OTHERS: others})

    def do_open(self) -> None:
        self.room.register.closed = sorted(
            {*lesson_titles(), OTHERS} - {*self.get_arguments("open")}
        )
        self.room.register.save()

    def do_hand_out(self) -> Text:
        for name, data in self.uploads().items():
            self.room.hand_out(name, data)
        return Text("Each pupil now finds it on their home page.")


class TestsPage(ClassPage):
    def get(self) -> None:
        self.show(
            "tests",
            sittings=self.room.sittings[::-1],
            making=self.settings["making"],
            late_work=late_work,
        )

    @property
    def sitting(self) -> Sitting:
        if not (found := self.room.sitting(self.given("test"))):
            raise PuzzleError(Text("There is no such test."))
        return found

    def minutes(self) -> float:
        return number(self.given("minutes"), LONGEST) or 0

    def do_add(self) -> None:
        self._make(self.room.new_test(self.uploads(), bool(self.given("checks"))))

    def do_sample(self) -> None:
        sample = (material() / f"notebooks/{language()}/teachers.ipynb").read_bytes()
        self._make(self.room.new_test({f"{Text('sample')}.ipynb": sample}, checks=False))

    def do_more_copies(self) -> None:
        self._make(self.sitting)

    def _make(self, sitting: Sitting) -> None:
        """`making` has the task of each test, or else why it failed."""
        making, test, register = self.settings["making"], sitting.test, self.room.register
        pupils = [pupil for pupil in register.pupils if pupil.id not in test.copies]

        async def make() -> None:
            try:
                said, seeds = await asyncio.to_thread(sitting.prepare, pupils)
            except (PuzzleError, OSError) as error:
                making[test.name] = str(error).replace(str(sitting.notebook), sitting.notebook.name)
                return None if test.copies else sitting.remove()
            register.tests += [test] * (not test.copies)
            test.said, test.copies = test.said or said, test.copies | seeds
            register.save()
            del making[test.name]

        for name in [name for name, state in making.items() if isinstance(state, str)]:
            del making[name]
        if pupils and test.name not in making:
            making[test.name] = asyncio.create_task(make())

    def do_start(self) -> None:
        test, minutes = self.sitting.test, self.minutes()
        if not test.started:
            test.started, test.alone = time.time(), bool(self.given("alone"))
            test.ends = minutes and test.started + 60 * minutes
            self.room.register.save()

    def do_close(self) -> None:
        test = self.sitting.test
        test.ends = min(test.ends or time.time(), time.time())
        self.room.register.save()

    def do_time(self) -> None:
        self.sitting.give_time(self.pupil, self.minutes())
        self.room.register.save()

    def do_end(self) -> None:
        self.sitting.hand_in(self.pupil)
        self.room.register.save()

    def do_count_late(self) -> Text:
        with (work := self.room.work(self.pupil)).lock:
            self.sitting.count_late(self.pupil, work)
        return Text("The late save of {name} is now the copy that is marked.", name=self.pupil.name)

    def do_remove(self) -> None:
        (sitting := self.sitting).remove()
        self.room.register.tests.remove(sitting.test)
        self.room.register.save()
