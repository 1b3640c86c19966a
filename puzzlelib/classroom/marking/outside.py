"""Judge an answer without its code: inputs go into the sandbox, and plain data comes out."""

import builtins
import io
import json
import pickle
import sys
from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any

from ...course.exercises import Exercise, guard
from ...course.exercises.coding import CodeExercise
from ...course.exercises.functions import Function
from ...course.exercises.grids import Grid
from ...course.exercises.values import brief, same
from ...model import PuzzleError, Text
from ..sandbox.plain import as_plain, from_plain, text

LONGEST_ANSWER = 100_000  # Characters of JSON, for an answer that is a value,
LONGEST_RESULT = 2_000_000  # and for what a function returns.
SHARED = {*sys.stdlib_module_names, "puzzlelib", "numpy"} - {"__main__"}  # The sandbox has them.


def public_set(exercise: Exercise) -> str:
    """For a programming exercise of the course, the set in which the sandbox finds it."""
    is_public = exercise.listing and isinstance(exercise, CodeExercise)
    return exercise._home["__name__"].rpartition(".")[2] if is_public else ""


def obstacle(exercise: Exercise) -> Text | None:
    """Why an exercise cannot be marked while the teacher's code stays out of the sandbox."""
    if public_set(exercise) or isinstance(exercise, Grid):
        return None
    if isinstance(exercise, Function):
        for case in exercise.cases:
            for argument in case:
                try:
                    _Inputs(io.BytesIO()).dump(argument)
                except Exception:
                    return Text("its input `{value}` is not plain data.", value=brief(argument))
        expected, longest = list(map(exercise._expected, exercise.cases)), LONGEST_RESULT
    elif isinstance(exercise, CodeExercise):
        return Text("its judge needs the pupil's code itself. Use `@function`.")
    else:
        expected, longest = [exercise.model()], LONGEST_ANSWER
    for value in expected:
        if len(json.dumps(data := as_plain(value))) > longest / 2:
            return Text("its answer is too large.")
        if not same(from_plain(data), value):
            return Text("its answer `{value}` is not plain data.", value=brief(value))
    return None


def check_markable(exercise: Exercise) -> None:
    """For `assign`: refuse now what `grade` would have to leave to the teacher."""
    if why := obstacle(exercise):
        cause = Text(
            "`{name}` could not be marked safely: {why} Numbers, texts, lists, tuples, sets, "
            "dictionaries, puzzles and positions are plain data.",
            name=exercise.name,
            why=why,
        )
        raise PuzzleError(cause)


class _Inputs(pickle.Pickler):
    """Refuses whatever rests on the teacher's code."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type | FunctionType) and value.__module__.split(".")[0] not in SHARED:
            raise pickle.PicklingError
        return NotImplemented


def value_of(data: Any, longest: int = LONGEST_ANSWER) -> Any:
    """What came out, or else something that equals no answer."""
    try:
        return from_plain(data if len(json.dumps(data)) <= longest else ["other", "…"])
    except Exception:
        return from_plain(["other", "?"])


class PupilsFunction(guard.Elsewhere):
    """`call` takes some pickled arguments and a budget to the sandbox."""

    def __init__(self, call: Callable[[bytes, int], Any]) -> None:
        self.call, self.names = call, set()

    def run(self, arguments: tuple[Any, ...], budget: int) -> guard.Outcome:
        told = self.call(pickle.dumps(arguments, 4), budget)
        self.names = set(map(text, told["names"]))
        codes = [
            SimpleNamespace(co_name=text(n), co_firstlineno=int(at)) for n, at in told["called"]
        ]
        changes = zip(arguments, told["changed"], strict=True)
        return guard.Outcome(
            value=value_of(told["value"], LONGEST_RESULT),
            trouble=text(told["trouble"]) or None,
            error=told["error"] and vars(builtins).get(text(told["error"]), Exception),
            printed=text(told["printed"], LONGEST_RESULT),
            work=int(told["work"]),
            called=dict[int, Any](enumerate(codes)),
            arguments=tuple(
                value_of(new[0], LONGEST_RESULT) if new else old for old, new in changes
            ),
        )
