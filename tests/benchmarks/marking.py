"""Mark a class of thirty on two cores: python -m tests.benchmarks.marking [LESSON...].

Every pupil has answered every exercise, which is the most work. Processor time is shown too,
since other programs lengthen the time on the clock.
"""

import contextlib
import io
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlelib.classroom.sandbox.fetching import sandbox
from puzzlelib.cli import main
from tests.classroom.hand_ins import lay, sheet

from .common import Figure

PUPILS = 30


def measure(folder=None, limit=None, lessons=("03",)):
    sandbox()  # It is set up once, at its first use.
    pupils, cores = limit or PUPILS, {}
    if hasattr(os, "sched_setaffinity"):
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(cores)[:2])
    for lesson in lessons:
        with TemporaryDirectory() as scratch:
            names = [f"Pupil {number}" for number in range(pupils)]
            files = {f"{n}.ipynb": sheet(lesson, folder="solutions", name=n) for n in names}
            pile, output = lay(Path(scratch, "pile"), files), Path(scratch, "marks.csv")
            clock, work = time.monotonic(), sum(os.times()[:4])
            with contextlib.redirect_stdout(io.StringIO()):
                assert main(["grade", str(pile), "--output", str(output)]) == 0
            clock, work = time.monotonic() - clock, sum(os.times()[:4]) - work
            marks = output.read_text("utf-8-sig")
            assert "passed" in marks and "not passed" not in marks and "did not run" not in marks
        allowed = 60 if lesson == "03" else 240
        yield Figure(f"{pupils} notebooks of lesson {lesson}", clock, "s", at_most=allowed)
        yield Figure("the same, in processor time", work, "s", at_most=2 * allowed)
    if cores:
        os.sched_setaffinity(0, cores)


if __name__ == "__main__":
    for figure in measure(lessons=sys.argv[1:] or ["01", "03", "12"]):
        print(figure, flush=True)
