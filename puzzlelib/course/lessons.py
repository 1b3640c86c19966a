"""Where the lessons are, and how a lesson's file is cut into cells. See docs/authoring.md."""

import re
import shlex
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import NamedTuple, cast

from ..support.files import write_whole
from ..support.text import LANGUAGES
from ..support.typography import french_spacing

HEADER = re.compile(r"^# %%(.*)", re.MULTILINE)
DEFINING = {"hidden", "predict", "proof", "turn", "exercise"}  # Their code is in no notebook.
CARD = "card.toml"  # How a lesson stands on the home page.
FOLDERS = {"lesson.py": ["notebooks"], "exercises.py": ["solutions", "exercises"]}


class SourceCell(NamedTuple):
    """What follows one `# %%`."""

    marks: dict[str, str]  # `# %% shown id="a"` gives {"shown": "", "id": "a"}
    text: str
    line: int

    def prose(self, language: str) -> str:
        """One half of a text cell. A line that holds only `||` parts the two."""
        inside = self.text.strip().removeprefix("r").removeprefix('"""').removesuffix('"""')
        english, french = (half.strip() for half in re.split(r"^\|\| *$", inside, flags=re.M))
        return french_spacing(french) if language == "fr" else english


def material() -> Path:
    """The folder that holds lessons/ and notebooks/: in a wheel or a zip, or else the checkout."""
    packed = resources.files("puzzlelib") / "material"
    return cast("Path", packed) if packed.is_dir() else Path(__file__).resolve().parents[2]


def bring_data(notebook_folder: Path = Path()) -> None:
    """Provide the files that lessons open as ../data/NAME, to a kernel that cannot see them."""
    for file in (material() / "notebooks/data").iterdir():
        write_whole(notebook_folder / "../data" / file.name, file.read_bytes(), parents=True)


def lesson_file(number: str, name: str) -> Path | None:
    """The lesson.py or the exercises.py of a lesson such as "03", if it has one."""
    folders = (material() / "lessons").iterdir()
    files = (folder / name for folder in folders if folder.name.startswith(f"{number}-"))
    return next((file for file in files if file.is_file()), None)


def cells_of(source: str) -> Iterator[SourceCell]:
    before, *parts = HEADER.split(source)
    line = before.count("\n") + 1
    for header, text in zip(parts[::2], parts[1::2]):
        words = (word.partition("=") for word in shlex.split(header, comments=True))
        yield SourceCell({key: value for key, _, value in words}, text, line)
        line += text.count("\n")


def definitions(source: str) -> str:
    """The code that defines predictions and exercises. It keeps its line numbers."""
    code = ""
    for cell in cells_of(source):
        if DEFINING & cell.marks.keys():
            code += "\n" * (cell.line - 1 - code.count("\n")) + cell.text
    return code


def notebook_name(source: Path, folder: str, language: str) -> str:
    """Where the notebook of a source goes. `source` is taken from lessons/."""
    return f"{folder}/{language}/{source.parent.as_posix()}.ipynb"


def course_files(root: Path, solutions: bool = False) -> list[str]:
    """The files that a pupil gets. Whatever else lies beside them is not the course's."""
    lessons = root / "lessons"
    names = [f"notebooks/data/{path.name}" for path in lessons.rglob("data/[!.]*")]
    for file, folders in FOLDERS.items():
        names += [
            notebook_name(source.relative_to(lessons), folder, language)
            for source in lessons.rglob(file)
            for folder in folders
            for language in LANGUAGES
            if solutions or folder != "solutions"
        ]
    return sorted(names)
