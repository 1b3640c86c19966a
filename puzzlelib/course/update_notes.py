"""The cells by which an update speaks to the pupil. They are plain text, so they show anywhere."""

import hashlib
import json
import re
from typing import Any

from ..game.named_games import cell_prefix
from ..game.plain import Plain
from ..game.save_format import HEADER, with_state
from ..model import Text
from ..support.text import listing
from .exercises.answering import answers_in, readable

Json = dict[str, Any]


def text_of(cell: Json) -> str:
    return "".join(cell["source"])


def digest(text: str) -> str:
    return hashlib.sha1(text.strip().encode(errors="replace")).hexdigest()[:8]


def offer(fresh: Json) -> Json:
    """The course's version of a cell that the pupil changed too. The extension adds two buttons."""
    said = Text(
        "**The course has a new version of the cell above.** You had changed that cell, so yours "
        "was kept. Here is the course's:"
    )
    text = text_of(fresh)
    shown = text if fresh["cell_type"] == "markdown" else fenced(text)
    about = {"tags": ["on-screen"], "offers": {"id": fresh["id"], "source": text}}
    cell = note(str(said), shown)
    return cell | {"id": f"offer-{digest(cell['source'])}", "metadata": about}


def kept_aside(statement: str, work: list[str]) -> Json:
    said = Text("**This question has changed or gone, so your answer was kept aside.** It was:")
    return note(str(said), statement, f"**{Text('Your answer:')}**", *map(fenced, work))


def saved_work(cell: Json, question: str, games: dict[str, str], new_code: str) -> list[str]:
    """What was done on the widgets of a cell that is outdated.

    A game stays in `games`, since it holds its own puzzle. Any other state leaves, or it would pass
    for an answer to the new question.
    """
    code, found = text_of(cell), []
    shown = ["".join(out.get("data", {}).get("text/plain", "")) for out in cell.get("outputs", [])]
    for key, saved in list(games.items()):
        name = key.rpartition("-")[0]
        named = f'name="{name}"' in code and f'name="{name}"' not in new_code
        here = key.startswith(cell_prefix(cell.get("id", ""))) and "." not in key
        if (named or here) and saved.startswith(HEADER):
            found.append(f'pz.resume("""\n{with_state(saved).strip()}\n""")')
        elif answers := answers_in({key: saved}):
            if any(f".{each}.ask(" in code for each in answers):
                found += map(readable, answers.values())
                del games[key]
        elif code == f"do.{name.partition('-')[2]}.ask()":
            found.append("\n".join([*shown, f"→ {_answer(games.pop(key), question)}"]))
        elif named or here:
            found.append("\n".join([*shown, saved if named else games.pop(key)]))
    return found


def _answer(saved: str, question: str) -> object:
    """A prediction as the pupil gave it, from a save of this release or of 0.2.0."""
    try:
        state = re.search("^state (.*)", saved, re.MULTILINE)
        given = Plain().read(state[1])["given"] if state else json.loads(saved.partition(": ")[2])
        if isinstance(given, list):
            return listing(map(tuple, given)) or Text("no cell")
        return given + question.startswith("choice")
    except (ValueError, LookupError, TypeError):
        return saved


def fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}python\n{code}\n{fence}"


def note(*paragraphs: str) -> Json:
    quoted = (f"> {line}".rstrip(" ") for line in "\n\n".join(paragraphs).split("\n"))
    return {"cell_type": "markdown", "metadata": {}, "source": "\n".join(quoted)}
