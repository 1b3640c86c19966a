"""A nonogram as two bare lists of clues: .nin, .mk, .cwd, .g, puzzlekit's form, Python and JSON.

Swapping the two lists gives a puzzle that looks just as sound, so their order is never guessed.
"""

from __future__ import annotations

import re
from typing import Any

from ..model import MAX_SIDE, PuzzleError, Text, check_size
from . import non
from .kinds import maker
from .refusals import several_puzzles, warn
from .text_lines import TextLine, at_their_numbers, brief, too_large, whole_number
from .titles import credited, is_quoted_credit

SUFFIXES = (".nin", ".mk", ".cwd")
NUMBERS = re.compile(r"[\d\s,;]*")
LABELS = {
    "rows": re.compile(r"(?<![a-z])(?:rows?|lig(?:nes?)?|lines?|left|gauche|[lr])(?![a-z])"),
    "columns": re.compile(r"(?<![a-z])(?:col(?:umn|onne)?s?|top|haut|c)(?![a-z])"),
    "other": re.compile(r"sol|goal|grid|grille|image|picture|dessin|size|taille|dim|shape"),
}
GAP = r"[\s,;|]*+"  # OCaml writes [|[1; 1]; [4]|]
CLUE = r"""[\[(][\d\s,;|]*+[\])]|"[\d ,]*+"|'[\d ,]*+'|\d++"""
LIST = re.compile(rf"[\[(]{GAP}(?:(?:{CLUE}){GAP})++[\])]")
STRING = r'"(?:[^"\\\n]|\\.)*+"?' + r"|'(?:[^'\\\n]|\\.)*+'?"
TOKEN = re.compile(rf"{STRING}|(?P<list>{LIST.pattern})")
NESTED = re.compile(r"[\[(][\s|]*+(#.{0,200}+\s*+)?[\[(][\s|]*+[\"']?[\d\])]")
CHANGED = re.compile(r"\.(?:reverse|sort|pop|append|insert|extend|remove)\(|[+*]=|\[::-1\]")
LONGEST = 1_000_000  # characters in the lists of the largest puzzle, and to spare


def is_bare(lines: list[TextLine], suffix: str = "") -> bool:
    """Are these lines clues, and not a picture of 0 and 1?"""
    numbers = [line.text for line in lines if line.text.strip() != "#"]
    if len(lines) - len(numbers) > 1 or not all(map(NUMBERS.fullmatch, numbers)):
        return False
    text = "\n".join(numbers)
    if len(lines) > len(numbers) or suffix in SUFFIXES or re.search("[2-9]", text):
        return any(map(str.isdigit, text[:1000]))
    fields = {len(re.findall(r"[,;\t]", row.strip(" "))) for row in numbers}
    if len(fields) == 1 and min(fields) > 0:  # a spreadsheet
        return False
    digits = {len(re.findall(r"\d", row)) for row in numbers}
    return len(digits) > 1 and bool(re.fullmatch(r"\s*\d+([,;\t]| +)\d+[\s,;]*", numbers[0]))


def read_bare(lines: list[TextLine], suffix: str = "") -> Any:
    """The sizes, then one clue a line. The suffix, the divider and the totals tell the layout."""
    lines = [line for line in lines if line.text.strip(" \t,;")]
    if len(lines) > 2 * MAX_SIDE + 3:
        raise too_large()
    sizes, body = _sizes(lines)
    listed = [line for line in body if line.text.strip() != "#"]
    if len(sizes) != 2 or sum(sizes) != len(listed):
        raise _no_sizes(lines[0].number if lines else None)
    check_size(*sizes)
    clues = [non.clues([line])[0] for line in listed]
    divider = _divider(body)
    even = [n for n in sizes if sum(map(sum, clues[:n])) == sum(map(sum, clues[n:]))]
    cuts = even or sizes if divider is None else [divider]
    if suffix in SUFFIXES:
        height = sizes[suffix == ".nin"]
        if height not in cuts:
            raise _not_this_layout(suffix)
        return maker("nonogram")(clues[:height], clues[height:])
    if len(body) > len(listed) and sizes[0] in cuts:  # only .mk has a line "#"
        return maker("nonogram")(clues[: sizes[0]], clues[sizes[0] :])
    on_two_lines = len(lines) - len(body) == 2
    if on_two_lines and divider == sizes[0]:  # as in .cwd
        rows, columns, first = clues[:divider], clues[divider:], Text("the rows")
    elif not on_two_lines and divider is None and sizes[1] in cuts:  # as puzzlekit writes it
        rows, columns, first = clues[sizes[1] :], clues[: sizes[1]], Text("the columns")
    else:
        raise PuzzleError(Text("Which clues are the rows? {remedy}", remedy=_remedy()))
    if rows != columns:
        doubt = Text(
            "These clues do not say which list comes first, so it is taken to be {first}: "
            "the picture may be flipped. {remedy}",
            first=first,
            remedy=_remedy(),
        )
        warn(doubt)
    return maker("nonogram")(rows, columns)


def _sizes(lines: list[TextLine]) -> tuple[list[int], list[TextLine]]:
    """Two numbers, on one line or on two, and the lines after them."""
    words = [re.findall(r"\d+", line.text[:100]) for line in lines[:2]]
    count = 2 if [len(found) for found in words] == [1, 1] else 1
    sizes = [whole_number(word, lines[0].number) for found in words[:count] for word in found]
    return sizes, lines[count:]


def _divider(body: list[TextLine]) -> int | None:
    """How many clues stand above the line "#", or above the one gap among them."""
    texts = [line.text.strip() for line in body]
    if "#" in texts:
        return texts.index("#")
    steps = [below.number - above.number for above, below in zip(body, body[1:])]
    widest = max(steps, default=1)
    return steps.index(widest) + 1 if widest > 1 and steps.count(widest) == 1 else None


