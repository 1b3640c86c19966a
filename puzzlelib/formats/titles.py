"""Titles and authors, as people write them."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from .text_lines import MAX_ROW, brief

MAX_TITLE = 200


def unquoted(text: str) -> str:
    """A property's value, without its quotes and with its HTML entities resolved."""
    text = text[: 10 * MAX_TITLE].strip(" \t,;")
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1]
    if "&" in text:
        from html import unescape

        text = re.sub(r"&#?\w{1,30};", lambda entity: unescape(entity[0]), text)
    return text


def credits(puzzle: Any) -> list[str]:
    """The lines that name a puzzle and its author, in our text and in `.non`."""
    from html import escape

    values = (("title", puzzle.title), ("by", puzzle.author))
    return [f'{key} "{escape(brief(v, MAX_TITLE), quote=False)}"' for key, v in values if v]


def is_quoted_credit(text: str) -> bool:
    """A title or an author as `export` writes it is only that, whatever it says."""
    return bool(re.match(r'\s*(title|titre|by|author|auteur)\s+"', text, re.I))


def credited(puzzle: Any, title: str = "", author: str = "") -> Any:
    """The same puzzle with this title and author, unless it has its own."""
    given = {"title": title, "author": author}
    new = {k: brief(v, MAX_TITLE) for k, v in given.items() if v and getattr(puzzle, k, None) == ""}
    return replace(puzzle, **new) if new else puzzle


def is_prose(text: str) -> bool:
    """Is this line made of words, like a title, and not of cells?"""
    text = text[:MAX_ROW]
    words = [w for w in re.findall(r"[^\W\d_]{2,}|[nN]°", text) if w.lower().strip("xo")]
    return sum(map(len, words)) > sum(map(text.count, ".#?-"))


def as_title(text: str) -> str:
    return unquoted(text.strip().lstrip("#"))
