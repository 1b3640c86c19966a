# %% [markdown] id="7e1a19"
"""
# 04. Nonograms: a line solver that misses nothing

Extreme placements never lie, but they do not tell the whole truth. In this lesson you will catch them
missing a cell, then build a method that finds *everything* a line can tell. It will be hopelessly slow.
One table of numbers will make it fast: that idea is called dynamic programming.

This builds on [lesson 03](03-nonogram-extreme-placements.ipynb). From section 3 on, you need Python
lists and a little recursion, except for the table that opens section 5. New to Python? Do the
[practical](16-practical.ipynb) first.

**30-minute core:** sections 1 and 2, then exercises 1 and 2.

## 1. What the extremes overlook

Here is the puzzle on which our program gave up, exactly where it stopped. Some lines still have something
to say. Search for two minutes, then read on: section 2 gives what you need to finish it.
||
# 04. Logimages : un solveur de rangée auquel rien n'échappe

Les positions extrêmes ne mentent jamais, mais elles ne disent pas tout. Dans cette leçon, vous les
prendrez en défaut, puis vous construirez une méthode qui trouve *tout* ce qu'une rangée peut nous apprendre.
Elle sera d'une lenteur désespérante. Un simple tableau de nombres la rendra rapide : c'est la
programmation dynamique.

Cette leçon prolonge la [leçon 03](03-nonogram-extreme-placements.ipynb). À partir de la section 3, il faut
connaître les listes Python et un peu de récursivité, sauf pour le tableau qui ouvre la section 5. Si vous débutez
en Python, commencez par le [TP](16-practical.ipynb).

**L'essentiel en 30 minutes :** sections 1 et 2, puis exercices 1 et 2.

## 1. Ce qui échappe aux positions extrêmes

Voici la grille sur laquelle notre programme a abandonné, à l'endroit précis où il s'est arrêté. Certaines rangées
permettent pourtant encore une déduction. Cherchez deux minutes, puis poursuivez : la section 2 vous donnera de quoi
la terminer.
"""

# %% id="7608c3"
import puzzlelib as pz
from puzzlelib.course.activities import act04 as do
from puzzlelib.course.figures.nonogram import show_line, show_step, show_table
from puzzlelib.course.labs.line_table import fill_table
from puzzlelib.puzzles.nonogram import clue_of, count, forced, gallery

cherries = gallery("cherries")
stuck = pz.explain(cherries, ["extreme-placements", "out-of-reach", "which-block"]).position
pz.play(cherries, position=stuck, name="04-cherries")

# %% hidden
from collections.abc import Callable, Iterator
from random import Random

from puzzlelib.course.activities import Prediction, cells, choice, number, proof
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements, show_table
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import clue_of, count, forced
from puzzlelib.shapes import Drawing


def _forced_cells(
    question: Text, *why: Text, line: tuple[list[int], str], reveal: Callable[..., Drawing]
) -> Prediction:
    """Ask for the open cells that a line forces."""
    clue, known = line
    sure = [n for n, (a, b) in enumerate(zip(known, forced(clue, known) or ""), 1) if a != b]
    return cells(question, line, sure, *why, reveal=lambda: reveal(*line))


def _table(clue: list[int], known: str) -> list[list[int]]:
    """The lesson's table, with its columns for the added empty cell."""
    return [
        [count(clue[j:], known[i:]) for i in range(len(known) + 2)] for j in range(len(clue) + 1)
    ]


# %% [markdown] id="537a8f"
"""
The trouble is easier to see on a short line. Take five cells, and trust your own eyes rather than the extremes.
||
Le problème se voit mieux sur une rangée courte. En voici une de cinq cases : oubliez les positions extrêmes,
et fiez-vous à votre bon sens.
"""

