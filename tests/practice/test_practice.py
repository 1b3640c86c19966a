"""The practice page's widget, as the home page opens it."""

from base64 import b64encode
from random import Random
from urllib.parse import unquote

import pytest

import puzzlelib as pz
from puzzlelib.course import ladders, merging, practice
from puzzlelib.display.widgets.widget import as_json
from tests.game.widgets import FULL, comparable, random_event
from tests.practice.pupil import find, mark, press, said

KINDS = ["akari", "nonogram", "fillomino", "minesweeper"]
SMALL = "akari\n.2.#\n.#..\n....\n0..."
REQUESTS = [
    {"do": "review"},
    {"do": "drill", "kind": "akari", "technique": "only-source"},
    {"do": "free", "kind": "minesweeper", "size": "8", "level": "live"},
    {"do": "bring", "puzzle": SMALL, "explain": "1"},
    {"do": "bring", "puzzle": str(pz.Minefield.no_guess(6, 6, 6, (2, 2), seed=1))},
    *({"do": do, "kind": kind} for do in ("daily", "ladder") for kind in KINDS),
    *({"do": "free", "kind": kind, "size": "5", "level": "1"} for kind in KINDS),
]


def solve(widget):
    puzzle = widget.shown.grid.puzzle
    [solution] = pz.solve(puzzle).solutions
    for cell in widget.shown.grid.position.open_cells():
        if not widget.shown.grid.solved:
            mark(widget, puzzle, cell, solution[cell])
    return widget.view()


@pytest.mark.parametrize("asked", REQUESTS, ids=lambda r: f"{r['do']}-{r.get('kind')}")
def test_each_is_found_as_it_was_left_and_shows_no_code(device, asked):
    widget, rng = device.open(**asked), Random(str(asked))
    for _ in range(30 if FULL else 3):
        for _ in range(5):
            view = widget.handle(random_event(as_json(widget._told(), 0), rng))
            assert "pz." not in said(view) and "Error" not in said(view)
        left, lines = comparable(as_json(widget._told(), 0)), list(device.lines)
        request = device.request
        device.open(do="daily", kind="akari")
        widget = device.open(**request)
        assert widget.shown and not left["notice"].startswith("Only plain")
        assert comparable(as_json(widget._told(), 0)) == left and device.lines == lines


@pytest.mark.parametrize("kind", KINDS)
def test_a_rung_names_its_idea_and_leads_to_the_next(device, kind):
    first, second, *_ = ladders.rungs(kind)
    widget = device.open(do="ladder", kind=kind, rung=first.name)
    [idea] = [t for t in pz.techniques(kind) if t.name == first.technique]
    assert str(idea.title) in said(widget.view()) and not widget.view().choices
    view = solve(widget)
    widget.handle({"type": "none"})
    assert [(e["what"], e["which"]) for e in device.entries("solved")] == [("ladder", first.name)]
    press(widget, view.choices[0].name)
    for each in (widget, device.open(), device.open(do="ladder", kind=kind)):
        assert each.shown.grid.puzzle == second.puzzle


def test_the_puzzle_of_the_day_changes_with_the_day(device):
    puzzle = (widget := device.open(do="daily", kind="nonogram")).shown.grid.puzzle
    mark(widget, puzzle, (0, 0), pz.solve(puzzle).solutions[0][0, 0])
    device.sleep()
    assert device.open().shown.grid.puzzle != puzzle
    yesterdays, _ = (widget := device.open(do="games")).view().choices
    press(widget, yesterdays.name)
    assert widget.shown.grid.puzzle == puzzle and widget.shown.grid.position[0, 0] is not None
    solve(widget)
    assert [entry["which"] for entry in device.entries("solved")] == ["2027-01-03"]
    assert len(device.open(do="games").view().choices) == 1
    assert [entry["open"] for entry in device.entries("game")] == [True, False]


def test_proof_mode_counts_unless_the_puzzle_was_explained(device):
    for explained, kind in [(True, "akari"), (False, "nonogram")]:
        widget = device.open(do="ladder", kind=kind)
        for name in ["explanation"] * 2 * explained + ["proof"]:
            press(widget, name)
        grid = widget.shown.grid
        while not grid.solved:
            step = pz.hint(grid.puzzle, grid.position)
            view = mark(widget, grid.puzzle, *next(iter(step.placed.items())))
        assert "Techniques used" in said(view) and "pz." not in said(view) and not view.text
        assert bool(device.entries()) != explained


def test_proof_mode_waits_for_a_wrong_mark_to_go(device):
    widget = device.open(do="bring", puzzle=SMALL)
    mark(widget, pz.parse(SMALL), (3, 1), 1)
    assert "mistake" in said(press(widget, "proof")) and not widget.shown.grid.game.proving


