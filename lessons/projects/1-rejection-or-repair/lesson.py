# %% [markdown] id="0897f7"
"""
# Project 1 · Rejection or repair?

To deal a Minesweeper board that needs no guess, you can throw away unfair layouts until a fair one
turns up. Every fair board then has the same chance, but on a crowded board you wait a long time. Or
you can keep the unfair layout and move a mine. What does that do to the game?

**The open question:** can a generator be much cheaper than rejection, and yet deal boards that nobody
can tell from those of rejection?

This starter builds on lessons [11](../11-minesweeper-no-guess.ipynb) and
[14](../14-experiments.ipynb). [The workshop](../15-tipe-workshop.ipynb) shows how to lead a project.

## Where a game stalls

A perfect player, who ignores the mine counter, opens every cell that is surely safe. Here is where
that player stops, and the secret layout. The **suspects** are the mines that touch a number and yet
cannot be proved. Which would you move, and where to?
||
# Projet 1 · Rejeter ou réparer ?

Pour fabriquer une grille de démineur où l'on ne devine jamais, on peut jeter les dispositions
inéquitables jusqu'à en tirer une équitable. Toutes les grilles équitables ont alors la même chance, mais
l'attente est longue quand les mines sont nombreuses. On peut aussi garder la disposition inéquitable et
déplacer une mine. Le jeu en est-il changé ?

**La question ouverte :** un générateur peut-il coûter bien moins cher que le rejet, tout en donnant des
grilles que personne ne sait distinguer des siennes ?

Ce sujet s'appuie sur les leçons [11](../11-minesweeper-no-guess.ipynb) et
[14](../14-experiments.ipynb). [L'atelier](../15-tipe-workshop.ipynb) montre comment mener un projet.

## Là où la partie se bloque

Un joueur parfait, qui ignore le compteur de mines, ouvre toutes les cases sûres. Voici où il s'arrête,
et la disposition secrète. Les **suspectes** sont les mines qui touchent un nombre sans qu'on puisse
les localiser. Laquelle déplaceriez-vous, et vers où ?
"""

# %% id="8a0f0f"
from random import Random

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.puzzles.minesweeper import forced

SIDE, CLICK = 7, (3, 3)


def draw(mines, rng):
    return pz.Minefield.ordinary(SIDE, SIDE, mines, CLICK, seed=rng.getrandbits(32))


def stall(field):
    """The last board that deduction reaches, and its suspects. || La dernière grille atteinte par déduction, et ses suspectes."""
    opened, safe = set(), [CLICK]
    while safe:
        for cell in safe:
            if cell not in opened:
                opened |= field.opening(cell)
        board = field.visible(opened)
        proved = forced(board)
        safe = [cell for cell, value in proved.items() if value == 0]
    return board, [m for m in sorted(field.mines) if m not in proved and board.numbers_around([m])]


field = draw(12, Random(3))
board, suspects = stall(field)
secret = pz.position(field.visible(field.safe_cells), field.mines)
pz.side_by_side(
    pz.picture(board, highlight=suspects, caption="stuck || bloqué"),
    pz.picture(secret, highlight=suspects, caption="the secret || le secret"),
)

# %% [markdown] id="e03c32"
"""
## A baseline

Both generators judge a layout, and try another if it is unfair. They differ only in how they choose
the next one. Our repair is naive: any suspect goes to any free cell. If there is no suspect, proved
mines have walled a part of the board off, and any mine may move.
||
## Un point de départ

Les deux générateurs jugent une disposition, et en essaient une autre si elle est inéquitable. Ils ne
diffèrent que par le choix de la suivante. Notre réparation est naïve : une suspecte quelconque part
vers une case libre quelconque. S'il n'y a pas de suspecte, c'est que des mines prouvées murent une
partie de la grille, et toute mine peut bouger.
"""


# %% id="5fd642"
def reject(field, rng):
    return draw(len(field.mines), rng)


def repair(field, rng):
    board, suspects = stall(field)
    old = rng.choice(suspects or sorted(field.mines))
    new = rng.choice(sorted(field.safe_cells - {CLICK, *board.around(CLICK)}))
    return pz.Minefield(SIDE, SIDE, (field.mines - {old}) | {new}, CLICK)


METHODS = {"rejection || rejet": reject, "repair || réparation": repair}


def deal(method, mines, rng):
    """A fair layout, and how many were judged. || Une disposition équitable, et le nombre de dispositions jugées."""
    field = draw(mines, rng)
    for judged in range(1, 20_000):
        if field.is_fair():
            return field, judged
        field = METHODS[method](field, rng)
    raise RuntimeError("No fair layout was found. || Aucune disposition équitable n'a été trouvée.")


