"""What a widget knows of the page around it, and tells it. `course/live.py` sets all this."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urlsplit

from ...formats import export
from ...model import Puzzle, Text
from .view import Button, View

SHARE = "share"
home = ""  # the address of the home page
request: dict[str, str] = {}  # what that page asks of the practice notebook
moved: Callable[[dict[str, str]], None] = lambda request: None  # noqa: E731 (to another request)
answered: Callable[[str, bool, bool], None] = lambda *answer: None  # noqa: E731 (see `mastery`)


def shareable(view: View, puzzle: Any, sharing: bool) -> View:
    """A view with the button Share; while that is down, with an address that holds the puzzle."""
    if not (home and puzzle):
        return view
    view = replace(view, buttons=[*view.buttons, Button(SHARE, Text("Share"), pressed=sharing)])
    if not sharing:
        return view
    text, site = export(puzzle) if isinstance(puzzle, Puzzle) else str(puzzle), urlsplit(home)
    if site.hostname in ("localhost", "127.0.0.1", "::1"):
        said = Text(
            "The course runs on this computer, so its address would open nowhere else. Send this "
            "text instead: it can be pasted in “Bring a puzzle”, on any copy of the course."
        )
    else:  # A query or a user's name could hold a token.
        said = Text("Whoever opens this address gets the puzzle, without your moves.")
        host = site.netloc.rpartition("@")[2]
        text = f"{site.scheme}://{host}{site.path}#puzzle={quote(text, safe='')}"
    view = replace(view, heading=Text("Share this puzzle"), message=[said], tone="plain")
    return replace(view, text=text, copy=Text("Copy"), aside=None)
