// The range, sum and loud count of 16-bit samples, as their volume changes.
var samples = new short[20_000];
var scaled = new short[samples.Length];
for (int i = 0; i < samples.Length; i++)
    samples[i] = (short)(Seeded.Next(60_000) - 30_000);
long total = 0;
for (int round = 0; round < 60_000; round++)
{
    Scale(samples, scaled, 100 + round % 300);
    total += Summarise(scaled, round % 20_000);
}
Console.WriteLine(total);

static void Scale(ReadOnlySpan<short> samples, Span<short> scaled, int volume)
{
    for (int i = 0; i < samples.Length; i++)
        scaled[i] = (short)Math.Clamp(samples[i] * volume >> 8, short.MinValue, short.MaxValue);
}

static long Summarise(short[] samples, int threshold)
{
    int least = int.MaxValue, most = int.MinValue, loud = 0;
    long sum = 0;
    foreach (short sample in samples)
    {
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

static class Seeded
{
    static uint s_state = 1;

    public static int Next(int limit)
    {
        s_state = s_state * 1664525 + 1013904223;
        return (int)(s_state >> 8) % limit;
    }
}
