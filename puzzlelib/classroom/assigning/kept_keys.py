"""NAME.key-1.ipynb: the teacher's notebook as it was assigned, with what each pupil was given."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from glob import escape
from itertools import count
from pathlib import Path

from ... import __version__
from ...course.exercises.versions import Record
from .pupil_copy import Json
from .teachers_notebook import TeachersNotebook
from .whole_class import Copy


@dataclass
class KeptKey:
    notebook: TeachersNotebook
    seeds: dict[str, str]  # of each pupil
    records: dict[str, Record]  # by seed; 0.2.0 kept none
    statements: list[str]  # the digests that its copies bear

    def fit(self, test: Json) -> tuple[bool, ...]:
        """Two keys have the same seeds if `--seed` was used twice. The copy's own ranks higher."""
        same_edition = self.notebook.edition == test["edition"]
        return same_edition, test["statement"] in self.statements, not self.records


def new_key(teachers: TeachersNotebook, made: Sequence[Copy]) -> tuple[Path, Json]:
    """The key, and a free place for it beside the teacher's notebook, which may then change."""
    tests = [copy.notebook["metadata"]["puzzlelib"]["test"] for copy in made]
    kept = teachers.notebook.get("metadata", {}).get("puzzlelib", {}) | {
        "version": __version__,
        "class": {test["for"]: test["seed"] for test in tests},
        "statements": [test["statement"] for test in tests],
        "records": [asdict(copy.record) for copy in made],
    }
    metadata = {**teachers.notebook.get("metadata", {}), "puzzlelib": kept}
    paths = (teachers.path.with_name(f"{stem(teachers.path)}.key-{n}.ipynb") for n in count(1))
    path = next(path for path in paths if not path.exists())
    return path, teachers.notebook | {"metadata": metadata}


def kept_keys(key: Path) -> list[KeptKey]:
    """The times that this notebook was assigned, as far as the files beside it tell."""
    found = []
    for path in dict.fromkeys([key, *sorted(key.parent.glob(f"{escape(stem(key))}.key-*.ipynb"))]):
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(path.read_bytes())["metadata"]["puzzlelib"]
            seeds, notebook = dict(kept["class"]), TeachersNotebook(path, "records" not in kept)
            records = {each["seed"]: Record(**each) for each in kept.get("records", [])}
            found.append(KeptKey(notebook, seeds, records, kept.get("statements", [])))
    return found


def stem(key: Path) -> str:
    """The name of the test."""
    return re.sub(r"\.key-\d+$", "", key.stem)
