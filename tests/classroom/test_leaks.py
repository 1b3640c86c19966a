"""No copy shows an answer, unless the teacher has said that it belongs to the statement."""

import json
import os
import re
import tarfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.classroom.assigning import pupil_copy, whole_class
from puzzlelib.classroom.assigning.kept_keys import kept_keys
from puzzlelib.classroom.assigning.leaks import leaks_in
from puzzlelib.classroom.assigning.teachers_notebook import TeachersNotebook
from puzzlelib.cli import main
from puzzlelib.course.exercises.versions import Record
from puzzlelib.course.updating import given_to

SETUP = """import random
import puzzlelib as pz
from puzzlelib.course.exercises import function, grid, question"""
BODY = "@function([[1], [2, 1]])\ndef q(clue):\n    {}return sum(clue) + len(clue) - 1"
LOOP = "@function([3])\ndef q(n):\n    t = 0\n    for i in range(n):\n        t += i\n    return t"
# An exercise, the ways to write its answer, and texts that only resemble it.
ANSWERS = {
    "q = question(3)": (["3", "3.0", "three", "Trois", "$3$", "３"], ["13", "3.5", "0.3", "r3c3"]),
    "q = question(-12)": (["-12", "−12"], ["120"]),
    "q = question(12345)": (
        ["12345", "12 345", "12\u202f345", "12,345", "12.345", r"$12\,345$", "1.2345e4"],
        ["123456", "12 and 345"],
    ),
    "q = question(0.5)": (["0.5", "0,50", "1/2", "½", "50 %", r"$\frac{1}{2}$", "$0{,}5$"], ["5"]),
    "q = question(3 / 11)": (["3/11", "0.27", "0,273", "27.3%"], ["0.3", "0.28", "3 and 11"]),
    "q = question(0.7, tolerance=0.1)": (["0.75"], ["0.9"]),
    "q = question(2e-6)": (["2e-6", r"$2 \times 10^{-6}$", "0.000002"], ["0"]),
    "q = question('0.25', read_as='number')": (["1/4", ".25"], ["25"]),
    "q = question('AC', read_as='letters')": (["AC", "C and A"], ["B and C"]),
    "q = question('CAB', read_as='order')": (["CAB", "C, A, then B"], ["A, B, C"]),
    "q = question(True)": (["True", "vrai"], ["True or False"]),
    "q = question('forcé')": (["forcé", "FORCE", "« Forcé »"], ["forcément"]),
    "q = question('B')": (["B", "(b)"], ["Bulb"]),
    "q = question([2, 1, 4])": (["[2, 1, 4]", "2 1 4", "(2;1;4)", "2, 1 and 4"], ["1, 2, 4"]),
    "q = question([2, 1, 4], any_order=True)": (["1, 2, 4"], ["1, 2, 5"]),
    "q = question({'A', 'C'})": (["C and A", "{A, C}"], ["A, B"]),
    "q = question('??##?.')": (["`??##?.`", "? ? # # ? x"], ["??????"]),
    BODY.format(""): (
        ["`return sum(clue) + len(clue) - 1`", "sum(c)+len(c)-1"],
        ["sum(clue) is not enough"],
    ),
    LOOP: (["`s = 0`, `for k in range(m):`, `s += k`, `return s`"], ["`for i in range(n):`"]),
    'q = grid("akari\\n2..\\n...\\n..#")': ([], []),
    "q = grid(pz.generate('fillomino', 4, 4, seed=1))": ([], []),
}
ASIDES = [
    *("**Correction:** slide it", "Mark scheme: slide it", "> slide it", "*Slide it, for me*"),
    *("NB for me - slide it", "Teacher's note: slide it", "- Barème\u00a0: le glisser"),
]
WORDINGS = [
    *("## Correction\n\n{}", "### Corrigé\n{}", "**Correction :** {}", "The answer is {}."),
    *("(réponse : {})", "Ans. {}", "A: {}", "→ {}", "**{}**", "Expected: {}", "Solution\n\n{}"),
    *("Answer = {}", "Answer key: {}", "Résultat attendu : {}", "> {}", "- Answer: {}", "1. {}"),
    *("| key | {} |", "[//]: # ({})", "Barème : {}, 1 pt", "{}", "## Correction: {}", "Answer {}"),
]


