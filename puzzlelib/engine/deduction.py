"""Deduction to a fixed point: apply the easiest technique, then look again near what changed."""

import itertools
from collections import deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..model import Cell, Position, Rule, Step, Technique, Violation, kind_of, sentence, spend
from ..support.checks import check_step
from ..support.text import Later


class Deduction:
    """A position being worked on. Iterating applies and yields steps until none is left.

    If a rule is broken on the way, iteration stops and `contradiction` says which.
    `changed` lists the only cells worth a look, where the rest is known to yield nothing.
    """

    def __init__(
        self,
        position: Position[Any],
        techniques: Sequence[Technique],
        changed: Collection[Cell] | None = None,
    ) -> None:
        self.position = position
        self.changes = list(position.puzzle.cells if changed is None else changed)
        self.rules = [(rule, Agenda(rule)) for rule in kind_of(position.puzzle).rules]
        self.techniques = [(technique, Agenda(technique)) for technique in techniques]
        self.contradiction: Violation | None = None
        self._full_rows = 0

    def finished(self) -> bool:
        """Is the position complete? A full row stays full, so it is never read again."""
        rows = self.position.rows
        while self._full_rows < len(rows) and None not in rows[self._full_rows]:
            self._full_rows += 1
        return self._full_rows == len(rows)

    def broken(self) -> Violation | None:
        for rule, agenda in self.rules:
            for place in agenda.places(self.position, self.changes):
                for violation in rule.at(self.position, place):
                    return rule.signed(violation)
        return None

    def easiest(self) -> Step | None:
        for technique, agenda in self.techniques:
            for place in agenda.places(self.position, self.changes):
                for step in steps_at(technique, self.position, place):
                    return step
        return None

    def apply(self, step: Step) -> None:
        self.position = self.position.after(step)
        self.changes += step.cells

    def __iter__(self) -> Iterator[Step]:
        while True:
            self.contradiction = self.broken()
            if self.contradiction or self.finished() or not (step := self.easiest()):
                return
            if not step.cells:
                self.contradiction = step.contradiction
                return
            self.apply(step)
            yield step


class Agenda:
    """The places where one rule or technique still has to look."""

    def __init__(self, finder: Rule | Technique) -> None:
        self.finder = finder
        self.read = 0  # how much of the list of changes has been turned into places
        self.queue: deque[Hashable] = deque()
        self.queued: set[Hashable] = set()

    def places(self, position: Position[Any], changes: list[Cell]) -> Iterator[Hashable]:
        """Each waiting place. It is struck off only when the caller asks for the next."""
        if self.read < len(changes):
            for place in self.finder.places(position, changes[self.read :]):
                if place not in self.queued:
                    self.queued.add(place)
                    self.queue.append(place)
            self.read = len(changes)
        while self.queue:
            yield self.queue[0]
            self.queued.remove(self.queue.popleft())


def broken_by(position: Position[Any], cell: Cell) -> Violation | None:
    """A rule that the value just written in this cell breaks."""
    spend(10)
    for rule in kind_of(position.puzzle).rules:
        for place in dict.fromkeys(rule.places(position, [cell])):
            for violation in rule.at(position, place):
                return rule.signed(violation)
    return None


def violations(position: Position[Any]) -> Iterator[Violation]:
    """The rules that are already broken in a position, whatever its open cells become."""
    seen = set()
    for rule in kind_of(position.puzzle).rules:
        for place in dict.fromkeys(rule.places(position, position.puzzle.cells)):
            for violation in map(rule.signed, rule.at(position, place)):
                cells = tuple(sorted(violation.cells))
                if (rule.name, cells) not in seen:
                    seen.add((rule.name, cells))
                    yield replace(violation, cells=cells)


def steps(technique: Technique, position: Position[Any]) -> Iterator[Step]:
    """Every step that a technique finds in a position, anywhere on the grid."""
    for place in dict.fromkeys(technique.places(position, position.puzzle.cells)):
        yield from (step for step in steps_at(technique, position, place) if step.cells)


def steps_at(technique: Technique, position: Position[Any], place: Hashable) -> Iterator[Step]:
    """The steps found at one place, cut down to what is news and signed by their technique."""
    for found in technique.at(position, place):
        step = Step(found) if isinstance(found, dict) else found
        check_step(step, technique.name, position)
        placed = {cell: value for cell, value in step.placed.items() if position[cell] is None}
        ruled_out = {
            cell: fresh
            for cell, values in step.ruled_out.items()
            if position[cell] is None and (fresh := frozenset(values) - position.ruled_out(cell))
        }
        if placed or ruled_out or (step.contradiction and not step.cells):
            spend(25 + len(position.rows) // 4 + len(step.because) // 4)
            because = tuple(sorted(set(step.because)))
            notes = step.notes
            if notes is None:
                notes = position.notes(itertools.chain(because, step.placed, step.ruled_out))
            news = {"placed": placed, "ruled_out": ruled_out, "because": because, "notes": notes}
            if step.reason and (say := sentence.get(technique.find)):
                news["text"] = Later(say, step, *step.reason)
            yield Step(**{**vars(step), **news, "technique": technique, "place": place})


def supporting(chain: Sequence[Step], cells: Iterable[Cell], notes: Any) -> list[Step]:
    """The steps of a chain that these cells and notes rest on, directly or not, in order."""
    wanted = set(cells)
    noted = {(cell, value) for cell, values in notes.items() for value in values}
    kept = []
    for step in reversed(chain):
        removed = ((cell, value) for cell, values in step.ruled_out.items() for value in values)
        if not (wanted.isdisjoint(step.placed) and noted.isdisjoint(removed)):
            kept.append(step)
            wanted.update(step.because)
            noted.update((c, value) for c, values in (step.notes or {}).items() for value in values)
    return kept[::-1]
