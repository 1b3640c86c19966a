import pytest

from puzzlelib.course import record
from puzzlelib.display.widgets import page
from puzzlelib.game.named_games import Slot
from tests.practice.pupil import Device


@pytest.fixture
def device(monkeypatch, tmp_path):
    monkeypatch.setenv("PUZZLELIB_SAVES", str(tmp_path))
    monkeypatch.setattr(Slot, "notebook", None)
    for name in ("home", "request", "moved", "answered"):
        monkeypatch.setattr(page, name, getattr(page, name))
    for name, value in [("practised", []), ("_on_the_way", []), ("send", None), ("ahead", 0)]:
        monkeypatch.setattr(record, name, value)
    (device := Device(monkeypatch)).start()
    return device
