# %% [markdown] id="cb8f91"
"""
# Project 4 · Hard nonograms

Two pictures of the same size can make a puzzle that falls in a minute, and one that cannot be finished
at all. Sometimes they differ by a single pixel.

**The open question:** what, in a picture, makes its nonogram hard? And how few pixels
must you change to make it fair?

This starter builds on lessons [04](../04-nonogram-line-solver.ipynb), [05](../05-nonogram-beyond-lines.ipynb)
and [14](../14-experiments.ipynb). [The workshop](../15-tipe-workshop.ipynb) shows how to lead a project.

## A measure of hardness

A puzzle is **fair** if it has one solution. We will ask for a little more: that line logic alone finds
it. A **round** deduces all it can in every row, then in every column. Counting rounds gives a first
measure of hardness. Below are the easiest and the hardest of some random pictures, among those that
line logic finishes. Each cell shows the round that decides it.
||
# Projet 4 · Les logimages difficiles

Deux dessins de même taille peuvent donner une grille qui tombe en une minute, et une autre qu'on ne
peut pas finir. Ils ne diffèrent parfois que d'un pixel.

**La question ouverte :** qu'est-ce qui, dans un dessin, rend son logimage difficile ? Et combien de pixels
faut-il changer, au minimum, pour qu'il soit bien posé ?

Ce sujet s'appuie sur les leçons [04](../04-nonogram-line-solver.ipynb), [05](../05-nonogram-beyond-lines.ipynb)
et [14](../14-experiments.ipynb). [L'atelier](../15-tipe-workshop.ipynb) montre comment mener un projet.

## Une mesure de la difficulté

Une grille est **bien posée** si elle a une seule solution. Nous demanderons un peu plus : que la
logique des rangées suffise à la trouver. Un **tour** déduit tout ce qu'il peut dans chaque ligne, puis
dans chaque colonne. Compter les tours donne une première mesure de la difficulté. Voici le plus facile
et le plus dur de quelques dessins aléatoires, parmi ceux que cette logique termine. Chaque case
indique le tour où elle est déterminée.
"""

# %% id="1d6715"
from functools import lru_cache
from random import Random

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, forced

settle, clue = lru_cache(100_000)(forced), lru_cache(100_000)(clue_of)


def noise(side, density, rng):
    return ["".join(".#"[rng.random() < density] for _ in range(side)) for _ in range(side)]


def transposed(lines):
    return ["".join(line) for line in zip(*lines)]


def sweep(picture):
    """The grid after each round, from blank to stable. || La grille vierge, puis après chaque tour."""
    rows, columns = list(map(clue, picture)), list(map(clue, transposed(picture)))
    grids = [["?" * len(columns)] * len(rows)]
    while True:
        grid = transposed(map(settle, columns, transposed(map(settle, rows, grids[-1]))))
        if grid == grids[-1]:
            return grids
        grids.append(grid)


def doubtful(picture):
    last = sweep(picture)[-1]
    return [(r, c) for r, row in enumerate(last) for c, symbol in enumerate(row) if symbol == "?"]


def show(picture, **options):
    return pz.picture(pz.position(Nonogram.from_picture(picture), "\n".join(picture)), **options)


def timeline(picture):
    puzzle, grids = Nonogram.from_picture(picture), sweep(picture)
    rounds = {(r, c): sum(grid[r][c] == "?" for grid in grids) for r, c in puzzle.cells}
    return pz.picture(puzzle, labels=rounds)


pictures = [noise(8, 0.5, Random(seed)) for seed in range(100)]
ranked = sorted((p for p in pictures if not doubtful(p)), key=lambda p: len(sweep(p)))
pz.side_by_side(timeline(ranked[0]), timeline(ranked[-1]))

# %% [markdown] id="30fe49"
"""
Does the harder one *feel* hard? Play it, and note where you slow down.
||
Le plus dur vous *semble*-t-il dur ? Jouez-le, et notez où vous ralentissez.
"""

# %% id="2a2ee5"
pz.play(Nonogram.from_picture(ranked[-1]), name="hardest")

# %% [markdown] id="38dec5"
"""
## A baseline

When line logic stalls, blacken a white pixel in the doubtful area. `retouch` tries a few, and keeps the
one that leaves the least doubt. It always ends: at worst, the whole picture turns black.
||
## Un point de départ

Quand la logique des rangées se bloque, noircissons un pixel blanc de la zone douteuse. `retouch` en
essaie quelques-uns, et garde celui qui laisse le moins de doute. Elle termine toujours : au pire, tout le
dessin devient noir.
"""


# %% id="edbdee"
def blackened(picture, cell):
    r, c = cell
    return [*picture[:r], picture[r][:c] + "#" + picture[r][c + 1 :], *picture[r + 1 :]]


