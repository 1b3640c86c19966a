"""The kernel's half of the Jupyter extension, which calls `attach` when a notebook opens."""

import json

from ..game.named_games import Notebook, Slot
from .exercises.progress import remembered

TARGET = "puzzlelib"


def attach(work: str) -> None:
    """Take the games and the results that the notebook holds, and send it each later move."""
    from comm import create_comm

    held, comm = json.loads(work), create_comm(target_name=TARGET)
    Slot.notebook = Notebook(held["games"], lambda key, text: comm.send({"key": key, "text": text}))
    remembered.clear()
    remembered.update(held["results"])
