from functools import cache
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.api import as_technique
from puzzlelib.engine import steps
from puzzlelib.engine.deduction import steps_at
from puzzlelib.puzzles.fillomino import Fillomino
from puzzlelib.puzzles.fillomino.generator import solved_grid, thinned

BOARDS = [  # technique, grid, cell, the number placed there (or minus the one ruled out)
    ("walled-off", "1 . .", (0, 1), -1),
    ("equal-neighbours", "2 2 .", (0, 2), -2),
    ("given-border", "borders r1c1|r1c2/3 ./. .", (0, 1), -3),
    ("single-exit", "2 1/. .", (1, 0), 2),
    ("merge-too-large", "2 . 2/. . .", (0, 1), -2),
    ("no-rectangle", "no rectangles/3 3 ./. . .", (0, 2), -3),
    ("lone-cell", "2 2 . 2 2", (0, 2), 1),
    ("exact-room", ". 3 . 1", (0, 0), 3),
    ("forced-join", ". 4 . 4 .", (0, 2), 4),
    ("bottleneck", ". 4 . . .", (0, 3), 4),
    ("domino", "3 3 3/. . 1", (1, 0), 2),
    ("unknown-size", ". . ./1 2 2", (0, 2), 3),
    ("all-or-none", ". . 2 ./1 . . .", (0, 1), -2),
    ("pocket-area", "4 . ./. . 1", (0, 2), 4),
    ("two-doors", "3 3/. ./4 4/1 4", (1, 0), -1),
    ("small-pocket", "2 2 1/. . ./1 2 2", (1, 0), 3),
    ("dead-end", "2 2 . . .", (0, 3), -1),
    ("out-of-reach", "1 4 3 3/6 4 4 3/6 6 4 ./6 6 6 .", (3, 3), -3),
    ("hidden-region", ". 5 5 1/. 5 2 2/4 . . ./4 3 3 .", (2, 3), 1),
    ("every-shape", ". 6 6 ./. . . ./5 . 5 5", (2, 1), 5),
    ("no-room", "1 . 6 6/2 . . 2/. 6 . .", (0, 1), -2),
    ("competing-regions", ". . 5 ./4 . 5 5/. 3 . .", (2, 2), 3),
    ("stranded-cell", "4 . . ./4 5 5 1/. . . 6/. . . .", (2, 0), 4),
    ("one-or-two", "9 9 9 9/. 1 . ./2 . 9 9/. 4 4 .", (1, 2), -2),
]


def grid(text):
    return Fillomino.read(text.replace("/", "\n"))


@cache
def explanations():
    """Ordinary puzzles, variants, and some with too few clues."""
    rng, found = Random(0), []
    for index in range(14):
        full = solved_grid(6, 7, rng, index == 0, 6 * (index == 1))
        puzzle = thinned(full, 4, rng)
        puzzle = puzzle.with_clues(dict.fromkeys(rng.sample(list(puzzle.clues), index % 3), "."))
        found.append(pz.explain(puzzle, pz.techniques(puzzle, 4)))
    return found


def follows(step, position):
    again = steps_at(step.technique, position, step.place)
    return any(
        step.placed.items() <= other.placed.items()
        and all(ns <= other.ruled_out.get(cell, set()) for cell, ns in step.ruled_out.items())
        for other in again
    )


def test_each_step_follows_from_the_steps_listed_before_it():
    for explanation in explanations():
        for position, step in zip(explanation.positions(), explanation.steps):
            assert all(set(ns) <= position.ruled_out(cell) for cell, ns in step.notes.items())
            assert follows(step, position), (position, step)


def test_each_step_follows_from_what_it_declares():
    for explanation in explanations():
        for position, step in zip(explanation.positions(), explanation.steps):
            bare = explanation.start.place({cell: position[cell] for cell in step.because})
            assert follows(step, bare.rule_out(step.notes)), (position, step)


def test_nothing_is_overlooked_when_stuck():
    stuck = [e for e in explanations() if e.status == "stuck"]
    assert stuck
    for explanation in stuck:
        deduction = pz.engine.Deduction(explanation.start, pz.techniques("fillomino", 4))
        list(deduction)
        for technique in pz.techniques("fillomino", 4):
            assert not list(steps(technique, deduction.position)), technique


