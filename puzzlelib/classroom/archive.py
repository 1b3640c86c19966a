"""One zip for a kernel that has no packages: the library, and the pure Python that it needs."""

import zipfile
from importlib import resources
from importlib.metadata import distribution
from pathlib import Path

from ..course import EXTENSION
from ..course.lessons import material
from .copies import PACKAGE, files_under
from .published import built_files, source_files

NEEDED = ("charset_normalizer", "tqdm")


def library_files() -> dict[str, Path]:
    """The library and the lessons, by their names in an archive."""
    data = [name for name in built_files(material()) if name.startswith("notebooks/data/")]
    names = [*source_files(material(), teachers=False), *data]
    found = {f"puzzlelib/material/{name}": material() / name for name in names}
    for path in files_under(PACKAGE):
        if path.suffix != ".po" and not {PACKAGE / "material", EXTENSION} & set(path.parents):
            found[path.relative_to(PACKAGE.parent).as_posix()] = path
    return found


def write_archive(target: Path) -> None:
    contents = library_files()
    for name in NEEDED:
        folder = Path(str(resources.files(name)))
        contents |= {
            path.relative_to(folder.parent).as_posix(): path for path in folder.rglob("*.py")
        }
        records = (
            f for f in distribution(name).files or () if f.name.startswith(("LICEN", "METADATA"))
        )
        contents |= {record.as_posix(): Path(record.locate()) for record in records}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, path in contents.items():
            archive.write(path, name)
