// The Floyd-Warshall method, on a rectangular array.
const int Towns = 400;
var distances = new int[Towns, Towns];
long total = 0;
for (int round = 0; round < 30; round++)
{
    for (int from = 0; from < Towns; from++)
    {
        for (int to = 0; to < Towns; to++)
            distances[from, to] = from == to ? 0 : 1 + Seeded.Next(100_000);
    }
    Shorten(distances, Towns);
    total += distances[round, Towns - 1];
}
Console.WriteLine(total);

static void Shorten(int[,] distances, int towns)
{
    for (int via = 0; via < towns; via++)
    {
        for (int from = 0; from < towns; from++)
        {
            int first = distances[from, via];
            for (int to = 0; to < towns; to++)
                distances[from, to] = Math.Min(distances[from, to], first + distances[via, to]);
        }
    }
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
