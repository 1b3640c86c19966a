"""Every step fits in the head, shows its cases, and is accepted in proof mode."""

import re

import pytest

import puzzlelib as pz
from puzzlelib.course.drills.bank import bank, decode
from puzzlelib.engine import steps, violations
from puzzlelib.game import Move
from puzzlelib.game.hints import hardest_part
from puzzlelib.game.plain import Plain
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram
from tests.game.boards import KINDS, TEE, words
from tests.game.shown import too_much

TECHNIQUES = [technique for kind in KINDS for technique in pz.techniques(kind)]
HIDDEN = "https://puzz.link/p?fillomino/5/5/g1k34g2h5h4n"
PLAYED = {(0, 3): 3, (1, 4): 4, (0, 2): 3, (2, 4): 4, (3, 0): 2, (3, 3): 5}


def banked(kind, name, most=None):
    [technique] = [t for t in pz.techniques(kind) if t.name == name]
    positions = map(decode, bank(kind)[name][:most])
    return [(position, next(steps(technique, position))) for position in positions]


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda t: f"{t.kind} {t.name}")
def test_all_that_is_shown_is_short_and_each_letter_is_drawn(technique):
    for position, step in banked(technique.kind, technique.name):
        assert too_much(position, step) == []
        assert set(re.findall(r"marked ([A-Z])\b", str(step))) <= set(step.groups)
        drawing = pz.picture(position, step)
        for letter, cells in step.groups.items():
            assert sum(getattr(shape, "text", "") == letter for shape in drawing.shapes) >= len(
                cells
            )
            assert f"{letter}: {Text('{x}', x=cells)}" in repr(step)
            assert f"\n{letter}: " in repr(drawing)


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda t: f"{t.kind} {t.name}")
def test_each_step_can_be_kept_as_plain_data(technique):
    for _, step in banked(technique.kind, technique.name, 3):
        plain = Plain()
        back = Plain().read(plain.write({"step": step}))
        assert plain.left_out == []
        assert (back["step"], str(back["step"])) == (step, str(step))


def test_each_case_of_an_enumeration_ends_on_a_broken_number():
    for position, step in banked("minesweeper", "enumeration"):
        ends = [frame for frame in step.frames if frame.case]
        assert ends and step.frames[-1].trial == step.placed
        for frame in ends:
            assert any(frame.fault[0] in v.cells for v in violations(position.place(frame.trial)))


@pytest.mark.parametrize(
    "name", ["every-shape", "competing-regions", "stranded-cell", "one-or-two"]
)
def test_each_shape_is_drawn_and_those_that_fail_do(name):
    for position, step in banked("fillomino", name):
        shapes = {frame.case: frame for frame in step.frames}
        listed = [part for part in step.reason if isinstance(part, list | dict)]
        assert len(shapes) == sum(map(len, listed))  # those kept, flawed and spoilt
        for frame in (frame for frame in shapes.values() if frame.fault):
            assert pz.solve(position.puzzle, position.place(frame.trial)).status == "none"


def test_a_line_with_many_placements_is_argued_by_families():
    position = Nonogram.read_picture([], ["1 2 1 | ??#??????????"])
    [enumeration] = [t for t in pz.techniques("nonogram") if t.name == "enumeration"]
    step = next(steps(enumeration, position))
    said = [str(frame.text) for frame in step.frames]
    assert step.placed == {(0, 1): 0} and len(said) == 1
    assert all("It would touch" in text for text in said)


def test_a_hint_leads_to_the_harder_step_that_it_hides():
    grid, hidden = pz.play(pz.parse(HIDDEN)), 0
    while not grid.solved:
        hint, step = pz.hint(grid.puzzle, grid.position), grid.game.find_hint().stages[-1].step
        if hint.level > hint.technique.level:
            hidden += 1
            assert step.ruled_out and step.cells in [part.cells for part in hint.substeps]
        assert step.level == step.technique.level
        assert f"level {step.level}" in words(grid.hint().view())
        grid.hint().hint().hint()
    assert hidden


def test_part_of_a_conclusion_does_not_spoil_the_rest():
    grid = pz.play(pz.parse(HIDDEN), mode="proof", position=PLAYED)
    assert grid.mark("r5c3", 4).mark("r5c2", 4).position.rows[4][1:3] == (4, 4)
    assert pz.play(grid.puzzle, mode="proof", position=PLAYED).mark("r5c2", 4).position[4, 1] == 4


