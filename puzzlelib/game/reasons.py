"""Does a mark follow from these clues, by this rule, given the marks made before?

The rule's own technique is asked, so a new one needs no code here.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce
from itertools import product
from types import MappingProxyType
from typing import Any, NamedTuple

from ..engine import Deduction, steps
from ..engine.deduction import supporting
from ..model import Cell, Guess, Position, Puzzle, PuzzleError, Step, Technique, Text, per_position
from .mistakes import proves
from .moves import Move, with_claims
from .remarks import with_obvious

Clue = Cell | int  # a cell, or the number of a line: the rows come first
Behind = Mapping[Cell, Collection[Clue]]  # the clues that proved each earlier mark
NO_RULE, WAITING = "none", "?"  # The second stands for a rule that is not chosen yet.


class Reason(NamedTuple):
    """The name of a rule, and the clues to which it is applied."""

    rule: str = NO_RULE
    clues: tuple[Clue, ...] = ()

    @classmethod
    def read(cls, text: str, puzzle: Puzzle) -> Reason:
        """From a text such as "subtraction r1c2 r2c2" or "exact-fit row3"."""
        rule, *words = re.sub(r"(row|column) (?=\d)", r"\1", text).split() or [NO_RULE]
        every: list[Clue] = [*(range(len(lines_of(puzzle))) or puzzle.cells)]
        clues = {_word(clue, puzzle): clue for clue in every}
        if unknown := next((word for word in words if word not in clues), None):
            cause = Text(
                '"{word}" is no clue of this grid. Write one as "{example}".',
                word=unknown[:20],
                example=next(iter(clues)),
            )
            raise PuzzleError(cause)
        return cls(rule, tuple(dict.fromkeys(clues[word] for word in words)))

    def written(self, puzzle: Puzzle) -> str:
        return " ".join([self.rule, *(_word(clue, puzzle) for clue in self.clues)])


def waits(move: Move) -> bool:
    """Is its rule still to be chosen?"""
    return move.technique.partition(" ")[0] in ("", WAITING)


def lines_of(puzzle: Puzzle) -> Sequence[Sequence[Cell]]:
    """The cells of each line, in a puzzle whose clues belong to lines."""
    return getattr(puzzle, "line_cells", ())


def _word(clue: Clue, puzzle: Puzzle) -> str:
    if not isinstance(clue, int):
        return f"r{clue[0] + 1}c{clue[1] + 1}"
    return f"row{clue + 1}" if clue < puzzle.height else f"column{clue - puzzle.height + 1}"


def named(clues: Collection[Clue], puzzle: Any) -> list[Text | Cell]:
    """Clues as a sentence lists them."""
    return [puzzle.line_name(clue) if isinstance(clue, int) else clue for clue in clues]


class Argument(NamedTuple):
    """A step, with the position that it reads, and the unwritten steps that led there."""

    position: Position[Any]
    step: Step
    unwritten: Sequence[Step] = ()

    @property
    def chain(self) -> list[Step]:
        return [*supporting(self.unwritten, self.step.because, self.step.notes), self.step]

    @property
    def hardest(self) -> Technique:
        return max(reversed(self.chain), key=lambda step: step.level).technique

    def grounds(self, step: Step) -> set[Clue]:
        """The clues that play a part in one of its steps."""
        read = {*step.because, *step.cells}
        if not (lines := lines_of(self.position.puzzle)):
            return {*read}
        if isinstance(step.place, int) and step.place < len(lines) and read <= {*lines[step.place]}:
            return {step.place}
        return {n for n, line in enumerate(lines) if {*line} <= read or {*line} & {*step.cells}}

    def needs(self, step: Step) -> list[set[Clue]]:
        """A reason for one of its steps cites a clue of each of these sets."""
        position, puzzle = self.position, self.position.puzzle
        place = next((cell for cell in step.because if cell == step.place), None)
        if numbers := [cell for cell in step.because if cell in getattr(puzzle, "numbers", ())]:
            return [{cell} for cell in numbers]
        if place and puzzle.values:
            return [{place}]
        if place and position[place]:  # Any cell of a region stands for it.
            return [{cell for cell in step.because if position[cell] == position[place]}]
        return [self.grounds(step)]

    def sources(self, cell: Cell) -> set[Clue]:
        """The clues from which its rule gives this cell: there may be several ways."""
        ways = [self.step, *_steps(self.step.technique, self.position)]
        return set().union(*(need for s in ways if cell in s.placed for need in self.needs(s)))

    def support(self, behind: Behind) -> set[Clue]:
        """What it rests on: what its steps read, and the clues behind the marks that it uses."""
        used = {*self.step.because} - {*self.step.cells}
        proved = {clue for cell in used for clue in behind.get(cell, ())}
        return proved.union(*map(self.grounds, self.chain))

    def fits(self, rule: Technique | None, clues: Collection[Clue] | None, behind: Behind) -> bool:
        """Is it by this rule, from these clues? None stands for any.

        With the right rule, any part of its support will do, other than what it concludes.
        It takes a clue for every two numbers, or any near one would pass for a long argument.
        The rule may also be that of an elimination from which the last step follows.
        """
        parts = [step for step in self.chain if step.ruled_out or step is self.step]
        if rule and all(step.technique.name != rule.name for step in parts):
            return False
        honest = self.support(behind) & {*clues} - {*self.step.cells} if rule and clues else ()
        if 2 * len(honest) >= len(self.needs(self.step)):
            return True
        cited = (all(not need.isdisjoint(clues or ()) for need in self.needs(s)) for s in parts)
        return clues is None or any(cited)


def proofs(
    earlier: Sequence[Position[Any]],
    claims: Collection[Guess],
    rules: Sequence[Technique],
    rule: Technique | None = None,
    clues: Collection[Clue] | None = None,
    behind: Behind = MappingProxyType({}),
) -> tuple[dict[Guess, Argument], set[Clue]]:
    """The claims that follow by a rule from some clues, and the clues that play no part.

    `earlier` holds the positions so far, the latest first: a technique may no longer see what it
    saw before other marks were made, but it is still true. One claim may rest on another.
    """
    found: dict[Guess, Argument] = {}
    spare = set(clues or ())
    for argument in (each for p in earlier if claims for each in arguments(p, rules, rule, clues)):
        proved = [claim for claim in claims if proves(argument.step, claim)]
        if proved and argument.fits(rule, clues, behind):
            whole, news = len(proved) == len(claims), dict.fromkeys(proved, argument)
            found = news if whole and len({*map(id, found.values())}) > 1 else news | found
            spare -= argument.support(behind)
            if not spare and (whole or (rule and len(found) == len(claims))):
                break
    if found and (left := [claim for claim in claims if claim not in found]):
        after = with_claims(earlier[0], list(found))
        more, unused = proofs([after], left, rules, rule, clues, behind)
        return found | more, spare & unused
    return found, spare


def goes_without_saying(position: Position[Any], rules: Sequence[Technique]) -> Position[Any]:
    """A position with all that the rules of level 1 rule out."""
    return list(_in_the_head(position, [rule for rule in rules if rule.level == 1]))[-1][0]


def arguments(
    start: Position[Any],
    rules: Sequence[Technique],
    rule: Technique | None = None,
    clues: Collection[Clue] | None = None,
) -> Iterator[Argument]:
    """Every step that may be by this rule, or by any, with what need not be written before it."""
    if rule:  # It comes first, so that no other rule takes its conclusions.
        rules = [rule, *(other for other in rules if other.level <= rule.level and other != rule)]
    for position, unwritten in _in_the_head(start, rules):
        helped = not rule or any(step.ruled_out and step.technique == rule for step in unwritten)
        last, views = rules if helped else rules[:1], [position]
        if clues and (silent := getattr(puzzle := start.puzzle, "silent", None)):
            # A technique that chooses among many numbers is also shown the cited ones alone.
            others = {cell: silent for cell in puzzle.numbers if cell not in clues}
            views.insert(0, cited := Position(puzzle.with_clues(others), position.rows))
            met = list(Deduction(cited, last))
            yield from (Argument(position, s, [*unwritten, *met[:i]]) for i, s in enumerate(met))
        for view, technique in product(views, last):
            yield from (Argument(position, step, unwritten) for step in _steps(technique, view))


def _in_the_head(
    position: Position[Any], rules: Sequence[Technique]
) -> Iterator[tuple[Position[Any], list[Step]]]:
    """A position, then again after each round of the steps that need not be written.

    Those are eliminations, walls and links, and the cells that a rule of level 1 leaves blank.
    """
    position, done = _obvious(position), list[Step]()
    rules = [rule for rule in rules if position.puzzle.blank is None or rule.level == 1]
    while True:
        yield position, done
        rounds = (_round(rule, position) for rule in rules)
        if not (first := next((each for each in rounds if each[1]), None)):
            return
        position, done = first[0], [*done, *first[1]]


_obvious = per_position(with_obvious)


def _round(rule: Technique, position: Position[Any]) -> tuple[Position[Any], list[Step]]:
    known: dict[Technique, tuple[Position[Any], list[Step]]] = position.memo["unwritten"]
    if rule not in known:
        found = [
            s for s in _steps(rule, position) if {*s.placed.values()} <= {position.puzzle.blank}
        ]
        known[rule] = reduce(Position.after, found, position), found
    return known[rule]


def _steps(rule: Technique, position: Position[Any]) -> list[Step]:
    known: dict[Technique, list[Step]] = position.memo["steps"]
    if rule not in known:
        known[rule] = list(steps(rule, position))
    return known[rule]
