"""Writing a file whole."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: str | os.PathLike[str], content: bytes, *, parents: bool = False) -> None:
    """Write a draft, then rename it: a crash leaves the old file or the new, never half of one.

    A symbolic link is replaced, not followed. With `parents`, missing folders are made.
    """
    file = Path(path)
    if parents:
        file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.parent / f".{os.urandom(6).hex()}.new"
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()
