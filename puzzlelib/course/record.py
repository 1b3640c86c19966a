"""The pupil's record: what outlives a notebook. The extension writes it; see its record.js."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

RECORD = "record.jsonl"

# The source of each of the pupil's functions, under a key such as "03/both_times".
passed: dict[str, str] = {}  # The last that passed in this browser: only these run by themselves.
brought: dict[str, str] = {}  # A later one, from anywhere else.
send: Callable[[dict[str, str]], None] = lambda entry: None  # noqa: E731 (`live` sets it)


def entries(text: str, sort: str) -> Iterator[dict[str, Any]]:
    """The entries of one sort, oldest first. A line that was damaged is passed over."""
    for line in text.split("\n"):
        with suppress(ValueError, LookupError, TypeError):
            if (entry := json.loads(line))["is"] == sort:
                yield entry


def carry(text: str, seen: list[str]) -> None:
    """Take the functions of a record. The browser says which it has `seen` pass, in order."""
    found = {}
    for entry in entries(text, "function"):
        key, source = str(entry.get("name")), str(entry.get("source"))
        found[digest := _digest(key, source)] = key, source
        brought[key] = source
        if digest in seen:
            del brought[key]
    passed.update(found[digest] for digest in seen if digest in found)


def keep(key: str, source: str) -> None:
    """A function has passed its check."""
    if brought.pop(key, None) or passed.get(key) != source:
        passed[key] = source
        send({"name": key, "source": source, "digest": _digest(key, source)})


def _digest(key: str, source: str) -> str:
    return sha256(json.dumps([key, source]).encode()).hexdigest()
