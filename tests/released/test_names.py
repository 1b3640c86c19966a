"""The names that the releases' docs show, and those that their stored files hold, still exist."""

import inspect
import io
import json
import re
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path

import pytest

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib import experiments as xp
from puzzlelib import scheduling as sc
from puzzlelib.cli import main
from puzzlelib.course.exercises import load

RELEASED = ROOT / "tests/data/released"
MODULES = ["model", "shapes", "puzzles.minesweeper", "course.exercises"]
MODULES += [
    f"course.labs.{lab}" for lab in ("blocks", "line_table", "energy", "subtraction", "what_if")
]


def printed(command):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        main(command.split())
    return output.getvalue()


def unsound(position):
    """It puts a bulb anywhere."""
    return [pz.Step({cell: 1}) for cell in position.open_cells()]


def trial(size, method, seed):
    return {"old": size + seed % (5 if method == "f" else 3), "new": seed % 4}


def samples():
    """What the lines of names.txt speak of."""
    puzzle = pz.parse("akari\n2.\n..")
    Path("grid.txt").write_text(str(puzzle))
    results = xp.run(trial, {"size": [1, 2], "method": ["f", "g"]}, 30, progress=False)
    return {name.split(".")[-1]: import_module(f"puzzlelib.{name}") for name in MODULES} | {
        "pz": pz,
        "sc": sc,
        "xp": xp,
        "puzzle": puzzle,
        "heart": pz.parse("nonogram\n.#.#.\n#####\n#####\n.###.\n..#.."),
        "deep": pz.generate("akari", 7, 7, level=5, seed=1, progress=False),
        "position": pz.position(puzzle),
        "violation": pz.check(puzzle, set())[0],
        "verdict": pz.solve(puzzle),
        "step": pz.hint(puzzle),
        "explanation": pz.explain(puzzle),
        "audit": pz.audit(unsound, "akari"),
        "field": pz.Minefield.no_guess(9, 9, 10, (4, 4), seed=1),
        "tasks": [sc.Task("A", 0, 4, 2), sc.Task("B", 0, 4, 2), sc.Task("C", 0, 8, 2)],
        "results": results,
        "estimate": results.where(size=1, method="f").estimate("old"),
        "comparison": xp.Comparison.from_journal(RELEASED / "0.2.0/comparison.jsonl"),
        "main": main,
        "as_json": lambda command: json.loads(printed(f"{command} --json")),
    }


def check_call(function, shown):
    """Its arguments can be given in that order and by those names, and have those defaults."""
    arguments = re.sub(r"\b_\b", lambda blank: f"_{blank.start()}", shown)
    documented = inspect.signature(eval(f"lambda {arguments}: None")).parameters.values()
    actual = inspect.signature(function)
    in_order = [each.name for each in documented if each.kind != each.KEYWORD_ONLY]
    places = actual.bind_partial(*in_order).arguments
    for each in documented:
        if each.name.startswith("_"):
            continue
        actual.bind_partial(**{each.name: None})
        if each.name in in_order:
            assert places.get(each.name) == each.name, f"{each.name} has moved"
        if each.default is not each.empty:
            assert actual.parameters[each.name].default == each.default, each.name
    given = {each.name: None for each in documented if each.kind == each.KEYWORD_ONLY}
    actual.bind(*in_order, **given)  # No other argument is required.


def check_line(line, scope):
    if line.startswith(">>> "):
        exec(line.removeprefix(">>> "), scope)
        return
    subject, shown = line.rsplit(": ", 1)
    if subject.startswith("puzzlelib "):
        usage = printed(f"{subject.split()[1]} --help")
        assert set(shown.split("; ")) <= set(re.findall(r"--[\w-]+", usage))
        return
    owner = eval(subject, scope)
    for item in shown.split("; "):
        name, call, arguments = item.removesuffix(")").partition("(")
        found = owner[name] if type(owner) is dict else getattr(owner, name)
        if call:
            check_call(found, arguments)


@pytest.mark.parametrize("release", sorted(p.parent.name for p in RELEASED.glob("*/names.txt")))
def test_every_name_and_flag_of_the_docs_is_kept(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scope, broken = samples(), []
    for line in (RELEASED / release / "names.txt").read_text("utf-8").splitlines():
        try:
            if line and not line.startswith("#"):
                check_line(line, scope)
        except Exception as error:
            broken.append(f"{line}\n    {error!r}")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    "changed",
    [
        lambda puzzle, title=None, level=5: None,
        lambda puzzle, level=5, name=None: None,
        lambda puzzle, name=None, level=4: None,
        lambda puzzle, name=None, *, level=5: None,
        lambda puzzle, name=None, level=5, *, more: None,
    ],
    ids=["renamed", "moved", "another default", "keyword only", "one more"],
)
def test_a_changed_signature_is_seen(changed):
    check_call(lambda puzzle, name=None, level=5, more=0: None, "_, name=None, level=5")
    with pytest.raises((AssertionError, TypeError)):
        check_call(changed, "_, name=None, level=5")


def test_technique_and_exercise_names_are_kept():
    """Saved games hold the first, and answered sheets the second."""
    for line in (RELEASED / "stored-names.txt").read_text("utf-8").splitlines():
        group, *stored = line.split()
        if group.startswith("lesson"):
            assert set(stored) <= set(load(group).exercises), group
        else:
            assert set(stored) <= {technique.name for technique in pz.techniques(group)}, group
