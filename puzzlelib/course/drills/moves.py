"""The drill of one technique: make any move that it justifies."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from ...display.widgets.puzzle_controller import LINK, NOTE, NUMBER, WALL, near_the_clues, tools_for
from ...display.widgets.view import ERASE, View, Words
from ...engine import refute, steps, suppose, techniques
from ...game import Remark
from ...game.mistakes import clause, opposite, proves
from ...game.sides import side_move
from ...model import Cell, Guess, Step, Technique, Text, kind_of
from ...support.calls import typechecked
from ...support.cells import as_cells
from ...support.checks import check_notes
from ...support.sides import sides_in
from .series import Drill


@typechecked
class MoveDrill(Drill):
    """Play with the mouse or the keyboard, or with `mark`, `note`, `wall` and `link`."""

    _unkept = ("_before_typing",)
    _decided_at = 0  # the position in which the last click was on a cell that is decided
    _before_typing: tuple[int, int, int, list[int], Remark | None, bool] | None = None
    _begun: tuple[int, Guess] | None = None  # a first digit that waits for another

    def mark(self, where: Any, value: int = 1) -> Self:
        """Answer that one cell, or several, hold a value: mark("r1c2", 0)."""
        self._claim([(cell, value, True) for cell in as_cells(where)])
        return self.refresh()

    def note(self, where: Any, value: int) -> Self:
        """Answer that a cell does not hold a number."""
        self._claim([(cell, value, False) for cell in as_cells(where)])
        return self.refresh()

    def wall(self, where: Any) -> Self:
        """Answer that a wall parts two cells: wall("r1c2 r1c3")."""
        self.on_sides(list(pairwise(as_cells(where))), WALL)
        return self.refresh()

    def link(self, where: Any) -> Self:
        """Answer that two cells are in one region."""
        self.on_sides(list(pairwise(as_cells(where))), LINK)
        return self.refresh()

    def on_sides(self, pairs: list[tuple[Cell, Cell]], tool: str) -> None:
        self._begun = None
        self._claim(list(side_move(self.position, pairs, tool == LINK).claims(self.position)))

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        if tool in (WALL, LINK):
            return
        if (claim := self._waiting_digit()) and cells == [claim[0]] and tool != ERASE:
            self._claim([claim])
        self._begun = None
        value = self.position[cells[0]] if tool in (NUMBER, NOTE, ERASE) else int(tool)
        if value is not None and tool != ERASE:
            self._claim([(cell, value, tool != NOTE) for cell in cells])

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """A 1 that may be the start of 12 is not held against the player."""
        if amends and self._before_typing and self._before_typing[0] == self._served:
            _, self.score, self.answered, self.missed, self._remark, self._finished = (
                self._before_typing
            )
        kept = self.score, self.answered, list(self.missed), self._remark, self._finished
        self._before_typing = (self._served, *kept)
        claim, most = (cell, number, tool != NOTE), len(self.position.puzzle.cells)
        if not number or self.position[cell] is not None:
            return
        longer = [
            (cell, n, tool != NOTE) for n in range(10 * number, min(10 * number + 9, most) + 1)
        ]
        self._begun = None
        if self._reason(self.technique, claim) or not any(
            self._reason(self.technique, c) for c in longer
        ):
            self._claim([claim])
        else:
            self._begun = self._served, claim

    def _likely(self, number: int) -> bool:
        return bool(self._waiting_digit()) or near_the_clues(self.position, number)

    def _waiting_digit(self) -> Guess | None:
        return self._begun[1] if self._begun and self._begun[0] == self._served else None

    def _claim(self, claims: list[Guess]) -> None:
        check_notes(self.position, (claim[:2] for claim in claims))
        claims = [claim for claim in claims if self.position[claim[0]] is None]
        self._decided_at = 0 if claims else self._served
        if self._finished or not claims:
            return
        reasons = [self._reason(self.technique, claim) for claim in claims]
        if None in reasons:
            refusal = self._refusal(claims[reasons.index(None)])
            self._answer(False, refusal, finished=refusal.step is not None)
        elif step := reasons[0]:
            self._answer(True, self._explained(Text("Right!"), step, "good"), True)

    def _reason(self, technique: Technique, claim: Guess) -> Step | None:
        """The step of this technique that proves a claim, if there is one."""
        if technique.name == suppose.name:
            return refute(self.position, opposite(claim), techniques(self.kind, 4))
        return next((s for s in steps(technique, self.position) if proves(s, claim)), None)

    def _refusal(self, claim: Guess) -> Remark:
        """Is the move false, true for another reason, or unproved? It is never called lucky."""
        words = {"claim": clause(self.position, claim), "rule": self.technique.title}
        if step := self._reason(self.technique, opposite(claim)):
            said = Text("You said that {claim}, but this technique proves otherwise.", **words)
            return self._explained(Text("Not so"), step, "bad", said)
        said = Text("“{rule}” does not prove that {claim}. Try again.", **words)
        for other in techniques(self.kind, 4):
            if self._reason(other, claim):
                said = Text(
                    "It is true that {claim}, but by “{other}”. Find a move for “{rule}”.",
                    other=other.title,
                    **words,
                )
                break
        return Remark(Text("Not this move"), [said], "warn", highlight=[claim[0]])

    def view(self) -> View:
        puzzle, technique = self.position.puzzle, self.technique
        ask = Text("Make one move that this technique justifies.")
        tools, first = tools_for(puzzle), ""
        if not self._step.placed and (sides := sides_in(self._step.ruled_out)):
            first = LINK if sides[0].linked else WALL
            ask = Text("Draw one wall or one link that this technique justifies.")
        elif not self._step.placed:
            first = NOTE
            ask = Text(
                "Rule out one number with this technique: click a cell, then type the number."
            )
        view = self._view(Remark(technique.title, [ask], "plain"))
        if (claim := self._waiting_digit()) and not self._finished:
            more = Text(
                "You typed {n}. Add a digit with +, or press this cell again to answer {n}.",
                n=claim[1],
            )
            view = replace(view, message=[*view.message, more])
        if self._decided_at == self._served and not self._finished:
            view = replace(view, notice=Text("That is already decided: choose something else."))
        return replace(
            view,
            tools=sorted(tools, key=lambda tool: tool.name != first),
            numbers=puzzle.values is None,
            help=[technique.why, kind_of(puzzle).how_to_play],
        )

    def without_widgets(self) -> Words:
        return Text(
            "There are no widgets here. Write d = pz.drill(...), then answer with "
            'd.mark("r1c2", 1) or d.note("r1c2", 3), and go on with d.next().'
        )
