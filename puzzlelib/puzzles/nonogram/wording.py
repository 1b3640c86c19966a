"""Each reason of a nonogram, as a sentence."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from ...model import Cell, Placed, Plural, Step, Text, complaint, joined, sentence
from ...support.groups import Letters
from ...support.text import either
from . import rules
from .placements import count
from .puzzle import EMPTY, FILLED, OPEN, clue_of, span
from .techniques import bands, blocks, edges, reach
from .vocabulary import Line, clue_text, letter

ALPHABET = "PQRS"  # for groups of cells: the blocks have A, B and C
NAME = Text("Nonogram")
HOW_TO_PLAY = Text(
    "The numbers beside a row or above a column are the lengths of its blocks of filled "
    "cells, in order. Two blocks have at least one empty cell between them."
)


def named(line: Line) -> dict[str, object]:
    return {"line": line.name, "clue": clue_text(line.clue)}


def ties(line: Line, empty: Collection[Cell]) -> Iterator[tuple[int, int]]:
    """The blocks on either side of an empty stretch that always cover a filled cell, and where."""
    reaches, first = line.reaches(), line.cells.index(min(empty))
    after = sum(each.stop <= first for each in reaches)
    for rank in range(max(0, after - 1), min(len(reaches), after + 1)):
        sure = range(reaches[rank].stop - line.clue[rank], reaches[rank].start + line.clue[rank])
        if filled := [i for i in sure if line.known[i] == FILLED]:
            yield rank, filled[0]


def so(placed: Placed, mark: Letters | None = None) -> Text:
    """The conclusion."""
    mark = mark or Letters(ALPHABET)
    filled, empty = ([cell for cell in placed if placed[cell] == value] for value in (1, 0))
    if not empty:
        return Plural(
            "So {cells} is filled.",
            "So {cells} are filled.",
            len(filled),
            cells=mark.few(filled, 3),
        )
    if not filled:
        return Plural(
            "So {cells} is empty.", "So {cells} are empty.", len(empty), cells=mark.few(empty, 3)
        )
    return Text(
        "So fill {filled}, and cross out {empty}.", filled=mark.few(filled), empty=mark.few(empty)
    )


@sentence(blocks.finished_line, title=Text("Finished line"))
def finished_line(step: Step, line: Line) -> Text:
    said = Text("In {line}, all that the clue {clue} asks for is already filled.", **named(line))
    if not line.clue:
        said = Text("In {line}, the clue is 0: there is no block.", **named(line))
    return joined(said, so(step.placed))


@sentence(blocks.exact_fit, title=Text("Exact fit"))
def exact_fit(step: Step, line: Line) -> Text:
    said = Plural(
        "In {line}, the block of {clue} has just enough room.",
        "In {line}, the blocks {clue} need {room} cells with their gaps, and that is all the "
        "room they have.",
        len(line.clue),
        room=len(line.known),
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(blocks.anchored_block, title=Text("Anchored at an edge"))
def anchored_block(step: Step, line: Line, end: Cell, block: int, cell: Cell) -> Text:
    """The line is read from `end`, and the block starts at `cell`."""
    words = named(line) | {"end": end, "block": block, "cell": cell}
    said = Text(
        "In {line}, read inwards from {end}: the next block is the {block}, and it has to "
        "start at {cell}.",
        **words,
    )
    if cell == end:
        said = Text(
            "In {line}, {cell} is filled and touches the edge: the block of {block} starts there.",
            **words,
        )
    return joined(said, so(step.placed))


@sentence(blocks.extreme_placements, title=Text("Extreme placements"))
def extreme_placements(step: Step, line: Line, lengths: list[int]) -> Text:
    said = Plural(
        "In {line}, push the blocks as far as they go one way, then the other: the block of "
        "{blocks} overlaps itself.",
        "In {line}, push the blocks as far as they go one way, then the other: the blocks of "
        "{blocks} each overlap themselves.",
        len(lengths),
        blocks=lengths,
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(blocks.finished_block, title=Text("Finished block"))
def finished_block(step: Step, line: Line, run: list[Cell]) -> Text:
    mark = Letters(ALPHABET)
    said = Text(
        "In {line}, the run marked {run} has length {n}, and no block left to place is longer.",
        run=mark(run, bare=True),
        n=len(run),
        **named(line),
    )
    return joined(said, so(step.placed, mark))


@sentence(blocks.gap_too_small, title=Text("Gap too small"))
def gap_too_small(step: Step, line: Line, shortest: int) -> Text:
    said = Text(
        "In {line}, this gap has length {n}, and the shortest block left to place has "
        "length {shortest}.",
        n=len(step.placed),
        shortest=shortest,
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(reach.out_of_reach, title=Text("Out of reach"))
def out_of_reach(step: Step, line: Line, ranks: Sequence[int]) -> Text:
    said = Plural(
        "In {line}, slide the block of {clue} from one extreme to the other: part of the line "
        "stays out of its reach.",
        "In {line}, slide the blocks {clue} from one extreme to the other: part of the line "
        "stays out of their reach.",
        len(line.clue),
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(reach.join_or_split, title=Text("Join or split"))
def join_or_split(step: Step, line: Line, ranks: Sequence[int], joined_length: int) -> Text:
    [(cell, filled)] = step.placed.items()
    if not filled:
        return cannot_grow(step, line, ranks, joined_length)
    said = Text(
        "In {line}, were {cell} empty, one block would end just before it and the next "
        "start just after. No two blocks of the clue can do that.",
        cell=cell,
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(reach.common_length, title=Text("Common length"))
def common_length(step: Step, line: Line, ranks: Sequence[int], run: list[Cell]) -> Text:
    mark = Letters(ALPHABET)
    said = Text(
        "In {line}, only block {owners} can own the run marked {run}. Its length is {n} "
        "in any case, so the run is already whole.",
        owners=either(map(letter, ranks)),
        run=mark(run, bare=True),
        n=len(run),
        **named(line),
    )
    return joined(said, so(step.placed, mark))


@sentence(reach.shortest_owner, title=Text("Shortest owner"))
def shortest_owner(
    step: Step, line: Line, ranks: Sequence[int], run: list[Cell], shortest: int, space: list[Cell]
) -> Text:
    mark = Letters(ALPHABET)
    said = Text(
        "In {line}, only block {owners} can own the run marked {run}. So it has at least "
        "{n} cells, and must stay between {first} and {last}.",
        owners=either(map(letter, ranks)),
        run=mark(run, bare=True),
        n=shortest,
        first=space[0],
        last=space[-1],
        **named(line),
    )
    return joined(said, so(step.placed, mark))


@sentence(reach.which_block, title=Text("Which block owns it"))
def which_block(step: Step, line: Line, ranks: Sequence[int]) -> Text:
    tied = [
        Text("block {name} covers {cell}", name=letter(rank), cell=line.cells[i])
        for rank, i in ties(line, step.placed)
    ]
    said = Text(
        "In {line}, given the order of the clue, {tied}. That leaves a stretch that no "
        "block can reach.",
        tied=tied,
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(reach.cannot_grow, title=Text("Cannot grow"))
def cannot_grow(step: Step, line: Line, ranks: Sequence[int], length: int) -> Text:
    said = Text(
        "In {line}, filling {cell} would make a run of {n}, which no block within reach can own.",
        cell=min(step.placed),
        n=length,
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(reach.enumeration, title=Text("Every placement"))
def enumeration(step: Step, line: Line) -> Text:
    said = Plural(
        "In {line}, the clue {clue} has one placement left.",
        "In {line}, the clue {clue} has {n} placements left, and some cells are the same in all.",
        count(line.clue, line.known),
        **named(line),
    )
    return joined(said, so(step.placed))


@sentence(edges.edge_logic, title=Text("Edge logic"))
def edge_logic(step: Step, edge: Line, inner: Line, cases: list[edges.Case], *_: object) -> Text:
    [cell] = step.placed
    said = Plural(
        "In {edge}, one block can cover {cell}. The clues that cross it would then settle "
        "cells of {inner} in a way that its clue {clue} refuses.",
        "In {edge}, a block can cover {cell} in {n} ways. Each time, the clues that cross "
        "it would settle cells of {inner} in a way that its clue {clue} refuses.",
        len(cases),
        edge=edge.name,
        inner=inner.name,
        cell=cell,
        clue=clue_text(inner.clue),
    )
    return joined(said, so(step.placed))


def still_missing(band: bands.Band) -> Text:
    words = {"first": band.lines.start + 1, "last": band.lines.stop}
    name = Text("rows {first} to {last}", **words)
    return Plural(
        "In {band}, the clues ask for {n} more filled cell.",
        "In {band}, the clues ask for {n} more filled cells.",
        band.missing,
        band=name if band.of_rows else Text("columns {first} to {last}", **words),
    )


def left_for(limit: bands.Limit) -> Text:
    words = {
        "others": Text("The other columns") if limit.band.of_rows else Text("The other rows"),
        "theirs": limit.band.missing - limit.cells,
        "line": limit.line.name,
        "n": limit.cells,
    }
    if limit.capped:
        return Text("{others} put at least {theirs} there, so {line} puts at most {n}.", **words)
    return Text("{others} put at most {theirs} there, so {line} puts at least {n}.", **words)


@sentence(bands.energetic_reasoning, title=Text("Energetic reasoning"))
def energetic_reasoning(step: Step, limit: bands.Limit, others: list[bands.Limit]) -> Text:
    return joined(still_missing(limit.band), left_for(limit), so(step.placed))


@complaint(rules.clue_is_met)
def no_placement(line: Line) -> Text:
    """The plainest reason why a line has no placement."""
    words = named(line) | {"total": sum(line.clue)}
    longest = max(line.runs(), key=len, default=range(0))
    filled, not_empty = line.known.count(FILLED), len(line.known) - line.known.count(EMPTY)
    if span(line.clue) > len(line.known):
        text = Text(
            "In {line}, the clue {clue} needs {room} cells with its gaps, but there are only {n}.",
            room=span(line.clue),
            n=len(line.known),
            **words,
        )
    elif filled and not line.clue:
        text = Text("In {line}, the clue is 0, so no cell may be filled.", **words)
    elif len(longest) > max(line.clue):
        text = Text(
            "In {line}, a run of {n} filled cells is longer than any block of the clue {clue}.",
            n=len(longest),
            **words,
        )
    elif filled > sum(line.clue):
        text = Text(
            "In {line}, {n} cells are filled, but the clue {clue} asks for only {total}.",
            n=filled,
            **words,
        )
    elif not_empty < sum(line.clue):
        text = Text("In {line}, too many cells are empty for the clue {clue}.", **words)
    elif OPEN not in line.known:
        found = clue_text(clue_of(line.known))
        text = Text("In {line}, the blocks read {found} instead of {clue}.", found=found, **words)
    else:
        text = Text(
            "In {line}, no placement of the clue {clue} agrees with the marked cells.", **words
        )
    return text


@complaint(rules.totals_agree)
def totals(rows: int, columns: int) -> Text:
    return Text(
        "The row clues add up to {rows} and the column clues to {columns}, yet both count the "
        "same cells: a clue is wrong.",
        rows=rows,
        columns=columns,
    )
