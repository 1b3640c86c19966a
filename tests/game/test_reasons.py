"""The test that marks reasoning: its grid, the judging of a reason, and the mark."""

import re
from itertools import count
from random import Random
from statistics import mean

import pytest

import puzzlelib as pz
from puzzlelib.course.exercises import grid
from puzzlelib.course.exercises.draws import Draws
from puzzlelib.display.widgets.widget import as_json
from puzzlelib.game.marking import Marking
from puzzlelib.model import Position, Step
from puzzlelib.support import seeds
from puzzlelib.support.text import speaking
from tests.benchmarks.reasons import credits, drawn
from tests.game import players
from tests.game.boards import KINDS, TEE, press, slide, stroke, typed, words
from tests.game.players import TARGETS, fresh

LAMPS = pz.parse("akari\n.....\n.3..#\n#...2\n1..#.\n.....")  # level 2, with two key steps
SOUND = [
    ("r3c4 r4c5", 1, "forced-neighbours", "r3c5"),
    ("r1c2 r2c1 r2c3", 1, "forced-neighbours", "r2c2"),
    ("r5c2", 0, "diagonal-exclusion", "r4c1"),
    ("r4c2", 1, "only-source", "r4c2"),
    ("r5c4", 1, "only-source", "r5c4"),
]


def played(moves, puzzle=LAMPS, level=2):
    board = fresh(puzzle, level)
    for cells, value, *reason in moves:
        board.mark(cells, value).because(*reason)
    return board


def marked(board):
    return Marking(board.puzzle, board.game.techniques, board.game.history)


def verdicts(board):
    return [entry.verdict.name for entry in marked(board).entries]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "level", [1, 2, *(pytest.param(n, marks=pytest.mark.full) for n in (3, 4))]
)
def test_sound_reasoning_earns_everything_and_a_copier_little(kind, level):
    puzzle = pz.generate(kind, 6, 6, level, seed=level)
    sound = players.sound, players.in_their_head, players.cites_what_is_behind
    for player in (*sound, players.copier, players.blind):
        least, most = TARGETS[player]
        assert least <= marked(player(fresh(puzzle, level), Random(0))).credit <= most, player


@pytest.mark.full
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_each_player_earns_their_due(kind, level):
    for player, shares in credits(kind, level, range(1000, 1020)).items():
        assert TARGETS[player][0] <= mean(shares) <= TARGETS[player][1], player


def test_a_rule_that_applied_before_another_mark_still_does():
    """Once r3c4 lights r3c2, the 3 has nothing to spare, and the technique sees no corner."""
    moves = [("r3c4", 1, "forced-neighbours", "r3c5"), ("r1c1", 0, "diagonal-exclusion", "r2c2")]
    assert verdicts(played(moves)) == ["justified"] * 2
    for mode in ("proof", "strict"):
        assert pz.play(LAMPS, mode=mode, level=2).mark("r3c4").mark("r1c1", 0).position[0, 0] == 0


@pytest.mark.parametrize(
    ("third", "verdict", "cost"),
    [
        (SOUND[2], "justified", 0),
        (("r5c2", 0, "diagonal-exclusion", "r4c1 r2c2"), "spare clue", 0),
        (("r5c2", 0, "only-source", "r4c1"), "other rule", 0),
        (("r5c2", 0, "satisfied-number", "r4c1"), "harder rule", 0),
        (("r5c2", 0, "diagonal-exclusion", "r2c2"), "unfounded", 0.05),
        (("r5c2", 0, "diagonal-exclusion", "r4c1 r2c2 r3c5"), "unfounded", 0.05),
        (("r5c2", 0, "none"), "unfounded", 0.05),
        (("r4c2", 1, "forced-neighbours", "r4c1"), "guess", 0.05),
        (("r5c2", 1, "only-source", "r5c2"), "wrong", 0.05),
    ],
)
def test_each_verdict_is_told_in_both_languages(third, verdict, cost):
    board = played([*SOUND[:2], third])
    entry = marked(board).entries[2]
    assert (entry.verdict.name, entry.cost) == (verdict, pytest.approx(cost))
    assert (entry.earned > 0.2) == (verdict == "justified")
    said = repr(grid(LAMPS, mode="strict").check(board))
    with speaking("fr"):
        french = repr(grid(LAMPS, mode="strict").check(board))
    assert re.search(r"[+\N{MINUS SIGN}][\d.]+% · Move 3: r\dc2 holds", said)
    assert "Coup 3" in french and not re.search("Move|mark|rule", french)


ZEROS = pz.parse("akari\n..#.0\n#.0..\n.....\n..#.1\n1.#..")
CROSSES = [("r1c4", 0, "satisfied-number", "r1c5"), ("r2c4 r2c2 r3c3", 0, "none")]


@pytest.mark.parametrize("before", [[], CROSSES, [("r2c5", 0, "satisfied-number", "r1c5")]])
@pytest.mark.parametrize("clues", ["r2c5", "r1c5 r2c3", "r2c3", "r1c5", "r2c5 r2c3"])
def test_any_part_of_what_an_argument_rests_on_may_be_cited(before, clues):
    board = played([*before, ("r3c5", 1, "only-source", clues)], ZEROS)
    assert verdicts(board)[-1] == "justified"


