# %% [markdown] id="2b1964"
"""
# Exercises 01. Akari: three rules

These go with [lesson 01](../../notebooks/en/01-akari-rules.ipynb). <screen>Answer under each question, and press **Check**. If you are stuck, ask for a **Hint**.</screen> Exercises 1 and 2 belong to the **30-minute core**.
Only 8, 9 and 10 need Python.
||
# Exercices 01. Akari : trois règles

Ils accompagnent la [leçon 01](../../notebooks/fr/01-akari-rules.ipynb). <screen>Répondez sous chaque question, puis appuyez sur **Vérifier**. Si vous bloquez, demandez un **Coup de pouce**.</screen> Les exercices 1 et 2
font partie de **l'essentiel en 30 minutes**. Seuls les exercices 8, 9 et 10 demandent du Python.
"""

# %% id="c9eaad"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson01 as ex
from puzzlelib.course.figures.akari import board

# %% hidden
from collections.abc import Iterator
from random import Random

from puzzlelib.api import check, solutions, solve
from puzzlelib.course.exercises import Canvas, Choice, example, function, given, grid, question
from puzzlelib.course.figures.akari import board, judged
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.akari import Akari

ROOM = "\n.....\n.2.1.\n.....\n.1.0.\n.....\n"


@given
def at(rows: list[str], r: int, c: int) -> str:
    """The symbol at (r, c), or a wall outside. || Le symbole en (r, c), ou un mur hors de la grille."""
    inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
    return rows[r][c] if inside else "#"


@given
def sides(r: int, c: int) -> list[Cell]:
    """The neighbours, even outside the grid. || Les voisines, même hors de la grille."""
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def random_rows(rng: Random, symbols: str) -> list[str]:
    width = rng.randint(1, 5)
    return ["".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(1, 4))]


# %% [markdown] id="c4a9e4"
"""
## 1. The garden ★

Solve this grid with sure moves only. <screen>It counts as soon as it is solved: there is nothing to type.</screen>
||
## 1. Le jardin ★

Résolvez cette grille en ne jouant que des coups sûrs. <screen>Dès qu'elle est résolue, l'exercice est réussi : il n'y a
rien à taper.</screen>
"""

# %% id="187465"
pz.play(ex.garden.puzzle, name="01-garden")

# %% exercise="garden"
garden = grid(
    "akari\n2....#\n.#....\n....3.\n.1....\n....0.\n1....#",
    hints=[
        Text(
            "A 2 in a corner has no choice. Cross out the neighbours of the 0, too. "
            "|| Un 2 dans un coin n'a pas le choix. Barrez aussi les voisines du 0."
        ),
        Text(
            "After each bulb, follow its light: which number has just lost a neighbour? "
            "|| Après chaque ampoule, suivez sa lumière : quel nombre vient de perdre une "
            "voisine ?"
        ),
    ],
    wrong=["2*...#\n*#....\n....3.\n.1....\n....0.\n1....#"],
)

# %% [markdown] id="c8b884"
"""
## 2. Be the referee ★

Each of these answers breaks exactly one rule: **1** (no clash), **2** (numbers) or **3** (no dark cell).
The light is off, and each dot is a bulb. Give the number of the rule that each one breaks.
||
## 2. À vous d'arbitrer ★

Chacune de ces réponses enfreint une seule règle : **1** (pas de conflit), **2** (les nombres) ou **3** (pas
de case sombre). La lumière est éteinte, et chaque point est une ampoule. Donnez pour chacune le numéro de la règle enfreinte.
"""


# %% id="dba680"
def unlit(answer, name):
    dots = {bulb: "●" for bulb in answer.cells_with(1)}
    return pz.picture(answer.puzzle, labels=dots, caption=name)


answers = {"A": "*#*. ...1 .*.. #.#*", "B": "*..# .#.. ..#* 1*..", "C": "*1.. ..*. .#.* *.0."}
pz.side_by_side(*[unlit(board(rows), name) for name, rows in answers.items()])

