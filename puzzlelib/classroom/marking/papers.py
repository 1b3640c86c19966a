"""Sort what was handed in: the notebooks, with their pupils and their own files; and the rest."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...course.exercises.answering import answers_in
from ...course.lessons import course_files, material
from ...course.merging import with_all_its_work
from ...course.updating import NOT_A_NOTEBOOK, cell_by_cell
from ...game.named_games import FOLDER
from ...model import Text
from . import names
from .files import MOODLE, File
from .marks import Row

DATA = (".txt", ".csv", ".json", ".jsonl")  # What a pupil's code may open.
TEST: dict[str, type] = {
    **dict.fromkeys(["for", "seed", "language", "edition", "statement"], str),
    "exercises": list,
    "checks": bool,
}
IN_COURSE = re.compile(r"(?P<copy>(.*/)?)(?P<name>(notebooks|exercises|solutions)/(en|fr)/.+)")
IN_A_TEST = r"[0-9a-f]{8}-\d+"  # The id that `assign` gives to a cell.
DEFINES = re.compile(
    r"^(?:(\w+) *= *)?(?:\w+\.)*(?:question|grid|example|function|program) ?\("
    r"|^@(?:\w+\.)*(?:function|program)\b(?s:.*?)^(?:def|class) (\w+)",
    re.MULTILINE,
)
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
    test: dict[str, Any] = field(default_factory=dict)  # What `assign` wrote, in a copy of a test.
    beside: dict[tuple[str, ...], bytes] = field(default_factory=dict)  # The pupil's own files.
    written_in: bool = False  # Did the pupil change or add any cell?
    outdated: dict[str, str] = field(default_factory=dict)  # Answers to what has changed since.
    texts: dict[str, str] = field(default_factory=dict)  # What was added under an answer, as text.
    nameless: bool = False  # So it goes by its file's name.
    remarks: list[str] = field(default_factory=list)

    @property
    def pupil(self) -> str:
        return self.typed or self.handed or self.filed

    @property
    def sets(self) -> list[str]:
        """The sets of exercises that its code names."""
        return list(dict.fromkeys(name for cell in self.cells for name in sets_in(cell.source)))

    @property
    def lessons(self) -> list[str]:
        """The lessons that its code names, such as "act03", if it has begun a proof in them."""
        named = re.findall(r"\bact\d\d\b", "\n".join(cell.source for cell in self.cells))
        return [place for place in dict.fromkeys(named) if answers_in(self.games, [place])]


def sets_in(code: str) -> list[str]:
    return re.findall(r"\blesson\d\d\b", re.sub(r"#.*", "", code))


def own_exercises(code: str) -> list[str]:
    """The exercises that this code defines itself, as a teacher's does."""
    imports = re.findall(r"(?m)^(?:from|import) puzzlelib\b(?:.*\([^)]*\)|.*)", code)
    imports = [re.sub(r"\.exercises import lesson\d\d( as \w+)?$", "", line) for line in imports]
    if not any("exercises" in line for line in imports):
        return []
    return [variable or defined or "answer" for variable, defined in DEFINES.findall(code)]


def read(file: File) -> Paper | None:
    """The notebook in a file, whatever the file is called."""
    try:
        notebook = with_all_its_work(json.loads(file.data))
        paper = Paper(replace(file, data=b""), notebook, [])
        for cell in notebook["cells"]:
            cell.pop("outputs", None)
            cell["metadata"] = cell.get("metadata") or {}
        under = ""  # The exercise whose answer a cell follows.
        for number, (cell, placed, edited, outdated) in enumerate(cell_by_cell(notebook), 1):
            kind, source, about = cell["cell_type"], "".join(cell["source"]), cell["metadata"]
            exercise = str(about.get("exercise", ""))
            placed = placed or bool(re.fullmatch(IN_A_TEST, str(cell.get("id"))))
            under = exercise or ("" if placed else under)
            paper.written_in |= edited and bool(source.strip())
            if outdated:
                paper.outdated |= {exercise: source * edited} if exercise else {}
            elif names.TAG in (about.get("tags") or ()):
                paper.typed = paper.typed or names.typed_name(source)
            elif kind == "code" or (exercise and edited):  # One key changes a cell's type,
                if kind != "code":  # and another makes its first line a heading.
                    source = re.sub(r"\A#+ ", "", source)
                paper.cells.append(Cell(source, number, exercise, placed))
            elif under and source.strip()[:1] not in ("", "#", ">"):  # Our own notes are quoted.
                paper.texts[under] = f"{paper.texts.get(under, '')}\n{source}".strip()
            elif source.startswith("# "):
                paper.heading = paper.heading or source.partition("\n")[0]
    except (*NOT_A_NOTEBOOK, RecursionError):
        return None
    with suppress(*NOT_A_NOTEBOOK):
        paper.handed = " ".join(notebook["metadata"]["puzzlelib"]["pupil"].split())[:80]
    with suppress(*NOT_A_NOTEBOOK):
        games = notebook["metadata"]["puzzlelib"]["games"]
        paper.games = {key: str(text) for key, text in games.items()}
    with suppress(*NOT_A_NOTEBOOK):
        test = notebook["metadata"]["puzzlelib"]["test"]
        paper.test = {key: sort(test[key]) for key, sort in TEST.items()}
    return paper


