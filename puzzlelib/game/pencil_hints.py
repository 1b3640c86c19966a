"""Hints in pencil: what to suppose, then the next step towards a broken rule."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from .. import api
from ..engine import refute, steps
from ..engine.supposition import suppose
from ..model import Budget, Guess, Step, Text
from .hints import Hint, applied, hardest_part, stages
from .mistakes import PATIENCE
from .moves import move_of
from .pencil import Pencil
from .remarks import Remark, with_obvious


def pencil_hint(pencil: Pencil) -> Hint:
    """May raise `BudgetSpent`."""
    if pencil.guessed or pencil.broken:
        return Hint([pencil.remark()])
    position = with_obvious(pencil.position)
    with Budget(PATIENCE):
        step = _next_step(pencil, pencil.supposed) if pencil.supposed else _opening(pencil)
    if step is None:
        advice = Text(
            "These techniques lead to no broken rule from here. Take it all back, and try "
            "something else."
        )
        return Hint([Remark(Text("No technique applies"), [advice], "warn")])
    move, done = move_of(position, step), applied(step)
    if pencil.supposed:
        return Hint(stages(position, step), move, done, step.technique.name)
    where = Remark(Text("Where to look"), [step.text], highlight=step.cells, more=Text("Apply it"))
    return Hint([where], move, done, suppose.name)


def _opening(pencil: Pencil) -> Step | None:
    within = replace(suppose, find=partial(suppose.find, within=pencil.techniques))
    proof = next(steps(within, with_obvious(pencil.ink)), None)
    return proof and proof.assumed


def _next_step(pencil: Pencil, supposed: Guess) -> Step | None:
    """The first step of a short refutation that is not written yet; failing that, any step."""
    position = with_obvious(pencil.position)
    if proof := refute(with_obvious(pencil.ink), supposed, pencil.techniques):
        for step in proof.substeps:
            if any(not position.allows(cell, value) for cell, value in step.placed.items()):
                break
            if move_of(position, step):
                return step
    found = api.hint(position.puzzle, position, pencil.techniques) if pencil.techniques else None
    return found and hardest_part(found)
