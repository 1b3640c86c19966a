"""Lines of words that change the puzzle, in English and French: read, or refused, never dropped.

A line is a rule if nothing else is left of it once the small words are gone. Any other line that
has a rule's subject together with a quantity or a restriction is refused.
"""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from typing import Any

from ..model import PuzzleError, Text
from .checks import agreed
from .text_lines import TextLine, brief

UNREAD = re.compile(  # accents, plurals, addresses, names, numbers of other things
    r"[\u0300-\u036f]|\(s\)|https?://\S+|champs? de mines|\b(?:19|20)\d\d\b(?! ?mine)"
    r"|\b(?!2 ?x ?2)\d+ ?[x×] ?\d+"
    r"|(?:°|#|\b(?:grille|grid|board|puzzle|level|niveau|exerci[cs]e)) ?\d+\b(?! ?(?:mine|bomb))"
)
SMALL_WORDS = re.compile(
    "numbers?|num|nombres?|nbre?|nb|totale?s?|count|compteur|counter|of|the|there|is|are|in|all"
    "|with|has|exactly|hidden|to|find|this|grid|board|rule|variante?|des?|les?|la|il|y|a|en|tout"
    "|au|avec|exactement|cachees?|trouve[rz]|cette|grille|contient|sont|est|regle|regions?|n"
    "|seule|minesweeper|demineur|fillomino|allowed|permitted|autorisee?s?|permise?s?"
)
ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
FRENCH = "zero une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze"
COUNTING = (
    f"{ENGLISH} fifteen sixteen seventeen eighteen nineteen twenty",
    f"{FRENCH} quinze seize dix-sept dix-huit dix-neuf vingt",
)
NUMBERS = {word: str(n) for words in COUNTING for n, word in enumerate(words.split())}
MINES = r"(?:mines?|bombe?s?)"
NO = "no|non|not|never|without|forbidden|banned|prohibited|sans|pas|aucune?|jamais|interdite?s?"
RECTANGLES = r"rect(?:angles?|angular|angulaires?|s)?"
BORDERS = r"(?:borders?|walls?|frontieres?|bordures?|bords?|murs?)"
TOTAL = re.compile(rf"\b(\d{{1,5}}) ?{MINES}\b(?![ :=]*\d)")
HEDGE = re.compile(  # with one of these, a number of mines is not the total
    r"\b(?:most|least|max\w*|min|minimum|about|up to|between|per|each|every|left|remain\w*|around"
    r"|touch\w*|more|fewer|less|not|plus|moins|environ|entre|par (?:li|co|ra|ca|re|zo)\w+|chaque"
    r"|rest\w*|autour|voisin\w*|pas|jusqu)\b|[<>≤≥~%]"
    r"|\d ?(?:or|ou|to|a) ?\d|\d[-/.,]\d+ ?(?:mine|bomb|$)|(?<!\S)-\d"
)
QUANTITY = re.compile(rf"\b(?:\d+|{NO}|\w+ty|\w+[ae]nte|\w+aine|hundred|cent|single|cannot)\b")
OTHER_RULE = re.compile(  # a rule that we do not have
    r"^\W*(?:variante?s? ?[:=]|variante? (?=[a-z]{3})|(?:rule|regle|option) ?[:=](?=.{,30}$)"
    r"|(?:extra|special) rule|regle (?:speciale|supplementaire))"
    r"(?! ?(?:none|aucune|normale?|standard|classi\w+)\b)"
)
FILLOMINO_RULE = re.compile(
    rf"\b[rl]\d+ ?c\d+\W+(?:\w+ )?[rl]\d|\b{BORDERS}\b(?: ?[:=]|.*\d\D+\d)"
    rf"|\b(?:{NO})(?: de)? ?(?:rect|squares?|carres?|regions?|2 ?x)"
)
KEYWORD = re.compile(r"mine|bomb|rect|\|", re.I)  # Every rule has one.
RESTRICTION = re.compile(
    rf"\b(?:{NO}|only|all|every|must|cannot|none|ban|free|off|false|zero|0|que|tous|toutes|ni|ne"
    r"|(?:avoid|exclu|prohib|disallow|forbid|illegal|seul|uniq|doi|evit|banni|interdi)\w*)\b"
)


def stated(text: str) -> str | None:
    """The rule as our own text writes it, if this line says that and nothing else."""
    if not KEYWORD.search(text, 0, 400):
        return None
    if total := re.fullmatch(r"mines (\d{1,9})", text.strip().lower()):  # It may look like a year.
        return total[0]
    plain = _plain(text, len(text) if "|" in text else 400)
    if "|" in plain and (borders := re.fullmatch(rf"\W*{BORDERS}\W+([rl]\d.*)", plain)):
        return "borders " + re.sub('[,;"]| et | and ', " ", re.sub(r" ?\| ?", "|", borders[1]))
    said = " ".join(sorted(_words(plain)))  # digits come first
    if (total := re.fullmatch(rf"(\d{{1,9}}) {MINES}(?: no)?", said)) and not HEDGE.search(plain):
        return f"mines {total[1]}"
    if re.fullmatch(f"(?:{NO}) {RECTANGLES}|{RECTANGLES} (?:{NO})", said):
        return "no rectangles"
    return None


