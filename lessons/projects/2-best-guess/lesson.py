# %% [markdown] id="203f6c"
"""
# Project 2 · The best guess

Ordinary Minesweeper makes no promise. Sooner or later nothing is certain, and you must click anyway.
The obvious choice is the cell least likely to hold a mine. But surviving one click is not winning:
a safe cell that teaches you nothing only leads to the next guess.

**The open question:** which guess gives the best chance of winning the *game*, and how close can a
rule come that is simple enough for a person to use?

This starter builds on lessons [10](../10-minesweeper-enumeration.ipynb) and
[14](../14-experiments.ipynb). [The workshop](../15-tipe-workshop.ipynb) shows how to lead a project.

## A forced bet

Our games start in a corner, which is clear of mines, as are its neighbours. The player knows the total
of mines. `advance` makes every safe move, and stops at the exact odds below. Where would you click,
and what do you hope to see there?
||
# Projet 2 · Le meilleur pari

Le démineur ordinaire ne promet rien. Tôt ou tard plus rien n'est sûr, et il faut pourtant cliquer. Le
choix évident est la case qui a le moins de chances de cacher une mine. Mais survivre à un clic n'est
pas gagner : une case sûre qui n'apprend rien ne mène qu'au pari suivant.

**La question ouverte :** quel pari donne la meilleure chance de gagner la *partie*, et jusqu'où peut
aller une règle assez simple pour un joueur humain ?

Ce sujet s'appuie sur les leçons [10](../10-minesweeper-enumeration.ipynb) et
[14](../14-experiments.ipynb). [L'atelier](../15-tipe-workshop.ipynb) montre comment mener un projet.

## Un pari obligé

Nos parties commencent sur une case de coin, sans mine, comme ses voisines. Le joueur connaît le total des
mines. `advance` joue tous les coups sûrs, et s'arrête sur les probabilités exactes ci-dessous. Où
cliqueriez-vous, et qu'espérez-vous y découvrir ?
"""

# %% id="6aa517"
from random import Random

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.puzzles.minesweeper import odds

SIDE, CLICK = 6, (0, 0)


def advance(field, opened):
    """Open all that is safe; give the board and its odds. || Ouvre tout ce qui est sûr ; renvoie la grille et ses probabilités."""
    while True:
        board = field.visible(opened, counter=True)
        risk = odds(board)
        safe = [cell for cell in risk if risk[cell] == 0]
        if not safe:
            return board, risk
        opened = set(opened).union(*map(field.opening, safe))


field = pz.Minefield.ordinary(SIDE, SIDE, 8, CLICK, seed=17)
board, risk = advance(field, [CLICK])
assert len(risk) > len(field.mines)  # the game is not over || la partie n'est pas finie
risk

# %% [markdown] id="5939a4"
"""
## A baseline

A **strategy** gets the visible board, its odds and a source of chance, and returns a cell. It never
sees the minefield, so it cannot cheat. Both of ours deduce perfectly, and differ only when they must bet.

A game should be won with no guess exactly when the library calls the board fair. That tests our loop.
||
## Un point de départ

Une **stratégie** reçoit la grille visible, ses probabilités et une source de hasard, et renvoie une
case. Elle ne voit jamais le champ de mines, et ne peut donc pas tricher. Nos deux stratégies font
toutes les déductions possibles, et ne diffèrent qu'au moment de parier.

Une partie doit se gagner sans deviner si et seulement si la bibliothèque déclare la grille équitable :
voilà de quoi tester notre boucle.
"""


# %% id="e0f11c"
def careless(board, risk, rng):
    return rng.choice([cell for cell in risk if risk[cell] < 1])


def safest(board, risk, rng):
    least = min(risk.values())
    return rng.choice([cell for cell in risk if risk[cell] == least])


def play(field, strategy, rng):
    """Is the game won? With the number of guesses. || La partie est-elle gagnée ? Et combien de fois a-t-on deviné ?"""
    board, risk = advance(field, [CLICK])
    guesses = 0
    while len(risk) > len(field.mines):
        cell = strategy(board, risk, rng)
        guesses += 1
        if cell in field.mines:
            return False, guesses
        assert cell in risk, "Choose a covered cell. || Choisissez une case couverte."
        board, risk = advance(field, [*board.numbers, cell])
    return True, guesses


for seed in range(30):
    field = pz.Minefield.ordinary(SIDE, SIDE, 7, CLICK, seed)
    assert (play(field, safest, Random(0)) == (True, 0)) == field.is_fair(counter=True)
