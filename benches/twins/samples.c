// The twin of samples.cs.
#include <stdio.h>
#include <stdlib.h>

static unsigned state = 1;

static int next(int limit) {
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

enum { LENGTH = 20000 };

static void scale(const short *samples, short *scaled, int length, int volume) {
    for (int i = 0; i < length; i++) {
        int sample = samples[i] * volume >> 8;
        scaled[i] = sample < -32768 ? -32768 : sample > 32767 ? 32767 : sample;
    }
}

static long summarise(const short *samples, int length, int threshold) {
    int least = 2147483647, most = -2147483647 - 1, loud = 0;
    long sum = 0;
    for (int i = 0; i < length; i++) {
        short sample = samples[i];
        if (sample < least)
            least = sample;
        if (sample > most)
            most = sample;
        if (sample > threshold)
            loud++;
        sum += sample;
    }
    return most - least + loud + sum;
}

int main(void) {
    short *samples = malloc(LENGTH * sizeof *samples);
    short *scaled = malloc(LENGTH * sizeof *scaled);
    for (int i = 0; i < LENGTH; i++)
        samples[i] = next(60000) - 30000;
    long total = 0;
    for (int round = 0; round < 60000; round++) {
        scale(samples, scaled, LENGTH, 100 + round % 300);
        total += summarise(scaled, LENGTH, round % 20000);
    }
    printf("%ld\n", total);
}
