"""Compare two Minesweeper numbers: the pupil takes one equation from the other, and concludes."""

from __future__ import annotations

from collections.abc import Iterable
from string import ascii_lowercase
from typing import Any, Self

from ... import api
from ...display.picture import board as drawn
from ...display.widgets.controller import Controller
from ...display.widgets.view import ERASE, Button, Gauge, View, Words, described
from ...formats.reading import parse
from ...model import Cell, PuzzleError, Text, joined
from ...puzzles.minesweeper.look import column_sum, sets
from ...puzzles.minesweeper.puzzle import SAFE, Minesweeper
from ...puzzles.minesweeper.vocabulary import Equation, MinesweeperPosition, Sum, equation
from ...puzzles.minesweeper.wording import named, so
from ...shapes import Drawing, Label, Shape, outline
from ...support.calls import typechecked
from ...support.cells import as_cells

__all__ = ["subtract"]

VERDICTS = ("safe", "mines", "unsure")
BY_PAIRS = ["all-mines-found", "all-neighbours-mines", "subtraction", "overlap"]


@typechecked
def subtract(board: Minesweeper | str, position: Any = None) -> Subtraction:
    """A lab on a Minesweeper board, or its text. `position` gives marks that are already proved."""
    puzzle = parse(board, "minesweeper") if isinstance(board, str) else board
    start = api.position(puzzle, position)
    if sum(bool(equation(start, clue).cells) for clue in puzzle.numbers) < 2:
        raise PuzzleError(Text("This lab needs two numbers that touch undecided cells."))
    if next(api.solutions(puzzle, start), None) is None:
        raise PuzzleError(Text("No layout of mines fits."))
    return Subtraction(start)


