# %% [markdown] id="a80b5d"
"""
# Exercises 11. Never a guess

These go with [lesson 11](../../notebooks/en/11-minesweeper-no-guess.ipynb). Exercises 1 and 2 belong to the
30-minute core.
||
# Exercices 11. Sans jamais deviner

Ils accompagnent la [leçon 11](../../notebooks/fr/11-minesweeper-no-guess.ipynb). Les exercices 1 et 2 font partie
de l'essentiel en 30 minutes.
"""

# %% id="2a1918"
import puzzlelib as pz
from puzzlelib.course.exercises import lesson11 as ex

# %% hidden
from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import Canvas, Choice, example, function, question
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.minesweeper import forced
from puzzlelib.shapes import Drawing


def field_from(text: Any, click: Cell) -> pz.Minefield:
    """The student's layout, clicked on a cell that has no mine around it."""
    if not isinstance(text, str):
        raise pz.PuzzleError(
            Text(
                'Draw the layout as text: "*" for a mine, "." for a safe cell. '
                "|| Dessinez la disposition sous forme de texte : « * » pour une mine, « . » pour "
                "une case sûre."
            )
        )
    drawn = pz.Minefield.read(
        text.replace("0", ".").replace("x", ".")
    )  # the statement's picture shows a 0
    if max(drawn.height, drawn.width) > 8:
        raise pz.PuzzleError(Text("Keep to 8 cells a side. || Ne dépassez pas 8 cases de côté."))
    field = pz.Minefield(drawn.height, drawn.width, drawn.mines, (0, click[1] % drawn.width))
    if field.first_click and field.number(field.first_click):
        raise pz.PuzzleError(
            Text(
                "No mine may touch the click at {cell}. "
                "|| Aucune mine ne doit toucher le clic en {cell}.",
                cell=field.first_click,
            )
        )
    return field


# %% [markdown] id="c432cf"
"""
## 1. What the promise is worth ★

Which of these are true?

- **A.** If a sound solver finishes a board, the board is fair.
- **B.** If a sound solver gets stuck, the board is unfair.
- **C.** Nobody can lose on a fair board.
- **D.** If a complete solver gets stuck, the board is unfair.
- **E.** A fair board stays fair whichever safe cell is clicked first.
||
## 1. Ce que vaut la promesse ★

Quelles affirmations sont vraies ?

- **A.** Si un solveur correct termine une grille, elle est équitable.
- **B.** Si un solveur correct reste bloqué, la grille est inéquitable.
- **C.** Personne ne peut perdre sur une grille équitable.
- **D.** Si un solveur complet reste bloqué, la grille est inéquitable.
- **E.** Une grille équitable le reste, quelle que soit la case sûre cliquée en premier.
"""


# %% exercise="promise"
def true_claims(answer: Any) -> bool | Text:
    letters = answer if isinstance(answer, set) else {""}
    if not letters <= set("ABCDE"):
        return Text(
            "Give a set of letters from A to E, such as `{example}`. "
            "|| Donnez un ensemble de lettres de A à E, comme `{example}`.",
            example='{"B", "E"}',
        )
    objections = {
        "B": Text(
            "A weak solver may give up on a board that a better one finishes. "
            "|| Un solveur faible peut abandonner une grille qu'un meilleur termine."
        ),
        "C": Text(
            "A provable move always exists, but nobody makes you play it. "
            "|| Il existe toujours un coup sûr, mais rien ne vous oblige à le jouer."
        ),
        "E": Text(
            "The promise was checked for one first click only. "
            "|| La promesse n'a été vérifiée que pour un seul premier clic."
        ),
    }
    if false := sorted(letters & objections.keys()):
        return objections[false[0]]
    return letters == {"A", "D"} or Text(
        "You have chosen nothing false, but your list is short. "
        "|| Vous n'avez rien choisi de faux, mais votre liste est incomplète."
    )


promise = example(
    {"A", "D"},
    true_claims,
    form=Choice("ABCDE", several=True),
    hints=[
        Text(
            "A solver that finishes has shown a way to win. What has one that gives up shown? "
            "|| Un solveur qui termine a montré une façon de gagner. Qu'a montré celui qui "
            "abandonne ?"
        ),
        Text(
            "For C and E, read the small print of the promise again. "
            "|| Pour C et E, relisez les conditions de la promesse."
        ),
    ],
    wrong=[{"A", "B", "D"}, {"A", "C", "D"}, {"A", "D", "E"}, {"A"}],
    why=Text(
        "Sound is enough to certify a board. It takes complete to refute one. "
        "|| Pour certifier une grille, un solveur correct suffit. Pour la déclarer inéquitable, il faut un "
        "solveur complet."
    ),
    starter="{...}",
)

