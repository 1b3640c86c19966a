"""How Akari is drawn: walls, bulbs and their light, and the arguments over them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from ...model import Cell, Look, Step, Text
from ...shapes import (
    Circle,
    Label,
    Point,
    Polyline,
    Rect,
    Shape,
    cross,
    grid_lines,
    square,
    written,
)
from .puzzle import BULB, EMPTY, Akari, Corridor
from .vocabulary import AkariPosition, Beam, Need, bulbs_among, lit_cells, lit_corridors, need_at

NEED_COLOURS = ("blue", "purple", "teal", "green")


class AkariLook(Look):
    def tools(self, puzzle: Akari) -> dict[int, Text | str]:
        return {BULB: Text("Bulb"), EMPTY: Text("No bulb")}

    def mark(self, cell: Cell, value: int) -> Iterable[Shape]:
        return _bulb(cell) if value == BULB else cross(cell, arm=0.14)

    def obvious(self, position: AkariPosition) -> dict[Cell, int]:
        return {cell: EMPTY for cell in sorted(lit_cells(position)) if position[cell] is None}

    def draw(self, position: AkariPosition) -> Iterator[Shape]:
        """Light says "no bulb here" by itself, so only dark cells show their cross."""
        puzzle, lit, bulbs = position.puzzle, lit_cells(position), position.cells_with(BULB)
        corridors = [corridor.cells for corridor in lit_corridors(position, bulbs)]
        yield from (square(cell, "light") for cell in sorted(lit))
        yield from grid_lines(puzzle.height, puzzle.width)
        clashing = set()
        for cells in corridors:
            if len(cells) > 1:
                yield Polyline([_centre(cells[0]), _centre(cells[-1])], "gold", 0.07, opacity=0.45)
            if len(rivals := bulbs_among(position, cells)) > 1:
                clashing.update(rivals)
                yield _zigzag(rivals[0], rivals[-1])
        for wall in puzzle.clues:
            yield square(wall, "wall", inset=0.03)._replace(stroke="edge", thickness=0.04)
            if wall in puzzle.numbers:
                yield from _number(need_at(position, wall), lit)
        for cell in puzzle.white:
            if position[cell] == BULB:
                yield from _bulb(cell, "red" if cell in clashing else "ink")
            elif position[cell] == EMPTY and cell not in lit:
                yield from self.mark(cell, EMPTY)

    def overlay(self, position: AkariPosition, step: Step) -> Iterable[Shape] | None:
        """A technique that is not listed here gets an outline around the cells that it rests on."""
        match step.technique.name, step.reason:
            case "lit-cell", [bulb]:
                return _sketch(beams=[(bulb, cell) for cell in step.placed])
            case "satisfied-number" | "forced-neighbours", [need, *_]:
                return _sketch([need])
            case "only-source", [need]:
                return _sketch([need], [(need.options[0], need.cell)])
            case "diagonal-exclusion", [need, corner, one, other]:
                return _sketch([need], [(corner, one), (corner, other)], [corner])
            case "lit-either-way", [need, corner]:
                return _sketch([need], list(product(need.options, (need.cell, corner))))
            case "diagonal-pair", [giver, taker, _]:
                return _sketch([giver, taker])
            case "starves-number" | "leaves-dark", [victim, bulb, filled, _, lit]:
                return _sketch([victim], [(bulb, cell) for cell in lit], [bulb], filled)
            case "aligned-numbers" | "counting-corridors", [needs, shared, _]:
                return _sketch(needs, corridors=list(shared))
            case "ricochet" | "ricochet-chain", [chain, victim, lost]:
                hits = [*(hit for hit, _, _ in chain), *lost]
                return _sketch(
                    [*(need for _, need, _ in chain), victim],
                    [(hit.bulb, hit.cell) for hit in hits if not hit.number],
                    [*step.placed, *(cell for _, _, forced in chain for cell in forced)],
                    [hit.number for hit in hits if hit.number],
                )
        return None

    def describe(self, position: AkariPosition, cell: Cell) -> Text:
        puzzle = position.puzzle
        if cell in puzzle.numbers:
            need = need_at(position, cell)
            if need.missing < 0:
                return Text("wall numbered {number}, too many bulbs", number=need.number)
            if need.missing == 0:
                return Text("wall numbered {number}, satisfied", number=need.number)
            return Text("wall numbered {number}", number=need.number)
        if cell in puzzle.clues:
            return Text("wall")
        seen = bulbs_among(position, puzzle.sight(cell))
        if position[cell] == BULB:
            return Text("bulb, which sees another") if seen else Text("bulb")
        if seen:
            return Text("lit")
        return Text("dark") if position[cell] is None else Text("dark, no bulb")

    def state(self, cell: Cell, value: int) -> Text:
        if value == BULB:
            return Text("{cell} holds a bulb", cell=cell)
        return Text("{cell} holds no bulb", cell=cell)


def _centre(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def _bulb(cell: Cell, stroke: str = "ink") -> list[Shape]:
    x, y = _centre(cell)
    return [
        Rect(x - 0.11, y + 0.12, 0.22, 0.25, stroke, radius=0.06),
        Circle(x, y - 0.08, 0.27, "gold", stroke, 0.045 if stroke == "ink" else 0.09),
        Circle(x - 0.09, y - 0.17, 0.06, "chalk", opacity=0.85),
    ]


def _zigzag(one: Cell, other: Cell) -> Polyline:
    """A spark between two bulbs that see each other."""
    (x, y), dx, dy = _centre(one), other[1] - one[1], other[0] - one[0]
    bends = 4 * (dx + dy)
    points = [
        (x + i / 4, y + 0.09 * (-1) ** i) if dx else (x + 0.09 * (-1) ** i, y + i / 4)
        for i in range(bends + 1)
    ]
    return Polyline(points, "red", 0.06)


def _number(need: Need, lit: set[Cell]) -> Iterator[Shape]:
    """A satisfied number fades and gets a tick; a 0, only once it has nothing more to tell.

    A number that cannot be met gets a "!".
    """
    r, c = need.cell
    done = need.missing == 0 and (need.number != 0 or lit.issuperset(need.options))
    digit = written(need.cell, need.number, "chalk", bold=True)
    yield digit._replace(opacity=0.62) if done else digit
    if done:
        yield Polyline(
            [(c + 0.71, r + 0.2), (c + 0.78, r + 0.27), (c + 0.9, r + 0.11)], "chalk", 0.05
        )
    elif need.missing < 0 or need.spare < 0:
        yield Circle(c + 0.8, r + 0.2, 0.17, "red")
        yield Label(c + 0.8, r + 0.2, "!", 0.28, "paper", bold=True)


def _sketch(
    needs: Sequence[Need] = (),  # each is framed, and its options are marked
    beams: Sequence[Beam] = (),
    trial: Sequence[Cell] = (),  # the bulbs that the argument imagines
    filled: Sequence[Need] = (),  # the numbers that those bulbs would satisfy
    corridors: Sequence[Corridor] = (),  # the corridors that are counted
) -> Iterator[Shape]:
    """An argument: dashes for what is counted or imagined, then the needs."""
    for corridor in corridors:
        (top, left), (bottom, right) = corridor.cells[0], corridor.cells[-1]
        size = (right - left + 0.68, bottom - top + 0.68)
        yield Rect(left + 0.16, top + 0.16, *size, None, "ink", 0.04, radius=0.3, dashed=True)
    for number in filled:
        r, c = number.cell
        yield Rect(c + 0.02, r + 0.02, 0.96, 0.96, None, "purple", 0.11, radius=0.1, dashed=True)
        for cell in number.options:
            if cell not in trial:
                yield from cross(cell, "purple")
    for one, other in _longest(beams):
        yield Polyline([_centre(one), _centre(other)], "orange", 0.06, dashed=True)
    for cell in trial:
        yield Circle(*_centre(cell), 0.33, "light", "orange", 0.05, dashed=True)
    for need, colour in zip(needs, NEED_COLOURS):
        yield from _need(need, colour, ringed=len(needs) == 1 and not filled)


def _need(need: Need, colour: str, ringed: bool) -> Iterator[Shape]:
    """A box on the need, and a ring on each option unless the sentence has letters for them."""
    r, c = need.cell
    yield Rect(c + 0.02, r + 0.02, 0.96, 0.96, None, colour, 0.11, radius=0.1)
    if ringed:
        for r, c in need.options:
            yield square((r, c), colour, 0.16)
            yield Circle(c + 0.5, r + 0.5, 0.3, None, colour, 0.05)


def _longest(beams: Iterable[Beam]) -> Iterable[Beam]:
    """Of the beams that leave a cell in one direction, the longest: dashes must not overlap."""
    farthest = {}
    for one, other in sorted(beams, key=lambda b: abs(b[0][0] - b[1][0]) + abs(b[0][1] - b[1][1])):
        farthest[one, one[0] == other[0], one < other] = (one, other)
    return [(one, other) for one, other in farthest.values() if one != other]
