"""The games of the practice page: a rung, the puzzle of the day, free play, a puzzle brought."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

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
from ...model import Puzzle, PuzzleError, Text, kind_of
from .. import ladders, record

SIZES = (5, 6, 7, 8, 10, 12, 15)  # that the home page offers
LARGEST_MADE, LARGEST_BROUGHT = 20, 50  # cells a side
GO = "go "


def levels(kind: str) -> list[int]:
    return sorted({technique.level for technique in techniques(kind)})


def onwards(label: Words, primary: bool = False, **request: str) -> Button:
    """A button that leads to another request."""
    return Button(GO + urlencode(request), label, primary=primary)


class PracticeGame(Controller):
    """A grid, with proof mode, its explanation, an address to share, and what comes next.

    Its puzzle is made by `deal`, only if none was saved. `goal` is its place in the record.
    """

    _unkept = ("deal", "badge", "goal", "intro", "praise", "onward")
    _offers = _sharing = unfinished = False
    grid: Any = None
    replay: Replay | None = None
    goal: tuple[str, str, str] | None = None
    intro: Sequence[Words] = ()
    praise: Words = ""
    onward = Button("another", Text("New puzzle"))

    def __init__(self, deal: Callable[[], Any], badge: Words, **about: Any) -> None:
        self.deal, self.badge = deal, badge
        vars(self).update(about)

    def another(self) -> None:
        proving = self.grid and self.grid.game.proving
        self.grid, self.replay, self.unfinished = self.deal(), None, False
        self.grid.game.mode = "proof" if proving else "normal"
        if self.goal and record.solved(*self.goal):
            self.grid.game.revealed = set(self.grid.puzzle.cells)

    def proof(self) -> None:
        """Nothing could be proved from a wrong mark, so that is pointed out first."""
        game = self.grid.game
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
        return ["another"] * self.unfinished

    def _dispatch(self, event: dict[str, Any]) -> None:
        name = event.get("name")
        self._sharing = name == page.SHARE and not self._sharing
        if name in ("another", "proof", "explanation") or (self._asking and name in ("yes", "no")):
            super()._dispatch(event)
        else:
            self._asking = ""
            (self.replay or self.grid)._dispatch(event)
        game = self.grid.game
        begun = game.history.moves if isinstance(game, Game) else game.clicks
        self.unfinished = bool(begun) and not game.over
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
        if game.solved:  # A summary ends with the call that opens a drill: no code is shown here.
            said = [s for s in view.message if "call" not in getattr(s, "arguments", ())]
            onward = self.onward._replace(primary=True)
            view = replace(view, message=[self.praise, *said], choices=[onward], text="")
        elif still and self.onward.name == "another":
            buttons.append(self.onward)
        view = replace(view, buttons=buttons, badge=self.badge, prompt=self.intro)
        return page.shareable(view, game.puzzle if still else game.field, self._sharing)


def rung(kind: str, name: str | None) -> tuple[str, PracticeGame]:
    """With no name, the first rung that is not solved."""
    rungs = ladders.rungs(kind)
    names = [each.name for each in rungs]
    if name not in names:
        name = next((n for n in names if not record.solved("ladder", kind, n)), names[-1])
    here = rungs[at := names.index(name)]
    idea = as_technique(kind, here.technique)
    intro = Text("New technique: {title}.", title=idea.title)
    onward = onwards(Text("Puzzle of the day"), do="daily", kind=kind)
    for above in names[at + 1 : at + 2]:
        onward = onwards(Text("Next rung"), do="ladder", kind=kind, rung=above)
    return name, PracticeGame(
        lambda: play(here.puzzle),
        Text("Rung {i} of {n}", i=at + 1, n=len(rungs)),
        goal=("ladder", kind, name),
        intro=[kind_of(kind).how_to_play if at == 0 else "", f"{intro} {idea.why}" * here.new],
        praise=Text("The picture: {title}.", title=here.title) if here.title else "",
        onward=onward,
    )


def daily(kind: str) -> PracticeGame:
    day = record.today()
    return PracticeGame(
        lambda: play(ladders.daily(kind, day)),
        Text("Puzzle of the day"),
        goal=("daily", kind, str(day)),
        onward=onwards(Text("Go on with the ladder"), do="ladder", kind=kind),
    )


def free(kind: str, size: str, level: str) -> PracticeGame:
    if size not in map(str, range(2, LARGEST_MADE + 1)):
        raise PuzzleError(Text("Choose a size from 2 to {most}.", most=LARGEST_MADE))
    n = int(size)
    if (kind, level) == ("minesweeper", "live"):
        return PracticeGame(lambda: minesweeper(n, n, n * n // 7, seconds=2), Text("Free play"))
    if level not in map(str, levels(kind)):
        raise PuzzleError(Text("Choose among {names}.", names=levels(kind)))

    def deal() -> Any:
        try:
            return play(generate(kind, n, n, int(level), budget=3 * PATIENCE, progress=False))
        except PuzzleError:
            cause = Text(
                "No {n}×{n} puzzle of level {level} was found. A small grid has no room for a high "
                "level, and a large one may take too long: try another size or level.",
                n=n,
                level=level,
            )
            raise PuzzleError(cause) from None

    return PracticeGame(deal, Text("Level {level}", level=level))


def brought(request: dict[str, str]) -> tuple[str, PracticeGame]:
    data = b64decode(request["file"]) if "file" in request else request.get("puzzle", "")
    suffix = request.get("name", "").rpartition(".")[2].lower()
    puzzle, warning = _read(tidy(data), request.get("kind") or None, suffix), ""
    if max(puzzle.height, puzzle.width) > LARGEST_BROUGHT:
        cause = Text(
            "This puzzle is too large to play here: {n} cells a side at most.", n=LARGEST_BROUGHT
        )
        raise PuzzleError(cause)
    if isinstance(puzzle, Puzzle):
        verdict = replace(solve(puzzle, budget=PATIENCE), advice="")
        if verdict.status == "none":
            raise PuzzleError(repr(verdict))
        warning = repr(verdict) * (verdict.status != "unique")
    onward = onwards(Text("Review"), do="review")
    game = PracticeGame(lambda: play(puzzle), Text("Your puzzle"), intro=[warning], onward=onward)
    return str(puzzle), game