# %% predict="middle"
middle = _forced_cells(
    Text(
        "The clue is 1 1 and the middle cell is filled. Choose every open cell of which you "
        "are sure, filled or empty. "
        "|| L'indice est 1 1 et la case du milieu est noire. Choisissez toutes les cases "
        "inconnues dont vous pouvez dire à coup sûr si elles sont noires ou vides."
    ),
    Text(
        "Cells 2 and 4 are empty. The filled cell belongs to A or to B, and in both cases it "
        "is a whole block. "
        "|| Les cases 2 et 4 sont vides. La case noire appartient à A ou à B, et dans les deux "
        "cas elle forme un bloc entier."
    ),
    Text(
        "The extremes find nothing: no block covers the same cell twice, and every cell is "
        "within some block's reach. "
        "|| Les positions extrêmes ne trouvent rien : aucun bloc ne couvre deux fois la même "
        "case, et chaque case est à la portée d'un bloc."
    ),
    line=([1, 1], "??#??"),
    reveal=show_extremes,
)

# %% [markdown] id="78d312"
"""
The extremes follow one block at a time, so they cannot say "in both cases". Players can. They point at
a **run** of filled cells and ask: **which blocks could own it?** The answer gives four techniques.

| technique | the possible owners | what follows |
|---|---|---|
| **Which block owns it** | there is only one | it is tied there, and its reach shrinks (the extremes do see this one) |
| **Common length** | all have the run's own length | the run is whole: cross out both ends |
| **Shortest owner** | all are longer than the run | it must grow, away from a nearby cross |
| **Join or split** | none could own two neighbouring runs together | the cell between them is empty |

Here they are, in that order. In the third, a cell gets *filled* that the extremes would miss.
||
Les positions extrêmes suivent un seul bloc à la fois : elles ne permettent pas de raisonner par cas. Un
joueur, lui, en est capable. Il repère une **suite** de cases noires et se demande : **à quels blocs peut-elle appartenir ?**
La réponse donne quatre techniques.

| technique | les blocs possibles | ce qui en découle |
|---|---|---|
| **À quel bloc est la case** | il n'y en a qu'un | il doit la couvrir, ce qui réduit sa portée (les positions extrêmes le voient aussi) |
| **Longueur commune** | tous ont la longueur de la suite | elle est complète : barrez la case qui la précède et celle qui la suit |
| **Longueur minimale** | tous sont plus longs qu'elle | elle doit grandir, en s'éloignant de la croix la plus proche |
| **Joindre ou séparer** | aucun ne peut réunir deux suites voisines | la case qui les sépare est vide |

Les voici, dans cet ordre. La troisième *noircit* une case qui échappe aux positions extrêmes.
"""

# %% id="35e032"
pz.side_by_side(
    show_step([2, 3], "??#???????"),
    show_step([1, 1, 2], "??#???????"),
    show_step([2, 2], "??.#????"),
    show_step([1, 2, 1], "???#?#???"),
    columns=1,
)

# %% id="c7491c"
pz.drill("nonogram", ["which-block", "common-length", "shortest-owner", "join-or-split"])

# %% [markdown] id="b0c7d1"
"""
## 2. Try them all

Are four more techniques enough? Take `1 2` on six cells, with the third filled. Its owner may be the 1 or
the 2, so the run is perhaps whole and perhaps not. None of our patterns applies.
||
## 2. Tout essayer

Ces quatre nouvelles techniques suffisent-elles ? Prenez `1 2` sur six cases, dont la troisième est noire. Elle
peut appartenir au 1 ou au 2 : la suite est peut-être complète, peut-être pas. Aucun de nos motifs ne
s'applique.
"""

# %% predict="no_pattern"
no_pattern = _forced_cells(
    Text(
        "One open cell is forced all the same. Sketch the placements on paper, then choose it. "
        "|| Une des cases inconnues est pourtant forcée. Dessinez les placements au brouillon, "
        "puis choisissez-la."
    ),
    Text(
        "There are only two placements. Cell 2 is empty in both, and they disagree on every "
        "other open cell. "
        "|| Il n'y a que deux placements. La case 2 est vide dans l'un comme dans l'autre, et "
        "ils diffèrent sur toutes les autres cases inconnues."
    ),
    line=([1, 2], "??#???"),
    reveal=show_placements,
)

