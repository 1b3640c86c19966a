"""Mark notebooks by running them. Stored outputs count for nothing.

This runs the pupils' code with the teacher's rights. A process of its own, in a scratch folder,
keeps one notebook's accidents from the others; it is no defence against malice.

| file | job |
|---|---|
| `files`, `papers`, `names` | what was handed in, which files are notebooks, and whose |
| `keys`, `stand_ins` | which exercises a paper answers; what it sees of them meanwhile |
| `teachers_key`, `owners` | the same for a test that `assign` made; whose row a copy goes to |
| `supervising` | a process for each paper, and its limits |
| `paper_process`, `attempts`, `untouched`, `judging` | there: run, collect, repair, judge |
| `marks`, `all_papers`, `table`, `report` | the results, for one paper and for all; CSV; HTML |
"""
