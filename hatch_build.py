"""The wheel carries the course, for `puzzlelib init`, and nothing that lies beside it."""

import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Course(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":  # It reads the clone itself.
            return
        sys.path.insert(0, self.root)
        from puzzlelib.classroom.published import as_built, built_files, source_files

        root = Path(self.root)
        for name in [*source_files(root), *built_files(root, solutions=True)]:
            as_built(root, name)
            build_data["force_include"][name] = f"puzzlelib/material/{name}"
