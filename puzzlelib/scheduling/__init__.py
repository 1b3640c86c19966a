"""Tasks that share one resource, and what can be deduced about them without trying anything.

    from puzzlelib import scheduling as sc

    tasks = [sc.Task("A", 0, 4, 2), sc.Task("B", 0, 4, 2), sc.Task("C", 0, 8, 2)]
    sc.explore(tasks, capacity=1)      # a Gantt chart with sliders
    sc.propagate(tasks, capacity=1)    # every deduction, with its reason

Read `tasks`, then `order`, `time_table`, `energy` and `reasoning`.
"""

from .chart import gantt
from .energy import energy_overload, energy_tightenings
from .findings import Overload, Tightening
from .reasoning import Reasoning, propagate, schedules
from .sliders import arrange, explore
from .tasks import Task, from_clue, profile
from .time_table import profile_overload, profile_tightenings

__all__ = [
    "Overload",
    "Reasoning",
    "Task",
    "Tightening",
    "arrange",
    "energy_overload",
    "energy_tightenings",
    "explore",
    "from_clue",
    "gantt",
    "profile",
    "profile_overload",
    "profile_tightenings",
    "propagate",
    "schedules",
]
