"""What the exercises whose answer is a function or a class have in common."""

import ast
import copy
import dis
import functools
import inspect
import re
import textwrap
from types import CodeType
from typing import Any

from ...model import PuzzleError, Text
from .exercise import Exercise
from .feedback import Part
from .listing import Listing
from .methods import instructions


class CodeExercise(Exercise):
    """It decorates its model. Calling it then calls the model, so one solution can use another."""

    @functools.cached_property
    def reference(self) -> Any:
        raise no_cases()  # A bare `@function` took its model for the inputs.

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if "reference" in vars(self) or not any(map(callable, arguments)):
            return self.reference(*arguments, **options)
        exercise = copy.copy(self)
        (exercise.reference,) = arguments
        return exercise

    def model(self) -> Any:
        return self.reference

    def _default_name(self) -> str:
        name = getattr(self.reference, "__name__", "")
        return name if name.isidentifier() else super()._default_name()

    def solution_source(self) -> str:
        if self.listing:
            return self.listing.standalone(self.name)
        return _source(self.reference) or f"# {Text('Python has not kept the text of this code.')}"

    def blank_source(self) -> str:
        if self.starter is None:
            return self.listing.outline(self.name) if self.listing else self._outline()
        if isinstance(self.starter, tuple):  # A bug to plant: some text, and what replaces it.
            return self.solution_source().replace(*self.starter)
        if isinstance(self.starter, str):
            return textwrap.dedent(self.starter).strip()
        name = self.starter.__name__
        source = self.listing.standalone(name) if self.listing else _source(self.starter)
        return re.sub(rf"\b{name}\b", self.name, source) or self._outline()

    def _outline(self) -> str:
        """The first line and the docstring of a teacher's model, which may have no source."""
        model = _function(self.reference)
        head = f"class {self.name}:"
        if not isinstance(model, type):
            typed = inspect.signature(model).parameters.values()
            bare = inspect.Signature([each.replace(annotation=each.empty) for each in typed])
            head = f"def {self.name}{bare}:"
        about = inspect.cleandoc(model.__doc__ or "").replace("\\", "\\\\")
        about = re.sub('"(?="|$)', r'\\"', about)
        body = [f'"""{about}"""'] * bool(about) + ["..."]
        return "\n".join([head, textwrap.indent("\n".join(body), "    ")])

    def invitation(self) -> list[Part]:
        return [Text("The code is still as it was given. Change it, then run this cell again.")]

    def is_blank(self, answer: Any) -> bool:
        """A browser kernel may not keep a cell's text, so we compare the compiled code."""
        if answer is None or answer is ...:
            return True
        *helpers, main = ast.parse(self.blank_source()).body
        if isinstance(answer, type):
            methods = [value for value in vars(answer).values() if inspect.isfunction(value)]
            blanks = [
                node for node in getattr(main, "body", []) if isinstance(node, ast.FunctionDef)
            ]
            return len(methods) == len(blanks) and all(map(_unchanged, methods, blanks))
        function = inspect.unwrap(_function(answer))
        space = getattr(function, "__globals__", {})
        return _unchanged(function, main) and all(
            _unchanged(space.get(node.name), node)
            for node in helpers
            if isinstance(node, ast.FunctionDef)
        )


def no_cases() -> PuzzleError:
    return PuzzleError(
        Text(
            "`@function` needs the inputs to try, as in `@function([1, 2, 3])`, or "
            "`@function([(1, 2), (3, 4)])` for two arguments."
        )
    )


def _function(code: Any) -> Any:
    return getattr(code, "find", code)  # A technique wraps its function.


def _source(code: Any) -> str:
    """A function or a class as it was typed, less its declaration; or nothing."""
    code = _function(code)
    try:
        return Listing(textwrap.dedent(inspect.getsource(code))).definition(code.__name__)
    except (OSError, TypeError, SyntaxError, LookupError):
        return ""


def _unchanged(function: Any, definition: ast.stmt) -> bool:
    module = compile(ast.Module([definition], []), "<blank>", "exec")
    blank = [constant for constant in module.co_consts if isinstance(constant, CodeType)]
    code = getattr(inspect.unwrap(function), "__code__", None)
    return bool(code and blank) and _meaning(code) == _meaning(blank[-1])


def _meaning(code: Any) -> list[object]:
    """A function's instructions, less what depends on its layout, comments and docstring."""
    steps = (step for step in instructions(code) if step.opname not in ("NOP", "EXTENDED_ARG"))
    return [(step.opname, None if step.opcode in dis.hasjrel else step.argval) for step in steps]
