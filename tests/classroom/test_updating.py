"""An update replaces the course's cells and nothing else, whatever either side has done."""

import json
from copy import deepcopy
from random import Random

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.classroom.marking.all_papers import mark_all
from puzzlelib.course import activities
from puzzlelib.course.labs.blocks import slide_blocks
from puzzlelib.course.lessons import course_files
from puzzlelib.course.moved_names import with_current_imports
from puzzlelib.course.updating import given_to, stamp, updated
from puzzlelib.game.named_games import Notebook, Slot
from tests.classroom.hand_ins import code, lay

NOTEBOOKS = [name for name in course_files(ROOT) if name.endswith(".ipynb")]
LESSON = "notebooks/en/03-nonogram-extreme-placements.ipynb"
SHEET = "exercises/en/03-nonogram-extreme-placements.ipynb"


def read(name):
    notebook = json.loads((ROOT / name).read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def cell(notebook, id):
    return next(each for each in notebook["cells"] if each["id"] == id)


def texts(notebook):
    return [each["source"] for each in notebook["cells"]]


def published(notebook, **questions):
    name, given = given_to(notebook)
    asked = {id: each.question for id, each in given.items()}
    stamp(notebook, name, asked | {f"pz-{name}": new for name, new in questions.items()})
    return notebook


def shaken(notebook, rng, who):
    """Edit, add, move and delete cells. Each new text has a word that no other has."""
    notebook = deepcopy(notebook)
    cells = notebook["cells"]
    for _ in range(rng.randint(0, 8)):
        at, to = rng.randrange(len(cells)), rng.randrange(len(cells))
        word = f"{who}{rng.getrandbits(48):012x}"
        match rng.choice(["edit", "edit", "add", "move", "delete"]):
            case "edit":
                cells[at]["source"] += f"\n# {word}"
            case "add":
                id = f"pz-{word}" if who == "course" else word
                cells.insert(at, rng.choice([new_code_cell, new_markdown_cell])(word, id=id))
            case "move":
                cells.insert(to, cells.pop(at))
            case "delete" if len(cells) > 3:
                del cells[at]
    return notebook


def words(notebook, who):
    return {word for text in texts(notebook) for word in text.split() if word[:-12] == who}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_whatever_both_do_the_pupil_loses_nothing_and_gets_every_correction(name):
    rng, course = Random(name), read(name)
    for each in course["cells"]:
        each.update({"outputs": []} if "outputs" in each else {})
    mine = deepcopy(course)
    for _ in range(6):
        before, earlier = shaken(mine, rng, "pupil"), course
        course = published(shaken(course, rng, "course"))
        mine = updated(before, course)
        nbformat.validate(deepcopy(mine))
        ids = [each["id"] for each in mine["cells"]]
        assert len(set(ids)) == len(ids)
        assert sorted(id for id in ids if id.startswith("pz-")) == sorted(given_to(course)[1])
        assert words(before, "pupil") == words(mine, "pupil")
        assert words(course, "course") - words(earlier, "course") <= words(mine, "course")
        assert updated(mine, course) == mine


@pytest.mark.parametrize("seed", range(40))
def test_what_one_side_alone_does_is_the_result(seed):
    rng, course = Random(seed), read(rng_name := NOTEBOOKS[seed])
    new = published(shaken(course, rng, "course"))
    assert texts(updated(course, new)) == texts(new), rng_name
    mine = shaken(course, rng, "pupil")
    kept = {each["id"] for each in mine["cells"]}
    assert [each for each in updated(mine, course)["cells"] if each["id"] in kept] == [
        each if each["source"] in texts(course) else unworded(each) for each in mine["cells"]
    ]


def unworded(each):
    return each | {"metadata": {k: v for k, v in each["metadata"].items() if k != "paper"}}


def test_where_both_changed_a_cell_the_latest_version_is_offered_once():
    mine, course = read(SHEET), read(SHEET)
    cell(mine, "pz-overlap")["source"] = "def overlap(a, b): ..."
    for version in ("# one", "# two ```"):
        cell(course, "pz-overlap")["source"] += version
        mine = updated(mine, published(course))
    at = texts(mine).index("def overlap(a, b): ...")
    offer = mine["cells"][at + 1]
    assert len(mine["cells"]) == len(course["cells"]) + 1 and "````python" in offer["source"]
    assert offer["metadata"]["offers"]["source"] == cell(course, "pz-overlap")["source"]
    mine["cells"].remove(offer)
    assert updated(mine, course) == mine


@pytest.mark.parametrize("goes", [False, True])
@pytest.mark.parametrize(("language", "said"), [("en", "kept aside"), ("fr", "mise de côté")])
def test_the_answer_to_another_question_is_kept_aside_with_its_statement(goes, language, said):
    mine, course = (read(SHEET.replace("/en/", f"/{language}/")) for _ in range(2))
    cell(mine, "pz-how_many")["source"] = "how_many = 6"
    blank = cell(course, "pz-how_many")
    if goes:
        course["cells"].remove(blank)
    mine = updated(mine, published(course, how_many="other"))
    [note] = [each for each in mine["cells"] if each not in course["cells"]]
    assert note["cell_type"] == "markdown" and (blank in mine["cells"]) != goes
    assert all(part in note["source"] for part in (said, "`3 2`", "how_many = 6"))


def test_an_answer_to_an_earlier_question_is_left_for_the_teacher(tmp_path):
    mine = published(read(SHEET), how_many="earlier")
    cell(mine, "pz-how_many")["source"] = "how_many = 6"
    cell(mine, "pz-seven")["source"] = "seven = '???####???'"
    [row] = mark_all(lay(tmp_path, {"a.ipynb": json.dumps(mine).encode()}), 120)
    assert (row.marks["how_many"], row.score, row.out_of) == ("by hand", 1, 8)


def test_a_prediction_never_answers_another_question_and_a_lost_grid_stays_in_view():
    mine, course = read(LESSON), read(LESSON)
    games = {
        "act03-eight-0123456789": "puzzlelib answer 1: [[0, 2], [0, 3]]",
        "act03-crowd-0123456789": "puzzlelib answer 1: 12",
        "03-second-0123456789": "puzzlelib game 1\nmoves",
    }
    mine["metadata"]["puzzlelib"]["games"] = dict(games)
    course["cells"] = [each for each in course["cells"] if "03-second" not in each["source"]]
    mine = updated(mine, published(course, eight="cells:other"))
    del games["act03-eight-0123456789"]
    assert mine["metadata"]["puzzlelib"]["games"] == games
    prediction, grid = (text for text in texts(mine) if "kept aside" in text)
    assert "The clue 8" in prediction and "r1c3 and r1c4" in prediction
    assert "pz.resume" in grid and "puzzlelib game 1" in grid


def test_what_was_done_on_a_widget_of_a_cell_that_goes_is_set_aside(monkeypatch):
    mine, course = read(LESSON), read(LESSON)
    lab = next(each for each in mine["cells"] if each["source"].startswith("slide_blocks"))
    games = mine["metadata"]["puzzlelib"]["games"] = {}
    monkeypatch.delenv("PUZZLELIB_SAVES", raising=False)
    monkeypatch.setattr(
        Slot, "notebook", Notebook(games, lambda *_: None, lambda: (lab["id"], "1"))
    )
    blocks, grid = slide_blocks([2], 5), pz.play(pz.parse("akari\n.."))
    for shown in (blocks, grid):
        shown._repr_mimebundle_()
    blocks.move("A", 1), grid.mark("r1c1"), activities.act03.eight.ask().answer([3, 4])
    course["cells"].remove(cell(course, lab["id"]))
    mine = updated(mine, published(course, eight="cells:other"))
    assert list(mine["metadata"]["puzzlelib"]["games"].values()) == [grid.save()]
    aside = " ".join(text for text in texts(mine) if "kept aside" in text)
    assert all(part in aside for part in ("r1c3 and r1c4", "of BlocksLab", "move r1c1=1"))


@pytest.mark.parametrize("lost", [["id"], ["list"], ["id", "list"]])
def test_an_editor_may_drop_the_ids_or_the_list(lost):
    mine, course = read(SHEET), read(SHEET)
    cell(mine, "pz-seven")["source"] = "seven = 7"
    wanted = texts(mine)
    for each in mine["cells"] * ("id" in lost):
        del each["id"]
    if "list" in lost:
        mine["metadata"] = {}
    assert texts(updated(mine, course)) == wanted


def test_results_and_the_pupils_own_tags_stay():
    mine, course = read(SHEET), read(SHEET)
    shown = [{"output_type": "stream", "name": "stdout", "text": "✔"}]
    cell(mine, "pz-picture").update(outputs=shown, metadata={"tags": ["mine", "waits"]})
    cell(course, "pz-picture")["source"] += "# better"
    now = cell(updated(mine, published(course)), "pz-picture")
    assert now["source"].endswith("# better") and now["outputs"] == shown
    assert now["metadata"] == {"exercise": "picture", "tags": ["folded", "mine"]}


@pytest.mark.parametrize(
    "line",
    [
        "from puzzlelib.engine import as_technique, steps",
        "from  puzzlelib.engine  import steps,as_technique  # mine",
        "from puzzlelib.engine import (\n    steps,\n    as_technique as as_technique,\n)",
        "if True:\n    from puzzlelib.engine import as_technique, steps; steps",
    ],
)
def test_an_import_that_moved_is_rewritten_in_the_pupils_cells(line):
    mine = read(LESSON)
    mine["cells"].append(code(line))
    exec(texts(updated(mine, read(LESSON)))[-1], space := {})
    assert {"as_technique", "steps"} <= space.keys()
    untouched = line.replace("as_technique", "violations")
    assert with_current_imports(untouched) == untouched
