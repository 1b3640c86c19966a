# %% [markdown] en
"""
# The atlas of techniques

All 55 techniques of the course, easiest first for each puzzle. Each has its reason, an
example, and a drill: a series of positions in which nothing easier applies. In the examples,
the solid orange outline is the conclusion, and the blue marks what it rests on.

Levels go from 1, a
first lesson, to 5, a proof by contradiction. Each puzzle ends with a mixed drill.

[Akari](#akari) · [Nonogram](#nonogram) · [Fillomino](#fillomino) · [Minesweeper](#minesweeper) · [Back to the course](00-deduce-or-guess.ipynb)
"""

# %% [markdown] fr
"""
# L'atlas des techniques

Voici les 55 techniques du cours, de la plus facile à la plus difficile pour chaque jeu.
Chacune a sa justification, un exemple et un entraînement : une série de positions où rien de
plus simple ne s'applique. Dans les exemples, le contour orange plein entoure la conclusion, et
le bleu signale ce sur quoi elle repose.

Les niveaux vont de 1,
pour une première leçon, à 5, le raisonnement par l'absurde. Chaque jeu se termine par un
entraînement mélangé.

[Akari](#akari) · [Logimage](#nonogram) · [Fillomino](#fillomino) · [Démineur](#minesweeper) · [Retour au cours](00-deduce-or-guess.ipynb)
"""

# %%
import puzzlelib as pz
from puzzlelib.course.drills import example

# %% [markdown] en
"""
<a id="akari"></a>

## Akari

Place bulbs so that every white cell is lit. A bulb shines along its row and its column, as far as a wall. No bulb may shine on another. A number is how many bulbs share a side with that wall.
"""

# %% [markdown] fr
"""
<a id="akari"></a>

## Akari

Placez des ampoules pour éclairer toutes les cases blanches. Une ampoule éclaire sa ligne et sa colonne, jusqu'au premier mur. Aucune ampoule ne doit en éclairer une autre. Un nombre indique combien d'ampoules touchent son mur par un côté.
"""

# %% [markdown] en
"""
### Lit cell

Level 1 · `lit-cell`

Two bulbs may not see each other. So a cell that a bulb lights cannot take another.
"""

# %% [markdown] fr
"""
### Case éclairée

Niveau 1 · `lit-cell`

Deux ampoules ne doivent pas se voir. Une case éclairée par une ampoule ne peut donc pas en recevoir une autre.
"""

# %%
example("akari", "lit-cell")

# %%
pz.drill("akari", "lit-cell")

# %% [markdown] en
"""
### Satisfied number

Level 1 · `satisfied-number`

Once a number has all its bulbs, one more would be too many. Its other neighbours stay empty. A 0 is satisfied from the start.
"""

# %% [markdown] fr
"""
### Nombre satisfait

Niveau 1 · `satisfied-number`

Quand un nombre a toutes ses ampoules, une de plus serait de trop : ses autres voisines restent vides. Un 0 est satisfait dès le départ.
"""

# %%
example("akari", "satisfied-number")

# %%
pz.drill("akari", "satisfied-number")

# %% [markdown] en
"""
### Forced neighbours

Level 1 · `forced-neighbours`

When a number has just as many free neighbours as it lacks bulbs, it cannot do without any of them. Each one takes a bulb.
"""

# %% [markdown] fr
"""
### Voisines forcées

Niveau 1 · `forced-neighbours`

Quand un nombre a juste autant de voisines libres qu'il lui manque d'ampoules, il ne peut se passer d'aucune : chacune reçoit une ampoule.
"""

# %%
example("akari", "forced-neighbours")

# %%
pz.drill("akari", "forced-neighbours")

# %% [markdown] en
"""
### Only source of light

Level 2 · `only-source`

Every white cell must be lit, by a bulb in its own row or column, or on the cell itself. If only one such place is left, the bulb goes there.
"""

# %% [markdown] fr
"""
### Seule source de lumière

Niveau 2 · `only-source`

Toute case blanche doit être éclairée, par une ampoule placée sur sa ligne, sur sa colonne ou sur la case elle-même. S'il ne reste qu'un emplacement possible, l'ampoule y va.
"""

# %%
example("akari", "only-source")

# %%
pz.drill("akari", "only-source")

# %% [markdown] en
"""
### Diagonal exclusion

Level 2 · `diagonal-exclusion`

A bulb at a corner of a number lights two of its neighbours at once. If the number can spare only one neighbour, that corner takes no bulb.
"""

# %% [markdown] fr
"""
### Diagonale interdite

Niveau 2 · `diagonal-exclusion`

Une ampoule placée en diagonale d'un nombre éclaire d'un coup deux de ses voisines. Si le nombre ne peut se passer que d'une seule voisine, cette case ne porte pas d'ampoule.
"""

# %%
example("akari", "diagonal-exclusion")

# %%
pz.drill("akari", "diagonal-exclusion")

