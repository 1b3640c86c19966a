"""JupyterLab as the course starts it: on loopback, quiet, and in the course's language."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from jupyterlab.labapp import LabApp
from tornado import web

from ..course import EXTENSION
from ..course.lessons import material
from ..model import language
from .home import home_page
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


class Home(JupyterHandler):
    """The launcher's address."""

    @web.authenticated
    def get(self) -> None:
        folder = Path(self.contents_manager.root_dir)
        self.finish(home_page(material(), (folder / "solutions").is_dir(), folder))


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.settings.setdefault("page_config_data", {})["puzzlelibCopy"] = server.root_dir
    server.web_app.add_handlers(".*$", [(f"{server.base_url}home", Home)])


def launch(folder: Path, port: int | None, browser: bool) -> None:
    """Serve a copy of the course, until Ctrl-C."""
    with TemporaryDirectory() as settings:
        Path(settings, "overrides.json").write_text(json.dumps(overrides(language())))
        options = [
            "--ip=127.0.0.1",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--MultiKernelManager.kernel_manager_class={__name__}.CarefulKernel",
            f"--ServerApp.jpserver_extensions={__name__}=True",
            "--LabApp.default_url=/home",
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
