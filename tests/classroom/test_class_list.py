"""Class lists as spreadsheets save them."""

from itertools import product

import pytest

import puzzlelib as pz
from puzzlelib.classroom.assigning.class_list import file_names, read_class

NAMES = ["Zoé Exemple", "Noël Témoin"]
LISTS = [
    "Zoé Exemple\nNoël Témoin",
    "Nom\r\nZoé Exemple\r\n\r\nNoël Témoin\r\n",
    "NOM;Prénom;Classe\nExemple;Zoé;3e B\n;;\nTémoin;Noël;3e B\n;;\n",
    "sep=;\nClasse de 3e B;;\n\nN°;Prénom;Nom de famille\n1;Zoé;Exemple\n2;Noël;Témoin",
    'First name,Surname,Email address\n"Zoé", Exemple ,z@example.org\nNoël,Témoin,n@example.org',
    "Élève\tNé(e) le\nZoé\xa0Exemple\t01/02/2010\nNoël  Témoin\t03/04/2010",
    "1;Zoé;Exemple;12,5\n2;Noël;Témoin;14,5",
    "Student name\nZoé, Exemple\nNoël, Témoin",
    "Prénom;Nom;Nom du responsable\nZoé;Exemple;Autre\nPrénom;Nom;Nom du responsable\nNoël;Témoin;",
]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", columns=""):
        (tmp_path / "class.csv").write_bytes(text.encode(encoding))
        return read_class(tmp_path / "class.csv", columns)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", LISTS)
def test_a_list_is_read_however_it_was_saved(read, text, encoding):
    assert read(text, encoding) == NAMES


HEADERS = [
    ("Premier prénom", "Nom de famille"),
    ("Prénom élève", "Nom élève"),
    ("Prénom de l'élève", "Nom de l’élève"),
    ("PRENOM 1", "NOM D'USAGE"),
    ("Prénom(s)", "Nom"),
    ("Student First Name", "Student's last name"),
    ("First Name", "Surname"),
]
ABOVE = ["", "First name;Last name;Email;Mark", ";;;/20", ";Date;;1 Feb", ";Points;;100"]
BELOW = ["", "Total;;;2", ";;;2", "2 élèves;;;", "Moyenne de la classe;;;9,5", ";Class average;;9"]


@pytest.mark.parametrize("header", HEADERS)
def test_further_headers_and_figures_are_no_pupils(read, header):
    pupils = ["Zoé;Exemple;z@example.org;12", "Noël;Témoin;n@example.org;"]
    for title, above, below in product(["", "Classe de 3e B"], ABOVE, BELOW):
        lines = [title, ";".join([*header, "Nom du responsable", "Note"]), above, *pupils, below]
        assert read("\n".join(lines)) == NAMES, lines


def test_canvas(read):
    lines = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)",
        ",,,,,Manual Posting",
        "    Points Possible,,,,,10.00",
        '"Exemple, Zoé",1,s1,ze,Maths,9',
        '"Témoin, Noël",2,s2,nt,Maths,',
        '"Student, Test",3,,0a1b,Maths,',
    ]
    assert read("\n".join(lines)) == ["Exemple, Zoé", "Témoin, Noël"]


@pytest.mark.parametrize("foot", ["Total", "Total : 2", "2 students", "Nombre d'élèves : 2"])
def test_a_total_under_one_column(read, foot):
    assert read("\n".join([*NAMES, foot])) == NAMES


def test_a_pupil_is_not_taken_for_a_figure_or_a_header(read):
    names = ["Pupil 1", "Pupil Date", "Du", "Pupil Total", "Élève 2", "Pupil 3"]
    assert read("\n".join(names)) == names


@pytest.mark.parametrize("columns", ["2,1", "petit nom, NOM"])
def test_the_teacher_can_say_which_columns(read, columns):
    assert read("Nom;Petit nom\nExemple;Zoé\nTémoin;Noël", columns=columns) == NAMES


@pytest.mark.parametrize("columns", ["0", "3", "Prénom", ","])
def test_columns_that_are_not_there(read, columns):
    with pytest.raises(pz.PuzzleError, match="No columns are called"):
        read("Nom;Petit nom\nExemple;Zoé\nTémoin;Noël", columns=columns)


def test_two_pupils_with_one_name_stay_two(read):
    assert read("Pupil A\nPupil B\npupil a\nPupil A") == [
        "Pupil A",
        "Pupil B",
        "pupil a (2)",
        "Pupil A (3)",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Nom;Note\n", "1 to 500 pupils"),
        ("Nom;Note\nPupil A;1\n;2\nPupil B;3", "Line 3 has no name"),
        ("Vorname;Nachname;Nr\nA;Ash;1\nB;Birch;2\nC;Elm;3", "Line 1.*unlike the others"),
        ("Name;Id\nPupil A;1\nPupil B;2\nSumme;", 'Line 4, "Summe"'),
        ("Pupil A\nPupil B\nPrinted 01/02/2026", "Line 3"),
        ("Nom;Petit nom\nExemple;Zoé\nTémoin;Noël", r"half of each.*--columns.*2 \(Petit nom\)"),
        ("Prénom;Patronyme\nZoé;Exemple\nNoël;Témoin", "half of each name"),
        ("Externe;Zoé;Exemple\nInterne;Noël;Témoin", "No header.*--columns"),
        ('"Pupil A\nPupil B', "class.csv"),
        ("PK\x03\x04", "as CSV"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(read, text, said):
    with pytest.raises(pz.PuzzleError, match=said):
        read(text)


def test_a_workbook_is_to_be_saved_as_csv(tmp_path):
    with pytest.raises(pz.PuzzleError, match=r"Save .*xlsx as CSV"):
        read_class(tmp_path / "class.xlsx")


def test_any_name_gives_a_file_of_its_own():
    names = ["../a/b", "A:B", "a?b", "CON", "***", ".hidden", "-rf", "李 明", "é" * 300]
    stems = ["a b", "A B (2)", "a b (3)", "CON", "_", "hidden", "rf", "李 明", "é" * 60]
    assert file_names(names, "test") == [f"{stem} - test.ipynb" for stem in stems]
