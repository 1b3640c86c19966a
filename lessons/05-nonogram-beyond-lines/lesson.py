# %% [markdown] id="151ae4"
"""
# 05. Nonograms: beyond lines

Every row and every column has said all it knows, and the grid is not finished. Must you guess? In this
lesson you will learn to tell an unfair puzzle from a hard one, crack the hard ones, count the fair ones,
and publish a puzzle of your own.

This builds on the complete line solver of [lesson 04](04-nonogram-line-solver.ipynb). Sections 4 to 6 are in
Python.

**30-minute core:** sections 1 to 3, then exercises 1 and 2.

## 1. Stuck, or unfair?

Here is where **line logic**, which reads one line at a time, left us. See for yourself that no single line
helps. Then try reading two together: what would happen if the top left cell were filled?
||
# 05. Logimages : au-delà des rangées

Vous avez tiré tout ce que vous pouviez de chaque ligne et de chaque colonne, et la grille n'est pas finie. Faut-il
deviner ? Dans cette leçon, vous apprendrez à distinguer une grille mal posée d'une grille difficile, à venir à bout
de la seconde, à compter les grilles bien posées, et à publier la vôtre.

Cette leçon s'appuie sur le solveur complet de la [leçon 04](04-nonogram-line-solver.ipynb). Les sections 4
à 6 sont en Python.

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

## 1. Bloquée, ou mal posée ?

Voici où s'arrête la **logique des rangées**, qui les examine une par une. Vérifiez qu'aucune rangée, prise
isolément, ne permet d'avancer. Puis essayez d'en lire deux ensemble : que se passerait-il si la case en haut à
gauche était noire ?
"""

# %% id="da7e3d"
import puzzlelib as pz
from puzzlelib.course.activities import act05 as do
from puzzlelib.course.labs.what_if import what_if
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, gallery

night = """
    #......
    ......#
    ...#...
    ..###..
    .#####.
    #######
"""
dog = gallery("dog")
stuck = pz.explain(dog, ["enumeration"]).position
pz.play(dog, position=stuck, name="05-stuck")

# %% hidden
from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, choice, proof
from puzzlelib.course.exercises import function, given, lesson05
from puzzlelib.model import Position, Text
from puzzlelib.puzzles.nonogram import Nonogram, gallery

# %% [markdown] id="bbf280"
"""
Before we work harder, a doubt: perhaps there is nothing to find. Remember the 2×2 grid of lesson 00, in
which every clue is `1`.
||
Avant de redoubler d'efforts, assurons-nous qu'il y a bien quelque chose à trouver. Souvenez-vous de la grille 2×2
de la leçon 00, dont tous les indices valent `1`.
"""

# %% id="6f8a52"
pz.solve(Nonogram(rows=[[1], [1]], columns=[[1], [1]]))

# %% [markdown] id="06defa"
"""
Both diagonals obey the clues, and no technique, however clever, can choose between them. The puzzle
is **ambiguous**, whereas a *fair* puzzle has exactly one solution.

This little **switch** is a common way for a drawing to go wrong. It can hide in a larger picture.
||
Les deux diagonales respectent les indices, et aucune technique, si fine soit-elle, ne peut les
départager. La grille est **ambiguë**, alors qu'une grille *bien posée* a exactement une
solution.

Cette petite **bascule** gâche bien des dessins. Elle peut se cacher dans une image plus grande.
"""

# %% predict="night_sky"
_NIGHT = ["#......", "......#", "...#...", "..###..", ".#####.", "#######"]


def _twins() -> list[Position[Any]]:
    return list(pz.solutions(Nonogram.from_picture(_NIGHT)))


def _differences() -> list[tuple[int, int]]:
    one, other = _twins()
    return [cell for cell in one.puzzle.cells if one[cell] != other[cell]]


night_sky = cells(
    Text(
        "Another picture has the very same clues as this night sky. Choose every cell in which "
        "the two differ. "
        "|| Un autre dessin a exactement les mêmes indices que ce ciel nocturne. Choisissez "
        "toutes les cases où les deux dessins diffèrent."
    ),
    lambda: pz.position(Nonogram.from_picture(_NIGHT), _NIGHT),
    _differences,
    Text(
        "The two stars can swap rows. It is the switch of the 2×2 grid, stretched: its corners "
        "need not touch. "
        "|| Les deux étoiles peuvent échanger leurs lignes. C'est la bascule de la grille 2×2, "
        "étirée : ses coins n'ont pas besoin de se toucher."
    ),
    reveal=lambda: pz.side_by_side(*_twins()),
)

