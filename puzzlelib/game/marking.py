"""The mark of a test: its moves are played again, and each earns or costs a share of the points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..api import explain
from ..engine import Deduction, techniques
from ..model import Budget, Cell, Guess, Position, Puzzle, Technique
from ..support.sides import side_of, true_in
from .moves import History, stands, with_claims
from .reasons import Argument, Clue, Reason, arguments, goes_without_saying, proofs, waits

KEY_SHARE = 0.8  # of the points lies on the key steps, and the rest on the cells
FIRST_FAULT, NEXT_FAULT = 0.05, 0.1  # what they cost, as shares of the points
ENOUGH, FEW = 5, 3  # key steps: a grid with few is taken only after a fair search
FAIR_SEARCH, SEARCH, CANDIDATES = 2_000_000, 30_000_000, 300  # work; the most work, and grids


class Verdict(NamedTuple):
    """`credit` is the share of its worth that a move earns."""

    name: str
    credit: float = 0
    is_fault: bool = False


JUSTIFIED = Verdict("justified", 1)
SPARE_CLUE = Verdict("spare clue", 0.5)
# These clues give it, by another rule that is no harder. One who copied can often guess the clues.
OTHER_RULE = Verdict("other rule", 0.25)
HARDER_RULE = Verdict("harder rule")
CARRIED = Verdict("carried")  # It follows from an earlier wrong mark.
UNFINISHED = Verdict("unfinished")  # The last move, whose rule was not chosen yet.
UNFOUNDED = Verdict("unfounded", is_fault=True)  # It follows, but not for this reason.
GUESS = Verdict("guess", is_fault=True)
WRONG = Verdict("wrong", is_fault=True)


@dataclass
class Entry:
    """The claims of one move that have one verdict, and the arguments that do prove them."""

    move: int  # from 1
    claims: list[Guess]
    reason: Reason
    verdict: Verdict
    arguments: list[Argument]
    is_key: bool = False
    skips: int = 0  # the key steps that it got round
    earned: float = 0
    cost: float = 0

    @property
    def cells(self) -> int:
        return sum(holds for _, _, holds in self.claims)

    @property
    def faults(self) -> int:
        """Many steps in one move are as many faults, or the solution could be copied for one."""
        guessed = (len(self.claims) + 1) // 2 if self.verdict == GUESS else 1
        return self.verdict.is_fault * (len(self.arguments) or guessed)


class Marking:
    """`credit` is the share of the points that the marks left on the grid earn.

    A key step is a move that the rules below the grid's level would never reach from the marks
    before it. Which moves those are depends on the pupil's path, and so does their number.
    """

    def __init__(self, puzzle: Puzzle, rules: Sequence[Technique], history: History) -> None:
        self.puzzle, self.rules, start = puzzle, rules, Position.start(puzzle)
        whole = explain(puzzle, rules)
        self.solution, self.level = whole.position, whole.level
        self._right = [start]  # the positions so far, the latest first, with wrong marks mended
        self._own = start  # with the marks as they were made
        self._easy = self._without_key_step(start)
        self._behind: dict[Cell, set[Clue]] = {}
        self.entries: list[Entry] = []
        self._replay(history)
        self.keys_left = self._keys_from(self._easy)
        self.keys = self.keys_left + sum(entry.is_key + entry.skips for entry in self.entries)
        needed = {cell for cell in start.open_cells() if self.solution[cell] != puzzle.blank}
        made = (claim for e in self.entries if e.verdict != UNFINISHED for claim in e.claims)
        self.cells = len(needed | {cell for cell, _, holds in made if holds})
        on_keys, discount = KEY_SHARE * bool(self.keys), NEXT_FAULT - FIRST_FAULT
        for entry in self.entries:
            worth = (1 - on_keys) * entry.cells / max(self.cells, 1)
            entry.earned = entry.verdict.credit * (worth + (entry.is_key and on_keys / self.keys))
            if entry.faults:
                entry.cost, discount = entry.faults * NEXT_FAULT - discount, 0
        self.credit = max(0, round(sum(entry.earned - entry.cost for entry in self.entries), 6))

    def _replay(self, history: History) -> None:
        """What was rubbed out is forgiven. A mark made twice counts from when its reason held."""
        bare = history.position.place(dict.fromkeys(self.puzzle.cells))  # It shows every note.
        last = {mark.claim: mark.move for mark in [*history.marks(bare), *history.marks()]}
        for index, move in enumerate(history.moves):
            made = [claim for claim in move.claims(history.positions[index]) if claim in last]
            for final in sorted({last[claim] for claim in made}):
                reason = Reason.read(history.moves[final].technique, self.puzzle)
                claims = [claim for claim in made if last.get(claim) == final]
                judged = list(self._judged(final + 1, claims, reason))
                if judged and index == len(history.moves) - 1 and waits(move):
                    self.entries.append(Entry(final + 1, claims, reason, UNFINISHED, []))
                    return
                for entry in judged:
                    if final == index or entry.verdict == JUSTIFIED:
                        self._enter(entry)
                        last = {c: n for c, n in last.items() if c not in entry.claims}

    def _judged(self, move: int, claims: list[Guess], reason: Reason) -> Iterator[Entry]:
        """Each claim gets the best verdict that fits it."""
        rules, clues, now = self.rules, reason.clues, self._right[0]
        rule = next((rule for rule in rules if rule.name == reason.rule), None)
        right, left = [c for c in claims if true_in(self.solution, c)], set(claims)

        def entry(verdict: Verdict, found: Any, proved: bool = True) -> Iterator[Entry]:
            if taken := sorted(left.intersection(found)):
                left.difference_update(taken)
                distinct = {id(found[claim]): found[claim] for claim in taken} if proved else {}
                yield Entry(move, taken, reason, verdict, list(distinct.values()))

        found, spare = proofs(self._right, right if rule else [], rules, rule, clues, self._behind)
        if len(spare) < 2:
            yield from entry(SPARE_CLUE if spare else JUSTIFIED, found)
            now = with_claims(now, list(found)) if found else now
        if not rule or any(holds for _, _, holds in claims):  # Its notes are only rough work.
            left -= {claim for claim in claims if not claim[2]}
        if left:
            plain = goes_without_saying(now, rules)
            left -= {claim for claim in claims if stands(claim, plain)}
        if rule and left:
            found, spare = proofs([now], left.intersection(right), rules, None, clues)
            if not spare:
                easy = {c: each for c, each in found.items() if each.hardest.level <= rule.level}
                yield from entry(OTHER_RULE, easy)
                yield from entry(HARDER_RULE, found)
        if rule and left and self._own != self._right[0]:
            found, spare = proofs([self._own], set(left), rules, rule, clues, self._behind)
            yield from entry(CARRIED, () if spare else found, proved=False)
        yield from entry(UNFOUNDED, proofs([now], left.intersection(right), rules)[0])
        yield from entry(GUESS, right, proved=False)
        yield from entry(WRONG, claims, proved=False)

    def _enter(self, entry: Entry) -> None:
        """Right or not, proved or not, its cells are known to the moves that follow."""
        right = [claim for claim in entry.claims if true_in(self.solution, claim)]
        values = {cell: self.solution[cell] for cell, _, holds in entry.claims if holds}
        self._right.insert(0, with_claims(self._right[0], right).place(values))
        self._own = with_claims(self._own, entry.claims)
        self.entries.append(entry)
        cited = set(entry.reason.clues if entry.verdict == JUSTIFIED else ())
        for proof in entry.arguments:
            for cell in values.keys() & proof.step.placed:
                self._behind[cell] = cited | proof.sources(cell)
        easy = self._easy
        if beyond := [claim for claim in right if not _settles(easy, claim)]:
            self._easy = self._without_key_step(with_claims(easy, beyond))
            hard = any(r.name == entry.reason.rule and r.level >= self.level for r in self.rules)
            entry.is_key = hard and entry.verdict.credit > 0 and self.level > 1
            if not entry.is_key and any(each.verdict.credit == 0 for each in self.entries):
                entry.skips = max(0, self._keys_from(easy) - self._keys_from(self._easy))

    def _without_key_step(self, position: Position[Any]) -> Position[Any]:
        """As far as the rules below the grid's level go."""
        deduction = Deduction(position, [rule for rule in self.rules if rule.level < self.level])
        list(deduction)
        return deduction.position

    def _keys_from(self, position: Position[Any]) -> int:
        """How many key steps the tutor takes to finish from here."""
        steps = explain(self.puzzle, self.rules, position).steps if self.level > 1 else ()
        return sum(step.level >= self.level for step in steps)


def _settles(position: Position[Any], claim: Guess) -> bool:
    """Does a right position already show a right claim?"""
    side = side_of(*claim[:2])
    cells = side[:2] if side else [claim[0]]
    return stands(claim, position) or all(position[cell] is not None for cell in cells)


def fittest(candidates: Iterable[Puzzle]) -> Puzzle:
    """The grid for a test. With few key steps, one slip or one lucky guess would make the mark."""
    tried: dict[Puzzle, int] = {}
    with Budget(float("inf")) as work:
        for puzzle in candidates:
            whole = explain(puzzle)
            keys = sum(step.level == whole.level > 1 for step in whole.steps)
            tried[puzzle] = keys or _rounds(whole.start)
            wanted = FEW if work.spent > FAIR_SEARCH else ENOUGH
            if max(tried.values()) >= wanted or work.spent > SEARCH:
                break
    return max(tried, key=tried.__getitem__)


def _rounds(position: Position[Any]) -> int:
    """The length of the longest chain of level 1: in a long one, few marks follow by luck."""
    found = arguments(position, techniques(position.puzzle, 1))
    placed = {cell: value for each in found for cell, value in each.step.placed.items()}
    return 1 + _rounds(position.place(placed)) if placed else 0
