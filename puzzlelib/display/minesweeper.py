"""The controller of a live Minesweeper game."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Self

from ..game import Remark
from ..game.minesweeper.game import MineGame
from ..game.minesweeper.save_format import read_mine_game, write_mine_game
from ..game.save_format import Save
from ..model import Cell, Plural, Position, Text, kind_of
from ..puzzles.minesweeper import Minefield
from ..puzzles.minesweeper.look import flag, mine, proved, tick
from ..puzzles.minesweeper.puzzle import MINE
from ..shapes import Drawing, Shape, cross, written
from ..support.calls import typechecked
from ..support.cells import as_cells
from .picture import board
from .widgets.game_controller import GameController, followed
from .widgets.remark_view import icon, told
from .widgets.view import ERASE, Button, Gauge, Gesture, Tool, View, Words, reworded

OPEN, FLAG = "open", "flag"


@typechecked
class MinePlay(GameController[MineGame]):
    """`puzzle` is the visible board, and `position` is that board with the flags."""

    premises = None  # Given as a puzzle, it brings no marks: a flag proves nothing.

    @property
    def field(self) -> Minefield | None:
        """The secret; None before the first click."""
        return self.game.field

    def open(self, where: Any) -> Self:
        """Open one cell or several: open((0, 1)), open("r1c2"). On a number, open around it."""
        for cell in as_cells(where):
            self.game.open(cell)
        return self.refresh()

    def flag(self, where: Any) -> Self:
        """Put flags on, or take them off."""
        for cell in as_cells(where):
            self.game.flag(cell)
        return self.refresh()

    def new_deal(self) -> Self:
        self.game.new_deal()
        return self.refresh()

    def accept_ordinary(self) -> Self:
        """Where no guess-free board was found, play one that may need a guess."""
        self.game.accept_ordinary()
        return self.refresh()

    def _text(self) -> str:
        return write_mine_game(self.game)

    def _read(self, save: Save, own: bool) -> MineGame:
        return read_mine_game(save, self._given)

    def without_widgets(self) -> Words:
        return Text(
            'There are no widgets here. Write g = pz.minesweeper(), then play with g.open("r1c2"), '
            'g.flag("r1c2") and g.hint().'
        )

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        game, cell = self.game, cells[0]
        if tool == ERASE and cell not in game.flags:
            return
        if tool == OPEN or cell in game.opened:
            game.open(cell)
        else:
            game.flag(cell)

    def view(self) -> View:
        game, kind = self.game, kind_of(self.puzzle)
        remark, slider = followed(self._remark(), game.link)
        rings = [shape for cell, value in remark.premises.items() for shape in proved(cell, value)]
        view = told(remark, self.position, [*self._aftermath(remark), *rings], _layout, proved)
        gauges = [Gauge(Text("Opened"), len(game.opened), game.to_open)]
        if game.deal.counter:
            gauges.append(Gauge(Text("Flags"), len(game.flags), game.deal.mines, "red"))
        view = replace(
            view,
            slider=slider,
            title=Plural("Minesweeper, {n} mine", "Minesweeper, {n} mines", game.deal.mines),
            badge=self._badge() or self._promise(),
            tools=[
                Tool(OPEN, Text("Open"), icon([written((0, 0), 1, "blue", bold=True)])),
                Tool(FLAG, Text("Flag"), icon(flag((0, 0))), "f"),
            ],
            drag="none",
            buttons=[
                self._hint_button(),
                Button(
                    "restart",
                    Text("Restart"),
                    len(game.clicks) > 1 or bool(game.flags) or game.over,
                ),
                Button("new_deal", Text("New deal"), bool(game.field or game.undealt)),
                *[Button("accept_ordinary", Text("Play an ordinary board"))] * bool(game.undealt),
            ],
            gauges=gauges,
            notice=_ringed() if remark.position or rings else self._warning(),
            help=[kind.how_to_play, self._proof_help(), _controls(), _keys()],
        )
        if game.lost and game.field:
            view = reworded(view, game.field.mines, lambda _: Text("mine"))
        return view

    def _final(self) -> Collection[str]:
        begun = (len(self.game.clicks) > 1 or self.game.flags) and not self.game.over
        return ("new_deal", "restart") if begun else ()

    def _remark(self) -> Remark:
        game = self.game
        if game.solved:
            return self._ending(Remark(Text("Won!"), [Text("Every safe cell is open.")], "good"))
        if game.remark:
            return self._ending(game.remark) if game.lost else game.remark
        fresh = len(game.clicks) < 2 and not game.flags
        start = "" if game.field else Text("Click any cell: the first click is always safe.")
        return Remark("", [start, self._proof_help(), _controls()] if fresh else [], "plain")

    def _promise(self) -> Words:
        field = self.field
        fair = field.guaranteed if field else self.game.deal.no_guess and not self.game.undealt
        return Text("No guess needed") if fair else ""

    def _warning(self) -> Words:
        if self.game.undealt:
            return Text(
                "No guess-free board was found in time. Press New deal to try again, or play an "
                "ordinary board, which may need a guess."
            )
        sentence = Text("This is an ordinary board: it may need a guess.")
        accepted = self.game.deal.no_guess and self.field and not self.field.guaranteed
        return sentence if accepted else ""

    def _aftermath(self, remark: Remark) -> list[Shape]:
        """After a loss: the mines, the wrong flags, and the cells that were provably safe."""
        game = self.game
        if not (game.lost and game.field):
            return []
        shapes = [mine(c, c == game.exploded) for c in sorted(game.field.mines - game.flags)]
        shapes += [cross(c, "ink", 0.36) for c in sorted(game.flags - game.field.mines)]
        shapes += [tick(c) for c in remark.highlight if c not in game.flags]
        return [shape for group in shapes for shape in group]


def _layout(layout: Position[Any], remark: Remark) -> Drawing:
    """A layout that is only possible, drawn with mines where the board has flags."""
    mines = [shape for cell in layout.cells_with(MINE) for shape in mine(cell)]
    drawing = board(Position.start(layout.puzzle), highlight=remark.highlight, extra=mines)
    drawing.text = repr(layout)
    return drawing


def _ringed() -> Text:
    return Text(
        "The flags are yours. A dashed ring shows what the argument finds: a dot for a "
        "mine, a tick for a safe cell."
    )


def _controls() -> Words:
    mouse = Text(
        "Left click opens a cell, right click flags it. Click a number that has all its flags to "
        "open the cells around it."
    )
    touch = Text(
        "Choose Open or Flag, then tap a cell. Tap a number that has all its flags to open the "
        "cells around it."
    )
    return Gesture(mouse, touch)


def _keys() -> Text:
    return Text(
        "Keyboard: arrows move, Space uses the selected tool, F flags, T changes the tool, H hints."
    )
