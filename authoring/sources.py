"""One bilingual Jupytext source, and the notebooks that it stands for (not yet run)."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

from authoring.typography import french_spacing
from puzzlelib.classroom.marking.names import name_cell
from puzzlelib.course import activities
from puzzlelib.course.exercises import load
from puzzlelib.course.exercises.listing import in_language

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", "fr")
FORMAT = {"extension": ".py", "format_name": "percent", "comment_magics": False}
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"},
}

# The extension hides this cell, and the site leaves it out.
RUN_ALL = {
    "en": "*To make the grids live, choose **Run All** in this editor's menu or toolbar.*",
    "fr": "*Pour animer les grilles, choisissez **Tout exécuter** (Run All) dans cet éditeur.*",
}


class SourceError(Exception):
    """A source breaks a rule of the format, or one of its cells fails."""


@dataclass(frozen=True)
class Source:
    """A file of authoring/lessons, authoring/exercises or authoring/projects."""

    path: Path

    def __str__(self) -> str:
        return f"{self.path.parent.name}/{self.path.stem}"

    @property
    def folders(self) -> list[str]:
        """Where its notebooks go. Those of the first folder are stored with their outputs."""
        return ["solutions", "exercises"] if self.path.parent.name == "exercises" else ["notebooks"]

    def target(self, folder: str, language: str) -> Path:
        within = "projects" if self.path.parent.name == "projects" else ""
        return self.path.parents[2] / folder / language / within / f"{self.path.stem}.ipynb"

    def notebook(self, folder: str, language: str) -> NotebookNode:
        """The notebook for one folder and one language, with no outputs."""
        cells = jupytext.reads(
            re.sub(r"\A# Generated .*\n", "", self.path.read_text("utf-8")), fmt=dict(FORMAT)
        ).cells
        _check_twins(cells)
        made = [self._cell(c, folder, language) for c in cells if _language(c) in (None, language)]
        note = new_markdown_cell(RUN_ALL[language], metadata={"tags": ["without-extension"]})
        made.insert(1, note)
        if folder == "exercises":
            made.insert(0, new_raw_cell(**name_cell(language)))
        if language == "fr":
            _speak_french(made)
        seen: Counter[str] = Counter()
        for cell in made:  # An id follows from the text, so that an edit changes no other cell.
            digest = hashlib.sha1(cell.metadata.get("exercise", cell.source).encode()).hexdigest()
            seen[digest] += 1
            cell.id = f"{digest[:8]}-{seen[digest]}"
        notebook: NotebookNode = new_notebook(cells=made, metadata=METADATA)
        return notebook

    def _cell(self, cell: NotebookNode, folder: str, language: str) -> NotebookNode:
        made: NotebookNode
        if cell.cell_type == "markdown":
            text = cell.source.strip()
            made = new_markdown_cell(french_spacing(text) if language == "fr" else text)
            return made
        code = cell.source.strip("\n")
        marks = cell.metadata.get("title", "").split()
        if unknown := set(marks) - {"given", "lab", "shown", "waits"}:
            raise SourceError(
                f"a code cell is marked given, lab, shown or waits, not {min(unknown)}"
            )
        if "given" in marks:
            cell.metadata.given = ""
        if "exercise" in cell.metadata or "given" in cell.metadata:
            code = "\n\n".join(filter(None, [code, self._from_set(cell, folder)]))
        if "predict" in cell.metadata or "turn" in cell.metadata:
            return self._activity(cell, language)
        code = re.sub(r" *# (noqa\b|fmt: ).*", "", code).strip("\n")
        kept = {
            key: cell.metadata[key] for key in ("exercise", "needs", "tags") if key in cell.metadata
        }
        teaches = "shown" in marks or {"exercise", "given"} & set(cell.metadata)
        tags = ["folded"] * (not teaches and self.path.parent.name != "projects")
        if tags := [*kept.get("tags", []), *tags, *(m for m in ("lab", "waits") if m in marks)]:
            kept["tags"] = tags
        made = new_code_cell(in_language(code, language), metadata=kept)
        return made

    def _activity(self, cell: NotebookNode, language: str) -> NotebookNode:
        known = activities.load(f"act{self.path.stem[:2]}")
        name = cell.metadata.get("predict") or cell.metadata.turn
        if not hasattr(known, name):
            raise SourceError(f"no activity {name!r} in act{self.path.stem[:2]}")
        code, tags = f"do.{name}.ask()", ["predict", "folded"]
        if "turn" in cell.metadata:
            blank = in_language(known.exercises[name].blank_source(), language)
            code, tags = f"{blank}\n\n\ndo.{name}.check({name})", ["your-turn"]
        made: NotebookNode = new_code_cell(code, metadata={"tags": tags})
        return made

    def _from_set(self, cell: NotebookNode, folder: str) -> str:
        exercises = load(f"lesson{self.path.stem[:2]}")
        if "given" in cell.metadata:
            names = cell.metadata.given.split() or exercises.listing.given
            return exercises.listing.standalone(*names)
        name = cell.metadata.exercise
        if name not in exercises.exercises:
            raise SourceError(f"no exercise {name!r}: the set has {', '.join(exercises.exercises)}")
        exercise = exercises.exercises[name]
        code = exercise.solution_source() if folder == "solutions" else exercise.blank_source()
        gap = "\n\n\n" if re.search("^(def|class) ", code, re.MULTILINE) else "\n\n"
        return f"{code}{gap}ex.{name}.check({name})"


def sources(root: Path = ROOT) -> list[Source]:
    """Every source of the course."""
    kinds = ("lessons", "exercises", "projects")
    return [Source(p) for kind in kinds for p in sorted((root / "authoring" / kind).glob("*.py"))]


def _language(cell: NotebookNode) -> str | None:
    if cell.cell_type == "code":
        return None
    return str(cell.metadata.get("title", "unmarked"))


def _check_twins(cells: list[NotebookNode]) -> None:
    """Prose comes in pairs: an English cell, then at once its French twin."""
    rest: Iterator[NotebookNode] = iter(cells)
    for cell in rest:
        if cell.cell_type != "code":
            twin = next(rest, None)
            if not twin or (_language(cell), _language(twin)) != LANGUAGES or not twin.source:
                raise SourceError(
                    "prose is a `# %% [markdown] en` cell followed by a `# %% [markdown] fr` cell, "
                    f"but this one has no twin: {cell.source[:80]!r}"
                )


def _speak_french(cells: list[NotebookNode]) -> None:
    """Set the language in the first code cell, just after its imports."""
    code = next((cell for cell in cells if cell.cell_type == "code"), None)
    imports = r"^import puzzlelib as pz\b.*(\n+(import \w|from [\w.]+ import (\([^)]*\))?).*)*"
    if not code or not (found := re.search(imports, code.source, re.MULTILINE)):
        raise SourceError("the first code cell must hold `import puzzlelib as pz`")
    before, after = code.source[: found.end()], code.source[found.end() :]
    code.source = f'{before}\n\npz.set_language("fr"){after}'