@typechecked
class Subtraction(Controller):
    """`pick` one or two numbers, give their `difference`, then `conclude`.

    A wrong conclusion loses the board, as in a game: trying every button leads nowhere.
    """

    numbers: list[Equation]
    stage: str = "picking"  # "picking", "difference", "conclusion", and then "done" or "lost"
    warning: Words

    def __init__(self, start: MinesweeperPosition) -> None:
        self.start = start
        end = api.explain(start.puzzle, BY_PAIRS, start).position
        self.goal = len(start.open_cells()) - len(end.open_cells())
        self.restart()

    def restart(self) -> Self:
        self.position = self.start
        self._compare([])
        return self.refresh()

    def pick(self, where: Any) -> Self:
        """Start on one number or two: pick("r2c1 r2c2")."""
        clues = list(dict.fromkeys(as_cells(where)))
        if len(clues) > 2 or not all(clue in self.start.puzzle.numbers for clue in clues):
            raise PuzzleError(Text("Pick one or two cells that show a number."))
        self._compare(clues)
        return self.refresh()

    def difference(self, mines: int) -> Self:
        """Give the right-hand side of the last line."""
        self._answer("difference", mines)
        return self.refresh()

    def conclude(self, verdict: str) -> Self:
        """Say what the top line's own cells are: "safe", "mines" or "unsure"."""
        if verdict not in VERDICTS:
            raise PuzzleError(Text('Conclude with "safe", "mines" or "unsure".'))
        self._answer("conclusion", verdict)
        return self.refresh()

    def without_widgets(self) -> Words:
        return Text(
            'There are no widgets here. Write lab = subtract(...), then lab.pick("r2c1 '
            'r2c2"), lab.difference(1), and lab.conclude("safe"), "mines" or "unsure".'
        )

    # What the pupil does

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        """Tap one number and then another, or drag from one to the other."""
        ends = dict.fromkeys([cells[0], cells[-1]])
        clues = [cell for cell in ends if cell in self.start.puzzle.numbers]
        held = [n.clue for n in self.numbers if n.clue and self.stage not in ("done", "lost")]
        if tool == ERASE:
            self._compare([])
        elif not clues:
            self.warning = Text("Pick a cell that shows a number.")
        elif len(clues) == 1 and clues[0] in held:
            self._compare([clue for clue in held if clue != clues[0]])
        else:
            waiting = self.stage == "picking" and len(clues) == 1
            self._compare([*held, *clues] if waiting else clues)

    def on_button(self, name: str) -> None:
        if name == "restart":
            self.restart()
        elif name in VERDICTS:
            self.conclude(name)
        else:
            self.difference(int(name))

    def _compare(self, clues: list[Cell]) -> None:
        """The larger equation goes on top. One that decides its cells alone needs no other."""
        self.warning = ""
        if self.stage == "lost":
            self.position = self.start
        numbers = [equation(self.position, clue) for clue in clues]
        if not all(number.cells for number in numbers):
            self.warning = Text("That number has no undecided cell left: pick another.")
            numbers = [number for number in numbers if number.cells]
        numbers.sort(key=lambda number: (number.mines, len(number.cells)), reverse=True)
        alone = [number for number in numbers if number.settles()][:1]
        self.numbers = alone or numbers
        self.stage = "conclusion" if alone else "picking"
        if len(self.numbers) == 2:
            top, bottom = numbers
            useful = top.cells & bottom.cells and top.cells != bottom.cells
            self.stage = "difference" if useful else "done"
        lettered = self.start.open_cells()  # On a small board, a cell keeps its letter.
        if len(lettered) > len(ascii_lowercase):
            lettered = sorted({cell for number in self.numbers for cell in number.cells})
        self.letters = dict(zip(lettered, ascii_lowercase))

    def _answer(self, stage: str, given: object) -> None:
        if stage != self.stage:
            raise PuzzleError(
                Text("Pick two numbers, give their difference, then conclude: in that order.")
            )
        rest, _ = self._rest()
        proved = self._terms().settles()
        verdict = "unsure" if not proved else "mines" if rest.mines else "safe"
        if given != (rest.mines if stage == "difference" else verdict):
            self.warning = self._nudge(given)
            if stage == "conclusion":
                again = Text("One wrong conclusion loses a game. Pick a number to start again.")
                self.stage, self.warning = "lost", joined(self.warning, again)
        elif stage == "difference":
            self.stage, self.warning = "conclusion", ""
        else:
            self.stage, self.warning = "done", ""
            self.position = self.position.place(proved)

    # The reasoning

    def _terms(self) -> Sum:
        return Sum(tuple(zip((1, -1), self.numbers)))

    def _rest(self) -> tuple[Equation, frozenset[Cell]]:
        """The last line: its cells, less those that only the bottom line has, make its mines."""
        top, *others = self.numbers
        if not others:
            return top, frozenset()
        return top.minus(others[0]), others[0].cells - top.cells

    # What the pupil sees

    def view(self) -> View:
        done = self.stage == "done"
        heading, message = self._outcome() if done else self._question()
        proved = len(self.start.open_cells()) - len(self.position.open_cells())
        gauge = Gauge(Text("Cells proved"), proved, self.goal)
        if done and proved < self.goal:
            message.append(Text("Pick a number to go on."))
        elif done and self.goal:
            reached = Text("Goal reached!")
            if len(self.numbers) == 1:
                heading = reached
            else:
                message.append(reached)
        return View(
            drawn(self.position, extra=self._marks()),
            described(self.position, {letter: [cell] for cell, letter in self.letters.items()}),
            Text("Compare two numbers"),
            buttons=[Button("restart", Text("Restart"), bool(proved or self.numbers))],
            gauges=[gauge] if self.goal else [],
            heading=heading,
            message=[*map(self._reading, self.numbers), *message, *filter(None, [self.warning])],
            tone="warn"
            if self.warning
            else "good"
            if done and self._terms().settles()
            else "plain",
            choices=self._choices(),
            aside=self._sum(),
            won=proved >= self.goal > 0,
            help=[
                Text(
                    "Each letter stands for a covered cell: 1 if it is a mine, 0 if it is safe. "
                    "Click one number and then another, or drag from one to the other."
                ),
                Text(
                    "Keyboard: arrows move, Space picks a number, a digit gives the difference; "
                    "then S for safe, M for mines, N for nothing certain."
                ),
            ],
        )

    def _marks(self) -> list[Shape]:
        shapes = list(sets(self.numbers))
        for (r, c), letter in self.letters.items():
            if self.position[r, c] is None:
                shapes.append(Label(c + 0.5, r + 0.5, letter, 0.45))
            else:
                shapes.append(Label(c + 0.78, r + 0.74, letter, 0.3))
        if self.stage == "done":
            shapes += outline(self._terms().settles(), "orange", 0.08, inset=0.07)
        return shapes

    def _sum(self) -> Drawing | None:
        if not self.numbers:
            return None
        total: object = None
        if len(self.numbers) == 2 and not self._useless():
            total = "?" if self.stage == "difference" else self._terms().total
        return column_sum(self._terms(), self.letters, total)

    def _names(self, cells: Iterable[Cell]) -> list[str]:
        return [self.letters[cell] for cell in sorted(cells)]

    def _side(self, plus: Iterable[Cell], minus: Iterable[Cell] = ()) -> str:
        return " − ".join([" + ".join(self._names(plus)), *self._names(minus)])

    def _reading(self, number: Equation) -> Text:
        words = named(self.start.puzzle, number)
        words["equation"] = f"{self._side(number.cells)} = {number.mines}"
        around = [c for c in self.letters if number.clue in self.start.puzzle.around(c)]
        dropped = [self.position[c] for c in around if c not in number.cells]
        if words["number"] == number.mines and SAFE in dropped:
            return Text("The {number} at {clue}, without its safe cells, says {equation}.", **words)
        if words["number"] == number.mines:
            return Text("The {number} at {clue} says {equation}.", **words)
        return Text("The {number} at {clue}, less its flags, says {equation}.", **words)

    def _question(self) -> tuple[Words, list[Words]]:
        if not self.numbers:
            return Text("Prove a cell without guessing"), [
                Text("Pick a number, then another that touches some of the same cells.")
            ]
        if self.stage == "picking":
            return Text("Pick a second number"), []
        rest, outside = self._rest()
        side = self._side(rest.cells, outside)
        if self.stage == "difference":
            return Text("Compare the two equations"), [
                Text("The shared cells count for both numbers. So what is {side}?", side=side)
            ]
        said: list[Words] = []
        if outside:
            said.append(
                Text(
                    "Neither set is inside the other: {side} does not count the mines of a set of "
                    "cells, because of the minus sign.",
                    side=side,
                )
            )
        said.append(
            Text("You know that {side} = {n}, and each letter is 0 or 1.", side=side, n=rest.mines)
        )
        return Text("Not this time") if self.stage == "lost" else Text("What follows?"), said

    def _choices(self) -> list[Button]:
        if self.stage == "difference":
            most = max(4, self.numbers[0].mines)
            return [Button(str(n), str(n), key=str(n)) for n in range(most + 1)]
        if self.stage != "conclusion":
            return []
        rest, outside = self._rest()
        own, other = self._names(rest.cells), self._names(outside)
        safe = Text("No mine in {cells}", cells=own)
        mined = Text("A mine in {cells}", cells=own)
        if len(own) > 1:
            mined = Text("Mines in {cells}", cells=own)
        if outside:
            mined = Text("{mined}, none in {cells}", mined=mined, cells=other)
        labels = safe, mined, Text("Nothing is certain")
        return [Button(name, label, key=key) for name, label, key in zip(VERDICTS, labels, "smn")]

    def _nudge(self, given: object) -> Text:
        if self.stage == "difference":
            return Text(
                "Not {n}. Do on the right what was done on the left: the top total, less the one "
                "under it.",
                n=str(given)[:20],
            )
        if self._terms().settles():
            return Text(
                "Look again: try 0 and 1 for each letter. In how many ways do you get that total?"
            )
        return Text("That is not certain. Can you get the same total with other values?")

    def _useless(self) -> Text | None:
        """Why two numbers have nothing to say to each other, if so."""
        top, bottom = self.numbers
        if top.cells == bottom.cells:
            return Text("These two say the same thing.")
        if not top.cells & bottom.cells:
            return Text("These two share no cell, so nothing cancels.")
        return None

    def _outcome(self) -> tuple[Words, list[Words]]:
        proved = self._terms().settles()
        if len(self.numbers) == 1:
            return Text("One number was enough"), [so(proved)]
        if useless := self._useless():
            return Text("Try another pair"), [useless]
        (top, bottom), (rest, outside) = self.numbers, self._rest()
        shared = top.cells & bottom.cells
        if not outside:
            said = Text(
                "One set lies inside the other. Wherever its mines are, they count for both "
                "numbers, which leaves {side} = {n}.",
                side=self._side(rest.cells),
                n=rest.mines,
            )
            kept = Text("No cell is decided, but this is a new equation.")
            return Text("That is a subtraction"), [joined(said, so(proved) if proved else kept)]
        if proved:
            said = Text(
                "The sets only overlap, but the difference is as large as it can be, and there is "
                "one way to reach it."
            )
            return Text("That is the overlap rule"), [joined(said, so(proved))]
        said = Text(
            "The sets only overlap, and there are several ways to reach that difference. All "
            "you learn is that {side} is at least {least} and at most {most}.",
            side=self._side(shared),
            least=max(0, top.mines - len(rest.cells), bottom.mines - len(outside)),
            most=min(bottom.mines, len(shared)),
        )
        return Text("Right: no cell is decided"), [said]
