"""One call gives the same results wherever it runs, for a function that has no file."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from tests.experiments.test_run import Spy, notebook

SOURCE = """
from functools import cache
from random import Random
import puzzlelib as pz

@cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

def trial(size, seed):
    if seed == 2:
        pz.set_language("klingon")
    return {"x": Random(seed).random() * fibonacci(size), "odd": seed % 2 == 1}
"""


def experiment(executor=None):
    results = xp.run(notebook(SOURCE), {"size": [5, 60]}, 6, executor=executor)
    assert len(results.failures) == 2
    return results


def test_threads():
    with ThreadPoolExecutor(2) as executor:
        assert experiment(executor) == experiment()


def test_processes_that_are_not_forked_and_speak_the_same_language():
    pz.set_language("fr")
    try:
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
            assert experiment(executor) == experiment()
    finally:
        pz.set_language("en")


def test_all_cores():
    with xp.all_cores() as executor:
        assert experiment(executor) == experiment()
        methods = {"f": [notebook("def trial(n): return -n"), abs]}
        results = xp.run(lambda f, seed: f(seed), methods, 2, executor=executor)
        assert results.values() == [0, -1, 0, 1]
        locked = notebook("def trial(seed): return lock.locked()", lock=threading.Lock())
        with pytest.raises(pz.PuzzleError, match="cannot be sent"):
            xp.run(locked, executor=executor)


def test_a_local_dask_cluster():
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={
                "allowed_failures": 0,
                "dashboard": False,
                "dashboard_address": "127.0.0.1:0",
            },
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert experiment(client.get_executor()) == experiment()
        fatal = notebook("import os\ndef trial(seed): os._exit(1)")
        with pytest.raises(pz.PuzzleError, match=r"worker died.*kept: 0 of 1.*same call"):
            xp.run(fatal, seeds=1, executor=client.get_executor())


def test_a_dead_worker_is_reported_and_the_run_resumes(tmp_path):
    source = "import os\ndef trial(seed): return os._exit(1) if seed == 3 and DIES else seed"
    options = {"seeds": 5, "journal": tmp_path / "j", "version": "1"}
    with (
        pytest.raises(pz.PuzzleError, match=r"worker died.*kept: 3 of 5"),
        xp.all_cores(1) as executor,
    ):
        xp.run(notebook(source, DIES=True), executor=executor, **options)
    assert xp.run(lambda seed: -seed, **options).values() == [0, 1, 2, -3, -4]


INTERRUPTED = """
import time
from puzzlelib import experiments as xp

def trial(seed):
    if seed == 3:
        print("busy", flush=True)
        time.sleep(600)
    return seed

with xp.all_cores(1) as executor:
    xp.run(trial, seeds=50, executor=executor, journal="j")
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_says_what_was_kept_and_nothing_else(tmp_path):
    command = [
        sys.executable,
        "-c",
        "import signal; signal.signal(2, signal.default_int_handler)" + INTERRUPTED,
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as child:
        assert child.stdout.readline() == "busy\n"
        os.killpg(child.pid, signal.SIGINT)
        _, said = child.communicate(timeout=120)
    kept = (tmp_path / "j").read_text().count('"seed"')
    assert f"KeyboardInterrupt: Trials kept: {kept} of 50, in j. Run the same call" in said
    assert said.count("Traceback") == 1 and "InvalidStateError" not in said


def test_trials_that_ended_unseen_survive_an_interruption(tmp_path):
    class Interrupted(Executor):
        def submit(self, function, *arguments):
            if arguments[-1] == 3:
                raise KeyboardInterrupt
            future = Future()
            future.set_result(function(*arguments))
            return future

    options, spy = {"seeds": 5, "journal": tmp_path / "j", "version": "1"}, Spy()
    with pytest.raises(KeyboardInterrupt):
        xp.run(lambda seed: seed, executor=Interrupted(), **options)
    assert xp.run(lambda seed: spy.see(seed) or seed, **options).values() == [0, 1, 2, 3, 4]
    assert spy.calls == [3, 4]
