"""A method that a statement rules out is refused, and any other is not."""

import pytest

from puzzlelib.course.exercises import load
from tests.exercises.test_sets import typed

IMPORTS = """
import random
from itertools import product
from puzzlelib import scheduling as sc
from puzzlelib.puzzles.nonogram import Nonogram, count, drawn, forced, placements
"""
LAYOUTS = """
    cells = sorted(first[0] | second[0])
    layouts = [dict(zip(cells, bits)) for bits in product((0, 1), repeat=len(cells))]
    kept = [m for m in layouts if all(sum(m[c] for c in s) == n for s, n in (first, second))]
    return {c: kept[0][c] for c in cells if len({m[c] for m in kept}) == 1}
"""
ASSIGNMENTS = """
    every = (dict(zip(domains, values)) for values in product(*domains.values()))
    return sum(all(sum(a[v] for v in s) == n for s, n in sums) for a in every)
"""
ROW = "random_row(cells, density, seed):\n r = random.Random(seed)\n "
CASES = [
    (3, "overlap(clue, n): return forced(clue, '?' * n)", "`forced` does the work"),
    (3, "count_blank(clue, n): return count(clue, '?' * n)", "`count` does the work"),
    (4, "count_ways(clue, known): return count(clue, known)", "`count` does the work"),
    (4, "nth(c, k, n): return drawn(c, list(placements(c, k))[n], len(k))", "`placements` does"),
    (5, "count_solutions(p): return len(list(pz.solutions(p)))", "`solutions` does the work"),
    (6, "heights(t, n): return [sum(x.demand for x in t if i in x.compulsory_part) "
        "for i in range(n)]", "`compulsory_part` does"),
    (6, "least_time(task, a, b): return task.least_time_in(a, b)", "`least_time_in` does"),
    (9, f"from_two(first, second):{LAYOUTS}", "use `shared_bounds`"),
    (9, f"from_two(first, second):\n    shared_bounds(first, second){LAYOUTS}", "I stopped"),
    (12, f"count_solutions(sums, domains):{ASSIGNMENTS}", "use `settle`"),
    (14, ROW + "k = round(cells * density); return r.sample([1] * k + [0] * (cells - k), cells)",
        "same number of black cells"),
    (14, ROW + "a = [r.random() < density for _ in range(cells - 5)]; return a + a[:5]",
        "not independent"),
    (14, ROW + "a = [r.random() < density]\n while len(a) < cells: a.append("
        "a[-1] if r.random() < 0.3 else r.random() < density)\n return a", "not independent"),
    (14, ROW + "return [i > 0 and r.random() < density for i in range(cells)]", "same chance"),
    (14, ROW + "return r.choices([True, False], [density, 1 - density], k=cells)", "Correct"),
    (14, ROW + "return [r.random() > 1 - density for _ in range(cells)]", "Correct"),
    (14, ROW + "return [r.randrange(100) < 100 * density for _ in range(cells)]", "Correct"),
]  # fmt: skip


@pytest.mark.parametrize(("number", "code", "words"), CASES)
def test_a_method(number, code, words):
    lesson, name = f"lesson{number:02}", code.partition("(")[0]
    feedback = load(lesson).exercises[name].check(typed(lesson, name, f"{IMPORTS}\ndef {code}"))
    assert words in repr(feedback)
    assert bool(feedback) == (words == "Correct")