def kind_with(rule: str) -> str:
    return "minesweeper" if rule.startswith("mines") else "fillomino"


def applied(puzzle: Any, notes: list[TextLine]) -> Any:
    """The puzzle under the rules that these lines state. Other words change nothing."""
    if not notes:
        return puzzle
    kind = getattr(puzzle, "kind", "")
    rules = {line: stated(line.text) for line in notes}
    has_total = any(rules.values()) or getattr(puzzle, "mines", None) is not None
    for line, rule in rules.items():
        plain = _plain(line.text)
        totals = TOTAL.findall(plain) if kind == "minesweeper" else []
        try:
            if rule and (kind_with(rule) == kind or rule == plain):
                agreed(kind_with(rule), kind)
                puzzle = _under(puzzle, rule)
            elif len(totals) == 1 and not HEDGE.search(plain):  # "Monday's grid, 10 mines"
                puzzle = puzzle if has_total else _under(puzzle, f"mines {totals[0]}")
            elif _looks_like_a_rule(plain, kind):
                raise _not_understood(line.text, kind)
        except PuzzleError as error:
            raise PuzzleError(error.cause, line.number) from None
    return puzzle


def _under(puzzle: Any, rule: str) -> Any:
    if puzzle.kind == "fillomino":
        fields = {"no_rectangles": puzzle.no_rectangles, "borders": puzzle.borders}
        return puzzle.from_rows(list(enumerate(puzzle.grid)), [(0, rule)], **fields)
    total = int(rule.removeprefix("mines "))
    if puzzle.mines not in (None, total):
        raise PuzzleError(
            Text("Are there {one} mines or {other}? Keep one total.", one=puzzle.mines, other=total)
        )
    return replace(puzzle, mines=total)


def _looks_like_a_rule(plain: str, kind: str) -> bool:
    words = _words(plain)
    if kind == "minesweeper" and not re.search(r"(unknown|inconnue?|not given)\W*$", plain):
        named = any(re.search(MINES + "$|^minecount", word) for word in words)
        misspelt = len(words) < 3 and any(_near(w, n) for w in words for n in ("mines", "bombes"))
        counted = QUANTITY.search(" ".join(words)) or re.search(rf"{MINES} ?[:=]", plain)
        if (counted and (named or misspelt)) or re.fullmatch(r"\W*total\W*\d+\W*", plain):
            return True
    if kind == "fillomino":
        named = any(re.fullmatch(RECTANGLES, w) or _near(w, "rectangles") for w in words)
        brief_rule = len(plain.split()) < 3 and not re.search(
            "allow|permi|autoris|with|avec", plain
        )
        if FILLOMINO_RULE.search(plain) or (named and (brief_rule or RESTRICTION.search(plain))):
            return True
    return bool(OTHER_RULE.search(plain))


def _near(word: str, name: str) -> bool:
    """Is this the name, but for one slip of the finger?"""
    one, other = ({w, *(w[:i] + w[i + 1 :] for i in range(len(w)))} for w in (word, name))
    return word[0] == name[0] and not one.isdisjoint(other)


def _plain(text: str, most: int = 400) -> str:
    """In small letters, without accents, and with one space between words."""
    spaced = re.sub("_|(?<=[a-z]{2})(?=[A-Z][a-z]{2})", " ", text[:most])  # nb_mines, nbMines
    letters = unicodedata.normalize("NFKD", spaced.lower())
    return " ".join(UNREAD.sub("", letters).split()).strip(',; "')


def _words(plain: str) -> list[str]:
    """The words that count, with numbers in digits."""
    words = re.findall(r"\d+|dix-\w+|[^\W\d]+", plain[:400])
    return [NUMBERS.get(word, word) for word in words if not SMALL_WORDS.fullmatch(word)]


def _not_understood(text: str, kind: str) -> PuzzleError:
    known = {
        "minesweeper": Text('The one rule line is the total, as in "mines 10".'),
        "fillomino": Text('The rule lines are "no rectangles" and "borders r1c1|r1c2".'),
    }
    cause = Text(
        '"{text}" looks like a rule, but is not understood. {known} '
        'If it is only a title, write it as title "{text}".',
        text=brief(text.strip(" \t,;"), 60),
        known=known.get(kind, Text("Variant rules are not supported.")),
    )
    return PuzzleError(cause)
