# %% [markdown] id="514c3e"
"""
# Exercises 02. Akari: when you are stuck

These go with [lesson 02](../../notebooks/en/02-akari-techniques.ipynb). Exercises 1 and 2 belong to the
**30-minute core**. Only 8, 9 and 10 need Python.
||
# Exercices 02. Akari : quand on est bloqué

Ils accompagnent la [leçon 02](../../notebooks/fr/02-akari-techniques.ipynb). Les exercices 1 et 2 font partie
de **l'essentiel en 30 minutes**. Seuls les exercices 8, 9 et 10 demandent du Python.
"""

# %% id="1f913e"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson02 as ex
from puzzlelib.course.figures.akari import board

# %% hidden
from collections.abc import Iterable, Iterator
from random import Random

from puzzlelib.api import check, position, solve
from puzzlelib.course.exercises import Canvas, Choice, example, function, given, grid, question
from puzzlelib.course.figures.akari import board, judged
from puzzlelib.display.picture import picture
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.akari import Akari
from puzzlelib.puzzles.akari.generator import sample
from puzzlelib.shapes import Drawing

Known = dict[Cell, int]


@given
def free(cells: Iterable[Cell], known: Known) -> list[Cell]:
    return [cell for cell in cells if cell not in known]


@given
def bulbs(cells: Iterable[Cell], known: Known) -> list[Cell]:
    return [cell for cell in cells if known.get(cell) == 1]


def positions(rng: Random) -> Iterator[tuple[Akari, Known]]:
    """Small puzzles, each with some true marks."""
    yield from [(Akari.read(text), {}) for text in ("1.\n..", ".1.\n...", "...\n.2.\n...")]
    yield Akari.read("..\n.."), {(0, 0): 0}
    yield Akari.read("0..\n...\n2..\n..."), {}
    for _ in range(50):
        puzzle = sample(rng)
        answer, share = solve(puzzle).solutions[0], rng.choice([0, 0.2, 0.5])
        yield puzzle, {cell: answer[cell] or 0 for cell in puzzle.white if rng.random() < share}


def drawn(result: Known, puzzle: Akari, known: Known) -> Drawing:
    return picture(position(puzzle, known | result), highlight=result.keys() - known.keys())


# %% [markdown] id="aac220"
"""
## 1. The cellar ★

This grid needs both techniques of level 2. Solve it.
||
## 1. La cave ★

Cette grille demande les deux techniques du niveau 2. Résolvez-la.
"""

# %% id="f50d02"
pz.play(ex.cellar.puzzle, name="02-cellar")

# %% exercise="cellar"
cellar = grid(
    "akari\n#.....\n1..#2.\n......\n......\n.#2..#\n.....1",
    hints=[
        Text(
            "The 1 in the corner has only one white neighbour. Follow the light of that bulb. "
            "|| Le 1 du coin n'a qu'une voisine blanche. Suivez la lumière de cette ampoule."
        ),
        Text(
            "When the numbers fall silent, cross out diagonals, then ask the dark cells. "
            "|| Quand les nombres ne donnent plus rien, barrez des diagonales, puis examinez les cases "
            "sombres."
        ),
    ],
    wrong=["#.....\n1..#2.\n......\n......\n.#2..#\n....*1"],
)

# %% [markdown] id="269cdd"
"""
## 2. Which diagonals? ★

Each lettered cell is diagonal to a number. Which of them does **diagonal exclusion** cross out right now?
||
## 2. Quelles diagonales ? ★

Chaque case marquée d'une lettre est en diagonale d'un nombre. Lesquelles la **diagonale interdite** permet-elle
de barrer dès maintenant ?
"""

# %% id="8b6cc9"
letters = {(1, 1): "A", (1, 3): "B", (4, 1): "C", (5, 4): "D"}
pz.picture(board("1...... ....... ....2.. ....... ....... 1#..... .....2."), labels=letters)

