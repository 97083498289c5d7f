// The 0/1 knapsack, whose inner loop counts down.
var best = new int[10_001];
long total = 0;
for (int round = 0; round < 400; round++)
{
    Array.Clear(best);
    for (int item = 0; item < 1000; item++)
        Consider(best, 1 + Seeded.Next(500), Seeded.Next(1000));
    total += best[^1];
}
Console.WriteLine(total);

static void Consider(int[] best, int weight, int value)
{
    for (int room = best.Length - 1; room >= weight; room--)
        best[room] = Math.Max(best[room], best[room - weight] + value);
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
