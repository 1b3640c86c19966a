"""Each technique on lines chosen for it, then all of them against brute force."""

from collections import Counter
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.engine.deduction import steps_at
from puzzlelib.puzzles.nonogram import Nonogram, gallery
from tests.nonogram.naive import all_solutions, completions, random_line, random_picture

TECHNIQUES = pz.techniques("nonogram")
ON_ONE_LINE = TECHNIQUES[:-3]


def row(clue, known):
    """A position whose row is this line. Its columns are never read."""
    return pz.position(Nonogram([clue], [(1,)] * len(known)), known)


@pytest.mark.parametrize(
    ("name", "clue", "known", "after"),
    [
        ("finished-line", (), "???", "..."),
        ("finished-line", (2, 1), "?##??#?", ".##..#."),
        ("exact-fit", (2, 1, 3), "????????", "##.#.###"),
        ("exact-fit", (1, 2, 1), "#..????.", "#..##.#."),
        ("anchored-block", (3, 1), "#???????", "###.????"),
        ("anchored-block", (1, 2, 1), "???????#.#", "?????.##.#"),
        ("extreme-placements", (8,), "??????????", "??######??"),
        ("extreme-placements", (2, 1, 3), "??????????", "???????#??"),
        ("extreme-placements", (2, 1, 3), "????#?????", "?#??#??##?"),
        ("finished-block", (1, 1), "??#??", "?.#.?"),
        ("gap-too-small", (3,), "??.???????", "...???????"),
        ("out-of-reach", (3,), "????#?????", "..??#??..."),
        ("which-block", (2, 3), "??#?????????", ".?#?????????"),
        ("common-length", (1, 1, 3), "??#????????", "?.#.???????"),
        ("shortest-owner", (2, 2), "??.#????", "??.##???"),
        ("join-or-split", (1, 2, 1), "???#?#???", "???#.#???"),
        ("cannot-grow", (1, 2), "??#???", "?.#???"),
        ("enumeration", (1, 2), "???.??#.??", "???..?#.??"),
    ],
)
def test_the_easiest_technique_on_a_line(name, clue, known, after):
    position = row(clue, known)
    step = next(step for t in ON_ONE_LINE for step in steps_at(t, position, 0))
    assert (step.technique.name, repr(position.after(step))) == (name, after)


def test_two_runs_that_cannot_be_two_blocks_are_joined():
    (technique,) = (t for t in TECHNIQUES if t.name == "join-or-split")
    assert [step.placed for step in steps_at(technique, row((5,), "??#?#???"), 0)] == [{(0, 3): 1}]


def test_a_line_technique_follows_from_the_cells_that_it_names():
    rng, fired = Random(0), Counter()
    for clue, known in (random_line(rng, rng.randint(1, 12)) for _ in range(1200)):
        position = row(clue, known)
        for step in (step for t in ON_ONE_LINE for step in steps_at(t, position, 0)):
            kept = "".join(k if (0, i) in step.because else "?" for i, k in enumerate(known))
            for line in completions(clue, kept):
                assert all(line[c] == ".#"[v] for (_, c), v in step.placed.items()), (known, step)
            fired[step.technique.name] += 1
    assert set(fired) == {t.name for t in ON_ONE_LINE}


def test_no_technique_denies_a_solution():
    rng, fired, ambiguous = Random(1), set(), 0
    for _ in range(60):
        height, width = rng.choice([(4, 4), (3, 6), (5, 4), (2, 8), (4, 5)])
        picture = random_picture(rng, height, width, 0.42)
        puzzle = Nonogram.from_picture(picture)
        solutions = [pz.position(puzzle, text) for text in all_solutions(puzzle)]
        ambiguous += len(solutions) > 1
        truth = rng.choice(solutions)
        position = pz.position(puzzle, {c: truth[c] for c in puzzle.cells if rng.random() < 0.15})
        for technique in TECHNIQUES:
            for step, _ in zip(steps(technique, position), range(6)):
                fired.add(technique.name)
                premises = [c for c in step.because if position[c] is not None]
                for solution in solutions:
                    if all(solution[c] == position[c] for c in premises):
                        assert all(solution[c] == v for c, v in step.placed.items()), step
    assert ambiguous > 10
    assert {"edge-logic", "energetic-reasoning", "suppose", "enumeration"} <= fired


def test_techniques_and_pictures_survive_positions_with_no_solution():
    rng, broken = Random(2), 0
    for _ in range(25):
        puzzle = Nonogram.from_picture(random_picture(rng, 5, 6, 0.5))
        marks = {c: rng.randint(0, 1) for c in puzzle.cells if rng.random() < 0.3}
        position = pz.position(puzzle, marks)
        broken += pz.solve(puzzle, position).status == "none"
        for technique in TECHNIQUES[:-1]:
            for step, _ in zip(steps(technique, position), range(1)):
                assert str(step) in repr(pz.picture(position, step)).replace("\n", " ")
    assert broken > 15


def test_a_stuck_explanation_leaves_no_step():
    rng, stuck = Random(3), 0
    for _ in range(12):
        puzzle = Nonogram.from_picture(random_picture(rng, 6, 8, 0.4))
        explanation = pz.explain(puzzle, TECHNIQUES[:-1])
        stuck += explanation.status == "stuck"
        assert not [s for t in TECHNIQUES[:-1] for s in steps(t, explanation.position)]
    assert stuck


def test_edge_logic_goes_on_where_every_line_is_stuck():
    dog = gallery("dog")
    stuck = pz.explain(dog, ["enumeration"])
    step = pz.hint(dog, stuck.position)
    assert (stuck.status, step.technique.name) == ("stuck", "edge-logic")
    _, inner, cases, *_ = step.reason
    for case in cases:
        assert not completions(inner.clue, case.imprint)


def test_the_picture_of_extremes_shows_both_and_what_they_share():
    position = row((2, 1, 3), "?" * 10)
    (step,) = steps_at(next(t for t in TECHNIQUES if t.name == "extreme-placements"), position, 0)
    shown = repr(pz.picture(position, step))
    assert "##.#.###..  leftmost\n..##.#.###  rightmost\n???????#??  same block" in shown


@pytest.mark.parametrize(
    ("clue", "known", "asked"),
    [((2, 4, 3, 4), ".##....####.????##???##??", "CDDD"), ((1, 3, 3), "#..??#????##???", "CCCBB")],
)
def test_no_frame_tries_a_finished_block_or_one_that_touches_a_filled_cell(clue, known, asked):
    position = row(clue, known)
    step = next(steps_at(next(t for t in TECHNIQUES if t.name == "which-block"), position, 0))
    assert "".join(str(frame.text)[len("Could block ")] for frame in step.frames) == asked
