# %% [markdown] id="cfea97"
"""
# 11. A Minesweeper where guessing is never needed

The game of lesson 09 promised that you would never have to guess. Today you will build that promise,
find out exactly what it is worth, and measure what it costs. At the end, you will hold a railway's fare
software to the same standard: prove, or say that you cannot.

You need the complete solver of [lesson 10](10-minesweeper-enumeration.ipynb), and a little
probability. The design and the published figures come from the article « Un démineur où deviner
n'est jamais nécessaire ».

**30-minute core:** sections 1 to 3, then exercises 1 and 2.

## 1. An unfair ending

This is an ordinary board, with its six mines laid at random. Play it as well as you can, before you read on.
||
# 11. Un démineur où l'on ne devine jamais

Le jeu de la leçon 09 vous faisait une promesse : ne jamais avoir à deviner. À vous de la
tenir ! Vous verrez ce qu'elle vaut exactement, et ce qu'elle coûte. Pour finir, vous exigerez la même
honnêteté d'un logiciel de billetterie : prouver, ou reconnaître qu'il ne sait pas.

Vous aurez besoin du solveur complet de la [leçon 10](10-minesweeper-enumeration.ipynb) et d'un peu de
probabilités. Le principe du jeu et les chiffres publiés viennent de l'article « Un démineur où deviner
n'est jamais nécessaire ».

**L'essentiel en 30 minutes :** sections 1 à 3, puis exercices 1 et 2.

## 1. Une fin injuste

Voici une grille ordinaire, dont les six mines sont posées au hasard. Jouez de votre mieux avant de lire la suite.
"""

# %% id="44042b"
from collections import Counter
from math import sqrt
from random import Random

import puzzlelib as pz
from puzzlelib.course.activities import act11 as do
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.puzzles.minesweeper import forced

unlucky = pz.Minefield(6, 6, frozenset([(0, 0), (0, 2), (2, 0), (4, 3), (5, 3), (5, 4)]), (2, 2))
pz.play(unlucky, name="11-unlucky")

# %% hidden
from collections.abc import Iterator
from random import Random

import puzzlelib as pz
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.minesweeper import forced
from puzzlelib.shapes import Drawing


# %% predict="toss"
def _ending() -> pz.Puzzle:
    field = pz.Minefield(6, 6, frozenset([(0, 0), (0, 2), (2, 0), (4, 3), (5, 3), (5, 4)]), (2, 2))
    return field.visible(field.safe_cells - {(5, 4), (5, 5)}, counter=True)


def _both_layouts() -> Drawing:
    layouts = [solution.cells_with(1) for solution in pz.solutions(_ending())]
    return show_layouts(_ending(), layouts, highlight=pz.solve(_ending()).differences)


toss = cells(
    Text(
        "A perfect player gets this far, and knows that there are six mines. Choose the "
        "covered cells that reasoning cannot decide. "
        "|| Un joueur parfait arrive jusqu'ici, et sait qu'il y a six mines. Choisissez les "
        "cases couvertes que le raisonnement ne permet pas de déterminer."
    ),
    _ending,
    lambda: pz.solve(_ending()).differences,
    Text(
        "The other five are mines. The sixth mine is in one of these two cells, and both "
        "layouts give the same numbers and the same total: a real coin toss. "
        "|| Les cinq autres sont minées. La sixième mine est dans l'une de ces deux cases, et "
        "les deux dispositions donnent les mêmes nombres et le même total : tout se joue à pile "
        "ou face."
    ),
    reveal=_both_layouts,
)

# %% [markdown] id="cf9a46"
"""
Let us write that perfect player. It opens every cell that is proved safe, reads the new numbers, and
starts again, until nothing more is proved safe.

A `Minefield` is the secret. `field.visible(opened)` gives only the numbers on the screen, and
`field.opening(cell)` the cells that a click uncovers. `forced` returns a dictionary: 0 for a cell proved
safe, 1 for a proved mine.

**Your turn.** Finish `play_safely`, which returns the cells opened without a guess, starting from `click`.
||
Programmons ce joueur parfait. Il ouvre toutes les cases dont il peut prouver qu'elles sont sûres, lit les
nouveaux nombres, et recommence tant qu'il en trouve.

Un objet `Minefield` contient la disposition secrète des mines. `field.visible(opened)` ne donne que les
nombres affichés, et `field.opening(cell)` les cases qu'un clic découvre. `forced` renvoie un dictionnaire :
0 pour une case forcément sûre, 1 pour une mine certaine.

**À vous.** Complétez `play_safely`, qui renvoie les cases ouvertes sans deviner à partir du clic `click`.
"""


