"""What a student reads, for each way of going wrong."""

import itertools
import sys

import pytest

import puzzlelib as pz
from puzzlelib.course.exercises import ExerciseSet, question
from puzzlelib.course.exercises.listing import in_language
from puzzlelib.course.exercises.progress import remembered
from puzzlelib.course.exercises.values import same
from tests.exercises.cells import run_cell

SET = '''
from collections.abc import Iterator
from random import Random

from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.model import Text

placements = question(
    3,
    hints=[Text("Push the block to the left, then slide it.")],
    wrong=[8, (2, Text("You counted the moves, and forgot the first placement."))],
    why=Text("The block starts in cell 1, 2 or 3."),
)

corner = grid("akari\\n2.\\n..", hints=[Text("Start with the 2.")], wrong=["2*\\n.."])


@given
def shortest(clue: list[int]) -> int:
    """The cells that a clue needs. || Les cases qu'il faut à un indice."""
    return sum(clue) + len(clue) - 1


def lines(rng: Random) -> Iterator[tuple[list[int], int]]:
    for _ in range(100):
        clue = [rng.randint(1, 4) for _ in range(rng.randint(1, 3))]
        yield clue, shortest(clue) + rng.randint(0, 4)


@function(
    lines,
    hints=[Text("`shortest` does half of the work.")],
    wrong=[(lambda clue, n: n - sum(clue), Text("Two blocks need a gap between them."))],
)
def slack(clue: list[int], length: int) -> int:
    """The cells to spare. || Les cases de marge."""
    return length - shortest(clue)


tight = example(
    [2, 2],
    lambda clue: (len(clue) > 1 and shortest(clue) == 5) or Text("This does not fill five cells."),
    hints=[Text("Count the gaps too.")],
    wrong=[[2, 3]],
)
'''

MORE = """
import math
from itertools import product, chain

import puzzlelib as pz
from puzzlelib.course.exercises import function, program
from puzzlelib.model import Text

HELP = {"hints": [Text("First."), Text("Second.")], "wrong": []}
WALL: str = "#"
GRIDS = [["".join(row), "." * n] for n in (3, 2, 1) for row in product(".#", repeat=n)]

def is_wall(symbol: str) -> bool:
    return symbol == WALL  # type: ignore[misc]

def every_fact(rows):
    return {(r, c): int(s == "#") for r, row in enumerate(rows) for c, s in enumerate(row)}

@function(GRIDS, deduction=every_fact, **HELP)
def walls(
    rows: list[str],
) -> dict[tuple[int, int], int]:
    found: dict[tuple[int, int], int] = {}
    for c in chain(range(len(rows[0]))):
        if is_wall(rows[0][c]):
            found[0, c] = 1
    return found

def buggy(n):
    return math.prod(range(1, n))

@function(range(6), starter=buggy, **HELP)
def factorial(n):
    return n * factorial(n - 1) if n else 1

@function([4, 6], judge=lambda d, n: 1 < d < n and n % d == 0 or Text("No divisor."), **HELP)
def divisor(n):
    return 2

@program(lambda f: f(2) == 4, budget=10_000, **HELP)
def double(n):
    return 2 * n
"""


def exercise_set(folder, code):
    (folder / "exercises.py").write_text(f"# %% hidden\n{code}", "utf-8")
    return ExerciseSet("sample", folder / "exercises.py")


@pytest.fixture
def ex(tmp_path):
    return exercise_set(tmp_path, SET)


@pytest.fixture
def more(tmp_path):
    return exercise_set(tmp_path, MORE)


def said(exercise, code):
    exercise.budget = 20_000
    return exercise.check(run_cell(code, {"itertools": itertools})[exercise.name])


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("...", "Not attempted"),
        ("pass", "Not attempted"),
        ("return length - sum(clue) - len(clue) + 1", "passed all 100 tests"),
        ("return length - sum(clue)", "need a gap"),
        ("return 0", "slack([1], 2)\nExpected: 1\nYour result: 0"),
        ("return '0'", "should be a number"),
        ("print(length)", "Is a `return` missing?"),
        ("return clue[5]", "at line 2 of its cell, in `slack`: `IndexError"),
        ("raise SystemExit", "SystemExit"),
        ("return length - clue.pop()", "from `[1]` to `[]`"),
        ("while True: pass", "never ends"),
        ("while True: print('again')", "printed:\nagain\nagain"),
        ("while True:\n  try: length += 1\n  except Exception: pass", "never ends"),
        ("while True:\n  try:\n   while True: length += 1\n  except: pass", "never ends"),
        ("while True: yield 1", "never ends"),
        ("return itertools.count()", "never ends"),
        ("return slack(clue, length)", "keeps calling itself"),
        ("a = []; a.append(a); return a", "Your result: <list>"),
    ],
)
def test_a_function(ex, body, words):
    before = sys.gettrace(), sys.getrecursionlimit(), sys.stdout
    feedback = repr(said(ex.slack, f"def slack(clue, length):\n {body}"))
    assert words in feedback
    assert len(feedback) < 1500
    assert (sys.gettrace(), sys.getrecursionlimit(), sys.stdout) == before


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("{}", "incomplete"),
        ("{(0, 2): 1} if len(rows[0]) > 2 else {}", "unsound"),  # Though smaller cases miss some.
        ("{(1, 0): 0, **{(0, c): 1 for c, s in enumerate(rows[0]) if s == '#'}}", "is true, but"),
    ],
)
def test_unsound_is_not_incomplete(more, result, words):
    feedback = said(more.walls, f"def walls(rows): return {result}")
    assert words in repr(feedback)
    assert "<svg" in feedback._repr_html_()


