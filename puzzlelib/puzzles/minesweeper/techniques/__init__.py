"""What follows in Minesweeper, and why. Read `numbers`, then `sums` and `enumeration`."""

from . import enumeration, numbers, sums

TECHNIQUES = (
    numbers.all_mines_found,
    numbers.all_neighbours_mines,
    numbers.subtraction,
    numbers.overlap,
    numbers.chained_subtraction,
    numbers.double_overlap,
    numbers.mine_counter,
    sums.sum_of_numbers,
    enumeration.enumeration,
)
