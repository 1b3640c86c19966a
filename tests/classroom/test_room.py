"""The class's servers: who gets in, and what becomes of each save."""

import json
import random
import threading
import time
from contextlib import suppress
from http.client import HTTPException
from itertools import count, product
from urllib.parse import urlsplit

import pytest

from puzzlelib.classroom.assigning.class_list import Listed, read_list
from puzzlelib.classroom.room import register, work
from puzzlelib.classroom.room.classroom import Classroom
from puzzlelib.classroom.room.work import Work, version_of
from puzzlelib.cli import main
from puzzlelib.course.merging import merged
from puzzlelib.model import PuzzleError
from tests.classroom.hand_ins import code, sheet
from tests.classroom.in_class import LIST, SHEET, Device, notebook, request, running, small_site


@pytest.fixture
def room(tmp_path):
    with running(tmp_path / "2B", small_site(tmp_path / "kept")) as command:
        yield command


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_without_the_class_code_nothing_is_shown_and_guesses_run_out(room):
    ann = room.device(0)
    root = room.door.rsplit("/", 2)[0]
    pages = ["", f"pupil-{ann.id}/", f"pupil-{ann.id}/class/state", "site/lite/a.js", "enter"]
    answers = [request(f"{root}/guess{n}/{page}") for n, page in enumerate(pages * 3)]
    assert [answer.status for answer in answers] == [404] * 10 + [429] * 5
    assert not any("Ann" in answer.text for answer in [*answers, request(f"{root}/")])
    assert request(room.door).status == 429  # Or the limit would tell a right guess.
    assert ann.state()["name"] == "Ann Ash"


def test_a_name_is_claimed_once_and_stays_so(room):
    ann = room.device(0)
    room.restart()
    other = Device(room, ann.id)
    assert ann.state()["code"] == ann.code
    assert ann.code in room.get("pupils").text
    assert other.enter().status == 401
    assert other.enter(X_Code=f" {ann.code.upper()}").status == 200
    tries = [Device(room, ann.id).enter(X_Code=c).status for c in ["wrong"] * 5 + [ann.code]]
    assert tries == [403] * 5 + [429]
    room.post("pupils", "claims")
    assert Device(room, room.ids[1]).enter().status == 401


@pytest.mark.parametrize(("word", "status"), [("yes", 200), ("", 403)])
def test_the_teachers_click(room, word, status):
    other = Device(room, room.device(0).id)
    knock = json.loads(other.enter(X_Knock="new").body)
    assert other.enter(X_Knock=knock["ticket"]).status == 202
    assert room.get().page.select_one("#knocks .code").text == knock["sign"]
    room.post("", "answer", ticket=knock["ticket"], yes=word)
    assert Device(room, room.ids[1]).enter(X_Knock=knock["ticket"]).status == 202
    assert other.enter(X_Knock=knock["ticket"]).status == status


def test_nobody_reads_or_writes_what_is_not_theirs(room):
    ann, elodie = room.device(0), room.device(1)
    ann.put("secret.txt", b"hers alone")
    before = everything(room.folder / "Ann Ash")
    asked = [("GET", "class/state"), ("GET", ""), ("DELETE", "class/state")]
    asked += [(method, "class/files/secret.txt") for method in ("GET", "PUT", "DELETE")]
    for (method, path), cookie, key in product(asked, ["", elodie.cookie], ["", elodie.key]):
        known = version_of(b"hers alone")
        answer = ann.ask(
            path, method, b"x" * (method == "PUT"), Cookie=cookie, X_Key=key, X_Known=known
        )
        assert answer.status in (302, 401)
    assert ann.ask("class/files/secret.txt", Cookie="").status == 401  # A key reads nothing.
    assert everything(room.folder / "Ann Ash") == before
    shown = request(room.door).text + json.dumps(elodie.state())
    assert not [
        it for it in ("example.org", "glasses", ann.code, "<b>") if it in request(room.door).text
    ]
    assert not [it for it in ("example.org", "glasses", ann.code, "secret") if it in shown]

    teacher = urlsplit(room.teacher)
    assert teacher.hostname == "127.0.0.1"
    for page in ["", "pupils", "marks", "tests", "teacher.js"]:
        assert request(f"http://{teacher.netloc}/{'0' * 32}/{page}").status == 403
        assert "Ann" not in request(f"http://{urlsplit(room.door).netloc}{teacher.path}{page}").text