# %% proof="why_second"
why_second = proof(
    [
        Text(
            "The filled cell belongs either to the 1 or to the 2. "
            "|| La case noire appartient soit au bloc de 1, soit au bloc de 2."
        ),
        (
            Text(
                "If it is the 1, that block is whole, so cell 2 is a gap. "
                "|| Si c'est le bloc de 1, il est complet : la case 2 est une séparation."
            ),
            Text(
                "If it is in the 2, the 1 and a gap must fit before it: they take cells 1 and"
                " 2. "
                "|| Si c'est le bloc de 2, il faut loger avant lui le bloc de 1 et une "
                "séparation : ils prennent les cases 1 et 2."
            ),
        ),
        Text("In both cases, cell 2 is empty. || Dans les deux cas, la case 2 est vide."),
    ],
    wrong=[
        (
            Text(
                "The first filled cell that we know belongs to the first block. "
                "|| La première case noire connue appartient au premier bloc."
            ),
            Text(
                "The first block may lie further left, on cells that are still open. "
                "|| Le premier bloc peut se trouver plus à gauche, sur des cases encore "
                "inconnues."
            ),
        )
    ],
    question=Text(
        "With the clue 1 2, why is cell 2 empty? Prove it without a list. "
        "|| Avec l'indice 1 2, pourquoi la case 2 est-elle vide ? Démontrez-le sans "
        "dresser de liste."
    ),
    shown=lambda: show_line([1, 2], "??#???"),
    then=Text(
        "On the same line, why is cell 4 not forced? "
        "|| Sur cette même rangée, pourquoi la case 4 n'est-elle pas forcée ?"
    ),
    in_words=Text(
        "With the 1 in cell 1 and the 2 in cells 3 and 4, it is filled. With the 1 in"
        " cell 3 and the 2 in cells 5 and 6, it is empty. Both placements fit. "
        "|| Avec le 1 en case 1 et le 2 en cases 3 et 4, elle est noire. Avec le 1 en"
        " case 3 et le 2 en cases 5 et 6, elle est vide. Or ces deux placements "
        "conviennent."
    ),
)

# %% [markdown] id="b28115"
"""
We could give this pattern a name too (hints call it *Cannot grow*), and tomorrow we would meet another.
Better to keep the method that we have just used.

> **Enumeration.** List every placement that agrees with the known cells. Keep what they all have in common.

It has two virtues, whose names will come back throughout the course.

- It is **sound**: what it says is true, because the real line is one of the placements listed.
- It is **complete** for one line: it misses nothing. Whenever it leaves a cell open, we hold a placement
  that fills the cell and another that does not, so no argument about this line alone could settle it.

Why learn patterns at all, then? Because a pattern is a reason that fits in one sentence, and "I tried
everything" teaches little. Hints keep enumeration as a last resort, under the name *Every placement*.
Practise it below, then go back and finish the cherries.
||
Nous pourrions donner un nom à ce motif-là aussi (les coups de pouce disent *Suite arrêtée*), mais nous en rencontrerions bientôt un autre. Mieux vaut garder la
méthode que nous venons d'employer.

> **Énumération.** Dressez la liste des placements compatibles avec les cases connues. Gardez ce qu'ils ont
> tous en commun.

Elle a deux qualités, dont les noms reviendront dans tout le cours.

- Elle est **correcte** : ce qu'elle affirme est vrai, car la vraie rangée figure dans la liste.
- Elle est **complète** pour une rangée : rien ne lui échappe. Quand elle laisse une case inconnue, c'est qu'il
  existe un placement qui la noircit et un autre qui la laisse vide. Aucun raisonnement sur cette seule
  rangée ne pourrait donc trancher.

Pourquoi apprendre des motifs, alors ? Parce qu'un motif fournit une justification qui tient en une phrase, tandis que
« j'ai tout essayé » n'apprend pas grand-chose. Les coups de pouce gardent l'énumération en dernier recours,
sous le nom *Tous les placements*. Entraînez-vous, puis revenez terminer la grille des cerises.
"""