# %% exercise="faults"
faults = question(
    [2, 3, 1],
    labels="ABC",
    hints=[
        Text(
            "Take one rule at a time: each bulb, then each number, then each white cell. "
            "|| Prenez une règle à la fois : chaque ampoule, puis chaque nombre, puis chaque "
            "case blanche."
        ),
        Text(
            "A bulb on the diagonal of a number does not touch it by a side. "
            "|| Une ampoule en diagonale d'un nombre ne le touche pas par un côté."
        ),
    ],
    wrong=[
        [3, 2, 1],
        (
            [1, 3, 1],
            Text(
                "In A, a wall stands between the two bulbs of a row. "
                "|| En A, un mur sépare les deux ampoules d'une même ligne."
            ),
        ),
    ],
    why=Text(
        "In A the 1 has no bulb beside it, in B a cell is dark, and in C two bulbs clash. "
        "|| En A, le 1 ne touche aucune ampoule ; en B, une case est sombre ; en C, deux "
        "ampoules se voient."
    ),
    starter="[..., ..., ...]",
)

# %% [markdown] id="a37295"
"""
## 3. How far does it shine? ★

How many white cells would be lit by a single bulb on the question mark?
||
## 3. Jusqu'où porte la lumière ? ★

Combien de cases blanches seraient éclairées par une seule ampoule, posée sur le point d'interrogation ?
"""

# %% id="1f4a84"
pz.picture(board("..#... ...... ....#. ...... ..1..."), labels={(2, 2): "?"})

# %% exercise="reach"
reach = question(
    6,
    hints=[
        Text(
            "Walk from the question mark in the four directions, and stop at each wall. "
            "|| Partez du point d'interrogation dans les quatre directions, et arrêtez-vous à "
            "chaque mur."
        )
    ],
    wrong=[
        (5, Text("A bulb lights its own cell too. || Une ampoule éclaire aussi sa propre case.")),
        (
            7,
            Text(
                "Light stops at a wall, and the cell of the bulb counts only once. "
                "|| La lumière s'arrête aux murs, et la case de l'ampoule ne compte qu'une fois."
            ),
        ),
    ],
    why=Text(
        "Four cells in its row, itself included, and two more in its column. "
        "|| Quatre cases sur sa ligne, la sienne comprise, et deux de plus sur sa colonne."
    ),
)

# %% [markdown] id="2bbbc2"
"""
## 4. A chain in your head ★★

Without touching the grid, find which of the lettered cells must hold a bulb.
||
## 4. De tête ★★

Sans toucher à la grille, trouvez les cases marquées d'une lettre qui portent forcément une ampoule.
"""

# %% id="1e144b"
letters = {(1, 0): "A", (2, 1): "B", (3, 0): "C", (2, 4): "D", (3, 3): "E", (1, 2): "F"}
pz.picture(board("0.... ..... 2.... ..#.2 ....."), labels=letters)

# %% exercise="chain"
chain = question(
    "BCE",
    form=Choice("ABCDEF", several=True),
    hints=[
        Text(
            "Start with the 0: which neighbour does it take from the 2 below it? "
            "|| Commencez par le 0 : de quelle voisine prive-t-il le 2 du dessous ?"
        ),
        Text(
            "One of the bulbs of that 2 lights a neighbour of the other 2. "
            "|| L'une des ampoules de ce 2 éclaire une voisine de l'autre 2."
        ),
    ],
    wrong=[
        "ABC",
        (
            "BC",
            Text(
                "Those two are right. Now follow their light. "
                "|| Ces deux-là sont justes. Suivez maintenant leur lumière."
            ),
        ),
        (
            "BCDE",
            Text(
                "Bulbs at B and D would see each other. || Des ampoules en B et en D se verraient."
            ),
        ),
        (
            "BCEF",
            Text(
                "A bulb at F is possible, but nothing forces it. "
                "|| Une ampoule en F est possible, mais rien ne l'impose."
            ),
        ),
    ],
    why=Text(
        "The 0 closes A, which forces B and C. Then B lights D, which forces E. "
        "|| Le 0 interdit A, ce qui impose B et C. Puis B éclaire D, ce qui impose E."
    ),
    starter='"..."',
)

# %% [markdown] id="51af02"
"""
## 5. An empty room ★★

How many solutions has a 3×3 grid with no wall at all?
||
## 5. Une pièce vide ★★

Combien de solutions a une grille 3×3 sans aucun mur ?
"""

