"""Whatever a pupil or a teacher wrote stays text, in every page."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from authoring.sources import ROOT
from puzzlelib.classroom.home import home_page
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


def test_the_home_page(tmp_path):
    (tmp_path / "lessons/1 b&c").mkdir(parents=True)
    (tmp_path / "lessons/1 b&c/lesson.py").touch()
    for language in ("en", "fr"):
        (folder := tmp_path / "notebooks" / language).mkdir(parents=True)
        cells = [{"cell_type": "markdown", "source": [f"# {TEXT}"]}]
        (folder / "1 b&c.ipynb").write_text(json.dumps({"cells": cells}))
    link = shown(home_page(tmp_path, False)).select_one("#fr li a")
    assert link.text == link["title"] == TEXT
    assert link["href"] == "lite/lab/index.html?path=notebooks/fr/1%20b%26c.ipynb"
    assert shown(home_page(tmp_path, False, Path(TEXT))).select_one(".work code").text == TEXT


def test_every_lesson_has_its_card_on_the_home_page():
    page = BeautifulSoup(home_page(ROOT, False), "html.parser")
    numbers = sorted(folder.name[:2] for folder in ROOT.glob("lessons/[0-9]*"))
    lessons = page.select("#fr .lesson")
    assert sorted(lesson.select_one(".title").text[:2] for lesson in lessons) == numbers
    pictures = [page.find(id=lesson.use["href"][1:]).svg for lesson in lessons]
    assert len(set(map(str, pictures))) == len(numbers)
    for lesson in lessons:
        needs, number = lesson.select_one(".needs").text, lesson.select_one(".title").text[:2]
        assert "Python" in needs
        assert all(n in numbers and n < number for n in re.findall(r"\d+", needs))
    for code, readme in [("en", "README.md"), ("fr", "README.fr.md")]:
        title = page.select_one(f"#{code} h1").text
        assert (ROOT / readme).read_text("utf-8").startswith(f"# {title}\n")


def test_what_a_kernel_shows():
    page = shown(tag("p", TEXT, tag("b", sentence(f"`{TEXT}`")), class_="a", title=TEXT))
    assert page.p["title"] == page.select_one("p.a > b > code").text == TEXT
    feedback = Feedback(None, TEXT, Code(TEXT))
    feedback.folded = [(TEXT, [TEXT])]
    assert shown(feedback._repr_html_()).text == TEXT * 4
