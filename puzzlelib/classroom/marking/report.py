"""One page for the teacher: the class by exercise, its mistakes, and each pupil's answers.

This works out the figures, and `templates/report.html.j2` lays them out. The page may run no
script, and all that comes from a notebook is escaped.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...course.exercises.feedback import MARKS
from ...model import Plural, Text
from ..templating import render
from .marks import BY_HAND, WORDS, Mark, Question, Row, Status, rounded
from .table import columns, earned, outcome

SIGNATURE = '<meta name="generator" content="puzzlelib grade">'  # as in the template
MOST_MISTAKES = 3  # For one exercise.
SIGNS = {status: MARKS.get(status or "", "!") for status in WORDS} | {BY_HAND: "?"}
STYLES = {
    "right": "right",
    "wrong": "wrong",
    "not attempted": "blank",
    None: "failed",
    BY_HAND: "left",
}
LABELS = {
    "marks": Text("Marks"),
    "by_exercise": Text("The class by exercise"),
    "mistakes": Text("The commonest mistakes"),
    "no_mistake": Text("No answer was wrong."),
    "by_pupil": Text("The class by pupil"),
    "unmarked": Text("Not marked"),
    "other_files": Text("Other files"),
    "answers": Text("Each pupil's answers"),
    "exercise": Text("exercise"),
    "earned": Text("points earned"),
    "pupils": Text("pupils"),
    "mistake": Text("mistake"),
    "pupil": Text("pupil"),
    "score": Text("score"),
    "file": Text("file"),
    "remark": Text("remark"),
    "expected": Text("Expected answer:"),
}


class ShownPaper:
    def __init__(self, anchor: str, row: Row) -> None:
        self.anchor, self.row, self.remarks = anchor, row, _capitalised(row.remarks)
        self.answers = {
            question: ShownAnswer(f"{anchor}-{n}", question, mark)
            for n, (question, mark) in enumerate(row.results.items())
        }


class ShownAnswer:
    def __init__(self, anchor: str, question: Question, mark: Mark) -> None:
        self.anchor, self.title, self.points = anchor, _title(question), rounded(question.points)
        self.sign, self.style = SIGNS[mark.status], STYLES[mark.status]
        self.outcome = outcome(question, mark)
        self.partial = not isinstance(self.outcome, Text)
        self.in_brief = self.outcome if self.partial else self.sign
        self.remarks = _capitalised(mark.remarks)
        self.question, self.mark, self.earned = question, mark, earned(question, mark)
        self.parts = [("code", mark.answer)] * bool(mark.answer) + mark.feedback


def report(rows: Sequence[Row], is_test: bool = False, listed: bool = False) -> bytes:
    marked = [row for row in rows if row.results]
    if not (is_test or listed):  # Those come in the order of the class list.
        marked.sort(key=lambda row: row.pupil.casefold())
    papers = [ShownPaper(f"p{n}", row) for n, row in enumerate(marked)]
    lessons = groupby(columns(rows), lambda question: question.lesson)
    unmarked = [row for row in rows if not row.results and not row.quiet]
    count = Plural("{n} entry has no mark.", "{n} entries have no mark.", len(unmarked))
    any_left = any(BY_HAND in row.marks.values() for row in marked)
    shown = [status for status in WORDS if any_left or status != BY_HAND]
    return render(
        "report.html.j2",
        words=LABELS,
        statuses=[{"sign": SIGNS[status], "word": WORDS[status]} for status in shown],
        lessons=[_lesson(name, list(questions), papers, shown) for name, questions in lessons],
        unmarked=unmarked,
        how_many_unmarked=count,
        other_files=[row for row in rows if row.quiet],
        papers=papers,
        is_test=is_test,
    ).encode(errors="replace")


def _lesson(
    name: str, questions: list[Question], papers: list[ShownPaper], shown: list[Status | None]
) -> dict[str, object]:
    counted = [paper.row for paper in papers if not paper.row.superseded]
    mistakes = [found for question in questions for found in _mistakes(question, counted)]
    return {
        "name": name,
        "questions": questions,
        "exercises": [_by_exercise(question, counted, shown) for question in questions],
        "mistakes": sorted(mistakes, key=lambda found: -len(found[2])),
        "pupils": [_by_pupil(p, questions) for p in papers if p.answers.keys() & questions],
    }


def _by_exercise(
    question: Question, rows: list[Row], shown: list[Status | None]
) -> dict[str, object]:
    marks = [row.results[question] for row in rows if question in row.results]
    counts = Counter(mark.status for mark in marks)
    judged = len(marks) - counts[BY_HAND]
    mean = round(100 * sum(mark.credit for mark in marks) / max(judged, 1))
    return {
        "title": _title(question),
        "counts": [(STYLES[status], counts[status]) for status in shown],
        "earned": Text("{n}%", n=mean) if judged else "",
    }


def _mistakes(question: Question, rows: list[Row]) -> list[tuple[str, str, list[str]]]:
    """The commonest, each with the question's title and the pupils who made it."""
    pupils = defaultdict(list)
    for row in rows:
        if (mark := row.results.get(question)) and (mark.mistake or mark.status == "wrong"):
            pupils[mark.mistake or str(Text("See the pupil's answer."))].append(row.pupil)
    commonest = sorted(pupils.items(), key=lambda item: -len(item[1]))[:MOST_MISTAKES]
    return [(_title(question), mistake, who) for mistake, who in commonest]


def _by_pupil(paper: ShownPaper, questions: list[Question]) -> dict[str, object]:
    row = replace(paper.row, results={q: m for q, m in paper.row.results.items() if q in questions})
    remarked = any(mark.remarks for mark in row.results.values())
    return {
        "anchor": paper.anchor,
        "pupil": row.pupil,
        "score": row.written_score,
        "answers": [paper.answers.get(question) for question in questions],
        "remarks": [*row.remarks, *[Text("See the remarks on the answers.")] * remarked],
    }


def _title(question: Question) -> str:
    return question.title or question.name


def _capitalised(remarks: list[str]) -> list[str]:
    return [remark[:1].upper() + remark[1:] for remark in remarks]
