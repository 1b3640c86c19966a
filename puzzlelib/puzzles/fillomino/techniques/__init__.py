"""What follows, and why, from three points of view:

growth.py       a piece: where can it grow?
pockets.py      an open cell: which number can it take?
polyominoes.py  a piece again: what do all its possible shapes have in common?
"""

from ....engine import illustrated
from . import growth, pockets, polyominoes

TECHNIQUES = [
    growth.walled_off,
    growth.equal_neighbours,
    growth.given_border,
    growth.single_exit,
    growth.merge_too_large,
    growth.no_rectangle,
    pockets.lone_cell,
    growth.exact_room,
    growth.forced_join,
    growth.bottleneck,
    pockets.small_pocket,
    pockets.dead_end,
    pockets.out_of_reach,
    pockets.hidden_region,
    polyominoes.every_shape,
    pockets.no_room,
    polyominoes.competing_regions,
    polyominoes.stranded_cell,
    polyominoes.one_or_two,
    # "suppose" is the same for every puzzle, but for its picture.
    illustrated("""
        . .        ≠5 .
        . 3   ->   .  3
        . .        .  .
        """),
]