# %% turn="play_safely"
def _fields(rng: Random) -> Iterator[tuple[pz.Minefield, Cell]]:
    for _ in range(30):
        height, width, mines = rng.randint(3, 4), rng.randint(4, 5), rng.randint(2, 3)
        yield pz.Minefield.ordinary(height, width, mines, (0, 0), rng.randrange(1000)), (0, 0)


def _one_round(field: pz.Minefield, click: Cell) -> set[Cell]:
    opened = set(field.opening(click))
    proved = forced(field.visible(opened))
    return opened.union(*(field.opening(cell) for cell in proved if proved[cell] == 0))


@function(
    _fields,
    hints=[
        Text(
            "The safe cells are those for which `proved[cell] == 0`. Stop when there is none. "
            "|| Les cases sûres sont celles pour lesquelles `proved[cell] == 0`. Arrêtez-vous "
            "quand il n'y en a aucune."
        ),
        Text(
            "For each safe cell, `opened |= field.opening(cell)` adds what a click uncovers. "
            "|| Pour chaque case sûre, `opened |= field.opening(cell)` ajoute ce qu'un clic "
            "découvre."
        ),
    ],
    wrong=[
        (
            _one_round,
            Text(
                "The cells that you have just opened show new numbers: go round again. "
                "|| Les cases que vous venez d'ouvrir montrent de nouveaux nombres : refaites un "
                "tour."
            ),
        ),
        (
            lambda field, click: set(field.safe_cells),
            Text(
                "That player has seen the mines. Open only what `forced` proves safe. "
                "|| Ce joueur-là a vu les mines. N'ouvrez que les cases dont `forced` prouve "
                "qu'elles sont sûres."
            ),
        ),
    ],
    show=lambda opened, field, click: field.visible(set(opened) & field.safe_cells),
    starter="""
    def play_safely(field, click):
        opened = set(field.opening(click))
        while True:
            proved = forced(field.visible(opened))
            safe = ...  # the cells proved safe || les cases dont on a prouvé qu'elles sont sûres
            ...  # open them, if there are any || les ouvrir, s'il y en a
            return opened  # only when there is none || seulement s'il n'y en a aucune
    """,
)
def play_safely(field: pz.Minefield, click: Cell) -> set[Cell]:
    opened = set(field.opening(click))
    while True:
        proved = forced(field.visible(opened))
        safe = [cell for cell in proved if proved[cell] == 0]
        if not safe:
            return opened
        for cell in safe:
            opened |= field.opening(cell)


# %% [markdown] id="21cd31"
"""
From here on, `do.play_safely` is **your** player once it passes its check, and the course's until then.
Here is how far it gets on the board that you played.
||
Désormais, `do.play_safely` est **votre** joueur dès qu'il passe la vérification ; d'ici là, celui du cours le remplace.
Voici jusqu'où il va sur la grille que vous avez jouée.
"""

# %% shown id="14ea4a"
opened = do.play_safely(unlucky, unlucky.first_click)
done, needed = len(opened), len(unlucky.safe_cells)
print(f"Safe cells opened: {done} of {needed} || Cases sûres ouvertes : {done} sur {needed}")
pz.picture(unlucky.visible(opened), highlight=unlucky.safe_cells - set(opened))

# %% [markdown] id="9a1ddc"
"""
When a perfect player is stuck, no skill can help. It is the *board* that must change.

## 2. Draw, replay, throw away

Call a layout **fair** if the perfect player opens all its safe cells from the first click,
**without using the total of mines**. (In lesson 00, fair meant one solution; here it means a certain move
at every turn.) How would you make one? You might try to place the mines cleverly. There is a lazier way:

1. Wait for the first click, and lay the mines at random, sparing that cell and its neighbours.
2. Replay the game in secret.
3. If the player gets stuck, throw the layout away and draw another.

This is **generation by rejection**. Each deal has its own *seed*, a number that fixes the random draws,
so that you get the same ones as we did.
||
Quand un joueur parfait est bloqué, le talent n'y peut rien : c'est la *grille* qu'il faut changer.

## 2. Tirer, rejouer, jeter

Disons qu'une disposition est **équitable** si le joueur parfait en ouvre toutes les cases sûres à
partir du premier clic, **sans utiliser le nombre total de mines**. (À la leçon 00, on demandait une solution
unique ; ici, on demande un coup certain à chaque tour.) Comment en fabriquer une ? On pourrait chercher à
placer les mines avec astuce, mais il existe une méthode plus paresseuse :

1. Attendre le premier clic, puis poser les mines au hasard en épargnant cette case et ses voisines.
2. Rejouer la partie en secret.
3. Si le joueur est bloqué, jeter la disposition et en tirer une autre.

C'est la **génération par rejet**. Comme aux cartes, appelons *donne* la fabrication d'une grille. Chacune a sa *graine* (`seed`), un nombre qui fixe la suite des
tirages : vous obtiendrez ainsi les mêmes que nous.
"""

