# %% [markdown] id="b61fd7"
"""
# 12. One solver for every puzzle

You have met four puzzles and dozens of techniques. Today you will see that they are one problem,
and solve it with one short program. Then you will teach the library a technique of your own, and
a puzzle that it has never seen.

This lesson builds on the fixed point of [lesson 02](02-akari-techniques.ipynb) and the
enumerations of lessons [04](04-nonogram-line-solver.ipynb) and
[10](10-minesweeper-enumeration.ipynb). You need dictionaries and sets, and recursion from section 3 on.

**30-minute core:** sections 1 and 2, then exercises 1 and 4.
||
# 12. Un seul solveur pour tous les jeux

Vous avez rencontré quatre jeux et des dizaines de techniques. Vous allez voir qu'il s'agit d'un
seul et même problème, et le résoudre avec un seul petit programme. Puis vous apprendrez à la
bibliothèque une technique de votre cru, et un jeu qu'elle n'a jamais vu.

Cette leçon s'appuie sur le point fixe de la [leçon 02](02-akari-techniques.ipynb) et sur les
énumérations des leçons [04](04-nonogram-line-solver.ipynb) et
[10](10-minesweeper-enumeration.ipynb). Vous aurez besoin des dictionnaires, des ensembles et, à partir
de la section 3, de la récursivité.

**L'essentiel en 30 minutes :** sections 1 et 2, puis exercices 1 et 4.
"""

# %% id="ab95a3"
from itertools import groupby, product

import puzzlelib as pz
from puzzlelib.course.activities import act12 as do
from puzzlelib.course.figures.search import search_tree

# %% hidden
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, number, proof
from puzzlelib.course.exercises import function
from puzzlelib.model import Text


def _three() -> Any:
    return pz.parse("akari\n.....\n.2.1.\n.....\n.1.0.\n.....")


# %% [markdown] id="fec393"
"""
## 1. The same puzzle in disguise

Make two or three moves in each of these grids. As you play, listen to yourself: what do you say about a number in
the first, and about a number in the second? That one is a still Minesweeper, as in lesson 09:
**Mine** plants a flag, and **Safe** ticks a cell.
||
## 1. Le même jeu sous plusieurs déguisements

Jouez deux ou trois coups dans chacune de ces grilles. Que vous dites-vous devant un nombre
de la première, et devant un nombre de la seconde ? Celle-ci est une grille figée de démineur, comme à la
leçon 09 : **Mine** plante un drapeau, et **Case sûre** coche une case.
"""

# %% id="6954ae"
akari = pz.parse("akari\n..#..\n#....\n1...1\n....2\n..#..")
pz.play(akari, name="12-akari")

# %% id="943dcd"
mines = pz.parse("minesweeper\n.101.\n2.2..\n...1.\n.....\n2.21.")
pz.play(mines, name="12-mines")

# %% [markdown] id="bde9e9"
"""
Probably the same thing: "this one has all it needs, so the other cells are empty". Take away the
bulbs and the mines, and three ingredients remain:

- **variables**, the things to decide: here, the cells;
- for each variable a **domain**, the set of values that it may still take;
- **constraints**: each watches a few variables, its **scope**, and accepts only some combinations.

Finding values that every constraint accepts is a **constraint satisfaction problem**.

| puzzle | domain | one constraint for each… | which asks that… |
|---|---|---|---|
| Minesweeper | {0, 1} | number | its neighbours add up to it |
| Akari | {0, 1} | number | its neighbours add up to it |
| | | corridor | its cells add up to 1 at most |
| | | white cell | the cells that could light it add up to 1 at least |
| nonogram | {0, 1} | line | its blocks match the clue |

Let us write a constraint as a pair: its scope, and a function that says yes or no to a tuple of
values. `lambda values: ...` makes such a function without naming it. Minesweeper needs nothing but sums.
||
Sans doute la même chose : « celui-ci a son compte, donc les autres cases sont vides ». Si l'on oublie les
ampoules et les mines, il reste trois ingrédients :

- des **variables**, ce qu'il faut décider : ici, les cases ;
- pour chaque variable un **domaine**, l'ensemble des valeurs qu'elle peut encore prendre ;
- des **contraintes** : chacune concerne quelques variables, qui forment sa **portée** (rien à voir avec celle
  d'un bloc), et n'accepte que certaines combinaisons de leurs valeurs.

Trouver des valeurs qui conviennent à toutes les contraintes, c'est résoudre un **problème de
satisfaction de contraintes**.

| jeu | domaine | une contrainte par… | qui exige que… |
|---|---|---|---|
| démineur | {0, 1} | nombre | ses voisines aient ce nombre pour somme |
| Akari | {0, 1} | nombre | ses voisines aient ce nombre pour somme |
| | | couloir | ses cases aient une somme d'au plus 1 |
| | | case blanche | les cases qui peuvent l'éclairer aient une somme d'au moins 1 |
| logimage | {0, 1} | ligne ou colonne | ses blocs soient ceux de l'indice |

Représentons une contrainte par un couple : sa portée, et une fonction qui accepte ou refuse un
tuple de valeurs. `lambda values: ...` crée une telle fonction sans la nommer. Pour le démineur, des sommes suffisent.
"""


