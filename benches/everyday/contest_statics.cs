// Contest style: static arrays, union-find, a Fenwick tree and a knapsack.
static class Program
{
    const int Size = 1 << 18;
    static int[] parents = new int[Size];
    static long[] sums = new long[Size + 1];
    static readonly long[] best = new long[20_001];
    static uint seed = 19;

    static int Next(int bound)
    {
        seed ^= seed << 13;
        seed ^= seed >> 17;
        seed ^= seed << 5;
        return (int)(seed % (uint)bound);
    }

    static int Find(int x) => parents[x] == x ? x : parents[x] = Find(parents[x]);

    static void Add(int index, long amount)
    {
        for (index++; index <= Size; index += index & -index)
            sums[index] += amount;
    }

    static long Sum(int end)
    {
        long sum = 0;
        for (; end > 0; end -= end & -end)
            sum += sums[end];
        return sum;
    }

    static void Main()
    {
        long total = 0;
        for (int round = 0; round < 8; round++)
        {
            for (int i = 0; i < Size; i++)
                parents[i] = i;
            for (int i = 0; i < Size; i++)
            {
                parents[Find(Next(Size))] = Find(Next(Size));
                Add(Next(Size), i);
                total += Sum(Next(Size)) % 1000;
            }
        }
        for (int item = 0; item < 8000; item++)
        {
            int weight = 1 + Next(500), worth = Next(1000);
            for (int room = best.Length - 1; room >= weight; room--)
                best[room] = Math.Max(best[room], best[room - weight] + worth);
        }
        Console.WriteLine($"{total} {best[^1]}");
    }
}