def test_the_smallest_grid_is_drawn_with_both_results(more):
    feedback = said(more.walls, "def walls(rows): return {}")
    assert 'walls(["#", "."])' in repr(feedback)
    drawing = feedback.parts[-1]._repr_svg_()
    assert ">Expected<" in drawing
    assert ">Your result<" in drawing


def test_a_planted_bug(more):
    blank = more.factorial.blank_source()
    assert blank == "import math\n\n\ndef factorial(n):\n    return math.prod(range(1, n))"
    assert said(more.factorial, blank + "  # Hmm.").status == "not attempted"
    assert said(more.factorial, blank.replace("1, n", "2, n")).status == "wrong"
    assert said(more.factorial, blank.replace("1, n", "1, n + 1")).status == "right"


def test_judges(more):
    assert said(more.divisor, "def divisor(n): return n // 2")
    assert "No divisor." in repr(said(more.divisor, "def divisor(n): return n"))
    assert said(more.double, "def double(n): return n + n")
    assert said(more.double, more.double.blank_source()).status == "not attempted"
    assert "never ends" in repr(said(more.double, "def double(n):\n while n: pass"))


def test_a_solution_stands_alone(more):
    source = more.walls.solution_source()
    assert source.startswith(
        'from itertools import chain\n\n\nWALL = "#"\n\n\ndef is_wall(symbol):'
    )
    assert "def walls(rows):\n    found = {}" in source
    assert "type:" not in source
    assert said(more.walls, source)


def test_hints_come_one_at_a_time(more):
    assert repr(more.walls.hint()) == "Hint 1 of 2: First."
    assert repr(more.walls.hint()).endswith("Hint 2 of 2: Second.")
    assert "ex.walls.solution()" in repr(more.walls.hint())
    assert "def walls" in repr(more.walls.solution())
    assert "def walls" not in repr(more.walls.check(...))


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("placements", ..., "Not attempted"),
        ("placements", 3, "starts in cell 1"),
        ("placements", 2, "forgot the first"),
        ("placements", "3", "Correct"),
        ("placements", "a few", "should be a number"),
        ("corner", "\n2.\n..\n", "Not attempted"),
        ("corner", "2*\n*.", "Correct"),
        ("corner", {(0, 1), (1, 0)}, "Correct"),
        ("corner", "2*\n..", "Not quite"),
        ("corner", "2*.\n..", "3 wide"),
        ("corner", 7, "An answer is text"),
        ("tight", [1, 3], "Correct"),
        ("tight", [1, ...], "Not attempted"),
        ("tight", [1, 1], "does not fill"),
        ("tight", "long", "should be a list"),
        ("slack", 5, "the function itself"),
    ],
)
def test_an_answer(ex, name, answer, words):
    assert words in repr(ex.exercises[name].check(answer))


def test_a_decimal_comma():
    assert question(0.512, hints=[], wrong=[]).judge((0, 512))


def test_results(ex):
    ex.placements.check(3), ex.tight.check([1]), ex.corner.check(...)
    statuses = {"placements": "right", "corner": "not attempted", "slack": None, "tight": "wrong"}
    assert ex.results() == statuses
    assert "1 of 4" in repr(ex.progress())


def test_a_remembered_result_shows_but_earns_nothing(ex, monkeypatch):
    monkeypatch.setitem(remembered, "slack", "right")
    progress = ex.progress()
    assert ("✔ slack" in repr(progress), ex.slack.status) == (True, None)
    ex.placements.check(3)
    assert "2 of 4" in repr(progress)


def test_what_a_student_returns_stays_text(ex):
    html = said(ex.slack, "def slack(clue, length): return '<img src=x>'")._repr_html_()
    assert "<img" not in html


def test_french(ex):
    pz.set_language("fr")
    try:
        assert "Pas encore" in repr(ex.slack.check(...))
        assert '"""Les cases de marge."""' in repr(ex.slack.solution())
    finally:
        pz.set_language("en")


@pytest.mark.parametrize(
    ("source", "english", "french"),
    [
        ('é = f"{n} a || {n} b"  # c || d', 'é = f"{n} a"  # c', 'é = f"{n} b"  # d'),
        ('"""One.\n|| Un."""', '"""One."""', '"""Un."""'),
        ('f("a || "\n  "b")', 'f("a")', 'f("b")'),
        ('f("a"\n  " || b")', 'f("a")', 'f("b")'),
        ('x = "a||b"', 'x = "a||b"', 'x = "a||b"'),
    ],
)
def test_two_languages_in_one_line(source, english, french):
    assert (in_language(source, "en"), in_language(source, "fr")) == (english, french)


def test_sameness():
    assert same([(1, 2)], ([1, 2],))
    assert same([2, 1], {1, 2})
    assert same(0.1 + 0.2, 0.3)
    assert not same([1, 1], {1, 2})
    assert not same([2, 1], [1, 2])
    assert not same({1, 2}, [1, 2])
    assert not same([1, 1, 2], [1, 2, 2], any_order=True)
