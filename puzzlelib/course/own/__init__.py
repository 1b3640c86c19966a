"""The pupil's own code: it runs in later cells, can be stepped through, and adds up to a solver."""
