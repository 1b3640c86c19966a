"""Download all my work, Bring my work back, and the reminder to keep a copy."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from puzzlelib.cli import main
from tests.browser.pupil import follow, grid_of, index_of, saved
from tests.browser.school import RELEASED, button, with_storage_of
from tests.classroom.hand_ins import code, marks_in, sheet, zipped

FIRST = "notebooks/en/00-deduce-or-guess.ipynb"
SHEET = "exercises/en/03-nonogram-extreme-placements.ipynb"
STORED = """import("./lite/extensions/puzzlelib-course/site/storage.js").then(it => it.files())
    .then(files => files.map(file => file.path))"""
OWN = json.dumps({"cells": [code("import puzzlelib") | {"id": "a"}], "metadata": {}}).encode()


def members(archive):
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def bring(tab, files):
    """On the home page. Return what it says."""
    status = tab.page.locator("#en [role=status]")
    status.evaluate("it => it.textContent = ''")
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    tab.page.locator("#en .work input[type=file]").set_input_files(chosen)
    expect(status).not_to_be_empty()
    return status.inner_text()


def downloaded(tab, press="Download all my work"):
    with tab.page.expect_download() as download:
        button(tab, press).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def clear(tab):
    tab.page.once("dialog", lambda dialog: dialog.accept())
    button(tab, "Clear it for the next pupil").click()
    expect(tab.page.locator("#en [role=status]")).to_contain_text("ready for the next")


def packings(files):
    """The same files, as they may come back."""
    under = {f"Pupil C (1)/{name}": data for name, data in files.items()}
    litter = {"__MACOSX/Pupil C (1)/._a.ipynb": b"\0", "Pupil C (1)/.DS_Store": b"\0"}
    yield {"Pupil C.zip": zipped(files)}
    yield {"Pupil C (2).zip.txt": zipped(files)}
    yield {"Archive.zip": zipped(under | litter | {"Pupil C (1)/": b""})}
    yield {"a.zip": zipped({f"b/{n}".replace("/", "\\"): data for n, data in under.items()})}
    yield {"mail.zip": zipped({"Pupil C.zip": zipped(files), "Thumbs.db": b"\0"})}
    for ending in (".json", ".txt"):
        yield {"a.zip": zipped({name + ending: data for name, data in under.items()})}
    yield {"a.zip": zipped({n.replace(".ipynb", " (1).ipynb"): d for n, d in files.items()})}


def test_however_it_was_packed_an_archive_restores_the_same_files(visit):
    tab, released = visit(plain_http=True), members(RELEASED / "0.2.0/all-my-work.zip")
    released = {name: released[name] for name in (SHEET, FIRST)}
    bring(tab, {"Pupil C.zip": zipped(released | {"été/Mine.ipynb": OWN, "été/a.txt": b"a"})})
    present = members(io.BytesIO(downloaded(tab)[1]))
    for files in (released, {name: data for name, data in present.items() if "a.txt" not in name}):
        renamed = {f"x{n} (1).ipynb.json": data for n, data in enumerate(files.values())}
        for chosen in [*packings(files), renamed]:
            clear(tab)
            assert bring(tab, chosen) == f"Files brought back: {len(files)}.", list(chosen)
            assert sorted(tab.page.evaluate(STORED)) == sorted(files)
            expect(tab.page.locator("#en label input")).to_have_value("Pupil C")
    assert "already here" in bring(tab, chosen)
    expect(tab.page.locator("#en .own a")).to_have_text(["été/Mine"])

    nothing = [b"", b"text", zipped({}), zipped({"a/photo.png": b"x"}), zipped(present)[:-99]]
    for data in [*nothing, b"{}", b'{"cells": [1]}', zipped({FIRST: b"{"})]:
        assert "could not be brought back" in bring(tab, {"a.zip": data})
    assert f"not brought back: {FIRST}" in bring(tab, {"a.zip": zipped(present | {FIRST: b"{"})})
    classes = zipped({f"{who}/{FIRST}": released[FIRST] for who in ("Pupil A", "Pupil B")})
    for data in (classes, (RELEASED / "0.2.0/handed-in.zip").read_bytes()):
        assert "several pupils" in bring(tab, {"class.zip": data})
    assert sorted(tab.page.evaluate(STORED)) == sorted([*files, "été/a.txt"])


def test_one_pupils_work_is_merged_with_the_newer_in_view(visit, tmp_path):
    def archive(day, answers, record):
        notebook = sheet("03", answers, name="Pupil A", saved=f"2025-01-0{day}T10:00:00.000Z")
        return {"Pupil A.zip": zipped({SHEET: notebook, "record.jsonl": record, "a.txt": str(day)})}

    tab = visit(plain_http=True)
    lines = [json.dumps({"at": f"2025-01-0{day}T10:00:00.000Z"}) + "\n" for day in (1, 2)]
    older = archive(1, {"seven": 'seven = "???####???"', "how_many": "how_many = 5"}, lines[0])
    bring(tab, archive(2, {"how_many": "how_many = 15"}, lines[1]))
    assert "both are kept: see a (2).txt" in bring(tab, older)
    name, content = downloaded(tab)
    record = members(io.BytesIO(content))["record.jsonl"].splitlines()
    assert sorted(map(str, map(json.loads, record))) == [str(json.loads(it)) for it in lines]
    (tmp_path / name).write_bytes(content)
    assert main(["grade", str(tmp_path / name), "--output", str(tmp_path / "marks.csv")]) == 0
    row, *_ = marks_in(tmp_path / "marks.csv")
    assert (row["pupil"], row["seven"]) == ("Pupil A", "passed")

    follow(tab, tab.page.locator(".resume:visible"), "Exercises 03")
    texts, at = [cell["source"] for cell in tab.cells()], index_of(tab, "how_many = 15")
    assert 'seven = "???####???"' in texts and "how_many = 5" in texts[at + 1]
    saved(tab)
    held = json.loads(members(io.BytesIO(downloaded(visit(tab=tab, plain_http=True))[1]))[SHEET])
    assert "brought" not in held["metadata"]["puzzlelib"]
    assert held["metadata"]["puzzlelib"]["saved"].startswith("2025-01-02")  # A merge is no work.


def test_another_pupils_work_is_never_mixed_in(visit):
    tab = visit(plain_http=True)
    first = {"Pupil A.zip": zipped({"Mine.ipynb": OWN, "record.jsonl": "{}\n"})}
    second = {"Pupil B.zip": zipped({SHEET: sheet("03", {"seven": "seven = 7"})})}
    bring(tab, first)
    asked = bring(tab, second)
    assert "Pupil A" in asked and "Pupil B" in asked
    button(tab, "Cancel").click()
    assert tab.page.evaluate(STORED) == ["Mine.ipynb", "record.jsonl"]

    bring(tab, second)
    name, content = downloaded(tab, "1. Download the work that is here")
    assert name == "Pupil A.zip" and "Mine.ipynb" in members(io.BytesIO(content))
    button(tab, "2. Clear it, and bring my file").click()
    expect(tab.page.locator("#en label input")).to_have_value("Pupil B")
    assert tab.page.evaluate(STORED) == [SHEET]
    assert "Pupil A" in bring(tab, {"Pupil B.zip": content})  # The name follows the work.
    button(tab, "It is all mine: put it together").click()
    expect(tab.page.locator("#en .own a")).to_have_text(["Mine"])


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_what_a_release_set_aside_is_linked(visit, release):
    spare = FIRST.replace(".ipynb", ".kept-1.ipynb")
    tab = with_storage_of(release, visit(), kept={spare: FIRST})
    follow(tab, tab.page.locator("#en .own a").filter(has_text="kept-1"), "00.")
    assert grid_of(tab, '"heart"').rows[1][0] == "#"


def test_a_game_of_the_second_release_joins_todays(visit):
    tab = visit(FIRST)
    tab.page.on("dialog", lambda dialog: dialog.accept())
    grid_of(tab, '"heart"').click((0, 0))
    button(tab, "More").click()
    tab.page.locator(".pz-more input[type=file]").set_input_files(
        RELEASED / "0.2.0/all-my-work.zip"
    )
    with tab.page.expect_navigation():
        button(tab, "It is all mine: put it together").click()
    assert grid_of(tab.wait_until_live(), "first-akari").rows[0][0] == "*"
    assert grid_of(tab, '"heart"').rows[:2] == ["#????", "?????"]
    assert "move r5c3=1" in tab.cells()[index_of(tab, '"heart"') + 1]["source"]


@pytest.mark.parametrize("granted", [False, True])
def test_a_copy_is_asked_for_only_where_the_browser_may_erase_the_work(visit, granted):
    tab = visit()
    tab.page.add_init_script(f"""
        navigator.storage.persist = async () => (window.asked = true);
        navigator.storage.persisted = async () => Boolean(window.asked) && {json.dumps(granted)};
        const plain = window.setTimeout;
        window.setTimeout = (act, delay, ...rest) => plain(act, delay === 6e5 ? 0 : delay, ...rest);
    """)
    keep = visit(FIRST, tab).panel.get_by_role("button", name="Keep a copy")
    expect(keep).to_be_hidden()
    grid_of(tab, '"heart"').click((1, 0))
    tab.page.wait_for_function("window.asked")
    expect(keep).to_be_visible(visible=not granted)
    expect(tab.page.locator(".pz-reminder")).to_be_visible(visible=not granted)
    expect(visit(tab=tab).page.locator(".resume:visible")).to_contain_text("00.")
    expect(button(tab, "Keep a copy")).to_be_visible(visible=not granted)
    if not granted:
        tab.page.locator("#en label input").fill("Pupil A")
        assert FIRST in members(io.BytesIO(downloaded(tab, "Keep a copy")[1]))
        expect(button(tab, "Keep a copy")).to_be_hidden()
