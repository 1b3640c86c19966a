"""A student's own copy of the course, which an update never spoils."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path

from ..model import PuzzleError, Text
from ..support.files import write_whole
from .editions import carried_over, edition, released

PACKAGE = Path(__file__).resolve().parents[1]
RECORD = ".puzzlelib.json"  # The digest of each file as we last wrote it, and its edition.
EDITION = "edition of "
NOT_A_NOTEBOOK = (ValueError, LookupError, TypeError, AttributeError)
NOT_OURS = ("__pycache__", "saved-games")


def material() -> Path:
    """The folder that holds notebooks/: inside an installed wheel, or else the checkout."""
    for folder in (PACKAGE / "material", PACKAGE.parent):
        if (folder / "notebooks").is_dir():
            return folder
    raise PuzzleError(Text("This installation of the library does not include the notebooks."))


def files_under(folder: Path) -> Iterator[Path]:
    """The files in a folder, at any depth, less what Python and Jupyter leave behind."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(p.startswith(".") or p in NOT_OURS for p in parts):
            yield path


def bring_data(notebook_folder: Path = Path()) -> None:
    """Provide the files that lessons open as ../data/NAME, to a kernel that cannot see them."""
    target = notebook_folder / "../data"
    if not target.exists():
        packed = resources.files("puzzlelib") / "material/notebooks/data"  # in a zip, on the site
        files = list((packed if packed.is_dir() else material() / "notebooks/data").iterdir())
        for file in files:
            write_whole(target / file.name, file.read_bytes(), parents=True)


def course_folders(solutions: bool) -> list[str]:
    return ["notebooks", "exercises", "solutions"] if solutions else ["notebooks", "exercises"]


@dataclass
class Report:
    written: list[str] = field(default_factory=list)
    held_back: list[str] = field(default_factory=list)  # Changed by the student, and by us too.


def lay_out(target: Path, folders: Sequence[str], source: Path | None = None) -> Report:
    """Copy what is missing, and update what the student did not change. Touch nothing else."""
    source = source or material()
    if target.exists() and not target.is_dir():
        raise PuzzleError(Text("{path} is a file, not a folder.", path=target))
    target.mkdir(parents=True, exist_ok=True)
    record, report = _read_record(target), Report()
    try:
        for original in (path for folder in folders for path in files_under(source / folder)):
            name = original.relative_to(source).as_posix()
            copy, content = target / name, original.read_bytes()
            new, now = _digest(content), _digest(copy.read_bytes()) if copy.is_file() else None
            untouched = now is not None and now == record.get(name)
            fresh = content if untouched or not copy.exists() else None
            if fresh is None and record.get(name) != new:
                fresh = _with_moves(copy, content, [record.get(EDITION + name), *released(name)])
            if now != new and fresh is not None and not copy.is_symlink():
                write_whole(copy, fresh, parents=True)
                report.written.append(name)
                now = new
            if now == new:
                record[name] = new
                with suppress(*NOT_A_NOTEBOOK):
                    record[EDITION + name] = edition(json.loads(content))
            elif record.get(name) != new:
                report.held_back.append(name)
    finally:
        write_whole(target / RECORD, json.dumps(record, indent=0).encode(), parents=True)
    return report


def _with_moves(copy: Path, content: bytes, editions: list[object]) -> bytes | None:
    """The new notebook with the copy's moves, if the copy was only run and played."""
    with suppress(OSError, *NOT_A_NOTEBOOK):
        old = json.loads(copy.read_bytes())
        if edition(old) in editions:
            new = carried_over(old, json.loads(content))
            return json.dumps(new, indent=1, ensure_ascii=False).encode()
    return None


def _read_record(target: Path) -> dict[str, object]:
    """With no readable record, every file that differs from ours counts as the student's."""
    try:
        return dict(json.loads((target / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
