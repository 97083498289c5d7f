// The Levenshtein distance, in which each cell waits for the one before.
var first = new char[2000];
var second = new char[2000];
long total = 0;
for (int round = 0; round < 60; round++)
{
    for (int i = 0; i < first.Length; i++)
    {
        first[i] = (char)('a' + Seeded.Next(4));
        second[i] = (char)('a' + Seeded.Next(4));
    }
    total += Distance(first, second);
}
Console.WriteLine(total);

static int Distance(char[] first, char[] second)
{
    var previous = new int[second.Length + 1];
    var current = new int[second.Length + 1];
    for (int j = 0; j <= second.Length; j++)
        previous[j] = j;
    for (int i = 1; i <= first.Length; i++)
    {
        current[0] = i;
        for (int j = 1; j <= second.Length; j++)
        {
            int replaced = previous[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1);
            current[j] = Math.Min(replaced, Math.Min(previous[j], current[j - 1]) + 1);
        }
        (previous, current) = (current, previous);
    }
    return previous[second.Length];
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
