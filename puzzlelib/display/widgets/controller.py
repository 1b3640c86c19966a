"""A controller turns what the player does into the next `View`. It needs no screen.

    class Counter(Controller):
        clicks = 0
        def view(self): return View(board(position), described(position), message=[self.clicks])
        def on_stroke(self, cells, tool): self.clicks += 1

As the last value of a cell it shows as a live grid, or as a picture where there are no widgets.
"""

from __future__ import annotations

from typing import Any, Self

from ...model import Cell, Text
from ...shapes import Drawing
from ...support.showing import as_file
from ..picture import captioned, stacked
from .view import View, Words, failed


def widgets_available() -> bool:
    """Can a live grid be shown here?"""
    try:
        import anywidget  # noqa: F401
    except ImportError:
        return False
    return True


class Controller:
    """Subclasses write `view`, and the `on_` methods that they need."""

    _widget: Any = None
    _handling = False  # an event, after which the view is sent anyway

    def view(self) -> View:
        raise NotImplementedError

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        """A click, or a drag over these cells in order."""

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """A number was typed. If it `amends`, it is the previous one with one more digit."""

    def on_button(self, name: str) -> None:
        """One of the view's buttons or choices was pressed. It calls the method of that name."""
        if name[:1].isalpha() and callable(method := getattr(self, name, None)):
            method()

    def on_slide(self, value: int) -> None:
        """The slider was moved."""

    def without_widgets(self) -> Words:
        """How to go on by calling methods, said under the picture where there are no widgets."""
        return Text("There are no widgets here, so this is only a picture.")

    def handle(self, event: dict[str, Any]) -> View:
        """The view after an event. A notebook hides errors in callbacks, so the view tells them."""
        self._handling = True
        try:
            self._dispatch(event)
            return self.view()
        except Exception as error:  # a student's technique or rule may raise anything
            return failed(self.view(), error)
        finally:
            self._handling = False

    def _dispatch(self, event: dict[str, Any]) -> None:
        match event:
            case {"type": "stroke", "cells": cells, "tool": tool}:
                self.on_stroke([(r, c) for r, c in cells], tool)
            case {"type": "number", "cell": [r, c], "number": number, "tool": tool}:
                self.on_number((r, c), number, tool, event.get("amends", False))
            case {"type": "button", "name": name}:
                self.on_button(name)
            case {"type": "slide", "value": value}:
                self.on_slide(value)

    def refresh(self) -> Self:
        """Show a change made from Python. Public methods end with `return self.refresh()`."""
        if self._widget is not None and not self._handling:
            self._widget.show(self.view())
        return self

    def still(self, view: View) -> Drawing:
        """A view as one picture, for a notebook that is read with no kernel."""
        drawing = stacked(view.board, view.aside) if view.aside else view.board
        return captioned(drawing, "\n".join(filter(None, map(str, self.said(view)))))

    def said(self, view: View) -> list[Words]:
        """The words that go with the picture and with the text of the board."""
        return [view.heading, *view.message, view.notice]

    def __repr__(self) -> str:
        return repr(self.still(self.view()))

    save = as_file

    def _repr_svg_(self) -> str:
        view = self.view()
        if widgets_available():
            return self.still(view)._repr_svg_()
        gauges = [f"{gauge.label} {gauge.value}/{gauge.most}" for gauge in view.gauges]
        words = "\n".join([*gauges, str(self.without_widgets())])
        return captioned(self.still(view), words)._repr_svg_()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if not widgets_available():
            return {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}
        from .widget import GridWidget

        view = self.view()
        if self._widget is None:
            self._widget = GridWidget(view, self.handle)
        else:
            self._widget.show(view)
        data, metadata = self._widget._repr_mimebundle_(**options)
        still = self.still(view)
        return {**data, "text/plain": repr(still), "image/svg+xml": still._repr_svg_()}, metadata
