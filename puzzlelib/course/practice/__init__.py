"""The practice notebook's one widget. It shows whatever the home page asked for."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from ...display.widgets import page
from ...display.widgets.controller import Controller
from ...display.widgets.kept import state_in
from ...display.widgets.view import NO_BOARD, View, failed
from ...game import Game
from ...game.named_games import Slot
from ...model import Text, kind_of
from .. import mastery, record
from ..drills import drill
from . import games
from .games import GO, PracticeGame, onwards
from .review import Review

__all__ = ["practice"]

NAME = "practice"
KEPT = {True: 100, False: 20}  # the latest saves: of unfinished games, and of all else


def practice() -> Practice:
    """The review, a drill, or a puzzle to play, as the page's address says."""
    mastery.reconcile()
    return Practice(page.request)


class Practice(Controller):
    """It keeps nothing itself: each thing that it shows has a save of its own."""

    def __init__(self, request: dict[str, str]) -> None:
        self.shown: Any = None
        self.trouble: Exception | None = None
        self._open(request)

    def _open(self, request: dict[str, str]) -> None:
        self.shown = self.trouble = None
        try:
            if request:
                which, shown = _asked_for(request)
                shown._keep_as(f"{NAME}-{request.get('do')}", which)
                if isinstance(shown, PracticeGame) and not shown.grid:
                    shown.another()
                if (
                    request.get("explain")
                    and isinstance(shown.grid.game, Game)
                    and not shown.replay
                ):
                    shown.explanation()
                self.shown = shown
                self._keep()
                _tidy(shown._named.slot.key)
        except Exception as error:  # An address may hold anything.
            self.trouble = error

    def _keep_in_cell(self) -> None:
        pass

    def _keep(self) -> None:
        if self.shown:
            self.shown.day = str(record.today())
            self.shown._keep()

    def _dispatch(self, event: dict[str, Any]) -> None:
        if (name := event.get("name", "")).startswith(GO):
            page.request = dict(parse_qsl(name.removeprefix(GO)))
            page.moved(page.request)
            self._open(page.request)
        elif self.shown:
            self.shown._dispatch(event)

    def view(self) -> View:
        if self.shown:
            return self.shown._told()  # type: ignore[no-any-return]
        choices = [onwards(Text("Review"), True, do="review")]
        for kind in sorted({key.partition("/")[0] for key in mastery.course_techniques()}):
            label = Text("The ladder: {kind}", kind=kind_of(kind).title)
            choices.append(onwards(label, do="ladder", kind=kind))
        view = View(NO_BOARD, title=Text("Practice"), message=[mastery.MASTERED], choices=choices)
        if self.trouble:
            return replace(failed(view, self.trouble), heading=Text("This cannot be opened"))
        return view


def _asked_for(request: dict[str, str]) -> tuple[str, Any]:
    """A controller, after what tells its save from the others."""
    do, today = request.get("do"), record.today()
    if do == "bring":
        return games.brought(request)
    if do not in ("drill", "daily", "ladder", "free"):
        return str(today), Review()
    kind = kind_of(request.get("kind", "")).name
    if do == "drill":
        name = request.get("technique", "").rpartition("/")[2]
        return f"{kind} {name}", drill(kind, name or None, seed=None)
    if do == "daily":
        return f"{kind} {today}", games.daily(kind)
    if do == "ladder":
        return games.rung(kind, request.get("rung"))
    size, level = request.get("size", "7"), request.get("level", "2")
    return f"{kind} {size} {level}", games.free(kind, size, level)


def _tidy(current: str) -> None:
    """Drop the oldest saves, so that the notebook stays small. An empty text deletes one."""
    if not (notebook := Slot.notebook):
        return
    saves: dict[bool, list[tuple[str, str]]] = {True: [], False: []}
    for key, text in notebook.games.items():
        with suppress(ValueError, LookupError, TypeError):  # What cannot be read is left alone.
            if key.startswith(f"{NAME}-") and key != current:
                state = json.loads(state_in(text)[1])
                saves[bool(state.get("unfinished"))].append((str(state["day"]), key))
    for unfinished, dated in saves.items():
        for _, key in sorted(dated)[: -KEPT[unfinished]]:
            del notebook.games[key]
            notebook.send(key, "")
