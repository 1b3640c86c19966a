"""A class under load: python -m tests.benchmarks.room [PUPILS [SECONDS]].

The pupils are threads that speak as the site does, on the cores of the server. All arrive at once,
and fetch what a first lesson needs. Each then saves a solved sheet and their record every second,
and asks for the state, while the teacher's board is polled as its page does.
"""

import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier

from tests.benchmarks.common import Figure
from tests.classroom.hand_ins import sheet
from tests.classroom.in_class import SHEET, Command, Device

NOT_AT_FIRST = re.compile(r"lite/files/|\.zip$(?<!stdlib.zip)")
POLL, SOON = 0.5, 0.35  # as in teacher.js; from a change to its sending, in keeper.js and class.js


def pupil(room, id, together, seconds, made):
    """Return the time to arrive, the bytes that it took, and the last save."""
    device, record = Device(room, id), b""
    together.wait()
    start = time.monotonic()
    assert device.enter().status == 200
    names = [n for n in json.loads(device.ask("build.json").body) if not NOT_AT_FIRST.search(n)]
    answers = (device.ask(name, Accept_Encoding="gzip") for name in names)
    size = sum(len(answer.body) for answer in answers)
    arrived = time.monotonic() - start
    together.wait()
    start = time.monotonic()
    for n in range(1, seconds + 1):
        made[id, n] = start + n - 1  # A save that is late is no less due.
        time.sleep(max(0, made[id, n] + SOON - time.monotonic()))
        facts = {"set": "lesson01", "name": "reach", "status": "wrong", "answer": n, "mistake": ""}
        record += json.dumps({"is": "check"} | facts).encode() + b"\n"
        work = SOLVED.replace(b"STAMP", f"{id} {n}".encode())
        assert [device.put(SHEET, work).status, device.put("record.jsonl", record).status] == [
            200
        ] * 2
        device.state(SHEET)
    return arrived, size, {SHEET: work, "record.jsonl": record}


SOLVED = sheet(folder="solutions", saved="STAMP", padding="." * 250_000)  # as large as a lesson


def measure(folder=None, limit=None, pupils=40, seconds=60):
    with TemporaryDirectory() as scratch:
        names = [f"Pupil {n}" for n in range(1, pupils + 1)]
        Path(scratch, "class.csv").write_text("\n".join(names))
        words = ["class", Path(scratch, "work"), "--pupils", Path(scratch, "class.csv")]
        with closing(Command(*words, "--host", "127.0.0.1", "--port", 0)) as room:
            ids, together, made, seen = room.ids, Barrier(pupils), {}, {}
            with ThreadPoolExecutor(pupils) as pool:
                running = [pool.submit(pupil, room, id, together, seconds, made) for id in ids]
                while len(seen) < pupils * seconds:
                    is_over = all(each.done() for each in running)
                    rows = room.get(of="01").text.split("<tr><th>")[2 : pupils + 2]
                    for id, row in zip(ids, rows):
                        for n in range(int((re.search(r"✘ (\d+)", row) or [0, 0])[1])):
                            seen.setdefault((id, n + 1), time.monotonic())
                    if is_over:
                        break
                    time.sleep(POLL)
                arrivals, sizes, last = zip(*(each.result() for each in running))
        lost = sum(
            Path(scratch, "work", name, path).read_bytes() != data
            for name, files in zip(names, last)
            for path, data in files.items()
        )
    behind = sorted(seen[key] - made[key] for key in seen)
    yield Figure(f"{pupils} pupils have {sizes[0] / 1e6:.0f} MB each, the last", max(arrivals), "s")
    yield Figure(f"saves of {len(SOLVED) / 1e3:.0f} kB", len(made))
    yield Figure("the board is behind, median", behind[len(behind) // 2], "s")
    yield Figure("the board is behind, at worst", behind[-1], "s", at_most=2)
    yield Figure(
        "saves never shown, and files that differ", len(made) - len(seen) + lost, at_most=0
    )


if __name__ == "__main__":
    print(*measure(None, None, *map(int, sys.argv[1:])), sep="\n")
