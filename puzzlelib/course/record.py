"""The pupil's record: what outlives a notebook. The extension writes it; see its record.js."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

RECORD = "record.jsonl"


def entries(text: str, sort: str) -> Iterator[dict[str, Any]]:
    """The entries of one sort, oldest first. A line that was damaged is passed over."""
    for line in text.split("\n"):
        with suppress(ValueError, LookupError, TypeError):
            if (entry := json.loads(line))["is"] == sort:
                yield entry
