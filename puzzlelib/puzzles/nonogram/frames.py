"""The arguments by cases of a nonogram, a case at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...model import Cell, Frame, Step, Text, frames, joined
from ...support.groups import Letters
from ...support.text import either
from .placements import count, drawn, fits, placements
from .puzzle import EMPTY, FILLED
from .techniques.bands import Limit, energetic_reasoning
from .techniques.edges import Case, edge_logic
from .techniques.reach import common_length, enumeration, shortest_owner, which_block
from .vocabulary import Line, clue_text, fill, letter, news
from .wording import ALPHABET, left_for, no_placement, still_missing, ties

LISTED = 8  # With more placements than this, we refute the other value of each cell instead.
AT_ONCE = 4  # the lines whose share of a band one frame shows


@frames(enumeration)
def every_placement(step: Step, line: Line) -> Iterator[Frame]:
    if (total := count(line.clue, line.known)) > LISTED:
        for cell, value in step.placed.items():
            yield from (_never_empty if value else _never_filled)(line, line.cells.index(cell))
        return
    for n, placement in enumerate(placements(line.clue, line.known), 1):
        text = Text(
            "Placement {n} of {total} of the clue {clue}.",
            n=n,
            total=total,
            clue=clue_text(line.clue),
        )
        yield Frame(
            text,
            news(line, drawn(line.clue, placement, len(line.known))),
            focus=step.placed,
            case=n,
        )


def _never_empty(line: Line, i: int) -> Iterator[Frame]:
    """An empty cell would share the blocks out between its two sides."""
    (_, clue, known, cells), mark = line, Letters(ALPHABET)
    numbers = range(len(clue) + 1)
    before = [n for n in numbers if fits(clue[:n], known[:i])]
    after = [n for n in numbers if fits(clue[len(clue) - n :], known[i + 1 :])]
    trial = {cells[i]: 0}
    yield Frame(
        Text(
            "Try {cell} empty. The {n} blocks must then lie before it or after it.",
            cell=cells[i],
            n=len(clue),
        ),
        trial,
    )
    for side, fitting, first in ((cells[:i], before, True), (cells[i + 1 :], after, False)):
        words = {"side": mark(side, bare=True), "counts": either(fitting or [0])}
        if not fitting:
            text = Text("No part of the clue agrees with the side marked {side}.", **words)
            yield Frame(text, trial, fault=[cells[i]])
            return
        text = Text(
            "Given its marks, the side {side} can take {counts} of the last blocks, and no "
            "other number.",
            **words,
        )
        if not side:
            text = Text("On one side of it, the line ends: 0 blocks.")
        elif first:
            text = Text(
                "Given its marks, the side {side} can take {counts} of the first blocks, and no "
                "other number.",
                **words,
            )
        yield Frame(text, trial)
    text = Text(
        "The two sides never add up to {n} blocks. So {cell} is filled.", n=len(clue), cell=cells[i]
    )
    yield Frame(text, trial, fault=[cells[i]])


def _never_filled(line: Line, i: int) -> Iterator[Frame]:
    """Each block that reaches the cell, at each place where it would cover it and no cross."""
    cell, reaches = line.cells[i], line.reaches()
    ways = [
        (rank, range(start, start + block))
        for rank, (block, reach) in enumerate(zip(line.clue, reaches))
        for start in range(max(reach.start, i - block + 1), min(i, reach.stop - block) + 1)
        if EMPTY not in line.known[start : start + block]
    ]
    if not ways:
        yield Frame(
            Text("No block can cover {cell}: those that reach it would lie on a cross.", cell=cell),
            fault=[cell],
        )
    for n, (rank, block) in enumerate(ways, 1):
        tried = Text(
            "To cover {cell}, way {n} of {total}: block {name}, of length {length}, lies here.",
            cell=cell,
            n=n,
            total=len(ways),
            name=letter(rank),
            length=len(block),
        )
        trouble, where = _trouble(line, rank, block)
        yield Frame(
            joined(tried, trouble), fill(line.open_among(block)), line.at(where), line.at(block), n
        )


def _touched(line: Line, block: range) -> list[int]:
    return [i for i in (block.start - 1, block.stop) if i >= 0 and line.known[i : i + 1] == FILLED]


def _trouble(line: Line, rank: int, block: range) -> tuple[Text, Sequence[int]]:
    _, clue, known, _ = line
    if touched := _touched(line, block):
        return Text("It would touch a filled cell, and be too long."), touched
    rest, side = clue[:rank], range(max(0, block.start - 1))
    if fits(rest, known[: side.stop]):
        rest, side = clue[rank + 1 :], range(block.stop + 1, len(known))
    if not rest:
        return Text("No block would be left for the filled cells on that side."), side
    return Text(
        "The rest of the clue on one side, {clue}, would not fit the marks and the room there.",
        clue=clue_text(rest),
    ), side


@frames(edge_logic)
def refused(
    step: Step, edge: Line, inner: Line, cases: list[Case], crossing: dict[int, int], *_: object
) -> Iterator[Frame]:
    for n, (block, imprint) in enumerate(cases, 1):
        trial, printed = fill(edge.open_among(block)), news(inner, imprint)
        text = Text(
            "Case {n} of {total}: a block of {length} lies here in {line}. Each of its new "
            "cells starts a block of the line that crosses it.",
            n=n,
            total=len(cases),
            length=len(block),
            line=edge.name,
        )
        yield Frame(text, trial, focus=edge.at(block), case=n)
        lengths = [crossing[i] for i in block if inner.cells[i] in printed]
        text = joined(
            Text("Read from this edge, those clues go on with {lengths}.", lengths=lengths),
            Text("A block of more than 1 goes on into {line}.", line=inner.name)
            if 1 in printed.values()
            else "",
            Text("A block of 1 stops at once, with a cross.") if 0 in printed.values() else "",
        )
        yield Frame(text, trial | printed, focus=printed, case=n)
        refusal = no_placement(inner._replace(known=imprint))
        yield Frame(refusal, trial | printed, fault=inner.cells, case=n)


@frames(energetic_reasoning)
def counted(step: Step, limit: Limit, others: list[Limit]) -> Iterator[Frame]:
    """What the band lacks, the other lines' shares a few at a time, and what that leaves."""
    band = limit.band
    inside = [cell for each in (limit, *others) for cell in each.line.open_among(band.lines)]
    yield Frame(still_missing(band), focus=inside)
    for i in range(0, len(others), AT_ONCE):
        some = others[i : i + AT_ONCE]
        shares = [Text("{n} for {line}", n=each.cells, line=each.line.name) for each in some]
        text = Text("Pull the blocks into the band. At best, that makes {shares}.", shares=shares)
        if limit.capped:
            text = Text("However their blocks lie, the band gets at least {shares}.", shares=shares)
        ways = (news(each.line, next(each.ways())) for each in some)
        yield Frame(text, {cell: 1 for way in ways for cell in way if way[cell]}, focus=inside)
    yield Frame(left_for(limit), focus=limit.line.open_among(band.lines))


