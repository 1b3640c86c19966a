"""What people bring is read rightly, or refused with the doubt and the remedy."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random
from textwrap import wrap

import pytest

import puzzlelib as pz
from puzzlelib.cli import main
from tests.formats.cases import KINDS, random_puzzle

pytestmark = pytest.mark.filterwarnings("error")
FILE = Path(__file__).parents[1] / "data" / "misread.jsonl"
MISREAD = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]
CHAIR = "width 4\nheight 3\n\nrows\n1,1\n4\n1\n\ncolumns\n2\n2\n1\n2"
DOUBTS = {
    "Width, height, the": "Which clues",
    "An underlined": "an underline",
    "A header": "a header",
    "A Minesweeper position with ?": "a covered cell, or a safe one",
    "Covered cells": "a covered cell, or a safe one",
    "One block a line": "as nonogram 3×3, or as akari 7×1",
}


def refusal(text, kind=None):
    with pytest.raises(pz.PuzzleError) as error:
        pz.parse(text, kind)
    return str(error.value)


@pytest.mark.parametrize("case", MISREAD, ids=lambda case: case["title"])
def test_the_reported_files(case, tmp_path, capsys):
    path, kind = tmp_path / case.get("file", "puzzle.txt"), case.get("kind")
    path.write_text(case["text"], "utf-8")
    code = main(["convert", str(path), "--to", "text", *(["--kind", kind] if kind else [])])
    shown = capsys.readouterr()
    doubts = [words for start, words in DOUBTS.items() if case["title"].startswith(start)]
    if doubts:
        assert case["refusal_allowed"] and code == 2
        assert doubts[0] in shown.err and doubts[0] in refusal(case["text"], kind)
    else:
        assert pz.load(path, kind) == pz.parse(shown.out) == pz.parse(case["want"])


BOARDS = [".1..\n....", ";1;;\n;;;", "minesweeper\n.1..\n....", "https://puzz.link/p?mines/4/2/g1l"]
TOTALS = """nombre de mines : 2|Nombre de mines: 2|NOMBRE DE MINES = 2|nb mines 2
Nb. de mines : 2|nb_mines = 2|mine 2|Mines : 2|mines (2)|2 mines|2mines|deux mines|Two mines
mines : deux|bombes : 2|2 bombs|number of mines: 2|No. of mines: 2|mine count: 2|total mines 2
Total : 2 mines|# mines: 2|mines 2 en tout|Il y a 2 mines.|There are 2 mines in this grid
nbMines = 2|2 hidden mines|Mines à trouver : 2|Nombre de mines;2;;|"mines";"2"|mine(s) : 2
Démineur, 2 mines|Lundi (2 mines)|Level 3: 2 mines|titre : Facile, 2 mines
Grille n° 4 - 2 mines|Trouvez les 2 mines !|nombre total de mines\t2"""
NO_RECTANGLES = """sans rectangles|Sans rectangle|SANS RECTANGLES !|pas de rectangles
aucun rectangle|rectangles interdits|Les rectangles sont interdits.|rectangles : non
Variante : sans rectangles|Règle : pas de rectangle|no rectangle|No rectangles.
without rectangles|no rectangles allowed|non-rectangular regions|régions non rectangulaires
Fillomino sans rectangles|sans rectangles;;|no_rectangles|(sans rectangles)
rectangles forbidden"""


def each(text):
    return text.replace("\n", "|").split("|")


@pytest.mark.parametrize("line", each(TOTALS))
def test_a_total_is_read(line):
    for board in BOARDS:
        for text in (f"{line}\n{board}", f"Lundi\n{line}\n\n{board}"):
            assert str(pz.parse(text, "minesweeper")) == "minesweeper\nmines 2\n.1..\n....", text


@pytest.mark.parametrize("line", each(NO_RECTANGLES))
def test_no_rectangles_is_read(line):
    for grid in ("3 . .\n. . .", "3;;\n;;", "puzz.link/p?fillomino/3/2/3k", "filling:3x2:3e"):
        for text in (f"{line}\n{grid}", f"Lundi\n{line}\n{grid}", f"{grid}\n{line}"):
            assert str(pz.parse(text)) == "fillomino\nno rectangles\n3 . .\n. . .", text


@pytest.mark.parametrize(
    "line",
    [
        "frontières l1c1|l1c2 l2c1|l2c2",
        "Bordures : L1C1 | L1C2, L2C1 | L2C2",
        "border r1c1|r1c2\nborders: r2c1|r2c2",
        "borders r1c1|r1c2, r2c1|r2c2",
        "murs;l1c1|l1c2;l2c1|l2c2",
    ],
)
def test_borders_are_read(line):
    assert str(pz.parse(f"{line}\n1 .\n. .")) == "fillomino\nborders r1c1|r1c2 r2c1|r2c2\n1 .\n. ."


UNCLEAR = {
    "minesweeper": """minse 2|mnes: 2|nombre de miens : 2|2 mnies|au plus 2 mines