# %% predict="draws"
draws = number(
    Text(
        "A 9×9 board has 16 mines. On average, how many layouts must be drawn to get a fair "
        "one? "
        "|| Une grille 9×9 contient 16 mines. Combien de dispositions faut-il tirer, en "
        "moyenne, pour en obtenir une équitable ?"
    ),
    3,
    Text(
        "A handful is enough: the mean over 300 deals is 3.4. About three layouts in ten are "
        "fair already, so laziness costs little. "
        "|| Quelques-unes suffisent : la moyenne sur 300 donnes est de 3,4. Environ trois "
        "dispositions sur dix sont équitables d'emblée : la paresse ne coûte pas cher."
    ),
    tolerance=2,
)


# %% shown id="51431d"
def is_fair(field):
    return do.play_safely(field, field.first_click) == field.safe_cells


def deal(height, width, mines, click, seed, max_draws=100):
    rng = Random(seed)
    cells = [(r, c) for r in range(height) for c in range(width)]
    places = [(r, c) for r, c in cells if max(abs(r - click[0]), abs(c - click[1])) > 1]
    for draws in range(1, max_draws + 1):
        field = pz.Minefield(height, width, rng.sample(places, mines), click)
        if is_fair(field):
            return field, draws
    return None, max_draws  # say so, never pretend || l'avouer, ne jamais faire semblant


ours = [deal(9, 9, 16, (4, 4), seed) for seed in range(8)]
library = [pz.Minefield.no_guess(9, 9, 16, (4, 4), seed) for seed in range(8)]
print("Same as the library: || Comme la bibliothèque :", ours == [(f, f.draws) for f in library])

# %% [markdown] id="bc279a"
"""
The library deals the very same boards, only faster, so we use it for
the measurements. Read the small print of the promise:

- It belongs to the layout *and the first click*. From another cell, the same mines may be unfair.
- The replay never uses the total shown by the mine counter, so the promise holds for a player who does not count.
- **You can still lose.** There is always a provable move, but you may play another.
- The search is bounded. After 250 ms the live game gives up, and offers you an ordinary board. (Given a
  seed, it limits the draws and not the time, so that every computer deals the same board.)

<screen>See it give up. Click anywhere: with so many mines, it finds</screen><paper>With 80 mines in 144 cells, the game finds</paper> no fair layout in time.
||
La bibliothèque produit exactement les mêmes grilles, mais plus vite : c'est elle qui servira pour
nos mesures. Lisez bien les conditions de la promesse :

- La promesse vaut pour la disposition *et le premier clic*. En partant d'une autre case, il faudrait
  peut-être deviner.
- La partie est rejouée sans le total qu'affiche le compteur de mines : la promesse tient même pour un joueur qui ne compte pas.
- **Vous pouvez quand même perdre.** Il existe toujours un coup sûr, mais encore faut-il le jouer.
- La recherche est bornée. Après 250 ms, le jeu renonce et vous propose une grille ordinaire. (Avec une
  graine, il limite les tirages et non le temps, pour donner la même grille sur tout ordinateur.)

<screen>Pour voir le jeu renoncer, cliquez où vous voulez : avec autant de mines, il ne trouve</screen><paper>Avec 80 mines sur 144 cases, le jeu ne trouve</paper> pas de disposition
équitable à temps.
"""

# %% id="efc0c2"
pz.minesweeper(12, 12, 80, name="11-crowded")

