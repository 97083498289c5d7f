// The report gives the index and the length.
using System;

static class Program
{
    static int Sum(int[] values, int step)
    {
        int sum = 0;
        for (int i = 0; i <= values.Length; i += step)
            sum += values[i] * 2;
        return sum;
    }

    static void Main()
    {
        Console.WriteLine(Sum(new int[5], 2));
        Console.WriteLine(Sum(new int[6], 2));
    }
}
