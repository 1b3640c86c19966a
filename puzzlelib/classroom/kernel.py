"""Run a notebook's cells in a real kernel, one at a time: to print them, or to build the course."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import ensure_event_loop
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook


@contextmanager
def kernel(folder: Path, seconds: int, **environment: str) -> Iterator[NotebookClient]:
    """This very Python, in a folder. Each cell has so many seconds, and an error is an output."""
    ensure_event_loop(prefer_selector_loop=True)  # zmq cannot use the default one of Windows.
    client = NotebookClient(
        new_notebook(),
        km=AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[])),
        timeout=seconds,
        startup_timeout=seconds,
        allow_errors=True,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        extra_arguments=["--HistoryManager.enabled=False"],
    )
    client.reset_execution_trackers()
    with client.setup_kernel(
        cwd=str(folder), env=os.environ | environment, stderr=DEVNULL, cleanup_kc=True
    ):
        yield client


def run_cell(client: NotebookClient, source: str) -> list[NotebookNode]:
    """The outputs of some code. A later cell may still update a display among them."""
    client.nb.cells.append(cell := new_code_cell(source))
    client.execute_cell(cell, len(client.nb.cells) - 1)
    return cell.outputs  # type: ignore[no-any-return]
