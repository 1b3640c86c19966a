"""The one hook by which a puzzle, a position or a result shows itself in a notebook.

None of them knows how it is drawn. `puzzlelib/__init__.py` names the module that does.
"""

from importlib import import_module
from os import PathLike
from typing import Any

from ..support.calls import typechecked

DISPLAY = ""  # the name of that module, which is loaded when something is first shown


def as_svg(thing: object) -> str:
    """A class takes this as its `_repr_svg_`, and `as_file` as its `save`."""
    svg: str = import_module(DISPLAY).svg(thing)  # or None, which a notebook takes for no picture
    return svg


@typechecked
def as_file(thing: object, path: str | PathLike[str]) -> None:
    """Save the picture. The name ends in .pdf, .svg or .png."""
    import_module(DISPLAY).save(thing, path)


def as_drawing(thing: object) -> Any:
    """The `Drawing` that a notebook shows for something. It is an error if there is none."""
    return import_module(DISPLAY).drawn(thing)


def as_widget(thing: object, **options: Any) -> Any:
    """A class takes this as its `_repr_mimebundle_`."""
    return import_module(DISPLAY).widget(thing, **options)
