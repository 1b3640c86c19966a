"""The engine's public calls: these functions check their arguments, then call it."""

from .auditing import audit, novelty
from .generating import generate
from .positions import check, position
from .solving import explain, hint, solutions, solve
from .tools import as_technique, toolbox

__all__ = [
    "as_technique",
    "audit",
    "check",
    "explain",
    "generate",
    "hint",
    "novelty",
    "position",
    "solutions",
    "solve",
    "toolbox",
]
