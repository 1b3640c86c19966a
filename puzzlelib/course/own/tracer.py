"""Step through a function, with its picture, its current line and its variables side by side."""

import functools
import inspect
import linecache
import textwrap
from collections.abc import Callable, Collection
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ...display.widgets.controller import Controller
from ...display.widgets.view import Button, Slider, View, Words
from ...model import Text
from ..exercises import guard
from ..exercises.sketch import drawn
from ..exercises.values import brief, copied

MOST_STEPS = 2000
BUDGET = 10 * guard.BUDGET


class Moment(NamedTuple):
    """A line that is about to run, or that returns a `result`."""

    code: CodeType
    line: int
    calls: str  # the functions that led here
    variables: dict[str, Any]
    drawn: dict[str, Any]  # the last value of each variable that the picture needs


class Tracer(Controller):
    """It runs `call` once, under the line budget, and stops in the functions named in `into`.

    The parameters of `draw` name the variables that it draws. Each has a default, as a pupil may
    choose other names. The code of the `secret` functions is shown only on request.
    """

    _unkept: tuple[str, ...] = ("draw", "into", "secret", "moments", "outcome")
    every_line = True  # or else only where the picture changes
    at = 0
    revealed = playing = False

    def __init__(
        self,
        call: Callable[[], Any],
        draw: Callable[..., Any],
        into: list[str],
        secret: Collection[str],
    ) -> None:
        self.draw, self.into, self.secret = draw, tuple(into), secret
        self.moments: list[Moment] = []
        observe = functools.partial(self._observe, inspect.signature(draw).parameters)
        self.outcome = guard.run(call, (), BUDGET, guard.Observer(observe, self._trusted))

    def _trusted(self, frame: FrameType) -> bool:
        return False  # Any function of a notebook may have been changed.

    def _stops_in(self, frame: FrameType) -> bool:
        named = _is_in(frame.f_code.co_qualname, self.into)
        return named and frame.f_globals.get("__name__") == "__main__"

    def _observe(self, wanted: Collection[str], frame: FrameType, event: str, result: Any) -> None:
        full = len(self.moments) >= MOST_STEPS
        if event not in ("line", "return") or (full and event == "line"):
            return
        if not self._stops_in(frame):
            return
        stack = [caller for caller, _ in walk_stack(frame) if self._stops_in(caller)]
        values = {name: value for name, value in frame.f_locals.items() if not callable(value)}
        values |= {"result": result} if event == "return" else {}
        ends = event == "return" and len(stack) == 1
        last = self.moments[-1] if self.moments else None
        shown = (last.drawn if last else {}) | {
            name: values[name] for name in wanted if name in values and (name != "result" or ends)
        }
        calls = " › ".join(caller.f_code.co_name for caller in reversed(stack))
        place = frame.f_code, frame.f_lineno, calls
        if last and event == "line" and place == last[:3]:  # Another turn of a comprehension.
            return
        if not last or ends or (not full and (self.every_line or shown != last.drawn)):
            self.moments.append(Moment(*place, copied(values), copied(shown)))

    @property
    def last(self) -> int:
        return max(0, len(self.moments) - 1)

    def on_slide(self, value: int) -> None:
        self.at, self.playing = max(0, min(value, self.last)), False

    def next_picture(self) -> None:
        """Go on until something that is drawn changes."""
        rest = enumerate(self.moments[self.at :], self.at)
        self.at = next((i for i, m in rest if m.drawn != self.moments[self.at].drawn), self.last)
        self.playing = self.playing and self.at < self.last

    def play(self) -> None:
        self.at, self.playing = self.at * (self.at < self.last), not self.playing

    def reveal(self) -> None:
        self.revealed = True

    def view(self) -> View:
        at, trouble = min(self.at, self.last), self.outcome.trouble
        now = self.moments[at] if self.moments else None
        board = drawn(lambda: self.draw(**now.drawn if now else {})) or drawn(self.draw)
        assert board, "`draw` must work with no arguments"
        hidden = bool(now and now.code.co_name in self.secret and not self.revealed)
        buttons = [
            Button("play", Text("Pause") if self.playing else Text("Watch it run"), primary=True),
            Button("next_picture", Text("Next picture"), at < self.last, repeats=True),
            *[Button("reveal", Text("Show the model solution"))] * hidden,
        ]
        message: list[Words] = [trouble] if trouble else []
        if at == self.last:  # The last thing that a program prints is its verdict.
            message += self.outcome.printed[-guard.MOST_SHOWN :].splitlines()[-1:]
        if at >= MOST_STEPS - 1:
            message.append(Text("Only the first {n} steps are kept, and the last.", n=MOST_STEPS))
        return View(
            board,
            title=now.calls if now else self.into[0],
            buttons=buttons,
            slider=Slider(f"{at + 1} / {self.last + 1}", at, self.last),
            message=message,
            tone="warn" if trouble else "plain",
            code=_listing(now, hidden) if now else (),
            variables=_variables(now, self.moments[max(0, at - 1)]) if now else (),
            soon="next_picture" if self.playing else "",
        )


@functools.cache
def _is_in(name: str, functions: tuple[str, ...]) -> bool:
    """A function within one of them counts, but not a lambda or a comprehension."""
    return not name.endswith(">") and any(part in functions for part in name.split("."))


def _listing(now: Moment, hidden: bool) -> list[tuple[str, bool]]:
    first = now.code.co_firstlineno
    block = inspect.getblock(linecache.getlines(now.code.co_filename)[first - 1 :])
    lines = textwrap.dedent("".join(block)).splitlines()
    if hidden:
        return [(lines[0], False), (f"    # {Text('Yours will be shown here.')}", True)]
    return [(line, number == now.line) for number, line in enumerate(lines, first)]


def _variables(now: Moment, before: Moment) -> list[tuple[str, bool]]:
    old = {name: brief(value) for name, value in before.variables.items()}
    new = {name: brief(value) for name, value in now.variables.items()}
    return [
        (f"{name} = {textwrap.shorten(text, 100, placeholder=' …')}", text != old.get(name))
        for name, text in new.items()
        if " at 0x" not in text  # Such a value has nothing to show but its address.
    ]
