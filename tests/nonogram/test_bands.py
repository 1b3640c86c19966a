"""Energetic reasoning, against its definition by lists of placements."""

from itertools import combinations
from random import Random

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.game.proof import judge
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.puzzles.nonogram._fast.counting import shares
from puzzlelib.puzzles.nonogram.vocabulary import read
from tests.game.shown import too_much
from tests.nonogram.naive import completions, random_line, random_picture

TECHNIQUES = pz.techniques("nonogram")
[ENERGY] = [t for t in TECHNIQUES if t.name == "energetic-reasoning"]


def stalls(count):
    """Positions on which line logic has nothing more to say."""
    rng = Random(0)
    while count:
        puzzle = Nonogram.from_picture(random_picture(rng, rng.randint(4, 7), 6, 0.4))
        if not (position := pz.explain(puzzle, ["enumeration"]).position).complete:
            count -= 1
            yield position


def by_definition(position):
    height, found = position.puzzle.height, set()
    lines = [read(position, n) for n in range(len(position.puzzle.line_clues))]
    for along, across in ((lines[:height], lines[height:]), (lines[height:], lines[:height])):
        ways = [completions(line.clue, line.known) for line in across]
        for a, b in combinations(range(len(along) + 1), 2):
            total = sum(sum(line.clue) for line in along[a:b])
            counts = [[way.count("#", a, b) for way in each] for each in ways]
            for line, each, count in zip(across, ways, counts):
                most = total - sum(map(min, counts)) + min(count)
                least = total - sum(map(max, counts)) + max(count)
                for allowed in (range(most + 1), range(least, b - a + 1)):
                    kept = [way for way, n in zip(each, count) if n in allowed]
                    for cell, values in zip(line.cells, zip(*kept)):
                        if position[cell] is None and len(set(values)) == 1:
                            found.add((cell, int(values[0] == "#")))
    return found


def test_shares_are_the_least_and_the_most_over_all_placements():
    rng, tried = Random(0), 0
    for clue, known in (random_line(rng, rng.randint(1, 11)) for _ in range(500)):
        if ways := completions(clue, known):
            a, tried = rng.randrange(len(known)), tried + 1
            for b, share in enumerate(shares(tuple(clue), known, a, len(known)), a):
                counts = [way.count("#", a, b) - known.count("#", a, b) for way in ways]
                assert share == (min(counts), max(counts))
    assert tried > 100


def test_it_finds_what_the_count_of_any_band_gives_and_nothing_else():
    fired = 0
    for position in stalls(130):
        found = {pair for step in steps(ENERGY, position) for pair in step.placed.items()}
        assert found == by_definition(position)
        fired += bool(found)
    assert fired > 10


def test_each_frame_shows_the_shares_that_it_names_and_they_add_up():
    met = [(p, step) for p in stalls(25) for step in steps(ENERGY, p)]
    assert {step.reason[0].capped for _, step in met} == {True, False}
    for position, step in met:
        limit, others = step.reason
        shown = {cell for frame in step.frames for cell in frame.trial}
        for other in others:
            assert len(shown.intersection(other.line.at(limit.band.lines))) == other.cells
        assert limit.cells + sum(other.cells for other in others) == limit.band.missing
        assert not too_much(position, step)


def test_proof_mode_accepts_it_at_level_4_and_not_below():
    claim = [((2, 1), 0, True)]
    assert judge(ENERGY.example, claim, TECHNIQUES[:-1], None).technique == ENERGY.name
    easier = pz.techniques("nonogram", 3)
    assert judge(ENERGY.example, claim, easier, None).verdict == "unjustified"


def test_a_band_waits_for_what_single_lines_give_in_it_and_for_nothing_else():
    tee = Nonogram.from_picture("#####\n..#..\n..#..\n.###.")
    assert not list(steps(ENERGY, pz.position(tee)))
    stalled = ENERGY.example.puzzle
    wide = Nonogram([*stalled.rows, [], [4]], [[*clue, 1] for clue in stalled.columns])
    assert pz.hint(wide).level == 1
    assert {(2, 1): 0, (3, 1): 0} in [step.placed for step in steps(ENERGY, pz.position(wide))]
