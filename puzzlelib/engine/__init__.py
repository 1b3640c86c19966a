"""Deducing, searching and generating, for any kind of puzzle. Start with `deduction`."""

from .deduction import Deduction, steps, violations
from .explanation import Explanation
from .generation import level_of
from .search import Verdict
from .soundness import Audit
from .supposition import illustrated, refute, suppose, techniques
