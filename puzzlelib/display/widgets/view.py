"""Everything that the grid shows at one moment, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ...model import BudgetSpent, Cell, Position, PuzzleError, Text, kind_of
from ...shapes import Drawing

Words = Text | str
ERASE = "erase"  # the tool of the Delete key, whether or not it is on show
NO_BOARD = Drawing(0, 0, [])  # for a view that is all words


class Gesture(str):
    """A sentence about the mouse, with the one that a touch screen shows in its place."""

    touch: str

    def __new__(cls, mouse: Words, touch: Words) -> Self:
        sentence = super().__new__(cls, mouse)
        sentence.touch = str(touch)
        return sentence


class Tool(NamedTuple):
    """Something to paint with. Pressing `key` uses it on the cell under the cursor.

    With `sides`, it paints between cells: a drag goes "along" their sides, or "across" them.
    """

    name: str
    label: Words
    icon: Drawing | None = None
    key: str = ""
    sides: str = ""


class Button(NamedTuple):
    """`key` presses it while the board has the focus. A `primary` button stands out.

    A double click or a key that is held down presses it once, unless it `repeats`.
    """

    name: str
    label: Words
    enabled: bool = True
    primary: bool = False
    key: str = ""
    repeats: bool = False
    pressed: bool | None = None  # for one that stays down


class Field(NamedTuple):
    """A box to write in. `note` stands under it, and says why if the text is `refused`."""

    label: Words
    text: str
    sort: str = "text"  # or "number", "whole" for digits alone, "lines", "fixed" to be read only
    note: Words = ""
    refused: bool = False


class Gauge(NamedTuple):
    """`colour` is a role of the palette."""

    label: Words
    value: int
    most: int
    colour: str = "green"


class Slider(NamedTuple):
    """A whole number from 0 to `most`. `label` says where it stands."""

    label: Words
    value: int
    most: int


@dataclass(frozen=True)
class View:
    """A board, and what stands beside it.

    `cells` says in words what each cell holds, row by row. It also tells the size of the grid,
    whose corner is `board.origin`; with no cells, the board is only a picture.

    A left click uses the selected tool. A right click uses `right_tool`, or else the other of
    the first two tools. `drag` is "free", "line" (along one row or column) or "none".
    With `numbers`, digits can be typed and there is a pad for them.

    A lab says whether it is `won`. A finger then drags on its board instead of scrolling.
    """

    board: Drawing
    cells: Sequence[Sequence[Words]] = ()
    title: Words = ""
    badge: Words = ""
    tools: Sequence[Tool] = ()
    right_tool: str = ""
    drag: str = "free"
    numbers: bool = False
    buttons: Sequence[Button] = ()
    gauges: Sequence[Gauge] = ()
    slider: Slider | None = None
    heading: Words = ""
    message: Sequence[Words] = ()  # paragraphs
    tone: str = "plain"  # or "hint", "good", "warn", "bad"
    choices: Sequence[Button] = ()  # buttons that answer the message, shown under it
    aside: Drawing | None = None
    text: str = ""  # something to copy, in a fixed font
    copy: Words = ""  # the label of a button that copies it
    code: Sequence[tuple[str, bool]] = ()  # lines of a program, and whether each is about to run
    variables: Sequence[tuple[str, bool]] = ()  # beside them, and whether each has just changed
    file: Sequence[Words] = ()  # to download: a label, a name and a text
    soon: str = ""  # a button that the page presses by itself in a moment
    notice: Words = ""  # a lasting remark, under the grid
    help: Sequence[Words] = ()  # paragraphs, folded away
    legend: Sequence[Words] = ()  # the cells of each letter, for a screen reader
    prompt: Sequence[Words] = ()  # paragraphs, above the board
    options: Sequence[Button] = ()  # to choose among
    fields: Sequence[Field] = ()
    question: str = ""  # When it changes, the first tool is selected again.
    won: bool | None = None  # None for all but labs


def reworded(view: View, cells: Iterable[Cell], words: Callable[[Words], Words]) -> View:
    """A view in which a screen reader says more of some cells. `words` is given what it said."""
    rows = [list(row) for row in view.cells]
    for r, c in cells:
        rows[r][c] = words(rows[r][c])
    return replace(view, cells=rows)


def failed(view: View, error: Exception) -> View:
    """A view that tells of an error instead of its own message."""
    ours = isinstance(error, PuzzleError | BudgetSpent)
    trouble = str(error) if ours else f"{type(error).__name__}: {error}"
    return replace(view, heading=Text("Something went wrong"), message=[trouble], tone="bad")


class _Row(Sequence[Words]):
    """A row of descriptions, each written only when it is read: the picture goes out first."""

    def __init__(self, position: Position[Any], r: int, letters: Mapping[Cell, list[str]]) -> None:
        self.position, self.r, self.letters = position, r, letters
        self.look = kind_of(position.puzzle).look

    def __len__(self) -> int:
        width: int = self.position.puzzle.width
        return width

    def __getitem__(self, c: Any) -> Any:
        cell = self.r, range(len(self))[c]
        content = self.look.describe(self.position, cell)
        if letters := self.letters.get(cell):
            return Text("{content}, marked {letters}", content=content, letters=letters)
        return content


def described(
    position: Position[Any], groups: Mapping[str, list[Cell]] | None = None
) -> list[Sequence[Words]]:
    """What a screen reader says of each cell of a position."""
    letters: dict[Cell, list[str]] = {}
    for letter, cells in (groups or {}).items():
        for cell in cells:
            letters.setdefault(cell, []).append(letter)
    return [_Row(position, r, letters) for r in range(position.puzzle.height)]
