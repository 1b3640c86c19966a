"""Who runs on what, and on which terms."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...model import Kind


@dataclass(frozen=True)
class Entrant:
    """A solver: a function, or else a command."""

    name: str
    function: Any = None
    command: tuple[str, ...] = ()

    def __call__(self, problem: Any) -> Any:
        return self.function(problem)


@dataclass(frozen=True)
class Instance:
    name: str  # such as "12/0": its family, then its number
    number: int
    problem: Any

    def __call__(self) -> Any:
        """A copy of the problem, which a solver may spoil."""
        return deepcopy(self.problem)


class Terms(NamedTuple):
    limit: float
    wanted: int  # solutions
    check: Callable[[Any, Any], bool] | None
    write: Callable[[Any], str]
    kinds: tuple[Kind, ...]  # the student's own, which a new process does not know
