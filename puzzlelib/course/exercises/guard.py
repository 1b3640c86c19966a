"""Run a student's code so that nothing it does can hang the notebook.

A kernel in the browser has no threads and no signals, and cannot be interrupted. So we count the
lines that the code runs, as a debugger would, and stop it when there are too many. Every
millisecond we also look at the size of what it holds.
"""

import dis
import functools
import io
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass, field
from itertools import islice
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any

from ...model import PuzzleError, Text
from .growth import MOST_BITS, MOST_BYTES, counting, exponents, holds_a_giant, is_students

BUDGET = 1_000_000  # Lines of Python, for one call.
SECONDS = 20  # Of processor time: a last resort, for a loop whose lines get slower and slower.
LONGEST_LINE = 2  # Seconds.
SPELL = 0.01  # Seconds.
GROWING = 2_000_000  # Bytes a second.
# Nested calls. Pyodide dies for good if the host's stack runs out, which under Node.js takes
# fewer than 250 calls through `functools.cache`.
DEPTH = 150 if sys.platform == "emscripten" else 600
MOST_PRINTED = 600  # Characters.
MOST_YIELDED = 200_000


@dataclass
class Outcome:
    """What a call returned, or the trouble that it ran into."""

    value: Any = None
    trouble: Text | None = None
    error: type[BaseException] | None = None
    printed: str = ""
    work: int = 0
    called: dict[int, CodeType] = field(default_factory=dict)  # At any depth, by their `id`.


class _Stopped(BaseException):
    """Not an `Exception`, so that `except Exception` in the student's loop lets it through."""

    def __init__(self, meter: "_Meter") -> None:
        self.meter = meter

    def __del__(self) -> None:
        # Python stops tracing once a trace function raises. If a bare `except:` swallows us and
        # the loop goes on, this is our chance to start again.
        if self.meter.running:
            frame: FrameType | None = sys._getframe(1)
            while frame and frame.f_code is not run.__code__:
                frame.f_trace, frame = self.meter.on_line, frame.f_back
            sys.settrace(self.meter.on_call)


class _Meter:
    def __init__(self, budget: int, home: object) -> None:
        self.home = home  # The module of the function that is run.
        self.libraries: set[object] = set()
        self.called: dict[int, CodeType] = {}  # By `id`: hashing the code itself is slow.
        self.spins: dict[int, bool] = {}
        self.powers: dict[int, dict[int | None, str]] = {}
        self.spaces: set[int] = set()
        self.undo = ExitStack()
        self.undo.callback(lambda: tracemalloc.stop() if self.weighing else None)
        self.next_look, self.next_time = 1000, 0.0
        self.budget, self.work, self.running, self.swollen = budget, 0, True, False
        self.started = self.looked = time.process_time()
        self.weighing, self.spell = False, self.started + SPELL

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        """A library's loops are bounded, so a call to it counts as one line, and runs unwatched."""
        self.work += 1
        code = frame.f_code
        self.called[key := id(code)] = code
        if self.work < self.next_look and frame.f_globals.get("__name__") in self.libraries:
            return None
        if self.work >= self.next_look:
            self._look_at_clock()
        module = frame.f_globals.get("__name__")
        if module not in ("__main__", self.home) and ".sets." not in str(module):
            self.libraries.add(module)
            if self.work < 2 * self.budget:
                return None
        if key not in self.spins:
            self.spins[key] = _spins_in_place(code)
            if is_students(frame):
                self._meet(frame)
        if self.spins[key]:
            frame.f_trace_opcodes = True
        return self.on_line(frame, event, argument)

    def _meet(self, frame: FrameType) -> None:
        if found := exponents(frame.f_code):
            self.powers[id(frame.f_code)] = found
        if id(frame.f_globals) not in self.spaces:
            self.spaces.add(id(frame.f_globals))
            self.undo.enter_context(counting(frame.f_globals, self.charge))

    def on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self.work += 1
        if time.perf_counter() >= self.next_time:
            self._look(frame)
        if self.powers and (name := self.powers.get(id(frame.f_code), {}).get(frame.f_lineno)):
            power = frame.f_locals.get(name)
            self._stop_if_swollen(isinstance(power, int) and power > 10 * MOST_BITS)
        if self.work > self.budget and self.running and frame.f_globals is not globals():
            raise _Stopped(self)
        return self.on_line

    def charge(self, steps: int) -> None:
        if self.running:
            self.work += steps
            self._weigh()
            if self.work > self.budget:
                raise _Stopped(self)

    def _look(self, frame: FrameType) -> None:
        self.next_time, before = time.perf_counter() + 0.001, self.looked
        self._look_at_clock()
        if self.running and is_students(frame):
            self._weigh()
            self._stop_if_swollen(self.looked - before > LONGEST_LINE or holds_a_giant(frame))

    def _look_at_clock(self) -> None:
        self.next_look, self.looked = self.work + 1000, time.process_time()
        self.work += self.budget * (self.looked > self.started + SECONDS)

    def _weigh(self) -> None:
        """Weighing memory slows code down, so we do it in short spells, or while it grows."""
        now = time.process_time()
        if self.weighing:
            gained = tracemalloc.get_traced_memory()[0]
            self._stop_if_swollen(gained > MOST_BYTES)
            if now > self.spell + SPELL and gained < GROWING * (now - self.spell):
                self.weighing, self.spell = False, now + 3 * SPELL
                tracemalloc.stop()
        elif now > self.spell and not tracemalloc.is_tracing():
            self.weighing, self.spell = True, now
            tracemalloc.start()

    def _stop_if_swollen(self, swollen: bool) -> None:
        if swollen:
            self.swollen, self.work = True, self.work + self.budget


