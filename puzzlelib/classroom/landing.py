"""The site's first page: the course's contents in the reader's language. See site/landing.js."""

import json
import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from ..course import EXTENSION
from ..model import Text, language, set_language
from .runtime import LARGE

OURS = f"lite/extensions/{EXTENSION.name}"
STYLE = """
:root { color-scheme: light dark; --accent: #1d5fc2; --on: #fff; --soft: #8883 }
@media (prefers-color-scheme: dark) { :root { --accent: #7db3ff; --on: #111 } }
body { font: 1.05rem/1.5 system-ui, sans-serif; max-width: 44rem; margin: auto; padding: 1rem }
[hidden], :root:lang(en) section:lang(fr), :root:lang(fr) section:lang(en) {
    display: none !important }
nav { display: flex; align-items: center; gap: .3rem }
nav b { flex: 1 }
nav a { padding: .6rem; border-radius: .5rem }
:root:lang(en) nav a:lang(en), :root:lang(fr) nav a:lang(fr) {
    background: var(--soft); color: inherit; text-decoration: none }
h1 { font-size: 1.7rem; line-height: 1.2; margin-bottom: .5rem }
a { color: var(--accent) }
.start, .pz-button { display: inline-block; margin: .3rem .4rem .3rem 0; padding: .6rem 1.2rem;
    border: 1px solid var(--accent); border-radius: .5rem; background: none; color: var(--accent);
    font: inherit; text-decoration: none; cursor: pointer }
.resume, .resume[hidden] + .start { background: var(--accent); color: var(--on); font-weight: bold }
label, input { display: block; max-width: 100%; margin-bottom: .4rem; font: inherit }
ul { list-style: none; padding: 0 }
li { display: flex; gap: 1rem; border-bottom: 1px solid var(--soft) }
li a { padding: .55rem 0 }
li a:first-child { flex: 1 }
.begun::before { content: "● " }
"""
CHOOSE_LANGUAGE = """
const spoken = navigator.languages.map((l) => l.slice(0, 2)).find((l) => /en|fr/.test(l));
document.documentElement.lang = localStorage.getItem("puzzlelib language") ?? spoken ?? "en";
"""


def said(text: Text, code: str) -> str:
    """A sentence in a given language, whichever is in use."""
    before = language()
    set_language(code)
    try:
        return str(text)
    finally:
        set_language(before)


def landing_page(course: Path, solutions: bool) -> str:
    """The page's HTML. Every link is relative, so the site works under any path."""
    sections = "".join(_section(course, code, solutions) for code in ("en", "fr"))
    # Python downloads while the pupil reads this page.
    ahead = "".join(f'<link rel="prefetch" href="lite/static/pyodide/{name}">' for name in LARGE)
    return (
        '<!doctype html><html><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>puzzlelib</title><link rel="icon" href="data:,"><style>{STYLE}</style>{ahead}'
        f'<script>{CHOOSE_LANGUAGE}</script><script type="module" src="{OURS}/site/landing.js">'
        '</script></head><body><nav><b>puzzlelib</b><a href="#en" lang="en">English</a>'
        f'<a href="#fr" lang="fr">Français</a></nav><main>{sections}</main></body></html>'
    )


def _section(course: Path, code: str, solutions: bool) -> str:
    def say(text: Text) -> str:
        return escape(said(text, code))

    def link(path: Path, words: str, style: str = "") -> str:
        name = quote(path.relative_to(course).as_posix())
        return (
            f'<a href="lite/lab/index.html?path={name}" data-path="{name}" '
            f'title="{escape(_title(path))}" class="{style}">{words}</a>'
        )

    def item(lesson: Path) -> str:
        beside = [("exercises", Text("exercises"))] + [("solutions", Text("answers"))] * solutions
        others = [(course / folder / code / lesson.name, say(words)) for folder, words in beside]
        links = [link(path, words) for path, words in others if path.exists()]
        return f"<li>{link(lesson, escape(_title(lesson)))}{''.join(links)}</li>"

    lessons = sorted((course / "notebooks" / code).glob("*.ipynb"))
    projects = sorted((course / "notebooks" / code).glob("projects/*.ipynb"))
    about = Text(
        "A course on logical deduction, through Akari, nonograms, Fillomino and Minesweeper. "
        "It runs in this browser: there is nothing to install, and no account."
    )
    your_work = Text(
        "Your work is saved as you go, in this browser only, and a dot marks what you have begun. "
        "On a shared computer, download it before you leave."
    )
    return (
        f'<section id="{code}" lang="{code}"><h1>{say(Text("Deduce, never guess"))}</h1>'
        f'<p>{say(about)}</p><p><a class="start resume" hidden>{say(Text("Continue:"))} <span>'
        f"</span></a>{link(lessons[0], say(Text('Start in English')), 'start')}</p>"
        f"<h2>{say(Text('Lessons'))}</h2><ul>{''.join(map(item, lessons))}</ul>"
        f"<h2>{say(Text('Projects'))}</h2><ul>{''.join(map(item, projects))}</ul>"
        f'<h2>{say(Text("Your work"))}</h2><div class="work"><p>{say(your_work)}</p></div>'
        "</section>"
    )


def _title(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    prose = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    heading = re.search(r"^# (.+)", prose, re.MULTILINE)
    return re.sub("[`*]", "", heading[1]) if heading else notebook.stem
