"""Running trials on other cores or other machines.

A worker that starts afresh, as on Windows, on macOS and from Python 3.14 on, knows nothing of a
notebook's functions. So each is sent whole, by cloudpickle, whatever the executor.
"""

from __future__ import annotations

import functools
import io
import pickle
import signal
import sys
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    InvalidStateError,
    ThreadPoolExecutor,
)
from contextlib import contextmanager, suppress
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any
from uuid import uuid4

from ..model import PuzzleError, Text, language, set_language
from ..support.calls import typechecked
from .fingerprint import Fingerprint
from .trials import Function, Job, Trial, attempt, named, shown

IN_FLIGHT = 512  # trials handed out at once: enough for a cluster, and few enough to cancel


class WorkerLost(PuzzleError):
    """The executor failed, not the trial."""


@typechecked
@contextmanager
def all_cores(workers: int | None = None) -> Iterator[Any]:
    """`with all_cores() as executor:` starts a process for each core, and stops them at the end."""
    if sys.platform == "emscripten":  # A browser has no processes: trials run in the kernel.
        yield None
        return
    from loky import ProcessPoolExecutor

    class Pool(ProcessPoolExecutor):  # type: ignore[misc]
        def submit(self, *arguments: Any, **keywords: Any) -> Any:
            """On stopping, loky fails every future, which a cancelled one refuses."""
            future = super().submit(*arguments, **keywords)
            future.set_exception = functools.partial(_fail, weakref.ref(future))
            return future

    if workers is not None and workers < 1:
        raise PuzzleError(Text("At least one worker is needed, not {n}.", n=repr(workers)))
    executor = Pool(workers, initializer=_leave_interrupts_to_the_kernel)
    try:
        yield executor
    except BaseException:
        executor.shutdown(kill_workers=True)  # an interruption should not wait for long trials
        raise
    executor.shutdown()


def _fail(future: Callable[[], Any], error: BaseException) -> None:
    with suppress(InvalidStateError):
        Future.set_exception(future(), error)


def _leave_interrupts_to_the_kernel() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # A solver would inherit SIG_IGN.


def run_on_workers(
    function: Function, jobs: list[Job], executor: Executor, record: Callable[[Trial], None]
) -> None:
    """Record each trial as soon as it ends. If the run stops, record those that did end."""
    # Functions among the parameters travel with the trial, and a job only names them.
    code = {(k, shown(v)): v for point, _ in jobs for k, v in point.items() if shown(v) != v}
    call: Callable[..., Trial] = functools.partial(_attempt_named, function, code)
    if not isinstance(executor, ThreadPoolExecutor):  # threads have the function already
        # Without a new name, Dask would answer a repeated call from its memory.
        call = functools.partial(_attempt_packed, packed((call, language())), uuid4().hex)
    waiting = ((named(point), seed) for point, seed in jobs)
    pending: set[Future[Trial]] = set()
    ended: SimpleQueue[Future[Trial]] = SimpleQueue()
    try:
        while True:
            for job in islice(waiting, IN_FLIGHT - len(pending)):
                pending.add(future := executor.submit(call, *job))
                future.add_done_callback(ended.put)
            if not pending:
                return
            try:
                future = ended.get(timeout=0.2)  # on Windows, an endless wait cannot be interrupted
            except Empty:
                continue
            if error := future.exception():
                raise _lost(error)
            pending.remove(future)
            record(future.result())
    except BrokenExecutor as error:
        raise _lost(error) from None
    finally:
        for future in pending:
            if not future.cancel() and future.done() and future.exception() is None:
                record(future.result())


def _lost(error: BaseException) -> BaseException:
    if not isinstance(error, Exception):
        return error
    died = isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"  # Dask's
    if died:
        return WorkerLost(Text("A worker died, perhaps for lack of memory: use a new executor."))
    return WorkerLost(Text("A worker could not run the trial ({why}).", why=repr(error)))


def _attempt_named(function: Function, code: Any, point: dict[str, Any], seed: int) -> Trial:
    return attempt(function, {k: code.get((k, v), v) for k, v in point.items()}, seed)


def _attempt_packed(packed: bytes, name: str, point: dict[str, Any], seed: int) -> Trial:
    call, code = _unpacked(packed, name)
    set_language(code)  # so that an error reads the same wherever it happened
    trial: Trial = call(point, seed)
    return trial


@functools.lru_cache(maxsize=1)
def _unpacked(packed: bytes, name: str) -> Any:
    """Once for each run, whose trials must not take from a cache what an earlier run read."""
    unpacked = pickle.loads(packed)
    for function in Fingerprint({name: unpacked}).caches:
        function.cache_clear()
    return unpacked


def packed(value: Any) -> bytes:
    """What `pickle.loads` reads in another process, even if a notebook defined it."""
    import cloudpickle

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            """cloudpickle would send only the name of a notebook's function under @cache."""
            if isinstance(value, type(_unpacked)) and value.__module__ == "__main__":
                return _cached, (value.__wrapped__, value.cache_parameters())
            return super().reducer_override(value)

    stream = io.BytesIO()
    try:
        Packer(stream).dump(value)
    except (pickle.PicklingError, TypeError, NotImplementedError) as error:
        raise PuzzleError(
            Text(
                "The trial uses something that cannot be sent to a worker ({why}). "
                "Create it inside the function.",
                why=error,
            )
        ) from error
    return stream.getvalue()


def _cached(function: Function, options: dict[str, Any]) -> Any:
    return functools.lru_cache(**options)(function)
