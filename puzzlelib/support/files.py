"""Writing a file whole, and several files together."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path


def write_whole(
    path: str | os.PathLike[str], content: bytes, *, parents: bool = False, durable: bool = False
) -> None:
    """Write a draft, then rename it: a crash leaves the old file or the new, never half of one.

    A symbolic link is replaced, not followed. With `parents`, missing folders are made. With
    `durable`, it returns only once the disk has the file, which then outlives a power cut.
    """
    file = Path(path)
    if parents:
        file.parent.mkdir(parents=True, exist_ok=True)
    draft = _spare(file)
    try:
        draft.write_bytes(content)
        if durable:
            with draft.open("ab") as stream:
                os.fsync(stream.fileno())
        draft.replace(file)
        if durable and os.name != "nt":  # Windows cannot open a folder.
            folder = os.open(file.parent, os.O_RDONLY)
            with suppress(OSError):  # Nor can every network drive flush one.
                os.fsync(folder)
            os.close(folder)
    finally:
        _remove(draft)


def write_together(contents: Mapping[Path, bytes | None]) -> None:
    """Replace all of these files or, after an error or Ctrl-C, none. None removes a file."""
    drafts = {file: _spare(file) for file in contents}
    # A folder that is in the way is not set aside: it makes the renaming fail.
    aside = {file: _spare(file) for file in contents if file.is_file() or file.is_symlink()}
    with ExitStack() as undo:
        for file, content in contents.items():
            if content is not None:
                undo.callback(_remove, drafts[file])
                drafts[file].write_bytes(content)
        for file, old in aside.items():
            file.replace(old)
            undo.callback(old.replace, file)
        for file in (file for file in contents if contents[file] is not None):
            undo.callback(_remove, file)
            drafts[file].replace(file)
        undo.pop_all()
    for old in aside.values():
        _remove(old)


def _spare(file: Path) -> Path:
    return file.parent / f".{os.urandom(6).hex()}.new"


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
