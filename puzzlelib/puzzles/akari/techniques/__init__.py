"""What follows in Akari, and why. Read `single`, `pairs`, `counting`, then `ricochets`."""

from ....engine import illustrated
from . import counting, pairs, ricochets, single

TECHNIQUES = (
    single.lit_cell,
    single.satisfied_number,
    single.forced_neighbours,
    single.only_source,
    single.diagonal_exclusion,
    single.lit_either_way,
    pairs.diagonal_pair,
    pairs.starves_number,
    pairs.leaves_dark,
    counting.aligned_numbers,
    counting.counting_corridors,
    ricochets.ricochet,
    ricochets.ricochet_chain,
    # "suppose" is the same for every puzzle, but for its picture.
    illustrated("""
        . . .        . . x
        . # .   ->   . # .
        1 . .        1 . .
        """),
)
