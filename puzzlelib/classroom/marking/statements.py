"""A cell as the statements that can be run, and what they need that is not there."""

import ast
import re
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from ..sandbox.serving import said

STARTS = re.compile(r"\n(?=[^\s#])(?!(?:else|elif|except|finally)\b)")


def statements_of(source: str, as_python: Callable[[str], str]) -> tuple[list[ast.stmt], str]:
    """All that can be read, and the first error. A slip costs only the statement that holds it."""
    pieces, start = STARTS.split(source), 0
    found, errors = list[ast.stmt](), list[str]()
    while start < len(pieces):
        for end in range(len(pieces), start, -1):
            try:
                tree = ast.parse(as_python("\n".join(pieces[start:end])))
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                errors.append(said(error))
            else:
                above = sum(piece.count("\n") + 1 for piece in pieces[:start])
                found += ast.increment_lineno(tree, above).body
                break
        start = end
    return found, errors[0] if errors else ""


class Lacking:
    """For each name of a notebook that rests on a package that is not here, that package."""

    def __init__(self, space: dict[str, Any]) -> None:
        self.space, self.packages = space, dict[str, str]()

    def ran(self, statement: ast.stmt, error: BaseException | None) -> None:
        nodes = list(ast.walk(statement))
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        modules = [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
        modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
        needs = [name for module in modules if _is_missing(name := module.partition(".")[0])]
        needs += [str(error.name)] if isinstance(error, ModuleNotFoundError) else []
        if not (package := next(iter(needs), self.behind(names, error))):
            return
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            made = {statement.name}
        else:
            made = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
            made |= {(n.asname or n.name).split(".")[0] for n in nodes if isinstance(n, ast.alias)}
            made |= {n for n in names if error and isinstance(self.space.get(n), list | dict | set)}
        self.packages |= dict.fromkeys(made, package)

    def behind(self, names: set[str], error: BaseException | None = None) -> str:
        """After `from package import *`, any name that is not found may be one of its own."""
        names = names | {"*"} if isinstance(error, NameError) else names
        return min((self.packages[name] for name in names & self.packages.keys()), default="")


def _is_missing(package: str) -> bool:
    try:
        return not find_spec(package)
    except (ImportError, ValueError):
        return False