# %% shown id="74ba0c"
def between(low, high, scope):
    return list(scope), lambda values: low <= sum(values) <= high


def minesweeper_constraints(p):
    return [between(n, n, p.around(cell)) for cell, n in p.numbers.items()]


# %% [markdown] id="176018"
"""
<screen>The folded cell below does the same</screen><paper>Some code that is not printed here does the same</paper> for the other rows of the table. It also defines `start`, which gives
each cell its first domain. <screen>You can go on without reading it.</screen>
||
<screen>La cellule repliée ci-dessous traduit</screen><paper>Une fonction qui n'est pas imprimée ici traduit</paper> de même les autres lignes du tableau. Elle définit aussi `start`, qui
donne à chaque case son domaine de départ. <screen>Vous pouvez continuer sans la lire.</screen>
"""


# %% id="eadd45"
def akari_constraints(p):
    # each corridor, once || chaque couloir, une seule fois
    corridors = dict.fromkeys(way for cell in p.white for way in p.corridors[cell])
    return (
        [between(n, n, p.neighbours(wall)) for wall, n in p.numbers.items()]
        + [between(0, 1, way.cells) for way in corridors]
        + [between(1, len(p.white), [cell, *p.sight(cell)]) for cell in p.white]
    )


def blocks(clue, scope):
    return scope, lambda values: clue == tuple(len(list(run)) for v, run in groupby(values) if v)


def nonogram_constraints(p):
    return [blocks(clue, cells) for clue, cells in zip(p.line_clues, p.line_cells)]


def start(p, values=(0, 1)):
    """The domain of each cell, before any thought. || Le domaine de chaque case, au départ."""
    givens = p.givens()
    return {cell: {givens[cell]} if cell in givens else set(values) for cell in p.cells}


# %% [markdown] id="5c95c4"
"""
From here on, the program will not know which game it is playing.

## 2. Propagation

What can one constraint tell us, all by itself?
||
À partir d'ici, le programme ignore à quel jeu il joue.

## 2. La propagation

Que peut nous apprendre une contrainte, à elle seule ?
"""

# %% predict="left"
left = number(
    Text(
        "The variables a, b and c each have the domain 1, 2, 3: nine values in all. A "
        "constraint says that a + b + c = 8. How many of the nine can still be used? "
        "|| Les variables a, b et c ont chacune pour domaine 1, 2, 3, soit neuf valeurs en "
        "tout. Une contrainte impose a + b + c = 8. Combien de ces neuf valeurs peuvent encore "
        "servir ?"
    ),
    6,
    Text(
        "Only 2 + 3 + 3, 3 + 2 + 3 and 3 + 3 + 2 make 8. None uses a 1, so each domain keeps 2 "
        "and 3. No variable is decided, yet we have learnt something. "
        "|| Seules les sommes 2 + 3 + 3, 3 + 2 + 3 et 3 + 3 + 2 valent 8. Aucune n'utilise de "
        "1 : chaque domaine garde donc 2 et 3. Aucune variable n'est fixée, et pourtant nous "
        "avons progressé."
    ),
)

# %% [markdown] id="94ff02"
"""
The method is always the same. List the combinations that the domains allow, and keep those that the
constraint accepts. A value that appears in none of them is in no solution, so it leaves its domain.

**Your turn.** `product(*domains)` lists the combinations, and `accepts(values)` judges one. If it accepts a
sum of 1, `surviving([{0, 1}, {0, 2}], accepts)` should return `[{1}, {0}]`.
||
La méthode est toujours la même. On énumère les combinaisons que les domaines autorisent, et on garde
celles que la contrainte accepte. Une valeur qui ne figure dans aucune d'elles n'appartient à aucune solution :
on la retire de son domaine.

**À vous.** `product(*domains)` énumère les combinaisons, et `accepts(values)` dit si l'une d'elles convient. Si la
somme doit valoir 1, `surviving([{0, 1}, {0, 2}], accepts)` renvoie `[{1}, {0}]`.
"""


