"""Code as the statements that define its names, so that a function can be cut out whole."""

import ast
import linecache
import textwrap
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

from ..exercises.methods import instructions

READS = ("LOAD_GLOBAL", "LOAD_NAME")


def defined(*cells: str) -> dict[str, str]:
    """For each name, the last statement that defines it at the top level of these cells."""
    found: dict[str, str] = {}
    for cell in cells:
        with suppress(SyntaxError, ValueError):  # Such a cell defined nothing.
            for node in ast.parse(cell).body:
                found.update(_definitions(node, cell))
    return found


def _definitions(node: ast.stmt, cell: str) -> Iterable[tuple[str, str]]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        first = min(part.lineno for part in [node, *node.decorator_list])
        yield node.name, "\n".join(cell.split("\n")[first - 1 : node.end_lineno])
    elif isinstance(node, ast.Import | ast.ImportFrom):
        origin = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            yield alias.asname or alias.name.split(".")[0], f"{origin}import {ast.unparse(alias)}"
    elif isinstance(node, ast.Assign | ast.AnnAssign):
        for target in getattr(node, "targets", None) or [vars(node)["target"]]:
            for name in ast.walk(target):
                if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store):
                    yield name.id, ast.get_source_segment(cell, node) or ""


def needed(known: Mapping[str, str], name: str, outside: Collection[str] = ()) -> dict[str, str]:
    """The statement of a name, after all those that it uses. That of a name `outside` is empty."""
    found: dict[str, str] = {}
    seen = {name}

    def visit(statement: str) -> None:
        for step in instructions(compile(statement, name, "exec")):
            if step.opname in READS and (used := step.argval) not in seen:
                seen.add(used)
                if used in outside:
                    found[used] = ""
                elif used in known:
                    visit(known[used])
                    found[used] = known[used]

    visit(known[name])
    return found | {name: known[name]}


def uses_library(source: str) -> bool:
    """Does this code import puzzlelib, or speak of a lesson's `do`?"""
    return any(
        (step.opname == "IMPORT_NAME" and step.argval.split(".")[0] == "puzzlelib")
        or (step.opname in READS and step.argval == "do")
        for step in instructions(compile(source, "<solver>", "exec"))
    )


def written(statements: Iterable[str]) -> str:
    """Statements as one program, with its imports first."""
    parts = list(dict.fromkeys(filter(None, statements)))
    imports = [part for part in parts if part.startswith(("import ", "from "))]
    return "\n\n\n".join(["\n".join(imports), *(p for p in parts if p not in imports)]).strip()


def enclosed(source: str, name: str) -> str:
    """The same function, with helpers whose names no other code sees."""
    body = textwrap.indent(f"{source}\n\nreturn {name}", "    ")
    return f"def make_{name}():\n{body}\n\n\n{name} = make_{name}()"


def loaded(source: str, names: Mapping[str, Any]) -> dict[str, Any]:
    """What a program defines. The guard watches it like a cell, and the tracer can read it."""
    file, space = f"<program {hash(source)}>", {**names, "__name__": "__main__"}
    linecache.cache[file] = len(source), None, source.splitlines(True), file
    exec(compile(source, file, "exec"), space)
    return space
