"""Importing the library, a first drill, and printing sheets."""

import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import puzzlelib as pz
from puzzlelib.model.kind import BUILT_IN

from .common import Figure, timed

IMPORT = "import time; t = time.perf_counter(); import puzzlelib; print(time.perf_counter() - t)"


def measure(folder, limit):
    runs = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(9)]
    yield Figure("`import puzzlelib`, median", 1000 * median(runs), "ms", at_most=100)
    _, first = timed(lambda: pz.drill("akari", "lit-cell")._repr_svg_())
    yield Figure("the first drill of a kernel, which loads the widget libraries", first, "ms")
    for kind in BUILT_IN:
        with TemporaryDirectory() as scratch:
            words = ["sheets", kind, "--level=4", "--seed=1", f"--output={scratch}/sheets.pdf"]
            start = perf_counter()
            subprocess.run(
                [sys.executable, "-m", "puzzlelib", *words], check=True, capture_output=True
            )
        yield Figure(
            f"thirty 10x10 {kind} sheets, level 4", perf_counter() - start, "s", at_most=120
        )
