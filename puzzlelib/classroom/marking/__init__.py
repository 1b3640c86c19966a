"""Mark notebooks by running them. Stored outputs count for nothing.

This runs the pupils' code with the teacher's rights. A process of its own, in a scratch folder,
keeps one notebook's accidents from the others; it is no defence against malice.

| file | job |
|---|---|
| `files`, `papers`, `names` | what was handed in, which files are notebooks, and whose |
| `keys`, `stand_ins` | which exercises a paper answers; what it sees of them meanwhile |
| `teachers_key` | the same for a test that `assign` made |
| `running` | a process for each paper, and its limits |
| `sitting`, `attempts`, `untouched`, `judging` | in that process: run, collect, repair, judge |
| `marks`, `pile`, `table`, `report` | the results, for one paper and for all; CSV; HTML |
"""

from .marks import Row
from .pile import handed_in, mark
from .table import write_csv

__all__ = ["Row", "handed_in", "mark", "write_csv"]