# %% [markdown] id="0d644f"
"""
## 3. Sound and complete

As in [lesson 04](04-nonogram-line-solver.ipynb), a solver is **sound** if
all that it proves is true, and **complete** if it proves all that is forced.
Suppose that the replay is refereed by a beginner, who knows only the two local rules: sound, but not
complete. A board is accepted if the beginner finishes it.
||
## 3. Correct et complet

Comme à la [leçon 04](04-nonogram-line-solver.ipynb), un solveur est **correct** si
tout ce qu'il prouve est vrai, et **complet** s'il prouve tout ce qui
est forcé. Confions l'arbitrage à un débutant, qui ne connaît que les deux règles locales : il est
correct, mais incomplet. Une grille est acceptée s'il parvient à la terminer.
"""

# %% predict="finished"
finished = number(
    Text(
        "Among 100 random 7×7 boards with 9 mines, 59 are fair. How many of these 59 will the "
        "beginner finish? "
        "|| Sur 100 grilles 7×7 à 9 mines tirées au hasard, 59 sont équitables. Combien de ces "
        "59 grilles le débutant va-t-il terminer ?"
    ),
    27,
    Text(
        "Fewer than half. The other 32 need a harder move at least once, and once is enough to "
        "stop a beginner. They are rejected, although they are fair. "
        "|| Moins de la moitié. Les 32 autres demandent au moins une fois un coup plus "
        "difficile, et cela suffit à arrêter un débutant. Elles sont rejetées, alors qu'elles "
        "sont équitables."
    ),
    tolerance=8,
)

# %% [markdown] id="22b28a"
"""
Now the other mistake, which would break the promise: does it ever accept an unfair board?
||
Reste l'erreur inverse, celle qui trahirait la promesse : lui arrive-t-il d'accepter une grille inéquitable ?
"""


# %% waits id="c2281b"
def beginner_finishes(field):
    seen, rules = set(), pz.techniques("minesweeper", level=1)
    safe = {field.first_click}
    while safe != seen:
        seen = safe
        safe = set(pz.explain(field.visible(seen), rules).position.cells_with(0))
    return seen == field.safe_cells


fields = [pz.Minefield.ordinary(7, 7, 9, (3, 3), seed) for seed in range(100)]
unfair = [field for field in fields if not field.is_fair()]
print("Unfair boards: || Grilles inéquitables :", len(unfair))
print(
    "Accepted by the beginner: || Acceptées par le débutant :", sum(map(beginner_finishes, unfair))
)

# %% proof="why_certified"
why_certified = proof(
    [
        Text(
            "Take a board that the beginner finishes. || Prenons une grille que le débutant termine."
        ),
        Text(
            "The beginner is sound, so each of its moves was forced by the numbers then in view. "
            "|| Le débutant est correct : chacun de ses coups était donc forcé par les nombres "
            "alors visibles."
        ),
        Text(
            "The perfect player misses nothing that is forced, so it finds those moves too, one "
            "after the other. "
            "|| Rien de ce qui est forcé n'échappe au joueur parfait : il trouve donc lui aussi ces "
            "coups, l'un après l'autre."
        ),
        Text(
            "It thus opens every safe cell: the board is fair. "
            "|| Il ouvre ainsi toutes les cases sûres : la grille est équitable."
        ),
    ],
    wrong=[
        (
            Text(
                "A sound solver finishes every fair board. "
                "|| Un solveur correct termine toutes les grilles équitables."
            ),
            Text(
                "Sound means never wrong, not never stuck. "
                "|| Un solveur correct ne se trompe jamais, mais il peut rester bloqué."
            ),
        )
    ],
    question=Text(
        "A hundred boards prove nothing. Why can the beginner never accept an unfair one? "
        "|| Cent grilles ne prouvent rien. Pourquoi le débutant ne peut-il jamais en accepter une "
        "qui soit inéquitable ?"
    ),
    then=Text(
        "The beginner is stuck on a board. Why does that not prove the board unfair? "
        "|| Le débutant reste bloqué sur une grille. Pourquoi cela ne prouve-t-il pas qu'elle est "
        "inéquitable ?"
    ),
    in_words=Text(
        "The beginner is not complete. A cell may be forced by a rule that it does not know, such "
        "as subtraction. The perfect player would open that cell, and might go on to win. "
        "|| Le débutant n'est pas complet. Une case peut être forcée par une règle qu'il ignore, "
        "comme la soustraction. Le joueur parfait l'ouvrirait, et pourrait finir par gagner."
    ),
)

