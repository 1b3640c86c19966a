"""Where the pupil stands with each technique, worked out from the reviews in their record.

Only the days count: on which a technique was found, and on which it was missed. So the records of
two devices merge in any order, and an entry that comes twice changes nothing.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Any, NamedTuple

from ..engine import techniques
from ..model import Technique, Text
from ..model.kind import BUILT_IN
from . import record

DAY, DAYS = timedelta(days=1), 3
MASTERED = Text(
    "A technique is mastered once you have found it with no help on three different days; a miss "
    "takes that away, until you find it again on a later day."
)
Answer = tuple[date, bool]  # and whether it was right


class Standing(NamedTuple):
    days: int  # on which it was found; never enough while the latest has a miss
    missed: bool  # on the latest day
    due: date
    last: Answer

    @property
    def mastered(self) -> bool:
        return self.days == DAYS


@cache
def course_techniques(key: str = "") -> dict[str, Technique]:
    """Each under its key, such as "akari/only-source". Given one, only its kind is loaded."""
    kinds = [kind for kind in BUILT_IN if not key or key.startswith(f"{kind}/")]
    return {f"{kind}/{each.name}": each for kind in kinds for each in techniques(kind)}


def answers() -> dict[str, list[Answer]]:
    """Those of each technique, oldest first. An entry that makes no sense is passed over."""
    found: dict[str, list[Answer]] = {}
    latest = record.today() + DAY  # in another time zone; any later, a clock was wrong
    for entry in record.practised:
        with suppress(LookupError, TypeError, ValueError):
            key, day, right = entry["technique"], date.fromisoformat(entry["day"]), entry["right"]
            if isinstance(key, str) and isinstance(right, bool) and day <= latest:
                found.setdefault(key, []).append((day, right))
    return {key: sorted(given, key=lambda answer: answer[0]) for key, given in found.items()}


def standing(given: list[Answer]) -> Standing:
    """For fsrs, each day is one review, which any miss fails."""
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=[DAY] * DAYS, relearning_steps=[DAY], enable_fuzzing=False)
    card, failed = Card(card_id=0), {day for day, right in given if not right}
    for day in dict(given):
        rating = Rating.Again if day in failed else Rating.Good
        card, _ = scheduler.review_card(card, rating, datetime.combine(day, time(), UTC))
    days, missed = len({day for day, right in given if right}), given[-1][0] in failed
    return Standing(min(days, DAYS - missed), missed, card.due.date(), given[-1])


def standings() -> dict[str, Standing]:
    return {
        key: standing(given) for key, given in answers().items() if key in course_techniques(key)
    }


def answered(key: str, right: bool, asked: bool) -> None:
    """Log an unaided answer, if it is news. A drill `asked` for the technique; a grid did not.

    A wrong move on a grid may be refuted by a technique that the pupil has never met: no miss.
    """
    given, answer = answers().get(key, []), (record.today(), right)
    if key not in course_techniques(key) or answer in given[-1:] or not (right or asked or given):
        return
    if not (right and given and (now := standing(given)).mastered and now.due > answer[0]):
        record.add(_entry(key, standing(sorted([*given, answer], key=lambda each: each[0]))))


def reconcile() -> None:
    """The home page reads a technique's last entry. After a merge, that may need correcting."""
    last = {str(entry.get("technique")): entry for entry in record.practised}
    for key, now in standings().items():
        if not _entry(key, now).items() <= last[key].items():
            record.add(_entry(key, now))


def _entry(key: str, now: Standing) -> dict[str, Any]:
    answer = {"is": "review", "technique": key, "day": str(now.last[0]), "right": now.last[1]}
    return answer | {"due": str(now.due), "state": "mastered" if now.mastered else "met"}
