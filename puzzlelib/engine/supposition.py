"""Proof by contradiction, kept as short as we can make it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..model import Guess, Plural, Position, Puzzle, Step, Technique, Text, Violation, spend
from ..model.kind import kind_of, technique
from ..support.sides import notes_for, side_of
from .deduction import Deduction, steps_at, supporting
from .rules_alone import stand_ins
from .search import solver_for

RIVALS = 4  # how many refutations are trimmed before the shortest is chosen
LONGEST_TRIMMED = 40  # trimming step by step is quadratic: past this, `because` alone decides


class Refutation(NamedTuple):
    guess: Guess
    chain: list[Step]
    contradiction: Violation


@technique("suppose", level=5, title=Text("Contradiction"))
def suppose(position: Position[Any], within: Sequence[Technique] | None = None) -> Iterator[Step]:
    """Suppose something about one cell, and deduce from there. If a rule ends up broken, only
    the supposition can be at fault: its opposite is proved. This is not a guess, because nothing
    else is kept from the attempt.
    """
    if within is None:
        within = techniques(position.puzzle, 4)
    for batch in solver_for(position.puzzle).suspects(position):
        found = sorted(_race(position, batch, within), key=lambda r: len(r.chain))
        trimmed = [_trim(position, refutation) for refutation in found[:RIVALS]]
        for refutation in sorted(trimmed, key=lambda r: len(r.chain)):
            yield _conclusion(position, refutation)


def techniques(kind: str | Puzzle, level: int = 5) -> list[Technique]:
    """The techniques of a kind of puzzle, easiest first, up to a level."""
    own = kind_of(kind)
    every = own.techniques or [*stand_ins(own.puzzle.values), suppose]
    return [t for t in every if t.level <= level]


def illustrated(picture: str) -> Technique:
    """`suppose` for one kind of puzzle, with its own picture."""
    find = partial(suppose.find)
    find.__doc__ = f"{suppose.find.__doc__}\n\n" + picture.lstrip("\n")
    return replace(suppose, find=find)


def refute(position: Position[Any], guess: Guess, within: Sequence[Technique]) -> Step | None:
    """The step that disproves this one guess, if these techniques lead it to a contradiction."""
    for refutation in _race(position, [guess], within):
        return _conclusion(position, _trim(position, refutation))
    return None


def _race(
    position: Position[Any], guesses: Sequence[Guess], within: Sequence[Technique]
) -> Iterator[Refutation]:
    """Follow all the guesses, one step each in turn, so that short refutations come first."""
    running: list[tuple[Guess, Deduction, Iterator[Step], list[Step]]] = []
    for guess in guesses:
        spend(60 + 2 * len(position.rows))
        trial = Deduction(position.after(fact(position, guess)), within, [guess[0]])
        running.append((guess, trial, iter(trial), []))
    rounds, last_round = 0, float("inf")
    while running and rounds <= last_round:
        still_running = []
        for guess, trial, deductions, chain in running:
            if step := next(deductions, None):
                chain.append(step)
                still_running.append((guess, trial, deductions, chain))
            elif trial.contradiction:
                last_round = min(last_round, rounds * 3 // 2 + 2)
                yield _sliced(position, Refutation(guess, chain, trial.contradiction), trial)
        running, rounds = still_running, rounds + 1


def _sliced(position: Position[Any], full: Refutation, trial: Deduction) -> Refutation:
    """Keep the steps that the contradiction says it rests on, provided that they do suffice."""
    cells = [*full.contradiction.cells, *full.contradiction.because]
    chain = supporting(full.chain, cells, trial.position.notes(cells))
    return full if len(chain) == len(full.chain) else _replay(position, full.guess, chain) or full


def _trim(position: Position[Any], best: Refutation) -> Refutation:
    """Try to do without each step in turn, until every step that is left is needed."""
    index = len(best.chain) - 1 if len(best.chain) <= LONGEST_TRIMMED else -1
    while index >= 0:
        shorter = _replay(position, best.guess, best.chain[:index] + best.chain[index + 1 :])
        best = shorter or best
        index = min(index, len(best.chain)) - 1
    return best


def _replay(position: Position[Any], guess: Guess, chain: list[Step]) -> Refutation | None:
    """Make the steps of a chain again, where they still follow. Is a rule still broken?"""
    spend(30)
    trial = Deduction(position.after(fact(position, guess)), (), [guess[0]])
    kept: list[Step] = []
    for old in chain:
        if violation := trial.broken():
            return Refutation(guess, kept, violation)
        cells = set(old.cells)
        again = steps_at(old.technique, trial.position, old.place)
        if step := next((step for step in again if cells.intersection(step.cells)), None):
            trial.apply(step)
            kept.append(step)
    violation = trial.broken()
    return Refutation(guess, kept, violation) if violation else None


def fact(position: Position[Any], guess: Guess) -> Step:
    """A guess as a step, whose text is a clause. Of two values, "not one" is the other."""
    cell, value, holds = guess
    if side := side_of(cell, value):
        side = side.opposite if holds else side
        return Step(ruled_out=notes_for([side]), text=side.clause)
    look, values = kind_of(position.puzzle).look, position.puzzle.values
    left = [v for v in values or () if v != value and position.allows(cell, v)]
    if holds or len(left) == 1:
        value = value if holds else left[0]
        return Step({cell: value}, text=look.state(cell, value))
    text = Text("{cell} does not hold {value}", cell=cell, value=value)
    return Step(ruled_out={cell: {value}}, text=text)


def _conclusion(position: Position[Any], refutation: Refutation) -> Step:
    (cell, value, holds), chain, contradiction = refutation
    assumed, proved = fact(position, refutation.guess), fact(position, (cell, value, not holds))
    words = {"assumed": assumed.text, "broken": contradiction.text, "proved": proved.text}
    text = Text("Suppose that {assumed}. A rule breaks at once. {broken} So {proved}.", **words)
    if chain:
        text = Plural(
            "Suppose that {assumed}. One step later, a rule breaks. {broken} So {proved}.",
            "Suppose that {assumed}. After {n} steps, a rule breaks. {broken} So {proved}.",
            len(chain),
            **words,
        )
    ending = [*contradiction.cells, *contradiction.because]
    notes = position.notes([cell, *ending])
    for step in chain:
        for other, values in (step.notes or {}).items():
            if known := position.ruled_out(other).intersection(values):
                notes[other] = known.union(notes.get(other, ()))
    return replace(
        proved,
        because={*ending, *(other for step in chain for other in step.because)},
        text=text,
        notes=notes,
        substeps=tuple(chain),
        assumed=replace(assumed, text=Text("Suppose that {assumed}.", assumed=assumed.text)),
        contradiction=contradiction,
        technique=suppose,
    )