# %% exercise="diagonals"
diagonals = question(
    "AD",
    form=Choice("ABCD", several=True),
    hints=[
        Text(
            "For each number, count its free neighbours. How many can it spare? "
            "|| Comptez les voisines libres de chaque nombre. Combien en a-t-il de rechange ?"
        ),
        Text(
            "A bulb on a diagonal must light two free neighbours to do harm. "
            "|| Pour gêner un nombre, une ampoule en diagonale doit éclairer deux voisines libres."
        ),
    ],
    wrong=[
        (
            "ABCD",
            Text(
                "Being diagonal to a number is not enough. Count its free neighbours. "
                "|| Être en diagonale d'un nombre ne suffit pas. Comptez ses voisines libres."
            ),
        ),
        (
            "ABD",
            Text(
                "The 2 beside B has four free neighbours: it can spare two. "
                "|| Le 2 proche de B a quatre voisines libres : il peut en perdre deux."
            ),
        ),
        (
            "ACD",
            Text(
                "A bulb at C would light only one free neighbour of the 1: the other is a "
                "wall. "
                "|| Une ampoule en C n'éclairerait qu'une voisine libre du 1 : l'autre est un "
                "mur."
            ),
        ),
    ],
    why=Text(
        "Only a number with one neighbour to spare excludes a cell, which must see two of "
        "them. "
        "|| Il faut un nombre qui n'a qu'une voisine de rechange, et une case qui en voit deux."
    ),
    starter='"..."',
)

# %% [markdown] id="fd2b75"
"""
## 3. In the way ★

The framed cell is dark. On which lettered cell would a bulb leave it dark for good?
||
## 3. La gêneuse ★

La case encadrée est sombre. Sur quelle lettre une ampoule la laisserait-elle définitivement dans le noir ?
"""

# %% id="7eb197"
letters = {(0, 3): "A", (1, 2): "B", (2, 3): "C", (3, 2): "D"}
pz.picture(board("#xx.# .x... ..... .#... ....."), highlight=[(0, 1)], labels=letters)

# %% exercise="blocker"
blocker = question(
    "C",
    form=Choice("ABCD"),
    hints=[
        Text(
            "Find the two sources of the framed cell. "
            "|| Trouvez les deux sources de la case encadrée."
        ),
        Text(
            "Complete the rectangle that they make with the framed cell. "
            "|| Complétez le rectangle qu'elles forment avec la case encadrée."
        ),
    ],
    wrong=[
        (
            "A",
            Text(
                "A is a source: a bulb there would light the framed cell. "
                "|| A est une source : une ampoule y éclairerait la case encadrée."
            ),
        ),
        "B",
    ],
    why=Text(
        "A bulb at C would light both sources, and nothing could then light the framed cell. "
        "|| Une ampoule en C éclairerait les deux sources, et plus rien ne pourrait éclairer "
        "la case encadrée."
    ),
    starter='"..."',
)

# %% [markdown] id="df6d97"
"""
## 4. The tower ★★

Level 3. At some point, you will need two numbers at once.
||
## 4. La tour ★★

Niveau 3. À un moment, il vous faudra deux nombres à la fois.
"""

# %% id="b50d1e"
pz.play(ex.tower.puzzle, name="02-tower")

# %% exercise="tower"
tower = grid(
    "akari\n.......\n1.....1\n1......\n.2...3.\n......#\n2.....#\n.......",
    hints=[
        Text(
            "Cross out the diagonals of the 3 first. || Commencez par barrer les diagonales du 3."
        ),
        Text(
            "The 1 at r3c1 and the 2 at r4c2 are a diagonal pair. "
            "|| Le 1 de l3c1 et le 2 de l4c2 forment une paire en diagonale."
        ),
    ],
    wrong=["*......\n1.....1\n1......\n.2...3.\n......#\n2.....#\n......."],
)

