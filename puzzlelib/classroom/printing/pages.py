"""The HTML of a sheet, of its key, and of slides. Each is one file, which loads nothing."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

from ...model import Text
from ...support.markup import Html, tag
from ..templating import TEMPLATES, render
from .arranging import Part, html_cell
from .slides import prose_height

SHOWN = ["text/html", "image/svg+xml", "image/png", "image/jpeg", "text/markdown", "text/plain"]
ACTIVE = "script, iframe, object, embed, form, link, base, meta, style"
FORMULA = re.compile(r"\$\$(.+?)\$\$|\$(?!\s)([^$]+?)(?<!\s)\$", re.DOTALL)
PROSE_LINES = 11  # on a slide, in large type
LEAD_LINES = 4  # above some code, or a row of grids


def sheet_page(parts: Sequence[Part], path: Path) -> str:
    cells = [part.cell for part in parts]
    if not any(cell.cell_type == "raw" for cell in cells):
        cells.insert(0, new_raw_cell(str(Text("Name:"))))
    return _page(cells, _title(parts, path), "sheet")


def key_page(parts: Sequence[Part], path: Path, origin: Text | str) -> str:
    """Each answer is under the heading that it has on the sheet."""
    title = Text("Answer key: {title}", title=_title(parts, path))
    cells, heading = [html_cell(tag("h1", title))], ""
    for part in parts:
        if part.cell.cell_type == "markdown":
            heading = [heading, *re.findall("^##+ .*", part.cell.source, re.MULTILINE)][-1]
        if part.answer:
            part.answer.metadata.number = part.number
            cells += [new_markdown_cell(heading)] * bool(heading) + [part.answer]
            heading = ""
    return _page([*cells, html_cell(tag("small", origin))], str(title), "key")


def slides_page(parts: Sequence[Part], path: Path) -> str:
    cells = []
    for first, *others in _slides(parts):
        first.metadata.starts = True
        cells += [first, *others]
    for index, cell in enumerate(cells):  # A picture may come twice, and an id may not.
        cell.id = str(index)
    return _page(cells, _title(parts, path), "slides")


def _slides(parts: Sequence[Part]) -> Iterator[list[NotebookNode]]:
    """A few paragraphs, and the picture that they lead to. An answer has the next slide; but a
    lesson's solved grids wait until the end, since a prediction may be about one of them.

    Between two pictures of a section, the last paragraph leads to the second. The others have the
    first again, and so has all that leads to none.
    """
    slide: list[NotebookNode] = []
    last: list[list[NotebookNode]] = []
    again: list[NotebookNode] = []
    for part in (part for part in parts if part.cell.cell_type != "raw"):
        cell = part.cell
        if cell.cell_type == "markdown":
            for text in _passages(cell.source):
                if slide:
                    yield slide + deepcopy(again)
                slide = [new_markdown_cell(text, attachments=cell.get("attachments", {}))]
                again = [] if text.startswith("#") else again
        elif cell.source or cell.outputs:
            cell.metadata.number = part.number * part.solves
            large = cell.source or "figures row" in str(cell.outputs)
            long = slide and large and prose_height(slide[0].source) > LEAD_LINES
            if long or (slide and "proof" in cell.metadata.get("tags", [])):
                yield slide + deepcopy(again)
                slide = []
            elif slide and again and "\n\n" in slide[0].source and "```" not in slide[0].source:
                first = deepcopy(slide[0])
                first.source, _, slide[0].source = first.source.rpartition("\n\n")
                yield [first, *deepcopy(again)]
            if cell.source and re.search("image/|<svg", str(cell.outputs)):  # Too much for one.
                yield [*slide, new_code_cell(cell.source)]
                slide, cell.source = [], ""
            yield [*slide, cell]
            slide, again = [], _picture_of(cell)
        if part.answer and part.solves and part.number:
            heading = Text("Solution of grid {n}", n=part.number)
            last.append([new_markdown_cell(f"## {heading}"), part.answer])
        elif part.answer:
            own = _picture_of(part.answer)
            yield from filter(None, [slide, [part.answer, *([] if own else deepcopy(again))]])
            slide, again = [], own or again
    yield from filter(None, [slide and slide + again, *last])


def _picture_of(cell: NotebookNode) -> list[NotebookNode]:
    """The first drawing that a cell shows, alone in a new cell."""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if svg := re.search(
            "<svg.*?</svg>", data.get("image/svg+xml") or data.get("text/html", "")
        ):
            return [html_cell(tag("div", Html(svg[0]), class_="figures"))]
        if "image/png" in data:
            return [new_code_cell(outputs=[output])]
    return []


def _passages(text: str) -> Iterator[str]:
    """Whole paragraphs, as many as fit on a slide. A heading starts another."""
    passage = ""
    for block in re.findall(r"```.*?```|\S.*?(?=\n\n|\Z)", text, re.DOTALL):
        longer = f"{passage}\n\n{block}"
        only_heading = passage.startswith("#") and "\n" not in passage
        if passage and not only_heading and (block[0] == "#" or prose_height(longer) > PROSE_LINES):
            yield passage
            longer = block
        passage = longer.strip()
    yield passage


def _title(parts: Sequence[Part], path: Path) -> str:
    prose = "\n".join(part.cell.source for part in parts if part.cell.cell_type == "markdown")
    return str([*re.findall("^# (.*)", prose, re.MULTILINE), path.stem][0])


def _page(cells: list[NotebookNode], title: str, sort: str) -> str:
    """It is made from these cells alone: no file that they name is ever read."""
    exporter = HTMLExporter(  # type: ignore[no-untyped-call]
        config={"NbConvertBase": {"display_data_priority": SHOWN}},
        template_file=str(TEMPLATES / "cells.html.j2"),
        exclude_anchor_links=True,
    )
    exporter.log.setLevel("ERROR")
    notebook = new_notebook()
    notebook.cells = cells
    body, _ = exporter.from_notebook_node(notebook)
    nonce = secrets.token_hex(16)
    return render("page.html.j2", body=_still(body), title=title, sort=sort, nonce=nonce)


def _still(html: str) -> Html:
    """No script, no link that leads nowhere, and formulas that a browser sets by itself."""
    soup = BeautifulSoup(html, "html.parser")
    for element in soup.select(ACTIVE):
        element.decompose()
    for link in soup.select('a:not([href^="http"])'):
        link.unwrap()
    for image in soup.select('img:not([src^="data:"])'):
        missing = Text("[To print {file}, paste the picture into its cell.]", file=image.get("src"))
        image.replace_with(str(missing))
    for text in [text for prose in soup.select(".prose") for text in prose.find_all(string=True)]:
        if "$" in text and not text.find_parent(["code", "pre"]):
            first, *rest = FORMULA.split(text)
            pieces: list[str | BeautifulSoup] = [first]
            for block, inline, after in zip(rest[::3], rest[1::3], rest[2::3]):
                formula = _formula(block or inline, "block" if block else "inline")
                pieces += [BeautifulSoup(formula, "html.parser"), after]
            text.replace_with(*pieces)
    return Html(soup)


def _formula(latex: str, display: str) -> str:
    try:
        return convert(latex, display=display)
    except Exception:  # Its errors have no common class. The writer sees what they typed.
        return tag("code", latex)
