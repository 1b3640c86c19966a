from itertools import count

import pytest

from puzzlelib.game.named_games import Notebook, Slot


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Named games are saved, and in a folder of their own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PUZZLELIB_SAVES", raising=False)


class Cell:
    """A cell of a notebook that the extension has attached. `games` is what that notebook holds."""

    def __init__(self):
        self.games, self.runs = {}, count()

    def shows(self, *things, id="a-cell"):
        """Run the cell once more, with these things as its outputs. The result is the last."""
        run = str(next(self.runs))
        Slot.notebook = Notebook(self.games, lambda key, text: None, lambda: (id, run))
        for thing in things:
            thing._repr_mimebundle_()
        return things[-1]


@pytest.fixture
def cell(monkeypatch):
    cell = Cell()
    monkeypatch.setattr(Slot, "notebook", Notebook(cell.games, lambda key, text: None))
    return cell
