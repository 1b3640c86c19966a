"""What the course adds around the puzzles: exercises, drills, classroom tools, the command line."""

from pathlib import Path

EXTENSION = Path(__file__).resolve().parent / "labextensions/puzzlelib-course"
