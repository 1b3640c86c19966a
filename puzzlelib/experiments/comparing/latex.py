"""A table for LaTeX, which needs the package booktabs."""

from __future__ import annotations

ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {sign: f"${sign}$" for sign in "<>|"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"\N{EM DASH}": "---", "\N{NO-BREAK SPACE}": "~", "\N{NARROW NO-BREAK SPACE}": r"\,"}
)


def tabular(rows: list[list[str]], note: str) -> str:
    heading, *body = (" & ".join(cell.translate(ESCAPES) for cell in row) + r" \\" for row in rows)
    body = ["{}" * line.startswith(("[", "*")) + line for line in body]  # not an option of \\
    n = len(rows[0])
    lines = [rf"\begin{{tabular}}{{{'r' * n}}}", r"\toprule", heading, r"\midrule", *body]
    lines += [r"\bottomrule", rf"\multicolumn{{{n}}}{{l}}{{\scriptsize {note.translate(ESCAPES)}}}"]
    return "\n".join([*lines, r"\end{tabular}", ""])
