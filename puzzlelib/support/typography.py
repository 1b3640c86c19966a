"""French spacing, so that authors can type ordinary spaces."""

import re

NO_BREAK = "\u00a0"
# Code, formulas, placeholders, HTML tags and the rule under a table's head are left as typed.
VERBATIM = re.compile(
    r"(```.*?```|`[^`\n]*`|\$\$.*?\$\$|\$[^$\n]*\$|\{[^{}\n]*\}|<[a-z/!][^<>]*>|^[|: -]+$)",
    re.DOTALL | re.MULTILINE,
)


def french_spacing(text: str) -> str:
    """Make the spaces before : ; ? ! % and inside guillemets unbreakable."""
    parts = VERBATIM.split(text)
    parts[::2] = [_spaced(part) for part in parts[::2]]
    return "".join(parts)


def _spaced(prose: str) -> str:
    prose = re.sub(r"(?<![ \n]) (?=[:;?%]|!(?!\[))", NO_BREAK, prose)
    prose = re.sub(r"«[ \u00a0]?", "«" + NO_BREAK, prose)
    return re.sub(r"[ \u00a0]?»", NO_BREAK + "»", prose)