# %% id="cdae10"
pz.drill("nonogram", "enumeration")

# %% [markdown] id="503995"
"""
*The core ends here: go on to exercises 1 and 2.*

## 3. Python: enumeration

Look at the first cell of a line. There are only two cases: **it is empty, or the first block starts
there.** Either way, what remains is a shorter line, to be filled in by the same method.

To spare ourselves a special case, we add one empty cell at the end of the line. Every block is then
followed by a gap, even the last.
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 2.*

## 3. Python : l'énumération

Regardez la première case d'une rangée. Il n'y a que deux cas : **elle est vide, ou le premier bloc y
commence.** Dans les deux cas, il reste une rangée plus courte, à remplir de la même façon.

Pour nous épargner un cas particulier, nous ajoutons une case vide au bout de la rangée. Chaque bloc est
alors suivi d'une séparation, même le dernier.
"""


# %% shown id="233330"
def can_start(block, cells, i):
    """Can this block and its gap lie from cell i? || Ce bloc et sa séparation tiennent-ils à partir de i ?"""
    return i + block < len(cells) and "." not in cells[i : i + block] and cells[i + block] != "#"


def completions(clue, known):
    cells = known + "."

    def rest(j, i):
        """The ways to put blocks j... in cells i... || Les façons de mettre les blocs j... dans les cases i..."""
        if i == len(cells):
            return [""] if j == len(clue) else []
        found = []
        if cells[i] != "#":
            found += ["." + end for end in rest(j, i + 1)]
        if j < len(clue) and can_start(clue[j], cells, i):
            found += ["#" * clue[j] + "." + end for end in rest(j + 1, i + clue[j] + 1)]
        return found

    return [line[:-1] for line in rest(0, 0)]


def in_common(lines):
    return "".join(cells[0] if len(set(cells)) == 1 else "?" for cells in zip(*lines))


completions([2, 2], "??.#????"), in_common(completions([2, 2], "??.#????"))

# %% [markdown] id="baf205"
"""
A complete method is a yardstick for the others. Let us try *every* line of up to five cells, with every
clue, and print those on which the extremes fall short. (`do.recall` fetches `squeeze` from lesson 03,
with your own `both_times` in it if you wrote one.)
||
Une méthode complète sert d'étalon aux autres. Essayons *toutes* les rangées d'au plus cinq cases, avec tous
les indices, et affichons celles où les positions extrêmes laissent échapper une case. (`do.recall` va chercher
`squeeze` dans la leçon 03, avec votre fonction `both_times` si vous l'avez écrite.)
"""

# %% shown id="260f30"
from itertools import product

squeeze = do.recall("03", "squeeze")

for length in range(1, 6):
    for clue in sorted({clue_of(line) for line in product("#.", repeat=length)}):
        for known in map("".join, product("#.?", repeat=length)):
            lines = completions(clue, known)
            if lines and in_common(lines) != squeeze(clue, known):
                print(clue, known, "→", in_common(lines))

# %% [markdown] id="fb9b27"
"""
Up to four cells the extremes are perfect. At five, every failure is our `1 1` with its middle cell filled.

## 4. Too many placements

Enumeration misses nothing. But how long will its list be on a real puzzle?
||
Jusqu'à quatre cases, rien n'échappe aux positions extrêmes. À cinq, elles n'échouent que sur notre indice `1 1`,
quand la case centrale est noire.

## 4. Trop de placements

L'énumération trouve tout. Mais quelle sera la longueur de sa liste sur une vraie grille ?
"""

# %% predict="how_many"
how_many = choice(
    Text(
        "Ten blocks of 1 in a blank line of 30 cells: about how many placements? "
        "|| Dix blocs de 1 dans une rangée vierge de 30 cases : combien de placements, à peu "
        "près ?"
    ),
    ["300", Text("3,000 || 3 000"), Text("30,000 || 30 000"), Text("300,000 || 300 000")],
    lambda: len(str(count([1] * 10, "?" * 30))) - 3,
    Text(
        "There are 352,716, for one line of a puzzle that would fit in a magazine. "
        "|| Il y en a 352 716, pour une seule rangée d'une grille qui tiendrait dans un "
        "magazine."
    ),
)