print("Our player agrees with is_fair. || Notre joueur concorde avec is_fair.")

# %% [markdown] id="1cea70"
"""
## A first figure

Both strategies play the same boards. The `gain` on a board is +1 if only `safest` wins, −1 if only
`careless` does, and 0 otherwise. Boards that need no guess then add no noise to the comparison.

**Predict:** with 7 mines, out of 100 games, how many more does care win?
||
## Une première figure

Les deux stratégies jouent les mêmes grilles. Sur chacune, `gain` vaut +1 si seule `safest` gagne, −1 si
seule `careless` gagne, et 0 sinon. Les grilles où l'on ne devine pas n'ajoutent ainsi aucun bruit à la comparaison.

**Votre pronostic :** avec 7 mines, sur 100 parties, combien la stratégie prudente en gagne-t-elle de plus ?
"""

# %% waits id="921ee0"
# 4000 seeds take about a minute. || 4000 graines demandent environ une minute.
SEEDS = 250
MINES = [4, 7, 10]


def duel(mines, seed):
    field = pz.Minefield.ordinary(SIDE, SIDE, mines, CLICK, seed)
    lucky, _ = play(field, careless, Random(f"player {seed}"))
    won, guesses = play(field, safest, Random(f"player {seed}"))
    return {"no_guess": guesses == 0, "careless": lucky, "safest": won, "gain": won - lucky}


results = xp.run(duel, {"mines": MINES}, SEEDS)
results

# %% waits id="837cb1"
ax = xp.slide(
    title="Many games are won by guessing || Bien des parties se gagnent en pariant",
    ylabel="share of games won || part des parties gagnées",
    xticks=MINES,
    ylim=(0, 1.03),
)
results.plot("mines", "safest", ax=ax, label="safest cell || case la plus sûre")
results.plot("mines", "careless", ax=ax, label="careless guess || pari au hasard")
results.plot("mines", "no_guess", ax=ax, label="with no guess || sans aucun pari")
ax.show()

