"""Run a notebook in a fresh kernel and a scratch folder, and measure what it costs."""

import ast
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbformat import NotebookNode

from authoring.rules import SourceError
from authoring.sources import ROOT
from puzzlelib.classroom.kernel import kernel, run_cell

# What a kernel in the browser lacks, by the name that is imported.
ABSENT = ["matplotlib", "numpy", "pysat", "dask", "distributed", "PIL", "loky", "_multiprocessing"]
CLOCK = "__import__('time').process_time()"
LOADED = f"[name for name in {ABSENT} if name in __import__('sys').modules]"
PEAK = "(lambda r: r.getrusage(r.RUSAGE_SELF).ru_maxrss)(__import__('resource'))"
# The kernel itself may have imported multiprocessing: forget that, so that we see the cells do it.
FORGET = """
import sys
for name in list(sys.modules):
    if name.startswith(("_multiprocessing", "multiprocessing", "concurrent.futures.process")):
        del sys.modules[name]
"""
BLOCK = f"""
class Absent:
    def find_spec(name, path=None, target=None):
        if name in {ABSENT}:
            raise ModuleNotFoundError(f"No module named {{name!r}}", name=name)
sys.meta_path.insert(0, Absent)

# On the site such a cell does not run at all, so forget what it defined before it failed.
shell, before = __import__("IPython").get_ipython(), set()
def remember(cell):
    before.update(shell.user_ns)
def undo(result):
    if not result.success:
        for name in set(shell.user_ns) - before:
            del shell.user_ns[name]
shell.events.register("pre_run_cell", remember)
shell.events.register("post_run_cell", undo)
"""


@dataclass
class Run:
    """What a run cost, and which of the `ABSENT` packages it used."""

    seconds: list[tuple[float, str]]  # Processor time, and the first line of the cell.
    megabytes: int
    packages: list[str]

    def __str__(self) -> str:
        worst, line = max(self.seconds, default=(0, ""))
        slowest = f" (slowest cell {worst:.1f} s: {line[:40]})" if worst > 1 else ""
        return f"{sum(s for s, _ in self.seconds):.1f} s of CPU{slowest}, {self.megabytes} MB"


def execute(notebook: NotebookNode, target: Path, bare: bool = False) -> Run:
    """Fill in the outputs. A `bare` kernel lacks what a browser lacks, and goes on after errors."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, *target.parts[-4 if target.parent.name == "projects" else -3 : -1])
        folder.mkdir(parents=True)
        if (ROOT / "notebooks/data").exists():
            shutil.copytree(ROOT / "notebooks/data", Path(scratch, "notebooks/data"))
        with kernel(folder, 600, PUZZLELIB_SAVES="off") as client:
            _ask(client, "0", after=f"exec({FORGET + BLOCK * bare!r}, {{}})")
            seconds = []
            code = [cell for cell in notebook.cells if cell.cell_type == "code"]
            for count, cell in enumerate(code, 1):
                start = _ask(client, CLOCK)
                cell.outputs, cell.execution_count = run_cell(client, cell.source), count
                seconds.append((_ask(client, CLOCK) - start, cell.source.partition("\n")[0]))
                if not bare:
                    _check(cell)
            return Run(seconds, (_ask(client, PEAK) or 0) // 1024, _ask(client, LOADED))


def _ask(client: Any, expression: str, after: str = "") -> Any:
    """Evaluate an expression in the kernel, leaving no trace in the notebook."""
    request = client.kc.execute(after, silent=True, user_expressions={"it": f"repr({expression})"})
    answer = client.wait_for_reply(request)["content"]["user_expressions"]["it"]
    if answer["status"] != "ok":
        return None
    return ast.literal_eval(ast.literal_eval(answer["data"]["text/plain"]))


def _check(cell: NotebookNode) -> None:
    """Refuse what a reader should not see, and what cannot be the same on the next run."""
    shown = ""
    for output in cell.outputs:
        text = output.get("text") or output.get("data", {}).get("text/plain", "")
        shown += text
        if output.output_type == "error" and "raises-exception" not in cell.metadata.get(
            "tags", []
        ):
            trouble = re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(output.traceback))[-2500:]
        elif output.get("name") == "stderr" or re.search(r" at 0x[0-9a-fA-F]{6}", text):
            trouble = f"a warning or a memory address in the output:\n{text[:600]}"
        else:
            continue
        raise SourceError(f"this cell fails:\n\n{cell.source}\n\n{trouble}")
    if "exercise" in cell.metadata and "✔" not in shown:
        raise SourceError(f"this solution does not pass its check:\n\n{cell.source}\n\n{shown}")
