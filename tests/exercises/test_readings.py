"""Every type of model, against generated answers that are right and wrong by the guide's table."""

import ast
import itertools
from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pytest

import puzzlelib as pz
from puzzlelib.course.exercises import function, question
from puzzlelib.course.exercises.reading import READERS, reading_of
from puzzlelib.course.exercises.versions import Record, Version, packed, self_checks

WORDS = ["forcé", "Élève", "ampoule", "région", "mine", "the", "case"]


def whole(rng):
    n = rng.randint(2, 10 ** rng.randint(1, 20)) * rng.choice([1, -1])
    right = [str(n), f"about {n}.", [n], Fraction(n), np.array([n])]
    return question(n), right, [n + 1, str(n - 1), -n, f"{n} or {n + 1}", True, [n, n]]


def real(rng):
    x = rng.uniform(1, 9) * 10.0 ** rng.randint(-30, 12)
    right = [x / 3 * 3, str(x), str(x).replace(".", ","), np.float64(x), Decimal(x), Fraction(x)]
    return question(rng.choice([x, np.float64(x)])), right, [0, -x, x * 1.000001, float("nan")]


def estimate(rng):
    n, margin = rng.randint(1, 99), rng.randint(1, 9)
    right = [(n + margin) / 10, (n - margin) / 10, f"{n + margin}/10", f"{10 * n} %"]
    wrong = [(n + margin + 0.001) / 10, (n - margin - 0.001) / 10]
    return question(n / 10, tolerance=margin / 10), right, wrong


def fraction(rng):
    a, b = rng.randint(1, 6), rng.choice([7, 11, 13])
    right = [a / b, f"{a}/{b}", f"{2 * a} sur {2 * b}", Fraction(a, b)]
    return question(Fraction(a, b)), right, [f"{b}/{a}", round(a / b, 3), (a, b), 0]


def truth(rng):
    value = rng.random() < 0.5
    no, yes = [False, 0, "false", "Faux.", "non", np.False_], [True, 1, "True", "vrai", np.True_]
    right, wrong = (yes, no) if value else (no, yes)
    return question(rng.choice([value, np.bool_(value)])), right, [*wrong, 2, "maybe", [], 0.5]


def text(rng):
    first, second = rng.sample(WORDS, 2)
    model = f"{first} {second}"
    bare = model.lower().replace("é", "e").replace("è", "e")
    right = [model.upper(), f" {bare.capitalize()}. ", model.replace(" ", "  ")]
    return question(model), right, [first, f"{second} {first}", f"not {model}", model + "s", 0]


def numbers_in_a_text(rng):
    a, b, c = (rng.randint(1, 9) for _ in range(3))
    return question(f"{a} {b}{c}"), [f" {a}  {b}{c}"], [f"{a}{b} {c}", f"{a}{b}{c}"]


def line(rng):
    model = "#" + "".join(rng.choices("#.?", k=5))
    return question(model), [" ".join(model)], [model + ".", model[:-1]]


def letters(rng):
    other, *chosen = rng.sample("ABCDEFGH", rng.randint(3, 6))
    exercise = rng.choice(
        [
            question("".join(sorted(chosen))),
            question(set(chosen)),
            question("".join(chosen), read_as="letters"),
            question("".join(chosen), any_order=True),
        ]
    )
    right = [chosen, set(chosen), "".join(chosen[::-1]), " et ".join(chosen).lower()]
    return exercise, right, [chosen[1:], [*chosen, other], " or ".join(chosen)]


def order(rng):
    chosen = rng.sample("ABCDEFGH", 3)
    exercise = rng.choice([question("".join(chosen), read_as="order"), question(chosen)])
    right = [chosen, "".join(chosen), ", ".join(chosen).lower(), " then ".join(chosen)]
    others = list(itertools.permutations(chosen))[1:]
    return exercise, right, [*others, *map("".join, others), set(chosen)]


def ordered_list(rng):
    items = rng.sample(range(-20, 99), 4)
    right = [tuple(items), np.array(items), str(items), " ; ".join(map(str, items))]
    wrong = [items[::-1], set(items), items[1:], [*items, 0], np.array([items])]
    return question(rng.choice([items, tuple(items), np.array(items)])), right, wrong


def estimates(rng):
    items, any_order = [n / 10 for n in rng.sample(range(5, 14), 4)], rng.random() < 0.5
    right = [[x + 0.1 for x in items], np.array(items) - 0.1]
    right += [[x + 0.1 for x in items[::-1]]] * any_order
    exercise = question(items, tolerance=0.1, any_order=any_order)
    return exercise, right, [[x + 0.11 for x in items], items[1:]]


def words(rng):
    items = rng.sample(WORDS, 3)
    right = [[word.upper() for word in items], ", ".join(items), str(items), np.array(items)]
    return question(items), right, [items[::-1], items[1:], "".join(items)]


def a_set(rng):
    other, *items = rng.sample(range(10, 99), 4)
    right = [items[::-1], np.array(items), " and ".join(map(str, items))]
    return question(set(items)), right, [items[1:], [*items, other], [other, *items[1:]]]


