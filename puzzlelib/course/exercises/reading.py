"""One reading for each type of model: it turns what a student typed into a value of that type.

`reading_of` names the reading, and `READERS` holds them. A reader does not look for the right
answer in what was typed: docs/assessment.md states what each one takes.
"""

import ast
import re
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from fractions import Fraction
from numbers import Real
from typing import Any

from .values import LOOK_ALIKES, SEQUENCES, plain

LETTERS = re.compile("(?=.)A?B?C?D?E?F?G?H?")  # Those that label cells or choices, in their order.
TRUTHS: dict[Any, bool] = {
    **dict.fromkeys((1, "true", "yes", "vrai", "oui"), True),
    **dict.fromkeys((0, "false", "no", "faux", "non"), False),
}
FILLERS = re.compile(
    r"\b(and|et|then|puis|the|les?|la|only|(cell|case|letter|lettre|answer|r[ée]ponse)s?)\b", re.I
)
NAMES = (
    "zero one two three four five six seven eight nine ten",
    "zéro un deux trois quatre cinq six sept huit neuf dix",
)
NUMBER_WORDS = {word: str(n) for names in NAMES for n, word in enumerate(names.split())}
NUMBER = r"(?:(?<!\w)-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e-?\d{1,3})?"
THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}([\s,])\d{3}\b(\1\d{3}\b)*")
SQUARED = re.compile(r"(?<![^\W\d])([cdkm]?m|(?<=/)s)\^?[23]\b")  # The 2 of m^2 is no number.
QUANTITY = re.compile(rf"({NUMBER})(?: *(?:/|sur|out of|in) *({NUMBER}))?( *%)?")


def reading_of(model: Any) -> str:
    """How an answer is read, by the type of its model. Any other object is taken as it is."""
    if is_letters(model):
        return "letters"
    types = {bool: "truth", Real: "number", str: "text", Mapping: "dict", (*SEQUENCES, Set): "list"}
    return next((name for sort, name in types.items() if isinstance(model, sort)), "")  # type: ignore[arg-type]


def is_letters(value: Any) -> bool:
    """Is this a choice among lettered things, such as "BC" or {"A", "D"}?"""
    if isinstance(value, Set):
        return bool(value) and value <= set("ABCDEFGH")
    return isinstance(value, str) and bool(LETTERS.fullmatch(value))


def readings_of(text: str) -> list[str]:
    """The readings that a teacher may mean by a text, if there are several."""
    if QUANTITY.fullmatch(text.strip().replace(",", ".")):
        return ["number", "text"]
    labels = re.fullmatch(r"[A-H]+|[A-Z]([,; ]+[A-Z])+", text)
    beyond = re.fullmatch("[A-H][A-Z]+", text) and list(text) == sorted(set(text))
    return ["letters", "order", "text"] if (labels or beyond) and not is_letters(text) else []


def read(answer: Any, model: Any, reading: str | None = None) -> Any:
    """An answer as a value like the model, or as it came if it cannot be read so."""
    answer, model = plain(answer), plain(model)
    with suppress(ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        return READERS[reading or reading_of(model)](answer, model)
    return answer


def symbols(answer: Any) -> str:
    """The cells of one row, without what separates them, and with `x` for any cross."""
    text = "".join(map(str, answer)) if isinstance(answer, SEQUENCES) else str(answer)
    return re.sub(r"[\s,;|\[\]]", "", text.translate(LOOK_ALIKES))


def _truth(answer: Any, model: bool) -> bool:
    return TRUTHS[answer.strip(" .").lower() if isinstance(answer, str) else answer]


def _order(answer: Any, model: Any) -> str:
    text = " ".join(map(str, answer)) if isinstance(answer, SEQUENCES) else answer
    return "".join(
        re.findall(r"[^\W_]", FILLERS.sub("", text) if re.search(r"\s", text) else text)
    ).upper()


def _letters(answer: Any, model: Any) -> Any:
    letters = set(_order(list(answer) if isinstance(answer, Set) else answer, model))
    return letters if isinstance(model, Set) else "".join(sorted(letters))


def _text(answer: Any, like: str) -> Any:
    """A text of several lines is a grid, which may come as a list of rows, or on one line."""
    if "\n" not in like:
        return answer
    if isinstance(answer, list | tuple):
        answer = "\n".join(answer)
    text = re.sub("/", "\\n", answer)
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
        Fraction(top) / Fraction(bottom or 1) / (100 if sign and percent else 1)
        for top, bottom, sign in QUANTITY.findall(text)
    ]
    return [int(number) if number.denominator == 1 else float(number) for number in found]