# %% [markdown] id="d70850"
r"""
We can count placements without listing them. Glue to each block the gap that follows it. A placement is then a
queue of $k$ blocks and $s$ spare cells, where $s$ is the slack. Choosing which $k$ of those $k + s$ places go
to the blocks gives $\binom{k+s}{k}$ placements.
||
On peut compter les placements sans les énumérer. Collez à chaque bloc la séparation qui le suit. Un placement est alors
une file de $k$ blocs et de $s$ cases libres, où $s$ est la marge. Choisir, parmi ces $k + s$ places, les $k$
qui reviennent aux blocs donne $\binom{k+s}{k}$ placements.
"""

# %% shown id="7d70d4"
from math import comb

for blocks, length in [(3, 10), (5, 15), (20, 60), (30, 100)]:
    slack = length - (2 * blocks - 1)
    n = f"{comb(blocks + slack, blocks):_}".replace("_", " ")
    print(f"{blocks} blocks, {length} cells: {n} || {blocks} blocs, {length} cases : {n}")

# %% [markdown] id="4d93f2"
"""
No computer will list the last one. Yet we can count placements, known cells and all, with nothing but additions.

## 5. Answer each question once

Each entry of this table asks a small question. Its row says which blocks are left to place, and its column says
from which cell on. Fill it in, and watch for the moment when you no longer need to count.
||
Aucun ordinateur ne viendrait à bout de la dernière liste. Pourtant, de simples additions suffisent à compter les
placements, même quand des cases sont connues.

## 5. Ne répondre qu'une fois à chaque question

Chaque valeur de ce tableau répond à une petite question. Sa ligne indique les blocs qu'il reste à placer, et sa
colonne la case à partir de laquelle on les place. Remplissez-le, et cherchez comment obtenir les valeurs sans avoir
à compter.
"""

# %% lab id="8b87a0"
fill_table([2, 1], "???????")

# %% [markdown] spoils id="34dc26"
"""
Our `rest(j, i)` asks these very questions, and is slow because it answers the same ones over and over. With 30
blocks and 100 cells there are only about 30 × 100 of them. Storing their answers is **dynamic programming**.

Let `ways[j][i]` be the number of ways to put the blocks from `j` on in the cells from `i` on, counting from 0.
**Your turn:** work out this entry when the columns to its right are known. `block` is the length of block `j`,
`cells` ends with the added empty cell, and you may call `can_start`.
||
Notre fonction `rest(j, i)` se pose exactement ces questions ; si elle est lente, c'est qu'elle répond sans cesse aux
mêmes. Avec 30 blocs et 100 cases, il n'y en a qu'environ 30 × 100. Conserver leurs réponses, c'est le principe de la
**programmation dynamique**.

Notons `ways[j][i]` le nombre de façons de placer les blocs `j` et suivants dans les cases `i` et suivantes, en
numérotant à partir de 0. **À vous :** calculez cette valeur quand les colonnes situées à sa droite sont connues.
`block` est la longueur du bloc `j`, `cells` se termine par la case vide ajoutée, et vous pouvez appeler `can_start`.
"""


# %% turn="one_entry"
@given
def can_start(block: int, cells: str, i: int) -> bool:
    return i + block < len(cells) and "." not in cells[i : i + block] and cells[i + block] != "#"


