"""The kernel's half of the Jupyter extension, which calls `attach` when a notebook opens."""

import json
import re
import sys
import time
from datetime import datetime
from typing import Any

from ..display.widgets import page
from ..game.named_games import Notebook, Slot
from . import mastery, record
from .exercises.progress import remembered
from .lessons import course_files, material
from .moved_names import with_current_imports

TARGET = "puzzlelib"


def attach(work: str) -> None:
    """Take the games and the results that the notebook holds, and send it each later move.

    A cell that imports a name from where it no longer is gets its new text.
    """
    if getattr(sys.modules.get("ipykernel"), "version_info", ())[:2] in ((6, 17), (6, 18)):
        from ipykernel.comm import Comm as create_comm  # These know nothing of the package `comm`.
    else:
        from comm import create_comm  # type: ignore[assignment]

    held, comm = json.loads(work), create_comm(target_name=TARGET)
    before = Slot.notebook.games if Slot.notebook else {}
    Slot.notebook = Notebook(
        held["games"], lambda key, text: comm.send({"key": key, "text": text}), _running
    )
    for key, text in before.items():  # Going back to an older file does not take a refusal back.
        if _refused(text) - _refused(held["games"].get(key, "")):
            Slot.notebook.games[key] = text
            Slot.notebook.send(key, text)
    for id, code in held["code"].items():
        if (mended := with_current_imports(code)) != code:
            comm.send({"cell": id, "was": code, "code": mended})
    remembered.clear()
    remembered.update(held["results"])
    record.send = record.report = lambda entry: comm.send({"entry": entry})
    page.answered, page.moved = mastery.answered, lambda request: comm.send({"request": request})


def carry(news: str) -> None:
    """Take the pupil's record, which a kernel may have no way to read, and what the page knows."""
    text, seen, *more = json.loads(news)
    record.carry(text, seen)
    for told in more:
        now = datetime.fromisoformat(told["now"]).timestamp()
        record.ahead = now + 60 * told["offset"] - time.time()
        page.home, page.request = told["home"], told["request"]


def update(notebooks: str) -> None:
    """Print the pupil's notebook, with the versions that wait in it, and the course's changes."""
    from .merging import merged

    print(json.dumps(merged(*json.loads(notebooks))))


def original(name: str) -> None:
    """Print the cells of one of the course's notebooks, without their outputs."""
    cells = []
    if (name := json.loads(name)) in course_files(material(), solutions=True):
        cells = json.loads((material() / name).read_bytes())["cells"]
    print(json.dumps({"cells": [c | {"outputs": []} if "outputs" in c else c for c in cells]}))


def _running() -> tuple[str, str]:
    """The ids of the cell that runs, and of the request to run it."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    request = shell.kernel.get_parent() if shell else {}
    cell = request.get("metadata", {}).get("cellId", "")
    return cell, cell and request["header"]["msg_id"]


def _refused(save: str) -> set[str]:
    return set(" ".join(re.findall("^refused (.*)", save, re.MULTILINE)).split())
