"""A puzzle being played. It knows no puzzle by name, and no screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .. import api
from ..engine import violations
from ..model import (
    BudgetSpent,
    Cell,
    Guess,
    Position,
    Puzzle,
    PuzzleError,
    Step,
    Text,
    Violation,
    per_position,
)
from ..support.checks import check_notes, check_values
from ..support.sides import SIDE_NOTES
from .base import BaseGame, check_level, check_mode
from .hints import Hint, applied, hardest_part, stages, stuck, unchecked
from .mistakes import SolutionFinder, clause, proves, why_wrong
from .moves import History, Mark, Move, move_between, move_of, stands, with_claims
from .pencil import Pencil, contradictions
from .pencil_hints import pencil_hint
from .proof import extends, judge, justified
from .remarks import Remark, with_obvious
from .sides import erasing


@per_position
def broken_rules(position: Position[Any]) -> list[Violation]:
    return list(violations(position))


@per_position
def _is_solved(position: Position[Any]) -> bool:
    finished = position.complete or position.puzzle.blank is not None
    return finished and not broken_rules(position) and not api.check(position.puzzle, position)


class Game(BaseGame):
    """The game starts from the marks in `position`, if any. The player may change them.

    It uses the techniques up to `level`. In strict mode, `refused` holds each cell on which a move
    was refused. It is no part of the history, so that nothing takes it back.
    """

    PASSING = (*BaseGame.PASSING, "pencil", "_proofs")

    def __init__(
        self,
        puzzle: Puzzle,
        mode: str = "normal",
        position: Any = None,
        techniques: Any = None,
        level: int | None = None,
        hints: bool = True,
    ) -> None:
        self.opening, self.level = api.position(puzzle, position), check_level(level)
        level = min(level or 4, 4) if mode == "test" else level  # No test needs "suppose".
        allowed = [t for t in api.toolbox(puzzle, techniques) if t.level <= (level or t.level)]
        super().__init__(check_mode(mode), allowed)
        self.helps = self.helps and bool(hints)
        self.refused: set[Cell] = set()
        self.history = History(self.opening)
        self.givens = puzzle.givens()
        self.finder = SolutionFinder()
        self.pencil: Pencil | None = None
        self._proofs: list[tuple[Position[Any], Step]] = []  # made in pencil, and from where

    @property
    def position(self) -> Position[Any]:
        return self.history.position

    @property
    def solved(self) -> bool:
        """The rules decide, never a stored solution."""
        return _is_solved(self.position)

    @property
    def identity(self) -> str:
        """What tells this game from another of the same name."""
        terms = [self.mode, *[f"level {self.level}"] * bool(self.level)]
        terms += ["no hints"] * (not self.helps)
        return f"{' '.join(terms)}\n{self.opening!r}\n{self.puzzle}"

    @property
    def active_history(self) -> History:
        """Where moves now go: to the pencil's history during a supposition."""
        return self.pencil.history if self.pencil else self.history

    # What if?

    def what_if(self) -> None:
        """Take up the pencil. Until it is put down, `position` does not change.

        It tells which marks follow and which break a rule, so a game with no hints has none.
        """
        if self.pencil or self.over or not self.helps:
            return
        if broken := contradictions(self.position):
            first = Text("Mend this first: a supposition cannot be blamed for it.")
            heading, sentences = Text("A rule is broken"), [broken[0].text, first]
            return self.say(Remark(heading, sentences, "bad", violations=broken[:1]))
        self.say()
        self.pencil = Pencil(self.position, self.techniques)

    def take_back(self) -> None:
        """Rub out every pencil mark. What they proved may still be played."""
        step, self.pencil = self.pencil.proved if self.pencil else None, None
        self.say()
        if step:
            self._proofs.append((self.position, step))
            self.say(Remark(Text("Proved: you may write it"), [step.text]))

    def conclude(self) -> None:
        """Take the pencil marks back, and play the opposite of the supposition."""
        if not self.pencil or not (step := self.pencil.proved):
            raise PuzzleError(
                Text("Nothing is proved: a supposition must break a rule, with no second guess.")
            )
        self.take_back()
        self.play(move_of(self.position, step))

    def proved_in_pencil(self) -> list[tuple[Position[Any], Guess]]:
        """The marks on the grid that a supposition has proved, each after the ink of the time."""
        claims = ((ink, c) for ink, step in self._proofs for c in move_of(ink, step).claims(ink))
        notes = self._notes_alone()
        return [(ink, c) for ink, c in claims if stands(c, self.position if c[2] else notes)]

    def _notes_alone(self) -> Position[Any]:
        """A note has done its work once its cell is filled, and it still counts."""
        return self.position.place(dict.fromkeys(self.puzzle.cells))

    def _pencilled_proof(self, move: Move) -> Step | None:
        """A proof made in pencil of something that a move claims, if its premises still stand."""
        claims = list(move.claims(self.position))
        rubbed = Move(dict.fromkeys(move.values)).applied_to(self.position)
        proofs = (step for ink, step in self._proofs if extends(rubbed, ink))
        return next((step for step in proofs if any(proves(step, c) for c in claims)), None)

    # Moves

    def play(self, move: Move) -> None:
        """Make a move. Givens are left alone; in proof mode, the move must be justified."""
        move = self.cleaned(move)
        if not move:
            return
        self.say()
        if self.pencil:
            self.revealed |= {*move.values, *move.notes}
            return self.pencil.play(move)
        claims, proof = list(move.claims(self.position)), self._pencilled_proof(move)
        given = [claim for claim in claims if proof and proves(proof, claim)]
        claims = [claim for claim in claims if claim not in given]
        if self.proving and claims:
            rubbed = Move(dict.fromkeys(move.values)).applied_to(self.position)
            rubbed = with_claims(rubbed, given)
            earlier = self.history.positions[::-1]
            finder = None if self.mode == "strict" else self.finder
            judgement = judge(rubbed, claims, self.techniques, finder, earlier)
            if self.mode == "proof":  # The moves may be older than this mode, or this version.
                self.revealed.update(*(m.values for m in self.history.moves + self.history.undone))
            if not self.accepts(judgement, [cell for cell, _, _ in claims]):
                if self.mode == "strict":
                    self.refused |= {cell for cell, _, _ in claims}
                return
            move = replace(move, technique=judgement.technique)
        if proof and (self.proving or not claims):
            self.accepts(justified(proof))
            move = replace(move, technique=proof.technique.name)
        self.history.add(move)

    def used(self) -> list[str]:
        notes = [mark for mark in self.history.marks(self._notes_alone()) if not mark.claim[2]]
        standing = {mark.move for mark in [*self.history.marks(), *notes]}
        return [self.history.moves[index].technique for index in standing]

    def earned(self) -> tuple[int, int]:
        """How many cells are settled with no refusal, and how many there were to settle."""
        cells, now = with_obvious(self.opening).open_cells(), with_obvious(self.position)
        settled = {cell for cell in cells if self.solved or now[cell] is not None}
        return len(settled - self.refused), len(cells)

    def cleaned(self, move: Move) -> Move:
        """A move without what changes nothing. It is refused if it makes no sense."""
        now = self.active_history.position
        some_value = (self.puzzle.values or (1,))[0]
        check_values(now, [(cell, some_value) for cell in (*move.values, *move.notes)])
        check_values(now, [(c, value) for c, value in move.values.items() if value is not None])
        check_notes(now, [(c, value) for c, values in move.notes.items() for value in values])
        if move.notes and self.puzzle.values and len(self.puzzle.values) < 3:
            raise PuzzleError(Text("This puzzle takes no notes: mark the other value instead."))
        values = {c: v for c, v in move.values.items() if c not in self.givens and now[c] != v}
        after = now.place(values)
        notes = {c: v if after[c] is None else v & SIDE_NOTES for c, v in move.notes.items()}
        return Move(values, {c: v for c, v in notes.items() if after.ruled_out(c) != v})

    def paint(self, cells: Sequence[Cell], value: int) -> None:
        """A click or a drag. If its first cell already holds the value, it rubs out instead.

        It changes open cells and those that hold what the first one held: a drag may pass over
        other marks without harm.
        """
        now, cells = (
            self.active_history.position,
            [cell for cell in cells if cell not in self.givens],
        )
        if self.pencil:
            cells = [cell for cell in cells if self.position[cell] is None]
        first = now[cells[0]] if cells else None
        new = None if first == value else value
        self.play(Move({cell: new for cell in cells if now[cell] in (first, None)}))

    def erase(self, cells: Sequence[Cell]) -> None:
        self.play(erasing(self.active_history.position, cells))

    def note(self, cells: Sequence[Cell], value: int) -> None:
        """Note that these open cells do not hold a value; if all are so noted, take it back."""
        now = self.active_history.position
        old = {c: now.ruled_out(c) for c in cells if now[c] is None}
        noted = all(value in values for values in old.values())
        self.play(Move(notes={c: v - {value} if noted else v | {value} for c, v in old.items()}))

    def undo(self) -> None:
        self.say()
        self.active_history.undo()

    def redo(self) -> None:
        self.say()
        self.active_history.redo()

    def restart(self) -> None:
        """Go back to the start. It is a move like any other, so it can be undone."""
        self.take_back()
        self.say()
        if move := move_between(self.position, self.opening):
            self.history.add(move)

    # Hints

    def marks(self) -> list[Mark]:
        """The claims on the grid, oldest first. Those that it started with belong to move -1."""
        made, start = self.history.marks(), Position.start(self.puzzle)
        own = {mark.claim for mark in made}
        everything = move_between(start, self.position).claims(start)
        return [Mark(-1, claim) for claim in everything if claim not in own] + made

    def first_wrong(self) -> Mark | None:
        """The oldest mark after which the grid cannot be completed. May raise `BudgetSpent`."""
        marks = self.marks()
        index = self.finder.first_wrong(Position.start(self.puzzle), [m.claim for m in marks])
        return None if index is None or index < 0 else marks[index]

    def find_hint(self) -> Hint:
        """A broken rule comes first, with the first wrong move; only then is anything deduced."""
        if self.pencil:
            return pencil_hint(self.pencil)
        try:
            if self.finder.completion(self.position) is None:
                return self._mistake()
        except BudgetSpent:
            if broken := broken_rules(self.position):
                return Hint([Remark(Text("A rule is broken"), [broken[0].text], "bad")])
            return unchecked(self._deduction())
        return self._deduction()

    def _deduction(self) -> Hint:
        position = with_obvious(self.position)
        found = api.hint(self.puzzle, position, self.techniques)
        if found is None:
            return Hint([stuck(position)])
        step = hardest_part(found)
        move = move_of(position, step)
        return Hint(stages(position, step), move, applied(step), step.technique.name)

    def carry_out(self, hint: Hint) -> None:
        move, done = hint.move or Move(), hint.done
        if self.pencil and done:
            self.pencil.follow(list(move.claims(self.pencil.position)), done.sentences[0])
            return self.say()
        self.history.add(move)
        self.say(done)

    def _mistake(self) -> Hint:
        wrong = self.first_wrong()
        if wrong is None:
            hopeless = Text("This puzzle has no solution.")
            return Hint([Remark(Text("No move can help"), [hopeless], "warn")])
        claim, marks = clause(self.position, wrong.claim), self.marks()
        culprit = Text(
            "Your first wrong move is move {n}, which says that {claim}. "
            "After it, the grid cannot be completed.",
            n=wrong.move + 1 - self._fresh_start(wrong.move),
            claim=claim,
        )
        if wrong.move < 0:
            culprit = Text(
                "The grid started with a wrong mark, which says that {claim}.", claim=claim
            )
        broken = broken_rules(self.position)[:1]
        first = Remark(
            Text("There is a mistake"),
            [*(violation.text for violation in broken), culprit],
            "bad",
            culprit=wrong.claim[0],
            violations=broken,
            more=Text("Show why"),
        )
        earlier = [mark.claim for mark in marks[: marks.index(wrong)]]
        before = with_claims(Position.start(self.puzzle), earlier)
        why = replace(why_wrong(before, wrong.claim, self.techniques), more=Text("Take it back"))
        done = Text("The wrong mark and the later ones are rubbed out. Undo brings them back.")
        safe = Remark(Text("Back on safe ground"), [done], "plain")
        return Hint([first, why], move_between(self.position, before), safe)

    def _fresh_start(self, move: int) -> int:
        """How many moves had been made when, before this one, the grid was last as it opened."""
        before = self.history.positions[: move + 1]
        return max((n for n, position in enumerate(before) if position == self.opening), default=0)