# %% [markdown] id="4ac81a"
"""
## 5. A false technique ★★

"A cell diagonal to a 2 never holds a bulb." Refute this: draw a small grid of your own, with a valid answer
in it, where a bulb is diagonal to a 2.
||
## 5. Une fausse technique ★★

« Une case en diagonale d'un 2 ne porte jamais d'ampoule. » Réfutez cette affirmation : dessinez une petite grille
de votre invention, avec une réponse valide où une ampoule est en diagonale d'un 2.
"""


# %% exercise="false_rule"
def bulb_on_a_diagonal(text: str) -> bool | Text:
    answer = board(text)
    if check(answer.puzzle, answer):
        return Text(
            "A counter-example must be a valid answer. "
            "|| Un contre-exemple doit être une réponse valide."
        )
    twos = [wall for wall, number in answer.puzzle.numbers.items() if number == 2]
    found = any(abs(r - i) == abs(c - j) == 1 for r, c in answer.cells_with(1) for i, j in twos)
    return found or Text(
        "This answer is valid, but no bulb is diagonal to a 2. "
        "|| Cette réponse est valide, mais aucune ampoule n'est en diagonale d'un 2."
    )


false_rule = example(
    "\n*..\n.2*\n.*.\n",
    bulb_on_a_diagonal,
    form=Canvas("akari", "... ... ...", "*#01234", largest=(6, 6)),
    hints=[
        Text(
            "The true technique needs a number with only one neighbour to spare. "
            "|| La vraie technique exige un nombre qui n'a qu'une voisine de rechange."
        ),
        Text(
            "Put a 2 in the middle of a 3×3 grid, and a bulb in a corner. "
            "|| Placez un 2 au centre d'une grille 3×3, et une ampoule dans un coin."
        ),
    ],
    wrong=["2*\n*.", "2.\n.*"],
    why=Text(
        "A technique is only as good as its conditions. One valid answer refutes a false one. "
        "|| Une technique ne vaut que sous ses hypothèses. Pour en réfuter une fausse, une "
        "seule réponse valide suffit."
    ),
    show=lambda text: judged(board(text)),
    starter='"""\n...\n...\n...\n"""',
)

# %% [markdown] id="fee30d"
"""
## 6. Supply and demand ★★

Forget the numbers for a moment. How many bulbs can the eight framed cells hold, at most, if no two may see each
other? Give that number. Then compare it with what the two 3s ask for.
||
## 6. L'offre et la demande ★★

Oubliez un instant les nombres. Combien d'ampoules les huit cases encadrées peuvent-elles porter, au plus, sans
que deux d'entre elles se voient ? Donnez ce nombre, puis comparez-le à ce que réclament les deux 3.
"""

# %% id="f40bf2"
threes = board("... .3. ... ... .3. ...").puzzle
pz.picture(threes, highlight=[cell for cells in threes.around.values() for cell in cells])

# %% exercise="supply"
supply = question(
    5,
    hints=[
        Text(
            "Group the eight cells by the columns in which they see each other. "
            "|| Regroupez les huit cases selon les colonnes où elles se voient."
        ),
        Text(
            "Three corridors each hold two of them. Two cells are left over. "
            "|| Trois couloirs en contiennent chacun deux. Il reste deux cases."
        ),
    ],
    wrong=[
        (
            6,
            Text(
                "That is what the numbers ask for. But some of these cells see each other. "
                "|| C'est ce que demandent les nombres. Mais certaines de ces cases se voient."
            ),
        ),
        4,
    ],
    why=Text(
        "Three corridors and two lone cells supply 5 bulbs, and the 3s need 6: no solution. "
        "|| Trois couloirs et deux cases isolées fournissent 5 ampoules, et les 3 en demandent "
        "6 : aucune solution."
    ),
)

# %% [markdown] id="74d68e"
"""
## 7. The vault ★★★

Level 4: few walls, long corridors. Count before you suppose.
||
## 7. La chambre forte ★★★

Niveau 4 : peu de murs, de longs couloirs. Comptez avant de supposer.
"""

# %% id="6645c1"
pz.play(ex.vault.puzzle, name="02-vault")

