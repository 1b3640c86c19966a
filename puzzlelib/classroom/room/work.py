"""One pupil's files, as ordinary files in their folder, and the earlier versions of them."""

import gzip
import json
import re
import time
import unicodedata
import zlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath
from threading import RLock
from typing import Any, NamedTuple

from ...course.record import RECORD
from ...course.updating import NOT_A_NOTEBOOK
from ...model import PuzzleError, Text
from ...support.files import write_whole

Json = dict[str, Any]
MB = 1_000_000
LARGEST, MOST_FILES, MOST_HELD, MOST_KEPT = 10 * MB, 500, 100 * MB, 500 * MB
LONGEST = 120  # Bytes of a path. With the class's own, it is to fit Windows' 260.
EVERY = 5 * 60  # Seconds of work between two versions that are kept.
RESERVED = r"(?i:(con|prn|aux|nul|(com|lpt)[\d¹²³]|conin\$|conout\$) *(\..*)?)"  # by Windows
PART = re.compile(rf'(?!\.|{RESERVED}$|.*~\d)[^\x00-\x1f\x7f\\:*?"<>|\ud800-\udfff]+(?<![. ])')


class TooLarge(PuzzleError):
    pass


class Stored(NamedTuple):
    stamp: tuple[int, int, int]
    version: str  # as site/mirror.js works it out
    digest: str
    size: int
    changed: float


@dataclass
class Moment:
    """The folder as it was, or a file that was not let into it."""

    id: str
    at: float
    why: str  # "entry", "work", "conflict", "deletion", "restoring", "undoing" or "aside"
    files: dict[str, str]  # the digest of each


def version_of(data: bytes) -> str:
    return f"{len(data)}-{zlib.crc32(data)}"


def notebook_in(data: bytes) -> Json | None:
    """With `metadata.puzzlelib`, if these bytes are a notebook."""
    with suppress(*NOT_A_NOTEBOOK, RecursionError):
        notebook: Json = json.loads(data)
        ours = notebook.setdefault("metadata", {}).setdefault("puzzlelib", {})
        for each in [notebook, *ours.get("brought", [])]:
            if not all(cell.keys() >= {"cell_type", "source"} for cell in each["cells"]):
                return None
        return notebook
    return None


def is_safe(path: str) -> bool:
    """Does it name the same one file, inside the folder, on every system?"""
    is_short = len(path.encode(errors="replace")) <= LONGEST
    return is_short and all(map(PART.fullmatch, path.split("/")))


