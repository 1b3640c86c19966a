"""How many of its open cells a line can fill in a stretch, over all its placements at once.

A line is read against the pattern of its clue, ".##.#." for (2, 1), in which a "." may repeat.
Bit `n * size + i` stands for: at place i of the pattern, having counted n cells.
"""

from functools import lru_cache

from .line import Clue, masks


@lru_cache(maxsize=4096)
def shares(clue: Clue, known: str, start: int, stop: int) -> list[tuple[int, int]]:
    """The least and the most in each stretch from `start`, by length. The line must fit."""
    pattern = "." + "".join("#" * block + "." for block in clue)
    size, (blocks, gaps) = len(pattern) + 1, masks(pattern)
    finishing = [3 << len(pattern) - 1 >> 1]  # the places from which the rest can be read
    for symbol in reversed(known[start:]):
        filled, empty = blocks * (symbol != "."), gaps * (symbol != "#")
        finishing.append((finishing[-1] & (filled | empty)) >> 1 | finishing[-1] & empty)
    counts = sum(1 << n * size for n in range(known.count("?", start, stop) + 1))
    places, blocks, gaps, found = 1, blocks * counts, gaps * counts, [(0, 0)]
    for i, symbol in enumerate(known[:stop]):
        filled = places << 1 & blocks if symbol != "." else 0
        empty = (places << 1 | places) & gaps if symbol != "#" else 0
        places = filled << size * (i >= start and symbol == "?") | empty
        if i >= start:
            places &= finishing[len(known) - 1 - i] * counts
            found.append(((places & -places).bit_length() // size, places.bit_length() // size))
    return found