# %% [markdown] id="335db1"
"""
## 2. Set a trap ★★

The first click is r1c1, and no mine may touch it. Lay two mines on this 4×4 board so that even
a perfect player, who does not use the counter, has to guess. <screen>Each check draws the game, so try things out.</screen>
||
## 2. Tendez un piège ★★

Le premier clic est en l1c1, et aucune mine ne doit le toucher. Posez deux mines sur cette
grille 4×4 de sorte que même un joueur parfait, qui n'utilise pas le compteur, doive deviner. <screen>Chaque
vérification dessine la partie : n'hésitez pas à tâtonner.</screen>
"""

# %% id="c70f27"
pz.picture(pz.parse("minesweeper\n0...\n....\n....\n...."), highlight=[(0, 1), (1, 0), (1, 1)])


# %% exercise="unfair"
def needs_a_guess(text: Any) -> bool | Text:
    field = field_from(text, (0, 0))
    if (field.height, field.width, len(field.mines)) != (4, 4, 2):
        return Text(
            "The board must be 4×4, with exactly two mines. "
            "|| La grille doit être de 4×4, avec exactement deux mines."
        )
    if field.opening((0, 0)) == field.safe_cells:
        return Text(
            "The first click opens every safe cell: each 0 opens its neighbours. "
            "|| Le premier clic ouvre toutes les cases sûres : chaque 0 ouvre ses voisines."
        )
    return not field.is_fair() or Text(
        "A perfect player wins this one without guessing. The framed cells are proved safe. "
        "|| Un joueur parfait gagne cette partie sans deviner. Il prouve que les cases "
        "encadrées sont sûres."
    )


def the_game(text: Any) -> Drawing:
    """The board after the first click, then after each round of forced moves."""
    field = field_from(text, (0, 0))
    opened, boards = set(field.opening((0, 0))), []
    while True:
        board = field.visible(opened)
        safe = [cell for cell, value in forced(board).items() if value == 0]
        boards.append(pz.picture(board, highlight=safe))
        if not safe:
            return pz.side_by_side(*boards, columns=3)
        opened = opened.union(*map(field.opening, safe))


unfair = example(
    "....\n..*.\n.*..\n....",
    needs_a_guess,
    show=the_game,
    form=Canvas("minesweeper", ".... " * 4, "*"),
    hints=[
        Text(
            "Keep the opening small: put both mines next to the four cells that it shows. "
            "|| Limitez la zone ouverte par le premier clic : posez les deux mines contre les quatre cases "
            "qu'elle découvre."
        ),
        Text(
            "Put one at r2c3, and the other where it touches r2c1. "
            "|| Posez-en une en l2c3, et l'autre de façon qu'elle touche l2c1."
        ),
    ],
    why=Text(
        "No covered cell can be proved safe: the player has to guess. "
        "|| Rien ne prouve qu'une case couverte soit sûre : le joueur doit deviner."
    ),
    wrong=["...*\n....\n....\n*...", ".*..\n....\n....\n*..."],
    starter='"""\n....\n....\n....\n....\n"""',
)

# %% [markdown] id="c15a8c"
"""
## 3. A long wait ★

One layout in five is fair. What is the probability that a deal takes more than three draws? Give a
number such as `0.3`, or a quotient such as `3 / 10`.
||
## 3. Une longue attente ★

Une disposition sur cinq est équitable. Quelle est la probabilité qu'une donne demande plus de trois
tirages ? Donnez un nombre comme `0,3`, ou une fraction comme `3 / 10`.
"""