def test_a_browser_is_one_pupils_at_a_time(room):
    ann = room.device(0)
    cy = Device(room, room.ids[2])
    cy.cookie = ann.cookie
    cy.enter()
    assert ann.ask("class/state").status == 401
    assert ann.put("unsent.txt", b"still hers").status == 200
    assert ann.ask("class/state", "DELETE").status == 200
    assert ann.put("unsent.txt", b"too late").status == 401


def test_no_path_leaves_the_folder(room, tmp_path):
    ann = room.device(0)
    ann.put("Notes/a.txt", b"a")
    (room.folder / "Ann Ash/link").symlink_to(room.folder / "_teacher")
    before = everything(tmp_path)
    ups = [
        "../",
        "..%2F",
        "%2e%2e/",
        "..%5C",
        "a/../../",
        "/",
        "%2F",
        "C:/",
        "./",
        "..%20/",
    ]
    ups += ["link/"] * (room.folder / "Ann Ash/link").is_symlink()  # Wine makes none.
    paths = [up + name for up in ups for name in ("_teacher/class.json", "class.json")]
    paths += [
        "CON",
        "nul.txt",
        "a.",
        "a%20",
        "a%00",
        "a%0A",
        "a:b",
        ".hidden",
        "x" * 121,
        "ANNASH~1",
    ]
    paths += ["notes/b.txt", "Notes/A.TXT", "Notes", "Notes/a.txt/b", "e%CC%81", "%ff"]
    for path in paths:
        assert ann.ask(f"class/files/{path}", "PUT", b"x").status == 400, path
        assert ann.ask(f"class/files/{path}").status in (400, 404), path
        assert ann.ask(f"lite/../{path}").status != 200, path
    assert everything(tmp_path) == before