class Work:
    """The disk is the truth. Each method may be called from any thread."""

    def __init__(self, folder: Path, history: Path) -> None:
        self.folder, self.history, self.lock = folder, history, RLock()
        self._stored: dict[str, Stored] = {}
        self._merged: dict[
            str, tuple[str, str]
        ] = {}  # Of a conflict: its result, and what was sent.
        self._kept_at = 0.0
        self._kept_size = sum(path.stat().st_size for path in history.glob("*"))

    def files(self) -> dict[str, Stored]:
        with self.lock:
            found = {}
            for file in self.folder.rglob("*"):
                path = unicodedata.normalize("NFC", file.relative_to(self.folder).as_posix())
                with suppress(FileNotFoundError):
                    if is_safe(path) and file.is_file() and not file.is_symlink():
                        found[path] = self._about(path, file)
            self._stored = found
            return found

    def _about(self, path: str, file: Path) -> Stored:
        state = file.stat()
        stamp = state.st_mtime_ns, state.st_size, state.st_ino
        if (known := self._stored.get(path)) and known.stamp == stamp:
            return known
        data = file.read_bytes()
        return Stored(stamp, version_of(data), _digest(data), len(data), state.st_mtime)

    def read(self, path: str) -> bytes | None:
        with self.lock:
            return (self.folder / path).read_bytes() if path in self.files() else None

    def save(self, path: str, data: bytes, known: Collection[str] = ()) -> bytes:
        """Take a file from a browser that has held the `known` versions of it. If it has not seen
        the one that is here, both are kept. Return what the file now holds."""
        with self.lock:
            files, sent = self.files(), version_of(data)
            self._check(path, data, files)
            if (here := files.get(path)) and here.digest == _digest(data):
                return data
            if here and here.version not in known:
                data = self._with_both(path, data, here, known)
                self._merged[path] = version_of(data), sent
            if time.time() > self._kept_at + EVERY:
                self.keep("work")
            self._write(path, data)
            return data

    def add(self, path: str, data: bytes) -> str:
        """Store a file under this name or, if another has it, under the next. Return which."""
        with self.lock:
            taken = {name.casefold(): it.digest for name, it in self.files().items()}
            name = PurePosixPath(path)
            forms = (str(name.with_stem(f"{name.stem} ({n})")) if n > 1 else path for n in count(1))
            free = next(f for f in forms if taken.get(f.casefold()) in (None, _digest(data)))
            self._write(free, data)
            return free

    def delete(self, path: str, known: Collection[str]) -> None:
        """A version that the browser has not seen stays."""
        with self.lock:
            if (here := self.files().get(path)) and here.version in known:
                self._check_history()
                self.keep("deletion")
                (self.folder / path).unlink()

    def _check(self, path: str, data: bytes, files: dict[str, Stored]) -> None:
        def steps(name: str) -> dict[str, str]:
            """A folder ends with a slash."""
            ends = [found.end() for found in re.finditer("/|$", name)]
            return {name[:end].rstrip("/").casefold(): name[:end] for end in ends}

        spelt = {step: how for name in files for step, how in steps(name).items()}
        clash = any(spelt.get(step, how) != how for step, how in steps(path).items())
        inside = is_safe(path) and (self.folder / path).resolve().is_relative_to(
            self.folder.resolve()
        )
        if clash or not inside or path != unicodedata.normalize("NFC", path):
            raise PuzzleError(Text("The class cannot keep a file of this name. Rename it."))
        others = [it.size for name, it in files.items() if name != path]
        if len(data) > LARGEST or len(others) >= MOST_FILES or sum(others) + len(data) > MOST_HELD:
            raise too_large()
        self._check_history()

    def _check_history(self) -> None:
        if self._kept_size > MOST_KEPT:
            cause = Text(
                "The earlier versions of your work fill {n} MB. Tell your teacher.",
                n=MOST_KEPT // MB,
            )
            raise TooLarge(cause)

    def _with_both(self, path: str, data: bytes, here: Stored, known: Collection[str]) -> bytes:
        """The record is a union. A notebook waits in the other, for course/merging.py."""
        old = (self.folder / path).read_bytes()
        if path == RECORD:
            united = b"".join(
                line + b"\n" for line in sorted({*(old + b"\n" + data).splitlines()} - {b""})
            )
            if len(united) > LARGEST:
                raise too_large()
            return united
        result, sent = self._merged.get(path, ("", ""))
        goes_on = result == here.version and sent in known  # The same browser, which is behind.
        if not goes_on:
            self.keep("conflict")
        if (ours := notebook_in(data)) and (theirs := notebook_in(old)):
            waiting = theirs["metadata"]["puzzlelib"].pop("brought", [])
            mine = ours["metadata"]["puzzlelib"].setdefault("brought", [])
            mine += [each for each in [theirs] * (not goes_on) + waiting if each not in mine]
            if len(both := json.dumps(ours, indent=1).encode()) <= LARGEST:
                return both
        name = PurePosixPath(path)
        self._check(other := str(name.with_stem(f"{name.stem[:30]} (2)")), old, self.files())
        self.add(other, old)
        return data

    def _write(self, path: str, data: bytes) -> None:
        write_whole(self.folder / path, data, parents=True, durable=True)
        self._stored.pop(path, None)

    # Earlier versions. Each content is kept once, under its digest.

    def keep(self, why: str, files: dict[str, bytes] | None = None) -> str:
        """Note the folder as it is, or else these files. Return the moment's id."""
        with self.lock:
            if files is None:
                digests = {path: it.digest for path, it in self.files().items()}
                self._kept_at = time.time()
            else:
                self._check_history()
                digests = {path: _digest(data) for path, data in files.items()}
            for path, digest in digests.items():
                if not (self.history / f"{digest}.gz").exists():
                    data = files[path] if files else (self.folder / path).read_bytes()
                    self._note(f"{digest}.gz", gzip.compress(data, 3))
            moment = Moment(f"{time.time_ns()}", time.time(), why, digests)
            self._note(f"{moment.id}.json", json.dumps(asdict(moment)).encode())
            return moment.id

    def _note(self, name: str, data: bytes) -> None:
        write_whole(self.history / name, data, parents=True, durable=True)
        self._kept_size += len(data)

    def moments(self) -> list[Moment]:
        """The latest first."""
        files = sorted(self.history.glob("*.json"), reverse=True)
        return [Moment(**json.loads(file.read_bytes())) for file in files]

    def as_it_was(self, id: str) -> dict[str, bytes]:
        moment = next((each for each in self.moments() if each.id == id), None)
        if not moment:
            raise PuzzleError(Text("That version is no longer there."))
        kept = {path: self.history / f"{digest}.gz" for path, digest in moment.files.items()}
        return {path: gzip.decompress(file.read_bytes()) for path, file in kept.items()}

    def restore(self, id: str, why: str = "restoring") -> dict[str, bytes]:
        """Put the folder back as it was. Return the files that this replaces or removes."""
        with self.lock:
            earlier = self.as_it_was(id)
            later = self.as_it_was(self.keep(why))
            for path in later.keys() - earlier.keys():
                (self.folder / path).unlink()
            for path in (path for path in earlier if earlier[path] != later.get(path)):
                self._write(path, earlier[path])
            return {path: data for path, data in later.items() if data != earlier.get(path)}


def too_large() -> TooLarge:
    cause = Text(
        "The class keeps up to {files} files a pupil, of {one} MB each and {all} MB in all.",
        files=MOST_FILES,
        one=LARGEST // MB,
        all=MOST_HELD // MB,
    )
    return TooLarge(cause)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]
