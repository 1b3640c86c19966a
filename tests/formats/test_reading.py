"""Each format is read as its own programs read it, and the rest is refused by name."""

import pytest

import puzzlelib as pz

AKARI = "akari\n.1..\n#..0\n...."
ROWS, COLUMNS = "rows\n1,2\n1,1\n", "columns\n2\n0\n2\n1\n"
SIZE = "width 4\nheight 2\n"
NON = f"{SIZE}\n{ROWS}\n{COLUMNS}".strip()
COUNTS = """<clues type="columns"><line><count>2</count></line><line></line>
<line><count>2</count></line><line><count>1</count></line></clues>
<clues type="rows"><line><count>1</count><count>2</count></line>
<line><count>1</count><count>1</count></line></clues>"""
DOCTYPE = '<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "http://example.invalid/pbn.dtd">\n'
JANKO = "[begin]\npuzzle Akari\nauthor Me\nrows 3\ncols 4\n[problem]\n- 1 - - \nx - - 0\n- - - -\n"
MINES = "minefield\nfirst click r2c3\n*....\n.....\n....*\n....*"


def xml(inside, head=DOCTYPE):
    return f"{head}<puzzleset><puzzle>{inside}</puzzle></puzzleset>"


READ = [
    (f"rows 2\ncolumns 4\n{COLUMNS}{ROWS}", None, NON),
    (f"{ROWS}\n{COLUMNS}", None, NON),
    (f"{SIZE}rows\n1 2\n\n1;1\ncolumns\n2\n\n2\n1", None, NON),
    (f'{SIZE}maxrule 2\n{ROWS}{COLUMNS}goal\n1011\n1010\nsaved "1???????"\nsaved ????', None, NON),
    (f'{SIZE}goal "10111010"', None, NON),
    (f"{SIZE}color a #ff0000\nrows\n1a,2a\n1a,1a\ncolumns\n2a\n0\n2a\n1a", None, NON),
    ("puzzlekit\n2 4\n2\n0\n2\n1\n1 2\n1 1", "nonogram", NON),
    ("#.##\n#.#.", "nonogram", NON),
    ("logimage\nx - x x\nx - x -", None, NON),
    (xml(COUNTS), None, NON),
    (xml("<solution><image>|X.XX|\n|X.X.|</image></solution>"), None, NON),
    (xml(COUNTS.replace("<count>", '<count color="red">')), None, NON),
    ("https://puzz.link/p?akari/4/3/gb.h5i", None, AKARI),
    ("http://pzv.jp/p.html?type=player&lightup_play/4/3/gb.hah/", None, AKARI),
    ("<https://puzz.link/p?akari/4/\r\n3/gb.h5i>", "akari", AKARI),
    ("puzz.link/p?akari%2F4%2F3%2Fgb.h5i", None, AKARI),
    ("Try [this](https://puzz.link/p?akari/4/3/gb.h5i) tonight", None, AKARI),
    ("2:d", "fillomino", "fillomino\n. .\n. ."),
    (f"2024\n{AKARI}", None, AKARI),
    (f"Akari\n{AKARI}", None, AKARI),
    (f"{NON}\n\nEnjoy!", None, NON),
    ("akari/2/1/g.", None, "akari\n.#"),
    ("fillomino/4/2/3h.-10g+100a", None, "fillomino\n3 . . ?\n16 . 256 10"),
    ("fillomino/2/2/1i8g", None, "fillomino\nborders r1c1|r2c1 r2c1|r2c2\n1 .\n. ."),
    ("mines/3/2/1g.g2g", None, "minesweeper\n1.?\n.2."),
    ("nonogram/4/2/2g212111", None, NON),
    ("4x3:a1bBb0d", None, AKARI),
    ("4x3b20s4d0:a1bBb0d", None, AKARI),
    ("https://example.invalid/js/lightup.html#4x3%3Aa1bBb0d", None, AKARI),
    ("SAVEFILE:3:abc\nGAME    :8:Light Up\nPARAMS  :3:4x3\nDESC    :7:a1bBb0d", None, AKARI),
    ("4x2:2//2/1/1.2/1.1", None, NON),
    ("4x2:2//2/1/1.2/1.1,Ah", None, NON.replace("2\n\n", '2\ngiven "1???????"\n\n', 1)),
    ("3x2:1a1c", "fillomino", "fillomino\n1 . 1\n. . ."),
    ("filling:3x2:101000", None, "fillomino\n1 . 1\n. . ."),
    ("5x4:2,1,u80021", None, MINES),
    ("5x4n3:2,1,m1a735", None, MINES),
    (MINES, None, MINES),
    (JANKO + "unit 30\n[solution]\no - - -\n[end]", None, AKARI),
    (f'<html><script type="application/x-janko">\n{JANKO}</script></html>', None, AKARI),
    ("begin\npuzzle nonogramm\nsolution\nx - x x\nx - x -\nend", None, NON),
    ("begin\npuzzle nonogram\nrlabels\n1 2\n1 1\nclabels\n2\n0\n2\n1\nend", None, NON),
    ("puzzle minesweeper\nmines 1\n[problem]\n1 - x", None, "minesweeper\nmines 1\n1.?"),
    ("3 4\n- 1 - -\nx - - 0\n- - - -", "akari", AKARI),
    ("- 1 - -\nx - - 0\n- - - -", "akari", AKARI),
    ("4x3\n.1..\n#..0\n....", "akari", AKARI),
    ("1 4 1\n1 - - #", "minesweeper", "minesweeper\nmines 1\n1..?"),
    ("rows 3\n2 2\n. .\n. .", "fillomino", "fillomino\n2 2\n. .\n. ."),
    ("12\n.\n3", "fillomino", "fillomino\nwidth 1\n12\n.\n3"),
    ("3x2x1\n1HF\n?MH", None, "minesweeper\nmines 1\n1..\n..."),
    (".1..\n#..0\n....", None, AKARI),
]