def notebook_of(cells):
    made = [new_markdown_cell(c[3:]) if c.startswith("md:") else new_code_cell(c) for c in cells]
    return new_notebook(cells=[new_code_cell(SETUP), *made])


@pytest.fixture
def read(tmp_path):
    def read(notebook):
        notebook = notebook_of(notebook) if isinstance(notebook, list) else notebook
        (tmp_path / "test.ipynb").write_text(json.dumps(notebook))
        return TeachersNotebook(tmp_path / "test.ipynb")

    return read


@pytest.fixture
def refusal(read, monkeypatch):
    """What `assign` says to a class of so many; nothing if it goes on."""
    monkeypatch.setattr(whole_class, "_apart", lambda work, jobs: [work(*job) for job in jobs])
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")

    def refusal(cells, pupils=1):
        teachers = read(cells)
        found = [leaks_in(teachers.draw(Record(f"pupil {n}"), "en")) for n in range(pupils)]
        try:
            whole_class.refuse_leaks(teachers, found)
        except pz.PuzzleError as error:
            return str(error)
        return ""

    return refusal


def copy_of(teachers, checks=False):
    drawn = teachers.draw(Record("0" * 16), "en")
    return pupil_copy.copy_for("Pupil A", teachers, drawn, checks), drawn


@pytest.mark.parametrize("exercise", ANSWERS)
def test_every_type_of_answer_is_found_however_it_is_worded(read, exercise):
    forms, others = ANSWERS[exercise]
    drawn = read(["md:How many?", exercise]).draw(Record(""), "en")
    if not forms:
        rows = drawn.exercises["q"].model().split("\n")
        forms, others = ["\n".join(rows), " / ".join(rows), str(rows)], [rows[0]]
    statement = drawn.parts[0]
    for text in [*forms, *others]:
        for wording in WORDINGS:
            source = f"## Question 3 (3 points)\n\nHow many?\n\n{wording.format(text)}"
            drawn.parts[0] = statement._replace(cell=statement.cell._replace(source=source))
            if text in forms or "1" not in wording:  # That 1 may complete a list.
                assert any(leak.exercise for leak in leaks_in(drawn)) == (text in forms), source


@pytest.mark.parametrize(
    "cells",
    [
        ["md:It is 7.", "q = question(7)"],
        ["md:It is {{n}}.", "n = random.randint(1, 9)\nq = question(n)"],
        ["md:It is {{n}}.", "n = random.random()\nq = question(n)"],
        ["# pupil\nn = 0  # 7", "q = question(7)"],
        ["q = question(7)", "# pupil\nassert 7"],
        ["q = question(7)", "md:That was 7. And now?", "r = question(8)"],
        ["md:# Test\n\n4321", "r = question(8)", "md:## Next", "q = question(4321)"],
        ["q = question(7, starter='7')"],
        [BODY.format('"""Return sum(clue) + len(clue) - 1."""\n    ')],
        ["# pupil\ndef other(c):\n    return sum(c) + len(c) - 1", BODY.format("")],
        ["md:{{s}}", "q = grid(p := pz.generate('akari', 4, 4))\ns = pz.solve(p).solutions[0]"],
    ],
)
def test_an_answer_stops_the_copies_until_it_is_declared(refusal, cells):
    [number] = re.findall('Cell (.) shows the answer of `q`.*"# shows: q"', refusal(cells))
    cells[int(number) - 2] += "\n# shows: q"
    assert not refusal(cells)


@pytest.mark.parametrize("wording", WORDINGS)
def test_a_correction_in_words_is_no_statement(refusal, wording):
    said = "md:" + wording.format("take the block from the line")
    first, second = ["md:## One\nWhy?", "q = question(77)"], ["md:## Two", "r = question(88)"]
    for cells in ([*first, said], [*first, said, *second], [first[0], said, first[1]]):
        assert f"Cell {cells.index(said) + 2}, " in refusal(cells)
        assert not refusal([cell.replace("md:", "md:# pupil\n") for cell in cells])


