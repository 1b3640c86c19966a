"""What the stored files say of their puzzles, against `explain` and `solve`."""

import os
from datetime import date, timedelta
from functools import cache
from itertools import accumulate, pairwise
from random import Random

import pytest

import puzzlelib as pz
from authoring import ladders as authored
from puzzlelib.course.ladders import daily, images, rungs
from puzzlelib.model.kind import BUILT_IN
from puzzlelib.support.text import speaking

every_kind = pytest.mark.parametrize("kind", sorted(BUILT_IN))
FULL = bool(os.environ.get("PUZZLELIB_FULL"))


@cache
def told(puzzle):
    return pz.explain(puzzle)


def used(puzzle):
    return {part.technique.name for step in told(puzzle).steps for part in (step, *step.substeps)}


def dates(first, number):
    return [first + timedelta(days) for days in range(number)]


@every_kind
def test_each_rung_has_one_solution_and_the_level_that_it_says(kind):
    ladder = rungs(kind)
    assert pz.collection(kind) == [rung.puzzle for rung in ladder] and len(ladder) >= 50
    for rung in ladder:
        verdict = pz.solve(rung.puzzle)
        assert rung.puzzle.kind == kind and verdict.status == "unique", rung.name
        assert told(rung.puzzle).position.rows == verdict.solutions[0].rows, rung.name
        assert told(rung.puzzle).level == rung.level, rung.name
    assert all(one.level <= other.level for one, other in pairwise(ladder))


@every_kind
def test_every_idea_comes_in_alone_is_needed_and_is_practised(kind):
    known = []
    for rung in rungs(kind):
        assert used(rung.puzzle) - set(known) == ({rung.technique} if rung.new else set())
        known += [rung.technique] * rung.new
        assert rung.technique == known[-1], rung.name
        assert not pz.explain(rung.puzzle, known[:-1]).solved, rung.name
    assert known == list(authored.syllabus(kind))
    assert set(known) == {rung.technique for rung in rungs(kind) if not rung.new}


@pytest.mark.parametrize(
    ("kind", "rule", "technique"),
    [
        ("fillomino", "borders", "given-border"),
        ("fillomino", "no_rectangles", "no-rectangle"),
        ("minesweeper", "mines", "mine-counter"),
    ],
)
def test_a_further_rule_comes_in_with_its_technique(kind, rule, technique):
    first = next(rung for rung in rungs(kind) if getattr(rung.puzzle, rule))
    assert first.new and first.technique == technique


@every_kind
def test_sizes_grow_gently_and_fit_a_phone(kind):
    largest = list(accumulate((max(p.height, p.width) for p in pz.collection(kind)), max))
    assert largest[0] <= 5 and largest[-1] <= 15
    assert all(after - before <= 2 for before, after in pairwise(largest))


@every_kind
def test_no_two_rungs_are_twins(kind):
    answers = [
        ["".join(map(chr, row)) for row in told(p).position.rows] for p in pz.collection(kind)
    ]
    assert len({tuple(min(images(rows))) for rows in answers}) == len(answers)


def test_the_eight_symmetries():
    turned = ["abc def", "da eb fc", "fed cba", "cf be ad"]
    mirrored = ["cba fed", "ad be cf", "def abc", "fc eb da"]
    assert sorted(map(" ".join, images(["abc", "def"]))) == sorted(turned + mirrored)


@every_kind
def test_a_name_belongs_to_one_grid(kind):
    names = [rung.name for rung in rungs(kind)]
    assert names == [authored.name_of(kind, rung.grid) for rung in rungs(kind)]
    assert len(set(names)) == len(names)


def test_pictures_have_two_titles_which_their_puzzles_do_not_give_away():
    pictures = [rung for rung in rungs("nonogram") if rung.title]
    assert len(pictures) >= 30
    for code in ("en", "fr"):
        with speaking(code):
            assert len({str(rung.title) for rung in pictures}) == len(pictures)
    for rung in pictures:
        assert len(rung.title.message.split(" || ")) == 2 and not rung.puzzle.title
        assert repr(told(rung.puzzle).position) == rung.grid


@every_kind
def test_the_script_has_nothing_to_add(kind):
    folder = authored.FOLDER
    assert authored.year(kind) == (folder / "daily" / f"{kind}.txt").read_text("utf-8")
    if FULL:
        assert authored.ladder(kind) == (folder / f"{kind}.txt").read_text("utf-8")


def test_a_kind_with_no_ladder_is_told_what_to_do(monkeypatch):
    monkeypatch.setattr("puzzlelib.model.kind._kinds", {})
    pz.register(pz.Kind(type("Mine", (pz.GridPuzzle,), {"kind": "unladdered"}), []))
    with pytest.raises(pz.PuzzleError, match=r"no puzzles of unladdered.*pz\.generate"):
        pz.collection("unladdered")
    with pytest.raises(pz.PuzzleError, match="no kind of puzzle called"):
        pz.collection("../akari")


@every_kind
def test_each_day_has_a_fair_puzzle_of_its_own(kind):
    """The whole sweep is every puzzle that any date can give."""
    period = dates(date(2027, 1, 1), 8 * authored.DAYS)
    days = period if FULL else Random(kind).sample(period, 20)
    puzzles = [daily(kind, day) for day in days]
    assert len(set(puzzles)) == len(days)
    for day, puzzle in zip(days, puzzles):
        explanation = pz.explain(puzzle)
        assert explanation.solved and explanation.level == authored.DAILY_LEVEL, day
        assert pz.solve(puzzle).status == "unique", day
        assert (
            puzzle == daily(kind, day + timedelta(len(period))) != daily(kind, day + timedelta(1))
        )
    assert daily(kind, date.min) != daily(kind, date.max)