# %% turn="surviving" id="surviving-2"
class _Sum:
    def __init__(self, total: int) -> None:
        self.total = total

    def __call__(self, values: tuple[int, ...]) -> bool:
        return sum(values) == self.total

    def __repr__(self) -> str:
        return f"lambda values: sum(values) == {self.total}"


def _sums(rng: Random) -> Iterator[tuple[list[set[int]], _Sum]]:
    for _ in range(60):
        domains = [set(rng.sample(range(5), rng.randint(1, 3))) for _ in range(rng.randint(1, 4))]
        yield domains, _Sum(sum(rng.choice(sorted(domain)) for domain in domains))
    yield [{0, 1}, {0, 1}], _Sum(3)
    yield [{0, 1}, set()], _Sum(1)


@function(
    _sums,
    hints=[
        Text(
            "Keep the tuples of `product(*domains)` for which `accepts(values)` is true. "
            "|| Gardez les tuples de `product(*domains)` que `accepts(values)` accepte."
        ),
        Text(
            "Variable number `i` keeps `set(values[i] for values in kept)`. "
            "|| La variable numéro `i` garde `set(values[i] for values in kept)`."
        ),
    ],
    wrong=[
        (
            lambda domains, accepts: domains,
            Text(
                "Nothing was removed. A value stays only if an accepted combination uses it. "
                "|| Rien n'a été retiré. Une valeur ne reste que si une combinaison acceptée "
                "l'utilise."
            ),
        ),
        (
            lambda domains, accepts: [set(v) for v in zip(*filter(accepts, product(*domains)))],
            Text(
                "When no combination is accepted, each variable still gets a set: an empty "
                "one. "
                "|| Quand aucune combinaison ne convient, chaque variable reçoit quand même "
                "un ensemble : l'ensemble vide."
            ),
        ),
        (
            lambda domains, accepts: [v for v in product(*domains) if accepts(v)],
            Text(
                "These are the accepted combinations. Now gather, for each variable, the "
                "values that it takes in them. "
                "|| Ce sont les combinaisons acceptées. Rassemblez maintenant, pour chaque "
                "variable, les valeurs qu'elle y prend."
            ),
        ),
    ],
    starter="""
    def surviving(domains, accepts):
        kept = ...  # the combinations that are accepted || les combinaisons acceptées
        return ...  # one set of values for each variable || un ensemble de valeurs par variable
    """,
)
def surviving(domains: list[set[int]], accepts: Callable[..., bool]) -> list[set[int]]:
    kept = [values for values in product(*domains) if accepts(values)]
    return [{values[i] for values in kept} for i in range(len(domains))]


# %% [markdown] id="b1be27"
"""
`do.surviving` is **your** function as soon as it passes its check; until then, the course's stands in.
||
`do.surviving` désigne **votre** fonction dès qu'elle passe la vérification ; d'ici là, celle du cours la remplace.
"""


# %% shown id="13f54b"
def revise(constraint, domains):
    """The domains of its scope, narrowed by one constraint. || Les domaines de sa portée, réduits."""
    scope, accepts = constraint
    return dict(zip(scope, do.surviving([domains[cell] for cell in scope], accepts)))


narrowed = revise(between(1, 1, "abc"), {"a": {1}, "b": {0, 1}, "c": {0, 1}})
print("If a + b + c = 1 and a = 1, what is left is: || Si a + b + c = 1 et a = 1, il reste :")
print(*(f"{name} ∈ {values}" for name, values in narrowed.items()), sep=", ")

# %% [markdown] id="71b200"
"""
You have written this before. On a nonogram line, `revise` is the enumeration of lesson 04. On a
Minesweeper number, it is both local rules at once.

A smaller domain may give another constraint something to say, so we go round again, until a whole
round changes nothing. This is **propagation**. It must end, since domains only shrink. If a domain
becomes empty, there is no solution.
||
Vous avez déjà écrit cela. Sur une rangée de logimage, `revise` est l'énumération de la leçon 04.
Sur un nombre du démineur, ce sont les deux règles locales à la fois.

La réduction d'un domaine peut permettre à une autre contrainte de conclure : on refait donc un tour, jusqu'à ce qu'un
tour entier ne change plus rien. C'est la **propagation**. Elle finit toujours par s'arrêter, car les domaines ne font
que diminuer. Si l'un d'eux devient vide, il n'y a pas de solution.
"""


