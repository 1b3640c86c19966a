"""A live game of Minesweeper. It alone holds the secret, and only opens cells with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...api import toolbox
from ...model import Cell, Position, PuzzleError, Text
from ...puzzles.minesweeper import Minefield, Minesweeper
from ...puzzles.minesweeper.minefield import NoFairLayout
from ...puzzles.minesweeper.puzzle import MINE, SAFE
from ...support.checks import check_budget
from ..base import MODES, BaseGame, check_mode
from ..hints import Hint, applied
from ..moves import Move
from ..proof import not_proved
from ..remarks import Remark
from . import advice


@dataclass(frozen=True)
class Deal:
    """How mines are to be laid. With no `first_click`, they wait for the player's."""

    height: int
    width: int
    mines: int
    no_guess: bool = True
    counter: bool = False
    seed: int | str | None = None
    first_click: Cell | None = None
    seconds: float = 0.25

    def check(self) -> None:
        Minefield.check(self.height, self.width, self.mines, self.first_click)
        check_budget(self.seconds)
        if not isinstance(self.seed, int | str | None):
            raise PuzzleError(
                Text("A seed is a whole number or a text, not {x}.", x=repr(self.seed))
            )

    def lay(self, click: Cell) -> Minefield:
        game = (self.height, self.width, self.mines, click, self.seed)
        if self.no_guess:
            return Minefield.no_guess(*game, counter=self.counter, seconds=self.seconds)
        return Minefield.ordinary(*game)

    def following(self) -> Deal:
        """The deal after this one. A seed leads to another, so that a whole series repeats."""
        return self if self.seed is None else replace(self, seed=f"{self.seed}+")

    @staticmethod
    def like(field: Minefield) -> Deal:
        meant_fair = field.guaranteed or field.draws > 1
        size = field.height, field.width, len(field.mines)
        return Deal(*size, meant_fair, field.counter, None, field.first_click)


