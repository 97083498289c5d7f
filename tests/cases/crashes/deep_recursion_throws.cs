// A cycle of frames is shown once.
using System;

static class Program
{
    static int Even(int n) => n == 0 ? throw new ArgumentException("reached the bottom") : Odd(n - 1) + 1;

    static int Odd(int n) => Even(n - 1) + 1;

    static void Main()
    {
        Console.WriteLine(Even(1000));
    }
}
