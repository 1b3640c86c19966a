"""What goes in the record, and what follows from it."""

import json
from datetime import date, timedelta
from itertools import product

import pytest

import puzzlelib as pz
from puzzlelib.course import mastery, record
from tests.practice.pupil import Device, find, mark, press, review, said

KEY = "akari/only-source"


def test_three_days_of_today(device):
    def misses(key, asked):
        return len(asked) == 6

    first, end = review(device, misses)
    assert first[8:] == [missed := first[6]], "a miss is served again in the same review"
    assert "8 of 9" in said(end) and "tomorrow" in said(end) and "Now mastered" not in said(end)
    assert {(e["state"], e["due"]) for e in device.latest().values()} == {("met", "2027-01-04")}
    assert said(device.open().view()) == said(end)

    device.sleep()
    second, end = review(device)
    assert second[0] == missed and set(second) == set(first) and "Now mastered" not in said(end)

    device.sleep()
    _, end = review(device)
    assert {entry["state"] for entry in device.latest().values()} == {"mastered"}
    for key in first:
        assert str(mastery.course_techniques()[key].title) in str(end.message[1])
    assert [e["which"] for e in device.entries("solved")] == [f"2027-01-0{n}" for n in (3, 4, 5)]

    device.sleep()
    assert set(review(device)[0]) & set(first) == {missed}, "the rest rest, and new ones come"


def test_a_backlog_does_not_put_mastery_off(device):
    for key in list(mastery.course_techniques())[:24]:
        mastery.answered(key, True, True)
    for _ in range(2):
        device.sleep()
        asked, end = review(device)
    assert len(asked) == 8 and "Now mastered" in said(end)


def test_a_review_of_misses_ends_and_serves_each_again(device):
    asked, end = review(device, lambda *_: True)
    assert all(asked.count(key) == 3 for key in asked) and "0 of 12" in said(end)


def test_a_review_survives_a_reload_at_every_moment(device):
    widget, seen = device.open(do="review"), set()
    assert not any("Review: 2" in str(press(widget, "next").badge) for _ in "12"), "no skipping"
    while widget.view().cells:
        assert widget.shown.drill.position not in seen
        seen.add(widget.shown.drill.position)
        for act in (lambda w: find(w, w.shown.drill), lambda w: press(w, "next")):
            left, lines = act(widget), list(device.lines)
            widget = device.open()
            assert repr(widget) == repr(widget.still(left)) and device.lines == lines
            assert str(widget.view().badge) == str(left.badge)
    assert len(seen) == 8
    assert "Review: 1" in str(press(widget, "again").badge)


@pytest.mark.parametrize("days", [3, 4])
def test_mastery_is_what_its_sentence_says(days):
    """Every history of a few days, each with no answer, a success, a miss, or both."""
    for history in product([(), (True,), (False,), (False, True), (True, False)], repeat=days):
        given = [(date(2027, 1, 1 + n), right) for n, day in enumerate(history) for right in day]
        if given:
            now, last = mastery.standing(given), [day for day in history if day][-1]
            assert now.mastered == (sum(map(any, history)) >= 3 and all(last))
            assert now.due > given[-1][0]
            assert now.mastered or now.due == given[-1][0] + timedelta(1)


def test_two_devices_merge(device, monkeypatch):
    other = Device(monkeypatch)
    for day, each in enumerate([device, other, device]):
        each.now = each.now.replace(day=3 + day)
        each.start()
        mastery.answered(KEY, True, True)
    device.lines = sorted({*device.lines, *other.lines})
    assert device.latest()[KEY]["state"] == "met"
    for _ in range(2):
        device.open(do="daily", kind="akari")
        assert device.latest()[KEY]["state"] == "mastered" and len(device.lines) == 4


def test_damaged_and_foreign_entries_are_passed_over(device):
    mastery.answered(KEY, True, True)
    [good], before = device.entries(), mastery.standings()
    odd = [None, 3, [], {}, "x", "9999-12-31", "sudoku/pairs"]
    device.lines += [json.dumps(good | {k: v}) for k in ("technique", "day", "right") for v in odd]
    device.lines += ['{"is": "review"}', '{"is": "rev', "[]", "[" * 10**5, '{"is": "solved"}']
    assert device.open(do="review").view().cells and mastery.standings() == before