class MineGame(BaseGame):
    """`board` is what the player sees. `clicks` are the cells opened, and they rebuild it."""

    PASSING = (*BaseGame.PASSING, "_insisting", "undealt")

    def __init__(
        self,
        deal: Deal,
        mode: str = "normal",
        techniques: Any = None,
        field: Minefield | None = None,
    ) -> None:
        super().__init__(check_mode(mode, MODES[:3]), toolbox("minesweeper", techniques))
        self.deal, self.field = deal, field
        if field is None:
            deal.check()
        self.restart()

    def restart(self) -> None:
        """The same mines again, with only the first click opened."""
        self.clicks: list[Cell] = []
        self.opened: set[Cell] = set()
        self.flags: set[Cell] = set()
        self.exploded: Cell | None = None
        self.undealt: Cell | None = None  # a first click for which no fair layout was found
        self.proofs: dict[Cell, str] = {}  # the technique of each justified move, by its first cell
        self._insisting: Sequence[Cell] = ()
        self.say()
        self._look()
        if first := self.field.first_click if self.field else self.deal.first_click:
            self.reveal([first])

    def new_deal(self) -> None:
        self.deal.check()
        self.deal, self.field = self.deal.following(), None
        self.tally.clear()
        self.revealed = set()
        self.restart()

    def accept_ordinary(self) -> None:
        """Where no fair layout was found, play one that may need a guess."""
        if self.undealt:
            # The deal's own seed would give its first draw, which is known to need one.
            self.field = replace(self.deal.following(), no_guess=False).lay(self.undealt)
            self.restart()

    def _look(self) -> None:
        deal = self.deal
        if self.field:
            self.board = self.field.visible(self.opened, deal.counter)
        else:
            grid = ((".",) * deal.width,) * deal.height
            self.board = Minesweeper(grid, deal.mines if deal.counter else None)

    @property
    def position(self) -> Position[Any]:
        """The visible board, with the flags as mines."""
        return Position.start(self.board).place(dict.fromkeys(self.flags, MINE))

    @property
    def to_open(self) -> int:
        return self.deal.height * self.deal.width - self.deal.mines

    @property
    def solved(self) -> bool:
        return len(self.opened) == self.to_open

    @property
    def lost(self) -> bool:
        return self.exploded is not None

    # Moves

    def open(self, cell: Cell) -> None:
        """Open a covered cell; or, on a number with all its flags, the cells around it."""
        self.check_cell(cell)
        cells = self._around_satisfied(cell) if cell in self.opened else [cell]
        cells = [cell for cell in cells if cell not in self.flags]
        if cells and not self.over and self._allowed(cells, SAFE):
            self.reveal(cells)

    def flag(self, cell: Cell) -> None:
        """Put a flag on a covered cell, or take it off."""
        self.check_cell(cell)
        if cell in self.opened or self.over:
            return
        if cell in self.flags:
            self.say()
            self.flags.remove(cell)
        elif self._allowed([cell], MINE):
            self.flags.add(cell)

    def check_cell(self, cell: Cell) -> None:
        if cell not in self.board:
            raise PuzzleError(Text("{cell} is not a cell of this grid.", cell=repr(cell)))

    def _around_satisfied(self, cell: Cell) -> list[Cell]:
        around = self.board.around(cell)
        satisfied = len(self.flags.intersection(around)) == self.board.numbers[cell]
        return [other for other in around if satisfied and other not in self.opened]

    def _allowed(self, cells: Sequence[Cell], value: int) -> bool:
        """Proof mode refuses a guess. Where no cell is provably safe, a second click insists."""
        self.say()
        insisting, self._insisting = self._insisting, ()
        if not self.proving or (value == SAFE and (not self.field or cells == insisting)):
            return True
        judgement = advice.judge(self.board, self.flags, cells, value, self.techniques)
        if self.mode == "strict" and judgement.verdict != "justified":
            judgement = not_proved()
        unproved = value == SAFE and judgement.verdict in ("unjustified", "unknown")
        if unproved and not advice.safe_cells(self.board):
            self._insisting, remark = cells, judgement.remark
            leave = Text("No cell could be proved safe. To take the risk, open this one again.")
            remark = replace(remark, sentences=[*remark.sentences, leave])
            judgement = judgement._replace(remark=remark)
        if accepted := self.accepts(judgement, cells):
            self.proofs[cells[0]] = judgement.technique
        return accepted

    def used(self) -> list[str]:
        return [name for cell, name in self.proofs.items() if cell in self.flags | self.opened]

    def reveal(self, cells: Sequence[Cell]) -> None:
        """Open cells, with no judgement. The first click lays the mines."""
        try:
            self.field = field = self.field or self.deal.lay(cells[0])
        except NoFairLayout:
            self.undealt = cells[0]
            return None
        self.undealt = None
        if mines := [cell for cell in cells if cell in field.mines]:
            self.exploded = mines[0]
            self.clicks.append(mines[0])
            return self.say(advice.after_loss(self.board, self.flags, mines[0], self.techniques))
        for cell in cells:
            if cell not in self.opened:
                self.clicks.append(cell)
                self.opened |= field.opening(cell)
        self.flags = set(field.mines) if self.solved else self.flags - self.opened
        self._look()

    # Hints

    def find_hint(self) -> Hint:
        if not self.field:
            centre = (self.deal.height // 2, self.deal.width // 2)
            safe = Text(
                "The mines are laid after your first click: any cell is safe to start with."
            )
            stage = Remark(Text("Where to look"), [safe], highlight=[centre], more=Text("Apply it"))
            return Hint([stage], Move({centre: SAFE}))
        proof = advice.next_proof(self.board, self.flags, self.techniques)
        if proof is None:
            return Hint([advice.nothing_forced(self.board, self.flags)])
        _, step = proof
        move = Move(advice.news(step, self.flags))
        done = advice.grounded(applied(step), proof, self.flags)
        return Hint(advice.stages(proof, self.flags), move, done, step.technique.name)

    def carry_out(self, hint: Hint) -> None:
        values = hint.move.values if hint.move else {}
        self.say(hint.done)
        self.flags |= {cell for cell, value in values.items() if value == MINE}
        if safe := [cell for cell, value in values.items() if value == SAFE]:
            self.reveal(safe)
