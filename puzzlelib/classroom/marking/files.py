"""Every file that was handed in, in folders and in zips. Nothing is unpacked on the disk."""

import io
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from ...model import PuzzleError, Text

LARGEST = 100_000_000  # Bytes of one file, other than a zip on the disk.
MOST_UNPACKED = 2_000_000_000  # Bytes, from all the zips.
DEEPEST = 5  # Zips within zips.
TEACHER = "_teacher"  # The folder, beside the pupils' work, for what no pupil may have.
LITTER = re.compile(
    r"__MACOSX|__pycache__|\._.*|Thumbs\.db|desktop\.ini|record\.jsonl|\.(DS_Store|git|venv|virtual_documents"
    r"|ipynb_checkpoints|puzzlelib\.json|Trash.*)"
)
DOCUMENT = {"[Content_Types].xml", "mimetype"}  # Word and LibreOffice files are zips too.
MOODLE = re.compile(r"(?P<pupil>.+?)_\d+_assign(?:submission|feedback)_[a-z]+_?(?P<rest>.*)")
UNREADABLE = (BadZipFile, OSError, EOFError, RuntimeError, ValueError, zlib.error)


@dataclass(frozen=True)
class File:
    """If `trouble` says why it is of no use, it has no data."""

    parts: tuple[str, ...]
    data: bytes = b""
    time: tuple[int, ...] = ()  # When it was last written: year, month and so on.
    trouble: str = ""
    litter: bool = False
    owner: str = ""  # In a class's folder, the pupil who sent it, whatever it says.

    def __str__(self) -> str:
        return "/".join(self.parts)

    @property
    def place(self) -> tuple[str, ...]:
        """Its path, with a folder for each pupil even where Moodle has put that in the name."""
        found = MOODLE.fullmatch(self.parts[-1])
        if not found or not found["rest"]:
            return self.parts
        return (*self.parts[:-1], self.parts[-1][: found.start("rest")], found["rest"])


def files_in(source: Path) -> list[File]:
    """The files of a folder or of a zip, at any depth; or a lone file."""
    if not source.exists():
        raise PuzzleError(Text("There is no folder or file called {path}.", path=source))
    return sorted(_Search().on_disk(source, ()), key=lambda file: str(file).casefold())


class _Search:
    def __init__(self) -> None:
        self.room = MOST_UNPACKED
        self.seen: set[Path] = set()

    def on_disk(self, path: Path, parts: tuple[str, ...]) -> Iterator[File]:
        file = File(parts or (_tidy(path.name),))
        try:
            if parts and LITTER.fullmatch(path.name):
                yield _litter(parts)
            elif path.is_dir():
                if path.resolve() not in self.seen:  # A link may lead back.
                    self.seen.add(path.resolve())
                    inside = [p for p in sorted(path.iterdir()) if parts or p.name != TEACHER]
                    if parts and not inside:
                        yield replace(file, trouble=str(Text("This folder is empty.")))
                    for entry in inside:
                        yield from self.on_disk(entry, (*parts, _tidy(entry.name)))
            elif not path.is_file():
                raise OSError
            elif path.suffix.lower() == ".zip":
                yield from self.in_zip(path, file, parts, 1)
            elif path.stat().st_size > LARGEST:
                yield replace(file, trouble=str(Text("This file is too large.")))
            else:
                time = datetime.fromtimestamp(path.stat().st_mtime).timetuple()[:6]
                yield from self.opened(File(file.parts, path.read_bytes(), time), 1)
        except OSError:
            yield replace(file, trouble=str(Text("This file cannot be opened.")))

    def opened(self, file: File, depth: int) -> Iterator[File]:
        if file.data.startswith(b"PK\3\4") or file.parts[-1].lower().endswith(".zip"):
            yield from self.in_zip(io.BytesIO(file.data), File(file.parts), file.parts, depth)
        else:
            yield file

    def in_zip(
        self, content: Path | io.BytesIO, whole: File, parts: tuple[str, ...], depth: int
    ) -> Iterator[File]:
        try:
            try:  # Neither a Mac nor Windows says how it spells accents.
                archive = ZipFile(content, metadata_encoding="utf-8")
            except UnicodeDecodeError:
                archive = ZipFile(content, metadata_encoding="cp850")
        except UNREADABLE:
            yield replace(whole, trouble=str(Text("This zip is damaged.")))
            return
        with archive:
            members = [m for m in archive.infolist() if not m.filename.endswith(("/", "\\"))]
            if DOCUMENT & set(archive.namelist()):
                yield whole
                return
            if not members or depth > DEEPEST:
                why = Text("This zip is inside too many others.")
                yield replace(whole, trouble=str(why if members else Text("This zip is empty.")))
                return
            for member in members:
                steps = [s for s in re.split(r"[/\\]", _tidy(member.filename)) if s.strip(".")]
                file = File((*parts, *(steps or ["_"])), time=member.date_time)
                if any(map(LITTER.fullmatch, steps)):
                    yield _litter(file.parts)
                elif member.file_size > min(self.room, LARGEST):
                    yield replace(file, trouble=str(Text("This file is too large.")))
                else:
                    self.room -= member.file_size
                    try:
                        file = replace(file, data=archive.read(member))
                    except UNREADABLE:
                        why = Text(
                            "This file cannot be unpacked: it is damaged, or has a password."
                        )
                        file = replace(file, trouble=str(why))
                    yield from [file] if file.trouble else self.opened(file, depth + 1)


def _litter(parts: tuple[str, ...]) -> File:
    why = Text("The system or Jupyter left this behind.")
    return File(parts, trouble=str(why), litter=True)


def _tidy(name: str) -> str:
    """A Mac writes é as two characters, and a disk may hold a name that is no text."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())
