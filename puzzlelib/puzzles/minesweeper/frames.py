"""The longer arguments of Minesweeper, a moment at a time."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Cell, Frame, Placed, Step, Text, frames, joined
from ...support.groups import Letters
from . import wording
from .cases import MOST, Broken, Cases, Move, Proof, TooLong, given
from .puzzle import MINE, SAFE, Minesweeper
from .techniques.enumeration import enumeration
from .techniques.numbers import chained_subtraction, double_overlap, mine_counter
from .techniques.sums import sum_of_numbers
from .vocabulary import Equation, MinesweeperPosition, Sum
from .wording import counter, leaves, mines, named, needs, sees_more, so, unmet


def _on(number: Equation) -> list[Cell]:
    return [number.clue] if number.clue else []


@frames(chained_subtraction)
def chained(
    step: Step,
    puzzle: Minesweeper,
    big: Equation,
    small: Equation,
    third: Equation,
    *compared: Equation,
) -> Iterator[Frame]:
    """`compared` are the third and the difference, in some order."""
    (a, b), mark = compared, Letters(after=step.text)
    yield Frame(needs(puzzle, small, mark), focus=_on(small))
    yield Frame(
        joined(sees_more(puzzle, big, small, mark), leaves(big, small, mark)), focus=_on(big)
    )
    yield Frame(needs(puzzle, third, mark), focus=_on(third))
    words = {
        "a": mark(a.cells, bare=True),
        "b": mark(b.cells, bare=True),
        "x": a.mines,
        "y": b.mines,
    }
    if b.cells < a.cells:
        said = joined(
            Text("{b}, which needs {y}, lies inside {a}, which needs {x}.", **words),
            leaves(a, b, mark),
        )
    else:
        said = Text(
            "{a} needs {x}, and what it shares with {b} holds at most {y}. So it needs all "
            "that, and all its other cells too. That leaves none for the rest of {b}.",
            **words,
        )
    yield Frame(said, step.placed)


@frames(double_overlap)
def double(
    step: Step, puzzle: Minesweeper, middle: Equation, a: Equation, b: Equation, at_most: bool
) -> Iterator[Frame]:
    mark = Letters(after=step.text)
    own, terms = middle.cells - a.cells - b.cells, []
    for side in (a, b):
        shared, beyond = mark(side.cells & middle.cells), side.cells - middle.cells
        terms.append(side.mines if at_most else side.mines - len(beyond))
        words = named(puzzle, side) | {"mines": mines(side.mines), "shared": shared, "n": terms[-1]}
        if at_most:
            said = Text(
                "The {number} at {clue} lacks {mines}, so it allows at most {n} in {shared}.",
                **words,
            )
        else:
            said = Text(
                "The {number} at {clue} lacks {mines}. Its other cells can hold only {room}, so "
                "it puts at least {n} in {shared}.",
                room=len(beyond),
                **words,
            )
        yield Frame(said, focus=[*_on(side), *side.cells])
    parts = [side.cells & middle.cells for side in (a, b)] + [own] * bool(own)
    terms += [len(own)] * bool(own and at_most)
    words = named(puzzle, middle) | {
        "mines": mines(middle.mines),
        "sum": " + ".join(map(str, terms)),
        "parts": [mark(part, bare=True) for part in parts],
    }
    if at_most:
        said = Text(
            "The {number} at {clue} lacks {mines} in {parts}, which hold at most {sum}. That "
            "is only just enough, so each holds its most.",
            **words,
        )
        end = Text("The two other numbers then have all their mines.")
    else:
        said = Text(
            "The {number} at {clue} lacks only {mines} in {parts}, and {sum} are there "
            "already. There is no room for one more.",
            **words,
        )
        end = Text("The two other numbers then need all their other cells.")
    yield Frame(said, focus=_on(middle))
    yield Frame(joined(end, so(step.placed, mark)), step.placed, focus=[*_on(a), *_on(b)])


@frames(mine_counter)
def counted(
    step: Step, puzzle: Minesweeper, everything: Equation, apart: list[Equation], rest: Equation
) -> Iterator[Frame]:
    mark = Letters(after=step.text)
    if apart and puzzle.mines:
        found = puzzle.mines - everything.mines
        yield Frame(
            Text(
                "Mines found so far: {found} of {total}. That leaves {left}.",
                total=puzzle.mines,
                found=found,
                left=everything.mines,
            )
        )
    yield from (Frame(needs(puzzle, number, mark), focus=_on(number)) for number in apart)
    if apart:
        yield Frame(
            joined(counter(everything.mines), leaves(everything, everything.minus(rest), mark))
        )


@frames(sum_of_numbers)
def summed(step: Step, puzzle: Minesweeper, found: Sum) -> Iterator[Frame]:
    names = wording.letters(found)
    for count, (sign, number) in enumerate(found.terms, 1):
        so_far = Sum(found.terms[:count])
        own = wording.side(dict.fromkeys(number.cells, 1), names)
        words = {"side": wording.side(so_far.weights(), names), "total": so_far.total}
        then = Text("Each letter stands for the number of mines in its cells.")
        if count > 1 and sign > 0:
            then = Text("Add it: {side} = {total}.", **words)
        elif count > 1:
            then = Text("Take it away: {side} = {total}.", **words)
        source = wording.the(puzzle, number) if number.clue else Text("the counter")
        if number.mines != (puzzle.numbers[number.clue] if number.clue else puzzle.mines):
            source = Text("{source}, less the mines found", source=source)
        said = Text("From {source}: {side} = {n}.", source=source, side=own, n=number.mines)
        yield Frame(joined(said, then), focus=[*_on(number), *number.cells])
    values, bound = found.bound()
    extreme = wording.all_of(values, names)
    yield Frame(
        Text("With {values}, {side} would make {n}.", values=extreme, n=bound, **words), values
    )
    said = Text("But we know that {side} = {total}.", **words)
    if bound == found.total:
        said = Text("And we know that {side} = {total}.", **words)
    yield Frame(joined(said, wording.at_bound(found, names)), step.placed)


@frames(enumeration)
def agreed(
    step: Step, position: MinesweeperPosition, numbers: list[Equation], left: int | None, *_: object
) -> Iterator[Frame]:
    try:
        yield from list(_ProofFrames(position, numbers, left).everything(step.placed))
    except TooLong:
        yield Frame(
            Text("This proof has too many cases to be drawn. The computer went through them all."),
            case=MOST,
        )


class _ProofFrames:
    def __init__(
        self, position: MinesweeperPosition, numbers: list[Equation], left: int | None
    ) -> None:
        cells = frozenset(position.open_cells())
        self.cases = Cases(numbers, None if left is None else Equation(cells, left))
        self.puzzle, self.case = position.puzzle, 0

    def everything(self, placed: Placed) -> Iterator[Frame]:
        """The cell with the shortest refutation first; the others often follow from it."""
        known: dict[Cell, int] = {}
        while left := [cell for cell in placed if cell not in known]:
            proofs = {c: self.cases.refute(known | {c: 1 - placed[c]}) for c in left[:3]}
            cell = min(proofs, key=lambda cell: len(str(proofs[cell])))
            yield from self.supposing(cell, 1 - placed[cell], known, proofs[cell])
            twins = [
                c
                for c in left
                if all((c in n.cells) == (cell in n.cells) for n in self.cases.system)
            ]
            known |= dict.fromkeys(twins, placed[cell])
            same = (
                Text("The same goes for a cell that touches the same numbers.")
                if len(twins) > 1
                else ""
            )
            failed = Text("That supposition always fails.")
            yield Frame(joined(failed, same, so(dict.fromkeys(twins, placed[cell]))), dict(known))
            for move in self.cases.follow(dict(known))[0]:
                known |= move.placed
                yield Frame(self.moved(move), dict(known), focus=_on(move.number))

    def supposing(
        self, cell: Cell, value: int, known: Placed, proof: Proof, lead: Text | str = ""
    ) -> Iterator[Frame]:
        values = {**known, cell: value}
        claim = Text("{cell} is a mine", cell=cell) if value else Text("{cell} is safe", cell=cell)
        yield Frame(
            joined(lead, Text("Suppose that {assumed}.", assumed=claim)), values, focus=[cell]
        )
        for move in proof.moves:
            yield Frame(self.moved(move), values := values | move.placed, focus=_on(move.number))
        if isinstance(proof.end, Broken):
            self.case += 1
            fault = _on(proof.end.number) or [c for n in proof.end.apart for c in _on(n)]
            yield Frame(self.broken(proof.end, values), values, fault, case=self.case)
            return
        cell, mined, safe = proof.end
        first = Text("Now there are two cases, for {cell}.", cell=cell)
        yield from self.supposing(cell, MINE, values, mined, first)
        second = Text("Back to the other case for {cell}.", cell=cell)
        yield from self.supposing(cell, SAFE, values, safe, second)

    def moved(self, move: Move) -> Text:
        number, placed = move
        if number.clue is None:
            said = Text("The counter leaves no choice.")
        elif MINE in placed.values():
            said = Text(
                "The {number} at {clue} now needs all the cells that it has left.",
                **named(self.puzzle, number),
            )
        else:
            said = Text(
                "The {number} at {clue} now has all its mines.", **named(self.puzzle, number)
            )
        return joined(said, so(placed))

    def broken(self, end: Broken, values: Placed) -> Text:
        cells, lacking, clue = given(end.number, values)
        if clue:
            excess = -lacking if lacking < 0 else len(cells) - lacking
            said = unmet(clue, self.puzzle.numbers[clue], excess)
        elif lacking < 0:
            said = Text("That is more mines than the counter leaves.")
        else:
            taken = frozenset().union(*(number.cells for number in end.apart))
            need = sum(number.mines for number in end.apart)
            numbers = Text(
                "The outlined numbers share no cell, and need exactly {n}, in {cells}.",
                n=need,
                cells=Letters()(taken),
            )
            others = Text("The other cells have room for {n}.", n=len(cells - taken))
            said = joined(
                counter(lacking), numbers if taken else "", others if need <= lacking else ""
            )
        return joined(said, Text("This case fails."))
