"""`play`, `challenge`, `minesweeper` and `resume`.

Each function here returns a controller. It shows as a live grid where anywidget is installed,
and otherwise as a picture that is played by calling its methods.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ..api import solve
from ..game import Challenge, Game, Remark
from ..game.challenge import random_grid
from ..game.minesweeper.game import Deal, MineGame
from ..game.minesweeper.save_format import read_mine_game
from ..game.mistakes import PATIENCE
from ..game.save_format import Save, read_game
from ..model import Cell, Puzzle, PuzzleError, Text
from ..puzzles.minesweeper import Minefield
from ..support.calls import typechecked
from .minesweeper import MinePlay
from .widgets.challenge_controller import ChallengePlay
from .widgets.game_controller import GameController
from .widgets.puzzle_controller import Play
from .widgets.reasons_controller import ReasonsPlay

C = TypeVar("C", bound=GameController[Any])
P = TypeVar("P", bound=Play)
WATCHED: dict[Any, Callable[[Game], None]] = {}  # puzzles whose named games answer an exercise


@typechecked
def play(
    puzzle: Puzzle | Minefield,
    name: str | None = None,
    mode: str = "normal",
    position: Any = None,
    techniques: Any = None,
    *,
    level: int | None = None,
    hints: bool = True,
) -> Any:
    """A grid to play, with hints. The result has `position`, `solved` and `save()`.

    In a notebook, the moves are kept with its cell; with a `name`, under that name, and in a file
    where the course's extension is missing. If the puzzle changes, the saved game is offered.
    With `mode="proof"`, each move must be justified; `mode="strict"` also gives no hint, and
    keeps the cells on which a move was refused. With `mode="test"`, the player gives each move's
    reason, and nothing is judged until it is marked. `techniques` replaces those that hints and
    proof mode use, and `level` keeps those up to that level. `hints=False` takes all help away.
    Given a `Minefield`, this is a live game of Minesweeper.
    """
    if isinstance(puzzle, Minefield):
        if position is not None:
            raise PuzzleError(Text("A minefield is played from its first click, with no position."))
        if level is not None or not hints:
            raise PuzzleError(Text("A minefield takes neither `level` nor `hints`."))
        live = MineGame(Deal.like(puzzle), mode, techniques, puzzle)
        return _named(MinePlay(live, f"{mode}\n{puzzle}", techniques), name)
    sort = ReasonsPlay if mode == "test" else Play
    return grid_of(sort, Game(puzzle, mode, position, techniques, level, hints), name, techniques)


def grid_of(sort: type[P], game: Game, name: str | None, techniques: Any = None) -> P:
    """A controller for a game, with what is saved under its name."""
    grid = _named(sort(game, game.identity, techniques), name)
    if grid._named and (watch := WATCHED.get(game.puzzle)):
        slot, own = grid._named.games[0]
        slot.played = partial(watch, own["game"])
        slot.played()
    return grid


@typechecked
def challenge(
    size: int = 10, seed: int | str | None = None, name: str | None = None
) -> ChallengePlay:
    """The game Edel: a random nonogram, a limited number of errors, and one hint."""
    fresh: Game = Challenge(random_grid(size, seed))
    return _named(ChallengePlay(fresh, f"challenge\n{size}\n{seed!r}", seed), name)


@typechecked
def minesweeper(
    height: int = 9,
    width: int = 9,
    mines: int = 10,
    no_guess: bool = True,
    counter: bool = False,
    seed: int | str | None = None,
    mode: str = "normal",
    first_click: Cell | None = None,
    name: str | None = None,
    *,
    seconds: float = 0.25,
) -> MinePlay:
    """A live game. The mines are laid after the first click, so that no guess is ever needed.

    The usual sizes are (9, 9, 10), (16, 16, 40) and (16, 30, 99). `no_guess=False` deals an
    ordinary board. With `counter`, hints and the deal may use the total number of mines.
    `seconds` bounds the search for a fair board, unless there is a seed.
    """
    deal = Deal(height, width, mines, no_guess, counter, seed, first_click, seconds)
    return _named(MinePlay(MineGame(deal, mode), f"{mode}\n{deal}"), name)


@typechecked
def resume(text: str, techniques: Any = None) -> Any:
    """The game whose `save()` gave this text, with its moves."""
    save = Save(text)
    if save.get("deal"):
        return MinePlay(read_mine_game(save, techniques), text, techniques)
    game = read_game(save, techniques)
    if not save.sealed and solve(game.puzzle, budget=PATIENCE).status == "none":
        doubt = Text("Its puzzle has no solution. Look whether the text has lost its last lines.")
        game.say(Remark(Text("This save may be cut short"), [doubt], "warn"))
    if isinstance(game, Challenge):
        return ChallengePlay(game, text)
    return (ReasonsPlay if game.mode == "test" else Play)(game, text, techniques)


def _named(grid: C, name: str | None) -> C:
    return grid._keep_as(name, grid._which)