# %% id="c6b101"
pz.play(board("... ... ...").puzzle, name="01-blank")

# %% exercise="empty_room"
empty_room = question(
    lambda: len(list(solutions(Akari(((".",) * 3,) * 3)))),
    hints=[
        Text(
            "Could a row have no bulb? Its three cells would each need a bulb in their column. "
            "|| Une ligne peut-elle rester sans ampoule ? Il en faudrait alors une dans la "
            "colonne de chacune de ses trois cases."
        ),
        Text(
            "So there is one bulb in each row and in each column. Count the choices row by "
            "row. "
            "|| Il y a donc une ampoule par ligne et par colonne. Comptez les choix ligne "
            "après ligne."
        ),
    ],
    wrong=[
        (
            2,
            Text(
                "The two diagonals work, but there are others. "
                "|| Les deux diagonales conviennent, mais il y a d'autres solutions."
            ),
        ),
        9,
    ],
    why=Text(
        "There are 3 places in the first row, then 2 in the second, then 1: 3 × 2 × 1 = 6. "
        "|| Il y a 3 places sur la première ligne, puis 2 sur la deuxième, puis 1 : 3 × 2 × 1 "
        "= 6."
    ),
)

# %% [markdown] id="e1370f"
"""
## 6. Too bright ★★

A classmate says: "If every number is met and every cell is lit, the answer is valid." Prove them wrong.
Put bulbs in the lesson's grid so that rules 2 and 3 hold, but rule 1 breaks.
||
## 6. Trop de lumière ★★

Un camarade affirme : « Si tous les nombres sont respectés et toutes les cases éclairées, la réponse est
valide. » Prouvez qu'il a tort. Placez des ampoules dans la grille de la leçon de façon à respecter les règles
2 et 3, mais pas la règle 1.
"""


# %% exercise="too_bright"
def only_clashes(text: str) -> bool | Text:
    answer = board(text)
    if answer.puzzle != Akari.read(ROOM):
        return Text(
            "Keep the grid as it is, and only replace some dots by stars. "
            "|| Gardez la grille telle quelle : remplacez seulement des points par des étoiles."
        )
    rules = {violation.rule for violation in check(answer.puzzle, answer)}
    if not rules:
        return Text(
            "This answer is valid. We want one that breaks rule 1. "
            "|| Cette réponse est valide. Il en faut une qui enfreigne la règle 1."
        )
    return rules == {"clash"} or Text(
        "Every number must be met, and every cell lit. "
        "|| Tous les nombres doivent être respectés, et toutes les cases éclairées."
    )


too_bright = example(
    "\n*...*\n.2*1.\n.*...\n.1.0.\n*....\n",
    only_clashes,
    form=Canvas("akari", ROOM, "*"),
    hints=[
        Text(
            "Start from a valid answer, and add a bulb where no number will notice it. "
            "|| Partez d'une réponse valide, et ajoutez une ampoule sur une case qui ne touche aucun "
            "nombre."
        )
    ],
    wrong=["....*\n.2*1.\n.*...\n.1.0.\n*....", "*...*\n.2.1.\n.....\n.1.0.\n....."],
    why=Text(
        "So rule 1 does not follow from the other two: a referee must check it. "
        "|| La règle 1 ne découle donc pas des deux autres : un arbitre doit la vérifier."
    ),
    show=lambda text: judged(board(text)),
    starter=f'"""{ROOM}"""',
)

# %% [markdown] id="51d31a"
"""
## 7. Make it fair ★★★

The same grid has three solutions. Turn **one** white cell into a wall, blank or numbered, so that it
has exactly one.
||
## 7. Une seule solution ★★★

Cette même grille a trois solutions. Changez **une** case blanche en mur, avec ou sans nombre, pour
qu'elle n'en ait plus qu'une.
"""


# %% exercise="fair_room"
def one_more_wall(text: str) -> bool | Text:
    puzzle, room = Akari.read(text), Akari.read(ROOM)
    added = {cell: symbol for cell, symbol in puzzle.clues.items() if cell in room.white}
    if len(added) != 1 or room.with_clues(added) != puzzle:
        return Text(
            "Turn exactly one white cell into a wall, and change nothing else. "
            "|| Changez exactement une case blanche en mur, sans toucher au reste."
        )
    verdict = solve(puzzle)
    return verdict.status == "unique" or Text(
        "Not yet. {verdict} || Pas encore. {verdict}", verdict=verdict
    )


