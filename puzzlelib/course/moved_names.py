"""Stored notebooks import names that have moved since. Their code is rewritten when they open."""

import re

MOVED = {  # (module, name): the module that has it now
    ("puzzlelib.engine", "as_technique"): "puzzlelib.api",
}
# The sites of 0.1.0 and 0.2.0 put these lines first in a lesson. The kernel now does it by itself.
BRING_DATA = re.compile(
    r"^(from puzzlelib\.course\.classroom\.copies import bring_data|bring_data\(\)) *(\n+|\Z)", re.M
)
# A model solution of 0.2.0, which a pupil may have copied, took a helper from a set's own module.
FROM_A_SET = re.compile(
    r"from (puzzlelib\.course\.exercises)\.sets\.(lesson\d\d) import (\w+)$", re.M
)
IMPORT = re.compile(r"^([ \t]*)from +(puzzlelib[\w.]*) +import +(\([\w\s,]*\)|[\w ,]*\w)", re.M)


def with_current_imports(code: str) -> str:
    """The same code, and the very same text if it imports nothing that has moved."""
    if "puzzlelib.course.classroom.copies" in code:
        code = BRING_DATA.sub("", code)
    code = FROM_A_SET.sub(r"from \1 import \2; \3 = \2.\3", code)
    return IMPORT.sub(_rewritten, code)


def _rewritten(statement: re.Match[str]) -> str:
    indent, old, listed = statement.groups()
    by_module: dict[str, list[str]] = {}
    for words in filter(None, map(str.split, listed.strip("()").split(","))):
        by_module.setdefault(MOVED.get((old, words[0]), old), []).append(" ".join(words))
    if by_module.keys() <= {old}:
        return statement[0]
    lines = (f"from {module} import {', '.join(names)}" for module, names in by_module.items())
    return "\n".join(indent + line for line in lines)