# %% exercise="long_wait"
long_wait = question(
    0.8**3,
    tolerance=0.005,
    hints=[
        Text(
            "More than three draws means that the first three were all rejected. "
            "|| Plus de trois tirages, cela veut dire que les trois premiers ont été rejetés."
        )
    ],
    wrong=[
        (
            0.8**3 * 0.2,
            Text(
                "That is the chance of exactly four draws. Five or more count too. "
                "|| C'est la probabilité d'exactement quatre tirages. Cinq ou plus comptent aussi."
            ),
        ),
        (
            0.488,
            Text(
                "That is the chance of three draws or fewer. "
                "|| C'est la probabilité que trois tirages suffisent."
            ),
        ),
        (
            51.2,
            Text(
                "Give a number between 0 and 1, not a percentage. "
                "|| Donnez un nombre entre 0 et 1, pas un pourcentage."
            ),
        ),
        (
            0.4,
            Text(
                "The chances of independent draws multiply; they do not add up. "
                "|| Les probabilités de tirages indépendants se multiplient ; elles ne s'ajoutent "
                "pas."
            ),
        ),
    ],
    why=Text(
        "0.8 × 0.8 × 0.8 = 0.512, or about one deal in two. "
        "|| 0,8 × 0,8 × 0,8 = 0,512, soit environ une donne sur deux."
    ),
)

# %% [markdown] id="c6b759"
"""
## 4. Read the log ★

A log gives the number of draws of each successful deal. Write `acceptance(draws)`, the share of the
layouts that were accepted. For `[1, 3]` it is 0.5.
||
## 4. Lire le journal ★

Un journal donne le nombre de tirages de chaque donne réussie. Écrivez `acceptance(draws)`, la
proportion de dispositions acceptées. Pour `[1, 3]`, elle vaut 0.5.
"""


# %% exercise="acceptance"
def logs(rng: Random) -> Iterator[tuple[list[int]]]:
    for _ in range(50):
        yield ([rng.randint(1, 9) for _ in range(rng.randint(1, 8))],)


@function(
    logs,
    hints=[
        Text(
            "How many layouts were drawn in all? How many of them were accepted? "
            "|| Combien de dispositions a-t-on tirées en tout ? Combien ont été acceptées ?"
        )
    ],
    wrong=[
        (
            lambda draws: sum(1 / k for k in draws) / len(draws),
            Text(
                "Averaging 1/k gives lucky deals too much weight. Pool all the draws. "
                "|| La moyenne des 1/k donne trop de poids aux donnes chanceuses. Regroupez "
                "tous les tirages."
            ),
        ),
        (
            lambda draws: sum(draws) / len(draws),
            Text(
                "That is the mean number of draws, 1/p. || C'est le nombre moyen de tirages, 1/p."
            ),
        ),
    ],
)
def acceptance(draws: list[int]) -> float:
    """The share of the layouts that were accepted. || La part des dispositions acceptées."""
    return len(draws) / sum(draws)


# %% [markdown] id="d55c91"
"""
## 5. Choose the budget ★★

Each draw is accepted with probability `p`, which may be 1. Write `budget_for(p, risk)`: the smallest number of draws
for which the chance that they are all rejected is at most `risk`. `budget_for(0.5, 0.25)` is 2.
||
## 5. Choisir le budget ★★

Chaque tirage est accepté avec la probabilité `p`, qui peut valoir 1. Écrivez `budget_for(p, risk)` : le plus petit nombre
de tirages pour lequel la probabilité qu'ils soient tous rejetés vaut au plus `risk`.
`budget_for(0.5, 0.25)` vaut 2.
"""


# %% exercise="budget_for"
def risks(rng: Random) -> Iterator[tuple[float, float]]:
    yield from ((0.5, 0.25), (0.5, 0.3), (1.0, 0.01))
    for _ in range(50):
        yield rng.choice([0.03, 0.104, 0.21, 0.37, 0.62, 0.83]), rng.choice([0.2, 0.05, 0.01, 1e-6])


@function(
    risks,
    hints=[
        Text(
            "Multiply by `1 - p` until the product is at most `risk`, and count the turns. "
            "|| Multipliez par `1 - p` jusqu'à ce que le produit vaille au plus `risk`, et comptez "
            "les tours."
        )
    ],
    wrong=[
        (
            lambda p, risk: round(1 / p),
            Text(
                "That is the mean, which many deals exceed. "
                "|| C'est la moyenne, que beaucoup de donnes dépassent."
            ),
        )
    ],
    why=Text(
        "Dividing the risk by ten always costs about the same number of extra draws. "
        "|| Diviser le risque par dix coûte toujours à peu près le même nombre de tirages "
        "supplémentaires."
    ),
)
def budget_for(p: float, risk: float) -> int:
    """The fewest draws that keep the risk this low. || Le nombre minimal de tirages pour ce risque."""
    draws, all_rejected = 0, 1.0
    while all_rejected > risk:
        draws, all_rejected = draws + 1, all_rejected * (1 - p)
    return draws


