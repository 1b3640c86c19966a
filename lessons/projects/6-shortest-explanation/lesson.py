# %% [markdown] id="011290"
"""
# Project 6 · The shortest explanation

`pz.explain` always takes the easiest step, from a list of techniques that was written in advance.
Nothing says that this tells the shortest story, or that the list is the right one.

**The open question:** what is the shortest explanation of a puzzle that a person can still follow? And
could a program discover, by itself, the techniques that are worth learning?

This starter builds on lessons [02](../02-akari-techniques.ipynb), [10](../10-minesweeper-enumeration.ipynb),
[12](../12-one-solver.ipynb) and [14](../14-experiments.ipynb). [The workshop](../15-tipe-workshop.ipynb)
shows how to lead a project.

## A choice at every step

An explanation is a path: its vertices are positions, and its edges are steps. `moves` lists the edges
that leave a position. Here are the smallest and the largest of the first moves in one Akari,
in cells settled.
Which would you show first?
||
# Projet 6 · L'explication la plus courte

`pz.explain` choisit toujours l'étape la plus facile, dans une liste de techniques écrite d'avance. Rien
ne dit que ce cheminement soit le plus court, ni que cette liste soit la bonne.

**La question ouverte :** quelle est la plus courte explication d'une grille qu'un humain puisse encore
suivre ? Et un programme pourrait-il découvrir seul les techniques qui méritent d'être apprises ?

Ce sujet s'appuie sur les leçons [02](../02-akari-techniques.ipynb), [10](../10-minesweeper-enumeration.ipynb),
[12](../12-one-solver.ipynb) et [14](../14-experiments.ipynb). [L'atelier](../15-tipe-workshop.ipynb)
montre comment mener un projet.

## Un choix à chaque étape

Une explication est un chemin : ses sommets sont des positions, et ses arcs des étapes. `moves` énumère
les arcs qui partent d'une position. Voici le plus petit et le plus grand des premiers coups d'un Akari,
en nombre de cases déterminées.
Lequel montreriez-vous d'abord ?
"""

# %% id="536fb9"
from random import Random

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.engine import steps

LEVEL = 2


def moves(position):
    return [s for t in pz.techniques(position.puzzle.kind, LEVEL) for s in steps(t, position)]


def size(step):
    return len(step.placed)


puzzle = pz.generate("akari", 6, 6, level=LEVEL, seed=1)
first = sorted(moves(pz.position(puzzle)), key=size)
pz.side_by_side(pz.picture(puzzle, first[0]), pz.picture(puzzle, first[-1]))

# %% [markdown] id="469ee5"
"""
## A baseline

`tell` walks from the start to the solution, and lets a function choose each step. We try a greedy choice,
the step that settles the most cells, and a random one. The rules check where the walk ends.
||
## Un point de départ

`tell` chemine du départ à la solution, et laisse une fonction choisir chaque étape. Nous essayons un choix
glouton, l'étape qui détermine le plus de cases, et un choix aléatoire. À l'arrivée, on vérifie les règles du jeu.
"""


# %% id="965381"
def tell(puzzle, choose):
    position, story = pz.position(puzzle), []
    while not position.complete:
        story.append(choose(moves(position)))
        position = position.after(story[-1])
    assert pz.check(puzzle, position) == []
    return story


def greedy(candidates):
    return max(candidates, key=size)


def lengths(puzzle, rng):
    return {
        "easiest": len(pz.explain(puzzle).steps),
        "greedy": len(tell(puzzle, greedy)),
        "random": len(tell(puzzle, rng.choice)),
    }


lengths(puzzle, Random(0))

# %% [markdown] id="2e4b0b"
"""
## A first figure

Puzzles differ far more than methods do, so we compare on each puzzle, with the library's explanation as
zero. **Predict** how many steps greed saves on a 9×9 grid.
||
## Une première figure

Les grilles diffèrent bien plus que les méthodes : nous comparons donc grille par grille, en prenant pour
référence l'explication de la bibliothèque. **Votre pronostic :** combien d'étapes le glouton économise-t-il en 9×9 ?
"""

# %% waits id="36eb19"
# 300 seeds take about half a minute. || 300 graines demandent environ une demi-minute.
SEEDS = 24
SIDES = [5, 7, 9]


def trial(side, seed):
    puzzle = pz.generate("akari", side, side, level=LEVEL, seed=seed, progress=False)
    n = lengths(puzzle, Random(f"story {seed}"))
    base = n["easiest"]
    return {"easiest": base, "greedy_extra": n["greedy"] - base, "random_extra": n["random"] - base}


results = xp.run(trial, {"side": SIDES}, SEEDS)
results

