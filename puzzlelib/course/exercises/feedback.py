"""What a check says, as text and as HTML that needs no widget and no script."""

from dataclasses import dataclass
from typing import Any, Literal

from ...model import Text
from ...shapes import Drawing
from ...support.markup import Html, sentence, tag

Status = Literal["not attempted", "wrong", "right"]
MARKS = {"not attempted": "○", "wrong": "✘", "right": "✔"}
TITLES = {
    "not attempted": Text("Not attempted yet."),
    "wrong": Text("Not quite."),
    "right": Text("Correct!"),
}
COLOURS = {"wrong": "#d9730d", "right": "#2e9e57"}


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
        self.mistake: Text | str = ""  # Its sort, where the first sentence does not tell it.
        self.unread = False  # It is not in the expected form, so only the teacher can mark it.
        self.parts = [part for part in parts if part]
        self.folded: list[tuple[Text, list[Part]]] = []

    def __bool__(self) -> bool:
        return self.status == "right"

    def _heading(self) -> str:
        return f"{MARKS[self.status]} {TITLES[self.status]}" if self.status else ""

    def __repr__(self) -> str:
        return "\n".join(filter(None, map(str, [self._heading(), *self.parts])))

    def _repr_html_(self) -> str:
        folded = Html()
        for title, parts in reversed(self.folded):
            summary = tag("summary", sentence(title), style="cursor:pointer;display:list-item")
            folded = tag("details", summary, *map(_html, parts), folded, style="margin:.3em 0")
        heading = tag("strong", self._heading()) if self.status else ""
        colour = COLOURS.get(self.status or "", "#8a94a3")
        style = f"padding:.3em .8em;border-left:4px solid {colour}"
        inside = [heading, *map(_html, self.parts), folded]
        return tag("div", *inside, class_="pz-feedback tex2jax_ignore", role="status", style=style)


class Live(Feedback):
    """A message that can be replaced, wherever a notebook shows it."""

    def __init__(self, feedback: Feedback) -> None:
        self._displays: list[Any] = []
        self.replace(feedback)

    def replace(self, feedback: Feedback) -> None:
        vars(self).update(vars(feedback), _plain=feedback)
        for display in self._displays:
            display.update(feedback)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        self._displays.append(display(vars(self)["_plain"], display_id=True))


def _html(part: Part) -> Html:
    if isinstance(part, Drawing):
        return tag("div", Html(part._repr_svg_()))
    if isinstance(part, Code):
        return tag("pre", part.text, style="margin:.4em 0;white-space:pre-wrap")
    return tag("div", sentence(part), style="margin:.3em 0")
