# %% [markdown] id="opening"
"""
# Practice

The home page opens this notebook for the day's review, the ladder, free play and the puzzles that you bring.
||
# Entraînement

La page d'accueil ouvre ce notebook pour la révision du jour, l'échelle, le jeu libre et les grilles que vous apportez.
"""

# %% id="practice"
import puzzlelib as pz
from puzzlelib.course.practice import practice

practice()