def cells(rng):
    other, *items = rng.sample(list(itertools.combinations(range(12), 2)), 4)
    names = [f"r{r + 1}c{c + 1}" for r, c in items]
    right = [items[::-1], np.array(items), names, " ".join(names), str(items)]
    return question(set(items)), right, [[cell[::-1] for cell in items], [other, *items[1:]]]


def a_dict(rng):
    a, b = rng.sample(range(1, 50), 2)
    right = [{"b": str(b), "a": -a}, f"A = {-a}, B = {b}", [-a, b], str({"B": b, "A": -a})]
    wrong = [{"A": b, "B": -a}, f"A = {a}, B = {b}", {"A": -a}, {"A": -a, "B": b, "C": 0}]
    return question({"A": -a, "B": b}), right, wrong


def nested(rng):
    x, word, n = rng.random(), rng.choice(WORDS), rng.randint(2, 9)

    def answer(x=x, word=word, row=(n, 1), sure=True):
        return {"p": x, "rest": [word, row, sure]}

    right = [answer(x + 0.01), answer(word=word.upper()), answer(row=np.array([n, 1]), sure="yes")]
    wrong = [answer(x + 0.02), answer(word="other"), answer(row=(1, n)), answer(sure=False)]
    return question(answer(), tolerance=0.01), right, wrong


TYPES = [whole, real, estimate, fraction, truth, text, numbers_in_a_text, line, letters, order]
TYPES += [ordered_list, estimates, words, a_set, cells, a_dict, nested]


@pytest.mark.parametrize("make", TYPES)
def test_a_type_of_model(make):
    for seed in range(60):
        exercise, right, wrong = make(Random(seed))
        assert exercise.ambiguity() is None
        for answer in [exercise.model(), *right]:
            assert exercise.check(answer).status == "right", (exercise.model(), answer)
        for answer in wrong:
            assert exercise.check(answer).status == "wrong", (exercise.model(), answer)


def test_every_reading_is_tried():
    made = [make(Random(seed))[0] for make in TYPES for seed in range(20)]
    assert {each.read_as or reading_of(each.model()) for each in made} == set(READERS)


@pytest.mark.parametrize(
    ("model", "reading", "right", "wrong"),
    [
        ("CAB", "order", "c, a, b", "ABC"),
        ("CAB", "letters", "ABC", "AB"),
        ("BAD", "text", "Bad.", "b, a, d"),
        ("C, A", "letters", "AC", "A"),
        ("ACJ", "letters", "j, c, a", "AC"),
        ("12", "number", "12.0", 13),
        ("012", "text", "012", "12"),
        ("0,5", "number", 1 / 2, 5),
    ],
)
def test_the_teacher_says_how_an_ambiguous_text_is_read(model, reading, right, wrong):
    assert f'`read_as="{reading}"`' in str(question(model).ambiguity())
    said = question(model, read_as=reading)
    assert (said.ambiguity(), bool(said.check(right)), bool(said.check(wrong))) == (None, 1, 0)


@pytest.mark.parametrize("model", ["AC", "B", "Paris", "UNSAT", "NP", "1 12", "x + 1"])
def test_a_plain_text_is_not_asked_about(model):
    assert question(model).ambiguity() is None


def test_an_unknown_reading_is_refused():
    with pytest.raises(pz.PuzzleError, match='read_as="order"'):
        question("CAB", read_as="ordre")


CELL = "from puzzlelib.course.exercises import question\nq = question('CAB')"


def test_a_test_that_records_no_rule_reads_letters_in_any_order():
    assert not question("CAB").check("ABC")
    version = Version(Record("seed"))
    [marked] = version.run(CELL)
    for exercise in (marked, self_checks(packed([CELL], Record("seed"))).q):
        assert exercise.check("ABC") and exercise.check("b, c, a") and not exercise.check("AB")
    with pytest.raises(pz.PuzzleError, match="several ways"):
        Version(version.record).run(CELL)


def defined(body):
    space = {"__name__": "__main__"}
    exec(compile(ast.parse(f"def f(n):\n {body}"), "<cell>", "exec"), space)
    return space["f"]


@pytest.mark.parametrize(
    ("body", "right"),
    [
        ("for i in range(n): print('#' * i, ' ')", True),
        ("print('\\n'.join('#' * i for i in range(n)))", True),
        ("n += 1", False),
        ("return ['#' * i for i in range(n)]", False),
        ("for i in range(min(n, 59)): print('#' * i)", False),
    ],
)
def test_a_model_that_only_prints_is_judged_by_its_lines(body, right, capsys):
    exercise = function([2, 3, 60])(defined("for i in range(n): print('#' * i)"))
    assert bool(exercise.check(defined(body))) == right
    assert (exercise.ambiguity(), capsys.readouterr().out) == (None, "")


def test_a_model_must_return_or_print():
    assert "`return`" in str(function([1, 2])(defined("n += 1")).ambiguity())


def test_a_small_result_is_zero_only_among_ordinary_ones():
    assert not function([1, 2])(lambda n: n * 1e-19).check(lambda n: 0)
    assert function([0.3, 1])(lambda x: 0.1 + 0.2 - x).check(lambda x: 0.3 - x)
