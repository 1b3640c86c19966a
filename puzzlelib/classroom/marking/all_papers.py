"""Mark everything that was handed in, on every core."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event
from typing import Any

import psutil

from ...model import PuzzleError, Text, language
from ..sandbox.fetching import sandbox
from .files import MOODLE, File, files_in
from .keys import Key
from .marks import BY_HAND, Mark, Question, Row
from .names import akin, plain
from .on_widgets import proofs_in_lessons, type_in
from .papers import Paper, own_exercises, sort_out
from .supervising import Job, Supervisor

Told = Callable[[int, int, Row], None]  # Of so many papers done, out of so many, and the last one.


def mark_all(
    source: Path,
    seconds: float,
    key: Key | None = None,
    only: Sequence[str] = (),
    files: Sequence[File] | None = None,
    told: Told = lambda done, total, row: None,
    unprotected: bool = False,
    known: dict[str, Any] | None = None,
    cancelled: Event | None = None,
) -> list[Row]:
    """A row for every file: the papers first. `only` holds numbers or names of exercises.

    Given the same `known` again, with the same key, it runs only the papers that have changed.
    """
    if not seconds > 0:
        raise PuzzleError(Text("The time allowed must be more than 0 seconds."))
    key, known, cancelled = key or Key(), {} if known is None else known, cancelled or Event()
    papers, rows = sort_out(files_in(source) if files is None else files, source)
    if not papers and not any(row.is_paper for row in rows):
        seen = [f"{row.file}: {row.problem}" for row in rows if not row.quiet][:3]
        none = Text("There is no notebook in {folder}.", folder=source)
        raise PuzzleError(" ".join([str(none), *seen]))
    supervisors, offered = [], set()
    left: list[tuple[Row, dict[Question, Mark]]] = []
    for paper in papers:
        rows.append(row := Row(paper.pupil, str(paper.file)))
        type_in(paper)
        proofs = {} if key.is_test else proofs_in_lessons(paper)
        left.append((row, proofs))
        try:
            questions = key.questions(paper)
        except PuzzleError as error:
            row.remarks += _on_names(paper) if proofs else [str(error)]
            continue
        added = {} if key.is_test else _added(paper, questions)
        offered |= {word for question in [*questions, *added] for word in _called(question)}
        row.pupil = paper.pupil  # The key may know better.
        row.remarks += paper.remarks + _on_names(paper)
        left.append((row, {q: m for q, m in added.items() if not only or _called(q) & set(only)}))
        if wanted := [q for q in questions if not only or _called(q) & set(only)]:
            job = Job(paper, key, wanted, language(), seconds, None if unprotected else sandbox())
            supervisors.append(Supervisor(job, row, cancelled, known))
        elif not left[-1][1]:
            row.remarks.append(str(Text("This notebook has none of the exercises that were set.")))
    if offered and (unknown := [word for word in only if word not in offered]):
        raise PuzzleError(Text("These notebooks have no exercise {name}.", name=unknown[0]))
    _run(supervisors, cancelled, told)
    for supervisor in supervisors:
        _leave_outdated(supervisor.job.paper, supervisor.row)
    for row, marks in left:
        row.results |= marks
    _compare_versions(supervisors)
    return key.finish(sorted(rows, key=lambda row: (not row.is_paper, row.file.casefold())))


def _added(paper: Paper, questions: Sequence[Question]) -> dict[Question, Mark]:
    """A teacher's exercises in a sheet. The pupil held their models, and could change them."""
    found: dict[Question, Mark] = {}
    for name in own_exercises("\n".join(cell.source for cell in paper.cells)):
        cells = (cell.source for cell in paper.cells if re.search(rf"\b{name}\b", cell.source))
        question = Question(questions[0].lesson, name, len(questions) + len(found) + 1, name)
        if question not in questions:
            found[question] = Mark(BY_HAND, answer="\n\n".join(cells))
    if found:
        remark = Text(
            "Added to the sheet, and left for you to mark: {names}. To have such exercises marked, "
            "hand the sheet out with `puzzlelib assign`.",
            names=[question.name for question in found],
        )
        paper.remarks.append(str(remark))
    return found


def _leave_outdated(paper: Paper, row: Row) -> None:
    """An answer is never judged against another question than the one that the pupil read."""
    for question in row.results:
        if answer := paper.outdated.get(question.name):
            why = Text("this answers an earlier version of the question.")
            row.results[question] = Mark(BY_HAND, answer=answer, remarks=[str(why)])


def _called(question: Question) -> set[str]:
    return {question.name, str(question.number)}


def _run(supervisors: Sequence[Supervisor], cancelled: Event, told: Told) -> None:
    from loky import cpu_count

    room = psutil.virtual_memory().total // 1_000_000_000  # A paper needs about 300 MB.
    with ThreadPoolExecutor(max(1, min(cpu_count(), room))) as pool:
        try:
            running = {pool.submit(supervisor.run): supervisor.row for supervisor in supervisors}
            for done, future in enumerate(as_completed(running), 1):
                future.result()
                told(done, len(supervisors), running[future])
        finally:
            cancelled.set()


def _other_name(paper: Paper) -> str:
    """A name that the paper also goes by, and that is not a form of its pupil's."""
    others = (paper.handed, paper.filed)
    return next((name for name in others if name and not akin(name, paper.pupil)), "")


def _on_names(paper: Paper) -> list[str]:
    if paper.nameless:
        return [str(Text("Nothing says whose notebook this is."))]
    if not (paper.test and paper.remarks) and (other := _other_name(paper)):
        return [str(Text("It was handed in under another name: {name}.", name=other))]
    return []


def _compare_versions(supervisors: Sequence[Supervisor]) -> None:
    """Each version has its marks. Only the latest counts in the figures of the class."""
    versions = defaultdict(list)
    for supervisor in supervisors:
        paper = supervisor.job.paper
        if not paper.nameless:
            words = plain(f"{paper.typed} {paper.handed} {paper.filed}")
            account = tuple(filter(MOODLE.fullmatch, paper.file.place))
            versions[words, paper.group, account, supervisor.row.lesson].append(supervisor)
    for several in (each for each in versions.values() if len(each) > 1):
        *earlier, latest = sorted(several, key=_age)
        remark = Text("This seems the latest of this pupil's {n} versions.", n=len(several))
        latest.row.remarks.append(str(remark))
        for supervisor in earlier:
            one, last = supervisor.job.paper, latest.job.paper
            if (one.cells, one.games) == (last.cells, last.games):
                remark = Text("This is a copy of {file}.", file=latest.row.file)
            else:
                remark = Text("This seems an earlier version of {file}.", file=latest.row.file)
            supervisor.row.superseded = True
            supervisor.row.remarks.append(str(remark))


def _age(supervisor: Supervisor) -> tuple[object, ...]:
    """A browser numbers each further download. A blank notebook replaces none."""
    file = supervisor.job.paper.file
    begun = any(mark.status in ("right", "wrong") for mark in supervisor.row.results.values())
    copies = sum(map(int, re.findall(r"\((\d{1,3})\)", str(file))))
    return begun, ".kept." not in file.parts[-1], copies, file.time, str(file)
