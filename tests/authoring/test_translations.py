import gettext
import io

import pytest

from authoring import translate
from puzzlelib.support.typography import french_spacing

DOMAINS = translate.domains()


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_sentence_is_translated_and_compiled(domain):
    stored = translate.stored(domain)
    advice = f"run: python -m authoring.translate {domain}"
    assert set(stored) == set(translate.extract(DOMAINS[domain])), advice
    assert {en: why for en, fr in stored.items() if (why := translate.problem(en, fr))} == {}
    if stored:
        mo = (translate.LOCALE / f"{domain}.mo").read_bytes()
        assert mo == translate.compiled(stored)[1], advice


def test_no_catalogue_is_left_over():
    assert {path.stem for path in translate.LOCALE.glob("*")} <= set(DOMAINS)


def test_a_sentence_has_one_translation():
    seen = {}
    for domain in DOMAINS:
        for english, french in translate.stored(domain).items():
            seen.setdefault(english, {})[french] = domain
    assert {english: ways for english, ways in seen.items() if len(ways) > 1} == {}


def test_extraction():
    source = '''
a = Text("One " "sentence {x}.", x=Text("inner"))
b = model.Plural("{n} cell", "{n} cells", 2)
c = Text(variable)
@technique("slug", 1)
def rule():
    """Why it is
    true."""
def helper():
    """Not shown."""
'''
    assert list(translate.messages(source)) == [
        ("One sentence {x}.",),
        ("inner",),
        ("{n} cell", "{n} cells"),
        ("Why it is true.",),
    ]


def test_french_plurals():
    _, mo = translate.compiled({("cell", "cells"): ("case", "cases")})
    french = gettext.GNUTranslations(io.BytesIO(mo))
    forms = [french.ngettext("cell", "cells", n) for n in (0, 1, 2, 1_000_000)]
    assert forms == ["case", "case", "cases", "cases"]


def test_a_renamed_placeholder_is_caught():
    assert translate.problem(("Row {row}",), ("Ligne {ligne}",)) == "placeholders differ"
    assert translate.problem(("Row {row}",), ("Ligne {row}",)) is None


def test_spacing_leaves_code_alone():
    spaced = french_spacing("Quoi ? «oui» : `a ? b` à 14:00 ![x](y)\n| :-- | --: |")
    assert (
        spaced.replace("\u00a0", "~") == "Quoi~? «~oui~»~: `a ? b` à 14:00 ![x](y)\n| :-- | --: |"
    )