for seed in range(30):
    field = draw(12, Random(seed))
    assert field.is_fair() == (set(stall(field)[0].numbers) == field.safe_cells)
print("Our player agrees with is_fair. || Notre joueur concorde avec is_fair.")

# %% [markdown] id="179c43"
"""
## A first figure

Cost is the number of layouts judged. Bias is harder to see: there are too many fair boards to count
how often each comes out, as lesson 11 did on a tiny one. So we compare a **statistic**, the share of
the mines that lie on the edge. Rejection is uniform, and gives its true mean over fair boards.

**Predict:** will repair put more mines on the edge, or fewer?
||
## Une première figure

Le coût est le nombre de dispositions jugées. Le biais se voit moins bien : les grilles équitables sont
trop nombreuses pour compter combien de fois chacune sort, comme la leçon 11 l'a fait sur un cas minuscule.
Comparons donc une **statistique**, la part des mines situées au bord. Le rejet, qui est uniforme, en
estime la vraie moyenne sur les grilles équitables.

**Votre pronostic :** la réparation mettra-t-elle plus de mines au bord, ou moins ?
"""

# %% waits id="1792a0"
# 400 seeds take about a minute. || 400 graines demandent environ une minute.
SEEDS = 40
MINES = [9, 13, 18]


def trial(method, mines, seed):
    field, judged = deal(method, mines, Random(seed))
    on_edge = sum(0 in cell or SIDE - 1 in cell for cell in field.mines)
    return {"judged": judged, "edge": on_edge / mines}


results = xp.run(trial, {"method": list(METHODS), "mines": MINES}, SEEDS)
results

# %% waits id="8e48c8"
cost = xp.slide(
    title="When crowded, repair needs fewer tries || À forte densité, réparer économise des essais",
    ylabel="layouts judged || dispositions jugées",
    yscale="log",
)
bias = xp.slide(
    title="But it deals different boards || Mais les grilles ne sont plus les mêmes",
    ylabel="share of mines on the edge || part des mines au bord",
)
for method in METHODS:
    for measure, ax in (("judged", cost), ("edge", bias)):
        results.where(method=method).plot("mines", measure, ax=ax, label=method, xticks=MINES)
ax.show()
saving = results.where(mines=18).difference("judged", method=tuple(METHODS))
print("Layouts saved, with 18 mines: || Dispositions économisées, avec 18 mines :", saving)

