"""Run a student's code so that nothing it does can hang the notebook.

A kernel in the browser has no threads and no signals, and cannot be interrupted. So we count the
lines that the code runs, as a debugger would, and stop it when there are too many. Every
millisecond we also look at the size of what it holds.
"""

import dis
import functools
import io
import itertools
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass, field
from fractions import Fraction
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ...model import PuzzleError, Text

BUDGET = 1_000_000  # Lines of Python, for one call.
SECONDS = 20  # Of processor time: a last resort, for a loop whose lines get slower and slower.
LONGEST_LINE = 2  # Seconds.
SPELL = 0.01  # Seconds.
GROWING = 2_000_000  # Bytes a second.
# Nested calls. Pyodide dies for good if the host's stack runs out, which under Node.js takes
# fewer than 250 calls through `functools.cache`.
DEPTH = 150 if sys.platform == "emscripten" else 600
MOST_PRINTED, MOST_SHOWN = 100_000, 600  # Characters.
MOST_YIELDED = 200_000
MOST_BYTES = 100_000_000
MOST_BITS = 200_000  # Of one number,
GIANT = 2**MOST_BITS  # which stays under this.
LONG_RANGE = 1_000_000
ENDLESS = {  # By their `id`: what can loop for ever within one line.
    id(getattr(itertools, name))
    for name in (
        "product",
        "permutations",
        "combinations",
        "combinations_with_replacement",
        "count",
        "cycle",
        "repeat",
    )
}


class Observer(NamedTuple):
    """`tell` gets what a trace function gets. The lines of a `trusted` frame are not counted."""

    tell: Callable[[FrameType, str, Any], None]
    trusted: Callable[[FrameType], bool]


@dataclass
class Outcome:
    """What a call returned, or the trouble that it ran into."""

    value: Any = None
    trouble: Text | str | None = None
    error: type[BaseException] | None = None
    printed: str = ""
    work: int = 0
    called: dict[int, CodeType] = field(default_factory=dict)  # At any depth, by their `id`.
    arguments: tuple[Any, ...] = ()  # As the call left them.


class Elsewhere:
    """A function that is in another process. `names` are those that its code uses."""

    names: set[str]

    def __call__(self, *arguments: Any) -> Any:
        return self.run(arguments, BUDGET).value

    def run(self, arguments: tuple[Any, ...], budget: int) -> Outcome:
        raise NotImplementedError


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
    def __init__(self, budget: int, home: object, observe: Observer | None) -> None:
        self.observe = observe
        self.watched = {"__main__", home}  # The student's module, and that of the function.
        self.called: dict[int, CodeType] = {}  # By `id`: hashing the code itself is slow.
        self.undo = ExitStack()
        self.undo.callback(lambda: tracemalloc.stop() if self.weighing else None)
        self.budget, self.work, self.running, self.swollen = budget, 0, True, False
        self.started = self.looked = time.process_time()
        self.weighing, self.spell, self.next_look = False, self.started + SPELL, 0.0
        self.hazards: dict[int, tuple[bool, dict[int | None, str]]] = {}
        self.powers = False  # Has any function that ran a variable as an exponent?

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        """A library's loops are bounded, so a call to it counts as one line, and runs unwatched."""
        self.work += 1
        self.called[key := id(frame.f_code)] = frame.f_code
        if not self.work % 1000:
            self._look(frame)
        if frame.f_code is _batches.__code__:
            self.work += len(frame.f_locals.get("batch", ()))
        elif frame.f_globals.get("__name__") not in self.watched and self.work < 2 * self.budget:
            return None
        if self.observe and self.observe.trusted(frame):
            return None
        if key not in self.hazards:
            self.hazards[key] = _hazards(frame.f_code)
            self.powers |= bool(self.hazards[key][1])
            if _is_students(frame) and frame.f_globals.get("range") is not _Range:
                _count_items(frame.f_globals, self.undo)
        frame.f_trace_opcodes = self.hazards[key][0]
        return self.on_line(frame, event, argument)

    def on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self.work += 1
        if self.observe:
            self.observe.tell(frame, event, argument)
        if time.perf_counter() >= self.next_look:
            self._look(frame)
        if (
            self.powers
            and (hazards := self.hazards.get(id(frame.f_code)))
            and (name := hazards[1].get(frame.f_lineno))
        ):
            power = frame.f_locals.get(name)
            self._stop_if_swollen(isinstance(power, int) and power > 10 * MOST_BITS)
        if self.work > self.budget and self.running and _may_stop(frame, event):
            raise _Stopped(self)
        return self.on_line

    def _look(self, frame: FrameType) -> None:
        before, self.looked = self.looked, time.process_time()
        self.next_look = time.perf_counter() + 0.001
        self.work += self.budget * (self.looked > self.started + SECONDS)
        if self.running and (_is_students(frame) or frame.f_globals is globals()):
            self._weigh()
            self._stop_if_swollen(self.looked - before > LONGEST_LINE or _holds_a_giant(frame))

    def _weigh(self) -> None:
        """Weighing memory slows code down, so we do it in short spells, or while it grows."""
        now = self.looked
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


