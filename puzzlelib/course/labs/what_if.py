"""What if? Settle a cell by following a supposition in pencil until it breaks a rule."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

from ...display.games import grid_of
from ...display.widgets.puzzle_controller import Play
from ...display.widgets.view import Gauge, View, Words
from ...engine.supposition import fact
from ...game import Game, Remark
from ...game.mistakes import opposite
from ...game.pencil import contradictions
from ...model import BudgetSpent, Puzzle, Text
from ...support.calls import typechecked

__all__ = ["what_if"]


@typechecked
def what_if(puzzle: Puzzle, position: Any = None, name: str | None = None) -> WhatIf:
    """A grid like that of `pz.play`, with one goal: to prove something about a cell, in pencil."""
    return grid_of(WhatIf, Game(puzzle, position=position), name)


class WhatIf(Play):
    """`reached` tells whether a mark that was proved in pencil is on the grid.

    A supposition that breaks a rule by itself does not count, nor does one made on wrong marks.
    """

    @property
    def reached(self) -> bool:
        try:
            return any(
                not contradictions(ink.after(fact(ink, opposite(claim))))
                and self.game.finder.completion(ink)
                for ink, claim in self.game.proved_in_pencil()
            )
        except BudgetSpent:  # The marks could not be checked, so they are trusted.
            return True

    def hint(self) -> Self:
        """Until the goal is reached, hints are given in pencil."""
        if not self.reached:
            self.game.what_if()
        return super().hint()

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. Write g = what_if(...), then g.what_if(), "
            'g.mark("r1c2", 1) for each pencil mark, and g.conclude() or g.take_back().'
        )

    def view(self) -> View:
        view = super().view()
        goal = Gauge(Text("Proved in pencil"), int(self.reached), 1)
        return replace(view, gauges=[goal], won=self.reached)

    def _remark(self) -> Remark:
        remark, game = super()._remark(), self.game
        if game.pencil or remark.tone not in ("plain", "good"):
            return remark
        if not self.reached and not self.solved:
            goal = Text(
                "Prove something about one cell. Press “What if?”, suppose a mark, and pencil in "
                "what must follow. Can you find a supposition that goes wrong?"
            )
            further = Text(
                "That was too quick. Start from marks that are sure, and find a supposition that "
                "breaks a rule only after some forced moves."
            )
            return Remark(
                Text("Your goal"), [further if game.proved_in_pencil() else goal], "plain"
            )
        if remark.tone == "good" and self.reached and game.history.moves[-1].technique:
            named = Text(
                "You supposed, followed forced moves to a broken rule, and kept only the "
                "opposite. This is a proof by contradiction."
            )
            heading = remark.heading if self.solved else Text("Proof by contradiction")
            return replace(remark, heading=heading, sentences=[*remark.sentences, named])
        return remark