at least 2 mines|2 ou 3 mines|2-3 mines|2 mines par ligne|mines left: 2|mines restantes : 2
mines : beaucoup|total : 2|nombre de mines :|mines : ?|Lundi, mines : 2|trente mines|sans mines
mines -2|mines 2.5|mines <= 2|2 grosses mines|Le 1 touche 1 mine|variante : hexagonale
mines 2 3|Grille 3 mines : 2|mines x2|une seule mine ici|no mines in corners
nombre de mines dans toute la grille du jour : 2""",
    "fillomino": """sans rectangels|snas rectangles|only rectangles|que des rectangles
rectangles|Lundi, sans rectangles|norectangles|rectangles prohibés|no rectangles except 1
frontières : oui|frontière entre l1c1 et l1c2|sans carrés|borders r1c1-r1c2|r1c1/r1c2 apart
variant: checkered|borders 1,1 1,2""",
    "akari": "Variante : diagonales|variant toroidal|Règle : diagonales aussi",
}
TITLES = """École des Mines|Concours Mines-Ponts 2024|Mines-Ponts|Champ de mines 3
The mines of Moria|Grille 3 : les mines|Les mines, n° 3|5 minutes|En 5 min|Le grand rectangle
Le rectangle magique
Rectangles autorisés|Médecins sans frontières|Borders of France|Variante B|Variante 2|Niveau 2
Numéro 3|Grille 12|Mine|Règle : chaque nombre donne le nombre de mines voisines
nombre de mines inconnu|Exercice 2 [facile]"""


@pytest.mark.parametrize(("kind", "line"), [(k, n) for k in UNCLEAR for n in each(UNCLEAR[k])])
def test_what_looks_like_a_rule_is_refused_and_the_remedy_works(kind, line):
    assert refusal(f"{line}\n.1..\n....", kind).startswith("Line 1: ")
    assert refusal(f"Lundi\n{line}\n{kind}\n.1..\n....").startswith("Line 2: ")
    assert pz.parse(f'title "{line}"\n{kind}\n.1..') == pz.parse(".1..", kind)


@pytest.mark.parametrize("title", each(TITLES))
def test_a_title_is_still_a_title(title):
    for kind in ("akari", "fillomino", "minesweeper"):
        puzzle = pz.parse(f"{title}\n.1..\n....", kind)
        assert (puzzle, puzzle.title) == (pz.parse(".1..\n....", kind), title)


def test_rules_in_other_places():
    assert pz.parse(".1..\nnombre de mines : 1").mines == 1
    assert pz.parse("Essaie https://puzz.link/p?mines/4/1/g1h, il y a 1 mine.").mines == 1
    assert pz.parse("puzzle minesweeper\nbombes 1\n[problem]\n1 -").mines == 1
    assert pz.parse("largeur 1\n12\n34", "fillomino").width == 1
    assert pz.parse("Les 3 mines d'or\nmines 1\n.1..").mines == 1
    assert "1 mines or 2" in refusal("mines 1\nnombre de mines : 2\n.1..")
    assert "1 mines or 2" in refusal("2 mines\n2x1x1\n1H")
    assert pz.parse(f'données "1{"?" * 11}"\n{CHAIR}').given == (((0, 0), 1),)
    assert "given cells" in refusal(f'gievn "1{"?" * 11}"\n{CHAIR}')


GRIDS = {
    "akari": "..1...\n.#..0.\n......",
    "fillomino": "3 . . . 2 .\n. . 1 . . .",
    "minesweeper": ".1....\n...2..",
    "nonogram": "#..#..\n######",
}
ABOVE = [
    f"Lundi\n{under}" for under in ("======", "-----", "_" * 11, "~~~\n", "─────", "* * *", "2024")
]
ABOVE += ["=====\nLundi\n=====", "2024\nLundi", "1999", "12/03/2024", "2024-2025", "A B C D E F"]


@pytest.mark.parametrize("above", ABOVE)
def test_decoration_is_dropped(above):
    for kind, grid in GRIDS.items():
        sheet = "\n".join(";".join(row.replace(" ", "")) for row in grid.splitlines())
        for text in (grid, sheet, sheet.replace(".", ""), sheet.replace(";", "\t")):
            assert pz.parse(f"{above}\n{text}", kind) == pz.parse(grid, kind), text
        assert pz.parse(f"{kind}\n---\n{grid}\n========") == pz.parse(grid, kind)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Monday\n------\n--1---\n-#--0-", "akari"),
        ("Lundi\n____\n.1..", "minesweeper"),
        ("Lundi\n- - -\n3 . .", "fillomino"),
        ("Chat\n----\n#..#", "nonogram"),
        ("Chat\n####\n.1..", "akari"),
        ("akari\n-----\n.1...", None),
        (".1..\n----", "akari"),
        ("2024\n.1..", "minesweeper"),
        ("1999\n3 . . 2", "fillomino"),
        ("1789\n3..2", "fillomino"),
        ("12\n3 .", "fillomino"),
        ("Lundi\n-;-;-\n3;;", "fillomino"),
        ("2024;3;;\n3;;;2", "fillomino"),
        ("101;;;\n3;;;2", "fillomino"),
        ("1234\n.1..", "akari"),
        ("0 1 2 3\n. 1 . .", "minesweeper"),
        ("1\t2\t3\n3\t\t", "fillomino"),
        ("fillomino\n1;2;3;4\n3;;;2", None),
        (";1;2;3;4\n;3;;;2", "fillomino"),
        ("3 . . 2\n1 2 3 4", "fillomino"),
        ("1;3;\n2;;\n3;;1", "fillomino"),
        (",0,1,2\n0,3,,\n1,,,1", "minesweeper"),
    ],
)
def test_what_could_be_a_row_is_refused_and_the_remedy_works(text, kind):
    assert '"rows ' in refusal(text, kind)
    height = sum(not line.isalpha() for line in text.splitlines())
    assert pz.parse(f"rows {height}\n{text}", kind).height == height


def test_decoration_around_other_formats():
    for text in (CHAIR, "4x3:2/2/1/2/1.1/4/1", "4x1x1\nH1HH"):
        for above in ("Chaise\n======", "Chaise\n------", "2024"):
            assert pz.parse(f"{above}\n{text}") == pz.parse(text)
    assert str(pz.parse(CHAIR.replace("s\n", "s\n-------\n"))) == CHAIR
    assert "a numbering" in refusal("  1 2 3\n1 . 1 .\n2 . . .\n3 . . .", "akari")
    assert "Line 1" in refusal(",A,B,C\n1,3,,\n2,,,1", "fillomino")
    assert "across" in refusal(".1..\n=====\n....", "akari")
    assert "empty row" in refusal("2024;;\n;;\n3;;", "fillomino")
    assert pz.parse("2024;;\n3;;", "fillomino").title == "2024"


CLUES = [
    '{\n "title": "rows = [[9]] #1",\n "cols": [[2],[2],[1],[2]],\n "rows": [[1,1],[4],[1]]\n}',
    "{'lignes': [[1, 1], [4], [1]], 'colonnes': [[2], [2], [1], [2]], 'taille': [3, 4]}",
    "# Chaise\nL = [\n  [1, 1],  # haut\n  [4],\n  [1],\n]\nC = [[2], [2], [1], [2]]",
    "ROW_CLUES = ((1, 1), (4,), (1,))\nCOL_CLUES = ((2,), (2,), (1,), (2))",
    "indicesColonnes: list[list[int]] = [2, 2, 1, 2]; indicesLignes = [[1,1], 4, 1]",
    "let lignes = [|[1; 1]; [4]; [1]|];;\nlet colonnes = [|[2]; [2]; [1]; [2]|];;",
    'rows = ["1 1", "4", "1"]\ncols = ["2", "2", "1", "2"]\nsolution = [[1, 0, 0, 1]]',
    "```python\nsolve(rows=[[1, 1], [4], [1]], columns=[[2], [2], [1], [2]])\n```",
    "Lignes :\n[[1, 1], [4], [1]]\nColonnes :\n[[2], [2], [1], [2]]",
    "rows\n[1, 1]\n[4]\n[1]\ncolumns\n[2]\n[2]\n[1]\n[2]",
    "Chaise\n3 4\n1 1\n4\n1\n#\n2\n2\n1\n2",
    "A chair\n: columns\n2\n2\n1\n2\n: rows\n1 1\n4\n1",
    f"difficulty 3\nx 1\n{CHAIR}",
    CHAIR.replace("1,1", "1*,1?").replace("\n4\n", "\n4!\n"),
    "sgtpuzzles:pattern:4x3%3A2%2F2%2F1%2F2%2F1.1%2F4%2F1",
    "Essaie 4x3:2/2/1/2/1.1/4/1.",
    "nonogram\n1 0 0 1\n1 1 1 1\n0 1 0 0",
    "nonogram\n1\t\t\t1\n1\t1\t1\t1\n\t1\t\t",
]


@pytest.mark.parametrize("text", CLUES)
def test_other_ways_to_write_clues(text):
    assert str(pz.parse(text)) == CHAIR


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[1, 1], [4], [1]]\n[[2], [2], [1], [2]]", "named"),
        ("[[[1], [1]], [[2], []]]", "named"),
        ("horizontal = [[1]]\nvertical = [[1]]", "named"),
        ("rows = [[1]] * 2\ncolumns = [[2]]", "in full"),
        ("rows = [[1]]\ncolumns = [[1]]\nrows.append([1])", "in full"),
        ("rows = [[1]]\nrows.reverse()\ncolumns = [[1]]", "in full"),
        ("rows = [[-1]]\ncolumns = [[1]]", "in full"),
        ("rows = [[[1, 2]]]\ncolumns = [[[1, 2]]]", "in full"),
        ("rows = [[1]]\ncolumns = [[1]]\nrows = [[2]]", "more than one"),
        ('{"width": 2, "rows": [[1]], "columns": [[1]]}', "stated size is ?×2"),
        ("1 1\n4\n1\n\n2\n2\n1\n2", 'Write "rows"'),
        ("3 4\n1 1\n4\n1\n2\n2\n1\n2", "Which clues"),
        ("2 2\n2\n0\n\n1\n1", "Which clues"),
        ("#d\n0:  #FFFFFF\n: rows\n1a\n: columns\n1a\n1", ".g files"),
        ("rows\n1. 1\n2. 1\ncolumns\n1. 2", "numbered"),
        ("rows\n1.1\ncolumns\n1\n0\n1", "whole number"),
        ('width 2\nheight 1\ngoal "0?"', "undecided"),
        ("<puzzle><solution><image>|.?|</image></solution></puzzle>", "undecided"),
        ("<puzzle><solution><image>|X[.X]|</image></solution></puzzle>", "undecided"),
        ("<puzzle><solution><image>|X || X|</image></solution></puzzle>", "Spaces"),
        ("sgtpuzzles:pattern:5x5", "no puzzle"),
        ("sgtpuzzles:solo:3x3:a", "solo"),
        (bytes.fromhex("0302000200000201"), ".mbf"),
        (bytes.fromhex("1e100101") + b"\x01\x02" * 257, ".mbf"),
        (b"\x1f\x8b\x08\x00", "gzip"),
    ],
)
def test_refused_by_name(text, words):
    assert words in refusal(text, "nonogram")


def test_an_unknown_property_is_no_title():
    assert pz.parse(f"difficulty easy\n{CHAIR}").title == ""
    assert pz.parse(f"Easy chair\n{CHAIR}").title == "Easy chair"


@pytest.mark.parametrize("picture", ["#.\n##\n..", "##.\n#..\n#.#", "#.#", "#\n.\n#", "#.\n.."])
def test_the_suffix_tells_the_layout(picture, tmp_path):
    puzzle = pz.parse(picture, "nonogram")
    rows, columns = (
        "\n".join(" ".join(map(str, clue)) or "0" for clue in clues)
        for clues in (puzzle.rows, puzzle.columns)
    )
    height, width = puzzle.height, puzzle.width
    for name, text in (
        ("a.nin", f"{width} {height}\n{rows}\n{columns}"),
        ("b.NIN", f"Chaise\n{width} {height}\n\n{rows}\n\n{columns}\n"),
        ("c.mk", f"{height} {width}\n{rows}\n#\n{columns}"),
        ("d.cwd", f"{height}\n{width}\n{rows}\n\n{columns}".replace("\n", "\r\n")),
        ("e.nin", str(puzzle)),
    ):
        (tmp_path / name).write_bytes(text.encode())
        assert pz.load(tmp_path / name) == pz.load(tmp_path / name, "nonogram") == puzzle


def test_a_layout_that_nothing_settles_is_refused(tmp_path):
    texts = {"puzzlekit": "3 4\n2\n2\n1\n2\n1 1\n4\n1", "cwd": "3\n4\n1 1\n4\n1\n\n2\n2\n1\n2"}
    for layout, text in texts.items():
        assert "Which clues are the rows" in refusal(text, "nonogram")
        assert str(pz.parse(f"{layout}\n{text}")) == CHAIR
    for text in ("1 1\n\n#\n1\n\n1", "\n1 1\n#\n1\n\n1", "1 1\n#\n1\n\n1\n\n"):
        assert "blank line" in refusal(text, "nonogram")
    (tmp_path / "a.nin").write_text("3 4\n1 1\n4\n1\n2\n2\n1\n2")
    with pytest.raises(pz.PuzzleError, match="Swap the sizes"):
        pz.load(tmp_path / "a.nin")


LINKS = [
    "https://puzz.link/p?akari/4/3/gb.hah",
    "http://pzv.jp/p.html?fillomino/3/2/3i2g",
    "puzz.link/p?fillomino/2/2/1i8g",
    "https://puzz.link/p?mines/3/1/1g./",
    "https://puzz.link/p?nonogram/4/2/2g212111",
    "https://example.invalid/js/lightup.html#4x3:a1bBb0d",
    "sgtpuzzles:lightup:4x3:a1bBb0d",
    "4x2:2//2/1/1.2/1.1,Ah",
]
SENTENCES = """{}.|{},|{} !|Try {}.|Try {}, then the next one.|Try {}; it is hard.
Have you seen {}?|Essaie {} !|Voici : « {} ».|(voir {})|Try {}...|Try {}…|**{}**|`{}`|'{}'|"{}"
{} est dure.|> {}|[{0}]({0})|Bonjour,¶voici la grille : {}.¶Bon courage !¶M. Untel|{}¶Merci
{}¶¶À lundi."""


@pytest.mark.parametrize("sentence", each(SENTENCES))
def test_a_link_in_a_sentence(sentence):
    for link in LINKS:
        assert pz.parse(sentence.replace("¶", "\n").format(link)) == pz.parse(link), link


def test_a_link_wrapped_in_a_sentence():
    link = "https://puzz.link/p?fillomino/5/5/g1k34g2h5h4n"
    for text in (f"Try {link[:-8]}\n{link[-8:]}, then rest.", f"> {link[:-8]}\n> {link[-8:]}"):
        assert pz.parse(text) == pz.parse(link)
    assert pz.parse("Try https://puzz.link/p?akari/4/3/gb.ha\nh, then rest.") == pz.parse(LINKS[0])
    assert pz.parse(f"{link}\nmerci") == pz.parse(link)
    assert "Line 2: Is this line part of the link" in refusal(f"{link}\nabientot")
    assert "more than one" in refusal(f"Try {link}, then {LINKS[0]}.")


def test_a_last_dot():
    link = "https://puzz.link/p?akari/4/1/"
    for text in (f"{link}i.", f"Try {link}i..", f"Try {link}i., then rest", f"Try {link}i./."):
        assert str(pz.parse(text)) == "akari\n...#"
    assert "a cell, or a full stop" in refusal(f"Try {link}i.")
    assert "copied whole" in refusal(f"Try {link}g.")


@pytest.mark.parametrize("link", ["fillomino/2/2/1i8gzz", "akari/2/1/h1", "mines/2/1/i"])
def test_a_link_that_goes_on_past_its_grid_is_refused(link):
    assert "past the end" in refusal(link) or "damaged" in refusal(link)


@pytest.mark.parametrize("kind", KINDS)
def test_a_link_that_lost_its_end_is_never_another_puzzle(kind):
    rng = Random(kind)
    for _ in range(25):
        puzzle = random_puzzle(kind, rng, sides=(1, 2, 3, 5, 8), variants=False)
        link = pz.export(puzzle, "puzz.link")
        for end in range(link.index("?"), len(link)):
            for text in (link[:end], f"Try {link[:end]}.", f"{link[:end]}\nThanks"):
                with suppress(pz.PuzzleError):
                    assert pz.parse(text) == puzzle, text
        for width in range(25, len(link), 3):
            assert pz.parse("\n".join(wrap(link, width, break_on_hyphens=False))) == puzzle
    assert "nothing after it" in refusal("fillomino/2/2/1i 8g")
    assert "stops among its borders" in refusal("fillomino/2/2/1i8")


def test_a_nonogram_link_may_leave_out_its_last_empty_slots():
    assert pz.parse("nonogram/4/1/1i1") == pz.parse("nonogram/4/1/1i1g")
    assert "copied whole" in refusal("nonogram/4/1/1h11")
