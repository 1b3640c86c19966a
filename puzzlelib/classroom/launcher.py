"""JupyterLab as the course starts it: on loopback, quiet, and in the course's language."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from jupyterlab.labapp import LabApp
from tornado import web

from ..course import EXTENSION
from ..course.record import RECORD, entries
from ..model import language
from .settings import overrides

# `python -m ipykernel_launcher` imports from the notebook's folder, so opening a notebook would
# run a file of that name lying beside it. Here the folder joins the path only when a cell is run.
START_KERNEL = """\
import sys
sys.path[:] = filter(None, sys.path)
from ipykernel.kernelapp import IPKernelApp
app = IPKernelApp.instance(ignore_cwd=True)
app.initialize()
def open_folder(cell):
    app.shell.events.unregister("pre_run_cell", open_folder)
    sys.path.append("")
app.shell.events.register("pre_run_cell", open_folder)
app.start()
"""


class CarefulKernel(ServerKernelManager):
    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        command = super().format_kernel_cmd(extra_arguments)
        for at in range(len(command)):
            if command[at : at + 2] in (["-m", "ipykernel_launcher"], ["-m", "ipykernel"]):
                return [*command[:at], "-c", f"exec({START_KERNEL!r}, {{}})", *command[at + 2 :]]
        return command


def last_notebook(folder: Path) -> str:
    """Where the pupil stopped; with `--lang fr`, its French twin. At first, the first lesson."""
    record = folder / RECORD
    text = record.read_text("utf-8", "replace") if record.is_file() else ""
    first = min((folder / "notebooks" / language()).glob("*.ipynb")).relative_to(folder).as_posix()
    visited = (str(place.get("notebook")) for place in entries(text, "place"))
    names = [name.replace("/en/", f"/{language()}/") for name in visited]
    return next((name for name in reversed(names) if (folder / name).is_file()), first)


class Resume(JupyterHandler):
    """The launcher's address. `reset` keeps the tabs of another day from opening over it."""

    @web.authenticated
    def get(self) -> None:
        name = last_notebook(Path(self.contents_manager.root_dir))
        self.redirect(f"{self.base_url}lab/tree/{quote(name)}?reset")


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.settings.setdefault("page_config_data", {})["puzzlelibCopy"] = True
    server.web_app.add_handlers(".*$", [(f"{server.base_url}resume", Resume)])


def launch(folder: Path, port: int | None, browser: bool) -> None:
    """Serve a copy of the course, until Ctrl-C."""
    with TemporaryDirectory() as settings:
        Path(settings, "overrides.json").write_text(json.dumps(overrides(language())))
        options = [
            "--ip=127.0.0.1",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--MultiKernelManager.kernel_manager_class={__name__}.CarefulKernel",
            f"--ServerApp.jpserver_extensions={__name__}=True",
            "--LabApp.default_url=/resume",
            "--LabApp.news_url=None",  # No call to the outside.
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        for app in ("LabApp", "JupyterNotebookApp"):
            options += [f"--{app}.app_settings_dir={settings}"]
            # An editable install copied the extension once; this one follows `git pull`.
            options += [f"--{app}.extra_labextensions_path={EXTENSION.parent}"]
        options += [f"--port={port}"] if port else []
        options += [] if browser else ["--no-browser"]
        options += ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        LabApp.launch_instance(options)
