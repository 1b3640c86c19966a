"""The practice notebook's one widget. It shows whatever the home page asked for."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast
from urllib.parse import parse_qsl
from zlib import crc32

from ...display.widgets import page
from ...display.widgets.controller import Controller
from ...display.widgets.kept import State, state_in
from ...display.widgets.view import NO_BOARD, Button, View, failed
from ...formats.checks import NoKindError
from ...game.named_games import Slot
from ...model import PuzzleError, Text, kind_of
from ...model.kind import BUILT_IN
from .. import mastery, record
from ..drills import drill
from . import games
from .games import GO, PracticeGame, onwards
from .review import Review

__all__ = ["practice"]

NAME = "practice-"
KEPT = 20  # the latest saves, besides every unfinished game


def practice() -> Practice:
    """The review, a drill, or a puzzle to play, as the page's address says."""
    mastery.reconcile()
    return Practice()


class Practice(Controller):
    """It keeps nothing itself: each thing that it shows has a save of its own."""

    def __init__(self) -> None:
        self.shown: Any = None
        self.trouble: Exception | None = None
        try:
            if shown := _asked_for(page.request):
                which = shown._identity()  # in its name: only a merge gives it another to offer
                shown._keep_as(f"{NAME}{crc32(which.encode())}", which)
                if isinstance(shown, PracticeGame):
                    shown.begin(explained="explain" in page.request)
                self.shown = shown
                self._keep()
                _tidy(shown._named.slot.key)
        except Exception as error:  # An address may hold anything.
            damaged = type(error) is ValueError
            self.trouble = PuzzleError(Text("This address is damaged.")) if damaged else error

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
            Practice.__init__(self)
        elif self.shown:
            self.shown._dispatch(event)
            if "explain" in page.request and not getattr(self.shown, "replay", None):
                page.request = {k: v for k, v in page.request.items() if k != "explain"}
                page.moved(page.request)  # A reload is to show the grid, as it was left.

    def view(self) -> View:
        if self.shown:
            return cast(View, self.shown._told())
        if isinstance(self.trouble, NoKindError):
            kinds = [
                onwards(kind_of(k).title, False, **page.request | {"kind": k}) for k in BUILT_IN
            ]
            which = Text("Which kind of puzzle is this?")
            return View(NO_BOARD, title=Text("Your puzzle"), message=[which], choices=kinds)
        days = {(s["request"], s["unfinished"]): day for day, _, s in _saves(unfinished=True)}
        begun = [Button(GO + request, f"{name} · {day}") for (request, name), day in days.items()]
        said = Text("Your games in progress:") if begun else Text("You have no game in progress.")
        choices = [*begun, onwards(Text("Review"), not begun, do="review")]
        view = View(NO_BOARD, title=Text("Practice"), message=[said], choices=choices)
        if self.trouble:
            if typed := page.request.get("puzzle", ""):  # to be corrected, and brought again
                view = replace(view, text=typed, copy=Text("Copy"))
            return replace(failed(view, self.trouble), heading=Text("This cannot be opened"))
        return view


def _asked_for(request: dict[str, str]) -> Any:
    match request:
        case {"do": "review"}:
            return Review()
        case {"do": "drill", "kind": kind, "technique": name}:
            return drill(kind, name.rpartition("/")[2], seed=None)
        case {"do": "daily", "kind": kind}:
            return games.daily(kind, request.get("day") or str(record.today()))
        case {"do": "ladder", "kind": kind}:
            return games.rung(kind, request.get("rung"))
        case {"do": "free", "kind": kind, "size": size, "level": level}:
            return games.free(kind, size, level)
        case {"do": "bring"}:
            return games.brought(request)


def _saves(unfinished: bool) -> list[tuple[str, str, State]]:
    """The day, the key and the state of each, the latest first. A damaged one is left alone."""
    found = []
    for key, text in Slot.notebook.games.items() if Slot.notebook else ():
        with suppress(ValueError, LookupError, AttributeError):
            state = json.loads(state_in(text)[1])
            if key.startswith(NAME) and bool(state.get("unfinished")) == unfinished:
                found.append((str(state["day"]), key, state))
    return sorted(found, reverse=True)


def _tidy(current: str) -> None:
    """Drop the oldest saves, so that the notebook stays small. An empty text deletes one."""
    for _, key, _ in _saves(unfinished=False)[KEPT:]:
        if Slot.notebook and key != current:
            del Slot.notebook.games[key]
            Slot.notebook.send(key, "")
