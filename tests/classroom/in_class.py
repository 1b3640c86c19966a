"""A class's two servers in a process of their own, and browsers' requests to them."""

import http.client
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import quote, urlencode, urlsplit

from bs4 import BeautifulSoup

from puzzlelib.classroom.room.work import version_of
from tests.classroom.hand_ins import lay

SHEET = "exercises/en/01-akari-rules.ipynb"
LIST = """First name,Surname,Email address,Notes
Ann,Ash,ann@example.org,needs glasses
Élodie,<b>Birch</b>,elodie@example.org,
Cy,Cedar,cy@example.org,
"""
# The command itself, but on a site that is already built.
WITH_SITE = """
import pathlib, sys
from puzzlelib.classroom.room import running
from puzzlelib.cli import main
running.kept_site, running.sandbox = lambda: pathlib.Path(sys.argv[1]), lambda: None
sys.exit(main(sys.argv[2:]))
"""


def small_site(folder):
    """It stands for the site, where no browser is to open it."""
    files = {"index.html": b"home", "lite/a.js": b"script", f"lite/files/{SHEET}": b"{}"}
    lay(folder / "site", files | {"lite/editions.json": json.dumps({SHEET: ""}).encode()})
    return folder


def notebook(*cells):
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}).encode()


class Answer:
    def __init__(self, response):
        self.status, self.headers, self.body = response.status, response.headers, response.read()
        self.text = self.body.decode("utf-8-sig", "replace")

    @property
    def page(self):
        return BeautifulSoup(self.text, "html.parser")


def request(address, method="GET", body=None, **headers):
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=200)
    try:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, address.split(parts.netloc, 1)[1], body, headers)
        return Answer(connection.getresponse())
    finally:
        connection.close()


class Command:
    """`class` or `desk`. `door` is the pupils' address, and `teacher` the teacher's."""

    def __init__(self, *words, site=None):
        start = ["-c", WITH_SITE, site] if site else ["-m", "puzzlelib"]
        self.words = [sys.executable, *map(str, [*start, *words]), "--no-browser"]
        self.start()

    def start(self, *more):
        self.process = subprocess.Popen(
            [*self.words, *more], stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.printed
            self.printed += line
        addresses = re.findall(r"http://\S+", self.printed)
        self.door, self.teacher = addresses[0], addresses[-1]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    close = kill

    def restart(self, *more):
        self.kill()
        self.start("--port", str(urlsplit(self.door).port), *more)

    def get(self, page="", **query):
        """One of the teacher's pages, once its papers are marked."""
        answer = request(f"{self.teacher}{page}?{urlencode(query)}")
        while 'http-equiv="refresh"' in answer.text:
            answer = request(f"{self.teacher}{page}?{urlencode(query | {'waiting': 1})}")
        return answer

    def post(self, page, do, files=None, **fields):
        """A form. It answers as to a field that saves itself: 200, or 400 with the cause."""
        address = f"{self.teacher}{page}?{urlencode(fields | {'do': do}, doseq=True)}"
        part = '--X\r\nContent-Disposition: form-data; name="files"; filename="{}"\r\n\r\n'
        parts = [
            part.format(name).encode() + data + b"\r\n" for name, data in (files or {}).items()
        ]
        kind = {"Content_Type": "multipart/form-data; boundary=X"} if files else {}
        return request(address, "POST", b"".join([*parts, b"--X--\r\n"]), X_Live="1", **kind)

    def add_test(self, name, data):
        assert self.post("tests", "add", {f"{name}.ipynb": data}).status == 200
        while "being made" in (page := self.get("tests")).text:
            time.sleep(0.2)
        return page

    def device(self, index):
        """A browser that has claimed this name."""
        device = Device(self, self.ids[index])
        assert device.enter().status == 200
        return device

    @property
    def ids(self):
        return [button["value"] for button in request(self.door).page.select("#names button")]


@contextmanager
def running(folder, site, listed=LIST, *more):
    (pupils := folder.with_suffix(".csv")).write_text(listed, "utf-8")
    words = ["class", folder, "--pupils", pupils, "--host", "127.0.0.1", "--port", 0, *more]
    command = Command(*words, site=site)
    command.folder = folder
    try:
        yield command
    finally:
        command.kill()


class Device:
    """A browser, as site/door.js and site/mirror.js make it speak."""

    def __init__(self, command, id):
        self.door, self.id, self.cookie, self.key, self.known = command.door, id, "", "", {}

    def enter(self, **proof):
        answer = request(f"{self.door}enter", "POST", X_Pupil=self.id, Cookie=self.cookie, **proof)
        if answer.status == 200:
            self.cookie = answer.headers["Set-Cookie"].split(";")[0]
            self.key, self.code = (json.loads(answer.body)[name] for name in ("key", "code"))
        return answer

    def ask(self, path, method="GET", body=None, **headers):
        headers = {"Cookie": self.cookie, "X_Key": self.key} | headers
        return request(f"{self.door}pupil-{self.id}/{path}", method, body, **headers)

    def state(self, at=""):
        return json.loads(self.ask(f"class/state?at={quote(at)}").body)

    def put(self, path, data, method="PUT"):
        known = self.known.setdefault(path, [])
        before, known[:] = " ".join(known), [*known, version_of(data)][-50:]
        answer = self.ask(f"class/files/{quote(path)}", method, data, X_Known=before)
        if answer.status == 200:
            self.known[path] = [answer.text]
        return answer

    def get(self, path):
        answer = self.ask(f"class/files/{quote(path)}")
        self.known[path] = [version_of(answer.body)]
        return answer.body
