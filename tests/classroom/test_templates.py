"""Whatever a pupil or a teacher wrote stays text, in every page."""

import json

import pytest
from bs4 import BeautifulSoup

from puzzlelib.classroom.landing import landing_page
from puzzlelib.classroom.marking.marks import Mark, Question, Row
from puzzlelib.classroom.marking.report import SIGNATURE, report
from puzzlelib.course.exercises.feedback import Code, Feedback
from puzzlelib.support.markup import sentence, tag
from puzzlelib.support.text import speaking

TEXT = "\"'><u onclick='x'>&amp;{{ 1 }}"


def shown(html):
    page = BeautifulSoup(html, "html.parser")
    assert not page.select("u, [onclick]")
    return page


@pytest.mark.parametrize(("language", "points"), [("en", "0.75 / 1.5"), ("fr", "0,75 / 1,5")])
def test_every_field_of_the_report(language, points):
    parts = [(sort, TEXT) for sort in ("text", "code", "svg")]
    results = {Question(TEXT, TEXT, 1, TEXT, 1.5): Mark("wrong", 0.5, TEXT, parts, TEXT, [TEXT])}
    rows = [Row(TEXT, TEXT, results, [TEXT]), Row(TEXT, TEXT), Row(TEXT, TEXT, quiet=True)]
    with speaking(language):
        html = report(rows).decode()
    page = shown(html)
    assert SIGNATURE in html  # By this, `grade` knows a page that it may replace.
    assert page.select_one(".paper h3").text == f"{TEXT} · {points} {TEXT}"
    assert page.select_one("th.n[title]")["title"] == page.pre.text == TEXT
    assert all(page.select(link["href"]) for link in page.select("a"))


def test_the_landing_page(tmp_path):
    (tmp_path / "lessons/a b&c").mkdir(parents=True)
    (tmp_path / "lessons/a b&c/lesson.py").touch()
    for language in ("en", "fr"):
        (folder := tmp_path / "notebooks" / language).mkdir(parents=True)
        cells = [{"cell_type": "markdown", "source": [f"# {TEXT}"]}]
        (folder / "a b&c.ipynb").write_text(json.dumps({"cells": cells}))
    link = shown(landing_page(tmp_path, False)).select_one("#fr li a")
    assert link.text == link["title"] == TEXT
    assert link["href"] == "lite/lab/index.html?path=notebooks/fr/a%20b%26c.ipynb"


def test_what_a_kernel_shows():
    page = shown(tag("p", TEXT, tag("b", sentence(f"`{TEXT}`")), class_="a", title=TEXT))
    assert page.p["title"] == page.select_one("p.a > b > code").text == TEXT
    feedback = Feedback(None, TEXT, Code(TEXT))
    feedback.folded = [(TEXT, [TEXT])]
    assert shown(feedback._repr_html_()).text == TEXT * 4
