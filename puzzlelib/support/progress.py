"""A progress bar, which is tqdm's: a widget in a notebook, a line in a terminal, else nothing."""

from __future__ import annotations

from typing import Any

from .text import Text


class Progress:
    """It appears, and tqdm is loaded, only once the count has reached `after`."""

    def __init__(self, label: Text, total: float, after: float = 0) -> None:
        self.label, self.total, self.after = label, total, after
        self.bar: Any = None

    def reach(self, count: int) -> None:
        if count < self.after:
            return
        if self.bar is None:
            from tqdm.auto import tqdm

            tqdm.monitor_interval = 0  # It would start a thread, which a browser cannot.
            # A notebook stores the bar as it first looks, which must stay true and never vary.
            self.bar = tqdm(
                desc=str(self.label), total=self.total, bar_format="{desc}", disable=None
            )
            # The last space replaces what a widget first showed on its right.
            self.bar.bar_format = "{desc} {percentage:3.0f}% |{bar}| "
        self.bar.update(count - self.bar.n)

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()