def retouch(picture, tries, rng):
    """A fair picture, and the pixels changed. || Un dessin bien posé, et les pixels modifiés."""
    changed = []
    while cells := doubtful(picture):
        white = [(r, c) for r, c in cells if picture[r][c] == "."]
        candidates = rng.sample(white, min(tries, len(white)))
        changed.append(min(candidates, key=lambda cell: len(doubtful(blackened(picture, cell)))))
        picture = blackened(picture, changed[-1])
    return picture, changed


before = noise(8, 0.35, Random(1))
after, changed = retouch(before, 8, Random(0))
pz.side_by_side(
    show(before, highlight=doubtful(before), caption="in doubt || zone douteuse"),
    show(after, highlight=changed, caption="retouched || pixels retouchés"),
)

# %% [markdown] id="531799"
"""
## A first figure

We retouch the same pictures twice: blindly, with one try for each pixel, and with eight. The library's
solver checks that every result is fair. **Predict:** does a pale picture need more changes than a dark
one? Which takes more rounds, once it is fair?
||
## Une première figure

Nous retouchons deux fois les mêmes dessins : à l'aveugle, avec un essai par pixel, puis avec huit. Le
solveur de la bibliothèque vérifie que chaque résultat est bien posé. **Votre pronostic :** un dessin clair
demande-t-il plus de retouches qu'un dessin sombre ? Lequel prend le plus de tours, une fois bien posé ?
"""

# %% waits id="fc8443"
SIDE = 8  # 14 takes about ten seconds || 14 demande une dizaine de secondes
SEEDS, DENSITIES = 40, [0.2, 0.3, 0.4, 0.5, 0.6]


def trial(side, density, seed):
    rng = Random(seed)
    picture = noise(side, density, rng)
    (first, blind), (second, greedy) = retouch(picture, 1, rng), retouch(picture, 8, rng)
    assert all(pz.solve(Nonogram.from_picture(p)).status == "unique" for p in (first, second))
    return {"blind": len(blind), "greedy": len(greedy), "rounds": len(sweep(second)) - 1}


results = xp.run(trial, {"side": [SIDE], "density": DENSITIES}, SEEDS)
results

# %% waits id="c71180"
ax = xp.slide(
    title="Pale pictures need the most retouching || Les dessins clairs sont les plus retouchés",
    xlabel="density before retouching || densité avant retouche",
    ylabel="pixels changed || pixels modifiés",
    xticks=DENSITIES,
)
results.plot("density", "blind", ax=ax, label="1 try || 1 essai")
results.plot("density", "greedy", ax=ax, label="best of 8 || meilleur de 8")
ax.show()

