"""Whose row does a copy of a test go to?

A copy is its owner's. It goes to a classmate only if it came from their folder in a class or their
Moodle account, or bears their whole name and nothing of the owner's: "Tom" and "Tom Ash" may both
be Thomas Ash. It is then marked by what was set for that classmate, so that signing a neighbour's
copy gains nothing.
"""

import re
from collections.abc import Collection

from ...model import Text
from .files import MOODLE
from .marks import Row
from .names import named_in, plain
from .papers import Paper


def identify(paper: Paper, seeds: dict[str, str]) -> None:
    """Give a paper its pupil, and that pupil's seed. `seeds` are those of the class, by name."""
    test = paper.test
    owner = next((name for name in seeds if seeds[name] == test["seed"]), test["for"])
    account = plain(paper.filed if any(map(MOODLE.fullmatch, paper.file.place)) else "")
    signed = [name for name in (paper.typed, paper.handed, test["for"]) if _differs(name, owner)]
    holders = [name for name in (owner, *seeds) if account and account == _words(name)]
    claimed = (_classmate(name, owner, seeds) for name in signed)
    sender = paper.file.owner if paper.file.owner in seeds else ""
    pupil = next(filter(None, [sender, *holders, *claimed]), owner)
    signed = [] if sender else signed
    others = [name for each in signed for name in _fitting(each, seeds) if name != owner]
    if pupil != owner:
        remark = Text(
            "This copy was made for {owner}. It is marked by the numbers and grids that were "
            "set for {pupil}.",
            owner=owner,
            pupil=pupil,
        )
        paper.remarks.append(str(remark))
        test["seed"], paper.handed, paper.filed = seeds[pupil], "", ""
    else:  # `all_papers` remarks on a name that disagrees. A file may be called anything.
        paper.handed = signed[0] if signed else ""
        paper.filed = named_in(paper.filed, seeds) if _differs(paper.filed, owner) else ""
        if others:
            remark = Text(
                'It is signed "{name}", which could also be {others}. It counts for {owner}, for '
                "whom it was made: check whose work it is.",
                name=paper.handed,
                others=list(dict.fromkeys(others)),
                owner=owner,
            )
            paper.remarks.append(str(remark))
    paper.typed, paper.nameless, paper.group = pupil, False, (test["seed"],)


def _words(name: str) -> frozenset[str]:
    """Less the number that tells namesakes apart."""
    return plain(name.partition(" (")[0])


def _differs(name: str, owner: str) -> bool:
    return not plain(name) <= plain(owner)


def _fitting(signature: str, pupils: Collection[str]) -> list[str]:
    return [n for n in pupils if plain(signature) <= plain(n) or plain(n) <= plain(signature)]


def _classmate(signature: str, owner: str, pupils: Collection[str]) -> str:
    """The pupil whom it names beyond doubt. A word that all bear ("Pupil 7") tells nothing."""
    words, fits = plain(signature), _fitting(signature, pupils)
    if len(fits) != 1 or not plain(fits[0]) <= words or len(plain(fits[0])) < 2:
        return ""
    shared = (words & plain(owner)) - words.intersection(*map(plain, pupils))
    own = " ".join(plain(owner) - words)
    shortened = all(re.search(rf"\b{'[^ ]*'.join(word)}", own) for word in words - plain(owner))
    return "" if shared or shortened else fits[0]


def by_list(rows: list[Row], listed: list[str]) -> list[Row]:
    """The rows under the names of a class list, and in its order, with who is missing."""
    for row in (row for row in rows if row.results and row.pupil not in listed):
        if pupil := named_in(row.pupil, listed):
            row.pupil = pupil
        else:
            row.remarks.append(str(Text("This name is not on the class list.")))
    rows = with_absent(rows, listed)
    done = {(row.pupil, q.lesson): None for row in rows for q in row.results if q.points}
    came = {row.pupil for row in rows if row.results}
    for sheet in sorted({sheet for _, sheet in done}):
        for name in (name for name in listed if name in came and (name, sheet) not in done):
            said = [str(Text("Nothing was handed in for {sheet}.", sheet=sheet))]
            rows.append(Row(name, "", {}, said, is_paper=False, missing=sheet))
    return in_order(rows, listed)


def in_order(rows: list[Row], listed: list[str]) -> list[Row]:
    order = {name: place for place, name in enumerate(listed)}
    return sorted(rows, key=lambda row: order.get(row.pupil, len(order)))


def with_absent(rows: list[Row], listed: list[str]) -> list[Row]:
    """A pupil with no paper gets one row, which names what they sent instead, such as photos."""
    sent: dict[str, list[Row]] = {name: [] for name in listed}
    for row in (row for row in rows if not row.results and not row.quiet):
        known = row.pupil if row.pupil in listed else named_in(row.pupil, listed)
        if pupil := known or named_in(row.file, listed):
            row.pupil = pupil
            sent[pupil].append(row)
    came = {row.pupil for row in rows if row.is_paper}
    missing = str(Text("Nothing that can be marked was handed in."))
    for name in (name for name in listed if name not in came):
        files = " + ".join(row.file for row in sent[name] if row.file)
        remarks = list(dict.fromkeys([missing, *(r for row in sent[name] for r in row.remarks)]))
        rows = [row for row in rows if row not in sent[name]]
        rows.append(Row(name, files, {}, remarks, is_paper=False))
    return rows