# %% [markdown] id="807e2a"
"""
So "I am stuck" can mean three things: the puzzle has several solutions, it has none (a mistyped clue, or your
own slip), or it has one and your techniques are too weak. Our first grid is of the third sort, as we shall
now prove by solving it.

## 2. Edge logic

A filled cell in the middle of the grid says little about its neighbours. A filled cell on an *edge* says a
lot: it starts the first block of the line that crosses it, and we know how long that block is.
||
« Je suis bloqué » peut donc vouloir dire trois choses : la grille a plusieurs solutions ; elle n'en a aucune
(un indice mal recopié, ou une erreur de votre part) ; ou elle en a une, et vos techniques sont trop faibles.
Notre première grille est dans le troisième cas : prouvons-le en la résolvant.

## 2. Le raisonnement au bord

Une case noire au milieu de la grille renseigne peu sur ses voisines. Une case noire *au bord* en dit
long : elle marque le début du premier bloc de la rangée perpendiculaire, dont on connaît la longueur.
"""


# %% predict="corner"
def _stuck() -> Position[Any]:
    return pz.explain(gallery("dog"), ["enumeration"]).position


corner = cells(
    Text(
        "Suppose that r1c1 is filled, and so r2c1 too. Read the clues of rows 1 and 2, then "
        "choose the four cells on which the block of column 2 would have to lie. "
        "|| Supposez l1c1 noire, et donc l2c1 aussi. Lisez les indices des lignes 1 et 2, puis "
        "choisissez les quatre cases que le bloc de la colonne 2 devrait alors occuper."
    ),
    _stuck,
    "r2c2 r3c2 r4c2 r5c2",
    Text(
        "Row 1 has the clue 1, so r1c2 would be empty. Row 2 has the clue 3, so r2c2 would be "
        "filled. "
        "|| La ligne 1 a pour indice 1 : l1c2 serait vide. La ligne 2 a pour indice 3 : l2c2 "
        "serait noire."
    ),
    Text(
        "The block of 4 would start in row 2 and run into the cross in row 5. That is "
        "impossible, so r1c1 is empty. "
        "|| Le bloc de 4 partirait de la ligne 2 et buterait sur la croix de la ligne 5. C'est "
        "impossible, donc l1c1 est vide."
    ),
    reveal=lambda: pz.picture(_stuck(), pz.hint(gallery("dog"), _stuck())),
)

# %% [markdown] id="013813"
"""
A block along an edge *prints* a pattern on the next line. This is
**edge logic**: try a block along an edge, and see whether the next line accepts its print. It pays best
where a long block lies beside a line of short ones, or the other way round.

That one deduction is all the puzzle needed. Go back up and finish it, then practise.
||
Un bloc posé le long d'un bord *imprime* un motif sur la rangée voisine.
C'est le **raisonnement au bord** : essayez un bloc le long d'un bord, et regardez si son empreinte est compatible
avec la rangée voisine. Il est surtout utile quand un long bloc côtoie une rangée de blocs courts, ou l'inverse.

Il ne manquait que cette déduction. Revenez terminer la première grille, puis entraînez-vous.
"""

# %% id="5e111c"
pz.drill("nonogram", "edge-logic")

# %% [markdown] id="ee1114"
"""
## 3. Suppose, and see what breaks

No single line of this small grid has anything more to say. <screen>Press **What if?** and fill r3c4.</screen><paper>Suppose that r3c4 is filled.</paper> Then pencil in what
follows in row 3, column 4 and row 4. What becomes of column 1?
||
## 3. Supposer, jusqu'à la contradiction

Dans cette petite grille, aucune rangée n'a plus rien à dire. <screen>Cliquez sur **Et si ?** et noircissez l3c4.</screen><paper>Supposez que l3c4 soit noire.</paper> Notez ensuite
ce qui en découle sur la ligne 3, la colonne 4 et la ligne 4. Que devient la colonne 1 ?
"""

