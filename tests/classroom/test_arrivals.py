"""Files as they really arrive: which are papers, and whose. Nothing is run here."""

import json
import unicodedata

import pytest

import puzzlelib as pz
from authoring.sources import LANGUAGES, ROOT
from puzzlelib.classroom.marking import files as finding
from puzzlelib.classroom.marking.all_papers import mark_all
from puzzlelib.classroom.marking.files import files_in
from puzzlelib.classroom.marking.keys import Key
from puzzlelib.classroom.marking.names import akin, typed_name
from puzzlelib.classroom.marking.papers import sort_out
from puzzlelib.classroom.marking.supervising import Supervisor
from tests.classroom.hand_ins import code, lay, sheet, zipped

BLANK, OTHER = sheet(name=""), sheet("03", name="")
OURS = "01-akari-rules.ipynb"


def sort(folder, files):
    return sort_out(files_in(lay(folder, files)), folder)


@pytest.mark.parametrize(
    "paths",
    [
        ["Pupil A.ipynb", "Pupil B.ipynb"],
        ["Pupil A.ipynb.json", "Pupil B.IPYNB.txt"],
        ["Pupil A", "Pupil B (1).ipynb"],
        ["Pupil A - Copy.ipynb", "Pupil B-Copy1.ipynb"],
        [f"Pupil A - {OURS}", "01-akari-rules_Pupil B (2).ipynb"],
        ["Pupil A_final_v2.ipynb", "TP1 Pupil B.ipynb"],
        ["Pupil A/work.ipynb", "Pupil B/my lamps.ipynb"],
        [f"Pupil A/exercises/en/{OURS}", f"Pupil B/my-course/exercises/fr/{OURS}"],
        ["room twelve/Pupil A.ipynb", "room twelve/Pupil B.ipynb"],
        ["room twelve/Pupil A/Pupil A.ipynb", "room twelve/Pupil B/akari 2.ipynb"],
        ["3A/Pupil A.ipynb", "Class 3B/Pupil B.ipynb"],
        ["2026/room twelve/Pupil A/lamps.ipynb", "2026/room twelve/Pupil B/lamps.ipynb"],
        [f"Pupil A_12_assignsubmission_file/{OURS}", "Pupil B_7_assignsubmission_file_/x.ipynb"],
        ["Pupil A_12_assignsubmission_file_x.ipynb", f"Pupil B_7_assignsubmission_file_{OURS}"],
    ],
    ids=str,
)
@pytest.mark.parametrize("packed", [False, True])
def test_a_path_names_its_pupil(tmp_path, paths, packed):
    files = dict.fromkeys(paths, BLANK)
    papers, others = sort(tmp_path, {"monday.zip": zipped(files)} if packed else files)
    assert (sorted(paper.pupil for paper in papers), others) == (["Pupil A", "Pupil B"], [])


def test_a_pupils_folder_holds_versions_and_other_lessons(tmp_path):
    files = {"A/lamps.ipynb": BLANK, "A/lamps (1).ipynb": BLANK, "A/pictures.ipynb": OTHER}
    papers, _ = sort(tmp_path, files | {"B/B.ipynb": BLANK, "B/lamps.ipynb": BLANK})
    assert [paper.pupil for paper in papers] == list("AAABB")


def test_nobody_is_named_after_their_class(tmp_path):
    files = {
        f"room/{OURS}": sheet(name="A"),
        "room/01-akari-rules (1).ipynb": sheet(pupil="B"),
        "room/01-akari-rules (2).ipynb": BLANK,
        "room/Akari C.ipynb": sheet(folder="notebooks"),
        "room/17/work.ipynb": BLANK,
    }
    papers, _ = sort(tmp_path, files)
    assert {paper.pupil for paper in papers if not paper.nameless} == {"A", "B", "Akari C", "17"}
    assert [paper.filed for paper in papers if paper.typed] == [""]


def test_whole_copies_of_the_course(tmp_path):
    names = [f"{f}/{language}/{OURS}" for f in ("notebooks", "exercises") for language in LANGUAGES]
    files = {f"{pupil}/{name}": (ROOT / name).read_bytes() for pupil in "ABC" for name in names}
    files[f"A/exercises/en/{OURS}"] = sheet(answers={"reach": "reach = 6"})
    files["B/exercises/fr/saved-games/01-garden-0.txt"] = b"moves"
    papers, rows = sort(tmp_path, files)
    assert [str(p.file) for p in papers] == [f"A/exercises/en/{OURS}", f"B/exercises/fr/{OURS}"]
    assert len(papers) + len(rows) == len(files)
    assert [(row.pupil, row.problem[:11]) for row in rows if not row.quiet] == [
        ("C", "No exercise")
    ]


def test_zips_in_zips(tmp_path):
    mac = unicodedata.normalize("NFD", "Élève A.ipynb")
    inner = zipped({mac: BLANK, f"__MACOSX/._{mac}": b"\0", ".ipynb_checkpoints/x.ipynb": BLANK})
    outer = {
        "archive.zip": inner,
        "Pupil B.zip": zipped({f"exercises\\en\\{OURS}": BLANK}),
        "Pupil C": zipped({f"../../{OURS}": BLANK}),
    }
    source = lay(tmp_path, {"all.zip": zipped(outer)}) / "all.zip"
    papers, others = sort_out(files_in(source), source)
    assert [paper.pupil for paper in papers] == ["Élève A", "Pupil B", "Pupil C"]
    assert [row.quiet for row in others] == [True, True]


