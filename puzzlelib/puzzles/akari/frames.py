"""The longer arguments of Akari, a moment at a time."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Cell, Frame, Placed, Step, Text, frames, joined
from ...support.groups import Letters
from .puzzle import BULB, Corridor
from .techniques import counting, pairs, ricochets
from .techniques.ricochets import Hit, Rebound
from .vocabulary import Need, bulbs, empty
from .wording import asks, named, so


def _asking(need: Need, mark: Letters, trial: Placed) -> Frame:
    return Frame(asks(need, mark(need.options)), trial, focus=[need.cell])


def _satisfying(bulb: Cell, number: Need, closed: list[Cell]) -> Text:
    words = {"bulb": bulb, "number": named(number), "cells": closed}
    return Text("A bulb at {bulb} satisfies {number}, which then allows none at {cells}.", **words)


def _short(victim: Need, closed: int, mark: Letters, trial: Placed) -> Frame:
    text = Text("Nothing could light {cell}.", cell=victim.cell)
    if victim.number is not None:
        text = Text(
            "Free cells left in {a}: {left}. But {victim} still needs {n}.",
            a=mark(victim.options, bare=True),
            left=len(victim.options) - closed,
            victim=named(victim),
            n=victim.missing,
        )
    return Frame(text, trial, fault=[victim.cell])


@frames(pairs.starves_number, pairs.leaves_dark)
def blocking(
    step: Step, victim: Need, bulb: Cell, filled: list[Need], barred: list[Cell], lit: list[Cell]
) -> Iterator[Frame]:
    mark = Letters(after=step.text)
    yield _asking(victim, mark, {})
    trial = {bulb: BULB}
    for number in filled:
        if closed := [cell for cell in barred if cell in number.options]:
            text = _satisfying(bulb, number, closed)
            yield Frame(text, trial := trial | empty(closed), focus=[number.cell])
    if lit:
        yield Frame(
            Text("Its light rules out {cells} too.", cells=lit), trial := trial | empty(lit)
        )
    yield _short(victim, len(barred) + len(lit), mark, trial)


@frames(counting.aligned_numbers, counting.counting_corridors)
def counted(
    step: Step, needs: list[Need], shared: dict[Corridor, list[Cell]], alone: list[Cell]
) -> Iterator[Frame]:
    mark = Letters(after=step.text)
    yield from (_asking(need, mark, {}) for need in needs)
    total = sum(need.missing for need in needs)
    yield Frame(
        Text(
            "{groups} share no cell, so they need {total} different bulbs.",
            groups=[mark(need.options, bare=True) for need in needs],
            total=total,
        )
    )
    for corridor, cells in shared.items():
        text = Text(
            "This corridor runs through {cells}. It can give them only one bulb.", cells=mark(cells)
        )
        yield Frame(text, focus=corridor.cells)
    if alone:
        yield Frame(Text("That leaves {cells}: {n} at most.", cells=mark.few(alone), n=len(alone)))
    text = Text(
        "The most that they can get is {supply} = {total}: only just enough. So every one "
        "of these bulbs is there, and the rest of each corridor takes none.",
        supply=" + ".join(["1"] * len(shared) + [str(len(alone))] * bool(alone)),
        total=total,
    )
    yield Frame(text, step.placed)


@frames(ricochets.ricochet, ricochets.ricochet_chain)
def ricochet(step: Step, chain: list[Rebound], victim: Need, lost: list[Hit]) -> Iterator[Frame]:
    mark, trial = Letters(after=step.text), bulbs(step.placed)
    for (bulb, cell, number), need, forced in chain:
        text = Text("A bulb at {bulb} lights {cell}.", bulb=bulb, cell=cell)
        text = _satisfying(bulb, number, [cell]) if number else text
        yield Frame(text, trial := trial | empty([cell]), focus=[number.cell] if number else [])
        text = joined(Text("Now {need} has no choice.", need=named(need)), so(bulbs(forced)))
        yield Frame(text, trial := trial | bulbs(forced), focus=[need.cell])
    yield _asking(victim, mark, trial)
    said, numbers = [], {hit.number: None for hit in lost if hit.number}
    if lit := [hit.cell for hit in lost if not hit.number]:
        said.append(Text("These bulbs light {cells}.", cells=lit))
    if barred := [hit.cell for hit in lost if hit.number]:
        words = {"numbers": list(map(named, numbers)), "cells": barred}
        said.append(Text("These bulbs satisfy {numbers}, which rules out {cells}.", **words))
    yield Frame(
        joined(*said), trial := trial | empty(lit + barred), focus=[n.cell for n in numbers]
    )
    yield _short(victim, len(lost), mark, trial)
