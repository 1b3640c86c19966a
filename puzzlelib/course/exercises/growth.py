"""What counting lines does not see: values that swell, and loops that run inside one line."""

import dis
import functools
import itertools
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from types import CodeType, FrameType
from typing import Any

MOST_BYTES = 100_000_000
MOST_BITS = 200_000  # Of one number.
LARGEST = 2**MOST_BITS
LONG_RANGE = 1_000_000
ENDLESS = {
    name: getattr(itertools, name)
    for name in (
        *("product", "permutations", "combinations", "combinations_with_replacement"),
        *("count", "cycle", "repeat"),
    )
}

Charge = Callable[[int], None]  # Counts so many steps, and raises if they are too many.


def is_students(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == "__main__"


def holds_a_giant(frame: FrameType) -> bool:
    """Is one of the variables of a running function enormous?"""
    shared = map(frame.f_globals.get, frame.f_code.co_names)
    values: list[Any] = [*frame.f_locals.values(), *shared]
    values += [item for value in values if type(value) in (list, tuple) for item in value[-5:]]
    return any(map(_is_giant, values))


def _is_giant(value: Any) -> bool:
    if type(value) in (int, Fraction):
        return bool(max(abs(value.numerator), value.denominator) >= LARGEST)
    return type(value) in (str, list, tuple, set, dict) and sys.getsizeof(value) > MOST_BYTES


@functools.lru_cache(maxsize=256)
def exponents(code: CodeType) -> dict[int | None, str]:
    """For each line that has one, the variable after `**`. One such power can last for ever."""
    return {
        step.positions.lineno: name[-1] if isinstance(name := before.argval, tuple) else name
        for before, step in itertools.pairwise(dis.get_instructions(code))
        if step.opname == "BINARY_OP" and step.argrepr in ("**", "**=", "<<", "<<=")
        if before.opname.startswith("LOAD_FAST") and step.positions
    }


def _counted(items: Iterable[Any], charge: Charge) -> Iterator[Any]:
    def batches(source: Iterator[Any]) -> Iterator[list[Any]]:
        while batch := list(itertools.islice(source, 100)):
            charge(len(batch))
            yield batch

    return itertools.chain.from_iterable(batches(iter(items)))


class _LongRange(Sequence[int]):
    def __init__(self, numbers: range, charge: Charge) -> None:
        self.numbers, self.charge = numbers, charge

    def __iter__(self) -> Iterator[int]:
        return _counted(self.numbers, self.charge)

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: Any) -> Any:
        return self.numbers[index]

    def __contains__(self, number: object) -> bool:
        return number in self.numbers


class _Range(type):
    """Stands for `range`, in `isinstance` too."""

    charge: Charge

    def __call__(cls, *bounds: int) -> Sequence[int]:
        numbers = range(*bounds)
        return _LongRange(numbers, cls.charge) if numbers[LONG_RANGE:] else numbers

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, range | _LongRange)


@contextmanager
def counting(space: dict[str, Any], charge: Charge) -> Iterator[None]:
    """Meanwhile, `list(product(...))` or `sum(range(...))` in a notebook pays for each item."""

    def stand_in(tool: Any) -> Callable[..., Any]:
        def counted(*arguments: Any, **options: Any) -> Any:
            items = tool(*arguments, **options)
            return _counted(items, charge) if is_students(sys._getframe(1)) else items

        return counted

    tools = {id(tool): stand_in(tool) for tool in ENDLESS.values()}
    swaps = [
        (names, name, value, tools[id(value)])
        for names in (space, vars(itertools))
        for name, value in list(names.items())
        if id(value) in tools
    ]
    for names, name, _, new in swaps:
        names[name] = new
    ranges = _Range("range", (), {"charge": charge})
    space.setdefault("range", ranges)
    try:
        yield
    finally:
        if space.get("range") is ranges:
            del space["range"]
        for names, name, old, new in swaps:
            if names.get(name) is new:
                names[name] = old