# %% shown id="1f9dbc"
def propagate(constraints, domains):
    """The fixed point, or None if a domain empties. || Le point fixe, ou None si un domaine se vide."""
    while True:
        before, domains = domains, dict(domains)
        for constraint in constraints:
            domains.update(revise(constraint, domains))
        if not all(domains.values()):
            return None
        if domains == before:
            return domains


# %% id="74df75"
def as_position(p, domains):
    return pz.position(
        p, {cell: min(values) for cell, values in domains.items() if len(values) == 1}
    )


logimage = pz.generate("nonogram", 5, 5, level=2, seed=12)
problems = {
    akari: akari_constraints(akari),
    mines: minesweeper_constraints(mines),
    logimage: nonogram_constraints(logimage),
}
ours = [as_position(p, propagate(problems[p], start(p))) for p in problems]
assert all(position == pz.solve(position.puzzle).solutions[0] for position in ours)
pz.side_by_side(*ours)

# %% [markdown] id="a0c2d2"
"""
One function has solved three different puzzles, and the library agrees with all three answers. Will it
always get so far?
||
Une seule fonction vient de résoudre trois jeux différents, et la bibliothèque confirme les trois réponses.
Ira-t-elle toujours aussi loin ?
"""

# %% predict="stall"
stall = cells(
    Text(
        "Here is the grid of lesson 01. Choose every cell that propagation decides, bulb or "
        "not. It reads one constraint at a time. "
        "|| Revoici la grille de la leçon 01. Choisissez toutes les cases que la propagation "
        "détermine, avec ou sans ampoule. Elle ne lit qu'une contrainte à la fois."
    ),
    _three,
    "r3c4 r4c3 r4c5 r5c4",
    Text(
        "The 0 empties its four neighbours, and that is all. Each other number still has a "
        "choice, and each cell can still be lit in several ways. "
        "|| Le 0 exclut ses quatre voisines, et c'est tout. Chacun des autres nombres a encore "
        "le choix, et chaque case peut encore être éclairée de plusieurs façons."
    ),
)

# %% proof="why_kept"
why_kept = proof(
    [
        Text(
            "Take a solution whose values are all still in their domains. "
            "|| Prenons une solution dont toutes les valeurs sont encore dans leurs "
            "domaines."
        ),
        Text(
            "On the scope of any constraint, these values form an accepted combination. "
            "|| Sur la portée de n'importe quelle contrainte, ces valeurs forment une "
            "combinaison acceptée."
        ),
        Text(
            "So revising that constraint removes none of them. "
            "|| Réviser cette contrainte n'en retire donc aucune."
        ),
        Text(
            "The same holds at each later revision, up to the fixed point. "
            "|| Il en va de même à chaque révision suivante, jusqu'au point fixe."
        ),
    ],
    wrong=[
        (
            Text(
                "Each value that survives belongs to some solution. "
                "|| Chaque valeur qui subsiste appartient à une solution."
            ),
            Text(
                "It suits each constraint taken alone, and may fail two of them together. "
                "|| Elle convient à chaque contrainte prise seule, mais peut-être pas à deux "
                "à la fois."
            ),
        )
    ],
    question=Text(
        "Why does propagation never lose a solution? "
        "|| Pourquoi la propagation ne perd-elle jamais de solution ?"
    ),
    then=Text(
        "Why does an empty domain prove that there is no solution? "
        "|| Pourquoi un domaine vide prouve-t-il qu'il n'y a pas de solution ?"
    ),
    in_words=Text(
        "A solution would give that variable a value, and propagation would have kept"
        " it. No value is left, so there is no solution. "
        "|| Une solution donnerait une valeur à cette variable, et la propagation "
        "l'aurait gardée. Il n'en reste aucune : il n'y a donc pas de solution."
    ),
)

# %% [markdown] id="7ce6fb"
"""
*The core ends here: go on to exercises 1 and 4.*

## 3. When propagation stops: backtracking

Propagation never subtracts two numbers, and it cannot choose between two solutions. When it stops, pick an
undecided cell, and try **each** of its values in turn, propagating after each.
||
*L'essentiel s'arrête ici : passez aux exercices 1 et 4.*

## 3. Quand la propagation cale : le retour sur trace

La propagation ne soustrait jamais deux nombres, et ne saurait choisir entre deux solutions. Quand elle
s'arrête, choisissons une case inconnue et essayons tour à tour **chacune** de ses valeurs, en propageant à
chaque fois.
"""

