"""Slide the blocks of a clue along a line, and find the cells that they cannot leave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from textwrap import wrap
from typing import Self

from ...display.widgets.controller import Controller
from ...display.widgets.view import ERASE, Button, Gauge, Tool, View, Words
from ...model import Cell, Plural, PuzzleError, Text
from ...puzzles.nonogram.placements import Placement, extremes, placements, starts
from ...puzzles.nonogram.puzzle import EMPTY, FILLED, OPEN
from ...puzzles.nonogram.strips import COLOURS, mark
from ...puzzles.nonogram.vocabulary import clue_text, letter
from ...shapes import Circle, Drawing, Label, Rect, Shape, grid_lines, moved
from ...support.calls import typechecked
from ..figures.lines import line_cells

__all__ = ["slide_blocks"]

TRACK, LEFT, RIGHT, ANSWER = range(4)  # the rows of the board
LONGEST = 40


@typechecked
def slide_blocks(clue: Sequence[int], known: str | int) -> BlocksLab:
    """The lab of extreme placements. `known` is a line such as "??#???.?", or a length."""
    if isinstance(known, int) and 0 < known <= LONGEST:
        known = OPEN * known
    if not isinstance(known, str) or not 0 < len(known) <= LONGEST:
        raise PuzzleError(
            Text('Give a line of 1 to {n} cells, such as "??#???.?", or its length.', n=LONGEST)
        )
    if not clue:
        raise PuzzleError(
            Text("Give the clue as a list of one or more lengths, such as [2, 1, 3].")
        )
    return BlocksLab(tuple(clue), known)


@typechecked
class BlocksLab(Controller):
    """Reach both extremes, then say which cells are certain. Methods count cells from 1.

    It is `won` on the line that it was given. Only then are there tools to change that line.
    """

    chosen: set[int]
    won = False

    def __init__(self, clue: tuple[int, ...], known: str) -> None:
        self.clue, self._given = clue, known
        self._start(known)

    def move(self, block: str, cell: int) -> Self:
        """Slide a block, such as "B", to start at a cell, or as near as it can."""
        names = [letter(rank) for rank in range(len(self.clue))]
        if block not in names:
            raise PuzzleError(Text("The blocks are named {names}.", names=names))
        self._slide(names.index(block), self._index(cell))
        return self.refresh()

    def know(self, cell: int, symbol: str) -> Self:
        """Make a cell filled ("#"), empty (".") or open ("?"), and look for the extremes anew."""
        if symbol not in (FILLED, EMPTY, OPEN):
            raise PuzzleError(Text('A cell is "#" (filled), "." (empty) or "?" (open).'))
        i = self._index(cell)
        self._start(self.known[:i] + symbol + self.known[i + 1 :])
        return self.refresh()

    def answer(self, *cells: int) -> Self:
        """Say which open cells are surely filled."""
        self.chosen = {i for i in map(self._index, cells) if self.known[i] == OPEN}
        self._judge()
        return self.refresh()

    def restart(self) -> Self:
        self._start(self._given)
        return self.refresh()

    def without_widgets(self) -> Words:
        return Text(
            'Give this lab a name, then call lab.move("A", 1), lab.know(5, "#") or '
            "lab.answer(2, 3)."
        )

    def _index(self, cell: int) -> int:
        if not 1 <= cell <= len(self.known):
            raise PuzzleError(Text("The cells of this line go from 1 to {n}.", n=len(self.known)))
        return cell - 1

    def _start(self, known: str) -> None:
        both = extremes(self.clue, known)
        if both is None:
            raise PuzzleError(
                Text(
                    "The blocks {clue} cannot be placed in such a line.", clue=clue_text(self.clue)
                )
            )
        self.known, self.ends = known, dict(zip((LEFT, RIGHT), both))
        self.reached: set[int] = set()
        self.chosen = set()
        self.solved = False
        self.placement: Placement = tuple((a + b) // 2 for a, b in zip(*both))
        self._slide(0, self.placement[0])
        others = chain([self.placement], placements(self.clue, known))
        self.reached.clear()  # It starts between the extremes, if there is room.
        self._lay(next((each for each in others if each not in both), self.placement))
        self.remark: Words = ""

    def _slide(self, rank: int, wanted: int) -> None:
        """Put a block as near as it can go. The others, outwards, move as little as they can."""
        possible, at = starts(self.clue, self.known), list(self.placement)

        def follows(before: int, start: int, next_start: int) -> bool:
            end = start + self.clue[before]
            return end < next_start and FILLED not in self.known[end:next_start]

        at[rank] = _nearest(possible[rank], wanted)
        for j in range(rank + 1, len(at)):
            at[j] = _nearest([s for s in possible[j] if follows(j - 1, at[j - 1], s)], at[j])
        for j in reversed(range(rank)):
            at[j] = _nearest([s for s in possible[j] if follows(j, s, at[j + 1])], at[j])
        self._lay(tuple(at))
        if at[rank] != wanted and self.placement not in self.ends.values():
            self.remark = Text("Block {name} can go no nearer.", name=letter(rank))

    def _lay(self, placement: Placement) -> None:
        self.placement, self.remark = placement, ""
        self.held: int | None = None
        self.reached |= {row for row, end in self.ends.items() if end == placement}

    def _owners(self, placement: Placement) -> dict[int, int]:
        """The rank of the block on each covered cell."""
        return {s + i: rank for rank, s in enumerate(placement) for i in range(self.clue[rank])}

    def _twice(self, same: bool) -> list[int]:
        """The open cells covered in both extremes: by the same block, or by two different ones."""
        left, right = map(self._owners, self.ends.values())
        both = [i for i in left if i in right and self.known[i] == OPEN]
        return [i for i in both if (left[i] == right[i]) == same]

    def _judge(self) -> None:
        """A wrong cell is refuted by laying the blocks so that it is empty."""
        self.solved, self.held = False, None
        if len(self.reached) < 2:
            self.remark = Text("First push the blocks to both ends.")
            return
        for i in sorted(self.chosen):
            if without := extremes(self.clue, self.known[:i] + EMPTY + self.known[i + 1 :]):
                self.placement = without[0]
                self.remark = Text(
                    "Look at the blocks now: they leave cell {n} empty. It is not certain.", n=i + 1
                )
                return
        if set(self._twice(same=True)) - self.chosen:
            self.remark = Text(
                "A certain cell is missing. Follow one letter from shadow to shadow."
            )
        else:
            self.solved, self.remark = True, ""
            self.won |= self.known == self._given

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        (row, first), last = cells[0], cells[-1][1]
        columns = {c for _, c in cells}
        if row == ANSWER and len(self.reached) < 2:
            self.remark = Text("First push the blocks to both ends.")
        elif row == ANSWER and not self.solved:
            columns = {c for c in columns if self.known[c] == OPEN}
            dropping = tool == ERASE or first in self.chosen
            self.chosen = self.chosen - columns if dropping else self.chosen | columns
            self.remark = ""
        elif row == TRACK and tool in ("slide", ""):
            self._grab(first, last)
        elif row == TRACK and self.won:
            symbol = {"fill": FILLED, "cross": EMPTY}.get(tool, OPEN)
            symbol = OPEN if self.known[first] == symbol else symbol
            known = "".join(symbol if i in columns else old for i, old in enumerate(self.known))
            if extremes(self.clue, known) is None:
                self.remark = Text("That would leave no way to place the blocks.")
            elif known != self.known:
                self._start(known)

    def _grab(self, first: int, last: int) -> None:
        """A drag carries a block. A tap takes one, and the next tap says where it goes."""
        rank, held = self._owners(self.placement).get(first), self.held
        if rank is not None and first != last:
            self._slide(rank, self.placement[rank] + last - first)
        elif held is not None and held != rank:
            leftwards = last < self.placement[held]
            self._slide(held, last if leftwards else last - self.clue[held] + 1)
        else:
            self.held, self.remark = rank if held is None else None, ""

    def on_button(self, name: str) -> None:
        if name == "check":
            self._judge()
        else:
            super().on_button(name)

    def view(self) -> View:
        heading, message = self._words()
        if self.held is not None:
            message.append(
                Text(
                    "You hold block {name}. Choose the cell where it should go.",
                    name=letter(self.held),
                )
            )
        asking = len(self.reached) == 2 and not self.solved
        tools = [
            Tool("slide", Text("Slide a block")),
            Tool("fill", Text("Impose a filled cell"), key="f"),
            Tool("cross", Text("Impose a cross"), key="x"),
        ]
        return View(
            self._drawing(),
            [self._described(row) for row in range(4)],
            Text("Sliding blocks"),
            tools=tools if self.won else [],
            right_tool="cross" * self.won,
            drag="line",
            buttons=[Button("restart", Text("Restart"))],
            gauges=[Gauge(Text("Steps done"), len(self.reached) + self.solved, 3)],
            heading=heading,
            message=[self.remark] if self.remark else message,
            tone="good" if self.solved else "warn" if self.remark else "plain",
            choices=[Button("check", Text("Check my cells"), True, True, "a")] * asking,
            help=[
                Text(
                    "Drag a block along the top line: it pushes the others. Or choose it, then "
                    "choose where it goes, with a tap or with the arrows and Space."
                ),
                Text(
                    "The A key checks your cells. Once they are right, you can change the problem: "
                    "impose a filled cell (F) or a cross (X) on the top line. Do it again to take "
                    "it away."
                ),
            ],
            question=self.known,
            won=self.won,
        )

    def _words(self) -> tuple[Words, list[Words]]:
        if self.solved:
            return Text("You have found the extreme placements"), list(self._moral())
        goal = Text("Which cells always stay covered?")
        if len(self.reached) == 2:
            return goal, [
                Text(
                    "The two middle lines keep a shadow of each push. In the bottom line, click "
                    "the cells that stay covered wherever the blocks go, if there are any. You may "
                    "still slide the blocks to test them."
                )
            ]
        if LEFT in self.reached:
            return goal, [Text("Now push all the blocks as far right as they go.")]
        return goal, [
            Text(
                "See how far the blocks can go. Drag them, or tap one and then a cell, until all "
                "are as far left as possible."
            )
        ]

    def _moral(self) -> Iterator[Words]:
        same, different = self._twice(same=True), self._twice(same=False)
        if same:
            yield Plural(
                "The same block covers cell {cells} in both shadows, so it covers it everywhere "
                "in between.",
                "Cells {cells} are each under the same block in both shadows, so they are covered "
                "everywhere in between.",
                len(same),
                cells=[i + 1 for i in same],
            )
        else:
            yield Text("Here, no open cell is under the same block in both shadows.")
        if different:
            yield Plural(
                "Cell {cells} is covered twice, but by different blocks (≠): that proves nothing.",
                "Cells {cells} are covered twice, but by different blocks (≠): that proves "
                "nothing.",
                len(different),
                cells=[i + 1 for i in different],
            )
        if beyond := sorted(self.chosen - set(same)):
            yield Plural(
                "You are right about cell {cells}, though: you saw more than the shadows show.",
                "You are right about cells {cells}, though: you saw more than the shadows show.",
                len(beyond),
                cells=[i + 1 for i in beyond],
            )

    def _laid(self, row: int) -> Placement:
        """The blocks that a row of the board shows."""
        return self.placement if row == TRACK else self.ends[row] if row in self.reached else ()

    def _described(self, row: int) -> list[Words]:
        owners, words = self._owners(self._laid(row)), line_cells(self.known)
        for i, content in enumerate(words):
            if i in owners:
                content = Text(
                    "{content}, under block {name}", content=content, name=letter(owners[i])
                )
            elif row == ANSWER and i in self.chosen:
                content = Text("chosen as certain")
            words[i] = Text(
                "{row}, cell {n}: {content}", row=_HEADINGS[row], n=i + 1, content=content
            )
        return list(words)

    def _drawing(self) -> Drawing:
        n, title = len(self.known), Text("clue {clue}", clue=clue_text(self.clue))
        shapes: list[Shape] = [Label(0, -0.95, title, 0.45, anchor="start", bold=True)]
        shapes += [Label(i + 0.5, -0.28, str(i + 1), 0.32, "dim") for i in range(n)]
        for row in (LEFT, RIGHT, ANSWER, TRACK):  # the dark frames last
            shapes += moved(self._row_shapes(row), 0, row)
        lines = [str(title)]
        for row, heading in enumerate(_HEADINGS):
            owners = self._owners(self._laid(row))
            chosen = self.chosen if row == ANSWER else ()
            symbols = (FILLED if i in chosen else old for i, old in enumerate(self.known))
            text = "".join(
                letter(owners[i])[0] if i in owners else s for i, s in enumerate(symbols)
            )
            lines.append(f"{text}  {heading}")
        if self.solved:
            for i in self._twice(same=True):
                shapes.append(Rect(i + 0.04, LEFT, 0.92, 3, None, "orange", 0.1, 0.1))
            for i in self._twice(same=False):
                shapes.append(Rect(i + 0.04, LEFT, 0.92, 2, None, "dim", 0.06, 0.1, dashed=True))
                shapes += [Label(i + 0.5, ANSWER + 0.5, "≠", 0.6, "dim")] * (i not in self.chosen)
        left = 0.4 + 0.19 * max(len(line) for row in range(4) for line in _heading(row))
        width, origin = left + n + 0.2, (left, 1.35)
        scale = max(20, min(40, 760 / width))
        return Drawing(width, 5.55, moved(shapes, *origin), "\n".join(lines), scale, origin)

    def _row_shapes(self, row: int) -> Iterator[Shape]:
        n, shadow = len(self.known), row in self.ends
        active = row == TRACK or (row == ANSWER and len(self.reached) == 2)
        for i, line in enumerate(lines := _heading(row)):
            y = 0.69 + 0.38 * (i - len(lines) / 2)
            yield Label(-0.2, y, line, 0.33, "ink" if active else "dim", "end")
        yield from grid_lines(1, n) if active else [Rect(i, 0, stroke="shade") for i in range(n)]
        for i, symbol in enumerate(self.known):
            if symbol != OPEN and active:
                yield from mark((0, i), symbol == FILLED)
            elif row == ANSWER and i in self.chosen:
                yield from (
                    mark((0, i), True)
                    if self.solved
                    else [Circle(i + 0.5, 0.5, 0.3, None, "purple", 0.1)]
                )
        for rank, start in enumerate(self._laid(row)):
            colour, block = COLOURS[rank % len(COLOURS)], self.clue[rank]
            bar = Rect(start + 0.1, 0.17, block - 0.2, 0.66, colour, "paper", radius=0.2)
            if shadow:
                bar = bar._replace(stroke=None, opacity=0.25)
            elif rank == self.held:
                bar = bar._replace(y=0.08, height=0.84, stroke="gold", thickness=0.12)
            yield bar
            for i in range(start, start + block):
                yield Label(
                    i + 0.5, 0.5, letter(rank), 0.42, "ink" if shadow else "paper", bold=True
                )


_HEADINGS = (Text("the blocks"), Text("leftmost"), Text("rightmost"), Text("certain cells"))


def _heading(row: int) -> list[str]:
    """In short lines, which leave a phone's width to the cells."""
    return wrap(str(_HEADINGS[row]), 10)


def _nearest(possible: Sequence[int], wanted: int) -> int:
    return min(possible, key=lambda start: abs(start - wanted))