# %% [markdown] id="7cbe55"
"""
With 9 mines, we cannot tell the methods apart: the first layout is often fair, and nothing is
repaired. With 18, repair judges about half as many layouts, and leaves clearly fewer mines on the
edge. The bars of cost overlap, and a few very long runs make one of them doubtful, but the saving, taken seed by
seed, is above zero. Try more seeds to learn its size. That is a modest saving for a visible bias. Must the two always come together?

## Milestones

1. ★ Measure other statistics: the size of the first opening, the pairs of mines that touch. Which
   reveals repair with the fewest boards? Add the ordinary deal: fairness itself is a bias.
2. ★ Time both methods, on batches. Is there a density at which repair wins in *seconds*?
3. ★★ Change the repair: send the mine only to a cell that is still covered, or move a mine *in*.
   Place each variant on a chart of bias against cost, then try 16×16.
4. ★★ On a board small enough to list every layout, repair is a Markov chain: a random walk among layouts,
   which stops on a fair one. Compute the exact chance of each. Half the sum of their gaps from equal
   chances is the *total variation distance*: how large is it? Can the walk go on for ever?
5. ★★★ Start from a fair board. Move a random mine to a random free cell, and undo the move if the board
   becomes unfair. Prove that this walk keeps all fair boards equally likely. Can it reach every fair board?
6. **Open.** Write a detector that guesses which generator dealt a board. Then build a generator that
   fools it, at a tenth of the cost of rejection. Could a player *use* the bias that remains?

## Pitfalls

- **A layout judged is not a unit of time.** A repair also calls `stall`, which is much slower than
  `is_fair`. Our figure flatters repair.
- **One move can undo an earlier deduction.** Judge the whole game again, from the first click.
- **Equal means do not prove equal distributions.** A statistic can reveal a bias, never rule one out.
- **Try twenty statistics, and expect one to differ by luck.** Choose on some seeds, and confirm on others.
- **The two methods share their first draw**, so their samples are not independent. Study the
  difference seed by seed, or give each its own seeds.
- **"Fair" depends on the first click and on the counter.** Keep both fixed while you compare.

## Sources

The passages described here were consulted for this page. Read the whole before you cite it.

- S. Tatham, [*Writing a soluble-grid generator for
  Mines*](https://www.chiark.greenend.org.uk/~sgtatham/quasiblog/mines-solver/), 2019. Its opening says why
  a generator holds a solver: a cautious rule for laying mines would cut variety, and give the player a clue.
- The comment on `mineperturb`, in `mines.c` of his puzzle collection. A real repair, with a bias that
  its author noticed: large changes pack mines into the far corners.
- R. Dempsey and C. Guinn, [*A Phase Transition in
  Minesweeper*](https://drops.dagstuhl.de/opus/volltexte/2020/12773/), FUN 2021 (abstract). Above a critical
  density, inference becomes almost impossible: that is the wall that rejection runs into.
||
Avec 9 mines, on ne distingue pas les deux méthodes : la première disposition est souvent
équitable, et il n'y a rien à réparer. Avec 18, la réparation juge environ deux fois moins de
dispositions, et laisse nettement moins de mines au bord. Les barres du coût se chevauchent, et quelques
tirages très longs rendent l'une d'elles douteuse ; mais l'économie, mesurée graine par graine, est bien positive. Pour
la chiffrer, prenez plus de graines. Cette économie est modeste, et le biais visible.
L'une peut-elle aller sans l'autre ?

## Jalons

1. ★ Mesurez d'autres statistiques : la taille de la première ouverture, les paires de mines qui se
   touchent. Laquelle trahit la réparation avec le moins de grilles ? Ajoutez le tirage ordinaire :
   l'équité est déjà un biais.
2. ★ Chronométrez les deux méthodes, par lots. Y a-t-il une densité où la réparation gagne en *secondes* ?
3. ★★ Modifiez la réparation : n'envoyez la mine que vers une case encore couverte, ou faites *venir* une
   mine. Placez chaque variante sur un graphique du biais en fonction du coût, puis passez à 16×16.
4. ★★ Sur une grille assez petite pour énumérer les dispositions, la réparation est une chaîne de Markov :
   une marche aléatoire parmi les dispositions, qui s'arrête sur une équitable. Calculez la probabilité exacte
   de chacune. La demi-somme de leurs écarts à la loi uniforme est la *distance en variation totale* : que
   vaut-elle ? La marche peut-elle durer sans fin ?
5. ★★★ Partez d'une grille équitable. Déplacez une mine au hasard vers une case libre au hasard, et annulez
   si la grille devient inéquitable. Prouvez que cette marche conserve la loi uniforme. Peut-elle atteindre
   toutes les grilles équitables ?
6. **Ouvert.** Écrivez un détecteur qui devine de quel générateur vient une grille. Construisez ensuite un
   générateur qui le trompe, pour un dixième du coût du rejet. Un joueur pourrait-il *exploiter* le biais
   restant ?

## Pièges

- **Une disposition jugée n'est pas une unité de temps.** Une réparation appelle aussi `stall`, bien plus
  lente que `is_fair`. Notre figure avantage la réparation.
- **Un déplacement peut invalider une déduction antérieure.** Rejugez toute la partie, depuis le premier clic.
- **Des moyennes égales ne font pas des lois égales.** Une statistique peut révéler un biais, jamais l'exclure.
- **Sur vingt statistiques, l'une risque fort de différer par hasard.** Choisissez sur certaines graines, confirmez sur d'autres.
- **Les deux méthodes partagent leur premier tirage** : leurs échantillons ne sont pas indépendants.
  Étudiez la différence graine par graine, ou donnez à chacune ses propres graines.
- **L'équité dépend du premier clic et du compteur.** Fixez-les pour toute la comparaison.

## Sources

Les passages décrits ici ont été consultés pour cette page. Lisez le texte entier avant de le citer.

- S. Tatham, [*Writing a soluble-grid generator for
  Mines*](https://www.chiark.greenend.org.uk/~sgtatham/quasiblog/mines-solver/), 2019. Le début explique
  pourquoi un générateur contient un solveur : une règle prudente de pose des mines réduirait la variété,
  et renseignerait le joueur.
- Le commentaire de `mineperturb`, dans le fichier `mines.c` de sa collection de jeux. Une vraie
  réparation, dont l'auteur a remarqué le biais : les grosses retouches entassent les mines dans les
  coins éloignés.
- R. Dempsey et C. Guinn, [*A Phase Transition in
  Minesweeper*](https://drops.dagstuhl.de/opus/volltexte/2020/12773/), FUN 2021 (résumé). Au-delà d'une
  densité critique, déduire devient presque impossible : c'est le mur auquel se heurte le rejet.
"""