# %% [markdown] en
"""
### Lit either way

Level 3 · `lit-either-way`

If a dark cell can be lit from only two places, one of them will hold a bulb. Another cell that sees both places will be lit either way, so it takes no bulb.
"""

# %% [markdown] fr
"""
### Éclairée dans les deux cas

Niveau 3 · `lit-either-way`

Si une case sombre ne peut être éclairée que depuis deux emplacements, l'un d'eux portera une ampoule. Une autre case qui voit ces deux emplacements sera éclairée dans les deux cas : elle ne porte pas d'ampoule.
"""

# %%
example("akari", "lit-either-way")

# %%
pz.drill("akari", "lit-either-way")

# %% [markdown] en
"""
### Diagonal pair

Level 3 · `diagonal-pair`

Two numbers that touch at a corner share two neighbours. If one must put so many bulbs there that the other is satisfied, the other takes no more. And the first, which can put no more there, needs all its other neighbours.
"""

# %% [markdown] fr
"""
### Paire en diagonale

Niveau 3 · `diagonal-pair`

Deux nombres qui se touchent par un coin ont deux voisines communes. Si le premier doit y placer de quoi satisfaire le second, celui-ci ne reçoit rien d'autre. Et le premier, qui ne peut pas y placer davantage, a besoin de toutes ses autres voisines.
"""

# %%
example("akari", "diagonal-pair")

# %%
pz.drill("akari", "diagonal-pair")

# %% [markdown] en
"""
### Bulb that starves a number

Level 3 · `starves-number`

A bulb closes the cells it lights, and the other neighbours of any number it satisfies. If that would leave another number too few free neighbours, there is no bulb there.
"""

# %% [markdown] fr
"""
### Ampoule qui affame un nombre

Niveau 3 · `starves-number`

Une ampoule condamne les cases qu'elle éclaire, ainsi que les autres voisines de tout nombre qu'elle satisfait. Si un autre nombre se retrouve alors à court de voisines libres, cette ampoule est impossible.
"""

# %%
example("akari", "starves-number")

# %%
pz.drill("akari", "starves-number")

# %% [markdown] en
"""
### Bulb that leaves a cell dark

Level 3 · `leaves-dark`

A bulb closes the cells it lights, and the other neighbours of any number it satisfies. If that would close every place from which a dark cell can be lit, there is no bulb there.
"""

# %% [markdown] fr
"""
### Ampoule qui laisse une case sombre

Niveau 3 · `leaves-dark`

Une ampoule condamne les cases qu'elle éclaire, ainsi que les autres voisines de tout nombre qu'elle satisfait. Si elle condamne ainsi tous les emplacements d'où l'on peut éclairer une case sombre, cette ampoule est impossible.
"""

# %%
example("akari", "leaves-dark")

# %%
pz.drill("akari", "leaves-dark")

# %% [markdown] en
"""
### Aligned numbers

Level 4 · `aligned-numbers`

When the neighbours of two numbers face each other along corridors, each such corridor gives them one bulb at most. If that is only just enough for both, each of these corridors has its bulb beside one of the numbers, and their other neighbours are all bulbs.
"""

# %% [markdown] fr
"""
### Nombres alignés

Niveau 4 · `aligned-numbers`

Quand les voisines de deux nombres se font face dans des couloirs, chacun de ces couloirs leur fournit au plus une ampoule. Si cela suffit tout juste, chaque couloir a son ampoule à côté de l'un des deux nombres, et toutes leurs autres voisines portent une ampoule.
"""

# %%
example("akari", "aligned-numbers")

# %%
pz.drill("akari", "aligned-numbers")

# %% [markdown] en
"""
### Counting corridors

Level 4 · `counting-corridors`

Take two or three numbers or dark cells that cannot share a bulb, and add up what they need. A corridor supplies one bulb at most. If the supply only just meets the need, all of it is used: no bulb goes anywhere else in those corridors.
"""

# %% [markdown] fr
"""
### Compter les couloirs

Niveau 4 · `counting-corridors`

Prenez deux ou trois nombres ou cases sombres qui ne peuvent partager aucune ampoule, et additionnez leurs besoins. Un couloir fournit au plus une ampoule. Si l'offre couvre tout juste la demande, elle sert en entier : aucune ampoule ne va ailleurs dans ces couloirs.
"""

# %%
example("akari", "counting-corridors")

# %%
pz.drill("akari", "counting-corridors")

# %% [markdown] en
"""
### Ricochet

Level 4 · `ricochet`

If a number can spare only one neighbour, a bulb that lights that neighbour forces bulbs on all the others. When the light of these bulbs together would leave another number or a dark cell short, the first bulb is impossible.
"""

# %% [markdown] fr
"""
### Ricochet

Niveau 4 · `ricochet`

Si un nombre ne peut se passer que d'une voisine, une ampoule qui éclaire cette voisine impose une ampoule sur toutes les autres. Quand la lumière de toutes ces ampoules prive de place un autre nombre ou une case sombre, la première ampoule est impossible.
"""

# %%
example("akari", "ricochet")

# %%
pz.drill("akari", "ricochet")

