"""A right idea passes however it is spelt, and a wrong one is told what is off."""

import pytest

from puzzlelib.course.exercises import load, set_names
from puzzlelib.course.exercises.answers import Example, Program, Question
from puzzlelib.course.exercises.reading import is_letters

TYPED = {
    f"{lesson[-2:]}.{name}": exercise
    for lesson in set_names()
    for name, exercise in load(lesson).exercises.items()
    if isinstance(exercise, Question | Example) and not isinstance(exercise, Program)
}


def spellings(value):
    """Other ways to type a value."""
    yield from [] if isinstance(value, str) else [str(value), f" {value} "]
    if is_letters(value):
        *first, last = letters = sorted(value)
        yield from (letters, set(letters), tuple(letters), " ".join(letters[::-1]).lower())
        yield from (f"{', '.join(first)} {word} {last}" for word in ("et", "and", "ET", "&"))
    elif isinstance(value, float):
        yield from (f"{value:.3f}".replace(".", ","), (0, round(1000 * value)))
        yield from (f"{100 * value:.1f}%", f"{100 * value:.1f} %".replace(".", ","))
    elif isinstance(value, int):
        yield from (float(value), [value], f"{value}.", f"environ {value}", f"{value},0")
    elif isinstance(value, str) and "\n" in value:
        rows = value.strip().split("\n")
        yield from (rows, " / ".join(rows), ", ".join(rows), "\n  " + "\n  ".join(rows) + "\n  ")
    elif isinstance(value, str):
        yield from (" ".join(value), list(value), value.upper(), f"[{', '.join(value)}]")
    elif isinstance(value, dict):
        yield from (list(value.values()), {k.lower(): str(v) for k, v in value.items()})
        yield ", ".join(f"{k} = {v}" for k, v in value.items())
    else:
        *first, last = items = list(map(str, value))
        yield from (list(value), tuple(value), items, ", ".join(items), " ; ".join(items))
        yield from (" ".join(items), *(f"{', '.join(first)} {w} {last}" for w in ("et", "and")))


@pytest.mark.parametrize("name", TYPED)
def test_spelling_changes_no_verdict(name):
    exercise = TYPED[name]
    for answer in spellings(exercise.model()):
        assert (feedback := exercise.judge(answer)), (answer, feedback)
    for wrong, _ in exercise.mistakes:
        if type(wrong) is type(exercise.model()) and wrong != 51.2:  # A percentage.
            assert not any(map(exercise.judge, spellings(wrong))), wrong


@pytest.mark.parametrize("name", TYPED)
def test_no_refusal_is_bare(name):
    exercise = TYPED[name]
    strays = [
        0,
        99,
        -1,
        0.9,
        True,
        "H",
        "?",
        "no idea",
        [],
        [12],
        (12, 12),
        [12, 12, 12],
        {12},
        {12: 12},
    ]
    strays += [[[12], 12, 12], ["a", "b"], "1/0", float("nan"), print]
    for answer in [*strays, *(wrong for wrong, _ in exercise.mistakes)]:
        feedback = exercise.judge(answer)
        assert feedback.status == "wrong", answer
        assert any(not hasattr(part, "shapes") for part in feedback.parts), answer
        assert "Error" not in repr(feedback), answer


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("01.chain", "les cases B, C et E", "Correct"),
        ("01.chain", "B et C", "Those two are right"),
        ("01.chain", "B, C, not E", "only letters"),
        ("01.reach", "six", "Correct"),
        ("01.reach", "5", "its own cell"),
        ("01.reach", "6 or 7", "should be a number"),
        ("01.reach", 3, "more than `3`"),
        ("01.faults", 231, "Correct"),
        ("01.faults", "A: 2, B: 3, C: 1", "Correct"),
        ("01.faults", "2-3-1", "Correct"),
        ("01.faults", [2, 1, 3], "values number 2, 3"),
        ("01.faults", [2, 3], "should be 3"),
        ("02.diagonals", "A", "something is missing"),
        ("02.diagonals", "AB", "`B`"),
        ("02.blocker", "B ou C", "only letters"),
        ("03.trap", "1 1, 5", "Correct"),
        ("03.trap", ("1 1", "5"), "Correct"),
        ("03.seven", "xxx####xxx", "not known to be empty"),
        ("04.either_way", "??x##x??????", "Correct"),
        ("04.either_way", "..X##X......", "Correct"),
        ("04.either_way", "??\N{MULTIPLICATION SIGN}■■✕??????", "Correct"),
        ("04.either_way", "??x??x??????", "already known"),
        ("04.blind_spot", ([3, 3], "???x#??????"), "Correct"),
        ("05.retouch", "r3c3", "Correct"),
        ("06.sure_hours", "de 10 h à 13 h", "Correct"),
        ("06.sure_hours", "10:00-13:00", "Correct"),
        ("06.sure_hours", "[10, 13[", "Correct"),
        ("06.crowded", (1, 2, 8), "`(..., ...)`"),
        ("09.one_one_two", "?x??*", "Correct"),
        ("09.bad_recipe", "* x x *", "Correct"),
        ("10.witnesses", ["* x x * x", "x x * x x"], "Correct"),
        ("10.risk", "3/11", "Correct"),
        ("10.risk", "3 sur 11", "Correct"),
        ("10.risk", 27, "between 0 and 1"),
        ("10.risk", 1 / 3, "less than `0.3333`"),
        ("11.sample_size", "3 600", "Correct"),
        ("11.sample_size", (3, 600), "Correct"),
        ("13.true_variables", "1, -2, 3", "That is the model"),
        ("13.and_gate", "r2c2, r4c4 et r1c10", "Correct"),
        ("14.never_seen", "7 %", "Correct"),
        ("14.broken_promise", "100 ; 0,005", "Correct"),
    ],
)
def test_an_answer(name, answer, words):
    assert words in repr(TYPED[name].check(answer))
