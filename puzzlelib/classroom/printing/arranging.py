"""From a notebook that has run, to the parts of a page: no set-up code, and the answers apart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from .tasks import MIME, SOLVED, room

SCREEN_ONLY = {"without-extension", "on-screen"}
SET_UP = re.compile(
    r"(\s*^(import .*|from \S+ import (\([^)]*\)|.*)|\w+\.set_language\(.*))+", re.M
)
FOLD = re.compile(r"<details\b.*</details>", re.DOTALL)
ONE_FOLD = re.compile(r"<details\b[^>]*>\s*(?:<summary.*?</summary>)?(.*?)</details>", re.DOTALL)


@dataclass
class Part:
    """A cell as it is printed, with its answer, and the number under which the key gives it."""

    cell: NotebookNode
    answer: NotebookNode | None = None
    number: int = 0
    solves: bool = False  # Is the answer a whole grid?


def html_cell(html: str) -> NotebookNode:
    cell: NotebookNode = new_code_cell(outputs=[new_output("display_data", {"text/html": html})])
    return cell


def arranged(notebook: NotebookNode) -> list[Part]:
    parts: list[Part] = []
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        if SCREEN_ONLY.intersection(tags):
            continue
        if cell.cell_type == "markdown":
            parts += _prose(cell)
        elif cell.cell_type == "code":
            parts += _code(cell)
        elif "pupil" in tags:
            parts.append(Part(cell))
    if not any("exercise" in cell.metadata for cell in notebook.cells):  # Those have numbers.
        for number, part in enumerate((part for part in parts if part.answer), 1):
            part.number = part.cell.metadata.number = number
    return parts


def _prose(cell: NotebookNode) -> Iterator[Part]:
    """What a writer has folded away is an answer, and so are a teacher's "Answer:" lines."""
    folded = ONE_FOLD.findall(cell.source)
    if "answer" in cell.metadata:
        folded.append(str(cell.metadata.answer))
    cell.source = ONE_FOLD.sub("", cell.source).strip()
    if cell.source or folded:
        yield Part(cell, new_markdown_cell("\n\n".join(folded)) if folded else None)


def _code(cell: NotebookNode) -> Iterator[Part]:
    answer, outputs = "", []
    for output in cell.outputs:
        data = output.get("data", {})
        if task := data.get(MIME):
            answer += task["answer"]
            outputs += html_cell(task["asked"]).outputs * bool(task["asked"])
        elif output.get("name") != "stderr":
            if "text/html" in data:  # A check keeps its hints and its solution under a fold.
                data["text/html"] = FOLD.sub("", data["text/html"])
            outputs.append(output)
    if "exercise" in cell.metadata and not outputs and "..." in cell.source:  # A test has no check.
        outputs = html_cell(room(10 if "def " in cell.source else 2)).outputs
    hidden = cell.metadata.get("jupyter", {}).get("source_hidden")
    if hidden or "folded" in cell.metadata.get("tags", []) or SET_UP.fullmatch(cell.source.strip()):
        cell.source = ""
    cell.outputs = outputs
    if cell.source.strip() or outputs or answer:
        yield Part(cell, html_cell(answer) if answer else None, solves=SOLVED in answer)