# %% [markdown] id="c1d42a"
"""
**Any sound solver that finishes certifies the board**: its moves are a way to win. But when a weak
solver gives up, that proves nothing. **Only a complete solver can prove a board unfair.** A weak
referee keeps the promise, wastes draws, and deals easier games, which is one way to make a beginner's
level.

*The core ends here: do exercises 1 and 2.*

## 4. How many draws?

Each draw is accepted with the same probability $p$, whatever happened before. Needing exactly $k$
draws means $k - 1$ failures and then a success, which has probability $(1-p)^{k-1}p$. This is the
**geometric law**, and its mean is $1/p$.
||
**Tout solveur correct qui va au bout certifie la grille** : la suite de ses coups montre comment gagner. Mais
l'abandon d'un solveur faible ne prouve rien. **Seul un solveur complet peut prouver qu'une grille
est inéquitable.** Un arbitre faible tient donc la promesse ; il gaspille des tirages, et ne retient que des
parties faciles, ce qui permet d'ailleurs de créer un niveau débutant.

*L'essentiel s'arrête ici : faites les exercices 1 et 2.*

## 4. Combien de tirages ?

Chaque tirage est accepté avec la même probabilité $p$, quoi qu'il se soit passé avant. Faire
exactement $k$ tirages, c'est subir $k - 1$ échecs puis obtenir un succès, ce qui a pour probabilité $(1-p)^{k-1}p$.
C'est la **loi géométrique**, d'espérance $1/p$.
"""

# %% shown waits id="6aea91"
draws = [pz.Minefield.no_guess(9, 9, 18, (4, 4), seed).draws for seed in range(500)]
p = len(draws) / sum(draws)
print(
    f"p ≈ {p:.2f}, mean {1 / p:.1f}, worst {max(draws)} || p ≈ {p:.2f}, moyenne {1 / p:.1f}, au pire {max(draws)}"
)

# %% waits id="4656fd"
import matplotlib.pyplot as plt

ks = range(1, max(draws) + 1)
plt.figure(figsize=(6, 3), layout="constrained")
plt.bar(
    ks,
    [draws.count(k) / len(draws) for k in ks],
    color="lightsteelblue",
    label="measured || mesures",
)
plt.plot(ks, [(1 - p) ** (k - 1) * p for k in ks], "k.-", label="geometric law || loi géométrique")
plt.xticks(ks[::2])
plt.xlabel("draws for one board (9×9, 18 mines) || tirages pour une grille (9×9, 18 mines)")
plt.ylabel("share of the deals || part des donnes")
plt.legend()
plt.show()

# %% [markdown] id="4051d4"
"""
The bars follow the law, give or take the noise of a sample. The worst deal takes several times the
mean, and there is no true maximum: that is why the search needs a budget. The game of
« Un démineur où deviner n'est jamais nécessaire », whose boards are accepted more often, needed one or two draws a board, and 4 to 11 at worst in 1,000 deals.

We report draws, not milliseconds, because counts are the same on every machine. If you do time it, time a whole batch: a clock that rounds to
the millisecond reads zero for one quick deal.

Why not *repair* a bad layout, by moving one mine at a time until it is fair? Because rejection
treats all fair boards alike, and repair favours those that are one move away from many unfair ones.
On a tiny
board with three mines, we deal a thousand times as many boards as there are fair layouts, by each
method, and count how often each layout comes out.
||
Les barres suivent la loi, aux fluctuations d'échantillonnage près. La pire donne demande plusieurs fois plus
de tirages que la moyenne, et rien ne borne le nombre de tirages : voilà pourquoi il faut limiter la recherche. Le jeu
décrit dans « Un démineur où deviner n'est jamais nécessaire », dont les grilles sont plus souvent
acceptées, demandait un ou deux tirages par grille, et de 4 à 11 au pire sur 1 000 donnes.

Nous comptons les tirages plutôt que les millisecondes, car leur nombre ne dépend pas de la machine.
 Si vous chronométrez, mesurez tout un lot :
une horloge qui arrondit à la milliseconde affiche zéro pour une donne rapide.

Pourquoi ne pas *réparer* une mauvaise disposition, en déplaçant une mine à la fois ? Parce que le
rejet donne la même chance à toutes les grilles équitables, alors que la réparation favorise celles que
l'on atteint, en un seul déplacement, depuis beaucoup de grilles inéquitables.
Sur une grille minuscule à trois mines, faisons avec chaque méthode
mille fois plus de donnes qu'il n'y a de dispositions équitables, et comptons combien de fois chacune sort.
"""

