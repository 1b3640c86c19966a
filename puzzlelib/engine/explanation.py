"""One hint, or a whole solution told step by step."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate
from typing import Any

from ..model import Budget, BudgetSpent, Plural, Position, Step, Technique, Text, Violation, joined
from ..support.showing import as_file, as_svg, as_widget
from .deduction import Deduction, supporting


@dataclass(frozen=True, repr=False)
class Explanation:
    """The steps from `start`, and how they ended.

    `status` is "solved"; "stuck" (the techniques find nothing more); "impossible" (a rule
    broke: see `contradiction`); or "unknown" (the budget ran out).
    """

    start: Position[Any]
    steps: tuple[Step, ...]
    position: Position[Any]
    status: str
    contradiction: Violation | None = None

    @property
    def solved(self) -> bool:
        return self.status == "solved"

    @property
    def level(self) -> int:
        """The level of the hardest step; 0 if there is none."""
        return max((step.technique.level for step in self.steps), default=0)

    @property
    def counts(self) -> Counter[str]:
        """How often each technique is used, by name, easiest first."""
        by_level = sorted(self.steps, key=lambda step: step.technique.level)
        return Counter(step.technique.name for step in by_level)

    def positions(self) -> Iterator[Position[Any]]:
        """The position before each step, and then the last one."""
        return accumulate(self.steps, Position.after, initial=self.start)

    def __repr__(self) -> str:
        n = len(self.steps)
        if self.solved:
            solved = Plural(
                "Solved in {n} step, at level {level}.",
                "Solved in {n} steps, at level {level}.",
                n,
                level=self.level,
            )
            return str(solved)
        why = {
            "stuck": Text("These techniques find nothing more. There may be several solutions."),
            "impossible": Text("There is no solution. {broken}", broken=self.contradiction),
            "unknown": Text("The budget ran out."),
        }
        stopped = Plural("Stopped after {n} step.", "Stopped after {n} steps.", n)
        return str(joined(stopped, why[self.status]))

    _repr_svg_ = as_svg
    save = as_file
    _repr_mimebundle_ = as_widget


def explained(start: Position[Any], techniques: Sequence[Technique], budget: float) -> Explanation:
    """Take the easiest step each time, as a person would."""
    deduction = Deduction(start, techniques)
    steps: list[Step] = []
    try:
        with Budget(budget):
            steps.extend(deduction)  # those made before the budget runs out are kept
        status = "solved" if deduction.position.complete else "stuck"
    except BudgetSpent:
        status = "unknown"
    if broken := deduction.contradiction:
        return Explanation(start, tuple(steps), deduction.position, "impossible", broken)
    standing = deduction.position.notes(deduction.position.open_cells())
    kept = supporting(steps, start.puzzle.cells, standing)  # drops eliminations that led nowhere
    end = reduce(Position.after, kept, start) if len(kept) < len(steps) else deduction.position
    return Explanation(start, tuple(kept), end, status)


def next_step(deduction: Deduction) -> Step | None:
    """The first step that places a value, with the eliminations that it needs as `substeps`."""
    eliminations: list[Step] = []
    for step in deduction:
        if step.placed:
            if not (needed := supporting(eliminations, (), step.notes)):
                return step
            # A "suppose" keeps its own chain as substeps, so what it needs comes first.
            return needed[0] if step.assumed else replace(step, substeps=tuple(needed))
        eliminations.append(step)
    return eliminations[0] if eliminations else None
