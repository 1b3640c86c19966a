"""What a notebook shows for each thing of the library. See `support/showing.py`."""

from __future__ import annotations

from functools import partial
from os import PathLike
from typing import Any

from ..api.auditing import Novelty
from ..engine import Audit, Explanation, Verdict
from ..model import Position, Puzzle, PuzzleError, Step, Text
from ..puzzles.minesweeper import Minefield
from ..puzzles.minesweeper.analysis import Odds
from ..puzzles.minesweeper.look import heat
from ..puzzles.minesweeper.solver import laid_out
from ..shapes import Drawing
from .picture import board, captioned, picture, side_by_side
from .saving import printed, save_picture
from .svg import to_svg
from .widgets.controller import Controller, widgets_available
from .widgets.replay import Replay


def svg(thing: Any) -> str | None:
    drawing = drawing_of(thing)
    return to_svg(drawing) if drawing else None


def widget(explanation: Explanation, **options: Any) -> Any:
    return Replay(explanation)._repr_mimebundle_(**options) if widgets_available() else None


def save(thing: Any, path: str | PathLike[str]) -> None:
    save_picture(partial(printed, drawn(thing)), path)


def drawn(thing: Any) -> Drawing:
    if drawing := drawing_of(thing):
        return drawing
    raise PuzzleError(Text("There is no picture of this. {what}", what=repr(thing)))


def drawing_of(thing: Any) -> Drawing | None:
    match thing:
        case Drawing():
            return thing
        case Explanation():
            return picture(thing.position, caption=repr(thing))
        case Verdict(solutions=()) | Audit(counter_example=None):
            return None
        case Verdict():
            boards = [board(each, highlight=thing.differences) for each in thing.solutions]
            return captioned(side_by_side(*boards), repr(thing))
        case Audit(counter_example=wrong) if wrong:
            step = picture(wrong.position, wrong.step, caption=Text("What it concludes"))
            denied = picture(
                wrong.solution, highlight=wrong.cells, caption=Text("A valid solution")
            )
            return captioned(side_by_side(step, denied), repr(thing))
        case Novelty(gains=()):
            return drawing_of(thing.audit)
        case Novelty():
            return picture(*thing.gains[0][:2], caption=repr(thing))
        case Odds():
            return board(thing.position, extra=heat(thing))
        case Minefield():
            return picture(laid_out(thing.visible(thing.safe_cells), thing.mines))
        case Puzzle() | Position():
            return picture(thing)
        case Controller():
            return thing.still(thing._told())
        case Step():
            raise PuzzleError(Text("A step is drawn on its grid: pz.picture(position, step)."))
        case object(drawing=draw) if callable(draw):  # a chart of `scheduling`
            return draw()  # type: ignore[no-any-return]
    raise PuzzleError(Text("Expected a puzzle, not {what}.", what=type(thing).__name__))
