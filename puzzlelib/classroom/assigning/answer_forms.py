"""Does a text show this answer? Each type of answer is looked for in the ways it is written."""

import ast
import html
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Set
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ...course.exercises import Exercise
from ...course.exercises.coding import CodeExercise
from ...course.exercises.proofs import Proof
from ...course.exercises.reading import read
from ...course.exercises.values import plain
from ..marking.names import words_of

SPELLED = [
    "zero - two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty",
    "- - deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
]  # "One" and "un" are in every statement.
NUMBERS = [  # Each reads the whole text: "1,250" may be one number, or two.
    r"(?P<whole>\d+)(\.(?P<decimals>\d+))?(e(?P<power>[-+]?\d{1,2}))?",
    r"(?P<whole>\d*)[.,](?P<decimals>\d+)",
    r"(?P<whole>\d{1,3}([ ,.'’_]\d{3})+)([.,](?P<decimals>\d+))?",
    r"(?P<whole>\d+) ?[/⁄] ?(?P<divisor>[1-9]\d*)",
    r"(?P<whole>\d+)([.,](?P<decimals>\d+))? ?(?P<percent>%)",
    r"(?P<whole>\d+)([.,](?P<decimals>\d+))? ?[×x*] ?10(\^|\*\*)(?P<power>-?\d{1,2})",
]
LATEX = [(r"\\[dt]?frac\{?(\d+?)\}?\{?(\d+)\}?", r"\1/\2"), (r"\\times|\\cdot", "×")]
LATEX += [(r"\\[,;: ]|~", " "), (r"\\[a-z]+", " "), (r"[\\{}$]", "")]


def is_shown(exercise: Exercise, text: str) -> bool:
    if isinstance(exercise, CodeExercise):
        return _has_body(exercise, text)
    answer, text = _model(exercise), _as_read(text)
    if isinstance(answer, bool):  # "True or false?" tells nothing.
        true, false = (
            len(re.findall(rf"(?i)\b({w})\b", text)) for w in ("true|vrai", "false|faux")
        )
        return true > false if answer else false > true
    if isinstance(answer, int | float | Fraction) and -1e300 < answer < 1e300:
        return _has_number(abs(float(answer)), getattr(exercise, "tolerance", 0), text)
    if re.search(r"[#?*\n]", str(answer)) or not _items(str(answer)):  # A line, or a grid.
        symbols = _symbols(str(answer))
        return len(symbols) > 2 and symbols in _symbols(text)
    reading = getattr(exercise, "read_as", None)
    any_order = getattr(exercise, "any_order", False) or isinstance(answer, Set)
    any_order |= reading == "letters"
    ways = [_items(str(answer))]
    if isinstance(answer, str) and (answer.isupper() or reading in ("letters", "order")):
        ways.append(_items(" ".join(answer)))  # "AC" is also "A and C".
    return any(_has_items(way, any_order, text) for way in ways)


def is_short(exercise: Exercise) -> bool:
    """Could a statement hold this answer by chance?"""
    written = str(_model(exercise))
    return not isinstance(exercise, CodeExercise) and len(_symbols(written).lstrip("0.")) < 4


def _model(exercise: Exercise) -> Any:
    answer = str(exercise.in_words) if isinstance(exercise, Proof) else plain(exercise.model())
    is_number = getattr(exercise, "read_as", None) == "number"
    return read(answer, answer, "number") if is_number else answer


def _as_read(text: str) -> str:
    """As it reads, with no HTML and no LaTeX."""
    text = html.unescape(re.sub(r"</?(b|i|u|em|strong|span|sub|code)>", " ", text))
    for pattern, shown in LATEX:
        text = re.sub(pattern, shown, text)
    return unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")


def _has_number(answer: float, tolerance: float, text: str) -> bool:
    words = words_of(text)
    spelled = (n for each in SPELLED for n, word in enumerate(each.split()) if word in words)
    near = [*_numbers(text), *((n, 0) for n in spelled)]
    rounds = not answer.is_integer()
    return any(abs(n - answer) <= max(tolerance, 1e-9 * answer, rounds * off) for n, off in near)


def _numbers(text: str) -> Iterator[tuple[float, float]]:
    """Each number, less its sign, with how far it may be from what was rounded to it."""
    for pattern in NUMBERS:
        for found in re.finditer(rf"(?<![^\W_])(?<!\d\.)(?<![^\W_]_){pattern}(?!\.?\d)", text):
            part = found.groupdict("")
            digits = re.sub(r"\D", "", part["whole"]) + part.get("decimals", "")
            power = int(part.get("power") or 0) - len(part.get("decimals", ""))
            unit = 10.0**power / float(part.get("divisor", 100 if "percent" in part else 1))
            rounded = unit < 1 and len(digits.lstrip("0")) > 1 and "divisor" not in part
            yield float(digits) * unit, rounded * unit / 2


def _symbols(text: str) -> str:
    """Less what parts cells and rows. A cross is an empty cell."""
    return re.sub(r"<br ?/?>|[\s\"'`,;:|/\\\[\]()>-]", "", text.lower()).replace("x", ".")


def _items(text: str) -> list[str]:
    """Words and numbers. A lone letter counts as a capital, except the word "a"."""
    words = re.findall(r"[^\W_]+", text)
    return [w.upper() if len(w) == 1 and w not in "aà" else "".join(words_of(w)) for w in words]


def _has_items(items: list[str], any_order: bool, text: str) -> bool:
    """They follow each other, whatever stands between them other than words."""
    arranged, size = sorted if any_order else list, len(items)
    for words in (_items(text), _items(re.sub(r"\b(and|then|et|puis)\b", "", text))):
        if any(arranged(words[at : at + size]) == arranged(items) for at in range(len(words))):
            return True
    return False


def _has_body(exercise: CodeExercise, text: str) -> bool:
    """Each line that pupils must write is there. In a longer one, variables may be renamed."""
    written = " ".join(["", *_tokens(text), ""])
    with suppress(SyntaxError, IndexError):  # Python may not have kept the model's text.
        model, blank = (
            _body(each) for each in (exercise.solution_source(), exercise.blank_source())
        )
        own = set(getattr(getattr(exercise.model(), "__code__", None), "co_varnames", ()))
        lines = [_tokens(line) for line in model]
        any_name = own if sum(map(len, lines)) > 5 else set()
        patterns = (" ".join(r"\w+" if t in any_name else re.escape(t) for t in ts) for ts in lines)
        return (
            model != blank
            and sum(map(len, lines)) > 1
            and all(re.search(f" {pattern} ", written) for pattern in patterns if pattern)
        )
    return False


def _body(source: str) -> list[str]:
    """The lines of the last definition, with no docstring and no comment."""
    definition: Any = ast.parse(textwrap.dedent(source)).body[-1]
    statements = definition.body[bool(ast.get_docstring(definition)) :]
    return "\n".join(map(ast.unparse, statements)).splitlines()


def _tokens(code: str) -> list[str]:
    """Brackets, quotes and `return` may be left out of a formula."""
    return [t for t in re.findall(r"\w+|[^\w\s()\"'`$]", code.replace("×", "*")) if t != "return"]