def test_a_crossed_cell_shows_its_light():
    board = played([("r2c5", 0, "none"), ("r3c5", 1, "none")], ZEROS)
    assert sum(getattr(s, "fill", "") == "light" for s in board.view().board.shapes) == 5


def test_the_move_that_waits_for_its_rule_is_no_fault_and_keeps_its_clue():
    board = played(SOUND[:3])
    before = marked(board).credit
    stroke(board, 1, (4, 0))
    assert "waiting for its rule" in words(stroke(board, 1, (3, 0)))
    feedback = grid(LAMPS, mode="strict").judge(board.save())
    assert feedback.credit == before and "not finished" in str(feedback.mistake)
    assert "From r4c1. It was still waiting" in repr(feedback)


def test_after_a_restart_moves_count_from_one_and_redo_brings_them_back():
    board = played(SOUND[:2]).restart()
    assert verdicts(board.redo().redo()) == ["justified"] * 2
    assert "Move 1:" in words(stroke(board.restart(), 1, (0, 0)))


def test_what_follows_from_a_mistake_costs_nothing_more():
    moves = [("r4c2", 0, "none"), ("r5c1", 1, "forced-neighbours", "r4c1")]
    assert verdicts(played(moves)) == ["wrong", "carried"]


def test_an_unproved_mark_is_a_premise_but_forfeits_its_key_step():
    mark = marked(played([*SOUND[:2], ("r5c2", 0, "none"), *SOUND[3:]]))
    assert [entry.verdict.credit for entry in mark.entries] == [1, 1, 0, 1, 1]
    assert (mark.keys, mark.entries[2].skips) == (3, 1)


def test_what_is_taken_back_is_neither_a_fault_nor_a_premise():
    board = played([("r1c1", 1, "none"), ("r5c2", 0, "none")]).undo().erase("r1c1")
    for cells, value, *reason in SOUND:
        board.mark(cells, value).because(*reason)
    assert marked(board).credit == 1
    assert marked(board.erase("r5c2")).credit < 0.5
    assert marked(board.mark("r5c2", 0).because(*SOUND[2][2:])).credit == 1


def test_two_marks_cannot_prove_each_other():
    board = played([("r4c2", 1, "none"), ("r5c1", 0, "satisfied-number", "r4c1")]).erase("r4c2")
    board.mark("r4c2").because("forced-neighbours", "r4c1")
    assert [entry.is_key for entry in marked(board).entries] == [False, False]
    assert verdicts(board)[0] == "guess"


def test_a_technique_is_asked_about_the_cited_numbers_and_not_its_favourite():
    puzzle = pz.generate("minesweeper", 5, 5, level=4, seed=1)
    start, rules = Position.start(puzzle), pz.techniques("minesweeper")
    found = [step for rule in rules[:4] for step in pz.engine.steps(rule, start)]
    assert len(found) > 1
    for step in found:
        board = fresh(puzzle, 4)
        players.move(board, step.placed, "enumeration", players.clues_of(puzzle, step))
        assert verdicts(board)[0] in ("justified", "spare clue")


def test_a_new_technique_needs_no_code():
    @pz.technique("first-row", level=1)
    def first_row(position):
        yield Step({(0, 0): 1}, position.puzzle.line_cells[0])

    board = pz.play(TEE, mode="test", techniques=[first_row, *pz.techniques(TEE, 4)])
    board.mark("r1c1").because("first-row", "row 1")
    assert verdicts(board) == ["justified"]


@pytest.mark.parametrize("kind", KINDS)
def test_neither_the_view_nor_the_save_tells_right_from_wrong(kind):
    """The board is the empty one plus the marks, and the words differ only by the last mark."""
    puzzle = pz.generate(kind, 5, 5, level=1, seed=1)
    solution, empty = pz.solve(puzzle).solutions[0], fresh(puzzle, 1).view()
    cells = Position.start(puzzle).open_cells()
    right = players.sound(fresh(puzzle, 1), Random(0))
    wrong = fresh(puzzle, 1).mark(cells, 1).because("none")
    assert right.solved and right.position.cells_with(1) == solution.cells_with(1)
    assert re.findall("\nstate.*", right._saved()) == re.findall("\nstate.*", wrong._saved())
    for board in (right, wrong):
        view = as_json(board.view(), 0)
        assert board.view().board.shapes[: len(empty.board.shapes)] == empty.board.shapes
        assert (view["heading"], view["tone"], view["text"], view["aside"]) == ("", "plain", "", "")
        facts = board.save().partition("\npuzzle\n")[0].splitlines()[1:]
        assert {line.split()[0] for line in facts} <= {"mode", "level", "hints", "move", "by"}
        assert not re.search("satisfied|too many|another|finished", str(board.view().cells))