def sort_out(files: Sequence[File], source: Path) -> tuple[list[Paper], list[Row]]:
    """The papers, and a row for each other file, which says why it is not marked."""
    found = [read(file) for file in files]
    papers = [paper for paper in found if paper]
    others = [file for file, paper in zip(files, found) if not paper]
    course = _course_files()
    classes = _name(papers, course)
    for paper in (paper for paper in papers if paper.file.owner):
        paper.typed, paper.handed, paper.filed = paper.file.owner, "", ""
        paper.group = paper.file.parts[:1]
    for paper in (paper for paper in papers if not paper.pupil):
        outer = names.chain([source.name], course) if source.is_file() and len(papers) == 1 else ()
        paper.filed = outer[0] if outer else names.SUFFIXES.sub("", paper.file.parts[-1])
        paper.nameless = not outer
    rows = []
    for file in others:
        place = file.place if _is_meant(file) else (*file.place[:-1], "")
        pupil = file.owner or names.split(names.chain(place, course), classes)[1]
        rows.append(_other(file, pupil, papers))
    return _less_the_course(papers, rows)


def _name(papers: Sequence[Paper], course: Sequence[str]) -> set[names.Chain]:
    """Give each paper the name in its path, and say which folders are classes."""
    chains = [names.chain(paper.file.place, course) for paper in papers]
    seen, sure = [], set()
    for paper, chain in zip(papers, chains):
        folders, stated = names.chain((*paper.file.place[:-1], ""), course), paper.pupil
        seen.append(((*folders, stated) if stated else chain, tuple(paper.sets)))
        if any(map(MOODLE.fullmatch, paper.file.place)):
            sure.add(chain)
    classes = names.classes(seen) - sure | {c[:i] for c in sure for i in range(len(c))}
    for paper, chain in zip(papers, chains):
        paper.group, paper.filed = names.split(chain, classes)
    return classes


def _less_the_course(papers: list[Paper], rows: list[Row]) -> tuple[list[Paper], list[Row]]:
    """In a whole copy of the course, only the exercises that were worked on are papers."""
    copies = defaultdict(list)
    for paper in papers:
        if found := IN_COURSE.fullmatch("/".join(paper.file.place)):
            copies[found["copy"]].append((paper, _is_worked_on(paper, found["name"])))
    spare: list[int] = []
    for copy in (copy for copy in copies.values() if len(copy) > 1 or copy[0][0].file.owner):
        idle = [paper for paper, worked in copy if not worked]
        said = [str(Text("This is one of the course's files, and holds no answer."))]
        rows += [Row(p.pupil, str(p.file), {}, said, is_paper=False, quiet=True) for p in idle]
        spare += map(id, idle)
        if len(idle) == len(copy):
            rows[-1].remarks = [str(Text("No exercise was begun in this copy of the course."))]
            rows[-1].is_paper, rows[-1].quiet = True, False
    return [paper for paper in papers if id(paper) not in spare], rows


def _is_worked_on(paper: Paper, name: str) -> bool:
    if not name.startswith("exercises/"):
        return name.startswith("notebooks/") and bool(paper.sets or paper.lessons)
    starts = Path(name).name[:3], f"lesson{Path(name).name[:3]}"
    return paper.written_in or any(key.startswith(starts) for key in paper.games)


def _course_files() -> list[str]:
    """The names of the course's notebooks, less their numbers."""
    stems = {Path(name).stem for name in course_files(material())}
    return [re.escape(stem[3:]) for stem in sorted(stems) if stem[:2].isdigit()]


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
    elif file.place[-3:-1] == ("notebooks", "data"):
        row.quiet = True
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