@functools.lru_cache(maxsize=256)
def _spins_in_place(code: CodeType) -> bool:
    """`while True: pass` may be one instruction that jumps to itself, and never to a new line."""
    steps = dis.get_instructions(code)
    return any(step.opcode in dis.hasjrel and step.argval == step.offset for step in steps)


class _FirstWords(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def run(function: Callable[..., Any], arguments: tuple[Any, ...], budget: int = BUDGET) -> Outcome:
    """Call a function. If it gives a generator, the value is the list of what that yields."""
    meter = _Meter(budget, getattr(function, "__module__", None))
    outcome, printed = Outcome(), _FirstWords()
    tracer, limit = sys.gettrace(), sys.getrecursionlimit()
    try:
        with meter.undo, redirect_stdout(printed):
            sys.setrecursionlimit(len(list(walk_stack(sys._getframe()))) + DEPTH)
            try:
                sys.settrace(meter.on_call)
                outcome.value = function(*arguments)
                if isinstance(outcome.value, Iterator):
                    outcome.value = list(islice(outcome.value, MOST_YIELDED))
                    meter.work += budget * (len(outcome.value) == MOST_YIELDED)
            finally:
                meter.running = False
                sys.settrace(tracer)
                sys.setrecursionlimit(limit)
    except (Exception, SystemExit, _Stopped) as error:
        outcome.trouble, outcome.error = _explained(error), type(error)
    if meter.swollen or outcome.error is MemoryError:
        outcome.trouble = Text(
            "I stopped your code, which was building something enormous. Look for a number, a "
            "text or a list that grows in a loop that never ends, or for a list of every "
            "possibility."
        )
    elif meter.work > budget:
        outcome.trouble = Text(
            "I stopped your code, which was still running after a great many steps. Look for a "
            "loop that never ends, or for work that is done again and again."
        )
    outcome.printed, outcome.work, outcome.called = printed.getvalue(), meter.work, meter.called
    return outcome


def _explained(error: BaseException) -> Text:
    if isinstance(error, RecursionError):
        return Text(
            "Your function keeps calling itself. Does it have a case that stops, and does "
            "every call come closer to it?"
        )
    said = str(error) if isinstance(error, PuzzleError) else f"`{type(error).__name__}: {error}`"
    frames = [(f, line) for f, line in walk_tb(error.__traceback__) if is_students(f)]
    if not frames:
        return Text("I could not use your answer: {error}", error=said[:300])
    frame, line = frames[-1]
    return Text(
        "Your code stopped on an error, at line {line} of its cell, in `{name}`: {error}",
        line=line,
        name=frame.f_code.co_name,
        error=said[:300],
    )
