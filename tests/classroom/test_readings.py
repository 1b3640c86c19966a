"""`assign` asks how an ambiguous answer is read, and `grade` reads it so."""

import json

from puzzlelib.cli import main
from tests.classroom.test_assigning import SETUP, copy_of, grade, write


def assigned(folder, model):
    (folder / "class.csv").write_text("Pupil A")
    key = write(
        folder / "test.ipynb", [SETUP, "md:Which comes first?", f"first = question({model})"]
    )
    return main(["assign", str(key), "--pupils", str(folder / "class.csv")])


def score(folder, answer):
    notebook = copy_of(folder, "Pupil A")
    [cell] = [cell for cell in notebook["cells"] if cell["metadata"].get("exercise") == "first"]
    cell["source"] = f"first = {answer!r}"
    (papers := folder / f"papers-{len(list(folder.iterdir()))}").mkdir()
    [row] = grade(papers, folder / "test.ipynb", {"paper.ipynb": notebook})
    return float(row["score"])


def test_assign_stops_and_says_what_to_write(tmp_path, capsys):
    assert assigned(tmp_path, '"CAB"')
    assert 'read_as="order"' in capsys.readouterr().err
    assert not (tmp_path / "test-copies").exists()


def test_an_order_is_marked_as_one_unless_its_key_is_older_than_the_rule(tmp_path):
    assert assigned(tmp_path, '"CAB", read_as="order"') == 0
    assert (score(tmp_path, "c, a, b"), score(tmp_path, "ABC")) == (1, 0)
    for path in tmp_path.glob("test*.ipynb"):  # As 0.2.0 would have left them.
        notebook = json.loads(path.read_text().replace(r", read_as=\"order\"", ""))
        notebook["metadata"].get("puzzlelib", {}).pop("records", None)
        path.write_text(json.dumps(notebook))
    assert score(tmp_path, "ABC") == 1
