"""Importing this readies a kernel on the site, before JupyterLite gives it the pupil's folder."""

import sys
from importlib import import_module

for name in ("piplite.piplite", "pyodide_kernel", "puzzlelib.display.widgets.widget"):
    import_module(name)

shell = sys.modules["pyodide_kernel"].ipython_shell
shell.Completer.use_jedi = False  # Left out: IPython completes from the live objects instead.


def _open_folder(cell: object) -> None:
    """As in the launcher, the notebook's folder joins the import path only when a cell is run."""
    shell.events.unregister("pre_run_cell", _open_folder)
    sys.path.append("")


sys.path[:] = filter(None, sys.path)
shell.events.register("pre_run_cell", _open_folder)
