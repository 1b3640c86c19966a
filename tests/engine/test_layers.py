"""Each layer imports only from those before it, and the core needs only the standard library."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import puzzlelib as pz

ROOT = Path(pz.__file__).parent
LAYERS = ["support", "model", "engine", "api", "puzzles", "formats", "game", "display", "course"]
DEPTH = {name: i for i, name in enumerate([*LAYERS, "classroom", "cli"])}
DEPTH |= {"shapes": 0, "__version__": 0, "scheduling": 8, "experiments": 8}
ON_FIRST_USE = {"tqdm", "charset_normalizer", "pysat"}
KINDS = ["akari", "fillomino", "minesweeper", "nonogram"]
SOURCES = [path for path in sorted(ROOT.rglob("*.py")) if path.parent != ROOT]


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def imports(path):
    package = ".".join(path.relative_to(ROOT.parent).parent.parts)
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_layers_import_only_from_earlier_layers():
    faults = []
    for path in SOURCES:
        here = path.relative_to(ROOT).parts
        for module in imports(path):
            top, layer, part, *_ = [*module.split("."), "", ""]
            if top != "puzzlelib":
                fine = top in {*sys.stdlib_module_names, *ON_FIRST_USE}
                fine |= DEPTH[here[0]] >= DEPTH["display"]
            elif layer == "puzzles" == here[0]:
                fine = part == here[1]
            else:
                fine = DEPTH.get(layer, DEPTH["course"]) <= DEPTH[here[0]]
            faults += [] if fine else [f"{path.relative_to(ROOT)} imports {module}"]
    assert faults == []


def test_bit_tricks_stay_in_their_folder():
    tricks = ast.LShift | ast.RShift | ast.Invert
    for path in (p for p in SOURCES if "_fast" not in p.parts):
        for node in nodes(path):
            assert not isinstance(node, tricks), path
            assert getattr(node, "attr", "") not in ("bit_count", "bit_length"), path


@pytest.mark.parametrize("kind", KINDS)
def test_what_a_student_reads_holds_no_sentence(kind):
    folder = ROOT / "puzzles" / kind
    for path in [folder / "vocabulary.py", folder / "rules.py", *folder.glob("techniques/*.py")]:
        called = {
            getattr(node.func, "id", "") for node in nodes(path) if isinstance(node, ast.Call)
        }
        assert not called & {"Text", "Plural"}, path
        assert not any(".wording." in name or ".look." in name for name in imports(path)), path


def test_the_model_and_the_engine_are_short_and_trust_their_arguments():
    paths = [*(ROOT / "engine").glob("*.py"), *(ROOT / "model").glob("*.py")]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in paths) <= 2300
    assert not [path for path in paths if any(".calls." in name for name in imports(path))]


def test_the_engine_knows_no_puzzle_by_name():
    for path in [*(ROOT / "engine").glob("*.py"), *(ROOT / "model").glob("*.py")]:
        assert not re.search("|".join(KINDS), path.read_text("utf-8"), re.IGNORECASE), path


@pytest.mark.parametrize("kind", KINDS)
def test_each_puzzle_has_the_same_parts(kind):
    parts = {path.stem for path in (ROOT / "puzzles" / kind).iterdir()}
    assert parts >= {
        "puzzle",
        "vocabulary",
        "rules",
        "techniques",
        "wording",
        "frames",
        "look",
        "generator",
        "solver",
        "_fast",
    }


def test_the_core_runs_on_the_standard_library_alone():
    program = (
        "import puzzlelib as pz\n"
        f"for kind in {KINDS}:\n"
        "    p = pz.parse(str(pz.generate(kind, 5, 5, 1, seed=1)))\n"
        "    assert pz.explain(p).solved and '<svg' in pz.play(p)._repr_svg_()\n"
        "for name in pz.__all__: getattr(pz, name)\n"
    )
    subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT.parent, check=True)


def import_graph(folder):
    """The files that each file imports, anywhere in its text."""
    files = {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in folder.rglob("*.py")
    }
    return {
        name: {m if m in files else m.rpartition(".")[0] for m in imports(path)}
        & set(files) - {name}
        for name, path in files.items()
    }


def test_no_files_import_each_other_in_a_circle():
    graph = import_graph(ROOT)
    assert "puzzlelib.model.position" in graph["puzzlelib.model.steps"]
    TopologicalSorter(graph).prepare()  # Its error lists a circle.
