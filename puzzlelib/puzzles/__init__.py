"""The four puzzles. Each folder is loaded when first needed, and has the same parts.

To read, in this order; they work on tuples and sets, and hold no sentence:

puzzle.py      the statement, and its text
vocabulary.py  the few words that its rules and techniques speak
rules.py       what is forbidden
techniques/    what follows, and why

To maintain:

wording.py     a reason, as a sentence
frames.py      a longer argument, a moment at a time
look.py        a position or a reason, as shapes
generator.py   making new puzzles
solver.py      the quick search
_fast/         every bit trick
"""

from functools import partial
from importlib import import_module

from ..model.kind import ALIASES, BUILT_IN, Kind


def _load(name: str) -> Kind:
    kind: Kind = import_module(f"{__name__}.{name}").KIND
    return kind


for _name in ("akari", "nonogram", "fillomino", "minesweeper"):
    BUILT_IN[_name] = partial(_load, _name)

ALIASES.update(
    {
        "akari": ("lightup", "light up", "light-up", "bijutsukan"),
        "fillomino": ("filling",),
        "minesweeper": ("mines", "démineur", "demineur"),
        "nonogram": ("nonogramm", "nonogramme", "nonograms", "logimage", "pattern", "picross"),
    }
)
