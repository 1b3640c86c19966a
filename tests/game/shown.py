"""All that a replay of a step shows, and how much a head can hold at once."""

import re

import puzzlelib as pz
from puzzlelib.game.remarks import chain
from puzzlelib.puzzles.nonogram import count

LONGEST = {"en": 240, "fr": 300}
MOST_CELLS = 6


def cells_named(text):
    """A range counts for all its cells."""
    named = re.findall(r"[rl](\d+)c(\d+)(?:–[rl](\d+)c(\d+))?", text)
    return sum(1 + int(i or r) - int(r) + int(j or c) - int(c) for r, c, i, j in named)


def texts(position, step):
    inside = [words for link in chain(position, step) for words in link.sentences]
    return [step.words, step.technique.why, *inside]


def sizes(words):
    for language in ("fr", "en"):
        pz.set_language(language)
        yield language, str(words)


def too_much(position, step):
    said = (each for words in texts(position, step) for each in sizes(words))
    return [t for language, t in said if len(t) > LONGEST[language] or cells_named(t) > MOST_CELLS]


def cases(step):
    if (step.technique.kind, step.technique.name) == ("nonogram", "enumeration"):
        [line] = step.reason
        return count(line.clue, line.known)
    return max((frame.case for frame in step.frames), default=0)
