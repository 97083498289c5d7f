// The twin of knapsack.cs.
#include <stdio.h>
#include <stdlib.h>

static unsigned state = 1;

static int next(int limit) {
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

static void consider(int *best, int length, int weight, int value) {
    for (int room = length - 1; room >= weight; room--) {
        int with = best[room - weight] + value;
        best[room] = best[room] > with ? best[room] : with;
    }
}

int main(void) {
    int length = 10001;
    int *best = malloc(length * sizeof *best);
    long total = 0;
    for (int round = 0; round < 400; round++) {
        for (int room = 0; room < length; room++)
            best[room] = 0;
        for (int item = 0; item < 1000; item++) {
            int weight = 1 + next(500);
            consider(best, length, weight, next(1000));
        }
        total += best[length - 1];
    }
    printf("%ld\n", total);
}
