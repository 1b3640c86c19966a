"""Deducing, searching and generating, for any kind of puzzle. Start with `deduction`."""

from .deduction import Deduction, steps, techniques, violations
from .explanation import Explanation
from .generation import level_of, thin
from .search import Verdict, solver_for
from .soundness import Audit
from .supposition import illustrated, refute, suppose

__all__ = [
    "Audit",
    "Deduction",
    "Explanation",
    "Verdict",
    "illustrated",
    "level_of",
    "refute",
    "solver_for",
    "steps",
    "suppose",
    "techniques",
    "thin",
    "violations",
]
