"""A game as text: a version line, one fact a line, the puzzle, an end line. See docs/playing.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from textwrap import dedent
from typing import Any, NamedTuple

from ..formats import parse
from ..model import Cell, Position, Puzzle, PuzzleError, Text
from ..support.checks import check_values
from .base import BaseGame, check_level
from .challenge import Challenge
from .game import Game
from .moves import Move, move_between

HEADER, VERSION = "puzzlelib game", 2
END = "end of save"  # the last line of every save, but for those of format 1
_CELL = r"r(\d{1,3})c(\d{1,3})"  # from 1, and in English whatever the language
_SIDES = {"wall-right": -1, "wall-below": -2, "link-right": -3, "link-below": -4}  # as notes


class Fact(NamedTuple):
    line: int
    key: str
    rest: str


class Save:
    """The text of a saved game, cut into facts and the puzzle's own text."""

    def __init__(self, text: str) -> None:
        lines = dedent(text).strip().splitlines() if isinstance(text, str) else []
        version = re.fullmatch(rf"\ufeff?{HEADER} (\d{{1,6}})\s*", lines[0]) if lines else None
        if not version:
            raise PuzzleError(
                Text('A saved game starts with "{header}".', header=f"{HEADER} {VERSION}"), 1
            )
        if int(version[1]) not in (1, VERSION):
            cause = Text(
                "This game was saved by another version of the course (format {n}).", n=version[1]
            )
            raise PuzzleError(cause, 1)
        stripped = [line.strip() for line in lines]
        self.sealed = int(version[1]) > 1
        if "puzzle" not in stripped:
            raise PuzzleError(Text("This saved game is cut short: its puzzle is missing."))
        if self.sealed and lines.pop().strip() != END:
            cause = Text('This saved game is cut short: its last line should be "{end}".', end=END)
            raise PuzzleError(cause, len(stripped))
        end = stripped.index("puzzle")
        words = [(n, line.partition(" ")) for n, line in enumerate(stripped[1:end], 2) if line]
        self.facts = [Fact(n, key, rest.strip()) for n, (key, _, rest) in words]
        self.puzzle_text = "\n" * (end + 1) + "\n".join(lines[end + 1 :])  # keeps line numbers

    def get(self, key: str, default: str = "") -> str:
        return next((fact.rest for fact in self.facts if fact.key == key), default)


