"""Runs in Pyodide, when the site is built: pack /sources into the archives that a browser loads.

Compiling what a kernel imports took most of its start. So we start one here, see which modules it
loads, and ship those as bytecode. The rest stay as source, which is smaller. All that Pyodide
can start without goes in one xz archive, a third smaller than a zip.
"""

import io
import lzma
import marshal
import re
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

Files = dict[str, bytes]
AT_START = {name.partition(".")[0] for name in sys.modules}  # All that unpacking the rest needs.
PACKAGES = "/packages.zip"
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # A .pyc that is never compared with its source.
ONLY_IF_USED = (
    *("pygments/lexers/", "pygments/styles/", "IPython/testing/", "IPython/sphinxext/"),
    "fsrs/optimizer",
    *("_pyrepl/", "puzzlelib/cli/", "puzzlelib/classroom/"),  # They need a terminal, or processes.
)
CODE_PAGES = re.compile("encodings/(?!cp437)(cp|iso|mac|koi)")  # A zip is read with cp437.
LESSON = re.compile(r"puzzlelib/material/lessons/.*/(lesson|exercises)\.py")
OUTLINE = re.compile(r'# %%|(r?""")?(## |\|\| *$)')
TRIAL = """
import puzzlelib as pz
pz.play(pz.generate("nonogram", 5, 5, seed=1)).hint()._repr_mimebundle_()
get_ipython().object_inspect_mime("pz.play", detail_level=1)
get_ipython().kernel.complete("pz.pl", 5)
1 / 0
"""


def modules_in_use() -> set[str]:
    """The files that a kernel loads to start, play, complete a name and show an error."""
    sys.dont_write_bytecode = True
    sys.path += ["/sources/packages", "/sources/puzzlelib"]
    streams = sys.stdout, sys.stderr
    shell = import_module("puzzlelib.classroom.in_browser").shell
    sys.stdout, sys.stderr = streams
    shell.send_comm = lambda *message: None  # No page listens.
    failure = shell.run_cell(TRIAL).error_in_exec
    if not isinstance(failure, ZeroDivisionError):
        raise RuntimeError("The site's kernel does not work.") from failure
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def compiled(files: Files, place: str, used: set[str], both: bool = False) -> Files:
    """With `both`, compiled modules keep their source: for tracebacks, and to be read."""
    found = {}
    for path, content in files.items():
        if path in used:
            code = compile(content, f"{place}/{path}", "exec", dont_inherit=True)
            found[f"{path}c"] = MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
        if both if path in used else not path.startswith(ONLY_IF_USED):
            found[path] = content
    return found


def without_prose(source: str) -> str:
    """All that a kernel reads of a lesson's file: code and headings, on their own lines."""
    lessons = import_module("puzzlelib.course.lessons")
    lines = source.split("\n")
    kept = [line if OUTLINE.match(line) else "" for line in lines]
    for cell in lessons.cells_of(source):
        if "[markdown]" not in cell.marks:
            span = slice(cell.line, cell.line + cell.text.count("\n"))
            kept[span] = lines[span]
    return "\n".join(kept)


def zipped(files: Files, compression: int) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", compression, compresslevel=9) as archive:
        for path in sorted(files, key=lambda path: (Path(path).suffix, path)):
            archive.writestr(path, files[path])
    return buffer.getvalue()


def main() -> None:
    loaded = modules_in_use()

    def under(folder: str) -> set[str]:
        return {path.removeprefix(f"{folder}/") for path in loaded if path.endswith(".py")}

    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stdlib) as archive:
        rest = {name: archive.read(name) for name in archive.namelist()}
    early = [path for path in rest if re.split("[./]", path)[0] in AT_START]
    first = {path: rest.pop(path) for path in early if not CODE_PAGES.match(path)}
    first = compiled(first, stdlib, under(stdlib))
    rest = compiled(rest, PACKAGES, under(stdlib))
    for folder in ("/sources/packages", "/sources/puzzlelib"):
        paths = (path for path in Path(folder).rglob("*") if path.is_file())
        files = {str(path.relative_to(folder)): path.read_bytes() for path in paths}
        for name in filter(LESSON.fullmatch, files):
            files[name] = without_prose(files[name].decode()).encode()
        rest |= compiled(files, PACKAGES, under(folder), both=folder.endswith("puzzlelib"))
    Path("/site/python_stdlib.zip").write_bytes(zipped(first, zipfile.ZIP_DEFLATED))
    unaligned = [{"id": lzma.FILTER_LZMA2, "pb": 0}]  # It suits text and bytecode.
    packed = lzma.compress(zipped(rest, zipfile.ZIP_STORED), filters=unaligned)
    Path("/site/packages.zip.xz").write_bytes(packed)


if __name__ == "__main__":
    main()