# %% lab id="ce0993"
small = Nonogram([[1, 1], [1], [1], [3]], [[2], [1, 1], [1, 1], [1]])
what_if(small, position=pz.explain(small, ["enumeration"]).position, name="05-what-if")

# %% [markdown] spoils id="3dffbd"
"""
That was a proof by contradiction, like edge logic, and nothing confines such proofs to an edge. Take any open cell,
suppose a value, and follow line logic from there. If some line ends up with no placement, the cell has the
other value. Nonogram players call this **probing**. Hints call it *Contradiction*, as they did for Akari in
[lesson 02](02-akari-techniques.ipynb).
||
Vous venez de raisonner par l'absurde, comme à la section 2, et rien n'oblige à le faire le long d'un
bord. Prenez une case inconnue, supposez-la noire ou vide, et appliquez la logique des rangées. Si une rangée
n'a plus aucun placement, c'est que l'hypothèse était fausse. On dit qu'on a **sondé** la case. Les coups de pouce
parlent de *Raisonnement par l'absurde*, comme pour l'Akari de la [leçon 02](02-akari-techniques.ipynb).
"""

# %% [markdown] id="e97aff"
"""
In the next puzzle, even edge logic stalls. <screen>Press **Go to a hardest step**, then
**Follow the proof**, to watch a supposition fail.</screen><paper>In the first picture, a supposition fails.</paper>
||
Dans la grille suivante, même le raisonnement au bord ne donne rien. <screen>Cliquez sur **Étape la plus difficile**,
puis sur **Suivre la preuve**, pour voir une hypothèse échouer.</screen><paper>Sur la première figure, une hypothèse échoue.</paper>
"""

# %% id="1bbc2c"
moon = gallery("moon")
stalled = pz.explain(moon, pz.techniques("nonogram", 4)).position
pz.explain(moon, position=stalled)

# %% predict="survivor"
survivor = choice(
    Text(
        "You suppose that a cell is filled, and follow line logic until it stalls. Cells are "
        "still open, and nothing has broken. What have you proved? "
        "|| Vous supposez qu'une case est noire, et appliquez la logique des rangées jusqu'au blocage. "
        "Il reste des cases inconnues, et aucune règle n'est enfreinte. Qu'avez-vous "
        "prouvé ?"
    ),
    [
        Text("The cell is filled || La case est noire"),
        Text("Some solution fills it || Elle est noire dans au moins une solution"),
        Text("Nothing at all || Rien du tout"),
    ],
    2,
    Text(
        "The supposition may still fail further on, or hold in only one solution among "
        "several. "
        "|| L'hypothèse peut encore échouer plus loin, ou n'être vraie que dans une solution "
        "parmi d'autres."
    ),
    Text(
        "A guesser keeps it. A prober rubs it out, and learns only from what breaks. "
        "|| Deviner, ce serait la garder. Quand on sonde, on l'efface : seule une "
        "contradiction nous apprend quelque chose."
    ),
)

# %% id="a49f7b"
pz.drill("nonogram", "suppose")

# %% proof="why_fair"
why_fair = proof(
    [
        Text("Take any solution of the puzzle. || Prenons une solution quelconque de la grille."),
        Text(
            "It agrees with each of our deductions, since these hold in every solution. "
            "|| Elle respecte chacune de nos déductions, puisque celles-ci valent pour "
            "toutes les solutions."
        ),
        Text(
            "So it agrees with our grid on every cell, as none is left open. "
            "|| Elle coïncide donc avec notre grille sur chaque case, puisqu'il n'en "
            "reste aucune d'inconnue."
        ),
        Text(
            "Hence our grid is the only solution. "
            "|| Par conséquent, notre grille est la seule solution."
        ),
    ],
    wrong=[
        (
            Text(
                "A grid that obeys all its clues is the only solution. "
                "|| Une grille qui respecte tous ses indices est la seule solution."
            ),
            Text(
                "Both diagonals of the 2×2 grid obey all its clues. "
                "|| Les deux diagonales de la grille 2×2 respectent tous ses indices."
            ),
        )
    ],
    question=Text(
        "Deductions alone have filled this grid. Why has it no other solution? "
        "|| Cette grille a été remplie par pure déduction. Pourquoi n'a-t-elle pas "
        "d'autre solution ?"
    ),
    shown=lambda: pz.explain(gallery("dog")).position,
    then=Text(
        "Why can no deduction settle the top left cell of the 2×2 grid whose clues "
        "are all 1? "
        "|| Pourquoi aucune déduction ne peut-elle déterminer la case en haut à "
        "gauche de la grille 2×2 dont tous les indices valent 1 ?"
    ),
    in_words=Text(
        "A deduction holds in every solution. But one solution fills that cell and "
        "the other leaves it empty, so neither value can be deduced. "
        "|| Une déduction vaut pour toutes les solutions. Or cette case est noire "
        "dans l'une et vide dans l'autre : aucune des deux valeurs ne peut se "
        "déduire."
    ),
)

