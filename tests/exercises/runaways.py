"""Code that would never end, or would fill the memory. Run as a script, it tests a bare Python."""

import builtins
import itertools
import time
import tracemalloc

from puzzlelib.course.exercises import load

RUNAWAYS = [
    "while True: n = n * n",
    "while True: n = n ** n",
    "while True: n = 2 ** n",
    "a = [n]\n while True: a[0] *= a[0]",
    "a = [n]\n while True: a += a",
    "a = 'ab'\n while True: a = a + a",
    "a = []\n while True: a.append([0] * 100_000)",
    "a = []\n while True:\n  try: a.append('x' * 10**5 * n)\n  except: pass",
    "a = Fraction(1, 3)\n while True: a = a * a + a",
    "return len(list(product('#.', repeat=60)))",
    "return len(list(itertools.permutations(range(30))))",
    "from itertools import count\n return max(count())",
    "return sum(range(10**12))",
]
HONEST = """
def count_blank(clue, n):
    assert isinstance(range(3), range) and 5 in range(10**9)
    assert list(product("ab", repeat=2))[1] == ("a", "b")
    k = next(i for i in range(10**9) if i == len(clue))
    return math.comb(n - sum(clue) + 1, k) * 2**k // 2**k
"""


def checked(source):
    """What the check says of some code. It must leave Python as it found it."""
    space = {"__name__": "__main__"}
    exec("import itertools, math\nfrom itertools import product", space)
    exec(f"from fractions import Fraction\n{source}", space)
    before = dict(space), dict(vars(itertools)), builtins.range
    feedback = load("lesson03").count_blank.check(space["count_blank"])
    assert (space, vars(itertools), builtins.range) == before
    assert not tracemalloc.is_tracing()
    return feedback


def is_stopped(body):
    started = time.process_time()
    feedback = checked(f"def count_blank(clue, n):\n {body}")
    return "I stopped your code" in repr(feedback) and time.process_time() - started < 30


if __name__ == "__main__":
    for body in RUNAWAYS:
        assert is_stopped(body), body
    assert checked(HONEST)
    print("all stopped")
