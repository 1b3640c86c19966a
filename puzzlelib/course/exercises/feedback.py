"""What a check says, as text and as HTML that needs no widget and no script."""

import re
from dataclasses import dataclass
from html import escape
from typing import Literal

from ...model import Text
from ...shapes import Drawing

Status = Literal["not attempted", "wrong", "right"]
MARKS = {"not attempted": "○", "wrong": "✘", "right": "✔"}
COLOURS = {"wrong": "#d9730d", "right": "#2e9e57"}
INLINE_CODE = re.compile("`([^`]+)`")


@dataclass(frozen=True)
class Code:
    """Lines to show exactly as they are."""

    text: str

    def __str__(self) -> str:
        return self.text


Part = Text | str | Code | Drawing


class Feedback:
    """A message under a cell. It is true only if the answer was right.

    `folded` holds titled parts that the student may open, each inside the one before.
    """

    def __init__(self, status: Status | None, *parts: Part | None) -> None:
        self.status = status
        self.credit = float(status == "right")  # The share of the points that it earns.
        self.doubts: list[Text] = []  # For the teacher, when marking.
        self.parts = [part for part in parts if part]
        self.folded: list[tuple[Text, list[Part]]] = []

    def __bool__(self) -> bool:
        return self.status == "right"

    def _heading(self) -> str:
        titles = {
            "not attempted": Text("Not attempted yet."),
            "wrong": Text("Not quite."),
            "right": Text("Correct!"),
        }
        return f"{MARKS[self.status]} {titles[self.status]}" if self.status else ""

    def __repr__(self) -> str:
        return "\n".join(filter(None, map(str, [self._heading(), *self.parts])))

    def _repr_html_(self) -> str:
        folded = ""
        for title, parts in reversed(self.folded):
            summary = (
                f'<summary style="cursor:pointer;display:list-item">{_inline(title)}</summary>'
            )
            inside = "".join(map(_html, parts)) + folded
            folded = f'<details style="margin:.3em 0">{summary}{inside}</details>'
        heading = f"<strong>{escape(self._heading())}</strong>" if self.status else ""
        return (
            f'<div class="pz-feedback tex2jax_ignore" role="status" style="padding:.3em .8em;'
            f'border-left:4px solid {COLOURS.get(self.status or "", "#8a94a3")}">'
            f"{heading}{''.join(map(_html, self.parts))}{folded}</div>"
        )


def _html(part: Part) -> str:
    if isinstance(part, Drawing):
        return f"<div>{part._repr_svg_()}</div>"
    if isinstance(part, Code):
        return f'<pre style="margin:.4em 0;white-space:pre-wrap">{escape(part.text)}</pre>'
    return f'<div style="margin:.3em 0">{_inline(part)}</div>'


def _inline(text: Text | str) -> str:
    return INLINE_CODE.sub(r"<code>\1</code>", escape(str(text)))
