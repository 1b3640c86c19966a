"""The pupil's record: what outlives a notebook. The extension writes it; see its record.js."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from hashlib import sha256
from typing import Any

RECORD = "record.jsonl"

# The source of each of the pupil's functions, under a key such as "03/both_times".
passed: dict[str, str] = {}  # The last that passed in this browser: only these run by themselves.
brought: dict[str, str] = {}  # A later one, from anywhere else.
send: Callable[[dict[str, Any]], None] = lambda entry: None  # noqa: E731 (`live` sets it)
report = send  # The same, for what only the board of a class reads.
practised: list[dict[str, Any]] = []  # the entries "review" and "solved", each sort oldest first
_on_the_way: list[dict[str, Any]] = []  # those that were sent, and have not come back
ahead: float = time.localtime().tm_gmtoff  # seconds from this clock to the pupil's local time


def today() -> date:
    return datetime.fromtimestamp(time.time() + ahead, UTC).date()


def add(entry: dict[str, Any]) -> None:
    practised.append(entry)
    _on_the_way.append(entry)
    send(entry)


def solved(what: str, kind: str, which: str, now: bool = False) -> bool:
    """Is this rung, puzzle of the day or review done? If it is `now`, that is noted, once."""
    entry = {"is": "solved", "what": what, "kind": kind, "which": which}
    before = any(entry.items() <= other.items() for other in practised)
    if now and not before:
        add(entry)
    return now or before


def entries(text: str, sort: str) -> Iterator[dict[str, Any]]:
    """The entries of one sort, oldest first. A line that was damaged is passed over."""
    for line in text.split("\n"):
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if (entry := json.loads(line))["is"] == sort:
                yield entry


def carry(text: str, seen: list[str]) -> None:
    """Take a record. The browser says which functions it has `seen` pass, in order."""
    stored = [*entries(text, "review"), *entries(text, "solved")]
    _on_the_way[:] = [e for e in _on_the_way if not any(e.items() <= s.items() for s in stored)]
    practised[:] = stored + _on_the_way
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
        send({"is": "function", "name": key, "source": source, "digest": _digest(key, source)})


def _digest(key: str, source: str) -> str:
    return sha256(json.dumps([key, source]).encode()).hexdigest()
