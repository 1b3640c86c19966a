"""The controller of a challenge: an ordinary grid with two gauges, and no way back."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Self

from ...game import Challenge, Game, Remark
from ...game.challenge import random_grid
from ...game.save_format import Save, read_game
from ...model import Plural, Text
from ...shapes import Shape, cross, square
from ...support.calls import typechecked
from ...support.seeds import seeded
from .puzzle_controller import Play
from .view import Button, Gauge, Gesture, View, Words, reworded


@typechecked
class ChallengePlay(Play):
    """`errors` counts the errors so far, and `allowed` is the count that loses."""

    game: Challenge
    _unkept = ("_seeds",)

    def __init__(self, game: Game, which: str = "", seed: int | str | None = None) -> None:
        super().__init__(game, which)
        self._seeds = seeded(seed)

    def _read(self, save: Save, own: bool) -> Game:
        return read_game(save)

    @property
    def errors(self) -> int:
        return len(self.game.errors)

    @property
    def allowed(self) -> int:
        return self.game.allowed

    def new_grid(self) -> Self:
        """Another random grid of the same size."""
        old = str(self.puzzle)
        while str(self.puzzle) == old:  # A game that was resumed may be on this very seed.
            self.game = Challenge(random_grid(self.puzzle.height, self._seeds.getrandbits(32)))
        return self.refresh()

    def without_widgets(self) -> Words:
        return Text(
            'There are no widgets here. Write g = pz.challenge(), then play with g.mark("r1c2") '
            "and g.hint()."
        )

    def view(self) -> View:
        game = self.game
        view = reworded(super().view(), game.errors, lambda s: Text("error, {state}", state=s))
        gauges = [
            Gauge(Text("Progress"), game.filled, len(game.to_fill)),
            Gauge(Text("Errors"), self.errors, game.allowed, "red"),
        ]
        return replace(view, gauges=gauges, help=[self._rules(), *view.help])

    def _final(self) -> Collection[str]:
        begun = self.position != self.game.opening and not self.game.over
        return ("new_grid", "restart") if begun else ()

    def _rules(self) -> Words:
        return Text(
            "Fill the cells that the clues call for. Filling an empty cell is an error, and you "
            "lose when the gauge of errors is full. You have one hint."
        )

    def _welcome(self) -> list[Words]:
        return [self._rules()]

    def _controls(self) -> Words:
        return Gesture(
            Text(
                "Left click fills a cell for good. Right click puts a cross, which costs nothing."
            ),
            Text("A filled cell stays filled. A cross costs nothing."),
        )

    def _keys(self) -> Words:
        return Text("Keyboard: arrows move, Space fills, X crosses out, H hints.")

    def _pencil_help(self) -> list[Words]:
        return []

    def _remark(self) -> Remark:
        if self.lost:
            sentence = Text("The gauge of errors is full. Try this grid again, or a new one.")
            return Remark(Text("Lost"), [sentence], "bad")
        if self.solved:
            count = Plural("You made {n} error.", "You made {n} errors.", self.errors)
            return Remark(Text("Won!"), [count if self.errors else Text("Not one error.")], "good")
        return super()._remark()

    def _extra(self) -> list[Shape]:
        errors = self.game.errors
        red: list[Shape] = [square(cell, "red", inset=0.03) for cell in errors]
        return red + [shape for cell in errors for shape in cross(cell, "paper", 0.22)]

    def _buttons(self) -> list[Button]:
        again = Button("restart", Text("Restart"), self.position != self.game.opening)
        return [self._hint_button(), again, Button("new_grid", Text("New grid"))]