def test_every_step_can_be_drawn_and_told():
    for explanation in explanations():
        examples = {
            s.technique.name: (p, s) for p, s in zip(explanation.positions(), explanation.steps)
        }
        for position, step in examples.values():
            assert "{" not in str(step)
            assert len(pz.picture(position, step).shapes) > len(pz.picture(position).shapes)


def test_a_hint_runs_on_to_a_number():
    hint = pz.hint(grid(". 2 . 2 2"))
    assert hint.placed == {(0, 0): 2}
    assert [step.ruled_out for step in hint.substeps] == [{(0, 2): {2}}]


@pytest.mark.parametrize(("name", "text", "cell", "number"), BOARDS, ids=[b[0] for b in BOARDS])
def test_boards(name, text, cell, number):
    technique, position = as_technique("fillomino", name), pz.Position.start(grid(text))
    easier = [t for t in pz.techniques("fillomino", technique.level) if t is not technique]
    deduction = pz.engine.Deduction(position, easier)
    found = list(steps(technique, position))
    for _ in deduction:  # some boards need the notes of easier techniques
        found += steps(technique, deduction.position)
    assert any(
        step.placed.get(cell) == number or -number in step.ruled_out.get(cell, ()) for step in found
    )


def test_a_suppose_can_be_replayed_from_the_steps_listed_before_it():
    seen = set()
    for explanation in explanations():
        if explanation.status == "stuck":
            further = pz.explain(explanation.start.puzzle, budget=250_000)
            for position, step in zip(further.positions(), further.steps):
                if step.assumed:
                    seen.add(bool(step.assumed.placed))
                    position = position.after(step.assumed)
                    for substep in step.substeps:
                        assert follows(substep, position), (position, substep)
                        position = position.after(substep)
                    assert list(pz.engine.violations(position))
    assert seen


def test_a_stuck_explanation_leaves_nothing_for_a_hint():
    stuck = [e for e in explanations() if e.status == "stuck"]
    assert any(e.position.notes() for e in stuck)
    for explanation in stuck:
        puzzle = explanation.start.puzzle
        assert pz.hint(puzzle, explanation.position, pz.techniques(puzzle, 4)) is None


def test_a_run_on_one_region_is_one_step():
    [corridor] = pz.explain(grid("4 . . .")).steps
    assert corridor.technique.name == "single-exit"
    assert pz.hint(grid(". 5 . . . ."), techniques="bottleneck").cells == [(0, 2), (0, 3), (0, 4)]
    assert pz.hint(grid("2 . 2/. . ./2 . ."), None, "merge-too-large").cells == [(0, 1), (1, 0)]


def test_no_argument_short_of_a_supposition_has_over_ten_screens():
    steps = [step for explanation in explanations() for step in explanation.steps]
    assert 3 < max(len(step.frames) for step in steps) < 10


def test_a_wall_stops_the_number_that_is_written_beside_it():
    position = Fillomino.read_picture([], ["3| .- .", ". . ."])
    assert pz.hint(position.puzzle, position, "wall-or-link").ruled_out == {
        (0, 1): {3},
        (0, 2): {3},
    }


def test_the_number_that_bars_a_cell_is_ringed():
    position = pz.position(grid(". . ./1 . ."))
    drawing = pz.picture(position, pz.hint(position.puzzle, position, "unknown-size"))
    rings = [s for s in drawing.shapes if getattr(s, "stroke", "") == "purple"]
    assert [(s.x, s.y) for s in rings] == [(drawing.origin[0] + 0.5, drawing.origin[1] + 1.5)]


def test_a_run_of_notes_is_written_as_a_range():
    drawing = pz.picture(pz.position(grid(". .")).rule_out({(0, 0): {1, 2, 3, 4, 5, 8}}))
    assert "≠1–5,8" in [getattr(shape, "text", "") for shape in drawing.shapes]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("unknown-size", ". . ./1 . .", "not of size 1 (it would touch a ringed one)"),
        ("pocket-area", "4 . ./. . 1", "r1c3 is not 1 (it would touch a ringed one)"),
        ("two-doors", "3 3/. ./4 4/1 4", "finds only 2 of its cells"),
    ],
)
def test_a_sentence_gives_each_premise(name, text, words):
    assert words in str(pz.hint(grid(text), techniques=name))
