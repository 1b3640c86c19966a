"""The numbers of the lessons that the teacher's guide plans an hour for."""

import re

from authoring.sources import ROOT

TAUGHT = re.findall(r"^\| \[(\d\d) ", (ROOT / "docs/teaching.md").read_text("utf-8"), re.MULTILINE)
assert len(TAUGHT) >= 16