# %% [markdown] id="eb5858"
"""
*The core ends here: go on to exercises 1 and 2. If Python is not for you, jump to section 7 and draw.*

## 4. Python: probing

We fetch `sweep` from lesson 04, with your functions of lessons 03 and 04 in it. It returns `None` when a line
has no placement: that is how a supposition breaks.
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2. Si Python ne vous tente pas, sautez à la section 7 et dessinez.*

## 4. Python : sonder

Reprenons la fonction `sweep` de la leçon 04, qui utilise vos fonctions des leçons 03 et 04. Elle renvoie `None` quand une rangée
n'a aucun placement : c'est ainsi qu'une hypothèse échoue.
"""

# %% shown id="d1de77"
sweep = do.recall("04", "sweep")


def put(grid, r, c, symbol):
    """A copy of the grid, with one cell changed. || Une copie de la grille, où une case a changé."""
    return grid[:r] + [grid[r][:c] + symbol + grid[r][c + 1 :]] + grid[r + 1 :]


# %% [markdown] id="c4d995"
"""
**Your turn:** with `put` and `sweep`, list the open cells `(r, c)` that probing proves *empty*. The clues are
`puzzle.rows` and `puzzle.columns`.
||
**À vous :** à l'aide de `put` et de `sweep`, dressez la liste des cases inconnues `(r, c)` dont un sondage prouve
qu'elles sont *vides*. Les indices sont `puzzle.rows` et `puzzle.columns`.
"""

# %% turn="new_crosses"
put = given(lesson05.put)
sweep = given(lesson05.sweep)


def _stalled(rng: Random) -> Iterator[tuple[Nonogram, list[str]]]:
    pictures: list[Any] = ["#.\n.#", ".#.#\n..#.\n#...\n###.", "##..\n##..\n..##\n...#"]
    for _ in range(30):
        height, width = rng.randint(2, 4), rng.randint(3, 4)
        pictures.append([rng.choices("##...", k=width) for _ in range(height)])
    for puzzle in map(Nonogram.from_picture, pictures):
        yield puzzle, sweep(puzzle.rows, puzzle.columns, ["?" * puzzle.width] * puzzle.height) or []


def _probed(puzzle: Nonogram, grid: list[str], symbol: str, breaks: bool) -> list[tuple[int, int]]:
    return [
        (r, c)
        for r, c in puzzle.cells
        if grid[r][c] == "?"
        and (sweep(puzzle.rows, puzzle.columns, put(grid, r, c, symbol)) is None) == breaks
    ]


