"""A student's own copy of the course, which an update never spoils."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..course.lessons import material
from ..course.merging import merged
from ..course.updating import NOT_A_NOTEBOOK
from ..model import PuzzleError, Text
from ..support.files import write_whole
from .published import as_built, built_files

PACKAGE = Path(__file__).resolve().parents[1]
RECORD = ".puzzlelib.json"  # The digest of each file of the course, as it last was.
NOT_OURS = ("__pycache__", "saved-games")


def files_under(folder: Path) -> Iterator[Path]:
    """The files in a folder, at any depth, less what Python and Jupyter leave behind."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(p.startswith(".") or p in NOT_OURS for p in parts):
            yield path


@dataclass
class Report:
    written: list[str] = field(default_factory=list)
    held_back: list[str] = field(default_factory=list)  # No notebook, and changed on both sides.


def lay_out(target: Path, solutions: bool = False, source: Path | None = None) -> Report:
    """Copy what is missing, and bring the course's cells up to date. Touch nothing else."""
    source = source or material()
    if target.exists() and not target.is_dir():
        raise PuzzleError(Text("{path} is a file, not a folder.", path=target))
    target.mkdir(parents=True, exist_ok=True)
    record, report = _read_record(target), Report()
    try:
        for name in built_files(source, solutions):
            try:
                copy, content = target / name, as_built(source, name)
            except PuzzleError as changed:  # The rest of the course is of use without it.
                print(changed)
                continue
            held = copy.read_bytes() if copy.is_file() else b""
            untouched = not copy.exists() or _digest(held) in (record.get(name), _digest(content))
            fresh = content if untouched else _with_work(held, content)
            if fresh is None or (copy.is_symlink() and fresh != held):
                report.held_back += [name] * (record.get(name) != _digest(content))
                continue
            if fresh != held:
                write_whole(copy, fresh, parents=True)
                report.written.append(name)
            record[name] = _digest(content)
    finally:
        write_whole(target / RECORD, json.dumps(record, indent=0).encode())
    return report


def _with_work(held: bytes, content: bytes) -> bytes | None:
    """The course's notebook with the work that the copy holds; None if these are no notebooks."""
    with suppress(*NOT_A_NOTEBOOK):
        old = json.loads(held)
        new = merged(old, json.loads(content))
        return held if new == old else json.dumps(new, indent=1, ensure_ascii=False).encode()
    return None


def _read_record(target: Path) -> dict[str, object]:
    """With no readable record, every file that differs from ours counts as the student's."""
    try:
        return dict(json.loads((target / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
