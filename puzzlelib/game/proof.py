"""Proof mode: a move is kept only if a rule proves it from what is already on the grid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from ..engine import Deduction, refute, steps
from ..engine.deduction import steps_at, supporting
from ..engine.supposition import fact
from ..model import (
    DEFAULT_BUDGET,
    Budget,
    BudgetSpent,
    Cell,
    Guess,
    Plural,
    Position,
    Step,
    Technique,
    Text,
    kind_of,
    per_position,
)
from ..model.kind import BUILT_IN
from .mistakes import PATIENCE, SolutionFinder, clause, opposite, proves, why_wrong
from .moves import stands, with_claims
from .remarks import Remark, in_words, with_obvious

REMEMBERED = 30  # moves
Tally = Counter[tuple[str, str]]  # ("justified" | "wrong" | "unjustified" | "hint", technique)


class Judgement(NamedTuple):
    """`verdict` is "justified", "wrong", "unjustified", or "unknown" if the budget ran out."""

    verdict: str
    remark: Remark
    technique: str = ""


def judge(
    position: Position[Any],
    claims: Sequence[Guess],
    techniques: Sequence[Technique],
    finder: SolutionFinder | None,
    earlier: Sequence[Position[Any]] = (),
) -> Judgement:
    """Judge what a move claims. One claim may rest on another of the same move.

    With no finder, nothing is said of whether an unproved move is right. `earlier` holds the
    positions of the game, the latest first.
    """
    reasons: dict[Guess, Step | None] = {}
    spent = False
    try:
        if finder and (wrong := finder.first_wrong(position, claims)) is not None:
            return _wrong(position, claims, wrong, techniques)
        with Budget(PATIENCE):
            reasons = dict(_reasons(position, claims, techniques))
    except BudgetSpent:
        spent = True
    if unproved := [claim for claim in claims if claim not in reasons]:
        reasons |= _hinted(position, unproved, techniques, earlier)
    if unproved := [claim for claim in claims if claim not in reasons]:
        if finder is None:
            return not_proved()
        return undecided() if spent else _unjustified(position, unproved, finder)
    if used := [step for step in reasons.values() if step]:
        step = max(used, key=lambda step: step.level)
        return justified(
            step, *_unwritten(step, with_claims(position, [c for c in claims if not c[2]]))
        )
    plain = Text("The grid already shows it.")
    return Judgement("justified", Remark(Text("Justified"), [plain], "good"))


def _unwritten(step: Step, position: Position[Any]) -> list[Text]:
    """The eliminations that a step rests on, and that the player did not write."""
    notes = [
        Text("{cell} ≠ {n}", cell=cell, n=value)
        if value >= 0
        else clause(position, (cell, value, False))
        for cell, values in sorted((step.notes or {}).items())
        for value in sorted(values)
        if position[cell] is None and position.allows(cell, value)
    ]
    return [Text("It rests on what can be ruled out first: {notes}.", notes=notes)] * bool(notes)


def justified(step: Step, *more: Text) -> Judgement:
    heading = Text("Justified: {title} (level {n})", title=step.technique.title, n=step.level)
    hardest = max([step, *step.substeps], key=lambda part: part.technique.level)
    remark = Remark(heading, [in_words(step), *more], "good")
    return Judgement("justified", remark, hardest.technique.name)


def not_proved() -> Judgement:
    """The one answer of strict mode, to a wrong move as to a lucky one."""
    sentence = Text(
        "No rule proves this move from the marks on the grid. It may be right or wrong."
    )
    return Judgement("unjustified", Remark(Text("Not proved: not played"), [sentence], "warn"))


def _hinted(
    position: Position[Any],
    claims: Sequence[Guess],
    techniques: Sequence[Technique],
    earlier: Sequence[Position[Any]],
) -> dict[Guess, Step]:
    """What a hint would conclude here, or what a hint or a rule nearby did a few moves ago.

    Once part of a conclusion is written, its technique may no longer apply to the rest.
    """
    found: dict[Guess, Step] = {}
    with suppress(BudgetSpent), Budget(DEFAULT_BUDGET):
        for before in dict.fromkeys([*earlier[:REMEMBERED], position]):
            if len(found) == len(claims) or not extends(position, before):
                continue
            known = _conclusions(before)
            if (key := tuple(techniques)) not in known:
                known[key] = _up_to_a_value(with_obvious(before), techniques)
            for claim in (claim for claim in claims if claim not in found):
                seen = chain(known[key], _near(before, claim[0], techniques))
                if step := next((step for step in seen if proves(step, claim)), None):
                    found[claim] = step
    return found


def _near(position: Position[Any], cell: Cell, techniques: Sequence[Technique]) -> Iterator[Step]:
    position, around = with_obvious(position), [cell, *position.puzzle.neighbours(cell)]
    for technique in (each for each in techniques if each.over and each.level < 4):
        for place in dict.fromkeys(technique.places(position, around)):
            yield from steps_at(technique, position, place)


@per_position
def _conclusions(position: Position[Any]) -> dict[tuple[Technique, ...], list[Step]]:
    return {}


def _up_to_a_value(position: Position[Any], techniques: Sequence[Technique]) -> list[Step]:
    """The steps that a hint goes through, each with the eliminations that it needs."""
    met: list[Step] = []
    for step in Deduction(position, techniques):
        met.append(step)
        if step.placed:
            break
    return [
        step if step.assumed else replace(step, substeps=tuple(supporting(met[:i], (), step.notes)))
        for i, step in enumerate(met)
    ]


def extends(position: Position[Any], before: Position[Any]) -> bool:
    """Is every mark of an earlier position still there?"""
    values = all(before[cell] in (None, position[cell]) for cell in before.puzzle.cells)
    return values and not any(
        position.allows(c, v) for c, notes in before.notes().items() for v in notes
    )


def undecided() -> Judgement:
    sentence = Text("The budget ran out before this move could be judged, so it was not played.")
    return Judgement("unknown", Remark(Text("Not judged"), [sentence], "warn"))


def _reasons(
    position: Position[Any], claims: Sequence[Guess], techniques: Sequence[Technique]
) -> Iterator[tuple[Guess, Step | None]]:
    """Each claim that can be proved, with its easiest step; with None if it is obvious.

    Values may be ruled out in the player's head, but no value is placed that they do not write.
    """
    direct, left = [t for t in techniques if t.level < 5], list(claims)
    while left:
        position = with_obvious(position)
        if shown := [claim for claim in left if stands(claim, position)]:
            yield from ((claim, None) for claim in shown)
            left = [claim for claim in left if claim not in shown]
            continue
        step, others = _look_for(position, left, direct)
        if not step and (eliminations := [other for other in others if other.ruled_out]):
            for elimination in eliminations:
                position = position.rule_out(elimination.ruled_out)
            continue
        if not step and not others and len(direct) < len(techniques):
            # Nearly any lucky guess has some long refutation, so one counts only as a last resort.
            step = refute(position, opposite(left[0]), direct)
        if not step or not any(proves(step, claim) for claim in left):
            return
        proved = [claim for claim in left if proves(step, claim)]
        yield from ((claim, step) for claim in proved)
        position = with_claims(position, proved)
        left = [claim for claim in left if claim not in proved]


def _look_for(
    position: Position[Any], claims: Sequence[Guess], techniques: Sequence[Technique]
) -> tuple[Step | None, list[Step]]:
    """The easiest step that proves a claim, and the other steps met on the way.

    It stops after a technique that rules values out: easier ones may get further with that.
    """
    others: list[Step] = []
    for technique in techniques:
        for step in steps(technique, position):
            if any(proves(step, claim) for claim in claims):
                return step, others
            others.append(step)
        if any(step.ruled_out for step in others):
            break
    return None, others


def _wrong(
    position: Position[Any], claims: Sequence[Guess], index: int, techniques: Sequence[Technique]
) -> Judgement:
    if index < 0:
        hopeless = Text("This grid has no solution, so no move can be proved right.")
        return Judgement("unknown", Remark(Text("Not judged"), [hopeless], "warn"))
    why = why_wrong(with_claims(position, claims[:index]), claims[index], techniques)
    said = Text("You said that {claim}.", claim=clause(position, claims[index]))
    remark = replace(why, heading=Text("Wrong: not played"), sentences=[said, *why.sentences])
    quick = [technique for technique in techniques if technique.level < 4]
    missed = why.step or _look_for(with_obvious(position), [opposite(claims[index])], quick)[0]
    return Judgement("wrong", remark, missed.technique.name if missed else "")


def _unjustified(
    position: Position[Any], claims: Sequence[Guess], finder: SolutionFinder
) -> Judgement:
    """Where the puzzle has a solution that says otherwise, show it."""
    said = Text(
        "No single rule proves that {claim} from the marks on the grid. "
        "If you reasoned in several steps, write the earlier ones first.",
        claim=clause(position, claims[0]),
    )
    cells = [cell for cell, _, _ in claims]
    remark = Remark(Text("Not yet justified: not played"), [said], "warn", highlight=cells)
    try:
        other = finder.completion(position.after(fact(position, opposite(claims[0]))))
    except BudgetSpent:
        other = None
    if other:
        sentence = Text("Here is a solution that fits your grid, and in which that is false.")
        remark = replace(remark, sentences=[said, sentence], examples=[other], highlight=cells[:1])
    return Judgement("unjustified", remark)


def summary(tally: Tally, techniques: Sequence[Technique], kind: str) -> list[Text]:
    """The techniques used, the hints taken, and what to drill next."""

    def total(event: str) -> int:
        return sum(n for (what, _), n in tally.items() if what == event)

    def counted(event: str) -> list[Text]:
        counts = [(t.title, tally[event, t.name]) for t in techniques]
        return [Text("{title} ×{n}", title=title, n=n) for title, n in counts if n]

    lines = []
    if used := counted("justified"):
        lines.append(Text("Techniques used: {techniques}.", techniques=used))
    refused = {"wrong": total("wrong"), "unjustified": total("unjustified")}
    lines.append(Text("Wrong moves: {wrong}. Moves not yet justified: {unjustified}.", **refused))
    hints = Plural("You took {n} hint.", "You took {n} hints.", total("hint"))
    lines.append(hints if total("hint") else Text("You took no hint."))
    if helped := counted("hint"):
        lines.append(Text("The hints showed: {techniques}.", techniques=helped))
    if technique := to_drill(tally, techniques, kind):
        call = f'pz.drill("{kind}", "{technique.name}")'
        lines.append(Text("To drill next: {title}, with {call}", title=technique.title, call=call))
    return lines


def to_drill(tally: Tally, techniques: Sequence[Technique], kind: str) -> Technique | None:
    """The technique that was missed most often; else the next one up from those used."""
    own = {t.name for t in kind_of(kind).techniques} if kind in BUILT_IN else set()
    drillable = [t for t in techniques if t.name in own]  # a student's technique has no drill

    def missed(technique: Technique) -> int:
        return tally["hint", technique.name] + tally["wrong", technique.name]

    if any(map(missed, drillable)):
        return max(drillable, key=missed)
    reached = max((t.level for t in drillable if tally["justified", t.name]), default=0)
    unused = [t for t in drillable if not tally["justified", t.name] and t.level >= reached]
    return next(iter(unused or drillable[-1:]), None)
