"""The pupils' way in: the class code, then a name, then that name's code or the teacher's click."""

import hmac
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from tornado.web import Finish, HTTPError, RequestHandler

from ...course import EXTENSION
from ...model import PuzzleError, Text
from ..templating import render
from .classroom import Classroom
from .register import Entry, Pupil, hidden, new_code

A_YEAR = 365 * 24 * 3600
KNOCK_LASTS = 10  # seconds after the browser last asked
MOST_KNOCKS = 3  # for one name at a time


class Limit:
    """At most so many in so many seconds, for each of those that are counted."""

    def __init__(self, most: int, seconds: float) -> None:
        self.most, self.seconds = most, seconds
        self.times = defaultdict[Hashable, deque[float]](lambda: deque(maxlen=most))

    def wait(self, who: Hashable) -> int:
        """The seconds until there may be another."""
        times = self.times.get(who, deque())
        left = times[0] + self.seconds - time.monotonic() if len(times) == self.most else 0
        return int(left) + 1 if left > 0 else 0

    def count(self, who: Hashable) -> None:
        self.times[who].append(time.monotonic())


@dataclass
class Knock:
    """A browser that waits for the teacher. Both see its `sign`."""

    pupil: Pupil
    address: str
    sign: str = field(default_factory=lambda: new_code(3))
    asked: float = field(default_factory=time.time)
    answer: bool | None = None


@dataclass
class Gate:
    """What the two servers share, and need not store."""

    room: Classroom
    class_codes: Limit = field(default_factory=lambda: Limit(10, 60))  # wrong ones, by address
    own_codes: Limit = field(default_factory=lambda: Limit(5, 300))  # wrong ones, by name
    entries: Limit = field(default_factory=lambda: Limit(10, 300))  # by name
    saves: Limit = field(default_factory=lambda: Limit(200, 10))  # by name
    knocks: dict[str, Knock] = field(default_factory=dict)

    def waiting(self) -> dict[str, Knock]:
        now = time.time()
        self.knocks = {key: it for key, it in self.knocks.items() if now < it.asked + KNOCK_LASTS}
        return self.knocks


class Guarded(RequestHandler):
    """Nothing is answered without the class code, which starts the path."""

    gate: Gate

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "same-origin")

    def prepare(self) -> None:
        self.gate = self.settings["gate"]
        self.room, address = self.gate.room, self.request.remote_ip
        self.pupil, self.entry = self._known("cookie", self.get_cookie("pupil"))
        if self.entry and not self.entry.is_in:
            self.pupil = self.entry = None
        self.sender = self._known("key", self.request.headers.get("X-Key"))
        given = self.request.path.split("/")[1]
        is_right = hmac.compare_digest(given.lower().encode(), self.room.register.code.encode())
        if not (
            is_right and (self.pupil or self.sender[0])
        ):  # A guesser shuts out nobody who is in.
            self.hold_back(self.gate.class_codes, address)
        if not is_right:
            self.gate.class_codes.count(address)
            self.set_status(404)
            raise Finish(render("room/door.html.j2", pupils=None, wrong=True))
        if given != self.room.register.code:
            self.redirect(f"/{self.room.register.code}/")
            raise Finish

    def _known(self, which: str, secret: str | None) -> tuple[Pupil | None, Entry | None]:
        wanted = secret and hidden(secret)
        entries = ((p, entry) for p in self.room.register.pupils for entry in p.entries)
        return next(
            (it for it in entries if wanted and getattr(it[1], which) == wanted), (None, None)
        )

    def refuse(self, status: int, why: Text | PuzzleError) -> Finish:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        return Finish(str(why))

    def hold_back(self, limit: Limit, who: Hashable) -> None:
        if seconds := limit.wait(who):
            self.set_header("Retry-After", seconds)
            raise self.refuse(429, Text("Too many tries. Wait {n} seconds.", n=seconds))

    def log_exception(self, *error: Any) -> None:
        if not isinstance(
            error[1], ConnectionError | HTTPError
        ):  # No pupil writes in the terminal.
            super().log_exception(*error)


class Outside(RequestHandler):
    """The address with no code. A browser asks for an icon, and JupyterLite for `api/`."""

    def get(self, rest: str) -> None:
        if code := "".join(filter(str.isalnum, self.get_argument("code", ""))):
            return self.redirect(f"/{code}/")
        self.set_status(404 if rest else 200)
        self.finish(render("room/door.html.j2", pupils=None, wrong=False))


class Door(Guarded):
    def get(self, rest: str) -> None:
        register = self.room.register
        if rest != "/":
            return self.redirect(f"/{register.code}/")
        script = f"/{register.code}/site/lite/extensions/{EXTENSION.name}/site/door.js"
        self.finish(
            render(
                "room/door.html.j2",
                pupils=register.pupils,
                inside=self.pupil,
                takes_claims=register.takes_claims,
                script=script,
            )
        )


class Entering(Guarded):
    """All is in headers, which a page of another site cannot send."""

    def post(self) -> None:
        def said(name: str) -> str:
            return self.request.headers.get(f"X-{name}", "")

        try:
            pupil = self.room.pupil(said("Pupil"))
        except PuzzleError as error:
            raise self.refuse(404, error) from None
        if said("Knock"):
            how = self._knock(pupil, said("Knock"))
        elif code := "".join(said("Code").lower().split()):
            how = self._with_code(pupil, code)
        elif pupil.is_claimed or not self.room.register.takes_claims:
            raise self.refuse(401, Text("Type your personal code, or ask your teacher."))
        else:
            how = "claim"
        if how != "teacher":
            self.hold_back(self.gate.entries, pupil.id)
            self.gate.entries.count(pupil.id)
        if self.entry:  # A browser is one pupil's at a time.
            self.entry.cookie = ""
        own, address = said("Own") == "true", str(self.request.remote_ip)
        cookie, key = self.room.let_in(pupil, how, address, own)
        path, age = f"/{self.room.register.code}/", A_YEAR if own else None
        self.set_cookie("pupil", cookie, path=path, httponly=True, samesite="Lax", max_age=age)
        self.finish({"key": key, "code": pupil.code, "show": how != "code"})

    def _with_code(self, pupil: Pupil, code: str) -> str:
        self.hold_back(self.gate.own_codes, pupil.id)
        if not hmac.compare_digest(code.encode(), pupil.code.encode()):
            self.gate.own_codes.count(pupil.id)
            raise self.refuse(403, Text("That is not the code of this name."))
        return "code"

    def _knock(self, pupil: Pupil, ticket: str) -> str:
        knocks = self.gate.waiting()
        if ticket not in knocks or knocks[ticket].pupil is not pupil:
            if sum(each.pupil is pupil for each in knocks.values()) >= MOST_KNOCKS:
                raise self.refuse(429, Text("Too many tries. Wait {n} seconds.", n=KNOCK_LASTS))
            knocks[ticket := secrets.token_urlsafe()] = Knock(pupil, str(self.request.remote_ip))
        knock = knocks[ticket]
        if knock.answer is None:
            knock.asked = time.time()
            self.set_status(202)
            raise Finish({"ticket": ticket, "sign": knock.sign})
        del knocks[ticket]
        if not knock.answer:
            raise self.refuse(403, Text("Your teacher did not let this computer in."))
        return "teacher"
