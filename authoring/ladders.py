"""Complete the ladders and the puzzles of the day: python -m authoring.ladders [KIND ...].

Stored puzzles stay, since pupils' records name them. They are graded and sorted again, and only
those that lack are generated. To add a picture, append it to nonogram.txt under a line such as
`? 0 ? Cat || Chat`.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course import ladders
from puzzlelib.model import kind_of
from puzzlelib.puzzles.fillomino.generator import solved_grid
from puzzlelib.puzzles.fillomino.vocabulary import pieces_in
from puzzlelib.puzzles.nonogram import Nonogram
from puzzlelib.support.files import write_whole

FOLDER = Path(ladders.__file__).parent
# Techniques come in easiest first, except these: each is moved to just after another. The first
# of a ladder must finish a grid alone, and the lessons leave variants and totals for later.
MOVED: dict[str, dict[str, str | None]] = {
    "akari": {"forced-neighbours": None},
    "nonogram": {"exact-fit": None},
    "fillomino": {
        "single-exit": None,
        "given-border": "all-or-none",
        "no-rectangle": "given-border",
    },
    "minesweeper": {"all-neighbours-mines": None, "mine-counter": "sum-of-numbers"},
}
LEFT_OUT = {"wall-or-link"}  # it shortens some arguments, but no puzzle was found that needs it
WITH_A_RULE_LINE = {  # a further rule is an idea too, so other rungs have none
    "fillomino": ("given-border", "no-rectangle"),
    "minesweeper": ("mine-counter", "enumeration"),
}
SIDES: dict[
    str, Sequence[Sequence[int]]
] = {  # for each level, the sides of a technique's generated rungs
    "akari": [(4, 5, 5, 6), (5, 6, 6, 7), (6, 7, 7, 8), (7, 8, 8, 9), (7, 8, 9, 10)],
    "nonogram": [(5, 5, 6), (7, 8, 9), (8, 9, 10), (9, 10, 10), (9, 10, 10)],
    "fillomino": [(4, 5, 5), (5, 5, 6), (5, 6, 6), (6, 6, 7), (6, 7, 8)],
    "minesweeper": [
        (4, 5, 5, 6, 6),
        (5, 6, 6, 7, 7, 8),
        (6, 7, 7, 8, 8, 9),
        (7, 7, 8, 8, 9, 9, 10),
    ],
}
LONGEST_CHAIN = 8  # the steps of a supposition
PATIENCE = 3000  # the draws of candidates for one rung, at most
CHOICE = 12  # after this many, a rung is no longer chosen from three
DAYS = 366
DAILY_LEVEL = 2
DAILY = {  # the side, and the steps: about five minutes' worth, at five to fifteen seconds each
    "akari": (10, range(28, 41)),
    "nonogram": (10, range(40, 61)),
    "fillomino": (7, range(16, 27)),
    "minesweeper": (9, range(26, 39)),
}


@dataclass(frozen=True)
class Graded:
    puzzle: Any
    solution: pz.Position[Any]
    level: int
    technique: str  # of those that it uses, the last to come in
    uses: int  # of that technique
    steps: int
    title: str = ""

    @property
    def grid(self) -> str:
        """A nonogram is written as its picture."""
        if self.puzzle.kind == "nonogram":
            return repr(self.solution)
        return "\n".join([*self.puzzle.heading()[1:], *map("".join, self.puzzle.grid)])

    @property
    def shape(self) -> tuple[str, ...]:
        """The same for two puzzles whose solutions differ only by a symmetry."""
        rows = ["".join(chr(value or 0) for value in row) for row in self.solution.rows]
        return tuple(min(ladders.images(rows)))


def name_of(kind: str, grid: str) -> str:
    """A name can never pass to another puzzle, and gives no picture away."""
    return kind[0] + sha256(grid.encode()).hexdigest()[:5]


def syllabus(kind: str) -> dict[str, int]:
    """The techniques in the order in which they come in, each with the level of its rungs."""
    levels = {technique.name: technique.level for technique in pz.techniques(kind)}
    names = [name for name in levels if name not in LEFT_OUT]
    for name, after in MOVED[kind].items():
        names.remove(name)
        names.insert(names.index(after) + 1 if after else 0, name)
    return {name: max(map(levels.__getitem__, names[: i + 1])) for i, name in enumerate(names)}


def graded(puzzle: Any, most: int = 5) -> Graded | None:
    """None unless it has one solution, which the techniques up to level `most` find."""
    if pz.solve(puzzle, budget=100_000).status != "unique":
        return None
    told = pz.explain(puzzle, pz.techniques(puzzle, most), budget=1_000_000)
    if not told.solved or not told.steps:
        return None
    if max(len(step.substeps) for step in told.steps) > LONGEST_CHAIN:
        return None
    used = Counter(part.technique.name for step in told.steps for part in (step, *step.substeps))
    if LEFT_OUT.intersection(used):
        return None
    last = max(used, key=list(syllabus(puzzle.kind)).index)
    return Graded(puzzle, told.position, told.level, last, used[last], len(told.steps))


def is_rung(found: Graded) -> bool:
    """Is it of its technique's level, and out of reach of the techniques that come before?"""
    levels = syllabus(found.puzzle.kind)
    before = list(levels)[: list(levels).index(found.technique)]
    if found.grid[0].isalpha() and found.technique not in WITH_A_RULE_LINE[found.puzzle.kind]:
        return False
    return found.level == levels[found.technique] and not pz.explain(found.puzzle, before).solved


