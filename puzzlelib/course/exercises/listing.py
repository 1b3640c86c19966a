"""Code as a student reads it.

A model solution is written once, as a real function of its set. What the student is shown, and
what the solutions notebook runs, is cut from that source.
"""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from typing import TypeVar

from .methods import instructions

T = TypeVar("T")
Edit = tuple[int, int, str]  # Replace the characters from one offset to another by this text.
Definition = ast.FunctionDef | ast.ClassDef
DECLARATIONS = ("function", "program", "given")
BAR = re.compile(r"(?<=[\s\"'])\|\|(?=[\s\"'])")


def given(helper: T) -> T:
    """Mark a helper that the exercise notebook defines for the student, in a `given` cell."""
    return helper


class Listing:
    """The top-level definitions of a set's source."""

    def __init__(self, source: str) -> None:
        self._lines = source.split("\n")
        self._nodes = {name: node for node in ast.parse(source).body for name in _bound(node)}
        self.given = [name for name, node in self._nodes.items() if _declared(node) == "given"]
        self.known = {"pz", "ex", *self.given}  # What the notebook defines elsewhere.

    def definition(self, name: str) -> str:
        """The source of one name, without its declaration or its type annotations."""
        node = self._nodes[name]
        if isinstance(node, ast.Import | ast.ImportFrom):
            return _import_of(name, node)
        decorators = getattr(node, "decorator_list", [])[bool(_declared(node)) :]
        first = decorators[0].lineno if decorators else node.lineno
        return _without_annotations("\n".join(self._lines[first - 1 : node.end_lineno]))

    def standalone(self, *names: str) -> str:
        """Some definitions, after the imports, constants and helpers that they use."""
        wanted = list(names)
        for name in wanted:  # The list grows as we go.
            steps = instructions(compile(self.definition(name), name, "exec"))
            used = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
            wanted += sorted((used & self._nodes.keys()) - self.known - set(wanted))
        parts = dict.fromkeys(self.definition(name) for name in self._nodes if name in wanted)
        text = ""
        for part in parts:
            imports = part.startswith(("import ", "from "))
            text += ("\n" if imports else "\n\n\n") + part
        return text.strip()

    def outline(self, name: str) -> str:
        """A definition's first line and docstring, with `...` for its body."""
        source = self.definition(name)
        node = ast.parse(source).body[0]
        assert isinstance(node, Definition)
        lines, first = source.split("\n"), node.body[0]
        end = first.end_lineno if ast.get_docstring(node) else first.lineno - 1
        head = [line for line in lines[:end] if not line.lstrip().startswith("#")]
        return "\n".join([*head, "    ..."])


def _bound(node: ast.stmt) -> list[str]:
    if isinstance(node, Definition):
        return [node.name]
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    targets = [node.target] if isinstance(node, ast.AnnAssign) else getattr(node, "targets", [])
    return [name.id for t in targets for name in ast.walk(t) if isinstance(name, ast.Name)]


def _declared(node: ast.stmt) -> str | None:
    """Which of our decorators a definition starts with, if any: `@given`, or `name = given(…)`."""
    heads = [node.value] if isinstance(node, ast.Assign) else getattr(node, "decorator_list", [])
    name = ast.unparse(getattr(heads[0], "func", heads[0])).rpartition(".")[2] if heads else None
    return name if name in DECLARATIONS else None


def _import_of(name: str, node: ast.Import | ast.ImportFrom) -> str:
    alias = ast.unparse(node.names[_bound(node).index(name)])
    if isinstance(node, ast.Import):
        return f"import {alias}"
    return f"from {node.module} import {alias}"


def _without_annotations(source: str) -> str:
    tree, edits = ast.parse(source), []
    fields = {n for c in ast.walk(tree) if isinstance(c, ast.ClassDef) for n in c.body}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            start = _span(source, node)[0]
            end = _span(source, node.returns or node.body[0])[1 if node.returns else 0]
            end = source.index(":", end) if node.returns else source.rindex("):", start, end) + 1
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            edits.append((start, end, f"def {node.name}({ast.unparse(node.args)})"))
        elif isinstance(node, ast.AnnAssign) and node.value and node not in fields:
            edits.append((_span(source, node.target)[1], _span(source, node.annotation)[1], ""))
    return re.sub(r" *# (type: ignore|noqa).*", "", _edited(source, edits))


def in_language(source: str, language: str) -> str:
    """Keep one half of each string or comment that is written "English || français"."""
    if "||" not in source:
        return source
    edits = []
    for node in _strings(ast.parse(source)):
        start, end = _span(source, node)
        edits.append((start, end, _half_of_string(source[start:end], language)))
    source = _edited(source, edits)
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT and BAR.search(token.string):
            row, column = token.start
            half = BAR.split(token.string[1:], 1)[language == "fr"]
            lines[row - 1] = f"{lines[row - 1][:column]}# {half.strip()}"
    return "\n".join(lines)


def _strings(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.JoinedStr | ast.Constant):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)


def _half_of_string(literal: str, language: str) -> str:
    opening = re.match(r"\w*(\"\"\"|'''|\"|')", literal)
    if not opening or not BAR.search(literal):
        return literal
    english, french = BAR.split(literal, 1)
    if language == "en":
        half = english.rstrip() + opening[1]
        return re.sub(r"(?<=[\"'])\s+f?\"\"$", "", half)  # The bar began a literal of its own.
    return re.sub(r"^f?\"\"\s+", "", opening[0] + french.lstrip())  # Or it ended one.


def _span(source: str, node: ast.stmt | ast.expr) -> tuple[int, int]:
    """Where a node starts and ends, in characters. The parser counts lines and bytes."""
    lines = source.split("\n")

    def offset(row: int, column: int) -> int:
        before = sum(len(line) + 1 for line in lines[: row - 1])
        return before + len(lines[row - 1].encode()[:column].decode())

    end = offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
    return offset(node.lineno, node.col_offset), end


def _edited(source: str, edits: list[Edit]) -> str:
    for start, end, text in sorted(edits, reverse=True):
        source = source[:start] + text + source[end:]
    return source
