"""One line: the bit kernel and the placements, against their naive definitions."""

import re
from itertools import product
from math import comb
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.puzzles.nonogram import count, drawn, extremes, forced, placements
from puzzlelib.puzzles.nonogram._fast import line as bits
from puzzlelib.puzzles.nonogram.placements import fits, starts
from tests.nonogram.naive import completions, lines_by_clue, random_line


def cases():
    for length in range(6):
        for clue, known in product(lines_by_clue(length + 1), product("#.?", repeat=length)):
            yield clue, "".join(known)
    rng = Random(0)
    yield from (random_line(rng, rng.randint(6, 12)) for _ in range(500))


def test_every_question_about_a_line_agrees_with_brute_force():
    for clue, known in cases():
        lines = completions(clue, known)
        expected = sorted(tuple(m.start() for m in re.finditer("#+", line)) for line in lines)
        assert list(placements(clue, known)) == expected
        assert count(clue, known) == len(lines)
        assert fits(clue, known) == bool(lines)
        if not lines:
            assert forced(clue, known) is None and extremes(clue, known) is None
            continue
        common = "".join(cells[0] if len(set(cells)) == 1 else "?" for cells in zip(*lines))
        assert forced(clue, known) == common
        assert extremes(clue, known) == (expected[0], expected[-1])
        assert starts(clue, known) == [sorted(set(found)) for found in zip(*expected)]
        assert drawn(clue, expected[0], len(known)) in lines


def as_bits(cells):
    return sum(1 << i for i in set(cells))


def test_each_bit_trick_does_what_it_says():
    rng = Random(1)
    for _ in range(400):
        track = {i for i in range(70) if rng.random() < 0.85}
        some, block = set(rng.sample(range(70), 3)), rng.randint(1, 12)
        up = {j for i in some for j in range(i, 72) if track >= set(range(i, j))}
        down = {j for i in some for j in range(i + 1) if track >= set(range(j, i))}
        roomy = {i for i in track if track >= set(range(i, i + block))}
        covered = {i + k for i in some for k in range(block)}
        assert bits._slide_up(as_bits(some), as_bits(track)) == as_bits(up)
        assert bits._slide_down(as_bits(some), as_bits(track)) == as_bits(down)
        assert bits._room_for(block, as_bits(track)) == as_bits(roomy)
        assert bits._stretch(as_bits(some), block) == as_bits(covered)
        assert bits.indices(as_bits(track)) == sorted(track)


def test_the_rough_solver_never_claims_more_than_the_complete_one():
    rng, weaker = Random(2), 0
    for clue, known in (random_line(rng, 12) for _ in range(500)):
        line = (clue, len(known), *bits.masks(known))
        exact, rough = bits.solve_line(*line), bits.solve_roughly(*line)
        assert exact[1] & ~rough[1] == exact[2] & ~rough[2] == 0
        weaker += exact != rough
    assert weaker


@pytest.mark.parametrize(
    ("clue", "known", "ways", "result"),
    [
        ([10], "??????????", 1, "##########"),
        ([3, 3, 2], "??????????", 1, "###.###.##"),
        ([8], "??????????", 3, "??######??"),
        ([2, 1, 3], "??????????", 10, "???????#??"),
        ([2, 1, 3], "????#?????", 4, "?#?.#.?##?"),
        ([2, 2], "??.#????", 2, "??.##.??"),
        ([1, 1], "??#??", 2, "?.#.?"),
    ],
)
def test_the_lines_of_the_lessons(clue, known, ways, result):
    assert (count(clue, known), forced(clue, known)) == (ways, result)


def test_a_line_with_astronomically_many_placements_is_no_trouble():
    assert count([1] * 50, "?" * 200) == comb(151, 50)
    assert forced([1] * 50, "?" * 100 + "#" + "?" * 99) == "?" * 99 + ".#." + "?" * 98


@pytest.mark.parametrize(("clue", "known"), [([1], "?x?"), ([0], "???"), ([2, -1], "???")])
def test_a_malformed_line_is_refused(clue, known):
    with pytest.raises(pz.PuzzleError):
        forced(clue, known)
