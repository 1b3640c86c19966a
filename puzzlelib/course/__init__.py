"""What a lesson uses: exercises, drills, figures, and the Jupyter extension."""

from pathlib import Path

from ..old_paths import stand_in

stand_in(__name__)
EXTENSION = Path(__file__).resolve().parent / "labextensions/puzzlelib-course"
