"""A live Minesweeper game as text. Its "puzzle" is the minefield, once the mines are laid."""

from __future__ import annotations

import json
from typing import Any

from ...model import PuzzleError, Text
from ...puzzles.minesweeper import Minefield
from ..save_format import END, Fact, Save, cells_text, common_lines, read_cell, read_count, reading
from .game import Deal, MineGame


def write_mine_game(game: MineGame) -> str:
    lines = [*common_lines(game), f"deal {json.dumps(vars(game.deal), default=int)}"]
    lines += [f"open {cells_text(game.clicks)}"] if game.clicks else []
    lines += [f"flags {cells_text(sorted(game.flags))}"] if game.flags else []
    lines += [f"proved {cells_text([cell])} {name}" for cell, name in game.proofs.items()]
    return "\n".join([*lines, "puzzle", str(game.field or ""), END, ""])


def read_mine_game(save: Save, techniques: Any = None) -> MineGame:
    field = Minefield.read(save.puzzle_text) if save.puzzle_text.strip() else None
    if not (deals := [fact for fact in save.facts if fact.key == "deal"]):
        raise PuzzleError(Text("This saved game is cut short: its puzzle is missing."))
    with reading(deals[0]):
        deal = _read_deal(deals[0].rest, field)
        game = MineGame(deal, save.get("mode", "normal"), techniques, field)
    for fact in save.facts:
        with reading(fact):
            _restore(game, fact, field)
    return game


def _read_deal(text: str, field: Minefield | None) -> Deal:
    try:
        said = dict(json.loads(text))
        click = said.pop("first_click", None)
        deal = Deal(**said, first_click=click and tuple(click))
    except TypeError:
        raise ValueError from None
    size = deal.height, deal.width, deal.mines
    if field and size != (field.height, field.width, len(field.mines)):
        raise ValueError
    return deal


def _restore(game: MineGame, fact: Fact, field: Minefield | None) -> None:
    if fact.key == "count":
        read_count(game, fact.rest)
    elif fact.key == "proved":
        word, name = fact.rest.split(maxsplit=1)
        game.proofs[read_cell(word)] = name
    elif fact.key in ("open", "flags"):
        cells = [read_cell(word) for word in fact.rest.split()]
        for cell in cells:
            game.check_cell(cell)
        if fact.key == "flags":
            game.flags = set(cells) - game.opened
        elif field is None:
            raise PuzzleError(Text("This saved game is cut short: its puzzle is missing."))
        else:
            game.reveal(cells[:-1])
            game.reveal(cells[-1:])  # apart, because it may be the mine that ended the game
    elif fact.key not in ("mode", "deal", "state"):
        raise ValueError
