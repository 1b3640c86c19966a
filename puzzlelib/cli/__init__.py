"""The command line. `options` declares it, `arguments` reads it, `commands` does the work."""

from .entry_point import main

__all__ = ["main"]
