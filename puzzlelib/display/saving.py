"""A drawing in a file: PDF, SVG or PNG."""

from __future__ import annotations

import io
import os
from collections.abc import Callable
from pathlib import Path

from ..model import PuzzleError, Text
from ..shapes import Drawing
from ..support.files import write_whole
from .plot import plot
from .svg import to_svg

DOTS = 288  # to an inch of a PNG: three times as fine as the screen


def save_picture(content_as: Callable[[str], bytes], path: str | os.PathLike[str]) -> None:
    """The end of the name chooses the format. An old file stays whole until the new one is."""
    form = Path(path).suffix.lower()[1:] if isinstance(path, str | os.PathLike) else ""
    if form not in ("pdf", "svg", "png"):
        cause = Text(
            "The name of a picture ends in .pdf, .svg or .png, which {name} does not.",
            name=f'"{path}"',
        )
        raise PuzzleError(cause)
    content = content_as(form)
    file = Path(os.path.realpath(os.path.expanduser(path)))
    try:
        write_whole(file, content)
    except OSError as error:
        why = error.strerror if file.parent.is_dir() else Text("there is no such folder")
        cause = Text("The picture cannot be saved as {path}: {why}.", path=path, why=why)
        raise PuzzleError(cause) from None


def printed(drawing: Drawing, form: str) -> bytes:
    if form == "svg":
        return to_svg(drawing).encode()
    try:
        from matplotlib import figure, style
    except ImportError:
        cause = Text("PDF and PNG need matplotlib, which is not here. A .svg file needs nothing.")
        raise PuzzleError(cause) from None
    inches, content = drawing.scale / 96, io.BytesIO()
    with style.context(["default", {"pdf.fonttype": 42}]):  # whatever style the charts have
        page = figure.Figure((drawing.width * inches, drawing.height * inches))
        plot(drawing, ax=page.add_axes((0, 0, 1, 1)))
        page.savefig(content, format=form, dpi=DOTS, bbox_inches="tight", pad_inches=0.02)
    return content.getvalue()
