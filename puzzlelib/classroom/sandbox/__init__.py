"""Run code that is not trusted: in Pyodide, under a Deno that is allowed nothing.

| file | job |
|---|---|
| `fetching` | get Pyodide and its packages, once, and keep a Python that has started |
| `child` | outside: a process that answers calls, within limits of time and memory |
| `run.mjs`, `serving` | inside: start Python, and answer those calls |
| `plain` | values as plain data, which is all that comes out |
"""
