"""The command line, as a script sees it: output, one-line errors and exit codes."""

import io
import json
import subprocess
import sys

import pytest

import puzzlelib as pz
from puzzlelib.cli import main

UNIQUE, SEVERAL, IMPOSSIBLE = "akari\n.3.\n...", "akari\n..\n..", "akari\n4."


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.txt").write_text(UNIQUE, encoding="utf-16")

    def run(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(line.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "source", ["p.txt", "-", "", "https://puzz.link/p?akari/3/2/gdh", "3x2:a3d --kind akari"]
)
def test_solve(run, source):
    expected = "This puzzle has exactly one solution.\n*3*\n.*.\n"
    assert run(f"solve {source}", UNIQUE) == (0, expected, "")


@pytest.mark.parametrize(
    ("line", "text", "code", "status"),
    [
        ("solve", SEVERAL, 3, "several"),
        ("solve", IMPOSSIBLE, 1, "none"),
        ("solve --budget 1", SEVERAL, 4, "unknown"),
        ("solve", "3x1:0,0,u2", 0, "unique"),
        ("explain", UNIQUE, 0, "solved"),
        ("explain", SEVERAL, 3, "stuck"),
        ("explain", IMPOSSIBLE, 1, "impossible"),
        ("explain --budget 1", UNIQUE, 4, "unknown"),
    ],
)
def test_exit_codes(run, line, text, code, status):
    assert run(line, text)[0] == code
    got, out, _ = run(f"{line} --json", text)
    assert (got, json.loads(out)["status"]) == (code, status)


def test_explain_names_each_rule_and_shows_the_title(run):
    out = run("explain", f"Monday\n{UNIQUE}")[1]
    assert out.startswith(f'title "Monday"\n1. {pz.explain(pz.parse(UNIQUE)).steps[0]!r}\n')
    steps = json.loads(run("explain p.txt --json")[1])["steps"]
    assert [0, 0, 1] in steps[0]["placed"]


def test_check(run):
    for answer in (run("solve p.txt")[1], "*;3;*\n;*;"):
        assert run("check p.txt", answer) == (0, "The answer is right.\n", "")
    code, out, _ = run("check p.txt --json", "*3*\n...")
    assert (code, json.loads(out)["valid"]) == (1, False)
    assert run("check p.txt --model", "s SATISFIABLE\nv 1 -2 3 -4 5 -6 0")[0] == 0


def test_generate_and_convert(run):
    expected = pz.generate("akari", 5, 6, level=2, seed=3)
    for words in ("akari 5 6", "--kind akari 5x6 --to puzz.link"):
        assert pz.parse(run(f"generate {words} --level 2 --seed 3")[1]) == expected
    made = json.loads(run("generate nonogram 4 --json")[1])
    assert run(f"generate nonogram 4 --seed {made['seed']}")[1] == made["puzzle"] + "\n"
    assert run("convert p.txt --to tatham") == (0, "3x2:a3d\n", "")


@pytest.mark.parametrize(
    "line",
    [
        "solve absent.txt",
        "solve .",
        "solve",
        "dance",
        "solve --budget x",
        "solve p.txt --budget nan",
        "solve --lang de",
        "check -",
        "check p.txt",
        "generate akari 0 3",
        "generate 3 3",
        "convert p.txt --to xml",
    ],
)
def test_an_error_is_one_line(run, line):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("puzzlelib: ")


def test_french(run):
    assert "exactement une solution" in run("solve p.txt --lang fr")[1]
    assert "afficher cette aide" in run("--lang=fr solve --help")[1]
    assert "il manque" in run("check --lang fr")[2]
    assert "exactly one" in run("solve p.txt")[1]


def test_ctrl_c(run, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("puzzlelib.api.solve", interrupted)
    assert run("solve p.txt") == (130, "", "puzzlelib: Interrupted.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_broken_pipe():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "puzzlelib", "solve"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(UNIQUE.encode())
        process.stdin.close()
        assert (process.stderr.read().count(b"\n"), process.wait(60)) == (1, 141)
