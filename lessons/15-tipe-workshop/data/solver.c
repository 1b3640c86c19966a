/* A naive nonogram solver, for lesson 15. / Un solveur de logimages naïf, pour la leçon 15.
 *
 *     cc -O2 solver.c -o solver
 *
 * In:  height, width, then each row's and each column's clue, preceded by its number of blocks.
 * Out: up to two solutions, each followed by a blank line.
 * Entrée : hauteur, largeur, puis l'indice de chaque ligne et colonne, précédé du nombre de blocs.
 * Sortie : au plus deux solutions, chacune suivie d'une ligne vide.
 */
#include <stdbool.h>
#include <stdio.h>

#define MAX 50

static int height, width, found;
static int blocks[2 * MAX], clue[2 * MAX][MAX];
static char grid[MAX * MAX];

/* Can a line begin with these `known` cells? / Une ligne peut-elle commencer ainsi ? */
static bool begins(int line, int first, int step, int known, int length) {
    int block = 0, run = 0;
    for (int i = 0; i < known; i++) {
        if (grid[first + i * step] == '#') {
            if (block == blocks[line] || ++run > clue[line][block]) return false;
        } else if (run > 0) {
            if (run != clue[line][block++]) return false;
            run = 0;
        }
    }
    int needed = -run - 1;
    for (; block < blocks[line]; block++) needed += clue[line][block] + 1;
    return needed <= length - known;
}

static void search(int cell) {
    if (cell == height * width) {
        for (int r = 0; r < height; r++) printf("%.*s\n", width, grid + r * width);
        printf("\n");
        found++;
        return;
    }
    int r = cell / width, c = cell % width;
    for (int value = 0; value < 2 && found < 2; value++) {
        grid[cell] = ".#"[value];
        if (begins(r, r * width, 1, c + 1, width) && begins(height + c, c, width, r + 1, height))
            search(cell + 1);
    }
}

static bool read_number(int *number, int least) {
    return scanf("%9d", number) == 1 && least <= *number && *number <= MAX;
}

int main(void) {
    bool ok = read_number(&height, 1) && read_number(&width, 1);
    for (int line = 0; ok && line < height + width; line++) {
        ok = read_number(&blocks[line], 0);
        for (int b = 0; ok && b < blocks[line]; b++) ok = read_number(&clue[line][b], 1);
    }
    if (!ok) {
        fprintf(stderr, "Bad input / Entrée incorrecte (max. %d)\n", MAX);
        return 1;
    }
    search(0);
    return 0;
}