@pytest.mark.parametrize(
    "text",
    [
        *("![](attachment:a.png)", "<img src='data:,'>", "<details>Slide it</details>", "{{seen}}"),
        *("## One\nWhy?\n### Correction\nSlide it.", "Why?\n\n**Correction**\n\nSlide it."),
        *(f"## One\nWhy?{gap}{aside}" for gap in ("\n", "\n\n") for aside in ASIDES),
        *("# One\nWhy?\n# Correction\nSlide it.", "Why?\n# Correction\nSlide it."),
    ],
)
def test_what_cannot_be_checked_is_asked_about(refusal, text):
    exercise = "seen = pz.picture(pz.parse('akari\\n.'))\nq = question(77)"
    assert '"# pupil"' in refusal([f"md:{text}", exercise])
    assert not refusal([f"md:# élève\n{text}", exercise])


@pytest.mark.parametrize("pupils", [1, 30])
@pytest.mark.parametrize(
    "cells",
    [
        *(
            [f"md:{label}How many?", "q = question(3)"]
            for label in ("## Question 3\n", "**Question 3.** ", "3) ", "## 3. Blocks\n", "Q3: ")
        ),
        ["md:## Exercice 3", "md:Combien ?", "q = question(3)"],
        ["md:# Test", "md:One hour.", "md:## Part A\n### One\nWhy?", "q = question(3)"],
        ["q = question(3)", "md:## Two\nTake 3 blocks.", "r = question(4)"],
        ["md:Which?\n\nA) left\nB) right", "q = question('B')"],
        ["md:A block of 8 in {{n}} cells?", "n = random.randint(10, 20)\nq = question(n - 7)"],
        ["md:Is {{n}} even: yes?", "n = random.randint(1, 8)\nq = question(['yes', 'no'][n % 2])"],
    ],
)
def test_an_ordinary_test_needs_no_declaration(refusal, cells, pupils):
    assert not refusal(cells, pupils)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_model_test_of_each_release_needs_none(refusal, language):
    name = f"notebooks/{language}/teachers.ipynb"
    with tarfile.open(ROOT / "tests/data/released/0.2.0/teachers.tar.xz") as old:
        notebooks = json.load(old.extractfile(name)), json.loads((ROOT / name).read_bytes())
    for notebook in notebooks:
        assert not refusal(notebook)


@pytest.mark.parametrize("label", ["Answer:", "**Réponse :**", "> Solution:"])
def test_a_blank_is_kept_and_an_answer_is_not(read, label):
    blanks = ["____", r"\_\_\_\_", "………", "...... cells", "there are ___ ways", "\n\n______"]
    for text in [*blanks, "77", "___77___", "... so 77", "\n\n77", "", "\n\n___\n\n77"]:
        cell = f"md:Why?\n\n{label} {text}\n\nGo on.\n\nAnswer: SECRET"
        copy = json.dumps(copy_of(read([cell, "q = question(1)"]))[0])
        assert ("Go on" in copy) == (text in blanks) and "SECRET" not in copy, text


def test_assign_shows_a_copy_or_writes_nothing(read, tmp_path, capsys):
    (tmp_path / "class.csv").write_text("Pupil A")
    words = ["assign", str(tmp_path / "test.ipynb"), f"--pupils={tmp_path / 'class.csv'}"]
    read(["md:Why?\n\nCorrection: 4321", "q = question(4321)"])
    assert main(words) and len(list(tmp_path.iterdir())) == 2
    assert 'Cell 2 shows the answer of `q`, in "Correction: 4321"' in capsys.readouterr().err
    read(["md:Why?\n\nAnswer: 4321", "q = question(4321)"])
    assert not main(words)
    assert (
        '| Why?\n  | \n  | # Your answer\nCell 2 is kept for you from "Ans'
        in capsys.readouterr().out
    )


SHEETS = sorted(ROOT.glob("exercises/*/*.ipynb"))
SOME = SHEETS if os.environ.get("PUZZLELIB_FULL") else [SHEETS[2], SHEETS[19]]


