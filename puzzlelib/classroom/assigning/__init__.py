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
    from .class_list import read_class

    notebook: Path = arguments.notebook
    names = read_class(arguments.pupils, arguments.columns or "")
    folder = arguments.output or notebook.with_name(f"{notebook.stem}-copies")
    kept, said = write_copies(notebook, names, folder, arguments.self_checks, arguments.seed)
    print(*said, sep="\n")
    print(
        Plural(
            "{n} copy is in {folder}.", "{n} copies are in {folder}.", len(names), folder=folder
        ),
        Text(
            "{file} is your notebook as it is today, with each pupil's numbers and grids. Marking "
            "needs it: leave it there, and keep it to yourself. The report of the marks gives each "
            "pupil's expected answers.",
            file=kept,
        ),
        Text('To mark: puzzlelib grade DIR --key "{file}"', file=notebook),
        sep="\n",
    )
    return 0


def write_copies(
    notebook: Path, names: list[str], folder: Path, checks: bool, seed: int | None = None
) -> tuple[Path, list[str]]:
    """Write the copies and the key. Return the key's place, and what the teacher is to read."""
    from .class_list import file_names
    from .kept_keys import new_key
    from .pupil_copy import as_read
    from .teachers_notebook import TeachersNotebook
    from .whole_class import copies, refuse_leaks, seeds_for

    teachers = TeachersNotebook(notebook)
    paths = [folder / name for name in file_names(names, teachers.path.stem)]
    _check_free(folder, paths, teachers.folder)
    pupils = seeds_for(names, secrets.token_hex() if seed is None else seed)
    made, progress = [], Progress(Text("Making the copies"), len(pupils))
    try:
        for copy in copies(teachers, pupils, checks):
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
    said: list[Text | str] = [
        Text("This is all that {name} reads. Check it before you send the copies.", name=names[0]),
        as_read(made[0].notebook),
    ]
    for cell in (cell for cell in teachers.cells if cell.kept_back and cell.source):
        start = " ".join(cell.kept_back.split())[:40]
        said += [Text('Cell {n} is kept for you from "{words}" on.', n=cell.number, words=start)]
    said += [Text("Pupils: {names}.", names=names)]
    for name in made[0].facts:
        versions = len({copy.facts.get(name) for copy in made})
        varies = Text("{n} versions", n=versions) if versions > 1 else Text("the same for everyone")
        said += [f"  {Text('{title}: {value}', title=name, value=varies)}"]
    if len(made) > 1 and all(copy.facts == made[0].facts for copy in made):
        said += [Text("To vary the copies, draw with `random`, and leave out any `seed=`.")]
    return kept, list(map(str, said))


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
