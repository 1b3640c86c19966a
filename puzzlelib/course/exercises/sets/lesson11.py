"""Exercises of lesson 11: rejection, its measurement, and engines that can refuse."""

from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import example, function, question
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.minesweeper import forced
from puzzlelib.support.shapes import Drawing

Tariff = tuple[str, int, int, int]


def true_claims(answer: Any) -> bool | Text:
    letters = answer if isinstance(answer, set) else {""}
    if not letters <= set("ABCDE"):
        return Text("Give a set of letters from A to E, such as `{example}`.", example='{"B", "E"}')
    objections = {
        "B": Text("A weak solver may give up on a board that a better one finishes."),
        "C": Text("A provable move always exists, but nobody makes you play it."),
        "E": Text("The promise was checked for one first click only."),
    }
    if false := sorted(letters & objections.keys()):
        return objections[false[0]]
    return letters == {"A", "D"} or Text("You have chosen nothing false, but your list is short.")


promise = example(
    {"A", "D"},
    true_claims,
    hints=[
        Text("A solver that finishes has shown a way to win. What has one that gives up shown?"),
        Text("For C and E, read the small print of the promise again."),
    ],
    wrong=[{"A", "B", "D"}, {"A", "C", "D"}, {"A", "D", "E"}, {"A"}],
    why=Text("Sound is enough to certify a board. It takes complete to refute one."),
    starter="{...}",
)


def field_from(text: Any, click: Cell) -> pz.Minefield:
    """The student's layout, clicked on a cell that has no mine around it."""
    if not isinstance(text, str):
        raise pz.PuzzleError(Text('Draw the layout as text: "*" for a mine, "." for a safe cell.'))
    drawn = pz.Minefield.read(
        text.replace("0", ".").replace("x", ".")
    )  # the statement's picture shows a 0
    if max(drawn.height, drawn.width) > 8:
        raise pz.PuzzleError(Text("Keep to 8 cells a side."))
    field = pz.Minefield(drawn.height, drawn.width, drawn.mines, (0, click[1] % drawn.width))
    if field.first_click and field.number(field.first_click):
        raise pz.PuzzleError(Text("No mine may touch the click at {cell}.", cell=field.first_click))
    return field


def needs_a_guess(text: Any) -> bool | Text:
    field = field_from(text, (0, 0))
    if (field.height, field.width, len(field.mines)) != (4, 4, 2):
        return Text("The board must be 4×4, with exactly two mines.")
    if field.opening((0, 0)) == field.safe_cells:
        return Text("The first click opens every safe cell: each 0 opens its neighbours.")
    return not field.is_fair() or Text(
        "A perfect player wins this one without guessing. The framed cells are proved safe."
    )


def the_game(text: Any) -> Drawing:
    """The board after the first click, then after each round of forced moves."""
    field = field_from(text, (0, 0))
    opened, boards = set(field.opening((0, 0))), []
    while True:
        board = field.visible(opened)
        safe = [cell for cell, value in forced(board).items() if value == 0]
        boards.append(pz.picture(board, highlight=safe))
        if not safe:
            return pz.side_by_side(*boards, columns=3)
        opened = opened.union(*map(field.opening, safe))


unfair = example(
    "....\n..*.\n.*..\n....",
    needs_a_guess,
    show=the_game,
    hints=[
        Text("Keep the opening small: put both mines next to the four cells that it shows."),
        Text("Put one at r2c3, and the other where it touches r2c1."),
    ],
    why=Text("No covered cell can be proved safe: the player has to guess."),
    wrong=["...*\n....\n....\n*...", ".*..\n....\n....\n*..."],
    starter='"""\n....\n....\n....\n....\n"""',
)

long_wait = question(
    0.8**3,
    tolerance=0.005,
    hints=[Text("More than three draws means that the first three were all rejected.")],
    wrong=[
        (0.8**3 * 0.2, Text("That is the chance of exactly four draws. Five or more count too.")),
        (0.488, Text("That is the chance of three draws or fewer.")),
        (51.2, Text("Give a number between 0 and 1, not a percentage.")),
        (0.4, Text("The chances of independent draws multiply; they do not add up.")),
    ],
    why=Text("0.8 × 0.8 × 0.8 = 0.512, or about one deal in two."),
)


def logs(rng: Random) -> Iterator[tuple[list[int]]]:
    for _ in range(50):
        yield ([rng.randint(1, 9) for _ in range(rng.randint(1, 8))],)


