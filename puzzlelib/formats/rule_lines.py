"""Lines of words that change the puzzle, in English and French: read, or refused, never dropped."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from typing import Any

from ..model import PuzzleError, Text
from .text_lines import TextLine, brief

LONGEST = 400  # characters of a line that are searched for a rule
UNREAD = re.compile(r"[\u0300-\u036f]|\(s\)|https?://\S+")  # accents, plurals, addresses
MINES = r"(?:mines?|bombe?s?)"
COUNTING = r"(?:numbers?|num|nombres?|nbre?|nb|total|totales?|count|compteur|counter|quantite)"
FILLER = re.compile(  # words that add nothing to a rule
    COUNTING + "|of|the|there|is|are|in|all|with|has|exactly|hidden|to|find|this|grid|board|rule"
    "|variant|de|des|les?|la|il|y|a|en|tout|au|avec|exactement|cachees?|trouve[rz]|cette|grille"
    "|contient|sont|est|regle|variante|regions?|n|seule|minesweeper|demineur|fillomino"
)
NUMBERS = {
    word: str(n)
    for words in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty",
        "zero une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze "
        "quinze seize",
    )
    for n, word in enumerate(words.split())
} | {"vingt": "20"}
SPELT = "|".join([*NUMBERS.keys() - {"une"}, r"(?:thir|for|fif)ty|\w+[ae]nte|\w+aine|hundred|cent"])
TOTAL = re.compile(rf"\b(\d{{1,5}}) ?{MINES}\b")
HEDGE = re.compile(  # with one of these, a number of mines is not the total
    r"\b(?:most|least|max\w*|min|minimum|about|up to|between|per|each|every|left|remain\w*|around"
    r"|touch\w*|more|fewer|less|not|plus|moins|environ|entre|par (?:li|co|ra|ca|re|zo)\w+|chaque"
    r"|rest\w*|autour|voisin\w*|pas|jusqu)\b|[<>≤≥~%]"
    rf"|(?:\d ?(?:or|ou|to|a) ?|\d[-/.,]|(?<!\S)-)\d+ ?{MINES}"
)
NO_COUNT = re.compile(  # names, and numbers that count something else
    r"champs? de mines|ecole des mines|mines?[ -](?:field|ponts|telecom|sweeper)|\d+ ?[x×] ?\d+"
    r"|\b(?:19|20)\d\d\b|\d+(?:e|eme|ere?|nde?|st|rd|th)\b|(?:[°#]|\b(?:grille|grid|board|puzzle"
    r"|level|niveau|exerci[cs]e|question|lesson|lecon|page|partie|part|t[pd]|defi)) ?\d+"
)
ABOUT_MINES = re.compile(
    rf"\d|\b(?:{SPELT}|une? (?:seule )?mine\W*$|single)\b|^{MINES} ?[:=]|{MINES} ?[:=]\W*$"
    rf"|^{COUNTING} (?:\w+ )?{MINES}\W*(?:[:=]|$)"
    r"|\b(?:no|sans|aucune|pas|never|jamais|cannot|une seule)\b"
)
NO_TOTAL = re.compile(r"\b(?:unknown|inconnue?|not given|non donne)\W*$")
NEGATION = re.compile(
    "no|non|not|never|without|forbidden|banned|prohibited|sans|pas|aucune?|jamais|interdit(?:e?s)?"
)
RESTRICTION = re.compile(
    NEGATION.pattern + r"|only|all|every|must|cannot|none|avoid\w*|exclu\w*|prohib\w*|ban|free|off"
    r"|false|faux|zero|0|disallow\w*|forbid|illegal|que|tous|toutes|seul\w*|uniquement|doi\w+"
    r"|evite\w*|banni\w*|interdi\w+|defendus?|ni|ne"
)
RECTANGLE = re.compile(r"rect(?:angles?|angular|angulaires?|s)?")
BANNED_SHAPE = re.compile(
    r"\b(?:no|non|sans|pas de|aucune?) ?(?:rect|squares?|carres?|2 x 2|regions?)"
)
ALLOWED = re.compile("with|avec|allowed|permitted|autorisee?s?|permise?s?")
BORDERS = r"(?:borders?|walls?|frontieres?|bordures?|bords?|murs?)"
CELL = r"\b[rl]\d+ ?c\d+"
ABOUT_BORDERS = re.compile(
    rf"{CELL}\W+(?:\w+ )?{CELL}|\b{BORDERS}\b(?: ?[:=]|.*(?:{CELL}|\d\D+\d))"
)
VARIANT = re.compile(  # a rule that we do not have
    r"^\W*(?:variante?s? ?[:=]|variante? (?=[a-z]{3})|(?:rule|regle|option) ?[:=](?=.{,30}$)"
    r"|(?:extra|special) rule|regle (?:speciale|supplementaire))"
    r"(?! ?(?:none|aucune|normale?|standard|classi\w+)\b)"
)


def stated(text: str) -> str | None:
    """The rule as our own text writes it, if this line says that and nothing else."""
    if borders := re.fullmatch(rf"\W*{BORDERS}\W+([rl]\d.*)", _plain(text, len(text))):
        names = re.sub(r" ?\| ?", "|", borders[1])
        return "borders " + re.sub('[,;"]| et | and ', " ", names) if "|" in names else None
    plain = _plain(text)
    words = [NUMBERS.get(word, word) for word in _words(plain) if not FILLER.fullmatch(word)]
    said = " ".join(sorted(words))  # digits come first
    if (total := re.fullmatch(rf"(\d+) {MINES}(?: no)?", said)) and not HEDGE.search(plain):
        in_a_name = re.search(r"(?<!\S)-\d|[°#] ?\d|\b(?:grid|grille|board) \d+ ?:|\d\?", plain)
        return None if in_a_name or re.search(r"\b(?:19|20)\d\d", said) else f"mines {total[1]}"
    others = [w for w in words if not (RECTANGLE.fullmatch(w) or ALLOWED.fullmatch(w))]
    if len(others) == 1 and NEGATION.fullmatch(others[0]) and any(map(RECTANGLE.fullmatch, words)):
        return "no rectangles"
    return None


def kind_with(rule: str) -> str:
    return "minesweeper" if rule.startswith("mines") else "fillomino"


def applied(puzzle: Any, notes: list[TextLine]) -> Any:
    """The puzzle under the rules that these lines state. Other words change nothing."""
    kind = getattr(puzzle, "kind", "")
    rules, mentions = [], []
    for number, text in notes:
        rule, plain = stated(text), _plain(text)
        if rule and kind_with(rule) == kind:
            rules.append(TextLine(number, rule))
        elif _looks_like_a_rule(plain, kind):
            raise _not_understood(TextLine(number, text), kind)
        elif kind == "minesweeper":  # "Monday's grid, 10 mines"
            mentions += [TextLine(number, f"mines {n}") for n in TOTAL.findall(plain)]
    if kind == "minesweeper":
        return _with_total(puzzle, rules or (mentions if puzzle.mines is None else []))
    if not rules:
        return puzzle
    ruled = puzzle.from_rows(list(enumerate(puzzle.grid)), rules)
    return replace(
        puzzle,
        no_rectangles=puzzle.no_rectangles or ruled.no_rectangles,
        borders=puzzle.borders | ruled.borders,
    )


def _with_total(puzzle: Any, rules: list[TextLine]) -> Any:
    for number, rule in rules:
        total = int(rule.removeprefix("mines "))
        if puzzle.mines not in (None, total):
            cause = Text(
                "Are there {one} mines or {other}? Keep one total.", one=puzzle.mines, other=total
            )
            raise PuzzleError(cause, number)
        try:
            puzzle = replace(puzzle, mines=total)
        except PuzzleError as error:
            raise PuzzleError(error.cause, number) from None
    return puzzle


def _looks_like_a_rule(plain: str, kind: str) -> bool:
    words = _words(plain)
    if kind == "minesweeper" and TOTAL.search(plain):
        return bool(HEDGE.search(plain))
    if kind == "minesweeper" and NO_TOTAL.search(plain):
        return False
    if kind == "minesweeper" and (_about_mines(plain) or _misspelt_total(words)):
        return True
    if kind == "fillomino" and (ABOUT_BORDERS.search(plain) or _about_rectangles(words)):
        return True
    return bool(VARIANT.search(plain))


def _about_mines(plain: str) -> bool:
    rest = NO_COUNT.sub("", plain).strip()
    named = re.search(rf"(?:\b|\d|nb){MINES}(?:\b|\d|count|total)", rest)
    return bool(named and ABOUT_MINES.search(rest))


def _misspelt_total(words: list[str]) -> bool:
    """Such as "minse 3", or "total: 3"."""
    said = [word for word in words if not FILLER.fullmatch(word)]
    if sum(word.isdigit() for word in said) != 1 or len(said) > 2:
        return False
    if len(said) == 1:
        return any(re.fullmatch(COUNTING, w) and w[:3] not in ("num", "nom") for w in words)
    well_spelt = said[1] in ("min", "mins") or any(re.fullmatch(MINES, word) for word in said)
    return not well_spelt and any(_near(w, name) for w in said for name in ("mines", "bombes"))


def _about_rectangles(words: list[str]) -> bool:
    """A title may speak of "the big rectangle", but not of "only rectangles" or "no squares"."""
    named = [
        w
        for w in words
        if RECTANGLE.fullmatch(w) or _near(w, "rectangles") or _near(w, "rectangle")
    ]
    others = [word for word in words if word not in named]
    if not named:
        return bool(BANNED_SHAPE.search(" ".join(words)))
    if any(RESTRICTION.fullmatch(word) or _near(word, "sans") for word in others):
        return True
    return len(others) < 2 and not any(map(ALLOWED.fullmatch, others))


def _near(word: str, name: str) -> bool:
    """Is this the name, but for one slip of the finger?"""
    one, other = ({w, *(w[:i] + w[i + 1 :] for i in range(len(w)))} for w in (word, name))
    return word[0] == name[0] and not one.isdisjoint(other)


def _plain(text: str, most: int = LONGEST) -> str:
    """In small letters, without accents, and with one space between words."""
    spaced = re.sub("_|(?<=[a-z]{2})(?=[A-Z][a-z]{2})", " ", text[:most])  # nb_mines, nbMines
    letters = unicodedata.normalize("NFKD", spaced.lower())
    return " ".join(UNREAD.sub("", letters).split()).strip(',; "')


def _words(plain: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", plain)


def _not_understood(line: TextLine, kind: str) -> PuzzleError:
    known = {
        "minesweeper": Text('The one rule line is the total, as in "mines 10".'),
        "fillomino": Text('The rule lines are "no rectangles" and "borders r1c1|r1c2".'),
    }
    cause = Text(
        '"{text}" looks like a rule, but is not understood. {known} '
        'If it is only a title, write it as title "{text}".',
        text=brief(line.text.strip(" \t,;"), 60),
        known=known.get(kind, Text("Variant rules are not supported.")),
    )
    return PuzzleError(cause, line.number)
