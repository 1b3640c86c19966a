"""The pupil's functions in later cells, in the record, in the tracer and in the solver's file."""

import ast
import functools
import json
import re
import subprocess
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from authoring.sources import sources
from puzzlelib.course import activities, record
from puzzlelib.course.lessons import cells_of
from puzzlelib.course.own import turns
from puzzlelib.course.own.solver import Solver
from puzzlelib.course.own.statements import defined
from puzzlelib.course.own.tracer import MOST_STEPS
from puzzlelib.puzzles.nonogram import Nonogram, gallery

LESSONS = {s.number: s for s in sources() if s.number and not s.is_sheet}
RIGHT = "def both_times(block, left, right):\n    return list(range(right, left + block))"
DOT = 'lambda line=(): pz.parse("akari\\n." + "." * len(line))'  # A picture to draw.
HELPER = "def {0}(g, c):\n    return [r[c] for r in g]\ndef column(g, c):\n    return {0}(g, c)"
ROWS = "def column(grid, c):\n    return [row[c] for row in grid]"


@pytest.fixture
def sent(monkeypatch):
    """An empty record, and the entries that go to the extension."""
    for name, value in [("passed", {}), ("brought", {}), ("send", (entries := []).append)]:
        monkeypatch.setattr(record, name, value)
    yield entries
    turns.forget()


