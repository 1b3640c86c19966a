"""Start the pupils' server, which the room reaches, and the teacher's, which it cannot."""

import asyncio
import json
import secrets
import socket
import sqlite3
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import segno
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler

from ...model import PuzzleError, Text
from ..assigning.class_list import Listed
from ..marking.files import TEACHER
from ..marking.heap import Heap
from ..sandbox.fetching import sandbox
from ..serving import announce, listen
from ..site import kept_site
from ..templating import TEMPLATES
from . import teacher
from .board import Board
from .classroom import Classroom
from .desk import DeskPage, heaps_of
from .door import Door, Entering, Gate, Outside
from .mirror import Files, Site, State
from .pages import Page
from .register import Register
from .work import MB

PORTS = range(8000, 8020)  # A class takes the first that is free, and keeps it.
OWN = r"/[^/]+/pupil-([0-9a-f]{8})"
Servers = list[tuple[Application, list[socket.socket], int]]  # each with its largest body


def run_class(
    folder: Path, listed: list[Listed], host: str | None, port: int | None, browser: bool
) -> None:
    if not (listed or Register.file_in(folder).is_file()):
        raise PuzzleError(Text("{folder} is no class yet. Give its list: --pupils", folder=folder))
    with _alone_in(folder):
        room = Classroom(folder)
        register = room.register
        if gone := listed and register.take(listed):
            names = [pupil.name for pupil in gone]
            print(Text("No longer on the list: {names}. Their folders stay.", names=names))
        sockets = _listen(register.port, host) if port is None else listen(port, host)
        register.port = sockets[0].getsockname()[1]
        register.save()
        for pupil in register.pupils:
            (folder / pupil.folder).mkdir(exist_ok=True)
        site = kept_site()
        try:
            sandbox()  # Now, while there may be a network.
        except PuzzleError as error:
            print(error)
        gate = Gate(room)
        addresses = announce(sockets, f"{register.code}/")
        qr = segno.make(addresses[0], micro=False).svg_data_uri(scale=10, light="#fff")
        pages = {
            "": teacher.BoardPage,
            "look": teacher.LookPage,
            "votes": teacher.VotesPage,
            "address": teacher.AddressPage,
            "pupils": teacher.PupilsPage,
            "pupil": teacher.PupilPage,
            "lessons": teacher.LessonsPage,
            "tests": teacher.TestsPage,
        }
        settings = {"gate": gate, "room": room, "board": Board(room), "making": {}}
        settings |= {"addresses": addresses, "qr": qr, "heaps": partial(heaps_of, room)}
        _run(folder, pages, settings, browser, [(for_pupils(gate, site), sockets, 1024)])


def run_desk(heap: Heap, marking: tuple[float, bool], browser: bool) -> None:
    settings: dict[str, Any] = {"marking": marking}
    if Register.file_in(heap.source).is_file() and not heap.notebook:  # Each test and lesson.
        room = Classroom(heap.source)
        settings |= {"room": room, "heaps": partial(heaps_of, room)}
    else:
        heap.files()  # A mistake in the command is told in the terminal.
        settings["heaps"] = lambda: {"all": (heap.source.name, heap)}
    _run(heap.source, {}, settings, browser, [])


def for_pupils(gate: Gate, site: Path) -> Application:
    root = {"path": str((site / "site").resolve()), "default_filename": "index.html"}
    routes: list[Any] = [
        (r"/(|favicon\.ico|api/.*|apple-touch-icon.*)", Outside),
        (rf"{OWN}/class/state", State),
        (rf"{OWN}/class/files/(.+)", Files),
        (r"/[^/]+/(?:pupil-[0-9a-f]{8}|site)/(.*)", Site, root),
        (r"/[^/]+/enter", Entering),
        (r"/[^/]*(.*)", Door),
    ]
    course = list(json.loads((site / "site/lite/editions.json").read_bytes()))
    return Application(routes, gate=gate, course=course, packed=site / "packed", log_function=id)


class Script(Page):
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.finish((TEMPLATES / "room/teacher.js").read_bytes())


def _run(
    folder: Path, pages: dict[str, Any], settings: dict[str, Any], browser: bool, others: Servers
) -> None:
    token, sockets = secrets.token_hex(16), bind_sockets(0, "127.0.0.1")
    pages = pages | {"marks": DeskPage, "teacher.js": Script}
    routes: list[Any] = [(f"/[^/]*/{name}", page) for name, page in pages.items()]
    routes += [(f"/{token}/?", RedirectHandler, {"url": f"/{token}/marks"}), (".*", Page)]
    settings = {"marking": (120, False), "markers": {}, "title": folder.resolve().name} | settings
    application = Application(routes, token=token, log_function=id, **settings)
    address = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/{token}/"

    async def run() -> None:
        for each, listening, largest in [*others, (application, sockets, 50 * MB)]:
            server = HTTPServer(each, max_body_size=largest, body_timeout=120)
            server.add_sockets(listening)
        print(Text("Your page, on this computer only: {address}", address=address))
        print(Text("Keep this window open. Press Ctrl-C here to stop."), flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, address)
        try:
            while await asyncio.sleep(60, True):
                if gate := settings.get("gate"):  # It notes which browsers are still there.
                    with suppress(OSError):
                        gate.room.register.save()
        finally:
            for marker in settings["markers"].values():
                marker.cancelled.set()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())


def _listen(usual: int, host: str | None) -> list[socket.socket]:
    """A browser that has unsent work finds the class again only at the same address."""
    for port in [] if usual else PORTS[:-1]:
        with suppress(PuzzleError):
            return listen(port, host)
    return listen(usual or PORTS[-1], host)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """One command serves a class at a time. The system frees the lock of one that was killed."""
    (folder / TEACHER).mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / TEACHER / "lock", timeout=1)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            cause = Text("The class in {folder} is already running.", folder=folder)
            raise PuzzleError(cause) from None
        yield