# %% predict="branch"
branch = cells(
    Text(
        "Follow one branch by hand: we try a bulb in the corner. Choose the other bulbs that "
        "propagation then places. "
        "|| Suivez une branche à la main : nous essayons une ampoule dans le coin. Choisissez "
        "les autres ampoules que la propagation place alors."
    ),
    lambda: pz.position(_three(), {(0, 0): 1}),
    "r2c3 r3c2 r5c5",
    Text(
        "The corner lights two sides of the 2, which must use the other two. Both 1s are then "
        "satisfied, and only r5c5 can still light r4c5. One choice was enough to reach a "
        "solution. "
        "|| Le coin éclaire deux côtés du 2, qui doit utiliser les deux autres. Les deux 1 ont "
        "alors leur compte, et seule l5c5 peut encore éclairer l4c5. Un seul choix a suffi "
        "pour atteindre une solution."
    ),
    reveal=lambda: next(s for s in pz.solutions(_three()) if s[0, 0]),
)

# %% [markdown] id="5c0781"
"""
At a dead end, or after a solution, go back to the last fork. This is **backtracking**. It is not guessing: a guesser follows
one branch and hopes, whereas we visit them all. Every solution is met, once.

In the code, `yield` hands back one solution and, unlike `return`, carries on when the next is asked
for; `yield from` passes on all those of a recursive call. `visits` and `path` only serve to draw the tree.
||
Dans une impasse, ou après une solution, on revient au dernier embranchement. C'est le **retour sur trace**
(*backtracking*). Ce n'est pas deviner : celui qui devine suit une branche en croisant les doigts,
alors que nous les visitons toutes. Chaque solution est rencontrée une fois et une seule.

Dans le code, `yield` fournit une solution puis, à la différence de `return`, reprend quand on demande la
suivante ; `yield from` transmet toutes celles d'un appel récursif. `visits` et `path` ne servent qu'à
dessiner l'arbre.
"""


# %% shown id="e45970"
def search(constraints, domains, visits, narrow=propagate, path=()):
    """Yield every solution, and log the nodes. || Produit chaque solution, et note les nœuds."""
    domains = narrow(constraints, domains)
    if domains is None:
        visits.append((path, "dead end"))
        return
    undecided = [cell for cell in domains if len(domains[cell]) > 1]
    if not undecided:
        visits.append((path, "solution"))
        yield domains
    else:
        visits.append((path, "fork"))
        cell = undecided[0]
        for value in sorted(domains[cell]):
            choice = domains | {cell: {value}}
            yield from search(constraints, choice, visits, narrow, (*path, (cell, value)))


three = pz.parse(".....\n.2.1.\n.....\n.1.0.\n.....", kind="akari")
rules, visits = akari_constraints(three), []
found = [as_position(three, domains) for domains in search(rules, start(three), visits)]
search_tree(visits)

# %% [markdown] id="78ddab"
"""
Read the tree from the top: a dot is a fork, a cross a dead end, a tick a solution. A branch
that dies at once is a proof by contradiction, the library's `suppose`. Are the three ticks the solutions
that the library finds?
||
L'arbre se lit de haut en bas : un point est un embranchement, une croix une
impasse, une coche une solution. Une branche qui échoue aussitôt correspond à un raisonnement par l'absurde, le
`suppose` de la bibliothèque. Les trois coches sont-elles bien les solutions qu'elle trouve ?
"""

# %% shown id="341b94"
set(found) == set(pz.solutions(three))

# %% [markdown] id="37b2d2"
"""
<screen>Step through the search, on a smaller grid. In the title, `search` appears once more at each fork, and once less at each return.</screen><paper>The search starts from the bare grid.</paper>
||
<screen>Suivez la recherche pas à pas, sur une grille plus petite. Dans le titre, un `search` s'ajoute à chaque embranchement, et disparaît à chaque retour.</screen><paper>La recherche part de la grille vierge.</paper>
"""


# %% id="38762f"
def branch_so_far(domains=None, path=()):
    """At a dead end, the choices that led there. || Dans une impasse, les choix qui y ont mené."""
    known = domains or {cell: {value} for cell, value in path}
    return pz.picture(as_position(nook, known), highlight=[cell for cell, _ in path])