# %% exercise="vault"
vault = grid(
    "akari\n###....\n.2..2..\n.......\n.......\n.......\n..3..2.\n....###",
    hints=[
        Text(
            "Cross out every diagonal that you can, then look for numbers that face each "
            "other. "
            "|| Barrez toutes les diagonales possibles, puis cherchez des nombres qui se font "
            "face."
        ),
        Text(
            "Count what two numbers need, and what their shared corridors can supply. "
            "|| Comptez ce que deux nombres demandent, et ce que leurs couloirs communs "
            "peuvent fournir."
        ),
    ],
    wrong=["###....\n*2*.2..\n.......\n.......\n.......\n..3..2.\n....###"],
)

# %% [markdown] id="81e624"
"""
## 8. Python: not quite a fixed point ★★

Here are the lesson's functions again. `settle` should apply `numbers` and `lit_cell` until neither has anything
to add, but it sometimes stops too soon. Mend it.
||
## 8. Python : pas tout à fait un point fixe ★★

Revoici les fonctions de la leçon. `settle` devrait appliquer `numbers` et `lit_cell` jusqu'à ce qu'aucune n'ait
plus rien à ajouter, mais elle s'arrête parfois trop tôt. Corrigez-la.
"""

# %% given id="c1ec29"


# %% exercise="settle"
@given
def lit_cell(puzzle: Akari, known: Known) -> Known:
    lit = [cell for bulb in bulbs(puzzle.white, known) for cell in puzzle.sight(bulb)]
    return {cell: 0 for cell in free(lit, known)}


@given
def numbers(puzzle: Akari, known: Known) -> Known:
    news = {}
    for wall, around in puzzle.around.items():
        missing = puzzle.numbers[wall] - len(bulbs(around, known))
        options = free(around, known)
        if missing == 0:
            news.update({cell: 0 for cell in options})
        elif missing == len(options):
            news.update({cell: 1 for cell in options})
    return news


def stops_early(puzzle: Akari, known: Known) -> Known:
    known = dict(known)
    changed = True
    while changed:
        for technique in [numbers, lit_cell]:
            news = technique(puzzle, known)
            known.update(news)
            changed = len(news) > 0
    return known


@function(
    positions,
    hints=[
        Text(
            "When the loop stops, which technique has had the last word on `changed`? "
            "|| Quand la boucle s'arrête, quelle technique a eu le dernier mot sur `changed` ?"
        ),
        Text(
            "A round has changed something if any of its techniques has. "
            "|| Il suffit qu'une seule technique ajoute une case pour que le tour ait changé quelque chose."
        ),
    ],
    wrong=[stops_early],
    why=Text(
        "A fixed point is reached only when no technique at all has anything to add. "
        "|| Le point fixe n'est atteint que si aucune technique n'a plus rien à ajouter."
    ),
    starter=stops_early,
    show=drawn,
)
def settle(puzzle: Akari, known: Known) -> Known:
    known = dict(known)
    changed = True
    while changed:
        changed = False
        for technique in [numbers, lit_cell]:
            news = technique(puzzle, known)
            known.update(news)
            changed = changed or len(news) > 0
    return known


# %% [markdown] id="cb2433"
"""
## 9. Python: the diagonals ★★

Write `diagonal(puzzle, known)`. Like `lit_cell`, it returns a dictionary `{cell: 0}`, of the cells not yet in
`known` that **diagonal exclusion** crosses out. Use only the numbers with exactly one neighbour to spare.
||
## 9. Python : les diagonales ★★

Écrivez `diagonal(puzzle, known)`. Comme `lit_cell`, elle renvoie un dictionnaire `{case: 0}` : les cases
absentes de `known` que barre la **diagonale interdite**. N'utilisez que les nombres qui ont exactement une
voisine de rechange.
"""


