// The recursion is folded, and what was written first is not lost.
using System;

static class Program
{
    static int Depth(int n) => Depth(n + 1) * 3 + n;

    static void Main()
    {
        Console.WriteLine("before");
        Console.WriteLine(Depth(0));
    }
}