# %% [markdown] en
"""
### Contradiction

Level 5 · `suppose`

Suppose something about one cell, and deduce from there. Every deduction is sound, so if a rule ends up broken, only the supposition can be at fault: its opposite is proved. This is not a guess, because nothing is kept from the attempt but that conclusion.
"""

# %% [markdown] fr
"""
### Raisonnement par l’absurde

Niveau 5 · `suppose`

On fait une hypothèse sur une case, et on en tire les conséquences. Chaque déduction étant correcte, si une règle finit par être enfreinte, seule l’hypothèse peut être en cause : son contraire est démontré. Ce n’est pas deviner, car on ne garde de l’essai que cette conclusion.
"""

# %%
example("akari", "suppose")

# %%
pz.drill("akari", "suppose")

# %% [markdown] en
"""
### Akari: which rule applies?
"""

# %% [markdown] fr
"""
### Akari : quelle règle s'applique ?
"""

# %%
pz.drill("akari")

# %% [markdown] en
"""
<a id="nonogram"></a>

## Nonogram

The numbers beside a row or above a column are the lengths of its blocks of filled cells, in order. Two blocks have at least one empty cell between them.
"""

# %% [markdown] fr
"""
<a id="nonogram"></a>

## Logimage

Les nombres à côté d'une ligne ou au-dessus d'une colonne donnent, dans l'ordre, les longueurs de ses blocs de cases noires. Deux blocs sont séparés par au moins une case vide.
"""

# %% [markdown] en
"""
### Finished line

Level 1 · `finished-line`

A clue adds up to the number of filled cells in its line. Once that many are filled, all the others are empty.
"""

# %% [markdown] fr
"""
### Rangée terminée

Niveau 1 · `finished-line`

La somme d'un indice est le nombre de cases noires de sa rangée (ligne ou colonne). Quand le compte y est, toutes les autres cases sont vides.
"""

# %%
example("nonogram", "finished-line")

# %%
pz.drill("nonogram", "finished-line")

# %% [markdown] en
"""
### Exact fit

Level 1 · `exact-fit`

Blocks need their own cells, and one empty cell between each two of them. When that is all the room there is, nothing can slide, so there is only one placement.
"""

# %% [markdown] fr
"""
### Juste la place

Niveau 1 · `exact-fit`

Il faut aux blocs leurs propres cases, et une case vide entre deux blocs voisins. S'il n'y a pas plus de place que cela, rien ne peut glisser : il n'y a qu'un placement.
"""

# %%
example("nonogram", "exact-fit")

# %%
pz.drill("nonogram", "exact-fit")

# %% [markdown] en
"""
### Anchored at an edge

Level 1 · `anchored-block`

Read a line from one end, past its crosses and finished blocks. If the next cell is filled, the next block of the clue starts right there: draw it whole, and close it with a cross.
"""

# %% [markdown] fr
"""
### Ancré au bord

Niveau 1 · `anchored-block`

Lisez une rangée depuis un bout, en passant ses croix et ses blocs terminés. Si la case suivante est noire, le prochain bloc de l'indice commence là : tracez-le en entier, et fermez-le par une croix.
"""

# %%
example("nonogram", "anchored-block")

# %%
pz.drill("nonogram", "anchored-block")

# %% [markdown] en
"""
### Extreme placements

Level 1 · `extreme-placements`

Push all the blocks as far as they can go towards one end, then towards the other. Each block really lies somewhere between its two extreme places. So a cell that the same block covers both times is covered wherever that block lies.
"""

# %% [markdown] fr
"""
### Positions extrêmes

Niveau 1 · `extreme-placements`

Poussez tous les blocs le plus loin possible vers un bout, puis vers l'autre. Chaque bloc se trouve en réalité entre ses deux positions extrêmes. Une case que le même bloc couvre les deux fois est donc couverte, où que soit ce bloc.
"""

# %%
example("nonogram", "extreme-placements")

# %%
pz.drill("nonogram", "extreme-placements")

# %% [markdown] en
"""
### Finished block

Level 2 · `finished-block`

A run of filled cells that is as long as the longest block left to place cannot grow. It is a whole block, with an empty cell on each side.
"""

# %% [markdown] fr
"""
### Bloc terminé

Niveau 2 · `finished-block`

Une suite de cases noires aussi longue que le plus long bloc restant à placer ne peut plus grandir. C'est un bloc entier, avec une case vide de chaque côté.
"""

# %%
example("nonogram", "finished-block")

# %%
pz.drill("nonogram", "finished-block")

# %% [markdown] en
"""
### Gap too small

Level 2 · `gap-too-small`

A block cannot jump over an empty cell. A gap that is shorter than every block left to place can hold none of them, so it is empty.
"""

# %% [markdown] fr
"""
### Trou trop petit

Niveau 2 · `gap-too-small`

Un bloc ne peut pas enjamber une case vide. Un trou plus court que tous les blocs restant à placer n'en loge aucun : il est vide.
"""

# %%
example("nonogram", "gap-too-small")

