"""One page for the teacher: the class by exercise, its mistakes, and each pupil's answers.

All that comes from a notebook is escaped here, and the page may run no script.
"""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from ...course.exercises.feedback import INLINE_CODE, MARKS
from ...model import Plural, Text, language
from .marks import WORDS, Mark, Question, Row, rounded
from .table import columns, outcome

SIGNATURE = '<meta name="generator" content="puzzlelib grade">'
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
MOST_MISTAKES = 3  # For one exercise.
SIGNS = {status: MARKS.get(status or "", "!") for status in WORDS}
CLASSES = {"right": "right", "wrong": "wrong", "not attempted": "blank", None: "failed"}
STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #1d2430; max-width: 62rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ccd2db }
h4 { margin: .2rem 0 } p { margin: .3rem 0 } a { color: #1557b0 }
table { border-collapse: collapse; margin: .8rem 0 } .wide { overflow-x: auto }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #e1e5eb; text-align: left;
  vertical-align: top; overflow-wrap: break-word }
tbody th { font-weight: normal; min-width: 9rem } .n { text-align: center }
td.n { white-space: nowrap } th.n { font-size: .85rem; width: 1% }
code { background: #eef1f5; padding: 0 .2em }
td.right { background: #d9f2e1 } td.wrong { background: #fde3cb } td.failed { background: #f9d7dc }
td.n a { color: inherit; text-decoration: none }
.bar { display: flex; width: 8rem; height: 1rem; margin-top: .2rem; background: #e1e5eb }
.bar .right { background: #2e9e57 } .bar .wrong { background: #d9730d }
.bar .failed { background: #b4233c }
.answer { border-left: 4px solid #8a94a3; padding: .1rem .8rem; margin: .7rem 0;
  break-inside: avoid }
.answer.right { border-color: #2e9e57 } .answer.wrong { border-color: #d9730d }
.answer.failed { border-color: #b4233c }
pre { background: #f3f5f8; padding: .4rem .6rem; margin: .3rem 0; white-space: pre-wrap }
img { max-width: 100%; max-height: 22rem } small { color: #586274 }
.remark { color: #8a4b00 }
.paper { margin-top: 2rem }
@media print { * { print-color-adjust: exact } .paper { break-before: page } }
"""


def report(rows: Sequence[Row], is_test: bool = False) -> bytes:
    papers = [row for row in rows if row.results]
    if not is_test:  # Those come in the order of the class list.
        papers.sort(key=lambda row: row.pupil.casefold())
    questions = columns(rows)
    body = [f"<h1>{_text(Text('Marks'))}</h1>"]
    if unmarked := [row for row in rows if not row.results and not row.quiet]:
        count = Plural("{n} entry has no mark.", "{n} entries have no mark.", len(unmarked))
        body.append(f'<p><a href="#unmarked">{_text(count)}</a></p>')
    for lesson in dict.fromkeys(question.lesson for question in questions):
        asked = [question for question in questions if question.lesson == lesson]
        counted = [row for row in papers if not row.superseded]
        body += [_heading(Text("The class by exercise"), lesson), _by_exercise(asked, counted)]
        body += [_heading(Text("The commonest mistakes"), lesson), *_mistakes(asked, counted)]
        body += [_heading(Text("The class by pupil"), lesson), _by_pupil(asked, papers)]
    if unmarked:
        body += [f'<h2 id="unmarked">{_text(Text("Not marked"))}</h2>', _files(unmarked)]
    if quiet := [row for row in rows if row.quiet]:
        title = _text(Text("Other files"))
        body.append(f"<details><summary>{title}</summary>{_files(quiet)}</details>")
    if papers:
        body += [_heading(Text("Each pupil's answers")), *map(_paper, range(len(papers)), papers)]
    return (
        f'<!doctype html>\n<html lang="{language()}"><meta charset="utf-8">{SIGNATURE}\n'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{_text(Text('Marks'))}</title><style>{STYLE}</style>\n"
        + "\n".join(["<main>", *body, "</main></html>\n"])
    ).encode(errors="replace")


def _text(value: object) -> str:
    if isinstance(value, float) and language() == "fr":
        return str(value).replace(".", ",")
    return escape(str(value))


def _sentence(text: str) -> str:
    return INLINE_CODE.sub(r"<code>\1</code>", _text(text))


def _title(question: Question) -> str:
    return _sentence(question.title or question.name)


def _heading(title: Text, lesson: str = "") -> str:
    return f"<h2>{_text(title)} <small>{_text(lesson)}</small></h2>"


def _table(head: Iterable[str], lines: Iterable[Iterable[str]]) -> str:
    inside = "\n".join(f"<tr>{''.join(line)}</tr>" for line in lines)
    top = f"<thead><tr>{''.join(head)}</tr></thead>"
    return f'<div class="wide"><table>{top}<tbody>{inside}</tbody></table></div>'


def _cells(tag: str, values: Iterable[object], look: str = "") -> list[str]:
    return [f'<{tag} class="{look}">{_text(value)}</{tag}>' for value in values]


def _by_exercise(questions: Sequence[Question], rows: Sequence[Row]) -> str:
    lines = []
    for question in questions:
        marks = [row.results[question] for row in rows if question in row.results]
        counts = Counter(mark.status for mark in marks)
        mean = round(100 * sum(mark.credit for mark in marks) / max(len(marks), 1))
        bar = "".join(f'<i class="{CLASSES[s]}" style="flex:{counts[s]}"></i>' for s in WORDS)
        figures = _cells("td", [*(counts[s] for s in WORDS), Text("{n}%", n=mean)], "n")
        lines.append(
            [f"<th>{_title(question)}</th>", *figures, f'<td><div class="bar">{bar}</div></td>']
        )
    words = [f"{SIGNS[status]}\N{NO-BREAK SPACE}{word}" for status, word in WORDS.items()]
    head = _cells("th", [Text("exercise")]) + _cells("th", [*words, Text("points earned")], "n")
    return _table([*head, "<td></td>"], lines)


def _mistakes(questions: Sequence[Question], rows: Sequence[Row]) -> Iterator[str]:
    found: list[tuple[Question, str, list[str]]] = []
    for question in questions:
        pupils = defaultdict(list)
        for row in rows:
            if (mark := row.results.get(question)) and mark.mistake:
                pupils[mark.mistake].append(row.pupil)
        commonest = sorted(pupils.items(), key=lambda item: -len(item[1]))[:MOST_MISTAKES]
        found += [(question, mistake, who) for mistake, who in commonest]
    if not found:
        yield f"<p>{_text(Text('No answer was wrong.'))}</p>"
        return
    yield _table(
        _cells("th", [Text("pupils"), Text("exercise"), Text("mistake")]),
        (
            [
                *_cells("td", [len(who)], "n"),
                f"<td>{_title(question)}</td>",
                f"<td>{_sentence(mistake)}<br><small>{_text(', '.join(who))}</small></td>",
            ]
            for question, mistake, who in sorted(found, key=lambda item: -len(item[2]))
        ),
    )


def _by_pupil(questions: Sequence[Question], rows: Sequence[Row]) -> str:
    lines = []
    for index, row in enumerate(rows):
        if not (marks := {q: row.results[q] for q in questions if q in row.results}):
            continue
        score = rounded(sum(question.points * mark.credit for question, mark in marks.items()))
        out_of = rounded(sum(question.points for question in marks))
        line = [f'<th><a href="#p{index}">{_text(row.pupil)}</a></th>']
        line.append(f'<td class="n">{_text(score)} / {_text(out_of)}</td>')
        for question in questions:
            line.append(_square(index, row, question) if question in marks else "<td></td>")
        remarked = any(mark.remarks for mark in marks.values())
        remarks = [*row.remarks, *[str(Text("See the remarks on the answers."))] * remarked]
        lines.append([*line, f"<td><small>{_text(' '.join(remarks))}</small></td>"])
    numbers = (f'<th class="n" title="{_text(q.title)}">{q.number}</th>' for q in questions)
    head = [*_cells("th", [Text("pupil")]), *_cells("th", [Text("score")], "n"), *numbers]
    return _table(head + _cells("th", [Text("remark")]), lines)


def _square(index: int, row: Row, question: Question) -> str:
    mark = row.results[question]
    said = outcome(question, mark)
    sign = SIGNS[mark.status] if isinstance(said, Text) else _text(said)
    anchor = f"p{index}-{list(row.results).index(question)}"
    link = f'<a href="#{anchor}" title="{_text(said)}">{sign}</a>'
    return f'<td class="n {CLASSES[mark.status]}">{link}</td>'


def _files(rows: Sequence[Row]) -> str:
    return _table(
        _cells("th", [Text("pupil"), Text("file"), Text("remark")]),
        (_cells("td", [row.pupil, row.file, row.problem]) for row in rows),
    )


def _paper(index: int, row: Row) -> str:
    score = f"{_text(row.score)} / {_text(row.out_of)}"
    head = f"<h3>{_text(row.pupil)} · {score} <small>{_text(row.file)}</small></h3>"
    answers = (
        _answer(f"p{index}-{number}", question, mark)
        for number, (question, mark) in enumerate(row.results.items())
    )
    inside = "\n".join([head, *map(_remark, row.remarks), *answers])
    return f'<section class="paper" id="p{index}">{inside}</section>'


def _remark(remark: str) -> str:
    return f'<p class="remark">{_sentence(remark[:1].upper() + remark[1:])}</p>'


def _answer(anchor: str, question: Question, mark: Mark) -> str:
    said = outcome(question, mark)
    points = "" if isinstance(said, Text) else f" / {_text(rounded(question.points))}"
    head = f"<h4>{SIGNS[mark.status]} {_title(question)} <small>{_text(said)}{points}</small></h4>"
    parts = [("code", mark.answer)] * bool(mark.answer) + list(mark.feedback)
    inside = "".join([head, *(_part(*part) for part in parts), *map(_remark, mark.remarks)])
    return f'<div class="answer {CLASSES[mark.status]}" id="{anchor}">{inside}</div>'


def _part(sort: str, text: str) -> str:
    if sort == "svg":  # As an image, it can do nothing but be seen.
        data = b64encode(text.encode(errors="replace")).decode()
        return (
            f'<p><img alt="{_text(Text("The grid"))}" src="data:image/svg+xml;base64,{data}"></p>'
        )
    return f"<pre>{_text(text)}</pre>" if sort == "code" else f"<p>{_sentence(text)}</p>"
