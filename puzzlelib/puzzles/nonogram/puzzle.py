"""A nonogram: a clue for each row and each column, listing its blocks of filled cells."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar

from ...model import MAX_SIDE, Cell, Position, Puzzle, PuzzleError, Text
from ...support.calls import typechecked_on_error
from ...support.checks import check_answer_shape, check_size, check_values, even_rows
from .placements import EMPTY, FILLED, OPEN, Clue, drawn, placements

__all__ = ["EMPTY", "FILLED", "OPEN", "SYMBOLS", "Clue", "Nonogram", "Picture", "clue_of", "span"]

Picture = tuple[tuple[int, ...], ...]  # rows of 1 (filled) and 0 (empty)
SYMBOLS = {1: FILLED, 0: EMPTY, None: OPEN}
_VALUES: dict[object, int] = {FILLED: 1, EMPTY: 0, "1": 1, "0": 0, 1: 1, 0: 0}


@typechecked_on_error
def clue_of(line: Iterable[object]) -> Clue:
    """The clue of a finished line, written as "##.#" or as [1, 1, 0, 1]."""
    return tuple([len(list(run)) for value, run in groupby(line) if value in (1, FILLED)])


def span(clue: Clue) -> int:
    """The fewest cells that hold these blocks, with one empty cell between neighbours."""
    return sum(clue) + len(clue) - 1 if clue else 0


@dataclass(frozen=True, repr=False)
class Nonogram(Puzzle):
    """`rows` and `columns` are the clues. `given` holds (cell, value) pairs known from the start.

    Rows and columns obey the same rule, so both are called lines and numbered together: first
    the rows, then the columns.
    """

    kind: ClassVar[str] = "nonogram"
    blank: ClassVar[int | None] = 0

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    given: tuple[tuple[Cell, int], ...] = ()

    def __post_init__(self) -> None:
        try:
            size = len(self.rows), len(self.columns)
            clues = [tuple(clue) for clue in (*self.rows, *self.columns)]
            given = dict(self.given)
        except (TypeError, ValueError):
            cause = Text("Clues are lists of numbers, one list for each row and each column.")
            raise PuzzleError(cause) from None
        check_size(*size)
        clues = [self._checked(number, clue) for number, clue in enumerate(clues)]
        if given:
            check_values(Position(self, ()), given.items())
        object.__setattr__(self, "rows", tuple(clues[: self.height]))
        object.__setattr__(self, "columns", tuple(clues[self.height :]))
        object.__setattr__(self, "given", tuple(sorted(given.items())))

    def _checked(self, number: int, written: tuple[Any, ...]) -> Clue:
        """A clue as plain numbers. A lone 0 stands for no block.

        A clue that is too long for its line is kept: it makes a puzzle with no solution.
        """
        if len(written) > MAX_SIDE:
            cause = Text("In {line}, the clue has too many blocks.", line=self.line_name(number))
            raise PuzzleError(cause)
        clue = tuple([n.__index__() if hasattr(n, "__index__") else -1 for n in written])
        if clue in ((), (0,)):
            return ()
        if min(clue) < 1 or max(clue) > MAX_SIDE:
            cause = Text(
                "In {line}, the length of a block is not a whole number from 1 to {most}.",
                line=self.line_name(number),
                most=MAX_SIDE,
            )
            raise PuzzleError(cause)
        return clue

    @classmethod
    @typechecked_on_error
    def from_picture(cls, picture: Any, *, title: str = "", author: str = "") -> Nonogram:
        """The clues of a picture: text made of "#" and ".", or rows of 1 and 0."""
        rows = read_picture(picture)
        columns = zip(*rows)
        return cls(
            tuple(map(clue_of, rows)), tuple(map(clue_of, columns)), title=title, author=author
        )

    @classmethod
    def read_picture(cls, heading: list[str], lines: list[str]) -> Position[Any]:
        """Rows such as "2 1 | ? # ? ? ?", under a heading such as "columns 1 2,1 3".

        One row needs no heading. It gets a second, so that every column's clue is a mere 1.
        """
        parts = [line.split("|") for line in lines]
        rows = [tuple(map(int, clue.split())) for clue, _ in parts]
        known = ["".join(cells.split()) for _, cells in parts]
        columns = [tuple(map(int, w.split(","))) for line in heading for w in line.split()[1:]]
        if not columns:
            first = drawn(rows[0], next(placements(rows[0], known[0])), len(known[0]))
            rows.append(clue_of(symbol == EMPTY for symbol in first))
            known, columns = [*known, OPEN * len(first)], [(1,)] * len(first)
        puzzle = cls(tuple(rows), tuple(columns))
        return Position.start(puzzle).place(puzzle.read_answer("\n".join(known)))

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.columns)

    @cached_property
    def line_clues(self) -> tuple[Clue, ...]:
        return self.rows + self.columns

    @cached_property
    def line_cells(self) -> tuple[tuple[Cell, ...], ...]:
        cells, width = self.cells, self.width
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        return (*rows, *(cells[c::width] for c in range(width)))

    @cached_property
    def totals(self) -> tuple[int, int]:
        """How many cells are filled according to the rows, and according to the columns."""
        return sum(map(sum, self.rows)), sum(map(sum, self.columns))

    def line_name(self, number: int) -> Text:
        if number < self.height:
            return Text("row {n}", n=number + 1)
        return Text("column {n}", n=number - self.height + 1)

    def givens(self) -> Mapping[Cell, int]:
        return dict(self.given)

    def read_answer(self, text: str) -> dict[Cell, int]:
        rows = _text_rows(text)
        check_answer_shape(self, [(line, len(row)) for line, row in rows])
        return {
            (r, c): _value(symbol, (r, c), line)
            for r, (line, row) in enumerate(rows)
            for c, symbol in enumerate(row)
            if symbol != OPEN
        }

    def write(self, rows: Sequence[Sequence[int | None]]) -> str:
        return "\n".join("".join([SYMBOLS[value] for value in row]) for row in rows)

    def __str__(self) -> str:
        lines = [f"width {self.width}", f"height {self.height}"]
        if self.given:
            givens = self.givens()
            lines.append(f'given "{"".join(str(givens.get(cell, OPEN)) for cell in self.cells)}"')
        for heading, clues in (("rows", self.rows), ("columns", self.columns)):
            lines += ["", heading, *(",".join(map(str, clue)) or "0" for clue in clues)]
        return "\n".join(lines)


def read_picture(picture: Any) -> Picture:
    """A picture as rows of 1 and 0, from text, rows of text or of numbers, or a solution."""
    picture = picture.rows if isinstance(picture, Position) else picture
    picture = picture.tolist() if hasattr(picture, "tolist") else picture
    rows: list[tuple[int | None, Any]]
    if isinstance(picture, str):
        rows = [*_text_rows(picture)]
    elif isinstance(picture, list | tuple) and all(hasattr(row, "__len__") for row in picture):
        rows = [(None, row) for row in picture]
    else:
        raise PuzzleError(Text('A picture is text made of "#" and ".", or rows of 1 and 0.'))
    check_size(len(rows), len(rows[0][1]) if rows else 0)
    return tuple(
        tuple([_value(symbol, (r, c), line) for c, symbol in enumerate(row)])
        for r, line, row in list(even_rows(rows))
    )


def _text_rows(text: str) -> list[tuple[int, str]]:
    """Each line that is not blank: its number, and its symbols without spaces."""
    lines = enumerate(text.splitlines(), 1)
    return [(number, "".join(line.split())) for number, line in lines if line.strip()]


def _value(symbol: object, cell: Cell, line: int | None) -> int:
    try:
        return _VALUES[symbol]
    except (KeyError, TypeError):
        cause = Text(
            '"{symbol}" at {cell} has no meaning here: "#" is a filled cell and "." an empty one.',
            symbol=str(symbol)[:20],
            cell=cell,
        )
        raise PuzzleError(cause, line) from None