@function(
    _stalled,
    any_order=True,
    starter='''def new_crosses(puzzle, grid):
    """The open cells that cannot be filled. || Les cases inconnues qui ne peuvent être noires."""
    open_cells = [(r, c) for r, c in puzzle.cells if grid[r][c] == "?"]
    return ...''',
    hints=[
        Text(
            '`put(grid, r, c, "#")` makes the supposition, on a copy of the grid. '
            '|| `put(grid, r, c, "#")` fait l\'hypothèse, sur une copie de la grille.'
        ),
        Text(
            "Give that copy to `sweep(puzzle.rows, puzzle.columns, ...)`, and keep the cell if "
            "the result is `None`. "
            "|| Donnez cette copie à `sweep(puzzle.rows, puzzle.columns, ...)`, et gardez la "
            "case si le résultat est `None`."
        ),
    ],
    wrong=[
        (
            lambda puzzle, grid: _probed(puzzle, grid, "#", False),
            Text(
                "You keep the suppositions that survive. Only those that break prove "
                "something. "
                "|| Vous gardez les hypothèses qui survivent. Seules celles qui échouent "
                "prouvent quelque chose."
            ),
        ),
        (
            lambda puzzle, grid: _probed(puzzle, grid, ".", True),
            Text(
                "To prove that a cell is empty, suppose that it is filled. "
                "|| Pour prouver qu'une case est vide, supposez-la noire."
            ),
        ),
    ],
    why=Text(
        "Each of these crosses is a proof by contradiction. "
        "|| Chacune de ces croix est une preuve par l'absurde."
    ),
)
def new_crosses(puzzle: Nonogram, grid: list[str]) -> list[tuple[int, int]]:
    """The open cells that cannot be filled. || Les cases inconnues qui ne peuvent être noires."""
    open_cells = [(r, c) for r, c in puzzle.cells if grid[r][c] == "?"]
    found = []
    for r, c in open_cells:
        if sweep(puzzle.rows, puzzle.columns, put(grid, r, c, "#")) is None:
            found.append((r, c))
    return found


# %% [markdown] id="f1805c"
"""
The full solver sweeps, writes the crosses that `do.new_crosses` proves, and starts again until there are none.
<screen>Watch it finish our first grid, then download it: the three lessons now fit in one file.</screen>
||
Le solveur complet balaie la grille, écrit les croix que démontre `do.new_crosses`, et recommence tant qu'il y en a.
<screen>Regardez-le finir notre première grille, puis téléchargez-le : les trois leçons tiennent maintenant dans un seul fichier.</screen>
"""

# %% shown id="4d55f2"
from types import SimpleNamespace


def solve(rows, columns):
    puzzle = SimpleNamespace(rows=rows, columns=columns, height=len(rows), width=len(columns))
    puzzle.cells = [(r, c) for r in range(puzzle.height) for c in range(puzzle.width)]
    grid = sweep(rows, columns, ["?" * puzzle.width] * puzzle.height)
    while grid is not None:
        crosses = do.new_crosses(puzzle, grid)
        if not crosses:
            break
        for r, c in crosses:
            grid = put(grid, r, c, ".")
        grid = sweep(rows, columns, grid)
    return grid


# %% id="6c5c4e"
do.solver(
    solve,
    "nonogram_solver.py",
    draw=lambda grid={}: pz.position(dog, grid),
    rows=dog.rows,
    columns=dog.columns,
)

# %% shown waits id="98dbc9"
puzzles = [moon, Nonogram.from_picture(night)]
ours = [pz.position(puzzle, solve(puzzle.rows, puzzle.columns)) for puzzle in puzzles]
assert ours == [pz.explain(puzzle).position for puzzle in puzzles]
pz.side_by_side(*ours)

# %% [markdown] id="26b12c"
r"""
We agree with the library on these two. In the night sky our program leaves open the cells on which the
solutions differ, as any sound method must. Conversely, when sound deductions fill a whole grid, they have *proved* it fair.

## 5. How many pictures make fair puzzles?

There are $2^{n^2}$ pictures on an $n \times n$ grid. To count the fair ones we need no solver: work out the
clues of every picture, and keep the clues that turn up only once.
||
Sur ces deux grilles, nous obtenons le même résultat que la bibliothèque. Dans le ciel nocturne, notre programme laisse
inconnues les cases où les solutions diffèrent, comme doit le faire toute méthode correcte. Inversement, quand des déductions
correctes remplissent toute une grille, elles ont *prouvé* qu'elle est bien posée.

## 5. Combien de dessins sont bien posés ?

Il y a $2^{n^2}$ dessins sur une grille $n \times n$. Pour compter ceux qui sont bien posés, nul besoin de solveur :
calculons les indices de chaque dessin, et gardons les jeux d'indices qui n'apparaissent qu'une fois.
"""

# %% shown waits id="1c7f6e"
from collections import Counter
from itertools import product

