"""The controller of an ordinary game. All that it knows of a puzzle comes from its `Kind`."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from ...game import Game, Move, Remark
from ...game.game import broken_rules
from ...game.save_format import Save, read_game, write_game
from ...game.sides import has_sides, side_move
from ...model import Cell, Position, Puzzle, Text, kind_of
from ...shapes import Label, Polyline, Shape, between, moved, written
from ...support.calls import typechecked
from ...support.cells import as_cells
from ..picture import credit
from .game_controller import GameController, followed
from .pencil_view import pencil_words, pencilled
from .remark_view import icon, told
from .view import ERASE, Button, Gauge, Gesture, Tool, View, Words, reworded

NUMBER, NOTE, WALL, LINK = "number", "note", "wall", "link"
SENTENCES = 3  # how many broken rules are put into words; all are marked on the board
SIDES_HELP = Text(
    "A wall parts two cells, and a link puts them in one region, whatever its number. Choose the "
    "tool, then the side that the cells share; do it again to rub the mark out. With the keyboard, "
    "cross that side with Shift and an arrow."
)


@typechecked
class Play(GameController[Game]):
    """A grid to play. `position`, `solved` and `save()` read it; `mark` and `hint` play it."""

    _unkept: tuple[str, ...] = ("_before_typing", "_first_digit")
    _before_typing: tuple[int, Any] = (0, None)  # the moves and the tally, to take a digit back
    _first_digit: Cell | None = None  # the cell whose only refusal is of a number still being typed

    def mark(self, where: Any, value: int | None = 1) -> Self:
        """Write a value in one cell or several: mark((0, 1)), mark("r1c2 r1c3", 0)."""
        self.game.play(Move(dict.fromkeys(as_cells(where), value)))
        return self.refresh()

    def note(self, where: Any, value: int) -> Self:
        """Note that a cell does not hold a number, or take that note back."""
        self.game.note(as_cells(where), value)
        return self.refresh()

    def wall(self, where: Any) -> Self:
        """Draw a wall between two cells, or rub it out: wall("r1c2 r1c3")."""
        self.on_sides(list(pairwise(as_cells(where))), WALL)
        return self.refresh()

    def link(self, where: Any) -> Self:
        """Link each of these cells to the next, or rub the links out."""
        self.on_sides(list(pairwise(as_cells(where))), LINK)
        return self.refresh()

    def erase(self, where: Any) -> Self:
        self.game.erase(as_cells(where))
        return self.refresh()

    def undo(self) -> Self:
        self.game.undo()
        return self.refresh()

    def redo(self) -> Self:
        self.game.redo()
        return self.refresh()

    def what_if(self) -> Self:
        """Go on in pencil: the next mark is a supposition, and `position` stays as it is."""
        self.game.what_if()
        return self.refresh()

    def take_back(self) -> Self:
        """Rub out all the pencil marks, and go back to ink."""
        self.game.take_back()
        return self.refresh()

    def conclude(self) -> Self:
        """Once the supposition has broken a rule, take it back and play its opposite."""
        self.game.conclude()
        return self.refresh()

    def _text(self) -> str:
        return write_game(self.game)

    def _read(self, save: Save, own: bool) -> Game:
        return read_game(save, self._given, self.puzzle if own else None)

    def without_widgets(self) -> Words:
        if not self.game.helps:
            return Text(
                'There are no widgets here. Play with the methods mark("r1c2", 1) and undo().'
            )
        return Text(
            'There are no widgets here. Write g = pz.play(...), then play with g.mark("r1c2", 1), '
            'g.erase("r1c2"), g.hint() and g.undo().'
        )

    # What the player does

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        game, now = self.game, self.game.active_history.position
        first = now[cells[0]]
        if tool == ERASE:
            game.erase(cells)
        elif tool not in (NUMBER, NOTE, WALL, LINK):
            game.paint(cells, int(tool))
        elif first is not None and tool == NOTE:
            game.note(cells, first)
        elif first is not None and tool == NUMBER:
            game.play(Move({cell: first for cell in cells if now[cell] is None}))

    def on_sides(self, pairs: list[tuple[Cell, Cell]], tool: str) -> None:
        self.game.play(side_move(self.game.active_history.position, pairs, tool == LINK))

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """Typing 1 and then 2 is one move, 12: the 1 is taken back, with its judgement."""
        game, (moves, tally) = self.game, self._before_typing
        if amends and self.puzzle.values and number not in self.puzzle.values:
            number, amends = number % 10, False  # Where there is no 12, it is a 1 and then a 2.
        if amends and tally is not None:
            game.tally = tally
            if len(game.active_history.moves) == moves + 1:
                game.undo()
        self._before_typing = (len(game.active_history.moves), game.tally.copy())
        clean = cell not in game.refused or (amends and cell == self._first_digit)
        self._first_digit = cell if clean and tool != NOTE else None
        if number == 0:
            game.erase([cell])
        elif tool == NOTE:
            game.note([cell], number)
        else:
            game.play(Move({cell: number}))
            if clean and number > 9 and game.position[cell] == number:
                game.refused.discard(cell)

    def _likely(self, number: int) -> bool:
        return near_the_clues(self.game.active_history.position, number)

    def on_button(self, name: str) -> None:
        self._before_typing, self._first_digit = (0, None), None
        if name == "what-if":  # One button does both, so that it keeps the focus.
            name = "take_back" if self.game.pencil else "what_if"
        super().on_button(name)

    # What the player sees

    def view(self) -> View:
        puzzle, kind = self.puzzle, kind_of(self.puzzle)
        remark, slider = followed(self._remark(), self.game.link)
        view = replace(
            told(remark, self._shown(), self._extra()),
            title=" · ".join(filter(None, [str(kind.title), credit(puzzle)])),
            badge=self._badge(),
            tools=tools_for(self.puzzle),
            numbers=is_typed(puzzle),
            drag="line" if any(kind.look.margins(puzzle)) else "free",
            buttons=self._buttons(),
            slider=slider,
            text=repr(self._shown()) if self.solved else "",  # to paste in an exercise
            help=[
                kind.how_to_play,
                self._proof_help(),
                self._stakes(),
                self._allowed(),
                self._controls(),
                self._keys(),
                SIDES_HELP if has_sides(puzzle) else "",
                *(self._pencil_help() if self.game.helps else []),
            ],
        )
        if self.game.mode == "strict":
            view = replace(view, gauges=[Gauge(Text("Cells earned"), *self.game.earned())])
            return reworded(
                view, self.game.refused, lambda s: Text("{state}, refused once", state=s)
            )
        if not (pencil := self.game.pencil):
            return view
        conclude = Button("conclude", Text("Write the opposite"), primary=True, key="o")
        return replace(
            view,
            badge=" · ".join(filter(None, map(str, [view.badge, Text("In pencil")]))),
            board=pencilled(view.board, pencil, remark.position or pencil.position),
            cells=pencil_words(pencil, view.cells),
            choices=[conclude] if pencil.proved else [],
        )

    def said(self, view: View) -> list[Words]:
        return [credit(self.puzzle), *super().said(view)]

    def _remark(self) -> Remark:
        game = self.game
        if game.solved:
            solved = Remark(Text("Solved!"), [Text("Every rule is satisfied.")], "good")
            return solved if game.mode == "strict" else self._ending(solved)
        if game.remark:
            return game.remark
        if game.pencil:
            return game.pencil.remark()
        if broken := broken_rules(game.position):
            sentences = [violation.text for violation in broken[:SENTENCES]]
            return Remark(Text("A rule is broken"), sentences, "bad", violations=broken)
        return Remark("", [] if game.history.moves else self._welcome(), "plain")

    def _welcome(self) -> list[Words]:
        return [self._proof_help(), self._stakes(), self._controls()]

    def _stakes(self) -> Words:
        sentence = Text(
            "A cell on which a move was refused gets a red corner and earns nothing, even after "
            "Undo or Restart. A refused drag costs all its cells."
        )
        return sentence if self.game.mode == "strict" else ""

    def _allowed(self) -> Words:
        titles = [str(technique.title) for technique in self.game.techniques]
        return Text("Techniques allowed: {titles}.", titles=titles) if self.game.level else ""

    def _badge(self) -> Words:
        if not (self.game.level and self.game.proving):
            return super()._badge()
        return Text("{mode}, up to level {level}", mode=super()._badge(), level=self.game.level)

    def _shown(self) -> Position[Any]:
        """Once solved, the cells left open are shown for what they count as."""
        blank, position = self.puzzle.blank, self.game.active_history.position
        finished = self.solved and blank is not None
        return position.place(dict.fromkeys(position.open_cells(), blank)) if finished else position

    def _extra(self) -> list[Shape]:
        corners = ([(c, r), (c + 0.36, r), (c, r + 0.36)] for r, c in sorted(self.game.refused))
        return [Polyline(corner, "paper", 0.02, "red") for corner in corners]

    def _buttons(self) -> list[Button]:
        history = self.game.active_history
        pencil = Text("Take it all back") if self.game.pencil else Text("What if?")
        moves = [
            Button("undo", Text("Undo"), bool(history.moves), key="u", repeats=True),
            Button("redo", Text("Redo"), bool(history.undone), key="r", repeats=True),
            Button("restart", Text("Restart"), self.position != self.game.opening),
        ]
        what_if = Button("what-if", pencil, not self.solved, key="w")
        return [self._hint_button(), *moves, what_if] if self.game.helps else moves

    def _pencil_help(self) -> list[Words]:
        return [
            Text(
                "What if? (key W) lets you suppose one mark and follow it in pencil, then take it "
                "all back. If forced moves lead to a broken rule, you may write the opposite "
                "(key O)."
            )
        ]

    def _controls(self) -> Words:
        if is_typed(self.puzzle):
            mouse = Text(
                "Click a cell, then type its number or use the pad. "
                "Drag from a number to spread it."
            )
            return Gesture(mouse, Text("Tap a cell, then its number on the pad."))
        labels = list(kind_of(self.puzzle).look.tools(self.puzzle).values())
        mouse = Text(
            "Left click: {left}. Right click: {right}. Drag to mark several cells; "
            "click a mark again to rub it out.",
            left=labels[0],
            right=labels[1 % len(labels)],
        )
        return Gesture(mouse, Text("Choose a tool, then tap a cell. Tap it again to rub it out."))

    def _keys(self) -> Words:
        hint = Text("H hints, ") if self.game.helps else ""
        if is_typed(self.puzzle):
            return Text(
                "Keyboard: arrows move, digits write, Shift and arrows spread, Delete rubs out, T "
                "changes the tool, {hint}U undoes, R redoes. For 12, type 1, + and 2. Among "
                "clues that large, 1 and 2 typed quickly will do, except for a note.",
                hint=hint,
            )
        named = {"x": Text("X marks a cell as empty"), "f": Text("F plants a flag")}
        keys = [named[tool.key] for tool in tools_for(self.puzzle) if tool.key in named]
        return Text(
            "Keyboard: arrows move, Space uses the selected tool, {other}, Shift and arrows drag, "
            "Delete rubs out, T changes the tool, {hint}U undoes, R redoes.",
            hint=hint,
            other=keys[-1] if keys else Text("digits write"),
        )


def near_the_clues(position: Position[Any], number: int) -> bool:
    """Is this number at most half as large again as one that the grid shows?"""
    largest = max(value or 0 for row in position.rows for value in row)
    return position.puzzle.values is not None or number <= 1.5 * largest


def is_typed(puzzle: Puzzle) -> bool:
    """Are its values numbers to type, rather than tools to click with?"""
    return puzzle.values is None or not kind_of(puzzle).look.tools(puzzle)


def tools_for(puzzle: Puzzle) -> list[Tool]:
    """One tool for each value; or, where numbers are typed, to write, rule out, part and join."""
    if is_typed(puzzle):
        struck = Label(0.5, 0.5, "\N{NOT EQUAL TO}3", 0.55, "orange", bold=True)
        wall, link = (
            between((0, 0), (0, 1), on, "blue" if on else "ink", 0.14) for on in (False, True)
        )
        sides = [
            Tool(WALL, Text("Wall"), icon(moved([wall], -0.5, 0)), sides="along"),
            Tool(LINK, Text("Link"), icon(moved([link], -0.5, 0)), sides="across"),
        ]
        return [
            Tool(NUMBER, Text("Number"), icon([written((0, 0), 3, "blue", bold=True)])),
            Tool(NOTE, Text("Not this number"), icon([struck])),
            *sides * has_sides(puzzle),
        ]
    look = kind_of(puzzle).look
    names = look.tools(puzzle)
    keys = {v: str(v) if str(name) == str(v) else "x" * (v == 0) for v, name in names.items()}
    if list(keys.items()) == [(0, "x"), (1, "")]:  # Marks are flags, as in a live Minesweeper game.
        keys[1] = "f"
    return [Tool(str(v), names[v], icon(look.mark((0, 0), v)), keys[v]) for v in names]
