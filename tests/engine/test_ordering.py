"""Puzzles to order: `generate(..., using=...)`."""

import pytest

import puzzlelib as pz
from puzzlelib.cli import main
from puzzlelib.engine import Deduction
from puzzlelib.model.kind import BUILT_IN


def is_common(technique):
    return technique.level <= 2 and technique.name != "wall-or-link"


EVERY = [
    pytest.param(t, id=f"{kind}-{t.name}", marks=[pytest.mark.full] * (not is_common(t)))
    for kind in BUILT_IN
    for t in pz.techniques(kind)
]


def is_practised(puzzle, technique, tools):
    """The position of its first use is judged afresh, with no memory of the steps before it."""
    told, position = pz.explain(puzzle), pz.position(puzzle)
    for step in Deduction(position, tools):
        if step.technique.name == technique.name:
            break
        position = position.after(step)
    easiest = Deduction(position, tools).easiest().technique.name == technique.name
    return easiest and told.counts[technique.name] and told.solved and told.level == technique.level


@pytest.mark.parametrize("technique", EVERY)
def test_a_puzzle_uses_its_technique_or_the_refusal_says_what_to_change(technique):
    haste = {} if is_common(technique) else {"budget": 9e6}
    try:
        puzzle = pz.generate(technique.kind, 8, 8, seed=5, using=technique.name, **haste)
    except pz.PuzzleError as refusal:
        assert not is_common(technique)
        assert technique.name in str(refusal) and "size" in str(refusal)
    else:
        assert is_practised(puzzle, technique, pz.techniques(technique.kind, technique.level))
        assert pz.solve(puzzle).status == "unique"


def test_a_seed_repeats_its_puzzle_and_a_higher_level_is_kept():
    made = [pz.generate("akari", 7, 7, 3, seed, using="only-source") for seed in (1, 1, 2)]
    assert made[0] == made[1] != made[2]
    assert [(pz.explain(p).level, "only-source" in pz.explain(p).counts) for p in made] == [
        (3, True)
    ] * 3


def test_a_students_own_technique():
    def beside_a_zero(position):
        for cell, clue in position.puzzle.clues.items():
            if clue == "0":
                yield dict.fromkeys(position.puzzle.neighbours(cell), 0)

    puzzle = pz.generate("akari", 6, 6, seed=1, using=beside_a_zero)
    assert "0" in str(puzzle) and pz.solve(puzzle).status == "unique"
    with pytest.raises(pz.PuzzleError, match="yields a step"):
        pz.generate("akari", 5, 5, seed=1, using=lambda position: iter(()), budget=1e6)


@pytest.mark.parametrize(
    ("size", "level", "name", "said"),
    [
        (8, 1, "ricochet", "raise it"),
        (8, None, "subtraction", "no technique"),
        (2, None, "ricochet", "size"),
    ],
)
def test_what_cannot_be_made_is_refused(size, level, name, said):
    with pytest.raises(pz.PuzzleError, match=said):
        pz.generate("akari", size, size, level, 1, using=name, budget=2e6)


def test_from_the_command_line(capsys, tmp_path):
    from pypdf import PdfReader

    assert main(["generate", "minesweeper", "6", "--using", "subtraction", "--seed", "1"]) == 0
    assert pz.explain(pz.parse(capsys.readouterr().out)).counts["subtraction"]
    words = ["sheets", "akari", "--size=6x6", "--pupils=2", "--using=only-source", "--seed=1"]
    assert main([*words, f"--output={tmp_path}/a.pdf"]) == 0
    key = " ".join(page.extract_text() for page in PdfReader(tmp_path / "a-key.pdf").pages)
    assert key.count("is first used at step") == 2
