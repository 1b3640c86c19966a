"""Hints and judgements for a live Minesweeper game.

Nothing here is given the minefield, only the visible board: so nothing here can leak the secret.
Flags are never premises. Mines that the numbers prove are, whether they are flagged or not.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...engine import Deduction
from ...model import (
    DEFAULT_BUDGET,
    Budget,
    BudgetSpent,
    Cell,
    Plural,
    Position,
    Step,
    Technique,
    Text,
)
from ...puzzles.minesweeper import Minesweeper, forced, layout_with
from ...puzzles.minesweeper.puzzle import MINE, SAFE
from ..proof import Judgement, justified, undecided
from ..remarks import Remark, in_words, rule_name, why, with_rule

Proof = tuple[Position[Any], Step]  # a step, and what was already proved before it


def _proofs(board: Minesweeper, techniques: Sequence[Technique]) -> Iterator[Proof]:
    before = Position.start(board)
    for step in Deduction(before, techniques):
        yield before, step
        before = before.after(step)


def news(step: Step, flags: Collection[Cell]) -> dict[Cell, int]:
    """What a step tells a player who has these flags."""
    return {c: value for c, value in step.placed.items() if value == SAFE or c not in flags}


def next_proof(
    board: Minesweeper, flags: Collection[Cell], techniques: Sequence[Technique]
) -> Proof | None:
    """The easiest step that the player has not marked yet. May raise `BudgetSpent`."""
    with Budget(DEFAULT_BUDGET):
        return next((p for p in _proofs(board, techniques) if news(p[1], flags)), None)


def _proofs_of(
    board: Minesweeper, cells: Collection[Cell], techniques: Sequence[Technique]
) -> dict[Cell, Proof]:
    """The step that settles each of these cells, where there is one."""
    found: dict[Cell, Proof] = {}
    with Budget(DEFAULT_BUDGET):
        for proof in _proofs(board, techniques):
            found |= {cell: proof for cell in cells if cell in proof[1].placed}
            if len(found) == len(cells):
                break
    return found


def grounded(remark: Remark, proof: Proof, flags: Collection[Cell]) -> Remark:
    """A remark on a step, which also tells where that step's board differs from the player's."""
    before, step = proof
    cited = {c: before[c] for c in step.because if c not in before.puzzle.clues}
    unmarked = {c: v for c, v in cited.items() if v == SAFE or (v == MINE and c not in flags)}
    rests = Plural(
        "This rests on the ringed cell, {cells}, which the numbers settle too.",
        "This rests on {n} ringed cells, which the numbers settle too.",
        len(unmarked),
        cells=list(unmarked),
    )
    said = [
        *remark.sentences,
        *[rests] * bool(unmarked),
        *_against(unmarked | {**step.placed}, flags),
    ]
    return replace(remark, sentences=said, premises=unmarked)


def _against(values: Mapping[Cell, int], flags: Collection[Cell]) -> list[Text]:
    wrong = [cell for cell, value in values.items() if value == SAFE and cell in flags]
    return [
        Plural(
            "This goes against your flag at {cells}.",
            "This goes against your flags at {cells}.",
            len(wrong),
            cells=wrong,
        )
    ] * bool(wrong)


def stages(proof: Proof, flags: Collection[Cell]) -> list[Remark]:
    """A certain cell, with the name of the rule; then the argument. The cell stays covered."""
    before, step = proof
    cell, name = min(news(step, flags)), rule_name(step)
    points = Text("The numbers settle {cell}. Is it safe, or a mine?", cell=cell)
    first = [points, why(step.technique), *_against(step.placed, flags)]
    shown = Remark(name, [in_words(step)], position=before, step=step, more=Text("Apply it"))
    return [
        Remark(name, first, highlight=[cell], more=Text("Show why")),
        grounded(shown, proof, flags),
    ]


def nothing_forced(board: Minesweeper, flags: Collection[Cell]) -> Remark:
    """Two layouts that fit, and disagree on a cell next to a number if there is one."""
    certain = forced(board)
    if any(value == SAFE or cell not in flags for cell, value in certain.items()):
        beyond = Text("Some cell is forced, but these techniques cannot show it.")
        return Remark(Text("No technique applies"), [beyond], "warn")
    doubtful = [c for c in board.cells if c not in board.clues and c not in certain]
    cell = min(doubtful, key=lambda cell: not board.numbers_around([cell]))
    layouts = [layout for value in (MINE, SAFE) if (layout := layout_with(board, cell, value))]
    sentence = Text(
        "Both of these layouts fit the numbers. {cell} is a mine in the first and safe in the "
        "second, and every other undecided cell is as doubtful: you have to guess.",
        cell=cell,
    )
    return Remark(Text("Nothing is forced"), [sentence], "warn", highlight=[cell], examples=layouts)


def judge(
    board: Minesweeper,
    flags: Collection[Cell],
    cells: Sequence[Cell],
    value: int,
    techniques: Sequence[Technique],
) -> Judgement:
    """Judge opening these cells (`SAFE`), or flagging them (`MINE`)."""
    try:
        proofs = _proofs_of(board, cells, techniques)
        for cell, (before, step) in proofs.items():
            if step.placed[cell] != value:
                said = with_rule(step)
                remark = Remark(Text("Wrong: not played"), [said], "bad", before, step)
                return Judgement(
                    "wrong", grounded(remark, (before, step), flags), step.technique.name
                )
        if guesses := [cell for cell in cells if cell not in proofs]:
            return Judgement("unjustified", _guess(board, guesses[0], value))
    except BudgetSpent:
        return undecided()
    proof = max(proofs.values(), key=lambda proof: proof[1].technique.level)
    judgement = justified(proof[1])
    return judgement._replace(remark=grounded(judgement.remark, proof, flags))


def _guess(board: Minesweeper, cell: Cell, value: int) -> Remark:
    """A layout in which the guess loses. It is built from the numbers alone."""
    remark = Remark(Text("Not yet justified: not played"), [], "warn", highlight=[cell])
    layout = layout_with(board, cell, 1 - value)
    if layout is None:
        return replace(
            remark, sentences=[Text("These techniques do not settle {cell}.", cell=cell)]
        )
    sentences = {
        SAFE: Text("This layout fits every number, and in it {cell} is a mine.", cell=cell),
        MINE: Text("This layout fits every number, and in it {cell} is safe.", cell=cell),
    }
    caveat = Text("It may not be the real one, but nothing that you can see rules it out.")
    return replace(remark, sentences=[sentences[value], caveat], examples=[layout])


def safe_cells(board: Minesweeper) -> list[Cell] | None:
    """The covered cells that are provably safe; None if the budget ran out."""
    try:
        return [cell for cell, value in forced(board).items() if value == SAFE]
    except BudgetSpent:
        return None


def after_loss(
    board: Minesweeper, flags: Collection[Cell], cell: Cell, techniques: Sequence[Technique]
) -> Remark:
    """What could have been proved, instead of opening this mine."""
    safe, said, proof = safe_cells(board), [], None
    try:
        if proof := _proofs_of(board, [cell], techniques).get(cell):
            said.append(Text("The numbers proved that {cell} was a mine.", cell=cell))
        elif safe is not None:
            said.append(Text("Opening {cell} was a guess.", cell=cell))
        if safe:
            said.append(Text("A tick marks what was provably safe, such as {cell}.", cell=safe[0]))
            proof = proof or next(iter(_proofs_of(board, safe, techniques).values()), None)
        elif safe is not None:
            said.append(Text("No cell was provably safe: some guess was needed."))
        if proof:
            said.append(with_rule(proof[1]))
    except BudgetSpent:
        said.append(Text("The budget ran out."))
    remark = Remark(Text("A mine! You lost."), said, "bad", highlight=safe or ())
    return grounded(remark, proof, flags) if proof else remark
