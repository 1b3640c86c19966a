"""Every cell marked `lab`, in every lesson: it cannot be won by luck, and what explains it waits.

`python -m tests.labs.test_every_lab 09` counts the wins of random players on a lesson's labs.
"""

import ast
import os
import sys
from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest

from authoring.sources import sources
from puzzlelib.course.exercises.listing import in_language
from puzzlelib.course.lessons import DEFINING, cells_of
from puzzlelib.display.widgets.controller import Controller
from puzzlelib.display.widgets.view import Button, View
from puzzlelib.shapes import Drawing

ACTIONS = 50
PLAYERS = 300 if os.environ.get("PUZZLELIB_FULL") else 11
BACKWARDS = {"restart", "undo", "redo", "yes", "no"}
LESSONS = {str(s): list(cells_of(s.path.read_text("utf-8"))) for s in sources() if not s.is_sheet}
LABS = {
    f"{name[:2]}-{cell.marks.get('id')}": (cells, index)
    for name, cells in LESSONS.items()
    for index, cell in enumerate(cells)
    if "lab" in cell.marks
}


def names(statement, context):
    return {
        node.id
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, context)
    }


def bound(statement):
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
    return {statement.name} if hasattr(statement, "name") else names(statement, ast.Store)


def opened(cells, index):
    """The lab of a cell. Of the code above it, only what defines its names is run."""
    code = [cell for cell in cells[: index + 1] if not {"[markdown]", *DEFINING} & set(cell.marks)]
    *above, last = (s for cell in code for s in ast.parse(in_language(cell.text, "en")).body)
    wanted, needed, space = names(last, ast.Load), [], {}
    for statement in reversed(above):
        if defined := bound(statement) & wanted:
            wanted = wanted - defined | names(statement, ast.Load)
            needed.insert(0, statement)
    exec(compile(ast.Module(needed, []), "lesson", "exec"), space)
    return eval(compile(ast.Expression(last.value), "lesson", "eval"), space)


def random_action(view, rng, style):
    """Style 0 does anything. Style 1 never goes back, and answers each question at once.
    Style 2 never goes back either, and keeps to the first tool and to the board."""
    buttons = [b for b in view.buttons if not style or b.name not in BACKWARDS]
    buttons, choices = ([b.name for b in part if b.enabled] for part in (buttons, view.choices))
    if choices and rng.random() < (0.3, 0.8, 0.3)[style]:
        return {"type": "button", "name": rng.choice(choices)}
    if buttons and (not view.cells or rng.random() < (0.25, 0.25, 0.1)[style]):
        return {"type": "button", "name": rng.choice(buttons)}
    if view.slider and rng.random() < 0.2:
        return {"type": "slide", "value": rng.randint(0, view.slider.most)}
    tools = [tool.name for tool in view.tools] or [""]
    tool = tools[0] if style == 2 else rng.choice(tools)
    height, width = len(view.cells), len(view.cells[0])
    r, c = rng.randrange(height), rng.randrange(width)
    if view.numbers and rng.random() < 0.6:
        return {"type": "number", "cell": [r, c], "number": rng.randint(0, 9), "tool": tool}
    cells = [[r, c]]
    if view.drag != "none" and rng.random() < 0.5:
        across = view.drag == "free" or rng.random() < 0.75
        down = view.drag == "free" or not across
        cells += [[r, j] for j in between(c, rng.randrange(width) if across else c)]
        cells += [[i, cells[-1][1]] for i in between(r, rng.randrange(height) if down else r)]
    if cells[1:] and any(each.sides for each in view.tools if each.name == tool):
        return {"type": "sides", "pairs": list(pairwise(cells)), "tool": tool}
    return {"type": "stroke", "cells": cells, "tool": tool}


def between(first, last):
    return range(first + 1, last + 1) if first < last else range(first - 1, last - 1, -1)


def wins(lab, player):
    rng, view = Random(player), lab.view()
    for _ in range(ACTIONS):
        view = lab.handle(random_action(view, rng, player % 3))
        if view.won:
            return True
    return False


def winners(lab, players):
    return [player for player in range(players) if wins(deepcopy(lab), player)]


@pytest.mark.parametrize("name", LABS)
def test_fewer_than_one_random_player_in_ten_wins(name):
    lab = opened(*LABS[name])
    assert lab.view().won is False, "a lab's View says whether it is `won`"
    assert len(winners(lab, PLAYERS)) < PLAYERS / 10


def test_a_lab_that_luck_wins_is_caught():
    class Lucky(Controller):
        found = False

        def view(self):
            buttons = [Button("check", "Check")]
            return View(Drawing(1, 1, []), [["?"] * 5] * 4, buttons=buttons, won=self.found)

        def on_stroke(self, cells, tool):
            self.found = cells == [(2, 3)]

    assert len(winners(Lucky(), 30)) >= 3


@pytest.mark.parametrize("name", LESSONS)
def test_what_gives_a_lab_away_is_declared_in_its_section(name):
    """Each lesson's first lab has an explanation. No prediction is blurred, nor the core's end."""
    lab, blurred = None, []
    for cell in LESSONS[name]:
        if "lab" in cell.marks:
            lab = cell
            blurred.append(0)
        elif "[markdown]" in cell.marks and "\n## " in cell.text:
            lab = None
        if "spoils" in cell.marks:
            assert lab, f"line {cell.line}: no lab is above it in its section"
            assert "predict" not in cell.marks and "core ends" not in cell.text, f"line {cell.line}"
            blurred[-1] += 1
    assert all(blurred[:1]), "mark the cells that explain the lab with `spoils`"


if __name__ == "__main__":
    os.environ["PUZZLELIB_SAVES"] = "off"
    for name in (name for name in LABS if name.startswith(tuple(sys.argv[1:]) or "")):
        won = winners(opened(*LABS[name]), 90)
        print(
            name,
            f"{len(won)} of 90 win; by style:",
            [sum(p % 3 == s for p in won) for s in range(3)],
        )
