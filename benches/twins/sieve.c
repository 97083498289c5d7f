// The twin of sieve.cs.
#include <stdio.h>
#include <stdlib.h>

enum { LENGTH = 500000 };

static int count_primes(char *is_composite, int limit) {
    for (int number = 0; number < LENGTH; number++)
        is_composite[number] = 0;
    for (int factor = 2; factor * factor < limit; factor++) {
        if (is_composite[factor])
            continue;
        for (int multiple = factor * factor; multiple < limit; multiple += factor)
            is_composite[multiple] = 1;
    }
    int count = 0;
    for (int number = 2; number < limit; number++) {
        if (!is_composite[number])
            count++;
    }
    return count;
}

int main(void) {
    char *is_composite = malloc(LENGTH);
    long total = 0;
    for (int round = 0; round < 500; round++)
        total += count_primes(is_composite, LENGTH - round);
    printf("%ld\n", total);
}
