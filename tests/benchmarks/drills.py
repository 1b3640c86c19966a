"""The wait for a drill's next position, here and in the site's Python, which Node.js runs."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import puzzlelib as pz
from puzzlelib.model.kind import BUILT_IN

POSITIONS = 20


def waits():
    """Milliseconds, the shortest first."""
    found = []
    for technique in (t for kind in BUILT_IN for t in pz.techniques(kind)):
        drill = pz.drill(technique.kind, technique.name, seed=7)
        drill._repr_svg_()
        for _ in range(POSITIONS):
            start = perf_counter()
            drill.next()._repr_svg_()
            found.append(1000 * (perf_counter() - start))
    return sorted(found)


def measure(folder=None, limit=None):
    from puzzlelib.classroom.archive import write_archive
    from puzzlelib.classroom.runtime import fetch_pyodide

    from .common import Figure

    with TemporaryDirectory() as scratch:
        fetch_pyodide(Path(scratch))
        write_archive(archive := Path(scratch, "puzzlelib.zip"))
        runner = Path(__file__).parents[1] / "classroom/pyodide.mjs"
        printed = subprocess.check_output(["node", runner, scratch, archive, __file__])
    for where, times in [("CPython", waits()), ("Pyodide", list(map(float, printed.split())))]:
        yield Figure(f"a drill's next position in {where}, median", median(times), "ms")
        yield Figure(f"the same, longest of {len(times)}", times[-1], "ms", at_most=200)


if sys.platform == "emscripten":
    print(*waits())
elif __name__ == "__main__":
    print(*measure(), sep="\n")
