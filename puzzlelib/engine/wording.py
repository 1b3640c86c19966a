"""What the engine's results say of themselves."""

from __future__ import annotations

from collections.abc import Collection

from ..model import Cell, Plural, Text, Violation, joined

VERDICTS = {
    "none": Text("This puzzle has no solution."),
    "unique": Text("This puzzle has exactly one solution."),
    "several": Text("This puzzle has several solutions."),
    "unknown": Text("The budget ran out: the number of solutions is unknown."),
}


def ending(status: str, steps: int, level: int, broken: Violation | None) -> Text:
    """How an explanation ended."""
    if status == "solved":
        return Plural(
            "Solved in {n} step, at level {level}.",
            "Solved in {n} steps, at level {level}.",
            steps,
            level=level,
        )
    endings = {
        "stuck": Text("These techniques find nothing more. There may be several solutions."),
        "impossible": Text("There is no solution. {broken}", broken=broken),
        "unknown": Text("The budget ran out."),
    }
    return joined(
        Plural("Stopped after {n} step.", "Stopped after {n} steps.", steps), endings[status]
    )


def refuted(steps: int, **clauses: Text | str) -> Text:
    """A supposition, from what is `assumed` to the rule that is `broken` and what is `proved`."""
    if not steps:
        return Text(
            "Suppose that {assumed}. A rule breaks at once. {broken} So {proved}.", **clauses
        )
    return Plural(
        "Suppose that {assumed}. One step later, a rule breaks. {broken} So {proved}.",
        "Suppose that {assumed}. After {n} steps, a rule breaks. {broken} So {proved}.",
        steps,
        **clauses,
    )


def audited(name: str, positions: int, fired: int, denied: Collection[Cell]) -> Text:
    if denied:
        return Text(
            '"{name}" is unsound: it denies a solution at {cells}.', name=name, cells=denied
        )
    if not fired:
        return Text(
            '"{name}" never fired in {positions} positions, so nothing was tested. '
            "That is not a pass.",
            name=name,
            positions=positions,
        )
    return Text(
        '"{name}" passed {positions} positions, and fired in {fired} of them. '
        "That is evidence, not a proof.",
        name=name,
        positions=positions,
        fired=fired,
    )
