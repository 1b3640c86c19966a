"""The course's prose, reworded for a reader who has a pencil and no screen: see `reworded/`."""

import functools
import re
import tomllib
from importlib.resources import files

from ...model import language

GAP = "[…]"  # in a phrase, it stands for any words


@functools.cache
def rewordings(code: str, section: str) -> dict[re.Pattern[str], str]:
    table = tomllib.loads((files(__package__) / f"reworded/{code}.toml").read_text("utf-8"))
    return {_pattern(phrase): paper for phrase, paper in table[section].items()}


def _pattern(phrase: str) -> re.Pattern[str]:
    """Any space will do for another: a line may break there, or French may forbid it to."""
    words = (".*?" if word == GAP else re.escape(word) for word in phrase.split(" "))
    return re.compile(r"\s+".join(words), re.DOTALL)


def on_paper(text: str, section: str = "prose") -> str:
    for pattern, paper in rewordings(language(), section).items():
        text = pattern.sub(paper, text)
    return text