# %% [markdown] id="d46830"
"""
## 6. A dealer that lies ★★

`boards` is a list of boards, and `fair` is the set of the fair ones. `serve` looks at the first
`max_draws` boards. It should return the first fair one, or failing that the
last one it looked at, and say whether it is guaranteed. Players report coin tosses on guaranteed
boards. Find out why, and mend it.
||
## 6. Un générateur qui ment ★★

`boards` est une liste de grilles, et `fair` l'ensemble de celles qui sont équitables. `serve` examine
les `max_draws` premières grilles. Elle doit renvoyer la première qui est équitable, ou
à défaut la dernière examinée, et dire si elle est garantie. Des joueurs se plaignent d'avoir dû deviner sur
des grilles garanties. Trouvez pourquoi, et corrigez.
"""


# %% exercise="serve"
def boastful(boards: list[str], fair: set[str], max_draws: int) -> tuple[str, bool]:
    for board in boards[:max_draws]:
        if board in fair:
            break
    return board, True


def deals(rng: Random) -> Iterator[tuple[list[str], set[str], int]]:
    for _ in range(100):
        boards = list("abcdef"[: rng.randint(1, 6)])
        yield boards, {b for b in boards if rng.random() < 0.3}, rng.randint(1, len(boards))


@function(
    deals,
    hints=[
        Text(
            "The loop can end in two ways. What does the function claim in each? "
            "|| La boucle peut finir de deux façons. Qu'affirme la fonction dans chaque cas ?"
        )
    ],
    wrong=[boastful, lambda boards, fair, max_draws: (boards[0], boards[0] in fair)],
    starter=boastful,
    why=Text(
        "Falling back is fine. Falling back in silence breaks the promise. "
        "|| Se rabattre sur une grille ordinaire est permis. Le faire en silence trahit la "
        "promesse."
    ),
)
def serve(boards: list[str], fair: set[str], max_draws: int) -> tuple[str, bool]:
    for board in boards[:max_draws]:
        if board in fair:
            return board, True
    return board, False


# %% [markdown] id="97aebd"
r"""
## 7. How many boards? ★★

You expect an acceptance rate near 10%, and want it to within one point (±0.01). With the margin
$2\sqrt{f(1-f)/n}$, about how many boards must you draw?
||
## 7. Combien de grilles ? ★★

Vous vous attendez à un taux d'acceptation voisin de 10 %, et voulez le connaître à un point près (±0,01). Avec la marge
$2\sqrt{f(1-f)/n}$, combien de grilles faut-il tirer, environ ?
"""

# %% exercise="sample_size"
sample_size = question(
    3600,
    tolerance=200,
    hints=[
        Text(
            "Solve 2 √(0.1 × 0.9 / n) = 0.01 for n. "
            "|| Résolvez 2 √(0,1 × 0,9 / n) = 0,01, d'inconnue n."
        )
    ],
    wrong=[
        (
            900,
            Text(
                "Do not forget the factor 2, which is squared too. "
                "|| N'oubliez pas le facteur 2, qui est lui aussi élevé au carré."
            ),
        )
    ],
    why=Text(
        "Ten times the precision costs a hundred times the boards. "
        "|| Dix fois plus de précision coûte cent fois plus de grilles."
    ),
)

# %% [markdown] id="a59682"
"""
## 8. The bias of repair ★★

A toy game has four layouts, equally likely to be drawn. A and D are fair. Repair turns B into C, and
C into D, and goes on until the layout is fair. With what probability is D served? Give a
quotient, such as `1 / 3`.
||
## 8. Le biais de la réparation ★★

Un jeu miniature a quatre dispositions équiprobables. A et D sont équitables. La réparation change B
en C, et C en D, et continue jusqu'à une disposition équitable. Avec quelle probabilité obtient-on D ?
Donnez une fraction, comme `1 / 3`.
"""

# %% exercise="repaired"
repaired = question(
    0.75,
    tolerance=0.005,
    hints=[
        Text(
            "Follow each of the four first draws to the board that is finally served. "
            "|| Suivez chacun des quatre premiers tirages possibles jusqu'à la grille finalement "
            "obtenue."
        )
    ],
    wrong=[
        (
            0.5,
            Text(
                "That is what rejection gives. Repair sends every unfair draw one way. "
                "|| C'est ce que donne le rejet. La réparation envoie tous les tirages inéquitables du "
                "même côté."
            ),
        )
    ],
    why=Text(
        "B, C and D all end as D. Rejection would serve A and D equally often. "
        "|| B, C et D finissent toutes en D. Le rejet donnerait A et D aussi souvent l'une que "
        "l'autre."
    ),
)

