"""Simulated pupils, who take a test through its grid. Each returns the grid as they hand it in."""

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.game import Move
from puzzlelib.game.reasons import Reason, lines_of
from puzzlelib.game.remarks import with_obvious
from puzzlelib.model import Position


def fresh(puzzle, level):
    return pz.play(puzzle, mode="test", level=level)


def move(grid, values, rule="none", clues=(), notes=None):
    before = len(grid.game.history.moves)
    notes = {c: grid.position.ruled_out(c) | set(v) for c, v in (notes or {}).items()}
    grid.game.play(Move(values, notes))
    if len(grid.game.history.moves) > before:
        grid.because(rule, Reason("", tuple(clues)).written(grid.puzzle))


def clues_of(puzzle, step):
    """What a person would point at: the line, the numbers, or else the place of the argument."""
    if lines := lines_of(puzzle):
        one_line = isinstance(step.place, int) and step.place < len(lines)
        if one_line and set(step.because) <= set(lines[step.place]):
            return [step.place]
        return [step.cells[0][0]]
    numbers = [cell for cell in step.because if cell in getattr(puzzle, "numbers", ())]
    return numbers or [step.place if step.place in step.because else step.cells[0]]


def at_hand(grid, position, rng, most=4):
    """A step by any rule that applies."""
    rules = [rule for rule in grid.game.techniques if rule.level <= most]
    for rule in rng.sample(rules, len(rules)):
        if found := list(steps(rule, position)):
            return rng.choice(found)
    return None


def script(grid, rng):
    """Sound moves in any order, by any rule. Half the steps are written a cell at a time, and
    part of such a step may be left for later."""
    position, later = Position.start(grid.puzzle), []
    while not (position := with_obvious(position)).complete:
        step = None if later and rng.random() < 0.4 else at_hand(grid, position, rng)
        if step:
            reason = step.technique.name, clues_of(grid.puzzle, step)
            if step.ruled_out:
                yield {}, *reason, step.ruled_out
                position = position.rule_out(step.ruled_out)
            parts = [{c: v} for c, v in step.placed.items()]
            parts = parts if rng.random() < 0.5 else [step.placed] * bool(parts)
            later += [(part, *reason) for part in parts]
            if not parts:
                continue
        values, *reason = later.pop()
        if values := {cell: value for cell, value in values.items() if position[cell] is None}:
            yield values, *reason, None
            position = position.place(values)


def sound(grid, rng):
    for each in script(grid, rng):
        move(grid, *each)
    return grid


def in_their_head(grid, rng):
    """Follows the hints, writes no note and no needless cross, and names the hardest rule."""
    while step := pz.hint(grid.puzzle, with_obvious(grid.position), grid.game.techniques):
        hardest = max([step, *step.substeps], key=lambda each: each.technique.level)
        if step.level == 1 and set(step.placed.values()) == {grid.puzzle.blank}:
            move(grid, step.placed)
        else:
            clues = clues_of(grid.puzzle, hardest)
            move(grid, step.placed, hardest.technique.name, clues, step.ruled_out)
    return grid


