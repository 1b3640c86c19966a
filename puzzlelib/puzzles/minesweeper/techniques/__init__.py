"""What follows in Minesweeper, and why. Read `numbers`, then `enumeration`."""

from . import enumeration, numbers

TECHNIQUES = (
    numbers.all_mines_found,
    numbers.all_neighbours_mines,
    numbers.subtraction,
    numbers.overlap,
    numbers.chained_subtraction,
    numbers.double_overlap,
    numbers.mine_counter,
    enumeration.enumeration,
)