@pytest.mark.parametrize("mode", ["proof", "strict"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_hint_concludes_is_accepted_one_cell_at_a_time(kind, seed, mode):
    side, level = 5 if kind == "fillomino" else 7, 4 if kind == "minesweeper" else 4 + seed % 2
    game = pz.play(pz.generate(kind, side, side, level, seed), mode=mode).game
    while not game.solved:
        hint = pz.hint(game.puzzle, game.position)
        hint = hardest_part(hint) if mode == "strict" else hint
        for step in [*(() if hint.assumed or seed < 2 else hint.substeps), hint]:
            for cell in step.cells[:: 1 if seed % 2 else -1]:
                if cell in step.placed:
                    game.play(Move({cell: step.placed[cell]}))
                for value in set(step.ruled_out.get(cell, ())) - game.position.ruled_out(cell):
                    game.note([cell], value)
                assert game.verdict == "justified", (step, game.position)


def test_strict_mode_gives_every_unproved_move_one_answer():
    views = [pz.play(TEE, mode="strict").mark("r2c1", value).view() for value in (0, 1)]
    assert words(views[0]) == words(views[1]) and "Not proved" in words(views[0])
    assert views[0].board.shapes == views[1].board.shapes and not views[0].aside
    assert pz.resume(pz.play(TEE, mode="strict").save()).game.mode == "strict"
    live = pz.minesweeper(seed=1, first_click=(4, 4), mode="strict")
    said = set()
    for cell in live.position.open_cells():
        if not live.flag(cell).game.flags:
            said.add(words(live.view()))
        live.game.flags.clear()
    assert len(said) == 1


def test_the_summary_counts_only_the_moves_that_stand():
    grid = pz.play(TEE, mode="proof").mark("r1c1").mark("r1c2").undo()
    grid = pz.resume(grid.save())
    assert "×1" in repr(grid.summary())
    assert "×2" in repr(grid.redo().summary())
    assert "×" not in repr(grid.restart().summary())


def test_a_students_technique_shows_its_why():
    def top(position):
        """The top row is full."""
        yield {(0, 0): 1}

    grid = pz.play(TEE, techniques=[top], mode="proof")
    assert "The top row is full." in words(grid.hint().hint().hint().view())
    assert "The top row is full." in words(grid.mark("r1c1").view())
    assert "what this rule proves" in words(
        pz.play(TEE, techniques=[lambda p: {(0, 0): 1}]).hint().hint().view()
    )


def test_a_live_hint_keeps_the_players_flags_and_adds_none():
    live = pz.minesweeper(seed=2, first_click=(4, 4))
    live.flag(live.position.open_cells()[0])

    def pennants():
        return [s for s in live.view().board.shapes if getattr(s, "points", 0) and s.fill == "red"]

    for _ in range(12):
        before = pennants()
        assert live.hint().hint().game.remark.step and pennants() == before
        if live.hint().solved:
            break


def test_the_challenge_keeps_its_hint_and_asks_before_it_is_given_up():
    grid = pz.challenge(5, seed=1).hint()
    step = grid.game.find_hint().stages[-1].step
    other = next(
        c for c in grid.puzzle.cells if c not in step.placed and c not in grid.game.to_fill
    )
    assert "Where to look" in words(grid.mark(other, 0).view())
    assert pz.resume(grid.save()).game.can_hint
    grid.hint().hint().hint()
    assert all(grid.position[cell] == value for cell, value in step.placed.items())
    assert (grid.game.hints, grid.game.can_hint) == (1, False)
    puzzle = grid.puzzle
    for answer in ("no", "yes"):
        assert "Give up" in words(grid.handle({"type": "button", "name": "new_grid"}))
        assert grid.puzzle == puzzle
        grid.handle({"type": "button", "name": answer})
    assert grid.puzzle != puzzle


def test_notes_are_told_apart_and_leave_the_middle_free():
    position = pz.position(pz.parse("fillomino\n. .")).rule_out({(0, 0): {1, 2, 11}})
    notes = [s for s in pz.picture(position).shapes if "≠" in str(getattr(s, "text", ""))]
    assert [note.text for note in notes] == ["≠1,2,11"]
    assert abs(notes[0].y - pz.picture(position).origin[1] - 0.5) > 0.3
