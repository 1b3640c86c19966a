"""The `puzzlelib assign` command: a copy of the teacher's notebook for each pupil.

`cells` says who each of its cells is for, and `teachers_notebook` runs it. `pupil_copy` writes one
copy, and `whole_class` writes them all, unless `leaks` finds an answer in one (`answer_forms`).
`kept_keys` keeps what each pupil was given; where no key does, `from_copies` reads the copies.
"""

import json
import secrets
from argparse import Namespace
from pathlib import Path

from ...model import Plural, PuzzleError, Text
from ...support.files import write_together
from ...support.progress import Progress


def assign(arguments: Namespace) -> int:
    from .class_list import file_names, read_class
    from .kept_keys import new_key
    from .pupil_copy import as_read
    from .teachers_notebook import TeachersNotebook
    from .whole_class import copies, refuse_leaks, seeds_for

    teachers = TeachersNotebook(arguments.notebook)
    names = read_class(arguments.pupils, arguments.columns or "")
    folder = arguments.output or teachers.path.with_name(f"{teachers.path.stem}-copies")
    paths = [folder / name for name in file_names(names, teachers.path.stem)]
    _check_free(folder, paths, teachers.folder)
    pupils = seeds_for(names, secrets.token_hex() if arguments.seed is None else arguments.seed)
    made, progress = [], Progress(Text("Making the copies"), len(pupils))
    try:
        for copy in copies(teachers, pupils, arguments.self_checks):
            made.append(copy)
            progress.reach(len(made))
    finally:
        progress.close()
    for terms in (key for key in made[0].record.shown if key.endswith(" terms")):
        if len({copy.record.shown.get(terms) for copy in made}) > 1:
            cause = Text(
                "The grids of `{name}` are not all of one level. Give `pz.generate` a `level=`.",
                name=terms.split()[1],
            )
            raise PuzzleError(cause)
    refuse_leaks(teachers, [copy.leaks for copy in made])
    _check_free(folder, paths, teachers.folder)  # Making the copies took a while.
    folder.mkdir(parents=True, exist_ok=True)
    kept, key = new_key(teachers, made)
    files = {kept: key} | {path: copy.notebook for path, copy in zip(paths, made)}
    write_together({path: _as_file(notebook) for path, notebook in files.items()})
    print(
        Text("This is all that {name} reads. Check it before you send the copies.", name=names[0])
    )
    print(as_read(made[0].notebook))
    for cell in (cell for cell in teachers.cells if cell.kept_back and cell.source):
        start = " ".join(cell.kept_back.split())[:40]
        print(Text('Cell {n} is kept for you from "{words}" on.', n=cell.number, words=start))
    print(Text("Pupils: {names}.", names=names))
    for name in made[0].facts:
        versions = len({copy.facts.get(name) for copy in made})
        same = Text("the same for everyone")
        said = Text("{n} versions", n=versions) if versions > 1 else same
        print(" ", Text("{title}: {value}", title=name, value=said))
    if len(made) > 1 and all(copy.facts == made[0].facts for copy in made):
        print(Text("To vary the copies, draw with `random`, and leave out any `seed=`."))
    print(
        Plural(
            "{n} copy is in {folder}.", "{n} copies are in {folder}.", len(paths), folder=folder
        ),
        Text(
            "{file} is your notebook as it is today, with each pupil's numbers and grids. Marking "
            "needs it: leave it there, and keep it to yourself. The report of the marks gives each "
            "pupil's expected answers.",
            file=kept,
        ),
        Text('To mark: puzzlelib grade DIR --key "{file}"', file=teachers.path),
        sep="\n",
    )
    return 0


def _as_file(notebook: object) -> bytes:
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _check_free(folder: Path, paths: list[Path], home: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise PuzzleError(Text("{path} is a file, not a folder.", path=folder))
    if folder.resolve() == home:
        raise PuzzleError(
            Text("The copies must not lie beside the answers. Give another folder as --output.")
        )
    if taken := next((path for path in paths if path.exists() or path.is_symlink()), None):
        cause = Text(
            "{file} exists, and may hold a pupil's work. Give another folder as --output.",
            file=taken,
        )
        raise PuzzleError(cause)