# %% shown waits id="ee480c"
from itertools import combinations

places = [(r, c) for r in range(3) for c in range(5) if r > 1 or c > 1]
fair = {frozenset(m) for m in combinations(places, 3) if pz.Minefield(3, 5, m, (0, 0)).is_fair()}


def redraw(mines, rng):
    """Start again. || Refaire tout le tirage."""
    return rng.sample(places, 3)


def repair(mines, rng):
    """Keep two mines, and move the third. || Garder deux mines, déplacer la troisième."""
    return rng.sample(mines, 2) + [rng.choice([cell for cell in places if cell not in mines])]


for retry in (redraw, repair):
    rng, seen = Random(0), Counter()
    for _ in range(1000 * len(fair)):
        mines = rng.sample(places, 3)
        while frozenset(mines) not in fair:
            mines = retry(mines, rng)
        seen[frozenset(mines)] += 1
    least, most = min(seen.values()), max(seen.values())
    print(
        f"{retry.__name__}: from {least} to {most} times || {retry.__name__} : de {least} à {most} fois"
    )

rarest, commonest = min(seen, key=seen.get), max(seen, key=seen.get)
tiny = pz.parse("0....\n.....\n.....", "minesweeper")
show_layouts(
    tiny,
    [rarest, commonest],
    captions=["shunned by repair || boudée par repair", "its favourite || sa préférée"],
)

# %% [markdown] id="16218f"
r"""
Each layout should come out about 1000 times. With `redraw` the gaps are mere chance; with `repair`,
some boards are more than twice as common as others. Any statistic measured on them would be skewed.

## 5. The price of more mines

Now we vary the **density**, the share of cells that are mines. A rate $f$ measured on $n$ boards is
uncertain by about $\pm 2\sqrt{f(1-f)/n}$; we use Wilson's 95% interval, a refinement that stays
honest near 0 and 1 ([lesson 14](14-experiments.ipynb) explains it). It gives the shaded bands of the
chart. We judge the same boards again for a player who does use the counter.
||
Chaque disposition devrait sortir environ 1000 fois. Avec `redraw`, les écarts sont dus au hasard ;
avec `repair`, certaines grilles sortent plus de deux fois plus souvent que d'autres. Toute statistique
mesurée sur elles serait biaisée.

## 5. Le prix de la densité

Faisons varier la **densité**, la proportion de cases minées. Une fréquence $f$ mesurée sur $n$
grilles est incertaine d'environ $\pm 2\sqrt{f(1-f)/n}$ ; nous prenons l'intervalle de Wilson à 95 %,
une variante qui reste valable près de 0 et de 1 (la [leçon 14](14-experiments.ipynb) l'explique). Il
donne les bandes colorées du graphique. Les mêmes grilles sont ensuite jugées pour un joueur qui
utilise le compteur.
"""


# %% shown waits id="a2a1ab"
def interval(successes, n, z=1.96):
    centre = (successes + z * z / 2) / (n + z * z)
    half = z * sqrt(successes * (n - successes) / n + z * z / 4) / (n + z * z)
    return centre - half, centre + half


n, accepted = 200, {False: {}, True: {}}
print("mines  density  no counter  counter  gain || mines  densité  sans compt.    avec  gain")
for mines in range(4, 29, 4):
    fields = [pz.Minefield.ordinary(9, 9, mines, (4, 4), seed) for seed in range(n)]
    for counter in (False, True):
        accepted[counter][mines] = sum(field.is_fair(counter) for field in fields)
    without, using = accepted[False][mines] / n, accepted[True][mines] / n
    print(f"{mines:5}{mines / 81:9.0%}{without:12.1%}{using:9.1%}{100 * (using - without):+6.1f}")

# %% waits id="3014f5"
import matplotlib.pyplot as plt

plt.figure(figsize=(6, 3.2), layout="constrained")
for counter, style, label in [
    (False, "o-", "numbers alone || nombres seuls"),
    (True, "s--", "with the counter || avec le compteur"),
]:
    densities = [100 * mines / 81 for mines in accepted[counter]]
    lows, highs = zip(*(interval(k, n) for k in accepted[counter].values()))
    plt.plot(densities, [k / n for k in accepted[counter].values()], style, label=label)
    plt.fill_between(densities, lows, highs, alpha=0.2)
