"""Sort what was handed in: the notebooks, with their pupils and their own files; and the rest."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...game.named_games import FOLDER
from ...model import PuzzleError, Text
from ..copies import NOT_A_NOTEBOOK, material
from . import names
from .files import MOODLE, File
from .marks import Row

DATA = (".txt", ".csv", ".json", ".jsonl")  # What a pupil's code may open.
PACKED = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")


@dataclass(frozen=True)
class Cell:
    """A code cell."""

    source: str
    number: int  # Among all the cells, from 1.
    exercise: str = ""  # The exercise whose answer it was made for.
    placed: bool = False  # By us: a copy of the cell has another id.


@dataclass
class Paper:
    """A notebook that was handed in."""

    file: File
    notebook: dict[str, Any]  # With no outputs.
    cells: list[Cell]
    heading: str = ""
    typed: str = ""  # The name in its first cell,
    handed: str = ""  # the one that was given to "Hand in",
    filed: str = ""  # and the one in its path,
    group: names.Chain = ()  # after these classes.
    games: dict[str, str] = field(default_factory=dict)
    beside: dict[tuple[str, ...], bytes] = field(default_factory=dict)  # The pupil's own files.
    nameless: bool = False  # So it goes by its file's name.
    remarks: list[str] = field(default_factory=list)

    @property
    def pupil(self) -> str:
        return self.typed or self.handed or self.filed

    @property
    def sets(self) -> list[str]:
        """The sets of exercises that its code names."""
        return list(dict.fromkeys(name for cell in self.cells for name in sets_in(cell.source)))


def sets_in(code: str) -> list[str]:
    return re.findall(r"\blesson\d\d\b", re.sub(r"#.*", "", code))


def read(file: File) -> Paper | None:
    """The notebook in a file, whatever the file is called."""
    try:
        notebook = json.loads(file.data)
        paper = Paper(File(file.parts, time=file.time), notebook, [])
        for number, cell in enumerate(notebook["cells"], 1):
            cell.pop("outputs", None)
            source, about = "".join(cell["source"]), cell.get("metadata") or {}
            if names.TAG in (about.get("tags") or ()):
                paper.typed = paper.typed or names.typed_name(source)
            elif cell["cell_type"] == "code":
                placed = bool(re.fullmatch(r"[0-9a-f]{8}-\d+", str(cell.get("id"))))
                paper.cells.append(Cell(source, number, str(about.get("exercise", "")), placed))
            elif source.startswith("# "):
                paper.heading = paper.heading or source.partition("\n")[0]
    except (*NOT_A_NOTEBOOK, RecursionError):
        return None
    with suppress(*NOT_A_NOTEBOOK):
        paper.handed = " ".join(notebook["metadata"]["puzzlelib"]["pupil"].split())[:80]
    with suppress(*NOT_A_NOTEBOOK):
        games = notebook["metadata"]["puzzlelib"]["games"]
        paper.games = {key: str(text) for key, text in games.items()}
    return paper


def sort_out(files: Sequence[File], source: Path) -> tuple[list[Paper], list[Row]]:
    """The papers, and a row for each other file, which says why it is not marked."""
    found = [read(file) for file in files]
    papers = [paper for paper in found if paper]
    others = [file for file, paper in zip(files, found) if not paper]
    course = _course_files()
    chains = [names.chain(paper.file.place, course) for paper in papers]
    sets = [paper.sets for paper in papers]
    for paper, chain, its_sets in zip(papers, chains, sets):
        peers = [other for other, theirs in zip(chains, sets) if theirs == its_sets]
        at = names.pupil_in(chain, peers, chains)
        if any(map(MOODLE.fullmatch, paper.file.place)):
            at = len(chain) - 1
        paper.filed, paper.group = chain[at] if chain else "", chain[: max(at, 0)]
    classes = {paper.group[:i] for paper in papers for i in range(len(paper.group) + 1)}
    for paper in (paper for paper in papers if not paper.pupil):
        alone = len(papers) == 1 and source.is_file()
        outer = names.chain([source.resolve().name], course) if alone else ()
        paper.filed = outer[0] if outer else names.SUFFIXES.sub("", paper.file.parts[-1])
        paper.nameless = not outer
    rows = []
    for file in others:
        chain = names.chain(file.place[: None if _is_meant(file) else -1], course)
        pupil = next((name for i, name in enumerate(chain) if chain[: i + 1] not in classes), "")
        rows.append(_other(file, pupil, papers))
    return papers, rows


def _course_files() -> list[str]:
    """The names of the course's notebooks, less their numbers."""
    with suppress(PuzzleError):
        return [re.escape(path.stem[3:]) for path in material().glob("notebooks/en/*.ipynb")]
    return []


def _is_meant(file: File) -> bool:
    """Does it stand where a paper should be?"""
    name = file.parts[-1].lower()
    looks = b'"cell_type"' in file.data[:2000] and file.data.lstrip()[:1] != b"<"
    return not file.litter and (".ipynb" in name or name.endswith(PACKED) or looks or not file.data)


def _other(file: File, pupil: str, papers: Sequence[Paper]) -> Row:
    name = file.parts[-1].lower()
    row = Row(pupil, str(file), is_paper=False, quiet=file.litter)
    why: Text | str = Text("This is not a notebook.")
    if file.trouble:
        why = file.trouble
    elif file.place[-2:-1] == (FOLDER,):
        why, row.quiet = _give_moves(file, papers)
    elif name.endswith(PACKED):
        why = Text("Unpack this archive first: only zips are opened.")
    elif ".ipynb" in name or (file.data and _is_meant(file)):
        why, row.is_paper = Text("This file cannot be read as a notebook."), True
    elif name.endswith((".py", *DATA)) and _give_file(file, papers):
        why = Text("This is not a notebook. The notebooks beside it can use it.")
    row.remarks.append(str(why))
    return row


def _give_moves(file: File, papers: Sequence[Paper]) -> tuple[Text, bool]:
    """Moves in a folder count only if that folder is one pupil's."""
    owners = [paper for paper in papers if paper.file.place[:-1] == file.place[:-2]]
    if len({names.plain(paper.pupil) for paper in owners}) != 1:
        return Text("These moves do not count: nothing says whose they are."), False
    for paper in owners:
        paper.games.setdefault(Path(file.place[-1]).stem, file.data.decode("utf-8-sig", "replace"))
    return Text("These moves count for the notebook beside them."), True


def _give_file(file: File, papers: Sequence[Paper]) -> bool:
    """A file goes with the notebooks of its folder; a module, with those one folder up too."""
    depths = (1, 2) if file.parts[-1].endswith(".py") else (1,)
    given = False
    for paper in papers:
        for depth in depths:
            if len(file.place) >= depth and paper.file.place[:-1] == file.place[:-depth]:
                paper.beside[file.place[-depth:]], given = file.data, True
    return given