# %% [markdown] id="45ba98"
r"""
With 4 mines there is seldom a bet to make. With 7 or 10, care wins about ten more games in 100: read the interval of `gain`, which
says more than the overlap of two bars. But see how wide it is. A better strategy may gain only a point
or two on `safest`, and these few games would never show it. And no curve here says how high a
*perfect* player would be.

## Milestones

1. ★ Many cells tie for safest. Break ties towards corners, or towards the numbers. Work out how many
   games you need to see a gain of one point, *before* you run them.
2. ★ Record the risk of every guess. Of those rated near 20%, do one in five explode?
3. ★★ Look one move ahead. `board.with_clues({cell: "2"})` imagines a number there. How likely is each
   number, and how likely is it that a safe move follows? Blend that with safety.
4. ★★ Solve small endings exactly. If $L$ is the set of layouts still possible, the number of them that best play wins is
   $W(L) = \max_c \sum_n W(L_{c,n})$, where $L_{c,n}$ keeps those in which the covered cell $c$ shows $n$. Say when the
   recursion stops, and find the smallest position in which no safest cell is a best one.
5. ★★★ Prove that opening a cell that is surely safe never lowers the chance of winning. Then characterise
   some bets that no later information can settle. Should they be taken first, or last?
6. **Open.** State a rule in three sentences. How much of the gap between `safest` and exact play does it
   close on small boards? Does its gain survive on 30×16, with 99 mines?

## Pitfalls

- **Win rates depend on the first click**: where it is, and whether its neighbours are spared. Do not
  compare yours with a published one until the rules match.
- **One seed for the deal and the player** can tie their choices together. Ours get different seeds.
- **The best of fifty variants is partly lucky.** Tune on some seeds, and report on others.
- **Fewer guesses is no sign of skill.** The player who dies at once makes only one.
- **An imagined number may be impossible.** `odds` then raises `PuzzleError`: its probability is zero.
- **Exact odds can run out of budget** on a large board. Those are not typical games: read `results.failures`.

## Sources

The two abstracts and the README were consulted for this page. Read the papers before you cite them.

- J. Tu, T. Li, S. Chen, C. Zu and Z. Gu, [*Exploring Efficient Strategies for
  Minesweeper*](https://aitopics.org/doc/conferences:7046D951), 2017. Their heuristics win 39.6% of expert
  games, and 40.06% with an optimal ending: that is the scale of the gains to expect.
- D. Hill, [JSMinesweeper](https://github.com/DavidNHill/JSMinesweeper), README. A solver that weighs progress
  as well as safety. On 30×16 with 99 mines, it reports 40.7% from a safe corner, and 54% from a
  guaranteed opening further in.
- M. de Bondt, [*The computational complexity of Minesweeper*](https://arxiv.org/abs/1204.4659). Playing for
  the best chance of winning is PP-hard (at least as hard as NP), so expect no fast exact method for all boards.
||
Avec 4 mines, il y a rarement à parier. Avec 7 ou 10, la stratégie prudente gagne environ dix parties de plus
sur 100 : lisez l'intervalle de `gain`, qui en
dit plus que le chevauchement de deux barres. Mais voyez sa largeur. Une meilleure stratégie ne
gagnera peut-être qu'un ou deux points sur `safest`, et si peu de parties ne le montreraient jamais.
Enfin, aucune de ces courbes ne dit où serait un joueur *parfait*.

## Jalons

1. ★ Les cases les plus sûres sont souvent ex æquo. Départagez-les en faveur des coins, ou des cases
   proches des nombres. Calculez combien de parties il faut pour voir un gain d'un point, *avant* de les jouer.
2. ★ Notez le risque de chaque pari. Quand il est d'environ 20 %, tombe-t-on sur une mine une fois sur cinq ?
3. ★★ Anticipez d'un coup. `board.with_clues({cell: "2"})` imagine un nombre dans la case. Quelle est la
   probabilité de chaque nombre, et celle qu'un coup sûr s'ensuive ? Combinez-la avec le risque.
4. ★★ Résolvez exactement les petites fins de partie. Si $L$ est l'ensemble des dispositions encore
   possibles, le meilleur jeu en gagne un nombre $W(L) = \max_c \sum_n W(L_{c,n})$, où $L_{c,n}$ garde celles où la case couverte $c$
   affiche $n$. Précisez quand la récursion s'arrête, et trouvez la plus petite position où aucune des
   cases les plus sûres n'est un meilleur coup.
5. ★★★ Prouvez qu'ouvrir une case sûre ne diminue jamais la chance de gagner. Caractérisez ensuite des
   choix qu'aucune information future ne permettra de trancher. Faut-il les faire en premier, ou en dernier ?
6. **Ouvert.** Énoncez une règle en trois phrases. Quelle part de l'écart entre `safest` et le jeu exact
   comble-t-elle sur de petites grilles ? Son gain subsiste-t-il en 30×16, avec 99 mines ?

## Pièges

- **Le taux de victoire dépend du premier clic** : de sa place, et du fait que ses voisines soient épargnées
  ou non. Ne comparez le vôtre à un taux publié qu'à règles égales.
- **Une même graine pour le tirage des mines et pour le joueur** peut lier leurs choix. Les nôtres sont distinctes.
- **La meilleure de cinquante variantes a eu de la chance.** Réglez sur certaines graines, mesurez sur d'autres.
- **Parier peu n'est pas un signe de talent.** Celui qui perd au premier coup n'a parié qu'une fois.
- **Un nombre imaginé peut être impossible.** `odds` lève alors `PuzzleError` : sa probabilité est nulle.
- **Le calcul exact peut épuiser son budget** sur une grande grille. Ces parties ne sont pas typiques :
  lisez `results.failures`.

## Sources

Les deux résumés et le README ont été consultés pour cette page. Lisez les articles avant de les citer.

- J. Tu, T. Li, S. Chen, C. Zu et Z. Gu, [*Exploring Efficient Strategies for
  Minesweeper*](https://aitopics.org/doc/conferences:7046D951), 2017. Leurs heuristiques gagnent 39,6 % des
  parties au niveau expert, et 40,06 % avec une fin optimale : voilà l'ordre de grandeur des gains à espérer.
- D. Hill, [JSMinesweeper](https://github.com/DavidNHill/JSMinesweeper), README. Un solveur qui tient compte de la
  progression, en plus du risque. En 30×16 avec 99 mines, il annonce 40,7 % depuis un coin sûr, et 54 %
  depuis une ouverture garantie plus à l'intérieur.
- M. de Bondt, [*The computational complexity of Minesweeper*](https://arxiv.org/abs/1204.4659). Jouer pour
  maximiser la chance de gagner est PP-difficile (donc au moins NP-difficile) : n'espérez pas de méthode exacte et rapide pour toute grille.
"""
