"""The examples of docs/authoring.md, so that the tests hold the manual to its word."""

import re

from authoring.sources import ROOT

BLOCKS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/authoring.md").read_text("utf-8"), re.S)
LESSON, SHEET = (next(block for block in BLOCKS if mark in block) for mark in ("act20", "lesson20"))
