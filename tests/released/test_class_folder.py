"""A class's folder, with its claims, its earlier versions and its corrected marks."""

import tarfile

from authoring.sources import ROOT
from tests.classroom.in_class import Device, running, small_site


def test_the_class_of_030_opens_whole(tmp_path):
    with tarfile.open(ROOT / "tests/data/released/0.3.0/class-folder.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    with running(tmp_path / "2B", small_site(tmp_path / "kept")) as room:
        ann = Device(room, room.ids[0])
        assert ann.enter().status == 401
        ann.enter(X_Code=room.get("pupils").page.select_one("td.code").text)
        assert ann.get("notes.txt") == b"second"
        earliest = room.get("pupil", pupil=ann.id).page.select("[name=moment]")[-1]["value"]
        room.post("pupil", "restore", pupil=ann.id, moment=earliest)
        assert ann.get("notes.txt") == b"first"
        moodle = room.get("marks", of="test quiz", export="moodle").text
        assert '"ann@example.org","Ann Ash",18,"(2) Nearly"' in moodle
