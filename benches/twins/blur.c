// The twin of blur.cs.
#include <stdio.h>
#include <stdlib.h>

static unsigned state = 1;

static int next(int limit) {
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

enum { WIDTH = 1000, HEIGHT = 700 };

static void blur(const unsigned char *source, unsigned char *target, int width, int height) {
    for (int y = 1; y < height - 1; y++) {
        for (int x = 1; x < width - 1; x++) {
            int sum = 0;
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++)
                    sum += source[(y + dy) * width + x + dx];
            }
            target[y * width + x] = sum / 9;
        }
    }
}

int main(void) {
    unsigned char *image = calloc(WIDTH * HEIGHT, 1);
    unsigned char *blurred = calloc(WIDTH * HEIGHT, 1);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        image[i] = next(256);
    long total = 0;
    for (int round = 0; round < 3000; round++) {
        blur(image, blurred, WIDTH, HEIGHT);
        total += blurred[next(WIDTH * HEIGHT)];
        image[next(WIDTH * HEIGHT)] ^= 0x55;
    }
    printf("%ld\n", total);
}
