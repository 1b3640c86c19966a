"""Read an answer as a student spells it: "6", "2, 3 et 1", "0,5", "B and C", "?x##x?"."""

import ast
import re
from collections.abc import Mapping, Set
from contextlib import suppress
from fractions import Fraction
from typing import Any

from .values import SEQUENCES, plain

LETTERS = re.compile("[A-H]+")  # Those that label cells or choices.
FILLERS = re.compile(
    r"\b(and|et|then|puis|the|les?|la|only|(cell|case|letter|lettre|answer|r[ée]ponse)s?)\b", re.I
)
NAMES = (
    "zero one two three four five six seven eight nine ten",
    "zéro un deux trois quatre cinq six sept huit neuf dix",
)
NUMBER_WORDS = {word: str(n) for names in NAMES for n, word in enumerate(names.split())}
NUMBER = r"(?:(?<!\w)-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e-?\d+)?"
QUANTITY = re.compile(rf"({NUMBER})(?: *(?:/|sur|out of|in) *({NUMBER}))?( *%)?")
LOOK_ALIKES = str.maketrans(
    dict.fromkeys("X\N{MULTIPLICATION SIGN}✕✖✗✘", "x")
    | dict.fromkeys("■█⬛", "#")
    | {"…": "...", "·": ".", "\N{MINUS SIGN}": "-"}
)


def understood(answer: Any, like: Any) -> Any:
    """An answer in the same form as the model, or as it came if it cannot be read so."""
    with suppress(ValueError, TypeError, ArithmeticError, RecursionError):
        return _read(plain(answer), like)
    return answer


def symbols(answer: Any) -> str:
    """The cells of one row, without what separates them, and with `x` for any cross."""
    text = "".join(map(str, answer)) if isinstance(answer, SEQUENCES) else str(answer)
    return re.sub(r"[\s,;|\[\]]", "", text.translate(LOOK_ALIKES))


def is_letters(value: Any) -> bool:
    """Is this a choice among lettered things, such as "BC" or {"A", "D"}?"""
    items = value if isinstance(value, Set) and value else [value]
    return all(isinstance(item, str) and LETTERS.fullmatch(item) for item in items)


def _read(answer: Any, like: Any) -> Any:
    if is_letters(like):
        text = " ".join(map(str, answer)) if isinstance(answer, (*SEQUENCES, Set)) else answer
        letters = set(filter(str.isalnum, FILLERS.sub("", text).upper()))
        return letters if isinstance(like, Set) else "".join(sorted(letters))
    if isinstance(like, str):
        return _rows(answer, like) if "\n" in like else answer
    if isinstance(like, bool):
        return answer
    if isinstance(like, int | float):
        return float(answer) if isinstance(answer, Fraction) else _number(answer, like)
    if isinstance(like, Mapping):
        return _mapping(answer, like)
    return _collection(answer, like) if isinstance(like, (*SEQUENCES, Set)) and like else answer


def _rows(answer: Any, like: str) -> Any:
    """A grid, which may come as a list of rows, or on one line."""
    if isinstance(answer, list | tuple):
        answer = "\n".join(answer)
    if not isinstance(answer, str):
        return answer
    text = answer.replace("/", "\n")
    if "\n" not in text.strip():
        text = re.sub("[,;]", "\n", text)
        if " " not in like and min(map(len, text.split()), default=0) > 1:
            text = "\n".join(text.split())
    return text.translate(LOOK_ALIKES)


def _numbers(text: str, percent: bool) -> list[int | float]:
    text = " ".join(text.translate(LOOK_ALIKES).lower().split())
    if not re.search(r"\d", text):
        text = re.sub(r"\w+", lambda word: NUMBER_WORDS.get(word[0], word[0]), text)
    if re.search(r"[!^*+√]", text):
        raise ValueError("a calculation")
    found = [
        float(top) / float(bottom or 1) / (100 if sign and percent else 1)
        for top, bottom, sign in QUANTITY.findall(text)
    ]
    return [int(number) if number.is_integer() else number for number in found]


def _number(answer: Any, like: float) -> Any:
    if type(answer) is tuple and [type(part) for part in answer] == [int, int]:
        answer = f"{answer[0]},{answer[1]}"  # To Python, 0,5 is the pair (0, 5).
    elif isinstance(answer, (*SEQUENCES, Set)):
        (answer,) = answer
    if not isinstance(answer, str):
        return answer
    if like >= 1000:
        answer = re.sub(r"(?<=\d)[\s,](?=\d{3}\b)", "", answer)
    (number,) = _numbers(re.sub(r"(?<=\d),(?=\d)", ".", answer), percent=isinstance(like, float))
    return number


def _mapping(answer: Any, like: Mapping[Any, Any]) -> Any:
    if isinstance(answer, str) and (pairs := re.findall(r"\b([A-Ha-h])\W*(\d+)", answer)):
        answer = dict(pairs)
    if not isinstance(answer, Mapping):
        return dict(zip(like, _collection(answer, list(like.values())), strict=True))
    keys = {str(key).lower(): key for key in like}
    sample = next(iter(like.values()))
    return {keys.get(str(k).lower(), k): _read(value, sample) for k, value in answer.items()}


def _collection(answer: Any, like: Any) -> Any:
    models = list(like)
    if type(answer) is int:
        answer = str(answer)
    if isinstance(answer, str):
        answer = _items(answer, models)
    if isinstance(answer, Mapping) and all(map(is_letters, answer)):
        answer = [answer[key] for key in sorted(answer)]
    if not isinstance(answer, list | tuple | Set):
        return answer
    if len(answer) != len(models):
        models = models[:1] * len(answer)
    items = list(map(understood, answer, models))
    return set(items) if isinstance(answer, Set) else type(like)(items)


def _items(text: str, models: list[Any]) -> Any:
    """The items of a list that was typed as text."""
    first, last = models[0], models[-1]
    if isinstance(first, str):
        return re.findall(r"[^\s,;/&\[\]()\"']+", FILLERS.sub("", text))
    if isinstance(first, SEQUENCES):
        with suppress(SyntaxError, ValueError):
            return ast.literal_eval(text.strip())
        if isinstance(last, str):  # A clue, then a line.
            text = FILLERS.sub("", text)
            clue = re.match(r"[\d\s,;|\[\]()]*", text)
            assert clue
            return [clue[0], text[clue.end() :].strip("\"') ")]
    text = re.sub(r"(?i)\b[rl](\d+)c(\d+)", lambda m: f"{int(m[1]) - 1}, {int(m[2]) - 1}", text)
    text = re.sub(r"(?<=\d)[:h]00\b", "", text)  # Whole hours.
    if float in map(type, models):
        text = re.sub(r"\b0,(?=\d)", "0.", text)
    if re.fullmatch(rf"\d{{{len(models)}}}", text) and all(m in range(10) for m in models):
        text = " ".join(text)
    if not (numbers := _numbers(text, percent=float in map(type, models))):
        raise ValueError("no number")
    if not isinstance(first, SEQUENCES):
        return numbers
    if not isinstance(last, SEQUENCES):  # A clue, then a length.
        return [numbers[:-1], numbers[-1]]
    return [numbers[i : i + len(first)] for i in range(0, len(numbers), len(first))]