@pytest.mark.parametrize(("text", "kind", "expected"), READ)
def test_read(text, kind, expected):
    assert str(pz.parse(text, kind)) == expected
    assert str(pz.parse(f"\n My own title \n\n{text}\n\n", kind)) == expected


REFUSED = [
    ("", None, "empty"),
    (".3.\n...", None, "kind="),
    ("3x2:1a1c", None, "kind="),
    (AKARI, "fillomino", 'of kind "akari"'),
    (AKARI, "chess", "chess"),
    (f"{SIZE}rows\n1a,2b\n1a,1a\n{COLUMNS}", None, "Line 4: Colour"),
    (xml(COUNTS.replace("<count>", '<count color="red">', 1)), None, "Colour"),
    (xml("<solution><image>|Xr|</image></solution>"), None, "Colour"),
    (xml(COUNTS).replace("<puzzle>", '<puzzle type="triddler">'), None, "triddler"),
    (xml("<title>&a;</title>" + COUNTS, '<!DOCTYPE p [<!ENTITY a "b">]>'), None, "entities"),
    (xml("<title>&mine;</title>" + COUNTS), None, "entities"),
    (xml(COUNTS)[:-5], None, "Line 6: This XML is damaged"),
    ("<!DOCTYPE html><html><body>Not found</body></html>", None, "web page"),
    ("https://puzz.link/p?sudoku/9/9/", None, "sudoku"),
    ("sudoku\n1 .\n. .", "fillomino", "sudoku"),
    ("https://example.invalid/js/solo.html#3x3:a", None, "solo"),
    ("7x7t0:a", None, "another game"),
    ("https://puzz.link/p?fillomino/t/4/4/g21o21h", None, 'variant flag "t"'),
    ("https://puzz.link/p?akari/v:/2/2/j", None, 'variant flag "v:"'),
    ("https://puzz.link/p?pzprv3/lightup/2/2/", None, "pzprv3"),
    ("https://puzz.link/p?akari/2/2/g~j", None, "damaged"),
    ("nonogram/1/1/.1", None, "unknown length"),
    ("https://example.invalid/puzzle", None, "no puzzle"),
    ("7x7b20s4d0#12345", None, "#seed"),
    ("https://example.invalid/js/mines.html#9x9n10%2312345", None, "#seed"),
    ("9x9:r10,u,abcdef", None, "first click"),
    ("4x3:a1bBb0c", None, "11 instead of 12"),
    (f"{NON}\n====\n{NON}", None, "more than one"),
    (f"{AKARI}\n\n{AKARI}", None, "more than one"),
    ("akari/2/1/g.\nakari/2/1/.g", None, "more than one"),
    (f"{SIZE}rows\n1,2\n\n{COLUMNS}", None, 'Line 3: The "rows" block'),
    (f"{ROWS}columns\n2\n\n2\n1", None, "empty clue"),
    (f"{SIZE}rows\n1,2\nl,1\n{COLUMNS}", None, "Line 5"),
    ("akari\n.1..\n#..0\n\n....\n....", None, "Line 4: A blank line"),
    ("akari\n.ab...\n......", None, 'Line 2: "a" at r1c2'),
    ("akari\n\n\n.1..\n#.0\n....", None, "Line 5: Row 2 is 3 wide"),
    (",NaN,,12\n1,,,", "fillomino", 'Line 1: "NaN" at r1c2'),
    ("#VALUE!\t\t\n1\t\t", "akari", "Line 1"),
    (f"{AKARI}\n\nGood luck", None, "Line 6: Remove the words"),
    ("pzprv3\nfillomino\n2\n1\n.\n.", None, "pzprv3"),
    ("akari\n,12\n,", None, '"12" at r1c2'),
    ("2 2\n- 1\n- -", "fillomino", "a size"),
    ("2 2\n. .\n. .", "fillomino", "a size"),
    ("4 3\n- 1 - -\nx - - 0\n- - - -", "akari", "rows first"),
    ("My grid,,\n,,\n1,,2", "fillomino", "Line 2: Is this empty row"),
    (",1,2,3\n1,,,\n2,,3,\n3,,,", "fillomino", "a numbering"),
    ("1   3\n3 1  ", "fillomino", "Spaces"),
    (b"PK\x03\x04\x14\x00", None, "CSV"),
    (None, None, "Expected text"),
    ("akari/201/1/", None, "200"),
    ("999999999x999999999:a", "akari", "200"),
    ("width 512\nheight 512\nrows\ncolumns", None, "200"),
    ("akari\n" + "." * 201, None, "200"),
    ("akari\n" + ".\n" * 201, None, "200"),
    ("width " + "9" * 5000 + "\nrows\ncolumns", None, "whole number"),
]


