"""Child processes with a time limit. Python cannot stop a function, only a process.

`run` runs a program once. A `Worker` is a Python that stays, and is sent one job after another.
Either is killed with all that it has started.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from io import BufferedReader
from queue import Empty, SimpleQueue
from subprocess import PIPE
from tempfile import TemporaryFile
from threading import Thread, Timer
from time import monotonic, perf_counter
from typing import Any, NamedTuple

from ..model import Text

MOST_BYTES = 1_000_000  # kept of what a program prints


class Child(subprocess.Popen[bytes]):
    """A process in a group of its own, which its children join, and which Ctrl-C does not reach."""

    def __init__(self, command: Sequence[str], **options: Any) -> None:
        apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        super().__init__(command, start_new_session=True, creationflags=apart, **options)

    def descendants(self) -> list[int]:
        import psutil

        with suppress(psutil.Error):
            if self.returncode is None:
                return [child.pid for child in psutil.Process(self.pid).children(recursive=True)]
        return []

    def kill(self) -> None:
        """Kill it, its descendants, and the orphans that are left in their groups."""
        for pid in [self.pid, *self.descendants()]:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)
            if pid != self.pid:
                with suppress(OSError):
                    os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        super().kill()


def ending(code: int) -> str:
    """Why a process stopped."""
    if code < 0:
        return f"{signal.strsignal(-code)}."
    return str(Text("It stopped with exit code {code}.", code=code))


class Finished(NamedTuple):
    """A program that was killed at its limit has taken at least that many `seconds`."""

    code: int
    seconds: float
    output: str
    errors: str


def run(command: Sequence[str], text: str, limit: float) -> Finished:
    """Run a program on some input, for `limit` seconds at most."""
    with TemporaryFile() as file:
        file.write(text.encode())
        file.seek(0)
        began = perf_counter()
        child = Child(command, stdin=file, stdout=PIPE, stderr=PIPE)
    out, err, alarm = bytearray(), bytearray(), Timer(limit, child.kill)
    readers = [Thread(target=_read, args=a) for a in [(child.stdout, out), (child.stderr, err)]]
    try:
        for thread in (alarm, *readers):
            thread.daemon = True
            thread.start()
        code, seconds = child.wait(), perf_counter() - began
    finally:
        alarm.cancel()
        child.kill()  # what it may have left running
    for reader in readers:
        reader.join(5)
    return Finished(code, seconds, out.decode(errors="replace"), err.decode(errors="replace"))


def _read(stream: BufferedReader, kept: bytearray) -> None:
    with stream:
        while chunk := stream.read1():
            kept += chunk
            del kept[:-MOST_BYTES]


class Worker(Child):
    """A Python that calls `serve(jobs, reply)`: what we `send` comes out of `jobs`, and what it
    gives to `reply`, we `receive`. `serve` is a function of some module.
    """

    def __init__(self, serve: Callable[..., None], environment: Mapping[str, str]) -> None:
        program = (
            f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import _connect; "
            f"from {serve.__module__} import {serve.__name__} as serve; serve(*_connect())"
        )
        command = [sys.executable, "-c", program, *map(str, sys.path)]
        super().__init__(command, stdin=PIPE, stdout=PIPE, env={**os.environ, **environment})
        self._replies: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for message in _messages(self.stdout):
            self._replies.put(message)
        self._replies.put(EOFError)

    def send(self, job: Any) -> None:
        with suppress(OSError):  # It has died, as `receive` will tell.
            _post(self.stdin, job)

    def receive(self, limit: float) -> Any:
        """The next reply. Raises `TimeoutError`, or `EOFError` if the worker has died."""
        end = monotonic() + limit
        while True:
            with suppress(Empty):  # On Windows, a long wait cannot be interrupted.
                if (message := self._replies.get(timeout=0.05)) is EOFError:
                    raise EOFError
                return message
            if self.poll() is not None and self._replies.empty():
                raise EOFError
            if monotonic() > end:
                raise TimeoutError

    def close(self) -> None:
        assert self.stdin
        self.kill()
        with suppress(OSError):
            self.stdin.close()
        self.wait()


def _connect() -> tuple[Iterator[Any], Callable[[Any], None]]:
    """In a worker: take the pipes aside, since a job may print, or ask for input."""
    jobs, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    return _messages(jobs), lambda message: _post(replies, message)


def _post(stream: Any, message: Any) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _messages(stream: Any) -> Iterator[Any]:
    with stream, suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(stream)
