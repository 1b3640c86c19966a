"""The games of the practice page: a rung, the puzzle of the day, free play, a puzzle brought."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any
from urllib.parse import urlencode
from zlib import crc32

from ...api import as_technique, explain, generate, solve
from ...display.games import minesweeper, play, resume
from ...display.widgets import page
from ...display.widgets.controller import Controller
from ...display.widgets.kept import State
from ...display.widgets.replay import Replay
from ...display.widgets.view import Button, View, Words
from ...engine import techniques
from ...formats.decoding import tidy
from ...formats.reading import _read
from ...game import Game
from ...game.mistakes import PATIENCE
from ...model import Puzzle, PuzzleError, Text, joined, kind_of
from .. import ladders, record

SIZES = (5, 6, 7, 8, 10, 12, 15)  # that the home page offers
LARGEST_MADE, LARGEST = 20, 50  # cells a side
GO, DAILY = "go ", Text("Puzzle of the day")


def levels(kind: str) -> list[int]:
    return sorted({technique.level for technique in techniques(kind)})


def onwards(label: Words, primary: bool = False, **request: str) -> Button:
    """A button that leads to another request."""
    return Button(GO + urlencode(request), label, primary=primary)


def introduction(kind: str, name: str, with_rules: bool) -> list[Words]:
    idea = as_technique(kind, name)
    new = joined(Text("New technique: {title}.", title=idea.title), idea.why)
    return [kind_of(kind).how_to_play if with_rules else "", new]


class PracticeGame(Controller):
    """A grid, with proof mode, its explanation, an address to share, and what comes next.

    Its puzzle is made by `deal`, only if none was saved. `goal` is its place in the record.
    """

    _unkept = ("deal", "badge", "goal", "intro", "praise", "onward")
    _sharing = False
    unfinished = ""  # While it is, its name in the list of such games.
    grid: Any = None
    replay: Replay | None = None
    goal: tuple[str, str, str] | None = None
    intro: Sequence[Words] = ()
    praise: Words = ""
    onward = Button("another", Text("New puzzle"))

    def __init__(self, deal: Callable[[], Any], badge: Words, **request: str) -> None:
        self.deal, self.badge, self.request = deal, badge, urlencode(request)

    def _identity(self) -> str:
        return self.request

    def begin(self, explained: bool) -> None:
        if not self.grid:
            self.another()
        if explained and not self.replay and isinstance(self.grid.game, Game):
            self.explanation()

    def another(self) -> None:
        proving = self.grid and self.grid.game.proving
        self.grid, self.replay, self.unfinished = self.deal(), None, ""
        self.grid.game.mode = "proof" if proving else "normal"
        if self.goal and record.solved(*self.goal):
            self.grid.game.revealed = set(self.grid.puzzle.cells)

    def proof(self) -> None:
        """Nothing could be proved from a wrong mark, so that is pointed out first."""
        game = self.grid.game
        if not game.over:
            game.say()
        if isinstance(game, Game) and not game.proving and game.first_wrong():
            return game.hint()
        game.mode = "normal" if game.proving else "proof"

    def explanation(self) -> None:
        self.replay = None if self.replay else Replay(explain(self.grid.puzzle, budget=PATIENCE))
        self.grid.game.revealed = set(self.grid.puzzle.cells)

    def _from_json(self, line: str, own: bool) -> State:
        saved = json.loads(line)
        self.grid, self.replay = resume(saved["grid"]), None
        if saved["replay"]:
            self.explanation()
        return super()._from_json(line, own)

    def _final(self) -> Sequence[str]:
        return ["another"] if self.unfinished else []

    def _dispatch(self, event: dict[str, Any]) -> None:
        name, was_unfinished = event.get("name"), bool(self.unfinished)
        self._sharing = name == page.SHARE and not self._sharing
        if name in (
            "another",
            "proof",
            "explanation",
            "switch",
            *["yes", "no"] * bool(self._asking),
        ):
            super()._dispatch(event)
        else:
            self._asking = ""
            (self.replay or self.grid)._dispatch(event)
        game = self.grid.game
        begun = game.history.moves if isinstance(game, Game) else game.clicks
        title = f"{kind_of(game.puzzle).title} {game.puzzle.height}×{game.puzzle.width}"
        self.unfinished = f"{title} · {self.badge}" if begun and not game.over else ""
        if bool(self.unfinished) != was_unfinished:
            record.send(
                {"is": "game", "which": crc32(self.request.encode()), "open": not was_unfinished}
            )
        if self.goal and game.solved:
            record.solved(*self.goal, now=True)

    def view(self) -> View:
        if self.replay:
            view, back = self.replay.view(), Button("explanation", Text("Back to the grid"))
            return replace(view, buttons=[*view.buttons, back])
        view, game = self.grid._told(), self.grid.game
        buttons = [*view.buttons, Button("proof", Text("Proof mode"), pressed=game.proving)]
        if still := isinstance(game, Game):
            buttons.append(Button("explanation", Text("Explain it")))
        # A summary ends with the call that opens a drill: no code is shown here.
        said = [s for s in view.message if "call" not in getattr(s, "arguments", ())]
        view = replace(view, message=said)
        if game.solved:
            onward = self.onward._replace(primary=True)
            view = replace(view, message=[self.praise, *said], choices=[onward], text="")
        elif still and self.onward.name == "another":
            buttons.append(self.onward)
        view = replace(view, buttons=buttons, badge=self.badge, prompt=self.intro)
        if game.solved:  # On a phone, the good news must not be pushed off the screen.
            useful = [button for button in buttons if button.enabled]
            view = replace(view, prompt=[], tools=[], numbers=False, buttons=useful)
        return page.shareable(view, game.puzzle if still else game.field, self._sharing)


def rung(kind: str, name: str | None) -> PracticeGame:
    """With no name, the first rung that is not solved."""
    names = [each.name for each in ladders.rungs(kind)]
    if name not in names:
        name = next((n for n in names if not record.solved("ladder", kind, n)), names[-1])
    here, badge = ladders.rungs(kind)[at := names.index(name)], Text("Rung {n}", n=at + 1)
    game = PracticeGame(lambda: play(here.puzzle), badge, do="ladder", kind=kind, rung=name)
    game.goal, game.onward = ("ladder", kind, name), onwards(DAILY, do="daily", kind=kind)
    for above in names[at + 1 : at + 2]:
        game.onward = onwards(Text("Next rung"), do="ladder", kind=kind, rung=above)
    game.intro = introduction(kind, here.technique, at == 0) if here.new else []
    game.praise = Text("The picture: {title}.", title=here.title) if here.title else ""
    return game


def daily(kind: str, day: str) -> PracticeGame:
    puzzle = ladders.daily(kind, date.fromisoformat(day))
    game = PracticeGame(lambda: play(puzzle), DAILY, do="daily", kind=kind, day=day)
    game.goal = "daily", kind, day
    game.onward = onwards(Text("Go on with the ladder"), do="ladder", kind=kind)
    return game


def free(kind: str, size: str, level: str) -> PracticeGame:
    def deal() -> Any:
        if size not in map(str, range(2, LARGEST_MADE + 1)):
            raise PuzzleError(Text("Choose a size from 2 to {most}.", most=LARGEST_MADE))
        n = int(size)
        if (kind, level) == ("minesweeper", "live"):
            return minesweeper(n, n, n * n // 7, seconds=2)
        if level not in map(str, levels(kind)):
            raise PuzzleError(Text("Choose among {names}.", names=levels(kind)))
        with suppress(PuzzleError):
            return play(generate(kind, n, n, int(level), budget=3 * PATIENCE, progress=False))
        cause = Text(
            "No {n}×{n} puzzle of level {level} was found. A small grid has no room for a high "
            "level, and a large one may take too long: try another size or level.",
            n=n,
            level=level,
        )
        raise PuzzleError(cause)

    badge = Text("Level {level}", level=level) if level.isdigit() else Text("Free play")
    return PracticeGame(deal, badge, do="free", kind=kind, size=size, level=level)


def brought(request: dict[str, str]) -> PracticeGame:
    data = b64decode(request["file"]) if "file" in request else request.get("puzzle", "")
    suffix = request.get("name", "").rpartition(".")[2].lower()
    puzzle = _read(tidy(data), request.get("kind") or None, suffix)
    if max(puzzle.height, puzzle.width) > LARGEST:
        raise PuzzleError(Text("Too large to play here: {n} cells a side at most.", n=LARGEST))
    game = PracticeGame(lambda: play(puzzle), Text("Your puzzle"), do="bring", puzzle=str(puzzle))
    game.onward = onwards(Text("Review"), do="review")
    if isinstance(puzzle, Puzzle):
        verdict = replace(solve(puzzle, budget=PATIENCE), advice="")
        if verdict.status == "none":
            raise PuzzleError(repr(verdict))
        game.intro = [repr(verdict)] * (verdict.status != "unique")
    return game
