"""What a lesson uses: exercises, drills, figures, and the Jupyter extension."""

from pathlib import Path

EXTENSION = Path(__file__).resolve().parent / "labextensions/puzzlelib-course"
