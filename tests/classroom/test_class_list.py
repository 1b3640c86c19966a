"""Class lists as spreadsheets save them."""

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
    def read(text, encoding="utf-8"):
        (tmp_path / "class.csv").write_bytes(text.encode(encoding))
        return read_class(tmp_path / "class.csv")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", LISTS)
def test_a_list_is_read_however_it_was_saved(read, text, encoding):
    assert read(text, encoding) == NAMES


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
        ("Nom;Note\nPupil A;1\n;2", "no name on line 3"),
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