def test_the_day_is_the_pupils_own(device):
    for device.offset, day in [(0, 3), (359, 3), (361, 4), (-1081, 2)]:
        device.start()
        assert record.today() == date(2027, 1, day)


def test_a_year_of_play_adds_few_lines(device):
    for _ in range(365):
        for _ in range(3):
            mastery.answered(KEY, True, False)
        record.ahead += 86400
    assert 3 < len(device.lines) < 10


@pytest.mark.parametrize("key", mastery.course_techniques())
def test_a_drill_logs_only_a_first_answer_from_the_page(device, key):
    drill = pz.drill(*key.split("/"))
    drill.show().next()
    press(drill, "next")
    assert not device.lines
    press(drill, "show")
    find(drill, drill)
    press(drill, "next")
    find(drill, drill)
    assert [(e["technique"], e["right"]) for e in device.entries()] == [(key, False), (key, True)]


def test_a_mixed_drill_logs_the_technique_that_was_named(device):
    drill = pz.drill("akari")
    press(drill, drill.technique.name)
    assert list(device.latest()) == [f"akari/{drill.technique.name}"]


def forced(grid):
    step = pz.hint(grid.puzzle, grid.position)
    return step.technique.name, *next(iter(step.placed.items()))


@pytest.mark.parametrize("kind", ["akari", "nonogram", "fillomino", "minesweeper"])
def test_proof_mode_logs_a_technique_once_and_only_unaided(device, kind):
    puzzle = pz.collection(kind)[0]
    _, cell, value = forced(pz.play(puzzle))
    wrong = value + 1 if kind == "fillomino" else 1 - value

    def logged(before, **options):
        device.lines.clear()
        device.start()
        grid = pz.play(puzzle, **{"mode": "proof"} | options)
        grid = before(grid) or grid
        mark(grid, puzzle, cell, value)
        assert grid.position[cell] == value
        return [entry["right"] for entry in device.entries()]

    def reloaded(grid):
        grid.hint()
        return pz.play(puzzle, mode="proof", name="hinted")

    assert logged(lambda g: None) == [True]
    for mode in ("normal", "strict", "test"):
        assert logged(lambda g: None, mode=mode) == []
    assert logged(lambda g: g.hint()) == logged(reloaded, name="hinted") == []
    assert logged(lambda g: g.mark(cell, value).undo()) == []
    assert logged(lambda g: pz.resume(g.mark(cell, value).undo().save())) == []
    assert logged(lambda g: g.what_if().mark(cell, value).take_back()) == []
    assert logged(lambda g: mark(g, puzzle, cell, wrong) and None) == []

    grid = pz.play(puzzle, mode="proof")
    while not grid.solved:
        mark(grid, puzzle, *forced(grid)[1:])
    assert 0 < len(device.lines) == len(device.latest()) < len(grid.game.history.moves)
    device.sleep()
    device.start()
    before = len(device.lines)
    mark(grid.restart(), puzzle, cell, value)
    assert len(device.lines) == before


def test_a_wrong_move_is_a_miss_of_the_technique_that_refutes_it_if_that_was_met(device):
    position = pz.drill("akari", "only-source").position
    [cell] = pz.hint(position.puzzle, position).cells
    for logged in ([], [True, False]):
        mark(pz.play(position.puzzle, mode="proof", position=position), position.puzzle, cell, 0)
        assert [entry["right"] for entry in device.entries()] == logged
        mastery.answered(KEY, True, True)


def test_the_1_of_12_is_no_miss(device):
    puzzle = pz.parse("fillomino\n12 . 12 12 12 12\n12 12 12 12 12 12")
    for key in mastery.course_techniques():
        mastery.answered(key, True, True)
    for digit, missed in [(1, False), (2, True)]:
        mark(pz.play(puzzle, mode="proof"), puzzle, (0, 1), digit)
        assert any(not entry["right"] for entry in device.entries()) == missed


def test_live_minesweeper_counts_in_proof_mode(device):
    game = pz.minesweeper(seed=1, mode="proof", first_click=(4, 4))
    cell, value = next(iter(pz.hint(game.puzzle).placed.items()))
    game.handle({"type": "stroke", "cells": [cell], "tool": "flag" if value else "open"})
    assert [entry["right"] for entry in device.entries()] == [True]