nook = pz.parse("akari\n...\n.2.\n...")
do.trace(search, akari_constraints(nook), start(nook), [], draw=branch_so_far)

# %% [markdown] id="7bc4ab"
"""
What did propagation buy us? Replace it with a lazy version, which deduces nothing and only
complains when a constraint can no longer be met.
||
Que nous a rapporté la propagation ? Remplaçons-la par une version paresseuse, qui ne déduit rien
et proteste seulement quand une contrainte ne peut plus être satisfaite.
"""


# %% shown id="0f521e"
def complain(constraints, domains):
    for scope, accepts in constraints:
        if not any(map(accepts, product(*(domains[cell] for cell in scope)))):
            return None
    return domains


lazy_visits = []
list(search(rules, start(three), lazy_visits, complain))
print(f"With propagation: {len(visits)} nodes || Avec propagation : {len(visits)} nœuds")
print(f"Without: {len(lazy_visits)} nodes || Sans : {len(lazy_visits)} nœuds")
print(f"Ways to fill the grid: {2 ** len(three.white)} || Remplissages : {2 ** len(three.white)}")
search_tree(lazy_visits)

# %% [markdown] id="20331d"
"""
The same solutions, and a far larger tree. Deduction and search are partners: the more you deduce,
the less you search.

## 4. And Fillomino?

Here a cell's domain is {1, 2, 3, …}. A region may wander anywhere, so the scope of "my region has the right size" is the whole grid. We
can still write it, as one enormous constraint.
||
On trouve les mêmes solutions, mais l'arbre est bien plus grand. Déduction et recherche se complètent : plus on
déduit, moins on cherche.

## 4. Et le Fillomino ?

Ici, le domaine d'une case est {1, 2, 3, …}. Une région peut serpenter n'importe où : la portée de « ma région a la bonne taille » est donc la
grille entière. On peut tout de même l'écrire, comme une seule contrainte énorme.
"""

# %% shown id="8a3f75"
tiny = pz.parse("1 .\n. .", kind="fillomino")
everything = (tiny.cells, lambda values: not pz.check(tiny, dict(zip(tiny.cells, values))))
print(f"Combinations on an empty 5×5: {25**25:.0e} || Combinaisons sur un 5×5 vide : {25**25:.0e}")
as_position(tiny, propagate([everything], start(tiny, values=range(1, 5))))

# %% [markdown] id="f48374"
"""
Right, and hopeless on anything larger. `revise` is only as cheap as the scope is small. Real solvers
keep our two loops, but give each large constraint its own shortcut: dynamic programming for a
nonogram line, flood fill for a region. Your techniques are such shortcuts, with names that people
can remember.

## 5. A technique of your own

In Akari, a bulb diagonally next to a 3 would light two of its four sides, leaving it only two. So
the corners of a 3 hold no bulb. This is the diagonal exclusion of lesson 02, which works for any
number with just one neighbour to spare. Can you still spot it?
||
C'est juste, mais impraticable sur une grille plus grande : `revise` n'est rapide que si la portée est
petite. Les vrais solveurs gardent nos deux boucles, mais donnent à chaque grosse contrainte son
propre raccourci : la programmation dynamique pour une rangée de logimage, un parcours pour une
région. Vos techniques sont des raccourcis de ce genre, avec un nom facile à retenir.

## 5. Votre propre technique

À l'Akari, une ampoule placée en diagonale d'un 3 éclairerait deux de ses quatre côtés, et ne lui en
laisserait que deux. Les coins d'un 3 sont donc sans ampoule. C'est la diagonale interdite de la
leçon 02, valable pour tout nombre qui n'a qu'une voisine de plus que nécessaire. Savez-vous encore la repérer ?
"""

# %% id="139291"
pz.drill("akari", "diagonal-exclusion")

# %% [markdown] id="043947"
"""
A technique is a function that looks at a position and yields steps. A step holds the values that
it places, the cells that it rests on, and a sentence. The line `@pz.technique(...)` above a
function, a *decorator*, gives it a name and a level. Its docstring tells players why it is true.

While we are at it, let us be ambitious:
a 2 is crowded too, so we will clear its corners as well.

Is that **sound**: does every solution agree? `pz.audit` looks for
one that does not.
||
Une technique est une fonction qui examine une position et produit des étapes. Une étape réunit les
valeurs qu'elle place, les cases sur lesquelles elle s'appuie, et une phrase. La ligne
`@pz.technique(...)` placée au-dessus d'une fonction, un *décorateur*, lui donne un nom et un niveau.
Sa docstring explique aux joueurs pourquoi elle est correcte.

Tant que nous y sommes,
soyons ambitieux : puisqu'un 2 est lui aussi à l'étroit, barrons également ses coins.

Cette technique est-elle **correcte**, c'est-à-dire compatible avec toutes les solutions ? `pz.audit` cherche
à la mettre en défaut.
"""