# %% exercise="diagonal"
def any_corner(puzzle: Akari, known: Known) -> Known:
    walls = [wall for wall, number in puzzle.numbers.items() if number]
    corners = [(r + i, c + j) for r, c in walls for i in (-1, 1) for j in (-1, 1)]
    return {cell: 0 for cell in free(puzzle.white, known) if cell in corners}


@function(
    positions,
    hints=[
        Text(
            "Keep the numbers whose free neighbours are exactly one more than their missing "
            "bulbs. "
            "|| Gardez les nombres qui ont exactement une voisine libre de plus qu'il ne leur "
            "manque d'ampoules."
        ),
        Text(
            "The corner `(i, j)` of the wall `(r, c)` lights `(i, c)` and `(r, j)`. "
            "|| La case `(i, j)`, en diagonale du mur `(r, c)`, éclaire `(i, c)` et `(r, j)`."
        ),
    ],
    wrong=[
        (
            any_corner,
            Text(
                "Not every corner of a number is excluded: see exercise 5. "
                "|| Les diagonales d'un nombre ne sont pas toutes interdites : voyez l'exercice 5."
            ),
        )
    ],
    show=drawn,
)
def diagonal(puzzle: Akari, known: Known) -> Known:
    """The crosses of diagonal exclusion. || Les croix de la diagonale interdite."""
    news = {}
    for (r, c), around in puzzle.around.items():
        options = free(around, known)
        missing = puzzle.numbers[r, c] - len(bulbs(around, known))
        if len(options) == missing + 1:
            for i, j in free(puzzle.white, known):
                if (i, c) in options and (r, j) in options:
                    news[i, j] = 0
    return news


# %% [markdown] id="412063"
"""
## 10. Python: every blocker ★★★

Write `blockers(puzzle, known)`. It crosses out each free cell that sees **all** the sources of some dark cell,
without being one of them. A cell is free if it is not in `known`, and every dark cell has at least one source.
||
## 10. Python : toutes les gêneuses ★★★

Écrivez `blockers(puzzle, known)`. Elle barre chaque case libre qui voit **toutes** les sources d'une case
sombre, sans être l'une d'elles. Une case est libre si elle n'est pas dans `known`, et toute case sombre a au
moins une source.
"""


# %% exercise="blockers"
def forgets_the_light(puzzle: Akari, known: Known) -> Known:
    views = [free([cell, *puzzle.sight(cell)], known) for cell in puzzle.white]
    return {
        cell: 0
        for cell in free(puzzle.white, known)
        if any(view and set(view) <= set(puzzle.sight(cell)) for view in views)
    }


@function(
    positions,
    hints=[
        Text(
            "For each cell that no bulb lights, list its sources, as `only_source` does in the "
            "lesson. "
            "|| Pour chaque case qu'aucune ampoule n'éclaire, listez ses sources, comme le "
            "fait `only_source` dans la leçon."
        ),
        Text(
            "`puzzle.sight(other)` leaves out `other` itself, so a source never sees all the "
            "sources. "
            "|| `puzzle.sight(other)` ne contient pas `other` : une source ne voit donc jamais "
            "toutes les sources."
        ),
    ],
    wrong=[
        (
            forgets_the_light,
            Text(
                "A cell that is already lit needs no source. "
                "|| Une case déjà éclairée n'a pas besoin de source."
            ),
        )
    ],
    why=Text(
        "You never mentioned a rectangle, yet your function finds every cell lit either way. "
        "|| Sans parler de rectangle, votre fonction trouve toutes les cases éclairées dans "
        "les deux cas."
    ),
    show=drawn,
)
def blockers(puzzle: Akari, known: Known) -> Known:
    """A cross on each blocker. || Une croix sur chaque gêneuse."""
    news = {}
    for cell in puzzle.white:
        view = [cell, *puzzle.sight(cell)]
        sources = free(view, known)
        if sources and not bulbs(view, known):
            for other in free(puzzle.sight(sources[0]), known):
                if all(source in puzzle.sight(other) for source in sources):
                    news[other] = 0
    return news


# %% id="91a6bb"
ex.progress()
