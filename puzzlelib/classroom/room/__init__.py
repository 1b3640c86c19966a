"""A class in the room: `puzzlelib class`, and `puzzlelib desk`.

Python runs in the pupils' browsers. The laptop keeps their files, and runs nothing of theirs
outside the marking sandbox.

| file | job |
|---|---|
| `register` | who is in the class, which browsers were let in, what is open |
| `work` | one pupil's files and their earlier versions |
| `sittings` | tests and handouts: giving them out, and collecting them |
| `classroom` | those three together, and what is to be marked in them |
| `door`, `mirror` | the pupils' server: coming in; the site and their files |
| `board`, `glances` | where each pupil is, from their record and their notebooks |
| `pages`, `teacher`, `desk` | the teacher's server: what its pages share; the class; the marks |
| `running` | the two servers |
"""
