"""Write the source of the technique atlas from the library: python -m authoring.atlas."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import puzzlelib as pz
from puzzlelib.model import Text, kind_of
from puzzlelib.model.kind import BUILT_IN

TARGET = Path(__file__).parent / "lessons" / "atlas.py"
OPENING = (
    """# The atlas of techniques

All {count} techniques of the course, easiest first for each puzzle. Each has its reason, an
example, and a drill: a series of positions in which nothing easier applies. In the examples,
the solid orange outline is the conclusion, and the blue marks what it rests on.

Levels go from 1, a
first lesson, to 5, a proof by contradiction. Each puzzle ends with a mixed drill.

{contents} · [Back to the course](00-deduce-or-guess.ipynb)""",
    """# L'atlas des techniques

Voici les {count} techniques du cours, de la plus facile à la plus difficile pour chaque jeu.
Chacune a sa justification, un exemple et un entraînement : une série de positions où rien de
plus simple ne s'applique. Dans les exemples, le contour orange plein entoure la conclusion, et
le bleu signale ce sur quoi elle repose.

Les niveaux vont de 1,
pour une première leçon, à 5, le raisonnement par l'absurde. Chaque jeu se termine par un
entraînement mélangé.

{contents} · [Retour au cours](00-deduce-or-guess.ipynb)""",
)
ENTRY = (
    "### {title}\n\nLevel {level} · `{name}`\n\n{why}",
    "### {title}\n\nNiveau {level} · `{name}`\n\n{why}",
)
MIXED = ("### {title}: which rule applies?", "### {title} : quelle règle s'applique ?")


def prose(twins: tuple[str, str], **words: object) -> str:
    cells = []
    for code, template in zip(("en", "fr"), twins):
        pz.set_language(code)
        text = template.format_map({key: str(value) for key, value in words.items()})
        cells.append(f'# %% [markdown] {code}\n"""\n{text}\n"""\n')
    pz.set_language("en")
    return "\n".join(cells)


def cells() -> Iterator[str]:
    kinds = [kind_of(name) for name in BUILT_IN]
    links = Text(
        " · ".join(f"[{{{k.name}}}](#{k.name})" for k in kinds), **{k.name: k.title for k in kinds}
    )
    yield prose(OPENING, count=sum(len(kind.techniques) for kind in kinds), contents=links)
    yield "# %%\nimport puzzlelib as pz\nfrom puzzlelib.course.drills import example\n"
    for kind in kinds:
        heading = '<a id="{name}"></a>\n\n## {title}\n\n{rules}'
        yield prose((heading, heading), name=kind.name, title=kind.title, rules=kind.how_to_play)
        for t in kind.techniques:
            yield prose(ENTRY, title=t.title, level=t.level, name=t.name, why=t.why)
            yield f'# %%\nexample("{kind.name}", "{t.name}")\n'
            yield f'# %%\npz.drill("{kind.name}", "{t.name}")\n'
        yield prose(MIXED, title=kind.title)
        yield f'# %%\npz.drill("{kind.name}")\n'


def source() -> str:
    return "\n".join(cells())


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
