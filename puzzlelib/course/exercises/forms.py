"""The forms on which an answer is given with no code: boxes, options, cells to choose.

A form knows no answer, so a pupil's copy of a test may hold it. What the pupil has put on it is
its *entry*, which is plain data.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from ...display.picture import as_position, board
from ...display.widgets.view import ERASE, Button, Field, Tool, View, Words, described, reworded
from ...model import Cell, Text, joined
from ...shapes import Circle, Drawing, Shape
from ...shapes import written as label
from ...support.cells import as_cells
from ..figures.lines import line_board, line_cells
from .reading import is_letters, read, reading_of
from .values import SEQUENCES, brief, plain, wrong_sort

LONGEST = 4000  # Characters in one box.
NONE = ("[]", "-", "–", "—")  # A list of no value.
PARAGRAPH = "a\nb"  # Like a text of several lines.


class Form:
    """An event is ("write", box, text), ("press", button) or ("stroke", cells, tool)."""

    def blank(self) -> Any:
        """The entry at the start."""
        return []

    def edited(self, entry: Any, event: tuple[Any, ...]) -> Any:
        raise NotImplementedError

    def value(self, entry: Any) -> Any:
        """The answer that an entry gives. `...` stands for what is missing."""
        raise NotImplementedError

    def entry(self, value: Any) -> Any:
        """The entry that gives this answer."""
        raise NotImplementedError

    def shown(self, entry: Any, view: View) -> View:
        """A view, with this form added."""
        raise NotImplementedError

    def is_readable(self, entry: Any) -> bool:
        return True


@dataclass(frozen=True)
class Boxes(Form):
    """A box for each of `likes`, which reads what is typed as a value of that type."""

    likes: Sequence[Any]
    labels: Sequence[Words] = ()
    digits: bool = False  # A phone offers no other key.

    def blank(self) -> list[str]:
        return [""] * len(self.likes)

    def edited(self, entry: list[str], event: tuple[Any, ...]) -> list[str]:
        if event[0] != "write":
            return entry
        return [event[2][:LONGEST] if i == event[1] else text for i, text in enumerate(entry)]

    def value(self, entry: list[str]) -> Any:
        values = list(map(_read, entry, self.likes))
        return values if len(values) > 1 else values[0]

    def entry(self, value: Any) -> list[str]:
        items = value.values() if isinstance(value, Mapping) else value
        items = items if len(self.likes) > 1 else [value]
        return [str(list(item) if isinstance(item, Set) else plain(item)) for item in items]

    def is_readable(self, entry: list[str]) -> bool:
        return not any(map(_is_unread, entry, self.likes))

    def shown(self, entry: list[str], view: View) -> View:
        labels = self.labels or [Text("Your answer")]
        fields = list(map(_field, labels, entry, self.likes))
        if self.digits:
            fields = [field._replace(sort="whole") for field in fields]
        return replace(view, fields=fields)


def _read(text: str, like: Any) -> Any:
    if not text.strip():
        return ...
    if isinstance(like, str | dict) or (text.isdigit() and isinstance(like, list)):
        return text  # Only the model tells whether 231 is one value or three.
    return [] if isinstance(like, list) and text.strip() in NONE else read(text, like)


def _is_unread(text: str, like: Any) -> bool:
    checked = text.strip() and not isinstance(like, str | dict)
    return bool(checked and wrong_sort(read(_read(text, like), like), like))


def _field(name: Words, text: str, like: Any) -> Field:
    """Under a box: what it takes, or else how its text is read."""
    if isinstance(like, str | dict):
        return Field(name, text, "lines" if like == PARAGRAPH else "text")
    if isinstance(like, list):
        wanted = Text("Separate the values with commas. For none, write a dash.")
    else:
        wanted = Text("Write one number, with no calculation.")
    if _is_unread(text, like):
        note = Text("This cannot be read. {advice}", advice=wanted)
        return Field(name, text, "text" if isinstance(like, list) else "number", note, True)
    seen = brief(read(_read(text, like), like))
    said = Text("Read as {value}", value=seen) if text.strip() not in ("", seen) else ""
    if isinstance(like, list):
        return Field(name, text, "text", said or wanted)
    return Field(name, text, "number", said)


@dataclass(frozen=True)
class Choice(Form):
    """One of some options, `several`, or several `in_order`. Letters may come as "ABCD"."""

    options: Sequence[Any]
    several: bool = False
    in_order: bool = False
    note: Words = ""

    def edited(self, entry: list[int], event: tuple[Any, ...]) -> list[int]:
        if event[0] != "press" or event[1] not in map(str, range(len(self.options))):
            return entry
        return _toggled(entry if self.several or self.in_order else [], [int(event[1])])

    def value(self, entry: list[int]) -> Any:
        chosen = [self.options[i] for i in (entry if self.in_order else sorted(entry))]
        values = [str(option) if isinstance(option, Text) else option for option in chosen]
        return ... if not values else values if self.several or self.in_order else values[0]

    def entry(self, value: Any) -> list[int]:
        values = value if self.several or self.in_order else [value]
        return [list(map(str, self.options)).index(str(each)) for each in values]

    def shown(self, entry: list[int], view: View) -> View:
        order = list(dict.fromkeys([*entry * self.in_order, *range(len(self.options))]))
        buttons = []
        for rank, index in enumerate(order, 1):
            option = self.options[index]
            said = (Text("Yes") if option else Text("No")) if isinstance(option, bool) else option
            number = f"{rank}. " * (self.in_order and index in entry)
            button = Button(str(index), f"{number}{said}", repeats=not self.in_order)
            buttons.append(button._replace(pressed=index in entry))
        how: list[Words] = [Text("Choose all that apply.")] if self.several else []
        how += [Text("Choose them in order. Choose one again to take it back.")] * self.in_order
        return replace(view, options=buttons, prompt=[*view.prompt, joined(*how, self.note)])


def _toggled(entry: list[Any], items: list[Any]) -> list[Any]:
    if items[0] in entry:
        return [item for item in entry if item not in items]
    return list(dict.fromkeys([*entry, *items]))


@dataclass(frozen=True)
class Cells(Form):
    """Cells to choose: `several`, several `in_order`, or else one.

    They are `on` a puzzle, a position, a line `(clue, known)`, or what a function gives.
    """

    on: Any
    several: bool = True
    in_order: bool = False

    def edited(self, entry: list[Cell], event: tuple[Any, ...]) -> list[Cell]:
        if event[0] != "stroke":
            return entry
        if event[2] == ERASE:
            return [cell for cell in entry if cell not in event[1]]
        return _toggled(entry, event[1]) if self.several else event[1][-1:]

    def value(self, entry: list[Cell]) -> Any:
        if not (entry and self.several):
            return entry[0] if entry else ...
        return entry if self.in_order else sorted(entry)

    def entry(self, value: Any) -> list[Cell]:
        return as_cells(value)

    def shown(self, entry: list[Cell], view: View, extra: Sequence[Shape] = ()) -> View:
        shapes: list[Shape] = [Circle(c + 0.5, r + 0.5, 0.3, None, "purple", 0.1) for r, c in entry]
        shapes += [label(cell, n, "purple") for n, cell in enumerate(entry * self.in_order, 1)]
        drawing: Drawing
        words: Sequence[Sequence[Words]]
        if isinstance(self.on, tuple):
            clue, known = self.on
            drawing, words = line_board(clue, known, [*shapes, *extra]), [line_cells(known)]
        else:
            position = as_position(self.on() if callable(self.on) else self.on)
            drawing, words = board(position, extra=[*shapes, *extra]), described(position)
        tools = [Tool("choose", Text("Choose cells"))]
        view = replace(view, board=drawing, cells=words, tools=tools)
        return reworded(view, entry, lambda content: Text("chosen, {content}", content=content))


@dataclass(frozen=True)
class Pair(Form):
    """Two forms of different sorts, for an answer in two parts."""

    first: Form
    second: Form

    def blank(self) -> list[Any]:
        return [self.first.blank(), self.second.blank()]

    def edited(self, entry: list[Any], event: tuple[Any, ...]) -> list[Any]:
        return [self.first.edited(entry[0], event), self.second.edited(entry[1], event)]

    def value(self, entry: list[Any]) -> Any:
        return [self.first.value(entry[0]), self.second.value(entry[1])]

    def entry(self, value: Any) -> list[Any]:
        return [self.first.entry(value[0]), self.second.entry(value[1])]

    def is_readable(self, entry: list[Any]) -> bool:
        return self.first.is_readable(entry[0]) and self.second.is_readable(entry[1])

    def shown(self, entry: list[Any], view: View) -> View:
        return self.second.shown(entry[1], self.first.shown(entry[0], view))


def form_for(model: Any, reading: str | None, labels: Sequence[Words], public: bool) -> Form | None:
    """The form for a type of model. Unless that is `public`, it tells no more than this type."""
    model = read(model, model, reading) if reading else model
    reading = reading or reading_of(model)
    if reading == "truth":
        return Choice([True, False])
    if reading in ("letters", "order") and set(model) <= set("ABCDEFGH"):
        return Choice("ABCDEFGH", several=reading == "letters", in_order=reading == "order")
    items = [model]
    if len(labels) > 1:
        items = list(model.values() if isinstance(model, Mapping) else model)
    digits = public and all(type(item) is int and item >= 0 for item in items)
    return Boxes(list(map(_like, items)), labels, digits) if reading else None


def _like(model: Any, inner: bool = False) -> Any:
    """A value that is read as the model is, and tells nothing of it."""
    model = plain(model)
    if isinstance(model, Real):
        return True if isinstance(model, bool) else 1000 if isinstance(model, int) else 0.5
    if isinstance(model, (*SEQUENCES, Set)):
        likes = [_like(item, inner=True) for item in model] or [1000]
        if inner and isinstance(model, tuple):
            return tuple(likes)
        return [like for i, like in enumerate(likes) if like not in likes[:i]]
    if isinstance(model, Mapping):
        return {}
    if inner:
        return "A" if is_letters(model) else "a b" if " " in str(model) else "a"
    return PARAGRAPH if "\n" in str(model).strip() else "a"
