"""The `puzzlelib` command. `arguments` reads the command line; `commands` does the work."""

from .running import main

__all__ = ["main"]