fair_room = example(
    "\n0....\n.2.1.\n.....\n.1.0.\n.....\n",
    one_more_wall,
    form=Canvas("akari", ROOM, "#01234"),
    hints=[
        Text(
            "Look at the three solutions in the lesson. Choose one to keep. "
            "|| Regardez les trois solutions dans la leçon. Choisissez celle que vous voulez "
            "garder."
        ),
        Text(
            "Try a numbered wall in a corner. Mind that a new wall can also make new "
            "solutions. "
            "|| Essayez un mur numéroté dans un coin. Attention : un nouveau mur peut aussi "
            "créer des solutions."
        ),
    ],
    wrong=["#....\n.2.1.\n.....\n.1.0.\n.....", "4....\n.2.1.\n.....\n.1.0.\n.....", "..\n.."],
    why=Text(
        "This is how setters work: add a clue, then count the solutions again. "
        "|| C'est ainsi qu'on compose une grille : on ajoute un indice, puis on recompte les "
        "solutions."
    ),
    show=lambda text: next(iter(solve(Akari.read(text)).solutions), Akari.read(text)),
    starter=f'"""{ROOM}"""',
)

# %% [markdown] id="137f39"
"""
## 8. Python: a referee who sees things ★

As in the lesson, a grid is a list of strings. You may use these two helpers from here on.

`bulbs_beside(rows, r, c)` should count the bulbs that touch the wall at `(r, c)`. It never crashes, yet it
sometimes counts a bulb that is not there. Find the bug, and mend it.
||
## 8. Python : un arbitre qui a des visions ★

Comme dans la leçon, une grille est une liste de chaînes. Ces deux fonctions sont désormais à votre disposition.

`bulbs_beside(rows, r, c)` devrait compter les ampoules qui touchent le mur `(r, c)`. Elle ne plante jamais,
mais compte parfois une ampoule qui n'y est pas. Trouvez l'erreur et corrigez-la.
"""

# %% given id="41bf5f"