def _is_students(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == "__main__"


def _may_stop(frame: FrameType, event: str) -> bool:
    """Not on a call, which may be Python closing a generator: it would ignore us. Nor in our own
    code, unless that gives items to the student's.
    """
    ours = frame.f_globals is globals() and frame.f_code.co_name not in ("_batches", "__getitem__")
    return event in ("line", "opcode") and not ours


def _holds_a_giant(frame: FrameType) -> bool:
    """Is one of the variables of a running function an enormous number?"""
    values: list[Any] = [*frame.f_locals.values(), *map(frame.f_globals.get, frame.f_code.co_names)]
    values += [item for value in values if type(value) in (list, tuple) for item in value[-5:]]
    parts = (part for v in values if type(v) in (int, Fraction) for part in v.as_integer_ratio())
    return any(abs(part) >= GIANT for part in parts)


@functools.lru_cache(maxsize=256)
def _hazards(code: CodeType) -> tuple[bool, dict[int | None, str]]:
    """What never gets to a new line: `while True: pass`, and the variable after a `**`, by line."""
    steps = list(dis.get_instructions(code))
    return any(step.opcode in dis.hasjrel and step.argval == step.offset for step in steps), {
        step.positions.lineno: name[-1] if isinstance(name := before.argval, tuple) else name
        for before, step in itertools.pairwise(steps)
        if step.opname == "BINARY_OP" and step.argrepr in ("**", "**=", "<<", "<<=")
        if before.opname.startswith("LOAD_FAST") and step.positions
    }


def _count_items(space: dict[str, Any], undo: ExitStack) -> None:
    """Pass the items of `list(product(...))` or `sum(range(...))` in batches, which we count."""
    for names in (space, vars(itertools)):
        for name in [name for name, value in names.items() if id(value) in ENDLESS]:
            undo.callback(names.__setitem__, name, names[name])
            names[name] = functools.partial(_counted, names[name])
    if "range" not in space:
        undo.callback(space.pop, "range", None)
        space["range"] = _Range


def _counted(tool: Any, *arguments: Any, **options: Any) -> Any:
    items = tool(*arguments, **options)
    return (
        itertools.chain.from_iterable(_batches(items)) if _is_students(sys._getframe(1)) else items
    )


def _batches(items: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(itertools.islice(items, 100)):
        yield batch


class _Range(Sequence[int]):
    """Stands for `range`. A short one is Python's own."""

    numbers: range

    def __new__(cls, *bounds: int) -> Any:
        long = super().__new__(cls)
        long.numbers = range(*bounds)
        return long if long.numbers[LONG_RANGE:] else long.numbers

    def __iter__(self) -> Iterator[int]:
        return itertools.chain.from_iterable(_batches(iter(self.numbers)))

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: Any) -> Any:
        return self.numbers[index]

    def __contains__(self, number: object) -> bool:
        return number in self.numbers


_Range.register(range)  # For `isinstance`.


class _FirstWords(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def is_running() -> bool:
    """Are lines being counted already?"""
    return isinstance(getattr(sys.gettrace(), "__self__", None), _Meter)


def run(
    function: Callable[..., Any],
    arguments: tuple[Any, ...],
    budget: int = BUDGET,
    observe: Observer | None = None,
) -> Outcome:
    """Call a function. If it gives a generator, the value is the list of what that yields."""
    if isinstance(function, Elsewhere):
        return function.run(arguments, budget)
    meter = _Meter(budget, getattr(function, "__module__", None), observe)
    outcome, printed = Outcome(arguments=arguments), _FirstWords()
    tracer, limit = sys.gettrace(), sys.getrecursionlimit()
    try:
        with meter.undo, redirect_stdout(printed):
            sys.setrecursionlimit(len(list(walk_stack(sys._getframe()))) + DEPTH)
            try:
                sys.settrace(meter.on_call)
                outcome.value = function(*arguments)
                if isinstance(outcome.value, Iterator):
                    outcome.value = list(itertools.islice(outcome.value, MOST_YIELDED))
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
    frames = [(f, line) for f, line in walk_tb(error.__traceback__) if _is_students(f)]
    if not frames:
        return Text("I could not use your answer: {error}", error=said[:300])
    frame, line = frames[-1]
    return Text(
        "Your code stopped on an error, at line {line} of its cell, in `{name}`: {error}",
        line=line,
        name=frame.f_code.co_name,
        error=said[:300],
    )