# %% shown id="e53dc8"
def clear_corners(position, least):
    p = position.puzzle
    for (r, c), n in p.numbers.items():
        if n >= least:
            corners = [cell for cell in product((r - 1, r + 1), (c - 1, c + 1)) if cell in p]
            text = f"No bulb in the corners of this {n}. || Pas d'ampoule aux coins de ce {n}."
            yield pz.Step(dict.fromkeys(corners, 0), because=[(r, c)], text=text)


@pz.technique("bold-corners", level=1, kind="akari")
def bold_corners(position):
    """A 2 or a 3 needs its sides. || Un 2 ou un 3 a besoin de ses côtés."""
    return clear_corners(position, least=2)


pz.audit(bold_corners)

# %% [markdown] id="53fa85"
"""
`pz.audit` ran the technique on small random grids, and compared each conclusion with an exhaustive
search like the one you have just written. Then it shrank the failure. Look at the solution: a bulb
in one corner lights two sides of the 2, but two sides remain, and that is enough.

Back to what the argument really proved:
||
`pz.audit` a lancé la technique sur de petites grilles tirées au hasard, et confronté chaque conclusion
à une recherche exhaustive comme celle que vous venez d'écrire. Il a ensuite simplifié le contre-exemple trouvé.
Regardez la solution : une ampoule dans un coin éclaire deux côtés du 2, mais il en reste deux, et
cela suffit.

Revenons à ce que l'argument démontrait vraiment :
"""


# %% shown id="a2205d"
@pz.technique("corners", level=1, kind="akari")
def corners(position):
    """A bulb in a corner would light two sides of the 3. || Une ampoule dans un coin éclairerait deux côtés du 3."""
    return clear_corners(position, least=3)


pz.audit(corners)

# %% [markdown] id="952bab"
"""
One counter-example refutes a technique. No number of passes proves it: the proof is your argument.
<screen>Now hand it to the grid, ahead of the library's techniques, and press **Hint**.</screen><paper>Now we hand it to the grid, ahead of the library's techniques. Where does it apply?</paper>
||
Un seul contre-exemple réfute une technique. En revanche, mille essais réussis ne la démontrent pas : la
preuve, c'est votre raisonnement. <screen>Ajoutez maintenant votre technique à la grille, avant celles de la
bibliothèque, et demandez un
**coup de pouce**.</screen><paper>Ajoutons maintenant cette technique à la grille, avant celles de la bibliothèque. Où s'applique-t-elle ?</paper>
"""

# %% shown id="5d81a0"
crowded = pz.parse(".....\n.3..#\n#...2\n1..#.\n.....", kind="akari")
pz.play(crowded, techniques=[corners, *pz.techniques("akari")], name="12-crowded")

# %% [markdown] id="b0b7ce"
"""
## 6. A puzzle of your own

The library's engine, like your `search`, knows no puzzle by name. Give it rules and it will do the
rest. In a **Latin square**, each row and each column holds the digits 1 to 4 once each.

The `class` below starts from the library's `GridPuzzle`, and states only what is special about ours.

A **rule** yields what is already broken in a position, even an unfinished one. With `over=lines`,
the engine calls it on one line at a time, and only on those where something has changed. Without
`over`, it receives the position alone, and looks wherever it likes. `pz.Kind` gathers the parts.
||
## 6. Votre propre jeu

Comme votre fonction `search`, le moteur de la bibliothèque ne connaît aucun jeu par son nom.
Donnez-lui des règles, il fera le reste. Dans un **carré latin**, chaque ligne et chaque colonne
contient une fois chacun des chiffres de 1 à 4.

La classe (`class`) ci-dessous part de `GridPuzzle`, fournie par la bibliothèque, et ne précise que ce qui
est propre à notre jeu.

Une **règle** signale les infractions déjà commises dans une position, même inachevée. Avec `over=lines`,
le moteur l'appelle sur une rangée à la fois, et seulement là où quelque chose a changé. Sans `over`,
elle reçoit la position seule, et regarde où elle veut. `pz.Kind` rassemble le tout.
"""