# %% waits id="b5a38e"
ax = xp.slide(
    title="Greed saves under one step on average || Le glouton gagne moins d'une étape en moyenne",
    xlabel="side of the grid (cells) || côté de la grille (cases)",
    ylabel="extra steps over pz.explain || étapes de plus que pz.explain",
    xticks=SIDES,
)
results.plot("side", "random_extra", ax=ax, label="random || aléatoire")
results.plot("side", "greedy_extra", ax=ax, label="greedy || glouton")
ax.axhline(0, color="black", linestyle="--")
ax.show()

# %% [markdown] id="c19fae"
"""
Order matters, since a random one takes more steps. Yet greed gains almost nothing. Either the easiest step is
already close to the best, or both methods miss the same short cuts. This figure cannot say which.

## Prospecting for techniques

A new technique could shorten a story more than a new order. Minesweeper is a good place to dig, because
`forced` knows everything that follows. Look for a safe cell or a mine that all the named patterns
miss. Then hide each number that its proof can do without, under a "?": a safe cell that counts nothing.
What remains is a **minimal reason**.
||
L'ordre compte, puisqu'un ordre aléatoire demande plus d'étapes. Pourtant le glouton ne gagne presque rien. Soit l'étape la
plus facile est déjà proche de la meilleure, soit les deux méthodes manquent les mêmes raccourcis. Cette
figure ne permet pas de trancher.

## À la recherche de techniques

Une nouvelle technique pourrait raccourcir l'explication plus qu'un nouvel ordre. Le démineur est un bon terrain
d'exploration, car `forced` connaît toutes les cases certaines. Cherchons une case sûre ou une mine qui échappe à
tous les motifs connus. Cachons ensuite sous un « ? » chaque nombre dont sa preuve peut se passer : la case
reste sûre, mais ne compte plus rien. On obtient
une **raison minimale**.
"""

# %% waits id="2fa244"
from puzzlelib.puzzles.minesweeper import forced

PATTERNS = [
    t for t in pz.techniques("minesweeper") if t.name not in ("sum-of-numbers", "enumeration")
]


def reason(board, cell):
    for number in board.numbers:
        fewer = board.with_clues({number: "?"})
        if cell in forced(fewer):
            board = fewer
    return board


def prospect(seeds):
    for seed in range(seeds):
        field = pz.Minefield.ordinary(5, 5, 6, (0, 0), seed)
        board = field.visible(Random(f"open {seed}").sample(sorted(field.safe_cells), 9))
        reached = pz.explain(board, PATTERNS).position
        missed = [cell for cell in forced(board) if reached[cell] is None]
        if missed:
            yield reason(board, missed[0]), missed[0]


finds = sorted(prospect(200), key=lambda find: len(find[0].numbers))
print(f"{len(finds)} finds in 200 boards || {len(finds)} trouvailles sur 200 grilles")
pz.side_by_side(*(pz.picture(board, highlight=[cell]) for board, cell in finds[:3]))