# %%
pz.drill("nonogram", "gap-too-small")

# %% [markdown] en
"""
### Out of reach

Level 2 · `out-of-reach`

Each block stays between its two extreme places: that stretch is its reach. A cell that is within the reach of no block can never be filled.
"""

# %% [markdown] fr
"""
### Hors de portée

Niveau 2 · `out-of-reach`

Chaque bloc reste entre ses deux positions extrêmes : cette zone est sa portée. Une case qui n'est à la portée d'aucun bloc ne sera jamais noire.
"""

# %%
example("nonogram", "out-of-reach")

# %%
pz.drill("nonogram", "out-of-reach")

# %% [markdown] en
"""
### Join or split

Level 3 · `join-or-split`

Two runs with one open cell between them are either one block, or two blocks that follow each other in the clue. If one of these cases is impossible, the other is true.
"""

# %% [markdown] fr
"""
### Joindre ou séparer

Niveau 3 · `join-or-split`

Deux suites noires séparées par une seule case inconnue forment soit un même bloc, soit deux blocs consécutifs de l'indice. Si l'un des deux cas est impossible, c'est l'autre.
"""

# %%
example("nonogram", "join-or-split")

# %%
pz.drill("nonogram", "join-or-split")

# %% [markdown] en
"""
### Common length

Level 3 · `common-length`

You may not know which block a run belongs to. But if all the blocks that could own it have exactly its length, then it is whole in every case, with an empty cell on each side.
"""

# %% [markdown] fr
"""
### Longueur commune

Niveau 3 · `common-length`

On ignore parfois à quel bloc appartient une suite de cases noires. Mais si tous les blocs possibles ont exactement sa longueur, elle est complète dans tous les cas, avec une case vide de chaque côté.
"""

# %%
example("nonogram", "common-length")

# %%
pz.drill("nonogram", "common-length")

# %% [markdown] en
"""
### Shortest owner

Level 3 · `shortest-owner`

List the blocks that could own a run. Whichever does, it is at least as long as the shortest of them. If a cross stops it on one side, it has to grow on the other.
"""

# %% [markdown] fr
"""
### Longueur minimale

Niveau 3 · `shortest-owner`

Cherchez les blocs qui peuvent contenir une suite de cases noires. Quel que soit le bon, il est au moins aussi long que le plus court d'entre eux. Si une croix l'arrête d'un côté, il doit s'étendre de l'autre.
"""

# %%
example("nonogram", "shortest-owner")

# %%
pz.drill("nonogram", "shortest-owner")

# %% [markdown] en
"""
### Which block owns it

Level 3 · `which-block`

Blocks come in order, so a filled cell can often belong to only one of them. That block is then tied to the cell. What lies too far from it, and out of the others' reach, is empty.
"""

# %% [markdown] fr
"""
### À quel bloc est la case

Niveau 3 · `which-block`

Les blocs se suivent dans l'ordre : une case noire ne peut souvent appartenir qu'à l'un d'eux. Ce bloc est alors attaché à la case. Ce qui est trop loin pour lui, et hors de portée des autres, est vide.
"""

# %%
example("nonogram", "which-block")

# %%
pz.drill("nonogram", "which-block")

# %% [markdown] en
"""
### Every placement

Level 4 · `enumeration`

Consider every placement of the blocks that agrees with the known cells. One of them is the true one, so whatever they all agree on is true. Nothing more can be learnt from one line.
"""

# %% [markdown] fr
"""
### Tous les placements

Niveau 4 · `enumeration`

Considérez tous les placements des blocs qui s'accordent avec les cases connues. L'un d'eux est le bon : ce qu'ils ont tous en commun est donc vrai. Une rangée seule ne peut rien apprendre de plus.
"""

# %%
example("nonogram", "enumeration")

# %%
pz.drill("nonogram", "enumeration")

# %% [markdown] en
"""
### Edge logic

Level 4 · `edge-logic`

A cell filled on an edge starts a block in the line that crosses it, so it tells whether the next cell inwards is filled or empty. A block along the edge thus prints a pattern on the next line. Where that line's clue refuses the pattern, the block cannot lie.
"""

# %% [markdown] fr
"""
### Raisonnement au bord

Niveau 4 · `edge-logic`

Une case noire au bord commence un bloc de la rangée perpendiculaire : on sait donc si la case suivante, vers l'intérieur, est noire ou vide. Un bloc posé le long du bord imprime ainsi un motif sur la rangée voisine. Si l'indice de celle-ci refuse ce motif, le bloc n'est pas là.
"""

# %%
example("nonogram", "edge-logic")

# %%
pz.drill("nonogram", "edge-logic")

# %% [markdown] en
"""
### Contradiction

Level 5 · `suppose`

Suppose something about one cell, and deduce from there. Every deduction is sound, so if a rule ends up broken, only the supposition can be at fault: its opposite is proved. This is not a guess, because nothing is kept from the attempt but that conclusion.
"""