plt.xlabel("density of mines on 9×9 (%) || densité de mines sur 9×9 (%)")
plt.ylabel("share accepted || taux d'acceptation")
plt.legend()
plt.show()

# %% [markdown] id="7e97a1"
"""
Acceptance slides from nearly always to nearly never, and the mean number of draws, $1/p$, soars.
The counter helps most in between. The article « Un démineur où deviner n'est jamais nécessaire » puts
the cost of ignoring it at about ten points on its
hard level: the same order as our last column.

## 6. Which rules do the work?

« Un démineur où deviner n'est jamais nécessaire » also reports 600 games played wholly by hints: 42,915 moves, of which 41,579 were local, 1,256
by subtraction and 80 by enumeration. Let us play with those three families only, so an
overlap counts as an enumeration. Proved mines are
remembered from one hint to the next, and each hint counts as one move.
||
Le taux d'acceptation passe de près de 100 % à presque rien, et le nombre moyen de tirages, $1/p$,
s'envole. Le compteur aide surtout aux densités intermédiaires. Selon l'article
« Un démineur où deviner n'est jamais nécessaire », s'en passer fait baisser ce taux d'une dizaine de points au
niveau difficile : c'est l'ordre de grandeur de notre dernière colonne.

## 6. Quelles règles servent le plus ?

« Un démineur où deviner n'est jamais nécessaire » rend aussi compte de 600 parties jouées
en suivant uniquement les coups de pouce : 42 915 coups, dont 41 579
locaux, 1 256 par soustraction et 80 par énumération. Jouons avec ces trois familles seulement : un
chevauchement compte donc comme une énumération. Les
mines prouvées sont retenues d'un coup de pouce à l'autre, et chaque coup de pouce compte pour un coup.
"""

# %% shown waits id="ef7afa"
FAMILY = {"all-mines-found": 0, "all-neighbours-mines": 0, "subtraction": 1, "enumeration": 2}


def moves_by_hints(field):
    opened, proved, families = set(field.opening(field.first_click)), set(), []
    while opened != field.safe_cells:
        step = pz.hint(field.visible(opened), proved, techniques=list(FAMILY))
        families.append(FAMILY[step.technique.name])
        for cell, value in step.placed.items():
            if value == 1:
                proved.add(cell)
            else:
                opened |= field.opening(cell)
    return families


moves = {"article": [41579, 1256, 80]}
for mines in (10, 18):
    games = [pz.Minefield.no_guess(9, 9, mines, (4, 4), seed) for seed in range(40)]
    used = Counter(family for field in games for family in moves_by_hints(field))
    moves[f"9×9, {mines} mines"] = [used[0], used[1], used[2]]

names = ["local || locales", "subtraction || soustraction", "enumeration || énumération"]
print(" " * 14, *(f"{name:>14}" for name in names))
for source, counts in moves.items():
    print(f"{source:14}", *(f"{k:7}{k / sum(counts):7.1%}" for k in counts))

# %% waits id="161402"
import matplotlib.pyplot as plt

plt.figure(figsize=(6, 3), layout="constrained")
for i, ((source, counts), hatch) in enumerate(zip(moves.items(), ["", "//", ".."])):
    shares = [100 * k / sum(counts) for k in counts]
    plt.bar([x + 0.27 * (i - 1) for x in range(3)], shares, 0.25, label=source, hatch=hatch)
plt.xticks(range(3), names)
plt.yscale("log")
plt.ylabel("% of the moves (log scale) || % des coups (échelle log)")
plt.legend()
plt.show()

# %% [markdown] id="147d8d"
"""
We do not know the article's board sizes, nor exactly what it counts as a move, so compare orders of
magnitude only. The picture is the same: the easy rules do nearly everything, and enumeration is rare.
More mines make the hard moves more frequent, so the shares describe a level, not the game itself.
Rare as it is, enumeration is what turns "I see nothing" into a proof.

## 7. Name the rule, or refuse

The promise rests on one habit: a program says what it has proved, and admits the rest. The solver
names its rule or says "nothing follows"; the dealer certifies its board or says that it gave up.
Software that sets a fare has the same duty. Here is an imaginary railway's. The traveller is the
covered cell, and each named rule is a technique: it grants the discount (`True`) or denies it (`False`).
||
Nous ignorons la taille des grilles de l'article et ce qu'il appelle exactement un coup : ne comparez
que les ordres de grandeur. Le constat est le même : les règles faciles font presque tout, et
l'énumération est rare. Avec plus de mines, les coups difficiles se multiplient : ces proportions
décrivent un niveau, pas le jeu lui-même. L'énumération a beau être rare, c'est elle qui transforme « je ne
vois rien » en preuve.

## 7. Nommer la règle, ou refuser

Toute la promesse repose sur un principe : un programme affirme ce qu'il a prouvé, et reconnaît qu'il ignore
le reste. Le solveur nomme sa règle, ou répond que rien n'est forcé ; le générateur certifie sa grille, ou
signale qu'il a renoncé. Un logiciel qui fixe un tarif a le même devoir. Voici celui d'une compagnie
ferroviaire imaginaire. Le voyageur y tient le rôle de la case couverte, et chaque règle celui d'une
technique : elle accorde la réduction (`True`) ou l'exclut (`False`).
"""