def test_a_zip_from_windows_keeps_its_accents(tmp_path):
    packed = zipped({"#l$ve.ipynb": BLANK}).replace(b"#l$ve", "Élève".encode("cp850"))
    assert sort(tmp_path, {"archive.zip": packed})[0][0].pupil == "Élève"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_that_notepad_saved(tmp_path, encoding):
    text = json.dumps(json.loads(sheet(name="Élève A")), ensure_ascii=False, indent=1)
    [paper], _ = sort(tmp_path, {"x.txt": text.replace("\n", "\r\n").encode(encoding)})
    assert paper.pupil == "Élève A"


def test_every_other_file_has_its_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "LARGEST", 100_000)
    deep = BLANK
    for _ in range(7):
        deep = zipped({"inside.zip": deep})
    reasons = {
        "cut.ipynb": (BLANK[:-30], "cannot be read as a notebook"),
        "cut.txt": (BLANK[:-30], "cannot be read as a notebook"),
        "empty.ipynb": (b"", "cannot be read as a notebook"),
        "list.ipynb": (b'{"cells": [1]}', "cannot be read as a notebook"),
        "scan.pdf": (b"%PDF", "not a notebook"),
        "essay.docx": (zipped({"[Content_Types].xml": ""}), "not a notebook"),
        "cut.zip": (zipped({"a.ipynb": BLANK})[:-30], "damaged"),
        "empty.zip": (zipped({}), "empty"),
        "work.rar": (b"Rar!", "Unpack"),
        "film.zip": (zipped({"film": bytes(200_000)}), "too large"),
        "deep.zip": (deep, "too many"),
    }
    (tmp_path / "Pupil A").mkdir()
    papers, rows = sort(tmp_path, {name: data for name, (data, _) in reasons.items()})
    said = {row.file.partition("/")[0]: row.problem for row in rows if not row.quiet}
    assert (papers, said.pop("Pupil A")) == ([], "This folder is empty.")
    assert {n: reasons[n][1] in problem for n, problem in said.items()} == dict.fromkeys(reasons, 1)


def test_the_name_in_the_notebook_comes_first(tmp_path):
    files = {
        "Filed (1).ipynb": sheet(name="Typed", pupil="Handed"),
        "Filed (2).ipynb": sheet(name="", pupil="Handed"),
        "Filed.ipynb": sheet(name="...", language="fr"),
    }
    assert [paper.pupil for paper in sort(tmp_path, files)[0]] == ["Typed", "Handed", "Filed"]


@pytest.mark.parametrize("text", ["Votre nom :Nomi A", "Nomi A", 'Your name:\n "Nomi  A"\n'])
def test_a_name_as_it_is_typed(text):
    assert typed_name(text) == "Nomi A"


def test_namesakes_are_not_versions_of_each_other(tmp_path, monkeypatch):
    monkeypatch.setattr(Supervisor, "run", lambda watch: None)
    paths = ["Ann_1_assignsubmission_file/x", "Ann_2_assignsubmission_file/x", "3A/Ann", "3B/Ann"]
    paths += ["Ann One", "Ann Two", "Ann Two (1)"]
    rows = mark_all(lay(tmp_path, dict.fromkeys(paths, sheet(name="Ann"))), 120)
    assert [(row.file, row.problem) for row in rows if row.superseded] == [
        ("Ann Two", "This is a copy of Ann Two (1).")
    ]


def test_the_forms_of_one_name():
    assert all(akin("Ann Exämple", n) for n in ["EXAMPLE Ann", "Example A.", "aexample", "ann"])
    assert not any(akin("Pupil A", n) for n in ["Pupil P", "Pupil B", "Someone"])


def test_moves_in_a_folder_count_only_for_its_one_pupil(tmp_path):
    files = {"A/work.ipynb": BLANK, "A/saved-games/g.txt": b"moves"}
    files |= {"B.ipynb": BLANK, "C.ipynb": BLANK, "saved-games/g.txt": b"moves"}
    papers, rows = sort(tmp_path, files)
    assert [paper.games for paper in papers] == [{"g": "moves"}, {}, {}]
    assert [row.quiet for row in rows] == [True, False]


def questions(folder, data):
    return Key().questions(sort(folder, {"A.ipynb": data})[0][0])


@pytest.mark.parametrize(
    "first",
    [
        "from puzzlelib.course.exercises import grid, lesson01 as ex",
        "from puzzlelib.course.exercises import (\n    lesson01 as ex,\n)  # not lesson02",
        "import puzzlelib.course.exercises as all\nex = all.load('lesson01')",
        "from puzzlelib.course.exercises import lesson02 as unused, lesson01 as ex",
        "",
    ],
)
def test_the_set_is_found_however_it_is_imported(tmp_path, first):
    notebook = json.loads(BLANK)
    notebook["cells"] = [code(first), *(c for c in notebook["cells"] if "import" not in str(c))]
    found = questions(tmp_path, json.dumps(notebook).encode())
    assert [(q.lesson, q.number) for q in found] == [("lesson01", n) for n in range(1, 11)]


def test_a_lesson_is_not_its_exercises(tmp_path):
    with pytest.raises(pz.PuzzleError, match="lesson 03, and not its exercises"):
        questions(tmp_path, sheet("03", folder="notebooks", language="fr"))
