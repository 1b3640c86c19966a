"""The secret side of the game: where the mines are, and how to deal them fairly."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ...model import DEFAULT_BUDGET, Budget, BudgetSpent, Cell, Plural, PuzzleError, Text, spend
from ...support.calls import typechecked
from ...support.checks import check_budget, check_size
from ...support.seeds import held, seeded
from ...support.showing import as_file, as_svg
from ._fast.prover import Prover
from .puzzle import Minesweeper, around, mine_count, ring

_HEADING = re.compile(
    r"minefield|first click r(?P<row>[0-9]{1,6})c(?P<column>[0-9]{1,6})"
    r"|draws (?P<draws>[0-9]{1,9})|(?P<counter>counter)|(?P<guaranteed>no guess)"
)


class NoFairLayout(PuzzleError):
    """`Minefield.no_guess` ran out of time or of draws."""


@typechecked
@dataclass(frozen=True, repr=False)
class Minefield:
    """A layout of mines. Techniques never see it: they get `visible(opened)`.

    `guaranteed` says that it can be won by deduction alone from `first_click`, with the mine
    counter if `counter` is set. `draws` is the number of layouts drawn to get it.
    """

    height: int
    width: int
    mines: frozenset[Cell]
    first_click: Cell | None = None
    draws: int = field(default=1, compare=False, kw_only=True)
    guaranteed: bool = field(default=False, compare=False, kw_only=True)
    counter: bool = field(default=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        check_size(self.height, self.width)
        object.__setattr__(self, "mines", frozenset(map(self._cell, self.mines)))
        if self.first_click is not None:
            object.__setattr__(self, "first_click", self._cell(self.first_click))
            if self.first_click in self.mines:
                cause = Text("The first click, {cell}, is on a mine.", cell=self.first_click)
                raise PuzzleError(cause)

    @staticmethod
    def check(height: int, width: int, mines: int, first_click: Cell | None = None) -> None:
        """Refuse a game that cannot be dealt. With no first click, any click must be possible."""
        check_size(height, width)
        spared = min(height, 3) * min(width, 3)
        if first_click is not None:
            spared = 1 + len(around(_on_board(first_click, height, width), height, width))
        if mine_count(mines, height * width) > height * width - spared:
            raise PuzzleError(
                Plural(
                    "The first click and its neighbours stay clear, which leaves room for "
                    "{n} mine, not {mines}.",
                    "The first click and its neighbours stay clear, which leaves room for "
                    "{n} mines, not {mines}.",
                    height * width - spared,
                    mines=mines,
                )
            )

    @classmethod
    @held
    def ordinary(
        cls, height: int, width: int, mines: int, first_click: Cell, seed: int | str | None = None
    ) -> Minefield:
        """Mines at random, sparing the first click and its neighbours. It may need a guess."""
        places = _places(height, width, mines, first_click)
        return cls(height, width, frozenset(seeded(seed).sample(places, mines)), first_click)

    @classmethod
    @held
    def no_guess(
        cls,
        height: int,
        width: int,
        mines: int,
        first_click: Cell,
        seed: int | str | None = None,
        *,
        counter: bool = False,
        seconds: float = 0.25,
        max_draws: float = 2000,
        budget: float = DEFAULT_BUDGET,
    ) -> Minefield:
        """Draw layouts until one can be won without a guess.

        It gives up after `seconds`; or, with a seed, after `max_draws` layouts or `budget` units
        of work, so that the result is the same everywhere. It then raises `NoFairLayout`.
        """
        places, rng = _places(height, width, mines, first_click), seeded(seed)
        click = _on_board(first_click, height, width)
        for limit in (seconds, max_draws):
            check_budget(limit)
        deadline, draws, fair = time.perf_counter() + seconds, 0, False
        with suppress(BudgetSpent), Budget(budget if seed is not None else float("inf")):
            while not fair:
                time_left = deadline - time.perf_counter()
                if time_left <= 0 if seed is None else draws >= max_draws:
                    break
                spend(20 + mines)
                layout, draws = rng.sample(places, mines), draws + 1
                with Budget(min(budget, 1e6 * time_left) if seed is None else budget):
                    fair = Prover(int(height), int(width), layout).wins(click, counter)
        if not fair:
            cause = Text(
                "No layout without a guess was found (draws: {n}). Take fewer mines, or allow more "
                "{limit}. Minefield.ordinary deals one that may need a guess.",
                n=draws,
                limit="seconds=" if seed is None else "max_draws=, budget=",
            )
            raise NoFairLayout(cause)
        dealt = cls(height, width, frozenset(layout), click)
        return replace(dealt, draws=draws, guaranteed=True, counter=bool(counter))

    def is_fair(self, counter: bool = False, *, budget: float = DEFAULT_BUDGET) -> bool:
        """Can every safe cell be opened by deduction alone, from the first click?"""
        if self.first_click is None:
            raise PuzzleError(Text("This minefield has no first click to start from."))
        with Budget(budget):
            return Prover(self.height, self.width, self.mines).wins(self.first_click, counter)

    def number(self, cell: Cell) -> int:
        """How many mines touch this cell."""
        return len(self.mines.intersection(ring(self._cell(cell))))

    def opening(self, cell: Cell) -> frozenset[Cell]:
        """The cells that a click opens: itself, and on from each 0. A mine opens none."""
        cell = self._cell(cell)
        waiting = [] if cell in self.mines else [cell]
        opened = set(waiting)
        while waiting:
            neighbours = around(waiting.pop(), self.height, self.width)
            if self.mines.isdisjoint(neighbours):
                waiting += [other for other in neighbours if other not in opened]
                opened.update(neighbours)
        return frozenset(opened)

    def visible(self, opened: Iterable[Cell], counter: bool = False) -> Minesweeper:
        """What the player sees once these cells are open; with `counter`, the total too."""
        grid = [["."] * self.width for _ in range(self.height)]
        for r, c in map(self._cell, opened):
            if (r, c) in self.mines:
                raise PuzzleError(Text("{cell} is a mine: it shows no number.", cell=(r, c)))
            grid[r][c] = str(len(self.mines.intersection(ring((r, c)))))
        return Minesweeper(tuple(map(tuple, grid)), len(self.mines) if counter else None)

    @property
    def safe_cells(self) -> frozenset[Cell]:
        """The cells to open in order to win."""
        cells = ((r, c) for r in range(self.height) for c in range(self.width))
        return frozenset(cells) - self.mines

    @classmethod
    def read(cls, text: str) -> Minefield:
        """The minefield that `str` wrote. A claim of "no guess" is checked, never trusted."""
        said: dict[str, str] = {}
        rows: list[str] = []
        for number, line in enumerate(text.splitlines(), 1):
            row = "".join(line.split())
            if not rows and (heading := _HEADING.fullmatch(" ".join(line.lower().split()))):
                said |= {key: value for key, value in heading.groupdict().items() if value}
            elif row.strip(".*") or (row and rows and len(row) != len(rows[0])):
                cause = Text('A minefield has rows of equal length, made of "." and "*".')
                raise PuzzleError(cause, number)
            elif row:
                rows.append(row)
        check_size(len(rows), len(rows[0]) if rows else 0)
        mines = {(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s == "*"}
        click = (int(said["row"]) - 1, int(said["column"]) - 1) if "row" in said else None
        read = cls(len(rows), len(rows[0]), frozenset(mines), click, counter="counter" in said)
        if "guaranteed" in said and not read.is_fair(read.counter):
            raise PuzzleError(Text('This minefield is marked "no guess", but it needs a guess.'))
        return replace(read, draws=int(said.get("draws", 1)), guaranteed="guaranteed" in said)

    def __str__(self) -> str:
        lines = ["minefield"]
        if self.first_click:
            lines.append(f"first click r{self.first_click[0] + 1}c{self.first_click[1] + 1}")
        lines += [f"draws {self.draws}"] * (self.draws != 1)
        lines += ["counter"] * self.counter + ["no guess"] * self.guaranteed
        for r in range(self.height):
            lines.append("".join(".*"[(r, c) in self.mines] for c in range(self.width)))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return str(self)

    def _cell(self, cell: Cell) -> Cell:
        return _on_board(cell, self.height, self.width)

    _repr_svg_ = as_svg
    save = as_file


def _on_board(cell: Cell, height: int, width: int) -> Cell:
    if 0 <= cell[0] < height and 0 <= cell[1] < width:
        return cell
    raise PuzzleError(
        Text(
            "{cell} is not on the board: rows go from 0 to {row}, and columns from 0 to {column}.",
            cell=repr(cell)[:40],
            row=height - 1,
            column=width - 1,
        )
    )


def _places(height: int, width: int, mines: int, first_click: Cell) -> list[Cell]:
    """Where a mine may be laid."""
    Minefield.check(height, width, mines, first_click)
    click = _on_board(first_click, height, width)
    spared = {click, *ring(click)}
    return [(r, c) for r in range(height) for c in range(width) if (r, c) not in spared]
