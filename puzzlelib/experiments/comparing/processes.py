"""Python cannot stop a function, only a process. So solvers run in one, which we can kill."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any

INSIDE = "PUZZLELIB_COMPARING"  # set for a worker
SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.worker import serve; serve()"


def start(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    """In a group of its own, which its children join, and which Ctrl-C does not reach."""
    apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    return subprocess.Popen(command, start_new_session=True, creationflags=apart, **options)


def descendants(process: subprocess.Popen[bytes]) -> list[Any]:
    import psutil

    with suppress(psutil.Error):
        if process.returncode is None:
            return psutil.Process(process.pid).children(recursive=True)
    return []


def kill(process: subprocess.Popen[bytes]) -> None:
    """Kill a process, its descendants, and the orphans that are left in their groups."""
    for pid in [process.pid, *(child.pid for child in descendants(process))]:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
        if pid != process.pid:
            with suppress(OSError):
                os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    process.kill()


class Worker:
    """A Python that runs `worker.serve`. It takes a job, and answers with a few messages."""

    def __init__(self) -> None:
        self.process = start(
            [sys.executable, "-c", SERVE, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {INSIDE: "1", "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"},
        )
        self.messages: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._listen, args=[self.process.stdout], daemon=True).start()

    def _listen(self, stream: Any) -> None:
        with stream, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self.messages.put(pickle.load(stream))
        self.messages.put(None)

    def send(self, job: Any) -> None:
        assert self.process.stdin
        with suppress(OSError):  # It has died, as `receive` will tell.
            self.process.stdin.write(pickle.dumps(job))
            self.process.stdin.flush()

    def receive(self, patience: float) -> Any:
        """The next message. Raises `TimeoutError`, or `EOFError` if the worker has died."""
        end = monotonic() + patience
        while True:
            with suppress(Empty):  # On Windows, a long wait cannot be interrupted.
                if (message := self.messages.get(timeout=0.05)) is None:
                    raise EOFError
                return message
            if self.process.poll() is not None and self.messages.empty():
                raise EOFError
            if monotonic() > end:
                raise TimeoutError

    def close(self) -> int:
        """Return its exit code."""
        assert self.process.stdin
        kill(self.process)
        with suppress(OSError):
            self.process.stdin.close()
        return self.process.wait()
