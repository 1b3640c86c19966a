"""Draw the teacher's notebook for each pupil, on every core."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import starmap
from typing import Any, NamedTuple

from ...course.exercises import Exercise
from ...course.exercises.versions import Record
from ...model import PuzzleError, Text, language, set_language
from ..marking.outside import check_markable
from .leaks import Leak, leaks_in
from .pupil_copy import Json, copy_for
from .teachers_notebook import SLOT, Prose, PupilsTest, TeachersNotebook

# A set of strings must have one order, now and when marking. The teacher's grids save nothing.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PUZZLELIB_SAVES": "off", "MPLBACKEND": "Agg"}
DRAWS, NEARLY_ALL = 20, 0.8  # A short answer that is in so many versions is not there by chance.


class Copy(NamedTuple):
    notebook: Json
    record: Record
    facts: dict[str, str]  # a digest of what each exercise gives this pupil
    leaks: dict[Leak, str]


def seeds_for(names: list[str], seed: object) -> dict[str, str]:
    """A pupil's seed depends on no other name, so that the list may change."""
    return {name: hashlib.sha256(f"{seed}\n{name}".encode()).hexdigest()[:16] for name in names}


def _apart(work: Callable[..., Any], jobs: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
    """The teacher's code runs in other processes, where it can open no window."""
    from loky import ProcessPoolExecutor, cpu_count
    from loky.process_executor import TerminatedWorkerError

    jobs = list(jobs)
    pool = ProcessPoolExecutor(
        min(cpu_count(), len(jobs)),
        env=ENVIRONMENT,
        initializer=partial(set_language, language()),
    )
    try:
        for done in [pool.submit(work, *job) for job in jobs]:  # `map` cancels, and loky complains.
            yield done.result()
    except TerminatedWorkerError:
        raise PuzzleError(Text("A cell of your notebook brought Python down.")) from None
    finally:
        pool.shutdown(kill_workers=True)


def outline(teachers: TeachersNotebook, held: Record) -> list[tuple[str, str, float]]:
    """The name, the title and the points of each exercise."""
    [found] = _apart(_outline, [(teachers, held)])
    return list(found)


def _outline(teachers: TeachersNotebook, held: Record) -> list[tuple[str, str, float]]:
    found, headings = [], list[str]()
    for part in teachers.draw(held, language()).parts:
        if isinstance(part, Prose):
            headings += re.findall(r"^##+ +(.+)", SLOT.sub(r"\1", part.cell.source), re.MULTILINE)
        elif isinstance(part, Exercise):
            found.append((part.name, headings[-1] if headings else part.name, part.points))
            headings = []
    return found


def copies(teachers: TeachersNotebook, seeds: dict[str, str], checks: bool) -> Iterator[Copy]:
    """Each pupil's copy, in the order of the list."""
    jobs = [(name, seed, not index) for index, (name, seed) in enumerate(seeds.items())]
    return _apart(partial(_copy, teachers, checks), jobs)


def _copy(teachers: TeachersNotebook, checks: bool, name: str, seed: str, first: bool) -> Copy:
    try:
        drawn = teachers.draw(Record(seed), language())
        teachers.try_out(drawn)
        for exercise in drawn.exercises.values():
            check_markable(exercise)
        record = drawn.version.record
        if first and _outcome(drawn) != _outcome(teachers.draw(record, language())):
            raise PuzzleError(
                Text(
                    "Two runs with one seed gave different tests, which could not be marked. Draw "
                    "with functions such as `random.randint`, and with `pz.generate`."
                )
            )
    except PuzzleError as error:
        said = error if first else Text("For {name}: {error}", name=name, error=error)
        raise PuzzleError(str(said)) from None
    return Copy(copy_for(name, teachers, drawn, checks), record, drawn.facts, leaks_in(drawn))


def refuse_leaks(
    teachers: TeachersNotebook,
    found: list[dict[Leak, str]],
    run: Callable[..., Iterator[Any]] = _apart,
) -> None:
    """Given those of each copy. A small class tells little of chance: more is then drawn."""
    said = {leak: why for each in reversed(found) for leak, why in each.items()}
    counts, more = Counter(leak for each in found for leak in each), max(DRAWS - len(found), 0)
    enough = NEARLY_ALL * (len(found) + more)
    if more and any(leak.by_chance and counts[leak] + more >= enough for leak in said):
        for each in run(_leaks, [(teachers, str(seed)) for seed in range(more)]):
            counts.update(each.keys())
    if real := [
        said[leak] for leak in sorted(said) if not leak.by_chance or counts[leak] >= enough
    ]:
        cause = Text(
            "Nothing was written: pupils might read an answer in {file}.", file=teachers.path
        )
        how = Text('To keep a text for yourself, start it with "Answer:" or "Teacher:".')
        raise PuzzleError("\n- ".join([f"{cause} {how}", *real]))


def _leaks(teachers: TeachersNotebook, seed: str) -> dict[Leak, str]:
    return leaks_in(teachers.draw(Record(seed), language()))


def _outcome(drawn: PupilsTest) -> object:
    return drawn.version.shown, [each.solution_source() for each in drawn.exercises.values()]


def printed_copy(teachers: TeachersNotebook, seed: str) -> Json:
    """One copy for the whole class, with the answers for its key. It is made in this process."""
    drawn = teachers.draw(Record(seed), language())
    refuse_leaks(teachers, [leaks_in(drawn)], starmap)
    return copy_for("", teachers, drawn, checks=True, printed=True)
