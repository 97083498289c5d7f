// A branch can make a load safe, and so remove its check. A vector loop must not make that load regardless.
using System.Runtime.CompilerServices;

var lengths = new int[200];
var target = new int[200];
var rows = new Row[100];
Array.Fill(lengths, 200);
rows[0].Cells = [.. Enumerable.Range(0, 200)];
for (int round = 0; round < 1000; round++)
{
    Loops.ThroughSlices(rows[0].Cells, lengths, target);
    Loops.ThroughFirstRow(rows, target);
}
Loops.ThroughSlices(default, lengths, target);
Loops.ThroughFirstRow(default, target);
Console.WriteLine(target.Sum());
Console.WriteLine(Loops.Weigh([.. Enumerable.Range(0, 100_000).Select(number => number * 40_503)]));

struct Row
{
    public long Id;
    public int[] Cells;
}

static class Loops
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThroughSlices(Span<int> source, int[] lengths, int[] target)
    {
        for (int i = 0; i < target.Length; i++)
        {
            if (lengths[i] > i && lengths[i] <= source.Length)
                target[i] = source[..lengths[i]][i];
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThroughFirstRow(Span<Row> rows, int[] target)
    {
        for (int i = 0; i < target.Length; i++)
        {
            if (i < rows.Length)
                target[i] += rows[0].Cells[i];
        }
    }

    // Each line doubles the number of paths to the total.
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Weigh(int[] numbers)
    {
        int total = 0;
        foreach (int number in numbers)
        {
            if ((number & 1 << 0) != 0) total += 2;
            if ((number & 1 << 1) != 0) total += 3;
            if ((number & 1 << 2) != 0) total += 4;
            if ((number & 1 << 3) != 0) total += 5;
            if ((number & 1 << 4) != 0) total += 6;
            if ((number & 1 << 5) != 0) total += 7;
            if ((number & 1 << 6) != 0) total += 8;
            if ((number & 1 << 7) != 0) total += 9;
            if ((number & 1 << 8) != 0) total += 10;
            if ((number & 1 << 9) != 0) total += 11;
            if ((number & 1 << 10) != 0) total += 12;
            if ((number & 1 << 11) != 0) total += 13;
            if ((number & 1 << 12) != 0) total += 14;
            if ((number & 1 << 13) != 0) total += 15;
            if ((number & 1 << 14) != 0) total += 16;
            if ((number & 1 << 15) != 0) total += 17;
            if ((number & 1 << 16) != 0) total += 18;
            if ((number & 1 << 17) != 0) total += 19;
            if ((number & 1 << 18) != 0) total += 20;
            if ((number & 1 << 19) != 0) total += 21;
            if ((number & 1 << 20) != 0) total += 22;
            if ((number & 1 << 21) != 0) total += 23;
            if ((number & 1 << 22) != 0) total += 24;
            if ((number & 1 << 23) != 0) total += 25;
            if ((number & 1 << 24) != 0) total += 26;
            if ((number & 1 << 25) != 0) total += 27;
            if ((number & 1 << 26) != 0) total += 28;
            if ((number & 1 << 27) != 0) total += 29;
            if ((number & 1 << 28) != 0) total += 30;
            if ((number & 1 << 29) != 0) total += 31;
        }
        return total;
    }
}
