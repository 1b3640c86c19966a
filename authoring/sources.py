"""One file of a lesson's folder, and the notebooks that it stands for (not yet run)."""

import ast
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from traceback import extract_tb

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

from authoring.rules import ASKING, SourceError, check_cells, check_definitions, check_folder
from puzzlelib.classroom.marking.names import name_cell
from puzzlelib.course.activities import Prediction, activities_in
from puzzlelib.course.exercises import Exercise, ExerciseSet
from puzzlelib.course.exercises.coding import CodeExercise
from puzzlelib.course.exercises.grids import Grid
from puzzlelib.course.exercises.listing import in_language
from puzzlelib.course.exercises.proofs import Proof
from puzzlelib.course.lessons import FOLDERS, SourceCell, cells_of, notebook_name
from puzzlelib.course.update_notes import digest
from puzzlelib.course.updating import PREFIX, stamp

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", "fr")
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"},
}
TAGS = {
    "varies": "nbval-ignore-output",
    "fails": "raises-exception",
    "lab": "lab",
    "spoils": "spoils",
    "waits": "waits",
}

# The extension hides this cell, and the site leaves it out.
RUN_ALL = {
    "en": "*To make the grids live, choose **Run All** in this editor's menu or toolbar.*",
    "fr": "*Pour animer les grilles, choisissez **Tout exécuter** (Run All) dans cet éditeur.*",
}


@dataclass(frozen=True)
class Source:
    """A lesson.py or an exercises.py."""

    root: Path
    name: Path  # within lessons/

    def __str__(self) -> str:
        return self.name.with_suffix("").as_posix()

    @property
    def path(self) -> Path:
        return self.root / "lessons" / self.name

    @property
    def number(self) -> str:
        """Such as "03". The atlas and the projects have none."""
        return str(self)[:2] if str(self)[:2].isdigit() else ""

    @property
    def is_sheet(self) -> bool:
        return self.name.stem == "exercises"

    @property
    def folders(self) -> list[str]:
        """Where its notebooks go. Those of the first folder are stored with their outputs."""
        return FOLDERS[self.name.name]

    def target(self, folder: str, language: str) -> Path:
        return self.root / notebook_name(self.name, folder, language)

    def give_ids(self) -> None:
        """Write an id on each new cell's `# %%` line, where it stays for good."""
        text = self.path.read_text("utf-8")
        lines = text.split("\n")
        for cell in self._read():
            if not _id(cell) and "hidden" not in cell.marks:
                lines[cell.line - 1] = (
                    f'{lines[cell.line - 1].rstrip()} id="{secrets.token_hex(3)}"'
                )
        if "\n".join(lines) != text:
            self.path.write_text("\n".join(lines), "utf-8", newline="\n")

    def _read(self) -> list[SourceCell]:
        check_folder(self.path)
        text = self.path.read_text("utf-8")
        try:
            ast.parse(text)
            return list(cells_of(text))
        except SyntaxError as error:
            raise SourceError(error.msg, error.lineno) from None
        except ValueError:
            raise SourceError("a quote is left open on a `# %%` line") from None

    @cached_property
    def cells(self) -> list[SourceCell]:
        """Those that a notebook gets."""
        cells = self._read()
        check_cells(cells, [_id(cell) for cell in cells], self.number, self.is_sheet)
        check_definitions(cells, self.defined)
        return [cell for cell in cells if "hidden" not in cell.marks]

    @cached_property
    def defined(self) -> ExerciseSet:
        """Its exercises and predictions."""
        with self._hidden_code():
            if self.is_sheet:
                return ExerciseSet(f"lesson{self.number}", self.path)
            return activities_in(f"act{self.number}", self.path)

    @cached_property
    def questions(self) -> dict[str, str]:
        """What each cell that takes an answer asks for, by its id."""
        asking = {PREFIX + _id(cell): _name(cell) for cell in self.cells if _name(cell)}
        with self._hidden_code():
            return {id: asked(getattr(self.defined, name)) for id, name in asking.items()}

    @contextmanager
    def _hidden_code(self) -> Iterator[None]:
        """Tell a failure by the author's own line."""
        try:
            yield
        except Exception as error:
            frames = [f for f in extract_tb(error.__traceback__) if f.filename == str(self.path)]
            cause = f"{type(error).__name__}: {error}"
            if isinstance(error, NameError):
                cause += (
                    ". Predictions and exercises do not see the notebook's names: "
                    "import or define it in a `# %% hidden` cell above"
                )
            raise SourceError(cause, frames[-1].lineno if frames else None) from None

    def notebook(self, folder: str, language: str) -> NotebookNode:
        """The notebook for one folder and one language, with no outputs."""
        made = [self._cell(cell, folder, language) for cell in self.cells]
        about = {"tags": ["without-extension"]}
        made.insert(1, new_markdown_cell(RUN_ALL[language], metadata=about, id=f"{PREFIX}run-all"))
        if folder == "exercises":
            made.insert(0, new_raw_cell(**name_cell(language), id=f"{PREFIX}pupil"))
        notebook: NotebookNode = new_notebook(cells=made, metadata=METADATA)
        if language == "fr":
            _speak_french(next(cell for cell in notebook.cells if cell.cell_type == "code"))
        stamp(notebook, notebook_name(self.name, folder, language), self.questions)
        return notebook

    def _cell(self, cell: SourceCell, folder: str, language: str) -> NotebookNode:
        made: NotebookNode
        if "[markdown]" in cell.marks:
            screen, paper = (_for(medium, cell.prose(language)) for medium in ("screen", "paper"))
            made = new_markdown_cell(screen, metadata={"paper": paper} if paper != screen else {})
            made.metadata.update({"tags": ["spoils"]} if "spoils" in cell.marks else {})
        else:
            code = re.sub(r" *# (noqa\b|fmt: ).*", "", self._code(cell, folder)).strip("\n")
            made = new_code_cell(in_language(code, language), metadata=self._about(cell, folder))
        made.id = PREFIX + _id(cell)
        return made

    def _code(self, cell: SourceCell, folder: str) -> str:
        name, listing = _name(cell), self.defined.listing
        if "given" in cell.marks:
            return listing.standalone(*(cell.marks["given"].split() or listing.given))
        if {"predict", "proof"} & cell.marks.keys():
            return f"do.{name}.ask()"
        if not name:
            return cell.text
        exercise = self.defined.exercises[name]
        if self._is_asked(cell, folder):
            return f"ex.{name}.ask()"
        code = exercise.solution_source() if folder == "solutions" else exercise.blank_source()
        gap = "\n\n\n" if re.search("^(def|class) ", code, re.MULTILINE) else "\n\n"
        return f"{code}{gap}{'ex' if self.is_sheet else 'do'}.{name}.check({name})"

    def _is_asked(self, cell: SourceCell, folder: str) -> bool:
        """Is it an exercise that a pupil answers with no code?"""
        exercise = self.defined.exercises.get(cell.marks.get("exercise", ""))
        return folder == "exercises" and bool(exercise) and not isinstance(exercise, CodeExercise)

    def _about(self, cell: SourceCell, folder: str) -> dict[str, object]:
        about: dict[str, object] = {
            k: cell.marks[k] for k in ("exercise", "needs") if k in cell.marks
        }
        shown = {"shown", "exercise", "given", "turn"} & cell.marks.keys()
        shown -= {"exercise"} if self._is_asked(cell, folder) else set()
        tags = ["predict"] * ("predict" in cell.marks) + ["your-turn"] * ("turn" in cell.marks)
        tags += ["proof"] * ("proof" in cell.marks)
        tags += ["folded"] * (not shown and self.name.parts[0] != "projects")
        tags += [tag for mark, tag in TAGS.items() if mark in cell.marks]
        return about | {"tags": tags} if tags else about


