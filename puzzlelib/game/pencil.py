"""What if? A supposition and what follows from it, in pencil, apart from the grid's own marks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine import violations
from ..engine.supposition import fact, suppose
from ..model import Cell, Guess, Position, Step, Technique, Text, Violation, per_position
from .mistakes import clause, opposite
from .moves import History, Move, move_between, with_claims
from .proof import judge
from .remarks import Remark, with_obvious


class Stroke(NamedTuple):
    """Marks made together. They are a `guess` if no technique gives them from the earlier ones."""

    claims: Sequence[Guess]
    guess: bool = False
    why: Sequence[Text | str] = ()


@per_position
def contradictions(position: Position[Any]) -> list[Violation]:
    return list(violations(position)) or list(violations(with_obvious(position)))


class Pencil:
    """Marks over the position `ink`, which they never change. The first is the supposition."""

    def __init__(self, ink: Position[Any], techniques: Sequence[Technique]) -> None:
        self.ink, self.history = ink, History(ink)
        # A mark that needs a supposition of its own is a second guess.
        self.techniques = [technique for technique in techniques if technique.level < 5]
        self._strokes: list[list[Stroke]] = [[]]  # after each move of the history

    @property
    def position(self) -> Position[Any]:
        return self.history.position

    @property
    def strokes(self) -> list[Stroke]:
        return self._strokes[len(self.history.moves)]

    @property
    def supposed(self) -> Guess | None:
        return self.strokes[0].claims[0] if self.strokes else None

    @property
    def guessed(self) -> list[Cell]:
        """The cells of the marks, after the first, that do not follow."""
        cells = (claim[0] for stroke in self.strokes if stroke.guess for claim in stroke.claims)
        return list(dict.fromkeys(cells))

    @property
    def broken(self) -> list[Violation]:
        return contradictions(self.position)

    @property
    def proved(self) -> Step | None:
        """The opposite of the supposition, once a rule is broken with no second guess."""
        if not self.supposed or not self.broken or self.guessed:
            return None
        proved = fact(self.ink, opposite(self.supposed))
        text = Text(
            "Supposing that {supposed} breaks a rule. So {proved}.",
            supposed=clause(self.ink, self.supposed),
            proved=proved.text,
        )
        return Step(proved.placed, ruled_out=proved.ruled_out, text=text, technique=suppose)

    def play(self, move: Move) -> None:
        """Rub out, then write. Nothing is written over ink, nor once a rule is broken."""
        strokes = self._without(move)
        new = [claim for claim in move.claims(self.position) if self.ink.allows(*claim[:2])]
        new = [claim for claim in new if self.ink[claim[0]] is None]
        if new and not strokes:
            strokes, new = [Stroke(new[:1])], new[1:]
        if new and not contradictions(self._after(strokes)):
            strokes.append(self._judged(strokes, new))
        self._keep(strokes)

    def follow(self, claims: Sequence[Guess], why: Text | str) -> None:
        """Write marks that are known to follow."""
        self._keep([*self.strokes, Stroke(claims, why=[why])])

    def _keep(self, strokes: list[Stroke]) -> None:
        if move := move_between(self.position, self._after(strokes)):
            self._strokes[len(self.history.moves) + 1 :] = [strokes]
            self.history.add(move)

    def _after(self, strokes: Sequence[Stroke]) -> Position[Any]:
        return with_claims(self.ink, [claim for stroke in strokes for claim in stroke.claims])

    def _judged(self, before: Sequence[Stroke], claims: Sequence[Guess]) -> Stroke:
        position = self._after(before)
        if contradictions(position):
            return Stroke(claims, guess=True)
        earlier = self.history.positions[::-1]
        verdict, remark, _ = judge(position, claims, self.techniques, None, earlier)
        return Stroke(claims, verdict != "justified", remark.sentences)

    def _without(self, move: Move) -> list[Stroke]:
        """The strokes that a move leaves. Those that may rest on a guess are judged again."""

        def stays(claim: Guess) -> bool:
            cell, value, holds = claim
            if holds:
                return move.values.get(cell, value) == value
            return value in move.notes.get(cell, [value])

        if all(stays(claim) for stroke in self.strokes for claim in stroke.claims):
            return list(self.strokes)
        if not stays(self.strokes[0].claims[0]):
            return []
        left: list[Stroke] = []
        doubtful = False
        for stroke in self.strokes:
            doubtful |= stroke.guess
            if claims := list(filter(stays, stroke.claims)):
                kept = self._judged(left, claims) if doubtful else stroke._replace(claims=claims)
                left.append(kept)
        return left

    def remark(self) -> Remark:
        """Where the argument stands."""
        if not self.supposed:
            start = Text("You now write in pencil. Mark one cell: that is your supposition.")
            return Remark(Text("What if?"), [start])
        if self.guessed:
            return self._guess()
        if proved := self.proved:
            blame = Text("Nothing was guessed but the supposition, so it is to blame.")
            sentences = [self.broken[0].text, blame, proved.text]
            heading = Text("The supposition fails")
            return Remark(heading, sentences, "good", violations=self.broken[:1])
        heading = Text("What if {supposed}?", supposed=clause(self.ink, self.supposed))
        if with_obvious(self.position).complete:
            fits = Text(
                "The grid is full and no rule is broken. The supposition is possible, but nothing "
                "shows that it is forced."
            )
            return Remark(heading, [fits], "warn")
        onward = Text(
            "Pencil in what must follow. As long as no rule is broken, nothing is proved."
        )
        return Remark(heading, [*self.strokes[-1].why, onward])

    def _guess(self) -> Remark:
        advice = Text(
            "No technique gives what you pencilled at {cells} from the marks before it. Rub "
            "it out, and write the earlier steps first, if there are any.",
            cells=self.guessed[:6],
        )
        if not self.broken:
            return Remark(Text("A second guess"), [advice], "warn")
        either = Text("But you made a second guess, and it may be the one to blame.")
        return Remark(
            Text("This proves nothing"),
            [self.broken[0].text, either, advice],
            "warn",
            violations=self.broken[:1],
        )
