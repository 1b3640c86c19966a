"""A process that holds one object and answers calls to it. Its limits are kept from outside."""

import json
import os
import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import psutil

from ...model import PuzzleError, Text
from ..copies import PACKAGE
from .fetching import SERVE, deno_path
from .plain import text

GLANCE = 0.1  # Seconds.
MOST_GAINED = 500_000_000  # Bytes of memory, in one step.
MOST_HELD = 1_500_000_000  # Bytes of memory, in all.
LONGEST_REPLY = 20_000_000  # Bytes.
# This very library is imported, wherever it is, and nothing from the folder that we are in.
PYTHON = (
    "import asyncio, sys; sys.path.insert(0, sys.argv[1]); import puzzlelib; del sys.path[0]; "
    f"from {__package__}.serving import serve; asyncio.run(serve())"
)
SETTINGS = {"PYTHONHASHSEED": "0", "PUZZLELIB_SAVES": "off", "MPLBACKEND": "agg"}


class Stopped(PuzzleError):
    """The process went too far, or died. It answers no more."""


class Child:
    """It runs in the `sandbox`; with none, it is a plain Python that has all our rights.

    Its time is the processor's, so that a busy computer gives the same results.
    """

    def __init__(self, sandbox: Path | None, cancelled: Event | None = None) -> None:
        self.cancelled, self.scratch = cancelled, TemporaryDirectory(ignore_cleanup_errors=True)
        if sandbox:  # Deno stores some things without asking, so its folders cannot exist.
            command = [deno_path(), *SERVE]
            folders = ["DENO_DIR", "TMPDIR", "TMP", "TEMP"]
            settings = dict.fromkeys(folders, str(sandbox / "run.mjs/none"))
            settings |= {
                "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),
                "DENO_NO_UPDATE_CHECK": "1",
            }
        else:
            command = [sys.executable, "-P", "-c", PYTHON, str(PACKAGE.parent)]
            folders = ["IPYTHONDIR", "TMPDIR"]
            settings = os.environ | SETTINGS | dict.fromkeys(folders, self.scratch.name)
        self.process = Popen(
            command, cwd=sandbox, env=settings, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        self.family, self.thread = [psutil.Process(self.process.pid)], ThreadPoolExecutor(1)

    def allow(self, seconds: float, memory: int = 0) -> None:
        """Begin a step. All its calls share these seconds; `memory` replaces the usual limits."""
        self.left, (self.worked, held) = seconds, self._usage()
        self.most_held = memory or min(held + MOST_GAINED, MOST_HELD)

    def ask(self, method: Callable[..., Any], *arguments: Any) -> Any:
        """First a class, then its methods. A reply is JSON, and may be anything that JSON is."""
        reply = self.thread.submit(self._exchange, pickle.dumps((method, arguments), 4))
        clock, glances = time.monotonic(), 0
        try:
            while not (done := wait([reply], GLANCE).done) or not glances:
                if (glances := glances + 1) % 20 == 2:  # Listing processes is slow.
                    self._find_family()
                (work, held), before, clock = self._usage(), clock, time.monotonic()
                self.left -= work - self.worked if work > self.worked or done else clock - before
                self.worked = work
                if held > self.most_held:
                    raise Stopped(Text("this code took too much memory, and was stopped."))
                if self.left < 0 or (self.cancelled and self.cancelled.is_set()):
                    raise Stopped(Text("this code ran out of time, and was stopped."))
            value, error = reply.result()
        except BaseException:
            self.close()
            raise
        if error:
            raise PuzzleError(text(error))
        return value

    def _exchange(self, call: bytes) -> tuple[Any, Any]:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(call)
            self.process.stdin.flush()
            value, error = json.loads(self.process.stdout.readline(LONGEST_REPLY))
        except (OSError, ValueError, TypeError, RecursionError):
            raise Stopped(Text("this code brought Python down, and was left out.")) from None
        return value, error

    def _find_family(self) -> None:
        """On Windows, Python itself may be a child of what we started."""
        with suppress(psutil.Error):
            self.family[1:] = self.family[0].children(recursive=True)

    def _usage(self) -> tuple[float, int]:
        """Seconds of processor time, and bytes."""
        seconds, memory = 0.0, 0
        for member in self.family:
            with suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:2])
                memory += member.memory_info().rss
        return seconds, memory

    def close(self) -> None:
        self._find_family()
        for member in self.family:
            with suppress(psutil.Error):
                member.kill()
        self.thread.shutdown()
        with suppress(OSError), self.process:
            self.scratch.cleanup()
