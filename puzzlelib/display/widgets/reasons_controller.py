"""The grid of a test. A move is some marks, their clues and their rule, and nothing is judged."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Self

from ...game import Remark
from ...game.moves import move_between
from ...game.reasons import NO_RULE, WAITING, Clue, Reason, lines_of, named, waits
from ...game.remarks import with_obvious
from ...model import Cell, Guess, Position, PuzzleError, Text, joined, kind_of
from ...shapes import Drawing, Rect, Shape, outline, square
from ...support.calls import typechecked
from ..marked_moves import move_in_words, stakes, with_level
from ..picture import board
from .controller import Controller
from .puzzle_controller import Play, is_typed
from .remark_view import icon
from .view import ERASE, Button, Gauge, Slider, Tool, View, Words, described, reworded

CITE = "cite"


@typechecked
class ReasonsPlay(Play):
    """Marks gather in one move, until its rule is chosen."""

    _clues: Sequence[Clue] = ()  # cited so far
    _back: int | None = None  # the earlier move that is on show, and whose reason may be changed
    _cited_with_tool = 0  # When it changes, the page takes up the first tool again.
    _tool_in_hand = False

    def because(self, rule: str, clues: str = "") -> Self:
        """The reason for the last marks: because("subtraction", "r1c2 r2c2"), or with "row 3"."""
        names = [technique.name for technique in self.game.techniques]
        if rule not in (*names, NO_RULE):
            raise PuzzleError(Text("The rules of this grid are {names}.", names=names))
        if (index := self._current()) is None:
            raise PuzzleError(Text("Mark a cell first."))
        moves, reason = self.game.history.moves, Reason.read(f"{rule} {clues}", self.puzzle)
        moves[index] = replace(moves[index], technique=reason.written(self.puzzle))
        self._cited_with_tool += self._tool_in_hand
        self._clues, self._back, self._tool_in_hand = (), None, False
        return self.refresh()

    def refresh(self) -> Self:
        self._gather()
        return super().refresh()

    def without_widgets(self) -> Words:
        return Text(
            'There are no widgets here. Play with mark("r1c2", 1), then because("{rule}", "r1c1").',
            rule=self.game.techniques[-1].name,
        )

    def _claims(self, index: int) -> list[Guess]:
        history = self.game.history
        return list(history.moves[index].claims(history.positions[index])) if index >= 0 else []

    def _current(self) -> int | None:
        """The move whose reason is being given."""
        moves = self.game.history.moves
        index = len(moves) - 1 if self._back is None else self._back
        is_open = self._claims(index) and (self._back is not None or waits(moves[index]))
        return index if is_open else None

    def _gather(self) -> None:
        """New marks join those that still wait for their rule. Their clues are saved with them."""
        history = self.game.history
        last = len(history.moves) - 1
        if self._claims(last - 1) and all(map(waits, history.moves[-2:])):
            both = move_between(history.positions[-3], history.position)
            del history.moves[-2:], history.positions[-2:]
            if both:
                history.add(both)
        if self._back is None and self._current() is not None:
            so_far = Reason(WAITING, tuple(self._clues)).written(self.puzzle)
            history.moves[-1] = replace(history.moves[-1], technique=so_far)

    # What the player does

    def _dispatch(self, event: dict[str, Any]) -> None:
        if self._back is None or event.get("type") not in ("number", "sides"):
            super()._dispatch(event)
        self._gather()

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        """A tap on a clue cites it. So does one on an earlier mark, while a move waits."""
        cell, index = cells[0], self._current()
        old = index is not None and self.game.history.positions[index][cell] is not None
        written = is_typed(self.puzzle) and self.position[cell] is not None and index is not None
        tapped = len(cells) == 1 and tool != ERASE and (cell in self.game.givens or old or written)
        if not lines_of(self.puzzle) and (tool == CITE or tapped or self._back is not None):
            self._tool_in_hand |= tool == CITE
            self._cite(*cells)
        elif self._back is None:
            super().on_stroke(cells, tool)

    def _cite(self, *clues: Clue) -> None:
        """Cite these clues; if they are cited already, no longer."""
        kept = [clue for clue in self._clues if clue not in clues]
        self._clues = kept if {*clues} <= {*self._clues} else [*kept, *clues]

    def on_button(self, name: str) -> None:
        what, _, rest = name.partition(" ")
        if what == "by":
            self.because(rest, Reason("", tuple(self._clues)).written(self.puzzle))
        elif what == CITE:
            self._cite(*Reason.read(name, self.puzzle).clues)
        else:
            super().on_button(name)

    def undo(self) -> Self:
        self._clues, self._back = (), None
        return super().undo()

    def redo(self) -> Self:
        self._clues, self._back = (), None
        return super().redo()

    def restart(self) -> Self:
        """Every move is undone: the next is the first, and Redo brings them back."""
        while self.game.history.moves:
            self.game.undo()
        return self.undo()

    def _final(self) -> Collection[str]:
        return ("restart",) * bool(self.game.history.moves)

    _warning_words = Controller._warning_words

    def on_slide(self, value: int) -> None:
        moves = self.game.history.moves
        self._back = value if 0 <= value < len(moves) else None
        text = "" if self._back is None else moves[value].technique
        self._clues = list(Reason.read(text, self.puzzle).clues)

    # What the player sees

    def view(self) -> View:
        view, position, kind = super().view(), self._shown(), kind_of(self.puzzle)
        index, opening, known = self._current(), self.game.opening, with_obvious(position)
        marked = sorted({claim[0] for claim in self._claims(-1 if index is None else index)})
        cells = [list(row) for row in described(_unmarked(position))]
        for r, c in self.puzzle.cells if is_typed(self.puzzle) else opening.open_cells():
            cells[r][c] = cells[r][c] if (n := known[r, c]) is None else kind.look.state((r, c), n)
        total, left = len(opening.open_cells()), len(known.open_cells())
        count = len(self.game.history.moves)
        slider = Slider(Text("Earlier moves"), count if self._back is None else self._back, count)
        clue = Tool(CITE, Text("Clue"), icon(_cited([(0, 0)], position)), "c")
        view = replace(
            view,
            board=_plain_board(position, marked, self._clues),
            cells=cells,
            tools=[*view.tools, *[clue] * (not lines_of(self.puzzle))],
            gauges=[Gauge(Text("Cells marked"), total - left, total, "blue")],
            buttons=[] if marked else view.buttons,  # On a phone, the rules must be near the grid.
            slider=None if marked and self._back is None else slider,
            choices=[*self._choices(marked), view.buttons[0]] if marked else [],
            question=str(self._cited_with_tool),
            text="",
            help=[kind.how_to_play, *self._welcome(), stakes(), *self._more_help()],
        )
        cited = [clue for clue in self._clues if not isinstance(clue, int)]
        return reworded(view, cited, lambda state: Text("{state}, cited", state=state))

    def _choices(self, marked: list[Cell]) -> list[Button]:
        """The clues that cannot be tapped on the grid, then the rules, each after its level."""
        offered: dict[tuple[Clue, ...], Words] = {}
        if self.puzzle.kind != "minesweeper":  # There, only numbers prove anything.
            offered = {tuple(marked): Text("Clue: the marked cell")}
        if shares := [len({*line} & {*marked}) for line in lines_of(self.puzzle)]:
            lines = [n for n, share in enumerate(shares) if share or n in self._clues]
            lines.sort(key=lambda n: -shares[n])
            offered = {(n,): str(*named([n], self.puzzle)).capitalize() for n in lines}
        buttons = []
        for clues, label in offered.items():
            box = "\N{BALLOT BOX WITH CHECK}" if {*clues} <= {*self._clues} else "\N{BALLOT BOX}"
            buttons.append(Button(Reason(CITE, clues).written(self.puzzle), f"{box} {label}"))
        for rule in self.game.techniques:
            label = f"{rule.level} · {rule.title}"
            buttons.append(Button(f"by {rule.name}", label, bool(self._clues)))
        return [*buttons, Button(f"by {NO_RULE}", Text("No reason"))]

    def _remark(self) -> Remark:
        moves, index = self.game.history.moves, self._current()
        shown = len(moves) - 1 if self._back is None else self._back
        if not (claims := self._claims(shown)):
            rubbed = Text("Move {n} only rubs out.", n=shown + 1)
            return Remark("", [rubbed] if moves else self._welcome(), "plain")
        reason = Reason.read(moves[shown].technique, self.puzzle)
        if index is not None:
            reason = Reason(reason.rule if moves[shown].technique else "", tuple(self._clues))
        said = move_in_words(shown + 1, claims, reason, self.position, self.game.techniques)
        if index is None:
            return Remark("", [said], "plain")
        if self._back is not None:
            return Remark(Text("To change this reason, choose a rule"), [said])
        ask = (
            Text("On which line?") if lines_of(self.puzzle) else Text("From which clues? Tap them.")
        )
        ask = Text("By which rule?") if self._clues else ask
        return Remark(Text("This move is waiting for its rule"), [joined(said, ask)])

    def _welcome(self) -> list[Words]:
        clues = Text("Tap the numbers that it rests on.")
        if self.puzzle.kind != "minesweeper":
            other = Text(
                "If the rule is about an empty cell, take the tool Clue (key C) and tap it; if "
                "about the one that you have just marked, press “Clue: the marked cell”."
            )
            clues = joined(clues, other)
        return [
            Text("1. Mark a cell, or several that have the same reason."),
            Text(
                "2. {how}",
                how=Text("Choose their row or column.") if lines_of(self.puzzle) else clues,
            ),
            Text("3. Choose the rule. If it takes several, choose the one of highest level."),
            Text("Nothing tells you whether a move is right. Undo costs nothing."),
        ]

    def _more_help(self) -> list[Words]:
        rough = Text(
            "A mark may rest on any mark that was made before it, and is still on the grid. What a "
            "rule of level 1 rules out needs no mark and no reason, and nor do notes. The slider "
            "shows an earlier move, and lets you change its reason."
        )
        rules = [
            Text("{title}: {value}", title=with_level(r), value=r.why) for r in self.game.techniques
        ]
        keys = Text("Tab leads to the lines and the rules.")
        return [rough, self._controls(), joined(self._keys(), keys), *rules]

    def _badge(self) -> Words:
        return Text("Test: give your reasons")

    def _shown(self) -> Position[Any]:
        return self.game.history.positions[-1 if self._back is None else self._back + 1]


def _unmarked(position: Position[Any]) -> Position[Any]:
    """A position with none of the player's values. Its notes are those that show."""
    notes = {cell: position.ruled_out(cell) for cell in position.puzzle.cells}
    start = Position.start(position.puzzle)
    if is_typed(position.puzzle):  # Or only the regions that are given whole would look finished.
        start = start.place(dict.fromkeys(position.puzzle.cells))
    return start.with_notes(notes)


