// The twin of recursion.cs.
#include <stdio.h>
#include <stdlib.h>

static long fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

int main(void) {
    long total = 0;
    for (int n = 30; n <= 41; n++)
        total += fibonacci(n);
    printf("%ld\n", total);
}
