"""Two versions of a notebook become one, whatever was done in each."""

import json
from copy import deepcopy
from random import Random

import nbformat
import pytest

import puzzlelib as pz
from puzzlelib.classroom.copies import lay_out
from puzzlelib.course.merging import merged, with_all_its_work
from puzzlelib.course.update_notes import digest
from puzzlelib.game.named_games import Notebook, Slot
from tests.classroom.hand_ins import code
from tests.classroom.test_updating import (
    LESSON,
    NOTEBOOKS,
    SHEET,
    cell,
    published,
    read,
    shaken,
    texts,
    words,
)


def dated(notebook, day, **held):
    notebook = deepcopy(notebook)
    notebook["metadata"].setdefault("puzzlelib", {}).update(saved=f"2025-01-0{day}", **held)
    return notebook


def waiting(here, *brought):
    here = deepcopy(here)
    here["metadata"]["puzzlelib"]["brought"] = list(brought)
    return here


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_nothing_is_lost_the_newer_is_in_view_and_the_order_does_not_matter(name):
    rng, course = Random(name), read(name)
    for each in course["cells"]:
        each.update({"outputs": []} if "outputs" in each else {})
    common = shaken(course, rng, "pupil")
    versions = [dated(shaken(common, rng, "pupil"), day) for day in (3, 2, 1)]
    given = set(texts(course))
    course = rng.choice([course, published(shaken(course, rng, "course"))])
    whole = merged(waiting(*versions), course)
    nbformat.validate(deepcopy(whole))
    assert len({each["id"] for each in whole["cells"]}) == len(whole["cells"])
    assert words(whole, "pupil") == set().union(*(words(each, "pupil") for each in versions))
    assert words(course, "course") <= words(whole, "course")
    in_view = {each["id"]: each["source"] for each in whole["cells"]}
    for each in (each for each in versions[0]["cells"] if each["source"] not in given):
        dropped = each["id"].startswith("pz-") and each["id"] not in in_view  # by the course
        assert dropped or in_view[each["id"]] == each["source"]
    assert merged(waiting(*rng.sample(versions, 3)), course) == whole
    assert texts(merged(waiting(whole, *versions), course)) == texts(whole)


@pytest.mark.parametrize("seed", range(20))
def test_work_on_other_cells_needs_no_note(seed):
    rng, course = Random(seed), read(SHEET)
    versions, wanted = [dated(course, 1), dated(course, 2)], texts(course)
    for at in rng.sample(range(len(wanted)), 8):
        wanted[at] = rng.choice(versions)["cells"][at]["source"] = f"# mine {at}"
    assert texts(merged(waiting(*versions), course)) == wanted


@pytest.mark.parametrize(("language", "said"), [("en", "another copy"), ("fr", "autre copie")])
def test_where_both_changed_a_cell_the_older_is_a_note_under_it(language, said):
    course = read(SHEET.replace("/en/", f"/{language}/"))
    older, newer = dated(course, 1), dated(course, 2)
    cell(older, "pz-how_many")["source"], cell(newer, "pz-how_many")["source"] = "a = 1", "a = 2"
    cells = with_all_its_work(waiting(older, newer))["cells"]
    note = cells[texts({"cells": cells}).index("a = 2") + 1]
    assert note["cell_type"] == "markdown" and said in note["source"] and "a = 1" in note["source"]


def played(cells):
    game = pz.play(pz.parse("akari\n....\n....\n....\n...."))
    for r, c in cells:
        game.game.paint([(r, c)], 0)
    return game.save()


@pytest.mark.parametrize("seed", range(20))
def test_each_game_stays_or_goes_on_or_is_in_a_note(seed):
    rng, course = Random(seed), read(LESSON)
    cells = rng.sample([(r, c) for r in range(4) for c in range(4)], 16)
    start, ends = cells[:2], [cells[2 : 2 + rng.randrange(3)], cells[8 : 8 + rng.randrange(3)]]
    old, new = (played(start + end) for end in ends)
    key, answer = "03-first-0123456789", "puzzlelib answer 1: {}".format
    older = dated(course, 1, games={key: old, "a": old, "p": answer(1)})
    newer = dated(course, 2, games={key: new, "b": new, "p": answer(12)})
    whole = merged(waiting(newer, older), course)
    games = whole["metadata"]["puzzlelib"]["games"]
    assert [games[k] for k in (key, "a", "b", "p")] == [
        new if ends[1] else old,
        old,
        new,
        answer(12),
    ]
    assert answer(1) in games.values()
    notes = [text for text in texts(whole) if text not in texts(course)]
    assert len(notes) == all(ends)
    for note in notes:
        assert "03-first" in texts(whole)[texts(whole).index(note) - 1]
        lines = [line[2:] for line in note.split("\n")]
        assert eval("\n".join(lines[lines.index("```python") + 1 : -1])).save() == old


@pytest.mark.parametrize(
    ("blank", "given"),
    [
        ("n = ...", []),
        ('def n(a):\n    """Count."""\n    ...\n\nex.n.check(n)', []),
        ("n = [0, 0]", [digest("n = [0, 0]")]),
    ],
)
@pytest.mark.parametrize("day", [1, 3])
def test_the_blank_of_a_test_never_hides_an_answer(blank, given, day):
    def copy(source, day):
        return dated(
            {"cells": [code(source) | {"id": "a-1"}], "metadata": {}}, day, test={"given": given}
        )

    for answer in ("n = 3", "def n(a):\n    a += 1\n    ..."):
        assert texts(with_all_its_work(waiting(copy(answer, 2), copy(blank, day)))) == [answer]


def test_an_older_drawing_is_offered_by_its_editor(monkeypatch):
    def editor(games):
        monkeypatch.setattr(Slot, "notebook", Notebook(games, lambda key, text: None))
        return pz.editor("nonogram", 3, name="mine")

    old, new = {}, {}
    drawn = [editor(new).set("r1c1").text, editor(old).set("r2c2").text]
    older, newer = dated(read(LESSON), 1, games=old), dated(read(LESSON), 2, games=new)
    both = editor(with_all_its_work(waiting(older, newer))["metadata"]["puzzlelib"]["games"])
    assert [both.text, both.switch_game().text] == drawn


def test_no_version_vouches_for_its_outputs():
    course = read(SHEET)
    other = dated(course, 1)
    other["cells"].append(code("mine", trusted=True))
    assert "trusted" not in json.dumps(merged(waiting(dated(course, 2), other), course))


def test_an_archive_that_is_unpacked_in_a_folder_is_merged_there(tmp_path):
    other = dated(read(SHEET), 1)
    cell(other, "pz-seven")["source"] = "seven = 7"
    (tmp_path / SHEET).parent.mkdir(parents=True)
    (tmp_path / SHEET).write_text(json.dumps(waiting(dated(read(SHEET), 2), other)))
    lay_out(tmp_path)
    assert "seven = 7" in texts(json.loads((tmp_path / SHEET).read_bytes()))