# %% [markdown] fr
"""
### Raisonnement par l’absurde

Niveau 5 · `suppose`

On fait une hypothèse sur une case, et on en tire les conséquences. Chaque déduction étant correcte, si une règle finit par être enfreinte, seule l’hypothèse peut être en cause : son contraire est démontré. Ce n’est pas deviner, car on ne garde de l’essai que cette conclusion.
"""

# %%
example("nonogram", "suppose")

# %%
pz.drill("nonogram", "suppose")

# %% [markdown] en
"""
### Nonogram: which rule applies?
"""

# %% [markdown] fr
"""
### Logimage : quelle règle s'applique ?
"""

# %%
pz.drill("nonogram")

# %% [markdown] en
"""
<a id="fillomino"></a>

## Fillomino

Write a number in every cell. Equal numbers that touch form a region, and each region has as many cells as its number says. A region may hold several clues, or none.
"""

# %% [markdown] fr
"""
<a id="fillomino"></a>

## Fillomino

Écrivez un nombre dans chaque case. Les nombres égaux qui se touchent forment une région, et chaque région a autant de cases que l'indique son nombre. Une région peut contenir plusieurs indices, ou aucun.
"""

# %% [markdown] en
"""
### Finished region

Level 1 · `walled-off`

A region that has all its cells cannot take one more. So no cell beside it holds the same number. A 1 is finished from the start.
"""

# %% [markdown] fr
"""
### Région terminée

Niveau 1 · `walled-off`

Une région qui a toutes ses cases ne peut pas en prendre une de plus. Aucune case voisine ne porte donc le même nombre. Un 1 est terminé d'emblée.
"""

# %%
example("fillomino", "walled-off")

# %%
pz.drill("fillomino", "walled-off")

# %% [markdown] en
"""
### Equal neighbours

Level 1 · `equal-neighbours`

Two regions of the same size never touch, so equal numbers that touch are one region, even if it then holds several clues. Count them together: the region may be finished already.
"""

# %% [markdown] fr
"""
### Voisins égaux

Niveau 1 · `equal-neighbours`

Deux régions de même taille ne se touchent jamais : des nombres égaux qui se touchent forment donc une seule région, même si elle contient alors plusieurs indices. Comptez-les ensemble : la région est peut-être déjà terminée.
"""

# %%
example("fillomino", "equal-neighbours")

# %%
pz.drill("fillomino", "equal-neighbours")

# %% [markdown] en
"""
### Given border

Level 1 · `given-border`

The two sides of a given border lie in different regions, and these regions touch. So their sizes differ: a number never appears on both sides.
"""

# %% [markdown] fr
"""
### Frontière imposée

Niveau 1 · `given-border`

Les deux côtés d'une frontière imposée sont dans des régions différentes, et ces régions se touchent. Leurs tailles diffèrent donc : un même nombre ne figure jamais des deux côtés.
"""

# %%
example("fillomino", "given-border")

# %%
pz.drill("fillomino", "given-border")

# %% [markdown] en
"""
### Single exit

Level 1 · `single-exit`

A region that lacks cells has to grow into a cell beside it. If only one is possible, it takes that one. This is how a 2 finds its only partner.
"""

# %% [markdown] fr
"""
### Sortie unique

Niveau 1 · `single-exit`

Une région à qui il manque des cases doit s'étendre sur une case voisine. Si une seule est possible, elle la prend. C'est ainsi qu'un 2 trouve son unique partenaire.
"""

# %%
example("fillomino", "single-exit")

# %%
pz.drill("fillomino", "single-exit")

# %% [markdown] en
"""
### Merge too large

Level 2 · `merge-too-large`

A number written between equal numbers joins them all into one region. If that region would have too many cells, the number cannot go there.
"""

# %% [markdown] fr
"""
### Fusion trop grande

Niveau 2 · `merge-too-large`

Un nombre écrit entre des nombres qui lui sont égaux les réunit tous en une seule région. Si cette région devait avoir trop de cases, ce nombre ne peut pas aller là.
"""

# %%
example("fillomino", "merge-too-large")

# %%
pz.drill("fillomino", "merge-too-large")

# %% [markdown] en
"""
### No rectangle

Level 2 · `no-rectangle`

Where rectangles are forbidden, the last cell of a region cannot be one that would make it a rectangle. A straight line and a square are rectangles too.
"""

# %% [markdown] fr
"""
### Pas de rectangle

Niveau 2 · `no-rectangle`

Quand les rectangles sont interdits, la dernière case d'une région ne peut pas être celle qui en ferait un rectangle. Une barre et un carré sont aussi des rectangles.
"""

# %%
example("fillomino", "no-rectangle")

# %%
pz.drill("fillomino", "no-rectangle")

# %% [markdown] en
"""
### Lone cell

Level 2 · `lone-cell`

An open cell with numbers all around it either joins one of its neighbours, or is a region by itself, a 1. If only one of these choices is left, it is the right one.
"""