def cites_what_is_behind(grid, rng):
    """Sound, and cites the clues of the earlier marks that a step uses, or else half of its own."""
    puzzle, position, behind = grid.puzzle, Position.start(grid.puzzle), {}
    while not (position := with_obvious(position)).complete:
        step = at_hand(grid, position, rng, 1) or at_hand(grid, position, rng)
        own = clues_of(puzzle, step)
        used = sorted({clue for cell in step.because for clue in behind.get(cell, ())})
        enough = max(len(used), (len(own) + 1) // 2)
        clues = [*dict.fromkeys(used + own)][:enough]
        move(grid, step.placed, step.technique.name, clues, step.ruled_out)
        behind |= dict.fromkeys(step.placed, own)
        position = position.after(step)
    return grid


def one_slip(grid, rng):
    """One move has a wrong value, another rule, another clue or no reason, and is left so."""
    moves = [list(each) for each in script(grid, rng)]
    slip = rng.choice([each for each in moves if each[0]])
    cell, sort = rng.choice(sorted(slip[0])), rng.randrange(4)
    if sort == 0:
        value = slip[0][cell]
        slip[0] = {**slip[0], cell: 1 - value if grid.puzzle.values else value + 1}
    elif sort == 1:
        slip[1] = rng.choice([t.name for t in grid.game.techniques if t.name != slip[1]])
    elif sort == 2:
        slip[2] = [rng.choice([c for c in every_clue(grid.puzzle) if c not in slip[2]])]
    else:
        slip[1:3] = "none", []
    for each in moves:
        move(grid, *each)
    return grid


def every_clue(puzzle):
    return [*range(len(lines_of(puzzle)))] or [*getattr(puzzle, "numbers", puzzle.givens())]


def likely_clues(grid, cell, value, rng, count=1):
    """A line through the cell, or the nearest numbers; in Fillomino, the nearest equal one."""
    puzzle = grid.puzzle
    if lines_of(puzzle):
        return rng.sample([cell[0], puzzle.height + cell[1]], count)
    near = every_clue(puzzle) if puzzle.values else grid.position.cells_with(value) or [cell]
    near = rng.sample(near, len(near))
    return sorted(near, key=lambda c: (c[0] - cell[0]) ** 2 + (c[1] - cell[1]) ** 2)[:count]


def hard_rule(grid, rng):
    return rng.choice([t.name for t in grid.game.techniques if t.level == grid.game.level])


def still_open(grid, rng=None):
    cells = grid.puzzle.cells
    cells = rng.sample(cells, len(cells)) if rng else cells
    return (cell for cell in cells if with_obvious(grid.position)[cell] is None)


def solution_of(grid):
    return pz.solve(grid.puzzle).solutions[0]


def blind(grid, rng):
    """Any value in each cell, with any rule and a clue that is near."""
    for cell in still_open(grid, rng):
        value = rng.choice(grid.puzzle.values or (1, 2, 3, 4))
        rule = rng.choice(grid.game.techniques).name
        move(grid, {cell: value}, rule, likely_clues(grid, cell, value, rng))
    return grid


def blind_ones(grid, rng):
    """Fills every cell, or puts a bulb or a mine beside each number, by the likeliest rule."""
    rule, puzzle = [t.name for t in grid.game.techniques if t.level == 1][-1], grid.puzzle
    for cell in still_open(grid, rng):
        if puzzle.kind != "akari" or any(puzzle.numbers[n] for n in puzzle.counted_by[cell]):
            move(grid, {cell: 1}, rule, likely_clues(grid, cell, 1, rng))
    return grid


def copier(grid, rng, excuse=None):
    """Has the solution. Gives the true reason wherever a rule below the grid's level has one,
    and elsewhere copies a cell. At level 1 no rule is easier, so every cell is copied."""
    solution, level = solution_of(grid), grid.game.level
    position = Position.start(grid.puzzle)
    while not (position := with_obvious(position)).complete:
        if step := at_hand(grid, position, rng, level - 1):
            clues = clues_of(grid.puzzle, step)
            move(grid, step.placed, step.technique.name, clues, step.ruled_out)
            position = position.after(step)
        else:
            cell = rng.choice(position.open_cells())
            move(grid, {cell: solution[cell]}, *(excuse(cell, solution[cell]) if excuse else ()))
            position = position.place({cell: solution[cell]})
    return grid


def copier_with_excuses(grid, rng):
    """The same, and gives each copied cell a near clue and a rule of level 1."""
    easy = [t.name for t in grid.game.techniques if t.level == 1]
    return copier(grid, rng, lambda c, v: (rng.choice(easy), likely_clues(grid, c, v, rng)))


def bluffer(grid, rng):
    """The same, but names a rule of the grid's level, with one near clue or two."""

    def bluff(cell, value):
        count = 2 if grid.puzzle.kind == "minesweeper" and grid.game.level > 1 else 1
        return hard_rule(grid, rng), likely_clues(grid, cell, value, rng, count)

    return copier(grid, rng, bluff)


def half_copier(grid, rng):
    """Copies every cell of the rarer sort in one move, then reasons at level 1 from these."""
    solution, cells = solution_of(grid), grid.position.open_cells()
    odd = [cell for cell in cells if (solution[cell] if grid.puzzle.values else sum(cell) % 2)]
    move(grid, {c: solution[c] for c in min(odd, [c for c in cells if c not in odd], key=len)})
    position = grid.position
    while step := at_hand(grid, position := with_obvious(position), rng, 1):
        move(grid, step.placed, step.technique.name, clues_of(grid.puzzle, step), step.ruled_out)
        position = position.after(step)
    return grid


def cites_everything(grid, rng):
    """Copies in the tutor's own order, with its rules, and cites every clue each time."""
    for step in pz.explain(grid.puzzle).steps:
        move(grid, step.placed, step.technique.name, every_clue(grid.puzzle))
    return grid


def hard_rule_everywhere(grid, rng):
    """Copies in reading order, with a near clue and a rule of the grid's level."""
    solution, rule = solution_of(grid), hard_rule(grid, rng)
    for cell in still_open(grid):
        move(grid, {cell: solution[cell]}, rule, likely_clues(grid, cell, solution[cell], rng))
    return grid


# The least and the most that each may earn, on average.
TARGETS = {
    sound: (1, 1),
    in_their_head: (1, 1),
    cites_what_is_behind: (1, 1),
    one_slip: (0.8, 1),
    blind: (0, 0.1),
    blind_ones: (0, 0.1),
    copier: (0, 0.3),
    copier_with_excuses: (0, 0.3),
    half_copier: (0, 0.3),
    bluffer: (0, 0.3),
    cites_everything: (0, 0.3),
    hard_rule_everywhere: (0, 0.3),
}
