"""Walls and links: marks between two cells, which the rules and the search respect."""

from random import Random

import puzzlelib as pz
from puzzlelib.engine.supposition import fact
from puzzlelib.model import Side
from puzzlelib.shapes import between, moved
from puzzlelib.support.sides import notes_for
from tests.fillomino import brute
from tests.fillomino.test_solving import grid, random_puzzle


def test_the_search_and_the_rules_respect_them_as_brute_force_does():
    rng, counts = Random(3), set()
    for _ in range(250):
        puzzle = random_puzzle(rng)
        pairs = [(a, b) for a in puzzle.cells for b in puzzle.neighbours(a)]
        sides = [Side(*pair, rng.random() < 0.5) for pair in rng.sample(pairs, rng.randint(1, 3))]
        start = pz.position(puzzle).rule_out(notes_for(sides))
        start = start.rule_out({(cell := rng.choice(puzzle.cells)): [rng.randint(1, 3)]})
        everything = [pz.position(puzzle, rows) for rows in sorted(brute.solutions(puzzle))]
        fitting = [s for s in everything if all(side.true_in(s) for side in sides)]
        expected = [s.rows for s in fitting if start.allows(cell, s[cell])]
        assert sorted(s.rows for s in pz.solutions(puzzle, start)) == expected, (puzzle, sides)
        counts.add(min(len(expected), 2))
        for solution in everything[:3]:
            marked = solution.rule_out(notes_for(sides))
            assert (not pz.check(puzzle, marked)) == (solution in fitting)
    assert counts == {0, 1, 2}


def test_they_stay_when_a_number_is_written_and_are_drawn():
    wall, link = Side((0, 0), (0, 1)), Side((0, 0), (1, 0), linked=True)
    position = pz.position(grid(". ./. .")).rule_out(notes_for([wall, link])).place({(0, 0): 3})
    assert set(position.sides) == {wall, link}
    drawing = pz.picture(position)
    marks = moved([between(*wall, "ink"), between(*link, "blue")], *drawing.origin)
    assert all(mark in drawing.shapes for mark in marks)


def test_to_deny_a_wall_is_to_claim_a_link():
    wall, start = Side((0, 0), (0, 1)), pz.position(grid(". ./. ."))
    assert start.after(fact(start, (*wall.note, False))).sides == [wall]
    assert start.after(fact(start, (*wall.note, True))).sides == [wall.opposite]


def test_a_note_beside_its_number_is_drawn_as_a_wall():
    drawing = pz.picture(pz.position(grid("3 ./. .")).rule_out({(0, 1): {3, 4}}))
    assert [s.text for s in drawing.shapes if "≠" in str(getattr(s, "text", ""))] == ["≠4"]
    assert next(moved([between((0, 0), (0, 1), False, "ink")], *drawing.origin)) in drawing.shapes
