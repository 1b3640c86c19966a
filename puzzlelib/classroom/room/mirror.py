"""What a pupil's pages ask for: the site, and their own files. The other half is site/mirror.js.

Each pupil has the site at an address of their own, so a browser stores their work apart.
"""

import math
import re
import time
from asyncio import to_thread
from collections.abc import Callable

from tornado.web import stream_request_body

from ...model import PuzzleError, Text
from ..serving import SiteFiles
from .door import Guarded
from .register import Entry, Pupil
from .work import LARGEST, TooLarge, is_safe, too_large, version_of


def _not_in() -> Text:
    return Text("This browser is not signed in under this name.")


class Site(Guarded, SiteFiles):
    """The scripts are the same for all. A page, or a lesson, is only for a pupil who is in."""

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        if not (found := super().validate_absolute_path(root, absolute_path)):
            return None
        name = self.file.relative_to(root).as_posix().lower()  # However the address spelt it.
        if name.endswith((".html", ".ipynb")):
            owner = re.match(r"/\w+/pupil-(\w+)/", self.request.path)
            if not (self.pupil and owner and owner[1] == self.pupil.id):
                self.clear()
                self.redirect(f"/{self.room.register.code}/")
                return None
            if self.room.is_closed(self.pupil, name.removeprefix("lite/files/")):
                self.clear()
                raise self.refuse(403, Text("Your teacher has closed this lesson."))
        if name.endswith(".html"):
            self.set_header("Cache-Control", "no-store")  # Back is not to bring it out again.
        return found


class Own(Guarded):
    def reader(self, id: str) -> tuple[Pupil, Entry]:
        if not (self.pupil and self.entry and self.pupil.id == id):
            raise self.refuse(401, _not_in())
        return self.pupil, self.entry

    def writer(self, id: str) -> tuple[Pupil, Entry]:
        pupil, entry = self.sender
        if not (pupil and entry and pupil.id == id):
            raise self.refuse(401, _not_in())
        return pupil, entry


class State(Own):
    async def get(self, id: str) -> None:
        pupil, entry = self.reader(id)
        now, presence = time.time(), self.room.presence[id]
        entry.seen = now
        if (notebook := self.get_argument("at", None)) is not None:  # A hidden tab does not say.
            presence.at, presence.notebook = now, notebook[:200]
        self.room.deliver(pupil)
        files = await to_thread(self.room.work(pupil).files)
        tests = [
            {
                "name": each.test.name,
                "path": each.test.given[id],
                "seed": each.test.copies[id],
                "left": None if (end := each.ends_for(pupil)) == math.inf else max(0, end - now),
            }
            for each in self.room.sittings
            if id in each.test.given
        ]
        self.finish(
            {
                "name": pupil.name,
                "code": pupil.code,
                "files": {path: it.version for path, it in files.items()},
                "closed": [it for it in self.settings["course"] if self.room.is_closed(pupil, it)],
                "tests": tests,
                "largest": LARGEST,
                "tooLarge": str(too_large()),
            }
        )

    def post(self, id: str) -> None:
        """The pupil hands a test in."""
        pupil, _ = self.reader(id)
        self.writer(id)
        if sitting := self.room.sitting(self.get_argument("test", "")):
            sitting.hand_in(pupil)
            self.room.register.save()

    def delete(self, id: str) -> None:
        """The pupil leaves."""
        _, entry = self.writer(id)
        entry.cookie = entry.key = ""
        self.room.presence.pop(id, None)
        self.room.register.save()


@stream_request_body
class Files(Own):
    """A body is read only once its sender is known, and its size allowed."""

    def prepare(self) -> None:
        super().prepare()
        self.chunks: list[bytes] = []
        self.known = self.request.headers.get("X-Known", "").split()
        if self.request.method not in ("PUT", "DELETE"):
            return
        pupil, _ = self.writer(self.path_args[0])
        self.hold_back(self.gate.saves, pupil.id)
        self.gate.saves.count(pupil.id)
        size = self.request.headers.get("Content-Length", "0")
        if not size.isdecimal() or int(size) > LARGEST:
            raise self.refuse(413, too_large())
        self.request.connection.set_max_body_size(LARGEST)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self.chunks.append(chunk)

    async def get(self, id: str, path: str) -> None:
        pupil, _ = self.reader(id)
        if (data := await to_thread(self.room.work(pupil).read, path)) is None:
            raise self.refuse(404, Text("There is no folder or file called {path}.", path=path))
        self.set_header("Content-Type", "application/octet-stream")
        self.finish(data)

    async def put(self, id: str, path: str) -> None:
        pupil, entry = self.writer(id)
        work, data, at = self.room.work(pupil), b"".join(self.chunks), time.time()

        def store() -> None:
            with work.lock:
                if entry.undone:  # It is kept, but out of this pupil's folder.
                    work.keep("aside", {path if is_safe(path) else "file": data})
                    return
                held = work.save(path, data, self.known)
                for sitting in self.room.sittings:
                    sitting.receive(pupil, path, held, at)

        await self._tried(store)
        self.finish(version_of(data))

    async def delete(self, id: str, path: str) -> None:
        pupil, entry = self.writer(id)
        is_test = any(test.given.get(id) == path for test in self.room.register.tests)
        if not (entry.undone or is_test):
            await self._tried(lambda: self.room.work(pupil).delete(path, self.known))

    async def _tried(self, step: Callable[[], None]) -> None:
        try:
            await to_thread(step)
        except PuzzleError as error:
            raise self.refuse(413 if isinstance(error, TooLarge) else 400, error) from None
        except OSError as error:
            cause = Text("The teacher's computer cannot write: {error}", error=error.strerror)
            raise self.refuse(507, cause) from None
