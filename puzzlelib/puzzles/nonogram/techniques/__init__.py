"""What follows in a nonogram, and why. Read `blocks`, `reach`, `edges`, then `bands`."""

from ....engine import illustrated
from . import bands, blocks, edges, reach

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
    reach.cannot_grow,
    reach.enumeration,
    edges.edge_logic,
    bands.energetic_reasoning,
    # "suppose" is the same for every puzzle, but for its picture.
    illustrated("""
        columns 1 1 1 2
          1 | ? ? ? ?          1 | ? ? ? ?
          1 | ? ? ? ?   ->     1 | ? ? ? ?
          1 | ? ? ? ?          1 | . ? ? ?
        1 1 | ? ? ? ?        1 1 | ? ? ? ?
        """),
)
