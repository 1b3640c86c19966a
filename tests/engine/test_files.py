"""A file is written whole, or not at all."""

from contextlib import nullcontext
from itertools import count
from pathlib import Path

import pytest

from puzzlelib.support.files import write_together, write_whole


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


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
def test_files_are_replaced_together_wherever_it_fails(tmp_path, monkeypatch, error):
    def failing(method):
        def call(*arguments):
            if next(steps) == fatal:
                raise error
            return method(*arguments)

        return call

    old, new = {"a": b"1", "b": b"2", "gone": b"3"}, {"a": b"4", "b": b"5", "c": b"6"}
    write_together({tmp_path / name: content for name, content in old.items()})
    for name in ("write_bytes", "replace"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))
    for fatal in range(10):  # Three drafts, three files set aside, and three put in place.
        steps = count()
        with pytest.raises(error) if fatal < 9 else nullcontext():
            write_together({tmp_path / name: new.get(name) for name in old | new})
        found = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
        assert found == (old if fatal < 9 else new)


def test_a_folder_in_the_way_of_one_file_spares_the_other(tmp_path):
    (tmp_path / "page").write_bytes(b"old")
    (tmp_path / "key").mkdir()
    with pytest.raises(OSError):
        write_together({tmp_path / "page": b"new", tmp_path / "key": b"new"})
    assert (tmp_path / "page").read_bytes() == b"old" and len(list(tmp_path.iterdir())) == 2