# %% exercise="bulbs_beside"
def walls(rng: Random) -> Iterator[tuple[list[str], int, int]]:
    for _ in range(120):
        rows = random_rows(rng, "..**#")
        found = [(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s == "#"]
        yield from ((rows, r, c) for r, c in found[:1] + found[-1:])


def wraps_around(rows: list[str], r: int, c: int) -> int:
    count = 0
    for i, j in sides(r, c):
        if i < len(rows) and j < len(rows[0]) and rows[i][j] == "*":
            count += 1
    return count


@function(
    walls,
    hints=[
        Text(
            "Where is the wall in the test that fails? "
            "|| Où se trouve le mur, dans le test qui échoue ?"
        ),
        Text(
            "In Python, `rows[-1]` is not an error: it is the last row. "
            "|| En Python, `rows[-1]` n'est pas une erreur : c'est la dernière ligne."
        ),
    ],
    wrong=[wraps_around, lambda rows, r, c: wraps_around(rows, r, c) if r and c else 0],
    why=Text(
        "A negative index counts from the end, so the grid was wrapped round like a tube. "
        "|| Un indice négatif compte depuis la fin : la grille se refermait comme un cylindre."
    ),
    starter=wraps_around,
)
def bulbs_beside(rows: list[str], r: int, c: int) -> int:
    count = 0
    for i, j in sides(r, c):
        if 0 <= i < len(rows) and 0 <= j < len(rows[0]) and rows[i][j] == "*":
            count += 1
    return count


# %% [markdown] id="ab4cc5"
"""
## 9. Python: rule 1 in one pass ★★

Write `row_clash(row)`, which tells whether two bulbs of a single row see each other. It is `True` for
`"*..*"` and `False` for `"*.1*"`. Try to read the row only once.
||
## 9. Python : la règle 1 en un seul passage ★★

Écrivez `row_clash(row)`, qui dit si deux ampoules d'une même ligne se voient : `True` pour `"*..*"`, `False`
pour `"*.1*"`. Essayez de ne parcourir la ligne qu'une fois.
"""


# %% exercise="row_clash"
@function(
    lambda rng: ["".join(rng.choices("...**#1", k=rng.randint(1, 8))) for _ in range(150)],
    hints=[
        Text(
            "Read from left to right, and remember whether a bulb has been seen since the last "
            "wall. "
            "|| Lisez de gauche à droite, en retenant si vous avez vu une ampoule depuis le "
            "dernier mur."
        ),
        Text("A digit is a wall too. || Un chiffre est aussi un mur."),
    ],
    wrong=[
        (
            lambda row: row.count("*") > 1,
            Text(
                "A wall between two bulbs keeps them apart. "
                "|| Un mur entre deux ampoules les empêche de se voir."
            ),
        ),
        (
            lambda row: "**" in row,
            Text(
                "Two bulbs can see each other from far away. "
                "|| Deux ampoules peuvent se voir de loin."
            ),
        ),
        (
            lambda row: any(p.count("*") > 1 for p in row.split("#")),
            Text("A digit is a wall too. || Un chiffre est aussi un mur."),
        ),
    ],
)
def row_clash(row: str) -> bool:
    """Do two bulbs see each other? || Deux ampoules se voient-elles ?"""
    shining = False
    for symbol in row:
        if symbol == "*" and shining:
            return True
        if symbol != ".":
            shining = symbol == "*"
    return False


# %% [markdown] id="7accf1"
"""
## 10. Python: your first technique ★★★

In a grid in progress, `x` is a cross and `.` a free cell (take no account of the light). Write
`forced_bulbs(rows)`: the set of the free cells where **forced neighbours** puts a bulb, looking at each number
once. For `["*2.", ".x."]` it is `{(0, 2)}`.
||
## 10. Python : votre première technique ★★★

Dans une grille en cours, `x` est une croix et `.` une case libre (ne tenez pas compte de la lumière). Écrivez
`forced_bulbs(rows)` : l'ensemble des cases libres où les **voisines forcées** posent une ampoule, en examinant
chaque nombre une seule fois. Pour `["*2.", ".x."]`, c'est `{(0, 2)}`.
"""


# %% exercise="forced_bulbs"
def unfinished(rng: Random) -> Iterator[list[str]]:
    """Answers in progress, in which no number is broken yet."""
    for _ in range(150):
        rows = random_rows(rng, "....x*##")

        def symbol(r: int, c: int, rows: list[str] = rows) -> str:
            around = [at(rows, i, j) for i, j in sides(r, c)]
            number = around.count("*") + rng.choice([around.count("."), around.count(".") // 2])
            return str(number) if rows[r][c] == "#" and rng.random() < 0.7 else rows[r][c]

        yield ["".join(symbol(r, c) for c in range(len(row))) for r, row in enumerate(rows)]


def forgets_bulbs(rows: list[str]) -> set[Cell]:
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    free = {cell: [s for s in sides(*cell) if at(rows, *s) == "."] for cell in cells}
    return {s for cell in cells if at(rows, *cell) == str(len(free[cell])) for s in free[cell]}


@function(
    unfinished,
    hints=[
        Text(
            "For each digit, list its free neighbours, and count the bulbs that it already "
            "has. "
            "|| Pour chaque chiffre, listez ses voisines libres et comptez les ampoules qu'il "
            "a déjà."
        ),
        Text(
            "The free neighbours are forced when the bulbs and they add up to the digit. "
            "|| Les voisines libres sont forcées quand leur nombre, ajouté à celui des "
            "ampoules, donne le chiffre."
        ),
    ],
    wrong=[
        (
            forgets_bulbs,
            Text(
                "A number may already have some of its bulbs. "
                "|| Un nombre peut avoir déjà une partie de ses ampoules."
            ),
        )
    ],
    any_order=True,
)
def forced_bulbs(rows: list[str]) -> set[Cell]:
    """The forced neighbours of every number. || Les voisines forcées de tous les nombres."""
    forced = set()
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if symbol.isdigit():
                free = [(i, j) for i, j in sides(r, c) if at(rows, i, j) == "."]
                if bulbs_beside(rows, r, c) + len(free) == int(symbol):
                    forced.update(free)
    return forced


# %% id="0389ed"
ex.progress()