@pytest.fixture
def run(sent, monkeypatch, tmp_path):
    """Run a cell. Return its value, and the notes under it."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.chdir(tmp_path)
    shell = InteractiveShell.instance()

    def run(code):
        with capture_output() as shown:
            result = shell.run_cell(code, store_history=True)
        result.raise_error()
        notes = [out.data["text/plain"] for out in shown.outputs if "puzzlelib" in out.metadata]
        return result.result, "\n".join(notes)

    yield run
    shell.cleanup()
    InteractiveShell.clear_instance()


def start(run, number):
    run(f"import puzzlelib as pz\nfrom puzzlelib.course.activities import act{number} as do")


def write(run, source):
    name = ast.parse(source).body[-1].name
    return run(f"{source}\n\ndo.{name}.check({name})")[0]


def code_cells(number):
    return [c for c in LESSONS[number].notebook("notebooks", "en").cells if c.cell_type == "code"]


def printed_by(solver, folder):
    (file := folder / solver.file).write_text(solver.text, "utf-8")
    command = [sys.executable, "-I", "-S", file]
    printed = subprocess.check_output(command, text=True, timeout=60)
    return [line.rstrip() for line in printed.splitlines()]


def test_the_last_function_that_passed_is_the_one_that_runs(run, sent):
    start(run, "03")
    value, note = run("do.both_times(3, 0, 1)")
    assert value == [1, 2] and "The course's `both_times` runs here" in note
    assert not write(run, RIGHT.replace("+ block", "+ 1")) and not sent
    assert write(
        run,
        RIGHT.replace("list(range(right, left + block))", "[*range(right, left + block)][::-1]"),
    )
    broken = write(run, RIGHT.replace("+ block", "+ 1"))
    assert not broken and "last version that passed" in repr(broken) and len(sent) == 1
    note = "Your own `both_times` runs here, in the last version that passed."
    assert run("do.both_times(3, 0, 1)") == ([2, 1], note)
    assert run("1 + 1") == (2, "")


@pytest.mark.parametrize("fault", ["while True: pass", "1 / 0", "raise SystemExit"])
def test_the_course_takes_over_from_a_function_that_fails_later(run, fault):
    start(run, "03")
    assert write(run, RIGHT.replace("\n", f"\n    if block == 99:\n        {fault}\n"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turns, "ONE_CELL", 5000)
        value, note = run("do.both_times(99, 0, 98)")
    assert value == [98] and "took over from yours" in note
    assert "Your own" in run("do.both_times(3, 0, 1)")[1]


def test_all_the_calls_of_a_cell_share_one_budget(run, monkeypatch):
    start(run, "03")
    write(run, RIGHT)
    monkeypatch.setattr(turns, "ONE_CELL", 5000)
    assert "took over" in run("[do.both_times(3, 0, 1) for _ in range(100)]")[1]


def test_a_function_is_kept_with_its_helpers_and_nothing_else(run, sent):
    start(run, "03")
    run("from operator import add, mul\nONE = 1\nunused = 2\nprint('hello')")
    run("def stop(a, b):\n    return add(a, b) * ONE")
    assert write(run, RIGHT.replace("left + block", "stop(left, block)"))
    assert list(defined(sent[0]["source"])) == ["add", "ONE", "stop", "both_times"]


@pytest.mark.parametrize(
    "body", ["do.both_times(block, left, right)", "list(range(right, left + block * ONE[0]))"]
)
def test_what_works_only_in_its_notebook_is_not_kept(run, sent, body):
    start(run, "03")
    run("ONE = []\nONE.append(1)")
    said = write(run, f"def both_times(block, left, right):\n    return {body}")
    assert "cannot be kept" in repr(said) and not sent


def test_a_record_that_was_brought_in_runs_nothing_unasked(run, sent, tmp_path):
    start(run, "03")
    write(run, RIGHT)
    [ours] = sent
    theirs = {
        "name": ours["name"],
        "source": f"ran = open('ran', 'w').close()\n{RIGHT} or ran or []",
    }
    lines = [json.dumps({"is": "function", **entry}) for entry in (ours, ours | theirs, {})]
    for seen, whose in [([], "The course's"), ([ours["digest"]], "Your own")]:
        record.passed.clear()
        record.carry("\n".join([*lines, '{"is": "fun']), seen)
        assert run("do.both_times(3, 0, 1)")[1].startswith(whose)
        solver, _ = run(f'do.solver(do.both_times, "a.py", draw={DOT}, block=1, left=0, right=0)')
        assert not (tmp_path / "ran").exists() and solver.view().text == theirs["source"]
    solver.handle({"type": "button", "name": "check_brought"})
    assert (tmp_path / "ran").exists() and record.passed[ours["name"]] == theirs["source"]


def test_a_blank_step_holds_up_no_later_one(run):
    start(run, "16")
    run("def blocks(line):\n    ...")
    assert write(run, activities.act16.is_solution.course)
    assert run("blocks(['#'])")[0] is None


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        (ROWS, True),
        (HELPER.format("solve_and_check"), True),
        (HELPER.format("len"), True),
        (ROWS.replace("return", "return pz and"), False),
        (ROWS.replace("return", "return do and"), False),
        (ROWS.replace("    return", "    import os, puzzlelib\n    return"), False),
    ],
)
def test_the_file_runs_whatever_a_function_brings_with_it(run, tmp_path, source, kept):
    cells = [cell.source for cell in code_cells("16")]
    for code in (cells[0], next(code for code in cells if "def solve_and_check" in code)):
        run(code)
    record.keep("16/column", source)
    solver, note = run(
        f'do.solver(solve_and_check, "a.py", draw={DOT}, rows=[[2], [1]], columns=[[2], [1]])'
    )
    assert printed_by(solver, tmp_path) == ["Solved, and checked.", "# #", "# ."]
    assert ("Your own `column`" in note) == ("Written by you" in solver.text) == kept


def test_the_tracer_hides_the_model_until_asked_and_shows_the_pupils_code(run):
    start(run, "16")
    call = f'do.trace(do.column, [["#"], ["."]], 0, draw={DOT})'
    tracer, _ = run(call)
    for at in range(tracer.last + 1):
        assert "append" not in str(tracer.handle({"type": "slide", "value": at}).code)
    view = tracer.handle({"type": "button", "name": "reveal"})
    assert ("    return line", True) in view.code and "append" in str(view.code)
    assert view.variables[-1] == ('result = ["#", "."]', True) and "..." in view.board.text
    write(run, ROWS)
    assert [line for line, _ in run(call)[0].view().code] == ROWS.split("\n")


def test_the_tracer_stops_a_loop_that_never_ends(run, monkeypatch):
    monkeypatch.setattr("puzzlelib.course.own.tracer.BUDGET", 20_000)
    start(run, "16")
    run("def spin(n):\n    while True:\n        n += 1")
    tracer, _ = run(f"do.trace(spin, 0, draw={DOT})")
    assert "I stopped your code" in repr(tracer) and tracer.last <= MOST_STEPS


@functools.cache
def turns_of(number):
    return getattr(activities, f"act{number}").turns


@pytest.mark.parametrize("number", LESSONS)
def test_each_turn_is_used_below_and_its_answer_is_not_printed(number):
    cells = [cell.source for cell in code_cells(number)]
    for name, turn in turns_of(number).items():
        at = next(i for i, code in enumerate(cells) if f"do.{name}.check" in code)
        later = [*cells[at + 1 :], *(t.course for t in turns_of(number).values() if t is not turn)]
        assert re.search(rf"\bdo\.{name}\b|\b{name}\(", "\n".join(later)), name
        asked = [line.strip() for line in turn.course.split("\n") if line not in cells[at]]
        shown = {line.strip() for code in cells[at + 1 :] for line in code.split("\n")}
        assert not set(asked) <= shown, name


@pytest.mark.full
@pytest.mark.parametrize("number", list(filter(turns_of, LESSONS)))
def test_a_lesson_follows_a_pupil_who_writes_every_function(run, tmp_path, number):
    """As the extension does: all that starts by itself, then again each cell that has a note."""
    noted = {}
    for cell in code_cells(number):
        if "waits" not in cell.metadata.get("tags", []) and "import matplotlib" not in cell.source:
            value, note = run(cell.source)
            noted |= {cell.source: repr(value)} if note else {}
    assert noted
    for turn in turns_of(number).values():
        assert "follow run your function" in repr(write(run, turn.course))
    for code, before in noted.items():
        value, note = run(code)
        assert repr(value) == before and number not in note and "took over" not in note
        if hasattr(value, "moments"):
            steps = [*range(0, value.last, value.last // 8 + 1), value.last]
            views = [value.handle({"type": "slide", "value": i}) for i in steps]
            assert not value.outcome.trouble and {view.tone for view in views} == {"plain"}
            assert len({view.board.text for view in views}) > 1
        if isinstance(value, Solver):
            rows = [" ".join(map(str, row)) for row in value.outcome.value]
            assert printed_by(value, tmp_path)[-len(rows) :] == rows and "?" not in "".join(rows)


def test_the_practical_ends_in_a_file_that_solves_another_puzzle(run, tmp_path):
    solver = [run(cell.source)[0] for cell in code_cells("16")][-1]
    clues = re.search(r"(?s)```python\n(.*?)```", LESSONS["16"].path.read_text("utf-8"))[1]
    solver.text = re.sub(r"(?s)rows=\[.*\],\n", lambda _: clues, solver.text)
    verdict, *rows = printed_by(solver, tmp_path)
    picture = Nonogram.from_picture([row.replace(" ", "") for row in rows])
    assert verdict == "Solved, and checked." and picture.columns == gallery("duck").columns


def test_a_note_names_all_the_functions_in_one_line(run):
    start(run, "16")
    call = "do.solve_line([1], ['?'])"
    lent = "The course's `solve_line`, `fillings`, `blocks` and `in_common` run here"
    assert run(call)[1] == f"{lent}, until yours pass in lesson 16."
    for name in ("fillings", "blocks"):
        record.keep(f"16/{name}", turns_of("16")[name].course)
    assert run(call)[1] == (
        "Your own `fillings` and `blocks` run here, each in the last version that passed. "
        "The course's `solve_line` and `in_common` run here, until yours pass in lesson 16."
    )


def test_the_solver_starts_blank_and_ends_with_its_verdict(run, tmp_path):
    solver = [run(cell.source)[0] for cell in code_cells("16")][-1]
    assert solver.at == 0 and "#" not in solver.view().board.text and not solver.view().message
    end = solver.handle({"type": "slide", "value": solver.last})
    assert "#" in end.board.text and end.message == ["Solved, and checked."]
    text = solver.text
    for clues, stuck in [
        ("[[2], [0]], [[1], [1]]", False),
        ("[[2], [2]], [[2], [1]]", False),
        ("[[1], [1]], [[1], [1]]", True),
    ]:
        solver.text = re.sub(r"(?s)rows=\[.*\],\n", clues, text)
        said = "\n".join(printed_by(solver, tmp_path))
        assert said.startswith("Check the clues") and ("lines alone" in said) == stuck


def test_a_false_example_is_named(run):
    start(run, "16")
    source = turns_of("16")["test_blocks"].course.replace("== []", "== [0]")
    said = repr(write(run, source))
    assert "at line 3 is false" in said and '`blocks([".", "."])` is `[]`' in said


def test_the_practical_needs_only_loops_lists_and_assert():
    allowed = "Module FunctionDef arguments arg Return For While If Assert Assign Expr Call Name"
    allowed += " Constant List Subscript Attribute Compare BinOp Load Store Add Mult Eq NotEq Gt"
    read = [c.source for c in code_cells("16") if "folded" not in c.metadata.get("tags", [])]
    models = [turn.course for turn in turns_of("16").values()]
    known = {"len", "range", "print", "append", "check", *defined(*read)}
    for tree in map(ast.parse, read + models):
        assert {type(node).__name__ for node in ast.walk(tree)} <= set(allowed.split())
        calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
        assert {getattr(f, "attr", None) or f.id for f in calls} <= known
    for name, model in zip(turns_of("16"), models):
        assert model.count(f"{name}(") == 1  # No recursion.


@pytest.mark.parametrize("number", LESSONS)
def test_a_lessons_own_technique_says_why_it_is_true(number):
    for cell in cells_of(LESSONS[number].path.read_text("utf-8")):
        for node in ast.parse(cell.text).body:
            if "technique(" in "".join(map(ast.unparse, getattr(node, "decorator_list", []))):
                assert ast.get_docstring(node), node.name
