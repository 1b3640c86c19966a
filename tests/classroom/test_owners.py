"""Whose row a copy goes to, and who has no score. All pupils here are placeholders."""

import json
from itertools import combinations

import pytest

from puzzlelib.classroom.marking.files import File
from puzzlelib.classroom.marking.owners import identify
from puzzlelib.classroom.marking.papers import Paper
from puzzlelib.cli import main
from tests.classroom.hand_ins import code, lay, marks_in, sheet

SHORT = {"Alexandre": "Alex", "Thomas": "Tom", "Robert": "Bob", "Élisabeth": "Liz"}


def identified(pupils, owner, folder="in", **signed):
    seeds = {name: f"seed of {name}" for name in pupils}
    test = {"for": owner, "seed": seeds[owner]}
    paper = Paper(File((folder, "a.ipynb")), {}, [], test=test, **signed)
    identify(paper, seeds)
    assert test["seed"] == seeds[paper.pupil]  # So that no name earns another pupil's marks.
    return paper


@pytest.mark.parametrize("field", ["typed", "handed", "filed"])
@pytest.mark.parametrize(("first", "short"), SHORT.items())
def test_a_short_first_name_never_gets_a_classmates_row(first, short, field):
    for own, theirs in [(" Ash", " Birch"), (" Ash", " Ash"), ("", ""), (" Ash", "")]:
        pupils = [first + own, short + theirs, "Pupil Elm"]
        for signature in (short, short.upper(), short + own, f"{own} {short}"):
            paper = identified(pupils, first + own, **{field: signature})
            assert paper.pupil == first + own
            assert field == "filed" or own == " Ash" != theirs or short in paper.remarks[0]


def test_a_neighbours_copy_is_marked_as_the_signers_or_is_not_theirs():
    pupils = ["Pupil Red Ash", "Pupil Grey Birch", "Pupil Elm"]
    words = pupils[1].split()
    for size in (1, 2, 3):
        for some in combinations(words, size):
            paper = identified(pupils, pupils[0], typed=" ".join(reversed(some)))
            assert paper.pupil == pupils[size == 3]
            assert some == ("Pupil",) or pupils[1] in paper.remarks[0]


@pytest.mark.parametrize("account", ["Tom Ash", "Thomas Ash"])
def test_a_moodle_account_settles_it(account):
    pupils, folder = ["Thomas Ash", "Tom Ash", "Pupil Elm"], f"{account}_1_assignsubmission_file_"
    paper = identified(pupils, "Thomas Ash", folder, typed="Pupil Elm", filed=account)
    assert paper.pupil == account


def test_a_wrong_file_has_no_score_and_an_added_exercise_is_left_to_the_teacher(tmp_path, capsys):
    added = code("from puzzlelib.course.exercises import question\nmine = question(5)")
    files = {
        "a.ipynb": sheet("03", folder="notebooks", name="Pupil A"),
        "b.ipynb": json.dumps({"cells": [], "metadata": {}}).encode(),
        "c.ipynb": b"{",
        "d.ipynb": sheet("03", {"how_many": "how_many = 6"}, [added, "mine.check(41)"], name="D"),
    }
    marks = tmp_path / "marks.csv"
    words = ["grade", str(lay(tmp_path / "in", files)), f"--output={marks}", "--only=3,mine"]
    assert main(words) == 0
    *wrong, last = marks_in(marks)
    assert [(row["score"], row["out of"]) for row in wrong] == [("", "")] * 3
    assert (last["score"], last["out of"], last["mine"]) == ("1", "1", "to mark by hand")
    terminal, page = capsys.readouterr().out, marks.with_suffix(".html").read_text("utf-8")
    assert "mine.check(41)" in page and "left for you to mark: mine" in terminal
    assert "0 / 0" not in terminal + page
