// The twin of integration.cs.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    for (int steps = 40000000; steps <= 120000000; steps += 40000000) {
        double width = 1.0 / steps, area = 0;
        for (int step = 0; step < steps; step++) {
            double x = (step + 0.5) * width;
            area += x * x * (3 - 2 * x);
        }
        printf("area ");
        printf("%ld\n", (long)(area * width * 1e6 + 0.5));
    }
}
