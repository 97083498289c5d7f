// The twin of matrices.cs.
#include <stdio.h>
#include <stdlib.h>

static unsigned state = 1;

static int next(int limit) {
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

enum { SIZE = 300 };

static double **matrix(int limit) {
    double **rows = malloc(SIZE * sizeof *rows);
    for (int i = 0; i < SIZE; i++) {
        rows[i] = malloc(SIZE * sizeof **rows);
        for (int j = 0; j < SIZE; j++)
            rows[i][j] = next(limit);
    }
    return rows;
}

static void add_product(double **a, double **b, double **c, int size) {
    for (int i = 0; i < size; i++) {
        for (int k = 0; k < size; k++) {
            double factor = a[i][k];
            for (int j = 0; j < size; j++)
                c[i][j] += factor * b[k][j];
        }
    }
}

int main(void) {
    double **left = matrix(10);
    double **right = matrix(10);
    double **product = matrix(1);
    for (int round = 0; round < 80; round++)
        add_product(left, right, product, SIZE);
    double sum = 0;
    for (int j = 0; j < SIZE; j++)
        sum += product[SIZE / 2][j];
    printf("%ld\n", (long)sum);
}