def _remedy() -> Text:
    return Text(
        'Write "rows" on a line above the rows\' clues and "columns" above the others, with no '
        "sizes; or load the file under its own suffix (.nin, .mk, .cwd)."
    )


def _no_sizes(line: int | None) -> PuzzleError:
    cause = Text(
        "These clues do not start with two sizes that match their number (an empty clue is "
        "written 0). {remedy}",
        remedy=_remedy(),
    )
    return PuzzleError(cause, line)


def _not_this_layout(suffix: str) -> PuzzleError:
    sizes = (
        Text("the width and the height") if suffix == ".nin" else Text("the height and the width")
    )
    cause = Text(
        "A {suffix} file gives {sizes}, the rows, then the columns, but these clues divide "
        'elsewhere. Swap the sizes, or replace them by lines "rows" and "columns" above each list.',
        suffix=suffix,
        sizes=sizes,
    )
    return PuzzleError(cause)


def read_g(lines: list[TextLine]) -> Any:
    """Each list comes under a line that starts with a colon. What is above them is comment."""
    starts = [i for i, line in enumerate(lines) if line.text.lstrip().startswith(":")]
    blocks = [lines[i + 1 : j] for i, j in zip(starts, [*starts[1:], len(lines)]) if j > i + 1]
    coloured = any(re.match(r"\s*#[dt]\s*$", line.text, re.I) for line in lines)
    plain = all(NUMBERS.fullmatch(line.text) for block in blocks for line in block)
    if coloured or len(blocks) != 2 or not plain:
        raise PuzzleError(
            Text("Only black and white .g files are supported: no colours, and no triddlers.")
        )
    if _label(lines[starts[0]].text) == "columns":
        blocks.reverse()
    return maker("nonogram")(*(non.clues(non.without_gaps(block)) for block in blocks))


def holds_lists(lines: list[TextLine]) -> bool:
    """Is this code or JSON with lists of numbers? A grid's title may have brackets too."""
    if len(lines) > 4 * MAX_SIDE and not any("[" in line.text for line in lines[:50]):
        return False
    code = [text[:LONGEST] for _, text in lines if not is_quoted_credit(text)]
    text = "\n".join(code)[:LONGEST]
    if not NESTED.search(text) and len(re.findall(r"""[=:]\s*+\[\s*+['"]?\d""", text)) < 2:
        return False
    last = next(line.rstrip(" \t;,") for line in reversed(["", *code]) if "```" not in line)
    return not re.fullmatch(r"[-\d\s.#?,;xX]*", last) and "://" not in last.partition('"')[0]


def read_lists(lines: list[TextLine]) -> Any:
    """Two lists, each under a name that says which it is. Nothing is run."""
    text = at_their_numbers(lines)
    if len(text) > LONGEST:
        raise too_large()
    text = re.sub(rf"({STRING})|#.*", lambda match: match[1] or "", text)  # comments
    found: dict[str, non.Clues] = {}
    end, number = 0, 1
    for match in (token for token in TOKEN.finditer(text) if token["list"]):
        before, number = text[end : match.start()], number + text.count("\n", end, match.start())
        label, end = _label(_name(before[-300:])), match.end()
        if label in found:
            raise several_puzzles(number)
        if label != "other":
            if not label or not re.match(r"[ \t]*+([,;})\]\n]|in\b)", text[end : end + 99]):
                raise _unnamed(number)
            found[label] = _clues(match[0], number)
        number += match[0].count("\n")
    if len(found) < 2 or CHANGED.search(re.sub(STRING, "", text)):
        raise _unnamed(None)
    for name, keys in (("rows", "height|hauteur"), ("columns", "width|largeur")):
        stated = re.search(rf"""\b(?:{keys})['"]? *[:=] *([0-9]{{1,9}})\b""", text, re.I)
        if stated and int(stated[1]) != len(found[name]):
            cause = Text(
                'The list "{name}" should hold {count} clues, not {found}. An empty clue is [].',
                name=name,
                count=int(stated[1]),
                found=len(found[name]),
            )
            raise PuzzleError(cause)
    title, author = (_string(text, key) for key in ("title|titre", "author|auteur|by"))
    return credited(maker("nonogram")(found["rows"], found["columns"]), title, author)


def _name(before: str) -> str:
    """The name that a list is given, as a variable or as a key."""
    named = re.search(r"""(\w[\w -]*+)['"]?\s*+(:[\w\[\], .]*+=|[:=]|\n)\s*+\Z""", before)
    return named[1] if named else ""


def _label(name: str) -> str:
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:100]).lower()
    labels = [label for label, pattern in LABELS.items() if pattern.search(words)]
    return labels[0] if labels and labels[:2] != ["rows", "columns"] else ""


def _clues(written: str, number: int) -> non.Clues:
    clues = re.findall(CLUE, written[1:-1])
    return non.clues([TextLine(number, re.sub(r"\D", " ", clue)) for clue in clues[: MAX_SIDE + 1]])


def _string(text: str, keys: str) -> str:
    from json import loads

    match = re.search(rf"""\b(?:{keys})['"]?\s*+[:=]\s*+({STRING})""", text, re.I)
    try:
        return str(loads(match[1])) if match else ""
    except ValueError:  # Python's quotes, or one of its escapes
        return brief(match[1][1:-1], 200) if match else ""


def _unnamed(line: int | None) -> PuzzleError:
    cause = Text(
        "Lists are read as a nonogram's clues. Give just two, written out in full and named, "
        "as in rows = [[1, 1], [3]] and columns = [[2], [1], [2]]."
    )
    return PuzzleError(cause, line)
