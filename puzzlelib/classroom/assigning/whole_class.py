"""Make a copy for each pupil, on every core, and keep the key as it was with the class list."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from itertools import count
from pathlib import Path
from typing import Any

from loky import ProcessPoolExecutor, cpu_count
from loky.process_executor import TerminatedWorkerError

from ...course.exercises import Exercise
from ...model import PuzzleError, Text, language, set_language
from .pupil_copy import Json, copy_for
from .teachers_notebook import SLOT, Prose, PupilsTest, TeachersNotebook

Class = dict[str, str]  # the seed of each pupil
# A set of strings must have one order, now and when marking. The teacher's grids save nothing.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PUZZLELIB_SAVES": "off", "MPLBACKEND": "Agg"}


def seeds_for(names: list[str], seed: object) -> Class:
    """A pupil's seed depends on no other name, so that the list may change."""
    return {name: hashlib.sha256(f"{seed}\n{name}".encode()).hexdigest()[:16] for name in names}


@contextmanager
def _workers(most: int) -> Iterator[Any]:
    """The teacher's code runs in other processes, where it can open no window."""
    pool = ProcessPoolExecutor(min(cpu_count(), most), env=ENVIRONMENT)
    try:
        yield pool
    except TerminatedWorkerError:
        raise PuzzleError(Text("A cell of your notebook brought Python down.")) from None
    finally:
        pool.shutdown(kill_workers=True)


def outline(teachers: TeachersNotebook) -> list[tuple[str, str, float]]:
    """The name, the title and the points of each exercise."""
    with _workers(1) as pool:
        return list(pool.submit(_outline, teachers, language()).result())


def _outline(teachers: TeachersNotebook, speaking: str) -> list[tuple[str, str, float]]:
    set_language(speaking)
    found, headings = [], list[str]()
    for part in teachers.draw("", speaking).parts:
        if isinstance(part, Prose):
            headings += re.findall(r"^##+ +(.+)", SLOT.sub(r"\1", part.cell.source), re.MULTILINE)
        elif isinstance(part, Exercise):
            found.append((part.name, headings[-1] if headings else part.name, part.points))
            headings = []
    return found


def copies(
    teachers: TeachersNotebook, pupils: Class, checks: bool
) -> Iterator[tuple[Json, dict[str, str]]]:
    """Each pupil's notebook, with a digest of what each of its exercises gives them."""
    with _workers(len(pupils)) as pool:
        jobs = [
            pool.submit(_copy, teachers, name, seed, checks, language(), first=not index)
            for index, (name, seed) in enumerate(pupils.items())
        ]
        for job in jobs:
            if isinstance(made := job.result(), str):
                raise PuzzleError(made)
            yield made


def _copy(
    teachers: TeachersNotebook, name: str, seed: str, checks: bool, speaking: str, first: bool
) -> Any:
    set_language(speaking)
    try:
        drawn = teachers.draw(seed, speaking)
        teachers.try_out(drawn)
        if first and _outcome(drawn) != _outcome(teachers.draw(seed, speaking)):
            raise PuzzleError(
                Text(
                    "Two runs with one seed gave different tests, which could not be marked. Draw "
                    "with functions such as `random.randint`, and with `pz.generate`."
                )
            )
    except PuzzleError as error:
        return str(error if first else Text("For {name}: {error}", name=name, error=error))
    set_language(drawn.language)
    return copy_for(name, seed, teachers, drawn, checks), drawn.facts


def _outcome(drawn: PupilsTest) -> object:
    answers = [each.solution_source() for each in drawn.exercises.values()]
    return drawn.statement, answers


def keep_key(teachers: TeachersNotebook, pupils: Class) -> Path:
    """Write NAME.key-1.ipynb beside the teacher's notebook, which may then change."""
    notebook = teachers.notebook | {"metadata": dict(teachers.notebook.get("metadata", {}))}
    notebook["metadata"]["puzzlelib"] = {"class": pupils}
    paths = (teachers.path.with_name(f"{_stem(teachers.path)}.key-{n}.ipynb") for n in count(1))
    path = next(path for path in paths if not path.exists())
    write_new(path, notebook)
    return path


def kept_keys(key: Path) -> dict[Path, Class]:
    """The classes that this notebook was set for, as far as the files beside it tell."""
    found = {}
    for path in [key, *sorted(key.parent.glob(f"{escape(_stem(key))}.key-*.ipynb"))]:
        with suppress(OSError, ValueError, LookupError, TypeError):
            found[path] = dict(json.loads(path.read_bytes())["metadata"]["puzzlelib"]["class"])
    return found


def _stem(key: Path) -> str:
    return re.sub(r"\.key-\d+$", "", key.stem)


def write_new(path: Path, notebook: Json) -> None:
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n")
