// The twin of edit_distance.cs.
#include <stdio.h>
#include <stdlib.h>

static unsigned state = 1;

static int next(int limit) {
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

enum { LENGTH = 2000 };

static int min(int a, int b) {
    return a < b ? a : b;
}

static int distance(const unsigned short *first, const unsigned short *second, int length) {
    int *previous = calloc(length + 1, sizeof *previous);
    int *current = calloc(length + 1, sizeof *current);
    for (int j = 0; j <= length; j++)
        previous[j] = j;
    for (int i = 1; i <= length; i++) {
        current[0] = i;
        for (int j = 1; j <= length; j++) {
            int replaced = previous[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1);
            current[j] = min(replaced, min(previous[j], current[j - 1]) + 1);
        }
        int *swapped = previous;
        previous = current;
        current = swapped;
    }
    int result = previous[length];
    free(previous);
    free(current);
    return result;
}

int main(void) {
    unsigned short *first = malloc(LENGTH * sizeof *first);
    unsigned short *second = malloc(LENGTH * sizeof *second);
    long total = 0;
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < LENGTH; i++) {
            first[i] = 'a' + next(4);
            second[i] = 'a' + next(4);
        }
        total += distance(first, second, LENGTH);
    }
    printf("%ld\n", total);
}