@frames(common_length, shortest_owner)
def owned(
    step: Step, line: Line, ranks: Sequence[int], run: list[Cell], *_: object
) -> Iterator[Frame]:
    first = line.cells.index(run[0])
    return _not_the_others(line, range(first, first + len(run)), ranks)


@frames(which_block)
def tied(step: Step, line: Line, ranks: Sequence[int]) -> Iterator[Frame]:
    for rank, i in ties(line, step.placed):
        yield from _not_the_others(line, range(i, i + 1), [rank])


def _not_the_others(line: Line, run: range, owners: Sequence[int]) -> Iterator[Frame]:
    """Why the blocks left to place next to these, or between them, cannot own a run."""
    space, cells = line.space_around(run), line.at(run)
    for rank in line.unfinished_ranks():
        if rank in owners or not min(owners) - 1 <= rank <= max(owners) + 1:
            continue
        length = line.clue[rank]
        asked = Text(
            "Could block {name}, of length {length}, cover {cell}?",
            name=letter(rank),
            length=length,
            cell=cells[0],
        )
        starts = range(max(space.start, run.stop - length), min(run.start, space.stop - length) + 1)
        blocks = [range(s, s + length) for s in starts if not _touched(line, range(s, s + length))]
        if length < len(run):
            yield Frame(joined(asked, Text("No: it is shorter than the run.")), fault=cells)
        elif not starts:
            yield Frame(
                joined(asked, Text("No: it is longer than the space there.")), fault=line.at(space)
            )
        elif not blocks:
            touching = Text("No: wherever it lay, it would touch a filled cell and be too long.")
            yield Frame(joined(asked, touching), fault=cells)
        for block in blocks:
            trouble, where = _trouble(line, rank, block)
            text = joined(asked, Text("Not like this."), trouble)
            yield Frame(text, fill(line.open_among(block)), line.at(where) or cells, line.at(block))
