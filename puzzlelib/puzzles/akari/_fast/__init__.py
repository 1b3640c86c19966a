"""Bit tricks, for speed. The rest of the puzzle can be read without them."""
