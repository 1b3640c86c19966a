"""In the sandbox: what `print --run` needs of a kernel."""

from pathlib import Path
from typing import Any

from IPython.utils.capture import capture_output

from ..assigning.teachers_notebook import TeachersNotebook
from ..assigning.whole_class import printed_copy
from ..sandbox.serving import Files, move_in


class Session:
    def __init__(self, files: Files, language: str) -> None:
        self.shell = move_in(files, language)

    def copy_of(self, teachers: TeachersNotebook, seed: str) -> dict[str, Any]:
        teachers.folder = teachers.folder or Path.cwd()
        return printed_copy(teachers, seed)

    async def run(self, source: str) -> tuple[list[dict[str, Any]], list[str]]:
        """What a cell shows, by media type; and the name and the text of its error, if any."""
        code = self.shell.transform_cell(source)
        with self.shell.display_trap, capture_output() as shown:
            result = await self.shell.run_cell_async(source, transformed_cell=code)
        if error := result.error_before_exec or result.error_in_exec:
            return [], [type(error).__name__, str(error)]
        bundles: list[dict[str, Any]] = [{"text/plain": shown.stdout}] * bool(shown.stdout)
        bundles += [output.data for output in shown.outputs]
        return [{k: v for k, v in each.items() if type(v) is not bytes} for each in bundles], []
