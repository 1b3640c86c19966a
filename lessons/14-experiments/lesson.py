# %% [markdown] id="04b342"
"""
# 14. Experiments

Some questions have no proof in sight, but can be measured. You will learn to run an experiment that
anyone can repeat, to say how precise its result is, and to find the density at which a puzzle
suddenly changes character. It builds on [the line solver](04-nonogram-line-solver.ipynb) and on
[no-guess Minesweeper](11-minesweeper-no-guess.ipynb), and it is Python throughout.

**The 30-minute core** is sections 1 to 3, with exercises 1 and 2.

This board is an *ordinary* one: its mines fell at random. <screen>Can you finish it without a guess? (Ask
for a hint when you are stuck: there may be none.)</screen><paper>Which cells can you prove? On such a board, a time may come when there is none.</paper> Today's question is how often such a board can
be finished.
||
# 14. Expériences

Quand on ne sait pas démontrer un résultat, on peut parfois le mesurer. Vous apprendrez à mener une expérience
reproductible, à chiffrer sa précision, et à trouver la densité où un jeu change brusquement de
nature. Vous aurez besoin de Python, du [solveur de rangée](04-nonogram-line-solver.ipynb) et du
[démineur où l'on ne devine jamais](11-minesweeper-no-guess.ipynb).

**L'essentiel en 30 minutes** : les sections 1 à 3, avec les exercices 1 et 2.

Cette grille est *ordinaire* : ses mines sont tombées au hasard. <screen>Pouvez-vous la finir sans deviner ?
(En cas de blocage, demandez un coup de pouce : il n'y en a pas toujours.)</screen><paper>Quelles cases pouvez-vous déterminer ? Sur une telle grille, il arrive qu'il n'y en ait plus aucune.</paper>
Nous allons mesurer la proportion de ces grilles que l'on peut finir ainsi.
"""

# %% id="0b8297"
import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.course.activities import act14 as do

pz.minesweeper(8, 8, 13, no_guess=False, seed=0, first_click=(4, 4), name="14-first")

# %% hidden
from collections.abc import Iterator
from random import Random

from puzzlelib.course.activities import number, proof
from puzzlelib.course.exercises import function
from puzzlelib.model import Text

# %% [markdown] id="47a4c7"
"""
## 1. One trial, one seed

That board does force a guess. As in lesson 11, a board is **fair** if a perfect player can finish it
from the first click, without using the total of mines. A **trial** deals one board and answers that
question. All its randomness comes from its **seed**: the same seed gives the same board, tomorrow
or on your neighbour's computer.

Five people each try 20 boards like the one above, where mines cover a fifth of the cells.
Here is the share of fair boards that each one finds.
||
## 1. Un essai, une graine

Cette grille-là oblige à deviner. Comme dans la leçon 11, une grille est **équitable** si un joueur
parfait peut la finir à partir du premier clic, sans utiliser le nombre total de mines.
 Un **essai** tire
une grille et répond à cette question. Le tirage ne dépend que d'une **graine** : la même graine
redonne la même grille, demain ou sur l'ordinateur de votre voisin.

Cinq personnes essaient chacune 20 grilles comme celle-ci, où une case sur cinq cache une mine.
Voici la proportion de grilles équitables que trouve chacune.
"""


