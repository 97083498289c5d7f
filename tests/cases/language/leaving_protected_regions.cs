// Jumps and returns out of try blocks, arrays filled from static data, and stores whose values are used.
using System;

enum Tone : short { Low = -300, High = 300 }
struct Pair { public int A; public string B; }

class Node<T>
{
    public volatile int Count;
    public T[,] Grid = new T[2, 3];
    public static string Names() => typeof(Node<>).Name + (typeof(Node<>) == typeof(Node<T>)) + typeof(Node<>).IsGenericTypeDefinition;
}

static class Program
{
    static int[] cells = { 1, 2, 3 };

    static int Retry()
    {
        int tries = 0;
    again:
        try { if (++tries < 3) goto again; }
        finally { Console.Write("f"); }
        return tries;
    }

    static string Pick(int n)
    {
        for (;; n++)
        {
            try
            {
                try
                {
                    switch (n) { case 0: continue; case 1: break; case 2: goto done; case 3: return "three"; case 4: throw new Exception("four"); }
                }
                catch (Exception e) when (e.Message.Length == 4) { return e.Message; }
                if (n == 1) break;
            }
            finally { Console.Write(n); }
        }
        return "loop";
    done:
        return "done";
    }

    static ref int Cell(int index) { try { return ref cells[index]; } finally { cells[0]++; } }
    static int NeverEnds() { try { } finally { throw new InvalidOperationException("thrown"); } }
    static string Catch<T>(Action action) where T : Exception
    {
        try { action(); return "none"; }
        catch (T e) when (e.Message == "skip") { return "filtered"; }
        catch (T e) { return e.Message; }
    }

    static void Clear<T>(T[] items) => items[0] = default;

    static void Main()
    {
        Console.WriteLine(Retry());
        for (int n = 0; n < 5; n++) Console.WriteLine(Pick(n));
        Cell(2) += 10;
        Console.WriteLine(string.Join(",", cells));
        Console.WriteLine(Catch<InvalidOperationException>(() => NeverEnds()));

        int x = 9;
        Console.WriteLine(string.Join(",", new[] { 1, 0, x, -4, 5, 6, x++, 0 }));
        Console.WriteLine(string.Join(",", new long[] { -1, 2, long.MinValue, 4, 0 }));
        Console.WriteLine(string.Join(",", new[] { -0.0, 1.5, double.NaN, 4 }) + string.Join(",", new[] { -0.0f }));
        Console.WriteLine(string.Join(",", new[] { Tone.Low, Tone.High, Tone.Low, (Tone)7 }));
        Console.WriteLine(new string(new[] { 'a', 'é', '見', 'd' }) + string.Join(",", new[] { true, true, false, true, true }));

        var node = new Node<Pair>();
        var pairs = new Pair[2];
        int a = pairs[1].A = node.Grid[1, 2].A = node.Count = x + 1;
        pairs[0] = pairs[1] = default;
        Console.WriteLine($"{a} {pairs[1].A} {node.Grid[1, 2].A} {node.Count++ + node.Count}");
        Clear<object>(new string[1]);
        Console.WriteLine(Node<int>.Names());
    }
}
