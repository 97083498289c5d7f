// The twin of shortest_paths.cs.
#include <stdio.h>
#include <stdlib.h>

static unsigned state = 1;

static int next(int limit) {
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

enum { TOWNS = 400 };

static void shorten(int (*distances)[TOWNS], int towns) {
    for (int via = 0; via < towns; via++) {
        for (int from = 0; from < towns; from++) {
            int first = distances[from][via];
            for (int to = 0; to < towns; to++) {
                int other = first + distances[via][to];
                distances[from][to] = distances[from][to] < other ? distances[from][to] : other;
            }
        }
    }
}

int main(void) {
    int (*distances)[TOWNS] = malloc(TOWNS * sizeof *distances);
    long total = 0;
    for (int round = 0; round < 30; round++) {
        for (int from = 0; from < TOWNS; from++) {
            for (int to = 0; to < TOWNS; to++)
                distances[from][to] = from == to ? 0 : 1 + next(100000);
        }
        shorten(distances, TOWNS);
        total += distances[round][TOWNS - 1];
    }
    printf("%ld\n", total);
}