@function(
    logs,
    hints=[Text("How many layouts were drawn in all? How many of them were accepted?")],
    wrong=[
        (
            lambda draws: sum(1 / k for k in draws) / len(draws),
            Text("Averaging 1/k gives lucky deals too much weight. Pool all the draws."),
        ),
        (lambda draws: sum(draws) / len(draws), Text("That is the mean number of draws, 1/p.")),
    ],
)
def acceptance(draws: list[int]) -> float:
    """The share of the layouts that were accepted. || La part des dispositions acceptées."""
    return len(draws) / sum(draws)


def risks(rng: Random) -> Iterator[tuple[float, float]]:
    yield from ((0.5, 0.25), (0.5, 0.3), (1.0, 0.01))
    for _ in range(50):
        yield rng.choice([0.03, 0.104, 0.21, 0.37, 0.62, 0.83]), rng.choice([0.2, 0.05, 0.01, 1e-6])


@function(
    risks,
    hints=[Text("Multiply by `1 - p` until the product is at most `risk`, and count the turns.")],
    wrong=[(lambda p, risk: round(1 / p), Text("That is the mean, which many deals exceed."))],
    why=Text("Dividing the risk by ten always costs about the same number of extra draws."),
)
def budget_for(p: float, risk: float) -> int:
    """The fewest draws that keep the risk this low. || Le moins de tirages pour ce risque."""
    draws, all_rejected = 0, 1.0
    while all_rejected > risk:
        draws, all_rejected = draws + 1, all_rejected * (1 - p)
    return draws


def boastful(boards: list[str], fair: set[str], max_draws: int) -> tuple[str, bool]:
    for board in boards[:max_draws]:
        if board in fair:
            break
    return board, True


def deals(rng: Random) -> Iterator[tuple[list[str], set[str], int]]:
    for _ in range(100):
        boards = list("abcdef"[: rng.randint(1, 6)])
        yield boards, {b for b in boards if rng.random() < 0.3}, rng.randint(1, len(boards))


@function(
    deals,
    hints=[Text("The loop can end in two ways. What does the function claim in each?")],
    wrong=[boastful, lambda boards, fair, max_draws: (boards[0], boards[0] in fair)],
    starter=boastful,
    why=Text("Falling back is fine. Falling back in silence breaks the promise."),
)
def serve(boards: list[str], fair: set[str], max_draws: int) -> tuple[str, bool]:
    for board in boards[:max_draws]:
        if board in fair:
            return board, True
    return board, False


sample_size = question(
    3600,
    tolerance=200,
    hints=[Text("Solve 2 √(0.1 × 0.9 / n) = 0.01 for n.")],
    wrong=[(900, Text("Do not forget the factor 2, which is squared too."))],
    why=Text("Ten times the precision costs a hundred times the boards."),
)

repaired = question(
    0.75,
    tolerance=0.005,
    hints=[Text("Follow each of the four first draws to the board that is finally served.")],
    wrong=[(0.5, Text("That is what rejection gives. Repair sends every unfair draw one way."))],
    why=Text("B, C and D all end as D. Rejection would serve A and D equally often."),
)


def tariffs(rng: Random) -> Iterator[tuple[list[Tariff], int]]:
    for _ in range(150):
        names = "ABCD"[: rng.randint(0, 4)]
        lows = {name: rng.choice([0, 10, 20, 30]) for name in names}
        rules = [(n, a, a + rng.choice([10, 20]), rng.choice([0, 5, 8])) for n, a in lows.items()]
        yield rules, rng.choice([0, 9, 10, 15, 20, 29, 30, 40])


@function(
    tariffs,
    hints=[Text("List the rules that apply, then look at the set of their prices.")],
    wrong=[
        (
            lambda rules, age: next(((p, n) for n, a, b, p in rules if a <= age < b), None),
            Text("When two rules disagree, taking the first is a guess too."),
        )
    ],
    why=Text("No rule, or rules that contradict each other: both deserve a refusal."),
)
def fare(rules: list[Tariff], age: int) -> tuple[int, str] | None:
    """(price, name of the rule), or None. || (prix, nom de la règle), ou None."""
    found = [(price, name) for name, low, high, price in rules if low <= age < high]
    return found[0] if len({price for price, _ in found}) == 1 else None


def depends_on_the_click(text: Any) -> bool | Text:
    left, right = field_from(text, (0, 0)), field_from(text, (0, -1))
    if not left.is_fair():
        return Text("From the top left corner, this board needs a guess.")
    return not right.is_fair() or Text("It is fair from the top right corner too.")


two_clicks = example(
    "..*..\n.....\n...*.",
    depends_on_the_click,
    hints=[
        Text("Two mines on three rows and five columns are enough."),
        Text("Or search: try small layouts with `pz.Minefield(h, w, mines, click).is_fair()`."),
    ],
    wrong=["......\n......", "..*...\n......"],
    why=Text("That is why the mines are laid after the first click, and not before."),
    starter='"""\n......\n......\n......\n"""',
)