def test_sizes_and_rates_are_refused_with_their_limit(room):
    ann = room.device(0)
    answer = ann.ask("class/files/big", "PUT", Content_Length=str(work.LARGEST + 1))
    assert (answer.status, "10 MB" in answer.text) == (413, True)
    assert ann.put("large", b"x" * work.LARGEST).status == 200
    answer = next(it for _ in range(5000) if (it := ann.put("a", b"same")).status != 200)
    assert (answer.status, "Wait" in answer.text) == (429, True)
    assert room.device(1).put("a", b"b").status == 200


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_HELD", "MOST_KEPT"])
def test_a_folder_cannot_fill_the_disk(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(work, limit, 20)
    monkeypatch.setattr(work, "EVERY", -1)
    own = Work(tmp_path / "own", tmp_path / "earlier")
    with pytest.raises(work.TooLarge):
        for n in range(21):
            own.save(f"{n}", b"x")


@pytest.mark.parametrize("seed", range(25))
def test_devices_that_disagree_lose_nothing(tmp_path, seed):
    """Each adds cells and lines of the record. Requests and their answers are lost at random."""
    draw, own, added = random.Random(seed), Work(tmp_path / "own", tmp_path / "earlier"), []
    devices = [{"cells": [], "lines": [], "known": {}} for _ in range(3)]
    for step in [*range(40), None, None, None]:
        device = draw.choice(devices) if step is not None else devices.pop()
        added.append(mark := f"mark_{len(added)}_")
        device["cells"].append(code(mark) | {"id": mark})
        device["lines"].append(mark)
        if step is not None and draw.random() < 0.3:
            continue
        sent = {
            "a.ipynb": notebook(*device["cells"]),
            "record.jsonl": "\n".join(device["lines"]).encode(),
        }
        for path, data in sent.items():
            own.save(path, data, device["known"].setdefault(path, []))
            device["known"][path].append(version_of(data))
        if draw.random() < 0.2:
            own = Work(own.folder, own.history)  # The server starts again.
        if draw.random() < 0.5:
            device["known"] = {path: [version_of(own.read(path))] for path in sent}
            device["cells"] = merged(json.loads(own.read("a.ipynb")))["cells"]
            device["lines"] = own.read("record.jsonl").decode().split()
    cells = merged(json.loads(own.read("a.ipynb")))["cells"]
    assert sorted(cell["source"] for cell in cells) == sorted(added)
    assert set(own.read("record.jsonl").decode().split()) == set(added)


def test_other_files_are_both_kept_and_an_unseen_version_is_not_deleted(room):
    one, other = room.device(0), Device(room, room.ids[0])
    other.enter(X_Code=one.code)
    one.put("mine.py", b"one")
    other.put("mine.py", b"other")
    one.put("mine.py", b"", "DELETE")
    assert sorted(everything(room.folder / "Ann Ash").values()) == [b"one", b"other"]
    other.put("mine.py", b"", "DELETE")
    assert list(one.state()["files"]) == ["mine (2).py"]


def test_a_server_that_is_killed_in_mid_write_has_a_whole_file(room):
    ann, taken = room.device(0), []

    def save():
        with suppress(OSError, HTTPException):
            for n in count(len(taken)):
                if ann.put("a.ipynb", notebook(code(f"{n:05}" * 100_000))).status == 200:
                    taken.append(n)

    for wait in (0.05, 0.13, 0.21):
        (saving := threading.Thread(target=save)).start()
        time.sleep(wait)
        room.kill()
        saving.join()
        room.restart()
        assert list(ann.state()["files"]) == ["a.ipynb"]
        held = json.loads((room.folder / "Ann Ash/a.ipynb").read_bytes())
        assert int(held["cells"][0]["source"][:5]) >= max(taken, default=0)
        assert not held["metadata"].get("puzzlelib", {}).get("brought")


def test_a_wrong_claim_is_undone_and_destroys_nothing(room):
    ann = room.device(0)
    ann.put("a.txt", b"hers")
    wrong = Device(room, ann.id)
    wrong.enter(X_Code=ann.code)
    wrong.get("a.txt")
    wrong.put("a.txt", b"his")
    wrong.put("b.txt", b"his too")
    room.post("pupil", "undo", pupil=ann.id, entry=1, author=room.ids[2])
    assert wrong.put("c.txt", b"sent after").status == 200
    assert wrong.ask("class/state").status == 401
    assert wrong.enter(X_Code=ann.code).status == 403
    assert list(everything(room.folder / "Ann Ash").values()) == [ann.get("a.txt")] == [b"hers"]
    assert sorted(everything(room.folder / "Cy Cedar").values()) == [b"his", b"his too"]
    own = (classroom := Classroom(room.folder)).work(classroom.pupil(ann.id))
    kept = {data for moment in own.moments() for data in own.as_it_was(moment.id).values()}
    assert kept == {b"hers", b"his", b"his too", b"sent after"}
    assert "Put it back" in room.get("pupil", pupil=ann.id).text
    room.post("pupil", "undo", pupil=ann.id, entry=0)
    assert Device(room, ann.id).enter().status == 200


def test_closed_lessons_and_the_teachers_own_notebooks(room):
    ann = room.device(0)
    assert ann.ask(f"lite/files/{SHEET}").status == 200
    room.post("lessons", "open", open=["00"])
    for spelling in (SHEET, f"x/../{SHEET}", SHEET.replace("01", "%301"), f"/{SHEET}"):
        assert ann.ask(f"lite/files/{spelling}").status == 403
    assert request(f"{room.door}site/lite/files/{SHEET}").status == 302
    assert ann.state()["closed"] == [SHEET]

    answers = ["from puzzlelib.course.exercises import question\nq = question(3)"]
    private = [notebook(code(answers[0])), sheet(folder="solutions"), b"no notebook"]
    private += [notebook({"cell_type": "markdown", "metadata": {}, "source": "Why?\n\nAnswer: 3"})]
    for data in private:
        assert room.post("lessons", "hand_out", {"a.ipynb": data}).status == 400
    ann.put("notes.ipynb", b"her own")
    assert room.post("lessons", "hand_out", {"../notes.ipynb": notebook(code("1"))}).status == 200
    assert sorted(ann.state()["files"]) == ["notes (2).ipynb", "notes.ipynb"]


def test_the_board_repeats_the_checks_and_believes_nothing(room):
    def check(name, status, answer, mistake="<i>No</i>"):
        facts = {"set": "lesson01", "name": name, "status": status, "answer": answer}
        return json.dumps({"is": "check", "mistake": mistake} | facts)

    ann, elodie, cy = map(room.device, range(3))
    ann.put("record.jsonl", "\n".join(check("reach", "wrong", n) for n in (1, 2, 3)).encode())
    lines = [check("reach", "wrong", 1)] * 3 + [check("garden", "right", 0)]
    elodie.put("record.jsonl", "\n".join(lines).encode())
    junk = [None, 3, "x", [], {"a": []}, [[1]]]
    lines = [json.dumps(it) for it in junk] + [
        check(a, b, a, a) for a in junk for b in ("wrong", a)
    ]
    lines += [json.dumps({"is": "vote", "name": "act01-x", "given": it}) for it in junk]
    cy.put("record.jsonl", "\n".join(lines).encode() + b"\n\xff")
    for it in junk:
        cy.put(
            SHEET, json.dumps({"cells": [{"cell_type": it, "source": it}], "metadata": it}).encode()
        )
        cy.state(SHEET)
        for page in ("", "look", "votes", "marks"):
            wanted = {"pupil": cy.id, "exercise": "reach"} | (
                {} if page == "marks" else {"of": "01"}
            )
            assert room.get(page, **wanted).status == 200
    page = room.get(of="01").page
    rows = [row.get_text(" ", strip=True) for row in page.select("tbody tr")]
    assert rows[:2] == [
        "Ann Ash not connected stuck ✘ 3",
        "Élodie <b>Birch</b> not connected ✔ ✘ 1",
    ]
    assert rows[3] == "2 3. How far does it shine? <i>No</i>"


def test_a_list_may_change_and_the_work_follows(tmp_path):
    def listed(*lines):
        return [Listed(name, {"Username": id} if id else {}) for name, id in lines]

    kept = register.Register(tmp_path)
    kept.take(listed(("Ann Ahs", "a"), ("Bo Birch", ""), ("CON", ""), ("_teacher", ""), ("Cy", "")))
    ids = [pupil.id for pupil in kept.pupils]
    assert [pupil.folder for pupil in kept.pupils][2:4] == ["CON_", "_teacher (2)"]
    gone = kept.take(listed(("BIRCH Bo", ""), ("Ann Ash", "a"), ("cy!", "c"), ("Cy?", "d")))
    assert [pupil.id for pupil in kept.pupils][:3] == [ids[1], ids[0], ids[4]]
    assert len({pupil.folder.casefold() for pupil in kept.pupils}) == 4
    assert [pupil.name for pupil in gone] == ["CON", "_teacher"]
    kept.save()
    assert register.Register.read(tmp_path) == kept
    kept.file_in(tmp_path).write_text("{")
    with pytest.raises(PuzzleError, match="damaged"):
        register.Register.read(tmp_path)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (LIST, {"Email address": "ann@example.org"}),
        (
            "Nom;Prénom;Adresse de courriel;Courriel du responsable\nAsh;Ann;a@x;p@x",
            {"Email address": "a@x"},
        ),
        ("Name,ID number,Username\nAnn Ash,007,aash", {"ID number": "007", "Username": "aash"}),
        ("Ann Ash,a@x.org\nBo Birch,b@x.org", {"Email address": "a@x.org"}),
        ("Ann Ash\nBo Birch", {}),
    ],
)
def test_the_identifiers_of_a_list(tmp_path, text, found):
    (tmp_path / "list.csv").write_text(text, "utf-8")
    assert read_list(tmp_path / "list.csv")[0] == ("Ann Ash", found)


def test_one_command_serves_a_class_at_a_time(room, tmp_path, capsys):
    assert main(["class", str(room.folder), "--no-browser"]) == 2
    assert main(["class", str(tmp_path / "other"), "--no-browser"]) == 2
    said = capsys.readouterr().err
    assert "already running" in said and "--pupils" in said
