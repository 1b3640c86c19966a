"""A static JupyterLite site that holds the whole course and contacts no other host."""

import base64
import hashlib
import json
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from ..course import EXTENSION
from ..course.lessons import material
from ..course.updating import given_to, stamp
from ..model import PuzzleError, Text
from ..support.files import write_whole
from . import runtime
from .copies import PACKAGE, files_under
from .home import home_page, said
from .published import as_built, built_files
from .sandbox.fetching import call, npm_package, of_this_version
from .serving import COMPRESSED, compressed
from .settings import overrides

Json = dict[str, Any]
MARK = "puzzlelib-site.txt"  # Only a folder that holds this file is ever written over.
BUILD = "build.json"
EXTENSIONS = [runtime.KERNEL_EXTENSION, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
FFLATE = "0.8.4"  # It zips a pupil's work.
OURS = f"extensions/{EXTENSION.name}"
# site/python.js has loaded these, or does without: JupyterLite must not install them.
PRELOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
KERNEL_SETTINGS = {
    "disablePyPIFallback": True,
    "pyodideUrl": f"./{OURS}/site/python.js",
    "loadPyodideOptions": {"packages": PRELOADED},
}
SETTINGS = {
    "appName": "puzzlelib",
    "exposeAppInBrowser": True,
    "puzzlelibSite": True,
    # A page opens the notebook in its address alone: each tab of an earlier day would be a Python.
    "enableMemoryStorage": True,
    "workspacesStorageDrivers": ["memoryStorageDriver"],
}
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def build_site(target: Path, solutions: bool = False, pyodide: Path | None = None) -> None:
    """Write the home page, with JupyterLite in lite/ beside it."""
    if target.exists() and any(target.iterdir()) and not (target / MARK).exists():
        raise PuzzleError(
            Text("{folder} is not empty, and is not a site of the course.", folder=target)
        )
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise PuzzleError(
            Text('JupyterLite is missing. In a clone of the course, run: pip install ".[site]"')
        )
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        lite, site = Path(scratch, "source"), Path(scratch, "site")
        print(Text("[1/3] Fetching Python for the browser"), flush=True)
        runtime.fetch_pyodide(lite / "static/pyodide", pyodide)
        print(Text("[2/3] Fetching its packages"), flush=True)
        packages = runtime.add_packages(lite / "static/pyodide")
        print(Text("[3/3] Building the site"), flush=True)
        editions = _copy_course(lite / "files", solutions, packages)
        _build_jupyterlite(lite, site / "lite")
        (site / "lite/editions.json").write_text(json.dumps(editions))
        (site / "index.html").write_text(home_page(material(), solutions), "utf-8")
        shutil.copy(material() / "lessons/released.json", site / "lite")
        shutil.copy(EXTENSION / "site/service-worker.js", site)
        list_build(site)
        (site / MARK).write_text(_mark(solutions, pyodide))
        (site / ".nojekyll").touch()
        if target.exists():
            for old in target.iterdir():
                if (site / old.name).is_dir():
                    shutil.rmtree(old)
        shutil.copytree(site, target, dirs_exist_ok=True)


def kept_site() -> Path:
    """The site that every class shares: a folder with `site/`, and `packed/` for its server."""

    def fill(folder: Path) -> None:
        build_site(site := folder / "site")
        for file in (file for file in files_under(site) if file.suffix in COMPRESSED):
            compressed(file, site, folder / "packed")

    return of_this_version("site", _mark(False, None).split()[-1], fill)


def list_build(site: Path) -> None:
    """Write build.json for site/offline.js: each file and its digest, the most needed first."""
    folders = ["index", "lite/extensions", "lite/static", "lite/api", "lite/files", ""]
    names = {path.relative_to(site).as_posix() for path in files_under(site)} - {MARK, BUILD}
    listed = {}
    for name in sorted(names, key=lambda n: ([*map(n.startswith, folders)].index(True), n)):
        digest = hashlib.sha256((site / name).read_bytes()).digest()
        listed[quote(name, "/@")] = f"sha256-{base64.b64encode(digest).decode()}"
    (site / BUILD).write_text(json.dumps(listed))


def is_current(target: Path, solutions: bool = False, pyodide: Path | None = None) -> bool:
    """Is this the site that `build_site` would make? It can then be served with no network."""
    return (target / MARK).is_file() and (target / MARK).read_text() == _mark(solutions, pyodide)


def _mark(solutions: bool, pyodide: Path | None) -> str:
    digest = hashlib.sha256(repr(pyodide and pyodide.name).encode())
    course = (material() / name for name in built_files(material(), solutions, teachers=False))
    for path in [*files_under(PACKAGE), *files_under(material() / "lessons"), *course]:
        digest.update(path.name.encode() + path.read_bytes())
    return f"Made by `puzzlelib site`, which may write here again.\n{digest.hexdigest()}\n"


def _build_jupyterlite(lite: Path, output: Path) -> None:
    extensions = [*map(runtime.installed_extension, EXTENSIONS), EXTENSION]
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "federated_extensions": list(map(str, extensions)),
        "output_dir": str(output),
    }
    closing = {"@jupyterlab/notebook-extension:tracker": {"kernelShutdown": True}}
    themes = {"@jupyterlab/apputils-extension:themes": {"adaptive-theme": True}}  # As at home.
    settings = SETTINGS | {"settingsOverrides": overrides("en") | closing | themes}
    config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
    (lite / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    (lite / "jupyter-lite.json").write_text(json.dumps(config))
    call([sys.executable, "-m", "jupyterlite_core", "build"], lite)
    with _config(output) as root:
        root["litePluginSettings"][f"{runtime.KERNEL_EXTENSION}:kernel"] |= KERNEL_SETTINGS
    with _config(output / "lab") as lab:
        lab["mode"] = "single-document"
        lab["faviconUrl"] = "./../icon-120x120.png"  # Its own weighs 300 kB.
    _start_python_early(output)
    for name, target in [("esm/browser.js", "fflate.js"), ("LICENSE", "fflate-license.txt")]:
        shutil.copyfile(npm_package("fflate", FFLATE) / name, output / "static" / target)


@contextmanager
def _config(folder: Path) -> Iterator[Json]:
    """Change a setting on which JupyterLite's own build would have the last word."""
    whole = json.loads((folder / "jupyter-lite.json").read_bytes())
    yield whole["jupyter-config-data"]
    (folder / "jupyter-lite.json").write_text(json.dumps(whole))


def _start_python_early(output: Path) -> None:
    """See site/early.js."""
    [worker] = (output / "extensions" / runtime.KERNEL_EXTENSION).glob("static/comlink.worker.*.js")
    theirs = worker.relative_to(output / "extensions").as_posix()
    (output / OURS / "site/worker.js").write_text(
        f'import "./older-browsers.js";\nimport "./python.js";\nimport "../../{theirs}";\n'
    )
    page = output / "lab/index.html"
    ours = (
        f'<link rel="stylesheet" href="../{OURS}/site/site.css">'
        f'<script type="module" src="../{OURS}/site/early.js"></script></head>'
    )
    page.write_text(page.read_text("utf-8").replace("</head>", ours), "utf-8")


def _copy_course(target: Path, solutions: bool, packages: Collection[str]) -> dict[str, str]:
    """Return the edition of each notebook."""
    source, editions = material(), {}
    for name in built_files(source, solutions, teachers=False):
        content = as_built(source, name)
        folder, language, rest = name.split("/", 2)
        if language != "data":
            notebook = json.loads(content)
            if folder == "exercises":
                solved = as_built(source, f"solutions/{language}/{rest}")
                _borrow_results(notebook, json.loads(solved))
            notebook = for_browser(notebook, language, packages)
            editions[name] = notebook["metadata"]["puzzlelib"]["course"]["edition"]
            content = json.dumps(notebook).encode()
        write_whole(target / name, content, parents=True)
    return editions


def _borrow_results(exercises: Json, solutions: Json) -> None:
    """An exercise notebook stores no outputs: take those it will need, short of the answers."""
    solved = {cell["id"]: cell for cell in solutions["cells"]}
    for cell in exercises["cells"]:
        if "needs" in cell["metadata"] and "exercise" not in cell["metadata"]:
            cell["outputs"] = solved[cell["id"]]["outputs"]


def for_browser(notebook: Json, language: str, packages: Collection[str]) -> Json:
    """The site's copy of a notebook. The authoring build has marked the cells that need more."""
    needs = {cell["metadata"].get("needs") for cell in notebook["cells"]} - {None}
    frozen = not needs <= set(packages)
    cells = [
        _frozen(cell, language) if frozen and "needs" in cell["metadata"] else cell
        for cell in notebook["cells"]
        if "without-extension" not in cell["metadata"].get("tags", [])
    ]
    copy = {**notebook, "cells": cells, "metadata": {**notebook["metadata"], "kernelspec": KERNEL}}
    name, given = given_to(notebook)
    stamp(copy, name, {id: each.question for id, each in given.items()})
    return copy


def _frozen(cell: Json, language: str) -> Json:
    """A code cell as prose, which cannot fail: its code, a note, and its stored result."""
    package = cell["metadata"]["needs"]
    if cell["outputs"]:
        note = Text(
            "This cell needs {package}, which this site lacks: here is its stored result.",
            package=package,
        )
    else:
        note = Text(
            "This cell needs {package}, which this site lacks: it runs in the installed course.",
            package=package,
        )
    parts = [f"````python\n{''.join(cell['source'])}\n````", f"> {said(note, language)}"]
    attachments = {}
    for number, output in enumerate(cell["outputs"]):
        data = output.get("data") or {"text/plain": output.get("text", "")}
        if "image/png" in data:
            attachments[f"{number}.png"] = {"image/png": data["image/png"]}
            parts.append(f"![{said(Text('Stored result'), language)}](attachment:{number}.png)")
        elif "text/markdown" in data:
            parts.append("".join(data["text/markdown"]))
        else:
            parts.append(f"````text\n{''.join(data.get('text/plain', '')).rstrip()}\n````")
    return {**_prose(cell["id"], "\n\n".join(parts)), "attachments": attachments}


def _prose(identifier: str, text: str) -> Json:
    return {"cell_type": "markdown", "id": identifier, "metadata": {}, "source": text}