# %% [markdown] id="b2c617"
"""
The paler the picture, the more changes it needs. The rounds, in the table, are less simple: dark pictures
are quick, but the palest do not seem to be the slowest. Is there a peak?

On pale pictures, a little care saves over a third of the changes, so the blind curve measured our method
as well as the pictures. The same may be true of
the other: both are only **upper bounds**. And density cannot be the whole story, since the two puzzles at
the top were drawn with the same one.

## Milestones

1. ★ At a fixed number of black pixels, what predicts the rounds: the number of blocks, the longest
   block, the cells found in round 1? Test your best predictor on fresh seeds.
2. ★ Compare the rounds with `pz.explain(puzzle).level`, on noise and on the drawings in
   `puzzlelib.puzzles.nonogram.PICTURES`. Do the two measures rank puzzles alike?
3. ★★ Allow whitening too. On 5×5 pictures, find the true minimum by trying every change of one pixel,
   then of two. How often is `retouch` optimal? Does the best pixel ever lie outside the doubtful area?
4. ★★ Hunt for the slowest puzzle: flip a pixel, and keep the change if line logic still finishes, in at
   least as many rounds. How does your record grow with the side? Can you see a construction in it?
5. ★★★ Prove a lower bound. Build a family of *n*×*n* pictures that need a number of changes proportional
   to *n*², or show that there is none.
6. **Open.** Given a drawing and a target hardness, find the nearest fair picture of that hardness.
   Or time some players, and find a measure that predicts their times better than size and density do.

## Pitfalls

- **Stuck is not ambiguous.** A fair puzzle may resist line logic, so fairness alone may cost fewer pixels.
  Say which goal you mean.
- **Rounds depend on the solver.** Start with the columns, and the count can change. A stuck puzzle may stop
  after very few rounds: that does not make it easy.
- **Retouching changes the sample.** Our pictures end darker than they began, and those that needed no
  change are not typical either.
- **A pixel changes two clues**, and can create doubt far away. Sweep again from a blank grid.
- **Noise is not a drawing**, and pixels are not equal: one in an eye shows more than three in a bush.

## Sources

Their abstracts or openings were consulted for this page. Read them in full before you cite them.

- K. J. Batenburg, S. Henstra, W. Kosters and W. J. Palenstijn, *Constructing Simple Nonograms of Varying
  Difficulty*. Measures hardness by steps of local reasoning, constructs the asymptotically hardest puzzles,
  and makes puzzles that resemble a grey image. Try milestone 4 before you read it.
- A. Foote and D. Krizanc, [*Nonogram: Complexity of Inference and Phase Transition
  Behavior*](https://arxiv.org/html/2507.07283v2), 2025. In their experiments, density largely sets the
  difficulty of inference.
- J. Wolter, [*Survey of Paint-by-Number Puzzle Solvers*](https://webpbn.com/survey/). Compares programs on
  sample puzzles and random ones: hardness for a machine.
||
Plus le dessin est clair, plus il demande de retouches. Pour les tours, dans le tableau, c'est moins simple :
les dessins sombres vont vite, mais les plus clairs ne semblent pas être les plus lents. Y a-t-il un pic ?

Sur les dessins clairs, un peu de soin évite plus du tiers des retouches : la courbe à l'aveugle mesurait
donc notre méthode, en plus des dessins. C'est peut-être vrai de l'autre aussi : toutes deux ne sont que des **majorants**. Et la densité
n'explique pas tout, puisque les deux grilles du début ont été tirées avec la même.

## Jalons

1. ★ À nombre de pixels noirs fixé, qu'est-ce qui prédit le nombre de tours : le nombre de blocs, le plus
   long bloc, les cases trouvées au premier tour ? Testez votre meilleur critère sur de nouvelles graines.
2. ★ Comparez les tours à `pz.explain(puzzle).level`, sur du bruit et sur les dessins de
   `puzzlelib.puzzles.nonogram.PICTURES`. Les deux mesures classent-elles les grilles de la même façon ?
3. ★★ Autorisez aussi à blanchir. En 5×5, trouvez le vrai minimum en essayant tous les changements d'un
   pixel, puis de deux. À quelle fréquence `retouch` est-elle optimale ? Le meilleur pixel est-il parfois
   hors de la zone douteuse ?
4. ★★ Cherchez la grille la plus lente : inversez un pixel, et gardez le changement si la logique des
   rangées termine encore, en au moins autant de tours. Comment votre record croît-il avec le côté ? Y
   voyez-vous une construction ?
5. ★★★ Démontrez une minoration. Construisez une famille de dessins *n*×*n* qui exigent un nombre de
   retouches proportionnel à *n*², ou montrez qu'il n'en existe pas.
6. **Ouvert.** Étant donné un dessin et une difficulté visée, trouvez le dessin bien posé le plus proche qui
   ait cette difficulté. Ou chronométrez des joueurs, et trouvez une mesure qui prédise leurs temps mieux
   que la taille et la densité.

## Pièges

- **Bloquée ne veut pas dire ambiguë.** Une grille bien posée peut résister à la logique des rangées : la seule unicité
  peut donc coûter moins de pixels. Dites quel but vous visez.
- **Les tours dépendent du solveur.** Commencez par les colonnes, et le compte peut changer. Une grille
  bloquée s'arrête parfois en très peu de tours : elle n'est pas facile pour autant.
- **Retoucher modifie l'échantillon.** Nos dessins finissent plus sombres qu'au départ, et ceux qui n'ont
  demandé aucune retouche ne sont pas typiques non plus.
- **Un pixel change deux indices**, et peut semer le doute loin de lui. Repartez d'une grille vierge.
- **Le bruit n'est pas un dessin**, et les pixels ne se valent pas : un seul dans un œil se voit plus que
  trois dans un buisson.

## Sources

Leur résumé ou leur début a été consulté pour cette page. Lisez-les en entier avant de les citer.

- K. J. Batenburg, S. Henstra, W. Kosters et W. J. Palenstijn, *Constructing Simple Nonograms of Varying
  Difficulty*. Cet article mesure la difficulté en étapes de raisonnement local, construit les grilles asymptotiquement
  les plus dures, et fabrique des grilles qui ressemblent à une image en niveaux de gris. Tentez le jalon 4
  avant de le lire.
- A. Foote et D. Krizanc, [*Nonogram: Complexity of Inference and Phase Transition
  Behavior*](https://arxiv.org/html/2507.07283v2), 2025. Dans leurs expériences, la densité détermine en
  grande partie la difficulté de l'inférence.
- J. Wolter, [*Survey of Paint-by-Number Puzzle Solvers*](https://webpbn.com/survey/). Cette étude compare des programmes
  sur des grilles choisies et des grilles aléatoires : la difficulté pour une machine.
"""