print("size  pictures        fair  line logic || taille dessins  bien posés  par rangées")
for n in (2, 3, 4):
    clue = {line: clue_of(line) for line in product("#.", repeat=n)}
    seen = Counter(
        (tuple(map(clue.get, picture)), tuple(map(clue.get, zip(*picture))))
        for picture in product(clue, repeat=n)
    )
    fair = [clues for clues, times in seen.items() if times == 1]
    hard = [clues for clues in fair if "?" in "".join(sweep(*clues, ["?" * n] * n))]
    print(f"{n}×{n}{seen.total():11}{len(fair):12}{len(fair) - len(hard):12}")

# %% [markdown] id="d2d1f9"
"""
You have just recomputed 14, 384 and 52,362: sequence A242876 of the On-Line Encyclopedia of Integer Sequences,
which continues with 25,309,575 for 5×5. The share that is fair goes down, up, then down again: small cases can
mislead.

The last column tells another story. Up to 3×3, line logic solves every fair puzzle. At 4×4 it no longer does.
Here is one that resists it. Can you find the contradiction?
||
Vous venez de retrouver 14, 384 et 52 362 : la suite A242876 de l'encyclopédie en ligne des suites d'entiers
(OEIS), qui se poursuit par 25 309 575 pour 5×5. La proportion de dessins bien posés baisse, remonte, puis baisse à nouveau : méfiez-vous des petits
cas.

La dernière colonne nous apprend autre chose. Jusqu'à 3×3, la logique des rangées résout toute grille bien posée.
En 4×4, ce n'est plus vrai : voici une grille qui lui résiste. Saurez-vous trouver la contradiction ?
"""

# %% id="6febeb"
pz.play(Nonogram([[4], [], [1, 1], [2]], [[1, 1]] * 4), name="05-resists")

# %% [markdown] id="44d477"
"""
## 6. Making fair puzzles

The simplest generator draws a random picture, and throws it away unless it is fair. How often does that
succeed?
||
## 6. Fabriquer des grilles bien posées

Le générateur le plus simple tire un dessin au hasard, et le jette s'il est mal posé. Réussit-il souvent ?
"""

# %% predict="shade"
shade = choice(
    Text(
        "Which random pictures are more often fair? "
        "|| Quels dessins tirés au hasard sont le plus souvent bien posés ?"
    ),
    [
        Text("Pale ones, 20% filled || Les clairs, noirs à 20 %"),
        Text("Dark ones, 80% filled || Les sombres, noirs à 80 %"),
        Text("It makes little difference || Cela ne change pas grand-chose"),
    ],
    1,
    Text(
        "Dark pictures win by far: long blocks leave little slack, while scattered dots make "
        "switches. "
        "|| Les dessins sombres l'emportent de loin : les longs blocs laissent peu de marge, "
        "tandis que les points épars créent des bascules."
    ),
)

# %% [markdown] id="6e2d2b"
"""
<screen>Measure it: run this cell, then change `share` to 0.2 and to 0.8.</screen><paper>This program measures it. What would `share` = 0.2 give, or 0.8?</paper>
||
<screen>Mesurez-le : exécutez cette cellule, puis remplacez `share` par 0.2 et par 0.8.</screen><paper>Ce programme le mesure. Que donnerait `share` = 0.2, ou 0.8 ?</paper>
"""

# %% shown waits id="ae2961"
from random import Random


def random_puzzle(size, share, rng):
    return Nonogram.from_picture([[rng.random() < share for _ in range(size)] for _ in range(size)])


rng, share = Random(5), 0.5
kept = sum(pz.solve(random_puzzle(8, share, rng)).status == "unique" for _ in range(40))
print(f"{kept} fair in 40 || {kept} dessins bien posés sur 40")

# %% [markdown] id="002dd7"
"""
Rather than throw pictures away, `pz.generate`
paints blobs, and fills in a cell wherever deduction stalls, until the puzzle has the level that you ask for.

Our version of the game Edel deals you such a grid. <screen>Filling an empty cell raises the error gauge, and you have a single hint.</screen>
Since the grid is fair, a perfect game is always possible. <screen>For a larger one, try `size=15`.</screen>
||
Plutôt que de jeter des dessins, `pz.generate` peint des taches, puis noircit une case là où la déduction cale, jusqu'à
obtenir le niveau demandé.

Notre version du jeu Edel vous propose une telle grille. <screen>Noircir une case vide fait monter la jauge d'erreurs, et vous
n'avez qu'un coup de pouce.</screen> La grille étant bien posée, un sans-faute est toujours possible. <screen>Pour une plus
grande, essayez `size=15`.</screen>
"""