# %% [markdown] fr
"""
### Case isolée

Niveau 2 · `lone-cell`

Une case libre entourée de nombres rejoint l'une de ses voisines, ou bien forme une région à elle seule : un 1. S'il ne reste qu'un de ces choix, c'est le bon.
"""

# %%
example("fillomino", "lone-cell")

# %%
pz.drill("fillomino", "lone-cell")

# %% [markdown] en
"""
### Exactly enough room

Level 2 · `exact-room`

Count the cells that a region could ever get to, its own included. If there are just as many as its number, it needs them all.
"""

# %% [markdown] fr
"""
### Juste la place

Niveau 2 · `exact-room`

Comptez les cases auxquelles une région peut accéder, les siennes comprises. S'il y en a juste autant que son nombre, il les lui faut toutes.
"""

# %%
example("fillomino", "exact-room")

# %%
pz.drill("fillomino", "exact-room")

# %% [markdown] en
"""
### Forced join

Level 3 · `forced-join`

A region that has too little room on its own must join other cells with the same number. If a single cell can link them, it holds that number too.
"""

# %% [markdown] fr
"""
### Jonction forcée

Niveau 3 · `forced-join`

Une région qui manque de place à elle seule doit rejoindre d'autres cases portant le même nombre. Si une seule case peut les relier, elle porte aussi ce nombre.
"""

# %%
example("fillomino", "forced-join")

# %%
pz.drill("fillomino", "forced-join")

# %% [markdown] en
"""
### Bottleneck

Level 3 · `bottleneck`

Block one cell in your mind, and count the room that a region has left. If that is too little, the region cannot do without this cell.
"""

# %% [markdown] fr
"""
### Passage obligé

Niveau 3 · `bottleneck`

Bloquez une case par la pensée, et comptez la place qui reste à une région. Si c'est trop peu, la région ne peut pas se passer de cette case.
"""

# %%
example("fillomino", "bottleneck")

# %%
pz.drill("fillomino", "bottleneck")

# %% [markdown] en
"""
### Small pocket

Level 3 · `small-pocket`

In a closed pocket, a cell belongs to a region that comes in from the edge, or to one small enough to fit inside. That makes a short list of numbers. If all but one are ruled out, the cell holds the last.
"""

# %% [markdown] fr
"""
### Petite poche

Niveau 3 · `small-pocket`

Dans une poche fermée, une case appartient à une région venue du bord de la poche, ou à une région assez petite pour y tenir. Cela fait une courte liste de nombres. Si tous sont exclus sauf un, la case porte celui-là.
"""

# %%
example("fillomino", "small-pocket")

# %%
pz.drill("fillomino", "small-pocket")

# %% [markdown] en
"""
### Dead end

Level 3 · `dead-end`

A cell at the end of a passage that can join none of the numbers around it is a 1, or else goes on through its one open neighbour. Either way, that neighbour is not a 1.
"""

# %% [markdown] fr
"""
### Cul-de-sac

Niveau 3 · `dead-end`

Au fond d'un cul-de-sac, une case qui ne peut rejoindre aucun des nombres voisins est un 1, ou bien se prolonge par sa seule voisine libre. Dans les deux cas, cette voisine n'est pas un 1.
"""

# %%
example("fillomino", "dead-end")

# %%
pz.drill("fillomino", "dead-end")

# %% [markdown] en
"""
### Out of reach

Level 3 · `out-of-reach`

A region that lacks three cells reaches three steps away at most. A cell that no region of some size can reach, in a pocket too small for a new one, does not hold that number.
"""

# %% [markdown] fr
"""
### Hors de portée

Niveau 3 · `out-of-reach`

Une région à qui il manque trois cases ne va pas à plus de trois pas. Si aucune région d'une certaine taille n'atteint une case, et que sa poche est trop petite pour en loger une nouvelle, la case ne porte pas ce nombre.
"""

# %%
example("fillomino", "out-of-reach")

# %%
pz.drill("fillomino", "out-of-reach")

# %% [markdown] en
"""
### Hidden region

Level 4 · `hidden-region`

A cell that no region can reach belongs to a new region, with no clue in it. This region must fit in the pocket without touching its own number. Sometimes only one size does.
"""

# %% [markdown] fr
"""
### Région cachée

Niveau 4 · `hidden-region`

Une case qu'aucune région ne peut atteindre appartient à une nouvelle région, sans indice. Celle-ci doit tenir dans la poche sans toucher son propre nombre. Parfois, une seule taille convient.
"""

# %%
example("fillomino", "hidden-region")

# %%
pz.drill("fillomino", "hidden-region")

# %% [markdown] en
"""
### Common to every shape

Level 4 · `every-shape`

Draw every way to finish a region: one of them is the true one. A cell that all of them cover holds the number. A cell that all of them touch without covering it does not.
"""

# %% [markdown] fr
"""
### Commun à toutes les formes

Niveau 4 · `every-shape`

Dessinez toutes les façons de terminer une région : l'une d'elles est la bonne. Une case que toutes recouvrent porte le nombre. Une case que toutes touchent sans la recouvrir ne le porte pas.
"""

