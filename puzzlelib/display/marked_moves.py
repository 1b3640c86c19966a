"""A test in words: what is at stake, and why each move earned or cost what it did."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ..game import marking
from ..game.marking import Entry, Marking
from ..game.mistakes import clause
from ..game.reasons import WAITING, Reason, named
from ..model import Guess, Plural, Position, Technique, Text, joined, language
from ..shapes import Circle, Drawing, Label, Shape
from .picture import board, picture

PICTURES = 5  # The first moves that lost points are shown with what does prove them.


def stakes() -> Text:
    return Text(
        "Above level 1, {share} of a grid's points lie on its key steps, where only a rule of its "
        "highest level gets further. The rest lie on its cells. A move that is wrong, or does not "
        "follow from its reason, is a fault: the first costs {first} of the points, and each other "
        "one {next}. What is undone or rubbed out costs nothing.",
        share=percent(marking.KEY_SHARE),
        first=percent(marking.FIRST_FAULT),
        next=percent(marking.NEXT_FAULT),
    )


def percent(share: float) -> Text:
    number = f"{round(100 * share, 1):g}"
    return Text("{n}%", n=number.replace(".", ",") if language() == "fr" else number)


def with_level(rule: Technique) -> Text:
    return Text("{title} (level {level})", title=rule.title, level=rule.level)


def move_in_words(
    number: int,
    claims: Sequence[Guess],
    reason: Reason,
    position: Position[Any],
    rules: Sequence[Technique],
) -> Text:
    """What a move says, and as much of its reason as was given."""
    title = next((with_level(rule) for rule in rules if rule.name == reason.rule), None)
    untitled = "" if reason.rule in ("", WAITING) else Text("No rule.")
    return joined(
        Text("Move {n}: {marks}.", n=number, marks=[clause(position, claim) for claim in claims]),
        Text("From {clues}.", clues=named(reason.clues, position.puzzle)) if reason.clues else "",
        Text("Rule: {rule}.", rule=title) if title else untitled,
    )


def report(marked: Marking, position: Position[Any]) -> Iterator[Text | Drawing]:
    """The sum, the grid with the number of each move, and a line for each."""
    entries = sorted(marked.entries, key=lambda entry: entry.move)
    earned, cost = sum(entry.earned for entry in entries), sum(entry.cost for entry in entries)
    proved = sum(entry.cells for entry in entries if entry.verdict.credit)
    keys = Text("Key steps: {n} of {total}.", n=sum(e.is_key for e in entries), total=marked.keys)
    yield joined(
        Text(
            "The moves earned {earned} and cost {cost}: {credit} of the points.",
            earned=percent(earned),
            cost=percent(cost),
            credit=percent(marked.credit),
        ),
        keys if marked.keys else "",
        Text("Cells justified: {earned} of {total}.", earned=proved, total=marked.cells),
    )
    yield board(position, extra=[shape for entry in entries for shape in _numbered(entry)])
    pictured = [entry for entry in entries if entry.verdict.credit < 1 and entry.arguments]
    for entry in entries:
        sign = "✔" if entry.verdict.credit == 1 else "✘" if entry.cost else "○"
        share = (
            f"\N{MINUS SIGN}{percent(entry.cost)}" if entry.cost else f"+{percent(entry.earned)}"
        )
        move = move_in_words(entry.move, entry.claims, entry.reason, position, marked.rules)
        skips = Plural("It skips {n} key step.", "It skips {n} key steps.", entry.skips)
        key = Text("A key step.") if entry.is_key else skips if entry.skips else ""
        faults = Text("It counts as {n} faults.", n=entry.faults) if entry.faults > 1 else ""
        yield joined(sign, share, "·", move, _verdict(entry, marked), key, faults)
        if entry in pictured[:PICTURES]:
            yield picture(entry.arguments[0].position, entry.arguments[0].step)
    if left := marked.keys_left:
        yield Plural(
            "{n} key step was still to be found.", "{n} key steps were still to be found.", left
        )
    yield stakes()


def main_mistake(marked: Marking) -> Text | str:
    """Why points were lost, in the same words for all the pupils who lost them so."""
    verdicts = {entry.verdict for entry in marked.entries}
    if marking.WRONG in verdicts:
        return Text("A mark is wrong.")
    if verdicts - {marking.JUSTIFIED, marking.UNFINISHED}:
        return Text("A mark is right, but its reason is not.")
    return Text("The grid was begun, and not finished.") if marked.credit < 1 else ""


def _numbered(entry: Entry) -> Iterator[Shape]:
    colour = "green" if entry.verdict.credit == 1 else "red" if entry.cost else "orange"
    for r, c in (cell for cell, _, holds in entry.claims if holds):
        yield Circle(c + 0.22, r + 0.22, 0.21, colour, "paper")
        yield Label(c + 0.22, r + 0.22, str(entry.move), 0.27, "paper", bold=True)


def _verdict(entry: Entry, marked: Marking) -> Text:
    proof = next(iter(entry.arguments), None)
    rule = with_level(proof.hardest) if proof else ""
    clues = named([min(need) for need in proof.needs(proof.step)], marked.puzzle) if proof else ""
    truth = [
        clause(
            marked.solution, (cell, marked.solution[cell] or 0, True) if holds else (cell, n, True)
        )
        for cell, n, holds in entry.claims
    ]
    return {
        marking.JUSTIFIED: Text("It follows."),
        marking.SPARE_CLUE: Text(
            "It follows, but one of these clues plays no part: half the points."
        ),
        marking.OTHER_RULE: Text(
            "It follows from these clues, but by {rule}: a quarter of the points.", rule=rule
        ),
        marking.HARDER_RULE: Text("That rule is not enough: it takes {rule}.", rule=rule),
        marking.CARRIED: Text("It follows from an earlier wrong mark, and costs nothing more."),
        marking.UNFINISHED: Text("It was still waiting for its rule: it earns and costs nothing."),
        marking.UNFOUNDED: Text(
            "The mark is right, but not for this reason. It follows from {clues}, by {rule}.",
            clues=clues,
            rule=rule,
        ),
        marking.GUESS: Text(
            "The mark is right, but no rule gives it from the marks made before: a guess."
        ),
        marking.WRONG: Text("Wrong: in the solution, {truth}.", truth=truth),
    }[entry.verdict]
