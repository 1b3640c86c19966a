"""What `sheets` and `print` share: a board as paper shows it, and the two files to write."""

from pathlib import Path
from typing import Any

from ...display.picture import board
from ...model import Position, PuzzleError, Text
from ...shapes import Drawing, Label, Polyline, Shape


def clean_board(position: Position[Any]) -> Drawing:
    """A screen fades, strikes out or ticks a clue that is met. Paper keeps every clue as it is."""
    drawing = board(position)
    drawing.shapes = tuple(_in_full(shape) for shape in drawing.shapes if not _is_tick(shape))
    return drawing


def _is_tick(shape: Shape) -> bool:
    return isinstance(shape, Polyline) and shape.stroke == "chalk"


def _in_full(shape: Shape) -> Shape:
    if isinstance(shape, Label) and shape.opacity < 1:
        fill = "ink" if shape.fill == "dim" else shape.fill
        return shape._replace(fill=fill, bold=True, struck=False, opacity=1)
    return shape


def output_files(name: str, suffix: str, force: bool, key: bool = True) -> list[Path]:
    """The file to write, and its key. They are checked before the slow work begins."""
    output = Path(name)
    if output.is_dir() or name.endswith(("/", "\\")):
        example = output / f"class{suffix}"
        cause = Text(
            "{folder} is a folder. Give --output the name of a file, such as {example}.",
            folder=f'"{name}"',
            example=example,
        )
        raise PuzzleError(cause)
    output = output if output.suffix.lower() == suffix else Path(f"{output}{suffix}")
    if not output.parent.is_dir():
        raise PuzzleError(Text("There is no folder {folder} to write in.", folder=output.parent))
    files = [output, output.with_stem(f"{output.stem}-key")] if key else [output]
    for file in files:
        if file.exists() and not force:
            raise PuzzleError(
                Text("{file} exists. Give another --output, or add --force.", file=file)
            )
    return files