def test_a_mark_its_clue_and_its_rule_are_three_taps():
    board = fresh(LAMPS, 2)
    view = stroke(board, 1, (2, 3))
    assert "which clues" in words(view) and not any(b.enabled for b in view.choices[1:-2])
    assert "which rule" in words(stroke(board, 1, (2, 4)))
    assert not press(board, "by forced-neighbours").choices
    lines = fresh(TEE, 1)
    labels = [str(button.label) for button in stroke(lines, 1, (0, 0), (0, 1)).choices[:3]]
    assert [label[2:] for label in labels] == ["Row 1", "Column 1", "Column 2"]
    press(lines, "cite row1"), press(lines, "by exact-fit")
    regions = fresh(pz.parse("fillomino\n2 1\n. 3\n. ."), 1)
    typed(regions, (1, 0), 2), stroke(regions, "number", (0, 0)), press(regions, "by single-exit")
    assert [verdicts(each) for each in (board, lines, regions)] == [["justified"]] * 3


def test_taps_gather_in_one_move_whose_reason_can_be_changed_later():
    board = fresh(LAMPS, 2)
    for cell in [(2, 3), (0, 0), (3, 4), (0, 0), (1, 1)]:
        stroke(board, 1, cell)
    press(board, "by forced-neighbours")
    board.mark(SOUND[1][0]).because(*SOUND[1][2:])
    assert verdicts(board) == ["unfounded", "justified"]
    assert "Move 1: r3c4 holds a bulb and r4c5" in words(slide(board, 0))
    stroke(board, 1, (1, 1)), stroke(board, 1, (2, 4)), press(board, "by forced-neighbours")
    assert verdicts(board.undo().undo().redo().redo()) == ["justified"] * 2


def test_a_reload_keeps_the_reasons_and_the_move_in_progress(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_SAVES", str(tmp_path))
    board = pz.play(LAMPS, "lamps", "test").mark(SOUND[0][0]).because(*SOUND[0][2:])
    stroke(board, 1, (0, 1)), stroke(board, 1, (1, 1))
    again = pz.play(LAMPS, "lamps", "test")
    assert as_json(again.view(), 0) == as_json(board.view(), 0)
    press(again, "by forced-neighbours")
    assert verdicts(pz.resume(again.save())) == ["justified"] * 2


def test_only_a_test_counts_and_by_the_exercises_own_rules():
    test = grid(LAMPS, mode="strict")
    assert test.check(fresh(LAMPS, 2)).status == "not attempted"
    assert test.check(played(SOUND)).credit == 1
    assert test.judge(pz.play(LAMPS, mode="strict", level=2).mark("r3c4")).credit == 0
    harder = [*SOUND[:2], ("r5c2", 0, "starves-number", "r4c1")]
    assert test.judge(played(harder, level=4)).credit < 0.2
    damaged = played(SOUND).save().replace("source r5c4", "source r9c9")
    assert "cannot be read" in repr(test.judge(damaged))


@pytest.mark.parametrize("statement", [LAMPS, str(LAMPS)], ids=["puzzle", "text"])
def test_a_teacher_plays_then_checks(statement, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")
    test = grid(statement, mode="strict")
    test.play().mark(SOUND[0][0]).because(*SOUND[0][2:])
    assert test.check().credit == pytest.approx(0.2 * 2 / 7, abs=1e-6)  # two bulbs of seven


def test_bad_calls_are_named():
    for call, said in [
        (lambda: fresh(LAMPS, 2).because("only-source"), "Mark a cell"),
        (lambda: fresh(LAMPS, 5).mark("r1c1").because("suppose"), "The rules of this grid"),
        (lambda: fresh(LAMPS, 2).mark("r1c1").because("lit-cell", "row 1"), "no clue"),
        (lambda: pz.minesweeper(mode="test"), 'or "strict", not'),
    ]:
        with pytest.raises(pz.PuzzleError, match=said):
            call()


@pytest.mark.parametrize(
    ("kind", "level", "seeds", "least"),
    [("akari", 2, range(3), 5), ("minesweeper", 4, [1000], 3)],  # Few of the second have three.
)
def test_a_pupil_gets_a_grid_with_several_key_steps(kind, level, seeds, least):
    for seed in seeds:
        steps = pz.explain(drawn(kind, level, seed).puzzle).steps
        assert sum(step.level == level for step in steps) >= least


@pytest.mark.parametrize("unlucky", [{0}, {0, 1}, {1, 2, 3}, {*range(1, 300)}, {0, 1, 2}])
def test_an_unlucky_seed_stops_no_test(unlucky):
    calls = count()

    def generate(seed=None):
        if next(calls) in unlucky:
            raise pz.PuzzleError("none was found")
        return LAMPS

    draws = Draws({})
    draws.for_reasons = True
    with draws.active():
        if unlucky >= {0, 1, 2}:
            with pytest.raises(pz.PuzzleError, match="none was found"):
                seeds.holder(generate)
        else:
            assert seeds.holder(generate) == LAMPS


def test_the_restart_button_of_a_test_asks_first():
    board = played(SOUND[:2])
    assert "Start again?" in words(press(board, "restart")) and len(verdicts(board)) == 2
    press(board, "yes")
    assert verdicts(board) == []