# %% [markdown] id="e8f4b5"
"""
Each outlined cell is forced. Mine or safe? Write the argument in a
sentence. If the same sentence serves twice, you may have a technique. We left the sum of numbers out of
`PATTERNS`: once you have found it again, put it back, and see what still escapes.

## Milestones

1. ★ Change the cost: count the cells that a reader must look at, `len(step.because)`, or weigh each step by
   its level. Does the ranking of the methods hold?
2. ★ Give `moves` the techniques of level 4, on the same puzzles. How much shorter does the story get, and
   how much harder?
3. ★★ Find the true shortest path on small grids, by breadth-first search: positions can go in a set. Then
   find a lower bound on the steps that remain, and explore the most promising positions first (the A* algorithm). How far off was greed?
4. ★★ Group the finds that match after a shift, a rotation or a reflection. Prove the commonest, write it
   as a technique, and run `pz.audit` on it.
5. ★★★ Does knowing more cells ever lengthen the shortest explanation? Prove that it cannot, or find the
   technique that is to blame. Then build puzzles on which greed is as bad as you can make it.
6. **Open.** A technique costs something to learn, and saves something at each use. Let a program choose
   the toolbox that minimises the total, over many puzzles. Does it find the [atlas](../atlas.ipynb) again?

## Pitfalls

- **One step can explain anything**: "try every case". Length means nothing until you fix what a step may be.
- **Some steps hide others.** A `suppose` carries a whole chain in `substeps`. Count them.
- **Minimal is not minimum**, as in [project 3](3-fewest-clues.ipynb). `reason` depends on the order in which it hides the numbers.
- **A pattern includes its surroundings.** Edges and "?" cells are premises, just as the numbers are.
- **Our boards are opened at random**, as no real game is. Measure how useful a pattern is on real games.
- **The generator knows the toolbox**: it made these Akari to be solved by it. Try puzzles from elsewhere.
- **Shorter may not be clearer.** Only readers can tell you that.

## Sources

Their abstracts were consulted for this page. Read the papers before you cite them.

- J. Espasa, I. Gent, R. Hoffmann, C. Jefferson, A. Lynch, A. Salamon and M. McIlree, [*Using Small MUSes to
  Explain How to Solve Pen and Paper Puzzles*](https://arxiv.org/abs/2104.15040). A MUS, or minimal
  unsatisfiable set, is our minimal reason in the language of SAT. Their program finds small ones by a
  randomised search, and is compared with guides written by people.
- B. Bogaerts, E. Gamba and T. Guns, *A framework for step-wise explaining how to solve constraint
  satisfaction problems*. Gives each step a cost, builds the sequence step by step, and explains a hard step
  by a nested sequence.
- [PySAT](https://github.com/pysathq/pysat), the SAT toolkit of [lesson 13](../13-sat-and-hardness.ipynb). Its
  README names the extraction of a MUS among its uses.
||
Chaque case encadrée est forcée. Mine ou case sûre ? Rédigez
l'argument en une phrase. Si la même phrase sert deux fois, vous tenez peut-être une technique. Nous avons écarté
de `PATTERNS` la somme de nombres : quand vous l'aurez retrouvée, remettez-la, et voyez ce qui résiste encore.

## Jalons

1. ★ Changez de coût : comptez les cases que le lecteur doit regarder, `len(step.because)`, ou pondérez chaque
   étape par son niveau. Le classement des méthodes tient-il ?
2. ★ Donnez à `moves` les techniques de niveau 4, sur les mêmes grilles. De combien l'explication raccourcit-elle, et
   à quel point se complique-t-elle ?
3. ★★ Trouvez le vrai plus court chemin sur de petites grilles, par un parcours en largeur : on peut ranger les positions
   dans un ensemble. Minorez ensuite le nombre d'étapes restantes, et explorez d'abord
   les positions les plus prometteuses (algorithme A*). Le glouton
   était-il loin du compte ?
4. ★★ Regroupez les trouvailles égales à translation, rotation ou symétrie près. Démontrez la plus fréquente,
   faites-en une technique, et soumettez-la à `pz.audit`.
5. ★★★ Connaître plus de cases peut-il allonger la plus courte explication ? Prouvez que non, ou trouvez la
   technique fautive. Construisez ensuite des grilles où le glouton est aussi mauvais que possible.
6. **Ouvert.** Une technique coûte un effort d'apprentissage, et rapporte à chaque emploi. Faites choisir à un programme la
   boîte à outils qui minimise le total, sur de nombreuses grilles. Retrouve-t-il l'[atlas](../atlas.ipynb) ?

## Pièges

- **Une seule étape peut tout expliquer** : « essayez tous les cas ». La longueur n'a de sens qu'une fois fixé
  ce qu'est une étape.
- **Certaines étapes en cachent d'autres.** Un `suppose` porte toute une chaîne dans `substeps`. Comptez-la.
- **Minimal n'est pas minimum**, comme au [projet 3](3-fewest-clues.ipynb). `reason` dépend de l'ordre dans lequel elle cache les nombres.
- **Un motif comprend son entourage.** Les bords et les cases « ? » sont des prémisses, comme les nombres.
- **Nos grilles de démineur sont ouvertes au hasard**, contrairement à une vraie partie. Mesurez l'utilité
  d'un motif sur de vraies parties.
- **Le générateur connaît la boîte à outils** : il a fait ces Akari pour elle. Essayez des grilles d'une autre provenance.
- **Plus court n'est pas forcément plus clair.** Seuls des lecteurs pourront vous le dire.

## Sources

Leurs résumés ont été consultés pour cette page. Lisez les articles avant de les citer.

- J. Espasa, I. Gent, R. Hoffmann, C. Jefferson, A. Lynch, A. Salamon et M. McIlree, [*Using Small MUSes to
  Explain How to Solve Pen and Paper Puzzles*](https://arxiv.org/abs/2104.15040). Un MUS, ou ensemble
  insatisfiable minimal, est notre raison minimale dans le langage de SAT. Leur programme en trouve de petits
  par une recherche aléatoire, et il est comparé à des guides écrits par des humains.
- B. Bogaerts, E. Gamba et T. Guns, *A framework for step-wise explaining how to solve constraint
  satisfaction problems*. Cet article donne un coût à chaque étape, construit la suite pas à pas, et explique une étape
  difficile par une suite imbriquée.
- [PySAT](https://github.com/pysathq/pysat), la bibliothèque SAT de la [leçon 13](../13-sat-and-hardness.ipynb).
  Son README cite l'extraction de MUS parmi ses usages.
"""
