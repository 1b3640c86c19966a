import copy
import os
from itertools import islice

import pytest

import puzzlelib as pz
from authoring import atlas
from puzzlelib.course.drills import example
from puzzlelib.course.drills.bank import bank, decode, encode
from puzzlelib.course.ladders import images
from puzzlelib.engine import Deduction, steps
from puzzlelib.support.sides import side_of, sides_in

FULL = bool(os.environ.get("PUZZLELIB_FULL"))  # set by `start.py test --full`
KINDS = ["akari", "nonogram", "fillomino", "minesweeper"]
TOOLS = {False: "wall", True: "link"}
TECHNIQUES = [t for kind in KINDS for t in pz.techniques(kind)]
each_technique = pytest.mark.parametrize(
    "technique", TECHNIQUES, ids=lambda t: f"{t.kind}-{t.name}"
)


def answer(drill, step):
    """Play one conclusion of a step."""
    if step.placed:
        return drill.mark(*next(iter(step.placed.items())))
    cell, values = next(iter(step.ruled_out.items()))
    if side := side_of(cell, min(values)):
        return (drill.link if side.linked else drill.wall)(side[:2])
    return drill.note(cell, min(values))


@each_technique
def test_the_bank_has_forty_solvable_positions_where_nothing_easier_applies(technique):
    lines = bank(technique.kind)[technique.name]
    positions = [decode(line) for line in lines]
    assert len(set(positions)) >= 40
    for line, position in zip(lines, positions):
        assert encode(technique.name, position) == line
        assert Deduction(position, pz.techniques(technique.kind)).easiest().technique is technique
        assert pz.solve(position.puzzle, position).solutions


@each_technique
def test_a_justified_move_scores_and_is_explained(technique):
    drill = pz.drill(technique.kind, technique.name)
    found = steps(technique, drill.position)
    step = (
        next(found) if technique.level == 5 else list(found)[-1]
    )  # any will do, not just the first
    answer(drill, step)
    assert (drill.score, drill.answered) == (1, 1)
    assert drill.view().tone == "good"
    assert "<svg" in example(technique.kind, technique.name)._repr_svg_()


def test_a_true_move_for_another_reason_does_not_score():
    drill = pz.drill("nonogram", "exact-fit")
    proved = {cell for step in steps(drill.technique, drill.position) for cell in step.placed}
    cell = next(cell for cell in drill.position.open_cells() if cell not in proved)
    drill.mark(cell, pz.solve(drill.position.puzzle).solutions[0][cell])
    assert drill.view().tone == "warn"
    answer(drill, next(steps(drill.technique, drill.position)))
    assert drill.view().tone == "good"
    assert (drill.score, drill.answered) == (0, 1)


def test_a_false_move_is_shown_its_refutation():
    drill = pz.drill("akari", "forced-neighbours")
    drill.mark(next(steps(drill.technique, drill.position)).cells[0], 0)
    assert "proves otherwise" in repr(drill)
    assert (drill.score, drill.answered) == (0, 1)


def test_a_drill_outlasts_its_bank():
    drill = pz.drill("minesweeper", "subtraction")
    count = 3 * len(bank("minesweeper")["subtraction"])
    assert len({drill.position, *(drill.next().position for _ in range(count - 1))}) == count


def shape(position):
    """The same for two positions that differ by a symmetry, and for some others too."""
    puzzle = position.puzzle
    if puzzle.kind == "nonogram":
        return tuple(sorted(min(clue, clue[::-1]) for clue in puzzle.line_clues))
    rows = [
        [puzzle.clues.get((r, c), ".") for c in range(puzzle.width)] for r in range(puzzle.height)
    ]
    return tuple(min(images(["".join(clue[-1] for clue in row) for row in rows])))


