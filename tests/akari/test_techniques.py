from collections import Counter
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.puzzles.akari import Akari
from tests.akari import brute

NAMED = {technique.name: technique for technique in pz.techniques("akari", 4)}
BOARDS = [  # a technique, a position, and what one of its steps makes of that position
    ("lit-cell", "*.#./....", "*x#./x..."),
    ("satisfied-number", "*1./...", "*1x/.x."),
    ("satisfied-number", "0./..", "0x/x."),
    ("forced-neighbours", "x2./...", "x2*/.*."),
    ("only-source", "xx./x..", "xx*/x.."),
    ("diagonal-exclusion", "1../...", "1../.x."),
    ("lit-either-way", "xx./x../...", "xx./x../..x"),
    ("diagonal-pair", "..../.3../..1./....", ".*../*3../..1x/..x."),
    ("starves-number", "#1.#/#.x#/#1.#/#.##", "#1.#/#.x#/#1x#/#.##"),
    ("leaves-dark", "x.#/.1./#.#", "x.#/.1x/#.#"),
    ("aligned-numbers", ".../.3./.../.../.2./...", "x*x/.3./x.x/x.x/.2./x*x"),
    ("counting-corridors", "x..#/#..#/x..#/#..#", "x..#/#xx#/x..#/#xx#"),
    ("ricochet", "1../.x./.1./#x#", "1.x/.x./.1./#x#"),
    ("ricochet", "..2./.2.x/1.../....", "..2./.2.x/1.../x..."),  # the needs share a cell
    ("ricochet-chain", "1..1/.xx./..../.1..", "1..1/.xx./...x/.1.."),
    ("ricochet-chain", "1...#/.#..x/...x0", "1...#/.#..x/..xx0"),  # two arms, through dark cells
]


def position_from(text):
    text = text.replace("/", "\n")
    return pz.position(Akari.read(text.replace("*", ".").replace("x", ".")), text)


@pytest.mark.parametrize(("name", "before", "after"), BOARDS)
def test_a_technique_makes_its_step(name, before, after):
    position = position_from(before)
    assert position_from(after) in [position.after(step) for step in steps(NAMED[name], position)]


def test_every_technique_has_a_board():
    assert {name for name, _, _ in BOARDS} == set(NAMED)


def test_steps_are_true_rest_on_what_they_say_and_can_be_drawn():
    rng, fired = Random(1), Counter()
    for _ in range(160):
        puzzle = brute.random_puzzle(rng, *rng.choice([(4, 4), (3, 6), (5, 4), (4, 5)]))
        solutions = brute.all_solutions(puzzle.grid)
        truth = rng.choice(sorted(map(sorted, solutions)))
        for share in (0, 0.2, 0.45):
            marks = {cell: int(cell in truth) for cell in puzzle.white if rng.random() < share}
            position = pz.position(puzzle, marks)
            for step in (step for t in NAMED.values() for step in steps(t, position)):
                premises = {cell: marks[cell] for cell in step.because if cell in marks}
                for bulbs in solutions:
                    if all((cell in bulbs) == v for cell, v in premises.items()):
                        assert all((cell in bulbs) == v for cell, v in step.placed.items())
                assert len(step.frames) < 10
                fired[step.technique.name] += 1
                if fired[step.technique.name] < 4:
                    assert "<svg" in pz.picture(position, step)._repr_svg_()
    assert set(fired) == set(NAMED)


def test_a_stuck_explanation_has_missed_nothing():
    rng = Random(2)
    for _ in range(80):
        end = pz.explain(brute.random_puzzle(rng, 7, 8), NAMED).position
        assert [step for technique in NAMED.values() for step in steps(technique, end)] == []


def test_an_impossible_position_crashes_nothing_and_is_never_solved():
    rng = Random(3)
    for _ in range(80):
        puzzle = brute.random_puzzle(rng, 4, 4, honest=False)
        position = pz.position(
            puzzle, {c: rng.randint(0, 1) for c in puzzle.white if rng.random() < 0.3}
        )
        assert all(str(step) for t in NAMED.values() for step in steps(t, position))
        assert brute.all_solutions(puzzle.grid) or not pz.explain(puzzle).solved


@pytest.mark.parametrize("allowed", [None, ["lit-cell", "forced-neighbours", "suppose"]])
def test_each_link_of_a_supposition_follows_from_those_before(allowed):
    explanation = pz.explain(position_from("...../.2..1/...../1..2./.....").puzzle, allowed)
    pairs = zip(explanation.positions(), explanation.steps)
    suppositions = [(position, step) for position, step in pairs if step.assumed]
    assert suppositions
    for position, step in suppositions:
        position = position.after(step.assumed)
        for link in step.substeps:
            assert link in list(steps(link.technique, position))
            position = position.after(link)
        assert pz.explain(position.puzzle, [], position).status == "impossible"
