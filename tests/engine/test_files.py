"""A file is written whole, or not at all."""

from pathlib import Path

import pytest

from puzzlelib.support.files import write_whole


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def half(path, content):
        with path.open("wb") as file:
            file.write(content[:2])
        raise OSError(28, "No space left on device")

    write_whole(tmp_path / "marks", b"old")
    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(OSError, match="No space"):
        write_whole(tmp_path / "marks", b"new text")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"marks": b"old"}


def test_folders_are_made_only_on_request(tmp_path):
    path = tmp_path / "a" / "b" / ("n" * 255)
    with pytest.raises(FileNotFoundError):
        write_whole(path, b"x")
    write_whole(path, b"x", parents=True)
    assert path.read_bytes() == b"x"