@pytest.mark.parametrize(
    "technique",
    [pytest.param(t, marks=[pytest.mark.full] * (n % 4 > 0)) for n, t in enumerate(TECHNIQUES)],
    ids=lambda t: f"{t.kind}-{t.name}",
)
def test_thirty_seeds_give_twenty_five_starts_that_fit(technique):
    starts = [pz.drill(technique.kind, technique.name, seed).position for seed in range(30)]
    assert len(set(map(shape, starts))) >= 25
    for position in starts:
        assert Deduction(position, pz.techniques(technique.kind)).easiest().technique is technique
        assert pz.solve(position.puzzle, position).solutions


@pytest.mark.parametrize("kind", KINDS)
def test_the_mixed_drill_asks_which_rule_applies(kind):
    drill = pz.drill(kind)
    for _ in range(5):
        drill.choose(drill.technique.name).next()
    assert (drill.score, drill.answered) == (5, 5)
    for _ in range(5):
        drill.choose(next(t for t in drill.choices if t is not drill.technique).name).next()
    assert drill.answered == 10
    assert drill.score < 8


def test_what_has_no_drill_is_refused():
    with pytest.raises(pz.PuzzleError, match="no technique"):
        pz.drill("akari", "subtraction")
    with pytest.raises(pz.PuzzleError, match="no drill"):
        pz.drill("akari", lambda position: None)


def test_the_atlas_is_up_to_date_and_has_forty_techniques():
    assert len([t for t in TECHNIQUES if t.level < 5]) >= 40
    assert atlas.TARGET.read_text("utf-8") == atlas.source(), "run python -m authoring.build atlas"


def as_a_player(drill, cell, value, holds):
    """Through the widget's own events, with the tool that it selects."""
    view = drill.view()
    if not view.numbers:
        return drill.handle({"type": "stroke", "cells": [cell], "tool": str(value)})
    if side := side_of(cell, value):
        return drill.handle({"type": "sides", "pairs": [side[:2]], "tool": TOOLS[side.linked]})
    tool = "number" if holds else "note"
    drill.handle({"type": "stroke", "cells": [cell], "tool": view.tools[0].name})
    for digits in range(1, len(str(value)) + 1):
        number, amends = int(str(value)[:digits]), digits > 1
        view = drill.handle(
            {"type": "number", "cell": cell, "number": number, "tool": tool, "amends": amends}
        )
        assert view.tone in ("plain", "good")
    return view


@each_technique
def test_every_justified_move_of_every_position_scores(technique):
    drill = pz.drill(technique.kind, technique.name)
    for _ in range(60 if FULL else 20):
        found = list(islice(steps(technique, drill.position), None if FULL else 3))
        claims = [(c, v, True) for step in found for c, v in step.placed.items()]
        claims += [(c, v, False) for s in found for c, vs in s.ruled_out.items() for v in vs]
        if drill.view().numbers:
            tools = [TOOLS[side.linked] for side in sides_in(found[0].ruled_out)] or ["note"]
            assert drill.view().tools[0].name == ("number" if found[0].placed else tools[0])
        for claim in dict.fromkeys(claims if FULL else claims[:1] + claims[-1:]):
            played = copy.copy(drill)
            played.missed = []
            assert as_a_player(played, *claim).tone == "good", (drill.position, claim)
            assert (played.score, played.answered, played.missed) == (1, 1, [])
        question = drill.view().question
        assert drill.next().view().question != question


def test_a_round_of_ten_ends_with_its_result_and_what_was_missed():
    drill = pz.drill("akari", "forced-neighbours")
    for n in range(1, 11):
        assert f"{n} of 10" in str(drill.view().badge)
        if n == 4:
            missed = drill.show().position
        elif n != 10:
            answer(drill, next(steps(drill.technique, drill.position)))
        view = drill.handle({"type": "button", "name": "next"})
    assert "8 of 10. You missed positions 4 and 10." in str(view.message[0])
    assert repr(drill.handle({"type": "slide", "value": 1}).board).startswith(repr(missed))
    assert "1 of 10" in str(drill.handle({"type": "button", "name": "next"}).badge)
    assert drill.missed == []