# %% [markdown] id="51403c"
"""
## 9. An engine that can refuse ★★

A rule `(name, low, high, price)` applies when `low <= age < high`. Write `fare(rules, age)`, which
returns `(price, name)` for the first rule that applies. It returns `None` if no rule applies, or if
two that apply give different prices.
||
## 9. Un moteur qui sait refuser ★★

Une règle `(name, low, high, price)` s'applique quand `low <= age < high`. Écrivez `fare(rules, age)`,
qui renvoie `(price, name)` pour la première règle applicable. Elle renvoie `None` si aucune règle ne
s'applique, ou si deux règles applicables donnent des prix différents.
"""

# %% exercise="fare"
Tariff = tuple[str, int, int, int]


def tariffs(rng: Random) -> Iterator[tuple[list[Tariff], int]]:
    for _ in range(150):
        names = "ABCD"[: rng.randint(0, 4)]
        lows = {name: rng.choice([0, 10, 20, 30]) for name in names}
        rules = [(n, a, a + rng.choice([10, 20]), rng.choice([0, 5, 8])) for n, a in lows.items()]
        yield rules, rng.choice([0, 9, 10, 15, 20, 29, 30, 40])


@function(
    tariffs,
    hints=[
        Text(
            "List the rules that apply, then look at the set of their prices. "
            "|| Listez les règles qui s'appliquent, puis regardez l'ensemble de leurs prix."
        )
    ],
    wrong=[
        (
            lambda rules, age: next(((p, n) for n, a, b, p in rules if a <= age < b), None),
            Text(
                "When two rules disagree, taking the first is a guess too. "
                "|| Quand deux règles se contredisent, prendre la première, c'est encore "
                "deviner."
            ),
        )
    ],
    why=Text(
        "No rule, or rules that contradict each other: both deserve a refusal. "
        "|| Aucune règle, ou des règles contradictoires : les deux cas méritent un refus."
    ),
)
def fare(rules: list[Tariff], age: int) -> tuple[int, str] | None:
    """(price, name of the rule), or None. || (prix, nom de la règle), ou None."""
    found = [(price, name) for name, low, high, price in rules if low <= age < high]
    return found[0] if len({price for price, _ in found}) == 1 else None


# %% [markdown] id="d98b59"
"""
## 10. It depends where you click ★★★

Draw a layout, at most 8 cells a side, that is fair from the top left corner and unfair from the top
right one, without the counter. No mine may touch either corner.
||
## 10. Tout dépend du clic ★★★

Dessinez une disposition, d'au plus 8 cases de côté, équitable depuis le coin en haut à gauche et
inéquitable depuis celui en haut à droite, sans le compteur. Aucune mine ne doit toucher ces deux coins.
"""


# %% exercise="two_clicks"
def depends_on_the_click(text: Any) -> bool | Text:
    left, right = field_from(text, (0, 0)), field_from(text, (0, -1))
    if not left.is_fair():
        return Text(
            "From the top left corner, this board needs a guess. "
            "|| Depuis le coin en haut à gauche, cette grille oblige à deviner."
        )
    return not right.is_fair() or Text(
        "It is fair from the top right corner too. "
        "|| Elle est équitable aussi depuis le coin en haut à droite."
    )


two_clicks = example(
    "..*..\n.....\n...*.",
    depends_on_the_click,
    form=Canvas("minesweeper", "...... " * 3, "*", largest=(8, 8)),
    hints=[
        Text(
            "Two mines on three rows and five columns are enough. "
            "|| Deux mines sur trois lignes et cinq colonnes suffisent."
        ),
        Text(
            "Or search: try small layouts with `pz.Minefield(h, w, mines, click).is_fair()`. "
            "|| Ou bien cherchez : essayez de petites dispositions avec `pz.Minefield(h, w, "
            "mines, click).is_fair()`."
        ),
    ],
    wrong=["......\n......", "..*...\n......"],
    why=Text(
        "That is why the mines are laid after the first click, and not before. "
        "|| Voilà pourquoi les mines sont posées après le premier clic, et non avant."
    ),
    starter='"""\n......\n......\n......\n"""',
)

# %% id="a50802"
ex.progress()
