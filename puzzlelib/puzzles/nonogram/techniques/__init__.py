"""What follows in a nonogram, and why. Read `blocks`, then `reach`, then `edges`."""

from ....engine import illustrated
from . import blocks, edges, reach

TECHNIQUES = (
    blocks.finished_line,
    blocks.exact_fit,
    blocks.anchored_block,
    blocks.extreme_placements,
    blocks.finished_block,
    blocks.gap_too_small,
    reach.out_of_reach,
    reach.join_or_split,
    reach.common_length,
    reach.shortest_owner,
    reach.which_block,
    reach.enumeration,
    edges.edge_logic,
    # "suppose" is the same for every puzzle, but for its picture.
    illustrated("""
        columns 1 1 1 2
          1 | ? ? ? ?          1 | ? ? ? ?
          1 | ? ? ? ?   ->     1 | ? ? ? ?
          1 | ? ? ? ?          1 | . ? ? ?
        1 1 | ? ? ? ?        1 1 | ? ? ? ?
        """),
)