# %%
example("fillomino", "every-shape")

# %%
pz.drill("fillomino", "every-shape")

# %% [markdown] en
"""
### No room for a new region

Level 4 · `no-room`

If no region of some size can reach a cell, that number there would start a new region. It has to keep clear of equal numbers, and if this leaves it too few cells, the number is ruled out.
"""

# %% [markdown] fr
"""
### Pas de place pour une nouvelle région

Niveau 4 · `no-room`

Si aucune région d'une certaine taille n'atteint une case, y écrire ce nombre commencerait une nouvelle région. Celle-ci doit éviter les nombres égaux au sien ; s'il lui reste alors trop peu de cases, le nombre est exclu.
"""

# %%
example("fillomino", "no-room")

# %%
pz.drill("fillomino", "no-room")

# %% [markdown] en
"""
### Competing regions

Level 4 · `competing-regions`

Two regions want the same cells. Draw every way to finish one, and cross out those that leave the other too little room. What the remaining shapes agree on is certain.
"""

# %% [markdown] fr
"""
### Régions rivales

Niveau 4 · `competing-regions`

Deux régions convoitent les mêmes cases. Dessinez toutes les façons de terminer l'une, et barrez celles qui laissent trop peu de place à l'autre. Ce que les formes restantes ont en commun est certain.
"""

# %%
example("fillomino", "competing-regions")

# %%
pz.drill("fillomino", "competing-regions")

# %% [markdown] en
"""
### Stranded cell

Level 4 · `stranded-cell`

Every cell needs a number. Cross out the shapes of a region that would shut in a cell where no region can come and no new one fits. What the remaining shapes agree on is certain.
"""

# %% [markdown] fr
"""
### Case abandonnée

Niveau 4 · `stranded-cell`

Il faut un nombre à chaque case. Barrez les formes d'une région qui enfermeraient une case là où aucune région ne peut venir et où aucune nouvelle ne tient. Ce que les formes restantes ont en commun est certain.
"""

# %%
example("fillomino", "stranded-cell")

# %%
pz.drill("fillomino", "stranded-cell")

# %% [markdown] en
"""
### No place for a 1 or a 2

Level 4 · `one-or-two`

A new 1 has a single shape, and a new 2 has one for each possible partner. If each of them strands a cell or leaves a region too little room, that number is ruled out.
"""

# %% [markdown] fr
"""
### Pas de place pour un 1 ou un 2

Niveau 4 · `one-or-two`

Un nouveau 1 n'a qu'une forme, et un nouveau 2 en a une par partenaire possible. Si chacune abandonne une case ou laisse trop peu de place à une région, ce nombre est exclu.
"""

# %%
example("fillomino", "one-or-two")

# %%
pz.drill("fillomino", "one-or-two")

# %% [markdown] en
"""
### Contradiction

Level 5 · `suppose`

Suppose something about one cell, and deduce from there. Every deduction is sound, so if a rule ends up broken, only the supposition can be at fault: its opposite is proved. This is not a guess, because nothing is kept from the attempt but that conclusion.
"""

# %% [markdown] fr
"""
### Raisonnement par l’absurde

Niveau 5 · `suppose`

On fait une hypothèse sur une case, et on en tire les conséquences. Chaque déduction étant correcte, si une règle finit par être enfreinte, seule l’hypothèse peut être en cause : son contraire est démontré. Ce n’est pas deviner, car on ne garde de l’essai que cette conclusion.
"""

# %%
example("fillomino", "suppose")

# %%
pz.drill("fillomino", "suppose")

# %% [markdown] en
"""
### Fillomino: which rule applies?
"""

# %% [markdown] fr
"""
### Fillomino : quelle règle s'applique ?
"""

# %%
pz.drill("fillomino")

# %% [markdown] en
"""
<a id="minesweeper"></a>

## Minesweeper

Find the mines. A number counts the mines in the eight cells around it, and is never a mine itself.
"""

# %% [markdown] fr
"""
<a id="minesweeper"></a>

## Démineur

Trouvez les mines. Un nombre compte les mines des huit cases qui l'entourent, et n'est jamais lui-même une mine.
"""

# %% [markdown] en
"""
### All mines found

Level 1 · `all-mines-found`

A number that already touches all its mines cannot touch one more. Its other neighbours are safe. For a 0, that is true from the start.
"""

# %% [markdown] fr
"""
### Toutes les mines sont trouvées

Niveau 1 · `all-mines-found`

Un nombre qui touche déjà toutes ses mines ne peut pas en toucher une de plus. Ses autres voisines sont sûres. Pour un 0, c'est vrai dès le départ.
"""

# %%
example("minesweeper", "all-mines-found")

# %%
pz.drill("minesweeper", "all-mines-found")

# %% [markdown] en
"""
### All neighbours are mines

Level 1 · `all-neighbours-mines`

When a number lacks as many mines as it has undecided neighbours, it needs every one of them. If one were safe, the number would come up short.
"""

