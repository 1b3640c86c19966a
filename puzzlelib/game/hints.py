"""A hint comes in stages. Each tells a little more, so that a player can stop early."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..api import solve
from ..engine.deduction import supporting
from ..model import Cell, Position, Step, Text, kind_of
from .mistakes import PATIENCE
from .moves import Move
from .remarks import Remark, in_words, rule_name, why


class Hint(NamedTuple):
    """Asking again after the last stage plays `move`, and says `done`. `technique` is the rule."""

    stages: Sequence[Remark]
    move: Move | None = None
    done: Remark | None = None
    technique: str = ""


def hardest_part(step: Step) -> Step:
    """A hint never hides a harder step: such an elimination is given first, as a hint itself."""
    if step.assumed or step.level == step.technique.level:
        return step
    index = next(i for i, part in enumerate(step.substeps) if part.level == step.level)
    hardest = step.substeps[index]
    if not (needed := supporting(step.substeps[:index], (), hardest.notes)):
        return hardest
    # A "suppose" has its own chain, so the notes that it needs are written first.
    return needed[0] if hardest.assumed else replace(hardest, substeps=tuple(needed))


def stages(position: Position[Any], step: Step) -> list[Remark]:
    """Where to look; the name of the rule; the cells that it rests on, with the sentence."""
    area, where = _where_to_look(position, step)
    name = rule_name(step)
    return [
        Remark(
            Text("Where to look"),
            [where, Text("It takes a technique of level {level}.", level=step.level)],
            highlight=area,
            more=Text("Which rule?"),
        ),
        Remark(name, [why(step.technique)], highlight=area, more=Text("Show why")),
        Remark(name, [in_words(step)], position=position, step=step, more=Text("Apply it")),
    ]


def applied(step: Step) -> Remark:
    """The sentence stays on show once its step is on the grid."""
    heading = Text("Applied: {title} (level {n})", title=step.technique.title, n=step.level)
    return Remark(heading, [in_words(step)], "plain")


def _where_to_look(position: Position[Any], step: Step) -> tuple[Collection[Cell], Text]:
    puzzle = position.puzzle
    area = sorted(kind_of(puzzle).look.area(position, step))
    r, c = area[0]
    if area == [(r, j) for j in range(puzzle.width)]:
        return area, Text("Something can be deduced in row {row}.", row=r + 1)
    if area == [(i, c) for i in range(puzzle.height)]:
        return area, Text("Something can be deduced in column {column}.", column=c + 1)
    middle = area[len(area) // 2]
    return area, Text("Something can be deduced in the outlined area, near {cell}.", cell=middle)


def out_of_budget() -> Remark:
    sentence = Text(
        "The search for a hint ran out of budget. That says nothing about the grid: "
        "some move may well be forced."
    )
    return Remark(Text("No hint found in time"), [sentence], "warn")


def stuck(position: Position[Any]) -> Remark:
    """The techniques find nothing. Is the grid ambiguous from here, or only too hard for them?"""
    verdict = solve(position.puzzle, position, budget=PATIENCE)
    heading = Text("No technique applies")
    if verdict.status == "several":
        sentence = Text(
            "Both of these solutions fit your grid, and they disagree at {cell}: "
            "no reasoning can decide that cell.",
            cell=verdict.differences[0],
        )
        return Remark(
            heading, [sentence], "warn", highlight=verdict.differences, examples=verdict.solutions
        )
    endings = {
        "unique": Text(
            "Exactly one solution fits your grid, but these techniques cannot reach it."
        ),
        "none": Text("This puzzle has no solution."),
        "unknown": Text("The budget ran out: the number of solutions is unknown."),
    }
    return Remark(heading, [endings[verdict.status]], "warn")


def unchecked(hint: Hint) -> Hint:
    """The same hint, with a warning that it takes the player's marks on trust."""
    caveat = Text("Your marks could not be checked within the budget: this hint trusts them.")
    return hint._replace(
        stages=[replace(stage, sentences=[*stage.sentences, caveat]) for stage in hint.stages]
    )
