"""A paper's own process. It runs the cells, then judges, and tells of each step as it begins.

A cell runs a statement at a time, so that one that fails or never ends costs nothing else.
"""

import ast
import json
import linecache
import os
import pickle
import re
import sys
import threading
from dataclasses import asdict, dataclass, field
from typing import Any, TextIO

from ...game.named_games import Notebook, Slot
from ...model import PuzzleError, Text, set_language
from .attempts import Collector
from .keys import Key
from .marks import Mark, Question
from .papers import Cell, Paper
from .stand_ins import Listener
from .untouched import Originals

INSTALLS = re.compile(r"get_ipython\(\).*\b(pip3?|conda|mamba)\b")  # Not on the teacher's computer.


@dataclass
class Job:
    paper: Paper
    key: Key
    questions: list[Question]
    language: str
    left_out: dict[str, str] = field(default_factory=dict)  # The steps that failed us, and how.
    done: set[int] = field(default_factory=set)  # The questions that have their mark.


class PaperRun:
    def __init__(self, job: Job, events: TextIO) -> None:
        from IPython.core.interactiveshell import InteractiveShell
        from traitlets.config import Config

        self.job, self.events = job, events
        self.exercises = job.key.exercises(job.paper, job.questions)
        self.shell: Any = InteractiveShell.instance(
            config=Config(HistoryManager={"enabled": False})
        )
        self.space: dict[str, Any] = self.shell.user_ns
        self.listener, self.originals = Listener(), Originals()
        self.collector = Collector(job.questions, self.space)
        self.games = dict(job.paper.games)
        Slot.notebook = Notebook(self.games, lambda key, text: None)
        job.key.equip(job.paper, self.space, self.listener)
        self.originals.note()
        sys.path.append(os.getcwd())  # Last, so that a pupil's file stands in for no package.

    def tell(self, **event: Any) -> None:
        self.events.write(json.dumps(event) + "\n")
        self.events.flush()

    def run(self) -> None:
        early = [cell for cell in self.job.paper.cells if not self._run_cell(cell)]
        for cell in (cell for cell in early if cell.exercise):  # It needs a cell that is below it.
            self._run_cell(cell)
        self.tell(step="setting up")
        if self.originals.restore() or self.listener.meddled:
            self.tell(remark=str(_meddling()))
        set_language(self.job.language)
        games = list(dict.fromkeys([*self.job.paper.games.values(), *self.games.values()]))
        for index, question in enumerate(self.job.questions):
            if index not in self.job.done:
                self.tell(step=f"question {index}", needed=True)
                self.tell(question=index, mark=asdict(self._mark(question, games)))

    def _mark(self, question: Question, games: list[str]) -> Mark:
        self.listener.judging = question
        attempts = self.collector.attempts(question)
        mark = self.job.key.judge(self.exercises[question], attempts, games)
        if self.originals.restore():
            return Mark("wrong", answer=mark.answer, remarks=[str(_meddling())])
        return mark

    def _run_cell(self, cell: Cell) -> bool:
        """Say whether it found every name that it uses."""
        self.collector.begin(cell)
        errors: list[BaseException] = []
        name = f"<cell {cell.number}>"
        try:
            code = self.shell.transform_cell(cell.source)
            linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
            statements = ast.parse(code, name).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            statements, self.collector.error = [], _said(error)
        for index, statement in enumerate(statements):
            step = f"cell {cell.number} {index}"
            trouble = self.job.left_out.get(step, "")
            if not trouble and not INSTALLS.search(ast.get_source_segment(code, statement) or ""):
                self.tell(step=step, cell=cell.number, needed=self._is_needed(statement))
                try:
                    exec(self.shell.compile(ast.Module([statement], []), name, "exec"), self.space)
                except BaseException as error:
                    errors.append(error)
                    trouble = _said(error)
            self.collector.error = self.collector.error or trouble
            self.collector.ran(statement, self.listener.checks)
            self.listener.checks.clear()
            self.originals.note()
        self.collector.end()
        return not any(isinstance(error, NameError) for error in errors)

    def _is_needed(self, statement: ast.stmt) -> bool:
        """A loop or a lone call that names no answer is most likely a trial."""
        names = {n.id for n in ast.walk(statement) if isinstance(n, ast.Name)}
        is_loop = isinstance(statement, ast.While | ast.For)
        if is_loop and names & self.collector.values.keys():
            return True
        return not (is_loop or isinstance(statement, ast.Expr))


def _meddling() -> Text:
    return Text("The notebook changes the library or its checks. That counts for nothing.")


def _said(error: BaseException) -> str:
    if isinstance(error, PuzzleError):
        return str(error)[:300]
    text = error.msg if isinstance(error, SyntaxError) else error
    return f"`{type(error).__name__}: {text}`"[:300]


def main(job_file: str, events_file: str) -> None:
    threading.Thread(target=_end_with_parent, args=[os.dup(0)], daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with open(job_file, "rb") as source, open(events_file, "a", encoding="utf-8") as events:
        job: Job = pickle.load(source)
        set_language(job.language)
        try:
            PaperRun(job, events).run()
        except Exception as error:
            print(json.dumps({"failure": _said(error)}), file=events)
    os._exit(0)  # Without waiting for any thread of the pupil's.


def _end_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)