@contextmanager
def reading(fact: Fact) -> Iterator[None]:
    """Whatever goes wrong with a fact is reported with its line."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(error.cause, fact.line) from None
    except ValueError:
        cause = Text(
            '"{text}" makes no sense in a saved game.', text=f"{fact.key} {fact.rest}"[:60]
        )
        raise PuzzleError(cause, fact.line) from None


def cells_text(cells: Iterable[Cell]) -> str:
    return " ".join(f"r{r + 1}c{c + 1}" for r, c in cells)


def read_cell(word: str) -> Cell:
    match = re.fullmatch(_CELL, word)
    if not match:
        raise PuzzleError(Text("{cell} is not a cell of this grid.", cell=repr(word[:20])))
    return int(match[1]) - 1, int(match[2]) - 1


def move_text(move: Move) -> str:
    """r1c2=3 writes a value, r1c2=. rubs it out, and r1c2!wall-right,4 leaves these notes."""
    names = {note: name for name, note in _SIDES.items()}
    values = [f"{cells_text([c])}={'.' if v is None else v}" for c, v in move.values.items()]
    notes = [
        f"{cells_text([cell])}!{','.join(names.get(n, str(n)) for n in sorted(left))}"
        for cell, left in move.notes.items()
    ]
    return " ".join(values + notes)


def read_move(text: str) -> Move:
    values: dict[Cell, int | None] = {}
    notes = {}
    for word in text.split():
        cell, sign, rest = re.split("([=!])", word)
        if sign == "=":
            values[read_cell(cell)] = None if rest == "." else int(rest)
        else:
            notes[read_cell(cell)] = frozenset(
                _SIDES.get(n) or int(n) for n in rest.split(",") if n
            )
    return Move(values, notes)


def common_lines(game: BaseGame) -> list[str]:
    counts = [f"count {n} {what} {name}".strip() for (what, name), n in sorted(game.tally.items())]
    return [f"{HEADER} {VERSION}", f"mode {game.mode}", *counts]


def read_count(game: BaseGame, text: str) -> None:
    n, what, *name = text.split(maxsplit=2)
    game.tally[what, "".join(name)] = max(0, int(n))


def write_game(game: Game) -> str:
    puzzle, lines = game.puzzle, common_lines(game)
    credits = {"title": puzzle.title, "author": puzzle.author}
    lines += [f"{key} {' '.join(words.split())}" for key, words in credits.items() if words]
    lines += [f"level {game.level}"] * bool(game.level)
    lines += ["hints off"] * (not game.helps)
    lines += [f"refused {cells_text(sorted(game.refused))}"] * bool(game.refused)
    if opening := move_between(Position.start(puzzle), game.opening):
        lines.append(f"start {move_text(opening)}")
    hinted = game.hinted_after if isinstance(game, Challenge) else None
    undone = [("undone", move) for move in reversed(game.history.undone)]
    for index, (key, move) in enumerate(
        [*(("move", move) for move in game.history.moves), *undone]
    ):
        lines += ["hint"] * (index == hinted)
        lines += [f"{key} {move_text(move)}", *[f"by {move.technique}"] * bool(move.technique)]
    lines += ["hint"] * (hinted == len(game.history.moves))
    if isinstance(game, Challenge) and game.errors:
        lines.append(f"errors {cells_text(game.errors)}")
    statement = replace(puzzle, title="", author="")
    return "\n".join([*lines, "puzzle", str(statement), END, ""])


def with_state(text: str, state: str = "{}") -> str:
    """A save with this JSON as its `state` line. An empty state needs no line."""
    text = re.sub(r"\nstate \{.*", "", text)
    return text if state == "{}" else text.replace("\npuzzle\n", f"\nstate {state}\npuzzle\n", 1)


def read_game(save: Save, techniques: Any = None, puzzle: Puzzle | None = None) -> Game:
    """The game that was saved. Its puzzle is read from the text, unless it is already known."""
    puzzle = puzzle or _read_puzzle(save)
    mode = save.get("mode", "normal")
    level = None
    for fact in (fact for fact in save.facts if fact.key == "level"):
        with reading(fact):
            level = check_level(int(fact.rest))
    game = Challenge(puzzle) if mode == "challenge" else Game(puzzle, mode, None, techniques, level)
    for fact in save.facts:
        with reading(fact):
            _restore(game, fact)
    for _ in (fact for fact in save.facts if fact.key == "undone"):
        game.history.undo()
    return game


def replay(save: Save, game: Game) -> list[Move]:
    """Play a save's moves again in a fresh game, which judges them by its own puzzle and level.

    The save is believed only about its refusals. The result is the moves that were not accepted.
    """
    rejected = []
    for fact in save.facts:
        with reading(fact):
            if fact.key == "refused":
                _restore(game, fact)
            elif fact.key == "move" and (move := game.cleaned(read_move(fact.rest))):
                game.play(move)
                rejected += [move] * bool(game.cleaned(move))
    return rejected


def _read_puzzle(save: Save) -> Puzzle:
    puzzle = parse(save.puzzle_text) if save.puzzle_text.strip() else None
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(Text("This saved game is cut short: its puzzle is missing."))
    return replace(puzzle, title=save.get("title"), author=save.get("author"))


def _restore(game: Game, fact: Fact) -> None:
    if fact.key == "start" and not game.history.moves:
        opening = game.cleaned(read_move(fact.rest)).applied_to(game.position)
        game.opening = game.history.positions[0] = opening
    elif fact.key in ("move", "undone"):
        game.history.add(game.cleaned(read_move(fact.rest)))
    elif fact.key == "by" and game.history.moves:
        game.history.moves[-1] = replace(game.history.moves[-1], technique=fact.rest)
    elif fact.key == "hint" and isinstance(game, Challenge):
        game.resume_hint()
    elif fact.key == "count":
        read_count(game, fact.rest)
    elif fact.key == "errors" and isinstance(game, Challenge):
        game.errors = [read_cell(word) for word in fact.rest.split()]
        check_values(game.position, [(cell, 0) for cell in game.errors])
    elif fact.key == "refused":
        game.refused |= set(map(read_cell, fact.rest.split()))
        check_values(game.position, [(c, (game.puzzle.values or (1,))[0]) for c in game.refused])
    elif (fact.key, fact.rest) == ("hints", "off"):
        game.helps = False
    elif fact.key not in ("mode", "level", "title", "author", "state"):
        raise ValueError