# %% [markdown] fr
"""
### Toutes les voisines sont des mines

Niveau 1 · `all-neighbours-mines`

Quand il manque à un nombre autant de mines qu'il a de voisines indécises, il les lui faut toutes. Si l'une d'elles était sûre, le compte n'y serait pas.
"""

# %%
example("minesweeper", "all-neighbours-mines")

# %%
pz.drill("minesweeper", "all-neighbours-mines")

# %% [markdown] en
"""
### Subtraction

Level 2 · `subtraction`

When all the undecided cells of one number also touch another, its mines count for both. The second number's extra cells hold exactly the difference. If that is none, they are safe; if it is one for each cell, they are all mines.
"""

# %% [markdown] fr
"""
### Soustraction

Niveau 2 · `subtraction`

Quand toutes les cases indécises d'un nombre en touchent aussi un autre, ses mines comptent pour les deux. Les cases que le second voit en plus contiennent exactement la différence. Si elle est nulle, elles sont sûres ; si elle vaut une mine par case, ce sont toutes des mines.
"""

# %%
example("minesweeper", "subtraction")

# %%
pz.drill("minesweeper", "subtraction")

# %% [markdown] en
"""
### Overlap

Level 3 · `overlap`

Two numbers share some cells, which can hold no more mines than the smaller need. If the other number only just gets there by filling all its own cells, those are mines. The shared cells then satisfy the first, whose own cells are safe: this is the 1-2 pattern.
"""

# %% [markdown] fr
"""
### Chevauchement

Niveau 3 · `overlap`

Deux nombres ont des cases en commun, qui ne peuvent pas contenir plus de mines que n'en demande le moins exigeant. Si l'autre n'y arrive qu'en remplissant toutes ses cases propres, ce sont des mines. Les cases communes suffisent alors au premier, dont les cases propres sont sûres : c'est le motif 1-2.
"""

# %%
example("minesweeper", "overlap")

# %%
pz.drill("minesweeper", "overlap")

# %% [markdown] en
"""
### Chained subtraction

Level 4 · `chained-subtraction`

A subtraction that settles no cell still tells how many mines the extra cells hold. That fact is as good as a number on the board, so it can be compared with a third number.
"""

# %% [markdown] fr
"""
### Soustraction en chaîne

Niveau 4 · `chained-subtraction`

Une soustraction qui ne décide d'aucune case dit tout de même combien de mines contiennent les cases restantes. Ce renseignement vaut un nombre de la grille : on peut le comparer à un troisième nombre.
"""

# %%
example("minesweeper", "chained-subtraction")

# %%
pz.drill("minesweeper", "chained-subtraction")

# %% [markdown] en
"""
### Double overlap

Level 4 · `double-overlap`

A number shares cells with two others, and each sets a limit on the mines in what it shares. If the most that they allow is only just enough, or the least that they need already fills the number, both limits are reached exactly. That settles the cells that are not shared.
"""

# %% [markdown] fr
"""
### Double chevauchement

Niveau 4 · `double-overlap`

Un nombre a des cases en commun avec deux autres, et chacun d'eux borne le nombre de mines de sa partie commune. Si le maximum qu'ils permettent suffit tout juste, ou si le minimum qu'ils exigent remplit déjà le nombre, les deux bornes sont atteintes. Cela décide des cases qui ne sont pas partagées.
"""

# %%
example("minesweeper", "double-overlap")

# %%
pz.drill("minesweeper", "double-overlap")

# %% [markdown] en
"""
### Mine counter

Level 4 · `mine-counter`

The total is one more number, which touches every cell. Subtract from it the mines already found, and those of numbers that share no cell. If none is left, all the other cells are safe; if one is left for each, they are all mines.
"""

# %% [markdown] fr
"""
### Compteur de mines

Niveau 4 · `mine-counter`

Le total est un nombre de plus, qui touche toutes les cases. On lui soustrait les mines déjà trouvées, puis celles de nombres qui n'ont aucune case en commun. S'il n'en reste aucune, toutes les autres cases sont sûres ; s'il en reste une par case, ce sont toutes des mines.
"""

# %%
example("minesweeper", "mine-counter")

# %%
pz.drill("minesweeper", "mine-counter")

# %% [markdown] en
"""
### Enumeration

Level 4 · `enumeration`

List every layout of mines that fits the numbers. The real one is among them, so a cell on which they all agree is certain. If they agree on no cell, nothing can be deduced at all.
"""

# %% [markdown] fr
"""
### Énumération

Niveau 4 · `enumeration`

On dresse la liste de toutes les dispositions des mines qui respectent les nombres. La vraie en fait partie : une case sur laquelle elles s'accordent toutes est donc certaine. Si elles ne s'accordent sur aucune case, on ne peut rien déduire du tout.
"""

# %%
example("minesweeper", "enumeration")

# %%
pz.drill("minesweeper", "enumeration")

# %% [markdown] en
"""
### Minesweeper: which rule applies?
"""

# %% [markdown] fr
"""
### Démineur : quelle règle s'applique ?
"""

# %%
pz.drill("minesweeper")
