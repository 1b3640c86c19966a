"""A controller turns what the player does into the next `View`. It needs no screen.

    class Counter(Controller):
        clicks = 0
        def view(self): return View(board(position), described(position), message=[self.clicks])
        def on_stroke(self, cells, tool): self.clicks += 1

As the last value of a cell it shows as a live grid, or as a picture where there are no widgets.
In a notebook it comes back as it was left, with no code of its own: see kept.py.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Self

from ...model import Cell, Text
from ...shapes import Drawing
from ...support.showing import as_file
from ..picture import captioned, stacked
from .kept import Kept
from .kept import widgets_available as widgets_available
from .view import Button, View, Words, failed


class Controller(Kept):
    """Subclasses write `view`, and the `on_` methods that they need."""

    _unkept: tuple[str, ...] = ("_widget", "_handling", "_typed")
    _widget: Any = None
    _handling = False  # an event, after which the view is sent anyway
    _typed: tuple[Cell, str, int] | None = None  # the last event, if it was a number
    _asking = ""  # the button that waits for a yes

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        """A click, or a drag over these cells in order."""

    def on_sides(self, pairs: list[tuple[Cell, Cell]], tool: str) -> None:
        """The same, for a tool that paints between two cells."""

    def on_number(self, cell: Cell, number: int, tool: str, amends: bool) -> None:
        """A number was typed. If it `amends`, it is the previous one with one more digit."""

    def on_button(self, name: str) -> None:
        """One of the view's buttons or choices was pressed. It calls the method of that name."""
        if name[:1].isalpha() and callable(method := getattr(self, name, None)):
            method()

    def on_write(self, field: int, text: str) -> None:
        """One of the view's fields now holds this text."""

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
            notice, view = str(self._notice()), self._told()
            self._keep()  # The page saves soon after, and must have the new picture by then.
            return view if str(self._notice()) == notice else self._told()
        except Exception as error:  # a student's technique or rule may raise anything
            self._keep()
            return failed(self._told(), error)
        finally:
            self._handling = False

    def _dispatch(self, event: dict[str, Any]) -> None:
        asked, typed, self._typed = vars(self).pop("_asking", ""), self._typed, None
        match event:
            case {"type": "stroke", "cells": cells, "tool": tool}:
                self.on_stroke([(r, c) for r, c in cells], tool)
            case {"type": "sides", "pairs": pairs, "tool": tool}:
                self.on_sides([((r, c), (i, j)) for (r, c), (i, j) in pairs], tool)
            case {"type": "number", "cell": [r, c], "number": number, "tool": tool}:
                if amends := event.get("amends", False):
                    before = typed[2] if typed and typed[:2] == ((r, c), tool) else 0
                    longer = 10 * before + number % 10
                    amends = bool(before) and (event.get("held") or self._likely(longer))
                    number = longer if amends else number % 10
                self._typed = (r, c), tool, number
                self.on_number((r, c), number, tool, amends)
            case {"type": "button", "name": "yes" | "no" as answer} if asked:
                if answer == "yes":
                    self.on_button(asked)
            case {"type": "button", "name": name} if name in self._final():
                self._asking = name
            case {"type": "button", "name": "switch"} if self._offer():
                self.switch_game()
            case {"type": "button", "name": name}:
                self.on_button(name)
            case {"type": "write", "field": field, "text": text}:
                self.on_write(field, text)
            case {"type": "slide", "value": value}:
                self.on_slide(value)

    def _likely(self, number: int) -> bool:
        """May quick digits make this number? If not, the last one corrects the others."""
        return True

    def _final(self) -> Collection[str]:
        """The buttons that would now throw work away, and so ask first."""
        return ()

    def _warning_words(self) -> tuple[Words, Words, Words, Words]:
        """What they ask, what is at stake, and the labels of no and yes."""
        stake = Text("What you did here will be rubbed out.")
        return Text("Start again?"), stake, Text("Keep it"), Text("Rub it out")

    def _told(self) -> View:
        """Its view, with what every controller has to say: of its saves, and before a loss."""
        view = self.view()
        buttons = [*view.buttons, *self._offer()]
        view = replace(view, buttons=buttons, notice=self._notice() or view.notice)
        if not self._asking:
            return view
        heading, stake, no, yes = self._warning_words()
        choices = [Button("no", no, primary=True), Button("yes", yes)]
        return replace(view, heading=heading, message=[stake], tone="warn", choices=choices)

    def refresh(self) -> Self:
        """Keep and show a change made from Python. Public methods end by returning this."""
        if not self._handling:
            self._typed = None
            self._keep()
            if self._widget is not None:
                self._widget.show(self._told())
        return self

    def still(self, view: View) -> Drawing:
        """A view as one picture, for a notebook that is read with no kernel."""
        drawing = stacked(view.board, view.aside) if view.aside else view.board
        return captioned(drawing, "\n".join(filter(None, map(str, self.said(view)))))

    def said(self, view: View) -> list[Words]:
        """The words that go with the picture and with the text of the board."""
        return [view.heading, *view.message, view.notice]

    def __repr__(self) -> str:
        return repr(self.still(self._told()))

    save = as_file

    def _repr_svg_(self) -> str:
        view = self._told()
        if widgets_available():
            return self.still(view)._repr_svg_()
        gauges = [f"{gauge.label} {gauge.value}/{gauge.most}" for gauge in view.gauges]
        words = "\n".join([*gauges, str(self.without_widgets())])
        return captioned(self.still(view), words)._repr_svg_()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if not widgets_available():
            return {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}
        from .widget import GridWidget

        self._keep_in_cell()
        view = self._told()
        if self._widget is None:
            self._widget = GridWidget(view, self.handle, self.said)
        else:
            self._widget.show(view)
        data, metadata = self._widget._repr_mimebundle_(**options)
        still = self.still(view)
        return {**data, "text/plain": repr(still), "image/svg+xml": still._repr_svg_()}, metadata