def _entries(rng: Random) -> Iterator[tuple[list[list[int]], int, str, int, int]]:
    for _ in range(150):
        line = rng.choices("#..", k=rng.randint(2, 8))
        known = "".join(x if rng.random() < 0.25 else "?" for x in line)
        if clue := list(clue_of(line)):
            j, i = rng.randrange(len(clue)), rng.randrange(len(known) // 2)
            ways = _table(clue, known)
            for row in ways:  # not worked out yet
                row[: i + 1] = [0] * (i + 1)
            yield ways, clue[j], known + ".", j, i


@function(
    _entries,
    starter='''def one_entry(ways, block, cells, j, i):
    """The value of ways[j][i]. || La valeur de ways[j][i]."""
    skip = ...  # cell i stays empty || la case i reste vide
    start = ...  # the block starts in cell i || le bloc commence à la case i
    return ...''',
    hints=[
        Text(
            "In the table that you filled in, where were the blue entry and the orange one? "
            "|| Dans le tableau que vous avez rempli, où se trouvaient la valeur bleue et la "
            "valeur orange ?"
        ),
        Text(
            "A case counts 0 when the known cells forbid it: look at `cells[i]`, and call "
            "`can_start(block, cells, i)`. "
            "|| Un cas compte pour 0 quand les cases connues l'interdisent : regardez "
            "`cells[i]`, et appelez `can_start(block, cells, i)`."
        ),
        Text(
            "After the block and its gap, the next free cell is `i + block + 1`, in row `j + "
            "1`. "
            "|| Après le bloc et sa séparation, la première case libre est `i + block + 1`, "
            "sur la ligne `j + 1`."
        ),
    ],
    wrong=[
        (
            lambda ways, block, cells, j, i: (
                ways[j][i + 1] + (ways[j + 1][i + block + 1] if can_start(block, cells, i) else 0)
            ),
            Text(
                "A filled cell cannot stay empty: that case then counts 0. "
                "|| Une case noire ne peut pas rester vide : ce cas compte alors pour 0."
            ),
        ),
        (
            lambda ways, block, cells, j, i: (
                (ways[j][i + 1] if cells[i] != "#" else 0)
                + (ways[j + 1][i + block] if can_start(block, cells, i) else 0)
            ),
            Text(
                "The block also uses up the gap that follows it. "
                "|| Le bloc occupe aussi la séparation qui le suit."
            ),
        ),
    ],
    why=Text(
        "That is the whole method. Two loops will now apply it to every entry. "
        "|| Toute la méthode est là. Il ne reste qu'à l'appliquer à chaque valeur, avec deux "
        "boucles."
    ),
)
def one_entry(ways: list[list[int]], block: int, cells: str, j: int, i: int) -> int:
    """The value of ways[j][i]. || La valeur de ways[j][i]."""
    skip = ways[j][i + 1] if cells[i] != "#" else 0
    start = ways[j + 1][i + block + 1] if can_start(block, cells, i) else 0
    return skip + start


# %% [markdown] id="819787"
"""
Each entry needs only entries to its right, so we fill the table from right to left. `do.one_entry` is **your**
function as soon as it passes its check; until then, the course's stands in. <screen>Step through the code with **›**,
and watch where each number comes from.</screen>
||
Chaque valeur ne dépend que de valeurs situées à sa droite : nous remplissons donc le tableau de droite à gauche.
`do.one_entry` désigne **votre** fonction dès qu'elle passe la vérification ; d'ici là, celle du cours la remplace.
<screen>Avancez dans le code avec **›**, et regardez d'où vient chaque nombre.</screen>
"""


# %% shown id="bb59ae"
def table(clue, known):
    cells = known + "."
    ways = [[0] * (len(cells) + 1) for _ in range(len(clue) + 1)]
    ways[-1][-1] = 1  # no block and no cell left || plus de bloc, plus de case
    for i in reversed(range(len(cells))):
        ways[-1][i] = 0 if cells[i] == "#" else ways[-1][i + 1]  # no block || plus de bloc
        for j, block in enumerate(clue):
            ways[j][i] = do.one_entry(ways, block, cells, j, i)
    return ways


show_table([2, 1, 3], "??????????", table([2, 1, 3], "??????????"))


# %% id="3a7c51"
def table_so_far(ways=None):
    return show_table([2, 1], "?????", ways or [[0] * 6] * 3)


do.trace(table, [2, 1], "?????", draw=table_so_far, into=[do.one_entry])

# %% [markdown] id="a67864"
"""
In the large table, the top left corner counts the ten placements of lesson 03. Check it: 10 is the 4 on its right, plus the 6
found one row down and three columns along.
||
Dans le grand tableau, le coin en haut à gauche compte les dix placements de la leçon 03. Vérifiez que ce 10 est la somme du 4 placé à sa
droite et du 6 situé une ligne plus bas et trois colonnes plus loin.
"""

# %% predict="bottom_row"
_FIFTH = [2, 1, 3], "????#?????"
bottom_row = number(
    Text(
        "Now suppose that the fifth cell (i = 4) is filled. How many entries of the bottom row "
        "drop from 1 to 0? "
        "|| Supposons maintenant que la cinquième case (i = 4) soit noire. Combien de valeurs "
        "de la dernière ligne passent de 1 à 0 ?"
    ),
    lambda: _table(*_FIFTH)[-1].count(0),
    Text(
        "The bottom row has no block left to cover the filled cell. So the entries from i = 0 "
        "to i = 4, whose cells include it, drop to 0. "
        "|| Sur la dernière ligne, il ne reste aucun bloc pour couvrir la case noire. Les "
        "valeurs de i = 0 à i = 4, qui portent sur cette case, tombent donc à 0."
    ),
    Text(
        "The change climbs through the table, and the corner falls from 10 to 4. "
        "|| Le changement remonte dans le tableau, et le coin passe de 10 à 4."
    ),
    reveal=lambda: show_table(*_FIFTH, _table(*_FIFTH)),
)

# %% [markdown] id="2f25b5"
"""
The table counts placements, but we wanted forced cells. So ask it one question for each open cell: how many
placements are left if this cell is filled? If none, the cell is empty. If all of them, it is filled.
`squeeze` is quicker, so it goes first, and `@cache` remembers the answer for each line.
||
Le tableau compte des placements, or nous voulions des cases forcées. Posons-lui donc une question par case
inconnue : combien de placements reste-t-il si cette case est noire ? S'il n'en reste aucun, elle est vide ; s'ils
restent tous, elle est noire. `squeeze`, plus rapide, passe en premier, et `@cache` mémorise le résultat de chaque rangée.
"""

# %% shown id="670bfb"
from functools import cache


@cache
def solve_line(clue, known):
    """All that follows, or None if nothing fits. || Tout ce qui est forcé, ou None si rien ne convient."""
    total = table(clue, known)[0][0]
    if total == 0:
        return None
    line = list(squeeze(clue, known))
    for i, symbol in enumerate(line):
        if symbol == "?":
            filled = table(clue, known[:i] + "#" + known[i + 1 :])[0][0]
            line[i] = "." if filled == 0 else "#" if filled == total else "?"
    return "".join(line)


long_clue, long_line = (1,) * 9 + (2,), "?" * 14 + "#" + "?" * 10 + "#?#" + "?" * 8
print(table(long_clue, long_line)[0][0], "placements")
show_line(long_clue, long_line, solve_line(long_clue, long_line))

# %% [markdown] id="da88ef"
r"""
For $n$ cells and $k$ blocks we fill about $n$ tables of about $n \times k$ entries. The work is
**polynomial**: it is bounded by a power of $n$, here $n^3$, however many placements there are. The library goes further: it fills one table from each
end, keeps only "possible or not", and packs a whole row of the table into one integer.

Three programs should now agree: the slow one that is obviously right, the fast one, and the library's
`forced`. Testing a clever program against a naive one is a habit worth keeping. The random lines below
include impossible ones.
||
Pour $n$ cases et $k$ blocs, nous remplissons environ $n$ tableaux d'environ $n \times k$ valeurs. Le travail
est **polynomial** : il est majoré par une puissance de $n$, ici $n^3$, quel que soit le nombre de placements. La bibliothèque va plus loin : elle remplit un
tableau depuis chaque bout, ne retient que « possible ou non », et range toute une ligne du tableau dans un
seul entier.

Trois programmes devraient maintenant donner les mêmes résultats : le lent, dont la justesse est évidente, le
rapide, et `forced`, celui de la bibliothèque. Comparer un programme astucieux à un programme naïf est une bonne habitude. Parmi
les rangées aléatoires ci-dessous, certaines sont impossibles.
"""

# %% shown waits id="ada0c2"
from random import Random

rng, possible = Random(4), 0
for _ in range(200):
    clue = clue_of(rng.choices("#.", k=10))
    known = "".join(rng.choices("#.?", weights=[1, 1, 6], k=10))
    lines = completions(clue, known)
    assert solve_line(clue, known) == forced(clue, known) == (in_common(lines) or None)
    assert table(clue, known)[0][0] == count(clue, known) == len(lines)
    possible += bool(lines)
print(f"200 agree, {possible} of them possible || 200 sur 200, dont {possible} rangées possibles")

# %% [markdown] id="fac4cf"
"""
Back to the cherries. We sweep as in lesson 03, with the new solver, up to the fixed point.
<screen>Press **Watch it run**. The solver is made of your functions of lessons 03 and 04, and you can download it: one
file, which needs nothing but Python.</screen>
||
Revenons aux cerises. Nous balayons la grille comme à la leçon 03, avec le nouveau solveur, jusqu'au point fixe.
<screen>Cliquez sur **Voir tourner**. Ce programme est fait de vos fonctions des leçons 03 et 04, et vous pouvez le
télécharger : c'est un seul fichier, qui n'a besoin que de Python.</screen>
"""


# %% shown id="e8759b"
def sweep(rows, columns, grid):
    """The grid after line logic, or None if a line breaks. || La grille déduite, ou None si une rangée est impossible."""
    before = None
    while grid != before:
        before = grid
        for r, clue in enumerate(rows):
            line = solve_line(tuple(clue), grid[r])
            if line is None:
                return None
            grid = grid[:r] + [line] + grid[r + 1 :]
        for c, clue in enumerate(columns):
            line = solve_line(tuple(clue), "".join(row[c] for row in grid))
            if line is None:
                return None
            grid = [row[:c] + line[r] + row[c + 1 :] for r, row in enumerate(grid)]
    return grid


def line_logic(rows, columns):
    return sweep(rows, columns, ["?" * len(columns)] * len(rows))


# %% id="9c41e2"
do.solver(
    line_logic,
    "nonogram_lines.py",
    draw=lambda grid={}: pz.position(cherries, grid),
    into=[sweep],
    rows=cherries.rows,
    columns=cherries.columns,
)

# %% [markdown] id="b3e6d0"
"""
The cherries are ripe. Now give it another puzzle.
||
La grille des cerises est résolue. Donnons-en une autre à notre programme.
"""

# %% shown id="5f0a8d"
dog = gallery("dog")
pz.position(dog, line_logic(dog.rows, dog.columns))

# %% [markdown] id="f57033"
"""
This one has barely begun, and this time no line has anything
left to say: our solver is complete. Complete *for one line*, that is.

## To remember

- When you cannot tell which block owns a run, look for what holds in every case.
- **Sound** means never wrong; **complete** means missing nothing. Always ask: complete for what?
- When a recursion keeps meeting the same few questions, store the answers in a table.

Do the [exercises](../../exercises/en/04-nonogram-line-solver.ipynb), then finish that puzzle in
[lesson 05](05-nonogram-beyond-lines.ipynb).
||
Celle-ci est à peine entamée, et cette fois on ne peut plus rien
tirer d'aucune rangée, puisque notre solveur est complet. Complet *pour une rangée*, s'entend.

## À retenir

- Quand vous ignorez à quel bloc appartient une suite, cherchez ce qui est vrai dans tous les cas.
- **Correct** : qui ne se trompe jamais. **Complet** : qui ne laisse rien échapper. Demandez-vous toujours pour quel
  problème une méthode est complète.
- Quand une fonction récursive retombe sans cesse sur les mêmes questions, rangez les réponses dans un tableau.

Passez aux [exercices](../../exercises/fr/04-nonogram-line-solver.ipynb), puis finissez cette grille à la
[leçon 05](05-nonogram-beyond-lines.ipynb).
"""
