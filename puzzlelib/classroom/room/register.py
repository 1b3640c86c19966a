"""`_teacher/class.json`: the pupils, their browsers, the tests, the closed lessons."""

import json
import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from ...support.files import write_whole
from ..assigning.class_list import Listed, safe_name
from ..marking.corrections import read_kept
from ..marking.files import LITTER, TEACHER
from ..marking.names import plain
from .work import RESERVED

FORMAT = 1
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None is taken for another on a projector.
IDLE = 15 * 60  # Seconds with no page open, after which a shared computer must come in again.


def new_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def hidden(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


@dataclass
class Entry:
    """One browser that was let in. Its cookie reads the pupil's work; its key can only send work,
    and stays until it has sent everything. Both are kept `hidden`."""

    at: float
    how: str  # "claim", "code" or "teacher"
    address: str
    cookie: str
    key: str
    own: bool  # The computer is the pupil's own.
    before: str  # the work as it was
    seen: float = field(default_factory=time.time)
    undone: bool = False

    @property
    def is_in(self) -> bool:
        return bool(self.cookie) and (self.own or time.time() < self.seen + IDLE)


@dataclass
class Pupil:
    name: str
    folder: str
    identifiers: dict[str, str]
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    code: str = field(default_factory=lambda: new_code(5))
    entries: list[Entry] = field(default_factory=list)

    @property
    def is_claimed(self) -> bool:
        return any(not entry.undone for entry in self.entries)


@dataclass
class Test:
    name: str
    checks: bool  # The copies check themselves.
    said: str = ""  # What `assign` told the teacher.
    copies: dict[str, str] = field(default_factory=dict)  # By id, as the next four: its seed.
    given: dict[str, str] = field(default_factory=dict)  # The copy's path among their files.
    until: dict[str, float] = field(default_factory=dict)  # For those who have more time.
    extra: dict[str, float] = field(default_factory=dict)  # minutes, after the end that is to come
    handed: dict[str, float] = field(default_factory=dict)  # When their own time was ended.
    started: float = 0
    ends: float = 0  # With 0, when the teacher says.
    alone: bool = True  # The lessons are closed meanwhile.


@dataclass
class Register:
    folder: Path
    code: str = field(default_factory=lambda: new_code(6))
    port: int = 0
    pupils: list[Pupil] = field(default_factory=list)
    former: list[Pupil] = field(default_factory=list)  # no longer on the list
    takes_claims: bool = True
    closed: list[str] = field(default_factory=list)  # the numbers of lessons
    tests: list[Test] = field(default_factory=list)
    handouts: dict[str, list[str]] = field(default_factory=dict)  # who has had each

    @staticmethod
    def file_in(folder: Path) -> Path:
        return folder / TEACHER / "class.json"

    @classmethod
    def read(cls, folder: Path) -> "Register":
        def pupil(kept: dict[str, Any]) -> Pupil:
            kept["entries"] = [Entry(**entry) for entry in kept["entries"]]
            return Pupil(**kept)

        if not (kept := read_kept(cls.file_in(folder), FORMAT)):
            return cls(folder)
        del kept["format"]
        kept |= {which: list(map(pupil, kept[which])) for which in ("pupils", "former")}
        kept["tests"] = [Test(**test) for test in kept["tests"]]
        return cls(folder, **kept)

    def save(self) -> None:
        kept = {"format": FORMAT} | asdict(self)
        del kept["folder"]
        text = json.dumps(kept, indent=1)
        write_whole(self.file_in(self.folder), text.encode(), parents=True, durable=True)

    @property
    def listed(self) -> list[Listed]:
        return [Listed(pupil.name, pupil.identifiers) for pupil in self.pupils]

    def take(self, listed: Sequence[Listed]) -> list[Pupil]:
        """Follow a class list. A pupil is known by an identifier, or else by the words of their
        name. Return those who have left it: their work stays, and is theirs if they come back."""
        known, found = [*self.pupils, *self.former], dict[str, Pupil]()

        def same_identifier(one: Listed, other: Pupil) -> bool:
            shared = one.identifiers.items() & other.identifiers.items()
            return any(sum(it in each.identifiers.items() for each in listed) == 1 for it in shared)

        for is_same in (
            same_identifier,
            lambda one, other: one.name == other.name,
            lambda one, other: plain(one.name) == plain(other.name),
        ):
            for line in (line for line in listed if line.name not in found):
                if pupil := next((each for each in known if is_same(line, each)), None):
                    known.remove(found.setdefault(line.name, pupil))
                    pupil.name, pupil.identifiers = line
        taken = [p.folder for p in [*known, *found.values()]]
        taken += [path.name for path in self.folder.glob("*")]
        for line in (line for line in listed if line.name not in found):
            taken.append(_free_folder(line.name, taken))
            found[line.name] = Pupil(line.name, taken[-1], line.identifiers)
        gone = [pupil for pupil in known if pupil in self.pupils]
        self.pupils, self.former = [found[line.name] for line in listed], known
        return gone


def _free_folder(name: str, taken: list[str]) -> str:
    stem = safe_name(name, 60)
    stem += "_" * bool(LITTER.fullmatch(stem) or re.fullmatch(RESERVED, stem))
    forms = (f"{stem} ({n})" if n > 1 else stem for n in count(1))
    return next(f for f in forms if f.casefold() not in map(str.casefold, [*taken, TEACHER]))
