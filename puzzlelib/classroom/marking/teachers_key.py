"""`grade --key`: mark the copies that `assign` made, each by its own version of the notebook."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ...course.exercises import Exercise
from ...course.exercises.grids import Grid, StrictGrid
from ...course.exercises.versions import Record
from ...display.games import resume
from ...game import Game
from ...game.save_format import write_game
from ...model import PuzzleError, Text, joined
from ..assigning.from_copies import original_copies, recovered, unknown
from ..assigning.kept_keys import KeptKey, kept_keys, stem
from ..assigning.teachers_notebook import TeachersNotebook
from ..assigning.whole_class import outline
from .attempts import Attempt
from .judging import as_mark, judged
from .keys import Key
from .marks import BY_HAND, Mark, Question, Row, left_to_mark, rounded
from .owners import identify, in_order, with_absent
from .papers import Paper

ALIKE = 0.7  # The share of its words that an edited key still has in common with its copies.


class TeachersKey(Key):
    is_test = True

    def __init__(self, path: Path, handed_in: Path) -> None:
        self.keys = kept_keys(path)
        by_020 = bool(self.keys) and not any(key.records for key in self.keys)
        self.teachers = TeachersNotebook(path, by_020)
        self.beside, self.handed_in = path.resolve(), handed_in.resolve()
        held = next((each for key in self.keys for each in key.records.values()), Record(""))
        self.asked = [
            Question(stem(path), name, number, title, points)
            for number, (name, title, points) in enumerate(outline(self.teachers, held), 1)
        ]
        self.seen: set[str] = set()  # The seeds of the copies.
        self.doubtful: set[str] = set()  # The exercises that a paper leaves for the teacher.
        self.edited = self.checks = False

    # In the command's process.

    def questions(self, paper: Paper) -> list[Question]:
        if not (test := paper.test):
            cause = Text("This is not a copy that `puzzlelib assign` made.")
            title = paper.heading.removeprefix("# ")[:80]
            what = Text('It is "{title}": ask the pupil for their copy.', title=title)
            raise PuzzleError(joined(cause, what if title else ""))
        edited = test["edition"] != self.teachers.edition
        if edited and not self._resembles(paper):
            raise PuzzleError(
                joined(Text("This copy was made from another key."), self._kept(test))
            )
        self.seen.add(test["seed"])
        self.edited |= edited
        key = self._key_of(test)
        identify(paper, key.seeds if key else {})
        if self.handed_in.joinpath(*paper.file.parts).parent == self.beside.parent:
            paper.beside = {}  # What lies beside the key is the teacher's.
        return self.asked

    def _resembles(self, paper: Paper) -> bool:
        if paper.test["exercises"] != [question.name for question in self.asked]:
            return False
        prose = (c for c in paper.notebook["cells"] if c["cell_type"] == "markdown")
        theirs = " ".join("".join(cell["source"]) for cell in prose).split()
        ours = " ".join(c.source for c in self.teachers.cells if c.kind == "prose").split()
        ours = [word for word in ours if "{{" not in word]
        blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
        return sum(block.size for block in blocks) >= ALIKE * len(ours)

    def _key_of(self, test: dict[str, Any]) -> KeptKey | None:
        keys = [key for key in self.keys if test["seed"] in key.seeds.values()]
        return max(keys, key=lambda key: key.fit(test), default=None)

    def _kept(self, test: dict[str, Any]) -> Text | str:
        key = self._key_of(test)
        return Text("Give --key {file}, the key as it was.", file=key.notebook.path) if key else ""

    def finish(self, rows: list[Row]) -> list[Row]:
        for row in rows:
            if changed := next((said for said in row.remarks if str(_changed()) in said), ""):
                row.results, row.remarks = {}, [changed[changed.index(str(_changed())) :]]
            elif row.left:
                row.remarks.insert(0, left_to_mark(row.left))
        if not any(row.results for row in rows):
            why = next((f"{row.file}: {row.problem}" for row in rows if row.is_paper), "")
            none = Text("Nothing can be marked with {file}.", file=self.teachers.path)
            raise PuzzleError(joined(none, why))
        listed = list(dict.fromkeys(name for pupils in self._sat() for name in pupils))
        return in_order(with_absent(rows, listed), listed)

    def _sat(self) -> list[dict[str, str]]:
        """The classes from which a copy came."""
        return [key.seeds for key in self.keys if self.seen & set(key.seeds.values())]

    def notices(self) -> list[Text]:
        """What the teacher should know of the whole marking."""
        edited = Text(
            "The key was edited after the copies were made. The marks follow it as it is."
        )
        no_list = Text(
            "The class list that `assign` kept beside the key is missing, so absent pupils are "
            "not listed."
        )
        notices = [(edited, self.edited), (no_list, not self._sat())]
        return [notice for notice, applies in notices if applies]

    # In the process that judges a paper. None of this enters the sandbox.

    def exercises(self, paper: Paper, questions: Sequence[Question]) -> dict[Question, Exercise]:
        test, key = paper.test, self._key_of(paper.test)
        held = (key and key.records.get(test["seed"])) or self._recovered(paper, key)
        drawn = self.teachers.draw(held, test["language"])
        version, self.statements = drawn.version, drawn.statements
        changed = version.differences()
        if changed and (key.notebook.edition if key else test["edition"]) != self.teachers.edition:
            if key:  # What differs with the key as it was, too, is not the teacher's doing.
                changed -= key.notebook.draw(held, test["language"]).version.differences()
            if changed:
                raise PuzzleError(joined(_changed(), self._kept(test)))
        self.checks, self.doubtful = test["checks"], version.doubtful()
        return {question: version.exercises[question.name] for question in questions}

    def _recovered(self, paper: Paper, key: KeptKey | None) -> Record:
        """What no key holds is read in the pupil's copy: the teacher's, or else the hand-in."""
        seed, assigned = paper.test["seed"], key.notebook if key else self.teachers
        seeds = list(key.seeds.values()) if key else [seed]
        if copy := original_copies(self.beside, seeds, self.handed_in).get(seed):
            return recovered(assigned, copy, believed=True)[0]
        record, seed_holds = recovered(assigned, paper.notebook, believed=False)
        if record.seed == seed and (seed_holds or key or not self.keys):
            return record
        # A neighbour's copy, or one from no known class, tells only whether seeds still hold.
        return Record(seed) if seed_holds else unknown(assigned, seed, paper.test["language"])

    def completed(self, exercise: Exercise, mark: Mark) -> Mark:
        if exercise.name in self.doubtful:
            return Mark(BY_HAND, answer=mark.answer, remarks=[str(self._why_left(exercise, mark))])
        mark.statement = self.statements.get(exercise.name, "")
        return super().completed(exercise, mark)

    def _why_left(self, exercise: Exercise, mark: Mark) -> Text:
        if not isinstance(exercise, Grid):
            return Text("what this pupil was shown cannot be drawn again, so see their copy.")
        missing = Text(
            "nothing shows which grid was set. To have it marked, put the folder {folder} back "
            "beside the key, as `assign` wrote it.",
            folder=f"{stem(self.beside)}-copies",
        )
        points = rounded(mark.credit * exercise.points)
        return joined(
            missing, Text("The grid in this file would earn {n}.", n=points) if points else ""
        )

    def judge(self, exercise: Exercise, attempts: Sequence[Attempt], games: Sequence[str]) -> Mark:
        if not isinstance(exercise, Grid):
            return judged(exercise, attempts, games)
        played = _games_on(exercise, games)
        helped = [] if self.checks else [game for game in played if game.helps]
        if isinstance(exercise, StrictGrid):
            mark = _reasoning(exercise, [game for game in played if exercise.counts(game.mode)])
            helped += [g for g in played if not (self.checks or exercise.counts(g.mode))]
        else:
            fair = [game for game in played if game not in helped]
            typed = [each for each in attempts if isinstance(each.value, str | list | tuple)]
            mark = judged(exercise, typed, list(map(write_game, fair)))
            mark.status = mark.status or "not attempted"
        if not played and any(str(exercise.puzzle) in text for text in games):
            mark.remarks.append(str(Text("the moves on this grid cannot be read.")))
        if any(game.history.moves or game.hints for game in helped):
            mark.remarks.append(str(Text("this grid was also played with hints at hand.")))
        return mark


def _changed() -> Text:
    return Text("The key no longer gives the numbers and grids of this copy.")


def _games_on(exercise: Grid, saves: Sequence[str]) -> list[Game]:
    games = []
    for text in saves:
        with suppress(PuzzleError):
            games.append(resume(text).game)
    return [game for game in games if isinstance(game, Game) and game.puzzle == exercise.puzzle]


def _reasoning(exercise: StrictGrid, games: Sequence[Game]) -> Mark:
    """The longest test counts; of strict games, the best, with the refusals of them all."""
    if tests := [game for game in games if game.mode == "test" and game.history.moves]:
        games = [max(tests, key=lambda game: len(game.history.moves))]
    refused = {cell for game in games for cell in game.refused}
    for game in games:
        game.refused = refused
    judgements = [exercise.judge(game) for game in games if not exercise.is_blank(game)]
    if not judgements:
        return Mark("not attempted")
    best = max(judgements, key=lambda feedback: feedback.credit)
    return replace(as_mark(best), mistake=str(best.mistake))