def candidates(kind: str, technique: str, side: int, rng: Random) -> Iterator[Any]:
    """A few puzzles that may need this technique. They may share a solution."""
    levels = syllabus(kind)
    level, first = levels[technique], technique == next(iter(levels))
    if kind == "fillomino" and level > 2:
        borders = side * (technique == "given-border")
        if full := solved_grid(side, side, rng, technique == "no-rectangle", borders):
            yield with_hidden_regions(full, rng)
    elif kind == "minesweeper" and first:
        cells = [(r, c) for r in range(side) for c in range(side)]
        field = pz.Minefield(side, side, frozenset(rng.sample(cells, len(cells) // 4)))
        yield field.visible(field.safe_cells)
    elif kind == "nonogram" and first:
        halves = [rng.choices("#.", (3, 1), k=(side + 1) // 2) for _ in range(side)]
        yield Nonogram.from_picture([half + half[: side // 2][::-1] for half in halves])
    else:
        options: dict[str, Any] = {
            "akari": {"walls": 0.6 if first else rng.uniform(0.16, 0.28)},
            "minesweeper": {"counter": technique in WITH_A_RULE_LINE["minesweeper"]},
        }
        generator: Any = kind_of(kind).generator
        for puzzle in islice(generator(side, side, level, rng, **options.get(kind, {})), 1):
            yield puzzle
            if kind == "fillomino":  # a clue more may spare a later technique
                answer = pz.solve(puzzle).solutions[0]
                for cell in rng.sample(pz.position(puzzle).open_cells(), side):
                    yield (puzzle := puzzle.with_clues({cell: str(answer[cell])}))
            elif kind == "minesweeper" and level == 4:  # its generator stops short of the hardest
                yield from (puzzle.with_clues({cell: "."}) for cell in puzzle.clues)


def with_hidden_regions(puzzle: Any, rng: Random) -> Any:
    """Rub out whole regions, then single clues, while the Fillomino keeps one solution."""
    regions = [piece.cells for piece in pieces_in(pz.position(puzzle), puzzle.cells)]
    singles = rng.sample(puzzle.cells, round(len(puzzle.cells) * rng.uniform(0.4, 0.9)))
    for cells in [*rng.sample(regions, len(regions)), *([cell] for cell in singles)]:
        fewer = puzzle.with_clues(dict.fromkeys(cells, "."))
        if fewer != puzzle and pz.solve(fewer, budget=5000).status == "unique":
            puzzle = fewer
    return puzzle


def merit(found: Graded) -> tuple[int, int]:
    """A rung should use its technique a few times, but suppose as little as it can."""
    return -found.uses if found.level == 5 else min(found.uses, 3), found.steps


def generated(kind: str, kept: list[Graded]) -> list[Graded]:
    """The rungs that lack. What is found on the way to one is pooled for the others."""
    wanted: Counter[tuple[str, int]] = Counter()
    for i, (technique, level) in enumerate(syllabus(kind).items()):
        own = [rung for rung in kept if rung.technique == technique]
        sides = SIDES[kind][level - 1][: None if i else 2]  # one idea alone is soon learnt
        sides = sides[: max(1, len(sides) - sum(bool(rung.title) for rung in own))]
        wanted += Counter((technique, side) for side in sides)
        wanted -= Counter((technique, rung.puzzle.width) for rung in own if not rung.title)
    rng, shapes = Random(f"{kind} {len(kept)}"), {rung.shape for rung in kept}
    pool: dict[tuple[str, int], list[Graded]] = defaultdict(list)
    for (technique, side), number in wanted.items():
        for tries in range(PATIENCE):
            if len(pool[technique, side]) >= number * (1 if tries >= CHOICE else 3):
                break
            for puzzle in candidates(kind, technique, side, rng):
                if not (found := graded(puzzle, syllabus(kind)[technique])):
                    continue
                key = found.technique, side
                if (
                    len(pool[key]) < 5 * wanted[key]
                    and found.shape not in shapes
                    and is_rung(found)
                ):
                    pool[key].append(found)
                    shapes.add(found.shape)
        print(kind, technique, side, f"{len(pool[technique, side])} in {tries} tries", flush=True)
    return [rung for key, n in wanted.items() for rung in sorted(pool[key], key=merit)[-n:]]


def ladder(kind: str) -> str:
    kept = []
    for rung in ladders.rungs(kind):
        if not (found := graded(rung.puzzle)) or not is_rung(found):
            raise SystemExit(f"This is not fit to be a rung:\n{rung.grid}")
        kept.append(replace(found, title=rung.title.message if rung.title else ""))
    order = list(syllabus(kind))

    def place(rung: Graded) -> tuple[int, int, int]:
        return order.index(rung.technique), max(rung.puzzle.height, rung.puzzle.width), rung.steps

    return "\n".join(
        f"{name_of(kind, rung.grid)} {rung.level} {rung.technique} {rung.title}".strip()
        + f"\n{rung.grid}\n"
        for rung in sorted(kept + generated(kind, kept), key=place)
    )


def year(kind: str) -> str:
    """The puzzles of the day. No symmetry maps one to another, or to itself."""
    lines = (FOLDER / "daily" / f"{kind}.txt").read_text("utf-8").splitlines()
    seen = {tuple(rows) for line in lines for rows in ladders.images(line.split())}
    (side, steps), seeds = DAILY[kind], (f"day {len(lines)} {n}" for n in count())
    while len(lines) < DAYS:
        found = graded(pz.generate(kind, side, side, DAILY_LEVEL, next(seeds), progress=False))
        if found and found.steps in steps:
            images = set(map(tuple, ladders.images(found.grid.split())))
            if len(images - seen) == 8:
                lines.append(" ".join(found.grid.split()))
                seen |= images
    return "".join(f"{line}\n" for line in lines)


def main(kinds: list[str]) -> None:
    for kind in kinds or SIDES:
        write_whole(FOLDER / f"{kind}.txt", ladder(kind).encode())
        write_whole(FOLDER / "daily" / f"{kind}.txt", year(kind).encode())


if __name__ == "__main__":
    main(sys.argv[1:])
