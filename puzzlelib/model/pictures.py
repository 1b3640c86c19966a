"""A technique's docstring says why it is true, and may end with a picture of it at work:

    . * .        . * .
    . 1 .   ->   x 1 x

Lines of words above the grids, such as "mines 3", belong to both.
"""

import re

WORD = re.compile("[a-z]{3}")


def argument_and_picture(docstring: str | None) -> tuple[str, str]:
    prose, _, last = (docstring or "").rstrip().rpartition("\n\n")
    if not any(" -> " in line and not WORD.search(line) for line in last.splitlines()):
        prose, last = f"{prose} {last}", ""
    return " ".join(prose.split()), last


def before_and_after(picture: str) -> tuple[list[str], list[str], list[str]]:
    """The heading of a picture, and the lines on each side of its arrow."""
    lines = picture.splitlines()
    rows = [line for line in lines if not WORD.search(line)]
    arrow = max(row.find("->") for row in rows)
    heading = [line.strip() for line in lines if line not in rows]
    return heading, [row[:arrow] for row in rows], [row[arrow + 2 :] for row in rows]