def _number(answer: Any, like: Any) -> Any:
    if type(answer) is tuple and [type(part) for part in answer] == [int, int]:
        answer = f"{answer[0]},{answer[1]}"  # To Python, 0,5 is the pair (0, 5).
    elif isinstance(answer, (*SEQUENCES, Set)):
        (answer,) = answer
    if not isinstance(answer, str):
        return float(answer) if isinstance(answer, Fraction) else answer
    answer = SQUARED.sub(r"\1", answer)
    if isinstance(like, Real) and abs(float(like)) >= 1000:
        answer = THOUSANDS.sub(lambda found: found[0].replace(found[1], ""), answer)
    (number,) = _numbers(re.sub(r"(?<=\d),(?=\d)", ".", answer), percent=not isinstance(like, int))
    return number


def _dict(answer: Any, like: Mapping[Any, Any]) -> Any:
    if isinstance(answer, str) and answer.lstrip().startswith("{"):
        with suppress(SyntaxError, ValueError, TypeError):
            answer = ast.literal_eval(answer.strip())
    if isinstance(answer, str) and (
        pairs := re.findall(r"\b([A-Ha-h])\W*?(-?\d+(?:\.\d+)?)", answer)
    ):
        answer = dict(pairs)
    if not isinstance(answer, Mapping):
        return dict(zip(like, _list(answer, list(like.values())), strict=True))
    spelt = {str(key).lower(): key for key in like}
    keys = [key if key in like else spelt.get(str(key).lower(), key) for key in answer]
    return {key: read(value, like.get(key)) for key, value in zip(keys, answer.values())}


def _list(answer: Any, like: Any) -> Any:
    """A list, a tuple or a set. Each item is read by the model's item in the same place."""
    models = list(map(plain, like))
    if type(answer) in (int, str):
        answer = _items(str(answer).strip(), models)
    if isinstance(answer, Mapping) and all(map(is_letters, answer)):
        answer = [answer[key] for key in sorted(answer)]
    if not isinstance(answer, (*SEQUENCES, Set)):
        return answer
    places = models if len(answer) == len(models) else [models[0]] * len(answer)
    items = [
        i if isinstance(i, str) and i in models else read(i, m) for i, m in zip(answer, places)
    ]
    if isinstance(answer, Set) or isinstance(like, Set):
        return set(items)
    return tuple(items) if isinstance(like, tuple) else items


def _items(text: str, models: list[Any]) -> Any:
    """The items of a list that was typed as text: Python's own, or words, or numbers."""
    if decimals := float in map(type, models):
        text = re.sub(r"\b0,(?=\d)", "0.", text)
    if not models or isinstance(models[0], (*SEQUENCES, Set, Mapping)):
        with suppress(SyntaxError, ValueError, TypeError):
            items = ast.literal_eval(text)
            if not (models and items and all(isinstance(item, Real) for item in items)):
                return items
    first, last = models[0], models[-1]
    if isinstance(first, SEQUENCES) and isinstance(last, str):  # A clue, then a line.
        _, clue, line = re.split(r"^([\d\s,;|\[\]()]*)", FILLERS.sub("", text))
        return [clue, line.strip("\"') ")]
    if any(isinstance(model, str | bool) for model in models):
        phrases = any(" " in str(model) for model in models)
        words = re.findall(r"[^,;]+" if phrases else r"[^\s,;/&\[\]()\"']+", text)
        words = [word for word in words if word in models or not FILLERS.fullmatch(word)]
        return list(words[0]) if len(words) == 1 and all(map(is_letters, models)) else words
    text = re.sub(r"(?i)\b[rl](\d+)c(\d+)", lambda m: f"{int(m[1]) - 1}, {int(m[2]) - 1}", text)
    text = re.sub(r"(?<=\d)[:h]00\b", "", text)  # Whole hours.
    if re.fullmatch(rf"\d{{{len(models)}}}", text) and all(m in range(10) for m in models):
        text = " ".join(text)
    if not (numbers := _numbers(text, percent=decimals)):
        raise ValueError("no number")
    if not isinstance(first, SEQUENCES):
        return numbers
    if not isinstance(last, SEQUENCES):  # A clue, then a length.
        return [numbers[:-1], numbers[-1]]
    return [numbers[i : i + len(first)] for i in range(0, len(numbers), len(first))]


READERS: dict[str, Callable[[Any, Any], Any]] = {
    "truth": _truth,
    "number": _number,
    "text": _text,
    "letters": _letters,
    "order": _order,
    "list": _list,
    "dict": _dict,
}
