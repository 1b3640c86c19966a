"""What is to be marked together: by `grade`, or at the desk."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..assigning.class_list import Listed
from .files import File
from .keys import Key
from .teachers_key import TeachersKey


@dataclass
class Heap:
    source: Path  # The teacher's corrections are kept with it.
    files: Callable[[], list[File]]  # as they are now
    notebook: Path | None = None  # the teacher's, if this is a test
    listed: Sequence[Listed] = ()
    tests: Sequence[Path] = ()  # The class's, which this leaves out.

    def key(self) -> Key:
        return TeachersKey(self.notebook, self.source) if self.notebook else Key()