def _plain_board(position: Position[Any], marked: list[Cell], clues: Sequence[Clue]) -> Drawing:
    """The marks are drawn over the empty grid, so no clue can show whether it is met."""
    look, empty = kind_of(position.puzzle).look, _unmarked(position)
    lit = look.obvious(position.place(dict.fromkeys(position.cells_with(0))))  # crossed or not
    shapes: list[Shape] = [square(cell, "light", inset=0.02) for cell in lit]
    for cell in Position.start(position.puzzle).open_cells():
        shapes += [] if (value := position[cell]) is None else look.mark(cell, value)
    shapes += [*outline(marked, "purple", inset=0.04), *_cited(clues, position)]
    drawing = board(empty, extra=shapes)
    drawing.text = repr(position)
    return drawing


def _cited(clues: Sequence[Clue], position: Position[Any]) -> list[Shape]:
    """A frame around each clue. That of a line takes in its numbers."""
    puzzle, frames = position.puzzle, list[Shape]()
    left, top = kind_of(puzzle).look.margins(puzzle)
    for clue in clues:
        if not isinstance(clue, int):
            box = Rect(clue[1] + 0.05, clue[0] + 0.05, 0.9, 0.9)
        elif clue < puzzle.height:
            box = Rect(-left, clue, left + puzzle.width, 1)
        else:
            box = Rect(clue - puzzle.height, -top, 1, top + puzzle.height)
        frames.append(box._replace(stroke="orange", thickness=0.11, radius=0.12))
    return frames
