"""Mark notebooks by running them. Stored outputs count for nothing.

A pupil's code runs in the sandbox. Its answers come out as plain data, and are judged outside;
only the course's own programming exercises, which are public, are judged inside.

| file | job |
|---|---|
| `files`, `papers`, `names` | what was handed in, which files are notebooks, and whose |
| `keys`, `stand_ins` | which exercises a paper answers; what it sees of them meanwhile |
| `teachers_key`, `owners` | the same for a test that `assign` made; whose row a copy goes to |
| `supervising` | a process that judges each paper, and drives its sandbox a step at a time |
| `outside`, `judging` | what can be judged outside, and how; the mark of one exercise |
| `paper_process`, `statements`, `attempts`, `untouched` | inside: run, collect, repair |
| `heap`, `all_papers`, `marks` | what is to be marked; marking it all; the results |
| `corrections` | what the teacher changed, which outlives each marking |
| `table`, `report`, `exports` | CSV; HTML; the marks for Moodle and Pronote, and pupils' feedback |
"""
