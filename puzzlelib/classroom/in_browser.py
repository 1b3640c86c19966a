"""Importing this readies a kernel on the site, before JupyterLite gives it the pupil's folder."""

import encodings
import io
import sys
import zipfile
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder

from ..course.lessons import bring_data
from ..model import Text

for name in ("piplite.piplite", "pyodide_kernel", "puzzlelib.display.widgets.widget"):
    import_module(name)

shell = sys.modules["pyodide_kernel"].ipython_shell
shell.Completer.use_jedi = False  # Left out: IPython completes from the live objects instead.


def _open_folder(cell: object) -> None:
    """As in the launcher, the notebook's folder joins the import path only when a cell is run."""
    shell.events.unregister("pre_run_cell", _open_folder)
    sys.path.append("")


class _OnFirstUse:
    """numpy and python-sat weigh megabytes, which only those who import them should wait for."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in ("numpy", "pysat"):
            return None
        try:
            request = import_module("js").XMLHttpRequest.new()  # An import cannot await.
            request.open("GET", f"{import_module('pyodide_js').lockfileBaseUrl}{name}.zip", False)
            request.responseType = "arraybuffer"
            request.send()
            zipfile.ZipFile(io.BytesIO(request.response.to_bytes())).extractall(f"/{name}")
        except Exception as error:
            cause = Text(
                "{name} could not be downloaded. Check the network, and try again.", name=name
            )
            raise ImportError(str(cause), name=name) from error
        sys.path.append(f"/{name}")
        return PathFinder.find_spec(name)


bring_data()  # Over plain HTTP the kernel stays in this folder, and sees none of the site's files.
encodings.__path__.append("/packages.zip/encodings")  # See CODE_PAGES in bytecode.py.
sys.meta_path.append(_OnFirstUse)
sys.path[:] = filter(None, sys.path)
shell.events.register("pre_run_cell", _open_folder)
