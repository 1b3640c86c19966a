"""`play`, `challenge`, `minesweeper` and `resume`.

Each function here returns a controller. It shows as a live grid where anywidget is installed,
and otherwise as a picture that is played by calling its methods.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ..game import BaseGame, Challenge, Game
from ..game.challenge import random_grid
from ..game.minesweeper.game import Deal, MineGame
from ..game.minesweeper.save_format import read_mine_game
from ..game.named_games import NamedGames, Slot
from ..game.save_format import Save, read_game
from ..model import Cell, Puzzle, PuzzleError, Text
from ..puzzles.minesweeper import Minefield
from ..support.calls import typechecked
from .minesweeper import MinePlay
from .widgets.challenge_controller import ChallengePlay
from .widgets.puzzle_controller import Play

G = TypeVar("G", bound=BaseGame)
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

    With a `name`, the moves are kept when the cell is run again or the kernel restarts. If the
    name comes back with another puzzle, the saved game is offered.
    With `mode="proof"`, each move must be justified; `mode="strict"` also gives no hint, and
    keeps the cells on which a move was refused. `techniques` replaces those that hints and proof
    mode use, and `level` keeps those up to that level. `hints=False` takes all help away.
    Given a `Minefield`, this is a live game of Minesweeper.
    """
    if isinstance(puzzle, Minefield):
        if position is not None:
            raise PuzzleError(Text("A minefield is played from its first click, with no position."))
        if level is not None or not hints:
            raise PuzzleError(Text("A minefield takes neither `level` nor `hints`."))
        live = MineGame(Deal.like(puzzle), mode, techniques, puzzle)
        read = partial(read_mine_game, techniques=techniques)
        return MinePlay(*_named(live, name, f"{mode}\n{puzzle}", read))
    game = Game(puzzle, mode, position, techniques, level, hints)
    game, named = _named(
        game, name, game.identity, partial(read_game, techniques=techniques), puzzle=puzzle
    )
    if named and (watch := WATCHED.get(puzzle)):
        slot, own = named.games[0]
        slot.played = partial(watch, own)
        slot.played()
    return Play(game, named)


@typechecked
def challenge(
    size: int = 10, seed: int | str | None = None, name: str | None = None
) -> ChallengePlay:
    """The game Edel: a random nonogram, a limited number of errors, and one hint."""
    fresh: Game = Challenge(random_grid(size, seed))
    return ChallengePlay(*_named(fresh, name, f"challenge\n{size}\n{seed!r}", read_game), seed)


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
    return MinePlay(*_named(MineGame(deal, mode), name, f"{mode}\n{deal}", read_mine_game))


@typechecked
def resume(text: str, techniques: Any = None) -> Any:
    """The game whose `save()` gave this text, with its moves."""
    save = Save(text)
    if save.get("deal"):
        return MinePlay(read_mine_game(save, techniques))
    game = read_game(save, techniques)
    return ChallengePlay(game) if isinstance(game, Challenge) else Play(game)


def _named(
    fresh: G, name: str | None, which: str, read: Callable[[Save], G], **own: Any
) -> tuple[G, NamedGames[G] | None]:
    """The game to show, and what is saved under its name. `own` helps to read its own save."""
    if name is None:
        return fresh, None

    def read_alike(text: str, **known: Any) -> G:
        game = read(Save(text), **known)
        if (game.mode, game.helps) != (fresh.mode, fresh.helps):
            raise PuzzleError(Text("This game was saved in another mode."))
        return game

    named = NamedGames(Slot(name, which), fresh, partial(read_alike, **own), read_alike)
    return named.game, named