# %% shown waits id="96e238"
def fair(size, density, seed):
    mines, centre = round(density * size * size), (size // 2, size // 2)
    return pz.Minefield.ordinary(size, size, mines, centre, seed).is_fair()


outcomes = [fair(8, 0.2, seed) for seed in range(2000)]
batches = [sum(outcomes[i : i + 20]) for i in range(0, 2000, 20)]
for person, k in enumerate(batches[:5], 1):
    print(
        f"Person {person}: {k / 20:.0%} fair || Personne {person} : {5 * k} % de grilles équitables"
    )

# %% predict="luckiest"
luckiest = number(
    Text(
        "A hundred people now try 20 boards each. How many fair boards does the luckiest find? "
        "|| Cent personnes essaient maintenant 20 grilles chacune. Combien de grilles équitables la plus chanceuse "
        "trouve-t-elle ?"
    ),
    13,
    Text(
        "The unluckiest finds only 2. One would announce 65% and the other 10%, for the same "
        "experiment, and neither has made a mistake. "
        "|| La moins chanceuse n'en trouve que 2. Pour la même expérience, l'une annoncerait "
        "65 % et l'autre 10 %, sans qu'aucune se soit trompée."
    ),
    tolerance=1,
)

# %% [markdown] id="6768c6"
r"""
A measured share means little without its precision.

## 2. How sure are we?

If the true share is $p$, the share measured on $n$ trials strays from it by about
$\sqrt{p(1-p)/n}$, the **standard error**. About 95 times in 100, it stays within 1.96 standard
errors. We take that from the normal law without proof, and test it below.

We do not know $p$. So do as in a puzzle: suppose each value in turn, and rule out those that would
make our measurement too surprising. What is left is a 95% **confidence interval**, known as
Wilson's: the one that lesson 11 used.

**Your turn.** We saw `k` successes in `n` trials. Return the `candidates` for $p$ that lie within 1.96
standard errors of `k / n`.
||
Une proportion mesurée ne dit pas grand-chose tant qu'on ignore sa précision.

## 2. Avec quelle certitude ?

Si la vraie proportion est $p$, la fréquence mesurée sur $n$ essais s'en écarte d'environ
$\sqrt{p(1-p)/n}$, l'**erreur type**. Environ 95 fois sur 100, l'écart ne dépasse pas 1,96 fois
l'erreur type. Nous admettons ce résultat, qui vient de la loi normale, et le testerons plus bas.

Nous ignorons $p$. Faisons donc comme dans une grille : supposons chaque valeur tour à tour, et
éliminons celles qui rendraient notre mesure trop surprenante. Il reste un **intervalle de confiance**
à 95 %, dit de Wilson : celui qu'utilisait la leçon 11.

**À vous.** On a observé `k` succès en `n` essais. Parmi les valeurs de $p$ proposées dans `candidates`,
renvoyez celles dont l'écart à `k / n` ne dépasse pas 1,96 fois l'erreur type.
"""


# %% turn="not_ruled_out"
def _measurements(rng: Random) -> Iterator[tuple[int, int, list[float]]]:
    for _ in range(60):
        n = rng.choice([10, 20, 50, 100])
        yield rng.randint(0, n), n, [i / 10 for i in range(1, 10)]


@function(
    _measurements,
    hints=[
        Text(
            "The standard error is `(p * (1 - p) / n) ** 0.5`, with the supposed `p`. "
            "|| L'erreur type vaut `(p * (1 - p) / n) ** 0.5`, où `p` est la valeur supposée."
        ),
        Text(
            "Keep `p` if `abs(k / n - p) <= 1.96 * error`. "
            "|| Gardez `p` si `abs(k / n - p) <= 1.96 * error`."
        ),
    ],
    wrong=[
        (
            lambda k, n, ps: [p for p in ps if k / n - p <= 1.96 * (p * (1 - p) / n) ** 0.5],
            Text(
                "A measurement can be too low as well as too high: use `abs`. "
                "|| Une mesure peut être trop basse aussi bien que trop haute : utilisez `abs`."
            ),
        ),
        (
            lambda k, n, ps: [
                p for p in ps if abs(k / n - p) <= 1.96 * (k * (n - k) / n**3) ** 0.5
            ],
            Text(
                "Work out the standard error from the supposed `p`, not from `k / n`. "
                "|| Calculez l'erreur type avec la valeur supposée `p`, et non avec `k / n`."
            ),
        ),
    ],
    starter="""
    def not_ruled_out(k, n, candidates):
        kept = []
        for p in candidates:
            error = ...  # the standard error, if the truth is p || l'erreur type, si p est juste
            ...  # keep p if k / n is near enough || garder p si k / n en est assez proche
        return kept
    """,
)
def not_ruled_out(k: int, n: int, candidates: list[float]) -> list[float]:
    kept = []
    for p in candidates:
        error = (p * (1 - p) / n) ** 0.5
        if abs(k / n - p) <= 1.96 * error:
            kept.append(p)
    return kept


# %% [markdown] id="40b0b8"
"""
For 9 fair boards in 20, we try a thousand candidates with `do.not_ruled_out`, which is **your** function once it
passes its check, and keep the two ends. The library solves for them directly.
||
Pour 9 grilles équitables sur 20, essayons un millier de valeurs avec `do.not_ruled_out`, qui désigne **votre** fonction dès
qu'elle passe la vérification, et retenons les deux bornes. La bibliothèque, elle, les calcule directement.
"""


# %% shown id="8f0259"
def plausible(k, n):
    candidates = [i / 1000 for i in range(1001)]
    kept = do.not_ruled_out(k, n, candidates)
    return min(kept), max(kept)


print("Ours: || Notre intervalle :", plausible(9, 20))
print("Library: || Bibliothèque :", xp.proportion(9, 20))

# %% predict="price"
price = number(
    Text(
        "With 20 trials, the interval is about 0.4 wide. How many trials would bring it down "
        "to about 0.1? "
        "|| Avec 20 essais, l'intervalle a une largeur d'environ 0,4. Combien d'essais "
        "faudrait-il pour la ramener à environ 0,1 ?"
    ),
    320,
    Text(
        "The error shrinks as the square root of the number of trials: four times the trials, "
        "half the width. Halving it twice takes 16 times as many. Our first 320 boards give "
        "0.29 to 0.39. "
        "|| L'erreur est inversement proportionnelle à la racine carrée du nombre d'essais : "
        "il faut quatre fois plus d'essais pour diviser la largeur par deux, et seize fois "
        "plus pour la diviser par quatre. Nos 320 premières grilles donnent l'intervalle de "
        "0,29 à 0,39."
    ),
    tolerance=60,
)

# %% [markdown] id="75ffed"
"""
What does "95%" promise? Here are 100 people with 20 boards each. The dashed line is the share over
all their boards, our best stand-in for the truth.
||
Que promet ce « 95 % » ? Voici 100 personnes, avec 20 grilles chacune. Les pointillés marquent la
fréquence sur l'ensemble des grilles, notre meilleure approximation de la vérité.
"""

# %% shown waits id="61fc00"
overall = sum(outcomes) / len(outcomes)
ax = xp.slide(
    xlabel="person || personne",
    ylabel="share of fair boards || part de grilles équitables",
    ylim=(0, 1),
)
for person, k in enumerate(batches, 1):
    e = xp.proportion(k, 20)
    colour, marker = ("blue", "") if overall in e else ("red", "X")
    ax.plot([person] * 2, [e.low, e.high], color=colour, marker=marker, linestyle="-")
ax.axhline(overall, color="black", linestyle="--")
missed = sum(overall not in xp.proportion(k, 20) for k in batches)
ax.set(title=f"Misses: {missed} of 100 || Ratés : {missed} sur 100")
ax.show()

# %% [markdown] id="07013f"
"""
The promise is about the method: in the long run, about one interval in twenty misses, and its owner
cannot tell. The number of red crosses is itself a matter of chance. By the dashed line, a little
over a third of these boards are fair.

That is not quite our opening question, since the game shows the total of mines. A player who counts
them finishes half of the boards. Always say exactly what you measured.
||
La promesse porte sur la méthode : à la longue, environ un intervalle sur vingt rate sa cible, sans
que son auteur puisse le savoir. Le nombre de croix rouges dépend lui-même du hasard. D'après les
pointillés, un peu plus d'un tiers de ces grilles sont équitables.

Ce n'est pas tout à fait la question de départ, car le jeu affiche le nombre de mines. En s'en servant,
on finit la moitié des grilles. Dites toujours ce que vous avez mesuré.
"""

# %% shown waits id="fdca28"
fields = [pz.Minefield.ordinary(8, 8, 13, (4, 4), seed) for seed in range(2000)]
counting = sum(field.is_fair(counter=True) for field in fields)
print("Numbers alone: || Sans le total :", xp.proportion(sum(outcomes), 2000))
print("With the total: || Avec le total :", xp.proportion(counting, 2000))

# %% proof="why_not_never"
why_not_never = proof(
    [
        Text(
            "Suppose that one board in twenty is fair. "
            "|| Supposons qu'une grille sur vingt soit équitable."
        ),
        Text(
            "Each trial then fails with probability 0.95. "
            "|| Chaque essai échoue alors avec une probabilité de 0,95."
        ),
        Text(
            "Being independent, all twenty fail with probability 0.95²⁰, about 0.36. "
            "|| Comme ils sont indépendants, les vingt échouent avec une probabilité de "
            "0,95²⁰, soit environ 0,36."
        ),
        Text(
            "So our result is too likely to rule that supposition out. "
            "|| Notre résultat est donc trop probable pour écarter cette hypothèse."
        ),
    ],
    wrong=[
        (
            Text(
                "Twenty trials must then hold a fair board. "
                "|| Vingt essais donnent alors forcément une grille équitable."
            ),
            Text(
                "They hold one on average, and often none. "
                "|| Ils en donnent une en moyenne, et souvent aucune."
            ),
        )
    ],
    question=Text(
        "None of 20 boards was fair. Why does that not prove that none ever is? "
        "|| Sur 20 grilles, aucune n'est équitable. Pourquoi cela ne prouve-t-il pas "
        "qu'il n'en existe aucune ?"
    ),
    then=Text(
        "A program was right on 20 random tests. Why may it still be wrong on one "
        "input in ten? "
        "|| Un programme a réussi 20 tests tirés au hasard. Pourquoi peut-il quand "
        "même se tromper une fois sur dix ?"
    ),
    in_words=Text(
        "It would then pass all twenty with probability 0.9²⁰, about 0.12. That "
        "happens too often to be ruled out. "
        "|| Il réussirait alors les vingt avec une probabilité de 0,9²⁰, soit environ"
        " 0,12. C'est trop fréquent pour être écarté."
    ),
)

# %% [markdown] id="f1034d"
"""
## 3. A phase transition

Now vary the density and the size. An experiment is only a loop over parameters and seeds.
||
## 3. Une transition de phase

Faisons varier la densité et la taille. Une expérience n'est qu'une boucle sur des paramètres et des
graines.
"""

# %% shown waits id="5599b2"
SEEDS = 100  # 1000 takes about half a minute in all || 1000 demande environ une demi-minute en tout
densities = [0.05, 0.1, 0.125, 0.15, 0.175, 0.2, 0.25, 0.3]

for density in (0.175, 0.2):
    wins = sum(fair(8, density, seed) for seed in range(SEEDS))
    print(density, xp.proportion(wins, SEEDS))

# %% [markdown] id="b2c249"
"""
`xp.run` is that loop, with a progress bar and a record of every trial. Lesson 11 drew the curve for
one size; we draw three.
||
`xp.run` est cette même boucle, avec une barre de progression et la trace de chaque essai. La leçon
11 traçait la courbe pour une seule taille ; en voici trois.
"""

# %% shown waits id="6fa1b2"
boards = xp.run(fair, {"size": [8, 16, 32], "density": densities}, SEEDS)
boards.plot(
    "density",
    by="size",
    legend="side || côté",
    xlabel="density of mines || densité de mines",
    ylabel="share of fair boards || part de grilles équitables",
).show()

# %% [markdown] id="e7f29f"
"""
Nearly always fair, then nearly never, and the larger the board, the earlier and steeper the fall. Such a change
of regime is called a **phase transition**, as when water freezes. A
large board has more places for an undecidable pattern, and one is enough. Let us locate the
crossing of one half: `where` selects trials, and `estimate` gives their interval, from `low` to
`high`.
||
Les grilles sont d'abord presque toutes équitables, puis presque toutes inéquitables ; et plus
 la grille est grande, plus la chute est
précoce et raide. Un tel changement de régime s'appelle une **transition de phase**, par analogie avec l'eau
qui gèle. Une grande grille a plus de chances de contenir un
motif ambigu, et un seul suffit. Encadrons la densité pour laquelle la proportion vaut un demi : `where`
sélectionne des essais, et `estimate` donne leur intervalle, de `low` à `high`.
"""

# %% shown waits id="85cee0"
for size in (8, 16, 32):
    shares = {d: boards.where(size=size, density=d).estimate() for d in densities}
    above = max(d for d in densities if shares[d].low > 0.5)
    below = min(d for d in densities if shares[d].high < 0.5)
    print(f"size {size}: between {above} and {below} || taille {size} : entre {above} et {below}")

# %% [markdown] id="5db37a"
"""
*The core ends here: do exercises 1 and 2.*

## 4. Nonograms, the other way round

Fill each cell of a picture at random, read off its clues, and sweep rows and columns until nothing
changes. `forced` is the line solver of lesson 04. The same lines keep coming back, so we use
`cache`, which makes a function remember its answers.
||
*L'essentiel s'arrête ici : faites les exercices 1 et 2.*

## 4. Les logimages, en sens inverse

Noircissons chaque case au hasard, lisons les indices, puis balayons lignes et colonnes jusqu'à ce
que rien ne change. `forced` est le solveur de rangée de la leçon 04. Les mêmes rangées reviennent
sans cesse : grâce à `cache`, une fonction retient les réponses qu'elle a déjà calculées.
"""

# %% shown id="8d4957"
from functools import cache
from random import Random

from puzzlelib.puzzles.nonogram import Nonogram, forced

settle = cache(forced)


def flipped(lines):
    return ["".join(line) for line in zip(*lines)]


@cache
def clue(line):
    return tuple(len(block) for block in line.split(".") if block)


def clues(picture):
    return tuple(map(clue, picture)), tuple(map(clue, flipped(picture)))


def left_open(rows, columns):
    """The cells that line logic cannot decide. || Les cases que la logique des rangées ne détermine pas."""
    grid, before = ["?" * len(columns)] * len(rows), None
    while grid != before:
        before = grid
        grid = flipped(map(settle, columns, flipped(map(settle, rows, grid))))
    return "".join(grid).count("?")


# %% shown id="f9ae90"
def random_picture(size, density, seed):
    rng = Random(seed)
    return ["".join(".#"[rng.random() < density] for _ in range(size)) for _ in range(size)]


pz.side_by_side(*(Nonogram.from_picture(random_picture(8, d, seed=1)) for d in (0.3, 0.7)))

# %% [markdown] id="0c0ed6"
"""
The left clues hide a picture drawn with 30% of black, the right ones with 70%. Lesson 05 found that
dark pictures are kinder. Let us measure the share of cells that line logic decides, at each density.
||
Les indices de gauche décrivent une image tirée avec 30 % de noir, ceux de droite une image à 70 %. La leçon 05
donnait l'avantage aux images sombres. Mesurons, pour chaque densité, la part des cases que détermine
la logique des rangées.
"""


# %% shown waits id="010172"
def decided(size, density, seed):
    return 1 - left_open(*clues(random_picture(size, density, seed))) / size**2


grid = {"size": [6, 12, 24], "density": [0.2, 0.3, 0.4, 0.45, 0.5, 0.6, 0.7]}
pictures = xp.run(decided, grid, seeds=25)

# %% shown waits id="dcbce3"
pictures.plot(
    "density",
    by="size",
    legend="side || côté",
    xlabel="density of black cells || densité de cases noires",
    ylabel="share of cells decided || part des cases déterminées",
    bounds=(0, 1),
).show()

# %% [markdown] id="1310f9"
"""
Here density helps: the extreme placements of a long block overlap, and each cell found sets off
others. On the largest grid, line logic goes from almost nothing at 40% to almost everything at 60%,
and this transition too sharpens as the grid grows.

### The trap of rare values

This trial returns a number, so the bars are intervals for a *mean*. The usual one is Student's,
`xp.student`: about two standard errors either way. But look at 25 trials on small, dark pictures.
||
Ici, une forte densité facilite la résolution : les positions extrêmes d'un long bloc se recouvrent, et chaque
case trouvée en entraîne d'autres. Sur la plus grande grille, presque rien n'est déterminé à 40 % de noir, et presque
tout à 60 %. Là encore, plus la grille est grande, plus la transition est brutale.

### Le piège des valeurs rares

Cet essai renvoie un nombre : les barres encadrent donc une *moyenne*. L'intervalle usuel est celui de
Student, `xp.student` : environ deux erreurs types de chaque côté. Mais regardez 25 essais sur de petites images sombres.
"""

# %% shown waits id="baa6fe"
print(*(f"{x:.2g}" for x in pictures.where(size=6, density=0.7).values()))

# %% predict="skewed"
skewed = number(
    Text(
        "A hundred people each draw 25 pictures like these, and give Student's 95% interval. "
        "How many miss the true mean? "
        "|| Cent personnes tirent chacune 25 images comme celles-ci, et donnent l'intervalle "
        "de Student à 95 %. Combien ratent la vraie moyenne ?"
    ),
    38,
    Text(
        "Not 5! Most of those who miss drew only 1s: they saw no spread, and announced [1, 1]. "
        "|| Bien plus de 5 ! La plupart d'entre elles n'ont tiré que des 1 : ne voyant aucune "
        "dispersion, elles ont annoncé [1, 1]."
    ),
    tolerance=12,
)

# %% shown waits id="d9c550"
point = {"size": [6], "density": [0.7]}
people = [xp.run(decided, point, range(i, i + 25), progress=False) for i in range(0, 2500, 25)]
truth = sum(sum(person.values()) for person in people) / 2500
print("Misses || Ratés")
print("  student  ", sum(truth not in xp.student(person.values()) for person in people))
print("  estimate ", sum(truth not in person.estimate(bounds=(0, 1)) for person in people))

# %% [markdown] id="c5b6e4"
"""
These values are **skewed**: the mean depends on rare ones, which a small sample misses. So `estimate`,
`xp.mean` and the plots reason like Wilson: they suppose that some unseen trials lie at the `bounds`, and rule out
only what would be too surprising. The bars are wider, and honest. Without bounds they must go by the
sample, and mark a doubtful interval with a `?`.

## 5. Count when you can, sample when you must

There are only 65,536 pictures of 4×4 cells, so try them all, as in lesson 05. This time the census
serves to test our new code. A picture is uniquely solvable when no other has the same clues.
||
Ces valeurs sont **dissymétriques** : la moyenne dépend de cas rares, qui échappent à un petit échantillon.
`estimate`, `xp.mean` et les figures raisonnent donc comme Wilson : ils supposent que des essais non observés atteignent
les bornes (`bounds`), et n'éliminent que ce qui serait trop surprenant. Les barres sont plus larges, mais honnêtes.
Sans bornes, il faut se fier à l'échantillon ; un `?` signale alors un intervalle douteux.

## 5. Compter si possible, échantillonner sinon

Il n'existe que 65 536 images de 4×4 cases : essayons-les toutes, comme dans la leçon 05. Ce
recensement sert cette fois à tester notre nouveau code. Une image est à solution unique quand
aucune autre n'a les mêmes indices.
"""

# %% shown waits id="795407"
from collections import Counter
from itertools import product

lines = ["".join(cells) for cells in product(".#", repeat=4)]
census = Counter(clues(picture) for picture in product(lines, repeat=4))
unique = [puzzle for puzzle, count in census.items() if count == 1]
print("Pictures: || Images :", census.total())
print("One solution: || Solution unique :", len(unique))
print(
    "By line logic: || Par la logique des rangées :",
    sum(left_open(*puzzle) == 0 for puzzle in unique),
)

# %% [markdown] id="8aae8e"
"""
52,362 is the value in the On-Line Encyclopedia of Integer Sequences (A242876), which is a good check
of our code. Line logic finishes 51,234 of them. These counts are exact and need no error bar.

At 5×5 there are 512 times as many pictures. Let us sample, and multiply each share by $2^{25}$. The
Encyclopedia gives 25,309,575 unique pictures. The author of the game *Every 5x5 Nonogram* reports
24,976,511 for line logic.
||
52 362 est bien la valeur donnée par l'Encyclopédie en ligne des suites d'entiers (A242876), ce qui nous
rassure sur notre code. La logique des rangées résout 51 234 de ces images. Ces nombres sont exacts : ils se
passent de barre d'erreur.

En 5×5, il y a 512 fois plus d'images. Échantillonnons, puis multiplions chaque fréquence par $2^{25}$.
L'Encyclopédie donne 25 309 575 images à solution unique. L'auteur du jeu *Every 5x5 Nonogram* en
annonce 24 976 511 pour la logique des rangées.
"""


# %% shown waits id="162458"
def five(seed):
    puzzle = clues(random_picture(5, 0.5, seed))
    by_lines = left_open(*puzzle) == 0
    alone = by_lines or pz.solve(Nonogram(*puzzle)).status == "unique"
    return {"unique": alone, "by_lines": by_lines}


sample = xp.run(five, seeds=30 * SEEDS)
published = {"unique": 25_309_575, "by_lines": 24_976_511}
for name, count in published.items():
    estimate = sample.estimate(name) * 2**25
    print(f"{name:9}{estimate!s:>37}")
    print("  published: ||   publié :", count, "✓" if count in estimate else "✗")

gap = sample.difference("unique", "by_lines") * 2**25
print("Difference: || Écart :", gap, "✓" if 25_309_575 - 24_976_511 in gap else "✗")
print("Trials for ± 30,000: || Essais pour ± 30 000 :", gap.trials_for(30_000))

# %% [markdown] id="04561d"
"""
The first two intervals overlap, so they seem unable to tell the counts apart. But we measured both
things *on the same pictures*, and the interval for their `difference` is far from zero. To compare two methods,
give them the same instances and measure the difference.

## 6. Why we have not used a stopwatch

A time depends on the machine, on its other work, and on what ran before. Here is how many lines the
solver really computes in one trial.
||
Les deux premiers intervalles se chevauchent, et ne semblent pas permettre de distinguer les deux nombres.
Mais nous avons mesuré les deux *sur les mêmes images*, et l'intervalle de l'écart (`difference`) est loin de zéro.
Pour comparer deux méthodes, donnez-leur les mêmes instances et mesurez la différence.

## 6. Pourquoi pas de chronomètre ?

Une durée dépend de la machine, de sa charge, et de ce qui a tourné avant. Comptons les rangées
que le solveur calcule réellement pendant un essai.
"""

# %% shown waits id="a4df96"
settle.cache_clear()
decided(24, 0.6, seed=0)
settle.cache_info().misses

# %% predict="second_run"
second_run = number(
    Text(
        "We run the very same trial again, at once. How many lines does the solver compute "
        "this time? "
        "|| Nous relançons aussitôt le même essai. Combien de rangées le solveur calcule-t-il "
        "cette fois ?"
    ),
    0,
    Text(
        "The cache remembers every answer. Timing the second run would measure the cache, not "
        "the solver. "
        "|| Le cache a retenu toutes les réponses. En chronométrant ce second passage, on "
        "mesurerait le cache, et non le solveur."
    ),
)

# %% [markdown] id="cf9b28"
"""
So report **counts** first: lines solved, boards drawn, nodes visited. `xp.work` gives the library's
own. Costs are skewed and have no upper bound, so give their **median**, which a few huge values cannot move.
||
Donnez donc d'abord des **comptages** : rangées résolues, grilles tirées, nœuds visités. `xp.work` fournit ceux de
la bibliothèque. Un coût est dissymétrique et sans borne : donnez sa **médiane**, insensible à quelques valeurs énormes.
"""


# %% shown waits id="c313a5"
def effort(seed):
    puzzle = Nonogram.from_picture(random_picture(15, 0.35, seed))
    with xp.work() as done:
        pz.solve(puzzle)
    return {"nodes": done.nodes}


costs = xp.run(effort, seeds=40)
print("Median: || Médiane :", costs.median(), "  max:", max(costs.values()))
costs

# %% [markdown] id="c26618"
"""
When you do need seconds:

- time a whole batch with `time.perf_counter()`, since a clock that rounds may read zero for one call;
- start each run with `xp.clear_caches(settle, clue)`, which empties the library's caches too, and keep instance generation outside the stopwatch;
- repeat, alternate the methods that you compare, and name the machine.

`xp.compare` times solvers for you: see [lesson 15](15-tipe-workshop.ipynb).

## 7. Long runs

A trial depends only on its parameters and seed, so trials can run anywhere, in any order. An
**executor** spreads them over processes. A **journal** writes each one to a file as it ends: after
an interruption, the same call carries on. If your code, or any variable or file that it reads, has changed,
the trials are run again, and the old journal is kept aside.
||
S'il vous faut des secondes :

- chronométrez tout un lot avec `time.perf_counter()`, car une horloge qui arrondit peut afficher zéro ;
- avant chaque mesure, appelez `xp.clear_caches(settle, clue)`, qui vide aussi les caches de la bibliothèque, et ne comptez pas la génération des instances ;
- répétez, alternez les méthodes comparées, et précisez la machine.

`xp.compare` chronomètre des solveurs pour vous : voyez la [leçon 15](15-tipe-workshop.ipynb).

## 7. Les longues expériences

Un essai ne dépend que de ses paramètres et de sa graine : il peut tourner n'importe où, dans
n'importe quel ordre. Un **exécuteur** répartit les essais entre des processus. Un **journal** les
enregistre au fur et à mesure : après une interruption, le même appel reprend là où il s'était arrêté.
Si votre code a changé, ou une variable ou un fichier qu'il lit, les essais sont refaits, et l'ancien
journal est mis de côté.
"""

# %% shown waits needs="processes" id="dc7de0"
from tempfile import TemporaryDirectory

grid = {"size": [16], "density": densities}
# Use a real folder to keep the files, and all_cores() for every core. || Prenez un vrai dossier pour garder les fichiers, et all_cores() pour tous les cœurs.
with TemporaryDirectory() as folder, xp.all_cores(2) as executor:
    again = xp.run(fair, grid, 20, executor=executor, journal=f"{folder}/fair.jsonl")
    again.to_csv(f"{folder}/fair.csv")
again.trials == tuple(trial for trial in boards.where(size=16) if trial.seed < 20)

# %% [markdown] id="a07ea8"
"""
The very same results. If you have a cluster of machines run by Dask, pass its
`client.get_executor()`. Starting processes takes a moment, so they pay only on runs of many
seconds.

Last, a trial that raises an exception is recorded, never dropped. Failures are rarely random: here
a tiny budget fails on the boards that take most thought. So there is no estimate until you say what
a failure counts as. Here is what comes of leaving them out, with `None`.
||
Les résultats sont exactement les mêmes. Si vous disposez d'une grappe de machines pilotée par Dask, passez
son `client.get_executor()`. Lancer des processus prend un moment : ils ne sont rentables que pour
de longs calculs.

Enfin, un essai qui lève une exception est enregistré, jamais ignoré. Les échecs sont rarement dus au hasard :
ici, avec un budget minuscule, le solveur échoue sur les grilles qui demandent le plus de réflexion. Il n'y a
donc pas d'estimation tant que vous n'avez pas dit comment compter un échec. Voici ce qui arrive si on les écarte, avec `None`.
"""


# %% shown waits id="0989c7"
def hurried(budget, seed):
    return pz.Minefield.ordinary(8, 8, 13, (4, 4), seed).is_fair(budget=budget)


xp.run(hurried, {"budget": [200]}, seeds=200).failures_as(None)

# %% predict="hidden"
hidden = number(
    Text(
        "With no limit, 36% of these 200 boards are fair. How many fair ones are among the 136 "
        "failures? "
        "|| Sans limite de budget, 36 % de ces 200 grilles sont équitables. Combien y en "
        "a-t-il parmi les 136 échecs ?"
    ),
    12,
    Text(
        "There are 72 in all, and 60 of them are among the 64 trials that finished. The "
        "failures are nearly all unfair boards, so leaving them out turns 36% into 94%. The "
        "interval gives no warning of that. Counting them as `False`, then as `True`, bounds the "
        "truth. "
        "|| Il y en a 72 en tout, dont 60 parmi les 64 essais terminés. Les échecs sont "
        "presque tous des grilles inéquitables : en les écartant, on passe de 36 % à 94 %, et "
        "l'intervalle n'en laisse rien voir. Les compter comme `False`, puis comme `True`, "
        "encadre la vérité."
    ),
    tolerance=3,
)

# %% [markdown] id="650919"
"""
## To remember

- A trial is a function of its parameters and a seed.
- Give every estimate its interval and its number of trials. Four times the trials give half the width.
  An interval covers chance, not bias. Look at the values before you trust a mean.
- Check your code on a case that can be counted exactly.
- Compare on the same instances, prefer counts to seconds, and report failures.

Do the [exercises](../../exercises/en/14-experiments.ipynb), then lead an investigation of your own
in [the workshop](15-tipe-workshop.ipynb).

*Further reading. On Minesweeper's transition: Dempsey and Guinn
[measure it](https://drops.dagstuhl.de/opus/volltexte/2020/12773/), and Louf
[proves one](https://arxiv.org/html/2506.01634v1). On nonograms:
[Foote and Krizanc](https://arxiv.org/html/2507.07283v2).*
||
## À retenir

- Un essai est une fonction de ses paramètres et d'une graine.
- Donnez toujours l'intervalle et le nombre d'essais. Avec quatre fois plus d'essais, l'intervalle est deux
  fois plus étroit. Il tient compte du hasard, mais pas des biais. Regardez les valeurs avant de croire une moyenne.
- Vérifiez votre code sur un cas que l'on sait dénombrer.
- Comparez sur les mêmes instances, préférez les comptages aux secondes, et signalez les échecs.

Faites les [exercices](../../exercises/fr/14-experiments.ipynb), puis menez votre propre enquête dans
[l'atelier TIPE](15-tipe-workshop.ipynb).

*Pour aller plus loin. La transition du démineur : Dempsey et Guinn
[la mesurent](https://drops.dagstuhl.de/opus/volltexte/2020/12773/), Louf
[en démontre une](https://arxiv.org/html/2506.01634v1). Celle des logimages :
[Foote et Krizanc](https://arxiv.org/html/2507.07283v2).*
"""