@pytest.mark.parametrize(("text", "kind", "words"), REFUSED, ids=lambda x: str(x)[:30])
def test_refused(text, kind, words):
    with pytest.raises(pz.PuzzleError) as refusal:
        pz.parse(text, kind)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        f'title "Tap &amp; "die" &copy;"\nby "R&D"\n{NON}',
        xml(f"<title>Tap &amp; &quot;die&quot; &copy;</title><author>R&amp;D</author>{COUNTS}"),
        f'Tap & "die" ©\nby R&D\n{AKARI}',
        JANKO.replace("author Me", 'title Tap & "die" ©\nauthor R&D'),
    ],
)
def test_titles_and_authors_are_kept(text):
    puzzle = pz.parse(text)
    assert (puzzle.title, puzzle.author) == ('Tap & "die" ©', "R&D")


def test_a_title_may_give_the_kind_and_the_total():
    assert str(pz.parse("Minesweeper, 1 mine\n1.")) == "minesweeper\nmines 1\n1."


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "big").write_bytes(AKARI.encode() + b"\n" * 5_000_000)
    for name, words in (("big", "5 MB"), ("absent", "no file"), (".", "cannot be read")):
        with pytest.raises(pz.PuzzleError, match=words):
            pz.load(tmp_path / name)


def test_an_added_kind_reads_too():
    from tests.engine.takuzu import Takuzu

    for text in ("takuzu\n1.\n.0", "A title\nTAKUZU\n1;\n;0"):
        assert pz.parse(text) == Takuzu(["1.", ".0"])
