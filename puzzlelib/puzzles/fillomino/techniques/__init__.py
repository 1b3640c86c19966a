"""What follows, and why, from five points of view:

growth.py       a piece: where can it grow?
pockets.py      an open cell: which number can it take?
unknown.py      a region with no number yet: which cells are in it?
sharing.py      several regions: is there room for all?
polyominoes.py  a piece again: what do all its possible shapes have in common?
"""

from ....engine import illustrated
from . import growth, pockets, polyominoes, sharing, unknown

TECHNIQUES = [
    growth.walled_off,
    growth.equal_neighbours,
    growth.given_border,
    unknown.wall_or_link,
    growth.single_exit,
    growth.merge_too_large,
    growth.no_rectangle,
    pockets.lone_cell,
    growth.exact_room,
    growth.forced_join,
    growth.bottleneck,
    pockets.domino,
    pockets.small_pocket,
    unknown.unknown_size,
    pockets.dead_end,
    pockets.out_of_reach,
    unknown.all_or_none,
    sharing.pocket_area,
    pockets.hidden_region,
    sharing.two_doors,
    pockets.no_room,
    polyominoes.every_shape,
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