def sources(root: Path = ROOT) -> list[Source]:
    """Every source of the course."""
    found = (path for file in FOLDERS for path in sorted((root / "lessons").rglob(file)))
    return [Source(root, path.relative_to(root / "lessons")) for path in found]


def asked(item: Exercise | Prediction) -> str:
    """A digest that changes when an earlier answer no longer answers the question."""
    if isinstance(item, Prediction):
        item.ask()._repr_html_()  # Its pictures are made only now.
        return f"{item.sort}:{digest(repr((item.truth, item.line, len(item.options))))}"
    if isinstance(item, Proof):  # Its save holds the places of the sentences.
        return f"proof:{digest(str([item.sentences.index(words) for words in item.true]))}"
    if isinstance(item, Grid):
        return digest(str(item.puzzle))
    if isinstance(item, CodeExercise):  # A model may be rewritten freely: only its inputs count.
        head = ast.parse(item.blank_source()).body[-1]
        return digest(str(len(head.args.args)) if isinstance(head, ast.FunctionDef) else "")
    return digest(item.solution_source())


def _name(cell: SourceCell) -> str:
    return next((cell.marks[mark] for mark in ASKING if mark in cell.marks), "")


def _id(cell: SourceCell) -> str:
    return cell.marks.get("id") or _name(cell)


def _for(medium: str, prose: str) -> str:
    """Keep what lies in `<screen>…</screen>`, or in `<paper>…</paper>`, and drop the other."""
    return re.sub(
        r"(?s)<(screen|paper)>(.*?)</\1>", lambda m: m[2] * (m[1] == medium), prose
    ).strip()


def _speak_french(first: NotebookNode) -> None:
    """Set the language in the first code cell, just after its imports."""
    imports = r"^import puzzlelib as pz\b.*(\n+(import \w|from [\w.]+ import (\([^)]*\))?).*)*"
    first.source = re.sub(
        imports, '\\g<0>\n\npz.set_language("fr")', first.source, count=1, flags=re.MULTILINE
    )