# %% shown id="e61246"
RULES = [
    ("child || enfant", lambda age, student: age < 12, True),
    ("young student || jeune étudiant", lambda age, student: student and 12 <= age < 26, True),
    ("adult || adulte", lambda age, student: age >= 26, False),
]


def eligible(age, student):
    for name, applies, discount in RULES:
        if applies(age, student):
            return discount, name
    return (
        None,
        "no rule applies: ask a person || aucune règle ne s'applique : s'adresser au guichet",
    )


# %% shown id="483dd5"
for age, student in [(8, False), (20, True), (40, True)]:
    print(f"age={age}, student={student}:", *eligible(age, student))

# %% predict="forgotten"
forgotten = number(
    Text(
        "Try every age from 0 to 99, for a traveller who is not a student. For how many ages "
        "does no rule apply? "
        "|| Essayez tous les âges de 0 à 99 ans, pour un voyageur qui n'est pas étudiant. Pour "
        "combien d'âges aucune règle ne s'applique-t-elle ?"
    ),
    len(range(12, 26)),
    Text(
        "From 12 to 25: too old for the first rule, too young for the third. The author forgot "
        "the young people who work. Trying every case reveals the gap, as enumeration does on "
        "a board. "
        "|| De 12 à 25 ans, on est trop âgé pour la première règle et trop jeune pour la "
        "troisième. L'auteur a oublié les jeunes qui travaillent. Essayer tous les cas révèle "
        "cet oubli : c'est une énumération, comme sur une grille."
    ),
)

# %% [markdown] id="5132d3"
"""
These rules are like the beginner of section 3: sound, but not complete. A rule that applies certifies the
answer. When none applies, nothing is proved: it no more means "full fare" than a stuck beginner means
"unfair board". Ending with `return False` would look tidier, but it would be the guess of section 1,
passed off as a deduction, and the traveller would pay for it.

## To remember

- Rejection is simple and uniform, and its number of draws is geometric. Bound it, and say when it fails.
- Sound is enough to certify. It takes complete to refute.
- Report counts, with intervals. Name the rule, or refuse.

Try the [exercises](../../exercises/en/11-minesweeper-no-guess.ipynb). Then
[lesson 12](12-one-solver.ipynb) shows that our four puzzles are one. And for the road, the expert
board, with no guess needed:
||
Ces règles ressemblent au débutant de la section 3 : elles sont correctes, mais incomplètes. Une règle qui
s'applique certifie la réponse. Si aucune ne s'applique, rien n'est prouvé : on ne peut pas plus conclure
« plein tarif » qu'on ne pouvait conclure « grille inéquitable » quand le débutant était bloqué. Finir par
`return False` paraîtrait plus propre, mais ce serait deviner, comme à la section 1, en faisant passer ce pari
pour une déduction. Et c'est le voyageur qui paierait.

## À retenir

- Le rejet est simple et uniforme, et le nombre de tirages suit une loi géométrique. Limitez ce nombre, et
  signalez tout échec de la recherche.
- Un solveur correct suffit pour certifier une grille ; pour la déclarer inéquitable, il faut un solveur complet.
- Publiez des effectifs, avec leurs intervalles. Nommez la règle, ou refusez.

Passez aux [exercices](../../exercises/fr/11-minesweeper-no-guess.ipynb). La
[leçon 12](12-one-solver.ipynb) montrera que nos quatre jeux n'en font qu'un. Pour finir, voici la grille de
niveau expert, à résoudre sans deviner :
"""

# %% id="75ec6d"
pz.minesweeper(16, 30, 99, name="11-expert")
