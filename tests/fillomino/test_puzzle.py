import pytest

import puzzlelib as pz
from puzzlelib.model import kind_of
from puzzlelib.puzzles.fillomino import Fillomino
from puzzlelib.shapes import Label, Polyline

LOOK = kind_of("fillomino").look


def grid(text):
    return Fillomino.read(text.replace("/", "\n"))


@pytest.mark.parametrize(
    "text",
    [
        "12 . ?/. 128 .",
        "no rectangles/3 ./. .",
        "borders r1c2|r1c1 r1c1|r2c1/. ./. 3",
        "width 1/12/12",
    ],
)
def test_text_round_trips(text):
    puzzle = grid(text)
    assert puzzle.height == 2
    assert pz.parse(str(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 0", '"0" at r1c2'),
        ("1 ./2", "Line 2"),
        ("borders r1c1|r2c2/. ./. .", "Line 1: There can be no border between r1c1 and r2c2"),
        ("borders r1c2|r1c3/. ./. .", "not neighbours"),
        ("borders here/. .", '"here" is not a border'),
        ("no rectangles", "no grid"),
    ],
)
def test_bad_text_is_refused(text, message):
    with pytest.raises(pz.PuzzleError, match=message):
        grid(text)


@pytest.mark.parametrize("borders", [[(0, 1)], ["ab"], [((0, 0),)], 3])
def test_bad_borders_are_refused(borders):
    with pytest.raises(pz.PuzzleError, match="pair of cells"):
        Fillomino([[".", "."]], borders=borders)


@pytest.mark.parametrize(
    ("text", "answer", "rules"),
    [
        ("? . 2 .", "1 2 2 1", []),
        ("? . 2 .", "2 2 2 2", ["too-large"]),
        ("3 . .", "3 3 1", ["too-small"]),
        ("3 . .", "3 . .", ["unfinished"]),
        ("3 . .", "1 2 2", ["given"]),
        ("no rectangles/4 ./. .", "4 4/4 4", ["rectangle"]),
        ("borders r1c1|r1c2/4 ./. .", "4 4/4 4", ["border"]),
    ],
)
def test_rules(text, answer, rules):
    assert [v.rule for v in pz.check(grid(text), answer.replace("/", "\n"))] == rules


def shapes(position, sort):
    drawn = [*LOOK.draw(position), *LOOK.on_top(position)]
    return [shape for shape in drawn if isinstance(shape, sort)]


@pytest.mark.parametrize(
    ("row", "borders"), [("2 . 3", 0), ("3 2 .", 1), ("2 2 .", 1), (". 1 .", 2)]
)
def test_borders_draw_themselves(row, borders):
    lines = shapes(pz.position(grid(". . ."), row), Polyline)
    assert sum(line.stroke == "ink" for line in lines) == borders


def test_oversized_regions_and_notes_show_without_colour():
    position = pz.position(grid(". . . ."), "2 2 2 .").rule_out({(0, 3): {3, 11}})
    assert {"+1", "≠3,11"} <= {str(label.text) for label in shapes(position, Label)}
    assert str(LOOK.describe(position, (0, 0))) == "2, region too large"
    assert str(LOOK.describe(position, (0, 3))) == "open, ruled out: 3 and 11"


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("options", [{}, {"no_rectangles": True}, {"borders": 5}], ids=str)
def test_generation(level, options):
    puzzle = pz.generate("fillomino", 5, 6, level, seed=1, **options)
    assert (puzzle.height, puzzle.width) == (5, 6)
    assert pz.solve(puzzle).status == "unique"
    assert pz.explain(puzzle).level == level
    assert len(puzzle.clues) <= (20 if level == 1 else 15)
    assert puzzle.no_rectangles == ("no_rectangles" in options)
    assert len(puzzle.borders) == options.get("borders", 0)


def test_a_seed_gives_one_puzzle():
    assert len({pz.generate("fillomino", 5, 5, 2, seed) for seed in (7, 7, 8)}) == 2


@pytest.mark.parametrize(("height", "width"), [(1, 1), (1, 2), (2, 2)])
def test_tiny_sizes_never_loop(height, width):
    assert pz.solve(pz.generate("fillomino", height, width, seed=1)).status == "unique"
    for options in ({"level": 3}, {"no_rectangles": True}):
        with pytest.raises(pz.PuzzleError, match="too small"):
            pz.generate("fillomino", height, width, seed=1, **options)
