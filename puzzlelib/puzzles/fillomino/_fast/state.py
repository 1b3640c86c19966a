"""The solver's kernel: the same ideas as the techniques, on sets of cells packed into ints."""

from __future__ import annotations

from collections.abc import Iterator

from ....model import Cell, spend
from ..vocabulary import SMALL
from .geometry import Geometry, members


class Impossible(Exception):
    """The state has no solution."""


class State:
    """What is known. `settle` draws the consequences of `write` and `ban`, or raises Impossible."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.open = geometry.everything
        self.holds: dict[int, int] = {}  # number: the cells that hold it
        self.banned: dict[int, int] = {}  # number: the cells where it is ruled out
        self.pieces: dict[int, tuple[int, int]] = {}  # unfinished: its size, the cells it counts on
        self.news = 0  # the cells whose change has not been followed up yet
        self.touched = 0  # all those that changed since this state was copied
        self.moves = 0  # and how many times something was written

    @staticmethod
    def holding(geometry: Geometry, numbers: dict[Cell, int]) -> State:
        """A state with these numbers. Pieces that touch no open cell are trusted to be right."""
        state = State(geometry)
        cells_of: dict[int, list[Cell]] = {}
        for cell, size in numbers.items():
            cells_of.setdefault(size, []).append(cell)
        state.open ^= geometry.pack(numbers)
        spend(len(numbers) + geometry.weight * len(cells_of))
        near = geometry.spread(state.open) | (geometry.across(state.open) if geometry.across else 0)
        for size, cells in sorted(cells_of.items()):
            same = state.holds[size] = geometry.pack(cells)
            for bit in members(same & near):
                spend(geometry.weight >> 4)
                state.pieces[bit] = size, bit
            if geometry.across:
                state.ban(geometry.across(same), size)
        for size, same in list(state.holds.items()):
            for bit in members(geometry.along(same) if geometry.along else 0):
                state.write(bit, size)
        state.news = geometry.everything
        return state

    def numbers(self, among: int = -1) -> dict[Cell, int]:
        """The numbers written in some cells, or in all."""
        spend(self.geometry.weight * len(self.holds))
        unpack = self.geometry.unpack
        return {cell: size for size, cells in self.holds.items() for cell in unpack(cells & among)}

    def copy(self) -> State:
        spend(4 + len(self.pieces) // 50)
        twin = State(self.geometry)
        twin.open, twin.holds, twin.banned = self.open, self.holds.copy(), self.banned.copy()
        twin.pieces = self.pieces.copy()
        return twin

    def write(self, cells: int, size: int) -> None:
        """Write a number in cells that are connected, at least through that number."""
        if cells & self.holds.get(size, 0):  # a link brought it there first
            return
        if cells & (~self.open | self.banned.get(size, 0)):
            raise Impossible
        self.holds[size] = self.holds.get(size, 0) | cells
        self.open ^= cells
        self.news |= cells
        self.moves += 1
        self.pieces[cells] = size, cells
        spend(self.geometry.weight >> 3)
        if self.geometry.across:
            if (beyond := self.geometry.across(cells)) & self.holds[size]:
                raise Impossible
            self.ban(beyond, size)
        if self.geometry.along:
            for cell in members(self.geometry.along(cells)):
                self.write(cell, size)

    def ban(self, cells: int, size: int) -> None:
        banned = self.banned.get(size, 0)
        self.news |= cells & self.open & ~banned
        self.banned[size] = banned | cells

    def footprint(self, other: State) -> int:
        """The cells at or beside a change in either state."""
        return self.geometry.spread(self.touched | other.touched)

    def disturbs(self, cells: int) -> bool:
        return bool(self.touched & cells)

    def exits(self, piece: int, size: int) -> int:
        return self.geometry.spread(piece) & self.open & ~self.banned.get(size, 0)

    def settle(self, most_moves: float = float("inf")) -> None:
        """Follow up every change; or give up, leaving some `news`, after so many moves."""
        unseen = 0  # by the pockets, which wait until the pieces have nothing to say
        while self.news and self.moves <= most_moves:
            news, self.news = self.news, 0
            self.touched |= news
            unseen |= news
            spend(self.geometry.weight * (len(self.pieces) + 32) >> 8)
            for piece in [piece for piece, (_, watched) in self.pieces.items() if watched & news]:
                if piece in self.pieces:
                    unseen |= self._grow(piece)
            if not self.news and self.geometry.level > 1:
                self._fill_pockets(unseen)
                unseen = 0

    def _grow(self, start: int) -> int:
        """Look at one piece. If it has grown since the last look, return its cells."""
        geometry, size = self.geometry, self.pieces.pop(start)[0]
        same = self.holds[size]
        piece = geometry.flood(start, same, size + 1)
        count, exits = piece.bit_count(), self.exits(piece, size)
        spend(geometry.weight >> 2)
        if count > size or (
            count == size and geometry.no_rectangles and geometry.is_rectangle(piece)
        ):
            raise Impossible
        if count == size:
            self.ban(exits, size)
            return piece
        if geometry.level > 1:
            self._ban_bad_joins(piece, size, exits)
            exits &= ~self.banned.get(size, 0)
        if not exits:
            raise Impossible
        needed, watched = (exits, 0) if exits.bit_count() == 1 else self._needs(piece, size)
        self.pieces[piece] = size, watched | geometry.spread(piece)
        for cell in members(needed & ~geometry.outside):
            self.write(cell, size)
        return 0 if piece == start else piece

    def _ban_bad_joins(self, piece: int, size: int, exits: int) -> None:
        """Close the exits that would make a region too large, or a forbidden rectangle."""
        geometry, same = self.geometry, self.holds[size]
        last = geometry.no_rectangles and piece.bit_count() == size - 1
        for cell in members(exits if last else exits & geometry.spread(same ^ piece)):
            joined = geometry.flood(piece | cell, same | cell, size + 1)
            over = joined.bit_count() - size
            if over > 0 or (over == 0 and geometry.no_rectangles and geometry.is_rectangle(joined)):
                self.ban(cell, size)

    def _needs(self, piece: int, size: int) -> tuple[int, int]:
        """The open cells that a piece cannot do without, and those that show it needs no more."""
        geometry = self.geometry
        space = self.holds[size] | self.open & ~self.banned.get(size, 0)
        watched = geometry.flood(piece, space, size + 1)
        if watched.bit_count() < size and not watched & geometry.outside:
            raise Impossible
        if geometry.level < 3:
            exact = (
                geometry.level == 2
                and watched.bit_count() == size
                and not watched & geometry.outside
            )
            return watched & self.open if exact else 0, watched
        suspects, needed = watched & self.open, 0
        while suspects:
            cell = suspects & -suspects
            room = geometry.flood(piece, space ^ cell, size)
            if room.bit_count() < size and not room & geometry.outside:
                needed |= cell
                suspects ^= cell
            else:
                suspects &= room
                watched |= room
        return needed, watched

    def _fill_pockets(self, changed: int) -> None:
        """In the small pockets near a change, write the cells that have one number left."""
        geometry = self.geometry
        seeds, most = geometry.spread(changed) & self.open, SMALL if geometry.level > 2 else 1
        while seeds:
            pocket = geometry.flood(seeds & -seeds, self.open, most + 1)
            seeds &= ~pocket
            if pocket.bit_count() > most or pocket & geometry.outside:
                continue
            once = twice = 0
            options = []
            for size, cells in self.options(pocket):
                options.append((size, cells))
                once, twice = once | cells, twice | once & cells
                if twice == pocket:
                    break
            if once != pocket:
                raise Impossible
            for size, cells in options:
                for cell in members(cells & ~twice):
                    self.write(cell, size)
            if self.news:  # pieces must catch up before `options` can be trusted again
                self.news |= seeds
                return

    def options(self, pocket: int) -> Iterator[tuple[int, int]]:
        """Each number that can go somewhere in a whole pocket, with the cells where it can."""
        geometry, count = self.geometry, pocket.bit_count()
        around = geometry.spread(pocket)
        larger = [size for size, cells in self.holds.items() if size > count and cells & around]
        for size in [*range(3 if geometry.no_rectangles else 1, count + 1), *larger]:
            space, same = pocket & ~self.banned.get(size, 0), self.holds.get(size, 0)
            entries, possible = geometry.spread(same) & space, 0
            spend(geometry.weight * (2 + min(count, size) * bool(entries) // 2) >> 4)
            starts = geometry.spread(entries) & same
            while starts:
                grown = geometry.flood(starts & -starts, same, size)
                starts &= ~grown
                for _ in range(min(count, size - grown.bit_count())):
                    grown |= geometry.spread(grown) & space
                possible |= grown & space
            left = clear = space ^ entries
            while size > 1 and left & ~possible:
                part = geometry.flood(left & -left, clear, count)
                left ^= part
                possible |= part if part.bit_count() >= size else 0
            if cells := space if size == 1 or (geometry.level < 4 and size <= count) else possible:
                yield size, cells