def test_a_new_puzzle_asks_before_a_game_is_lost(device):
    widget = device.open(do="free", kind="nonogram", size="8", level="1")
    mark(widget, puzzle := widget.shown.grid.puzzle, (0, 0), 1)
    for answer in ("no", "yes"):
        press(widget, "another")
        press(widget, answer)
        assert (widget.shown.grid.puzzle == puzzle) == (answer == "no")


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"do": "free", "kind": "akari", "size": "2", "level": "5"}, "No 2×2 puzzle"),
        ({"do": "free", "kind": "akari", "size": "200", "level": "1"}, "from 2 to 20"),
        ({"do": "free", "kind": "akari", "size": "x", "level": "1"}, "from 2 to 20"),
        ({"do": "free", "kind": "minesweeper", "size": "5", "level": "5"}, "1, 2, 3"),
        ({"do": "daily", "kind": "chess"}, "chess"),
        ({"do": "drill", "kind": "akari", "technique": "luck"}, "no technique"),
        ({"do": "ladder", "kind": "../x"}, "../x"),
        ({"do": "daily", "kind": "akari", "day": "soon"}, "damaged"),
        ({"do": "dance"}, "no game in progress"),
        ({"do": "bring"}, "empty"),
        ({"do": "bring", "puzzle": "akari\n4.\n.."}, "no solution"),
        ({"do": "bring", "puzzle": "akari\n..\n.."}, "several solutions"),
        ({"do": "bring", "puzzle": "akari\n" + ("." * 200 + "\n") * 200}, "too large"),
        ({"do": "bring", "file": b64encode(b"%PDF-1.4").decode(), "name": "a.pdf"}, "type PDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_played_says_why(device, asked, words):
    view = device.open(**asked).view()
    assert words in said(view).lower() or words in said(view)
    assert "Error" not in said(view) and "pz." not in said(view) and (view.choices or view.cells)


@pytest.mark.parametrize("text", ["2.\n..", "Mine\n2.\n.."])
def test_a_bare_grid_is_asked_its_kind(device, text):
    view = (widget := device.open(do="bring", puzzle=text)).view()
    assert "kind=" not in said(view) and len(view.choices) == 4
    [akari] = [button for button in view.choices if str(button.label) == "Akari"]
    press(widget, akari.name)
    assert widget.shown.grid.puzzle.clues == pz.parse("akari\n2.\n..").clues


def test_a_text_that_is_refused_is_given_back(device):
    assert device.open(do="bring", puzzle=SMALL + "?").view().text == SMALL + "?"


def test_a_click_on_a_decided_cell_is_answered_and_not_counted(device):
    drill = (widget := device.open(do="review")).shown.drill
    decided = next(c for c in drill.position.puzzle.cells if drill.position[c] is not None)
    assert "already decided" in said(mark(widget, drill.position.puzzle, decided, 0))
    assert not device.entries()
    assert "already decided" not in said(find(widget, drill)) and drill.score == 1


def test_a_file_or_a_link_is_played_or_explained(device):
    puzzle = pz.collection("akari")[0]
    file = {"file": b64encode(str(puzzle).encode("utf-16")).decode(), "name": "mine.TXT"}
    for given in (file, {"puzzle": pz.export(puzzle, "puzz.link")}):
        assert device.open(do="bring", **given).shown.grid.puzzle == puzzle
    assert device.open(do="bring", explain="1", **file).view().slider.most > 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_shared_address_opens_the_same_puzzle(device, kind):
    device.home = "https://me:secret@example.org/course/?token=secret"
    puzzle = device.open(do="daily", kind=kind).shown.grid.puzzle
    for widget in (device.open(), pz.editor(puzzle)):
        site, _, text = press(widget, "share").text.partition("#puzzle=")
        assert site == "https://example.org/course/"
        assert device.open(do="bring", puzzle=unquote(text)).shown.grid.puzzle == puzzle
    device.home = "http://localhost:8888/home?token=secret"
    view = press(device.open(), "share")
    assert pz.parse(view.text) == puzzle and "this computer" in said(view)


def test_the_notebook_stays_small_and_keeps_unfinished_games(device, monkeypatch):
    monkeypatch.setattr(practice, "KEPT", 2)
    begun = [{"do": "bring", "puzzle": "akari\n" + "." * n + "#."} for n in range(1, 6)]
    for request in begun:
        mark(widget := device.open(**request), widget.shown.grid.puzzle, (0, 0), 0)
        for _ in range(3):
            device.sleep()
            device.open(do="review")
    assert len(device.games) == 5 + 2
    for button, request in zip(device.open(do="games").view().choices[:5], begun[::-1]):
        press(widget, button.name)
        assert widget.shown.grid.puzzle == pz.parse(request["puzzle"])
        assert widget.shown.grid.position[0, 0] == 0


def test_a_game_from_another_device_is_offered_after_a_merge(device):
    mark(widget := device.open(do="ladder", kind="nonogram"), widget.shown.grid.puzzle, (0, 0), 0)
    [(key, theirs)] = device.games.items()
    device.games.clear()
    device.open()
    merging._merge_game({"metadata": {"puzzlelib": {"games": device.games}}}, key, theirs)
    press(widget := device.open(), "switch")
    assert widget.shown.grid.position[0, 0] == device.open().shown.grid.position[0, 0] == 0