# %% shown id="a1ac8c"
class Latin(pz.GridPuzzle):
    kind = "latin"
    symbols = "[1-4]"  # what a clue may be || ce que peut être un indice
    values = (1, 2, 3, 4)


def lines(position, changed):
    for r, c in changed:
        yield tuple((r, j) for j in range(position.puzzle.width))
        yield tuple((i, c) for i in range(position.puzzle.height))


@pz.rule("no-twins", over=lines)
def no_twins(position, line):
    for digit in Latin.values:
        twins = [cell for cell in line if position[cell] == digit]
        if len(twins) > 1:
            yield pz.Violation(
                twins, f"This line repeats {digit}. || Cette rangée répète le {digit}."
            )


@pz.technique("last-digit", level=1, over=lines)
def last_digit(position, line):
    """Each line holds every digit. || Chaque rangée contient tous les chiffres."""
    missing = set(Latin.values) - {position[cell] for cell in line}
    empty = [cell for cell in line if position[cell] is None]
    if len(missing) == len(empty) == 1:
        text = "Only one digit is missing here. || Il ne manque ici qu'un chiffre."
        yield pz.Step({empty[0]: missing.pop()}, because=line, text=text)


pz.register(pz.Kind(Latin, rules=[no_twins], techniques=[last_digit, pz.suppose]))
pz.play(pz.generate("latin", 4, 4, level=1, seed=1), name="12-latin")

# %% [markdown] id="4bee87"
"""
You wrote no generator, no solver and no drawing, yet this grid has one solution and gives hints.
Even the technique is optional: with `pz.Kind(Latin, [no_twins])`, the hints come from the rule itself.

For another puzzle, three things may change in the class:

- If the rules suit one size only, as in Sudoku, add `fixed_size = (9, 9)`.
- If a clue is not the value of its cell, as in Hitori, where numbers get shaded, add a method
  `def givens(self): return {}`.
- If every cell must have a clue, add `clues_everywhere = True`.

The project's page `docs/extending.md` builds both, and shows how to draw them.

## To remember

- A puzzle is variables, domains and constraints.
- **Propagation** removes values that some constraint cannot accept, up to a fixed point. It is
  sound, but it may stop short.
- **Backtracking** tries every value of one variable. With it the solver is complete, and better
  propagation means a smaller tree.
- A technique is a claim about **every** solution. Audit it before you trust it.

In the [exercises](../../exercises/en/12-one-solver.ipynb) you will add a whole fifth puzzle, Takuzu.
The [atlas](atlas.ipynb) lists the techniques to compete with. Next,
[lesson 13](13-sat-and-hardness.ipynb) translates our rules for an industrial solver.
||
Vous n'avez écrit ni générateur, ni solveur, ni dessin ; pourtant cette grille a une seule solution
et sait donner des coups de pouce. Même la technique est facultative : avec `pz.Kind(Latin, [no_twins])`, les
coups de pouce découlent de la règle elle-même.

Pour un autre jeu, trois choses peuvent changer dans la classe :

- Si les règles ne valent que pour une taille, comme au sudoku, ajoutez `fixed_size = (9, 9)`.
- Si un indice n'est pas la valeur de sa case, comme au Hitori, où l'on noircit des nombres, ajoutez une
  méthode `def givens(self): return {}`.
- Si chaque case doit porter un indice, ajoutez `clues_everywhere = True`.

La page `docs/extending.md` du projet, en anglais, construit ces deux jeux et montre comment les dessiner.

## À retenir

- Un jeu se décrit par des variables, des domaines et des contraintes.
- La **propagation** retire les valeurs qu'une contrainte ne peut accepter, jusqu'à un point fixe.
  Elle est correcte, mais peut s'arrêter en chemin.
- Le **retour sur trace** essaie toutes les valeurs d'une variable. Il rend le solveur complet, et
  mieux on propage, plus l'arbre est petit.
- Une technique affirme quelque chose de **toutes** les solutions. Mettez-la à l'épreuve avant de vous y fier.

Dans les [exercices](../../exercises/fr/12-one-solver.ipynb), vous ajouterez un cinquième jeu complet,
le Takuzu. L'[atlas](atlas.ipynb) recense les techniques auxquelles comparer les vôtres. Ensuite, la
[leçon 13](13-sat-and-hardness.ipynb) traduit nos règles pour un solveur industriel.
"""