# %% id="6992c8"
pz.challenge(size=10, seed=5, name="05-challenge")

# %% [markdown] id="f04c24"
"""
## 7. Draw your own

<screen>The editor checks your drawing after every stroke.</screen> Here is the night sky: make it fair by changing as little as
you can<screen>, or press **Suggest a change**. Then press **Play** to try it.</screen><paper>.</paper>
||
## 7. À vos pinceaux

<screen>L'éditeur vérifie votre dessin à chaque trait.</screen> Voici le ciel nocturne : rendez-le bien posé en y touchant le
moins possible<screen>, ou cliquez sur **Suggérer une retouche**. Puis essayez-le avec **Jouer**.</screen><paper>.</paper>
"""

# %% id="17a087"
drawing = pz.editor("nonogram", picture=night, name="05-drawing")
drawing

# %% [markdown] id="b47b4b"
"""
Here is a blank page.
||
Voici une page blanche.
"""

# %% id="f8039e"
mine = pz.editor("nonogram", 10, 10, name="05-blank")
mine

# %% [markdown] id="f5614a"
"""
Nonograms travel as `.non` files: plain text that holds the clues. <screen>Each time that you run this cell, it writes
your drawing to a new one, beside the notebook.</screen><paper>This program writes a drawing to a new one.</paper>
||
Les logimages circulent dans des fichiers `.non` : du simple texte, qui contient les indices. <screen>À chaque exécution,
cette cellule écrit votre dessin dans un nouveau fichier, à côté du notebook.</screen><paper>Ce programme écrit un dessin dans un nouveau fichier.</paper>
"""

# %% shown waits id="cc29c8"
from itertools import count
from pathlib import Path

names = (Path(f"drawing-{n}.non") for n in count(1))
file = next(name for name in names if not name.exists())
file.write_text(pz.export(mine.puzzle, "non"), encoding="utf-8")
pz.load(file)

# %% [markdown] id="653a02"
"""
This grid comes from such a text.
||
Cette grille provient d'un tel texte.
"""

# %% shown id="d62667"
text = pz.export(gallery("lighthouse"), "non")
pz.play(pz.parse(text), name="05-file")

# %% [markdown] id="20d12e"
"""
<screen>To play a puzzle from the web, download it as `.non` or XML (the site webpbn.com exports both), drag the file
into Jupyter's list of files, and give its name to `pz.load`. Such puzzles belong to their authors: play
them, but ask before you share them.</screen>

## To remember

- Stuck, ambiguous and impossible are three different things.
- A supposition that breaks a rule proves its opposite. One that survives proves nothing.
- A grid finished by deduction alone is fair, but a fair grid may need more than line logic.

Now do the [exercises](../../exercises/en/05-nonogram-beyond-lines.ipynb). In
[lesson 06](06-energetic-reasoning.ipynb), a count does the work of a supposition, on a grid and then in a timetable.

*The game comes from « Jeu Edel », by Lenté, Kergosien and Billaut (Interstices).*
||
<screen>Pour jouer une grille trouvée sur le web, téléchargez-la en `.non` ou en XML (le site webpbn.com exporte les
deux), glissez le fichier dans la liste des fichiers de Jupyter, et donnez son nom à `pz.load`. Ces grilles appartiennent
à leurs auteurs : jouez-y, mais demandez l'autorisation avant de les diffuser.</screen>

## À retenir

- Une grille sur laquelle on bloque n'est pas forcément ambiguë, ni impossible.
- Si une hypothèse conduit à enfreindre une règle, son contraire est vrai. Sinon, on ne peut rien conclure.
- Une grille finie par pure déduction est bien posée, mais une grille bien posée peut demander plus que la
  logique des rangées.

Passez aux [exercices](../../exercises/fr/05-nonogram-beyond-lines.ipynb). À la
[leçon 06](06-energetic-reasoning.ipynb), un simple compte remplace une hypothèse, dans une grille puis
dans un emploi du temps.

*Le jeu vient de « Jeu Edel », de Lenté, Kergosien et Billaut (Interstices).*
"""