@pytest.mark.parametrize("path", SOME, ids=lambda path: f"{path.parent.name}-{path.name[:2]}")
def test_a_sheet_and_an_exercise_of_ones_own_make_a_test(read, path, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")
    sheet = json.loads(path.read_bytes())
    names = [c["metadata"]["exercise"] for c in sheet["cells"] if "exercise" in c["metadata"]]
    sheet["cells"] += notebook_of(["md:## Mine\nWhy?", "mine = question(4321)"]).cells
    teachers = read(sheet)
    copy, drawn = copy_of(teachers)
    teachers.try_out(drawn)
    nbformat.validate(copy)
    assert list(drawn.exercises) == [*names, "mine"] and not leaks_in(drawn)
    code = "\n".join(cell["source"] for cell in copy["cells"] if cell["cell_type"] == "code")
    assert not re.search(r"\bex\b|exercises(?! import Answering)|\.check\(|4321", code)
    for name in drawn.exercises:
        assert re.search(rf'^(def |class |Answering\("\w+", ")?{name}\b', code, re.M)
    others = [c for c in sheet["cells"] if "exercise" not in c["metadata"]]
    figures = [c for c in others if re.match(r"(?!pz.play).*\bex\.[A-Zg]", c["source"][0])]
    assert sum("attachments" in cell for cell in copy["cells"]) == len(figures)
    assert given_to(copy) == ("", {})
    exec(copy_of(teachers, checks=True)[0]["cells"][2]["source"], space := {})
    assert getattr(space["ex"], names[0]).check(drawn.exercises[names[0]].model())


def test_the_code_that_a_sheet_gives_may_be_an_answer_too(refusal):
    sheet = json.loads(SHEETS[0].read_bytes())
    given = next(text for c in sheet["cells"] if "def sides" in (text := "".join(c["source"])))
    sheet["cells"] += notebook_of(
        [f"@function([(1, 1)])\n{given[given.index('def sides') :]}"]
    ).cells
    assert "shows the answer of `sides`" in refusal(sheet)


def test_a_sheet_that_020_assigned_keeps_its_reading(read, tmp_path):
    own = notebook_of(["md:Why?\n\nAnswer: ____ {{unknown}}", "mine = question(4321)"]).cells
    sheet = json.loads(SHEETS[2].read_bytes())
    key = sheet | {"cells": sheet["cells"] + own, "metadata": {"puzzlelib": {"class": {"A": "1"}}}}
    [kept] = kept_keys(read(key).path)
    assert list(kept.notebook.draw(Record("1"), "en").exercises) == ["mine"]


def test_a_test_built_from_two_sheets_is_marked(read, tmp_path):
    first = json.loads(SHEETS[2].read_bytes())["cells"]
    at = next(n for n, c in enumerate(first) if c["metadata"].get("exercise") == "how_many")
    first[at]["source"] = "how_many = 6  # SECRET\n\nex.how_many.check(how_many)"
    borrowed = "from puzzlelib.course.exercises import lesson01\nreach = lesson01.reach"
    own = notebook_of(["md:Write it.", borrowed, "md:Why?", "mine = question(4321)"])
    read(own | {"cells": [first[3], *first[at - 1 : at + 1], *own.cells]})
    (tmp_path / "class.csv").write_text("Pupil A")
    key = str(tmp_path / "test.ipynb")
    assert not main(["assign", key, f"--pupils={tmp_path / 'class.csv'}"])
    [copy] = tmp_path.glob("test-copies/*")
    text = copy.read_text("utf-8")
    assert "SECRET" not in text
    for name, value in (("how_many", 6), ("mine", 4321)):  # As where there are no widgets.
        text = re.sub(rf'Answering\(\\"\w+\\", \\"{name}.*?\)\)"', f'{name} = {value}"', text)
    copy.write_text(text, "utf-8")
    assert not main(["grade", str(copy), f"--key={key}", f"--output={tmp_path / 'marks.csv'}"])
    assert '2,3,"",1,0,1' in (tmp_path / "marks.csv").read_text("utf-8")


def test_a_statement_may_have_paragraphs_lists_and_a_blank(refusal):
    text = "md:## One\nA line: it is long.\n\nIts blocks are:\n- red\n\nAnswer: ____\n\nHow many?"
    assert not refusal([text, "q = question(77)"])


@pytest.mark.parametrize("written", ["n - 5", "$n−5$", "n – 5"])
def test_the_formula_of_an_answer_is_an_answer(refusal, written):
    drawing = "n = random.randint(900, 999)\nq = question(n - 5)"
    assert "shows the answer" in refusal([f"md:Take {{{{n}}}}.\n\nWe find {written}.", drawing])
    assert not refusal(["md:Take 5 from n = {{n}}.", drawing])
